lecciones:
- concepto: comparacion-justa
  pregunta: comparacion-op-carrera-despareja
  alias: [mismos folds, fair comparison, comparación pareada, presupuesto de búsqueda, hiperparámetros por defecto, random_state de los folds]
  dudas:
  - por qué hay que usar los mismos folds
  - puedo comparar modelos con los valores por defecto
  - cómo comparo dos modelos de forma justa
  - qué pasa si ajusto uno solo de los modelos
  - está mal usar una semilla distinta para cada modelo
  - todos los modelos llevan el mismo preprocesamiento
  pantallas:
  - |
    # El problema
    El modelo A dio 0,84 y el B, 0,79. Para decir que A es mejor, el modelo tiene que ser lo único que cambió. Si
    además cambió el examen, o cuánto se preparó cada uno, no sabés a qué se debe la diferencia.

    # El mismo examen
    Algunos repartos en folds salen más fáciles que otros. En un caso inventado:
    | Modelo | Reparto 1 | Reparto 2 |
    | A | 0,84 | 0,77 |
    | B | 0,86 | 0,79 |

    B gana en los dos. Pero si a A le tocó el 1 y a B el 2, ves 0,84 contra 0,79 y elegís mal. Con los mismos folds,
    la suerte del reparto les toca a ambos por igual. Armalos una vez, con semilla fija, y pasáselos a todos:
    $ cv = StratifiedKFold(5, shuffle=True, random_state=0)

    Lo mismo vale para las filas y la métrica: iguales para todos.
  - |
    # El mismo esfuerzo
    Si a tu favorito le probaste cien configuraciones y al otro ninguna, estás midiendo tu dedicación. El favorito
    tuvo cien chances de encontrar buenos hiperparámetros, y también cien de tener suerte. Dale a cada familia una
    búsqueda de tamaño parecido, sobre las perillas que le importan.

    Mismo trato no es mismo pipeline: cada una recibe la preparación que necesita. Una SVM sin escalar corre con los
    cordones atados; al árbol le da igual.

    # La trampa
    «Dejo todo por defecto, así nadie tiene ventaja». Los valores por defecto no son neutrales: con tus datos le
    pueden caer bien a un modelo y pésimo a otro. El árbol de scikit-learn, por ejemplo, crece sin límite y
    sobreajusta. Compararías dos configuraciones arbitrarias, cuando querías comparar lo mejor que puede dar cada
    familia.
