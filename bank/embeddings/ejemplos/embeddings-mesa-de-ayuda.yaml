representacion:
- correctas:
  - "Embeddings preentrenados: captan similitud de significado."
  - embeddings preentrenados, los sinonimos quedan cerca
  - word2vec en español, capta semantica
  - Con BERT preentrenado; reconoce paráfrasis.
  - sentence embeddings ya entrenados, textos parecidos quedan juntos
  - fasttext preentrenado, generaliza a palabras similares
  - embeddings de los 50000, codifican parecido
  - Con embeddings preentrenados en español, que acercan los reclamos de igual sentido aunque no compartan palabras.
  - uso un embedding preentrenado, entiende q factura y boleta son casi lo mismo y la bolsa no
  - Promedio los vectores preentrenados de las palabras; a diferencia de los conteos, reflejan similitud semántica.
  - entreno word2vec con los 50 mil reclamos sin etiqueta, asi los terminos relacionados quedan cerca
  - "Un vector denso de un modelo de lenguaje ya entrenado: lo aprendido con una palabra sirve para sus sinónimos."
  - con embeddings, q capturan el significado, la bolsa solo ve si coinciden las palabras exactas
  - En la bolsa las palabras distintas son ortogonales; con embeddings preentrenados las afines tienen vectores próximos.
  - creo q embeddings pre entrenados, son mas chicos y ademas saben q palabras se parecen
  - No con conteos, sino con un encoder preentrenado, donde la cercanía indica que hablan de lo mismo.
  - paso cada reclamo por un transformer ya entrenado, dos quejas iguales dichas distinto dan vectores parecidos
  - Con GloVe o similar en castellano, porque aporta relaciones semánticas que 300 ejemplos no enseñan.
  - un embedding por texto sacado de un modelo preentrenado, tiene nocion de similitud y bow no
  - Representaría cada reclamo con un embedding preentrenado en español. La ventaja es que los textos con significado parecido quedan cerca aunque usen otro vocabulario, cosa que la bolsa de palabras no logra.
  - usaria embeddings preentrenados porque si uno pone no anda internet y otro se corto la conexion quedan cerca, con bolsa de palabras no tienen nada en comun y parecen temas distintos
  - Aprendería embeddings con los 50 000 textos prediciendo el contexto, que no requiere etiquetas. Así el clasificador generaliza a palabras que no están en los 300 ejemplos pero se usan de forma semejante.
  - bajo un modelo de embeddings en español y saco un vector por reclamo, es denso y corto y sobre todo guarda la semantica, la bolsa siempre trata cada palabra como algo aparte
  - La bolsa solo cuenta términos y no sabe cuáles son sinónimos. Por eso elegiría vectores preentrenados sobre un corpus grande, en los que la distancia refleja el parecido de contenido.
  - con vectores de un modelo que ya leyo mucho texto, asi lo que aprende el clasificador de demora le sirve tambien para retraso o tardanza aunque no las haya visto
  - embeddings preentrenados, entienden sinonimos
  - "Vectores preentrenados: cercanía por significado."
  parciales:
  - texto: Con embeddings preentrenados en español.
    ideas: [1]
  - texto: word2vec promediado por reclamo
    ideas: [1]
  - texto: Pasaría cada reclamo por un modelo de lenguaje preentrenado y me quedaría con su vector, que ocupa menos memoria y sirve para las tres tareas.
    ideas: [1]
  - texto: La ventaja es que capta similitud de significado.
    ideas: [2]
  - texto: los textos parecidos quedan cerca aunque usen otras palabras
    ideas: [2]
  - texto: Buscaría una representación en la que los sinónimos queden próximos, porque la bolsa de palabras trata a cada término como si no tuviera relación con los demás.
    ideas: [2]
  - texto: reconoce sinonimos y la bolsa no
    ideas: [2]
  incorrectas:
  - texto: Con one-hot, que capta similitud de significado.
    error: elegiste una representación sin similitud
  - texto: tf-idf, asi los sinonimos quedan cerca
    error: elegiste una representación sin similitud
  - texto: Entrenaría una capa de embedding desde cero usando solamente los 300 reclamos etiquetados, que alcanzan para aprender qué palabras se parecen y evitan depender de un modelo externo.
    error: elegiste una representación sin similitud
  - texto: le pongo un numero entero a cada palabra, ocupa menos q la bolsa
    error: elegiste una representación sin similitud
  - texto: No con un encoder preentrenado, sino con conteos, donde los sinónimos se reconocen solos.
    error: elegiste una representación sin similitud
  - embeddings preentrenados, los sinonimos quedan lejos
  - Con embeddings preentrenados, que cuentan cuántas veces aparece cada palabra.
  - En los embeddings las palabras distintas son ortogonales; en la bolsa las afines tienen vectores próximos.
  - embeddings preentrenados, la ventaja es q son dispersos y tienen mas dimensiones
  - Promedio los word2vec de las palabras, que captan similitud y además conservan el orden de la frase.
  - embeddings preentrenados, captan el significado y cada dimension es un area de la empresa
  - uso embeddings preentrenados porque acercan los textos parecidos, y como ya vienen entrenados siempre conocen toda la jerga de la empresa y no hace falta validar nada
  - Con embeddings, porque dejan cerca las palabras que se escriben con las mismas letras, mientras que la bolsa de palabras agrupa por significado y eso confunde al clasificador.
  - creo que bolsa de palabras, los embeddings no tienen ninguna ventaja
  - La bolsa de palabras cuenta apariciones y pierde el orden.
  - hay solo 300 etiquetados asi q conviene un clasificador simple
  - Una misma representación puede servir para derivar, buscar y descubrir temas.
  - con vectores, que es mejor que la bolsa
  - texto vector semantica bolsa tokens
  - texto: usaria bolsa de palabras porque si uno pone no anda internet y otro se corto la conexion quedan cerca, con embeddings no tienen nada en comun
    error: elegiste una representación sin similitud
  - Representaría cada reclamo con un embedding preentrenado. La ventaja es que solo considera parecidos a los textos que repiten exactamente las mismas palabras.
  - bajo un modelo de embeddings y saco un vector por reclamo, que es mejor porque guarda el texto entero sin perder nada y cada numero se puede leer
  - Uso one-hot, que capta el significado.
  - Con embeddings, porque son dispersos.
