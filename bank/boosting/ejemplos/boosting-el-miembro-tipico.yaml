respuesta:
- correctas:
  - arbol de un solo corte, alto sesgo
  - Árbol de profundidad 1; sesgo.
  - raiz y dos hojas, mucho bias
  - un unico split, high bias
  - Árbol con max_depth=1. Sesgo elevado.
  - arbolito de una sola pregunta, el sesgo
  - Una regla con un umbral; muy sesgado.
  - Es un árbol de decisión con un solo corte y dos hojas, y tiene sesgo alto.
  - un stump es un arbol de un solo nivel, solo tiene mucho sesgo y poca varianza
  - Un árbol que hace una única división de los datos. El componente alto es el sesgo.
  - es un arbol q parte una sola vez, lo q tiene alto es el bias xq es re simple
  - "Tiene sesgo alto, no varianza: es un árbol con un único nodo de decisión."
  - compara un atributo contra un umbral y nada mas, asi que tiene sesgo grande
  - Es el árbol más chico posible, de una sola partición; subajusta, o sea que domina el sesgo.
  - un arbol de altura uno, usado solo hace underfitting (sesgo alto)
  - "Un tocón: solamente la raíz con sus dos hojas. Predomina el error por sesgo."
  - es un if solo sobre una feature, tiene bias alto y variance baja
  - Árbol de decisión de profundidad uno, el aprendiz débil típico; además tiene mucho sesgo.
  - arbol con 1 corte nomas, tiene alto el cesgo
  - Un stump es un árbol que realiza un solo corte sobre una sola variable. Como es tan rígido no llega a capturar el patrón, por lo que su sesgo es alto aunque su varianza sea baja.
  - creo que es el arbol que tiene nada mas una pregunta y de ahi salen dos hojas, y si lo usas solo le erra por sesgo porque es demasiado basico para los datos
  - Se llama así al árbol con una sola bifurcación, que divide el espacio en dos regiones. Por sí solo presenta un sesgo elevado, que boosting va reduciendo al sumar muchos.
  - lo que tiene alto es el sesgo, siempre queda corto, porque un stump es un decision tree de depth 1 que elige un feature y un threshold y listo
  - Es un clasificador muy sencillo que decide con una única condición, del tipo x ≤ t. Usado en forma aislada tiene gran error sistemático, es decir, sesgo.
  - es un arbol cortado en el primer nivel, o sea un nodo y dos hojas, no sobreajusta sino q le pasa lo contrario, tiene un monton de sesgo
  parciales:
  - texto: arbol de un solo corte
    ideas: [1]
  - texto: Un stump es un árbol de decisión de profundidad 1, con la raíz y dos hojas.
    ideas: [1]
  - texto: es un arbol con un unico split, compara una feature con un umbral y se usa en adaboost
    ideas: [1]
  - texto: Es un árbol que hace una sola pregunta; usado solo tiene bastante error.
    ideas: [1]
  - texto: tiene sesgo alto
    ideas: [2]
  - texto: Es un aprendiz débil, y el componente del error que tiene alto es el sesgo.
    ideas: [2]
  - texto: un modelo muy simple que se usa en boosting, con mucho bias y poca varianza
    ideas: [2]
  - texto: "Usado solo subajusta: domina el sesgo."
    ideas: [2]
  incorrectas:
  - texto: arbol de un solo corte, alta varianza
    error: confundiste sesgo con varianza
  - texto: Es un árbol de decisión con un solo corte y dos hojas, y tiene varianza alta.
    error: confundiste sesgo con varianza
  - texto: un stump es un arbol de un solo nivel, solo tiene mucha varianza y poco sesgo
    error: confundiste sesgo con varianza
  - texto: Un stump es un árbol de profundidad uno. Como depende de un único atributo, cambia muchísimo con la muestra y memoriza el ruido, de modo que el componente que tiene alto es la varianza.
    error: confundiste sesgo con varianza
  - texto: Árbol de profundidad 3; sesgo.
    error: confundiste el stump con otro árbol
  - texto: es un arbol completo sin podar, lo q tiene alto es el bias
    error: confundiste el stump con otro árbol
  - texto: Un stump es un árbol que se deja crecer hasta que todas sus hojas son puras, por lo que ajusta perfectamente el entrenamiento y al usarlo solo tiene una varianza muy alta.
    error: confundiste el stump con otro árbol
  - texto: un arbol sin ningun corte, una sola hoja, con sesgo alto
    error: confundiste el stump con otro árbol
  - un unico split, low bias
  - Árbol de un solo corte, con sesgo alto y además varianza alta porque sobreajusta.
  - raiz y dos hojas, lo que tiene alto es el ruido irreducible
  - Es un árbol con dos cortes y cuatro hojas. El componente alto es el sesgo.
  - creo que es un arbol de una sola pregunta con sesgo alto, y ese sesgo se le va si promedias muchos stumps con bagging porque los errores se cancelan
  - Es una hoja de un árbol grande, y tiene sesgo alto.
  - el error se descompone en sesgo, varianza y ruido
  - AdaBoost siempre suma sus miembros en secuencia, cada uno con su voto.
  - Los árboles completos tienen varianza alta y por eso se usan en bagging.
  - es el tocon que queda al talar un arbol
  - stump, arbol, error, componente
  - Es un árbol con un solo corte y tiene varianza alta.
  - Es un árbol completo con sesgo alto.
  - Es un árbol de una sola hoja.
