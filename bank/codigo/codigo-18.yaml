tema: boosting
preguntas:
  - id: codigo-18
    tipo: codigo
    conceptos: [aprendiz-debil, adaboost]
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 2 (reconstruido)
    enunciado: Con datos simulados, se prueba si AdaBoost mejora a un árbol solo para predecir $caso.
    conclusion: 'AdaBoost rinde más o menos lo mismo que un árbol: en este problema, boosting no aporta.'
    codigo: |
      import numpy as np
      from sklearn.ensemble import AdaBoostClassifier
      from sklearn.model_selection import train_test_split
      from sklearn.tree import DecisionTreeClassifier

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      testigo = DecisionTreeClassifier(random_state=0).fit(X_train, y_train)
      base = DecisionTreeClassifier($base)
      $m = AdaBoostClassifier(base, n_estimators=$b, random_state=0)
      $m.fit(X_train, y_train)
      print("filas de ajuste:", len(X_train))
      print("miembros ajustados:", len($m.estimators_))
      print(f"test, árbol: {testigo.score(X_test, y_test):.3f}")
      print(f"test, AdaBoost: {$m.score(X_test, y_test):.3f}")
    cambios:
      - donde: base = DecisionTreeClassifier($base)
        poner: base = DecisionTreeClassifier(max_depth=1)
    cifras: [filas, miembros, arbol, ada]
    sintoma: miembros == 1 and miembros_despues > 50 and ada_despues > ada + 0.05
    diagnostico:
      respuesta: 'El modelo base no es débil: es un árbol completo, sin límite de profundidad.'
      rubrica:
        ideas:
          - idea: El modelo base es un árbol completo, no un aprendiz débil
            frases: [base no es débil, no usa débil/stump, base/adaboost es un árbol completo, árbol completo,
              árbol/base sin límite/restricción/poda, árbol/base demasiado profundo, base/árbol es fuerte/complejo,
              max_depth=None, base no tiene profundidad]
        errores:
          - error: culpaste a la cantidad de miembros
            frases: [pocos estimadores, faltan rondas]
            explicacion: >-
              Se pidieron $b y se ajustó uno solo: pedir más no cambia nada.
        tambien_vale: [un solo miembro/árbol, el árbol sobreajusta, error cero en entrenamiento,
          AdaBoost necesita stumps/débiles, estimador base de adaboost, árbol sin podar, no stumps]
    evidencia:
      lineas: [base = Decision, = AdaBoostClassifier(]
      cifras: [miembros, ada]
      lectura: >-
        De todos los miembros pedidos se ajustó $miembros; por eso AdaBoost ($ada) rinde como el árbol solo ($arbol).
    impacto:
      respuesta: >-
        El primer árbol tiene error cero en entrenamiento y no queda nada que reponderar: la secuencia se corta con un
        solo árbol. La conclusión no vale: no se probó boosting.
      rubrica:
        ideas:
          - idea: El primer árbol no deja errores para reponderar y la secuencia se corta
            frases: [error cero, árbol/miembro/primero sin errores, clasifica/acierta todo, no hay errores,
              nada que reponderar/corregir, árbol/primero memoriza/perfecto, alfa/voto infinito, pesos no cambian]
          - idea: 'La conclusión no vale: no se probó boosting'
            frases: [conclusión no vale,
              secuencia/boosting/algoritmo se corta/frena/interrumpe, un solo árbol/miembro, 1 árbol/miembro,
              frena/corta en la primera etapa, no se probó boosting, es el mismo árbol, igual a un árbol,
              no hay boosting/ensamble, adaboost se frena/corta]
        errores:
          - error: creíste que se ajustaron todos los árboles
            frases: [$b árboles sobreajustan, error cero en test]
            explicacion: Se ajustó un único árbol, con error cero en entrenamiento.
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, sobreajuste, en producción, primer árbol,
          en entrenamiento, conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          primero clasifica todo bien]
    correccion:
      respuesta: 'Usar un stump como base: DecisionTreeClassifier(max_depth=1).'
      rubrica:
        ideas:
          - idea: Usar como base un árbol chico
            frases: [max_depth = 1/2/3/4/5, stumps, aprendiz/base débil, árbol chico/simple,
              baja/limitar/restringir la profundidad, max_leaf_nodes=2, árbol de un corte]
        errores:
          - error: dejaste un árbol profundo como base
            frases: [max_depth = None/10/12/15/20/25/30/40/50/100/1000, sube la profundidad]
            explicacion: Un árbol así de profundo tampoco se equivoca en entrenamiento, y no deja nada para reponderar.
          - error: cambiaste el árbol que no era
            frases: [testigo = DecisionTreeClassifier]
            explicacion: Hay que achicar el árbol que usa AdaBoost.
        tambien_vale: [elegir/buscar/entrenar con validación, elegir/buscar/entrenar con validación cruzada,
          usar gridsearchcv, n_estimators, learning_rate, random_state=0, base = DecisionTreeClassifier,
          comparar con el árbol]
    falsos_arreglos:
      - intento: pedir más miembros
        cambios:
          - donde: n_estimators=$b
            poner: n_estimators=1000
        sintoma: miembros_intento == 1
        porque: 'n_estimators es un tope: la secuencia se corta igual en el primer árbol.'
      - intento: bajar la tasa de aprendizaje
        cambios:
          - donde: $b, random_state=0)
            poner: |-
              $b, random_state=0,
                  learning_rate=0.1)
        sintoma: miembros_intento == 1
        porque: La tasa achica el voto de cada miembro, pero el primero sigue sin errores que reponderar.
    pista: Compará cuántos miembros se pidieron con cuántos se ajustaron.
    explicacion: >-
      Con stumps se ajustan los $miembros_despues miembros y el test sube a $ada_despues. En la fórmula, un error de
      cero da un voto infinito; scikit-learn se queda con ese árbol y termina.
    variantes:
      - caso: si un cliente deja de pagar
        m: ada
        b: 200
        base: random_state=0
        semilla: 1
        datos: |-
          X = rng.normal(size=(1200, 8))
          y = X.sum(axis=1) + rng.normal(0, 0.8, 1200) > 0
      - caso: si una pieza sale fallada
        m: ensamble
        b: 150
        base: max_depth=None
        semilla: 8
        datos: |-
          X = rng.normal(size=(1600, 6))
          desvio = (X**2).sum(axis=1)
          y = desvio + rng.normal(0, 0.3, 1600) > 5.3
      - caso: si un paciente vuelve a internarse
        m: modelo
        b: 120
        base: criterion="entropy"
        semilla: 3
        datos: |-
          X = rng.uniform(-1, 1, size=(1000, 7))
          riesgo = X[:, :5].sum(axis=1) + np.abs(X[:, 5])
          ruido = rng.normal(0, 0.3, 1000)
          y = riesgo + ruido > 0.5
    salidas:
      - antes: |2
          filas de ajuste: 900
          miembros ajustados: 1
          test, árbol: 0.693
          test, AdaBoost: 0.683
        despues: |2
          filas de ajuste: 900
          miembros ajustados: 200
          test, árbol: 0.693
          test, AdaBoost: 0.893
        intentos:
          - |2
            filas de ajuste: 900
            miembros ajustados: 1
            test, árbol: 0.693
            test, AdaBoost: 0.683
          - |2
            filas de ajuste: 900
            miembros ajustados: 1
            test, árbol: 0.693
            test, AdaBoost: 0.683
      - antes: |2
          filas de ajuste: 1200
          miembros ajustados: 1
          test, árbol: 0.785
          test, AdaBoost: 0.782
        despues: |2
          filas de ajuste: 1200
          miembros ajustados: 150
          test, árbol: 0.785
          test, AdaBoost: 0.855
        intentos:
          - |2
            filas de ajuste: 1200
            miembros ajustados: 1
            test, árbol: 0.785
            test, AdaBoost: 0.782
          - |2
            filas de ajuste: 1200
            miembros ajustados: 1
            test, árbol: 0.785
            test, AdaBoost: 0.782
      - antes: |2
          filas de ajuste: 750
          miembros ajustados: 1
          test, árbol: 0.808
          test, AdaBoost: 0.804
        despues: |2
          filas de ajuste: 750
          miembros ajustados: 120
          test, árbol: 0.808
          test, AdaBoost: 0.912
        intentos:
          - |2
            filas de ajuste: 750
            miembros ajustados: 1
            test, árbol: 0.808
            test, AdaBoost: 0.804
          - |2
            filas de ajuste: 750
            miembros ajustados: 1
            test, árbol: 0.808
            test, AdaBoost: 0.804
