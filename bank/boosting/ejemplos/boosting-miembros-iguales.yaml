respuesta:
- correctas:
  - cambia los pesos de las filas
  - No remuestrea, repondera.
  - mismos datos, distintos pesos
  - los mal clasificados pesan mas cada ronda
  - La variedad viene de la reponderación.
  - usa sample weights que se actualizan
  - Cada árbol ve otra ponderación.
  - Usa siempre las mismas filas, pero aumenta el peso de las mal clasificadas, y por eso cada miembro sale distinto.
  - no necesita bootstrap xq en cada ronda cambian los pesos de los datos
  - El bootstrap es de bagging; en AdaBoost los miembros difieren porque reciben los datos reponderados.
  - cada stump le da mas importancia a lo q erro el anterior asi q elige otro corte
  - Entre una ronda y la siguiente se modifica cuánto cuenta cada observación, de modo que el problema es otro.
  - salen diferentes igual, las instancias falladas se multiplican por e^alfa
  - La diversidad no sale del azar sino de los pesos de los ejemplos, que se actualizan según los errores.
  - se entrena con todo el dataset pero ponderado distinto en cada iteracion
  - Tras reponderar, el miembro anterior queda con error 0,5, así que al nuevo no le conviene repetirlo.
  - la tabla es la misma pero las filas dificiles van pesando mas, eso los diferencia
  - Cada clasificador minimiza un error ponderado con una distribución de pesos nueva.
  - con el reweighting de las muestras alcanza para q no se repitan
  - "AdaBoost entrena cada árbol con el conjunto completo. Lo que varía son los pesos de las filas: las que el miembro anterior erró pasan a valer más, y el siguiente se concentra en ellas."
  - creo que eso es en bagging, aca no se sortea nada, lo que pasa es que despues de cada arbol les subis el peso a los casos donde le pifio y entonces el proximo sale distinto
  - Aunque el algoritmo sea determinista y los datos no cambien, la importancia asignada a cada caso sí cambia en cada etapa. Además, eso es lo que obliga a entrenarlos en secuencia.
  - el primero ve todas las filas con 1/n, el segundo ya las ve con los errores agrandados, el tercero con otros pesos y asi, entonces no resuelven el mismo problema
  - "No hace falta muestrear con reposición: al recalcular las ponderaciones de las observaciones en cada ronda, el mejor corte deja de ser el mismo y los miembros se diferencian solos."
  - los arboles no salen iguales porque adaboost va ajustando el peso de cada punto, mas a los que clasifico mal y menos a los que clasifico bien
  - "En secuencia: cada árbol nuevo se concentra en los errores de los anteriores, ajustando sus residuos o dando más peso a los casos mal clasificados."
  incorrectas:
  - texto: sortea atributos en cada corte
    error: confundiste AdaBoost con otro ensamble
  - texto: Los miembros salen distintos porque cada uno se entrena con un subconjunto aleatorio de columnas, en paralelo y sin mirar a los demás, de manera que el bootstrap resulta innecesario.
    error: confundiste AdaBoost con otro ensamble
  - texto: no necesita bootstrap xq cada arbol usa como target los residuos en vez de la etiqueta
    error: confundiste AdaBoost con otro ensamble
  - texto: Combina modelos de familias distintas mediante un metamodelo.
    error: confundiste AdaBoost con otro ensamble
  - texto: cambia los pesos de los atributos
    error: confundiste qué pesos cambian
  - texto: Los árboles son todos iguales, y lo que cambia de una ronda a otra es únicamente el peso del voto que se le asigna a cada uno en la predicción final.
    error: confundiste qué pesos cambian
  - texto: en cada ronda pesan mas las features que mejor separaron, entonces el arbol sale distinto
    error: confundiste qué pesos cambian
  - los bien clasificados pesan mas cada ronda
  - Usa siempre las mismas filas, pero disminuye el peso de las mal clasificadas, y por eso cada miembro sale distinto.
  - mismos datos, mismos pesos
  - no necesita bootstrap xq en cada ronda se sortean al azar los pesos de los datos
  - El bootstrap es de boosting; en bagging los miembros difieren porque reciben los datos reponderados.
  - Cambia las etiquetas de las filas.
  - repondera las filas y ademas elimina las que ya fueron bien clasificadas
  - Cambian los pesos de las filas según los errores cometidos en el conjunto de validación.
  - creo que no usa bootstrap sino pesos en las filas, que se fijan una sola vez al principio para cada arbol y asi se pueden entrenar todos al mismo tiempo
  - Sube el peso de los errados, aunque sin bootstrap igual saldrían idénticos.
  - cada arbol tiene otra semilla y con eso ya alcanza
  - AdaBoost divide el entrenamiento en partes disjuntas y le entrega una a cada árbol, sin reposición, de modo que ninguno ve las mismas filas que otro y no pueden coincidir.
  - cada ronda usa un arbol mas profundo q la anterior
  - Una muestra bootstrap deja afuera cerca del 37 % de las filas.
  - adaboost suele usar stumps y minimiza la perdida exponencial
  - La predicción final es el signo de la suma de los miembros, cada uno multiplicado por su voto.
  - no necesita bootstrap, los miembros no salen iguales
  - Eso es de bagging.
  - algo le pasa a la tabla entre una ronda y la siguiente
  - muestra, rondas, arboles, diversidad
  - AdaBoost sortea atributos.
  - los árboles se entrenan en paralelo.
  - "cambia los pesos: los bien clasificados pesan más."
