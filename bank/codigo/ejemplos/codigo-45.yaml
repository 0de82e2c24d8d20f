diagnostico:
- correctas:
  - Selección fuera de la CV y accuracy con desbalance.
  - fuga en SelectKBest + accuracy con clases desbalanceadas
  - selecciona con todos los datos; métrica inadecuada
  - leakage del selector y usa accuracy con pocos positivos
  - elige genes antes de validar, y mide aciertos con enfermedad rara
  - Selector fuera del pipeline; accuracy no sirve acá.
  - "Hay dos errores: elige las columnas con todas las etiquetas antes de los folds, y evalúa con accuracy una clase minoritaria."
  - el fit_transform del selector ve todo el dataset y encima la nota es accuracy con casi todos sanos
  - La métrica es el porcentaje de aciertos, mala con tan pocos enfermos, y la selección de atributos no se repite en cada fold.
  - feature selection antes del cross validation, y no mira recall ni f1 aunque hay desbalance
  - El escalado está bien. Fallan la selección supervisada hecha por fuera y el uso de exactitud con clases desparejas.
  - se queda con los mejores genes mirando tambien a los pacientes de validacion, y cuenta aciertos totales cuando los positivos son poquitos
  - "Uno: SelectKBest usa y completa. Dos: np.mean(pred == y) engaña con una clase tan rara."
  - dos cosas, el filtro de variables quedo afuera de los folds y el accuracy no es metrica para datos imbalanceados
  - Filtra información al preseleccionar atributos con toda la muestra, y la nota ignora el desequilibrio de clases.
  - usa tasa de acierto con 15 positivos de 120 y hace la seleccion antes de partir
  - El selector se ajusta una sola vez con todas las filas y recién después se hace la validación cruzada, lo cual es una fuga. Además, la nota es un accuracy, que no sirve cuando casi nadie tiene la enfermedad.
  - creo que son dos, por un lado las columnas se eligen usando las etiquetas de todos y eso tendria que ir adentro del pipeline, y por otro mide accuracy cuando lo que importa es encontrar a los pocos enfermos
  - La validación solo cubre el escalador y la logística; el paso que más aprende, la selección, quedó afuera. Y la medida elegida premia acertar a la clase mayoritaria.
  - hace trampa sin querer al elegir los genes con todo el conjunto antes de la cruzada, y despues usa una metrica que con tanto desbalance siempre queda linda
  - preselección con fuga y accuracy engañoso
  - selector ve todo; accuracy con clase rara
  - Filtra columnas antes del CV; mala métrica.
  parciales:
  - texto: selecciona atributos fuera de los folds
    ideas: [1]
  - texto: "Hay fuga: SelectKBest se ajusta con todas las etiquetas antes de la validación cruzada."
    ideas: [1]
  - texto: el selector no esta en el pipeline y ve a todos los pacientes
    ideas: [1]
  - texto: accuracy con clases desbalanceadas
    ideas: [2]
  - texto: La nota es el porcentaje de aciertos, que no sirve para una enfermedad rara.
    ideas: [2]
  - texto: con tan pocos positivos deberia mirar recall o f1 y no accuracy
    ideas: [2]
  incorrectas:
  - está bien
  - texto: escala fuera de los folds
    error: culpaste a la escala
  - texto: El StandardScaler se ajusta con todos los datos antes de la validación cruzada, así que la media y el desvío de validación se filtran al entrenamiento y eso explica la nota tan alta.
    error: culpaste a la escala
  - texto: selector afuera, accuracy con desbalance y ademas falta estandarizar
    error: culpaste a la escala
  - Selección dentro de la CV y accuracy con desbalance.
  - fuga en SelectKBest + usa recall con clases desbalanceadas
  - Elige las columnas antes de validar; el accuracy está bien porque las clases son parejas.
  - el accuracy no sirve, pero la seleccion afuera no es problema xq no usa las etiquetas
  - son pocos folds
  - Evalúa sobre entrenamiento y no poda.
  - k=25 es muy poco, deberia usar todas las columnas
  - SelectKBest es un método de filtro univariado.
  - tiene dos problemas graves
  - "No hay error: reduce la dimensión, escala dentro de un pipeline y usa validación cruzada, y los positivos predichos casi coinciden con los reales."
  - lo que esta mal es que el mismo paciente aparece varias veces y queda en train y en validacion, y que la logistica no sirve para datos de genes
  - Usa cross_val_predict en vez de cross_val_score, y no fija la semilla.
  - "Hay dos errores: la nota es un accuracy con clases desbalanceadas y el modelo se evalúa con las mismas filas con las que se ajustó la logística."
  - creo que la seleccion esta bien porque se hace adentro de cada fold, lo que falla es que hay demasiadas columnas para una regresion logistica
  - El selector se ajusta con todas las etiquetas y, además, la métrica es el F1, que no corresponde cuando hay tan pocos enfermos.
  - el error es que elige las columnas por varianza sin mirar la etiqueta y entonces se pierde los genes que de verdad importan
  - Usa accuracy con una enfermedad rara y, además, la validación cruzada mezcla el pasado con el futuro de cada paciente.
  - lo unico mal es que la logistica no tiene regularizacion, la seleccion previa y la metrica son las de siempre y estan bien
