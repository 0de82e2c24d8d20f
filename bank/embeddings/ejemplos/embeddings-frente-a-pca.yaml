respuesta:
- correctas:
  - PCA maximiza varianza; el embedding se aprende con una tarea.
  - pca por svd, embedding entrenando una red
  - "PCA: autovectores de la covarianza. Embedding: backprop."
  - pca algebra lineal, embedding resolviendo una tarea
  - embedding minimiza una loss, pca conserva varianza
  - pca con autovalores y autovectores, embedding por gradiente
  - Uno proyecta donde hay más varianza; el embedding se entrena.
  - PCA proyecta sobre las direcciones de máxima varianza, y el embedding se ajusta al entrenar un modelo para una tarea.
  - pca busca los ejes donde mas varian los datos, el embedding son pesos q aprende la red al predecir algo
  - El embedding se aprende por descenso por gradiente sobre una pérdida; PCA se calcula descomponiendo la matriz de covarianza.
  - pca sale directo con algebra lineal sin ninguna tarea, el embedding se va acomodando para q el modelo prediga bien
  - PCA conserva lo que más dispersión tiene; el embedding aprende lo que sirve para el objetivo de entrenamiento.
  - en pca haces la svd y te quedas con las primeras componentes, el embedding lo aprendes prediciendo el contexto
  - PCA tiene solución cerrada a partir de los valores singulares; la tabla de embedding se optimiza junto con la red.
  - creo q pca rota los datos hacia la mayor variabilidad y el embedding se entrena con backpropagation
  - PCA no resuelve una tarea, solo retiene la mayor varianza; el embedding sí surge de entrenar para una.
  - "pca: combinaciones lineales q explican mas varianza, embedding: vectores aprendidos segun la tarea"
  - PCA halla el subespacio lineal de menor error de reconstrucción; el embedding se aprende clasificando o prediciendo.
  - el embedding arranca random y se ajusta con el error de la red, pca diagonaliza la covarianza
  - PCA centra los datos y calcula los autovectores de la covarianza, quedándose con los de mayor autovalor. La capa de embedding, en cambio, tiene parámetros que se aprenden minimizando la pérdida de una tarea.
  - pca mira solo las X y se queda con las direcciones en las que los puntos estan mas desparramados, el embedding en cambio lo va aprendiendo la red mientras intenta resolver el problema que le diste
  - En el embedding la geometría la decide la tarea, porque los vectores se corrigen durante el entrenamiento. En PCA la decide la varianza de los datos, y se obtiene con una cuenta de álgebra lineal.
  - pca siempre te da lo mismo para los mismos datos pq es una descomposicion matricial que maximiza la varianza, y el embedding se entrena con una loss y ademas cambia si cambias la tarea
  - PCA es un método no supervisado que busca componentes ortogonales de varianza máxima. El embedding es una tabla cuyas filas se actualizan con el gradiente, por ejemplo al predecir palabras vecinas.
  - los dos achican la dimension pero pca lo hace con una formula, sacando los ejes principales de la covarianza, y el embedding a fuerza de entrenar hasta que los vectores sirvan para predecir
  parciales:
  - texto: PCA busca las direcciones de máxima varianza.
    ideas: [1]
  - texto: pca sale de la svd o de los autovectores de la covarianza, el embedding no se
    ideas: [1]
  - texto: PCA proyecta los datos sobre los ejes en los que más varían, usando álgebra lineal, y el embedding también da vectores cortos, pero de otra manera.
    ideas: [1]
  - texto: pca con algebra lineal, conservando la varianza
    ideas: [1]
  - texto: El embedding se aprende resolviendo una tarea.
    ideas: [2]
  - texto: los vectores del embedding son pesos q se entrenan con backprop junto con la red
    ideas: [2]
  - texto: PCA reduce la dimensión de otra forma; el embedding arranca al azar y se va ajustando para minimizar la pérdida del modelo en el que está.
    ideas: [2]
  - texto: embedding por gradiente, pca no me acuerdo
    ideas: [2]
  incorrectas:
  - texto: El embedding maximiza varianza; PCA se aprende con una tarea.
    error: cruzaste PCA con el embedding
  - texto: embedding por svd, pca entrenando una red
    error: cruzaste PCA con el embedding
  - texto: PCA se ajusta por descenso por gradiente para que un modelo prediga bien, mientras que la capa de embedding se calcula de una vez con los autovectores de la matriz de covarianza.
    error: cruzaste PCA con el embedding
  - texto: el embedding busca los ejes donde mas varian los datos, pca son pesos q aprende la red al predecir algo
    error: cruzaste PCA con el embedding
  - PCA minimiza la varianza; el embedding se aprende con una tarea.
  - pca elige las columnas originales mas importantes y el embedding se entrena con la red
  - PCA busca las direcciones de máxima varianza, y el embedding es una tabla fija asignada al azar.
  - pca usa las etiquetas para separar las clases, el embedding se aprende por gradiente
  - PCA maximiza varianza y el embedding se entrena, así que siempre terminan dando los mismos vectores.
  - pca saca los autovectores de la covarianza y el embedding se aprende con una tarea, y ademas pca es no lineal asi que capta cualquier relacion curva entre las variables
  - Los dos buscan las direcciones de máxima varianza.
  - creo que los dos se entrenan con backprop y una funcion de perdida supervisada
  - PCA agrupa los puntos en clusters y usa los centroides como representación, mientras que el embedding cuenta cuántas veces aparece cada palabra y guarda esas frecuencias en un vector.
  - pca por varianza, embedding con one hot sin entrenar nada
  - Los dos dan vectores densos de pocas dimensiones.
  - pca sirve para dibujar los embeddings en un plano y ver que palabras quedan cerca
  - Antes de aplicar PCA conviene estandarizar, y los embeddings suelen compararse con el coseno.
  - cada uno la obtiene de una forma distinta
  - varianza tarea vectores dimension red componentes
  - El embedding maximiza la varianza y PCA resuelve una tarea.
  - Los dos eligen columnas.
