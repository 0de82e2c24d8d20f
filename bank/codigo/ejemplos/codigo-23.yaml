diagnostico:
- correctas:
  - imputa usando la etiqueta
  - "fuga: rellena con la media por clase"
  - leakage, la imputación mira y
  - completa los nan segun la clase
  - imputación con el target antes del CV
  - usa las clases para llenar los faltantes
  - Rellena los vacíos con el promedio de cada clase, sobre todas las filas y antes de la validación cruzada.
  - hay fuga xq el valor que pone en los huecos depende de la respuesta
  - La imputación queda fuera de los folds y usa las etiquetas, incluidas las de validación.
  - no es que falten muchos datos, es que los completa sabiendo si es positivo o negativo
  - "Data leakage: calcula las medias condicionadas a y, y con eso reemplaza los nulos."
  - el for separa por clase para imputar y eso con un caso nuevo no lo podes hacer
  - Se filtra la variable objetivo dentro de X al tapar las celdas vacías.
  - a los enfermos les pone la media de los enfermos y a los sanos la de los sanos
  - El preprocesamiento de los missing es supervisado y se hace con el dataset entero.
  - imputa antes de partir y encima mirando el label de cada fila
  - Para decidir con qué número completar una medición que falta se fija en la clase de esa fila, que es justo lo que se quiere predecir. Además lo hace antes de armar los folds.
  - creo que el error esta en el nanmean con y == c, porque arma un relleno distinto para cada clase con todos los datos y recien despues llama a cross_val_score
  - "El bosque y la validación cruzada están bien planteados, pero los datos llegan contaminados: los faltantes se reemplazaron con una estadística que depende de la etiqueta verdadera."
  - mete la respuesta en los atributos sin darse cuenta, cada agujero de la tabla se llena con el promedio del grupo al que pertenece la fila, tambien en las que despues valida
  - rellena mirando la clase
  - imputación por clase, fuga del target
  incorrectas:
  - texto: hay demasiados faltantes
    error: culpaste a la cantidad de faltantes
  - texto: Con tantas celdas vacías ningún modelo es confiable, y eso es lo que infla el accuracy.
    error: culpaste a la cantidad de faltantes
  - está bien
  - no hay error, imputa y usa validacion cruzada
  - imputa sin usar la etiqueta
  - "fuga: rellena con la media global"
  - Rellena con el promedio de cada clase dentro de cada fold, solo con el entrenamiento.
  - no imputa los nan antes de entrenar
  - Imputar por clase es correcto; lo que falla es que son pocos folds.
  - Imputa usando la etiqueta y además evalúa sobre el entrenamiento, sin validación cruzada.
  - hay fuga por la media por clase y tambien falta escalar, el bosque lo necesita
  - completa segun la clase, poniendo ceros en una y unos en la otra
  - deberia usar la mediana y no la media
  - Usa un atributo del futuro.
  - el bosque sobreajusta por no limitar la profundidad
  - El problema es que las clases están muy desbalanceadas y se informa accuracy, así que alcanza con predecir siempre la mayoritaria para obtener un número tan alto.
  - nunca hay que imputar, lo correcto es tirar todas las filas que tengan algun dato vacio porque inventar valores siempre es una fuga de informacion
  - Se seleccionan los atributos con todas las filas antes de la validación cruzada, de modo que las columnas elegidas ya vieron las etiquetas de validación.
  - Muchas mediciones vienen vacías.
  - la validacion cruzada usa cinco folds y promedia
  - nanmean calcula la media ignorando los faltantes
  - hay un tema con los datos y el relleno
  - Rellenar con la media de cada clase es lo recomendado, así que el código no tiene fallas.
  - el error es que imputa despues de la validacion cruzada y el bosque recibe los nan
  - Completa las etiquetas que faltan con la clase más frecuente antes de armar los folds.
  - la fuga esta en que el bosque se ajusta con todas las filas antes del cross_val_score
  - Falta escalar.
  - Son pocos árboles.
  - Divide y después imputa.
  - rellenar los faltantes después de partir
  - partir y recién después rellenar los faltantes
  - el split antes de hacer la imputación
  - la imputación después de dividir
  - La selección de atributos se hace fuera de los folds, con las etiquetas de todos los datos.
  - "Hay fuga: las componentes se calculan también con los datos de validación. PCA va dentro del pipeline."
