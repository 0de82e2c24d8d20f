respuesta:
- correctas:
  - decir siempre negativo da 88; recall y precisión
  - Iguala a la clase mayoritaria. Mediría F1.
  - un dummy saca lo mismo, usar pr-auc
  - Es el baseline trivial; miraría el recall.
  - todo negativo ya da 88%, f1
  - Se logra sin detectar ningún positivo; sensibilidad y precisión.
  - es lo q da predecir siempre 0, precision y recall
  - Un modelo que responde siempre «negativo» ya acierta el 88 %. Mediría precisión, recall y F1.
  - con ese desbalance podes sacar 88 sin encontrar un solo caso, miraria recall de la clase positiva
  - No supera al clasificador constante; usaría el área bajo la curva de precisión y recall.
  - el 88% son negativos asi que alcanza con decir que no a todo, mejor f1 score
  - Coincide con la proporción de la clase más frecuente, que se obtiene sin aprender nada. Evaluaría con recall y precisión.
  - capaz nunca predice positivo y igual llega a 88, veria la matriz de confusion con recall y precision
  - Elegir siempre la mayoría empata con ese resultado; conviene medir cuántos positivos encuentra y cuántas alarmas son ciertas.
  - es igual al piso de tirar siempre la clase mas comun, uso f1 o average precision
  - Mediría F1 y PR-AUC, porque ignorar por completo a los positivos da la misma accuracy.
  - xq un modelo bobo q contesta siempre no tiene el mismo acierto, hay q ver sensibilidad
  - "No indica sobreajuste ni calidad: es lo que logra la regla «todos negativos». Reportaría recall y precisión."
  - 100-12=88, lo mismo que no marcar a nadie. mido recall y f1
  - Con 12 % de positivos, contestar siempre que no acierta 88 % y tiene recall cero, así que ese número no prueba que el modelo haya aprendido. Miraría el recall, la precisión y su combinación, F1.
  - creo que no alcanza porque si el clasificador dijera negativo para todos le daria exactamente eso, yo mediria precision y recall para ver como le va con los positivos
  - Las clases están desbalanceadas y la línea de base de la clase mayoritaria ya es 88 %. Usaría métricas centradas en la minoritaria, como PR-AUC, y además revisaría la matriz de confusión.
  - ese accuracy lo consigue cualquiera sin mirar los datos apostando siempre a la clase grande, lo que sirve es el f1 de la clase positiva o la curva precision recall
  - Podría estar fallando en todos los positivos y aun así llegar al 88 % gracias a los negativos. Por eso calcularía la exhaustividad y la precisión.
  - no le gana a predecir la moda, asi que no sabes si detecta algo, yo me fijaria en el recall y en el f1
  parciales:
  - texto: decir siempre negativo ya da 88 %
    ideas: [1]
  - texto: Es lo mismo que logra un modelo que predice la clase mayoritaria.
    ideas: [1]
  - texto: podes sacar eso sin encontrar ningun positivo, mediria otra cosa
    ideas: [1]
  - texto: Como el 88 % de los casos es negativo, un clasificador constante obtiene esa accuracy sin haber aprendido nada.
    ideas: [1]
  - texto: precisión, recall y F1
    ideas: [2]
  - texto: No alcanza; mediría el PR-AUC.
    ideas: [2]
  - texto: miraria el recall de los positivos y el f1
    ideas: [2]
  - texto: Usaría la precisión y el recall, que indican cuántas alarmas son ciertas y cuántos positivos se encuentran.
    ideas: [2]
  incorrectas:
  - texto: decir siempre positivo da 88; recall y precisión
    error: confundiste la clase mayoritaria
  - texto: Un modelo que responde siempre la clase minoritaria ya acierta el 88 %. Mediría precisión, recall y F1.
    error: confundiste la clase mayoritaria
  - texto: Está sobreajustando. Mediría F1.
    error: culpaste al sobreajuste
  - texto: Un 88 % con tan pocos positivos es señal de que el modelo memorizó el entrenamiento, así que habría que regularizarlo y medir de nuevo con validación cruzada.
    error: culpaste al sobreajuste
  - texto: todo negativo ya da 88%, mediria el r2
    error: elegiste una métrica que no sirve acá
  - texto: No supera al clasificador constante; usaría el error cuadrático medio o la tasa de error.
    error: elegiste una métrica que no sirve acá
  - texto: el 88% son negativos asi que alcanza con decir que no a todo, mejor medir accuracy en test
    error: elegiste una métrica que no sirve acá
  - texto: El 88 % significa que erra todos los positivos con seguridad; mediría recall.
    error: leíste mal el 88 %
  - texto: quiere decir que detecta el 88% de los positivos y se le escapa el 12, habria que ver el f1
    error: leíste mal el 88 %
  - Tirando una moneda ya se obtiene 88 %; mediría precisión y recall.
  - decir siempre no da 88 de accuracy y tambien 88 de recall, por eso uso f1
  - Predecir la mayoritaria ya da 88 %; mediría F1, que es el promedio de accuracy y recall.
  - creo que no alcanza porque un buen modelo siempre tiene que pasar el 95%, mediria cuanto tarda en entrenar y la loss
  - Es el baseline trivial; miraría solo cuántos negativos acierta.
  - Con clases desbalanceadas conviene estratificar los folds.
  - accuracy es aciertos sobre el total de casos
  - Bajar el umbral hace que se marquen más casos como positivos.
  - no alcanza porque engaña, usaria metricas mejores
  - cuanto acierta un modelo que nunca dice positivo
  - Predecir siempre positivo ya da 88 %; mediría recall.
  - Puede ser sobreajuste; mediría accuracy en el test.
  - decir siempre negativo da 88 de recall
  - siempre negativo da 12, mediria f1
