preparacion:
- correctas:
  - estandarizo, si no el gasto domina la distancia
  - escalar xq los pesos tapan al resto
  - z-score; el gasto pesaría demasiado en las distancias
  - normalizo porque se basan en distancias
  - StandardScaler, la euclidea es sensible a la escala
  - misma escala, para que ninguna variable domine
  - log al gasto y estandarizar, sino manda el gasto
  - Las estandarizo, porque los métodos usan distancias y el gasto en pesos dominaría a las otras columnas.
  - las escalo a media 0 y desvio 1 pq sino el gasto anual se come a visitas y antiguedad
  - Como el clustering mide distancias y las unidades son muy distintas, llevo todo a una escala común.
  - normalizar las features, sino los clusters se arman solo por la plata q tiene numeros mucho mas grandes
  - Uso RobustScaler por los mayoristas, para que las tres variables aporten parecido a la distancia.
  - resto la media y divido por el desvio asi todas pesan igual al medir cercania
  - "No las dejo crudas: las reescalo, porque la de mayor magnitud decidiría sola los grupos."
  - creo q hay que ponerlas en rangos comparables, xq una diferencia de miles de pesos aplasta una de 3 visitas
  - Aplico min-max para que el gasto no opaque a las visitas y los años en el cálculo de distancias.
  - scaling de las tres, kmeans dbscan y jerarquico dependen de distancias
  - Las tipifico; de otro modo, el atributo con más varianza tendría casi toda la influencia en el agrupamiento.
  - para q el gasto no tenga mas peso que las demas solo por sus unidades, estandarizo todo
  - Estandarizo las tres columnas, porque están en pesos, visitas y años. La distancia euclídea suma diferencias, y las del gasto son miles de veces mayores, así que las otras dos no contarían.
  - primero le meto un logaritmo al gasto por los mayoristas y despues escalo todo, porque si no lo haces la distancia entre clientes es basicamente la diferencia de gasto y nada mas
  - Los tres algoritmos comparan clientes por distancia, de modo que siempre predomina la variable de rango más amplio. Para evitarlo normalizo cada atributo. Además revisaría los outliers antes de agrupar.
  - hay que emparejar las escalas, tipo dejar todo entre 0 y 1, xq el gasto esta en millones y la antiguedad en unidades y terminarias segmentando unicamente por gasto
  - Transformo cada columna a puntajes z para que sean adimensionales. Si no, el resultado quedaría sesgado hacia el gasto anual, que eclipsa a las demás al calcular qué tan parecidos son dos clientes.
  - las llevo a la misma unidad de medida con un scaler porque estos metodos miran que tan lejos esta un cliente de otro y los pesos le ganarian por goleada a todo lo demas
  parciales:
  - texto: las estandarizo
    ideas: [1]
  - texto: Las llevo a media cero y desvío uno antes de agrupar.
    ideas: [1]
  - texto: normalizo con minmax, es lo que se hace siempre
    ideas: [1]
  - texto: aplico StandardScaler a las tres columnas
    ideas: [1]
  - texto: el gasto dominaría las distancias
    ideas: [2]
  - texto: Algo hay que hacer, porque los métodos usan distancias y los pesos taparían a las visitas.
    ideas: [2]
  - texto: asi como estan se agruparia solo por gasto xq tiene numeros enormes
    ideas: [2]
  - texto: la distancia euclidea depende de las unidades de cada columna
    ideas: [2]
  incorrectas:
  - texto: no estandarizo, el gasto no domina la distancia
    error: creíste que las unidades no importan
  - estandarizo, si no las visitas dominan la distancia
  - Las estandarizo, porque los métodos usan distancias y la antigüedad en años dominaría a las otras columnas.
  - escalar para que el gasto pese mas que el resto
  - texto: nada, el clustering no depende de la escala
    error: creíste que las unidades no importan
  - texto: Las dejo como están, porque ya son todas numéricas y las unidades no afectan a los grupos.
    error: creíste que las unidades no importan
  - texto: "No hace falta transformar nada: al ser un problema no supervisado, el algoritmo aprende por sí mismo cuánto debe pesar cada columna y compensa las diferencias de unidades al calcular los centroides."
    error: creíste que las unidades no importan
  - estandarizo porque el gasto domina las distancias, y ademas asi desaparecen los outliers
  - Escalo para que el gasto no domine, aunque DBSCAN y el jerárquico no lo necesitan.
  - normalizo xq eso vuelve gaussianas a las columnas y asi el gasto no tapa al resto
  - solo les resto la media, con eso el gasto ya no domina las distancias
  - one hot a las tres porque son categoricas
  - Las estandarizo porque k-medias solo acepta valores entre cero y uno; si recibe números más grandes, el descenso por gradiente diverge y el algoritmo no llega a devolver ningún grupo.
  - separo la columna target de las features y divido en train y test estratificando por clase, asi despues puedo medir el accuracy de los clusters sin que haya leakage
  - no hay etiquetas, es no supervisado
  - Los mayoristas son valores atípicos y DBSCAN los dejaría como ruido.
  - elijo K con el codo o la silhouette
  - las preparo bien para que el agrupamiento salga mejor
  - columnas gasto visitas datos preprocesamiento
  - texto: no las escalo porque estos metodos no miran distancias sino el orden de los valores, igual que un arbol, asi que da lo mismo pesos que años
    error: creíste que las unidades no importan
  - Estandarizo solo las visitas y la antigüedad y dejo el gasto en pesos, para que las tres variables aporten parecido a la distancia.
  - las llevo a media 0 y desvio 1 porque eso elimina la correlacion entre las columnas y quedan independientes
  - Me quedo únicamente con el gasto anual y borro las otras, porque el clustering solo puede trabajar con una variable a la vez.
  - multiplico las tres columnas por el mismo numero asi quedan en la misma escala y ninguna domina la distancia
  - No hace falta estandarizar.
  - Las estandarizo porque la antigüedad domina.
  - Los atributos entran a DBSCAN sin estandarizar, y tienen escalas muy distintas.
