tema: comparacion
preguntas:
  - id: codigo-43
    tipo: codigo
    conceptos: [imputar-y-codificar, pipeline]
    enunciado: >-
      Con datos simulados, se predice $caso. Las columnas, que se conocen de antemano, son $cols; la primera tiene
      faltantes.
    conclusion: 'Separa las clases casi a la perfección: con casos nuevos va a andar igual de bien.'
    codigo: |
      import numpy as np
      from sklearn.compose import ColumnTransformer
      from sklearn.impute import SimpleImputer
      from sklearn.linear_model import LogisticRegression
      from sklearn.metrics import roc_auc_score
      from sklearn.model_selection import train_test_split
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import OneHotEncoder, StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      X[rng.random(len(X)) < 0.04, 0] = np.nan
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      numericas = make_pipeline(SimpleImputer(), StandardScaler())
      prep = ColumnTransformer([
          ("num", numericas, [0, 1]),
          ("cat", OneHotEncoder(handle_unknown="ignore"), [2])])
      $m = make_pipeline(prep, LogisticRegression())
      $m.fit(X_train, y_train)
      prob = $m.predict_proba(X_test)[:, 1]
      print("filas:", len(X), "positivos:", y.sum())
      print("columnas preparadas:", $m[-1].n_features_in_)
      print(f"AUC en test: {roc_auc_score(y_test, prob):.3f}")
    cifras: [filas, positivos, columnas, auc]
    sintoma: auc > 0.98
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. Imputa, escala y codifica dentro del pipeline, cada columna según su
        tipo.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [hay fuga, falta escalar]
            explicacion: Todo lo que se ajusta está dentro del pipeline y ve solo el entrenamiento.
    evidencia:
      cifras: [auc]
      lectura: El AUC de $auc sale de filas que no participaron de ningún ajuste.
    impacto:
      respuesta: >-
        La imputación, la escala y el one-hot se ajustan solo con el entrenamiento, y se mide con filas no vistas.
        La conclusión vale: el AUC es una estimación honesta.
      rubrica:
        ideas:
          - idea: Toda la preparación se ajusta sin el test
            frases: [ajusta solo con el entrenamiento, no hay fuga, mide con no_vistos]
          - idea: 'La conclusión vale: el AUC es una estimación honesta'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: Todo lo que se ajusta está dentro del pipeline y ve solo el entrenamiento.
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [hay fuga, falta escalar]
            explicacion: Todo lo que se ajusta está dentro del pipeline y ve solo el entrenamiento.
    pista: ¿Qué filas ve cada transformación, y qué columna va a cada una?
    explicacion: >-
      Un número muy alto pide revisar si hay fuga, pero no la prueba: este problema tiene poco ruido.
    variantes:
      - caso: si un envío llega tarde
        cols: el peso, la distancia y el código de sucursal
        m: modelo
        semilla: 1
        datos: |-
          X = rng.integers([1, 5, 0], [40, 900, 6], size=(900, 3))
          y = X[:, 0] + X[:, 1] / 4 + 70 * (X[:, 2] % 2) > 180
          X = X.astype(float)
      - caso: si un cultivo rinde lo esperado
        cols: la temperatura, la lluvia y el código de suelo
        m: pipe
        semilla: 2
        datos: |-
          X = np.floor(rng.uniform([10, 200, 0], [30, 900, 5], size=(800, 3)))
          y = 5 * X[:, 0] + X[:, 1] + 250 * (X[:, 2] == 2) > 700
      - caso: si un alquiler supera el tope
        cols: la antigüedad, la superficie y el código de barrio
        m: clf
        semilla: 3
        datos: |-
          n = 1000
          X = np.floor(rng.uniform([0, 30, 0], [60, 150, 8], size=(n, 3)))
          caro = np.isin(X[:, 2], [1, 4, 6])
          y = X[:, 1] - X[:, 0] / 3 + 40 * caro + rng.normal(0, 3, n) > 100
    salidas:
      - antes: |2
          filas: 900 positivos: 405
          columnas preparadas: 8
          AUC en test: 0.997
      - antes: |2
          filas: 800 positivos: 382
          columnas preparadas: 7
          AUC en test: 1.000
      - antes: |2
          filas: 1000 positivos: 408
          columnas preparadas: 10
          AUC en test: 0.996
