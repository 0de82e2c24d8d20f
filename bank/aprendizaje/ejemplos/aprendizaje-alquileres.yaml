experiencia:
- correctas:
  - Los datos de entrenamiento.
  - avisos anteriores con su precio
  - el dataset de deptos con sus alquileres
  - "La experiencia: ejemplos etiquetados."
  - historial de alquileres con precios conocidos
  - los pares (caracteristicas, precio)
  - el training set
  - "E es la experiencia: un conjunto de departamentos con sus atributos y su precio real."
  - los deptos q ya se alquilaron y cuanto se pago por cada uno
  - La base de datos histórica de propiedades, con metros, barrio y valor del alquiler.
  - son los ejemplos de los que aprende, publicaciones viejas con el precio puesto
  - "No es el error, es la experiencia: los casos con precio conocido usados para entrenar."
  - creo que la tabla con features de cada depto y el target
  - Los contratos pasados de una inmobiliaria, con el monto de cada uno.
  - ver un monton de departamentos junto con lo que cuestan
  - La muestra D de pares (x, y) con la que se ajusta el modelo.
  - la experiencia, osea los datos con los q se entrena el programa
  - Registros de viviendas ya tasadas que se le muestran al algoritmo.
  - los precios reales de otros departamentos con su descripcion
  - "E sería la experiencia de la que aprende el programa: una colección de avisos de alquiler, cada uno con superficie, ambientes, ubicación y el precio al que se alquiló."
  - seria toda la info que le das para aprender, por ejemplo miles de publicaciones de zonaprop con los m2 y el barrio y ademas cuanto sale cada una
  - Es el conjunto de entrenamiento, formado por departamentos cuyo alquiler ya conocemos. Según Mitchell hay aprendizaje si el desempeño mejora a medida que recibe más de esos ejemplos.
  - como es supervisado la experiencia son siempre casos resueltos, aca inmuebles con la respuesta correcta, que es el valor del alquiler, para que saque el patron
  - Las observaciones previas del mercado, es decir, qué características tenía cada unidad y cuánto se cobró por ella, que el modelo usa para ajustar sus parámetros.
  - la E es de experiencia y vendrian a ser los datos historicos de alquileres que juntaste para entrenar, el error en cambio va en la P
  incorrectas:
  - texto: El error.
    error: confundiste las letras de la definición
  - texto: el error cuadratico medio de las predicciones
    error: confundiste las letras de la definición
  - texto: "E es el error: la diferencia entre el precio estimado y el real."
    error: confundiste las letras de la definición
  - texto: No es la experiencia, es el error en los casos con precio conocido.
    error: confundiste las letras de la definición
  - texto: la estimacion del precio
    error: confundiste las letras de la definición
  - texto: E es la evaluación del programa, es decir, la métrica con la que medimos qué tan cerca quedan sus predicciones de los alquileres reales en departamentos que no vio.
    error: confundiste las letras de la definición
  - texto: predecir el precio de un depto
    error: confundiste las letras de la definición
  - texto: La esperanza del precio dado el departamento.
    error: confundiste las letras de la definición
  - avisos anteriores sin su precio
  - el test set
  - los deptos q todavia no se alquilaron y de los q no se sabe el precio
  - Los datos de prueba con los que se evalúa el modelo.
  - el modelo de regresion lineal que se usa
  - La experiencia del programador en el mercado inmobiliario.
  - seria el espacio de hipotesis, osea todas las funciones que el programa puede elegir para pasar de los m2 y el barrio a cuanto sale el alquiler
  - Los parámetros que aprende el modelo durante el entrenamiento.
  - Los datos de entrenamiento, que no necesitan tener el precio porque es no supervisado.
  - los avisos con su precio y ademas la metrica de error, todo eso es E
  - E son los departamentos con alquiler conocido, y según Mitchell hay aprendizaje cuando el programa logra repetir de memoria esos mismos precios, sin importar cómo le vaya con otros.
  - la experiencia, osea la cantidad de epocas o el tiempo q corre
  - Es un problema de regresión, porque el precio es continuo.
  - T es la tarea y P el desempeño
  - Para Mitchell un programa aprende si su desempeño en la tarea, medido con P, mejora con E, y la definición sirve para cualquier problema de aprendizaje.
  - es de lo que aprende
  - creo que algo de los departamentos y el programa
  - la entrada del depto nuevo que queres tasar
  - El error en datos nuevos.
  - La esperanza del precio.
  - El modelo elegido.
- correctas:
  - "los datos de entrenamiento: deptos con sus caracteristicas y cuanto se alquilaron"
  - Un historial de alquileres con precio conocido.
  - pares (departamento, precio) de los q aprende
  - E es la experiencia, acá sería la base de publicaciones viejas, cada una con metros, barrio, ambientes y lo que se pedía.
  - el dataset etiquetado de departamentos
  - Los ejemplos de contratos ya cerrados y su valor mensual
  incorrectas:
  - El error que comete al predecir el precio.
  - E es la estimación, es decir el precio que el programa devuelve para cada departamento nuevo que le mostramos.
  - el algoritmo, por ej regresion lineal
  - "La experiencia: los avisos anteriores, sin su precio."
  - los avisos futuros cuyo precio hay que predecir
