tema: svm
preguntas:
  - id: codigo-11
    tipo: codigo
    conceptos: [escalado, kernel-rbf]
    maqueta: svm
    enunciado: Con datos simulados, se prueba una SVM con kernel RBF para predecir $caso.
    conclusion: >-
      No le gana a tirar una moneda: con estos atributos, una SVM no sirve.
    codigo: |
      import numpy as np
      from sklearn.model_selection import train_test_split
      from sklearn.svm import SVC

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      $m = SVC(kernel="rbf", C=$c, gamma="scale")
      $m.fit(X_train, y_train)
      print("filas:", len(X))
      nombres = $nombres
      for nombre, columna in zip(nombres, X.T):
          print(f"desvío de {nombre}: {columna.std():.1f}")
      print(f"entrenamiento: {$m.score(X_train, y_train):.2f}")
      print(f"test: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: from sklearn.svm import SVC
        poner: |-
          from sklearn.svm import SVC
          from sklearn.pipeline import make_pipeline
          from sklearn.preprocessing import StandardScaler
      - donde: SVC(kernel="rbf", C=$c, gamma="scale")
        poner: |-
          make_pipeline(
              StandardScaler(), SVC(kernel="rbf", C=$c, gamma="scale"))
    cifras: [filas, grande, chico, otro, train, test]
    sintoma: test < 0.6 and test_despues > 0.8
    diagnostico:
      respuesta: Los atributos entran a la SVM sin estandarizar, y tienen escalas muy distintas.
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
          antes de la SVM, atributos/entradas sin estandarizar, no estandariza los atributos/entradas,
          falta el StandardScaler, no estandariza/escala antes de SVM, SVM sin estandarizar]
    evidencia:
      lineas: [= SVC(, .fit(X_train]
      cifras: [grande, test, train]
      lectura: Un atributo tiene desvío $grande y otro, $chico; la SVM no aprende ni el entrenamiento ($train).
    impacto:
      respuesta: >-
        El atributo de escala grande domina las distancias del kernel, y la SVM no ve los atributos que informan. La
        conclusión no vale: la señal sí está en los datos.
      rubrica:
        ideas:
          - idea: El atributo de escala grande domina las distancias
            frases: [atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero domina, domina la distancia,
              distancia depende del atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero,
              solo mira/cuenta/importa/pesa un atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero,
              otros/demás no pesan/cuentan/influyen/importan, ignora los otros/demás,
              atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero pesa más,
              kernel/svm solo ve ingreso/plaquetas/presión/km/altitud]
          - idea: 'La conclusión no vale: la señal sí está en los datos'
            frases: [conclusión no vale,
              rinde/predice/accuracy como el azar/moneda, no ve/usa los atributos que informan/sirven, subajusta,
              no aprende, pierde la señal, accuracy/desempeño bajo, rinde/clasifica/predice mal,
              los atributos sí sirven/informan, da como una moneda, atributos/otros tienen información]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: la señal sí está en los datos.'
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, el atributo de escala/desvío/varianza grande,
          escalas distintas, sin estandarizar, distancia, kernel, conclusión es falsa/incorrecta/errónea/equivocada,
          conclusión está mal, ingreso/plaquetas/presión/km/altitud domina la distancia, $grande, distancia del kernel,
          otros atributos no cuentan, sí tienen información, $test/$train, svm no aprende]
    correccion:
      respuesta: 'Estandarizar dentro del pipeline: make_pipeline(StandardScaler(), SVC()).'
      rubrica:
        ideas:
          - idea: Estandarizar antes de ajustar
            frases: [estandarizar los atributos, StandardScaler, llevar a la misma escala, dividir por el desvío]
        errores:
          - error: estandarizaste lo que no era
            frases: [estandarizar la etiqueta, estandarizar solo el test, make_pipeline ... svm, with_std=False,
              estandarizar ... detrás de ... SVM/ajustar]
            explicacion: Se estandarizan los atributos, y antes de que los vea el modelo.
        tambien_vale: [dentro del pipeline, antes de ajustar/agrupar/kmeans/dbscan/pca/rfe/svm, las entradas,
          solo con entrenamiento, fit_transform, media cero, desvío 1, todos los atributos,
          agregar/sumar un StandardScaler, elegir/buscar/entrenar con validación,
          elegir/buscar/entrenar con validación cruzada, usar gridsearchcv, kernel="rbf", C=$c, gamma="scale", $m,
          estandarizar antes de SVM, pipeline ... StandardScaler ... svm, pipeline con StandardScaler,
          primero estandarizar]
    falsos_arreglos:
      - intento: subir C
        cambios:
          - donde: C=$c
            poner: C=100
        sintoma: test_intento < 0.62
        porque: 'C no cambia qué columna manda en las distancias: el test da $test_intento.'
      - intento: dividir toda la tabla por su máximo
        cambios:
          - donde: X_train, X_test, y_train, y_test =
            poner: |-
              X = X / X.max()
              X_train, X_test, y_train, y_test =
        sintoma: test_intento == test
        porque: Un mismo divisor para todas las columnas conserva la desproporción entre ellas.
    pista: El kernel RBF mide distancias. ¿Cuánto aporta cada atributo a una distancia?
    explicacion: >-
      Estandarizando, el test pasa de $test a $test_despues. gamma="scale" usa un solo número para todas las columnas:
      no las empareja.
    variantes:
      - caso: si un préstamo entra en mora
        m: svm
        c: 1
        semilla: 0
        nombres: '["ingreso", "deuda", "atrasos"]'
        datos: |-
          X = rng.normal([900000, 0.4, 3], [250000, 0.1, 1], size=(600, 3))
          y = 10 * X[:, 1] + X[:, 2] + rng.normal(0, 0.5, 600) > 7
      - caso: insuficiencia renal
        m: clf
        c: 10
        semilla: 1
        nombres: '["plaquetas", "creatinina", "potasio"]'
        datos: |-
          y = rng.permutation(500) % 2
          plaquetas = rng.normal(250000, 60000, 500)
          creatinina = rng.normal(0.9 + 0.4 * y, 0.2)
          X = np.column_stack([plaquetas, creatinina, rng.normal(4 + y, 0.5)])
      - caso: si una chapa sale fallada
        m: modelo
        c: 3
        semilla: 2
        nombres: '["presión", "espesor", "humedad"]'
        datos: |-
          X = rng.normal([101000, 2, 0.5], [9000, 0.2, 0.08], size=(700, 3))
          defecto = 5 * (X[:, 1] - 2) - 12 * (X[:, 2] - 0.5)
          y = defecto + rng.normal(0, 0.4, 700) > 0
    salidas:
      - antes: |2
          filas: 600
          desvío de ingreso: 247647.0
          desvío de deuda: 0.1
          desvío de atrasos: 1.0
          entrenamiento: 0.52
          test: 0.52
        despues: |2
          filas: 600
          desvío de ingreso: 247647.0
          desvío de deuda: 0.1
          desvío de atrasos: 1.0
          entrenamiento: 0.89
          test: 0.87
        intentos:
          - |2
            filas: 600
            desvío de ingreso: 247647.0
            desvío de deuda: 0.1
            desvío de atrasos: 1.0
            entrenamiento: 0.52
            test: 0.50
          - |2
            filas: 600
            desvío de ingreso: 0.1
            desvío de deuda: 0.0
            desvío de atrasos: 0.0
            entrenamiento: 0.52
            test: 0.52
      - antes: |2
          filas: 500
          desvío de plaquetas: 60986.7
          desvío de creatinina: 0.3
          desvío de potasio: 0.7
          entrenamiento: 0.53
          test: 0.46
        despues: |2
          filas: 500
          desvío de plaquetas: 60986.7
          desvío de creatinina: 0.3
          desvío de potasio: 0.7
          entrenamiento: 0.92
          test: 0.86
        intentos:
          - |2
            filas: 500
            desvío de plaquetas: 60986.7
            desvío de creatinina: 0.3
            desvío de potasio: 0.7
            entrenamiento: 0.51
            test: 0.53
          - |2
            filas: 500
            desvío de plaquetas: 0.1
            desvío de creatinina: 0.0
            desvío de potasio: 0.0
            entrenamiento: 0.53
            test: 0.46
      - antes: |2
          filas: 700
          desvío de presión: 9247.0
          desvío de espesor: 0.2
          desvío de humedad: 0.1
          entrenamiento: 0.51
          test: 0.49
        despues: |2
          filas: 700
          desvío de presión: 9247.0
          desvío de espesor: 0.2
          desvío de humedad: 0.1
          entrenamiento: 0.92
          test: 0.92
        intentos:
          - |2
            filas: 700
            desvío de presión: 9247.0
            desvío de espesor: 0.2
            desvío de humedad: 0.1
            entrenamiento: 0.52
            test: 0.50
          - |2
            filas: 700
            desvío de presión: 0.1
            desvío de espesor: 0.0
            desvío de humedad: 0.0
            entrenamiento: 0.51
            test: 0.49
