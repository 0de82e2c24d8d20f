respuesta:
- correctas:
  - No hay ruido irreducible.
  - sin ruido, la funcion verdadera acierta siempre
  - existe un predictor perfecto
  - y = f(x), y esa f nunca falla.
  - cada x tiene una sola etiqueta posible
  - P(y|x) vale 1 para la clase correcta
  - es deterministico, no hay azar
  - Si y es función de x, el predictor de Bayes es esa función y no se equivoca nunca.
  - el error de bayes viene del ruido y aca no hay, asi q da 0
  - La clase más probable tiene probabilidad 1, entonces 1 − max P(y|x) = 0.
  - no pasa que dos casos con los mismos atributos tengan distinta clase, se puede acertar todo
  - No queda incertidumbre sobre la salida una vez conocidos los atributos.
  - el mejor clasificador posible le pega siempre, aunque tu modelo capaz no
  - Las clases no se superponen, de modo que hay una regla que clasifica todo bien.
  - creo q si pq conociendo las features sabes con certeza el label
  - Bayes minimiza sobre todas las funciones, y entre ellas está la que genera las etiquetas.
  - no hay aleatoriedad en y dado x, entonces el optimo tiene perdida cero
  - La distribución condicional se concentra en un único valor, y predecirlo no cuesta nada.
  - toda la info para saber y esta en x, no queda nada impredecible
  - El error de Bayes aparece cuando un mismo x puede venir con distintos y. Si eso no ocurre, el predictor ideal acierta en todos los casos, aunque un modelo concreto siga errando.
  - por ejemplo decir si un numero es par, la respuesta sale del numero y listo, hay una regla que no falla jamas asi que el minimo error posible es cero
  - Al ser una relación determinista, existe una función que asigna a cada entrada su salida correcta. Su pérdida 0-1 es nula en todo punto y, por lo tanto, también en esperanza.
  - no tenes ruido en las etiquetas entonces el piso es cero, otra cosa es que tu familia contenga esa funcion o que ademas la encuentres con los datos que hay
  - Quien conociera la distribución podría deducir la clase sin ambigüedad a partir de los atributos, así que no habría ninguna parte irreducible del error.
  - si la salida depende solo de las entradas y de nada mas, el predictor optimo copia esa relacion y tiene 100% de accuracy sobre toda la poblacion
  incorrectas:
  - texto: Cualquier modelo va a acertar siempre.
    error: confundiste el error de Bayes con el de tu modelo
  - texto: sin ruido, el modelo que entrenes tiene error cero en test
    error: confundiste el error de Bayes con el de tu modelo
  - texto: Como la salida está determinada por los atributos, cualquier algoritmo que se entrene va a encontrar la regla exacta, sin error de aproximación ni de estimación, y por eso el error de Bayes es cero.
    error: confundiste el error de Bayes con el de tu modelo
  - texto: el error de bayes es el de tu modelo, y como memoriza el train da 0
    error: confundiste el error de Bayes con el de tu modelo
  - texto: Da cero siempre que tengas suficientes datos y un modelo con capacidad; si no, es positivo.
    error: confundiste el error de Bayes con el de tu modelo
  - Hay ruido irreducible.
  - no existe un predictor perfecto
  - cada x tiene varias etiquetas posibles
  - La clase más probable tiene probabilidad 0,5, entonces el error es cero.
  - cada etiqueta tiene un solo x posible
  - el error de bayes viene del sesgo del modelo y aca no hay, asi q da 0
  - No hay ruido, así que las clases son siempre linealmente separables.
  - existe una funcion perfecta, y por eso ya no puede haber overfitting
  - Sin ruido el piso es cero, y con ruido también, si la pérdida es 0-1.
  - es deterministico entonces el optimo no falla, y ademas eso quiere decir que el error de aproximacion es cero para cualquier familia que elijas, hasta una recta
  - Con la pérdida 0-1 el error de Bayes solo puede valer cero o uno, y como el predictor de Bayes es el mejor de todos, necesariamente le corresponde el valor cero.
  - el error de bayes es cero por definicion en todo problema
  - creo que es porque los atributos son independientes entre si
  - aunque la salida este determinada siempre queda un poco de error irreducible, porque la muestra es finita y el de bayes depende de cuantos datos tengas
  - La pérdida 0-1 cuenta los errores de clasificación.
  - el predictor de bayes elige la clase mas probable
  - El exceso de riesgo de un modelo se descompone en un error de aproximación, que depende de la familia, y uno de estimación, que depende de la muestra.
  - si la salida esta determinada el error de bayes es cero
  - Porque la salida queda determinada por los atributos.
  - es logico, tiene que dar eso
  - atributos salida bayes ruido perdida cero
  - Porque y es independiente de x.
  - cualquier modelo acierta siempre.
  - la pérdida 0-1 cuenta errores.
  - no hay ruido, así que todo modelo tiene error cero.
