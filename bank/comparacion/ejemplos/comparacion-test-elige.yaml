respuesta:
- correctas:
  - queda optimista; validacion elige, test al final
  - Sesga el número. Train ajusta, validación elige, prueba mide.
  - contaminas el test, se elige con cv y test una vez
  - "Sale inflado: elegir con validación, reportar con prueba."
  - sobreajustas al test; val para elegir, test para informar
  - Deja de ser dato nuevo; selecciono por CV, test último.
  - es leakage, se compara en validacion y test queda guardado
  - Si elijo con la prueba el resultado es optimista. Se entrena con train, se elige con validación y se reporta con test.
  - el test pasa a ser validacion y ya no estima la generalizacion. hay q elegir con validacion y dejar test para el final
  - El ganador gana en parte por suerte y su número sobreestima. La validación selecciona; la prueba solo evalúa al elegido.
  - train para los parametros, val para modelo e hiperparametros, test una sola vez; sino la metrica queda sesgada
  - La prueba pierde independencia al decidir con ella. Comparo por validación cruzada y la reservo para la medición final.
  - estarias haciendo overfitting al test, lo correcto es comparar en validacion y medir al ganador en test
  - Ese error subestima el real. Los modelos se escogen con el conjunto de validación y el de prueba se abre al terminar.
  - quemas el test y el numero da mejor de lo q es, para elegir esta validacion y test es solo para reportar
  - "La prueba no elige, informa: elige la validación. De otro modo la estimación no es honesta."
  - ya no son datos no vistos xq influyeron en la eleccion. entreno en train, decido en val, evaluo en test
  - Hay sesgo de selección hacia arriba; corresponde decidir con k-fold y usar el holdout únicamente al cierre.
  - se elige con dev y el test no se toca hasta el final, porque sino no refleja como anda con datos nuevos
  - Al quedarme con el mejor en la prueba me adapto a su ruido, y el número ya no representa el desempeño futuro. El entrenamiento ajusta, la validación elige y la prueba estima una sola vez.
  - creo que es hacer trampa porque te quedas con el que tuvo suerte en esas filas y te da de mas, tenes que elegir en validacion y recien despues mirar el test
  - Con cien modelos iguales siempre alguno sobresale por azar, así que reportarlo exagera. Por eso se aprende con entrenamiento, se selecciona con validación y la prueba queda intacta para el informe.
  - el de entrenamiento sirve para aprender, el de validacion para comparar y tunear, y el de prueba para la nota final. si lo usas para comparar esa nota queda inflada
  - "Usar el mismo conjunto para seleccionar y para evaluar da una estimación demasiado favorable. Además no hace falta: la validación cruzada sirve para elegir y el test se guarda para medir."
  - se filtra informacion del test a la decision y el resultado deja de ser confiable, la seleccion va con cross validation sobre train y el test se usa al final nomas
  parciales:
  - texto: el numero queda optimista
    ideas: [1]
  - texto: Al elegir con la prueba deja de estimar el error en datos nuevos.
    ideas: [1]
  - texto: estas sobreajustando al test, el ganador tuvo suerte
    ideas: [1]
  - texto: El conjunto de prueba se contamina con la decisión y el resultado reportado sale mejor que el real.
    ideas: [1]
  - texto: se elige con validacion, test al final
    ideas: [2]
  - texto: Entrenamiento ajusta, validación elige y prueba evalúa.
    ideas: [2]
  - texto: los modelos se comparan con cv y el test se usa una sola vez
    ideas: [2]
  - texto: Train sirve para aprender los parámetros, validación para seleccionar el modelo y test para informar el desempeño.
    ideas: [2]
  incorrectas:
  - texto: queda pesimista; validacion elige, test al final
    error: invertiste el efecto de elegir con la prueba
  - texto: Sesga el número. Train ajusta, prueba elige, validación mide.
    error: elegiste con el conjunto equivocado
  - texto: Si elijo con la prueba el resultado es optimista. Se elige con el error de entrenamiento y se reporta con test.
    error: elegiste con el conjunto equivocado
  - texto: Ese error sobreestima el real. Los modelos se escogen con validación y la prueba se abre al terminar.
    error: invertiste el efecto de elegir con la prueba
  - texto: "sale inflado: elegir con train, reportar con validacion"
    error: elegiste con el conjunto equivocado
  - El número no queda sesgado, pero por costumbre se elige con validación y se mide con test.
  - queda optimista, se elige con validacion y el test sirve para ajustar los hiperparametros
  - El resultado sale inflado; la validación ajusta los pesos, el entrenamiento elige y la prueba mide.
  - contaminas el test, salvo que no reentrenes; validacion elige y test informa
  - texto: Elegir con la prueba está bien, porque son datos que ningún modelo vio; lo que está mal es reportar ese número, ya que siempre hay que informar el de entrenamiento, que usa más filas.
    error: elegiste con el conjunto equivocado
  - texto: el test es chico entonces el modelo que gana ahi parece peor de lo que es y terminas reportando un rendimiento mas bajo que el real, mejor usar validacion
    error: invertiste el efecto de elegir con la prueba
  - "El problema es que se usa una sola métrica: si el modelo gana en la prueba en accuracy, F1 y recall a la vez, se puede elegir y reportar sin sesgo."
  - Conviene estratificar al partir los datos.
  - lo comun es dejar un 20% para test
  - En un empate se prefiere el modelo más simple y barato.
  - no esta bien elegir con la prueba y reportar eso
  - cada conjunto tiene su papel
  - train validacion test modelo metrica
  - Porque es una mala práctica.
  - texto: El número queda inflado. Se entrena con validación, se elige con entrenamiento y la prueba se usa al final.
    error: elegiste con el conjunto equivocado
  - texto: al elegir con test el resultado sale peor que el real, por eso train ajusta, validacion elige y test mide
    error: invertiste el efecto de elegir con la prueba
  - La prueba deja de ser independiente, así que se elige con validación y se reporta ese mismo número de validación.
  - queda optimista, lo correcto es elegir con cv y despues sumar el test al entrenamiento antes de medir en el
  - texto: Train ajusta los parámetros, la prueba compara los modelos y la validación se usa solo si hay empate entre ellos.
    error: elegiste con el conjunto equivocado
  - el problema es que el test tiene pocas filas, con un test mas grande que train no hace falta validacion ni hay sesgo alguno
  - queda optimista; hay que elegir con el error de entrenamiento.
  - se elige con la prueba y se reporta la validación.
  - C y gamma se eligen con validación cruzada, y el test se usa una sola vez. La estimación es honesta y la conclusión vale.
