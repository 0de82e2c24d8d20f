diagnostico:
- correctas:
  - elige los hiperparámetros con el test
  - usa el test como validación
  - tunea sobre test
  - Selecciona y evalúa con el mismo conjunto.
  - "fuga: la grilla se puntua en X_test"
  - falta validacion, elige mirando test
  - Escoge el mejor árbol según el test y después informa ese mismo accuracy.
  - prueba todas las combinaciones contra test y se queda con la q mas le da
  - "No hay conjunto de validación: max_depth y max_features se deciden con los datos de prueba."
  - el lote no tiene la culpa, el test se uso para elegir el modelo
  - El test se consulta decenas de veces durante la búsqueda, cuando debía usarse una sola, al final.
  - hace el grid search con el test, data leakage en la seleccion del modelo
  - Reporta como estimación el máximo de muchas notas obtenidas sobre el propio test.
  - el argmax sale de los scores de test, asi que ya no es un conjunto independiente
  - Optimiza la profundidad y los atributos por corte sobre el holdout, que queda contaminado.
  - "El conjunto de prueba cumple dos papeles a la vez: sirve para comparar los candidatos y para medir al ganador. Al haber participado en la elección, deja de representar datos nuevos."
  - creo que lo que esta mal es que para ver cual arbol conviene los mide a todos en test, agarra el mejor y despues dice que ese numero es lo que va a dar afuera
  - Los árboles se entrenan bien, sólo con train, pero la configuración se ajusta mirando el test, que además es muy chico. Faltó una validación cruzada.
  - se quema el test buscando los parametros, siempre hay que guardarlo para el final y aca lo usa en cada vuelta de la grilla para decidir
  - Sobreajusta al test al usarlo para comparar modelos.
  - Al usar la prueba para elegir, ese número queda optimista. Se elige con validación, y la prueba se reserva para el final.
  incorrectas:
  - está bien
  - "No hay error: entrena con train y mide con test."
  - elige los hiperparámetros con el entrenamiento
  - Escoge el mejor árbol según el lote y después informa ese mismo accuracy.
  - usa la validacion para elegir en vez del test
  - texto: el lote viene de otra distribucion
    error: culpaste al lote
  - texto: El problema es el lote, que tiene datos más difíciles que el test.
    error: culpaste al lote
  - texto: Hubo un cambio en los socios entre la época del entrenamiento y la del lote posterior; el procedimiento es correcto, pero ese corrimiento de la distribución explica la caída del accuracy.
    error: culpaste al lote
  - falta escalar
  - el arbol no tiene limite de profundidad
  - Elige con el test, y además entrena los árboles con las filas del test.
  - tunea sobre test, lo que hace que el accuracy quede subestimado
  - Usa el test para elegir, que es lo correcto; el error es que la grilla es chica.
  - selecciona mirando test y encima no estandariza, que en arboles es obligatorio
  - usa accuracy con clases desbalanceadas
  - Evalúa el árbol con las mismas filas con que lo entrenó.
  - creo que el error es que se queda con el maximo de las notas cuando tendria que quedarse con el minimo, porque score devuelve el error y entonces elige el peor arbol
  - Compara los candidatos con folds distintos, de manera que la diferencia entre ellos mezcla el efecto de los hiperparámetros con el azar de cada partición y no se sabe cuál gana.
  - max_depth limita la profundidad y max_features los atributos por corte.
  - la grilla tiene 64 combinaciones de dos hiperparametros
  - hay que contar cuantas veces se usa cada conjunto y para que
  - test grilla lote accuracy
  - Evalúa sobre entrenamiento.
  - Elige con validación cruzada.
  - El lote es distinto.
  - "Elige la época con el test: hace la parada temprana mirando el mismo conjunto que después informa."
  - "No hay error: el código está bien. Compara los dos modelos en el mismo test y concluye solo sobre esa regresión."
  - La selección de atributos se hace fuera de los folds, con las etiquetas de todos los datos.
  - "Separar un conjunto de validación y elegir la época con él: curva.append(red.score(X_val, y_val)). El test se usa una sola vez, al final."