- correctas:
  - diciendo siempre negativo sacas lo mismo. F1
  - Es igual al baseline trivial, puede no estar detectando ni un positivo. Miraría recall y precisión.
  - el 88% son negativos asi q un dummy empata; usaria balanced accuracy
  - Con clases tan desbalanceadas el accuracy lo domina la mayoritaria y no te enterás de qué pasa con los positivos. Armaría la matriz de confusión y sacaría el recall.
  - un modelo constante ya logra eso, mediria PR-AUC
  - Podría errar todos los positivos y tener ese número igual. Sensibilidad y precision de la clase rara.
  parciales:
  - texto: Porque prediciendo siempre negativo ya se obtiene 88 %.
    ideas: [1]
  incorrectas:
  - Porque 88 % es poco, debería superar el 95. Mediría el MSE.
  - esta sobreajustando, mediria accuracy en test
  - No alcanza porque significa que detecta el 88 % de los positivos y se pierde el 12 % restante, así que mediría R².
  - Predecir siempre la clase minoritaria ya da 88 %. Mediría precisión, recall o F1.
  - Predecir siempre la mayoritaria ya da 88 %. Mediría accuracy con validación cruzada, no F1 ni recall.
- correctas:
  - el majority baseline ya tiene 0.88, miraria precision, recall y PR AUC
  - sin detectar un solo positivo, tirando siempre que no, llegas a ese numero. mejor el f1
  - Un clasificador que siempre predice la clase negativa obtiene el mismo 88 %. Mediría precisión, recall y F1.
  - por el desbalance ese valor se logra prediciendo solo la mayoritaria, conviene la curva precision recall
  - un clasificador que siempre dice negativo saca 88, mediria recall
  - el 88% son negativos, asi que eso lo logras sin detectar a nadie. lo que importa es cuantos de los positivos se te escapan, el recall
  - por el desbalance, un clasificador trivial de clase mayoritaria obtiene 88%. mediria precision, exhaustividad y F1
  - acc(siempre 0) = 1 - 0,12 = 0,88. miraria TP/(TP+FN) y TP/(TP+FP)
  - El problema no es que 88 sea poco, es que coincide con votar siempre por la mayoría. Miraría sensibilidad y precisión.
  - con un cartel fijo que diga "no" empatas ese resultado. yo contaria de los enfermos cuantos detecto y de los que aviso cuantos estaban enfermos en serio
  - el majority class baseline ya tiene 0.88, usaria average precision o f1 score
  - prediciendo sienpre la clase mayoritria da 88 igual, mediria presicion y recal
  - como casi todos son negativos, jugandotela siempre por eso llegas al mismo numero sin aprender nada. mejor f1
  parciales:
  - texto: un modelo constante que diga negativo saca exactamente eso
    ideas: [1]
  - texto: usaria F1 o recall, no sabria explicar por que no alcanza
    ideas: [2]
  - texto: Porque coincide con lo que se obtiene respondiendo siempre la clase más frecuente.
    ideas: [1]
  - texto: miraria el PR-AUC
    ideas: [2]
  - texto: porque es lo mismo que lograrias tirando siempre la clase grande
    ideas: [1]
  - texto: mediria recall, o sea la sensibilidad, y tambien el f1
    ideas: [2]
  - texto: puede estar diciendo que todos son negativos y daria justo eso
    ideas: [1]
  - texto: PR-AUC o F1 de la minoritaria
    ideas: [2]
  - texto: es lo que saca el clasificador trivial que responde siempre 0. las otras metricas no me las acuerdo
    ideas: [1]
  incorrectas:
  - prediciendo siempre la mayoritaria da 88. mediria el accuracy pero en train
  - no alcanza porque significa que fallo justo en todos los negativos
  - Predecir siempre negativo ya da 88 %. Usaría F1, que es el promedio entre accuracy y recall.
  - el modelo trivial de siempre negativo da 88 y tiene recall 100% en los positivos, por eso miro precision y f1
  - siempre negativo da 88, mediria accuracy y no recall
  - el dummy ya da 88%. mediria la tasa de error que no se ve afectada por el desbalance
  - porque tirando una moneda ya sacas 88%. usaria f1
  - el 88% significa que detecta 88% de los positivos y se pierde el 12. mediria silhouette
  - siempre negativo da 88, asi que mediria la accuracy pero con mas datos de test
  - es el baseline de la mayoritaria. usaria precision, q es cuantos de los positivos reales encontre
  - si alcanza, 88 esta muy por encima del 12 que daria predecir la clase mayoritaria
