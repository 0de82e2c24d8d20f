respuesta:
- correctas:
  - fit en train, transform en validacion
  - Ajusto con entrenamiento; validación solo se proyecta.
  - pca con los k-1 folds, al otro lo transformo
  - Solo train; aplico esas componentes a validación.
  - fit_transform train, transform val
  - Aprendo ejes en entrenamiento y proyecto el resto.
  - con las de train, a val el mismo pca
  - Ajusto PCA solo con los folds de entrenamiento y proyecto la validación sobre esas componentes.
  - fiteo el pca con train nomas y a las de validacion les hago transform sin reajustar
  - La media y las direcciones salen del entrenamiento; a la validación se le aplican tal cual.
  - con todas menos las del fold de validacion, y a esas las paso por el pca ya ajustado
  - "No ajusto otro PCA en validación: reutilizo el que calculé con las filas de entrenamiento."
  - calculo las componentes con la parte de train y transformo val con los mismos loadings
  - Entreno PCA con las mismas filas que la logística; las apartadas solo se transforman y se predicen.
  - solo con training, a las otras les resto la media de train y las multiplico por V
  - El fold retenido se lleva al espacio aprendido con los otros folds, sin intervenir en el ajuste.
  - uso los 4 folds de entrenamiento para el pca y el quinto lo reduzco con esa transformacion
  - Se estima en entrenamiento, y la validación se expresa en esa misma base para evaluar.
  - "pipeline: pca aprende de train y a validacion solo se le aplica"
  - "En cada vuelta ajusto PCA únicamente con las filas de entrenamiento. Las de validación se tratan como datos nuevos: se centran con esa media y se proyectan sobre esas direcciones."
  - creo que el pca se hace con lo de entrenar nada mas, y lo de validar lo convertis usando los ejes que ya sacaste, asi no hay leakage
  - Siempre con la porción de entrenamiento de esa iteración, recalculándolo cada vez. A las filas de validación les aplico la proyección ya obtenida y después mido la logística.
  - las de validacion no entran al fit, el pca lo armo con el resto y despues a ellas las roto con la misma matriz para que el modelo las entienda
  - Para evitar fugas, las componentes se obtienen del entrenamiento de cada partición; además, el fold de validación se transforma con esos parámetros congelados.
  - pca.fit(X_train) y despues pca.transform(X_val), nunca un fit sobre validacion porque daria otros ejes que la regresion no conoce
  parciales:
  - texto: solo con las de train
    ideas: [1]
  - texto: Ajusto PCA con los folds de entrenamiento.
    ideas: [1]
  - texto: el fit va con los k-1 folds, las de validacion son para medir
    ideas: [1]
  - texto: PCA se calcula en cada vuelta únicamente con las filas de entrenamiento, para que no haya fuga.
    ideas: [1]
  - texto: a validacion solo transform
    ideas: [2]
  - texto: Las de validación se proyectan con las componentes ya calculadas.
    ideas: [2]
  - texto: al fold de validacion le aplico el pca ya ajustado y predigo
    ideas: [2]
  - texto: A esas filas solamente las transformo, usando la media y las direcciones que ya tengo.
    ideas: [2]
  incorrectas:
  - texto: fit en validacion, transform en train
    error: ajustaste PCA con filas de validación
  - texto: Ajusto PCA con todos los folds y proyecto la validación sobre esas componentes.
    error: ajustaste PCA con filas de validación
  - texto: fit_transform train, fit_transform val
    error: ajustaste PCA con filas de validación
  - texto: "No reutilizo el PCA de entrenamiento: ajusto otro con las filas de validación."
    error: ajustaste PCA con filas de validación
  - fiteo el pca con train nomas y a las de validacion las dejo sin transformar
  - La media y las direcciones salen del conjunto de prueba; a la validación se le aplican tal cual.
  - texto: Ajusto con entrenamiento y proyecto la validación, después de centrarla con su propia media.
    error: ajustaste PCA con filas de validación
  - texto: pca con train, transformo val, y despues reajusto el pca con las dos juntas antes de medir
    error: ajustaste PCA con filas de validación
  - Ajusto PCA con el entrenamiento de la primera vuelta y uso ese mismo en todas las demás.
  - texto: Como PCA es no supervisado y no mira la etiqueta, se ajusta una sola vez con toda la tabla antes de la validación cruzada, y luego se reparten los scores en folds.
    error: ajustaste PCA con filas de validación
  - texto: a cada conjunto le hago su propio pca por separado, uno para train y otro para validacion, asi nunca se mezclan los datos y no hay fuga de informacion
    error: ajustaste PCA con filas de validación
  - Ajusto PCA solo con las filas de la clase positiva, porque son las que interesan, y las del fold de validación se descartan ya que no tienen componentes.
  - La cantidad de componentes es un hiperparámetro que se elige con validación cruzada.
  - la logistica se beneficia de que las componentes no esten correlacionadas
  - Conviene estratificar los folds.
  - Trato al fold de validación como a datos que llegan mañana.
  - con las filas que corresponda
  - pca folds fit pipeline logistica
  - texto: con todas, y a validacion la evaluo
    error: ajustaste PCA con filas de validación
  - Ajusto con todas las filas y después proyecto las de validación.
  - Ajusto con el entrenamiento, y otro PCA para validación.
  - "Estandarizar antes de PCA: pca.fit(StandardScaler().fit_transform(X))."
