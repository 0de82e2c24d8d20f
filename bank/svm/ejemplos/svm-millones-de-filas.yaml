respuesta:
- correctas:
  - entrenar cuesta entre n² y n³
  - La matriz de kernel es n × n.
  - compara todos los pares de puntos
  - Escala cuadráticamente o peor con las filas.
  - O(n^2) en memoria y tiempo, carisimo
  - Necesita el kernel entre cada par de filas.
  - el costo crece al menos con n al cuadrado
  - El entrenamiento calcula el kernel entre pares de observaciones, y eso crece como n² o más.
  - con un millon de filas la matriz de gram tiene 10^12 entradas, es inviable
  - Los soportes abaratan la predicción, pero hallarlos exige resolver un problema cuadrático en la cantidad de datos.
  - es cara xq hay q medir la similitud de todos contra todos
  - "No se conocen de antemano: para encontrarlos se trabaja con todos los pares de puntos."
  - si duplicas las filas el tiempo se multiplica por cuatro o mas
  - La complejidad es de cuadrática a cúbica en n; además, la matriz no entra en memoria.
  - creo que escala mal, tipo n² o n³, por la matriz del kernel
  - No es barata sino muy costosa, porque compara cada ejemplo con cada uno de los otros.
  - el fit siempre usa todas las filas de a pares, los soportes salen recien al final
  - El dual involucra un valor de kernel por cada pareja de muestras, billones en este caso.
  - hay q calcular distancias entre todos los puntos y eso es cuadratico
  - Para saber cuáles son los vectores de soporte hay que optimizar con todo el conjunto, usando una matriz de n por n. El tiempo crece entre n² y n³, prohibitivo con millones de filas.
  - eso de que solo usa los soportes vale para predecir, para entrenar tiene que cruzar cada fila con todas las demas y con millones no termina mas, mejor una lineal o boosting
  - Las SVM con kernel escalan mal con el tamaño de la muestra, ya que la cantidad de productos internos que intervienen aumenta con el cuadrado del número de observaciones.
  - al reves es de lo mas lento que hay para datasets grandes, la tabla de parecidos tiene millones por millones de casilleros y no te da ni la ram ni el tiempo
  - Aunque el modelo final dependa de pocos puntos, el ajuste requiere evaluar el kernel sobre los pares de datos de entrenamiento, con un costo por lo menos cuadrático.
  - no es lineal en la cantidad de datos, con diez veces mas filas tarda como cien veces mas pq el kernel se calcula de a pares
  incorrectas:
  - entrenar cuesta entre log n y n
  - texto: La matriz de kernel es p × p.
    error: erraste de dónde sale el costo
  - texto: compara todos los pares de atributos
    error: erraste de dónde sale el costo
  - texto: El entrenamiento calcula el kernel entre pares de columnas, y eso crece como p² o más.
    error: erraste de dónde sale el costo
  - Los soportes abaratan el entrenamiento, pero predecir un punto exige resolver un problema cuadrático.
  - si duplicas las filas el tiempo apenas se duplica
  - texto: Cuesta n² porque además tiene que calcular las infinitas coordenadas de cada punto.
    error: erraste de dónde sale el costo
  - la matriz de kernel es n x n, asi que el costo crece exponencialmente con las filas
  - Entrenar compara todos los pares, y por eso con millones de filas conviene un kernel polinómico, que no lo hace.
  - es cuadratico en n, igual que un arbol de decision que tambien compara todos los pares
  - texto: Es muy costosa porque el kernel RBF transforma cada fila a un espacio de infinitas dimensiones, y hay que calcular y guardar todas esas coordenadas antes de buscar el hiperplano.
    error: erraste de dónde sale el costo
  - es cara xq para encontrar los vectores de soporte prueba todos los subconjuntos posibles de filas y se queda con el que deja mayor margen, o sea 2 a la n
  - Los vectores de soporte se conocen antes de entrenar, así que el ajuste es rápido; lo único caro con millones de filas es leer el archivo y estandarizar los atributos.
  - texto: el costo depende solo de las columnas
    error: erraste de dónde sale el costo
  - Es lenta porque necesita muchas épocas de retropropagación para ajustar sus capas.
  - creo que es cara xq en rbf todos los puntos son siempre vectores de soporte
  - texto: Lo caro es calcular φ(x).
    error: erraste de dónde sale el costo
  - lo que tarda es ordenar cada atributo, que cuesta n log n
  - Con millones de filas la SVM siempre sobreajusta, y por eso no se la usa.
  - Para predecir solo usa los vectores de soporte.
  - el kernel rbf tiene el hiperparametro gamma y necesita datos escalados
  - Los vectores de soporte son los puntos que quedan sobre el margen o lo violan, y son los únicos con coeficiente distinto de cero en la función de decisión.
  - no es barata de entrenar
  - Con millones de filas una SVM RBF resulta cara, aunque solo use los vectores de soporte.
  - hay que preguntarse si se sabe cuales son los soportes antes de entrenar
  - Depende de la computadora y de la implementación que se use.
  - costo filas kernel soporte entrenamiento
  - el costo crece lineal con las filas.
  - tiene que calcular las coordenadas en dimensión infinita.
  - hay que estandarizar antes.
  - es cuadrática en la cantidad de atributos.
