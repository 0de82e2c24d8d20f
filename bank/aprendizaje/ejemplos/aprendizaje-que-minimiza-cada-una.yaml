lineal:
- correctas:
  - El error cuadrático.
  - mse
  - error cuadratico medio
  - (y − ŷ)²
  - Mínimos cuadrados.
  - la perdida L2, squared error
  - ECM
  - La suma de los residuos al cuadrado (RSS).
  - la diferencia entre lo predicho y lo real elevada al cuadrado
  - La pérdida cuadrática, que promediada sobre la muestra da el MSE.
  - el mean squared error, xq predice un numero continuo
  - L(y', y) = (y' − y)^2, que tiene solución cerrada.
  - creo que la cuadratica, castiga mas los errores grandes
  - No es la entropía cruzada, es el error cuadrático medio.
  - el promedio de los errores al cuadrado, 1/m ||Xθ - y||^2
  - El cuadrado de la distancia vertical entre cada punto y la recta.
  - casi siempre se usa el error cuadratico, el de cuadrados minimos
  - Usa MSE; minimizar el RMSE da los mismos coeficientes.
  - la loss cuadratica entre la prediccion y el target
  - "La regresión lineal se entrena habitualmente con el error cuadrático medio: se resta la predicción del valor real, se eleva al cuadrado y se promedia sobre los ejemplos."
  - agarras cuanto le erraste en cada dato, lo elevas al cuadrado para que no se cancelen los signos y promedias, eso es lo que minimiza la lineal
  - Lo usual es la pérdida cuadrática, que además es convexa y permite despejar los coeficientes con las ecuaciones normales, sin necesidad de iterar con el gradiente.
  - en la lineal va el mse, se podria usar el error absoluto si hay outliers pero lo habitual es el cuadratico, como en ols de toda la vida
  - Como compara dos números reales, usa el cuadrado de su diferencia, que equivale a máxima verosimilitud si se supone que el ruido es gaussiano.
  - es la suma de cuadrados de los errores dividida por n, mientras que la logistica usa otra que es la entropia cruzada porque devuelve probabilidades
  incorrectas:
  - texto: La entropía cruzada.
    error: usaste la pérdida de otro modelo
  - texto: log loss
    error: usaste la pérdida de otro modelo
  - texto: error absoluto medio
    error: usaste la pérdida de otro modelo
  - texto: La pérdida 0-1.
    error: usaste la pérdida de otro modelo
  - texto: hinge
    error: usaste la pérdida de otro modelo
  - texto: No es el error cuadrático medio, es la entropía cruzada.
    error: usaste la pérdida de otro modelo
  - texto: la diferencia entre lo predicho y lo real en valor absoluto
    error: usaste la pérdida de otro modelo
  - texto: "|y − ŷ|, la perdida L1 o MAE"
    error: usaste la pérdida de otro modelo
  - texto: La regresión lineal se entrena habitualmente con la entropía cruzada, que compara la distribución predicha con la real y castiga con un logaritmo las predicciones seguras y equivocadas.
    error: usaste la pérdida de otro modelo
  - la diferencia entre lo predicho y lo real, sin elevar al cuadrado
  - La suma de los coeficientes al cuadrado.
  - como el modelo es lineal la perdida tambien es lineal, agarras cuanto le erraste en cada dato con su signo y lo promedias, y eso es lo que minimiza
  - El error cuadrático, que no es convexo y tiene muchos mínimos locales.
  - mse, osea el promedio de los errores en valor absoluto
  - La cuadrática, que cuenta cuántos ejemplos quedan mal clasificados.
  - Lo usual es el error cuadrático medio, que se busca maximizar durante el entrenamiento, y además es siempre la misma pérdida que usa la regresión logística.
  - creo que el accuracy o el indice de gini
  - el descenso por gradiente
  - El cuadrado de la distancia perpendicular entre cada punto y la recta.
  - Tiene solución cerrada con las ecuaciones normales.
  - la lineal predice un numero y la logistica una probabilidad
  - El modelo es una combinación lineal de los atributos más un término independiente, y sus parámetros se eligen minimizando el riesgo empírico sobre la muestra.
  - el error
  - La pérdida habitual de la regresión lineal.
  - algo con la diferencia entre los valores y la recta
  - y = wx + b
  - la raiz cuadrada de la diferencia entre y e y predicho
  - El accuracy.
  - La pérdida hinge.
