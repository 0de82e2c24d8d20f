respuesta:
- correctas:
  - k-medias solo arma grupos convexos
  - los anillos no son convexos
  - siempre corta con una recta, arranque donde arranque
  - supone clusters esfericos, hay que usar dbscan
  - ambos anillos tienen el mismo centroide
  - no son linealmente separables, ninguna semilla sirve
  - la partición en anillos tiene más inercia
  - "El problema no es la inicialización sino el criterio: k-medias busca grupos compactos y un anillo no lo es."
  - por mas q reinicies kmeans solo hace clusters convexos y los anillos no lo son
  - Con dos centroides la frontera es una recta, y ninguna recta separa un anillo del que lo rodea.
  - los dos anillos comparten el centro asi q por distancia al centroide no los podes distinguir nunca
  - "No es un mínimo local: cortar al medio da menos inercia que separar los anillos."
  - kmeans busca bolas, no aros, con otra seed solo gira el corte
  - Es una limitación del modelo, que asume grupos globulares; haría falta DBSCAN o enlace simple.
  - creo q no alcanza pq la forma de anillo no se puede representar con un centroide
  - Las celdas de Voronoi son convexas, y una no puede envolver a la otra.
  - ni con kmeans++ ni con mil corridas, asigna al centro mas cercano y eso parte el plano en dos mitades
  - Su definición de grupo es cercanía a un centro, y los anillos se definen por conectividad.
  - el tema es la geometria, kmeans no puede con un grupo adentro de otro
  - Los dos anillos tienen su media en el mismo lugar, lejos de sus propios puntos, así que esa partición es cara en inercia. Más reinicios solo encuentran mejor el corte que no querés.
  - podes probar todas las inicializaciones q quieras que siempre te va a dar un tajo derecho, xq kmeans agrupa alrededor de centros y no sigue formas curvas
  - Reiniciar ayuda cuando el algoritmo se traba en una mala solución, pero acá ni el óptimo global separa los anillos, porque la inercia favorece grupos redondos y macizos. Además, DBSCAN sí los separaría.
  - no es mala suerte, es que el metodo no sirve para esas formas, solo ve nubes compactas, tendrias que cambiar a uno por densidad o pasar a coordenadas polares
  - Aunque arrancaras con la asignación correcta, los dos centroides caerían en el centro común y el algoritmo la desarmaría. Los anillos quedan fuera de lo que k-medias puede expresar.
  - el anillo de afuera tiene un agujero donde esta el otro, no es convexo, y kmeans con distancia euclidea da fronteras lineales independientemente de como empiece
  - K-medias asigna cada punto al centroide más cercano, y solo arma grupos convexos. DBSCAN conecta puntos por densidad, y sigue cualquier forma.
  - "k-medias asigna al centroide más cercano y corta el plano con una recta, así que parte el anillo y mezcla las clases. La conclusión no vale: las clases sí se pueden separar."
  incorrectas:
  - k-medias solo arma grupos no convexos
  - texto: los anillos son convexos y kmeans no puede con eso
    error: creíste que un anillo es un grupo convexo
  - la partición en anillos tiene menos inercia
  - texto: "El problema no es el criterio sino la inicialización: con k-means++ se separan los anillos."
    error: creíste que k-medias solo necesitaba un ajuste
  - Con dos centroides la frontera es un círculo, y ningún círculo separa un anillo del otro.
  - los dos anillos tienen centroides muy alejados asi q no los podes distinguir nunca
  - texto: lo que hace falta son mas iteraciones
    error: creíste que k-medias solo necesitaba un ajuste
  - texto: No alcanza con reiniciar; hay que estandarizar los datos y entonces sí separa los anillos.
    error: creíste que k-medias solo necesitaba un ajuste
  - texto: Probar más inicializaciones no sirve porque el algoritmo se detiene demasiado pronto. Si se sube el máximo de iteraciones y se baja la tolerancia, la frontera se va curvando hasta rodear el anillo interior.
    error: creíste que k-medias solo necesitaba un ajuste
  - texto: Cada anillo es un grupo convexo y compacto, justo lo que busca k-medias, así que el corte al medio solo puede deberse a valores atípicos que desplazaron los centroides.
    error: creíste que un anillo es un grupo convexo
  - texto: kmeans solo hace grupos convexos, hay que usar ward que si separa los anillos
    error: creíste que k-medias solo necesitaba un ajuste
  - Los anillos no son convexos, y por eso DBSCAN tampoco podría separarlos.
  - siempre corta con una recta, salvo que pongas un centroide inicial en cada anillo
  - Busca grupos esféricos, y además la inicialización nunca cambia el resultado de k-medias.
  - kmeans es deterministico, da siempre exactamente lo mismo con cualquier dataset y cualquier semilla
  - texto: con k=3 se arregla, un centroide para cada anillo y otro para el hueco
    error: creíste que k-medias solo necesitaba un ajuste
  - k medias agrupa por densidad y como los dos anillos tienen la misma densidad no los puede diferenciar, por eso no importa cuantas veces lo reinicies
  - texto: "Faltan datos: con más puntos en cada anillo aprendería la forma correcta."
    error: creíste que k-medias solo necesitaba un ajuste
  - mas inicializaciones producen overfitting
  - los centroides iniciales se eligen al azar
  - Con K fijo, entre varias corridas se conserva la de menor inercia.
  - el k se puede elegir con el codo o con la silhouette
  - K-medias alterna entre asignar puntos y recalcular medias hasta que nada cambia.
  - no alcanza con probar mas inicializaciones, va a seguir igual
  - hay que pensar donde quedaria el centroide de cada anillo
  - creo que el problema es otro
  - anillos centroides semilla forma inercia
  - hacen falta más iteraciones.
  - alcanza con estandarizar.
  - conviene usar Ward.
  - La frontera sigue siendo una recta con cualquier C, y ninguna recta separa los anillos.
  - Asigna cada punto al centroide más cercano y mueve cada centroide a la media de su grupo.
  - "El enlace simple une cada punto con el más cercano y sigue la forma de cada grupo; las clases se usan solo para evaluar. La conclusión vale: los grupos son las clases."
