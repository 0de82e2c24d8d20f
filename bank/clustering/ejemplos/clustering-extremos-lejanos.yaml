respuesta:
- correctas:
  - los une una cadena de núcleos vecinos
  - se conectan por densidad a traves de otros puntos
  - eps limita cada salto, no el diámetro
  - el cluster se expande de nucleo en nucleo
  - son density-connected via cores intermedios
  - por transitividad entre núcleos
  - alcanza con un camino denso entre ambos
  - Alcanza con que haya una cadena de puntos núcleo, cada uno a menos de ε del siguiente.
  - el grupo va creciendo de vecino en vecino mientras sean nucleos, asi q las puntas pueden quedar lejisimos
  - Las dos puntas de una luna están lejos, pero las conecta una franja densa continua.
  - A es vecino de B, B de C y asi, si los del medio son core terminan todos juntos
  - No hace falta que sean vecinos directos, sino alcanzables por densidad.
  - se va contagiando por los nucleos intermedios con pasitos menores a eps
  - Las vecindades de los núcleos se van enlazando y el cluster se extiende mientras no se corte la densidad.
  - creo q si pq entre los dos puede haber un puente de core points
  - ε es un radio local; el grupo se propaga por núcleos sucesivos y puede ser tan largo como sea.
  - en un anillo los puntos opuestos estan lejos pero unidos por una seguidilla de puntos densos
  - Cada núcleo incorpora a sus vecinos, y los que son núcleo incorporan a los suyos, indefinidamente.
  - los nucleos se encadenan, por eso encuentra formas alargadas
  - La pertenencia al grupo no exige cercanía entre todos los pares. Basta con que exista una sucesión de núcleos, separados por a lo sumo ε, que lleve de un punto al otro.
  - es como cruzar un rio pisando piedras, cada paso es corto pero si siempre hay otro nucleo cerca podes llegar re lejos y sigue siendo el mismo cluster
  - Un cluster es una componente conexa de núcleos más sus fronteras, y su diámetro no está acotado por ε. Además, eso es lo que le permite seguir arcos y espirales.
  - arranca en un core, suma sus vecinos, despues los vecinos de los que tambien son core y asi sucesivamente, entonces el primero y el ultimo pueden estar a mucho mas que eps
  - Si la región que hay entre ambos es densa, quedan conectados de manera indirecta mediante los puntos intermedios, aunque la distancia entre ellos sea muchas veces el radio.
  - mientras no haya un hueco en el medio y haya suficientes puntos juntitos el grupo se sigue estirando, no importa a cuanto queden los extremos
  incorrectas:
  - texto: los une una cadena de puntos de ruido
    error: erraste qué conecta a un grupo de DBSCAN
  - texto: el cluster se expande de frontera en frontera
    error: erraste qué conecta a un grupo de DBSCAN
  - eps limita el diámetro, no cada salto
  - texto: Alcanza con que haya una cadena de puntos núcleo, cada uno a más de ε del siguiente.
    error: erraste qué conecta a un grupo de DBSCAN
  - texto: se conectan a traves de zonas de baja densidad
    error: erraste qué conecta a un grupo de DBSCAN
  - texto: los dos estan cerca del mismo centroide
    error: erraste qué conecta a un grupo de DBSCAN
  - texto: DBSCAN asigna cada punto al centroide más próximo, de modo que dos puntos en lados opuestos del centro pueden estar muy alejados entre sí y aun así compartir grupo.
    error: erraste qué conecta a un grupo de DBSCAN
  - texto: Los une una cadena de vecinos, aunque ninguno de los intermedios sea núcleo.
    error: erraste qué conecta a un grupo de DBSCAN
  - hay una cadena de nucleos, y ademas eps se va agrandando en cada salto
  - Se conectan por núcleos intermedios, pero como máximo puede haber mpts saltos.
  - texto: el grupo crece por nucleos vecinos y tambien sigue a traves de los puntos frontera
    error: erraste qué conecta a un grupo de DBSCAN
  - Como el grupo tiene que ser convexo, los núcleos intermedios los conectan.
  - texto: si los dos tienen la misma densidad van al mismo grupo aunque no haya nada en el medio
    error: erraste qué conecta a un grupo de DBSCAN
  - texto: Todos los puntos núcleo pertenecen a un mismo grupo, estén donde estén.
    error: erraste qué conecta a un grupo de DBSCAN
  - dbscan no usa distancias, solo cuenta puntos
  - Como tiene que devolver la cantidad de grupos que se le pidió, a veces se ve obligado a juntar puntos muy lejanos, ignorando el radio para que ninguna observación quede sin asignar.
  - los puntos aislados van todos juntos al cluster de ruido que es un grupo denso como cualquier otro, por eso pueden estar lejos y compartir grupo
  - eps es la distancia minima entre dos puntos del mismo grupo
  - Pasa solo cuando el algoritmo se inicializa mal y cae en un mínimo local.
  - un nucleo tiene al menos mpts vecinos
  - DBSCAN deja como ruido a los puntos aislados y no necesita conocer K.
  - el eps se elige mirando el codo de la curva de distancias
  - K-medias, en cambio, asigna cada punto al centroide más cercano.
  - dos puntos del mismo grupo pueden estar a mucho mas que eps
  - hay que pensar en las dos puntas de una luna
  - creo que puede pasar segun como sean los datos
  - nucleos radio distancia densidad grupo
  - comparten el mismo centroide.
  - DBSCAN asigna todos los puntos a algún grupo.
  - Las vecindades solo ganan puntos, así que los núcleos siguen siendo núcleos y alcanzan a los mismos o a más.
