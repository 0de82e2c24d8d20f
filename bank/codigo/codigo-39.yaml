tema: svm
preguntas:
  - id: codigo-39
    tipo: codigo
    conceptos: [escalado, kernel-rbf, baseline]
    enunciado: Con datos simulados, se prueba una SVM con kernel RBF para predecir $caso.
    conclusion: 'No le gana a tirar una moneda: con estos atributos, una SVM no sirve.'
    codigo: |
      import numpy as np
      from sklearn.model_selection import GridSearchCV, train_test_split
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler
      from sklearn.svm import SVC

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      grilla = {"svc__C": [0.1, 1, 10], "svc__gamma": [0.03, 0.3, 3]}
      pasos = make_pipeline(StandardScaler(), SVC())
      $m = GridSearchCV(pasos, grilla, cv=3)
      $m.fit(X_train, y_train)
      print("filas:", len(X))
      for nombre, columna in zip($nombres, X.T):
          print(f"desvío de {nombre}: {columna.std():.1f}")
      print(f"mejor nota de la grilla: {$m.best_score_:.2f}")
      print(f"test: {$m.score(X_test, y_test):.2f}")
    cifras: [filas, grande, chico, otro, grilla, test]
    sintoma: grilla < 0.57 and 0.44 < test < 0.55
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. Estandariza dentro del pipeline y elige C y gamma con validación cruzada.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [falta escalar, hay fuga]
            explicacion: 'Los desvíos son los de los datos crudos: la SVM los recibe estandarizados.'
    evidencia:
      cifras: [test, grilla]
      lectura: Ni la mejor combinación ($grilla) ni el test ($test) se despegan del azar.
    impacto:
      respuesta: >-
        Los atributos llegan estandarizados al kernel, y C y gamma se eligen sin mirar el test. La conclusión
        vale: la SVM no encuentra señal.
      rubrica:
        ideas:
          - idea: 'La SVM tuvo una prueba justa: datos escalados y búsqueda sin el test'
            frases: [atributos estandarizados, elige sin el test, elige con validación]
          - idea: 'La conclusión vale: la SVM no encuentra señal'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: 'Los desvíos son los de los datos crudos: la SVM los recibe estandarizados.'
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [falta escalar, hay fuga]
            explicacion: 'Los desvíos son los de los datos crudos: la SVM los recibe estandarizados.'
    pista: ¿Los desvíos impresos son los que ve el kernel?
    explicacion: >-
      Un mal resultado no prueba que haya un error: acá la clase se sorteó sin mirar los atributos.
    variantes:
      - caso: si un cliente contesta una encuesta
        nombres: '["ingreso", "uso", "reclamos"]'
        m: svm
        semilla: 3
        datos: |-
          X = rng.normal([9e5, 0.5, 3], [2e5, 0.1, 1], size=(400, 3))
          y = rng.permutation(400) % 2
      - caso: si una pieza sale fallada
        nombres: '["presión", "espesor", "humedad"]'
        m: modelo
        semilla: 4
        datos: |-
          n = 440
          X = rng.normal([5e4, 2, 0.6], [9e3, 0.2, 0.1], size=(n, 3))
          y = rng.random(n) < 0.5
      - caso: si un auto se vende en el mes
        nombres: '["km", "motor", "dueños"]'
        m: clf
        semilla: 3
        datos: |-
          km = rng.uniform(1e4, 2e5, 360)
          resto = rng.normal([1.6, 2], [0.3, 0.6], size=(360, 2))
          X = np.column_stack([km, resto])
          y = rng.integers(0, 2, 360)
    salidas:
      - antes: |2
          filas: 400
          desvío de ingreso: 200238.2
          desvío de uso: 0.1
          desvío de reclamos: 1.0
          mejor nota de la grilla: 0.53
          test: 0.49
      - antes: |2
          filas: 440
          desvío de presión: 9081.3
          desvío de espesor: 0.2
          desvío de humedad: 0.1
          mejor nota de la grilla: 0.56
          test: 0.48
      - antes: |2
          filas: 360
          desvío de km: 52395.6
          desvío de motor: 0.3
          desvío de dueños: 0.6
          mejor nota de la grilla: 0.56
          test: 0.52
