tema: clustering
conceptos:
  - id: agrupamiento
    titulo: Agrupar sin etiquetas
    requiere: [escalado]
  - id: k-medias
    titulo: "k-medias: asignar y mover"
    requiere: [agrupamiento]
  - id: inercia
    titulo: La inercia y sus mínimos locales
    requiere: [k-medias]
  - id: limites-de-k-medias
    titulo: Qué grupos puede ver k-medias
    requiere: [inercia]
  - id: silhouette
    titulo: La silhouette
    requiere: [k-medias]
  - id: elegir-k
    titulo: "Elegir K: codo y silhouette"
    requiere: [inercia, silhouette]
  - id: dbscan
    titulo: "DBSCAN: núcleo, frontera y ruido"
    requiere: [agrupamiento]
  - id: formas-y-ruido
    titulo: DBSCAN frente a k-medias
    requiere: [dbscan, limites-de-k-medias]
  - id: elegir-epsilon
    titulo: Elegir ε y mpts
    requiere: [dbscan, elegir-k]
  - id: jerarquico
    titulo: "Jerárquico: enlace simple y completo"
    requiere: [agrupamiento]
  - id: dendrograma
    titulo: Leer y cortar un dendrograma
    requiere: [jerarquico]
  - id: encadenamiento
    titulo: El encadenamiento del enlace simple
    requiere: [dendrograma]
  - id: ward
    titulo: El enlace Ward
    requiere: [encadenamiento, inercia]
  - id: mezcla-gaussiana
    titulo: Mezclas gaussianas
    requiere: [limites-de-k-medias, media-y-correlacion]
  - id: validar-grupos
    titulo: "Validar grupos: silhouette y Rand"
    requiere: [silhouette, formas-y-ruido]
