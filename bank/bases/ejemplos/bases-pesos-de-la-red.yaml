respuesta:
  correctas:
    - son parámetros, se aprenden
    - Los pesos los ajusta el entrenamiento.
    - salen del backprop, no los elegis
    - Los pesos son parámetros del modelo.
    - los aprende la red de los datos
    - Se optimizan con descenso por gradiente.
    - pesos parametros, capas hiperparametro
    - Los pesos se aprenden al entrenar; la cantidad de capas se fija antes y sí es un hiperparámetro.
    - las capas las elegis vos pero los pesos los encuentra solo el algoritmo
    - Son parámetros, porque resultan de minimizar la función de pérdida.
    - los weights se van actualizando en cada epoca, un hiperparametro se define de antemano
    - "No son hiperparámetros sino parámetros: se estiman a partir de los datos."
    - nadie los pone a mano, se calculan durante el fit
    - Son como los coeficientes de una regresión, que salen del ajuste.
    - hiperparametro es lo que configuras antes de entrenar, y los pesos son el resultado de entrenar
    - Su valor lo determina la retropropagación, no quien diseña la red.
    - arrancan al azar y el optimizador los va corrigiendo, son parametros entrenables
    - Solo la arquitectura es hiperparámetro; las conexiones se ajustan con los ejemplos.
    - xq los pesos son justo lo q la red aprende
    - La diferencia está en de dónde sale cada número. La cantidad de capas la decide uno y se compara en validación, mientras que los pesos los encuentra el entrenamiento, por lo que son parámetros.
    - creo que no porque los pesos van cambiando solos mientras la red entrena para bajar el error, en cambio las capas o el learning rate los seteas vos al principio
    - Los pesos, y además los sesgos de cada neurona, son parámetros internos que se obtienen por gradiente. Los hiperparámetros controlan ese proceso desde afuera.
    - no haces grid search sobre los pesos, siempre se aprenden automaticamente con los datos de train, lo que tuneas es cuantas capas y neuronas hay
    - Un hiperparámetro permanece fijo durante el ajuste. Los pesos se modifican en cada paso según el error cometido, así que pertenecen a los parámetros del modelo.
    - mezcla dos cosas, el numero de capas es decision de diseño y los pesos se entrenan
  incorrectas:
    - texto: pesos hiperparametros, capas parametro
      error: confundiste parámetros con hiperparámetros
    - texto: Los pesos se fijan antes de entrenar; la cantidad de capas es lo que se aprende.
      error: confundiste parámetros con hiperparámetros
    - texto: Los hiperparámetros son los valores que la red aprende de los datos y los parámetros son los que elige el usuario; como los pesos se eligen a mano, son parámetros.
      error: confundiste parámetros con hiperparámetros
    - texto: ninguno es hiperparametro, las capas tambien se aprenden con backprop
      error: confundiste parámetros con hiperparámetros
    - son parámetros, se eligen a mano
    - Los pesos los ajusta la validación.
    - los pesos los elegis vos pero las capas las encuentra solo el algoritmo
    - Son parámetros, porque no cambian durante el entrenamiento.
    - hiperparametro es lo que sale de entrenar, y los pesos se configuran antes
    - Se optimizan con búsqueda en grilla.
    - Los pesos son parámetros que se aprenden, igual que la tasa de aprendizaje.
    - son parametros y se aprenden con el conjunto de test
    - Se aprenden al entrenar, maximizando la función de pérdida.
    - los de la ultima capa se aprenden, los de las ocultas si son hiperparametros
    - Los pesos son los atributos de entrada de la red, es decir, forman parte de los datos y no del modelo, por lo que no pueden considerarse ni parámetros ni hiperparámetros.
    - creo que los pesos se sortean al principio y quedan asi para siempre, entonces no los elige nadie
    - No son hiperparámetros porque son números reales, y los hiperparámetros siempre son enteros.
    - las redes neuronales no tienen hiperparametros
    - Solo pasan a ser hiperparámetros cuando la red tiene más de tres capas.
    - Una red con más capas puede representar funciones más complejas.
    - cada neurona hace una suma ponderada y le aplica una activacion
    - Los hiperparámetros se comparan con validación cruzada, y la prueba se deja para el final.
    - La cantidad de capas es un hiperparámetro.
    - los pesos no son hiperparametros
    - quien decide el valor de cada peso
    - Son cosas distintas.
    - pesos capas red conexiones entrenamiento
