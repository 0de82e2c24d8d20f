respuesta:
- correctas:
  - las primeras, detectan bordes y texturas genéricos
  - "Las de entrada: aprenden rasgos generales."
  - las iniciales, sirven para cualquier imagen
  - early layers, features de bajo nivel reutilizables
  - Cercanas a la entrada; son universales.
  - las del principio xq no dependen de la tarea
  - entrada, captan patrones simples comunes a toda foto
  - Congelo las cercanas a la entrada, porque detectan patrones generales como bordes, colores y texturas.
  - las primeras, aprenden cosas basicas tipo lineas y esquinas q sirven igual para insectos
  - Las capas iniciales extraen características genéricas y transferibles, así que son las que dejo fijas.
  - freezo las de la entrada q son generales y reentreno las ultimas q son especificas
  - "No las de salida sino las de entrada: sus filtros valen para casi cualquier conjunto de imágenes."
  - las mas tempranas, un detector de bordes es el mismo para un auto q para un bicho
  - Las capas bajas, que reconocen formas elementales independientes de las clases originales.
  - creo q las de la entrada, tienen filtros simples q se pueden reusar en otro problema
  - "Mantengo intactas las primeras convoluciones: ya saben ver contornos y manchas, presentes en toda foto."
  - dejo quietas las del comienzo pq lo q aprendieron no es propio del dataset original
  - Las menos profundas; codifican primitivas visuales comunes a todos los dominios.
  - las q estan pegadas al input, ven bordes y gradientes de color, nada especifico
  - Congelo las capas cercanas a la entrada. Aprendieron detectores de bordes y texturas, útiles para cualquier tarea de visión, mientras que las últimas se especializaron en las clases originales y hay que reentrenarlas.
  - con 500 fotos no da para entrenar todo asi q congelo las primeras, q igual aprenden siempre mas o menos lo mismo, rayitas curvas colores, y cambio la cabeza
  - Las de la entrada, porque al mirar ventanas chicas solo pueden captar rasgos simples, que no dependen del objeto fotografiado. Además, así quedan menos parámetros por ajustar.
  - las del final saben de perros y autos y eso no me sirve, las del inicio saben de bordes y texturas q tambien tienen los insectos, entonces bloqueo esas del inicio
  - Conviene fijar la parte inicial de la red, ya que funciona como un extractor de características de propósito general que se transfiere bien a imágenes nuevas.
  - yo congelaria las de adelante, o sea las cercanas a la entrada, lo especial es q son las mas genericas y no hace falta volver a aprenderlas
  parciales:
  - texto: las cercanas a la entrada
    ideas: [1]
  - texto: Congelo las primeras capas y entreno las últimas.
    ideas: [1]
  - texto: las del principio, no se bien q tienen de especial
    ideas: [1]
  - texto: Dejo fijas las capas iniciales de la red y reemplazo la cabeza por una nueva, con una salida por cada especie de insecto.
    ideas: [1]
  - texto: las q detectan bordes y texturas generales
    ideas: [2]
  - texto: Congelo las que aprendieron patrones genéricos, útiles para cualquier imagen.
    ideas: [2]
  - texto: no se de q lado estan, pero son las q tienen features basicas reutilizables
    ideas: [2]
  - texto: Lo especial es que reconocen rasgos simples que no dependen de la tarea.
    ideas: [2]
  incorrectas:
  - texto: las últimas, detectan bordes y texturas genéricos
    error: congelaste las capas equivocadas
  - texto: Congelo las cercanas a la salida, porque detectan patrones generales como bordes, colores y texturas.
    error: congelaste las capas equivocadas
  - texto: Conviene congelar las capas cercanas a la salida, porque contienen el conocimiento más valioso y abstracto de la red, y reentrenar las primeras para que se adapten a los píxeles de las fotos nuevas.
    error: congelaste las capas equivocadas
  - texto: freezo las de la salida q ya saben clasificar
    error: congelaste las capas equivocadas
  - "Las de entrada: aprenden rasgos específicos de las clases originales."
  - las primeras, detectan objetos completos
  - las iniciales pq no tienen pesos
  - Las cercanas a la entrada, porque son las que deciden la clase.
  - congelo todas, hasta la salida original, ya sirve asi para insectos
  - Las primeras, que detectan bordes generales; congelarlas significa sacarlas de la red.
  - las de entrada xq son genericas, y ademas les reinicio los pesos al azar
  - creo q las primeras, son generales pq cada unidad ve la foto entera
  - "No hay que congelar ninguna: con 500 fotos siempre alcanza para entrenar desde cero una red profunda, y los filtros aprendidos con otras imágenes solo perjudican."
  - las del medio, q son las unicas q aprenden
  - Esto se llama aprendizaje por transferencia.
  - con tan pocas fotos tambien haria data augmentation, rotando y espejando las imagenes de entrenamiento para tener mas variedad
  - Congelar una capa es dejar de actualizar sus pesos.
  - una unidad ve 3x3 pixeles y otra ve toda la foto
  - Congelo las que convenga, porque son especiales.
  - Congelo las cercanas a la salida, que detectan bordes.
  - Congelo las primeras, porque son específicas de los insectos.
