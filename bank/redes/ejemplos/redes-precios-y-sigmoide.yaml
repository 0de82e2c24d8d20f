respuesta:
- correctas:
  - la sigmoide solo da entre 0 y 1
  - Su salida está acotada a (0, 1).
  - nunca pasa de 1
  - rango 0-1, no llega a 50000
  - El máximo que puede devolver es 1.
  - sigmoid aplasta todo a [0,1]
  - 0 < σ(z) < 1 siempre
  - La sigmoide devuelve valores entre 0 y 1, así que no puede producir esos precios.
  - la salida queda entre cero y uno por mas grandes q sean los pesos
  - Su imagen es el intervalo (0; 1); para regresión corresponde una salida identidad.
  - como mucho va a predecir 1 peso, y los precios arrancan en 50 mil
  - Los precios quedan fuera de su recorrido, que va de 0 a 1.
  - tiene techo en 1, habria q usar salida lineal o normalizar el target
  - "No es falta de entrenamiento: la función logística está limitada por 0 y por 1."
  - creo q pq solo tira numeros tipo probabilidad, de 0 a 1
  - Comprime cualquier entrada al intervalo unitario, muy lejos de 300.000.
  - se satura en 1 y de ahi no sube, le erra a todos
  - 1/(1 + e^(−z)) es siempre menor que uno, sea cual sea z.
  - el output esta encerrado entre 0 y 1 asi q hay q escalar y a ese rango
  - La última activación determina qué puede responder la red. La sigmoide solo toma valores entre 0 y 1, de modo que hace falta reescalar los precios o usar la identidad en la salida.
  - podes entrenarla todo lo q quieras q lo maximo q va a sacar es 0.9999, y el precio mas barato es 50000 asi q nunca le va a pegar a ninguno
  - La sigmoide está pensada para probabilidades y tiene asíntotas en 0 y en 1. Además, al intentar alcanzar esos precios se saturaría y dejaría de aprender.
  - aunque la suma ponderada de la ultima neurona de 200000, despues pasa por la sigmoide y queda practicamente en uno, q es su tope
  - "El codominio de esa activación no incluye los valores buscados: todas las predicciones serán positivas y menores que la unidad, mientras que los precios son de decenas de miles."
  - esa funcion achata todo entre el 0 y el 1, si dividis los precios por 300000 o mas ahi si podria, pero asi como vienen es imposible
  incorrectas:
  - texto: la sigmoide solo da entre -1 y 1
    error: erraste el rango de la sigmoide
  - texto: La sigmoide devuelve únicamente dos valores, 0 o 1, sin nada en el medio, de manera que solo sirve para decidir entre clases y no puede representar un precio.
    error: erraste el rango de la sigmoide
  - texto: Su salida está acotada a (0, 100).
    error: erraste el rango de la sigmoide
  - texto: la salida queda entre menos uno y uno por mas grandes q sean los pesos
    error: erraste el rango de la sigmoide
  - texto: va de 0 a 1, habria q usar softmax
    error: elegiste una salida de clasificación
  - texto: Para predecir precios hay que reemplazar la sigmoide por una softmax y entrenar con entropía cruzada, que es la combinación que permite obtener valores tan grandes como se quiera.
    error: elegiste una salida de clasificación
  - texto: Está acotada entre 0 y 1; para regresión corresponde entropía cruzada.
    error: elegiste una salida de clasificación
  - nunca baja de 1
  - El máximo que puede devolver es 0,5.
  - la sigmoide solo acepta entradas entre 0 y 1
  - La sigmoide no está acotada, así que se pasa de esos precios.
  - tiene techo en 1, habria q usar tanh q no tiene limite
  - Da entre 0 y 1, aunque con suficientes capas ocultas llegaría a 300.000.
  - va de 0 a 1, igual q la relu
  - Solo devuelve valores entre 0 y 1; además se arregla estandarizando los atributos de entrada.
  - creo q da de 0 a 1, salvo q los pesos sean muy grandes
  - Las redes neuronales no sirven para problemas de regresión, porque sus salidas siempre son clases; para estimar precios hay que usar un modelo lineal o un árbol.
  - pq la sigmoide es lineal y los precios no
  - Con números tan grandes la red sobreajusta.
  - la sigmoide da valores negativos y un precio no puede serlo
  - Predecir precios es un problema de regresión.
  - la sigmoide tiene forma de s, es derivable en todos lados y es la q se usa en la regresion logistica
  - El error cuadrático es la pérdida habitual para precios.
  - sin reescalar nunca va a acertar
  - Hay que ver cuál es el valor más alto que puede tomar.
  - los precios son muy grandes
  - sigmoide rango escala salida
  - la sigmoide da valores entre −1 y 1.
  - hay que usar softmax.
  - le faltan capas ocultas.
- correctas:
  - la sigmoide no pasa de 1
  - Su rango es (0,1); habría que usar salida lineal.
  - esta acotada entre 0 y 1
  - por más que entrenes lo máximo que puede decir es casi uno, y los precios están a decenas de miles de eso.
  - esos valores quedan fuera de la imagen de la funcion
  - devuelve algo tipo probabilidad, nunca un número como 50.000.
  incorrectas:
  - la sigmoide solo devuelve 0 o 1.
  - hay que reescalar
  - Los precios tienen mucho ruido y ningún modelo puede acertarlos exactamente.
  - por el gradiente q se desvanece en las ocultas
  - La sigmoide solo da valores entre 0 y 1; para regresión va una salida softmax.
- correctas:
  - la sigmoide no supera 1.
  - La imagen de la sigmoide es el intervalo (0, 1), por lo que no puede producir esos valores.
  - lo máximo que puede contestar es uno, y los precios son de decenas de miles.
  - Por más que entrenes, la salida se queda pegada en 1 y nunca llega a cincuenta mil. Lo normal para regresión es dejar la última unidad lineal.
  - "No es cuestión de más épocas: la salida está acotada entre 0 y 1."
  - σ(z) ∈ (0,1) para todo z; hace falta linear output.
  - la sigmoide da solo entre 0 y 1
  incorrectas:
  - la sigmoide solo devuelve dos valores, −1 o 1, según el signo de la entrada, y por eso no se puede derivar ni entrenar.
  - La sigmoide tiene forma de S.
  - La identidad solo da valores entre 0 y 1; para regresión va una salida sigmoide.
  - la sigmoide solo da entre 0 y 1. Con una salida softmax sí se alcanzarían esos precios.
  - La sigmoide solo acepta entradas entre 0 y 1; para regresión va una salida identidad.
- correctas:
  - la sigmoide está acotada entre 0 y 1
  - no puede pasar de 1, haría falta una salida lineal
  - esos precios quedan fuera del rango de la activación
  - como mucho predice casi 1 peso y necesitás 50000
  - La salida siempre cae en (0,1). O escalás el precio o cambiás la activación.
  incorrectas:
  - los precios son difíciles de predecir
  - la sigmoide solo da valores entre -1 y 1
  - da entre 0 y 1, así que para regresión va una softmax
  - la sigmoide devuelve solo 0 o 1, nunca valores intermedios
