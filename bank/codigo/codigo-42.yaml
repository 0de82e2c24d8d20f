tema: comparacion
preguntas:
  - id: codigo-42
    tipo: codigo
    conceptos: [escalado, knn, validacion-y-prueba]
    enunciado: Con datos simulados, se evalúa un modelo de vecinos más cercanos que predice $caso.
    conclusion: Con casos nuevos va a acertar bastante más que una moneda, aunque no siempre.
    codigo: |
      import numpy as np
      from sklearn.impute import SimpleImputer
      from sklearn.model_selection import train_test_split
      from sklearn.neighbors import KNeighborsClassifier
      from sklearn.pipeline import make_pipeline

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      $m = make_pipeline(SimpleImputer(), KNeighborsClassifier(3))
      $m.fit(X_train, y_train)
      pred = $m.predict(X_train)
      acierto = np.mean(pred == y_train)
      print("filas:", len(X), "evaluadas:", len(pred))
      print(f"mayor rango: {np.ptp(X, axis=0).max():.0f}")
      print(f"menor rango: {np.ptp(X, axis=0).min():.1f}")
      print(f"accuracy: {acierto:.2f}")
    cambios:
      - donde: from sklearn.pipeline import make_pipeline
        poner: |-
          from sklearn.pipeline import make_pipeline
          from sklearn.preprocessing import StandardScaler
      - donde: (SimpleImputer(), KNeighborsClassifier(3))
        poner: |-
          (
              SimpleImputer(), StandardScaler(), KNeighborsClassifier(3))
      - donde: predict(X_train)
        poner: predict(X_test)
      - donde: pred == y_train
        poner: pred == y_test
    cifras: [filas, evaluadas, grande, chico, accuracy]
    sintoma: 0.7 < accuracy < 0.8 and accuracy_despues > 0.85
    diagnostico:
      respuesta: >-
        Hay dos errores: evalúa sobre entrenamiento, y los atributos entran a kNN sin estandarizar, con escalas
        muy distintas.
      rubrica:
        ideas:
          - idea: Evalúa sobre los datos de entrenamiento
            frases: [evalúa/mide sobre entrenamiento, no usa el test]
          - idea: No se estandarizaron los atributos
            frases: [sin estandarizar, falta escalar]
        errores:
          - error: viste una fuga en la imputación
            frases: [imputa antes de partir, imputa con el test]
            explicacion: El imputador está en el pipeline y se ajusta solo con el entrenamiento.
    evidencia:
      lineas: ['pred = ', 'acierto = ', = make_pipeline(, .fit(X_train]
      cifras: [evaluadas, accuracy, grande, chico]
      solo_con:
        evaluadas: ['pred = ', 'acierto = ']
        grande: [= make_pipeline(, .fit(X_train]
        chico: [= make_pipeline(, .fit(X_train]
      lectura: >-
        Se evalúan $evaluadas de $filas filas, las del ajuste. Además, un rango de $grande tapa a otro de $chico.
    impacto:
      respuesta: >-
        El atributo de escala grande domina las distancias, y al medir en entrenamiento cada fila es su propia
        vecina. La conclusión no vale: el accuracy es optimista, y con casos nuevos rinde como el azar.
      rubrica:
        ideas:
          - idea: El atributo de escala grande domina las distancias
            frases: [escala grande domina, domina las distancias]
          - idea: Al medir en entrenamiento, cada fila vota por sí misma
            frases: [propia vecina, filas que ya vio]
          - idea: 'La conclusión no vale: el accuracy es optimista'
            frases: [conclusión no vale/sirve/sostiene, conclusión es falsa, es optimista]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene, estimación es honesta]
            explicacion: Con tres vecinos, contarse a sí misma ya da cerca de 0,75 sin señal alguna.
    correccion:
      respuesta: >-
        Estandarizar dentro del pipeline, con StandardScaler(), y medir en el test: $m.score(X_test, y_test).
      rubrica:
        ideas:
          - idea: Estandarizar antes de buscar vecinos
            frases: [estandarizar, StandardScaler]
          - idea: Medir con datos que el modelo no vio
            frases: [medir en el test, X_test, validación cruzada]
        errores:
          - error: cambiaste la cantidad de vecinos
            frases: [más/menos vecinos, n_neighbors]
            explicacion: Con otro k, los vecinos los sigue eligiendo un solo atributo.
    falsos_arreglos:
      - intento: solo medir en el test
        cambios:
          - donde: predict(X_train)
            poner: predict(X_test)
          - donde: pred == y_train
            poner: pred == y_test
        sintoma: accuracy_intento < 0.6
        porque: >-
          La cifra ya es honesta, $accuracy_intento, y destapa el otro error: sin escalar, es una moneda.
      - intento: solo estandarizar
        cambios:
          - donde: from sklearn.pipeline import make_pipeline
            poner: |-
              from sklearn.pipeline import make_pipeline
              from sklearn.preprocessing import StandardScaler
          - donde: (SimpleImputer(), KNeighborsClassifier(3))
            poner: |-
              (
                  SimpleImputer(), StandardScaler(), KNeighborsClassifier(3))
        sintoma: accuracy_intento > 0.88
        porque: >-
          El modelo mejora, pero ese $accuracy_intento sigue contando a cada fila como su propia vecina.
    pista: ¿Quiénes son los vecinos de una fila evaluada, y qué columna lo decide?
    explicacion: >-
      Un error tapa al otro: medir en entrenamiento esconde que el modelo sin escalar rinde como el azar.
    variantes:
      - caso: si un crédito entra en mora
        m: knn
        semilla: 1
        datos: |-
          X = rng.normal([9e5, 0.4, 3], [2e5, 0.1, 1], size=(600, 3))
          y = 10 * X[:, 1] + X[:, 2] + rng.normal(0, 0.3, 600) > 7
      - caso: si una soldadura resiste
        m: modelo
        semilla: 2
        datos: |-
          n = 800
          X = rng.normal([5e4, 2, 0.6], [9e3, 0.2, 0.1], size=(n, 3))
          y = X[:, 1] - 2 * X[:, 2] + rng.normal(0, 0.06, n) > 0.8
      - caso: si un camión necesita taller
        m: clf
        semilla: 3
        datos: |-
          km = rng.uniform(1e4, 4e5, 720)
          resto = rng.normal([30, 8], [3, 2], size=(720, 2))
          X = np.column_stack([km, resto])
          y = resto.sum(axis=1) + rng.normal(0, 0.8, 720) > 38
    salidas:
      - antes: |2
          filas: 600 evaluadas: 450
          mayor rango: 1329769
          menor rango: 0.6
          accuracy: 0.76
        despues: |2
          filas: 600 evaluadas: 150
          mayor rango: 1329769
          menor rango: 0.6
          accuracy: 0.90
        intentos:
          - |2
            filas: 600 evaluadas: 150
            mayor rango: 1329769
            menor rango: 0.6
            accuracy: 0.49
          - |2
            filas: 600 evaluadas: 450
            mayor rango: 1329769
            menor rango: 0.6
            accuracy: 0.95
      - antes: |2
          filas: 800 evaluadas: 600
          mayor rango: 55737
          menor rango: 0.6
          accuracy: 0.75
        despues: |2
          filas: 800 evaluadas: 200
          mayor rango: 55737
          menor rango: 0.6
          accuracy: 0.91
        intentos:
          - |2
            filas: 800 evaluadas: 200
            mayor rango: 55737
            menor rango: 0.6
            accuracy: 0.46
          - |2
            filas: 800 evaluadas: 600
            mayor rango: 55737
            menor rango: 0.6
            accuracy: 0.94
      - antes: |2
          filas: 720 evaluadas: 540
          mayor rango: 389475
          menor rango: 13.8
          accuracy: 0.74
        despues: |2
          filas: 720 evaluadas: 180
          mayor rango: 389475
          menor rango: 13.8
          accuracy: 0.94
        intentos:
          - |2
            filas: 720 evaluadas: 180
            mayor rango: 389475
            menor rango: 13.8
            accuracy: 0.53
          - |2
            filas: 720 evaluadas: 540
            mayor rango: 389475
            menor rango: 13.8
            accuracy: 0.92
