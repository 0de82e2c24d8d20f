referencia:
- correctas:
  - Predecir la media, con RMSE, como piso.
  - regresion lineal, MAE, es lo q hay que superar
  - mediana y MAE; vara mínima para los demás
  - DummyRegressor con R2, para ver si los otros aportan
  - Lineal, error cuadrático medio, punto de comparación.
  - un arbol chico, rmse, el resto tiene q ganarle
  - Uso una regresión lineal medida con RMSE; un modelo complejo solo vale la pena si la mejora.
  - tiro siempre el precio promedio y miro el error absoluto medio, asi se si los demas aprenden algo
  - La mediana de precios del barrio, con MAE en dólares. Marca el mínimo aceptable.
  - baseline ridge con mse, me sirve para saber cuanto gano complicando el modelo
  - Precio promedio por metro cuadrado por la superficie, evaluado con MAPE, como cota que hay que batir.
  - Mido con R² una regresión por cuadrados mínimos; si la red no la supera, no se justifica.
  - un modelo tonto q devuelve la media, con rmse, para tener contra que comparar
  - "Un árbol de poca profundidad y la raíz del error cuadrático: da contexto al error de los otros."
  - no accuracy sino MAE xq es un numero, sobre una lineal simple que hace de benchmark para el ensamble y la red
  - Regresión lineal solo con la superficie; miro cuántos dólares erra en promedio y exijo que los demás erren menos.
  - Empezaría por predecir una constante, la media del entrenamiento, y la mediría con RMSE en los mismos folds. Sirve para saber qué error se logra sin esfuerzo y descartar todo lo que no lo baje.
  - creo que pondria una regresion lineal comun, con mae porque hay casas carisimas que te distorsionan, y la uso de base para ver si el boosting o la red realmente suman algo
  - Como referencia, la mediana del precio y además un lasso. Los evalúo con error absoluto medio. Un error aislado no dice nada; estos fijan el nivel que un modelo más caro debe mejorar.
  - lo mas simple posible, decir siempre el promedio, que en r2 da cerca de cero, y de ahi para arriba, si un modelo no le gana a eso no sirve
  parciales:
  - texto: una regresión lineal
    ideas: [1]
  - texto: Lo mido con RMSE.
    ideas: [2]
  - texto: sirve de piso, los modelos complejos tienen que superarlo
    ideas: [3]
  - texto: Predecir siempre la media del precio y medir el error absoluto medio.
    ideas: [1, 2]
  - texto: una lineal simple, para ver si vale la pena usar algo mas complicado
    ideas: [1, 3]
  - texto: Con MAE en dólares; es el valor que los demás modelos tienen que mejorar.
    ideas: [2, 3]
  incorrectas:
  - texto: regresion lineal, accuracy, es lo q hay que superar
    error: usaste una métrica de clasificación para un precio
  - texto: Predigo la media y la mido con F1 y AUC, para tener un piso.
    error: usaste una métrica de clasificación para un precio
  - texto: Regresión logística con RMSE, como piso.
    error: propusiste un clasificador para un precio
  - texto: Pondría un clasificador que prediga siempre la clase mayoritaria, porque es lo más simple que existe, y cualquier modelo serio tiene que superar su porcentaje de aciertos para justificarse.
    error: propusiste un clasificador para un precio
  - La media con RMSE; es el techo que ningún modelo puede superar.
  - una red profunda bien tuneada, con mae, como modelo simple de base
  - "Lineal con RMSE: los otros sirven si logran un RMSE más alto."
  - mediana con MAE como piso, calculada con los precios del test
  - Regresión lineal y R², para comparar; gana el que tenga el R² más bajo.
  - k-means con silhouette
  - Una lineal con RMSE como piso, medida sobre las mismas filas con que se ajustó.
  - El barrio se codifica con one-hot y la antigüedad se imputa.
  - un baseline con alguna metrica
  - no hace falta referencia, alcanza con comparar el ensamble contra la red
  - Usaría directamente gradient boosting con muchos árboles, porque la referencia tiene que ser el modelo más potente disponible, y lo mediría con la matriz de confusión.
  - el precio depende mucho de la superficie y del barrio, y hay bastantes ventas como para entrenar varios modelos distintos sin problema
- correctas:
  - La media, con MAE, como piso.
  - Una regresión lineal evaluada con RMSE, como línea de base que los modelos complejos deben superar.
  - Decir siempre el precio promedio, ver por cuántos dólares le erro, y así saber si lo complicado mejora algo.
  - Pondría la mediana del precio por barrio y la mediría con MAE, que se lee en dólares y sufre menos con las mansiones. Me sirve para saber si vale la pena un modelo más pesado.
  - "No es para usarlo sino para tener una vara a superar: una lineal, medida con RMSE."
  - DummyRegressor con RMSE, como baseline a superar.
  - regresion lineal con rmse p ver si los otros le ganan
  parciales:
  - texto: Pondría una regresión lineal con los numéricos imputados y el barrio en one-hot, y la mediría con RMSE en validación cruzada, que queda en las mismas unidades que el precio.
    ideas: [1, 2]
  - texto: Predecir la media; sirve de piso para los demás.
    ideas: [1, 3]
  - texto: Lo mido con MAE y sirve de vara a superar; no me acuerdo qué modelo se ponía.
    ideas: [2, 3]
  incorrectas:
  - Pongo una regresión logística y la mido con accuracy, porque me indica el máximo rendimiento al que pueden aspirar los demás modelos.
  - Siempre es buena práctica empezar por algo.
  - "Una regresión lineal, medida con RMSE. Sirve de techo: solo se justifica si supera al modelo complejo."
  - Predecir la media, con RMSE, como piso. El mejor modelo va a ser el de RMSE más alto.
  - "Una regresión lineal, medida con F1. Sirve de piso: un modelo más complejo solo se justifica si la supera."
