lecciones:
- concepto: perceptron
  pregunta: redes-op-donde-duda-la-unidad
  alias: [perceptron, neurona, hiperplano, clasificador lineal, frontera de decisión, linealmente separable, función
    escalón]
  dudas:
  - qué puede separar una sola neurona
  - por qué la frontera es recta si la sigmoide es curva
  - una red sin capa oculta es una regresión logística
  - qué es un hiperplano
  - qué le hace el bias a la frontera
  pantallas:
  - |
    # El problema
    Antes de juntar muchas unidades, conviene saber hasta dónde llega una sola. Tomá una que decide si aprobás, con x₁
    horas de teoría y x₂ de práctica:
    $ z = 1·x₁ + 2·x₂ − 10
    Dice «aprueba» si z es positivo y «no» si es negativo. Una unidad que decide así, por el signo de z, se llama
    perceptrón.

    # La idea
    La frontera entre las dos respuestas son los puntos donde z = 0. Acá, (10; 0), (6; 2) y (0; 5). Dibujalos: están
    sobre una recta. De un lado aprueban todos y del otro, ninguno. Los pesos inclinan la recta y el bias la corre.

    Con tres atributos, la frontera es un plano. Con más se llama hiperplano, y es lo mismo: un corte derecho, sin
    curvas. Si un corte así alcanza para separar las clases, se dice que son linealmente separables.
  - |
    # ¿Y con una sigmoide?
    La sigmoide convierte z en una probabilidad, entre 0 y 1. Con la misma unidad:
    | Horas | z | Sigmoide | Predice |
    | (4; 2) | −2 | 0,12 | no aprueba |
    | (6; 2) | 0 | 0,5 | justo en la frontera |
    | (8; 2) | 2 | 0,88 | aprueba |

    Una red sin capas ocultas y con esa salida es exactamente una regresión logística. Sin la sigmoide, es una
    regresión lineal.

    # La trampa
    Que la sigmoide sea curva no curva la frontera. Siempre crece con z, así que supera 0,5 justo cuando z supera 0:
    la clase sigue dependiendo del signo de z, y la frontera es la misma recta. La curva solo dice qué tan segura está
    la unidad a medida que te alejás de ella.
