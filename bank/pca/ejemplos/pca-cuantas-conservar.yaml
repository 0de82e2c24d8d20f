respuesta:
- correctas:
  - varianza acumulada; con clasificador, validacion cruzada
  - Codo del scree plot; después, por CV.
  - 95% de varianza / mejor f1 en validacion
  - "Comprimir: varianza explicada. Clasificar: desempeño validado."
  - el codo, y sino grid search
  - Error de reconstrucción tolerable; luego, métrica de validación.
  - umbral de varianza, y tunearlo como hiperparametro
  - Para comprimir, las que acumulen un 90 o 95 % de la varianza. Con clasificador, las que den mejor validación cruzada.
  - si es solo comprimir miro la varianza explicada, si hay modelo pruebo varios k y veo cual valida mejor
  - Busco el codo en el gráfico de autovalores; con un clasificador, la cantidad es un hiperparámetro más.
  - varianza acumulada para achicar la tabla y cross validation del pipeline para clasificar
  - En el primer caso, un porcentaje de varianza retenida; en el segundo, el rendimiento del modelo en validación.
  - corto donde el scree se aplana, y con clasificador elijo n_components con gridsearchcv
  - Con clasificador manda su error de validación, no la varianza; para comprimir sí uso la varianza acumulada.
  - las q conserven casi toda la varianza; si despues predigo, las q maximicen el accuracy en val
  - Sin modelo, fijo cuánto error de reconstrucción acepto. Con modelo, comparo cantidades con k-fold.
  - sumo explained_variance_ratio hasta 0.9, y para el clasificador me guio por la metrica en cv
  - Conservo las mínimas que expliquen la variabilidad deseada; para clasificar, valido el desempeño con cada número.
  - metodo del codo para compresion, y para clasificacion lo que mejor prediga en datos de validacion
  - Si solo quiero comprimir, tomo componentes hasta llegar a un umbral de varianza acumulada. Si sigue un clasificador, pongo PCA en el pipeline y elijo la cantidad por validación cruzada.
  - creo que para comprimir te quedas con las que explican la mayor parte de la varianza, y si hay un clasificador vas probando y te fijas con cuantas anda mejor en validacion
  - El scree plot alcanza para resumir la tabla, pero la varianza no siempre coincide con lo que predice, así que con un clasificador decido según su F1 en los folds.
  - para lo primero agrego componentes hasta que sumar otra casi no aporte varianza. para lo segundo lo ajusto como cualquier hiperparametro, y ademas sin tocar el test
  - "Depende del uso: en compresión importa la proporción de varianza que se preserva, por ejemplo 99 %; en predicción, el puntaje del clasificador sobre un conjunto de validación."
  - comprimiendo quiero perder poca dispersion asi que pongo un piso de varianza explicada, clasificando quiero errar poco asi que uso validacion cruzada para el numero
  parciales:
  - texto: por varianza acumulada
    ideas: [1]
  - texto: Para comprimir, el codo del scree plot.
    ideas: [1]
  - texto: me quedo con las q expliquen el 95% de la varianza, con clasificador no se
    ideas: [1]
  - texto: Si solo quiero comprimir, sumo componentes hasta alcanzar un umbral de varianza explicada.
    ideas: [1]
  - texto: con clasificador, validacion cruzada
    ideas: [2]
  - texto: Si viene un modelo, elijo la cantidad que mejor valide.
    ideas: [2]
  - texto: para clasificar lo trato como hiperparametro y hago grid search
    ideas: [2]
  - texto: Con un clasificador detrás, pruebo varios valores dentro del pipeline y comparo su F1 en validación.
    ideas: [2]
  incorrectas:
  - texto: validacion cruzada; con clasificador, varianza acumulada
    error: cruzaste los criterios
  - texto: Para comprimir, las que den mejor accuracy. Con clasificador, las que acumulen un 95 % de la varianza.
    error: cruzaste los criterios
  - texto: 95% de varianza / mejor f1 en test
    error: elegiste con el conjunto equivocado
  - texto: En el primer caso, un porcentaje de varianza retenida; en el segundo, el rendimiento del modelo en entrenamiento.
    error: elegiste con el conjunto equivocado
  - si es solo comprimir me quedo con las de menor varianza, si hay modelo veo cual valida mejor
  - Con clasificador manda la varianza, no su error de validación; para comprimir uso el codo.
  - Para comprimir, el codo; con un clasificador, validación cruzada, que siempre da la misma cantidad que el codo.
  - texto: varianza acumulada para achicar la tabla, y para clasificar hago cv y despues corrijo mirando la prueba
    error: elegiste con el conjunto equivocado
  - Para comprimir maximizo el error de reconstrucción, y con clasificador elijo por validación cruzada.
  - En los dos casos uso el 95 % de varianza acumulada, porque si se conserva casi toda la información de la tabla el clasificador tiene garantizado rendir prácticamente igual.
  - para comprimir siempre son dos componentes asi se puede graficar, y si despues viene un clasificador se usan tantas como clases haya, una para cada clase
  - Para comprimir elijo las componentes más correlacionadas con la etiqueta, y con un clasificador conservo todas, ya que más componentes nunca pueden empeorar el resultado.
  - La primera componente es la dirección de máxima varianza y las demás son ortogonales.
  - pca se ajusta solo con train y despues se transforma el resto
  - Hay tantas componentes como atributos.
  - depende de que quiero que se pierda lo menos posible en cada caso
  - Las necesarias para cada cosa.
  - componentes k criterio comprimir clasificador
  - la mitad de las columnas
  - Por varianza acumulada; con un clasificador, el que dé mejor en prueba.
  - Siempre dos.
