respuesta:
- correctas:
  - Son parámetros que se aprenden.
  - se entrenan con backprop
  - se ajustan junto con el resto de la red
  - Son pesos entrenables.
  - arrancan al azar y el gradiente los mueve
  - Se actualizan durante el entrenamiento.
  - se aprenden para minimizar la loss
  - Los valores del embedding son pesos como los demás y se optimizan por descenso por gradiente.
  - se inicializan random pero van cambiando en cada paso segun el error
  - Lo fijo que solo identifica es el one-hot; el embedding se aprende resolviendo la tarea.
  - la red los va corrigiendo, por eso las palabras parecidas terminan cerca
  - Cada fila de la tabla recibe gradiente cuando su palabra aparece en un ejemplo.
  - no son un id fijo, son parametros q el optimizador modifica
  - Es una capa densa sin bias, y su matriz se entrena por retropropagación.
  - creo q cambian epoca a epoca como cualquier peso de la red
  - Los vectores se van adaptando a la tarea hasta reflejar el rol de cada palabra.
  - es una capa trainable, solo queda fija si la congelas a proposito
  - El entrenamiento los modifica; de otro modo no podrían capturar similitud.
  - los aprende el modelo a partir de los datos, no los pone nadie
  - "Al principio son aleatorios, pero forman parte de los parámetros del modelo: el error se propaga hasta la tabla y cada vector se ajusta para que la red resuelva mejor su tarea."
  - si no cambiaran perro nunca quedaria cerca de gato, justamente la gracia es que se entrenan con todo lo demas y se van acomodando solos
  - En una red entrenada desde cero, la capa de embedding se aprende de punta a punta. Congelarla tiene sentido con vectores preentrenados, que además también fueron aprendidos.
  - el indice de la palabra si es siempre el mismo, pero los numeros de su vector se van tocando con sgd en cada batch donde aparece, igual que los otros pesos
  - "No funcionan como un código arbitrario: son una representación aprendida, que evoluciona a medida que se minimiza la función de pérdida y termina codificando información útil."
  - la matriz de embeddings es parte de lo que se fitea, empieza con cualquier cosa y al final del entrenamiento tiene valores que sirven para predecir
  incorrectas:
  - texto: Salen de contar las palabras del corpus.
    error: creíste que los vectores salen de una regla fija
  - texto: se calculan con un hash de cada palabra
    error: creíste que los vectores salen de una regla fija
  - texto: Los valores se obtienen con una fórmula fija a partir de las letras y la frecuencia de cada palabra, por lo que no solo la identifican, sino que también describen su significado.
    error: creíste que los vectores salen de una regla fija
  - texto: los define el programador segun el significado
    error: creíste que los vectores salen de una regla fija
  - texto: Se calculan con PCA antes de entrenar y quedan así.
    error: creíste que los vectores salen de una regla fija
  - Son hiperparámetros que se eligen por validación.
  - no se entrenan con backprop
  - Son pesos congelados.
  - Lo fijo que solo identifica es el embedding; el one-hot se aprende resolviendo la tarea.
  - se aprenden para maximizar la loss
  - arrancan al azar y el gradiente no les llega
  - Se aprenden, pero siempre por separado y antes que el resto de la red.
  - se entrenan con la red hasta quedar en ceros y unos
  - Son parámetros, y siguen actualizándose cada vez que se predice en test.
  - se van ajustando con el gradiente como los demas pesos, y ademas la red va cambiando sola la cantidad de dimensiones del vector segun lo que necesite
  - cambian porque se sortean de nuevo en cada epoca
  - Los valores cambian porque cada oración le asigna a la palabra un índice diferente según su posición, pero la tabla en sí no interviene en el aprendizaje de la red.
  - creo que siempre se copian de word2vec, desde cero no se puede
  - lo que se entrena son las capas de arriba nomas, el embedding queda igual pero no solo identifica, tambien sirve para achicar la dimension de la entrada
  - La capa es una tabla con una fila por palabra.
  - los embeddings son densos y de pocas dimensiones
  - Multiplicar el one-hot de una palabra por la matriz de la capa equivale a seleccionar la fila que le corresponde a esa palabra.
  - no se fijan al principio
  - No sirven solo para identificar cada palabra.
  - hacen mucho mas que eso
  - pesos capa gradiente tabla valores
  - Los mueve k-medias, que agrupa las palabras en cada iteración.
  - los elige a mano un lingüista.
  - son hiperparámetros.
  - son vectores densos.
  - son parámetros fijos.
- correctas:
  - se aprenden con backprop
  - Arrancan al azar y se van actualizando como cualquier otro peso.
  - son parametros entrenables
  - lo que identifica a la palabra es el índice. El vector se va moviendo para bajar la pérdida, y por eso las parecidas terminan cerca.
  - la matriz de embedding se entrena junto con la red
  - les llega el gradiente y cambian durante el entrenamiento.
  incorrectas:
  - se sortean de nuevo en cada época.
  - sirven para mas cosas
  - Los valores los va cambiando a mano el programador según el significado de cada palabra.
  - se calculan contando la frecuencia de cada palabra
  - "Son hiperparámetros: se eligen por validación, no por descenso por gradiente."
  - son parámetros que se aprenden después, cuando el resto de la red ya terminó de entrenar
