diagnostico:
- correctas:
  - selecciona atributos fuera de los folds
  - SelectKBest antes de la validación cruzada
  - fuga en la seleccion de genes, usa todo el dataset
  - el selector no esta en el pipeline
  - Feature selection con todos los datos.
  - elige columnas antes de partir
  - La selección de genes se hace con todas las filas y sus etiquetas, antes de armar los folds.
  - hace fit_transform del kbest con X e y completos y despues recien valida
  - "Hay data leakage: el filtro supervisado ve también las etiquetas de validación."
  - el scaler esta bien, lo q quedo afuera de la cv es la eleccion de variables
  - Se valida sólo el clasificador; el paso que escoge las columnas no se repite en cada fold.
  - se queda con los 20 mejores genes mirando a todos los pacientes, incluso los de prueba
  - El test F se calcula sobre la muestra entera, cuando debía usar sólo el entrenamiento.
  - el orden esta mal, primero filtra features con la y y despues hace cross validation
  - Los atributos llegan a cross_val_score ya preseleccionados con información de todos los folds.
  - SelectKBest mira la clase, así que forma parte del aprendizaje. Al ejecutarlo una sola vez sobre el conjunto completo, las filas que luego hacen de validación ya influyeron en qué genes se usan.
  - creo que el error es que de los miles de genes elige los que mas se parecen a la enfermedad usando todo, y cuando valida esos datos ya no son nuevos
  - La reducción a pocas columnas ocurre fuera de la validación cruzada y usa las etiquetas, y además con tantos atributos y tan pocas filas esa filtración es gravísima.
  - metio el escalador en el pipeline pero se olvido del selector, que siempre tiene que ajustarse con train y aca se ajusta con el dataset entero
  - "Sesgo de selección: escoge variables con la validación incluida."
  - filtra genes antes de la cv
  - La selección ve la validación.
  - partir después de elegir los atributos
  - elegir los atributos y recién después partir
  - la selección antes del split
  - dividir después de hacer la selección
  - Al elegir antes de partir hay fuga, porque el selector ya vio las etiquetas de validación.
  - "El selector ya usó las etiquetas de ese fold: hay fuga."
  incorrectas:
  - está bien
  - "No hay error: usa pipeline y validación cruzada estratificada."
  - selecciona atributos dentro de los folds
  - La selección de genes se hace sólo con el entrenamiento, y debería usar todas las filas.
  - SelectKBest despues de la validación cruzada
  - texto: falta escalar
    error: culpaste a la escala
  - texto: El StandardScaler se ajusta fuera de los folds, con todos los datos.
    error: culpaste a la escala
  - texto: "La fuga está en la estandarización: la media y el desvío se calculan con las filas de validación incluidas, y eso alcanza para que la regresión logística acierte casi todo."
    error: culpaste a la escala
  - k=20 son muy pocos genes
  - usa accuracy con clases desbalanceadas
  - Selecciona fuera de los folds, y además el escalador también queda afuera.
  - elige columnas antes de partir, aunque no es fuga porque f_classif no mira las etiquetas
  - El selector usa todos los datos, lo que hace que el accuracy salga más bajo.
  - kbest con todo el dataset y encima los folds no estan estratificados
  - PCA se ajusta con todos los datos.
  - el mismo paciente queda en train y validacion
  - creo que el problema es que la logistica es un modelo lineal y los genes interactuan entre si, entonces subajusta y habria que usar algo mas complejo
  - El único defecto es que cinco folds son pocos para sesenta filas; con leave-one-out sobre los genes ya elegidos la estimación sería insesgada y confirmaría el resultado.
  - f_classif puntúa cada columna con un test F.
  - el escalador esta en el pipeline y se ajusta en cada fold
  - hay que ver que pasos miran la etiqueta
  - genes seleccion folds accuracy
  - Se valida sólo el selector; el clasificador se entrena una única vez con todas las filas.
  - el selector esta bien, lo q quedo afuera de la cv es el escalado de las variables
  - Se queda con los veinte genes de menor puntaje en vez de los mejores.
  - no hay fuga porque elegir columnas no es entrenar, se puede hacer antes con todo
  - La selección está dentro del pipeline.
  - Hay demasiadas columnas.
  - Divide y después selecciona.
  - elegir los atributos después de partir
  - partir y recién después elegir los atributos
  - el split antes de hacer la selección
  - la selección después de dividir
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
- correctas:
  - Selecciona genes antes de validar.
  - SelectKBest se ajusta con todas las filas y sus etiquetas antes de la validación cruzada, lo que produce fuga.
  - Elige las 20 columnas mirando las respuestas de todos, incluso de los que después usa para probar.
  - El escalador está bien puesto en el pipeline, pero la selección quedó afuera y se hace una sola vez con las 60 filas, validación incluida. Con 2000 columnas y tan pocas filas eso es especialmente grave.
  - "No es la logística: el error es elegir los atributos con todos los datos, fuera de los folds."
  - "Leakage: feature selection con fit_transform(X, y) fuera del CV."
  - el selectkbest esta afuera dl pipeline y ve todas las etiqetas
  incorrectas:
  - El error es que el StandardScaler está dentro del pipeline, cuando debería ajustarse una vez con toda la tabla para que los folds sean comparables.
  - Hay muchas más columnas que filas.
  - La selección de atributos se hace dentro de los folds, sin las etiquetas de todos los datos.
  - Selecciona los genes con todos los datos antes de la validación. El escalador también se ajusta fuera de los folds.
  - La selección, que no usa las etiquetas, se hace fuera de los folds con todos los datos.
