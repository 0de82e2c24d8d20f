arbol:
- correctas:
  - imputar, one hot; max_depth y min_samples_leaf limitan el tamaño
  - "Imputo y codifico. Profundidad y poda: controlan sobreajuste."
  - faltantes y dummies; profundidad y nro de hojas, complejidad
  - Imputación, encoding; max_depth, ccp_alpha contra el overfitting.
  - relleno nulos, codifico, altura y minimo por hoja regularizan
  - Mediana y one-hot; max_leaf_nodes y min_samples_split frenan el crecimiento.
  - imputer + encoder, depth y min leaf para no memorizar
  - Imputo los faltantes y codifico las categóricas, sin escalar. Ajusto profundidad máxima y mínimo por hoja, que controlan el sobreajuste.
  - one hot e imputacion, no hace falta escalar. max_depth cuanto crece y min_samples_split cuantos datos pide para dividir
  - Completo los vacíos y paso las categorías a números. La profundidad limita los niveles y α poda ramas.
  - no necesita normalizar, solo imputar y encodear. max depth y min samples leaf regulan la complejidad del arbol
  - Mediana para numéricas, moda y one-hot para categóricas. Cantidad de hojas y profundidad fijan qué tan grande es.
  - max_depth y min_samples_leaf para q no overfitee; antes trato los NaN y codifico
  - "Codificación ordinal e imputación. Mínimo por corte y alfa de costo-complejidad: más altos, árbol más chico."
  - tapo los huecos, armo dummies, y toco profundidad y tamaño de hoja que manejan sesgo y varianza
  - Resolver faltantes y codificar. max_depth acota las preguntas encadenadas; min_samples_leaf impide hojas con casos sueltos.
  - imputar y codificar sin estandarizar, profundidad (mas = mas flexible) y minimo de muestras por hoja (mas = mas simple)
  - SimpleImputer y OneHotEncoder en el pipeline; poda y profundidad máxima, para que generalice en vez de memorizar.
  - codifico categoricas y dejo los nan si la implementacion los acepta. profundidad y hojas maximas limitan el tamaño
  - "El árbol solo compara con umbrales, así que no escalo: imputo y aplico one-hot. Ajustaría max_depth, que limita cuán profundo llega, y min_samples_leaf, que exige datos en cada hoja; ambos evitan el sobreajuste."
  - creo q alcanza con rellenar los faltantes y convertir las categoricas, y despues juego con la profundidad y con el minimo de casos para partir un nodo, q hacen que no se haga gigante
  - "Preparación: imputación con la mediana y variables indicadoras, siempre dentro del pipeline. Hiperparámetros: ccp_alpha, que penaliza la cantidad de hojas, y max_depth, que corta el crecimiento."
  - las unidades no le importan, si hay que completar datos que faltan y codificar el texto. limito niveles y pido un minimo de clientes por hoja asi no aprende ruido
  - Imputo, codifico y además uso class_weight por el desbalance. Busco por validación cruzada la profundidad y el número máximo de hojas, que determinan la capacidad del modelo.
  - para preparar, nulos con la media y one hot encoding. los hiperparametros serian max_depth y min_impurity_decrease, los dos deciden cuando deja de dividir y por eso cuanto sobreajusta
  parciales:
  - texto: imputar y codificar, sin escalar
    ideas: [1]
  - texto: Relleno los faltantes con la mediana y aplico one-hot a las categóricas; el escalado no hace falta.
    ideas: [1]
  - texto: max_depth y min_samples_leaf
    ideas: [2]
  - texto: Imputo y codifico. Ajusto la profundidad máxima y el mínimo por hoja.
    ideas: [1, 2]
  - texto: one hot, imputacion, max_depth y ccp_alpha
    ideas: [1, 2]
  - texto: Profundidad y mínimo de muestras por hoja, que limitan el tamaño del árbol y el sobreajuste.
    ideas: [2, 3]
  - texto: no escalo. max_depth y max_leaf_nodes controlan la complejidad
    ideas: [2, 3]
  - texto: imputo y codifico, y ajusto max_depth que limita el tamaño y el overfitting
    ideas: [1, 3]
  incorrectas:
  - texto: Imputo, codifico y escalo, porque el árbol lo necesita. Profundidad y mínimo por hoja controlan el sobreajuste.
    error: creíste que el árbol necesita escalado
  - texto: imputar, one hot; C y gamma limitan el tamaño
    error: nombraste un hiperparámetro de otra familia
  - texto: "Imputo y codifico. Profundidad y learning rate: controlan sobreajuste."
    error: nombraste un hiperparámetro de otra familia
  - imputar y codificar sin estandarizar, profundidad (mas = mas simple) y minimo de muestras por hoja (mas = mas flexible)
  - "Codificación e imputación. Mínimo por corte y alfa de poda: más altos, árbol más grande."
  - Imputo y codifico. max_depth fija los datos por hoja y min_samples_leaf la cantidad de niveles.
  - one hot e imputacion, max_depth y min_samples_leaf regulan el tamaño, y los elijo con el error de train
  - texto: Imputar y codificar, sin escalar. max_depth limita el tamaño y n_estimators dice cuántos árboles se promedian.
    error: nombraste un hiperparámetro de otra familia
  - relleno nulos y codifico, subo la profundidad y las hojas para bajar el overfitting
  - texto: Como los atributos están en unidades muy distintas hay que estandarizar sí o sí, o los cortes quedan dominados por el de números más grandes. Después ajusto profundidad y mínimo por hoja.
    error: creíste que el árbol necesita escalado
  - imputo y codifico, y los hiperparametros son el umbral de cada corte y el atributo de la raiz, que los elijo yo a mano y controlan como se dividen los clientes
  - Imputo y codifico. Conviene siempre dejar la profundidad sin límite y una muestra por hoja, porque así las hojas quedan puras y el árbol generaliza mejor con clientes nuevos.
  - texto: normalizar es obligatorio; profundidad y poda
    error: creíste que el árbol necesita escalado
  - El árbol elige en cada nodo el corte que más baja la impureza.
  - los arboles son faciles de interpretar pero inestables
  - Con 12 % de positivos conviene mirar F1 y estratificar los folds.
  - preparo los datos y ajusto dos hiperparametros
  - Solo compara un atributo con un umbral.
  - arbol nodos gini hojas datos
  - Imputar y codificar. Ajusto learning_rate y gamma, que controlan la complejidad.
- correctas:
  - imputo, one hot, no escalo. max_depth (cuanto crece) y ccp_alpha (cuanto se poda)
  - Relleno faltantes con la mediana y paso las categóricas a dummies; no hace falta estandarizar. Profundidad máxima y mínimo de ejemplos por hoja, los dos limitan la complejidad para que no sobreajuste.
  - "imputacion + encoding. min_samples_split: filas minimas para dividir un nodo; max_depth: niveles del arbol"
  - Las unidades le dan igual, así que solo completo los nulos y codifico. Ajusto max_leaf_nodes, que topea la cantidad de hojas, y min_samples_leaf, que impide hojas armadas con dos o tres clientes.
  - sin scaler, con imputer y onehot. max_depth mas alto = mas flexible, min_samples_leaf mas alto = mas simple
  - Codificar categorías e imputar. La profundidad regula sesgo y varianza, y el alfa de poda penaliza el número de hojas.
  parciales:
  - texto: Imputo los faltantes y codifico las categóricas, sin escalar.
    ideas: [1]
  incorrectas:
  - Hay que estandarizar sí o sí. Ajusto learning_rate y n_estimators, que controlan la velocidad.
  - limpio los datos y ajusto los hiperparametros para q ande bien
  - Imputo y codifico. Ajusto C, que regula el margen de cada corte, y gamma, que regula el alcance de las hojas.
  - Imputar y codificar, sin escalar. min_samples_leaf limita la profundidad máxima en niveles y max_depth fija el mínimo de datos por hoja.
  - Imputar y codificar, sin escalar. Subir max_depth simplifica el árbol y min_samples_leaf evita hojas con pocos datos.
