diagnostico:
- correctas:
  - está bien
  - no hay error
  - nada
  - ninguno, el codigo es correcto
  - no hay fuga, todo ok
  - "Sin errores: SelectKBest va en el pipeline."
  - no veo nada mal
  - "Está bien: el filtro de varianza no usa la etiqueta y la selección se hace en cada fold."
  - parece leakage pero no lo es, afuera solo saca columnas constantes
  - El protocolo es válido, porque todo lo supervisado queda dentro de la validación cruzada.
  - esta bien xq el variancethreshold es no supervisado, no pasa nada q vaya antes
  - "No encuentro fallas: selecciona, escala y ajusta solo con el entrenamiento de cada partición."
  - ningun problema, el accuracy es alto porque hay columnas con señal de verdad
  - Correcto. Quitar atributos de varianza cero antes de partir es inofensivo.
  - para mi anda bien, usa pipeline y folds estratificados
  - No tiene ningún error metodológico, aunque haya muchas más columnas que filas.
  - Revisé los dos pasos que descartan columnas. El que mira la clase está dentro del pipeline y el de afuera solo elimina constantes, así que no hay nada mal.
  - al principio pense que habia fuga por el fit_transform con todo X pero eso no mira y, y el kbest se reajusta siempre en cada fold, asi que esta bien
  - Creo que el script está bien hecho. Además de seleccionar adentro de la validación cruzada, estandariza ahí mismo e informa el desvío entre folds.
  - no hay nada que objetar, las filas de validacion no participan en la eleccion de las mejores k variables ni en el ajuste de la logistica
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: hay fuga
    error: viste un error donde no lo había
  - texto: VarianceThreshold fuera del pipeline infla el accuracy
    error: viste un error donde no lo había
  - texto: Selecciona los atributos con todas las filas, mirando la etiqueta, antes de la validación cruzada.
    error: viste un error donde no lo había
  - texto: no está bien, filtra antes de partir
    error: viste un error donde no lo había
  - texto: "Hay leakage: el filtro de varianza usa la etiqueta y la selección se hace fuera de los folds."
    error: viste un error donde no lo había
  - está mal
  - "Error: SelectKBest va fuera del pipeline."
  - parece correcto pero no lo es, sacar las constantes afuera contamina la validacion
  - esta bien xq el selectkbest es no supervisado y no mira la clase
  - Está bien, salvo que escala antes de dividir en folds.
  - no hay fuga pero evalua sobre el entrenamiento
  - El pipeline es correcto; el error es mezclar con shuffle una serie temporal.
  - "Sin errores: la selección se hace una sola vez con todos los datos, como corresponde."
  - falta estandarizar
  - las clases estan desbalanceadas y usa accuracy
  - Con miles de columnas y tan pocas filas, algunas se correlacionan con la clase por azar. SelectKBest las elige viendo también la validación, y por eso el accuracy es un espejismo.
  - el error es el orden del pipeline, tiene que escalar antes del kbest porque si no siempre elige las columnas que tienen los numeros mas grandes
  - "Hay dos errores: el valor de k se eligió mirando el test, y la regresión logística no sirve para clasificar cuando los atributos son continuos."
  - SelectKBest es un método de filtro.
  - hay muchas mas columnas que filas
  - Un paso mira la etiqueta y el otro no.
  - pipeline, varianza, folds, seleccion
  - La selección se hace fuera de los folds.
  - Hay fuga por VarianceThreshold.
  - "Poner la selección dentro del pipeline, para que se ajuste en cada fold: make_pipeline(SelectKBest(k=20), StandardScaler(), LogisticRegression())."
  - "No hay error: el código está bien. Imputa, escala y codifica dentro del pipeline, cada columna según su tipo."
