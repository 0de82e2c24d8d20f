diagnostico:
- correctas:
  - la activación es la identidad
  - activation="identity"
  - falta la no linealidad
  - red con activacion lineal
  - no tiene función de activación
  - capas ocultas sin relu ni nada
  - Usa identity como activación, de modo que la red es un modelo lineal.
  - el mlp tiene varias capas pero todas lineales
  - "No es el tamaño: entre capa y capa no hay ninguna función no lineal."
  - puso f(x)=x en las neuronas ocultas en vez de relu o tanh
  - La red solo compone transformaciones afines, y el problema no es linealmente separable.
  - mal elegida la activacion, con identidad es lo mismo q la logistica
  - Las unidades ocultas dejan pasar la suma ponderada sin transformarla.
  - quiere aprender un xor con una red sin no linealidades
  - El error está en el parámetro activation, que deja al perceptrón multicapa lineal.
  - activaciones lineales, las capas colapsan en una
  - La comparación pretende enfrentar un modelo flexible con uno lineal, pero la red se configuró con activación identidad y termina siendo tan lineal como la regresión logística.
  - creo que lo que esta mal es el identity, asi por mas capas que le pongas siempre estas multiplicando matrices y nada mas
  - Los datos están escalados y la partición es correcta. El único error es que las capas intermedias no aplican ninguna activación no lineal.
  - arma una red profunda pero le saca justo lo que la hace servir, que es la relu o sigmoide del medio, y ademas le echa la culpa a los datos
  - ReLU. Sin activación, la red equivale a un modelo lineal.
  - "Componer capas lineales da un modelo lineal, y XOR no se puede separar con una recta: exige alguna activación no lineal."
  incorrectas:
  - texto: la red es muy chica
    error: culpaste al tamaño de la red
  - texto: "Le faltan capas y neuronas: con tan pocas unidades ocultas no puede aprender el patrón."
    error: culpaste al tamaño de la red
  - está bien
  - no hay error, los datos son ruido y ningun modelo puede aprenderlos
  - la activación es relu
  - falta linealidad
  - Usa una activación no lineal, de modo que la red es demasiado compleja para estos datos.
  - el mlp tiene varias capas pero todas sigmoides y se saturan
  - La activación identidad está bien; lo que falla es la tasa de aprendizaje.
  - usa identity y ademas evalua la red solo sobre el entrenamiento, sin test
  - La activación es la identidad, que devuelve siempre cero o uno y no tiene derivada.
  - red con activacion lineal, y por eso sobreajusta y memoriza el train
  - falta estandarizar
  - Elige la época de parada mirando el conjunto de test.
  - las clases estan desbalanceadas y el accuracy no sirve para comparar
  - El entrenamiento se corta antes de converger porque max_iter es demasiado bajo. Con más iteraciones esta misma red encontraría la frontera curva y superaría a la logística.
  - el problema es que falta la softmax en la capa de salida, sin eso la red no puede devolver probabilidades y termina clasificando cualquier cosa
  - La red tiene demasiados pesos para la cantidad de filas, así que sobreajusta, y no se le agregó ninguna regularización como dropout o L2.
  - La red da lo mismo que la logística.
  - un mlp se entrena con backpropagation y descenso por gradiente
  - hay que ver que funcion calcula la red
  - capas, pesos, neuronas, algo de la arquitectura
  - Faltan capas.
  - Falta escalar.
  - Activación identidad y error cuadrático medio.
  - Una unidad con activación identidad, y error cuadrático.
  - Una transformación afín, W·a + b, y después una activación no lineal.
