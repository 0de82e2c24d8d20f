motivo:
- correctas:
  - distancia mínima; el atípico queda más lejos que los anillos entre sí
  - par mas cercano, los anillos se unen antes
  - la minima, el outlier se fusiona ultimo
  - Vecino más próximo; el mayor hueco es el del atípico.
  - min d(a,b); anillo-anillo < anillo-outlier
  - puntos mas cercanos, los anillos estan mas cerca q el outlier
  - el outlier es lo mas alejado, usa distancia minima
  - Usa la distancia entre los dos puntos más cercanos; los anillos se fusionan entre sí antes que con el atípico.
  - toma la minima distancia entre clusters, y como el outlier esta mas lejos que un anillo del otro queda solo
  - El atípico es lo último en unirse y al cortar en dos queda aparte. El enlace mira el par más próximo.
  - mide por el par mas pegado, el hueco entre anillos es mas chico q el que hay hasta el punto suelto
  - No usa centroides sino la menor distancia entre puntos, y la última fusión es la del atípico, no la de los anillos.
  - single linkage = minimo entre pares. junta primero los dos aros y el outlier se lleva el otro cluster
  - Por el punto más cercano de cada grupo. Saltar de un anillo al otro cuesta menos que llegar al atípico.
  - creo q con la distancia mas corta, y los anillos quedan juntos xq el atipico esta mas aislado q ellos
  - Con el mínimo de las distancias; cortar en dos deshace solo la última unión, la del punto alejado.
  - agarra los dos puntos mas cerca, entonces encadena ambos anillos antes de alcanzar al outlier
  - Considera el par más cercano, y la separación más grande de la figura es la del atípico, no la de los círculos.
  - dist minima. los anillos se mergean a menor altura que el outlier, por eso comparten grupo
  - El enlace simple define la distancia entre grupos como la de sus puntos más próximos. Como el atípico está más lejos de todo que los anillos entre sí, estos se unen primero y él queda como segundo grupo.
  - se fija siempre en los dos puntos mas cercanos de cada grupo, y aca los anillos estan bastante cerca uno del otro comparado con el punto perdido, asi q los pega y deja al perdido como cluster
  - Al pedir dos grupos, uno se gasta en el atípico, que es el más distante y se incorpora al final. La distancia es la mínima entre elementos de ambos grupos. Además, este método no tiene noción de ruido.
  - usa el vecino mas cercano asi que primero completa cada anillo, despues une un anillo con el otro y recien al final llega al outlier, y cuando cortas en 2 te queda outlier contra todo
  - Se queda con la menor de todas las distancias cruzadas. Con ese criterio, la brecha entre el anillo interior y el exterior es menor que la que separa al valor atípico, y por eso los anillos terminan juntos.
  - la distancia entre grupos es la del par mas proximo, y agrupa asi xq el atipico esta tan lejos que antes de sumarlo ya se fusiono todo lo demas incluidos los dos anillos
  parciales:
  - texto: la distancia mínima entre puntos
    ideas: [1]
  - texto: Mide por el par de puntos más cercano, uno de cada grupo.
    ideas: [1]
  - texto: usa el vecino mas proximo, no se por que queda asi
    ideas: [1]
  - texto: single linkage toma la menor distancia entre los dos clusters
    ideas: [1]
  - texto: los anillos se unen antes que el atípico
    ideas: [2]
  - texto: El atípico está más lejos que un anillo del otro, así que queda como grupo aparte.
    ideas: [2]
  - texto: el outlier es el ultimo en fusionarse y al cortar en dos queda solo
    ideas: [2]
  - texto: no me acuerdo como mide, pero el hueco mas grande es el del punto aislado
    ideas: [2]
  incorrectas:
  - texto: distancia máxima; el atípico queda más lejos que los anillos entre sí
    error: confundiste los enlaces
  - texto: Usa la distancia entre los dos puntos más lejanos; los anillos se fusionan entre sí antes que con el atípico.
    error: confundiste los enlaces
  - texto: la minima, el outlier se fusiona primero
    error: leíste mal el orden de las fusiones
  - texto: toma la minima distancia entre clusters, y como el outlier esta mas cerca que un anillo del otro queda solo
    error: leíste mal el orden de las fusiones
  - texto: Mira el par más próximo, y la última fusión es la de los dos anillos, no la del atípico.
    error: leíste mal el orden de las fusiones
  - texto: promedio de distancias, los anillos se unen antes
    error: confundiste los enlaces
  - texto: usa el par mas cercano y marca al atipico como ruido
    error: confundiste DBSCAN con enlace simple
  - texto: El enlace simple toma la distancia mínima y exige una cantidad de vecinos dentro de un radio. Como el atípico no alcanza esa densidad, lo descarta como ruido y agrupa el resto.
    error: confundiste DBSCAN con enlace simple
  - texto: Mide la distancia entre los centroides de los grupos. Como los dos anillos son concéntricos, sus centros coinciden y la distancia es cero, de modo que se fusionan y el atípico queda solo.
    error: confundiste los enlaces
  - Distancia mínima, y por eso separa perfectamente un anillo del otro aunque haya atípicos.
  - par mas cercano, el outlier se une ultimo, y ademas este enlace solo puede armar grupos convexos
  - El atípico queda solo por estar más lejos; usa la mínima distancia y con otra inicialización cambiaría.
  - usa la distancia minima y los anillos quedan juntos porque tienen la misma cantidad de puntos
  - texto: junta los grupos que menos aumentan la varianza, entonces le conviene dejar los dos anillos en un solo cluster compacto y el outlier aparte para que no le suba la inercia
    error: confundiste los enlaces
  - k-medias corta los anillos con una recta
  - DBSCAN separa bien los dos anillos porque sigue la densidad y deja los atípicos como ruido.
  - es un metodo aglomerativo, arranca con cada punto solo
  - hay que ver cual es el hueco mas grande de la figura
  - mide la distancia de forma simple y por eso agrupa asi
  - Usa la distancia máxima y el atípico queda solo.
  - Porque es jerárquico.
  - Usa la distancia entre centroides.
  - Usa la distancia mínima y marca el atípico como ruido.
  - Usa el par más cercano y el atípico se une primero.
  - Distancia mínima. El atípico está más cerca que los anillos y queda solo.
  - Usa el par más cercano, y separa los dos anillos dejando el atípico solo.
  - Usa la distancia mínima, y es poco sensible a atípicos.
  - "El enlace simple une por el par más cercano: los puntos dispersos hacen de puente y encadenan los grupos, y el corte solo aparta casos aislados. La conclusión no vale: hay tres grupos."
