motivo:
- correctas:
  - kmeans por cercanía al centroide, dbscan por densidad
  - k-medias solo convexos; DBSCAN sigue zonas densas
  - kmeans supone esferas, dbscan conecta vecinos densos
  - "DBSCAN: densidad, cualquier forma. K-medias: centroide más próximo."
  - k medias corta recto entre centros, dbscan encadena nucleos
  - uno usa distancia al centro, el otro densidad
  - kmeans minimiza inercia, grupos redondos; dbscan por densidad
  - K-medias asigna cada punto al centroide más cercano y parte el arco; DBSCAN une regiones densas de cualquier forma.
  - kmeans solo arma clusters convexos asi q corta el arco, dbscan agrupa por densidad y lo sigue entero
  - DBSCAN avanza de vecino en vecino mientras haya densidad. K-medias traza una recta entre sus dos centroides.
  - k medias busca bolas alrededor de un centro, dbscan va juntando puntos pegaditos sin importar la forma
  - K-medias no mira la densidad sino la distancia a los centros; DBSCAN sí, y deja los atípicos como ruido.
  - xq kmeans asume grupos esfericos y compactos y dbscan se basa en densidad asi que detecta formas arbitrarias
  - Las celdas de Voronoi de k-medias no pueden contener un arco sin el núcleo; DBSCAN usa conectividad por densidad.
  - creo q kmeans reparte segun q centro queda mas cerca y dbscan segun donde hay muchos puntos juntos
  - Para k-medias un grupo es lo que rodea a una media; para DBSCAN, una zona poblada separada por vacíos.
  - la frontera de kmeans es lineal, la mediatriz de los centroides, y dbscan expande el cluster por vecindades de radio eps
  - K-medias prefiere nubes globulares y el arco no lo es. DBSCAN recorre el arco porque es una franja densa continua.
  - dbscan separa nucleo y arco pq hay un hueco de baja densidad, kmeans los mezcla pq va al centroide mas cercano
  - K-medias minimiza la distancia de cada punto a su centroide, de modo que con K = 2 divide el plano en dos semiplanos y el arco queda partido. DBSCAN conecta puntos con suficientes vecinos y respeta la forma.
  - kmeans no entiende de formas, solo se fija que centro tenes mas cerca y siempre te mete en alguno. dbscan en cambio se va contagiando entre puntos cercanos mientras haya bastantes y asi recorre todo el arco
  - DBSCAN define los clusters como componentes densamente conectadas, por lo que admite formas no convexas y además aparta los outliers. K-medias está basado en centroides y solo produce regiones convexas.
  - el arco no es convexo y k medias solo sabe hacer grupos tipo pelota asi que lo rompe, mientras q dbscan mira la densidad local y puede seguir la curva sin problema
  - Cada método tiene su definición de grupo. En k-medias es la proximidad a un prototipo, y las puntas del arco quedan cerca de centros distintos. En DBSCAN es la continuidad de una región con alta concentración de puntos.
  - con dos centroides lo unico q podes hacer es un corte derecho y ninguno separa el nucleo del arco, dbscan une core points vecinos uno atras de otro y no le importa la geometria
  parciales:
  - texto: kmeans asigna al centroide más cercano
    ideas: [1]
  - texto: K-medias solo forma grupos convexos, por eso corta el arco con una recta.
    ideas: [1]
  - texto: k medias supone clusters esfericos, dbscan no se como hace
    ideas: [1]
  - texto: como kmeans va por distancia al centro parte el arco en dos
    ideas: [1]
  - texto: dbscan agrupa por densidad
    ideas: [2]
  - texto: DBSCAN conecta vecinos en zonas densas y sigue cualquier forma; los atípicos quedan como ruido.
    ideas: [2]
  - texto: dbscan va uniendo puntos cercanos mientras haya suficientes, kmeans lo hace mal
    ideas: [2]
  - texto: El arco es una región densa continua y DBSCAN la recorre entera.
    ideas: [2]
  incorrectas:
  - texto: dbscan por cercanía al centroide, kmeans por densidad
    error: confundiste DBSCAN con k-medias
  - texto: DBSCAN asigna cada punto al centroide más cercano y parte el arco; k-medias une regiones densas de cualquier forma.
    error: confundiste DBSCAN con k-medias
  - texto: kmeans va al centroide mas cercano y dbscan arma los grupos con las zonas de baja densidad
    error: invertiste el criterio de DBSCAN
  - texto: K-medias forma grupos convexos. DBSCAN busca las regiones más densas y las marca como ruido, y agrupa lo que queda.
    error: invertiste el criterio de DBSCAN
  - texto: kmeans arma clusters de cualquier forma asi q sigue el arco, dbscan agrupa por densidad
    error: creíste que k-medias sigue formas curvas
  - texto: K-medias adapta sus fronteras a la curvatura de los datos a medida que itera, por lo que termina rodeando el núcleo y recuperando el arco entero. DBSCAN llega a lo mismo usando densidad.
    error: creíste que k-medias sigue formas curvas
  - k-medias solo convexos; DBSCAN también solo convexos
  - kmeans asigna al centroide mas lejano y dbscan conecta por densidad
  - texto: K-medias usa centroides y deja los atípicos como ruido; DBSCAN sigue la densidad.
    error: confundiste DBSCAN con k-medias
  - kmeans corta recto y dbscan sigue la densidad porque le dijimos que habia dos grupos
  - K-medias va al centro más cercano y DBSCAN usa densidad, aunque con más iteraciones k-medias también separaría el arco.
  - dbscan usa las etiquetas para seguir la forma, kmeans solo la distancia al centroide
  - k medias falla solamente por culpa de los dos outliers, si los sacas separa perfecto el nucleo del arco, y dbscan anda bien porque los borra antes de calcular sus centroides
  - "La diferencia se debe a la inicialización aleatoria: k-medias arrancó con centroides mal ubicados y cayó en un mínimo local, mientras que DBSCAN prueba todas las particiones y elige la de menor inercia."
  - kmeans necesita K y dbscan necesita eps y mpts
  - El enlace simple gasta uno de sus dos grupos en un atípico.
  - los dos son no supervisados y conviene escalar antes de usarlos
  - porque son algoritmos distintos y cada uno agrupa a su manera
  - centroide densidad arco ruido forma
  - K-medias agrupa por densidad y DBSCAN usa centroides.
  - Porque son no supervisados.
  - K-medias usa centroides y DBSCAN también usa centroides.
  - K-medias usa centroides y DBSCAN necesita K y usa densidad.
  - K-medias arma grupos no convexos y DBSCAN usa densidad.
  - K-medias usa centroides y DBSCAN agrupa las zonas de baja densidad.
  - K-medias usa centroides y encuentra cualquier forma. DBSCAN usa densidad.
  - K-medias usa centroides. DBSCAN usa densidad y asigna todos los puntos.
  - K-medias arma grupos convexos y DBSCAN arma grupos convexos por densidad.
