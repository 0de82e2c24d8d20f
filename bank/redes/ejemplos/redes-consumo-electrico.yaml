preparacion:
- correctas:
  - estandarizo los numéricos y one-hot
  - StandardScaler y OneHotEncoder
  - z-score para numericos, dummies para calefaccion
  - Escalar los números; one hot el categórico.
  - min-max y one hot encoding
  - normalizo numericas, ohe la categorica
  - Numéricos a media 0, desvío 1; calefacción, indicadoras.
  - Estandarizo superficie, ingreso y habitantes, y codifico el tipo de calefacción con one-hot.
  - a los numericos los normalizo y la calefaccion la paso a variables dummy
  - Llevo los numéricos a una misma escala y convierto la calefacción en tres columnas binarias.
  - resto la media y divido por el desvio, y para calefaccion una columna 0/1 por tipo
  - La calefacción va con one-hot, no con 1, 2 y 3; los demás se estandarizan.
  - reescalo todo lo numerico entre 0 y 1 y al categorico le hago get_dummies
  - Logaritmo al ingreso, estandarización de los tres numéricos y codificación one-hot de la calefacción.
  - creo q hay q escalar los continuos y hacer onehot con gas, electrica y leña
  - Tipifico las variables cuantitativas y creo una variable indicadora por cada categoría.
  - gas=(1,0,0), electrica=(0,1,0), leña=(0,0,1) y los numeros estandarizados
  - Centro y escalo los numéricos con estadísticos de entrenamiento; el nominal, en one-hot.
  - dummies para el tipo de calefaccion xq no tiene orden, y scaler para el resto
  - Los numéricos tienen escalas muy distintas, así que los estandarizo con la media y el desvío del conjunto de entrenamiento. La calefacción no tiene orden, por lo que la represento con one-hot.
  - el ingreso esta en cientos de miles y los habitantes son 3 o 4, asi q los pongo en rangos comparables, y la calefaccion la abro en tres columnas de si o no
  - Armo un ColumnTransformer dentro del pipeline, con StandardScaler para superficie, ingreso y habitantes y OneHotEncoder para la calefacción. Además, siempre lo ajusto solo con train.
  - como la red entrena con gradiente conviene normalizar las entradas numericas, y para la categorica uso one hot asi no le invento un orden q no existe. imputar no hace falta
  - A cada atributo numérico le aplico (x − μ)/σ para que ninguno domine los gradientes. El categórico se transforma en un vector con un uno en su categoría y ceros en las demás.
  - primero separo train y test, despues escalo las features numericas y a la calefaccion le hago un flag binario por cada valor posible, me quedan seis entradas en total
  parciales:
  - texto: estandarizo los numericos
    ideas: [1]
  - texto: Llevo superficie, ingreso y habitantes a media cero y desvío uno.
    ideas: [1]
  - texto: los numeros los escalo con minmax, con la calefaccion no se q haria
    ideas: [1]
  - texto: Normalizo los atributos numéricos, usando solo los datos de entrenamiento, porque el ingreso tiene una escala mucho mayor que la de los demás.
    ideas: [1]
  - texto: one-hot para la calefacción
    ideas: [2]
  - texto: Al categórico lo convierto en tres columnas binarias, una por tipo.
    ideas: [2]
  - texto: la calefaccion con dummies pq no tiene orden
    ideas: [2]
  - texto: Codifico gas, eléctrica y leña con one hot encoding para que la red no suponga distancias entre ellas.
    ideas: [2]
  incorrectas:
  - texto: estandarizo los numéricos y label encoding
    error: le inventaste un orden a las categorías
  - texto: Estandarizo superficie, ingreso y habitantes, y codifico la calefacción como gas = 1, eléctrica = 2 y leña = 3.
    error: le inventaste un orden a las categorías
  - texto: Los numéricos se escalan para que tengan rangos comparables, y a la calefacción le asigno un entero por categoría con un codificador ordinal, ya que la red solo necesita recibir números.
    error: le inventaste un orden a las categorías
  - texto: normalizo y a la calefaccion le pongo 0, 1 y 2
    error: le inventaste un orden a las categorías
  - texto: numericos tal cual y one-hot
    error: no escalaste las entradas de la red
  - texto: La calefacción va con one-hot. Los numéricos no necesitan ninguna preparación, porque la red aprende sola los pesos adecuados y es indiferente a la escala, igual que un árbol de decisión.
    error: no escalaste las entradas de la red
  - texto: a los numericos no los normalizo y la calefaccion la paso a variables dummy
    error: no escalaste las entradas de la red
  - one hot a los numericos y estandarizo el categorico
  - Escalo los numéricos y descarto la calefacción, porque una red no puede usar categorías.
  - estandarizo y dejo la calefaccion como texto, la red la entiende
  - Estandarizo con la media de todos los datos, incluida la prueba, y uso one-hot.
  - z-score y one hot, asi ademas la relacion con el consumo pasa a ser lineal
  - creo q escalar y one hot, q le da a cada categoria un numero del 1 al 3
  - Dummies para la calefacción y estandarización, que siempre elimina los valores atípicos.
  - Como no hay faltantes, no hace falta imputar.
  - separo los 80000 hogares en entrenamiento, validacion y prueba, y uso la validacion para elegir cuantas capas y neuronas poner
  - Hay tres atributos numéricos y uno categórico, con tres valores.
  - los preparo para q la red los pueda usar
  - limpieza y preprocesamiento de los datos
  - Sin escalar, y one-hot para la calefacción.
  - Estandarizo y uso una codificación ordinal.
  - "Pasar el código por one-hot: StandardScaler() para [0] y OneHotEncoder() para [1, 2]."
