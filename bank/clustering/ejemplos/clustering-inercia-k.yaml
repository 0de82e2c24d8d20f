respuesta:
- correctas:
  - la inercia siempre baja al aumentar K
  - con K = n la inercia da cero
  - mas clusters, menos inercia, siempre
  - elegirías un grupo por punto
  - es decreciente en k, se usa el codo
  - ganaria siempre el K mas grande
  - "cada punto su propio cluster: inercia 0, inútil"
  - La inercia disminuye siempre que se agregan grupos, así que el mínimo estaría en K igual a la cantidad de puntos.
  - la inercia baja a medida q sube k, por eso se busca el codo y no el minimo
  - Con tantos centroides como datos la inercia es nula y ese agrupamiento no dice nada.
  - si pones mas centros cada punto tiene uno mas cerca, entonces siempre te daria mejor el k maximo
  - No se busca el mínimo sino el codo, porque la inercia cae monótonamente con K.
  - con ese criterio terminas con un cluster por observacion, seria como overfitting
  - Agregar un centroide nunca empeora la mejor inercia posible, por lo que no sirve para comparar distintos K.
  - creo q no pq el WCSS se achica solo por sumar grupos, conviene mirar silhouette
  - La suma de distancias al cuadrado tiende a cero cuando K se acerca a n.
  - con 100 puntos y k=100 cada uno es su centroide y el error es 0, pero no agrupaste nada
  - Minimizarla lleva a la solución trivial de un grupo por dato.
  - a mayor k menor inercia aunque los grupos nuevos no tengan sentido
  - La mejor inercia alcanzable decrece con cada grupo adicional y llega a cero cuando cada punto queda solo. Por eso se elige el K donde deja de bajar fuerte, o el de mayor silhouette.
  - es trampa porque partiendo los grupos en pedazos mas chicos la inercia se reduce si o si, y al final te quedas con cada punto aislado que no le sirve a nadie
  - "Ese criterio premia la complejidad: cuantos más clusters, más cerca queda cada observación de su centro. Siempre saldría el mayor K probado. Además, hay que considerar para qué se quieren los grupos."
  - la curva de inercia va siempre para abajo cuando aumentas la cantidad de grupos asi q el minimo esta al final, lo que miras es donde se empieza a aplanar
  - La inercia sirve para comparar corridas con el mismo K, pero no entre valores distintos, ya que mejora automáticamente al incrementar el número de centroides, haya o no más grupos reales.
  - no xq podes hacerla tan chica como quieras subiendo k, hasta cero, y eso es memorizar los datos en vez de encontrar grupos
  - "La mejor inercia posible baja al subir K. La conclusión no vale: gana el K más grande que se pruebe, haya los grupos que haya."
  incorrectas:
  - texto: la inercia siempre sube al aumentar K
    error: invertiste la relación entre K y la inercia
  - texto: con K = 1 la inercia da cero
    error: invertiste la relación entre K y la inercia
  - texto: mas clusters, mas inercia, siempre
    error: invertiste la relación entre K y la inercia
  - texto: La inercia aumenta siempre que se agregan grupos, así que el mínimo estaría en un único cluster.
    error: invertiste la relación entre K y la inercia
  - texto: la inercia baja a medida q sube k, por eso se busca la silhouette mas baja
    error: elegiste mal el criterio alternativo
  - Con tantos centroides como datos la inercia es máxima y ese agrupamiento no dice nada.
  - texto: La inercia siempre baja con K, así que hay que elegirlo por accuracy en validación.
    error: elegiste mal el criterio alternativo
  - texto: el mejor k es el de inercia mas alta
    error: elegiste mal el criterio alternativo
  - la inercia baja siempre con k y llega a ser negativa
  - Disminuye al sumar grupos hasta el codo, y a partir de ahí vuelve a subir por sobreajuste.
  - con k = n da cero, y ademas la silhouette tambien mejora siempre al subir k
  - Como k-medias elige K solo, no hace falta mirar la inercia, que siempre baja.
  - la inercia no depende de k, solo de la inicializacion de los centroides
  - La inercia mide la separación entre los grupos, de modo que un valor bajo indica clusters superpuestos. Lo que conviene es maximizarla, para que los centroides queden lo más lejos posible unos de otros.
  - texto: cada centroide que agregas suma sus propias distancias al total entonces la inercia va creciendo con k, y si eligieras la mas baja te quedarias siempre con un solo grupo
    error: invertiste la relación entre K y la inercia
  - texto: El número de grupos se decide comparando las predicciones con las clases verdaderas mediante F1 o la matriz de confusión; la inercia es solo una medida de cuánto tarda el algoritmo en converger.
    error: elegiste mal el criterio alternativo
  - el mejor k es siempre la raiz de la cantidad de datos
  - K tiene que ser igual a la cantidad de atributos, sin importar la inercia.
  - menos inercia siempre es un mejor agrupamiento, asi que conviene el k mas grande
  - la inercia es la suma de distancias al cuadrado de cada punto a su centroide
  - K-medias puede caer en mínimos locales según cómo se inicialicen los centroides.
  - hay que escalar antes de calcular distancias
  - Durante una corrida la inercia no sube de una iteración a otra.
  - el mejor K no es el que deja la inercia mas baja
  - hay que pensar cuanto vale la inercia en cada caso
  - depende de los datos, creo que no siempre es asi
  - inercia K centroides grupos minimo
  - la inercia sube con K.
