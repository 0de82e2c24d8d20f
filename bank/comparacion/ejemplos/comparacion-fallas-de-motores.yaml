particion:
- correctas:
  - Por motor; al azar sale optimista.
  - GroupKFold por motor, si no hay fuga y se infla
  - cada motor en un solo fold; al azar lo reconoce y sobreestima
  - Motores enteros aparte. Mezclando, memoriza el motor.
  - leave one motor out, random daria demasiado bien
  - agrupo por id de motor, al azar hay leakage entre grabaciones
  - Dejo las 20 grabaciones de cada motor del mismo lado. Al azar, el modelo identifica al motor y la métrica se infla.
  - StratifiedGroupKFold con el motor de grupo, xq si mezclo filas valido con motores ya vistos y da mejor de lo real
  - Entreno con unos motores y valido con otros. Una partición aleatoria pondría grabaciones casi iguales en ambos lados y sería optimista.
  - parto por maquina y no por fila, sino aprende la firma de cada una en vez del daño y el resultado engaña
  - Folds por grupos, repartiendo los dañados. Al azar se subestima el error en motores nuevos.
  - ningun motor puede estar en train y test a la vez, con shuffle se copia de las otras grabaciones y parece buenisimo
  - Sorteo motores, no grabaciones. De lo contrario se filtra información y el desempeño estimado no se repite en la planta.
  - 48 motores para entrenar y 12 para probar, al azar mediria si se acuerda del motor y daria de mas
  - Validación cruzada agrupada por equipo; la aleatoria evalúa con casi duplicados y exagera el acierto.
  - al azar el mismo motor cae de los dos lados y la nota queda inflada, por eso separo por motor
  - Como se va a usar en motores desconocidos, cada uno va completo a un único fold, cuidando además que haya dañados en todos. Si se parte al azar, el clasificador reconoce la vibración propia de cada motor y la estimación resulta optimista.
  - creo que hay que hacer los folds por motor, en realidad tenes 60 casos y no 1200, si tiras las filas al azar siempre va a haber hermanas en train y te da un numero hermoso que despues no se cumple
  - Las grabaciones de un motor no son independientes, así que las mantengo juntas con GroupShuffleSplit. Un corte aleatorio por filas premiaría la memorización y daría una falsa sensación de que generaliza.
  - voy dejando afuera un grupo de motores con todas sus mediciones, porque con un split comun el modelo ya escucho ese motor y acierta por eso, no por detectar la falla
  - Agrupando por motor; aleatoria infla el resultado.
  - split por motor, sino fuga optimista
  parciales:
  - texto: GroupKFold por motor
    ideas: [1]
  - texto: Todas las grabaciones de un mismo motor van juntas al mismo fold.
    ideas: [1]
  - texto: entreno con unos motores y valido con otros distintos, estratificando por dañado
    ideas: [1]
  - texto: al azar la estimación sale optimista
    ideas: [2]
  - texto: Con una partición aleatoria el modelo reconoce al motor y parece mejor de lo que es.
    ideas: [2]
  - texto: si mezclas las filas hay fuga xq las grabaciones se parecen mucho y la metrica se infla
    ideas: [2]
  incorrectas:
  - texto: StratifiedKFold sobre las grabaciones
    error: repartiste las grabaciones de un motor entre los folds
  - texto: Reparto las 20 grabaciones de cada motor entre todos los folds, para que cada uno esté bien representado; al azar podría quedar algún motor sin aparecer en el entrenamiento y el modelo no lo conocería.
    error: repartiste las grabaciones de un motor entre los folds
  - texto: 15 grabaciones de cada motor a train y 5 a test, al azar seria optimista
    error: repartiste las grabaciones de un motor entre los folds
  - Por motor; al azar sale pesimista.
  - GroupKFold por motor, aunque al azar daria lo mismo
  - Al azar 80/20, que evita sesgos; por motor habría fuga.
  - Parto por motor, con los sanos en entrenamiento y todos los dañados en validación, para un clasificador común.
  - cada motor en un solo fold, al azar el modelo subajusta y da peor
  - Agrupo por motor para evitar el optimismo, y antes sobremuestreo copiando motores dañados en todos los folds.
  - parto por columnas, 200 medidas en train y 200 en test
  - Hay 1200 filas y solo 9 motores dañados.
  - hay que partir bien, al azar no
  - folds, motores, azar, validacion
  - uso kfold con shuffle y muchos folds, como hay bastantes filas la particion al azar da una estimacion honesta de como va a andar con motores nuevos
  - Las medidas están correlacionadas, así que conviene estandarizar y aplicar PCA.
  - texto: Las primeras grabaciones de cada motor para entrenar y las últimas para validar, así no lo reconoce.
    error: repartiste las grabaciones de un motor entre los folds
  - Dejo todas las grabaciones de cada motor en el mismo fold. Al azar, el modelo vería motores desconocidos en validación y el error saldría más alto que el real.
  - texto: creo que lo mejor es estratificar las filas por dañado o sano, con eso ya no hay fuga aunque el mismo motor quede de los dos lados
    error: repartiste las grabaciones de un motor entre los folds
  - "Parto por motor solo por prolijidad: como cada grabación es independiente de las demás, una partición al azar también estimaría bien el error en motores nuevos."
  - texto: dejo afuera una grabacion por vez y entreno con todas las otras, asi aprovecho los datos y evito que el modelo reconozca al motor
    error: repartiste las grabaciones de un motor entre los folds