- correctas:
  - Embeddings preentrenados; captan sinónimos, cosa que la bolsa no.
  - sentence embeddings en español, "no anda" y "no funciona" quedan cerca aunque no compartan palabras
  - Con un vector denso de un modelo ya entrenado, que refleja el significado y no solo conteos.
  - Promedio de word2vec. Es de pocas dimensiones y trae similitud semántica aprendida en un corpus enorme.
  - uso un BERT en castellano para vectorizar, entiende contexto y parafrasis
  - La bolsa trata cada palabra como independiente; con embeddings los reclamos que dicen lo mismo de otra forma se parecen, así que uso esos.
  parciales:
  - texto: Con embeddings preentrenados.
    ideas: [1]
  incorrectas:
  - One-hot, porque ocupa menos.
  - tf-idf, que tiene en cuenta el orden de las palabras
  - Embeddings, porque cada dimensión es una palabra y se interpretan mejor.
  - "Con embeddings preentrenados: los textos quedan cerca solo si usan las mismas palabras."
  - "Con embeddings preentrenados: los textos de significado parecido quedan lejos aunque usen otras palabras."
- correctas:
  - Embeddings preentrenados; captan sinónimos.
  - Con embeddings de oraciones preentrenados, que reflejan similitud semántica aunque no haya palabras en común.
  - Paso cada reclamo a una lista de números con un modelo que ya sabe español; así los que dicen lo mismo con otras palabras quedan cerca.
  - Usaría un modelo preentrenado en español que me dé un vector por reclamo, porque así no anda internet y sin conexión quedan cerca, cosa que contando palabras no pasa. Además son vectores densos y cortos.
  - "No contaría palabras: uso embeddings preentrenados, que comparan significado y no coincidencias exactas."
  - "Sentence embeddings (SBERT multilingüe): semantic similarity, que BoW no tiene."
  - embedings preentrenados xq entienden sinonimos
  parciales:
  - texto: Usaría un modelo de embeddings preentrenado en español, le pasaría cada uno de los reclamos y guardaría el vector que devuelve, normalizado, para usarlo en las tres tareas.
    ideas: [1]
  - texto: La ventaja es que textos con igual significado quedan cerca aunque no compartan palabras.
    ideas: [2]
  - texto: Con embeddings preentrenados; la ventaja no me la acuerdo.
    ideas: [1]
  incorrectas:
  - Con one-hot de cada palabra, que a diferencia de la bolsa de palabras deja a los sinónimos cerca y ocupa muchas menos dimensiones.
  - Hay que pasarlos a números para que el modelo los pueda usar.
  - "Con bolsa de palabras: los textos de significado parecido quedan cerca aunque usen otras palabras."
  - Con embeddings preentrenados, que acercan significados parecidos. Además cada dimensión corresponde a una palabra del vocabulario.
