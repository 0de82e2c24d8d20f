respuesta:
- correctas:
  - fuga; escalar dentro de cada fold
  - Leakage de validación. Usar un pipeline.
  - la media incluye validacion, fitear solo con train
  - Hay fuga; el escalador va en el pipeline.
  - data leakage, scaler ajustado por fold
  - Se filtra la validación; primero partir, luego escalar con train.
  - el scaler vio todo, meterlo adentro de la cv
  - La media y el desvío se calcularon con filas de validación. Hay que obtenerlos solo con el entrenamiento de cada fold.
  - se cuela info de validacion en el escalado, se arregla con fit en train y transform en val en cada vuelta
  - Hay fuga de datos; se corrige con un pipeline que reajuste el escalador en cada partición.
  - los folds de validacion ya influyeron en la normalizacion, hay q estandarizar adentro de cada split con su train
  - La validación queda contaminada; los parámetros del escalado deben salir únicamente de los datos de entrenamiento.
  - leakage, mu y sigma usan datos q deberian ser nuevos. make_pipeline(StandardScaler(), modelo)
  - Aunque no use la etiqueta, el escalador aprende de las filas que validan; va dentro de la validación cruzada.
  - estas espiando la distribucion de validacion, calcula los estadisticos con train y aplicaselos al otro fold
  - El preprocesamiento conoce los datos de evaluación. Se lo entrena en cada iteración sin el fold reservado.
  - fuga de informacion, queda un poco optimista, el standardscaler tiene que ser un paso del pipeline
  - Hay que dividir primero y ajustar el escalado con los folds de entrenamiento; si no, se filtra información.
  - el promedio sale de toda la tabla incluida la parte q valida, lo saco solo de la parte q entrena
  - "Al estandarizar la tabla completa, la media y el desvío contienen información de los folds de validación, que dejan de ser datos nuevos. Se arregla con un pipeline: en cada vuelta se ajusta con el entrenamiento y se transforma la validación."
  - creo que el problema es que hay leakage porque el escalador ya vio los datos con los que despues evaluas, lo correcto es hacerlo de nuevo en cada fold usando nada mas el train
  - Todo paso que aprende de los datos es parte del modelo. Aquí aprendió también de la validación, lo que es una fuga, aunque suele ser chica; debe ajustarse siempre dentro de cada fold.
  - la validacion deja de ser independiente xq aporto a la media y la varianza, entonces armas un pipeline con el scaler y el modelo y le pasas eso a cross_val_score
  - Falla el orden, que produce una filtración desde los datos de validación. Primero se separan los folds, después se estima la escala con los de entrenamiento y además se aplica esa misma al restante.
  - usa informacion del fold de test para transformar el train, se soluciona ajustando la estandarizacion solo sobre entrenamiento en cada ronda
  parciales:
  - texto: hay fuga de datos
    ideas: [1]
  - texto: La media y el desvío se calcularon también con las filas de validación.
    ideas: [1]
  - texto: leakage, el scaler ya vio los folds con los que despues se evalua
    ideas: [1]
  - texto: Los datos de validación dejan de ser nuevos, porque participaron en el cálculo de la escala, y la estimación puede salir algo optimista.
    ideas: [1]
  - texto: usar un pipeline
    ideas: [2]
  - texto: Hay que ajustar el escalador solo con el entrenamiento de cada fold.
    ideas: [2]
  - texto: se arregla haciendo fit en train y transform en validacion en cada vuelta
    ideas: [2]
  - texto: Lo correcto es partir primero y estandarizar dentro de cada iteración de la validación cruzada, con los datos de entrenamiento.
    ideas: [2]
  incorrectas:
  - texto: fuga; ajustar el escalador con validación
    error: ajustaste el escalador con la validación
  - texto: Hay fuga de datos; se corrige estandarizando el entrenamiento y la validación por separado, cada uno con su propia media y su desvío.
    error: ajustaste el escalador con la validación
  - texto: se cuela info de validacion, se arregla con fit_transform en train y otro fit_transform en val
    error: ajustaste el escalador con la validación
  - texto: No falla nada, estandarizar no usa la etiqueta.
    error: no viste la fuga
  - texto: Como la estandarización es solo un cambio de unidades, no transmite ninguna información entre filas; de hecho conviene hacerla con toda la tabla para que la media sea más precisa.
    error: no viste la fuga
  - texto: no hay leakage, igual se podria poner en un pipeline por prolijidad
    error: no viste la fuga
  - texto: El problema es que estandarizar borra información; habría que usar min-max.
    error: culpaste a otra cosa
  - texto: falla que los outliers distorsionan la media, se arregla sacandolos antes de escalar toda la tabla
    error: culpaste a otra cosa
  - texto: Los folds quedan desbalanceados; se corrige estratificando.
    error: culpaste a otra cosa
  - Hay fuga porque el escalador usa las etiquetas de validación; se arregla con un pipeline.
  - la media incluye validacion, hay que fitear con toda la tabla pero despues de mezclar las filas
  - Hay fuga; el escalador va fuera del pipeline, antes de partir.
  - leakage, se ajusta el scaler con train y la validacion se deja sin escalar
  - La media y el desvío usan filas de validación, lo que se soluciona aumentando la cantidad de folds.
  - Estandarizar deja cada atributo con media cero y desvío uno.
  - knn y svm necesitan escalado, los arboles no
  - La validación cruzada rota los folds y promedia los errores de todas las vueltas.
  - esta mal hecho, hay que hacerlo de otra forma
  - con que filas se calcularon la media y el desvio
  - Hay fuga; se arregla ajustando el escalador solo con la validación.
  - No hay fuga porque el escalador no usa la etiqueta; igual conviene un pipeline.
  - hay fuga, estandarizar todos los datos en cada fold
  - "Hay fuga: la selección ya usó las etiquetas de los folds de validación. La estimación sale optimista. Se corrige seleccionando dentro de cada fold, con un pipeline."
  - "Hay fuga: las componentes se calculan también con los datos de validación. PCA va dentro del pipeline."
  - "Poner la selección dentro del pipeline, para que se ajuste en cada fold: make_pipeline(SelectKBest(k=20), StandardScaler(), LogisticRegression())."
