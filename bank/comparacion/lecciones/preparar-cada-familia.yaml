lecciones:
- concepto: preparar-cada-familia
  pregunta: comparacion-op-del-bosque-a-la-red
  alias: [preprocesamiento por modelo, hiperparámetros por familia, param_grid, ColumnTransformer, familias de modelos]
  dudas:
  - qué modelos necesitan escalado
  - qué hiperparámetros ajusto en cada modelo
  - cómo preparo los datos para una svm o una red
  - hay que estandarizar para un bosque o boosting
  - qué pongo en la grilla de cada familia
  - el random forest tiene learning rate
  pantallas:
  - |
    # El problema
    Tu tabla tiene edad en años, ingreso en pesos, provincia y algunos huecos. Vas a comparar árbol, bosque, boosting,
    SVM y red. ¿Qué necesita cada uno?

    # La preparación
    No lo memorices: preguntate qué hace el modelo con los números.

    Todos piden una tabla numérica y completa: imputá los faltantes y codificá las categorías con one-hot. (Algunas
    implementaciones de árboles aceptan faltantes.)

    Árbol, bosque y boosting preguntan «¿ingreso ≤ 500?». Solo usan el orden de los valores, así que no hace falta
    escalar.

    La SVM con kernel RBF mide distancias, y la red suma entradas por pesos y aprende por gradiente. En las dos, el
    ingreso taparía a la edad por tener números más grandes: estandarizá.

    Todo eso va dentro del pipeline de cada familia.
  - |
    # Dos perillas por familia
    En el parcial, nombrá cada una y decí qué controla.
    | Familia | Hiperparámetro | Qué controla |
    | árbol | max_depth | el tamaño: más hondo, más varianza |
    | árbol | min_samples_leaf | casos mínimos por hoja: más, más simple |
    | bosque | max_features (mtry) | menos, árboles menos correlacionados |
    | bosque | n_estimators | más árboles, menos varianza |
    | boosting | learning_rate | cuánto aporta cada etapa |
    | boosting | max_depth | cuántos atributos interactúan |
    | SVM RBF | C | el precio de violar el margen |
    | SVM RBF | gamma | el alcance de cada punto: más, más local |
    | red | unidades ocultas | la capacidad |
    | red | alpha (L2) | el freno a los pesos: más, más simple |

    En boosting, learning_rate se ajusta junto con n_estimators, las etapas: una tasa menor pide más. En la SVM, C y
    gamma también se buscan juntos.
  - |
    # Las trampas
    Cruzar las perillas del bosque y del boosting. El bosque promedia árboles independientes: no tiene learning_rate,
    y sumar árboles no lo hace sobreajustar. Boosting los suma en secuencia: tiene tasa, y con demasiadas etapas sí
    sobreajusta.

    Cambiar el modelo y dejar el resto del pipeline. De un árbol a un bosque o a un boosting no hay que tocar nada. De
    un bosque a una SVM o a una red, falta el escalado: el código corre igual, y la familia parece mala sin serlo.

    Tratar un código como un número. Si provincia viene como 1, 2, 3…, estandarizarla no la arregla: el modelo sigue
    creyendo que la 2 está entre la 1 y la 3. Es una categoría, y va con one-hot.
