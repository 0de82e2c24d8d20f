respuesta:
- correctas:
  - solo mira la distancia al centroide, no la dispersión
  - supone grupos de tamaño y varianza parecidos
  - el borde del grande queda mas cerca del centroide chico
  - la frontera cae a mitad de camino igual
  - asume clusters igual de dispersos
  - partir el grande baja mas la inercia
  - no modela la varianza de cada cluster
  - Asigna cada punto al centroide más cercano sin considerar cuán disperso es cada grupo.
  - kmeans asume clusters de tamaño similar, entonces el chico le roba puntos al grande
  - Los puntos de la periferia del grupo grande están más cerca del centro del chico y se van con él.
  - el limite es la mediatriz, no le importa q uno sea ancho y el otro apretado
  - No mira densidades, solo distancias a los centros; una mezcla gaussiana lo haría mejor.
  - como minimiza la inercia le puede convenir cortar el disperso en dos y pegar el chico a una mitad
  - Trata a todos los grupos como esferas del mismo radio, y acá no lo son.
  - creo q pq funciona bien solo con grupos de extension parecida
  - Supone implícitamente igual covarianza en los dos grupos, supuesto que no se cumple.
  - corta justo en el medio de los dos centros y el grande se pasa de esa linea
  - Tiende a formar grupos de diámetro semejante, así que le saca una tajada al grande.
  - solo cuenta q centro esta mas cerca, ignora el spread de cada nube
  - El límite queda equidistante de los dos centroides, mida lo que mida cada grupo. Como el grande se extiende más allá de esa línea, parte de sus puntos termina asignada al chico.
  - agarra un punto de la orilla del grupo grande, esta lejos de su propio centro y capaz mas cerca del centro del chiquito, y kmeans siempre lo manda al mas cercano
  - Acertar K no alcanza, porque el método presupone grupos compactos de dispersión comparable. Además, una mezcla gaussiana lo manejaría mejor, ya que estima una varianza por grupo.
  - kmeans no sabe que un grupo puede ser mas desparramado que otro, usa la misma vara para los dos, distancia euclidea al centro, y por eso reparte mal
  - El grupo disperso aporta casi toda la suma de cuadrados, de modo que dividirlo reduce más el costo que respetar los grupos reales. El criterio favorece tamaños parejos.
  - cada cluster se describe nada mas con su media, no hay un parametro de ancho, asi q con tamaños y densidades tan distintos la division queda mal puesta
  incorrectas:
  - texto: solo mira la dispersión, no la distancia al centroide
    error: le atribuiste a k-medias una regla que no tiene
  - supone grupos de tamaño y varianza distintos
  - el borde del chico queda mas cerca del centroide grande
  - Asigna cada punto al centroide más lejano sin considerar cuán disperso es cada grupo.
  - texto: la frontera se corre segun la cantidad de puntos de cada grupo, no queda a mitad de camino
    error: le atribuiste a k-medias una regla que no tiene
  - texto: No mira distancias, solo densidades, y el grupo disperso no le parece un grupo.
    error: le atribuiste a k-medias una regla que no tiene
  - texto: obliga a que los dos grupos tengan exactamente los mismos puntos
    error: le atribuiste a k-medias una regla que no tiene
  - texto: K-medias exige que cada cluster reciba la misma cantidad de observaciones, así que cuando uno se llena pasa los puntos sobrantes al otro, aunque estén más lejos de ese centroide.
    error: le atribuiste a k-medias una regla que no tiene
  - texto: marca como ruido los puntos del grupo disperso porque no tienen suficientes vecinos
    error: le atribuiste a k-medias una regla que no tiene
  - texto: Supone dispersiones parecidas, igual que la mezcla gaussiana, que tampoco puede estimar una por grupo.
    error: le pasaste a la mezcla el supuesto de k-medias
  - texto: la que asume grupos del mismo tamaño y varianza es la mezcla gaussiana, kmeans estima un ancho para cada uno pero a veces le erra
    error: le pasaste a la mezcla el supuesto de k-medias
  - solo mira la distancia al centroide, pero con mas iteraciones siempre se corrige
  - Asume tamaños similares, y además descarta el grupo chico por considerarlo atípico.
  - como es supervisado y solo mira el centro mas cercano, favorece a la clase mayoritaria
  - Ignora la dispersión de cada grupo, cosa que se arregla siempre estandarizando las columnas.
  - "El único motivo es la inicialización aleatoria: si cada centroide arranca dentro de su grupo, k-medias respeta siempre los tamaños y las dispersiones y los separa a la perfección."
  - texto: el centroide del grupo grande tiene mas peso y atrae a los puntos del chico como si fuera gravedad, entonces se los termina llevando a todos
    error: le atribuiste a k-medias una regla que no tiene
  - con k=2 no alcanza, para dos grupos hay que poner k=3
  - Los grupos apretados tienen más inercia y por eso el algoritmo los parte.
  - el centroide es el promedio de los puntos
  - K-medias necesita que le indiques K, que puede elegirse con el codo o la silhouette.
  - kmeans no puede separar anillos ni lunas
  - DBSCAN usa un radio y un mínimo de vecinos para definir las zonas densas.
  - aunque le des k=2 los puede repartir mal porque uno es grande y otro chico
  - hay que tomar un punto del borde del grupo grande
  - kmeans no siempre anda bien, creo que tiene sus limitaciones
  - tamaño dispersion centroide varianza grupos
  - marca como ruido al grupo chico.
  - exige la misma cantidad de puntos en cada grupo.
  - K tendría que ser 1.
  - Minimiza la inercia, que favorece grupos compactos. No se arregla, porque las lunas no son convexas.
