respuesta:
- correctas:
  - un metamodelo, con predicciones out-of-fold
  - meta learner entrenado con predicciones OOF
  - Otro modelo; salidas de los base en datos no vistos.
  - meta-modelo sobre predicciones de validacion cruzada
  - Un modelo de segundo nivel, con predicciones fuera de fold.
  - un blender, con predicciones sobre un holdout
  - metamodelo, usando cross_val_predict de los base
  - Un metamodelo que recibe las predicciones de los modelos base, entrenado con predicciones out-of-fold.
  - se usa otro modelo arriba y se entrena con lo q predicen los base en filas q no vieron
  - Las combina un meta-modelo, ajustado con las predicciones que cada base hace sobre el fold que dejó afuera.
  - un modelo final, tipo una logistica, entrenado con las salidas de los base obtenidas por cross validation
  - "No es un voto: un combinador aprende de las predicciones base, hechas sobre datos ajenos a su entrenamiento."
  - un meta modelo cuyos features son las predicciones, y tienen q ser out of fold para no tener leakage
  - Un metaclasificador, que se entrena con las predicciones de los base sobre un conjunto apartado que ellos no usaron.
  - otro modelo aprende cuanto creerle a cada uno, mirando como predicen datos nuevos para ellos
  - Con predicciones fuera de muestra de los modelos de primer nivel se entrena un segundo modelo que las combina.
  - el metamodelo, y se entrena con predicciones hechas con k-fold, nunca sobre las filas con q se ajusto cada base
  - Un estimador final que toma las salidas de los demás, generadas sobre observaciones que no participaron de su ajuste.
  - un modelo extra q junta las predicciones, entrenado con las q salen de los folds de validacion
  - Se usa un metamodelo cuyas entradas son las predicciones de los modelos base. Para no hacer trampa, cada fila se predice con modelos entrenados en los otros folds, y con eso se lo entrena.
  - creo que pones un modelo encima de los otros que aprende a mezclarlos, y lo entrenas con predicciones sobre datos que los de abajo no vieron porque sino gana el que mas memoriza
  - La combinación la aprende un modelo de nivel dos. Sus datos de entrenamiento son las predicciones out-of-fold de cada base junto con la etiqueta real; además, la prueba se reserva para el final.
  - partis el train en k pedazos, entrenas los base en todos menos uno y predecis el que quedo, y con todas esas predicciones entrenas el meta learner que es el que combina
  - Un meta-aprendiz, por ejemplo una regresión lineal sobre las salidas de los base. Siempre debe ajustarse con predicciones sobre casos que esos modelos no conocían, para evitar la fuga de información.
  - para combinar hay un metamodelo, y no se entrena con lo que predicen los base en su propio train sino con lo que predicen en una parte separada de los datos
  - metamodelo + out of fold
  parciales:
  - texto: un metamodelo
    ideas: [1]
  - texto: Se usa otro modelo, que toma como entradas las predicciones de los modelos base.
    ideas: [1]
  - texto: un meta learner tipo regresion logistica q aprende cuanto pesa cada base
    ideas: [1]
  - texto: Las salidas de los modelos de primer nivel pasan a ser los atributos de un modelo de segundo nivel, que se entrena con ellas para dar la predicción final.
    ideas: [1]
  - texto: con predicciones out-of-fold
    ideas: [2]
  - texto: Se entrena con predicciones hechas sobre datos que los modelos base no vieron.
    ideas: [2]
  - texto: hay q usar las predicciones de validacion cruzada para q no haya leakage
    ideas: [2]
  - texto: Cada fila se predice con modelos ajustados en los otros folds.
    ideas: [2]
  incorrectas:
  - texto: voto por mayoria, con predicciones out-of-fold
    error: confundiste stacking con un voto
  - texto: Se promedian las predicciones de los modelos base con igual peso, y no hace falta entrenar nada.
    error: confundiste stacking con un voto
  - texto: En stacking las predicciones se combinan con un voto ponderado, donde el peso de cada modelo sale de una fórmula fija aplicada a su error, medido sobre datos que no vio.
    error: confundiste stacking con un voto
  - texto: un metamodelo, con predicciones in-sample
    error: entrenaste el metamodelo con datos ya vistos
  - texto: se usa otro modelo arriba y se entrena con lo q predicen los base en filas q ya vieron
    error: entrenaste el metamodelo con datos ya vistos
  - texto: Se usa un metamodelo, y para que la comparación sea justa se lo entrena con las predicciones que los modelos base hacen sobre las mismas filas con las que fueron ajustados.
    error: entrenaste el metamodelo con datos ya vistos
  - texto: meta learner entrenado con el test
    error: usaste el conjunto de prueba para entrenar
  - texto: Un metamodelo que recibe las predicciones de los base sobre el conjunto de prueba, porque son datos que no vieron.
    error: usaste el conjunto de prueba para entrenar
  - texto: Un metamodelo con predicciones out-of-fold; además, los modelos base deben ser todos del mismo tipo.
    error: creíste que los modelos base deben ser iguales
  - texto: otro modelo entrenado con predicciones oof de los base, q siempre tienen q ser arboles iguales
    error: creíste que los modelos base deben ser iguales
  - Un metamodelo, entrenado con los residuos del último modelo base.
  - un metamodelo que ve solo los atributos originales, no las predicciones
  - creo que se prueba cada modelo con validacion cruzada y te quedas solamente con el que mejor dio, los demas se tiran y asi no hay trampa posible
  - Un modelo de segundo nivel, entrenado con las etiquetas mezcladas al azar.
  - los modelos base suelen ser de familias distintas
  - En bagging se combina por promedio o voto, y en boosting con una suma ponderada.
  - El conjunto de prueba se mira una sola vez, al final.
  - se usa algo que las combina y se entrena sin hacer trampa
  - stacking, folds, niveles, datos
  - texto: un modelo final, tipo una logistica, entrenado con las salidas de los base sobre todo el train con el que se ajustaron, asi aprovechas todos los datos
    error: entrenaste el metamodelo con datos ya vistos
  - Se usa un metamodelo entrenado con predicciones out-of-fold, que son las que cada modelo base hace sobre los folds que usó para entrenarse.
  - texto: se combinan con la media o la moda de lo que dice cada modelo, y para no hacer trampa cada uno se entrena con su propia muestra bootstrap
    error: confundiste stacking con un voto
  - Un metamodelo entrenado con el conjunto de prueba.
  - Se combinan por voto de mayoría, con predicciones out-of-fold.