- correctas:
  - Nada, está bien.
  - "No hay error: afuera solo se quitan columnas constantes, sin usar la etiqueta, y la selección supervisada va en el pipeline."
  - No veo nada malo; lo único que hace antes es tirar columnas que valen siempre lo mismo.
  - Dudé por el VarianceThreshold antes de los folds, pero no mira la y y solo saca las 300 columnas en cero, así que es inofensivo y el código está bien. Distinto sería si el SelectKBest estuviera afuera.
  - El filtro de varianza afuera no es fuga. Está correcto.
  - "OK, no leakage: el filtro es unsupervised y SelectKBest va dentro del CV."
  - esta bn, ningun error
  incorrectas:
  - Hay una fuga grave, porque VarianceThreshold se ajusta con todas las filas y así elige los genes más asociados al tumor antes de la validación.
  - Hay 2000 columnas y solo 100 filas.
  - "Hay error: el filtro de afuera mira la etiqueta y la selección está fuera del pipeline."
  - Está bien, no hay error. SelectKBest también podría ir afuera sin ningún riesgo.
  - "Está bien: el filtro de afuera, que saca los genes poco correlacionados con la etiqueta, es inofensivo."
- correctas:
  - "No hay error: lo único que queda afuera es sacar columnas constantes, que no usa y."
  - nada, selectkbest esta adentro del pipeline
  - El VarianceThreshold previo es inofensivo y lo supervisado se ajusta por fold. Correcto.
  - Sin fuga, todo ok.
  - Dudé por el fit_transform antes de la CV, pero solo tira genes que valen cero siempre. No veo fallas.
  - ninguno
  incorrectas:
  - La selección de atributos se hace fuera de los folds con todas las etiquetas.
  - Usa accuracy con clases desbalanceadas.
  - hay mas columnas que filas y asi no se puede usar logistica
  - "Está bien: el filtro de afuera mira la etiqueta y la selección está dentro del pipeline."
  - "Hay fuga: el filtro de varianza usa la etiqueta, aunque la selección esté dentro del pipeline."
- correctas:
  - esta bien, no hay errores
  - Nada, el VarianceThreshold solo saca columnas constantes y no usa y
  - Creo que está correcto, SelectKBest va dentro del pipeline
  - "Ninguno: quitar afuera las 300 columnas en cero no filtra información"
  - No hay fuga. Lo de afuera es no supervisado. Lo que mira la etiqueta se ajusta por fold.
  incorrectas:
  - Hay fuga porque VarianceThreshold está antes de la validación cruzada
  - El filtro de afuera mira la etiqueta y la selección queda fuera del pipeline
  - Está bien, porque toda selección de atributos se puede hacer antes de partir
  - No hay error en el filtro, pero SelectKBest ve las etiquetas de validación
