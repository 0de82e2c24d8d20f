respuesta:
- correctas:
  - simple; puntos intermedios unen grupos distintos
  - single linkage, un puente de puntos fusiona clusters
  - el simple, arma cadenas largas de a un punto
  - "Enlace simple: el ruido conecta grupos separados."
  - el de distancia minima, un cluster absorbe todo
  - simple, junta grupos lejanos por una hilera
  - "single: clusters alargados uniendo vecino tras vecino"
  - "El enlace simple: unos pocos puntos entre dos grupos hacen de puente y terminan unidos en uno solo."
  - el simple, como usa la distancia minima va enganchando puntos cercanos y forma un cluster largo que mezcla grupos distintos
  - Consiste en que una fila de puntos suelda dos clusters bien diferenciados, y lo sufre el enlace simple.
  - single linkage. A esta cerca de B, B de C, y terminan todos juntos aunque A y C esten lejisimos
  - "No es el completo sino el simple: basta un par cercano para fusionar, y se unen grupos que no se parecen."
  - el simple, un grupo se va comiendo los puntos de a uno y queda gigante, dendrograma en escalera
  - El del vecino más cercano. Los grupos se estiran como una cadena a través de observaciones intermedias.
  - creo q el simple, si hay un caminito de outliers entre dos nubes las toma como una
  - Enlace mínimo; une de más, porque sigue una sucesión de puntos próximos de un grupo al otro.
  - le pasa al simple, se pegan clusters separados por culpa de un par de puntos en el medio
  - El simple. Produce conglomerados elongados cuyos extremos están muy lejos, conectados eslabón por eslabón.
  - single, el chaining es q va mergeando vecinos sucesivos hasta tener un cluster enorme y unos sueltos
  - Lo sufre el enlace simple, que mide dos grupos por su par más cercano. Si hay una hilera de puntos entre dos grupos reales, los va incorporando uno tras otro hasta fundirlos en un único cluster alargado.
  - es el simple, como le alcanza con que dos puntitos esten cerca se va armando una especie de serpiente que cruza de un grupo al otro y te queda todo en la misma bolsa
  - El efecto aparece cuando algo de ruido tiende un puente y dos grupos distintos quedan fusionados antes de tiempo. Es propio del single linkage; además, por lo mismo sigue bien las formas alargadas.
  - el enlace simple, siempre suma el punto mas proximo al grupo que ya tiene y asi crece y crece, tipo efecto domino, juntando cosas que en realidad no tienen nada que ver
  - "Ocurre con el criterio de mínima distancia: por transitividad, puntos muy alejados acaban en el mismo cluster solo porque existe un camino de saltos cortos que los comunica."
  - simple. imaginate dos islas con piedritas en el medio, va saltando de piedra en piedra y dice que las dos islas son un solo grupo
  parciales:
  - texto: el enlace simple
    ideas: [1]
  - texto: El simple, que usa la distancia mínima entre los puntos de los dos grupos.
    ideas: [1]
  - texto: single linkage, no me acuerdo en que consiste
    ideas: [1]
  - texto: el del vecino mas cercano
    ideas: [1]
  - texto: puntos intermedios hacen de puente y unen grupos
    ideas: [2]
  - texto: Una hilera de puntos conecta dos grupos distintos y quedan como uno; no recuerdo qué enlace.
    ideas: [2]
  - texto: es cuando se van enganchando puntos de a uno y queda un cluster largo y enorme
    ideas: [2]
  - texto: el ruido del medio pega dos clusters separados
    ideas: [2]
  incorrectas:
  - texto: completo; puntos intermedios unen grupos distintos
    error: confundiste el enlace
  - texto: "El enlace Ward: unos pocos puntos entre dos grupos hacen de puente y terminan unidos en uno solo."
    error: confundiste el enlace
  - texto: average linkage, un puente de puntos fusiona clusters
    error: confundiste el enlace
  - texto: "No es el simple sino el completo: basta un par cercano para fusionar, y se unen grupos que no se parecen."
    error: confundiste el enlace
  - el simple, como usa la distancia maxima va enganchando puntos y forma un cluster largo
  - texto: simple; parte un grupo en muchos pedazos
    error: describiste otro efecto
  - texto: El enlace simple, y consiste en que forma grupos compactos y del mismo tamaño.
    error: describiste otro efecto
  - texto: El simple. El encadenamiento consiste en que una fusión equivocada ya no se puede deshacer, de modo que el algoritmo queda atrapado en un ciclo y nunca llega a terminar el dendrograma.
    error: describiste otro efecto
  - texto: Lo sufre el enlace completo, porque al considerar los puntos más lejanos va estirando los grupos cada vez más, hasta formar cadenas largas que conectan regiones que deberían estar separadas.
    error: confundiste el enlace
  - el simple, un puente de puntos une dos grupos, y a ward le pasa igual o peor
  - "Enlace simple: el ruido conecta grupos distintos, y por eso no puede seguir formas alargadas."
  - single, junta clusters por una cadena de puntos y el dendrograma queda bien balanceado
  - El simple, que compara centroides; unos puntos intermedios unen grupos distintos.
  - texto: le pasa al simple y es que cada punto queda asignado a varios clusters a la vez, como eslabones compartidos, entonces no sabes a cual pertenece realmente
    error: describiste otro efecto
  - ward minimiza el aumento de la varianza
  - El enlace define cómo se mide la distancia entre dos grupos en un jerárquico.
  - el completo usa el par mas lejano y es sensible a outliers
  - uno de los enlaces, y consiste en que hay encadenamiento
  - enlace cadena grupos dendrograma distancia
  - "El enlace completo: unos puntos hacen de puente y unen grupos distintos."
  - "El simple: forma grupos compactos y esféricos."
  - "No hay error: el código está bien. El enlace simple sirve para grupos alargados y bien separados."
  - El grupo crece por una cadena de núcleos vecinos; alcanza con que estén conectados.
