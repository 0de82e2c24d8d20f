diagnostico:
- correctas:
  - parte por filas y no por paciente
  - misma persona en train y validación
  - no usa GroupKFold
  - fuga por paciente entre folds
  - Ignora los grupos al dividir.
  - mezcla registros del mismo sujeto en ambos lados
  - Las filas de un mismo paciente quedan repartidas entre entrenamiento y validación.
  - usa StratifiedKFold cuando habia que agrupar por persona
  - Trata como independientes a mediciones repetidas de un mismo individuo.
  - no es la escala, es q cada paciente tiene 12 filas y caen en folds distintos
  - "Hay data leakage: se valida con electrocardiogramas de personas que ya están en el train."
  - falta groups=paciente, el shuffle desparrama a cada uno por todos los folds
  - La partición no respeta a los pacientes, aunque el modelo se usará con gente nueva.
  - el split es por registro y tendria q ser por individuo
  - Los folds comparten personas, cuyas filas son casi idénticas entre sí.
  - Cada paciente aporta varias filas muy parecidas y la validación cruzada las sortea una por una. Así, casi todos los evaluados tienen otros registros suyos en el entrenamiento.
  - creo que el error es que arma los folds al azar sin fijarse de quien es cada fila, entonces prueba el bosque con los mismos pacientes con los que lo entreno
  - "Estratificar por clase no alcanza: los datos están agrupados por persona y la división no lo tiene en cuenta, y además la variable paciente estaba disponible para hacerlo."
  - nunca deja un paciente entero afuera, siempre hay estudios del mismo tipo en entrenamiento y en prueba, y eso es una filtracion
  - Validación sin separar por sujeto.
  incorrectas:
  - está bien
  - "No hay error: usa validación cruzada estratificada con shuffle."
  - parte por paciente y no por filas
  - Las filas de un mismo paciente quedan todas en un solo fold.
  - usa GroupKFold cuando habia que estratificar
  - texto: falta escalar
    error: culpaste a la escala
  - texto: Los atributos entran al bosque sin estandarizar.
    error: culpaste a la escala
  - texto: Las señales del electrocardiograma tienen escalas distintas y no se normalizan, de modo que una domina los cortes de todos los árboles y el accuracy no es representativo.
    error: culpaste a la escala
  - usa accuracy con clases desbalanceadas
  - arboles sin podar
  - La misma persona queda a los dos lados, y además las clases están muy desbalanceadas.
  - no agrupa por paciente, lo que hace que el accuracy salga mas bajo
  - Los folds comparten personas, pero eso no es problema; faltan árboles.
  - hay fuga por paciente porque el id esta entre las columnas de X
  - sobremuestrea antes de partir en folds
  - No agrupa por clase al armar los folds.
  - creo que el problema es que cross_val_score mide con las mismas filas exactas con las que entrena, no aparta nada, y por eso da un numero tan alto
  - El error es que cinco folds son muy pocos para un estudio médico; con diez o con leave-one-out por filas la estimación sería confiable y reflejaría el acierto con pacientes nuevos.
  - StratifiedKFold conserva la proporción de clases en cada fold.
  - el bosque tiene 40 arboles y hay 8 atributos
  - hay que pensar que tienen en comun varias filas
  - pacientes folds particion bosque
  - No estratifica.
  - Son pocos árboles.
  - Parte por persona.
- correctas:
  - Mismo paciente en entrenamiento y validación.
  - Los folds se arman por filas sin respetar los grupos, de modo que registros de un mismo paciente quedan en ambos lados.
  - Cada persona tiene doce estudios y los reparte mezclados, así que lo prueba con gente que ya conoce.
  - Hay 480 filas pero solo 40 personas, y el StratifiedKFold mezcla sin fijarse de quién es cada una, con lo que todos terminan con filas en los dos lados. Estratificar solo cuida la proporción de clases.
  - "No alcanza con estratificar: el error es no separar por paciente."
  - "Group leakage: el CV ignora el patient id."
  - parte x fila y no x pasiente
  incorrectas:
  - Las clases están muy desbalanceadas, porque hay pocos pacientes con arritmia, así que la accuracy engaña; además faltó estandarizar para el bosque.
  - Son solo 40 personas y 0,96 parece mucho.
  - "Parte por persona y no por filas: una misma persona queda solo en validación."
  - Parte por filas y un paciente queda en ambos lados. Además el bosque necesita atributos estandarizados.
  - Una misma persona queda en entrenamiento y en validación, porque StratifiedKFold duplica filas.
