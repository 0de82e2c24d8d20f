respuesta:
- correctas:
  - transfer learning y data augmentation
  - Red preentrenada y aumento de datos.
  - fine tuning + rotar y espejar imagenes
  - pesos de imagenet, y augmentation
  - Transferencia; copias giradas y recortadas.
  - modelo ya entrenado y flips, crops, zoom
  - aumentacion de datos y pesos preentrenados
  - Partir de los pesos de una red preentrenada y aumentar los datos con rotaciones, recortes y espejados.
  - uso una red ya entrenada con otro dataset grande y genero mas imagenes transformando las q tengo
  - Del lado de los pesos, aprendizaje por transferencia; del lado de los datos, data augmentation.
  - agarro una resnet entrenada, le cambio la cabeza, y a las fotos de train las giro y las doy vuelta
  - "No inicializo al azar: reutilizo un modelo de otra tarea. Y creo variantes de cada imagen que conserven la etiqueta."
  - hago augmentation con traslaciones y brillo y arranco de un backbone pretrained
  - Ajuste fino de una red entrenada previamente, más ejemplos sintéticos obtenidos al distorsionar un poco los originales.
  - creo q transfer learning congelando las primeras capas, y agrandar el dataset con copias modificadas
  - Importo filtros aprendidos en un conjunto grande y amplío el entrenamiento con reflejos y desplazamientos.
  - copiar los pesos de una red q ya sabe ver y multiplicar las fotos volteandolas o haciendoles zoom
  - Preentrenar con muchas imágenes de otro dominio y luego aplicar aumento de datos a las propias.
  - finetuneo una vgg y les meto ruido y rotaciones a las imagenes para tener mas
  - Para los pesos, empiezo desde una red preentrenada, congelo las primeras capas y ajusto las últimas. Para los datos, genero versiones giradas, recortadas o espejadas, solo en el conjunto de entrenamiento.
  - en vez de empezar de cero aprovecho lo q otro ya entreno con millones de fotos, y ademas de cada imagen mia saco varias moviendola un poco o cambiandole la luz
  - Conviene la transferencia, porque los detectores de bordes casi siempre sirven, y el aumento de datos, que produce ejemplos nuevos con transformaciones que no alteran la clase.
  - con los datos haces data augmentation o sea rotar escalar recortar, y con los pesos te bajas un modelo preentrenado y lo seguis entrenando con lo tuyo
  - Tomo como punto de partida los parámetros de una CNN que resolvió un problema parecido, y expando artificialmente la muestra con pequeñas alteraciones geométricas de las fotos etiquetadas.
  - le pido prestados los pesos a una red grande ya entrenada y solo adapto el final, y por el otro lado invento mas ejemplos espejando y girando los pocos q hay
  - preentrenada + augmentation
  - Fine-tuning y aumento de datos.
  parciales:
  - texto: transfer learning
    ideas: [1]
  - texto: Partir de una red preentrenada y hacer fine-tuning.
    ideas: [1]
  - texto: uso pesos de imagenet, con los datos no se q haria
    ideas: [1]
  - texto: Reutilizo una CNN entrenada con un conjunto grande, congelo sus primeras capas y entreno solo la cabeza con mis pocas imágenes.
    ideas: [1]
  - texto: data augmentation
    ideas: [2]
  - texto: Genero más ejemplos rotando, recortando y espejando las imágenes.
    ideas: [2]
  - texto: de los pesos ni idea, pero haria aumento de datos en train
    ideas: [2]
  - texto: Amplío el conjunto con copias transformadas que conserven la etiqueta.
    ideas: [2]
  incorrectas:
  - texto: Del lado de los pesos alcanza con inicializarlos al azar con valores chicos, usando He, lo que compensa la falta de ejemplos; del lado de los datos, giro y recorto las imágenes.
    error: creíste que alcanza con inicializar de otra manera
  - texto: pesos en cero y rotar las fotos
    error: creíste que alcanza con inicializar de otra manera
  - texto: data augmentation para los pesos y transfer learning para los datos
    error: confundiste transferencia con aumento de datos
  - texto: La transferencia consiste en rotar y espejar las imágenes, y el aumento de datos, en copiar los pesos de otra red.
    error: confundiste transferencia con aumento de datos
  - texto: Red preentrenada y aumento de datos en test.
    error: aumentaste los datos equivocados
  - texto: Parto de una red preentrenada y genero copias giradas de todas las imágenes antes de dividirlas, para que la validación y la prueba también tengan más ejemplos.
    error: aumentaste los datos equivocados
  - texto: fine tuning, y transformo las fotos hasta q cambien de clase
    error: aumentaste los datos equivocados
  - texto: transfer learning congelando las ultimas capas, y agrandar el dataset con copias modificadas
    error: congelaste las capas equivocadas
  - texto: Uso una red preentrenada, reentreno las primeras capas y dejo fija la salida; además aumento los datos.
    error: congelaste las capas equivocadas
  - creo q una red mas grande y mas epocas
  - Red preentrenada, y duplicar las imágenes idénticas para tener más información.
  - uso una red ya entrenada pero le reinicio todos los pesos, y hago augmentation
  - Transferencia y aumento de datos, que siempre eliminan por completo el sobreajuste.
  - Con pocas imágenes una CNN tiende a sobreajustar.
  - etiquetar imagenes es caro y lleva tiempo, y las cnn profundas tienen millones de parametros q hay q estimar
  - Normalizo los píxeles entre 0 y 1.
  - Aprovechar trabajo ajeno y sacarles más jugo a las imágenes.
  - elegir bien los pesos y mejorar los datos
  - en vez de empezar al azar pongo todos los pesos iguales a uno asi aprende mas rapido, y de cada imagen saco varias moviendola un poco
  - te bajas un modelo preentrenado y lo seguis entrenando, y del lado de los datos metes las fotos de test en el train y evaluas con esas mismas
  - Inicializo con pesos muy grandes para compensar la escasez y descarto las imágenes más difíciles.
  - Inicializar los pesos en cero y hacer data augmentation.
  - Transfer learning, y data augmentation también en el test.
  - transfer y transformar las etiquetas de las imagenes
  - fine tuning es rotar y espejar las imagenes, y data augmentation es arrancar de una red preentrenada
