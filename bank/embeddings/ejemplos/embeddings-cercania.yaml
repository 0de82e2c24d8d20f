respuesta:
- correctas:
  - Porque aparecen en contextos parecidos.
  - se usan en contextos similares
  - tienen las mismas palabras alrededor
  - Cumplen el mismo rol en la tarea.
  - comparten vecinas en el corpus
  - Son intercambiables en las oraciones.
  - "hipotesis distribucional: mismo contexto, vector parecido"
  - Porque suelen estar rodeadas de las mismas palabras, y el modelo aprende prediciendo el contexto.
  - xq se usan de forma parecida en los textos de entrenamiento
  - Para la tarea con que se entrenó funcionan igual, así que les conviene tener vectores similares.
  - la red tiene q predecir lo mismo para las dos, entonces el gradiente las va juntando
  - No es por cómo se escriben, sino porque ocurren en frases del mismo tipo.
  - perro y gato salen en oraciones parecidas, con comida, veterinario, mascota
  - Tienen una distribución de contextos semejante, aun si son antónimos.
  - creo q porque podes cambiar una por la otra en la frase y sigue teniendo sentido
  - Desempeñan un papel equivalente en el problema que resuelve la red.
  - coocurren con los mismos terminos y reciben actualizaciones parecidas
  - Porque su significado es parecido y eso hace que se las emplee en los mismos entornos.
  - aportan la misma info para predecir el target, la loss baja si quedan juntas
  - Los vectores se ajustan para resolver una tarea, como predecir las palabras vecinas. Si dos palabras tienen contextos parecidos, reciben correcciones parecidas y terminan en la misma zona del espacio.
  - es lo de dime con quien andas, si las dos van siempre acompañadas de las mismas palabras el modelo no necesita distinguirlas y les pone casi el mismo vector
  - "La geometría viene de la tarea y no de la entrada: quedan próximas las palabras que producen un efecto similar sobre la predicción que el modelo tiene que hacer."
  - porque en el corpus aparecen en los mismos lugares, tipo hace mucho frio y hace mucho calor, y ademas por eso pueden quedar cerca aunque sean opuestas
  - Nadie las ubica a mano. Durante el entrenamiento se comportan de manera análoga, con vecinas en común, y la optimización les asigna representaciones que se parecen.
  - si entrenas para sentimiento, genial y excelente empujan las dos a positivo, cumplen la misma funcion para el modelo y por eso acaban pegadas
  - por tener contextos parecidos
  - Uso similar en el corpus.
  incorrectas:
  - texto: Porque se escriben parecido.
    error: creíste que la cercanía viene de la escritura
  - texto: comparten letras o la misma raiz
    error: creíste que la cercanía viene de la escritura
  - texto: No es por los contextos en que ocurren, sino por cómo se escriben.
    error: creíste que la cercanía viene de la escritura
  - texto: El modelo descompone cada palabra en sus caracteres y arma el vector con ellos, así que palabras como casa y caza, que difieren en una sola letra, quedan siempre juntas.
    error: creíste que la cercanía viene de la escritura
  - texto: alguien las marco como sinonimos en un diccionario
    error: creíste que la cercanía viene de otra cosa
  - texto: Porque tienen índices consecutivos en el vocabulario.
    error: creíste que la cercanía viene de otra cosa
  - texto: aparecen la misma cantidad de veces en el corpus
    error: creíste que la cercanía viene de otra cosa
  - texto: Por el azar de la inicialización.
    error: creíste que la cercanía viene de otra cosa
  - texto: Quien diseña el embedding define qué representa cada dimensión, como animal o tamaño, y asigna los valores de modo que las palabras de una misma categoría queden cerca.
    error: creíste que la cercanía viene de otra cosa
  - texto: xq sus one hot ya eran cercanos antes de entrenar
    error: creíste que la cercanía viene de otra cosa
  - Porque aparecen en contextos distintos.
  - nunca tienen las mismas palabras alrededor
  - Cumplen roles opuestos en la tarea.
  - la red tiene q predecir cosas distintas para las dos, entonces el gradiente las va juntando
  - Aparecen en contextos parecidos, por lo que siempre son sinónimos.
  - se usan en contextos similares y ademas tienen q tener el mismo largo
  - Comparten vecinas, y por eso dos antónimos nunca pueden quedar cerca.
  - porque salen en frases parecidas, aunque la tarea de entrenamiento no influye para nada, con cualquier tarea y cualquier corpus te quedan exactamente los mismos vectores
  - creo que el modelo entiende el significado igual que una persona y las ordena por su definicion, sin mirar en que oraciones estan ni como se usan
  - La cercanía se mide con el coseno.
  - un embedding es un vector denso de pocas dimensiones
  - En one-hot todas las palabras están a la misma distancia, mientras que en un embedding algunas quedan más cerca que otras.
  - porque sus vectores son parecidos
  - Porque tienen coseno alto entre ellas.
  - por el entrenamiento
  - tienen algo que ver
  - contexto vector tarea palabras red cercania
  - texto: es porque suenan parecido o riman, tipo gato y pato, el modelo mira las silabas y les pone casi el mismo vector
    error: creíste que la cercanía viene de la escritura
  - texto: "La geometría viene de la entrada y no de la tarea: quedan próximas las palabras que están juntas en orden alfabético."
    error: creíste que la cercanía viene de otra cosa
  - texto: porque en el corpus las dos son muy frecuentes, y el entrenamiento junta a las palabras comunes sin importar que tengan alrededor
    error: creíste que la cercanía viene de otra cosa
  - Si dos palabras tienen contextos parecidos, el modelo las aleja para poder distinguirlas; quedan cerca las que no comparten ninguna vecina.
  - texto: Un lingüista anota qué pares significan lo mismo y la red copia esas distancias en la tabla de vectores.
    error: creíste que la cercanía viene de otra cosa
