tema: clustering
preguntas:
  - id: codigo-20
    tipo: codigo
    conceptos: [limites-de-k-medias]
    maqueta: agrupamiento
    enunciado: Con datos simulados de $caso, se prueba si un agrupamiento recupera las dos clases conocidas.
    conclusion: 'El agrupamiento no coincide con las clases: con estas coordenadas no se las puede separar.'
    codigo: |
      import numpy as np
      from sklearn.cluster import KMeans
      from sklearn.metrics import adjusted_rand_score, silhouette_score
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      Z = StandardScaler().fit_transform(X)

      $m = KMeans(n_clusters=2, n_init=10, random_state=0)
      grupo = $m.fit_predict(Z)
      print("filas:", len(Z))
      print("grupo más grande:", np.bincount(grupo).max())
      print(f"silhouette: {silhouette_score(Z, grupo):.2f}")
      print(f"Rand ajustado: {adjusted_rand_score(clase, grupo):.3f}")
    cambios:
      - donde: import KMeans
        poner: import AgglomerativeClustering
      - donde: KMeans(n_clusters=2, n_init=10, random_state=0)
        poner: AgglomerativeClustering(n_clusters=2, linkage="single")
    cifras: [filas, mayor, silhouette, rand]
    sintoma: rand < 0.5 and rand_despues > 0.95
    diagnostico:
      respuesta: Usa k-medias con grupos concéntricos, que no son convexos.
      rubrica:
        ideas:
          - idea: k-medias no sirve para grupos con forma de anillo
            frases: [k_medias con anillos/círculos/concéntricos/circulares/aros,
              k_medias y no son convexos/esféricos/compactos,
              k_medias supone/asume/busca/necesita convexos/esféricos/compactos, k_medias no sirve para esa forma,
              k_medias no sirve con anillos/círculos/concéntricos/circulares/aros,
              algoritmo inadecuado/equivocado/incorrecto,
              k_medias supone/asume/busca grupos convexos/esféricos/compactos]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: >-
              Las coordenadas se estandarizan antes de agrupar.
        tambien_vale: [grupos son anillos/círculos/concéntricos/circulares/aros, uno rodea al otro, no son convexos]
    evidencia:
      lineas: [= KMeans(, fit_predict(]
      cifras: [rand]
      lectura: Un Rand ajustado de $rand es casi lo que da agrupar al azar, y una clase rodea a la otra.
    impacto:
      respuesta: >-
        k-medias asigna al centroide más cercano y corta el plano con una recta, así que parte el anillo y mezcla las
        clases. La conclusión no vale: las clases sí se pueden separar.
      rubrica:
        ideas:
          - idea: k-medias solo arma celdas convexas
            frases: [centroide más cercano, corta/divide/separa/frontera con una recta,
              grupos/celdas/regiones convexos/esféricos/compactos, minimiza la inercia, distancia al centroide,
              mismo centro]
          - idea: 'La conclusión no vale: las clases sí se pueden separar'
            frases: [conclusión no vale,
              mezcla las clases/anillos/círculos/concéntricos/circulares/aros,
              parte/corta/divide los anillos/círculos/concéntricos/circulares/aros, corta/parte por la mitad,
              sí se pueden separar, parte/corta al medio,
              no recupera/encuentra las clases/anillos/círculos/concéntricos/circulares/aros,
              k_medias no separa las clases/anillos/círculos/concéntricos/circulares/aros]
        errores:
          - error: confundiste k-medias con DBSCAN
            frases: [dbscan corta con una recta]
            explicacion: Es k-medias el que corta con rectas.
        tambien_vale: [conclusión no vale/sirve, Rand bajo, k_medias arma grupos,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, corta los anillos por la mitad,
          se pueden separar con otro método, los dos anillos, k_medias separa con una recta, con dbscan se separan]
    correccion:
      respuesta: >-
        Agrupar por conectividad, con DBSCAN o con enlace simple: AgglomerativeClustering(n_clusters=2,
        linkage="single").
      rubrica:
        ideas:
          - idea: Usar un método por densidad o conectividad
            frases: [dbscan, enlace simple/single, agrupar por densidad/conectividad, clustering espectral,
              usar el radio, coordenadas polares]
        errores:
          - error: elegiste otro método de grupos compactos
            frases: [ward, enlace completo/complete]
            explicacion: Ward y el enlace completo también buscan grupos compactos.
        tambien_vale: [jerárquico, AgglomerativeClustering, elegir/ajustar eps, min_samples, $m, no k_medias,
          eps = 0.1/0.15/0.2/0.25/0.3/0.4, min_samples = 3/4/5]
    falsos_arreglos:
      - intento: probar más inicios
        cambios:
          - donde: n_init=10
            poner: n_init=50
        sintoma: rand_intento < 0.5
        porque: >-
          No es un mal arranque: ningún par de centroides separa un anillo de su centro. El Rand da $rand_intento.
    pista: Dibujá los datos. ¿Dónde quedaría el centro de cada clase?
    explicacion: >-
      El enlace simple recupera las clases (Rand $rand_despues) con una silhouette más baja ($silhouette_despues): la
      silhouette también premia los grupos compactos.
    variantes:
      - caso: impactos en un detector
        m: modelo
        semilla: 3
        datos: |-
          clase = np.repeat([0, 1], 200)
          angulo = rng.uniform(0, 2 * np.pi, 400)
          radio = rng.normal(1 + 2 * clase, 0.12)
          X = np.column_stack([radio * np.cos(angulo), radio * np.sin(angulo)])
      - caso: viviendas del centro y de la circunvalación
        m: km
        semilla: 1
        datos: |-
          centro = rng.normal(0, 0.5, size=(150, 2))
          t = np.linspace(0, 2 * np.pi, 210)
          borde = rng.normal(5 * np.column_stack([np.cos(t), np.sin(t)]), 0.2)
          X = np.vstack([centro, borde])
          clase = np.repeat([0, 1], [150, 210])
      - caso: marcas en las dos pistas de un rulemán
        m: agrupador
        semilla: 2
        datos: |-
          clase, t = np.arange(500) % 2, np.linspace(0, 2 * np.pi, 500)
          X = np.column_stack([np.cos(t), np.sin(t)]) * (20 + 15 * clase[:, None])
          X += rng.normal(0, 1, size=X.shape)
    salidas:
      - antes: |2
          filas: 400
          grupo más grande: 212
          silhouette: 0.32
          Rand ajustado: 0.001
        despues: |2
          filas: 400
          grupo más grande: 200
          silhouette: 0.19
          Rand ajustado: 1.000
        intentos:
          - |2
            filas: 400
            grupo más grande: 212
            silhouette: 0.31
            Rand ajustado: 0.000
      - antes: |2
          filas: 360
          grupo más grande: 269
          silhouette: 0.40
          Rand ajustado: 0.099
        despues: |2
          filas: 360
          grupo más grande: 210
          silhouette: 0.22
          Rand ajustado: 1.000
        intentos:
          - |2
            filas: 360
            grupo más grande: 271
            silhouette: 0.40
            Rand ajustado: 0.092
      - antes: |2
          filas: 500
          grupo más grande: 251
          silhouette: 0.37
          Rand ajustado: -0.002
        despues: |2
          filas: 500
          grupo más grande: 250
          silhouette: 0.08
          Rand ajustado: 1.000
        intentos:
          - |2
            filas: 500
            grupo más grande: 251
            silhouette: 0.37
            Rand ajustado: -0.002
