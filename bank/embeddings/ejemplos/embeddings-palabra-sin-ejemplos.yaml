respuesta:
  correctas:
    - Su vector queda cerca del de palabras que sí vio.
    - cae cerca de un sinonimo conocido
    - tiene un embedding parecido a otras del train
    - La trata como a sus vecinas conocidas.
    - vector similar a una vista, prediccion similar
    - pesimo queda al lado de horrible, q si vio
    - Generaliza por cercanía con palabras ya vistas.
    - La palabra nueva tiene un vector próximo al de otras de significado parecido, y lo aprendido se transfiere.
    - si entreno con excelente y aparece genial, los vectores son casi iguales y responde lo mismo
    - El clasificador recibe vectores, no palabras, y ese cae en una región que ya aprendió a clasificar.
    - el preentrenado ya la ubico junto a terminos similares q estaban en los ejemplos
    - "No es por la escritura: por su uso quedó cerca de palabras presentes en el entrenamiento."
    - aunque no este en tus datos estaba en el corpus grande y se parece a otras q el modelo conoce
    - Hereda el comportamiento de sus sinónimos etiquetados, porque sus representaciones son cercanas.
    - creo q la clasifica como a las palabras semanticamente parecidas q si aparecieron
    - Tiene coseno alto con alguna palabra vista, así que activa los mismos pesos.
    - le llega una entrada casi igual a una q ya conoce, con one hot eso no pasaria
    - El embedding la coloca en la misma zona que otras afines, sobre las que el clasificador sí aprendió.
    - lo q aprendio para malo le sirve para espantoso xq estan pegadas en el espacio
    - Si el clasificador aprendió que «horrible» indica una reseña negativa, responde casi igual ante «pésimo», porque sus vectores son muy parecidos. La condición es que el preentrenamiento conozca la palabra.
    - la palabra no la vio nunca pero el embedding si, y la dejo cerquita de otras que significan lo mismo y que estaban en el train, entonces el modelo la maneja igual que a esas
    - Como las palabras de uso semejante ocupan posiciones próximas, una que no figura en los ejemplos queda del mismo lado de la frontera que sus vecinas y recibe una predicción razonable.
    - para el clasificador es un punto mas al lado de puntos que ya conoce, asi que interpola, y ademas por eso no necesitas que cada palabra aparezca etiquetada
    - El preentrenamiento ya aprendió qué términos son equivalentes. Por eso una palabra ausente se representa con números similares a los de otra presente, y el modelo extiende a ella lo que sabe.
    - no hace falta verla, siempre que tenga un vector parecido al de alguna con la que entrenaste la salida va a ser parecida tambien
    - queda proxima a palabras conocidas similares
    - Se apoya en vecinas que sí vio.
    - su embedding se parece al de otra vista
    - Está cerca de sinónimos del entrenamiento.
  incorrectas:
    - texto: La reconoce porque se escribe parecido a otra.
      error: creíste que la relación viene de la escritura
    - texto: comparte letras con palabras q si vio
      error: creíste que la relación viene de la escritura
    - texto: Cuando aparece una palabra desconocida, el clasificador busca la más parecida en ortografía entre las de sus ejemplos y copia su vector, por lo que siempre la trata correctamente.
      error: creíste que la relación viene de la escritura
    - texto: "No es por su uso: por la escritura quedó cerca de palabras presentes en el entrenamiento."
      error: creíste que la relación viene de la escritura
    - Su vector queda lejos del de palabras que sí vio.
    - es ortogonal a todas las del train
    - le asigna un vector de ceros y la ignora
    - se le da un vector al azar
    - El clasificador recibe palabras, no vectores, y entiende su definición.
    - le llega una entrada casi igual a una q ya conoce, igual q con one hot
    - Queda cerca de sus sinónimos, incluso si tampoco estaba en el corpus de word2vec.
    - su vector es parecido a otros vistos, asi q el clasificador nunca se equivoca con ella
    - Cae junto a palabras conocidas, porque el clasificador se reentrena en ese momento para ubicarla.
    - tiene un vector cercano al de otras que vio, y ademas el embedding preentrenado ya trae guardada la etiqueta de tu problema para cada palabra, asi que solo la lee
    - la manda al token desconocido y predice la clase mayoritaria
    - El embedding preentrenado contiene absolutamente todas las palabras del idioma junto con su clase correcta, de modo que el clasificador no necesita aprender nada a partir de los ejemplos.
    - creo que la busca en un diccionario de sinonimos
    - Su peso quedó en cero, así que no aporta nada.
    - como no la vio el modelo no puede hacer nada con ella, tira error o la saltea, y clasifica usando nada mas el resto de las palabras de la oracion
    - Los preentrenados se aprenden con un corpus enorme.
    - con pocas etiquetas conviene un clasificador simple
    - Con one-hot, la columna de una palabra ausente del entrenamiento nunca se activa y su peso no aprende nada durante el ajuste.
    - la trata bien aunque no la haya visto
    - Porque el embedding está preentrenado.
    - el modelo generaliza
    - vector palabra sinonimo clasificador corpus
    - Queda cerca de las palabras que tienen su misma frecuencia.
    - texto: la palabra no la vio nunca pero tiene la misma terminacion que otras del train, y el modelo mira las letras y la maneja igual que a esas
      error: creíste que la relación viene de la escritura
    - Como las palabras de uso semejante ocupan posiciones alejadas, una que no figura en los ejemplos queda aislada y no confunde al clasificador.
    - para el clasificador todas las palabras que no vio tienen el mismo vector, el promedio de la tabla, y por eso las trata bien
    - El clasificador memorizó todo el corpus del preentrenamiento, así que en realidad ya había visto esa palabra con su etiqueta.
    - si entreno con excelente y aparece genial, los vectores no tienen nada q ver y responde al azar
    - El preentrenado la reemplaza por la palabra anterior de la oración, que el clasificador sí conoce.
    - le toca el vector de la palabra q le sigue en orden alfabetico
    - El clasificador crea un peso nuevo para esa palabra y lo aprende al predecir.
