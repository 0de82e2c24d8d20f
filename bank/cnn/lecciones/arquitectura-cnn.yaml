lecciones:
- concepto: arquitectura-cnn
  pregunta: cnn-op-imagenes-mas-grandes
  alias: [flatten, aplanado, cabeza densa, LeNet, VGG, bloques convolucionales, extractor de características]
  dudas:
  - en qué orden van las capas de una cnn
  - por qué los mapas se achican y los canales aumentan
  - cómo cuento los parámetros de toda la red convolucional
  - qué hace flatten
  - qué capa cambia si la imagen es más grande
  - cómo ahorra parámetros el pooling si no tiene
  pantallas:
  - |
    # El problema
    Entra una grilla de píxeles y tiene que salir «perro, gato o conejo». Ya tenés las piezas; falta ponerlas en
    orden.

    # La idea
    La red va cambiando el «dónde» por el «qué», en tres tramos:
    1. Bloques de convolución, ReLU y pooling, uno tras otro. Los primeros detectan bordes; los siguientes, con más
    campo receptivo, los combinan en partes y en objetos.
    2. El aplanado (flatten): pone los últimos mapas en una sola lista, de alto·ancho·canales números. No tiene
    parámetros.
    3. La cabeza: una o más capas densas que clasifican con esa lista y terminan en softmax.

    Con la profundidad, los mapas se achican, porque importa menos la posición exacta. Y los canales aumentan: bordes
    hay de pocos tipos, pero sus combinaciones son muchas, y cada una necesita su filtro.
  - |
    # Un ejemplo
    Seguí el tamaño capa por capa. Al aplanar quedan 2·2·8 = 32 números.
    @calc cnn 16x16x1 conv:4:3 pool:2 conv:8:3 pool:2 densa:3
  - |
    # La trampa
    «Los parámetros no dependen del tamaño de la imagen» vale para las convoluciones, pero no para la red entera. La
    densa tiene un peso por cada número que recibe, en cada unidad. Mirá la misma red con dos cambios:
    | Red | Convoluciones | Al aplanar | Densa |
    | la del ejemplo | 336 | 2·2·8 = 32 | 99 |
    | con imágenes de 32×32 | 336 | 6·6·8 = 288 | 867 |
    | sin el último pooling | 336 | 5·5·8 = 200 | 603 |

    La última fila muestra cómo el pooling ahorra parámetros sin tener ninguno: le achica la entrada a la densa.
