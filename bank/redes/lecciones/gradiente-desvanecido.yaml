lecciones:
- concepto: gradiente-desvanecido
  pregunta: redes-op-gradiente-capa-por-capa
  alias: [vanishing gradient, exploding gradient, desvanecimiento del gradiente, saturación, inicialización de Xavier,
    inicialización de He]
  dudas:
  - por qué las primeras capas no aprenden
  - qué pasa si los pesos iniciales son muy chicos o muy grandes
  - por qué hay que estandarizar para una red
  - qué significa que una neurona se satura
  - mi red no aprende ni el entrenamiento
  - por qué se usa relu en vez de sigmoide
  pantallas:
  - |
    # El problema
    Armás una red de diez capas. Las últimas aprenden, pero los pesos de las primeras casi no se mueven de donde
    arrancaron.

    # La idea
    Backpropagation lleva el gradiente hacia atrás multiplicando. En cada capa que cruza, lo multiplica por los pesos
    y por la pendiente de la activación. Mirá qué le pasa a un gradiente que vale 1 si ese factor se repite:
    | Factor por capa | Tras 2 capas | Tras 10 capas | El gradiente |
    | 0,5 | 0,25 | 0,001 | se desvanece |
    | 1 | 1 | 1 | llega entero |
    | 2 | 4 | 1024 | explota |

    Con pesos iniciales muy chicos, a las primeras capas no les llega casi nada y no aprenden. Con pesos muy grandes,
    los pasos se descontrolan. Por eso se sortean con una escala pensada para que el factor quede cerca de 1.
  - |
    # La otra forma de apagarlo
    La sigmoide y la tanh se aplanan lejos de 0. La pendiente de la sigmoide es 0,25 en z = 0, y apenas 0,00005 en z
    = 10. Ahí la unidad está saturada: multiplica el gradiente por casi 0. ReLU ayuda, porque con z positivo su
    pendiente es 1.

    Los atributos sin escalar saturan enseguida. Un sueldo de 900.000, con un peso de solo 0,01, da z = 9000. Además,
    el gradiente de un peso es proporcional a su entrada: si otro atributo es la cantidad de hijos, el sueldo pide una
    tasa de aprendizaje diminuta, y con ella el peso de los hijos casi no se mueve.

    # La trampa
    Si la red no aprende ni el entrenamiento, tienta agregarle capas. Pero si el gradiente no llega, más capas son más
    factores chicos. Antes mirá las escalas de los atributos y estandarizalos.
