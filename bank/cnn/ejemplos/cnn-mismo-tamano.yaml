respuesta:
- correctas:
  - padding de 2
  - Padding, 2 píxeles por lado.
  - zero padding, p=2
  - relleno de dos ceros por lado
  - padding same, o sea 2
  - Un marco de ceros de ancho 2.
  - pad = (5-1)/2 = 2
  - Le agrego padding de 2 píxeles en cada lado de la entrada.
  - le pongo un borde de ceros alrededor, de dos pixeles de grosor
  - Hay que rellenar con dos filas arriba, dos abajo y dos columnas a cada costado.
  - padding, 2 por lado, q son 4 en total por dimension
  - "De d + 2q − 5 + 1 = d sale q = 2: padding de dos."
  - no toco el stride, agrego 2 px de padding
  - Un margen de 2 píxeles en todo el contorno, normalmente con ceros.
  - creo q va pading de 2 xq el filtro de 5 se come 2 de cada lado
  - Conv2d con kernel_size=5 y padding=2.
  - agrando la imagen con dos capas de ceros por cada borde antes de convolucionar
  - Uso acolchado de dos píxeles, la mitad entera del lado del filtro.
  - dos pixeles por lado de relleno, con 1 no alcanza
  - Sin padding, un filtro de 5×5 le quita cuatro píxeles al alto y al ancho. Para compensarlo agrego un marco de 2 píxeles por lado, que además no suma parámetros.
  - el centro del filtro no llega a las orillas asi q le metes ceros alrededor, dos de cada lado, y ahi el mapa te sale del mismo tamaño q entro
  - Con stride 1 y filtro impar, el tamaño siempre se conserva con un padding de (r − 1)/2. Para r = 5 eso da 2 píxeles por lado.
  - si entra de 28 te sale de 24, entonces le sumas padding 2 para q quede de 32 y despues de la convolucion vuelve a 28
  - Extiendo la entrada por sus cuatro bordes con dos píxeles de valor cero, lo que se conoce como padding «same», para que el filtro pueda centrarse en cada píxel original.
  - lo q falta es el padding, para 3x3 seria de uno pero como este es de 5x5 tiene q ser de dos por lado
  parciales:
  - texto: padding
    ideas: [1]
  - texto: Le agrego un marco de ceros alrededor de la entrada.
    ideas: [1]
  - texto: padding same, no me acuerdo de cuantos pixeles
    ideas: [1]
  - texto: Hay que rellenar los bordes con ceros, de manera que el filtro pueda apoyarse también sobre los píxeles del contorno y el mapa no se achique.
    ideas: [1]
  - texto: zero padding en los bordes
    ideas: [1]
  - texto: 2 por lado
    ideas: [2]
  - texto: Son dos píxeles por lado, pero no recuerdo qué se agrega.
    ideas: [2]
  - texto: la cuenta da (5-1)/2 = 2
    ideas: [2]
  incorrectas:
  - texto: padding de 1
    error: erraste el ancho del padding
  - texto: Padding, 4 píxeles por lado.
    error: erraste el ancho del padding
  - texto: Le agrego padding de 5 píxeles en cada lado de la entrada.
    error: erraste el ancho del padding
  - texto: Como el filtro de 5×5 hace que el mapa pierda cuatro píxeles, hay que agregar un marco de ceros de cuatro píxeles en cada uno de los lados para recuperarlos.
    error: erraste el ancho del padding
  - texto: le pongo un borde de ceros alrededor, de tres pixeles de grosor
    error: erraste el ancho del padding
  - texto: padding de 2 en total, uno por lado
    error: erraste el ancho del padding
  - texto: stride de 2
    error: tocaste otra perilla
  - texto: Agrego una capa de max pooling de 2 píxeles por lado, que se encarga de restaurar la resolución de los mapas después de cada convolución sin sumar parámetros.
    error: tocaste otra perilla
  - texto: le pongo 2 filtros mas
    error: tocaste otra perilla
  - zero padding, p=2.5
  - Padding de 2, y además subo el stride a 2.
  - padding de 2 por lado, q son pesos nuevos q se aprenden
  - creo q padding 2, q es recortar dos pixeles de cada borde
  - Padding de 2, que es el que sirve siempre, para cualquier tamaño de filtro.
  - Con stride 1 el filtro avanza de a un píxel.
  - un filtro de 5x5 tiene 25 pesos por canal mas un bias, y la cantidad de mapas de salida es igual a la cantidad de filtros
  - El pooling también achica los mapas.
  - hay q plantear q la salida sea igual a d
  - le agrego algo para q no se achique
  - Agrego padding de 4 píxeles por lado.
  - Agrego pooling de 2 píxeles.
- correctas:
  - padding 2
  - Relleno con ceros, dos píxeles en cada borde.
  - zero padding, p=(5-1)/2=2
  - Como pierdo 4 píxeles de ancho y 4 de alto, le pongo un marco de 2 alrededor de la entrada.
  - padding same, q aca son 2 por lado
  - Dos filas y dos columnas de ceros de cada lado.
  parciales:
  - texto: Le agrego padding.
    ideas: [1]
  incorrectas:
  - un max pooling de 2
  - Le agrego padding de 4 píxeles por lado, ya que el filtro de 5×5 le quita 4 al mapa.
  - Agrego stride de 2 píxeles por lado.
  - Agrego padding de 5 píxeles por lado, un marco de 2 ceros.
- correctas:
  - Se agrega relleno de ceros de (5 − 1)/2 = 2 píxeles en cada lado.
  - Le pongo un marco de ceros alrededor, de dos de ancho.
  - El filtro de 5 te come cuatro píxeles en total, así que hay que rellenar con dos de cada lado, normalmente ceros. Con uno de 3×3 alcanzaría con uno.
  - "No hay que tocar el stride: va padding, dos por lado."
  - padding="same", p = 2.
  - pading d 2 pixeles x lado
  parciales:
  - texto: Le agrego un relleno de ceros alrededor de la entrada, para que el filtro pueda centrarse también en los píxeles del borde y la salida conserve el tamaño.
    ideas: [1]
  - texto: Son 2 píxeles por lado, pero no me acuerdo qué era lo que se agrega.
    ideas: [2]
  incorrectas:
  - Le agrego una capa de max pooling de 5 píxeles por lado, que recupera el tamaño perdido durante la convolución.
  - El mapa se achica porque el filtro no entra en los bordes.
  - Agrego padding de 2 por lado. Eso aumenta la cantidad de parámetros de la capa.
  - Agrego padding de 4 píxeles por lado, un marco de ceros.
- correctas:
  - padding de 2 por lado
  - creo que zero padding, (5-1)/2 = 2
  - padding 2, así un 28x28 pasa a 32 y vuelve a 28
  - Le pongo padding same. El filtro come 4 en total. Son 2 de cada lado.
  incorrectas:
  - Agrego un pooling de 2 píxeles por lado
  - padding de 1 o 2 píxeles por lado
