respuesta:
- correctas:
  - suma ponderada más bias y después activación
  - Wx+b y luego relu
  - Transformación afín y no linealidad.
  - g(W·a + b), con g no lineal
  - combinacion lineal y funcion de activacion
  - z = Wx + b; a = σ(z)
  - weighted sum + bias, despues activation function
  - Primero multiplica el vector por la matriz de pesos y suma el sesgo; después aplica una función de activación.
  - hace una combinacion lineal de las entradas y al resultado le mete una funcion no lineal tipo relu
  - Una transformación lineal con su término independiente, seguida de una activación no lineal (tanh, ReLU o sigmoide).
  - producto escalar con los pesos mas el bias, y eso lo pasa x la activacion
  - Aplica una no linealidad, como ReLU, al resultado de haber hecho antes la suma ponderada con bias.
  - pondera cada entrada, suma todo con el bias y dsp lo pasa por una sigmoide o algo asi
  - Calcula la preactivación W·h + b y luego la activa elemento a elemento con una función no lineal.
  - una lineal (pesos y sesgo) y una no lineal (la activacion)
  - "No deriva nada: evalúa una función afín de la entrada y le aplica la activación."
  - multiplica por W, suma b y a los negativos los deja en cero con max(0,z)
  - Un producto matricial más un offset, y a continuación una tangente hiperbólica u otra no linealidad.
  - creo q primero la suma pesada de los inputs con el bias y segundo la funcion de activacion
  - Cada neurona toma todos los valores que le llegan, los multiplica por sus pesos, los suma y agrega un sesgo. Ese número pasa luego por una función no lineal, que es lo que hace que apilar capas sirva.
  - basicamente hace lo mismo q una regresion lineal, o sea coeficientes por entradas mas ordenada, y despues a eso lo aplasta con una funcion no lineal como la logistica
  - La primera es una transformación afín, cuyos parámetros W y b se aprenden. La segunda es la función de activación, que no tiene parámetros y además siempre debe ser no lineal.
  - le da a cada numero que entra una importancia, junta todo sumando con una constante y al total lo hace pasar por una funcion que no es una recta, ponele relu
  - En el forward la capa obtiene z = W·a + b, una fila de W por unidad, y devuelve f(z), donde f puede ser ReLU. Esa salida es la entrada de la capa siguiente.
  - son dos pasos, uno es el mapeo afin con la matriz de weights y el vector de biases y el otro es la activacion, sin la cual toda la red seria lineal
  parciales:
  - texto: multiplica por los pesos y suma el bias
    ideas: [1]
  - texto: Una transformación afín, W·a + b.
    ideas: [1]
  - texto: hace la suma ponderada de las entradas con el sesgo, la otra no me acuerdo
    ideas: [1]
  - texto: Cada neurona calcula una combinación lineal de lo que recibe de la capa anterior, con pesos y un término independiente que se aprenden durante el entrenamiento.
    ideas: [1]
  - texto: le aplica una funcion de activacion
    ideas: [2]
  - texto: Una de las dos es una no linealidad, como ReLU o tanh.
    ideas: [2]
  - texto: lo pasa por relu q es no lineal, y antes hace otra cosa q no se
    ideas: [2]
  - texto: Usa una función de activación no lineal, que es lo que le permite a la red aprender fronteras curvas.
    ideas: [2]
  incorrectas:
  - texto: activación y después suma ponderada más bias
    error: invertiste el orden de las operaciones
  - texto: Primero pasa el vector por una ReLU y recién después lo multiplica por la matriz de pesos y le suma el sesgo.
    error: invertiste el orden de las operaciones
  - texto: relu y luego Wx+b
    error: invertiste el orden de las operaciones
  - texto: Transformación afín y activación lineal.
    error: creíste que la activación oculta es lineal
  - texto: hace una combinacion lineal de las entradas y al resultado le mete una funcion lineal tipo identidad
    error: creíste que la activación oculta es lineal
  - texto: La capa multiplica las entradas por sus pesos, agrega el bias y aplica una función de activación, que tiene que ser lineal para que el gradiente se pueda calcular y las capas se puedan apilar.
    error: creíste que la activación oculta es lineal
  - texto: forward y backpropagation
    error: confundiste la pasada hacia adelante con el entrenamiento
  - texto: Para producir su salida, la capa calcula el gradiente de la pérdida respecto de cada peso y luego actualiza esos pesos en la dirección que reduce el error, usando la tasa de aprendizaje.
    error: confundiste la pasada hacia adelante con el entrenamiento
  - texto: hace la suma ponderada con bias y dsp corrige los pesos segun el error
    error: confundiste la pasada hacia adelante con el entrenamiento
  - Una convolución con un filtro y después un max pooling.
  - suma ponderada y activacion relu, que ademas deja todo entre 0 y 1
  - Calcula W·a + b y aplica una no linealidad; los pesos siempre son fijos y no se aprenden.
  - multiplica por el bias, le suma los pesos y lo pasa x la activacion
  - estandariza el vector y despues calcula la funcion de perdida comparando con la etiqueta, asi sabe q tan lejos quedo y se lo pasa a la capa siguiente
  - En una capa densa cada unidad está conectada con todas las de la capa anterior.
  - la cantidad de unidades ocultas es un hiperparametro q se elige con validacion
  - Una usa los parámetros de la capa y la otra no tiene ninguno.
  - suma y multiplicacion
  - procesa el vector y lo transforma en la salida
  - Calcula el gradiente y actualiza los pesos.
  - Una convolución y un pooling.
  - "Es una regresión logística: la sigmoide es monótona, y la clase depende del signo de una combinación lineal."
