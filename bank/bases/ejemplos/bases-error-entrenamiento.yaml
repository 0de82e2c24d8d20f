respuesta:
- correctas:
  - puede sobreajustar; medir en validación
  - Quizá memorizó. Evaluaría en test.
  - overfitting posible, usar datos no vistos
  - Ese error es optimista; validación cruzada.
  - capaz aprendio el ruido, mido en holdout
  - "Podría ser sobreajuste: probar con datos reservados."
  - puede haber memorizado, hay q ver en prueba
  - El modelo pudo memorizar los ejemplos sin aprender el patrón; lo mediría en un conjunto de prueba.
  - puede estar overfitteando, hay que evaluarlo con datos que no uso para entrenar
  - El error de entrenamiento subestima el real, porque se ajustó con esas filas. Usaría validación.
  - un 1-nn saca cero en train solo por guardar las respuestas, lo mido con cross validation
  - Un error tan bajo es compatible con sobreajuste; el desempeño se estima sobre datos independientes.
  - a lo mejor se sabe el train de memoria, separaria un test y miro ahi
  - Lo evaluaría con ejemplos nuevos, ya que un modelo muy flexible puede copiar el ruido y dar cero.
  - puede tener varianza alta y no generalizar, se mide en val o test
  - Acertar lo ya visto no distingue aprender de memorizar; hacen falta filas apartadas del ajuste.
  - ese numero esta inflado a favor xq el modelo ya vio esos datos, uso k-fold
  - Tal vez se adaptó demasiado a la muestra. Lo comprobaría con un conjunto que nunca haya visto.
  - riesgo de sobreajuste, la performance va sobre el set de testeo
  - Un árbol sin límite de profundidad llega a error cero memorizando cada fila y puede fallar mucho afuera. Para saber si generaliza hay que medir en validación o prueba, con datos que no participaron del ajuste.
  - creo que no porque puede ser que este sobreajustado, es como estudiar con las respuestas del examen, yo lo probaria con datos que deje aparte desde el principio
  - El modelo se eligió justamente para errar poco en esos datos, así que la medida suele ser optimista. Mediría con validación cruzada y, además, al final en la prueba.
  - no siempre, puede que haya aprendido detalles de esa muestra que no se repiten, por eso el desempeño se mira en datos distintos a los de entrenamiento
  - Descarta el subajuste, pero deja abierta la posibilidad de sobreajuste, que solo se detecta evaluando fuera de la muestra, en un conjunto de validación.
  - con suficientes parametros cualquiera clava el train aunque sea ruido, lo que vale es el error en un conjunto separado
  parciales:
  - texto: puede estar sobreajustando
    ideas: [1]
  - texto: El modelo pudo haber memorizado los datos.
    ideas: [1]
  - texto: ese error es optimista xq se calcula con lo mismo que entreno
    ideas: [1]
  - texto: Un modelo muy flexible puede copiar el ruido del entrenamiento y llegar a error cero sin haber aprendido el patrón.
    ideas: [1]
  - texto: hay que medir en test
    ideas: [2]
  - texto: Mediría el desempeño con validación cruzada.
    ideas: [2]
  - texto: lo evaluaria con datos que no se usaron para entrenar
    ideas: [2]
  - texto: No se puede concluir eso; el desempeño se mide sobre un conjunto de prueba reservado desde el principio.
    ideas: [2]
  incorrectas:
  - texto: puede subajustar; medir en validación
    error: confundiste sobreajuste con subajuste
  - texto: Un error tan bajo indica underfitting, el modelo es demasiado simple; lo mediría en un conjunto de prueba.
    error: confundiste sobreajuste con subajuste
  - texto: puede tener sesgo alto y por eso da cero en train, se mide en val o test
    error: confundiste sobreajuste con subajuste
  - texto: Quizá memorizó. Evaluaría en train.
    error: mediste sobre los datos de entrenamiento
  - texto: puede estar overfitteando, hay que evaluarlo con todos los datos juntos, incluidos los de entrenamiento
    error: mediste sobre los datos de entrenamiento
  - texto: El modelo pudo sobreajustar, así que tomaría una muestra al azar de las filas con las que se entrenó y volvería a medir ahí con otra métrica, como F1.
    error: mediste sobre los datos de entrenamiento
  - texto: error cero siempre es sobreajuste, mido en test
    error: afirmaste que siempre generaliza mal
  - texto: Un error de entrenamiento casi nulo demuestra que el modelo memorizó, por lo que con seguridad va a andar mal con datos nuevos; se confirma en validación.
    error: afirmaste que siempre generaliza mal
  - Ese error es pesimista; validación cruzada.
  - El error de entrenamiento sobreestima el real, porque se ajustó con esas filas. Usaría validación.
  - puede haber memorizado, asi que lo entreno con el test y lo mido ahi
  - Puede sobreajustar, lo que se vería en un error de validación todavía menor que el de entrenamiento.
  - creo que el error de train nunca puede ser casi cero, si pasa es un bug, habria que medir con datos sinteticos
  - Lo que importa es el accuracy y no el error.
  - El entrenamiento consiste en minimizar una función de pérdida sobre los ejemplos.
  - regularizar sube el sesgo y baja la varianza
  - Los hiperparámetros se fijan antes de entrenar y los parámetros se aprenden.
  - no permite concluir que va a andar bien con datos nuevos
  - Depende del modelo; habría que medirlo bien.
  - eso indica subajuste; hay que medir en validación.
  - puede ser sobreajuste; hay que medir de nuevo sobre el entrenamiento.
  - hay sobreajuste, hay que usar los datos de test para entrenar
  - puede haber sobreajuste en validacion
  - sobreajusta a los datos de test
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - Al usar la prueba para elegir, ese número queda optimista. Se elige con validación, y la prueba se reserva para el final.
  - Son las que quedaron fuera de la muestra bootstrap de un árbol. Sirven para estimar el error en datos no vistos sin reservar un conjunto aparte.
