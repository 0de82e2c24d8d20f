tema: boosting
preguntas:
  - id: codigo-33
    tipo: codigo
    conceptos: [out-of-fold]
    enunciado: Con datos simulados, se combinan un árbol y una regresión lineal con stacking para estimar $caso.
    conclusion: 'El meta-modelo prefiere el árbol y aun así pierde contra la lineal: stacking no sirve acá.'
    codigo: |
      import numpy as np
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split
      from sklearn.tree import DecisionTreeRegressor

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      $b = [DecisionTreeRegressor(random_state=0), LinearRegression()]
      for m in $b:
          m.fit(X_train, y_train)
      P_train = np.column_stack([m.predict(X_train) for m in $b])
      P_test = np.column_stack([m.predict(X_test) for m in $b])
      meta = LinearRegression(positive=True).fit(P_train, y_train)
      print("filas:", len(X))
      print(f"pesos: árbol {meta.coef_[0]:.2f}, lineal {meta.coef_[1]:.2f}")
      print(f"R2 en test, lineal: {$b[1].score(X_test, y_test):.2f}")
      print(f"R2 en test, stacking: {meta.score(P_test, y_test):.2f}")
    cambios:
      - donde: import train_test_split
        poner: import cross_val_predict, train_test_split
      - donde: np.column_stack([m.predict(X_train) for m in $b])
        poner: |-
          np.column_stack(
              [cross_val_predict(m, X_train, y_train, cv=5) for m in $b])
    cifras: [filas, arbol, lineal, r2_lineal, r2]
    sintoma: arbol > 0.98 and r2 < r2_lineal - 0.1 and r2_despues >= r2_lineal - 0.01
    diagnostico:
      respuesta: >-
        El meta-modelo se entrena con predicciones sobre el mismo entrenamiento de los modelos base, no out-of-fold.
      rubrica:
        ideas:
          - idea: El meta-modelo aprende de predicciones sobre filas ya vistas
            frases: [predicciones sobre entrenamiento, predicciones in sample, no usa out_of_fold, falta out_of_fold,
              metamodelo/meta con los mismos datos, predicciones sobre los mismos datos, predicciones de filas vistas,
              predicciones sin out_of_fold, sin predicciones out_of_fold]
        errores:
          - error: culpaste al meta-modelo
            frases: [meta-modelo demasiado simple, positive]
            explicacion: >-
              Un meta-modelo lineal alcanza: el problema es con qué predicciones aprende.
        tambien_vale: [hay fuga, el árbol memoriza, modelos base, el meta-modelo se entrena, stacking]
    evidencia:
      lineas: ['P_train = ', 'meta = ']
      cifras: [arbol, lineal, r2]
      lectura: >-
        El árbol recibe peso $arbol y la lineal $lineal, aunque en test la lineal ($r2_lineal) le gana al conjunto
        ($r2).
    impacto:
      respuesta: >-
        El árbol memoriza y parece perfecto, así que el meta-modelo le da todo el peso y rinde peor con datos nuevos.
        La conclusión no vale: falla este armado, no el stacking.
      rubrica:
        ideas:
          - idea: El meta-modelo premia al que memoriza
            frases: [árbol/memoriza todo el peso, peso 1 al árbol,
              metamodelo/meta confía/prefiere/elige/premia el árbol/memoriza, árbol parece perfecto, más peso al árbol,
              ignora la lineal, meta/metamodelo le da todo el peso, se lleva todo el peso]
          - idea: 'La conclusión no vale: falla este armado, no el stacking'
            frases: [conclusión no vale,
              stacking/ensamble igual al árbol, stacking/ensamble sobreajusta, rinde peor, no generaliza,
              no_vistos peor/bajo]
        errores:
          - error: invertiste los pesos
            frases: [todo el peso a la lineal]
            explicacion: El peso se lo lleva el árbol.
        tambien_vale: [conclusión no vale/sirve, el árbol memoriza, en entrenamiento,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, árbol memoriza el entrenamiento]
    correccion:
      respuesta: 'Entrenar el meta-modelo con predicciones out-of-fold: cross_val_predict(m, X_train, y_train, cv=5).'
      rubrica:
        ideas:
          - idea: Entrenar el meta-modelo con predicciones out-of-fold
            frases: [out_of_fold, predicciones de validación, stackingregressor, metamodelo/meta con validación]
        errores:
          - error: entrenaste el meta-modelo con el test
            frases: [metamodelo/meta con el test, meta.fit(P_test), cross_val_predict con X_test]
            explicacion: El test no se usa para ajustar nada.
          - error: seguiste con predicciones sobre filas vistas
            frases: [prefit]
            explicacion: Con «prefit», el meta-modelo ve predicciones sobre el mismo entrenamiento.
        tambien_vale: [P_train = np.column_stack, for m in $b, modelos base, armar P_train con cross_val_predict,
          stackingregressor con cv=5, P_train con cross_val_predict]
    falsos_arreglos:
      - intento: permitir pesos negativos
        cambios:
          - donde: (positive=True)
            poner: ()
        sintoma: arbol_intento > 0.98
        porque: Sobre el entrenamiento el árbol sigue pareciendo perfecto, y se lleva todo el peso.
    pista: ¿Qué tan buenas son las predicciones del árbol que ve el meta-modelo? ¿Y las que va a ver después?
    explicacion: >-
      Con predicciones out-of-fold, el árbol recibe $arbol_despues y la lineal $lineal_despues; el R² pasa a
      $r2_despues.
    variantes:
      - caso: el alquiler de un local
        b: bases
        semilla: 0
        datos: |-
          X = rng.normal(size=(800, 5))
          y = X.sum(axis=1) + 2 * (X[:, 0] > 0.5) + rng.normal(0, 1.5, 800)
      - caso: la producción de un parque solar
        b: modelos
        semilla: 1
        datos: |-
          X = rng.uniform(size=(700, 6))
          base = X @ [9, 7, 5, 4, 3, 0] + 10 * np.abs(X[:, 5] - 0.5)
          y = np.round(base + rng.normal(0, 2.5, 700), 2)
      - caso: el peso de un novillo
        b: nivel
        semilla: 2
        datos: |-
          n = 900
          X = rng.normal(size=(n, 4))
          base = 380 + X @ [25, 20, 15, 10] + 12 * X[:, 0] ** 2
          y = np.round(base + rng.normal(0, 25, n), 2)
    salidas:
      - antes: |2
          filas: 800
          pesos: árbol 1.00, lineal 0.00
          R2 en test, lineal: 0.68
          R2 en test, stacking: 0.24
        despues: |2
          filas: 800
          pesos: árbol 0.11, lineal 0.90
          R2 en test, lineal: 0.68
          R2 en test, stacking: 0.69
        intentos:
          - |2
            filas: 800
            pesos: árbol 1.00, lineal -0.00
            R2 en test, lineal: 0.68
            R2 en test, stacking: 0.24
      - antes: |2
          filas: 700
          pesos: árbol 1.00, lineal 0.00
          R2 en test, lineal: 0.74
          R2 en test, stacking: 0.46
        despues: |2
          filas: 700
          pesos: árbol 0.09, lineal 0.92
          R2 en test, lineal: 0.74
          R2 en test, stacking: 0.74
        intentos:
          - |2
            filas: 700
            pesos: árbol 1.00, lineal 0.00
            R2 en test, lineal: 0.74
            R2 en test, stacking: 0.46
      - antes: |2
          filas: 900
          pesos: árbol 1.00, lineal 0.00
          R2 en test, lineal: 0.58
          R2 en test, stacking: 0.44
        despues: |2
          filas: 900
          pesos: árbol 0.33, lineal 0.70
          R2 en test, lineal: 0.58
          R2 en test, stacking: 0.65
        intentos:
          - |2
            filas: 900
            pesos: árbol 1.00, lineal 0.00
            R2 en test, lineal: 0.58
            R2 en test, stacking: 0.44
