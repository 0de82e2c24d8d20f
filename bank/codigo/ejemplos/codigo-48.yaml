diagnostico:
- correctas:
  - «avisos» es del futuro y no parte por persona.
  - fuga por avisos + misma persona en train y test
  - target leakage con avisos y KFold sin grupos
  - atributo posterior al resultado; folds por fila
  - usa avisos, que no se conoce antes, y mezcla clientes entre folds
  - "Dos fugas: avisos y las personas repetidas."
  - "Hay dos errores: incluye una columna que se anota después del vencimiento y reparte las filas de cada persona entre los folds."
  - avisos no lo tenes al momento de predecir y ademas deberia ser GroupKFold xq hay varias filas por cliente
  - La validación mezcla al azar registros de un mismo individuo, y uno de los atributos es consecuencia de no pagar.
  - mete una variable que delata la etiqueta y el shuffle deja al mismo tipo de los dos lados
  - "La escala no es el problema: lo son la columna avisos y la partición que ignora a las personas."
  - una feature viene de despues del impago, y el kfold no agrupa por persona
  - "Uno: información futura entre los predictores. Dos: el mismo cliente aparece en entrenamiento y en validación."
  - no tendria q usar los avisos ni partir fila por fila si quiere predecir gente nueva
  - Trata como independientes filas del mismo sujeto y usa un dato que todavía no existe al decidir.
  - leakage temporal por la cuarta columna y leakage de grupo en la cv
  - La columna «avisos» se registra cuando el cliente ya dejó de pagar, así que no puede ser un predictor. Además, cada persona tiene varias filas casi iguales y KFold las reparte entre entrenamiento y validación.
  - creo que hay dos cosas, que entrena con los avisos que recien se saben despues de que vence, y que como mezcla las filas valida con personas que ya vio
  - "El pipeline está bien armado, pero hay dos filtraciones: un atributo posterior a lo que se quiere predecir, y una partición que no mantiene juntas las filas de cada cliente."
  - se quiere predecir para personas nuevas pero los folds comparten personas, y encima una de las columnas es basicamente la respuesta porque se carga despues
  - avisos filtra; falta agrupar por cliente
  - Dato posterior y personas compartidas entre folds.
  - fuga de target y de persona
  - avisos llega tarde; falta GroupKFold
  - Columna del futuro, clientes mezclados.
  parciales:
  - texto: avisos es un dato del futuro
    ideas: [1]
  - texto: Usa una columna que se anota después del vencimiento y no estará al predecir.
    ideas: [1]
  - texto: hay fuga por la variable avisos, que es consecuencia de no pagar
    ideas: [1]
  - texto: no parte por persona
    ideas: [2]
  - texto: KFold reparte las filas de un mismo cliente entre entrenamiento y validación.
    ideas: [2]
  - texto: cada persona tiene varias filas y con el shuffle quedan de los dos lados
    ideas: [2]
  incorrectas:
  - está bien
  - texto: falta escalar ingreso y uso
    error: culpaste a la escala
  - texto: Los desvíos de ingreso y de uso son muy distintos, así que el ingreso domina los cortes del bosque y las demás columnas casi no participan de la predicción.
    error: culpaste a la escala
  - texto: avisos es del futuro, no agrupa por persona y tampoco estandariza
    error: culpaste a la escala
  - «región» es del futuro y no parte por persona.
  - avisos es fuga, la particion esta bien xq mezcla al azar
  - No agrupa por persona; avisos es un atributo válido porque se conoce de antemano.
  - el error es partir por persona en vez de por fila
  - Usa accuracy con clases desbalanceadas y selecciona atributos afuera.
  - pocos árboles
  - el scaler se ajusta fuera de los folds
  - Un bosque promedia árboles con atributos sorteados en cada corte.
  - tiene dos errores importantes
  - "No hay error: la preparación va dentro del pipeline, la región se codifica con one-hot y el accuracy sale de una validación cruzada con las filas mezcladas."
  - lo que esta mal es que no estratifica los folds y que los arboles no tienen limite de profundidad, por eso sobreajusta y da tan alto
  - Evalúa sobre entrenamiento y trata la región como número.
  - "Hay dos errores: avisos se anota después del vencimiento, y el one-hot de la región se ajusta con todos los datos antes de validar."
  - creo que el problema es el shuffle porque es una serie de tiempo, lo de las personas repetidas no afecta y avisos se puede usar
  - La misma persona queda en varios folds y, además, el ingreso es un dato del futuro que no se conoce al momento de predecir.
  - lo que esta mal es que deja afuera la columna avisos, que es la mas informativa, y que usa muy pocos folds para tantas filas
  - Hay filas exactamente duplicadas por juntar varias descargas, y el bosque se evalúa con el OOB en lugar de un test.
  - avisos es del futuro y ademas el accuracy no sirve aca porque casi nadie deja de pagar y las clases estan desbalanceadas
  - No parte por persona y, además, elige los hiperparámetros del bosque mirando los mismos folds con los que después informa el accuracy.
  - creo que no hay fuga, cada fila es un mes distinto asi que da igual que se repita la persona y los avisos son un dato mas
