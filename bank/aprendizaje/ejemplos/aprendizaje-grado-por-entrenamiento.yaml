ganador:
- correctas:
  - El más alto, porque ajusta mejor el entrenamiento.
  - el mayor, tiene menos error de train
  - el maximo xq es mas flexible y memoriza
  - el mas grande, contiene a los otros
  - "más grado, menos riesgo empírico: gana el máximo"
  - el mas complejo, pasa por todos los puntos
  - Gana el grado más alto, porque el error de entrenamiento nunca sube al agregar términos.
  - siempre el de mayor grado ya que tiene mas parametros para pegarse a la muestra
  - "El mayor de los candidatos: con más capacidad logra un riesgo empírico igual o menor."
  - va a ganar el mas alto pq hace overfitting y deja la loss de train casi en cero
  - Como las familias están anidadas, el mínimo empírico solo puede bajar y se elige el grado máximo.
  - no gana el verdadero, gana el mas grande porque ajusta hasta el ruido
  - El polinomio más flexible, que puede interpolar los datos y anular el error empírico.
  - creo q el ultimo, el de grado mas elevado, cada grado extra achica los residuos del ajuste
  - El más alto, porque puede imitar a cualquiera menor poniendo coeficientes en cero, y además mejorarlo.
  - el de mas grados de libertad, se amolda mejor a los ejemplos q vio aunque generalice peor
  - El riesgo empírico decrece con el grado, por lo tanto resulta elegido el mayor.
  - el grado mas alto porque minimiza el mse en training
  - Va a ganar el grado más alto disponible, porque un polinomio de mayor grado incluye a los de menor grado y entonces ajusta el entrenamiento al menos igual de bien, aunque después falle con datos nuevos.
  - si probas del 1 al 10 gana el 10, porque cuantas mas curvas le dejas hacer mas cerca pasa de los puntos de entrenamiento y eso es lo unico que estas midiendo
  - El criterio no penaliza la complejidad y cada coeficiente adicional permite reducir un poco más el error en la muestra, así que termina favoreciendo al candidato de mayor grado.
  - te quedas con el mas grande de todos, tiene tanta libertad que se aprende los datos de memoria y el error en train le da bajisimo, ademas seguro sobreajusta
  - Con grado suficiente el polinomio pasa exactamente por los m puntos y su riesgo empírico es cero; subir el grado nunca lo empeora, de modo que gana el más alto.
  - el de mayor capacidad, porque lo estas evaluando en los mismos datos con los que lo ajustaste y ahi un modelo mas expresivo siempre empata o mejora
  - el superior, reduce mas el error empirico
  - "El máximo: interpola la muestra."
  parciales:
  - texto: El grado más alto.
    ideas: [1]
  - texto: gana el mayor
    ideas: [1]
  - texto: siempre va a salir elegido el polinomio de grado maximo entre los candidatos
    ideas: [1]
  - texto: Va a ganar el de mayor grado de todos los que se prueben, y por eso no me parece una buena forma de elegirlo.
    ideas: [1]
  - texto: el mas complejo de todos
    ideas: [1]
  - texto: El error de entrenamiento nunca sube al agregar un grado.
    ideas: [2]
  - texto: con cada termino extra el polinomio ajusta igual o mejor el train
    ideas: [2]
  - texto: las familias estan anidadas, asi que el riesgo empirico minimo no puede empeorar de una a la siguiente
    ideas: [2]
  incorrectas:
  - texto: El más bajo, porque ajusta mejor el entrenamiento.
    error: creíste que gana el más simple o el verdadero
  - texto: gana el grado verdadero, el que genero los datos
    error: creíste que gana el más simple o el verdadero
  - texto: Gana un grado intermedio, porque los bajos subajustan y los altos sobreajustan, de manera que el riesgo empírico tiene forma de U y su mínimo queda en el medio.
    error: creíste que gana el más simple o el verdadero
  - texto: el mas simple xq tiene menos parametros y generaliza mejor
    error: creíste que gana el más simple o el verdadero
  - texto: no gana el mas grande, gana el verdadero porque no ajusta el ruido
    error: creíste que gana el más simple o el verdadero
  - El más alto, porque generaliza mejor.
  - el mayor, tiene menos error de test
  - el mayor, tiene mas error de train
  - El riesgo empírico crece con el grado, por lo tanto resulta elegido el menor.
  - Gana el más alto porque ajusta mejor el entrenamiento, y por eso también va a predecir mejor los datos nuevos.
  - el de mayor grado pq hace underfitting y baja el error empirico
  - El más alto, que tiene menos varianza y más sesgo y se pega a la muestra.
  - te quedas con el mas grande de todos porque baja el error en train, y ademas al tener mas capacidad tambien baja el error de bayes del problema
  - creo que gana el grado 2 porque la perdida es cuadratica y entonces la parabola es la que mejor la minimiza siempre
  - Empatan todos, porque el riesgo empírico no depende del grado.
  - El grado es un hiperparámetro y se elige con validación.
  - los coeficientes salen por minimos cuadrados
  - el que tenga menor riesgo empirico
  - depende de los datos, grado, capacidad, ajuste
  - texto: si probas del 1 al 10 gana el 1, porque cuantas menos curvas le dejas hacer mas cerca pasa de los puntos de entrenamiento
    error: creíste que gana el más simple o el verdadero
  - texto: El criterio penaliza la complejidad y cada coeficiente adicional aumenta el error en la muestra, así que termina favoreciendo al candidato de menor grado.
    error: creíste que gana el más simple o el verdadero
  - Va a ganar el grado más alto, porque los de menor grado lo incluyen como caso particular y entonces tiene menos parámetros que estimar.
  - El grado más bajo, porque es más simple.
  - El grado verdadero.
  - El grado más alto, porque generaliza mejor.
  - Es tan flexible que ajusta el ruido de la muestra, así que generaliza mal.
