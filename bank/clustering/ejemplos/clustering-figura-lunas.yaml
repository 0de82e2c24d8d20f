motivo:
- correctas:
  - centroide más cercano; no, las lunas no son convexas
  - minimiza inercia. no, solo hace grupos convexos
  - va por distancia al centro; no, siempre corta recto
  - "No: asigna al centroide próximo, frontera lineal siempre."
  - minimiza SSE, reiniciar no sirve, supone esferas
  - cercania al centroide; ninguna semilla da formas curvas
  - busca minima inercia; no, las lunas tienen mas
  - Asigna cada punto al centroide más cercano. No se arregla con otra inicialización, porque solo forma grupos convexos.
  - xq minimiza la inercia y eso favorece clusters redondos, cambiar la inicializacion no ayuda pq las lunas no lo son
  - "No se arreglaría: el límite entre dos centroides es una recta, ya que cada punto va al más próximo."
  - reparte segun el centro mas cerca, y arranque donde arranque no puede hacer forma de banana
  - "No es un mínimo local, es el criterio: minimiza las distancias al centroide y las lunas no son compactas."
  - kmeans minimiza la varianza intra cluster, con otra seed sigue partiendo las lunas porque asume grupos esfericos
  - Agrupa por proximidad a la media. Ni k-means++ lo salva, porque ninguna recta separa dos lunas entrelazadas.
  - creo q no, el tema es q usa distancia euclidea al centroide y eso solo da regiones convexas
  - "La punta de cada luna está más cerca del otro centroide. Reiniciar es inútil: el problema es la forma."
  - optimiza la suma de cuadrados al centro, y por mas reinicios q hagas solo arma bolas, habria q usar dbscan
  - Busca la menor inercia, y la partición en lunas tiene más, así que otro arranque no la encontraría.
  - cada punto al centro mas cercano, quedan celdas de voronoi convexas con cualquier inicializacion, asi que no
  - K-medias minimiza la suma de distancias al cuadrado a los centroides, lo que premia grupos compactos. Otra inicialización no lo arregla, porque las lunas no son convexas y quedan fuera de lo que puede representar.
  - lo unico que mira es que centro te queda mas cerca entonces corta el plano derecho por la mitad, podes tirar los centroides donde quieras que siempre va a ser un corte recto y las lunas quedan mezcladas
  - Cambiar los centroides iniciales a lo sumo mueve la recta, pero nunca la curva. Agrupa así porque asigna por distancia al centroide. Además, un método de densidad sí recuperaría las lunas.
  - "no, no es mala suerte con el arranque, es una limitacion del modelo que supone clusters globulares: lo q hace es achicar la distancia de cada punto a su media y para eso le conviene cortarlas"
  - El algoritmo hizo bien su trabajo, que es bajar la inercia. Las lunas son alargadas y curvas, no encajan en su idea de grupo, y por eso probar más semillas no cambia nada importante.
  - agrupa alrededor de dos centros mandando cada dato al mas proximo, y aunque subas n_init no se soluciona xq con eso solo salen nubes redondeadas y no medialunas
  parciales:
  - texto: asigna al centroide más cercano
    ideas: [1]
  - texto: Porque minimiza la inercia, la suma de distancias al cuadrado a los centros.
    ideas: [1]
  - texto: cada punto va al centro q tiene mas cerca, lo de la inicializacion no se
    ideas: [1]
  - texto: solo mira la distancia a los centroides
    ideas: [1]
  - texto: no se arregla, las lunas no son convexas
    ideas: [2]
  - texto: Otra inicialización no ayuda, porque solo puede formar grupos convexos.
    ideas: [2]
  - texto: no, con cualquier semilla el corte sigue siendo una recta
    ideas: [2]
  - texto: reiniciar no sirve, el problema es la forma curva de las lunas
    ideas: [2]
  incorrectas:
  - texto: centroide más cercano; sí, con otra inicialización se arregla
    error: culpaste a la inicialización
  - texto: Minimiza la inercia y cayó en un mínimo local; con k-means++ separaría las lunas.
    error: culpaste a la inicialización
  - texto: K-medias depende mucho de los centroides iniciales. Acá arrancaron mal ubicados y quedó atrapado; si se coloca uno en cada luna, o se repite muchas veces, recupera las dos formas sin problema.
    error: culpaste a la inicialización
  - texto: busca minima inercia; no, aunque las lunas tienen menos
    error: creíste que la partición natural tiene menos inercia
  - texto: La partición en lunas es la de menor inercia, pero el algoritmo no la alcanza porque solo hace cortes rectos.
    error: creíste que la partición natural tiene menos inercia
  - texto: agrupa por densidad, y no se arregla con otra inicializacion
    error: confundiste DBSCAN con k-medias
  - texto: kmeans va uniendo los vecinos que estan dentro de un radio y como las lunas estan muy cerca salta de una a la otra, no se arregla reiniciando sino achicando el radio
    error: confundiste DBSCAN con k-medias
  - maximiza inercia. no, solo hace grupos convexos
  - Asigna cada punto al centroide más cercano. No se arregla, porque las lunas son convexas.
  - va al centro mas cercano y no se arregla xq la inicializacion nunca influye en kmeans
  - Minimiza la inercia y otra semilla no ayuda, pero con más iteraciones termina curvando la frontera.
  - por distancia al centroide, reiniciar no sirve, lo que lo arregla es estandarizar los datos
  - Solo arma grupos convexos alrededor del centroide, así que no; con DBSCAN tampoco se podrían separar.
  - "Agrupa así porque está sobreajustando el ruido de las lunas. La inicialización no tiene nada que ver: habría que regularizar el modelo o conseguir más datos para que aprenda la forma correcta."
  - dbscan sigue las lunas porque conecta por densidad
  - En k-medias hay que indicar K de antemano y todos los puntos quedan asignados.
  - k-means++ elige centroides iniciales alejados entre si
  - agrupa asi porque asi funciona el algoritmo, y no se arregla
  - inercia centroides lunas semilla forma
  - Cayó en un mínimo local por una mala inicialización.
  - Minimiza la inercia, y con otra inicialización se arregla.
  - Porque no escalaron los datos.
  - Minimiza la inercia. Sí, con k-means++ se arregla.
  - Maximiza la inercia y no se arregla.
  - Minimiza la inercia y no se arregla porque las lunas tienen menos inercia.
  - Busca grupos convexos. Sí, se arregla con más reinicios.
  - Busca grupos convexos y no se arregla porque k-medias usa densidad.
  - Minimiza la inercia, y con cualquier inicialización encuentra las mismas lunas.
