tema: comparacion
preguntas:
  - id: codigo-36
    tipo: codigo
    conceptos: [particion-temporal]
    maqueta: kfold
    enunciado: Con datos simulados, se evalúa un bosque para pronosticar $caso.
    conclusion: 'El error es chico: así de bien va a pronosticar los próximos meses.'
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestRegressor
      from sklearn.model_selection import KFold, cross_val_score

      rng = np.random.default_rng($semilla)
      $datos

      $m = RandomForestRegressor(30, random_state=0)
      cv = KFold(5, shuffle=True, random_state=0)
      errores = -cross_val_score(
          $m, X, y, cv=cv, scoring="neg_mean_absolute_error")
      print("filas:", len(X))
      print("atributos:", X.shape[1])
      print(f"desvío de la serie: {y.std():.1f}")
      print(f"error absoluto medio: {errores.mean():.1f}")
    cambios:
      - donde: KFold(5, shuffle=True, random_state=0)
        poner: TimeSeriesSplit(5)
      - donde: import KFold
        poner: import TimeSeriesSplit
    cifras: [filas, atributos, desvio, error]
    sintoma: error_despues > 4 * error
    diagnostico:
      respuesta: 'Mezcla al azar una serie temporal: entrena con el futuro y valida con el pasado.'
      rubrica:
        ideas:
          - idea: Mezcla una serie temporal al partir
            frases: [mezcla/shuffle/baraja/azar la serie/temporal/tiempo/días/fechas, no respeta el orden/tiempo,
              ignora el tiempo/orden/temporal, entrena con el futuro, kfold con serie/temporal, shuffle=True,
              fuga temporal, no usa timeseriessplit]
        errores:
          - error: pediste mezclar una serie
            frases: [falta shuffle/mezclar]
            explicacion: El código mezcla, y ese es el problema.
        tambien_vale: [hay fuga, serie temporal, filas no son independientes, orden temporal,
          no hay que mezclar la serie]
    evidencia:
      lineas: [cv = KFold, '$m, X, y, cv=cv', = -cross_val_score(]
      cifras: [error]
      lectura: Errar por $error en una serie con desvío $desvio solo es posible conociendo los momentos vecinos.
    impacto:
      respuesta: >-
        El bosque interpola entre fechas vecinas, porque ya vio el futuro. La conclusión no vale: el error es
        optimista para un pronóstico.
      rubrica:
        ideas:
          - idea: Interpola entre vecinos en vez de pronosticar
            frases: [interpola, vio/usa/entrena el futuro, vio/usa/copia fechas/días/semanas/valores vecinos/cercanos,
              información/fuga del futuro, no extrapola]
          - idea: 'La conclusión no vale: el error es optimista para un pronóstico'
            frases: [conclusión no vale,
              es optimista, estimación/desempeño/medir/r2/recall es más alto que el real,
              error es menor que el real,
              estimación/desempeño/medir/r2/recall no es confiable/real/válida/honesta/representativa,
              con datos nuevos es peor, con datos nuevos el desempeño baja, con datos nuevos el error sube,
              no generaliza, subestima el error, no medir/refleja/dice datos nuevos,
              desempeño/recall/r2/estimación es falso/ficticio, con datos nuevos anda/rinde peor,
              error está subestimado, error real es mayor, $error es optimista/falso, $error no vale/sirve/real]
        errores:
          - error: invertiste el sentido del sesgo
            frases: [estimación/desempeño es pesimista, estimación/desempeño es honesta/confiable]
            explicacion: El número sale mejor de lo que va a ser con datos nuevos.
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, hay fuga, sobreajuste, en producción, no pronostica,
          vecinos se parecen, conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          desempeño/recall/r2 es optimista, no vale, entrena con días futuros, interpola entre vecinos,
          interpola con días/semanas vecinos]
    correccion:
      respuesta: 'Entrenar con el pasado y validar con el futuro: cv = TimeSeriesSplit(5).'
      rubrica:
        ideas:
          - idea: Entrenar con el pasado y validar con el futuro
            frases: [timeseriessplit, pasado y validar/test/predecir con el futuro/después,
              dividir/partir/split/validación por tiempo/temporal/fecha/cronológico, respetar el orden temporal,
              ventana creciente/deslizante, entrenar con los primeros y testear con los últimos]
        errores:
          - error: entrenaste con el futuro
            frases: [entrenar con el futuro]
            explicacion: Al pronosticar solo se conoce el pasado.
        tambien_vale: [sin mezclar/shuffle, n_splits=5, entrenar con el pasado, primeros días/semanas/meses,
          validar respetando el orden temporal]
    falsos_arreglos:
      - intento: usar más folds
        cambios:
          - donde: KFold(5,
            poner: KFold(7,
        sintoma: error_intento <= error + 0.1
        porque: 'Cada día de validación sigue rodeado de días de entrenamiento: el error da $error_intento.'
    pista: 'Tomá una fila de validación: ¿qué filas de entrenamiento tiene al lado?'
    explicacion: >-
      Al pronosticar de verdad, el error es $error_despues. No alcanza con shuffle=False: casi todos los folds
      seguirían entrenando con fechas posteriores.
    variantes:
      - caso: el precio diario del trigo
        m: bosque
        semilla: 0
        datos: |-
          dia = np.arange(600)
          y = 200 + rng.normal(0.1, 2, 600).cumsum()
          X = np.column_stack([dia, dia % 7])
      - caso: la demanda semanal de gas
        m: rf
        semilla: 1
        datos: |-
          semana = np.arange(420)
          nivel = 900 + rng.normal(1, 9, 420).cumsum()
          y = np.round(nivel + 20 * np.cos(2 * np.pi * semana / 52), 2)
          X = np.column_stack([semana, semana % 52, semana // 52])
      - caso: la altura diaria de un río
        m: modelo
        semilla: 2
        datos: |-
          X = np.array([[dia, dia // 30 % 12] for dia in range(730)])
          y = 400 + rng.normal(0, 5, 730).cumsum()
    salidas:
      - antes: |2
          filas: 600
          atributos: 2
          desvío de la serie: 12.8
          error absoluto medio: 1.5
        despues: |2
          filas: 600
          atributos: 2
          desvío de la serie: 12.8
          error absoluto medio: 8.1
        intentos:
          - |2
            filas: 600
            atributos: 2
            desvío de la serie: 12.8
            error absoluto medio: 1.4
      - antes: |2
          filas: 420
          atributos: 3
          desvío de la serie: 34.1
          error absoluto medio: 6.0
        despues: |2
          filas: 420
          atributos: 3
          desvío de la serie: 34.1
          error absoluto medio: 42.1
        intentos:
          - |2
            filas: 420
            atributos: 3
            desvío de la serie: 34.1
            error absoluto medio: 5.7
      - antes: |2
          filas: 730
          atributos: 2
          desvío de la serie: 67.2
          error absoluto medio: 3.5
        despues: |2
          filas: 730
          atributos: 2
          desvío de la serie: 67.2
          error absoluto medio: 34.2
        intentos:
          - |2
            filas: 730
            atributos: 2
            desvío de la serie: 67.2
            error absoluto medio: 3.4
