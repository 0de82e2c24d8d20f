respuesta:
- correctas:
  - las vecindades solo ganan puntos
  - los núcleos siguen siendo núcleos
  - mas radio, mas vecinos, mas nucleos
  - nadie pierde vecinos al agrandar eps
  - el círculo nuevo contiene al anterior
  - con mas eps es mas facil llegar a mpts
  - cores se mantienen y alcanzan a mas puntos
  - Al crecer el radio cada punto conserva sus vecinos y puede sumar otros, así que ningún núcleo deja de serlo.
  - con eps mas grande cada punto tiene igual o mas vecinos, entonces el ruido baja o queda igual
  - Quien era núcleo lo sigue siendo y quien era frontera conserva su núcleo; nadie cae al ruido.
  - el circulo abarca mas puntos asi q los q estaban en un grupo siguen y algunos sueltos entran
  - Agrandar ε no quita vecinos, los agrega, y el umbral sigue siendo el mismo.
  - si d <= eps tambien d <= eps mayor, todas las relaciones de vecindad se mantienen
  - "La condición de densidad se vuelve menos exigente: hay más núcleos y cubren más terreno."
  - creo q pq al ampliar el radio entran mas puntos en cada entorno y el ruido puede pasar a frontera o nucleo
  - El número de vecinos es no decreciente en ε, por lo que el conjunto de núcleos solo puede crecer.
  - todo lo q era alcanzable desde un core lo sigue siendo con un radio mayor
  - Un entorno más amplio incluye a todos los de antes, así que ningún punto agrupado queda aislado.
  - mirando mas lejos ves a los mismos vecinos y capaz alguno mas, nunca menos
  - Cada vecindad con el radio nuevo incluye a la anterior. Por eso los núcleos siguen alcanzando mpts y los puntos frontera siguen cerca de su núcleo; solo puede pasar que algún punto de ruido se incorpore.
  - si ya juntabas los vecinos con el radio chico con el grande los juntas seguro, y si estabas al lado de un nucleo seguis estando, asi que no hay forma de volverse ruido
  - Aumentar ε relaja el requisito para ser núcleo, porque se pide la misma cantidad de puntos en un área mayor. Además, los grupos pueden fusionarse, pero eso no genera ruido.
  - al subir epsilon siempre se suman vecinos y no se resta ninguno, entonces mas puntos cumplen el minimo y mas outliers quedan al alcance de algun cluster
  - Para que apareciera ruido nuevo, algún punto tendría que perder vecinos o perder a su núcleo, y eso es imposible cuando el radio crece y el mínimo no cambia.
  - las bolas se hacen mas grandes y agarran mas gente, los que eran core siguen core y los border siguen adentro o hasta pasan a core
  incorrectas:
  - texto: las vecindades solo pierden puntos
    error: invertiste el efecto de ε
  - texto: los núcleos dejan de ser núcleos
    error: invertiste el efecto de ε
  - texto: mas radio, menos vecinos, menos nucleos
    error: invertiste el efecto de ε
  - texto: con mas eps es mas dificil llegar a mpts
    error: invertiste el efecto de ε
  - texto: Al crecer el radio cada punto pierde vecinos, así que hay menos candidatos a ruido.
    error: invertiste el efecto de ε
  - Quien era núcleo pasa a ser frontera y quien era frontera pasa a ser ruido.
  - texto: Un ε mayor hace más estricta la condición de densidad, de modo que se forman menos núcleos y los grupos quedan más limpios. Al haber grupos más puros, la cantidad de ruido disminuye.
    error: invertiste el efecto de ε
  - el ruido depende solo de mpts, eps no lo cambia
  - cada punto gana vecinos, y ademas la cantidad de clusters siempre aumenta
  - Las vecindades crecen, así que el ruido baja estrictamente con cualquier aumento de ε, por mínimo que sea.
  - los nucleos siguen siendo nucleos pero los frontera pueden volverse ruido
  - Como mpts baja automáticamente al subir ε, cada punto tiene vecinos de sobra.
  - hay mas vecinos en cada radio, y los que se pasan de mpts dejan de ser nucleo
  - eps es la cantidad maxima de puntos de ruido que se permite
  - Al agrandar ε los centroides se acercan a los puntos aislados y los absorben.
  - el ruido se elimina del dataset en la primera corrida, entonces cuando volves a correr con un eps mas grande esos puntos ya no estan y no puede haber mas que antes
  - DBSCAN reserva siempre un porcentaje fijo de los datos para el ruido, determinado por mpts. Como ese parámetro no se modifica, la cantidad de puntos de ruido es exactamente la misma con cualquier radio.
  - con eps grande cada punto de ruido forma su propio cluster
  - ε es el número de grupos, y con más grupos quedan menos puntos sin asignar.
  - eps se elige con el codo de las k distancias
  - DBSCAN clasifica los puntos en núcleo, frontera y ruido, y no necesita K.
  - dbscan sufre cuando los grupos tienen densidades muy distintas
  - Conviene estandarizar los atributos, porque ε es una distancia.
  - si agrandas eps el ruido baja o queda igual, nunca aumenta
  - hay que comparar quienes caen en el circulo antes y despues
  - creo que es una propiedad del algoritmo
  - radio vecinos ruido nucleo epsilon
  - texto: con eps mas grande cada punto tiene igual o menos vecinos, entonces el ruido baja o queda igual
    error: invertiste el efecto de ε
  - texto: Cada vecindad con el radio nuevo queda incluida en la anterior. Por eso hay menos núcleos y menos puntos que puedan marcarse como ruido.
    error: invertiste el efecto de ε
  - las bolas se hacen mas grandes y agarran mas gente, asi q los core pasan a border y los border se van del cluster
  - Al crecer el radio cada punto conserva sus vecinos, pero el ruido nunca puede bajar porque esa etiqueta es definitiva.
  - al subir epsilon se suman vecinos y no se resta ninguno, por eso conviene siempre usar el eps mas grande posible
  - Un entorno más amplio incluye a todos los de antes, de modo que los grupos se parten en otros más chicos.
  - cada punto tiene menos vecinos.
  - al agrandar ε baja mpts.
  - Si está en la vecindad de un núcleo, es un punto frontera y entra en su grupo.
