diagnostico:
- correctas:
  - mezcla una serie temporal
  - shuffle=True con datos de tiempo
  - entrena con el futuro
  - kfold aleatorio en serie de tiempo
  - no respeta el orden cronológico
  - fuga temporal en los folds
  - Usa validación cruzada con mezcla sobre una serie, así que valida fechas anteriores a las de entrenamiento.
  - baraja los dias y quedan datos posteriores en el train
  - La partición es al azar cuando debería ser por fecha.
  - trata las filas como independientes y son una secuencia en el tiempo, no va kfold comun
  - "Hay leakage: los folds intercalan pasado y futuro."
  - el bosque no es el tema, el error es desordenar las fechas al validar
  - Evalúa un pronóstico con KFold en lugar de TimeSeriesSplit.
  - sortea que semanas van a validacion en vez de dejar las ultimas
  - El esquema de validación ignora la temporalidad de los datos.
  - al hacer shuffle cada dia de test tiene el anterior y el siguiente en entrenamiento
  - Se quiere pronosticar hacia adelante, pero la validación reparte las fechas al azar entre los folds. El modelo se entrena con observaciones posteriores a las que después tiene que predecir.
  - creo que el problema es el cv, mezcla todo como si fuera una tabla cualquiera y es una serie donde el orden importa, ademas muy autocorrelacionada
  - "Hay un solo error: los datos están ordenados en el tiempo y se los divide aleatoriamente, con lo cual se filtra información del futuro al entrenamiento."
  - valida con dias salteados del medio de la serie habiendo visto lo que vino despues, cuando para pronosticar siempre tenes solo el pasado
  incorrectas:
  - texto: falta mezclar los datos
    error: pediste mezclar una serie
  - texto: No hace shuffle antes de partir, así que los folds quedan ordenados por fecha y no son representativos.
    error: pediste mezclar una serie
  - está bien
  - no hay error, usa validacion cruzada con shuffle como corresponde
  - entrena con el pasado y valida con el futuro
  - shuffle=False con datos de tiempo
  - La partición es por fecha cuando debería ser al azar.
  - Evalúa un pronóstico con TimeSeriesSplit en lugar de KFold.
  - mezclar la serie esta bien, el error es que son pocos folds
  - Mezcla una serie temporal y además calcula el error sobre las filas de entrenamiento.
  - hace shuffle en una serie y tampoco escala el dia, que el bosque lo necesita
  - No respeta el orden temporal, porque la mezcla desaparea cada fila de su valor de y.
  - falta estandarizar
  - el bosque tiene pocos arboles y sobreajusta
  - No estratifica los folds y las clases quedan desbalanceadas.
  - "El error está en el signo: usa el error absoluto negativo y lo vuelve a negar, de modo que el número impreso no representa el error y parece más chico de lo que es."
  - el problema es la metrica, para series siempre hay que usar el error cuadratico porque el absoluto no castiga los picos y por eso da tan bajo
  - Uno de los atributos se calcula a partir de la variable objetivo, así que el bosque recibe la respuesta entre sus entradas y solo tiene que copiarla.
  - El error es mucho menor que el desvío de la serie.
  - kfold divide los datos en partes y rota la de validacion
  - hay que ver que filas tiene al lado cada una
  - algo de la validacion, folds, fechas
  - Son pocos árboles.
  - Falta escalar.
  - La métrica está mal.
  - Falta shuffle=True.