- correctas:
  - Imputar, codificar; max_depth, ccp_alpha limitan tamaño.
  - Se imputan faltantes y se codifican las categóricas; no requiere escalado. La profundidad máxima limita la complejidad y el mínimo por hoja evita hojas muy chicas.
  - Relleno los huecos y paso las categorías a números, sin tocar las unidades. Ajusto cuántas preguntas seguidas puede hacer y cuántos casos quedan como mínimo en cada punta, para que no se aprenda todo de memoria.
  - Completo faltantes con la mediana y hago one-hot, y no escalo porque solo mira el orden. Toco max_depth, que dice hasta dónde crece, y ccp_alpha, que dice cuánto se poda. Lo bueno es que se puede dibujar y explicar.
  - "No hace falta escalar: solo imputar y codificar. max_depth acota los niveles y min_samples_split exige un mínimo de filas para cortar."
  - Imputer + one-hot, no scaling. max_depth (complejidad) y min_samples_leaf (tamaño mínimo de leaf).
  - imputo y onehot sin escalar, max depht limita la profundidad y min samples leaf q no haya hojas chicas
  parciales:
  - texto: Imputaría los numéricos con la mediana y los categóricos con la moda, codificaría con one-hot y no escalaría, porque los cortes dependen solo del orden. Ajustaría max_depth y min_samples_leaf.
    ideas: [1, 2]
  - texto: max_depth limita el tamaño del árbol y min_samples_leaf evita hojas con pocos datos.
    ideas: [2, 3]
  - texto: Imputar y codificar, sin escalar; los hiperparámetros no me los acuerdo.
    ideas: [1]
  incorrectas:
  - Es imprescindible estandarizar porque el árbol compara distancias entre atributos. Ajusto learning_rate, que regula la velocidad de los cortes, y n_estimators, que fija las hojas.
  - Limpio los datos y ajusto los hiperparámetros con validación cruzada.
  - Imputar y codificar, sin escalar. min_samples_leaf limita la cantidad de atributos y max_depth evita datos faltantes.
  - Imputar y codificar, sin escalar. max_depth limita el tamaño y min_samples_leaf evita hojas chicas. Subir max_depth reduce la varianza.
  - Imputar y codificar, sin escalar. max_depth limita el tamaño del árbol y min_samples_leaf evita hojas con muchos datos.
- correctas:
  - imputo, one hot, no escalo. max_depth controla la complejidad y min_samples_leaf el mínimo de datos por hoja
  - Rellenar faltantes y codificar categorías. Profundidad máxima y ccp_alpha, los dos limitan el sobreajuste
  - creo que imputar y encodear sin normalizar, max_depth para cuánto crece y min_samples_split para cuándo deja de partir
  - Mediana a los nulos y dummies. Profundidad (más alta sobreajusta) y mínimo por hoja (más alto simplifica)
  - No necesita escalado. Sí completar nulos y pasar categóricas a números. Ajusto la profundidad, que limita niveles, y el alfa de poda, que penaliza hojas.
  parciales:
  - texto: imputar y one hot, sin escalar. max_depth y min_samples_leaf
    ideas: [1, 2]
  incorrectas:
  - Imputar, codificar y estandarizar, porque si no la escala domina los cortes. max_depth limita el tamaño y min_samples_leaf las hojas.
  - Imputar y codificar, sin escalar. Subir max_depth regulariza y subir min_samples_leaf hace el árbol más complejo.
  - Imputar y codificar. n_estimators controla la cantidad de árboles y learning_rate el paso.
bosque:
- correctas:
  - imputar, one hot; mtry decorrelaciona, n_estimators baja varianza
  - "Imputo, codifico. Cantidad de árboles: estabilidad; profundidad: complejidad."
  - igual q el arbol; max_features diversidad, n_estimators estabilidad
  - Faltantes y dummies; B reduce varianza, mtry correlación.
  - imputer y encoder, min leaf tamaño, mtry parecido entre arboles
  - "Misma preparación. Árboles: varianza. Atributos por corte: correlación."
  - nulos y encoding; max_depth sobreajuste, n_estimators suaviza el promedio
  - Imputo y codifico, sin escalar. n_estimators reduce la varianza del promedio y max_features decorrelaciona los árboles.
  - lo mismo que el arbol, imputar y one hot. cantidad de arboles (mas estable) y features por split (q tan distintos son)
  - Relleno faltantes y codifico categóricas. mtry regula cuánto se parecen los árboles y min_samples_leaf su tamaño.
  - no hay q escalar, solo imputar y encodear. n_estimators cuantos arboles votan y max_depth cuanto crece cada uno
  - Mediana y one-hot. Más árboles estabilizan la predicción; menos atributos por corte los hacen más independientes.
  - max_features mete azar para q no salgan iguales y n_estimators baja la varianza, antes completo nulos y codifico
  - Preparación idéntica a la del árbol. La profundidad controla la complejidad de cada uno y el número de árboles, la varianza.
  - completo vacios y paso categorias a numeros; m variables sorteadas baja rho y B achica el ruido del promedio
  - Imputación y codificación. Ajusto el tamaño del bosque, que da robustez, y las columnas candidatas, que dan variedad.
  - imputo y hago dummies. mas arboles no sobreajusta, solo estabiliza, y mtry chico baja la correlacion
  - Trato los NaN y codifico; max_depth y min_samples_leaf, que limitan el tamaño de cada árbol.
  - one hot + imputacion sin normalizar, numero de estimadores para la varianza y minimo por hoja para el overfitting
  - "Como está hecho de árboles no necesita escalado: imputo y codifico. Ajusto max_features, que define cuántos atributos se sortean en cada corte y así la correlación, y n_estimators, que estabiliza el promedio."
  - creo q se prepara igual, rellenar lo que falta y codificar, y toco cuantos arboles hay, que cuantos mas menos varia el resultado, y cuantas variables mira cada corte para que sean diferentes
  - Imputar con la mediana y aplicar one-hot, siempre en el pipeline. La cantidad de árboles acerca la varianza a su piso a cambio de cómputo, y mtry baja ese piso al decorrelacionarlos.
  - las escalas le dan lo mismo, hay que resolver faltantes y categoricas nomas. despues n_estimators para que el voto sea mas confiable y la profundidad maxima para que cada arbol no memorice
  - Imputo, codifico y además pondero las clases. Busco el mínimo de muestras por hoja, que regulariza los árboles individuales, y la fracción de atributos por división, que controla la diversidad del ensamble.
  - "mismo preprocesamiento que antes (imputer y one hot), hiperparametros: cantidad de arboles, que controla cuantos se promedian y la varianza, y max_features, la aleatoriedad entre arboles"
  parciales:
  - texto: imputar y codificar, sin escalar
    ideas: [1]
  - texto: "La misma preparación que el árbol: relleno los faltantes y aplico one-hot."
    ideas: [1]
  - texto: n_estimators y max_features
    ideas: [2]
  - texto: Imputo y codifico. Ajusto la cantidad de árboles y mtry.
    ideas: [1, 2]
  - texto: igual que el arbol, one hot e imputacion; n_estimators y max_depth
    ideas: [1, 2]
  - texto: max_features regula la correlación entre árboles y n_estimators la varianza del promedio.
    ideas: [2, 3]
  - texto: cantidad de arboles para estabilizar y profundidad para limitar el tamaño de cada uno
    ideas: [2, 3]
  - texto: faltantes con la mediana, dummies, y ajusto n_estimators
    ideas: [1]
  incorrectas:
  - texto: imputar, one hot; n_estimators decorrelaciona, mtry dice cuantos se promedian
    error: cruzaste lo que controla cada hiperparámetro
  - texto: Imputo y codifico, sin escalar. max_features fija la cantidad de árboles y n_estimators su correlación.
    error: cruzaste lo que controla cada hiperparámetro
  - Mediana y one-hot. Más árboles estabilizan la predicción; más atributos por corte los hacen más independientes.
  - texto: "Imputo, codifico. Cantidad de árboles: estabilidad; learning rate: aporte de cada uno."
    error: nombraste un hiperparámetro de otra familia
  - texto: hay q escalar si o si, imputar y encodear. n_estimators cuantos arboles votan y max_depth cuanto crece cada uno
    error: creíste que el bosque necesita escalado
  - Faltantes y dummies; B reduce el sesgo, mtry correlación.
  - texto: imputo y hago dummies. mtry baja la correlacion y n_estimators no muy alto porque sobreajusta
    error: creíste que más árboles sobreajustan
  - Imputo y codifico. mtry decorrelaciona y n_estimators cuenta los árboles, cada uno corrigiendo al anterior.
  - imputar y codificar, max_features es cuantas filas ve cada arbol y n_estimators estabiliza
  - texto: Imputo y codifico. El hiperparámetro clave es la cantidad de árboles, porque con demasiados el bosque memoriza el entrenamiento y sobreajusta; además limito la profundidad de cada uno.
    error: creíste que más árboles sobreajustan
  - texto: como las unidades son muy distintas el bosque necesita estandarizar, sino los atributos grandes siempre ganan los cortes, y despues ajusto mtry para la correlacion y los arboles para la varianza
    error: creíste que el bosque necesita escalado
  - texto: Preparo igual que el árbol y ajusto C, que penaliza los errores de cada árbol, y gamma, que define hasta dónde influye cada cliente en el voto final del bosque.
    error: nombraste un hiperparámetro de otra familia
  - Cada árbol se entrena con una muestra bootstrap.
  - el error oob sirve para validar sin apartar datos
  - Random forest suele rendir mejor que un árbol solo, pero se interpreta peor.
  - preparo la tabla y tuneo dos hiperparametros
  - bosque bagging arboles azar ensamble
  - No tiene hiperparámetros ni requiere preparación.
  - texto: one hot, epocas y dropout
    error: nombraste un hiperparámetro de otra familia
  - Imputar y codificar. learning_rate y n_estimators controlan la varianza y la correlación.