- correctas:
  - Con validación cruzada por grupos, un motor por grupo. Al azar habría grabaciones del mismo motor en ambos lados y se sobrestimaría el desempeño.
  - Todas las grabaciones de un motor van juntas. Si las mezclo, lo reconoce por su ruido y parece mejor de lo que es.
  - Separaría por motor, y estratificando porque hay pocos dañados. Con un reparto al azar las grabaciones casi iguales caen en train y validación y el número queda inflado.
  - No por grabación sino por motor, porque al azar hay fuga.
  - StratifiedGroupKFold con groups=motor; un random split da leakage y score inflado.
  - x motor entero, al asar memoriza el motor y da de mas
  parciales:
  - texto: Parto por motor.
    ideas: [1]
  - texto: Usaría validación cruzada por grupos, de forma que las veinte grabaciones de cada motor caigan siempre en el mismo fold, cuidando que en todos haya algún motor dañado.
    ideas: [1]
  - texto: Al azar saldría optimista porque reconoce al motor; no recuerdo cómo se parte.
    ideas: [2]
  incorrectas:
  - Parto al azar estratificando por grabación, así cada motor aparece en todos los folds; no pasa nada malo porque son mediciones independientes.
  - Con validación cruzada, que aprovecha mejor los pocos datos.
  - Parto al azar. Por grupos, el modelo reconoce al motor y la estimación sale optimista.
  - Parto por motor, porque al azar sale optimista. Estratificar por clase también evitaría esa fuga.
  - Parto por grupos, cada motor en un fold. Al azar el modelo reconoce al motor y la estimación sale pesimista.
- correctas:
  - por motor; al azar hay fuga y da optimista
  - GroupKFold con el motor como grupo. Si mezclo, grabaciones del mismo motor quedan en ambos lados y la métrica se infla.
  - las 20 grabaciones de cada uno van juntas, estratificando para q haya dañados en cada fold. random memorizaria el motor y pareceria mejor de lo que es
  - Dejo motores completos afuera, porque se va a usar con motores nuevos. Con un split por filas aprendería la firma de cada máquina y sobreestimaría.
  - StratifiedGroupKFold por id de motor; una partición aleatoria valida con casi duplicados y da un resultado irreal.
  - Reparto los 60 motores y no las 1200 filas. De la otra forma evalúo con motores ya vistos y me engaño.
  parciales:
  - texto: Uso GroupKFold por motor.
    ideas: [1]
  - texto: al azar el mismo motor queda en train y val y el resultado sale inflado
    ideas: [2]
  incorrectas:
  - Un 80/20 al azar estratificado; no pasa nada porque hay muchas filas.
  - TimeSeriesSplit, porque al azar entrenaría con el futuro.
  - "Parto por grupos: cada motor entero va al mismo fold. Al azar, la estimación sale pesimista."
  - Parto de modo que cada motor esté en todos los folds. Al azar, el modelo reconoce al motor y sale optimista.
- correctas:
  - GroupKFold por motor, al azar habría leakage y daría inflado
  - Separo por motor; si no quedan grabaciones del mismo en train y test y parece mejor de lo que es
  - creo que agrupando por motor, porque mezclando el modelo memoriza cada uno y sobreestimo
  - las 20 grabaciones de un motor van juntas, si no valida con motores conocidos y da demasiado bien
  - Dejo motores enteros afuera, estratificando. Con un split aleatorio hay fuga. El resultado sería optimista.
  parciales:
  - texto: parto por motor con GroupKFold
    ideas: [1]
  incorrectas:
  - "Por grupos: reparto las grabaciones de cada motor entre todos los folds. Al azar sale optimista"
  - Cada motor entero a un fold; al azar la estimación sale pesimista
  - Estratificado por fila, porque al azar algún fold quedaría sin dañados
atributos:
- correctas:
  - PCA; ignora la etiqueta; ajustado solo con train.
  - lasso, inestable con correlacionadas, dentro de cada fold
  - SelectKBest, deja redundantes, fit en entrenamiento
  - "RFE: es caro. Solo con el train del fold."
  - pca en el pipeline con train, pierdo interpretabilidad
  - Estandarizo y hago PCA. La falla puede estar en una dirección de poca varianza. Lo ajusto con el entrenamiento de cada fold.
  - componentes principales, el riesgo es tirar justo la señal del daño xq no mira y, y lo fiteo sin los motores de validacion
  - Regularización L1, que entre medidas parecidas elige una casi al azar; se ajusta solo con los motores de entrenamiento.
  - un filtro univariado tipo anova, no ve interacciones, y lo calculo adentro de la cv con train
  - Selección hacia adelante, que es voraz y lenta con 400 columnas; la repito en cada fold sin tocar la validación.
  - me quedo con las mas importantes de un random forest, la importancia se reparte entre las correlacionadas, solo con datos de entrenamiento
  - PCA al 95 % de varianza. Sin escalar dominan las unidades grandes. Fit en train, transform en test.
  - saco una de cada par muy correlacionado, puedo descartar alguna util, y las correlaciones salen solo de train
  - Un autoencoder entrenado únicamente con la parte de entrenamiento; con tan pocos motores puede sobreajustar.
  - pca, como es lineal se le escapan relaciones curvas, nunca con todo el dataset sino con el train de cada particion
  - Como están muy correlacionadas, las estandarizo y me quedo con unas pocas componentes principales. El riesgo es que PCA conserva varianza y no capacidad de distinguir dañados. Escalador y PCA van en el pipeline y aprenden solo del entrenamiento.
  - yo usaria una logistica con lasso que manda un monton de coeficientes a cero, lo malo es que las elegidas cambian mucho de una muestra a otra, y siempre la ajusto con los motores de train de ese fold
  - Creo que eliminación recursiva de atributos. Exige reentrenar muchas veces y, además, puede sobreajustar la selección con solo nueve dañados. Se hace dentro de la validación cruzada, con las filas de entrenamiento.
  - rankeo las medidas por informacion mutua con la etiqueta y agarro las 30 mejores, el problema es que pueden ser todas casi la misma, y el ranking lo armo sin mirar validacion ni test
  - Proyectaría con PCA, aprendido en el entrenamiento y luego aplicado al resto. A cambio, cada componente mezcla todas las medidas y ya no se sabe cuál indica la falla.
  parciales:
  - texto: estandarizar y PCA
    ideas: [1]
  - texto: La reducción se ajusta solo con el entrenamiento de cada fold.
    ideas: [3]
  - texto: PCA, que no mira la etiqueta y puede descartar la señal de la falla.
    ideas: [1, 2]
  - texto: uso lasso para seleccionar, ajustado adentro del pipeline solo con train
    ideas: [1, 3]
  - texto: un filtro por correlacion con la clase, el riesgo es quedarme con medidas redundantes entre si
    ideas: [1, 2]
  - texto: Aplico componentes principales, calculadas con los motores de entrenamiento, y transformo después los de validación.
    ideas: [1, 3]
  incorrectas:
  - texto: PCA; ignora la etiqueta; ajustado con todos los datos.
    error: redujiste los atributos antes de partir
  - texto: Elijo las mejores medidas con SelectKBest sobre las 1200 grabaciones, así la selección es más estable, y después hago la validación cruzada. El riesgo es que queden atributos redundantes.
    error: redujiste los atributos antes de partir
  - texto: pca, que busca las direcciones q mejor separan dañados de sanos, puede sobreajustar, solo con train
    error: creíste que PCA usa la etiqueta
  - texto: PCA usa la etiqueta, así que el riesgo es la fuga; lo ajusto con el entrenamiento.
    error: creíste que PCA usa la etiqueta
  - lasso, inestable con correlacionadas, ajustado con validacion
  - Ridge, que deja coeficientes exactamente en cero; es inestable; solo con train.
  - PCA con train; no tiene ningún riesgo porque conserva toda la información.
  - pca, puede perder señal, hago un fit en train y otro fit aparte en test
  - PCA elige las mejores columnas originales y borra el resto; puede perder señal; con entrenamiento.
  - RFE en cada fold, el riesgo es q no usa ningun modelo ni la etiqueta
  - Con muchos atributos y pocos casos es fácil sobreajustar.
  - reduzco las variables con cuidado y con los datos que corresponda
  - dimensiones, varianza, riesgo, folds
  - texto: como pca es no supervisado lo corro una vez sobre toda la tabla antes de partir, no hay fuga posible, lo unico malo es que las componentes no se interpretan
    error: redujiste los atributos antes de partir
  - Hago PCA sin estandarizar, porque las unidades no lo afectan; puede perder señal y se ajusta en cada fold.
  - Uso SMOTE para reducir los atributos; puede inventar casos; solo en train.
