diagnostico:
- correctas:
  - kmeans no sirve para anillos
  - k-medias con grupos no convexos
  - usa kmeans con circulos concentricos
  - K-means supone clusters esféricos y estos no lo son.
  - mal elegido el algoritmo, no son grupos globulares
  - los clusters son aros, kmeans busca bolas
  - Aplica k-medias a dos clases concéntricas, una forma que ese método no puede recuperar.
  - el error es usar k means xq una clase rodea a la otra
  - Los datos forman un anillo alrededor de un núcleo y KMeans solo encuentra grupos compactos y convexos.
  - no es la escala, es que kmeans no agarra formas de dona
  - "El método no es adecuado para la geometría: agrupa por centroides y las dos clases tienen el mismo centro."
  - usa kmedias cuando los grupos estan uno adentro del otro, tendria que ser dbscan
  - K-medias traza una frontera lineal y acá las clases se distinguen por el radio.
  - eligio un clustering de grupos redondos y macizos para datos con forma de corona
  - "Está mal usar KMeans: los grupos son circunferencias, no nubes alrededor de un centro."
  - kmeans asume blobs y aca hay una estructura circular no convexa
  - Si uno dibuja los puntos ve un círculo chico y otro más grande que lo envuelve. K-medias no puede con esa forma, porque siempre arma grupos convexos alrededor de un centroide.
  - creo q el problema es el algoritmo, estandariza bien y pone k=2 que es lo correcto pero los datos son anillos y kmeans no los puede separar
  - "Hay un solo error: se agrupa con k-means, que trabaja por cercanía a la media de cada cluster, sobre clases concéntricas. Además le echa la culpa a las coordenadas."
  - le pide a kmeans que encuentre un grupo del medio y otro que le da toda la vuelta por afuera, y eso no lo puede hacer porque parte el plano en celdas de voronoi
  - "No es un mínimo local: la partición en anillos tiene más inercia. k-medias busca grupos compactos y convexos."
  incorrectas:
  - texto: falta estandarizar
    error: culpaste a la escala
  - texto: Las coordenadas están en escalas distintas y una domina la distancia de k-medias.
    error: culpaste a la escala
  - está bien
  - no hay error, las clases no se pueden separar
  - dbscan no sirve para anillos
  - k-medias no sirve con grupos convexos
  - Los clusters son esféricos y k-means solo encuentra anillos.
  - Aplica enlace simple a dos clases concéntricas, una forma que ese método no puede recuperar.
  - el error es usar kmeans xq las dos clases estan superpuestas y mezcladas
  - Los datos forman un anillo alrededor de un núcleo y KMeans es justo el método adecuado para eso.
  - kmeans no sirve para anillos y ademas no escala los datos
  - Usa k-medias con grupos concéntricos, y también hay fuga porque le pasa las clases al fit.
  - los grupos son circulos pero el problema real es que k=2 es muy poco
  - Elige K por la menor inercia.
  - no separa en train y test antes de agrupar
  - El algoritmo quedó atrapado en un mínimo local por una mala inicialización de los centroides. Con tan pocos reinicios k-medias no llega a encontrar los dos anillos, que son la solución de menor inercia.
  - el problema es la metrica, el rand ajustado no sirve porque los numeros de los clusters pueden salir intercambiados con los de las clases y por eso da casi cero aunque agrupe bien
  - Hay data leakage, porque el StandardScaler se ajusta con todas las filas y fuera de un pipeline, y eso contamina el agrupamiento e infla la silhouette que se informa.
  - El Rand ajustado da cerca de cero.
  - k-medias es no supervisado y necesita que le digan cuantos grupos buscar
  - La silhouette compara la distancia al propio grupo con la del grupo vecino.
  - algo del clustering esta mal, centroides, forma, distancia
  - Falta escalar.
  - El K está mal elegido.
  - Son pocas inicializaciones.
