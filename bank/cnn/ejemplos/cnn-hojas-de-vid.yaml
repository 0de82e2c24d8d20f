arquitectura:
- correctas:
  - localidad y pesos compartidos
  - Conexiones locales y compartición de parámetros.
  - campo receptivo chico + weight sharing
  - mira ventanas y repite el mismo filtro
  - Localidad y equivariancia a traslaciones.
  - detecta patrones locales en cualquier posicion
  - sparse connectivity y parameter sharing
  - Cada unidad mira solo una región pequeña, y el mismo filtro se aplica en toda la imagen.
  - aprovecha los pixeles vecinos y encuentra la mancha este donde este pq comparte pesos
  - Los pesos se reutilizan en todas las posiciones y cada neurona se conecta únicamente con un parche.
  - usa filtros chicos q ven de a pedacitos y los desliza iguales por toda la hoja
  - Respeta la estructura espacial local, y un detector aprendido en un lugar sirve en los demás.
  - no conecta todo con todo sino con una zona, y el kernel es el mismo en cada zona
  - Conectividad local, ideal para manchas, y pesos compartidos, que reducen mucho los parámetros.
  - creo q son la localidad y q no importa en q parte de la foto aparece el patron
  - Procesa entornos de píxeles contiguos, con un único juego de pesos para todas las ubicaciones.
  - ve lo q esta cerca y reconoce lo mismo aunque este corrido
  - "No es que tolere giros: trabaja con vecindarios chicos y comparte el filtro entre posiciones."
  - ventanas de 3x3 en vez de la foto entera, y los mismos 27 pesos sirven para todas
  - "La primera es la localidad: una mancha se reconoce con unos pocos píxeles vecinos. La segunda son los pesos compartidos: el mismo filtro la detecta en cualquier parte de la hoja, con muchos menos parámetros."
  - la densa tendria un peso por pixel por neurona, en cambio la conv mira solo un cuadradito por vez y ademas usa siempre el mismo filtro para recorrer toda la imagen
  - Como la enfermedad puede aparecer en cualquier sector, sirve que los filtros sean idénticos en toda la foto; y como las manchas son rasgos pequeños, sirve que cada unidad atienda a un área reducida.
  - por un lado tiene en cuenta q los pixeles pegados estan relacionados y por otro no tiene q aprender la mancha de nuevo en cada lugar, la aprende una vez y listo
  - Tiene conexiones dispersas, limitadas a una ventana, y parámetros atados entre las unidades de un mismo mapa. Con solo 800 fotos, eso reduce el riesgo de sobreajuste.
  - son la localidad espacial y la invariancia a traslacion, o sea busca cosas chicas como manchitas y le da igual si estan en la punta o en el centro de la hoja
  - es local y comparte parametros
  - Ventanas chicas; filtro reutilizado en toda posición.
  - campos locales, kernels compartidos
  - localidad + mismo filtro en toda la foto
  - Mira vecinos y reutiliza pesos.
  - "Localidad: cada unidad mira una ventana chica. Y pesos compartidos: el mismo filtro sirve en todas las posiciones."
  parciales:
  - texto: localidad
    ideas: [1]
  - texto: Cada unidad mira solo una ventana de píxeles vecinos.
    ideas: [1]
  - texto: aprovecha la estructura espacial local, la otra no me sale
    ideas: [1]
  - texto: Se conecta únicamente con una región pequeña de la foto, lo que alcanza para reconocer una mancha o el borde de la hoja.
    ideas: [1]
  - texto: comparte pesos
    ideas: [2]
  - texto: El mismo filtro se aplica en todas las posiciones.
    ideas: [2]
  - texto: pesos compartidos y por eso menos parametros
    ideas: [2]
  - texto: Detecta la mancha en cualquier lugar de la hoja, porque reutiliza el kernel.
    ideas: [2]
  incorrectas:
  - texto: localidad e invariancia a rotaciones
    error: le atribuiste propiedades que no tiene
  - texto: La convolución reconoce la hoja aunque esté girada en cualquier ángulo y aunque la foto se haya tomado más cerca o más lejos, dos cosas que una capa densa no puede hacer.
    error: le atribuiste propiedades que no tiene
  - texto: comparte pesos y es invariante al tamaño de la mancha
    error: le atribuiste propiedades que no tiene
  - texto: Es inmune a los cambios de luz y de orientación.
    error: le atribuiste propiedades que no tiene
  - localidad y pesos independientes por posicion
  - Conexiones globales y compartición de parámetros.
  - Cada unidad mira toda la foto, y el mismo filtro se aplica en toda la imagen.
  - mira ventanas y usa un filtro distinto en cada una
  - tiene mas parametros y mas capacidad q la densa
  - Localidad y pesos compartidos, con lo cual nunca sobreajusta.
  - ventanas locales y mismo filtro, ademas no necesita entrenarse
  - creo q es local y comparte pesos entre todas las capas de la red
  - Una capa densa solo admite imágenes en gris y siempre es lineal, mientras que la convolucional puede ver los colores y es no lineal por sí misma, sin necesidad de activación.
  - aplana la imagen y ignora el orden de los pixeles
  - Las fotos tienen 224×224×3 valores de entrada.
  - con 800 fotos conviene partir de una red preentrenada y hacer aumento de datos, pq desde cero es facil q sobreajuste
  - Las CNN son las redes más usadas en visión.
  - es mejor q la densa para fotos
  - filtros, kernels, stride y padding
  - por un lado mira de a cuadraditos y por otro reconoce la hoja aunque este dada vuelta o torcida, sin q haga falta mostrarle ejemplos girados
  - la conv conecta cada neurona con todos los pixeles asi no se pierde ninguna mancha, y ademas aprende pesos propios para cada rincon de la hoja
  - Comparte los pesos entre posiciones y trata cada píxel de forma aislada, sin mirar a sus vecinos.
  - es mejor pq ya viene sabiendo como son las enfermedades y pq no necesita fotos etiquetadas para aprender
  - Sus filtros son locales y se agrandan solos para ajustarse al tamaño de cada mancha.
  - Cada unidad mira una ventana chica, y sus pesos se sortean de nuevo para cada foto que entra.
  - usa el mismo filtro en toda la hoja y ese filtro es tan grande como la imagen completa
  - es local y ademas no tiene ningun parametro, asi q con 800 fotos no hay riesgo de nada
  - Detecta las manchas en cualquier posición y a cualquier escala con un único filtro de tamaño fijo.
  - comparte los pesos con la capa de salida y mira solamente el centro de la foto
  - Tiene más parámetros y es invariante a rotaciones.
  - Es más profunda.
