respuesta:
- correctas:
  - Todas están a la misma distancia.
  - los one hot son todos ortogonales
  - one-hot no codifica similitud
  - Cualquier par tiene coseno 0.
  - son equidistantes, raiz de 2
  - one hot solo identifica, no capta significado
  - d(perro, gato) = d(perro, heladera) = √2
  - En one-hot todos los vectores son perpendiculares entre sí, así que ninguna palabra está más cerca de otra.
  - perro esta igual de lejos de gato q de heladera
  - Cada palabra tiene un 1 en una posición distinta, y el producto interno entre dos siempre da cero.
  - no hay nocion de parecido en one hot, para eso necesitas un embedding
  - Dos vectores distintos difieren en exactamente dos posiciones, sean cuales sean las palabras.
  - cada palabra es un eje aparte, todas a 90 grados
  - "La codificación no guarda información semántica: solo dice si dos palabras son la misma o no."
  - creo q da lo mismo, la distancia entre dos one hot distintos es constante
  - "No importa el índice ni el significado: la similitud entre palabras diferentes es nula."
  - (1,0,0) (0,1,0) y (0,0,1) estan todos igual de separados
  - Eso pasaría con un embedding; one-hot trata a todas las categorías como igualmente distintas.
  - el one hot no sabe q los dos son animales, no refleja relaciones entre palabras
  - Cada palabra se representa con un único 1 en su posición y ceros en el resto, por lo que todos los pares quedan a distancia √2 y con coseno 0, sin importar qué signifiquen.
  - si haces la cuenta te da exactamente lo mismo perro con gato que perro con heladera, porque no comparten ninguna coordenada prendida, no hay unas mas cercanas que otras
  - Los vectores one-hot forman una base ortonormal, de modo que su geometría no dice nada del significado. Para que la cercanía exprese parecido hay que aprender una representación densa.
  - one hot es nada mas un id puesto como vector, no tiene semantica, y ademas aunque gato este al lado de perro en el vocabulario la distancia es igual que con cualquier otra
  - Con esa codificación un perro es tan diferente de un gato como de un electrodoméstico, porque no hay ninguna dimensión compartida que pueda reflejar lo que tienen en común.
  - quedan las tres a igual distancia entre si, como los vertices de un triangulo equilatero, y eso pasa siempre con cualquier trio de palabras que elijas
  - todas las palabras equidistan
  - Son ortogonales entre sí.
  incorrectas:
  - texto: Queda más cerca de heladera.
    error: creíste que en one-hot hay palabras más cercanas que otras
  - texto: depende del orden de las palabras en el vocabulario
    error: creíste que en one-hot hay palabras más cercanas que otras
  - texto: "En one-hot la distancia depende de la posición del 1: si heladera tiene un índice más próximo al de perro que gato, entonces queda más cerca, aunque no tengan relación."
    error: creíste que en one-hot hay palabras más cercanas que otras
  - texto: la cercania en one hot es alfabetica, no por significado
    error: creíste que en one-hot hay palabras más cercanas que otras
  - texto: Quedan cerca las palabras que tienen frecuencia parecida.
    error: creíste que en one-hot hay palabras más cercanas que otras
  - texto: depende de con q corpus se entreno el one hot
    error: confundiste one-hot con un embedding
  - texto: One-hot es denso y aprendido, y pudo no haber visto suficientes ejemplos.
    error: confundiste one-hot con un embedding
  - texto: Los vectores one-hot se ajustan según el contexto, y como perro y heladera aparecen los dos en oraciones sobre la casa, pueden terminar más cerca que perro y gato.
    error: confundiste one-hot con un embedding
  - Todas están a distinta distancia.
  - los one hot son todos paralelos
  - Cualquier par tiene coseno 1.
  - son equidistantes, todas a distancia 0
  - one-hot si codifica similitud
  - Eso pasaría con one-hot; un embedding trata a todas las categorías como igualmente distintas.
  - Son todos ortogonales, igual que en cualquier embedding entrenado.
  - estan a la misma distancia euclidea, pero con coseno si gana gato
  - No codifica similitud, porque a todas las palabras les asigna el mismo vector.
  - son todos perpendiculares asi que estan igual de lejos, pero ademas si agrandas bastante el vocabulario los animales se empiezan a juntar entre ellos solos
  - creo que en one hot no se pueden calcular distancias
  - One-hot usa vectores largos y dispersos.
  - perro y gato son animales y heladera no
  - La dimensión de un vector one-hot es igual al tamaño del vocabulario, por lo que ocupa mucha memoria cuando hay decenas de miles de palabras.
  - perro no queda mas cerca de gato
  - One-hot no funciona así.
  - habria que escribir los vectores y calcular las distancias
  - vector distancia ceros unos palabra coseno
  - Se escriben muy distinto, por eso perro y gato quedan lejos.
  - texto: si haces la cuenta perro con gato te da distinto que perro con heladera, porque la distancia es la resta de los indices de cada palabra
    error: creíste que en one-hot hay palabras más cercanas que otras
  - Los vectores one-hot comparten coordenadas cuando las palabras son de la misma categoría, y acá los tres son sustantivos, así que coinciden.
  - texto: one hot aprende la semantica igual que un embedding, pero necesita muchas mas epocas para que los animales terminen quedando juntos
    error: confundiste one-hot con un embedding
  - Cada palabra tiene un 1 en su posición y ceros en el resto, por lo que las distancias entre ellas son aleatorias.
  - depende del orden alfabético de las palabras.
  - están todos a distancia cero.
  - los embeddings no capturan similitud
  - los embeddings son ortogonales