- correctas:
  - z-score a los numericos y one hot a calefaccion
  - Escalo superficie, ingreso y habitantes; la calefacción va en tres columnas binarias.
  - StandardScaler + OneHotEncoder
  - A los números los llevo a media 0 y desvío 1 usando solo el train, y para gas, eléctrica y leña armo dummies.
  - min-max y dummies
  - Normalizar los numéricos, una indicadora por cada tipo de calefacción.
  incorrectas:
  - Los numéricos quedan igual y la calefacción como 1, 2, 3.
  - los limpio y los paso a numeros
  - Estandarizo todo, incluida la calefacción codificada como 0, 1 y 2, para respetar el orden que tienen los tipos.
  - Estandarizo la calefacción y codifico los numéricos con one-hot.
  - No estandarizo los numéricos y codifico la calefacción con one-hot.
- correctas:
  - Estandarizo numéricos, one-hot para calefacción.
  - Llevo los numéricos a media cero y desvío uno, y codifico el categórico con variables indicadoras.
  - Los números los paso a tamaños parecidos, y la calefacción la abro en tres columnas de sí o no.
  - Escalaría superficie, ingreso y habitantes con los valores de train, quizá con un log al ingreso antes, y la calefacción iría en one-hot porque no tiene orden.
  - La calefacción no va como 1, 2, 3 sino en one-hot; los numéricos, escalados.
  - StandardScaler y OneHotEncoder en un ColumnTransformer.
  - normaliso los numericos y dummies pa la calefacion
  parciales:
  - texto: El tipo de calefacción lo convertiría en tres columnas binarias, una para gas, otra para eléctrica y otra para leña, así la red no supone un orden que no existe.
    ideas: [2]
  - texto: One-hot para la calefacción; con los numéricos no recuerdo qué se hacía.
    ideas: [2]
  incorrectas:
  - Los numéricos quedan como están, porque a una red no le afecta la escala, y la calefacción la numero 1, 2 y 3.
  - Los transformo para que la red los pueda usar.
  - Estandarizo los numéricos y uso one-hot. La media y el desvío los calculo con toda la tabla, test incluido.
  - Estandarizo los numéricos y uso one-hot, o sea gas = 1, eléctrica = 2 y leña = 3.
