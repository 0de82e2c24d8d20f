respuesta:
- correctas:
  - el dual solo usa productos internos
  - Los datos entran solo como K(xᵢ, xⱼ).
  - la matriz ya tiene todos los productos escalares
  - Solo necesita similitudes entre pares.
  - las x aparecen solo en productos punto
  - El dual depende únicamente de y y K.
  - "kernel trick: alcanzan los productos internos"
  - En el problema dual los atributos aparecen solo en productos internos, que son las entradas de la matriz.
  - la svm solo necesita saber q tan parecido es cada punto a cada otro y eso esta en la matriz
  - Se maximiza Σα − ½ΣΣ αᵢαⱼyᵢyⱼK(xᵢ, xⱼ), donde no figuran los atributos sueltos.
  - los alfas se calculan con las etiquetas y los productos escalares entre pares, nada mas
  - La matriz de Gram no guarda coordenadas sino productos internos, y la optimización no pide otra cosa.
  - las features solo se usan para calcular el kernel entre pares, despues el dual trabaja con eso
  - La formulación dual accede a los datos únicamente mediante el kernel; además por eso existe kernel="precomputed".
  - creo que si xq en el dual todo queda escrito con dot products
  - El algoritmo nunca usa un punto aislado, siempre su producto interno con otro.
  - toda la info de x que usa la optimizacion son los parecidos de a pares
  - Al pasar al lagrangiano dual desaparece w, y quedan solo etiquetas y valores de kernel.
  - el objetivo tiene solo y_i y_j por x_i·x_j, y eso lo reemplazas por la matriz
  - El entrenamiento busca un coeficiente por observación resolviendo el problema dual, cuyo objetivo contiene únicamente las etiquetas y los productos internos entre pares. La matriz de kernel reúne exactamente esos productos.
  - una vez que armaste la tabla de cuanto se parece cada fila con cada otra podes tirar las columnas, xq las cuentas de la svm solo usan esos numeros y las clases
  - "Es la base del truco del kernel: como la optimización depende de los datos solo a través de productos escalares, basta con conocer K para cada pareja, sin las coordenadas."
  - en la version dual los vectores nunca aparecen solos, van siempre multiplicados de a dos, y esos resultados ya estan precalculados en la matriz asi que no hace falta mas
  - Para entrenar solo intervienen las similitudes entre los ejemplos y sus clases. Para predecir sí habrá que calcular el kernel entre el punto nuevo y los vectores de soporte.
  - el margen y las distancias en el espacio transformado se pueden escribir todos con productos internos, y la matriz de kernel es justo eso para cada par de datos
  incorrectas:
  - el dual no usa productos internos
  - texto: la matriz ya tiene todas las coordenadas transformadas
    error: confundiste qué guarda la matriz de kernel
  - texto: Solo necesita similitudes entre pares de atributos.
    error: confundiste qué guarda la matriz de kernel
  - En el problema dual las etiquetas aparecen solo en productos internos, y los atributos se usan sueltos.
  - texto: La matriz de Gram no guarda productos internos sino coordenadas, y la optimización no pide otra cosa.
    error: confundiste qué guarda la matriz de kernel
  - texto: la svm solo necesita saber q tan correlacionada esta cada columna con cada otra y eso esta en la matriz
    error: confundiste qué guarda la matriz de kernel
  - El dual solo usa productos internos, así que ni siquiera hacen falta las etiquetas.
  - texto: alcanzan los productos escalares, que se calculan sin usar nunca los atributos
    error: confundiste qué guarda la matriz de kernel
  - Los datos entran solo por el kernel, y además por eso da igual escalarlos o no.
  - texto: el dual usa solo la matriz, que tiene una fila por dato y una columna por atributo
    error: confundiste qué guarda la matriz de kernel
  - texto: La matriz de kernel contiene las coordenadas de cada punto en el espacio de alta dimensión, así que los atributos originales ya están copiados allí y no hace falta volver a leerlos.
    error: confundiste qué guarda la matriz de kernel
  - texto: la matriz de kernel es la de covarianza de las features, resume como varian juntas y con eso mas las etiquetas la svm ya puede sacar el peso de cada una
    error: confundiste qué guarda la matriz de kernel
  - "Los atributos no influyen en una SVM: la frontera se determina solamente por cuántas etiquetas hay de cada clase, y la matriz sirve para acelerar ese conteo."
  - texto: la matriz guarda los vectores de soporte
    error: confundiste qué guarda la matriz de kernel
  - texto: La matriz de kernel ya trae los pesos w del hiperplano calculados.
    error: confundiste qué guarda la matriz de kernel
  - texto: creo que la matriz dice que pares de puntos son de la misma clase
    error: confundiste qué guarda la matriz de kernel
  - La SVM es no supervisada.
  - texto: es la matriz de confusion, con los aciertos y errores alcanza para ajustar el margen
    error: confundiste qué guarda la matriz de kernel
  - A partir de la matriz la SVM reconstruye los atributos originales y entrena con ellos.
  - La matriz de kernel es simétrica.
  - con muchas filas esa matriz ocupa muchisima memoria y entrenar se vuelve lento
  - Los kernels más habituales son el lineal, el polinómico y el RBF, y la elección entre ellos, igual que la de C, se hace con validación cruzada.
  - no hace falta mirar los atributos
  - Con las etiquetas y la matriz de kernel ya alcanza para entrenar la SVM.
  - hay que recordar como se escribe el problema dual
  - Es una de las ventajas que tiene este modelo por cómo está pensado.
  - matriz kernel etiquetas dual atributos
  - la matriz contiene las coordenadas transformadas.
  - los atributos son irrelevantes para la clase.
  - el kernel reduce la dimensión.