- correctas:
  - Falta una activación no lineal.
  - Las capas ocultas usan la activación identidad, de modo que la red es un modelo lineal.
  - Entre capa y capa deja pasar los números tal cual, sin nada que los doble, y así solo puede trazar rectas.
  - Puso activation="identity", con lo cual las dos capas de 16 no agregan ninguna no linealidad. Y el problema es un XOR, que es el ejemplo clásico de lo que una recta no separa.
  - "No faltan neuronas ni datos: el error es la activación identidad."
  - activation="identity" → MLP lineal, sin nonlinearity.
  - la activasion es identity, qeda lineal
  incorrectas:
  - La red es demasiado grande para 600 filas y sobreajusta; además la tasa de aprendizaje de 0,01 es tan alta que los pesos divergen.
  - La red da lo mismo que la logística, cerca del azar.
  - "La activación es la identidad: la red tiene demasiada no linealidad."
  - Usa activación identidad, así que es lineal. Además faltó estandarizar, porque las escalas son muy distintas.
  - La activación es la identidad, que anula los valores negativos, y la red queda sin no linealidad.
- correctas:
  - activación identidad
  - La red es lineal porque usa activation="identity".
  - no tiene no linealidad en las capas ocultas y el problema es un xor
  - Falta una ReLU o tanh entre capas.
  - Las neuronas no aplican ninguna función, pasan la suma tal cual.
  - Con f(x)=x como activación las dos capas ocultas no agregan nada.
  - El MLP quedó configurado como un modelo lineal.
  incorrectas:
  - Los atributos no están estandarizados.
  - Faltan capas y neuronas.
  - esta bien, los datos son ruido
  - "La activación es no lineal: la red no tiene ninguna capa identidad."
  - La activación es la identidad, que satura y anula el gradiente.
- correctas:
  - usa activation identity, la red queda lineal
  - Las capas ocultas no tienen función de activación no lineal
  - Creo que el error es la activación identidad
  - Con identity no hay no linealidad y el problema es tipo XOR
  - La red está mal configurada. Le falta una ReLU o algo así entre capas.
  incorrectas:
  - Tiene muy pocas neuronas
  - La activación identidad es demasiado no lineal para estos datos
  - La activación es la identidad, así que se satura y los gradientes se desvanecen
  - Está bien, con dos capas ocultas la red ya es no lineal aunque use identidad
