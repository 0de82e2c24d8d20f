respuesta:
- correctas:
  - sigmoide y entropía cruzada binaria
  - sigmoid + BCE
  - Logística, con log loss.
  - sigmoidea y binary cross entropy
  - σ(z) y log-verosimilitud negativa
  - sigmoide, cross-entropy
  - Salida sigmoide; pérdida logarítmica.
  - Uso una activación sigmoide en la salida y entropía cruzada binaria como pérdida.
  - le pongo sigmoide para q de una probabilidad y entreno con entropia cruzada
  - Cambio la identidad por la función logística y el error cuadrático por la entropía cruzada.
  - de loss binary crossentropy y de activacion la sigmoid, como una regresion logistica
  - No softmax sino sigmoide, porque hay una sola unidad, con la pérdida log loss.
  - 1/(1+e^-z) y -[y log p + (1-y) log(1-p)]
  - Sigmoide, que da valores entre 0 y 1, y entropía cruzada binaria en lugar de MSE.
  - creo q va sigmoide y la perdida es menos el log de la proba de la clase verdadera
  - activation="sigmoid" y loss="binary_crossentropy"
  - la curva en s q aplasta entre 0 y 1, con entropia cruzada
  - La neurona final lleva una sigmoide y se entrena minimizando la NLL de una Bernoulli.
  - funcion sigmoidal y costo logistico, dsp corto en 0.5 para decidir la clase
  - La salida tiene que leerse como la probabilidad de la clase 1, así que uso una sigmoide. La pérdida es la entropía cruzada binaria, que equivale a estimar los pesos por máxima verosimilitud.
  - antes era lineal con mse, ahora q son dos clases le enchufo una sigmoide al final y la entreno con cross entropy binaria q castiga mucho errarle con confianza
  - Para clasificación binaria con una unidad casi siempre se usa la pareja sigmoide y entropía cruzada, que además deja un gradiente muy simple, ŷ − y.
  - el resto de la red lo dejo igual, solo cambio la ultima activacion por la logistica asi queda entre cero y uno, y la funcion de costo pasa a ser la log loss
  - Como pérdida elijo la entropía cruzada binaria, porque el accuracy no da un gradiente útil, y como activación la sigmoide, que convierte el logit en una probabilidad.
  - con una sola neurona softmax daria siempre 1 asi q va sigmoide, y para entrenar la bce comparando esa probabilidad con la etiqueta 0 o 1
  parciales:
  - texto: sigmoide
    ideas: [1]
  - texto: Uso la función logística, para obtener la probabilidad de la clase 1.
    ideas: [1]
  - texto: activacion sigmoid, la perdida no me acuerdo
    ideas: [1]
  - texto: En la unidad de salida pongo una sigmoide, que devuelve un valor entre 0 y 1, y clasifico como positivo si supera el umbral de 0,5.
    ideas: [1]
  - texto: entropía cruzada binaria
    ideas: [2]
  - texto: de perdida uso log loss en vez de mse
    ideas: [2]
  - texto: La entreno con binary cross entropy, que castiga las predicciones seguras y equivocadas.
    ideas: [2]
  - texto: la activacion no se, la loss es la bce
    ideas: [2]
  incorrectas:
  - texto: softmax y entropía cruzada binaria
    error: elegiste una activación que no da una probabilidad
  - texto: Uso una activación ReLU en la salida y entropía cruzada binaria como pérdida.
    error: elegiste una activación que no da una probabilidad
  - texto: Como ahora es una clasificación, pongo softmax sobre esa única unidad, que la convierte en la probabilidad de cada clase, y entreno con entropía cruzada categórica.
    error: elegiste una activación que no da una probabilidad
  - texto: la dejo lineal y cambio a log loss
    error: elegiste una activación que no da una probabilidad
  - texto: sigmoid + MSE
    error: elegiste una pérdida que no es la de clasificación
  - texto: le pongo sigmoide para q de una probabilidad y entreno con accuracy de perdida
    error: elegiste una pérdida que no es la de clasificación
  - texto: Cambio la activación por una sigmoide y mantengo el error cuadrático medio, que es la pérdida que corresponde a las probabilidades porque sale de la verosimilitud de una Bernoulli.
    error: elegiste una pérdida que no es la de clasificación
  - texto: activacion entropia cruzada, perdida sigmoide
    error: confundiste activación con pérdida
  - texto: La sigmoide es la pérdida, y la salida se activa con log loss.
    error: confundiste activación con pérdida
  - texto: Sigmoide, que da valores entre −1 y 1, y entropía cruzada binaria.
    error: erraste el rango de la sigmoide
  - texto: sigmoide pq devuelve solo 0 o 1 exactos, y bce
    error: erraste el rango de la sigmoide
  - creo q escalon y cantidad de errores
  - sigmoide y entropia cruzada, q ademas hay q maximizar
  - Sigmoide y BCE, pero siempre con dos unidades, porque con una no se puede.
  - En regresión se usa la identidad con error cuadrático.
  - para evaluarla miraria precision y recall ademas del accuracy, sobre todo si una de las dos clases es mucho mas rara q la otra
  - Las capas ocultas pueden seguir con ReLU.
  - La salida tiene que poder leerse como una probabilidad.
  - una activacion y una perdida de clasificacion
  - ReLU y entropía cruzada binaria.
  - Sigmoide y error cuadrático.
  - De activación la entropía cruzada y de pérdida la sigmoide.
