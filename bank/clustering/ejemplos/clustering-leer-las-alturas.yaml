respuesta:
- correctas:
  - distancia entre los grupos fusionados; cortar en el mayor salto
  - disimilitud de la union, corto en el gap grande
  - altura = distancia máxima entre ambos; corte en tramo largo
  - que tan lejos estaban; donde mas salta
  - distancia de fusión, en las ramas más largas
  - en el salto grande; altura es distancia entre clusters
  - distancia del merge, cortar en el hueco mayor
  - La altura es la distancia entre los dos clusters que se unen, y conviene cortar donde hay un salto grande.
  - es la distancia entre los puntos mas lejanos de los dos grupos, y corto donde las lineas verticales son mas largas
  - Se corta en el mayor tramo sin fusiones; cada altura indica a qué distancia se juntaron dos grupos.
  - muestra que tan distintos son los grupos q se juntan, cortas donde pega un salto la altura
  - No es la cantidad de puntos, es la distancia de la fusión. El corte va en la brecha más amplia.
  - la altura es max d(a,b) entre los clusters unidos y trazo la horizontal en el espacio vertical mas grande
  - Representa la disimilaridad entre las ramas unidas. Conviene cortar antes de una fusión mucho más alta que las anteriores.
  - creo q es la distancia a la que se unen, y se corta donde hay mas diferencia entre una union y la siguiente
  - Cuanto más alta la unión, más alejados los grupos; corto donde la altura aumenta bruscamente.
  - mide la separacion entre los dos grupos al fusionarse, el corte en la franja mas ancha donde no pasa nada
  - Es el diámetro del grupo resultante, la mayor distancia entre sus puntos; se corta en un salto marcado.
  - distancia entre clusters segun el linkage, y corto justo donde se dispara
  - Cada unión se dibuja a la distancia que había entre los dos grupos, que con enlace completo es la del par más lejano. Conviene cortar en un salto grande, porque la fusión siguiente juntaría grupos muy distintos.
  - la altura te dice cuan diferentes eran las dos cosas que juntaste, entonces buscas el pedazo largo donde no se une nada y pasas la linea por ahi, cada rama q cruzas es un grupo
  - Trazaría el corte en el intervalo más largo entre dos fusiones consecutivas, ya que ahí los grupos son estables. El eje vertical es la distancia entre los clusters fusionados. Además, es solo una heurística.
  - abajo siempre se unen los parecidos y arriba los lejanos porque la altura es la distancia entre grupos, asi que cortas cuando de golpe hay que subir mucho para la proxima union
  - La altura indica cuán poco se parecen los grupos que se combinan. Si las uniones vienen a 1, 1,5 y 2 y la siguiente está a 9, corto entre 2 y 9.
  - es el valor de la distancia de enlace completo en el momento de unir los dos clusters, y lo mejor es cortar donde se ve el escalon mas grande entre alturas
  - En el salto más grande. La altura es la distancia de cada fusión, y arriba se unen grupos lejanos.
  parciales:
  - texto: la distancia entre los grupos que se unen
    ideas: [1]
  - texto: La altura es la distancia máxima entre puntos de los dos clusters fusionados.
    ideas: [1]
  - texto: indica que tan distintos son los grupos al juntarse, el corte no se
    ideas: [1]
  - texto: disimilitud de cada fusion
    ideas: [1]
  - texto: cortar en el salto más grande
    ideas: [2]
  - texto: Conviene trazar la horizontal en el tramo más largo sin fusiones.
    ideas: [2]
  - texto: la altura no me acuerdo, pero se corta donde hay un gap grande
    ideas: [2]
  - texto: corto donde las ramas verticales son mas largas
    ideas: [2]
  incorrectas:
  - texto: distancia entre los grupos fusionados; cortar en el menor salto
    error: cortaste sin mirar los saltos
  - texto: La altura es la cantidad de puntos de los dos clusters que se unen, y conviene cortar donde hay un salto grande.
    error: leíste mal la altura
  - texto: Cuanto más alta la unión, más parecidos los grupos; corto donde la altura aumenta bruscamente.
    error: leíste mal la altura
  - es la distancia entre los puntos mas cercanos de los dos grupos, y corto donde las lineas son mas largas
  - texto: distancia de fusión, en las ramas más cortas
    error: cortaste sin mirar los saltos
  - texto: altura = numero de iteracion, corto en el salto grande
    error: leíste mal la altura
  - texto: La altura es la distancia entre los grupos, y el corte se traza siempre a la mitad del árbol.
    error: cortaste sin mirar los saltos
  - texto: es la distancia de la union y conviene cortar donde hay muchas fusiones juntas
    error: cortaste sin mirar los saltos
  - La altura es la distancia entre grupos y se corta en el mayor salto, lo que garantiza el K verdadero.
  - distancia entre clusters, corto en el salto grande y ademas lo que queda arriba es ruido
  - texto: es la distancia entre los centroides, cortar en el gap mas grande
    error: leíste mal la altura
  - texto: "La altura representa la calidad del agrupamiento: las uniones más altas son las más confiables porque reúnen grupos muy similares. Por eso conviene cortar arriba de todo, donde la similitud es máxima."
    error: leíste mal la altura
  - texto: la altura es la distancia entre los grupos, asi que lo mejor es cortar lo mas abajo que se pueda porque ahi las distancias son minimas y los clusters quedan perfectos
    error: cortaste sin mirar los saltos
  - texto: Cada altura muestra la probabilidad de que los dos grupos pertenezcan a la misma clase, de modo que el corte se hace en 0,5, igual que el umbral de un clasificador.
    error: leíste mal la altura
  - el orden horizontal de las hojas es arbitrario
  - El enlace completo da grupos compactos y es sensible a los atípicos.
  - cada hoja del dendrograma es un punto
  - se corta donde convenga segun la altura de cada union
  - altura ramas corte dendrograma fusiones
  - La altura es la cantidad de puntos y se corta en el salto más grande.
  - Es la distancia entre los grupos y conviene cortar a la mitad.
