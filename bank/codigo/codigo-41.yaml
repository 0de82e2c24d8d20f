tema: boosting
preguntas:
  - id: codigo-41
    tipo: codigo
    conceptos: [aprendiz-debil, adaboost]
    enunciado: Con datos simulados, se prueba si AdaBoost mejora a un árbol solo para predecir $caso.
    conclusion: 'AdaBoost rinde más o menos lo mismo que un árbol: en este problema, boosting no aporta.'
    codigo: |
      import numpy as np
      from sklearn.ensemble import AdaBoostClassifier
      from sklearn.model_selection import train_test_split
      from sklearn.tree import DecisionTreeClassifier

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      arbol = DecisionTreeClassifier(max_depth=2, random_state=0)
      base = DecisionTreeClassifier(max_depth=1)
      $m = AdaBoostClassifier(base, n_estimators=$b, random_state=0)
      arbol.fit(X_train, y_train)
      $m.fit(X_train, y_train)
      print("filas de ajuste:", len(X_train))
      print("miembros ajustados:", len($m.estimators_))
      print(f"test, árbol: {arbol.score(X_test, y_test):.3f}")
      print(f"test, AdaBoost: {$m.score(X_test, y_test):.3f}")
    cifras: [filas, miembros, arbol, ada]
    sintoma: miembros >= 40 and abs(arbol - ada) < 0.02
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. La base es un stump y los dos modelos se miden en el mismo test.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [base demasiado débil, hay fuga]
            explicacion: Un stump es la base habitual de AdaBoost, y se ajustaron los $miembros miembros.
    evidencia:
      cifras: [ada, arbol, miembros]
      lectura: Se ajustaron $miembros miembros y el test da $ada, contra $arbol del árbol.
    impacto:
      respuesta: >-
        AdaBoost ajusta todos sus stumps, reponderando los errores, y se mide con filas no vistas. La conclusión
        vale: un árbol chico ya capta lo que hay.
      rubrica:
        ideas:
          - idea: Boosting corrió de verdad y se midió con filas no vistas
            frases: [ajusta todos los stumps, mide con no_vistos]
          - idea: 'La conclusión vale: un árbol chico ya capta lo que hay'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: Un stump es la base habitual de AdaBoost, y se ajustaron los $miembros miembros.
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [base demasiado débil, hay fuga]
            explicacion: Un stump es la base habitual de AdaBoost, y se ajustaron los $miembros miembros.
    pista: ¿Cuántos miembros se ajustaron, y qué les quedaba por aprender?
    explicacion: >-
      La clase depende de un solo corte, más ruido. Boosting baja el sesgo, y acá no queda sesgo por bajar.
    variantes:
      - caso: si un pedido llega tarde
        m: ada
        b: 60
        semilla: 1
        datos: |-
          X = rng.normal(size=(1200, 4))
          y = (X[:, 0] > 0) ^ (rng.random(1200) < 0.28)
      - caso: si un socio se da de baja
        m: modelo
        b: 50
        semilla: 2
        datos: |-
          X = rng.uniform(0, 10, size=(1400, 3))
          prob = np.where(X[:, 1] > 6, 0.8, 0.25)
          y = rng.random(1400) < prob
      - caso: si una semilla germina
        m: boost
        b: 40
        semilla: 3
        datos: |-
          n = 1000
          X = rng.normal(20, 5, size=(n, 5))
          prob = np.where(X[:, 2] > 19, 0.75, 0.2)
          y = rng.random(n) < prob
    salidas:
      - antes: |2
          filas de ajuste: 900
          miembros ajustados: 60
          test, árbol: 0.723
          test, AdaBoost: 0.723
      - antes: |2
          filas de ajuste: 1050
          miembros ajustados: 50
          test, árbol: 0.749
          test, AdaBoost: 0.751
      - antes: |2
          filas de ajuste: 750
          miembros ajustados: 40
          test, árbol: 0.740
          test, AdaBoost: 0.740