- correctas:
  - PCA proyecta sobre las direcciones de más varianza; el embedding se aprende por gradiente en una tarea.
  - pca sale de la SVD de los datos centrados, el embedding son pesos q se entrenan con backprop
  - Uno calcula autovectores de la covarianza. La capa arranca al azar y se va ajustando para minimizar la pérdida de la red.
  - El embedding se entrena para predecir algo, como el contexto; PCA tiene solución cerrada y solo busca conservar varianza.
  - "PCA: combinación lineal que maximiza varianza. Embedding: tabla aprendida junto con el modelo."
  - pca busca los ejes donde mas se dispersan los datos, y los embeddings se acomodan segun lo que le sirva a la red para su objetivo
  parciales:
  - texto: PCA toma las direcciones de máxima varianza.
    ideas: [1]
  incorrectas:
  - Los dos eligen las columnas más importantes.
  - pca usa las etiquetas y el embedding no
  - PCA es para números y el embedding para palabras.
  - El embedding busca las direcciones de máxima varianza, con álgebra lineal. PCA se aprende resolviendo una tarea.
  - PCA busca las direcciones de mínima varianza. El embedding se aprende resolviendo una tarea.
- correctas:
  - PCA maximiza varianza; embedding, entrenando tarea.
  - PCA proyecta sobre los autovectores principales de la covarianza; el embedding se aprende por gradiente al minimizar la pérdida de una tarea.
  - Uno busca para dónde se estiran más los datos; el otro va acomodando los números mientras practica predecir algo.
  - PCA hace una cuenta cerrada y se queda con las direcciones de más varianza, sin mirar etiquetas, y el embedding arranca al azar y se ajusta con el resto de la red para la tarea. En word2vec la tarea es predecir el contexto.
  - "El embedding no maximiza varianza, eso lo hace PCA: se aprende entrenando la red en una tarea."
  - "PCA: SVD, max variance. Embedding: backprop sobre la loss de la task."
  - pca x direcciones de max varinza y el embeding se aprende entrenando
  parciales:
  - texto: PCA centra los datos, calcula la matriz de covarianza, toma los autovectores de mayor autovalor y proyecta sobre ellos, de modo que conserva la mayor varianza posible.
    ideas: [1]
  - texto: El embedding se aprende por gradiente al entrenar una tarea.
    ideas: [2]
  - texto: PCA busca direcciones de máxima varianza; el embedding no me acuerdo.
    ideas: [1]
  incorrectas:
  - PCA elige las columnas originales más correlacionadas con la etiqueta, y el embedding le asigna a cada palabra un código fijo según su orden alfabético.
  - Los dos reducen la dimensión y dan vectores densos.
  - El embedding busca las direcciones de máxima varianza. PCA se aprende resolviendo una tarea.
  - PCA busca la máxima varianza y el embedding se aprende con una tarea. Los dos dan ejes ortogonales ordenados por varianza.
- correctas:
  - PCA proyecta en las direcciones de mayor varianza, el embedding se entrena con backprop
  - pca sale de los autovectores de la covarianza y el embedding son pesos que aprende la red
  - creo que PCA maximiza varianza y el otro se ajusta minimizando la pérdida de una tarea
  - PCA hace una SVD de los datos. El embedding se aprende por ejemplo prediciendo la palabra vecina
  - PCA es una proyección lineal que conserva la mayor varianza. El embedding arranca al azar. Se va ajustando por gradiente junto con el modelo.
  parciales:
  - texto: PCA busca los ejes de mayor varianza
    ideas: [1]
  incorrectas:
  - El embedding busca las direcciones de máxima varianza y PCA se aprende resolviendo una tarea.
  - PCA busca las direcciones que mejor separan las clases; el embedding se aprende con una tarea.
  - PCA usa máxima varianza y el embedding asigna a cada palabra un vector fijo al azar que no se entrena.