- correctas:
  - PCA; puede perder señal; solo train.
  - PCA sobre datos estandarizados. Al ser no supervisado puede descartar direcciones discriminantes. Se ajusta con el entrenamiento de cada fold.
  - Resumo las medidas en unas pocas mezclas que guarden lo que más varía. Puedo tirar justo lo que delata la falla. Lo calculo solo con los motores con que aprende.
  - Usaría Lasso, que lleva coeficientes a cero; el riesgo es que con medidas tan correlacionadas elija una u otra de forma inestable. Lo ajusto dentro de cada fold con train, porque seleccionar afuera infla mucho el resultado.
  - "No con toda la tabla: ajusto un PCA solo con entrenamiento, sabiendo que pierdo interpretabilidad."
  - SelectKBest; es univariado y pierde interacciones; fit solo en el train fold.
  - pca escalando antes, puede tirar info util, lo ajusto solo cn train
  parciales:
  - texto: PCA, ajustado solo con el entrenamiento.
    ideas: [1, 3]
  - texto: Estandarizaría y aplicaría PCA, que aprovecha la fuerte correlación entre medidas; su riesgo es que ordena por varianza sin mirar la etiqueta y la señal del daño podría quedar en una componente descartada.
    ideas: [1, 2]
  - texto: Lo ajustaría solo con el entrenamiento de cada fold, pero no me acuerdo ningún método ni su riesgo.
    ideas: [3]
  incorrectas:
  - Aplicaría PCA con la tabla completa, que no tiene ningún riesgo porque siempre conserva las direcciones que mejor separan las clases.
  - Son demasiados atributos para tan pocos motores, conviene reducirlos.
  - Aplico PCA. Mira la etiqueta, así que puede perder la señal. Lo ajusto solo con la validación de cada fold.
  - PCA, que puede perder señal, ajustado solo con entrenamiento. No hace falta escalar porque PCA no depende de las unidades.
  - PCA, que elige las mejores medidas originales; puede perder señal y lo ajusto solo con entrenamiento.
- correctas:
  - PCA escalado; puede tirar señal; solo con train
  - StandardScaler y PCA en el pipeline, ajustados con el entrenamiento de cada fold. El riesgo es que la falla esté en una dirección de poca varianza.
  - lasso sobre datos estandarizados. con variables correlacionadas elige una medio al azar, es inestable. lo fiteo dentro de cada fold sin la validacion
  - "SelectKBest con ANOVA: mira de a una, así que puede quedarse con medidas redundantes. Se ajusta únicamente con los motores de entrenamiento."
  - Componentes principales tras normalizar. Pierdo interpretabilidad, porque cada una mezcla las 400. Las calculo en train y a validación solo la proyecto.
  - RFE con un modelo lineal y datos escalados; con 9 dañados puede sobreajustar la selección. Va adentro de la CV, solo con train.
  parciales:
  - texto: Estandarizo y hago PCA, ajustado solo con el train.
    ideas: [1, 3]
  - texto: PCA; como no mira la etiqueta puede descartar lo que distingue a los dañados.
    ideas: [1, 2]
  incorrectas:
  - Me quedo con las primeras 20 columnas, no tiene riesgos.
  - Hago oversampling de los dañados antes de partir.
  - Estandarizo y aplico PCA. No mira la etiqueta, así que puede perder la señal. Por eso mismo lo ajusto con todos los datos, test incluido.
  - Estandarizo y aplico PCA. Mira la etiqueta, así que puede sobreajustar. Lo ajusto solo con el entrenamiento de cada fold.