- correctas:
  - puede ser overfitting. se mide en test
  - Un modelo que memoriza da 0 en train y falla afuera; usaría validación cruzada.
  - ese error es optimista xq son los mismos datos con los q ajusto, hay q usar un holdout
  - un árbol sin podar acierta todo lo que vio aunque las etiquetas sean ruido. Lo mediría sobre filas que separé antes y nunca usó.
  - capaz aprendio el ruido. evaluo con datos nuevos
  - quizás se los sabe de memoria. Conjunto de validación.
  incorrectas:
  - error nulo quiere decir que subajusta. Mediría en test.
  - puede sobreajustar, lo mediria con todo el dataset incluyendo train
  - Un error de entrenamiento casi nulo garantiza que va a andar mal, así que no hace falta medirlo en ningún otro lado.
  - Puede haber sobreajustado, así que ese error es pesimista. Hay que medirlo en datos no vistos.
  - puede haber sobreajustado; hay que medirlo en los datos ya vistos, no en los de prueba
- correctas:
  - puede estar sobreajustado al train. lo mediria sobre datos que no se usaron para ajustar
  - repetir como loro lo que ya vio no prueba nada, puede ser pura memoria. hay q tomarle con filas que dejaste apartadas
  - El modelo pudo sobreajustar, por lo que ese error es optimista. El desempeño se mide en validación o prueba.
  - un modelo muy flexible puede memorizar los ejemplos. usaria validacion cruzada
  - puede estar sobreajustando. lo mediria en un conjunto de test
  - es como rendir con las respuestas ya vistas, la nota te miente para arriba. La prueba de verdad es con ejemplos que no entraron cuando lo armaste
  - un 1-nn tiene error 0 en train solo por memorizar y puede generalizar horrible. mediria con k-fold
  - el error de entrenamiento subestima el de generalización. Se mide sobre datos independientes de los usados para ajustar.
  - puede estar sobreajsutando, lo mido con datos de validasion
  - le podes haber hecho un traje a medida a esos datos y que a otros no les quede. hay q separar un cacho antes de entrenar y medir con ese
  - posible sobreajuste. datos no vistos
  - No digo que seguro ande mal, pero ese error no lo prueba porque pudo memorizar. Lo evaluaría con validación cruzada.
  - el error de resustitución es optimista; se evalúa en una muestra de testeo reservada
  parciales:
  - texto: ese error es optimista, puede haber overfitting
    ideas: [1]
  - texto: el desempeño lo mido en un holdout
    ideas: [2]
  - texto: puede ser sobreajuste. con que datos no me acuerdo
    ideas: [1]
  - texto: Hay que evaluarlo con datos que no haya visto.
    ideas: [2]
  - texto: capaz se adapto al ruido de esa muestra y nada mas
    ideas: [1]
  - texto: se mide sobre el conjunto de prueba, la justificacion te la debo
    ideas: [2]
  - texto: medir con lo mismo que entrenaste da un error mas bajo que el real
    ideas: [1]
  - texto: puede estar overfitteado, o sea haberse memorizado los ejemplos
    ideas: [1]
  incorrectas:
  - puede haber memorizado. lo mediria otra vez sobre el mismo train pero mezclado
  - puede haber sobreajuste, es decir sesgo alto y varianza baja. Lo mediría en un conjunto de prueba.
  - pudo memorizar. lo mido en test despues de incluir el test en el entrenamiento
  - puede ser overfitting, hay que medir en train y no en test
  - no sobreajusta, hay que medir en validacion
  - overfitting validacion test generalizacion
  - el error de validacion es optimista, hay que medir en test
  - puede haber overfitting. lo mediria en test, despues de agregar el test al entrenamiento para que lo conozca
  - el error de train no se puede calcular sin etiquetas de test
  - el entrenamiento suele ser el 80% de los datos
  - puede sobreajustar. lo mido en un subconjunto al azar de las mismas filas con las que ajuste
  - el sobreajuste no tiene nada que ver, el tema es que los datos nuevos siempre vienen mal etiquetados
  - overfitting underfitting train test generalizacion
