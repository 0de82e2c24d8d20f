tema: arboles
preguntas:
  - id: codigo-34
    tipo: codigo
    conceptos: [arbol-completo, validacion-y-prueba]
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 1 (reconstruido)
    maqueta: complejidad
    enunciado: Con datos simulados, se ajusta un árbol de regresión para estimar $caso.
    conclusion: 'El árbol explica casi toda la variación: va a errar poquísimo con $nuevos.'
    codigo: |
      import numpy as np
      from sklearn.model_selection import train_test_split
      from sklearn.tree import DecisionTreeRegressor

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, test_size=0.2, random_state=0)

      $m = DecisionTreeRegressor(random_state=0)
      $m.fit(X_train, y_train)
      r2 = $m.score(X_train, y_train)
      print("atributos:", X.shape[1])
      print("filas de ajuste:", len(X_train))
      print("hojas:", $m.get_n_leaves())
      print("profundidad:", $m.get_depth())
      print(f"R2: {r2:.4f}")
    cambios:
      - donde: score(X_train, y_train)
        poner: score(X_test, y_test)
    cifras: [atributos, filas, hojas, profundidad, r2]
    sintoma: r2 > 0.99 and hojas > 0.9 * filas and r2_despues < 0.92
    diagnostico:
      respuesta: >-
        Evalúa sobre entrenamiento: mide el R² con las mismas filas con que ajustó un árbol sin límite de profundidad.
      rubrica:
        ideas:
          - idea: Evalúa sobre los datos de entrenamiento
            frases: [medir/score/calcula/reporta/r2 sobre entrenamiento,
              medir/score/calcula/reporta/r2 con los mismos datos, no medir/score/calcula/reporta con no_vistos,
              no usa el test, entrena y medir/score/calcula/reporta con lo mismo, usa el error de entrenamiento]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: >-
              Un árbol corta por orden: no necesita escalar.
        tambien_vale: [árbol sin límite/poda/restricción/profundidad, árbol completo, sobreajuste, una hoja por fila,
          es optimista]
    evidencia:
      lineas: [score(X_train, = DecisionTreeRegressor(, .fit(X_train]
      cifras: [r2, hojas]
      lectura: Ese R² sale de las filas del ajuste, y el árbol tiene $hojas hojas para $filas filas.
    impacto:
      respuesta: >-
        El árbol memoriza, con una hoja por fila, o casi. La conclusión no vale: el R² es optimista y no dice nada del
        error con datos nuevos.
      rubrica:
        ideas:
          - idea: El árbol memoriza el entrenamiento
            frases: [memoriza, una hoja por fila, aprende el ruido, varianza alta, copia/repite los datos]
          - idea: 'La conclusión no vale: el R² es optimista y no dice nada del error con datos nuevos'
            frases: [conclusión no vale,
              es optimista, estimación/desempeño/medir/r2/recall es más alto que el real,
              error es menor que el real,
              estimación/desempeño/medir/r2/recall no es confiable/real/válida/honesta/representativa,
              con datos nuevos es peor, con datos nuevos el desempeño baja, con datos nuevos el error sube,
              no generaliza, subestima el error, no medir/refleja/dice datos nuevos,
              desempeño/recall/r2/estimación es falso/ficticio, con datos nuevos anda/rinde peor,
              error está subestimado, error real es mayor, $r2 es optimista/falso, $r2 no vale/sirve/real,
              desempeño/recall/r2 real es menor]
        errores:
          - error: invertiste el sentido del sesgo
            frases: [estimación/desempeño es pesimista, estimación/desempeño es honesta/confiable]
            explicacion: El número sale mejor de lo que va a ser con datos nuevos.
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, hay fuga, sobreajuste, en producción,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, desempeño/recall/r2 es optimista,
          no vale]
    correccion:
      respuesta: >-
        Medir con datos no vistos: $m.score(X_test, y_test). Además, limitar max_depth o podar, eligiendo con
        validación cruzada.
      rubrica:
        ideas:
          - idea: Medir con datos que el árbol no vio
            frases: [medir/score/calcula/reporta/r2 con no_vistos, usar el test, cross_val_score con X,
              X_test y y_test, reserva/separa un test]
        errores:
          - error: seguiste midiendo en entrenamiento
            frases: [medir/score/calcula/reporta sobre entrenamiento]
            explicacion: El error de entrenamiento no estima el error con datos nuevos.
          - error: entrenaste con el test
            frases: [fit con X_test]
            explicacion: El test es solo para medir.
        tambien_vale: [podar el árbol, limitar/baja/restringir la profundidad, max_depth, min_samples_leaf, ccp_alpha,
          elegir/buscar/entrenar con validación, elegir/buscar/entrenar con validación cruzada, usar gridsearchcv,
          r2 = $m]
    falsos_arreglos:
      - intento: agrandar el test
        cambios:
          - donde: test_size=0.2
            poner: test_size=0.5
        sintoma: r2_intento > 0.99
        porque: 'El test no se usa, tenga el tamaño que tenga: el R² da $r2_intento.'
      - intento: solo limitar la profundidad
        cambios:
          - donde: Regressor(random_state=0)
            poner: Regressor(max_depth=10, random_state=0)
        sintoma: r2_intento > r2_despues + 0.03
        porque: >-
          Puede mejorar al árbol, pero ese $r2_intento sigue saliendo de las filas del ajuste: no estima el
          error con datos nuevos.
    pista: ¿Qué filas recibe fit y cuáles recibe score? Compará también las hojas con las filas.
    explicacion: >-
      Con filas nuevas, el R² pasa de $r2 a $r2_despues. El árbol es el mismo: lo que cambió es que ahora se lo mide
      bien.
    variantes:
      - caso: el precio de un departamento según superficie, antigüedad y piso
        nuevos: departamentos nuevos
        m: arbol
        semilla: 89
        datos: |-
          X = rng.integers([30, 0, 0], [150, 60, 15], size=(3000, 3))
          y = X @ [2.0, -1.0, 1.5] + rng.normal(0, 16, 3000)
      - caso: el consumo eléctrico diario de una planta
        nuevos: los días que vienen
        m: modelo
        semilla: 4
        datos: |-
          temperatura = rng.uniform(0, 38, 1500).round(1)
          turnos = rng.integers(8, 90, 1500)
          X = np.column_stack([temperatura, turnos])
          y = (temperatura - 18) ** 2 + 3 * turnos + rng.normal(0, 60, 1500)
      - caso: el rinde de un lote de soja
        nuevos: otros lotes
        m: reg
        semilla: 9
        datos: |-
          X = rng.uniform(0, 1, size=(900, 6))
          base = 25 + 18 * X[:, 0] * X[:, 1] + 9 * X[:, 2]
          y = base + rng.normal(0, 3, 900)
    salidas:
      - antes: |2
          atributos: 3
          filas de ajuste: 2400
          hojas: 2371
          profundidad: 20
          R2: 0.9997
        despues: |2
          atributos: 3
          filas de ajuste: 2400
          hojas: 2371
          profundidad: 20
          R2: 0.9005
        intentos:
          - |2
            atributos: 3
            filas de ajuste: 1500
            hojas: 1487
            profundidad: 19
            R2: 0.9999
          - |2
            atributos: 3
            filas de ajuste: 2400
            hojas: 780
            profundidad: 10
            R2: 0.9827
      - antes: |2
          atributos: 2
          filas de ajuste: 1200
          hojas: 1176
          profundidad: 24
          R2: 0.9965
        despues: |2
          atributos: 2
          filas de ajuste: 1200
          hojas: 1176
          profundidad: 24
          R2: 0.6510
        intentos:
          - |2
            atributos: 2
            filas de ajuste: 750
            hojas: 739
            profundidad: 22
            R2: 0.9970
          - |2
            atributos: 2
            filas de ajuste: 1200
            hojas: 461
            profundidad: 10
            R2: 0.9331
      - antes: |2
          atributos: 6
          filas de ajuste: 720
          hojas: 720
          profundidad: 17
          R2: 1.0000
        despues: |2
          atributos: 6
          filas de ajuste: 720
          hojas: 720
          profundidad: 17
          R2: 0.2682
        intentos:
          - |2
            atributos: 6
            filas de ajuste: 450
            hojas: 450
            profundidad: 19
            R2: 1.0000
          - |2
            atributos: 6
            filas de ajuste: 720
            hojas: 394
            profundidad: 10
            R2: 0.9724
