lecciones:
- concepto: producto-interno
  pregunta: bases-cuenta-dos-vectores
  alias: [producto escalar, producto punto, dot product, norma euclídea, módulo de un vector, norma L2, ortogonal]
  dudas:
  - cómo se multiplican dos vectores
  - qué significa w·x
  - qué son las dos barras alrededor de un vector
  - cómo calculo el largo de un vector
  - el producto interno da un número o un vector
  - qué quiere decir que dos vectores sean ortogonales
  pantallas:
  - |
    # El problema
    Comprás 2 kilos de papa y 3 de cebolla, a 5 y a 4 monedas el kilo. Pagás 5·2 + 4·3 = 22. Muchos modelos hacen
    esa misma cuenta con cientos de atributos, y hace falta una forma corta de escribirla.

    # La idea
    Un vector es una lista ordenada de números, sus coordenadas. Tu compra es x = (2; 3) y los precios son w = (5;
    4). Cada fila de una tabla es un vector.

    El producto interno multiplica la primera coordenada con la primera, la segunda con la segunda, y suma todo:
    $ w·x = w₁·x₁ + w₂·x₂ = 5·2 + 4·3 = 22
    Entran dos vectores y sale un solo número: una suma donde w dice cuánto pesa cada coordenada de x. Un peso
    negativo resta:
    $ (5; −4)·(2; 3) = 10 − 12 = −2
  - |
    # El largo de un vector
    Dibujá v = (3; 4) como una flecha que sale del origen: 3 a la derecha y 4 hacia arriba. Su largo es la norma,
    ‖v‖, y sale por Pitágoras:
    $ ‖v‖ = √(v₁² + v₂²) = √(9 + 16) = 5

    Con flechas, el signo del producto interno dice si apuntan parecido:
    | Producto | Las flechas |
    | (3; 4)·(1; 1) = 7 | van para el mismo lado: ángulo menor que 90° |
    | (3; 4)·(4; −3) = 0 | son perpendiculares, u ortogonales |
    | (3; 4)·(−1; −1) = −7 | van para lados contrarios: más de 90° |

    # La trampa
    No te olvides de la raíz: v·v = 25 es la norma al cuadrado, ‖v‖². Tampoco es 3 + 4 = 7: eso es caminar por las
    cuadras (la norma L1) en vez de cruzar en diagonal.
