respuesta:
- correctas:
  - muestra bootstrap; promedio o voto
  - Remuestreo con reposición y voto mayoritario.
  - bootstrap y se promedian
  - n filas con reemplazo, gana la mayoria
  - Cada uno su bootstrap; media o moda.
  - bootstrap samples, majority vote
  - Sorteo de filas con repetición; se vota.
  - Cada árbol se entrena con una muestra bootstrap, y las predicciones se promedian en regresión o se votan en clasificación.
  - cada arbol con una muestra con reposicion del train y despues se promedia todo
  - Se extraen n filas al azar con reemplazo para cada árbol; la salida es la clase más votada.
  - a cada uno le toca un boostrap distinto y al final votan todos igual
  - La predicción es el promedio de todos los árboles, cada uno ajustado sobre un remuestreo con reposición.
  - con filas sorteadas q se pueden repetir, y te quedas con lo q dice la mayoria
  - "No usan residuos ni pesos: muestras bootstrap independientes, combinadas por votación simple."
  - se entrena con una replica bootstrap del dataset y se saca la media de las predicciones
  - Con una muestra del mismo tamaño que la original, tomada con reposición. Luego se agregan por promedio.
  - cada tree ve un resampleo con reemplazo, la final es el average o la clase mas frecuente
  - Sobre conjuntos obtenidos por bootstrapping; el resultado sale de promediar las probabilidades de todos.
  - datos elegidos al azar con repeticion, y despues votacion entre los arboles
  - Se generan B muestras bootstrap, sacando n observaciones con reposición, y se entrena un árbol completo en cada una. Para predecir se promedian sus salidas o, si es clasificación, se toma el voto mayoritario.
  - creo que para cada arbol vas sacando filas de la tabla y las devolves, asi que algunas salen repetidas y otras no, y despues les preguntas a todos y gana la clase con mas votos
  - Cada árbol recibe su propia muestra con reemplazo, que contiene cerca del 63 % de las filas distintas. Además se entrenan en paralelo, y la respuesta final es la media de todos con igual peso.
  - bagging es bootstrap aggregating, o sea cada modelo se entrena con un bootstrap del train y se agregan las predicciones, promediando si es regresion y votando si son clases
  - Los datos de cada árbol son siempre un muestreo aleatorio con reposición del conjunto de entrenamiento. El ensamble responde con la moda de las clases predichas o con el promedio de los valores.
  - armas un monton de versiones del dataset remuestreando con reposicion, un arbol por version, y al final sumas lo que predice cada uno y dividis por la cantidad
  - bootstrap + votacion
  parciales:
  - texto: con una muestra bootstrap
    ideas: [1]
  - texto: Cada árbol se entrena con n filas sacadas al azar con reposición del conjunto original.
    ideas: [1]
  - texto: cada uno con un remuestreo con reemplazo y despues se combinan
    ideas: [1]
  - texto: Para cada árbol se genera una muestra bootstrap distinta, del mismo tamaño que la tabla, en la que algunas filas se repiten y otras quedan afuera.
    ideas: [1]
  - texto: promedio o voto
    ideas: [2]
  - texto: La predicción final es el promedio de los árboles en regresión y el voto mayoritario en clasificación.
    ideas: [2]
  - texto: cada arbol con datos distintos y despues votan todos
    ideas: [2]
  - texto: Se consulta a todos los árboles y gana la clase más votada.
    ideas: [2]
  - texto: "Se extrae con reposición: unas filas se repiten y cerca del 37 % no sale nunca."
    ideas: [1]
  incorrectas:
  - texto: con los residuos del anterior; se suman
    error: confundiste bagging con boosting
  - texto: Cada árbol se entrena con los datos reponderados según los errores del anterior, y la predicción final es un voto ponderado en el que los árboles más precisos pesan más.
    error: confundiste bagging con boosting
  - texto: muestra bootstrap, y voto ponderado segun el error de cada arbol
    error: confundiste bagging con boosting
  - texto: Remuestreo sin reposición y voto mayoritario.
    error: armaste mal las muestras o la combinación
  - texto: Se divide el conjunto de entrenamiento en tantas partes disjuntas como árboles haya, cada uno se entrena con la suya, y al final se promedian las predicciones de todos.
    error: armaste mal las muestras o la combinación
  - texto: cada arbol con una muestra con reposicion del train y despues se elige el mejor
    error: armaste mal las muestras o la combinación
  - texto: Todos los árboles se entrenan con la tabla entera, y sus predicciones se promedian.
    error: armaste mal las muestras o la combinación
  - n columnas con reemplazo, gana la mayoria
  - Cada árbol se entrena con una muestra bootstrap del conjunto de prueba, y luego se vota.
  - se entrena con las filas out of bag y se saca la media de las predicciones
  - Cada árbol usa una muestra bootstrap, y un metamodelo aprende a combinar sus salidas.
  - bootstrap y promedio, y ademas cada arbol corrige al anterior
  - creo que cada arbol se entrena con su bootstrap y despues se promedian los umbrales de todos para armar un unico arbol, que es el que siempre hace la prediccion
  - Muestras con reposición; predice el último árbol.
  - bagging baja la varianza y no toca el sesgo
  - Los árboles se dejan crecer completos y pueden entrenarse en paralelo, porque ninguno depende de otro.
  - El random forest además sortea atributos en cada corte.
  - el nombre viene de bootstrap aggregating
  - con algunos datos y despues se junta todo de alguna forma
  - texto: a cada uno le toca la mitad de las filas sin repetir ninguna y al final votan todos igual
    error: armaste mal las muestras o la combinación
  - texto: Cada árbol recibe las filas que el anterior clasificó mal, y la predicción es la suma de todos.
    error: confundiste bagging con boosting
  - se entrena con una replica bootstrap del dataset y se toma el maximo de las predicciones
  - Con los residuos del anterior, y se suman.
  - Con una muestra sin reposición, y se promedian.
  - Con bootstrap, y se elige el mejor árbol.
  - Bootstrap, y se promedian los datos.
