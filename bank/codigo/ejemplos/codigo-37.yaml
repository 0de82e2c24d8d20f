diagnostico:
- correctas:
  - no escala las entradas
  - falta estandarizar
  - red con datos sin normalizar
  - escalas muy distintas, sin scaler
  - entradas crudas enormes a la tanh
  - Falta StandardScaler antes del MLP.
  - Los atributos llegan a la red sin estandarizar, y uno tiene valores miles de veces mayores.
  - la presion anda por los cien mil y las otras cerca de uno y no las escalo
  - No lleva los inputs a media cero y desvío uno, algo que una red necesita.
  - no faltan capas, falta normalizar las features
  - Entrena por gradiente con variables de magnitudes incomparables, sin ningún reescalado.
  - Se omite el preprocesamiento que pone las columnas en un rango común.
  - le pasa X_train tal cual, con unidades re diferentes entre columnas
  - usa tanh con atributos que no estan ni centrados ni escalados
  - La arquitectura alcanza para este problema. El error es que los datos entran en sus unidades originales, con un atributo varios órdenes de magnitud por encima de los otros.
  - creo que se olvido de estandarizar, se ve en los desvios que imprime que uno es de miles y los otros de decimas, y las redes son sensibles a eso
  - "Hay un único error: no se normalizan las variables de entrada antes del ajuste. Además se interpreta el mal resultado como falta de capacidad."
  - mete los valores asi como vienen a la red, una columna grandisima y dos chiquitas, cuando siempre hay que emparejarlas primero
  incorrectas:
  - texto: está bien, la red no necesita escalar
    error: creíste que no hacía falta escalar
  - texto: Las escalas no importan porque los pesos se adaptan; lo que falta son capas.
    error: creíste que no hacía falta escalar
  - texto: no estandariza las etiquetas
    error: estandarizaste lo que no era
  - texto: Falta escalar la salida y para que quede en el rango de la tanh.
    error: estandarizaste lo que no era
  - esta bien
  - no hay error, la red es muy chica para el problema
  - escala las entradas y no debería
  - la presion tiene valores muy chicos al lado de las otras y no la escalo
  - no falta normalizar, faltan capas y neuronas
  - No estandariza y además usa una activación lineal, así que las capas colapsan.
  - falta escalar, y por eso la red sobreajusta y memoriza el entrenamiento
  - Los datos están sin normalizar, y encima se entrena con el test.
  - la activación es la identidad
  - "Hay fuga: ajusta el escalador antes de partir los datos."
  - las clases estan muy desbalanceadas y no estratifica
  - El error es usar tanh, que solo sirve para regresión. En clasificación binaria las capas ocultas tienen que llevar sigmoide o softmax para poder aprender.
  - el problema es que entrena muy pocas epocas, con un max_iter mas alto esta misma red con estos mismos datos llegaria a clasificar casi perfecto
  - Los atributos no tienen ninguna relación con la clase, así que la red no puede hacer más que adivinar, y el error fue no revisarlo antes.
  - Entrenamiento y test dan cerca del azar.
  - la tanh devuelve valores entre -1 y 1
  - hay que ver cuanto vale tanh de un numero enorme
  - algo con la red, gradiente, activacion, datos
  - Faltan capas.
  - La activación es lineal.
  - La red sobreajusta.
  - No estandariza y la red usa distancias.
  - No escala la salida.
- correctas:
  - Faltó escalar las entradas.
  - La red recibe atributos sin estandarizar, con escalas muy dispares.
  - La presión viene en números enormes y lo demás en chiquitos, y los mete así nomás.
  - Mete la presión cruda, que anda por los cien mil, junto con espesor y humedad que son chiquitos, sin ningún escalador. A un bosque no le molestaría, pero a una red sí.
  - No faltan capas, falta normalizar.
  - No hay feature scaling antes del MLP.
  - no estandarisa los datos pa la red
  incorrectas:
  - "La red es demasiado chica: con una sola capa oculta no se puede representar esta frontera."
  - La red acierta como una moneda.
  - Los atributos salen de la red estandarizados, y tienen escalas muy parecidas.
  - Falta estandarizar los atributos. Además tanh no se puede usar en capas ocultas.
  - Entran sin estandarizar, y la humedad tiene una escala mucho más grande que el resto.