- correctas:
  - PCA escalando antes, puede tirar información útil para la clase, lo ajusto solo con train
  - Lasso; entre correlacionadas elige de forma inestable; se ajusta dentro de cada fold de entrenamiento
  - creo que PCA, el riesgo es perder interpretabilidad, y se fitea con los datos de entrenamiento
  - pca a unas 20 componentes con el train de cada fold, aunque si la falla tiene poca varianza se pierde
  - Estandarizo y uso PCA. Como es no supervisado puede descartar lo que distingue a los dañados. Va en el pipeline, solo con entrenamiento.
  parciales:
  - texto: uso PCA ajustado solo con train
    ideas: [1, 3]
  incorrectas:
  - PCA. No mira la etiqueta, así que lo puedo ajustar con toda la tabla
  - PCA; el riesgo es que usa la etiqueta y sobreajusta; lo ajusto con el entrenamiento
  - PCA, puede perder la señal, y lo ajusto con la validación de cada fold
modelo:
- correctas:
  - "SVM: sí, usa distancias. C penaliza violaciones."
  - random forest, no, corta por umbrales; max_depth limita complejidad
  - kNN, escalo por las distancias; k regula la suavidad
  - "Logística: sí, por la penalización. C, inversa de la regularización."
  - arbol, no xq solo importa el orden, min_samples_leaf frena el sobreajuste
  - SVM con RBF. Hay que estandarizar porque el kernel depende de distancias. Gamma fija el alcance de cada punto.
  - un bosque, no necesita escalado pq mira una variable por vez, n_estimators es cuantos arboles promedia y baja la varianza
  - Regresión logística con L2; escalo para que el castigo trate igual a todos los coeficientes. Lambda controla cuánto se encogen.
  - knn, si porque sino las medidas de numeros grandes dominan, k es cuantos vecinos votan
  - "Gradient boosting: los cortes no cambian con las unidades, así que no escalo. learning_rate gradúa el aporte de cada árbol."
  - red neuronal, normalizo para q el gradiente converja bien, la cantidad de neuronas controla la capacidad
  - SVM lineal, estandarizada porque el margen se mide con distancias. Un C chico lo ensancha y tolera más errores.
  - xgboost, es invariante a la escala xq son arboles que comparan con un umbral, la profundidad define las interacciones
  - Random forest, sin escalar, ya que solo usa el orden de los valores. max_features regula la correlación entre árboles.
  - svm, si, con unidades distintas una medida tapa a las otras, class_weight sube el costo de errarle a un dañado
  - "Elijo una SVM con kernel gaussiano. Necesita escalado porque compara grabaciones por su distancia y las medidas vienen en unidades distintas. C equilibra el ancho del margen con los errores de entrenamiento: si es muy alto, sobreajusta."
  - yo iria con random forest, no hace falta normalizar porque cada nodo pregunta si una medida es mayor que tanto y eso da igual en cualquier escala, y tocaria el minimo por hoja que controla cuanto memoriza cada arbol
  - Creo que una logística con lasso. Conviene estandarizar, porque la penalización depende del tamaño de los coeficientes y este, de las unidades. Además, alpha decide cuántos atributos quedan en cero.
  - vecinos mas cercanos, ahi siempre hay que llevar todo a la misma escala porque se calcula distancia euclidea, con k chico la frontera es muy irregular y con k grande se suaviza
  - AdaBoost con stumps no requiere reescalar, porque una transformación monótona no altera las particiones. El número de rondas determina cuántas correcciones se acumulan y cuánto se ajusta.
  - "SVM, escalar por distancias; gamma: alcance"
  parciales:
  - texto: SVM, hay que escalar porque usa distancias
    ideas: [1]
  - texto: Random forest; no necesita escalado, ya que los cortes dependen solo del orden.
    ideas: [1]
  - texto: una logistica regularizada, estandarizo para que la penalizacion sea pareja entre las medidas
    ideas: [1]
  - texto: SVM; C controla cuánto se penalizan los errores.
    ideas: [2]
  - texto: un bosque, con max_depth que limita la complejidad de cada arbol
    ideas: [2]
  - texto: Usaría kNN y ajustaría k, que define cuántos vecinos votan y qué tan suave es la frontera.
    ideas: [2]
  incorrectas:
  - texto: random forest, si, sino dominan las medidas grandes; max_depth limita complejidad
    error: creíste que los árboles necesitan escalado
  - texto: Elijo gradient boosting. Como los atributos están en unidades distintas, hay que estandarizar para que los árboles no prefieran los de valores más altos. La tasa de aprendizaje controla el aporte de cada árbol.
    error: creíste que los árboles necesitan escalado
  - texto: "SVM: no, el kernel se encarga. C penaliza violaciones."
    error: creíste que la SVM no necesita escalado
  - texto: svm rbf, no necesita escalado xq solo mira los vectores de soporte, gamma es el alcance
    error: creíste que la SVM no necesita escalado
  - kNN, no escalo porque usa el orden; k regula la suavidad
  - SVM, estandarizo por las distancias. Un C grande regulariza más y ensancha el margen.
  - knn, escalo por las distancias, k es la cantidad de clusters
  - Random forest, sin escalar porque usa umbrales; gamma controla el ancho del kernel.
  - logistica, escalo por la penalizacion, y el hiperparametro son los coeficientes que aprende
  - Un árbol, que no necesita escalado porque usa distancias; más profundidad reduce el sobreajuste.
  - k-means, escalando; K fija los grupos
  - Estandarizar es restar la media y dividir por el desvío.
  - un buen clasificador con sus hiperparametros bien ajustados
  - usaria svm con rbf y escalo porque trabaja con distancias, y gamma cuanto mas alto mas suave y simple queda la frontera asi que lo subo para no sobreajustar
  - "Una red densa: no hace falta escalar, porque al gradiente no le afectan las unidades. El dropout controla el sobreajuste."
  - SVM, escalo para balancear las clases; C es el número de vectores de soporte.
  - "Elijo un random forest, que no necesita escalado porque solo usa el orden. La cantidad de árboles controla el sobreajuste: cuantos más hay, más memoriza."
  - texto: creo que una svm lineal, no hace falta estandarizar porque el margen no depende de las unidades, y C controla cuanto se castigan los errores
    error: creíste que la SVM no necesita escalado
  - Uso kNN y estandarizo, porque se basa en distancias. Con un k más grande la frontera se vuelve más irregular y el modelo sobreajusta.