- correctas:
  - escala entre n2 y n3.
  - para saber cuales son los de soporte hay que calcular el kernel entre todos los pares
  - La matriz de Gram es n×n, inviable con millones de filas.
  - Solo usa los vectores de soporte al predecir; entrenar es por lo menos cuadrático en la cantidad de datos.
  - el costo crece mucho más que lineal con las filas, al comparar cada punto con los demás.
  - O(n^2) o peor
  incorrectas:
  - es cara porque calcula explícitamente infinitas dimensiones.
  - el costo depende solo de la cantidad de columnas
  - todos los puntos son siempre vectores de soporte.
  - no es barata
  - "Entrenar compara pares de puntos: la matriz de kernel crece como n y el tiempo, como log n."
  - "Entrenar compara pares de atributos: la matriz de kernel crece como p2 y no depende de las filas."
- correctas:
  - el costo crece cuadráticamente.
  - El entrenamiento involucra el kernel entre todos los pares, con un costo al menos cuadrático en las filas.
  - para saber cuáles puntos importan tiene que comparar todos con todos, y con millones es eterno.
  - lo de usar solo los vectores de soporte vale al predecir; para hallarlos trabaja con una matriz de n por n. Con tantas filas conviene una lineal o boosting.
  - "Los vectores de soporte no se conocen de antemano: entrenar escala entre n2 y n3."
  - la Gram matrix es n×n, training O(n2) a O(n3).
  - la matris d kernel es n x n, carisimo
  incorrectas:
  - el RBF calcula explícitamente infinitas coordenadas para cada fila, y eso es lo que lo vuelve lento.
  - con millones de filas se suelen usar otros modelos.
  - "Entrenar compara pares de atributos: la matriz de kernel crece como p2."
  - La matriz de kernel crece como n2. Al predecir también necesita siempre todas las filas, sean o no de soporte.
  - Entrenar compara pares de puntos, así que la matriz de kernel crece linealmente con n.
- correctas:
  - el entrenamiento escala cuadrático o peor con las filas
  - hay que calcular el kernel entre todos los pares, es carísimo
  - creo que para encontrar los vectores de soporte igual tiene que procesar todos los datos
  - con un millón de filas la matriz tiene 10^12 entradas
  - Usar solo los de soporte vale para predecir. Entrenar cuesta entre n2 y n3.
  incorrectas:
  - con muchos datos sobreajusta
  - La matriz de kernel crece con el cuadrado de los atributos, no de las filas
  - es cara porque calcula las infinitas coordenadas transformadas de cada punto
  - al predecir usa todas las filas y al entrenar solo los vectores de soporte
