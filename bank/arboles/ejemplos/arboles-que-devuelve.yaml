clasificacion:
- correctas:
  - la clase mayoritaria
  - La clase más frecuente de la hoja.
  - la moda de las etiquetas
  - voto por mayoria en esa hoja
  - la etiqueta q mas se repite ahi
  - La categoría predominante.
  - argmax de p_k en la hoja
  - Se predice la clase mayoritaria entre los casos de entrenamiento que cayeron en esa hoja.
  - devuelve la clase q tiene mas ejemplos de train en el nodo terminal
  - Le asigna la etiqueta más común entre las observaciones de esa región.
  - si en la hoja hay 8 positivos y 2 negativos predice positivo
  - La clase con mayor proporción dentro de la hoja, o sea la más probable.
  - lo que sean la mayoria de los puntos que quedaron en esa caja
  - No es la mayoritaria de todo el dataset, es la mayoritaria de esa hoja.
  - los datos de la hoja votan y gana la clase con mas votos
  - La clase dominante del nodo final; además puede informar las proporciones como probabilidades.
  - creo que la majority class de las muestras que llegaron al leaf
  - "Siempre la misma para toda la caja: la que más veces aparece en ella."
  - la clase mayoritaria de la hoja a la que llego el caso
  - Se cuentan las filas de entrenamiento de cada clase que terminaron en esa hoja y se responde con la más numerosa, porque es la constante que menos errores comete ahí.
  - el caso va bajando por las preguntas y cuando llega al final te fijas que clase abunda mas entre los datos de train q quedaron ahi, y le pones esa
  - Cada hoja guarda una sola clase, la de mayor frecuencia entre sus instancias de entrenamiento, y cualquier caso nuevo que caiga allí recibe ese rótulo.
  - ponele que en esa hoja quedaron 30 perros y 5 gatos del entrenamiento, entonces dice perro xq es lo que mas hay, no importa donde caiga dentro de la caja
  - Se predice la moda de la variable objetivo en la región, es decir la clase más representada entre los ejemplos que la hoja recibió al entrenar.
  - si la hoja es pura la unica clase que tiene, y si esta mezclada la que prevalece, o sea la que tiene mayor cantidad de casos en esa hoja
  incorrectas:
  - texto: la clase minoritaria
    error: usaste otra regla para la hoja
  - texto: La clase menos frecuente de la hoja.
    error: usaste otra regla para la hoja
  - texto: la media de las etiquetas
    error: usaste otra regla para la hoja
  - texto: la etiqueta q menos se repite ahi
    error: usaste otra regla para la hoja
  - texto: Se predice la clase mayoritaria entre todos los casos de entrenamiento del dataset, sin importar la hoja.
    error: usaste otra regla para la hoja
  - texto: si en la hoja hay 8 positivos y 2 negativos predice negativo
    error: usaste otra regla para la hoja
  - La clase mayoritaria de la hoja, contada sobre los datos de test.
  - la clase mas frecuente de la hoja, y si no es pura sortea una al azar
  - Primero reentrena el árbol con el caso nuevo y después devuelve la clase mayoritaria de la hoja.
  - la moda de la hoja, ponderando cada punto por su distancia al caso nuevo
  - texto: La clase del vecino más cercano dentro de la hoja.
    error: usaste otra regla para la hoja
  - texto: el promedio de los valores de la hoja
    error: usaste otra regla para la hoja
  - texto: una clase al azar segun las proporciones que haya en la hoja
    error: usaste otra regla para la hoja
  - texto: Devuelve el índice de Gini del nodo terminal.
    error: usaste otra regla para la hoja
  - texto: En cada hoja se ajusta una regresión logística con los casos de entrenamiento que cayeron ahí, y el caso nuevo recibe la clase que indique ese modelo según sus atributos.
    error: usaste otra regla para la hoja
  - texto: todas las hojas del arbol votan y se queda con la clase que aparece en mayor cantidad de hojas, asi la prediccion es mas estable y no depende de una sola
    error: usaste otra regla para la hoja
  - texto: Se calcula el centroide de cada clase dentro de la región y se le asigna al caso nuevo la etiqueta del centroide que le queda a menor distancia.
    error: usaste otra regla para la hoja
  - texto: la clase mayoritaria de la raiz
    error: usaste otra regla para la hoja
  - texto: siempre la clase con mayor entropia de esa hoja, creo
    error: usaste otra regla para la hoja
  - texto: No es la mayoritaria de esa hoja, es la clase del último ejemplo que entró.
    error: usaste otra regla para la hoja
  - Una clase.
  - predice una categoria y no un numero xq es de clasificacion
  - Los cortes de un árbol de clasificación se eligen con Gini o con entropía.
  - el caso arranca en la raiz y va bajando a izquierda o derecha segun cada umbral hasta que llega a una hoja, que es una caja del espacio de atributos
  - Solo cuentan los casos de entrenamiento que cayeron en esa misma hoja.
  - hoja clase etiqueta nodo prediccion
  - La media de la hoja.
  - La clase del vecino más cercano.
  - La clase mayoritaria de toda la tabla.