- correctas:
  - la diferencia entre lo real y lo predicho, elevada al cuadrado
  - Pérdida cuadrática, que castiga mucho los errores grandes.
  - error cuadratico medio (ecm)
  incorrectas:
  - El error absoluto.
  - la 0-1
  - La diferencia entre el valor real y el predicho.
  - Cross entropy.
  - El error absoluto medio, no el cuadrático.
  - El error cuadrático, o sea la suma de los coeficientes al cuadrado.
- correctas:
  - La pérdida cuadrática.
  - El error cuadrático medio entre las predicciones y los valores observados.
  - Lo que le erraste, multiplicado por sí mismo.
  - Se usa mínimos cuadrados, o sea tomás cada residuo, lo elevás al cuadrado y promediás, que además tiene solución cerrada y equivale a máxima verosimilitud si el ruido es gaussiano.
  - No es el error absoluto, es el error al cuadrado.
  - MSE, (y − ŷ)²
  - error cuadratcio medio
  incorrectas:
  - La regresión lineal minimiza el promedio de los valores absolutos de los residuos, porque así los errores positivos y negativos no se cancelan y la recta pasa lo más cerca posible de todos.
  - Una que mide qué tan lejos queda la recta de los puntos.
  - El cuadrado de los pesos.
  - El error cuadrático, que es robusto a los outliers.
  - El error cuadrático, o sea el promedio de los residuos en valor absoluto.
- correctas:
  - el MSE, error cuadratico medio
  - creo que mínimos cuadrados
  - (y - ŷ)^2, o sea errar por 3 cuesta 9
  - Se usa la pérdida cuadrática. Se elevan los residuos al cuadrado y se promedian.
  incorrectas:
  - el error absoluto medio
  - El error cuadrático, por eso los valores atípicos casi no la afectan.
  - error cuadrático o entropía cruzada
  - La suma de los coeficientes al cuadrado, que mide cuánto se aleja la recta de los datos.
logistica:
- correctas:
  - La entropía cruzada.
  - cross entropy
  - log loss
  - entropia cruzada binaria (BCE)
  - La log-verosimilitud negativa.
  - -[y log p + (1-y) log(1-p)]
  - binary crossentropy
  - Menos el logaritmo de la probabilidad asignada a la clase correcta.
  - la entropia cruzada xq la salida es una probabilidad
  - La pérdida logarítmica, que equivale a maximizar la verosimilitud.
  - no usa mse ni la 0-1, usa cross-entropy
  - Entropía cruzada entre la etiqueta real y la salida de la sigmoide.
  - creo que la logloss, q castiga mucho equivocarse con confianza
  - Negative log likelihood (NLL) de una Bernoulli.
  - log(1 + exp(-y·f(x))) con las etiquetas en ±1
  - La entropía cruzada, que es convexa en los coeficientes.
  - casi siempre entropia crusada, y se minimiza con gradiente
  - −ln(p) si la etiqueta es 1 y −ln(1 − p) si es 0.
  - la deviance binomial, q es basicamente la entropia cruzada
  - La logística minimiza la entropía cruzada binaria promediada sobre los ejemplos. No se usa la pérdida 0-1 porque es plana a trozos y no da un gradiente que seguir.
  - te fijas que probabilidad le dio el modelo a la clase verdadera, le tomas el log y le cambias el signo, si le dio poca la perdida se dispara
  - Se ajusta por máxima verosimilitud, lo que es lo mismo que minimizar el logaritmo de la verosimilitud cambiado de signo, también conocido como log loss.
  - en la logistica va cross entropy, a diferencia de la lineal que usa el cuadratico, y ademas no tiene solucion cerrada asi que hay que iterar
  - Como el modelo devuelve una probabilidad entre 0 y 1, se la compara con la etiqueta mediante la entropía cruzada, que tiende a cero cuando acierta con seguridad.
  - es la de los logaritmos, menos y por log de p menos (1-y) por log de (1-p), promediado en todos los datos de train, la entropia cruzada
  incorrectas:
  - texto: El error cuadrático.
    error: usaste la pérdida de otro modelo
  - texto: mse
    error: usaste la pérdida de otro modelo
  - texto: la perdida 0-1
    error: usaste la pérdida de otro modelo
  - texto: hinge loss
    error: usaste la pérdida de otro modelo
  - texto: no usa cross-entropy, usa mse
    error: usaste la pérdida de otro modelo
  - texto: Error cuadrático entre la etiqueta real y la salida de la sigmoide.
    error: usaste la pérdida de otro modelo
  - texto: La pérdida exponencial, exp(−y·f(x)).
    error: usaste la pérdida de otro modelo
  - texto: Como es un clasificador, la logística minimiza directamente la cantidad de ejemplos mal clasificados, contando uno por cada error y cero por cada acierto, y promedia sobre la muestra.
    error: usaste la pérdida de otro modelo
  - texto: la misma que la lineal, porque al final es una regresion con una sigmoide arriba, asi que restas la prediccion de la etiqueta y lo elevas al cuadrado
    error: usaste la pérdida de otro modelo
  - La sigmoide.
  - 1/(1+e^-z), q aplasta todo entre 0 y 1
  - Menos el logaritmo de la probabilidad asignada a la clase incorrecta.
  - creo que la impureza de gini o la entropia del nodo
  - La validación cruzada.
  - minimiza la verosimilitud de los datos
  - La entropía cruzada, que tiene solución cerrada como la lineal.
  - cross entropy, osea el porcentaje de errores de clasificacion
  - La log loss, que no es convexa y siempre cae en mínimos locales.
  - en la logistica va entropia cruzada, que ademas es mas grande cuanta mas probabilidad le das a la clase correcta, por eso al entrenar se la maximiza
  - La función de pérdida es la softmax, que transforma los puntajes en probabilidades que suman uno y permite decidir la clase usando un umbral de 0,5.
  - Devuelve una probabilidad y sirve para clasificar.
  - se entrena con descenso por gradiente pq no hay formula
  - La frontera de decisión de la logística es lineal y corresponde a los puntos donde la probabilidad estimada vale exactamente un medio.
  - la perdida de la logistica
  - una que sirve para probabilidades
  - clasificacion binaria, error, probabilidad, umbral
  - accuracy
  - El accuracy.
  - "La verosimilitud: la probabilidad que la red les da a las etiquetas observadas."
