tema: comparacion
preguntas:
  - id: codigo-09
    tipo: codigo
    conceptos: [desbalance]
    maqueta: umbral
    enunciado: Con datos simulados, se evalúa un modelo cuyo objetivo es encontrar $caso.
    conclusion: 'Acierta la gran mayoría de las veces: ya sirve para detectarlos.'
    codigo: |
      import numpy as np
      from sklearn.linear_model import LogisticRegression
      from sklearn.metrics import accuracy_score
      from sklearn.model_selection import train_test_split
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      $m = make_pipeline(StandardScaler(), LogisticRegression())
      pred = $m.fit(X_train, y_train).predict(X_test)
      nota = accuracy_score(y_test, pred)
      print("filas de test:", len(y_test))
      print("positivos reales:", y_test.sum())
      print("positivos predichos:", pred.sum())
      print(f"accuracy: {nota:.2f}")
    cambios:
      - donde: accuracy_score
        poner: f1_score
      - donde: '"accuracy:'
        poner: '"F1:'
    cifras: [filas, reales, predichos, nota]
    sintoma: nota > 0.85 and predichos < reales / 5 and nota_despues < 0.25
    diagnostico:
      respuesta: Usa accuracy con clases desbalanceadas.
      rubrica:
        ideas:
          - idea: Accuracy no sirve con clases desbalanceadas
            frases: [accuracy con desbalance, accuracy y pocos positivos, accuracy y desbalance, métrica con desbalance,
              accuracy engaña, accuracy no sirve, métrica equivocada/inadecuada/incorrecta/mala, métrica mal elegida]
        errores:
          - error: viste una fuga que no hay
            frases: [hay fuga, escala antes de partir]
            explicacion: >-
              El escalador está en el pipeline y ve solo el entrenamiento.
        tambien_vale: [clases desbalanceadas, pocos positivos, predice la mayoritaria, recall bajo]
    evidencia:
      lineas: ['nota = ', print(f"accuracy]
      cifras: [predichos, nota, reales]
      lectura: 'Hay $reales positivos y el modelo predice $predichos: decir siempre que no también ronda el $nota.'
    impacto:
      respuesta: >-
        El modelo predice casi siempre la clase mayoritaria, y eso ya da un accuracy alto. La conclusión no vale: no
        detecta los positivos.
      rubrica:
        ideas:
          - idea: Decir siempre que no ya da ese accuracy
            frases: [predice la mayoritaria/negativo, siempre negativo/cero/mayoritaria, todo negativo/cero,
              accuracy por la mayoritaria/negativos, igual que un modelo trivial/constante/baseline, mayoritaria domina,
              siempre la misma clase, siempre predice lo mismo]
          - idea: 'La conclusión no vale: no detecta los positivos'
            frases: [conclusión no vale,
              no detecta/predice los positivos/minoritaria, recall/f1 bajo/cero, muchos falsos negativos,
              pierde/escapan los positivos, no sirve para detectar, detecta pocos positivos, recall bajísimo,
              no detecta casi ningún caso, casi no predice positivos]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: no detecta los positivos.'
        tambien_vale: [conclusión no vale/sirve, accuracy alto, accuracy engaña, clases desbalanceadas,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, ya saca $nota, $predichos de $reales]
    correccion:
      respuesta: >-
        Medir con F1, recall o PR-AUC: f1_score(y_test, pred). Después, ajustar el umbral o usar class_weight.
      rubrica:
        ideas:
          - idea: Medir con una métrica que mire a los positivos
            frases: [f1/recall/pr_auc, matriz de confusión, balanced accuracy, accuracy balanceado]
        errores:
          - error: seguiste midiendo con accuracy
            frases: [más datos, validación cruzada con accuracy]
            explicacion: >-
              Mejor estimado, el accuracy sigue sin mirar a los positivos.
        tambien_vale: [precisión, bajar/mover/ajustar el umbral, class_weight="balanced", no usar accuracy,
          cambiar la métrica, auc, nota, recall_score, estratificar, mirar el recall/f1]
    falsos_arreglos:
      - intento: regularizar menos el modelo
        cambios:
          - donde: StandardScaler(), LogisticRegression()
            poner: StandardScaler(), LogisticRegression(C=99)
        sintoma: nota_intento > 0.85 and predichos_intento < reales / 4
        porque: >-
          La métrica sigue sin mirar a los positivos: da $nota_intento con $predichos_intento predichos para
          $reales reales.
    pista: ¿Qué nota sacaría un modelo que nunca dice que sí?
    explicacion: 'El mismo modelo tiene un F1 de $nota_despues. Cambiar la métrica no lo mejora: deja ver el problema.'
    variantes:
      - caso: los clientes que se van a atrasar
        m: modelo
        semilla: 0
        datos: |-
          X = rng.normal(size=(2000, 5))
          y = X[:, 0] + rng.normal(0, 2, 2000) > 2.63
      - caso: los transformadores que van a fallar
        m: clf
        semilla: 1
        datos: |-
          y = rng.random(3000) < 0.05
          X = rng.normal(size=(3000, 4))
          X[y, :2] += 0.7
      - caso: los reclamos de seguro falsos
        m: pipe
        semilla: 2
        datos: |-
          n = 2400
          X = rng.uniform(size=(n, 6))
          riesgo = 0.3 * X[:, 0] * X[:, 1]
          y = rng.random(n) < riesgo
    salidas:
      - antes: |2
          filas de test: 500
          positivos reales: 62
          positivos predichos: 5
          accuracy: 0.88
        despues: |2
          filas de test: 500
          positivos reales: 62
          positivos predichos: 5
          F1: 0.09
        intentos:
          - |2
            filas de test: 500
            positivos reales: 62
            positivos predichos: 5
            accuracy: 0.88
      - antes: |2
          filas de test: 750
          positivos reales: 40
          positivos predichos: 0
          accuracy: 0.95
        despues: |2
          filas de test: 750
          positivos reales: 40
          positivos predichos: 0
          F1: 0.00
        intentos:
          - |2
            filas de test: 750
            positivos reales: 40
            positivos predichos: 0
            accuracy: 0.95
      - antes: |2
          filas de test: 600
          positivos reales: 40
          positivos predichos: 1
          accuracy: 0.93
        despues: |2
          filas de test: 600
          positivos reales: 40
          positivos predichos: 1
          F1: 0.00
        intentos:
          - |2
            filas de test: 600
            positivos reales: 40
            positivos predichos: 1
            accuracy: 0.93
