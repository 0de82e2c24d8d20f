tema: arboles
preguntas:
  - id: codigo-51
    tipo: codigo
    conceptos: [profundidad, validacion-y-prueba]
    enunciado: Con datos simulados, se ajusta un árbol de regresión para estimar $caso.
    conclusion: 'El árbol explica casi toda la variación: va a errar poquísimo con $nuevos.'
    codigo: |
      import numpy as np
      from sklearn.model_selection import train_test_split
      from sklearn.tree import DecisionTreeRegressor

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      $m = DecisionTreeRegressor(min_samples_leaf=5, random_state=0)
      $m.fit(X_train, y_train)
      r2 = $m.score(X_test, y_test)
      print("atributos:", X.shape[1])
      print("filas de ajuste:", len(X_train))
      print("hojas:", $m.get_n_leaves())
      print("profundidad:", $m.get_depth())
      print(f"R2: {r2:.4f}")
    cifras: [atributos, filas, hojas, profundidad, r2]
    sintoma: r2 > 0.98 and hojas < filas / 5
    diagnostico:
      respuesta: 'No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio.'
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [evalúa sobre entrenamiento, sobreajusta]
            explicacion: El R² es del test, y min_samples_leaf impide que haya una hoja por fila.
    evidencia:
      cifras: [r2, hojas]
      lectura: El R² de $r2 es del test, y hay $hojas hojas para $filas filas.
    impacto:
      respuesta: >-
        Cada hoja promedia varias filas, y el R² se mide con filas no vistas. La conclusión vale: el R² es una
        estimación honesta.
      rubrica:
        ideas:
          - idea: El R² se mide con filas no vistas
            frases: [mide con no_vistos, mide en el test]
          - idea: 'La conclusión vale: el R² es una estimación honesta'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: El R² es del test, y min_samples_leaf impide que haya una hoja por fila.
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [evalúa sobre entrenamiento, sobreajusta]
            explicacion: El R² es del test, y min_samples_leaf impide que haya una hoja por fila.
    pista: ¿Con qué filas se calcula el R²?
    explicacion: >-
      Un R² cercano a 1 es sospechoso si sale del entrenamiento. En el test, indica un problema con poco ruido.
    variantes:
      - caso: la tarifa de un taxi
        nuevos: viajes nuevos
        m: arbol
        semilla: 1
        datos: |-
          X = rng.integers(1, 60, size=(2400, 3))
          y = 900 + 120 * X[:, 0] + 30 * X[:, 1] + rng.integers(-90, 90, 2400)
      - caso: el costo de un flete
        nuevos: fletes nuevos
        m: modelo
        semilla: 2
        datos: |-
          n = 2000
          X = rng.integers(10, 500, size=(n, 2))
          y = 8 * X[:, 0] + 2 * X[:, 1] + rng.integers(-60, 60, n)
      - caso: la factura de luz
        nuevos: hogares nuevos
        m: reg
        semilla: 3
        datos: |-
          consumo = rng.integers(50, 900, 2800)
          resto = rng.integers(0, 5, size=(2800, 3))
          X = np.column_stack([consumo, resto])
          y = 40 * consumo + 500 * resto[:, 0] + rng.integers(-900, 900, 2800)
    salidas:
      - antes: |2
          atributos: 3
          filas de ajuste: 1800
          hojas: 286
          profundidad: 12
          R2: 0.9968
      - antes: |2
          atributos: 2
          filas de ajuste: 1500
          hojas: 235
          profundidad: 11
          R2: 0.9952
      - antes: |2
          atributos: 4
          filas de ajuste: 2100
          hojas: 327
          profundidad: 11
          R2: 0.9956