- correctas:
  - escalo los numéricos y one hot para calefacción
  - StandardScaler a las numéricas y dummies a la categórica
  - creo que normalizar los números y hacer one-hot con el tipo
  - z-score a superficie, ingreso y habitantes, y tres columnas 0/1 para gas, eléctrica y leña
  - Los numéricos van a media 0 y desvío 1. El categórico lo abro en una binaria por valor.
  incorrectas:
  - Estandarizo los numéricos y codifico la calefacción como 1, 2 y 3
  - One-hot a los numéricos y estandarizo la calefacción
  - One-hot para la calefacción, y los numéricos sin escalar porque la red no lo necesita
ocultas:
- correctas:
  - ReLU; sin ella la red es lineal
  - relu, si no queda una regresion lineal
  - Tanh. Sin activación colapsa a una capa afín.
  - ReLU, sino solo aprende relaciones lineales
  - una no lineal, sin eso modelo lineal
  - leaky relu; quedaria todo Wx+b
  - ReLU. Sin ninguna, no captaría la no linealidad.
  - Pongo ReLU; si no pusiera ninguna, toda la red equivaldría a un modelo lineal.
  - uso relu xq sin activacion las capas se componen en una sola transformacion lineal
  - Una función no lineal, como ReLU o tanh. Sin ella, apilar capas es lo mismo que tener una sola.
  - relu, y si no pongo nada es una regresion lineal con mas pasos
  - max(0, z). De lo contrario, W₂(W₁x + b₁) + b₂ sigue siendo afín en x.
  - sin activacion solo podria ajustar un hiperplano, por eso le pongo relu
  - Sigmoide o tangente hiperbólica; sin ellas la composición de funciones lineales da otra lineal.
  - creo q relu, sino por mas capas q tenga no puede aprender curvas
  - Usaría GELU o ReLU. Sin activaciones, el modelo se reduce a una combinación lineal de los atributos.
  - la rectificadora, pq si no las matrices se multiplican y queda una sola, o sea lineal
  - "No la identidad sino ReLU: sin no linealidad la red solo representa rectas y subajusta."
  - van relus, sin eso la profundidad no suma nada y no modela la relacion no lineal
  - En las capas ocultas uso ReLU. Si no hubiera activación, cada capa sería una transformación afín y su composición también, de modo que la red no podría capturar la relación no lineal con el consumo.
  - le pondria relu q es la q se usa siempre por defecto, y si no pones ninguna da igual tener 1 o 50 capas pq termina siendo una regresion lineal comun
  - Cualquier activación no lineal sirve, aunque prefiero ReLU porque además no se satura para valores positivos. Sin ella la red perdería su poder expresivo y sería equivalente a un regresor lineal.
  - el enunciado dice q la relacion no es lineal asi q necesito algo tipo relu o tanh, si las saco la salida es una suma ponderada de las entradas y nada mas
  - Sin función de activación todas las capas se pueden fusionar en una única matriz con un bias, y el modelo resulta lineal. Para evitarlo, pongo ReLU después de cada capa oculta.
  - yo iria con relu en todas las hidden layers, pq sin activacion la red entera se comporta como una sola neurona lineal y tendria mucho sesgo para este problema
  - relu, sin activacion todo lineal
  - ReLU; si no, equivale a una sola capa.
  parciales:
  - texto: ReLU
    ideas: [1]
  - texto: Pongo una activación no lineal, como ReLU o tanh.
    ideas: [1]
  - texto: relu en todas las ocultas, lo otro no se
    ideas: [1]
  - texto: Usaría ReLU, que es barata de calcular y suele entrenar mejor que la sigmoide cuando la red tiene varias capas ocultas.
    ideas: [1]
  - texto: sin activacion la red seria lineal
    ideas: [2]
  - texto: Si no pusiera ninguna, equivaldría a una regresión lineal.
    ideas: [2]
  - texto: no se cual va, pero sin ninguna todas las capas colapsan en una sola afin
    ideas: [2]
  - texto: Sin activaciones, componer las capas da otra transformación lineal de los atributos.
    ideas: [2]
  incorrectas:
  - texto: identidad; sin ella la red es lineal
    error: elegiste una activación que no corresponde
  - texto: "Como es un problema de regresión, en las capas ocultas va la activación lineal, y si no pusiera ninguna no cambiaría nada: con varias capas la red igual aprende la relación no lineal."
    error: elegiste una activación que no corresponde
  - texto: softmax en las ocultas, para q den probabilidades
    error: elegiste una activación que no corresponde
  - texto: ninguna, en regresion no hacen falta
    error: elegiste una activación que no corresponde
  - ReLU; sin ella la red es no lineal
  - Pongo ReLU; si no pusiera ninguna, toda la red sobreajustaría.
  - uso relu xq sin activacion no se pueden calcular los gradientes
  - relu, si no queda una regresion logistica
  - ReLU. Sin activación las neuronas nunca se encienden, la información no pasa de una capa a la siguiente y la salida de la red es siempre cero para cualquier hogar.
  - relu, sin activacion aprende lo mismo pero mas lento
  - ReLU, que es una función lineal; sin ella la red sería un modelo lineal.
  - creo q relu, sin ella es lineal, salvo q le pongas muchas capas
  - Tanh; sin activación la red es lineal y además no podría dar valores mayores que 1.
  - relu pq deja todo entre 0 y 1, y sin ella queda una regresion lineal
  - En la salida va la identidad, con error cuadrático.
  - las capas ocultas son las q estan entre la entrada y la salida, y cuantas poner se decide probando con el conjunto de validacion
  - Más unidades ocultas dan más capacidad.
  - pongo alguna activacion, si no pusiera andaria mal
  - La activación es importante para que la red funcione.
  - yo pondria relu en todas, y si no pones ninguna lo q pasa es q los valores crecen sin control y la red termina memorizando los hogares del train
  - le pongo tanh pq centra los valores, aunque si la sacas no es grave, con tres o cuatro capas igual aprende las curvas q hagan falta
  - sin activacion la red queda lineal, asi q para evitarlo le pongo la identidad en cada capa oculta y con eso ya capta la relacion
  - uso relu, y sin ella los pesos no se actualizan nunca y quedan como se inicializaron
  - ReLU. Sin activación sobreajusta.
  - Softmax; sin ella es lineal.
  - "Componer capas lineales da otra función lineal: la red equivale a la logística. La conclusión no vale: los datos no son ruido, es la red la que no puede aprender un patrón no lineal."