- correctas:
  - con más radio cada punto tiene los mismos vecinos o más, nadie deja de ser núcleo ni borde.
  - es mas facil llegar a mpts y mas facil estar cerca de un core
  - Lo que era alcanzable sigue siéndolo, y algunos que eran ruido se suman.
  - La vecindad nueva contiene a la vieja, entonces el que estaba en un grupo no puede quedar afuera.
  - se relaja la condición de densidad.
  - agrandar el circulo nunca te saca vecinos
  incorrectas:
  - se forman más clusters.
  - el ruido depende solo de mpts
  - Al agrandar ε el mínimo de vecinos baja automáticamente.
  - el ruido no aumenta
  - Las vecindades solo pierden puntos, así que los núcleos siguen siendo núcleos.
  - Las vecindades ganan puntos, así que los núcleos pasan a ser borde y alcanzan a más.
- correctas:
  - las vecindades solo crecen.
  - Con un radio mayor todo núcleo sigue siéndolo y todo punto frontera sigue alcanzado, así que nadie pasa a ruido.
  - si mirás más lejos nadie pierde compañeros, y el que ya estaba en un grupo no se queda afuera.
  - al agrandar el radio cada punto tiene los mismos vecinos o más, entonces hay más núcleos y el ruido baja o queda igual. Lo que sí puede pasar es que se fusionen grupos.
  - No puede aparecer ruido nuevo, porque ningún punto pierde vecinos.
  - "N_ε(x) ⊆ N_ε'(x): los core siguen core y el noise solo se achica."
  - cn mas radio tenes mas vesinos y es mas facil ser nucleo o frontera
  incorrectas:
  - la cantidad de ruido depende únicamente de mpts; ε solo cambia la forma de los grupos.
  - ε es el radio de la vecindad.
  - Las vecindades solo pierden puntos, así que el ruido sigue siendo ruido.
  - Las vecindades solo ganan puntos y los núcleos siguen siéndolo. Subir mpts también reduce el ruido.
  - Las vecindades ganan puntos, así que los núcleos pasan a ser frontera y alcanzan a más.
- correctas:
  - con más radio cada punto tiene más vecinos y el ruido baja o queda igual
  - los que eran core siguen siéndolo y pueden aparecer nuevos
  - creo que al agrandar eps es más fácil llegar a mpts y nadie pierde vecinos
  - si un punto estaba a 1 de un núcleo con eps 1, con eps 2 sigue adentro
  - Las vecindades crecen. Un ruido puede entrar a un cluster pero no al revés.
  incorrectas:
  - Las vecindades solo ganan puntos, así que la cantidad de grupos tampoco puede bajar
  - al agrandar ε hay menos núcleos y por eso menos ruido
  - con más radio los núcleos pasan a ser frontera y la frontera pasa a ruido
