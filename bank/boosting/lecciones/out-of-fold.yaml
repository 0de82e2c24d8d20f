lecciones:
- concepto: out-of-fold
  pregunta: boosting-mismas-filas
  maqueta: kfold
  alias:
  - OOF
  - cross_val_predict
  - predicciones fuera de fold
  - stacking honesto
  - fuga en stacking
  dudas:
  - con qué datos se entrena el metamodelo
  - por qué el stacking le da todo el peso al árbol
  - qué son las predicciones out of fold
  - por qué mi stacking anda peor que un modelo solo
  - para qué sirve cross_val_predict
  pantallas:
  - |
    # El problema
    Hacés stacking con un árbol completo y una regresión lineal. Los entrenás, les pedís que predigan esas mismas
    filas y le pasás esto al metamodelo:
    | Casa | Dijo el árbol | Dijo la lineal | Precio real |
    | 1 | 100 | 108 | 100 |
    | 2 | 200 | 190 | 200 |
    | 3 | 150 | 155 | 150 |

    El árbol parece infalible, y el metamodelo le da peso 1, y 0 a la lineal. Pero el árbol no predijo: recitó precios
    que había memorizado. Con casas nuevas puede ser el peor de los dos, y tu stacking quedó igual a él.

    Es una fuga de datos: la respuesta de cada fila se coló en los atributos del metamodelo. Para saber a quién
    creerle, necesita ver cómo les va a los base con filas que no conocen.
  - |
    # La idea
    Partí el entrenamiento en pedazos, o folds, como en validación cruzada. Con tres:
    | Los base se entrenan con | Y predicen |
    | los folds 2 y 3 | el fold 1 |
    | los folds 1 y 3 | el fold 2 |
    | los folds 1 y 2 | el fold 3 |

    Cada fila recibe así la predicción de un modelo que no la vio: su predicción out-of-fold. Con ellas entrenás el
    metamodelo. Al final reentrenás los base con todo, para usarlos en casos nuevos. En scikit-learn las da
    cross_val_predict, y StackingRegressor ya lo hace por dentro.

    # La trampa
    Concluir «el stacking no sirve». Si los base hacen fit y predict sobre las mismas filas, y el que memoriza se
    lleva todo el peso, el error es ese. Y no se arregla entrenando el metamodelo con la prueba: te quedarías sin con
    qué medir.
