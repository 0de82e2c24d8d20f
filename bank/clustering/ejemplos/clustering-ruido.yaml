respuesta:
- correctas:
  - kmeans lo asigna igual, dbscan lo marca ruido
  - k-medias corre el centroide; DBSCAN lo descarta
  - "DBSCAN: ruido. K-medias: al grupo más cercano."
  - kmeans lo incluye, dbscan lo excluye
  - k medias lo mete en un cluster, dbscan -1
  - arrastra el centroide en kmeans, noise en dbscan
  - el primero lo agrupa, el segundo lo deja afuera
  - K-medias lo asigna al centroide más cercano y lo desplaza; DBSCAN lo etiqueta como ruido.
  - kmeans lo mete si o si en algun grupo y le mueve la media, dbscan lo deja como ruido sin cluster
  - DBSCAN lo deja fuera de todo grupo, mientras que k-medias está obligado a ubicarlo en alguno.
  - en kmeans tira del centroide hacia el, en dbscan queda como outlier y no afecta a nadie
  - K-medias no lo descarta, lo suma a un cluster. DBSCAN no le arma un grupo, lo considera ruido.
  - k medias lo fuerza a un cluster o le dedica uno entero, dbscan lo ignora pq no tiene vecinos
  - K-medias lo absorbe y distorsiona el centro; DBSCAN lo detecta como anomalía y no lo asigna.
  - creo q kmeans lo trata como uno mas y lo agrupa, y dbscan lo aparta como ruido
  - Con k-medias pertenece al grupo más próximo y sesga su promedio; con DBSCAN no pertenece a ninguno.
  - dbscan ve que no es nucleo ni frontera y lo marca ruido, kmeans le da un cluster igual
  - K-medias lo incorpora y deforma el grupo. DBSCAN lo identifica como ruido por su baja densidad.
  - kmeans puede gastar un centroide solo para el, dbscan lo deja suelto sin etiqueta de grupo
  - "K-medias reparte todos los puntos, así que lo asigna a un grupo y, como el centroide es una media, lo arrastra. DBSCAN exige densidad: un punto sin vecinos queda como ruido y no deforma nada."
  - kmeans no sabe lo que es un outlier, siempre lo encaja en el grupo que le quede menos lejos y te corre el centro, en cambio dbscan lo deja tirado afuera como ruido
  - "DBSCAN es robusto, porque lo clasifica como ruido al no estar en la vecindad de ningún núcleo. K-medias es sensible: lo incluye en un cluster y además el centroide se desvía hacia él."
  - en k medias todo punto tiene q ir a algun lado asi que termina en un cluster aunque este lejisimos, y en dbscan como no junta mpts vecinos le pone -1
  - El primero lo adjudica a uno de los K grupos, con lo que la media deja de representar bien al resto. El segundo lo reconoce como un punto aislado y lo deja sin agrupar.
  - con kmeans cuenta para el promedio de algun grupo y lo estira para su lado, con dbscan directamente no entra en ningun grupo, queda de ruido
  parciales:
  - texto: k-medias lo asigna igual a un grupo
    ideas: [1]
  - texto: K-medias lo mete en el cluster más cercano y eso mueve el centroide.
    ideas: [1]
  - texto: en kmeans arrastra la media de su grupo, dbscan no se
    ideas: [1]
  - texto: kmeans lo tiene que incluir si o si
    ideas: [1]
  - texto: dbscan lo marca como ruido
    ideas: [2]
  - texto: DBSCAN lo deja fuera de todo grupo porque no tiene vecinos.
    ideas: [2]
  - texto: en dbscan queda con -1, de kmeans no me acuerdo
    ideas: [2]
  - texto: dbscan lo aparta como outlier sin cluster
    ideas: [2]
  incorrectas:
  - texto: dbscan lo asigna igual, kmeans lo marca ruido
    error: invertiste k-medias y DBSCAN
  - texto: DBSCAN lo asigna al centroide más cercano y lo desplaza; k-medias lo etiqueta como ruido.
    error: invertiste k-medias y DBSCAN
  - texto: kmeans lo excluye, dbscan lo incluye
    error: invertiste k-medias y DBSCAN
  - texto: kmeans lo mete si o si en algun grupo y le mueve la media, dbscan le arma un cluster propio
    error: creíste que DBSCAN le arma un grupo
  - texto: K-medias lo asigna al grupo más próximo. DBSCAN, como no necesita que le indiquen K, crea un grupo nuevo formado solo por ese punto, que pasa a ser su núcleo.
    error: creíste que DBSCAN le arma un grupo
  - texto: K-medias lo asigna a un grupo sin que cambie el centroide; DBSCAN lo marca como ruido.
    error: creíste que el atípico no afecta al centroide
  - texto: en kmeans entra a un cluster pero no afecta nada xq la media es robusta, en dbscan es ruido
    error: creíste que el atípico no afecta al centroide
  - kmeans lo asigna igual, dbscan lo marca frontera
  - Los dos lo detectan como atípico y lo dejan fuera de los grupos.
  - ambos lo asignan al cluster mas cercano porque todos los puntos tienen que tener grupo, la unica diferencia es que dbscan lo hace por densidad y kmeans por distancia
  - K-medias lo incluye y el centroide se aleja de él; DBSCAN lo deja como ruido.
  - kmeans lo agrupa, dbscan lo marca ruido y despues lo suma al cluster mas grande
  - K-medias agrega un centroide más, subiendo K, para alojarlo, y DBSCAN lo considera ruido.
  - texto: K-medias tiene un umbral de distancia y elimina los puntos que lo superan antes de recalcular las medias. DBSCAN, en cambio, agranda la vecindad hasta alcanzarlo y por eso es más sensible a los atípicos.
    error: invertiste k-medias y DBSCAN
  - kmeans necesita K y dbscan no
  - DBSCAN encuentra grupos de cualquier forma, mientras que k-medias solo arma grupos convexos.
  - un outlier puede ser un error de medicion
  - uno de los dos lo puede dejar sin grupo, lo tratan distinto
  - outlier centroide ruido densidad cluster
  - K-medias lo marca como ruido y DBSCAN lo asigna al grupo más cercano.
  - kmeans lo asigna, dbscan lo marca como ruido y mueve el centroide
