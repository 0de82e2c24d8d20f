lecciones:
- concepto: equivariancia
  pregunta: cnn-op-correr-la-imagen
  maqueta: filtro
  alias: [equivariance, invariance, invariancia a traslaciones, translation equivariance, equivarianza, invarianza]
  dudas:
  - qué pasa con el mapa si muevo la imagen
  - diferencia entre equivariante e invariante
  - una cnn reconoce un objeto rotado
  - el filtro detecta lo mismo si es más grande
  - el pooling hace que no importe la posición
  pantallas:
  - |
    # El problema
    El gato de la foto se corrió a la derecha. Si preguntás «¿dónde está?», querés que la respuesta se corra con él.
    Si preguntás «¿hay un gato?», querés que no cambie. Son dos propiedades distintas:
    - Equivariancia: movés la entrada y la salida se mueve igual.
    - Invariancia: movés la entrada y la salida queda como estaba.

    # La idea
    La convolución es equivariante a las traslaciones (los corrimientos), porque usa el mismo filtro en todas las
    posiciones. Mirá el filtro (−1; 1), con stride 1, sobre una fila cuyo borde se va corriendo:
    | Imagen | Mapa | Max pooling de a 2 |
    | 0 1 1 1 1 | 1 0 0 0 | 1 0 |
    | 0 0 1 1 1 | 0 1 0 0 | 1 0 |
    | 0 0 0 1 1 | 0 0 1 0 | 0 1 |

    En la columna del medio, el pico acompaña al borde, lugar por lugar.
  - |
    # Qué agrega el pooling
    Entre la primera fila y la segunda, el pico se movió dentro de la misma ventana y el pooling dio lo mismo: 1 0. En
    la tercera cruzó a la otra ventana, y la salida cambió. El pooling da algo de invariancia, y solo ante
    corrimientos chicos.

    # La trampa
    Todo esto vale para traslaciones y nada más. El filtro se desliza, pero no gira ni se estira:
    - Uno que detecta bordes verticales da 0 si girás el borde 90°.
    - Uno que reconoce un ojo de 5 píxeles, ante un ojo de 25 ve solo un pedacito.

    Para reconocer algo girado o de otro tamaño, la red tiene que aprenderlo con ejemplos así. Compartir pesos no se
    lo regala.