- correctas:
  - las de la entrada, aprenden features genericas
  - Las primeras, porque detectan bordes, colores y texturas que aparecen en cualquier foto.
  - congelo las iniciales (bajo nivel, reutilizables) y entreno las ultimas
  - "Dejo fijas las del principio: lo que aprendieron son cosas básicas, líneas y manchas, que valen igual para insectos. Las del final son específicas de las clases originales."
  - cercanas a la entrada, no dependen de la tarea
  - Las de más cerca de la imagen, sus filtros son universales.
  parciales:
  - texto: Congelo las cercanas a la entrada.
    ideas: [1]
  incorrectas:
  - Las cercanas a la salida, porque ya saben clasificar.
  - las de la entrada porque tienen mas parametros
  - Congelo las primeras, ya que son las que reconocen objetos completos como alas y patas de cada especie.
  - Congelo las últimas, cercanas a la salida. Detectan patrones generales, como bordes y texturas.
  - Congelo las primeras. Detectan patrones específicos que no sirven para otras imágenes.
- correctas:
  - "Las primeras: detectan rasgos genéricos."
  - Se congelan las capas iniciales, porque extraen características generales como bordes y texturas, transferibles entre tareas.
  - Dejo quietas las del principio, que ven rayitas y manchas que hay en cualquier foto.
  - Congelo las que están cerca de la entrada, que aprendieron bordes y colores que sirven igual para bichos que para autos, y reentreno el final. Con 500 fotos también haría augmentation.
  - "Las de la salida no, que son específicas de la tarea original: congelo las de la entrada, que son generales."
  - "Freeze de las early layers: low-level features (edges) genéricas."
  - las d la entrada xq ven bordes y texturas q sirven p todo
  parciales:
  - texto: Congelo las capas cercanas a la entrada, es decir que no les actualizo los pesos, y entreno con mis fotos solo las últimas, con una salida nueva que tenga una unidad por especie.
    ideas: [1]
  - texto: Las que se congelan detectan patrones generales, como bordes, útiles en cualquier imagen.
    ideas: [2]
  - texto: Las de la entrada, pero no recuerdo qué tenían de especial.
    ideas: [1]
  incorrectas:
  - Congelo las cercanas a la salida, porque ahí está el conocimiento más valioso sobre los objetos, y reentreno las primeras para que se acostumbren a los píxeles de mis fotos.
  - Con pocas fotos conviene hacer transfer learning y congelar una parte.
  - Congelo las primeras, que detectan bordes y texturas generales. Son además las que tienen mayor campo receptivo.
  - Congelo las primeras, cercanas a la entrada. Detectan patrones específicos, como objetos enteros, que sirven para cualquier imagen.
- correctas:
  - las de la entrada, aprenden cosas genéricas como bordes
  - Congelo las iniciales porque sus features sirven para cualquier foto
  - creo que las primeras, captan rasgos básicos que no dependen de la tarea
  - "Las del principio: una línea o una textura es igual en un perro que en un insecto"
  - Dejo fijas las cercanas a la entrada. Ya saben ver colores y formas simples. Reentreno las últimas, que son específicas.
  incorrectas:
  - Congelo las cercanas a la salida, que detectan patrones generales como bordes y texturas.
  - Congelo las primeras, porque detectan objetos completos y son las más específicas de la tarea.
  - Las primeras, que detectan bordes generales, así que no hace falta entrenar ninguna capa con los insectos.