- correctas:
  - Elige hiperparámetros con el test.
  - Usa el conjunto de prueba para seleccionar la configuración y luego reporta el desempeño en ese mismo conjunto.
  - Prueba un montón de árboles con los datos del examen final, se queda con el mejor y presume esa misma nota.
  - Recorre toda la grilla puntuando con X_test, agarra el máximo y después informa ese número como si fuera de datos nuevos. Encima el test es muy chico, así que hay mucho ruido.
  - "No es que el lote sea raro: el árbol se eligió mirando el test que después se informa."
  - Hace el tuning sobre el test set, no hay validation set.
  - elije el arbol con el test y reporta ese mimso
  incorrectas:
  - El error es que no se estandarizaron los atributos antes de entrenar, y un árbol con columnas sin escalar elige mal los cortes y no generaliza al lote.
  - El accuracy del lote da más bajo que el del test.
  - Elige los hiperparámetros con el lote, y después informa ese mismo lote.
  - Elige los hiperparámetros con el test y lo informa. Además ajusta los árboles con las filas del lote.
  - Elige los hiperparámetros con el entrenamiento, y después informa el test.
- correctas:
  - tunea con el test
  - Prueba 64 árboles contra X_test, agarra el mejor y reporta ese mismo número.
  - usa el test como validacion para elegir max_depth y max_features
  - "No hay conjunto de validación: la selección del modelo y la evaluación final se hacen con las mismas filas."
  - Data snooping, el grid search se puntúa sobre test.
  - El test deja de ser independiente porque el argmax de la grilla se calcula con él.
  - Mira el conjunto de prueba para decidir qué árbol usar y después lo presenta como si fueran datos nuevos.
  incorrectas:
  - Evalúa sobre el entrenamiento.
  - Está bien, entrena con train y mide con test.
  - el lote tiene otra distribucion, es data drift
- correctas:
  - usa el test para elegir el mejor árbol y reporta ese mismo número
  - Tunea los hiperparámetros sobre test, no hay conjunto de validación
  - creo que el problema es que la grilla se puntúa con X_test
  - Compara 64 modelos en prueba y se queda con el máximo, entonces el test ya no es independiente
  - Falta validación. La selección y la evaluación final se hacen con los mismos datos.
  incorrectas:
  - el árbol es muy profundo y sobreajusta
  - Entrena los árboles con el test y después informa ese mismo test.
  - "Está bien: elige con el test, que son datos no vistos, y lo informa."
