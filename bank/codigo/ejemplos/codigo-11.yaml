diagnostico:
- correctas:
  - falta escalar
  - no estandarizó los atributos
  - SVM sin StandardScaler
  - datos sin normalizar, escalas muy distintas
  - Entran las variables crudas al kernel.
  - features en unidades dispares sin escalado
  - Entrena la SVM con atributos de escalas muy diferentes sin estandarizarlos.
  - el ingreso esta en cientos de miles y la deuda en decimales, y no los emparejo
  - Falta llevar las columnas a media 0 y desvío 1 antes del RBF, que usa distancias.
  - gamma="scale" no escala las columnas, faltaba el scaler
  - Se omitió la normalización, y un atributo tiene un desvío enorme frente a los otros.
  - no es q la svm no sirva, es q no puso las variables en la misma escala
  - No hay preprocesamiento que haga comparables las magnitudes de los predictores.
  - se olvido del z-score, le pasa X tal cual al SVC
  - Los rangos de los atributos difieren en varios órdenes y no se reescalan.
  - El kernel RBF depende de la distancia euclídea entre filas, así que es sensible a las unidades. El código ajusta el modelo con los valores originales, sin estandarizar, y ése es el error.
  - creo que el problema es que mezcla plata con proporciones y cantidades chiquitas sin normalizar nada, y a una svm eso siempre le pega mal
  - La partición está bien hecha; lo que falta es un paso de escalado de los atributos antes del clasificador, y además los desvíos impresos lo dejan a la vista.
  - mete una columna con numeros gigantes junto con dos de numeros chicos directo al modelo, tendria que haberlas estandarizado primero
  - Ausencia de estandarización de X.
  incorrectas:
  - está bien
  - texto: "No hay error: gamma=\"scale\" ya estandariza los atributos."
    error: creíste que no hacía falta escalar
  - texto: la svm no necesita escalar, los datos son malos
    error: creíste que no hacía falta escalar
  - texto: El código es correcto, porque el kernel RBF proyecta los datos a otro espacio donde las unidades dejan de importar; si no supera al azar es porque los atributos no informan sobre la mora.
    error: creíste que no hacía falta escalar
  - texto: no estandarizo la y
    error: estandarizaste lo que no era
  - texto: Falta escalar la variable objetivo antes de entrenar la SVM.
    error: estandarizaste lo que no era
  - texto: hay que normalizar las predicciones y no lo hace
    error: estandarizaste lo que no era
  - estandariza los atributos y no debia
  - Escala con todos los datos antes de partir, y hay fuga.
  - gamma demasiado grande, memoriza
  - Falta escalar, y por eso la deuda, que es la más chica, domina las distancias.
  - no estandarizo y ademas la svm sobreajusta el train
  - Los atributos están sin normalizar, pero eso no afecta; el error es C.
  - sin scaler y encima evalua con las filas de entrenamiento nada mas
  - usa accuracy con clases desbalanceadas
  - El kernel debería ser lineal y no RBF.
  - creo que lo que pasa es que hay muy pocas filas y muy pocos atributos para una svm, con tres columnas no puede armar un hiperplano que separe nada
  - El valor de C es demasiado bajo y regulariza tanto que el modelo no puede aprender; se ve en que el acierto de entrenamiento es igual de malo que el de test.
  - La SVM busca la frontera de margen máximo.
  - el split esta estratificado y las clases son parejas
  - el kernel mide distancias, hay que ver cuanto aporta cada atributo
  - desvio kernel atributos svm
  - El gamma es demasiado grande.
  - Los atributos están estandarizados.
  - Evalúa sobre entrenamiento.
  - No escala la salida.
- correctas:
  - Falta estandarizar los atributos.
  - Se entrena una SVM RBF con atributos de escalas muy diferentes sin estandarizarlos.
  - El ingreso anda por los cientos de miles y lo demás son números chiquitos, y los mete así sin emparejarlos.
  - Mirando los desvíos, uno es de 250 mil y otro de 0,1, y van directo al SVC sin ningún escalado. El gamma="scale" no lo salva, porque es un único número para todas las columnas.
  - "No es que la SVM no sirva: es que no se escalaron los datos."
  - No hay feature scaling, falta StandardScaler antes del SVC.
  - no escalo las variabels y el ingreso es enorme
  incorrectas:
  - El error es usar kernel RBF en un problema binario, ya que ese kernel solo sirve para regresión, y además estratificar filtra las etiquetas al test.
  - El modelo da 0,52 en los dos conjuntos, o sea que no aprende.
  - Los atributos entran a la SVM estandarizados, y tienen escalas muy parecidas.
  - Falta estandarizar, las escalas son muy distintas. Además el modelo sobreajusta mucho el entrenamiento.
  - Los atributos entran sin estandarizar, y la deuda, que tiene la escala más grande, tapa a los demás.
