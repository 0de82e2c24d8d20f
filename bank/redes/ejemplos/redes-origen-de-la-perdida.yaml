respuesta:
- correctas:
  - la verosimilitud
  - La log-verosimilitud de los datos.
  - el likelihood
  - maxima verosimilitud bernoulli
  - P(y | x, w) de la muestra
  - es MLE, el log likelihood
  - La probabilidad de las etiquetas observadas.
  - Se está maximizando la verosimilitud de las etiquetas de entrenamiento bajo el modelo.
  - la verosimilitud, igual q en regresion logistica
  - La probabilidad que la red le asigna a la clase verdadera de cada ejemplo, multiplicada sobre todos.
  - no el accuracy sino la verosimilitud de los datos dados los pesos
  - El producto de ŷ^y · (1 − ŷ)^(1−y) sobre todas las filas.
  - q tan probable es haber visto esas etiquetas segun el modelo
  - Minimizar la entropía cruzada equivale a maximizar el logaritmo de la función de verosimilitud.
  - creo q la verosimilitud condicional de y dado x, suponiendo una bernoulli
  - La suma de los logaritmos de las probabilidades dadas a las respuestas correctas.
  - la bce es la log verosimilitud negativa, asi q maximizas la verosimilitud
  - La probabilidad conjunta de los resultados reales, en función de los parámetros.
  - se buscan los pesos q hacen mas probables los datos q observamos
  - Si la salida se interpreta como la probabilidad de la clase 1, cada etiqueta es una Bernoulli y la entropía cruzada es menos el logaritmo de la verosimilitud. Minimizar una es maximizar la otra.
  - si le sacas el menos y el log te queda la productoria de las probabilidades q la red le dio a lo q realmente paso en cada fila, y eso es lo q se maximiza
  - Se hace una estimación por máxima verosimilitud de los pesos. Además, como el logaritmo es siempre creciente, da lo mismo maximizar la verosimilitud que su logaritmo.
  - lo q se maximiza es la chance de q el modelo genere justo los labels del train, o sea q le de proba alta a los unos q son unos y baja a los q son cero
  - Estadísticamente se elige el conjunto de parámetros bajo el cual la muestra observada resulta más verosímil, suponiendo que los ejemplos son independientes entre sí.
  - es la verosimilitud nomas, pasa q se usa el logaritmo para tener una suma y se le cambia el signo para poder minimizar con descenso por gradiente
  incorrectas:
  - texto: el accuracy
    error: confundiste la verosimilitud con otro objetivo
  - texto: Se está maximizando la cantidad de aciertos sobre las etiquetas de entrenamiento.
    error: confundiste la verosimilitud con otro objetivo
  - texto: Al minimizar la entropía cruzada se maximiza el margen entre las dos clases, es decir, la distancia de la frontera a los ejemplos más cercanos, lo que asegura una buena generalización.
    error: confundiste la verosimilitud con otro objetivo
  - texto: no la verosimilitud sino el accuracy de los datos dados los pesos
    error: confundiste la verosimilitud con otro objetivo
  - texto: la ganancia de informacion
    error: confundiste la verosimilitud con otro objetivo
  - texto: El área bajo la curva ROC, que mide qué tan bien ordena las probabilidades.
    error: confundiste la verosimilitud con otro objetivo
  - texto: maxima verosimilitud gaussiana
    error: confundiste el modelo de las etiquetas
  - texto: Se maximiza la verosimilitud de los datos bajo el supuesto de que los errores siguen una distribución normal con varianza constante, que es de donde sale la entropía cruzada binaria.
    error: confundiste el modelo de las etiquetas
  - texto: la verosimilitud, suponiendo q las etiquetas son poisson
    error: confundiste el modelo de las etiquetas
  - La log-verosimilitud negativa de los datos.
  - La probabilidad que la red le asigna a la clase equivocada de cada ejemplo.
  - se minimiza la verosimilitud de las etiquetas observadas
  - la probabilidad a priori de los pesos
  - La entropía de las predicciones, para que sean lo más inciertas posible.
  - creo q la varianza explicada, o sea el r2 del modelo
  - la verosimilitud, q es lo mismo q el porcentaje de aciertos
  - Se maximiza la verosimilitud de las etiquetas, pero siempre las del conjunto de prueba.
  - la verosimilitud, y ademas como es convexa en cualquier red llegas seguro al optimo global
  - lo q se maximiza es la probabilidad de la clase 1 para todos los ejemplos, sin importar la etiqueta, pq eso es lo q devuelve la sigmoide
  - La probabilidad de los atributos de entrada, P(x).
  - la verosimilitud, o sea la probabilidad de los pesos dados los datos
  - La sigmoide devuelve un valor entre 0 y 1 que se lee como probabilidad.
  - la entropia cruzada se minimiza con descenso por gradiente y las derivadas salen de backpropagation, una pasada hacia atras por cada lote
  - Es la misma pérdida que usa la regresión logística.
  - lo contrario de la entropia cruzada
  - el rendimiento estadistico del modelo
  - Se maximiza el accuracy.
  - La verosimilitud gaussiana.
  - Se maximiza la entropía cruzada.
  - Sobre los m ejemplos de la muestra observada.
- correctas:
  - el log likelihood de una bernoulli
  - La probabilidad de los datos observados según el modelo.
  - Π p^y (1−p)^(1−y), es máxima verosimilitud
  - que tan probables son las etiquetas verdaderas bajo la red
  - "Es MLE: la entropía cruzada es menos la log-verosimilitud."
  incorrectas:
  - el margen entre las clases
  - La entropía de las predicciones.
  - La varianza explicada.
  - La verosimilitud negativa de las etiquetas observadas.
  - "La verosimilitud: la probabilidad que la red le da a la clase positiva en todos los ejemplos, sea cual sea su etiqueta."
- correctas:
  - La verosimilitud de los datos.
  - La log-verosimilitud de las etiquetas bajo un modelo de Bernoulli.
  - Qué tan creíbles le resultan a la red las respuestas que de verdad ocurrieron.
  - La entropía cruzada es menos el logaritmo de la verosimilitud, así que minimizarla es hacer máxima verosimilitud. Es lo mismo que pasa con el error cuadrático y el ruido gaussiano.
  - "No el accuracy: la probabilidad de las etiquetas observadas."
  - El log-likelihood, Σ log p(y|x) (MLE).
  - la verosimiltud
  incorrectas:
  - Se maximiza el margen entre las dos clases, porque la sigmoide empuja los puntos lejos de la frontera hasta que la distancia mínima es la mayor posible.
  - Qué tan bien anda la red.
  - La probabilidad que las etiquetas les dan a los pesos de la red.
  - La verosimilitud de las etiquetas. Equivale a suponer ruido gaussiano en la salida.
  - La verosimilitud, es decir la proporción de etiquetas acertadas.
- correctas:
  - creo que la probabilidad de observar las etiquetas reales según el modelo
  - Es máxima verosimilitud, el producto de p^y (1-p)^(1-y)
  - La entropía cruzada es menos la log verosimilitud. Bajar una es subir la otra.
  incorrectas:
  - La log verosimilitud negativa de las etiquetas observadas.
  - La entropía de las predicciones que da la red.
