respuesta:
- correctas:
  - es la mediatriz entre los dos centroides
  - los puntos equidistantes de ambos centros forman una recta
  - voronoi con dos centros da dos semiplanos
  - asigna al centroide mas cercano, queda la mediatriz
  - perpendicular por el punto medio de los centroides
  - "||x-c1|| = ||x-c2|| es lineal en x"
  - el empate de distancias es una linea
  - Cada punto va al centroide más cercano, y los que están a igual distancia de ambos forman una recta.
  - la frontera son los puntos q estan a la misma distancia de los dos centroides, o sea la mediatriz
  - El lugar geométrico de los puntos equidistantes de dos centros es la perpendicular al segmento que los une.
  - de un lado quedan los mas cercanos a un centro y del otro los del otro, el corte pasa derecho justo por el medio
  - "No ajusta ninguna recta: aparece sola donde las distancias a los dos centroides se igualan."
  - al igualar las distancias al cuadrado se cancelan los x^2 y queda la ecuacion de una recta
  - Asignar por distancia euclídea al centro más próximo genera un diagrama de Voronoi, de bordes rectos.
  - creo q pq el limite esta donde da lo mismo ir a un centroide o al otro y eso es una recta
  - La frontera de decisión es la bisectriz perpendicular del segmento entre las dos medias.
  - con centros en (0,0) y (2,0) gana el mas cercano y el limite es x=1, siempre pasa algo asi
  - Solo cuenta qué centroide queda más cerca, y eso parte el plano en dos semiplanos.
  - el borde cae a mitad de camino entre los centroides, ortogonal a la linea que los une
  - Como la asignación se hace por cercanía a los centroides, el límite está formado por los puntos donde hay empate. En el plano ese conjunto es la mediatriz, cualquiera sea la forma de los datos.
  - pensalo como dos antenas, cada uno se conecta a la que tiene mas cerca, y los lugares donde las dos te quedan igual de lejos arman una linea derecha
  - Un punto pertenece al primer grupo si su distancia al primer centroide es menor que al segundo, y esa desigualdad define un semiplano. Además, por eso no puede separar anillos ni lunas.
  - kmeans no mira forma ni dispersion, solo compara dos distancias euclideas, entonces la division siempre es la mediatriz de los centros y en mas dimensiones seria un hiperplano
  - Las regiones de k-medias son las celdas de Voronoi de sus centroides. Con solo dos, comparten un único borde, que es la recta equidistante de ambos.
  - si unis los dos centroides con un segmento y trazas la perpendicular en la mitad, todo lo de un lado esta mas cerca de uno, asi q ese es el limite
  incorrectas:
  - es la recta que une los dos centroides
  - los puntos equidistantes de ambos centros forman un círculo
  - paralela al segmento entre los centroides
  - Cada punto va al centroide más lejano, y los que están a igual distancia de ambos forman una recta.
  - la frontera son los puntos q estan a la misma distancia del origen, o sea la mediatriz
  - texto: "No aparece sola: k-medias ajusta la recta y después ubica los centroides."
    error: le atribuiste a k-medias el mecanismo de otro modelo
  - texto: busca la recta de maximo margen entre los grupos
    error: le atribuiste a k-medias el mecanismo de otro modelo
  - texto: "K-medias es un clasificador lineal: aprende los pesos de un hiperplano por descenso de gradiente, igual que la regresión logística, y asigna cada punto según el lado en el que cae."
    error: le atribuiste a k-medias el mecanismo de otro modelo
  - texto: hace una regresion lineal por cuadrados minimos y usa esa recta para dividir los puntos en dos
    error: le atribuiste a k-medias el mecanismo de otro modelo
  - texto: porque corta con un umbral sobre un solo atributo, como un arbol, y queda paralela a un eje
    error: le atribuiste a k-medias el mecanismo de otro modelo
  - Es la mediatriz de los centroides, aunque se curva si un grupo es más disperso.
  - asigna al mas cercano y queda una recta, que ademas siempre pasa por el origen
  - Los puntos equidistantes forman una recta, que se corre hacia el centroide con menos puntos.
  - es la mediatriz, y con k=3 los limites ya pasan a ser curvos
  - Como los grupos siempre tienen la misma cantidad de puntos, el límite es la mediatriz.
  - "K = 2 indica el grado de la frontera: con dos es una recta, con tres una parábola y así sucesivamente, de modo que para obtener límites curvos hay que aumentar K."
  - texto: el algoritmo va probando rectas hasta encontrar la que deja menos puntos mal clasificados de cada lado, usando los vectores de soporte que son los mas cercanos al borde
    error: le atribuiste a k-medias el mecanismo de otro modelo
  - en el plano dos grupos cualesquiera siempre son linealmente separables
  - Por dos puntos pasa una sola recta, y la que pasa por los dos centroides es el límite.
  - el centroide es la media de los puntos del grupo
  - K-medias depende de la inicialización y puede terminar en un mínimo local de la inercia.
  - dbscan puede encontrar grupos de cualquier forma
  - Con K = 2 hay dos centroides y todos los puntos quedan asignados.
  - con dos grupos en el plano el limite siempre es recto
  - hay que ver donde queda empatada la asignacion
  - creo que es por como funciona el algoritmo, geometricamente da asi
  - recta centroides plano frontera distancia
  - maximiza el margen entre los grupos.
  - es la recta que pasa por los centroides.
  - con K = 2 hay dos grupos.