- correctas:
  - no separa por paciente
  - Hay 12 registros por persona y StratifiedKFold los desparrama entre train y validación.
  - leakage de grupo, tendria q ser GroupKFold
  - Trata las filas como independientes cuando vienen de solo 40 sujetos que se repiten en ambos lados.
  - Los folds se sortean por electro y no por individuo.
  - El mismo paciente sirve para entrenar y para evaluar.
  - La CV ignora la variable paciente, así que valida con gente ya vista.
  incorrectas:
  - Está bien, es estratificado y el desvío es chico.
  - el bosque no tiene max_depth
  - "Parte por persona y no por filas: cada persona queda solo en entrenamiento o en validación."
  - Parte por filas y una misma persona queda en entrenamiento y en validación, lo cual es correcto porque estratifica.
- correctas:
  - el mismo paciente aparece en train y en validación
  - Los folds no respetan a los pacientes, mezcla sus registros
  - Me parece que hay leakage por no agrupar por persona al partir
  - Cada persona tiene 12 filas y el shuffle las reparte a los dos lados
  - Usa StratifiedKFold sobre las filas. Pero hay varias mediciones por individuo. Tendría que separar por grupo.
  incorrectas:
  - Está bien, estratifica y el desvío es bajo
  - Parte por persona y no por filas, y por eso hay fuga
  - Hay varias filas por persona, así que las clases quedan desbalanceadas en los folds
  - El número de paciente entra como columna de X y el bosque lo usa
impacto:
- correctas:
  - reconoce al paciente; estimación optimista
  - memoriza personas, no vale
  - "Identifica al sujeto, no la arritmia: accuracy inflado."
  - aprende quien es, con nuevos falla mas
  - se acuerda de cada paciente, conclusion falsa
  - El bosque reconoce a la persona en vez de aprender la enfermedad, así que la conclusión no vale para pacientes nuevos.
  - como ya vio filas casi iguales del mismo paciente le copia la etiqueta, el accuracy esta sobreestimado
  - "La conclusión no se sostiene: el acierto viene de memorizar los rasgos propios de cada individuo."
  - aprende la firma de cada uno y la encuentra en validacion, con gente desconocida va a rendir mucho peor
  - Mide qué tan bien reidentifica a pacientes conocidos; no dice nada de los que lleguen.
  - no detecta arritmia sino de quien es el electro, el numero es engañoso
  - Asocia el perfil de cada persona con su diagnóstico, y por eso la validación da mejor que la realidad.
  - no tiene razon, acierta xq ya conoce a esos pacientes del train
  - Se sobreajusta a los sujetos y los vuelve a ver al validar. No es confiable para casos nuevos.
  - el modelo se aprende a la gente de memoria y eso no generaliza, conclusion invalida
  - "Las filas de una persona se parecen mucho y comparten etiqueta, así que a los árboles les basta ubicar a quién pertenece cada una. Con un paciente nuevo ese atajo no existe y el accuracy caerá: la conclusión es errónea."
  - lo que pasa es que el bosque hace trampa, ve un registro y dice ah este es fulano que estaba enfermo, entonces da altisimo pero con los que lleguen no va a acertar tanto
  - No se puede afirmar eso. El modelo distingue individuos que ya tenía en el entrenamiento, y además la señal real de la clase es débil, de modo que la cifra está sesgada hacia arriba.
  - creo que el resultado es demasiado bueno para ser cierto, el random forest memoriza las particularidades de cada paciente y siempre lo evaluan con esos mismos
  - Aprende la identidad y no la clase; exagera el desempeño en personas nuevas.
  parciales:
  - texto: el modelo reconoce a la persona
    ideas: [1]
  - texto: El bosque memoriza los rasgos de cada paciente y le repite su etiqueta al validar.
    ideas: [1]
  - texto: aprende de quien es cada fila en lugar de aprender la arritmia
    ideas: [1]
  - texto: no vale, es optimista
    ideas: [2]
  - texto: "La conclusión no se sostiene: con pacientes nuevos va a acertar bastante menos."
    ideas: [2]
  - texto: ese accuracy esta inflado y no sirve para los que lleguen
    ideas: [2]
  incorrectas:
  - la conclusión vale
  - texto: reconoce al paciente; estimación pesimista
    error: invertiste el sentido del sesgo
  - texto: Memoriza a las personas, así que con pacientes nuevos va a acertar todavía más.
    error: invertiste el sentido del sesgo
  - texto: Mezclar registros de un mismo paciente en distintos folds confunde al bosque y le baja la nota, de manera que el accuracy informado es conservador y el real será más alto.
    error: invertiste el sentido del sesgo
  - Se valida con personas que el modelo no vio y la estimación es honesta.
  - aprende la arritmia y no la persona, se sostiene
  - reconoce a cada paciente, pero igual sirve para los que lleguen
  - Reconoce a la persona y no vale; con más árboles dejaría de pasar.
  - memoriza pacientes porque lee la columna con su id, el accuracy esta inflado
  - Predice siempre la clase mayoritaria y por eso el accuracy es alto; no vale.
  - el atributo de escala grande domina, conclusion falsa
  - como el desvio entre folds es re chico el resultado es estable, y eso garantiza que con cualquier paciente nuevo va a dar mas o menos el mismo acierto
  - El bosque subajusta y no llega a aprender ni el entrenamiento.
  - Cada árbol del bosque vota y gana la mayoría.
  - el accuracy medio es el promedio de los cinco folds
  - los pacientes influyen en el resultado
  - La estimación es pesimista porque hay pocas personas.
  - "«avisos» delata la etiqueta y no está disponible al predecir. Además, el bosque reconoce a la persona, que ya vio en entrenamiento. La conclusión no vale: el accuracy es optimista para personas nuevas."
  - "El bosque memoriza los positivos y reconoce sus copias en validación. La conclusión no vale: el recall es optimista."
