diagnostico:
- correctas:
  - elige la época con el test
  - early stopping mirando el test
  - usa el test como validación
  - "fuga: selecciona el modelo con test"
  - parada temprana sobre el conjunto de prueba
  - argmax de la curva de test
  - Decide cuándo parar con las mismas filas con las que después informa el accuracy.
  - mide en test en cada epoch y se queda con la mejor copia
  - "No hay conjunto de validación: el número de épocas se ajusta contra el test."
  - el lote esta bien, el error es q el test se uso para elegir la red
  - Reutiliza el test, primero para escoger el checkpoint y luego para evaluarlo.
  - tunea un hiperparametro, las epocas, con los datos de prueba
  - La curva se arma con X_test y se reporta su máximo como si fuera una medición independiente.
  - espia el test en cada vuelta para saber donde cortar el entrenamiento
  - "Hay leakage en la selección: la iteración ganadora sale del score de test."
  - el test participa de la eleccion de la epoca y deja de ser test
  - Guarda una copia de la red por época, las compara a todas en el conjunto de prueba y elige la más alta. Después informa ese mismo conjunto, que ya no sirve para estimar.
  - creo que el problema es que hace early stopping pero sin validacion aparte, usa X_test para decidir y encima son poquitas filas
  - La red se ajusta solo con entrenamiento, y eso está bien. Lo incorrecto es que el momento de detenerse se determina con el test, que además es el número que se publica.
  - prueba un monton de versiones del modelo contra el test y agarra la que mejor le dio, cuando el test siempre se tiene que mirar una sola vez al final
  - Elige los hiperparámetros con el test, y después informa ese mismo test.
  - Al usar la prueba para elegir, ese número queda optimista. Se elige con validación, y la prueba se reserva para el final.
  - La prueba se usó para elegir, así que la ganadora tuvo algo de suerte con esos datos y su error es optimista.
  incorrectas:
  - texto: el lote viene de otra distribución
    error: culpaste al lote
  - texto: "El problema es el lote: llega después, los datos cambiaron y por eso el accuracy baja."
    error: culpaste al lote
  - está bien
  - no hay error, la diferencia es azar
  - elige la época con el entrenamiento
  - early stopping mirando el lote
  - Decide cuándo parar con un conjunto de validación aparte.
  - mide en test en cada epoch y se queda con la peor copia
  - entrena los pesos con el test en partial_fit
  - Elige la época con el test y además no escala los atributos, que tienen unidades muy distintas.
  - usa el test para parar, lo cual esta bien, pero deberia entrenar mas epocas
  - Selecciona con el test, y el lote también se usó para entrenar.
  - no hace parada temprana, se queda con la ultima epoca
  - falta estandarizar
  - La activación es lineal.
  - La tasa de aprendizaje es demasiado alta y la red diverge, por lo que nunca llega a aprender el patrón. Ese es el único motivo por el que el lote da menos que el test.
  - el error es que parte con np.split sin mezclar, entonces como las filas estan ordenadas por clase el train y el test quedan con clases distintas
  - La red tiene muy pocas neuronas para este problema y subajusta; con más capas ocultas el test y el lote darían lo mismo.
  - El accuracy del lote es más bajo que el del test.
  - una epoca es una pasada por todo el entrenamiento
  - hay que ver con que filas se arma la curva
  - algo con las epocas y el test
  - Son pocas épocas.
  - Hace parada temprana con validación.
  - Falta escalar.
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
- correctas:
  - La parada temprana usa el conjunto de prueba como validación, y después se informa ese mismo conjunto.
  - Decide en qué vuelta frenar mirando los datos del examen final y después muestra esa misma nota.
  - Guarda una copia por época, mide cada una en test y se queda con la mejor, o sea que el test se usó para elegir. La idea de parar temprano es buena, pero necesita su propio conjunto.
  - "La diferencia no es solo azar: la época se eligió con el mismo test que se reporta."
  - Early stopping sobre el test set, sin validation split.
  - elije la mejor epoca mirando test y lo reprota
  incorrectas:
  - El error es usar partial_fit, que reinicia los pesos en cada vuelta, de modo que la red nunca llega a entrenarse más de una época y subajusta.
  - El lote da peor que el test.
  - "Elige la época con el lote: hace la parada temprana mirando el entrenamiento."
  - Elige la época con el test que después informa. Además la red calcula sus gradientes con las filas de test.
  - Elige la época, o sea la tasa de aprendizaje, con el mismo test que después informa.