- correctas:
  - Selección fuera de folds; accuracy desbalanceado.
  - La selección de atributos usa todas las filas antes de la validación cruzada, y se evalúa con accuracy pese al desbalance.
  - Elige los genes mirando las respuestas de todos antes de repartir, y cuenta aciertos totales cuando casi nadie está enfermo.
  - El SelectKBest se ajusta con toda la X y la y antes de validar, que es fuga, y además la nota es un accuracy con muy pocos positivos. El escalador sí está bien puesto en el pipeline.
  - "Usar validación cruzada no lo salva: seleccionó antes con todas las etiquetas, y mide accuracy con una clase rara."
  - Leakage por feature selection fuera del CV + accuracy con class imbalance.
  - selecciona antes d la cv con todo y usa acuracy con desbalance
  parciales:
  - texto: El selector se ajusta con todas las filas y sus etiquetas antes de armar los folds, así que las columnas que llegan a la validación cruzada ya se eligieron mirando a los pacientes de validación.
    ideas: [1]
  - texto: Usa accuracy con clases desbalanceadas.
    ideas: [2]
  - texto: Selecciona fuera de los folds; si hay otro error no me doy cuenta.
    ideas: [1]
  incorrectas:
  - El escalador se ajusta con toda la tabla antes de validar, y además la regresión logística no se puede usar con datos genéticos porque no son lineales.
  - Hay muchísimos genes para tan pocos pacientes.
  - Selecciona atributos dentro de los folds y usa recall con clases desbalanceadas.
  - Selecciona fuera de los folds y usa accuracy con desbalance. Además estandariza fuera del pipeline.
  - Selecciona atributos fuera de los folds, sin las etiquetas, y usa accuracy con clases balanceadas.
- correctas:
  - SelectKBest se ajusta con todas las filas y sus etiquetas. Además la nota es tasa de aciertos, con solo 15 enfermos de 120.
  - "dos cosas: leakage al elegir los genes antes de validar, y la metrica no sirve para una clase rara"
  - El selector no está en el pipeline, y np.mean(pred == y) es accuracy, mala para positivos escasos.
  - Mide exactitud cuando debería mirar recall, y elige columnas viendo la validación.
  - Filtra genes con el dataset completo; encima evalúa con porcentaje de acierto en datos desbalanceados.
  parciales:
  - texto: La selección de genes se hace antes de la validación cruzada, con todas las etiquetas.
    ideas: [1]
  - texto: usa accuracy y las clases estan desbalanceadas
    ideas: [2]
  incorrectas:
  - Falta estandarizar y parte por filas en vez de por persona.
  - Está bien, predice casi la misma cantidad de positivos que hay.
  - "Hay dos errores: selecciona atributos dentro de los folds, y usa recall con clases desbalanceadas."
  - Selecciona atributos fuera de los folds; el accuracy sí es adecuado porque las clases están balanceadas.
