respuesta:
- correctas:
  - las componentes verían la validación
  - Hay fuga aunque no use etiquetas.
  - leakage, pca aprende de todas las filas
  - Las direcciones dependen de los datos de validación.
  - se filtra la distribucion de validacion
  - PCA también aprende; va dentro de cada fold.
  - la covarianza incluye filas de val
  - Las componentes se calcularían con las filas que después validan, así que hay fuga de información.
  - no usa y pero si las x de validacion, entonces esos datos ya no son nuevos
  - La media y los autovectores saldrían de toda la tabla, incluida la parte reservada.
  - es data leakage igual, hay q hacer fit del pca solo con train en cada fold
  - "Ser no supervisado no lo salva: el fold de validación influye en la proyección."
  - los ejes quedan armados mirando tambien los datos con los que evaluas
  - La validación se contamina, porque participó en el ajuste de la transformación.
  - pca estima cosas de los datos, y si ve el fold de test se cuela info. va en el pipeline
  - No se filtran las etiquetas, sino la estructura de los atributos de validación.
  - xq el espacio reducido ya conoce la varianza de las filas que deberian ser desconocidas
  - Todo paso que se ajusta debe usar solo el entrenamiento; si no, espía la validación.
  - pasa lo mismo q con el scaler, usa informacion de los folds de validacion
  - PCA aprende las direcciones de mayor varianza a partir de las filas que recibe. Si recibe la tabla completa, las de validación ayudan a definirlas y dejan de imitar datos nuevos, aunque el efecto suele ser chico.
  - creo que no porque por mas que no mire la clase igual esta viendo los datos de validacion para armar las componentes, y eso ya es una fuga
  - "La fuga no requiere etiquetas: alcanza con que el preprocesamiento se ajuste con casos que luego se usan para evaluar. Además es fácil de evitar, poniendo PCA en el pipeline."
  - en produccion nunca vas a tener los datos futuros para calcular el pca, y aca los estas usando, asi que siempre hay que fitearlo con train y solo transformar validacion
  - Los folds dejan de ser independientes, ya que la representación con la que se entrena fue construida en parte con las observaciones que se apartaron para medir.
  - la reduccion de dimension queda hecha a medida tambien de las filas de validacion, eso ensucia la cv
  - PCA se ajusta con todos los datos, incluidas las filas de validación de cada fold.
  incorrectas:
  - texto: pca sí usa las etiquetas
    error: creíste que PCA usa las etiquetas
  - texto: PCA busca las direcciones que mejor separan las clases, así que ve las etiquetas de validación.
    error: creíste que PCA usa las etiquetas
  - texto: "PCA es un método supervisado: elige las componentes más correlacionadas con la variable objetivo, y al ajustarlo con toda la tabla las respuestas de validación se filtran al modelo."
    error: creíste que PCA usa las etiquetas
  - texto: La fuga aparece si se pone PCA dentro del pipeline.
    error: ubicaste mal la fuga
  - texto: hay leakage cuando lo ajustas en cada fold, porque cambian las componentes, hay q hacerlo una vez antes
    error: ubicaste mal la fuga
  - las componentes no verían la validación
  - Las direcciones dependen solo de los datos de entrenamiento, aunque se ajuste con todo.
  - no usa las x pero si el y de validacion, entonces esos datos ya no son nuevos
  - es data leakage, hay q hacer fit del pca solo con validacion en cada fold
  - No se filtra la estructura de los atributos, sino las etiquetas.
  - Hay fuga; se arregla ajustando un PCA para el entrenamiento y otro distinto para la validación.
  - las componentes ven la validacion, pero si estandarizas antes la fuga desaparece
  - Hay fuga, y por eso el error de validación siempre da cero.
  - se cuela info de validacion, salvo que te quedes con pocas componentes
  - El problema es que PCA descarta varianza y con ella información útil para predecir, de modo que la validación deja de ser limpia sin importar con qué filas se lo ajuste.
  - creo que no se puede porque pca elimina filas y entonces los folds quedan de distinto tamaño
  - PCA no se puede combinar con validación cruzada, por ser no supervisado.
  - deja de ser limpia xq las componentes no se pueden interpretar
  - Porque mezcla el orden de las filas y las etiquetas quedan cambiadas.
  - PCA busca las direcciones de máxima varianza.
  - antes de pca conviene estandarizar los atributos
  - Cada componente principal es una combinación lineal de los atributos originales, ortogonal a las anteriores.
  - La cantidad de componentes se puede elegir por la varianza explicada.
  - no se puede ajustar con la tabla completa, deja de ser limpia
  - de que filas salen las direcciones
  - No es una buena práctica.
  - pca etiquetas folds componentes tabla
  - hay fuga porque PCA es supervisado.
  - El filtro de varianza no usa la etiqueta, así que no espía las respuestas de validación.
- correctas:
  - "igual hay leakage: las direcciones se aprenden con filas de validación."
  - todo lo que se ajusta con datos va adentro del fold, use o no las etiquetas
  - La media y la covarianza incluirían los datos que después hacen de no vistos.
  - Aunque sea no supervisado, se filtra información de los X de validación. Fit solo en train.
  - los componentes ya vieron el fold apartado y la evaluación queda contaminada.
  - es fuga igual que escalar antes de partir
  incorrectas:
  - PCA pierde información
  - Primero hay que estandarizar la tabla completa, y ahí sí queda limpia.
  - deja de ser limpia
  - "Hay fuga: las componentes se calculan con las etiquetas de validación. PCA va en el pipeline."
  - Hay fuga, así que PCA se ajusta solo con los datos de validación.
- correctas:
  - las componentes ven validación.
  - PCA aprende sus direcciones de los datos; si incluye los de validación hay fuga. Debe ajustarse dentro de cada fold.
  - aunque no mire las respuestas ya espió los casos con los que después lo vas a evaluar.
  - la media y las direcciones quedarían calculadas con filas que después hacen de datos nuevos, y eso es fuga, aunque suele ser más leve que seleccionar atributos con la etiqueta. Va en el pipeline.
  - "No hace falta usar etiquetas para que haya fuga: todo lo que se ajusta va solo con entrenamiento."
  - "es leakage igual: fit en train y transform en val."
  - hay fuga igual xq pca se ajusta tmb cn las filas d validacion
  incorrectas:
  - "PCA sí usa las etiquetas: busca las direcciones que mejor separan las clases y así le pasa las respuestas al modelo."
  - PCA pierde información al reducir dimensiones.
  - "Hay fuga: las componentes se calculan también con los datos de entrenamiento. PCA va fuera del pipeline."
  - Hay fuga y PCA va dentro del pipeline. En cada fold se ajusta otro PCA aparte para las filas de validación.
  - Hay fuga, porque las componentes se calculan con las etiquetas de validación. PCA va en el pipeline.
- correctas:
  - igual hay leakage porque PCA ve los datos de validación
  - hay que ajustarlo solo con el train de cada fold, si no se filtra información
  - me parece que aunque no use y, las componentes dependen de las filas de validación
  - "pasa como con el escalado: la media y la covarianza incluirían lo que después evaluás"
  - PCA también aprende de los datos. Tiene que ir en el pipeline para que no vea validación.
  incorrectas:
  - Hay fuga, porque las componentes se eligen para separar las clases de validación
  - hay fuga, así que hay que ajustar un PCA distinto sobre el fold de validación
  - PCA puede descartar direcciones de poca varianza que sirven para predecir