- correctas:
  - Avisos es futuro; no agrupa personas.
  - Hay fuga por «avisos», posterior al evento, y por repartir filas de una misma persona entre entrenamiento y validación.
  - Usa un dato que recién se sabe después de que no pagó, y la misma gente aparece para aprender y para probar.
  - Avisos se anota después del vencimiento, así que no lo tendrías al predecir, y el KFold mezcla filas sin respetar que cada persona tiene varias. Escalar no hacía falta en un bosque, pero no daña.
  - "El preprocesamiento no es el problema: lo son avisos, que viene del futuro, y partir sin agrupar por persona."
  - Target leakage con avisos y group leakage por KFold en vez de GroupKFold.
  - avisos es del futuro y la misma perosna cae en train y val
  parciales:
  - texto: La columna avisos se registra después del vencimiento, cuando ya se sabe si el cliente pagó, de manera que es una consecuencia de la etiqueta y no existe en el momento de predecir.
    ideas: [1]
  - texto: Parte por filas y no por persona.
    ideas: [2]
  - texto: Usa avisos, que es del futuro; el segundo error no lo veo.
    ideas: [1]
  incorrectas:
  - El ingreso tiene un desvío enorme y entra sin escalar al bosque, y además la región se codifica con one-hot cuando debería ir como número.
  - El accuracy es demasiado bueno para ser cierto.
  - Usa un atributo del futuro, «ingreso», y parte por persona y no por filas.
  - Usa avisos, que es del futuro, y parte por filas. Además el escalador se ajusta fuera de los folds.
  - Usa un atributo del pasado, «avisos», y parte por filas y no por región.
- correctas:
  - avisos es leakage y no agrupa por persona
  - "Dos errores: avisos se registra después del vencimiento, y el KFold reparte las filas de un mismo cliente entre train y validación."
  - usa una variable posterior al impago y ademas falta groupkfold
  - Hay fuga del target por la última columna y fuga por sujetos repetidos en los folds.
  - Valida con gente que ya vio, y le da al modelo los avisos, que no existen al momento de predecir.
  - 1. feature del futuro (avisos) 2. split por fila con 8 filas por persona
  parciales:
  - texto: Usa avisos, que se conoce después del resultado.
    ideas: [1]
  - texto: la misma persona cae en train y en validacion
    ideas: [2]
  incorrectas:
  - No estandariza y usa accuracy con desbalance.
  - Está bien, todo va dentro del pipeline.
  - "Hay dos errores: usa un atributo del futuro, «ingreso», y parte por persona y no por filas."
  - Parte por filas y no por persona; «avisos» no es problema porque se conoce antes del vencimiento.
- correctas:
  - avisos se conoce después del vencimiento y la misma persona queda en train y validación
  - Hay leakage con avisos, y el KFold no agrupa por persona
  - creo que usa una variable del futuro y además mezcla filas de un mismo cliente entre folds
  - Incluye avisos, que al predecir no existe, y parte por fila así que un cliente cae de los dos lados
  - Dos errores. Avisos es consecuencia de no pagar. Y debería haber separado por grupos.
  parciales:
  - texto: usa avisos, que se anota después y es fuga
    ideas: [1]
  incorrectas:
  - "Dos errores: usa «avisos», que es del futuro, y parte por persona y no por filas."
  - Parte por filas y no estandariza el ingreso.
  - Parte por filas y no por persona; «avisos» está bien porque se escala dentro del pipeline.
