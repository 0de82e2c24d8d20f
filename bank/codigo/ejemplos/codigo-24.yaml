diagnostico:
- correctas:
  - aumenta antes de partir
  - augmentation antes del split
  - "fuga: copias en train y test"
  - el split va después de aumentar, hay leakage
  - duplicados de la misma imagen en ambos lados
  - Genera las copias y recién después divide.
  - Aplica data augmentation a todo el conjunto antes de separar entrenamiento y test.
  - hay fuga xq versiones de una misma foto caen en train y en test
  - "El orden está invertido: primero replica las imágenes y luego hace train_test_split."
  - no es el knn, el error es aumentar el dataset entero y despues repartirlo al azar
  - El test se arma con variantes de los mismos originales que se usan para entrenar.
  - llama a aumentar(X, y) antes de dividir, asi el test queda contaminado
  - Parte por copia y no por imagen original, de modo que los casi duplicados se mezclan.
  - multiplica los datos con ruido y brillo previo a la particion
  - "Data leakage: el aumento no se limita al entrenamiento, se hace antes de apartar la prueba."
  - los clones de cada digito quedan desparramados entre entrenamiento y prueba
  - De cada imagen se sacan varias copias casi iguales y después se sortean las filas, así que prácticamente todas las del test tienen hermanas en el entrenamiento. Había que dividir primero.
  - creo que lo que esta mal es el momento del augmentation, la tecnica en si esta bien pero lo hace con todas las imagenes cuando todavia no separo el test
  - "Hay un solo error, una fuga de datos: el conjunto de evaluación no es independiente, porque sale de perturbar un poco las mismas imágenes con las que se ajusta el modelo."
  - agranda el dataset repitiendo cada imagen un monton de veces y ahi hace el split, entonces siempre termina evaluando con repetidas de las que ya vio
  - partir después de generar las copias
  - generar las copias y recién después partir
  - el aumento antes del split
  - dividir después de hacer el aumento
  incorrectas:
  - texto: knn no sirve para imágenes
    error: culpaste al modelo
  - texto: El error es usar vecinos más cercanos, que sobreajusta; con una CNN no pasaría.
    error: culpaste al modelo
  - está bien
  - no hay error, separa train y test
  - aumenta después de partir
  - parte antes del augmentation
  - Aplica data augmentation solo al entrenamiento y se olvida del test.
  - las copias quedan todas en train y ninguna en test
  - "El orden está invertido: primero hace train_test_split y luego replica las imágenes."
  - aumenta antes de partir y ademas las copias quedan con la etiqueta equivocada
  - Hay copias en train y test, y encima calcula el score con X_train.
  - hace el augmentation antes del split, que es lo correcto, pero con poco ruido
  - falta estandarizar los pixeles
  - "Fuga: ajusta el escalador con todos los datos."
  - elige k mirando el test
  - El problema es que cambiar el brillo y agregar ruido altera la clase del dígito, así que el modelo se entrena con imágenes mal etiquetadas y no puede aprender.
  - son muy pocas imagenes y el data augmentation nunca sirve porque no agrega nada, lo unico que esta mal es haber usado tan pocas originales
  - No estratifica la partición, por lo que algunos dígitos quedan sobrerrepresentados en el test y eso explica que el accuracy dé perfecto.
  - El accuracy en test da 1.
  - data augmentation crea variantes de las imagenes conservando la etiqueta
  - hay que ver donde terminan las copias
  - problema con los datos y el test
  - El ruido agregado cambia la etiqueta.
  - Falta escalar.
  - Son pocos vecinos.
  - Divide y después aumenta.
  - generar las copias después de partir
  - partir y recién después generar las copias
  - el split antes de hacer el aumento
  - el aumento después de dividir
  - Separo el conjunto de prueba, para que no influya en nada de lo que se ajusta.
