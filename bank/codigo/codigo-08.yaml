tema: boosting
preguntas:
  - id: codigo-08
    tipo: codigo
    conceptos: [cantidad-de-etapas]
    maqueta: boosting
    enunciado: Con datos simulados, se ajusta gradient boosting para estimar $caso.
    conclusion: Erra bastante menos que predecir siempre la media, así que me quedo con este modelo.
    codigo: |
      import numpy as np
      from sklearn.ensemble import GradientBoostingRegressor
      from sklearn.model_selection import train_test_split

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      $m = GradientBoostingRegressor(
          n_estimators=$b, learning_rate=0.1, max_depth=2,
          validation_fraction=0.2, n_iter_no_change=10, random_state=0)
      $m.fit(X_train, y_train)
      error = np.mean((y_test - $m.predict(X_test)) ** 2)
      print("filas:", len(X), "etapas:", $m.n_estimators_)
      print(f"MSE entrenamiento: {$m.train_score_[-1]:.1f}")
      print(f"MSE test: {error:.1f}")
      print(f"MSE de la media: {np.mean((y_test - y_train.mean()) ** 2):.1f}")
    cifras: [filas, etapas, train, test, media]
    sintoma: etapas < 200 and test < 0.7 * media
    diagnostico:
      respuesta: 'No hay error: el código está bien. La parada temprana usa validación, sacada del entrenamiento.'
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok, nada mal/raro/incorrecto,
              no encuentro/veo error/problema, no encuentro nada, todo ok]
        errores:
          - error: viste un error donde no lo había
            frases: [demasiadas etapas, parada_temprana con el test, falta escalar, falta parada_temprana]
            explicacion: >-
              n_estimators es solo un tope: n_iter_no_change frena con una validación sacada del entrenamiento.
        tambien_vale: [parada_temprana/frena con validación, n_iter_no_change, test una sola vez, test al final,
          no necesita escalar, n_estimators es un tope, no hay fuga, el código/script, la conclusión vale/sostiene,
          usa parada_temprana]
    evidencia:
      cifras: [test, etapas, media]
      lectura: Frenó en $etapas etapas de $b, y en test erra $test contra $media de predecir la media.
    impacto:
      respuesta: >-
        La parada temprana frena con validación, antes de ajustar el ruido. La estimación es honesta y la conclusión
        vale.
      rubrica:
        ideas:
          - idea: La parada temprana frena a tiempo, sin mirar el test
            frases: [parada_temprana, frena con validación, frena antes, pocas etapas, no sobreajusta,
              mide con no_vistos, test no elige/participa, corta/frena con validación, corta/frena en $etapas etapas,
              antes de sobreajustar]
          - idea: La conclusión se sostiene
            frases: [estimación/desempeño/medir es honesta/confiable/realista/correcta/creíble,
              conclusión vale/sostiene/válida/correcta/razonable, no es optimista, generaliza, no hay impacto/problema,
              impecable, test/accuracy/desempeño es honesto/confiable/realista, conclusión está bien, se puede confiar,
              $test es honesto/confiable/realista]
        errores:
          - error: viste un error donde no lo había
            frases: [es optimista, hay fuga]
            explicacion: >-
              n_estimators es solo un tope: n_iter_no_change frena con una validación sacada del entrenamiento.
        tambien_vale: [mejor que la media, parada_temprana/frena con validación, n_iter_no_change, test una sola vez,
          test al final, no necesita escalar, n_estimators es un tope, no pasa nada, validación interna,
          test gana/mejor a la media, parada_temprana evita el sobreajuste, $test/$media]
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no cambiar/cambiaría/corregir/corregiría/tocaría, no hace falta, impecable, dejar igual,
              no hay error, es correcto, no modificaría, lo dejaría, todo ok]
        errores:
          - error: corregiste algo que estaba bien
            frases: [hay que corregir, hay que cambiar]
            explicacion: >-
              n_estimators es solo un tope: n_iter_no_change frena con una validación sacada del entrenamiento.
        tambien_vale: [se puede ajustar learning_rate, el código, opcional]
    pista: ¿Cuántas etapas se ajustaron de verdad, y qué filas lo decidieron?
    explicacion: Un n_estimators enorme no es un error cuando hay parada temprana sobre validación.
    variantes:
      - caso: la espera en una guardia
        m: gb
        b: 5000
        semilla: 21
        datos: |-
          hora = rng.uniform(0, 24, 440)
          lluvia = rng.exponential(2, 440)
          X = np.column_stack([hora, lluvia])
          y = 30 + 9 * np.cos(hora / 4) + lluvia + rng.normal(0, 6, 440)
          y = y.round(2)
      - caso: el desvío de un reloj
        m: modelo
        b: 3000
        semilla: 10
        datos: |-
          X = rng.uniform(-3, 3, size=(400, 3))
          y = np.round(2 * np.sin(X[:, 0]) + rng.normal(0, 1.3, 400), 2)
      - caso: los pedidos diarios de una panadería
        m: boost
        b: 2000
        semilla: 8
        datos: |-
          X = rng.normal(size=(360, 4))
          base = 50 + 8 * X[:, 0] - 5 * (X[:, 1] > 0)
          y = base + rng.normal(0, 9, 360)
    salidas:
      - antes: |2
          filas: 440 etapas: 44
          MSE entrenamiento: 26.6
          MSE test: 30.7
          MSE de la media: 69.8
      - antes: |2
          filas: 400 etapas: 37
          MSE entrenamiento: 1.4
          MSE test: 1.7
          MSE de la media: 3.6
      - antes: |2
          filas: 360 etapas: 34
          MSE entrenamiento: 75.4
          MSE test: 96.2
          MSE de la media: 180.0
