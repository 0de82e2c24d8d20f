respuesta:
  correctas:
    - el campo receptivo crece con la profundidad
    - "Cada capa amplía la zona vista: 3, 5, 7."
    - el receptive field se va acumulando
    - mira ventanas de ventanas
    - Dos capas de 3×3 abarcan 5×5.
    - cada entrada ya resume otra ventana
    - apilando capas se agranda la region q influye
    - Cada unidad combina salidas de la capa anterior, que a su vez dependen de otras ventanas, y el campo receptivo aumenta.
    - capa a capa va abarcando mas pixeles de la imagen original, y con pooling mas rapido
    - El filtro sigue siendo chico, pero sus nueve entradas ya condensan regiones de la imagen.
    - la segunda capa ve 3x3 de la primera y cada uno de esos vio 3x3, asi se va sumando
    - Con stride 1, tras n capas la unidad depende de un cuadrado de lado 2n + 1.
    - indirectamente le llega info de muchos pixeles a traves de las capas de antes
    - No crece el filtro, crece el área de la entrada que alcanza a cada neurona.
    - creo q pq el campo de vision se expande con cada convolucion q agregas
    - Las convoluciones sucesivas y el pooling van integrando información de zonas cada vez más amplias.
    - es como una piramide, cada nivel junta vecinos del de abajo y arriba cubris casi todo
    - Al componer capas, las vecindades se encadenan y el alcance efectivo se extiende.
    - las capas profundas trabajan sobre mapas ya resumidos, entonces un 3x3 ahi es un pedazo grande de la foto
    - Una unidad de la segunda capa mira 3×3 valores, y cada uno proviene de 3×3 píxeles, de modo que cubre 5×5. Repitiendo esto en muchas capas, el campo receptivo puede abarcar la imagen entera.
    - cada neurona escucha a nueve de la capa anterior, y esas a otras nueve y asi, entonces si seguis la cadena para atras llegas a un monton de pixeles
    - El campo receptivo siempre se agranda al apilar convoluciones de 3×3, y además el stride y el pooling aceleran ese crecimiento. Por eso las últimas capas pueden reconocer objetos completos.
    - el 3x3 es respecto del mapa anterior y no de la imagen, y cada celda de ese mapa ya tiene mezclados varios pixeles, asi q cuanto mas hondo mas zona agarra
    - "La dependencia es jerárquica: cada capa agrega un borde de un píxel a la región que veía la anterior, por lo que con suficiente profundidad esa región resulta extensa."
    - despues de varios poolings cada posicion representa un bloque grande de la entrada, entonces aunque el kernel sea chiquito termina cubriendo bastante de la imagen original
    - aumenta el campo receptivo capa a capa
    - Las ventanas se acumulan al apilar capas.
    - cada capa resume zonas de la anterior
  incorrectas:
    - texto: los filtros se agrandan con la profundidad
      error: creíste que los filtros crecen o ven toda la imagen
    - texto: A medida que avanza el entrenamiento, los filtros de las capas profundas van aumentando de tamaño, de 3×3 a 5×5 y 7×7, hasta cubrir una zona grande de la imagen.
      error: creíste que los filtros crecen o ven toda la imagen
    - texto: el filtro se desliza por toda la imagen asi q cada unidad la ve entera
      error: creíste que los filtros crecen o ven toda la imagen
    - texto: Las capas profundas se conectan directamente con todos los píxeles.
      error: creíste que los filtros crecen o ven toda la imagen
    - el campo receptivo se achica con la profundidad
    - Dos capas de 3×3 abarcan 9×9 con stride 1.
    - el receptive field es siempre 3x3
    - capa a capa va abarcando menos pixeles de la imagen original
    - No crece el área que alcanza a cada neurona, crece el filtro.
    - pq los mapas se van agrandando en cada capa
    - El campo receptivo crece, pero solo si hay pooling; sin él queda en 3×3.
    - crece el campo receptivo, y ademas por eso cada filtro tiene mas alto y ancho
    - Cada capa amplía la zona vista, y por eso las primeras detectan objetos y las últimas bordes.
    - creo q el campo receptivo crece con las epocas de entrenamiento
    - Como los pesos son compartidos entre todas las posiciones, la salida de cualquier unidad, incluso en la primera capa, depende de todos los píxeles de la imagen a la vez.
    - es por el padding q agrega pixeles
    - Porque las capas profundas tienen más canales, y cada canal es otra zona de la imagen.
    - la relu mezcla los pixeles lejanos
    - Backpropagation lleva la información de toda la imagen a cada unidad en el momento de predecir, sin importar cuál sea el tamaño de los filtros.
    - pasa solo si la imagen es de 3x3
    - Un filtro de 3×3 tiene nueve pesos por canal.
    - los filtros de 3x3 son los mas usados en la practica, por ejemplo en vgg, pq tienen pocos parametros y son rapidos
    - Las capas profundas suelen tener más filtros.
    - una unidad profunda puede depender de una zona grande
    - Hay que preguntarse de dónde salió cada valor.
    - porque la red es profunda
    - campo filtro capa profundidad
    - el 3x3 es solo al principio, despues cada capa junta los filtros de la anterior y arma uno mas grande, asi q al final tenes kernels de 50x50
    - como la ventanita va recorriendo toda la foto, cada neurona se acuerda de lo q vio en las posiciones anteriores y termina dependiendo de todo
    - cada capa mira una parte distinta de la imagen, la primera la esquina de arriba y la ultima la de abajo, y entre todas cubren una zona grande
    - Las capas profundas reciben directamente la imagen original ampliada, y por eso abarcan más superficie.
    - el campo receptivo es el mismo en todas las capas, lo q crece es la cantidad de pesos