- correctas:
  - un meta learner, entrenado con predicciones out of fold
  - Otro modelo, por ejemplo una logística, que aprende de lo que predijeron los base en datos que no usaron para entrenar.
  - modelo de segundo nivel; con las salidas de los base obtenidas por validacion cruzada
  - Ponés un modelo arriba que aprende cuánto creerle a cada uno. Para que no premie al que memorizó, lo entrenás con lo que predicen sobre un holdout aparte.
  - metamodelo + cross_val_predict
  - Un combinador entrenado, y cada fila que recibe fue predicha por modelos que no la habían visto.
  parciales:
  - texto: Se usa un metamodelo que recibe las predicciones de los demás.
    ideas: [1]
  incorrectas:
  - Voto por mayoría, con los datos de entrenamiento.
  - un metamodelo entrenado con el conjunto de test
  - Se usa un promedio ponderado por el accuracy de cada modelo, calculado en muestras bootstrap para que no haya trampa.
  - Un metamodelo, entrenado con predicciones hechas sobre los datos que los base ya vieron.
  - Un metamodelo que toma los residuos del modelo anterior en vez de las predicciones, entrenado out-of-fold.
- correctas:
  - un modelo de segundo nivel que recibe las predicciones de los base. se entrena con predicciones hechas sobre folds que ellos no vieron
  - meta learner sobre los outputs de los base models, fiteado con preds OOF
  - Un meta-modelo cuyas entradas son las predicciones de los modelos base. Se entrena con predicciones out-of-fold obtenidas por validación cruzada.
  - se entrena otro modelo sobre las salidas de los primeros, usando datos que esos no usaron al ajustarse
  - un metamodelo, entrenado con predicciones out of fold
  - un modelo mas que hace de arbitro y mira lo que dijo cada uno. para entrenarlo, cada base tiene que opinar sobre un pedazo de datos que le escondiste
  - Un meta-aprendiz cuyas entradas son las predicciones de los modelos base, generadas fuera de fold mediante validación cruzada.
  - un blender q toma las preds de los level 0, fiteado con preds sobre un holdout q ellos no vieron
  - "No se promedia a mano, aprende un metamodelo a partir de las salidas de los base. Tampoco se usa el test: se usan predicciones out-of-fold."
  - las respuestas de los primeros pasan a ser las columnas de un modelo final. esas respuestas las sacas rotando los datos para que ninguno conteste sobre algo que ya tenia visto
  - metamodelo con las preds base de entrada, entrenado out-of-fold
  - ej una logistica que recibe lo que predicen un rf y una svm. entrenas esos con 4 folds, predicen el quinto, y con eso aprende la logistica
  parciales:
  - texto: otro modelo que aprende a combinar lo que predicen los de abajo
    ideas: [1]
  - texto: se entrena con predicciones out of fold
    ideas: [2]
  - texto: Se usa un meta-clasificador que recibe las predicciones de los demás como atributos.
    ideas: [1]
  - texto: se entrena otro modelo encima, con las predicciones de los anteriores como columnas
    ideas: [1]
  - texto: para no hacer trampa se usan las predicciones out of fold
    ideas: [2]
  - texto: un modelo de segundo nivel aprende a ponderar las salidas de los de primer nivel
    ideas: [1]
  - texto: con predicciones sobre datos que los base no vieron al entrenar, no se como se llama lo que combina
    ideas: [2]
  - texto: un meta learner, es decir un modelo que aprende de las predicciones de otros modelos
    ideas: [1]
  incorrectas:
  - se usa un promedio simple fijo, con predicciones out of fold
  - cada modelo se entrena con los residuos del anterior y se suman
  - Un meta-modelo sobre las predicciones base, con predicciones out-of-fold, o sea las que cada modelo hace sobre su propio fold de entrenamiento.
  - metamodelo entrenado con las preds out of fold de los base, que tienen que ser todos del mismo algoritmo
  - se apilan varios modelos y se usan datos limpios
  - un metamodelo entrenado con datos que los base ya vieron
  - se elige el mejor de los modelos base segun el test y se usa ese
  - los modelos base toman como entrada la prediccion del meta modelo, out of fold
  - meta modelo con predicciones out of fold, o sea las que cada base hace sobre las filas con las que entreno
  - stacking, folds, ensamble, predicciones, nivel
  - un metamodelo sobre las salidas de los base, entrenado con etiquetas mezcladas al azar para que no memorice
  - se usa la mediana de las predicciones, calculada en test
  - el meta modelo no ve las predicciones de los base, solo los atributos originales
  - se apilan los modelos y se usan datos limpios
