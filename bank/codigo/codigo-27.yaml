tema: svm
preguntas:
  - id: codigo-27
    tipo: codigo
    conceptos: [busqueda-en-grilla, test-no-elige]
    maqueta: svm
    enunciado: Con datos simulados, se ajusta una SVM con kernel RBF para clasificar $caso.
    conclusion: Me quedo con esta SVM, y lo que informo para datos nuevos es el accuracy del test.
    codigo: |
      import numpy as np
      from sklearn.model_selection import GridSearchCV, train_test_split
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler
      from sklearn.svm import SVC

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      pipe = make_pipeline(StandardScaler(), SVC(kernel="rbf"))
      grilla = {"svc__C": [0.1, 1, 10], "svc__gamma": [0.01, 0.1, 1, $g]}
      $m = GridSearchCV(pipe, grilla, cv=5).fit(X_train, y_train)
      svm = $m.best_estimator_[-1]
      print("filas de ajuste:", len(X_train))
      print("vectores de soporte:", len(svm.support_))
      print(f"mejor nota de la grilla: {$m.best_score_:.2f}")
      print(f"test: {$m.score(X_test, y_test):.2f}")
    cifras: [filas, soporte, grilla, test]
    sintoma: test > 0.8 and abs(test - grilla) < 0.06
    diagnostico:
      respuesta: 'No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez.'
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok, nada mal/raro/incorrecto,
              no encuentro/veo error/problema, no encuentro nada, todo ok]
        errores:
          - error: viste un error donde no lo había
            frases: [elige con el test, gamma demasiado grande, falta escalar, hay fuga]
            explicacion: >-
              La grilla se recorre con validación cruzada sobre el entrenamiento, con el escalado adentro; el γ enorme
              es solo un candidato.
        tambien_vale: [elige con validación, escala dentro del pipeline, test una sola vez, test al final,
          gridsearchcv sobre entrenamiento, no hay fuga, el código/script, la conclusión vale/sostiene]
    evidencia:
      cifras: [test, grilla]
      lectura: El test no eligió nada, y queda cerca de la nota de la grilla ($grilla).
    impacto:
      respuesta: >-
        C y gamma se eligen con validación cruzada, y el test se usa una sola vez. La estimación es honesta y la
        conclusión vale.
      rubrica:
        ideas:
          - idea: El test no participa de la elección
            frases: [elige con validación, test una sola vez, test al final, test no elige/participa/influye,
              no hay fuga, test es independiente, mide con no_vistos, grilla/gridsearchcv con validación_cruzada]
          - idea: La conclusión se sostiene
            frases: [estimación/desempeño/medir es honesta/confiable/realista/correcta/creíble,
              conclusión vale/sostiene/válida/correcta/razonable, no es optimista, generaliza, no hay impacto/problema,
              impecable, test/accuracy/desempeño es honesto/confiable/realista, conclusión está bien, se puede confiar,
              $test es honesto/confiable/realista]
        errores:
          - error: viste un error donde no lo había
            frases: [es optimista, hay fuga]
            explicacion: >-
              La grilla se recorre con validación cruzada sobre el entrenamiento, con el escalado adentro; el γ enorme
              es solo un candidato.
        tambien_vale: [nota de la grilla es optimista, grilla y test se parecen, elige con validación,
          escala dentro del pipeline, test una sola vez, test al final, gridsearchcv sobre entrenamiento, no pasa nada,
          validación cruzada en entrenamiento, grilla se elige con validación, $test/$grilla, test queda aparte,
          elige C con validación, elige C]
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
              La grilla se recorre con validación cruzada sobre el entrenamiento, con el escalado adentro; el γ enorme
              es solo un candidato.
        tambien_vale: [se puede afinar la grilla, el código, opcional]
    pista: ¿Qué filas ve la búsqueda? ¿Cuántas veces se usa el test?
    explicacion: >-
      Que haya un γ enorme en la grilla no es un error: la validación lo descarta. La nota de la grilla tiende a ser
      optimista, y por eso se informa la del test.
    variantes:
      - caso: ecos de un sonar
        m: busqueda
        g: 100
        semilla: 9
        datos: |-
          X = rng.uniform(-2, 2, size=(400, 5))
          radio = np.hypot(X[:, 0], X[:, 1])
          y = radio + rng.normal(0, 0.15, 400) > 1.6
      - caso: hojas sanas y enfermas
        m: modelo
        g: 50
        semilla: 10
        datos: |-
          y = rng.permutation(280) % 2
          centros = np.array([[0, 0, 0, 0], [2, 1.5, 1, 0]])
          ruido = rng.normal(size=(280, 4))
          X = centros[y] + ruido
      - caso: granos de arroz
        m: ajuste
        g: 200
        semilla: 8
        datos: |-
          X = rng.normal(size=(320, 4))
          y = X[:, 0] ** 2 + X[:, 1] + rng.normal(0, 0.4, 320) > 0.8
    salidas:
      - antes: |2
          filas de ajuste: 300
          vectores de soporte: 113
          mejor nota de la grilla: 0.88
          test: 0.86
      - antes: |2
          filas de ajuste: 210
          vectores de soporte: 114
          mejor nota de la grilla: 0.92
          test: 0.90
      - antes: |2
          filas de ajuste: 240
          vectores de soporte: 76
          mejor nota de la grilla: 0.88
          test: 0.86
