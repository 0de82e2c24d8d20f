tema: comparacion
preguntas:
  - id: codigo-06
    tipo: codigo
    conceptos: [test-no-elige]
    maqueta: kfold
    enunciado: >-
      Con datos simulados, se ajusta un árbol que predice $caso. Al final se lo prueba con un lote que llega después.
    conclusion: >-
      Me quedo con este árbol, y lo que informo para datos nuevos es el accuracy del test.
    codigo: |
      import numpy as np
      from sklearn.tree import DecisionTreeClassifier

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, X_lote = np.split(X, [160, 200])
      y_train, y_test, y_lote = np.split(y, [160, 200])

      $c = [
          DecisionTreeClassifier(max_depth=d, max_features=f, random_state=0)
          for d in range(1, 9) for f in range(1, 9)]
      notas = [m.fit(X_train, y_train).score(X_test, y_test)
          for m in $c]
      $m = $c[np.argmax(notas)].fit(X_train, y_train)
      print("combinaciones:", len(notas))
      print(f"nota mediana: {np.median(notas):.2f}")
      print(f"accuracy en test: {$m.score(X_test, y_test):.2f}")
      print(f"accuracy en el lote: {$m.score(X_lote, y_lote):.2f}")
    cambios:
      - donde: from sklearn.tree import DecisionTreeClassifier
        poner: |-
          from sklearn.tree import DecisionTreeClassifier
          from sklearn.model_selection import cross_val_score
      - donde: m.fit(X_train, y_train).score(X_test, y_test)
        poner: cross_val_score(m, X_train, y_train).mean()
    cifras: [combinaciones, mediana, test, lote]
    sintoma: test > lote + 0.1 and test_despues < test - 0.07
    diagnostico:
      respuesta: Elige los hiperparámetros con el test, y después informa ese mismo test.
      rubrica:
        ideas:
          - idea: Elige los hiperparámetros con el test
            frases: [elige/tunea/optimiza/busca/compara con el test, hiperparámetros/grilla con el test,
              test como validación, no hay validación, usa el test muchas veces]
        errores:
          - error: culpaste al lote
            frases: [lote es distinto, lote más difícil]
            explicacion: >-
              El lote sale de la misma distribución: el inflado es el test.
        tambien_vale: [hay fuga, elige los hiperparámetros/profundidad, el mejor modelo, el test es chico,
          elige mirando el test, elige los hiperparámetros mirando el test, grilla se evalúa en el test]
    evidencia:
      lineas: ['notas = [', 'for m in $c]', np.argmax(notas), accuracy en test]
      cifras: [test, lote]
      lectura: >-
        El $test es el máximo de $combinaciones intentos sobre el mismo test; con filas que no eligieron nada da
        $lote.
    impacto:
      respuesta: >-
        Gana la combinación que tuvo suerte con esas filas: se sobreajusta al test. La conclusión no vale: la
        estimación del test es optimista.
      rubrica:
        ideas:
          - idea: Gana el candidato que tuvo suerte en ese test
            frases: [gana/elige por suerte, sobreajusta/adapta/entrena al test, máximo de muchos intentos,
              test contaminado, test es validación, test participa/influye en la elección, el mejor gana por suerte]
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
          desempeño/recall/r2 es optimista, no vale, el mejor de $combinaciones, test es optimista, $lote,
          lo real es $lote]
    correccion:
      respuesta: >-
        Elegir con validación cruzada sobre el entrenamiento: cross_val_score(m, X_train, y_train).mean(). El test se
        usa una sola vez, al final.
      rubrica:
        ideas:
          - idea: Elegir con validación, sin tocar el test
            frases: [elige/tunea/optimiza/busca/compara con validación, gridsearchcv,
              validación cruzada sobre entrenamiento, cross_val_score con X_train,
              usar/separa/reserva un conjunto de validación, validación cruzada]
        errores:
          - error: seguiste eligiendo con el test
            frases: [elige/tunea/optimiza/busca/compara con el test, X_test, gridsearchcv con el test,
              gridsearchcv con el lote]
            explicacion: Lo que sirve para elegir ya no sirve para estimar.
        tambien_vale: [test al final, reserva el test, test una sola vez, en entrenamiento, hiperparámetros, notas,
          score con X_test, cv=5, mean, for m in $c, X_test al final]
    falsos_arreglos:
      - intento: probar más combinaciones
        cambios:
          - donde: d in range(1, 9)
            poner: d in range(1, 13)
        sintoma: test_intento >= test and test_intento > lote_intento + 0.1
        porque: >-
          Con más intentos sobre el mismo test, el máximo no puede bajar: $test_intento, contra $lote_intento
          del lote.
    pista: Contá cuántas veces se usa cada conjunto, y para qué.
    explicacion: >-
      Al elegir con validación cruzada, el test ($test_despues) y el lote ($lote_despues) quedan cerca. No se busca un
      modelo mejor sino un número creíble.
    variantes:
      - caso: si un socio renueva la cuota
        c: grilla
        m: elegido
        semilla: 6
        datos: |-
          X = rng.normal(size=(2200, 12))
          y = X[:, :3].sum(axis=1) + rng.normal(0, 2, 2200) > 0
      - caso: si un tratamiento hace efecto
        c: arboles
        m: mejor
        semilla: 37
        datos: |-
          y = rng.permutation(3200) % 2
          X = rng.normal(size=(3200, 15))
          X[:, :4] += 0.5 * y[:, None]
      - caso: si un estudiante termina el curso
        c: opciones
        m: final
        semilla: 20
        datos: |-
          n = 2700
          X = rng.normal(size=(n, 10))
          puntaje = X[:, 0] - X[:, 1] + 0.5 * X[:, 2]
          y = puntaje + rng.normal(0, 1.8, n) > 0
    salidas:
      - antes: |2
          combinaciones: 64
          nota mediana: 0.60
          accuracy en test: 0.82
          accuracy en el lote: 0.64
        despues: |2
          combinaciones: 64
          nota mediana: 0.61
          accuracy en test: 0.72
          accuracy en el lote: 0.67
        intentos:
          - |2
            combinaciones: 96
            nota mediana: 0.62
            accuracy en test: 0.82
            accuracy en el lote: 0.64
      - antes: |2
          combinaciones: 64
          nota mediana: 0.57
          accuracy en test: 0.68
          accuracy en el lote: 0.52
        despues: |2
          combinaciones: 64
          nota mediana: 0.56
          accuracy en test: 0.57
          accuracy en el lote: 0.60
        intentos:
          - |2
            combinaciones: 96
            nota mediana: 0.57
            accuracy en test: 0.72
            accuracy en el lote: 0.56
      - antes: |2
          combinaciones: 64
          nota mediana: 0.57
          accuracy en test: 0.72
          accuracy en el lote: 0.53
        despues: |2
          combinaciones: 64
          nota mediana: 0.57
          accuracy en test: 0.60
          accuracy en el lote: 0.64
        intentos:
          - |2
            combinaciones: 96
            nota mediana: 0.55
            accuracy en test: 0.72
            accuracy en el lote: 0.53
