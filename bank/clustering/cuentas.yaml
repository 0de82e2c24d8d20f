tema: clustering
preguntas:
  - id: clustering-cuenta-kmedias
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [k-medias, inercia]
    cuenta: kmedias
    variante: un-paso
    maqueta: agrupamiento
  - id: clustering-cuenta-kmedias-convergencia
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [k-medias, inercia]
    cuenta: kmedias
    variante: hasta-converger
    maqueta: agrupamiento
  - id: clustering-cuenta-dbscan
    tipo: cuenta
    conceptos: [dbscan]
    cuenta: dbscan
    variante: recta
    maqueta: dbscan
    etiquetas: [oficial, varios-pasos]
    fuente: Práctica oficial, ejercicio 4 (reconstruido)
  - id: clustering-cuenta-dbscan-plano
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [dbscan]
    cuenta: dbscan
    variante: plano
    maqueta: dbscan
  - id: clustering-cuenta-jerarquico
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [jerarquico]
    cuenta: jerarquico
    maqueta: agrupamiento
  - id: clustering-cuenta-silhouette
    tipo: cuenta
    conceptos: [silhouette]
    cuenta: silhouette
    maqueta: agrupamiento
