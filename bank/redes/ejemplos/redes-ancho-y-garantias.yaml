respuesta:
- correctas:
  - representar no es generalizar
  - Solo asegura que los pesos existen.
  - puede sobreajustar, el teorema no habla de datos nuevos
  - Garantiza aproximar, no aprender.
  - una red muy ancha puede overfittear
  - existencia, no q el entrenamiento la encuentre
  - Habla de capacidad, no de generalización.
  - El teorema dice que existe una red que aproxima la función, pero no que vaya a generalizar.
  - q pueda representar cualquier funcion no quiere decir q prediga bien datos nuevos, puede memorizar
  - La aproximación universal no garantiza que el descenso por gradiente encuentre los pesos adecuados.
  - con tantas neuronas podes ajustar perfecto el train y andar mal en test
  - Es un resultado sobre expresividad; no dice nada de cuántos datos hacen falta ni del error fuera de la muestra.
  - el teorema no promete generalizacion, solo q hay alguna combinacion de pesos q se acerca a la funcion
  - Poder imitar la función no implica aprenderla a partir de una muestra finita.
  - creo q asegura q se puede aproximar pero no q entrenando llegues, podes caer en un minimo local
  - Una red ancha tiene capacidad de sobra y puede aprenderse el ruido; el teorema no lo impide.
  - ajustar lo q viste no es lo mismo q acertar en lo q no viste, y el teorema no cubre eso
  - No es una garantía de desempeño, es un teorema de existencia.
  - la red es capaz en teoria pero con pocos datos hay overfitting y predice cualquier cosa
  - La aproximación universal afirma que, con suficientes unidades, hay pesos que aproximan cualquier función continua. No asegura que el entrenamiento los halle ni que la red se comporte bien con ejemplos que no vio.
  - son tres cosas distintas, representar entrenar y predecir, y el teorema solo te da la primera. ademas cuanto mas ancha mas facil q memorice si no regularizas
  - Con datos finitos, muchas redes pasan por los mismos puntos de entrenamiento y difieren en el resto. Que una de ellas sea la correcta no significa que sea la que obtenemos.
  - ponele q tenes 20 datos con ruido y un millon de neuronas, los clava todos y despues con uno nuevo le erra feo, eso el teorema no lo evita
  - El teorema se refiere a lo que la arquitectura puede expresar. La calidad de las predicciones nuevas depende de los datos, la optimización y la regularización, y siempre hay que medirla con validación.
  - te dice q la solucion esta ahi entre todas las redes posibles pero no como encontrarla ni si la q sacaste vos va a servir fuera del entrenamiento
  - Puede memorizar y fallar en test.
  - dice q existe, no q la aprendas
  incorrectas:
  - texto: con una sola capa no alcanza para aproximar
    error: negaste el teorema de aproximación universal
  - texto: "La aproximación universal solo vale para redes profundas: con una única capa oculta, por ancha que sea, hay funciones continuas que no se pueden aproximar, y por eso predice mal."
    error: negaste el teorema de aproximación universal
  - texto: una capa oculta solo da fronteras lineales, hacen falta mas
    error: negaste el teorema de aproximación universal
  - texto: El teorema exige al menos dos capas ocultas.
    error: negaste el teorema de aproximación universal
  - texto: una red muy ancha puede underfittear por tantas neuronas
    error: creíste que más unidades causan subajuste
  - texto: Al agregar muchas unidades la red pierde capacidad y aumenta su sesgo, de modo que termina subajustando y no logra predecir bien ni los datos de entrenamiento ni los nuevos.
    error: creíste que más unidades causan subajuste
  - texto: mas ancho es mas subajuste
    error: creíste que más unidades causan subajuste
  - Garantiza generalizar, no representar.
  - El teorema dice que el entrenamiento encuentra los pesos, pero no que vayan a generalizar.
  - con tantas neuronas podes ajustar perfecto el test y andar mal en train
  - Habla de generalización, no de capacidad.
  - lo q asegura predecir bien es la profundidad, no el ancho
  - Solo asegura que los pesos existen; con suficientes épocas sí queda garantizado que generalice.
  - puede sobreajustar, ademas el teorema vale solo con activacion lineal
  - Representar no es generalizar, aunque una red ancha nunca sobreajusta.
  - creo q el teorema no habla de datos nuevos, dice q una sola neurona aproxima cualquier funcion
  - La garantía sobre datos nuevos existe, pero únicamente cuando la activación es sigmoide; con ReLU el teorema deja de valer y la red puede fallar.
  - solo lo asegura si los datos estan estandarizados
  - El teorema vale para regresión, donde sí siempre generaliza, pero no para clasificación.
  - es al reves, las redes angostas son las q siempre predicen bien
  - El ancho es la cantidad de unidades de la capa oculta.
  - una red con una capa oculta no lineal y suficientes neuronas puede aproximar cualquier funcion continua en un dominio acotado
  - Las redes profundas suelen necesitar menos unidades que las anchas.
  - no siempre predice bien
  - La aproximación universal no asegura eso.
  - depende del caso y de muchas cosas
  - el teorema te asegura q entrenando vas a llegar siempre a los pesos justos, lo unico q no te dice es cuantas epocas vas a tardar en conseguirlo
  - con una sola capa por mas neuronas q le metas no podes representar ni el xor, para q valga lo de aproximar cualquier funcion tiene q ser profunda
  - si la haces muy ancha cada neurona recibe muy pocos datos y el modelo queda demasiado simple, entonces le va mal en train y tambien en test
  - representar y generalizar son lo mismo, el problema es q el teorema pide infinitas capas y eso en la practica no lo podes armar
  - Predice bien los datos nuevos siempre que alcance error cero en entrenamiento, no por ser ancha.
  - una capa oculta solo aproxima funciones lineales.
  - una red ancha subajusta.
  - hacen falta muchas capas para aproximar.
  - "El árbol memoriza, con una hoja por fila, o casi. La conclusión no vale: el R² es optimista y no dice nada del error con datos nuevos."
