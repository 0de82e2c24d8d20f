lecciones:
- concepto: baseline
  pregunta: comparacion-op-noventa-y-uno
  alias: [línea de base, modelo de referencia, DummyClassifier, DummyRegressor, modelo trivial, piso de comparación]
  dudas:
  - qué es un baseline
  - cómo sé si mi resultado es bueno
  - con qué modelo empiezo
  - qué uso con pocos datos y muchos atributos
  - vale la pena un modelo más complejo
  - qué significa que mi modelo no le gane al baseline
  pantallas:
  - |
    # El problema
    Tu red predice si mañana llueve y acierta el 82 %. ¿Es bueno? No se sabe. Si llueve uno de cada cinco días, decir
    siempre «no» ya acierta el 80 %. Un número suelto no dice nada: falta con qué compararlo.

    # La idea
    Un baseline es un modelo de referencia, simple a propósito, que medís primero, con la misma métrica y los mismos
    folds. Conviene tener dos:
    - Uno trivial: la clase más frecuente, la media, o repetir el último valor de una serie. Dice cuánto se logra sin
    aprender nada.
    - Uno simple: una regresión lineal o logística, regularizada. Dice cuánto se logra con poco.

    | Modelo | Accuracy | Lectura |
    | siempre «no» | 0,80 | el piso |
    | logística | 0,86 | los atributos informan |
    | red | 0,82 | no justifica su complejidad |
  - |
    # Pocas filas, muchas columnas
    Con 100 filas y 3000 atributos, el peligro es el sobreajuste: un modelo flexible encuentra mil maneras de
    memorizar. Ahí el baseline suele ser también el mejor candidato: una logística con regularización L1 (Lasso) o L2
    (Ridge), que frena los coeficientes y baja la varianza.

    Después podés probar achicar la entrada: selección de atributos o PCA dentro del pipeline, o embeddings
    preentrenados. Cada agregado se queda solo si le gana al baseline en validación.

    # La trampa
    Tomar un empate con el baseline como veredicto sin revisar nada. Si una SVM no le gana ni al trivial, buscá
    primero un error, como atributos sin escalar.

    Pero si todo está bien hecho y el modelo complejo no mejora, el resultado vale: quedate con el simple. Que gane el
    baseline no es un fracaso.