- correctas:
  - single linkage, une clusters distintos por una fila de puntos cercanos
  - "El simple: como le alcanza con un par cercano, va pegando puntos de a uno y arma grupos largos."
  - el de distancia minima. un poco de ruido entre dos grupos hace de puente y los fusiona
  - Le pasa al enlace simple. A está cerca de B, B de C, C de D, y terminan todos juntos aunque las puntas estén lejísimos.
  - single, quedan clusters tipo serpiente q van absorbiendo al vecino mas proximo
  - El del vecino más cercano; dos nubes separadas se juntan si hay un caminito de puntos entre ellas.
  incorrectas:
  - El completo, porque usa la distancia máxima y arma cadenas.
  - El enlace simple, y consiste en que una vez hecha una fusión ya no se puede deshacer en los pasos siguientes.
  - El enlace Ward. Unos puntos intermedios hacen de puente y unen grupos distintos en uno alargado.
  - "El enlace simple, que usa la distancia máxima: unos puntos hacen de puente y unen grupos distintos."
- correctas:
  - el simple. puntos intermedios hacen de puente y unen grupos distintos
  - el que mira el par mas cercano. con un caminito de puntos entre dos nubes ya las pega y te queda un chorizo largo
  - single linkage, va mergeando clusters separados a traves de una cadena de puntos cercanos y queda uno alargado
  - "No el completo sino el simple: unos pocos puntos en el medio alcanzan para fusionar grupos que eran distintos."
  - enlase simple, se van enganchando puntos vecinos uno tras otro y dos grupos diferentes terminan en uno solo estirado
  - el de distancia minima o vecino mas proximo, una hilera de observaciones conecta dos conglomerados y los funde
  - El enlace simple. Como usa la distancia mínima, una sucesión de puntos intermedios puede unir grupos distintos en un cluster alargado.
  - "Lo sufre el single linkage: basta un puente de puntos cercanos para que dos grupos bien diferenciados se fusionen."
  - el enlace minimo, los puntos se van sumando de a uno por cercania formando una cadena que junta clusters q deberian estar separados
  - el simple. a esta cerca de b, b de c, c de d y terminan todos en la misma bolsa aunque las puntas no tengan nada que ver
  - single; ruido entre dos grupos los conecta en uno largo
  - simple. dos islas con unas piedritas en el medio, va saltando de piedra en piedra y las toma como una sola
  - single linkage, une clusters distintos por una cadena de puntos cercanos
  - el simple, unos puntos hacen de puente entre dos grupos y quedan como uno
  - el simple. con que haya un par de puntos sueltos entre dos islas, va saltando de uno a otro y las cuenta como una sola
  - "El enlace simple: como usa la distancia mínima, una sucesión de puntos próximos fusiona grupos distintos en un cluster alargado."
  - el del vecino mas proximo, los conglomerados se van enganchando por observaciones intermedias y queda uno enorme tipo serpiente
  - "el de distancia minima. es tipo amigo de un amigo: se van enganchando por los del medio y terminan juntos dos grupos que nada que ver"
  - simple. fusiona grupos via puntos intermedios, quedan tiras largas
  - single link, el chaining es que unos noise points hacen de bridge y mergea dos clusters separados
  - el simple, por ej dos bolas unidas por una fila fina de puntos las toma como un unico cluster
  parciales:
  - texto: unos puntos en el medio hacen de puente y juntan dos grupos en uno alargado, no recuerdo que enlace era
    ideas: [2]
  - texto: le pasa a single, el de la distancia minima
    ideas: [1]
  - texto: Lo sufre el enlace simple, que toma el par de puntos más cercano.
    ideas: [1]
  - texto: consiste en que grupos distintos quedan unidos por una fila de puntos intermedios
    ideas: [2]
  - texto: single linkage, pero no se explicar el efecto
    ideas: [1]
  - texto: le pasa al single linkage
    ideas: [1]
  - texto: grupos bien distintos se unen por culpa de unos puntos que hacen de puente
    ideas: [2]
  - texto: el de minima distancia, el efecto no lo se explicar
    ideas: [1]
  - texto: el que usa el par mas cercano, enlace simple
    ideas: [1]
  - texto: se arma un cluster largo porque puntos intermedios van conectando grupos distintos. no recuerdo que enlace era
    ideas: [2]
  incorrectas:
  - el completo, los puntos intermedios unen grupos distintos en uno alargado
  - el simple, parte los grupos grandes en muchos chiquitos y compactos
  - el simple, que usa la distancia maxima entre grupos. puntos puente terminan uniendo clusters distintos
  - ward, porque encadena los centroides de una iteracion a otra
  - el clustering jerarquico se representa con un dendrograma
  - "El simple: puntos intermedios unen grupos distintos. Por eso es el enlace más robusto al ruido."
  - enlace simple, se forman puentes entre grupos y los clusters salen siempre esfericos y del mismo tamaño
  - el enlace promedio, se forman cadenas de puntos que unen grupos
  - el simple, y consiste en que el algoritmo entra en un ciclo y no termina
  - uno de los enlaces hace que se produzca encadenamiento
  - el completo, forma cadenas de puntos que unen grupos
  - ward, une grupos por puentes
  - el simple, separa grupos que deberian estar unidos
  - el simple, que usa la distancia maxima, une grupos por un puente
  - average linkage, se forman clusters largos por puntos puente
  - el simple, es que el algoritmo queda en un bucle infinito y no converge
  - el completo, porque obliga a que todos los grupos tengan el mismo tamaño
  - hay un enlace que encadena y el efecto es que se encadenan
  - el de distancia maxima, junta grupos lejanos por una cadena de puntos
  - el enlace simple, y es que un punto queda asignado a varios clusters a la vez
  - el de centroide, los centroides se van moviendo en cadena en cada iteracion
  - puede ser simple, completo, promedio o ward
