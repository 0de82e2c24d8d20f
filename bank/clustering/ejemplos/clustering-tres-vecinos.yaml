respuesta:
- correctas:
  - 7 núcleo, 3 frontera
  - el de 7 core y el de 3 border
  - el de 3 es frontera, el de 7 nucleo
  - "7: central. 3: de borde"
  - nucleo el de 7, borde el de 3
  - siete es núcleo; tres es fronterizo
  - 7 -> core point, 3 -> border point
  - El de 7 es un punto núcleo y el de 3 es un punto frontera.
  - el de 7 es nucleo xq supera mpts y el de 3 es frontera xq es vecino de un nucleo
  - El de 3 no es ruido, es frontera, porque tiene al lado al de 7, que es núcleo.
  - 7 >= 5 entonces nucleo; 3 < 5 pero cerca de un nucleo entonces frontera
  - El que tiene 7 vecinos es core; el que tiene 3 es de borde.
  - el de 3 no llega a nucleo, queda como frontera. el de 7 si es nucleo
  - Es frontera el de 3 y es núcleo el de 7, y ambos van al mismo cluster.
  - creo que el de siete es punto central y el de tres punto limite del grupo
  - El punto con 7 es interior, o sea núcleo; el punto con 3 es periférico, un punto borde.
  - el vecino con 7 es nucleo y el original, con 3, es frontera
  - "Núcleo y frontera: el de 7 cumple el mínimo y el de 3 solo es alcanzable desde él."
  - el d 7 es nucleo y el d 3 frontera pq cae en su radio
  - El de 7 reúne al menos cinco puntos en su vecindad, así que es núcleo. El de 3 no alcanza ese mínimo, pero está a distancia ε o menos de un núcleo, por lo que es frontera.
  - el de 3 seria ruido si no tuviera ningun nucleo cerca, pero como el de 7 es nucleo y esta en su vecindad termina siendo punto frontera y entra al grupo
  - "Como mpts vale 5, el de 7 se clasifica como core point. El de 3 es border point: pertenece al cluster pero, además, no puede seguir expandiéndolo."
  - a ver, 7 es mas que 5 asi que ese es nucleo seguro, y el de 3 se queda corto pero esta pegado al otro asi que es de borde, no outlier
  - El de 3 tiene menos de minPts vecinos y es vecino de un punto denso, lo que lo hace frontera; el de 7 pasa el umbral por sí mismo y siempre es núcleo.
  - "ninguno de los dos es ruido: el q tiene 7 puntos en la vecindad es un nucleo y el q tiene 3 es un punto de la frontera de ese mismo cluster"
  parciales:
  - texto: el de 7 es núcleo
    ideas: [1]
  - texto: El de 7 es core porque supera el mínimo de 5; el de 3 no sé cómo se llama.
    ideas: [1]
  - texto: 7 nucleo, 3 no es nucleo
    ideas: [1]
  - texto: el que tiene siete vecinos es punto central, del otro no me acuerdo
    ideas: [1]
  - texto: el de 3 es frontera
    ideas: [2]
  - texto: El de 3 es un punto de borde, porque no llega a mpts pero entra en el grupo.
    ideas: [2]
  - texto: 3 border, el de 7 ni idea
    ideas: [2]
  - texto: el de tres no es ruido, es fronterizo
    ideas: [2]
  incorrectas:
  - texto: 7 frontera, 3 núcleo
    error: erraste cuál es el núcleo
  - texto: el de 7 border y el de 3 core
    error: erraste cuál es el núcleo
  - texto: El de 3 es un punto núcleo y el de 7 es un punto frontera.
    error: erraste cuál es el núcleo
  - texto: 7 núcleo, 3 ruido
    error: confundiste frontera con ruido
  - texto: El de 3 no es frontera, es ruido, porque no llega a 5; el de 7 es núcleo.
    error: confundiste frontera con ruido
  - texto: El de 7 reúne más de cinco puntos en su vecindad, así que es núcleo. El de 3 no alcanza el mínimo exigido y por lo tanto DBSCAN lo descarta como outlier, sin importar quiénes sean sus vecinos.
    error: confundiste frontera con ruido
  - texto: los dos son nucleo porque estan conectados, el de 7 le pasa la densidad al de 3
    error: erraste cuál es el núcleo
  - texto: el de 7 y el de 3 son frontera
    error: erraste cuál es el núcleo
  - texto: Para ser núcleo hay que tener exactamente mpts vecinos. El de 7 se pasa, de modo que es ruido, y el de 3 se queda corto, de modo que es un punto frontera.
    error: erraste cuál es el núcleo
  - el de 7 es nucleo y el de 3 frontera, asi que el de 3 queda fuera del cluster
  - El de 7 es núcleo y el de 3 es frontera, y además el grupo sigue creciendo a través del de 3.
  - el de 7 es el centroide y el de 3 es frontera
  - texto: como mpts es el maximo de vecinos permitido, el de 3 cumple y es nucleo, mientras que el de 7 se pasa del limite y queda como punto de borde del grupo
    error: erraste cuál es el núcleo
  - texto: el de 7 core, el de 3 noise
    error: confundiste frontera con ruido
  - DBSCAN distingue puntos núcleo, frontera y ruido.
  - no hace falta darle la cantidad de grupos, alcanza con eps y mpts
  - El resultado es muy sensible al radio ε elegido.
  - hay que comparar cada cuenta con mpts y mirar a quien tiene al lado
  - uno tiene 7 y el otro 3, son de clases distintas
