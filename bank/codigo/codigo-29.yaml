tema: clustering
preguntas:
  - id: codigo-29
    tipo: codigo
    conceptos: [escalado, k-medias]
    maqueta: agrupamiento
    enunciado: >-
      Con datos simulados, se agrupan $caso con k-medias. Después se mira qué parte de la varianza de cada atributo
      explican los grupos.
    conclusion: Lo único que distingue a los grupos es el primer atributo; en los otros dos no hay estructura.
    codigo: |
      import numpy as np
      from sklearn.cluster import KMeans
      from sklearn.metrics import r2_score

      rng = np.random.default_rng($semilla)
      $datos

      $m = KMeans(n_clusters=$k, n_init=10, random_state=0)
      grupo = $m.fit_predict(X)
      medias = np.array([X[grupo == g].mean(axis=0) for g in range($k)])
      explicada = r2_score(X, medias[grupo], multioutput="raw_values")
      print("filas:", len(X))
      nombres = $nombres
      for nombre, desvio, parte in zip(nombres, X.std(axis=0), explicada):
          print(f"{nombre}: desvío {desvio:.1f}, {parte:.0%}")
    cambios:
      - donde: from sklearn.metrics import r2_score
        poner: |-
          from sklearn.metrics import r2_score
          from sklearn.preprocessing import StandardScaler
      - donde: fit_predict(X)
        poner: fit_predict(StandardScaler().fit_transform(X))
    cifras: [filas, grande, parte, chico, segunda, otro, tercera]
    sintoma: parte > 55 and segunda < 10 and segunda_despues > 80
    diagnostico:
      respuesta: Los atributos entran a k-medias sin estandarizar, y tienen escalas muy distintas.
      rubrica:
        ideas:
          - idea: No se estandarizaron los atributos
            frases: [sin estandarizar, no estandariza/escala, falta/faltó/olvidó estandarizar, escalas distintas,
              atributos/datos crudos, necesita estandarizar, no están en la misma escala]
        errores:
          - error: creíste que no hacía falta escalar
            frases: [no necesita estandarizar]
            explicacion: Este método depende de las unidades de cada atributo.
          - error: estandarizaste lo que no era
            frases: [no estandariza/escala la etiqueta/salida]
            explicacion: La escala que importa acá es la de los atributos.
        tambien_vale: [un atributo domina, tiene desvío/escala grande, usa distancias, es sensible a la escala,
          antes de k-medias, atributos/entradas sin estandarizar, no estandariza los atributos/entradas,
          falta el StandardScaler, no estandariza/escala antes de k_medias, k_medias sin estandarizar]
    evidencia:
      lineas: [fit_predict(, = KMeans(]
      cifras: [grande, parte, segunda, tercera]
      lectura: >-
        El primer atributo tiene desvío $grande; los grupos explican el $parte % de su varianza y casi nada de las
        otras.
    impacto:
      respuesta: >-
        El atributo de escala grande domina las distancias, y los grupos son franjas de ese atributo. La conclusión no
        vale: se pierde la estructura que sí hay en los otros atributos.
      rubrica:
        ideas:
          - idea: El atributo de escala grande domina las distancias
            frases: [atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero domina, domina la distancia,
              distancia depende del atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero,
              solo mira/cuenta/importa/pesa un atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero,
              otros/demás no pesan/cuentan/influyen/importan, ignora los otros/demás,
              atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero pesa más]
          - idea: 'La conclusión no vale: se pierde la estructura que sí hay en los otros atributos'
            frases: [conclusión no vale,
              agrupa/separa solo por atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero,
              pierde/oculta/tapa la estructura, no encuentra/ve la estructura/grupos,
              grupos artificiales/arbitrarios/falsos, grupos no son reales, grupos dependen de las unidades,
              grupos son franjas de ingreso/plaquetas/presión/km/altitud, grupos son franjas/cortes/rangos del atributo]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: se pierde la estructura que sí hay en los otros atributos.'
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, el atributo de escala/desvío/varianza grande,
          escalas distintas, sin estandarizar, distancia, conclusión es falsa/incorrecta/errónea/equivocada,
          conclusión está mal, ingreso/plaquetas/presión/km/altitud domina la distancia, $grande,
          no ve la estructura de los otros, pesa más que el resto]
    correccion:
      respuesta: 'Estandarizar antes de agrupar: $m.fit_predict(StandardScaler().fit_transform(X)).'
      rubrica:
        ideas:
          - idea: Estandarizar antes de ajustar
            frases: [estandarizar los atributos, StandardScaler, llevar a la misma escala, dividir por el desvío]
        errores:
          - error: estandarizaste lo que no era
            frases: [estandarizar la etiqueta, estandarizar solo el test, make_pipeline ... k_medias, with_std=False,
              estandarizar ... detrás de ... k_medias/agrupar/ajustar]
            explicacion: Se estandarizan los atributos, y antes de que los vea el modelo.
        tambien_vale: [dentro del pipeline, antes de ajustar/agrupar/kmeans/dbscan/pca/rfe/svm, las entradas,
          solo con entrenamiento, fit_transform, media cero, desvío 1, todos los atributos,
          agregar/sumar un StandardScaler, elegir/buscar/entrenar con validación,
          elegir/buscar/entrenar con validación cruzada, usar gridsearchcv, KMeans, estandarizar antes de k_medias,
          pipeline ... StandardScaler ... k_medias, pipeline con StandardScaler, grupo = $m.fit_predict,
          primero estandarizar]
    falsos_arreglos:
      - intento: probar más inicios
        cambios:
          - donde: n_init=10
            poner: n_init=40
        sintoma: segunda_intento < 10
        porque: Con esas unidades, las franjas son de verdad la partición de menor inercia.
      - intento: dividir toda la tabla por mil
        cambios:
          - donde: fit_predict(X)
            poner: fit_predict(X / 1000)
        sintoma: segunda_intento < 10
        porque: Todas las distancias se achican por igual, y sigue mandando la misma columna.
    pista: ¿Cuánto aporta cada atributo a la distancia entre dos filas?
    explicacion: >-
      Estandarizando se da vuelta: los grupos explican el $segunda_despues % y el $tercera_despues % de los otros dos
      atributos. El primero era ruido con números grandes.
    variantes:
      - caso: los clientes de un supermercado
        m: km
        semilla: 0
        nombres: '["ingreso", "visitas", "antigüedad"]'
        k: 3
        datos: |-
          centros = np.repeat([[2, 1], [9, 2], [5, 8]], 100, axis=0)
          X = np.column_stack([rng.normal(900000, 200000, 300),
                               rng.normal(centros, 0.5)])
      - caso: muestras de suelo
        m: kmedias
        semilla: 1
        nombres: '["altitud", "pH", "materia"]'
        k: 2
        datos: |-
          centros = np.repeat([[1500, 5.5, 2], [1500, 7.5, 5]], 120, axis=0)
          X = rng.normal(centros, [400, 0.2, 0.3])
      - caso: los camiones de una flota
        m: modelo
        semilla: 2
        nombres: '["km", "consumo", "carga"]'
        k: 4
        datos: |-
          tipo = rng.permutation(400) % 4
          consumo = rng.normal(8 + 6 * (tipo % 2), 0.5)
          carga = rng.normal(1 + 4 * (tipo // 2), 0.3)
          X = np.column_stack([rng.normal(150000, 35000, 400), consumo, carga])
    salidas:
      - antes: |2
          filas: 300
          ingreso: desvío 203563.9, 81%
          visitas: desvío 2.9, 0%
          antigüedad: desvío 3.1, 1%
        despues: |2
          filas: 300
          ingreso: desvío 203563.9, 1%
          visitas: desvío 2.9, 97%
          antigüedad: desvío 3.1, 98%
        intentos:
          - |2
            filas: 300
            ingreso: desvío 203563.9, 81%
            visitas: desvío 2.9, 0%
            antigüedad: desvío 3.1, 2%
          - |2
            filas: 300
            ingreso: desvío 203563.9, 81%
            visitas: desvío 2.9, 0%
            antigüedad: desvío 3.1, 1%
      - antes: |2
          filas: 240
          altitud: desvío 388.0, 62%
          pH: desvío 1.0, 0%
          materia: desvío 1.5, 0%
        despues: |2
          filas: 240
          altitud: desvío 388.0, 0%
          pH: desvío 1.0, 97%
          materia: desvío 1.5, 96%
        intentos:
          - |2
            filas: 240
            altitud: desvío 388.0, 62%
            pH: desvío 1.0, 0%
            materia: desvío 1.5, 0%
          - |2
            filas: 240
            altitud: desvío 388.0, 62%
            pH: desvío 1.0, 0%
            materia: desvío 1.5, 0%
      - antes: |2
          filas: 400
          km: desvío 35591.5, 90%
          consumo: desvío 3.0, 0%
          carga: desvío 2.0, 1%
        despues: |2
          filas: 400
          km: desvío 35591.5, 1%
          consumo: desvío 3.0, 97%
          carga: desvío 2.0, 98%
        intentos:
          - |2
            filas: 400
            km: desvío 35591.5, 90%
            consumo: desvío 3.0, 0%
            carga: desvío 2.0, 1%
          - |2
            filas: 400
            km: desvío 35591.5, 90%
            consumo: desvío 3.0, 0%
            carga: desvío 2.0, 1%
