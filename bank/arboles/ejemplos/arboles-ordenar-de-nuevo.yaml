respuesta:
- correctas:
  - se ordena una sola vez, en la raíz
  - Los hijos heredan el orden.
  - un unico sort al principio y se reutiliza
  - Basta preordenar cada atributo.
  - al partir una lista ordenada sigue ordenada
  - ordena al inicio y listo
  - El orden inicial se conserva al bajar.
  - Cada atributo se ordena una vez en la raíz y los hijos reciben sus filas ya ordenadas.
  - no hace falta reordenar xq al dividir los datos cada mitad mantiene el orden
  - El log n sale del ordenamiento inicial; después cada nivel es lineal porque el orden se hereda.
  - se hace presort de las features y en cada nodo solo se filtra esa lista
  - No se ordena en cada nodo sino una sola vez; reordenar daría O(p·n·log² n).
  - guardas los indices ordenados al comienzo y se los vas pasando a los hijos
  - Un subconjunto de una secuencia ordenada también está ordenado, así que alcanza con ordenar al empezar.
  - creo q se ordena solo la primera vez y despues se aprovecha ese orden
  - "Sí puede evitarlo: ordena antes de crecer y reparte las listas sin mezclarlas."
  - las ramas siempre reciben los valores en orden del padre, no hay q volver a ordenar
  - El ordenamiento se paga una vez por atributo, arriba de todo; además recorrer los umbrales es lineal.
  - ordenas cada columna una vez sola y te sirve para todo el arbol
  - Según el curso, los p atributos se ordenan únicamente en la raíz, lo que cuesta p·n·log n. Al repartir las filas entre los hijos el orden se preserva y no hay que repetirlo.
  - es como un mazo ya ordenado, si lo vas separando en dos pilas sin mezclar las dos quedan ordenadas, asi que con ordenar al arranque ya esta
  - Ese costo corresponde justamente a la versión que ordena una sola vez y propaga el orden hacia abajo. Si se ordenara de nuevo en cada nodo aparecería un logaritmo más.
  - se puede evitar tranquilamente, haces el sort de cada variable antes del primer corte y los nodos de abajo usan ese mismo orden quedandose con las filas que les tocan
  - El corte no altera el orden relativo de las observaciones que van a cada lado, por lo que el ordenamiento hecho en el primer nodo sigue valiendo en todos los descendientes.
  - el n log n viene de ordenar pero de una unica vez, los hijos no ordenan nada pq ya les llega todo acomodado desde el padre
  incorrectas:
  - texto: se ordena una vez en cada nodo
    error: creíste que se reordena al bajar
  - texto: Los hijos pierden el orden.
    error: creíste que se reordena al bajar
  - texto: al partir una lista ordenada se desordena
    error: creíste que se reordena al bajar
  - Cada atributo se ordena una vez en las hojas y los padres reciben sus filas ya ordenadas.
  - No se ordena una sola vez sino en cada nodo; ordenar una vez daría O(p·n·log² n).
  - texto: hace falta reordenar xq al dividir los datos ninguna mitad mantiene el orden
    error: creíste que se reordena al bajar
  - texto: Se ordena una sola vez, y el log n viene de la profundidad del árbol, no de ordenar.
    error: atribuiste el logaritmo a otra cosa
  - los hijos heredan el orden asi que el costo total es O(log n)
  - texto: Se ordena en la raíz, y además se vuelve a ordenar al comenzar cada nivel.
    error: creíste que se reordena al bajar
  - se ordena una vez sola, por un unico atributo, y ese orden sirve para todos los demas
  - texto: "El árbol no necesita ordenar nada en ningún momento: el factor log n aparece porque un árbol balanceado tiene esa cantidad de niveles y en cada uno se recorren todas las filas."
    error: atribuiste el logaritmo a otra cosa
  - texto: el logaritmo del costo no sale de ordenar sino de la formula de la entropia, que hay que calcular en cada nodo para cada uno de los umbrales candidatos
    error: atribuiste el logaritmo a otra cosa
  - texto: Es cierto que hay que reordenar todos los atributos en cada nodo, sin forma de evitarlo, pero el costo que resulta de eso es cuadrático en la cantidad de filas.
    error: creíste que se reordena al bajar
  - texto: sale de la busqueda binaria
    error: atribuiste el logaritmo a otra cosa
  - Los árboles nunca ordenan los datos.
  - texto: creo q en cada hijo se reordena solo el atributo por el que se corto
    error: creíste que se reordena al bajar
  - Los umbrales se eligen al azar, así que no hace falta ningún orden.
  - se evita estandarizando los atributos antes de entrenar
  - Los datos siempre vienen ordenados de fábrica, por eso no cuesta nada.
  - Ordenar n valores cuesta n·log n.
  - p es la cantidad de atributos y n la cantidad de filas
  - En cada nodo se prueba un umbral entre cada par de valores consecutivos de cada atributo y se elige el que produce la mayor reducción de impureza.
  - si lo puede evitar
  - No es necesario volver a ordenar cada atributo en cada nodo.
  - hay que pensar como queda cada mitad de la lista
  - Existen implementaciones más eficientes que hacen otra cosa.
  - orden costo nodo raiz atributo log
  - el log sale de la entropía.
  - el log viene de la profundidad.
  - el costo es exponencial.
  - El kNN usa distancias, y el logaritmo las cambia. El árbol solo usa el orden, que se conserva.
