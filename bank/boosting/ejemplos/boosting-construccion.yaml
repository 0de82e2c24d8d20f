respuesta:
- correctas:
  - en secuencia, cada uno corrige al anterior
  - Secuencialmente, ajustando los residuos previos.
  - uno tras otro, enfocados en los errores
  - De a uno, reponderando los mal clasificados.
  - en serie, cada arbol arregla lo q falta
  - iterativamente sobre los residuals del ensamble
  - "Los arma en forma secuencial: cada árbol se concentra en los errores que cometieron los anteriores."
  - va armando uno despues del otro y cada uno le da mas peso a lo q el anterior clasifico mal
  - Entrena un árbol chico, calcula los residuos, entrena el siguiente sobre ellos, lo suma y repite.
  - no es en paralelo, van en cadena y cada uno aprende de las fallas del previo
  - "Por etapas: cada nuevo miembro intenta explicar lo que el conjunto todavía no explica."
  - hace un stump, ve donde le pifio y el proximo se enfoca en esos casos
  - Se agregan árboles sucesivos, cada uno entrenado para compensar las equivocaciones del modelo acumulado.
  - secuencial, en adaboost subiendo el peso de los errados y en gradient fiteando residuos
  - Cada árbol ataca los casos difíciles que dejaron los previos, por eso se construyen en orden, uno por ronda.
  - de a uno x vez, el q sigue trata de predecir el error del modelo hasta ahi
  - Suma aprendices débiles consecutivos, y cada uno se ajusta al gradiente negativo de la pérdida actual.
  - los va encadenando, cada arbolito parcha lo que los de antes hicieron mal
  - arranca con un modelo bien simple, se fija en que filas se equivoca, arma otro arbol que le presta mas atencion a esas, y asi sigue un monton de veces hasta que corta
  - "A diferencia de bagging, los árboles no son independientes: el décimo necesita los nueve anteriores, porque se entrena para reparar lo que ellos todavía predicen mal. Así va bajando el sesgo."
  - creo que es de manera secuencial, en cada iteracion se agrega un weak learner que se entrena con los errores que quedaron y ademas se lo multiplica por el learning rate
  - Se parte de una predicción inicial y, paso a paso, se incorpora un árbol que aprende la diferencia entre el valor real y lo predicho hasta el momento; los anteriores siempre se conservan.
  - primero uno, despues otro que mejora los puntos donde el primero fallo, despues otro para lo que siguen errando esos dos, y al final se suman todos
  - Cada stump corrige los errores de los anteriores, así que la suma va bajando el sesgo.
  parciales:
  - texto: en secuencia
    ideas: [1]
  - texto: Los arma uno después de otro, no en paralelo, y al final los suma.
    ideas: [1]
  - texto: va agregando arboles chicos de a uno por etapa
    ideas: [1]
  - texto: Construye los árboles de manera secuencial, usando aprendices débiles como los stumps, y la predicción final es una suma ponderada de todos los miembros.
    ideas: [1]
  - texto: se enfocan en los errores
    ideas: [2]
  - texto: Les da más peso a los casos mal clasificados.
    ideas: [2]
  - texto: los arboles se ajustan a residuos
    ideas: [2]
  - texto: Usa árboles chicos que ponen el foco en los ejemplos difíciles, los que salen mal.
    ideas: [2]
  incorrectas:
  - texto: en paralelo, cada uno con su bootstrap
    error: confundiste boosting con bagging
  - texto: "Los arma en forma independiente: cada árbol se entrena con una muestra al azar y después se promedian."
    error: confundiste boosting con bagging
  - texto: Boosting genera muchas muestras con reposición, entrena un árbol completo sobre cada una sin mirar a los demás y finalmente los hace votar a todos con el mismo peso para reducir la varianza.
    error: confundiste boosting con bagging
  - texto: va armando uno despues del otro y cada uno le da mas peso a lo q el anterior clasifico bien
    error: invertiste los pesos
  - texto: De a uno, quitándoles peso a los mal clasificados.
    error: invertiste los pesos
  - texto: en secuencia, cada uno reemplaza al anterior
    error: creíste que cada árbol reemplaza al anterior
  - texto: Entrena un árbol, mira sus errores y construye una versión mejorada que lo sustituye. El proceso se repite muchas veces y al final se predice únicamente con el último árbol, que es el mejor.
    error: creíste que cada árbol reemplaza al anterior
  - en paralelo, cada uno corrige al anterior
  - "Los arma en forma secuencial: cada árbol ignora los errores que cometieron los anteriores."
  - uno tras otro, ajustando los errores del conjunto de test
  - En secuencia, corrigiendo errores, y siempre con árboles completos y muy profundos.
  - cada arbol corrige al anterior y ademas se reentrenan todos los previos en cada ronda
  - creo que arma un solo arbol grande y en cada etapa le va agregando ramas en las hojas donde se equivoca, y despues lo poda para que no haga overfitting
  - Secuencialmente sobre los residuos, y al final un metamodelo aprende a combinarlos.
  - boosting reduce el sesgo y puede sobreajustar
  - XGBoost y LightGBM son implementaciones muy usadas de gradient boosting.
  - Un árbol elige en cada nodo el corte que más reduce la impureza.
  - va armando los arboles de una forma que da un modelo mejor
  - arboles, ensamble, debil, boosting
  - En paralelo, cada uno con su muestra bootstrap.
  - En secuencia, dando más peso a los casos bien clasificados.
  - en secuencia, cada arbol repite los errores del anterior
  - en secuencia, el anterior corrige al nuevo
  - en secuencia, mas peso a los arboles malos
