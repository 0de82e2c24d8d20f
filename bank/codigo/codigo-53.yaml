tema: comparacion
preguntas:
  - id: codigo-53
    tipo: codigo
    conceptos: [particion-temporal, baseline]
    enunciado: >-
      Con datos simulados, se evalúa un bosque para pronosticar, con un día de anticipación, $caso.
    conclusion: 'Ni siquiera le gana a repetir el último valor: este bosque no sirve para pronosticar.'
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestRegressor
      from sklearn.model_selection import TimeSeriesSplit

      rng = np.random.default_rng($semilla)
      $datos
      cambio = np.diff(serie)
      X = np.column_stack([cambio[:-3], cambio[1:-2], cambio[2:-1]])
      y = cambio[3:]

      $m = RandomForestRegressor(20, min_samples_leaf=5, random_state=0)
      errores, ingenuos = [], []
      for train, val in TimeSeriesSplit(4).split(X):
          $m.fit(X[train], y[train])
          errores.append(np.abs(y[val] - $m.predict(X[val])).mean())
          ingenuos.append(np.abs(y[val]).mean())
      print("filas:", len(X))
      print(f"desvío de la serie: {serie.std():.1f}")
      print(f"error absoluto, bosque: {np.mean(errores):.2f}")
      print(f"error absoluto, último valor: {np.mean(ingenuos):.2f}")
    cifras: [filas, desvio, bosque, ingenuo]
    sintoma: bosque > ingenuo
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. Entrena con el pasado, valida con el futuro y compara con un baseline.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [hay fuga, falta mezclar]
            explicacion: >-
              Cada fila usa solo cambios anteriores, y TimeSeriesSplit valida siempre con fechas posteriores.
    evidencia:
      cifras: [bosque, ingenuo]
      lectura: El bosque erra $bosque y repetir el último valor, $ingenuo.
    impacto:
      respuesta: >-
        Cada fold entrena con el pasado y valida con el futuro, y el baseline se mide en los mismos días. La conclusión
        vale: el bosque no mejora al baseline.
      rubrica:
        ideas:
          - idea: Se valida con el futuro, igual que al baseline
            frases: [entrena con el pasado, valida con el futuro, respeta el orden]
          - idea: 'La conclusión vale: el bosque no mejora al baseline'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: >-
              Cada fila usa solo cambios anteriores, y TimeSeriesSplit valida siempre con fechas posteriores.
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [hay fuga, falta mezclar]
            explicacion: >-
              Cada fila usa solo cambios anteriores, y TimeSeriesSplit valida siempre con fechas posteriores.
    pista: ¿Qué fechas ve cada ajuste, y contra qué se compara el error?
    explicacion: >-
      La serie es un paseo al azar: los cambios pasados no dicen nada del próximo. Sin el baseline, el error parecería
      chico.
    variantes:
      - caso: el precio de una acción
        m: bosque
        semilla: 1
        datos: serie = 200 + rng.normal(0, 2, 600).cumsum()
      - caso: el nivel de un embalse
        m: modelo
        semilla: 2
        datos: |-
          pasos = rng.normal(0, 1.5, 500)
          serie = (90 + pasos.cumsum()).round(1)
      - caso: el stock de un depósito
        m: rf
        semilla: 3
        datos: |-
          entradas = rng.poisson(30, 700)
          salidas = rng.poisson(30, 700)
          serie = 900 + (entradas - salidas).cumsum()
    salidas:
      - antes: |2
          filas: 596
          desvío de la serie: 23.3
          error absoluto, bosque: 1.61
          error absoluto, último valor: 1.53
      - antes: |2
          filas: 496
          desvío de la serie: 13.0
          error absoluto, bosque: 1.28
          error absoluto, último valor: 1.25
      - antes: |2
          filas: 696
          desvío de la serie: 178.1
          error absoluto, bosque: 6.75
          error absoluto, último valor: 6.47
