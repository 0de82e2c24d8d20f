respuesta:
- correctas:
  - ordenar los valores de cada atributo
  - El ordenamiento.
  - el sort de cada feature
  - Ordenar los datos.
  - sale de ordenar cada columna
  - el sorting inicial
  - poner los valores de menor a mayor
  - Viene de ordenar los n valores de cada atributo antes de recorrer los umbrales.
  - de ordenar las filas segun cada variable, q cuesta n log n
  - "No es la profundidad del árbol: es el ordenamiento de cada atributo."
  - hay que sortear, osea ordenar, cada feature una vez en la raiz
  - La ordenación previa de las observaciones por cada predictor, por ejemplo con mergesort.
  - creo que es por acomodar los valores en orden creciente para probar los cortes
  - Ordenar cuesta n·log n y se hace para los p atributos; además el barrido posterior es lineal.
  - el quicksort que se le hace a cada columna al principio
  - Lo aporta el paso de dejar ordenadas las muestras por cada característica.
  - siempre hay q ordenar el atributo para ver los umbrales, de ahi el log
  - Del preordenamiento de los atributos, que después heredan los hijos.
  - el argsort de los valores de cada variable antes de buscar el split
  - Para evaluar los umbrales en una sola pasada primero hay que tener los valores del atributo ordenados, y un algoritmo eficiente de ordenamiento tarda n·log n. Por p atributos da el total.
  - segun el curso es por ordenar, agarras cada columna la ordenas de chico a grande y despues vas probando los cortes entre valores seguidos, lo caro es ordenarla
  - Aunque otros textos lo deducen de la altura del árbol, en la materia el factor logarítmico corresponde a ordenar una vez los valores de cada uno de los atributos.
  - el log n no tiene que ver con la entropia ni con los niveles, aparece pq se ordenan los n ejemplos por cada atributo antes de empezar a cortar
  - "La operación es el ordenamiento: p es la cantidad de atributos y cada uno exige ordenar sus n valores, lo que con un método por comparaciones lleva O(n log n)."
  - antes de buscar el mejor umbral se arma para cada variable la lista ordenada de sus valores y eso es lo q mete el logaritmo, recorrerla despues es solo n
  - Se ordena una sola vez, en la raíz, y los hijos heredan el orden.
  incorrectas:
  - texto: recorrer los valores de cada atributo
    error: atribuiste el log n a otra operación
  - texto: La profundidad.
    error: atribuiste el log n a la profundidad
  - texto: "No es el ordenamiento de cada atributo: es la profundidad del árbol."
    error: atribuiste el log n a la profundidad
  - texto: de calcular el gini de las filas segun cada variable, q cuesta n log n
    error: atribuiste el log n a otra operación
  - texto: Ordenar cuesta p·log n y se hace para los n atributos.
    error: confundiste los factores del costo
  - texto: el escalado inicial de cada feature
    error: atribuiste el log n a otra operación
  - texto: Ordenar los valores y después hacer búsqueda binaria del mejor umbral.
    error: atribuiste el log n a otra operación
  - texto: ordenar cada atributo, donde p es la profundidad del arbol
    error: confundiste los factores del costo
  - texto: Sale de ordenar los valores con burbujeo, que cuesta log n.
    error: confundiste los factores del costo
  - ordenar las hojas por impureza al terminar el arbol
  - texto: Un árbol balanceado con n filas tiene log n niveles, porque cada corte divide los datos a la mitad, y en cada nivel se recorren todas las filas para los p atributos.
    error: atribuiste el log n a la profundidad
  - texto: viene del logaritmo que aparece en la formula de la entropia, como hay que calcularla para cada corte candidato ese log termina multiplicando al costo total del algoritmo
    error: atribuiste el log n a otra operación
  - texto: El factor logarítmico lo aporta la búsqueda binaria del umbral óptimo, que en cada paso descarta la mitad de los candidatos y evita tener que probarlos uno por uno.
    error: atribuiste el log n a otra operación
  - texto: la altura del arbol
    error: atribuiste el log n a la profundidad
  - texto: bajar desde la raiz hasta una hoja, creo
    error: atribuiste el log n a la profundidad
  - texto: Partir los datos en dos mitades de forma recursiva en cada nodo.
    error: atribuiste el log n a la profundidad
  - texto: la poda
    error: atribuiste el log n a otra operación
  - texto: es la cantidad de atributos que se prueban en cada nodo
    error: confundiste los factores del costo
  - texto: Actualizar la impureza al mover el umbral, que siempre es logarítmico.
    error: atribuiste el log n a otra operación
  - texto: aplicarle logaritmo a los valores de cada atributo antes de cortar
    error: atribuiste el log n a otra operación
  - p es la cantidad de atributos y n la de filas.
  - el arbol prueba todos los umbrales y elige el de mayor reduccion de impureza
  - El costo crece apenas más que linealmente con la cantidad de filas, por eso los árboles se pueden entrenar con conjuntos grandes mucho más rápido que una SVM con kernel.
  - la busqueda de los cortes
  - Lo que hay que hacer con los valores de un atributo antes de recorrer sus umbrales.
  - es una operacion q tiene costo logaritmico en la cantidad de datos
  - costo complejidad log atributos umbrales
  - La profundidad del árbol.
  - El logaritmo de la entropía.