- correctas:
  - Uno tras otro, cada uno corrigiendo los errores de los anteriores.
  - "secuencial: entrena un arbol chico, mira donde fallo y el siguiente le da mas peso a esos casos"
  - Arranca con una predicción simple y en cada etapa suma un árbol ajustado a los residuos de lo que ya hay.
  - "No son independientes como en bagging: van en serie y el nuevo se enfoca en lo que el ensamble todavía predice mal."
  - De a uno. Cada weak learner aprende lo que les faltó a los previos y al final se suman.
  - iterativamente, el arbol m intenta arreglar lo que erraron los m-1 de antes
  parciales:
  - texto: Los arma en secuencia, de a uno.
    ideas: [1]
  incorrectas:
  - En paralelo, cada uno con una muestra bootstrap, y después votan.
  - arma un arbol grande y lo va podando
  - Combina muchos árboles débiles para hacer uno fuerte.
  - "En secuencia: cada árbol nuevo se concentra en los aciertos de los anteriores, dando más peso a los bien clasificados."
  - "En secuencia: cada árbol nuevo corrige los errores del anterior y lo reemplaza, así que al final predice solo el último."
- correctas:
  - secuencial, cada arbol ajusta los residuos de los anteriores
  - arma uno, se fija en que se equivoco, y el que sigue se dedica a arreglar eso, y asi va sumando
  - "No son independientes ni en paralelo: van uno tras otro y cada uno pone el foco en lo que los previos erraron."
  - "tipo adaboost: entrenas un stump, le subis el peso a los mal clasificados, entrenas el siguiente con esos pesos y repetis"
  - F_m = F_(m-1) + lr*h_m, de a uno, con h_m ajustado a y - F_(m-1)
  - weak learners en serie, cada uno fitea los residuals del ensemble hasta ahi
  - "Los construye secuencialmente: cada árbol nuevo se entrena para corregir los errores del conjunto anterior."
  - Parte de una predicción simple y en cada etapa agrega un árbol chico ajustado a los residuos acumulados, multiplicado por una tasa de aprendizaje.
  - de forma iterativa, en cada ronda aumenta el peso de los ejemplos mal clasificados para que el proximo arbol se concentre en ellos
  - como una posta, cada arbolito agarra lo que dejaron mal los de antes y trata de emparcharlo
  - en cadena, cada nuevo arbol aproxima el gradiente negativo de la perdida del modelo que se lleva armado
  - uno atras de otro, cada uno aprende de los herrores del anteiror
  - de forma secuencial, cada arbol intenta corregir los errores del anterior
  - va agregando arboles de a uno, cada uno ajustado a los residuos de los que ya estan
  - arranca con un arbol simple, ve donde se equivoca y el proximo le da mas importancia a esos casos
  - es como una posta, cada arbol agarra lo que los de antes dejaron mal resuelto y se ocupa de eso
  - "Los construye de forma iterativa: cada árbol nuevo se ajusta a los pseudo-residuos del ensamble acumulado."
  - F_m = F_(m-1) + lr*h_m, con h_m entrenado sobre y - F_(m-1), para m=1,2,3...
  - "como pasar en limpio un texto varias veces: viene un arbol, despues otro que se centra en lo que quedo mal, despues otro con lo que sigue mal"
  - en serie, reponderando los mal clasificados
  - secuencialmente, cada weak learner fitea los residuals del ensemble hasta ese momento
  - si el real es 10 y el primer arbol dice 7, el segundo se entrena para predecir el 3 que falto, y el tercero lo que falte despues
  parciales:
  - texto: los va armando en secuencia, uno despues del otro
    ideas: [1]
  - texto: de a uno por vez, no en paralelo. no me acuerdo con que entrena cada uno
    ideas: [1]
  - texto: es secuencial, primero un arbol y despues el siguiente
    ideas: [1]
  - texto: Los árboles se agregan de manera secuencial.
    ideas: [1]
  - texto: va sumando arboles chicos de a uno
    ideas: [1]
  - texto: se que es en serie, un arbol por etapa, pero no como se relacionan
    ideas: [1]
  - texto: cada arbol se ajusta a los residuos
    ideas: [2]
  - texto: los arma secuencialmente
    ideas: [1]
  - texto: de a uno, hasta que no termina uno no arranca el siguiente
    ideas: [1]
  - texto: se que es secuencial pero no me acuerdo con que se entrena cada uno
    ideas: [1]
  - texto: va sumando arboles chicos por etapas sucesivas
    ideas: [1]
  - texto: secuencialmente, un arbol por iteracion
    ideas: [1]
  - texto: uno atras del otro. que cambia entre uno y otro no lo tengo claro
    ideas: [1]
  incorrectas:
  - saca muestras bootstrap, entrena un arbol independiente en cada una y votan
  - en secuencia, cada uno le da mas peso a los ejemplos que el anterior clasifico bien
  - todos en paralelo, y cada uno se enfoca en los errores de los demas
  - uno tras otro corrigiendo los residuos, y al final se predice solo con el ultimo arbol
  - xgboost y lightgbm son metodos de boosting muy usados en datos tabulares
  - En secuencia, cada uno ajusta los residuos del anterior. Como son independientes entre sí se pueden entrenar todos a la vez.
  - uno despues de otro, cada arbol corrige los errores que los previos cometieron en el conjunto de test
  - secuencialmente sobre los residuos, y en cada etapa se reentrenan tambien todos los arboles anteriores
  - arma un arbol gigante y lo va podando en cada ronda
  - va armando varios arboles y con eso hace el boosting
  - en secuencia, cada uno ignora los errores del anterior
  - en secuencia, cada arbol corrige los errores del siguiente
  - arma muchos arboles independientes y los promedia
  - uno tras otro, cada uno con una muestra bootstrap distinta
  - secuencial residuos pesos errores arboles
  - arma un arbol gigante y lo va podando hasta que mejora
  - uno tras otro, y cada arbol nuevo reemplaza al anterior, al final se usa solo el ultimo
  - en secuencia, cada uno ajusta los errores que los anteriores cometieron en el conjunto de test
  - los va armando con la tecnica de boosting hasta tener el ensamble
  - cada arbol usa atributos al azar, sin depender de los demas, y al final votan
  - en secuencia, eliminando del dataset los ejemplos mal clasificados para que no molesten
  - van de a uno pero ninguno mira los errores de los anteriores
  - combina muchos modelos debiles para tener uno fuerte
