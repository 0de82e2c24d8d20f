respuesta:
- correctas:
  - PCA ignora y; embeddings de otro dominio
  - PCA tira señal útil; embeddings traen sesgos.
  - pca pierde lo predictivo, embeddings otro idioma
  - Varianza no es relevancia; el corpus puede diferir.
  - pca no ve etiquetas, embeddings no calzan con mis textos
  - "PCA: descarta lo discriminante. Embeddings: vocabulario ajeno."
  - embeddings fuera de dominio, pca borra lo q separa
  - PCA no usa la etiqueta y puede eliminar lo que predice; los embeddings fueron entrenados en otro dominio.
  - pca es no supervisado y puede perder info importante para clasificar, los embeddings pueden no adaptarse a mi tema
  - Los embeddings heredan los sesgos de su corpus, y PCA puede descartar una dirección de poca varianza que separa las clases.
  - pca se queda con lo q mas varia y no con lo q sirve; el embedding se aprendio con textos distintos a los mios
  - Con PCA la señal puede irse en las componentes descartadas. Los embeddings pueden estar en inglés y mis textos en español.
  - pca no mira el target, y los preentrenados capaz no conocen la jerga de mi problema
  - PCA maximiza varianza, no poder predictivo. Los embeddings vienen de un corpus general que quizá no representa el mío.
  - con pca podes tirar justo la variable q distingue las clases, con embeddings hay domain mismatch
  - PCA comprime a ciegas de la clase; los vectores preentrenados arrastran prejuicios y significados de otros datos.
  - embeddings hechos con wikipedia pueden no servir para textos medicos, y pca puede sacar lo relevante para y
  - Uno puede perder la dirección útil por no mirar y; el otro puede no transferir a mi dominio.
  - pca no tiene en cuenta las labels y los embeddings se entrenaron para otro contexto
  - PCA conserva las direcciones de mayor varianza sin saber cuál es la etiqueta, así que puede desechar la que importa. Los embeddings se aprendieron sobre otro corpus y pueden no capturar el vocabulario específico.
  - creo que el problema de pca es que recorta sin fijarse en lo que queres predecir, y el de los embeddings es que los armo otra gente con otro tipo de textos
  - "Ninguno se hizo para mi tarea: PCA guarda lo que más varía, que no siempre predice, y el embedding guarda lo que sirvió en otro corpus. Además hay que validarlos contra un baseline."
  - si la palabra clave aparece poco tiene poca varianza y pca la vuela aunque sea la q define la clase. y los embeddings pueden entender mal los terminos tecnicos porque vienen de otro rubro
  - Los embeddings pueden traer el idioma, los sesgos y los temas del material con que se preentrenaron; PCA, por su lado, puede perder información discriminativa al ser no supervisado.
  - no es que pca elija lo mas predictivo, elige por dispersion y puede errarle. con lo preentrenado el riesgo es que mis documentos no se parezcan a los que vio
  parciales:
  - texto: pca no mira la etiqueta y puede tirar lo util
    ideas: [1]
  - texto: PCA puede descartar la dirección que separa las clases.
    ideas: [1]
  - texto: pca se queda con la varianza, q no es lo mismo que lo predictivo. de embeddings no se
    ideas: [1]
  - texto: Al ser no supervisado, PCA puede perder justo la información que sirve para clasificar los textos.
    ideas: [1]
  - texto: los embeddings pueden ser de otro dominio
    ideas: [2]
  - texto: Los embeddings heredan los sesgos y el idioma de su corpus.
    ideas: [2]
  - texto: lo preentrenado capaz no conoce el vocabulario de mis textos
    ideas: [2]
  - texto: Los embeddings se aprendieron con textos generales y pueden no representar bien un tema tan específico.
    ideas: [2]
  incorrectas:
  - texto: embeddings ignoran la varianza baja; PCA viene de otro dominio
    error: cruzaste PCA con el embedding
  - texto: PCA hereda los sesgos del corpus con que fue preentrenado, y los embeddings descartan las direcciones de poca varianza.
    error: cruzaste PCA con el embedding
  - PCA usa la etiqueta y puede sobreajustarla; los embeddings fueron entrenados en otro dominio.
  - pca se queda con lo q menos varia; el embedding se aprendio con textos distintos a los mios
  - PCA no mira y. Los embeddings se entrenan solo con mis 150 textos.
  - pca no puede perder lo predictivo, embeddings otro idioma
  - PCA puede perder la dirección útil y los embeddings pueden ser de otro dominio, aunque estandarizando se arreglan las dos cosas.
  - pca elige algunas palabras y borra las demas, y los embeddings traen sesgos
  - PCA ignora la etiqueta; con los embeddings nada, porque siempre sirven para cualquier dominio.
  - Con PCA no hay riesgo mientras conserve el 95 % de la varianza, porque eso garantiza mantener lo que predice; los embeddings, en cambio, agrandan la entrada y la vuelven rala.
  - los embeddings preentrenados necesitan miles de etiquetas para poder usarse y yo tengo 150, y pca directamente no se puede calcular si hay mas columnas que filas
  - texto: pca viene entrenado en otro idioma
    error: cruzaste PCA con el embedding
  - Los dos reducen la dimensión de la entrada.
  - los embeddings son vectores densos donde las palabras parecidas quedan cerca
  - Con 150 textos conviene empezar por una logística regularizada.
  - depende de con que datos y con que objetivo se obtiene cada representacion
  - Los dos pueden andar mal.
  - pca embeddings varianza texto dimension
  - ambos son lentos y gastan mucha memoria
  - PCA es supervisado y los embeddings necesitan muchas etiquetas.
  - Los dos tardan mucho.