- correctas:
  - relu, sin ella es una regresion lineal
  - ReLU. Componer capas lineales da otra lineal, no captaría la relación.
  - tanh o relu; si no todo colapsa a una sola capa W·x+b
  - Pondría max(0,z). Si no ponés nada da igual cuántas capas apiles, es multiplicar matrices y solo podés ajustar un plano.
  - ReLU, sin activacion no aprende no linealidades
  - Leaky ReLU. La red quedaría lineal.
  parciales:
  - texto: Pongo ReLU.
    ideas: [1]
  incorrectas:
  - Softmax; sin activación no da probabilidades.
  - relu, sin activacion la red no devuelve nada
  - ReLU, y si no pusiera ninguna la red sobreajustaría porque no tendría nada que limite su flexibilidad.
  - ReLU. Con activación, la red equivale a un modelo lineal.
  - Identidad. Sin activación, la red equivale a un modelo no lineal.
- correctas:
  - ReLU; sin ella queda lineal.
  - Usaría ReLU. Sin activación, la composición de capas se reduce a una única transformación lineal.
  - La que deja pasar lo positivo y pone en cero lo negativo. Sin nada, solo podría dibujar rectas.
  - Pondría ReLU, que además no se satura del lado positivo. Si no pongo ninguna, las matrices se multiplican en una sola y me queda una regresión lineal por más capas que tenga.
  - "Apilar capas no alcanza: sin activación sería lineal. Pongo tanh o ReLU."
  - max(0, z); sin eso W2·W1·x = W·x, un linear model.
  - relu, sino es como una regresion linael
  parciales:
  - texto: Si no hubiera activación, cada capa sería una transformación lineal de la anterior y todas juntas colapsarían en una sola, incapaz de captar la relación curva del consumo.
    ideas: [2]
  - texto: Pongo ReLU; qué pasa sin ninguna no me acuerdo.
    ideas: [1]
  incorrectas:
  - Softmax en todas las ocultas; sin activación la red tendría demasiada libertad y sobreajustaría enseguida.
  - Una de las habituales; sin ella andaría peor.
  - ReLU, y sin activación queda lineal. Eso se compensa agregando más capas.
  - ReLU, que acota la salida entre 0 y 1. Sin activación la red es lineal.