- correctas:
  - Fit con train, transform a validación.
  - solo con las filas de entrenamiento de esa vuelta; a las otras les aplico la misma proyeccion sin reajustar
  - Las componentes salen de los k−1 folds. Al fold apartado le resto la media de train y lo multiplico por esas direcciones.
  - Las de validación no participan del ajuste, solo se transforman con el PCA aprendido en el resto.
  - pca.fit(X_train) y pca.transform(X_val)
  - Con las de entrenamiento, y a las de validación las paso por ese mismo PCA antes de predecir.
  parciales:
  - texto: Lo ajusto solo con las filas de entrenamiento.
    ideas: [1]
  incorrectas:
  - Con todas, porque no usa etiquetas.
  - con train, y las de validacion van sin transformar
  - Con las de validación, y proyecto las de entrenamiento.
  - Ajusto PCA solo con el entrenamiento. A las de validación las proyecto con sus propias componentes.
  - Ajusto PCA con entrenamiento y validación. A las de validación las proyecto con esas mismas componentes.
- correctas:
  - Ajusto con train; validación solo transformo.
  - PCA se ajusta con los folds de entrenamiento, y las filas de validación se proyectan con esa media y esas componentes.
  - Los ejes los saco solo de las filas con que aprende, y a las apartadas las paso por esos mismos ejes.
  - En cada vuelta calculo las componentes con la parte de entrenamiento y a las de validación les aplico esa transformación sin recalcular nada. Un pipeline lo hace solo.
  - "No con todas: solo con entrenamiento, y a validación le aplico lo ya aprendido."
  - fit_transform(X_train), transform(X_val).
  - ajusto cn las d train y a las otras las proyecto cn ese msimo pca
  parciales:
  - texto: Lo ajusto solo con las de entrenamiento.
    ideas: [1]
  - texto: A las filas de validación les resto la media ya calculada y las proyecto sobre las componentes ya obtenidas, para que queden en el mismo espacio en que aprendió la logística.
    ideas: [2]
  - texto: PCA va con las de train; qué se hace con las otras no me acuerdo.
    ideas: [1]
  incorrectas:
  - Ajusto PCA con todas las filas, porque no usa etiquetas, y a las de validación simplemente las separo después para medir.
  - Hay que tener cuidado de que no haya fuga entre folds.
  - Ajusto PCA solo con la validación. A las de entrenamiento las proyecto con esas mismas componentes.
  - Ajusto con entrenamiento y proyecto las de validación. Las componentes salen idénticas en todas las vueltas.
- correctas:
  - fit con los folds de train y a validación solo transform
  - Lo ajusto con las de entrenamiento y a las otras les aplico esa misma transformación
  - creo que solo con train, y validación se proyecta sin reajustar
  - con 5 folds saco las componentes de 4 y el quinto lo paso por esas
  - PCA aprende de las filas de entrenamiento. Las de validación usan la media y los ejes ya calculados.
  incorrectas:
  - Ajusto con el entrenamiento y a las de validación les ajusto su propio PCA
  - Ajusto con validación y proyecto las de entrenamiento
  - Con todas las filas, porque no usa etiquetas, y proyecto las de validación