- correctas:
  - queda optimista. train ajusta, validacion elige, test solo reporta
  - El ganador ganó en parte por suerte en ese conjunto. Se compara en validación y el test se usa una vez al final.
  - contaminas el test. entrenamiento para parametros, val para elegir modelo, test para estimar generalizacion
  - si decidís mirando la prueba deja de ser un dato nuevo y el número se infla. Con train aprendés, con validación cruzada seleccionás y la prueba queda guardada para medir al elegido.
  - es sobreajustar al test; la seleccion va con validacion y el test es para la evaluacion final
  - subestimás el error. Elegir es tarea de validación, informar es tarea de prueba.
  parciales:
  - texto: ese número va a quedar optimista.
    ideas: [1]
  incorrectas:
  - se elige con el error de entrenamiento y se reporta el de prueba.
  - La prueba sirve para ajustar los pesos, la validación para reportar y el entrenamiento para comparar modelos.
  - Al usar la prueba para elegir, ese número queda pesimista. Se elige con validación y la prueba va al final.
  - queda optimista. Se elige con la prueba, y la validación se reserva para ajustar los pesos.
- correctas:
  - el numero queda optimista por haberlo usado para elegir. train ajusta, validacion elige y test se usa solo al final
  - overfitteas el test y el score queda inflado. model selection con cv, test solo para el reporte final
  - Elegir con la prueba sesga el resultado de forma optimista. Se ajusta con entrenamiento, se elige con validación y la prueba se usa una sola vez al final.
  - el test pasa a ser parte de la seleccion y ya no estima el error real. hay que comparar por cv y reservarlo para evaluar al ganador
  - queda sesgado, hay que elegir con validacion y usar test solo al final
  - si lo usaste para decidir ya no es un juez imparcial, te va a dar de mas. las decisiones se toman con validacion y el test queda en un cajon hasta el final
  - Seleccionar con el conjunto de prueba sesga la estimación de forma optimista. Entrenamiento ajusta, validación selecciona y prueba evalúa una única vez.
  - si probas 50 modelos el mejor en test tuvo suerte y su numero exagera. elegi por cv y despues medi ese solo en test
  - qeda optimista, se elije con validasion y la prueba va al final
  - es tirar varias flechas y mostrar solo la mejor, parece que apuntas mejor de lo que apuntas. para elegir esta validacion, la prueba es un solo tiro al final
  - se contamina y sobreestima. val para elegir, test para reportar al final
  - Que sean pocos modelos no lo arregla, el número del ganador igual tiende a ser optimista. La validación decide y la prueba solo mide al final.
  - en el momento que miras el test para decidir ya es como que lo usaste para entrenar un poco y no representa datos nuevos, entonces lo que va es entrenar con train, comparar con validacion y al test ir una vez cuando ya esta todo cerrado
  parciales:
  - texto: deja de ser una estimacion honesta del error en datos nuevos
    ideas: [1]
  - texto: train para ajustar, val para elegir, test para la medicion final
    ideas: [2]
  - texto: el resultado reportado sobreestima el desempeño real.
    ideas: [1]
  - texto: al elegir con test deja de ser una estimacion honesta para datos nuevos
    ideas: [1]
  - texto: la eleccion va con cv y test recien al final, no sabria justificar por que
    ideas: [2]
  - texto: estarias sobreajustando al test y reportando de mas
    ideas: [1]
  - texto: val es para elegir, test se toca una sola vez al terminar
    ideas: [2]
  incorrectas:
  - el numero queda pesimista. se elige con validacion y test al final
  - queda optimista. Se elige con validación y la prueba queda para el final, para ajustar los hiperparámetros.
  - da optimista. la validacion ajusta los pesos, el train elige el modelo y el test reporta
  - queda optimista, se elige con test y se reporta validacion
  - queda optimista. lo correcto es elegir con test y reportar el promedio de todos los modelos
  - el test tiene otra distribucion y no tiene etiquetas
  - queda optimista. se elige con validacion, y si el test da mal volves a elegir hasta que de bien
  - hay que reportar el error de entrenamiento que es el mas confiable porque tiene mas datos
  - cada conjunto tiene su funcion y hay que respetarla
