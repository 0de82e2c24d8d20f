respuesta:
  correctas:
    - cada fila se evalua con arboles que no la vieron
    - El OOB mide sobre datos no vistos.
    - las oob hacen de fold de validacion
    - Son filas no usadas para entrenar ese árbol.
    - se calcula con lo q quedo fuera del bootstrap
    - Cada árbol se valida con filas ajenas.
    - es error fuera de muestra, como cv
    - Cada fila se predice con los árboles que no la vieron, así que estima el error en datos nuevos.
    - el oob usa datos q el arbol no uso para entrenar, igual q la validacion cruzada
    - Las observaciones que el bootstrap deja afuera funcionan como un conjunto de validación para cada árbol.
    - cada arbol tiene un 37% de filas q no conoce y con esas lo probas, sin reentrenar
    - "No es error de entrenamiento: sólo votan los árboles que no tuvieron esa fila en su muestra."
    - xq evaluas siempre con ejemplos nuevos para esos arboles, entonces podes comparar valores de mtry
    - Al igual que en CV, ninguna observación es evaluada por un modelo que se haya ajustado con ella.
    - el remuestreo ya te deja un holdout por arbol, es validacion gratis
    - Da una estimación honesta, porque se basa en los casos excluidos del entrenamiento de cada árbol.
    - es parecido a leave one out, cada dato lo predicen arboles entrenados sin el
    - Se mide en instancias que no participaron del ajuste; basta elegir el mtry con menor error OOB.
    - no hay leakage pq los q votan no entrenaron con esa fila
    - La predicción out-of-bag de cada fila usa únicamente árboles que no la tuvieron en su muestra. Con muchos árboles hay votos suficientes, y el resultado estima lo mismo que la validación cruzada sin costo extra.
    - creo que si porque es la misma idea, probar con datos que el modelo no vio, solo que en vez de armar folds aprovechas los que quedaron afuera de cada bootstrap
    - "Una fila out-of-bag cumple el mismo papel que una del fold de validación: es desconocida para quien la predice. Además, el error final se informa después con el conjunto de prueba."
    - entrenas un bosque por cada mtry y miras el oob, que sale de predecir cada fila con los arboles a los que no les toco, asi que no esta inflado por memorizar
    - Cada árbol deja sin usar aproximadamente un tercio de los datos, y evaluarlo en ellos aproxima el error de generalización, que es lo que se necesita para ajustar un hiperparámetro.
    - el bosque ya trae la validacion adentro, porque a cada registro lo juzgan solo los arboles que se armaron sin ese registro y para ellos es como un dato de test
  incorrectas:
    - texto: el oob es el error de entrenamiento
      error: confundiste OOB con error de entrenamiento o de prueba
    - texto: El error out-of-bag se calcula sobre el conjunto de prueba que se apartó al principio, así que es una medida en datos nuevos y puede usarse para elegir cualquier hiperparámetro.
      error: confundiste OOB con error de entrenamiento o de prueba
    - texto: se mide con todos los arboles sobre todo el train, y con muchos arboles eso ya es confiable
      error: confundiste OOB con error de entrenamiento o de prueba
    - texto: El OOB es lo mismo que el error de prueba, porque usa las filas de test.
      error: confundiste OOB con error de entrenamiento o de prueba
    - cada fila se evalua con arboles que la vieron
    - El OOB mide sobre datos ya vistos.
    - se calcula con lo q quedo dentro del bootstrap
    - Las observaciones que el bootstrap repite funcionan como un conjunto de validación para cada árbol.
    - cada arbol tiene un 63% de filas q no conoce y con esas lo probas, sin reentrenar
    - Se mide en instancias que no participaron del ajuste; basta elegir el mtry con mayor error OOB.
    - Cada fila se predice con árboles que no la vieron, y por eso da siempre exactamente el mismo número que la validación cruzada.
    - usa datos no vistos, y ademas el oob del mtry ganador queda sin ningun sesgo de seleccion
    - Son filas no usadas para entrenar, las mismas para todos los árboles del bosque.
    - creo que sirve porque evalua con filas que el arbol no vio, y anda igual de bien con tres o cuatro arboles o con series de tiempo donde las filas dependen entre si
    - un bosque no sobreajusta, asi que cualquier error sirve
    - El out-of-bag divide la tabla en k partes iguales y reentrena el bosque k veces, dejando una afuera cada vez, por lo que es simplemente otro nombre de la validación cruzada.
    - mtry no afecta el error, da igual como lo elijas
    - El OOB evalúa los atributos que no salieron sorteados, y por eso sirve para elegir mtry.
    - Con muchos árboles el error out-of-bag tiende a cero para cualquier valor de mtry, de modo que ya no hace falta gastar cómputo en una validación cruzada aparte.
    - mtry es cuantos atributos compiten en cada corte
    - La validación cruzada es costosa porque obliga a entrenar el modelo varias veces.
    - Un mtry chico baja la correlación entre los árboles pero empeora a cada uno.
    - el oob puede reemplazar a la validacion cruzada para elegir mtry
    - Una fila out-of-bag y una del fold tienen algo en común.
    - es un metodo muy usado y practico
    - oob, folds, mtry, validacion
