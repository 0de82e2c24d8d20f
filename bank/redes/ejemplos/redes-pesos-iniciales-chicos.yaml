respuesta:
  correctas:
    - el gradiente se desvanece
    - vanishing gradient
    - Muchos factores chicos multiplicados dan gradiente casi cero.
    - el gradiente se achica capa a capa
    - Desvanecimiento del gradiente al retropropagar.
    - la señal de error llega casi nula
    - las derivadas se apagan yendo para atras
    - El gradiente se multiplica por esos pesos en cada capa y llega casi en cero a las primeras.
    - por regla de la cadena multiplicas muchos numeros chicos y el gradiente se desvanece
    - Al propagarse hacia atrás, el error se atenúa exponencialmente y las primeras capas apenas se actualizan.
    - cada capa encoge el gradiente un poco mas, asi q a la entrada no le llega nada
    - "No explota, se desvanece: el producto de factores menores que 1 tiende a cero."
    - con diez capas de 0.1 el gradiente queda en 0.1^10 y los pesos del principio ni se mueven
    - "Es el problema del gradiente evanescente: disminuye con cada capa que atraviesa."
    - creo q pq en backprop la correccion se va diluyendo de capa en capa hasta desaparecer
    - La derivada de una capa temprana es un producto de los pesos posteriores, que resulta ínfimo.
    - el gradiente se va muriendo en el camino de vuelta y los updates son minusculos
    - Los gradientes decaen con la profundidad hasta volverse despreciables en las capas iniciales.
    - hay vanishing, el aviso de cuanto corregir se hace cada vez mas debil hacia la entrada
    - En backpropagation, lo que recibe cada capa es lo de la siguiente multiplicado por los pesos. Si todos son muy chicos, el gradiente se reduce en cada paso y las primeras capas casi no cambian.
    - es como un telefono descompuesto donde cada uno habla mas bajito, el error sale de la ultima capa y se va achicando tanto q las primeras no se enteran de q tienen q corregir
    - Los pesos pequeños hacen que el gradiente se esfume al atravesar muchas capas. Por eso se usan inicializaciones como Xavier o He, que además evitan que explote.
    - la actualizacion siempre es tasa por gradiente, y el gradiente de las primeras es una multiplicacion larga de cosas cercanas a cero, entonces da practicamente cero y no aprenden
    - Tanto las activaciones a la ida como las derivadas a la vuelta se contraen capa tras capa, de manera que el gradiente se anula casi por completo antes de alcanzar el comienzo de la red.
    - si la red es profunda y los w son re chiquitos el gradiente pierde fuerza en cada capa q cruza, se extingue y las de adelante quedan como estaban
    - gradientes que tienden a cero hacia atrás
    - se desvanecen los gradientes
    - El gradiente llega diminuto a esas capas.
  incorrectas:
    - texto: el gradiente explota
      error: confundiste gradiente que se apaga con gradiente que explota
    - texto: Al multiplicar muchos pesos chicos en la regla de la cadena, el gradiente crece de forma exponencial y llega tan grande a las primeras capas que el entrenamiento se vuelve inestable.
      error: confundiste gradiente que se apaga con gradiente que explota
    - texto: los pesos chicos saturan la sigmoide y por eso no aprende
      error: confundiste gradiente que se apaga con gradiente que explota
    - texto: exploding gradient
      error: confundiste gradiente que se apaga con gradiente que explota
    - el gradiente se agranda capa a capa
    - El gradiente se divide por esos pesos en cada capa y llega enorme a las primeras.
    - Al propagarse hacia atrás, el error se amplifica y las primeras capas apenas se actualizan.
    - el gradiente se desvanece yendo de la entrada a la salida, y llega nulo a las ultimas
    - "No se desvanece, explota: el producto de factores menores que 1 tiende a infinito."
    - la tasa de aprendizaje se achica capa a capa
    - El gradiente se desvanece, y se soluciona poniendo todos los pesos en cero.
    - hay vanishing gradient, q ademas mejora si agregas mas capas
    - Se achica el gradiente en cada capa, así que siempre conviene arrancar con pesos enormes.
    - creo q se desvanece el gradiente pq la red sobreajusta
    - Los pesos chicos significan que esas neuronas no son importantes, de modo que el algoritmo las descarta al comienzo del entrenamiento y ya no vuelve a actualizarlas.
    - pq con pesos chicos ya arranca en el minimo global
    - Las primeras capas siempre están congeladas, porque backpropagation solo modifica los pesos de la última capa y el resto conserva los valores de la inicialización.
    - es por overfitting, memoriza en las ultimas capas
    - Un peso nunca puede superar su valor inicial.
    - con pesos chicos la activacion deja de ser derivable
    - Los pesos se inicializan al azar para romper la simetría.
    - las primeras capas son las q estan mas cerca de la entrada y suelen aprender patrones simples q despues las otras van combinando
    - La penalización L2 empuja los pesos hacia cero.
    - con pesos muy chicos las primeras capas casi no aprenden
    - Hay que seguir la señal de error desde la salida hacia la entrada.
    - la inicializacion es importante
    - gradiente pesos capas backprop profundidad
    - si los w son re chiquitos el gradiente gana fuerza en cada capa q cruza y cuando llega a las primeras es tan grande q las rompe
    - con pesos chicos todas las neuronas quedan en la parte plana de la sigmoide, o sea saturadas, y de ahi no salen por mas epocas q entrenes
    - las primeras capas aprenden al final pq backprop entrena una capa por vez, y si la red es muy profunda se terminan las epocas antes de q les toque
    - el gradiente les llega perfecto y del mismo tamaño q a las ultimas, lo q pasa es q un peso chico tiene una tasa de aprendizaje chica
    - Los pesos pequeños hacen que la pérdida valga cero desde el comienzo y no haya nada que corregir.
