tema: comparacion
preguntas:
  - id: codigo-23
    tipo: codigo
    conceptos: [fuga-de-datos]
    maqueta: fuga
    enunciado: Con datos simulados, se evalúa un bosque que predice $caso. Muchas mediciones vienen vacías.
    conclusion: >-
      Aun con tantos faltantes, con casos nuevos va a acertar cerca de lo que dio la validación cruzada.
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestClassifier
      from sklearn.model_selection import cross_val_score

      rng = np.random.default_rng($semilla)
      $datos
      X[rng.random(X.shape) < $falta] = np.nan
      print("filas:", len(X))
      print(f"celdas vacías: {np.isnan(X).mean():.0%}")

      for c in (0, 1):
          medias = np.nanmean(X[y == c], axis=0)
          X[y == c] = np.where(np.isnan(X[y == c]), medias, X[y == c])
      $m = RandomForestClassifier(40, random_state=0)
      notas = cross_val_score($m, X, y, cv=5)
      print(f"accuracy media: {notas.mean():.2f}")
      print(f"desvío entre folds: {notas.std():.2f}")
    cambios:
      - donde: from sklearn.model_selection import cross_val_score
        poner: |-
          from sklearn.model_selection import cross_val_score
          from sklearn.impute import SimpleImputer
          from sklearn.pipeline import make_pipeline
      - donde: |-
          for c in (0, 1):
              medias = np.nanmean(X[y == c], axis=0)
              X[y == c] = np.where(np.isnan(X[y == c]), medias, X[y == c])
      - donde: notas = cross_val_score($m,
        poner: |-
          pipe = make_pipeline(SimpleImputer(), $m)
          notas = cross_val_score(pipe,
    cifras: [filas, vacias, accuracy, desvio]
    sintoma: accuracy > 0.9 and accuracy_despues < 0.72
    diagnostico:
      respuesta: Imputa con la media de cada clase, usando la etiqueta y antes de dividir en folds.
      rubrica:
        ideas:
          - idea: La imputación usa las etiquetas, fuera de los folds
            frases: [imputa/simpleimputer/completa fuera del fold/pipeline/validación_cruzada,
              imputa/simpleimputer/completa ... antes de ... dividir/partir/split/separa/fold/validación_cruzada,
              imputa/simpleimputer/completa con todos los datos, imputa/simpleimputer/completa no está en el pipeline,
              fuga en imputa/simpleimputer/completa, imputa/simpleimputer/completa con la etiqueta/clase,
              media de cada clase, dividir/split/validación_cruzada ... detrás de ... imputa/simpleimputer/completa]
        errores:
          - error: culpaste a la cantidad de faltantes
            frases: [demasiados faltantes, muchas celdas vacías]
            explicacion: >-
              Los faltantes bajarían la nota: lo que la infla es cómo se los rellena.
        tambien_vale: [hay fuga, imputa los faltantes con la media,
          imputa/simpleimputer/completa ... después ... dividir/partir/split/separa/fold/validación_cruzada]
    evidencia:
      lineas: [medias = np, np.where(, for c in]
      cifras: [accuracy]
      lectura: 'Es demasiado para datos ruidosos con el $vacias % de las celdas vacías: el acierto viene del relleno.'
    impacto:
      respuesta: >-
        El valor imputado delata la clase, también en validación, y el bosque lo aprende; con datos nuevos no se
        conoce la etiqueta. La conclusión no vale: la estimación es optimista.
      rubrica:
        ideas:
          - idea: El valor imputado delata la clase
            frases: [imputa/simpleimputer/completa/media/relleno delata/revela/codifica/contiene/depende/indica la clase/etiqueta,
              fuga de la etiqueta/clase, etiqueta/clase se mete/cuela en los atributos,
              imputa/simpleimputer/completa tiene información de la etiqueta/clase/validación,
              modelo/bosque ve la etiqueta, bosque/modelo aprende la clase del valor imputado]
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
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, desempeño/recall/r2 es optimista,
          no vale, valor imputado]
    correccion:
      respuesta: 'Imputar sin mirar la etiqueta, dentro del pipeline: make_pipeline(SimpleImputer(), $m).'
      rubrica:
        ideas:
          - idea: Imputar dentro del pipeline, sin la etiqueta
            frases: [imputa/simpleimputer/completa dentro del pipeline/fold/validación_cruzada,
              imputa/simpleimputer/completa en el pipeline, imputa/simpleimputer/completa en cada fold,
              imputa/simpleimputer/completa solo con/sobre entrenamiento,
              imputa/simpleimputer/completa en el entrenamiento,
              primero dividir/partir ... imputa/simpleimputer/completa,
              dividir/partir/split ... antes de ... imputa/simpleimputer/completa,
              imputa/simpleimputer/completa sin la etiqueta/clase, media global/general,
              imputa/simpleimputer/completa ... detrás de ... dividir/partir/split]
        errores:
          - error: dejaste el paso fuera de los folds
            frases: [imputa/simpleimputer/completa fuera del pipeline/fold,
              imputa/simpleimputer/completa ... antes de ... dividir/split/validación_cruzada]
            explicacion: Todo lo que se ajusta con los datos se ajusta solo con el entrenamiento de cada fold.
          - error: seguiste imputando con la clase
            frases: [imputa/simpleimputer/completa/media/mediana por clase,
              imputa/simpleimputer/completa con la etiqueta]
            explicacion: Al predecir no se conoce la clase, así que el relleno no puede depender de ella.
        tambien_vale: [evaluar con validación cruzada, hay que cambiar, con la media/mediana, pipe, los faltantes,
          'notas = cross_val_score(pipe, X, y, cv=5)', strategy = median/mean, SimpleImputer(strategy="median"),
          dividir/partir/split ... después ... imputa/simpleimputer/completa]
    falsos_arreglos:
      - intento: imputar con la mediana
        cambios:
          - donde: nanmean
            poner: nanmedian
        sintoma: accuracy_intento > 0.88
        porque: 'Sigue siendo un valor distinto para cada clase, que la delata: da $accuracy_intento.'
    pista: ¿Podrías repetir cada paso con una fila nueva, de la que no sabés la clase?
    explicacion: >-
      Sin la etiqueta en el relleno queda $accuracy_despues. Imputar afuera con la media general también es una fuga,
      aunque casi no se vea en los números.
    variantes:
      - caso: diabetes a partir de análisis de sangre
        m: bosque
        falta: 0.4
        semilla: 0
        datos: |-
          y = rng.permutation(400) % 2
          X = rng.normal(size=(400, 6)) + 0.4 * y[:, None]
      - caso: si un pozo da agua potable
        m: rf
        falta: 0.5
        semilla: 1
        datos: |-
          X = rng.normal(size=(360, 5))
          calidad = X.sum(axis=1) + rng.normal(0, 3, 360)
          y = (calidad > 0).astype(int)
      - caso: si un motor falla en el banco de pruebas
        m: modelo
        falta: 0.45
        semilla: 2
        datos: |-
          buenos = rng.normal(50, 10, size=(150, 8))
          fallados = rng.normal(53, 10, size=(150, 8))
          X = np.vstack([buenos, fallados])
          y = np.repeat([0, 1], 150)
    salidas:
      - antes: |2
          filas: 400
          celdas vacías: 39%
          accuracy media: 0.92
          desvío entre folds: 0.02
        despues: |2
          filas: 400
          celdas vacías: 39%
          accuracy media: 0.59
          desvío entre folds: 0.04
        intentos:
          - |2
            filas: 400
            celdas vacías: 39%
            accuracy media: 0.92
            desvío entre folds: 0.02
      - antes: |2
          filas: 360
          celdas vacías: 50%
          accuracy media: 0.96
          desvío entre folds: 0.02
        despues: |2
          filas: 360
          celdas vacías: 50%
          accuracy media: 0.55
          desvío entre folds: 0.08
        intentos:
          - |2
            filas: 360
            celdas vacías: 50%
            accuracy media: 0.96
            desvío entre folds: 0.02
      - antes: |2
          filas: 300
          celdas vacías: 46%
          accuracy media: 0.96
          desvío entre folds: 0.02
        despues: |2
          filas: 300
          celdas vacías: 46%
          accuracy media: 0.59
          desvío entre folds: 0.05
        intentos:
          - |2
            filas: 300
            celdas vacías: 46%
            accuracy media: 0.96
            desvío entre folds: 0.01