- correctas:
  - la media, con MAE, como piso a superar
  - Una regresión lineal simple evaluada con RMSE. Me dice si la complejidad de los otros modelos vale la pena.
  - DummyRegressor con la mediana, error absoluto medio en dolares; si un modelo no le gana no aprendio nada
  - Precio por m² promedio del barrio por la superficie, que es lo que haría un tasador. Lo mido con MAPE y lo uso de vara para los demás.
  - Ridge como baseline, MSE por validación cruzada, para saber cuánto mejoran realmente el ensamble y la red.
  - Predigo siempre el precio promedio y calculo la raíz del error cuadrático. Sin eso no sé si un error es bueno o malo.
  parciales:
  - texto: Una regresión lineal, medida con RMSE.
    ideas: [1, 2]
  - texto: predecir la media, sirve como minimo que los demas tienen que superar
    ideas: [1, 3]
  incorrectas:
  - La clase mayoritaria con accuracy, para ver el desbalance.
  - El modelo más potente que tenga, así sé cuál es el máximo.
  - "Una regresión logística, medida con F1. Sirve de piso: un modelo más complejo solo se justifica si la supera."
  - "Predecir siempre la media, con RMSE. Sirve de piso: un modelo complejo se justifica si tiene un RMSE más alto."
- correctas:
  - predecir el precio promedio, con MAE, para ver si los otros modelos aportan algo
  - Regresión lineal y RMSE, es el baseline a superar
  - creo que la mediana del precio con error absoluto medio, sirve de punto de comparación
  - Una lineal medida con RMSE. Si el boosting no le gana, no vale la pena complicarse
  - Pongo un dummy que devuelve la media. Lo mido con error cuadrático. Me marca el mínimo exigible.
  parciales:
  - texto: una regresión lineal con RMSE
    ideas: [1, 2]
  incorrectas:
  - Una regresión logística medida con accuracy, que sirve de piso.
  - "Predecir la media, con RMSE. Sirve de techo: ningún modelo puede superarla."
  - Una lineal con RMSE; un modelo complejo se justifica si da un RMSE más alto.
arboles:
- correctas:
  - Random forest; imputar, one-hot; n_estimators baja varianza, max_features decorrelaciona.
  - "boosting, imputo y codifico, tasa: aporte por arbol, profundidad: interacciones"
  - "RF. Mediana y dummies. mtry: correlación; mínimo por hoja: complejidad."
  - xgboost, one hot, los NaN los maneja solo; eta achica cada paso, max_depth limita complejidad
  - Gradient boosting. Imputo la antigüedad y codifico barrio y tipo. learning_rate regula cuánto corrige cada árbol; n_estimators, cuántas etapas se suman.
  - random forest sin escalar, relleno faltantes y one hot. cantidad de arboles estabiliza el promedio y max_depth cuanto se ajusta cada uno
  - Bosque aleatorio, con mediana para los nulos y dummies. max_features fija cuántos atributos se sortean por corte; min_samples_leaf, el tamaño de las hojas.
  - bagging de arboles, completo la antiguedad y paso las categoricas a numeros. mas arboles menos varianza, mas profundidad menos sesgo
  - LightGBM, que acepta faltantes y categóricas. num_leaves controla la complejidad de cada árbol y la tasa, el tamaño del paso.
  - gbm con SimpleImputer y OneHotEncoder, el shrinkage dice cuanto pesa cada arbol nuevo y las rondas cuanto llega a sobreajustar
  - "Random forest: imputación y target encoding dentro del fold. B reduce la varianza; mtry hace que los árboles se parezcan menos."
  - extra trees, promedio en los huecos y una columna por barrio y tipo, profundidad maxima frena el overfitting y n_estimators suaviza la prediccion
  - Boosting. No estandarizo; sí imputo y codifico. subsample es la fracción de filas por etapa y max_depth, el orden de las interacciones.
  - bosque, lleno lo q falta y codifico barrio y tipo. ajusto variables por split (diversidad) y minimo de casos por hoja (q no memorice)
  - HistGradientBoosting con categóricas codificadas y NaN nativos; max_iter da la cantidad de correcciones y learning_rate, su intensidad.
  - Elijo random forest. Completo la antigüedad con la mediana, agrego un indicador de faltante y hago one-hot; escalar no hace falta. Ajusto la cantidad de árboles, que baja la varianza del promedio, y max_features, que baja la correlación entre ellos.
  - yo iria con gradient boosting, hay que imputar la antiguedad y convertir barrio y tipo en dummies. el learning rate es que tan rapido aprende, si es chico necesitas mas arboles, y la profundidad es cuantas variables puede combinar cada arbol
  - "Creo que XGBoost. La preparación es mínima: resolver los nulos y codificar las dos categóricas. El número de árboles determina cuánto se reduce el sesgo, con riesgo de sobreajuste, y la tasa modera la contribución de cada uno."
  - un random forest, como los cortes siempre miran el orden no normalizo, solo imputo y hago one hot. toco max_depth que limita cuanto crece cada arbol y ademas n_estimators que hace mas estable el resultado
  - Boosting de árboles, en un pipeline con imputador y codificador. Un mínimo por hoja más alto suaviza las predicciones, y una tasa de aprendizaje más baja hace correcciones más prudentes.
  - Imputar y codificar, sin escalar. max_features controla la correlación entre árboles y n_estimators estabiliza el promedio.
  - Imputar y codificar, sin escalar. learning_rate controla cuánto aporta cada árbol y max_depth, el orden de las interacciones.
  parciales:
  - texto: Random forest; imputar la antigüedad y one-hot, sin escalar.
    ideas: [1]
  - texto: boosting, con learning_rate y max_depth
    ideas: [2]
  - texto: Bosque aleatorio. Imputo con la mediana, codifico las categóricas y ajusto n_estimators y max_features.
    ideas: [1, 2]
  - texto: gradient boosting, la tasa controla cuanto aporta cada arbol y la profundidad las interacciones
    ideas: [2, 3]
  - texto: En un random forest, la cantidad de árboles baja la varianza del promedio y mtry regula cuánto se parecen entre sí.
    ideas: [2, 3]
  - texto: usaria xgboost, antes relleno los faltantes y paso barrio y tipo de vivienda a dummies, no necesita normalizar
    ideas: [1]
  incorrectas:
  - texto: Random forest; imputar, one-hot y estandarizar, que es imprescindible; n_estimators baja varianza, max_features decorrelaciona.
    error: creíste que los árboles necesitan escalado
  - texto: Gradient boosting. Hay que escalar, porque si no la superficie domina los cortes por tener números más grandes. Después imputo y codifico, y ajusto la tasa, que regula el aporte de cada árbol, y la profundidad.
    error: creíste que los árboles necesitan escalado
  - texto: random forest, imputo y codifico, C controla el margen y gamma el alcance
    error: nombraste un hiperparámetro de otra familia
  - texto: Bosque aleatorio con imputación y dummies; learning_rate controla el aporte de cada árbol y las épocas, cuánto entrena.
    error: nombraste un hiperparámetro de otra familia
  - "boosting, imputo y codifico, tasa: interacciones, profundidad: aporte por arbol"
  - RF. Mediana y dummies. Subir mtry decorrelaciona los árboles; subir el mínimo por hoja los hace más complejos.
  - random forest con imputacion y one hot, mas arboles lo hacen sobreajustar y mas profundidad sube el sesgo
  - Gradient boosting, imputando y codificando. n_estimators es cuántos árboles independientes se promedian en paralelo y max_depth, su tamaño.
  - xgboost, one hot, y la antiguedad faltante la relleno con el precio de venta; eta achica cada paso, max_depth limita complejidad
  - Una SVM con kernel RBF, estandarizando; C y gamma.
  - Un ensamble combina muchos modelos para predecir mejor que uno solo.
  - arboles, preparar los datos y tunear los hiperparametros
  - Random forest con el texto del barrio tal cual en scikit-learn; los hiperparámetros son los umbrales de corte y los valores de las hojas.
  - elijo boosting, imputo y codifico. el learning rate es la cantidad de variables que se sortean en cada corte y la profundidad es el numero de arboles que tiene el ensamble en total
  - Elegiría entre los modelos con validación cruzada y dejaría un conjunto de prueba para el final.
  - Bosque; imputo y codifico; k fija los vecinos y dropout apaga ramas.
