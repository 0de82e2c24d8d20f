respuesta:
- correctas:
  - ruido; early stopping en 300
  - Sobreajustan. Corto en la 300.
  - overfitting, me quedo con 300 etapas
  - memorizan el train, parada temprana
  - Aprenden ruido; n_estimators=300.
  - puro ruido, freno en el minimo de validacion
  - Casualidades de la muestra; uso 300 árboles.
  - Las etapas posteriores aprenden el ruido del entrenamiento, así que me quedo con el modelo de la etapa 300.
  - aprenden ruido, hago early stopping cerca de la 300
  - A partir de ahí el modelo sobreajusta; detengo el entrenamiento donde la validación es mínima.
  - se aprenden de memoria los datos y no generalizan, yo cortaria en 300
  - Ya no aprenden señal sino ruido. Aplico parada temprana y descarto las 1700 restantes.
  - paro en la iteracion 300 xq lo q sigue es overfitear
  - Ajustan particularidades del conjunto de entrenamiento que no se repiten en datos nuevos. Fijo B en 300.
  - los residuos ya son solo ruido y eso es lo q fitean, hay q frenar cuando valid deja de bajar
  - Capturan fluctuaciones aleatorias, no el patrón. Trunco el ensamble en el punto de menor error de validación.
  - aprenden el ruido, dejo 300 arboles y ademas podria probar un learning rate mas chico
  - Modelan detalles espurios de train; conviene limitar la cantidad de etapas a unas trescientas.
  - nada util, solo basura propia del train. me planto en la 300
  - Después de la etapa 300 el patrón ya fue capturado y los árboles nuevos ajustan el ruido de los residuos. Por eso uso parada temprana y conservo sólo las primeras 300.
  - creo que ahi empieza el sobreajuste, porque train sigue bajando y validacion sube, entonces lo que haria es reentrenar con 300 etapas nomas en vez de las 2000
  - Lo que aprenden son rarezas y valores atípicos de las filas de entrenamiento, que no sirven para predecir otras. Elijo la cantidad de etapas que minimiza el error de validación.
  - el error de train siempre va a bajar pero esas etapas estan memorizando ruido, no hay que seguir agregando sino volver al mejor punto de validacion y quedarse con ese modelo
  - Se pegan demasiado a los datos de entrenamiento y aumentan la varianza. Interrumpo el boosting alrededor de la ronda 300, y recién al final mido en prueba.
  - las que vienen despues del minimo le van copiando el ruido a los datos, asi que las tiro y uso early stopping con el set de validacion
  - Sobreajusta. Uso parada temprana.
  parciales:
  - texto: aprenden ruido
    ideas: [1]
  - texto: "Las etapas posteriores memorizan el entrenamiento: el modelo está sobreajustando."
    ideas: [1]
  - texto: es overfitting, ya no queda señal en los residuos y ajustan casualidades del train
    ideas: [1]
  - texto: Una vez capturado el patrón, lo único que les queda por aprender es el ruido de la muestra, y por eso baja el error de entrenamiento mientras sube el de validación.
    ideas: [1]
  - texto: early stopping en 300
    ideas: [2]
  - texto: Me quedo con el modelo de 300 etapas, que es donde la validación es mínima.
    ideas: [2]
  - texto: corto ahi y tiro el resto de los arboles
    ideas: [2]
  - texto: Uso parada temprana sobre el conjunto de validación.
    ideas: [2]
  incorrectas:
  - texto: Aprenden ruido; n_estimators=2000.
    error: seguiste agregando etapas
  - texto: aprenden ruido, sigo agregando etapas hasta q validacion vuelva a bajar
    error: seguiste agregando etapas
  - texto: Las etapas posteriores aprenden los detalles más finos del patrón, como muestra la caída del error de entrenamiento, así que conviene conservar las 2000 e incluso sumar algunas más.
    error: seguiste agregando etapas
  - texto: overfitting, me quedo con las 2000 etapas
    error: seguiste agregando etapas
  - Subajustan. Corto en la 300.
  - Las etapas posteriores aprenden la señal real, así que me quedo con el modelo de la etapa 300.
  - puro ruido, freno en el minimo de entrenamiento
  - A partir de ahí el modelo sobreajusta; detengo el entrenamiento donde el error de prueba es mínimo.
  - aprenden ruido, corto en 300 y ademas hago los arboles mas profundos para que sobreajuste menos
  - Ajustan ruido, así que subo la tasa de aprendizaje para regularizar.
  - memorizan el set de validacion, hago parada temprana
  - Después de la etapa 300 aumenta el sesgo porque el modelo se vuelve demasiado simple para los datos; la solución es usar árboles más grandes para que la validación vuelva a bajar.
  - creo que aprenden ruido, entonces lo que hago es tirar las primeras 300 etapas y quedarme con las que vienen despues, que son las que tienen menor error
  - Paro en 300 porque las siguientes no cambian en nada al modelo.
  - en un random forest mas arboles no sobreajustan
  - Cada etapa suma un árbol chico multiplicado por la tasa de aprendizaje.
  - El error de entrenamiento siempre es una estimación optimista.
  - train baja y validacion sube despues de la 300
  - aprenden otras cosas y habria que revisar el modelo
  - Subajusta, agrego más etapas.
  - Aprenden ruido, pero me quedo con 2000.
  - Aprenden la señal más fina.