- correctas:
  - la distancia entre los clusters q se unen, corto en el gap mas grande
  - Es la distancia entre los dos puntos más lejanos de uno y otro grupo. Conviene cortar donde las ramas verticales son más largas.
  - disimilitud al fusionar; donde hay mucho espacio entre una union y la siguiente
  - Cuanto más alta la unión, más lejos estaban esos dos grupos. Trazo la línea justo antes de que la altura pegue un salto, porque ahí empieza a juntar cosas distintas.
  - max d(a,b) entre los dos grupos. en el mayor salto
  - Qué tan distintos son los grupos que se juntan, y se corta en el tramo largo sin fusiones.
  parciales:
  - texto: La altura es la distancia a la que se fusionan los dos grupos.
    ideas: [1]
  incorrectas:
  - La cantidad de puntos del grupo; se corta a la mitad.
  - es la distancia entre grupos, se corta siempre arriba de todo
  - Representa la similitud, cuanto más alta más parecidos son, y se corta donde hay más uniones juntas.
  - La altura es la distancia entre los grupos que se fusionan. Conviene cortar en el salto más chico.
  - La altura es la distancia mínima entre los puntos de los dos grupos. Conviene cortar en un salto grande.
- correctas:
  - Distancia de fusión; en mayor salto.
  - La altura es la distancia entre los dos grupos al unirse, y se corta donde hay una brecha grande entre uniones consecutivas.
  - Dice qué tan lejos estaban los dos grupos que se juntan. Cortás donde las ramas se estiran mucho sin que se junte nada.
  - Es la distancia a la que se fusionaron, que en completo es la del par más lejano. Yo cortaría en el tramo vertical más largo, y la cantidad de ramas que cruzás es el número de grupos.
  - No es el tamaño del grupo sino la distancia entre los que se unen; se corta en un salto grande.
  - Height = linkage distance, max d(a,b). Cortar en el gap más grande.
  - la distansia entre los grupos q se unen, corto dnd hay un salto grande
  parciales:
  - texto: La altura es la distancia entre los grupos que se unen.
    ideas: [1]
  - texto: Cada unión se dibuja a la altura de la distancia que separaba a los dos grupos, que con este enlace es la de sus dos puntos más alejados, así que las uniones bajas son de cosas muy parecidas.
    ideas: [1]
  - texto: Se corta en el salto más grande; qué era la altura no lo recuerdo.
    ideas: [2]
  incorrectas:
  - La altura representa cuántos puntos tiene el grupo formado, y conviene cortar siempre a la mitad del dendrograma para que queden grupos parejos.
  - El dendrograma muestra las fusiones, y el corte define cuántos grupos quedan.
  - Es la distancia entre los grupos y se corta en un salto grande. Cuanto más arriba se corta, más grupos quedan.
  - La altura es la distancia entre los grupos, acá la del par más cercano, y se corta en un salto grande.
- correctas:
  - la distancia a la que se unen los clusters, se corta donde hay el salto más grande
  - Es la distancia máxima entre los dos grupos; cortaría en el tramo vertical más largo
  - creo que qué tan distintos son los grupos que se juntan, y corto en el mayor hueco entre uniones
  - es la distancia de fusión, si van 1, 2, 3 y de golpe 10 corto entre 3 y 10
  - Indica cuán lejos estaban los grupos al fusionarse. Conviene cortar antes de una subida brusca.
  incorrectas:
  - La altura es la cantidad de puntos que se fusionan; se corta en un salto grande
  - Es la distancia entre los grupos, así que conviene cortar donde el salto es más chico
  - "La altura es la similitud: más alto, más parecidos. Se corta en el salto grande"
