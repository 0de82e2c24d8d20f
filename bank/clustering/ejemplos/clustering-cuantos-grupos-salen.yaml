respuesta:
- correctas:
  - mpts es el mínimo de vecinos para ser núcleo
  - minimo de puntos dentro del radio eps
  - es cuantos vecinos necesita un core point
  - "umbral de densidad: puntos por vecindad"
  - cuenta vecinos para ser nucleo, no grupos
  - nucleo si |N_eps(p)| >= mpts
  - min_samples, los puntos requeridos en el entorno
  - mpts es la cantidad mínima de puntos en la vecindad para que un punto sea núcleo; los grupos salen solos.
  - mpts indica cuantos vecinos tiene q tener un punto a distancia eps para ser nucleo, no la cantidad de clusters
  - El número de grupos surge de los datos. Ese parámetro fija cuántos vecinos hacen denso a un punto.
  - es cuanta gente tiene que haber alrededor de un punto para considerarlo central
  - "No es K: es el mínimo de observaciones que debe haber en un radio ε para hablar de zona densa."
  - con mpts=5 pedis 5 puntos en el circulo para ser core, y pueden salir 2 clusters o 20
  - Indica el piso de vecinos, contando al propio punto, a partir del cual se lo considera núcleo.
  - creo q mpts son los vecinos minimos para que un punto pueda arrancar o expandir un cluster
  - DBSCAN descubre cuántos grupos hay; mpts solo dice cuántos puntos cercanos exige para un núcleo.
  - minpts = cant minima de muestras en la vecindad epsilon, no tiene q ver con k
  - "Define la densidad requerida: al menos esa cantidad de datos a distancia ε o menos."
  - no le decis los grupos, le decis cuantos puntos tienen que caer cerca de uno para que sea nucleo
  - DBSCAN no recibe la cantidad de grupos. mpts es el número de puntos que debe reunir una vecindad de radio ε para que su centro sea núcleo, y cada región densa conectada resulta ser un grupo.
  - nada que ver, mpts es para decidir si un punto es nucleo o no, contas los vecinos q tiene en el radio y si llega a ese numero lo es, los clusters son los que salgan
  - "Junto con ε, mpts establece qué significa denso: cuántos vecinos como mínimo debe tener un punto. Además, con los mismos valores pueden aparecer uno, varios o ningún cluster."
  - dbscan siempre encuentra solo la cantidad de clusters, lo que vos le pasas es el radio y el minimo de vecinos adentro de ese radio, y eso ultimo es mpts
  - "Se confunde con el K de k-medias. Acá el parámetro es un umbral local: un punto con al menos mpts puntos en su entorno es un core point."
  - viene de minimum points, o sea los puntos que hacen falta como minimo en el vecindario de un dato para que cuente como nucleo de un grupo
  incorrectas:
  - texto: mpts es el máximo de vecinos para ser núcleo
    error: confundiste los parámetros de DBSCAN
  - texto: mpts es el mínimo de grupos
    error: confundiste los parámetros de DBSCAN
  - texto: es cuantos vecinos necesita un punto para ser ruido
    error: confundiste los parámetros de DBSCAN
  - texto: mpts es el radio de la vecindad para que un punto sea núcleo; los grupos salen solos.
    error: confundiste los parámetros de DBSCAN
  - texto: mpts indica cuantos nucleos tiene q haber en todo el dataset, no la cantidad de clusters
    error: confundiste los parámetros de DBSCAN
  - texto: nucleo si |N_eps(p)| < mpts
    error: confundiste los parámetros de DBSCAN
  - texto: mpts es el mínimo de vecinos para ser núcleo, y la cantidad de grupos se indica con ε.
    error: confundiste los parámetros de DBSCAN
  - texto: DBSCAN sí necesita la cantidad de grupos, pero se le pasa en un parámetro K aparte. mpts indica el número de iteraciones que hace el algoritmo antes de detenerse y devolver las etiquetas.
    error: confundiste los parámetros de DBSCAN
  - es el minimo de puntos en el radio para ser core, y ademas dbscan usa centroides
  - Es la cantidad de vecinos que hace núcleo a un punto; cuanto más alto, menos ruido queda.
  - texto: son los vecinos minimos para ser nucleo, y los grupos salen de dividir n por mpts
    error: confundiste los parámetros de DBSCAN
  - texto: mpts es cuantos vecinos hacen falta para ser punto frontera
    error: confundiste los parámetros de DBSCAN
  - texto: Indica la cantidad máxima de puntos que puede tener cada cluster.
    error: confundiste los parámetros de DBSCAN
  - texto: es la distancia minima que tiene que haber entre dos grupos
    error: confundiste los parámetros de DBSCAN
  - texto: "mpts es una cota superior: DBSCAN puede devolver menos grupos si los datos no dan para tantos, pero nunca más, así que no es exactamente el número de grupos sino el máximo permitido."
    error: confundiste los parámetros de DBSCAN
  - texto: mpts son los puntos que elige al azar al principio para empezar a armar los clusters, como los centroides iniciales de kmeans pero sin moverlos despues
    error: confundiste los parámetros de DBSCAN
  - texto: cuantos outliers se toleran
    error: confundiste los parámetros de DBSCAN
  - texto: Es el número de vecinos que votan la clase de cada punto, como en kNN.
    error: confundiste los parámetros de DBSCAN
  - texto: mpts es la cantidad de features que usa para medir la densidad
    error: confundiste los parámetros de DBSCAN
  - eps es el radio de la vecindad
  - DBSCAN encuentra grupos de forma arbitraria y deja los atípicos como ruido.
  - el que necesita que le des K es kmeans
  - El resultado es muy sensible al valor de ε, que se elige con un gráfico.
  - mpts no es el numero de grupos a buscar
  - hay que ver que comprueba dbscan alrededor de cada punto
  - mpts es otro hiperparametro, creo que indica otra cosa
  - densidad mpts radio grupos nucleo
  - texto: nada que ver, mpts es para decidir si un punto es nucleo, contas los vecinos q tiene en el radio y si no llega a ese numero lo es
    error: confundiste los parámetros de DBSCAN
  - texto: El número de grupos surge de los datos. Ese parámetro fija cuántos puntos exactos tendrá cada uno de los grupos.
    error: confundiste los parámetros de DBSCAN
  - texto: no le decis los grupos, le decis a que distancia tienen que estar dos puntos para ser vecinos y eso es mpts
    error: confundiste los parámetros de DBSCAN
  - texto: mpts es la cantidad mínima de puntos que tienen que quedar fuera del radio ε para que un punto sea núcleo.
    error: confundiste los parámetros de DBSCAN
  - texto: dbscan encuentra solo la cantidad de clusters, mpts es el minimo de filas que tiene que tener el dataset para poder correrlo
    error: confundiste los parámetros de DBSCAN
  - ε es la cantidad de grupos.
  - mpts es el máximo de puntos por grupo.
  - mpts es la distancia entre puntos.