- correctas:
  - entradas sin escalar
  - La presión anda por cien mil y entra cruda a la red.
  - falta normalizar los inputs del mlp
  - No estandariza, y con tanh eso es fatal.
  - No son las capas, es que las columnas tienen magnitudes muy diferentes y no hay scaler.
  - Falta StandardScaler.
  - Alimenta la red con valores en sus unidades originales, con desvíos de miles contra décimas.
  incorrectas:
  - Tiene una sola capa oculta y no alcanza.
  - Los atributos entran a la red sin estandarizar, pero la tanh ya los normaliza, así que no hay error.
  - Las salidas de la red están sin estandarizar; los atributos tienen escalas parecidas.
- correctas:
  - no se escalaron las entradas de la red
  - Falta StandardScaler, la presión es gigante al lado de las otras
  - creo que el error es no normalizar los datos
  - entra presión en cien mil y humedad en 0,5 sin escalar
  - La arquitectura alcanza. El problema son los atributos crudos con rangos muy distintos.
  incorrectas:
  - la red tiene pocas capas
  - Las escalas son distintas y la humedad domina a la presión
  - Falta estandarizar la etiqueta, los atributos están bien
  - La tanh es lineal y por eso la red no puede aprender
impacto:
- correctas:
  - satura las tanh; no faltan capas
  - neuronas saturadas, la conclusión no vale
  - gradiente nulo por entradas enormes, conclusión falsa
  - tanh clavada en ±1, más capas no ayudan
  - saturación por escala, no es falta de capacidad
  - El atributo grande lleva la tanh a su zona plana y los pesos no se actualizan. No es un problema de profundidad.
  - no vale xq con esos valores la derivada da casi cero y la red no puede aprender
  - Las preactivaciones son enormes y todas las unidades devuelven lo mismo; la misma red aprendería con datos escalados.
  - la presion satura la capa oculta y se desvanece el gradiente, agregar capas no arregla nada
  - "La conclusión no se sostiene: las activaciones quedan en los extremos por la escala y la salida es constante."
  - la columna gigante deja a las neuronas pegadas en 1 o -1 y tapa a las utiles, esta mal culpar al tamaño
  - Hay vanishing gradient por saturación, así que pedir más capas es un diagnóstico equivocado.
  - con numeros tan grandes la tanh no reacciona y backprop no mueve nada, una capa alcanzaba
  - Es cierto que no aprende, pero porque la entrada sin escalar satura las unidades y no porque sea chica.
  - "Por dentro, el atributo de escala grande produce sumas de miles, la tanh vale más o menos uno para todas las filas y su derivada se anula. La conclusión no vale: con más capas pasaría lo mismo."
  - lo que pasa es que las neuronas arrancan saturadas por la variable enorme y quedan trabadas, predice siempre la misma clase, y eso se soluciona escalando y no haciendola mas profunda
  - "Parece subajuste por falta de capacidad, pero es un problema de optimización: las unidades se saturan y no pasa gradiente. Además el patrón es simple y no requiere más capas."
  - creo que la conclusion es invalida, los valores altisimos aplastan la tanh contra el tope y no le llega informacion de las otras variables
  - La arquitectura no tiene la culpa; la magnitud de una entrada anula los gradientes de la capa oculta.
  - tanh saturada, conclusión errónea
  - gradiente cero por escala, no faltan capas
  parciales:
  - texto: las tanh se saturan
    ideas: [1]
  - texto: El atributo de escala grande lleva las unidades a la zona plana y el gradiente se anula.
    ideas: [1]
  - texto: con entradas tan grandes las neuronas dan siempre 1 o -1 y los pesos no se mueven
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: "No es por falta de capas: agregar más no cambiaría nada."
    ideas: [2]
  - texto: es falso, con una capa oculta alcanza
    ideas: [2]
  incorrectas:
  - texto: la conclusion vale, faltan capas
    error: diste por buena la conclusión
  - texto: Las tanh se saturan por la escala, así que tiene razón en que hacen falta muchas más capas.
    error: diste por buena la conclusión
  - el atributo chico satura las tanh; no vale
  - El atributo grande deja a la tanh en su zona lineal, donde la derivada es máxima. No es un problema de profundidad.
  - no vale xq con esos valores la derivada de la tanh da enorme
  - las relu quedan negativas y mueren, la conclusion es falsa
  - Las unidades se saturan y la red memoriza el entrenamiento; no faltan capas.
  - no faltan capas, las neuronas se saturan porque los datos son puro ruido
  - Hay saturación y la conclusión no vale, aunque escalando tampoco aprendería.
  - las capas lineales colapsan en una sola y equivale a la logistica, no vale
  - Hay fuga y el accuracy de test es optimista.
  - Cuando el error de entrenamiento es alto y coincide con el de test, siempre se trata de un modelo con poca capacidad. La conclusión es correcta y hay que profundizar la red.
  - la variable grande domina la distancia euclidea entre los puntos y la red agrupa mal a los vecinos, por eso da como el azar y no sirve lo que dice
  - La red tiene una sola capa oculta.
  - backpropagation usa la regla de la cadena
  - la escala afecta de algun modo
  - El gradiente se desvanece porque la red es demasiado profunda, así que habría que quitar capas en vez de agregarlas.
  - la escala no afecta a las neuronas, no aprende porque la frontera es muy compleja y la conclusion vale
  - La conclusión no se sostiene, porque la red sí aprende el entrenamiento y lo que falla es la generalización.
  - La red memoriza el entrenamiento.
  - Le falta capacidad.
  - Deuda domina la distancia.