- correctas:
  - el sort
  - Ordenar las filas según cada feature antes de barrer los umbrales.
  - el ordenamiento, q cuesta n log n por columna
  - Para probar los cortes hay que poner los valores de menor a mayor, y de ahí sale el log.
  - sortear los valores en el sentido de sorting, de menor a mayor, una vez por atributo
  - Viene de ordenar, no de calcular la impureza.
  incorrectas:
  - El logaritmo de la fórmula de la entropía.
  - la busqueda binaria del mejor umbral
  - Recorrer el árbol desde la raíz hasta una hoja cada vez que hay que predecir un dato nuevo.
  - probar todos los atributos
  - Ordenar los atributos según su importancia.
  - No es ordenar los valores, es calcular la impureza de cada atributo.
- correctas:
  - ordenar cada atributo
  - el sorting de los values de cada columna para barrer los thresholds
  - Sale de ordenar las n observaciones según cada variable, que cuesta n log n.
  - El ordenamiento de los valores de cada atributo antes de evaluar los umbrales.
  - hay que ordenar los n datos por cada uno de los p atributos
  - ordernar las muestras segun cada feature
  - rankear las filas segun cada variable, de la mas chica a la mas grande
  - El ordenamiento previo de las muestras por cada uno de los p atributos.
  - ordernar los balores de cada atrivuto
  - Recorrer los umbrales es lineal, no es eso. El log n lo pone ordenar la columna.
  - sort de n valores = O(n log n), hecho p veces
  - que primero hay que poner los valores en orden, columna por columna
  - si tenes edades 40, 18, 25 las pasas a 18, 25, 40 para probar cortes entre vecinos. ese ordenado es el log n
  - hacer argsort de cada columna
  - "Uno pensaría en la altura del árbol, pero no: en el curso es por ordenar los datos según cada atributo."
  incorrectas:
  - que en cada corte los datos se dividen a la mitad
  - ordenar los valores de cada atributo, con burbujeo que es n log n
  - calcular el indice de gini
  - Ordenar los valores de cada atributo, que cuesta O(log n) en total por atributo.
  - recorrer el arbol desde la raiz hasta la hoja para predecir
  - La poda posterior del árbol.
  - bajar desde la raiz hasta la hoja para predecir
  - la cantidad de umbrales que se prueban, que son log n
  - ordenar los atributos por importancia
  - el muestreo bootstrap de las filas
  - umbrales, nodos, complejidad, logaritmo
  - aplicarle logaritmo a los atributos antes de cortar
  - la recursion, porque el arbol es binario
  - la validacion cruzada para elegir alfa
  - ordenar los valores con burbujeo, que es n log n en el peor caso
  - es por como esta implementada la busqueda, que es eficiente
- correctas:
  - El ordenamiento de los valores.
  - Ordenar las n observaciones según cada atributo para recorrer los umbrales.
  - Poner los números de cada columna de menor a mayor.
  - Para probar los umbrales primero tenés que ordenar la columna, y eso cuesta n log n; después la barrida es lineal, y como lo hacés para cada atributo aparece el p.
  - "No es el logaritmo de la entropía: viene de ordenar cada columna."
  - El sort de cada feature, O(n log n).
  - ordenr los datos x cada atributo
  incorrectas:
  - El factor sale del cálculo de la entropía, que lleva un logaritmo por cada clase, y como hay que evaluarla en los n umbrales posibles el costo termina multiplicado por log n.
  - La búsqueda del mejor corte.
  - Ordenar los atributos por su importancia.
  - Ordenar los valores de cada atributo. El factor p es la profundidad del árbol.
  - Ordenar, es decir estandarizar, los valores de cada atributo.
- correctas:
  - el sort de cada columna
  - Viene de ordenar los datos según el atributo
  - creo que del ordenamiento previo a probar umbrales
  - Poner los valores de menor a mayor, como un mergesort que cuesta n log n
  - Para buscar el corte primero hay que ordenar cada feature. Eso sale n log n y se hace p veces.
  incorrectas:
  - Calcular el logaritmo de la entropía para los valores de cada atributo.
  - Ordenar los atributos según su ganancia de información.
  - La búsqueda binaria del mejor umbral entre los valores de cada atributo.
