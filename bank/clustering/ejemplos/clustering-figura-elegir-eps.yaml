motivo:
- correctas:
  - el codo; menor todo ruido, mayor se unen los grupos
  - "rodilla. chico: puro outlier. grande: un solo cluster"
  - codo, eps bajo mucho ruido, alto fusiona clusters
  - El quiebre; más grande junta todo, más chico descarta casi todo.
  - elbow; menor noise, mayor merge de clusters
  - "donde se dispara. menos: ruido. mas: todo junto"
  - codo; ε↓ casi todo ruido, ε↑ un grupo
  - Miré el codo. Con un ε mucho menor casi todo sería ruido, y con uno mucho mayor los grupos se fusionarían.
  - el codo de la curva, si eps es muy chico quedan todos como ruido y si es muy grande queda un solo cluster
  - Con un radio mayor se mezclan los grupos y con uno menor casi nadie es núcleo; por eso tomé el codo.
  - donde deja de ser plana y empieza a subir. mas abajo marca casi todo outlier, mas arriba pega los clusters
  - No el máximo sino la rodilla. Por debajo, los grupos se deshacen en ruido; por encima, se funden.
  - mire donde pega el salto, con menos radio la mayoria queda afuera y con mas entra todo en el mismo grupo
  - El cambio brusco de pendiente. Un ε pequeño fragmenta y deja mucho ruido; uno grande une clusters distintos.
  - creo q el codito, menor y nadie junta vecinos asi q es ruido, mayor y se hace una sola bola
  - El punto de máxima curvatura; achicarlo deja casi todos los puntos sin grupo y agrandarlo los reúne en uno.
  - el knee. eps chico = demasiado ruido, eps grande = clusters unidos y hasta los outliers adentro
  - El final del tramo plano. Muy por debajo no se forman grupos; muy por encima se forma uno gigante.
  - en el codo, xq con uno mas bajo sobran los atipicos y con uno mas alto no distingue los grupos, los junta
  - Tomé la altura del codo, que separa los puntos de zonas densas de los aislados. Con un ε mucho menor casi ningún punto sería núcleo y quedarían como ruido; con uno mucho mayor, grupos distintos se unirían.
  - me fije donde la curva se empina de golpe. si pones un eps re chico nadie llega a los 4 vecinos y es todo ruido, y si pones uno enorme todos son vecinos de todos y sale un unico grupo
  - Un radio excesivo conecta regiones que deberían estar separadas y además absorbe el ruido; uno insuficiente etiqueta como anomalías a puntos normales. El equilibrio está en el codo de la curva.
  - siempre se mira el codo, que es justo antes de la subida final. con mucho menos se te van casi todos los puntos a -1 y con mucho mas se te pegan los clusters entre si
  - Observé la transición entre la parte chata y la subida. Si ε queda muy abajo, la mayoría de los datos se descarta como ruido. Si queda muy arriba, todo colapsa en un mismo cluster.
  - el punto donde se dobla para arriba, xq si te quedas corto con el radio casi todo termina siendo ruido y si te pasas termina todo mezclado en un grupo solo
  parciales:
  - texto: miré el codo
    ideas: [1]
  - texto: Tomé la altura donde la curva deja de ser plana y se dispara.
    ideas: [1]
  - texto: con un eps muy chico casi todo es ruido
    ideas: [2]
  - texto: Con un ε mucho mayor los grupos se funden en uno.
    ideas: [3]
  - texto: el codo, y con uno mucho menor quedan casi todos como outliers
    ideas: [1, 2]
  - texto: La rodilla de la curva; si fuera mucho más grande se unirían los clusters.
    ideas: [1, 3]
  - texto: "menor: todo ruido. mayor: un solo grupo"
    ideas: [2, 3]
  - texto: Con un radio chico casi nadie es núcleo y sobra ruido; con uno grande se mezclan los grupos.
    ideas: [2, 3]
  incorrectas:
  - texto: el codo; mayor todo ruido, menor se unen los grupos
    error: invertiste el efecto de ε
  - texto: Miré el codo. Con un ε mucho mayor casi todo sería ruido, y con uno mucho menor los grupos se fusionarían.
    error: invertiste el efecto de ε
  - texto: "rodilla. grande: puro outlier. chico: un solo cluster"
    error: invertiste el efecto de ε
  - el maximo de la curva, si eps es muy chico quedan todos como ruido y si es muy grande queda un solo cluster
  - El comienzo del tramo plano. Muy por debajo todo es ruido; muy por encima se forma un grupo gigante.
  - texto: codo, eps bajo menos ruido, alto mas ruido
    error: invertiste el efecto de ε
  - el codo, con menor es todo ruido y con mayor salen muchos mas clusters chiquitos
  - Miré el codo; con un ε menor cada punto es su propio cluster y con uno mayor se unen todos.
  - En el codo, que indica la cantidad de grupos; con menos hay ruido y con más se fusionan.
  - donde se dispara, menor da ruido, mayor junta los grupos y ademas quedan menos nucleos
  - texto: Miré el codo de la curva. Un ε más grande es más exigente con la densidad, así que deja más puntos como ruido, mientras que uno más chico es permisivo y termina metiendo todo en el mismo grupo.
    error: invertiste el efecto de ε
  - me fije en el codo pero la verdad da igual, con un eps mucho menor o mucho mayor salen los mismos grupos porque lo que manda es mpts, solo cambia lo que tarda
  - Tomé el promedio de la curva, que es el radio que minimiza la inercia. Con uno menor los centroides quedan demasiado juntos y con uno mayor se alejan de sus grupos.
  - el codo de la inercia, con menos todo ruido y con mas un solo grupo
  - la curva muestra la distancia de cada punto a su cuarto vecino
  - Un punto es núcleo si tiene al menos mpts puntos en su vecindad, contándose a sí mismo.
  - dbscan no necesita K
  - mire la parte importante, con un eps menor o mayor los grupos cambian y da peor
  - radio curva vecinos ruido grupos densidad
  - El codo. Con un ε mayor todo es ruido y con uno menor queda un solo grupo.
  - El codo. Si es menor los grupos se unen, si es mayor casi todo es ruido.
  - El punto más alto de la curva.
  - Porque DBSCAN no pide K.
  - El codo. Con ε chico no hay ruido y con ε grande se unen los grupos.
  - El codo. Con ε menor todo es ruido y con ε mayor hay más grupos.
  - El codo. Con uno mucho menor se unen los grupos y con uno mucho mayor es todo ruido.
  - La zona plana. Con menor todo es ruido y con mayor los grupos se unen.
  - El codo. Con ε menor todo es ruido y los grupos se unen; con mayor se separan.
