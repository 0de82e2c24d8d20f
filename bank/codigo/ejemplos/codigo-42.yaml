diagnostico:
- correctas:
  - Evalúa en train y no escala.
  - falta StandardScaler y predice sobre X_train
  - sin estandarizar + mide en entrenamiento
  - no normaliza, no usa el test
  - kNN sin escalado; accuracy de entrenamiento.
  - escalas dispares y testea con lo mismo q entrenó
  - "Hay dos errores: calcula el acierto con las filas de ajuste y los atributos no están estandarizados."
  - usa knn con columnas de rangos re distintos sin escalar y encima evalua con train
  - Separa un test pero nunca lo usa, y al pipeline le falta el escalador.
  - el predict va sobre X_train en vez de X_test, y las features no estan en la misma escala
  - Primero, las variables entran crudas a un modelo de distancias. Segundo, se mide con datos ya vistos.
  - La imputación está bien; los problemas son la falta de escalado y la evaluación sobre entrenamiento.
  - una columna anda por el millon y otra en decimales y no las empareja, ademas se toma examen con los mismos datos
  - Reporta el error de resustitución y omite normalizar antes de buscar vecinos.
  - "dos cosas: no lleva los atributos a una escala comun y el accuracy no es de test"
  - Se olvidó de estandarizar, y las evaluadas son justo las filas de entrenamiento.
  - El modelo se evalúa con las mismas filas con las que se ajustó, aunque había un conjunto de prueba apartado. Además, kNN trabaja con distancias y los atributos tienen magnitudes muy diferentes sin ningún escalado.
  - creo que hay dos, uno que en el pipeline solo esta el imputer y no hay scaler con esos rangos tan distintos, y el otro que compara pred contra y_train
  - Mirando la salida, el mayor rango es millones de veces el menor y nadie lo corrige. Por otro lado, la métrica se calcula in-sample y no con casos nuevos.
  - knn siempre pide escalar cuando las unidades son tan distintas y aca no lo hace, y despues mide que tan bien anda sobre los datos que ya conoce, las dos cosas estan mal
  - scoring sobre train, features sin normalizar
  - Ni escala ni usa el test.
  parciales:
  - texto: evalúa sobre entrenamiento
    ideas: [1]
  - texto: El predict se hace con X_train; el test queda sin usar.
    ideas: [1]
  - texto: mide el accuracy con las mismas filas que uso para ajustar el knn
    ideas: [1]
  - texto: falta escalar
    ideas: [2]
  - texto: Los atributos tienen rangos muy distintos y entran a kNN sin estandarizar.
    ideas: [2]
  - texto: un solo atributo es enorme al lado de los otros y no hay StandardScaler en el pipeline
    ideas: [2]
  incorrectas:
  - está bien
  - texto: fuga en el imputer
    error: viste una fuga en la imputación
  - texto: El SimpleImputer se ajusta con todos los datos antes de partir, y eso filtra información del test hacia el entrenamiento, por lo que el accuracy informado queda inflado.
    error: viste una fuga en la imputación
  - texto: no escala, evalua en train y ademas la imputacion ve el test
    error: viste una fuga en la imputación
  - Evalúa en test y no escala.
  - Escala antes de partir y mide con las filas de entrenamiento.
  - k=3 es muy chico, ese es el error
  - evalua en train, lo de la escala no importa xq knn no depende de las unidades
  - Falta estandarizar; la evaluación es correcta, porque usa filas no vistas.
  - Usa accuracy con clases desbalanceadas y no estratifica.
  - hay filas duplicadas en train y en test
  - kNN clasifica por el voto de los vecinos más cercanos.
  - hay dos errores
  - "No veo errores: parte los datos, imputa dentro de un pipeline y calcula el acierto, que da un valor razonable y para nada sospechoso de sobreajuste."
  - el problema es que usa un atributo del futuro que no se conoce al dar el credito y que la misma persona queda de los dos lados de la particion
  - No hizo one-hot de las categóricas ni eligió k por validación cruzada.
  - "Hay dos errores: el modelo se evalúa con las filas de ajuste y el escalador se ajustó con todos los datos antes de hacer la partición."
  - creo que lo unico malo es que usa pocos vecinos, las escalas ya las empareja el imputer y el acierto lo mide con datos que no vio
  - Los atributos no están estandarizados y, además, el conjunto de prueba se usó para entrenar el modelo junto con el resto de las filas.
  - "Estandarizar antes de RFE, dentro del pipeline: make_pipeline(StandardScaler(), rfe).fit(X_train, y_train)."