- correctas:
  - "7: core, 3: border"
  - El de 3 es de borde y el de 7 es núcleo.
  - el q tiene 7 es nucleo xq supera 5, el de 3 frontera xq es vecino de un nucleo
  - "El de tres no llega a mpts pero tampoco es ruido, porque está al alcance del otro: es frontera. El de siete es un punto central."
  - nucleo el de 7, frontera el de 3
  - 3 → frontera; 7 → núcleo
  parciales:
  - texto: El de 7 es un punto núcleo.
    ideas: [1]
  incorrectas:
  - El de 7 es núcleo y el de 3 es ruido.
  - los dos son nucleo
  - El de 7 es el centroide del grupo y el de 3 es un outlier, porque no alcanza el mínimo de vecinos.
  - El de 3 es núcleo y el de 7 es frontera.
  - El de 7 es núcleo y el de 3 no es frontera sino ruido.
- correctas:
  - El de 7 es un punto núcleo porque alcanza mpts; el de 3 es frontera porque no lo alcanza pero es vecino de un núcleo.
  - El de 7 es de los del corazón del grupo y el de 3 queda en el borde de ese grupo.
  - El que tiene 7 supera el mínimo de 5, así que es núcleo, y el de 3 no llega pero cae en el radio de ese núcleo, entonces es frontera. Entra al grupo aunque no lo puede seguir expandiendo.
  - El de 3 no es ruido, es frontera, porque su vecino de 7 es núcleo.
  - El de 7 es core point y el de 3 border point.
  - el d 7 nucleo y el d 3 frontrea
  parciales:
  - texto: El de 3 es un punto frontera, porque no junta los cinco que pide mpts pero igual queda incorporado al grupo gracias a uno de sus vecinos.
    ideas: [2]
  - texto: El de 7 es núcleo; el de 3 no me acuerdo cómo se llamaba.
    ideas: [1]
  incorrectas:
  - El de 7 es núcleo y el de 3 es ruido, porque todo punto que no alcanza mpts queda descartado sin importar quiénes sean sus vecinos.
  - Uno supera mpts y el otro no.
  - El de 7 es núcleo y el de 3 frontera. El grupo se sigue expandiendo a través de los dos.
  - El de 7 es núcleo y el de 3 es frontera, o sea que queda fuera de todo grupo.
- correctas:
  - el de 7 es core y el de 3 es border
  - 7 núcleo, 3 borde porque está en la vecindad de un núcleo
  - creo que el de 3 es frontera y el de 7 es un punto central
  - el de 7 supera los 5 así que es núcleo, el de 3 no llega pero lo toca, queda de frontera
  - El que tiene 7 es núcleo. El que tiene 3 no es ruido. Es punto de borde.
  incorrectas:
  - El de 7 es núcleo y el de 3 no llega a 5, así que es ruido
  - el de 7 es núcleo y el de 3 es frontera o ruido
