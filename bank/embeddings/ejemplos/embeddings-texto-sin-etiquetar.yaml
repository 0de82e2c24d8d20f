respuesta:
- correctas:
  - Predecir el contexto; las respuestas salen del texto.
  - tapar una palabra y adivinarla, la respuesta es la tapada
  - predecir la siguiente palabra, ya esta en la oracion
  - "Skip-gram: las vecinas reales son las etiquetas."
  - cbow, el target sale del mismo corpus
  - predecir vecinas, es autosupervisado
  - Completar huecos; la solución es la palabra original.
  - Que prediga las palabras vecinas de cada palabra; las respuestas correctas están en las propias oraciones.
  - le ocultas una palabra y la tiene q sacar por el contexto, la correcta es la q borraste
  - Predecir la palabra central a partir de las que la rodean. El texto mismo provee las etiquetas.
  - word2vec, dada una palabra adivinar las de alrededor, los pares se arman solos con una ventana sobre el texto
  - Enmascaro palabras al azar y pido reconstruirlas; el label es lo que había en ese lugar.
  - next word prediction, y el ground truth es la palabra q realmente sigue en la frase
  - "No hace falta etiquetar: las oraciones ya dicen qué va con qué, y la tarea es predecir el contexto."
  - creo q adivinar la palabra faltante, self supervised, los datos generan sus propias etiquetas
  - "Decidir si dos palabras son vecinas: los positivos salen del corpus y los negativos se sortean."
  - un modelo de lenguaje q anticipe la proxima palabra, la respuesta viene en el mismo texto
  - Las etiquetas se extraen automáticamente de las oraciones, y la red aprende a predecir el entorno de cada término.
  - q prediga q palabras aparecen cerca, y lo chequeas contra las q de verdad estan al lado
  - "Le doy una tarea pretexto: a partir de una palabra, predecir las que aparecen a su alrededor. Las respuestas salen del propio corpus, sin anotación humana, y al final me quedo con la tabla de vectores."
  - agarras el gato toma leche, le sacas toma y le pedis a la red que complete, como la oracion la tenias entera ya sabes cual era y no tenes que etiquetar nada
  - Se desliza una ventana por cada oración y se forman pares de palabra y contexto. La red intenta predecir uno a partir del otro, así que la supervisión siempre viene de los mismos datos.
  - la pones a adivinar como sigue cada frase, y las respuestas correctas son gratis pq estan escritas ahi mismo, ademas asi podes usar los millones de oraciones
  - "Es aprendizaje autosupervisado: se esconde una parte de la oración y el modelo debe inferirla con el resto; la parte escondida funciona como objetivo del entrenamiento."
  - la tarea es predecir una palabra con las anteriores y las posteriores, y nadie anota nada, el y de cada ejemplo es la palabra que estaba en esa posicion
  - masked LM, el label es el token oculto
  - Adivinar vecinas; lo dice el propio corpus.
  - predecir palabras cercanas, sacadas del texto
  - Palabra faltante; la da la oración misma.
  parciales:
  - texto: Predecir el contexto de cada palabra.
    ideas: [1]
  - texto: q adivine la palabra siguiente
    ideas: [1]
  - texto: Le daría la tarea de predecir una palabra a partir de sus vecinas, como en CBOW, y después me quedaría con los pesos de la primera capa como vectores.
    ideas: [1]
  - texto: skip gram, predecir las palabras de alrededor, lo otro no se
    ideas: [1]
  - texto: Las respuestas salen del propio texto.
    ideas: [2]
  - texto: es autosupervisado, las etiquetas se generan solas con las oraciones
    ideas: [2]
  - texto: No hace falta que nadie anote nada, porque se inventa una tarea cuyas respuestas correctas ya están en el mismo corpus.
    ideas: [2]
  - texto: del mismo corpus, sin etiquetar a mano
    ideas: [2]
  incorrectas:
  - texto: Predecir el contexto; las respuestas las anota una persona.
    error: creíste que hace falta etiquetar
  - texto: hay q etiquetar a mano una parte de las oraciones
    error: creíste que hace falta etiquetar
  - texto: Le doy la tarea de clasificar el sentimiento de cada oración, y las respuestas correctas se consiguen con anotadores humanos, porque sin etiquetas una red no tiene manera de aprender.
    error: creíste que hace falta etiquetar
  - texto: predecir sinonimos, las respuestas salen de un diccionario
    error: creíste que hace falta etiquetar
  - Predecir el contexto; no existen respuestas correctas ni función de pérdida.
  - tapar una palabra y adivinarla, la respuesta se elige al azar
  - Hacer clustering de las oraciones; las respuestas son los centroides.
  - predecir el largo de cada palabra, q sale del propio texto
  - Que prediga las palabras vecinas, y las respuestas salen de los embeddings que va aprendiendo.
  - predecir la siguiente palabra con el mismo texto, aunque ademas siempre hay que corregir a mano cada ejemplo
  - La red tiene que predecir directamente el vector de cada palabra, y las respuestas correctas son los embeddings verdaderos, que se obtienen aplicando PCA a la codificación one-hot del vocabulario.
  - le pedis que cuente cuantas veces aparece cada palabra en la oracion y las respuestas salen de la bolsa de palabras, con eso ya aprende el significado de todas
  - creo que sin etiquetas no se puede entrenar una red
  - Predecir el contexto, con las etiquetas del conjunto de validación.
  - Las palabras parecidas terminan con vectores cercanos.
  - los embeddings preentrenados sirven cuando tenes pocas etiquetas
  - Primero hay que tokenizar las oraciones y armar el vocabulario; la tabla tendrá una fila por palabra.
  - q aprenda embeddings de las palabras
  - texto contexto red etiquetas tarea palabras
  - texto: agarras el gato toma leche, le sacas toma y le pedis a la red que complete, y despues un linguista revisa y le dice cual era la correcta
    error: creíste que hace falta etiquetar
  - Se desliza una ventana por cada oración y la red predice el contexto; como respuesta correcta se toma lo que la propia red haya predicho.
  - texto: la pones a predecir el tema de cada frase, y las respuestas las sacas de otro dataset etiquetado pq del texto solo no se puede sacar nada
    error: creíste que hace falta etiquetar
  - La red tiene que predecir en qué número de oración aparece cada palabra, y las respuestas las aporta un experto.
  - tapo una palabra para q la adivine, y la respuesta correcta es siempre la mas frecuente del corpus
  - texto: Le pido que traduzca cada oración, y las respuestas correctas se encargan a traductores profesionales.
    error: creíste que hace falta etiquetar
  - q prediga el contexto, y como no hay etiquetas se inventan respuestas random
  - Predecir el contexto; las respuestas hay que etiquetarlas a mano.
  - Agrupar con k-medias.