- correctas:
  - Tanh saturadas; la conclusión no vale.
  - La presión satura las unidades tanh y los gradientes se desvanecen, de modo que no aprende. Concluir que faltan capas es incorrecto.
  - Los números enormes dejan a las neuronas clavadas en el tope y no pueden corregirse. Agregar capas no es la solución.
  - Con entradas tan grandes las tanh quedan en más o menos uno, donde la derivada es casi cero, y los pesos no se mueven. La conclusión está mal; la frontera es lineal y hasta una logística andaría.
  - "No es falta de capas: la escala de la presión satura las activaciones."
  - Saturation y vanishing gradient por la scale; conclusión inválida.
  - se saturan las tanh x la presion y no aprende, no es x las capas
  parciales:
  - texto: La presión, multiplicada por los pesos iniciales, produce preactivaciones gigantes, las tanh quedan en su zona plana y el gradiente que vuelve es prácticamente nulo.
    ideas: [1]
  - texto: Se saturan las tanh; de la conclusión no me acuerdo.
    ideas: [1]
  incorrectas:
  - La red subajusta porque le falta profundidad, como prueba el error alto de entrenamiento; la conclusión es acertada.
  - Entrenamiento y test dan lo mismo.
  - "El atributo de escala grande satura las tanh. La conclusión vale: la red no aprende por falta de capas."
  - Las tanh se saturan y la conclusión no vale. Con sigmoides no habría saturación.
  - "El atributo grande satura las tanh y el gradiente explota. La conclusión no vale: no es por falta de capas."