impacto:
- correctas:
  - gana el que tuvo suerte; estimación optimista
  - se sobreajusta al test, no vale
  - "Máximo de muchas notas ruidosas: accuracy inflado."
  - el elegido acerto de casualidad, afuera da menos
  - elige al favorecido por azar, conclusion falsa
  - Entre tantas combinaciones gana la que tuvo suerte con esas filas, así que el test es optimista y la conclusión no vale.
  - los hiperparametros quedan a medida de ese test, con datos nuevos rinde peor como se ve en el lote
  - "No se puede informar ese número: el ganador se adaptó al ruido particular del conjunto de prueba."
  - con tantos intentos alguno pega bien de pedo en un test chico, sobreestima el rendimiento
  - La selección aprovecha las casualidades de esa muestra, y la cifra queda sesgada hacia arriba.
  - overfitting al test por elegir el mejor ahi, el accuracy no es confiable para datos nuevos
  - "Es la maldición del ganador: su nota incluye suerte que no se repite. La conclusión no se sostiene."
  - no es el mejor arbol sino el q justo le calzo a esas filas, el numero engaña
  - Al quedarse con el máximo se premia el azar de la muestra; el desempeño real es menor que el informado.
  - la conclusion esta mal, el arbol fue elegido por caerle bien a ese test en particular
  - Cada nota es el acierto verdadero más un error de muestreo, grande porque el test es chico. Tomar la mayor selecciona un error favorable, de modo que lo informado exagera lo que pasará con socios nuevos.
  - lo que pasa es que si probas un monton de arboles siempre hay uno que por casualidad la emboca en esas poquitas filas, y despues llega el lote y se cae, asi que no sirve reportar el test
  - El test pasó a formar parte del ajuste, porque la búsqueda se acomoda a sus peculiaridades. Ya no es una estimación honesta, y además el lote muestra que el valor real es bastante más bajo.
  - creo que no tiene razon, se queda con el candidato mas afortunado en ese conjunto y despues lo mide ahi mismo, obvio que le va a dar mejor de lo que es
  - Se elige el modelo que mejor ajusta el ruido del test; resultado demasiado bueno, inválido.
  parciales:
  - texto: gana el que tuvo suerte en ese test
    ideas: [1]
  - texto: Entre tantos candidatos, se elige el que por azar se acomoda mejor a esas pocas filas.
    ideas: [1]
  - texto: la busqueda se sobreajusta al ruido del conjunto de prueba
    ideas: [1]
  - texto: no vale, es optimista
    ideas: [2]
  - texto: "La conclusión no se sostiene: con datos nuevos el accuracy será menor que el del test."
    ideas: [2]
  - texto: el numero esta inflado, el real se parece mas al del lote
    ideas: [2]
  incorrectas:
  - la conclusión vale
  - texto: gana el que tuvo suerte; estimación pesimista
    error: invertiste el sentido del sesgo
  - texto: Se sobreajusta al test, así que el número subestima lo que va a rendir con datos nuevos.
    error: invertiste el sentido del sesgo
  - texto: Al probar tantas combinaciones el test se desgasta y castiga al modelo elegido, por lo que el accuracy informado es conservador y en la práctica el árbol va a acertar más.
    error: invertiste el sentido del sesgo
  - El test no participa de ninguna decisión y la estimación es honesta.
  - el elegido tuvo suerte en el lote, por eso el lote esta inflado
  - Gana el que tuvo suerte, pero igual es válido informar ese accuracy.
  - es optimista porque los arboles se entrenaron con las filas del test
  - El ganador tuvo suerte y el test está inflado; probando más combinaciones el sesgo se iría.
  - no vale porque el lote es de otra distribucion
  - El bosque reconoce las copias de filas que ya vio y el recall es optimista.
  - como el arbol nunca entrena con el test ese accuracy es siempre insesgado, la diferencia con el lote es azar nomas y esta perfecto informarlo para datos nuevos
  - no se sostiene, el atributo de escala grande domina los cortes
  - Un árbol más profundo tiene menos sesgo y más varianza.
  - el lote tiene muchas mas filas que el test
  - el resultado cambia un poco segun el conjunto
  - El lote vino más difícil.
  - La estimación es pesimista.
  - Gana por suerte, el lote es optimista.
  - "Es optimista: el mejor de miles gana en parte por suerte con esos folds."
- correctas:
  - Gana por suerte; estimación optimista.
  - El máximo entre muchas configuraciones se ajusta al ruido del test, así que el accuracy está sesgado hacia arriba y la conclusión no es válida.
  - Entre tantos, alguno le pega de casualidad a esos poquitos casos. Esa nota está inflada y no hay que creerle.
  - Con tantas combinaciones y un test tan chico, la que gana es la que tuvo suerte en esas filas, y por eso no se puede informar ese número para datos nuevos. Se ve en el lote, donde cae cerca de la mediana.
  - No ganó el mejor sino el más afortunado en ese test; el número es optimista y la conclusión no vale.
  - Overfitting al test set por model selection; el score es optimistic, la conclusión no vale.
  - se sobreajusta al test, el acuracy da inflado y no vale
  parciales:
  - texto: Cada combinación saca en el test su rendimiento real más algo de ruido, y al tomar el máximo entre tantas se elige la que tuvo el ruido más favorable en esas pocas filas.
    ideas: [1]
  - texto: "La conclusión no vale: el número es optimista."
    ideas: [2]
  - texto: Gana la que tuvo suerte en el test; lo de la conclusión no sé.
    ideas: [1]
  incorrectas:
  - Como los árboles se entrenan solo con train, el test sigue siendo independiente y su accuracy es honesto; la baja en el lote se debe a un cambio de distribución, y la conclusión vale.
  - Se entrenan muchos árboles con distintas profundidades.
  - Gana la combinación que tuvo suerte con el lote. La estimación del lote es optimista.
  - Gana la que tuvo suerte en el test y la estimación es optimista. Con una grilla más grande el sesgo se achicaría.
  - "Se sobreajusta al test. La conclusión no vale: la estimación del test es pesimista."