- correctas:
  - "el codo. mas chico: todo ruido. mas grande: un solo cluster"
  - Donde la curva empieza a subir de golpe. Si es mucho menor casi no hay núcleos y quedan como outliers; si es mucho mayor se fusionan los grupos.
  - la rodilla; eps bajo fragmenta y deja mucho ruido, eps alto junta todo
  - Miré el quiebre entre la parte plana y la empinada. Con un radio muy chico nadie junta los vecinos que necesita y queda sin grupo, y con uno enorme todo se conecta, hasta los atípicos.
  - knee. si lo agrando se pegan los clusters y si lo achico sobra ruido
  - El codo, porque por debajo muchos puntos pasan a ser ruido y por encima se mezclan grupos distintos.
  parciales:
  - texto: Miré el codo de la curva.
    ideas: [1]
  incorrectas:
  - El punto más alto, así ningún punto queda afuera; con uno menor hay ruido.
  - La parte plana del principio. Con ε menor el algoritmo tarda más y con uno mayor aparecen más grupos.
  - El codo. Con un ε mayor casi todo sería ruido; con uno menor, los grupos se unirían.
  - El codo. Con un ε menor casi todo sería núcleo; con uno mayor, los grupos se unirían.
- correctas:
  - "Codo. Menor: ruido. Mayor: fusiona."
  - Miré el codo de la curva. Con ε mucho menor la mayoría de los puntos queda como ruido, y con uno mucho mayor los grupos se fusionan.
  - Donde deja de ser chata y se dispara. Más abajo casi todos quedan sueltos; más arriba se pega todo en un solo montón.
  - Busqué el quiebre, porque separa los puntos de zonas densas de los aislados. Si me quedo muy corto casi nadie llega a núcleo y es todo ruido, y si me paso se mezclan grupos distintos. Si cambio mpts hay que rehacer la curva.
  - No el máximo sino la rodilla. Muy por debajo sobra ruido; muy por encima los grupos se juntan.
  - El knee del k-distance plot; eps chico → todo noise, eps grande → un solo cluster.
  - el codo, con menos qeda casi todo ruido y con mas se juntan los grupso
  parciales:
  - texto: Con uno menor casi todo es ruido y con uno mayor se unen los grupos.
    ideas: [2, 3]
  - texto: Miré el codo, el lugar donde la curva venía casi plana y empieza a subir de golpe, porque ahí terminan los puntos de zonas densas. Con un ε mucho menor casi ninguno juntaría sus cuatro vecinos y la mayoría quedaría como ruido.
    ideas: [1, 2]
  - texto: El codo, y con uno mayor se fusionan los grupos. Con uno menor no recuerdo.
    ideas: [1, 3]
  incorrectas:
  - Miré el punto más alto de la curva, para cubrir a todos; con un ε menor el algoritmo no converge y con uno mayor aparecen cada vez más grupos.
  - Miré la forma de la curva; con otro ε los grupos darían distinto.
  - El codo; con menos es todo ruido y con más se unen los grupos. La posición del codo indica además cuántos grupos hay.
  - El codo, o sea el tramo más plano del principio. Con un ε menor todo es ruido y con uno mayor se unen los grupos.
- correctas:
  - el codo; más chico da mucho ruido y más grande junta los clusters
  - Donde la curva pega el salto. Si es menor casi nadie es núcleo, si es mayor queda todo en un grupo
  - Creo que la rodilla, por debajo sobran outliers y por encima se fusionan grupos
  - "Miré el quiebre: con un radio mucho menor se fragmenta y todo es ruido, con uno mucho mayor sale un solo cluster"
  - Me fijé dónde empieza a subir de golpe. Un eps bajo deja casi todos los puntos sin grupo. Uno alto mezcla grupos distintos.
  incorrectas:
  - El codo. Con un ε menor los grupos se unirían y con uno mayor casi todo sería ruido
  - El punto más alto de la curva; con menos casi todo es ruido y con más se unen los grupos
  - El codo; con ε menor hay más ruido, y con uno mayor hay más núcleos, así que salen muchos más grupos