impacto:
- correctas:
  - Depende de avisos, que no tendrá; reconoce personas; optimista.
  - avisos delata la clase, memoriza clientes, no vale
  - "usa un dato futuro e identifica al cliente: accuracy inflado"
  - "No vale: se apoya en avisos y en personas ya vistas."
  - El bosque se apoya en una columna que no existirá al predecir y reconoce a cada persona por su ingreso. La conclusión no vale.
  - avisos le sopla la respuesta y ademas ya vio otras filas del mismo cliente, con gente nueva va a andar mucho peor
  - "El accuracy es optimista: aprende quién es quién y usa un atributo que en producción no está disponible."
  - se acuerda de cada persona y lee la etiqueta en los avisos, que en la vida real no tenes, asi q no se sostiene
  - Valida con filas casi idénticas a las de entrenamiento, del mismo individuo, y con información posterior al impago. Conclusión inválida.
  - el modelo hace trampa dos veces, con un dato de despues y ubicando al cliente por su perfil, el numero engaña
  - Ingreso y uso funcionan como un documento de identidad, y avisos es una consecuencia del resultado. Con clientes nuevos sería una moneda.
  - no le creo, acierta xq conoce a la persona y xq tiene una variable q recien aparece tras el vencimiento
  - "No aprende a anticipar la mora: memoriza sujetos y mira avisos que todavía no ocurrieron. La nota sobreestima."
  - los arboles cortan por avisos, que despues falta, y copian la etiqueta de las otras filas de la persona, no generaliza
  - La estimación está inflada, porque el predictor fuerte llega tarde y los clientes de validación no son nuevos.
  - Como avisos se anota después del vencimiento, casi revela la clase, pero no se va a tener al decidir. Además, el bosque ya vio a cada persona y recuerda su etiqueta. El accuracy no representa a personas nuevas.
  - por un lado el modelo se cuelga de los avisos que cuando llega un cliente no existen, y por otro las filas de cada uno son casi iguales entonces lo reconoce, la conclusion no vale nada
  - "Creo que no hay que quedarse con el modelo. El resultado sale de dos atajos que desaparecen en el uso real: un dato del futuro y haber entrenado con el mismo cliente que se evalúa."
  - en validacion siempre le toca gente que ya conoce y encima tiene la columna que le dice si pago o no, cosa que al predecir no va a saber, por eso el acierto real es mucho mas bajo
  - "Cada fuga alcanza para inflar la nota: el bosque identifica al individuo por sus medidas y explota una variable posterior que no podrá consultar. No se puede afirmar que supere al azar."
  - avisos no estará, recuerda clientes, inválida
  - Dato futuro y personas conocidas inflan la nota.
  - se copia de avisos y del cliente, no sirve
  parciales:
  - texto: el modelo depende de avisos, que no va a tener
    ideas: [1]
  - texto: El bosque reconoce a la persona, porque ya vio otras filas suyas.
    ideas: [2]
  - texto: no vale, el accuracy es optimista
    ideas: [3]
  - texto: Avisos delata la etiqueta y no está disponible al predecir, así que la conclusión no se sostiene.
    ideas: [1, 3]
  - texto: memoriza a cada cliente y con personas nuevas va a acertar mucho menos
    ideas: [2, 3]
  - texto: Se apoya en un dato posterior al vencimiento e identifica a cada persona por su ingreso y su uso.
    ideas: [1, 2]
  incorrectas:
  - texto: la conclusión vale, acierta muchísimo
    error: diste por buena la conclusión
  - texto: La validación cruzada mide siempre con filas que el bosque no vio y la preparación está en el pipeline, de modo que el accuracy es una estimación honesta para personas nuevas.
    error: diste por buena la conclusión
  - texto: usa avisos y reconoce personas, pero igual le va a ganar comodo a una moneda con gente nueva
    error: diste por buena la conclusión
  - Depende de avisos, que no tendrá; reconoce personas; pesimista.
  - El bosque se apoya en la región, que no existirá al predecir, y reconoce a cada persona. No vale.
  - avisos delata la clase y no vale, pero a las personas no las puede reconocer xq no hay columna de id
  - Reconoce al cliente y es optimista; avisos no influye en nada.
  - el ingreso domina por su escala y tapa al resto, no vale
  - Decir siempre que paga ya da ese accuracy, así que no vale.
  - KFold usa cada fila una vez para validar.
  - personas, avisos, folds, bosque
  - erra menos que una moneda
  - con tan pocos arboles el bosque tiene mucho sesgo y subajusta, el accuracy real con personas nuevas seria todavia mas alto que el informado
  - Usa un dato futuro y memoriza clientes, por lo que no vale; además, el escalador vio los folds de validación.
  - El selector eligió columnas con las etiquetas de validación y la nota quedó inflada por coincidencias del azar.
  - eso repercute en el modelo y en lo que se concluye
  - El bosque reconoce a cada persona y se apoya en avisos, pero con sacar una sola de las dos fugas el accuracy ya pasaría a ser honesto.
  - texto: creo que vale, avisos es muy buen predictor y va a estar disponible cuando llegue un cliente nuevo, y conocer a las personas ayuda a generalizar
    error: diste por buena la conclusión
  - La conclusión no vale porque cada fold tiene personas totalmente distintas de las del entrenamiento, y el modelo nunca llega a aprender sus patrones.
  - como los desvios son tan distintos los arboles cortan siempre por ingreso y no miran los avisos, entonces el accuracy queda mas bajo de lo que deberia
