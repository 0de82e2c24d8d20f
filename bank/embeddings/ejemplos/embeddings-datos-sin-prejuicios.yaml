respuesta:
- correctas:
  - El embedding hereda los sesgos de su corpus.
  - el sesgo puede venir del preentrenamiento
  - los vectores ya traen estereotipos
  - Arrastra prejuicios de los textos originales.
  - el preentrenado aprendio de otros datos, quizas sesgados
  - enfermera ya viene cerca de mujer
  - los embeddings vienen con bias de genero
  - Los embeddings se entrenaron con otro corpus, que puede contener asociaciones sexistas, y las transmiten al modelo.
  - aunque tus datos esten limpios, el texto con q se preentreno puede ser machista
  - "El modelo aprendió de dos conjuntos de datos, y solo revisaste uno: falta el del preentrenamiento."
  - si en internet ingeniero sale mas con hombres, eso queda en los vectores y tu clasificador lo usa
  - La discriminación puede estar codificada en la representación, antes de que intervengan tus etiquetas.
  - word2vec absorbe los prejuicios de la sociedad q estan en lo q leyo
  - "No es sesgo estadístico: son estereotipos del corpus de origen que los vectores reproducen."
  - creo q si xq no controlas con q textos se armo el embedding y puede traer sesgos
  - Al transferir lo aprendido también se transfieren las asociaciones entre género y profesiones.
  - falta auditar el embedding, q copia las desigualdades de sus datos de entrenamiento
  - Las palabras quedan ubicadas según su uso en el corpus externo, incluidos los usos discriminatorios.
  - tipo hombre es a programador como mujer a ama de casa, eso viene de fabrica en el preentrenado
  - Un embedding preentrenado refleja las regularidades de los textos con que se aprendió, incluidos los estereotipos de género. Por eso, además de revisar los datos propios, hay que medir el modelo final por grupo.
  - vos podes tener el dataset perfecto y balanceado pero los vectores los hizo otro con millones de paginas llenas de prejuicios, y eso se te cuela igual por las features
  - Si en el corpus original ciertas ocupaciones aparecen casi siempre junto a nombres femeninos, esa asociación queda registrada en la geometría y llega al clasificador aunque las etiquetas sean justas.
  - el problema puede no estar en tus labels sino en el embedding, que ya venia contaminado de antes con lo que habia en los textos de donde lo sacaron
  - "Existe otra fuente de sesgo que esa revisión no cubre: los datos masivos usados para preentrenar, cuyos patrones históricos y culturales quedan incorporados en los vectores."
  - usar un preentrenado es llevarte todo lo que aprendio, lo bueno y lo malo, asi que si sus datos trataban distinto a hombres y mujeres tu modelo tambien puede hacerlo
  - hereda sesgos del texto de preentrenamiento
  - El corpus original puede ser sexista.
  incorrectas:
  - texto: El embedding tiene sesgo alto porque subajusta.
    error: confundiste el sesgo social con el estadístico
  - texto: todo modelo tiene sesgo y varianza, por eso discrimina
    error: confundiste el sesgo social con el estadístico
  - texto: Los embeddings tienen pocas dimensiones, lo que introduce un sesgo de aproximación; ese error sistemático es el que produce la discriminación y se corrige con un modelo de mayor capacidad.
    error: confundiste el sesgo social con el estadístico
  - texto: "Es sesgo estadístico: no son estereotipos del corpus de origen."
    error: confundiste el sesgo social con el estadístico
  - texto: es por el termino de bias de las neuronas
    error: confundiste el sesgo social con el estadístico
  - El embedding no hereda los sesgos de su corpus.
  - el sesgo solo puede venir de tus etiquetas
  - los vectores ya vienen libres de estereotipos
  - El corpus hereda los sesgos de tu clasificador.
  - el preentrenado aprendio de tus mismos datos etiquetados
  - Hereda sesgos del corpus, pero desaparecen si congelás la capa.
  - trae estereotipos del preentrenamiento, q se van con solo normalizar los vectores
  - Los vectores traen prejuicios porque los programadores los cargan a mano.
  - el embedding puede venir sesgado por su corpus, aunque si borras la columna de genero de tu tabla ya queda garantizado que el modelo nunca va a discriminar
  - discrimina por overfitting, hay q regularizar mas
  - La discriminación proviene de la inicialización aleatoria de los pesos, que favorece por azar a uno de los géneros, y no tiene relación con los textos usados en ningún entrenamiento.
  - creo que los embeddings son numeros y los numeros son neutrales
  - No alcanza porque tus datos son pocos; con más etiquetas revisadas quedaría descartado.
  - Los embeddings preentrenados sirven cuando hay pocas etiquetas.
  - discriminar por genero es un problema etico serio
  - Conviene medir el desempeño del modelo por separado para hombres y para mujeres, y comparar las tasas de error entre los dos grupos.
  - revisar tus datos no alcanza
  - El modelo puede discriminar igual.
  - siempre puede haber algo que se te escape
  - sesgo genero corpus datos modelo etiquetas
  - Porque el conjunto de test puede estar desbalanceado.
  - los masculinos tienen indice mas bajo en el vocabulario y por eso pesan mas
  - vos podes tener el dataset perfecto pero el clasificador inventa prejuicios solo, los vectores preentrenados no tienen nada que ver porque son objetivos
  - Al entrenarse con un corpus enorme, los estereotipos se promedian y desaparecen del embedding, de modo que el problema solo puede estar en las etiquetas.
  - texto: el preentrenado tiene mucho bias y poca varianza porque es un modelo rigido, y ese underfitting es lo que se llama sesgo de genero
    error: confundiste el sesgo social con el estadístico
  - El embedding hereda los sesgos de su corpus, pero no llegan al modelo final si los datos etiquetados están balanceados.
  - el embedding trae sesgos solo si lo reentrenas con tus datos, tal como viene preentrenado es neutro
  - Los vectores guardan el género gramatical, que es lo único que puede discriminar; los estereotipos del corpus no se aprenden.
  - no alcanza porque el sesgo aparece al separar train y test al azar, no viene de ningun texto
  - el modelo subajusta.
  - sobreajusta.
  - los embeddings son densos.
- correctas:
  - el sesgo puede venir del corpus de preentrenamiento.
  - los vectores ya traen estereotipos tipo enfermera-mujer aunque mis datos esten limpios
  - El embedding aprendió de textos que yo no revisé y arrastra sus prejuicios.
  - "Hay otra fuente además de mis etiquetas: lo que el modelo absorbió de internet."
  - las asociaciones de género ya están codificadas en la representación.
  - se heredan los sesgos de los textos originales
  incorrectas:
  - son pocos datos.
  - todo modelo tiene sesgo y varianza
  - alcanza con borrar la columna de género.
  - revisarlos no es suficiente
  - El embedding elimina los sesgos del corpus, pero el clasificador los inventa.
  - El embedding hereda los sesgos de mis datos etiquetados, no los del corpus con que se preentrenó.
