respuesta:
- correctas:
  - premia grupos compactos, no los verdaderos
  - favorece clusters convexos
  - con lunas o anillos prefiere la partición equivocada
  - asume grupos esfericos y separados
  - castiga formas alargadas aunque sean las reales
  - en anillos kmeans puntua mas que dbscan
  - tiene sesgo hacia clusters redondos
  - La silhouette premia grupos compactos y separados, y los verdaderos pueden no tener esa forma.
  - con dos lunas el corte de kmeans da mas silhouette q las lunas reales, xq favorece lo convexo
  - Solo mide cohesión y separación con distancias, así que falla con grupos no convexos.
  - le gustan las bolitas, si los grupos de verdad son curvos les pone mala nota
  - "No mide acierto sino compacidad: una partición errónea pero redondeada puede ganarle a la correcta."
  - en una luna las puntas estan lejos entre si y eso baja el score aunque sea el grupo natural
  - "Trae su propia idea de buen grupo, la misma que k-medias: nubes globulares."
  - creo q no pq sirve solo cuando los clusters son compactos, con espirales engaña
  - Compara distancias medias dentro y fuera del grupo, lo que perjudica a los clusters estirados.
  - es una metrica interna q valora grupos apretados y alejados, los reales pueden ser de otra forma
  - Dos anillos concéntricos bien identificados tienen peor silueta que cortados al medio.
  - supone que un cluster es algo compacto y eso no siempre se cumple
  - El coeficiente compara la distancia media de cada punto a su grupo con la del grupo vecino, y por eso favorece formas compactas. Con lunas o anillos puede puntuar mejor una partición incorrecta.
  - la silhouette no conoce los grupos verdaderos, solo se fija si quedaron juntitos y lejos de los otros, entonces si la estructura real es tipo aro te va a elegir cualquier cosa
  - Es una heurística geométrica que presupone clusters convexos. Además, juzgar a k-medias con ella es usar un juez con sus mismos gustos, y un método de densidad puede acertar y puntuar menos.
  - mas alta quiere decir mas compacto y separado nomas, y eso no siempre coincide con la realidad, por ejemplo con grupos largos o entrelazados
  - Cuando los grupos naturales tienen formas irregulares, sus puntos quedan en promedio lejos de sus compañeros y el índice los penaliza, mientras que recompensa un corte artificial en bloques.
  - depende de la forma, para nubes redondas anda bien pero con medialunas la particion correcta de dbscan saca menos silueta que la incorrecta
  incorrectas:
  - premia grupos alargados, no los compactos
  - favorece clusters no convexos
  - texto: la mejor es la de menor silhouette
    error: leíste mal la silhouette
  - con dos lunas el corte de kmeans da menos silhouette q las lunas reales, xq favorece lo curvo
  - La silhouette castiga a los grupos compactos y separados, y los verdaderos suelen tener esa forma.
  - Solo mide densidad, así que falla con grupos esféricos y acierta con anillos.
  - texto: Una silhouette alta significa que los grupos están muy superpuestos, así que la partición más cercana a la verdadera es la que tiene el valor más próximo a cero o incluso negativo.
    error: leíste mal la silhouette
  - texto: la silhouette compara con las etiquetas reales y esas pueden tener errores
    error: leíste mal la silhouette
  - texto: Premia grupos compactos, y para calcularla hacen falta las clases verdaderas.
    error: leíste mal la silhouette
  - favorece lo convexo, por eso hay que usar la inercia que no tiene ese sesgo
  - Prefiere grupos redondos, y además siempre crece al aumentar K.
  - va de 0 a 100 y premia los clusters compactos, asi que con lunas falla
  - la silhouette sube siempre con k, con un grupo por punto da el maximo
  - Solo mide si los grupos tienen la misma cantidad de puntos.
  - es un valor aleatorio, cambia cada vez que lo calculas sobre la misma particion
  - La silhouette solo puede calcularse para k-medias, porque usa la distancia de cada punto a su centroide; para particiones de otros métodos no está definida y no permite compararlas.
  - el que te dice siempre cuales son los grupos verdaderos es el metodo del codo, la silhouette es solo para ver cuantas iteraciones necesito el algoritmo
  - solo falla si no escalaste, con datos estandarizados siempre acierta la forma real
  - texto: Mide el porcentaje de puntos mal clasificados, así que más alta es peor.
    error: leíste mal la silhouette
  - la silhouette va de -1 a 1
  - Se puede usar para elegir K, tomando el valor que la maximiza.
  - el rand ajustado compara dos particiones
  - Se calcula para cada punto y después se promedia sobre todo el conjunto.
  - mayor silhouette no siempre es estar mas cerca de los grupos verdaderos
  - hay que ver que dos distancias compara y a que formas les conviene
  - creo que ninguna metrica es perfecta
  - silueta particion distancia grupos forma
  - una silhouette baja es mejor.
  - la silhouette siempre sube con K.
  - la silhouette usa las etiquetas.
- correctas:
  - favorece grupos redondos; en dos lunas le da mejor a k-medias que a la partición correcta.
  - solo mide compacidad y separacion, y los grupos reales pueden no ser compactos
  - Con anillos concéntricos la división verdadera tiene silueta baja.
  - Es un criterio interno que asume clusters convexos, no conoce las etiquetas reales.
  - con formas alargadas o raras premia cortes que no son los naturales.
  - es una heuristica geometrica sesgada a bolas bien separadas
  incorrectas:
  - la silhouette siempre crece con K
  - La que indica los grupos verdaderos es la inercia.
  - no siempre
  - La silhouette premia lunas y anillos; con grupos compactos y separados puede preferir la partición equivocada.
  - La silhouette castiga los grupos compactos y separados, y puede preferir la partición equivocada.
- correctas:
  - favorece grupos convexos.
  - La silhouette mide cohesión y separación, y con grupos no convexos puede puntuar mejor una partición incorrecta.
  - ese número premia los montones redondos, y si los de verdad son aros le puede gustar más un corte equivocado.
  - con las dos lunas por ejemplo k-medias saca más silhouette que DBSCAN y las parte mal, porque la medida solo mira distancias. Si tenés etiquetas conviene el Rand ajustado.
  - No mide cercanía a la verdad, solo qué tan compactos y separados quedan.
  - es una métrica interna sin ground truth; en moons premia el clustering equivocado.
  - cn aniyos o lunas da mas alta la particion q esta mal
  incorrectas:
  - la silhouette es un error y cuanto más baja mejor; la más cercana a los grupos verdaderos es siempre la de menor valor.
  - La silhouette premia lunas o anillos; con grupos compactos y separados prefiere la partición equivocada.
  - Premia grupos compactos y puede fallar con lunas. La inercia, en cambio, sí identifica los grupos verdaderos.
  - La silhouette, que se calcula con las etiquetas reales, premia grupos compactos y falla con anillos.
- correctas:
  - silhouette favorece clusters convexos y los verdaderos pueden no serlo
  - solo mide cohesión y separación, no conoce los grupos reales
  - creo que con formas raras puede darle mejor puntaje a una partición mala
  - en las dos lunas kmeans saca más silhouette que DBSCAN y está mal
  - Es una métrica interna. Premia grupos redondos aunque la estructura real sea otra.
  incorrectas:
  - la silhouette es mejor cuanto más baja
  - La silhouette premia grupos alargados como lunas y castiga los compactos
  - la silhouette siempre sube al aumentar K
  - premia grupos compactos, así que para lunas hay que guiarse por la inercia
