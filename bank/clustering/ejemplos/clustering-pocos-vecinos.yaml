respuesta:
- correctas:
  - puede ser frontera
  - si es vecino de un núcleo, es frontera
  - puede ser border point de un cluster
  - con un core a menos de eps entra al grupo
  - ruido solo si no tiene ningún núcleo cerca
  - faltan los puntos de borde, vecinos de nucleos
  - un nucleo lo puede alcanzar
  - Si está dentro del radio ε de un punto núcleo, es un punto frontera y pertenece a su grupo.
  - no es nucleo pero puede ser frontera si cae en la vecindad de un nucleo
  - Tener pocos vecinos solo implica que no es núcleo; si alguno de ellos lo es, se suma al cluster.
  - los de la orilla tienen pocos vecinos y entran igual xq estan pegados a un punto denso
  - "No es necesariamente ruido: hay una tercera categoría, la de los puntos frontera."
  - con mpts 5, uno con 3 vecinos q tiene un core al lado queda como borde
  - Puede ser alcanzable por densidad desde un punto central, y entonces recibe su etiqueta.
  - creo q si alguno de sus vecinos si llega a mpts lo adopta ese grupo
  - "Para ser ruido hacen falta dos cosas: no ser núcleo y no estar en el entorno de ninguno."
  - se salva si esta a distancia <= eps de un core point, ahi es border
  - Los puntos fronterizos no llegan al mínimo y aun así forman parte de un cluster.
  - depende de quien tenga al lado, si hay un nucleo en su radio no es noise
  - "DBSCAN distingue núcleo, frontera y ruido. Un punto que no alcanza mpts pero está en la vecindad de un núcleo es frontera: entra en el grupo, aunque el grupo no sigue creciendo a través de él."
  - no siempre, puede tener poquitos vecinos pero estar adentro del circulo de otro que si tiene un monton, y en ese caso se cuelga de ese cluster como punto de borde
  - Al principio puede quedar marcado como ruido, pero si después la expansión de un núcleo lo alcanza se reetiqueta como frontera. Además, eso es lo habitual en la periferia de los grupos.
  - eso solo te dice q no es core, despues hay q fijarse si es vecino de algun core, si lo es va al cluster y recien si no lo es queda como outlier
  - La afirmación olvida los puntos límite, que no tienen densidad suficiente por sí mismos pero quedan incluidos en un grupo por estar a distancia ε o menos de un núcleo.
  - puede quedar asignado igual, alcanza con que un solo punto de su vecindad sea nucleo para que forme parte de ese grupo como frontera
  incorrectas:
  - texto: puede ser núcleo
    error: confundiste núcleo, frontera y ruido
  - texto: si es vecino de un núcleo, es núcleo
    error: confundiste núcleo, frontera y ruido
  - texto: si es vecino de un frontera, es frontera
    error: confundiste núcleo, frontera y ruido
  - texto: Si está fuera del radio ε de todo punto núcleo, es un punto frontera y pertenece a un grupo.
    error: confundiste núcleo, frontera y ruido
  - texto: no es nucleo pero es frontera si cae en la vecindad de cualquier otro punto
    error: confundiste núcleo, frontera y ruido
  - texto: ruido solo si tiene un núcleo cerca
    error: confundiste núcleo, frontera y ruido
  - texto: Con menos de mpts vecinos siempre es frontera; ruido es solo el que no tiene ninguno.
    error: confundiste núcleo, frontera y ruido
  - texto: Los puntos con pocos vecinos son justamente los núcleos, porque marcan el centro de cada grupo. El ruido son los que superan mpts, ya que están en zonas demasiado pobladas para distinguirlas.
    error: confundiste núcleo, frontera y ruido
  - texto: puede ser frontera si tiene un nucleo cerca, y desde el se sigue expandiendo el cluster
    error: confundiste núcleo, frontera y ruido
  - Puede ser frontera, y los puntos frontera no pertenecen a ningún grupo.
  - si esta en el radio de un core es border, ademas tiene que tener al menos la mitad de mpts
  - Como el punto no se cuenta a sí mismo, puede ser frontera de un núcleo.
  - texto: es frontera solo si esta entre dos clusters distintos, a igual distancia de los dos
    error: confundiste núcleo, frontera y ruido
  - dbscan asigna todos los puntos, no deja ruido
  - Se lo asigna al grupo cuyo centroide tenga más cerca, sin importar la distancia.
  - Cuando un punto no reúne suficientes vecinos, DBSCAN agranda el radio para ese punto hasta que los consigue, de modo que termina formando parte de algún grupo y no se pierde información.
  - si no llega a mpts arma un cluster aparte mas chico con los vecinos que tenga, o uno el solo, asi que no queda como ruido sino como grupo nuevo
  - texto: puede ser frontera, que son los que tienen exactamente mpts vecinos
    error: confundiste núcleo, frontera y ruido
  - El ruido se decide al azar entre los puntos que tienen pocos vecinos.
  - un nucleo tiene al menos mpts puntos en su vecindad
  - El valor de ε se elige en el codo de la curva de distancias al k-ésimo vecino.
  - dbscan no necesita que le digas la cantidad de grupos
  - Al agrandar ε la cantidad de ruido no aumenta.
  - no siempre queda marcado como ruido aunque tenga menos de mpts vecinos
  - creo que depende del caso y de los datos
  - vecinos radio densidad ruido mpts
  - se asigna al centroide más cercano.
  - forma su propio grupo.
  - DBSCAN no marca ruido.
  - es frontera si no tiene ningún núcleo cerca.
  - El de 7 es núcleo y el de 3 es frontera.