- correctas:
  - "kNN: escalar, usa distancias; k suaviza."
  - Una SVM RBF, que requiere escalado porque el kernel depende de distancias. Gamma controla el alcance de la influencia de cada punto.
  - "Un bosque: no hay que emparejar las medidas porque solo pregunta mayor o menor. Le fijo cuántas preguntas seguidas puede hacer, que decide qué tan detallado es."
  - Usaría una logística regularizada, que con pocos motores es prudente. Hay que escalar porque la multa trata igual a todos los coeficientes, y λ controla cuánto se achican.
  - "No todos necesitan escalado: un random forest no, porque corta por umbrales. mtry fija cuántos atributos compiten por corte."
  - SVC con StandardScaler porque es distance-based; C regula el trade-off entre margen y errores.
  - svm, si xq usa distansias, c es cuanto castiga los errores
  parciales:
  - texto: Una SVM, que necesita escalado porque usa distancias.
    ideas: [1]
  - texto: "Elegiría una SVM con kernel RBF y ajustaría C, que fija el precio de cada violación del margen: si es grande el margen se angosta y puede sobreajustar, y si es chico regulariza más."
    ideas: [2]
  - texto: Random forest, sin escalar porque usa umbrales; los hiperparámetros no me los acuerdo.
    ideas: [1]
  incorrectas:
  - Un random forest, que necesita escalado porque calcula distancias entre filas; su tasa de aprendizaje controla cuánto corrige cada árbol.
  - Probaría varios clasificadores y me quedaría con el mejor.
  - Una SVM RBF. No hay que estandarizar, porque usa distancias. C controla el ancho del kernel.
  - SVM RBF, escalando porque usa distancias; C penaliza las violaciones. A mayor C, más regularización.
  - SVM RBF, estandarizando porque usa distancias. C controla cuánto se premian las violaciones del margen.
- correctas:
  - "kNN: sí, usa distancias; k regula la suavidad"
  - Random forest. No necesita escalado porque corta por umbrales de a una variable. max_depth limita la complejidad de cada árbol.
  - logistica con L2, escalo pq la penalizacion depende de las unidades. C es la inversa de la regularizacion
  - SVM RBF estandarizada, si no la medida más grande domina el kernel. Gamma fija el alcance de cada punto.
  - "Gradient boosting: a los árboles solo les importa el orden de los valores, no escalo. El learning rate dice cuánto aporta cada etapa."
  - Una SVM lineal; sí, porque el margen se mide con distancias y las unidades difieren. C negocia entre margen ancho y errores.
  parciales:
  - texto: SVM, y hay que escalar porque se basa en distancias.
    ideas: [1]
  - texto: Random forest, con n_estimators que controla la cantidad de árboles.
    ideas: [2]
  incorrectas:
  - K-means con K=2, no necesita escalado.
  - Una red porque es lo más potente y se ajusta sola.
  - Una SVM con kernel RBF. No hay que estandarizar, porque usa distancias. C controla cuánto se penalizan las violaciones del margen.
  - Una SVM RBF. Hay que estandarizar, porque usa distancias. C controla el ancho del kernel y gamma la penalización del margen.
- correctas:
  - random forest, no necesita escalado porque corta por umbrales; max_depth controla la complejidad
  - SVM, sí porque usa distancias, y C regula cuánto castiga los errores
  - creo que knn, hay que escalar por las distancias, k es la cantidad de vecinos que votan
  - logística con L2, escalo porque la multa depende de las unidades; con lambda más alto achica más los pesos
  - Elijo un bosque. No hace falta escalar, solo importa el orden. mtry define cuántos atributos prueba por corte.
  parciales:
  - texto: SVM, necesita escalado porque usa distancias
    ideas: [1]
  incorrectas:
  - SVM RBF, no necesita escalado porque usa distancias. C penaliza las violaciones
  - Random forest, hay que estandarizar porque usa distancias; max_depth controla la profundidad
  - SVM, escalo por las distancias; C controla la regularización, más C más regulariza