- correctas:
  - El mayor, porque contiene a los de menor grado y nunca ajusta peor los datos de train.
  - gana el mas alto xq con mas coeficientes puede pasar mas cerca de todos los puntos
  - El error de entrenamiento solo baja al subir el grado, así que sale el máximo que hayas probado, aunque sobreajuste.
  - "El polinomio más complejo: tiene capacidad para memorizar hasta el ruido y el riesgo empírico premia eso."
  - Si pruebo de 1 a 10 gana el 10, más grados de libertad implica menor training error.
  - No el que mejor generaliza sino el de grado más grande, que se pega más a la muestra.
  parciales:
  - texto: El de grado más alto.
    ideas: [1]
  incorrectas:
  - Uno intermedio, porque equilibra sesgo y varianza.
  - el grado 1 porque es el mas simple y tiene menos riesgo
  - Gana el grado del polinomio verdadero que generó los datos, ya que ningún otro puede ajustarlos mejor.
  - El grado más alto, porque es más flexible y ajusta mejor los datos nuevos.
  - El grado más bajo, porque es más flexible y ajusta mejor el entrenamiento.
- correctas:
  - "El mayor: ajusta mejor train."
  - Gana el de grado máximo, ya que contiene a los de grado menor y su riesgo empírico nunca es más alto.
  - El más grande, porque la curva se puede doblar más y pasar más cerca de los puntos que ya tenemos.
  - Va a terminar ganando el último de la lista, el de grado más alto, porque con más coeficientes tiene más libertad para pegarse a los datos, ruido incluido, y de hecho con grado m−1 ya pasa por los m puntos si las x son distintas.
  - No gana el que mejor generaliza sino el de mayor grado, porque más capacidad solo puede bajar el error de entrenamiento.
  - "El d máximo: H_d ⊂ H_{d+1}, así que el training error no sube con d."
  - el mas alto xq tiene mas parametros y se pega mas a los datso
  parciales:
  - texto: Gana el grado más alto.
    ideas: [1]
  - texto: "De todos los grados que se pongan en la lista de candidatos va a quedar elegido el mayor: si se prueba hasta cinco sale el cinco, y si se prueba hasta quince sale el quince."
    ideas: [1]
  - texto: El de mayor grado, pero no me acuerdo por qué.
    ideas: [1]
  incorrectas:
  - Va a ganar el grado verdadero de la función que generó los datos, porque minimizar el riesgo empírico castiga tanto a los polinomios que se quedan cortos como a los que se pasan.
  - El grado es un hiperparámetro y los coeficientes son parámetros.
  - El grado más alto, porque es más flexible y ajusta mejor el entrenamiento. Además es el de menor varianza.
  - El más alto, porque al tener más sesgo ajusta mejor los datos de entrenamiento.
