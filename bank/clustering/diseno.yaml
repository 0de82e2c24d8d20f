tema: clustering
preguntas:
  - id: clustering-clientes-del-super
    tipo: abierta
    conceptos: [elegir-k, escalado, limites-de-k-medias, dbscan]
    etiquetas: [diseno]
    maqueta: agrupamiento
    enunciado: >-
      Un supermercado quiere segmentar a 5000 clientes para armar promociones. De cada uno tiene el gasto anual en
      pesos, las visitas por mes y la antigüedad en años. No hay etiquetas, y unos pocos mayoristas gastan cien veces
      más que el resto.
    partes:
      - nombre: preparacion
        consigna: ¿Qué hacés con las columnas antes de agrupar y por qué?
        respuesta: Las estandarizo, porque el gasto dominaría las distancias.
        rubrica:
          ideas:
            - idea: Llevarlas a una escala común
              frases: [estandarizo, dividir por el desvío, robustscaler, llevar a unidades parecidas]
            - idea: Los métodos usan distancias, y el gasto las dominaría
              frases:
                - gasto/pesos domina
                - usa/mide/depende/basa distancias
                - gasto pesa más
                - escala/números grandes domina
                - todas pesen igual
                - solo importaría el gasto
                - si no el gasto domina
                - se usan distancias
          errores:
            - error: creíste que las unidades no importan
              frases: [no necesita estandarizar, one_hot, visitas/antigüedad ... domina]
              explicacion: La distancia suma diferencias, y las de pesos son miles de veces mayores que las de visitas.
          tambien_vale: [logaritmo al gasto, escalas distintas, distancias, atípicos, k_medias, unidades distintas]
      - nombre: kmedias
        consigna: "k-medias: ¿con qué criterio elegís K y qué le hacen los mayoristas a los centroides?"
        respuesta: Elijo K con el codo o silhouette. Los mayoristas arrastran los centroides.
        rubrica:
          ideas:
            - idea: Codo, silhouette o el uso que se les va a dar
              frases: [codo, silhouette, según cuántas promociones, utilidad para el negocio]
            - idea: Los atípicos arrastran los centroides o se quedan con uno
              frases:
                - arrastran/tiran/desvían/distorsionan/sesgan los centroides
                - mueven la media
                - centroide/grupo propio
                - se llevan un centroide
          errores:
            - error: elegiste K por la menor inercia
              frases: [k de menor inercia, minimizo la inercia, accuracy]
              explicacion: La mejor inercia baja con cada K que agregás, y sin etiquetas no hay accuracy.
            - error: confundiste k-medias con DBSCAN
              frases: [quedan como ruido, no mueven los centroides]
              explicacion: k-medias asigna todos los puntos, y cada uno entra en una media.
          tambien_vale: [mayoristas, atípicos, elijo k, inercia, asigna todos]
      - nombre: dbscan
        consigna: "DBSCAN: ¿qué dos hiperparámetros tiene y qué hace con los mayoristas, si están aislados?"
        respuesta: El radio ε y el mínimo de vecinos. Los deja como ruido.
        rubrica:
          ideas:
            - idea: El radio ε y el mínimo de puntos
              frases: [ε/eps/epsilon/radio y mpts/minpts, ε/eps/epsilon/radio y mínimo de vecinos/puntos]
            - idea: Los marca como ruido
              frases:
                - ruido
                - sin grupo
                - no los asigna/agrupa
                - etiqueta -1
                - marca como atípicos
                - deja_afuera
                - quedan afuera
                - quedan como outliers
          errores:
            - error: confundiste DBSCAN con k-medias
              frases: [cantidad de grupos, centroide, grupo más cercano]
              explicacion: "DBSCAN no recibe K ni tiene centroides: lo que no está en una zona densa queda sin grupo."
          tambien_vale: [no pide k, densidad baja, vecindad, aislados, no son núcleo]
      - nombre: jerarquico
        consigna: "Jerárquico: querés grupos compactos y parejos. ¿Qué enlace usás y dónde cortás el dendrograma?"
        respuesta: Ward, y corto donde hay un salto grande de altura.
        rubrica:
          ideas:
            - idea: Ward (o completo)
              frases: [ward, completo]
            - idea: Cortar en un salto grande de altura
              frases:
                - salto
                - mayor diferencia de altura
                - ramas más largas
                - hueco/espacio grande
                - altura sube de golpe
                - tramo vertical más largo
          errores:
            - error: elegiste el enlace que encadena
              frases: [enlace simple, single]
              explicacion: El enlace simple sigue cadenas de puntos y suele dejar un grupo enorme y varios sueltos.
            - error: cortaste donde no hay separación
              frases: [salto más chico, primera fusión]
              explicacion: Un salto grande indica que la fusión siguiente une grupos muy distintos.
          tambien_vale: [enlace, corto, altura, minimiza la varianza interna, entre fusiones, grupos compactos]
    pista: Los tres métodos miden distancias, pero cada uno llama «grupo» a otra cosa.
    explicacion: >-
      Sin etiquetas no hay una segmentación correcta: cada método devuelve la que corresponde a su definición de grupo.
      Las unidades y los atípicos pesan tanto como el algoritmo. Al final decide si los segmentos se pueden describir y
      sirven para promociones distintas.