impacto:
- correctas:
  - las capas colapsan en una lineal; no vale
  - equivale a la logística, no es ruido
  - "lineal de lineal es lineal: conclusión falsa"
  - solo traza rectas, el patrón sí existe
  - red lineal, falla el modelo y no los datos
  - Componer transformaciones lineales da otra lineal, así que la red no capta la relación. No se puede concluir que sea ruido.
  - no vale xq W2·W1·x es una sola matriz, es como no tener capas ocultas
  - La frontera sigue siendo un hiperplano; los datos tienen una estructura no lineal que esa red no puede representar.
  - sin activacion la profundidad no suma nada y queda un modelo lineal, con relu lo aprenderia
  - "La conclusión no se sostiene: probó dos veces un clasificador lineal sobre un problema que no lo es."
  - es un xor y la red solo separa linealmente, subajusta, pero señal hay
  - Toda la red se reduce a un perceptrón simple. Quedarse en el azar no demuestra que falte información.
  - los pesos se multiplican y dan una unica funcion afin, esta mal decir q es puro ruido
  - Tiene la misma capacidad que la regresión logística, por eso empatan; lo que concluye es incorrecto.
  - no puede curvar la frontera aunque tenga muchas neuronas, asi que la conclusion es erronea
  - "Por dentro, cada capa multiplica por una matriz y suma un sesgo, y todo eso se puede escribir como una sola capa. La conclusión no vale: hay un patrón, solo que no es lineal."
  - lo que pasa es que es una logistica disfrazada de red, entonces obvio que da igual, y de ahi no sale que los datos sean aleatorios porque la clase depende de los atributos
  - Con activación identidad el modelo siempre es lineal, tenga las capas que tenga. Además falla también en entrenamiento, lo que indica sesgo alto. La culpa es de la arquitectura y no de los datos.
  - creo que no sirve la conclusion, apilar capas lineales no agrega expresividad y nunca llego a probar un modelo no lineal de verdad
  - Es inválida, ya que la red degenera en una combinación lineal de las entradas.
  parciales:
  - texto: las capas colapsan en un modelo lineal
    ideas: [1]
  - texto: La composición de funciones lineales es lineal, y la red equivale a la logística.
    ideas: [1]
  - texto: por mas capas que tenga solo puede trazar una recta como frontera
    ideas: [1]
  - texto: la conclusion no vale
    ideas: [2]
  - texto: "Los datos no son ruido: hay un patrón que otro modelo podría aprender."
    ideas: [2]
  - texto: es falso, la clase si depende de los atributos
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale, son ruido
    error: diste por buena la conclusión
  - texto: La red equivale a la logística, y como ninguna de las dos aprende, los datos son puro ruido.
    error: diste por buena la conclusión
  - las capas colapsan en una lineal; vale
  - Componer transformaciones lineales da una no lineal, así que la red sobreajusta. No se puede concluir que sea ruido.
  - la red es mucho mas flexible que la logistica y aun asi no puede, no vale
  - La red es lineal y los datos son linealmente separables, por eso la conclusión es falsa.
  - queda un modelo lineal y no vale, con mas capas de las mismas si lo aprenderia
  - "No es ruido: la red es lineal, y por eso memoriza el entrenamiento y falla solo en test."
  - no vale, equivale a una logistica porque las relu se apagan todas
  - El atributo de escala grande satura las unidades y el gradiente se anula; no vale.
  - hay fuga y el accuracy es optimista
  - Una red de varias capas es un aproximador universal con cualquier activación. Si no supera el azar ni en entrenamiento, no existe relación entre los atributos y la clase.
  - el gradiente se desvanece al pasar por tantas capas y los pesos del principio no se actualizan nunca, por eso no aprende y la conclusion no sirve
  - Con dos clases parejas, el azar acierta la mitad.
  - la red tiene bastantes mas pesos que la logistica
  - la activacion influye en lo que aprende
  - La red memoriza.
  - El gradiente se desvanece.
  - Una columna es función lineal de la otra, así que los puntos caen sobre una recta.
- correctas:
  - Colapsa a lineal; conclusión falsa.
  - "La composición de transformaciones lineales es lineal, así que la red no puede representar el XOR. La conclusión no vale: hay un patrón, pero no lineal."
  - "Por más capas que tenga, termina trazando una sola raya, y acá hace falta una cruz. Se equivoca: los datos tienen una regla clarísima."
  - Las matrices se multiplican y quedan en una sola, así que los 304 pesos hacen lo mismo que la logística. Que falle no prueba que sea ruido, la conclusión está mal. De hecho la clase sale exacta del signo del producto.
  - "No son ruido: la red es lineal en el fondo y por eso no ve el patrón."
  - W3·W2·W1·x = W·x, equivale a logistic regression; conclusión inválida, es un XOR.
  - capas lineales apiladas dan algo lineal, no vale xq el patron existe y es no lienal
  parciales:
  - texto: La conclusión no vale, los datos no son ruido.
    ideas: [2]
  - texto: Sin una no linealidad en el medio, cada capa es una transformación afín de la anterior, y encadenarlas da otra transformación afín; la red entera se reduce a una frontera recta, igual que la logística.
    ideas: [1]
  - texto: La red equivale a un modelo lineal. La segunda parte no me la acuerdo.
    ideas: [1]
  incorrectas:
  - Con dos capas ocultas la red es un aproximador universal sea cual sea la activación, de modo que si no supera el azar los datos son ruido y la conclusión vale.
  - Los dos modelos quedan cerca de 0,53 en el test.
  - "Componer capas lineales da una función no lineal: la red supera a la logística. La conclusión no vale."
  - La red colapsa a un modelo lineal y la conclusión no vale. Con más capas identidad sí aprendería el patrón.
  - "La red equivale a la logística. La conclusión no vale: los datos no son ruido, tienen un patrón lineal que la red no puede aprender."