- correctas:
  - Sigmoide y BCE.
  - logistica en la salida y log loss
  - σ(z), para que dé una probabilidad, y entropía cruzada.
  - Cambio la identidad por sigmoid y el MSE por binary crossentropy.
  - sigmoidea, con la log verosimilitud negativa de bernoulli
  - Entropía cruzada binaria sobre una salida sigmoide, como en regresión logística.
  incorrectas:
  - Softmax en esa única unidad y MSE.
  - relu y cross entropy
  - Escalón y pérdida 0-1.
  - Activación identidad en la salida y entropía cruzada binaria como pérdida.
  - Entropía cruzada binaria como activación y sigmoide como pérdida.
- correctas:
  - activacion sigmoide y perdida de entropia cruzada binaria
  - sigmiode y binary cros entropy
  - Uso una sigmoide en la salida, para obtener una probabilidad, y entropía cruzada binaria como pérdida.
  - funcion logistica y la log verosimilitud negativa de bernoulli
  - aplasto la salida al rango 0 a 1 con la logistica y entreno haciendo que las etiquetas reales sean lo mas probables posible, la log verosimilitud negativa
  - Función sigmoide en la salida y entropía cruzada binaria como pérdida.
  - logistica y perdida logaritmica
  - "Softmax no hace falta con una sola unidad: sigmoide, y en vez de MSE uso BCE."
  - le pongo una sigmoide asi lo que sale se lee como chance de ser clase 1, y la penalizo con -log de la chance que le dio a lo que realmente era
  - sigmoide, logloss
  - "igual que en regresion logistica: sigmoide al final y cross entropy binaria"
  - sigmiode y entropia crusada binaria
  parciales:
  - texto: de perdida uso log loss
    ideas: [2]
  - texto: La activación de salida pasa a ser sigmoide.
    ideas: [1]
  - texto: cambio el mse por BCE
    ideas: [2]
  - texto: sigmoid en la neurona final
    ideas: [1]
  - texto: log loss como costo, activacion ni idea
    ideas: [2]
  - texto: de salida sigmoide, que queda entre 0 y 1
    ideas: [1]
  - texto: como loss, la cross entropy binaria
    ideas: [2]
  incorrectas:
  - softmax sobre esa unica neurona y entropia cruzada
  - sigmoide y de perdida la inercia
  - una activacion y una perdida que sean para clasificacion
  - Sigmoide y entropía cruzada binaria, que es el promedio de los errores al cuadrado.
  - escalon en la salida y entropia cruzada
  - funcion escalon y entropia cruzada, asi se puede derivar
  - identidad y mse, no hay que tocar nada
  - sigmoide y la perdida es la inercia
  - sigmoide con bce, porque la sigmoide devuelve solo 0 o 1 exactos
  - tanh para que de una probabilidad entre 0 y 1, y bce
  - sigmoide y minimizo el F1
  - leaky relu con error absoluto medio
  - en regresion se usaba salida lineal con mse
- correctas:
  - Sigmoide y entropía cruzada.
  - Función logística en la salida y entropía cruzada binaria como función de costo.
  - La curva en S que deja todo entre 0 y 1, y castigo con menos el logaritmo de la chance que le dio a la respuesta correcta.
  - Le pongo una sigmoide al final para leer la salida como probabilidad y cambio el error cuadrático por entropía cruzada binaria. Con más clases sería softmax.
  - "Ya no salida lineal con MSE: sigmoide con log loss."
  - sigmiode y entropia crusada
  parciales:
  - texto: En la salida uso una sigmoide, que convierte cualquier número real en un valor entre cero y uno, y eso se interpreta como la probabilidad de la clase positiva.
    ideas: [1]
  - texto: Sigmoide; la pérdida no me la acuerdo.
    ideas: [1]
  incorrectas:
  - Uso ReLU en la salida, que separa lo negativo de lo positivo, y como pérdida el accuracy, porque es lo que se quiere optimizar al clasificar.
  - Unas que sirvan para clasificación y no para regresión.
  - Entropía cruzada como activación y sigmoide como pérdida.
  - Sigmoide y entropía cruzada binaria. Una softmax sobre esa única unidad daría lo mismo.
- correctas:
  - sigmoide y binary cross entropy
  - Función logística a la salida con log loss
  - creo que sigmoid y entropía cruzada
  - Sigmoide, así sale una probabilidad, y BCE en vez de MSE
  - Cambio la lineal por una sigmoide. La pérdida pasa a ser entropía cruzada binaria.
  parciales:
  - texto: una sigmoide en la salida
    ideas: [1]
  incorrectas:
  - ReLU en la salida y entropía cruzada binaria.
  - Softmax sobre esa única unidad y entropía cruzada.
  - Sigmoide como pérdida y entropía cruzada como activación.