- correctas:
  - Alquileres pasados con sus precios.
  - "E es la experiencia: el conjunto de entrenamiento, formado por departamentos con sus atributos y su precio conocido."
  - Los departamentos que ya se alquilaron y lo que se pagó por cada uno.
  - Sería todo aquello de lo que el programa aprende, por ejemplo una base bajada de una inmobiliaria con metros, barrio, ambientes y cuánto salía cada depto. Como viene con la respuesta, es aprendizaje supervisado.
  - "No es el error: E es la experiencia, los datos históricos de deptos con su alquiler."
  - El training set de pares (x_i, y_i), features del depto y precio.
  - la esperiencia, los datos d deptos viejos c su precio
  incorrectas:
  - E es el error del programa, es decir la diferencia entre el precio que predice y el verdadero, y según Mitchell hay aprendizaje cuando esa cantidad disminuye con el tiempo.
  - Es uno de los tres elementos de la definición, junto con T y P.
  - "La experiencia: los avisos futuros sin su precio."
  - Es la experiencia, los avisos viejos con su precio. Como traen el precio, se trata de aprendizaje no supervisado.
  - La experiencia, o sea la métrica con la que se puntúa el precio predicho de los avisos anteriores.
- correctas:
  - los datos de departamentos con sus precios conocidos
  - "El dataset de entrenamiento: características de cada depto y cuánto se alquiló"
  - Creo que es el historial de alquileres del que aprende
  - Ejemplos etiquetados, tipo 2 ambientes en Palermo, 500 mil
  - E es la experiencia. Acá serían las publicaciones viejas con metros, barrio y valor del alquiler.
  incorrectas:
  - El error que comete el modelo al predecir
  - "La experiencia: los avisos anteriores pero sin su precio"
  - Es la experiencia, o sea los precios que el programa predice para los departamentos nuevos
  - La experiencia, que mide qué tan cerca quedan las predicciones del precio real de los avisos
desempeno:
- correctas:
  - El MSE en datos de test.
  - rmse sobre deptos no vistos
  - Error absoluto medio, en datos nuevos.
  - mae en validacion
  - R² en el conjunto de prueba.
  - error cuadratico en un holdout
  - cuanto le erra al precio en deptos nuevos
  - El error cuadrático medio del precio, medido en departamentos que no se usaron para entrenar.
  - la diferencia promedio entre precio predicho y real, en avisos q el modelo nunca vio
  - Tomaría el error porcentual (MAPE) y lo mediría en un conjunto de test separado.
  - P = ECM, y lo mido en test, no en train
  - Qué tan lejos queda la estimación del alquiler verdadero, sobre casos apartados del entrenamiento.
  - creo que el rmse con validacion cruzada, en los folds que quedan afuera
  - En datos de prueba, calcularía el promedio de (ŷ − y)².
  - por cuantos pesos se equivoca en promedio con propiedades distintas a las de E
  - Una métrica de regresión, como la raíz del error cuadrático, evaluada fuera de la muestra.
  - el error de prediccion del precio, siempre sobre datos no vistos
  - No accuracy sino el desvío absoluto medio respecto del precio real, en ejemplos reservados.
  - mean squared error en el test set, asi no premias la memoria
  - Como desempeño usaría el error cuadrático medio entre el alquiler estimado y el real, y lo mediría en departamentos nuevos, porque en los ya vistos una tabla que memoriza parecería perfecta.
  - separo un 20% de los avisos antes de entrenar y ahi comparo lo que predice con lo que salen de verdad, el promedio de esa diferencia en valor absoluto es P
  - P tiene que medir cuán cerca están las predicciones de los precios reales, por ejemplo con MAE, y además hay que calcularla con datos independientes de los usados en el ajuste.
  - lo mediria con los alquileres que se publiquen el mes que viene, que el programa no conoce, viendo que tan grande es el error en plata que comete en promedio
  - Dado que es un problema de regresión, elegiría el RMSE. No lo evaluaría en el entrenamiento, sino en un conjunto de evaluación aparte, para estimar el error de generalización.
  - la performance seria la perdida cuadratica promedio y va sobre datos de testeo, pq lo que importa es que ande bien con deptos que no estaban en el entrenamiento
  parciales:
  - texto: El error cuadrático medio.
    ideas: [1]
  - texto: mae entre el precio predicho y el real
    ideas: [1]
  - texto: Tomaría como P cuánto se aleja en promedio la estimación del alquiler verdadero, por ejemplo con el RMSE, que queda en pesos y es fácil de interpretar.
    ideas: [1]
  - texto: una metrica de regresion tipo mse o r2
    ideas: [1]
  - texto: En datos de test.
    ideas: [2]
  - texto: lo mediria en deptos q el modelo no vio al entrenar
    ideas: [2]
  - texto: P es el desempeño, y hay que medirlo en un conjunto separado del entrenamiento, porque en los avisos ya vistos podría ser pura memoria.
    ideas: [2]
  - texto: la performance, sobre datos nuevos
    ideas: [2]
  incorrectas:
  - texto: El MSE en datos de entrenamiento.
    error: mediste el desempeño en entrenamiento
  - texto: P = ECM, y lo mido en train, no en test
    error: mediste el desempeño en entrenamiento
  - texto: la diferencia promedio entre precio predicho y real, en avisos q el modelo ya vio
    error: mediste el desempeño en entrenamiento
  - texto: Como desempeño usaría el error cuadrático medio, y lo mediría en los mismos departamentos de la experiencia E, porque son los únicos de los que conocemos el precio verdadero.
    error: mediste el desempeño en entrenamiento
  - texto: accuracy en test
    error: usaste una métrica de clasificación
  - texto: El F1 o el recall, medido en departamentos no vistos.
    error: usaste una métrica de clasificación
  - texto: separo un 20% de los avisos antes de entrenar y ahi calculo la matriz de confusion y el auc, que te dicen que tan bien clasifica los precios
    error: usaste una métrica de clasificación
  - texto: La entropía cruzada en el conjunto de prueba.
    error: usaste una métrica de clasificación
  - rmse sobre todo el dataset, train y test juntos
  - P es el precio predicho, en los departamentos nuevos.
  - El error cuadrático en test, que cuanto más alto da, mejor es el modelo.
  - mae en datos no vistos, que ademas son los que uso para ajustar los coeficientes
  - Tomaría el RMSE y lo mediría en departamentos nuevos de los que no se conozca el precio real, ya que para calcular ese error no hacen falta las etiquetas.
  - creo que P es la probabilidad de que se alquile, medida en validacion
  - E son los avisos anteriores con su precio.
  - hay aprendizaje si P mejora con la experiencia
  - Es un problema supervisado de regresión, porque la salida es un número.
  - que tan bien anda, en los datos
  - metrica desempeño datos precio modelo
  - El error cuadrático en entrenamiento.
  - El accuracy en prueba.
  - La probabilidad de alquilarlo.
  - Con casi una hoja por fila, el árbol memorizó. Lo mediría en datos no vistos, con validación cruzada.
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
- correctas:
  - MSE en el conjunto de test
  - El error absoluto medio en pesos, sobre deptos que no usé para entrenar.
  - rmse con validacion cruzada
  - Tomaría qué tan lejos queda en promedio el precio estimado del real, y lo mido en avisos nuevos que separé al principio, porque en los de entrenamiento da optimista.
  - R2 sobre un holdout
  - error porcentual promedio, en validacion y no en train
  incorrectas:
  - P es el precio del departamento, y lo mido en los avisos.
  - accuracy en los datos de entrenamiento
  - La probabilidad de que el departamento se alquile, calculada con toda la base para tener más información.
  - El error cuadrático medio, medido en los departamentos ya vistos al entrenar.
  - MSE en departamentos no vistos, cuanto más alto mejor
