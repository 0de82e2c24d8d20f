cuadratica:
- correctas:
  - La media condicional.
  - E[y|x]
  - el promedio de y para ese x
  - la media
  - La esperanza de y dado x.
  - el valor esperado de y
  - la media, no la mediana
  - Predigo la media de la distribución de y condicionada a ese x.
  - la esperanza condicional xq es la q minimiza el error cuadratico medio
  - El promedio de los valores posibles de y, ponderado por sus probabilidades.
  - con mse conviene el valor medio de la salida para esa entrada
  - f*(x) = E(Y | X = x), que es el predictor de Bayes para esa pérdida.
  - creo que el promedio de la distribucion, aunque no sea el valor mas probable
  - El centro de masa de p(y|x), o sea su media.
  - la integral de y por p(y|x) dy, el mean condicional
  - No el valor más frecuente, sino la esperanza matemática de la salida.
  - lo que vale el target en promedio entre los casos con esos atributos
  - La media de y; el error que queda es la varianza condicional.
  - predecis la esperansa de y sabiendo x, siempre que la perdida sea esa
  - Si derivo E[(y − c)² | x] respecto de c e igualo a cero, obtengo c = E[y | x], así que la mejor predicción es la media condicional.
  - por ejemplo si y vale 0 con proba 0,8 y 10 con proba 0,2 predigo 2, que es el promedio, por mas que ese valor no salga nunca
  - Como la pérdida cuadrática castiga mucho quedar lejos, conviene predecir el valor esperado de y para ese x, que es el punto con menor distancia cuadrática promedio.
  - agarro la distribucion de y que me dan para ese x y le calculo la media, ademas aun asi le voy a errar algo por el ruido que tiene
  - Para error cuadrático el óptimo es el promedio condicional de la respuesta; la mediana sería para el error absoluto y la moda, para la pérdida 0-1.
  - tiraria el promedio de todos los y que pueden salir con ese x, pq cualquier otro numero te da mas error al cuadrado a la larga
  incorrectas:
  - texto: La mediana condicional.
    error: usaste el óptimo de otra pérdida
  - texto: la moda
    error: usaste el óptimo de otra pérdida
  - texto: el valor mas probable de y para ese x
    error: usaste el óptimo de otra pérdida
  - texto: la mediana, no la media
    error: usaste el óptimo de otra pérdida
  - texto: No la esperanza matemática, sino el valor más frecuente de la salida.
    error: usaste el óptimo de otra pérdida
  - texto: Como la pérdida cuadrática castiga mucho los valores extremos, conviene predecir la mediana de y para ese x, que es robusta y deja la mitad de la probabilidad a cada lado.
    error: usaste el óptimo de otra pérdida
  - texto: argmax P(y|x), la clase con mayor probabilidad
    error: usaste el óptimo de otra pérdida
  - texto: E[x|y]
    error: promediaste la entrada
  - texto: el promedio de x
    error: promediaste la entrada
  - texto: Predigo la media de la distribución de x condicionada a ese y.
    error: promediaste la entrada
  - texto: agarro todos los valores de las features de entrada y les calculo la media, ese promedio de los x es lo que minimiza el error al cuadrado
    error: promediaste la entrada
  - La varianza de y dado x.
  - E[y²|x], la esperanza del cuadrado de la salida
  - La media global de y, sin tener en cuenta el valor de x.
  - La media condicional, que siempre es el valor más probable.
  - la esperanza de y dado x, y con eso el error da cero
  - El promedio de y, es decir, el valor que deja la mitad de los casos a cada lado.
  - predigo el valor esperado de y para ese x, que ademas es lo optimo para cualquier otra perdida, sea la absoluta o la 0-1, asi que no cambia nada
  - "Como la pérdida es cuadrática, lo que se predice es una parábola: se ajusta un polinomio de grado dos a los datos y se lo evalúa en el x dado."
  - creo que un valor sorteado al azar de la distribucion de y
  - el error cuadratico medio
  - Es la pérdida que se usa en regresión lineal.
  - castiga segun que tan lejos quedaste del valor real
  - Aun usando el mejor predictor posible queda algo de error, porque y varía para un mismo x, y ese resto es el error de Bayes.
  - lo que minimice la perdida
  - un numero continuo
  - El punto medio entre el mínimo y el máximo de y.
  - La mediana.
  - Siempre cero.
  - La media de los errores.
  - "Sobre toda la población: es una esperanza respecto de la distribución que genera los datos."
