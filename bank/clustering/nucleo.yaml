tema: clustering
preguntas:
  - id: clustering-inercia-k
    tipo: vf
    conceptos: [elegir-k]
    maqueta: agrupamiento
    enunciado: El mejor K para k-medias es el que deja la inercia más baja.
    veredicto: falso
    respuesta: Falso. La mejor inercia alcanzable baja siempre al subir K, y llega a cero con un grupo por punto.
    rubrica:
      ideas:
        - idea: La inercia baja siempre al subir K (llega a cero con un grupo por punto)
          frases:
            - inercia baja siempre
            - baja siempre
            - inercia baja y sube k/grupos/centroides
            - sube k/grupos/centroides y baja
            - inercia cero
            - k n y cero
            - un grupo por punto y cero
            - cada punto su grupo/centroide y cero/gana/mínima
            - inercia nunca sube
            - inercia monótona
            - elegirías/gana/daría k n
            - elegirías/gana siempre el k más grande
            - más grupos/centroides y más cerca
            - inercia no creciente en k
      errores:
        - error: invertiste la relación entre K y la inercia
          frases:
            - inercia sube
            - elegir la inercia más alta
            - inercia no depende de k
            - inercia mínima con k 1
            - mejor es inercia más alta
            - raíz de n
            - inercia baja ... menos grupos
            - inercia cero con k 1
            - inercia cero con un solo grupo
          explicacion: Con más centroides cada punto tiene uno más cerca, así que la inercia baja.
        - error: elegiste mal el criterio alternativo
          frases: [silhouette más baja, usar accuracy, codo ... es el mínimo, codo siempre/garantiza]
          explicacion: Se busca el codo o la silhouette más alta; accuracy necesita etiquetas.
      tambien_vale:
        - codo
        - silhouette
        - k n
        - un grupo por punto
        - no sirve
        - cada punto su propio grupo
        - sobreajuste
        - más k/grupos
        - método/regla/criterio del codo
        - silhouette alta
        - trivial
        - elegirías
        - no sirve minimizarla
        - menor inercia no implica mejor
        - agregar/sumar grupos
        - mínimo es trivial
        - distancia cero al centro
        - monótona decreciente
        - elegirías el máximo
        - agregar grupos no la sube
    pista: ¿Cuánto vale la inercia si cada punto es su propio grupo?
    explicacion: >-
      La mejor inercia alcanzable nunca sube al agregar un centroide, y con K = n vale cero: minimizarla elige el
      agrupamiento más inútil. Se mira dónde deja de bajar fuerte (el codo), la silhouette y para qué se quieren los
      grupos.

  - id: clustering-encadenamiento
    tipo: abierta
    conceptos: [encadenamiento]
    maqueta: agrupamiento
    enunciado: ¿Qué enlace sufre de encadenamiento y en qué consiste ese efecto?
    respuesta: >-
      El enlace simple, que usa la distancia mínima. Unos puntos intermedios hacen de puente y unen grupos distintos en
      uno solo, grande o alargado.
    rubrica:
      ideas:
        - idea: El enlace simple (distancia mínima)
          frases: [simple, single, enlace/distancia mínima, vecino/par más cercano, dos puntos más cercanos]
        - idea: Puntos intermedios hacen de puente y unen grupos distintos en uno grande o alargado
          frases:
            - puente
            - puntos intermedios/medio une
            - cadena/hilera/fila/caminito/camino/sendero/hilo/tira/rastro de puntos une
            - grupo alargado
            - grupo absorbe/traga/come/chupa puntos/grupos/demás
            - une grupos distintos/lejanos/separados y puntos cerca/intermedios/cadena
            - se van pegando/sumando/enganchando de a uno
            - un par cerca y une grupos
            - grupo enorme y de a uno
            - cerca de b y c y terminan juntos/misma
            - saltando de punto/piedra
            - grupos unidos por puntos intermedios
      errores:
        - error: confundiste el enlace
          frases:
            - enlace completo
            - complete
            - ward
            - distancia máxima
            - el completo
            - enlace ... promedio
            - average linkage
            - el promedio y no el simple
          explicacion: El encadenamiento es del enlace simple; el completo y Ward forman grupos compactos.
        - error: describiste otro efecto
          frases:
            - grupos compactos/esféricos/redondos
            - parte/divide/rompe/fragmenta un grupo
            - muchos grupos chicos
            - robusto al ruido/atípicos
            - ciclo
          explicacion: Encadenar es unir de más, a través de puntos que hacen de puente.
      tambien_vale:
        - une grupos distintos/separados/lejanos
        - un solo grupo grande
        - par de puntos cerca
        - dendrograma en escalera
        - sensible al ruido/atípicos
        - ward/completo grupos compactos
        - puntos intermedios/sueltos
        - cadena de puntos
        - dos grupos
        - ruido
        - no completo/ward
        - puntos cercanos
        - basta/alcanza un puente/par/puntos
        - grupos bien diferenciados/separados
        - mira el par más cercano
        - nubes
        - deberían estar separados
        - grupos distintos
        - pocos puntos
        - grupos/tiras/clusters alargados
        - chaining
        - single linkage
    pista: ¿A qué enlace le alcanza con que un solo par de puntos esté cerca?
    explicacion: >-
      El enlace simple mide dos grupos por su par más cercano, así que una hilera de puntos alcanza para soldarlos. Un
      grupo va absorbiendo al resto y el dendrograma queda en escalera. Por lo mismo sigue bien las formas alargadas.

  - id: clustering-ruido
    tipo: abierta
    conceptos: [formas-y-ruido]
    maqueta: dbscan
    enunciado: Hay un punto atípico muy alejado del resto. ¿Qué hace con él k-medias y qué hace DBSCAN?
    respuesta: >-
      K-medias lo asigna igual a un grupo, y eso mueve el centroide. DBSCAN lo marca como ruido y lo deja fuera de todo
      grupo.
    rubrica:
      ideas:
        - idea: K-medias lo asigna igual a un grupo (y mueve el centroide)
          frases:
            - kmeans asigna
            - kmeans asigna/pone/suma/agrega a un grupo/centroide
            - kmeans mueve/deforma/distorsiona/desvía/afecta el centroide/media
            - kmeans lo agrupa igual
            - kmeans lo fuerza a un grupo
            - kmeans en el grupo cercano
        - idea: DBSCAN lo marca como ruido, fuera de todo grupo
          frases:
            - dbscan ruido
            - dbscan afuera
            - dbscan sin grupo
            - dbscan no lo asigna/agrupa
            - dbscan lo deja suelto/aparte
            - dbscan -1
            - dbscan lo descarta/ignora
            - dbscan lo marca como atípico
      errores:
        - error: invertiste k-medias y DBSCAN
          frases:
            - kmeans ruido
            - kmeans lo descarta/ignora
            - dbscan lo asigna al grupo cercano
            - ambos/dos ignoran/descartan/asignan
            - dbscan mueve el centroide
            - kmeans lo asigna al grupo más lejano
          explicacion: "K-medias no tiene la categoría «ruido»: todo punto va a algún grupo. DBSCAN sí."
        - error: creíste que DBSCAN le arma un grupo
          frases:
            - dbscan núcleo
            - dbscan punto frontera
            - dbscan crea un grupo
            - dbscan grupo nuevo
            - dbscan más de minpts vecinos
            - dbscan lo pone/mete en un grupo de ruido
          explicacion: "Sin vecinos no es núcleo ni frontera: queda como ruido."
        - error: creíste que el atípico no afecta al centroide
          frases: [centroide no se mueve/cambia, kmeans es robusto]
          explicacion: El centroide es una media, y un punto lejano la arrastra.
      tambien_vale:
        - grupo/centroide más cercano
        - no tiene vecinos
        - pocos vecinos
        - baja densidad
        - marca/etiqueta
        - kmeans sensible
        - kmeans igual
        - obligado
        - no es núcleo
        - no es frontera
        - dbscan no afecta/distorsiona los grupos
        - kmeans siempre
        - ningún grupo
        - eps/minpts
        - dbscan lo considera ruido
        - no lo incluye en ninguno
        - baja densidad y dbscan
        - dbscan lo clasifica como ruido
        - ve que no tiene vecinos
        - en algún lado
        - kmeans asigna todos los puntos
    pista: ¿Cuál de los dos puede dejar un punto sin grupo?
    explicacion: >-
      K-medias reparte todos los puntos, y como el centroide es una media, el atípico lo arrastra (o se queda con un
      centroide para él solo). DBSCAN exige densidad: un punto sin vecinos, y lejos de todo núcleo, queda como ruido y
      no deforma ningún grupo.
