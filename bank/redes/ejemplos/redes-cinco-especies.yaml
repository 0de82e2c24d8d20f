respuesta:
- correctas:
  - 5, softmax, entropía cruzada
  - cinco neuronas softmax y cross entropy
  - 5 salidas + softmax + categorical crossentropy
  - Una por especie, softmax y log loss.
  - softmax de 5 con CE
  - 5 unidades, softmax, log-verosimilitud negativa
  - Cinco; softmax; entropía cruzada categórica.
  - Pongo cinco unidades de salida con activación softmax y entreno con entropía cruzada.
  - 5 neuronas, una x clase, con softmax para q sumen 1 y de perdida cross-entropy
  - Como las clases son excluyentes, uso softmax sobre 5 unidades y la pérdida de entropía cruzada multiclase.
  - de loss la entropia cruzada, de activacion soft max y tantas salidas como especies
  - No van sigmoides sino una softmax con cinco salidas, y se minimiza la entropía cruzada.
  - un nodo por cada ave, softmax, y la perdida es -log de la probabilidad de la clase correcta
  - Dense(5, activation="softmax") y loss="categorical_crossentropy"
  - creo q cinco outputs con softmax y como costo la entropia cruzada
  - K = 5 unidades, función softmax y pérdida −Σ y·ln ŷ.
  - le pondria 5 con sofmax y la entreno con crossentropy, no con mse
  - La última capa lleva cinco logits que pasan por softmax; la función de costo es NLL.
  - van 5 unidades xq hay 5 clases, activacion softmax y perdida logaritmica multiclase
  - Es una clasificación multiclase con una sola etiqueta por foto, así que corresponde una unidad por especie, cinco en total, con softmax para obtener una distribución de probabilidad y entropía cruzada como pérdida.
  - pondria cinco neuronas al final, a cada puntaje lo exponencio y lo divido por la suma de todos asi dan probabilidades, y para entrenar uso la entropia cruzada contra el one hot
  - Cinco unidades con softmax, que siempre da valores positivos que suman uno. La pérdida es la entropía cruzada, que además equivale a maximizar la verosimilitud de las etiquetas.
  - como cada foto tiene un solo pajaro las probabilidades compiten entre si, entonces softmax con 5 salidas y cross entropy, si pudiera haber varios a la vez ahi si irian sigmoides
  - Usaría la entropía cruzada categórica, que castiga darle poca probabilidad a la especie verdadera, sobre una capa final de cinco neuronas normalizadas con softmax.
  - y mira, son cinco categorias asi q cinco salidas, la activacion es la softmax y el error lo mido con entropia cruzada como en la logistica multinomial
  parciales:
  - texto: cinco unidades, una por especie
    ideas: [1]
  - texto: Uso softmax, para que las probabilidades sumen 1.
    ideas: [2]
  - texto: de perdida la entropia cruzada
    ideas: [3]
  - texto: 5 neuronas con softmax
    ideas: [1, 2]
  - texto: Pongo una unidad por cada una de las cinco especies y les aplico softmax, así cada salida se puede leer como la probabilidad de esa especie.
    ideas: [1, 2]
  - texto: cinco salidas y cross entropy, la activacion no me acuerdo
    ideas: [1, 3]
  - texto: softmax y entropía cruzada
    ideas: [2, 3]
  - texto: Como es multiclase, la activación es softmax y se entrena con entropía cruzada categórica.
    ideas: [2, 3]
  incorrectas:
  - texto: 5, sigmoide, entropía cruzada
    error: usaste la salida de otra tarea
  - texto: Pongo cinco unidades de salida con activación softmax y entreno con error cuadrático medio.
    error: usaste la salida de otra tarea
  - texto: Como quiero la probabilidad de cada especie por separado, pongo cinco neuronas con una sigmoide cada una y uso entropía cruzada binaria, lo que garantiza que las cinco sumen uno.
    error: usaste la salida de otra tarea
  - texto: una sola salida lineal q de el numero de especie del 1 al 5, con mse
    error: usaste la salida de otra tarea
  - 1 unidad, softmax, entropia cruzada
  - cinco neuronas relu y cross entropy
  - Pongo diez unidades, dos por especie, con softmax y entropía cruzada.
  - 5 salidas con softmax y de perdida el accuracy
  - Cinco unidades, con activación de entropía cruzada y pérdida softmax.
  - 5 neuronas con softmax y entropia cruzada, asi cada una da entre -1 y 1
  - Cinco, softmax y entropía cruzada; además las probabilidades son independientes y no tienen por qué sumar 1.
  - creo q van 5 con tanh y perdida hinge
  - Alcanza con tres neuronas, porque con tres bits se codifican hasta ocho clases; les aplico softmax y entreno con entropía cruzada para tener la probabilidad de cada ave.
  - van 5 unidades xq hay 5 clases, activacion softmax y siempre gini como perdida
  - Es un problema de clasificación multiclase con clases excluyentes.
  - para fotos conviene una red convolucional con relu en las capas ocultas, y si hay pocas imagenes arrancar de una preentrenada
  - Las probabilidades de una misma foto tienen que sumar 1.
  - las evaluaria con una matriz de confusion
  - las unidades q hagan falta con la activacion y la perdida adecuadas
  - Cinco unidades con sigmoide y error cuadrático.
  - Una sola unidad con softmax y entropía cruzada.