- correctas:
  - "imputar y one hot, sin escalar. n_estimators: cuantos arboles se promedian; mtry: atributos candidatos por corte"
  - Completo nulos y codifico, la escala no importa. Cantidad de árboles, que baja la varianza, y max_depth, que limita la complejidad de cada uno.
  - imputacion y encoding nomas. max_features decorrelaciona los arboles, min_samples_leaf regula el tamaño de las hojas
  - No estandarizo porque son árboles; sí relleno faltantes y hago dummies. Toco cuántas variables se sortean en cada nodo, que da diversidad, y el número de árboles, que cuantos más más estable.
  - mediana para los NaN, onehot. B (mas arboles menos varianza) y m (mas chico, menos correlacion)
  - Imputar, codificar. n_estimators controla la estabilidad del voto y max_features qué tan distintos salen los árboles.
  parciales:
  - texto: Ajustaría n_estimators y max_features.
    ideas: [2]
  incorrectas:
  - Imputo y codifico. learning_rate controla cuánto corrige cada árbol y n_estimators las rondas.
  - no necesita nada, anda bien con cualquier parametro
  - Estandarizo porque usa distancias. Ajusto el número de árboles, que si es alto sobreajusta, y la semilla, que controla el sesgo.
  - Imputar y codificar, sin escalar. n_estimators controla la correlación entre árboles y max_features es la cantidad de árboles que se promedian.
  - Imputar y codificar, sin escalar. Subir max_features baja la correlación entre árboles y n_estimators estabiliza el promedio.
- correctas:
  - Imputar, codificar; mtry decorrelaciona, n_estimators estabiliza.
  - Imputación y codificación, sin escalado. El número de atributos por corte regula la correlación entre árboles y el número de árboles reduce la varianza.
  - Relleno huecos y paso categorías a números. Ajusto cuántos árboles hay, para que el resultado sea estable, y cuántas columnas mira cada pregunta, para que no salgan todos iguales.
  - Igual que el árbol, imputo y hago one-hot y no escalo. Ajusto max_features, que cuanto más chico más distintos salen los árboles, y min_samples_leaf, que frena cuánto crece cada uno. Se puede comparar con el error OOB.
  - No necesita escalado, solo imputar y codificar. n_estimators estabiliza el voto y max_depth limita la complejidad de cada árbol.
  - Impute + encode, no scaling. max_features (ρ entre trees), n_estimators (baja variance).
  - imputar y codificar sin escalar, mtry p decorrelasionar y cant de arboles p bajar varianza
  parciales:
  - texto: Completaría los faltantes con la mediana y la moda, pasaría las categóricas a one-hot y dejaría las unidades como están, porque a los árboles no les afectan. Ajustaría max_features y n_estimators.
    ideas: [1, 2]
  - texto: max_features controla la correlación entre árboles y n_estimators estabiliza el promedio.
    ideas: [2, 3]
  - texto: Imputo y codifico sin escalar; de los hiperparámetros me olvidé.
    ideas: [1]
  incorrectas:
  - Hay que normalizar todo entre cero y uno para que los votos sean comparables, y ajusto la tasa de aprendizaje, que dice cuánto corrige cada árbol al anterior, y el kernel.
  - Es un ensamble de árboles que anda bien casi sin ajustar.
  - Imputar y codificar, sin escalar. n_estimators controla la correlación entre árboles y max_features es la cantidad de árboles.
  - Imputar y codificar, sin escalar. max_features controla la correlación y n_estimators estabiliza. Con demasiados árboles el bosque sobreajusta.
  - Imputar y codificar, sin escalar. max_features, las filas de cada bootstrap, controla la correlación y n_estimators estabiliza el promedio.
- correctas:
  - imputar y one hot, sin escalar. n_estimators es la cantidad de árboles y max_features cuántos atributos se sortean por corte
  - Completo nulos y codifico. Número de árboles para bajar varianza y mtry para decorrelacionarlos
  - creo que imputar y encodear nomás, max_depth para la complejidad de cada árbol y n_estimators para estabilizar
  - Mediana y dummies, no normalizo. Con más árboles el promedio es más estable, con menos max_features salen más distintos
  - Relleno faltantes y codifico categóricas. Escalar no hace falta. Tuneo max_features, que da diversidad, y min_samples_leaf, el tamaño de las hojas.
  parciales:
  - texto: n_estimators estabiliza y max_features decorrelaciona los árboles
    ideas: [2, 3]
  incorrectas:
  - Imputar y codificar, sin escalar. Subir max_features baja la correlación entre árboles y n_estimators estabiliza.
  - Imputar y codificar. max_features controla la correlación y n_estimators se deja bajo porque muchos árboles sobreajustan.
  - Imputar y codificar, sin escalar. learning_rate controla cuánto aporta cada árbol y max_depth el tamaño.