- correctas:
  - no escala
  - "Falta estandarizar: ingreso está en cientos de miles y deuda en décimas."
  - svm rbf con features crudas de magnitudes re distintas
  - No hay StandardScaler antes del SVC.
  - El kernel usa distancias y las columnas no fueron llevadas a rangos comparables.
  - Se olvidó de normalizar los datos; gamma="scale" no reemplaza eso.
  - Los desvíos difieren en varios órdenes de magnitud y entrena así nomás.
  incorrectas:
  - El gamma es demasiado grande y sobreajusta.
  - Está bien, los datos no tienen señal.
  - deberia usar kernel lineal pq rbf no sirve para clasificacion binaria
  - Los atributos entran a la SVM sin estandarizar, pero gamma="scale" ya los escala, así que está bien.
  - Las etiquetas entran a la SVM sin estandarizar; los atributos tienen escalas parecidas.
- correctas:
  - no escala los datos antes de la SVM
  - Falta estandarizar, ingreso es gigante comparado con las otras
  - Creo que es que las variables tienen magnitudes muy diferentes y no las normaliza
  - Ingreso tiene desvío de 250 mil y deuda 0,1, y entran crudos al RBF
  - Se olvidó del StandardScaler. La SVM es sensible a la escala. Las columnas están en unidades muy distintas.
  incorrectas:
  - El C es muy bajo
  - Los atributos entran estandarizados y eso borra las diferencias de escala
  - Falta estandarizar la etiqueta, que tiene una escala muy distinta
  - Las escalas son distintas pero gamma="scale" ya estandariza cada atributo, está bien
impacto:
- correctas:
  - el ingreso domina las distancias; no vale
  - la variable grande tapa la señal, conclusión falsa
  - El kernel sólo ve ingreso. Escalando sí sirve.
  - manda la de mayor escala, los datos si informan
  - distancia dominada por una columna, mal concluido
  - El atributo de escala grande domina las distancias y la SVM ignora a los que informan; la conclusión no vale.
  - deuda y atrasos no pesan nada al lado del ingreso en el rbf, estandarizando andaria bien
  - "La conclusión no se sostiene: la señal existe, pero queda aplastada por la columna de valores enormes."
  - la similitud entre puntos depende solo del ingreso q es ruido, no es culpa de los atributos ni de la svm
  - Las diferencias de miles en una variable anulan a las demás en la distancia euclídea. No se puede descartar el modelo.
  - no tiene razon, la svm queda ciega a las features chicas porque la grande se come todo
  - En la práctica clasifica con un único atributo, el de mayor magnitud; el mal resultado es del preprocesamiento y no de los datos.
  - da como una moneda xq el ingreso acapara el kernel, pero informacion hay
  - La cercanía la decide la variable de mayor desvío, así que es incorrecto decir que una SVM no sirve.
  - conclusion invalida, una sola columna define las distancias por sus unidades
  - "Al elevar al cuadrado las diferencias, el ingreso aporta miles de millones y los otros atributos casi cero. El kernel mide entonces algo que no tiene relación con la mora, aunque los datos sí permiten predecirla: la conclusión es errónea."
  - lo que pasa es que para la svm dos clientes son parecidos si ganan parecido y listo, lo demas ni cuenta por ser numeros chicos, entonces no podes decir que no sirve sin antes escalar
  - No vale lo que concluye. La columna de mayor rango opaca a las dos que determinan la clase, y además gamma="scale" no lo remedia porque es un solo número para todas.
  - creo que se equivoca, el modelo subajusta porque el atributo gigante pesa muchisimo mas que el resto en la distancia, con todo en la misma escala acertaria bastante
  - Predomina el atributo grande y oculta a los útiles; la SVM podría funcionar.
  - ingreso tapa al resto, hay señal
  - "Domina la escala mayor: conclusión errónea."
  parciales:
  - texto: el atributo de escala grande domina las distancias
    ideas: [1]
  - texto: El kernel sólo ve el ingreso, y las otras columnas casi no aportan a la distancia.
    ideas: [1]
  - texto: la variable de numeros enormes se come a las demas en el rbf
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: "No se sostiene: los atributos sí tienen señal y una SVM puede aprovecharla."
    ideas: [2]
  - texto: es falso que no sirva, bien usada le gana a la moneda
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale
    error: diste por buena la conclusión
  - texto: Train y test dan como el azar, así que los atributos no informan y tiene razón.
    error: diste por buena la conclusión
  - texto: La SVM con kernel RBF puede aprender cualquier frontera; si ni siquiera ajusta el entrenamiento, queda demostrado que estos atributos no guardan relación con la mora y hay que buscar otros.
    error: diste por buena la conclusión
  - la deuda domina las distancias; no vale
  - El atributo de escala chica domina las distancias y la SVM ignora al grande; la conclusión no vale.
  - texto: el ingreso domina, pero escalando daria igual porque no hay señal
    error: diste por buena la conclusión
  - El ingreso domina el kernel y la conclusión no vale; a un árbol le pasaría lo mismo.
  - manda la de mayor escala, que es la que mas informa, asi que no vale
  - "Cada punto influye sólo en su entorno y la SVM memoriza: no es culpa de los datos."
  - sobreajusta, la estimacion es optimista
  - Todos los atributos pesan igual en la distancia, por eso no aprende.
  - como casi nadie entra en mora el modelo dice siempre que no y el accuracy engaña, entonces la conclusion no vale porque habria que haber mirado el recall
  - Sin escalar sólo converge más lento, el acierto no cambia.
  - Los vectores de soporte son los puntos que definen la frontera.
  - tirar una moneda acierta la mitad de las veces
  - las distancias tienen que ver con el resultado
  - "La conclusión no se sostiene: la señal está en el ingreso, pero queda aplastada por las dos columnas de valores chicos."
  - la similitud entre puntos no depende de las unidades, asi que si da como una moneda es culpa de los atributos
  - El mal resultado se debe a que la SVM memorizó el entrenamiento, y por eso no se puede descartar el modelo.
  - La SVM memoriza.
  - El atributo de escala chica domina las distancias.
  - Deuda domina la distancia.