- correctas:
  - kmeans busca grupos esfericos y parte el arco; dbscan va por densidad y lo sigue entero
  - K-medias separa con una recta entre los dos centros. DBSCAN encadena vecinos cercanos, sin importar la forma.
  - uno usa distancia al centroide (solo convexos), dbscan regiones densas conectadas y deja los atipicos como ruido
  - Como el arco rodea al núcleo, no hay dos centros que los separen por cercanía, y k-medias corta por donde puede. DBSCAN va saltando de vecino en vecino y frena en el hueco vacío.
  - k-means minimiza inercia, quiere bolas; DBSCAN density-based, formas arbitrarias
  - DBSCAN junta lo que está conectado por zonas con muchos puntos, mientras que k-medias manda cada punto a la media más próxima.
  parciales:
  - texto: Porque k-medias solo puede armar grupos convexos alrededor de un centroide.
    ideas: [1]
  incorrectas:
  - Porque k-medias tuvo una mala inicialización y DBSCAN no depende de eso.
  - son algoritmos distintos y dbscan es mejor
  - K-medias es supervisado y necesita las etiquetas, mientras que DBSCAN calcula los centroides automáticamente.
  - DBSCAN asigna cada punto al centroide más cercano y arma grupos convexos. K-medias conecta por densidad y sigue cualquier forma.
  - K-medias usa el centroide más cercano y solo arma grupos no convexos. DBSCAN conecta por densidad.