- correctas:
  - todas las palabras estan a la misma distancia
  - El coseno entre dos cualesquiera es 0.
  - son ortogonales, raiz de 2 para cualquier par
  - cada palabra es un 1 en su propia posición y nada más, no hay noción de significado. Para eso hacen falta embeddings.
  - one hot no captura similitud semantica
  - gato y heladera quedan igual de lejos de perro.
  incorrectas:
  - depende del orden alfabetico
  - "Depende del corpus: solo quedan cerca si perro y gato aparecen en contextos parecidos."
  - one hot no se usa para palabras
  - En one-hot todos están a igual distancia, porque son paralelos.
  - en un embedding todos los pares están a igual distancia; one-hot es el que codifica similitud
- correctas:
  - son todos ortogonales, misma distancia
  - cada palabra prende su propio casillero y listo, cualquiera queda igual de lejos de cualquier otra
  - d = raiz de 2 para todo par distinto, coseno 0
  - Eso pasaría con embeddings aprendidos; en one-hot todas las palabras son equidistantes.
  - 100, 010 y 001. perro difiere de gato en dos lugares y de heladera tambien en dos
  - el dot product entre dos one hot distintos es siempre 0, no hay nocion de similarity
  - todos los vectores estan a la misma distansia, no guardan significado
  - Los vectores one-hot son ortogonales entre sí, así que todas las palabras están a la misma distancia.
  - "one-hot no representa similitud semántica: cualquier par de palabras distintas dista lo mismo."
  - la similitud coseno es cero tanto entre perro y gato como entre perro y heladera, igual q con cualquier par
  - para esa codificacion son todas igual de distintas, no sabe que dos son bichos
  - equidistantes todas
  - "No importa la posición en el vocabulario ni el significado: la distancia es idéntica para todos los pares."
  - en one hot encoding las pairwise distances son todas iguales, para eso esta word2vec
  - todos los vectores son ortogonales
  - en one hot todas las palabras estan a la misma distancia
  - one hot no captura significado, la distancia es siempre la misma
  - cada una tiene un 1 en un casillero distinto, agarres las dos que agarres difieren en lo mismo
  - Los vectores one-hot son equidistantes entre sí, por lo que no reflejan similitud semántica.
  - perro 100, gato 010, heladera 001, la distancia es igual entre cualquiera
  - la cosine similarity da 0 para cualquier par
  - "y tampoco queda más cerca de heladera: todas las palabras están igual de separadas."
  - es como darle un dni a cada palabra sin ningun orden, solo sabes si son la misma o no, ninguna esta mas cerca que otra
  - equidistantes
  - ei·ej = 0 para todo i distinto de j
  - todos estan a la misma distansia, son ortogonles
  - cada palabra vive en su propio eje, asi que de perro a gato hay lo mismo que de perro a heladera
  incorrectas:
  - depende de que tan cerca esten los indices en el vocabulario
  - son ortogonales, o sea que la distancia entre cualquier par es cero
  - no queda mas cerca
  - es al reves, perro queda mas cerca de heladera
  - los one hot tienen tantas dimensiones como palabras el vocabulario
  - todos están a igual distancia porque son vectores densos de baja dimensión.
  - son equidistantes, con similitud coseno 1 entre cualquier par
  - en one hot todas quedan a la misma distancia, y con word2vec pasa exactamente lo mismo
  - en one hot la cercania depende de las letras que comparten
  - entre vectores one hot no se puede calcular distancia
  - one hot tiene sus limitaciones
  - perro esta mas cerca de heladera que de gato
  - los vectores no son ortogonales
  - one hot usa vectores de ceros y unos
  - en one hot el coseno es siempre 1
  - son ortogonales, o sea que el producto interno entre dos distintos da 1
  - con one hot eso no pasa
  - los vectores one hot son aleatorios y puede salir cualquiera mas cerca
  - las tres tienen el mismo vector porque son sustantivos
  - los que dejan todo a igual distancia son los embeddings, one hot agrupa por significado
  - one hot vector distancia palabras similitud