- correctas:
  - lineal de lineal es lineal, no vale
  - "Las matrices se multiplican y quedan en una sola: es otra logística. Una recta no separa un XOR, pero el patrón existe y la conclusión es falsa."
  - las capas colapsan en una, frontera recta. no es ruido, con relu lo aprende
  - W3·W2·W1·x sigue siendo lineal, por eso empata con el modelo simple. No se puede culpar a los datos.
  - Por más pesos que tenga, solo traza un hiperplano y la clase depende del producto. Conclusión inválida.
  - Probó dos veces el mismo tipo de modelo, porque sin no linealidad la profundidad no suma. No se sostiene.
  parciales:
  - texto: No vale, los datos tienen un patrón.
    ideas: [2]
  - texto: Apilar capas lineales equivale a una sola, igual que la logística.
    ideas: [1]
  incorrectas:
  - La red memoriza el train y no generaliza.
  - Una red es aproximador universal, si no aprende es ruido; vale.
  - Componer capas lineales da una función no lineal, pero la red es chica. La conclusión no vale.
  - "Componer capas lineales da otra lineal y la red equivale a la logística, así que la conclusión vale: los datos son ruido."
- correctas:
  - las capas colapsan en una sola lineal y no aprende el XOR; la conclusión no vale
  - Termina siendo igual que la logística; hay patrón pero es no lineal, no es ruido
  - Creo que solo puede trazar una recta, así que no se puede decir que los datos sean ruido
  - W2·W1·x sigue siendo lineal, por eso da azar; con relu lo resolvería y la conclusión es falsa
  - Apilar transformaciones lineales no agrega nada. La clase depende del producto de los atributos. Falla el modelo y no los datos.
  parciales:
  - texto: La red equivale a un modelo lineal
    ideas: [1]
  incorrectas:
  - Componer capas lineales da una función no lineal que sobreajusta; la conclusión no vale
  - La red equivale a la logística, y como las dos fallan queda confirmado que es ruido
  - "La conclusión no vale: con la identidad los pesos no se actualizan y la red queda como se inicializó"