- correctas:
  - Escalarlas, si no el gasto en pesos tapa a las otras en la distancia.
  - z-score xq estan en unidades muy distintas y el clustering usa distancias
  - Log al gasto por los mayoristas y después estandarizo todo, para que las tres pesen parecido.
  - Las llevo a una escala común; de lo contrario agruparía solo por gasto.
  - RobustScaler, porque el gasto tiene magnitud mucho mayor y encima outliers.
  - normalizo para que ninguna variable domine por tener numeros mas grandes
  incorrectas:
  - One-hot, porque el algoritmo necesita números.
  - nada, ya son todas numericas
  - Las estandarizo para que tengan distribución normal.
  - Las estandarizo, porque la antigüedad dominaría las distancias.
  - Las estandarizo, para que el gasto domine las distancias.
- correctas:
  - Estandarizo; si no, domina el gasto.
  - Las llevo a media cero y desvío uno, porque tienen escalas distintas y la mayor dominaría la distancia.
  - Las pongo en tamaños comparables, porque los pesos son números enormes y taparían a las visitas y los años.
  - Le tomaría logaritmo al gasto por los mayoristas y después estandarizaría las tres, porque estos métodos van por distancias y si no agruparían solo por plata. A un árbol eso no le importaría.
  - "No las uso crudas: las escalo para que todas pesen parecido en la distancia."
  - StandardScaler o RobustScaler, porque la euclidean distance es sensible a la escala.
  - las normaliso xq sino el gasto pesa mas q todo
  parciales:
  - texto: A cada una de las tres columnas le resto su media y la divido por su desvío, y al gasto antes le aplicaría un logaritmo; recién con esa tabla corro el agrupamiento.
    ideas: [1]
  - texto: Hay que escalarlas, no me acuerdo el motivo.
    ideas: [1]
  incorrectas:
  - Las dejo tal cual, porque en aprendizaje no supervisado las unidades no influyen y escalar borraría las diferencias reales entre los clientes.
  - Las reviso y las limpio, porque la calidad de los datos importa.
  - Las estandarizo, porque las visitas dominarían las distancias.
  - Las estandarizo porque el gasto dominaría las distancias. Con eso los mayoristas dejan de ser atípicos.
  - Las estandarizo, o sea solo les resto la media, para que el gasto no domine las distancias.
- correctas:
  - las escalo porque si no el gasto pesa mucho más en la distancia
  - creo que normalizo todo para que ninguna variable domine
  - log al gasto y z-score, xq miles de pesos contra 4 visitas haría que agrupe solo por gasto
  - Las llevo a media 0 y desvío 1. El clustering usa distancias. Así todas cuentan parecido.
  incorrectas:
  - Las estandarizo, porque la antigüedad dominaría las distancias sobre el gasto
  - Estandarizo, así los mayoristas dejan de ser outliers y los datos quedan normales
  - No las escalo, porque el gasto tiene que dominar las distancias