- correctas:
  - gana el de mayor grado porque siempre tiene menos error en train
  - El más grande, ya que con más parámetros se pega más a los puntos
  - creo que el máximo, porque contiene a los anteriores y nunca ajusta peor
  - si pruebo de 1 a 10 sale el 10, xq puede pasar por casi todos los datos y sobreajusta
  - Va a quedar el polinomio más complejo. Tiene libertad para copiar hasta el ruido. Eso le baja el riesgo empírico.
  parciales:
  - texto: gana el de grado más alto
    ideas: [1]
  incorrectas:
  - El grado más alto, porque al ser más flexible tiene menos varianza y generaliza mejor
  - Un grado intermedio, porque el riesgo empírico baja al principio y vuelve a subir cuando el polinomio empieza a sobreajustar
  - El más bajo, porque es más flexible y ajusta mejor el entrenamiento
arreglo:
- correctas:
  - Con datos de validación.
  - validacion
  - con cross validation
  - Con un conjunto de validación aparte.
  - datos q no se usaron para ajustar
  - un holdout o dev set
  - k-fold CV
  - Con datos separados, que no hayan intervenido en el ajuste de los coeficientes.
  - con el validation set, ni con train ni con test
  - Por validación cruzada sobre el entrenamiento, dejando la prueba para el final.
  - apartas una parte de los datos y elegis el grado q mejor anda ahi
  - Con ejemplos que el modelo no vio al entrenar, porque es un hiperparámetro.
  - creo que con un set de validacion distinto del de entrenamiento
  - Con una muestra independiente de la misma distribución, reservada para comparar los grados.
  - con datos nuevos, no los mismos con los que sacaste los coeficientes
  - Los coeficientes con train y el grado con validación.
  - con los de validasion, el test se guarda para reportar el error
  - Con el fold que queda afuera en cada vuelta de la validación cruzada.
  - siempre con datos no vistos en el ajuste, tipo un conjunto de desarrollo
  - "Habría que dividir en entrenamiento, validación y prueba: ajustar cada grado con el primero, quedarse con el de menor error en validación y usar la prueba una sola vez al final."
  - te guardas un 20% que no toque el entrenamiento, probas todos los grados ahi y te quedas con el que menos le erra, asi no premias al que memoriza
  - Como el riesgo empírico siempre favorece a la mayor capacidad, el grado se tiene que elegir con otros datos, distintos de los que se usaron para estimar los parámetros.
  - haria un grid search con validacion cruzada de 5 folds, y ademas dejaria un test aparte sin tocar para ver al final como generaliza el que gano
  - No con los de entrenamiento, sino con una partición de validación, donde un polinomio que sobreajusta muestra un error alto y queda descartado frente a los demás.
  - con filas que hayan quedado afuera del fit, por ejemplo leave one out si son pocas, pq lo que queres es estimar el error en casos nuevos
  - Con validación se eligen el modelo y los hiperparámetros. La prueba se usa una sola vez, al final, para estimar el error en datos nuevos.
  - Elijo con validación cruzada, con los mismos folds para todos. La preparación va dentro de un pipeline. La prueba se usa una sola vez, al final.
  - "Elegir con validación cruzada sobre el entrenamiento: cross_val_score(m, X_train, y_train).mean(). El test se usa una sola vez, al final."
  incorrectas:
  - texto: Con los datos de test.
    error: elegiste con el conjunto equivocado
  - texto: entrenamiento
    error: elegiste con el conjunto equivocado
  - texto: con el conjunto de prueba
    error: elegiste con el conjunto equivocado
  - texto: con el test set, ni con train ni con validacion
    error: elegiste con el conjunto equivocado
  - texto: Con los mismos datos que se usaron para ajustar los coeficientes.
    error: elegiste con el conjunto equivocado
  - texto: Los coeficientes con train y el grado con test.
    error: elegiste con el conjunto equivocado
  - texto: Habría que ajustar cada grado con el entrenamiento, quedarse con el de menor error en el conjunto de prueba e informar ese mismo error como el desempeño final del modelo.
    error: elegiste con el conjunto equivocado
  - texto: con los de prueba, la validacion se guarda para reportar el error
    error: elegiste con el conjunto equivocado
  - texto: no con validacion sino con el train, que tiene mas filas y entonces el error que medis ahi es mucho mas confiable para comparar los grados entre si
    error: elegiste con el conjunto equivocado
  - texto: datos q ya se usaron para ajustar
    error: elegiste con el conjunto equivocado
  - Con todos los datos juntos.
  - creo que con todo el dataset completo, sin separar nada, para aprovecharlo mejor
  - Con datos de validación, que también se usan para ajustar los coeficientes de cada candidato.
  - con validacion, eligiendo el grado que tenga mayor error ahi
  - Con validación y además con test, probando grados hasta que el test dé bien.
  - con un set de validacion, que es simplemente una copia de las filas de entrenamiento, asi comparas todos los grados siempre en los mismos datos que vieron
  - Con datos de otra distribución, lo más distintos posible del problema.
  - Alcanza con conseguir más datos de entrenamiento y volver a minimizar el riesgo empírico, porque con una muestra más grande ese criterio deja de preferir el grado más alto.
  - con datos sin etiquetas
  - sacando los outliers del train y midiendo ahi mismo
  - El grado es un hiperparámetro.
  - el error de entrenamiento baja con cada grado que agregas
  - Un grado demasiado alto sobreajusta y uno demasiado bajo subajusta, así que hay un compromiso entre el error de aproximación y el de estimación.
  - con datos buenos y representativos
  - Con los datos que correspondan para elegir el grado.
  - train validacion test datos
  - No hacen falta datos, se elige siempre el más chico.
  - Con los de prueba.
  - Con los de entrenamiento.
  - Con todos juntos.
  - Son las que quedaron fuera de la muestra bootstrap de un árbol. Sirven para estimar el error en datos no vistos sin reservar un conjunto aparte.