- correctas:
  - Varianza explicada acumulada, por ejemplo 95 %. Con clasificador, cross validation.
  - para comprimir miro el codo del scree plot; si hay clasificador k es un hiperparametro y lo elijo por el score en validacion
  - Las que hagan falta para un error de reconstrucción aceptable. En el otro caso, las que den mejor accuracy en datos apartados.
  - Si viene un modelo después, pruebo varias cantidades con CV. Si no, corto al juntar el 90 % de la varianza.
  - "% de varianza retenida / desempeño en validacion"
  - En el primer caso sumo autovalores hasta cubrir casi todo el total, en el segundo me guío por el error de validación del pipeline.
  parciales:
  - texto: Para comprimir, las que acumulen el 95 % de la varianza.
    ideas: [1]
  incorrectas:
  - Siempre dos, para poder graficar.
  - en los dos casos el 95% de varianza, eso asegura que clasifique bien
  - Para comprimir por varianza, y con clasificador tantas como clases haya.
  - Para comprimir, por validación cruzada del accuracy. Con un clasificador, por un umbral de varianza acumulada.
  - Para comprimir, por varianza acumulada. Con un clasificador, por el error de entrenamiento.
- correctas:
  - Para comprimir, las que alcancen cierta proporción de varianza explicada; con un clasificador, las que den mejor desempeño en validación.
  - Para achicar, las que guarden casi toda la variación; si después clasifico, pruebo varias cantidades y veo con cuál acierta más en datos apartados.
  - Si es solo comprimir miro la varianza acumulada y corto en 90 o 95 %, o en el codo. Si hay clasificador lo trato como un hiperparámetro más con validación cruzada, porque PCA no mira la etiqueta.
  - "No es el mismo criterio: varianza explicada para comprimir, y error de validación para clasificar."
  - Explained variance ≥ 95 %; con classifier, n_components por CV.
  - varianza acumualda y si hay clasificador cv
  parciales:
  - texto: Para comprimir ordeno las componentes, voy sumando la proporción de varianza que explica cada una y me quedo con las primeras que alcancen un umbral, por ejemplo el 95 %.
    ideas: [1]
  - texto: Si viene un clasificador, por validación cruzada.
    ideas: [2]
  - texto: Por varianza acumulada para comprimir; el otro caso no me acuerdo.
    ideas: [1]
  incorrectas:
  - Para comprimir se conservan siempre dos, que son las que tienen la información, y con un clasificador se usa una componente por cada clase.
  - Ni muchas ni pocas, depende del problema.
  - Para comprimir, por validación cruzada. Con un clasificador, por un umbral de varianza acumulada.
  - Varianza acumulada para comprimir y validación cruzada con clasificador. Las de más varianza son siempre las más discriminantes.
  - Para comprimir, por varianza acumulada. Con un clasificador, por validación cruzada sobre el test.
- correctas:
  - por varianza explicada, y con clasificador por validación cruzada
  - Las que junten el 95% de la varianza. Si hay modelo, las que den mejor resultado en validación
  - creo que con el codo del scree plot, y en el otro caso lo tuneo como hiperparámetro
  - Sumo hasta llegar a 90% de varianza; con clasificador pruebo 5, 10, 20 y comparo accuracy por CV
  - Para comprimir miro la varianza acumulada. Para clasificar eso no alcanza. Elijo según el error de validación.
  parciales:
  - texto: me quedo con las que expliquen el 95% de la varianza
    ideas: [1]
  incorrectas:
  - Para comprimir, por validación cruzada del accuracy; con un clasificador, por varianza acumulada.
  - Para comprimir, por varianza acumulada. Con clasificador, las que den mejor accuracy en el test.
  - Por varianza acumulada en los dos casos, porque más varianza asegura mejor clasificación.