- correctas:
  - Ingreso domina distancias; conclusión inválida.
  - Las distancias del kernel quedan determinadas por el ingreso, que no informa, y se ignoran deuda y atrasos. La conclusión no es válida.
  - "Para ver quién se parece a quién termina mirando solo el sueldo, que no tiene nada que ver. Se equivoca al descartarla: con números parejos andaría."
  - El RBF calcula distancias, y una diferencia de miles de pesos aplasta cualquier diferencia en deuda o atrasos, que son las que definen la mora. Por eso da azar, y no se puede concluir que la SVM no sirva. A un árbol esto no le pasaría.
  - "No falta señal: la tapa el ingreso, que se come la distancia. La conclusión es falsa."
  - "||x−x'||² ≈ (Δingreso)², el kernel ignora las features útiles; conclusión inválida."
  - el ingreso domina la distansia y tapa a las otras, no vale la conclusion
  parciales:
  - texto: La conclusión no vale, una SVM sí puede servir acá.
    ideas: [2]
  - texto: El kernel RBF depende de la distancia entre filas, y como el ingreso varía en cientos de miles mientras los otros varían en décimas o unidades, esa distancia es prácticamente la diferencia de ingresos y nada más.
    ideas: [1]
  - texto: El ingreso domina las distancias. No llegué a pensar lo de la conclusión.
    ideas: [1]
  incorrectas:
  - La SVM encuentra el mejor margen posible sin importar las unidades, de modo que si da 0,52 es porque los atributos no tienen relación con la mora y la conclusión es correcta.
  - La accuracy queda cerca de 0,5, parecida a la de una moneda.
  - El atributo de escala chica domina las distancias del kernel, y la SVM no ve el ingreso. La conclusión no vale.
  - El ingreso domina las distancias y la conclusión no vale. Un random forest fallaría igual por las escalas.
  - "El ingreso, que es el atributo que más informa, domina las distancias del kernel. La conclusión no vale: hay señal en los datos."