impacto:
- correctas:
  - selecciona dentro de cada fold; vale
  - sin fuga, la conclusión se sostiene
  - validación no vista al seleccionar, estimación honesta
  - kbest solo ve train, conclusion valida
  - no se filtran etiquetas, resultado confiable
  - SelectKBest se reajusta con el entrenamiento de cada fold, así que el accuracy es honesto y la conclusión vale.
  - vale xq lo unico q ve todas las filas es el filtro de varianza y no usa y
  - Las etiquetas de validación no intervienen en ningún ajuste. Lo que concluye es correcto.
  - el pipeline repite seleccion y escalado en cada particion, se puede confiar en el numero
  - "La conclusión es válida: las columnas se eligen sin mirar las filas con las que después se mide."
  - sacar constantes no pasa informacion de la clase y lo demas va adentro del cv, tiene razon
  - No hay leakage porque lo supervisado queda en el pipeline; unas pocas columnas realmente predicen bien.
  - cada fold elige sus propias features con su train, el accuracy no esta inflado
  - El fold apartado queda limpio hasta la evaluación, de modo que la afirmación está respaldada.
  - ningun impacto, la seleccion nunca toca la validacion y la conclusion queda en pie
  - Por dentro, en cada vuelta se eligen las mejores columnas, se escala y se ajusta la logística con cuatro folds, y se mide en el quinto. La estimación no es optimista y la conclusión se sostiene.
  - si las variables fueran puro ruido aca daria cerca del azar porque la seleccion se hace sin ver validacion, como da alto es que hay señal y la conclusion esta bien
  - El filtro de afuera elimina columnas que no varían, sin usar la clase. El paso que sí la usa solo ve entrenamiento. Por eso el resultado es creíble, con el margen que marca el desvío.
  - creo que vale, no hay contaminacion entre train y validacion ya que el selector esta metido en el pipe, y ademas los folds son estratificados
  - "Es legítimo concluir eso: todo lo que aprende de y se entrena fold por fold."
  - selección sin ver validación, es correcta
  parciales:
  - texto: la selección se repite en cada fold
    ideas: [1]
  - texto: Ningún paso que use la clase llega a ver las filas de validación.
    ideas: [1]
  - texto: el filtro de afuera no mira y, y el kbest se ajusta solo con el train de cada particion
    ideas: [1]
  - texto: la conclusión vale
    ideas: [2]
  - texto: El accuracy es una estimación honesta y se puede confiar en lo que dice.
    ideas: [2]
  - texto: se sostiene, tiene razon
    ideas: [2]
  - texto: no hay error
    ideas: [2]
  - texto: está bien
    ideas: [2]
  - texto: no veo ningún error
    ideas: [2]
  - texto: todo ok
    ideas: [2]
  - texto: ninguno
    ideas: [2]
  - texto: nada
    ideas: [2]
  incorrectas:
  - texto: hay fuga, el accuracy es optimista
    error: viste un error donde no lo había
  - texto: El filtro de varianza vio las filas de validación e infla el resultado, así que la conclusión no vale.
    error: viste un error donde no lo había
  - texto: selecciona fuera de los folds; no vale
    error: viste un error donde no lo había
  - selecciona dentro de cada fold; no vale
  - SelectKBest se ajusta una vez con todas las filas, así que el accuracy es honesto y la conclusión vale.
  - kbest solo ve validacion, conclusion valida
  - La selección va en cada fold y la conclusión vale, porque SelectKBest no usa las etiquetas.
  - sin fuga, vale, y garantiza ese mismo accuracy con los datos reales
  - El pipeline evita la fuga, pero el modelo memoriza y el número está inflado.
  - la columna de mayor escala domina, no vale
  - Predice siempre la mayoritaria y el accuracy engaña.
  - Entre miles de columnas siempre hay algunas que coinciden con la clase por casualidad, y son las que el modelo termina usando. Con datos nuevos va a caer al azar y la conclusión es falsa.
  - al sacar las columnas constantes se pierde informacion importante sobre la clase, entonces la estimacion sale pesimista y en realidad el modelo es mucho mejor
  - La logística devuelve probabilidades.
  - quedan menos columnas despues del filtro
  - depende de los folds
  - La selección ve las etiquetas de validación en cada fold, por lo que el accuracy sale más alto que el real.
  - no vale porque cada fold elige columnas distintas y entonces el promedio de las notas no significa nada
  - El escalador se ajusta con todas las filas y filtra información, así que la conclusión no se sostiene.
  - la conclusion es valida porque el accuracy se mide sobre las mismas filas con las que se entreno
  - El filtro de varianza elige las columnas más relacionadas con la clase, y por eso se predice tan bien.
  - La estimación es optimista y la conclusión no vale.
