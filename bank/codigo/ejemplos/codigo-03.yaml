diagnostico:
- correctas:
  - la importancia por impureza premia al id
  - feature_importances_ sesgada por alta cardinalidad
  - usa el legajo, un identificador, como atributo
  - MDI favorece columnas con muchos valores
  - Importancia de Gini inflada para un identificador.
  - mete un id como feature y le cree la importancia
  - Usa la importancia por impureza, que favorece a los atributos con muchos valores distintos, como el identificador.
  - el legajo es un numero unico por fila y feature_importances lo pone primero solo por eso
  - Interpreta la reducción de impureza como influencia real, cuando está sesgada hacia variables de muchas categorías.
  - no es un tema de escala, es q el id tiene muchisimos cortes posibles y eso le infla el peso
  - Se dejó en X un código arbitrario de cada persona, y la importancia del bosque lo sobrevalora.
  - mide importancia con el gini de train en vez de permutacion, y gana una columna que es ruido
  - La medida por defecto compara injustamente un identificador con atributos binarios, que tienen un solo corte.
  - el numero de empleado no deberia entrar al modelo, es un id y el arbol lo usa para memorizar
  - Confía en feature_importances_ teniendo una columna de valores únicos sin relación con la clase.
  - El error es leer el ranking de importancias por impureza como si dijera qué influye. Esa medida se calcula en entrenamiento y beneficia a las columnas con muchos umbrales posibles, y el legajo es distinto en cada fila.
  - creo que lo malo es que incluyo el identificador entre los predictores, es un numero al azar que no dice nada pero como no se repite nunca el bosque corta mil veces ahi y queda como el mas importante
  - La partición está bien; lo que falla es la importancia basada en impureza, que tiende a premiar la cardinalidad alta y además no se verifica con datos no vistos.
  - guardias y remoto son 0 o 1 y el legajo tiene cientos de valores, entonces la importancia que trae el random forest se va para ese lado aunque no sirva para nada
  - Sesgo de la importancia hacia la variable con más valores distintos.
  - el id infla la importancia
  - Incluye un identificador entre los predictores.
  incorrectas:
  - está bien
  - "No hay error: el bosque muestra qué atributo influye más."
  - texto: falta escalar
    error: culpaste a la escala
  - texto: El legajo tiene números mucho más grandes que el resto y por eso domina la importancia.
    error: culpaste a la escala
  - texto: "Los atributos no se estandarizaron: uno llega a cientos y los otros valen cero o uno, de modo que el bosque le da más peso al de mayor magnitud y el ranking queda distorsionado."
    error: culpaste a la escala
  - la importancia por impureza castiga al id
  - MDI favorece columnas con pocos valores
  - Usa la importancia por permutación, que favorece a los atributos con muchos valores distintos.
  - la importancia de gini esta inflada para las variables binarias
  - Usa un identificador como atributo, y además calcula las importancias con el test.
  - feature_importances premia al id porque sus valores son mas grandes en magnitud
  - El legajo es un identificador que filtra la etiqueta, por eso predice tan bien en test.
  - la importancia por impureza esta sesgada, pero solo porque hay pocos arboles
  - usa accuracy con clases desbalanceadas
  - No hace validación cruzada, sólo un split.
  - hay fuga entre train y test
  - creo que el problema es que guardias y remoto estan muy correlacionadas entre si, se reparten la importancia y por eso la otra columna les termina ganando a las dos
  - El bosque tiene muy pocos árboles para que las importancias converjan; con varios cientos el ranking se ordenaría solo y aparecerían arriba las variables que realmente explican la renuncia.
  - Las importancias de un bosque suman uno.
  - el split esta estratificado por la clase y se mide en test
  - hay que fijarse cuantos cortes ofrece cada columna
  - importancia atributos bosque impureza
  - La importancia por impureza favorece a los atributos con pocos valores distintos, como guardias y remoto.
  - el legajo deberia haberse normalizado entre 0 y 1 para competir parejo con las otras columnas
  - no veo ningun problema, si el id sale primero es porque de verdad explica las renuncias
  - Son pocos árboles.
  - Hay un atributo del futuro.
  - La ganancia de información es la reducción de impureza cuando la impureza es la entropía.
