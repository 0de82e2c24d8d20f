respuesta:
  correctas:
    - al azar ya da 0,82
    - Dos listas sorteadas de 90 coinciden igual.
    - es lo esperable por casualidad
    - Conservando casi todo, el solapamiento es inevitable.
    - random da 81/99, lo mismo
    - No supera la línea de base del azar.
    - si o si comparten 80
    - Eligiendo 90 de 100 al azar, dos listas comparten unos 81 y el Jaccard ronda 0,82.
    - como se queda con casi todas las variables las listas se parecen aunque elija cualquier cosa
    - Un selector aleatorio del mismo tamaño obtendría ese valor, así que no demuestra estabilidad.
    - el minimo posible ya es 80/100, asi que 0,82 no dice nada
    - El índice es alto solo porque los subconjuntos son enormes respecto del total.
    - tirando una moneda para ver cuales 10 sacas te da el mismo jaccard
    - Hay que compararlo con el valor esperado por azar, que acá es justamente 0,82.
    - con listas tan largas la interseccion es grande por fuerza, no xq el selector sea consistente
    - Los diez descartados pueden cambiar casi por completo y el Jaccard sigue arriba de 0,8.
    - es el baseline de elegir random 90 features, no hay merito
    - Cualquier par de subconjuntos de 90 entre 100 se superpone muchísimo.
    - 0,9*0,9 = 81 en comun sobre 99 de union, puro azar
    - Dos listas de 90 atributos sorteadas entre los mismos 100 comparten en promedio 81 y reúnen 99, lo que da 0,82. El selector no es más estable que un sorteo.
    - creo que si porque al dejar afuera solo 10 no hay mucho margen para que las listas sean distintas, siempre van a coincidir en la gran mayoria aunque el selector no tenga ningun criterio
    - El Jaccard depende de qué fracción se conserva. Con el 90 %, la coincidencia fortuita ya alcanza ese nivel; además, el mismo número con listas de cinco sí sería notable.
    - parece alto pero es lo que sacaria alguien eligiendo a ciegas esa cantidad de columnas, para hablar de estabilidad tendria que dar bastante mas que eso
    - "La superposición está forzada por el tamaño: aun en el peor caso hay ochenta atributos en común, de modo que el valor no refleja una preferencia repetida por ciertos atributos."
    - elegir casi todo infla el jaccard solo, un sorteo empata con ese selector
  incorrectas:
    - texto: 0,82 es el accuracy del selector
      error: leíste mal el índice de Jaccard
    - texto: Un Jaccard de 0,82 significa que las listas difieren en el 82 % de los atributos.
      error: leíste mal el índice de Jaccard
    - texto: El índice de Jaccard mide qué proporción de los atributos elegidos es realmente útil, así que 0,82 indica que casi uno de cada cinco es ruido y el selector no es confiable.
      error: leíste mal el índice de Jaccard
    - texto: jaccard alto quiere decir inestable, lo bueno es cerca de 0
      error: leíste mal el índice de Jaccard
    - al azar da casi 0
    - Dos listas sorteadas de 90 casi no coinciden.
    - Eligiendo 90 de 100 al azar, el Jaccard ronda 0,5, y 0,82 no está tan lejos.
    - como se queda con muy pocas variables las listas se parecen aunque elija cualquier cosa
    - Un selector aleatorio del mismo tamaño obtendría Jaccard 1, así que este es peor que el azar.
    - el maximo posible es 0,82, asi que no dice nada
    - Al azar ya da 0,82, y lo mismo pasaría eligiendo 5 de 100.
    - es lo esperable por casualidad, porque el jaccard no depende del tamaño de las listas
    - Las listas largas coinciden mucho, ya que comparten como mínimo 89 atributos.
    - un sorteo da lo mismo, lo que prueba que el selector es muy estable
    - Para que un selector se considere estable el Jaccard tiene que superar siempre 0,95, cualquiera sea la cantidad de atributos que conserve, y 0,82 no alcanza ese umbral.
    - creo que es porque las remuestras de bootstrap comparten el 82% de las filas y el jaccard mide eso y no las columnas
    - Con 90 atributos el modelo sobreajusta, y un modelo sobreajustado nunca es estable.
    - el promedio no sirve, habria que usar el jaccard maximo
    - Solo es estable si da exactamente 1.
    - Jaccard es la intersección dividida por la unión.
    - jaccard mide estabilidad y no calidad predictiva
    - Quitar solo diez atributos casi no reduce el costo de medir ni simplifica el modelo.
    - La estabilidad se estudia repitiendo la selección en varias remuestras de los datos.
    - puede tener 0,82 sin ser estable en ningun sentido util
    - cuantos atributos comparten como minimo dos listas de 90
    - El número solo no alcanza, depende del contexto.
    - jaccard remuestras listas promedio estabilidad
