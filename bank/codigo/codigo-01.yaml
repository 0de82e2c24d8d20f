tema: redes
preguntas:
  - id: codigo-01
    tipo: codigo
    conceptos: [parada-temprana, test-no-elige]
    enunciado: >-
      Con datos simulados, se entrena una red que predice $caso. Al final se la prueba con un lote que llega después.
    conclusion: Lo que hay que informar es el accuracy del test; la diferencia con el lote es azar.
    codigo: |
      import numpy as np
      from sklearn.neural_network import MLPClassifier
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, X_lote = np.split(X, [600, 800])
      y_train, y_test, y_lote = np.split(y, [600, 800])

      red = MLPClassifier(($u,), learning_rate_init=0.02, max_iter=$epocas,
          early_stopping=True, validation_fraction=0.2, random_state=0)
      $m = make_pipeline(StandardScaler(), red).fit(X_train, y_train)
      print("filas:", len(X), "épocas:", red.n_iter_)
      print(f"máximo de la curva: {red.best_validation_score_:.2f}")
      print(f"accuracy en test: {$m.score(X_test, y_test):.2f}")
      print(f"accuracy en el lote: {$m.score(X_lote, y_lote):.2f}")
    cifras: [filas, epocas, maximo, test, lote]
    sintoma: test > 0.62 and abs(test - lote) < 0.06
    diagnostico:
      respuesta: 'No hay error: el código está bien. La parada temprana usa validación, sacada del entrenamiento.'
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok, nada mal/raro/incorrecto,
              no encuentro/veo error/problema, no encuentro nada, todo ok]
        errores:
          - error: viste un error donde no lo había
            frases: [demasiadas épocas, parada_temprana/elige con el test, falta escalar, hay fuga]
            explicacion: 'early_stopping aparta su validación del entrenamiento: el test no decide nada.'
        tambien_vale: [parada_temprana/frena con validación, escala dentro del pipeline, test una sola vez,
          test al final, max_iter es un tope, diferencia es azar, no hay fuga, el código/script,
          la conclusión vale/sostiene]
    evidencia:
      cifras: [test, lote]
      lectura: El test no eligió nada y queda cerca del lote ($lote); con 200 filas, esa diferencia es azar.
    impacto:
      respuesta: >-
        La época se elige con validación y el test no participa. La estimación es honesta y la conclusión vale.
      rubrica:
        ideas:
          - idea: El test no participa de ninguna decisión
            frases: [elige/frena/parada_temprana con validación, test no elige/participa/influye, test una sola vez,
              no hay fuga, test y lote se parecen, test es independiente, mide con no_vistos, test no se toca,
              validación aparte, parada_temprana usa validación, test no se usa para nada]
          - idea: La conclusión se sostiene
            frases: [estimación/desempeño/medir es honesta/confiable/realista/correcta/creíble,
              conclusión vale/sostiene/válida/correcta/razonable, no es optimista, generaliza, no hay impacto/problema,
              impecable, test/accuracy/desempeño es honesto/confiable/realista, conclusión está bien, se puede confiar,
              $test es honesto/confiable/realista]
        errores:
          - error: viste un error donde no lo había
            frases: [es optimista, hay fuga]
            explicacion: 'early_stopping aparta su validación del entrenamiento: el test no decide nada.'
        tambien_vale: [máximo/curva/validación es optimista, no sobreajusta, parada_temprana/frena con validación,
          escala dentro del pipeline, test una sola vez, test al final, max_iter es un tope, diferencia es azar,
          no pasa nada, validación del entrenamiento, parada_temprana usa validación aparte, $test/$lote/$maximo,
          test no se usó]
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
              early_stopping aparta su validación del entrenamiento: el test no decide nada.
        tambien_vale: [se puede agrandar el test, el código, opcional]
    pista: ¿De dónde salen las filas con que se decide cuándo parar?
    explicacion: >-
      El máximo de la curva puede ser optimista, porque con él se eligió la época; lo que se informa es el test.
    variantes:
      - caso: si un alumno entrega el trabajo
        m: modelo
        u: 32
        epocas: 2000
        semilla: 15
        datos: |-
          X = rng.normal(size=(2200, 12))
          y = X[:, :3].sum(axis=1) + rng.normal(0, 2, 2200) > 0
      - caso: si una planta florece
        m: pipe
        u: 24
        epocas: 5000
        semilla: 19
        datos: |-
          y = rng.permutation(3200) % 2
          X = rng.normal(size=(3200, 15))
          X[:, :4] += 0.5 * y[:, None]
      - caso: si un tren llega a horario
        m: clf
        u: 48
        epocas: 3000
        semilla: 8
        datos: |-
          n = 2700
          X = rng.normal(size=(n, 10))
          puntaje = X[:, 0] - X[:, 1] + 0.5 * X[:, 2]
          y = puntaje + rng.normal(0, 1.8, n) > 0
    salidas:
      - antes: |2
          filas: 2200 épocas: 16
          máximo de la curva: 0.76
          accuracy en test: 0.72
          accuracy en el lote: 0.70
      - antes: |2
          filas: 3200 épocas: 14
          máximo de la curva: 0.68
          accuracy en test: 0.67
          accuracy en el lote: 0.66
      - antes: |2
          filas: 2700 épocas: 17
          máximo de la curva: 0.79
          accuracy en test: 0.74
          accuracy en el lote: 0.71