- correctas:
  - la inercia siempre baja con K, elegirías K = n.
  - con un cluster por punto da 0 y no sirve de nada. se busca el codo
  - Más centroides dejan a cada punto más cerca de alguno, haya o no estructura, así que ganaría siempre el K más grande.
  - Es decreciente en K, hay que ver dónde deja de mejorar mucho.
  - ese criterio premia agregar grupos sin límite.
  - "es como elegir por error de train: cuanto mas K menos inercia"
  incorrectas:
  - es el de inercia más alta.
  - depende de la inicialización
  - La inercia tiene forma de U y hay que mirar el máximo.
  - el mejor K es otro
  - La inercia sube siempre al subir K, y es cero con un solo grupo.
  - La inercia baja siempre al bajar K, y llega a cero con un grupo por punto.
- correctas:
  - la inercia disminuye siempre que aumenta K, llega a 0 con un cluster por punto
  - mas clusters siempre da menos inertia, por eso se usa el elbow
  - asi ganaria siempre el k mas grande que pruebes, agregar grupos nunca la sube
  - La inercia decrece al aumentar K y vale cero cuando cada punto es su propio grupo, así que no sirve minimizarla.
  - como siempre disminuye con mas clusters elegirias K=n. se busca el codo
  - a mas k menos inercia siempre
  - la inercia siempre baja con K, con K=n da 0
  - si cada dato es su propio centro te da cero y no aprendiste nada, ese numero siempre premia poner mas grupos
  - La inercia óptima es no creciente en K, de modo que su mínimo se alcanza con K igual al número de puntos.
  - J(K+1) <= J(K) y J(n)=0
  - con 100 puntos ganaria K=100 con inercia 0, siempre baja al agregar centros
  - no se busca el mínimo sino el codo, porque agregar grupos siempre la reduce.
  - es como poner mas paradas de colectivo, siempre caminas menos. con ese criterio pondrias una en cada casa
  - mas K siempre da menos inercia
  - la inersia sienpre baja al aumentar k, asta cero
  - la suma de cuadrados intragrupo disminuye con cada conglomerado adicional, asi que elegirias el maximo
  - partir un grupo en dos nunca te aleja de los centros, entonces seguirias partiendo hasta que quede uno por punto
  incorrectas:
  - siempre baja con K. hay que elegir el K con el silhouette mas bajo
  - no necesariamente es el mejor
  - siempre baja al subir K, porque la inercia mide la distancia entre los centroides.
  - baja siempre con K. se usa el codo, que es el punto donde la inercia empieza a subir
  - el mejor K es siempre la raiz de n
  - la inercia siempre baja al bajar K
  - la inercia baja con menos grupos
  - la inercia tiene forma de U y pasado el mejor K vuelve a subir
  - la inercia mide la distancia entre centroides, no sirve
  - k-medias encuentra el K solo
  - el K se elige con el accuracy contra las etiquetas, kmeans es supervisado
  - la inercia baja siempre con K y llega a cero cuando K=1
  - no necesariamente es ese el mejor
- correctas:
  - siempre baja con más K.
  - La inercia óptima decrece con K y se anula en K = n, así que minimizarla no sirve para elegirlo.
  - con ese criterio ganaría poner un grupo para cada punto.
  - cuantos más centroides ponés más cerca le queda alguno a cada punto, entonces siempre elegirías el K más grande. Por eso se busca el codo o se mira la silhouette.
  - "Menos inercia no significa mejores grupos: baja sola al agregar centroides."
  - inertia decrece con K; K = n da SSE = 0.
  - la inersia siempre baja si subis k
  incorrectas:
  - El mejor K es el que deja la inercia más alta, porque la inercia mide la separación entre los grupos y queremos que estén lo más lejos posible.
  - La inercia es la suma de distancias al cuadrado al centroide.
  - La inercia baja siempre al bajar K, y llega a cero con un solo grupo.
  - La inercia baja siempre al subir K. Hay que elegir el K de menor silhouette.
  - La mejor inercia sube siempre al subir K, y llega a cero con un grupo por punto.
- correctas:
  - con ese criterio elegirías un cluster por punto, se usa el codo
  - más grupos siempre da menos inercia aunque no tengan sentido
  - Con K=n da 0 y no sirve para nada
  - Cada centroide extra acerca los puntos a su centro, así que ganaría siempre el K más grande. Mejor mirar silhouette.
  incorrectas:
  - La inercia sube siempre al subir K, así que ganaría K = 1.
  - la inercia baja siempre con K, por eso hay que elegir el K con menor silhouette.
  - la inercia baja hasta el K correcto y después vuelve a subir por sobreajuste.
