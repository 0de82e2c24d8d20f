respuesta:
  correctas:
    - la CNN usa la vecindad; la densa no
    - Se rompe la localidad que la convolución necesita.
    - destruye la estructura espacial, a la densa le da igual
    - los filtros ya no ven vecinos reales
    - La densa ignora el orden, la CNN depende de él.
    - sin patrones locales la cnn pierde su ventaja
    - la conv asume pixeles cercanos relacionados, el mlp no
    - La CNN aprovecha la relación entre píxeles vecinos, que se pierde al barajar; a la densa no le importa el orden.
    - cada ventana junta pixeles q no tienen nada q ver, y la densa igual conecta todo con todo
    - Para la densa, permutar las entradas solo reordena los pesos; para la convolución, desaparecen los bordes y las texturas.
    - la cnn vive de la info espacial y al mezclar se la sacas, la fully connected nunca la uso
    - El sesgo inductivo de localidad deja de cumplirse, y la red densa no tenía ese supuesto.
    - los kernels miran de a 3x3 y ahi ya no queda ninguna forma, la densa aprende lo mismo q antes
    - No es la densa la que mira vecinos, es la convolucional, y los vecinos quedaron dispersos.
    - creo q pq la convolucion necesita q lo q esta junto siga junto y la otra no
    - Una red densa trata los píxeles como atributos sueltos; la CNN se apoya en su disposición.
    - al permutar se va la correlacion entre pixeles contiguos, q es lo q explota la cnn
    - Las ventanas pasan a contener ruido sin estructura, mientras que la capa densa ve el mismo problema.
    - a la densa es como cambiarle el orden a las columnas, a la cnn le arruinas los parches
    - La convolución supone que los píxeles próximos forman patrones con sentido. La permutación rompe esa proximidad. La densa, en cambio, tiene un peso para cada píxel y puede aprender lo mismo en cualquier orden.
    - la densa ya aplanaba todo asi q ni se entera, pero la cnn busca bordes y manchas en cuadraditos y despues de mezclar cada cuadradito es un rejunte de pixeles de cualquier lado
    - Como la permutación es siempre la misma, la información sigue estando y la densa la recupera igual. La CNN pierde la adyacencia, que es de donde venía su ventaja, y además el pooling mezcla píxeles sin relación.
    - es como un rompecabezas desarmado, la cnn mira piezas pegadas para reconocer formas y ya no puede, al mlp nunca le importo cual estaba al lado de cual
    - La arquitectura convolucional está construida sobre la geometría de la imagen, con conexiones locales y filtros repetidos. La totalmente conectada es indiferente a cómo se numeren sus entradas.
    - empeora mas pq sus filtros solo combinan pixeles cercanos y los q estaban relacionados ahora quedaron lejos, en la densa cada neurona los ve a todos igual
    - la cnn pierde la localidad, la densa no la usaba
    - Se pierde la estructura espacial que usa la CNN.
    - solo la conv depende de los vecinos
  incorrectas:
    - texto: la densa usa la vecindad; la CNN no
      error: invertiste qué red usa la vecindad
    - texto: La red densa aprovecha la relación entre píxeles vecinos y puede reconstruir la imagen, mientras que la CNN conecta todo con todo y se confunde cuando cambia el orden.
      error: invertiste qué red usa la vecindad
    - texto: La CNN ignora el orden, la densa depende de él.
      error: invertiste qué red usa la vecindad
    - texto: el mlp mira ventanas locales y la conv mira todo junto
      error: invertiste qué red usa la vecindad
    - Se refuerza la localidad que la convolución necesita.
    - la conv asume pixeles independientes, el mlp no
    - La CNN aprovecha la relación entre píxeles lejanos, que se pierde al barajar.
    - al barajar cambian los valores de los pixeles y la cnn es mas sensible
    - porque la cnn tiene mas parametros y sobreajusta
    - Al barajar cambian las etiquetas de las imágenes.
    - La CNN pierde la vecindad, y la densa además mejora mucho.
    - se rompe la localidad, y a la densa la afecta exactamente igual
    - La convolución depende de los vecinos; la densa no, porque comparte pesos.
    - creo q la cnn usa la estructura espacial, y la densa tampoco aprende nada pq se borra la informacion
    - Los filtros de una CNN son fijos y no se pueden reentrenar, así que siguen buscando los patrones viejos, mientras que la densa sí adapta sus pesos a las imágenes nuevas.
    - la cnn es invariante a permutaciones y la densa no
    - La imagen barajada tiene otro tamaño y no entra en la convolución.
    - la densa siempre es mejor q la cnn en imagenes
    - Como cada imagen recibe una permutación distinta, la CNN no encuentra ningún orden común, pero la densa deduce la permutación de cada foto y la deshace.
    - se pierden los canales de color
    - Las CNN suelen superar a las densas con imágenes normales.
    - una permutacion es un reordenamiento de las posiciones, y aca se usa la misma para todas las imagenes de train y de test
    - La red densa tiene más parámetros.
    - la cnn empeora mas q la densa
    - Hay que ver qué ve un filtro de 3×3 después de barajar.
    - son arquitecturas distintas
    - pixeles orden filtros permutacion
    - la densa es la q busca bordes mirando pixeles pegados y por eso se acomoda facil, la cnn aplana todo de entrada y cualquier cambio de orden la rompe
    - despues de mezclar los vecinos siguen siendo los mismos, lo q cambia es la posicion del objeto y la cnn no se banca q las cosas se corran de lugar
    - empeora mas pq la cnn tarda mas en entrenar, si le das las mismas epocas q a la densa no llega, pero el orden de los pixeles no le influye
    - La densa tiene una capa que vuelve a ordenar los píxeles por brillo, y la CNN carece de ella.
    - barajar es un aumento de datos y eso solo les sirve a las redes densas