- correctas:
  - el dual solo usa K(xi,xj) y las y
  - Los x entran únicamente a través de productos escalares, que ya están en la matriz.
  - la matriz de gram tiene todos los productos internos q necesita
  - a la optimización solo le importa qué tan parecido es cada par de ejemplos, por eso se puede pasar un kernel precomputado.
  - "es el kernel trick: todo se escribe con productos internos entre pares"
  - se maximiza Σα − 1⁄2ΣΣ αiαjyiyjKij, y ahí no aparece x suelto.
  incorrectas:
  - la matriz de kernel es una copia de los atributos escalados.
  - con eso alcanza
  - La SVM no depende de los atributos, aprende la frontera a partir de las etiquetas solamente.
  - la matriz ya dice cuales son los vectores de soporte
  - La matriz guarda los productos internos entre pares de atributos, o sea su covarianza.
  - en el dual aparecen solo productos internos entre las etiquetas, y eso guarda la matriz
- correctas:
  - el dual usa productos internos.
  - La formulación dual depende de los datos únicamente a través de los valores del kernel entre pares.
  - lo único que necesita es cuánto se parece cada caso a cada otro, y eso ya está en esa tabla.
  - en la optimización las x aparecen siempre de a dos en un producto interno, que es lo que trae la matriz. Por eso se puede usar con textos o grafos si tenés un kernel.
  - No necesita las coordenadas, solo los productos internos entre puntos.
  - el dual solo tiene y_i·y_j·K(x_i,x_j); kernel="precomputed".
  - solo usa los productos internos q ya estan en la matris
  incorrectas:
  - la matriz de kernel es una copia de la tabla con los atributos ya estandarizados, una columna por atributo.
  - la SVM es un método supervisado que usa kernels.
  - En el dual los datos no aparecen, y la matriz guarda los productos internos entre las etiquetas.
  - El dual solo usa productos internos entre pares. Para predecir un punto nuevo tampoco hace falta calcular su kernel con nadie.
  - El dual solo usa productos internos entre pares de columnas, y eso es lo que guarda la matriz.
- correctas:
  - el dual solo usa productos internos entre los puntos
  - los datos entran únicamente a través de K(xi,xj)
  - creo que la matriz ya tiene todas las similitudes que necesita la optimización
  - por eso existe kernel="precomputed", le pasás los productos de a pares y listo
  - Es el truco del kernel. Las x nunca aparecen solas, siempre en productos escalares.
  incorrectas:
  - la SVM solo usa los vectores de soporte
  - La matriz guarda las coordenadas transformadas de cada punto
  - la matriz tiene los productos internos entre pares de atributos, es p por p
  - solo aparecen productos internos, así que escalar los atributos no cambia nada
