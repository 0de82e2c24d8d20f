respuesta:
- correctas:
  - bootstrap y atributos al azar por corte
  - Filas con reposición; mtry en cada nodo.
  - bagging + features aleatorias en cada split
  - remuestreo de filas y sorteo de columnas por corte
  - Muestras bootstrap y variables sorteadas en cada división.
  - max_features por nodo y bootstrap
  - bootstrap y mtry
  - Cada árbol usa una muestra bootstrap, y en cada corte compite sólo un subconjunto aleatorio de atributos.
  - cada uno se entrena con filas sacadas con reposicion y en cada split mira solo algunas features al azar
  - El sorteo de predictores candidatos en cada nodo y el remuestreo con reemplazo de las observaciones.
  - uno es el boostrap de los datos y el otro q en cada corte se sortean las columnas
  - Azar en las filas, por bootstrap, y azar en los atributos, que se eligen de nuevo en cada partición.
  - ven muestras distintas (con repeticion) y en cada pregunta solo pueden elegir entre unas variables random
  - Los atributos no se sortean por árbol sino por corte; además cada árbol tiene su muestra bootstrap.
  - bootstrap sampling y random feature selection en cada nodo
  - Se remuestrean las instancias con reposición y se limita cada división a √p características tomadas al azar.
  - el bagging de las filas y q cada nodo considera mtry atributos aleatorios
  - Una réplica bootstrap por árbol y un grupo de candidatos distinto en cada bifurcación.
  - sorteas los ejemplos con reemplazo para cada arbol y sorteas los atributos para cada corte
  - "El primero es el bootstrap: cada árbol recibe n filas extraídas con reposición. El segundo es que, en cada corte, se eligen al azar mtry atributos y sólo entre ellos se busca el mejor."
  - creo que por un lado a cada arbol le toca una muestra distinta donde hay filas repetidas y otras que faltan, y por otro cada vez que va a cortar le dejas ver solo algunas columnas al azar
  - Con el remuestreo bootstrap solo, un atributo fuerte encabezaría casi siempre los árboles; por eso se agrega la selección aleatoria de variables en cada nodo, que los decorrelaciona.
  - hay dos sorteos, el de las filas que se hace una vez por arbol y con reposicion, y el de las features que se repite en todos los splits
  - Se introduce aleatoriedad en los datos, mediante muestreo con reemplazo, y en la construcción, restringiendo cada división a un subconjunto de predictores que se vuelve a sortear cada vez.
  - lo que los hace distintos es que no compiten todos los atributos en cada corte sino unos pocos elegidos random, y ademas que cada uno se entrena con su propio bootstrap
  parciales:
  - texto: el bootstrap de las filas
    ideas: [1]
  - texto: Cada árbol se entrena con una muestra distinta, tomada con reposición.
    ideas: [1]
  - texto: uno es el remuestreo con reemplazo, el otro no me acuerdo
    ideas: [1]
  - texto: A cada árbol le toca una muestra bootstrap, en la que algunas filas aparecen repetidas y cerca de un tercio no aparece, y por eso salen diferentes.
    ideas: [1]
  - texto: atributos al azar en cada corte
    ideas: [2]
  - texto: En cada nodo sólo compite un subconjunto aleatorio de mtry variables.
    ideas: [2]
  - texto: en cada split se sortean las features candidatas asi no gana siempre la misma
    ideas: [2]
  - texto: El sorteo de columnas que se repite en cada división del árbol.
    ideas: [2]
  incorrectas:
  - texto: bootstrap y reponderar los errores
    error: confundiste el bosque con boosting
  - texto: Cada árbol se entrena sobre los residuos del anterior y, además, les da más peso a las filas mal clasificadas, de modo que ninguno resuelve el mismo problema que los demás.
    error: confundiste el bosque con boosting
  - texto: bootstrap y umbrales al azar por corte
    error: inventaste otra fuente de azar
  - texto: Cada árbol usa una profundidad máxima distinta y un criterio de impureza elegido al azar, a veces Gini y a veces entropía, con lo cual salen diferentes aun con los mismos datos.
    error: inventaste otra fuente de azar
  - texto: bootstrap y atributos sorteados una vez por arbol
    error: ubicaste mal el sorteo de atributos
  - texto: Cada árbol usa una muestra bootstrap y un subconjunto fijo de atributos, que se elige antes de empezar a crecer.
    error: ubicaste mal el sorteo de atributos
  - texto: Filas sin reposición; mtry en cada nodo.
    error: sorteaste las filas sin reposición
  - texto: cada uno se entrena con filas sacadas sin reemplazo y en cada split mira solo algunas features al azar
    error: sorteaste las filas sin reposición
  - sorteas los atributos para cada arbol y sorteas las filas para cada corte
  - Bootstrap de las filas y, en cada corte, sólo los atributos más importantes.
  - bootstrap y features al azar en cada nodo, y ademas se les agrega ruido a las etiquetas
  - creo que es la muestra bootstrap y despues la poda, que a cada arbol se le hace con un alfa distinto para que no queden siempre todos del mismo tamaño
  - La inicialización aleatoria de los pesos y la tasa de aprendizaje.
  - La tabla se parte en bloques disjuntos, y en cada corte se sortean atributos.
  - al final los arboles votan o se promedian
  - Cuanto menos correlacionados estén los árboles, más baja la varianza del promedio.
  - Las filas out-of-bag sirven para estimar el error sin apartar datos.
  - uno actua sobre las filas y el otro sobre las columnas
  - azar, semilla, diversidad, bosque
  - Bootstrap y una profundidad al azar.
  - Cada uno ajusta los residuos del anterior.
  - Usan hiperparámetros distintos.
  - Bootstrap y un subconjunto de atributos por árbol.
  - En cada corte compiten todos los atributos, así que no hay sorteo y el único azar es el bootstrap.