- correctas:
  - early stopping con el test
  - La curva se calcula sobre X_test y con ella elige qué copia de la red quedarse.
  - usa el test de validacion para elegir la epoca y despues lo reporta
  - "No hay conjunto de validación: el mejor checkpoint se decide con los mismos datos de la evaluación final."
  - El número de épocas es un hiperparámetro y lo ajustó mirando la prueba.
  - Informa el máximo de 80 mediciones en test.
  - "fuga: argmax(curva) sale del test"
  incorrectas:
  - Falta estandarizar las entradas.
  - Está bien, hace parada temprana.
  - el learning rate es muy alto y diverge
  - "Elige la época con el entrenamiento: hace la parada temprana mirando el mismo conjunto con que ajusta."
  - Elige la época con validación y después informa el test, que es otro conjunto.
- correctas:
  - hace early stopping con el test
  - Elige la mejor época mirando X_test y luego reporta ese valor
  - creo que falta validación, usa la prueba para decidir cuándo parar
  - Guarda la red con máximo en test, entonces el test ya no es independiente
  - La curva se calcula sobre prueba. Con eso selecciona el modelo y con lo mismo lo evalúa.
  incorrectas:
  - el learning rate es muy alto
  - Elige la época con el entrenamiento, y por eso sobreajusta.
  - Entrena los pesos con el test en cada época.
  - Está bien, hace parada temprana con datos no vistos y los informa.
impacto:
- correctas:
  - gana la época con suerte; test optimista
  - sobreajusta al test, no vale
  - máximo de mediciones ruidosas, accuracy inflado
  - elige un pico casual, creerle al lote
  - "se adapta a esas filas: conclusión falsa"
  - Entre tantas épocas queda la que acertó por casualidad en ese test, así que el número sobreestima el rendimiento.
  - no es azar la diferencia, es sesgo de seleccion por quedarse con el mejor score en test
  - La red elegida es la que mejor calza con el ruido del test. La conclusión no vale; el lote es más realista.
  - al tomar el maximo de la curva agarra una fluctuacion favorable y el accuracy queda mas alto que el real
  - "La conclusión no se sostiene: hay overfitting al conjunto de prueba por haber elegido con él."
  - la epoca quedo hecha a medida de ese test chico, con datos nuevos rinde menos
  - El test está sesgado hacia arriba porque se escogió la copia que mejor le iba justo ahí.
  - prueba muchas redes y alguna pega bien de chiripa, ese numero no hay que informarlo
  - "Es la maldición del ganador: el mejor de muchos intentos sobre las mismas filas exagera. Hay que reportar el lote."
  - esta mal lo que dice, el checkpoint gano por azar en esos pocos casos y no generaliza igual
  - "Con un test tan chico el accuracy oscila mucho de una época a otra, y argmax se queda con el salto más afortunado. Esa suerte no se repite en el lote: la estimación es optimista y la conclusión no vale."
  - lo que pasa es que al elegir con el test terminas ajustandote a esas filas en particular, entonces siempre tiende a dar de mas, y la caida en el lote no es casualidad
  - El valor informado es exactamente el máximo de la curva, o sea el mejor caso sobre esa muestra. Además el lote es grande y no intervino, por lo que el creíble es él y no el test.
  - creo que la conclusion es invalida porque selecciono la iteracion que mas favorecia a ese conjunto, parte de ese acierto es ruido
  - La elección aprovecha las particularidades del test, y su accuracy deja de ser una estimación honesta.
  - época afortunada, estimación inflada
  - overfitting al test, conclusión inválida
  - La prueba se usó para elegir, así que la ganadora tuvo algo de suerte con esos datos y su error es optimista.
  parciales:
  - texto: gana la época que tuvo suerte en el test
    ideas: [1]
  - texto: Al quedarse con el máximo de la curva, la elección se ajusta al ruido de esas filas.
    ideas: [1]
  - texto: elige la copia que justo le pego mejor a esos pocos casos
    ideas: [1]
  - texto: el test es optimista, no vale
    ideas: [2]
  - texto: "La conclusión es incorrecta: el número realista es el del lote."
    ideas: [2]
  - texto: accuracy inflado, la diferencia no es azar
    ideas: [2]
  incorrectas:
  - texto: gana la época con suerte; test pesimista
    error: invertiste el sentido del sesgo
  - texto: Al elegir con el test se subestima el rendimiento, y con datos nuevos va a andar mejor.
    error: invertiste el sentido del sesgo
  - la conclusión vale, es azar
  - sobreajusta al lote, no vale
  - La red elegida calza con el ruido del test, así que el test es más realista que el lote.
  - el lote esta inflado y el test es honesto
  - Gana un pico casual y es optimista, porque los pesos se entrenaron con las filas de test.
  - se sobreajusta al test pero igual ese es el numero que hay que informar
  - "No vale: el test está inflado y además el lote viene de otra distribución."
  - las neuronas se saturan y el gradiente se anula, no vale
  - El test tiene copias del entrenamiento y sale optimista.
  - Como el test nunca entra en partial_fit, la red no aprende nada de él y su accuracy es insesgado. La parada temprana regulariza, de modo que la conclusión es correcta.
  - lo que pasa es que los usuarios cambiaron con el tiempo y el modelo quedo viejo, hay drift, por eso el lote da menos y habria que reentrenar seguido
  - La parada temprana es una forma de regularizar.
  - deepcopy guarda la red de cada epoca
  - el numero cambia segun los datos
  - La época elegida es la que mejor generaliza, así que el accuracy del test es el que hay que informar.
  - no vale porque la red se queda con la ultima epoca y para entonces ya memorizo el entrenamiento
  - El lote tuvo mala suerte porque es muy chico, y con más filas daría lo mismo que el test.
  - elegir el maximo de la curva compensa el ruido del test y deja una estimacion sin sesgo
  - La caída en el lote es mala suerte.
  - La estimación es pesimista.
  - Gana por suerte, el lote es optimista.