- correctas:
  - arbol de profundidad 1, mucho sesgo
  - Un árbol que hace una única pregunta sobre una variable. Bias.
  - max_depth=1; el sesgo, subajusta
  - Es el arbolito más chico posible, la raíz y dos hojas. Al ser tan simple lo que tiene alto es el sesgo, la varianza es baja.
  - un tocon, un solo split. sesgo
  - Regla de un solo umbral sobre un atributo, con alto error sistemático (bias).
  parciales:
  - texto: Es un árbol con un único corte.
    ideas: [1]
  incorrectas:
  - Un árbol sin podar, tiene varianza alta.
  - un modelo debil que tiene mucho error
  - Es cada una de las hojas finales de un árbol, y tiene alto el ruido porque le llegan pocos datos.
  - Es un árbol con un solo corte y dos hojas. Tiene varianza alta.
  - Es un árbol con dos cortes y una sola hoja. Tiene sesgo alto.
- correctas:
  - Árbol de un corte; sesgo alto.
  - Es un árbol de decisión de profundidad 1, y por sí solo tiene alto sesgo.
  - Es un arbolito que hace una sola pregunta; su error viene de ser demasiado simple, le erra siempre para el mismo lado.
  - Es el árbol más chico posible, la raíz y dos hojas, y como mira un solo atributo subajusta, o sea que lo alto es el sesgo. Es el miembro típico de AdaBoost.
  - "Lo alto no es la varianza sino el sesgo: es un árbol con una única división."
  - Tree con max_depth=1, high bias.
  - arbol de un solo corte, mucho sezgo
  parciales:
  - texto: "Un stump es un árbol de decisión que tiene solamente el nodo raíz: elige un atributo y un umbral, manda cada fila a una de dos hojas y ahí termina."
    ideas: [1]
  - texto: Es un árbol de profundidad uno; no me acuerdo qué componente tiene alto.
    ideas: [1]
  incorrectas:
  - Un stump es un árbol que se dejó crecer por completo sin podar, y por eso cuando se lo usa solo tiene una varianza muy alta y sobreajusta.
  - Es algo que se usa en boosting y que solo anda bastante mal.
  - Es un árbol de un solo corte, con sesgo alto. Por eso tiende a sobreajustar.
  - Es un árbol con un solo corte y cuatro hojas. Tiene sesgo alto.
- correctas:
  - árbol de profundidad 1, tiene mucho sesgo
  - un arbolito con una única división, alto bias
  - creo que es un árbol que hace una sola pregunta y lo alto es el sesgo
  - Una regla tipo edad>30 con dos hojas y nada más. Subajusta, sesgo alto
  - "Es el árbol más chico posible: raíz y dos hojas. Es demasiado simple. Su error es más que nada sesgo."
  parciales:
  - texto: un árbol de un solo nivel
    ideas: [1]
  incorrectas:
  - Un árbol de un solo corte, con sesgo alto, por eso tiende a sobreajustar.
  - Un árbol de un corte; tiene alto el sesgo o la varianza.