boosting:
- correctas:
  - "imputar, one hot; tasa: aporte por arbol, profundidad: interacciones"
  - "Imputo, codifico. learning_rate: paso; n_estimators: cuántas correcciones."
  - igual q el arbol; etapas cuando parar, eta cuanto corrige
  - Faltantes y dummies; ν achica aportes, depth complejidad.
  - imputer y encoder, lr peso de cada arbol, rondas sobreajuste
  - "Misma preparación. Shrinkage: velocidad. Iteraciones: cuánto ajusta."
  - nulos y encoding; subsample mete azar, max_depth tamaño
  - Imputo y codifico, sin escalar. learning_rate regula cuánto aporta cada árbol y n_estimators cuántos se suman.
  - lo mismo que el arbol, imputar y one hot. tasa de aprendizaje (tamaño del paso) y cantidad de arboles (demasiados sobreajustan)
  - Relleno faltantes y codifico categóricas. La tasa pondera cada corrección y la profundidad fija cuántos atributos interactúan.
  - no hay q escalar, solo imputar y encodear. learning rate q tan rapido aprende y max_depth la complejidad de cada arbol
  - Mediana y one-hot. Con más etapas baja el sesgo pero puede sobreajustar; una tasa chica avanza de a poco.
  - lr controla la contribucion de cada arbol y n_estimators las rondas de correccion, antes completo nulos y codifico
  - Preparación idéntica a la del bosque. El número de iteraciones decide cuándo frenar y las hojas, la flexibilidad de cada árbol.
  - completo vacios y paso categorias a numeros; nu encoge cada paso y M es cuantas veces se ajustan los residuos
  - Imputación y codificación. El submuestreo fija qué fracción de filas ve cada etapa; la tasa, cuánto pesa.
  - imputo y hago dummies. aca mas arboles si puede overfitear, y el learning rate modera cuanto suma cada uno
  - Trato los NaN y codifico; max_depth da el orden de interacción y n_estimators la capacidad total.
  - one hot + imputacion sin normalizar, tasa para la fuerza de cada correccion y profundidad para q sean debiles
  - "Al usar árboles no requiere escalado: imputo y codifico. Ajusto la tasa de aprendizaje, que multiplica el aporte de cada árbol nuevo, y la cantidad de etapas, que corto con early stopping para no sobreajustar."
  - creo q se prepara igual, rellenar lo que falta y codificar, y toco el learning rate, que es cuanto caso le hago a cada arbolito, y la profundidad, que es lo complejo que puede ser cada uno
  - Imputar con la mediana y aplicar one-hot, siempre en el pipeline. Una tasa menor da pasos más cortos y regulariza, pero pide más árboles; la cantidad de árboles controla cuánto se ajusta al entrenamiento.
  - las escalas le dan lo mismo, hay que resolver faltantes y categoricas nomas. despues cuantos arboles van en secuencia, que con muchos memoriza, y que parte del error arregla cada uno con la tasa
  - Codifico, imputo y además pondero las clases. Busco max_depth, porque con stumps el modelo es aditivo y con más niveles capta interacciones, y learning_rate, que gradúa la influencia de cada etapa.
  - "mismo preprocesamiento que antes (imputer y one hot), hiperparametros: n_estimators, que controla cuanto tiempo sigue corrigiendo, y learning_rate, que controla el largo de cada paso"
  parciales:
  - texto: imputar y codificar, sin escalar
    ideas: [1]
  - texto: "La misma preparación que el árbol: completo los faltantes y aplico one-hot."
    ideas: [1]
  - texto: learning_rate y n_estimators
    ideas: [2]
  - texto: Imputo y codifico. Ajusto la tasa de aprendizaje y la profundidad.
    ideas: [1, 2]
  - texto: igual que el arbol, one hot e imputacion; learning rate y cantidad de etapas
    ideas: [1, 2]
  - texto: La tasa regula el aporte de cada árbol y max_depth el orden de las interacciones.
    ideas: [2, 3]
  - texto: n_estimators cuantas correcciones hace y lr el tamaño de cada paso
    ideas: [2, 3]
  - texto: faltantes con la mediana, dummies, y ajusto el learning rate
    ideas: [1]
  incorrectas:
  - texto: "imputar, one hot; tasa: interacciones, profundidad: aporte por arbol"
    error: cruzaste lo que controla cada hiperparámetro
  - texto: Imputo y codifico, sin escalar. learning_rate fija la profundidad de los árboles y max_depth cuántos se suman.
    error: cruzaste lo que controla cada hiperparámetro
  - texto: imputo y hago dummies. aca mas arboles nunca overfitea, y el learning rate modera cuanto suma cada uno
    error: confundiste boosting con bagging
  - texto: hay q escalar si o si, imputar y encodear. learning rate q tan rapido aprende y max_depth la complejidad
    error: creíste que boosting necesita escalado
  - Mediana y one-hot. Una tasa menor da pasos más largos y pide menos árboles.
  - "Imputo, codifico. C: margen; gamma: alcance."
  - texto: Imputo y codifico. La tasa regula el aporte y n_estimators cuántos árboles independientes se promedian en paralelo.
    error: confundiste boosting con bagging
  - one hot e imputacion, lr es el paso y max_depth el tamaño, cuanto mas profundo menos sobreajusta
  - Imputar y codificar. La tasa es el porcentaje de filas que ve cada árbol y las etapas dicen cuándo parar.
  - texto: Como usa descenso por gradiente necesita los atributos estandarizados, o no converge; además imputo y codifico. Ajusto la tasa, que fija el paso, y la cantidad de etapas, que decide cuándo parar.
    error: creíste que boosting necesita escalado
  - texto: se prepara igual que el arbol y ajusto cuantos arboles profundos entreno con bootstrap, porque cada uno se arma por separado y al votar siempre baja la varianza
    error: confundiste boosting con bagging
  - Imputo y codifico. Conviene poner la tasa y la cantidad de etapas lo más altas posible, porque las dos regularizan y así el error de validación baja siempre.
  - Cada árbol nuevo se ajusta a los residuos de los anteriores.
  - boosting baja sobre todo el sesgo
  - Suele ser de lo que mejor anda con datos tabulares, aunque es secuencial.
  - preparo los datos y busco los mejores hiperparametros
  - gradiente arboles residuos ensamble xgboost
  - texto: normalizar es obligatorio; tasa y etapas
    error: creíste que boosting necesita escalado
  - one hot, neuronas y dropout
  - Imputar y codificar. learning_rate controla las interacciones y max_depth controla el paso.
  - Imputar y codificar. learning rate las interacciones y profundidad el paso.
- correctas:
  - imputo y codifico, no escalo. learning rate (tamaño del paso) y n_estimators (cuantas etapas, si son muchas sobreajusta)
  - One-hot e imputación. η achica el aporte de cada árbol y la profundidad fija qué tan complejo es cada uno.
  - "con lightgbm los faltantes van directo, codifico categoricas y no escalo. num_leaves: complejidad de cada arbol, learning_rate: cuanto corrige cada uno"
  - Como son árboles no estandarizo, solo relleno nulos y paso las categorías a números. Ajusto la cantidad de árboles, que dice cuántas correcciones se suman, y la tasa, que dice qué fracción de cada corrección se aplica.
  - imputer + encoder. subsample = fraccion de filas por etapa, max_depth = interacciones q capta
  - Imputar y hacer dummies. Shrinkage, que regulariza pesando menos cada etapa, y número de rondas, que va bajando el sesgo.
  parciales:
  - texto: Imputar faltantes y codificar categóricas; no hace falta escalar.
    ideas: [1]
  incorrectas:
  - Hay que estandarizar porque usa gradiente. Ajusto épocas y batch size, que controlan el entrenamiento.
  - preparo igual q siempre y ajusto con grid search
  - Imputo y codifico. Ajusto n_estimators, que cuanto más alto mejor porque nunca sobreajusta, y learning_rate, que es la cantidad de filas por árbol.
  - Imputar y codificar, sin escalar. max_depth controla cuánto aporta cada árbol y learning_rate, el orden de las interacciones.
  - Imputar y codificar, sin escalar. Un learning_rate más chico hace que cada árbol aporte más, y max_depth controla las interacciones.
- correctas:
  - "Imputar, codificar; η: aporte, max_depth: interacciones."
  - Imputación y codificación, sin escalar. La tasa de aprendizaje regula la contribución de cada árbol y el número de etapas, la complejidad total.
  - Relleno huecos y paso categorías a números. Ajusto qué tanto corrige cada arbolito y cuántos sumo, que si son demasiados se aprende todo de memoria.
  - Imputo y hago one-hot, escalar no hace falta. Ajusto learning_rate, que achica lo que suma cada árbol, y max_depth, que dice qué tan complejo es cada uno. Con tasa más chica se necesitan más etapas.
  - No se escala; se imputa y se codifica. n_estimators fija las etapas, y de más sobreajusta; learning_rate, el tamaño de cada corrección.
  - Impute + one-hot, no scaling. learning_rate (shrinkage de cada tree), max_depth (interaction order).
  - imputo y codifico sin escalar, lerning rate cuanto aporta c/arbol y max depth su complejidad
  parciales:
  - texto: Imputaría los faltantes dentro del pipeline, codificaría las categóricas con one-hot y no estandarizaría, ya que los miembros son árboles y solo usan el orden. Buscaría learning_rate y max_depth.
    ideas: [1, 2]
  - texto: learning_rate controla cuánto aporta cada árbol y n_estimators cuántas correcciones se suman.
    ideas: [2, 3]
  - texto: Imputar y codificar, sin escalar; no recuerdo qué se ajusta.
    ideas: [1]
  incorrectas:
  - Como usa gradientes es obligatorio estandarizar. Ajusto la cantidad de árboles, que cuantos más mejor porque nunca sobreajusta, y C, que controla el margen.
  - Entrena árboles en secuencia y suele ganar en datos tabulares.
  - Imputar y codificar, sin escalar. learning_rate regula el aporte y max_depth las interacciones. Con tasa más chica hacen falta menos árboles.
  - Imputar y codificar, sin escalar. learning_rate controla cuánto aporta cada árbol y max_depth, o sea la cantidad de etapas, las interacciones.