kmedias:
- correctas:
  - codo o silhouette; los mayoristas arrastran los centroides
  - elbow, los outliers corren los centros
  - silueta máxima; tiran de la media
  - K por el codo. los desplazan hacia ellos
  - distorsionan los centroides; K con silhouette
  - segun cuantas promos haya; se roban un centroide
  - metodo del codo, sesgan los centroides
  - Elijo K con el método del codo o la silhouette, y los mayoristas arrastran los centroides hacia valores altos.
  - k con el codo de la inercia, los mayoristas mueven mucho el centroide xq es un promedio
  - Los mayoristas atraen a los centroides o se quedan con uno propio. K lo elijo por silhouette.
  - pruebo varios k y miro donde deja de bajar fuerte la inercia. los mayoristas tironean los centros para su lado
  - No por la menor inercia sino por el codo; los atípicos desvían las medias.
  - el k q le sirva al super para sus campañas, y los mayoristas terminan acaparando un cluster para ellos solos
  - Maximizo el coeficiente de silueta. Al gastar tanto, inflan el promedio y alejan el centroide del cliente típico.
  - creo que con elbow y silhouette score, y los mayoristas se llevan el centroide lejos del resto
  - Uso la rodilla de la curva de WCSS; los valores extremos deforman la posición de los centros.
  - codo + criterio de negocio. como la media no es robusta los mayoristas la empujan para arriba
  - Por la utilidad de los segmentos y la silhouette. Los centroides quedan corridos hacia los mayoristas.
  - grafico inercia vs k y busco el quiebre, los mayoristas estiran los centroides hacia el gasto alto
  - Corro k-medias con varios K y elijo el del codo de la inercia, contrastándolo con la silhouette. Los mayoristas se asignan igual a un grupo y, como el centroide es una media, lo arrastran hacia ellos.
  - para el k uso el codo y ademas que los grupos tengan sentido para las promos. los mayoristas son outliers asi q te corren el centroide un monton o te gastan uno entero
  - "K-medias es sensible a los atípicos: unos pocos clientes que gastan cien veces más trasladan el centro de su grupo, que deja de ser representativo. El K lo decidiría con la silhouette media más alta."
  - me fijo a partir de que k agregar otro grupo ya casi no mejora, y los mayoristas como siempre entran en algun promedio lo chupan hacia su lado y queda cualquier cosa
  - El número de segmentos lo fijaría según cuántas promociones distintas se pueden sostener, con el codo como guía. Es probable que los mayoristas capturen un centroide y dejen menos para el resto.
  - silhouette para cada k y agarro el mejor, y con los mayoristas el tema es que jalan los centroides porque la distancia va al cuadrado y pesan muchisimo
  parciales:
  - texto: codo o silhouette
    ideas: [1]
  - texto: Elijo K donde la inercia hace un codo; lo de los mayoristas no lo sé.
    ideas: [1]
  - texto: el k con mayor silueta y que sirva para las promos
    ideas: [1]
  - texto: segun cuantas campañas quiera armar el super
    ideas: [1]
  - texto: los mayoristas arrastran los centroides
    ideas: [2]
  - texto: Como son atípicos, desplazan la media de su grupo o se quedan con un centroide.
    ideas: [2]
  - texto: el k no se, pero los mayoristas corren los centros hacia gastos altos
    ideas: [2]
  - texto: tiran del promedio para su lado
    ideas: [2]
  incorrectas:
  - codo o silhouette; los mayoristas no mueven los centroides
  - texto: menor inercia; los mayoristas arrastran los centroides
    error: elegiste K por la menor inercia
  - silueta mínima; tiran de la media
  - Elijo K con el codo, y los mayoristas arrastran los centroides hacia los gastos más bajos.
  - texto: k por accuracy en validacion, los outliers corren los centros
    error: elegiste K por la menor inercia
  - texto: K con el codo, los mayoristas quedan como ruido
    error: confundiste k-medias con DBSCAN
  - texto: "Uso la silhouette para elegir K. Los mayoristas, al estar tan lejos de todos, no se asignan a ningún grupo: k-medias los marca como atípicos y calcula los centroides sin ellos."
    error: confundiste k-medias con DBSCAN
  - texto: kmeans encuentra solo el k por densidad y descarta a los mayoristas
    error: confundiste k-medias con DBSCAN
  - texto: pruebo k de 1 a 100 y me quedo con el que tenga la inercia mas chica porque es el que mejor ajusta, y los mayoristas corren un poco los centroides hacia ellos
    error: elegiste K por la menor inercia
  - codo, y los mayoristas arrastran los centroides porque son medianas
  - Silhouette, que compara con las etiquetas reales; los mayoristas desplazan los centros.
  - uso el codo, los mayoristas mueven los centroides pero ademas el algoritmo sube K solo para compensar
  - K es 3 porque hay tres columnas; los mayoristas tiran de los centroides.
  - El K se elige con el codo. Como los mayoristas son muy pocos entre 5000 clientes y la media es una medida robusta, los centroides quedan exactamente donde estarían sin ellos.
  - kmeans asigna al centroide mas cercano y recalcula
  - Hay que estandarizar las columnas porque el gasto dominaría las distancias.
  - conviene correrlo con varias inicializaciones distintas
  - elijo el mejor K y los mayoristas algo hacen
  - K centroides mayoristas inercia outliers
  - para el k uso el codo y que los grupos tengan sentido, y los mayoristas repelen a los centroides, los empujan hacia el lado contrario
  - texto: Elijo el K que minimiza la suma de distancias al cuadrado; los mayoristas atraen a los centroides o se quedan con uno propio.
    error: elegiste K por la menor inercia
  - miro la silhouette para cada k y agarro la mas cercana a cero, los mayoristas mueven mucho el centroide xq es un promedio
  - texto: Grafico la inercia y busco el quiebre; los mayoristas no influyen en los centros porque k-medias ignora los puntos lejanos.
    error: confundiste k-medias con DBSCAN
  - texto: el k lo saco con validacion cruzada mirando el f1 de cada clase, y los mayoristas se llevan el centroide lejos del resto
    error: elegiste K por la menor inercia
  - Elijo el K de menor inercia; los mayoristas arrastran los centroides.
  - Con el codo; los mayoristas quedan como ruido.