- correctas:
  - Bosque; imputar, codificar; mtry decorrelaciona, n_estimators estabiliza.
  - Gradient boosting, con imputación y codificación y sin escalado. La tasa regula el aporte de cada árbol y la profundidad, su complejidad.
  - Un bosque. Relleno la antigüedad y paso barrio y tipo a números. Ajusto cuántos árboles, para que sea estable, y cuántas columnas mira cada pregunta, para que salgan distintos.
  - Iría con random forest, imputando la antigüedad con la mediana y con one-hot para barrio y tipo, sin escalar. max_features regula qué tan parecidos son los árboles y min_samples_leaf qué tan finas son las hojas. No va a extrapolar a casas más caras.
  - "No hace falta escalar: imputo y codifico. Boosting, con learning_rate para el tamaño de cada corrección y n_estimators para cuántas se suman."
  - XGBoost; impute + one-hot, no scaling; learning_rate (shrinkage) y max_depth (interactions).
  - random forest, imputo y onehot, n estimators baja varinza y max depth limita c/arbol
  parciales:
  - texto: Elijo gradient boosting. Imputo la antigüedad con la mediana del entrenamiento, agrego una marca de faltante, codifico barrio y tipo con one-hot y no escalo. Ajusto learning_rate y max_depth.
    ideas: [1, 2]
  - texto: "Random forest: max_features controla la correlación entre árboles y n_estimators estabiliza el promedio."
    ideas: [2, 3]
  - texto: Boosting, imputando y codificando sin escalar; los hiperparámetros no me los acuerdo.
    ideas: [1]
  incorrectas:
  - Random forest, estandarizando todo porque si no la superficie domina los cortes. Ajusto learning_rate, que regula cuánto corrige cada árbol, y gamma, que da el alcance.
  - Usaría un ensamble porque combina varios árboles y anda mejor que uno.
  - Gradient boosting. Imputar y codificar, sin escalar. max_depth controla cuánto aporta cada árbol y learning_rate, las interacciones.
  - Gradient boosting, imputando y codificando. learning_rate regula el aporte y max_depth las interacciones. Sumar etapas nunca sobreajusta.
  - Gradient boosting. Imputar y codificar. learning_rate controla cuánto aporta cada atributo y max_depth, la cantidad de árboles.
- correctas:
  - RF; imputar y one-hot; n_estimators cuántos árboles, max_depth complejidad
  - Random forest. Mediana para la antigüedad, dummies para barrio y tipo, no escalo. max_features regula qué tan correlacionados salen los árboles y min_samples_leaf el tamaño de las hojas, o sea el sobreajuste.
  - xgboost, codifico las categoricas y los nan los maneja solo. learning rate es el tamaño del paso y n_estimators la cantidad de rondas, con muchas sobreajusta
  - Boosting con faltantes imputados y one-hot. La tasa de aprendizaje achica el aporte de cada árbol; la profundidad dice cuán complejo es cada uno.
  - "HistGradientBoosting: acepta vacíos y categorías, solo se las marco. max_iter fija cuántos árboles se suman y max_leaf_nodes la capacidad de cada uno."
  - Un bosque. Relleno antigüedad y paso barrio y tipo a columnas 0/1; estandarizar no hace falta. Más árboles bajan la varianza, y la profundidad máxima regula sesgo contra varianza.
  parciales:
  - texto: Random forest, imputando la antigüedad y con one-hot para las categóricas.
    ideas: [1]
  - texto: "Gradient boosting: learning_rate controla el aporte de cada árbol y max_depth su complejidad."
    ideas: [2, 3]
  incorrectas:
  - Una SVM estandarizada, con C para el margen y gamma para el kernel.
  - Random forest, hay que escalar sí o sí; ajusto learning rate y épocas.
  - Gradient boosting. Imputar y codificar, sin escalar. max_depth controla cuánto aporta cada árbol y learning_rate, el orden de las interacciones.
  - "Random forest. Imputar y codificar. n_estimators: más árboles lo hacen sobreajustar; min_samples_leaf: más grande da árboles más profundos."
