respuesta:
- correctas:
  - fuga de validación, estimación optimista, seleccionar en cada fold
  - Leakage por elegir con todo; infla el score; pipeline.
  - el selector vio la validacion, da demasiado bien, meterlo en la cv
  - Fuga de etiquetas; subestima el error; elegir solo con train.
  - data leakage, accuracy inflado, seleccion dentro del pipeline
  - Hay fuga porque la selección usó las etiquetas de validación. El resultado es optimista. Se corrige seleccionando dentro de cada fold.
  - se filtra info de validacion al elegir las columnas, parece que anda mejor de lo que anda, hay q elegirlas en cada vuelta solo con train
  - Las filas que validan ya influyeron en la elección; se sobreestima el desempeño; el selector debe ir en un pipeline.
  - es trampa xq miraste el y de todos, el error da mas bajo que el real, primero partis y despues seleccionas en cada fold
  - Los folds quedan contaminados, la métrica sale demasiado alta y se arregla repitiendo la selección con el entrenamiento de cada partición.
  - "fuga de datos: la cv da un sesgo optimista. solucion: selectkbest adentro del pipeline"
  - Hay que calcular las correlaciones dentro de cada fold; si no, se cuelan las etiquetas de validación y el acierto se exagera.
  - la validacion ya no es independiente pq opino en la seleccion, te da una performance irreal de buena, rehacer el filtro por fold
  - "Problema: fuga de información. Efecto: error subestimado. Corrección: ajustar el selector únicamente con los folds de entrenamiento."
  - eligio espiando los datos de evaluacion, hasta con ruido da 87%, se arregla poniendo la seleccion adentro de la validacion cruzada
  - El filtro vio las respuestas de validación, por lo que el modelo aparenta generalizar mejor; va dentro del pipeline.
  - hay leak del target hacia la seleccion, sobreestimas el accuracy, hace feature selection en cada split con su train
  - "No es un problema del clasificador sino una fuga en la selección: infla la validación, y se evita reseleccionando en cada iteración."
  - Los veinte atributos se eligieron conociendo también las etiquetas de las filas que después validan, así que hay fuga. La validación cruzada informa un error menor que el verdadero. Se corrige con un pipeline que seleccione de nuevo en cada fold.
  - creo q el tema es que usaste todos los datos para elegir incluso los de validacion, entonces el numero te sale re lindo pero en produccion cae, lo que hay que hacer es elegir las variables adentro de cada fold
  - Algunas columnas se correlacionan por azar con la etiqueta también en validación, y el selector las aprovecha. Eso produce una estimación engañosamente buena. Seleccionar es parte del ajuste y siempre se hace sin el fold reservado.
  - los datos de validacion dejan de ser nuevos porque participaron de la seleccion, el modelo parece mas preciso de lo que es, y para evitarlo dividis primero y calculas el top 20 solo con el entrenamiento de cada vuelta
  - Es un caso de data leakage, con resultados optimistas que no se sostienen con datos nuevos. El selector tiene que reentrenarse en cada fold; además, si se ajustan hiperparámetros, conviene validación anidada.
  - seleccion antes del split = fuga, metricas infladas, va todo en un pipeline
  - La selección se hizo fuera de la validación y conoce sus etiquetas; el rendimiento queda sobrevalorado; hay que hacerla adentro.
  parciales:
  - texto: hay fuga de datos
    ideas: [1]
  - texto: La selección ya usó las etiquetas de las filas que después validan.
    ideas: [1]
  - texto: el resultado sale mejor que el real
    ideas: [2]
  - texto: Hay que seleccionar dentro de cada fold, con un pipeline.
    ideas: [3]
  - texto: hay leakage porque el selector vio todas las filas, y la validacion cruzada da un accuracy inflado
    ideas: [1, 2]
  - texto: Las etiquetas de validación influyeron en la elección de los atributos, así que el error estimado es menor que el que habrá con datos nuevos.
    ideas: [1, 2]
  - texto: se filtra informacion de validacion, se corrige eligiendo las variables solo con el train de cada fold
    ideas: [1, 3]
  - texto: La estimación resulta optimista; se arregla metiendo el selector en el pipeline.
    ideas: [2, 3]
  incorrectas:
  - texto: fuga de validación, estimación pesimista, seleccionar en cada fold
    error: invertiste el efecto de la fuga
  - texto: Hay fuga porque la selección usó las etiquetas de validación. El error sale más alto que el real. Se corrige seleccionando dentro de cada fold.
    error: invertiste el efecto de la fuga
  - texto: se filtra info de validacion al elegir las columnas, parece que anda peor de lo que anda, hay q usar un pipeline
    error: invertiste el efecto de la fuga
  - texto: Leakage por elegir con todo; infla el score; usar más folds.
    error: propusiste un arreglo que deja la fuga
  - texto: Las filas que validan ya influyeron en la elección y se sobreestima el desempeño; se corrige eligiendo menos atributos o usando información mutua en vez de correlación.
    error: propusiste un arreglo que deja la fuga
  - texto: hay fuga y da optimista, se arregla seleccionando con todas las filas y separando un test despues de eso
    error: propusiste un arreglo que deja la fuga
  - texto: Hay fuga y la métrica sale demasiado alta; hay que repetir la selección en cada fold usando solo los datos de validación.
    error: propusiste un arreglo que deja la fuga
  - texto: El problema es que la correlación solo mide relaciones lineales, así que se pierden atributos útiles y el modelo subajusta. Se corrige usando un wrapper, que evalúa los atributos en conjunto.
    error: culpaste a otra cosa
  - texto: los 20 pueden estar muy correlacionados entre si, hay multicolinealidad y los coeficientes quedan inestables, se corrige con ridge o pca
    error: culpaste a otra cosa
  - texto: son demasiados atributos, sobreajusta, hay que regularizar
    error: culpaste a otra cosa
  - No hay fuga, porque el clasificador nunca ve el fold de validación; la estimación es honesta y no hay nada que corregir.
  - hay fuga porque el clasificador entrena con las filas de validacion, da optimista, y se arregla mezclando bien los datos antes de partir
  - Fuga de etiquetas; sobreestima el error; elegir solo con train.
  - Hay fuga y el resultado es optimista; se corrige seleccionando en cada fold, lo que además sube el accuracy estimado.
  - La validación cruzada parte los datos en k folds y promedia el error de cada uno de ellos.
  - elegir por correlacion es un filtro, es barato y mira de a un atributo por vez
  - Con veinte atributos el modelo es más fácil de interpretar.
  - esta mal hecho, afecta el resultado y hay que hacerlo bien
  - correlacion folds etiqueta sesgo filas
  - Hay fuga y la estimación sale pesimista; se corrige con un pipeline.
  - Hay fuga, sale optimista y se corrige usando más folds.
  - fuga, optimista, repetir la seleccion con todos los datos
  - fuga, optimista, seleccionar con entrenamiento y validacion
  - fuga, optimista, seleccionar en cada fold con todas las filas
