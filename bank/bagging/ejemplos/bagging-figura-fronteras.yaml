motivo:
- correctas:
  - cortes paralelos a los ejes; el bosque promedia muchos
  - "Árbol: un atributo por corte. Bosque: voto de varios."
  - arbol corta en rectangulos, bosque mezcla muchos arboles
  - Umbrales en una variable; promedio de árboles distintos.
  - splits horizontales y verticales, rf combina cientos
  - Cajas por cortar de a un eje; muchos árboles suavizan.
  - x ≤ t da escalones, el bosque superpone muchos
  - El árbol corta un atributo por vez y arma rectángulos; el bosque promedia muchos árboles con cortes distintos.
  - el arbol hace cortes paralelos a los ejes y el bosque al votar entre muchos queda mas suave
  - Cada nodo compara una variable con un umbral, lo que da cajas. El bosque combina muchas de esas particiones.
  - el arbol solo puede cortar vertical u horizontal, el bosque junta un monton q cortan en lugares diferentes
  - El árbol no corta en diagonal sino alineado con los ejes; el bosque parece curvo porque agrega muchos árboles.
  - pocos splits sobre una feature cada uno dan bloques, y el random forest es el promedio de varios con otros umbrales
  - Las divisiones ortogonales del árbol generan ángulos rectos; en el bosque votan árboles diferentes y los escalones se afinan.
  - "arbol: pregunta por x1 o por x2 y quedan cuadrados. bosque: muchos arboles encimados, escalera finita"
  - El bosque es más detallado porque reúne los votos de numerosos árboles; uno solo parte el plano con rectas perpendiculares a los ejes.
  - cada regla mira una sola variable x eso es cuadriculada, la del bosque sale de promediar arboles de distintos bootstrap
  - Regiones rectangulares por los cortes univariados, y contorno irregular por la mayoría entre árboles diversos.
  - el arbol divide de a una coordenada, el bosque es un ensamble de muchos asi y se redondea
  - Un corte del tipo atributo ≤ umbral dibuja una recta paralela a un eje, así que un árbol chico deja pocas cajas. Cada árbol del bosque pone sus cortes en otro lugar y el voto produce escalones finos.
  - creo que el arbol queda como una escalera grande porque siempre corta derecho segun una sola variable, y el bosque sigue mejor la curva porque son muchos arboles distintos votando
  - La del árbol está formada por segmentos horizontales y verticales, ya que cada división usa un único atributo. La del bosque resulta de promediar cientos de esas fronteras; además, eso la vuelve más suave.
  - en el arbol cada hoja es un rectangulo porque los splits son axis aligned, y en el bosque como cada arbol vio otra muestra los rectangulos no coinciden y al combinarlos sale algo mas curvo
  - El bosque también está hecho de cortes rectos, pero son los de muchos árboles diferentes, y su mayoría aproxima una curva. El árbol tiene pocos, cada uno sobre una sola variable, y se notan las esquinas.
  - el arbol va partiendo el plano con un umbral en un eje por vez entonces quedan cajones, el bosque hace lo mismo muchas veces con azar y promedia, por eso tiene tantos dientitos
  parciales:
  - texto: el arbol corta paralelo a los ejes
    ideas: [1]
  - texto: Cada corte del árbol compara un solo atributo con un umbral, y por eso quedan rectángulos.
    ideas: [1]
  - texto: el arbol hace cortes horizontales y verticales, la del bosque es mas suave
    ideas: [1]
  - texto: El árbol tiene pocas hojas y cada división usa una única variable, así que el plano queda partido en unas pocas cajas alineadas con los ejes.
    ideas: [1]
  - texto: el bosque promedia muchos arboles
    ideas: [2]
  - texto: La del bosque sale del voto de muchos árboles, cada uno con cortes en lugares distintos.
    ideas: [2]
  - texto: el rf combina un monton de arboles diferentes y x eso queda mas suave
    ideas: [2]
  - texto: El bosque superpone las fronteras de cientos de árboles entrenados con muestras distintas.
    ideas: [2]
  incorrectas:
  - texto: cortes en diagonal; el bosque promedia muchos
    error: creíste que un árbol corta en diagonal
  - texto: El árbol corta un atributo por vez, mientras que los árboles del bosque pueden combinar varias variables en un mismo corte y trazar rectas oblicuas, que es lo que le permite seguir la curva.
    error: creíste que un árbol corta en diagonal
  - texto: el arbol hace una combinacion lineal de las features en cada nodo y el bosque vota entre muchos
    error: creíste que un árbol corta en diagonal
  - texto: El árbol arma rectángulos; en el bosque cada árbol corrige los errores del anterior.
    error: confundiste bagging con boosting
  - texto: El árbol hace cortes paralelos a los ejes. El bosque va sumando árboles en secuencia, cada uno ajustado a los residuos de los previos, y así refina la frontera donde había errores.
    error: confundiste bagging con boosting
  - texto: bosque corta en rectangulos, arbol mezcla muchos bosques
    error: confundiste el árbol con el bosque
  - texto: el arbol da cajas y el bosque es un solo arbol mucho mas profundo
    error: confundiste el árbol con el bosque
  - El árbol corta todos los atributos a la vez y arma círculos; el bosque promedia muchos árboles.
  - splits horizontales y verticales, rf combina cientos de arboles identicos
  - El árbol corta de a un eje, y el bosque elige al mejor de sus árboles.
  - cortes paralelos a los ejes y el bosque promedia muchos, y despues le aplica un kernel para suavizar
  - creo que el arbol queda cuadrado porque no se escalaron los datos, y el bosque sale curvo porque siempre los estandariza y promedia varias regresiones logisticas
  - El árbol tiene forma de caja porque sobreajusta, y el bosque es irregular porque subajusta.
  - la logistica da una recta porque es un modelo lineal
  - El bosque suele tener menos error de prueba que un árbol solo.
  - La frontera de decisión separa las regiones del plano en las que el modelo predice cada clase.
  - se debe a como funciona cada modelo
  - Hay que pensar qué dibuja un corte en el plano.
  - frontera, forma, arbol, bosque, clases
  - El árbol hace cortes diagonales y el bosque promedia muchos árboles.
  - Porque el bosque es mejor.
  - El bosque arma rectángulos y el árbol promedia muchos árboles.
  - El árbol arma cajas y en el bosque cada árbol corrige al anterior.
  - El árbol arma rectángulos y el bosque es un solo árbol más profundo.
  - El árbol arma rectángulos y el bosque promedia regresiones logísticas.
  - El árbol corta con todos los atributos a la vez y el bosque promedia muchos árboles.
  - El árbol tiene una frontera más suave por las cajas y el bosque promedia árboles iguales.
  - El bosque hace cortes paralelos a los ejes y el árbol combina varios bosques.
  - El árbol arma cajas. El bosque elige el mejor de muchos árboles.