- correctas:
  - Data leakage. Hay que ajustar el scaler dentro de cada fold solo con train.
  - la media y el desvio ya vieron los datos de validacion; se mete el escalado en un pipeline y se hace cv del pipeline
  - "Se filtra información del fold de validación. Lo correcto: fit en la parte de entrenamiento y transform en la otra, en cada vuelta."
  - La validación deja de ser datos no vistos porque participó en los estadísticos. Primero partir y después estandarizar con lo de entrenamiento, fold por fold.
  - fuga de datos, usar Pipeline(StandardScaler, modelo) adentro de cross_val_score
  - El score puede salir optimista porque el escalador usó todas las filas. Recalculo μ y σ en cada iteración sin el fold apartado.
  parciales:
  - texto: Hay fuga de información de validación hacia el entrenamiento.
    ideas: [1]
  incorrectas:
  - No falla nada, porque estandarizar no usa las etiquetas.
  - hay fuga, se arregla usando min-max en vez de estandarizar
  - Se pierde la escala original; hay que desestandarizar antes de validar.
  - Hay fuga. Se arregla con un pipeline, que ajusta el escalador solo con la validación de cada fold.
  - "Hay fuga: la media y el desvío usan validación. Se arregla ajustando un escalador en train y otro distinto en validación."
- correctas:
  - leakage, la media y el desvio incluyen al fold de val. scaler adentro del pipeline
  - la parte que despues usas para evaluar ya metio la cuchara en el promedio y el desvio. esas cuentas las tenes q rehacer en cada vuelta solo con el pedazo con el que entrenas
  - data leakage xq el StandardScaler vio los validation folds. fit solo en el train de cada split y transform en val
  - "Estandarizar no está mal, lo malo es el momento: media y desvío se calcularon también con los folds de validación. Hay que ajustarlos solo con el entrenamiento de cada fold."
  - se filtra informasion de validacion a traves de la media y el desbio, se arregla ajustando el escaldor solo con el train de cada fold
  - mu y sigma salen de train+val => fuga. en cada fold k calcular mu_k y sigma_k con train_k y aplicarlos a val_k
  - "Hay fuga de información: la media y el desvío se calculan con datos que después son de validación. Se debe ajustar el escalador únicamente con el entrenamiento de cada fold."
  - Los parámetros del escalado incluyen información de los folds de validación. La solución es poner el escalador en un pipeline y validar el pipeline completo.
  - se contamina la validacion porque participo en el calculo de la media y la varianza. hay que partir primero y en cada iteracion estandarizar con los estadisticos del train
  - los datos q tenian que ser sorpresa ya se usaron para armar la escala. en cada ronda armala solo con los de aprender y aplicasela tal cual a los otros
  - el fit del scaler uso las filas held out, es leak. make_pipeline(scaler, modelo) y eso al cross_val_score
  - fuga de val al escalado. escalar por fold, ajustando solo con train
  - se filtra informacion del fold de validacion en la media y el desvio. hay que escalar adentro de la cv
  - el scaler ya conoce los datos con los que despues validas. lo meto en un pipeline asi se fitea solo con train
  - leakage; pipeline
  - "No falla la validación cruzada sino el orden: el escalador vio los datos de validación. Hay que ajustarlo en cada fold solo con el entrenamiento."
  - la parte que tenia que ser sorpresa ya metio mano en la media y el desvio. primero partis, sacas esos numeros del pedazo de entrenamiento y lo repetis en cada ronda
  - "data leakage: el fit del scaler vio los validation folds. fit_transform en el train de cada split y solo transform en val"
  - mu y sigma salen de train+val => fuga. calcular mu_k, sigma_k con el train del fold k
  - los datos de evaluacion dejan de ser desconocidos xq ayudaron a definir la escala. la escala se tiene que aprender de nuevo en cada particion sin ellos
  - se te cuela info del pedazo que usas para corregir, porque entro en la cuenta del promedio. hay q armar la receta de escalado con lo de entrenar nomas, fold por fold
  - fuga via media/desvio de validacion. fitear el scaler solo en train de cada fold
  - el tema es que cuando sacas la media de toda la tabla ahi adentro estan tambien las filas que despues van a hacer de validacion, entonces algo de ellas ya sabe el modelo, y lo que habria que hacer es un pipeline que escale de cero con el train en cada vuelta
  - hay fuga de informasion, el desvio y la media usan los fols de validacion. ajustar el escaldor dentro de cada fold con train
  parciales:
  - texto: hay fuga de datos, la media se calculo usando tambien las filas de validacion
    ideas: [1]
  - texto: se arregla con un pipeline que ajuste el escalador con el train de cada fold
    ideas: [2]
  - texto: el escalador ya espio los folds de validacion, como se soluciona no se
    ideas: [1]
  - texto: Falla que los estadísticos del escalado contienen información de los folds de validación.
    ideas: [1]
  - texto: habria que calcular media y desvio solo con los folds de entrenamiento, en cada iteracion
    ideas: [2]
  - texto: se q va un pipeline para fitear el scaler solo con el train de cada fold, pero no se que es lo que falla
    ideas: [2]
  - texto: hay data leakage porque el escalado uso toda la tabla
    ideas: [1]
  - texto: hay que usar un pipeline
    ideas: [2]
  - texto: el escalado usa estadisticos de filas que despues son de validacion, eso es contaminacion
    ideas: [1]
  - texto: hay leakage porque el escalador vio todo. no se como se arregla
    ideas: [1]
  - texto: se soluciona calculando media y desvio solo con los folds de entrenamiento en cada iteracion
    ideas: [2]
  - texto: el modelo recibe indirectamente datos del fold de prueba por el escalado
    ideas: [1]
  - texto: la solucion es un pipeline que ajuste el escalador por fold, no se bien que es lo que falla
    ideas: [2]
  incorrectas:
  - hay fuga de informacion. se arregla estandarizando todo con la media y el desvio del test
  - falla que al estandarizar se pierden los outliers, habria que usar minmax sobre toda la tabla
  - no hay ninguna fuga porque el escalador no usa las etiquetas, esta bien asi
  - el error es que estandariza la tabla y despues hace la cv, hay que hacerlo bien
  - fuga xq media y desvio usan validacion, va pipeline por fold. ademas en cada fold hay que volver a fitear el scaler sobre la parte de validacion
  - Hay fuga porque la media usa datos de validación, y eso vuelve pesimista la estimación. Se ajusta el escalador con el train de cada fold.
  - la media y el desvio ven la validacion. se arregla escalando train y validacion por separado, cada uno con su propia media
  - el escalador vio los folds de val, hay que meterlo en un pipeline. con minmax sobre toda la tabla no habria fuga
  - los folds quedan desbalanceados, se arregla con validacion estratificada
  - hay leakage, se soluciona mezclando las filas despues de estandarizar
  - hay fuga, se arregla estandarizando antes de la validacion cruzada
  - hay fuga, se arregla ajustando el escalador con todos los datos
  - hay fuga, se arregla con un pipeline que ajusta el escalador con la validacion de cada fold
  - fuga pipeline escalador folds media desvio
  - falla que se estandariza la tabla completa y despues se hace validacion cruzada
  - hay fuga, y se arregla estandarizando despues de la validacion cruzada
  - hay fuga, se arregla escalando cada fold por separado con su propia media
  - hay leakage, se arregla estandarizando toda la tabla otra vez despues de la cv
  - falla que no mezclo las filas, se arregla con shuffle
  - tendria que ajustar el escalador con todos los datos, la fuga aparece cuando lo ajustas solo con train
  - hay fuga, se usa pipeline asi el fold de validacion se estandariza con su propia media y desvio
  - la cv ya estandariza sola, entonces queda escalado dos veces
  - el problema es que se pierden los outliers. se arregla escalando dentro de cada fold
  - falla que estandarizo antes de la validacion cruzada, hay que hacerlo bien