- correctas:
  - Avisos delata, memoriza personas; no vale.
  - «avisos» filtra la etiqueta y el modelo identifica a personas presentes en entrenamiento. El accuracy es optimista y la conclusión no es válida.
  - Los avisos le soplan la respuesta y además reconoce a gente que ya vio. Con clientes nuevos no va a andar así.
  - El bosque se apoya en avisos, que es casi la etiqueta y no va a estar al predecir, y como las filas de cada persona son casi iguales la reconoce en validación. La conclusión no vale. En realidad hay solo 50 casos independientes.
  - "No aprendió a predecir: lee la respuesta en avisos y recuerda a cada persona, así que la conclusión no vale."
  - avisos es un proxy del label y el forest memoriza cada persona; accuracy inflado, no vale.
  - avisos delata la y, reconoce a las perosnas q ya vio, no vale
  parciales:
  - texto: La columna avisos es consecuencia de no pagar, así que le revela la etiqueta al bosque, y además las filas de una persona son casi idénticas, por lo que en validación la reconoce y repite lo que vio.
    ideas: [1, 2]
  - texto: El bosque reconoce a personas que ya vio, así que la conclusión no vale.
    ideas: [2, 3]
  - texto: Avisos delata la etiqueta y la conclusión no vale; lo otro no me acuerdo.
    ideas: [1, 3]
  incorrectas:
  - Al tener varias filas por persona el bosque aprende mejor cada perfil, y avisos es un predictor legítimo y muy fuerte, así que el accuracy es realista y la conclusión vale.
  - El bosque promedia varios árboles en cada fold.
  - El ingreso delata la etiqueta y el bosque reconoce a personas nuevas. La conclusión no vale.
  - Avisos delata la etiqueta, el bosque reconoce a la persona y la conclusión no vale. Sacando solo avisos el accuracy ya sería honesto.
  - "Avisos delata la etiqueta y el bosque reconoce a la persona. La conclusión no vale: el accuracy es pesimista para personas nuevas."
- correctas:
  - avisos delata y, memoriza personas; no vale
  - El bosque lee la respuesta en avisos, que en uso real no va a tener, y también identifica a cada cliente por su ingreso y uso. El accuracy está inflado.
  - "acierta por dos trampas: una columna q es consecuencia del impago y filas casi iguales del mismo cliente en train. con gente nueva seria una moneda"
  - Se aprende quién es quién y se apoya en un dato posterior al vencimiento. La conclusión no se sostiene.
  - "Doble fuga: la etiqueta se cuela por avisos y la identidad se cuela entre folds. Sobreestima, inválida."
  - En validación aparecen personas conocidas y encima con los avisos ya anotados, que revelan si pagó. No dice nada de clientes nuevos.
  parciales:
  - texto: Avisos revela la etiqueta, así que el accuracy es optimista y no vale.
    ideas: [1, 3]
  - texto: El bosque reconoce a los clientes que ya vio. No vale.
    ideas: [2, 3]
  incorrectas:
  - El ingreso domina por su escala y el modelo predice la mayoritaria.
  - Con 0,95 en validación cruzada generaliza bien, vale.
  - "«avisos» delata la etiqueta y el bosque reconoce a la persona. No vale: el accuracy es pesimista para personas nuevas."
  - «avisos» delata la etiqueta pero está disponible al predecir, y el bosque no reconoce a la persona. La conclusión vale.