- correctas:
  - imputar, one hot, sin escalar. learning rate es cuánto corrige cada árbol y n_estimators cuántas etapas hay
  - Relleno nulos y codifico. Tasa de aprendizaje para el tamaño del paso y profundidad para la complejidad de cada árbol
  - creo que imputar y encodear, eta achica el aporte de cada etapa y la cantidad de árboles regula el sobreajuste
  - Mediana y dummies. learning_rate (más chico, aprende más despacio) y max_depth (con 1 no hay interacciones)
  - No escalo porque son árboles. Sí imputo y codifico. Ajusto el shrinkage, que pesa cada árbol, y las rondas, que si son muchas sobreajustan.
  parciales:
  - texto: imputar y codificar, ajusto learning_rate y n_estimators
    ideas: [1, 2]
  incorrectas:
  - Imputar y codificar. learning_rate es el aporte de cada árbol y n_estimators cuanto más mejor, porque nunca sobreajusta.
  - Imputar, codificar y escalar sí o sí porque usa gradiente. learning_rate es el paso y max_depth la complejidad.
svm:
- correctas:
  - imputar, one hot, escalar; C castiga errores, gamma alcance
  - "Imputo, codifico, estandarizo. C: violaciones del margen. γ: radio de influencia."
  - nulos, dummies, z-score; C dureza del margen, gamma ancho del kernel
  - "Imputación, encoding, escalado. C: tolerancia a errores; γ: localidad."
  - imputer encoder scaler, C costo de errar, gamma influencia de cada punto
  - Como el árbol más estandarizar; C penalización, γ alcance.
  - relleno, codifico, normalizo. C margen blando, gamma q tan local
  - Imputo, codifico y estandarizo. C penaliza las violaciones del margen y gamma define hasta dónde influye cada punto.
  - one hot, imputar y escalar xq usa distancias. C cuanto castigo los mal clasificados, gamma el radio de cada vector de soporte
  - Completo faltantes, codifico y escalo. C alto tolera menos errores; γ alto hace la influencia más local.
  - aca si hay q estandarizar, ademas de imputar y encodear. C regula margen vs errores y gamma el ancho de la campana
  - Mediana, one-hot y StandardScaler. C chico da un margen ancho y permisivo; gamma chico, influencia lejana y frontera suave.
  - C es el precio de meterse en el margen y gamma cuan lejos llega cada dato, antes imputo, codifico y normalizo
  - Relleno, paso categorías a números y llevo todo a la misma escala. C pesa las holguras; γ, cómo decae la similitud.
  - faltantes, dummies y media 0 desvio 1; C q tan estricto es con los errores, gamma el tamaño del vecindario
  - Imputación, codificación y estandarización. C es la inversa de la regularización del margen y γ la inversa del ancho del RBF.
  - "imputo, one hot y minmax. gamma: zona de influencia de cada ejemplo. C: cuantas violaciones permito"
  - Trato NaN, codifico y escalo; C equilibra margen amplio y errores, γ fija cuán local y curva es la frontera.
  - lo de antes mas escalado. C multa a los puntos del lado equivocado, gamma mide el alcance de cada uno
  - El kernel mide distancias, así que además de imputar y aplicar one-hot hay que estandarizar. C controla cuánto se penaliza invadir el margen y γ, qué tan lejos llega la influencia de cada observación.
  - creo q hay que rellenar, codificar y escalar todo, y despues C que si es grande no perdona errores y gamma que si es grande cada punto afecta solo a los que tiene pegados
  - "Siempre dentro del pipeline: imputador, one-hot y escalador. Busco en grilla C, el costo de clasificar mal, y gamma, que en exp(−γ·d²) regula qué tan rápido se apaga el efecto de un punto."
  - sin escalar domina la variable mas grande asi que estandarizo, tambien imputo y codifico. con C manejo lo rigido del margen y con gamma lo angosta que es la gaussiana de cada punto
  - Imputo, codifico y estandarizo. Subir C angosta el margen porque encarece cada error, y subir γ acorta el alcance de los vectores de soporte; las dos cosas aumentan el riesgo de sobreajuste.
  - "preparacion: completar los vacios, one hot para categoricas y normalizar numericas. hiperparametros: C, la penalidad por errores de entrenamiento, y gamma, cuanto abarca cada cliente a su alrededor"
  parciales:
  - texto: imputar, one hot y estandarizar
    ideas: [1]
  - texto: Imputo, codifico y escalo. Ajusto C y gamma.
    ideas: [1]
  - texto: C penaliza las violaciones del margen
    ideas: [2]
  - texto: Gamma define el alcance de cada punto.
    ideas: [3]
  - texto: C es el costo de los errores y gamma el radio de influencia de cada observacion
    ideas: [2, 3]
  - texto: imputo, codifico y estandarizo; C controla cuanto se penalizan los errores, y tambien ajusto gamma
    ideas: [1, 2]
  - texto: Relleno faltantes, one-hot y escalado. Ajusto C y γ, que es el ancho del kernel.
    ideas: [1, 3]
  incorrectas:
  - texto: imputar, one hot, escalar; gamma castiga errores, C alcance
    error: cruzaste C con γ
  - texto: Imputo, codifico y estandarizo. Gamma penaliza las violaciones del margen y C define hasta dónde influye cada punto.
    error: cruzaste C con γ
  - texto: Imputo y codifico, sin escalar. C penaliza las violaciones del margen y gamma define el alcance.
    error: no escalaste para un modelo de distancias
  - texto: Completo faltantes, codifico y escalo. C alto tolera más errores; γ alto hace la influencia más local.
    error: invertiste el efecto de C o de γ
  - texto: mediana, one hot y scaler. C chico da margen ancho; gamma grande, influencia lejana y frontera suave
    error: invertiste el efecto de C o de γ
  - relleno, codifico, normalizo. C margen blando, gamma tasa de aprendizaje
  - texto: Imputo, codifico y estandarizo. C penaliza errores y γ fija el alcance; subir los dos reduce el sobreajuste.
    error: invertiste el efecto de C o de γ
  - one hot, imputar y escalar. C es la cantidad de vectores de soporte y gamma el radio de cada uno
  - Imputo, codifico y ajusto el escalador con train y test juntos. C es el costo del error y γ el alcance.
  - texto: La preparación es la misma que en el árbol, porque el kernel RBF ya normaliza las distancias y no le afectan las unidades. Después ajusto C, que castiga los errores, y gamma, que da el alcance.
    error: no escalaste para un modelo de distancias
  - texto: imputo codifico y estandarizo, C es la fuerza de la regularizacion asi que cuanto mas grande mas ancho el margen y mas simple el modelo, y gamma es el ancho del kernel
    error: invertiste el efecto de C o de γ
  - Imputo, codifico y estandarizo. Ajusto el grado del polinomio, que da la curvatura del kernel RBF, y la profundidad máxima, que limita cuántos vectores de soporte se usan.
  - La SVM busca el hiperplano de margen máximo.
  - el kernel permite fronteras no lineales sin calcular las features nuevas
  - Solo los vectores de soporte determinan la frontera, y con muchas filas es lenta.
  - preparo los datos y ajusto sus dos hiperparametros
  - svm kernel margen rbf soporte
  - texto: no hace falta escalar; C y gamma
    error: no escalaste para un modelo de distancias
  - Es de las familias que miden distancias.
  - Imputar y one-hot, sin escalar. C penaliza las violaciones del margen y gamma fija el alcance.
  - Imputar, one-hot y estandarizar. C fija el alcance de cada punto y gamma penaliza las violaciones.
  - El margen se angosta porque se toleran menos violaciones. Baja el sesgo y sube la varianza, con más riesgo de sobreajuste.
