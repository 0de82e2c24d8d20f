respuesta:
  correctas:
    - importa la altura a la que se unen
    - el orden de las hojas es arbitrario
    - las ramas se pueden rotar sin cambiar nada
    - pueden unirse recien en la raiz
    - el eje horizontal no mide distancia
    - la similitud se lee en vertical
    - cuenta la altura del primer ancestro común
    - El parecido lo da la altura de la fusión, no la posición horizontal de las hojas.
    - dos hojas pegadas pueden ser de ramas distintas q se juntan muy arriba
    - En cada unión se pueden intercambiar izquierda y derecha, así que quedar al lado no significa nada.
    - hay q subir hasta donde se encuentran y mirar esa altura, si es baja se parecen
    - No informa la cercanía en el dibujo sino la distancia a la que se fusionan.
    - la ultima hoja de un cluster y la primera del siguiente estan juntas y pueden ser re distintas
    - La disimilitud está en el eje vertical; la disposición de las hojas es solo una cuestión de dibujo.
    - creo q no pq el arbol es como un movil, lo giras y cambian los vecinos
    - Lo que vale es la distancia cofenética, el nivel del nodo que las une.
    - el eje x no significa nada, mira a que altura se mergean
    - Son parecidas solo si se juntan abajo; ser contiguas no lo garantiza.
    - podes dar vuelta cualquier subarbol y es el mismo dendrograma con otras hojas al lado
    - Un mismo árbol admite muchos ordenamientos de sus hojas, porque cada fusión puede dibujarse con cualquiera de las ramas a la izquierda. Para comparar dos puntos se lee la altura de su primer nodo común.
    - que esten una al lado de la otra puede ser casualidad del grafico, capaz una es de un grupo y la otra de otro y no se conectan hasta arriba de todo
    - La semejanza entre dos observaciones se mide por cuán temprano se fusionan sus ramas. Además, siempre hay hojas adyacentes en el límite entre dos grupos muy diferentes.
    - el dendrograma se lee para arriba y no de costado, dos puntos son similares si la union que los conecta es bajita, sin importar donde quedaron acomodados
    - Las hojas se acomodan para que las líneas no se crucen, no según sus distancias. Dos vecinas pueden pertenecer a subárboles que solo se encuentran en la última fusión.
    - no necesariamente, la posicion en la fila de abajo se puede permutar girando ramas, lo q dice si son cercanos es el alto del puente que los une
  incorrectas:
    - importa la distancia horizontal a la que están
    - el orden de las hojas indica el parecido y la altura es arbitraria
    - texto: se parecen si se unen bien arriba
      error: leíste al revés el dendrograma
    - texto: "El parecido lo da la altura de la fusión: cuanto más alta, más parecidos."
      error: leíste al revés el dendrograma
    - texto: hay q subir hasta donde se encuentran y mirar esa altura, si es baja son muy distintos
      error: leíste al revés el dendrograma
    - La disimilitud está en el eje horizontal; la altura es solo una cuestión de dibujo.
    - texto: "La posición de las hojas no importa. Lo que hay que mirar es el eje vertical, que mide similitud: los puntos que se encuentran recién en la raíz son los más parecidos de todo el conjunto."
      error: leíste al revés el dendrograma
    - el orden es arbitrario, y la altura tambien, no se puede saber cuales se parecen
    - Importa la altura de la unión, que indica cuántos puntos tiene el grupo.
    - las ramas se pueden rotar, y ademas al rotarlas cambian los clusters
    - Pueden unirse muy arriba, salvo con Ward, donde las hojas contiguas siempre son las más parecidas.
    - como las hojas son los centroides, lo que vale es la altura a la que se juntan
    - las hojas vecinas son siempre las mas distintas
    - Las hojas se dibujan siempre en el orden en que aparecen las filas en el dataset.
    - las hojas son atributos, no puntos
    - Las hojas están ordenadas de menor a mayor según el primer atributo, de modo que dos contiguas se parecen en esa variable, pero pueden diferir mucho en todas las demás.
    - solo falla si no estandarizaste, con los datos escalados dos hojas que estan pegadas son siempre los dos puntos mas cercanos entre si
    - lo que dice si se parecen es el color de la rama y el grosor de la linea
    - Se parecen las hojas que están en extremos opuestos, porque el árbol es simétrico.
    - cada hoja es una observacion
    - Conviene cortar el dendrograma donde hay un salto grande entre dos fusiones.
    - el enlace simple da forma de escalera y ward ramas parejas
    - El jerárquico no requiere fijar la cantidad de grupos de antemano.
    - dos hojas una al lado de la otra no siempre son puntos parecidos
    - hay que mirar la ultima hoja de una rama y la primera de la otra
    - creo que depende del dendrograma y de los datos
    - hojas altura orden ramas parecido