- correctas:
  - Aumenta antes de dividir.
  - La aumentación se aplica antes de la partición, y variantes de una misma imagen quedan en entrenamiento y en prueba.
  - Hace las copias primero y reparte después, así que lo prueba con casi las mismas fotos con las que aprendió.
  - Genera diez versiones de cada dígito y recién ahí hace el split al azar, entonces cada imagen de test tiene hermanas en train. Cambiar el brillo en sí es razonable, porque no altera la etiqueta.
  - Aumentar no está mal; lo malo es hacerlo antes de separar el test.
  - "Data leakage: augmentation antes del train_test_split, near-duplicates en ambos."
  - aumenta antes del split y qedan copias en los 2 lados
  incorrectas:
  - El problema es que kNN con tres vecinos no sirve para imágenes, porque no tiene convoluciones, y por eso el accuracy que informa no tiene sentido.
  - Un accuracy perfecto es sospechoso.
  - "Divide antes de hacer el data augmentation: quedan copias solo en entrenamiento."
  - Aumenta antes de dividir y quedan copias en ambos lados. Además, cambiar el brillo altera la etiqueta del dígito.
  - "Hace el data augmentation después de dividir: quedan copias de una misma imagen en entrenamiento y en test."
- correctas:
  - aumenta antes del split
  - Genera 10 variantes de cada imagen y después parte al azar, entonces el test tiene casi duplicados del train.
  - leakage por hacer augmentation sobre todo el dataset
  - "El orden está invertido: primero había que separar las originales."
  - Versiones del mismo dígito caen de los dos lados de la partición.
  - El test no es independiente, sale de las mismas 80 imágenes con otro brillo.
  - llama a aumentar() antes de train_test_split
  incorrectas:
  - Falta estandarizar los píxeles para kNN.
  - Está bien, el augmentation sirve para eso.
  - k=3 es muy chico
  - "Hace el data augmentation después de dividir: no quedan copias de las imágenes en el test."
  - Hace el data augmentation antes de dividir, como corresponde; el error es que son pocas copias.
- correctas:
  - aumenta los datos antes del split
  - Hay fuga, versiones de la misma imagen caen en train y en test
  - creo que el orden está mal, primero genera copias y después divide
  - Hace augmentation sobre todo, entonces el test son casi duplicados del entrenamiento
  - Copia cada dígito diez veces. Recién ahí parte al azar. Los dos conjuntos comparten originales.
  incorrectas:
  - son muy pocas imágenes
  - Hace el data augmentation después de dividir, y el test queda sin copias.
  - El augmentation cambia el brillo y eso altera las etiquetas de las imágenes.
  - Aumenta antes de dividir, lo cual está bien porque las copias tienen ruido distinto.
