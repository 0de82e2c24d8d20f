tema: clustering
preguntas:
  - id: codigo-46
    tipo: codigo
    conceptos: [encadenamiento, formas-y-ruido, validar-grupos]
    enunciado: >-
      Con datos simulados de $caso, se prueba si un agrupamiento jerárquico recupera las dos clases conocidas.
    conclusion: >-
      El agrupamiento coincide con las clases: con estas coordenadas se las separa sin un solo error.
    codigo: |
      import numpy as np
      from sklearn.cluster import AgglomerativeClustering
      from sklearn.metrics import adjusted_rand_score, silhouette_score
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      Z = StandardScaler().fit_transform(X)

      $m = AgglomerativeClustering(n_clusters=2, linkage="single")
      grupos = $m.fit_predict(Z)
      print("filas:", len(Z))
      print("grupo más grande:", np.bincount(grupos).max())
      print(f"silhouette: {silhouette_score(Z, grupos):.2f}")
      print(f"Rand ajustado: {adjusted_rand_score(y, grupos):.3f}")
    cifras: [filas, mayor, silhouette, rand]
    sintoma: rand > 0.999 and silhouette < 0.4
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. El enlace simple sirve para grupos alargados y bien separados.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [usar ward, silhouette baja]
            explicacion: >-
              La silhouette premia grupos compactos, y estos no lo son; sin puntos intermedios, el enlace simple
              no los mezcla.
    evidencia:
      cifras: [rand]
      lectura: 'El Rand ajustado es $rand: coincide con las clases, aunque la silhouette dé $silhouette.'
    impacto:
      respuesta: >-
        El enlace simple une cada punto con el más cercano y sigue la forma de cada grupo; las clases se usan
        solo para evaluar. La conclusión vale: los grupos son las clases.
      rubrica:
        ideas:
          - idea: El enlace simple sigue la forma de cada grupo
            frases: [sigue la forma, une con el más cercano, conectividad]
          - idea: 'La conclusión vale: los grupos son las clases'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: >-
              La silhouette premia grupos compactos, y estos no lo son; sin puntos intermedios, el enlace simple
              no los mezcla.
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [usar ward, silhouette baja]
            explicacion: >-
              La silhouette premia grupos compactos, y estos no lo son; sin puntos intermedios, el enlace simple
              no los mezcla.
    pista: ¿Qué forma premia la silhouette, y qué forma tienen estos grupos?
    explicacion: >-
      Ningún enlace es malo siempre. Este fallaría si hubiera puntos sueltos que hicieran de puente.
    variantes:
      - caso: impactos en un blanco, unos cerca del centro y otros en un aro
        m: modelo
        semilla: 1
        datos: |-
          y = np.arange(400) % 2
          t, r = rng.uniform(0, 6.28, 400), rng.normal(1 + 3 * y, 0.15)
          X = np.column_stack([r * np.cos(t), r * np.sin(t)])
      - caso: posiciones de autos en dos pistas concéntricas
        m: jer
        semilla: 2
        datos: |-
          y = np.arange(500) % 2
          angulo = rng.uniform(0, 2 * np.pi, 500)
          radio = rng.normal(40 + 50 * y, 2)
          X = np.column_stack([radio * np.cos(angulo), radio * np.sin(angulo)])
      - caso: plantas en dos hileras largas y paralelas
        m: arbol
        semilla: 3
        datos: |-
          y = np.arange(360) % 2
          X = rng.uniform(0, 50, (360, 1)) + rng.normal(0, 0.2, (360, 2))
          X[:, 1] += 6 * y
          X = X.round(2)
          X -= X.min(axis=0)
    salidas:
      - antes: |2
          filas: 400
          grupo más grande: 200
          silhouette: 0.24
          Rand ajustado: 1.000
      - antes: |2
          filas: 500
          grupo más grande: 250
          silhouette: 0.14
          Rand ajustado: 1.000
      - antes: |2
          filas: 360
          grupo más grande: 180
          silhouette: 0.04
          Rand ajustado: 1.000