- correctas:
  - relu, si no la red sería lineal
  - Uso ReLU; sin activación todas las capas colapsan en una regresión lineal
  - creo que tanh o relu, sin ninguna no podría aprender relaciones no lineales
  - relu, porque si no W2·W1·x es una sola matriz
  - Pongo ReLU. Sin eso apilar capas no suma nada. Queda una función lineal.
  parciales:
  - texto: uso relu
    ideas: [1]
  incorrectas:
  - ReLU. Sin activación la red sobreajusta porque es demasiado flexible
  - Identidad. Con ReLU la red equivale a un modelo lineal
  - ReLU; sin ella cada capa es lineal, así que harían falta más capas para captar la curva
salida:
- correctas:
  - identidad y error cuadrático
  - lineal, MSE
  - Sin activación; ECM.
  - salida lineal con mae
  - ReLU, porque no hay consumo negativo, y MSE.
  - ninguna, mean squared error
  - softplus y perdida cuadratica
  - La salida es una unidad con activación identidad y la pérdida es el error cuadrático medio.
  - es regresion, asi q activacion lineal y mse como loss
  - No lleva activación, porque predice un número, y minimizo el error absoluto medio.
  - nada de sigmoide, una neurona lineal y entreno con rmse
  - Uso la suma de los residuos al cuadrado, con una salida que devuelve w·h + b tal cual.
  - identidad o relu para q no de negativo, y error cuadratico
  - g(z) = z en la salida y pérdida (y − ŷ)² promediada sobre los hogares.
  - creo q lineal, y de perdida minimos cuadrados como en cualquier regresion
  - Una sola neurona sin acotar, lineal, con pérdida de Huber por si hay atípicos.
  - la dejo sin funcion y mido la diferencia al cuadrado entre kwh predichos y reales
  - Dense(1, activation="linear"), compilada con loss="mse".
  - de costo el ecm y en el output la funcion identidad xq es continuo
  - "El consumo es una variable continua sin tope, de modo que la salida no debe quedar encerrada en un intervalo: uso la identidad. Como pérdida, el error cuadrático medio entre el consumo estimado y el real."
  - como los kwh nunca son negativos podria ir una relu al final, aunque lo normal es dejarla lineal, y en los dos casos entreno con mse o mae
  - No es clasificación, así que no van softmax ni entropía cruzada. Corresponde una salida lineal y la pérdida cuadrática, que además castiga más los errores grandes.
  - a la ultima neurona no le aplico nada, q saque el numero directo, y la perdida es por cuanto le erra en valor absoluto promediando todos los hogares
  - "En regresión casi siempre se usa la misma pareja: activación identidad y error cuadrático medio. Con ella la red estima el consumo promedio para cada tipo de hogar."
  - pondria una exponencial o softplus q solo impide los negativos y no tiene techo, y la entreno minimizando el error cuadratico contra el consumo real
  - Activación identidad y error cuadrático medio.
  parciales:
  - texto: activacion lineal
    ideas: [1]
  - texto: La salida no lleva activación, porque el consumo es un número sin tope.
    ideas: [1]
  - texto: identidad, la perdida no me acuerdo
    ideas: [1]
  - texto: Una única unidad con la función identidad, de manera que pueda devolver cualquier cantidad de kWh sin quedar limitada a un intervalo.
    ideas: [1]
  - texto: MSE
    ideas: [2]
  - texto: Uso el error cuadrático medio, por ser una regresión.
    ideas: [2]
  - texto: de perdida el error absoluto entre lo predicho y lo real
    ideas: [2]
  - texto: la activacion ni idea pero la loss es la cuadratica
    ideas: [2]
  incorrectas:
  - texto: sigmoide y error cuadrático
    error: trataste una regresión como clasificación
  - texto: La salida es una unidad con activación identidad y la pérdida es la entropía cruzada.
    error: trataste una regresión como clasificación
  - texto: Como hay tres tipos de calefacción, la salida lleva tres unidades con softmax y se entrena con entropía cruzada categórica, que es la pérdida estándar para las redes densas.
    error: trataste una regresión como clasificación
  - texto: sigmoide con cross entropy binaria
    error: trataste una regresión como clasificación
  - texto: es regresion, asi q softmax y mse como loss
    error: trataste una regresión como clasificación
  - tanh, MSE
  - lineal, y de perdida el accuracy
  - Sin activación; pérdida hinge.
  - relu con log loss xq el consumo es positivo
  - Conviene una sigmoide en la salida, porque el consumo siempre es positivo y esa función nunca da negativos; así la red devuelve directamente los kWh y se entrena con error cuadrático.
  - identidad y mse, asi la salida queda entre 0 y 1
  - Lineal y error cuadrático, que además es la pérdida menos sensible a los atípicos.
  - creo q activacion mse y perdida lineal
  - Identidad y ECM, porque la relación entre los atributos y el consumo es lineal.
  - "Se trata de una regresión: el consumo es continuo."
  - en las ocultas va relu pq si no la red entera queda lineal y no puede aprender la relacion q dice el enunciado
  - El resultado final se informa sobre el conjunto de prueba.
  - la activacion y la perdida q correspondan a la tarea
  - Una que dé el consumo y una que mida el error.
  - Identidad y entropía cruzada.
