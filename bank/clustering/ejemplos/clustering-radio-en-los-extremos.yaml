respuesta:
- correctas:
  - "diminuto: todo ruido. enorme: un solo grupo"
  - eps chico todo outliers, eps grande un cluster
  - Todo ruido; un único cluster.
  - enorme junta todo, diminuto deja puro ruido
  - "ε→0: 200 ruidos; ε→∞: 1 grupo"
  - chico ningun cluster, gigante uno solo
  - "pequeño: todos -1. grande: todos mismo cluster"
  - Si ε es diminuto todos los puntos son ruido, y si es enorme forman un solo cluster.
  - con epsilon muy chico marca todo como ruido y con uno muy grande mete todo en el mismo grupo
  - Con un radio enorme hay un único grupo de 200 puntos; con uno diminuto, ningún grupo.
  - "diminuto: nadie llega a 5 vecinos, no hay nucleos, todo noise. enorme: todos nucleos conectados en un cluster"
  - En el primer caso todos quedan sin asignar; en el segundo, todos juntos.
  - con radio minusculo son todos atipicos y con radio gigante se fusiona todo en una sola bola
  - Con ε ínfimo no da 200 grupos sino cero, todo es ruido; con ε inmenso da uno.
  - si es re chico descarta todos los puntos, si es re grande te queda un clusterazo con todo
  - Un ε bajo deja a cada punto aislado como anomalía; uno alto engloba el dataset entero en un grupo.
  - creo q con el diminuto quedan todos afuera y con el enorme todos adentro del mismo cluster
  - Devuelve solamente ruido con el pequeño y un cluster que abarca todos los datos con el grande.
  - eps enorme = 1 cluster sin ruido, eps diminuto = 0 clusters y 100% ruido
  - Con ε diminuto cada vecindad contiene solo al propio punto, nadie alcanza mpts y todo se etiqueta como ruido. Con ε enorme todos son vecinos de todos y sale un único grupo.
  - si el circulito es muy chico no cae nadie adentro entonces no se arma ningun grupo y es todo ruido, y si es gigante entran los 200 y queda todo unido en uno
  - "Los dos extremos son inútiles: con un radio demasiado grande se funde todo en un solo conglomerado, y con uno demasiado pequeño no aparece ningún núcleo y los 200 son outliers. Además, el valor útil está en el medio."
  - como no hay repetidos, con eps casi cero siempre tenes 1 vecino que sos vos, menos que 5, asi que todo es ruido. con eps enorme tenes 200 y hay un solo cluster
  - Al achicarlo mucho, ningún punto pertenece a un cluster porque no hay densidad suficiente. Al agrandarlo mucho, todos pasan a ser core points y comparten la misma etiqueta.
  - para el diminuto te devuelve todo etiquetado como ruido xq nadie tiene vecinos, y para el enorme agrupa absolutamente todo junto sin distinguir nada, un unico grupo
  parciales:
  - texto: con ε diminuto todo es ruido
    ideas: [1]
  - texto: Si el radio es muy chico nadie llega a núcleo y no sale ningún grupo; con el enorme no sé.
    ideas: [1]
  - texto: "eps chico: todos outliers"
    ideas: [1]
  - texto: diminuto deja los 200 puntos sin cluster, y enorme cambia bastante el resultado
    ideas: [1]
  - texto: con ε enorme un solo grupo
    ideas: [2]
  - texto: Si el radio es muy grande todos son vecinos de todos y forman un único cluster.
    ideas: [2]
  - texto: eps gigante junta todo, el otro caso no me acuerdo
    ideas: [2]
  - texto: "enorme: los 200 en el mismo cluster"
    ideas: [2]
  incorrectas:
  - texto: "diminuto: un solo grupo. enorme: todo ruido"
    error: invertiste el efecto de ε
  - texto: eps grande todo outliers, eps chico un cluster
    error: invertiste el efecto de ε
  - texto: Si ε es enorme todos los puntos son ruido, y si es diminuto forman un solo cluster.
    error: invertiste el efecto de ε
  - texto: Un solo grupo; todo ruido.
    error: invertiste el efecto de ε
  - texto: "diminuto: 200 grupos. enorme: un solo grupo"
    error: creíste que un punto aislado forma un grupo
  - texto: con epsilon muy chico cada punto es su propio cluster y con uno muy grande mete todo en el mismo grupo
    error: creíste que un punto aislado forma un grupo
  - texto: Con un radio diminuto ningún punto alcanza a otro, de modo que DBSCAN devuelve tantos clusters como puntos, cada uno de tamaño uno. Con un radio enorme todos se conectan y queda un único cluster.
    error: creíste que un punto aislado forma un grupo
  - Con ε diminuto todo es ruido, y con ε enorme salen 5 grupos porque mpts es 5.
  - chico todo ruido, grande un solo grupo pero ningun punto es nucleo
  - con el diminuto son todos frontera y con el enorme hay un cluster
  - Diminuto da todo ruido; enorme también, porque se pierde la densidad.
  - texto: epsilon es la tolerancia al ruido, entonces si es diminuto casi no marca nada como ruido y junta todo, y si es enorme se vuelve exigente y descarta todos los puntos
    error: invertiste el efecto de ε
  - Como mpts está fijo en 5 y hay 200 puntos, en ambos casos devuelve 40 grupos de cinco puntos cada uno; el radio solo modifica el tiempo que tarda el algoritmo en encontrarlos.
  - con eps chico es todo ruido y con eps enorme muchos clusters chiquitos
  - ε es el radio de la vecindad
  - El ε se elige en el codo de la curva de distancias al quinto vecino.
  - dbscan encuentra grupos de cualquier forma y no necesita K
  - hay que contar los vecinos de un punto en cada caso
  - con los dos extremos da mal, creo
  - Con ε diminuto queda un solo grupo y con ε enorme todo es ruido.
  - Con ε diminuto hay un grupo por punto y con ε enorme un solo grupo.