- correctas:
  - Memorizan particularidades del train. Corto en la etapa 300.
  - overfittean, pongo n_estimators=300
  - Ya no queda señal en los residuos, así que ajustan el azar de la muestra. Me quedo con el modelo del mínimo de validación y tiro el resto.
  - detalles q no generalizan; freno cuando validacion deja de mejorar
  - Aprenden el ruido, así que uso solo los primeros 300 árboles.
  parciales:
  - texto: Aprenden el ruido de los datos de entrenamiento.
    ideas: [1]
  incorrectas:
  - Aprenden patrones más finos, así que dejo las 2000.
  - ruido, subo el learning rate y agrego mas etapas
  - No aprenden nada porque el gradiente ya es cero; sigo entrenando hasta que la validación vuelva a bajar.
  - "Aprenden ruido: el modelo subajusta. Uso parada temprana en 300."
  - Aprenden ruido. Uso parada temprana en el mínimo del error de entrenamiento.
- correctas:
  - Ruido; corto en la 300.
  - Las etapas posteriores ajustan el ruido del entrenamiento. Aplico parada temprana en el mínimo de validación.
  - Se aprenden casualidades de esos ejemplos que no se repiten en otros. Me quedo con las primeras 300.
  - Pasada la 300 en los residuos ya casi no hay señal, así que los árboles nuevos memorizan particularidades de la muestra. Yo frenaría ahí. Si bajara la tasa de aprendizaje, el mínimo se correría más adelante.
  - "No aprenden más señal, sobreajustan. No uso las 2000: dejo unas 300."
  - Fitean noise (overfitting); early stopping, n_estimators=300.
  - aprenden el ruido, corto en 300 c parada tenprana
  parciales:
  - texto: Uso parada temprana, cerca de la etapa 300.
    ideas: [2]
  - texto: "Lo que aprenden es ruido: a esa altura los residuos ya no tienen estructura real, y cada árbol nuevo se dedica a acomodar particularidades de las filas de entrenamiento que no se repiten en otros datos."
    ideas: [1]
  - texto: Aprenden ruido. No me acuerdo qué se hacía.
    ideas: [1]
  incorrectas:
  - Aprenden las interacciones más finas del problema, y la suba en validación es pasajera, así que agregaría más etapas hasta que el error de entrenamiento llegue a cero.
  - Cada etapa ajusta un árbol nuevo y lo suma; habría que revisar el modelo.
  - "Aprenden ruido: el modelo sobreajusta. Uso parada temprana y me quedo con las 2000 etapas."
  - Aprenden ruido, así que corto en la 300. Subir la profundidad de los árboles también frenaría el sobreajuste.
  - Aprenden ruido, o sea que el modelo subajusta. Uso parada temprana en unas 300 etapas.
- correctas:
  - están ajustando ruido, corto en la 300
  - Memorizan el train, es overfitting, así que hago early stopping
  - Creo que aprenden particularidades de la muestra que no generalizan; dejaría 300 árboles
  - Se aprenden el ruido, por eso validación empeora. Pondría n_estimators=300
  - Después de la 300 ya no queda señal. Lo que ajustan es ruido. Freno en el mínimo de validación.
  parciales:
  - texto: Aprenden el ruido del entrenamiento
    ideas: [1]
  incorrectas:
  - Aprenden ruido, así que agrego más etapas para que se promedie
  - Aprenden la señal más fina y el modelo subajusta; uso parada temprana en 300
  - Sobreajustan al ruido, por eso hago parada temprana donde el error de entrenamiento es mínimo