- correctas:
  - Época con suerte; número optimista.
  - Tomar el máximo de una curva ruidosa sobreajusta al conjunto de prueba; la estimación queda sesgada y la conclusión no es válida.
  - Se queda con la vuelta que de casualidad anduvo mejor en esos pocos casos, así que la nota está inflada y no hay que informarla.
  - El accuracy sube y baja entre épocas porque el test es chiquito, y agarra justo el pico, así que la diferencia con el lote es sesgo y la conclusión no vale. El lote, que es grande, es mejor estimación.
  - "No es puro azar: eligió el pico de suerte en el test, así que ese número es optimista y no vale."
  - El argmax sobre las epochs overfittea el test; score optimista, conclusión inválida.
  - agarra la epoca q tuvo suerte en test, da inflado no vale
  parciales:
  - texto: La curva se mide con muy pocas filas y fluctúa de una época a otra, y al quedarse con el máximo elige la copia de la red que por casualidad acertó más en esas filas.
    ideas: [1]
  - texto: La conclusión no vale, el test es optimista.
    ideas: [2]
  - texto: Gana la época con más suerte en el test; lo otro no lo sé.
    ideas: [1]
  incorrectas:
  - "Los pesos nunca se actualizan con el test, así que no hay ninguna contaminación: el accuracy es insesgado, la diferencia con el lote es azar y la conclusión vale."
  - La red actualiza sus pesos en cada época.
  - "Gana la época que tuvo suerte con el lote: la estimación del lote es optimista."
  - Gana la época con suerte y el test es optimista. Mirando más épocas ese sesgo se reduce.
  - "Gana la época que tuvo suerte: se sobreajusta al test. La conclusión no vale: la estimación es pesimista."
- correctas:
  - elige el pico de suerte del test, optimista
  - Con 40 filas la curva oscila mucho y se queda con el punto más alto, que es en parte casualidad. La caída en el lote es sesgo y no azar; no vale.
  - el test se uso para decidir asi q esta inflado, lo realista es lo del lote
  - Sobreajusta la elección de época al conjunto de prueba. La conclusión es incorrecta.
  - El máximo entre 80 intentos sobreestima el rendimiento verdadero, no hay que informar eso.
  - La red elegida es la que mejor le cayó a esos correos puntuales. No se sostiene que la diferencia sea casual.
  parciales:
  - texto: No vale, el test da optimista.
    ideas: [2]
  - texto: Queda la época que por casualidad anduvo mejor en esas filas de test.
    ideas: [1]
  incorrectas:
  - Las tanh se saturan y la red no aprende.
  - Los pesos se ajustan solo con train, el test es limpio y la diferencia es azar.
  - "Gana la época que tuvo suerte con esas filas. No vale: la estimación del lote es optimista y la del test pesimista."
  - La época se elige con el test pero no se sobreajusta a él, así que la conclusión vale.