- correctas:
  - lineal y MSE
  - Ninguna activación, porque es regresión; error cuadrático medio.
  - identidad, MAE
  - Dejo que la última neurona saque el número tal cual, y minimizo la diferencia al cuadrado con los kWh reales.
  - salida lineal con perdida L2
  - Sin activación, (y − ŷ)².
  parciales:
  - texto: Uso error cuadrático medio.
    ideas: [2]
  incorrectas:
  - Sigmoide y entropía cruzada.
  - softmax con mse
  - Activación lineal, y como pérdida la entropía cruzada, que es la estándar para redes neuronales.
  - Una unidad con activación sigmoide en vez de identidad, y error cuadrático.
  - Identidad, y entropía cruzada en lugar de error cuadrático.
- correctas:
  - Lineal, con error cuadrático.
  - Activación identidad en una única unidad, y error cuadrático medio como pérdida.
  - Ninguna, sale el número tal cual, y castigo la diferencia con el real elevada al cuadrado.
  - Como es regresión dejo la salida lineal para que pueda dar cualquier valor y entreno con el error cuadrático; si hubiera muchos atípicos se podría usar el absoluto.
  - "Ni sigmoide ni softmax: identidad, con error cuadrático medio."
  - Linear output, MSE loss.
  - identidad y ecm nomas
  parciales:
  - texto: Activación identidad.
    ideas: [1]
  - texto: La pérdida sería el error cuadrático medio entre los kWh predichos y los reales, que es la habitual en regresión y castiga más los errores grandes.
    ideas: [2]
  - texto: MSE de pérdida; la activación me la olvidé.
    ideas: [2]
  incorrectas:
  - Una sigmoide con entropía cruzada, porque el consumo es siempre positivo y hay que acotarlo.
  - Las que se usan en un problema de regresión.
  - Una unidad con activación identidad, y entropía cruzada.
  - Identidad y error cuadrático. Con esa salida toda la red pasa a ser lineal.
  - Identidad, que lleva la salida al rango de 0 a 1, y error cuadrático.
