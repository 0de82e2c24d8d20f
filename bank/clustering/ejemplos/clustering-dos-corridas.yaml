respuesta:
- correctas:
  - depende de los centroides iniciales
  - la inicialización es aleatoria
  - distinta semilla, distinto arranque, otro mínimo local
  - cambian los centros de partida
  - es sensible a la inicializacion
  - los centroides arrancan en lugares al azar
  - otro random init, otro optimo local
  - Los centroides iniciales se eligen al azar, y cada arranque puede llevar a un mínimo local diferente.
  - lo q cambia es la inicializacion de los centroides, y segun eso converge a grupos distintos
  - Los pasos son deterministas; lo único que difiere es la posición inicial de los centros.
  - depende de donde caigan los primeros centroides, por eso se corre varias veces
  - No cambian los datos ni el algoritmo, sino el punto de partida.
  - si dos centros nacen en el mismo grupo se lo reparten, y en otra corrida capaz nacen separados
  - K-medias solo garantiza un óptimo local, que depende de las semillas con las que empieza.
  - creo q por el random_state, que define con que centroides empezas
  - Se sortean los K centros al comienzo, y sorteos diferentes pueden terminar en particiones diferentes.
  - empieza desde puntos random y se puede trabar en soluciones distintas, para eso esta n_init
  - Varían las condiciones iniciales, y con ellas las asignaciones y la inercia final.
  - con los mismos centroides de inicio daria igual, pero se eligen aleatoriamente cada vez
  - Entre una corrida y otra cambia la elección de los centroides iniciales. Como el algoritmo solo mejora localmente, puede quedar atrapado en mínimos distintos. Por eso se repite y se conserva la de menor inercia.
  - al principio tira los centros en cualquier lado y de ahi va ajustando, entonces si los tiro en otro lado puede terminar armando otros grupos aunque los datos sean los mismos
  - La inercia no es convexa y el resultado está condicionado por la configuración de partida, que es aleatoria. Además, k-means++ reduce el problema, aunque no lo elimina.
  - asignar y promediar siempre hacen lo mismo, ahi no hay azar, lo que difiere son los k puntos que agarra como centroides para comenzar y eso te cambia el final
  - Cada ejecución parte de medias iniciales diferentes, de modo que la primera asignación ya es otra y el proceso puede estabilizarse en un agrupamiento distinto.
  - puede pasar xq la seed decide la ubicacion original de los centroides y un mal comienzo te deja en una solucion peor de la que no sale
  - "El costo no es convexo: puede quedar en un mínimo local, según dónde arranque."
  incorrectas:
  - no depende de los centroides iniciales
  - la inicialización es siempre la misma
  - texto: los puntos se asignan al azar en cada iteracion
    error: erraste de dónde viene el azar
  - Los centroides iniciales se eligen al azar, pero todo arranque lleva al mismo mínimo global.
  - texto: Los centros iniciales son fijos; lo que difiere es que los pasos son aleatorios.
    error: erraste de dónde viene el azar
  - texto: lo q cambia es el orden en que recorre los puntos al calcular la media
    error: erraste de dónde viene el azar
  - texto: En cada iteración k-medias mueve los centroides en una dirección aleatoria para explorar el espacio, así que dos corridas siguen caminos distintos aunque partan exactamente de los mismos centros.
    error: erraste de dónde viene el azar
  - texto: cada corrida usa una muestra bootstrap distinta de los datos
    error: erraste de dónde viene el azar
  - depende de los centroides iniciales, y ademas cada corrida elige un K distinto
  - La inicialización es aleatoria, aunque con k-means++ siempre se llega al óptimo global.
  - cambian los centros de arranque, pero solo cambia el nombre de los grupos, la particion es siempre igual
  - Varía la inicialización, y por eso hay que quedarse con la corrida de mayor inercia.
  - texto: arranca al azar y despues tambien sortea a que centroide va cada punto
    error: erraste de dónde viene el azar
  - cambia la metrica de distancia, a veces usa euclidea y a veces manhattan
  - La segunda corrida aprovecha lo que aprendió la primera y parte de un modelo ya entrenado, de modo que siempre encuentra grupos mejores y con menor inercia que los anteriores.
  - texto: porque cada vez separa distinto train y test, entonces el modelo ve otros datos para entrenar y los grupos que aprende no son los mismos que antes
    error: erraste de dónde viene el azar
  - cambian los puntos que descarta como ruido
  - Difiere el radio de vecindad, que se sortea al comienzo de cada corrida.
  - kmeans nunca converge, corta en cualquier momento
  - en una corrida la inercia nunca sube
  - K se elige con el método del codo o con la silhouette media.
  - kmeans solo arma grupos convexos y es sensible a los outliers
  - Cada punto va al centroide más cercano y cada centroide a la media de su grupo.
  - dos corridas pueden dar grupos distintos aunque los datos y el K sean iguales
  - hace falta tener algo antes de la primera asignacion
  - creo que no siempre da lo mismo, puede variar
  - centroides corrida convergencia grupos inercia
  - usa una muestra bootstrap en cada corrida.
  - el algoritmo nunca converge.
  - K cambia en cada corrida.
