lecciones:
- concepto: capa-de-embedding
  pregunta: embeddings-op-tamano-de-la-tabla
  alias: [embedding layer, nn.Embedding, matriz de embeddings, lookup table, tabla de embeddings, dimensión del embedding]
  dudas:
  - cuántos parámetros tiene una capa de embedding
  - qué pasa al multiplicar un one-hot por una matriz
  - de dónde salen los números del embedding
  - la capa de embedding tiene bias
  - la dimensión depende del tamaño del vocabulario
  - los vectores se entrenan o quedan fijos
  pantallas:
  - |
    # El problema
    A la red le llega la palabra «té» y necesita su vector. ¿Dónde están guardados los vectores, y cómo se aprenden?

    # La idea
    En una tabla, E, con una fila por palabra del vocabulario y una columna por dimensión. La capa de embedding solo
    busca la fila que corresponde.
    | Palabra | Dimensión 1 | Dimensión 2 |
    | mate | 0,7 | 0,1 |
    | té | 0,6 | 0,3 |
    | tren | −0,5 | 0,9 |

    Mirá qué pasa si multiplicás el one-hot de «té», (0; 1; 0), por E:
    $ 0·(0,7; 0,1) + 1·(0,6; 0,3) + 0·(−0,5; 0,9) = (0,6; 0,3)
    Los ceros borran todas las filas menos una. Así que es una capa densa, sin bias ni activación, aplicada al
    one-hot. Buscar la fila da lo mismo y ahorra las multiplicaciones por cero.
  - |
    # Cómo se aprende
    Cada casilla de E es un parámetro. Arranca al azar; backpropagation calcula su gradiente y el descenso la
    actualiza, junto con el resto de la red. En cada ejemplo reciben gradiente solo las filas de las palabras que
    aparecieron.

    # Cuántos parámetros
    $ parámetros = palabras del vocabulario × dimensiones
    La tabla de recién tiene 3 × 2 = 6. Con 8000 palabras y 20 dimensiones son 160.000. No sumes biases: no hay.

    # La trampa
    Creer que más palabras piden más dimensiones. Eso pasa en one-hot, donde cada palabra necesita su columna. Acá una
    palabra nueva agrega una fila, y el ancho es un hiperparámetro que elegís vos. Las coordenadas son números reales:
    hasta en un plano entran todos los puntos distintos que quieras.