- correctas:
  - Conectividad local y pesos compartidos.
  - cada neurona ve solo un pedacito de la foto y el mismo filtro se usa en toda la imagen
  - Campos receptivos chicos que captan las manchas, y weight sharing, que baja mucho los parámetros.
  - Mira píxeles vecinos, y reutiliza el kernel en cada posición, así detecta la mancha esté donde esté.
  - localidad + parameter sharing
  - No conecta todo con todo sino por parches, y los pesos son los mismos para todos los parches.
  parciales:
  - texto: Comparte los pesos entre posiciones.
    ideas: [2]
  incorrectas:
  - Es más profunda y más precisa.
  - es invariante a rotaciones y a escala
  - Usa ReLU y puede ver colores.
  - Cada unidad mira la imagen entera, y los pesos se comparten entre posiciones.
  - Cada unidad mira una ventana local, y los pesos son distintos en cada posición.
- correctas:
  - Conexiones locales y pesos compartidos.
  - La conectividad local, porque cada unidad ve una región chica, y el uso de los mismos pesos en todas las posiciones.
  - Mira de a pedacitos de la foto, y usa el mismo detector en todos lados.
  - Cada neurona ve solo un parche, que alcanza para una mancha, y el mismo filtro recorre toda la imagen así que la encuentra esté donde esté. De paso quedan muchos menos parámetros.
  - "No conecta todo con todo: usa ventanas chicas y repite el mismo filtro por la imagen."
  - Local receptive fields y weight sharing.
  - mira ventanas locales y comprate pesos
  parciales:
  - texto: Cada unidad está conectada solo a una pequeña ventana de píxeles vecinos, lo que viene bien porque una mancha es un patrón local que se reconoce sin mirar la hoja entera.
    ideas: [1]
  - texto: Una es la localidad; la otra no me la acuerdo.
    ideas: [1]
  incorrectas:
  - Es invariante a cualquier rotación y a cualquier cambio de escala, y además tiene más parámetros que una densa, lo que le da más capacidad.
  - Está pensada para imágenes y suele dar mejores resultados.
  - Cada unidad mira todas las posiciones, y los pesos se comparten entre capas.
  - Mira ventanas locales y comparte pesos. Eso la vuelve invariante a rotaciones.
  - Mira una ventana local y comparte pesos, es decir que cada posición aprende su propio filtro.
