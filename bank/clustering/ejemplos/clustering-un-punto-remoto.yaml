respuesta:
  correctas:
    - arrastra el centroide y cambian las asignaciones
    - el outlier corre la media de su grupo
    - mueve el centro, y con él la frontera
    - se roba un centroide y el resto se reacomoda
    - la media no es robusta, se desplaza
    - tira del centroide y otros se reasignan
    - el promedio se va hacia el atípico
    - El punto se asigna a un grupo y desplaza su centroide, así que otros puntos pasan a tener otro centro más cerca.
    - como el centroide es un promedio el outlier lo arrastra y varios puntos cambian de cluster
    - Puede quedarse con un centroide para él solo, y los demás deben repartirse entre los K − 1 restantes.
    - el centro se va para el lado del punto lejano y los del otro borde quedan mas cerca del vecino
    - "No lo descarta como ruido: entra en una media, la corre y eso mueve los límites."
    - con nueve puntos en 0 y uno en 100 la media salta a 10 y se corre el limite
    - La media es sensible a los valores extremos, y al cambiar el centroide cambia quién es el más cercano.
    - creo q si pq tironea el centroide y en la siguiente iteracion se reasignan los demas
    - Su distancia al cuadrado pesa tanto que atrae un centroide y altera toda la partición.
    - sesga el centro del cluster q lo recibe, entonces se modifican las regiones de voronoi
    - Al recalcular el promedio con ese dato, el centro se aleja de sus puntos originales y pierde algunos.
    - acapara un cluster entero y obliga a fusionar dos grupos reales
    - K-medias asigna todos los puntos, incluso los atípicos, y el centroide es una media. Un valor muy alejado lo desplaza bastante, con lo que se corre la frontera y varias observaciones cambian de grupo.
    - el punto ese tiene que ir a algun grupo si o si y se lleva el centro para su lado, entonces los que antes estaban comodos ahi ahora tienen mas cerca otro centro y se mudan
    - Las asignaciones dependen de la posición de los centroides, y un solo outlier basta para trasladar uno de ellos. Además, si está lo bastante lejos, termina ocupando un centroide propio.
    - es un efecto domino, el atipico siempre entra en algun promedio, ese centroide se mueve, se reasignan puntos y eso mueve tambien a los otros centroides
    - Como la inercia usa distancias al cuadrado, al algoritmo le conviene acercar un centro al punto remoto, aun a costa de reorganizar los grupos del resto de los datos.
    - jala la media del cluster hacia afuera y deja de representar a los suyos, asi q algunos se pasan al de al lado
  incorrectas:
    - no mueve el centroide pero cambian las asignaciones
    - el outlier corre la mediana de su grupo
    - la media es robusta, no se desplaza
    - El punto se asigna a un grupo y empuja su centroide en sentido contrario, así que otros puntos cambian.
    - texto: "Lo descarta como ruido: no entra en ninguna media y eso mueve los límites."
      error: creíste que k-medias aparta a los atípicos
    - texto: kmeans lo marca como outlier y al sacarlo se reacomodan los demas
      error: creíste que k-medias aparta a los atípicos
    - texto: Al detectar un punto tan alejado, k-medias crea un grupo adicional para aislarlo y pasa a trabajar con K + 1 centroides, lo que obliga a redistribuir al resto de las observaciones.
      error: creíste que k-medias aparta a los atípicos
    - arrastra el centroide, y ademas en dbscan pasa lo mismo con sus centroides
    - Desplaza el centroide, que es siempre el punto más lejano del grupo.
    - mueve la media de su grupo y por eso siempre cambian de grupo todos los puntos
    - texto: Queda sin asignar, pero arrastra el centroide más cercano.
      error: creíste que k-medias aparta a los atípicos
    - tira del centroide y eso hace bajar la inercia total
    - los grupos tienen que tener la misma cantidad de puntos, entonces al entrar uno sale otro
    - Los puntos se asignan por votación de sus vecinos, y el nuevo cambia los votos.
    - el punto lejano hace de puente y encadena dos clusters
    - Cada grupo tiene un radio fijo, y para alcanzar al punto nuevo ese radio se agranda hasta cubrir a los grupos vecinos, cuyos puntos pasan a ser núcleos del grupo ampliado.
    - los centroides quedan fijos donde estaban pero los demas puntos se mueven hacia el outlier porque los atrae, y al moverse caen en otro grupo
    - cambia la densidad de la zona y los nucleos pasan a ser frontera
    - K-medias reparte los puntos al azar en cada iteración, así que cualquier cosa los cambia de grupo.
    - dbscan lo dejaria como ruido
    - K se elige con el codo de la inercia o con la silhouette media.
    - kmeans solo encuentra grupos convexos
    - Conviene estandarizar los atributos antes de calcular las distancias.
    - un solo punto alejado puede hacer que varios cambien de grupo
    - hay que ver como se calcula el centro del grupo que lo recibe
    - creo que afecta bastante al resultado
    - outlier centroide grupo distancia asignacion
