lecciones:
- concepto: convolucion
  pregunta: cnn-cuenta-filtro
  maqueta: filtro
  alias: [convolution, feature map, mapa de características, kernel de convolución, detector de bordes, Conv2D]
  dudas:
  - cómo se aplica un filtro a una imagen
  - qué significa cada número del mapa
  - cómo sé qué detecta un filtro
  - por qué da cero en una zona lisa
  - cómo distingo bordes verticales de horizontales
  - hay que dar vuelta el filtro
  pantallas:
  - |
    # El problema
    Querés encontrar los bordes de una foto: los lugares donde pasa de oscuro (0) a claro (1). Necesitás una cuenta
    que dé mucho ahí y nada en el resto.

    # La idea
    Un filtro (o kernel) es una grilla chica de pesos. Lo apoyás sobre una ventana de la imagen, multiplicás cada
    píxel por el peso que le quedó encima y sumás todo. Sale un solo número:
    $ ventana     filtro      productos
    $  0  1       −1  1        0  1
    $  0  1       −1  1        0  1      suma = 2

    Este filtro calcula «derecha menos izquierda». En una zona lisa, los dos lados se cancelan y da 0. Donde difieren,
    hay un borde vertical y se aleja de 0.

    Corrés el filtro un lugar y repetís, por toda la imagen: eso es la convolución. Los resultados forman el mapa de
    activación, que dice dónde aparece el patrón.
  - |
    # Un ejemplo
    Están marcados una ventana y su resultado. El borde izquierdo del bloque de unos da positivo; el derecho,
    negativo. (El «lado» viene en otra lección.)
    @maqueta filtro posicion=5
    @lectura
  - |
    # Cómo leer un filtro
    Fijate dónde están sus pesos positivos y dónde los negativos:
    | Los signos opuestos están | Compara | Detecta bordes |
    | a izquierda y derecha | columnas | verticales |
    | arriba y abajo | filas | horizontales |

    Si invertís los signos, detecta el mismo borde con el signo cambiado.

    En una red, los pesos del filtro se aprenden. A cada valor del mapa se le suma un bias y se le aplica la
    activación, como en cualquier unidad.

    Acá el filtro avanza de a un píxel y no se sale de la imagen. En los enunciados, eso se dice «stride 1, sin
    padding».

    # La trampa
    No es un producto de matrices, de fila por columna: va casilla con casilla, y sin dar vuelta el filtro. Además, un
    valor muy negativo no significa «no hay nada»: es el patrón al revés. Lo que no muestra el patrón da cerca de 0.