- correctas:
  - 5, softmax, cross entropy
  - Una neurona por especie, softmax para que sumen 1 y entropía cruzada categórica.
  - 5 salidas softmax con log loss
  - Como las clases son excluyentes pongo cinco con softmax, y minimizo menos el log de la probabilidad de la especie correcta.
  - cinco / softmax / categorical_crossentropy
  - Softmax sobre 5 logits y NLL.
  parciales:
  - texto: Cinco unidades con softmax.
    ideas: [1, 2]
  incorrectas:
  - Una unidad con sigmoide y MSE.
  - 5 con relu y entropia cruzada
  - Cinco unidades con softmax, y como pérdida el accuracy, que es lo que quiero maximizar.
  - Cinco unidades, con sigmoide en vez de softmax, y entropía cruzada.
  - Una unidad, con softmax y entropía cruzada sobre las cinco.
- correctas:
  - Cinco salidas, una por especie, con softmax y pérdida de entropía cruzada categórica.
  - Una por especie, pasadas por la función que las vuelve chances que suman uno, y penalizo con menos el logaritmo de la chance de la correcta.
  - Pondría cinco neuronas con softmax, porque las especies se excluyen y quiero que sumen uno, y entropía cruzada. Si hubiera varias aves por foto irían sigmoides.
  - "Sigmoides no: cinco unidades con softmax y entropía cruzada."
  - 5 outputs, softmax, cross-entropy loss.
  - sinco cn sofmax y entropia crusada
  parciales:
  - texto: La activación sería softmax, que exponencia y normaliza los puntajes para obtener probabilidades, y la pérdida la entropía cruzada, que equivale a maximizar la verosimilitud.
    ideas: [2, 3]
  - texto: Cinco y entropía cruzada; la activación no me acuerdo.
    ideas: [1, 3]
  incorrectas:
  - Una sola unidad sigmoide, dividiendo su rango en cinco tramos, entrenada con error cuadrático.
  - Una salida que dé probabilidades y una pérdida de clasificación.
  - Una unidad, con softmax y entropía cruzada.
  - Cinco unidades, softmax y entropía cruzada. Las cinco salidas no tienen por qué sumar uno.
  - Cinco unidades con softmax, que devuelve solo ceros y un uno, y entropía cruzada.
- correctas:
  - 5 salidas, softmax y cross entropy
  - Una neurona por especie con softmax, pérdida entropía cruzada categórica
  - creo que cinco, activación softmax y log loss
  - 5 con softmax así suman 1, y entreno con crossentropy
  - Pongo cinco unidades. Les aplico softmax. Minimizo la entropía cruzada.
  parciales:
  - texto: 5 unidades con softmax
    ideas: [1, 2]
  incorrectas:
  - Cinco unidades con sigmoide, para que sumen 1, y entropía cruzada
  - Cinco con softmax, y entropía cruzada o error cuadrático, es igual