- correctas:
  - Importancia por impureza infla al legajo.
  - Se interpreta la importancia por reducción de impureza, sesgada hacia atributos de alta cardinalidad como el identificador.
  - El legajo es un número distinto para cada persona que no dice nada, y esa forma de puntuar premia a las columnas con muchos valores.
  - Metió el legajo, que es un id, y después mira feature_importances_, que se calcula en entrenamiento y favorece a las variables con muchos valores posibles. La partición estratificada está bien.
  - "No es que el legajo influya: la importancia por impureza favorece a las columnas con muchos valores únicos."
  - Usa MDI (feature_importances_), biased hacia high-cardinality features como el ID.
  - usa la importacia x impureza q favorece al legajo xq tiene mil valores distintos
  incorrectas:
  - "El problema es que no estandarizó los atributos: como el legajo llega a 800 y los otros valen 0 o 1, domina las distancias del bosque y se lleva la importancia."
  - El accuracy no es muy alto y la conclusión suena rara.
  - Usa la importancia por permutación, que favorece a un identificador con muchos valores distintos.
  - La importancia por impureza favorece al identificador. Además hay fuga porque el bosque se entrena con el test.
  - Usa la importancia por impureza, que favorece a un identificador por tener pocos valores distintos.
- correctas:
  - importancia por impureza sesgada hacia el legajo
  - feature_importances_ premia a las variables de alta cardinalidad, y legajo es un ID con un valor por fila.
  - Metió el número de legajo como atributo y mide con Gini, que infla a los que tienen muchos valores.
  - usa MDI, q no es confiable cuando comparas un id contra variables binarias
  - El ranking sale de la reducción de impureza en train, y ahí un identificador gana solo por tener muchísimos cortes posibles.
  - "El error es creerle a la importancia por defecto del bosque: favorece columnas con muchos valores únicos como el legajo."
  - Legajo es un identificador sin información y la medida de importancia usada está sesgada a su favor.
  incorrectas:
  - Los atributos entran sin estandarizar y tienen escalas muy distintas.
  - Está bien, las importancias suman 1 y evalúa en test.
  - las clases estan desbalanceadas y usa accuracy
  - Usa la importancia por impureza, que favorece a los atributos con pocos valores distintos.
- correctas:
  - el legajo es un id y feature_importances_ lo infla por tener muchos valores
  - Se fía de la importancia por impureza, sesgada a variables de alta cardinalidad
  - creo que el error es meter el legajo como atributo, es solo un identificador
  - Lee la importancia de Gini como influencia real, y así un número al azar como legajo sale primero
  - Legajo es único por empleado. La importancia que usa sale del entrenamiento y premia columnas con muchos cortes posibles.
  incorrectas:
  - está bien, no hay error
  - Usa la importancia por impureza, que favorece a los atributos binarios con pocos valores.
  - El legajo tiene una escala mucho mayor y falta estandarizar, por eso domina la importancia.
  - Usa importancia por permutación, que favorece al identificador.