- correctas:
  - Mide en train y no escala.
  - "Hay dos errores: el accuracy se calcula sobre el entrenamiento y kNN recibe atributos sin estandarizar."
  - Lo prueba con los mismos casos con los que aprendió, y además deja una columna con números gigantes al lado de otras chiquitas.
  - Por un lado predice X_train en vez del test, que lo separó y nunca lo usa, y por otro en el pipeline falta el escalador con rangos tan distintos. El imputador no molesta, aunque no hay faltantes.
  - "Tener pipeline no alcanza: falta estandarizar, y encima evalúa en entrenamiento."
  - Falta feature scaling y reporta train accuracy.
  - evalua en trian y no estandarisa
  parciales:
  - texto: Calcula las predicciones sobre X_train y las compara con y_train, o sea que mide el accuracy con las mismas filas del ajuste, mientras que el test queda separado y sin usar.
    ideas: [1]
  - texto: No estandariza los atributos para kNN.
    ideas: [2]
  - texto: Evalúa sobre entrenamiento; creo que hay otro error pero no lo encuentro.
    ideas: [1]
  incorrectas:
  - El imputador se ajusta con toda la tabla y filtra información del test, y además las clases están tan desbalanceadas que el accuracy no significa nada.
  - Usa solo tres vecinos y el accuracy no es muy alto.
  - Evalúa sobre test, y los atributos entran a kNN estandarizados.
  - Evalúa sobre entrenamiento y no estandariza. Además el imputador se ajusta con el test.
  - Evalúa sobre entrenamiento, y los atributos entran sin estandarizar, o sea sin imputar los faltantes.
- correctas:
  - no escala y mide en train
  - "Dos errores: el pipeline no tiene StandardScaler y predice sobre X_train."
  - knn con rangos re distintos sin normalizar, y ademas el accuracy sale de los mismos datos con q entreno
  - Nunca usa el test. Tampoco lleva las columnas a una escala común, siendo un modelo de distancias.
  - 1) falta estandarizar 2) evaluación in-sample
  - El ingreso entra crudo, en cientos de miles, y el acierto se calcula con las filas de ajuste.
  parciales:
  - texto: Evalúa sobre el entrenamiento.
    ideas: [1]
  - texto: falta escalar los atributos para knn
    ideas: [2]
  incorrectas:
  - Usa accuracy con clases desbalanceadas.
  - Está bien, usa un pipeline con imputación.
  - "Hay dos errores: evalúa sobre test, y los atributos entran a kNN estandarizados."
  - Evalúa sobre entrenamiento; lo de no estandarizar no es error porque kNN no depende de las escalas.
- correctas:
  - no escala los atributos y mide el accuracy sobre train
  - "Dos: predice con X_train en vez de test y falta StandardScaler para el knn"
  - creo que evalúa con los mismos datos que entrenó, y además no normaliza
  - Usa knn con una columna en millones y otra en décimas sin escalar, y encima puntúa en entrenamiento
  - Primero, nunca usa el test. Segundo, las escalas son muy distintas y no estandariza.
  parciales:
  - texto: evalúa sobre los datos de entrenamiento
    ideas: [1]
  incorrectas:
  - "Hay dos errores: evalúa sobre el test y no estandariza."
  - Evalúa sobre entrenamiento; las escalas no importan porque kNN solo usa el orden.
  - "Dos errores: imputa antes de partir y usa accuracy con clases desbalanceadas."