- correctas:
  - Método del codo. Los mayoristas tiran de los centroides hacia ellos.
  - silhouette maxima; como la media es sensible a outliers los corren
  - Grafico inercia contra K y busco dónde deja de bajar fuerte. Los mayoristas desplazan el centro o se quedan con uno propio.
  - elbow, y los distorsionan porque son valores extremos que inflan el promedio
  - K por codo, silueta y utilidad para las promos. Esos clientes se llevan el centroide lejos del cliente típico.
  - Los centroides se van para el lado del gasto alto. Para K pruebo varios y comparo la silueta.
  parciales:
  - texto: Elijo K con el método del codo.
    ideas: [1]
  incorrectas:
  - El K de menor inercia. Los mayoristas mueven los centroides.
  - con el codo, y a los mayoristas los marca como ruido
  - K = 3 porque hay tres columnas; los mayoristas son pocos y no afectan.
  - Elijo K con el codo o silhouette. Los mayoristas no arrastran los centroides.
  - Elijo el K de silhouette mínima. Los mayoristas arrastran los centroides.
- correctas:
  - Codo; los mayoristas arrastran centroides.
  - Elijo el K de mayor silhouette. Los mayoristas desplazan los centroides hacia ellos, porque la media es sensible a atípicos.
  - Pruebo varias cantidades y paro donde sumar otro grupo casi no mejora. Los que gastan muchísimo tironean los centros para su lado.
  - Grafico la inercia contra K y busco el codo, y además miraría que los segmentos le sirvan a marketing. Los mayoristas corren los centroides hacia ellos o directamente se quedan con uno propio.
  - No por la menor inercia sino por el codo. Los mayoristas tiran de los centroides.
  - Elbow o silhouette score; los outliers mueven los centroids hacia ellos.
  - k cn el codo, los mayoristas se yevan los centroides pa su lado
  parciales:
  - texto: Elijo K con silhouette.
    ideas: [1]
  - texto: Como el centroide es un promedio, unos pocos clientes con gasto cien veces mayor lo arrastran lejos del resto de su grupo y deja de representar al cliente típico.
    ideas: [2]
  - texto: K por el codo; lo de los mayoristas no me acuerdo.
    ideas: [1]
  incorrectas:
  - Elijo el K que dé la menor inercia, y los mayoristas no afectan a los centroides porque k-medias los marca como ruido.
  - K hay que fijarlo de antemano, y los mayoristas son valores atípicos.
  - Elijo K con el codo o silhouette. Los centroides arrastran a los mayoristas, sin moverse.
  - Elijo K con el codo y los mayoristas arrastran los centroides. Con más inicializaciones ese efecto desaparece.
  - Elijo K con la menor silhouette. Los mayoristas arrastran los centroides.
