respuesta:
- correctas:
  - Son atributos numéricos como cualquier otro.
  - cada dimension es una feature mas
  - ya estan entrenados, son solo numeros
  - Quedan como columnas de una tabla.
  - el gradiente hace falta para aprenderlos, no para usarlos
  - se usan congelados como features
  - Son vectores fijos que cualquier modelo acepta.
  - Los vectores ya están aprendidos, y el bosque toma cada coordenada como una variable de entrada.
  - pasas cada texto a su vector y eso es tu X, al random forest le da igual de donde salio
  - "El embedding funciona como un preprocesamiento: extrae características y después se entrena cualquier clasificador."
  - los arboles hacen cortes sobre cada componente como con cualquier dato tabular
  - El bosque no los ajusta, solo los recibe como datos numéricos.
  - no hay q propagar nada hacia el embedding xq ya viene calculado
  - Se calculan una vez y queda una matriz de n filas por d atributos, apta para cualquier algoritmo.
  - creo q si, es un input de numeros reales, sirve para svm, knn o arboles
  - Aprender la representación y entrenar el clasificador son etapas independientes.
  - usas la red como feature extractor, lo unico q no podes es hacer fine tuning
  - Un random forest solo necesita valores numéricos de largo fijo, y un embedding es justamente eso.
  - un embedding de 300 son 300 predictores comunes y corrientes
  - El descenso por gradiente se usó antes, para obtener los vectores. Una vez aprendidos son atributos como cualquier otro, y el bosque puede dividir según sus valores sin modificarlos.
  - reemplazas cada reseña por el promedio de sus embeddings y te queda un dataset normal con columnas de numeros, y ahi le podes tirar el modelo que quieras
  - "Como son preentrenados, no hay nada que actualizar en ellos: se los trata como características fijas. Además, lo único que se pierde es la posibilidad de reajustarlos a la tarea."
  - al bosque no le importa como se generaron las variables, siempre que sean numericas busca umbrales en cada una y listo, igual que si fueran edad o altura
  - "Es lo mismo que usar las componentes de PCA como entrada: una transformación previa produce un vector por ejemplo y el modelo siguiente trabaja con esos números."
  - el embedding ya lo entreno otro, vos solo buscas el vector en la tabla y se lo das de entrada al rf, no necesita ser diferenciable para eso
  - son features numericas ya calculadas
  - Entran como variables fijas.
  incorrectas:
  - texto: El bosque ajusta los vectores con sus cortes.
    error: creíste que el bosque ajusta los vectores
  - texto: los arboles reentrenan el embedding usando gini
    error: creíste que el bosque ajusta los vectores
  - texto: Aunque no use gradiente, el random forest va corrigiendo los valores del embedding en cada árbol mediante bootstrap, de modo que los vectores terminan adaptados a la nueva tarea.
    error: creíste que el bosque ajusta los vectores
  - texto: Son atributos numéricos, y el bosque además les hace fine tuning.
    error: creíste que el bosque ajusta los vectores
  - texto: El bosque no solo los recibe, también los actualiza.
    error: creíste que el bosque ajusta los vectores
  - Son atributos categóricos como cualquier otro.
  - cada dimension es una clase
  - el gradiente hace falta para usarlos, no para aprenderlos
  - cada dimension es un arbol del bosque
  - El random forest sí se entrena por descenso por gradiente.
  - son features numericas, pero antes hay q pasarlas a one hot si o si
  - Quedan como columnas, y cada una corresponde a una palabra del vocabulario.
  - Ya están aprendidos, así que el bosque no necesita etiquetas para entrenarse.
  - se usan como features comunes y ademas el random forest siempre anda mejor que cualquier red con ellos porque calcula el coseno entre los vectores en cada nodo
  - los embeddings nunca se aprenden con gradiente, son conteos
  - Un random forest es en el fondo una red neuronal con una capa por árbol, por lo que admite una capa de embedding al comienzo y le propaga el error como a las demás.
  - creo que solo se puede si los reducis a una dimension
  - Los embeddings solo sirven como entrada de redes neuronales.
  - se puede porque los arboles leen el texto directamente y entienden las palabras, el embedding en realidad lo ignoran y no influye en la prediccion
  - El random forest promedia muchos árboles.
  - los arboles no necesitan escalar los datos
  - Un random forest se entrena eligiendo cortes que reducen la impureza, con una muestra bootstrap y un subconjunto de atributos en cada nodo.
  - se pueden usar aunque no haya gradiente
  - Una cosa no quita la otra.
  - son compatibles
  - bosque vector tabla gradiente entrada
  - Se usan como etiquetas que el bosque tiene que predecir.
  - texto: reemplazas cada reseña por su embedding y el bosque va moviendo esos numeros en cada split hasta que las clases quedan separadas
    error: creíste que el bosque ajusta los vectores
  - Como son preentrenados, ya traen la predicción hecha, y el bosque se limita a votar cuál de las coordenadas es la clase correcta.
  - al bosque si le importa como se generaron las variables, solo las acepta si el embedding tambien se entreno con arboles
  - Se puede, pero hay que reemplazar el criterio de impureza por una pérdida diferenciable para que el error llegue hasta los vectores.
  - el bosque reentrena los vectores.
  - el bosque usa backpropagation.
  - un bosque promedia muchos árboles.
- correctas:
  - son features numéricas como cualquier otra.
  - ya vienen entrenados y quedan fijos, no hay que propagar gradiente
  - Calculo el vector de cada texto y armo una tabla con una columna por dimensión.
  - El gradiente hizo falta para aprenderlos, no para usarlos.
  - funcionan como extractor de características y arriba va cualquier modelo.
  - al bosque solo le llegan numeros, no le importa de donde salieron
  incorrectas:
  - el bosque va reajustando los embeddings.
  - random forest también usa gradiente
  - pero primero hay que pasarlos a one-hot.
  - se pueden usar
  - "Los vectores se aprenden junto con el bosque: cada coordenada es un atributo numérico más."
  - "Los vectores ya están aprendidos: cada coordenada es una etiqueta más."
- correctas:
  - son atributos numéricos comunes.
  - Una vez calculados son vectores fijos, y cualquier modelo puede usar sus coordenadas como atributos.
  - ya vienen hechos y son una lista de números como cualquier otra.
  - el gradiente hizo falta para aprenderlos pero eso ya pasó, ahora son columnas de una tabla. Lo único es que el bosque no los puede afinar.
  - No hace falta gradiente para usarlos, solo para entrenarlos.
  - son frozen features, rf.fit(emb, y).
  - ya estan calculados y entran como columnas nomas
  incorrectas:
  - el bosque propaga su error hacia atrás a través de los cortes y va reajustando los vectores.
  - el random forest es un modelo muy versátil.
  - "Los vectores los aprende el bosque: cada árbol es una coordenada más."
  - Ya están aprendidos y son atributos numéricos. El bosque además los afina al entrenar.
- correctas:
  - son vectores de números y sirven como features de cualquier modelo
  - ya vienen entrenados, el bosque solo los usa como columnas
  - creo que no hace falta gradiente porque quedan fijos
  - un embedding de 300 son 300 atributos comunes para los árboles
  - El gradiente se usó antes para aprenderlos. Ahora son datos de entrada.
  incorrectas:
  - el random forest es muy robusto
  - El bosque va ajustando los vectores mientras arma sus cortes
  - cada coordenada es un atributo, así que el bosque les hace fine-tuning
  - el bosque también se entrena por descenso por gradiente