- correctas:
  - "K-medias: centroide cercano. DBSCAN: densidad."
  - K-medias separa por cercanía a los centroides y produce regiones convexas, por eso corta el arco. DBSCAN une puntos densamente conectados, sin suponer forma.
  - El primero reparte según qué centro queda más cerca y termina cortando derecho; el segundo va saltando de vecino en vecino por donde hay muchos puntos y así recorre el arco.
  - Con dos centroides la frontera de k-medias es una recta, y no hay recta que separe algo de lo que lo envuelve. DBSCAN va encadenando vecindarios poblados y se frena en el hueco, así que saca el núcleo y el arco enteros. De paso deja los atípicos como ruido.
  - "No es mala inicialización: k-medias solo puede armar grupos convexos. DBSCAN sigue la densidad, tenga la forma que tenga."
  - k-means parte en celdas de Voronoi, convexas; DBSCAN es density-based y admite arbitrary shapes.
  - kmedias va al centroide mas cercano y parte el arco, dbscan conecta x densidad y lo sige
  parciales:
  - texto: DBSCAN conecta por densidad y puede seguir el arco.
    ideas: [2]
  - texto: K-medias manda cada punto al centroide que tiene más cerca, de modo que con K = 2 el plano queda dividido por una recta; como el arco no es convexo y rodea al núcleo, termina partido sin remedio.
    ideas: [1]
  - texto: K-medias solo arma grupos convexos alrededor de centroides. De DBSCAN no me acuerdo.
    ideas: [1]
  incorrectas:
  - K-medias falla porque le dimos un K demasiado bajo para dos grupos, y DBSCAN acierta porque usa las etiquetas verdaderas para ubicar mejor sus centroides.
  - Porque son algoritmos distintos, y uno se adapta mejor que el otro a estos datos.
  - DBSCAN asigna cada punto al centroide más cercano, y solo arma grupos convexos. K-medias conecta puntos por densidad.
  - K-medias arma grupos convexos por centroide y DBSCAN sigue la densidad. Con más reinicios k-medias también recuperaría el arco.
  - K-medias usa el centroide más cercano y da grupos convexos. DBSCAN conecta por densidad, o sea por distancia al centro del grupo.
- correctas:
  - kmeans supone grupos esféricos y parte el arco, dbscan va por densidad y lo sigue
  - K-medias agrupa por distancia al centro y corta con una recta; DBSCAN encadena vecinos cercanos sin importar la forma
  - Creo que k-means solo encuentra clusters convexos, mientras que DBSCAN une regiones densas
  - Las puntas del arco caen cerca de centroides distintos y k-medias lo divide; DBSCAN lo recorre de vecino en vecino
  - K-medias usa centroides y no puede con formas curvas. DBSCAN busca zonas densas conectadas. Por eso separa núcleo y arco y deja los atípicos como ruido.
  parciales:
  - texto: K-medias usa el centroide más cercano y no puede armar grupos no convexos
    ideas: [1]
  incorrectas:
  - K-medias conecta por densidad y sigue cualquier forma; DBSCAN asigna al centroide más cercano
  - K-medias parte el arco por una mala inicialización, con más reinicios lo encontraría; DBSCAN conecta por densidad
  - K-medias solo arma convexos y DBSCAN va por densidad, por eso mete a los atípicos en el grupo más cercano