impacto:
- correctas:
  - muchos cortes ajustan ruido; importancia inflada
  - memoriza con el id, no vale
  - "Valores únicos, sobreajusta ahí: conclusión falsa."
  - tantos umbrales separan por azar, no influye realmente
  - el id sirve para memorizar train, no predice nada
  - Al tener tantos valores ofrece muchos cortes y los árboles lo usan para ajustar ruido; la conclusión no vale.
  - el bosque aisla a cada empleado por su legajo y eso suma impureza reducida, pero es una importancia espuria
  - "La conclusión no se sostiene: entre cientos de umbrales siempre hay alguno que baja el Gini de casualidad."
  - no hay nada q estudiar, el id sale primero xq tiene mil lugares donde cortar y overfittea
  - Su alta cardinalidad permite memorizar el entrenamiento, así que el peso es un artefacto y no una influencia real.
  - como es distinto en cada fila el arbol se aprende los casos de memoria, en datos nuevos no aporta
  - Los nodos profundos parten por el identificador para acomodar el ruido. El ranking engaña; influyen las otras variables.
  - es falso que sea el que mas influye, solo da mas splits posibles para purificar hojas por suerte
  - Queda sobrevalorado porque con él se puede separar cualquier fila del train; no generaliza.
  - conclusion invalida, los arboles usan los muchos valores del legajo para hacer overfitting
  - Las variables binarias admiten un solo corte, y el identificador, cientos. Agotada la señal, los árboles siguen dividiendo por él hasta dejar hojas puras y acumula importancia sin tener relación con la renuncia. Lo concluido es erróneo.
  - lo que pasa es que con un numero diferente por persona siempre encontras un corte que justo separa bien en train, es pura casualidad, asi que ese primer puesto no significa nada
  - "El modelo recurre una y otra vez al legajo porque le da muchísimas particiones para explicar el ruido, y además la importancia se mide en entrenamiento. Si se lo permutara en test no cambiaría casi nada: la conclusión no sirve."
  - creo que no se puede concluir eso, el bosque memoriza quien renuncio usando el id como si fuera el nombre, y eso con empleados nuevos no ayuda para nada
  - Muchos puntos de corte le dejan capturar ruido, y parece relevante sin serlo.
  parciales:
  - texto: sus muchos valores permiten cortes que ajustan ruido
    ideas: [1]
  - texto: Los árboles usan el identificador para memorizar las filas de entrenamiento una por una.
    ideas: [1]
  - texto: tiene cientos de umbrales posibles y alguno siempre baja la impureza de casualidad
    ideas: [1]
  - texto: no vale, la importancia esta inflada
    ideas: [2]
  - texto: "La conclusión es falsa: el legajo no predice nada sobre la renuncia."
    ideas: [2]
  - texto: no hay nada que estudiar, ese atributo en realidad no influye
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale
    error: diste por buena la conclusión
  - texto: El legajo es el que más reduce la impureza, así que realmente influye y hay que estudiarlo.
    error: diste por buena la conclusión
  - texto: El bosque descubrió que el legajo refleja la antigüedad del empleado, y por eso lo usa en tantos cortes. Como el accuracy del test es aceptable, la conclusión es confiable y merece investigarse.
    error: diste por buena la conclusión
  - pocos cortes ajustan ruido; importancia inflada
  - Al tener tantos valores ofrece muchos cortes y su importancia sale subestimada.
  - memoriza con el id, pero igual es el que mejor predice
  - "no vale: el atributo de escala grande domina las distancias"
  - Los muchos cortes ajustan ruido y la conclusión no vale; con más árboles el sesgo desaparecería.
  - la importancia esta inflada por los muchos valores, en realidad ninguna de las variables influye
  - Guardias tiene muchos valores y memoriza el ruido, así que la conclusión es falsa.
  - el test se filtro al entrenamiento y la estimacion es optimista
  - como no se normalizo, los numeros grandes del legajo pesan mas en la cuenta del gini que los ceros y unos de las otras, asi que la conclusion no se sostiene
  - El bosque subajusta por sesgo alto y por eso no se puede concluir nada.
  - Cada árbol ve una muestra bootstrap y un subconjunto de atributos por corte.
  - el gini mide que tan mezcladas estan las clases
  - los cortes tienen su efecto en el resultado
  - Es el atributo que mejor predice.
  - Domina las distancias.
- correctas:
  - Memoriza ruido con legajo; conclusión inválida.
  - El identificador ofrece muchos umbrales que reducen la impureza por azar en entrenamiento. Su importancia es espuria y la conclusión no se sostiene.
  - Como cada uno tiene su número, lo usa para aprenderse de memoria quién se fue. Lo que concluye no sirve.
  - Los árboles tienen cientos de lugares donde cortar el legajo y siempre alguno separa un poco de casualidad, y eso se va sumando como importancia. La conclusión no vale nada. La que de verdad pesa es guardias.
  - "El legajo no causa renuncias: los árboles lo cortan muchas veces para ajustar ruido, así que la conclusión es falsa."
  - Muchos splits posibles → overfitting sobre el ID → MDI inflada. La conclusión no vale.
  - los arboles usan el legajo p memorizar ruido, la conclucion no vale
  parciales:
  - texto: Como el legajo tiene un valor distinto por fila, ofrece cientos de umbrales, y los árboles lo cortan una y otra vez para separar las filas de entrenamiento, memorizando el ruido.
    ideas: [1]
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: Los árboles memorizan ruido con el legajo; no sé qué decir de la conclusión.
    ideas: [1]
  incorrectas:
  - "El bosque detectó que el legajo refleja la antigüedad del empleado, y como la importancia se promedia en muchos árboles es confiable: la conclusión vale."
  - El bosque entrena varios árboles y las importancias suman uno.
  - "Los árboles usan guardias para memorizar el ruido. La conclusión vale: la importancia del legajo no sale inflada."
  - Los árboles memorizan ruido con el legajo y la conclusión no vale. Con más árboles esa importancia se iría a cero.
  - Con tantos valores ofrece pocos cortes, y los árboles lo usan para memorizar la señal. La conclusión no vale.
