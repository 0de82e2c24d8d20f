respuesta:
- correctas:
  - es solo una rotacion
  - Conservás el 100 % de la varianza.
  - cambio de base, no se pierde nada
  - No se descarta ninguna dirección.
  - V es ortogonal, se puede invertir
  - Mismos puntos en otros ejes.
  - la perdida aparece recien al tirar componentes
  - Con todas las componentes PCA solo gira los ejes, así que no se pierde información.
  - no reducis dimension, es un cambio de coordenadas q se puede deshacer
  - Las componentes forman una base completa del espacio y describen cualquier punto exactamente.
  - X V Vt = X porque V Vt es la identidad, y despues sumas la media
  - El error de reconstrucción es la varianza descartada, que acá es cero.
  - entre todas explican toda la varianza, no queda nada afuera
  - La transformación es invertible cuando no se elimina ninguna componente.
  - es mirar la misma nube desde otro angulo, rotas de vuelta y listo
  - No son los atributos originales, pero generan el mismo espacio y contienen toda la información.
  - no comprimis nada, solo reexpresas los datos en otra base
  - Proyectar sobre el espacio entero deja cada punto donde estaba.
  - si no truncas la svd recuperas la matriz completa
  - PCA pierde información únicamente cuando se descartan componentes. Si se conservan todas, es una rotación de los datos centrados, y al revertirla y sumar la media vuelven los originales.
  - creo que si porque no estas sacando nada, tenes la misma cantidad de dimensiones y los datos solo estan escritos con otros ejes
  - Con p componentes ortonormales en un espacio de dimensión p, la matriz de loadings es cuadrada y su traspuesta siempre deshace la transformación, salvo redondeo.
  - es como girar una foto, no le recortaste ningun pedazo asi que la giras para el otro lado y queda igual que antes
  - La varianza acumulada llega al 100 % y no hay residuo. Además, en ese caso PCA no sirve para comprimir, solo para decorrelacionar.
  - los scores guardan toda la info porque no dejaste ninguna direccion de lado, con inverse_transform te da exactamente la tabla del principio
  incorrectas:
  - texto: las componentes son los atributos
    error: creíste que las componentes son los atributos
  - Conservás el 95 % de la varianza.
  - Con todas las componentes PCA solo gira los ejes, así que se pierde poca información.
  - texto: no es un cambio de coordenadas, quedan las mismas columnas de antes
    error: creíste que las componentes son los atributos
  - El error de reconstrucción es la varianza conservada, que acá es cero.
  - V es diagonal, se puede invertir
  - texto: Es solo una rotación, así que cada score es igual al atributo original.
    error: creíste que las componentes son los atributos
  - no se descarta nada, y con una componente menos tambien seria siempre exacta
  - Se conserva toda la varianza, porque cada componente explica la misma proporción.
  - es un cambio de base no lineal q conserva todo y ademas elimina el ruido
  - texto: cada componente es una columna original
    error: creíste que las componentes son los atributos
  - texto: PCA solo reordena las columnas por varianza.
    error: creíste que las componentes son los atributos
  - texto: Como cada componente corresponde a uno de los atributos, si conservo tantas como atributos estoy seleccionando todas las columnas de la tabla y los datos quedan sin modificar.
    error: creíste que las componentes son los atributos
  - pca siempre guarda una copia de los datos originales, asi que la reconstruccion es exacta con cualquier cantidad de componentes, no hace falta que sean todas
  - Es exacta porque con tantas componentes el modelo sobreajusta y memoriza las etiquetas del entrenamiento, igual que un árbol que crece sin ningún límite.
  - la primera componente ya tiene toda la informacion y las demas no agregan nada
  - Porque los datos fueron estandarizados antes, y eso es lo que evita el error.
  - solo porque los atributos no estan correlacionados entre si
  - Los errores de las componentes se cancelan al promediarlos.
  - Las componentes se ordenan de mayor a menor varianza.
  - lo normal es quedarse con pocas componentes mirando el codo del scree plot
  - PCA no usa la etiqueta para calcular las direcciones.
  - con tantas componentes como atributos la reconstruccion es exacta
  - Hay que pensar en qué paso de PCA se pierde información.
  - porque asi funciona pca
  - reconstruccion componentes atributos error matriz
  - Los datos reconstruidos coinciden siempre con los datos originales.
  - las componentes son los mismos atributos.
  - la primera tiene toda la varianza.
  - PCA no usa la etiqueta.
  - es una rotación y además reduce la dimensión.
  - PC2 tiene que ser ortogonal a PC1, y en el plano hay una sola dirección así.
- correctas:
  - es solo un cambio de base
  - No descartás ninguna dirección, así que no se pierde nada.
  - V es ortogonal y V·V^T = I
  - son los mismos puntos mirados con los ejes girados; deshacés el giro, sumás la media y volvés al original.
  - queda el 100% de la varianza
  - el error de reconstrucción es la varianza de las componentes descartadas, y no hay ninguna.
  incorrectas:
  - cada componente es uno de los atributos originales.
  - la reconstruccion da igual a los datos
  - PCA nunca pierde información, conserves las componentes que conserves.
  - los datos estan estandarizados
  - Con todas las componentes, PCA es una rotación no lineal que conserva el 100 % de la varianza.
  - "es solo una rotación: cada componente conserva el 100 % de la varianza"
- correctas:
  - Las p componentes forman una base ortonormal completa, así que la transformación es invertible y no se pierde varianza.
  - mirás lo mismo desde otro ángulo sin tirar nada, así que podés volver atrás.
  - La pérdida aparece recién cuando descartás direcciones; con todas es un cambio de base, lo deshacés, sumás la media y listo. Claro que así no comprimiste nada.
  - PCA por sí mismo no pierde información; se pierde al descartar componentes, y acá no se descarta ninguna.
  - V·VT = I, entonces X·V·VT = X, reconstruction error 0.
  - con todas es un canbio de base, keda el 100% d la varianza
  incorrectas:
  - cada componente principal es una de las columnas originales, solo que ordenadas por varianza, y entonces tenés la misma tabla.
  - Reconstruir es volver de las componentes a los atributos.
  - "Con todas las componentes, PCA es solo una selección de atributos: conserva el 100 % de las etiquetas."
  - es una rotación que conserva toda la varianza. Además así se elimina el ruido de los datos.
  - Es solo una rotación de los ejes, o sea una transformación no lineal, y conserva toda la varianza.
- correctas:
  - es solo un cambio de base, no se pierde nada
  - no descartás ninguna dirección y queda toda la varianza
  - la matriz es ortogonal y se puede invertir
  - con 3 atributos y 3 componentes solo giraste los ejes, girás de vuelta y listo
  - El error de reconstrucción viene de las componentes que tirás. Si no tirás ninguna es cero.
  incorrectas:
  - PCA elimina el ruido
  - con todas las componentes cada una coincide con un atributo original
  - es solo una rotación, por eso también es exacta si te quedás con las dos primeras
  - cada componente conserva el 100 % de la varianza