- correctas:
  - optimista; validación elige, test estima.
  - Seleccionar con la prueba sesga la estimación. Entrenamiento ajusta, validación selecciona y prueba evalúa al final.
  - el ganador tuvo algo de suerte y la nota sale inflada. Con una parte se aprende, con otra se elige y la última se mira una sola vez.
  - si elegís con el test ya lo gastaste y el número queda mejor que el real. Se entrena con train, se compara en validación y el test es solo para informar. Con pocos datos sirve la validación anidada.
  - "El test no es para elegir, porque queda optimista: para eso está validación, y el test mide al final."
  - "selection bias. Train: fit; validation: model selection; test: estimación final."
  - da optimsta, se elije con validacion y el test es p el final
  parciales:
  - texto: Al quedarte con el mejor de varios en la prueba estás premiando también la suerte que tuvo con esas filas, y entonces el número reportado es mejor que el que vas a ver con datos nuevos.
    ideas: [1]
  - texto: Entrenamiento ajusta, validación elige y prueba mide al final.
    ideas: [2]
  - texto: el número queda optimista; no me acuerdo el papel de cada conjunto.
    ideas: [1]
  incorrectas:
  - Hay que elegir por el resultado en entrenamiento, que tiene más filas y es más confiable, y la prueba sirve para terminar de ajustar los pesos.
  - Es una mala práctica bastante común.
  - Al usar la validación para elegir queda optimista. Se elige con la prueba, y la validación se reserva para el final.
  - Queda optimista; se elige con validación y la prueba va al final. El error de validación del ganador es insesgado.
- correctas:
  - queda optimista. Train ajusta, validación elige y test mide al final
  - sobreajustás al test. Se selecciona con validación y la prueba es solo para reportar
  - el número sale sesgado, para comparar está validación y test se usa una vez
  - El ganador puede haber tenido suerte ahí. Elegís por CV y recién después abrís el test
  - La prueba deja de ser independiente. Entrenamiento es para aprender, validación para decidir y prueba para estimar.
  parciales:
  - texto: ese número queda optimista
    ideas: [1]
  incorrectas:
  - queda optimista. Se elige con la prueba y la validación se reserva para el final.
  - el número queda pesimista. Se elige con validación y se informa la prueba.
  - se elige con el error de entrenamiento y la prueba se reserva para el final.
