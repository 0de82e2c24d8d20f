respuesta:
- correctas:
  - falta un baseline
  - Hay que compararlo con un modelo simple.
  - sin referencia no dice nada
  - Quizá una logística logra lo mismo.
  - depende de cuanto saque un dummy
  - Necesito una línea de base.
  - comparar contra algo trivial primero
  - Hace falta un baseline para saber si la complejidad realmente aporta algo.
  - si un modelo sencillo da 0.59 no vale la pena, si da 0.30 si
  - El número solo tiene sentido frente a lo que obtiene una alternativa más simple.
  - no sabes si es mucho o poco hasta ver q da predecir siempre lo mismo
  - No existe un F1 bueno en abstracto; se mide la mejora sobre un modelo de referencia.
  - necesitas un punto de comparacion, tipo un clasificador basico
  - Con mitad de positivos, responder siempre que sí da 0,67; falta conocer ese piso.
  - capaz un lineal regularizado llega igual y es mas barato, hay q probarlo
  - Debería contrastarlo con un benchmark ingenuo evaluado en los mismos folds.
  - lo q importa es cuanto le gana al modelo base
  - "Es relativo: hay que ver el rendimiento del azar o de una regla elemental."
  - falta saber cuanto dan otros modelos menos complejos con esos datos
  - Un 0,60 puede ser excelente o malo según el problema. Para justificar un modelo complejo tiene que superar con claridad a uno trivial y a uno simple y regularizado.
  - creo que no alcanza porque no tenes contra que compararlo, a lo mejor un arbolito saca lo mismo y te complicaste al pedo
  - Siempre se empieza por un modelo de referencia que marque el mínimo a superar. Además hay que mirar el desvío, para ver si la ventaja sobre él es real.
  - con 1% de positivos 0.6 le saca muchisimo al clasificador tonto y con 50% ni le gana, asi q sin ese dato no podes opinar
  - La complejidad se paga con costo e interpretabilidad, y solo conviene si rinde más que la opción sencilla, cuyo resultado acá no conocemos.
  - primero correria un DummyClassifier y una regresion logistica, y recien viendo la diferencia con esos digo si el complejo suma
  incorrectas:
  - no hace falta un baseline, falta mas entrenamiento
  - Hay que compararlo con un modelo más complejo todavía.
  - si un modelo sencillo da 0.59 vale la pena el complejo, si da 0.30 no
  - texto: Existe un F1 bueno en abstracto, y 0,60 no llega.
    error: buscaste un valor de corte universal
  - lo q importa es cuanto le gana a su propio f1 de train
  - Con mitad de positivos, responder siempre que sí da F1 de 0; ese es el piso.
  - texto: Falta un baseline, que en F1 siempre es 0,5.
    error: buscaste un valor de corte universal
  - hay q compararlo con un modelo simple, y si empatan me quedo con el complejo
  - Necesito una referencia simple, y elijo entre los dos con el conjunto de prueba.
  - falta una linea de base, aunque un modelo complejo nunca puede perder contra ella
  - texto: tiene que superar 0,8
    error: buscaste un valor de corte universal
  - texto: 0,60 es bajo para cualquier problema.
    error: buscaste un valor de corte universal
  - texto: Un modelo complejo recién vale la pena cuando su F1 pasa de 0,90; con 0,60 apenas está por encima del azar, que es 0,5 en todos los casos, y conviene descartarlo.
    error: buscaste un valor de corte universal
  - el f1 no es una metrica confiable, lo que hay que mirar siempre es el accuracy porque dice directamente cuantos casos acierta y con eso ya se decide
  - El resultado de validación no sirve para tomar decisiones; hay que mirar el conjunto de prueba y, según ese número, resolver si nos quedamos con el modelo.
  - 0.6 indica overfitting
  - Significa que acierta solo el 60 % de los casos.
  - falta ver el error de entrenamiento, q es el que decide
  - texto: Debería acercarse a 1 para que sirva.
    error: buscaste un valor de corte universal
  - F1 es la media armónica de precisión y recall.
  - los modelos complejos son mas dificiles de interpretar
  - La validación se usa para elegir hiperparámetros y la prueba para el informe final.
  - ese numero por si solo no alcanza
  - ¿0,60 es mucho o poco?
  - depende de muchas cosas
  - f1 validacion complejo metrica modelo
  - Un F1 de 0,60 no basta para afirmar que el modelo complejo valga la pena.
  - tiene que superar 0,9.
  - hay que usar accuracy.
  - F1 combina precisión y recall.
  - El Rand ajustado compara contra una partición de referencia, y acá no hay.
  - Una regresión logística regularizada, porque con 300 ejemplos un modelo complejo sobreajusta.
- correctas:
  - si una logistica da 0,59 no vale la pena y si da 0,3 si
  - El número solo tiene sentido comparado con un modelo simple o trivial.
  - Sin una referencia no sé si 0,60 es mucho o poco para ese problema.
  - hay que ver cuánto le gana a algo más sencillo y si eso paga el costo.
  - capaz un dummy saca lo mismo
  incorrectas:
  - un F1 tiene que superar 0,8 para ser bueno.
  - hay que mirar el accuracy que es más confiable
  - 0,60 es apenas más que el azar, que siempre da 0,5.
  - con eso solo no alcanza
  - Falta compararlo con su F1 de entrenamiento, que es el baseline.
  - No hace falta un baseline simple, sino un modelo todavía más complejo.
- correctas:
  - Un valor solo se interpreta frente a un modelo de referencia simple.
  - primero hay que ver cuánto saca algo bien sencillo, capaz da lo mismo.
  - si una logística saca 0,59 no vale la pena y si saca 0,20 es un golazo, hay que comparar. Además conviene mirar el desvío entre folds.
  - "No es bueno ni malo en sí: depende de lo que logre un modelo simple."
  - hay que compararlo contra un DummyClassifier o una logistic regression.
  - sin un modelo base pa comparar no sabes
  incorrectas:
  - un modelo recién vale la pena a partir de un F1 de 0,80, que es el mínimo aceptado en cualquier problema.
  - el F1 combina precisión y recall.
  - Falta compararlo con un modelo más complejo, no con un baseline simple.
  - Falta un baseline simple. El azar da siempre un F1 de 0,5.
  - Falta compararlo con un baseline, o sea con su propio F1 de entrenamiento.
- correctas:
  - hace falta un baseline para comparar
  - no sabés cuánto saca un modelo más simple
  - creo que sin una referencia el número no dice nada
  - si una logística da 0,59 no vale la pena y si da 0,2 sí
  - Depende de qué tan difícil sea el problema. Hay que contrastarlo con algo trivial.
  incorrectas:
  - 0,60 es un valor bajo
  - el baseline de F1 es siempre 0,5 y lo supera por poco
  - falta un baseline simple, y si logra lo mismo conviene el complejo
