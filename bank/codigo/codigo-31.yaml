tema: clustering
preguntas:
  - id: codigo-31
    tipo: codigo
    conceptos: [escalado, dbscan]
    maqueta: dbscan
    enunciado: Con datos simulados, se buscan grupos de $caso con DBSCAN.
    conclusion: 'No hay zonas densas: estos datos no forman grupos.'
    codigo: |
      import numpy as np
      from sklearn.cluster import DBSCAN

      rng = np.random.default_rng($semilla)
      $datos

      $m = DBSCAN(eps=$eps, min_samples=$mpts)
      grupo = $m.fit_predict(X)
      print("filas:", len(X))
      nombres = $nombres
      for nombre, columna in zip(nombres, X.T):
          print(f"desvío de {nombre}: {columna.std():.1f}")
      print("grupos:", grupo.max() + 1)
      print(f"ruido: {np.mean(grupo == -1):.0%}")
    cambios:
      - donde: from sklearn.cluster import DBSCAN
        poner: |-
          from sklearn.cluster import DBSCAN
          from sklearn.preprocessing import StandardScaler
      - donde: fit_predict(X)
        poner: fit_predict(StandardScaler().fit_transform(X))
    cifras: [filas, grande, chico, otro, grupos, ruido]
    sintoma: ruido > 95 and ruido_despues < 15 and grupos_despues >= 2
    diagnostico:
      respuesta: Los atributos entran a DBSCAN sin estandarizar, y tienen escalas muy distintas.
      rubrica:
        ideas:
          - idea: No se estandarizaron los atributos
            frases: [sin estandarizar, no estandariza/escala, falta/faltó/olvidó estandarizar, escalas distintas,
              atributos/datos crudos, necesita estandarizar, no están en la misma escala,
              eps/radio/épsilon chico para la escala/unidades]
        errores:
          - error: creíste que no hacía falta escalar
            frases: [no necesita estandarizar]
            explicacion: Este método depende de las unidades de cada atributo.
          - error: estandarizaste lo que no era
            frases: [no estandariza/escala la etiqueta/salida]
            explicacion: La escala que importa acá es la de los atributos.
        tambien_vale: [un atributo domina, tiene desvío/escala grande, usa distancias, es sensible a la escala,
          antes de DBSCAN, eps/radio/épsilon chico, atributos/entradas sin estandarizar,
          no estandariza los atributos/entradas, falta el StandardScaler, no estandariza/escala antes de DBSCAN,
          DBSCAN sin estandarizar]
    evidencia:
      lineas: [fit_predict(, = DBSCAN(]
      cifras: [grande, ruido, grupos]
      lectura: 'Con un desvío de $grande, un radio menor que 1 casi no abarca vecinos: el $ruido % queda como ruido.'
    impacto:
      respuesta: >-
        El atributo de escala grande domina las distancias y ningún punto junta los vecinos que pide un núcleo. La
        conclusión no vale: todo queda como ruido aunque hay grupos.
      rubrica:
        ideas:
          - idea: Las distancias, dominadas por un atributo, superan a eps
            frases: [atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero domina, domina la distancia,
              distancia depende del atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero,
              solo mira/cuenta/importa/pesa un atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero,
              otros/demás no pesan/cuentan/influyen/importan, ignora los otros/demás,
              atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero pesa más, no tiene vecinos,
              eps/radio/épsilon queda chico, distancias enormes, no hay núcleos, no tiene vecinos a menos de eps,
              no hay vecinos dentro del eps/radio]
          - idea: 'La conclusión no vale: todo queda como ruido aunque hay grupos'
            frases: [conclusión no vale,
              todo es ruido, 100 % de ruido, marca como ruido, no encuentra/forma grupos, cero grupos,
              pierde/oculta los grupos/estructura]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: todo queda como ruido aunque hay grupos.'
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, el atributo de escala/desvío/varianza grande,
          escalas distintas, sin estandarizar, distancia, eps, conclusión es falsa/incorrecta/errónea/equivocada,
          conclusión está mal, ingreso/plaquetas/presión/km/altitud domina la distancia, $grande, eps $eps es chico,
          eps chico para ingreso/plaquetas/presión/km/altitud, distancias enormes comparadas con eps]
    correccion:
      respuesta: >-
        Estandarizar antes de agrupar: $m.fit_predict(StandardScaler().fit_transform(X)). Después, elegir eps con el
        gráfico de distancias.
      rubrica:
        ideas:
          - idea: Estandarizar antes de ajustar
            frases: [estandarizar los atributos, StandardScaler, llevar a la misma escala, dividir por el desvío]
        errores:
          - error: estandarizaste lo que no era
            frases: [estandarizar la etiqueta, estandarizar solo el test, make_pipeline ... dbscan, with_std=False,
              estandarizar ... detrás de ... DBSCAN/agrupar/ajustar]
            explicacion: Se estandarizan los atributos, y antes de que los vea el modelo.
        tambien_vale: [dentro del pipeline, antes de ajustar/agrupar/kmeans/dbscan/pca/rfe/svm, las entradas,
          solo con entrenamiento, fit_transform, media cero, desvío 1, todos los atributos,
          agregar/sumar un StandardScaler, elegir/buscar/entrenar con validación,
          elegir/buscar/entrenar con validación cruzada, usar gridsearchcv, DBSCAN, elegir/ajustar/revisar eps, codo,
          estandarizar antes de DBSCAN, pipeline ... StandardScaler ... dbscan, pipeline con StandardScaler,
          grupo = $m.fit_predict, primero estandarizar, después elegir/ajustar eps]
    falsos_arreglos:
      - intento: agrandar eps hasta la escala de los datos
        cambios:
          - donde: eps=$eps
            poner: eps=X[:, 0].std()
        sintoma: grupos_intento == 1 and ruido_intento < 5
        porque: >-
          Se va el ruido, pero un radio así no distingue nada en las otras columnas: queda un solo grupo.
    pista: ¿En qué unidades está eps?
    explicacion: >-
      Con el mismo eps sobre datos estandarizados aparecen $grupos_despues grupos. Agrandar eps no alcanza: la
      distancia seguiría dependiendo de un solo atributo.
    variantes:
      - caso: camionetas de reparto
        m: db
        eps: 0.6
        mpts: 5
        semilla: 3
        nombres: '["km", "consumo", "carga"]'
        datos: |-
          tipo = rng.permutation(400) % 4
          consumo = rng.normal(8 + 6 * (tipo % 2), 0.5)
          carga = rng.normal(1 + 4 * (tipo // 2), 0.3)
          X = np.column_stack([rng.normal(150000, 35000, 400), consumo, carga])
      - caso: socios de un club
        m: modelo
        eps: 0.7
        mpts: 6
        semilla: 4
        nombres: '["ingreso", "visitas", "antigüedad"]'
        datos: |-
          centros = np.repeat([[2, 1], [9, 2], [5, 8]], 100, axis=0)
          X = np.column_stack([rng.normal(900000, 200000, 300),
                               rng.normal(centros, 0.5)])
      - caso: parcelas de viñedo
        m: dbscan
        eps: 0.55
        mpts: 7
        semilla: 5
        nombres: '["altitud", "pH", "materia"]'
        datos: |-
          centros = np.repeat([[1500, 5.5, 2], [1500, 7.5, 5]], 120, axis=0)
          X = rng.normal(centros, [400, 0.2, 0.3])
    salidas:
      - antes: |2
          filas: 400
          desvío de km: 32247.4
          desvío de consumo: 3.0
          desvío de carga: 2.0
          grupos: 0
          ruido: 100%
        despues: |2
          filas: 400
          desvío de km: 32247.4
          desvío de consumo: 3.0
          desvío de carga: 2.0
          grupos: 4
          ruido: 0%
        intentos:
          - |2
            filas: 400
            desvío de km: 32247.4
            desvío de consumo: 3.0
            desvío de carga: 2.0
            grupos: 1
            ruido: 0%
      - antes: |2
          filas: 300
          desvío de ingreso: 201428.8
          desvío de visitas: 2.9
          desvío de antigüedad: 3.1
          grupos: 0
          ruido: 100%
        despues: |2
          filas: 300
          desvío de ingreso: 201428.8
          desvío de visitas: 2.9
          desvío de antigüedad: 3.1
          grupos: 3
          ruido: 1%
        intentos:
          - |2
            filas: 300
            desvío de ingreso: 201428.8
            desvío de visitas: 2.9
            desvío de antigüedad: 3.1
            grupos: 1
            ruido: 0%
      - antes: |2
          filas: 240
          desvío de altitud: 396.1
          desvío de pH: 1.0
          desvío de materia: 1.5
          grupos: 0
          ruido: 100%
        despues: |2
          filas: 240
          desvío de altitud: 396.1
          desvío de pH: 1.0
          desvío de materia: 1.5
          grupos: 2
          ruido: 3%
        intentos:
          - |2
            filas: 240
            desvío de altitud: 396.1
            desvío de pH: 1.0
            desvío de materia: 1.5
            grupos: 1
            ruido: 0%
