tema: cnn
preguntas:
  - id: codigo-24
    tipo: codigo
    conceptos: [data-augmentation, fuga-de-datos]
    enunciado: >-
      Hay pocas imágenes etiquetadas de $caso. Antes de entrenar una CNN, se prueba data augmentation con un modelo
      simple.
    conclusion: Con data augmentation alcanzan estas imágenes para leer casi sin errores.
    codigo: |
      import numpy as np
      from sklearn.datasets import load_digits
      from sklearn.model_selection import train_test_split
      from sklearn.neighbors import KNeighborsClassifier

      rng = np.random.default_rng($semilla)
      $datos
      def aumentar(X, y):
          copias = np.repeat(X, $copias, axis=0)
          brillo = rng.uniform(0.8, 1.2, size=(len(copias), 1))
          return rng.normal(copias * brillo, 1), np.repeat(y, $copias)

      print("originales:", len(X))
      X, y = aumentar(X, y)
      X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
      $m = KNeighborsClassifier(3).fit(X_train, y_train)
      print("entrenamiento:", len(X_train), "test:", len(X_test))
      print(f"accuracy en test: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: |-
          X, y = aumentar(X, y)
          X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
        poner: |-
          X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
          X_train, y_train = aumentar(X_train, y_train)
    cifras: [originales, train, test, accuracy]
    sintoma: accuracy > 0.98 and accuracy_despues < 0.88
    diagnostico:
      respuesta: >-
        Hace el data augmentation antes de dividir: quedan copias de una misma imagen en entrenamiento y en test.
      rubrica:
        ideas:
          - idea: Aumenta los datos antes de partir
            frases: [augmentation/aumentar/copias fuera del fold/pipeline/validación_cruzada,
              augmentation/aumentar/copias ... antes de ... dividir/partir/split/separa/fold/validación_cruzada,
              augmentation/aumentar/copias con todos los datos, augmentation/aumentar/copias no está en el pipeline,
              fuga en augmentation/aumentar/copias, augmentation/copias en el test,
              misma imagen en entrenamiento y en test,
              dividir/split/validación_cruzada ... detrás de ... augmentation/aumentar/copias]
        errores:
          - error: culpaste al modelo
            frases: [modelo demasiado simple, pocos vecinos]
            explicacion: >-
              Cualquier modelo flexible reconocería las copias.
        tambien_vale: [hay fuga, copias en entrenamiento, pocas imágenes, separar entrenamiento y test,
          augmentation/aumentar/copias ... después ... dividir/partir/split/separa/fold/validación_cruzada]
    evidencia:
      lineas: ['X, y = aumentar(', = train_test_split(]
      cifras: [accuracy, test]
      lectura: El test tiene $test imágenes cuando hay solo $originales originales, y el accuracy da $accuracy.
    impacto:
      respuesta: >-
        El modelo reconoce en el test copias de imágenes que ya vio. La conclusión no vale: la estimación es
        optimista.
      rubrica:
        ideas:
          - idea: El test tiene casi las mismas imágenes que el entrenamiento
            frases: [copias/duplicados/versiones en el test, mismas imágenes en el test,
              reconoce/memoriza las copias/imágenes, ya vio las imágenes/test, vecino es una copia,
              test no es independiente/nuevo, knn/vecino encuentra la copia, misma imagen en entrenamiento y en test]
          - idea: 'La conclusión no vale: la estimación es optimista'
            frases: [conclusión no vale,
              es optimista, estimación/desempeño/medir/r2/recall es más alto que el real,
              error es menor que el real,
              estimación/desempeño/medir/r2/recall no es confiable/real/válida/honesta/representativa,
              con datos nuevos es peor, con datos nuevos el desempeño baja, con datos nuevos el error sube,
              no generaliza, subestima el error, no medir/refleja/dice datos nuevos,
              desempeño/recall/r2/estimación es falso/ficticio, con datos nuevos anda/rinde peor,
              error está subestimado, error real es mayor, $accuracy es optimista/falso, $accuracy no vale/sirve/real,
              desempeño/recall/r2 real es menor]
        errores:
          - error: invertiste el sentido del sesgo
            frases: [estimación/desempeño es pesimista, estimación/desempeño es honesta/confiable]
            explicacion: El número sale mejor de lo que va a ser con datos nuevos.
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, hay fuga, sobreajuste, en producción,
          copias en entrenamiento, conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          desempeño/recall/r2 es optimista, no vale, copias casi iguales de la misma imagen, copia en entrenamiento]
    correccion:
      respuesta: >-
        Dividir primero y hacer el augmentation solo en el entrenamiento: X_train, y_train = aumentar(X_train,
        y_train).
      rubrica:
        ideas:
          - idea: Aumentar solo el entrenamiento, después de partir
            frases: [augmentation/aumentar dentro del pipeline/fold/validación_cruzada,
              augmentation/aumentar en el pipeline, augmentation/aumentar en cada fold,
              augmentation/aumentar solo con/sobre entrenamiento, augmentation/aumentar en el entrenamiento,
              primero dividir/partir ... augmentation/aumentar,
              dividir/partir/split ... antes de ... augmentation/aumentar, primero split y aumentar solo entrenamiento,
              augmentation/aumentar ... detrás de ... dividir/partir/split]
        errores:
          - error: aumentaste los datos antes de partir
            frases: [augmentation/aumentar fuera del pipeline/fold,
              augmentation/aumentar ... antes de ... dividir/split/validación_cruzada, 'aumentar(X, y)']
            explicacion: Así quedan copias de una misma imagen a los dos lados. Primero se parte.
        tambien_vale: [test queda igual/original, test sin augmentation, los originales, después aumentar,
          dividir/partir/split ... después ... augmentation/aumentar]
    falsos_arreglos:
      - intento: agrandar el test
        cambios:
          - donde: split(X, y, random_state=0)
            poner: |-
              split(
                  X, y, test_size=0.4, random_state=0)
        sintoma: accuracy_intento > 0.95
        porque: 'Cada imagen sigue teniendo copias a los dos lados: da $accuracy_intento.'
    pista: 'Seguí a una imagen original: ¿dónde terminan sus copias?'
    explicacion: >-
      Con imágenes que no vio, el accuracy es $accuracy_despues. El aumento de datos es parte del entrenamiento.
    variantes:
      - caso: dígitos de códigos postales
        m: modelo
        copias: 10
        semilla: 6
        datos: |-
          X, y = load_digits(return_X_y=True)
          pocas = rng.choice(len(X), 80, replace=False)
          X, y = X[pocas], y[pocas]
      - caso: cifras escritas en cheques
        m: knn
        copias: 12
        semilla: 1
        datos: |-
          digitos = load_digits()
          orden = rng.permutation(len(digitos.data))[:60]
          X = digitos.data[orden]
          y = digitos.target[orden]
      - caso: números anotados en planillas
        m: lector
        copias: 8
        semilla: 23
        datos: |-
          pocas = rng.permutation(1797)[:100]
          X, y = (parte[pocas] for parte in load_digits(return_X_y=True))
    salidas:
      - antes: |2
          originales: 80
          entrenamiento: 600 test: 200
          accuracy en test: 1.00
        despues: |2
          originales: 80
          entrenamiento: 600 test: 20
          accuracy en test: 0.70
        intentos:
          - |2
            originales: 80
            entrenamiento: 480 test: 320
            accuracy en test: 1.00
      - antes: |2
          originales: 60
          entrenamiento: 540 test: 180
          accuracy en test: 1.00
        despues: |2
          originales: 60
          entrenamiento: 540 test: 15
          accuracy en test: 0.80
        intentos:
          - |2
            originales: 60
            entrenamiento: 432 test: 288
            accuracy en test: 1.00
      - antes: |2
          originales: 100
          entrenamiento: 600 test: 200
          accuracy en test: 1.00
        despues: |2
          originales: 100
          entrenamiento: 600 test: 25
          accuracy en test: 0.72
        intentos:
          - |2
            originales: 100
            entrenamiento: 480 test: 320
            accuracy en test: 1.00
