tema: clustering
preguntas:
  - id: codigo-50
    tipo: codigo
    conceptos: [ward, encadenamiento, formas-y-ruido]
    enunciado: >-
      Con datos simulados de $caso, se prueba si un agrupamiento jerárquico recupera las dos clases conocidas.
    conclusion: >-
      La silhouette es positiva, así que me quedo con estos grupos: son los naturales, y las clases no se reflejan
      en las coordenadas.
    codigo: |
      import numpy as np
      from sklearn.cluster import AgglomerativeClustering
      from sklearn.metrics import adjusted_rand_score, silhouette_score
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      Z = StandardScaler().fit_transform(X)

      $m = AgglomerativeClustering(n_clusters=2, linkage="ward")
      grupos = $m.fit_predict(Z)
      print("filas:", len(Z))
      print("grupo más grande:", np.bincount(grupos).max())
      print(f"silhouette: {silhouette_score(Z, grupos):.2f}")
      print(f"Rand ajustado: {adjusted_rand_score(y, grupos):.3f}")
    cambios:
      - donde: linkage="ward"
        poner: linkage="single"
    cifras: [filas, mayor, silhouette, rand]
    sintoma: rand < 0.3 and rand_despues > 0.99
    diagnostico:
      respuesta: Usa el enlace de Ward con grupos alargados, que no son compactos.
      rubrica:
        ideas:
          - idea: Ward no sirve para grupos que no son compactos
            frases: [ward, enlace equivocado]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: Las coordenadas se estandarizan antes de agrupar.
    evidencia:
      lineas: [linkage=]
      cifras: [rand]
      lectura: 'El Rand ajustado es $rand: los grupos tienen poco que ver con las clases.'
    impacto:
      respuesta: >-
        Ward une lo que menos aumenta la varianza interna, así que arma grupos compactos y corta las clases al
        medio. La conclusión no vale: las clases están separadas, y la silhouette solo premia lo compacto.
      rubrica:
        ideas:
          - idea: Ward arma grupos compactos y corta las formas alargadas
            frases: [grupos compactos, minimiza la varianza]
          - idea: 'La conclusión no vale: las clases sí se pueden separar'
            frases: [conclusión no vale/sirve/sostiene, conclusión es falsa]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene, estimación es honesta]
            explicacion: Con enlace simple, el Rand ajustado es $rand_despues.
    correccion:
      respuesta: 'Agrupar por conectividad: linkage="single", o DBSCAN.'
      rubrica:
        ideas:
          - idea: Usar enlace simple o un método por densidad
            frases: [single, enlace simple, DBSCAN]
        errores:
          - error: elegiste otro método de grupos compactos
            frases: [k-medias, enlace completo, complete]
            explicacion: El enlace completo y k-medias también prefieren grupos compactos.
    falsos_arreglos:
      - intento: usar el enlace completo
        cambios:
          - donde: '"ward"'
            poner: '"complete"'
        sintoma: rand_intento < 0.4
        porque: 'Mira el par más lejano, así que también prefiere grupos compactos: el Rand da $rand_intento.'
    pista: 'Dibujá los datos: ¿qué forma de grupo prefiere este enlace?'
    explicacion: >-
      Al corregir, la silhouette baja a $silhouette_despues: no sirve para comparar métodos cuando los grupos
      no son compactos.
    variantes:
      - caso: impactos en un blanco, unos cerca del centro y otros en un aro
        m: modelo
        semilla: 11
        datos: |-
          y = np.arange(400) % 2
          t, r = rng.uniform(0, 6.28, 400), rng.normal(1 + 3 * y, 0.15)
          X = np.column_stack([r * np.cos(t), r * np.sin(t)])
      - caso: posiciones de autos en dos pistas concéntricas
        m: jer
        semilla: 12
        datos: |-
          y = np.arange(500) % 2
          angulo = rng.uniform(0, 2 * np.pi, 500)
          radio = rng.normal(40 + 50 * y, 2)
          X = np.column_stack([radio * np.cos(angulo), radio * np.sin(angulo)])
      - caso: plantas en dos hileras largas y paralelas
        m: arbol
        semilla: 13
        datos: |-
          y = np.arange(360) % 2
          X = rng.uniform(0, 50, (360, 1)) + rng.normal(0, 0.2, (360, 2))
          X[:, 1] += 6 * y
          X = X.round(2)
          X -= X.min(axis=0)
    salidas:
      - antes: |2
          filas: 400
          grupo más grande: 318
          silhouette: 0.40
          Rand ajustado: 0.167
        despues: |2
          filas: 400
          grupo más grande: 200
          silhouette: 0.24
          Rand ajustado: 1.000
        intentos:
          - |2
            filas: 400
            grupo más grande: 279
            silhouette: 0.36
            Rand ajustado: 0.365
      - antes: |2
          filas: 500
          grupo más grande: 324
          silhouette: 0.31
          Rand ajustado: 0.003
        despues: |2
          filas: 500
          grupo más grande: 250
          silhouette: 0.14
          Rand ajustado: 1.000
        intentos:
          - |2
            filas: 500
            grupo más grande: 390
            silhouette: 0.30
            Rand ajustado: 0.192
      - antes: |2
          filas: 360
          grupo más grande: 218
          silhouette: 0.59
          Rand ajustado: 0.002
        despues: |2
          filas: 360
          grupo más grande: 180
          silhouette: 0.04
          Rand ajustado: 1.000
        intentos:
          - |2
            filas: 360
            grupo más grande: 207
            silhouette: 0.59
            Rand ajustado: 0.006
