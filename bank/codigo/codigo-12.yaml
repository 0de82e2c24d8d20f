tema: pca
preguntas:
  - id: codigo-12
    tipo: codigo
    conceptos: [pca-en-el-pipeline, fuga-de-datos]
    maqueta: kfold
    enunciado: Con datos simulados, se mide cuánta varianza conserva PCA al comprimir $caso, todos en la misma unidad.
    conclusion: >-
      En validación se conserva lo mismo que en entrenamiento: la compresión va a andar igual de bien con datos
      nuevos.
    codigo: |
      import numpy as np
      from sklearn.decomposition import PCA
      from sklearn.model_selection import KFold

      rng = np.random.default_rng($semilla)
      $datos

      def conserva(pca, Z):
          resto = Z - pca.inverse_transform(pca.transform(Z))
          return 1 - (resto**2).sum() / ((Z - pca.mean_) ** 2).sum()

      $m = PCA(n_components=$k, svd_solver="full")
      notas = []
      for train, val in KFold(5, shuffle=True, random_state=0).split(X):
          $m.fit(X)
          notas.append([conserva($m, X[train]), conserva($m, X[val])])
      print("filas:", len(X))
      print("columnas:", X.shape[1])
      print(f"entrenamiento: {np.mean(notas, axis=0)[0]:.2f}")
      print(f"validación: {np.mean(notas, axis=0)[1]:.2f}")
    cambios:
      - donde: .fit(X)
        poner: .fit(X[train])
    cifras: [filas, columnas, train, val]
    sintoma: abs(train - val) < 0.03 and val_despues < val - 0.25
    diagnostico:
      respuesta: PCA se ajusta con todos los datos, incluidas las filas de validación de cada fold.
      rubrica:
        ideas:
          - idea: PCA se ajusta también con las filas de validación
            frases: [pca fuera del fold/pipeline/validación_cruzada,
              pca ... antes de ... dividir/partir/split/separa/fold/validación_cruzada, pca con todos los datos,
              pca no está en el pipeline, fuga en pca, pca/fit vio/usa/entrena/incluye validación/test, fit con todo X,
              ajusta con todos los datos, pca con todo, dividir/split/validación_cruzada ... detrás de ... pca]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: >-
              Todas las columnas están en la misma unidad.
        tambien_vale: [hay fuga, no solo con entrenamiento,
          pca ... después ... dividir/partir/split/separa/fold/validación_cruzada]
    evidencia:
      lineas: [.fit(X)]
      cifras: [val, train]
      lectura: >-
        Con muchas más columnas que filas, que validación dé igual que entrenamiento ($train) delata que esas filas no
        eran nuevas.
    impacto:
      respuesta: >-
        Las componentes ya vieron las filas de validación y se adaptan a su ruido. La conclusión no vale: la
        estimación es optimista.
      rubrica:
        ideas:
          - idea: Las componentes se calcularon con las filas de validación
            frases: [componentes/pca/direcciones vieron/usan/incluye/entrenar validación/test/todo,
              componentes/pca aprende/memoriza/adapta el ruido, fuga de validación/test, validación contaminada,
              validación no es nueva/independiente, pca usa validación]
          - idea: 'La conclusión no vale: la estimación es optimista'
            frases: [conclusión no vale,
              es optimista, estimación/desempeño/medir/r2/recall es más alto que el real,
              error es menor que el real,
              estimación/desempeño/medir/r2/recall no es confiable/real/válida/honesta/representativa,
              con datos nuevos es peor, con datos nuevos el desempeño baja, con datos nuevos el error sube,
              no generaliza, subestima el error, no medir/refleja/dice datos nuevos, con datos nuevos conserva menos,
              desempeño/recall/r2/estimación es falso/ficticio, con datos nuevos anda/rinde peor,
              error está subestimado, error real es mayor, $val es optimista/falso, $val no vale/sirve/real]
        errores:
          - error: invertiste el sentido del sesgo
            frases: [estimación/desempeño es pesimista, estimación/desempeño es honesta/confiable]
            explicacion: El número sale mejor de lo que va a ser con datos nuevos.
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, hay fuga, sobreajuste, en producción,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, desempeño/recall/r2 es optimista,
          no vale, componentes ya vieron las filas de validación]
    correccion:
      respuesta: 'Ajustar PCA solo con el entrenamiento de cada fold: $m.fit(X[train]).'
      rubrica:
        ideas:
          - idea: Ajustar PCA solo con el entrenamiento del fold
            frases: [pca dentro del pipeline/fold/validación_cruzada, pca en el pipeline, pca en cada fold,
              pca solo con/sobre entrenamiento, pca en el entrenamiento, primero dividir/partir ... pca,
              dividir/partir/split ... antes de ... pca, 'fit/ajustar con X[train]',
              pca ... detrás de ... dividir/partir/split]
        errores:
          - error: dejaste el paso fuera de los folds
            frases: [pca fuera del pipeline/fold, pca ... antes de ... dividir/split/validación_cruzada]
            explicacion: Todo lo que se ajusta con los datos se ajusta solo con el entrenamiento de cada fold.
          - error: ajustaste con la validación
            frases: ['fit con X[val]']
            explicacion: A la validación solo se la transforma.
        tambien_vale: [evaluar con validación cruzada, hay que cambiar, transformar validación,
          dividir/partir/split ... después ... pca]
    falsos_arreglos:
      - intento: quedarse con menos componentes
        cambios:
          - donde: n_components=$k
            poner: n_components=$k - 10
        sintoma: abs(train_intento - val_intento) < 0.05
        porque: >-
          Bajan las dos cifras, pero PCA sigue viendo la validación: $val_intento contra $train_intento.
    pista: ¿Qué cambia de una vuelta del for a la siguiente, y qué no?
    explicacion: >-
      En filas de verdad nuevas se conserva $val_despues. PCA no mira la etiqueta, pero aprende de las filas que
      recibe; con pocas filas y muchas columnas se nota mucho.
    variantes:
      - caso: espectros de 300 bandas
        m: pca
        k: 40
        semilla: 0
        datos: |-
          senal = rng.normal(size=(70, 3)) @ rng.normal(size=(3, 300))
          X = senal + rng.normal(0, 2, size=(70, 300))
      - caso: los 400 píxeles de unas fotos
        m: modelo
        k: 50
        semilla: 1
        datos: |-
          patrones = rng.normal(size=(5, 400))
          X = rng.normal(size=(90, 5)) @ patrones
          X += rng.normal(0, 2.5, size=X.shape)
      - caso: los registros de 200 sensores
        m: acp
        k: 30
        semilla: 2
        datos: X = rng.normal(size=(50, 1)) + rng.normal(0, 1.3, size=(50, 200))
    salidas:
      - antes: |2
          filas: 70
          columnas: 300
          entrenamiento: 0.86
          validación: 0.86
        despues: |2
          filas: 70
          columnas: 300
          entrenamiento: 0.92
          validación: 0.46
        intentos:
          - |2
            filas: 70
            columnas: 300
            entrenamiento: 0.78
            validación: 0.78
      - antes: |2
          filas: 90
          columnas: 400
          entrenamiento: 0.86
          validación: 0.86
        despues: |2
          filas: 90
          columnas: 400
          entrenamiento: 0.91
          validación: 0.48
        intentos:
          - |2
            filas: 90
            columnas: 400
            entrenamiento: 0.80
            validación: 0.80
      - antes: |2
          filas: 50
          columnas: 200
          entrenamiento: 0.87
          validación: 0.87
        despues: |2
          filas: 50
          columnas: 200
          entrenamiento: 0.93
          validación: 0.43
        intentos:
          - |2
            filas: 50
            columnas: 200
            entrenamiento: 0.75
            validación: 0.75