- correctas:
  - PCA puede tirar direcciones de poca varianza que sí predicen; los embeddings pueden no servir para mi dominio.
  - pca es no supervisado y capaz pierde lo que separa las clases. los embeddings se entrenaron con otro tipo de textos y no entienden mi jerga
  - Con PCA conservo varianza, no información sobre y. Con los preentrenados heredo el corpus ajeno, con su vocabulario y sus sesgos.
  - "Embeddings: domain mismatch. PCA: ignora el target y puede borrar la señal."
  - Con 150 textos las componentes salen inestables y pueden no tener que ver con la clase; el embedding puede ser de otro idioma o tema.
  - uno descarta info util para clasificar xq solo mira varianza, el otro fue aprendido para otros datos y puede no captar lo que importa aca
  parciales:
  - texto: PCA no usa la etiqueta y puede descartar lo que servía para predecir.
    ideas: [1]
  incorrectas:
  - pca necesita muchas etiquetas y los embeddings hay que entrenarlos de cero
  - PCA agranda la dimensión y los embeddings son demasiado ralos.
  - PCA mira la etiqueta y puede sobreajustarla. Los embeddings pueden venir de otro dominio.
  - Los embeddings descartan las direcciones de poca varianza. PCA puede venir preentrenado de otro dominio.
- correctas:
  - PCA ignora etiquetas; embeddings, dominio ajeno.
  - PCA conserva varianza y puede eliminar direcciones discriminantes. Los embeddings pueden haberse entrenado con un corpus de otro dominio.
  - El primero se queda con lo que más varía y puede tirar justo lo que servía; los otros aprendieron de textos que quizá no se parecen a los míos.
  - PCA no sabe qué quiero predecir, así que la señal puede irse en una componente chica. Y los embeddings, si vienen de noticias y lo mío son fallos judiciales, no van a entender la jerga. También arrastran los prejuicios de su corpus.
  - "Ninguno es gratis: mucha varianza no es lo mismo que útil para la clase, y un embedding de otro ámbito puede no servir."
  - PCA es unsupervised y puede dropear la señal; los embeddings, domain mismatch.
  - pca no ve la etiqeta y puede tirar lo util, los embedings pueden ser d otro dominio
  parciales:
  - texto: Los embeddings pueden venir de un dominio distinto.
    ideas: [2]
  - texto: PCA ordena las direcciones solo por su varianza, sin consultar nunca la etiqueta, así que si lo que distingue a las clases son unas pocas palabras raras, puede quedar en las componentes que se descartan.
    ideas: [1]
  - texto: PCA puede descartar lo que predice porque no mira la etiqueta. De embeddings no me acuerdo.
    ideas: [1]
  incorrectas:
  - PCA usa las etiquetas y con 150 las memoriza, mientras que los embeddings preentrenados hay que entrenarlos desde cero con mis textos y no alcanzan.
  - Los dos reducen la dimensión y tienen sus ventajas y desventajas.
  - Los embeddings miran la etiqueta y descartan la dirección útil. PCA puede venir de otro dominio.
  - PCA puede tirar la dirección útil y los embeddings ser de otro dominio. Estandarizando, PCA ya garantiza conservar lo que predice.
  - PCA descarta las direcciones de mayor varianza sin mirar la etiqueta, y los embeddings pueden venir de otro dominio.
- correctas:
  - PCA puede tirar info útil para la clase, y los embeddings pueden no ajustarse a mi dominio
  - PCA es no supervisado y guarda varianza que quizá no predice; los preentrenados traen sesgos de otro corpus
  - Creo que con PCA perdés justo lo que discrimina, y los embeddings capaz se entrenaron con textos muy distintos
  - La señal puede estar en una componente chica que descarto; y un embedding de noticias no entiende jerga legal
  - PCA elige por varianza sin ver y. Puede dejar afuera lo importante. Los embeddings pueden no conocer mi vocabulario.
  parciales:
  - texto: PCA puede descartar lo que sirve para predecir
    ideas: [1]
  incorrectas:
  - Los embeddings no miran la varianza y PCA puede venir preentrenado de otro dominio
  - PCA usa la etiqueta y sobreajusta; los embeddings pueden venir de otro dominio
  - PCA puede descartar la dirección útil, y los embeddings preentrenados no sirven porque hay que aprenderlos de cero con los 150 textos
