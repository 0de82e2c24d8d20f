respuesta:
- correctas:
  - La dimensión es un hiperparámetro independiente del vocabulario.
  - solo se agregan filas
  - la dimension la elegis vos
  - Se duplican las filas, no las columnas.
  - el largo del vector no depende del vocabulario
  - en un espacio continuo entran infinitos vectores
  - V crece, d queda igual
  - El tamaño del embedding se elige aparte; con más palabras solo crece la cantidad de filas de la tabla.
  - eso pasa en one hot, en un embedding la dimension es fija y hay un vector mas por palabra
  - Las coordenadas son números reales, así que con las mismas dimensiones hay lugar para todas sin repetir.
  - con 300 dimensiones representas 10 mil o un millon de palabras
  - "La matriz pasa de V×d a 2V×d: se duplican los parámetros, pero no el largo de cada vector."
  - no hay una dimension por palabra, es denso y el tamaño se decide por validacion
  - Hasta en dos dimensiones caben tantos puntos distintos como se quiera.
  - creo q no xq la cantidad de dimensiones no esta atada a cuantas palabras hay
  - "La representación es distribuida: las palabras nuevas usan los mismos ejes con otros valores."
  - la tabla se hace mas alta pero no mas ancha
  - La dimensionalidad es una decisión de diseño y puede mantenerse aunque el vocabulario crezca.
  - son floats, sobran combinaciones para q no se repita ninguno con el mismo tamaño
  - En un embedding hay una fila por palabra, del largo que uno elija. Duplicar el vocabulario duplica las filas, y unos cientos de dimensiones siguen alcanzando para distinguirlas a todas.
  - te estas confundiendo con one hot, ahi si necesitas una posicion por palabra, aca metes mas puntos en el mismo espacio y listo, no hace falta agrandar los vectores
  - Como los vectores son densos y de valores continuos, la cantidad de vectores diferentes no está limitada por la dimensión, que se ajusta como cualquier otro hiperparámetro.
  - el embedding size lo fijas vos al armar la capa y no tiene por que cambiar, lo que crece es el numero de vectores y ademas la memoria que ocupa la tabla
  - "Se podría aumentar un poco la dimensión si la validación lo justifica, pero no es una necesidad: siempre se pueden ubicar más palabras en el espacio que ya se tenía."
  - es como un mapa, si hay el doble de ciudades seguis usando latitud y longitud nomas, cada palabra nueva es otro punto con la misma cantidad de coordenadas
  - mas filas, misma dimension
  - El tamaño del vector se elige aparte.
  incorrectas:
  - texto: Hay una dimensión por palabra.
    error: confundiste un embedding con one-hot
  - texto: alcanza con sumar una dimension por cada palabra nueva
    error: confundiste un embedding con one-hot
  - texto: Cada palabra ocupa su propia coordenada del embedding, con un 1 en ella y ceros en las demás, así que la dimensión tiene que ser siempre igual al tamaño del vocabulario.
    error: confundiste un embedding con one-hot
  - texto: eso pasa en un embedding, en one hot la dimension es fija
    error: confundiste un embedding con one-hot
  - solo se agregan columnas
  - Se duplican las columnas, no las filas.
  - La dimensión queda determinada por el vocabulario.
  - d crece, V queda igual
  - la tabla se hace mas ancha pero no mas alta
  - Necesitan el cuádruple de dimensiones.
  - hace falta exactamente una dimension mas, porque son binarios y cada bit duplica
  - La dimensión se elige aparte, así que la cantidad de parámetros tampoco cambia.
  - la dimension no depende del vocabulario, la aprende la red por gradiente
  - El largo queda igual, porque las palabras nuevas comparten el mismo vector con las viejas.
  - la dimension es un hiperparametro y no hace falta tocarla, pero ademas tiene que ser siempre mayor que la cantidad de palabras para que no se pisen
  - Para que no se repitan, los vectores deben ser ortogonales entre sí, y eso obliga a que la dimensión crezca con la raíz cuadrada del vocabulario en lugar de duplicarse.
  - creo que la dimension depende del largo de las oraciones
  - las palabras que sobran se descartan y listo
  - con mas vocabulario necesitas menos dimensiones, porque hay mas palabras parecidas entre si y el embedding las comprime solo a la mitad del tamaño que tenia
  - Las palabras parecidas tienen vectores cercanos.
  - los embeddings se aprenden con una tarea
  - Un vocabulario más grande suele incluir muchas palabras raras, que aparecen pocas veces en el corpus y cuyos vectores se estiman peor.
  - no necesitan el doble de dimensiones
  - No es así como funciona un embedding.
  - la tabla tiene filas y columnas
  - dimension vocabulario tabla denso hiperparametro
  - La dimensión es siempre 300 por definición y no se puede elegir.
  - texto: te estas confundiendo con one hot, ahi el largo lo elegis vos, en el embedding necesitas una posicion por palabra y por eso crece
    error: confundiste un embedding con one-hot
  - Como los vectores son discretos, la cantidad de vectores diferentes está limitada por la dimensión, que debe crecer al menos un cincuenta por ciento.
  - el embedding size no cambia y la tabla tampoco, las palabras nuevas van pisando las filas de las que menos se usan
  - La dimensión la fija la cantidad de clases del problema, así que solo habría que duplicarla si se duplicaran las etiquetas.
- correctas:
  - la dimensión la elegís vos; solo aumentan las filas de la matriz.
  - eso pasa con one-hot. en un espacio continuo entran infinitos vectores distintos
  - La tabla pasa de V×d a 2V×d, con el mismo d.
  - Son números reales, con 300 dimensiones alcanza para millones de palabras sin repetir.
  - el tamaño del vector no depende del vocabulario, es un hiperparámetro.
  - hay mas vectores pero del mismo largo
  incorrectas:
  - necesitan una dimensión más.
  - necesitan el cuádruple
  - las palabras nuevas comparten el vector de un sinónimo.
  - no hace falta el doble
  - La dimensión es un hiperparámetro; solo se agregan columnas a cada vector.
  - La dimensión es independiente del vocabulario, y la tabla conserva la misma cantidad de parámetros.
