respuesta:
- correctas:
  - los transforma y quedan linealmente separables
  - Nueva representación, con clases separables por un hiperplano.
  - los mapea a otro espacio donde una recta alcanza
  - cambio de coordenadas no lineal; separabilidad lineal
  - aprende features nuevas, linealmente separables
  - Deforma el espacio hasta que una línea los divida.
  - los reubica y ya se separan con una recta
  - Lleva los datos a un espacio nuevo en el que las clases son linealmente separables.
  - les hace una transformacion no lineal y despues de eso las clases se pueden separar linealmente
  - La capa oculta construye atributos nuevos, y sobre ellos basta una frontera lineal para distinguir las dos clases.
  - pliega el plano asi los unos quedan de un lado de una recta y los ceros del otro
  - Quedan linealmente separables, porque la capa los proyecta a otra representación.
  - como un kernel pero aprendido, los manda a otro espacio de caracteristicas donde un hiperplano los parte
  - "No los clasifica: los recodifica, de modo que un modelo lineal ya puede separarlos."
  - mueve los puntos de lugar y ahora si podes trazar una linea q deje cada clase de su lado
  - Genera un embedding o espacio latente donde el problema pasa a ser lineal.
  - creo q los re-representa con otras variables y ahi son separables linealmente
  - Distorsiona la geometría de la entrada; después, las clases admiten un corte recto.
  - los convierte en otros vectores h y en ese espacio una regresion logistica los clasifica perfecto
  - Con ReLU(x1 + x2) y ReLU(x1 + x2 − 1), los puntos (0,1) y (1,0) caen en el mismo lugar y los otros dos quedan a los costados. En esas coordenadas nuevas una recta separa las clases.
  - lo q hace es doblar y estirar el espacio original, entonces los puntos que antes estaban cruzados en diagonal quedan acomodados de forma tal que con un solo hiperplano los separas
  - "La capa oculta funciona como un extractor de características: aprende una representación no lineal de las entradas. En ella las clases son linealmente separables, y por eso la salida puede ser un simple clasificador lineal."
  - en el espacio original no hay recta que sirva, pero la oculta los pasa a uno distinto y ahi si existe, ademas esa transformacion la aprende sola la red
  - Les aplica una función afín y luego la ReLU, con lo que cada dato obtiene coordenadas distintas de las originales. Tras ese paso, las dos clases se pueden dividir con un plano.
  - es como hacer ingenieria de atributos automatica, arma variables derivadas de las originales y con esas las clases terminan siendo linealmente separables asi q la ultima neurona puede
  parciales:
  - texto: los lleva a otro espacio
    ideas: [1]
  - texto: Aprende una representación nueva, no lineal, de los datos.
    ideas: [1]
  - texto: les cambia las coordenadas, arma features nuevas a partir de las originales
    ideas: [1]
  - texto: La capa oculta deforma el plano con la ReLU y manda cada punto a otra posición, que es lo que después recibe la unidad de salida.
    ideas: [1]
  - texto: quedan linealmente separables
    ideas: [2]
  - texto: Después de esa capa, las clases se pueden separar con una recta.
    ideas: [2]
  - texto: no se bien q les hace pero las clases terminan separables por un hiperplano
    ideas: [2]
  - texto: La propiedad que tienen es la separabilidad lineal.
    ideas: [2]
  incorrectas:
  - los transforma y quedan no linealmente separables
  - Lleva los datos a un espacio nuevo en el que las clases siguen sin poder separarse con una recta.
  - texto: les hace una transformacion lineal y despues de eso las clases se pueden separar linealmente
    error: le atribuiste a la capa oculta otro trabajo
  - texto: La capa oculta simplemente rota y escala los datos, sin deformarlos, hasta encontrar el ángulo desde el cual las dos clases de XOR quedan a ambos lados de un hiperplano.
    error: le atribuiste a la capa oculta otro trabajo
  - texto: Los normaliza y quedan con media cero.
    error: le atribuiste a la capa oculta otro trabajo
  - texto: filtra el ruido y elimina los puntos q molestan, asi quedan separables
    error: le atribuiste a la capa oculta otro trabajo
  - los mapea a otro espacio donde las clases quedan balanceadas
  - Nueva representación, con clases independientes y gaussianas.
  - los deja donde estan y la que curva la frontera es la neurona de salida
  - Los transforma y quedan linealmente separables, igual que lo estaban en el espacio original.
  - aprende features nuevas donde una recta alcanza, y con activacion identidad pasaria lo mismo
  - Lo que hace la capa es cambiarles la etiqueta a los puntos conflictivos, de manera que los que quedan de un mismo lado de la recta sean todos de la misma clase.
  - los proyecta a otro espacio, q siempre es de dimension infinita, y ahi un hiperplano los separa
  - creo q los convierte en probabilidades y las clases quedan sumando 1
  - En XOR las clases están en esquinas opuestas del cuadrado.
  - relu devuelve el maximo entre cero y la entrada, y es la activacion mas usada xq es barata de calcular
  - Un perceptrón solo no puede resolver XOR.
  - la capa oculta hace que la red pueda resolver xor
  - los procesa y las clases quedan mejor
  - Los estandariza y las clases quedan balanceadas.
  - Los lleva a otro espacio, donde las clases no son linealmente separables.
  - Los transforma linealmente y quedan separables.
  - Una columna es función lineal de la otra, así que los puntos caen sobre una recta.
  - "Permite lograr fronteras no lineales, separando linealmente en otro espacio. Evita calcular las coordenadas transformadas: alcanza con los productos internos."