- correctas:
  - Cada filtro mira una zona chica y se reutiliza en toda la imagen
  - creo que la localidad y que usa el mismo kernel en todas las posiciones
  - ve parches de píxeles vecinos y con los mismos pesos detecta la mancha esté donde esté
  - Tiene campo receptivo local. Además comparte parámetros, entonces necesita muchos menos.
  parciales:
  - texto: comparte los pesos
    ideas: [2]
  incorrectas:
  - Cada unidad mira la imagen entera y los pesos se comparten
  - Mira ventanas locales y aprende pesos distintos para cada posición
  - Es local y comparte pesos, por eso es invariante a cualquier rotación de la hoja
transferencia:
- correctas:
  - congelo las primeras, entreno las últimas
  - Fijo las convolucionales y entreno la cabeza.
  - freeze al backbone, head nueva entrenable
  - iniciales congeladas, finales se reentrenan
  - Congelo todo menos la última capa.
  - entreno solo el clasificador, el resto fijo
  - entrada congelada, salida se entrena
  - Congelo las primeras capas, que son generales, y entreno una cabeza nueva de cuatro salidas.
  - dejo fijas las del principio q detectan bordes y reentreno las del final con mis hojas
  - Entreno las capas densas finales y mantengo intacto el extractor de características.
  - las cercanas a la entrada las freezo y a las cercanas a la salida les hago fine tuning
  - No congelo las últimas sino las primeras; las últimas se ajustan a las enfermedades.
  - no toco la base convolucional, cambio la ultima capa y entreno esa
  - Se conservan los pesos de las capas bajas y se aprenden los de las altas.
  - creo q se congelan las tempranas y se entrenan las mas profundas junto con la softmax
  - Bloqueo los primeros bloques; actualizo el último bloque y las fully connected.
  - requires_grad=False en las primeras conv y entreno la fc del final
  - Reutilizo sin cambios el cuerpo de la red y ajusto únicamente la capa de clasificación.
  - las de bordes y texturas quedan quietas y entreno las ultimas q son las especificas
  - Congelo las capas cercanas a la entrada, porque detectan bordes y texturas que sirven para cualquier imagen. Reemplazo la salida por una de cuatro clases y la entreno, junto con las últimas capas si hace falta.
  - como son solo 800 fotos congelo casi toda la parte convolucional y entreno nada mas la cabeza nueva, si despues veo q da descongelo alguna de las ultimas con lr bajo
  - Las capas finales se especializaron en la tarea original, así que son las que reentreno. Las iniciales casi siempre se transfieren bien y las dejo fijas, lo que además reduce el sobreajuste.
  - le saco la ultima capa q venia, le pongo una mia con 4 neuronas y entreno eso, todo lo anterior queda congelado tal cual vino de imagenet
  - Mantengo sin actualizar la primera parte de la red, que extrae rasgos genéricos, y dejo que el descenso por gradiente modifique solo la parte final, la que decide el estado de la hoja.
  - las del comienzo ya saben ver cosas basicas asi q esas no se entrenan, las q si entreno son las de arriba de todo q tienen q aprender mis clases
  - primeras fijas, entreno las finales
  - Congelo la base; entreno la salida.
  parciales:
  - texto: congelo las primeras
    ideas: [1]
  - texto: Dejo fijas las capas cercanas a la entrada, que detectan bordes y texturas.
    ideas: [1]
  - texto: freezo el backbone convolucional pq es generico
    ideas: [1]
  - texto: Las capas iniciales se congelan, ya que lo que aprendieron con millones de imágenes sirve igual para las hojas de vid.
    ideas: [1]
  - texto: entreno la cabeza nueva
    ideas: [2]
  - texto: Reentreno las últimas capas con las fotos de la bodega.
    ideas: [2]
  - texto: se entrena la capa de salida de 4 clases, cuales congelar no se
    ideas: [2]
  - texto: Hay que ajustar el clasificador final, que es lo propio de cada tarea.
    ideas: [2]
  incorrectas:
  - texto: congelo las últimas, entreno las primeras
    error: congelaste las capas equivocadas
  - texto: Fijo la cabeza y entreno las convolucionales.
    error: congelaste las capas equivocadas
  - texto: Congelo las capas finales, porque son las que ya saben clasificar, y reentreno las iniciales para que se adapten a los colores y texturas particulares de las hojas de vid.
    error: congelaste las capas equivocadas
  - texto: dejo fijas las del final q detectan bordes y reentreno las del principio con mis hojas
    error: congelaste las capas equivocadas
  - texto: entrada se entrena, salida congelada
    error: congelaste las capas equivocadas
  - Congelo todas y no entreno ninguna.
  - no congelo nada, reinicio todos los pesos y entreno de cero
  - Congelo las densas y entreno las de pooling.
  - congelo una si y una no, alternadas
  - Congelo las primeras, que son las específicas de la tarea original, y entreno las últimas, que son generales.
  - congelo las primeras y entreno las ultimas con el conjunto de test
  - Congelo las iniciales, o sea que las elimino, y entreno la cabeza.
  - creo q fijo las primeras y entreno la ultima, dejandole siempre sus 1000 salidas originales
  - Lo correcto es congelar tanto las primeras como las últimas y entrenar solamente las intermedias, porque además la entrada y la salida de una red preentrenada no se pueden modificar.
  - Usar una red preentrenada ayuda cuando hay pocas fotos.
  - podria usar una resnet o una vgg entrenada en imagenet, q justo reciben imagenes a color de 224x224 como estas
  - Una capa congelada no actualiza sus pesos.
  - congelo algunas y entreno otras
  - Hago transfer learning.
  - las del final ya saben reconocer objetos asi q esas no se tocan, las q si entreno son las del comienzo q tienen q acostumbrarse a mis fotos
  - como son solo 800 fotos congelo absolutamente todo, incluida la ultima capa, y uso la red tal cual vino q ya va a distinguir las enfermedades
  - Congelo el clasificador denso, que es genérico, y ajusto las primeras convoluciones, que dependen de las clases.
  - congelo las primeras poniendo sus pesos en cero para q no molesten y entreno nada mas la cabeza nueva
  - Entreno solo la capa de entrada, porque es la que recibe las fotos nuevas, y dejo fijo el resto.
  - Congelo las últimas y entreno las primeras.
  - Entreno todo desde cero.
  - Con equivariancia, la salida se desplaza junto con la entrada. Con invariancia, la salida queda igual.