- correctas:
  - embeddings preentrenados, capturan significado y sinónimos
  - Con vectores de un modelo tipo BERT en español, entiende el contexto y no solo cuenta palabras
  - creo que con sentence embeddings, textos parecidos quedan cerca aunque no compartan términos
  - "Embeddings ya entrenados: \"no anda\" y \"no funciona\" quedan próximos, en la bolsa son palabras distintas"
  - Promedio los word2vec de cada reclamo. Da un vector denso. Tiene similitud semántica, cosa que la bolsa no.
  incorrectas:
  - "Con one-hot de cada palabra: los textos de significado parecido quedan cerca aunque usen otras palabras."
  - Con embeddings preentrenados, que son más ralos y tienen una dimensión por palabra.
  - Con embeddings, porque dos textos quedan cerca solo si usan exactamente las mismas palabras.
clasificador:
- correctas:
  - "Logística regularizada: con 300 ejemplos uno complejo sobreajusta."
  - regresion logistica, hay pocos datos etiquetados
  - svm lineal, pocas etiquetas y evita overfitting
  - Uno simple, porque solo hay 300 etiquetas.
  - lineal con L2, poca varianza para tan pocos casos
  - logistica, una red memorizaria los 300
  - Softmax regularizada, por la muestra chica.
  - Una regresión logística con regularización, porque con tan pocos ejemplos un modelo flexible haría sobreajuste.
  - algo sencillo tipo logistica multiclase xq 300 datos no alcanzan para una red grande
  - Un SVM lineal, que anda bien con muchas dimensiones y pocos ejemplos sin sobreajustar.
  - un clasificador lineal arriba de los embeddings congelados, con pocos labels conviene tener pocos parametros
  - Como las etiquetas son escasas, elijo un modelo de baja capacidad, por ejemplo logística con L1.
  - no una red profunda sino una logistica, con 300 filas la red overfittea
  - "El centroide más cercano: es muy simple y con tan pocos casos por área tiene poca varianza."
  - creo q logistica con ridge, el train es chico y hay q controlar el sobreajuste
  - Un baseline lineal penalizado, ya que hay más atributos que ejemplos y uno complejo aprendería el ruido.
  - naive bayes gaussiano o logistica, modelos simples q no piden muchos datos y tenemos poquitos
  - Una sola capa densa con weight decay, porque 300 reclamos no permiten estimar muchos pesos.
  - svm con C chico, bien regularizada, pq con tan poca data algo flexible no generaliza
  - Entrenaría una regresión logística multinomial regularizada, eligiendo la penalización por validación cruzada. Solo hay 300 reclamos etiquetados, y un modelo con más capacidad los memorizaría en lugar de generalizar.
  - el embedding ya hizo el trabajo dificil asi que le pongo algo lineal y listo, con trescientos ejemplos si metes un boosting o una red enorme te sobreajusta seguro
  - Con una muestra etiquetada tan pequeña domina el error de estimación, por lo que conviene una familia chica, como un clasificador lineal con penalización sobre los coeficientes.
  - iria por una logistica porque es simple y ademas da probabilidades, y sobre todo porque tenemos muy pocos reclamos con area como para entrenar algo mas pesado
  - "Una máquina de vectores de soporte con kernel lineal: el margen actúa como regularización, que es lo que siempre hace falta cuando hay cientos de dimensiones y apenas 300 etiquetas."
  - el mas simple que ande, tipo regresion logistica, ya que los 50000 no tienen etiqueta y con los 300 que quedan el riesgo de overfitting es altisimo
  - logistica, 300 es poco para algo complejo
  - Lineal, para no sobreajustar con pocos ejemplos.
  parciales:
  - texto: Una regresión logística regularizada.
    ideas: [1]
  - texto: svm lineal
    ideas: [1]
  - texto: una logistica porque es rapida y te da probabilidades por area
    ideas: [1]
  - texto: Entrenaría un clasificador lineal simple sobre los embeddings, porque es fácil de implementar, se entrena en segundos y sirve para varias clases.
    ideas: [1]
  - texto: Con 300 etiquetas un modelo complejo sobreajusta.
    ideas: [2]
  - texto: hay muy pocos datos etiquetados, el riesgo es el overfitting
    ideas: [2]
  - texto: No sé cuál elegiría, pero hay que tener en cuenta que con tan pocos ejemplos un modelo muy flexible los va a memorizar.
    ideas: [2]
  - texto: son pocos labels y es facil sobreajustar
    ideas: [2]
  incorrectas:
  - texto: Una red profunda, porque hay pocos datos.
    error: elegiste un modelo que no corresponde
  - texto: k-means, xq casi no hay etiquetas
    error: elegiste un modelo que no corresponde
  - texto: Entrenaría una red neuronal de muchas capas desde cero, porque el lenguaje es muy complejo y, al tener solo 300 ejemplos, hace falta mucha capacidad para aprovecharlos al máximo.
    error: elegiste un modelo que no corresponde
  - texto: no una logistica sino una red profunda, con 300 filas la logistica overfittea
    error: elegiste un modelo que no corresponde
  - texto: un arbol sin podar, q con pocos datos no sobreajusta
    error: elegiste un modelo que no corresponde
  - texto: Regresión lineal para predecir el número de área.
    error: elegiste un modelo que no corresponde
  - regresion logistica, hay muchos datos etiquetados
  - "Logística regularizada: con 300 ejemplos uno complejo subajusta."
  - lineal con L2, asi tiene mas varianza para tan pocos casos
  - Una logística, entrenada con los 50 000 reclamos, porque no necesita etiquetas.
  - svm lineal por los pocos datos, y sin regularizar asi no sobreajusta
  - Un modelo simple, porque hay pocas etiquetas, y lo evalúo en esos mismos 300 de entrenamiento.
  - una logistica porque con pocos datos lo complejo sobreajusta, y ademas un modelo lineal nunca puede hacer overfitting tenga las dimensiones que tenga, asi que ni valido
  - creo que pca o dbscan, que son los que sirven para vectores
  - Es un problema de clasificación multiclase.
  - lo evaluaria con validacion cruzada estratificada y f1
  - Derivar los reclamos es la única de las tres tareas que necesita las etiquetas de área.
  - el que mejor ande con esa representacion
  - un clasificador supervisado
  - texto: el embedding no alcanza asi que le pongo un boosting enorme sin regularizar, con trescientos ejemplos cuanto mas flexible sea el modelo menos te sobreajusta
    error: elegiste un modelo que no corresponde
  - Con una muestra etiquetada tan pequeña conviene una regresión logística, porque es el modelo de mayor capacidad y puede memorizar los 300 reclamos.
  - texto: Haría fine tuning de todas las capas de un transformer grande, porque 300 etiquetas sobran para ajustar millones de parámetros sin riesgo de sobreajuste.
    error: elegiste un modelo que no corresponde
  - Entreno una red profunda, porque hay pocos datos.
  - k-medias, porque hay pocas etiquetas.
