tema: seleccion
preguntas:
  - id: codigo-26
    tipo: codigo
    conceptos: [fuga-por-seleccion]
    maqueta: fuga
    enunciado: Antes de usarlo con datos reales, se ensaya con datos simulados un protocolo para $caso.
    conclusion: La validación cruzada confirma que con unas pocas columnas se predice bien la clase.
    codigo: |
      import numpy as np
      from sklearn.feature_selection import SelectKBest, VarianceThreshold
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import StratifiedKFold, cross_val_score
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos

      $z = VarianceThreshold(0).fit_transform(X)
      $m = make_pipeline(
          SelectKBest(k=$k), StandardScaler(), LogisticRegression())
      cv = StratifiedKFold(5, shuffle=True, random_state=0)
      notas = cross_val_score($m, $z, y, cv=cv)
      print("filas:", len(X))
      print("columnas:", X.shape[1], "quedan:", $z.shape[1])
      print(f"accuracy media: {notas.mean():.2f}")
      print(f"desvío entre folds: {notas.std():.2f}")
    cifras: [filas, columnas, quedan, accuracy, desvio]
    sintoma: accuracy > 0.8
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. El filtro de afuera no mira la etiqueta y la selección está dentro del
        pipeline.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok, nada mal/raro/incorrecto,
              no encuentro/veo error/problema, no encuentro nada, todo ok]
        errores:
          - error: viste un error donde no lo había
            frases: [selección fuera de los folds, hay fuga]
            explicacion: >-
              Lo único que va afuera es sacar columnas constantes, que no mira la etiqueta. SelectKBest se reajusta
              en cada fold.
        tambien_vale: [variancethreshold/filtro no mira la etiqueta, filtro no supervisado,
          selección/selectkbest dentro del pipeline, saca columnas constantes, no hay fuga, el código/script,
          la conclusión vale/sostiene]
    evidencia:
      cifras: [accuracy]
      lectura: Ese accuracy sale de folds en los que el selector no vio las etiquetas de validación.
    impacto:
      respuesta: >-
        La selección se repite en cada fold, sin ver las etiquetas de validación. La estimación es honesta y la
        conclusión vale.
      rubrica:
        ideas:
          - idea: Ningún paso que usa la etiqueta ve las filas de validación
            frases: [selección/selectkbest en cada fold, selección/selectkbest dentro del pipeline,
              variancethreshold/filtro no mira la etiqueta, filtro no supervisado, no hay fuga,
              variancethreshold/filtro saca columnas constantes, filtro de varianza no usa la etiqueta,
              variancethreshold/filtro no usa la etiqueta]
          - idea: La conclusión se sostiene
            frases: [estimación/desempeño/medir es honesta/confiable/realista/correcta/creíble,
              conclusión vale/sostiene/válida/correcta/razonable, no es optimista, generaliza, no hay impacto/problema,
              impecable, test/accuracy/desempeño es honesto/confiable/realista, conclusión está bien, se puede confiar,
              $accuracy es honesto/confiable/realista]
        errores:
          - error: viste un error donde no lo había
            frases: [es optimista, hay fuga]
            explicacion: >-
              Lo único que va afuera es sacar columnas constantes, que no mira la etiqueta. SelectKBest se reajusta
              en cada fold.
        tambien_vale: [hay señal, variancethreshold/filtro no mira la etiqueta, filtro no supervisado,
          selección/selectkbest dentro del pipeline, saca columnas constantes, no pasa nada,
          lo de afuera saca columnas constantes, $accuracy]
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
              Lo único que va afuera es sacar columnas constantes, que no mira la etiqueta. SelectKBest se reajusta en
              cada fold.
        tambien_vale: [se puede poner el filtro en el pipeline, el código, opcional]
    pista: De los pasos que descartan columnas, ¿cuál mira la etiqueta? ¿Dónde está?
    explicacion: >-
      Sacar columnas constantes antes de partir es inofensivo. Acá el accuracy es alto porque algunas columnas sí
      dependen de la clase.
    variantes:
      - caso: reconocer un subtipo de tumor por la expresión de miles de genes
        z: genes
        m: modelo
        k: 10
        semilla: 0
        datos: |-
          X, y = rng.normal(size=(100, 2000)), rng.permutation(100) % 2
          X[:, :8] += 1.2 * y[:, None]
          X[:, 1700:] = 0
      - caso: reconocer miel adulterada por su espectro
        z: X_red
        m: clf
        k: 12
        semilla: 1
        datos: |-
          y = rng.permutation(120) % 2
          X = rng.normal(size=(120, 1500))
          X[y == 1, 40:50] += 1
          X[:, -120:] = 1
      - caso: detectar una infección con un panel de proteínas
        z: Z
        m: pipe
        k: 8
        semilla: 2
        datos: |-
          n = 70
          sanos, enfermos = rng.normal(size=(2, n, 2500))
          enfermos[:, :6] += 1.2
          X, y = np.vstack([sanos, enfermos]), np.repeat([0, 1], n)
          X[:, -400:] = 0
    salidas:
      - antes: |2
          filas: 100
          columnas: 2000 quedan: 1700
          accuracy media: 0.87
          desvío entre folds: 0.09
      - antes: |2
          filas: 120
          columnas: 1500 quedan: 1380
          accuracy media: 0.90
          desvío entre folds: 0.09
      - antes: |2
          filas: 140
          columnas: 2500 quedan: 2100
          accuracy media: 0.91
          desvío entre folds: 0.05