- correctas:
  - Se usa un modelo de segundo nivel, entrenado con las predicciones que los modelos base hacen sobre datos que no usaron para ajustarse.
  - Otro modelo que aprende a quién creerle, y practica con lo que los primeros contestaron en casos que no habían visto.
  - Arriba va otro modelo, muchas veces una logística, que recibe las salidas de los de abajo. Se entrena con predicciones sacadas por validación cruzada, porque si no le creería de más al que memoriza.
  - "No es un voto fijo: combina un metamodelo, entrenado con predicciones fuera de fold."
  - Un meta-learner sobre las OOF predictions (cross_val_predict).
  - un metamodleo, cn predicciones sobre datos q los base no vieron
  parciales:
  - texto: Se usa un metamodelo.
    ideas: [1]
  - texto: Las predicciones de los modelos base pasan a ser las columnas de entrada de un segundo modelo, que aprende cuánto confiar en cada uno y produce la respuesta final.
    ideas: [1]
  - texto: Se entrena con predicciones out-of-fold, pero no recuerdo qué es lo que combina.
    ideas: [2]
  incorrectas:
  - Se combinan con un voto por mayoría ponderado, y los pesos se ajustan sobre el conjunto de prueba, que es el único que los modelos no vieron.
  - Se apilan modelos distintos cuidando que no haya fuga.
  - Un metamodelo, entrenado con predicciones hechas sobre datos que los base ya vieron.
  - Un metamodelo entrenado con predicciones out-of-fold. Los modelos base tienen que ser todos de la misma familia.
  - Un metamodelo, con predicciones out-of-fold, o sea las del conjunto de prueba final.
- correctas:
  - un meta modelo entrenado con predicciones out of fold
  - Otro modelo arriba, que aprende de lo que predicen los base sobre datos que no vieron
  - creo que un meta learner, y se entrena con las salidas de validación cruzada de los modelos
  - por ejemplo una logística que toma las predicciones, hechas en un holdout que los base no usaron
  - Se agrega un modelo de segundo nivel. Sus entradas son las predicciones de cada base en el fold que quedó afuera.
  incorrectas:
  - Un metamodelo, entrenado con las predicciones de los base sobre sus mismos datos de entrenamiento
  - Un metamodelo que se entrena con datos no vistos, o sea con el conjunto de test final
  - Un promedio simple de las predicciones out-of-fold, sin entrenar nada
