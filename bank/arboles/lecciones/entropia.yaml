lecciones:
- concepto: entropia
  pregunta: arboles-mismas-proporciones
  maqueta: impureza
  alias: [entropy, information gain, entropía de Shannon, bits, IG, criterion entropy]
  dudas:
  - cómo se calcula la entropía de un nodo
  - qué es la ganancia de información
  - diferencia entre gini y entropía
  - qué logaritmo se usa en la entropía
  - cómo hago log en base 2 con la calculadora
  - cuándo la ganancia de información da cero
  pantallas:
  - |
    # El problema
    Sacás un mail de un nodo y tenés que adivinar su clase. Si son todos spam, no hay duda. Si son mitad y mitad, la
    duda es total. La entropía mide esa duda: es otra medida de impureza, como Gini.

    # La idea
    Se mide en bits: un bit es la duda de tirar una moneda. Cuanto más rara es una clase, más sorprende que salga.
    Si su proporción es p, la sorpresa es −log₂ p: cuántas veces hay que partir 1 al medio para llegar a p.
    | Proporción p | 1 | 1/2 | 1/4 | 1/8 |
    | Sorpresa, en bits | 0 | 1 | 2 | 3 |

    La entropía, H, es la sorpresa promedio: la de cada clase k, por su proporción.
    $ H = −Σ pₖ·log₂ pₖ
    Una clase sin casos aporta 0. En la calculadora, log₂ p = ln p / ln 2.
  - |
    # Un ejemplo
    Un nodo con 6 mails normales y 2 de spam:
    @calc entropia 6 2

    Con dos clases el techo es 1, y no 0,5 como en Gini. Si te da 0,5623 usaste el logaritmo natural, y si te da
    negativo, perdiste el signo de adelante.
  - |
    # La ganancia de información
    Son los bits de duda que te ahorra un corte: la entropía del padre menos la de los hijos, ponderados por tamaño.
    Tres cortes del nodo (6; 2):
    | Hijos | Entropía ponderada | Ganancia |
    | (6; 0) y (0; 2) | 0 | 0,8113 |
    | (4; 0) y (2; 2) | ½·0 + ½·1 = 0,5 | 0,3113 |
    | (3; 1) y (3; 1) | 0,8113 | 0 |

    Con hijos puros ganás toda la entropía del padre, y más no se puede. Si los hijos repiten las proporciones del
    padre no ganás nada: son más chicos, pero la duda es la misma.

    # La trampa
    Tiene nombre propio, pero no es un criterio nuevo. Es el Δ de siempre, la reducción de impureza, con la entropía
    en el lugar de Gini.