- correctas:
  - MSE sobre datos de prueba.
  - Tomaría el error cuadrático medio entre precio predicho y real, evaluado en un conjunto que no se usó para entrenar.
  - Por cuántos pesos le erra en promedio, probándolo con departamentos que nunca le mostré.
  - Yo usaría el error absoluto medio, que tiene la gracia de quedar en pesos y se le puede explicar a cualquiera, y lo calcularía sobre avisos que aparté al principio y el modelo jamás vio. En los de entrenamiento suele dar optimista.
  - "No en los datos de entrenamiento: mediría el RMSE en deptos nuevos."
  - P = mean((y - y_hat)^2) en el held-out test set
  - el error cuadratico medio en dptos q no use p entrenar
  parciales:
  - texto: El error absoluto medio del precio.
    ideas: [1]
  - texto: Lo mediría sobre un grupo de departamentos apartado desde el comienzo, que el programa no haya visto nunca al entrenar, porque lo que interesa es cómo le va con casos nuevos y no cuánto recuerda de los viejos.
    ideas: [2]
  - texto: P sería el MSE. En qué datos se medía no me acuerdo.
    ideas: [1]
  incorrectas:
  - Tomaría la accuracy, el porcentaje de precios que acierta exactamente, y la mediría en los mismos avisos con que entrenó, porque son los únicos donde se sabe si aprendió.
  - P es la medida de desempeño, y tiene que mejorar con la experiencia.
  - El error cuadrático medio, medido en departamentos ya vistos.
  - El MSE en departamentos no vistos. Cuanto más alto da, mejor generaliza el programa.
  - El error cuadrático medio en el conjunto de prueba, que es el que se usa para ajustar los coeficientes.
- correctas:
  - el MSE sobre un conjunto de test
  - Error absoluto medio entre precio real y predicho, en deptos que no usé para entrenar
  - Me parece que RMSE, calculado con datos nuevos
  - Cuánto le erra al precio en promedio, por ejemplo 20 mil pesos, sobre avisos que dejé apartados
  - P es el desempeño, usaría el error cuadrático. Lo evalúo en validación, no en train.
  incorrectas:
  - El error cuadrático medio, medido en los mismos departamentos con los que entrenó
  - La accuracy, o sea el porcentaje de clases acertadas, en departamentos no vistos
  - El MSE, en entrenamiento o en test, da lo mismo
