respuesta:
  correctas:
    - Las dos frases dan el mismo vector.
    - la bolsa pierde el orden
    - mismas palabras, mismos conteos
    - Solo cuenta palabras, sin importar la posición.
    - bow ignora el orden, quedan identicas
    - La entrada es exactamente igual.
    - tienen la misma representacion
    - La bolsa de palabras descarta el orden, así que ambas oraciones se representan con el mismo vector.
    - solo guarda cuantas veces aparece cada palabra y en las dos es igual
    - Con entradas idénticas, cualquier clasificador devuelve la misma salida.
    - no sabe quien mordio a quien xq no registra la secuencia, solo frecuencias
    - Una frase es una permutación de la otra, y la bolsa es invariante a permutaciones.
    - las dos quedan el:1 perro:1 mordio:1 al:1 hombre:1
    - "No es culpa del clasificador: la representación ya perdió la posición de cada término."
    - creo q si pq bag of words no tiene en cuenta el orden, harian falta bigramas
    - Los histogramas de palabras coinciden; la distancia entre ellos es cero.
    - al modelo le llegan los mismos numeros en los dos casos
    - Se pierde la sintaxis, quién es sujeto y quién objeto, y solo queda qué palabras hay.
    - es como meter las palabras mezcladas en una bolsa, sale lo mismo con las dos
    - Las dos oraciones contienen las mismas palabras la misma cantidad de veces. Como la bolsa solo registra esos conteos, los vectores coinciden y ningún modelo posterior puede recuperar la diferencia.
    - lo unico que cambia entre las frases es el orden y justo eso es lo que la bolsa tira, asi que por mas potente que sea la red ve siempre lo mismo
    - Un clasificador es una función de su entrada, y acá las features son iguales para ambos textos. Además, promediar los embeddings de las palabras tendría el mismo problema.
    - si armas el vector de cada una te dan calcados, un uno en perro un uno en hombre un uno en mordio, no hay ninguna columna que las diferencie
    - Esta codificación trata al texto como un conjunto desordenado de términos con sus frecuencias, por lo que intercambiar perro y hombre de lugar no modifica nada.
    - significan cosas distintas pero la bolsa no mira en que lugar va cada palabra, solo si esta y cuantas veces, entonces para ella son la misma frase
  incorrectas:
    - texto: La bolsa guarda el orden.
      error: creíste que la bolsa guarda el orden o el significado
    - texto: la bolsa capta el significado y las dos significan lo mismo
      error: creíste que la bolsa guarda el orden o el significado
    - texto: La bolsa de palabras conserva la posición de cada término, pero como los vectores quedan muy parecidos, con un coseno cercano a 1, al clasificador le cuesta encontrar la diferencia.
      error: creíste que la bolsa guarda el orden o el significado
    - texto: solo guarda el orden y no cuantas veces aparece cada palabra
      error: creíste que la bolsa guarda el orden o el significado
    - Las dos frases dan vectores distintos.
    - mismas palabras, distintos conteos
    - los vectores son ortogonales, coseno 0
    - "Es culpa del clasificador: la representación conserva la posición de cada término."
    - Los histogramas de palabras coinciden; la distancia entre ellos es uno.
    - Pierde el orden, aunque una red profunda sí podría distinguirlas con esa bolsa.
    - dan el mismo vector, pero con tf-idf de palabras sueltas ya se diferencian
    - La bolsa ignora el orden, lo que se soluciona promediando los embeddings de las palabras.
    - quedan iguales porque solo cuenta palabras, y ademas pasa siempre con cualquier par de frases que tengan el mismo largo aunque las palabras sean otras
    - perro y hombre tienen embeddings muy cercanos
    - faltan datos de entrenamiento, con mas ejemplos las distingue
    - La bolsa de palabras elimina los sustantivos y se queda solamente con el verbo de cada oración, de manera que en ambos casos el clasificador recibe únicamente la palabra mordió.
    - creo que es porque los clasificadores son lineales
    - Las frases son demasiado cortas para clasificarlas.
    - en la bolsa todas las palabras se codifican con el mismo numero, entonces perro y hombre son indistinguibles y no hay forma de saber cual es cual
    - La bolsa de palabras da vectores largos y dispersos.
    - las dos frases significan cosas distintas
    - En una bolsa de palabras los sinónimos ocupan columnas diferentes, así que no refleja que can y perro quieren decir lo mismo.
    - ningun clasificador las puede distinguir
    - Es una limitación de la bolsa de palabras.
    - la bolsa es muy basica
    - orden vector conteo frase bolsa
    - Porque la bolsa se aprende con una tarea y esa tarea no las separó.