- correctas:
  - la frontera cae a mitad de camino entre centroides y el chico se queda con parte del grande.
  - kmeans asume clusters de varianza parecida
  - Los puntos del borde del disperso quedan más cerca del centro del otro, y solo mira esa distancia.
  - Para minimizar la inercia le puede convenir partir el grande en dos.
  - no modela cuánto se extiende cada grupo; una mezcla gaussiana sí.
  - tiende a armar bolas de tamaño similar
  incorrectas:
  - K debería ser 3.
  - marca al grupo disperso como ruido
  - k-medias obliga a que los dos grupos tengan exactamente la misma cantidad de puntos.
  - no siempre funciona bien
  - "Asigna al centroide más cercano mirando la dispersión: supone grupos de tamaño distinto."
  - Asigna al centroide más cercano, así que el grupo grande le roba los puntos centrales al chico por ser más denso.
- correctas:
  - supone dispersiones parecidas.
  - Solo usa la distancia al centroide, así que los puntos periféricos del grupo disperso terminan asignados al compacto.
  - corta a mitad de camino entre los dos centros, y la orilla del grande queda del lado del chico.
  - Para bajar la inercia le puede convenir robarle un pedazo al grande o directamente partirlo, porque no tiene noción de que un grupo sea más ancho que otro. Una mezcla de gaussianas sí modela eso.
  - "Acertar K no alcanza: asigna por cercanía al centro e ignora cuán extendido es cada grupo."
  - k-means asume equal variance; el boundary es la mediatriz entre centroids.
  - va al centroide mas cercano sin inportar la dispersion, asume grupos parecidos
  incorrectas:
  - k-medias agrupa por densidad y marca como ruido a todos los puntos del grupo disperso, que no reúnen suficientes vecinos.
  - K-medias tiene limitaciones y no siempre acierta.
  - "Asigna al centroide más disperso sin mirar la cercanía: supone grupos de tamaño distinto."
  - asigna por cercanía sin mirar la dispersión. Con más iteraciones siempre termina corrigiéndolo.
  - Supone grupos de tamaño parecido, es decir que obliga a que tengan exactamente la misma cantidad de puntos.
- correctas:
  - kmeans asume clusters de tamaño y varianza similares
  - solo mira distancia al centroide y le pasa puntos del grande al chico
  - pone la frontera a mitad de camino entre centros sin importar la dispersión
  - los del borde del disperso quedan más cerca del otro centro y se los roba
  - Minimiza la suma de distancias al cuadrado. Le puede convenir partir el grande antes que respetar los grupos reales.
  incorrectas:
  - K = 2 son pocos grupos
  - k-medias agrupa por densidad y marca como ruido al grupo disperso
  - asigna al centroide más cercano, así que el grupo grande le roba los puntos al chico porque su centroide atrae más
  - supone grupos de tamaño parecido, por eso obliga a que los dos tengan exactamente la misma cantidad de puntos