- correctas:
  - con datos apartados q no se usaron para ajustar los coeficientes, y que no sean los del test final
  - El grado es un hiperparámetro, va con el validation set.
  - "Ni con train ni con test: con un tercer conjunto reservado para comparar modelos."
  - Haría k-fold y miraría el error en los folds que quedan afuera.
  incorrectas:
  - Con los de test.
  - con los de entrenamiento pero mas cantidad
  - Con todos los datos juntos, para aprovechar la información.
  - Con datos limpios y representativos.
  - Con los datos de entrenamiento, no con los de validación.
  - Con datos de validación, o sea los mismos con los que ajusté los coeficientes.
- correctas:
  - Con un conjunto de validación.
  - Con datos de validación, separados de los que se usaron para ajustar los coeficientes.
  - Con unos casos que aparté antes y que no usé para armar la curva, distintos de los de la medición final.
  - Habría que separar una parte para validar, ajustar cada grado con el resto y quedarse con el que menos erra ahí, y si hay pocos datos conviene validación cruzada; el test se guarda para el final.
  - "Ni con train ni con test: con validación."
  - Con el validation set o con k-fold CV.
  - con los d validacon
  incorrectas:
  - "Habría que elegirlo con el conjunto de prueba, que para eso se reserva: se prueban todos los grados ahí, se elige el mejor y ese mismo error se informa."
  - Con datos limpios y representativos del problema.
  - Con datos de entrenamiento, no de validación.
  - Con datos de validación. El error del ganador en esos datos es además una estimación insesgada de su generalización.
  - Con datos de validación, o sea los mismos con que se ajustaron los coeficientes.
- correctas:
  - Haciendo cross validation y quedándome con el de menor error
  - creo que con datos que no se usaron para ajustar los coeficientes
  - separo por ejemplo un 20% del train para validar y comparo los grados ahí
  - Con los de validación. El test se guarda para el final.
  incorrectas:
  - Con datos de validación, que son las mismas filas con las que ajusté los coeficientes
  - con validación o con entrenamiento, da lo mismo
  - Con un conjunto de validación, así que después ese mismo error sirve como estimación insesgada y no hace falta test
