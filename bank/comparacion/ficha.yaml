tema: comparacion
ficha:
  titulo: Comparación, ajuste y producción
  idea: >-
    Una comparación vale si todos los candidatos compiten con la misma métrica, los mismos folds y un ajuste igual de
    cuidado, y si la prueba se abre recién cuando ya hay ganador.
  analogia: >-
    Una cata a ciegas: mismas copas, mismo jurado y el criterio acordado antes de servir. Si dos vinos se llevan menos
    de lo que discrepan los jurados entre sí, empataron, y comprás el más barato.
  tablas:
    - titulo: El protocolo
      columnas: [Paso, Qué hacés]
      filas:
        - [1, Fijás el objetivo y la métrica]
        - [2, "Apartás la prueba, estratificando"]
        - [3, "Armás un pipeline por familia, con toda la preparación"]
        - [4, "Buscás hiperparámetros por CV estratificada, con folds comunes"]
        - [5, Elegís mirando la media y el desvío de los folds]
        - [6, Reentrenás al ganador con el entrenamiento completo]
        - [7, "Lo medís en la prueba, una vez, e informás eso"]
    - titulo: Dos perillas por familia
      columnas: [Familia, Una, Otra]
      filas:
        - [Árbol, "max_depth o ccp_alpha: tamaño", "min_samples_leaf: filas por hoja"]
        - [Bosque, "max_features: correlación", "n_estimators: que sobren"]
        - [Boosting, n_estimators y learning_rate, "max_depth: interacciones"]
        - [SVM RBF, "C: precio de violar el margen", "gamma: alcance de cada punto"]
        - [Red, "Unidades ocultas: capacidad", alpha (L2) o parada temprana]
  saber:
    - >-
      Preparación de árbol, bosque y boosting: codificar las categóricas e imputar (varias implementaciones admiten
      faltantes); no hace falta escalar. SVM y red: imputación, one-hot y estandarización.
    - >-
      Cada paso de la preparación aprende solo de las filas de entrenamiento del fold. También es fuga una columna que
      todavía no existiría al momento de predecir.
    - >-
      Con 12 % de positivos, el 88 % de accuracy es gratis. Medí F1, PR-AUC, precisión y recall; estratificá, para que
      ningún fold quede casi sin positivos; probá class_weight o mover el umbral.
    - >-
      Si una persona aporta varias filas, van todas del mismo lado (partición por grupos). Si hay orden temporal, la
      validación tiene que ser posterior al entrenamiento.
    - >-
      Una ventaja menor que la variación de los folds es un empate. Desempatan lo simple, lo interpretable, lo barato
      de entrenar, usar y mantener, lo estable y lo bien calibrado.
    - >-
      Con pocas etiquetas y muchas columnas, empezá por una logística con L1 o L2. Después validá alternativas: un
      selector en el pipeline, PCA (puede tirar lo que predice) o embeddings preentrenados (pueden ser de otro
      dominio).
    - >-
      A producción va el pipeline entero ya ajustado, junto con los nombres, tipos y orden de las columnas y la
      configuración que permite reproducirlo.
  trampa: >-
    Mirar la prueba, retocar algo y volver a mirarla. Desde que influye en una decisión pasa a ser otra validación, y
    su número tiende a ser optimista.
  maquetas: [kfold, umbral, fuga]
