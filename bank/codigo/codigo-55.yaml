tema: svm
preguntas:
  - id: codigo-55
    tipo: codigo
    conceptos: [parametro-c, subajuste, margen-blando]
    enunciado: Con datos simulados, se ajusta una SVM con kernel RBF para clasificar $caso.
    conclusion: >-
      Entrenamiento y test dan parecido, así que no sobreajusta: es lo mejor que se puede sacar de estos datos.
    codigo: |
      import numpy as np
      from sklearn.model_selection import train_test_split
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler
      from sklearn.svm import SVC

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      svm = SVC(C=$c, gamma="scale")
      $m = make_pipeline(StandardScaler(), svm).fit(X_train, y_train)
      print("filas de ajuste:", len(X_train))
      print("vectores de soporte:", svm.n_support_.sum())
      print(f"entrenamiento: {$m.score(X_train, y_train):.2f}")
      print(f"test: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: C=$c
        poner: C=1
    cifras: [filas, soporte, train, test]
    sintoma: abs(train - test) < 0.07 and test_despues > test + 0.25
    diagnostico:
      respuesta: El C es demasiado chico y la SVM subajusta.
      rubrica:
        ideas:
          - idea: C es demasiado chico
            frases: [C chico/bajo, demasiada regularización]
        errores:
          - error: lo tomaste por sobreajuste
            frases: [sobreajusta, gamma grande]
            explicacion: >-
              Acierta poco hasta en entrenamiento: muchos vectores de soporte también aparecen al subajustar.
    evidencia:
      lineas: [svm = SVC]
      cifras: [train, soporte, test]
      lectura: >-
        Acierta $train en su propio entrenamiento, con $soporte vectores de soporte sobre $filas filas.
    impacto:
      respuesta: >-
        Con un C tan chico, violar el margen casi no cuesta: el margen abarca casi todos los puntos y la SVM subajusta.
        La conclusión no vale: el límite es del modelo, no de los datos.
      rubrica:
        ideas:
          - idea: Violar el margen casi no cuesta, y la SVM subajusta
            frases: [violar el margen no cuesta, margen ancho, subajusta]
          - idea: 'La conclusión no vale: se puede acertar mucho más'
            frases: [conclusión no vale/sirve/sostiene, conclusión es falsa]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene, estimación es honesta]
            explicacion: Con C = 1, el test da $test_despues.
    correccion:
      respuesta: Subir C, por ejemplo C=1, y elegirlo junto con gamma por validación cruzada.
      rubrica:
        ideas:
          - idea: Subir C o elegirlo por validación
            frases: [subir C, C = 1/10/100, gridsearchcv]
        errores:
          - error: regularizaste todavía más
            frases: [bajar C, más regularización]
            explicacion: Un C menor ensancha aún más el margen.
    falsos_arreglos:
      - intento: subir gamma
        cambios:
          - donde: gamma="scale"
            poner: gamma=5
        sintoma: test_intento < 0.65
        porque: >-
          El kernel es más flexible, pero con ese C ningún punto pesa lo suficiente: el test da $test_intento.
    pista: ¿Cuánto acierta con las filas que ya vio?
    explicacion: Que no haya brecha entre entrenamiento y test descarta el sobreajuste, no el subajuste.
    variantes:
      - caso: piezas buenas y falladas
        c: '0.001'
        m: modelo
        semilla: 1
        datos: |-
          X = rng.normal(size=(500, 2))
          y = (X ** 2).sum(axis=1) + rng.normal(0, 0.2, 500) > 1.3
      - caso: células sanas y enfermas
        c: '0.002'
        m: clf
        semilla: 2
        datos: |-
          n = 600
          X = rng.uniform(-1, 1, size=(n, 2))
          y = X[:, 0] * X[:, 1] + rng.normal(0, 0.05, n) > 0.03
      - caso: vinos aptos y no aptos
        c: '0.0005'
        m: pipe
        semilla: 3
        datos: |-
          acidez = rng.normal(6, 1, 560)
          azucar = rng.normal(20, 4, 560)
          X = np.column_stack([acidez, azucar])
          y = np.abs(acidez - 6) + rng.normal(0, 0.1, 560) < 0.75
    salidas:
      - antes: |2
          filas de ajuste: 375
          vectores de soporte: 364
          entrenamiento: 0.51
          test: 0.53
        despues: |2
          filas de ajuste: 375
          vectores de soporte: 102
          entrenamiento: 0.95
          test: 0.94
        intentos:
          - |2
            filas de ajuste: 375
            vectores de soporte: 365
            entrenamiento: 0.51
            test: 0.53
      - antes: |2
          filas de ajuste: 450
          vectores de soporte: 400
          entrenamiento: 0.56
          test: 0.55
        despues: |2
          filas de ajuste: 450
          vectores de soporte: 118
          entrenamiento: 0.95
          test: 0.89
        intentos:
          - |2
            filas de ajuste: 450
            vectores de soporte: 407
            entrenamiento: 0.56
            test: 0.55
      - antes: |2
          filas de ajuste: 420
          vectores de soporte: 364
          entrenamiento: 0.57
          test: 0.56
        despues: |2
          filas de ajuste: 420
          vectores de soporte: 131
          entrenamiento: 0.95
          test: 0.96
        intentos:
          - |2
            filas de ajuste: 420
            vectores de soporte: 364
            entrenamiento: 0.57
            test: 0.56