- correctas:
  - random forest, imputo antigüedad y one hot, n_estimators estabiliza y max_features decorrelaciona
  - Boosting con mediana en faltantes y barrio codificado. learning rate es el aporte de cada árbol y n_estimators las etapas
  - creo que un bosque, imputando y encodeando sin escalar, profundidad para la complejidad y cantidad de árboles para la varianza
  - XGBoost, relleno nulos y dummies. Con eta chico corrige de a poco y con max_depth alto capta más interacciones
  - Elijo random forest. Completo la antigüedad y codifico barrio y tipo. Ajusto mtry, los atributos por corte, y min_samples_leaf, que frena el sobreajuste.
  parciales:
  - texto: random forest, imputo y one hot, con n_estimators y max_depth
    ideas: [1, 2]
  incorrectas:
  - Random forest. Imputar y codificar. learning_rate controla el aporte de cada árbol y max_depth las interacciones.
  - Gradient boosting. Imputar y codificar. Bajar learning_rate hace que alcancen menos árboles y max_depth fija las interacciones.
  - Boosting. Imputo, codifico y escalo porque si no la superficie domina los cortes. learning_rate es el paso y max_depth el tamaño.
red:
- correctas:
  - Imputar, one-hot, escalar; salida lineal, MSE; early stopping.
  - imputo, dummies, normalizo. una neurona sin activacion, error cuadratico, dropout
  - Mediana, one-hot, z-score. Salida identidad con MAE. L2.
  - relleno, codifico y estandarizo; lineal + mse; weight decay
  - Imputo la antigüedad, codifico las categóricas y estandarizo. Una única salida lineal con error cuadrático medio, y parada temprana.
  - completo nulos, one hot de barrio y tipo, todo a la misma escala. sale un numero sin activacion, perdida mse, y uso dropout
  - SimpleImputer, OneHotEncoder y StandardScaler. Dense(1) lineal, loss MSE. Corto cuando la validación deja de mejorar.
  - faltantes con la media, dummies y minmax. ultima capa lineal con error absoluto. red chica para q no memorice
  - "Sin softmax: una neurona lineal y pérdida cuadrática. Antes imputo, codifico y escalo. Penalizo los pesos grandes."
  - escalo las numericas ya imputadas, embedding para el barrio y one hot para el tipo, salida lineal con huber, dropout y l2
  - Estandarización, imputación y variables indicadoras; predice un valor real sin acotar minimizando el error al cuadrado; menos capas y unidades.
  - MLPRegressor con imputer, one hot y scaler, salida identidad, squared error, subo alpha para regularizar
  - Lleno los huecos, paso las categorías a columnas 0/1 y normalizo. Salida lineal sobre el log del precio, MSE y early stopping.
  - freno con parada temprana, la salida es una sola lineal con ecm, y los datos van imputados codificados y estandarizados
  - "Preparación: mediana, one-hot, media 0 y desvío 1. Salida: un nodo lineal. Pérdida: RMSE. Sobreajuste: apagar neuronas al azar."
  - La red necesita entradas numéricas, completas y en escalas parecidas, así que imputo, hago one-hot y estandarizo. Como el precio es continuo, termina en una unidad lineal con error cuadrático. Además uso parada temprana con un conjunto de validación.
  - primero le pongo la mediana a la antiguedad que falta, hago dummies y escalo todo porque si no el gradiente anda mal. relu en las ocultas y al final una neurona lineal con mse, y para el overfitting dropout
  - Creo que va un pipeline con imputación, codificación y escalado. La capa final no lleva activación y se entrena con error absoluto medio, por las casas muy caras. Regularizo con una penalización L2 elegida por validación.
  - siempre hay que normalizar en una red, aparte de imputar y codificar el barrio y el tipo. devuelve el precio directo con salida lineal y minimos cuadrados, y dejo de entrenar cuando el error de validacion empieza a subir
  - Imputaría, codificaría y reescalaría con los datos de entrenamiento. Pondría una salida de regresión, lineal, con pérdida cuadrática, y limitaría la capacidad con pocas neuronas y decaimiento de pesos.
  parciales:
  - texto: imputar, one-hot y estandarizar
    ideas: [1]
  - texto: Una neurona de salida lineal con error cuadrático medio.
    ideas: [2]
  - texto: freno el sobreajuste con dropout y early stopping
    ideas: [3]
  - texto: Imputo, codifico y escalo las entradas; la salida es lineal y la pérdida, MSE.
    ideas: [1, 2]
  - texto: salida sin activacion con mse, y regularizacion l2 para que no sobreajuste
    ideas: [2, 3]
  - texto: Relleno la antigüedad, hago dummies, normalizo todo y corto el entrenamiento cuando la validación empeora.
    ideas: [1, 3]
  incorrectas:
  - texto: Imputar, one-hot, escalar; salida softmax, entropía cruzada; early stopping.
    error: usaste una salida de clasificación para un precio
  - texto: imputo, codifico y estandarizo, salida sigmoide con log loss para el precio, y dropout
    error: usaste una salida de clasificación para un precio
  - texto: Imputo y hago one-hot; escalar no hace falta. Salida lineal, MSE y parada temprana.
    error: creíste que la red no necesita escalado
  - texto: La red aprende sola el peso de cada atributo, así que las escalas no le afectan y alcanza con imputar y codificar. Termina en una neurona lineal con error cuadrático y la regularizo con dropout.
    error: creíste que la red no necesita escalado
  - relleno, codifico y estandarizo; lineal + mse; mas capas y mas epocas contra el overfitting
  - Mediana, one-hot, z-score. Salida lineal con accuracy como pérdida. L2.
  - Imputo, codifico y escalo. Salida lineal y MSE. Paro cuando el error del test final empieza a subir.
  - escalo, imputo y numero los barrios del 1 al 40 como si fuera una cantidad, salida lineal con mse, dropout
  - Preparo todo, pongo una salida por barrio con pérdida hinge y podo con ccp_alpha.
  - imputo, dummies y normalizo, neurona lineal con entropia cruzada, early stopping
  - Una red densa se entrena con retropropagación y descenso por gradiente.
  - preparo los datos, pongo la salida y la perdida que correspondan y cuido el sobreajuste
  - capas, neuronas, épocas, activación
  - Imputo, codifico y estandarizo; uso salida lineal con error cuadrático, y freno el sobreajuste entrenando hasta que el error de entrenamiento llegue a cero, así la red queda bien ajustada.
  - le paso los datos como vienen porque la red se banca los nan y el texto, salida lineal con mse y un poco de dropout
  - Imputar, one-hot y escalar; salida lineal y MSE; quitar la regularización para que no sobreajuste.
  - "Pasar el código por one-hot: StandardScaler() para [0] y OneHotEncoder() para [1, 2]."