- correctas:
  - "Los faltantes se completan con la media de la clase de cada fila, antes de la validación cruzada: hay fuga de la etiqueta."
  - Rellena los huecos con un número distinto según si la persona está enferma o no, que es justo lo que quiere adivinar.
  - El for calcula un promedio para los sanos y otro para los diabéticos y con eso tapa los vacíos de toda la tabla, validación incluida, así que mete la y adentro de la X. Con casi 40 % de celdas vacías pesa un montón.
  - Imputar con la media no es el problema; el problema es hacerlo por clase, mirando y.
  - "Target leakage: class-conditional mean imputation antes del CV."
  - rellena los nan con la media d cada clase, usa la etiqeta
  incorrectas:
  - El error es imputar con la media en lugar de la mediana, porque los análisis de sangre tienen valores extremos; con la mediana de cada clase quedaría correcto.
  - Hay un 39 % de celdas vacías, que es muchísimo.
  - Imputa con la media global, sin usar la etiqueta y después de dividir en folds.
  - Imputa por clase usando la etiqueta antes de partir. Además el bosque exige estandarizar y no se hizo.
  - Imputa con la media de cada clase, o sea de cada fold, antes de ajustar el bosque.
- correctas:
  - imputa usando y
  - Rellena los NaN con el promedio de la clase de cada fila, o sea que mete la etiqueta en X.
  - "leakage en la imputacion: media por clase y con todo el dataset"
  - Los faltantes se completan distinto para diabéticos y sanos, antes de la validación cruzada.
  - Para imputar necesita saber el diagnóstico, que es justo lo que quiere predecir.
  - La imputación depende del target y está fuera del pipeline.
  - El for sobre c usa la respuesta para tapar huecos, también en las filas que después valida.
  incorrectas:
  - Falta estandarizar los análisis.
  - Está bien, imputar por clase es más preciso.
  - tendria que borrar las filas con nan, imputar siempre esta mal
  - Imputa con la media global, sin usar la etiqueta, antes de dividir en folds.
  - "Imputa con la media de cada clase, y el error es solo ese estadístico: debería ser la mediana de cada clase."
- correctas:
  - rellena los faltantes usando la clase, hay fuga de la etiqueta
  - La imputación usa y, y encima se hace con todos los datos antes de la CV
  - Creo que está mal completar los NaN con el promedio por clase
  - A los diabéticos les pone una media y a los sanos otra, entonces el target se mete en X
  - Hay leakage. Calcula las medias separando por etiqueta. Y lo hace también para las filas de validación.
  incorrectas:
  - Hay demasiados faltantes, habría que borrar esas filas
  - Imputa con la media global, sin usar la etiqueta, antes de dividir
  - Imputa con la media de cada clase cuando debía usar la mediana de cada clase
  - Está bien, imputar por clase conserva mejor la distribución y después valida con folds
impacto:
- correctas:
  - el relleno delata la clase; accuracy inflado
  - lo imputado revela y, no vale
  - aprende la etiqueta del relleno, optimista
  - "los huecos codifican el target: conclusión falsa"
  - la media imputada sopla la respuesta, sobreestima
  - Cada valor completado identifica la clase y el bosque lo aprende. Con casos nuevos va a acertar mucho menos.
  - no vale xq las filas de validacion ya traen su etiqueta escondida en los nan rellenados
  - Los árboles reconocen la constante de cada clase, por lo que la validación cruzada da una estimación optimista.
  - el modelo lee la respuesta en las celdas imputadas, en la realidad eso no pasa y el accuracy cae
  - "La conclusión no se sostiene: el acierto viene de que la imputación metió la etiqueta en los atributos."
  - cuantos mas faltantes mas pistas de la clase tiene, asi que el numero es irreal
  - Se filtra y a X por medio de las medias por clase; el resultado está sesgado hacia arriba.
  - positivos y negativos quedan con rellenos distintos y separarlos es facil, no se puede confiar en ese score
  - El valor imputado funciona como una marca de la clase, así que lo que concluye es incorrecto.
  - la nota es demasiado buena porque lo que puso en los vacios ya dice de que grupo es cada fila
  - Todas las filas de una clase reciben exactamente el mismo número en sus faltantes, también las de validación, y el bosque corta ahí. Con un caso nuevo no se conoce la clase para rellenar, así que la conclusión no vale.
  - lo que pasa es que el modelo no aprende de las mediciones sino del valor con el que se taparon los agujeros, que depende del label, y entonces en produccion va a rendir bastante peor que en la cv
  - "Aunque el desvío entre folds sea chico, todos están contaminados igual: la imputación les copió información de la etiqueta. El accuracy sobreestima el desempeño real."
  - creo que no sirve la estimacion, da de mas, porque al completar con la media de su propia clase cada fila queda con la respuesta adentro
  - "Es una fuga: los datos completados le anticipan el diagnóstico al clasificador y la métrica sale mejor de lo que corresponde."
  parciales:
  - texto: el valor imputado delata la clase
    ideas: [1]
  - texto: El bosque aprende a reconocer la media de cada clase en las celdas rellenadas.
    ideas: [1]
  - texto: la etiqueta queda metida en los atributos, tambien en los folds de validacion
    ideas: [1]
  - texto: estimación optimista, no vale
    ideas: [2]
  - texto: "La conclusión es falsa: con casos nuevos va a acertar bastante menos."
    ideas: [2]
  - texto: el accuracy esta inflado
    ideas: [2]
  incorrectas:
  - texto: el relleno delata la clase; accuracy subestimado
    error: invertiste el sentido del sesgo
  - texto: "La imputación mete ruido y la estimación es pesimista: con casos nuevos va a acertar más."
    error: invertiste el sentido del sesgo
  - la conclusión vale, usó validación cruzada
  - El relleno no dice nada de la clase, pero el accuracy está inflado.
  - lo imputado revela la etiqueta y por eso va a andar igual de bien con datos nuevos
  - Las dos clases reciben el mismo valor de relleno y el bosque las confunde; no vale.
  - el relleno delata la clase solo en train, la validacion queda limpia, igual es optimista
  - Lo imputado filtra la etiqueta, aunque el efecto es mínimo y el número sigue siendo confiable.
  - no vale, aprende la clase del relleno, pero con mas folds se arreglaria
  - Hay copias de las mismas filas en train y test, así que es optimista.
  - el atributo de mayor escala domina y la conclusion no vale
  - Como el desvío entre folds es muy bajo, el modelo es estable y generaliza bien. Imputar por clase conserva la distribución de los datos, de modo que se puede esperar ese accuracy.
  - al haber tantas celdas vacias el bosque se queda sin informacion y subajusta, predice casi al azar y por eso no se puede creer en lo que dio la validacion cruzada
  - Imputar con la media reduce la varianza de la columna.
  - cada fold se usa una vez para validar
  - la imputacion influye en el accuracy
  - Imputar baja la varianza y la estimación es pesimista.