- correctas:
  - Predecir una palabra tapada a partir de las de alrededor; la respuesta es la palabra que estaba en el texto.
  - skip-gram, adivinar las vecinas. es autosupervisado, las etiquetas salen de las mismas oraciones
  - Que prediga la siguiente palabra. No hay que anotar nada, ya está en el corpus.
  - "CBOW: dado el contexto, la palabra central. Los pares se arman solos con una ventana sobre el texto."
  - completar huecos, y lo correcto es lo que yo mismo borre de la oracion
  - "El propio texto da los targets: para cada palabra, la red tiene que acertar cuáles aparecen cerca."
  parciales:
  - texto: Predecir las palabras del contexto.
    ideas: [1]
  incorrectas:
  - Clasificar sentimiento, con etiquetas puestas a mano.
  - clustering de palabras, no hay respuestas correctas
  - Predecir sinónimos, que salen de un diccionario.
  - Predecir el contexto de cada palabra. Las respuestas salen de anotadores humanos, no del texto.
  - Predecir el embedding correcto de cada palabra, que viene dado en el propio texto.
- correctas:
  - Predecir vecinas, tomadas del texto.
  - Se la entrena para predecir las palabras del contexto a partir de una palabra; las etiquetas se extraen del mismo corpus.
  - Tapo una palabra y le pido que la adivine con las de alrededor. La respuesta es la que tapé, ya estaba escrita.
  - Le haría adivinar la palabra que sigue, y no hay que etiquetar nada porque la oración ya dice cuál era. La tarea en sí después no importa, uno se queda con los vectores que aprendió en el camino.
  - "No hace falta anotar a mano: predice el contexto y las propias oraciones dan la solución."
  - "Skip-gram o CBOW, self-supervised: los targets salen del mismo corpus."
  - predesir las palabras d alrededor, las rtas salen dl mismo texto
  parciales:
  - texto: Predecir una palabra a partir de su contexto.
    ideas: [1]
  - texto: "Las respuestas correctas no las pone ninguna persona: ya están en las mismas oraciones, así que de un corpus crudo salen millones de ejemplos de entrenamiento sin ningún costo de anotación."
    ideas: [2]
  - texto: Salen del propio texto, pero no me acuerdo cuál era la tarea.
    ideas: [2]
  incorrectas:
  - Le doy la tarea de clasificar cada oración como positiva o negativa, y las respuestas correctas salen de un diccionario de sinónimos armado por lingüistas.
  - La red aprende un vector denso para cada palabra.
  - Predecir el contexto de cada palabra. Las respuestas salen de etiquetas puestas a mano.
  - Predecir las palabras vecinas, con respuestas del propio texto. Los vectores resultantes son one-hot.
  - Predecir el contexto de cada palabra, es decir su categoría gramatical; las respuestas salen del propio texto.
- correctas:
  - predecir una palabra a partir de las vecinas, la respuesta está en el mismo texto
  - Adivinar la palabra siguiente; es autosupervisado, el target sale de las oraciones
  - Creo que skip-gram, dada una palabra predice las de alrededor, que ya están en el corpus
  - Tapo una palabra, tipo "el gato toma ___", y la etiqueta es la que tapé
  - Le hago predecir el contexto. No hace falta anotar nada. Las palabras que aparecen cerca son las respuestas.
  parciales:
  - texto: Predecir las palabras vecinas
    ideas: [1]
  incorrectas:
  - Predecir el contexto de cada palabra; las respuestas las anotan personas
  - Predecir el contexto, y como es no supervisado no hay respuestas correctas ni pérdida
  - Clasificar el sentimiento de cada oración, las respuestas salen del propio texto