- correctas:
  - "imputar, dummies y escalar. C: cuanto castiga errores; gamma: ancho del kernel"
  - Estandarizo sí o sí, además de one-hot y completar nulos. C es la inversa de la regularización y γ define qué tan local es la influencia de cada punto.
  - StandardScaler + imputer + onehot. C alto margen angosto, gamma alto frontera mas ondulada
  - Como usa distancias llevo todo a la misma escala, después de rellenar faltantes y codificar. Ajusto C, que negocia margen ancho contra puntos mal ubicados, y gamma, que dice hasta dónde llega cada campana.
  - z-score, one hot, mediana en faltantes. C tolerancia a violar el margen, gamma radio de influencia
  - Imputo, codifico y normalizo. Gamma controla la suavidad de la frontera y C el costo de las holguras.
  incorrectas:
  - Imputo y codifico, no hace falta escalar. C penaliza errores y gamma es el ancho del kernel.
  - Imputo, one-hot y estandarizo. C es la cantidad de vectores de soporte y gamma es la tasa de aprendizaje.
  - Imputar, one-hot y estandarizar. gamma penaliza las violaciones del margen y C fija el alcance de cada observación.
  - Imputar, one-hot y estandarizar. C más grande tolera más violaciones del margen y gamma fija el alcance.
- correctas:
  - "Imputar, one-hot, escalar; C: violaciones, γ: alcance."
  - Imputar, codificar con one-hot y estandarizar. C regula el costo de violar el margen y γ el ancho del kernel.
  - Relleno huecos, hago una columna por categoría y llevo todo a tamaños parecidos. Ajusto cuánto castiga los errores y hasta qué distancia influye cada ejemplo.
  - Acá sí hay que estandarizar porque usa distancias, además de imputar y hacer one-hot. C dice qué tan poco tolera errores y gamma qué tan local es cada punto. Conviene buscarlos juntos en grilla logarítmica.
  - "No se puede dejar sin escalar: imputo, codifico y estandarizo. C controla la regularización y gamma qué tan curva es la frontera."
  - Imputer + OneHot + StandardScaler. C (penalty del slack), gamma (kernel width).
  - imputar onehot y estandarisar, c castiga errores y gama el alcance d cada pto
  parciales:
  - texto: Imputaría los faltantes, pasaría las categóricas a one-hot y estandarizaría los numéricos, porque el kernel usa distancias y si no dominaría el atributo de mayor escala. Ajustaría C y gamma.
    ideas: [1]
  - texto: C penaliza las violaciones del margen y gamma fija el alcance de cada punto.
    ideas: [2, 3]
  - texto: Imputar, one-hot y estandarizar; los hiperparámetros se me borraron.
    ideas: [1]
  incorrectas:
  - El kernel se ocupa solo de las escalas y de los faltantes, así que no preparo nada. C es la cantidad de vectores de soporte y gamma la tasa de aprendizaje.
  - Busca el margen máximo en un espacio de más dimensiones.
  - Imputar, one-hot y estandarizar. C penaliza violaciones y gamma fija el alcance. Un gamma grande suaviza la frontera.
  - Imputar, one-hot y estandarizar. C premia las violaciones del margen y gamma fija el alcance de cada observación.
- correctas:
  - imputar, one hot y escalar. C controla cuánto se castigan los errores y gamma el ancho del kernel
  - Relleno nulos, dummies y estandarizo. C para la regularización y gamma para qué tan local es cada punto
  - creo que imputar, codificar y normalizar, C regula el margen y gamma lo curva que es la frontera
  - Imputo, codifico y StandardScaler. C alto tolera menos errores, gamma alto hace islas
  - Acá hay que escalar, además de completar faltantes y codificar. C es el costo de violar el margen. Gamma, el radio de influencia.
  parciales:
  - texto: estandarizar, imputar y one hot. Ajusto C y gamma
    ideas: [1]
  incorrectas:
  - Imputar y one-hot, sin escalar. C penaliza las violaciones y gamma fija el alcance.
  - Imputar, one-hot y estandarizar. C grande ensancha el margen y gamma grande suaviza la frontera.
red:
- correctas:
  - imputar, one hot, escalar; neuronas capacidad, L2 regulariza
  - "Imputo, codifico, estandarizo. Unidades: complejidad. Tasa: paso."
  - nulos, dummies, z-score; dropout sobreajuste, epocas duracion
  - "Imputación, encoding, escalado. Ancho: flexibilidad; alpha: penaliza pesos."
  - imputer encoder scaler, lr tamaño del paso, hidden units capacidad
  - "Igual que la SVM; neuronas: capacidad, dropout: regularización."
  - relleno, codifico, normalizo. weight decay overfitting, lr velocidad
  - Imputo, codifico y estandarizo. La cantidad de neuronas ocultas controla la capacidad y la regularización L2, el sobreajuste.
  - one hot, imputar y escalar. neuronas de la capa oculta (complejidad) y learning rate (cuanto se mueven los pesos por paso)
  - Completo faltantes, codifico y escalo. La tasa fija el largo del paso y las épocas, cuánto tiempo entrena.
  - hay q estandarizar ademas de imputar y encodear. mas neuronas mas flexible, mas dropout menos overfitting
  - Mediana, one-hot y StandardScaler. hidden_layer_sizes da el poder expresivo y alpha achica los pesos.
  - las unidades dan capacidad y el lr regula la convergencia, antes imputo, codifico y normalizo
  - "Relleno, paso categorías a números y llevo todo a la misma escala. Épocas: cuántas pasadas; L2: freno a memorizar."
  - faltantes, dummies y media 0 desvio 1; tamaño de la capa para el ajuste no lineal y lambda para regularizar
  - Misma preparación que la SVM. Dropout apaga neuronas para no sobreajustar; la tasa decide qué tan rápido aprende.
  - "imputo, one hot y minmax. batch size: ejemplos por actualizacion. learning rate: tamaño de cada actualizacion"
  - Trato NaN, codifico y escalo; el número de nodos define qué funciones representa y early stopping corta antes de sobreajustar.
  - imputar codificar estandarizar, cant de neuronas = que tan compleja es, epocas = cuanto se ajusta al train
  - El descenso por gradiente anda mal con escalas dispares, así que estandarizo, además de imputar y aplicar one-hot. Ajusto las unidades ocultas, que dan capacidad, y la penalización L2, que limita el sobreajuste.
  - creo q hay que rellenar, codificar y escalar todo, y despues cuantas neuronas pongo, que con muchas aprende cosas mas complicadas, y la tasa, que si es muy alta pega saltos y diverge
  - "Siempre dentro del pipeline: imputador, one-hot y escalador. Busco la tasa de aprendizaje, que controla la magnitud de cada paso del optimizador, y el dropout, que regulariza la red."
  - para q no se saturen las activaciones estandarizo, tambien imputo y codifico. los pesos se aprenden solos, yo elijo el ancho de la capa, q es la capacidad, y las epocas, q es cuanto entrena
  - Imputo, codifico y estandarizo. Con pocas neuronas subajusta y con muchas puede sobreajustar; con un weight decay mayor los pesos quedan chicos y la función sale más suave.
  - "preparacion: completar los vacios, one hot para categoricas y normalizar numericas. hiperparametros: numero de neuronas, para la complejidad del modelo, y learning rate, para la velocidad de aprendizaje"
  parciales:
  - texto: imputar, one hot y estandarizar
    ideas: [1]
  - texto: "Igual que en la SVM: relleno los faltantes, codifico y escalo las entradas."
    ideas: [1]
  - texto: neuronas ocultas y learning rate
    ideas: [2]
  - texto: Imputo, codifico y estandarizo. Ajusto las unidades ocultas y alpha.
    ideas: [1, 2]
  - texto: nulos, dummies, scaler; dropout y epocas
    ideas: [1, 2]
  - texto: Las neuronas controlan la capacidad y L2 el sobreajuste.
    ideas: [2, 3]
  - texto: imputo codifico y normalizo, y ajusto la cantidad de neuronas
    ideas: [1]
  incorrectas:
  - texto: imputar, one hot, escalar; neuronas regularizan, L2 da capacidad
    error: cruzaste lo que controla cada hiperparámetro
  - texto: Completo faltantes, codifico y escalo. Las épocas fijan el largo del paso y la tasa, cuántas pasadas se hacen.
    error: cruzaste lo que controla cada hiperparámetro
  - texto: Imputo y codifico, sin escalar. La cantidad de neuronas controla la capacidad y L2, el sobreajuste.
    error: no escalaste las entradas de la red
  - hay q estandarizar ademas de imputar y encodear. mas neuronas menos flexible, mas dropout mas overfitting
  - texto: "Imputo, codifico, estandarizo. Pesos: importancia. Sesgos: desplazamiento."
    error: confundiste parámetros con hiperparámetros
  - relleno, codifico, normalizo. max_depth tamaño, mtry correlacion
  - Imputo, codifico y estandarizo. Las unidades dan capacidad y L2 regulariza agrandando los pesos.
  - one hot, imputar y escalar. neuronas para la capacidad y epocas, q cuantas mas menos sobreajusta
  - texto: Imputar, codificar y escalar; los hiperparámetros son las neuronas, que dan capacidad, y la matriz W.
    error: confundiste parámetros con hiperparámetros
  - texto: La red no necesita escalado porque los pesos de la primera capa compensan cualquier diferencia de unidades sin afectar el entrenamiento. Solo imputo y codifico, y ajusto neuronas para la capacidad y tasa para el paso.
    error: no escalaste las entradas de la red
  - texto: imputo codifico y estandarizo, y los dos hiperparametros que ajusto son los pesos y los bias de cada neurona, que controlan cuanto influye cada atributo en la salida
    error: confundiste parámetros con hiperparámetros
  - Imputo, codifico y estandarizo. Ajusto las neuronas de entrada y las de salida, que controlan la capacidad; además la tasa siempre conviene lo más alta posible para converger mejor.
  - La red se entrena con backpropagation.
  - sin activacion no lineal la red equivale a un modelo lineal
  - Con una capa oculta suficientemente ancha se puede aproximar cualquier función continua.
  - preparo bien las entradas y pruebo hiperparametros
  - red capa relu gradiente neuronas
  - texto: datos crudos nomas; neuronas y lr
    error: no escalaste las entradas de la red
  - Es de las familias que usan gradientes.
  - imputo, one hot y escalo. el dropout agrega neuronas para dar capacidad y la tasa fija el paso
  - texto: Relleno, codifico y estandarizo. La tasa de aprendizaje define cuántas neuronas hay y alpha, el largo del paso.
    error: cruzaste lo que controla cada hiperparámetro
  - texto: completo faltantes y codifico, normalizar no hace falta en redes. unidades para capacidad y epocas para duracion
    error: no escalaste las entradas de la red
  - Imputar y one-hot, sin escalar. Las neuronas fijan la capacidad y alpha la regularización.
  - Imputar, one-hot y estandarizar. Los hiperparámetros son los pesos y los bias.
