respuesta:
- correctas:
  - El one-hot selecciona una fila de la matriz.
  - multiplicar por un one hot es un lookup
  - e_i · W = fila i de W
  - Los ceros anulan todo menos una fila.
  - el producto devuelve el vector de esa palabra
  - W por one hot elige la columna de la palabra
  - es lo mismo q indexar la tabla
  - Multiplicar un one-hot por la matriz de pesos devuelve la fila de esa palabra, que es su embedding.
  - como hay un solo 1, solo sobreviven los pesos q salen de esa entrada
  - La matriz de la capa densa es la tabla de embeddings, y el producto extrae el renglón correspondiente.
  - (0,1,0) por una matriz de 3x2 te da justo la segunda fila
  - "No mezcla filas: el único 1 elige una y el resto se multiplica por cero."
  - el embedding busca la fila directo y la densa llega a la misma multiplicando por ceros
  - Sin bias ni activación queda xW, y con x one-hot eso es copiar una fila de W.
  - creo q si xq el one hot funciona como un selector de los pesos de esa palabra
  - Ambas operaciones recuperan el mismo vector de la matriz; consultar por índice solo es más eficiente.
  - la cuenta te deja nada mas los pesos de la posicion prendida, igual q buscar en la tabla
  - La combinación lineal tiene coeficiente 1 en una fila y 0 en las demás.
  - hacer one hot por E es agarrar la fila del indice, y esas filas se entrenan igual
  - La capa de embedding es una tabla con una fila por palabra. Al multiplicar el one-hot por esa misma matriz, todos los términos se anulan salvo el de la palabra, y se obtiene su fila.
  - si haces la multiplicacion a mano ves que todo da cero menos donde esta el uno, asi que te queda el vector de esa palabra, el embedding hace eso pero sin gastar en las cuentas
  - Cada neurona de la capa densa recibe una sola entrada activa, por lo que su salida es el peso que la une con esa palabra. El conjunto de esos pesos es el embedding.
  - son equivalentes porque el producto matriz por one hot siempre saca una sola fila, y ademas en los dos casos los valores son pesos que se aprenden con backprop
  - Un vector de la base canónica multiplicado por una matriz lee una de sus filas, que es exactamente lo que hace la búsqueda por índice de una capa de embedding.
  - el one hot actua como una mascara que apaga todas las filas de los pesos excepto la de la palabra, entonces la salida es esa fila tal cual
  - el 1 elige la fila de la palabra
  - El producto extrae una fila de pesos.
  incorrectas:
  - texto: El one-hot suma todas las filas de la matriz.
    error: creíste que la capa combina varias filas
  - texto: el producto promedia los vectores de todas las palabras
    error: creíste que la capa combina varias filas
  - texto: Al multiplicar el one-hot por la matriz se obtiene una mezcla ponderada de las filas de las palabras parecidas, y por eso el resultado refleja la similitud igual que un embedding.
    error: creíste que la capa combina varias filas
  - texto: "Mezcla filas: el 1 elige una y las demás también aportan un poco."
    error: creíste que la capa combina varias filas
  - texto: selecciona una fila de una tabla fija q no se entrena
    error: creíste que la tabla es fija
  - texto: Las dos usan una matriz constante, definida de antemano, que el gradiente no modifica.
    error: creíste que la tabla es fija
  - texto: multiplicar por el one hot te saca la fila de la palabra, la diferencia es que en la densa los pesos se aprenden y en el embedding quedan siempre como se inicializaron
    error: creíste que la tabla es fija
  - El one-hot selecciona un solo número de la matriz.
  - Los ceros anulan una fila y dejan las demás.
  - (0,1,0) por una matriz de 3x2 te da justo la primera fila
  - el producto devuelve el mismo one hot
  - W por one hot elige una fila al azar
  - Selecciona una fila, y daría lo mismo aunque hubiera bias y ReLU.
  - es un lookup de la fila, por eso la salida es dispersa y de ceros y unos
  - El producto elige la fila de la palabra, que tiene siempre tantos valores como el vocabulario.
  - un embedding y un one hot son la misma representacion
  - Sin bias ni activación una capa densa no hace nada, es la función identidad, de manera que deja pasar la entrada sin cambios, tal como hace la capa de embedding.
  - creo que es porque las dos aplican una softmax a la entrada
  - Las dos calculan PCA sobre el vocabulario.
  - La capa de embedding se entrena con el resto de la red.
  - el one hot tiene un 1 y el resto ceros
  - La cantidad de parámetros de la capa es el tamaño del vocabulario por la dimensión del embedding, que es un hiperparámetro que se elige por validación.
  - un embedding es una capa densa sin bias ni activacion
  - Dan el mismo resultado porque son equivalentes.
  - matematicamente es igual
  - matriz fila pesos tabla capa one hot
  - porque las dos reducen la dimension y cualquier reduccion da el mismo vector
  - texto: si haces la multiplicacion a mano ves que aportan todas las filas menos la del uno, asi que te queda el vector del contexto de esa palabra
    error: creíste que la capa combina varias filas
  - Cada neurona de la capa densa recibe una sola entrada activa, por lo que su salida vale siempre 1, igual que en el embedding.
  - son equivalentes porque el producto de la matriz por el one hot te devuelve el indice de la palabra, que es lo que saca la capa de embedding
  - promedia todas las filas de la matriz.
  - devuelve el mismo one-hot.