- correctas:
  - Siempre «no» empata; mediría F1.
  - Un clasificador trivial que prediga siempre la clase negativa alcanza el mismo 88 %. Usaría precisión y recall de la clase positiva.
  - Diciendo que no a todo ya sacás eso. Miraría cuántos de los casos buscados encuentra y cuántos de sus avisos son ciertos.
  - Porque el 88 % de los casos son negativos, entonces ese número lo logra uno que no detecta a nadie. Yo miraría la matriz de confusión, el recall y el F1. Además conviene estratificar los folds.
  - 88 % no es bueno, es lo que da contestar siempre negativo. Mediría el área bajo la curva precisión-recall.
  - Es el majority baseline (DummyClassifier = 0.88). Usaría balanced accuracy o PR-AUC.
  - xq diciendo siempre negativo ya tenes 88, mediria recal y presicion
  parciales:
  - texto: Mediría precisión, recall y F1.
    ideas: [2]
  - texto: No alcanza porque, con solo 12 % de positivos, un modelo que ignore por completo los atributos y conteste negativo a todo acierta exactamente el 88 %, así que esa cifra no demuestra que haya aprendido nada.
    ideas: [1]
  - texto: Es lo mismo que da predecir siempre la mayoritaria. No me acuerdo qué métrica iba.
    ideas: [1]
  incorrectas:
  - No alcanza porque un clasificador aceptable tiene que superar el 95 % en cualquier problema; mediría el R² y el error cuadrático, que son más exigentes.
  - La accuracy a veces engaña, así que miraría otras métricas más adecuadas.
  - Decir siempre negativo ya da 88 %, así que mediría recall y F1. Ese clasificador trivial tendría recall 1 en los positivos.
  - La mayoritaria ya da 88 %. Mediría el recall, que es la fracción de predichos positivos que son correctos.
- correctas:
  - diciendo siempre negativo sacás lo mismo, miraría recall y precisión
  - Es igual al baseline de la clase mayoritaria. Usaría F1
  - Me parece que con ese desbalance un modelo trivial lo empata, mejor la matriz de confusión y el recall
  - Podría no detectar ni un positivo y tener 88%, así que mediría sensibilidad y precision
  - El 88% de los casos son negativos. Un dummy llega a eso sin aprender nada. Me fijaría en el área bajo la curva PR.
  parciales:
  - texto: Porque prediciendo todo negativo ya tenés 88%
    ideas: [1]
  incorrectas:
  - Predecir siempre positivo ya da 88 %, mediría precisión y recall
  - La clase mayoritaria ya da 88 %, así que mediría la tasa de error en vez de accuracy
  - No alcanza porque un 88 % indica que el clasificador sobreajustó a los positivos; mediría F1 en entrenamiento
