respuesta:
- correctas:
  - los residuos; se suma por η
  - Predice y − F; F ← F + η·h.
  - residuals, se agrega escalado por learning rate
  - lo que falta, sumando solo una fracción
  - El residuo; se añade con shrinkage.
  - error restante, se suma x la tasa
  - gradiente negativo, sumado con paso eta
  - Intenta predecir los residuos del modelo actual y se suma multiplicado por la tasa de aprendizaje.
  - predice los residuos y se lo suma al modelo multiplicado x el learning rate
  - Se ajusta a la diferencia entre el valor real y la predicción acumulada, y se agrega ponderado por η.
  - aprende lo q le falto a los anteriores y se suma achicado por eta
  - No predice y, sino el residuo; se incorpora aditivamente, escalado por la tasa de aprendizaje.
  - el target son los errores del ensamble hasta ahora, y F_nuevo = F_viejo + lr * arbol
  - Estima los pseudo-residuos, que acá son y − ŷ, y entra a la suma con un factor η pequeño.
  - trata de predecir cuanto le erro el modelo y le sumas un pedacito de eso, segun la tasa
  - Se suma con peso η al modelo previo, después de entrenarlo sobre los residuos.
  - fitea los residuales de train y se adiciona multiplicado por un coeficiente chico tipo 0.1
  - Modela la parte que todavía no se explicó; su salida se multiplica por η y se acumula.
  - los residuos de la etapa anterior, y se incorpora sumandolo con una tasa de aprendisaje
  - Si el valor real es 10 y el modelo predice 7, el árbol apunta al 3 que falta. Con η = 0,1 se suma 0,3 y la predicción pasa a 7,3.
  - creo que el arbol nuevo no mira la y original sino lo que sobra despues de restar la prediccion, y despues no lo sumas entero sino por un numero chico que es el learning rate
  - Con pérdida cuadrática el gradiente negativo coincide con el residuo, así que el árbol se entrena para predecirlo. Luego se lo agrega a los anteriores multiplicado por η, para corregir de a poco.
  - calculas real menos predicho para cada fila, entrenas un arbol chico con eso y actualizas el modelo sumandole eta por la prediccion del arbol, los anteriores quedan siempre igual
  - El árbol busca predecir el error que viene cometiendo el conjunto. Se lo incorpora como un término más de la suma, atenuado por la tasa de aprendizaje, que además funciona como regularización.
  - intenta predecir el residuo que dejaron los arboles de antes y se mete en el modelo sumando, pero escalado por η asi ningun arbol impone su ruido
  parciales:
  - texto: los residuos
    ideas: [1]
  - texto: Intenta predecir la diferencia entre el valor real y lo que predice el modelo actual.
    ideas: [1]
  - texto: predice los residuos y se suma al modelo
    ideas: [1]
  - texto: El árbol nuevo se entrena sobre los errores que dejaron los anteriores, es decir el gradiente negativo de la pérdida, y después se lo agrega al ensamble para ir corrigiéndolo.
    ideas: [1]
  - texto: se suma multiplicado por η
    ideas: [2]
  - texto: Se incorpora a la suma de los anteriores escalado por la tasa de aprendizaje.
    ideas: [2]
  - texto: F nuevo = F viejo + learning rate * arbol
    ideas: [2]
  - texto: se agrega solo una fraccion del arbol, segun eta, para ir de a poco
    ideas: [2]
  incorrectas:
  - texto: Intenta predecir la etiqueta original y se suma multiplicado por la tasa de aprendizaje.
    error: confundiste gradient boosting con otro ensamble
  - texto: los residuos; se promedia con los demás
    error: confundiste gradient boosting con otro ensamble
  - texto: Cada árbol nuevo se entrena sobre una muestra bootstrap para predecir la variable respuesta, y luego se incorpora promediando su salida con la de los demás, todos con el mismo peso.
    error: confundiste gradient boosting con otro ensamble
  - texto: predice los residuos y reemplaza al arbol anterior
    error: confundiste gradient boosting con otro ensamble
  - texto: El árbol se entrena con las filas reponderadas, dándoles más peso a las mal clasificadas, y se incorpora con un voto α = ln((1−e)/e) que depende de su error ponderado.
    error: confundiste gradient boosting con otro ensamble
  - texto: predice los residuos de validacion y se suma multiplicado x el learning rate
    error: ajustaste con la validación
  - texto: Se ajusta a los errores que el modelo comete en el conjunto de validación, y se agrega ponderado por η.
    error: ajustaste con la validación
  - los residuos; se suma dividido por η
  - Predice y + F; F ← F + η·h.
  - predice el residuo y se multiplica por el modelo anterior
  - Predice los residuos al cuadrado y se suma escalado por la tasa de aprendizaje.
  - aprende los residuos, se suma por eta y ademas se reentrenan todos los arboles anteriores
  - creo que intenta predecir la tasa de aprendizaje optima para esa etapa y despues se lo suma al modelo segun cuanto haya bajado el error en las filas de entrenamiento
  - Ajusta los residuos y se suma por η, que siempre es mayor que 1 para acelerar.
  - la perdida cuadratica es (y-F)^2
  - La cantidad de etapas se elige con parada temprana sobre validación.
  - Gradient boosting usa árboles chicos y reduce principalmente el sesgo.
  - el arbol nuevo predice algo y se lo incorpora al modelo
  - gradiente, etapa, arbol, perdida
  - Predice la etiqueta original y se promedia.
  - Predice los residuos y reemplaza al anterior.
  - Predice los residuos y se promedia con los demás.