impacto:
- correctas:
  - "La columna grande domina, cada fila se vota sola: optimista."
  - manda una sola escala, es su propio vecino, no vale
  - Distancia dominada por un atributo; se autovota; accuracy inflado.
  - "no vale: vecinos por la variable enorme y uno es ella misma"
  - El atributo de mayor rango decide las distancias y cada fila se encuentra a sí misma. La conclusión no vale.
  - los vecinos salen solo de la columna de numeros grandes, y en train uno de los 3 es el mismo punto, asi q el acierto esta inflado
  - "El accuracy es optimista: cada caso cuenta su propia etiqueta, y la distancia ignora los atributos chicos."
  - cada punto esta a distancia cero de si mismo y se vota, el ingreso tapa al resto, con datos nuevos es una moneda
  - Sin escalar pesa una única variable; al medir en entrenamiento la fila es su vecina más cercana. No se sostiene.
  - la feature gigante se come la distancia euclidea y el modelo ya tiene guardada la respuesta de cada fila evaluada, conclusion falsa
  - "Las columnas útiles no influyen frente a la de escala grande, y el acierto viene de que cada fila vota por sí misma: no generaliza."
  - no le creo, se copia a si mismo en uno de los votos y los otros vecinos los elige el atributo con mas rango
  - Un voto de tres es el de la propia fila y la cercanía depende del monto nada más. En test rendiría como el azar.
  - el numero engaña pq cada dato figura entre sus propios vecinos, y ademas la escala mayor manda en la distancia
  - Conclusión inválida. Predomina la variable de más magnitud y kNN recuerda cada ejemplo que se le pregunta.
  - La distancia queda determinada por la columna de valores enormes, que no tiene señal. Como se evalúa en entrenamiento, cada fila aparece como su propia vecina y eso sube el acierto. Con casos nuevos no le ganaría a una moneda.
  - pasan dos cosas, por un lado el atributo que va en cientos de miles aplasta a los demas cuando busca vecinos y por otro cada fila se tiene a ella misma de vecina, entonces el accuracy sobreestima y la conclusion no sirve
  - Creo que no se puede concluir eso. El resultado parece decente solo porque la etiqueta verdadera de cada fila participa en su votación; los otros dos vecinos son casi al azar, elegidos por el atributo de mayor escala.
  - como no escalo, parecido quiere decir parecido en la columna mas grande y nada mas, y como pregunta por filas de train siempre se encuentra a si misma, el valor real va a ser bastante mas bajo
  - Por dentro, las diferencias en el atributo grande opacan las otras, y el vecino más próximo de una fila de ajuste es ella. La estimación está sesgada hacia arriba y no dice nada de créditos nuevos.
  - escala grande manda, autovoto, no generaliza
  - "Una columna decide, vecina de sí misma: inflado."
  parciales:
  - texto: el atributo de escala grande domina las distancias
    ideas: [1]
  - texto: Al medir en entrenamiento, cada fila es su propia vecina.
    ideas: [2]
  - texto: no vale, el accuracy es optimista
    ideas: [3]
  - texto: La columna de mayor rango decide quiénes son los vecinos, y la conclusión no se sostiene.
    ideas: [1, 3]
  - texto: cada fila se vota a si misma asi que el acierto esta inflado y con casos nuevos va a ser peor
    ideas: [2, 3]
  - texto: Manda la variable de números grandes en la distancia, y uno de los tres vecinos es la propia fila.
    ideas: [1, 2]
  incorrectas:
  - texto: la conclusión vale, supera a una moneda
    error: diste por buena la conclusión
  - texto: Aunque una columna domina las distancias y cada fila se cuenta a sí misma, el acierto está bastante por encima del 50 %, de modo que con casos nuevos va a andar parecido.
    error: diste por buena la conclusión
  - "La columna chica domina, cada fila se vota sola: optimista."
  - El atributo de mayor rango decide las distancias y cada fila se encuentra a sí misma, así que el accuracy es pesimista.
  - todas las columnas pesan igual, pero cada fila es su vecina y no vale
  - la escala grande domina y no vale, aunque knn excluye a la propia fila al predecir
  - Cada fila vota por sí misma, por eso acierta el 100 % en entrenamiento. No vale.
  - el imputador filtra la media del test y eso infla el resultado, no vale
  - Decir siempre que no ya da un accuracy alto, por el desbalance; la conclusión no vale.
  - Con k chico la frontera es más irregular.
  - vecinos, distancia, escala, train
  - se mide con filas no vistas, la estimacion es honesta
  - Sin escalar, el descenso por gradiente de kNN no converge y los pesos quedan mal ajustados; por eso el modelo subajusta y con casos nuevos en realidad va a acertar bastante más.
  - lo que pasa es que el arbol crece hasta tener una hoja por fila y memoriza todo el entrenamiento, entonces el numero es optimista y no se puede confiar
  - Domina la variable grande y cada punto se autovota; no vale, porque en test daría todavía mejor.
  - afecta bastante al resultado del modelo y hay que tenerlo en cuenta
  - La distancia queda determinada por la columna de valores enormes, que por suerte es la que explica la mora, y como cada fila se vota a sí misma el modelo es muy preciso; con casos nuevos rendirá igual.
  - creo que no vale porque al evaluar en test cada fila encuentra a su copia en train, y ademas las variables de rango chico son las que mas pesan en la distancia
  - El atributo de mayor escala elige a los vecinos y cada fila se cuenta a sí misma, pero los dos efectos se compensan y el accuracy termina siendo una buena estimación.
