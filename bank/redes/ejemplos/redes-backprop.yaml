respuesta:
- correctas:
  - backprop calcula gradientes, el descenso actualiza pesos
  - Backpropagation deriva; el descenso mueve los pesos.
  - "bp: dL/dw. gd: w = w - lr*dL/dw"
  - backprop obtiene las derivadas y SGD ajusta los parametros
  - El descenso corrige pesos con el gradiente de backprop.
  - el primero saca el gradiente, el segundo da el paso
  - Retropropagación halla el gradiente; descenso lo aplica a los pesos.
  - Backpropagation calcula el gradiente de la pérdida respecto de cada peso, y el descenso por gradiente lo usa para actualizarlos.
  - backprop saca las derivadas con regla de la cadena y el descenso cambia los pesos en contra del gradiente
  - El descenso modifica los parámetros para bajar la pérdida, usando las derivadas parciales que le entrega backpropagation.
  - backpropagation te dice cuanto influye cada peso en el error y el descenso los retoca para q baje
  - "No son lo mismo: backpropagation solo computa el gradiente y el descenso es quien cambia los pesos."
  - backprop propaga el error hacia atras para tener los gradientes, gradient descent hace el update de los weights
  - Backpropagation obtiene ∇L; el descenso resta η·∇L a los pesos en cada iteración.
  - creo q backprop calcula la pendiente de la loss para cada peso y el descenso los mueve cuesta abajo
  - La retropropagación mide la sensibilidad del costo a cada parámetro; el descenso los ajusta en la dirección que lo reduce.
  - uno calcula el gradiente (backprop) y el otro es el optimizador q actualiza los pesos con eso
  - Backpropagation es diferenciación automática de la pérdida; el descenso da un paso opuesto al gradiente en los pesos.
  - bp reparte la culpa del error entre los pesos derivando y gd los va corrigiendo segun el learning rate
  - Backpropagation recorre la red de la salida a la entrada aplicando la regla de la cadena y obtiene todas las derivadas, sin tocar ningún peso. El descenso toma ese gradiente y actualiza los pesos para reducir el error.
  - primero backprop averigua cuanto cambiaria la perdida si moves un poquito cada peso, o sea el gradiente, y despues el descenso agarra eso y efectivamente los mueve para el lado q baja
  - "El descenso por gradiente es el algoritmo de optimización: siempre da un paso contra el gradiente para cambiar pesos y bias. Backpropagation es la forma eficiente de calcular ese gradiente."
  - backpropagation es el q calcula los gradientes capa por capa y el descenso es el q actualiza los parametros, ademas podrias cambiar el descenso por adam y seguir usando backprop igual
  - Son dos etapas de cada iteración. En la de backpropagation se determina la derivada del error respecto de cada conexión; en la de descenso se usan esas derivadas para ajustar las conexiones y minimizarlo.
  - con el backward conseguis el vector de derivadas de la funcion de costo y con el descenso le restas a cada peso su derivada por la tasa, asi hasta converger
  - backprop da el gradiente, descenso actualiza pesos
  - "Backpropagation: derivadas. Descenso: actualización de parámetros."
  parciales:
  - texto: backprop calcula el gradiente
    ideas: [1]
  - texto: Backpropagation obtiene las derivadas de la pérdida con la regla de la cadena.
    ideas: [1]
  - texto: backprop saca cuanto influye cada peso en el error, el descenso no me acuerdo
    ideas: [1]
  - texto: La retropropagación va desde la salida hacia la entrada y calcula, capa por capa, el gradiente del costo respecto de todos los parámetros de la red.
    ideas: [1]
  - texto: el descenso actualiza los pesos con el gradiente
    ideas: [2]
  - texto: El descenso por gradiente hace w ← w − η·gradiente.
    ideas: [2]
  - texto: el descenso mueve los parametros en contra del gradiente, backprop no se
    ideas: [2]
  - texto: El descenso da pasos en los pesos, siguiendo la pendiente hacia abajo, para minimizar la pérdida.
    ideas: [2]
  incorrectas:
  - texto: backprop actualiza pesos, el descenso calcula gradientes
    error: invertiste backpropagation y descenso
  - texto: El descenso por gradiente calcula el gradiente de la pérdida respecto de cada peso, y backpropagation lo usa para actualizarlos.
    error: invertiste backpropagation y descenso
  - texto: El descenso por gradiente se ocupa de obtener las derivadas del error, y luego backpropagation recorre la red hacia atrás corrigiendo cada uno de los pesos según esas derivadas.
    error: invertiste backpropagation y descenso
  - texto: son lo mismo con distinto nombre
    error: creíste que son lo mismo
  - texto: Los dos hacen el mismo trabajo, ajustar los pesos; se le dice backpropagation cuando el modelo es una red.
    error: creíste que son lo mismo
  - texto: "bp: dL/dw. gd: w = w + lr*dL/dw"
    error: invertiste el sentido del paso
  - texto: backprop saca las derivadas con regla de la cadena y el descenso cambia los pesos a favor del gradiente, hacia donde crece la perdida
    error: invertiste el sentido del paso
  - texto: Backpropagation mueve un poco cada peso, de a uno, y repite la pasada hacia adelante para ver cuánto cambia el error; con ese gradiente, el descenso actualiza los pesos.
    error: creíste que backpropagation perturba los pesos
  - texto: backprop prueba pesos al azar y el descenso elige los mejores
    error: creíste que backpropagation perturba los pesos
  - backprop calcula la prediccion y el descenso actualiza los pesos
  - Backpropagation calcula el gradiente y el descenso elige la tasa de aprendizaje.
  - backprop calcula los gradientes yendo de la entrada a la salida y el descenso actualiza
  - Backpropagation deriva y el descenso actualiza los pesos, llegando siempre al mínimo global.
  - creo q backprop calcula el gradiente y ademas actualiza los pesos, el descenso solo mide el error
  - Los dos se usan para entrenar redes neuronales.
  - la pasada hacia adelante calcula la prediccion y despues se la compara con la etiqueta para tener la perdida de ese lote
  - La tasa de aprendizaje es un hiperparámetro.
  - backprop va para atras y el descenso desciende
  - primero el descenso averigua cuanto cambia la perdida con cada peso, o sea el gradiente, y despues backprop agarra eso y los va corrigiendo de atras para adelante
  - backprop es el q entrena las capas ocultas y el descenso por gradiente entrena solo la de salida, cada uno actualiza sus pesos por su lado
  - con el backward conseguis las derivadas de la funcion de costo y con el descenso las usas para modificar los datos de entrada hasta q baje el error
  - Backpropagation actualiza los pesos y el descenso calcula el gradiente.
  - Son lo mismo.
