lecciones:
- concepto: activaciones
  pregunta: redes-op-frontera-recta
  maqueta: forward
  alias: [función de activación, activation function, ReLU, tanh, activación identidad, no linealidad]
  dudas:
  - para qué sirve la relu
  - qué pasa si todas las capas son lineales
  - por qué agregar capas no mejora mi red
  - cómo resuelve xor una red
  - qué les hace la capa oculta a los datos
  - por qué la frontera de mi red sale recta
  pantallas:
  - |
    # El problema
    Una sola unidad traza una frontera recta. ¿Alcanza con apilar capas para curvarla? Probá con dos, con activación
    identidad (la que deja z tal cual). La primera calcula a = 2x + 1 y la segunda, ŷ = 3a − 4, donde ŷ es la
    predicción:
    $ ŷ = 3·(2x + 1) − 4 = 6x − 1
    Quedó otra vez un peso y un bias. Con cien capas pasa lo mismo: una cuenta afín de otra cuenta afín es afín. Toda
    la red equivale a un modelo lineal.

    # La idea
    Para que las capas no se fundan en una, entre ellas va una función que doble:
    | Activación | Qué hace con z |
    | ReLU | lo negativo pasa a 0; lo positivo queda igual |
    | sigmoide | lo aplasta entre 0 y 1, en forma de S |
    | tanh | lo aplasta entre −1 y 1, en forma de S |

    A ReLU le basta con su quiebre en 0: muchos quiebres arman una curva.
  - |
    # Un ejemplo
    En XOR la clase es 1 si las dos entradas son distintas, y ninguna recta lo separa. Usá dos unidades ocultas: a₁ =
    ReLU(x₁ + x₂) y a₂ = ReLU(x₁ + x₂ − 1).
    | x | Clase | (a₁; a₂) | Salida: a₁ − 2·a₂ |
    | (0; 0) | 0 | (0; 0) | 0 |
    | (0; 1) | 1 | (1; 0) | 1 |
    | (1; 0) | 1 | (1; 0) | 1 |
    | (1; 1) | 0 | (2; 1) | 0 |

    La salida sigue siendo lineal. Lo que hizo la capa oculta fue mudar los puntos a coordenadas nuevas, (a₁; a₂),
    donde las clases son linealmente separables.

    # La trampa
    La no linealidad tiene que estar en las capas ocultas. Si son todas identidad, ni más unidades, ni más épocas
    (vueltas de entrenamiento), ni una sigmoide al final curvan la frontera: tenés una regresión logística, más cara.
