respuesta:
- correctas:
  - identidad y MSE
  - Lineal, con error cuadrático.
  - sin activacion, perdida ecm
  - ninguna; mean squared error
  - salida lineal y MAE
  - f(z) = z y (y − ŷ)²
  - activacion linear, loss rmse
  - La salida lleva activación identidad y la entreno con el error cuadrático medio.
  - es regresion asi q activacion lineal y de perdida el error cuadratico
  - No le pongo activación, para que pueda dar negativos, y minimizo la suma de cuadrados.
  - ni relu ni sigmoide, va la identidad, y entreno con mse
  - Uso el error absoluto medio como pérdida y una neurona de salida lineal.
  - dejo pasar la suma ponderada tal cual y mido la diferencia al cuadrado con la temperatura real
  - Función identidad, porque cubre todos los reales; pérdida L2 entre predicción y valor observado.
  - creo q no lleva ninguna y se entrena por minimos cuadrados
  - Una unidad lineal, sin acotar, con pérdida de Huber o cuadrática.
  - la salida queda cruda, sin funcion, y el costo es el promedio de los residuos al cuadrado
  - Dense(1) con activation=None y loss="mse"
  - lineal xq puede dar bajo cero, y ECM xq es un numero continuo
  - "Como la temperatura puede tomar cualquier valor real, la unidad de salida no debe limitar el rango: uso la identidad. La pérdida es el error cuadrático medio, la habitual en regresión."
  - relu no sirve pq corta los negativos y la sigmoide solo va de 0 a 1, entonces la dejo lineal nomas y la entreno con el error cuadratico medio
  - En la salida va la identidad, aunque en las capas ocultas siempre hace falta una no linealidad. Entreno con MSE, que además hace que la red estime la media de la respuesta.
  - no le aplicaria nada a la ultima neurona, q devuelva directamente wx+b, y como perdida cuantos grados le erro en valor absoluto promediado sobre todos los dias
  - Es un problema de regresión y no de clasificación, por lo que no corresponde entropía cruzada sino pérdida cuadrática, y la salida es lineal para poder predecir tanto −3 como 35.
  - igual q en una regresion lineal de toda la vida, o sea output sin activar y minimizo el RSS entre lo q predice y la temperatura que hizo
  - Una unidad con activación identidad, y error cuadrático.
  parciales:
  - texto: activacion identidad
    ideas: [1]
  - texto: Ninguna activación, así puede devolver valores negativos.
    ideas: [1]
  - texto: salida lineal pq tiene q poder dar cualquier real, la perdida no se
    ideas: [1]
  - texto: Dejo la unidad de salida con la identidad, ya que la ReLU y la sigmoide no pueden producir temperaturas por debajo de cero.
    ideas: [1]
  - texto: error cuadrático medio
    ideas: [2]
  - texto: la entreno con mse xq es regresion
    ideas: [2]
  - texto: Como pérdida usaría el error absoluto entre la temperatura predicha y la real.
    ideas: [2]
  - texto: de la activacion no estoy seguro, pero la loss es la cuadratica
    ideas: [2]
  incorrectas:
  - texto: relu y MSE
    error: pusiste una salida que limita el rango
  - texto: La salida lleva activación sigmoide y la entreno con el error cuadrático medio.
    error: pusiste una salida que limita el rango
  - texto: Como la temperatura puede ser bajo cero, uso la tangente hiperbólica, que admite valores negativos y por lo tanto devuelve directamente los grados, junto con el error cuadrático medio.
    error: pusiste una salida que limita el rango
  - texto: softmax con error cuadratico
    error: pusiste una salida que limita el rango
  - texto: identidad y entropía cruzada
    error: usaste una pérdida de clasificación
  - texto: es regresion asi q activacion lineal y de perdida log loss
    error: usaste una pérdida de clasificación
  - texto: Dejo la salida sin activación para que cubra todos los números reales y la entreno con entropía cruzada binaria, que es la pérdida que corresponde cuando hay una sola unidad.
    error: usaste una pérdida de clasificación
  - texto: salida lineal y de perdida el accuracy
    error: usaste una pérdida de clasificación
  - sigmoide y cross entropy, para ver si es bajo cero o no
  - Identidad y MSE; además hay que sacar las activaciones de todas las capas ocultas para poder dar negativos.
  - lineal con error cuadratico, aunque relu tambien sirve pq da negativos
  - Uso la identidad, que acota la salida entre −1 y 1, y el error cuadrático.
  - creo q activacion mse y perdida identidad
  - sin activacion y siempre maximizando el error cuadratico medio
  - Es un problema de regresión, porque la respuesta es un número.
  - en las capas ocultas pondria relu y antes de entrenar estandarizo los atributos como la humedad y la presion, usando solo los datos de train
  - La sigmoide va de 0 a 1 y la ReLU nunca es negativa.
  - una activacion q pueda devolver -3 o 35
  - La activación que corresponda y una pérdida que mida bien el error.
  - Activación ReLU y error cuadrático.
  - Salida identidad y entropía cruzada.
  - Activación sigmoide y entropía cruzada.
- correctas:
  - Lineal y MSE.
  - sin activacion en la salida, perdida cuadratica
  - Identidad, porque ReLU no daría negativos. Entreno con error cuadrático medio.
  - f(z) = z y minimizo (y − ŷ)²
  - "Es regresión: salida lineal, y MSE o MAE."
  - ninguna, asi puede dar cualquier real; ecm
  parciales:
  - texto: Activación lineal.
    ideas: [1]
  incorrectas:
  - tanh porque admite negativos, con error cuadratico
  - Sigmoide y entropía cruzada.
  - Activación identidad y entropía cruzada.
  - Activación ReLU, no identidad, y error cuadrático medio.
- correctas:
  - Salida lineal y MSE.
  - La unidad de salida lleva activación identidad y se entrena minimizando el error cuadrático medio.
  - Ninguna, que el número salga tal cual, y la castigo por la diferencia con la temperatura real elevada al cuadrado.
  - Es regresión y puede dar negativo, así que la salida va sin activación, y de pérdida el error cuadrático, o el absoluto si hay valores raros. En las ocultas sí se puede usar ReLU.
  - "ReLU no, porque no da negativos: identidad, con pérdida cuadrática."
  - linear output, loss = mean squared error
  - identida y error cuadratico
  parciales:
  - texto: La entreno con error cuadrático medio.
    ideas: [2]
  - texto: "La salida tiene que ser lineal, sin activación, porque la temperatura puede tomar cualquier valor real: una sigmoide la encerraría entre 0 y 1 y una ReLU no dejaría predecir heladas."
    ideas: [1]
  - texto: Activación identidad. La pérdida no la recuerdo.
    ideas: [1]
  incorrectas:
  - Lleva una tangente hiperbólica, que es la única que admite valores negativos, y se entrena con entropía cruzada, como toda red neuronal.
  - Es un problema de regresión, así que hay que usar las adecuadas para eso.
  - Activación ReLU y error cuadrático medio.
  - Identidad y error cuadrático medio. Las capas ocultas también tienen que ser lineales para poder dar negativos.
  - Activación identidad, que acota la salida entre −1 y 1, y error cuadrático medio.
- correctas:
  - Sin activación, y pérdida cuadrática porque es regresión
  - Creo que identidad, con error absoluto o cuadrático
  - Lineal, así puede dar -5 grados, y la entreno con mean squared error
  - No le pongo activación a la salida. Una ReLU no daría negativos. De loss uso el error cuadrático.
  incorrectas:
  - ReLU y error cuadrático medio
  - Tanh, porque admite negativos, y error cuadrático medio sobre los grados