- correctas:
  - Imputar, one-hot, escalar; lineal, MSE; dropout.
  - Imputación, one-hot y estandarización; una unidad de salida lineal con error cuadrático medio; regularización L2 y parada temprana.
  - Relleno huecos, una columna por barrio y todo a tamaños parecidos. Sale un solo número libre, castigo el error al cuadrado y freno cuando deja de mejorar en datos apartados.
  - Imputo la antigüedad, hago one-hot y estandarizo. La salida es una neurona sin activación, con MSE, y corto cuando la validación deja de bajar. Predecir el logaritmo del precio también suele ayudar.
  - "No lleva sigmoide: salida lineal con pérdida cuadrática. Antes imputo, codifico y escalo, y regularizo con L2."
  - Impute + one-hot + scaling; linear output, MSE loss; early stopping.
  - imputo onehot y estandariso, salida lineal con mse y parada tempana
  parciales:
  - texto: Imputo la antigüedad con la mediana, paso barrio y tipo a one-hot y estandarizo los numéricos. La salida es una sola unidad lineal, porque el precio es continuo, y la pérdida es el error cuadrático medio.
    ideas: [1, 2]
  - texto: Salida lineal con error cuadrático, y parada temprana.
    ideas: [2, 3]
  - texto: Imputo, one-hot, estandarizo y uso dropout; la salida y la pérdida no me las acuerdo.
    ideas: [1, 3]
  incorrectas:
  - Le paso los datos tal cual, uso una salida softmax con entropía cruzada para obtener el precio, y freno el sobreajuste agregando más capas y épocas.
  - Armaría una red con varias capas y la entrenaría con cuidado.
  - Imputar, one-hot y estandarizar. Una salida sigmoide, con entropía cruzada. Parada temprana.
  - Imputar, one-hot y estandarizar; salida lineal con MSE; parada temprana. Las capas ocultas también tienen que ser lineales por ser regresión.
  - Imputar, one-hot y estandarizar. Salida lineal con error cuadrático. Parada temprana, mirando la pérdida de entrenamiento.
- correctas:
  - imputar, one-hot, escalar; salida lineal, MSE; dropout
  - Completo la antigüedad con la mediana, dummies y z-score. Una sola neurona sin activación, pérdida cuadrática, y early stopping con validación.
  - normalizo las numericas, relleno faltantes y codifico barrio y tipo. salida identidad con MAE. weight decay
  - Imputación, estandarización y un embedding para barrio, one-hot para tipo. Devuelve un número real, entreno con Huber y regularizo con L2 más dropout.
  - Pipeline con SimpleImputer, OneHotEncoder y StandardScaler; Dense(1) lineal, loss mse; corto cuando el error de validación deja de bajar.
  - Sin vacíos, categorías a indicadoras y todo en escala parecida. Como es regresión, la última capa es lineal y minimizo el error al cuadrado. Red chica y parada temprana.
  parciales:
  - texto: Salida lineal con MSE y early stopping.
    ideas: [2, 3]
  - texto: imputo, hago one hot y estandarizo
    ideas: [1]
  incorrectas:
  - Softmax con entropía cruzada, y más capas para no sobreajustar.
  - Las redes aprenden solas, no necesitan preparación; entreno hasta que el error sea cero.
  - Imputar, one-hot y estandarizar. Una salida sigmoide, con entropía cruzada. Freno el sobreajuste con parada temprana.
  - Imputar, one-hot y estandarizar. Salida lineal con error cuadrático. Parada temprana mirando el error de entrenamiento.
- correctas:
  - imputar, one hot y escalar, una neurona lineal con MSE, y early stopping
  - Relleno nulos, codifico y estandarizo. Salida sin activación, pérdida cuadrática, dropout
  - creo que normalizar, imputar y dummies, salida identidad con MAE y regularización L2
  - Imputo, one hot, escalo. Sale un número real, el precio, con MSE, y corto cuando sube el error de validación
  - Estandarizo numéricas, completo antigüedad y codifico barrio. La salida es lineal y uso error cuadrático. Agrego weight decay.
  parciales:
  - texto: salida lineal con MSE y parada temprana
    ideas: [2, 3]
  incorrectas:
  - Imputar, one-hot y estandarizar. Salida sigmoide con entropía cruzada. Parada temprana.
  - Imputar, one-hot y estandarizar. Salida lineal con error cuadrático. Freno el sobreajuste agregando capas.
  - Imputar, one-hot y estandarizar. Salida lineal, MSE, y parada temprana mirando la pérdida de entrenamiento.