- correctas:
  - La esperanza condicional, que es lo que minimiza el error cuadrático esperado.
  - Predigo el valor esperado de esa distribución. La mediana sería si la pérdida fuera el valor absoluto.
  - lo q vale y en promedio entre todos los casos que tienen ese mismo x
  incorrectas:
  - La mediana de y dado x.
  - el valor mas probable
  - Predigo una parábola, ya que al ser cuadrática la pérdida la función que mejor ajusta es de grado dos.
  - el valor que tenga menos perdida
  - La varianza condicional de y.
  - la media de x condicional a y
- correctas:
  - El promedio de y dado x.
  - La esperanza condicional de y dado x, que es la que minimiza el error cuadrático esperado.
  - Lo que da y en promedio entre todos los casos que tienen ese mismo x.
  - Si conozco toda la distribución, planteo el error esperado, derivo, igualo a cero y me queda el valor esperado de y para ese x. Igual no voy a tener error cero, porque queda la varianza de y, que es irreducible.
  - No el valor más probable, sino la media de y para ese x.
  - f*(x) = E[Y | X = x], la conditional mean
  - la esperansa de y dado x, osea el promdio
  incorrectas:
  - Con pérdida cuadrática los errores grandes pesan muchísimo, así que hay que protegerse de los extremos y lo óptimo es predecir la mediana, que deja la mitad de la probabilidad a cada lado.
  - El valor que haga más chica la pérdida esperada.
  - La media condicional de x.
  - La media condicional de y, que siempre coincide con el valor más probable.
  - La esperanza condicional, es decir el valor más frecuente, de y dado x.
- correctas:
  - La esperanza condicional, E[y|x].
  - creo que el valor esperado de la distribución
  - La media. Si y vale 0 o 10 con igual chance, predigo 5.
  - Conviene predecir la media de y dado x. Es el número que deja más chico el error al cuadrado esperado.
  incorrectas:
  - el valor más probable de y
  - La mediana condicional de y, que es la que minimiza el error cuadrático esperado.
  - La media condicional de y, así que siempre predigo el valor que más se repite.
  - la media o la moda de y dado x, cualquiera de las dos
cero-uno:
- correctas:
  - La clase más probable.
  - la moda
  - argmax_c P(y=c|x)
  - la clase con mayor probabilidad dado x
  - El valor más frecuente de y.
  - la de maxima posterior (MAP)
  - la moda, no la media
  - Predigo la moda de la distribución condicional de y para ese x.
  - la etiqueta q tenga mas chances, xq solo importa si le pegas o no
  - La categoría que maximiza la probabilidad condicional, que es el clasificador de Bayes.
  - en binario digo 1 si P(y=1|x) > 0.5 y si no 0
  - La clase mayoritaria entre los casos que tienen ese mismo x.
  - creo que el resultado mas probable, asi te equivocas lo menos posible
  - No el promedio, sino el valor de y con probabilidad más alta.
  - el y que mas se repite para esa entrada, el mas comun
  - Apuesto siempre a la clase más probable; el error que queda es 1 − max P(y|x).
  - ahi conviene el pico de la distribucion p(y|x), osea la moda
  - Elijo la clase de mayor probabilidad a posteriori.
  - la opcion mas probable, aunque le gane por poquito a las otras
  - "Con pérdida 0-1 todos los errores cuestan lo mismo, así que minimizar la pérdida esperada es maximizar la probabilidad de acertar: se predice la clase más probable dado x."
  - si para ese x es 70% gato y 30% perro digo siempre gato, no sorteo ni promedio nada, me quedo con la que tiene mas proba
  - Miro la probabilidad de cada clase condicionada a x y devuelvo aquella en la que es máxima. Además, aun así me equivoco cuando sale alguna de las otras.
  - aca ya no sirve la media porque quedar cerca no suma nada, tenes que jugartela por el valor que mas veces sale con ese x
  - El predictor de Bayes en este caso es la moda condicional, a diferencia de la pérdida cuadrática, donde lo óptimo era la esperanza de y.
  - predecis el label mas probable segun la distribucion que conoces, pq cualquier otro te hace fallar mas seguido y la perdida solo cuenta los fallos
  incorrectas:
  - texto: La media condicional.
    error: usaste el óptimo de otra pérdida
  - texto: la mediana
    error: usaste el óptimo de otra pérdida
  - texto: la media, no la moda
    error: usaste el óptimo de otra pérdida
  - texto: No el valor de y con probabilidad más alta, sino el promedio.
    error: usaste el óptimo de otra pérdida
  - texto: Con pérdida 0-1 el óptimo sigue siendo la esperanza de y dado x, porque el predictor de Bayes depende únicamente de la distribución y no de cómo se midan los errores.
    error: usaste el óptimo de otra pérdida
  - texto: el x mas probable
    error: predijiste la entrada
  - texto: La entrada que maximiza la probabilidad para esa clase.
    error: predijiste la entrada
  - texto: busco el valor de las features que mas se repite en los datos, la moda de x, y devuelvo ese porque es con el que mas chances tengo de acertar
    error: predijiste la entrada
  - La clase menos probable.
  - argmin_c P(y=c|x)
  - en binario digo 0 si P(y=1|x) > 0.5 y si no 1
  - la clase con menor probabilidad dado x
  - Devuelvo la probabilidad de la clase, un número entre 0 y 1.
  - si para ese x es 70% gato y 30% perro sorteo, digo gato el 70% de las veces y perro el resto, asi copio la distribucion y le erro menos
  - La clase mayoritaria de todo el dataset, sin mirar x.
  - La clase más probable, y así nunca me equivoco.
  - la moda, osea el promedio de los valores de y
  - Elijo la más probable, pero solo si supera el 90 %; si no, la otra.
  - Como la 0-1 castiga más cuanto más lejos queda la predicción del valor real, conviene elegir la clase más probable, que además siempre coincide con la media.
  - creo que la clase que maximiza P(x|y) sin importar el prior
  - Vale 0 si acertás y 1 si te equivocás.
  - se usa para clasificacion y no tiene gradiente util
  - La pérdida 0-1 solo mira si acertaste, sin importar cuán lejos quedó la predicción, y su promedio es la tasa de error del clasificador.
  - 0 o 1
  - predigo una clase
  - la mejor opcion segun la distribucion y la perdida
  - la entropia cruzada
  - La media.
  - Una clase sorteada según su probabilidad.
  - El valor de x más probable.