- correctas:
  - Logística con L2, porque hay solo 300 etiquetas.
  - una svm lineal, con tan pocos ejemplos algo grande sobreajusta
  - "Un modelo lineal simple: el embedding ya hizo el trabajo difícil y los datos etiquetados son escasos."
  - Regresión softmax regularizada, tiene poca varianza y alcanza con pocos casos.
  - logistic regression xq tiene pocos parametros para 300 filas
  - No una red profunda, que memorizaría los 300; algo chico como una logística.
  parciales:
  - texto: Una regresión logística.
    ideas: [1]
  incorrectas:
  - Una red profunda, porque hay 50 000 reclamos.
  - Una CNN, porque es la que mejor anda siempre.
  - Una regresión logística regularizada, porque con 300 ejemplos un modelo complejo subajusta.
  - Una regresión logística sin regularizar, porque con 300 ejemplos no hay riesgo de sobreajuste.
- correctas:
  - Logística, porque hay pocas etiquetas.
  - Un clasificador lineal regularizado, ya que con 300 ejemplos uno más flexible tendría mucha varianza.
  - Uno bien simple, que separe con rectas, porque con tan pocos ejemplos uno grande se los aprende de memoria.
  - Entrenaría una logística multiclase con L2 sobre los vectores congelados, porque son solo 300 y no dan para muchos parámetros. Además da probabilidades y los dudosos se pueden derivar a mano.
  - "Una red grande no, sobreajustaría con 300 casos: una SVM lineal."
  - Logistic regression + L2; n = 300, riesgo de overfitting.
  - logistica regularisada xq con 300 otro sobreajusta
  parciales:
  - texto: Entrenaría una regresión logística multiclase con penalización L2 sobre los vectores, con una clase por área, y elegiría la fuerza de la penalización con validación cruzada estratificada.
    ideas: [1]
  - texto: Con solo 300 ejemplos un modelo complejo sobreajusta.
    ideas: [2]
  - texto: Una logística, pero no sé justificarlo.
    ideas: [1]
  incorrectas:
  - Una red profunda entrenada desde cero, porque con 50 000 reclamos etiquetados hay datos de sobra y el texto siempre exige modelos grandes.
  - Alguno que ande bien con texto.
  - Un modelo complejo, porque con 300 ejemplos una regresión logística regularizada sobreajusta.
  - Una logística regularizada, porque hay solo 300 etiquetas. La regularización le baja el sesgo.