- correctas:
  - El árbol hace cortes paralelos a los ejes, por eso los escalones grandes. El bosque combina muchos árboles y se suaviza.
  - "arbol: cada pregunta es un umbral sobre una sola variable, quedan cajas. bosque: votan cientos de arboles con cortes distintos y quedan escaloncitos finos"
  - Pocos splits del tipo x < t dan líneas horizontales y verticales; al promediar muchas de esas particiones sale un borde más detallado.
  - La del bosque es más redondeada por ser el voto de muchos árboles diferentes, y la del árbol es rectangular porque divide de a un atributo.
  - Axis-aligned splits en el árbol; en el RF se superponen los rectángulos de todo el ensamble.
  - Uno solo parte el plano en bloques mirando una coordenada por nodo. Muchos, cada uno con su bootstrap, cortan en lugares distintos y el promedio parece curvo.
  parciales:
  - texto: El árbol corta sobre un atributo por vez, por eso salen rectángulos.
    ideas: [1]
  incorrectas:
  - El árbol es cuadrado porque sobreajusta y el bosque es suave porque subajusta.
  - el arbol corta paralelo a los ejes y el bosque usa un kernel para curvar
  - Una es rectangular y la otra es más irregular.
  - El árbol corta un atributo por vez y arma rectángulos. El bosque elige el mejor de muchos árboles distintos.
  - El árbol corta combinando los dos atributos a la vez y arma rectángulos. El bosque promedia muchos árboles.
- correctas:
  - "Árbol: cortes axiales. Bosque: promedia muchos."
  - El árbol hace cortes paralelos a los ejes y genera regiones rectangulares; el bosque combina el voto de muchos árboles y suaviza la frontera.
  - El primero solo hace rayas horizontales y verticales; el otro junta la opinión de un montón de esos, cada uno con rayas en otro lado.
  - El árbol pregunta por una variable a la vez, y como es chico quedan pocos rectángulos grandes. El bosque vota entre muchos árboles con cortes en lugares distintos y los escalones se hacen finitos. La logística, en cambio, da una recta.
  - "El bosque no corta en curva: se ve suave porque promedia muchos árboles. El árbol solo da cajas porque usa una variable por corte."
  - "Tree: axis-aligned splits. Random forest: average de muchos trees distintos."
  - el arbol corta paralelo a los ejes y el bosqe promedia un monton de arboles
  parciales:
  - texto: En el árbol cada nodo compara un único atributo contra un umbral, así que cada tramo de la frontera es horizontal o vertical y el plano queda partido en unos pocos rectángulos, uno por hoja.
    ideas: [1]
  - texto: La del bosque es más suave porque promedia muchos árboles distintos.
    ideas: [2]
  - texto: El árbol corta de a un atributo y da rectángulos; lo del bosque no lo sé.
    ideas: [1]
  incorrectas:
  - El árbol da una frontera cuadrada porque los datos no están estandarizados, mientras que el bosque aplica un kernel que proyecta los puntos y le permite trazar curvas.
  - La del árbol es más simple y la del bosque es más complicada.
  - El bosque corta un atributo por vez y el árbol promedia muchos bosques distintos.
  - El árbol corta un atributo por vez y el bosque promedia muchos árboles. Cada árbol del bosque hace cortes oblicuos.
  - El árbol corta un atributo por vez y arma rectángulos. El bosque promedia muchos árboles idénticos.
- correctas:
  - El árbol hace cortes paralelos a los ejes, el bosque combina muchos y se suaviza
  - "arbol: umbrales de a una variable, quedan cajas. bosque: votan muchos arboles y quedan escalones finitos"
  - creo que el árbol es cuadrado por cortar horizontal y vertical, y el bosque más redondeado por promediar varios
  - Cada regla tipo x1>2 da un borde recto, por eso los bloques. Al mezclar cientos de árboles diferentes se liman las esquinas
  - El árbol parte por una feature en cada nodo. Eso da rectángulos. El random forest es el voto de un montón de esos, cada uno con cortes en otro lugar.
  parciales:
  - texto: el árbol corta paralelo a los ejes y por eso hace rectángulos
    ideas: [1]
  incorrectas:
  - El bosque corta un atributo por vez y arma pocos rectángulos, y el árbol promedia muchos modelos distintos.
  - El árbol arma rectángulos porque corta de a un atributo. El bosque es más suave porque sus árboles cortan en diagonal.
  - El árbol corta un atributo por vez; el bosque suma árboles en secuencia, cada uno corrigiendo al anterior.