- correctas:
  - leakage, da mejor de lo real, hay q seleccionar dentro de cada fold
  - La selección vio las etiquetas de validación, entonces el error queda subestimado. Se mete el selector en el pipeline.
  - fuga de datos -> score inflado -> elegir solo con el train de cada particion
  - Los folds ya no son datos nuevos porque ayudaron a elegir las columnas. Podés ver un accuracy alto hasta con puro ruido. Primero se parte y en cada vuelta se eligen los 20 de nuevo.
  - se filtra info de validacion, la cv es optimista, la seleccion va adentro de la cv
  - Hay contaminación; sobreestima el desempeño; repetir el filtro en cada fold sin las filas de validación.
  parciales:
  - texto: Hay fuga de datos y el resultado sale optimista.
    ideas: [1, 2]
  incorrectas:
  - Multicolinealidad, los coeficientes son inestables, se corrige con PCA.
  - 20 son pocos, subajusta, elegir mas
  - Hay fuga y la estimación sale optimista. Se corrige usando más folds o repitiendo la validación con varias semillas.
  - "Hay fuga: la selección usó las etiquetas de validación. La estimación sale pesimista. Se corrige seleccionando dentro de cada fold."
  - Hay fuga y sale optimista. Se corrige seleccionando antes de armar los folds, fuera del pipeline.
