respuesta:
  correctas:
    - es una regresión logística
    - La frontera es w·x + b = 0, un hiperplano.
    - σ(z) > 0,5 equivale a wx+b > 0
    - decide el signo de una combinacion lineal
    - Equivale a la logística, un clasificador lineal.
    - sigmoide monotona sobre algo lineal, corte recto
    - solo umbrala una suma ponderada
    - Sin capas ocultas es una regresión logística, cuya frontera de decisión es un hiperplano.
    - la sigmoide vale 0.5 justo cuando wx+b=0 y eso es una recta
    - La sigmoide es creciente, así que umbralar la probabilidad es lo mismo que umbralar la combinación lineal de las entradas.
    - lo curvo es la probabilidad, no la frontera, q sale de igualar la suma ponderada a cero
    - El logit es lineal en los atributos, y la clase depende solo de su signo.
    - es como un perceptron, mira de q lado del hiperplano cae el punto y la sigmoide solo lo pasa a probabilidad
    - Los puntos con igual probabilidad cumplen w·x + b = constante, es decir, forman un plano.
    - creo q pq adentro de la sigmoide hay una funcion lineal y ella solo la aplasta sin cambiar el orden
    - La activación solo reescala un puntaje afín entre 0 y 1; la decisión sigue siendo un corte sobre ese puntaje.
    - queda igual a logistic regression, los log odds son lineales en x
    - Predice clase 1 cuando w1·x1 + w2·x2 + b es positivo, y esa región es un semiplano.
    - la neurona hace pesos por entradas mas bias y compara contra un umbral, la curva no mueve ese limite
    - La red calcula σ(w·x + b) y asigna la clase 1 si supera 0,5. Como la sigmoide es monótona, eso ocurre exactamente cuando w·x + b > 0, y el borde de esa región es un hiperplano.
    - una cosa es la forma de s de la funcion y otra la frontera, la frontera es donde da 0.5 o sea donde z es cero, y z es lineal en las entradas asi q es una recta
    - Ese modelo es exactamente una regresión logística, que siempre separa con una recta en el espacio de sus atributos. Para curvarla haría falta además una capa oculta no lineal.
    - la sigmoide se aplica al final a un solo numero q es combinacion lineal de las features, y como siempre crece, poner el corte antes o despues de aplicarla da lo mismo
    - Cualquiera sea el umbral elegido para la probabilidad, al despejar queda una ecuación de primer grado en x. Cambiar el umbral desplaza la recta, pero no la curva.
    - sin ocultas no hay nada q transforme los datos, la clase sale de ver si la suma pesada de los atributos originales pasa cierto valor y eso dibuja una linea
    - es logistica, frontera wx+b=0
    - Umbral sobre una función lineal.
    - el logit es lineal en x
  incorrectas:
    - texto: porque la sigmoide es una función lineal
      error: confundiste la sigmoide con la frontera
    - texto: La sigmoide curva la frontera, pero tan poco que en la práctica se ve como una recta.
      error: confundiste la sigmoide con la frontera
    - texto: La frontera tiene la forma de S de la sigmoide, pero como en la zona central esa función es casi una recta, se considera que el clasificador es lineal.
      error: confundiste la sigmoide con la frontera
    - texto: es una logistica, asi q la frontera es una curva en s
      error: confundiste la sigmoide con la frontera
    - es una regresión lineal, con error cuadrático
    - La frontera es w·x + b = 0,5, donde la sigmoide vale 0.
    - σ(z) > 0,5 equivale a wx+b < 0
    - la sigmoide vale 1 justo cuando wx+b=0 y eso es una recta
    - La sigmoide es decreciente, así que umbralar la probabilidad es umbralar la combinación lineal.
    - decide el signo de una combinacion cuadratica
    - Es una regresión logística, y por eso puede resolver XOR.
    - la frontera es wx+b=0, y aunque le agregues ocultas con relu sigue siendo recta
    - Decide una combinación lineal; además, con tanh en la salida sí sería curva.
    - creo q es una logistica, pero si cambias el umbral de 0.5 la frontera se curva
    - Como la sigmoide solo devuelve 0 o 1, sin valores intermedios, el espacio queda partido en dos mitades, y toda división en dos clases es necesariamente lineal.
    - pq sin capas ocultas no hay pesos q aprender
    - Todas las redes neuronales trazan siempre fronteras lineales, tengan las capas que tengan, porque cada neurona hace una suma ponderada de sus entradas.
    - es lineal xq le faltan epocas, entrenando mas se curva
    - Sin capas ocultas no se puede usar descenso por gradiente.
    - solo pasa si los datos son linealmente separables, si no la red dobla la frontera
    - La sigmoide devuelve valores entre 0 y 1.
    - esa red se entrena con entropia cruzada binaria y su salida se interpreta como la probabilidad de q el ejemplo sea de la clase positiva
    - Tiene un peso por atributo y un bias.
    - sin capas ocultas solo hay fronteras lineales
    - Aunque la sigmoide sea curva, la frontera no lo es.
    - hay q ver donde la salida vale 0,5
    - sigmoide frontera neurona capas
    - una cosa es la forma de la funcion y otra la frontera, q es donde la sigmoide da cero, y como eso pasa en un solo punto queda una recta
    - al tener una sola neurona solo puede mirar un atributo por vez, entonces corta siempre paralelo a los ejes igual q un arbol de un solo nivel
    - es como una regresion logistica, q traza una recta mientras los pesos son chicos pero cuando crecen la sigmoide se empina y la frontera se va doblando
    - lo q pasa es q sin ocultas la sigmoide no se llega a aplicar, la red devuelve directamente la suma ponderada y por eso es lineal
    - La frontera es lineal porque la entropía cruzada es una función lineal de los pesos.