- correctas:
  - Baraja una serie temporal.
  - Usa validación cruzada aleatoria en datos temporales, de modo que entrena con observaciones posteriores a las que valida.
  - Mezcla los días, y así aprende con días que vienen después de los que tiene que adivinar.
  - Son precios día a día y usa KFold con shuffle, entonces cada día de validación tiene en train al anterior y al siguiente. Con filas independientes ese KFold estaría perfecto.
  - "El problema no es la métrica: es que los folds no respetan el orden del tiempo."
  - "KFold(shuffle=True) en una time series: look-ahead leakage."
  - mescla los dias y entrena cn el futuro
  incorrectas:
  - El error está en el signo menos delante de cross_val_score, que da vuelta los errores y hace que un modelo malo parezca tener un error chico.
  - El precio del trigo es difícil de pronosticar.
  - "No mezcla la serie temporal: entrena con el pasado y valida con el futuro."
  - Mezcla al azar una serie temporal. Con shuffle=False, KFold ya nunca entrenaría con el futuro.
  - Mezcla al azar una serie temporal, o sea de filas independientes, y entrena con el futuro.
- correctas:
  - shuffle en serie temporal
  - Usa KFold aleatorio con datos ordenados en el tiempo.
  - no respeta el orden cronologico, entrena con dias posteriores a los q valida
  - "Fuga temporal: los días de validación quedan intercalados con los de entrenamiento."
  - Debería ser TimeSeriesSplit y no una partición al azar.
  - Trata los precios diarios como independientes y los baraja.
  - Para pronosticar no podés ver el futuro, y con esos folds lo ve.
  incorrectas:
  - Falta escalar la columna día.
  - Está bien, usa validación cruzada.
  - deberia usar rmse y no mae
  - "No mezcla al azar la serie temporal: entrena con el pasado y valida con el futuro."
  - Mezcla al azar una serie temporal, lo cual está bien; el error es que son pocos folds.
- correctas:
  - usa KFold con shuffle en una serie de tiempo
  - Mezcla los días y entrena con datos del futuro
  - creo que la validación no respeta el orden temporal
  - Folds al azar, entonces para predecir el martes ya vio el lunes y el miércoles
  - Son precios diarios y los baraja. Hay fuga temporal.
  incorrectas:
  - tiene pocos atributos
  - "No mezcla la serie: entrena con el pasado y valida con el futuro."
  - El problema es que los folds no están estratificados por día de la semana.
  - Está bien, barajar la serie temporal evita el sesgo entre folds.
