lecciones:
- concepto: busqueda-en-grilla
  pregunta: comparacion-cuenta-ajustes
  maqueta: svm
  alias:
  - grid search
  - GridSearchCV
  - param_grid
  - grilla de hiperparámetros
  - best_params_
  - tuning de la SVM
  dudas:
  - cómo elijo c y gamma
  - por qué no ajustar primero c y después gamma
  - cuántos modelos entrena un grid search
  - qué valores pongo en la grilla
  - se cuenta el reajuste final
  - puedo elegir con el accuracy de entrenamiento
  pantallas:
  - |
    # El problema
    Una SVM RBF tiene dos perillas, C y γ. Lo cómodo sería ajustar una y después la otra. Pero las dos regulan la
    flexibilidad, y el mejor C depende de γ.

    # La idea
    Armá una lista de valores para cada una y probá todas las combinaciones: eso es una grilla. Se avanza
    multiplicando por 10, para cubrir mucho terreno. Cada casilla se mide con validación cruzada. Suponé estos
    accuracies:
    | C | γ = 0,01 | γ = 0,1 | γ = 1 |
    | 1 | 0,70 | 0,80 | 0,85 |
    | 10 | 0,79 | 0,87 | 0,82 |
    | 100 | 0,84 | 0,91 | 0,77 |

    De a una, arrancando con γ = 1, elegís C = 1. Con ese C, el mejor γ vuelve a ser 1, y te plantás en 0,85. La
    grilla entera encuentra el 0,91, con C = 100 y γ = 0,1.
  - |
    # Cuánto cuesta
    Cada casilla se entrena una vez por fold. La grilla de recién, con 4 folds:
    @calc ajustes --grilla "3 3" --folds 4

    Con ese reajuste son 37. GridSearchCV hace todo; pasale un pipeline, que encadena el escalado y la SVM. Después
    medí al
    ganador en la prueba, una sola vez.

    # La trampa
    Comparar las casillas por su accuracy de entrenamiento: ganarían los C y γ más grandes, que memorizan. Y las
    listas se multiplican, no se suman.