- correctas:
  - agarra el pico de suerte en el test, queda optimista y no es solo azar la diferencia
  - Se sobreajusta a esos 40 datos al elegir, la conclusión no vale
  - creo que el máximo entre 80 épocas está sesgado para arriba, así que no hay que informar ese
  - Elige la época que de casualidad dio mejor, por eso cae en el lote, que es el número creíble
  - El test influyó en qué red quedó. Su accuracy está inflado. La conclusión es incorrecta.
  parciales:
  - texto: se queda con la época que por casualidad dio mejor en test
    ideas: [1]
  incorrectas:
  - Gana la época con suerte en el test, así que la diferencia con el lote es azar y la conclusión vale.
  - Se sobreajusta al lote, y el accuracy del lote es optimista. No vale.
  - La red paró muy temprano y subajusta, por eso la estimación del test es pesimista.
correccion:
- correctas:
  - elegir la época con validación
  - separar un set de validacion
  - curva.append(red.score(X_val, y_val))
  - early_stopping=True con validation_fraction
  - train, validación y test; parar con validación
  - épocas por validación cruzada
  - Apartar una parte del entrenamiento para decidir la parada y usar el test una sola vez al final.
  - armar la curva con un conjunto de val y no con el de test
  - Hacer el early stopping sobre datos de validación, distintos de los que se informan.
  - "partir en tres: con uno entreno, con otro elijo la epoca y con el ultimo mido"
  - Tratar la cantidad de épocas como un hiperparámetro y ajustarla con k-fold sobre train.
  - agregar un holdout aparte para escoger el checkpoint, el test no se toca
  - Monitorear la pérdida de validación y frenar cuando deja de mejorar.
  - sacar el test del loop y poner un dev set en su lugar
  - Quedarse con la copia de mejor accuracy en validación y recién ahí evaluarla en prueba.
  - llamar validacion a lo q hoy es test e informar el lote, que no se uso para elegir
  - Dividiría el entrenamiento en dos y usaría la parte nueva para seguir la curva época por época. El test queda guardado hasta que la red ya está elegida, y ese es el número que informo.
  - yo usaria el early stopping que trae el mlp, que se separa solo un pedacito del train para validar, y ademas agrandaria el test que es muy chico
  - "No alcanza con un test más grande: la decisión de cuándo parar tiene que tomarse con filas de validación, y la medición final con otras que no hayan intervenido."
  - creo que hay que tener otro grupo de datos solo para ver en que vuelta cortar, y el de prueba dejarlo siempre para el final
  - early stopping con validación aparte
  - usar X_val para parar
  - X_train, X_val, X_test, X_lote = np.split(X, [120, 160, 200]) y_train, y_val, y_test, y_lote = np.split(y, [120, 160, 200]) curva.append(red.score(X_val, y_val))
  - X_train, X_val, X_test, X_lote = np.split(X, [120, 160, 200]) y_train, y_val, y_test, y_lote = np.split(y, [120, 160, 200]) curva.append(mlp.score(X_val, y_val))
  - X_train, X_val, X_test, X_lote = np.split(X, [120, 160, 200]) y_train, y_val, y_test, y_lote = np.split(y, [120, 160, 200]) curva.append(modelo.score(X_val, y_val))
  - Al usar la prueba para elegir, ese número queda optimista. Se elige con validación, y la prueba se reserva para el final.
  - Con validación se eligen el modelo y los hiperparámetros. La prueba se usa una sola vez, al final, para estimar el error en datos nuevos.
  incorrectas:
  - texto: elegir la época con la pérdida del test
    error: seguiste eligiendo con el test
  - texto: Seguir parando con el test, pero con paciencia de varias épocas.
    error: seguiste eligiendo con el test
  - texto: suavizar la curva de test antes de tomar el argmax
    error: seguiste eligiendo con el test
  - no hace falta
  - elegir la época con entrenamiento
  - curva.append(red.score(X_train, y_train))
  - armar la curva con el test y no con el de validacion
  - Quedarse con la copia de peor accuracy en validación.
  - Elegir la época con validación e informar ese mismo máximo como resultado final.
  - separar validacion, y si el test da bajo cambiar de epoca hasta que mejore
  - Parar con validación, usando como validación las mismas filas del entrenamiento.
  - elegir la epoca con el lote e informar el lote
  - estandarizar en un pipeline
  - agregar dropout y mas capas
  - Bajar el learning rate.
  - Descartaría el lote, porque viene de otra distribución y no es comparable, y dejaría como resultado el accuracy del test, que es el conjunto pensado para eso.
  - yo entrenaria muchas mas epocas asi la curva tiene mas puntos para elegir y el maximo en test queda mas cerca del rendimiento verdadero
  - Conviene juntar el test con el entrenamiento para ajustar los pesos con más datos y después volver a medir sobre esas filas.
  - La época se eligió mirando el test.
  - el early stopping evita el sobreajuste
  - evaluar mejor la red
  - Usar ReLU como activación.
  - Agrandaría el test y seguiría eligiendo ahí la época, para después informar ese mismo accuracy.
  - quedarse con la epoca en la que el test y el lote den lo mas parecido posible
  - Parar cuando el accuracy de entrenamiento llegue al máximo, que es cuando la red terminó de aprender.
  - repetir con varias semillas y reportar la corrida que mejor de en el conjunto de prueba
  - Entrenar más épocas.
  - early_stopping=False
  - Elegir la época con el test.
  - curva.append(red.score(X_test, y_test))
  - curva.append(mlp.score(X_test, y_test))
  - curva.append(modelo.score(X_test, y_test))
