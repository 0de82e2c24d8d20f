tema: seleccion
preguntas:
  - id: codigo-45
    tipo: codigo
    conceptos: [fuga-por-seleccion, desbalance, elegir-la-metrica]
    enunciado: >-
      Antes de usarlo con datos reales, se ensaya con datos simulados un protocolo cuyo objetivo es encontrar
      $caso.
    conclusion: >-
      Me quedo con este protocolo: según la validación cruzada, con unas pocas columnas alcanza para detectarlos.
    codigo: |
      import numpy as np
      from sklearn.feature_selection import SelectKBest
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import cross_val_predict
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      selector = SelectKBest(k=$k)
      Z = selector.fit_transform(X, y)
      $m = make_pipeline(StandardScaler(), LogisticRegression())
      pred = cross_val_predict($m, Z, y, cv=5)
      nota = np.mean(pred == y)
      print("filas:", len(X), "columnas:", X.shape[1])
      print("positivos reales:", y.sum())
      print("positivos predichos:", pred.sum())
      print(f"nota: {nota:.2f}")
    cambios:
      - donde: from sklearn.linear_model import LogisticRegression
        poner: |-
          from sklearn.linear_model import LogisticRegression
          from sklearn.metrics import f1_score
      - donde: Z = selector.fit_transform(X, y)
      - donde: make_pipeline(StandardScaler()
        poner: make_pipeline(selector, StandardScaler()
      - donde: ', Z, y'
        poner: ', X, y'
      - donde: np.mean(pred == y)
        poner: f1_score(y, pred)
    cifras: [filas, columnas, reales, predichos, nota]
    sintoma: nota > 0.88 and nota_despues < 0.2
    diagnostico:
      respuesta: >-
        Hay dos errores: selecciona atributos fuera de los folds, con todas las etiquetas, y usa accuracy con
        clases desbalanceadas.
      rubrica:
        ideas:
          - idea: Selecciona atributos fuera de los folds
            frases: [selecciona fuera de los folds, selecciona con todos los datos]
          - idea: Accuracy no sirve con clases desbalanceadas
            frases: [accuracy con desbalance, clases desbalanceadas]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: El escalador está en el pipeline y se ajusta en cada fold.
    evidencia:
      lineas: [Z = selector, 'nota = ', 'selector = ', 'pred = ']
      cifras: [nota, reales, columnas, predichos]
      solo_con:
        columnas: [Z = selector, 'selector = ', 'pred = ']
        reales: ['nota = ']
        predichos: ['nota = ']
      lectura: Da $nota eligiendo entre $columnas columnas con $filas filas, y con solo $reales positivos.
    impacto:
      respuesta: >-
        El selector ya vio las etiquetas de validación y eligió columnas que coinciden por azar. Además, predecir
        siempre la clase mayoritaria ya da un accuracy alto. La conclusión no vale: nada muestra que detecte positivos
        nuevos.
      rubrica:
        ideas:
          - idea: El selector usó las etiquetas de validación
            frases: [selector vio las etiquetas, coinciden por azar]
          - idea: Decir siempre que no ya da un accuracy alto
            frases: [clase mayoritaria, siempre negativo]
          - idea: 'La conclusión no vale: no muestra que detecte positivos nuevos'
            frases: [conclusión no vale/sirve/sostiene, conclusión es falsa, es optimista]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene, estimación es honesta]
            explicacion: Sin fuga y medido con F1, da $nota_despues.
    correccion:
      respuesta: >-
        Poner la selección dentro del pipeline, para que se ajuste en cada fold, y medir con F1, recall o PR-AUC.
      rubrica:
        ideas:
          - idea: Seleccionar dentro de cada fold
            frases: [selección dentro del pipeline, selecciona en cada fold]
          - idea: Medir con una métrica que mire a los positivos
            frases: [F1, recall, PR-AUC]
        errores:
          - error: cambiaste la cantidad de folds
            frases: [más folds, cv = 10]
            explicacion: Con cualquier cantidad de folds, el selector ya vio todas las etiquetas.
    falsos_arreglos:
      - intento: solo seleccionar dentro del pipeline
        cambios:
          - donde: Z = selector.fit_transform(X, y)
          - donde: make_pipeline(StandardScaler()
            poner: make_pipeline(selector, StandardScaler()
          - donde: ', Z, y'
            poner: ', X, y'
        sintoma: nota_intento > 0.78
        porque: Ya no hay fuga, pero el accuracy da $nota_intento porque casi todos los casos son negativos.
      - intento: solo medir con F1
        cambios:
          - donde: import LogisticRegression
            poner: |-
              import LogisticRegression
              from sklearn.metrics import f1_score
          - donde: np.mean(pred == y)
            poner: f1_score(y, pred)
        sintoma: nota_intento > 0.65
        porque: >-
          La métrica ya mira a los positivos, pero la fuga la lleva a $nota_intento con datos que son ruido.
    pista: ¿Qué etiquetas vio el selector? ¿Y qué nota saca quien dice siempre que no?
    explicacion: Los datos son puro ruido. Con uno solo de los dos arreglos, la nota sigue pareciendo buena.
    variantes:
      - caso: pacientes con una enfermedad rara a partir de sus genes
        m: modelo
        k: 25
        semilla: 1
        datos: |-
          X = rng.normal(size=(120, 2000))
          y = rng.permutation(120) < 15
      - caso: muestras adulteradas a partir de su espectro
        m: clf
        k: 30
        semilla: 2
        datos: |-
          n = 130
          X = rng.normal(5, 1, size=(n, 2500))
          y = rng.permutation(n) < 16
      - caso: motores por fallar a partir de sus vibraciones
        m: pipe
        k: 20
        semilla: 3
        datos: |-
          n, p = 100, 1800
          X = rng.uniform(size=(n, p))
          y = np.arange(n) < 12
          rng.shuffle(y)
    salidas:
      - antes: |2
          filas: 120 columnas: 2000
          positivos reales: 15
          positivos predichos: 14
          nota: 0.96
        despues: |2
          filas: 120 columnas: 2000
          positivos reales: 15
          positivos predichos: 1
          nota: 0.12
        intentos:
          - |2
            filas: 120 columnas: 2000
            positivos reales: 15
            positivos predichos: 1
            nota: 0.88
          - |2
            filas: 120 columnas: 2000
            positivos reales: 15
            positivos predichos: 14
            nota: 0.83
      - antes: |2
          filas: 130 columnas: 2500
          positivos reales: 16
          positivos predichos: 11
          nota: 0.96
        despues: |2
          filas: 130 columnas: 2500
          positivos reales: 16
          positivos predichos: 1
          nota: 0.00
        intentos:
          - |2
            filas: 130 columnas: 2500
            positivos reales: 16
            positivos predichos: 1
            nota: 0.87
          - |2
            filas: 130 columnas: 2500
            positivos reales: 16
            positivos predichos: 11
            nota: 0.81
      - antes: |2
          filas: 100 columnas: 1800
          positivos reales: 12
          positivos predichos: 10
          nota: 0.98
        despues: |2
          filas: 100 columnas: 1800
          positivos reales: 12
          positivos predichos: 0
          nota: 0.00
        intentos:
          - |2
            filas: 100 columnas: 1800
            positivos reales: 12
            positivos predichos: 0
            nota: 0.88
          - |2
            filas: 100 columnas: 1800
            positivos reales: 12
            positivos predichos: 10
            nota: 0.91