- correctas:
  - Arrancan de centros distintos y pueden caer en óptimos locales distintos.
  - cambia la semilla y con eso los centroides de partida
  - los pasos son deterministas pero el punto de partida se sortea, y según dónde empiece se traba en una solución u otra. Por eso se corre varias veces.
  - depende de donde caigan los primeros centroides
  - difiere el arranque, y Lloyd no garantiza el mínimo global.
  incorrectas:
  - en cada corrida usa una muestra distinta de los datos.
  - pueden dar distinto
  - En cada iteración los puntos se asignan a un grupo al azar, con probabilidad según su distancia.
  - puede variar la cantidad de grupos que busca
  - Cambian los centroides iniciales, pero cada arranque llega siempre al mínimo global.
  - los centroides iniciales son siempre los mismos, lo que cambia es el mínimo local
- correctas:
  - cambia la inicialización.
  - Los centroides iniciales se eligen al azar y el algoritmo converge a un óptimo local que depende de ellos.
  - los centros arrancan en lugares sorteados, y según dónde empiecen se traban en un reparto o en otro.
  - Los pasos de asignar y promediar son siempre iguales, pero el punto de partida es aleatorio y podés caer en mínimos locales diferentes. Por eso se corre varias veces y se guarda la de menor inercia.
  - "No llega siempre al óptimo global: depende de los centroides con que arranca."
  - otra seed → otro init de centroids → otro local minimum.
  - los centriodes inisiales son al azar
  incorrectas:
  - en cada iteración los puntos se asignan a un grupo por sorteo, de modo que aun partiendo de los mismos centroides el resultado cambia siempre.
  - Los grupos pueden quedar diferentes de una corrida a otra.
  - Cambian los datos iniciales, y cada arranque lleva al mínimo global.
  - cambian los centroides iniciales y hay mínimos locales. Con k-means++ se garantiza el óptimo global.
  - Cambian los centroides iniciales y cada arranque llega a otro mínimo local, o sea a otra cantidad de grupos K.
- correctas:
  - depende de la inicialización aleatoria de los centroides
  - arrancan de centros distintos y pueden caer en distintos mínimos locales
  - lo que cambia es el punto de partida, que se sortea
  - con otra semilla salen otros centroides iniciales, por eso se usa n_init
  - Los centros del comienzo se eligen al azar. El algoritmo solo garantiza un óptimo local.
  incorrectas:
  - cada corrida puede encontrar otra cantidad de grupos
  - cambian los centroides iniciales y cada arranque llega siempre al mínimo global
  - los centroides iniciales son los mismos pero en cada iteración los puntos se asignan al azar
  - cada corrida toma una muestra bootstrap distinta y cae en otro mínimo local