- correctas:
  - selecciona features antes de la CV con todos los datos y usa accuracy con desbalance
  - SelectKBest está fuera del pipeline, y la métrica no sirve para una enfermedad rara
  - creo que hay leakage en la selección de genes y además mide aciertos con muy pocos positivos
  - Elige columnas viendo todas las y, y usa accuracy, que diciendo todos sanos ya da alto
  - Son dos. El selector se ajusta con el dataset entero. Y las clases están desbalanceadas para usar accuracy.
  parciales:
  - texto: hace la selección de atributos antes de la validación cruzada
    ideas: [1]
  incorrectas:
  - Selecciona atributos dentro de los folds y usa accuracy con clases desbalanceadas.
  - "Dos errores: estandariza fuera de los folds y usa recall con clases desbalanceadas."
  - Usa accuracy con desbalance; la selección está bien porque no mira las etiquetas.
impacto:
- correctas:
  - El selector vio validación; decir «no» ya acierta mucho. No vale.
  - etiquetas filtradas, la mayoritaria ya da alto, conclusion invalida
  - elige genes espiando las y de validacion, todo negativo da 0,88, no sirve
  - "No vale: columnas elegidas con todas las etiquetas y baseline trivial altísimo."
  - La selección usó las etiquetas de los folds de validación, y predecir siempre sano ya da un accuracy alto. No prueba que detecte enfermos.
  - entre miles de genes algunos coinciden de casualidad con todas las y, incluidas las de validacion, y sin detectar a nadie ya sacas casi 90. no vale
  - "La nota es optimista: el filtro conocía las respuestas con las que se evalúa, y la clase mayoritaria sola rinde casi igual."
  - la validacion ya esta contaminada por el selector, y un modelo q dice siempre q no tiene nota alta, asi q no se sostiene
  - Un clasificador constante acertaría a la gran mayoría; encima, los atributos se eligieron mirando a los pacientes evaluados. Conclusión falsa.
  - no le creo, SelectKBest aprendio de las filas que despues hacen de test y el accuracy lo inflan los sanos
  - "Se cuelan las etiquetas de validación en la elección de columnas y los negativos dominan el acierto: con pacientes nuevos no encontraría casi nada."
  - correlaciones espurias elegidas con todo y, mas un piso de accuracy enorme por el desbalance, el protocolo no demuestra nada
  - Los folds no son nuevos para el selector, y acertar mucho es fácil diciendo que nadie está enfermo. No hay evidencia de detección.
  - el filtro ya sabia quienes eran los enfermos de cada fold y con un dummy tambien da alto, la conclusion esta mal
  - "Resultado engañoso: fuga de las etiquetas al seleccionar, y una métrica que ya es alta sin hallar un solo positivo."
  - Con tantas columnas de ruido, el selector encuentra algunas que se parecen a la etiqueta por azar, también en las filas de validación. Además, responder siempre «sano» acierta cerca del 88 %. La conclusión no vale.
  - pasan dos cosas, los genes se eligieron viendo las respuestas de todos asi que la cruzada no mide nada nuevo, y como casi todos son negativos el accuracy da alto aunque no agarres ninguno, no se puede decir que los detecta
  - Creo que no hay que quedarse con el protocolo. La información de validación entró por la selección de atributos, y la nota debe compararse con la de predecir la clase más frecuente, que ya es muy alta.
  - el selector hizo trampa con las etiquetas que despues se usan para corregir, y ademas tirar todo a negativo ya da una nota buenisima, con gente nueva esto seria como adivinar
  - "La estimación está inflada por dos vías: las columnas se ajustaron al diagnóstico de quienes luego se evalúan, y la abundancia de sanos regala aciertos. Nada indica que reconozca casos nuevos."
  - "selector espió etiquetas, negar todo ya rinde: inválida"
  - Selección contaminada, mayoritaria alta, nota optimista.
  parciales:
  - texto: el selector vio las etiquetas de validación
    ideas: [1]
  - texto: Predecir siempre que no ya da un accuracy muy alto.
    ideas: [2]
  - texto: la conclusion no vale, no muestra que detecte enfermos nuevos
    ideas: [3]
  - texto: Las columnas se eligieron con las etiquetas de todos los folds y coinciden por azar, así que la nota es optimista y no vale.
    ideas: [1, 3]
  - texto: con tan pocos positivos decir a todos sano ya acierta un monton, no se sostiene
    ideas: [2, 3]
  - texto: La selección conoce las respuestas de validación, y la clase mayoritaria sola ya saca una nota alta.
    ideas: [1, 2]
  incorrectas:
  - texto: vale, lo confirma la validación cruzada
    error: diste por buena la conclusión
  - texto: Cada predicción sale de un fold que el modelo no vio y la cantidad de positivos predichos casi coincide con la real, de modo que el protocolo detecta bien a los enfermos y la conclusión se sostiene.
    error: diste por buena la conclusión
  - texto: el selector vio todo y la mayoritaria da alto, pero la nota es tan buena q igual vale
    error: diste por buena la conclusión
  - El selector vio validación; decir «sí» a todos ya acierta mucho. No vale.
  - La selección usó las etiquetas de validación y predecir siempre sano ya da alto, así que la nota es pesimista.
  - el selector no mira las etiquetas, el problema es solo q decir que no ya da alto, no vale
  - Hay fuga por el selector y no vale; decir siempre que no daría 50 % de accuracy.
  - el scaler filtra la media de validacion y eso infla la nota, no vale
  - Un gen de escala grande domina las distancias; conclusión inválida.
  - El recall es la fracción de enfermos que se detectan.
  - selector, etiquetas, folds, nota
  - con pocas columnas alcanza
  - al quedarse con tan pocos genes se pierde la señal que estaba en los demas y el modelo subajusta, con todas las columnas detectaria a todos, por eso no vale
  - El selector vio las etiquetas, el desbalance regala aciertos y no vale, aunque los genes elegidos sí son los causantes de la enfermedad.
  - El modelo reconoce a cada paciente porque tiene varias filas suyas en entrenamiento, y la nota es optimista.
  - la nota sale de comparar lo predicho con lo real
  - El selector vio las etiquetas de validación, pero como después se hace validación cruzada ese efecto se cancela; y un accuracy tan alto solo se logra detectando a casi todos los enfermos.
  - creo que no vale porque los enfermos son mayoria y el modelo les dice que si a todos, y ademas el selector eligio las columnas usando solo el train de cada fold
  - Las columnas se eligieron mirando todas las etiquetas y decir siempre que no ya acierta mucho, aunque sin la fuga el protocolo seguiría encontrando a casi todos los positivos.