protocolo:
- correctas:
  - CV para elegir, pipeline por fold, test al final.
  - train/val/test; preparo solo con train, elijo en val, test una vez
  - Aparto test, k-fold con preprocesamiento adentro, mido una vez.
  - cross validation con pipeline y holdout intacto hasta el final
  - Reservo una prueba, comparo los tres con validación cruzada y ajusto la preparación dentro de cada fold. La prueba se usa una vez.
  - separo 20% q no toco, con el resto 5 folds, imputer y scaler fiteados solo en train, y al ganador lo mido en ese 20
  - Mismos folds para todos, cada modelo en su pipeline; el elegido se reentrena y se evalúa en el test reservado.
  - entreno y calculo medianas y escalas con train, decido con validacion y el error final sale del test que nunca mire
  - GridSearchCV sobre pipelines completos en el entrenamiento; el test queda guardado para una sola medición final.
  - el test no elige nada, solo estima al final. elijo por cv y las transformaciones aprenden del train de cada vuelta
  - "Validación cruzada anidada: la interna elige, la externa solo estima, y la preparación se ajusta dentro de cada partición."
  - parto antes de imputar, el preprocesado va en un pipeline, comparo con kfold y cierro con el conjunto de prueba
  - "Tres bloques: uno ajusta preparación y modelos, otro selecciona, y el último se abre solo para informar el error."
  - guardo unas ventas bajo llave para el final, roto las demas para comparar, y la imputacion nunca ve la parte q evalua
  - Elijo el de menor RMSE en validación cruzada, con codificación y escalado dentro de los folds, y reporto una única vez en prueba.
  - Lo primero es apartar un conjunto de prueba. Con el resto hago validación cruzada, con las mismas particiones para los tres y toda la preparación dentro de un pipeline. Reentreno al ganador y lo mido una sola vez en la prueba.
  - creo que hay que dividir en train validacion y test, la mediana y el escalado se sacan solo de train y se aplican a los otros, con validacion elijo modelo e hiperparametros y el test lo uso recien al terminar
  - Para evitar fugas, todo lo que se ajusta aprende únicamente del entrenamiento de cada fold. La elección sale del promedio de los folds y, además, el error final se estima con datos que no participaron de ninguna decisión.
  - dejo las ventas mas recientes como test final, comparo los modelos validando sobre las anteriores, y siempre hago fit del preprocesamiento con entrenamiento y solo transform en lo demas
  - Uso diez folds sobre el ochenta por ciento para decidir, rehaciendo imputación, one-hot y estandarización en cada uno. El veinte restante no se toca hasta tener el modelo definitivo.
  - folds para decidir, preparación adentro, prueba única
  parciales:
  - texto: elijo con validación cruzada, mismos folds
    ideas: [1]
  - texto: La imputación y el escalado se ajustan solo con el entrenamiento.
    ideas: [2]
  - texto: reservo un test y lo uso una sola vez al final
    ideas: [3]
  - texto: Comparo los tres con validación cruzada y mido al ganador una vez en una prueba apartada.
    ideas: [1, 3]
  - texto: kfold para comparar, con la preparacion adentro de un pipeline asi se ajusta en cada fold
    ideas: [1, 2]
  - texto: Aparto una prueba que solo abro al terminar, y las transformaciones aprenden únicamente del entrenamiento.
    ideas: [2, 3]
  incorrectas:
  - texto: pipeline con train, elijo el mejor en test
    error: elegiste el modelo con la prueba
  - texto: Entreno los tres con su pipeline, los mido en el conjunto de prueba y me quedo con el de menor error; ese mismo número es la estimación final, porque ninguno vio esas filas al entrenar.
    error: elegiste el modelo con la prueba
  - texto: Imputo y escalo todo, después parto; CV para elegir y test al final.
    error: preparaste los datos antes de partirlos
  - texto: primero dejo lista la tabla completa con la mediana y el scaler, asi es igual para todos, y despues separo test y hago cross validation
    error: preparaste los datos antes de partirlos
  - Test para elegir, pipeline por fold, CV al final.
  - train/val/test; preparo solo con test, elijo en val, mido en train
  - CV con pipeline y test al final; si da mal, retoco hiperparámetros y vuelvo a medir ahí.
  - Elijo por el error de entrenamiento, con pipeline, y mido una vez en prueba.
  - cv con pipeline, despues reentreno con todo incluido el test y mido en ese test
  - Valido con folds y reservo la prueba, a la que le ajusto su propio escalador y su propia mediana.
  - El RMSE castiga más los errores grandes que el MAE.
  - uso bien los datos para que no haya fugas
  - folds, fuga, datos, error, modelos
  - hago validacion cruzada con pipeline y reporto como error final el del mejor fold del mejor modelo, no hace falta guardar un test porque eso ya es insesgado
  - Entreno cada modelo con las 9000 ventas y comparo cuánto erran sobre esas mismas.
  - a cada modelo le doy un test distinto y gana el que saque menos error en el suyo
  - texto: Estandarizo e imputo con las 9000 ventas para tener mejores medias, después aparto la prueba, elijo con validación cruzada y mido una sola vez al final.
    error: preparaste los datos antes de partirlos
  - texto: creo que conviene hacer cv con pipeline para los hiperparametros y despues comparar los tres en el test, quedandome con el que mejor de ahi
    error: elegiste el modelo con la prueba
  - Reservo una prueba y valido con folds, ajustando la preparación con el fold de validación de cada vuelta para que el entrenamiento no la contamine.
- correctas:
  - CV con pipeline; test al final.
  - Aparto un conjunto de prueba, comparo por validación cruzada con el preprocesamiento ajustado dentro de cada fold y evalúo al ganador una única vez.
  - Guardo una parte para el final. Con el resto los comparo por turnos, calculando rellenos y escalas solo con lo que usan para aprender, y al ganador lo pruebo una vez en lo guardado.
  - Separo un 20 % de entrada, hago cinco folds iguales para los tres con la imputación y el escalado en un pipeline, reentreno el mejor y lo mido una vez en test. Si las ventas tuvieran fecha, partiría por tiempo.
  - "El test no se usa para elegir: elijo por validación cruzada, con la preparación dentro de cada fold, y el test va una vez al final."
  - Hold-out test; 5-fold CV con Pipeline para el preprocessing; un solo score final en test.
  - cv con los mismos folds, prepro en el pipline y test una sola ves al final
  parciales:
  - texto: Comparo los tres con validación cruzada de cinco folds, usando las mismas particiones, y pongo la imputación, el one-hot y el escalado en un pipeline para que se ajusten solo con el entrenamiento de cada fold.
    ideas: [1, 2]
  - texto: Elijo con validación cruzada y uso la prueba una sola vez al final.
    ideas: [1, 3]
  - texto: La preparación va en un pipeline y el test queda para el final; no me acuerdo cómo se elige.
    ideas: [2, 3]
  incorrectas:
  - Primero imputo y estandarizo toda la tabla para que quede homogénea, después mido los tres modelos en el test y reporto el error del que mejor dé.
  - Hay que separar bien los datos y tener cuidado con las fugas.
  - Elijo con la prueba. La preparación va fuera del pipeline. La validación cruzada se usa una sola vez, al final.
  - Validación cruzada, pipeline y prueba una vez al final. La mediana para imputar se calcula antes con toda la tabla.
  - Elijo con validación cruzada. La preparación va en un pipeline, o sea ajustada con todas las filas. La prueba se usa al final.