- correctas:
  - salen distintos por el repesado
  - En cada ronda cambian los pesos de los ejemplos y eso ya da otro árbol.
  - bootstrap es de bagging. adaboost le da mas peso a los errores
  - todos ven la tabla entera pero cada uno le presta más atención a las filas que falló el anterior, por eso no se repiten.
  - mismos datos, distinta ponderacion
  - la diversidad viene de actualizar los w_i, no de remuestrear.
  incorrectas:
  - lo que sortea son los atributos en cada corte.
  - no usa bootstrap
  - Cada árbol recibe una parte distinta del dataset, sin reposición, de manera que nunca comparten filas.
  - salen iguales pero con distinto voto
  - "Usa las mismas filas pero cambia sus pesos: los bien clasificados pesan más en la ronda siguiente."
  - usa las mismas filas pero cambia sus etiquetas en los casos mal clasificados
- correctas:
  - repondera las filas.
  - "La diversidad viene de actualizar los pesos: en cada ronda aumentan los de las observaciones mal clasificadas."
  - todos ven los mismos casos, pero cada uno le presta más atención a los que el anterior erró.
  - La tabla es siempre la misma; lo que cambia es cuánto cuenta cada fila, porque después de cada ronda se agrandan las falladas y el árbol siguiente resuelve otro problema. El bootstrap es de bagging, que por eso se puede paralelizar.
  - "No necesita remuestrear: salen distintos porque los pesos de los casos cambian entre rondas."
  - "usa reweighting: w_i ← w_i·e^α para los misclassified."
  - mismas filas pero les sube el peso a las q erro
  incorrectas:
  - AdaBoost diferencia a sus miembros sorteando un subconjunto de atributos en cada corte, y con ese azar ya alcanza para que ninguno se repita.
  - El bootstrap es un muestreo con reposición que se usa en bagging.
  - "Usa las mismas filas pero cambia sus pesos: los casos bien clasificados pesan más en la ronda siguiente."
  - sube el peso de los mal clasificados en cada ronda. Por eso sus miembros se pueden entrenar en paralelo.
  - Usa las mismas filas pero cambia sus etiquetas, para que los mal clasificados pesen más en la ronda siguiente.
- correctas:
  - no usa bootstrap, repondera los ejemplos en cada ronda
  - salen distintos porque se les sube el peso a los que el anterior erró
  - los datos son los mismos pero con otros pesos cada vez
  - si el primer stump falla en una fila, esa pesa más y el segundo corta en otro lado
  - El bootstrap es de bagging. En AdaBoost la diversidad viene de actualizar los pesos de las filas.
  incorrectas:
  - los árboles difieren porque se sortean los atributos en cada corte
  - usa las mismas filas pero los casos bien clasificados pesan más en la ronda siguiente
  - cambia los pesos de las filas, así que los miembros se pueden entrenar en paralelo
  - en cada ronda cambia los pesos de los atributos, dándoles más a los que clasificaron mal