- correctas:
  - Correlaciones espurias, mayoría infla; no vale.
  - Se eligen columnas asociadas por azar con las etiquetas de validación, y la clase mayoritaria ya garantiza un accuracy alto. La conclusión no es válida.
  - Entre tantos genes algunos coinciden de casualidad con las respuestas que espió, y diciendo que todos están sanos ya se acierta casi siempre. No demuestra nada.
  - Con miles de columnas siempre hay algunas que pegan con la y de casualidad, y las eligió viendo también la validación; encima decir siempre negativo ya da casi 0,88. La conclusión no vale. De hecho las etiquetas son al azar.
  - "No detecta nada: el selector ya vio las etiquetas de validación, y el accuracy es alto de por sí con tantos negativos. No vale."
  - "Leakage: el selector vio los labels de validation; el majority baseline ya da accuracy alto. Conclusión inválida."
  - el selector ya vio las etiqetas y decir siempre sano ya da alto, no vale
  parciales:
  - texto: El selector recorre miles de columnas con todas las etiquetas a la vista y se queda con las que coinciden por azar, también en validación; por otro lado, contestar siempre la clase mayoritaria ya da un accuracy muy alto.
    ideas: [1, 2]
  - texto: Predecir siempre sano ya da un accuracy alto, así que la conclusión no vale.
    ideas: [2, 3]
  - texto: El selector vio las etiquetas de validación y la conclusión no vale; lo de la métrica no me acuerdo.
    ideas: [1, 3]
  incorrectas:
  - El selector elimina los genes ruidosos y deja los que causan la enfermedad, y como predice casi tantos positivos como hay, la conclusión queda confirmada.
  - Se eligen unas columnas y se entrena una logística en cada fold.
  - El selector no vio las etiquetas de validación. Predecir siempre la clase minoritaria da un accuracy alto. La conclusión no vale.
  - El selector vio la validación, la mayoritaria ya da accuracy alto y la conclusión no vale. Con más columnas la fuga sería menor.
  - El selector vio las etiquetas de validación y eligió columnas causales. La mayoritaria ya da accuracy alto. La conclusión no vale.