- correctas:
  - El relleno delata la clase; inválida.
  - Los valores imputados codifican la etiqueta y el bosque los aprovecha también en validación. En casos nuevos no se puede imputar así, y la estimación es optimista.
  - El número con que tapó los huecos le sopla la respuesta. Con un paciente nuevo no hay soplo, así que va a acertar mucho menos de lo que promete.
  - Cada columna queda con dos valores repetidísimos, uno por clase, y los árboles aprenden a reconocerlos. En la vida real no sabés el diagnóstico para rellenar, entonces el 0,92 no se va a repetir y la conclusión cae. Cuantos más faltantes, más se infla.
  - No aprende de los análisis sino del relleno, que trae la etiqueta; la conclusión no vale.
  - El imputed value es un proxy del target; CV score inflado, en producción no hay y. Conclusión inválida.
  - el valor imputado le dice la clase al bosqe, da inflado y no vale
  parciales:
  - texto: "La conclusión no vale: con casos nuevos acertará menos."
    ideas: [2]
  - texto: Por dentro, todos los vacíos de los sanos reciben un mismo valor y todos los de los enfermos otro, así que al bosque le basta con aislar esos valores exactos con un par de cortes para leer la clase de la fila.
    ideas: [1]
  - texto: El valor imputado revela la clase. La otra parte no me sale.
    ideas: [1]
  incorrectas:
  - Imputar por clase recupera los valores verdaderos con más exactitud, así que el bosque aprende mejor y el 0,92 se va a mantener con pacientes nuevos.
  - Los datos faltantes siempre hacen perder información.
  - "El valor imputado oculta la clase, y el bosque no lo aprende. La conclusión no vale: la estimación es pesimista."
  - El relleno delata la clase y la conclusión no vale. Con más faltantes la fuga sería menor.
  - "El valor imputado delata la clase, aunque solo en entrenamiento y nunca en validación. La conclusión no vale: es optimista."
- correctas:
  - el relleno delata la clase, no vale
  - Cada hueco queda con un número exacto que depende de y, y los árboles lo detectan. Con un paciente nuevo no se puede imputar así, va a acertar bastante menos.
  - la etiqueta quedo escrita en las features incluso en val, accuracy inflado, conclusion falsa
  - El bosque aprende a reconocer cuál de las dos medias le pusieron y no la diabetes. No se sostiene.
  - Se filtra el target por los valores imputados; la CV sobreestima lo que pasará en la realidad.
  - Cuantos más faltantes, más pistas de la respuesta tiene cada fila. Ese resultado no es trasladable a casos nuevos.
  parciales:
  - texto: No vale, la CV da optimista.
    ideas: [2]
  - texto: Los valores imputados revelan la clase y el bosque los aprovecha.
    ideas: [1]
  incorrectas:
  - El bosque reconoce a la persona porque está en ambos folds.
  - Imputar con la media achica la varianza pero no sesga; la conclusión vale.
  - El valor imputado delata la clase solo en entrenamiento, no en validación, así que la estimación es honesta.
  - "El valor imputado delata la clase y el bosque lo aprende. No vale: con datos nuevos va a acertar todavía más."