impacto:
- correctas:
  - interpola en vez de pronosticar; error optimista
  - copia los días vecinos, no vale
  - ya vio el futuro, error subestimado
  - "rellena huecos entre fechas: conclusión falsa"
  - mide interpolación, pronosticando errará más
  - Cada fecha de validación tiene a sus vecinas en entrenamiento, así que el error sale más bajo que en un pronóstico real.
  - no vale xq predice un dia sabiendo el de antes y el de despues
  - El bosque promedia valores de fechas cercanas que ya conoce; hacia adelante no los tendrá y va a fallar mucho más.
  - usa datos posteriores para adivinar los del medio, ese mae es demasiado bueno
  - "La conclusión no se sostiene: se evaluó completar puntos intermedios, no extrapolar."
  - como los dias contiguos son casi iguales y estan en el train le resulta facil, pero no dice nada de los proximos meses
  - Se filtra el futuro y el modelo solo une puntos conocidos. La estimación es optimista.
  - el arbol busca la fecha mas cercana y repite su valor, para el futuro no sirve ese numero
  - Aprovecha la autocorrelación con observaciones de ambos lados, por lo que el desempeño está inflado.
  - esta mal la conclusion, nunca predijo hacia adelante, siempre estuvo rodeado de semanas que ya vio
  - Por dentro, el bosque corta por fecha y cada fila de validación cae en una hoja con los días de al lado. Eso es interpolar. Fuera del rango visto predice casi constante, así que la conclusión no vale.
  - lo que pasa es que le tapas un dia suelto y tiene ayer y mañana para mirar, entonces erra poquito, pero en la vida real mañana no lo tenes y el error va a ser bastante mayor
  - El error chico proviene de conocer cómo siguió la serie alrededor de cada punto. Además los árboles no extrapolan tendencias. No se puede esperar esa precisión en los meses que vienen.
  - creo que no es confiable, el modelo hace trampa con los valores adyacentes, incluso los que vienen despues
  - "La afirmación es inválida: la tarea medida es más fácil, porque estima entre fechas ya observadas."
  parciales:
  - texto: interpola entre fechas vecinas
    ideas: [1]
  - texto: Cada fila de validación tiene el día anterior y el siguiente en entrenamiento, y el bosque los copia.
    ideas: [1]
  - texto: no esta pronosticando, rellena huecos de una serie que ya vio
    ideas: [1]
  - texto: el error es optimista, no vale
    ideas: [2]
  - texto: "La conclusión es falsa: en los próximos meses va a errar bastante más."
    ideas: [2]
  - texto: no se sostiene, subestima el error real
    ideas: [2]
  incorrectas:
  - texto: interpola en vez de pronosticar; error pesimista
    error: invertiste el sentido del sesgo
  - texto: Al mezclar se rompe el patrón y el error sale más alto, así que en el futuro va a andar mejor.
    error: invertiste el sentido del sesgo
  - la conclusión vale, el error es chico
  - extrapola en vez de interpolar, no vale
  - Cada fecha de validación tiene a sus vecinas en entrenamiento, así que va a pronosticar igual de bien.
  - el bosque solo ve el pasado de cada fila y por eso el error es optimista
  - Interpola y el error es optimista, aunque el bosque prolonga bien la tendencia hacia adelante.
  - no vale, copia los dias vecinos, pero con mas folds mezclados se arreglaria
  - Ya vio el futuro, porque las mismas filas están a la vez en entrenamiento y en validación.
  - el dia tiene una escala mas grande y domina las distancias, no vale
  - El valor imputado delata la respuesta y la estimación es optimista.
  - La validación cruzada garantiza que cada fila se predice sin haber sido vista, y el error es muy inferior al desvío de la serie. Por eso es una estimación honesta para los próximos meses.
  - el modelo subajusta porque tiene muy pocos atributos y termina prediciendo la media de toda la serie, asi que no se puede confiar en lo que dice
  - El error absoluto está en las unidades de la serie.
  - un bosque promedia las predicciones de sus arboles
  - el orden afecta el resultado
  - El error es pesimista porque la serie es ruidosa.
  - "El modelo reconoce en el test copias de imágenes que ya vio. La conclusión no vale: la estimación es optimista."
  - "«avisos» delata la etiqueta y no está disponible al predecir. Además, el bosque reconoce a la persona, que ya vio en entrenamiento. La conclusión no vale: el accuracy es optimista para personas nuevas."
- correctas:
  - Interpola días vecinos; error optimista.
  - El modelo interpola entre observaciones adyacentes en vez de extrapolar, así que el error subestima el de un pronóstico real y la conclusión no vale.
  - Para adivinar un día ya conoce el de antes y el de después, y eso es fácil. Para los meses que vienen le va a ir mucho peor.
  - Cada día de validación queda rodeado de días de train con precio casi igual y el bosque los copia, así que ese error no sirve para los próximos meses. Encima un bosque no extrapola, daría casi una constante.
  - No pronostica, rellena huecos entre fechas que ya vio; la conclusión no vale.
  - "Leakage temporal: interpola entre t−1 y t+1; el MAE es optimista y no vale."
  - copia los dias de al lado xq vio el futuro, no vale
  parciales:
  - texto: Al barajar, cada fecha de validación tiene en entrenamiento fechas inmediatamente anteriores y posteriores, con precios casi iguales, y el bosque se limita a promediar esos vecinos.
    ideas: [1]
  - texto: "La conclusión no vale: el error es optimista."
    ideas: [2]
  - texto: Interpola entre fechas vecinas; no sé qué pasa con la conclusión.
    ideas: [1]
  incorrectas:
  - El bosque aprende la tendencia y el ciclo semanal y los prolonga hacia adelante; como el error es mucho menor que el desvío de la serie, la conclusión vale.
  - Se promedia el error absoluto de los cinco folds.
  - El bosque extrapola a fechas lejanas, porque solo vio el pasado. El error es optimista.
  - Interpola entre fechas vecinas y el error es optimista. Igual el bosque extrapola bien la tendencia.
  - "El bosque interpola entre fechas vecinas, porque ya vio el futuro. La conclusión no vale: el error es pesimista."