- correctas:
  - Escala domina, autovecino infla; no vale.
  - La distancia depende casi solo del atributo de mayor rango, y cada fila de entrenamiento se cuenta entre sus vecinos. El accuracy es optimista y la conclusión no vale.
  - La columna de números enormes decide sola quién se parece a quién, y cada caso se encuentra a sí mismo y se vota. No hay que creerle.
  - Los vecinos se eligen solo por la primera columna, que tiene un rango enorme, y como mide en train uno de los tres vecinos es la propia fila, por eso parece andar. La conclusión no vale. Las columnas que sí informan son las otras dos.
  - "No le va a ganar a la moneda: el atributo grande tapa a los otros en la distancia, y el accuracy sale de que cada fila es su propia vecina."
  - La feature de mayor scale domina la distancia y en train cada punto es su nearest neighbor; accuracy inflado, no vale.
  - la col grande domina la distacia y cada fila es vecina d si misma, no vale
  parciales:
  - texto: El atributo de mayor escala aporta prácticamente toda la distancia, así que los otros dos no cuentan, y además al predecir sobre entrenamiento cada fila aparece a distancia cero de sí misma y vota su etiqueta.
    ideas: [1, 2]
  - texto: Cada fila es su propia vecina, así que el accuracy es optimista y la conclusión no vale.
    ideas: [2, 3]
  - texto: El atributo grande domina las distancias y la conclusión no vale; el efecto del otro error no me acuerdo.
    ideas: [1, 3]
  incorrectas:
  - El kNN aprende un peso para cada atributo y compensa las escalas, y como no tiene parámetros no puede sobreajustar, así que el accuracy es confiable y la conclusión vale.
  - El modelo busca tres vecinos y vota por mayoría.
  - El atributo de escala chica domina las distancias, y en test cada fila es su propia vecina. La conclusión no vale.
  - El atributo grande domina, cada fila es su propia vecina y la conclusión no vale. Con k = 1 el accuracy de entrenamiento sería honesto.
  - "El atributo grande domina las distancias y cada fila es su propia vecina. La conclusión no vale: el accuracy es pesimista."
- correctas:
  - ingreso domina, cada fila es su vecina; no vale
  - Los vecinos se eligen solo por la columna grande, que es ruido. Y en train uno de los tres votos es el propio punto, lo que infla el acierto. Con casos nuevos sería una moneda.
  - la distancia ignora deuda y atrasos por la escala, y el 0.76 sale de q cada punto se encuentra a si mismo. conclusion falsa
  - Cada ejemplo vota su propia etiqueta a distancia cero, y los otros dos son al azar porque manda el atributo de mayor rango. El accuracy es optimista, inválida.
  - "Un error tapa al otro: la variable enorme arruina las distancias y la evaluación en train lo disimula porque ya vio esas filas. No le creo."
  parciales:
  - texto: Al medir en train cada punto es su propio vecino, así que es optimista y no vale.
    ideas: [2, 3]
  - texto: El ingreso domina las distancias. La conclusión no vale.
    ideas: [1, 3]
  incorrectas:
  - El imputador filtra información del test y por eso no vale.
  - 0,76 es bastante más que 0,5, la conclusión es razonable.
  - "El atributo de escala chica domina las distancias, y en entrenamiento cada fila es su propia vecina. No vale: el accuracy es pesimista."
  - El atributo grande domina las distancias y cada fila es su propia vecina, pero con casos nuevos rinde igual y la conclusión vale.
- correctas:
  - la columna grande domina la distancia y cada punto se tiene de vecino a sí mismo, el accuracy está inflado
  - Busca vecinos solo por la variable de mayor escala y se evalúa con filas ya vistas, no vale
  - Los vecinos salen por la columna enorme, que es ruido, y acierta porque se vota a sí mismo. Con casos nuevos sería una moneda
  - Sin escalar los atributos útiles no pesan. Además predice datos que memorizó. La conclusión es falsa.
  parciales:
  - texto: al medir en train cada fila es su propia vecina, es optimista y no vale
    ideas: [2, 3]
  incorrectas:
  - El atributo de escala chica domina las distancias y cada fila es su propia vecina. No vale.
  - La escala grande domina y mide en entrenamiento, así que con casos nuevos va a rendir todavía mejor.
  - El atributo grande domina y cada fila es su vecina, pero como no da 1 no hay sobreajuste y vale.
