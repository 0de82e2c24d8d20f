motivo:
- correctas:
  - mayor salto; la distancia entre los grupos fusionados
  - en el gap mas grande, altura es disimilitud
  - ramas más largas. Mide distancia entre clusters.
  - altura = distancia de union; corte en el salto
  - tramo mas largo sin fusiones; que tan lejos estaban
  - hueco vertical mayor, distancia del par mas lejano
  - donde mas salta; cuan distintos son los grupos
  - Corté en el salto más grande de altura; la altura mide la distancia entre los grupos que se unen.
  - corte donde las lineas verticales son mas largas, la altura es la distancia entre los clusters al fusionarse
  - La altura es la distancia máxima entre puntos de los dos grupos, y corté en la franja más ancha sin uniones.
  - busque el espacio mas grande entre dos fusiones seguidas. la altura dice q tan diferentes son los q se juntan
  - Por el mayor salto. No mide cuántos puntos hay, sino la distancia a la que se produce la fusión.
  - pase la linea por donde hay mas rato sin que se una nada, y el eje y es la distancia de enlace
  - Donde la altura aumenta bruscamente, porque indica la disimilaridad entre las ramas y ahí se unirían grupos lejanos.
  - creo q en la brecha mas amplia, y mide la separacion entre los dos grupos unidos
  - Elegí el intervalo de alturas más largo; cuanto más alta una fusión, menos se parecen sus grupos.
  - antes de q se dispare la altura, que es la distancia complete linkage entre los dos clusters
  - En la mayor diferencia entre alturas sucesivas. Cada una es el diámetro del grupo que se forma.
  - corte en el escalon mas grande, la altura representa lo alejados q estan los grupos del merge
  - Tracé una horizontal en el tramo más largo en el que no hay fusiones y conté las ramas que cruza. La altura de cada fusión es la distancia entre los dos grupos, con enlace completo la de sus puntos más lejanos.
  - abajo se juntan todos rapido y despues hay un salto enorme hasta la proxima union, ahi corte, porque la altura es la distancia entre grupos y eso quiere decir q ya estas pegando cosas lejanas
  - La altura indica a qué distancia estaban dos clusters cuando se combinaron. Usé el criterio del salto máximo; además, cualquier corte dentro de ese salto da siempre los mismos grupos.
  - me fije donde los palitos se estiran mas sin juntarse con nadie y corte ahi, y lo alto de cada union es cuanto se diferencian los dos grupos que une
  - Corté justo por debajo de la primera fusión que queda mucho más arriba que las anteriores. El eje vertical expresa la lejanía entre los conglomerados fusionados, según el enlace elegido.
  - el criterio es el del gap mas grande en el dendrograma xq ahi los clusters son estables, y la altura mide la distancia inter cluster en el momento q se unen
  - La altura es la distancia entre los grupos que se fusionan. Conviene cortar en un salto grande de altura.
  parciales:
  - texto: corté en el salto más grande
    ideas: [1]
  - texto: Busqué el tramo más largo sin fusiones y conté las ramas que lo cruzan.
    ideas: [1]
  - texto: donde las ramas verticales son mas largas, la altura no se que mide
    ideas: [1]
  - texto: en el mayor gap entre uniones
    ideas: [1]
  - texto: la altura es la distancia entre los grupos
    ideas: [2]
  - texto: Mide qué tan distintos son los dos clusters que se fusionan.
    ideas: [2]
  - texto: corte a ojo, la altura es la distancia maxima entre los dos grupos
    ideas: [2]
  - texto: cada altura es la disimilitud de esa union
    ideas: [2]
  incorrectas:
  - texto: menor salto; la distancia entre los grupos fusionados
    error: cortaste donde no hay salto
  - texto: Corté en el salto más grande de altura; la altura mide la cantidad de puntos de los grupos que se unen.
    error: leíste mal la altura del dendrograma
  - texto: corte donde las lineas verticales son mas cortas, la altura es la distancia entre los clusters al fusionarse
    error: cortaste donde no hay salto
  - texto: Elegí el intervalo de alturas más largo; cuanto más alta una fusión, más se parecen sus grupos.
    error: leíste mal la altura del dendrograma
  - texto: en el gap mas grande, altura es el numero de iteracion
    error: leíste mal la altura del dendrograma
  - hueco vertical mayor, distancia del par mas cercano
  - texto: Corté a la mitad del eje, como se hace siempre; la altura es la distancia entre grupos.
    error: cortaste donde no hay salto
  - texto: corte donde hay mas fusiones seguidas porque ahi es donde esta la estructura de los datos, y la altura mide la distancia entre los dos grupos que se van uniendo
    error: cortaste donde no hay salto
  - texto: "Corté en el mayor salto. La altura de una fusión mide el tamaño del cluster resultante: cuantas más observaciones reúne, más arriba se dibuja, y por eso la raíz es la más alta."
    error: leíste mal la altura del dendrograma
  - En el mayor salto; la altura es la distancia entre grupos, que va bajando con cada fusión.
  - salto mas grande, la altura es la distancia, y ademas los grupos son las fusiones que quedan debajo de la linea, una por grupo
  - texto: por el tramo mas largo, y mide la distancia entre los centroides de los clusters
    error: leíste mal la altura del dendrograma
  - Corté en el salto porque maximiza el accuracy; la altura es la distancia de fusión.
  - texto: La altura mide el error de clasificación que se comete al unir dos ramas, así que corté donde ese error es mínimo respecto de las etiquetas verdaderas de los puntos.
    error: leíste mal la altura del dendrograma
  - el enlace completo da grupos compactos
  - Cada hoja es un punto, y el orden horizontal en que se dibujan no significa nada.
  - el jerarquico no necesita que le des K antes
  - corte donde me parecio que se veian bien los grupos, la altura mide la fusion
  - ramas altura horizontal clusters corte
  - En el salto más grande, porque la altura es la cantidad de puntos.
  - Corté por la mitad.
  - Porque es enlace completo.
  - En el salto más chico. La altura es la distancia.
  - En el salto más grande, porque arriba se unen los grupos más cercanos.
  - Donde las ramas son más cortas. La altura es la distancia.
  - Por el salto más grande. A más altura, menos distancia.