- correctas:
  - regresión logística, hay pocas etiquetas y algo complejo sobreajusta
  - Una SVM lineal porque son solo 300 ejemplos
  - creo que uno lineal simple, el embedding ya hace el trabajo y hay pocos datos
  - Logística con L2, una red grande memorizaría los 300
  - Uso logística multiclase regularizada. Tiene pocos parámetros. Con tan pocos etiquetados es lo más seguro.
  incorrectas:
  - Una red profunda, porque con 300 ejemplos un modelo simple sobreajusta.
  - Una logística regularizada, porque puede entrenarse con los 50 000 sin etiqueta.
  - k-medias, porque con 300 ejemplos un modelo complejo sobreajusta.
busqueda:
- correctas:
  - Los de mayor similitud coseno.
  - coseno entre embeddings, me quedo con los mas altos
  - vecinos mas cercanos en el espacio de embeddings
  - Por similitud coseno entre los vectores.
  - knn sobre los vectores
  - Los de menor distancia euclídea a su vector.
  - top k por cosine similarity
  - Calculo el coseno entre su embedding y el de los demás, y devuelvo los de mayor valor.
  - lo paso a vector y busco los q esten mas cerca
  - Ordeno los reclamos por similitud coseno de mayor a menor y tomo los primeros.
  - miro q vectores forman el menor angulo con el del reclamo
  - Normalizo los embeddings y elijo los de producto interno más grande con la consulta.
  - nearest neighbors con distancia coseno, los de distancia mas chica
  - Busco los vectores con coseno más próximo a 1; no hacen falta etiquetas.
  - creo q comparando embeddings con el coseno, cuanto mas alto mas parecido
  - No por palabras en común, sino por cercanía entre sus vectores.
  - mido la distancia de su embedding a los otros 50000 y agarro los 10 mas proximos
  - Recupero los que apuntan en la dirección más parecida a la de su embedding.
  - argmax de a·b/(|a||b|) sobre todos los reclamos
  - Represento el reclamo dado con el mismo embedding, calculo su similitud coseno contra los 50 000 y muestro los k con puntaje más alto, que son los de significado más parecido.
  - como cada reclamo es un punto en el espacio, los parecidos son los que tiene al lado, asi que calculo distancias y me quedo con las mas cortas
  - Haría una búsqueda de vecinos más próximos sobre los vectores, usando el coseno para que no influya el largo; además, un índice aproximado la acelera si hay muchos.
  - guardo todos los embeddings en una base vectorial y cuando llega uno hago un ranking por coseno, los de arriba de todo son siempre los mas similares
  - Comparo el vector de la consulta con cada uno de los otros y selecciono aquellos que minimizan uno menos el coseno, es decir, los más alineados con ella.
  - no hay que entrenar nada, sacas el embedding del reclamo y te fijas cuales de los demas tienen el coseno mas grande con ese
  - con distancia coseno entre embeddings
  - Los embeddings más próximos al suyo.
  incorrectas:
  - texto: Los de menor similitud coseno.
    error: invertiste la medida
  - texto: coseno entre embeddings, me quedo con los mas bajos
    error: invertiste la medida
  - texto: Los de mayor distancia euclídea a su vector.
    error: invertiste la medida
  - texto: Busco los vectores con coseno más próximo a 0; no hacen falta etiquetas.
    error: invertiste la medida
  - texto: miro q vectores forman el mayor angulo con el del reclamo
    error: invertiste la medida
  - texto: Calculo el coseno entre el reclamo dado y todos los demás y, como funciona igual que una distancia, ordeno de menor a mayor y devuelvo los primeros, que son los más parecidos.
    error: invertiste la medida
  - texto: los q sean ortogonales a su embedding
    error: invertiste la medida
  - vecinos mas lejanos en el espacio de embeddings
  - Los que tengan la misma etiqueta de área.
  - los de vector con norma mas parecida
  - Uso el clasificador y devuelvo cualquiera de la misma clase.
  - busco los q tengan exactamente las mismas palabras
  - Entrenaría una regresión logística con los 300 reclamos etiquetados para que prediga cuál es el más parecido, ya que sin etiquetas no hay manera de medir la similitud.
  - creo que comparando el largo de los textos
  - Los de mayor coseno, que son los de vector más largo.
  - por similitud coseno, pero solo entre los 300 pq necesita etiquetas
  - Tomo los de coseno más alto, o sea los cercanos a −1.
  - saco el coseno con todos y me quedo con los mas altos, y ademas siempre sumo los de mayor distancia euclidea porque esos tambien son los mas parecidos
  - sumo las coordenadas de cada embedding y me quedo con los reclamos que tengan la suma mas cercana, porque ese numero ya resume de que habla el texto
  - El coseno va de −1 a 1.
  - para buscar no hacen falta etiquetas
  - Los reclamos se representan con embeddings preentrenados en español, que son vectores densos de unos cientos de dimensiones y sirven para varias tareas.
  - busco los mas parecidos a ese reclamo
  - Con los embeddings.
  - con alguna medida o algoritmo de busqueda
  - vector consulta reclamo metrica ranking
  - Miro la primera coordenada del embedding y ordeno por ella.
  - texto: como cada reclamo es un punto en el espacio, calculo las distancias a todos los demas y me quedo con las mas largas
    error: invertiste la medida
  - texto: Comparo el vector de la consulta con cada uno de los otros y selecciono aquellos que minimizan el coseno, es decir, los más alineados.
    error: invertiste la medida
  - Ordeno los reclamos por su índice en la tabla y devuelvo los que están justo antes y después del dado.
  - saco el embedding del reclamo y me fijo cuales de los demas quedan mas cerca del origen, esos son los parecidos
  - Devuelvo los de menor coseno.
  - Los de mayor distancia.
  - Busco los del mismo largo.
