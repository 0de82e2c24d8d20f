lecciones:
- concepto: stride-y-padding
  pregunta: cnn-op-lado-con-marco-y-salto
  maqueta: conv
  alias: [stride, padding, relleno de ceros, zero padding, padding same, padding valid, output size]
  dudas:
  - de qué tamaño queda la salida de una convolución
  - por qué la imagen se achica después del filtro
  - cuánto padding pongo para que no cambie el tamaño
  - qué hago si la división no da entera
  - por qué se suma 1 en la fórmula del lado
  - qué cambia si el filtro avanza de a dos
  pantallas:
  - |
    # El problema
    Una fila tiene 7 píxeles y tu filtro mide 3 de ancho. Puede empezar en el 1, el 2, el 3, el 4 o el 5; más allá se
    sale. El mapa queda de 5: cada capa lo achica. Hay dos perillas para decidir ese tamaño.
    - El padding, q, es un marco de q ceros alrededor de la imagen. Le da lugar al filtro en los bordes, y el mapa
    sale más grande.
    - El stride, s, es de a cuántos píxeles avanza el filtro. Con s = 2 empieza en el 1, el 3 y el 5, y el mapa sale
    de 3.

    # La idea
    Llamá d al lado de la imagen y r al del filtro. Contando el marco, cada fila pasa a medir d + 2q. Apoyás el filtro
    al principio y le quedan d + 2q − r píxeles por recorrer. Dividís por s para saber cuántos saltos da, y sumás 1
    por la posición de arranque:
    $ lado de salida = ⌊(d + 2q − r)/s⌋ + 1
    Los signos ⌊ ⌋ (floor) redondean hacia abajo: un salto incompleto no cuenta.
  - |
    # Un ejemplo
    Una imagen de lado 10 y un filtro de lado 3:
    | Padding | Stride | Cuenta | Lado de salida |
    | 0 | 1 | 7/1 + 1 | 8 |
    | 1 | 1 | 9/1 + 1 | 10 |
    | 0 | 2 | ⌊7/2⌋ + 1 | 4 |
    | 1 | 2 | ⌊9/2⌋ + 1 | 5 |

    La segunda fila conserva el tamaño. Con stride 1, el filtro se come r − 1 píxeles, y los reponés poniendo la mitad
    de cada lado:
    $ q = (r − 1)/2        para un filtro de 7×7, q = 3

    # La trampa
    Hay tres descuidos típicos: sumar el padding una sola vez (va en los dos bordes), redondear hacia arriba (el
    filtro quedaría afuera) y olvidar el + 1.
