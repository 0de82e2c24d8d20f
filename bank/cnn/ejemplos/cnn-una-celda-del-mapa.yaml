respuesta:
- correctas:
  - multiplicar elemento a elemento y sumar
  - Producto escalar entre ventana y filtro.
  - suma ponderada de los 9 pixeles
  - Σ wij · xij
  - cada pixel por su peso, y sumo todo
  - dot product del kernel con el parche
  - Producto de Hadamard y después suma.
  - Se multiplica cada píxel de la ventana por el peso correspondiente del filtro y se suman los nueve productos.
  - multiplicas celda por celda el filtro con lo q tiene abajo y sumas los resultados
  - Una combinación lineal de los nueve píxeles, con los valores del filtro como coeficientes.
  - w1*x1 + w2*x2 + ... + w9*x9, queda un solo numero
  - "No es un producto de matrices: se multiplica posición a posición y se suma todo."
  - aplanas las dos matrices y haces el producto punto
  - La sumatoria de los productos entre cada entrada del kernel y el píxel que cubre.
  - creo q es multiplicacion uno a uno de los valores y despues el total de eso
  - El producto interno entre los pesos y el recorte de 3×3 de la imagen.
  - (ventana * filtro).sum(), o sea element wise y sumar
  - Se pondera cada intensidad con el número del filtro que tiene encima y se acumula.
  - casillero con casillero se multiplican y los 9 resultados se suman
  - Se superpone el filtro a la ventana, se multiplican los pares de valores que coinciden en la misma posición y se suman esos nueve productos. El resultado es un único número del mapa.
  - agarras el de arriba a la izquierda del filtro por el de arriba a la izquierda de la ventana, y asi con los nueve, y al final juntas todo en una suma
  - "Es la misma cuenta que hace una neurona densa, pero con solo nueve entradas: una suma de píxeles por pesos. Además da alto cuando la ventana se parece al filtro."
  - no se saca ni el maximo ni el promedio, se hace termino a termino pixel x peso y se suma, y siempre con los mismos pesos en cada ventana
  - Se calcula la correlación cruzada en ese punto, es decir, el producto componente a componente de las dos matrices de 3×3, sumado en un escalar.
  - tenes 9 numeros de la imagen y 9 del filtro, los multiplicas de a pares segun donde estan y la suma de todo eso es el valor de la celda
  incorrectas:
  - texto: el máximo de la ventana
    error: confundiste la convolución con el pooling
  - texto: Se toman los nueve píxeles que quedan debajo del filtro y se calcula su promedio, que es el valor que resume esa región en el mapa de salida.
    error: confundiste la convolución con el pooling
  - texto: multiplicar elemento a elemento y quedarse con el mayor
    error: confundiste la convolución con el pooling
  - texto: se promedian los 9 pixeles
    error: confundiste la convolución con el pooling
  - texto: Producto matricial entre ventana y filtro.
    error: hiciste un producto de matrices
  - texto: Se multiplica la matriz del filtro por la matriz de la ventana, filas por columnas, y se obtiene una nueva matriz de 3×3 que se copia en el mapa de salida.
    error: hiciste un producto de matrices
  - texto: fila por columna como cualquier multiplicacion de matrices y dsp sumo
    error: hiciste un producto de matrices
  - sumar elemento a elemento y multiplicar
  - Se resta a cada píxel de la ventana el peso correspondiente del filtro y se suman las nueve diferencias.
  - cada pixel dividido su peso, y sumo todo
  - multiplicas celda por celda y te quedan 9 valores q van todos al mapa
  - Se suman los píxeles, se suman los pesos y se multiplican los dos totales.
  - el pixel del centro por el peso del centro
  - Multiplico cada píxel por su peso, sumo y siempre divido por nueve.
  - producto escalar entre ventana y filtro, q da entre 0 y 1
  - Suma ponderada de los nueve píxeles; además los pesos cambian en cada posición de la imagen.
  - creo q es multiplicar y sumar, pero con todos los pixeles de la imagen
  - Se calcula la distancia euclídea entre la ventana y el filtro, y ese número indica qué tan diferente es esa zona del patrón que se está buscando.
  - el determinante del producto
  - se cuentan los pixeles q coinciden con el filtro
  - Después se suma el bias y se aplica la ReLU.
  - el filtro se va deslizando por la imagen segun el stride y en cada posicion sale un valor, con todos esos se arma el mapa de activacion
  - Los pesos del filtro se aprenden con el entrenamiento.
  - Entran nueve píxeles y nueve pesos, y sale un número.
  - se le aplica el filtro a la ventana
  - una cuenta entre los pixeles y los pesos
  - Se suman los nueve píxeles de la ventana.
  - Se toma el máximo de la ventana.
  - Se hace el producto matricial, fila por columna.
  - Se suman los píxeles de la ventana.
  - Se multiplican los píxeles entre sí y se suman.
  - Hay que medir los 5000, porque cada componente es una combinación lineal de todos.
- correctas:
  - producto elemento a elemento y suma
  - El producto escalar entre los 9 pesos y los 9 píxeles.
  - Σ w_ij * x_ij
  - Agarrás cada número del filtro, lo multiplicás por el píxel que tiene abajo, y sumás los nueve resultados.
  - suma ponderada de los pixeles con los pesos del kernel
  - Una combinación lineal de la ventana, donde los coeficientes son los del filtro.
  incorrectas:
  - Se toma el máximo de los 9 píxeles.
  - la convolucion
  - Se hace el producto matricial, filas por columnas, entre el filtro y la ventana, y queda otra matriz de 3×3.
  - el promedio de los pixeles de la ventana
  - Se suma cada píxel con el peso correspondiente del filtro y se multiplican los resultados.
  - Se multiplica cada píxel por su peso y se toma el mayor de los productos.
- correctas:
  - Producto escalar entre filtro y ventana.
  - Se multiplican elemento a elemento los valores de la ventana por los pesos del filtro y se suman los nueve resultados.
  - Cada numerito de la imagen por el que le queda encima, y después sumás todo.
  - Tenés nueve píxeles y nueve pesos, los emparejás por posición, multiplicás cada pareja y sumás, y sale un solo número. Después el filtro se corre y repite con los mismos pesos.
  - "No es un producto de matrices: es multiplicar posición por posición y sumar."
  - "Dot product: Σ w_ij · x_ij"
  - multiplicas cada pixel x su peso y sumas tdo
  incorrectas:
  - Se toma el valor más alto de los nueve píxeles de la ventana, porque es el que mejor representa el rasgo, y se lo copia en la celda correspondiente del mapa.
  - Se aplica el filtro sobre la ventana y sale un número.
  - Se suma cada píxel de la ventana con el peso correspondiente del filtro y se multiplican las sumas.
  - Se multiplica cada píxel por su peso y se suma todo. En cada posición de la imagen el filtro usa pesos distintos.
  - Se multiplica cada píxel de la ventana por su peso y se toma el máximo de los productos.
- correctas:
  - multiplicás elemento a elemento y sumás todo
  - El producto escalar entre el filtro y ese pedazo de imagen
  - Creo que es una suma ponderada de los 9 píxeles con los pesos del kernel
  - w1·x1 + w2·x2 + ... + w9·x9, y da un solo número
  - Cada valor del filtro va por el píxel que tiene debajo. Quedan nueve productos. Se suman.
  incorrectas:
  - Se suma cada píxel con su peso y se multiplican los resultados
  - Se hace el producto de matrices, fila por columna, entre la ventana y el filtro
  - Se multiplica cada píxel por el peso correspondiente y se queda con el mayor de los productos
