lecciones:
- concepto: cantidad-de-etapas
  pregunta: boosting-op-curva-por-etapas
  maqueta: boosting
  alias:
  - early stopping en boosting
  - parada temprana
  - n_estimators de un boosting
  - n_iter_no_change
  - número de rondas
  - staged_predict
  dudas:
  - boosting sobreajusta con muchos árboles
  - cuántas etapas uso
  - por qué sube el error de validación si el de entrenamiento baja
  - por qué en el bosque más árboles no dañan y en boosting sí
  - cómo distingo la curva de un bosque de la de un boosting
  - puedo elegir las etapas con el test
  pantallas:
  - |
    # El problema
    En un bosque, poner árboles de más solo cuesta tiempo. Hacés lo mismo con un gradient boosting, 5000 etapas, y
    predice peor que con 100. ¿Por qué?

    # La idea
    Cada etapa ajusta los residuos del entrenamiento. Al principio, ahí hay señal: patrones que también valen para
    datos nuevos. Cuando se agota, en los residuos queda solo ruido, las casualidades de esas filas. El algoritmo no
    nota la diferencia y lo ajusta igual.
    | Etapas | Aprenden | Error de entrenamiento | Error de validación |
    | primeras | señal | baja | baja |
    | de más | ruido | sigue bajando | sube |

    La curva de validación tiene forma de U, y querés quedarte en el fondo. El bosque no hace la U porque sus árboles
    no persiguen el error que queda: solo se promedian.
  - |
    @figura miembros 1
    A es boosting: el entrenamiento no deja de bajar, y la validación rebota.
    B es un bosque: las dos curvas se aplanan.
  - |
    # Parada temprana
    Apartá una parte del entrenamiento para validar y medí ahí después de cada etapa. Cuando pasan varias sin mejorar,
    frená. Suponé que ves esto:
    | Etapas | 20 | 100 | 400 | 1500 |
    | Entrenamiento | 9,0 | 4,1 | 1,5 | 0,2 |
    | Validación | 9,4 | 5,2 | 6,0 | 7,3 |

    Te quedás con unas 100. En scikit-learn, n_iter_no_change=10 aparta la validación y frena tras 10 etapas sin
    mejora; n_estimators queda como tope.

    # La trampa
    «Cada etapa corrige a las anteriores, así que más es mejor». Las corrige en entrenamiento, y por eso ese error
    siempre te va a pedir más etapas.

    Tampoco elijas dónde parar con el conjunto de prueba: la cantidad de etapas es un hiperparámetro, y la prueba se
    usa una vez, al final.
