lecciones:
- concepto: pooling
  pregunta: cnn-op-despues-del-pooling
  alias: [max pooling, average pooling, MaxPool2D, submuestreo, downsampling]
  dudas:
  - para qué sirve el max pooling
  - el pooling tiene parámetros
  - de qué tamaño queda el mapa después del pooling
  - el pooling cambia la cantidad de canales
  - diferencia entre tomar el máximo y el promedio
  - cómo se achican los mapas en una cnn
  pantallas:
  - |
    # El problema
    Un mapa de activación dice, píxel por píxel, dónde hay un bigote. Para saber si la foto es de un gato sobra
    precisión: alcanza con «hay un bigote por esta zona». Y arrastrar mapas grandes encarece todas las capas que
    siguen.

    # La idea
    El pooling parte el mapa en ventanas y resume cada una con un número: su máximo (max pooling) o su promedio. Lo
    usual es una ventana de 2×2 con stride 2:
    $    mapa           máximo       promedio
    $ 1  3 │ 0  0
    $ 2  6 │ 4  0        6  4         3  1
    $ ─────┼─────        1  8         1  5
    $ 1  1 │ 8  2
    $ 1  1 │ 5  5

    El alto y el ancho quedan en la mitad. El máximo conserva que el patrón apareció y olvida en qué casilla de la
    ventana: tolera que se corra un poquito.
  - |
    # Un ejemplo
    El lado se calcula como en una convolución sin padding, redondeando hacia abajo; si el alto y el ancho difieren,
    hacé una cuenta para cada uno. Para un mapa de 12×12×8:
    @calc pooling 12x12x8 --ventana 2

    # La trampa
    Se parece a una convolución porque usa ventanas, pero no aprende nada: tomar un máximo no lleva pesos. Tampoco
    mezcla canales. Resume cada mapa por separado, así que si entran 8, salen 8.