- correctas:
  - selecciona genes antes de la CV
  - SelectKBest se ajusta con todo X e y, y recién después se valida.
  - leakage en el feature selection, quedo afuera del pipeline
  - Elige las 20 columnas mirando también las etiquetas de las filas que luego usa para validar.
  - El filtro es supervisado y no se repite por fold.
  - La validación cruzada cubre solo al clasificador; la elección de genes ya usó a los 60 pacientes.
  - hace el fit_transform del selector con el dataset entero
  incorrectas:
  - Está bien, el scaler está en el pipeline.
  - k=20 es muy poco para 2000 genes
  - El escalado de atributos se hace fuera de los folds, con todos los datos.
- correctas:
  - selecciona los genes con todos los datos antes de la CV
  - El SelectKBest quedó afuera del pipeline, hay fuga
  - Creo que hay leakage porque elige features mirando también las etiquetas de validación
  - Escoge las 20 columnas usando las 60 filas y después valida con esas mismas
  - El problema es el orden. Primero filtra atributos con todo el y. Recién después arma los folds.
  incorrectas:
  - Hay muy pocas filas para usar regresión logística
  - La selección se hace dentro de los folds, con las etiquetas de entrenamiento, y eso es fuga
  - El escalado se hace fuera de los folds con todos los datos
  - La selección está afuera, pero como f_classif no mira las etiquetas está bien