impacto:
- correctas:
  - reconoce copias ya vistas; accuracy inflado
  - test casi igual al train, no vale
  - evalúa con duplicados, estimación optimista
  - "el vecino es su propia copia: conclusión falsa"
  - ya vio esas imágenes, sobreestima
  - Cada imagen de test tiene gemelas en entrenamiento, así que el acierto perfecto no se repetirá con imágenes nuevas.
  - no vale xq el knn encuentra la misma foto con otro brillo
  - "Mide memoria y no generalización: el test repite los originales del train. La conclusión no se sostiene."
  - los vecinos mas cercanos son clones del mismo digito, con letra de otra gente va a errar mas
  - El resultado es demasiado optimista porque las muestras de prueba son variantes de las de ajuste.
  - es como tomar examen con los mismos ejercicios de la practica, ese 100% es mentira
  - El test no es independiente, contiene casi duplicados; no demuestra que alcancen esas imágenes.
  - la conclusion esta mal, acierta todo solo porque lo evaluan con lo mismo que entreno mas un poco de ruido
  - Se filtran versiones de cada original a ambos conjuntos y el accuracy queda por encima del real.
  - en test no hay ninguna imagen realmente nueva asi que el numero no es confiable
  - "Al clasificar una fila de test, el modelo busca las más parecidas y encuentra copias de esa misma imagen, que tienen su etiqueta. Por eso da perfecto. La conclusión no vale: con dígitos no vistos rinde menos."
  - lo que pasa es que train y test comparten las mismas imagenes de base, entonces alcanza con acordarse, y no podes decir que lee casi sin errores porque la metrica esta inflada
  - "No es mérito del augmentation sino de la fuga: se lo prueba con réplicas apenas modificadas de lo que ya conoce. Además son pocos originales, y el error real será mayor."
  - creo que no sirve la conclusion, siempre hay una hermana casi identica del lado del entrenamiento y eso hace que el score salga mejor de lo que es
  - La afirmación es inválida, dado que el desempeño se midió sobre imágenes prácticamente repetidas.
  parciales:
  - texto: el test tiene copias del train
    ideas: [1]
  - texto: El modelo encuentra como vecinas otras versiones de la misma imagen.
    ideas: [1]
  - texto: las imagenes de prueba son casi identicas a las que ya vio al entrenar
    ideas: [1]
  - texto: accuracy inflado, no vale
    ideas: [2]
  - texto: "La conclusión no se sostiene: con imágenes nuevas va a equivocarse más."
    ideas: [2]
  - texto: la estimacion es optimista
    ideas: [2]
  incorrectas:
  - texto: reconoce copias ya vistas; estimación pesimista
    error: invertiste el sentido del sesgo
  - texto: El ruido de las copias hace más difícil el test, así que con imágenes nuevas va a andar mejor.
    error: invertiste el sentido del sesgo
  - la conclusión vale
  - test muy distinto del train, no vale
  - Cada imagen de test tiene gemelas en entrenamiento, así que el acierto se repetirá con imágenes nuevas.
  - el modelo nunca vio nada parecido al test y el accuracy es honesto
  - Reconoce las copias y el accuracy se infla, cosa que con una CNN no podría pasar.
  - no vale, el test tiene duplicados, y eso prueba que el augmentation siempre empeora el modelo
  - Es optimista porque hay copias de ambos lados con las etiquetas cambiadas.
  - el valor imputado delata la clase, es optimista
  - Gana el hiperparámetro que tuvo suerte en el test; no vale.
  - Como cada copia lleva ruido y brillo distintos, cuenta como una imagen independiente. El test es válido y muestra que el aumento de datos compensó la falta de ejemplos.
  - los pixeles con mas brillo dominan la distancia porque no se estandarizo, entonces el knn clasifica por iluminacion y no por forma y la conclusion no sirve
  - KNN vota entre los vecinos más cercanos.
  - despues de aumentar hay muchas mas filas que originales
  - afecta al accuracy del test
  - La estimación es pesimista por el ruido agregado.
- correctas:
  - Reconoce copias; resultado inflado.
  - Los vecinos de cada imagen de prueba son variantes de ella misma, por lo que el accuracy es optimista y la conclusión no se sostiene.
  - Le toman las mismas fotos que estudió, apenas retocadas. Esa nota no dice cómo va a leer números nuevos.
  - Cada imagen de test encuentra a sus propias copias en train a distancia mínima y copia la etiqueta, así que ese resultado perfecto no vale para dígitos nuevos. En el fondo siguen siendo poquitas imágenes distintas.
  - "No generaliza: reconoce copias que ya vio, y la conclusión no vale."
  - Los nearest neighbors son near-duplicates; test accuracy inflado, conclusión inválida.
  - en test ve copias d lo q ya vio, da optimsta y no vale
  parciales:
  - texto: Para cada imagen del test, los vecinos más cercanos son otras copias del mismo original con un poco de brillo y ruido, así que el modelo solo tiene que reconocerla y repetir su etiqueta.
    ideas: [1]
  - texto: "La conclusión no vale: es optimista."
    ideas: [2]
  - texto: Reconoce copias de lo que ya vio; de la conclusión no sé.
    ideas: [1]
  incorrectas:
  - El augmentation multiplica por diez la información disponible y el modelo aprende la forma general de cada dígito; como el test se separó al azar, la conclusión vale.
  - El kNN busca los vecinos más cercanos y vota.
  - El modelo reconoce en el test imágenes que nunca vio. La conclusión vale.
  - Reconoce copias ya vistas y la estimación es optimista. Con una CNN esa fuga no existiría.
  - "El modelo reconoce en el test copias de imágenes que ya vio. La conclusión no vale: la estimación es pesimista."