metrica:
- correctas:
  - Recall; «todo sano» ya da 85 %; bajo el umbral.
  - f1, accuracy engaña por el desbalance, umbral mas bajo
  - PR-AUC. La mayoritaria ya acierta mucho. Umbral menor a 0,5.
  - F2, sin detectar nada el accuracy es alto, bajar el corte
  - Uso recall junto con precisión. Con 9 de 60, no marcar ninguno ya da un accuracy alto. Bajo el umbral porque el falso negativo es más caro.
  - sensibilidad, xq diciendo siempre sano acertas 51 de 60, y corro el umbral para abajo asi se escapan menos
  - Costo esperado, pesando más los dañados no detectados. El accuracy premia a la clase mayoritaria. Reduzco el umbral.
  - average precision, hay pocos positivos y el accuracy queda alto igual, pongo el threshold en 0.2 ponele
  - Miro qué fracción de los dañados detecto; el acierto global lo dominan los sanos. Doy la alarma con menos probabilidad.
  - area bajo la curva precision recall, un dummy saca 85 de accuracy, y bajo el umbral aunque revise de mas
  - F1 de la clase dañada, porque la exactitud es alta hasta para un modelo inútil. Disminuyo el umbral, elegido en validación.
  - no accuracy q con clases desbalanceadas se ve bien sin encontrar fallas, sino recall, con un umbral mas permisivo para marcar dañado
  - Recall con una precisión mínima. Ignorar las fallas cuesta solo 15 puntos de accuracy. El punto de corte va por debajo de 0,5.
  - bajo el umbral pq dejar pasar uno sale caro, comparo con f-beta, y accuracy no porque casi todos estan sanos
  - Tasa de verdaderos positivos y falsas alarmas; el accuracy esconde a la clase rara. Achico el umbral para priorizar la detección.
  - Compararía con PR-AUC, que se concentra en los dañados. El accuracy no sirve porque un modelo que nunca detecta nada acierta el 85 %. Además bajaría el umbral, aceptando más revisiones a cambio de menos fallas sin detectar.
  - creo que recall, lo que importa es no comerse un motor roto. el accuracy te miente porque la gran mayoria estan bien y con decir eso siempre ya queda lindo. el umbral lo bajo hasta agarrar casi todos
  - Las clases están desbalanceadas y predecir la más frecuente ya luce bien en accuracy, así que uso F2. Como un falso negativo cuesta mucho más que un falso positivo, llevo el umbral hacia abajo según esos costos.
  - me fijo en precision y recall de los dañados y no en el porcentaje total de aciertos que da alto aunque no encuentres ni uno, y en vez de 0,5 uso un corte mas chico para que ante la duda se revise
  - Elegiría por el costo total de los errores según la matriz de confusión. Con tan pocos rodamientos malos, acertar mucho es trivial. Marcaría como dañado a partir de una probabilidad baja.
  - recall, accuracy inflado por desbalance, bajar umbral
  - F1; los sanos dominan el accuracy; umbral bajo.
  parciales:
  - texto: recall o PR-AUC
    ideas: [1]
  - texto: Accuracy no, porque decir siempre «sano» ya acierta el 85 %.
    ideas: [2]
  - texto: bajo el umbral xq un falso negativo cuesta mas
    ideas: [3]
  - texto: Uso F1, ya que con clases desbalanceadas el accuracy es alto sin detectar nada.
    ideas: [1, 2]
  - texto: comparo con recall y bajo el umbral para que se escapen menos dañados
    ideas: [1, 3]
  - texto: El accuracy da alto aunque no encuentre ninguna falla, porque casi todos están sanos; el umbral lo pondría por debajo de 0,5.
    ideas: [2, 3]
  incorrectas:
  - texto: Recall; «todo sano» ya da 85 %; subo el umbral.
    error: subiste el umbral para detectar más
  - texto: Comparo con PR-AUC, porque el accuracy es engañoso con tan pocos dañados. Como dejar pasar uno es muy caro, subo el umbral a 0,8 para que el modelo sea más exigente y detecte más fallas.
    error: subiste el umbral para detectar más
  - f1, accuracy engaña por el desbalance, el umbral lo dejo en 0,5 que es el optimo siempre
  - Accuracy, porque las clases están parejas; bajo el umbral.
  - Uso solo precisión, porque el falso positivo es el error caro; el accuracy engaña.
  - recall, xq diciendo siempre dañado ya acertas el 85, y bajo el umbral
  - RMSE, porque el accuracy no sirve con desbalance; umbral más bajo.
  - Recall, ya que el accuracy premia a la mayoría; bajo el umbral para tener menos falsas alarmas.
  - pr auc, el accuracy da alto sin detectar nada, y bajo el umbral probando en el test final hasta q de bien
  - Especificidad, que mide cuántos dañados encuentro; accuracy no por el desbalance; bajo el corte.
  - La matriz de confusión tiene cuatro celdas.
  - una metrica mejor que accuracy y ajusto el umbral
  - umbral, costo, clases, curva
  - uso recall porque el accuracy solo se puede calcular en problemas de regresion, y bajo el umbral, que mejora a la vez el recall y la precision sin ningun costo
  - Partiría por motor para que la estimación no sea optimista, con folds estratificados.
  - F1; el accuracy siempre da bajo cuando hay desbalance; umbral menor.
  - texto: creo que recall, el accuracy no porque casi todos estan sanos y da alto igual, y el umbral lo llevo para arriba asi no se me escapa ningun dañado
    error: subiste el umbral para detectar más
  - Comparo con F1, porque decir siempre «sano» ya acierta el 85 %. Bajo el umbral, ya que revisar un motor de más es el error más caro.
  - Usaría accuracy de todos modos, porque resume los dos tipos de error en un solo número y un 85 % ya demuestra que el sistema detecta bien las fallas.
- correctas:
  - F2; accuracy premia mayoría; bajo umbral.
  - Uso PR-AUC, porque con clases desbalanceadas el accuracy es alto sin detectar nada, y bajo el umbral para priorizar el recall.
  - Miro cuántos rotos encuentra y cuántos avisos son ciertos. Contar aciertos engaña porque casi todos están sanos. Y hago que avise con menos sospecha.
  - Compararía con recall y precisión, ya que decir que todos están sanos da 85 % de accuracy, y como perder un dañado es lo caro bajaría el umbral, eligiéndolo en validación y no en test.
  - "Accuracy no, que ignora el desbalance y los costos: F1, y el umbral más bajo que 0,5."
  - Average precision; el majority baseline da 0.85 de accuracy; threshold más bajo para reducir FN.
  - pr auc, acuracy engaña x el desbalanse, y bajo el umbral
  parciales:
  - texto: PR-AUC, y bajo el umbral.
    ideas: [1, 3]
  - texto: Compararía con el área bajo la curva precisión-recall, que se concentra en los dañados; el accuracy no sirve porque la gran mayoría está sana y un modelo que nunca avisa ya quedaría muy bien.
    ideas: [1, 2]
  - texto: Accuracy engaña por el desbalance y el umbral lo bajo; la métrica no me la acuerdo.
    ideas: [2, 3]
  incorrectas:
  - Comparo con R², porque el accuracy solo sirve con más de dos clases, y dejo el umbral en 0,5, que es siempre el óptimo.
  - Con una que refleje los costos, y el umbral lo ajusto.
  - Comparo con PR-AUC. Decir siempre «dañado» ya acierta el 85 %. Subo el umbral para dejar pasar menos dañados.
  - PR-AUC, porque el accuracy engaña con desbalance, y bajo el umbral. Así bajan también las falsas alarmas.
  - PR-AUC, porque decir «sano» ya acierta el 85 %. Subo el umbral para dejar pasar menos dañados.