- correctas:
  - "Simple: puntos puente unen grupos distintos."
  - El enlace simple. Como basta un par cercano para fusionar, una cadena de puntos conecta grupos separados y forma uno alargado.
  - "El que mira solo a los dos más cercanos: un caminito de puntos termina pegando dos montones que eran distintos."
  - Le pasa al simple, que con que haya unos puntos sueltos en el medio va saltando de uno a otro y te junta todo en un grupo enorme. Esa misma propiedad le sirve para seguir anillos o lunas.
  - "No es el completo sino el simple: une grupos lejanos a través de puntos intermedios."
  - "Single linkage; chaining: unos pocos puntos hacen de bridge y mergean clusters distintos."
  - el simple, se van enganchando puntos d a uno y keda un grupo largo q junta todo
  parciales:
  - texto: El efecto consiste en que una hilera de puntos intermedios, cada uno cerca del siguiente, hace de puente y termina fusionando grupos claramente distintos en uno largo y deforme.
    ideas: [2]
  - texto: Es el simple, pero no recuerdo en qué consistía.
    ideas: [1]
  incorrectas:
  - Lo sufre el enlace completo, y consiste en que una vez hecha una fusión ya no se la puede deshacer, con lo que los errores se encadenan.
  - Es un defecto de ciertos enlaces que da grupos poco útiles.
  - El enlace completo, que usa la distancia mínima. Unos puntos intermedios hacen de puente y unen grupos distintos.
  - "El simple: unos puntos hacen de puente y unen grupos distintos. Por eso es el más robusto al ruido."
  - "El simple, que usa la distancia máxima: puntos intermedios hacen de puente y unen grupos distintos."
- correctas:
  - el simple, va uniendo puntos cercanos en cadena y forma clusters alargados
  - "Single linkage: junta grupos distintos si hay unos puntos en el medio que los conectan"
  - creo que el simple, como le alcanza un par cercano termina pegando todo en un grupo gigante
  - el simple, por ejemplo dos nubes con un caminito de ruido entre ellas quedan como una sola
  - Le pasa al enlace simple. Se van enganchando vecinos de a uno. Quedan juntos puntos muy lejanos.
  incorrectas:
  - "El enlace completo: unos puntos intermedios hacen de puente y unen grupos distintos"
  - El simple, que usa la distancia mínima y por eso parte los grupos alargados en muchos pedazos compactos
  - El simple o el de Ward, los puntos hacen de puente entre grupos