- correctas:
  - Si tiene un core point a menos de ε pertenece a ese cluster.
  - es ruido solo si ademas no esta cerca de ningun nucleo
  - con pocos vecinos lo único seguro es que no es núcleo. Puede estar en la orilla de un grupo, alcanzado por un punto denso, y ahí queda como borde.
  - border point
  - alcanza con que uno de sus vecinos sea núcleo para que entre al grupo.
  incorrectas:
  - forma un grupo propio más chico.
  - no siempre es ruido
  - Al final DBSCAN asigna todos los puntos sueltos al grupo más cercano, sin importar la distancia.
  - con menos de mpts es nucleo
  - Si está en la vecindad de un punto frontera, es un núcleo y entra en su grupo.
  - si no está en la vecindad de ningún núcleo es un punto frontera
- correctas:
  - puede ser punto frontera.
  - No es núcleo, pero si está a distancia ε o menos de un núcleo es un punto de borde y pertenece a su grupo.
  - si tiene al lado a uno que sí está bien rodeado, entra en el grupo de ese.
  - hay tres tipos de punto, y el que tiene pocos vecinos pero cae en el radio de un núcleo es frontera; ruido es solo si no tiene ningún núcleo cerca. Eso sí, desde un frontera el grupo no se expande.
  - "No ser núcleo no implica ser ruido: puede ser vecino de un núcleo y quedar como borde."
  - es border point si está a ≤ eps de un core point.
  - puede ser frontera si tiene un nucelo cerca
  incorrectas:
  - DBSCAN agranda automáticamente el radio en las zonas poco densas hasta que cada punto junta sus mpts vecinos, así que ninguno queda sin grupo.
  - El resultado depende de los valores de ε y mpts.
  - Si es vecino de un núcleo es frontera y entra en el grupo. Desde él, el grupo se sigue expandiendo a sus vecinos.
  - Si está fuera de la vecindad de un núcleo, es un punto frontera y entra en su grupo.
- correctas:
  - puede ser punto de borde si está cerca de un core
  - es ruido solo si además no tiene ningún núcleo a menos de epsilon
  - si lo alcanza un punto central entra al cluster como frontera
  - Con mpts 5, uno con 2 vecinos igual se suma al grupo si uno de ellos es núcleo
  - Eso solo dice que no es núcleo. Todavía puede ser border y pertenecer a un cluster.
  incorrectas:
  - depende del epsilon que elijas
  - Si está en la vecindad de un punto frontera, entra en su grupo.
  - si está cerca de un núcleo es frontera, así que el grupo sigue creciendo a partir de él.
  - si tiene un núcleo en su vecindad pasa a ser núcleo también.
