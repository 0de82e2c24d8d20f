respuesta:
  correctas:
    - se sortean en cada corte
    - El sorteo es por nodo, no por árbol.
    - en cada split se eligen 4 nuevos
    - Se vuelve a sortear en cada división.
    - features random distintas en cada nodo
    - los candidatos cambian corte a corte
    - Cada bifurcación tiene su propio sorteo.
    - El sorteo se repite en cada corte, así que un árbol puede terminar usando todos los atributos.
    - no es una vez al principio, en cada nodo se eligen 4 al azar de nuevo
    - Las filas se sortean una vez por árbol; los atributos, en cada partición.
    - cada vez q va a cortar saca otras 4 variables, puede usar mas de 4 en total
    - Un atributo que quedó afuera en la raíz puede salir sorteado en el nodo siguiente.
    - mtry es por split, el subconjunto de features se renueva todo el tiempo
    - Los cuatro predictores candidatos se muestrean de manera independiente para cada división.
    - se resortea en cada pregunta del arbol, ninguna columna queda prohibida
    - "La restricción vale para un solo corte: en el próximo se extrae un nuevo grupo entre todos los atributos."
    - el sorteo se hace mientras crece, nodo x nodo
    - "No quedan fijos: la selección aleatoria de variables ocurre en todos los nodos internos."
    - en cada ramificacion le tocan 4 q pueden ser otros
    - En un random forest, cada vez que hay que dividir un nodo se eligen al azar 4 atributos entre todos y se busca el mejor corte entre ellos. El árbol completo puede usar muchos más.
    - creo que no, lo que se sortea antes de crecer es el bootstrap de las filas, las columnas se van sorteando en cada corte asi que siempre tienen otra chance
    - mtry limita los candidatos de cada corte y no los del árbol entero, ya que se vuelven a elegir en cada uno. Además, así ningún árbol queda privado del atributo más fuerte.
    - ponele que en la raiz salen a, b, c y d, en el hijo se tira de nuevo y pueden salir e, f, g y a, o sea que no esta atado a los primeros
    - Eso describiría el método de subespacios aleatorios. El bosque rehace el muestreo de características en cada nodo, de modo que distintas ramas consideran variables diferentes.
    - el arbol tiene acceso a todas las features, lo que pasa es que para cada split solo mira 4 elegidas random en ese momento y despues las vuelve a elegir
  incorrectas:
    - texto: se sortean una vez para todo el bosque
      error: ubicaste mal el sorteo
    - texto: Los atributos se sortean una vez por árbol, y lo que se vuelve a sortear en cada corte son las filas, de manera que cada nodo trabaja con su propia muestra bootstrap.
      error: ubicaste mal el sorteo
    - texto: el sorteo se hace despues de q el arbol crecio, para ver cuales ramas quedan
      error: ubicaste mal el sorteo
    - texto: Se sortean de nuevo en cada predicción, y no durante el entrenamiento.
      error: ubicaste mal el sorteo
    - El sorteo es por árbol, no por nodo.
    - en cada split se usan los mismos 4
    - Las filas se sortean en cada partición; los atributos, una vez por árbol.
    - Un atributo que quedó afuera en la raíz ya no puede salir en el nodo siguiente.
    - en cada nodo se eligen los 4 mejores atributos, no hay azar
    - En cada corte se sortean 4 filas.
    - Se sortean en cada corte, pero siempre entre los 4 que le tocaron al árbol al principio.
    - se resortea en cada nodo, y los atributos q ya salieron no pueden volver a salir
    - El sorteo se repite en cada corte, y además el árbol corta por los cuatro a la vez.
    - creo que se sortean 4 en cada corte y despues se elige uno de esos al azar con un umbral tambien al azar, sin mirar la impureza para nada
    - mtry=4 son cuatro arboles, no atributos
    - mtry = 4 indica la profundidad máxima de cada árbol, así que puede usar cualquier atributo de la tabla mientras no supere los cuatro niveles desde la raíz hasta las hojas.
    - no hay sorteo de atributos, en cada corte compiten todos
    - A cada árbol le tocan los atributos que el árbol anterior no usó.
    - El árbol empieza con los cuatro atributos sorteados, y sólo si con ellos no logra separar las clases se le habilitan los restantes para que pueda terminar de crecer.
    - achicar mtry baja la correlacion entre los arboles
    - Cada árbol se entrena con una muestra bootstrap de las filas de la tabla.
    - Si mtry es igual a la cantidad total de atributos, el bosque coincide con un bagging.
    - no esta limitado a los que le tocaron antes de crecer
    - Hay dos sorteos en un bosque y cada uno tiene su momento.
    - no funciona exactamente asi el algoritmo
    - mtry, sorteo, atributos, arbol