- correctas:
  - Wx+b y despues la activacion
  - Una suma ponderada más el bias, y luego una no linealidad como ReLU.
  - h = g(W·a + b)
  - Primero multiplica por la matriz de pesos y le suma el sesgo, y a lo que da le pasa elemento a elemento una función tipo tanh.
  - lineal + relu
  - Combinación lineal de las entradas, seguida de una función de activación.
  incorrectas:
  - convolucion y pooling
  - Primero normaliza el vector y después calcula la pérdida para ver cuánto se equivocó.
  - Una transformación afín, W·a + b, y después una activación lineal.
  - Una transformación no lineal, W·a + b, y después una activación afín.
- correctas:
  - Combinación lineal y activación.
  - Multiplica por la matriz de pesos y suma el sesgo, y luego aplica una función de activación no lineal.
  - Mezcla lo que le llega dándole a cada cosa su importancia y le suma un número fijo; después lo pasa por algo que lo dobla, como dejar en cero lo negativo.
  - Cada neurona hace una suma ponderada de las entradas más su bias, y a ese resultado le aplica ReLU, tanh o la que sea. Sin el segundo paso todas las capas colapsarían en una sola lineal.
  - "No es solo multiplicar por los pesos y sumar el bias: después viene una no linealidad."
  - z = Wx + b, a = ReLU(z)
  - suma ponderada mas bias y dsp la activasion
  parciales:
  - texto: Le aplica una activación no lineal.
    ideas: [2]
  - texto: "Hace una transformación afín: cada unidad multiplica cada componente del vector por su propio peso, suma todos esos productos y agrega un bias, lo que en forma de matriz se escribe W·a + b."
    ideas: [1]
  - texto: Primero W·a + b, y la otra no me acuerdo.
    ideas: [1]
  incorrectas:
  - Primero hace una convolución con un filtro que recorre el vector y después un pooling que se queda con el máximo, para reducir la dimensión.
  - Transforma el vector y se lo pasa a la capa siguiente.
  - W·a + b y después una activación no lineal. W y b son hiperparámetros que se fijan antes de entrenar.
  - Una transformación afín y después una activación no lineal, como la identidad.
- correctas:
  - multiplica por los pesos, suma el bias y aplica la activación
  - Una combinación lineal con sesgo y luego una función no lineal
  - Creo que hace la suma ponderada más b y la pasa por una ReLU o similar
  - z = Wx + b y después a = g(z), por ejemplo sigmoide
  - Primero la parte lineal con pesos y bias. Después una no linealidad, elemento a elemento.
  parciales:
  - texto: Multiplica por la matriz de pesos y suma el bias
    ideas: [1]
  incorrectas:
  - Una activación no lineal y después la transformación afín
  - Primero el forward con los pesos y después backpropagation para producir la salida