- correctas:
  - Congelo las convolucionales y entreno la capa final nueva.
  - freezo el backbone, cambio el clasificador por uno de 4 salidas y entreno solo eso
  - Las primeras quedan fijas porque detectan bordes y texturas genéricas; entreno las últimas.
  - Dejo quieto el extractor de características y ajusto la cabeza; después quizá fine-tuning del último bloque con tasa baja.
  - todas congeladas menos la de salida, que la reemplazo y la entreno
  - Entreno las densas del final y no toco las cercanas a la entrada.
  parciales:
  - texto: Congelo las primeras capas.
    ideas: [1]
  incorrectas:
  - Congelo las últimas y entreno las primeras, que ven mis fotos.
  - ninguna, reinicio los pesos y entreno todo
  - Congelo las de pooling y entreno las de activación.
  - Congelo la cabeza nueva y entreno las primeras capas.
  - Congelo las primeras capas, que son las más específicas de la tarea original, y entreno una cabeza nueva.
- correctas:
  - Congelo convolucionales, entreno la cabeza.
  - Congelo las capas iniciales, que extraen rasgos generales, y entreno las últimas con una salida nueva.
  - Dejo quietas las del principio y le enseño solo a la parte del final.
  - Las primeras detectan bordes y texturas que sirven para cualquier foto, así que las dejo fijas, y cambio el clasificador por uno de cuatro salidas que es lo que entreno. Después se puede afinar algún bloque final con tasa baja.
  - "No reentreno todo: fijo la base y ajusto solo la capa final nueva."
  - Freeze del backbone, train del head.
  - congelo las primeras y entreno las ultmas
  parciales:
  - texto: Dejaría congeladas las capas convolucionales del comienzo, porque ya aprendieron bordes, colores y texturas genéricas con millones de imágenes y con tan pocas fotos no las voy a mejorar.
    ideas: [1]
  - texto: Entreno una cabeza nueva; cuáles se congelan no me acuerdo.
    ideas: [2]
  incorrectas:
  - Congelo las últimas, que guardan el conocimiento de cómo clasificar, y entreno las primeras, que son las que tienen que adaptarse a las fotos nuevas.
  - Congelo algunas y entreno las otras, que es transfer learning.
  - Congelo las primeras y entreno una cabeza nueva. Las primeras son las más específicas de la tarea original.
  - Congelo las primeras capas, o sea las reinicio al azar, y entreno una cabeza nueva.