correccion:
- correctas:
  - Escalar y medir en test.
  - StandardScaler en el pipeline y knn.score(X_test, y_test)
  - estandarizar + predict(X_test)
  - normalizar y evaluar con datos nuevos
  - agregar scaler, usar validacion cruzada
  - make_pipeline(SimpleImputer(), StandardScaler(), KNeighborsClassifier(3)); pred = knn.predict(X_test); np.mean(pred == y_test)
  - Sumaría un StandardScaler antes del kNN y calcularía el accuracy sobre el conjunto de prueba.
  - meter el escalado en el pipeline y cambiar X_train por X_test al evaluar, con y_test
  - Evaluar con las filas reservadas y llevar todos los atributos a la misma escala.
  - MinMaxScaler ajustado con train, y el acierto lo saco de los datos q no vio
  - "Dos cambios: estandarizar las columnas dentro del pipeline y estimar con cross_val_score."
  - no alcanza con cambiar k, hay q escalar las features y testear en el test
  - Pasar cada variable a z-score y reportar el desempeño en held-out.
  - pongo las columnas en rangos comparables y pruebo con casos que no use para entrenar
  - Usar X_test e y_test para la métrica, y reescalar antes de buscar vecinos.
  - Restar la media y dividir por el desvío del entrenamiento; después medir en prueba.
  - Agregaría el escalador entre el imputador y el clasificador, para que aprenda solo del entrenamiento. Además cambiaría la evaluación para que use el test, que hoy está apartado y sin usar.
  - primero estandarizo asi ninguna columna se come la distancia, y despues en vez de predecir sobre train predigo sobre test y comparo con sus etiquetas, recien ahi saco conclusiones
  - "Creo que hay que arreglar las dos cosas juntas: normalizar los atributos y validar con filas no vistas. Si se quiere, después se elige k por validación cruzada."
  - al pipeline le falta un StandardScaler() asi que se lo agrego, y el score siempre con la parte de test, no con la que uso para el fit
  - scaler y score en test
  - Reescalar; evaluar en prueba.
  - knn = make_pipeline( SimpleImputer(), StandardScaler(), KNeighborsClassifier(3)) pred = knn.predict(X_test) acierto = np.mean(pred == y_test)
  - modelo = make_pipeline( SimpleImputer(), StandardScaler(), KNeighborsClassifier(3)) pred = modelo.predict(X_test) acierto = np.mean(pred == y_test)
  - clf = make_pipeline( SimpleImputer(), StandardScaler(), KNeighborsClassifier(3)) pred = clf.predict(X_test) acierto = np.mean(pred == y_test)
  parciales:
  - texto: agregar StandardScaler
    ideas: [1]
  - texto: Estandarizaría los atributos dentro del pipeline, antes del kNN.
    ideas: [1]
  - texto: llevar todas las columnas a la misma escala para que ninguna domine la distancia
    ideas: [1]
  - texto: knn.score(X_test, y_test)
    ideas: [2]
  - texto: Calcular el acierto con el conjunto de prueba y no con el de entrenamiento.
    ideas: [2]
  - texto: usaria validacion cruzada para medir con filas que el modelo no vio
    ideas: [2]
  incorrectas:
  - no hace falta
  - texto: subir k a 15
    error: cambiaste la cantidad de vecinos
  - texto: Cambiaría la cantidad de vecinos, probando varios valores hasta que el accuracy mejore; con un k más grande el modelo deja de depender de una sola columna y generaliza bien.
    error: cambiaste la cantidad de vecinos
  - Escalar y medir en train.
  - StandardScaler en el pipeline y knn.score(X_train, y_train)
  - Estandarizar con todos los datos antes de partir y después medir en test.
  - medir en test, escalar no hace falta en knn
  - Agregar el escalador y hacer el fit con X_test para evaluar en X_test.
  - escalo la y, y evaluo en el test
  - sacar el imputer del pipeline porque produce fuga
  - Usar F1 en lugar de accuracy y class_weight="balanced".
  - podar con max_depth
  - El pipeline encadena transformaciones y un modelo.
  - corregiria los dos errores que tiene
  - partiria por cliente con GroupKFold y sacaria la columna que se conoce despues de la mora, con eso ya queda una estimacion honesta del modelo
  - Ajustaría un escalador con el entrenamiento y otro distinto con el test, cada uno con su media, y luego mediría en el test.
  - Agregaría un StandardScaler después del clasificador, como último paso del pipeline, y calcularía el accuracy sobre el conjunto de prueba.
  - creo que alcanza con escalar, medir sobre train esta bien porque knn no tiene parametros y entonces no puede sobreajustar
  - Estandarizaría los atributos y evaluaría con todas las filas juntas, entrenamiento y test, para que la estimación use más datos.
  - texto: pondria un solo vecino asi el accuracy sube al maximo y dejaria el resto del pipeline igual que como esta
    error: cambiaste la cantidad de vecinos
  - Escalaría solamente el entrenamiento y le pasaría al modelo el test crudo, así la prueba queda intacta y no hay fuga.
  - haria oversampling de los morosos y volveria a medir con las mismas filas del ajuste para ver si sube el acierto
  - Quitaría las dos columnas de rango chico, que no aportan nada, y evaluaría en el test con la que queda.
  - pred = knn.predict(X_train)
  - pred = modelo.predict(X_train)
  - pred = clf.predict(X_train)
