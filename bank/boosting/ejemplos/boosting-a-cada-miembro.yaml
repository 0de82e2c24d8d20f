respuesta:
- correctas:
  - adaboost datos reponderados, gradient residuos
  - "Ada: filas con pesos. GB: residuos."
  - pesos actualizados en ada, residuals en gbm
  - Datos reponderados y residuos, respectivamente.
  - "ada: sample weights; gradient: y - F"
  - gradient los residuos, adaboost el dataset ponderado
  - AdaBoost, ejemplos repesados; gradient boosting, el gradiente negativo.
  - En AdaBoost recibe los mismos datos con pesos distintos; en gradient boosting, los residuos del modelo actual.
  - en adaboost los datos con mas peso en los mal clasificados y en gradient boosting los residuos
  - El de AdaBoost recibe toda la tabla reponderada según los errores previos, y el de gradient boosting, lo que falta explicar.
  - al de ada le llegan las filas con otra importancia y al de gradient la diferencia entre real y predicho
  - Gradient boosting entrena con los residuos como objetivo; AdaBoost, con las observaciones ponderadas.
  - "no hay bootstrap: ada usa todo el train con pesos nuevos y gb usa los residuales"
  - AdaBoost cambia el peso de cada fila; gradient boosting cambia la respuesta por el error que queda.
  - el primero recibe los datos reponderados, el segundo los residuos de los anteriores
  - En AdaBoost, el conjunto original donde los errados cuentan más. En gradient boosting, los pseudo-residuos.
  - "adaboost: mismas X e y pero con w distinto. gradient: mismas X con target y - prediccion"
  - Cada miembro de AdaBoost ve instancias con ponderaciones ajustadas, y cada uno de gradient boosting ve los errores residuales.
  - en ada pesan mas las q se pifiaron antes, en gradient le pasas cuanto le falto al modelo
  - En AdaBoost cada miembro recibe siempre el conjunto de entrenamiento completo, pero con los pesos modificados para resaltar los casos difíciles. En gradient boosting recibe los residuos que dejó el ensamble hasta esa etapa.
  - creo que en adaboost le das los mismos datos pero subiendole el peso a los que el anterior erro, y en gradient boosting en vez de la y le das lo que sobra, el residuo
  - "Los dos reciben un problema modificado por los errores: en gradient boosting la columna a predecir pasa a ser el gradiente negativo de la pérdida, y en AdaBoost se reponderan las filas."
  - ninguno recibe una muestra al azar, el de adaboost tiene todas las filas con una distribucion de pesos que se va actualizando y el de gradient tiene como etiqueta el error de la prediccion acumulada
  - AdaBoost le entrega los datos con mayor énfasis en los mal clasificados, mediante pesos; gradient boosting le entrega los residuos. Además, por eso ambos tienen que entrenarse en secuencia.
  - a cada stump de adaboost le toca el dataset reweighted y a cada arbol de gradient boosting le tocan los residuos, o sea valor verdadero menos lo que venia prediciendo el modelo
  parciales:
  - texto: adaboost recibe los datos reponderados
    ideas: [1]
  - texto: En AdaBoost, las mismas filas con más peso en las que el anterior clasificó mal.
    ideas: [1]
  - texto: el de ada recibe todo el train con pesos actualizados, el de gradient no me acuerdo
    ideas: [1]
  - texto: AdaBoost usa observaciones ponderadas según los errores previos.
    ideas: [1]
  - texto: en gradient boosting los residuos
    ideas: [2]
  - texto: Cada miembro de gradient boosting recibe la diferencia entre el valor real y la predicción acumulada.
    ideas: [2]
  - texto: gb recibe los residuals del modelo actual, adaboost no se
    ideas: [2]
  - texto: En gradient boosting el objetivo pasa a ser el gradiente negativo de la pérdida.
    ideas: [2]
  incorrectas:
  - texto: adaboost residuos, gradient datos reponderados
    error: intercambiaste los dos métodos
  - texto: En gradient boosting recibe los mismos datos con pesos distintos; en AdaBoost, los residuos del modelo actual.
    error: intercambiaste los dos métodos
  - texto: el primero recibe los residuos de los anteriores, el segundo los datos reponderados
    error: intercambiaste los dos métodos
  - texto: Cada miembro de AdaBoost se entrena con los residuos que dejó el anterior, mientras que en gradient boosting recibe la tabla completa con más peso en las filas mal clasificadas.
    error: intercambiaste los dos métodos
  - texto: los dos reciben una muestra bootstrap
    error: les atribuiste el bootstrap
  - texto: En AdaBoost cada miembro recibe una muestra bootstrap uniforme e independiente de las demás, igual que en bagging, y en gradient boosting recibe los residuos del modelo acumulado hasta ese momento.
    error: les atribuiste el bootstrap
  - en adaboost los datos con mas peso en los bien clasificados y en gradient boosting los residuos
  - "Ada: atributos con pesos. GB: residuos."
  - AdaBoost recibe sólo las filas mal clasificadas, y gradient boosting, los residuos.
  - ada datos reponderados y gradient los residuos del conjunto de test
  - En AdaBoost, datos reponderados; en gradient boosting, un subconjunto de atributos con la etiqueta original.
  - creo que los dos reciben siempre los datos originales sin ningun cambio, y lo unico que los diferencia es como se combinan los votos de los arboles al final de todo
  - Ambos reciben los residuos.
  - adaboost filas con pesos, gradient residuos, y ademas los dos entrenan sus miembros en paralelo
  - En stacking cada modelo base recibe los datos originales.
  - una muestra bootstrap son n filas sacadas con reposicion
  - AdaBoost minimiza la pérdida exponencial y gradient boosting admite otras pérdidas derivables.
  - reciben algo distinto a un bootstrap, depende del metodo
  - miembros, datos, boosting, gradiente, secuencia
  - En AdaBoost los residuos y en gradient boosting los datos reponderados.
  - Reciben las predicciones de los demás.
