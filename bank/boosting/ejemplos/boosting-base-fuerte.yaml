respuesta:
- correctas:
  - error cero, no queda nada que corregir
  - El primero acierta todo y se corta.
  - err=0, alfa infinito, un solo arbol
  - memoriza el train, no hay qué reponderar
  - No deja errores para las rondas siguientes.
  - ajusta perfecto y el boosting termina en la ronda 1
  - Un árbol completo tiene error cero en entrenamiento, así que no deja nada que corregir y queda un único miembro.
  - el arbol completo clasifica todo bien de una y los q siguen no tienen nada q aprender
  - Con error ponderado nulo el voto es infinito y la secuencia se detiene en el primer árbol.
  - no le erra a ninguna fila entonces no hay pesos para subir, las demas rondas quedan al pedo
  - Necesita aprendices débiles que se equivoquen en algo; uno perfecto en entrenamiento frena el algoritmo.
  - sobreajusta en la primera iteracion con error 0 y sklearn para ahi
  - "No las aprovecha mejor, las desperdicia: el primer árbol ya interpola los datos y no hay ensamble."
  - con full trees el training error da 0, alpha explota y es lo mismo q un arbol solo
  - Un árbol sin podar se aprende todas las filas, con lo cual no quedan casos difíciles en los que enfocarse.
  - al reves, los stumps dejan errores para ir arreglando y el completo no deja ninguno
  - Las hojas puras dan 100 % de acierto en train; no hay reponderación posible y el proceso finaliza.
  - xq el primero ya le pega a todo y terminas con el mismo arbol overfiteado
  - Salvo que haya filas idénticas con distinta etiqueta, el árbol completo no comete errores en entrenamiento. La fórmula da un voto infinito, no hay nada que reponderar y el ensamble se reduce a ese árbol.
  - creo que es al reves, adaboost vive de los errores del anterior, y si le pones un arbol que se sabe todo de memoria no hay errores y se queda en una sola ronda
  - Para que haya boosting cada miembro tiene que fallar en algunos casos. Un árbol profundo los acierta todos, por lo que las rondas posteriores no aportan nada y además el resultado sobreajusta.
  - aunque pidas 200 estimadores va a entrenar uno nomas, porque el primer arbol crece hasta separar todo el train, da error ponderado cero y ahi se acaba la historia
  - "El árbol completo no es un aprendiz débil: su error es 0, así que ninguna observación gana peso y la ronda siguiente vería exactamente el mismo problema. Por eso se prefieren stumps."
  - con arboles completos casi siempre pasa que el primero fitea perfecto, se lleva todo el voto y a los otros no les queda ningun error para mejorar
  - "El primer árbol tiene error cero en entrenamiento y no queda nada que reponderar: la secuencia se corta con un solo árbol. La conclusión no vale: no se probó boosting."
  incorrectas:
  - texto: el arbol completo es demasiado debil
    error: creíste que el árbol completo es débil
  - texto: Un árbol completo tiene mucho sesgo y se equivoca más que un stump en entrenamiento, por eso no sirve como base.
    error: creíste que el árbol completo es débil
  - texto: Los árboles completos son aprendices débiles que apenas superan el azar sobre el entrenamiento, de modo que AdaBoost necesita miembros más precisos, como los stumps, para poder avanzar en cada ronda.
    error: creíste que el árbol completo es débil
  - texto: err=0, alfa cero, no cuenta
    error: calculaste mal el voto
  - texto: Con error ponderado nulo el voto vale cero, así que el árbol completo no influye en la predicción final.
    error: calculaste mal el voto
  - texto: El árbol completo acierta todo el entrenamiento, y al reemplazar en la fórmula su voto resulta negativo, con lo que el ensamble invierte sus predicciones y termina errando casi todos los casos.
    error: calculaste mal el voto
  - Un stump tiene error cero en entrenamiento, así que no deja nada que corregir y queda un único miembro.
  - el arbol completo clasifica todo mal de una y los q siguen tienen demasiado q aprender
  - Tiene error cero en validación y se corta.
  - error 0,5, no queda nada que corregir
  - al reves, el completo deja errores para ir arreglando y los stumps no dejan ninguno
  - El primero acierta todo y la secuencia nunca termina.
  - da error cero y se corta, pero ese unico arbol generaliza perfecto a datos nuevos
  - No deja errores, y entonces AdaBoost les sube el peso a las filas bien clasificadas para poder seguir.
  - creo que el primero acierta todo y como no queda nada que corregir el algoritmo lo poda automaticamente hasta dejarlo como un stump y sigue con las rondas que faltan
  - Error nulo en train; además los pesos de todas las filas se van a cero.
  - adaboost solo acepta stumps, con otra cosa tira error
  - Los árboles completos darían mejores resultados, y el único motivo para usar stumps es que tardan mucho menos en entrenarse.
  - da siempre lo mismo que arbol uses, el resultado es identico
  - AdaBoost reduce la varianza y no el sesgo, por eso necesita miembros de varianza alta como los stumps, mientras que los árboles completos ya son estables y no ganan nada.
  - un stump es un arbol de un solo corte
  - En bagging se usan árboles completos porque el promedio les baja la varianza.
  - La predicción final de AdaBoost es un voto ponderado donde los miembros más precisos pesan más.
  - no aprovecha mejor las rondas con arboles completos
  - Conviene usar stumps, es lo que se hace habitualmente.
  - hay q ver que error tiene el primer miembro y que recibe el segundo
  - rondas, profundidad, miembro, base
  - el árbol completo tiene sesgo alto.
  - los stumps son más precisos.
  - tarda más en entrenar.
  - los stumps son un solo árbol.