- correctas:
  - Binary cross-entropy.
  - −[y·log p + (1−y)·log(1−p)]
  - Menos el logaritmo de la probabilidad que el modelo le da a la clase correcta.
  - entropia cruzada binaria, equivale a maxima verosimilitud
  incorrectas:
  - también el error cuadrático
  - La cantidad de mal clasificados, pérdida 0-1.
  - hinge
  - La entropía cruzada, que cuenta cuántos ejemplos quedaron mal clasificados.
  - No es la entropía cruzada sino el error cuadrático sobre la sigmoide.
- correctas:
  - Entropía cruzada binaria.
  - La entropía cruzada, que es la log-verosimilitud negativa de las etiquetas.
  - Menos el logaritmo de la chance que le diste a la respuesta correcta.
  - En la logística se usa la entropía cruzada, que castiga un montón cuando estás muy seguro y le errás, y como no hay fórmula cerrada se la minimiza con un método iterativo.
  - "No la cuadrática: se usa la log loss."
  - "binary cross-entropy: −[y log p + (1−y) log(1−p)]"
  - entorpia cruzada
  incorrectas:
  - La logística usa la pérdida 0-1, porque al ser un clasificador lo que importa es contar cuántos ejemplos quedan mal, y el descenso por gradiente va bajando esa cantidad.
  - Una pérdida pensada para clasificación, porque la salida es una probabilidad.
  - La entropía cruzada, que se minimiza en forma cerrada con las ecuaciones normales.
  - La entropía cruzada, también llamada hinge, de las probabilidades predichas.
- correctas:
  - cross entropy binaria
  - Usa la log loss
  - me parece que la log verosimilitud negativa
  - "Entropía cruzada: si le das 0,01 a la clase correcta pagás muchísimo"
  - Es menos el logaritmo de la probabilidad que le asigna a la clase verdadera. Eso se promedia en todos los ejemplos.
  incorrectas:
  - la función sigmoide
  - El error cuadrático aplicado a la probabilidad que sale de la sigmoide.
  - entropía cruzada o hinge, son la misma