correccion:
- correctas:
  - activation="relu"
  - usar ReLU
  - poner tanh
  - una activación no lineal
  - cambiar identity por relu
  - activation='tanh' o 'logistic'
  - sigmoide en las ocultas
  - Reemplazar la identidad por una función no lineal en las capas ocultas y reentrenar.
  - sacaria el parametro activation asi queda relu q es el default
  - Agregar no linealidad entre las capas, por ejemplo con tangente hiperbólica.
  - mas capas no sirve, hay que meterle relu
  - MLPClassifier(hidden_layer_sizes=(16, 16), activation="relu", max_iter=1000)
  - misma arquitectura pero con neuronas no lineales, y comparar de nuevo con la logistica
  - Que cada unidad oculta aplique max(0, z) a su suma.
  - le pondria una funcion de activacion de verdad, tipo relu o leaky relu
  - Elegir cualquier activación que no sea lineal, para poder curvar la frontera.
  - Dejaría las mismas capas y cambiaría solo la activación a ReLU. Con eso la composición deja de ser lineal y la red puede aprender el patrón que la logística no ve.
  - yo probaria con relu o con tanh en las capas del medio y elijo por validacion, y ademas miraria que el accuracy de train suba
  - No hace falta tocar los datos ni agrandar la red; alcanza con introducir una no linealidad después de cada capa oculta.
  - creo que con no usar identity ya esta, le pones una sigmoidea o una rectificada a las neuronas y ahi si es una red en serio
  - hidden_layer_sizes=(16, 16), activation="relu",
  - hidden_layer_sizes=(24, 12, 6), activation="relu",
  - hidden_layer_sizes=(20, 20), activation="relu",
  incorrectas:
  - texto: usar la regresión logística
    error: propusiste otro modelo lineal
  - texto: Reemplazar la red por una SVM de kernel lineal, que separa con mayor margen.
    error: propusiste otro modelo lineal
  - texto: poner relu solo en la salida
    error: pusiste la activación donde no va
  - texto: Dejar las ocultas con identidad y agregar una sigmoide en la última capa.
    error: pusiste la activación donde no va
  - no hace falta
  - activation="identity"
  - cambiar relu por identity
  - Reemplazar la identidad por otra función lineal en las capas ocultas y reentrenar.
  - relu no sirve, hay que meterle mas capas
  - Usar ReLU, que es lineal y por eso evita que las capas colapsen.
  - poner tanh o duplicar las neuronas, cualquiera de las dos lo arregla
  - Cambiar a relu y sacar todas las capas ocultas.
  - estandarizar en un pipeline
  - agregar dropout y early stopping para que no sobreajuste
  - Subir max_iter y bajar la tasa de aprendizaje.
  - Haría la red mucho más profunda y ancha, manteniendo la activación, porque al apilar suficientes capas se puede aproximar cualquier frontera por complicada que sea.
  - como los datos son ruido no hay nada que hacer con el modelo, yo saldria a buscar otros atributos o muchas mas filas y recien ahi vuelvo a probar
  - Elegiría la cantidad de neuronas con GridSearchCV y validación cruzada, dejando el resto de los parámetros de la red como están.
  - La red es lineal por la activación que tiene.
  - las capas ocultas estan entre la entrada y la salida
  - mejorar la red
  - cambiar el optimizador por sgd con momentum
  - activation="linear"
  - Agregar más capas.
  - Usar una regresión logística.
  - ReLU solo en la salida.
  - hidden_layer_sizes=(16, 16), activation="identity",
  - hidden_layer_sizes=(24, 12, 6), activation="identity",
  - hidden_layer_sizes=(20, 20), activation="identity",
- correctas:
  - Cambiar la activación a ReLU.
  - Usar una función de activación no lineal en las capas ocultas, como ReLU o tanh.
  - Poner entre las capas algo que doble, por ejemplo que deje en cero los negativos.
  - Con sacar el activation="identity" alcanza, porque por defecto usa relu. A la logística también se la podría ayudar agregándole el producto de las dos columnas.
  - No agregaría capas; pondría tanh en las que hay.
  - MLPClassifier((16, 16), activation="relu")
  - poner relu en ves d identity
  incorrectas:
  - Agregaría tres capas más de 128 unidades y subiría max_iter, porque a la red le falta capacidad y con suficientes pesos va a curvar la frontera.
  - Cambiaría la configuración de la red.
  - "Usar una activación lineal: activation=\"identity\"."
  - Poner activation="relu". Agregar más capas identidad también lo resolvería.
  - Usar una activación no lineal como relu, que acota la salida entre 0 y 1.
- correctas:
  - relu
  - activation="tanh"
  - Cambiar identity por una activación no lineal.
  - sacar el parametro activation, por defecto ya es relu
  - MLPClassifier((16, 16), activation="relu", max_iter=1000)
  - Pondría ReLU en las ocultas para que pueda doblar la frontera.
  - meter una no linealidad entre capas, tanh o relu
  incorrectas:
  - Estandarizar dentro del pipeline.
  - Entrenar más iteraciones.
  - Usar una activación lineal en vez de relu.
  - "Usar una activación no lineal: activation=\"identity\"."
- correctas:
  - poner relu
  - Cambiar la activación por tanh o relu
  - Creo que usaría una función no lineal en las ocultas
  - MLPClassifier(hidden_layer_sizes=(16,16), activation="relu")
  - Sacaría el identity. Por defecto viene ReLU y con eso alcanza.
  incorrectas:
  - Usar una activación lineal en vez de la identidad
  - Poner relu o agregar más neuronas con identity, ambas dan no linealidad
  - Dejar identity en las ocultas y poner una sigmoide en la salida