- correctas:
  - genes elegidos por azar viendo val, y decir sano ya da 88%; no vale
  - Entre 2000 columnas de ruido se quedó con las que casualmente coinciden con todas las etiquetas. Y el accuracy es alto aun sin detectar a nadie. La conclusión no se sostiene.
  - la seleccion espio la validacion asi q infla, y la nota la dominan los sanos q son mayoria. no prueba que detecte enfermos
  - Hay correlaciones espurias que la CV no puede descubrir porque el selector vio todo; además un dummy sacaría casi lo mismo. Inválida.
  - La fuga de etiquetas en el filtro fabrica señal, y la métrica arranca de un piso altísimo por el desbalance. Con pacientes nuevos no va a encontrar los casos.
  - "No le creo: las columnas están hechas a medida de esos 120, validación incluida, y acertar mucho es fácil cuando casi todos son negativos."
  parciales:
  - texto: El selector vio las etiquetas de validación y eligió ruido; la conclusión no vale.
    ideas: [1, 3]
  - texto: Decir siempre sano ya da accuracy alto, así que no vale.
    ideas: [2, 3]
  incorrectas:
  - El gen de mayor escala domina, y el modelo reconoce a cada paciente.
  - Al ser validación cruzada cada predicción es sobre datos no vistos, vale.
  - El selector no vio las etiquetas de validación, y predecir siempre la minoritaria ya da un accuracy alto. No vale.
  - "El selector eligió columnas por azar y la mayoritaria ya da accuracy alto, pero la conclusión vale: detecta positivos nuevos."
- correctas:
  - elige genes que pegan de casualidad con las etiquetas de validación, y el accuracy ya es alto por la mayoría sana, no vale
  - La selección filtra información e infla la nota, encima decir siempre negativo da casi 0,88. No prueba nada
  - creo que hay fuga por el selector y el desbalance sube el accuracy solo, así que la conclusión es inválida
  - Entre 2000 columnas de ruido algunas coinciden con y, y acertar a los sanos es gratis. Con pacientes nuevos no detectaría
  - El selector vio los folds de validación. La métrica además premia a la clase mayoritaria. El resultado es optimista y no sirve.
  parciales:
  - texto: el selector vio las etiquetas de validación, la nota queda inflada y no vale
    ideas: [1, 3]
  incorrectas:
  - El selector vio las etiquetas y la mayoritaria da accuracy alto, pero como predice 14 de 15 la conclusión vale.
  - El selector descarta los genes útiles y el desbalance baja el accuracy, así que la nota es pesimista.
  - El selector vio la validación, y predecir siempre la clase minoritaria ya da un accuracy alto. No vale.