- correctas:
  - alcanza con ordenar una vez al principio y reusar ese orden.
  - se preordena cada atributo y al partir las sublistas ya quedan ordenadas
  - El n log n es del sort inicial por cada uno de los p atributos; en los nodos solo se recorre.
  - Los hijos reciben las filas ya ordenadas del padre, no hace falta repetirlo.
  - con presorting en la raíz se evita.
  - filtrar una lista ordenada no la desordena, asi q el sort se hace una sola vez
  incorrectas:
  - el árbol no necesita ordenar nunca.
  - el costo es O(n2) porque compara todos los pares
  - Solo reordena en cada nodo un subconjunto aleatorio de atributos.
  - si se puede evitar
  - Se ordena una sola vez, en las hojas, y los padres heredan el orden.
  - Se ordena en la raíz, pero los hijos no heredan el orden y lo recalculan.
- correctas:
  - se ordena una vez.
  - Cada atributo se ordena una única vez al comienzo y ese orden se reutiliza en los nodos hijos.
  - acomodás todo de menor a mayor al principio y cuando repartís ya queda acomodado.
  - alcanza con ordenar cada columna al inicio, porque al partir una lista ordenada las dos partes siguen ordenadas. De ese ordenamiento inicial sale el log n según el curso.
  - "No hace falta reordenar: los hijos reciben el orden del padre."
  - se hace un presort en el root, O(p·n log n), y se reusa.
  - ordena 1 sola ves al prinsipio y dsp lo reusa
  incorrectas:
  - "un árbol nunca necesita ordenar nada: prueba un único umbral por atributo, la media, y por eso su costo es lineal."
  - entrenar un árbol es bastante rápido.
  - Se ordena una sola vez, en las hojas, y la raíz hereda el orden.
  - Se ordena una vez en la raíz y los hijos heredan el orden. Por eso el costo no depende de la cantidad de atributos.
  - Se ordena una sola vez, según la etiqueta y no por atributo, y los hijos heredan ese orden.
- correctas:
  - se ordena una vez al principio y se reutiliza
  - alcanza con preordenar cada atributo y mantener ese orden al dividir
  - creo que el sort se hace solo en la raíz
  - si partís una lista ordenada las dos partes siguen ordenadas, no hay que repetirlo
  - El n log n viene del ordenamiento inicial. Después los nodos reciben los datos ya en orden.
  incorrectas:
  - el árbol no necesita ordenar nunca los datos
  - se ordena solo en la raíz, así que el costo no depende de la cantidad de filas
  - en cada nodo se vuelve a ordenar, pero únicamente el atributo que ganó el corte
