lecciones:
- concepto: arbol-de-decision
  pregunta: arboles-op-bajar-hasta-la-hoja
  alias:
  - decision tree
  - DecisionTreeClassifier
  - DecisionTreeRegressor
  - CART
  - árbol de regresión
  - "nodo, raíz y hoja"
  - stump
  dudas:
  - cómo predice un árbol
  - qué devuelve una hoja
  - qué es un nodo y qué es la raíz
  - un árbol puede extrapolar
  - por qué la frontera de un árbol es una escalera
  - por qué le cuesta una frontera diagonal
  pantallas:
  - |
    # El problema
    Para tasar un departamento, una inmobiliaria no usa una fórmula: hace preguntas, y cada respuesta decide la
    siguiente. Un árbol de decisión es ese cuestionario, aprendido de los datos.
    $ ¿metros ≤ 50?
    $ ├─ sí → hoja A: se vendieron a 60 y 80
    $ └─ no → ¿antigüedad ≤ 20?
    $         ├─ sí → hoja B: a 180, 200 y 220
    $         └─ no → hoja C: a 110 y 130

    # Las partes
    Cada punto del árbol es un nodo, y el primero es la raíz. Una pregunta es un corte: compara un solo atributo con
    un número, el umbral, y reparte los casos del nodo (el padre) entre dos hijos. Los nodos sin pregunta son las
    hojas.

    La profundidad es la cantidad de preguntas del camino más largo: acá, 2. Un árbol de un solo corte se llama
    stump.
  - |
    # Cómo predice
    El caso nuevo baja contestando hasta caer en una hoja, que responde según las filas de entrenamiento que cayeron
    ahí:
    - En regresión, la media de sus y. Con 70 metros y 5 años caés en B: 200.
    - En clasificación, su clase mayoritaria.

    En un plano de metros y antigüedad, cada corte es una raya vertical u horizontal. El árbol lo parte en cajas, y
    en cada caja predice un único valor. Si dos clases se separan por una diagonal, solo puede imitarla con una
    escalera de muchos cortes.

    # La trampa
    Un árbol no prolonga tendencias (no extrapola). Un piso nuevo de 900 metros también cae en B, y también da 200.
    Como toda predicción es una media de valores ya vistos, no puede pasarse del mayor ni quedar debajo del menor.