- correctas:
  - K-medias no sirve para anillos.
  - Se aplica k-medias, que supone grupos convexos, a dos clases con forma de anillos concéntricos.
  - Son dos aros, uno adentro del otro, y usa un método que solo sabe armar manchones redondos.
  - Las clases se distinguen por el radio, o sea que son dos circunferencias con el mismo centro, y k-medias es mala elección para esa forma. El escalado y el n_init están bien.
  - "No son las coordenadas, es el algoritmo: k-medias no puede con grupos concéntricos."
  - KMeans sobre concentric circles, clusters non-convex.
  - usa kmeans y son anillos consentricos
  incorrectas:
  - El error es estandarizar antes de agrupar, porque eso destruye la diferencia de radios; sin el escalador k-medias recuperaría las dos clases sin problema.
  - El Rand ajustado da casi cero, así que los grupos no coinciden con las clases.
  - Usa k-medias con grupos convexos, que no son concéntricos.
  - Usa k-medias con anillos concéntricos. Además el Rand ajustado no se puede usar cuando hay clases conocidas.
  - Usa k-medias, que agrupa por densidad, con grupos concéntricos.
- correctas:
  - k-means no sirve para anillos
  - Las clases son dos círculos concéntricos y KMeans supone grupos esféricos.
  - algoritmo equivocado, los clusters no son convexos
  - Usa un método de centroides cuando un grupo rodea al otro.
  - Los dos aros tienen el mismo centro, k-medias no los puede distinguir.
  - Escala y K están bien; lo malo es elegir k-means para esa forma de corona.
  - Busca bolas compactas en datos que se diferencian por el radio.
  incorrectas:
  - Falta estandarizar antes de agrupar.
  - K está mal elegido, habría que usar el codo.
  - esta bien, el rand muestra que no hay grupos
  - Usa k-medias con grupos convexos, y k-medias solo sirve para los concéntricos.
  - Usa DBSCAN con grupos concéntricos, que no son convexos.
- correctas:
  - kmeans no sirve para anillos concéntricos
  - Eligió mal el algoritmo, k-medias asume grupos esféricos y estos no lo son
  - Creo que el error es usar KMeans con clusters no convexos
  - Son dos círculos uno dentro del otro y k-means no puede separar esa forma
  - Las clases son aros con el mismo centro. K-medias busca bolas alrededor de centroides. No es el método adecuado.
  incorrectas:
  - Falta separar en train y test
  - Usa k-medias con grupos convexos, y solo sirve para concéntricos
  - K-medias falla con los anillos porque se estandarizó antes
  - Los grupos son concéntricos y k-medias necesitaba más inicializaciones para encontrarlos
impacto:
- correctas:
  - kmeans corta con una recta; conclusión falsa
  - parte los anillos al medio, no vale
  - solo arma grupos convexos, sí son separables
  - celdas de Voronoi mezclan clases, conclusión inválida
  - frontera lineal, falla el método y no los datos
  - Cada punto va al centroide más cercano, así que el anillo queda partido. La conclusión no vale.
  - k means divide el plano en dos mitades y mezcla las clases, pero con dbscan se separan perfecto
  - "La conclusión no se sostiene: las clases son separables por el radio, solo que k-medias arma regiones convexas."
  - busca bolas compactas y no puede seguir el aro, asi q no se puede concluir que sean inseparables
  - Los dos centros verdaderos coinciden y k-medias termina cortando izquierda y derecha. Lo que concluye es incorrecto.
  - no vale, kmeans solo separa linealmente y cada cluster se lleva un pedazo del anillo
  - Al asumir clusters esféricos rebana el círculo de afuera; el Rand bajo habla del algoritmo, las coordenadas sí alcanzan.
  - asigna por distancia al centro y queda un corte recto. esta mal la conclusion, otro metodo las encuentra
  - Los grupos que salen son semiplanos, no anillos, por lo que la afirmación es errónea.
  - corta la dona como una pizza y por eso no coincide, igual las clases se pueden separar
  - "Por dentro k-medias minimiza la distancia a dos centroides, y el borde entre ellos es siempre una recta. Ninguna recta separa un anillo de su interior, de modo que la conclusión no vale: con enlace simple se recuperan."
  - lo que pasa es que kmeans arma grupos redondos y entonces mete puntos de adentro y de afuera en el mismo cluster, la conclusion no sirve porque hay un hueco clarisimo entre las dos clases
  - Es cierto que el agrupamiento no coincide, pero eso pasa porque k-means solo produce particiones convexas. De ahí no se deduce que no se las pueda separar con estas coordenadas.
  - el algoritmo tira una linea por el medio y deja medio anillo de cada lado, ademas la silhouette no te avisa. la conclusion es equivocada, por densidad salen las dos
  - "Conclusión apresurada: un método de centroides no puede dar un grupo que rodee a otro, sus celdas son convexas. Los datos tienen estructura de sobra."
  parciales:
  - texto: kmeans corta el plano con una recta
    ideas: [1]
  - texto: Cada punto va al centroide más cercano, así que solo salen regiones convexas y el anillo queda partido.
    ideas: [1]
  - texto: arma grupos compactos y mete medio aro en cada cluster, por eso el rand da casi cero
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: "Es falso que no se puedan separar: con otro método las clases salen perfectas."
    ideas: [2]
  - texto: no se sostiene, las clases si son separables
    ideas: [2]
  incorrectas:
  - texto: DBSCAN corta con una recta y parte el anillo, la conclusión no vale.
    error: confundiste k-medias con DBSCAN
  - texto: kmeans sigue la densidad y encadena los dos anillos en uno, no vale
    error: confundiste k-medias con DBSCAN
  - kmeans corta con una recta; conclusión válida
  - la conclusión vale, no son separables
  - Cada punto va al centroide más lejano, así que el anillo queda partido. La conclusión no vale.
  - solo arma grupos no convexos, si son separables
  - k-medias parte el anillo al medio y la conclusión no vale, porque con más inicializaciones lo habría encontrado
  - Arma celdas convexas y mezcla las clases, lo que demuestra que con estas coordenadas ningún método las separa.
  - no vale, kmeans corta lineal, pero con ward salen los dos anillos perfectos
  - El atributo de escala grande domina las distancias y los grupos son franjas. No vale.
  - hay fuga y la estimacion es optimista
  - Como el Rand ajustado es prácticamente cero, las clases están completamente superpuestas en el plano. La conclusión es correcta y habría que conseguir otros atributos para poder distinguirlas.
  - kmeans sobreajusta, memoriza los puntos con los que se entreno y despues no generaliza a los nuevos, entonces el numero que da no sirve y la conclusion tampoco
  - Un Rand ajustado de cero equivale a agrupar al azar.
  - los dos grupos salen de algun tamaño y se imprime el mas grande
  - afecta los clusters y el resultado
  - Cae en un mínimo local.
  - Las clases se solapan.
  - Los anillos no se pueden separar.
