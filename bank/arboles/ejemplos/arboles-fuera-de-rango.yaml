respuesta:
  correctas:
    - la hoja predice un promedio de train
    - Una media no supera al máximo.
    - cada hoja devuelve una constante, no extrapola
    - Promediar valores hasta 300 no da 400.
    - cae en la ultima hoja y recibe su media
    - predice medias de precios vistos
    - Constante por caja, acotada entre 50 y 300.
    - Cada hoja predice la media de sus casos de entrenamiento, y esa media queda entre 50 y 300.
    - los arboles no extrapolan xq devuelven el promedio de los y de la hoja
    - La casa enorme cae en la misma hoja que las más grandes vistas y recibe el mismo precio.
    - la prediccion es un promedio de precios de train asi q como mucho da 300
    - "No ajusta una recta: devuelve un valor fijo por región, sacado de los precios observados."
    - pasado el ultimo umbral la funcion queda plana, siempre el valor medio de esa hoja
    - La salida es constante a trozos, y cada escalón es el promedio de datos ya vistos.
    - creo que no puede pq el output es el mean del target en el leaf y ninguno pasa de 300
    - Para que una hoja promedie 400 tendría que haber algún precio de 400 o más, y no lo hay.
    - solo puede devolver los numeros guardados en las hojas, que son medias del entrenamiento
    - Las predicciones son promedios de respuestas observadas; además, a un random forest le pasa lo mismo.
    - min(y) ≤ media de la hoja ≤ max(y), no se sale del rango
    - Por más grande que sea la casa, baja por los mismos cortes hasta una hoja existente, y esa hoja devuelve el precio medio de las casas de entrenamiento que contiene, que no puede exceder 300.
    - el arbol no sigue la tendencia como una regresion lineal, le da igual si la casa tiene 500 o 5000 metros, va a la caja de las mas grandes y te tira el promedio de esas
    - Un árbol de regresión asigna una constante a cada región, calculada promediando los valores objetivo que cayeron allí. Ningún promedio de números entre 50 y 300 puede salir de ese intervalo.
    - en el caso mas extremo la hoja tiene una sola casa, la de 300, y predice 300. mas que eso imposible porque lo unico q hace es promediar lo que vio
    - El modelo es incapaz de extrapolar, ya que su predicción es una función escalonada cuyos niveles son medias del entrenamiento; fuera del rango observado repite el último escalón.
    - las hojas tienen un valor fijo que se calculo con los precios de entrenamiento y no depende de que tan grande sea la casa nueva, entonces el techo es 300
  incorrectas:
    - texto: la hoja predice con una recta de train
      error: creíste que la hoja ajusta una recta
    - Una media puede superar al máximo.
    - cada hoja devuelve una constante, por eso extrapola
    - Cada hoja predice el máximo de sus casos de entrenamiento, y ese máximo queda entre 50 y 300.
    - los arboles no extrapolan xq devuelven la clase mayoritaria de la hoja
    - texto: "No devuelve un valor fijo por región: ajusta una recta con los precios observados."
      error: creíste que la hoja ajusta una recta
    - Cada hoja predice su media, aunque con más profundidad sí podría llegar a 400.
    - devuelve el promedio de la hoja, igual que la regresion lineal que tampoco puede pasar de 300
    - Predice la media de la hoja, que además es siempre 175, el centro del rango.
    - la hoja promedia precios de train, pero un random forest si llegaria a 400
    - texto: En cada hoja el árbol ajusta una regresión lineal con sus casos y después recorta el resultado al rango visto en el entrenamiento, por eso nunca devuelve un precio de 400.
      error: creíste que la hoja ajusta una recta
    - el arbol detecta que la casa es un outlier porque es mucho mas grande que todas las vistas y entonces la descarta, no cae en ninguna hoja y no devuelve ninguna prediccion
    - Como el árbol está sobreajustado a los precios de entrenamiento no logra generalizar; si se lo podara correctamente podría seguir la tendencia y predecir valores como 400.
    - texto: la pendiente de la ultima hoja es muy chica para llegar
      error: creíste que la hoja ajusta una recta
    - Devuelve siempre la media de todo el dataset.
    - xq normaliza los precios entre 0 y 1 antes de entrenar
    - Una casa fuera de rango hace que el árbol dé error o devuelva cero.
    - creo que calcula distancias y copia el precio del vecino mas cercano
    - predice el promedio de los metros cuadrados de las casas de la hoja
    - Los cortes se eligen para minimizar el error cuadrático.
    - una regresion lineal si podria dar 400 con una casa grande
    - Los árboles no necesitan que se estandaricen los atributos, porque cada corte solo depende del orden de los valores y no de las unidades en que están medidos.
    - nunca va a predecir 400
    - Aunque la casa sea mucho más grande que todas las vistas, el árbol no da ese precio.
    - hay que ver de donde sale el numero que devuelve una hoja
    - Es una limitación conocida de cómo funcionan los árboles de regresión.
    - rango hoja precio prediccion extrapolacion
