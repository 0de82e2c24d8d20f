tema: redes
preguntas:
  - id: codigo-37
    tipo: codigo
    conceptos: [gradiente-desvanecido, escalado]
    enunciado: Con datos simulados, se entrena una red de una capa oculta para predecir $caso.
    conclusion: 'La red no aprende ni el entrenamiento: hacen falta muchas más capas.'
    codigo: |
      import numpy as np
      from sklearn.model_selection import train_test_split
      from sklearn.neural_network import MLPClassifier

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      $m = MLPClassifier(($u,), activation="tanh", max_iter=1000,
          learning_rate_init=0.01, tol=0.001, random_state=0)
      $m.fit(X_train, y_train)
      print("filas:", len(X))
      nombres = $nombres
      for nombre, columna in zip(nombres, X.T):
          print(f"desvío de {nombre}: {columna.std():.1f}")
      print(f"entrenamiento: {$m.score(X_train, y_train):.2f}")
      print(f"test: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: from sklearn.neural_network import MLPClassifier
        poner: |-
          from sklearn.neural_network import MLPClassifier
          from sklearn.pipeline import make_pipeline
          from sklearn.preprocessing import StandardScaler
      - donde: $m.fit(
        poner: |-
          $m = make_pipeline(StandardScaler(), $m)
          $m.fit(
    cifras: [filas, grande, chico, otro, train, test]
    sintoma: train < 0.6 and test_despues > 0.8
    diagnostico:
      respuesta: Los atributos entran a la red sin estandarizar, y tienen escalas muy distintas.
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
        tambien_vale: [un atributo domina, tiene desvío/escala grande, es sensible a la escala, antes de la red,
          atributos/entradas sin estandarizar, no estandariza los atributos/entradas, falta el StandardScaler,
          no estandariza/escala antes de red, red sin estandarizar]
    evidencia:
      lineas: [.fit(X_train, = MLPClassifier(, learning_rate_init=]
      cifras: [grande, train, test]
      lectura: Un atributo tiene desvío $grande y otro, $chico; la red no aprende ni el entrenamiento ($train).
    impacto:
      respuesta: >-
        El atributo de escala grande satura las tanh y el gradiente se anula. La conclusión no vale: la red no
        aprende, pero no es por falta de capas.
      rubrica:
        ideas:
          - idea: El atributo de escala grande satura las unidades
            frases: [satura las tanh/activaciones/neuronas, gradiente se anula/desvanece/muere,
              gradiente chico/inestable, atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero domina,
              descenso no converge, otros/demás no pesan/cuentan/influyen]
          - idea: 'La conclusión no vale: la red no aprende, pero no es por falta de capas'
            frases: [conclusión no vale,
              no aprende, rinde/predice/accuracy como el azar/moneda, subajusta, pesos no se actualizan/mueven,
              accuracy/desempeño bajo, predice siempre lo mismo, rinde/entrena mal]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: la red no aprende, pero no es por falta de capas.'
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, el atributo de escala/desvío/varianza grande,
          escalas distintas, sin estandarizar, no faltan capas, más capas no sirve/arregla,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          ingreso/plaquetas/presión/km/altitud satura la tanh, gradiente cero, no es falta de capas, $grande]
    correccion:
      respuesta: 'Estandarizar dentro del pipeline: make_pipeline(StandardScaler(), $m).'
      rubrica:
        ideas:
          - idea: Estandarizar antes de ajustar
            frases: [estandarizar los atributos, StandardScaler, llevar a la misma escala, dividir por el desvío]
        errores:
          - error: estandarizaste lo que no era
            frases: [estandarizar la etiqueta, estandarizar solo el test, make_pipeline ... red/MLPClassifier,
              with_std=False, estandarizar ... detrás de ... red/ajustar]
            explicacion: Se estandarizan los atributos, y antes de que los vea el modelo.
        tambien_vale: [dentro del pipeline, antes de ajustar/agrupar/kmeans/dbscan/pca/rfe/svm, las entradas,
          solo con entrenamiento, fit_transform, media cero, desvío 1, todos los atributos,
          agregar/sumar un StandardScaler, elegir/buscar/entrenar con validación,
          elegir/buscar/entrenar con validación cruzada, usar gridsearchcv, MLPClassifier, estandarizar antes de red,
          pipeline ... StandardScaler ... red/MLPClassifier, pipeline con StandardScaler, primero estandarizar]
    falsos_arreglos:
      - intento: agregar capas
        cambios:
          - donde: (($u,),
            poner: ((16, 16, 16),
        sintoma: test_intento < 0.62
        porque: >-
          La primera capa sigue saturada, y a las demás no les llega la señal: el test da $test_intento.
    pista: ¿Cuánto vale tanh de un número enorme? ¿Y su derivada?
    explicacion: La misma red, con las entradas estandarizadas, llega a $test_despues en test.
    variantes:
      - caso: si un vidrio sale con burbujas
        m: red
        u: 16
        semilla: 3
        nombres: '["presión", "espesor", "humedad"]'
        datos: |-
          X = rng.normal([101000, 2, 0.5], [9000, 0.2, 0.08], size=(700, 3))
          defecto = 5 * (X[:, 1] - 2) - 12 * (X[:, 2] - 0.5)
          y = defecto + rng.normal(0, 0.4, 700) > 0
      - caso: si se rechaza una tarjeta
        m: mlp
        u: 32
        semilla: 4
        nombres: '["ingreso", "deuda", "atrasos"]'
        datos: |-
          X = rng.normal([900000, 0.4, 3], [250000, 0.1, 1], size=(600, 3))
          y = 10 * X[:, 1] + X[:, 2] + rng.normal(0, 0.5, 600) > 7
      - caso: si un paciente necesita diálisis
        m: modelo
        u: 20
        semilla: 5
        nombres: '["plaquetas", "creatinina", "potasio"]'
        datos: |-
          y = rng.permutation(500) % 2
          plaquetas = rng.normal(250000, 60000, 500)
          creatinina = rng.normal(0.9 + 0.4 * y, 0.2)
          X = np.column_stack([plaquetas, creatinina, rng.normal(4 + y, 0.5)])
    salidas:
      - antes: |2
          filas: 700
          desvío de presión: 8922.6
          desvío de espesor: 0.2
          desvío de humedad: 0.1
          entrenamiento: 0.52
          test: 0.52
        despues: |2
          filas: 700
          desvío de presión: 8922.6
          desvío de espesor: 0.2
          desvío de humedad: 0.1
          entrenamiento: 0.90
          test: 0.89
        intentos:
          - |2
            filas: 700
            desvío de presión: 8922.6
            desvío de espesor: 0.2
            desvío de humedad: 0.1
            entrenamiento: 0.52
            test: 0.52
      - antes: |2
          filas: 600
          desvío de ingreso: 244360.1
          desvío de deuda: 0.1
          desvío de atrasos: 1.0
          entrenamiento: 0.54
          test: 0.54
        despues: |2
          filas: 600
          desvío de ingreso: 244360.1
          desvío de deuda: 0.1
          desvío de atrasos: 1.0
          entrenamiento: 0.90
          test: 0.90
        intentos:
          - |2
            filas: 600
            desvío de ingreso: 244360.1
            desvío de deuda: 0.1
            desvío de atrasos: 1.0
            entrenamiento: 0.54
            test: 0.54
      - antes: |2
          filas: 500
          desvío de plaquetas: 59904.8
          desvío de creatinina: 0.3
          desvío de potasio: 0.7
          entrenamiento: 0.50
          test: 0.50
        despues: |2
          filas: 500
          desvío de plaquetas: 59904.8
          desvío de creatinina: 0.3
          desvío de potasio: 0.7
          entrenamiento: 0.90
          test: 0.90
        intentos:
          - |2
            filas: 500
            desvío de plaquetas: 59904.8
            desvío de creatinina: 0.3
            desvío de potasio: 0.7
            entrenamiento: 0.50
            test: 0.50