- correctas:
  - Reservar un conjunto de validación para la parada temprana y evaluar en prueba solo al final.
  - Apartaría otro grupo de datos para decidir cuándo frenar, y el del final lo miraría una vez.
  - Sacaría un pedazo de train como validación, armaría la curva con eso y recién con la red elegida mediría el test. Datos sobran, así que también agrandaría los conjuntos.
  - No frenar mirando el test, sino una validación aparte.
  - curva.append(red.score(X_val, y_val)), con un validation split sacado de train.
  - separar validacon p elegir la epoca y test al final
  incorrectas:
  - Elegiría la época de mayor accuracy en entrenamiento, que es el conjunto más grande y confiable, porque ahí es donde la red generaliza mejor.
  - Haría bien la parada temprana.
  - Elegir la época con el test y usar la validación para entrenar.
  - Elegir la época con validación. Después, informar la época que mejor dé en el test.
  - "Separar un conjunto de validación y elegir la época con él: curva.append(red.score(X_test, y_test))."
- correctas:
  - elegir la época con validación aparte
  - curva.append(red.score(X_val, y_val)), con X_val sacado del train
  - MLPClassifier(early_stopping=True, validation_fraction=0.2) con fit, y el test solo al final.
  - hacer train/val/test, frenar con val y reportar test una vez
  - Apartaría un pedazo del entrenamiento para seguir la curva y no tocaría la prueba hasta terminar.
  - Decidir la cantidad de épocas por validación cruzada en train.
  - que el checkpoint se elija con un holdout distinto del que informo
  incorrectas:
  - Agregar StandardScaler.
  - entrenar 500 epocas
  - Promediar el test con el lote.
  - Separar un conjunto de validación para informar y elegir la época con el test, e informar también ese test como estimación final.
  - "Elegir la época con el entrenamiento: curva.append(red.score(X_train, y_train))."
- correctas:
  - usar un conjunto de validación para elegir la época
  - apartar parte de train para el early stopping y testear solo al final
  - creo que calcularía la curva con X_val en vez de X_test
  - red.score(X_val, y_val) en el for, así el test se mira una vez
  - Divido en tres. Con validación decido cuándo frenar. Con prueba informo.
  incorrectas:
  - Elegir la época con curva.append(red.score(X_train, y_train)) y usar el test al final.
  - Separar validación, elegir la época con ella e informar ese máximo en vez del test.
  - Usar argmin de la curva del test en vez de argmax.
