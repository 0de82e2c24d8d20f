respuesta:
- correctas:
  - Con MSE es la media; con 0-1, la moda.
  - cada perdida tiene su propio optimo
  - se define minimizando la perdida esperada
  - f*(x) = argmin E[L(y', y) | x], depende de L.
  - cuadratica da la media, absoluta la mediana
  - otra loss, otro minimizador
  - Lo óptimo depende de cuánto cuesta cada error.
  - El predictor de Bayes minimiza la pérdida esperada, así que cambia si cambia la pérdida.
  - con error cuadratico predecis E[y|x] y con 0-1 la clase mas probable, no son lo mismo
  - Depende de la distribución y también de la pérdida, porque es el que la minimiza en promedio.
  - si los falsos negativos cuestan mas, el umbral optimo se corre y predecis distinto
  - La distribución es la misma, pero la mejor predicción varía según cómo se penalicen los errores.
  - "contraejemplo: mse te da el promedio y mae te da la mediana con los mismos datos"
  - Es el que minimiza el riesgo, y el riesgo se calcula con la función de pérdida.
  - creo q cambia xq la loss es la q define que significa predecir bien
  - Para la 0-1 conviene el valor más frecuente, y para la cuadrática, la esperanza condicional.
  - los datos no cambian, lo q cambia es el criterio q optimizas y por eso la solucion
  - "La pérdida forma parte de su definición: es el mejor predictor respecto de ella."
  - no hay un unico predictor optimo, hay uno para cada funcion de costo
  - Si y vale 0 con probabilidad 0,8 y 10 con probabilidad 0,2, la pérdida cuadrática pide predecir 2 y la 0-1 pide predecir 0. Misma distribución, distinto predictor.
  - la distribucion te dice que puede pasar y la perdida cuanto te duele cada equivocacion, la mejor decision sale de las dos asi que si tocas una puede cambiar
  - Para cada x, el predictor de Bayes elige la salida con menor pérdida esperada. Al cambiar esa función se resuelve otro problema de optimización, que en general tiene otra solución.
  - no es siempre el mismo, en regresion con perdida cuadratica es la media condicional pero si usas valor absoluto pasa a ser la mediana, y ademas con 0-1 es la moda
  - Una pérdida que castiga mucho los errores grandes lleva a predecir el promedio, mientras que una que solo mira si acertaste lleva a apostar por lo más probable.
  - bayes es el mejor segun una forma de medir el error, si cambias la vara con la que medis el que era mejor puede dejar de serlo
  - es el argmin de la loss esperada
  - Cambia el costo, cambia la decisión óptima.
  incorrectas:
  - texto: Con MSE es la moda; con 0-1, la media.
    error: intercambiaste los óptimos
  - texto: con error cuadratico predecis la clase mas probable y con 0-1 E[y|x], no son lo mismo
    error: intercambiaste los óptimos
  - texto: cuadratica da la mediana, absoluta la media
    error: intercambiaste los óptimos
  - texto: "El predictor de Bayes minimiza la pérdida esperada, así que depende de ella: con la pérdida 0-1 conviene el promedio condicional, y con la cuadrática, el valor más frecuente."
    error: intercambiaste los óptimos
  - texto: Al cambiar la pérdida cambia la distribución.
    error: creíste que la pérdida cambia los datos
  - texto: otra loss te modifica los datos y por eso el predictor es otro
    error: creíste que la pérdida cambia los datos
  - texto: La función de pérdida determina las probabilidades P(y | x), de manera que al reemplazarla la distribución deja de ser la misma y el predictor de Bayes se tiene que recalcular.
    error: creíste que la pérdida cambia los datos
  - se define maximizando la perdida esperada
  - todas las perdidas tienen el mismo optimo
  - Depende solo de la pérdida, no de la distribución.
  - El predictor de Bayes minimiza el error de entrenamiento, así que cambia con la muestra.
  - cada perdida tiene su optimo, y todos logran error cero
  - Depende de la pérdida y además de la familia de modelos que elijas.
  - "Cambia con la pérdida: con MSE es la media y con 0-1 es la varianza."
  - cambia porque con otra loss el descenso por gradiente converge a otro minimo local, el predictor de bayes depende de la inicializacion y del learning rate que uses
  - creo que cambia el error de bayes pero el predictor es siempre el mismo
  - El predictor de Bayes es siempre la clase más probable, sea cual sea la pérdida.
  - sale del teorema de bayes con el prior y la verosimilitud, y la perdida vendria a ser el prior, por eso si la cambias te da otra posterior
  - cambia porque algunas perdidas sobreajustan mas
  - El error de Bayes es irreducible.
  - la lineal usa mse y la logistica entropia cruzada
  - Para construir el predictor de Bayes habría que conocer la distribución de los datos, cosa que en la práctica no ocurre, así que es una referencia teórica.
  - si cambia aunque la distribucion sea la misma
  - El predictor de Bayes sí cambia.
  - influyen muchas cosas, no es tan simple
  - perdida distribucion media bayes optimo
  - Con 0-1 conviene la clase menos probable y con la cuadrática, la media.
  - texto: Si y vale 0 con probabilidad 0,8 y 10 con probabilidad 0,2, la pérdida cuadrática pide predecir 0 y la 0-1 pide predecir 2.
    error: intercambiaste los óptimos
  - la distribucion te dice que puede pasar y con eso ya alcanza, la perdida solo sirve para medir despues y no influye en cual es la mejor decision
  - Para cada x, el predictor de Bayes elige la salida con mayor pérdida esperada, así que al cambiar esa función se obtiene otra solución.
  - la pérdida cambia la distribución.
  - depende de la muestra de entrenamiento.
- correctas:
  - con cuadratica es la media y con error absoluto la mediana
  - Se define como el que minimiza la pérdida esperada; otra pérdida, otro mínimo.
  - si los falsos negativos pasan a costar 10 veces mas el umbral optimo se corre
  - depende de las dos cosas, de la distribución y de cómo castigás los errores, porque es el óptimo para ese castigo.
  - MSE -> E[y|x], 0-1 -> moda
  - cual es la mejor prediccion depende de como midas el error
  incorrectas:
  - al cambiar la pérdida cambia la distribución de los datos.
  - sí cambia
  - El predictor de Bayes depende de la muestra de entrenamiento y del algoritmo que uses, así que varía en cada corrida.
  - depende del prior que elijas en naive bayes
  - "Depende de la pérdida: con error cuadrático es la clase más probable y con 0-1, la media."
  - el predictor de Bayes maximiza la pérdida esperada, así que depende de ella
- correctas:
  - cuadrática da media; absoluta, mediana.
  - El predictor de Bayes se define como el que minimiza la pérdida esperada, por lo que cambia con la pérdida elegida.
  - "lo que conviene contestar depende de cómo te cobran los errores: a veces es el promedio y a veces lo que más se repite."
  - con la misma distribución, si uso cuadrática me conviene la media y si uso 0-1 me conviene la moda, que no tienen por qué coincidir. Lo mismo pasa en medicina cuando un falso negativo cuesta más y se corre el umbral.
  - "No depende solo de la distribución: es el que minimiza el riesgo, y el riesgo se calcula con la pérdida."
  - "f* = argmin E[L(y, a) | x]: con MSE es E[y|x], con 0-1 loss es el argmax."
  - con cuadratica es la media y cn 0-1 la moda osea q cambia
  incorrectas:
  - Al cambiar la función de pérdida cambia también la distribución de los datos, porque las etiquetas se generan a partir de ella, y entonces el predictor tiene que volver a estimarse.
  - Hay muchas funciones de pérdida, para regresión y para clasificación.
  - Con error cuadrático es la clase más probable y con 0-1, la media.
  - "Depende de la pérdida: con cuadrática es la media y con 0-1 la moda. Con error absoluto es la varianza condicional."
  - "Maximiza la pérdida esperada, así que depende de ella: con cuadrática es la media y con 0-1 la clase más probable."
- correctas:
  - con cuadrática da la media y con 0-1 la moda
  - el predictor de Bayes se define como el que minimiza esa pérdida, si la cambiás cambia el óptimo
  - lo que conviene predecir depende de cómo se castigan los errores
  - Por ejemplo con error absoluto pasa a ser la mediana en vez del promedio
  - No alcanza con la distribución. Cada loss tiene su propia mejor predicción.
  incorrectas:
  - depende del modelo que elijas y de cuántos datos tengas
  - "depende de la pérdida: con error cuadrático es la moda y con 0-1 la media."
  - al cambiar la función de pérdida cambia la distribución condicional de y, y por eso se mueve el predictor.
  - Minimiza la pérdida esperada, por eso da la media con cualquier pérdida que uses.
