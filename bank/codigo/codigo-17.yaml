tema: seleccion
preguntas:
  - id: codigo-17
    tipo: codigo
    conceptos: [fuga-por-seleccion]
    maqueta: fuga
    enunciado: Antes de usarlo con datos reales, se ensaya con datos simulados un protocolo para $caso.
    conclusion: La validación cruzada confirma que con unas pocas columnas se predice bien la clase.
    codigo: |
      import numpy as np
      from sklearn.feature_selection import SelectKBest, f_classif
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import StratifiedKFold, cross_val_score
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler

      rng = np.random.default_rng($semilla)
      $datos

      $z = SelectKBest(f_classif, k=$k).fit_transform(X, y)
      $m = make_pipeline(StandardScaler(), LogisticRegression())
      cv = StratifiedKFold(5, shuffle=True, random_state=0)
      notas = cross_val_score($m, $z, y, cv=cv)
      print("filas:", len(X))
      print("columnas:", X.shape[1])
      print(f"accuracy media: {notas.mean():.2f}")
      print(f"desvío entre folds: {notas.std():.2f}")
    cambios:
      - donde: $z = SelectKBest(f_classif, k=$k).fit_transform(X, y)
        poner: filtro = SelectKBest(f_classif, k=$k)
      - donde: make_pipeline(Standard
        poner: make_pipeline(filtro, Standard
      - donde: ($m, $z, y
        poner: ($m, X, y
    cifras: [filas, columnas, accuracy, desvio]
    sintoma: accuracy > 0.8 and accuracy_despues < 0.63
    diagnostico:
      respuesta: La selección de atributos se hace fuera de los folds, con las etiquetas de todos los datos.
      rubrica:
        ideas:
          - idea: Selecciona atributos fuera de los folds
            frases: [selección/selectkbest/filtro fuera del fold/pipeline/validación_cruzada,
              selección/selectkbest/filtro ... antes de ... dividir/partir/split/separa/fold/validación_cruzada,
              selección/selectkbest/filtro con todos los datos, selección/selectkbest/filtro no está en el pipeline,
              fuga en selección/selectkbest/filtro, selección/selectkbest/filtro mira/usa las etiquetas de validación,
              dividir/split/validación_cruzada ... detrás de ... selección/selectkbest/filtro]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: >-
              El escalador está en el pipeline y se ajusta en cada fold.
        tambien_vale: [hay fuga, selección de atributos, selección mira/usa las etiquetas, los datos son ruido,
          selección/selectkbest/filtro ... después ... dividir/partir/split/separa/fold/validación_cruzada]
    evidencia:
      lineas: [SelectKBest(f_classif, = cross_val_score(]
      cifras: [accuracy]
      lectura: La clase no depende de ninguna columna, así que lo esperable era 0,5.
    impacto:
      respuesta: >-
        El selector ya vio las etiquetas de validación y eligió columnas que coinciden por azar. La conclusión no
        vale: la estimación es optimista.
      rubrica:
        ideas:
          - idea: El selector usó las etiquetas de validación
            frases: [selección/selectkbest/filtro vio/usó las etiquetas,
              selección/selectkbest/filtro vio/usó validación/test/todo, columnas por azar, correlación espuria/azar,
              elige ruido, fuga de etiquetas/validación/test, validación contaminada,
              columnas correlacionan por azar con la etiqueta]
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
          'lo real es 0,5/azar', conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          desempeño/recall/r2 es optimista, no vale, $columnas columnas de ruido, también en validación,
          selección ya vio las etiquetas de validación, columnas separan por azar, encuentra correlaciones espurias]
    correccion:
      respuesta: >-
        Poner la selección dentro del pipeline, para que se ajuste en cada fold: make_pipeline(SelectKBest(k=$k),
        StandardScaler(), LogisticRegression()).
      rubrica:
        ideas:
          - idea: Seleccionar dentro de cada fold
            frases: [selección/selectkbest/filtro dentro del pipeline/fold/validación_cruzada,
              selección/selectkbest/filtro en el pipeline, selección/selectkbest/filtro en cada fold,
              selección/selectkbest/filtro solo con/sobre entrenamiento,
              selección/selectkbest/filtro en el entrenamiento, primero dividir/partir ... selección/selectkbest/filtro,
              dividir/partir/split ... antes de ... selección/selectkbest/filtro,
              selección/selectkbest/filtro ... detrás de ... dividir/partir/split]
        errores:
          - error: dejaste el paso fuera de los folds
            frases: [selección/selectkbest/filtro fuera del pipeline/fold,
              selección/selectkbest/filtro ... antes de ... dividir/split/validación_cruzada]
            explicacion: Todo lo que se ajusta con los datos se ajusta solo con el entrenamiento de cada fold.
          - error: elegiste con el test
            frases: [elegir/selección con el test]
            explicacion: El test se usa una sola vez, al final.
        tambien_vale: [evaluar con validación cruzada, hay que cambiar, meter en el pipeline, f_classif, $m,
          selección de atributos, pasar X, filtro = SelectKBest, 'notas = cross_val_score($m, X, y, cv=cv)',
          dividir/partir/split ... después ... selección/selectkbest/filtro]
    falsos_arreglos:
      - intento: usar más folds
        cambios:
          - donde: KFold(5,
            poner: KFold(10,
        sintoma: accuracy_intento > 0.8
        porque: >-
          El selector ya vio todas las etiquetas, se parta después como se parta: da $accuracy_intento.
      - intento: elegir menos columnas
        cambios:
          - donde: k=$k
            poner: k=5
        sintoma: accuracy_intento > accuracy_despues + 0.1
        porque: >-
          Pocas o muchas, son las que mejor coinciden con las etiquetas de validación: da $accuracy_intento.
    pista: ¿Qué pasos miran la etiqueta? ¿Cuáles de ellos se repiten en cada fold?
    explicacion: >-
      Con el selector en el pipeline queda $accuracy_despues: lo que da el azar. Entre $columnas columnas de ruido
      siempre hay algunas que se parecen a la clase.
    variantes:
      - caso: detectar una enfermedad a partir de la expresión de miles de genes
        z: genes
        m: modelo
        k: 20
        semilla: 0
        datos: |-
          X = rng.normal(size=(60, 2000))
          y = rng.permutation(60) % 2
      - caso: reconocer aceite adulterado por su espectro
        z: X_red
        m: clf
        k: 25
        semilla: 5
        datos: |-
          muestras, bandas = 80, 3000
          X = rng.normal(size=(muestras, bandas))
          y = rng.permutation(muestras) % 2
      - caso: diagnosticar a partir de una resonancia con miles de vóxeles
        z: Z
        m: pipe
        k: 30
        semilla: 11
        datos: |-
          n = 50
          sanos = rng.normal(size=(n, 4000))
          enfermos = rng.normal(size=(n, 4000))
          X, y = np.vstack([sanos, enfermos]), np.repeat([0, 1], n)
    salidas:
      - antes: |2
          filas: 60
          columnas: 2000
          accuracy media: 0.98
          desvío entre folds: 0.03
        despues: |2
          filas: 60
          columnas: 2000
          accuracy media: 0.47
          desvío entre folds: 0.11
        intentos:
          - |2
            filas: 60
            columnas: 2000
            accuracy media: 0.97
            desvío entre folds: 0.07
          - |2
            filas: 60
            columnas: 2000
            accuracy media: 0.78
            desvío entre folds: 0.08
      - antes: |2
          filas: 80
          columnas: 3000
          accuracy media: 0.90
          desvío entre folds: 0.06
        despues: |2
          filas: 80
          columnas: 3000
          accuracy media: 0.54
          desvío entre folds: 0.13
        intentos:
          - |2
            filas: 80
            columnas: 3000
            accuracy media: 0.90
            desvío entre folds: 0.12
          - |2
            filas: 80
            columnas: 3000
            accuracy media: 0.75
            desvío entre folds: 0.07
      - antes: |2
          filas: 100
          columnas: 4000
          accuracy media: 0.95
          desvío entre folds: 0.03
        despues: |2
          filas: 100
          columnas: 4000
          accuracy media: 0.48
          desvío entre folds: 0.11
        intentos:
          - |2
            filas: 100
            columnas: 4000
            accuracy media: 0.96
            desvío entre folds: 0.07
          - |2
            filas: 100
            columnas: 4000
            accuracy media: 0.79
            desvío entre folds: 0.07