correccion:
- correctas:
  - Selector dentro del pipeline y medir F1.
  - seleccionar en cada fold, usar recall
  - SelectKBest al pipeline + PR-AUC
  - make_pipeline(SelectKBest(k=25), StandardScaler(), LogisticRegression()) sobre X, y f1_score(y, pred)
  - elegir genes solo con train; precision y recall
  - seleccion adentro de la cv, scoring="f1"
  - Metería la selección en el pipeline, para que se ajuste en cada fold, y cambiaría accuracy por F1.
  - pasar X crudo a cross_val_predict con el selector adentro y mirar la sensibilidad en vez del acierto
  - Evaluar con una métrica centrada en los enfermos y elegir las columnas solo con el entrenamiento de cada partición.
  - que el filtro no vea validacion, o sea adentro de los folds, y reportar average precision
  - "No alcanza con más folds: hay que seleccionar dentro de cada uno y usar recall junto con precisión."
  - feature selection como paso del pipeline y balanced accuracy o f1 como metrica
  - Rehacer la selección en cada vuelta de la validación y contar cuántos enfermos detecta, con la matriz de confusión.
  - partir primero, fitear el selector con train nomas, y medir el area bajo la curva precision recall
  - "Dos cambios: mover SelectKBest adentro del modelo y reemplazar la nota por el F1 de la clase positiva."
  - saco el fit_transform de afuera, lo pongo en make_pipeline, y uso recall_score
  - Armaría un único pipeline con selector, escalador y logística, y lo validaría sobre los datos originales. Además informaría recall y precisión de los positivos, comparados con un modelo trivial.
  - creo que hay que hacer las dos cosas, que los genes se elijan de nuevo en cada fold sin mirar a los pacientes que se evaluan y dejar el accuracy por algo tipo f1
  - Todo lo que aprende de las etiquetas tiene que ir dentro de la validación cruzada, incluida la selección. Y como la enfermedad es rara, mediría con PR-AUC, con folds estratificados.
  - el selector va siempre adentro del pipeline asi no hay fuga, y para la nota me fijo que proporcion de los enfermos encuentra y cuantas falsas alarmas da
  - selección por fold y F1
  - pipeline con selector, métrica recall
  - Filtro dentro del CV; sensibilidad.
  - modelo = make_pipeline(selector, StandardScaler(), LogisticRegression()) pred = cross_val_predict(modelo, X, y, cv=5) nota = f1_score(y, pred)
  - clf = make_pipeline(selector, StandardScaler(), LogisticRegression()) pred = cross_val_predict(clf, X, y, cv=5) nota = f1_score(y, pred)
  - pipe = make_pipeline(selector, StandardScaler(), LogisticRegression()) pred = cross_val_predict(pipe, X, y, cv=5) nota = f1_score(y, pred)
  parciales:
  - texto: meter SelectKBest en el pipeline
    ideas: [1]
  - texto: Ajustar la selección de atributos solo con el entrenamiento de cada fold.
    ideas: [1]
  - texto: que los genes se elijan adentro de la validacion cruzada y no antes
    ideas: [1]
  - texto: usar F1 o recall
    ideas: [2]
  - texto: Cambiaría el accuracy por PR-AUC, que mira a la clase positiva.
    ideas: [2]
  - texto: mediria cuantos de los enfermos detecta en vez de los aciertos totales
    ideas: [2]
  incorrectas:
  - no hace falta
  - texto: cv=10
    error: cambiaste la cantidad de folds
  - texto: Usaría más folds, o directamente leave-one-out, porque con tan pocos pacientes cinco particiones no alcanzan y así la estimación deja de ser optimista.
    error: cambiaste la cantidad de folds
  - Selector fuera del pipeline y medir F1.
  - seleccionar en cada fold, usar RMSE
  - Seleccionar con todos los datos antes de partir y después medir recall.
  - meto el selector en el pipeline y sigo con accuracy que es la metrica correcta aca
  - Selección dentro de cada fold, F1, y duplicar los positivos antes de partir.
  - usar f1 y elegir las columnas con el fold de validacion
  - escalar antes de seleccionar
  - Subir k a 200 para no perder genes.
  - partir por paciente con GroupKFold
  - La validación cruzada rota el fold que se deja afuera.
  - arreglar la validacion y mejorar todo
  - cambiaria la logistica por un random forest con muchos arboles sobre las mismas columnas ya elegidas, que al no sobreajustar elimina el problema de la fuga
  - Apartaría un test después de seleccionar las columnas y mediría ahí el porcentaje de aciertos.
  - Metería el escalador dentro del pipeline y dejaría la selección afuera, porque no aprende nada de los datos; además cambiaría el accuracy por F1.
  - creo que hay que seleccionar en cada fold y despues medir solo la especificidad, que es la que dice cuantos enfermos encuentra
  - texto: Mantendría el selector donde está y repetiría la validación con folds estratificados y varias semillas, lo que elimina el optimismo de la nota.
    error: cambiaste la cantidad de folds
  - pongo el selectkbest en el pipeline y calculo el recall sobre las mismas filas de entrenamiento asi tengo mas positivos para medir
  - Z = selector.fit_transform(X, y)