- correctas:
  - el primer arbol ya acierta todo el train y no hay nada q repesar
  - Con error 0 el α se va a infinito y se corta en la primera ronda.
  - necesita weak learners q dejen errores para q los siguientes corrijan
  - un árbol completo memoriza, entonces ningún peso cambia y terminás con un solo árbol sobreajustado en vez de un ensamble.
  - sin mal clasificados no hay boosting, queda un unico miembro
  - boosting baja el sesgo, y un árbol completo ya no tiene sesgo que bajar, ajusta perfecto de entrada.
  incorrectas:
  - los stumps son más precisos que los árboles completos.
  - se usan stumps
  - Los árboles completos no admiten pesos en las filas, por lo que AdaBoost no los puede usar.
  - tardan mas en entrenar
  - "Un stump tiene error cero en entrenamiento: no deja nada que corregir."
  - un árbol completo tiene error cero en validación, y el ensamble queda con un solo miembro
- correctas:
  - no deja errores que corregir.
  - "AdaBoost necesita aprendices débiles: un árbol completo clasifica perfecto el entrenamiento y no hay nada que reponderar."
  - el primero ya se sabe todos los ejemplos de memoria y a los siguientes no les queda trabajo.
  - el árbol completo acierta todas las filas en la primera ronda, entonces no hay errores a los que subirles el peso y se corta ahí. En sklearn lo ves porque estimators_ tiene largo 1.
  - "Más preciso no es mejor acá: con error cero en la primera ronda el ensamble queda en un solo árbol."
  - necesita weak learners; un full tree da train error = 0 y el boosting se frena.
  - el primer arbol ya tiene error 0 y no qeda nada p corregir
  incorrectas:
  - Los árboles completos tienen demasiado sesgo y los stumps mucha varianza, y como AdaBoost es un método para reducir varianza, aprovecha mejor los stumps.
  - Los stumps son más rápidos de entrenar.
  - Un stump tiene error cero en entrenamiento y no deja nada que corregir.
  - El árbol completo tiene error cero y no deja nada que corregir. Por la fórmula, su voto vale cero.
  - "Un árbol completo tiene error cero en test: no deja nada que corregir y queda un solo miembro."
- correctas:
  - el árbol completo no se equivoca en train y no queda nada para reponderar
  - adaboost necesita modelos débiles, uno completo memoriza y los siguientes no tienen qué corregir
  - con error 0 en la primera ronda se corta ahí
  - Pedís 200 rondas y te queda un único árbol porque ya acertó todas las filas
  - Boosting aprende de los errores del anterior. Un árbol entero no deja errores, los stumps sí.
  incorrectas:
  - los árboles completos son más lentos
  - Un árbol completo tiene sesgo alto y deja demasiados errores para corregir.
  - un árbol completo tiene error cero en entrenamiento, así que su voto vale cero.
  - los stumps son individualmente más precisos en entrenamiento que un árbol completo y por eso rinden más.
