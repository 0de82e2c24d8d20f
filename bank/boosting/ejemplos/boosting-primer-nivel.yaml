respuesta:
- correctas:
  - cada uno con los datos originales
  - Por separado, con el mismo entrenamiento.
  - independientes, todos con X e y
  - con el dataset original; residuos es boosting
  - En paralelo, sobre las etiquetas verdaderas.
  - todos ven el mismo train sin modificar
  - Con la tabla original, sin mirarse.
  - Cada modelo base se entrena por separado con los datos originales; los residuos son de boosting.
  - eso es gradient boosting, en stacking todos los base usan el mismo conjunto de entrenamiento
  - Los base son independientes entre sí y aprenden a predecir la respuesta original.
  - no hay orden, cada uno se entrena x su cuenta con los datos de siempre
  - No reciben residuos sino los atributos y las etiquetas tal cual; después un metamodelo los combina.
  - se fitean en paralelo sobre el training set, ninguno depende del anterior
  - Todos se ajustan sobre los mismos datos, y la diversidad viene de usar algoritmos distintos.
  - cada base agarra los datos crudos con su target y ni se entera de los otros
  - Con el conjunto de entrenamiento original, por folds, en forma independiente unos de otros.
  - a la svm, al knn y al bosque les das la misma tabla con la y real
  - Resuelven cada uno el problema original de manera autónoma; sólo el metamodelo recibe predicciones.
  - con los datos iniciales nomas, no estan encadenados
  - En stacking los modelos base se entrenan de forma independiente, todos con los datos originales. Recién el metamodelo los junta, aprendiendo de sus predicciones out-of-fold. Entrenar sobre residuos es propio de gradient boosting.
  - creo que se confunde con boosting, aca cada modelo se entrena aparte con el train normal y da igual cual va primero, despues otro modelo combina lo que predicen
  - Cada uno recibe siempre las mismas filas con la variable objetivo verdadera, sin reponderar ni remuestrear. Además suelen ser de familias diferentes, y pueden ajustarse simultáneamente.
  - los del primer nivel no se pasan nada entre ellos, todos aprenden directo de los datos originales, y lo unico que se entrena con salidas de otros es el meta learner
  - "No existe un modelo anterior, porque no hay secuencia: cada base se ajusta aisladamente al conjunto de entrenamiento, como si fuera el único modelo que se va a usar."
  - se entrenan todos con el mismo dataset, cada uno por su lado, con las features y los labels de entrada y no con los errores de nadie
  incorrectas:
  - texto: cada uno con su muestra bootstrap
    error: confundiste stacking con otro ensamble
  - texto: Cada modelo base se entrena con los datos reponderados según los errores del anterior; los residuos son de gradient boosting.
    error: confundiste stacking con otro ensamble
  - texto: En stacking cada modelo base recibe una muestra con reposición distinta y un subconjunto aleatorio de atributos, que es de donde sale la diversidad, y luego se promedian todos con igual peso.
    error: confundiste stacking con otro ensamble
  - texto: con las predicciones del modelo anterior
    error: confundiste los modelos base con el metamodelo
  - texto: Los modelos base se entrenan con las predicciones out-of-fold del metamodelo, que es el que ve los datos originales y les reparte el trabajo según lo que cada uno sabe hacer mejor.
    error: confundiste los modelos base con el metamodelo
  - texto: cada base usa como features las salidas de los otros base
    error: confundiste los modelos base con el metamodelo
  - cada uno con los datos de prueba
  - En secuencia, sobre los errores del anterior.
  - con el dataset original; residuos es bagging
  - Cada modelo base se entrena por separado con los residuos del metamodelo.
  - eso es random forest, en stacking todos los base usan el conjunto de validacion
  - Los base dependen unos de otros y aprenden a predecir lo que falta.
  - Se entrenan por separado con los datos originales, y después se combinan por voto simple.
  - todos con los datos originales, y el q se entrena con los residuos es el metamodelo
  - Con el mismo entrenamiento; además, siempre deben ser del mismo algoritmo.
  - creo que el primero se entrena con los datos originales y los demas solo con las filas que ese clasifico mal, no con los residuos, y al final los junta el metamodelo
  - cada uno con un pedazo disjunto de la tabla
  - "Los modelos base no se entrenan: vienen con parámetros al azar y sólo se ajusta el metamodelo."
  - Cada modelo base se entrena con los residuos acumulados de todos los anteriores, y no solamente con los del último, porque de otro modo se perdería lo que aprendieron los primeros.
  - con los atributos solos, sin etiquetas
  - el metamodelo se entrena con predicciones out of fold
  - En gradient boosting cada árbol se ajusta a los residuos del modelo actual.
  - Stacking suele combinar modelos de familias distintas, como una SVM, un bosque y un kNN.
  - no se entrenan con los residuos del anterior
  - Eso es boosting.
  - se entrenan con lo que corresponda a cada uno
  - base, nivel, residuos, apilar
  - cada uno recibe una muestra bootstrap.
  - cada modelo base se entrena con las predicciones del anterior.
  - usan los mismos datos reponderados.
  - La selección de atributos se hace fuera de los folds, con las etiquetas de todos los datos.