- correctas:
  - CV con mismos folds, preprocesado en pipeline, test solo al final
  - Aparto un 20% al principio. Con el resto hago 5-fold igual para los tres, ajustando imputación y escalado dentro de cada fold. Al ganador lo mido una vez en lo apartado.
  - "train/val/test: el preprocesamiento se fitea solo con train, elijo con val y el test lo toco una unica vez"
  - "Validación cruzada anidada, con toda la preparación adentro: el lazo interno elige modelo e hiperparámetros y el externo estima el error."
  - Guardo la prueba bajo llave. Comparo pipelines completos por k-fold sobre las mismas particiones, reentreno el mejor y recién ahí la abro.
  - GridSearchCV de cada Pipeline (imputer, encoder, scaler, modelo) con el mismo KFold; el error que informo sale del holdout que no participó.
  parciales:
  - texto: Comparo los tres con validación cruzada usando los mismos folds.
    ideas: [1]
  - texto: separo un test y lo uso una sola vez al final
    ideas: [3]
  incorrectas:
  - Entreno los tres, elijo el mejor en test e informo ese error.
  - Uso GroupKFold por paciente y mido el recall.
  - Elijo con validación cruzada, mismos folds. La preparación la ajusto antes con todos los datos. La prueba se usa una sola vez, al final.
  - La preparación va en un pipeline, elijo entre los tres con la prueba y la validación cruzada se usa una vez, al final.
- correctas:
  - separo test, comparo con CV en train con el preprocesamiento en pipeline, y test solo al final
  - Validación cruzada para elegir, imputando y escalando dentro de cada fold, y el ganador se mide una vez en prueba
  - creo que train, validación y test, ajustando la preparación solo con train, elijo en validación e informo test
  - Guardo 20%. Con el resto 5 folds y pipeline, así la mediana no ve validación. El 20% da el error final
  - Primero aparto la prueba. Los tres van en pipelines con los mismos folds. Reentreno el mejor y lo evalúo una sola vez.
  parciales:
  - texto: elijo con validación cruzada y dejo el test para el final
    ideas: [1, 3]
  incorrectas:
  - Imputo y escalo toda la tabla, elijo con validación cruzada y uso la prueba una vez al final.
  - Con la preparación en un pipeline, mido los tres en la prueba e informo el error del mejor.
  - Pipeline y validación cruzada sobre todos los datos, incluida la prueba, y al final mido en la prueba.
decision:
- correctas:
  - Empatan dentro del desvío; ensamble, más simple.
  - la diferencia es ruido, elijo el mas barato
  - "300 < 1500: empate. Ensamble por interpretabilidad."
  - no es significativa, voy con los arboles q son mas faciles de mantener
  - Intervalos solapados; el ensamble, que pide menos ajuste.
  - empate tecnico, desempato por costo
  - La diferencia es mucho menor que la variación entre folds, así que elijo el ensamble por ser más sencillo.
  - rinden igual si miras el desvio, me quedo con el bosque xq no necesita escalado y entrena mas rapido
  - "El ensamble: la ventaja de la red cae dentro del ruido y los árboles son más fáciles de explicar."
  - 300 dolares no es nada contra 1500 de dispersion, prefiero el ensamble que es un poco mas estable
  - "No se puede decir que la red sea mejor con esa variabilidad. Decido por mantenimiento: el ensamble."
  - son indistinguibles estadisticamente, navaja de ockham, el menos complejo
  - Cualquiera, porque la brecha no supera el desvío; usaría el que cueste menos poner en producción.
  - con otros folds podria darse vuelta, asi q elijo el ensamble que me da importancia de variables
  - "Por la regla de un desvío son equivalentes, y gana el modelo más parsimonioso: el de árboles."
  - Están empatados dentro del margen de error. Elegiría la red solo si ya está desplegada y sale más barata de operar.
  - La red erra 300 dólares menos, pero el error cambia unos 1500 de un fold a otro, así que es un empate. Me quedo con el ensamble, que requiere menos preparación y además tiene menos hiperparámetros delicados.
  - creo que con el ensamble, la diferencia entre los dos es re chica comparada con lo que varian, entonces no vale la pena bancarse una red que es mas dificil de tunear y de explicarle a la inmobiliaria
  - "La media más baja no siempre indica un modelo mejor: acá los rangos se pisan casi por completo. Sin evidencia de ventaja, priorizo el tiempo de cómputo y la robustez, y elijo el ensamble."
  - ninguno gana de verdad porque la distancia entre las medias entra comoda en el mas menos, asi que miro otras cosas como cual es mas practico y ahi gana el de arboles
  - dentro del ruido; el más sencillo
  - "Empate por el desvío: ensamble, más barato."
  - "Es un empate: la diferencia es menor que la variación entre folds. Decido por criterios prácticos, como simplicidad, interpretabilidad o costo."
  parciales:
  - texto: empatan, la diferencia es menor que el desvío
    ideas: [1]
  - texto: Los 300 dólares caen dentro de la variación entre folds; no hay un ganador claro.
    ideas: [1]
  - texto: los intervalos se pisan casi enteros asi que no se puede decir que uno sea mejor
    ideas: [1]
  - texto: El ensamble, porque es más simple.
    ideas: [2]
  - texto: me quedo con los arboles q son mas baratos de entrenar y de mantener
    ideas: [2]
  - texto: Elijo el ensamble, que resulta más fácil de explicar a los clientes.
    ideas: [2]
  incorrectas:
  - texto: La red, porque erra menos.
    error: tomaste una diferencia menor que el ruido como una ventaja
  - texto: "Me quedo con la red: 20 700 es menor que 21 000, y como es un promedio de varios folds la ventaja es real; en miles de tasaciones esos 300 dólares hacen una gran diferencia."
    error: tomaste una diferencia menor que el ruido como una ventaja
  - texto: la red gana por 300 dolares, el desvio no importa
    error: tomaste una diferencia menor que el ruido como una ventaja
  - La diferencia es mayor que el desvío; ensamble, más simple.
  - El ensamble, porque tiene menor error medio.
  - empatan dentro del desvio, elijo la red porque es mas interpretable que los arboles
  - Es un empate, así que mido los dos en el test y me quedo con el que gane.
  - son equivalentes, voy con el mas complejo que siempre generaliza mejor
  - Empatan; elijo el ensamble, porque los árboles nunca sobreajustan.
  - la red, tiene menos desvio entre folds
  - El desvío mide cuánto cambia el error entre folds.
  - me quedo con el mejor de los dos
  - el ensamble
  - como dan parecido desempato mirando cual tiene menos error de entrenamiento, que es el que mejor aprendio los datos de las viviendas
  - texto: La red es significativamente mejor, aunque elijo el ensamble por simplicidad.
    error: tomaste una diferencia menor que el ruido como una ventaja
  - Con el ensamble, ya que 21 000 es el puntaje más alto y en validación conviene maximizar.
  - La diferencia supera con holgura la variación entre folds, así que no hay empate y corresponde elegir la red aunque sea más difícil de mantener.
  - texto: creo que la red, siempre hay que quedarse con el de menor error medio por mas chica que sea la diferencia con el otro
    error: tomaste una diferencia menor que el ruido como una ventaja
  - Los intervalos se superponen, así que empatan; me quedo con la red porque no necesita escalado y casi no tiene hiperparámetros que ajustar.
  - como la diferencia es menor que el desvio ninguno de los dos modelos aprendio nada y hay que descartar los dos
  - "Elijo el ensamble porque es significativamente más preciso: su desvío es menor y eso demuestra que erra menos que la red."
  - empatan por el desvio, asi que repito con distintas semillas hasta que alguno gane y reporto solo esa corrida
