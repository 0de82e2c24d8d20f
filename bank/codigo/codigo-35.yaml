tema: seleccion
preguntas:
  - id: codigo-35
    tipo: codigo
    conceptos: [rfe]
    enunciado: Con datos simulados, se usa RFE para quedarse con dos atributos que expliquen $caso.
    conclusion: RFE descartó «$clave», así que no influye; con dos atributos no se puede hacer más.
    codigo: |
      import numpy as np
      from sklearn.feature_selection import RFE
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

      rfe = RFE(LinearRegression(), n_features_to_select=2)
      $m = rfe.fit(X_train, y_train)
      todos = LinearRegression().fit(X_train, y_train)
      print("filas:", len(X))
      print("quedan:", *np.array(nombres)[rfe.support_])
      print(f"coeficiente de {nombres[0]}: {todos.coef_[0]:.4f}")
      print(f"R2 en test, todos: {todos.score(X_test, y_test):.2f}")
      print(f"R2 en test, con RFE: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: from sklearn.model_selection import train_test_split
        poner: |-
          from sklearn.model_selection import train_test_split
          from sklearn.pipeline import make_pipeline
          from sklearn.preprocessing import StandardScaler
      - donde: = rfe.fit(
        poner: = make_pipeline(StandardScaler(), rfe).fit(
    cifras: [filas, coeficiente, todos, elegidos]
    sintoma: elegidos < todos - 0.4 and elegidos_despues > todos - 0.1
    diagnostico:
      respuesta: Los atributos entran a RFE sin estandarizar, y tienen escalas muy distintas.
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
        tambien_vale: [coeficientes dependen de las unidades, tiene desvío/escala grande, es sensible a la escala,
          antes de RFE, atributos/entradas sin estandarizar, no estandariza los atributos/entradas,
          falta el StandardScaler, no estandariza/escala antes de RFE, RFE sin estandarizar]
    evidencia:
      lineas: [= rfe.fit(, rfe = RFE(]
      cifras: [elegidos, coeficiente]
      lectura: >-
        El R² cae de $todos a $elegidos al sacar «$clave», cuyo coeficiente ($coeficiente) es chico solo por sus
        unidades.
    impacto:
      respuesta: >-
        RFE elimina el coeficiente más chico, y los coeficientes dependen de las unidades. La conclusión no vale:
        descarta un atributo importante.
      rubrica:
        ideas:
          - idea: RFE compara coeficientes, que dependen de las unidades
            frases: [coeficientes dependen de las unidades, coeficiente chico por la escala,
              escala grande y coeficiente chico, coeficientes no son comparables, elimina el coeficiente más chico]
          - idea: 'La conclusión no vale: descarta un atributo importante'
            frases: [conclusión no vale,
              descarta un atributo importante/útil/informativo, descarta/pierde $clave,
              $clave sí influye/importa, elige atributos irrelevantes/equivocados, r2/desempeño cae, pierde información,
              RFE descarta $clave]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: descarta un atributo importante.'
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, el atributo de escala/desvío/varianza grande,
          escalas distintas, sin estandarizar, valor absoluto, conclusión es falsa/incorrecta/errónea/equivocada,
          conclusión está mal, $clave está en metros/pesos/kilómetros, $clave es la que más influye, $coeficiente]
    correccion:
      respuesta: >-
        Estandarizar antes de RFE, dentro del pipeline: make_pipeline(StandardScaler(), rfe).fit(X_train, y_train).
      rubrica:
        ideas:
          - idea: Estandarizar antes de ajustar
            frases: [estandarizar los atributos, StandardScaler, llevar a la misma escala, dividir por el desvío]
        errores:
          - error: estandarizaste lo que no era
            frases: [estandarizar la etiqueta, estandarizar solo el test, make_pipeline ... rfe, with_std=False,
              estandarizar ... detrás de ... RFE/ajustar]
            explicacion: Se estandarizan los atributos, y antes de que los vea el modelo.
        tambien_vale: [dentro del pipeline, antes de ajustar/agrupar/kmeans/dbscan/pca/rfe/svm, las entradas,
          solo con entrenamiento, fit_transform, media cero, desvío 1, todos los atributos,
          agregar/sumar un StandardScaler, elegir/buscar/entrenar con validación,
          elegir/buscar/entrenar con validación cruzada, usar gridsearchcv, $m, estandarizar antes de RFE,
          pipeline ... StandardScaler ... rfe, pipeline con StandardScaler,
          'RFE(LinearRegression(), n_features_to_select=2)', $m = make_pipeline, primero estandarizar]
    falsos_arreglos:
      - intento: usar Ridge dentro de RFE
        cambios:
          - donde: import LinearRegression
            poner: import LinearRegression, Ridge
          - donde: RFE(LinearRegression()
            poner: RFE(Ridge()
        sintoma: elegidos_intento < todos - 0.4
        porque: 'Los coeficientes de Ridge también dependen de las unidades: el R² da $elegidos_intento.'
    pista: ¿Con qué criterio descarta RFE? ¿Qué le pasa a ese criterio si cambiás las unidades?
    explicacion: Estandarizando, RFE conserva «$clave» y dos atributos dan un R² de $elegidos_despues.
    variantes:
      - caso: el precio de un auto usado
        clave: km
        m: modelo
        semilla: 0
        datos: |-
          nombres = ["km", "motor", "dueños", "puertas"]
          X = rng.normal([90000, 1.6, 2, 4], [25000, 0.3, 0.6, 0.5], (400, 4))
          y = 40 + X @ [-0.0002, 7, -0.5, 0.4] + rng.normal(0, 1.5, 400)
      - caso: el gasto mensual de un hogar
        clave: ingreso
        m: elegido
        semilla: 1
        datos: |-
          nombres = ["ingreso", "personas", "deuda", "ahorro"]
          medias, desvios = [9000, 3.5, 0.3, 0.2], [2500, 1, 0.1, 0.05]
          X = rng.normal(medias, desvios, size=(500, 4))
          y = X @ [0.006, 7, 9, -12] + rng.normal(0, 5, 500)
      - caso: la temperatura media de un pueblo
        clave: altura
        m: reducido
        semilla: 5
        datos: |-
          nombres = ["altura", "latitud", "bosque", "humedad"]
          altura = rng.uniform(0, 3000, 300)
          resto = rng.uniform([28, 0, 0.3], [36, 1, 0.8], size=(300, 3))
          X = np.column_stack([altura, resto])
          y = 48 + X @ [-0.0065, -0.9, -0.5, 0.3] + rng.normal(0, 1.5, 300)
    salidas:
      - antes: |2
          filas: 400
          quedan: motor dueños
          coeficiente de km: -0.0002
          R2 en test, todos: 0.91
          R2 en test, con RFE: 0.16
        despues: |2
          filas: 400
          quedan: km motor
          coeficiente de km: -0.0002
          R2 en test, todos: 0.91
          R2 en test, con RFE: 0.92
        intentos:
          - |2
            filas: 400
            quedan: motor dueños
            coeficiente de km: -0.0002
            R2 en test, todos: 0.91
            R2 en test, con RFE: 0.15
      - antes: |2
          filas: 500
          quedan: personas ahorro
          coeficiente de ingreso: 0.0060
          R2 en test, todos: 0.92
          R2 en test, con RFE: 0.23
        despues: |2
          filas: 500
          quedan: ingreso personas
          coeficiente de ingreso: 0.0060
          R2 en test, todos: 0.92
          R2 en test, con RFE: 0.92
        intentos:
          - |2
            filas: 500
            quedan: personas deuda
            coeficiente de ingreso: 0.0060
            R2 en test, todos: 0.92
            R2 en test, con RFE: 0.22
      - antes: |2
          filas: 300
          quedan: latitud humedad
          coeficiente de altura: -0.0064
          R2 en test, todos: 0.94
          R2 en test, con RFE: 0.12
        despues: |2
          filas: 300
          quedan: altura latitud
          coeficiente de altura: -0.0064
          R2 en test, todos: 0.94
          R2 en test, con RFE: 0.94
        intentos:
          - |2
            filas: 300
            quedan: latitud humedad
            coeficiente de altura: -0.0064
            R2 en test, todos: 0.94
            R2 en test, con RFE: 0.12
