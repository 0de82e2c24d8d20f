tema: bagging
preguntas:
  - id: codigo-47
    tipo: codigo
    conceptos: [modelo-base, bagging-y-varianza]
    enunciado: Con datos simulados, se prueba si bagging mejora a una regresión lineal para estimar $caso.
    conclusion: 'Promediar tantos modelos casi no cambia nada: a esta regresión, bagging no le sirve.'
    codigo: |
      import numpy as np
      from sklearn.ensemble import BaggingRegressor
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      solo = LinearRegression().fit(X_train, y_train)
      $m = BaggingRegressor(
          LinearRegression(), n_estimators=$b, random_state=0)
      $m.fit(X_train, y_train)
      print("filas:", len(X), "modelos:", len($m.estimators_))
      print(f"lineal, test: {solo.score(X_test, y_test):.2f}")
      print(f"bagging, entrenamiento: {$m.score(X_train, y_train):.2f}")
      print(f"bagging, test: {$m.score(X_test, y_test):.2f}")
    cifras: [filas, modelos, solo, train, test]
    sintoma: abs(solo - test) < 0.015 and test > 0.3
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. Compara los dos modelos en el mismo test y concluye solo sobre esa
        regresión.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [usar árboles, falta escalar]
            explicacion: >-
              La pregunta era si bagging mejora a esta regresión, y la prueba la contesta. Cuadrados mínimos no
              depende de la escala.
    evidencia:
      cifras: [test, solo]
      lectura: En el mismo test, bagging da $test y la regresión sola, $solo.
    impacto:
      respuesta: >-
        La regresión lineal es estable: cada bootstrap da casi el mismo modelo y hay poca varianza para bajar.
        La conclusión vale: a esta base bagging no la mejora.
      rubrica:
        ideas:
          - idea: 'La base es estable: hay poca varianza para bajar'
            frases: [es estable, poca varianza, casi el mismo modelo]
          - idea: 'La conclusión vale: a esta base bagging no la mejora'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: >-
              La pregunta era si bagging mejora a esta regresión, y la prueba la contesta. Cuadrados mínimos no
              depende de la escala.
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [usar árboles, falta escalar]
            explicacion: >-
              La pregunta era si bagging mejora a esta regresión, y la prueba la contesta. Cuadrados mínimos no
              depende de la escala.
    pista: '¿Sobre qué concluye: sobre bagging en general o sobre este modelo base?'
    explicacion: >-
      Sería un error concluir que bagging no sirve con ninguna base: ayuda a las inestables, como un árbol profundo.
    variantes:
      - caso: el consumo de una casa
        m: bag
        b: 50
        semilla: 1
        datos: |-
          X = rng.normal(size=(700, 4))
          y = 3 * X[:, 0] - 2 * X[:, 1] + rng.normal(0, 4, 700)
      - caso: la duración de un viaje
        m: modelo
        b: 40
        semilla: 2
        datos: |-
          n = 600
          X = rng.uniform(0, 30, size=(n, 3))
          y = 10 + 2 * X[:, 0] + X[:, 2] + rng.normal(0, 16, n)
      - caso: el peso de un ternero
        m: conjunto
        b: 60
        semilla: 3
        datos: |-
          edad = rng.uniform(2, 12, 800)
          racion = rng.normal(5, 1, 800)
          X = np.column_stack([edad, racion])
          y = 20 * edad + 15 * racion + rng.normal(0, 50, 800)
    salidas:
      - antes: |2
          filas: 700 modelos: 50
          lineal, test: 0.43
          bagging, entrenamiento: 0.41
          bagging, test: 0.43
      - antes: |2
          filas: 600 modelos: 40
          lineal, test: 0.62
          bagging, entrenamiento: 0.60
          bagging, test: 0.62
      - antes: |2
          filas: 800 modelos: 60
          lineal, test: 0.52
          bagging, entrenamiento: 0.58
          bagging, test: 0.53