- correctas:
  - K-medias lo mete en algún cluster y le corre el centroide; DBSCAN lo deja como ruido.
  - kmeans esta obligado a asignarlo, dbscan le pone -1
  - En k-medias va al centro más cercano y deforma la media, o se queda con un grupo propio. En DBSCAN no tiene vecinos y queda sin grupo.
  - DBSCAN lo detecta como outlier y lo excluye, mientras que k-means lo incluye igual y se distorsiona.
  - el primero lo agrupa si o si y tira del promedio, el segundo lo descarta como ruido
  - K-medias no tiene noción de ruido, así que lo suma a un grupo. DBSCAN no lo asigna a ninguno.
  incorrectas:
  - Los dos lo ignoran.
  - kmeans lo asigna al mas cercano y dbscan le crea un cluster propio
  - K-medias lo elimina y DBSCAN lo toma como punto frontera.
  - DBSCAN lo asigna igual a un grupo, y eso mueve el centroide. K-medias lo marca como ruido.
  - K-medias lo asigna a un grupo, sin que eso mueva el centroide. DBSCAN lo marca como ruido.
- correctas:
  - k-medias lo asigna al centroide mas cercano y lo desplaza. DBSCAN lo clasifica como ruido
  - kmins lo mete si o si en algun grupo, dbscam lo deja afuera como rudio
  - K-medias lo asigna a algún grupo y su centroide se corre hacia él. DBSCAN lo considera ruido y no lo incluye en ninguno.
  - en kmeans todo punto pertenece a un cluster asi q tambien ese, en dbscan queda sin asignar por baja densidad
  - kmeans lo agrupa igual, dbscan lo considera ruido
  - en k-medias todos tienen que tener equipo, asi que entra en uno y lo desacomoda. en dbscan como esta solo en el medio de la nada se queda sin equipo
  - K-medias lo asigna al centroide más próximo, que se desplaza hacia él. DBSCAN lo clasifica como ruido por estar en una zona de baja densidad.
  - kmeans lo fuerza a un cluster y sesga el centroid, dbscan lo flaggea como noise
  - dbscan lo deja de lado, no pertenece a nada. el otro se lo tiene que comer en algun grupo y el promedio se le va para ese lado
  - kmeans lo adopta aunque este lejisimos y el centro de ese grupo se estira hacia el. dbscan dice este no es de nadie
  - kmeans lo agrupa igual, dbscan noise
  - con 1,2,3,10,11,12 y un 30, kmeans mete el 30 en un grupo y le corre la media. dbscan con eps 2 lo deja como ruido
  - k-medias lo incorpora al conglomerado mas proximo alterando su baricentro, dbscan lo rotula como ruido sin asignarlo
  parciales:
  - texto: para dbscan es ruido, no va a ningun cluster
    ideas: [2]
  - texto: kmeans lo incluye en un cluster igual, dbscan no lo vi
    ideas: [1]
  - texto: K-medias está obligado a asignarlo, y eso arrastra el centroide.
    ideas: [1]
  - texto: dbscan no lo incluye en ningun grupo xq no tiene vecinos en el radio
    ideas: [2]
  - texto: kmeans lo asigna si o si y el centroide se corre
    ideas: [1]
  - texto: DBSCAN lo considera ruido
    ideas: [2]
  - texto: k-means lo pone en el cluster mas cercano igual, dbscan no lo vi
    ideas: [1]
  incorrectas:
  - kmeans lo elimina antes de calcular los centroides y dbscan lo marca como ruido
  - los dos lo asignan al cluster mas cercano
  - K-medias lo asigna a un grupo sin que afecte al centroide, porque la media es robusta. DBSCAN lo marca como ruido.
  - kmeans lo asigna y mueve el centro. dbscan lo marca como ruido porque tiene mas de minpts vecinos
  - kmeans lo mete en el mas cercano y dbscan lo toma como punto frontera de ese grupo
  - kmeans lo deja afuera y dbscan tambien
  - kmeans y dbscan lo marcan como ruido
  - kmeans lo asigna a un cluster y dbscan agranda eps hasta alcanzarlo
  - dbscan lo mete en un grupo y le mueve el centroide, kmeans lo deja afuera
  - k-medias sube K automaticamente para darle su grupo y dbscan lo marca como ruido
  - kmeans asume grupos esfericos y dbscan encuentra formas arbitrarias
  - kmeans lo asigna al mas cercano y dbscan lo toma como punto frontera de ese mismo grupo
  - los dos lo detectan como outlier y lo borran
  - kmeans no lo asigna a ningun grupo y dbscan no lo marca como ruido
  - un atipico puede ser un error de medicion o un caso raro