- correctas:
  - imputo, one hot y escalo. cantidad de neuronas (capacidad) y learning rate (tamaño del paso)
  - Estandarizar, dummies y rellenar faltantes. Ancho de la capa oculta, que da flexibilidad, y weight decay, que achica los pesos.
  - scaler, imputer, onehot. dropout para regularizar y hidden_layer_sizes para la complejidad
  - Llevo los numéricos a media 0 y desvío 1, completo los nulos y codifico las categorías. Ajusto las épocas, que si son demasiadas sobreajusta, y la tasa de aprendizaje, que dice cuánto se mueven los pesos por paso.
  - normalizar, codificar e imputar; n de unidades = q tan complejo puede ser, lambda L2 = cuanto frena el overfitting
  - Imputación, one-hot, estandarización. Más neuronas ocultas bajan el sesgo y más alpha baja la varianza.
  parciales:
  - texto: Imputo, hago one-hot y estandarizo los numéricos.
    ideas: [1]
  incorrectas:
  - No hace falta preparar nada, la red aprende sola. Ajusto neuronas y épocas.
  - escalo, imputo y codifico; los hiperparametros son los pesos y los bias
  - Imputo y estandarizo. Ajusto max_depth, que limita los cortes de la red, y n_estimators, que es cuántas neuronas votan.
  - Imputar, one-hot y sin estandarizar. Las unidades ocultas fijan la capacidad y alpha (L2) controla el sobreajuste.
  - Imputar, one-hot y estandarizar. Las unidades ocultas fijan la capacidad y subir alpha (L2) aumenta el sobreajuste.
- correctas:
  - "Imputar, one-hot, escalar; neuronas: capacidad, L2: sobreajuste."
  - Imputación, one-hot y estandarización. El número de unidades ocultas determina la capacidad y la penalización L2 regulariza los pesos.
  - Relleno huecos, una columna por categoría y todo a tamaños parecidos. Ajusto cuántas neuronas tiene, que es cuánto puede aprender, y qué tan grandes son los pasos al corregirse.
  - Imputo, one-hot y estandarizo, porque si no el gradiente anda mal. Ajusto las neuronas de la capa oculta, que dan flexibilidad, y la tasa de aprendizaje, que es el tamaño del paso. La salida sería una sigmoide.
  - "No va con datos crudos: imputar, codificar y escalar. El ancho de la capa da la capacidad y el dropout frena el sobreajuste."
  - Impute, one-hot, scaling. hidden_layer_sizes (capacity) y weight decay (overfitting).
  - imputar onehot estandarisar, neuronas p la capacidad y alfa p regularizar
  parciales:
  - texto: Imputaría los faltantes, haría one-hot de las categóricas y estandarizaría los numéricos con la media y el desvío del entrenamiento, todo en un pipeline. Ajustaría las unidades ocultas y alpha.
    ideas: [1, 2]
  - texto: Las unidades ocultas fijan la capacidad y alpha controla el sobreajuste.
    ideas: [2, 3]
  - texto: Imputar, one-hot y estandarizar; no me acuerdo de los hiperparámetros.
    ideas: [1]
  incorrectas:
  - La red aprende sola la escala y los faltantes, así que uso los datos crudos. Los hiperparámetros son los pesos y los sesgos, que controlan la cantidad de capas.
  - Se entrena con retropropagación y es un aproximador universal.
  - Imputar, one-hot, sin estandarizar. alpha fija las unidades ocultas y la capacidad controla el L2.
  - Imputar, one-hot y estandarizar. Las unidades dan capacidad y alpha controla el sobreajuste. Subir alpha agranda los pesos.
  - Imputar, one-hot y estandarizar. Las unidades ocultas fijan la capacidad y alpha (la cantidad de épocas) controla el sobreajuste.
- correctas:
  - imputar, one hot y escalar. cantidad de neuronas para la capacidad y learning rate para el tamaño del paso
  - Relleno nulos, dummies, estandarizo. Tamaño de la oculta controla complejidad y weight decay el sobreajuste
  - creo que imputar, codificar y normalizar, las unidades dan flexibilidad y el dropout regulariza
  - Imputo, one hot y escalo. Con más neuronas ajusta formas más complejas, con más alpha achica los pesos
  - Completo faltantes, codifico y estandarizo. Tuneo el ancho de la capa, que es la capacidad. Y las épocas, para que no memorice.
  parciales:
  - texto: neuronas ocultas para la capacidad y L2 para el sobreajuste
    ideas: [2, 3]
  incorrectas:
  - Imputar, one-hot y estandarizar. Las unidades fijan la capacidad y subir alpha aumenta el sobreajuste.
  - Imputar y one-hot, sin escalar porque la red aprende la escala. Unidades para capacidad y alpha para regularizar.
  - Imputar, one-hot y estandarizar. Los hiperparámetros son los pesos y los sesgos, que controlan la salida.