- correctas:
  - en el gap mas grande; la altura es la distancia entre los clusters unidos
  - Corté donde las ramas son más largas. Mide qué tan lejos estaban los grupos al juntarse.
  - mayor salto vertical. distancia maxima entre puntos de los dos grupos
  - Busqué la franja más ancha sin ninguna fusión, porque después de ella se unen cosas muy distintas. La altura es la disimilitud entre lo que se une.
  - donde la altura pega el salto, q es la distancia de enlace
  - La altura indica cuán diferentes son los dos grupos, y corté antes del aumento más brusco.
  parciales:
  - texto: Corté en el salto de altura más grande.
    ideas: [1]
  incorrectas:
  - Corté a la mitad del gráfico; la altura mide cuántos puntos hay.
  - conte los colores, la altura es el nivel
  - Busqué que los grupos queden del mismo tamaño, y la altura indica el número de iteración en que se hizo cada fusión.
  - En el salto más chico. La altura es la distancia de cada fusión.
  - En el salto más grande. La altura es la distancia, y arriba se unen los grupos más cercanos.
- correctas:
  - Mayor salto; distancia entre grupos fusionados.
  - Corté en el mayor salto entre fusiones consecutivas. La altura es la disimilitud entre los grupos que se unen.
  - Corté donde hay más espacio sin que se junte nada; la altura dice qué tan lejos estaban los dos que se juntan.
  - Busqué el tramo donde las ramas verticales son más largas y pasé la línea por ahí. La altura es la distancia entre los dos grupos al unirse, que con enlace completo es la de sus puntos más alejados. El orden horizontal no importa.
  - "La altura no es cantidad de puntos: es la distancia entre los grupos unidos. Corté en el hueco más grande."
  - En el largest gap; height = linkage distance del merge.
  - en el salto mas grnde, la altura es la dist entre los clusters q se unen
  parciales:
  - texto: Busqué el intervalo vertical más largo en el que no ocurre ninguna fusión, tracé una línea horizontal por ahí y conté cuántas ramas atraviesa, que son los grupos.
    ideas: [1]
  - texto: La altura mide la distancia entre los dos grupos que se fusionan.
    ideas: [2]
  - texto: Corté en el salto más grande; qué mide la altura no me acuerdo.
    ideas: [1]
  incorrectas:
  - Corté justo a la mitad del dendrograma, que es la regla estándar, y la altura de cada fusión indica cuántos puntos tiene el grupo que se forma.
  - Corté donde los grupos se veían más claros; la altura es el eje vertical.
  - En el salto más grande, y la altura es la distancia de la fusión. Con enlace completo es la del par más cercano.
  - En el salto más grande. La altura es la distancia de cada fusión, y arriba se unen los grupos más parecidos.
- correctas:
  - corté en el mayor hueco vertical, la altura es la distancia entre los clusters que se unen
  - Donde las ramas son más largas. La altura dice qué tan distintos son los grupos fusionados
  - creo que donde hay más diferencia entre una unión y la siguiente, y el alto es la disimilitud
  - En el salto grande de alturas. Si se unen a altura 8, sus puntos más lejanos distan 8
  - Busqué el tramo más largo sin fusiones. Ahí pasé la línea. El eje y mide a qué distancia se juntaron.
  parciales:
  - texto: corté donde está el salto más grande
    ideas: [1]
  incorrectas:
  - En el salto más grande. La altura es la cantidad de puntos de cada fusión.
  - En el salto más chico; la altura es la distancia entre los grupos.
  - Corté en el salto más grande; la altura es la distancia, así que arriba se unen los grupos más parecidos.
