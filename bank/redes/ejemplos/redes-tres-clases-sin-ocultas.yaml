respuesta:
  correctas:
    - es una regresión logística multinomial, lineal
    - Los puntajes son lineales; softmax solo normaliza.
    - gana el mayor wx+b, bordes rectos
    - Dos clases empatan sobre un hiperplano.
    - logits lineales, fronteras lineales
    - argmax de funciones lineales no da curvas
    - sin ocultas es una logistica multiclase
    - "Sin capas ocultas cada clase tiene un puntaje lineal, y la frontera entre dos es donde se igualan: una recta."
    - softmax no cambia cual es el mas grande, y los scores son combinaciones lineales de la entrada
    - Equivale a una regresión logística multiclase, que divide el espacio con hiperplanos.
    - la frontera entre i y j es (wi - wj)x + (bi - bj) = 0, o sea lineal
    - Más clases solo agregan más rectas, porque se siguen comparando sumas ponderadas de los atributos.
    - quedan regiones tipo poligonos pq cada salida es lineal en x, para curvas necesitas una oculta
    - La exponencial es monótona, así que decide el mayor de varios puntajes afines.
    - creo q sigue siendo un clasificador lineal, la softmax solo pasa los wx+b a probabilidades
    - El logaritmo del cociente entre dos probabilidades es lineal en las entradas.
    - es softmax regression, con 3 o con 100 clases separa con planos
    - Lo no lineal es la probabilidad, no la frontera, que surge de comparar funciones lineales.
    - cada neurona hace pesos por entradas mas bias y te quedas con la mayor, eso corta derecho
    - La clase predicha es la de mayor w·x + b, ya que softmax conserva el orden. Dos clases empatan donde sus puntajes coinciden, y esa ecuación describe un hiperplano, sin importar cuántas clases haya.
    - con tres clases te quedan tres pedazos de recta q se juntan en un punto, pero curva no hay ninguna pq lo q se compara son funciones lineales de las features
    - Ese modelo es la generalización de la regresión logística a varias clases, y sus fronteras siempre son lineales a trozos. Para curvarlas hace falta además una capa oculta no lineal.
    - la softmax lo unico q hace es exponenciar y dividir por la suma, el denominador es igual para todas asi q termina ganando el logit mas alto y los logits son lineales
    - Al no haber una capa que transforme los atributos, cada unidad de salida calcula una función afín de los datos originales, y las regiones de decisión son poliedros convexos de caras planas.
    - pasa lo mismo q con la sigmoide sola, es una logistica nomas q con mas clases, se decide con sumas ponderadas y los limites salen rectos
  incorrectas:
    - texto: para curvas necesita sigmoide en la salida
      error: creíste que la curva depende de la activación de salida
    - texto: La softmax da fronteras rectas, pero si se la reemplaza por una tangente hiperbólica o una ReLU en la salida, la red logra fronteras curvas sin necesidad de capas ocultas.
      error: creíste que la curva depende de la activación de salida
    - texto: los puntajes son lineales, con tanh en vez de softmax si se curvaria
      error: creíste que la curva depende de la activación de salida
    - porque softmax es una función lineal
    - Los puntajes son cuadráticos; softmax solo normaliza.
    - gana el menor wx+b, bordes rectos
    - Dos clases empatan sobre una parábola.
    - "Sin capas ocultas cada clase tiene un puntaje lineal, y la frontera entre dos es donde se igualan: una curva."
    - con dos clases tambien traza curvas, no hacen falta tres
    - Hacen falta al menos cuatro clases para que se curven.
    - Es una logística multinomial, lineal, y seguiría siéndolo con capas ocultas ReLU.
    - logits lineales, asi q ademas solo puede separar dos clases
    - Compara puntajes lineales, por lo que las fronteras siempre son paralelas a los ejes.
    - creo q es lineal pq compara wx+b, pero con mas epocas se va curvando
    - La softmax no puede usarse sin capas ocultas, porque necesita recibir activaciones que ya estén entre 0 y 1; con los atributos originales la red directamente no entrena.
    - softmax sirve solo para dos clases
    - Para tener fronteras curvas alcanza con agregar una capa oculta de activación identidad, ya que la curvatura proviene de la cantidad de capas y no de otra cosa.
    - sin ocultas no tiene pesos asi q no traza nada
    - La curvatura depende de la pérdida que se use.
    - solo se curva si hay muchos datos
    - Softmax devuelve probabilidades que suman 1.
    - para multiclase se pone una neurona de salida por clase y se entrena con entropia cruzada contra las etiquetas en one hot
    - Con dos clases alcanza una sola unidad sigmoide.
    - no puede trazar curvas aunque haya tres clases
    - Hay que mirar dónde empatan las probabilidades de dos clases.
    - la cantidad de clases no importa
    - softmax frontera clases capas