- correctas:
  - si hay una cadena de núcleos entre ellos.
  - eps limita cada salto, no el tamaño del cluster
  - "Son density-connected: vecino de vecino de vecino, pasando por puntos core."
  - Las dos puntas de una luna están lejísimos pero unidas por una zona densa continua.
  - el grupo se va expandiendo de núcleo en núcleo.
  - se conectan transitivamente por puntos intermedios densos
  incorrectas:
  - si los dos están cerca del centroide.
  - los puntos de ruido forman un mismo grupo
  - ε se va agrandando durante el algoritmo.
  - pueden estar lejos y en el mismo grupo
  - El grupo crece por una cadena de puntos de ruido vecinos; alcanza con que estén conectados.
  - El grupo crece por una cadena de núcleos, cada uno a más de ε del siguiente.
- correctas:
  - por una cadena de núcleos.
  - Basta con que estén conectados por densidad, a través de núcleos a distancia menor que ε uno del siguiente.
  - se va contagiando de vecino en vecino por la zona poblada, y las puntas pueden quedar lejísimos.
  - ε limita cada saltito y no el tamaño del grupo, entonces mientras haya núcleos intermedios se sigue extendiendo. Por eso encuentra formas como lunas o anillos.
  - "ε no es el diámetro del grupo: alcanza con un camino de núcleos vecinos."
  - si son density-connected vía core points.
  - se van encadenando los nucelos
  incorrectas:
  - Al terminar, DBSCAN asigna cada punto suelto al centroide más cercano sin importar la distancia, y por eso aparecen puntos muy alejados en un mismo grupo.
  - DBSCAN no necesita que le digas la cantidad de grupos.
  - El grupo crece por una cadena de puntos de ruido vecinos.
  - El grupo crece por una cadena de núcleos. Por eso todos sus grupos son convexos.
  - El grupo crece por una cadena de núcleos, los puntos con menos de mpts vecinos, que los conecta.
- correctas:
  - se van encadenando por puntos núcleo intermedios
  - alcanza con que estén conectados por densidad
  - el cluster se expande de vecino en vecino, epsilon limita cada salto
  - Las dos puntas de una medialuna quedan juntas porque hay un camino denso entre ellas
  - A alcanza a B y B a C. Si son cores terminan todos en el mismo grupo aunque A y C estén lejos.
  incorrectas:
  - si el epsilon está mal elegido
  - El grupo crece por una cadena de puntos de ruido que los conecta.
  - los dos quedan juntos porque tienen el mismo centroide como más cercano.
  - DBSCAN va agrandando ε hasta que los núcleos quedan conectados.
