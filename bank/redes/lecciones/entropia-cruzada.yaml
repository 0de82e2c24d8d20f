lecciones:
- concepto: entropia-cruzada
  pregunta: redes-cuenta-entropia-cruzada
  alias: [cross-entropy, log loss, binary cross-entropy, BCE, pérdida logarítmica, máxima verosimilitud]
  dudas:
  - cómo mido el error de una probabilidad
  - por qué la pérdida lleva un logaritmo
  - cuándo uso p y cuándo 1 menos p
  - qué tiene que ver la verosimilitud con la pérdida
  - cómo se calcula la log loss a mano
  - por qué no se entrena con el accuracy
  pantallas:
  - |
    # El problema
    Llueve. Un pronóstico le había dado probabilidad 0,4 y otro, 0,01. Los dos erraron, pero el segundo mucho más, y
    contar aciertos no los distingue. Para entrenar hace falta una pérdida: un número que diga qué tan mal estuvo cada
    uno.

    # La idea
    Mirá qué probabilidad le dio la red a lo que pasó de verdad, sacale el logaritmo natural (ln) y cambiale el signo.
    Eso es la entropía cruzada:
    | Probabilidad de la clase correcta | 1 | 0,9 | 0,4 | 0,01 |
    | Pérdida, −ln | 0 | 0,11 | 0,92 | 4,61 |

    Con softmax, tomás la salida de la clase correcta. Con dos clases, la red da solo p, la probabilidad de la clase
    1; la de la clase 0 es 1 − p. Si y es la etiqueta, 0 o 1, uno de estos dos términos se anula y queda el que
    corresponde:
    $ pérdida = −y·ln(p) − (1 − y)·ln(1 − p)
  - |
    # Un ejemplo
    Con n casos, la pérdida L es el promedio. Acá hay dos:
    @calc entropia-cruzada --y "1 0" --p "0,8 0,6"

    # La trampa
    En el segundo caso la etiqueta es 0: va −ln(1 − 0,6), y no −ln(0,6). Usá siempre la probabilidad de la clase
    verdadera, con ln y no con log en base 10.
  - |
    # Por qué un logaritmo
    En el ejemplo, la red les dio 0,8 y 0,4 a las etiquetas verdaderas. La probabilidad que le da a todo lo observado
    junto es el producto, 0,8·0,4 = 0,32. Ese número se llama verosimilitud, y un buen modelo lo tiene alto.

    El logaritmo convierte el producto en una suma, y el signo menos convierte «más alto es mejor» en «más bajo es
    mejor»:
    $ −ln(0,8·0,4) = −ln(0,8) − ln(0,4)
    Esa es la suma de las pérdidas. Así que minimizar la entropía cruzada es lo mismo que maximizar la verosimilitud.