- correctas:
  - método del codo, y los mayoristas tiran los centroides hacia ellos
  - Elijo el K con mejor silhouette; los outliers corren la media
  - creo que con el codo de la inercia, y los mayoristas desplazan los centros
  - con silueta, y como gastan 100 veces más se llevan un centroide para ellos solos
  - Grafico inercia contra K y busco dónde se aplana. Los mayoristas distorsionan los centroides porque son promedios.
  incorrectas:
  - Uso el codo; los mayoristas son pocos, así que no mueven los centroides
  - Con silhouette, y los mayoristas quedan como ruido sin asignar a ningún centroide
dbscan:
- correctas:
  - ε y mpts; los deja como ruido
  - eps y min_samples, quedan con -1
  - radio y mínimo de vecinos. Outliers sin grupo.
  - epsilon, minPts, noise
  - los marca ruido; eps y minpts
  - radio y cantidad minima de puntos, los excluye
  - eps y mpts, no los asigna
  - Tiene el radio ε y el mínimo de puntos mpts, y a los mayoristas los marca como ruido.
  - epsilon y min points, los mayoristas quedan como ruido xq no tienen vecinos suficientes
  - Los mayoristas quedan fuera de todo cluster. Los hiperparámetros son el radio de vecindad y el mínimo de vecinos.
  - que tan lejos mirar y cuantos vecinos hacen falta; a los mayoristas los deja afuera
  - No recibe K, sino ε y minPts. A los aislados los etiqueta como atípicos, sin grupo.
  - la distancia maxima para ser vecinos y el numero minimo para ser nucleo, los detecta como outliers
  - El tamaño del entorno y el umbral de puntos dentro de él; los considera anomalías y no los agrupa.
  - creo q eps y mpts, y a los mayoristas los descarta pq estan en zona de baja densidad
  - Épsilon y min_samples. Al no ser núcleo ni frontera, terminan clasificados como ruido.
  - e (radio) y m (minimo de puntos), los mayoristas no entran en ningun segmento
  - Se fijan ε y mpts; los mayoristas se apartan como ruido y no deforman los grupos.
  - radio del circulo y minimo de clientes adentro, los ignora y quedan sueltos sin cluster
  - Los hiperparámetros son ε, el radio de la vecindad, y mpts, cuántos puntos debe haber en ella para ser núcleo. Los mayoristas aislados no alcanzan ese mínimo ni tienen un núcleo cerca, así que son ruido.
  - le tenes que pasar el eps y el minimo de muestras, y como los mayoristas estan re lejos de todos no los mete en ningun lado, les pone -1 y listo
  - A diferencia de k-medias, que siempre asigna todo, DBSCAN deja a los mayoristas sin etiqueta de grupo. Depende de un radio y de una cantidad mínima de vecinos. Además, no necesita K.
  - uno es la distancia hasta donde cuenta vecinos y el otro cuantos tiene que juntar como minimo, y a los mayoristas si estan solos los trata de ruido, cosa que aca viene bien
  - Hay que elegir épsilon, por ejemplo con la curva de k-distancias, y MinPts. Los mayoristas, por estar en una región poco densa, se identifican como outliers y quedan al margen de la segmentación.
  - son eps y minpts que juntos definen que es denso, los mayoristas no llegan a esa densidad entonces no pertenecen a ningun cluster, salen como noise
  parciales:
  - texto: ε y mpts
    ideas: [1]
  - texto: El radio de la vecindad y el mínimo de puntos para ser núcleo.
    ideas: [1]
  - texto: eps y min_samples, con los mayoristas no se que hace
    ideas: [1]
  - texto: tiene un radio y una cantidad minima de vecinos
    ideas: [1]
  - texto: los marca como ruido
    ideas: [2]
  - texto: A los mayoristas los deja fuera de todo grupo; los hiperparámetros no los recuerdo.
    ideas: [2]
  - texto: quedan como outliers con etiqueta -1
    ideas: [2]
  - texto: uno es epsilon y el otro no me acuerdo, los mayoristas son ruido
    ideas: [2]
  incorrectas:
  - texto: ε y K; los deja como ruido
    error: confundiste DBSCAN con k-medias
  - ε y mpts; los deja como frontera
  - texto: Tiene el radio ε y el mínimo de puntos mpts, y a los mayoristas los asigna al grupo más cercano.
    error: confundiste DBSCAN con k-medias
  - radio y máximo de vecinos. Outliers sin grupo.
  - epsilon y min points, cada mayorista aislado forma su propio cluster
  - eps y min_samples, los marca como nucleos
  - texto: K y la inicializacion, los mayoristas arrastran los centroides
    error: confundiste DBSCAN con k-medias
  - texto: Sus hiperparámetros son la cantidad de clusters y el número de iteraciones. A los mayoristas los incorpora al grupo cuyo centroide tengan más cerca, porque todo punto debe pertenecer a algún segmento.
    error: confundiste DBSCAN con k-medias
  - eps y mpts, que es la cantidad de grupos; los mayoristas quedan como ruido
  - texto: ε y mpts; los marca como ruido y después recalcula los centroides sin ellos.
    error: confundiste DBSCAN con k-medias
  - epsilon, que es el learning rate, y minpts. los deja como ruido
  - Radio y mínimo de puntos; los deja como ruido porque están en la zona más densa.
  - usa el tipo de enlace y la altura de corte, y a los mayoristas los va uniendo al final de todo porque son los que estan mas lejos del resto de los clientes
  - DBSCAN se configura con ε y mpts. Como los mayoristas gastan muchísimo, el algoritmo agranda el radio automáticamente hasta alcanzarlos y así ningún cliente queda como ruido.
  - agrupa por densidad y encuentra formas arbitrarias
  - Antes hay que estandarizar, porque el gasto dominaría las distancias.
  - en kmeans los mayoristas arrastran los centroides
  - tiene dos hiperparametros y a los aislados los trata distinto
  - densidad vecinos mayoristas cluster nucleo
  - le tenes que pasar el eps y el minimo de muestras, y como los mayoristas estan re lejos de todos los mete en el cluster mas grande
  - Los hiperparámetros son C y gamma, y a los mayoristas los deja fuera de todo grupo por estar en una región poco densa.
  - texto: que tan lejos mirar y cuantos clusters queres que arme; a los mayoristas los deja afuera como outliers
    error: confundiste DBSCAN con k-medias
  - Depende de un radio y de una cantidad mínima de vecinos. A los mayoristas no los marca como ruido, porque siempre asigna todos los puntos.
  - eps es la cantidad minima de vecinos y mpts es el radio, y los mayoristas quedan como ruido xq estan solos
  - La cantidad de grupos y ε; los deja como ruido.
  - ε y mpts; los asigna al grupo más cercano.