- correctas:
  - mpts es cuantos vecinos necesita un punto para ser core
  - "Es el umbral de densidad: mínimo de puntos dentro del radio ε. Los grupos salen solos."
  - no le das K. minPts = cant minima de puntos en la vecindad para ser nucleo
  - mpts dice cuánta gente tiene que haber alrededor de un punto para considerar que la zona es densa; cuántos clusters aparecen depende de los datos.
  - indica los vecinos minimos a distancia eps para q un punto expanda un grupo
  - define qué es un núcleo (al menos mpts puntos en su entorno, contándose), no el número de grupos.
  incorrectas:
  - mpts es el radio de la vecindad.
  - dbscan no necesita la cantidad de grupos, mpts es otro parametro
  - mpts indica el máximo de puntos que puede tener cada grupo antes de dividirse.
  - la cantidad de grupos la da epsilon y mpts son las iteraciones
  - mpts es el máximo de vecinos para que un punto sea núcleo; los grupos salen de los datos.
  - mpts es el mínimo de vecinos para que un punto sea ruido
- correctas:
  - mínimo de vecinos del núcleo.
  - mpts es la cantidad mínima de puntos en el radio ε para que un punto sea núcleo; el número de grupos no se especifica.
  - ese número dice cuántos puntos tiene que haber cerquita de uno para considerar que ahí hay un amontonamiento. Los grupos salen solos.
  - "Junto con ε define qué es denso: si en el vecindario hay al menos mpts puntos, ese punto es núcleo. Después salen tantos grupos como zonas densas haya. En el curso el propio punto cuenta."
  - No cuenta grupos, cuenta los vecinos que necesita un punto para ser núcleo.
  - "min_samples: core point si |N_eps(p)| ≥ mpts. No hay K."
  - mpts es cuantos vesinos minimo necesita un punto pa ser nucleo
  incorrectas:
  - mpts es el radio máximo de cada vecindario; la cantidad de grupos se le indica a DBSCAN con el otro parámetro, que es ε.
  - DBSCAN es un método basado en densidad.
  - mpts es el máximo de vecinos para que un punto sea núcleo; la cantidad de grupos sale de los datos.
  - mpts es el mínimo de vecinos para ser núcleo. Al subirlo, menos puntos quedan como ruido.
  - mpts es el mínimo de vecinos para que un punto sea núcleo, o sea el centroide de su grupo.
- correctas:
  - mpts es cuántos puntos tiene que haber en el radio eps para ser core
  - es la cantidad mínima de vecinos para que una zona sea densa; los clusters los encuentra solo
  - indica el mínimo de puntos en el vecindario de un núcleo
  - mpts = 5 pide 5 puntos a distancia ε para ser núcleo, no 5 grupos
  - A DBSCAN no se le da K. mpts es el umbral de vecinos que define a un punto central.
  incorrectas:
  - mpts es el máximo de vecinos que puede tener un núcleo; los grupos salen de los datos
  - mpts es el mínimo de vecinos para ser núcleo; la cantidad de grupos se indica con ε
  - mpts es la cantidad mínima de grupos, y según la densidad pueden salir más