- correctas:
  - el limite son los puntos a igual distancia de ambos centros y eso es una recta
  - Al igualar ‖x−μ1‖2 = ‖x−μ2‖2 se cancela el término cuadrático y queda algo lineal.
  - Asignar por cercanía da celdas de Voronoi, y con dos centros son dos semiplanos.
  - la perpendicular al segmento que une los centroides, por su punto medio.
  - cada punto va al centro mas cercano y el empate se da sobre una linea recta
  incorrectas:
  - k-medias maximiza el margen entre los grupos
  - dos grupos siempre son linealmente separables.
  - estamos en el plano
  - Cada punto va al centroide más lejano, y los equidistantes forman la mediatriz.
  - Los puntos equidistantes forman la mediatriz, que pasa por los dos centroides.
- correctas:
  - es la mediatriz.
  - Se asigna por cercanía, y el lugar de los puntos equidistantes de dos centroides es una recta.
  - cada punto va con el centro más cercano, y los lugares donde hay empate forman una línea derecha.
  - el límite es donde estás a igual distancia de los dos centroides, y eso es la perpendicular por el punto medio del segmento que los une. Por eso no puede separar anillos.
  - "No depende de la forma de los datos: es la mediatriz entre los dos centroides."
  - ‖x − μ1‖2 = ‖x − μ2‖2 es lineal en x (Voronoi).
  - es la mediatris entre los 2 centroides
  incorrectas:
  - k-medias ajusta una regresión lineal entre los dos grupos y elige la recta que deja el mayor margen con los puntos más cercanos de cada lado.
  - Con K = 2 hay dos centroides y un solo límite.
  - Cada punto va al centroide más cercano, y el límite es la recta que une los dos centroides.
  - Los puntos equidistantes forman la mediatriz. Con K mayor los límites pasan a ser curvos.
  - Los puntos equidistantes forman la mediatriz, paralela al segmento entre los centroides.
- correctas:
  - los puntos a igual distancia de dos centros forman una recta
  - asigna por cercanía y quedan celdas de Voronoi, que tienen bordes rectos
  - Con centros en (0,0) y (2,0) el empate de distancias es la línea x=1
  - Cada punto va al centro más próximo. La frontera es la perpendicular que pasa por el medio de los dos.
  incorrectas:
  - con dos grupos cualquier método separa con una recta
  - El límite es la recta que une los dos centroides.
  - es la mediatriz de los centroides, por eso k-medias separa bien anillos concéntricos.
  - k-medias busca la recta que maximiza el margen entre los puntos más cercanos de cada grupo.
