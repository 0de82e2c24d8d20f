tema: redes
preguntas:
  - id: codigo-30
    tipo: codigo
    conceptos: [test-no-elige, parada-temprana]
    enunciado: >-
      Con datos simulados y ya en una misma escala, se entrena una red que predice $caso. Al final se la prueba con un
      lote que llega después.
    conclusion: >-
      Lo que hay que informar es el accuracy del test; la diferencia con el lote es azar.
    codigo: |
      from copy import deepcopy
      import numpy as np
      from sklearn.neural_network import MLPClassifier

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, X_lote = np.split(X, [160, 200])
      y_train, y_test, y_lote = np.split(y, [160, 200])

      $m = MLPClassifier((24,), learning_rate_init=0.05, random_state=0)
      curva, copias = [], []
      for _ in range(80):
          $m.partial_fit(X_train, y_train, classes=[0, 1])
          curva.append($m.score(X_test, y_test))
          copias.append(deepcopy($m))
      final = copias[np.argmax(curva)]
      print("épocas:", len(curva), "elegida:", np.argmax(curva) + 1)
      print(f"máximo de la curva: {max(curva):.2f}")
      print(f"accuracy en test: {final.score(X_test, y_test):.2f}")
      print(f"accuracy en el lote: {final.score(X_lote, y_lote):.2f}")
    cambios:
      - donde: X_train, X_test, X_lote = np.split(X, [160
        poner: X_train, X_val, X_test, X_lote = np.split(X, [120, 160
      - donde: y_train, y_test, y_lote = np.split(y, [160
        poner: y_train, y_val, y_test, y_lote = np.split(y, [120, 160
      - donde: append($m.score(X_test, y_test
        poner: append($m.score(X_val, y_val
    cifras: [epocas, elegida, maximo, test, lote]
    sintoma: maximo == test > lote + 0.1 and test_despues < test - 0.07
    diagnostico:
      respuesta: 'Elige la época con el test: hace la parada temprana mirando el mismo conjunto que después informa.'
      rubrica:
        ideas:
          - idea: Decide cuándo parar con el test
            frases: [elige/tunea/optimiza/busca/compara/frena/parada_temprana con el test, época/curva con el test,
              test como validación, no hay validación]
        errores:
          - error: culpaste al lote
            frases: [lote es distinto, lote más difícil]
            explicacion: >-
              El lote sale de la misma distribución: el inflado es el test.
        tambien_vale: [hay fuga, elige la mejor época, parada temprana, el test es chico,
          parada_temprana usando el test, frena/elige mirando el test]
    evidencia:
      lineas: [curva.append(, final = copias, accuracy en test]
      cifras: [test, lote, maximo]
      lectura: El accuracy informado es el máximo de la curva; con filas que no eligieron nada da $lote.
    impacto:
      respuesta: >-
        Gana la época que tuvo suerte con esas filas: se sobreajusta al test. La conclusión no vale: la estimación del
        test es optimista.
      rubrica:
        ideas:
          - idea: Gana la época que tuvo suerte en ese test
            frases: [gana/elige por suerte, sobreajusta/adapta/entrena al test, máximo/pico de la curva,
              test contaminado, test es validación, test participa/influye en la elección, pico por suerte]
          - idea: 'La conclusión no vale: la estimación del test es optimista'
            frases: [conclusión no vale,
              es optimista, estimación/desempeño/medir/r2/recall es más alto que el real,
              error es menor que el real,
              estimación/desempeño/medir/r2/recall no es confiable/real/válida/honesta/representativa,
              con datos nuevos es peor, con datos nuevos el desempeño baja, con datos nuevos el error sube,
              no generaliza, subestima el error, no medir/refleja/dice datos nuevos, test no estima/sirve/independiente,
              desempeño/recall/r2/estimación es falso/ficticio, con datos nuevos anda/rinde peor,
              error está subestimado, error real es mayor, $test es optimista/falso, $test no vale/sirve/real,
              desempeño/recall/r2 real es menor]
        errores:
          - error: invertiste el sentido del sesgo
            frases: [estimación/desempeño es pesimista, estimación/desempeño es honesta/confiable]
            explicacion: El número sale mejor de lo que va a ser con datos nuevos.
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, hay fuga, sobreajuste, en producción,
          el lote es lo real, accuracy de test, conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          desempeño/recall/r2 es optimista, no vale, lo real es $lote, test no es independiente,
          elige la época que tuvo suerte]
    correccion:
      respuesta: >-
        Separar un conjunto de validación y elegir la época con él: curva.append($m.score(X_val, y_val)). El test se
        usa una sola vez, al final.
      rubrica:
        ideas:
          - idea: Decidir la parada con validación
            frases: [elige/tunea/optimiza/busca/compara/frena/parada_temprana/score con validación,
              usar/separa/reserva un conjunto de validación, early_stopping=True]
        errores:
          - error: seguiste eligiendo con el test
            frases: [elige/tunea/optimiza/busca/compara/frena/parada_temprana con el test]
            explicacion: 'Cuándo parar es un hiperparámetro: se decide con validación.'
        tambien_vale: [test al final, reserva el test, test una sola vez, validation_fraction, del entrenamiento]
    falsos_arreglos:
      - intento: entrenar menos épocas
        cambios:
          - donde: range(80)
            poner: range(40)
        sintoma: maximo_intento == test_intento > lote_intento + 0.05
        porque: >-
          Hay menos candidatas, pero sigue eligiendo el test: $test_intento, contra $lote_intento del lote.
    pista: ¿Con qué filas se arma la curva, y con cuáles se informa el resultado?
    explicacion: >-
      Al elegir la época con una validación aparte, el test ($test_despues) y el lote ($lote_despues) quedan cerca: el
      número vuelve a ser creíble.
    variantes:
      - caso: si un usuario abre un correo
        m: red
        semilla: 15
        datos: |-
          n = 2700
          X = rng.normal(size=(n, 10))
          puntaje = X[:, 0] - X[:, 1] + 0.5 * X[:, 2]
          y = puntaje + rng.normal(0, 1.8, n) > 0
      - caso: si una semilla germina
        m: mlp
        semilla: 73
        datos: |-
          X = rng.normal(size=(2200, 12))
          y = X[:, :3].sum(axis=1) + rng.normal(0, 2, 2200) > 0
      - caso: si un vuelo sale demorado
        m: modelo
        semilla: 2
        datos: |-
          y = rng.permutation(3200) % 2
          X = rng.normal(size=(3200, 15))
          X[:, :4] += 0.5 * y[:, None]
    salidas:
      - antes: |2
          épocas: 80 elegida: 11
          máximo de la curva: 0.82
          accuracy en test: 0.82
          accuracy en el lote: 0.69
        despues: |2
          épocas: 80 elegida: 11
          máximo de la curva: 0.68
          accuracy en test: 0.68
          accuracy en el lote: 0.70
        intentos:
          - |2
            épocas: 40 elegida: 11
            máximo de la curva: 0.82
            accuracy en test: 0.82
            accuracy en el lote: 0.69
      - antes: |2
          épocas: 80 elegida: 29
          máximo de la curva: 0.82
          accuracy en test: 0.82
          accuracy en el lote: 0.67
        despues: |2
          épocas: 80 elegida: 3
          máximo de la curva: 0.75
          accuracy en test: 0.70
          accuracy en el lote: 0.65
        intentos:
          - |2
            épocas: 40 elegida: 29
            máximo de la curva: 0.82
            accuracy en test: 0.82
            accuracy en el lote: 0.67
      - antes: |2
          épocas: 80 elegida: 14
          máximo de la curva: 0.88
          accuracy en test: 0.88
          accuracy en el lote: 0.65
        despues: |2
          épocas: 80 elegida: 2
          máximo de la curva: 0.75
          accuracy en test: 0.68
          accuracy en el lote: 0.65
        intentos:
          - |2
            épocas: 40 elegida: 14
            máximo de la curva: 0.88
            accuracy en test: 0.88
            accuracy en el lote: 0.65
