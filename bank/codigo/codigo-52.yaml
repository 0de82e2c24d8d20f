tema: bagging
preguntas:
  - id: codigo-52
    tipo: codigo
    conceptos: [random-forest, particion-por-grupos, fuga-de-datos]
    enunciado: >-
      Con datos simulados, se ajusta un bosque para predecir $caso. La tabla se armó juntando $copias descargas
      de los mismos registros.
    conclusion: El OOB y el test coinciden, así que con casos nuevos va a acertar más o menos eso.
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestClassifier
      from sklearn.model_selection import train_test_split

      rng = np.random.default_rng($semilla)
      $datos
      X, y = np.tile(X, ($copias, 1)), np.tile(y, $copias)
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      $m = RandomForestClassifier(40, oob_score=True, random_state=0)
      $m.fit(X_train, y_train)
      print("filas:", len(X), "distintas:", len(np.unique(X, axis=0)))
      for nombre, columna in zip($nombres, X.T):
          print(f"desvío de {nombre}: {columna.std():.1f}")
      print(f"OOB: {$m.oob_score_:.2f}")
      print(f"test: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: X_train, X_test, y_train, y_test =
        poner: |-
          X, unicas = np.unique(X, axis=0, return_index=True)
          y = y[unicas]
          X_train, X_test, y_train, y_test =
    cifras: [filas, distintas, grande, chico, oob, test]
    sintoma: test > 0.93 and abs(oob - test) < 0.05 and test_despues < 0.8
    diagnostico:
      respuesta: >-
        Hay filas duplicadas y se parte sin quitarlas: quedan copias de una misma fila en entrenamiento y en test.
      rubrica:
        ideas:
          - idea: Hay filas duplicadas a los dos lados de la partición
            frases: [filas duplicadas/repetidas, copias en entrenamiento y test]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: 'Un bosque corta por orden: las escalas no lo afectan.'
    evidencia:
      lineas: [np.tile, = train_test_split]
      cifras: [distintas, test, oob]
      lectura: >-
        De $filas filas, solo $distintas son distintas: casi toda fila del test tiene una copia en el entrenamiento.
    impacto:
      respuesta: >-
        El bosque memoriza filas y reconoce sus copias, tanto en el test como fuera de la bolsa. La conclusión
        no vale: las dos estimaciones son optimistas.
      rubrica:
        ideas:
          - idea: Se mide con copias de filas que ya vio
            frases: [reconoce las copias, filas que ya vio]
          - idea: 'La conclusión no vale: el test y el OOB son optimistas'
            frases: [conclusión no vale/sirve/sostiene, conclusión es falsa, es optimista]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene, estimación es honesta]
            explicacion: Coinciden porque tienen la misma fuga. Sin duplicados, el test da $test_despues.
    correccion:
      respuesta: >-
        Quitar los duplicados antes de partir, con np.unique, o dejar todas las copias de un registro del mismo
        lado.
      rubrica:
        ideas:
          - idea: Quitar los duplicados, o partir por registro
            frases: [quitar/sacar duplicados, np.unique, groupkfold]
        errores:
          - error: cambiaste la forma de medir y dejaste las copias
            frases: [validación cruzada, usar el OOB]
            explicacion: Cualquier partición al azar reparte las copias entre los dos lados.
    falsos_arreglos:
      - intento: estratificar la partición
        cambios:
          - donde: split(X, y, random_state=0)
            poner: |-
              split(
                  X, y, stratify=y, random_state=0)
        sintoma: test_intento > 0.93
        porque: 'Empareja las clases, pero las copias siguen a los dos lados: el test da $test_intento.'
    pista: ¿Cuántas filas del test son de verdad nuevas para el bosque?
    explicacion: Que dos estimaciones coincidan no las confirma si comparten el defecto.
    variantes:
      - caso: si un cliente renueva el seguro
        copias: 4
        nombres: '["prima", "siniestros"]'
        m: bosque
        semilla: 1
        datos: |-
          X = rng.normal([8e4, 2], [2e4, 0.6], size=(240, 2))
          y = X[:, 1] + rng.normal(0, 0.8, 240) > 2
      - caso: si una bomba falla
        copias: 5
        nombres: '["horas", "vibración"]'
        m: modelo
        semilla: 2
        datos: |-
          n = 200
          X = rng.normal([9e3, 1], [2e3, 0.3], size=(n, 2))
          y = X[:, 1] + rng.normal(0, 0.4, n) > 1
      - caso: si una casa se vende en el año
        copias: 4
        nombres: '["precio", "ambientes"]'
        m: rf
        semilla: 3
        datos: |-
          precio = rng.uniform(5e4, 3e5, 280)
          ambientes = rng.integers(1, 6, 280)
          X = np.column_stack([precio, ambientes])
          y = precio + rng.normal(0, 9e4, 280) < 1.7e5
    salidas:
      - antes: |2
          filas: 960 distintas: 240
          desvío de prima: 18448.5
          desvío de siniestros: 0.5
          OOB: 0.99
          test: 1.00
        despues: |2
          filas: 240 distintas: 240
          desvío de prima: 18448.5
          desvío de siniestros: 0.5
          OOB: 0.62
          test: 0.62
        intentos:
          - |2
            filas: 960 distintas: 240
            desvío de prima: 18448.5
            desvío de siniestros: 0.5
            OOB: 0.99
            test: 1.00
      - antes: |2
          filas: 1000 distintas: 200
          desvío de horas: 1951.2
          desvío de vibración: 0.3
          OOB: 0.99
          test: 1.00
        despues: |2
          filas: 200 distintas: 200
          desvío de horas: 1951.2
          desvío de vibración: 0.3
          OOB: 0.59
          test: 0.74
        intentos:
          - |2
            filas: 1000 distintas: 200
            desvío de horas: 1951.2
            desvío de vibración: 0.3
            OOB: 1.00
            test: 1.00
      - antes: |2
          filas: 1120 distintas: 280
          desvío de precio: 67563.8
          desvío de ambientes: 1.4
          OOB: 0.99
          test: 1.00
        despues: |2
          filas: 280 distintas: 280
          desvío de precio: 67563.8
          desvío de ambientes: 1.4
          OOB: 0.70
          test: 0.64
        intentos:
          - |2
            filas: 1120 distintas: 280
            desvío de precio: 67563.8
            desvío de ambientes: 1.4
            OOB: 0.99
            test: 0.99