- correctas:
  - "AdaBoost: las mismas filas con pesos nuevos. GB: los residuos como target."
  - en ada los datos con mas peso en los que se fallaron antes, en gradient lo que falta explicar (y menos la prediccion)
  - Uno recibe el dataset ponderado según los errores previos y el otro el gradiente negativo de la pérdida.
  - En gradient boosting los pseudo-residuos del ensamble; en AdaBoost toda la tabla, con los mal clasificados pesando más.
  - adaboost ejemplos reponderados / gboost residuos
  - En AdaBoost cambia la importancia de cada ejemplo, subiendo la de los difíciles; en GB cambia la etiqueta, que pasa a ser el error que dejó el modelo anterior.
  parciales:
  - texto: En gradient boosting recibe los residuos.
    ideas: [2]
  incorrectas:
  - En AdaBoost solo las filas mal clasificadas, y en GB una muestra bootstrap.
  - los dos reciben un subconjunto aleatorio de atributos
  - AdaBoost recibe stumps y gradient boosting árboles más profundos.
  - En AdaBoost recibe los residuos. En gradient boosting recibe los datos reponderados.
  - En AdaBoost recibe los datos reponderados, con más peso en los aciertos. En gradient boosting, los residuos.
- correctas:
  - En AdaBoost, los mismos datos con más peso en los mal clasificados; en gradient boosting, los residuos del ensamble actual.
  - En el primero, los mismos ejemplos pero dándoles más importancia a los que se venían errando; en el segundo, lo que todavía falta para llegar al valor real.
  - En AdaBoost le llega toda la tabla con pesos, que suben para las filas que erró el anterior, y en gradient boosting le llega como objetivo la diferencia entre y y lo predicho hasta ahí. Por eso los dos son secuenciales.
  - "No hay bootstrap: AdaBoost cambia los pesos de las filas y gradient boosting cambia el objetivo por los residuos."
  - "AdaBoost: sample weights actualizados. GB: pseudo-residuals, y − F(x)."
  - ada los datos con pesos nuevos y gradient los resiudos
  parciales:
  - texto: En AdaBoost cada miembro recibe todas las filas con un peso cada una, y después de cada ronda se agrandan los pesos de las mal clasificadas para que el siguiente se concentre en ellas.
    ideas: [1]
  - texto: AdaBoost recibe datos reponderados; el otro no lo recuerdo.
    ideas: [1]
  incorrectas:
  - En AdaBoost cada miembro recibe un subconjunto aleatorio de los atributos, y en gradient boosting recibe los parámetros del árbol anterior para seguir ajustándolos con el gradiente.
  - En los dos, cada miembro depende de lo que hicieron los anteriores.
  - AdaBoost recibe datos reponderados y gradient boosting los residuos. Así los miembros se entrenan en paralelo.
  - En AdaBoost recibe los datos reponderados, con más peso en los aciertos, y en gradient boosting los residuos.
- correctas:
  - adaboost los datos con más peso en los mal clasificados, gradient los residuos
  - En Ada los mismos ejemplos con pesos actualizados y en GB lo que le falta predecir al ensamble
  - creo que ada recibe filas ponderadas y gradient boosting el gradiente negativo de la pérdida
  - "Ada: si una fila se erró, llega pesando más. GB: si era 10 y van 7, el próximo aprende 3"
  - AdaBoost usa todo el dataset pero cambiando los pesos. Gradient boosting cambia el target. Le pasa los errores y - ŷ acumulados.
  parciales:
  - texto: en adaboost los datos con pesos según los errores anteriores
    ideas: [1]
  incorrectas:
  - En AdaBoost recibe los residuos y en gradient boosting los datos reponderados.
  - AdaBoost recibe los datos con más peso en los bien clasificados; gradient boosting, los residuos.
  - En AdaBoost recibe solo las filas que el anterior erró, las demás se descartan, y en gradient boosting los residuos.