- correctas:
  - los vecinos son copias de la misma imagen; no vale
  - Para cada imagen de test, kNN encuentra a sus gemelas en train y acierta seguro. El 100% no dice nada sobre letra nueva.
  - evalua con lo mismo q entreno mas un poco de ruido, accuracy inflado, conclusion invalida
  - Mide si reconoce las 80 originales, no si generaliza. No se puede afirmar que alcancen.
  - Hay casi duplicados entre train y test y el modelo los empareja. Sobreestima, no se sostiene.
  - Le alcanza con memorizar porque ya vio cada dígito del test con otro brillo. Con imágenes realmente nuevas erraría más.
  parciales:
  - texto: El kNN encuentra en el train copias de cada imagen de test.
    ideas: [1]
  incorrectas:
  - El píxel de mayor escala domina las distancias.
  - El augmentation multiplica los datos y el modelo generaliza perfecto, vale.
  - El modelo reconoce en el test copias de imágenes que ya vio, lo que prueba que generaliza. La conclusión vale.
  - "El modelo no reconoce en el test las copias, por el ruido. La conclusión no vale: la estimación es pesimista."
- correctas:
  - el knn encuentra copias casi iguales en train, el 100% está inflado
  - Evalúa con imágenes que prácticamente ya vio, la conclusión no vale
  - creo que solo reconoce duplicados, así que no dice nada de dígitos nuevos
  - El vecino de cada imagen de test es su gemela, con fotos nuevas va a errar más
  - El test no es independiente. El modelo acierta de memoria. El resultado es demasiado optimista.
  parciales:
  - texto: los vecinos de cada imagen de test son sus propias copias
    ideas: [1]
  incorrectas:
  - Reconoce copias que ya vio, así que la estimación es pesimista.
  - Ve copias en el test, por eso aprende a ser invariante al brillo y la conclusión vale.
  - El ruido agregado confunde al modelo y lo hace subajustar; la conclusión no vale.
correccion:
- correctas:
  - partir primero, aumentar solo train
  - augmentation después del split, solo en entrenamiento
  - X_train, y_train = aumentar(X_train, y_train)
  - aumentar únicamente el train
  - split antes, test sin copias
  - dividir las originales y luego aumentar entrenamiento
  - Separar entrenamiento y test con las imágenes originales, y generar copias solo de las de entrenamiento.
  - mover el aumentar abajo del train_test_split y aplicarlo nada mas a X_train
  - "Invertir el orden: primero la partición, después el aumento, dejando el test intacto."
  - apartar el test al principio y no tocarlo, el augmentation va sobre lo q queda
  - Hacer el data augmentation dentro de cada fold, solo en la parte de ajuste.
  - partir por imagen original con GroupShuffleSplit para que todas las copias caigan del mismo lado
  - "No cambiaría el modelo: replicaría solo los datos de train, una vez hecha la división."
  - evaluar con imagenes reales reservadas de antemano y multiplicar solo las de entrenar
  - El aumento es parte del entrenamiento, así que va después de separar la prueba.
  - primero split y recien ahi le meto ruido y brillo a las de train
  - Haría train_test_split sobre las pocas imágenes originales y llamaría a la función de aumento solo con el entrenamiento. Así ninguna imagen del test tiene copias del otro lado.
  - yo reservaria unas cuantas originales para probar antes de hacer nada, al resto le hago todas las copias que quiera, y despues vuelvo a medir el accuracy
  - Hay que dividir antes de aumentar y aumentar solo el conjunto de entrenamiento. Además, como quedan pocas para evaluar, convendría repetir con varias particiones.
  - creo que alcanza con dar vuelta esas dos lineas, que el split quede arriba y el augmentation reciba el train, el test siempre tal cual vino
  - split primero, copias solo en train
  - augmentation solo al entrenamiento
  - generar las copias después de partir
  - partir y recién después generar las copias
  - el split antes de hacer el aumento
  - el aumento después de dividir
  incorrectas:
  - texto: aumentar primero, partir después
    error: aumentaste los datos antes de partir
  - texto: Hacer más copias de cada imagen y después dividir con stratify.
    error: aumentaste los datos antes de partir
  - texto: aumentar todo con mas ruido antes del split asi las copias no se parecen
    error: aumentaste los datos antes de partir
  - no hace falta
  - partir primero, aumentar solo test
  - X_test, y_test = aumentar(X_test, y_test)
  - Separar entrenamiento y test, y generar copias solo de las de test.
  - mover el aumentar arriba del train_test_split
  - Partir primero, aumentar el train y pasar algunas de esas copias al test para agrandarlo.
  - aumentar solo el entrenamiento y medir el accuracy en ese mismo entrenamiento
  - Dividir, aumentar cada parte, juntarlas y volver a dividir al azar.
  - cambiar knn por una cnn
  - estandarizar dentro de un pipeline
  - Usar validación cruzada sobre los datos ya aumentados.
  - subir la cantidad de vecinos
  - Agregaría rotaciones, traslaciones y espejados a la función de aumento, manteniendo el orden actual, para que el conjunto sea más variado y el test resulte más exigente.
  - yo agrandaria el test a la mitad de las filas y mezclaria bien con shuffle, asi las copias se reparten parejo entre los dos lados y la medicion es justa
  - Alcanza con borrar los duplicados exactos después de aumentar y antes de partir, porque las copias con ruido ya son imágenes distintas.
  - Quedan copias de una imagen en train y en test.
  - el augmentation sirve cuando hay pocas imagenes etiquetadas
  - hacer bien el augmentation
  - Informar la matriz de confusión en vez del accuracy.
  - Mantendría el aumento antes de la partición, pero con menos copias de cada imagen original.
  - aumentar todo el dataset y despues separar en tres, entrenamiento, validacion y test, al azar
  - Hacer el augmentation dos veces sobre los mismos originales, una para entrenar y otra para evaluar.
  - cambiar la semilla del split y promediar varias corridas para que no de perfecto de casualidad
  - Hacer más copias.
  - Aumentar antes de dividir.
  - Aumentar train y test.
  - Aumentar y después dividir.
  - Dividir después de aumentar.
  - X_train, y_train = aumentar(X, y)
  - X, y = aumentar(X, y)
  - partir después de generar las copias
  - generar las copias y recién después partir
  - el aumento antes del split
  - dividir después de hacer el aumento