- correctas:
  - la clase más frecuente en esa hoja
  - La moda de las etiquetas de entrenamiento que cayeron ahí.
  - voto por mayoria entre los ejemplos de la hoja
  - Si en la hoja había 8 sí y 2 no, predice sí.
  - La categoría con mayor proporción en el nodo terminal; las proporciones sirven de probabilidad.
  incorrectas:
  - la etiqueta del ejemplo mas cercano
  - El Gini de la hoja.
  - La clase minoritaria de la hoja.
  - La clase mayoritaria de todo el dataset, no la de la hoja.
- correctas:
  - La clase más frecuente ahí.
  - La clase mayoritaria entre los ejemplos de entrenamiento que cayeron en esa hoja.
  - Lo que más se repite entre los casos que habían terminado en ese mismo lugar.
  - Se mira qué ejemplos de train llegaron a esa hoja y gana la etiqueta que tenga más, como una votación, y si querés probabilidades podés usar las proporciones de cada clase.
  - "No se promedia nada: se devuelve la moda de las etiquetas de la hoja."
  - Majority vote en la leaf, argmax_k p_k.
  - la clase q mas aparese en la hoja
  incorrectas:
  - Se predice la clase del ejemplo de entrenamiento más cercano al caso nuevo, midiendo la distancia euclídea con los atributos que se usaron en el camino.
  - Una clase, porque la salida es categórica.
  - La clase mayoritaria de la hoja. Esa clase es siempre la misma que la mayoritaria del nodo padre.
  - La clase mayoritaria, o sea la que tiene menos casos en la hoja.
- correctas:
  - La etiqueta que tiene la mayoría de los ejemplos de train que cayeron ahí
  - creo que la moda de los casos de ese nodo
  - si en la hoja hay 8 sanos y 2 enfermos dice sano
  - Se miran los datos que quedaron en la hoja. Votan y gana la clase con más casos.
  incorrectas:
  - la clase del punto más cercano
  - La clase mayoritaria de todo el conjunto de entrenamiento, sin importar la hoja
  - La clase mayoritaria de la hoja, por eso nunca se equivoca con un caso de entrenamiento
  - la clase más frecuente o la menos frecuente de la hoja