- correctas:
  - Asigna al centroide más cercano, así que la frontera es recta. Ningún arranque lo arregla.
  - minimiza distancias al centro y las lunas dan mas inercia q ese corte, asi q no
  - Busca grupos redonditos y las lunas son alargadas y están metidas una en la otra. Reiniciar no sirve, no es un mínimo local, habría que usar DBSCAN.
  - "No se arreglaría: su objetivo premia grupos compactos alrededor de una media, y las lunas no lo son."
  parciales:
  - texto: Porque busca grupos compactos alrededor de un centroide.
    ideas: [1]
  incorrectas:
  - Cayó en un mínimo local, con k-means++ se arregla.
  - porque K esta mal elegido, no se arregla
  - Porque los datos no están estandarizados y un eje domina la distancia. Escalando y reiniciando encontraría las dos lunas.
  - Minimiza la inercia, que favorece grupos compactos. Sí se arregla, porque las lunas son convexas.
  - Maximiza la inercia, que favorece grupos compactos. No se arregla, porque las lunas no son convexas.
- correctas:
  - Busca grupos convexos; no se arregla.
  - Asigna cada punto al centroide más cercano, lo que da regiones convexas. Otra inicialización no ayuda, porque las lunas no lo son.
  - Arma pelotas alrededor de dos centros y termina partiendo con una raya. Arranques donde arranques, va a pasar lo mismo.
  - Lo que quiere es bajar la inercia y eso premia grupos redondos, así que corta las lunas. Reiniciar no sirve porque la partición correcta tiene más inercia; DBSCAN las encuentra porque sigue la densidad.
  - "No es mala suerte al inicializar y reiniciar no lo arregla: el objetivo mismo prefiere grupos compactos."
  - Minimiza SSE y da celdas de Voronoi; ni k-means++ ni más n_init lo arreglan.
  - xq busca grupos redondos, y no, cn otra inisializacion pasa lo mismo
  parciales:
  - texto: Porque minimiza la inercia y favorece grupos compactos.
    ideas: [1]
  - texto: Cada punto va al centroide que tiene más cerca, de manera que con dos centroides el plano queda dividido por una recta y cada grupo se lleva un pedazo de cada luna.
    ideas: [1]
  - texto: Con otra inicialización no se arregla, pero no me acuerdo por qué agrupa así.
    ideas: [2]
  incorrectas:
  - Agrupa así porque cayó en un mínimo local; con k-means++ o varios reinicios encontraría las dos lunas, que son la partición de menor inercia.
  - k-medias depende de la inicialización, y DBSCAN anda mejor acá.
  - Minimiza la inercia, que favorece grupos alargados. No se arregla, porque las lunas son convexas.
  - Minimiza la inercia y busca grupos compactos, así que reiniciar no sirve. Estandarizando sí separaría las lunas.
- correctas:
  - kmeans busca grupos esféricos, no se arregla con otra inicialización
  - Asigna al centroide más cercano y la frontera es recta; reiniciar no cambia eso
  - creo que porque solo arma clusters convexos y las lunas no lo son, así que no
  - minimiza distancia al centro entonces parte las lunas al medio, arranque donde arranque
  - Supone grupos redondos y compactos. No es mala suerte del inicio. Haría falta DBSCAN.
  incorrectas:
  - Agrupa por densidad, y no se arregla porque las lunas no son convexas
  - Favorece grupos compactos y no se arregla, porque las lunas verdaderas tienen menor inercia que este corte