- correctas:
  - Arrancar con los pesos de ImageNet, y generar variantes espejando y recortando las fotos.
  - "pesos: red preentrenada. datos: aumentacion"
  - En vez de inicializar al azar uso un modelo que ya aprendió con millones de imágenes, y agrando el dataset con copias rotadas o con otro brillo que conserven la etiqueta.
  - fine tuning de una resnet + flips, crops, zoom
  - Reusar los de otra red ya entrenada y hacer aumento de datos.
  parciales:
  - texto: Hacer data augmentation con giros y recortes.
    ideas: [2]
  incorrectas:
  - Inicializar en cero y duplicar las imágenes tal cual.
  - elegir buenos pesos y mejorar los datos
  - Usar pesos iniciales grandes para que aprenda rápido, y sumar las imágenes de prueba al entrenamiento.
  - Partir de una red sin preentrenar, con pesos al azar, y aumentar los datos con giros o recortes.
  - Red preentrenada con fine-tuning, y aumentar solo los datos de prueba con giros o recortes.
- correctas:
  - arrancar de pesos preentrenados y aumentar los datos con rotaciones, recortes, etc
  - backbone pretrained + augmentation
  - Usar aprendizaje por transferencia desde una red preentrenada y aplicar aumento de datos con giros, recortes y cambios de brillo.
  - inicializo con los pesos de un modelo entrenado en un dataset grande y genero variantes transformadas de mis imagenes
  - le pido prestado lo aprendido a un modelo grande y solo lo afino. y estiro el dataset dando vuelta, moviendo y recortando cada foto
  - Inicializar con una red preentrenada en un conjunto grande y aplicar aumento de datos con transformaciones geométricas.
  - backbone pretrained y augmentations tipo flip o color jitter
  - tranfer lerning para los pesos y aumentacion de datos rotando las imagens
  - no empezar en blanco sino con una red que ya viene educada con otras imagenes, y de cada foto sacar varias deformandola un poquito
  - fine tuning + augmentation
  - aprendizaje por transferencia y ampliacion artificial del conjunto con giros y reflejos
  - y mira yo bajaria alguna red ya entrenada de esas que hay y la sigo entrenando con lo mio, y como igual son pocas las voy rotando y recortando al azar en cada epoca asi parece que hay mas
  parciales:
  - texto: data augmentation con flips y zoom
    ideas: [2]
  - texto: pesos de una red ya entrenada en imagenet, con los datos no se q hacer
    ideas: [1]
  - texto: Aplicar transfer learning y ajustar solo las últimas capas.
    ideas: [1]
  - texto: generar mas ejemplos deformando un poco los que hay
    ideas: [2]
  - texto: arrancar con los pesos de un modelo entrenado en imagenet y congelar las primeras capas
    ideas: [1]
  - texto: generar versiones nuevas de cada imagen con zoom, ruido y traslaciones
    ideas: [2]
  - texto: reutilizar los pesos de una resnet ya entrenada
    ideas: [1]
  - texto: del lado de los datos espejar y rotar para multiplicarlas, de los pesos no tengo idea
    ideas: [2]
  incorrectas:
  - inicializar todos los pesos en cero y aumentar los datos con rotaciones
  - elegir bien los pesos iniciales y aprovechar mejor los datos
  - Red preentrenada y aumento de datos; a cada imagen rotada se le asigna una clase nueva.
  - fine tuning de una preentrenada mas augmentation. se reemplazan las primeras capas, que son las especificas de la tarea, y se congelan las ultimas
  - no usar transfer learning, solo data augmentation
  - red preentrenada, y a los datos les cambio las etiquetas al azar para tener mas variedad
  - usar dropout y early stopping
  - transferencia y augmentation. la transferencia solo funciona si las clases son exactamente las mismas
  - podes hacer algo con los pesos iniciales y algo con los datos para compensar que son pocas
  - todos los pesos iniciales en 1, y rotar las imagenes
  - entrenar desde cero una red mas profunda y duplicar las mismas fotos tal cual, que suma informacion nueva
  - data augmentation para inicializar los pesos y fine tuning para generar mas imagenes
  - con pocas imagenes las cnn suelen sobreajustar