regresion:
- correctas:
  - la media de la hoja
  - El promedio de los valores de la hoja.
  - promedio de los y q cayeron ahi
  - La media del target en esa región.
  - el promedio
  - (1/n)·Σ y_i sobre la hoja
  - el valor medio de la respuesta
  - Se predice la media de la variable respuesta de los casos de entrenamiento de esa hoja.
  - devuelve el promedio de las salidas de los ejemplos de train del nodo terminal
  - Suma los valores objetivo de la hoja y divide por la cantidad de casos.
  - si en la hoja quedaron 10, 20 y 60 predice 30
  - "Una constante: la media aritmética de las observaciones que quedaron en esa caja."
  - no ajusta una recta, promedia las respuestas de los puntos de la hoja
  - La media de y en la hoja, que además es lo que minimiza el error cuadrático.
  - creo q el mean del target de las muestras de ese leaf
  - "Siempre el mismo número para toda la región: el promedio de sus etiquetas."
  - se promedian los valores a predecir de las filas que llegaron ahi
  - En vez de la clase mayoritaria, el promedio de los casos de la hoja.
  - y barra, la media muestral de los datos de esa hoja
  - Se toman las filas de entrenamiento que terminaron en la misma hoja que el caso nuevo y se devuelve el promedio de su variable dependiente, por eso la predicción queda escalonada.
  - ponele que predecis precios, agarras todas las casas de train q cayeron en esa hoja y decis el precio promedio de esas casas, sin mirar nada mas
  - Cada hoja guarda un único número, calculado como la media de la respuesta entre sus instancias de entrenamiento, y todo caso nuevo que llegue ahí recibe ese valor.
  - como la salida es continua no tiene sentido votar, entonces lo que hace es sacar la media de los resultados de los ejemplos que estan en ese nodo final
  - La constante que minimiza la suma de errores al cuadrado dentro de la hoja, que resulta ser el valor promedio de la respuesta en esos datos.
  - no es la media global del dataset sino la media de los y de los poquitos datos de entrenamiento que comparten la hoja con el caso nuevo
  incorrectas:
  - texto: la moda de la hoja
    error: usaste otra regla para la hoja
  - texto: El máximo de los valores de la hoja.
    error: usaste otra regla para la hoja
  - texto: promedio de los atributos x q cayeron ahi
    error: usaste otra regla para la hoja
  - texto: Se predice la media de la variable respuesta de todo el conjunto de entrenamiento.
    error: usaste otra regla para la hoja
  - texto: si en la hoja quedaron 10, 20 y 60 predice 90
    error: usaste otra regla para la hoja
  - texto: no promedia, ajusta una recta con los puntos de la hoja
    error: usaste otra regla para la hoja
  - La media de la hoja, más una pendiente por el valor del atributo.
  - el promedio de los y de la hoja pero calculado con los datos de test
  - Se promedian los valores de la hoja, dando más peso a los más cercanos al caso nuevo.
  - la media de la hoja, y ademas extrapola si el caso queda fuera de rango
  - texto: la clase mayoritaria
    error: usaste otra regla para la hoja
  - texto: El valor del punto más cercano.
    error: usaste otra regla para la hoja
  - texto: la suma de las respuestas de los casos que cayeron en la hoja
    error: usaste otra regla para la hoja
  - texto: Devuelve la varianza o el error cuadrático medio del nodo terminal.
    error: usaste otra regla para la hoja
  - texto: En cada hoja se ajusta una regresión lineal por mínimos cuadrados con los casos que cayeron en ella, y se evalúa esa recta en los atributos del caso nuevo.
    error: usaste otra regla para la hoja
  - texto: se toma el valor de cada una de las hojas del arbol y se promedian todas, asi sale un numero continuo que tiene en cuenta a todo el arbol y no una sola rama
    error: usaste otra regla para la hoja
  - texto: Se devuelve el punto medio entre los dos umbrales que delimitan la caja, porque ese es el valor que mejor representa a toda la región del espacio.
    error: usaste otra regla para la hoja
  - texto: siempre el valor que mas se repite entre los de la hoja, creo
    error: usaste otra regla para la hoja
  - texto: interpola entre la hoja y las hojas vecinas
    error: usaste otra regla para la hoja
  - texto: El umbral del último corte por el que pasó el caso.
    error: usaste otra regla para la hoja
  - Un número.
  - predice un valor continuo en lugar de una clase xq es regresion
  - En regresión los cortes se eligen para bajar el error cuadrático de los hijos.
  - el arbol de regresion parte el espacio en cajas con cortes paralelos a los ejes y si lo dejas crecer sin limite termina con una fila por hoja y sobreajusta
  - Depende de los casos de entrenamiento que cayeron en esa misma hoja.
  - el valor que corresponde a la hoja donde llega
  - hoja valor respuesta regresion numero
  - Ajusta una recta con los casos de la hoja.
  - La media de toda la tabla.
  - La media de x.
- correctas:
  - el promedio de los y de la hoja
  - La media.
  - "Una constante: el valor medio del target de los ejemplos de train que terminaron ahí."
  - si en la hoja quedaron 100, 200 y 600, devuelve 300, el promedio
  - mean del target en esa región
  - Suma las respuestas de los casos de esa hoja y divide por cuántos son.
  incorrectas:
  - Un número continuo.
  - ajusta una recta con los puntos de la hoja y la evalua
  - El valor más frecuente.
  - El error cuadrático medio de la hoja.
  - La media de los atributos en los casos de la hoja.
  - La media de la respuesta de todas las hojas del árbol.
- correctas:
  - El promedio de la hoja.
  - La media de la variable objetivo de los ejemplos de entrenamiento de esa hoja.
  - Sumás los valores a adivinar de los casos que terminaron ahí y dividís por cuántos son.
  - Ahí devuelve el promedio de los y de entrenamiento que cayeron en la hoja, que es la constante que minimiza el error cuadrático, y por eso la predicción queda como una escalera.
  - "No ajusta una recta: devuelve un valor constante, la media de los y de esa hoja."
  - mean(y_i) de los samples de la leaf.
  - el promdio d los y q cayeron ahi
  incorrectas:
  - En regresión cada hoja guarda una recta ajustada por mínimos cuadrados, y se la evalúa en los atributos del caso nuevo para obtener un valor continuo.
  - Un número real en vez de una categoría.
  - La media de la respuesta en la hoja. Gracias a eso puede extrapolar fuera del rango de entrenamiento.
  - La media de la respuesta en los casos de prueba que caen en la hoja.
- correctas:
  - el promedio de los valores de esa hoja
  - Devuelve la media de y de los ejemplos de entrenamiento que terminaron ahí
  - me parece que promedia el target de los puntos de esa región
  - si en la hoja quedaron 10, 20 y 30 predice 20
  - Da un número constante por hoja. Es el valor medio de las salidas de sus casos.
  incorrectas:
  - ajusta una recta con los puntos de la hoja
  - La media de los atributos de entrada de los casos de la hoja
  - El promedio de la hoja, así que la predicción varía en forma suave y puede extrapolar
  - La media de las respuestas de todas las hojas del árbol