- correctas:
  - congelo las convolucionales y entreno las densas del final
  - Dejo fijas las primeras y entreno solo la última capa, cambiada a 4 clases
  - creo que se freezea la base y se ajusta el clasificador nuevo
  - las iniciales que detectan bordes quedan quietas, reentreno las últimas con mis 800 fotos
  - El extractor de características no se toca. Le saco la salida y entreno una propia.
  incorrectas:
  - Congelo las últimas capas y entreno las primeras
  - Congelo la cabeza nueva, que es genérica, y entreno las convolucionales
  - Congelo las primeras porque son las específicas de las clases originales, y entreno la cabeza que detecta bordes
aumento:
- correctas:
  - rotaciones, solo en entrenamiento
  - Espejar; a train.
  - flip horizontal al training set
  - recortes leves, unicamente en entrenamiento
  - Zoom moderado, solo a train.
  - girar las fotos de entrenamiento
  - traslaciones chicas en train, no en test
  - Rotar las imágenes, y lo aplico únicamente al conjunto de entrenamiento.
  - las doy vuelta como espejo, solo las de train, validacion y test quedan igual
  - Un volteo horizontal o vertical, que no altera el color, sobre los datos de entrenamiento.
  - random crop y rotacion al set de entrenamiento despues de hacer el split
  - "Al entrenamiento, nunca a la prueba: reflejar la foto, porque la hoja sigue teniendo la misma enfermedad."
  - girarlas 90 o 180 grados, a las q uso para entrenar
  - Desplazar un poco la hoja dentro de la imagen, solo en la partición de entrenamiento.
  - creo q rotar o flipear, sin tocar los colores, y nada mas q en train
  - No cambiaría el tono; usaría giros aleatorios en cada lote de entrenamiento.
  - acercar o alejar un poco la imagen, en los datos con los q aprende la red
  - Simetrías y pequeñas inclinaciones, exclusivamente para entrenar.
  - mirror de izquierda a derecha, va solo al train asi no hay leakage
  - Sirve rotar o espejar, porque una hoja girada conserva su clase y el color de las manchas no cambia. Se aplica solo al entrenamiento; validación y prueba quedan con las fotos originales.
  - primero separo los conjuntos y despues a las de entrenamiento les hago copias rotadas en distintos angulos, el color ni lo toco pq es lo q distingue las enfermedades
  - Usaría transformaciones geométricas, como reflejos y recortes que no dejen afuera las manchas. El aumento siempre va en el conjunto de entrenamiento, y además se puede sortear en cada época.
  - una hoja patas para arriba sigue igual de enferma asi q las invertiria, y eso se lo hago solamente al train, las de evaluar tienen q ser fotos reales
  - Al conjunto de entrenamiento le agrego versiones levemente reescaladas y corridas de cada foto, para que la red no dependa del encuadre con que fue tomada.
  - yo haria flips y rotaciones random en el dataloader de training, en el de validacion no pq ahi quiero medir con las imagenes tal cual son
  - rotar, en train
  - Volteos, al conjunto de entrenamiento.
  - giros y espejos solo para entrenar
  - Reflejos, únicamente en train.
  parciales:
  - texto: rotar las fotos
    ideas: [1]
  - texto: Espejarlas horizontalmente, porque no cambia la enfermedad.
    ideas: [1]
  - texto: flips y recortes, sin tocar el color
    ideas: [1]
  - texto: Sirven los giros y los pequeños desplazamientos, ya que la hoja puede aparecer en cualquier orientación y sus manchas conservan el color.
    ideas: [1]
  - texto: solo al entrenamiento
    ideas: [2]
  - texto: Se aplica al conjunto de train, nunca a validación ni a prueba.
    ideas: [2]
  - texto: no se me ocurre cual, pero va solo en train
    ideas: [2]
  - texto: El aumento se hace después de partir los datos y únicamente sobre los de entrenamiento.
    ideas: [2]
  incorrectas:
  - texto: cambiar el color, solo en entrenamiento
    error: elegiste una transformación que cambia la etiqueta
  - texto: Pasar a escala de grises; a train.
    error: elegiste una transformación que cambia la etiqueta
  - texto: Alteraría al azar el tono y la saturación de las fotos de entrenamiento, para que la red no dependa del color de las manchas y generalice mejor a otras hojas.
    error: elegiste una transformación que cambia la etiqueta
  - texto: rotar e invertir los colores en train
    error: elegiste una transformación que cambia la etiqueta
  - texto: color jitter fuerte de hue al training set
    error: elegiste una transformación que cambia la etiqueta
  - texto: rotaciones, solo en validación
    error: aumentaste los datos de evaluación
  - texto: Rotar las imágenes, y lo aplico únicamente al conjunto de prueba.
    error: aumentaste los datos de evaluación
  - texto: Espejo y giro las 800 fotos antes de dividirlas, así entrenamiento, validación y prueba tienen más ejemplos y todos siguen la misma distribución.
    error: aumentaste los datos de evaluación
  - texto: flip horizontal a train y a test
    error: aumentaste los datos de evaluación
  - texto: las giro, a todo el dataset
    error: aumentaste los datos de evaluación
  - Rotar en entrenamiento, cambiándole la etiqueta a cada copia.
  - creo q espejar en train, y ademas pasar algunas copias a validacion
  - duplicar las fotos tal cual, sin cambiarlas, en train
  - Mezclar los píxeles al azar, siempre en entrenamiento.
  - El aumento de datos reduce el sobreajuste.
  - las enfermedades se distinguen por el color de las manchas asi q la red tiene q recibir los tres canales rgb de cada foto
  - Con 800 fotos conviene usar una red preentrenada.
  - alguna transformacion al conjunto q corresponda
  - Hago data augmentation con las fotos que tengo.
  - primero separo los conjuntos y despues a las de entrenamiento les cambio los colores de las manchas al azar, asi la red ve mas variedad de hojas
  - una hoja dada vuelta sigue igual de enferma asi q las espejo, y se lo hago a las de validacion q son pocas, el train lo dejo como esta
  - Haría recortes y giros, aplicados por igual a entrenamiento, validación y prueba antes de repartir.
  - las paso a blanco y negro y las roto, solo en train, pq lo q importa es la forma de la hoja
  - Intercambio los canales rojo y verde en las fotos de entrenamiento, ya que eso conserva la etiqueta.
  - Rotar las fotos de entrenamiento y teñir las manchas de otro color para tener más casos.
  - un zoom leve, y se lo aplico nada mas al test para ver si la red es robusta
  - Rotar, en todos los conjuntos.