- correctas:
  - eps y min_samples; quedan como ruido.
  - el radio de vecindad y cuantos puntos hacen falta para ser nucleo. a los mayoristas no los mete en ningun cluster
  - ε y mpts. Los etiqueta −1, outliers.
  - Distancia máxima entre vecinos y cantidad mínima de vecinos; como están en una zona poco densa quedan sin grupo.
  - epsilon, minPts, los marca como atipicos
  - Los deja afuera de los segmentos. Se configura con un radio y un mínimo de puntos.
  parciales:
  - texto: ε y minPts.
    ideas: [1]
  incorrectas:
  - K y ε; los deja como ruido.
  - eps y minpts, los asigna al cluster mas cercano
  - Cantidad de grupos e iteraciones. Les arma un grupo a cada uno.
  - El radio ε y el máximo de vecinos. Los deja como ruido.
  - El radio ε y el mínimo de vecinos. Los deja como núcleos.
- correctas:
  - ε y mpts; quedan como ruido.
  - El radio de vecindad y la cantidad mínima de puntos para ser núcleo. A los mayoristas aislados los etiqueta como ruido.
  - Hasta qué distancia mirar y cuántos tiene que haber ahí cerca. A los que están solos los deja afuera de todos los grupos.
  - Tiene el radio y el mínimo de vecinos, y no hace falta decirle cuántos grupos hay. Los mayoristas, como no juntan vecinos ni están cerca de un núcleo, salen marcados como ruido.
  - "No lleva K: lleva épsilon y mínimo de puntos. A los mayoristas no los fuerza a un grupo, son ruido."
  - eps y min_samples; los marca como noise (label −1).
  - epsilon y minpts, los deja d rudio
  parciales:
  - texto: El radio ε y mpts.
    ideas: [1]
  - texto: A los mayoristas, al estar en una zona de muy baja densidad y lejos de cualquier núcleo, no los asigna a ningún grupo y los marca como ruido, así que no deforman los segmentos.
    ideas: [2]
  - texto: Los deja como ruido; los hiperparámetros me los olvidé.
    ideas: [2]
  incorrectas:
  - Sus hiperparámetros son la cantidad de grupos y de iteraciones, y a los mayoristas los asigna al grupo de centroide más cercano.
  - Agrupa por densidad y se lleva bien con los atípicos.
  - El radio ε y el mínimo de grupos. Los deja como núcleos.
  - ε y el mínimo de vecinos, y los deja como ruido. Agrandar ε aumenta la cantidad de ruido.
  - ε y el mínimo de vecinos. Los deja como ruido, es decir como puntos frontera del grupo más cercano.