- correctas:
  - Similitud coseno entre embeddings, top k.
  - vecinos mas cercanos en el espacio de vectores
  - Vectorizo la consulta, la comparo con los 50 000 y devuelvo los de menor distancia.
  - normalizo los embeddings y ordeno por producto escalar de mayor a menor
  - Busco los vectores que forman el menor ángulo con el suyo.
  - kNN con coseno sobre los embeddings
  incorrectas:
  - Los que tengan la misma área.
  - cuento cuantas letras comparten
  - Con la regresión logística.
  - Busco los que más se le parezcan.
  - Calculo el coseno entre los vectores y devuelvo los de menor valor.
  - Calculo la distancia euclídea entre los vectores y devuelvo los de mayor valor.
- correctas:
  - Por mayor similitud coseno.
  - Calculo la similitud coseno entre el embedding de la consulta y los demás y devuelvo los k más altos.
  - Busco los que tienen la flechita apuntando más para el mismo lado que la de ese reclamo.
  - Paso el reclamo a vector, lo comparo con todos por coseno y ordeno de mayor a menor. No hacen falta etiquetas, y si están normalizados da igual usar la euclídea.
  - "No por palabras en común: busco los vecinos más cercanos entre los embeddings."
  - Top-k nearest neighbors por cosine similarity.
  - coseno entre vectores y me qedo con los mas altos
  incorrectas:
  - Comparo la norma de los vectores y devuelvo los de largo más parecido, porque la longitud es lo que codifica el tema del reclamo.
  - Los comparo con el resto y veo cuáles se parecen.
  - Devuelvo los de mayor coseno. Solo se puede buscar entre los 300 etiquetados.
  - Calculo el coseno, que vale cero si son idénticos, y devuelvo los de mayor valor.
