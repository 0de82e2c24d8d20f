respuesta:
- correctas:
  - Depende de la tarea de entrenamiento.
  - la geometria la define la tarea
  - por contexto quedan cerca, por sentimiento lejos
  - Distinto objetivo, distinto espacio.
  - depende de q se le pida predecir al modelo
  - Cada función de pérdida acomoda distinto los vectores.
  - word2vec las junta, un clasificador de polaridad las separa
  - Si se entrena prediciendo vecinas quedan cerca; si se entrena prediciendo el puntaje, quedan lejos.
  - los datos son los mismos pero la tarea puede ser otra, y eso decide q es parecido
  - La cercanía refleja el rol en la tarea, no un significado absoluto de las palabras.
  - aparecen en las mismas frases pero indican opiniones opuestas, segun q entrenes pesa una cosa o la otra
  - "No es azar: cada embedding se optimizó para un objetivo diferente."
  - para adivinar la palabra tapada son intercambiables, para saber si la reseña es buena son opuestas
  - El embedding aprende lo que le sirve al problema que resuelve, y los problemas pueden ser distintos.
  - creo q si xq uno pudo entrenarse con skip gram y el otro para clasificar estrellas
  - Las posiciones las determina la señal de entrenamiento, además del corpus.
  - cambia el target y cambian los gradientes, entonces los vectores terminan en otro lado
  - La noción de similitud es relativa a para qué se entrenó cada uno.
  - en analisis de sentimiento se alejan y en un modelo de lenguaje se acercan
  - Las dos palabras aparecen en contextos casi iguales, así que un embedding que predice el contexto las acerca. Uno entrenado para distinguir reseñas positivas de negativas necesita separarlas.
  - no hay un embedding correcto unico, parecido siempre quiere decir parecido para lo que estas tratando de predecir, asi que con otra tarea te da otra cosa con las mismas reseñas
  - Los vectores se mueven para reducir la pérdida. Si los dos modelos minimizan pérdidas de tareas diferentes, pueden estar bien entrenados y organizar el espacio de maneras distintas.
  - si la red tiene que decir de que producto hablan le dan lo mismo las dos y pueden quedar juntas, pero si tiene que adivinar la nota las manda a puntas opuestas
  - "Lo que fija las distancias no es solo el texto sino el propósito del entrenamiento: para uno son dos adjetivos de valoración equivalentes y para otro son señales contrarias."
  - puede pasar porque el embedding se aprende resolviendo algo, y segun que sea ese algo las palabras cumplen el mismo papel o papeles contrarios
  - segun para q tarea se entreno
  - Otra tarea, otra geometría.
  incorrectas:
  - texto: Depende de la inicialización al azar.
    error: creíste que la cercanía viene de la escritura o del azar
  - texto: cambia la semilla y las palabras caen en cualquier lado
    error: creíste que la cercanía viene de la escritura o del azar
  - texto: Un embedding puede fijarse en cómo se escriben las palabras y el otro en cuántas letras tienen, y como excelente y pésimo no comparten la raíz, su distancia varía de uno a otro.
    error: creíste que la cercanía viene de la escritura o del azar
  - texto: "Es azar: el objetivo con que se optimizó cada embedding no influye."
    error: creíste que la cercanía viene de la escritura o del azar
  - texto: por contexto quedan lejos, por sentimiento cerca
    error: cruzaste las dos tareas
  - texto: Si se entrena prediciendo vecinas quedan lejos; si se entrena prediciendo el puntaje, quedan cerca.
    error: cruzaste las dos tareas
  - texto: word2vec las separa, un clasificador de polaridad las junta
    error: cruzaste las dos tareas
  - texto: "Depende de la tarea: al predecir el contexto se separan porque son antónimos y nunca aparecen en frases parecidas, y al predecir el sentimiento se acercan porque ambas expresan una opinión."
    error: cruzaste las dos tareas
  - No depende de la tarea de entrenamiento.
  - la geometria la define el diccionario
  - la tarea es la misma pero los datos son otros
  - Depende de la tarea, y el que las deja cerca está mal entrenado.
  - cada objetivo da otro espacio, aunque los antonimos siempre quedan con coseno -1
  - La tarea decide, porque en cada una el programador asigna los vectores a mano.
  - uno de los dos sobreajusto
  - creo que es porque un espacio esta rotado respecto del otro y al rotar cambian las distancias
  - pasa porque las reseñas se leyeron en otro orden, y el embedding le da a cada palabra la posicion segun cuando la vio por primera vez en el corpus
  - Uno tiene más dimensiones, y con más dimensiones los antónimos siempre se separan.
  - Con los mismos datos los embeddings salen siempre iguales.
  - Excelente y pésimo son antónimos.
  - la cercania se mide con el coseno
  - Un embedding asigna a cada palabra un vector denso de pocas dimensiones, que puede reutilizarse después como entrada de otros modelos.
  - pueden quedar cerca en uno y lejos en otro
  - Cada embedding es distinto.
  - depende de muchas cosas
  - reseñas sentimiento contexto vector espacio
  - Porque uno usa one-hot por dentro, que acerca los adjetivos.
  - texto: si la red tiene que adivinar la nota de la reseña le dan lo mismo las dos y quedan juntas, pero si predice vecinas las manda a puntas opuestas
    error: cruzaste las dos tareas
  - texto: "Los vectores no se mueven para reducir ninguna pérdida: se sortean una vez, y por eso dos modelos organizan el espacio de maneras distintas."
    error: creíste que la cercanía viene de la escritura o del azar
  - hay un unico embedding correcto para cada corpus, asi que si da distinto es porque a uno le faltaron epocas de entrenamiento
  - Lo que fija las distancias es la frecuencia de cada palabra, y cada modelo la cuenta de una forma diferente en las reseñas.
  - las posiciones son al azar.
  - se escriben distinto.
  - uno tiene más dimensiones.
  - con sentimiento quedan cerca y con contexto, lejos.