- correctas:
  - Empatan; el ensamble, por simple.
  - La diferencia es mucho menor que la variabilidad entre folds, así que no es significativa. Elijo el ensamble por su menor costo de ajuste.
  - "Con los árboles: 300 dólares no es nada al lado de lo que bailan los números, y dan menos trabajo."
  - Se llevan 300 y el desvío es de 1500, o sea que con otros folds podría darse vuelta, entonces me quedo con el ensamble, que es más fácil de mantener. Además no necesita escalado.
  - "La red no gana de verdad: la diferencia cae dentro del ruido. Elijo el ensamble, más sencillo."
  - Δ = 300 << std ≈ 1500, es un tie; voy con el ensemble por simplicidad.
  - el ensamble xq es empate, la dif es menor al desvio y es mas sinple
  parciales:
  - texto: La diferencia entre las medias es de apenas 300 dólares, mientras que el error varía unos 1500 de un fold a otro, así que con estos datos no se puede afirmar que uno sea mejor.
    ideas: [1]
  - texto: Es un empate por el desvío; no recuerdo cómo se desempata.
    ideas: [1]
  incorrectas:
  - Me quedo con la red, porque su error medio es menor y eso demuestra que generaliza mejor; el desvío solo refleja el tamaño de los folds y no cuenta.
  - Los dos erran unos veinte mil dólares, que es bastante.
  - La diferencia es mayor que el desvío. Me quedo con la red, que es más simple de mantener.
  - Es un empate y me quedo con el ensamble por simple. Para confirmarlo elegiría el que mejor dé en el test.
  - "Es un empate: la diferencia es mayor que el desvío. Me quedo con el ensamble, que es más simple."
- correctas:
  - empatan dentro del desvío; ensamble por simple
  - Los 300 dólares de diferencia son mucho menos que la variación entre folds. Elijo el ensamble, que pide menos ajuste y preparación.
  - el de arboles, xq la ventaja de la red es ruido y es mas facil de explicar
  - Los intervalos se pisan casi por completo, no hay ganador. Voy por el más barato de entrenar y mantener, los árboles.
  - Estadísticamente no se distinguen, así que por parsimonia el ensamble.
  - No puedo decir que la red sea mejor con ±1500 de dispersión. Me quedo con el bosque, que es más robusto y da importancias.
  parciales:
  - texto: Es un empate, la diferencia es menor que el desvío.
    ideas: [1]
  incorrectas:
  - La red, porque tiene menor error.
  - Miro cuál da mejor en el test y me quedo con ese.
  - La diferencia es mayor que el desvío, no es un empate. Me quedo con el ensamble, que es más simple.
  - "Es un empate: la diferencia es menor que el desvío. Me quedo con el ensamble porque erra menos en promedio."
- correctas:
  - el ensamble, la diferencia entra en el desvío y es más simple
  - Están empatados, 300 es ruido, elijo árboles porque piden menos ajuste
  - creo que el ensamble, no hay diferencia significativa y es más fácil de interpretar
  - 300 contra 1500 de desvío no dice nada, voy con el ensamble que es más barato de entrenar
  - Los intervalos se pisan. No puedo decir que la red sea mejor. Me quedo con el ensamble por practicidad.
  parciales:
  - texto: la diferencia es menor que el desvío, es un empate
    ideas: [1]
  incorrectas:
  - Con la red, porque la diferencia es mayor que el desvío.
  - Es un empate, así que miro el test y me quedo con el que dé mejor.
  - Con el ensamble, porque tiene menor error medio y es más simple.
