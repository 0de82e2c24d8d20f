respuesta:
  correctas:
    - 27 pesos por filtro en vez de 9
    - Cada filtro tiene pesos para los tres canales.
    - 3x3x3 contra 3x3x1
    - los parametros dependen de los canales de entrada
    - El kernel tiene profundidad 3 en RGB.
    - 28 vs 10 por filtro, con bias
    - un juego de pesos por color
    - En RGB cada filtro abarca tres canales, así que tiene 27 pesos, contra 9 en gris.
    - el filtro necesita una matriz de 3x3 para el rojo, otra para el verde y otra para el azul
    - Los parámetros son filtros × (9 × canales + 1), y los canales pasan de 1 a 3.
    - con color entran 3 canales y el kernel tiene q cubrirlos todos, el triple de pesos
    - El filtro es tan profundo como su entrada, y la imagen a color tiene más canales.
    - con 16 filtros son 160 en gris y 448 en rgb
    - "No hay más filtros ni más mapas: cada filtro es más grueso, con una capa por canal."
    - creo q si pq los pesos se multiplican por la cantidad de canales, 3 contra 1
    - Los pesos se comparten entre posiciones, pero no entre canales; cada uno lleva los suyos.
    - abajo de la ventana hay 27 numeros y no 9, y va un peso para cada uno
    - Se triplican los pesos por los tres planos de color, aunque el bias sigue siendo uno por filtro.
    - in_channels pasa de 1 a 3 y eso agranda cada kernel
    - Un filtro convolucional se extiende por todos los canales de entrada. En escala de grises es de 3×3×1 y en RGB de 3×3×3, de modo que con igual cantidad de filtros hay más parámetros.
    - en gris cada pixel es un numero y en color son tres, entonces el filtro pasa a ser un cubito con pesos distintos para cada color y suma mas parametros
    - La cuenta siempre incluye los canales de entrada, porque el filtro aprende coeficientes separados para cada uno. No llega al triple por los bias, y además el tamaño de la imagen no influye.
    - aunque le digan de 3x3 en realidad tiene una tercera dimension q es la de los canales, con rgb vale 3 y con blanco y negro 1, por eso da mas
    - Para combinar la información del rojo, el verde y el azul, cada filtro requiere nueve pesos por componente, mientras que con una sola intensidad le bastan nueve en total.
    - son los mismos filtros en cantidad pero cada uno tiene tres rodajas de pesos en lugar de una, una por canal, asi q si o si tiene mas
    - tres canales, mas pesos por filtro
    - "Filtros de 3×3×3: 27 pesos."
    - cada canal lleva sus propios pesos
    - El filtro cubre 3 canales, no 1.
  incorrectas:
    - texto: en rgb salen el triple de mapas
      error: atribuiste los parámetros a otra cosa
    - texto: Con imágenes RGB la capa crea tres veces más filtros, uno para cada color, y produce el triple de mapas de salida; de ahí vienen los parámetros adicionales.
      error: atribuiste los parámetros a otra cosa
    - texto: Tiene tres bias por filtro, y los mismos pesos.
      error: atribuiste los parámetros a otra cosa
    - texto: pq la imagen a color tiene mas alto y ancho
      error: atribuiste los parámetros a otra cosa
    - 9 pesos por filtro en vez de 27
    - Cada filtro tiene los mismos nueve pesos para los tres canales.
    - 9x9 contra 3x3
    - los parametros dependen de la cantidad de pixeles
    - En RGB cada filtro abarca tres canales, así que tiene 12 pesos, contra 9 en gris.
    - en gris hay 3 canales y en rgb 1
    - Son 27 pesos contra 9, así que con los bias da exactamente el triple.
    - el kernel es 3x3x3, y ademas da tres mapas por filtro
    - Tiene pesos por canal, y por eso todas las capas siguientes también se triplican siempre.
    - creo q 27 contra 9, y crece mas todavia si la foto es mas grande
    - Una imagen a color puede tomar millones de valores distintos por píxel y una gris solo 256, y la capa necesita un parámetro por cada valor posible.
    - pq en color hay mas clases para predecir
    - Hace falta una capa extra que convierta la imagen a gris.
    - en gris los filtros no se aprenden
    - Las fotos en color son más complejas, y durante el entrenamiento la red va agregando los pesos que necesita hasta poder representarlas bien.
    - con rgb el stride tiene q ser 3
    - Los parámetros no dependen del alto ni del ancho de la imagen.
    - cada filtro produce un solo mapa de salida y la cantidad de filtros es un hiperparametro q elegis vos al armar la red
    - RGB significa rojo, verde y azul.
    - en rgb tiene mas parametros q en gris
    - Hay que contar los números debajo de la ventana en cada caso.
    - el color tiene mas informacion
    - canales filtro color pesos
    - en color se usa el mismo filtro de 9 pesos tres veces, una por canal, y como cada vez q se aplica cuenta como parametros nuevos da mas
    - cada filtro sigue siendo de 3x3x1, lo q pasa es q el mapa de salida sale a color y hay q guardar tres valores por pixel, eso suma parametros
    - la imagen rgb tiene el triple de numeros y la convolucion lleva un peso por cada pixel de cada canal, asi q cuanto mas grande peor
    - En RGB el filtro se agranda a 5×5 para que entren los tres colores en la ventana.
    - Los pesos son los mismos nueve en los dos casos; lo que agrega parámetros en RGB es el padding.
    - cada filtro tiene 81 pesos en color pq son 9 por 9, contra 27 en gris