- correctas:
  - el valor rellenado revela la etiqueta, la accuracy está inflada y no vale
  - El bosque lee la clase en las medias imputadas; en casos nuevos no tenés y, va a rendir menos
  - Creo que aprende el relleno en vez de los análisis, así que el 0,92 no es confiable
  - "Si ve justo la media de los enfermos ya sabe la respuesta, y eso en producción no existe: conclusión falsa"
  - La etiqueta queda codificada en los atributos. Pasa también en validación. El resultado es optimista y la conclusión no se sostiene.
  incorrectas:
  - El valor imputado delata la clase, así que con casos nuevos va a acertar igual de bien
  - Imputar con medias borra la señal y la estimación queda pesimista; la conclusión no vale
  - El hecho de que una celda falte delata la clase, porque a los diabéticos les faltan más datos; la conclusión no vale
correccion:
- correctas:
  - make_pipeline(SimpleImputer(), bosque)
  - SimpleImputer dentro del pipeline
  - imputar en cada fold sin usar y
  - media global del train, no por clase
  - pipeline con imputer y después cross_val_score
  - imputar sin etiqueta, ajustando solo en entrenamiento
  - Sacar el for y poner la imputación en un Pipeline, para que se ajuste con el train de cada fold.
  - rellenar con la mediana de la columna calculada solo con los folds de entrenamiento, sin mirar la clase
  - cross_val_score(make_pipeline(SimpleImputer(strategy="mean"), RandomForestClassifier()), X, y, cv=5)
  - Completar los vacíos con un promedio general, aprendido adentro de la validación cruzada.
  - primero partir, fit del imputador en train y transform en validacion, sin el target
  - Usaría un KNNImputer como primer paso del pipeline, que no ve las etiquetas.
  - un mismo relleno para las dos clases y q se recalcule en cada particion con el train
  - "No imputar por clase: encadenar imputador y bosque y validar todo junto."
  - meter la imputacion adentro del cv y que no dependa de la respuesta
  - Borrar el relleno y dejar los NaN, que el bosque de sklearn los acepta.
  - Le pasaría a la validación cruzada los datos con sus faltantes y un pipeline con SimpleImputer y el modelo. Así las medias salen solo del entrenamiento y nunca dependen de la clase.
  - yo haria lo mismo que se puede hacer con un paciente nuevo, completar con la media de todos los de entrenamiento sin saber si es enfermo o no, y eso repetirlo en cada fold
  - "No alcanza con usar la media general afuera: el imputador tiene que ir dentro del pipeline y sin la etiqueta. Además se puede agregar un indicador de faltante."
  - creo que hay que reemplazar el bucle por un imputer comun adentro de un pipe con el random forest, y volver a medir el accuracy que seguro baja
  - imputer en el pipe, sin y
  - media del train de cada fold
  - pipe = make_pipeline(SimpleImputer(), bosque) notas = cross_val_score(pipe, X, y, cv=5)
  - pipe = make_pipeline(SimpleImputer(), rf) notas = cross_val_score(pipe, X, y, cv=5)
  - pipe = make_pipeline(SimpleImputer(), modelo) notas = cross_val_score(pipe, X, y, cv=5)
  incorrectas:
  - texto: Imputar con la media general de todo el dataset y después hacer la validación cruzada.
    error: dejaste el paso fuera de los folds
  - texto: usar la mediana de cada clase
    error: seguiste imputando con la clase
  - texto: Imputar dentro de cada fold, con la media de la clase de cada fila.
    error: seguiste imputando con la clase
  - no hace falta
  - SimpleImputer fuera del pipeline
  - imputar en cada fold usando y
  - primero partir, fit del imputador en validacion y transform en train
  - Completar con la media global calculada con train y test juntos.
  - Poner el imputer en el pipeline, pero conservando antes el relleno por clase.
  - imputar sin la etiqueta en train, y en validacion con la media de su clase
  - pipeline con imputer, ajustado una sola vez con todas las filas antes de partir
  - StandardScaler dentro del pipeline
  - Limitar la profundidad de los árboles.
  - usar mas folds y estratificar
  - Eliminaría todas las filas que tengan algún faltante, porque el problema es la cantidad de celdas vacías y con los pocos casos completos la estimación es mucho más precisa.
  - yo separaria un test al final despues de imputar como esta ahora, asi el modelo se mide con datos que nunca vio y ya no hay fuga
  - Conviene calcular las medias por clase solo con el entrenamiento y luego asignarle a cada fila de validación la que corresponde a su etiqueta.
  - La imputación usa las etiquetas.
  - la mediana es mas robusta a outliers que la media
  - imputar mejor
  - Cambiar el accuracy por F1.
  - Dejaría la imputación como está y usaría validación cruzada repetida para tener una estimación más estable.
  - rellenar con la media de la clase mas un poco de ruido, asi el bosque no la reconoce
  - Poner el bosque dentro de un pipeline y dejar el relleno afuera, hecho con todas las filas.
  - usar un knnimputer que reciba tambien la etiqueta como columna para que complete mejor
  - Imputar con la mediana de cada clase.
  - Usar más árboles.
  - Imputar por clase dentro del pipeline.
  - Imputar con la etiqueta dentro del pipeline.
  - Imputar y después dividir.
  - Dividir después de imputar.
  - medias = np.nanmean(X[y == c], axis=0)
  - partir después de rellenar los faltantes
  - rellenar los faltantes y recién después partir
  - la imputación antes del split
  - dividir después de hacer la imputación
  - "Poner la selección dentro del pipeline, para que se ajuste en cada fold: make_pipeline(SelectKBest(k=20), StandardScaler(), LogisticRegression())."
  - "Hay fuga: la media y el desvío se calcularon también con los folds de validación. Se arregla con un pipeline, que ajusta el escalador solo con el entrenamiento de cada fold."
  - "Elegir con validación cruzada sobre el entrenamiento: cross_val_score(m, X_train, y_train).mean(). El test se usa una sola vez, al final."
  - "Usar los mismos folds para los dos: cross_val_score(svm_b, X, y, cv=cv_1). Después, comparar la diferencia con el desvío entre folds."
