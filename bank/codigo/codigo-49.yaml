tema: redes
preguntas:
  - id: codigo-49
    tipo: codigo
    conceptos: [red-neuronal, baseline, comparacion-justa]
    enunciado: >-
      Con datos simulados y ya en una misma escala, se compara una red con una regresión logística para $caso.
    conclusion: 'Ni una red de varias capas le gana a la logística: con estos datos no vale la pena.'
    codigo: |
      import numpy as np
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      from sklearn.neural_network import MLPClassifier

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      logistica = LogisticRegression().fit(X_train, y_train)
      $m = MLPClassifier(
          $capas, activation="relu", learning_rate_init=0.01,
          early_stopping=True, max_iter=500, random_state=0)
      $m.fit(X_train, y_train)
      print("filas:", len(X), "pesos:", sum(w.size for w in $m.coefs_))
      print(f"logística, test: {logistica.score(X_test, y_test):.2f}")
      print(f"red, entrenamiento: {$m.score(X_train, y_train):.2f}")
      print(f"red, test: {$m.score(X_test, y_test):.2f}")
    cifras: [filas, pesos, logistica, train, test]
    sintoma: -0.001 < logistica - test < 0.03 and test > 0.65
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. La red tiene activación no lineal y parada temprana, y se compara en
        el mismo test.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [faltan capas, falta escalar]
            explicacion: >-
              Los datos ya están en una misma escala y la red aprende: lo que pasa es que la frontera es lineal.
    evidencia:
      cifras: [test, logistica]
      lectura: En el mismo test, la red da $test y la logística, $logistica.
    impacto:
      respuesta: >-
        La red aprende sin sobreajustar, pero la frontera es lineal y la logística ya la capta. Las dos se miden
        en el mismo test. La conclusión vale: la red no mejora al modelo simple.
      rubrica:
        ideas:
          - idea: La comparación es pareja y la logística ya capta el patrón
            frases: [frontera es lineal, mismo test, comparación justa]
          - idea: 'La conclusión vale: la red no mejora al modelo simple'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: >-
              Los datos ya están en una misma escala y la red aprende: lo que pasa es que la frontera es lineal.
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [faltan capas, falta escalar]
            explicacion: >-
              Los datos ya están en una misma escala y la red aprende: lo que pasa es que la frontera es lineal.
    pista: ¿Puede esta red representar algo no lineal? ¿Hay algo no lineal en los datos?
    explicacion: Ante un empate conviene el modelo más simple.
    variantes:
      - caso: predecir si un alumno aprueba
        m: red
        capas: (16, 16)
        semilla: 1
        datos: |-
          X = rng.normal(size=(1600, 4))
          y = X[:, 0] + X[:, 1] + rng.normal(0, 1.5, 1600) > 0
      - caso: detectar fruta pasada
        m: modelo
        capas: (12, 12, 12)
        semilla: 3
        datos: |-
          y = rng.permutation(1400) % 2
          X = rng.normal(size=(1400, 5))
          X[:, :3] += 0.7 * y[:, None]
      - caso: predecir si llueve
        m: mlp
        capas: (20, 10)
        semilla: 3
        datos: |-
          n = 1800
          X = rng.normal(size=(n, 3))
          puntaje = X[:, 0] - 0.5 * X[:, 2]
          y = puntaje + rng.normal(0, 1, n) > 0
    salidas:
      - antes: |2
          filas: 1600 pesos: 336
          logística, test: 0.69
          red, entrenamiento: 0.73
          red, test: 0.68
      - antes: |2
          filas: 1400 pesos: 360
          logística, test: 0.75
          red, entrenamiento: 0.73
          red, test: 0.74
      - antes: |2
          filas: 1800 pesos: 270
          logística, test: 0.75
          red, entrenamiento: 0.76
          red, test: 0.75
