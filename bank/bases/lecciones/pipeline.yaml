lecciones:
- concepto: pipeline
  pregunta: bases-op-de-donde-sale-la-media
  maqueta: fuga
  alias:
  - Pipeline de scikit-learn
  - make_pipeline
  - ColumnTransformer
  - fit_transform
  - cadena de preprocesamiento
  - tubería
  dudas:
  - para qué sirve un pipeline
  - qué pasos van dentro del pipeline
  - diferencia entre fit y transform
  - con qué media se completa el fold de validación
  - cómo evito la fuga en validación cruzada
  - el escalador se ajusta de nuevo en cada fold
  pantallas:
  - |
    # El problema
    Para evitar la fuga, el escalador tiene que aprender solo del entrenamiento. Pero en validación cruzada el
    entrenamiento cambia en cada ronda: no existe una tabla ya escalada que sirva para todas.

    # La idea
    Cada paso de preparación hace dos cosas: fit aprende algo (la media, por ejemplo) y transform lo aplica. Un
    pipeline encadena esos pasos con el modelo, y se comporta como un único modelo:
    $ todo = make_pipeline(SimpleImputer(), StandardScaler(), modelo)
    $ cross_val_score(todo, X_train, y_train, cv=5)
    Ese imputa, estandariza y predice. En cada ronda arranca de cero:
    1. Con los folds de entrenamiento, cada paso hace fit y transform, y al final se entrena el modelo.
    2. Con el fold de validación, cada paso hace solo transform, con lo que ya aprendió, y el modelo predice.
  - |
    # Un ejemplo
    Imputás con la media y tenés tres folds. Los valores conocidos son 10 y 20 en el A, 30 y 40 en el B, 50 y 60 en
    el C:
    | Valida | Aprende de | Rellena todos los huecos con |
    | A | B y C | 45 |
    | B | A y C | 35 |
    | C | A y B | 25 |

    Que la media cambie de ronda en ronda está bien: evaluás la receta entera.

    # La trampa
    El fold de validación no se rellena con su propia media, ni con la de toda la tabla: recibe la del
    entrenamiento, como la recibiría un caso nuevo.

    Y el pipeline solo protege lo que tiene adentro. Ahí va todo lo que aprende de los datos: imputar, codificar,
    escalar, elegir atributos, PCA. Un fit_transform previo sobre toda la tabla ya es una fuga.