- correctas:
  - argmax_k P(y=k|x)
  - La clase que tenga mayor probabilidad para ese x.
  - si es binario digo 1 cuando p(y=1|x) > 0.5 y si no 0
  - Como todos los errores cuestan lo mismo me conviene apostar a la etiqueta que más veces sale con ese x, es el clasificador de Bayes.
  - el valor de y mas frecuente dado x, no el promedio
  incorrectas:
  - la media tambien
  - Predigo 0 o 1.
  - La mediana, porque la pérdida 0-1 no se ve afectada por los valores extremos y entonces conviene el valor central.
  - sorteo una clase segun sus probabilidades
  - La clase menos probable dado x.
  - la clase más probable en todo el dataset, sin mirar x
- correctas:
  - La moda condicional.
  - La clase con mayor probabilidad a posteriori dado x, es decir el clasificador de Bayes.
  - La respuesta que más veces sale entre los casos con ese x.
  - Ahí todos los errores cuestan lo mismo, así que lo único que me importa es acertar seguido y elijo la clase que tenga más probabilidad para ese x. Con dos clases es lo mismo que cortar en 0,5.
  - "Ya no el promedio: predigo la clase más probable para ese x."
  - argmax_k P(Y = k | X = x)
  - la clase mas probalbe p ese x
  incorrectas:
  - Como la pérdida solo puede valer 0 o 1, lo óptimo es sortear la clase con las mismas probabilidades de la distribución, así a la larga las predicciones reproducen las frecuencias y el error es mínimo.
  - Esa pérdida vale 0 si acertás y 1 si te equivocás.
  - El x más probable dada la clase.
  - La clase más probable dado x, la moda. Con eso el error de Bayes queda siempre en cero.
  - "La clase menos probable dado x: la moda de la distribución condicional."
- correctas:
  - la clase con mayor probabilidad para ese x
  - Ahí se predice la moda.
  - me parece que el valor de y que más veces sale dado x
  - El argmax de P(y|x), por ejemplo si es 70% spam digo spam
  - Elijo la etiqueta más probable. Todos los errores cuestan igual, entonces así me equivoco lo menos posible.
  incorrectas:
  - la mediana de y
  - La clase más frecuente de todo el dataset, sin importar el x.
  - La clase más probable dado x, por eso el error esperado queda en cero.
  - Devuelvo la probabilidad condicional de la clase, un número entre 0 y 1.