- correctas:
  - por similitud coseno entre embeddings, los más altos
  - Busco los vecinos más cercanos en el espacio de vectores
  - creo que con knn usando distancia coseno
  - Comparo su vector con todos por coseno y devuelvo por ejemplo el top 5
  - Paso el reclamo a embedding. Calculo la distancia a los demás. Me quedo con los más próximos.
  incorrectas:
  - con el clasificador, los de la misma área
  - Devuelvo los de coseno más cercano a cero, que son los más parecidos.
temas:
- correctas:
  - K-means con los 50 000.
  - clustering sobre todos los reclamos
  - kmeans con todos, no necesita etiquetas
  - DBSCAN sobre los embeddings de todos.
  - agrupo los 50000 vectores
  - jerarquico con el dataset completo
  - k-medias, con etiquetados y no etiquetados
  - Agrupo los embeddings con k-medias usando todos los reclamos, porque no hacen falta etiquetas.
  - clustering con los 50 mil, cada cluster seria un tema
  - Un método de agrupamiento no supervisado, aplicado a la totalidad de los textos.
  - no solo los 300, uso todos y corro k means sobre los vectores
  - Clustering aglomerativo con distancia coseno sobre el corpus entero.
  - hdbscan con todos los q hay, tengan area o no
  - Con los 50.000 armo grupos de vectores cercanos y leo algunos de cada uno para nombrarlo.
  - creo q kmeans eligiendo k con silueta, y van todos xq es no supervisado
  - Una mezcla de gaussianas sobre los cincuenta mil, ignorando las etiquetas.
  - clusterizo los 50k, los grupos mas grandes son los temas frecuentes
  - Uso toda la base, incluidos los que no tienen etiqueta, y aplico k-medias.
  - topic modeling tipo lda o un clustering, con todos los reclamos
  - Aplicaría k-medias sobre los embeddings de los 50 000 reclamos, ya que agrupar no requiere etiquetas, y después miraría los textos más cercanos a cada centroide para interpretar el tema.
  - aca las etiquetas no importan asi que meto todos los reclamos en un algoritmo de clustering y me fijo de que habla cada grupo, seria un desperdicio usar solo 300
  - Descubrir temas es un problema no supervisado, por lo que aprovecho el conjunto completo y hago un agrupamiento jerárquico con Ward, cortando el dendrograma donde los grupos tengan sentido.
  - junto los que tienen vectores parecidos con dbscan, usando los 49700 sin etiqueta y ademas los 300 etiquetados, y los que quedan como ruido son casos raros
  - Segmentaría todos los reclamos disponibles en conglomerados según su embedding; siempre se puede usar PCA después para dibujarlos, pero los temas salen de los clusters.
  - hago k means probando varios k con el codo, y no descarto ninguno, entran los cincuenta mil pq el metodo no mira el area que los resolvio
  parciales:
  - texto: K-means sobre los embeddings.
    ideas: [1]
  - texto: clustering, cada grupo es un tema
    ideas: [1]
  - texto: Usaría un agrupamiento jerárquico con distancia coseno y después leería algunos reclamos de cada grupo para ponerle nombre al tema.
    ideas: [1]
  - texto: dbscan sobre los vectores de los reclamos
    ideas: [1]
  - texto: Con los 50 000.
    ideas: [2]
  - texto: uso todos xq no hacen falta etiquetas
    ideas: [2]
  - texto: Trabajaría con la totalidad de los reclamos, tengan o no el área anotada, aunque no recuerdo qué método corresponde.
    ideas: [2]
  - texto: con todos los reclamos, no solo los 300
    ideas: [2]
  incorrectas:
  - texto: K-means con los 300 etiquetados.
    error: usaste solo los datos etiquetados
  - texto: clustering solo sobre los q tienen area
    error: usaste solo los datos etiquetados
  - texto: no los 50000, uso solo los 300 y corro k means sobre los vectores
    error: usaste solo los datos etiquetados
  - texto: Aplicaría k-medias sobre los 300 reclamos etiquetados, porque el algoritmo necesita conocer el área de cada uno para calcular los centroides y saber si los grupos son correctos.
    error: usaste solo los datos etiquetados
  - regresion logistica con los 50000
  - Un random forest sobre todos los reclamos, porque no necesita etiquetas.
  - knn con todos, q es un metodo de clustering
  - K-means con todos, porque es supervisado.
  - clustering con los 50 mil, despues de etiquetarlos a mano pq si no no anda
  - Agrupo todos con DBSCAN, indicándole de antemano la cantidad k de clusters.
  - corro kmeans con todos los reclamos y ademas el k tiene que ser siempre igual a la cantidad de areas, porque si no el algoritmo no converge
  - Usaría el clasificador ya entrenado sobre los 50 000 reclamos, ya que los temas nuevos aparecen solos como clases adicionales cuando el modelo ve textos que no conoce.
  - creo que validacion cruzada con todos
  - Agrupo los 50 000 juntando los de coseno más bajo.
  - Los temas no tienen por qué coincidir con las áreas.
  - los reclamos parecidos tienen vectores cercanos
  - Para derivar los reclamos nuevos entreno una logística con los 300 etiquetados.
  - un metodo que descubra los temas frecuentes
  - temas reclamos vectores etiquetas metodo
  - k-medias, solo con los 300.
  - Una logística con todos.