- correctas:
  - Flip horizontal, solo a train.
  - rotaciones, unicamente en el conjunto de entrenamiento
  - Recortes al azar suaves sobre las de entrenamiento; validación y test quedan como están.
  - Espejar, sin tocar el color porque define la clase. Al training set.
  - girar un poco las fotos de train, despues de partir
  - A entrenamiento le aplico pequeños desplazamientos y zoom.
  incorrectas:
  - Cambiar el tono de los colores, en entrenamiento.
  - rotarlas, a todo el dataset antes de dividir
  - Pasarlas a escala de grises, solo train.
  - Rotar o espejar las fotos, solo en validación.
  - Rotar, espejar o cambiarles el color a las manchas, solo en entrenamiento.
- correctas:
  - Espejar, solo en entrenamiento.
  - Rotaciones o reflejos, que conservan la etiqueta, aplicados únicamente al conjunto de entrenamiento.
  - Dar vuelta las fotos, y solo las que uso para que aprenda.
  - Las giraría un poco, porque una hoja torcida tiene la misma enfermedad, y solo en train después de partir. El color no lo tocaría porque es lo que distingue las clases.
  - Cambiar el color no; giros sí, y a validación y test no, solo a entrenamiento.
  - Random horizontal flip en el train set.
  - rotarlas, solo a las d entrenamineto
  parciales:
  - texto: Usaría espejados y rotaciones, ya que la orientación de la hoja no cambia su estado, y evitaría alterar el tono porque las enfermedades se distinguen por el color.
    ideas: [1]
  - texto: Va solo en entrenamiento, pero no me acuerdo ninguna transformación.
    ideas: [2]
  incorrectas:
  - Cambiaría al azar el tono de las fotos para que la red no dependa del color, y lo aplicaría a todos los conjuntos por igual.
  - Alguna que conserve la etiqueta, para tener más datos.
  - Rotar las fotos, solo en entrenamiento. Pasarlas a escala de grises también serviría acá.
  - Rotar o espejar, cambiándoles la etiqueta a las copias, solo en entrenamiento.