impacto:
- correctas:
  - el selector vio las etiquetas de validación; optimista
  - genes elegidos mirando val, no vale
  - "La selección usó la validación: accuracy inflado."
  - eligio columnas con la y de todos, conclusion falsa
  - kbest espio las respuestas de val, sobreestima
  - El selector usó las etiquetas de validación y eligió columnas que coinciden por azar; la estimación es optimista y no vale.
  - entre miles de genes de ruido agarra los q justo pegan con todas las filas, tambien las de prueba, afuera daria 50%
  - "La conclusión no se sostiene: las filas evaluadas ya habían influido en qué atributos se usan."
  - se filtra la clase de val a traves de la seleccion y el acierto es ficticio
  - Las variables se escogieron por correlacionar con la clase en todo el conjunto, validación incluida, así que no se confirma nada.
  - no hay señal real, da alto xq el filtro ya conocia las etiquetas de los folds de prueba
  - La validación deja de ser independiente, porque participó al elegir los genes. Con pacientes nuevos rendirá mucho peor.
  - el 98 es mentira, las features fueron elegidas a medida de los mismos datos con q se evalua
  - Hay leakage del target de validación en el selector, y el desempeño medido es mejor que el verdadero.
  - se equivoca, las correlaciones espurias valen en val solo porque val se uso para buscarlas
  - Con tantas columnas y tan pocas filas, algunas se parecen a la clase por casualidad. Como se las buscó usando también las etiquetas de validación, la coincidencia se repite en cada fold y el accuracy no refleja ninguna capacidad de predecir.
  - lo que pasa es que cuando elige los genes ya esta viendo quien esta enfermo en todos los folds, entonces despues obvio que acierta, pero con gente nueva seria como tirar una moneda
  - La conclusión es inválida. SelectKBest aprendió de las mismas filas que luego hacen de prueba, y además los datos son ruido, de modo que el resultado honesto sería el del azar.
  - creo que no se puede confiar en ese numero, esta agrandado porque la eleccion de columnas ya tenia adentro la informacion de las etiquetas que despues hay que adivinar
  - La selección se sobreajusta a toda la muestra, validación incluida; el resultado engaña.
  - selecciono viendo val, no sirve
  - "Etiquetas de validación filtradas al selector: optimista."
  - "Hay fuga: la selección ya usó las etiquetas de los folds de validación. La estimación sale optimista. Se corrige seleccionando dentro de cada fold, con un pipeline."
  parciales:
  - texto: el selector uso las etiquetas de validacion
    ideas: [1]
  - texto: Los genes se eligieron por parecerse a la clase en todas las filas, incluidas las de validación.
    ideas: [1]
  - texto: kbest ya vio la y de los folds de prueba cuando escogio las columnas
    ideas: [1]
  - texto: no vale, es optimista
    ideas: [2]
  - texto: "La conclusión no se sostiene: con datos nuevos acertaría como el azar."
    ideas: [2]
  - texto: ese accuracy esta re inflado, no confirma nada
    ideas: [2]
  incorrectas:
  - la conclusión vale
  - texto: el selector vio las etiquetas de validación; pesimista
    error: invertiste el sentido del sesgo
  - texto: La selección usó la validación, así que el accuracy real con datos nuevos será aún mayor.
    error: invertiste el sentido del sesgo
  - texto: Al elegir los genes con todas las filas se descartan columnas que servirían en cada fold, por lo que la validación cruzada subestima el rendimiento y el protocolo es mejor de lo que parece.
    error: invertiste el sentido del sesgo
  - El selector no vio la validación y la estimación es honesta.
  - genes elegidos mirando val, pero la cv lo compensa y vale igual
  - el scaler vio la validacion y por eso es optimista
  - El selector vio las etiquetas y el número está inflado, aunque sólo uno o dos puntos.
  - no vale porque kbest uso val, igual esos genes si causan la enfermedad
  - Predice siempre la clase mayoritaria y no detecta a los enfermos.
  - valida con copias de filas duplicadas, no sirve
  - como el desvio entre folds es muy chico y el acierto casi perfecto queda confirmado que esos veinte genes predicen la enfermedad, se puede pasar a datos reales
  - No vale, porque con tan pocas columnas el modelo subajusta.
  - La regresión logística ajusta un peso por cada columna.
  - hay muchas mas columnas que filas
  - la seleccion influye en la nota
  - "La conclusión se sostiene: las filas evaluadas no influyeron en qué atributos se usan, porque el pipeline se reajusta en cada fold."
  - hay señal real, da alto xq el filtro encontro los genes que de verdad se relacionan con la enfermedad en todos los pacientes
  - El clasificador se entrenó con las filas de validación y las memorizó, así que el desempeño medido es mejor que el verdadero.
  - entre miles de genes hay uno de escala gigante que tapa a los demas, por eso no se puede confiar en el accuracy
  - La selección miró sólo las columnas y nunca las etiquetas, de modo que no hay filtración y se puede confiar en el resultado.
  - el 98 es mentira pero no por la seleccion, es porque casi todos los pacientes son sanos y el accuracy engaña
  - La estimación es pesimista porque quedan pocas columnas.
  - El modelo subajusta.