- correctas:
  - Con una muestra con reposición del train; al final votan o se promedia.
  - bootstrap + promedio
  - A cada uno le tocan n filas sorteadas de la tabla, que pueden repetirse. Gana la clase que más árboles eligen, y en regresión se toma la media.
  - cada arbol ve un remuestreo con reemplazo distinto y dsp se hace majority vote
  - Se agregan las salidas de todos con el mismo peso (voto o media), y cada uno se ajustó por separado con su réplica bootstrap.
  - No usan todos la misma tabla sino versiones remuestreadas con reposición. La predicción es el promedio de los B árboles.
  parciales:
  - texto: Cada árbol se entrena con una muestra con reposición de los datos.
    ideas: [1]
  incorrectas:
  - Se parte el dataset en pedazos disjuntos, uno por árbol, y se promedia.
  - con muestras bootstrap, y se usa el arbol que mejor dio
  - Cada árbol se entrena con los errores del anterior y se suman.
  - Cada árbol se entrena con una muestra bootstrap, sin reposición. Las predicciones se promedian o se vota.
  - Cada árbol usa una muestra bootstrap y se vota, dándole más peso a los de menor error.
- correctas:
  - Muestras bootstrap; después se vota.
  - Cada árbol usa una muestra con reposición del entrenamiento, y se agrega por promedio en regresión o por mayoría en clasificación.
  - A cada uno le das filas sacadas al azar, que pueden repetirse, y al final gana lo que diga la mayoría.
  - Sorteás n filas con reposición para cada árbol, así que algunas se repiten y cerca de un tercio queda afuera, que sirve para el error OOB, y para predecir promediás lo que dicen todos.
  - "No ven todos la misma tabla: cada uno tiene su remuestra con reemplazo, y las salidas se promedian."
  - Bootstrap sample por árbol y majority vote o average.
  - c/u con un boostrap y dsp se promedia o votan
  parciales:
  - texto: Cada árbol se entrena con una muestra del mismo tamaño que la original sorteada con reposición, por lo que algunas filas aparecen varias veces y otras ninguna, y eso hace que los árboles salgan distintos.
    ideas: [1]
  - texto: La predicción final es el promedio o el voto de todos los árboles.
    ideas: [2]
  - texto: Con muestras bootstrap; cómo se combinan no me acuerdo.
    ideas: [1]
  incorrectas:
  - Se parte la tabla en pedazos disjuntos, uno para cada árbol, se mide cuál anduvo mejor en validación y la predicción final es la de ese árbol ganador.
  - Es un ensamble de muchos árboles que sirve para bajar la varianza.
  - Cada árbol se entrena con el promedio de las predicciones, y se vota una muestra bootstrap.
  - Cada árbol usa una muestra bootstrap y se promedia. Cada árbol corrige los errores del anterior.
  - Cada árbol usa una muestra bootstrap, o sea sin reposición, y las predicciones se promedian.
- correctas:
  - con muestras con reposición del dataset, y después votan o se promedia
  - cada uno con su bootstrap, al final gana la mayoría
  - creo que se sortean n filas con reemplazo para cada árbol y se saca la media de las salidas
  - Un remuestreo con repetición por árbol. Si 70 de 100 dicen spam, sale spam
  - A cada árbol le toca una muestra al azar con reemplazo. En regresión se promedian. En clasificación voto mayoritario.
  parciales:
  - texto: cada árbol usa una muestra bootstrap del entrenamiento
    ideas: [1]
  incorrectas:
  - Cada árbol se entrena con una muestra bootstrap, sin reposición, y las predicciones se promedian.
  - Con muestras bootstrap, y la predicción final es la del árbol con menor error.
  - Cada árbol se entrena con los errores del anterior y al final se vota o se promedia.