- correctas:
  - Estandarizar y evaluar en test.
  - Agregar un StandardScaler al pipeline y calcular el accuracy sobre el conjunto de prueba.
  - Llevaría todas las columnas a tamaños parecidos y lo probaría con los casos que dejó apartados.
  - Metería un escalador entre el imputador y el kNN, así se ajusta solo con train, y mediría con X_test. De paso elegiría k con validación cruzada.
  - "No alcanza con medir en test: también hay que escalar en el pipeline."
  - make_pipeline(SimpleImputer(), StandardScaler(), KNeighborsClassifier(3)) y knn.score(X_test, y_test)
  - agregar scaler y medir en tset
  parciales:
  - texto: Agregaría un StandardScaler dentro del pipeline, antes del kNN, para que los tres atributos queden con media cero y desvío uno y aporten parecido a la distancia.
    ideas: [1]
  - texto: Mediría el accuracy en el test.
    ideas: [2]
  - texto: Estandarizar; había que cambiar algo más pero no me acuerdo.
    ideas: [1]
  incorrectas:
  - Bajaría a un solo vecino, con lo que el accuracy de entrenamiento llega al cien por ciento, y sacaría el imputador, que es lo que distorsiona los rangos.
  - Prepararía mejor los datos y volvería a correrlo.
  - "Estandarizar con StandardScaler() y medir en el entrenamiento: knn.score(X_train, y_train)."
  - Estandarizar y medir en el test. El escalador hay que ajustarlo con todos los datos antes de partir.
  - Estandarizar las etiquetas dentro del pipeline, con StandardScaler(), y medir en el test.
- correctas:
  - knn = make_pipeline(SimpleImputer(), StandardScaler(), KNeighborsClassifier(3)); knn.fit(X_train, y_train).score(X_test, y_test)
  - Agregar un scaler al pipeline y predecir sobre X_test comparando con y_test.
  - normalizar las columnas y evaluar con validacion cruzada
  - Llevaría todo a la misma escala con el train, y el accuracy lo sacaría de las filas apartadas.
  - MinMaxScaler antes del knn + usar datos no vistos para el acierto
  parciales:
  - texto: Agregar StandardScaler al pipeline.
    ideas: [1]
  incorrectas:
  - Usar GroupKFold y medir con F1.
  - bajar k a 1
  - "Estandarizar dentro del pipeline y medir en el entrenamiento: knn.score(X_train, y_train)."
  - Sacar el StandardScaler, que kNN no lo necesita, y ajustar y medir en el test.
- correctas:
  - agregar StandardScaler al pipeline y evaluar en test
  - escalar los datos y predecir sobre X_test
  - creo que normalizaría antes del knn y mediría con validación cruzada
  - make_pipeline(SimpleImputer(), StandardScaler(), knn) y score(X_test, y_test), así sale el número real
  - Estandarizo con lo aprendido en train. Después calculo el accuracy con las filas apartadas.
  parciales:
  - texto: medir con X_test e y_test
    ideas: [2]
  incorrectas:
  - Agregar StandardScaler y medir con knn.score(X_train, y_train).
  - Estandarizar la etiqueta y medir en el test.
  - Estandarizar en el pipeline, y hacer fit y score con X_test.
