tema: redes
preguntas:
  - id: codigo-32
    tipo: codigo
    conceptos: [activaciones]
    enunciado: Con datos simulados y ya en una misma escala, se compara una red con una regresión logística para $caso.
    conclusion: 'Hasta una red de varias capas se queda en el azar: estos datos son puro ruido.'
    codigo: |
      import numpy as np
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      from sklearn.neural_network import MLPClassifier

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      simple = LogisticRegression().fit(X_train, y_train)
      $m = MLPClassifier(
          hidden_layer_sizes=$capas, activation="identity",
          learning_rate_init=0.01, max_iter=1000, random_state=0)
      $m.fit(X_train, y_train)
      print("filas:", len(X), "pesos:", sum(w.size for w in $m.coefs_))
      print(f"logística, test: {simple.score(X_test, y_test):.2f}")
      print(f"red, entrenamiento: {$m.score(X_train, y_train):.2f}")
      print(f"red, test: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: '"identity"'
        poner: '"relu"'
    cifras: [filas, pesos, logistica, train, test]
    sintoma: test < 0.66 and train < 0.66 and test_despues > 0.85
    diagnostico:
      respuesta: 'La activación es la identidad: la red no tiene ninguna no linealidad.'
      rubrica:
        ideas:
          - idea: La activación es la identidad
            frases: [activación identidad, identity, activación lineal, red es lineal, sin activación,
              falta no_lineal/activación/relu]
        errores:
          - error: culpaste al tamaño de la red
            frases: [faltan capas, pocas neuronas]
            explicacion: >-
              Con cualquier cantidad de capas, esta red sigue siendo lineal.
        tambien_vale: [capas ocultas, el problema es no lineal, igual a la logística]
    evidencia:
      lineas: [activation=, = MLPClassifier(, learning_rate_init=]
      cifras: [test, train, logistica]
      lectura: 'Con $pesos pesos, la red da $test en test y $train en entrenamiento: como la logística ($logistica).'
    impacto:
      respuesta: >-
        Componer capas lineales da otra función lineal: la red equivale a la logística. La conclusión no vale: los
        datos no son ruido, es la red la que no puede aprender un patrón no lineal.
      rubrica:
        ideas:
          - idea: Las capas colapsan en un modelo lineal
            frases: [componer/composición lineal, capas colapsan, red/modelo/frontera es lineal,
              equivale/igual a la logística, equivale/igual a una capa]
          - idea: 'La conclusión no vale: los datos no son ruido, es la red la que no puede aprender un patrón no lineal'
            frases: [conclusión no vale,
              no aprende/representa/capta/separa el patrón/no_lineal/xor/clases, subajusta, sesgo alto,
              rinde como el azar, sí hay un patrón, capas/profundidad no suman/sirven, datos no son ruido]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: los datos no son ruido, es la red la que no puede aprender un patrón no lineal.'
        tambien_vale: [conclusión no vale/sirve, el patrón es no lineal, activación identidad,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, capas lineales,
          componer capas lineales da algo lineal]
    correccion:
      respuesta: 'Usar una activación no lineal: activation="relu".'
      rubrica:
        ideas:
          - idea: Usar una activación no lineal
            frases: [activación no_lineal, relu/tanh/sigmoide]
        errores:
          - error: propusiste otro modelo lineal
            frases: [regresión logística]
            explicacion: La regresión logística también traza una frontera lineal.
          - error: pusiste la activación donde no va
            frases: [relu/tanh solo en la salida]
            explicacion: La no linealidad hace falta en las capas ocultas.
        tambien_vale: [capas ocultas, cambiar la activación, hidden_layer_sizes=$capas,
          elegir/buscar/entrenar con validación, elegir/buscar/entrenar con validación cruzada, usar gridsearchcv]
    falsos_arreglos:
      - intento: agregar capas
        cambios:
          - donde: =$capas
            poner: =(32, 32, 32, 32)
        sintoma: test_intento < 0.7
        porque: 'Con $pesos_intento pesos sigue siendo una función lineal: el test da $test_intento.'
    pista: ¿Qué clase de función calcula esta red, capa tras capa?
    explicacion: Con ReLU y la misma cantidad de pesos, el test llega a $test_despues.
    variantes:
      - caso: predecir si dos fármacos interactúan
        m: red
        capas: (16, 16)
        semilla: 18
        datos: |-
          X = rng.uniform(-1, 1, size=(600, 2))
          y = X[:, 0] * X[:, 1] > 0
      - caso: detectar piezas fuera de tolerancia
        m: mlp
        capas: (24, 12, 6)
        semilla: 43
        datos: |-
          X = rng.normal(size=(640, 2))
          radio = np.hypot(X[:, 0], X[:, 1])
          y = radio + rng.normal(0, 0.1, 640) > 1.18
      - caso: predecir si una mezcla fragua
        m: modelo
        capas: (20, 20)
        semilla: 11
        datos: |-
          n = 560
          X = rng.normal(size=(n, 3))
          balance = np.abs(X[:, 0] - X[:, 1])
          y = balance + rng.normal(0, 0.1, n) < 0.95
    salidas:
      - antes: |2
          filas: 600 pesos: 304
          logística, test: 0.53
          red, entrenamiento: 0.54
          red, test: 0.53
        despues: |2
          filas: 600 pesos: 304
          logística, test: 0.53
          red, entrenamiento: 1.00
          red, test: 0.98
        intentos:
          - |2
            filas: 600 pesos: 3168
            logística, test: 0.53
            red, entrenamiento: 0.60
            red, test: 0.59
      - antes: |2
          filas: 640 pesos: 414
          logística, test: 0.50
          red, entrenamiento: 0.55
          red, test: 0.51
        despues: |2
          filas: 640 pesos: 414
          logística, test: 0.50
          red, entrenamiento: 0.95
          red, test: 0.97
        intentos:
          - |2
            filas: 640 pesos: 3168
            logística, test: 0.50
            red, entrenamiento: 0.65
            red, test: 0.66
      - antes: |2
          filas: 560 pesos: 480
          logística, test: 0.50
          red, entrenamiento: 0.51
          red, test: 0.52
        despues: |2
          filas: 560 pesos: 480
          logística, test: 0.50
          red, entrenamiento: 0.96
          red, test: 0.96
        intentos:
          - |2
            filas: 560 pesos: 3200
            logística, test: 0.50
            red, entrenamiento: 0.40
            red, test: 0.38