- correctas:
  - todos con el dataset original, independientes
  - Cada uno aprende a predecir y a partir de X, sin saber de los otros.
  - eso es boosting. aca se entrenan en paralelo con los mismos datos de train
  - "no hay un orden entre ellos: les das a todos la tabla con las etiquetas verdaderas y recién después el metamodelo junta lo que dicen."
  - con los datos y etiquetas originales
  - cada base se ajusta por su lado sobre el conjunto de entrenamiento (por folds).
  incorrectas:
  - cada uno se entrena con las predicciones del anterior.
  - eso no es stacking
  - Cada modelo base se entrena con las filas repesadas según los errores que cometió el modelo previo.
  - con el conjunto de prueba
  - Cada modelo base se entrena por separado con las predicciones del metamodelo.
  - se entrenan por separado con los datos originales; los residuos son de bagging
- correctas:
  - con los datos originales.
  - Los modelos base se ajustan de forma independiente sobre los mismos atributos y etiquetas; luego un metamodelo combina sus predicciones.
  - cada uno aprende por su cuenta con la tabla de siempre, sin enterarse de los otros.
  - Eso de ir pasándose los residuos es gradient boosting. En stacking todos reciben el mismo conjunto de entrenamiento con la etiqueta real, y hasta se pueden correr en paralelo. Conviene que sean de familias distintas.
  - "No hay cadena de residuos: todos entrenan por separado con los datos de partida."
  - cada base learner hace fit(X, y) independiente.
  - eso es bosting, aca cada uno entrena x separado con los datos orginales
  incorrectas:
  - en stacking cada modelo base se entrena con las predicciones del metamodelo, que es el que va primero y les reparte el trabajo a los demás.
  - El stacking es un ensamble con dos niveles.
  - Cada modelo base se entrena por separado con los residuos. Los datos originales son de boosting.
  - cada base se entrena por separado con los datos originales. Tienen que ser todos de la misma familia.
  - Cada modelo base se entrena por separado con los datos originales; los residuos son de bagging.
- correctas:
  - todos se entrenan con los datos originales, de forma independiente
  - eso es boosting; acá cada base aprende con X e y por su cuenta
  - usan el mismo dataset de entrenamiento y después un metamodelo los combina
  - por ejemplo un kNN y un árbol se ajustan en paralelo sobre la misma tabla
  - Los base no dependen entre sí, cada uno ve el train con las etiquetas reales. El meta es el que usa sus predicciones.
  incorrectas:
  - los modelos base se entrenan con las predicciones del metamodelo, y el metamodelo con los datos originales
  - cada base se entrena por separado con los datos originales; los residuos son de bagging
  - se entrena con los datos originales reponderados según los errores del modelo base anterior