- correctas:
  - Dividir primero, aumentar solo train.
  - Particionar las imágenes originales y aplicar la aumentación únicamente al conjunto de entrenamiento.
  - Apartaría las fotos de prueba al principio y haría copias solo de las otras.
  - Subiría el split para que se haga sobre los originales y llamaría a aumentar solo con train, dejando el test como vino. Va a quedar un test chiquito, así que la medida va a ser ruidosa.
  - No hay que sacar el augmentation, sino hacerlo después del split y solo en entrenamiento.
  - Split primero; X_train, y_train = aumentar(X_train, y_train)
  - primero el split y dsp aumentar solo trian
  incorrectas:
  - Generaría cien copias por imagen en vez de diez y mezclaría bien antes de partir, así el test es más grande y la estimación resulta más confiable.
  - Conseguiría más imágenes.
  - Dividir primero y hacer el augmentation solo en el test.
  - Dividir primero y aumentar solo el entrenamiento. Después, pasar algunas de esas copias al test para agrandarlo.
  - "Dividir último y hacer el augmentation antes: X, y = aumentar(X, y)."
- correctas:
  - Hacer el train_test_split con las originales y luego X_train, y_train = aumentar(X_train, y_train)
  - Mover el augmentation después del split y dejar el test sin tocar.
  - separar las 80 antes y generar copias unicamente de las de entrenamiento
  - Split por grupo con el id de la imagen original, así todas sus copias quedan del mismo lado.
  - Reservaría originales para probar, y de esas no saldría ninguna variante para entrenar.
  - augmentation solo sobre X_train
  incorrectas:
  - Escalar los píxeles con StandardScaler.
  - agregar rotaciones y mas ruido
  - Usar una CNN en lugar de kNN.
  - "Dividir primero y hacer el augmentation solo en el test: X_test, y_test = aumentar(X_test, y_test)."
  - Hacer el augmentation primero y dividir después, con stratify=y.
- correctas:
  - primero el split y aumentar solo train
  - mover aumentar() después de train_test_split, aplicado a X_train
  - creo que separaría las originales y generaría copias solo de las de entrenamiento
  - X_train, y_train = aumentar(X_train, y_train), así el test queda con originales no vistas
  - Parto las 80 imágenes antes que nada. El augmentation va al entrenamiento. El test no se toca.
  incorrectas:
  - generar más copias con rotaciones
  - Aumentar primero y dividir con stratify=y para que no se mezclen las copias.
  - Usar validación cruzada común sobre los datos ya aumentados.