- correctas:
  - K-means sobre los embeddings de todos.
  - clustering con los 50000, no hacen falta etiquetas
  - Un agrupamiento no supervisado con el total de reclamos, y leo algunos de cada grupo para ponerle nombre.
  - DBSCAN sobre los vectores, usando etiquetados y no etiquetados.
  - kmedias, con todo el corpus y no solo los 300
  - Uso la base completa y la agrupo por cercanía de vectores con un jerárquico.
  parciales:
  - texto: Clustering con k-medias.
    ideas: [1]
  incorrectas:
  - Un clasificador con los 300 etiquetados.
  - knn con todos
  - Regresión logística sobre los 50 000.
  - Agrupo los vectores con k-medias, usando solo los 300 etiquetados.
  - Agrupo con k-medias, que necesita etiquetas, así que no uso los 50 000.
- correctas:
  - k-medias con todos los reclamos.
  - Aplico clustering sobre los embeddings de los 50 000 reclamos, ya que no requiere etiquetas.
  - Junto en montones los que se parecen, usando todos, tengan área o no.
  - Haría k-medias sobre los vectores de los cincuenta mil, porque es no supervisado, elegiría K con silhouette y leería algunos de cada grupo para ponerle nombre.
  - "No solo los 300: agrupo todos, con un jerárquico o k-medias."
  - k-means o HDBSCAN sobre los 50k embeddings.
  - clustering kmeans cn los 50mil
  parciales:
  - texto: Agruparía los vectores con k-medias, probando varios valores de K, y después leería los reclamos más cercanos a cada centroide para entender de qué trata cada tema.
    ideas: [1]
  - texto: Usaría los 50 000 reclamos.
    ideas: [2]
  - texto: Con k-medias; no sé con cuáles reclamos.
    ideas: [1]
  incorrectas:
  - Entreno una regresión logística con los 300 etiquetados, porque sin etiquetas no se puede descubrir nada, y los temas nuevos son sus coeficientes.
  - Miraría de qué se queja más la gente.
  - Agrupo los vectores con k-medias, usando los 300.
  - k-medias con los 50 000. El algoritmo determina solo cuántos temas hay.
  - Agrupo los vectores con k-medias, un método supervisado, usando los 50 000.
- correctas:
  - kmeans sobre los embeddings de todos los reclamos
  - Clustering con los 50000, no necesita etiquetas
  - creo que DBSCAN o jerárquico usando todos, etiquetados o no
  - K-medias con el total, y cada cluster sería un tema, como facturación
  - Es no supervisado. Agrupo los vectores de los cincuenta mil. Después leo algunos de cada grupo.
  incorrectas:
  - Uso regresión logística con los 50 000 para descubrir los temas.
  - Agrupo los 50 000 con kNN, que es no supervisado.