- correctas:
  - avisos le sopla la respuesta y memoriza a cada persona, el accuracy está inflado
  - Aprende de un dato que no va a tener y valida con clientes ya vistos, no vale para gente nueva
  - creo que hace trampa con avisos y reconoce clientes repetidos, así que la conclusión no sirve
  - Muchos avisos implica que no pagó, y por el ingreso identifica al cliente. En producción rendiría mucho peor
  - Avisos filtra el target. Las filas de una persona son casi iguales y están en ambos lados. El resultado es optimista.
  parciales:
  - texto: avisos delata la etiqueta así que el accuracy es optimista
    ideas: [1, 3]
  incorrectas:
  - «avisos» delata la etiqueta y el bosque reconoce a la persona, así que con personas nuevas va a andar igual de bien.
  - «avisos» mete ruido y las personas repetidas confunden al bosque; el accuracy es pesimista.
  - El ingreso domina por su escala y el bosque reconoce la región. La conclusión no vale.
correccion:
- correctas:
  - Sacar avisos y usar GroupKFold.
  - quitar avisos, partir por persona
  - drop de avisos + groups=persona
  - eliminar la columna futura y agrupar folds por cliente
  - X sin avisos; cross_val_score(modelo, X, y, cv=GroupKFold(4), groups=persona)
  - sin avisos y con StratifiedGroupKFold
  - Excluiría «avisos» de los atributos y validaría dejando a cada persona entera en un solo fold.
  - borro la variable q se anota despues y hago el split por cliente, no por fila
  - Usar solo ingreso, uso y región, y reemplazar KFold por GroupKFold.
  - que las filas de una persona queden todas del mismo lado y no usar los avisos
  - "No alcanza con estratificar: hay que separar por persona y descartar el dato posterior al vencimiento."
  - GroupShuffleSplit por id de cliente y volar la columna avisos
  - Entrenar con lo que se conoce antes del vencimiento y evaluar con personas que el modelo no vio.
  - dejar afuera avisos del ColumnTransformer y validar con leave one group out
  - "Dos cambios: remover el atributo que filtra la etiqueta y hacer validación cruzada por grupos."
  - saco avisos y dejo una sola fila por persona antes de partir
  - Primero quitaría avisos, porque no se conoce al momento de predecir. Además armaría los folds por persona, para que ningún cliente esté a la vez en entrenamiento y en validación.
  - creo que hay que arreglar las dos juntas porque con una sola sigue dando alto, o sea chau columna avisos y particion agrupada por persona
  - Dejaría el pipeline con las tres columnas disponibles de antemano y le pasaría a la validación el identificador de persona como grupo, así se mide lo que pasa con clientes nuevos.
  - no uso nada que se cargue despues del resultado, y separo siempre clientes completos, unos para entrenar y otros distintos para probar
  - fuera avisos, folds por persona
  - Descartar avisos; agrupar por cliente.
  - ("num", StandardScaler(), [0, 1]), cv = GroupKFold(4) notas = cross_val_score(modelo, X, y, cv=cv, groups=persona)
  - ("num", StandardScaler(), [0, 1]), cv = GroupKFold(4) notas = cross_val_score(pipe, X, y, cv=cv, groups=persona)
  - ("num", StandardScaler(), [0, 1]), cv = GroupKFold(4) notas = cross_val_score(clf, X, y, cv=cv, groups=persona)
  parciales:
  - texto: sacar avisos
    ideas: [1]
  - texto: Eliminaría la columna que se anota después del vencimiento.
    ideas: [1]
  - texto: entrenar solo con ingreso, uso y region, que se conocen antes
    ideas: [1]
  - texto: GroupKFold con groups=persona
    ideas: [2]
  - texto: Partiría por cliente, con todas sus filas en el mismo fold.
    ideas: [2]
  - texto: validar con personas que no aparezcan en el entrenamiento
    ideas: [2]
  incorrectas:
  - no hace falta
  - texto: usar StratifiedKFold
    error: estratificaste en vez de agrupar
  - texto: Sacaría avisos y estratificaría los folds por clase; con eso cada partición queda con la misma proporción de morosos y las personas dejan de repetirse entre entrenamiento y validación.
    error: estratificaste en vez de agrupar
  - Sacar región y usar GroupKFold.
  - quitar avisos, partir por fila al azar
  - Agrupar los folds por persona y conservar avisos, que es el mejor predictor.
  - saco avisos y agrego el id de persona como atributo
  - Quitar avisos y repartir las filas de cada persona en partes iguales entre los folds.
  - GroupKFold por persona y sacar avisos solo de validacion, en train se deja
  - estandarizar el ingreso
  - Más árboles y limitar max_depth.
  - cambiar accuracy por F1
  - El one-hot evita imponer un orden a la región.
  - arreglaria los problemas del codigo
  - en vez de validacion cruzada haria un train_test_split comun con shuffle y mediria una sola vez en el test, asi se va la fuga
  - Subiría la cantidad de folds a diez y repetiría con varias semillas para que el promedio sea confiable.
  - Sacaría la columna avisos y usaría GroupKFold con la etiqueta como grupo, para que cada clase quede entera en un solo fold.
  - creo que alcanza con partir por persona, avisos se puede dejar si se la estandariza adentro del pipeline como las demas
  - Eliminaría avisos y mantendría el KFold con shuffle, que ya garantiza que cada persona quede de un solo lado de la partición.
  - sacaria el ingreso y el uso que tienen escalas muy distintas y me quedaria con avisos y region que son las que predicen
  - cv = KFold(4, shuffle=True, random_state=0)
  - "Usar los mismos folds para los dos: cross_val_score(svm_b, X, y, cv=cv_1). Después, comparar la diferencia con el desvío entre folds."