- correctas:
  - Hay fuga; escalar dentro del pipeline.
  - Se filtra información de validación a través de la media y el desvío. Hay que ajustar el escalador en cada fold solo con su parte de entrenamiento.
  - Las cuentas para acomodar los números ya espiaron los casos con los que después se evalúa. Hay que hacerlas en cada vuelta solo con los casos con que se aprende.
  - El escalador vio todas las filas, incluidas las que después hacen de validación, y eso es fuga aunque muchas veces el número casi no cambie. Lo metés en un pipeline y así se reajusta en cada vuelta con train.
  - "No es inocente aunque no use etiquetas: validación influye en la escala. Se ajusta el scaler adentro de cada fold."
  - Data leakage. cross_val_score(make_pipeline(StandardScaler(), clf), X, y).
  - hay fuga xq la media usa validasion, se escala en cada fold solo cn train
  parciales:
  - texto: Hay fuga de información de validación.
    ideas: [1]
  - texto: El problema es que la media y el desvío salen de todas las filas, incluso de las que en cada vuelta deberían ser desconocidas, de modo que la validación deja de simular datos realmente nuevos.
    ideas: [1]
  - texto: Se arregla metiendo el escalador en un pipeline, pero no recuerdo qué era lo que fallaba.
    ideas: [2]
  incorrectas:
  - Falla que al estandarizar se pierde la información de las unidades y los folds quedan desbalanceados; se arregla usando min-max sobre la tabla completa.
  - El orden de los pasos no es el adecuado y habría que cambiarlo.
  - Hay fuga, y se arregla ajustando el escalador con el entrenamiento de cada fold. Al fold de validación se lo escala con su propia media y desvío.
  - Hay fuga, porque la media y el desvío se calculan con las etiquetas. Se arregla con un pipeline.
- correctas:
  - hay data leakage, hay que escalar dentro de cada fold solo con train
  - El scaler ve los datos de validación. Se soluciona metiéndolo en un pipeline
  - creo que se filtra información de validación en la media, habría que ajustar el escalado después de partir con el train
  - la media y el desvío incluyen filas de validación y puede dar optimista; fit en train y transform en val en cada vuelta
  - Validación deja de ser datos no vistos. Primero se divide. Después se calculan media y desvío con la parte de entrenamiento.
  parciales:
  - texto: hay fuga de información de los folds de validación
    ideas: [1]
  incorrectas:
  - Hay fuga; se arregla ajustando el escalador solo con el fold de validación
  - Hay fuga por la media y el desvío, así que hay que estandarizar train y validación cada uno con su propia media
  - Falla que el escalador usa las etiquetas de validación; se arregla con un pipeline