- correctas:
  - ingreso domina la distancia, no vale
  - El RBF solo ve diferencias de ingreso, que no tiene que ver con la mora. Deuda y atrasos sí predicen, así que la conclusión es falsa.
  - en ||x-x'||² deuda y atrasos no pesan nada al lado del ingreso, queda azar. escalando andaria, no se puede descartar la svm
  - "Es como si entrenara con una sola columna, la de números grandes, que es ruido. La culpa es del preprocesamiento y no del modelo: no se sostiene."
  - La variable de mayor magnitud tapa a las informativas en el kernel. Conclusión inválida.
  - Dos clientes se parecen solo si ganan parecido, lo demás queda aplastado. Por eso da moneda, y no porque los atributos no sirvan.
  parciales:
  - texto: La conclusión es incorrecta, señal hay.
    ideas: [2]
  - texto: El ingreso se come toda la distancia del kernel y los otros dos no cuentan.
    ideas: [1]
  incorrectas:
  - Cada punto forma una isla y la SVM memoriza el train; no vale.
  - train y test dan igual, no hay overfitting, asi que la conclusion es correcta
  - La deuda domina las distancias del kernel y la SVM no ve el ingreso, que es el que informa. La conclusión no vale.
  - "El atributo de escala grande domina las distancias del kernel. La conclusión vale: la señal no está en los datos."
- correctas:
  - ingreso domina la distancia y tapa a los otros, la conclusión no vale
  - El kernel solo ve el ingreso, que no informa; escalando la SVM sí andaría
  - Creo que deuda y atrasos quedan ignorados por ser chicos, así que no se puede decir que la SVM no sirve
  - Mil pesos pesan más que toda la deuda en la distancia, por eso da azar; culpa mal al modelo
  - El RBF se basa en distancias. La variable grande se las come. La conclusión es falsa, es un problema de preprocesamiento.
  parciales:
  - texto: El ingreso domina las distancias del kernel
    ideas: [1]
  incorrectas:
  - Los atributos de escala chica dominan las distancias y la SVM no ve el ingreso; la conclusión no vale
  - "El ingreso domina el kernel, así que la conclusión vale: no hay señal en los datos"
  - Por la escala la SVM memoriza el entrenamiento y falla en test, la conclusión no vale
correccion:
- correctas:
  - estandarizar los atributos
  - make_pipeline(StandardScaler(), SVC())
  - escalar antes de entrenar
  - agregar un scaler
  - Normalizar X, ajustando con train.
  - z-score a las columnas
  - sc = StandardScaler().fit(X_train); svm.fit(sc.transform(X_train), y_train); svm.score(sc.transform(X_test), y_test)
  - Poner un StandardScaler antes de la SVM, dentro de un pipeline.
  - llevar las tres variables a la misma escala y volver a entrenar
  - Restar la media y dividir por el desvío de cada atributo, calculados en el entrenamiento.
  - usar MinMaxScaler asi todas las features quedan entre 0 y 1
  - Estandarizar primero y después elegir C y gamma con validación cruzada.
  - no cambiaria de modelo, solo reescalaria los datos de entrada
  - fit_transform del escalador en train, transform en test, y recién ahí el SVC.
  - emparejar las magnitudes de las columnas antes del fit para q ninguna domine
  - Armaría un pipeline que estandarice y luego clasifique, de modo que la media y el desvío se aprendan sólo del entrenamiento y los tres atributos pesen parecido en la distancia.
  - creo que con normalizar las variables antes de pasarlas a la svm ya se arregla, porque el gamma scale no hace eso aunque el nombre confunda
  - Dejaría cada atributo con media cero y varianza uno antes del ajuste, y además aplicaría esa misma transformación al test para medir de nuevo el acierto.
  - con svm casi siempre hay que escalar, asi que le meto un standard scaler adelante y despues veo si de verdad sirve o no
  - Tipificar los predictores previo al ajuste.
  - svm = make_pipeline( StandardScaler(), SVC(kernel="rbf", C=1, gamma="scale"))
  - clf = make_pipeline( StandardScaler(), SVC(kernel="rbf", C=10, gamma="scale"))
  - modelo = make_pipeline( StandardScaler(), SVC(kernel="rbf", C=3, gamma="scale"))
  incorrectas:
  - no hace falta
  - texto: estandarizar la y
    error: estandarizaste lo que no era
  - texto: escalar después de entrenar
    error: estandarizaste lo que no era
  - texto: Entrenaría la SVM como está y estandarizaría solamente el conjunto de test antes de predecir, ya que es ahí donde las escalas distintas perjudican la medición del acierto.
    error: estandarizaste lo que no era
  - texto: make_pipeline(SVC(), StandardScaler())
    error: estandarizaste lo que no era
  - StandardScaler().fit_transform(y_train)
  - no escalar, gamma="scale" ya lo hace
  - Escalar el entrenamiento y dejar el test con sus valores originales.
  - solo centrar las columnas restando la media
  - Estandarizar los atributos y también las etiquetas, que si no dominan el kernel.
  - agregar un scaler y poner gamma=1000 para que generalice
  - Normalizar X, ajustando el escalador con el test.
  - subir C
  - gamma="auto"
  - Sacar la deuda y los atrasos, que casi no varían.
  - usar validacion cruzada en vez de un solo split
  - yo balancearia las clases con oversampling y mediria con f1, porque el accuracy de moneda sale de que hay muy pocos prestamos en mora
  - Buscaría atributos nuevos, porque quedó claro que éstos no tienen información sobre la mora y ningún preprocesamiento va a lograr que una SVM supere al azar.
  - Multiplicar todas las columnas por una misma constante.
  - El kernel RBF decrece con la distancia al cuadrado.
  - los arboles no dependen de las unidades de los atributos
  - preprocesar mejor
  - gamma=100
  - No estandarizar.
  - Estandarizar después de SVM.
  - Escalar solo el test.
  - svm = SVC(kernel="rbf", C=1, gamma="scale")
  - clf = SVC(kernel="rbf", C=10, gamma="scale")
  - modelo = SVC(kernel="rbf", C=3, gamma="scale")
  - "Estandarizar antes de RFE, dentro del pipeline: make_pipeline(StandardScaler(), rfe).fit(X_train, y_train)."
  - "Poner la selección dentro del pipeline, para que se ajuste en cada fold: make_pipeline(SelectKBest(k=20), StandardScaler(), LogisticRegression())."
  - "Hay fuga: la media y el desvío se calcularon también con los folds de validación. Se arregla con un pipeline, que ajusta el escalador solo con el entrenamiento de cada fold."
  - "Dividir primero y hacer el augmentation solo en el entrenamiento: X_train, y_train = aumentar(X_train, y_train)."