- correctas:
  - backprop calcula los gradientes, GD mueve los pesos
  - El primero obtiene la derivada de la pérdida respecto de cada peso; el segundo hace w ← w − η·∇L.
  - uno saca las derivadas con regla de la cadena y el otro las usa para actualizar
  - Backpropagation va de la salida hacia atrás averiguando cuánto influye cada parámetro en el error. El descenso agarra eso y da un pasito en la dirección que lo baja.
  - el descenso es el optimizador q ajusta los parametros, backprop le provee el gradiente
  - Calcular el gradiente y aplicar la actualización, respectivamente.
  parciales:
  - texto: Backpropagation calcula los gradientes con la regla de la cadena.
    ideas: [1]
  incorrectas:
  - los dos sirven para entrenar la red
  - Backpropagation calcula la predicción de la red y el descenso por gradiente mide el error que cometió.
  - El descenso calcula el gradiente con la regla de la cadena. Con ese gradiente, backpropagation actualiza los pesos.
  - Backpropagation calcula el gradiente, y el descenso mueve los pesos en el sentido en que crece la pérdida.
- correctas:
  - backprop calcula gradientes, el descenso actualiza los pesos con ellos
  - el primero averigua cuanto cambia el error si tocas cada peso, el segundo usa eso para moverlos un pasito hacia donde baja
  - "bp: dL/dw por regla de la cadena. gd: w <- w - eta*dL/dw"
  - Backpropagation no modifica los pesos, solo obtiene el gradiente. Quien los actualiza con ese gradiente es el descenso.
  - el backward pass te da los grads de la loss y el optimizer hace el update de los weights con eso
  - backpropagacion saca las deribadas de la perdida y el desenso las usa para ajustar los parametros
  - La retropropagación aplica la regla de la cadena para obtener las derivadas parciales; el descenso da un paso en sentido opuesto al gradiente, modificando los parámetros.
  - backprop obtiene los gradientes capa por capa desde la salida, y el descenso le resta a cada peso su gradiente por la tasa de aprendizaje
  - uno te dice la pendiente del error para cada perilla y el otro gira las perillas cuesta abajo
  - backprop es el loss.backward() q computa gradients, GD es el step() q cambia los weights usandolos
  - bp saca el gradiente, gd lo aplica a los pesos
  - backprop calcula los gradientes y el descenso actualiza los pesos
  - el primero calcula las derivadas con la regla de la cadena, el segundo mueve los pesos en contra del gradiente
  - uno calcula el gradiente y el otro actualiza los pesos
  - uno reparte la culpa del error, te dice la pendiente de cada peso, y el descenso es el que da el paso cuesta abajo con esa info
  - Backpropagation calcula las derivadas parciales de la pérdida respecto de los parámetros; el descenso los actualiza en la dirección opuesta al gradiente.
  - el backward pass computa los grads y sgd hace el update de los weights con eso
  - backpropagacion calcula el gradinte y el desenso lo usa para ajustar los pesos
  - "el primero es el gps que te dice para donde sube el error en cada peso, el segundo es el que camina: corrige los pesos para el lado contrario"
  - uno calcula el gradiente (backprop), el otro mueve los pesos con el
  - backprop me dice que la derivada para un peso es 2, y el descenso con tasa 0,1 le resta 0,2
  - No son lo mismo. El descenso no deriva nada, recibe el gradiente que calculó backprop y con él ajusta los parámetros.
  parciales:
  - texto: backprop calcula el gradiente de la perdida con la regla de la cadena
    ideas: [1]
  - texto: el descenso mueve los pesos en contra del gradiente
    ideas: [2]
  - texto: backpropagation obtiene las derivadas respecto de cada peso, el otro ni idea
    ideas: [1]
  - texto: El descenso por gradiente actualiza los pesos usando el gradiente y un learning rate.
    ideas: [2]
  - texto: backpropagation va de atras para adelante calculando el gradiente
    ideas: [1]
  - texto: lo de backprop no lo entendi, el descenso corrige los pesos restando el gradiente
    ideas: [2]
  - texto: backprop calcula el gradiente de la loss
    ideas: [1]
  - texto: backprop aplica regla de la cadena desde la salida para conseguir el gradiente
    ideas: [1]
  - texto: el descenso le resta a cada peso el gradiente por la tasa de aprendizaje
    ideas: [2]
  - texto: el descenso por gradiente va ajustando los pesos de a pasos usando el gradiente
    ideas: [2]
  - texto: backprop es para calcular el gradiente capa por capa, del otro no me acuerdo
    ideas: [1]
  incorrectas:
  - el descenso calcula el gradiente y backprop actualiza los pesos
  - backprop calcula el gradiente y el descenso actualiza los pesos sumandolo, en la direccion en que crece la perdida
  - backprop calcula las predicciones de la red y el descenso actualiza los pesos
  - los dos se usan para que la red aprenda
  - Backprop calcula el gradiente y el descenso actualiza los pesos, lo que garantiza llegar al mínimo global en cualquier red.
  - backprop calcula los gradientes yendo de la entrada hacia la salida, el descenso actualiza los pesos
  - backprop obtiene el gradiente por diferencias finitas, perturbando cada peso, y el descenso los actualiza
  - backprop calcula el gradiente y el descenso elige cuantas capas usar
  - backprop entrena las capas ocultas y el descenso solo la de salida
  - backprop calcula el gradiente y actualiza los pesos, el descenso elige la tasa de aprendizaje
  - los dos calculan el gradiente y actualizan los pesos
  - backprop calcula el gradiente y el descenso mueve los pesos en la direccion del gradiente para subir la perdida
  - backprop usa el gradiente que calcula el descenso
  - sirven para entrenar la red
  - backprop saca el gradiente y el descenso mueve los pesos en el mismo sentido del gradiente para subir la perdida
  - backprop calcula la prediccion y el descenso calcula la perdida
  - backprop se usa al entrenar y el descenso al predecir
  - la tasa de aprendizaje es un hiperparametro importante
  - backprop cambia los pesos y el descenso solo calcula las derivadas
  - backprop calcula el gradiente y el descenso elige cuantas capas tiene la red
  - backprop inicializa los pesos al azar y el descenso los actualiza
  - backpropagation propaga hacia atras y el descenso desciende