- correctas:
  - Selector al pipeline; medir F1.
  - Incluir la selección en el pipeline para ajustarla en cada fold y evaluar con recall, F1 o PR-AUC.
  - Elegiría los genes de nuevo en cada vuelta sin mirar a los apartados, y contaría a cuántos enfermos encuentra.
  - Pondría el SelectKBest como paso del pipeline y le pasaría la X original a la validación, y cambiaría el accuracy por F1. Con estos datos debería dar malísimo, que es lo correcto.
  - No seleccionar antes sino dentro de cada fold, y no usar accuracy sino recall y precisión.
  - meter el selector en el pipline y usar f1
  parciales:
  - texto: Pondría el selector adentro del pipeline y pasaría la tabla completa a la validación cruzada, de modo que en cada fold las columnas se elijan únicamente con las filas de entrenamiento.
    ideas: [1]
  - texto: Mediría con recall o F1.
    ideas: [2]
  - texto: Selección dentro del pipeline; el otro cambio no me sale.
    ideas: [1]
  incorrectas:
  - Subiría la cantidad de genes seleccionados y usaría diez folds en vez de cinco, porque con más particiones el accuracy deja de ser optimista.
  - Conseguiría más pacientes.
  - Poner la selección fuera del pipeline y medir con F1, recall o PR-AUC.
  - Selección dentro del pipeline y medir con F1. Antes conviene prefiltrar por correlación con y en toda la tabla.
  - Poner la selección dentro del pipeline, para que se ajuste una sola vez con todas las filas, y medir con F1.
- correctas:
  - selector al pipeline y usar F1
  - modelo = make_pipeline(SelectKBest(k=25), StandardScaler(), LogisticRegression()); f1_score(y, cross_val_predict(modelo, X, y))
  - Elegir los genes en cada fold solo con train y reportar recall y precision.
  - meter selectkbest adentro de la cv, y cambiar accuracy por pr-auc
  - Mediría cuántos enfermos encuentra y cuántas alarmas son falsas, repitiendo la selección dentro de cada partición.
  - Pipeline con la selección incluida y scoring="average_precision".
  parciales:
  - texto: Poner SelectKBest dentro del pipeline.
    ideas: [1]
  - texto: medir con recall o f1
    ideas: [2]
  incorrectas:
  - Sacar los duplicados y escalar.
  - Subir k a 100 y usar 10 folds.
  - Poner la selección fuera del pipeline, para que se ajuste una sola vez, y medir con F1.
  - Poner la selección dentro del pipeline y medir con accuracy, que es mejor que F1 o recall para clases raras.
- correctas:
  - meter SelectKBest en el pipeline y usar F1
  - seleccionar dentro de cada fold y evaluar con recall y precisión
  - creo que haría la selección solo con train de cada partición y cambiaría a PR-AUC
  - El selector va adentro de la validación cruzada. Y en vez de accuracy miro recall.
  parciales:
  - texto: poner el selector dentro del pipeline
    ideas: [1]
  incorrectas:
  - Hacer la selección antes del pipeline, con todas las filas, y medir con F1.
  - Poner la selección dentro del pipeline y medir con accuracy, que es robusto al desbalance.
  - Bajar k a 5 para que no haya fuga y medir con recall.