- correctas:
  - Con la distancia mínima entre puntos. Los anillos están más cerca entre sí que del atípico, entonces se fusionan antes y el atípico queda de grupo.
  - toma el par mas cercano; el outlier esta tan lejos que es lo ultimo en unirse y al cortar en 2 queda solo
  - Single linkage = vecino más próximo. El hueco más grande no es el que hay entre anillos sino el que separa al punto suelto, y ahí corta.
  - Mira los dos puntos más próximos de cada grupo. Encadena ambos anillos antes de llegar al atípico, que está más aislado.
  - min de las distancias. como no tiene nocion de ruido, gasta un cluster en el outlier lejano y junta todo lo demas
  - La última fusión es la del atípico, porque su vecino más cercano está más lejos que un anillo del otro, y este enlace usa justamente la menor distancia entre grupos.
  parciales:
  - texto: Usa la distancia entre los dos puntos más cercanos.
    ideas: [1]
  incorrectas:
  - Usa la distancia entre centroides, y como los anillos tienen el mismo centro los une.
  - por densidad, y marca los atipicos como ruido
  - Usa el par más cercano, y por eso separa perfecto un anillo del otro.
  - Usa el par de puntos más lejanos. El atípico está más lejos que un anillo del otro, así que se une último.
  - Usa el par de puntos más cercanos. El atípico está más cerca que un anillo del otro, así que se une primero y queda solo.
- correctas:
  - Distancia mínima; atípico lejano queda último.
  - Toma la mínima distancia entre puntos de ambos grupos. Los anillos están más cerca entre sí que del atípico, y se fusionan antes.
  - Se fija en los dos puntos que están más pegados. Los aros quedan más cerca entre ellos que del punto suelto, así que se juntan y ese queda aparte.
  - Mira el par más cercano entre un grupo y otro, y como el hueco entre anillos es menor que lo que hay hasta el atípico, al pedir dos grupos quedan los anillos juntos y el atípico solo. DBSCAN lo marcaría como ruido.
  - No usa centroides sino el par más cercano. El atípico es lo más alejado de todo, así que es la última fusión y queda como grupo.
  - Single linkage = min d(a, b); el outlier está más lejos que el gap entre anillos y se mergea último.
  - usa los 2 ptos mas cercanos, el atipico esta mas lejos q los anillos entre si y qeda solo
  parciales:
  - texto: El enlace simple define la distancia entre dos grupos como la menor de todas las distancias entre un punto de uno y un punto del otro, sin importar dónde estén los demás.
    ideas: [1]
  - texto: Agrupa así porque el atípico está más lejos que un anillo del otro y se une último.
    ideas: [2]
  - texto: Usa la distancia mínima entre puntos; no sé por qué queda así.
    ideas: [1]
  incorrectas:
  - Mide la distancia entre los centroides de los grupos, y como los dos anillos comparten el centro los une en el primer paso y descarta los atípicos como ruido.
  - Es un método jerárquico que va uniendo grupos hasta que quedan dos.
  - Usa el par de puntos más lejanos. El atípico se une último y queda solo.
  - Usa el par más cercano, y el atípico, que está más lejos, se une último. Por eso este enlace es robusto a los atípicos.
  - Usa el par de puntos más cercanos. El atípico está más cerca que un anillo del otro, así que se une último y queda solo.
- correctas:
  - por la distancia mínima entre puntos, los anillos están más cerca entre sí que del outlier y este queda solo
  - Toma los dos puntos más próximos. Junta los anillos antes porque el atípico está más lejos
  - creo que usa el vecino más cercano, y el atípico al estar tan alejado se fusiona al final y ocupa un grupo
  - Mínima distancia entre miembros. Como el hueco más grande es el del outlier, al pedir dos grupos queda él contra el resto
  - Mira el par más cercano de cada dos clusters. Va encadenando y une ambos anillos. El punto raro es lo más lejano y sobra.
  parciales:
  - texto: mide la distancia entre los dos puntos más cercanos de cada grupo
    ideas: [1]
  incorrectas:
  - Usa el par más cercano, y el atípico queda solo porque lo marca como ruido por baja densidad.
  - Usa el par de puntos más cercanos, por eso separa perfecto un anillo del otro.