- correctas:
  - Reconoce pacientes; la conclusión no vale.
  - El modelo identifica a cada paciente por sus rasgos y recuerda su etiqueta. La accuracy es optimista para pacientes nuevos y la conclusión no se sostiene.
  - Aprende quién es quién, no quién está enfermo. Con gente desconocida va a acertar bastante menos, así que no hay que creerle.
  - Las doce filas de cada uno son casi iguales, entonces le alcanza con ubicar a la persona y repetir su diagnóstico. El 0,96 mide eso y no lo que pasará con los que lleguen, o sea que la conclusión no vale. El desvío chico no ayuda, porque todos los folds tienen la misma fuga.
  - No detecta la arritmia, memoriza personas; el resultado está inflado y no respalda lo que dice.
  - Aprende el patient ID como shortcut; accuracy overoptimistic, no generaliza a unseen patients.
  - reconose al paciente y no la arritmia, da inflado, no vale
  parciales:
  - texto: "No vale: es optimista para pacientes nuevos."
    ideas: [2]
  - texto: Los registros de una persona forman una nubecita muy apretada y llevan todos la misma etiqueta, así que el bosque aprende a ubicar de quién es cada fila y contesta con el diagnóstico que le vio a esa persona.
    ideas: [1]
  - texto: El bosque reconoce a cada persona. Cuánto vale la conclusión no lo sé.
    ideas: [1]
  incorrectas:
  - El bosque aprende el patrón de la arritmia con doce ejemplos por persona, y como el desvío entre folds es mínimo la conclusión queda confirmada para cualquier paciente.
  - Se promedia la accuracy de cinco folds y da 0,96.
  - El bosque aprende la clase en vez de reconocer a la persona. La estimación es pesimista para personas nuevas.
  - Reconoce a la persona, y la conclusión no vale. El error out-of-bag sí daría una estimación honesta para pacientes nuevos.
  - "El bosque reconoce a la persona, y la conclusión no vale: la estimación es optimista, o sea que con gente nueva acertaría más."
