respuesta:
- correctas:
  - solo baja el promedio ponderado
  - Un hijo puede empeorar si el otro compensa.
  - "(8;2) en (6;0) y (2;2): el segundo empeora"
  - Baja la impureza ponderada, no cada una.
  - importa el total, uno puede subir
  - Δ > 0 solo exige que baje la media pesada
  - mejora en promedio, no hijo por hijo
  - Lo que disminuye es el promedio ponderado de los hijos; uno de ellos puede quedar más impuro que el padre.
  - un hijo chico puede quedar mas mezclado si el grande queda bien puro
  - "Contraejemplo: padre (8; 2) con Gini 0,32, hijos con 0 y 0,5; la ponderada es 0,2."
  - la reduccion se mide sobre la suma pesada por tamaño, no sobre cada rama por separado
  - "No hace falta que mejoren los dos: alcanza con que la mejora de uno supere lo que pierde el otro."
  - si tenes 9 y 1 y cortas en (8,0) y (1,1) ganas igual y un lado quedo mitad y mitad
  - La ganancia es global; un nodo puede tener más entropía que su padre mientras el hermano lo contrarreste.
  - creo q uno si puede tener gini mas alto, lo q tiene que bajar es el weighted average
  - Un promedio puede bajar aunque uno de sus términos suba.
  - siempre baja la impureza combinada pero un lado puede quedar peor si pesa poco
  - Solo se garantiza que la media ponderada sea menor; además, los dos a la vez no pueden empeorar.
  - puede salir un hijo puro y otro 50 y 50, y en conjunto igual hay menos impureza
  - La reducción es la impureza del padre menos la de los hijos ponderada por n_hijo/n. Esa resta puede ser positiva aunque un hijo sea más heterogéneo, si el otro es suficientemente puro.
  - ponele que separas un monton de casos de la clase mayoritaria para un lado, lo que queda del otro esta mas parejo que antes o sea mas mezclado, y el corte igual reduce en total
  - "El criterio no impone nada a cada hijo individualmente: evalúa a los dos juntos según su cantidad de filas, de modo que uno puede aumentar su impureza y el balance seguir siendo favorable."
  - con un padre de 90 y 10 podes sacar 80 puros y te queda otro de 10 y 10 que tiene gini 0,5, peor que el 0,18 del padre, pero el ponderado da 0,1
  - Es un error común pensar que todo hijo es más puro que su padre. Solo lo es el promedio pesado por tamaño, y una rama pequeña puede concentrar la mezcla.
  - no necesariamente, uno de los dos puede quedar mas sucio xq el otro queda tan limpio y con tantos datos que la cuenta final da menor igual
  incorrectas:
  - texto: solo baja el promedio simple
    error: no ponderaste los hijos
  - texto: Los dos hijos pueden empeorar y aun así reducirse.
    error: creíste que los dos hijos pueden empeorar
  - Sube la impureza ponderada, no cada una.
  - Lo que disminuye es el promedio ponderado de los hijos; ninguno de ellos puede quedar más impuro que el padre.
  - "(8;2) en (6;0) y (2;2): el primero empeora"
  - texto: la reduccion se mide sobre la suma sin pesar por tamaño, no sobre cada rama por separado
    error: no ponderaste los hijos
  - texto: Baja el promedio ponderado, así que uno o incluso ambos hijos pueden quedar más mezclados.
    error: creíste que los dos hijos pueden empeorar
  - un hijo puede empeorar si el otro compensa, pero solo con entropia, con gini nunca
  - texto: Uno puede quedar peor, porque cada hijo cuenta un medio y el otro lo compensa.
    error: no ponderaste los hijos
  - importa el ponderado y uno puede subir, ademas ahi la ganancia da negativa
  - texto: Como el algoritmo es codicioso y no mira hacia adelante, es habitual que los dos hijos queden más impuros que el padre y que el corte igualmente tenga una reducción positiva.
    error: creíste que los dos hijos pueden empeorar
  - texto: para calcular la reduccion se mira solamente el hijo mas puro de los dos y el otro no entra en la cuenta, asi que puede quedar tan mezclado como quiera
    error: no ponderaste los hijos
  - Todo corte que reduce la impureza deja un hijo completamente puro y otro más mezclado que el padre, porque los casos difíciles siempre tienen que ir a parar a algún lado.
  - cada hijo siempre es mas puro que el padre
  - Solo pasa si el árbol está sobreajustado.
  - creo q puede pasar en test pero en train nunca
  - Los hijos tienen menos datos, y con menos datos la impureza siempre es mayor.
  - los cortes se eligen al azar asi que puede salir cualquier cosa
  - Un buen corte busca aumentar la mezcla de clases en los hijos.
  - El Gini máximo con dos clases es 0,5.
  - se elige el corte con mayor reduccion de impureza entre todos los candidatos
  - La impureza de un nodo se puede medir con Gini, con entropía o con la tasa de error, y las tres valen cero cuando todos los casos son de una misma clase.
  - si puede quedar mas mezclado
  - No es cierto que ninguno de los dos hijos pueda quedar más mezclado que el padre.
  - proba con un padre (8;2) y fijate
  - Depende de los datos y de cómo se haga el corte en cada caso.
  - hijo padre impureza mezcla corte gini
  - los dos hijos quedan más impuros.
  - la impureza se mide con Gini.
  - la impureza ponderada sube.
  - Le falta ponderar por el tamaño de cada hijo. Va a favorecer cortes que aíslan un hijo chico y puro.