- correctas:
  - rotaciones, solo al conjunto de train
  - Flip horizontal en las de entrenamiento, no en test
  - creo que recortes o un poco de zoom, y se aplica al training
  - espejar las fotos de entrenamiento, total una hoja dada vuelta tiene la misma enfermedad
  - Giraría las imágenes. El color no lo toco. Únicamente en entrenamiento.
  parciales:
  - texto: rotar las imágenes
    ideas: [1]
  incorrectas:
  - Cambiar el tono de los colores, solo en entrenamiento
  - Rotar o espejar, en entrenamiento y en test por igual
  - Espejar las fotos antes de partir, así las copias quedan repartidas entre entrenamiento y validación
salida:
- correctas:
  - 4, softmax, entropía cruzada
  - cuatro neuronas softmax y cross entropy
  - 4 salidas + softmax + categorical crossentropy
  - Una por estado, softmax y log loss.
  - softmax de 4 con CE
  - Cuatro; softmax; log-verosimilitud negativa.
  - 4 unidades softmax, perdida entropia cruzada categorica
  - La salida tiene cuatro unidades con activación softmax, y uso entropía cruzada como pérdida.
  - 4 neuronas, sana y las tres enfermedades, con softmax y de loss cross-entropy
  - Como cada foto es de una sola clase, softmax sobre 4 unidades y entropía cruzada multiclase.
  - de perdida la entropia cruzada, de activacion soft max y tantas salidas como clases
  - No van sigmoides sino una softmax de cuatro salidas, minimizando la entropía cruzada.
  - un nodo por clase, softmax, y -log de la probabilidad de la clase verdadera
  - Dense(4, activation="softmax") con sparse_categorical_crossentropy
  - creo q cuatro outputs con softmax y como costo entropia cruzada
  - Cuatro logits normalizados con softmax, y pérdida −Σ y·log ŷ.
  - le pongo 4 con sofmax para q sumen 1 y entreno con crossentropy, no mse
  - Capa densa final de tamaño 4, función softmax y NLL.
  - son 4 categorias excluyentes asi q 4, softmax y perdida logaritmica
  - Hay cuatro estados posibles y son mutuamente excluyentes, de modo que pongo una unidad por cada uno, con softmax para obtener probabilidades que sumen 1, y entreno con entropía cruzada categórica.
  - van cuatro pq la sana tambien cuenta como clase, les aplico softmax asi me da la probabilidad de cada una y la loss es la cross entropy contra el one hot
  - Reemplazo la cabeza original por cuatro neuronas con softmax. La pérdida es la entropía cruzada, que siempre castiga darle poca probabilidad a la clase correcta y además equivale a máxima verosimilitud.
  - es multiclase comun, 4 salidas, exponencio cada puntaje y divido por la suma, y para entrenar entropia cruzada, despues predigo la de mayor probabilidad
  - Usaría entropía cruzada sobre una capa softmax de cuatro unidades. Las sigmoides independientes servirían solo si una hoja pudiera tener varias enfermedades a la vez.
  - y, una neurona para sana y una para cada enfermedad, todas con softmax, y el error se mide con la entropia cruzada de toda la vida
  parciales:
  - texto: cuatro unidades, una por clase
    ideas: [1]
  - texto: Activación softmax, porque las clases son excluyentes.
    ideas: [2]
  - texto: la perdida es cross entropy
    ideas: [3]
  - texto: 4 neuronas con softmax
    ideas: [1, 2]
  - texto: Pongo una unidad para la hoja sana y una por cada enfermedad, cuatro en total, con softmax para que las salidas sean probabilidades.
    ideas: [1, 2]
  - texto: cuatro salidas y entropia cruzada, la activacion no se
    ideas: [1, 3]
  - texto: softmax y entropía cruzada
    ideas: [2, 3]
  - texto: Al ser multiclase, uso softmax al final y entreno con categorical crossentropy.
    ideas: [2, 3]
  incorrectas:
  - texto: 4, sigmoide, entropía cruzada binaria
    error: elegiste la salida o la pérdida de otra tarea
  - texto: La salida tiene cuatro unidades con activación softmax, y uso error cuadrático como pérdida.
    error: elegiste la salida o la pérdida de otra tarea
  - texto: Como lo que importa es saber si la hoja está sana o enferma, alcanza con una sola unidad sigmoide entrenada con entropía cruzada binaria, que distingue los cuatro estados por umbrales.
    error: elegiste la salida o la pérdida de otra tarea
  - texto: una salida lineal de 0 a 3 con mse
    error: elegiste la salida o la pérdida de otra tarea
  - 3 neuronas, una por enfermedad, con softmax y de loss cross-entropy
  - cuatro neuronas relu y cross entropy
  - 1 unidad, softmax, entropia cruzada
  - Pongo 800 unidades, una por foto, con softmax y entropía cruzada.
  - 4 salidas con softmax y de perdida accuracy
  - Cuatro unidades, activación entropía cruzada y pérdida softmax.
  - 4, softmax y entropia cruzada, asi una foto puede ser de varias clases a la vez
  - Cuatro con softmax, que siempre da valores entre −1 y 1, y entropía cruzada.
  - creo q 4 con tanh y hinge
  - La capa de salida necesita tantas unidades como píxeles de lado tiene la foto, 224, con softmax, y además se entrena con entropía cruzada para ubicar la mancha.
  - Es una clasificación multiclase con una sola etiqueta por foto.
  - antes de la salida se aplanan los mapas o se hace un pooling global, y en las capas ocultas se usa relu
  - Evaluaría con la matriz de confusión.
  - las q hagan falta con la activacion y perdida de clasificacion
  - Depende de cómo sea la red.
  - Una sigmoide con entropía cruzada.
  - Softmax con error cuadrático.
  - Dos unidades con softmax y entropía cruzada.
  - Una unidad con softmax y entropía cruzada.
