tema: clustering
preguntas:
  - id: codigo-28
    tipo: codigo
    conceptos: [elegir-k]
    maqueta: agrupamiento
    enunciado: Con datos simulados, se decide en cuántos grupos dividir $caso.
    conclusion: El criterio es objetivo, y dice cuántos grupos hay de verdad.
    codigo: |
      import numpy as np
      from sklearn.cluster import KMeans
      from sklearn.metrics import silhouette_score
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      Z = StandardScaler().fit_transform(X)

      $m = [KMeans(k, n_init=5, random_state=0).fit(Z)
          for k in range(2, $tope)]
      mejor = min($m, key=lambda m: m.inertia_)
      print("filas:", len(Z))
      print("mayor K probado:", $m[-1].n_clusters)
      print("K elegido:", mejor.n_clusters)
      print(f"inercia: {mejor.inertia_:.0f}")
      print(f"silhouette: {silhouette_score(Z, mejor.labels_):.1f}")
    cambios:
      - donde: 'min($m, key=lambda m: m.inertia_)'
        poner: 'max($m, key=lambda m: silhouette_score(Z, m.labels_))'
    cifras: [filas, tope, elegido, inercia, silhouette]
    sintoma: elegido == tope and elegido_despues <= 5 and silhouette_despues > silhouette + 0.15
    diagnostico:
      respuesta: Elige K por la menor inercia.
      rubrica:
        ideas:
          - idea: Elige K por la menor inercia
            frases: [elige por inercia, menor inercia, inercia como criterio, inercia no sirve, inercia siempre baja]
        errores:
          - error: leíste al revés el criterio
            frases: [mayor inercia]
            explicacion: El código se queda con la menor inercia.
        tambien_vale: [elige K, cantidad de grupos, K más grande, al subir K]
    evidencia:
      lineas: ['mejor = ']
      cifras: [elegido, silhouette, inercia]
      lectura: El K elegido es $elegido, justo el mayor que se probó.
    impacto:
      respuesta: >-
        La mejor inercia posible baja al subir K. La conclusión no vale: gana el K más grande que se pruebe, haya los
        grupos que haya.
      rubrica:
        ideas:
          - idea: La inercia baja al subir K
            frases: [inercia baja, inercia cero con K, inercia decreciente/monótona]
          - idea: 'La conclusión no vale: gana el K más grande que se pruebe, haya los grupos que haya'
            frases: [conclusión no vale,
              gana/elige el K más grande, elige el máximo/último/tope, demasiados grupos,
              parte/divide/fragmenta los grupos, grupos artificiales/falsos, no son los grupos reales,
              gana el más grande, elige $elegido]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: gana el K más grande que se pruebe, haya los grupos que haya.'
        tambien_vale: [conclusión no vale/sirve, al subir K, sobreajusta,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, inercia siempre baja con K,
          es el máximo]
    correccion:
      respuesta: >-
        Elegir K por la mayor silhouette o por el codo: max($m, key=lambda m: silhouette_score(Z, m.labels_)).
      rubrica:
        ideas:
          - idea: Elegir K con silhouette o con el codo
            frases: [silhouette, el codo]
        errores:
          - error: minimizaste la silhouette
            frases: [menor silhouette, 'min($m, silhouette)']
            explicacion: La silhouette es mejor cuanto más alta.
          - error: seguiste eligiendo por inercia
            frases: ['max($m, inertia_)']
            explicacion: La inercia sola no sirve para elegir K.
        tambien_vale: [elegir K, mayor silhouette, curva/gráfico de inercia, según el uso, mejor, no la inercia]
    falsos_arreglos:
      - intento: probar más valores de K
        cambios:
          - donde: range(2, $tope)
            poner: range(2, 16)
        sintoma: elegido_intento == tope_intento > tope
        porque: 'La inercia sigue bajando, y vuelve a ganar el último: $elegido_intento.'
    pista: ¿Qué K habría salido si se probaba hasta 50?
    explicacion: >-
      Por silhouette sale K = $elegido_despues. También es una heurística, pero no premia agregar grupos porque sí.
    variantes:
      - caso: a los clientes de una farmacia
        m: ajustes
        tope: 11
        semilla: 0
        datos: |-
          centros = np.repeat([[20, 3], [45, 9], [70, 2]], 90, axis=0)
          X = rng.normal(centros, [5, 0.8])
      - caso: las estaciones de una red de bicicletas
        m: modelos
        tope: 13
        semilla: 1
        datos: |-
          centros = np.array([[0, 0], [0, 8], [8, 0], [8, 8]])
          zona = rng.integers(0, 4, size=320)
          X = rng.normal(centros[zona], 1.1)
      - caso: las canciones de un catálogo
        m: corridas
        tope: 10
        semilla: 2
        datos: |-
          lentas = rng.normal([75, 0.3, 240], [6, 0.05, 15], size=(110, 3))
          medias = rng.normal([110, 0.8, 250], [6, 0.05, 15], size=(90, 3))
          rapidas = rng.normal([150, 0.6, 150], [6, 0.05, 15], size=(100, 3))
          X = np.vstack([lentas, medias, rapidas])
    salidas:
      - antes: |2
          filas: 270
          mayor K probado: 10
          K elegido: 10
          inercia: 13
          silhouette: 0.4
        despues: |2
          filas: 270
          mayor K probado: 10
          K elegido: 3
          inercia: 34
          silhouette: 0.8
        intentos:
          - |2
            filas: 270
            mayor K probado: 15
            K elegido: 15
            inercia: 9
            silhouette: 0.3
      - antes: |2
          filas: 320
          mayor K probado: 12
          K elegido: 12
          inercia: 21
          silhouette: 0.3
        despues: |2
          filas: 320
          mayor K probado: 12
          K elegido: 4
          inercia: 46
          silhouette: 0.7
        intentos:
          - |2
            filas: 320
            mayor K probado: 15
            K elegido: 15
            inercia: 17
            silhouette: 0.3
      - antes: |2
          filas: 300
          mayor K probado: 9
          K elegido: 9
          inercia: 29
          silhouette: 0.3
        despues: |2
          filas: 300
          mayor K probado: 9
          K elegido: 3
          inercia: 56
          silhouette: 0.8
        intentos:
          - |2
            filas: 300
            mayor K probado: 15
            K elegido: 15
            inercia: 20
            silhouette: 0.3
