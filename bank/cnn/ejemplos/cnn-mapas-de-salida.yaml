respuesta:
  correctas:
    - son 16, uno por filtro
    - "Cada filtro suma los tres canales: 16 mapas."
    - 16, el kernel es 3x3x3
    - un filtro abarca todo rgb y da un solo mapa
    - Salen dieciséis; los canales se combinan.
    - mapas = filtros = 16
    - 16 feature maps, cada filtro mezcla los colores
    - Produce 16 mapas, porque cada filtro opera sobre los tres canales a la vez y da uno solo.
    - el filtro tiene profundidad 3 y suma todo en un numero, asi q quedan 16
    - La cantidad de mapas de salida es la cantidad de filtros, sin importar los canales de entrada.
    - no son 48 sino 16, lo de rojo verde y azul se suma adentro de cada filtro
    - "Los canales cambian cuántos pesos tiene cada filtro, no cuántos mapas salen: son 16."
    - cada kernel junta los 3 canales en una unica salida
    - Los 27 productos de cada ventana se acumulan en un valor, de modo que hay un mapa por filtro.
    - creo q da 16 xq los resultados de cada canal se suman
    - "La salida tiene profundidad 16: cada filtro atraviesa todo el volumen de entrada."
    - sea gris o color con 16 filtros tenes 16 canales de salida
    - Un filtro no se aplica por separado a cada color; los integra y genera un único mapa.
    - out_channels es 16, los 3 de entrada se colapsan en la suma
    - Sobre una imagen RGB, un filtro de 3×3 es en realidad un bloque de 3×3×3. Multiplica los tres canales y suma todo en un número por posición, así que 16 filtros dan 16 mapas.
    - el filtro es como un cubito q agarra los tres colores juntos, entonces de cada uno sale una sola imagen y en total te quedan dieciseis, no hay q multiplicar por 3
    - En una convolución común siempre sale un mapa por filtro, 16 en este caso. Se calcula un aporte por canal, pero esos aportes se suman y además se agrega el bias.
    - 48 serian las rodajas de 3x3 q hay en total, pero las tres de cada filtro se suman entre si y terminan dando 16 mapas nada mas
    - Cada filtro tiene pesos para el rojo, el verde y el azul, y los fusiona en una sola respuesta. Por eso el volumen resultante es alto × ancho × 16.
    - los mapas de salida los elegis vos con el numero de filtros, aca 16, la entrada puede tener 3 canales o 100 q cada filtro los resume a todos en uno
  incorrectas:
    - texto: son 3, uno por canal
      error: creíste que los canales de entrada fijan los de salida
    - texto: "La convolución conserva la cantidad de canales de la entrada: si entra una imagen RGB salen tres mapas, y en cada uno se acumulan las respuestas de los 16 filtros."
      error: creíste que los canales de entrada fijan los de salida
    - texto: "Son 19: los 16 filtros más los tres canales."
      error: creíste que los canales de entrada fijan los de salida
    - texto: son 48 solo en rgb con padding, si no menos
      error: creíste que los canales de entrada fijan los de salida
    - "Cada filtro suma los tres canales: 48 mapas."
    - 144, el kernel es 3x3
    - un filtro abarca un solo canal y da tres mapas
    - Produce un solo mapa, porque los 16 filtros se suman entre sí.
    - La cantidad de mapas de salida es la cantidad de canales de entrada, sin importar los filtros.
    - son 32, dos por filtro
    - Son 16, porque la imagen se pasa a gris antes de filtrar.
    - da 16 pq cada filtro mira solo uno de los colores e ignora los otros
    - Salen 16, uno por filtro, y además cada mapa tiene tres canales.
    - creo q 16, y cada filtro usa siempre los mismos 9 pesos para los tres canales
    - La convolución genera 48 mapas, pero el pooling que viene a continuación los agrupa de a tres y los reduce a 16, que es lo que recibe la capa siguiente.
    - depende del tamaño de la imagen cuantos mapas salen
    - Son 16 porque se elige el canal con el valor máximo.
    - la cantidad de mapas la define el stride
    - Cada filtro produce un mapa por cada posición en la que se apoya, así que la cantidad de mapas es mucho mayor que 48 y crece con la resolución.
    - salen 27, 3x3x3
    - Una imagen RGB tiene tres canales.
    - el alto y el ancho de cada mapa dependen del tamaño del filtro, del padding y del stride q uses en la capa
    - La cantidad de filtros es un hiperparámetro.
    - no produce 48 mapas
    - Hay que ver qué forma tiene un filtro cuando la entrada es a color.
    - esa cuenta esta mal hecha
    - filtros canales mapas rgb