- correctas:
  - K-medias lo asigna; DBSCAN, ruido.
  - K-medias lo incorpora al grupo más cercano y su centroide se desplaza. DBSCAN lo etiqueta como ruido.
  - El primero lo mete a la fuerza en algún montón y le corre el centro; el segundo lo deja afuera.
  - K-medias tiene que ubicar a todos, así que lo mete en un grupo y la media se va para ese lado, y si está lejísimos hasta puede gastarle un centroide. DBSCAN ve que no tiene vecinos y lo deja como ruido. Por eso sirve para detectar anomalías.
  - "K-medias no lo descarta: lo asigna y se le deforma el centroide. El que lo descarta como ruido es DBSCAN."
  - k-means asigna el outlier a un cluster y arrastra la mean; DBSCAN le pone label −1.
  - kmedias lo mete en un grupo y corre el centriode, dbscan lo marca ruido
  parciales:
  - texto: DBSCAN lo deja como ruido.
    ideas: [2]
  - texto: K-medias no tiene manera de dejar un punto sin grupo, así que lo asigna al centroide más cercano, y como el centroide es un promedio, ese único punto lo arrastra hacia su lado y puede distorsionar la partición.
    ideas: [1]
  - texto: K-medias lo asigna a un grupo y le mueve el centroide. DBSCAN no sé.
    ideas: [1]
  incorrectas:
  - K-medias lo elimina porque supera la distancia máxima permitida, mientras que DBSCAN lo convierte en núcleo de un grupo nuevo, ya que no tolera puntos sin asignar.
  - Los atípicos son un problema y cada algoritmo los trata a su manera.
  - K-medias lo asigna a un grupo y DBSCAN lo marca como ruido. El centroide no se mueve, porque la media es robusta.
  - K-medias lo asigna y se mueve el centroide. DBSCAN lo marca como ruido, es decir como punto de borde del grupo más cercano.
- correctas:
  - kmeans lo mete en algún cluster y corre el centroide, dbscan lo deja como ruido
  - K-medias está obligado a asignarlo al centro más cercano; DBSCAN lo etiqueta outlier
  - Creo que k-means lo incluye igual y se distorsiona, y DBSCAN no lo pone en ningún grupo
  - En k-medias arrastra la media o hasta se queda con un cluster propio; en DBSCAN sale -1
  - K-medias agrupa todos los puntos, así que ese tira del centroide. DBSCAN ve que no tiene vecinos. Lo considera ruido.
  incorrectas:
  - K-medias lo asigna a un grupo sin que el centroide se mueva, porque la media es robusta; DBSCAN lo marca como ruido
  - K-medias lo asigna y mueve el centroide; DBSCAN lo toma como punto de borde del grupo más próximo