- correctas:
  - Elige coincidencias azarosas; conclusión inválida.
  - Entre miles de columnas, algunas se asocian por azar con las etiquetas, incluidas las de validación, y el selector las elige. La accuracy es optimista y la conclusión no vale.
  - Se quedó con las que de casualidad coinciden con las respuestas, también las del examen. No hay que creerle, con gente nueva sería como tirar una moneda.
  - Con 2000 columnas de ruido siempre hay veinte que pegan con la clase de suerte, y como se buscaron usando también las filas de validación, ahí siguen pegando. El 0,98 es humo y no confirma nada. De hecho las etiquetas son sorteadas, lo honesto sería cerca de 0,5.
  - La validación no confirma nada, porque el selector ya había visto sus etiquetas y eligió ruido que coincide.
  - Spurious correlations elegidas con los labels de val; score inflado, conclusión inválida.
  - el selector ya vio las etiqetas d validacion y agarro ruido q coincide, no vale
  parciales:
  - texto: La conclusión no vale, la estimación es optimista.
    ideas: [2]
  - texto: El selector recorre las 2000 columnas usando las etiquetas de las 60 filas, entre ellas las que después harán de validación, y se queda con las veinte que por pura casualidad más se parecen a esas etiquetas.
    ideas: [1]
  - texto: Elige columnas que coinciden por azar con las etiquetas de validación. Me olvidé qué más pedía.
    ideas: [1]
  incorrectas:
  - El selector encuentra los veinte genes que realmente causan la enfermedad, y como la logística se ajusta de nuevo en cada fold, la conclusión es sólida.
  - Quedan 20 columnas de 2000 y con ellas se ajusta una logística.
  - El selector no vio las etiquetas de validación y eligió columnas por azar. La estimación es pesimista.
  - Eligió columnas que coinciden por azar con las etiquetas de validación, y no vale. Con más columnas de ruido el optimismo sería menor.
  - "El selector vio las etiquetas de validación y eligió las columnas con señal verdadera. La conclusión no vale: es optimista."
- correctas:
  - elige genes que pegan por azar también en val; no vale
  - Entre 2000 columnas de ruido siempre hay algunas correlacionadas con y, y se eligieron usando la validación. El accuracy es falso, lo real sería 50%.
  - la seleccion ya espio las respuestas de todos los folds, da inflado y no confirma nada
  - Correlaciones espurias escogidas con las mismas filas que se evalúan. La conclusión es inválida.
  - Las etiquetas de validación se colaron en la elección de columnas, así que parece haber señal donde y es aleatoria. No se sostiene.
  - Los genes quedaron hechos a medida de esos 60 pacientes, incluidos los que se dejan afuera. Con pacientes nuevos no va a funcionar.
  parciales:
  - texto: No vale, es una estimación optimista.
    ideas: [2]
  - texto: El selector vio las etiquetas de validación y se quedó con coincidencias casuales.
    ideas: [1]
  incorrectas:
  - Hay copias de las mismas filas en train y en validación, no vale.
  - Reducir a 20 genes saca el ruido y por eso predice tan bien, es válida.
  - El selector ya vio las etiquetas de validación y eligió las columnas que de verdad predicen, así que la conclusión vale.
  - "El selector eligió columnas que coinciden por azar. La conclusión no vale: la estimación es pesimista."
- correctas:
  - elige genes que correlacionan de casualidad también en validación, el 0,98 es falso
  - La selección ya usó las respuestas de los folds de prueba, la accuracy está inflada y no confirma nada
  - Creo que se filtra info de las etiquetas al elegir columnas, así que la conclusión no vale
  - Entre 2000 columnas de ruido algunas pegan con y por suerte y se queda con esas; con datos nuevos daría 50%
  - Los datos son puro ruido. El selector encuentra coincidencias usando todas las filas. La CV sale optimista y la conclusión es inválida.
  parciales:
  - texto: La conclusión no vale, la accuracy es optimista
    ideas: [2]
  incorrectas:
  - El selector vio las etiquetas de validación, así que la estimación es pesimista
  - Hay fuga y el número es un poco optimista, pero los 20 genes elegidos sí predicen la clase
  - La conclusión no vale porque el selector descartó los genes que de verdad informaban y la logística subajusta