- correctas:
  - puede sobreajustar; mido en test.
  - Un error de entrenamiento bajo puede deberse a sobreajuste; el desempeño se mide en un conjunto de prueba independiente.
  - capaz se aprendió los ejemplos de memoria. Lo probaría con casos que nunca vio.
  - un árbol sin límite te da error cero aunque las etiquetas sean al azar, porque memoriza. Yo lo mediría en datos apartados, y si hay pocos con validación cruzada, que además te da un desvío.
  - "Ajustar bien no es generalizar: puede haber aprendido ruido. Hay que evaluar en validación o prueba."
  - puede ser overfitting; medir en un held-out test set.
  - puede estar sobreajustdo, hay q medir en datos no vistos
  parciales:
  - texto: Un modelo muy flexible puede memorizar cada fila con su ruido incluido, y entonces ese error casi nulo solo muestra que tiene capacidad de sobra y no que haya aprendido el patrón.
    ideas: [1]
  - texto: Lo mediría sobre el conjunto de prueba.
    ideas: [2]
  - texto: puede haber sobreajuste. No me acuerdo con qué datos se mide.
    ideas: [1]
  incorrectas:
  - Un error de entrenamiento casi nulo es la señal típica de subajuste, así que hay que seguir entrenando y volver a medir sobre esos mismos datos hasta que se estabilice.
  - En aprendizaje automático nunca se puede estar seguro de nada.
  - Puede haber sobreajustado. Hay que medirlo en datos ya vistos, como los de entrenamiento.
  - Puede haber sobreajustado, hay que medir en prueba. El sobreajuste indica que tiene sesgo alto.
- correctas:
  - puede ser overfitting, hay que medir en test
  - capaz memorizó. Lo evaluaría con datos que no usé para entrenar
  - ese error es optimista, miraría validación cruzada
  - Un árbol sin podar da 0 en train y falla afuera, por eso se mide en un conjunto apartado
  - Ajustar lo que ya vio no implica generalizar. El desempeño se mide sobre validación o prueba.
  parciales:
  - texto: el modelo puede estar sobreajustado
    ideas: [1]
  incorrectas:
  - Puede haber subajustado, hay que medirlo en datos de prueba.
  - puede haber sobreajuste, así que lo mediría con una parte de los mismos datos con los que entrenó.
  - el error de entrenamiento es pesimista; en validación o prueba suele dar más bajo.