- correctas:
  - interpola entre días vecinos, no vale
  - Para cada día de validación tiene ayer y mañana en train, y copia ese precio. Hacia adelante no tendrá eso, el error real será mucho mayor.
  - rellena huecos en vez de pronosticar, el mae es optimista
  - Ya conoce los precios que rodean a cada fecha. Un bosque además no extrapola, así que no se sostiene para los próximos meses.
  - Se filtra información del futuro al entrenamiento y el error queda subestimado. Conclusión inválida.
  - Mide interpolación y lo vende como extrapolación; no le creo.
  parciales:
  - texto: No vale, el error real va a ser más grande.
    ideas: [2]
  - texto: El bosque usa los días de antes y de después para adivinar el del medio.
    ideas: [1]
  incorrectas:
  - El día tiene escala grande y domina las distancias.
  - El error es mucho menor que el desvío, así que aprendió la tendencia y vale.
  - El bosque extrapola a fechas lejanas, porque no vio el futuro. El error es pesimista.
  - El bosque interpola entre fechas vecinas, y por eso va a pronosticar igual de bien el futuro.
- correctas:
  - rellena con los días vecinos que ya vio, el error es irrealmente bajo
  - Interpola en vez de pronosticar, la conclusión no vale
  - creo que conoce precios posteriores, así que a futuro va a errar bastante más
  - Para el día 100 tiene el 99 y el 101. Los próximos meses no va a tener eso, no sirve la estimación
  - El modelo ve el futuro al entrenar. Eso achica el error medido. No representa un pronóstico real.
  parciales:
  - texto: el bosque interpola usando días cercanos
    ideas: [1]
  incorrectas:
  - El bosque ya vio el futuro, así que el error es pesimista.
  - El bosque extrapola la tendencia gracias a las fechas vecinas, y la conclusión vale.
  - Al barajar el bosque pierde el orden y no aprende nada, por eso el error sale inflado y no vale.
correccion:
- correctas:
  - TimeSeriesSplit
  - cv = TimeSeriesSplit(5)
  - entrenar con el pasado, validar con el futuro
  - partir por fecha
  - validación walk forward
  - dejar los últimos meses como test
  - split cronologico con ventana expansiva
  - Reemplazar KFold por una partición temporal, en la que la validación sea siempre posterior al entrenamiento.
  - usaria time series split en vez del kfold mezclado
  - Ajustar con el primer tramo de la serie y medir el error en el tramo final.
  - shuffle=False no alcanza, cada fold tiene q entrenar solo con fechas anteriores
  - Hacer backtesting con una ventana que avanza en el tiempo.
  - "cortar en un dia: lo de antes es train y lo de despues es test"
  - Validar hacia adelante, sin que el modelo vea observaciones más nuevas que las que predice.
  - entreno con los datos viejos y pruebo con los mas recientes
  - train_test_split(X, y, shuffle=False), para evaluar en el final de la serie.
  - Usaría TimeSeriesSplit, que entrena con un bloque inicial y valida con el que sigue, y va agrandando el entrenamiento. Además compararía contra repetir el último valor conocido.
  - yo simularia lo que pasa de verdad, me paro en una fecha, ajusto con todo lo previo y pronostico las semanas siguientes, y repito corriendo el corte
  - El modelo puede quedar igual. Lo que hay que cambiar es la evaluación, respetando el orden temporal para que nunca se entrene con el futuro.
  - creo que hay que guardar el ultimo veinte por ciento de los dias sin mezclar y medir ahi, con el bosque entrenado en lo anterior
  incorrectas:
  - texto: entrenar con el futuro, validar con el pasado
    error: entrenaste con el futuro
  - texto: Ajustar con el tramo final de la serie y medir el error en el primero.
    error: entrenaste con el futuro
  - texto: KFold(5, shuffle=False) y con eso ya no entrena con fechas posteriores
    error: entrenaste con el futuro
  - no hace falta
  - mezclar mejor los datos
  - cv = StratifiedKFold(5)
  - usaria kfold mezclado en vez de time series split
  - Dejar los primeros meses como test y entrenar con los últimos.
  - "cortar al azar: un ochenta por ciento de los dias a train y el resto a test"
  - Usar TimeSeriesSplit, mezclando antes las filas para que los folds sean parejos.
  - partir por fecha y agregar como atributo el valor del dia siguiente
  - TimeSeriesSplit o leave-one-out, los dos evitan ver el futuro.
  - estandarizar en un pipeline
  - limitar la profundidad y agregar mas arboles
  - Usar más folds.
  - Repetiría la validación cruzada con varias semillas de mezcla y promediaría los errores, para que el resultado no dependa de una partición afortunada de las fechas.
  - yo sacaria el dia de los atributos y dejo el mismo kfold, asi el modelo no sabe la fecha y la validacion ya mide bien el pronostico
  - Cambiaría el bosque por una regresión lineal, que sí extrapola, y la evaluaría con los mismos folds aleatorios para poder comparar.
  - El código mezcla una serie temporal.
  - los arboles no extrapolan fuera del rango que vieron
  - validar de otra manera
  - Informar el error cuadrático en vez del absoluto.
  - KFold(10, shuffle=True)
  - KFold(5, shuffle=False)
  - Entrenar con el futuro y validar con el pasado.
  - TimeSeriesSplit con shuffle=True
  - cv = KFold(5, shuffle=True, random_state=0)