- correctas:
  - kmeans solo hace grupos convexos
  - Con dos centroides la frontera es una recta, y ninguna recta separa un anillo del otro.
  - no es mala suerte del arranque, el metodo asume clusters esfericos. usar dbscan
  - los dos anillos tienen el mismo centro, así que asignando por cercanía al centroide no los vas a distinguir nunca, reinicies lo que reinicies.
  - cortarlos al medio da menos inercia q la solucion correcta
  - el problema está en la función objetivo, que prefiere bolas compactas.
  incorrectas:
  - hay que darle más iteraciones.
  - no alcanza
  - K-medias es determinista y siempre da el mismo resultado sin importar cómo se lo inicialice.
  - hay q estandarizar y ahi si los separa
  - La partición en anillos tiene menos inercia, y k-medias busca grupos compactos y convexos.
  - "es un mínimo local: k-medias busca grupos no convexos"
- correctas:
  - solo arma grupos convexos.
  - k-medias produce regiones convexas, y ninguna inicialización puede separar dos anillos concéntricos.
  - con dos centros siempre parte con una raya derecha, y ninguna raya deja un aro de cada lado.
  - los dos anillos tienen el mismo centro, así que por cercanía a un centroide no se distinguen arranques donde arranques. Para eso sirve DBSCAN o el enlace simple.
  - "No es un problema de arranque: la inercia misma prefiere cortar al medio."
  - no es un local minimum; k-means asume clusters tipo blob y n_init no cambia eso.
  - kmedias busca grupos redondos y compactos, los aniyos no le salen nunca
  incorrectas:
  - lo que hace falta es aumentar las iteraciones, porque el algoritmo se detuvo antes de que los centroides llegaran cada uno a su anillo.
  - conviene usar otro método.
  - "Es un mínimo local: la partición en anillos tiene menos inercia."
  - k-medias busca grupos compactos y convexos. Con k-means++ sí recuperaría los anillos.
  - "No es un mínimo local: k-medias busca grupos densos y no convexos, y por eso corta los anillos."
- correctas:
  - kmeans solo encuentra grupos convexos, no importa cómo inicialices
  - con dos centroides la frontera es una recta y no puede separar anillos
  - creo que el problema es la forma de los grupos, habría que usar DBSCAN
  - los dos anillos tienen el mismo centro así que por distancia al centroide nunca se separan
  - No es culpa del arranque. El método busca clusters esféricos y los anillos no lo son.
  incorrectas:
  - lo que hay que hacer es darle más iteraciones
  - La partición en anillos tiene menos inercia, pero k-medias queda siempre en un mínimo local
  - busca grupos convexos, así que hay que estandarizar para que separe los anillos
  - k-medias da siempre el mismo resultado sin importar la inicialización