evaluacion:
- correctas:
  - F1 con folds estratificados
  - PR-AUC y validación cruzada estratificada.
  - f1, stratified kfold
  - Precisión y recall; particiones estratificadas.
  - average precision, split con stratify
  - F1, manteniendo el 12 % en cada fold.
  - recall de morosos, cv estratificada
  - Uso F1 porque hay desbalance, con validación cruzada estratificada y los mismos folds para todos.
  - accuracy no, mejor f1 o auc pr. k fold estratificado y un test aparte
  - Comparo por el área bajo la curva precisión-recall, en folds que conserven la proporción de atrasados.
  - f1 score de la clase positiva y 5 folds con el mismo porcentaje de cada clase
  - Aparto una prueba estratificada y comparo por F1 con StratifiedKFold sobre el resto.
  - estratifico train val y test por la etiqueta y miro recall junto con precision
  - Con una métrica centrada en los que se atrasan, como F-beta, y muestreo estratificado.
  - balanced accuracy o f1, con cross validation estratificado igual para las 5
  - Sensibilidad y precisión de la minoritaria; reparto los positivos parejo entre los pliegues.
  - pr auc xq son pocos positivos, y q cada particion tenga 12% de morosos
  - Folds estratificados e idénticos para las cinco familias, y F1 medio con su desvío.
  - me fijo cuantos morosos detecta y con cuantas falsas alarmas (f1), estratificando por clase
  - Decir siempre que no ya da 88 % de accuracy, así que uso F1 o PR-AUC. Separo la prueba y hago validación cruzada estratificada en el entrenamiento, con los mismos folds.
  - creo que F1 porque lo que importa es la clase chica, y las particiones las armo cuidando que en todas haya la misma proporcion de gente que se atrasa
  - Elegiría el recall con una precisión mínima, porque perder un moroso es caro. Las particiones serían estratificadas; además dejo el test guardado para medir solo al ganador.
  - primero un 80/20 estratificado, despues cv de 5 tambien estratificada con el preprocesamiento adentro, y gana el de mejor f1 promedio en validacion
  - Como las clases están desbalanceadas, la métrica debe mirar a los positivos, por ejemplo la precisión promedio, y cada fold tiene que respetar la distribución original de la clase.
  - no usaria la exactitud sino la media armonica de precision y recall, y hago los folds con estratificacion para que ninguno quede con poquitos positivos
  parciales:
  - texto: F1
    ideas: [1]
  - texto: Uso PR-AUC porque las clases están desbalanceadas.
    ideas: [1]
  - texto: f1 con validacion cruzada, mismos folds para todas
    ideas: [1]
  - texto: Miro recall y precisión de los que se atrasan, porque el accuracy engaña, y separo train y test.
    ideas: [1]
  - texto: folds estratificados
    ideas: [2]
  - texto: Validación cruzada estratificada, con los mismos folds para las cinco.
    ideas: [2]
  - texto: q cada particion mantenga el 12% de positivos
    ideas: [2]
  - texto: Aparto la prueba con stratify y uso StratifiedKFold en el resto.
    ideas: [2]
  incorrectas:
  - texto: accuracy con folds estratificados
    error: usaste accuracy con clases desbalanceadas
  - texto: Uso accuracy porque hay desbalance, con validación cruzada estratificada y los mismos folds para todos.
    error: usaste accuracy con clases desbalanceadas
  - F1, con folds sin estratificar.
  - RMSE y validación cruzada estratificada.
  - texto: Aparto una prueba estratificada y comparo las cinco por F1 en esa prueba.
    error: elegiste con el conjunto de prueba
  - f1 de la clase mayoritaria y 5 folds estratificados
  - F1 con validación cruzada estratificada, sorteando folds distintos para cada familia así es más justo.
  - pr auc y folds estratificados, o sea con 50% de cada clase
  - texto: f1 con stratified kfold, y al final elijo la familia q mejor de en test
    error: elegiste con el conjunto de prueba
  - texto: Comparo con el porcentaje de aciertos, que es la métrica más clara y sirve igual para todas las familias, y divido al azar en 80 % para entrenar y 20 % para evaluar.
    error: usaste accuracy con clases desbalanceadas
  - texto: entreno las cinco con todo el train, las mido en el test con f1 y me quedo con la mejor, porque el test es el unico que dice siempre la verdad
    error: elegiste con el conjunto de prueba
  - Uso para cada familia la métrica que mejor le queda, Gini para los árboles y hinge para la SVM, y las comparo sobre el entrenamiento completo para no perder datos.
  - Los árboles no necesitan escalado; la SVM y la red, sí.
  - el preprocesamiento va adentro del pipeline
  - Si dos familias empatan, conviene la más simple.
  - con una metrica adecuada y particiones bien hechas
  - metrica train test folds comparar
  - R2 y k-fold comun
  - F1 sobre el entrenamiento, estratificado.
  - texto: Comparo por exactitud promedio, que con 12 % de positivos es confiable, en folds estratificados iguales para todas.
    error: usaste accuracy con clases desbalanceadas
  - uso f1 y pongo a todos los que se atrasan en un mismo fold asi queda estratificado
  - texto: Con PR-AUC; divido de forma estratificada en train y test y ajusto los hiperparámetros sobre el test.
    error: elegiste con el conjunto de prueba
  - sobremuestreo los morosos en toda la tabla, despues armo folds estratificados y comparo por recall
  - Comparo con accuracy, en validación cruzada estratificada.
  - Con F1 estratificado, y elijo el mejor en prueba.
- correctas:
  - F1, con k-fold estratificado igual para todos
  - PR-AUC por el desbalance. Separo un test estratificado y en el resto hago 5 folds estratificados, los mismos para cada modelo.
  - average precision; StratifiedKFold con la misma semilla para las 5
  - Accuracy no, porque con 12 % engaña. Usaría F1 de los morosos, y validación cruzada manteniendo ese 12 % en cada fold, con un único reparto para todas las familias.
  - recall y precision resumidos en f1, cv estratificada con folds compartidos
  - Área bajo la curva precisión-recall, en las mismas particiones estratificadas.
  parciales:
  - texto: Las comparo con F1.
    ideas: [1]
  incorrectas:
  - Accuracy, con un 80/20 al azar.
  - la metrica que mejor de, con validacion cruzada
  - Con el error cuadrático medio, y a cada familia le doy una parte distinta de los datos para que no se contaminen.
  - Con F1 o PR-AUC, en validación cruzada estratificada, con folds distintos para cada una.
  - Con accuracy y no con F1, en validación cruzada estratificada con los mismos folds.
- correctas:
  - F1, con iguales folds estratificados.
  - Comparo con PR-AUC, por el desbalance, mediante validación cruzada estratificada con las mismas particiones.
  - Miro a cuántos morosos encuentra y cuántas alarmas son ciertas, y reparto los datos en partes con igual porcentaje de morosos, las mismas para todos.
  - Con 12 % usaría F1, y haría cinco folds estratificados con la misma semilla para las cinco familias, así la comparación es pareja. Aparte dejaría un test para el ganador.
  - "Accuracy no: F1, en validación cruzada estratificada e igual para todas."
  - average_precision con StratifiedKFold(5), mismos splits.
  - f1 y cv estratifcada con los mismos folds
  parciales:
  - texto: Compararía con PR-AUC o F1 de la clase que se atrasa, porque con solo 12 % de positivos un modelo que dice siempre que no ya tiene 88 % de accuracy sin servir para nada.
    ideas: [1]
  - texto: Validación cruzada estratificada, con los mismos folds para todas.
    ideas: [2]
  - texto: Con F1; lo de las particiones no me acuerdo.
    ideas: [1]
  incorrectas:
  - Comparo con accuracy, que es la métrica más objetiva, y a cada familia le sorteo una partición distinta para que los resultados sean independientes.
  - Con una métrica adecuada y particiones justas.
  - Con accuracy, en validación cruzada estratificada, con distintos folds para cada una.
  - Con F1 en validación cruzada estratificada, con los mismos folds. La familia ganadora se elige después mirando el test.
  - Con F1, en validación cruzada estratificada, es decir con mitad de positivos en cada fold, igual para todas.
- correctas:
  - F1 y k-fold estratificado, los mismos folds para todos
  - PR-AUC por el desbalance, con validación cruzada estratificada
  - creo que precisión y recall, con folds que mantengan el 12% de positivos
  - F1, porque con accuracy decir que no ya da 88%. CV estratificada de 5 y un test aparte
  - Aparto un test estratificado. En el resto hago stratified k-fold igual para las cinco. Comparo por average precision.
  parciales:
  - texto: con F1 porque está desbalanceado
    ideas: [1]
  incorrectas:
  - Con accuracy, en validación cruzada estratificada con los mismos folds.
  - Con F1, en validación estratificada, con folds distintos para cada familia así es más justo.
  - Con PR-AUC, eligiendo la familia que mejor da en el test estratificado.