correccion:
- correctas:
  - meter SelectKBest en el pipeline
  - seleccionar dentro de cada fold
  - make_pipeline(SelectKBest(f_classif, k=20), StandardScaler(), LogisticRegression())
  - elegir los genes solo con train
  - Selector adentro de la validación cruzada.
  - primero partir, despues seleccionar en entrenamiento
  - Poner la selección como primer paso del pipeline y pasarle X completo a cross_val_score.
  - q el kbest se ajuste en cada vuelta con train y a val solo le haga transform
  - Repetir la elección de atributos en cada fold, sin usar sus filas de validación.
  - borro la linea de genes y agrego el selector al modelo, asi se refitea por fold
  - Hacer el feature selection únicamente con los datos de entrenamiento de cada partición.
  - sel.fit(X[train], y[train]) dentro del for y despues sel.transform(X[val])
  - Incluir el filtro en lo que se valida, igual que el escalador.
  - no es cambiar k, es mover la seleccion de variables adentro de la cv
  - Separar un test antes de todo y escoger las columnas sin mirarlo.
  - Encadenaría selector, escalador y regresión en un único pipeline, y validaría eso con las columnas originales. Así los genes se eligen de nuevo en cada fold, sin ver las etiquetas de validación.
  - creo que hay que dejar de filtrar al principio y hacerlo recien despues de cada split con la parte de entrenamiento, ahi el accuracy va a caer a lo que da el azar
  - Todo paso que mire la etiqueta debe ajustarse dentro de los folds, así que integraría SelectKBest al pipeline; además, si quisiera elegir k, usaría una validación anidada.
  - la eleccion de columnas tiene que ser parte del entrenamiento, siempre con los 4 folds de train, y el quinto se usa nada mas para medir
  - Anidar el filtrado de atributos en cada pliegue.
  - kbest por fold, solo en train
  - filtro = SelectKBest(f_classif, k=20) modelo = make_pipeline(filtro, StandardScaler(), LogisticRegression()) notas = cross_val_score(modelo, X, y, cv=cv)
  - filtro = SelectKBest(f_classif, k=25) clf = make_pipeline(filtro, StandardScaler(), LogisticRegression()) notas = cross_val_score(clf, X, y, cv=cv)
  - filtro = SelectKBest(f_classif, k=30) pipe = make_pipeline(filtro, StandardScaler(), LogisticRegression()) notas = cross_val_score(pipe, X, y, cv=cv)
  - elegir los atributos después de partir
  - partir y recién después elegir los atributos
  - el split antes de hacer la selección
  - la selección después de dividir
  incorrectas:
  - no hace falta
  - texto: seleccionar antes de los folds con todos los datos
    error: dejaste el paso fuera de los folds
  - texto: Bajar k a 5, dejando la selección donde está.
    error: dejaste el paso fuera de los folds
  - texto: Mantendría SelectKBest al comienzo, sobre la matriz completa, y después separaría un test con los genes ya elegidos; ese conjunto aparte daría por fin una estimación sin sesgo.
    error: dejaste el paso fuera de los folds
  - texto: elegir los genes con el test
    error: elegiste con el test
  - texto: Probar varios k y quedarse con el que dé mejor en el test.
    error: elegiste con el test
  - sacar SelectKBest del pipeline y hacerlo antes
  - Repetir la elección de atributos en cada fold, usando sus filas de validación.
  - meter el scaler en el pipeline
  - Poner el selector en el pipeline y seguir pasándole la matriz genes ya filtrada.
  - seleccionar dentro de cada fold con train y val juntos
  - Elegir los genes con train y volver a elegirlos con la validación antes de medir.
  - usar mas folds
  - estandarizar antes de seleccionar
  - Cambiar f_classif por información mutua.
  - medir con f1
  - yo le pondria mas regularizacion a la logistica, un C bien chico, asi no sobreajusta a los veinte genes y el accuracy de la validacion ya es creible
  - No cambiaría nada, porque la validación cruzada ya protege contra el sobreajuste.
  - Partir por persona con GroupKFold.
  - SelectKBest conserva las k columnas de mayor puntaje.
  - los metodos de filtro no dependen del clasificador
  - arreglar el leakage
  - Hacer el feature selection una sola vez con el dataset entero y recién después partir.
  - que el kbest se ajuste en cada vuelta con val y a train solo le haga transform
  - Elegir más genes, unos doscientos, para que la selección previa no pese tanto.
  - SelectKBest(k=5).fit_transform(X, y)
  - Seleccionar antes de dividir.
  - Seleccionar y después dividir.
  - Dividir después de seleccionar.
  - genes = SelectKBest(f_classif, k=20).fit_transform(X, y)
  - X_red = SelectKBest(f_classif, k=25).fit_transform(X, y)
  - Z = SelectKBest(f_classif, k=30).fit_transform(X, y)
  - partir después de elegir los atributos
  - elegir los atributos y recién después partir
  - la selección antes del split
  - dividir después de hacer la selección
  - "Estandarizar dentro del pipeline: make_pipeline(StandardScaler(), SVC())."
  - "No hay error: el código está bien. El filtro de afuera no mira la etiqueta y la selección está dentro del pipeline."
  - "Hay fuga: la media y el desvío se calcularon también con los folds de validación. Se arregla con un pipeline, que ajusta el escalador solo con el entrenamiento de cada fold."
  - "Estandarizar antes de RFE, dentro del pipeline: make_pipeline(StandardScaler(), rfe).fit(X_train, y_train)."
