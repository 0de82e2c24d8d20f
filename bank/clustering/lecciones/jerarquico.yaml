lecciones:
- concepto: jerarquico
  pregunta: clustering-op-proxima-fusion
  alias: [hierarchical clustering, aglomerativo, AgglomerativeClustering, linkage, single linkage, complete linkage]
  dudas:
  - cómo se mide la distancia entre dos grupos
  - diferencia entre enlace simple y completo
  - cómo hago el jerárquico a mano
  - de dónde salen las alturas de las fusiones
  - en el enlace completo se unen los más lejanos
  - hay que escalar para el jerárquico
  pantallas:
  - |
    # El problema
    Las canciones se agrupan en estilos, y los estilos, en géneros. Hay grupos dentro de grupos, y no querés fijar de
    antemano cuántos.

    # La idea
    El agrupamiento jerárquico arranca con cada punto como un grupo aparte. Fusiona los dos grupos más cercanos, y
    repite hasta que queda uno solo. La distancia a la que ocurre cada fusión se llama altura. Una fusión nunca se
    deshace.

    Falta decir qué es la distancia entre dos grupos de varios puntos. Esa regla es el enlace. Mirás todos los pares
    con un punto de cada grupo, y:
    - El enlace simple toma el par más cercano: la distancia mínima.
    - El enlace completo toma el par más lejano: la distancia máxima.

    Entre {0; 2} y {5; 9}, el simple mide 3 (del 2 al 5) y el completo, 9 (del 0 al 9). El simple sigue formas
    alargadas; el completo arma grupos compactos.
  - |
    # Un ejemplo
    Los puntos son A = 0, B = 2, C = 5 y D = 9. La tabla da sus distancias. (El dendrograma, que se nombra al final,
    es el dibujo de las fusiones: tiene su propia lección.)
    @calc jerarquico --puntos "0 2 5 9" --enlace simple
  - |
    # Los mismos puntos, con enlace completo
    1. A con B, a altura 2, igual que antes.
    2. Ahora C está a máx(5; 3) = 5 de {A, B}, y a 4 de D. Se une con D, a altura 4.
    3. {A, B} con {C, D}, a altura 9, la distancia de A a D.

    Cambió el enlace, y C cambió de compañeros.

    Una opción intermedia es el enlace promedio: la media de las distancias de todos los pares. Entre {A, B} y {C, D}
    mide (5 + 9 + 3 + 7)/4 = 6.

    # La trampa
    El enlace completo no fusiona los grupos más lejanos. Usa el máximo para medir cada par de grupos, y después une,
    como siempre, el par que midió menos.

    Y como todo son distancias, importan las unidades. Sin estandarizar,
    manda el atributo de números más grandes.