- correctas:
  - corta por legajo para memorizar ruido, no vale
  - Al haber cientos de umbrales posibles siempre alguno baja la impureza de casualidad, y eso se va sumando. El legajo no influye en nada, la conclusión es falsa.
  - los arboles aislan empleados uno por uno con el id y eso cuenta como importancia. no hay nada que estudiar, lo que pesa es guardias
  - Guardias y remoto admiten un solo corte; el resto del árbol se hace con legajo, sobreajustando. Esa importancia es un artefacto, no se puede concluir eso.
  - "Overfitting sobre el ID: gana Gini en train pero no generaliza. Conclusión inválida."
  - Como es distinto en cada fila, sirve para separar cualquier cosa en entrenamiento aunque sea aleatorio. Por eso sale primero, y el autor se equivoca.
  parciales:
  - texto: No vale, el legajo no predice la renuncia.
    ideas: [2]
  - texto: Los árboles tienen muchísimos cortes para probar en legajo y los usan para ajustar el ruido.
    ideas: [1]
  incorrectas:
  - El legajo tiene la escala más grande y domina las distancias, no vale.
  - Los legajos bajos son empleados más antiguos y renuncian menos, tiene sentido estudiarlo
  - Con tantos valores ofrece muchos cortes y los árboles lo usan para captar la señal real. Su importancia es alta y la conclusión vale.
  - "Los árboles usan el legajo para memorizar ruido. La conclusión no vale: su importancia sale subestimada, en realidad predice todavía más."
- correctas:
  - los árboles memorizan con el legajo y parece importante, la conclusión es falsa
  - Tiene muchísimos umbrales y baja impureza de casualidad, así que no sirve lo que concluye
  - creo que sobreajusta cortando por el id, y no se puede decir que influya
  - Con el legajo aísla empleados sueltos y suma importancia. Estudiarlo es perder el tiempo, es ruido
  - El bosque parte una y otra vez por legajo para ajustar el ruido. Eso le infla el peso. La conclusión no se sostiene.
  parciales:
  - texto: los árboles usan el legajo para memorizar el ruido del train
    ideas: [1]
  incorrectas:
  - "El legajo ofrece muchos cortes y los árboles lo usan, así que la conclusión vale: es el que más predice."
  - Los árboles ignoran el legajo por tener muchos valores y su importancia sale subestimada. No vale.
  - El legajo filtra la etiqueta del test al entrenamiento, por eso la conclusión no vale.
correccion:
- correctas:
  - sacar el legajo
  - usar permutation importance
  - permutation_importance(bosque, X_test, y_test)
  - eliminar la columna id y reentrenar
  - Importancia por permutación en test.
  - X = np.column_stack([guardias, remoto])
  - dropear el identificador
  - Quitar el identificador de los atributos y volver a calcular las importancias.
  - medir cuanto cae el accuracy al mezclar cada columna en datos no vistos
  - Reemplazar feature_importances_ por la importancia por permutación sobre validación, y descartar el legajo.
  - no hay q escalar ni poner mas arboles, hay q borrar el id de X
  - Entrenar sólo con las variables que tienen sentido, sin el número de empleado.
  - permutaria cada feature en el test y miro cual empeora mas el score
  - Excluir la columna que sólo identifica filas, porque no es un predictor.
  - volaria el legajo del dataset y ademas usaria permutacion en vez de gini
  - "Haría dos cosas: remover el identificador, que no puede aportar información, y evaluar la relevancia de los demás barajando sus valores en un conjunto que el bosque no haya visto."
  - creo que lo mejor es no usar la importancia por impureza y pasar a la de permutacion con el test, ahi el id va a dar casi cero y queda primero el que influye de verdad
  - Un código único por persona nunca debería entrar al modelo. Lo dejaría afuera de X antes de partir, ajustaría de nuevo el bosque y recién entonces miraría el ranking.
  - desordenar una columna por vez en las filas de prueba y ver cuanto baja el acierto, eso no se deja engañar por tener muchos valores distintos
  - Calcular la importancia permutando sobre las filas OOB.
  - peso = permutation_importance( bosque, X_test, y_test, random_state=0).importances_mean
  - peso = permutation_importance( rf, X_test, y_test, random_state=0).importances_mean
  - peso = permutation_importance( modelo, X_test, y_test, random_state=0).importances_mean
  - Se mezclan los valores de esa columna en datos no vistos y se mide cuánto empeora el desempeño.
  incorrectas:
  - no hace falta
  - texto: poner mas arboles
    error: agregaste árboles
  - texto: Subir n_estimators a 1000 para que las importancias se estabilicen.
    error: agregaste árboles
  - texto: "Entrenaría un bosque mucho más grande: al promediar cientos de árboles el peso casual del identificador se cancela y el ranking por impureza pasa a reflejar la influencia real."
    error: agregaste árboles
  - estandarizar el legajo
  - sacar guardias y remoto
  - Reemplazar la importancia por permutación por feature_importances_.
  - X = np.column_stack([legajo, guardias])
  - Quitar el atributo de menor importancia y volver a entrenar con el identificador.
  - sacar el id, o si no escalarlo que da lo mismo
  - Usar permutación en test y conservar el legajo, que es el mejor predictor.
  - permutation importance, porque la de impureza favorece a las binarias
  - Eliminar el legajo y agregar el DNI en su lugar.
  - pasar el id a one hot
  - usar entropia en vez de gini
  - Hacer validación cruzada y promediar feature_importances_ entre los folds.
  - yo armaria un pipeline con StandardScaler antes del bosque asi todas las columnas quedan en el mismo rango y ninguna se lleva la importancia por ser mas grande
  - Balancear las clases con sobremuestreo y medir con F1 en lugar de accuracy.
  - No cambiaría el código; investigaría por qué el legajo influye tanto.
  - La importancia por impureza se calcula con los datos de entrenamiento.
  - un bosque no necesita que se escalen los atributos
  - medir mejor la importancia
  - Usar más árboles.
  - Escalar el identificador.
  - bosque.feature_importances_
  - permutation_importance(bosque, X_train, y_train)
  - peso = bosque.feature_importances_
  - peso = rf.feature_importances_
  - peso = modelo.feature_importances_
