respuesta:
- correctas:
  - bootstrap, reselecciono y Jaccard promedio
  - Repetir la selección en remuestras; índice de Jaccard.
  - selector en cada fold, jaccard entre listas
  - Submuestreo, vuelvo a seleccionar y mido intersección sobre unión.
  - remuestrear, elegir de nuevo y medir solapamiento medio
  - Varias muestras bootstrap y Jaccard de los elegidos.
  - lo corro en distintas particiones y saco jacard
  - Corro el selector sobre muchas muestras bootstrap y promedio el Jaccard entre cada par de subconjuntos.
  - hago remuestreo con reposicion, selecciono en cada una y veo que porcentaje de atributos coincide
  - Repito la selección en cada fold de una validación cruzada y comparo las listas con |A∩B|/|A∪B|.
  - agarro pedazos al azar del dataset, aplico el selector a cada uno y calculo cuantas features comparten sobre el total
  - "Un análisis de estabilidad: reejecuto el método con distintas submuestras y resumo con la similitud de Jaccard media."
  - resampleo varias veces, corro feature selection y mido el overlap entre los sets con jaccard
  - Genero réplicas de los datos por bootstrap, selecciono en todas y calculo la proporción de atributos en común.
  - no miro accuracy, repito la seleccion con remuestras y comparo los conjuntos con jaccard, 1 es identicos
  - El número es el Jaccard medio entre las listas que salen de seleccionar en diferentes remuestras.
  - sorteo filas muchas veces, elijo variables cada vez y cuento con que frecuencia se repite cada una
  - Parto los datos en mitades al azar varias veces, selecciono en cada mitad y mido la coincidencia con Jaccard.
  - perturbo el train sacando filas, rehago la seleccion y promedio interseccion/union de a pares
  - Como no tengo otra muestra, la fabrico con bootstrap. En cada remuestra repito toda la selección, y después calculo para cada par de listas cuántos atributos comparten sobre cuántos reúnen. El promedio es la estabilidad.
  - creo que haria tipo 100 remuestreos, en cada uno corro el selector y guardo las columnas que eligio, despues saco el indice de jaccard entre todas y si da cerca de 1 es que elige siempre lo mismo
  - Aplico el mismo procedimiento a varios subconjuntos aleatorios de las filas y mido qué tan parecidos son los atributos elegidos mediante el coeficiente de Jaccard. Además lo comparo con el que darían listas sorteadas.
  - usaria k-fold, en cada vuelta el selector ve datos un poco distintos y devuelve su lista, y lo resumo con el promedio de la fraccion de variables que tienen en comun las listas
  - Simulo muestras nuevas sacando filas con reemplazo, vuelvo a elegir atributos en cada una y resumo el acuerdo entre las selecciones con el Jaccard promedio; un valor bajo indica un selector inestable.
  - hay q repetir el proceso de seleccion un monton de veces cambiando la muestra con bootstrap y ver cuanto se superponen los resultados, el numero es jaccard que va de 0 a 1
  parciales:
  - texto: repito la selección con bootstrap
    ideas: [1]
  - texto: Corro el selector en varias remuestras de los datos.
    ideas: [1]
  - texto: hago k folds y selecciono de nuevo en cada uno, el numero no me acuerdo
    ideas: [1]
  - texto: Fabrico muchas muestras sacando filas con reposición y en cada una vuelvo a ejecutar el método de selección, guardando los atributos elegidos.
    ideas: [1]
  - texto: índice de Jaccard
    ideas: [2]
  - texto: Lo resumo con la intersección sobre la unión de las listas.
    ideas: [2]
  - texto: el jaccard promedio entre los subconjuntos, que vale 1 si son iguales
    ideas: [2]
  - texto: Mediría qué proporción de los atributos elegidos coincide entre una lista y otra.
    ideas: [2]
  incorrectas:
  - texto: bootstrap, reselecciono y accuracy promedio
    error: mediste desempeño en lugar de estabilidad
  - texto: "Hago validación cruzada y comparo el desempeño en cada fold: si el F1 se mantiene parecido, quiere decir que el selector está eligiendo los mismos atributos con cualquier muestra."
    error: mediste desempeño en lugar de estabilidad
  - texto: pruebo en test y resumo con el r2
    error: mediste desempeño en lugar de estabilidad
  - Corro el selector muchas veces sobre exactamente los mismos datos y promedio el Jaccard.
  - Submuestreo, vuelvo a seleccionar y mido unión sobre intersección.
  - remuestreo y calculo jaccard entre las filas de cada muestra
  - Repito la selección en remuestras y promedio el Jaccard; cerca de 0 significa estable.
  - bootstrap y jaccard entre listas, y si da alto queda probado que los atributos predicen bien
  - Selecciono en cada remuestra y uso Jaccard, que va de −1 a 1.
  - Agrego una columna de ruido como sonda y cuento cuántos atributos la superan; ese número resume si el selector elegiría lo mismo cuando cambie la muestra.
  - corro lasso, rfe y un filtro con la misma tabla y me quedo con el que tenga menor bic, ese es el que va a elegir siempre igual
  - repito con remuestras y lo resumo con el coeficiente de silueta
  - Permuto las etiquetas y calculo un p-valor.
  - Con atributos correlacionados, la selección suele ser inestable.
  - cada muestra bootstrap deja afuera mas o menos el 37% de las filas
  - Dos listas distintas pueden predecir igual de bien.
  - fabrico algo parecido y veo que pasa
  - Un experimento de estabilidad, con una métrica adecuada.
  - texto: creo que haria tipo 100 remuestreos, en cada uno corro el selector y entreno, despues saco la varianza del mse y si es chica es que elige siempre lo mismo
    error: mediste desempeño en lugar de estabilidad
  - Selecciono una sola vez con todos los datos, después genero muestras bootstrap y en cada una ajusto el modelo con esa misma lista; resumo con el promedio de los coeficientes.
  - repito la seleccion en varias remuestras y cuento cuantos atributos elige en cada una, si la cantidad es igual entonces son los mismos
  - Corro el selector en distintas submuestras y calculo el Jaccard entre la lista de atributos elegidos y la etiqueta que quiero predecir.
  - Repito la selección en remuestras y promedio el accuracy.
  - Miro el RSS.