- correctas:
  - memoriza pacientes, accuracy inflado, no vale
  - Las filas de una persona son casi iguales y tienen la misma etiqueta, así que alcanza con identificarla. Con gente nueva va a andar mucho peor.
  - aprende quien es quien y no la arritmia. la conclusion no se sostiene
  - Cada fila de validación tiene hermanas en train; el número mide reconocimiento de sujetos conocidos y no dice nada de los que lleguen.
  - El modelo usa la huella de cada paciente para acertar. Sobreestima, conclusión inválida.
  - Se filtra la identidad entre folds, por eso da tan alto. No le creo para pacientes nuevos.
  parciales:
  - texto: El bosque identifica al paciente porque ya vio otros registros suyos.
    ideas: [1]
  incorrectas:
  - Predice siempre la clase mayoritaria y eso da accuracy alto.
  - El desvío entre folds es bajo, el modelo es estable y la conclusión vale.
  - El bosque aprende la clase en vez de reconocer a la persona, así que la estimación sirve para personas nuevas.
  - "El bosque reconoce a la persona. La conclusión no vale: la estimación es pesimista para personas nuevas."
- correctas:
  - aprende a identificar pacientes y no la arritmia, el 0,96 está inflado
  - Memoriza los rasgos de cada persona; con gente nueva va a andar peor, la conclusión no sirve
  - Creo que acierta porque ya vio filas casi iguales del mismo paciente, entonces no vale para nuevos
  - Si vio diez electros de Juan adivina los otros dos, eso no prueba nada sobre los que lleguen
  - Las filas de una persona se parecen mucho. El bosque la reconoce y repite su etiqueta. La accuracy es optimista y no se puede concluir eso.
  parciales:
  - texto: El bosque reconoce a cada paciente
    ideas: [1]
  incorrectas:
  - El bosque aprende la clase en vez de reconocer a la persona; la estimación es optimista
  - Reconoce a la persona, por eso con pacientes nuevos va a andar todavía mejor
  - Reconoce al paciente, pero el desvío entre folds es tan bajo que la conclusión se mantiene