- correctas:
  - Selecciona por fold; conclusión válida.
  - El selector se ajusta solo con el entrenamiento de cada fold, así que no hay fuga y la conclusión es válida.
  - En cada vuelta elige las columnas sin espiar los casos con que después se prueba, así que se le puede creer.
  - Como SelectKBest está en el pipeline, se rehace cinco veces y nunca ve las etiquetas de validación. El 0,87 es honesto y la conclusión se sostiene, aunque con 100 filas el desvío es grandecito.
  - "No está inflado: la validación no participa de la selección. La conclusión vale."
  - El pipeline refitea el selector en cada train fold, no leakage; conclusión válida.
  - elige los genes en cada fold sin ver validasion, asi q vale
  parciales:
  - texto: Primero se van las columnas constantes; después, en cada uno de los cinco folds, el pipeline elige diez genes, escala y ajusta la logística usando únicamente las filas de entrenamiento de esa vuelta.
    ideas: [1]
  - texto: La selección se rehace dentro de cada fold. No recuerdo qué había que decir de la conclusión.
    ideas: [1]
  incorrectas:
  - El filtro de varianza ya vio las etiquetas de validación y dejó solo los genes que coinciden por azar, así que el 0,87 es ficticio y la conclusión no vale.
  - Quedan 1700 columnas y la accuracy media da 0,87.
  - La selección se hace una vez, con las etiquetas de validación. La estimación es honesta y la conclusión vale.
  - Se selecciona en cada fold sin ver validación, y la conclusión vale. El pipeline garantiza que salgan los mismos diez genes siempre.
  - La selección se repite en cada fold, sin ver las etiquetas de entrenamiento, y la conclusión vale.
- correctas:
  - Los 10 genes se eligen de nuevo en cada vuelta solo con train, y el filtro previo no ve y. El accuracy es confiable y la conclusión correcta.
  - no se filtran etiquetas de val al selector, asi q el resultado es señal real. tiene razon
  - Quitar constantes no aporta información de la clase; el resto se ajusta por fold. Se sostiene, con un desvío algo grande.
  - La validación cubre todo el proceso, selección incluida. Estimación honesta.
  - El pipeline reajusta selector, scaler y logística sin tocar el fold apartado. Le creo.
  parciales:
  - texto: SelectKBest se reajusta en cada fold solo con el entrenamiento.
    ideas: [1]
  incorrectas:
  - El selector eligió columnas que coinciden por azar con la validación; es optimista.
  - con 2000 genes y 100 filas siempre es overfitting, no vale
  - La selección se repite en cada fold, viendo las etiquetas de validación. La estimación es honesta y la conclusión vale.
  - La selección se repite en cada fold sin ver las etiquetas de validación, pero el filtro de varianza infla el accuracy y la conclusión no vale.
- correctas:
  - los genes se eligen solo con el train de cada fold, la conclusión es válida
  - No se filtra nada porque el filtro previo no usa la clase; el 0,87 es confiable
  - Me parece que vale, el pipeline reajusta selector y escalado en cada partición
  - Validación nunca participa de elegir las 10 columnas, entonces el resultado es creíble
  - Afuera solo se van las constantes. La selección supervisada ocurre dentro de la CV. Se puede concluir eso.
  parciales:
  - texto: La conclusión es válida
    ideas: [2]
  incorrectas:
  - La selección se hace una sola vez con todas las etiquetas, por eso es estable y la conclusión vale
  - La selección se repite en cada fold, así que elige genes distintos y la estimación no vale
  - El filtro de varianza ya vio la validación e infla mucho la accuracy, la conclusión es optimista