- correctas:
  - eps y min_samples, a los mayoristas los marca como ruido
  - Epsilon y minPts; quedan como outliers sin cluster
  - creo que el radio y la cantidad mínima de puntos, y los deja afuera de los grupos
  - eps y mpts, como no tienen vecinos cerca salen con etiqueta -1
  - Tiene el tamaño de la vecindad y cuántos puntos pide para ser núcleo. A los aislados no los asigna.
  parciales:
  - texto: epsilon y min points
    ideas: [1]
  incorrectas:
  - El radio ε y la cantidad de grupos K. Los deja como ruido
  - ε y mínimo de vecinos; como están aislados los asigna al grupo más cercano
  - eps y mpts, y los deja como ruido o como frontera
jerarquico:
- correctas:
  - Ward, corto en el salto más grande
  - ward y en el mayor gap
  - completo; en las ramas más largas
  - complete linkage, donde mas salta la altura
  - en el tramo largo sin fusiones, con ward
  - Ward. Antes de la gran subida de distancia.
  - minima varianza, corte en el hueco mayor
  - Uso enlace Ward y corto el dendrograma donde hay un salto grande de altura.
  - ward xq minimiza la varianza interna, y corto donde las lineas verticales son mas largas
  - Cortaría en la mayor diferencia de altura entre fusiones consecutivas, usando Ward.
  - enlace completo que da grupos compactos, y la linea la paso por donde pega el salto
  - No el simple, que encadena, sino Ward; el corte va en la brecha vertical más amplia.
  - ward o completo, y corto justo antes de q la distancia de union se dispare
  - El de Ward; trazo una horizontal por la franja más ancha en la que no se une nada.
  - creo q ward, y se corta donde hay mas espacio entre una fusion y la siguiente
  - Con el de distancia máxima, cortando donde la altura crece bruscamente.
  - linkage ward, corto donde de golpe cuesta mucho mas unir dos grupos
  - Método de Ward, y el umbral en el escalón más alto del árbol.
  - voy con ward pq da clusters parejos, corte en un salto marcado y que sirva para las promos
  - Elegiría Ward, que fusiona lo que menos aumenta la varianza y arma grupos compactos de tamaño similar. Cortaría en un salto grande de altura, porque la fusión siguiente uniría grupos muy distintos.
  - para compactos y parejos siempre ward, y despues miras el dibujo y buscas la parte donde las ramas se estiran un monton sin juntarse, ahi cortas y contas cuantas quedan
  - El corte conviene hacerlo en el intervalo más largo de alturas sin uniones, ya que ahí los segmentos son estables. Como enlace, Ward; además, el completo también daría grupos compactos.
  - uso complete porque mira el par mas lejano y no deja que se alarguen, y corto donde la proxima union queda mucho mas arriba que todas las anteriores
  - Usaría el enlace que minimiza el aumento de la suma de cuadrados, es decir Ward, y pondría el corte donde se observa un incremento abrupto en la distancia de fusión.
  - ward sobre los datos ya escalados, y si las uniones vienen a 2, 3, 4 y de repente una a 20 corto entre 4 y 20 que es el salto
  parciales:
  - texto: Ward
    ideas: [1]
  - texto: Uso Ward, porque minimiza el aumento de varianza y da grupos parejos.
    ideas: [1]
  - texto: enlace completo, donde cortar no me acuerdo
    ideas: [1]
  - texto: ward linkage, el simple encadenaria
    ideas: [1]
  - texto: en el salto más grande de altura
    ideas: [2]
  - texto: No recuerdo el enlace, pero corto en el tramo más largo sin fusiones.
    ideas: [2]
  - texto: corto donde las ramas verticales son mas largas
    ideas: [2]
  - texto: donde la distancia de union se dispara de golpe
    ideas: [2]
  incorrectas:
  - texto: simple, corto en el salto más grande
    error: elegiste el enlace que encadena
  - texto: Ward, corto en el salto más chico
    error: cortaste donde no hay separación
  - texto: Uso enlace simple y corto el dendrograma donde hay un salto grande de altura.
    error: elegiste el enlace que encadena
  - texto: ward xq minimiza la varianza interna, y corto donde las lineas verticales son mas cortas
    error: cortaste donde no hay separación
  - texto: No Ward, que encadena, sino el simple; el corte va en la brecha vertical más amplia.
    error: elegiste el enlace que encadena
  - ward pq maximiza la varianza interna, y corto donde pega el salto la altura
  - texto: Enlace completo, y corto siempre a la mitad exacta de la altura del árbol.
    error: cortaste donde no hay separación
  - texto: uso ward y corto bien abajo, pegado a las hojas, porque ahi las distancias son las mas chicas y entonces los grupos quedan lo mas compactos posible
    error: cortaste donde no hay separación
  - texto: El enlace simple une siempre los puntos más cercanos, y por eso es el que produce los grupos más compactos y equilibrados. Después corto el dendrograma en el tramo más largo sin fusiones.
    error: elegiste el enlace que encadena
  - Ward, que usa el par de puntos más cercano, y corto en el mayor salto.
  - ward y corto en el gap grande, ademas los mayoristas quedan marcados como ruido automaticamente
  - Uso Ward y corto en el salto mayor, porque la altura indica cuántos clientes tiene cada grupo.
  - texto: "Con Ward no hace falta mirar las alturas: se corta por encima de la raíz, donde ya se fusionaron todos los clientes, porque ahí el algoritmo convergió a la mejor segmentación."
    error: cortaste donde no hay separación
  - texto: complete linkage y corto donde hay mas fusiones amontonadas
    error: cortaste donde no hay separación
  - el dendrograma muestra todas las fusiones y no hace falta fijar K antes
  - Como usa distancias, primero hay que estandarizar el gasto, las visitas y la antigüedad.
  - el simple sufre de encadenamiento
  - uso un enlace que de grupos compactos y parejos y corto donde corresponda
  - enlace altura ramas corte dendrograma
  - Ward, y corto en la primera fusión.