- correctas:
  - Los residuos, y se suma escalado por el learning rate.
  - ajusta y - F(x), despues F = F + eta*h
  - Aprende lo que le falta al ensamble para llegar al valor real, y se agrega una fracción chica de su predicción a lo acumulado.
  - El gradiente negativo de la pérdida, que acá es el error que quedó. Se lo añade a la suma con shrinkage.
  - no predice y sino la diferencia entre y y la prediccion actual; se suma a los anteriores por una tasa
  - Se entrena sobre los errores residuales y entra sumando, multiplicado por η.
  parciales:
  - texto: Intenta predecir los residuos del modelo hasta ahora.
    ideas: [1]
  incorrectas:
  - Predice y, y se promedia con los demás árboles.
  - los residuos, y reemplaza al arbol anterior
  - Predice las filas mal clasificadas con más peso y vota según su error.
  - Predice los residuos del modelo actual, y se suma dividido por la tasa de aprendizaje.
  - Predice los residuos al cuadrado del modelo actual, y se suma multiplicado por la tasa de aprendizaje.
- correctas:
  - Residuos; se suma escalado por η.
  - Se ajusta a los residuos del ensamble actual y se agrega a la suma multiplicado por la tasa de aprendizaje.
  - Trata de adivinar lo que todavía le falta a la respuesta, y se le suma solo una fracción de eso a lo que ya había.
  - El árbol nuevo aprende la diferencia entre y y lo que viene prediciendo el modelo, que con pérdida cuadrática coincide con el gradiente negativo, y después se suma achicado por un factor tipo 0,1.
  - "No predice y sino el residuo, y no se promedia: se suma con un paso η."
  - Fitea r = y − F(x); F ← F + learning_rate·h.
  - predice los resiudos y se suma x la tasa d aprendisaje
  parciales:
  - texto: Intenta predecir los residuos.
    ideas: [1]
  - texto: El objetivo del árbol nuevo es lo que el modelo acumulado todavía no explica, la diferencia entre el valor real y la predicción actual, que con esta pérdida es el gradiente negativo.
    ideas: [1]
  - texto: Se suma multiplicado por la tasa de aprendizaje; qué predice no me acuerdo.
    ideas: [2]
  incorrectas:
  - El árbol nuevo predice la variable original sobre una muestra bootstrap, y se incorpora promediándolo con los anteriores con igual peso.
  - Intenta mejorar el modelo y se agrega al ensamble.
  - Predice la tasa de aprendizaje del modelo actual, y se suma multiplicado por los residuos.
  - Predice los residuos y se suma por la tasa de aprendizaje. Después se reajustan todos los árboles anteriores.
- correctas:
  - predice los residuos y se suma al modelo multiplicado por el learning rate
  - Ajusta lo que falta, y - F(x), y se agrega como F + eta*h
  - creo que aprende el error del ensamble hasta ahí y se lo suma achicado por una tasa
  - si el real es 10 y voy prediciendo 7 apunta al 3, y se añade escalado por η
  - Se entrena sobre el gradiente negativo, que acá son los residuos. Después se suma una fracción de su predicción a lo anterior.
  parciales:
  - texto: intenta predecir los residuos del modelo anterior
    ideas: [1]
  incorrectas:
  - Predice los residuos del modelo actual y reemplaza al árbol anterior
  - Predice la y original y se suma multiplicado por la tasa de aprendizaje
  - Ajusta los residuos y se incorpora con un voto α que depende de su error ponderado
