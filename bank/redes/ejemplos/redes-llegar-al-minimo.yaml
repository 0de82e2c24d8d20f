respuesta:
- correctas:
  - la pérdida no es convexa
  - Puede quedar en un mínimo local.
  - hay minimos locales y puntos silla
  - costo no convexo, depende de donde arranque
  - non convex, se traba en local minima
  - Hay muchos valles y puede caer en uno peor.
  - se estanca en optimos locales
  - La función de costo no es convexa, así que el descenso puede terminar en un mínimo local.
  - segun los pesos iniciales podes quedar atrapado en un minimo local q no es el global
  - Con capas ocultas la superficie del error tiene varios mínimos y mesetas; nada garantiza llegar al mejor.
  - el gradiente se puede hacer cero en un punto de ensilladura o un pozo q no es el mas hondo
  - Eso vale para costos convexos, como el de la logística, pero el de una red no lo es.
  - distintas semillas terminan en distintos minimos xq la loss no es convexa
  - El descenso solo ve la pendiente local y se detiene en el primer valle que encuentra.
  - creo q no hay garantia, el problema es no convexo y converge a algun minimo relativo
  - Si arranca con todas las ReLU muertas, el gradiente es cero y queda clavada lejos del óptimo.
  - la superficie no es un tazon, tiene un monton de pozos y te podes quedar en cualquiera
  - Más épocas no la sacan de un mínimo local, y con capas ocultas los hay.
  - si inicializas todo en cero los gradientes de las ocultas son nulos y no sale de ahi
  - "La pérdida de una red con capas ocultas no es convexa en los pesos: tiene mínimos locales, puntos silla y zonas planas. El descenso por gradiente puede detenerse en cualquiera de ellos, según la inicialización."
  - es como bajar una montaña con niebla, siempre vas para abajo pero podes terminar en un valle q no es el mas bajo de todos, depende de donde saliste
  - Solo se puede esperar que llegue a un punto estacionario, porque el costo carece de convexidad. En la práctica suele alcanzar con un buen mínimo local, y además se prueban varias semillas.
  - por mas q el learning rate este perfecto y entrenes un año, si caiste en la cuenca de un minimo local el gradiente se anula y te quedas ahi
  - A diferencia de la regresión lineal, acá el paisaje de la pérdida tiene múltiples mínimos de distinta calidad, y el punto de partida decide en cuál termina el entrenamiento.
  - la relu es convexa pero la perdida de la red entera no, asi q hay soluciones suboptimas de las q el descenso no puede escapar aunque le des mas epocas
  - no es convexo, hay minimos locales
  - Puede atascarse en un punto silla.
  - cae en un minimo local segun la semilla
  - Converge a un óptimo local, no necesariamente global.
  - "no convexidad: puede quedarse en uno local"
  - Termina en mínimos locales distintos.
  incorrectas:
  - texto: la pérdida es convexa
    error: creíste que el costo de una red es convexo
  - texto: El costo de una red con ReLU es convexo y tiene un único mínimo, pero el descenso por gradiente solo se le acerca asintóticamente y nunca lo alcanza en un número finito de épocas.
    error: creíste que el costo de una red es convexo
  - texto: hay un solo minimo, lo q pasa es q tarda mucho
    error: creíste que el costo de una red es convexo
  - texto: La función de costo es convexa, así que el descenso puede terminar en un mínimo local.
    error: creíste que el costo de una red es convexo
  - texto: porque puede sobreajustar
    error: confundiste optimizar con generalizar
  - texto: Con tantas épocas la red empieza a memorizar los datos y el error de validación sube, de manera que el sobreajuste le impide llegar al mínimo global de la función de costo.
    error: confundiste optimizar con generalizar
  - texto: no llega pq en test siempre hay algo de error
    error: confundiste optimizar con generalizar
  - no hay minimos locales, el problema es la tasa
  - Puede quedar en un máximo global.
  - costo no convexo, pero no depende de donde arranque, siempre da los mismos pesos
  - Eso vale para costos no convexos, como el de la logística, pero el de una red es convexo.
  - con relu no, pero con sigmoide si llega siempre al global
  - Hay mínimos locales, aunque con Adam queda garantizado el global.
  - no es convexa, igual q la de la regresion lineal
  - Puede caer en un mínimo local, que además tiene menos pérdida que el global.
  - creo q se traba en minimos locales, salvo q arranques con todo en cero
  - Como la ReLU no es derivable en cero, no es posible aplicar descenso por gradiente a esa red, y por lo tanto los pesos nunca se mueven hacia ningún mínimo.
  - para llegar hace falta regularizacion l2 q lo asegura
  - El mínimo global solo se alcanza si hay suficientes datos.
  - llega al global solo si la tasa es bien grande
  - Una tasa muy alta hace que la pérdida oscile.
  - relu es max(0,z) y se usa en las capas ocultas pq es barata y ayuda a q no se desvanezca el gradiente
  - La cantidad de épocas se elige con validación.
  - no siempre llega al minimo global
  - Nada lo garantiza desde cualquier inicialización.
  - hay q pensar en la forma de la superficie del costo
  - las redes son complicadas de entrenar
  - la superficie es un tazon con un solo fondo, pero como los datos tienen ruido la perdida nunca llega a cero y entonces no es el minimo global
  - si le das muchas epocas se pasa del minimo global y empieza a overfittear, por eso hay q usar early stopping para frenar justo ahi
  - depende de la inicializacion solo en cuanto tarda, si arrancas lejos necesitas mas epocas pero siempre terminas en los mismos pesos
  - hay minimos locales pero eso pasa nada mas cuando la tasa es demasiado grande, con una bien chica los esquiva a todos y llega al mejor
  - El mínimo global de una red con ReLU solo se alcanza despejando los pesos con las ecuaciones normales.
  - el costo no es convexo, pero eso no importa pq el descenso recorre todos los valles y elige el mas hondo
  - Desde cualquier inicialización llega al mínimo global solo si la red tiene una única capa oculta.
  - lo q lo impide es q la perdida de validacion sube, no la forma del costo
  - hay un unico valle pero la relu corta los negativos y entonces los pesos negativos del optimo no se pueden alcanzar
  - Llega al mínimo global desde cualquier punto únicamente si se usa el lote completo en lugar de minilotes.
  - para q llegue seguro al global hay q arrancar con pesos bien grandes, con los chicos no
  - el costo es convexo.
  - hay un único mínimo pero queda lejos.