- correctas:
  - fuga, la seleccion vio las y de validacion. da optimista. seleccionar dentro de cada fold
  - elegiste las columnas espiando las respuestas de las filas con que despues te evaluas, asi que la nota sale inflada. hay q elegirlas de nuevo en cada vuelta solo con la parte de entrenar
  - leakage de los labels de val, el cv score queda inflado. SelectKBest adentro del pipeline
  - "La validación cruzada no te salva: la selección ya usó las etiquetas de validación y el error sale menor que el real. Se selecciona dentro de cada fold."
  - hay fuga xq se usaron las etiqetas de todos los folds, la estimacion es obtimista, se corrije haciendo la selecion con el train de cada fold
  - Hay fuga de información porque la selección usó las etiquetas de los folds de validación. El desempeño estimado resulta optimista. Se corrige seleccionando dentro de cada fold.
  - Los datos de validación ya influyeron en qué atributos quedaron, así que la validación cruzada subestima el error. La selección debe ir en un pipeline, ajustada solo con el entrenamiento de cada partición.
  - es data leakage, se miraron las y de todas las filas incluidas las de validacion. sobreestima el rendimiento. hay que repetir el filtro en cada fold solo con train
  - es hacer trampa sin querer, las filas de evaluar ya ayudaron a escoger las 20 con su respuesta. parece mejor de lo que es. escogelas en cada vuelta sin mirar esas filas
  - "se filtran las etiquetas de val: hasta con puro ruido te daria un accuracy altisimo y falso. el top 20 se recalcula con el train de cada fold"
  - hay fuga, la cv da optimista, hay que seleccionar dentro de cada fold
  - la seleccion vio las etiquetas de validacion, el error queda subestimado, va dentro del pipeline
  - las filas de control ya votaron que variables quedaban, con su respuesta a la vista. por eso parece que anda mejor de lo que anda. el ranking se rehace en cada particion sin esas filas
  - Hay fuga de información, ya que la selección usó las etiquetas de validación. El desempeño se sobreestima. Debe seleccionarse dentro de cada fold, solo con entrenamiento.
  - target leakage hacia los val folds, el cv score sale inflado. SelectKBest adentro del Pipeline
  - "te copiaste sin querer: para escoger usaste las respuestas de todos, incluso de los que despues hacen de examen. te va a dar un resultado demasiado bueno. escoge de nuevo en cada fold solo con los de practica"
  - hasta con columnas de puro ruido te daria buena accuracy, falsamente alta, porque la seleccion vio las etiquetas de validacion. hay que seleccionar con el train de cada fold
  - hay fuga xq la selecion uso las etiqetas de validacion, da optimsta, se corrije seleccionando dentro de cada fold
  parciales:
  - texto: hay fuga porque la seleccion uso las etiquetas de validacion, y el resultado sale optimista
    ideas: [1, 2]
  - texto: hay que hacer la seleccion adentro de cada fold
    ideas: [3]
  - texto: la seleccion ya vio las etiquetas de los folds de val, eso es fuga. se corrige seleccionando en cada fold con un pipeline
    ideas: [1, 3]
  - texto: La estimación de la validación cruzada queda demasiado optimista.
    ideas: [2]
  - texto: fuga, se usaron las etiquetas de validacion para elegir. el efecto y el arreglo no los se
    ideas: [1]
  - texto: el score da mejor que el real, hay que seleccionar dentro de cada fold
    ideas: [2, 3]
  - texto: hay fuga y el resultado es optimista
    ideas: [1, 2]
  - texto: fuga de datos, se arregla con un pipeline
    ideas: [1, 3]
  - texto: la metrica de cv va a salir demasiado optimista
    ideas: [2]
  - texto: "fuga: al elegir ya miraste el y de los folds de validacion. se corrige con un pipeline que seleccione en cada fold"
    ideas: [1, 3]
  - texto: se arregla eligiendo los 20 solo con el train de cada fold
    ideas: [3]
  - texto: data leakage, la seleccion ya vio las filas de validacion con su etiqueta
    ideas: [1]
  - texto: hay fuga y el error estimado sale mas bajo que el verdadero
    ideas: [1, 2]
  - texto: hay que poner la seleccion dentro del pipeline de la cv. el efecto no me acuerdo
    ideas: [3]
  incorrectas:
  - hay fuga, la estimacion sale pesimista, se corrige seleccionando dentro de cada fold
  - fuga de etiquetas, da optimista, se arregla usando mas folds
  - 20 son pocos atributos y subajusta, hay que elegir mas
  - no hay fuga porque la correlacion no entrena ningun modelo
  - el procedimiento tiene un problema que afecta el resultado y habria q cambiarlo
  - fuga de las etiquetas de val, optimista, seleccionar por fold. si usaras informacion mutua sobre todas las filas no habria fuga
  - Hay fuga de las etiquetas de validación y el resultado es optimista. Se corrige eligiendo los atributos en cada fold con la parte de validación.
  - la seleccion vio las y de val, sale optimista, va adentro de cada fold. con leave one out no haria falta porque ahi no hay fuga
  - fuga de informacion que hace sobreestimar el error, se arregla con pipeline
  - hay leakage y da optimista, se corrige eligiendo 10 atributos en vez de 20
  - el problema es que la cv no funciona con atributos correlacionados con la etiqueta, hay que elegir los menos correlacionados
  - elegir por correlacion es un metodo de filtro
  - hay fuga, sale optimista, hay que seleccionar antes de la validacion cruzada
  - hay fuga, sale optimista, hay que seleccionar fuera de cada fold
  - hay fuga, el error sale mas alto, se usa un pipeline
  - fuga, optimista, se selecciona con todas las filas
  - fuga optimista pipeline folds etiqueta seleccion
  - el problema es la multicolinealidad, infla los coeficientes y se corrige con ridge
  - hay leakage y da optimista, se corrige usando informacion mutua en vez de correlacion
  - fuga, resultado optimista, hay que seleccionar en cada fold usando solo los datos de validacion
  - el orden de los pasos no es el ideal y eso afecta el resultado
  - hay fuga pero no afecta la estimacion, igual conviene un pipeline
  - la correlacion no implica causalidad, eso baja el score, hay que elegir a mano
  - fuga, sale optimista, se corrige estandarizando antes de elegir los 20
  - habria que seleccionar antes de la cv con todas las filas, hacerlo dentro de cada fold es lo que produce fuga