- correctas:
  - Incluir la selección en el pipeline, de modo que se ajuste solo con el entrenamiento de cada fold.
  - Elegir las columnas de nuevo en cada vuelta, mirando solo los casos con los que aprende.
  - Borraría la línea de genes, pondría el selector como primer paso del modelo y le pasaría la X entera a cross_val_score. Va a dar alrededor de 0,5, que es lo que corresponde con etiquetas sorteadas.
  - "No es cuestión de cambiar k: hay que seleccionar adentro de cada fold."
  - cross_val_score(make_pipeline(SelectKBest(f_classif, k=20), StandardScaler(), LogisticRegression()), X, y, cv=cv)
  - la selecion adentro dl pipeline asi se hace x fold
  incorrectas:
  - Bajaría k de 20 a 5 y regularizaría más la logística, porque con menos genes ya no hay forma de que la selección previa contamine la validación.
  - Usaría un pipeline bien armado.
  - Poner la selección fuera del pipeline, para que no se ajuste en cada fold.
  - Poner SelectKBest dentro del pipeline. Así se eligen los mismos genes en todos los folds.
  - Meter la selección en el pipeline, para que se ajuste con la validación de cada fold.
- correctas:
  - SelectKBest dentro del pipeline
  - modelo = make_pipeline(SelectKBest(f_classif, k=20), StandardScaler(), LogisticRegression()); cross_val_score(modelo, X, y, cv=cv)
  - Elegir los genes en cada fold usando solo su entrenamiento.
  - meter el selector adentro de la cv y pasarle X entero en vez de genes
  - Primero partir y después seleccionar, sin mirar nunca las filas de validación.
  - Que el filtro sea un paso más del modelo, así se reajusta en cada vuelta.
  - "En cada split: sel.fit(X[train], y[train]) y transformar val con eso."
  incorrectas:
  - Medir con F1 en lugar de accuracy.
  - bajar k a 5
  - Usar leave-one-out porque hay pocas filas.
  - Poner la selección antes del pipeline, para que se ajuste una sola vez con todos los folds.
  - Poner la selección dentro del pipeline, para que se ajuste con la validación de cada fold.
- correctas:
  - meter SelectKBest adentro del pipeline
  - Seleccionar los atributos en cada fold usando solo su train
  - Creo que pasaría la selección adentro de la validación cruzada
  - make_pipeline(SelectKBest(f_classif, k=20), StandardScaler(), LogisticRegression()) y pasarle X
  - Sacaría el fit_transform de afuera. El selector va como primer paso del pipeline. Así se reajusta en cada partición.
  incorrectas:
  - Seleccionar en cada fold con los datos de validación
  - Poner el selector en el pipeline y seguir pasándole genes, ya filtrado, a cross_val_score
  - Cambiar f_classif por información mutua antes de los folds, así no hay fuga
