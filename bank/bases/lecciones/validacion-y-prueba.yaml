lecciones:
- concepto: validacion-y-prueba
  pregunta: bases-op-que-error-informar
  alias:
  - train validation test
  - train_test_split
  - conjunto de test
  - holdout
  - partición de los datos
  - generalización
  - datos no vistos
  dudas:
  - para qué sirve el conjunto de validación
  - diferencia entre validación y test
  - por qué hay que separar los datos
  - por qué no puedo evaluar con los datos de entrenamiento
  - qué significa que un error sea optimista
  - qué es generalizar
  pantallas:
  - |
    # El problema
    Un kNN con k = 1 acierta todas las filas de su tabla: cada una se encuentra a sí misma. Eso no dice nada de lo
    que importa, que es acertar casos nuevos (generalizar). Medido en las filas con que aprendió, el error es
    optimista: tiende a ser menor que el real.

    # La idea
    Fabricate casos nuevos: antes de empezar, repartí las filas al azar en tres conjuntos y dale un solo trabajo a
    cada uno. Con 1000 filas, por ejemplo:
    | Conjunto | Filas | Su trabajo |
    | Entrenamiento (train) | 600 | ajustar los parámetros |
    | Validación | 200 | elegir modelo e hiperparámetros |
    | Prueba (test) | 200 | estimar el error en datos nuevos |

    La prueba queda en un sobre cerrado. Se abre una única vez, cuando ya no queda nada por decidir.
  - |
    # Un ejemplo
    Entrenás tres kNN con las 600 filas y anotás qué porcentaje erra cada uno:
    | k | En entrenamiento | En validación |
    | 1 | 0 % | 22 % |
    | 9 | 11 % | 14 % |
    | 99 | 24 % | 25 % |

    Elegís k = 9, por la columna de validación. Recién ahí lo medís en la prueba. Si da 16 %, informás 16 %.

    # La trampa
    ¿Por qué no informar el 14 % y ahorrarse un conjunto? Porque elegiste a k = 9 justamente por haber dado bajo en
    esas filas, y parte de eso pudo ser suerte. Las filas que sirvieron para aprender o para elegir ya no dan una
    medida imparcial.