- correctas:
  - Fuga; optimista; seleccionar en cada fold.
  - "Es una fuga de información: la selección vio los datos de validación. El error se subestima. Debe hacerse dentro de cada fold."
  - Eligió las columnas espiando las respuestas con las que después se evalúa, así que la nota sale inflada. Hay que elegirlas en cada vuelta solo con la parte de aprender.
  - El selector ya miró las etiquetas de todas las filas, que es fuga, y la validación da mejor de lo real; se arregla metiéndolo en un pipeline. Con muchas columnas da alto hasta con puro ruido.
  - "La validación cruzada no lo protege: hay fuga previa, el resultado es optimista y hay que seleccionar dentro de los folds."
  - Data leakage → CV score inflado → SelectKBest dentro del Pipeline.
  - hay fuga, da optimsta, hay q selecionar adentro d cada fold
  parciales:
  - texto: Hay fuga de datos, porque las etiquetas de las filas que después hacen de validación ya intervinieron en la elección de los atributos, y por eso el desempeño estimado sale mejor que el real.
    ideas: [1, 2]
  - texto: Hay fuga; se corrige seleccionando dentro de cada fold.
    ideas: [1, 3]
  - texto: Da optimista y se arregla con la selección en un pipeline; no me acuerdo cuál era el problema de fondo.
    ideas: [2, 3]
  incorrectas:
  - El problema es que veinte atributos son muy pocos, lo que produce subajuste y una estimación pesimista; se corrige eligiendo cien con el mismo método.
  - La correlación solo mide relaciones lineales.
  - "Hay fuga: la selección usó los folds de entrenamiento. Se corrige seleccionando fuera de cada fold."
  - Hay fuga, sale optimista y se corrige seleccionando en cada fold. Usar más folds también la elimina.
  - "Hay fuga: la selección usó las etiquetas de validación. La estimación sale pesimista. Se corrige con un pipeline."
- correctas:
  - hay leakage, el resultado da optimista, hay que seleccionar dentro de cada fold
  - La selección vio los datos de validación e infla el score. Se mete en el pipeline
  - creo que es fuga de información, subestima el error, y se arregla eligiendo solo con train
  - Se filtran las etiquetas, hasta con ruido te da un accuracy alto. Hay que elegir los 20 en cada partición de entrenamiento
  - Usaste todas las filas para elegir. La CV parece mejor de lo que es. Repetí la selección adentro de la validación cruzada.
  parciales:
  - texto: hay fuga de datos y la estimación sale optimista
    ideas: [1, 2]
  incorrectas:
  - Hay fuga y la estimación sale pesimista. Se corrige seleccionando dentro de cada fold.
  - Hay fuga y sale optimista; se corrige seleccionando con el fold de validación de cada vuelta.