- correctas:
  - tanh saturada por la presión; no vale
  - Con entradas tan grandes todas las neuronas quedan clavadas en ±1, la derivada es cero y los pesos no se mueven. Más capas no arreglan eso.
  - la presion satura las activaciones, vanishing gradient. la conclusion esta mal, escalando aprende con una capa
  - La columna enorme tapa a espesor y humedad y la capa oculta devuelve lo mismo para todos. No es falta de capacidad, no se sostiene.
  - Las preactivaciones caen en la zona plana y backprop no pasa nada. Conclusión inválida.
  - La red no puede entrenar porque las unidades están saturadas desde el arranque; el problema es casi lineal, así que se equivoca al pedir profundidad.
  parciales:
  - texto: No vale, no hacen falta más capas.
    ideas: [2]
  - texto: La presión satura las tanh y el gradiente queda en cero.
    ideas: [1]
  incorrectas:
  - Componer capas lineales da otra lineal, no vale.
  - Train bajo es underfitting, entonces sí necesita más capas.
  - El atributo de escala chica satura las tanh y el gradiente explota. La conclusión no vale.
  - "La presión satura las tanh y el gradiente se anula. La conclusión vale: es por falta de capas."
- correctas:
  - la presión satura la tanh y no aprende; no es por las capas
  - Con entradas tan grandes el gradiente queda casi en cero, la conclusión es incorrecta
  - creo que la variable enorme tapa a las útiles y la red queda al azar, más capas no lo arreglan
  - tanh de cien mil da siempre 1 así que los pesos no se mueven, no vale lo que concluye
  - Las neuronas quedan saturadas por la escala. Predice casi una constante. No le falta capacidad.
  parciales:
  - texto: las tanh se saturan y el gradiente se anula
    ideas: [1]
  incorrectas:
  - La escala satura las tanh, así que hacen falta más capas para compensar
  - La presión hace que la red sobreajuste y memorice; la conclusión no vale
  - Las tanh se saturan y su derivada se vuelve enorme, no es por falta de capas
correccion:
- correctas:
  - make_pipeline(StandardScaler(), red)
  - estandarizar las entradas
  - escalar X
  - normalizar los datos antes de entrenar
  - StandardScaler en un pipeline
  - minmax a las features
  - z-score con media y desvío del train
  - Agregar un escalador antes de la red, ajustado solo con el entrenamiento.
  - llevaria los tres atributos a media 0 y desvio 1 y entreno la misma red
  - "No sumar capas: poner las variables en una escala común."
  - scaler.fit_transform(X_train) y scaler.transform(X_test) antes del fit
  - Centrar y dividir por el desvío cada columna, para que la tanh no se sature.
  - reescalar los inputs a un rango chico tipo -1 a 1
  - Encadenar la estandarización y el MLP, y volver a medir.
  - cambiar a relu no alcanza, hay q escalar los atributos
  - Dejar la arquitectura igual y darle los datos estandarizados.
  - Armaría un pipeline con StandardScaler y la misma red, de modo que la media y el desvío salgan del entrenamiento. Solo si después sigue subajustando pensaría en agrandarla.
  - yo normalizaria todas las columnas antes de pasarselas, sobre todo la que tiene valores enormes, y ademas miraria la curva de perdida para ver que baje
  - A una red siempre conviene darle entradas de magnitud parecida y cercanas a cero, así que tipificaría los atributos y aplicaría la misma transformación al test.
  - creo que con emparejar las escalas de las variables antes del fit ya aprende, no hace falta tocar ni las neuronas ni la activacion
  - red = make_pipeline(StandardScaler(), red)
  - mlp = make_pipeline(StandardScaler(), mlp)
  - modelo = make_pipeline(StandardScaler(), modelo)
  incorrectas:
  - texto: estandarizar y
    error: estandarizaste lo que no era
  - texto: Escalar las predicciones que devuelve la red antes de calcular el accuracy.
    error: estandarizaste lo que no era
  - texto: normalizar solo el test, despues de entrenar
    error: estandarizaste lo que no era
  - no hace falta
  - agregar más capas
  - make_pipeline(red, StandardScaler())
  - "No escalar las variables: sumar capas y neuronas."
  - escalar no alcanza ni hace falta, hay q cambiar a sigmoide
  - Multiplicar cada columna por su desvío, para que la tanh no se sature.
  - Estandarizar el entrenamiento y dejar el test con sus valores originales.
  - escalar las entradas y sumar muchas capas, que sin eso no va a aprender
  - Normalizar o subir la tasa de aprendizaje, cualquiera de las dos lo resuelve.
  - usar relu
  - agregar dropout y regularizacion l2 para el sobreajuste
  - Evaluar con validación cruzada.
  - Subiría max_iter y bajaría la tolerancia para que el optimizador tenga tiempo de converger, porque con suficientes épocas la red compensa sola cualquier diferencia de unidades.
  - yo sacaria las dos columnas de desvio chico porque casi no varian y no aportan nada, y entreno solo con la primera que tiene toda la informacion
  - Conseguiría muchas más filas y balancearía las clases, ya que las redes neuronales no aprenden nada con conjuntos de este tamaño.
  - Las unidades están saturadas.
  - tanh es una activacion no lineal
  - preparar mejor los datos
  - Cambiar la semilla de los pesos iniciales.
  - Agregar capas.
  - max_iter=5000
  - Estandarizar después de la red.
  - Escalar solo el test.
  - make_pipeline(MLPClassifier(), StandardScaler())
  - red.fit(X_train, y_train)
  - mlp.fit(X_train, y_train)
  - modelo.fit(X_train, y_train)
  - "Estandarizar antes de PCA: pca.fit(StandardScaler().fit_transform(X))."
  - "Hay fuga: la media y el desvío se calcularon también con los folds de validación. Se arregla con un pipeline, que ajusta el escalador solo con el entrenamiento de cada fold."
  - "Estandarizar antes de agrupar: km.fit_predict(StandardScaler().fit_transform(X))."