- correctas:
  - Usar TimeSeriesSplit.
  - "Validar respetando el orden temporal: entrenar con el pasado y evaluar en el período siguiente."
  - Que aprenda con los primeros días y probarlo con los últimos, sin mezclar.
  - Cambiaría el KFold por cortes en el tiempo, entrenando siempre con lo anterior y midiendo en el tramo que sigue, y lo compararía con repetir el último precio, que es difícil de superar.
  - "No alcanza con sacar el shuffle: hay que validar siempre con fechas posteriores a las de entrenamiento."
  - cv = TimeSeriesSplit(n_splits=5), walk-forward
  - entrenar cn el pasado y validar cn lo q sigue
  incorrectas:
  - Usaría StratifiedKFold con más folds y barajando, para que cada partición tenga días de todas las épocas y la estimación sea más representativa.
  - Cambiaría la forma de validar.
  - Usar TimeSeriesSplit(5). Antes conviene barajar las filas para que los folds queden parejos.
  - Usar TimeSeriesSplit(5), que reparte los días al azar, para entrenar con el pasado.
- correctas:
  - cv = TimeSeriesSplit(n_splits=5)
  - Entrenar con los primeros días y evaluar con los últimos.
  - validacion walk forward, sin mezclar
  - Cortar por fecha, siempre train antes que val, y comparar con repetir el último precio.
  - ventana expansiva donde solo se use el pasado
  - Reemplazaría el KFold por una partición cronológica.
  incorrectas:
  - Usar StratifiedKFold.
  - mas arboles
  - Estandarizar el precio.
  - "Entrenar con el pasado y validar con el futuro: cv = KFold(10, shuffle=True)."
- correctas:
  - entrenar con los primeros días y validar con los últimos
  - creo que haría validación con ventana creciente, siempre prediciendo hacia adelante
  - Partir por fecha, por ejemplo días 0 a 500 train y el resto test
  - Saco el KFold. Corto en orden cronológico. La validación siempre queda después del entrenamiento.
  incorrectas:
  - poner más árboles
  - Entrenar con el futuro y validar con el pasado, con TimeSeriesSplit.
  - Usar StratifiedKFold con shuffle para respetar el tiempo.
  - Barajar los días y después aplicar TimeSeriesSplit.