- correctas:
  - depende del objetivo con q se entreno
  - En word2vec aparecen en los mismos contextos y quedan juntas; en un clasificador de sentimiento se separan.
  - la tarea define q significa parecido
  - si lo que hay que predecir son las palabras de alrededor son casi intercambiables, pero si hay que predecir las estrellas son lo opuesto.
  - distinta loss, distinta geometria
  - cada embedding guarda lo que le sirve a su tarea, uno puede reflejar el uso y otro la polaridad.
  incorrectas:
  - uno de los dos está sobreajustado.
  - Las posiciones de las palabras son al azar y las distancias no significan nada.
  - usaron textos diferentes
  - "Depende de la tarea: prediciendo el contexto quedan lejos, y prediciendo el sentimiento quedan cerca."
  - la geometría no depende de la tarea sino solo de las reseñas
- correctas:
  - depende de la tarea.
  - "La cercanía refleja el objetivo de entrenamiento: comparten contextos, pero tienen sentimiento opuesto."
  - si aprende qué palabras van alrededor se usan igual, y si aprende si la reseña es buena o mala son lo contrario.
  - las dos aparecen en frases como «el servicio fue...», así que prediciendo vecinas quedan juntas, pero un clasificador de estrellas necesita separarlas. Con los antónimos pasa seguido.
  - "No hay una única cercanía correcta: la define lo que se le pide predecir."
  - en word2vec quedan cerca y en sentiment analysis lejos, cambia la loss.
  - segun pa q lo entrenes, contexto cerca y sentimiento lejso
  incorrectas:
  - las posiciones de un embedding son puramente aleatorias y las distancias entre palabras no significan nada.
  - son palabras de significado opuesto.
  - Prediciendo el sentimiento quedan cerca, y prediciendo el contexto quedan lejos.
  - La geometría depende de la tarea. Los antónimos nunca comparten contextos.
  - La geometría depende de la tarea, es decir del orden alfabético del vocabulario.
- correctas:
  - depende de la tarea con la que se entrenó
  - aparecen en contextos parecidos pero tienen sentimiento opuesto, según el objetivo cambia
  - creo que el embedding acerca lo que le sirve para lo que tiene que predecir
  - en word2vec quedan juntas y en un clasificador de sentimiento separadas
  - Los vectores se aprenden para una pérdida. Otro objetivo da otra noción de parecido.
  incorrectas:
  - la inicialización es aleatoria
  - Prediciendo el contexto quedan lejos y prediciendo el sentimiento quedan cerca
  - depende de la tarea, así que uno de los dos está mal entrenado
  - la geometría depende solo de la cantidad de dimensiones y no de la tarea