- correctas:
  - Estandarizar antes de la SVM.
  - Agregar un escalador ajustado solo con el entrenamiento, en un pipeline junto con la SVM.
  - Llevar las tres columnas a tamaños comparables antes de que aprenda.
  - A cada columna le restaría la media y la dividiría por el desvío, calculados en train, y aplicaría lo mismo al test. Después se pueden afinar C y gamma por validación cruzada.
  - "No cambiaría de modelo: escalaría los atributos."
  - svm = Pipeline([("sc", StandardScaler()), ("svc", SVC())])
  - ponerle un standarscaler antes dl svc
  incorrectas:
  - Subiría C a 1000 y juntaría más filas, porque el problema es que el margen quedó demasiado ancho y con más penalización las unidades dejan de importar.
  - Prepararía mejor los datos antes de entrenar.
  - Estandarizar la etiqueta dentro del pipeline, y dejar X como está.
  - Estandarizar con StandardScaler en un pipeline. Al test hay que ajustarle su propio escalador aparte.
  - Estandarizar, o sea dividir todas las columnas por un mismo número, antes del SVC.
- correctas:
  - agregar StandardScaler
  - svm = make_pipeline(StandardScaler(), SVC(kernel="rbf"))
  - Escalar con media y desvío del train y aplicar lo mismo al test.
  - normalizar las 3 columnas antes de entrenar, dentro de un pipeline
  - sc = StandardScaler().fit(X_train); svm.fit(sc.transform(X_train), y_train), y transformar el test igual
  - Un MinMaxScaler antes de la SVM para que todo quede entre 0 y 1.
  - Estandarizaría y recién después buscaría C y gamma.
  incorrectas:
  - Bajar gamma y elegirlo por validación cruzada.
  - subir C a 1000
  - "Estandarizar solo el test: svm.score(StandardScaler().fit_transform(X_test), y_test)."
  - "Estandarizar después de la SVM: make_pipeline(SVC(), StandardScaler())."
- correctas:
  - agregar un StandardScaler en un pipeline antes del SVC
  - Estandarizar con media y desvío de train y aplicarlo a test
  - Creo que normalizaría los atributos antes de entrenar
  - make_pipeline(StandardScaler(), SVC(kernel="rbf"))
  - Escalaría las tres columnas. El scaler se ajusta solo con entrenamiento. Después vuelvo a correr la SVM.
  incorrectas:
  - Subir C a 100
  - Estandarizar train y test cada uno con su propio fit
  - Escalar dividiendo todas las columnas por un mismo número, mil por ejemplo
