tema: pca
preguntas:
  - id: codigo-44
    tipo: codigo
    conceptos: [varianza-explicada, pca-y-unidades, limites-de-pca]
    enunciado: >-
      Con datos simulados, se aplica PCA a mediciones de $caso para ver cuántas dimensiones hacen falta.
    conclusion: >-
      Para conservar la varianza hacen falta todas las componentes: acá PCA no sirve para comprimir.
    codigo: |
      import numpy as np
      from sklearn.decomposition import PCA
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      $m = make_pipeline(StandardScaler(), PCA()).fit(X)
      partes = $m[-1].explained_variance_ratio_
      print("filas:", len(X))
      for nombre, columna in zip($nombres, X.T):
          print(f"desvío de {nombre}: {columna.std():.1f}")
      print(f"varianza de PC1: {partes[0]:.2f}")
      print("componentes necesarias:", np.argmax(partes.cumsum() > 0.9) + 1)
    cifras: [filas, grande, chico, otro, pc1, necesarias]
    sintoma: pc1 < 0.42 and necesarias == 3
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. Estandariza antes de PCA, y como solo describe los datos no necesita
        un test.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [falta escalar, hay fuga]
            explicacion: >-
              Los desvíos son los de los datos crudos: PCA los recibe estandarizados, y no se evalúa ningún predictor.
    evidencia:
      cifras: [pc1, necesarias]
      lectura: 'PC1 explica $pc1, cerca de un tercio: lo que le toca a cada una si no hay correlación.'
    impacto:
      respuesta: >-
        Con los atributos estandarizados ninguno domina, y como casi no están correlacionados la varianza se reparte
        pareja. La conclusión vale: no hay redundancia lineal que aprovechar.
      rubrica:
        ideas:
          - idea: Ya estandarizados, los atributos se reparten la varianza
            frases: [atributos estandarizados, varianza se reparte, no están correlacionados]
          - idea: 'La conclusión vale: no hay redundancia lineal que aprovechar'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: >-
              Los desvíos son los de los datos crudos: PCA los recibe estandarizados, y no se evalúa ningún predictor.
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [falta escalar, hay fuga]
            explicacion: >-
              Los desvíos son los de los datos crudos: PCA los recibe estandarizados, y no se evalúa ningún predictor.
    pista: ¿Cuánto explicaría PC1 si mandara la columna de mayor desvío?
    explicacion: >-
      PCA comprime cuando los atributos están correlacionados. Sin estandarizar, PC1 daría casi 1 y el resultado
      sería falso.
    variantes:
      - caso: viviendas
        nombres: '["precio", "altura", "edad"]'
        m: pca
        semilla: 1
        datos: X = rng.normal([9e4, 2.6, 30], [2e4, 0.3, 9], size=(400, 3))
      - caso: motores
        nombres: '["rpm", "aceite", "ruido"]'
        m: modelo
        semilla: 2
        datos: |-
          medias, desvios = [3000, 4, 70], [600, 0.4, 5]
          X = rng.normal(medias, desvios, size=(500, 3))
      - caso: pozos de agua
        nombres: '["caudal", "acidez", "sal"]'
        m: pipe
        semilla: 3
        datos: |-
          caudal = rng.uniform(1e3, 9e3, 350)
          resto = rng.normal([7, 20], [0.5, 4], size=(350, 2))
          X = np.column_stack([caudal, resto])
    salidas:
      - antes: |2
          filas: 400
          desvío de precio: 19889.1
          desvío de altura: 0.3
          desvío de edad: 9.0
          varianza de PC1: 0.36
          componentes necesarias: 3
      - antes: |2
          filas: 500
          desvío de rpm: 630.9
          desvío de aceite: 0.4
          desvío de ruido: 4.8
          varianza de PC1: 0.35
          componentes necesarias: 3
      - antes: |2
          filas: 350
          desvío de caudal: 2196.1
          desvío de acidez: 0.5
          desvío de sal: 3.9
          varianza de PC1: 0.35
          componentes necesarias: 3
