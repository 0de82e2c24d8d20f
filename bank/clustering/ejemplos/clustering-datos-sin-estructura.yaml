respuesta:
- correctas:
  - siempre devuelve los K grupos que le pedís
  - con datos al azar tambien da cuatro
  - parte cualquier nube en K pedazos
  - fuerza K clusters haya o no estructura
  - salen 4 porque pusiste k=4
  - hasta con ruido uniforme arma grupos prolijos
  - no puede responder que no hay grupos
  - K-medias siempre devuelve K grupos, aunque los datos no tengan ninguna estructura.
  - kmeans te da los k clusters q le pidas existan o no, incluso con puntos random
  - Un cuadrado relleno de forma pareja también queda dividido en cuatro porciones ordenadas.
  - el algoritmo corta igual, es como cortar una pizza en 4, no quiere decir q venia en partes
  - "No descubre los grupos, los impone: el cuatro lo elegiste vos."
  - si le pedis 5 te da 5 y si le pedis 3 te da 3, sean como sean los datos
  - Particiona el espacio en K regiones sin comprobar si hay separación real entre ellas.
  - creo q es pq inventa clusters aunque sea todo una sola masa homogenea
  - Está obligado a repartir los puntos en cuatro, así que los grupos pueden ser artificiales.
  - una sola gaussiana con k=4 tambien sale partida en cuatro sectores lindos
  - Cualquier conjunto de datos produce una partición; habría que validarla con silhouette o estabilidad.
  - el resultado es por construccion, encuentra k grupos si o si
  - "El algoritmo no tiene la opción de decir que no hay nada: asigna cada punto al centroide más cercano y entrega K grupos incluso sobre datos uniformes. Que se vean prolijos es consecuencia del método."
  - vos tirale numeros aleatorios y pedile cuatro y te los va a pintar de cuatro colores re ordenados igual, asi que eso solo no prueba nada
  - K es un hiperparámetro que fija el usuario, y k-medias segmenta en esa cantidad tanto si hay grupos naturales como si no. Además, sin etiquetas no hay contra qué verificarlo.
  - kmeans nunca se pregunta si hay clusters de verdad, solo minimiza la inercia con los centroides q le diste, y siempre le sale alguna division aunque la nube sea continua
  - Habríamos obtenido cuatro grupos de aspecto ordenado también si los datos fueran puro ruido, de modo que esa salida no distingue entre tener estructura y no tenerla.
  - porque agrupa lo que sea que le pases, no te avisa si los datos no tienen grupos, simplemente los divide en tantas partes como dijiste
  incorrectas:
  - texto: solo devuelve grupos si realmente existen
    error: creíste que k-medias descubre cuántos grupos hay
  - con datos al azar no da ningun grupo
  - texto: salen 4 porque el algoritmo detecto cuatro
    error: creíste que k-medias descubre cuántos grupos hay
  - K-medias nunca devuelve los K grupos pedidos, aunque los datos tengan estructura.
  - Un cuadrado relleno de forma pareja queda entero en un solo grupo aunque pidas cuatro.
  - texto: "No impone los grupos, los descubre: el cuatro lo eligió el algoritmo."
    error: creíste que k-medias descubre cuántos grupos hay
  - texto: kmeans elige solo la cantidad de clusters y a veces se equivoca, capaz eran 3
    error: creíste que k-medias descubre cuántos grupos hay
  - texto: K-medias va probando distintas cantidades de grupos y se detiene en la que mejor ajusta. Como puede confundirse por el ruido, el cuatro que encontró es solo una estimación del número real.
    error: creíste que k-medias descubre cuántos grupos hay
  - siempre da K grupos, salvo que no haya estructura, ahi marca todo como ruido
  - Devuelve los K que le pedís, y para confirmarlos alcanza con ver que la inercia bajó respecto de K = 3.
  - fuerza k clusters, y ademas siempre con la misma cantidad de puntos cada uno
  - Como asigna los puntos al azar sin mirar distancias, siempre salen cuatro grupos.
  - hacen falta al menos cinco grupos para poder concluir algo
  - Para concluir que hay grupos habría que medir el accuracy en el conjunto de test, porque k-medias es supervisado y los cuatro grupos prolijos podrían deberse a un sobreajuste de las etiquetas de entrenamiento.
  - si los datos no tuvieran grupos el algoritmo no convergeria nunca, asi que lo que hay que mirar no es si son prolijos sino cuantas iteraciones tardo en terminar
  - los grupos reales nunca son prolijos, si salen prolijos es que hay un bug
  - Solo alcanzaría si los datos estuvieran estandarizados; en ese caso, cuatro grupos prolijos prueban que existen.
  - con datos uniformes deja los clusters vacios
  - kmeans asigna al centroide mas cercano y recalcula las medias
  - La inercia es la suma de las distancias al cuadrado de cada punto a su centroide.
  - conviene escalar los atributos antes de agrupar
  - DBSCAN usa un radio y un mínimo de vecinos, y puede seguir formas no convexas.
  - que devuelva cuatro grupos prolijos no alcanza para concluir eso
  - habria que ver que sale en un cuadrado relleno
  - no es suficiente, creo que hay que analizarlo mas
  - clusters estructura datos K particion
  - Los resultados de un algoritmo siempre hay que tomarlos con cuidado.
  - k-medias elige K solo.
  - hace falta que la inercia sea cero.
  - los grupos tienen que ser del mismo tamaño.
  - Elige K por la menor inercia
- correctas:
  - con datos uniformes tambien te da 4
  - El algoritmo parte el espacio en K pedazos haya o no estructura.
  - devuelve 4 xq le pediste 4
  - no tiene forma de decirte que no hay grupos. Le das una sola nube y la corta como una pizza, habría que mirar silueta o estabilidad.
  - siempre encuentra una particion aunque sea ruido
  - K lo imponés vos y él cumple con cualquier dataset.
  incorrectas:
  - cuatro grupos son muy pocos para concluir algo.
  - no alcanza con eso
  - Falta calcular el accuracy en el conjunto de prueba, que es como se valida cualquier agrupamiento.
  - hay que ver q los cuatro tengan el mismo tamaño
  - Solo devuelve los K grupos que le pedís si los puntos no son al azar.
  - k-medias elige K por su cuenta y siempre devuelve grupos