- correctas:
  - Ward, cortando en el mayor salto entre fusiones.
  - ward y corto donde las ramas verticales son mas largas
  - Enlace completo, y corto en el hueco más grande de alturas.
  - El de mínima varianza; trazo la línea justo antes de que la distancia de unión se dispare.
  - Ward linkage, en el gap más grande del dendrograma.
  - Corto en el tramo más largo sin uniones y uso Ward, que da clusters de tamaño similar.
  parciales:
  - texto: Uso Ward.
    ideas: [1]
  incorrectas:
  - Enlace simple, y corto en el salto más grande.
  - ward, y corto siempre a la mitad de la altura
  - Completo y corto arriba de todo, en la raíz.
  - Ward, y corto donde hay el salto más chico de altura.
  - Simple, no Ward, y corto donde hay un salto grande de altura.
- correctas:
  - Ward, cortando en el mayor salto.
  - Uso el enlace de Ward y corto donde la altura entre fusiones sucesivas crece de golpe.
  - El que junta los grupos que menos desparramo agregan, y corto donde las ramas se hacen más largas.
  - Iría con Ward, que une lo que menos aumenta la varianza interna y se parece bastante a k-medias, y pasaría la línea por el tramo vertical más largo sin uniones.
  - "Simple no, porque encadena: completo o Ward, y corto en un salto grande de altura."
  - linkage="ward", threshold en el gap más grande.
  - ward y corto dnd pega el salto mas grnade
  parciales:
  - texto: Elegiría el enlace de Ward, que en cada paso fusiona el par que menos incrementa la suma de cuadrados interna y por eso tiende a dar grupos redondos y de tamaño parecido.
    ideas: [1]
  - texto: Corto en un salto grande de altura, pero el enlace no me lo acuerdo.
    ideas: [2]
  incorrectas:
  - Uso enlace simple, que al unir por los puntos más cercanos garantiza grupos compactos, y corto bien abajo, en las primeras uniones.
  - Uno que dé grupos compactos, y corto donde queden bien separados.
  - Simple, y corto donde hay un salto grande de altura.
  - Ward, y corto en un salto grande. Con Ward no hace falta escalar las columnas.
  - Ward, que une por el par de puntos más cercano, y corto en un salto grande de altura.
- correctas:
  - ward, cortando en el salto más grande
  - Enlace completo y corto donde las ramas verticales son más largas
  - creo que Ward, y el corte donde hay más distancia entre una fusión y la siguiente
  - ward porque minimiza varianza; si la altura pasa de 5 a 20 corto en el medio
  - Usaría Ward. Miro el dendrograma y corto en el hueco más amplio de alturas.
  incorrectas:
  - Enlace simple, que da grupos compactos, y corto en un salto grande
  - Ward, y corto donde las alturas están más juntas
  - Ward o simple, cualquiera, y corto en el salto grande
