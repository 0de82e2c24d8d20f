respuesta:
- correctas:
  - columna de ruido; descarto lo que quede debajo
  - Variable aleatoria agregada; conservo solo las que la superan.
  - feature random, vuelo las menos importantes que ella
  - Un atributo permutado; elimino los que no le ganan.
  - ruido a proposito, su importancia es el piso
  - Columna falsa al azar; afuera las de importancia menor.
  - atributo basura inventado, saco los que rankean peor
  - Es un atributo aleatorio que sé que no sirve. Reentreno y descarto los que tengan importancia menor o igual a la suya.
  - metes una columna de numeros al azar y todo lo que tenga menos importancia que esa lo tiras
  - Una copia mezclada de una columna, sin relación con y; me quedo con los atributos que la superan en importancia.
  - es una variable trucha que no tiene nada q ver con la etiqueta, las que no le ganan se van
  - "Agrego ruido gaussiano como atributo y uso su importancia como umbral: lo que no llega, se elimina."
  - una feature shuffleada que sirve de baseline, dropeo las que tienen importance por debajo
  - Es un atributo artificial, irrelevante por construcción. Si imp(x) ≤ imp(sonda), x se descarta.
  - columna de ruido que agrego yo, dejo las que quedan arriba en el ranking y saco el resto
  - "Una variable de control generada al azar: los atributos que no rinden más que ella son indistinguibles del ruido y los quito."
  - es un atributo sintetico sin informacion, el corte no es cero sino lo que saque la sonda y descarto de ahi para abajo
  - Sumo varias columnas aleatorias y conservo únicamente los atributos más importantes que la mejor de ellas.
  - como un placebo, una columna que se que es inutil, lo que pese igual o menos no sirve y lo borro
  - Una sonda es una columna de puro ruido que se agrega a propósito antes de entrenar. Como el bosque también le da algo de importancia, ese valor funciona como cero práctico, y se descartan los atributos que quedan por debajo.
  - creo q es agarrar una variable y desordenarle los valores asi pierde relacion con el target, entrenas el random forest con eso adentro y despues sacas todas las que aparezcan despues de ella en el ranking de mayor a menor
  - Los árboles profundos siempre cortan un poco por ruido, así que mayor que cero no prueba nada. Incorporo un atributo ficticio, sorteado, y me quedo solo con los que tengan una importancia claramente superior.
  - la sonda es un atributo q invento con valores random para ver cuanta importancia recibe algo que no sirve, y los reales que no superen ese numero los elimino xq no aportan mas que el azar
  - "Es un señuelo: una variable independiente de la clase que añado al conjunto. Ordeno los 200 atributos junto con ella, mantengo los que están por encima y desecho los demás. Además conviene repetirlo con varias semillas."
  - agregas una columna dummy con ruido uniforme, volves a ajustar el bosque y comparas, si un atributo tiene importancia parecida o mas baja que la del ruido entonces chau
  parciales:
  - texto: es una columna de ruido agregada a propósito
    ideas: [1]
  - texto: Un atributo aleatorio, sin relación con la etiqueta, que se suma a los datos.
    ideas: [1]
  - texto: una copia permutada de una variable, q se sabe que no sirve, y la uso para decidir
    ideas: [1]
  - texto: Es una variable artificial que genero con números al azar y que incluyo al entrenar el bosque, junto con los 200 atributos reales.
    ideas: [1]
  - texto: descarto los que queden por debajo de la sonda
    ideas: [2]
  - texto: Me quedo con los atributos cuya importancia supere a la de la sonda.
    ideas: [2]
  - texto: no me acuerdo que es pero todo lo que no le gana se elimina
    ideas: [2]
  - texto: Entreno el bosque, ordeno por importancia y quito todos los que tengan un valor menor o igual al de la sonda.
    ideas: [2]
  incorrectas:
  - texto: columna de ruido; descarto lo que quede arriba
    error: usaste la sonda al revés
  - texto: Es un atributo aleatorio que sé que no sirve. Reentreno y descarto los que tengan importancia mayor que la suya.
    error: usaste la sonda al revés
  - texto: feature random, me quedo con las menos importantes que ella
    error: usaste la sonda al revés
  - texto: Variable aleatoria agregada; conservo solo las que no la superan.
    error: usaste la sonda al revés
  - Es el atributo más importante del bosque; descarto los que queden por debajo.
  - Una copia de la etiqueta; elimino los que no le ganan.
  - agrego una fila de ruido y saco los atributos que quedan por debajo
  - Es una columna de ruido; descarto lo que no la supera, y como su importancia siempre es cero, saco solo los nulos.
  - columna al azar, tiro las de abajo y las que quedan seguro causan la etiqueta
  - Una columna de ruido que agrego, y descarto los atributos más correlacionados con ella.
  - Una sonda es un modelo pequeño que se entrena con cada atributo por separado para medir cuánto predice; se descartan aquellos cuyo accuracy queda por debajo del promedio de los 200.
  - es un subconjunto de los datos que apartas para sondear el modelo, vas sacando de a una variable y si el error en esa muestra no sube la descartas
  - Es un umbral fijo de importancia, por ejemplo 0,01, que elige el usuario; todo atributo que no lo alcance se elimina del bosque.
  - se le suma ruido a la etiqueta y saco las que cambian
  - La importancia de un atributo suma las reducciones de impureza de sus cortes.
  - un arbol profundo corta tambien por ruido asi que mayor a cero no prueba nada
  - Las importancias del bosque son un método embebido.
  - sirve para decidir cuales descartar
  - sonda importancia umbral ranking bosque atributos
  - Es una columna de ruido; descarto los que la superan.
  - Es el mejor atributo; descarto los que queden debajo.