- correctas:
  - Bootstrap de filas y subconjunto aleatorio de features en cada split.
  - cada uno ve filas distintas (sorteadas con reposicion) y en cada nodo solo puede elegir entre algunas columnas al azar
  - El bagging de los ejemplos y el sorteo de mtry atributos por corte.
  - "Hay azar en dos lugares: el remuestreo de los datos para cada árbol, y qué variables compiten en cada división."
  - muestreo con reemplazo + max_features al azar por nodo
  - No ven los mismos casos, por el bootstrap, ni consideran todos los predictores en cada partición, sino unos pocos aleatorios.
  parciales:
  - texto: "El bootstrap: cada árbol recibe otra muestra de filas."
    ideas: [1]
  incorrectas:
  - Distinta profundidad y distinto criterio de impureza.
  - el bootstrap y que cada arbol corrige los errores del anterior
  - La poda y la inicialización aleatoria de los pesos.
  - Cada árbol usa una muestra bootstrap, y en cada corte se sortean las etiquetas.
  - Todos los árboles usan la misma muestra bootstrap, y en cada corte se sortean los atributos candidatos.
- correctas:
  - Bootstrap y atributos sorteados por corte.
  - Cada árbol se entrena con una muestra con reposición de las filas, y en cada nodo solo se evalúa un subconjunto aleatorio de atributos.
  - A cada uno le tocan casos sacados al azar, con repetidos, y en cada pregunta solo puede elegir entre algunas columnas sorteadas.
  - Por un lado se remuestrean las filas con reemplazo, así que cada árbol ve una tabla algo diferente, y por otro cada vez que va a partir un nodo le dejan mirar solo unas variables al azar. En clasificación se suele usar la raíz de p.
  - "No es que cambien los hiperparámetros: cambian las filas, por bootstrap, y las variables sorteadas en cada nodo."
  - Bagging de filas + random feature subset (mtry) en cada split.
  - boostrap de las filas y en c/corte se sortean las variabels
  parciales:
  - texto: En cada nodo se sortea un subconjunto de atributos.
    ideas: [2]
  - texto: "Cada árbol recibe su propia muestra bootstrap: se sacan n filas con reposición, de modo que algunas se repiten y cerca de un tercio queda afuera, y como los árboles son inestables eso ya los cambia bastante."
    ideas: [1]
  - texto: Uno es el bootstrap, el otro no me sale.
    ideas: [1]
  incorrectas:
  - Cada árbol se entrena sobre los errores del anterior y además recibe una profundidad máxima distinta, así que los primeros captan lo general y los últimos los detalles.
  - Se les mete azar para que queden menos correlacionados entre sí.
  - Bootstrap de filas y sorteo de atributos en cada corte. Además cada árbol da más peso a las filas que erró el anterior.
  - Una muestra bootstrap por árbol, o sea sin reposición, y atributos sorteados en cada corte.
- correctas:
  - bootstrap de las filas y subconjunto aleatorio de features en cada split
  - Se remuestrean los datos con reposición y en cada nodo se miran solo algunas variables al azar
  - Creo que el bagging y el sorteo de atributos por corte
  - Cada árbol ve filas distintas sacadas con reemplazo, y en cada división compiten por ejemplo 3 de 10 columnas sorteadas
  - Uno es entrenar cada árbol con su muestra bootstrap. El otro es elegir mtry atributos al azar en cada nodo. Eso los decorrelaciona.
  parciales:
  - texto: Cada uno se entrena con una muestra bootstrap distinta
    ideas: [1]
  incorrectas:
  - Cada árbol usa una muestra bootstrap de los atributos, y en cada corte se sortean las filas
  - Bootstrap, y que cada árbol le da más peso a los errores del anterior
  - Muestra bootstrap y sorteo de atributos en cada corte, por eso cada árbol por separado tiene menos sesgo