- correctas:
  - recall; accuracy engaña por desbalance; bajo el umbral
  - F2, que pesa más el recall. Con 9 de 60, un modelo que no detecta nada tiene 85% de accuracy. El umbral lo bajo según los costos, en validación.
  - pr-auc pq hay pocos positivos y el accuracy lo dominan los sanos. corte menor a 0.5 para tener menos falsos negativos
  - Costo esperado, castigando más el dañado que se escapa. La exactitud trata igual ambos errores. Muevo el umbral hacia abajo aunque revise de más.
  - Sensibilidad junto con precision; acertar mucho es trivial diciendo que todos andan bien. Hago que alarme con menos probabilidad.
  - Average precision, ya que accuracy premia a la clase mayoritaria. Elijo en validación un umbral bajo que asegure recall alto.
  parciales:
  - texto: Uso recall, porque con el desbalance el accuracy da alto sin detectar nada.
    ideas: [1, 2]
  - texto: F1, y bajo el umbral.
    ideas: [1, 3]
  incorrectas:
  - RMSE, porque es más preciso, y el umbral queda en 0,5.
  - Accuracy está bien si estratifico los folds.
  - Comparo con PR-AUC. Decir siempre «sano» ya acierta el 85 %. Subo el umbral para dejar pasar menos dañados.
  - Comparo con PR-AUC. Decir siempre «dañado» ya acierta el 85 %. Bajo el umbral para tener menos falsas alarmas.
- correctas:
  - F1 o recall, accuracy engaña por el desbalance, y bajo el umbral
  - PR-AUC porque hay pocos dañados y el accuracy da alto igual; umbral más bajo para evitar falsos negativos
  - creo que recall, el accuracy premia decir todo sano, y bajaría el threshold
  - F2, ya que sin detectar ninguno tenés 85% de accuracy; pongo el corte en 0,2 en vez de 0,5
  - Uso precisión y recall. Accuracy no sirve con clases desparejas. El umbral lo bajo porque escaparse uno es caro.
  parciales:
  - texto: uso recall porque las clases están desbalanceadas
    ideas: [1, 2]
  incorrectas:
  - PR-AUC, decir siempre sano acierta el 85 %. Subo el umbral para dejar pasar menos dañados
  - Recall, accuracy engaña por el desbalance; bajo el umbral así hay menos falsas alarmas
  - PR-AUC, porque decir siempre dañado acierta el 85 %, y bajo el umbral
despliegue:
- correctas:
  - El pipeline entero ajustado; vigilo drift.
  - scaler, pca y modelo entrenados; monitoreo el recall
  - Preparación más modelo; que no cambien los datos.
  - joblib del pipeline completo, controlo data drift y desempeño
  - guardo transformaciones y clasificador, miro si empeora
  - Guardo el pipeline ya entrenado, con escalado, reducción y clasificador, y vigilo la distribución de las vibraciones.
  - serializo todo junto, preprocesamiento modelo y umbral, y voy viendo si se escapan mas dañados q antes
  - Las medias, los desvíos, las componentes y los pesos aprendidos. En marcha comparo las entradas con las del entrenamiento.
  - no solo el modelo, tambien el escalador y el selector fiteados. chequeo q los sensores no se descalibren y cambien las medidas
  - Exporto la cadena completa, de la medida cruda a la predicción. Sigo los falsos negativos y reentreno si suben.
  - un pickle con el pipeline y las versiones, y superviso si llegan motores con valores distintos a los q vio
  - Persisto el clasificador con su preparación ajustada; controlo la tasa de alarmas y el acierto contra las revisiones.
  - me llevo todos los pasos ya ajustados para aplicarlos igual, y estoy atento a la deriva de los datos
  - El objeto Pipeline final y el umbral. Monitoreo cambios de distribución y caídas de las métricas.
  - modelo + normalizacion + pca tal cual quedaron en train, reviso cada tanto que siga detectando bien
  - Guardaría en un solo archivo el escalador, la reducción y el clasificador, ya ajustados, además del umbral elegido. En la planta vigilaría que las medidas sigan pareciéndose a las de entrenamiento y que el recall no se degrade.
  - creo que hay que guardar el pipeline completo porque el modelo espera los datos transformados igual, y despues fijarse si con el tiempo cambian las vibraciones por motores nuevos o desgaste de sensores
  - Se despliega todo el flujo entrenado, sin volver a ajustar la preparación con cada grabación. Registro las predicciones, las contrasto con lo que encuentran los técnicos y actúo si el rendimiento cae.
  - dejo guardado el preprocesado con sus parametros junto con la svm, y siempre miro que los rangos y promedios de lo que entra no se corran, si pasa reentreno
  - Conservo el modelo y cada transformación con lo que aprendió. Después controlo el covariate shift y que la proporción de fallas detectadas se mantenga.
  - pipeline entrenado completo; monitorear deriva
  parciales:
  - texto: el pipeline completo ya ajustado
    ideas: [1]
  - texto: Guardo el escalador, el PCA y el clasificador entrenados, junto con el umbral.
    ideas: [1]
  - texto: exporto con joblib la preparacion y el modelo en un mismo objeto
    ideas: [1]
  - texto: vigilo el drift
    ideas: [2]
  - texto: Controlo que no cambie la distribución de las medidas ni caiga el recall.
    ideas: [2]
  - texto: una vez andando me fijo si empieza a errar mas y si hace falta lo reentreno
    ideas: [2]
  incorrectas:
  - texto: Solo el clasificador, sin el scaler; vigilo drift.
    error: guardaste el modelo sin su preparación
  - texto: Alcanza con guardar los pesos del modelo, porque el escalado y el PCA solo hacían falta para entrenar; en la planta le paso las medidas crudas y vigilo que no cambie su distribución.
    error: guardaste el modelo sin su preparación
  - texto: guardo el modelo y el scaler lo ajusto de nuevo con cada lote, monitoreo el recall
    error: guardaste el modelo sin su preparación
  - El pipeline entero ajustado; no hay que vigilar nada.
  - el pipeline sin entrenar, y miro el drift
  - Guardo el pipeline completo y vigilo el error de entrenamiento, que avisa si cambian los motores.
  - solo los hiperparametros, con eso ya predice; controlo el desempeño
  - Pipeline completo, y hago fit con cada grabación nueva antes de predecir; vigilo la deriva.
  - guardo las predicciones del test y las reuso para los motores nuevos
  - Guardo preparación y modelo; si los datos cambian no importa, porque se adapta solo.
  - Un falso negativo cuesta más que una revisión.
  - guardo lo necesario y veo que onda
  - producción, planta, archivo, monitoreo
  - me llevo el pipeline ajustado y como ya lo valide con motores que no vio el rendimiento queda garantizado para siempre, aunque cambien los sensores
  - Guardo únicamente el PCA, que es el que decide si hay daño, y controlo las entradas.
  - Elegiría el modelo con validación cruzada por motor y una métrica como PR-AUC.
  - texto: Guardo el clasificador entrenado y en la planta calculo un PCA nuevo con las grabaciones de cada día; vigilo que el recall no caiga con el tiempo.
    error: guardaste el modelo sin su preparación
  - creo que hay que guardar el pipeline entero ya ajustado, y despues mirar solo el accuracy, que si se mantiene en 85 quiere decir que detecta bien
  - Guardo la preparación y el modelo, y vuelvo a medir cada mes con el mismo test de siempre, lo que alcanza para notar si cambiaron los motores de la planta.