- correctas:
  - "Diminuto: todo ruido. Enorme: un único cluster."
  - con eps chico nadie junta 5 vecinos, no hay grupos; con eps gigante todos son vecinos y quedan todos juntos
  - En el primer caso los 200 son outliers, en el segundo los 200 van al mismo grupo.
  - Si es enorme, un cluster sin ruido. Si es muy chico, ningún núcleo y todas las etiquetas −1.
  - 0 clusters y 1 cluster respectivamente
  - "No da 200 grupos: con radio mínimo marca a todos como ruido. Con radio muy grande fusiona todo en uno."
  parciales:
  - texto: Con ε enorme queda todo en un solo grupo.
    ideas: [2]
  incorrectas:
  - Con ε diminuto cada punto es su propio cluster, y con ε enorme hay uno solo.
  - "chico: 40 grupos de 5. grande: uno solo"
  - Con uno sobreajusta y con el otro subajusta.
  - Con ε diminuto queda un solo grupo. Con ε enorme todo es ruido.
  - Con ε diminuto todo es núcleo. Con ε enorme queda un solo grupo.
- correctas:
  - Todo ruido; un único grupo.
  - Con ε muy pequeño ningún punto es núcleo y todos se etiquetan como ruido. Con ε muy grande todos forman un solo cluster.
  - En el primer caso nadie tiene compañía cerca y quedan todos sueltos, descartados; en el segundo quedan todos juntos.
  - Si el radio es ínfimo cada punto se tiene solo a sí mismo, no llega a cinco y no se arma ningún grupo, puro ruido. Si es gigante todos son vecinos de todos y sale un grupo de 200. Por eso se elige con el codo de las distancias.
  - Con ε diminuto no salen 200 grupos, sale todo ruido. Con ε enorme, uno solo.
  - "eps→0: todos noise (label −1). eps→∞: 1 cluster."
  - chiqito todo ruido, enorme un solo clster
  parciales:
  - texto: Con ε enorme sale un único grupo.
    ideas: [2]
  - texto: Con un ε diminuto el vecindario de cada punto lo contiene solo a él, porque no hay repetidos; ninguno junta los cinco que hacen falta para ser núcleo, y DBSCAN termina marcando los 200 como ruido.
    ideas: [1]
  - texto: "Diminuto: todo ruido. El otro caso no me acuerdo."
    ideas: [1]
  incorrectas:
  - Con ε diminuto devuelve 200 grupos, uno por punto, y con ε enorme devuelve exactamente cinco, porque mpts fija la cantidad mínima de grupos.
  - ε es el radio del vecindario, y en los extremos el resultado no sirve.
  - Con ε enorme todo es ruido. Con ε diminuto queda un solo grupo.
  - Diminuto da todo ruido y enorme da un solo grupo. En ese último caso ningún punto es núcleo.
  - Con ε diminuto todo es ruido, porque todos los puntos son núcleo, y con ε enorme queda un solo grupo.
- correctas:
  - "chico: todos ruido. grande: un único cluster"
  - Si es diminuto ningún punto es core y no hay grupos; si es enorme se junta todo en uno
  - Creo que en el primer caso todos son outliers y en el segundo quedan todos en el mismo grupo
  - Con radio mínimo nadie llega a 5 vecinos y salen 200 de ruido; con uno gigante, un cluster de 200
  - Con eps muy chico etiqueta todo como -1. Con eps muy grande todos son vecinos de todos. Sale un solo cluster.
  parciales:
  - texto: Con ε diminuto queda todo como ruido
    ideas: [1]
  incorrectas:
  - Con ε diminuto cada punto forma su propio cluster, y con ε enorme queda uno solo
  - Si es diminuto todo es ruido; si es enorme todos son núcleo, así que salen 40 grupos de 5
