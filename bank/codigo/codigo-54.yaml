tema: clustering
preguntas:
  - id: codigo-54
    tipo: codigo
    conceptos: [silhouette, validar-grupos, escalado]
    enunciado: >-
      Con datos simulados, se buscan grupos de $caso con k-medias. Como referencia, se repite todo con puntos
      al azar, sin grupos.
    conclusion: 'No separa mejor que con puntos al azar: k-medias no encuentra grupos en estos datos.'
    codigo: |
      import numpy as np
      from sklearn.cluster import KMeans
      from sklearn.metrics import silhouette_score
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      def mejor_nota(datos):
          Z = StandardScaler().fit_transform(datos)
          $m = [KMeans(k, n_init=3, random_state=0) for k in range(2, 7)]
          return max(silhouette_score(Z, m.fit_predict(Z)) for m in $m)

      print("filas:", len(X))
      for nombre, columna in zip($nombres, X.T):
          print(f"desvío de {nombre}: {columna.std():.1f}")
      print(f"silhouette: {mejor_nota(X):.2f}")
      print(f"silhouette al azar: {mejor_nota(rng.normal(size=X.shape)):.2f}")
    cifras: [filas, grande, chico, otro, silhouette, azar]
    sintoma: silhouette < 0.3 and silhouette < azar + 0.011
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. Estandariza, prueba varios K y compara con una referencia sin grupos.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok]
        errores:
          - error: viste un error donde no lo había
            frases: [falta escalar, usar la inercia]
            explicacion: >-
              Los desvíos son los de los datos crudos: k-medias los recibe estandarizados, y la silhouette sí
              sirve para comparar valores de K.
    evidencia:
      cifras: [silhouette, azar]
      lectura: La mejor silhouette es $silhouette, y con puntos al azar da $azar.
    impacto:
      respuesta: >-
        K-medias parte cualquier nube, haya grupos o no; con los atributos estandarizados, la silhouette da igual
        que con puntos al azar. La conclusión vale: k-medias no encuentra estructura.
      rubrica:
        ideas:
          - idea: La partición no es mejor que la de datos sin grupos
            frases: [igual que al azar, parte cualquier nube, silhouette baja]
          - idea: 'La conclusión vale: k-medias no encuentra estructura'
            frases: [conclusión vale/sostiene/válida/correcta, estimación es honesta/confiable]
        errores:
          - error: descartaste una conclusión que se sostiene
            frases: [conclusión no vale, es optimista]
            explicacion: >-
              Los desvíos son los de los datos crudos: k-medias los recibe estandarizados, y la silhouette sí
              sirve para comparar valores de K.
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no hace falta, no cambiar/cambiaría/corregir, impecable]
        errores:
          - error: corregiste algo que estaba bien
            frases: [falta escalar, usar la inercia]
            explicacion: >-
              Los desvíos son los de los datos crudos: k-medias los recibe estandarizados, y la silhouette sí
              sirve para comparar valores de K.
    pista: ¿Qué datos recibe k-medias, y con qué se compara su nota?
    explicacion: >-
      Un agrupamiento siempre devuelve grupos. Para saber si significan algo hace falta una referencia.
    variantes:
      - caso: clientes
        nombres: '["ingreso", "visitas", "edad"]'
        m: modelos
        semilla: 1
        datos: X = rng.normal([9e5, 12, 40], [2e5, 3, 9], size=(300, 3))
      - caso: camiones
        nombres: '["km", "consumo", "carga"]'
        m: opciones
        semilla: 2
        datos: |-
          medias, desvios = [2e5, 30, 9], [4e4, 3, 2]
          X = rng.normal(medias, desvios, size=(360, 3))
      - caso: campos
        nombres: '["superficie", "acidez", "rinde"]'
        m: ajustes
        semilla: 3
        datos: |-
          superficie = rng.normal(5000, 900, 330)
          resto = rng.normal([6.5, 35], [0.4, 5], size=(330, 2))
          X = np.column_stack([superficie, resto])
    salidas:
      - antes: |2
          filas: 300
          desvío de ingreso: 195756.3
          desvío de visitas: 2.9
          desvío de edad: 9.0
          silhouette: 0.24
          silhouette al azar: 0.26
      - antes: |2
          filas: 360
          desvío de km: 41293.2
          desvío de consumo: 3.1
          desvío de carga: 1.9
          silhouette: 0.24
          silhouette al azar: 0.25
      - antes: |2
          filas: 330
          desvío de superficie: 912.7
          desvío de acidez: 0.4
          desvío de rinde: 5.0
          silhouette: 0.25
          silhouette al azar: 0.26