- correctas:
  - Corta con recta; conclusión falsa.
  - "K-medias divide el plano en dos semiplanos y cada uno contiene parte de ambos anillos. La conclusión no vale: las clases son separables por el radio."
  - "Lo parte como una pizza, con medio aro de cada uno por lado. Está equivocado: se separan perfecto por lo lejos que están del medio."
  - Cada punto va al centroide más cercano y con dos centroides la frontera es recta, así que los grupos mezclan las clases mitad y mitad. Eso habla del método y no de los datos, que sí se pueden separar. Los dos anillos hasta tienen la misma media.
  - "No es que sean inseparables: k-medias traza una recta y parte los anillos. La conclusión no vale."
  - El boundary de k-means es lineal y corta ambos rings, ARI ≈ 0; conclusión inválida, con r se separan.
  - parte los anillos al medio con una recta, no vale xq si se pueden separar
  parciales:
  - texto: La conclusión no vale, las clases sí son separables.
    ideas: [2]
  - texto: K-medias pone dos centroides y manda cada punto al más cercano, con lo cual la frontera es una recta que pasa más o menos por el centro, y cada grupo se lleva media circunferencia de adentro y media de afuera.
    ideas: [1]
  - texto: Corta el plano con una recta y mezcla los anillos. Sobre la conclusión no estoy seguro.
    ideas: [1]
  incorrectas:
  - K-medias encuentra la mejor partición posible de cualquier forma, y como con diez reinicios el Rand sigue en cero, queda demostrado que las clases están superpuestas.
  - Un Rand ajustado cercano a cero es lo que daría un reparto al azar.
  - "k-medias corta el plano con una recta y mezcla las clases. La conclusión vale: las clases no se pueden separar."
  - Corta los anillos con una recta y la conclusión no vale. Con Ward se separarían perfectamente.
  - K-medias asigna al centroide más cercano y corta el plano con un círculo, así que mezcla las clases. La conclusión no vale.
