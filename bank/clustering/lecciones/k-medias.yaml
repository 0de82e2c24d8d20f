lecciones:
- concepto: k-medias
  pregunta: clustering-op-una-vuelta
  maqueta: agrupamiento
  alias: [k-means, KMeans, kmeans, centroide, algoritmo de Lloyd, n_clusters]
  dudas:
  - cómo funciona k-means paso a paso
  - qué es un centroide
  - cómo se recalculan los centros
  - cuándo termina k-medias
  - por qué los grupos salen en franjas de un solo atributo
  - el centroide tiene que ser uno de los datos
  pantallas:
  - |
    # El problema
    Vas a abrir 2 kioscos en una calle con casas en las cuadras 1, 2, 4, 9 y 11. Si supieras dónde van los kioscos,
    sabrías a cuál va cada vecino. Si supieras quién va a cuál, pondrías cada kiosco en el medio de sus clientes. No
    sabés ninguna de las dos cosas.

    # La idea
    k-medias arranca con cualquier ubicación y alterna. Cada kiosco es un centroide, el centro de un grupo. Elegís
    cuántos hay, K, y repetís:
    1. Asignar: cada punto va al centroide que tiene más cerca.
    2. Mover: cada centroide va a la media de los puntos que le tocaron.

    Al moverse los centroides, a algún punto puede quedarle más cerca otro. Cuando ya ninguno cambia de grupo, el
    algoritmo convergió.

    Con varios atributos, promediás cada uno por separado: el centroide de los puntos (1; 2) y (3; 8) es (2; 5). El
    centroide no tiene por qué coincidir con un dato.
  - |
    # Un ejemplo
    Las casas de las cuadras 1, 2, 4, 9 y 11, con los centroides arrancando en 1 y en 4:
    | Vuelta | Centroides | Asignar | Mover a |
    | 1 | 1 y 4 | {1; 2} y {4; 9; 11} | 1,5 y 8 |
    | 2 | 1,5 y 8 | {1; 2; 4} y {9; 11} | 2,33 y 10 |
    | 3 | 2,33 y 10 | nadie cambia | fin |

    La casa 4 se mudó de grupo en la vuelta 2: quedó a 2,5 del primer centroide y a 4 del segundo.

    # La trampa
    «Más cerca» depende de las unidades. Si agrupás personas con el peso en gramos y la altura en metros, la altura no
    mueve la distancia: los grupos salen como franjas de peso, con todas las alturas mezcladas. Eso no dice que la
    altura no importe, sino que faltó estandarizar antes de agrupar.