- correctas:
  - Inicializar con los pesos de una red ya entrenada en un conjunto grande, y ampliar los datos con transformaciones que conserven la etiqueta.
  - Arrancar de una red que ya aprendió con otras fotos, y fabricar más copias girando o recortando las mías.
  - Para los pesos bajaría una red entrenada en ImageNet y la afinaría, y para los datos generaría variantes espejadas o recortadas, cuidando de hacerlo solo en entrenamiento.
  - No arrancar al azar sino de pesos preentrenados, y multiplicar las imágenes con giros.
  - usar una preentrenda y aumentar datos rotando y espejando
  parciales:
  - texto: Partir de una red preentrenada.
    ideas: [1]
  - texto: Del lado de los datos generaría versiones nuevas de cada imagen con giros, recortes y espejados que no cambien la clase, así la red ve más variedad y memoriza menos.
    ideas: [2]
  - texto: Data augmentation para los datos; lo de los pesos no lo recuerdo.
    ideas: [2]
  incorrectas:
  - Inicializar todos los pesos en cero para no meter sesgo, y copiar las imágenes de prueba al entrenamiento para tener más ejemplos.
  - Elegir bien la inicialización y aprovechar al máximo las imágenes.
  - Partir de datos preentrenados, y aumentar los pesos con giros o recortes.
  - Usar una red preentrenada y aumentar los datos. El aumento va antes de partir, así también crece el test.
  - Partir de una red preentrenada, es decir con pesos al azar, y aumentar los datos con giros.
- correctas:
  - Usar pesos de una red ya entrenada y generar más imágenes rotando o espejando
  - creo que arrancar de un modelo preentrenado y hacer aumento de datos
  - tomo por ejemplo una resnet de imagenet, y a las fotos les hago recortes y flips para tener más
  - Para los pesos, fine tuning de otra red. Para los datos, crear variantes transformadas de cada imagen.
  parciales:
  - texto: usar una red preentrenada
    ideas: [1]
  incorrectas:
  - Inicializar los pesos en cero y aumentar los datos con giros
  - Partir de una red preentrenada y aumentar con giros el conjunto de test
  - Para los pesos data augmentation y para los datos fine-tuning