- correctas:
  - Pipeline ajustado; vigilo la deriva.
  - Guardo el escalador, la reducción y el clasificador ya ajustados, y monitoreo cambios en la distribución de las entradas.
  - Guardo toda la cadena de pasos tal como quedó, y miro que las mediciones nuevas se sigan pareciendo a las de antes.
  - Exporto el pipeline entero con su umbral y el orden de las columnas. Después controlo si las medidas se corren, por ejemplo por un cambio de sensor, y el recall a medida que se confirman fallas.
  - "No solo el clasificador: también el preprocesamiento ajustado. Y vigilo que el desempeño no caiga."
  - joblib.dump(pipeline) y monitoreo de data drift.
  - guardo el pipline entero y miro si cambian los datos
  parciales:
  - texto: Guardo el pipeline completo ajustado.
    ideas: [1]
  - texto: Una vez en marcha controlaría si la distribución de las vibraciones se aleja de la del entrenamiento, por motores nuevos o sensores gastados, y si empiezan a escaparse más dañados.
    ideas: [2]
  - texto: Vigilo la deriva de los datos; qué se guarda no me acuerdo.
    ideas: [2]
  incorrectas:
  - Guardo solo los hiperparámetros, que alcanzan para predecir, y vigilo que el error de entrenamiento no suba con el tiempo.
  - Guardo lo necesario y controlo que ande.
  - Guardo el pipeline sin ajustar. Vigilo si cambia la distribución del entrenamiento.
  - Guardo el pipeline ajustado y vigilo la distribución. El PCA se recalcula con cada motor nuevo sin tocar el clasificador.
  - Guardo el pipeline completo, o sea solo el clasificador sin el escalador, y vigilo la distribución de las medidas.
- correctas:
  - el pipeline entero; vigilo drift
  - Serializo scaler, PCA y clasificador ya entrenados, con el umbral. Controlo que las vibraciones nuevas se parezcan a las de entrenamiento.
  - joblib del modelo con todo su preprocesamiento. monitoreo el recall con las revisiones reales y la tasa de alarmas
  - Todo lo ajustado, de la estandarización al modelo, más las versiones. Miro si cambian sensores o tipos de motor y si cae el desempeño.
  - Guardo las transformaciones y los pesos juntos, para aplicar exactamente lo mismo. En marcha sigo las medias y desvíos de las entradas, y reentreno si se corren.
  - El Pipeline fiteado y el corte elegido; data drift y cuántos dañados se escapan.
  parciales:
  - texto: Guardo el pipeline completo ya entrenado.
    ideas: [1]
  - texto: vigilo que no cambie la distribucion de los datos
    ideas: [2]
  incorrectas:
  - Guardo el test y vigilo el accuracy de entrenamiento.
  - Solo los hiperparámetros; una vez validado no hay nada que controlar.
  - Guardo solo el clasificador y reajusto el escalado con cada motor nuevo. Vigilo si cambia la distribución de las medidas.
  - Guardo el pipeline completo, ya ajustado. No hace falta vigilar si cambia la distribución de las medidas.
- correctas:
  - guardo el pipeline entero y monitoreo si hay drift
  - Scaler, PCA y modelo entrenados; controlo que los datos nuevos se parezcan a los de train
  - creo que el modelo con su preprocesamiento y el umbral, y miro que no caiga el recall
  - todo el pipeline con joblib, y vigilo si cambian las vibraciones, por ejemplo por un sensor nuevo
  - Se guarda el clasificador junto con las transformaciones ajustadas. Después se sigue el desempeño y la distribución de entrada.
  parciales:
  - texto: guardo el pipeline completo
    ideas: [1]
  incorrectas:
  - Guardo solo el clasificador y reajusto el escalador con cada medición; vigilo la distribución
  - Guardo el pipeline ya ajustado, así que no hace falta vigilar nada
