lecciones:
- concepto: buscar-por-similitud
  pregunta: embeddings-op-dos-modelos
  maqueta: coseno
  alias: [búsqueda por similitud, búsqueda semántica, similarity search, vectores normalizados, norma 1, ranking de vecinos]
  dudas:
  - uso coseno o distancia euclídea
  - puedo comparar cosenos de dos modelos distintos
  - cómo busco los textos más parecidos a uno
  - un coseno de 0,8 es alto
  - para qué se normalizan los vectores
  - cómo sé qué embedding encuentra mejor los sinónimos
  pantallas:
  - |
    # El problema
    Alguien escribe «no me llegó el pedido» y querés mostrarle las consultas más parecidas, aunque usen otras
    palabras.

    # La idea
    Pasá todos los textos a vectores con el mismo embedding, calculá el coseno de la consulta con cada uno y devolvé
    los mayores. Son los vecinos más cercanos.

    # ¿Coseno o distancia?
    Normalizar un vector es dividirlo por su norma, para que mida 1. Entre vectores así, la distancia euclídea depende
    solo del ángulo:
    $ distancia² = ‖a‖² + ‖b‖² − 2·a·b = 2 − 2·cos
    | Vector | Coseno con (1; 0) | Distancia² a (1; 0) |
    | (0,8; 0,6) | 0,8 | 0,4 |
    | (0,6; 0,8) | 0,6 | 0,8 |
    | (0; 1) | 0 | 2 |

    Más coseno es menos distancia: el orden es el mismo. Sin normalizar, puede no serlo.
  - |
    # La trampa
    Comparar cosenos de dos embeddings distintos. Mirá, en un caso inventado, el coseno de «pileta» con tres palabras:
    | Palabra | Modelo A | Modelo B |
    | piscina | 0,90 | 0,55 |
    | martes | 0,93 | 0,05 |
    | tornillo | 0,91 | 0,10 |

    A le da más coseno al sinónimo, pero en A todo se parece a todo: «piscina» queda última. En B queda primera, y por
    lejos. Para buscar, B es mejor.

    Cada espacio tiene su propia escala, como dos docentes que corrigen distinto: un 7 con uno no equivale a un 7 con
    el otro. Un coseno solo se compara con otros del mismo espacio. Entre modelos, compará en qué puesto queda la
    respuesta correcta.
