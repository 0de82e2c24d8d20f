lecciones:
- concepto: limites-de-pca
  pregunta: pca-op-una-sola-nube
  alias: [limitaciones de PCA, PCA es lineal, plano PC1-PC2, visualizar con PCA, estructura no lineal, proyección 2D]
  dudas:
  - los clusters se ven encimados en el gráfico de pca
  - sirve el gráfico de pca para validar un clustering
  - pca encuentra relaciones curvas
  - por qué pca no resume un círculo con una componente
  - dos puntos cercanos en el plano son parecidos
  - cuándo no sirve pca
  pantallas:
  - |
    # El problema
    Tenés 20 atributos y no podés dibujarlos. Graficás los scores de PC1 contra los de PC2 y mirás si hay grupos.
    ¿Cuánto le podés creer a ese dibujo?

    # El plano es una sombra
    Dos aviones, uno a 1000 metros y otro a 9000, pueden hacer sombra en el mismo lugar. El plano PC1–PC2 es la sombra
    de tus datos: borra todas las demás componentes. Estos tres puntos tienen scores:
    | Punto | PC1 | PC2 | PC3 |
    | A | 1 | 2 | −3 |
    | B | 1 | 2 | 3 |
    | C | 3 | 2 | −3 |

    En el plano, A y B están encimados y C queda a distancia 2. En realidad, B está a distancia 6 de A: su vecino era
    C. Cuanta menos varianza explica el plano, más cosas puede esconder.
  - |
    # PCA solo conoce rectas
    Pensá en puntos sobre un camino en forma de U. Un número alcanza para ubicar a cada uno: el kilómetro. Pero PCA
    solo proyecta sobre rectas y planos, y cualquier recta aplasta la U y superpone puntos que estaban lejos. Necesita
    dos componentes: no ve la estructura no lineal, la que se curva.

    # La trampa
    Usar el dibujo como juez de un agrupamiento. Falla en los dos sentidos:
    - Si los grupos de k-medias se ven encimados, pueden estar bien separados en una componente que no dibujaste.
    - Si se ven como manchas prolijas, tampoco quedan validados: cada mancha puede esconder varios grupos. Además, el
    dibujo sale de los mismos datos que usó k-medias: no es una prueba independiente.

    Usá el plano para explorar, y mirá siempre qué parte de la varianza muestra.