- correctas:
  - Agregar un escalador ajustado con el entrenamiento, dentro de un pipeline con la red.
  - Llevar las tres medidas a tamaños parecidos antes de dárselas.
  - Pondría un StandardScaler delante de la red, en un pipeline para que la media y el desvío salgan solo de train, y dejaría la arquitectura como está.
  - "Más capas no: escalar los atributos."
  - make_pipeline(StandardScaler(), red).fit(X_train, y_train)
  - normalisar x antes d entrenar
  incorrectas:
  - Agregaría varias capas ocultas y más iteraciones, hasta que tenga capacidad suficiente para aprender el entrenamiento.
  - Mejoraría el preprocesamiento.
  - "Estandarizar después de la red: make_pipeline(red, StandardScaler())."
  - Estandarizar los atributos. Al test se le ajusta su propio escalador aparte.
  - Estandarizar las etiquetas dentro del pipeline, antes de la red.
- correctas:
  - escalar las entradas
  - Estandarizar con estadísticas del train y aplicar al test.
  - llevar todo a media 0 y varianza 1 antes del fit
  - Un MinMaxScaler delante del MLP, misma arquitectura.
  - "No agregaría capas: normalizaría los tres atributos."
  - StandardScaler en pipeline
  incorrectas:
  - Usar activation="relu" y nada más.
  - hidden_layer_sizes=(64,64,64)
  - Subir max_iter.
  - "Estandarizar la salida dentro del pipeline: make_pipeline(red, StandardScaler())."
  - En vez de estandarizar dentro del pipeline, agregar capas.
- correctas:
  - agregar un StandardScaler antes de la red
  - Escalar los datos, ajustando el scaler con train
  - creo que normalizaría las entradas en un pipeline
  - llevar todo a media 0 y desvío 1 así no se satura
  - Estandarizo los atributos. La red la dejo igual.
  incorrectas:
  - agregar más capas y neuronas
  - Estandarizar solo el test
  - Estandarizar las salidas de la red dentro del pipeline
  - estandarizar o poner más capas, cualquiera lo arregla