- correctas:
  - el one-hot por W devuelve la fila de esa palabra.
  - los ceros anulan todo y queda solo el vector de pesos del 1, es un lookup
  - e_iTW = W_i; la capa de embedding solo se ahorra la multiplicación.
  - El producto elige una columna de la matriz, que es lo mismo que buscar en la tabla.
  - indexar la matriz equivale a multiplicarla por un vector con un único uno.
  - solo se activa una entrada y salen sus pesos tal cual
  incorrectas:
  - las dos son capas de una red.
  - el embedding de una palabra es su one-hot
  - sin activación la salida es igual a la entrada.
  - dan lo mismo
  - Multiplicar un one-hot por la matriz de pesos suma todas las filas, y eso es el vector de la palabra.
  - Multiplicar un one-hot por la matriz selecciona un único número, que es el índice de la palabra.
- correctas:
  - el producto selecciona una fila.
  - El producto del one-hot por la matriz devuelve la fila de esa palabra, igual que la búsqueda en la tabla.
  - como es todo ceros salvo un uno, al hacer la cuenta sobreviven solo los números de esa palabra.
  - los ceros anulan todo menos los pesos que salen de la posición de la palabra, y eso es su vector. En la práctica se indexa directo porque es mucho más barato.
  - "No es otra operación: buscar la fila equivale a multiplicar por el one-hot."
  - e_iTW = W[i], un lookup.
  - multiplicar x el onehot te da la fila d esa palabra
  incorrectas:
  - sin bias ni activación las dos capas devuelven el mismo one-hot que recibieron, sin transformarlo.
  - las dos capas tienen pesos que se aprenden.
  - Multiplicar un one-hot por la matriz de pesos promedia las filas, y eso es el vector de la palabra.
  - El one-hot selecciona una fila de la matriz. La diferencia es que el embedding no tiene parámetros entrenables.
  - El one-hot, un vector de todos unos, selecciona una fila de la matriz de pesos.
- correctas:
  - el one hot por la matriz te devuelve una fila
  - el embedding es un lookup en la misma matriz de pesos
  - creo que los ceros anulan todo y quedan solo los pesos de esa palabra
  - "[0,1,0] por W da la segunda fila de W, que es su embedding"
  - Es la misma cuenta. El embedding indexa directo en vez de multiplicar.
  incorrectas:
  - Multiplicar el one-hot por la matriz promedia todas las filas
  - selecciona una fila, así que el embedding tiene la misma dimensión que el one-hot
  - sin activación la densa devuelve el mismo one-hot