- correctas:
  - corta los anillos con una recta; no vale
  - Con dos centroides la frontera es lineal, y cada mitad se lleva parte de ambos aros. Las clases sí son separables por el radio, la conclusión es falsa.
  - parte la dona al medio pq asigna por cercania al centro del cluster. falla el metodo, no las coordenadas
  - "Las celdas de Voronoi son convexas y no pueden rodear a otra, por eso el Rand da cero. No se sostiene: DBSCAN las separaría."
  - Minimizar la inercia lleva a dos semiplanos con las clases mezcladas. Conclusión inválida.
  - Queda un grupo de cada lado en vez de adentro y afuera. Que k-means no pueda no significa que no se pueda.
  parciales:
  - texto: No vale, sí se pueden separar.
    ideas: [2]
  - texto: K-means divide el plano con una recta y mezcla los dos anillos.
    ideas: [1]
  incorrectas:
  - El atributo de escala grande domina las distancias y no vale.
  - Las clases están superpuestas, por eso el Rand da 0; tiene razón.
  - "k-medias corta el plano con una recta y parte el anillo. La conclusión vale: las clases no se pueden separar."
  - k-medias asigna al centroide más lejano y corta el plano con un círculo. La conclusión no vale.
- correctas:
  - parte los anillos por la mitad y mezcla las clases; la conclusión no vale, con otro método se separan
  - Traza una frontera lineal entre centroides; falla el algoritmo y no las coordenadas
  - Creo que cada cluster agarra medio aro de cada clase, así que está mal decir que no son separables
  - Divide como una pizza en dos, por eso el Rand da 0, pero por radio se distinguen perfecto
  - Cada punto va al centro más cercano. Eso da dos semiplanos con ambas clases. La conclusión es falsa.
  parciales:
  - texto: K-medias corta con una recta y mezcla los dos anillos
    ideas: [1]
  incorrectas:
  - K-medias corta con una recta y mezcla las clases, así que con estas coordenadas no se pueden separar
  - K-medias agrupa por densidad y une los dos anillos en un grupo; la conclusión no vale
  - "La conclusión no vale: k-medias separa bien los anillos pero numera los grupos al revés y el Rand da cero"
correccion:
- correctas:
  - usar DBSCAN
  - jerárquico con enlace simple
  - AgglomerativeClustering(n_clusters=2, linkage="single")
  - DBSCAN(eps=0.3, min_samples=5).fit_predict(Z)
  - cambiar kmeans por dbscan
  - single linkage
  - clustering por densidad
  - Reemplazaría k-medias por un método basado en densidad, que admite formas arbitrarias.
  - usaria aglomerativo con single link cortando en 2 grupos
  - "Agrupar por conectividad: DBSCAN o jerárquico con distancia mínima entre grupos."
  - ward no, porque tambien busca grupos compactos; iria con enlace simple
  - Probaría con clustering espectral sobre el grafo de vecinos, que sigue los anillos.
  - en vez de k means poner dbscan y elegir eps con el grafico de k distancias
  - Pasar a coordenadas polares y agrupar solo por el radio.
  - un algoritmo que vaya encadenando puntos cercanos, tipo hdbscan, y no uno de centroides
  - Dejo el escalado como está y cambio el modelo por DBSCAN; después recalculo el Rand.
  - Como cada anillo es una zona densa separada de la otra por un espacio vacío, conviene DBSCAN con un eps menor que ese hueco. Además no hace falta fijar la cantidad de grupos.
  - yo sacaria el kmeans y haria un dendrograma con linkage single, que une por el vecino mas cercano y asi recorre todo el aro, y lo corto en dos
  - "No alcanza con subir n_init ni con cambiar K: hay que usar un método que no suponga grupos convexos, por ejemplo el jerárquico de enlace simple."
  - creo que lo mejor es agrupar por densidad y comparar con las clases usando el rand, sin guiarse por la silhouette que siempre favorece a los grupos compactos
  - modelo = AgglomerativeClustering(n_clusters=2, linkage="single")
  - km = AgglomerativeClustering(n_clusters=2, linkage="single")
  - agrupador = AgglomerativeClustering(n_clusters=2, linkage="single")
  - "Agrupar por conectividad: linkage=\"single\", o DBSCAN."
  - K-medias asigna cada punto al centroide más cercano, y solo arma grupos convexos. DBSCAN conecta puntos por densidad, y sigue cualquier forma.
  incorrectas:
  - texto: jerárquico con Ward
    error: elegiste otro método de grupos compactos
  - texto: AgglomerativeClustering(n_clusters=2, linkage="complete")
    error: elegiste otro método de grupos compactos
  - texto: usaria aglomerativo con enlace completo cortando en 2 grupos
    error: elegiste otro método de grupos compactos
  - no hace falta
  - estandarizar antes de agrupar
  - cambiar dbscan por kmeans
  - subir n_init
  - usar kmeans++
  - Reemplazaría k-medias por k-medoides, que admite formas arbitrarias.
  - enlace simple no, porque busca grupos compactos; iria con ward
  - Usar DBSCAN indicándole n_clusters=2 para que ubique bien los centroides.
  - usar dbscan o ward, cualquiera de los dos separa anillos
  - Jerárquico con enlace simple, que une los grupos según sus puntos más lejanos.
  - elegir k con el codo o con la silhouette
  - Meter todo en un pipeline y evaluar con validación cruzada.
  - "Aplicaría PCA antes de k-medias: al rotar los ejes hacia las direcciones de mayor varianza, los anillos quedan linealmente separables y el mismo algoritmo ya los encuentra sin problema."
  - yo dejaria kmeans pero con muchas mas iteraciones y probando varias semillas hasta que los centroides caigan uno en cada anillo y el rand de cerca de uno
  - Como con estas coordenadas las clases no se distinguen, lo único que queda es recolectar más datos y medir otros atributos antes de volver a agrupar.
  - DBSCAN tiene dos hiperparámetros, eps y min_samples.
  - k-medias no puede con los grupos concentricos
  - cambiar el modelo por uno mejor
  - Informar la silhouette en lugar del Rand ajustado.
  - n_clusters=4
  - n_init=100
  - AgglomerativeClustering(linkage="ward")
  - Usar enlace completo.
  - modelo = KMeans(n_clusters=2, n_init=10, random_state=0)
  - km = KMeans(n_clusters=2, n_init=10, random_state=0)
  - agrupador = KMeans(n_clusters=2, n_init=10, random_state=0)
  - "El enlace simple une por el par más cercano: los puntos dispersos hacen de puente y encadenan los grupos, y el corte solo aparta casos aislados. La conclusión no vale: hay tres grupos."