correccion:
- correctas:
  - no hace falta
  - nada
  - no cambiaría nada
  - ninguna, está bien así
  - lo dejo como esta
  - No hay nada que corregir.
  - sin cambios
  - "No hace falta: la selección supervisada ya está dentro del pipeline."
  - nada, el filtro de varianza puede quedar afuera xq no mira la etiqueta
  - No es necesario modificar el código, porque no tiene fuga.
  - no tocaria nada, a lo sumo meter el variancethreshold en el pipe por prolijidad pero da igual
  - Ninguna corrección; el protocolo se puede usar tal cual.
  - no requiere arreglos, ya selecciona y escala en cada fold
  - Mantendría todo igual, la validación cruzada está bien armada.
  - no hace falta mover nada, sacar constantes antes es inofensivo
  - Queda así. Como extra opcional se podrían probar otros valores de k.
  - No corregiría nada. Lo único que se hace antes de partir es quitar columnas constantes, y eso no le pasa al modelo ninguna información sobre las clases de validación.
  - creo que no hay que cambiar nada, el kbest ya esta donde tiene que estar y ademas los folds son estratificados, asi que lo correria igual con los datos reales
  - "El script es correcto y no necesita cambios: todo lo que aprende de la etiqueta se ajusta siempre con el entrenamiento de cada partición."
  - iba a decir de meter la seleccion en un pipeline pero ya esta adentro, asi que no hay nada para arreglar, se deja como vino
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: meter SelectKBest en el pipeline
    error: corregiste algo que estaba bien
  - texto: Hay que mover VarianceThreshold adentro del pipeline para eliminar la fuga que infla el accuracy.
    error: corregiste algo que estaba bien
  - texto: partir antes de filtrar, si no hay leakage
    error: corregiste algo que estaba bien
  - texto: hace falta seleccionar dentro de cada fold
    error: corregiste algo que estaba bien
  - sí hace falta corregirlo
  - sacar el kbest del pipeline
  - "No hace falta: la selección supervisada ya está fuera de los folds."
  - nada, el selectkbest puede quedar afuera xq no mira la etiqueta
  - No lo dejaría así, porque tiene fuga.
  - No cambiaría nada, salvo agregar el escalado que falta.
  - nada mas que sacar el shuffle, que contamina los folds
  - Está bien, pero hay que seleccionar una sola vez con todas las filas antes de validar.
  - usar validación cruzada
  - Estandarizar los atributos.
  - balancear las clases con smote
  - Haría primero SelectKBest sobre el conjunto completo, para que todos los folds usen las mismas columnas, y después la validación cruzada solo con la logística.
  - yo cambiaria la logistica por un random forest porque con tantas columnas un modelo lineal siempre sobreajusta y el resultado que da ahora no es real
  - Es obligatorio reemplazar la selección por PCA, ya que elegir columnas usando la clase es una fuga aunque se haga dentro del pipeline.
  - VarianceThreshold elimina las columnas constantes.
  - un pipeline encadena transformaciones y un modelo
  - mejorar la seleccion
  - Podar el modelo y medir en entrenamiento.
  - Usar más folds.
  - Seleccionar antes de dividir.
  - No hace falta la validación.
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. Imputa, escala y codifica dentro del pipeline, cada columna según su tipo."
- correctas:
  - "No hace falta ninguna corrección: el protocolo es válido."
  - Así como está anda bien.
  - No hace falta. Por prolijidad se podría meter el VarianceThreshold en el pipeline, pero el resultado sería el mismo porque solo saca columnas constantes.
  - No es necesario mover el filtro de varianza; lo dejo igual.
  - Nada, el pipeline ya es leak-free.
  - no hase falta tocar nada
  incorrectas:
  - Sacaría SelectKBest del pipeline y lo ajustaría una sola vez con todos los datos, para que los cinco folds usen los mismos genes y la estimación sea honesta.
  - Los pipelines sirven para encadenar pasos.
  - "Hace falta cambiar la selección: va fuera del pipeline."
  - No hace falta cambiar nada. Cualquier selector puede ir antes de la validación cruzada.
  - No hace falta, porque SelectKBest no usa las etiquetas.
- correctas:
  - Nada. Por prolijidad se podría mover el VarianceThreshold al pipeline, pero da igual.
  - lo dejo asi
  - Ningún cambio, la selección ya está donde tiene que estar.
  - no tocaria nada
  - No necesita arreglo.
  - Está bien como está
  incorrectas:
  - Poner SelectKBest dentro del pipeline, porque ahora hay fuga.
  - seleccionar los genes una sola vez con todos los datos
  - Hay que sobremuestrear la clase minoritaria.
  - No hace falta cambiar nada, solo sacar la selección del pipeline.
  - Hace falta cambiar el filtro de afuera para que mire la etiqueta.
- correctas:
  - Creo que queda así como está
  - Nada; se podría meter el VarianceThreshold al pipeline por prolijidad pero da igual
  incorrectas:
  - Usar random forest en vez de logística
  - Sacar SelectKBest del pipeline y aplicarlo antes
  - Hace falta meter el filtro de varianza en el pipeline porque si no la accuracy queda inflada
  - Nada, solo elegir los 10 genes con todos los datos antes de validar