correccion:
- correctas:
  - usar GroupKFold por paciente
  - partir por persona
  - cross_val_score(bosque, X, y, cv=GroupKFold(5), groups=paciente)
  - StratifiedGroupKFold con groups=paciente
  - cada sujeto en un solo fold
  - Dividir pacientes, no filas.
  - GroupKFold
  - Armar los folds de modo que todas las filas de una persona queden del mismo lado.
  - cambiar el StratifiedKFold por uno de grupos, con el id del paciente como grupo
  - Validar dejando afuera individuos completos, por ejemplo con LeaveOneGroupOut.
  - q ningun paciente este en train y en val a la vez
  - Separar primero a las personas en entrenamiento y prueba, y después tomar sus registros.
  - agrupar por paciente en la validacion cruzada asi se prueba con gente nueva
  - Usar GroupShuffleSplit según el paciente, para imitar el uso real.
  - entrenar con unos pacientes y evaluar con otros distintos
  - Reemplazaría la partición por filas por una por grupos, pasando el paciente en groups. Así cada fold de validación contiene sólo personas que el bosque nunca vio.
  - creo que hay que sortear a la gente y no los electros, cosa de que los 12 registros de cada uno vayan siempre juntos al mismo fold
  - Haría la validación cruzada a nivel de sujeto y además mantendría la proporción de clases, con StratifiedGroupKFold; el accuracy bajará, pero será el verdadero.
  - no hay que tocar el bosque sino el split, repartiendo pacientes enteros entre los folds para que no pueda reconocerlos
  - cv = GroupKFold(5), pasando groups=paciente
  - cv = GroupKFold(5, shuffle=True, random_state=0) notas = cross_val_score(bosque, X, y, cv=cv, groups=paciente)
  - cv = GroupKFold(5, shuffle=True, random_state=0) notas = cross_val_score(rf, X, y, cv=cv, groups=hablante)
  - cv = GroupKFold(5, shuffle=True, random_state=0) notas = cross_val_score(modelo, X, y, cv=cv, groups=chofer)
  incorrectas:
  - no hace falta
  - texto: GroupKFold con groups=y
    error: agrupaste por la clase
  - texto: Agrupar por clase, para que sanos y enfermos queden en folds separados.
    error: agrupaste por la clase
  - texto: Usaría GroupKFold tomando el diagnóstico como grupo, de modo que todas las filas con la misma etiqueta vayan juntas y no se filtre información entre entrenamiento y validación.
    error: agrupaste por la clase
  - partir por filas
  - Armar los folds de modo que cada persona tenga filas en todos.
  - estratificar por paciente
  - cross_val_score(bosque, X, y, cv=KFold(5, shuffle=True))
  - Usar GroupKFold por paciente e informar el accuracy de entrenamiento.
  - partir por persona y despues pasar algunas filas de cada una al train para que las conozca
  - Agrupar por paciente, y además escalar porque el bosque lo necesita.
  - agregar el id del paciente como atributo
  - estandarizar en un pipeline
  - limitar max_depth
  - Subir a diez folds y cambiar la semilla.
  - medir con f1 en vez de accuracy
  - yo separaria un 20% de las filas al azar como test con train_test_split y mediria ahi al final, con eso ya tenes datos nuevos de verdad
  - No cambiaría nada, la validación estratificada ya evita cualquier fuga.
  - Equilibrar sólo el entrenamiento de cada fold.
  - Cada paciente aporta doce filas parecidas.
  - un bosque no necesita que se escalen los datos
  - partir mejor los datos
  - KFold(10, shuffle=True)
  - StratifiedKFold(5, shuffle=False)
  - Usar más árboles.
  - cv = StratifiedKFold(5, shuffle=True, random_state=0)
  - "Usar los mismos folds para los dos: cross_val_score(svm_b, X, y, cv=cv_1). Después, comparar la diferencia con el desvío entre folds."
- correctas:
  - Armar los folds por paciente.
  - Usar validación cruzada por grupos, con el paciente como grupo, para que ninguno quede en ambos conjuntos.
  - "Repartir personas enteras: todos los estudios de alguien van del mismo lado."
  - Cambiaría el cv por uno que agrupe por paciente, así se valida siempre con gente no vista. Existe StratifiedGroupKFold si además querés cuidar la proporción de clases. Seguramente el número baje.
  - No sirve poner más folds; hay que separar por persona.
  - groupkfold x pasiente
  incorrectas:
  - Usaría leave-one-out por filas, que es la validación más exigente y elimina cualquier fuga, porque cada vez se evalúa un único registro.
  - Haría la validación de una forma más realista.
  - "Partir por clase: GroupKFold(5), con groups=y."
  - Usar GroupKFold con groups=paciente. Con eso la accuracy va a subir todavía más.
  - Usar GroupKFold por paciente, que pone filas de cada persona en todos los folds.
- correctas:
  - GroupKFold por paciente
  - Que todos los registros de una persona caigan en el mismo fold.
  - StratifiedGroupKFold pasando groups=paciente
  - dividir los 40 pacientes en vez de las 480 filas
  - "Leave-one-subject-out: dejo una persona entera afuera en cada vuelta."
  - Validaría con pacientes que no estén en el entrenamiento.
  incorrectas:
  - Usar TimeSeriesSplit.
  - limitar la profundidad de los arboles
  - Subir a 10 folds.
  - Partir de modo que cada persona tenga filas en todos los folds, estratificando por paciente.
- correctas:
  - Que todas las filas de una persona caigan en el mismo fold
  - Creo que haría el split por individuo y no por registro
  - cross_val_score(bosque, X, y, cv=StratifiedGroupKFold(5), groups=paciente)
  - Repartiría los pacientes entre los folds. Así valida siempre con gente que no vio.
  incorrectas:
  - GroupKFold(5) con groups=y
  - Estratificar por paciente, para que cada fold tenga filas de todas las personas
  - Partir por persona o subir a 10 folds, cualquiera de las dos lo arregla