- correctas:
  - Sin activación en la salida, con error cuadrático medio
  - creo que identidad y pérdida cuadrática porque es regresión
  - salida lineal así puede dar cualquier cantidad de kWh, y mse
  - Es una regresión. La última neurona queda lineal. Minimizo el error al cuadrado.
  incorrectas:
  - identidad o softmax, con error cuadrático
entrenamiento:
- correctas:
  - overfitting, early stopping
  - Sobreajusta; corto en la época 30.
  - sobreajuste, agrego dropout o L2
  - memoriza el train, hay q frenarla
  - "Sobreajuste: parada temprana."
  - overfittea, regularizo
  - aprende ruido; vuelvo a los pesos de la 30
  - La red está sobreajustando, así que aplico parada temprana y me quedo con los pesos de la época 30.
  - hay overfitting, paro el entrenamiento donde la validacion es minima
  - Empieza a memorizar los datos y deja de generalizar. Detengo el entrenamiento ahí.
  - se esta sobreentrenando, le meto weight decay y corto antes
  - "No es subajuste sino sobreajuste: hay que regularizar con L2 o achicar la red."
  - se aprende de memoria los hogares de train, uso el checkpoint con mejor validacion
  - Tiene alta varianza; reduzco la cantidad de neuronas o agrego dropout.
  - creo q sobreajusta, entrenaria solo 30 epocas
  - Ajusta particularidades de la muestra que no valen afuera. Penalizo los pesos y freno a tiempo.
  - hago early stopping con paciencia xq a partir de ahi es overfit
  - Se ajusta de más al entrenamiento; interrumpo y restauro el mejor modelo.
  - se pega demasiado a los datos de train y pierde generalizacion, dejo de entrenar en ese punto
  - Que la pérdida de entrenamiento baje mientras la de validación sube es la señal típica de sobreajuste. Uso parada temprana, conservando los pesos del mínimo de validación, y además puedo agregar L2.
  - desde la 30 ya no aprende el patron sino el ruido de los datos q vio, entonces no tiene sentido seguir, corto ahi y si quiero le pongo dropout tambien
  - El modelo entró en overfitting. Lo más simple es detenerlo cuando la validación deja de mejorar; otras opciones son aumentar la regularización, simplificar la arquitectura o conseguir más datos.
  - es el caso de siempre, la red sobreajusta, mejora en lo conocido y empeora en lo nuevo, asi q me guardo el modelo de la epoca 30 y descarto lo q vino despues
  - Aplico detención anticipada alrededor de esa época, porque a partir de allí la red se especializa en los ejemplos de entrenamiento y predice peor los hogares nuevos.
  - le sobra capacidad y empieza a memorizar, yo le subiria la penalizacion l2 o le sacaria capas y volveria a entrenar mirando la curva de validacion
  - Corta el entrenamiento antes de que la red memorice el ruido, cuando la validación deja de mejorar.
  parciales:
  - texto: overfitting
    ideas: [1]
  - texto: La red está sobreajustando los datos de entrenamiento.
    ideas: [1]
  - texto: empieza a memorizar el ruido y generaliza peor
    ideas: [1]
  - texto: A partir de la época 30 el modelo aprende detalles propios de la muestra que no sirven para hogares nuevos, es decir, hay sobreajuste.
    ideas: [1]
  - texto: early stopping
    ideas: [2]
  - texto: Corto el entrenamiento en la época 30 y guardo esos pesos.
    ideas: [2]
  - texto: le agrego dropout y l2
    ideas: [2]
  - texto: no se como se llama eso pero yo pararia donde la validacion toca su minimo
    ideas: [2]
  incorrectas:
  - texto: underfitting, early stopping
    error: confundiste sobreajuste con subajuste
  - texto: La red está subajustando, así que agrego capas y la entreno más épocas.
    error: confundiste sobreajuste con subajuste
  - texto: Que la validación suba indica que el modelo todavía no aprendió lo suficiente y tiene mucho sesgo. Hay que darle más neuronas y quitarle regularización para que las dos curvas bajen juntas.
    error: confundiste sobreajuste con subajuste
  - Sobreajusta; sigo entrenando más épocas.
  - sobreajuste, saco el dropout y bajo L2
  - hay overfitting, paro el entrenamiento donde la de train es minima
  - Sobreajusta, por lo que agrando la red con más unidades ocultas.
  - overfittea, subo el learning rate
  - Hay sobreajuste; uso parada temprana eligiendo la época con el conjunto de prueba.
  - es overfitting, o sea mucho sesgo y poca varianza, corto en la 30
  - creo q sobreajusta, hago early stopping y ademas meto la validacion en train asi baja su perdida y la informo
  - Parada temprana, porque la red cayó en un mínimo local.
  - "Es un comportamiento normal y no hay que hacer nada: mientras la pérdida de entrenamiento siga bajando la red siempre está mejorando, y la de validación la va a acompañar más adelante."
  - se desvanece el gradiente, cambio la activacion
  - La pérdida de validación se mide con datos que no se usan para ajustar los pesos.
  - una epoca es una pasada completa por los hogares de entrenamiento, y en cada una los pesos se actualizan una vez por mini lote
  - El descenso por gradiente minimiza la pérdida de entrenamiento.
  - una baja y la otra sube, hay q hacer algo
  - Pasa algo con las curvas y ajusto el modelo.
  - Subajusta; entreno más épocas.
  - Sobreajusta; agrego más capas.