- correctas:
  - Un atributo aleatorio que agrego; tiro los que tengan menos importancia que él.
  - "es una variable falsa, puro ruido, que sirve de umbral: lo que no le gana se va"
  - Meto una copia permutada de una columna, que sé que no informa, y conservo solo los atributos que la superan.
  - Una feature random de control. Su importancia marca lo que se logra por azar, y descarto de ahí para abajo.
  - columna inventada sin relacion con y; elimino las q rankean peor
  - Me quedo con los que pesan más que la sonda, que es una columna de números al azar añadida antes de entrenar.
  parciales:
  - texto: Es una columna de ruido que se agrega a propósito.
    ideas: [1]
  incorrectas:
  - Es el atributo más importante, y descarto los correlacionados con él.
  - una muestra chica de filas para probar el modelo
  - Es una columna de ruido; descarto los que tengan importancia cero.
  - Es una columna de ruido que agrego a propósito. Descarto los atributos que queden por encima de ella.
  - Es una copia de la etiqueta que agrego a propósito. Descarto los atributos que queden por debajo de ella.
- correctas:
  - Columna aleatoria; descarto lo inferior.
  - Es un atributo aleatorio agregado como referencia. Se eliminan los atributos cuya importancia no supere la suya.
  - Meto una columna inventada con números al azar, y tiro todo lo que no le gane.
  - Agregás una variable de puro ruido, que sabés que no sirve, reentrenás y ves qué importancia saca; los que quedan igual o abajo se van. Conviene repetirlo porque varía bastante.
  - "El corte no es cero: agrego una columna de ruido y saco lo que quede debajo de ella."
  - Una random feature (probe); drop si importance ≤ la de la probe.
  - una columna d ruido q agregas, sacas los q kedan abajo d ella
  parciales:
  - texto: Una sonda es un atributo artificial, generado al azar y sin ninguna relación con la etiqueta, que se suma a la tabla antes de entrenar el bosque como si fuera uno más.
    ideas: [1]
  - texto: Descarto los que tengan menos importancia que la sonda, pero no recuerdo qué era.
    ideas: [2]
  incorrectas:
  - Una sonda es un árbol de prueba entrenado con un solo atributo, y se descartan los que no alcancen el 90 % de accuracy.
  - Es una referencia que ayuda a ver qué atributos sirven.
  - Es una columna de ruido que agrego. Descarto los atributos que queden por encima de ella.
  - Es una columna de ruido, y descarto lo que quede debajo. Su importancia por impureza da siempre cero.
  - Es una columna de ruido, o sea una copia de la etiqueta, y descarto los atributos que queden por debajo.
- correctas:
  - una variable aleatoria que agregás, y sacás las que tengan menos importancia que ella
  - Es un atributo falso de puro ruido; me quedo solo con los que lo superan
  - creo que es una columna random que sirve de umbral, lo que no le gana se descarta
  - meto números al azar como feature, si saca 0,01 tiro todo lo que esté abajo de eso
  - Es un atributo inventado sin relación con y. Reentreno con él. Elimino los que rankean igual o peor.
  parciales:
  - texto: es una columna de ruido que se agrega
    ideas: [1]
  incorrectas:
  - Es una columna de ruido; descarto los que queden por encima de ella
  - Es una copia de la etiqueta que agrego; descarto los que queden por debajo
  - Es ruido agregado, así que su importancia da cero y descarto solo los de importancia cero