- correctas:
  - gana el que tuvo suerte en test, está inflado
  - El máximo de 64 notas ruidosas sobre tan pocas filas queda sesgado para arriba. Ese accuracy no sirve para datos nuevos, como muestra el lote.
  - se overfittea el test al elegir, entonces el numero es optimista y no se puede informar
  - De tanto probar, algún árbol le pega de casualidad a esas 40 filas. La conclusión está mal, lo real se parece más al lote.
  - El test participó en la selección, así que ya no mide generalización y sobreestima. No vale.
  - "Maldición del ganador: elijo justamente al más favorecido por el ruido del test. No le creería a esa cifra."
  parciales:
  - texto: No vale, el accuracy que informa es optimista.
    ideas: [2]
  - texto: Entre tantas combinaciones queda elegida la que por azar acierta más en esas filas de test.
    ideas: [1]
  incorrectas:
  - El atributo de mayor escala domina los cortes y la conclusión no vale.
  - El árbol nunca hizo fit con el test, así que la estimación es insesgada; el lote tuvo mala suerte.
  - "Gana la combinación que tuvo suerte con esas filas. La conclusión no vale: la estimación del test es pesimista."
  - Gana la combinación que mejor generaliza, no se sobreajusta al test, y la conclusión vale.
- correctas:
  - se sobreajusta al test, el accuracy está inflado y no vale
  - Entre tantos gana uno por casualidad, así que el número es optimista
  - creo que elige el que mejor cayó en esas 40 filas, y con datos nuevos va a rendir menos
  - El máximo de 64 intentos trae suerte, por eso en el lote cae. No se puede informar ese test
  - El test participó de la elección. Queda sesgado para arriba. La conclusión no sirve.
  parciales:
  - texto: gana el árbol que por azar anduvo mejor en esas filas
    ideas: [1]
  incorrectas:
  - Gana la combinación con suerte en esas filas, así que la estimación del test es pesimista.
  - Se sobreajusta un poco al test, pero como no entrenó con él la conclusión vale.
  - El lote viene de otra distribución y por eso baja; la conclusión no vale.