- correctas:
  - Empieza a memorizar. Me quedo con los pesos de la época 30.
  - A partir de ahí aprende ruido del train que no sirve para otros hogares, así que corto el entrenamiento en el mínimo de validación.
  - deja de generalizar xq sobreajusta, freno ahi
  - "Varianza alta: regularizo y paro antes."
  parciales:
  - texto: La red está sobreajustando.
    ideas: [1]
  incorrectas:
  - Subajusta, agrego capas.
  - sobreajusta, entreno mas epocas
  - Cayó en un mínimo local, entonces subo la tasa de aprendizaje para que pueda salir.
  - Subajusta. Uso parada temprana.
  - Sobreajusta. Saco la parada temprana y bajo la regularización.
- correctas:
  - La red sobreajusta. Detengo el entrenamiento y conservo los pesos de la época con menor pérdida de validación.
  - Empezó a aprenderse los hogares de memoria. Freno ahí y me quedo con esa versión.
  - A partir de ahí está ajustando ruido, así que cortaría cerca de la época 30 con algo de paciencia. También ayudaría dropout o L2.
  - "No le faltan épocas, está sobreajustando: hay que regularizar o parar antes."
  - Overfitting; early stopping con restore_best_weights.
  - sobreajsuta, corto en la epoca 30
  parciales:
  - texto: Está sobreajustando.
    ideas: [1]
  - texto: "Aplicaría parada temprana: seguiría la pérdida de validación, frenaría cuando lleve varias épocas sin mejorar y restauraría los pesos del mejor momento."
    ideas: [2]
  - texto: Es sobreajuste, pero no me acuerdo qué se hace.
    ideas: [1]
  incorrectas:
  - La red cayó en un mínimo local y subajusta; hay que seguir entrenando con más capas hasta que la validación vuelva a bajar.
  - Las curvas se separan, y habría que hacer algo con el entrenamiento.
  - Sobreajusta y uso parada temprana. También ayudaría bajar la L2.
  - Sobreajusta. Uso parada temprana, o sea freno cuando la pérdida de entrenamiento llega al mínimo.
- correctas:
  - overfitting, hago early stopping
  - Empieza a sobreajustar, me quedo con los pesos de la época 30
  - creo que está memorizando, cortaría ahí o regularizaría
  - aprende ruido del train, le pondría dropout o L2 por ejemplo
  - Deja de generalizar, es sobreajuste. Freno cuando validación toca su mínimo.
  incorrectas:
  - Sobreajusta, así que entreno más épocas
  - Sobreajusta; paro cuando la pérdida de entrenamiento sea mínima