- correctas:
  - solo tiene que bajar el promedio ponderado
  - "Padre 8/2, hijos 6/0 y 2/2: el segundo está más mezclado y la impureza total igual bajó."
  - un hijo chico puede empeorar si el otro queda grande y puro
  - Δ mira a los dos hijos juntos pesados por su tamaño, no le exige nada a cada uno por separado.
  - uno puede subir mientras el otro baje lo suficiente
  - la condición es nL/n·I(L) + nR/n·I(R) < I(padre), que no obliga a que ambos sean menores.
  incorrectas:
  - los dos hijos pueden quedar más mezclados que el padre.
  - depende del corte
  - Como el algoritmo es codicioso a veces se equivoca y elige cortes que aumentan la impureza total.
  - eso vale para gini pero no para entropia
  - Lo que sube es el promedio ponderado de los hijos, así que uno puede quedar más impuro.
  - lo que baja es la suma sin ponderar de los hijos, uno compensa al otro
- correctas:
  - La reducción se mide sobre la impureza ponderada de los hijos, de modo que uno puede superar la del padre.
  - un lado puede quedar más revuelto si el otro queda tan limpio que en total ganás.
  - "por ejemplo un padre con 8 y 2 se parte en uno con 6 y 0 y otro con 2 y 2: el segundo quedó peor que el padre y en conjunto igual se gana. El árbol después puede seguir cortando ese hijo."
  - No tiene que mejorar cada hijo, sino el promedio de los dos pesado por tamaño.
  - baja el weighted average. (9,1) → (8,0) y (1,1), que tiene Gini 0,5 > 0,18.
  - uno puede empeorar si el otro compenza, cuenta el prom ponderado
  incorrectas:
  - Al cortar siempre queda un hijo puro y otro más mezclado que el padre, porque la impureza total se conserva y lo único que hace el corte es pasarla de un lado al otro.
  - El árbol elige el corte que más reduce la impureza.
  - "Lo que baja es el promedio ponderado: los dos hijos pueden quedar más impuros que el padre."
  - Baja el promedio ponderado y un hijo puede quedar más impuro. Eso pasa solo con Gini, nunca con entropía.
  - "Lo que sube es la impureza ponderada de los hijos: uno puede quedar más impuro si el otro lo compensa."
- correctas:
  - baja la impureza ponderada, un hijo puede empeorar
  - uno puede quedar peor si el otro queda muy puro
  - la mejora es en promedio y no para cada hijo por separado
  - "Padre (8,2) se parte en (6,0) y (2,2): hay ganancia y el segundo quedó más mezclado"
  - Se mira la suma pesada por tamaño. Un nodo chico puede subir su gini y el total igual bajar.
  incorrectas:
  - el árbol es greedy y puede sobreajustar
  - Lo que baja es el promedio ponderado, así que los dos hijos pueden quedar más impuros que el padre.
  - el promedio ponderado de los hijos sube aunque cada hijo quede más puro.
  - con Gini cada hijo siempre es más puro, pero con entropía uno puede quedar más mezclado.
