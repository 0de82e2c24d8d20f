tema: clustering
preguntas:
  - id: codigo-40
    tipo: codigo
    conceptos: [encadenamiento, jerarquico, ward]
    enunciado: >-
      Con datos simulados, se agrupan $caso con un método jerárquico. Los datos traen grupos compactos y algunos
      casos dispersos.
    conclusion: 'Casi todos caen en el mismo grupo: es una sola población, con unos pocos casos raros.'
    codigo: |
      import numpy as np
      from sklearn.cluster import AgglomerativeClustering
      from sklearn.metrics import silhouette_score
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      Z = StandardScaler().fit_transform(X)

      $m = AgglomerativeClustering(n_clusters=3, linkage="single")
      grupos = $m.fit_predict(Z)
      tamanos = np.bincount(grupos)
      print("filas:", len(Z))
      print("grupo más grande:", tamanos.max())
      print("grupo más chico:", tamanos.min())
      print(f"silhouette: {silhouette_score(Z, grupos):.2f}")
    cambios:
      - donde: linkage="single"
        poner: linkage="ward"
    cifras: [filas, mayor, menor, silhouette]
    sintoma: mayor > 0.95 * filas and menor_despues > 0.25 * filas and silhouette_despues > 0.5
    diagnostico:
      respuesta: 'Usa enlace simple con grupos compactos y puntos dispersos: el enlace no es el adecuado.'
      rubrica:
        ideas:
          - idea: El enlace simple no sirve con puntos dispersos entre los grupos
            frases: [enlace simple, single, linkage equivocado]
        errores:
          - error: culpaste a la cantidad de grupos
            frases: [pocos grupos, n_clusters]
            explicacion: Con Ward, los mismos tres grupos salen bien.
    evidencia:
      lineas: [linkage=]
      cifras: [mayor, menor, silhouette]
      lectura: >-
        Un grupo se lleva $mayor de $filas filas y el más chico tiene $menor: es la marca del encadenamiento.
    impacto:
      respuesta: >-
        El enlace simple une por el par más cercano: los puntos dispersos hacen de puente y encadenan los grupos,
        y el corte solo aparta casos aislados. La conclusión no vale: hay tres grupos.
      rubrica:
        ideas:
          - idea: Unir por el par más cercano encadena los grupos
            frases: [encadena, puente, par más cercano]
          - idea: 'La conclusión no vale: sí hay varios grupos'
            frases: [conclusión no vale/sirve/sostiene, conclusión es falsa]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene, estimación es honesta]
            explicacion: Con Ward aparecen tres grupos parejos, con silhouette $silhouette_despues.
    correccion:
      respuesta: >-
        Usar Ward, que busca grupos compactos: linkage="ward". El enlace completo o el promedio también evitan
        la cadena.
      rubrica:
        ideas:
          - idea: Cambiar a un enlace que no encadene
            frases: [ward, enlace completo/promedio, complete/average]
        errores:
          - error: cambiaste el corte y no el enlace
            frases: [más grupos, subir n_clusters]
            explicacion: Con enlace simple, cada grupo nuevo es otro caso aislado.
    falsos_arreglos:
      - intento: pedir más grupos
        cambios:
          - donde: n_clusters=3
            poner: n_clusters=5
        sintoma: mayor_intento > 0.9 * filas
        porque: >-
          Cada corte nuevo aparta algún otro caso aislado: el grupo grande conserva $mayor_intento filas.
    pista: ¿Cuántos puntos hacen falta para que este enlace una dos grupos?
    explicacion: >-
      El enlace simple sigue formas alargadas, pero unos pocos puntos intermedios le alcanzan para unir todo.
    variantes:
      - caso: clientes por gasto y frecuencia
        m: modelo
        semilla: 1
        datos: |-
          centros = np.repeat([[0, 0], [5, 0], [2, 5]], 90, axis=0)
          X = np.vstack([rng.normal(centros, 0.8), rng.uniform(-4, 9, (30, 2))])
      - caso: estrellas por brillo y color
        m: jer
        semilla: 2
        datos: |-
          centros = np.repeat([[1, 1], [6, 2], [3, 6]], 110, axis=0)
          sueltas = rng.uniform(-3, 10, size=(40, 2))
          X = np.vstack([rng.normal(centros, 0.8), sueltas])
      - caso: granos por largo y peso
        m: arbol
        semilla: 3
        datos: |-
          n = 80
          centros = np.repeat([[10, 20], [15, 21], [12, 25]], n, axis=0)
          raros = rng.uniform([6, 16], [19, 29], size=(35, 2))
          X = np.vstack([rng.normal(centros, 0.8), raros])
    salidas:
      - antes: |2
          filas: 300
          grupo más grande: 298
          grupo más chico: 1
          silhouette: 0.29
        despues: |2
          filas: 300
          grupo más grande: 101
          grupo más chico: 99
          silhouette: 0.68
        intentos:
          - |2
            filas: 300
            grupo más grande: 296
            grupo más chico: 1
            silhouette: 0.08
      - antes: |2
          filas: 370
          grupo más grande: 368
          grupo más chico: 1
          silhouette: 0.22
        despues: |2
          filas: 370
          grupo más grande: 128
          grupo más chico: 117
          silhouette: 0.66
        intentos:
          - |2
            filas: 370
            grupo más grande: 363
            grupo más chico: 1
            silhouette: 0.19
      - antes: |2
          filas: 275
          grupo más grande: 273
          grupo más chico: 1
          silhouette: 0.39
        despues: |2
          filas: 275
          grupo más grande: 95
          grupo más chico: 88
          silhouette: 0.64
        intentos:
          - |2
            filas: 275
            grupo más grande: 269
            grupo más chico: 1
            silhouette: 0.06