- correctas:
  - hay minimos locales y puntos silla, depende de donde arranques
  - Si inicializás todo en cero, o las ReLU quedan muertas, el gradiente es nulo y no sale de ahí.
  - El gradiente solo baja localmente y la superficie tiene muchos valles; distintas semillas dan distintas soluciones.
  - esa garantía es para problemas convexos como la logística, y con capas ocultas se pierde.
  - puede trabarse en un minimo local
  incorrectas:
  - solo llega si usa sigmoide.
  - con muchas épocas sobreajusta
  - Hace falta además usar más datos y ahí sí está garantizado.
  - no siempre llega
  - "El costo es convexo: puede quedar en un mínimo local, según dónde arranque."
  - El costo no es convexo, pero termina en el mismo mínimo local sin importar dónde arranque.
- correctas:
  - La función de costo no es convexa, y el descenso puede terminar en un mínimo local o un punto silla.
  - el terreno tiene muchos pozos y según dónde arranques caés en uno que no es el más hondo.
  - con capas ocultas hay mínimos locales y mesetas, y si arrancás con todas las ReLU muertas ni se mueve. En una logística sí es convexo el costo.
  - "No hay garantía: se puede trabar en un mínimo local."
  - la loss es non-convex y SGD depende del init.
  - puede kedar en un minimo local
  incorrectas:
  - ReLU no es derivable y entonces no se puede aplicar descenso por gradiente; con sigmoides sí se llega siempre.
  - entrenar redes lleva mucho tiempo.
  - "El costo es convexo: puede quedar en un mínimo local."
  - El costo no es convexo y puede quedar en un mínimo local. Con Adam el global sí está garantizado.
  - El costo no es convexo, o sea que tiene un único mínimo, y depende de dónde arranque.
- correctas:
  - la pérdida no es convexa y puede caer en mínimos locales
  - el descenso por gradiente no garantiza el global, depende de dónde empiece
  - creo que se puede trabar en un mínimo local o punto silla
  - si arrancás con todos los pesos en cero no aprende nada
  - La superficie tiene muchos valles. Distintas semillas terminan en distintos lugares.
  incorrectas:
  - El costo es convexo y por eso tiene muchos mínimos locales
  - no es convexo, así que hay que usar sigmoide para garantizar el global
  - nunca llega porque queda el ruido irreducible