- correctas:
  - En serie, corrigiendo errores previos.
  - Los construye secuencialmente, y cada uno se ajusta a lo que el ensamble anterior predijo mal.
  - Va de a uno, y cada nuevo se ocupa de lo que los anteriores hicieron mal.
  - Arranca con algo muy simple, mira dónde le erra, entrena otro arbolito para eso, lo suma y repite; AdaBoost lo hace con pesos y gradient boosting con residuos. Por eso no se pueden entrenar todos a la vez.
  - "No son independientes como en bagging: van uno tras otro y cada uno corrige a los previos."
  - Weak learners secuenciales, cada h_m fitea los residuals de F_{m−1}.
  - uno atras del otro, cada uno arregla los errores dl anterior
  parciales:
  - texto: Los arma en secuencia.
    ideas: [1]
  - texto: Los va construyendo de a uno, primero uno, después otro y así hasta llegar a la cantidad de etapas fijada, y suelen ser árboles chicos, de poca profundidad.
    ideas: [1]
  - texto: Van uno después del otro, pero no me acuerdo con qué se entrena cada uno.
    ideas: [1]
  incorrectas:
  - Sortea una muestra bootstrap para cada árbol, los entrena todos en paralelo hasta el fondo y al final promedia sus predicciones para bajar la varianza.
  - Combina muchos modelos débiles para lograr uno fuerte.
  - En secuencia, cada uno sobre los errores de los anteriores. Al final se predice solo con el último árbol.
  - "En paralelo: cada árbol se concentra en los errores de los otros, ajustando sus residuos."
- correctas:
  - los arma uno tras otro y cada uno corrige los errores de los anteriores
  - Secuencialmente, cada árbol se entrena con los residuos que dejó el conjunto
  - creo que va de a uno, dándole más peso a los casos que se venían clasificando mal
  - entrena un árbol chico, ve dónde falló, el siguiente se enfoca en eso, y así los va sumando
  - Arranca con un modelo débil. En cada ronda agrega otro que apunta a lo que todavía sale mal. Al final se suman todos.
  parciales:
  - texto: los va armando en forma secuencial
    ideas: [1]
  incorrectas:
  - En paralelo, cada árbol con una muestra bootstrap, y después votan para corregir los errores
  - "En secuencia: cada árbol da más peso a los casos bien clasificados por los anteriores"
  - Cada árbol corrige al anterior, por eso al final se predice solo con el último