- correctas:
  - Backprop calcula gradientes; descenso actualiza pesos.
  - Backpropagation obtiene las derivadas de la pérdida respecto de cada peso mediante la regla de la cadena; el descenso los modifica en sentido opuesto al gradiente.
  - El primero averigua cuánta culpa del error tiene cada conexión; el segundo usa eso para retocarlas un poquito.
  - Backprop va de la salida hacia atrás sacando la derivada para cada peso, y ahí termina lo suyo. El que los mueve es el descenso, con un paso que depende de la tasa. Podrías cambiarlo por Adam y backprop sería el mismo.
  - Backprop no actualiza nada, solo calcula el gradiente; actualizar es trabajo del descenso.
  - "backprop: ∂L/∂w por chain rule. GD: w ← w − η·∂L/∂w."
  - backprop saca las derivadas y el desenso mueve los pesos con eso
  parciales:
  - texto: El descenso por gradiente actualiza los pesos.
    ideas: [2]
  - texto: Backpropagation recorre la red desde la salida hacia la entrada aplicando la regla de la cadena y reutilizando resultados intermedios, y así obtiene en una pasada la derivada de la pérdida respecto de cada peso.
    ideas: [1]
  - texto: Backprop calcula el gradiente; el otro no me acuerdo qué hacía.
    ideas: [1]
  incorrectas:
  - "Son dos optimizadores alternativos: backpropagation se usa en redes profundas y el descenso por gradiente en las de una capa, y nunca se combinan."
  - Los dos se usan para entrenar la red y se complementan.
  - El descenso calcula el gradiente de la pérdida con la regla de la cadena. Con ese gradiente, backpropagation actualiza los pesos.
  - Backprop calcula el gradiente y el descenso actualiza los pesos. Juntos garantizan el mínimo global.
  - Backpropagation calcula el gradiente, y el descenso mueve los pesos en la dirección en que la pérdida crece.
- correctas:
  - backprop calcula los gradientes y el descenso los usa para actualizar los pesos
  - Uno saca las derivadas de la loss respecto de cada peso, el otro mueve los pesos en contra de ellas
  - Creo que backpropagation dice cuánto influye cada peso en el error y el descenso hace el ajuste
  - Backprop obtiene dL/dw, y el descenso hace w = w - lr·dL/dw
  - Backprop aplica regla de la cadena hacia atrás. Eso da el gradiente. El descenso es el optimizador que da el paso.
  parciales:
  - texto: Backpropagation calcula los gradientes
    ideas: [1]
  incorrectas:
  - El descenso calcula el gradiente con la regla de la cadena y backpropagation actualiza los pesos
  - Backprop calcula el gradiente y el descenso mueve los pesos en el sentido en que crece la pérdida
  - Backpropagation calcula el gradiente respecto de los pesos, y el descenso lo usa para actualizar la tasa de aprendizaje
