respuesta:
- correctas:
  - los pesos se comparten entre posiciones
  - Dependen del filtro y los canales, no de la imagen.
  - mismo kernel, solo se aplica mas veces
  - parametros = filtros × (k² × canales + 1)
  - "Weight sharing: crece el mapa, no el filtro."
  - un 3x3 sigue teniendo 9 pesos
  - el filtro se reutiliza en toda la imagen
  - Los parámetros dependen del tamaño del filtro, los canales y la cantidad de filtros, no del ancho de la imagen.
  - es el mismo filtro q se desliza, si la imagen es mas ancha recorre mas lugares y listo
  - Como los pesos son compartidos, una imagen más grande solo agranda el mapa de salida.
  - lo q se aprende son los kernels y esos miden lo mismo con cualquier foto
  - Eso pasaría en una densa; la convolución repite los mismos pesos en cada ventana.
  - se duplican las cuentas pero no los weights, xq son los del filtro
  - En F·(r²·C + 1) no aparecen ni el alto ni el ancho de la entrada.
  - creo q quedan igual, los define el kernel y cuantos filtros hay
  - No hay un peso por píxel, sino uno por celda del filtro, usado en todas partes.
  - 16 filtros de 3x3 en gris son 160 parametros sea la imagen de 32 o de 64
  - La cantidad de pesos la fijan los filtros, que son independientes de la resolución.
  - la ventanita es la misma, nomas tiene mas camino para barrer
  - Una capa convolucional aplica los mismos filtros en todas las posiciones. Al duplicar el ancho hay más posiciones, así que crecen la salida y el cómputo, pero los pesos y los bias son los mismos.
  - es como un sello, si la hoja es el doble de ancha sellas mas veces pero el sello es el mismo, los parametros son los numeros del filtro y no cambian
  - Gracias a la compartición de parámetros, la cuenta siempre es lado del filtro al cuadrado por canales, más uno, por filtros. La que sí crecería es una capa densa puesta después de aplanar.
  - el tamaño de la imagen no entra en la formula, solo importa de cuanto es el kernel, cuantos canales entran y cuantos filtros pusiste, ademas del bias de cada uno
  - "Las unidades nuevas del mapa no traen pesos propios: usan los que ya tenía el filtro. Por eso la misma capa puede procesar imágenes de distinto tamaño."
  - no cambia nada en los parametros pq la conv no se conecta a cada pixel con un peso distinto, recicla el mismo filtro chiquito a lo largo de toda la foto
  incorrectas:
  - texto: los cuadruplica
    error: creíste que los parámetros dependen de la imagen
  - texto: "Los parámetros crecen con la imagen, pero no exactamente al doble: como el filtro necesita un juego de pesos por cada posición y los bias no cambian, el aumento es algo menor."
    error: creíste que los parámetros dependen de la imagen
  - texto: dependen del alto de la imagen, no del ancho
    error: creíste que los parámetros dependen de la imagen
  - texto: Solo se duplican si también se duplica el alto.
    error: creíste que los parámetros dependen de la imagen
  - texto: la convolucion no tiene parametros
    error: creíste que una convolución no tiene parámetros
  - texto: Una capa convolucional aplica filtros fijos, definidos de antemano, que no se aprenden; como tiene cero parámetros, el ancho de la imagen no puede cambiar nada.
    error: creíste que una convolución no tiene parámetros
  - texto: mismo kernel, y el mapa de salida queda del mismo tamaño
    error: creíste que la salida no cambia
  - texto: Los pesos se comparten, así que no cambian ni los parámetros, ni la salida, ni el cómputo.
    error: creíste que la salida no cambia
  - los pesos son distintos en cada posicion
  - Dependen de la imagen, no del filtro ni de los canales.
  - parametros = filtros × ancho × alto
  - Como los pesos son compartidos, una imagen más grande solo agranda el filtro.
  - se reducen a la mitad
  - Los parámetros dependen del stride y del padding, no del ancho.
  - el filtro se reutiliza, y por eso tampoco importan los canales de entrada
  - Los pesos se comparten entre posiciones, igual que en una capa densa.
  - creo q es el mismo filtro, lo q se duplica es la cantidad de filtros
  - Dependen solo del filtro; además siempre son nueve en toda la capa.
  - No se duplican porque el pooling que viene después reduce el ancho a la mitad y compensa exactamente los pesos que la convolución había agregado.
  - dependen de cuantas imagenes hay en el dataset
  - El pooling no tiene parámetros.
  - las imagenes mas grandes ocupan mas memoria y tardan mas en procesarse, por eso se suelen achicar antes de entrenar
  - Una capa densa tiene un peso por entrada y por unidad.
  - no se duplican los parametros
  - Hay que ver cuántos pesos tiene un filtro y cuántas veces se usa.
  - una cosa no tiene q ver con la otra
  - filtro ancho pesos canales
- correctas:
  - los pesos se comparten, no dependen del tamaño de la imagen.
  - son (k*k*canales+1)*filtros, el ancho no aparece
  - El filtro es el mismo, solo se desliza por más posiciones; lo que crece es el mapa de salida.
  - Un kernel de 3×3 tiene 9 pesos por canal sea la foto chica o grande.
  - se duplica el cómputo pero los parámetros los fijan los filtros.
  - por weight sharing
  incorrectas:
  - el pooling compensa el aumento
  - Las capas convolucionales no tienen parámetros.
  - no los duplica
  - "El mismo filtro se reutiliza: los parámetros dependen solo del alto de la imagen y de la cantidad de filtros."
  - Cada posición tiene su propio filtro, así que los parámetros dependen solo de los canales.