- correctas:
  - Corro el selector en varios bootstraps y calculo el Jaccard promedio.
  - selecciono en cada fold y comparo las listas de a pares con interseccion sobre union
  - Remuestreo muchas veces, repito la selección y resumo con el solapamiento medio entre los conjuntos elegidos.
  - "Submuestras al azar, una selección por cada una, e índice de Jaccard: cerca de 1 es estable."
  - bootstrap + seleccion, y miro en que porcentaje de las corridas sale cada atributo
  - "|A∩B|/|A∪B| promediado, donde A y B son los atributos elegidos con distintas remuestras."
  parciales:
  - texto: Repito la selección en varias muestras bootstrap.
    ideas: [1]
  incorrectas:
  - Hago validación cruzada y miro el accuracy medio.
  - lo corro varias veces con los mismos datos y saco el jaccard
  - Agrego una sonda y miro su importancia.
  - Repito la selección en varias remuestras y promedio el Jaccard entre las filas de cada remuestra.
  - Repito la selección en varias remuestras y promedio el Jaccard; cerca de 0 es que elige los mismos.
- correctas:
  - Repetir con bootstrap; Jaccard promedio.
  - Aplico el selector sobre distintas remuestras y resumo la estabilidad con el índice de Jaccard medio entre pares de subconjuntos.
  - Lo corro muchas veces con datos sorteados y, de a dos listas, cuento las columnas compartidas sobre el total que aparece, y promedio.
  - Saco unas cincuenta muestras bootstrap, selecciono en cada una y comparo las listas de a pares con Jaccard; cerca de 1 es estable. Con atributos muy correlacionados suele dar bajo.
  - "No miro el accuracy: repito la selección en cada fold y calculo el Jaccard medio."
  - Resampling + mean de |A∩B|/|A∪B|.
  - selecciono en varios boostrap y promedio el jacard
  parciales:
  - texto: Genero muchas remuestras bootstrap de las filas, corro el selector completo en cada una con la misma configuración y guardo la lista de atributos que eligió cada vez.
    ideas: [1]
  - texto: Lo resumo con el índice de Jaccard promedio.
    ideas: [2]
  - texto: Repito la selección en remuestras; el número no me lo acuerdo.
    ideas: [1]
  incorrectas:
  - "Corro el selector varias veces sobre exactamente los mismos datos y lo resumo con el accuracy de entrenamiento: si es alto, la lista es estable."
  - Hay que ver si la selección es estable.
  - Repito la selección en la misma muestra y promedio el Jaccard entre las filas.
  - Repito la selección en remuestras y promedio el Jaccard. Cerca de cero indica que es estable.
  - Repito la selección en remuestras y promedio el Jaccard, unión sobre intersección, entre los subconjuntos.
- correctas:
  - hago bootstrap, selecciono en cada uno y comparo con Jaccard
  - Corro el selector en distintos folds y mido intersección sobre unión de los conjuntos
  - creo que remuestrear varias veces y ver el porcentaje de veces que sale cada atributo
  - "50 submuestras, una lista por cada una, y Jaccard promedio: cerca de 1 es estable"
  - Repito la selección con muestras distintas. Comparo las listas de a pares. Lo resumo con el índice de Jaccard medio.
  parciales:
  - texto: repito la selección con varias muestras bootstrap
    ideas: [1]
  incorrectas:
  - Repito la selección en varias remuestras y promedio el accuracy.
  - Repito la selección sobre la misma muestra y promedio el Jaccard.
  - Remuestreo y promedio el Jaccard; cerca de cero significa que elige siempre lo mismo.
