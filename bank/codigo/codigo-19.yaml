tema: bagging
preguntas:
  - id: codigo-19
    tipo: codigo
    conceptos: [out-of-bag, orden-y-cortes]
    maqueta: bootstrap
    enunciado: Con datos simulados, se ajusta un bosque para predecir $caso.
    conclusion: Con casos nuevos va a acertar bastante más que una moneda, aunque no siempre.
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestClassifier
      from sklearn.model_selection import train_test_split

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      $m = RandomForestClassifier(
          n_estimators=$b, max_depth=None, oob_score=True, random_state=0)
      $m.fit(X_train, y_train)
      print("filas:", len(X), "positivos:", y.sum())
      print(f"mayor desvío: {X.std(axis=0).max():.1f}")
      print(f"entrenamiento: {$m.score(X_train, y_train):.2f}")
      print(f"OOB: {$m.oob_score_:.2f}")
      print(f"test: {$m.score(X_test, y_test):.2f}")
    cifras: [filas, positivos, desvio, train, oob, test]
    sintoma: train > 0.99 and 0.8 < test < 0.96 and abs(test - oob) < 0.05
    diagnostico:
      respuesta: 'No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos.'
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok, nada mal/raro/incorrecto,
              no encuentro/veo error/problema, no encuentro nada, todo ok]
        errores:
          - error: viste un error donde no lo había
            frases: [falta escalar, evalúa sobre entrenamiento, demasiados árboles, árboles demasiado profundos]
            explicacion: Los árboles no dependen de la escala, y que un bosque acierte todo el entrenamiento es normal.
        tambien_vale: [no necesita escalar, mide con test/oob, entrenamiento perfecto es normal/esperable,
          OOB y test se parecen, más árboles no sobreajusta, no hay fuga, el código/script,
          la conclusión vale/sostiene]
    evidencia:
      cifras: [test, oob]
      lectura: >-
        El test y el OOB ($oob) salen de filas no vistas y se parecen. El $train de entrenamiento no se usa para
        concluir.
    impacto:
      respuesta: >-
        El test y el OOB se miden con filas que los árboles no vieron. La estimación es honesta y la conclusión vale.
      rubrica:
        ideas:
          - idea: Se mide con filas no vistas
            frases: [mide con no_vistos, test/oob no vieron/usa/participa, oob y test se parecen/coinciden,
              promediar baja la varianza, test es independiente, oob y test dan igual]
          - idea: La conclusión se sostiene
            frases: [estimación/desempeño/medir es honesta/confiable/realista/correcta/creíble,
              conclusión vale/sostiene/válida/correcta/razonable, no es optimista, generaliza, no hay impacto/problema,
              impecable, test/accuracy/desempeño es honesto/confiable/realista, conclusión está bien, se puede confiar,
              $test es honesto/confiable/realista]
        errores:
          - error: viste un error donde no lo había
            frases: [es optimista, hay fuga]
            explicacion: Los árboles no dependen de la escala, y que un bosque acierte todo el entrenamiento es normal.
        tambien_vale: [entrenamiento es optimista, memoriza el entrenamiento, no necesita escalar, mide con test/oob,
          entrenamiento perfecto es normal/esperable, OOB y test se parecen, más árboles no sobreajusta, no pasa nada,
          árboles/bosque no necesita escalar, $test/$oob, generaliza bien]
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
              Los árboles no dependen de la escala, y que un bosque acierte todo el entrenamiento es normal.
        tambien_vale: [ajustar max_features, el código, opcional]
    pista: ¿En cuál de las cifras se apoya la conclusión? ¿A un árbol le importan las unidades?
    explicacion: >-
      Tres cosas parecen errores y no lo son: las escalas distintas, los árboles completos y el acierto perfecto en
      entrenamiento.
    variantes:
      - caso: si un cheque rebota
        m: bosque
        b: 300
        semilla: 6
        datos: |-
          X = rng.normal([900000, 0.4, 3], [250000, 0.1, 1], size=(600, 3))
          y = 10 * X[:, 1] + X[:, 2] + rng.normal(0, 0.5, 600) > 7
      - caso: si una biopsia de riñón da positiva
        m: rf
        b: 400
        semilla: 10
        datos: |-
          y = rng.permutation(500) % 2
          plaquetas = rng.normal(250000, 60000, 500)
          creatinina = rng.normal(0.9 + 0.4 * y, 0.2)
          X = np.column_stack([plaquetas, creatinina, rng.normal(4 + y, 0.5)])
      - caso: si un envase pierde
        m: modelo
        b: 250
        semilla: 11
        datos: |-
          X = rng.normal([101000, 2, 0.5], [9000, 0.2, 0.08], size=(700, 3))
          defecto = 5 * (X[:, 1] - 2) - 12 * (X[:, 2] - 0.5)
          y = defecto + rng.normal(0, 0.4, 700) > 0
    salidas:
      - antes: |2
          filas: 600 positivos: 321
          mayor desvío: 255563.3
          entrenamiento: 1.00
          OOB: 0.86
          test: 0.85
      - antes: |2
          filas: 500 positivos: 250
          mayor desvío: 60842.9
          entrenamiento: 1.00
          OOB: 0.90
          test: 0.90
      - antes: |2
          filas: 700 positivos: 359
          mayor desvío: 9208.3
          entrenamiento: 1.00
          OOB: 0.89
          test: 0.90