- correctas:
  - Les cambia la representación de forma no lineal, y quedan linealmente separables.
  - los mapea a otro espacio donde ya alcanza una recta para separarlos
  - Construye atributos nuevos; con esos atributos las clases se separan con un hiperplano.
  - Dobla el plano de modo que (0,1) y (1,0) caen juntos, y ahí se puede cortar con una línea.
  - transformacion no lineal → separabilidad lineal
  - Las clases pasan a ser separables por una recta porque la capa reubica los puntos en nuevas coordenadas.
  parciales:
  - texto: Les aplica una transformación no lineal.
    ideas: [1]
  incorrectas:
  - Los normaliza, y las clases quedan balanceadas.
  - les saca el ruido y quedan independientes
  - Los rota linealmente y así quedan separables.
  - Los transforma a un espacio nuevo, donde las clases no son linealmente separables.
  - Los transforma linealmente a un espacio nuevo, donde las clases quedan linealmente separables.
- correctas:
  - Los transforma; quedan linealmente separables.
  - Aplica una transformación no lineal a una nueva representación, en la que las clases son linealmente separables.
  - Dobla y reacomoda los puntos, y después se pueden dividir con una sola raya derecha.
  - La capa oculta les arma coordenadas nuevas, como plegando el plano, y ahí las dos clases ya se separan con un hiperplano. Sin la ReLU toda la red sería lineal y no podría.
  - "La salida no se curva: la capa oculta cambia la representación y ahí una recta alcanza para separarlas."
  - h = ReLU(Wx + b) es un feature map donde son linearly separable.
  - los lleva a otro espasio donde se separan con una recta
  parciales:
  - texto: "La capa oculta calcula combinaciones de las entradas y les aplica la ReLU, con lo que cada punto recibe coordenadas nuevas: es una transformación no lineal aprendida del espacio."
    ideas: [1]
  - texto: Las clases quedan linealmente separables.
    ideas: [2]
  - texto: Los lleva a un espacio nuevo; la propiedad no me la acuerdo.
    ideas: [1]
  incorrectas:
  - La capa oculta estandariza los datos y elimina los puntos conflictivos, de modo que después las clases quedan balanceadas y con distribución normal.
  - XOR no se puede resolver con un perceptrón solo.
  - La salida los transforma a un espacio nuevo, donde la capa oculta traza el hiperplano.
  - Los transforma y quedan linealmente separables. Con activación identidad lograría lo mismo.
  - Los transforma linealmente a un espacio nuevo, donde las clases quedan separables.
- correctas:
  - los lleva a otra representación donde son linealmente separables
  - Hace una transformación no lineal y después se pueden separar con una recta
  - creo que crea features nuevas y ahí un hiperplano ya alcanza para dividir las clases
  - Dobla el espacio, por ejemplo (0,1) y (1,0) caen juntos, y una línea ya los separa del resto
  - La oculta cambia las coordenadas de los puntos. En ese espacio XOR es separable linealmente. La salida solo corta.
  incorrectas:
  - Les aplica una transformación lineal, y las clases quedan linealmente separables.
  - Los transforma a un espacio nuevo, donde la salida traza una curva porque siguen sin ser separables.
  - Los estandariza, y las clases quedan con la misma media y varianza.
