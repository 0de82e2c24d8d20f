respuesta:
- correctas:
  - centrar y svd
  - Restar la media; autovectores de la covarianza.
  - centro X, diagonalizo la covarianza
  - Centrado y descomposición en valores singulares.
  - media cero, eigenvectors de la cov
  - X − μ, después U·S·Vᵀ.
  - saco el promedio a cada columna y svd
  - Primero centro cada columna restándole su media y después calculo la SVD.
  - centrar los datos y sacar autovalores y autovectores de la matriz de covarianza
  - Resto las medias y factorizo con SVD; las columnas de V son las direcciones.
  - le resto a cada variable su promedio y hago la descomposicion espectral de XtX
  - No hace falta estandarizar, solo centrar; luego, los vectores singulares derechos.
  - llevo la nube al origen y busco los vectores propios de la covarianza
  - Dejar las columnas con media 0 y descomponer la matriz en valores singulares.
  - 1) centrar 2) np.linalg.svd y me quedo con Vt
  - Se calculan los autovectores de la covarianza, tras haber centrado la matriz.
  - X - X.mean(axis=0) y despues eigendecomposition de la matriz de covarianzas
  - Quito la media de cada atributo y diagonalizo la covarianza, ordenando por autovalor.
  - hago svd sobre la matriz ya centrada
  - "Como las unidades son iguales no divido por el desvío: resto la media de cada columna y aplico la descomposición SVD. Las direcciones principales salen de V, ya ordenadas."
  - creo que primero hay que centrar todo en cero y despues armas la matriz de covarianza y le sacas los autovectores, el de autovalor mas grande es pc1
  - Siempre se empieza por el centrado, para que la nube quede alrededor del origen. El segundo paso es la SVD, que además da la varianza de cada componente.
  - a cada dato le descontas el promedio de su columna, y a lo que queda lo factorizas como U S V traspuesta, las direcciones estan en V
  - Sustraigo el vector de medias a todas las filas y resuelvo el problema de valores propios de la matriz de covarianza; sus vectores propios son los ejes buscados.
  - traslado los datos para que el centroide quede en el cero y calculo los autovectores de X transpuesta por X, que es equivalente a la svd
  parciales:
  - texto: centrar las columnas
    ideas: [1]
  - texto: Restar la media de cada atributo.
    ideas: [1]
  - texto: primero centro los datos y despues hago una factorizacion q no recuerdo
    ideas: [1]
  - texto: Dejo cada columna con media cero y a partir de ahí busco las direcciones.
    ideas: [1]
  - texto: hacer la svd
    ideas: [2]
  - texto: Descomponer en valores singulares y tomar V.
    ideas: [2]
  incorrectas:
  - texto: centrar y kmeans
    error: confundiste PCA con otro método
  - Primero centro cada fila restándole su media y después calculo la SVD.
  - Sumar la media; autovectores de la covarianza.
  - No hace falta centrar, solo dividir por el desvío; luego, los vectores singulares derechos.
  - centrar los datos y sacar la inversa de la matriz de covarianza
  - Primero calculo la SVD de la matriz cruda y después centro las direcciones obtenidas.
  - Resto las medias y factorizo con SVD; los valores de S son las direcciones.
  - centro y saco autovectores de la covarianza, el de menor autovalor es la primera direccion
  - texto: Centro las columnas y calculo la SVD de la matriz junto con la etiqueta y.
    error: confundiste PCA con otro método
  - texto: Primero se separan los datos según la etiqueta y luego se ajusta una regresión lineal por mínimos cuadrados; los coeficientes de esa regresión son las direcciones principales.
    error: confundiste PCA con otro método
  - texto: se inicializan unos centroides al azar y despues se van actualizando por epocas hasta que converge, asignando siempre cada punto a la direccion que tiene mas cerca
    error: confundiste PCA con otro método
  - Se calcula la varianza de cada columna y se las ordena de mayor a menor; las primeras columnas de esa lista son directamente las direcciones principales.
  - Las direcciones principales son ortogonales y la primera tiene la máxima varianza.
  - para elegir cuantas dejar se mira la varianza acumulada o el codo
  - Con las mismas unidades no hace falta estandarizar.
  - Uno es una resta y el otro, una factorización.
  - preparar los datos y aplicar pca
  - matriz direcciones algebra vectores pasos
  - one hot y svd
  - Centrar y elegir las columnas de más varianza.
  - Centrar y aplicar descenso por gradiente.
  - centrar las filas y hacer svd
- correctas:
  - Centrar y hacer SVD.
  - restar la media de cada columna y sacar los autovectores de la covarianza
  - Primero dejo cada atributo con media cero, después descompongo X = UΣVᵀ y las direcciones son las columnas de V.
  - Calculo la matriz de covarianza, que ya resta las medias, y la diagonalizo.
  - X - media, y descomposicion en valores singulares
  - Los eigenvectors de XᵀX, después de haber centrado X.
  parciales:
  - texto: Centrar los datos.
    ideas: [1]
  incorrectas:
  - Calcular la correlación con la etiqueta y ordenar.
  - elegir k y proyectar
  - Ordenar las columnas por varianza y quedarse con las primeras.
  - Centrar las filas y calcular la SVD.
  - Calcular la SVD y recién después centrar las columnas.
- correctas:
  - Se resta la media de cada columna y se calculan los autovectores de la matriz de covarianza.
  - Primero a cada columna le saco su promedio, y después descompongo en valores singulares; los vectores singulares derechos son las direcciones. Como están en las mismas unidades no es obligatorio dividir por el desvío.
  - No hace falta escalar, pero sí centrar; luego se diagonaliza la covarianza.
  - Xc = X − mean; U, S, Vt = svd(Xc)
  - restar la media y sacar autovectores d la covariansa
  parciales:
  - texto: Calcular la SVD.
    ideas: [2]
  - texto: "Lo primero es centrar: se calcula el promedio de cada columna y se lo resta a todas sus filas, para que la nube quede alrededor del origen y la posición de la media no se confunda con dispersión."
    ideas: [1]
  - texto: Primero se centra, y el segundo paso no lo recuerdo.
    ideas: [1]
  incorrectas:
  - Se calcula la correlación de cada columna con la etiqueta y se ordenan de mayor a menor; las primeras columnas de esa lista son las direcciones principales.
  - Se preparan los datos y se les aplica una transformación.
  - Calcular la SVD y después centrar las filas.
  - Centrar las columnas y hacer la SVD. Las direcciones principales son las de menor valor singular.
  - Centrar las columnas, o sea dividirlas por su máximo, y calcular la SVD.
- correctas:
  - restar la media y hacer SVD
  - Centro los datos y saco los autovectores de la matriz de covarianza
  - Creo que primero se centra y después se descompone en valores singulares
  - Xc = X - media por columna, luego Xc = UΣV' y las direcciones son las columnas de V
  - Dejo cada columna con media cero. Después diagonalizo la covarianza. No hace falta escalar.
  incorrectas:
  - Calcular la SVD y después centrar las columnas
  - Centrar las columnas y quedarse con las columnas originales de mayor varianza