- correctas:
  - 4, softmax, cross entropy.
  - cuatro neuronas, una por estado, con softmax y entropia cruzada categorica
  - Softmax sobre 4 salidas y log loss multiclase.
  - Una por clase (4). Softmax porque son excluyentes. Minimizo la log-verosimilitud negativa.
  - Dense(4, softmax) con categorical_crossentropy
  - Entropía cruzada como pérdida, sobre cuatro unidades softmax que suman 1.
  parciales:
  - texto: Cuatro unidades con softmax.
    ideas: [1, 2]
  incorrectas:
  - Una unidad sigmoide con entropía cruzada binaria.
  - 4 con relu y mse
  - Tres unidades, una por enfermedad, con softmax y entropía cruzada.
  - Cuatro unidades con softmax, y error cuadrático en vez de entropía cruzada.
  - Cuatro unidades con ReLU, y entropía cruzada.
- correctas:
  - Cuatro, softmax, entropía cruzada.
  - Una unidad por clase, o sea 4, con activación softmax y pérdida de entropía cruzada categórica.
  - Cuatro, con la función que las convierte en chances que suman uno, y castigo con menos el logaritmo de la chance de la correcta.
  - Como son cuatro estados y cada foto es de uno solo van 4 neuronas con softmax y entropía cruzada. Si pudiera tener varias enfermedades a la vez usaría sigmoides.
  - "No son tres, la sana también cuenta: 4 con softmax y entropía cruzada."
  - Dense(4, softmax), categorical cross-entropy.
  - 4 neuronas sofmax y entropia crusada
  parciales:
  - texto: Usaría softmax, que transforma los puntajes en probabilidades que suman uno, como corresponde a clases excluyentes, y entropía cruzada, que castiga darle poca probabilidad a la clase correcta.
    ideas: [2, 3]
  - texto: Cuatro unidades y entropía cruzada; la activación me la olvidé.
    ideas: [1, 3]
  incorrectas:
  - Una sola unidad con activación lineal que devuelva un número del 1 al 4, entrenada con error cuadrático medio.
  - Las que correspondan a un problema multiclase, con su pérdida habitual.
  - Cuatro unidades con entropía cruzada de activación, y pérdida softmax.
  - Cuatro unidades con softmax y entropía cruzada. Softmax hace que cada salida sea independiente de las otras.
- correctas:
  - 4 neuronas, softmax y cross entropy
  - Una por clase o sea cuatro, activación softmax, pérdida entropía cruzada categórica
  - creo que 4 con softmax y log loss
  - softmax de 4 salidas así las probabilidades suman 1, con crossentropy
  - Son cuatro salidas. Como las clases son excluyentes va softmax. La loss es entropía cruzada.
  parciales:
  - texto: 4 unidades con softmax
    ideas: [1, 2]
  incorrectas:
  - Tres unidades con softmax y entropía cruzada
  - Cuatro unidades con softmax y error cuadrático
  - Cuatro con softmax o ReLU, y entropía cruzada