- correctas:
  - Imputar sin etiqueta, por fold.
  - Usar un imputador con la media general dentro del pipeline, ajustado solo con el entrenamiento de cada fold.
  - Tapar los huecos con el promedio de todos los casos de aprendizaje, sin fijarse quién está enfermo.
  - Sacaría el for y pondría un SimpleImputer delante del bosque en un pipeline, así nunca mira la y. Las versiones nuevas del bosque de scikit-learn incluso aceptan NaN directamente.
  - "Nada de medias por clase: una sola media por columna, calculada en el train de cada fold."
  - cross_val_score(make_pipeline(SimpleImputer(strategy="median"), bosque), X, y)
  - simpleimputer adentro dl pipeline sin usar la y
  incorrectas:
  - Cambiaría la media de cada clase por la mediana de cada clase, que es más robusta a los atípicos y por lo tanto no filtra información.
  - Trataría los faltantes de otra manera.
  - Imputar mirando la etiqueta, dentro del pipeline.
  - Usar SimpleImputer en el pipeline, sin la etiqueta. Con eso la accuracy se mantiene en 0,92.
  - Poner SimpleImputer en el pipeline, que rellena con la media de la clase de cada fila.
- correctas:
  - SimpleImputer en el pipeline
  - cross_val_score(make_pipeline(SimpleImputer(strategy="median"), bosque), X, y, cv=5), sin el for
  - Imputar con la media general del train de cada fold, sin usar y.
  - sacar el relleno por clase y usar un imputer comun ajustado solo con entrenamiento
  - Borraría el for y dejaría los NaN, que el random forest de sklearn los acepta.
  - KNNImputer dentro de un Pipeline, que no ve la etiqueta.
  - Un mismo valor por columna para ambas clases, calculado adentro de la validación cruzada.
  incorrectas:
  - Agregar StandardScaler.
  - Más folds para estimar mejor.
  - Imputar mirando la etiqueta, pero dentro de cada fold, tanto en train como en validación.
  - Imputar dentro del pipeline, ajustando el SimpleImputer con las filas de validación.
- correctas:
  - Imputar con la media general del train de cada fold, sin usar la clase
  - Creo que rellenaría sin mirar y, ajustando solo con entrenamiento
  - make_pipeline(SimpleImputer(strategy="median"), bosque) y borrar el for
  - Sacaría la imputación por clase. Usaría una sola media por columna. La calculo adentro de cada fold.
  incorrectas:
  - Imputar con la media de cada clase pero dentro de cada fold, en train y validación
  - Dejar el for y agregar después make_pipeline(SimpleImputer(), bosque)