- correctas:
  - Sacar legajo y permutar en test.
  - Eliminar el identificador y calcular la importancia por permutación sobre datos de prueba.
  - Quitaría el número de empleado, y mezclaría cada columna en los datos apartados para ver cuánto empeora.
  - Primero volaría el legajo, que no tiene sentido como atributo, y después mediría con permutación en el test, repitiendo varias veces para tener un desvío.
  - "No hay que estudiar el legajo: hay que sacarlo y usar importancia por permutación en validación."
  - permutation_importance(bosque, X_test, y_test, n_repeats=10) y dropear el ID
  - sacar el legajo y usar importancia x permutacon en test
  incorrectas:
  - Estandarizaría las tres columnas con StandardScaler, así el legajo queda en la misma escala que las otras y su importancia deja de estar inflada.
  - Revisaría mejor los atributos antes de sacar conclusiones.
  - Medir la importancia por impureza en datos vistos y sacar guardias.
  - Usar permutation_importance en test y sacar el legajo. También hay que estandarizar, porque el bosque es sensible a la escala.
  - Medir la importancia por permutación, o sea mezclando el orden de los árboles, en datos no vistos.
- correctas:
  - sacar legajo y usar permutación en test
  - permutation_importance(bosque, X_test, y_test, n_repeats=20)
  - Tiraría la columna del ID y mediría cuánto cae el accuracy en datos no vistos al mezclar cada atributo.
  - usar permutation importance sobre validacion en vez de feature_importances_
  - X = np.column_stack([guardias, remoto]) y calcular importancias por permutación con el test
  - Reentrenar sin el identificador; para el ranking, barajar cada columna en un holdout y ver cuánto empeora.
  - Cambiar la importancia de Gini por la de permutación con filas que el bosque no vio. Ahí legajo debería dar casi cero.
  incorrectas:
  - Estandarizar las columnas antes del bosque.
  - subir n_estimators a 500 para que se estabilice
  - Quedarme solo con legajo, que es el más importante
  - "Medir la importancia por permutación en el entrenamiento: permutation_importance(bosque, X_train, y_train), dejando el identificador."
  - Medir la importancia por impureza en vez de por permutación, y sacar guardias.
- correctas:
  - sacar la columna legajo y volver a entrenar
  - usar permutation importance sobre el test
  - creo que eliminaría el id y mediría importancia permutando en validación
  - X = X[:, 1:], así el identificador no entra y quedan guardias y remoto
  - Primero borro el legajo. Después mezclo cada columna en datos no vistos y veo cuánto cae el accuracy.
  incorrectas:
  - poner más árboles en el bosque
  - Estandarizar el legajo y volver a medir la importancia en el test.
  - Medir la importancia por permutación en entrenamiento, permutation_importance(bosque, X_train, y_train), dejando el legajo.
  - Sacar guardias y remoto, que tienen poca importancia, y quedarse con el identificador.