- correctas:
  - Porque se usan en contextos similares.
  - suelen estar rodeadas de las mismas palabras
  - "Hipótesis distribucional: si tienen los mismos vecinos en el corpus, la red les da vectores parecidos para predecirlos."
  - «perro» y «gato» son intercambiables en muchas frases, y el entrenamiento las empuja al mismo lugar
  - Al modelo le sirven para predecir lo mismo, entonces el gradiente las acomoda juntas.
  - xq aparecen en el mismo tipo de oraciones
  incorrectas:
  - porque tienen la misma frecuencia
  - Porque su coseno es alto.
  - Alguien las marcó como sinónimos antes de entrenar.
  - "Porque aparecen en contextos distintos: cumplen un rol complementario en la tarea."
  - Porque tienen índices parecidos en el vocabulario, no por sus contextos.
- correctas:
  - Porque se usan en contextos semejantes dentro del corpus de entrenamiento.
  - tienen context windows parecidas, hipotesis distribucional
  - se las ve en el mismo tipo de frases, con las mismas palabras alrededor
  - Porque aparecen rodeadas de palabras similares, y el entrenamiento les asigna vectores parecidos para predecir esos contextos.
  - cumplen una funcion similar en la tarea con la que se entreno el modelo
  - comparten contextos
  - se juntan con la misma gente digamos, lo que viene antes y despues de una es parecido a lo de la otra
  - "Por la hipótesis distribucional: ocurren en contextos similares y el entrenamiento les asigna representaciones similares."
  - en word2vec tienen context windows parecidas
  - por que aparesen en contestos parecidos
  - son intercambiables en un monton de oraciones, entonces a la red le conviene tratarlas casi igual
  - porque caen en los mismos huecos de las frases, donde va una podria ir la otra
  - uso en contextos parecidos
  - por tener patrones de coocurrencia semejantes en el corpus
  - No hace falta que aparezcan juntas, alcanza con que las rodeen palabras parecidas.
  - y porque el modelo aprende tratando de adivinar las palabras de al lado, y si dos tienen casi siempre las mismas al lado no le queda otra que darles numeros parecidos para predecir lo mismo
  incorrectas:
  - porque alguien las cargo como sinonimos en un diccionario
  - xq sus one hot ya eran parecidos
  - Porque aparecen en contextos parecidos, lo que asegura que sean sinónimos exactos.
  - por tener contextos similares. los vectores se fijan a mano y no cambian al entrenar
  - tienen la misma cantidad de silabas
  - por orden alfabetico
  - pura casualidad de la inicializacion, el entrenamiento no los mueve
  - porque tienen la misma cantidad de silabas y suenan parecido
  - porque el modelo las termina ubicando cerca en el espacio de embeddings
  - aparecen en contextos parecidos porque antes les asignamos a mano vectores cercanos
  - porque son las dos muy frecuentes
  - porque entraron al vocabulario en el mismo momento del entrenamiento
  - porque se les aplica un hash y caen en el mismo balde
  - la cercania se mide con similitud coseno
  - no depende de como se usan en el texto, depende de que tengan la misma raiz
- correctas:
  - Porque comparten contextos.
  - Porque ocurren en contextos similares, y el entrenamiento les asigna vectores parecidos para predecirlos.
  - Porque se usan en el mismo tipo de frases, rodeadas de las mismas palabras.
  - Perro y gato van con comer, veterinario, mascota, y como la red tiene que predecir casi las mismas vecinas para las dos, les termina dando vectores parecidos. Por eso también quedan cerca antónimos como frío y caliente.
  - No por cómo se escriben, sino porque aparecen con las mismas vecinas.
  - "Distributional hypothesis: similar context, similar vector."
  - xq aparesen en contextos parecidos
  incorrectas:
  - "Porque se escriben parecido: la red compara las letras de cada palabra y acerca las que quedan próximas en el orden alfabético del vocabulario."
  - Porque el coseno entre sus vectores es alto.
  - "Porque aparecen en contextos distintos: cumplen un rol distinto en la tarea de entrenamiento."
  - Porque aparecen en contextos parecidos. Por eso los antónimos siempre quedan en direcciones opuestas.
  - Porque tienen contextos parecidos, es decir la misma frecuencia en el corpus.
- correctas:
  - Creo que por la hipótesis distribucional, tienen vecinas parecidas en el corpus
  - Perro y gato aparecen en frases del mismo tipo, entonces la red les da vectores parecidos
  - La red aprende prediciendo el contexto. Si dos palabras lo comparten, le conviene representarlas casi igual.
  incorrectas:
  - Porque aparecen con la misma frecuencia en el texto de entrenamiento
  - Aparecen en contextos parecidos, por eso dos antónimos siempre quedan lejos
  - Como sus embeddings son cercanos desde la inicialización, terminan apareciendo en contextos parecidos
