tema: bagging
preguntas:
  - id: codigo-02
    tipo: codigo
    etiquetas: [fuera-de-apuntes]
    conceptos: [fuga-de-datos, desbalance]
    maqueta: fuga
    enunciado: Con datos simulados, se evalúa un bosque para detectar $caso, que son pocos.
    conclusion: >-
      Con las clases equilibradas, el bosque va a encontrar la gran mayoría de los casos, aunque se le escape alguno.
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestClassifier
      from sklearn.metrics import recall_score
      from sklearn.model_selection import StratifiedKFold

      rng = np.random.default_rng($semilla)
      $datos
      def equilibrar(X, y):
          extra = rng.choice(np.flatnonzero(y), (~y).sum() - y.sum())
          return np.vstack([X, X[extra]]), np.append(y, y[extra])

      print("filas:", len(y), "positivos:", y.sum())
      X, y = equilibrar(X, y)
      $m, notas = RandomForestClassifier(30, random_state=0), []
      cv = StratifiedKFold(5, shuffle=True, random_state=0)
      for train, val in cv.split(X, y):
          $m.fit(X[train], y[train])
          notas.append(recall_score(y[val], $m.predict(X[val])))
      print(f"recall medio: {np.mean(notas):.2f}")
    cambios:
      - donde: X, y = equilibrar(X, y)
      - donde: .fit(X[train], y[train])
        poner: .fit(*equilibrar(X[train], y[train]))
    cifras: [filas, positivos, recall]
    sintoma: recall > 0.95 and recall_despues < 0.4
    diagnostico:
      respuesta: >-
        El sobremuestreo se hace antes de dividir en folds: quedan copias de una misma fila en entrenamiento y en
        validación.
      rubrica:
        ideas:
          - idea: Sobremuestrea antes de partir en folds
            frases: [equilibrar/sobremuestreo/duplica/repite/copia/remuestreo fuera del fold/pipeline/validación_cruzada,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo ... antes de ... dividir/partir/split/separa/fold/validación_cruzada,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo con todos los datos,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo no está en el pipeline,
              fuga en equilibrar/sobremuestreo/duplica/repite/copia/remuestreo,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo en validación/test,
              mismas filas en entrenamiento y en validación/test,
              dividir/split/validación_cruzada ... detrás de ... equilibrar/sobremuestreo/duplica/repite/copia/remuestreo]
        errores:
          - error: culpaste a la métrica
            frases: [usar accuracy, métrica equivocada]
            explicacion: >-
              El recall sirve acá: lo que falla es con qué filas se lo mide.
        tambien_vale: [hay fuga, equilibrar/sobremuestreo/duplica/repite/copia/remuestreo los positivos,
          equilibrar/sobremuestreo/duplica/repite/copia/remuestreo en entrenamiento, clase minoritaria,
          equilibrar/sobremuestreo/duplica/repite/copia/remuestreo ... después ... dividir/partir/split/separa/fold/validación_cruzada]
    evidencia:
      lineas: ['X, y = equilibrar(', in cv.split]
      cifras: [recall]
      lectura: Hay solo $positivos positivos distintos, y cada uno queda repetido a los dos lados de la partición.
    impacto:
      respuesta: >-
        El bosque memoriza los positivos y reconoce sus copias en validación. La conclusión no vale: el recall es
        optimista.
      rubrica:
        ideas:
          - idea: Valida con copias de filas que ya vio
            frases: [copias/duplicados/repetidos en validación/test, mismas filas/positivos en validación/test,
              memoriza/reconoce los positivos/copias/duplicados, ya vio los positivos/validación,
              evalúa con filas vistas, filas repetidas que ya vio]
          - idea: 'La conclusión no vale: el recall es optimista'
            frases: [conclusión no vale,
              es optimista, estimación/desempeño/medir/r2/recall es más alto que el real,
              error es menor que el real,
              estimación/desempeño/medir/r2/recall no es confiable/real/válida/honesta/representativa,
              con datos nuevos es peor, con datos nuevos el desempeño baja, con datos nuevos el error sube,
              no generaliza, subestima el error, no medir/refleja/dice datos nuevos,
              desempeño/recall/r2/estimación es falso/ficticio, con datos nuevos anda/rinde peor,
              error está subestimado, error real es mayor, $recall es optimista/falso, $recall no vale/sirve/real,
              desempeño/recall/r2 real es menor]
        errores:
          - error: invertiste el sentido del sesgo
            frases: [estimación/desempeño es pesimista, estimación/desempeño es honesta/confiable]
            explicacion: El número sale mejor de lo que va a ser con datos nuevos.
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, hay fuga, sobreajuste, en producción,
          copias en entrenamiento, conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          desempeño/recall/r2 es optimista, no vale, mismos positivos/filas en entrenamiento]
    correccion:
      respuesta: 'Equilibrar solo el entrenamiento de cada fold: $m.fit(*equilibrar(X[train], y[train])).'
      rubrica:
        ideas:
          - idea: Equilibrar solo el entrenamiento de cada fold
            frases: [equilibrar/sobremuestreo/duplica/repite/copia/remuestreo dentro del pipeline/fold/validación_cruzada,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo en el pipeline,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo en cada fold,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo solo con/sobre entrenamiento,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo en el entrenamiento,
              primero dividir/partir ... equilibrar/sobremuestreo/duplica/repite/copia/remuestreo,
              dividir/partir/split ... antes de ... equilibrar/sobremuestreo/duplica/repite/copia/remuestreo,
              class_weight, equilibrar dentro del for/bucle/loop,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo ... detrás de ... dividir/partir/split]
        errores:
          - error: dejaste el paso fuera de los folds
            frases: [equilibrar/sobremuestreo/duplica/repite/copia/remuestreo fuera del pipeline/fold,
              equilibrar/sobremuestreo/duplica/repite/copia/remuestreo ... antes de ... dividir/split/validación_cruzada]
            explicacion: Todo lo que se ajusta con los datos se ajusta solo con el entrenamiento de cada fold.
        tambien_vale: [evaluar con validación cruzada, hay que cambiar, validación queda igual/original, balanced,
          'X_tr, y_tr', solo sobre entrenamiento, Xb/yb/bal/res,
          dividir/partir/split ... después ... equilibrar/sobremuestreo/duplica/repite/copia/remuestreo]
    falsos_arreglos:
      - intento: no mezclar antes de armar los folds
        cambios:
          - donde: (5, shuffle=True, random_state=0)
            poner: (5)
        sintoma: recall_intento > 0.95
        porque: >-
          Las copias ya están hechas y se siguen repartiendo entre los folds: el recall da $recall_intento.
    pista: 'Seguí a un positivo cualquiera: ¿en cuántos folds termina?'
    explicacion: >-
      Con positivos que no vio, el recall es $recall_despues. La validación tiene que conservar las filas y las
      proporciones reales.
    variantes:
      - caso: pagos fraudulentos
        m: bosque
        semilla: 0
        datos: |-
          X = rng.normal(size=(600, 6))
          y = X[:, 0] + rng.normal(0, 1.2, 600) > 1.85
      - caso: tumores malignos
        m: rf
        semilla: 1
        datos: |-
          y = rng.random(700) < 0.1
          X = rng.normal(size=(700, 5))
          X[y, :2] += 0.7
      - caso: envíos extraviados
        m: modelo
        semilla: 2
        datos: |-
          n = 500
          X = rng.uniform(size=(n, 8))
          riesgo = 0.4 * X[:, 0] * X[:, 1] + 0.04
          y = rng.random(n) < riesgo
    salidas:
      - antes: |2
          filas: 600 positivos: 77
          recall medio: 1.00
        despues: |2
          filas: 600 positivos: 77
          recall medio: 0.26
        intentos:
          - |2
            filas: 600 positivos: 77
            recall medio: 1.00
      - antes: |2
          filas: 700 positivos: 62
          recall medio: 1.00
        despues: |2
          filas: 700 positivos: 62
          recall medio: 0.06
        intentos:
          - |2
            filas: 700 positivos: 62
            recall medio: 1.00
      - antes: |2
          filas: 500 positivos: 77
          recall medio: 1.00
        despues: |2
          filas: 500 positivos: 77
          recall medio: 0.06
        intentos:
          - |2
            filas: 500 positivos: 77
            recall medio: 1.00