- correctas:
  - Mejor usar DBSCAN.
  - Reemplazar k-medias por un método basado en densidad o conectividad, como DBSCAN o el enlace simple.
  - Agrupar según lo lejos que está cada punto del medio.
  - Cambiaría a un jerárquico con enlace simple, que va uniendo vecinos y recorre cada anillo entero. Funciona porque hay un hueco limpio entre los dos; con puntos en el medio podría encadenarlos.
  - Más reinicios no arreglan nada; hay que pasar a DBSCAN.
  - AgglomerativeClustering(2, linkage="single") o spectral clustering
  - dbscan o enlase simple en ves de kmeans
  incorrectas:
  - Subiría n_init a 100 y usaría k-means++, porque el algoritmo quedó atrapado en un mínimo local y con un buen arranque encuentra los dos anillos.
  - Probaría con otro algoritmo más adecuado.
  - "Agrupar con enlace de Ward: AgglomerativeClustering(n_clusters=2, linkage=\"ward\")."
  - Usar DBSCAN o enlace simple. A DBSCAN hay que pasarle n_clusters=2.
  - Usar enlace simple, que une los grupos según sus puntos más lejanos.
- correctas:
  - DBSCAN
  - AgglomerativeClustering(2, linkage="single").fit_predict(Z)
  - Un método por densidad, que sigue la forma de los aros.
  - clustering espectral con vecinos mas cercanos
  - Pasar a polares y agrupar solo por el radio.
  - Cambiaría k-means por jerárquico con enlace simple.
  - usar dbscan eligiendo eps con el grafico de k-distancias
  incorrectas:
  - Estandarizar antes de k-medias.
  - subir n_init a 100
  - Aplicar PCA primero.
  - "Agrupar por conectividad: AgglomerativeClustering(n_clusters=2, linkage=\"ward\")."
  - Agrupar con k-medias++ en vez de DBSCAN o enlace simple.
- correctas:
  - Cambiar a jerárquico con single linkage
  - Creo que probaría un método por densidad en vez de kmeans
  - Agrupar por el radio, sqrt(x²+y²), ahí k-medias sí los separa
  - Reemplazaría KMeans. Pondría DBSCAN con un eps adecuado, que sigue la forma de los aros.
  incorrectas:
  - AgglomerativeClustering(n_clusters=2, linkage="ward")
  - Agrupar por conectividad, con enlace completo
  - Usar DBSCAN o rotar con PCA antes de k-medias, cualquiera separa los anillos
