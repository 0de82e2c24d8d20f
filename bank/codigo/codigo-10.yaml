tema: bagging
preguntas:
  - id: codigo-10
    tipo: codigo
    conceptos: [modelo-base, bagging-y-varianza]
    maqueta: varianza
    enunciado: Con datos simulados, se prueba si bagging mejora a un árbol para estimar $caso.
    conclusion: 'Promediar tantos árboles casi no cambia nada: bagging no sirve para este problema.'
    codigo: |
      import numpy as np
      from sklearn.ensemble import BaggingRegressor
      from sklearn.model_selection import train_test_split
      from sklearn.tree import DecisionTreeRegressor

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      base = DecisionTreeRegressor($base, random_state=0)
      $m = BaggingRegressor(base, n_estimators=$b, random_state=0)
      base.fit(X_train, y_train)
      $m.fit(X_train, y_train)
      print("filas:", len(X), "árboles:", len($m.estimators_))
      print(f"árbol, test: {base.score(X_test, y_test):.2f}")
      print(f"bagging, entrenamiento: {$m.score(X_train, y_train):.2f}")
      print(f"bagging, test: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: ($base,
        poner: (max_depth=None,
    cifras: [filas, arboles, arbol, train, test]
    sintoma: train < 0.55 and abs(test - arbol) < 0.1 and test_despues > max(test + 0.3, arbol_despues + 0.05)
    diagnostico:
      respuesta: 'El modelo base es un stump, con sesgo alto: bagging necesita árboles profundos.'
      rubrica:
        ideas:
          - idea: El modelo base tiene demasiado sesgo para bagging
            frases: [stumps, base/árbol débil/simple, base chica, árbol poco profundo, base/árbol con sesgo alto,
              poca profundidad, max_depth=1, árbol de un corte, árbol de dos hojas,
              necesita árboles profundos/completos, árboles demasiado chicos, max_leaf_nodes=2]
        errores:
          - error: confundiste sesgo con varianza
            frases: [stumps/base con poco sesgo, base con mucha varianza]
            explicacion: Un stump tiene sesgo alto y varianza baja.
        tambien_vale: [subajusta, bagging baja la varianza, no baja el sesgo, árbol base es un stump, sesgo alto,
          para bagging]
    evidencia:
      lineas: [base = Decision, = BaggingRegressor(]
      cifras: [train, test]
      lectura: El R² es bajo hasta en entrenamiento ($train), y en test ($test) es casi el de un árbol solo ($arbol).
    impacto:
      respuesta: >-
        Promediar baja la varianza y deja el sesgo igual: el conjunto subajusta como un solo stump. La conclusión no
        vale: el límite es de la base, no de bagging.
      rubrica:
        ideas:
          - idea: Promediar baja la varianza, no el sesgo
            frases: [baja/ataca la varianza, sesgo queda igual, no baja/corrige el sesgo, stumps tienen poca varianza,
              stumps son iguales, árboles son parecidos]
          - idea: 'La conclusión no vale: el límite es de la base, no de bagging'
            frases: [conclusión no vale,
              subajusta, sesgo alto, igual a un stump, como un solo árbol, no mejora,
              no capta/aprende el patrón/relación, r2 bajo]
        errores:
          - error: confundiste sesgo con varianza
            frases: [promediar/bagging baja el sesgo]
            explicacion: El error que comparten todos los árboles sigue ahí después de promediar.
        tambien_vale: [conclusión no vale/sirve, promediar, bagging, conclusión es falsa/incorrecta/errónea/equivocada,
          conclusión está mal, con árboles profundos mejora, $train/$test, stumps tienen sesgo alto]
    correccion:
      respuesta: >-
        Usar árboles completos como base: DecisionTreeRegressor(max_depth=None). Con stumps, convendría boosting.
      rubrica:
        ideas:
          - idea: Usar árboles profundos, o pasar a boosting
            frases: [árboles completos/profundos/grandes, max_depth = None/8/10/12/15/20/30, max_leaf_nodes=None,
              subir la profundidad, árbol sin límite/poda, sacar el límite/max_depth, sacar max_leaf_nodes, boosting,
              random_forest, sin max_depth, DecisionTreeRegressor]
        errores:
          - error: dejaste un árbol chico como base
            frases: [max_depth = 1/2, bajar la profundidad, max_leaf_nodes=2]
            explicacion: Un árbol tan chico tiene mucho sesgo, y promediar no lo corrige.
          - error: confundiste qué árboles pide cada ensamble
            frases: [boosting con árboles profundos/completos]
            explicacion: Boosting usa árboles chicos; bagging, árboles profundos.
        tambien_vale: [elegir/buscar/entrenar con validación, elegir/buscar/entrenar con validación cruzada,
          usar gridsearchcv, random_state=0, base]
    falsos_arreglos:
      - intento: usar más árboles
        cambios:
          - donde: n_estimators=$b
            poner: n_estimators=200
        sintoma: abs(test_intento - test) < 0.03
        porque: 'Más árboles bajan la varianza, que ya era poca. El sesgo queda: el test da $test_intento.'
    pista: ¿El error de este modelo es de sesgo o de varianza? ¿Cuál de los dos baja al promediar?
    explicacion: >-
      Con árboles completos, uno solo da $arbol_despues y el bagging, $test_despues: ahora hay varianza para bajar.
    variantes:
      - caso: la resistencia de un hormigón
        m: bolsa
        b: 100
        base: max_depth=1
        semilla: 0
        datos: |-
          X = rng.uniform(-2, 2, size=(700, 4))
          y = X[:, 0] + X[:, 1] ** 2 + np.abs(X[:, 2]) + rng.normal(0, 0.6, 700)
      - caso: la potencia de un molino
        m: ensamble
        b: 80
        base: max_leaf_nodes=2
        semilla: 4
        datos: |-
          X = rng.uniform(size=(800, 3))
          viento = 30 * X[:, 0] + 10 * np.cos(12 * X[:, 1])
          y = np.round(50 + viento + rng.normal(0, 4, 800), 2)
      - caso: el tiempo de un trámite
        m: modelo
        b: 120
        base: max_depth=1
        semilla: 2
        datos: |-
          n = 600
          X = rng.uniform(-1, 1, size=(n, 4))
          espera = 9 * X[:, 0] + 14 * np.abs(X[:, 1]) + 12 * X[:, 2] ** 2
          y = 20 + espera + rng.normal(0, 2.5, n)
    salidas:
      - antes: |2
          filas: 700 árboles: 100
          árbol, test: 0.33
          bagging, entrenamiento: 0.34
          bagging, test: 0.36
        despues: |2
          filas: 700 árboles: 100
          árbol, test: 0.68
          bagging, entrenamiento: 0.98
          bagging, test: 0.80
        intentos:
          - |2
            filas: 700 árboles: 200
            árbol, test: 0.33
            bagging, entrenamiento: 0.34
            bagging, test: 0.36
      - antes: |2
          filas: 800 árboles: 80
          árbol, test: 0.41
          bagging, entrenamiento: 0.47
          bagging, test: 0.44
        despues: |2
          filas: 800 árboles: 80
          árbol, test: 0.78
          bagging, entrenamiento: 0.98
          bagging, test: 0.87
        intentos:
          - |2
            filas: 800 árboles: 200
            árbol, test: 0.41
            bagging, entrenamiento: 0.48
            bagging, test: 0.44
      - antes: |2
          filas: 600 árboles: 120
          árbol, test: 0.33
          bagging, entrenamiento: 0.38
          bagging, test: 0.34
        despues: |2
          filas: 600 árboles: 120
          árbol, test: 0.63
          bagging, entrenamiento: 0.98
          bagging, test: 0.80
        intentos:
          - |2
            filas: 600 árboles: 200
            árbol, test: 0.33
            bagging, entrenamiento: 0.38
            bagging, test: 0.34
