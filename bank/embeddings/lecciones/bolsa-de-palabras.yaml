lecciones:
- concepto: bolsa-de-palabras
  pregunta: embeddings-op-dos-frases
  alias: [bag of words, BoW, CountVectorizer, one-hot de palabras, vocabulario, vector disperso]
  dudas:
  - cómo convierto un texto en números
  - qué es bag of words
  - por qué dos sinónimos dan coseno cero
  - la bolsa de palabras tiene en cuenta el orden
  - en one-hot hay palabras más cercanas que otras
  - diferencia entre one-hot y bolsa de palabras
  pantallas:
  - |
    # El problema
    Un modelo solo recibe números, y vos tenés textos. ¿Cuál es la manera más simple de convertirlos?

    # La idea
    Armá el vocabulario, la lista de todas las palabras, y dale una columna a cada una. Una palabra suelta es un
    one-hot: 1 en su columna y 0 en el resto. Un texto es la suma de los one-hot de sus palabras, o sea, cuántas veces
    aparece cada una. Eso es la bolsa de palabras. No se aprende nada: solo se cuenta.

    | Texto | auto | coche | muy | caro | costoso |
    | auto | 1 | 0 | 0 | 0 | 0 |
    | coche | 0 | 1 | 0 | 0 | 0 |
    | auto caro | 1 | 0 | 0 | 1 | 0 |
    | auto muy muy caro | 1 | 0 | 2 | 1 | 0 |
    | coche costoso | 0 | 1 | 0 | 0 | 1 |

    Con un vocabulario real son miles de columnas, casi todas en cero.
  - |
    # Lo que no ve
    El significado. Dos one-hot distintos nunca tienen el 1 en el mismo lugar: su coseno es 0 y su distancia es √2,
    sean las palabras que sean. «Auto» está tan lejos de «coche» como de «muy». Por lo mismo, «auto caro» y «coche
    costoso» tienen coseno 0, aunque digan lo mismo.

    El orden. «Boca le ganó a River» y «River le ganó a Boca» tienen los mismos conteos. Son el mismo vector, y ningún
    modelo que venga después puede distinguirlos.

    # La trampa
    El coseno 0 entre todo par distinto vale para los one-hot, no para las bolsas. Dos textos que comparten palabras
    tienen coseno positivo. «Auto caro» y «auto muy muy caro» dan:
    $ (1·1 + 0·2 + 1·1)/(√2·√6) = 0,577
    La bolsa mide palabras en común. Para captar sinónimos hace falta un embedding.