- correctas:
  - si y = f(x) el predictor óptimo es f y no se equivoca nunca.
  - no hay ruido
  - Para cada x hay una clase con probabilidad 1, y eligiéndola el error es 0.
  - El error de Bayes aparece cuando los mismos atributos pueden dar etiquetas distintas, y acá eso no pasa.
  - no queda nada de azar en la salida, así que el mejor clasificador posible es perfecto, aunque nosotros no lo encontremos.
  - el error irreducible viene de la incertidumbre de y dado x, que es nula
  incorrectas:
  - cualquier modelo que entrenes va a acertar siempre.
  - la pérdida 0-1 solo vale 0 o 1
  - con suficientes datos el error de Bayes siempre tiende a cero.
  - da cero porque el error de entrenamiento es cero
  - Hay ruido irreducible, pero existe una función que acierta siempre.
  - No hay ruido irreducible, así que existe una función lineal que acierta siempre, sea cual sea el problema.
- correctas:
  - Si y es función determinista de x, el clasificador de Bayes es esa función y nunca se equivoca.
  - si con lo que sabés del caso la respuesta es una sola, hay una regla que le pega todas las veces.
  - El error de Bayes aparece cuando dos casos con los mismos atributos pueden tener etiquetas distintas, y acá eso no ocurre, entonces el mejor predictor posible acierta todo. Otra cosa es que mi modelo llegue a encontrarlo con una muestra finita.
  - "No importa que la función sea complicadísima: existe y no falla nunca, y Bayes es el mejor predictor posible."
  - max_y P(y|x) = 1 para todo x, entonces R* = E[1 - max P] = 0.
  - no hay ruido, la funcion real asierta siempre
  incorrectas:
  - la pérdida 0-1 solo toma los valores cero y uno, y con esa pérdida el error de Bayes es nulo en cualquier problema, haya o no ruido en las etiquetas.
  - La pérdida 0-1 cuenta un punto por cada caso mal clasificado.
  - "No hay ruido irreducible: cualquier función acierta siempre."
  - no hay ruido y existe una función que acierta siempre. Por lo tanto el error de estimación también es cero con cualquier muestra.
  - No hay error irreducible, que es el que viene de elegir una familia demasiado chica, y existe una función que acierta siempre.
- correctas:
  - si y es función de x el clasificador óptimo nunca se equivoca
  - no hay ruido, a cada x le corresponde una sola clase
  - la probabilidad de la clase correcta dado x es 1, no queda error irreducible
  - por ejemplo si la etiqueta es par o impar hay una regla que acierta todo
  - El error de Bayes viene de la aleatoriedad de la salida dados los atributos. Acá no hay nada de eso.
  incorrectas:
  - no hay ruido irreducible, así que cualquier modelo que entrenes va a tener error cero
  - el error de Bayes es el de entrenamiento y un modelo flexible puede memorizar todas las salidas
  - hay ruido irreducible pero con suficientes datos se elimina
