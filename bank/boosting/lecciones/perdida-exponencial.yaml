lecciones:
- concepto: perdida-exponencial
  pregunta: boosting-op-pesos-enormes
  alias:
  - exponential loss
  - exp(−yF)
  - ruido en las etiquetas
  - label noise
  - modelo aditivo por etapas
  - sensibilidad a outliers
  dudas:
  - qué pérdida minimiza adaboost
  - por qué adaboost es sensible al ruido
  - qué pasa si hay etiquetas mal cargadas
  - por qué unas pocas filas se llevan todo el peso
  - por qué un bosque aguanta mejor los datos mal etiquetados
  - qué significa y por F
  pantallas:
  - |
    # El problema
    Un correo que es spam evidente quedó cargado como «normal». Cualquier stump sensato lo «erra». ¿Qué hace AdaBoost,
    que insiste con lo que sale mal?

    # La idea
    Llamá F al puntaje de una fila, la mitad de la suma de los votos (el signo es el mismo), e y a su etiqueta, +1 o
    −1. El producto y·F es positivo si el
    ensamble acierta y negativo si erra; cuanto más lejos de 0, más convencido estaba.

    AdaBoost es un modelo aditivo por etapas: suma un miembro por vez, sin retocar los anteriores. Lo que va achicando
    así es la pérdida exponencial, exp(−y·F):
    | y·F | El ensamble | Pérdida |
    | 2 | acierta, convencido | 0,14 |
    | 0 | duda | 1 |
    | −2 | erra, convencido | 7,39 |
    | −5 | erra, convencidísimo | 148,41 |
  - |
    # Una fila que grita
    Cada punto que baja y·F multiplica la pérdida por 2,718. Una sola fila en −5 cuesta más que mil filas en 2, que
    suman unos 135. Y el peso de cada fila acompaña a su pérdida.

    El correo mal cargado queda mal clasificado una y otra vez, y su peso se multiplica en cada una. Los miembros
    siguientes descuidan al resto para darle la razón a un error de carga: aprenden ruido.

    En un random forest no pasa: nadie le sube el peso a esa fila, muchos árboles ni la ven, y el voto diluye su
    efecto.

    # La trampa
    Creer que las filas de más peso son las más valiosas. AdaBoost no distingue «difícil» de «equivocada». Si unas
    pocas acaparan el peso, andá a mirarlas: suelen ser casos atípicos o etiquetas mal puestas.