- correctas:
  - Eliminar el atributo «avisos» y validar por grupos, con todas las filas de cada persona en un mismo fold.
  - Quitaría la columna de avisos y dejaría a cada persona entera de un solo lado.
  - Volaría avisos, porque no se conoce al predecir, y armaría los folds por persona. Seguramente el accuracy se caiga a cerca de la mitad, pero ese es el número real.
  - "No alcanza con sacar avisos: también hay que partir por persona."
  - Drop de avisos y cv=GroupKFold(4), groups=persona
  - sacar avisos y partir x perosna
  parciales:
  - texto: Cambiaría el KFold por GroupKFold pasando la persona como grupo, para que todas las filas de un cliente queden juntas y la validación se haga siempre con gente que el modelo nunca vio.
    ideas: [2]
  - texto: Sacaría la columna avisos.
    ideas: [1]
  - texto: Quitar avisos; había algo más pero no me acuerdo.
    ideas: [1]
  incorrectas:
  - Usaría StratifiedKFold con más folds para equilibrar las clases y le daría más peso a avisos, que es claramente el atributo más informativo.
  - Revisaría las columnas y la validación.
  - "Sacar «persona» de las columnas y partir por avisos: GroupKFold(4), con groups=avisos."
  - Sacar avisos y usar GroupKFold por persona. StratifiedKFold lograría lo mismo.
  - Sacar avisos y usar GroupKFold, que reparte las filas de cada persona entre todos los folds.
- correctas:
  - sacar avisos y GroupKFold
  - X sin avisos (ajustando los índices) y cross_val_score(modelo, X, y, cv=GroupKFold(4), groups=persona)
  - Eliminar la columna posterior al vencimiento y dejar a cada cliente entero en un fold.
  - dropear avisos + split por persona
  - Usaría solo ingreso, uso y región, y validaría con personas que no estén en train.
  - StratifiedGroupKFold por cliente, sin la variable con leakage.
  parciales:
  - texto: Sacar la columna avisos.
    ideas: [1]
  - texto: usar GroupKFold con groups=persona
    ideas: [2]
  incorrectas:
  - Estandarizar y medir con F1.
  - Más árboles y StratifiedKFold.
  - "Sacar «región» de las columnas y partir por avisos: GroupKFold(4), con groups=avisos."
  - Dejar «avisos» en las columnas y partir por filas en vez de por persona.
- correctas:
  - sacar avisos y usar GroupKFold por persona
  - eliminar esa columna del futuro y dividir por cliente
  - creo que quitaría avisos y pondría todas las filas de cada persona en el mismo fold
  - X sin avisos y cv=GroupKFold(4) con groups=persona, así valida con gente no vista
  - Borro la variable avisos. Después armo los folds por individuo y no por fila.
  incorrectas:
  - Sacar «avisos» y usar StratifiedKFold para que cada persona esté en todos los folds.
  - Sacar «avisos» solo de la validación y partir con GroupKFold.
  - Sacar el ingreso y usar GroupKFold con groups=avisos.