- correctas:
  - el teorema habla de poder representar, no de generalizar.
  - asegura que existe una red que aproxima pero no que el entrenamiento la encuentre
  - Con pocos datos una red anchísima puede sobreajustar; la aproximación universal no dice nada de datos nuevos.
  - Es un resultado de existencia, solo cubre el error de aproximación y no el de estimación.
  - tener capacidad no implica aprender los pesos correctos con una muestra finita.
  - puede memorizar train y fallar en test, el teorema es solo de expresividad
  incorrectas:
  - el teorema necesita al menos dos capas ocultas.
  - solo vale para funciones lineales
  - Lo que asegura generalizar es la profundidad.
  - El teorema garantiza encontrar los pesos al entrenar, pero no generalizar.
  - El teorema dice que la red generaliza; no garantiza que los pesos existan.
- correctas:
  - La aproximación universal es un resultado de existencia; no asegura que el entrenamiento halle esos pesos ni que generalicen.
  - dice que hay una red que lo puede hacer, no que vos la vayas a encontrar con los ejemplos que tenés.
  - "El teorema habla de qué funciones puede representar, y nada sobre datos nuevos: con pocas filas una red anchísima puede memorizar. Ni siquiera te dice cuántas neuronas hacen falta."
  - No promete buen error de prueba, solo que existen pesos que aproximan la función.
  - universal approximation es sobre expressivity, no sobre learnability ni generalization.
  - solo dice q existen los pesos, igual puede sobreajustar
  incorrectas:
  - la aproximación universal exige al menos tres capas ocultas; con esa profundidad sí queda garantizado que la red prediga bien cualquier dato nuevo.
  - Hoy se suelen usar redes profundas en vez de anchas.
  - El teorema garantiza encontrar los pesos al entrenar; no dice que existan.
  - el teorema solo dice que los pesos existen. Vale incluso con activaciones lineales.
  - El teorema dice que los pesos existen, o sea que el descenso por gradiente siempre los encuentra, pero no que generalicen.
- correctas:
  - el teorema habla de poder representar la función, no de generalizar
  - asegura que existe una red, no que la vayas a aprender con tus datos
  - tener capacidad no impide que sobreajuste
  - con 20 ejemplos una red enorme los memoriza y falla en los nuevos
  - Es un resultado de existencia. No dice nada del entrenamiento ni del error en test.
  incorrectas:
  - el teorema garantiza encontrar los pesos al entrenar, pero no que generalicen
  - solo dice que los pesos existen, así que para asegurar la generalización hay que hacerla profunda
  - con una sola capa oculta la red solo representa funciones lineales por ancha que sea