correccion:
- correctas:
  - elegir con validación cruzada en train
  - GridSearchCV sobre el entrenamiento
  - cross_val_score(m, X_train, y_train).mean()
  - separar un conjunto de validacion para elegir
  - Tunear en validación, test sólo al final.
  - notas = [m.fit(X_train, y_train).score(X_val, y_val) for m in grilla]
  - usar train, validacion y test
  - Elegir los hiperparámetros con validación cruzada y usar el test una única vez.
  - hacer kfold dentro de train para comparar los arboles y recien despues medir en test
  - Apartar parte del entrenamiento para seleccionar el modelo, sin tocar los datos de prueba.
  - q la grilla se puntue con cv y no con X_test
  - GridSearchCV(arbol, grilla, cv=5).fit(X_train, y_train) y luego score en el test.
  - guardo el test hasta el final y busco la profundidad con un set de validacion
  - "Usar validación cruzada anidada: la interna elige y la externa estima."
  - decidir la combinacion con folds del entrenamiento, reentrenar la ganadora y reportar test
  - "Partiría los datos en tres: con el entrenamiento ajusto cada árbol, con la validación escojo la mejor configuración y con el test, que no intervino en nada, estimo el rendimiento."
  - creo que hay que cambiar la linea de las notas por un cross validation con train, asi el test queda limpio y el numero que da se parece al del lote
  - Haría la búsqueda por validación cruzada sobre las filas de entrenamiento y además agrandaría el test, que es muy chico; lo miraría sólo cuando el modelo ya esté decidido.
  - lo que usas para elegir no puede ser lo mismo que usas para informar, asi que armaria una validacion aparte para la grilla y el test siempre para lo ultimo
  - Seleccionar por CV, dejando intacto el holdout.
  - notas = [cross_val_score(m, X_train, y_train).mean()
  - Al usar la prueba para elegir, ese número queda optimista. Se elige con validación, y la prueba se reserva para el final.
  incorrectas:
  - no hace falta
  - texto: elegir con validación cruzada en test
    error: seguiste eligiendo con el test
  - texto: cross_val_score(m, X_test, y_test).mean()
    error: seguiste eligiendo con el test
  - texto: Agrandar el test y seguir eligiendo con él.
    error: seguiste eligiendo con el test
  - texto: Probaría muchas más combinaciones y me quedaría con la de mayor accuracy en el test, porque cuanto más amplia es la búsqueda más seguro es que ese valor se repita con datos nuevos.
    error: seguiste eligiendo con el test
  - elegir con el accuracy de entrenamiento
  - notas = [m.fit(X_train, y_train).score(X_train, y_train) for m in grilla]
  - Tunear en test, validación sólo al final.
  - elegir con el lote e informar el accuracy del lote
  - Usar validación cruzada y, entre los cinco mejores, quedarse con el que gane en test.
  - GridSearchCV con train y test juntos y despues informo el test
  - Separar una validación para elegir e informar el accuracy de entrenamiento.
  - estandarizar en un pipeline
  - podar el arbol
  - Cambiar el árbol por un random forest, que no sobreajusta.
  - descartar el lote porque es de otra distribucion
  - yo cambiaria el accuracy por f1 en la grilla y dejaria todo lo demas igual, asi el arbol que gana en test es bueno de verdad y no por las clases
  - No cambiaría nada, porque los árboles se ajustan sólo con el entrenamiento.
  - Los hiperparámetros se fijan antes de entrenar el modelo.
  - argmax devuelve la posicion de la nota mas alta
  - usar bien los conjuntos
  - cambiar la semilla
  - Probar más combinaciones.
  - Elegir con el test.
  - cross_val_score(m, X_test, y_test)
  - GridSearchCV sobre el test.
  - notas = [m.fit(X_train, y_train).score(X_test, y_test)
  - "Separar un conjunto de validación y elegir la época con él: curva.append(red.score(X_val, y_val)). El test se usa una sola vez, al final."
  - "Entrenar el meta-modelo con predicciones out-of-fold: cross_val_predict(m, X_train, y_train, cv=5)."
- correctas:
  - Seleccionar los hiperparámetros con un conjunto de validación o validación cruzada y evaluar en prueba una única vez.
  - Apartaría otros datos solo para comparar los árboles, y los del final los miraría una sola vez.
  - Haría la búsqueda con validación cruzada dentro del entrenamiento y recién con el ganador miraría el test. Si se puede también agrandaría el test, que es muy chico.
  - "No elegir con el test: usar validación para eso y dejarlo para el final."
  - GridSearchCV(arbol, params, cv=5).fit(X_train, y_train) y un solo score en test.
  - elejir con cv sobre train y el test al final nomas
  incorrectas:
  - Ampliaría la grilla con más profundidades y semillas hasta que el accuracy del test suba más, así el árbol elegido tiene margen para cuando lleguen datos nuevos.
  - Elegiría los hiperparámetros con más cuidado.
  - "Elegir con validación cruzada sobre el test: cross_val_score(m, X_test, y_test).mean()."
  - Elegir con validación cruzada en train. Después, retocar max_depth mirando el test hasta que mejore.
  - Elegir con validación cruzada, es decir midiendo en las mismas filas con que se ajustó, y usar el test al final.
- correctas:
  - elegir con CV en train
  - GridSearchCV(DecisionTreeClassifier(), params, cv=5).fit(X_train, y_train) y al final un solo score en test
  - Separar validación para la grilla y guardar el test para el final.
  - notas = [cross_val_score(m, X_train, y_train, cv=5).mean() for m in grilla]
  - partir en tres, train val y test. tuneo con val y reporto test
  - Los hiperparámetros los buscaría con k-fold dentro del entrenamiento, sin tocar la prueba hasta tener el árbol decidido.
  - "Validación cruzada anidada: la interna elige y la externa estima."
  incorrectas:
  - Estandarizar antes de entrenar el árbol.
  - Agrandar la grilla para encontrar un árbol mejor
  - elegir el que tenga mayor accuracy de entrenamiento
  - Elegir con el test y usar la validación cruzada una sola vez, al final.
- correctas:
  - elegir con cross validation en train y dejar el test para el final
  - separar un set de validación para la grilla
  - creo que usaría GridSearchCV sobre X_train y recién después mediría en test
  - m.score(X_val, y_val) para las notas, así el test queda sin tocar
  - Parto el entrenamiento en folds. Ahí comparo las combinaciones. Solo el ganador se evalúa en prueba.
  incorrectas:
  - probar más combinaciones de hiperparámetros
  - "Elegir con validación cruzada sobre el test: cross_val_score(m, X_test, y_test)."
  - Elegir con m.score(X_train, y_train) y usar el test una sola vez al final.
  - Elegir con el lote, que es más grande, e informar el accuracy de ese mismo lote.
