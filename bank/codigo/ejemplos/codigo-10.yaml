diagnostico:
- correctas:
  - bagging con stumps
  - el modelo base tiene mucho sesgo
  - max_depth=1 es muy poco
  - Árboles demasiado simples para bagging.
  - la base subajusta
  - usa tocones, deberian ser profundos
  - El estimador base es un stump, de sesgo alto, y bagging necesita árboles profundos.
  - los arboles tienen un solo corte, casi no hay varianza para bajar
  - Promedia aprendices débiles, que son los que corresponden a boosting y no a bagging.
  - el problema no es bagging, es q le puso un arbol de profundidad 1
  - La profundidad está tan limitada que cada miembro hace underfitting.
  - eligio mal el modelo base, high bias y low variance, justo al reves de lo que conviene
  - Se embolsan árboles demasiado podados, incapaces de representar la función.
  - arbolitos de dos hojas, muy rigidos para que promediar sirva de algo
  - Aplica una técnica que reduce varianza a un modelo cuyo error es de sesgo.
  - Bagging rinde cuando la base es flexible e inestable. Acá se usó un árbol de un único nivel, que se equivoca por ser demasiado simple, así que la prueba está mal planteada desde el comienzo.
  - creo que el error esta en la base, con max_depth 1 cada arbol hace una sola pregunta y no le da para aprender algo que depende de tres variables
  - La partición y la cantidad de árboles están bien; lo que falla es la poca capacidad de cada uno, y además se nota en que el ajuste es malo incluso en entrenamiento.
  - le puso arboles re chatos al bagging y siempre se recomienda lo contrario, dejarlos crecer hasta el fondo y que el promedio se ocupe de la varianza
  - Base poco profunda, con bias alto.
  - Es un árbol con un solo corte y dos hojas. Tiene sesgo alto.
  incorrectas:
  - está bien
  - "No hay error: bagging simplemente no ayuda en este problema."
  - texto: el modelo base tiene mucha varianza
    error: confundiste sesgo con varianza
  - texto: "El stump sobreajusta: tiene sesgo bajo y varianza alta."
    error: confundiste sesgo con varianza
  - texto: Los árboles de un nivel son tan inestables que memorizan cada muestra bootstrap, y ni siquiera cien alcanzan para cancelar semejante varianza; por eso el conjunto no mejora en test.
    error: confundiste sesgo con varianza
  - max_depth es demasiado alto
  - Árboles demasiado complejos para bagging.
  - El estimador base es un árbol completo, y bagging necesita aprendices débiles.
  - son pocos arboles
  - Usa stumps, que tienen mucho sesgo, y además faltó escalar los atributos.
  - la base es muy simple y por eso hace overfitting
  - Los árboles son poco profundos, pero eso es lo ideal en bagging; el error es la métrica.
  - bagging con stumps, y encima se ajusta uno solo de los 100
  - falta estandarizar
  - hay fuga entre train y test
  - Demasiadas etapas y sin parada temprana.
  - creo que como tienen todos el mismo random_state los cien arboles se entrenan con exactamente las mismas filas, no hay bootstrap y por eso da lo mismo que uno
  - "El error es evaluar una regresión con accuracy: score devuelve el porcentaje de aciertos exactos, que con una variable continua siempre es bajo y no deja ver la mejora."
  - Bagging entrena cada árbol con una muestra bootstrap.
  - el score de un regresor es el r2
  - hay que ver si el error es de sesgo o de varianza
  - arboles promedio base ensamble
  - Los árboles son demasiado profundos.
  - Evalúa sobre entrenamiento.
  - "Usar un stump como base: DecisionTreeClassifier(max_depth=1)."
  - El C es demasiado chico y la SVM subajusta.
- correctas:
  - Los árboles base son demasiado chatos.
  - Se hace bagging de árboles de profundidad 1, que tienen mucho sesgo y poca varianza.
  - Cada árbol hace una sola pregunta, es demasiado simple para que juntarlos sirva.
  - El problema es la profundidad uno de la base, que con un único corte no puede captar nada; bagging rinde con modelos inestables, y los tocones son más para boosting.
  - "No faltan árboles: falla la base, que subajusta."
  - max_depth=1, stumps con high bias.
  - usa tocones d base, profundidad 1 es muy poco
  incorrectas:
  - El error es que cien árboles son demasiados y el ensamble sobreajusta, por eso casi no mejora en test.
  - El R² da bajo en todos los casos.
  - "El modelo base es un stump, con varianza alta: bagging necesita árboles con sesgo alto."
  - La base es un stump con sesgo alto. Además falta estandarizar, que los árboles lo necesitan.
  - La base es un stump, un árbol sin límite de profundidad, y tiene sesgo alto.
- correctas:
  - base con max_depth=1, muy simple
  - Hace bagging de stumps, que tienen mucho sesgo y poca varianza.
  - los arboles son de un solo corte, subajustan; para bagging van profundos
  - "Eligió mal el estimador base: un tocón no puede representar esa función."
  - Underfitting por limitar la profundidad a 1.
  - Usa un weak learner, que es lo que pide boosting, no bagging.
  - El problema no es el ensamble sino que cada árbol hace una sola pregunta.
  incorrectas:
  - El árbol base es demasiado profundo y sobreajusta.
  - esta bien, bagging no siempre mejora
  - Faltan árboles, 100 es poco.
  - El modelo base es un stump, con varianza alta y sesgo bajo.
  - "El modelo base es un árbol profundo, con sesgo alto: bagging necesita stumps."
- correctas:
  - los árboles tienen max_depth=1, son demasiado simples
  - Hace bagging con stumps, que tienen mucho sesgo
  - creo que el problema es la profundidad del árbol base, es muy baja
  - con un solo corte cada árbol subajusta y bagging no tiene qué mejorar
  - El estimador base está mal elegido. Bagging pide árboles grandes y este tiene un nivel.
  incorrectas:
  - El modelo base es un stump, con varianza alta, y sobreajusta
  - "Los árboles son demasiado profundos: bagging necesita stumps"
  - Usa stumps, que es lo indicado para bagging, así que está bien
impacto:
- correctas:
  - promediar no baja el sesgo; no vale
  - solo reduce varianza, la culpa es del stump
  - El sesgo queda; bagging sí serviría con árboles profundos.
  - baja varianza y no bias, conclusion falsa
  - todos erran igual, promediar no arregla; mal concluido
  - Promediar reduce la varianza pero no el sesgo, así que sigue subajustando; la conclusión no vale, falla la base.
  - los stumps casi no tienen varianza q sacar, no se puede decir que bagging no sirve
  - "La conclusión no se sostiene: el error es de sesgo, y eso el promedio no lo corrige."
  - cien arboles con el mismo error sistematico dan ese mismo error, con una base profunda si mejoraria
  - El ensamble hereda el sesgo alto de sus miembros. El límite es del árbol elegido y no del método.
  - no es que bagging no ande, es q ataca la varianza y aca lo que sobra es sesgo
  - El underfitting no se va promediando, por lo que el experimento no permite descartar bagging.
  - el promedio estabiliza pero no agrega capacidad, esta mal echarle la culpa al bagging
  - Bagging deja el bias intacto y por eso no mejora; generalizar que no sirve es un error.
  - se equivoca, solo probo que con tocones no ayuda, porque promediar no les quita el sesgo
  - Cada stump hace casi el mismo corte y se pierde la misma parte de la función. El promedio cancela lo que varía entre árboles, no lo que comparten, así que el resultado habla de la base y no de bagging.
  - lo que pasa es que juntar muchos modelos sirve para bajar la varianza, y estos son tan simples que su problema es el sesgo, entonces la conclusion no vale, con arboles grandes mejoraria un monton
  - La conclusión es apresurada. El conjunto conserva el sesgo de un árbol de un corte, ya que el promedio sólo actúa sobre la varianza, y además el mal ajuste en entrenamiento lo confirma.
  - creo que no tiene razon, el promedio de modelos que subajustan sigue subajustando por mas que pongas mil, pero eso es por el max_depth y no por la tecnica
  - "Reduce una varianza que ya era chica y el sesgo persiste: conclusión inválida."
  parciales:
  - texto: promediar baja la varianza, no el sesgo
    ideas: [1]
  - texto: Todos los stumps comparten el mismo error sistemático y el promedio lo conserva.
    ideas: [1]
  - texto: el conjunto sigue con el bias de un solo arbolito xq bagging no lo toca
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: "No se sostiene: con árboles profundos bagging sí serviría en este problema."
    ideas: [2]
  - texto: la culpa es de la base y no del bagging, concluye mal
    ideas: [2]
  incorrectas:
  - la conclusión vale
  - texto: promediar no baja la varianza; no vale
    error: confundiste sesgo con varianza
  - texto: Promediar reduce el sesgo pero no la varianza, así que la conclusión no vale.
    error: confundiste sesgo con varianza
  - texto: Los stumps tienen una varianza enorme y bagging sólo corrige el sesgo, de manera que el conjunto sigue sobreajustando. El problema es de la base, y no puede concluirse que el método no sirva.
    error: confundiste sesgo con varianza
  - "El sesgo queda igual, así que tiene razón: bagging no sirve acá con ningún árbol."
  - solo reduce varianza, con mas stumps se arreglaria
  - No baja el sesgo y la conclusión no vale; con árboles más chicos sí mejoraría.
  - promediar no quita el sesgo, la culpa es de la base que memoriza el train
  - cada arbol corrige los errores del anterior y terminan ajustando ruido, no vale
  - "El primer árbol tiene error cero y la secuencia se corta: no se probó bagging."
  - los datos son puro ruido, ningun modelo va a andar
  - como train y test dan parecido el modelo generaliza perfecto y ya saco todo lo que se podia, asi que es verdad que promediar arboles no aporta en este problema
  - No vale porque el test es optimista por una fuga.
  - Cada muestra bootstrap deja afuera cerca de un tercio de las filas.
  - los arboles del bagging se pueden entrenar en paralelo
  - tiene que ver con el sesgo y la varianza
  - Promediar baja el sesgo.
  - El conjunto sobreajusta.
- correctas:
  - Promediar no quita sesgo; conclusión inválida.
  - Bagging reduce varianza pero no sesgo, y el conjunto sigue subajustando. No se puede concluir que bagging no sirva.
  - Todos los arbolitos se quedan cortos de la misma forma y juntarlos no lo arregla. Le echa la culpa al método sin razón.
  - Los tocones salen casi iguales y el promedio es tan pobre como uno, se ve en que hasta train da bajo. La conclusión está mal, con árboles profundos seguramente mejoraría mucho.
  - "No es que bagging no sirva: el promedio hereda el sesgo de una base demasiado simple."
  - El averaging baja variance, no bias; sigue el underfitting y la conclusión no vale.
  - promediar no baja el sezgo y sigue subajustando, la conclusion esta mal
  parciales:
  - texto: Cada tocón tiene un sesgo enorme y casi nada de varianza, y como el promedio solo ataca la varianza, el ensamble termina subajustando igual que un árbol solo.
    ideas: [1]
  - texto: El promedio deja el sesgo igual; sobre la conclusión no me acuerdo.
    ideas: [1]
  incorrectas:
  - Los árboles memorizan sus remuestras y el promedio arrastra ese sobreajuste, de modo que la conclusión es correcta para estos datos.
  - El bagging da apenas más que el árbol solo.
  - "Promediar baja el sesgo y deja la varianza igual. La conclusión no vale: el límite es de la base."
  - Promediar no baja el sesgo y la conclusión no vale. Con miles de stumps ese sesgo terminaría por irse.
  - Promediar deja el sesgo igual y el conjunto sobreajusta como un stump. La conclusión no vale.
- correctas:
  - bagging no baja el sesgo del stump, no vale
  - "Los 100 stumps hacen casi el mismo corte, y su promedio sigue siendo demasiado simple. No se puede descartar bagging: con árboles profundos mejoraría."
  - promediar reduce varianza pero aca el error es de bias, por eso train y test dan bajos. la conclusion esta mal
  - Un promedio de modelos que subajustan también subajusta. Solo muestra que esa base no sirve, no que el método no sirva.
  - No hay casi varianza para reducir y el sesgo queda intacto. Conclusión apresurada e inválida.
  - Todos se equivocan para el mismo lado, así que los errores no se cancelan. No le creo, la culpa es de la profundidad.
  parciales:
  - texto: "No vale: con otra base bagging podría andar."
    ideas: [2]
  - texto: Promediar solo achica la varianza, y el sesgo de los stumps sigue ahí.
    ideas: [1]
  incorrectas:
  - Los árboles memorizan el train y el ensamble sobreajusta, no vale.
  - Los datos tienen demasiado ruido y nada va a mejorar eso, tiene razón.
  - "Promediar baja la varianza y deja el sesgo igual. La conclusión vale: el límite es de bagging, no de la base."
- correctas:
  - bagging reduce varianza y no sesgo, sigue subajustando; la conclusión no vale
  - Promediar árboles tan simples da otro modelo simple, no se puede descartar bagging por eso
  - creo que todos los stumps hacen casi el mismo corte y queda el bias, así que está mal concluido
  - cien tocones siguen con underfitting, con árboles profundos sí mejoraría, por eso no vale
  - El error acá es de sesgo. El promedio no lo toca. La culpa es del árbol base y no del método.
  parciales:
  - texto: bagging baja la varianza pero no el sesgo
    ideas: [1]
  incorrectas:
  - Promediar baja el sesgo y deja la varianza igual; la conclusión no vale
  - "Promediar no baja el sesgo, así que la conclusión vale: bagging no sirve en este problema"
  - Los stumps memorizan el entrenamiento y el conjunto sobreajusta, la conclusión no vale
correccion:
- correctas:
  - usar árboles profundos
  - max_depth=None
  - sacar el limite de profundidad
  - pasar a boosting
  - base = DecisionTreeRegressor()
  - Árboles completos, sin podar, como base.
  - subir bastante el max_depth
  - Dejar crecer los árboles de la base, para que tengan poco sesgo y el promedio baje la varianza.
  - si quiere seguir con stumps q use gradient boosting en vez de bagging
  - BaggingRegressor(DecisionTreeRegressor(max_depth=None), n_estimators=100)
  - no mas arboles sino arboles mas grandes, de profundidad 15 o sin tope
  - Cambiar el estimador base por uno más complejo y repetir la comparación.
  - usaria un random forest, que ya viene con arboles enteros
  - Aumentar la profundidad de la base, eligiéndola por validación cruzada.
  - reemplazar los tocones por arboles de bajo sesgo y alta varianza
  - Quitaría max_depth=1 para que cada árbol ajuste bien su muestra; ahí sí hay varianza para reducir. La otra opción es conservar los stumps y combinarlos con boosting, que baja el sesgo.
  - creo que con dejar que los arboles crezcan hasta el fondo ya esta, cada uno va a sobreajustar pero al promediar eso se compensa y mejora un monton
  - Le daría mucha más capacidad al modelo base, con árboles sin restricciones, y además volvería a medir el árbol solo para que la comparación con el ensamble sea justa.
  - bagging casi siempre va con arboles hondos, asi que borraria el parametro de profundidad y correria todo de nuevo antes de sacar conclusiones
  - Usar AdaBoost con esos mismos stumps.
  - base mas profunda
  - base = DecisionTreeRegressor(max_depth=None, random_state=0)
  incorrectas:
  - no hace falta
  - texto: poner mas stumps
    error: dejaste un árbol chico como base
  - texto: n_estimators=1000
    error: dejaste un árbol chico como base
  - texto: Mantendría la profundidad en uno y subiría mucho la cantidad de árboles, porque al promediar suficientes modelos simples el sesgo termina desapareciendo y el conjunto aprende la función.
    error: dejaste un árbol chico como base
  - texto: random forest con max_depth=1
    error: dejaste un árbol chico como base
  - texto: usar boosting con arboles completos
    error: confundiste qué árboles pide cada ensamble
  - texto: Bagging va con árboles chicos y boosting con profundos, así que dejaría los stumps.
    error: confundiste qué árboles pide cada ensamble
  - usar árboles menos profundos
  - base = DecisionTreeRegressor(max_depth=1)
  - podar los arboles
  - Usar árboles profundos, porque tienen menos varianza que los stumps.
  - max_depth=None y sacar el bootstrap asi todos ven lo mismo
  - Pasar a boosting, que promedia árboles independientes en paralelo.
  - subir la profundidad hasta que el r2 de test sea maximo e informar ese
  - estandarizar los atributos
  - agregar early stopping
  - Usar validación cruzada en lugar de un único split.
  - yo no cambiaria nada del codigo, ya quedo demostrado que bagging no aporta en estos datos asi que me quedaria con el arbol solo que es mas barato
  - Profundizar sólo el árbol de comparación y dejar los stumps en la bolsa.
  - Un stump es un árbol con un único corte.
  - bagging promedia las predicciones de sus miembros
  - tocar los hiperparametros
  - Dejar los árboles de la base con un solo corte y darle a cada uno menos filas.
  - no arboles mas grandes sino mas arboles, unos quinientos stumps por lo menos
  - Cambiar el estimador base por uno todavía más simple y repetir la comparación.
  - le agregaria poda con ccp_alpha a la base para que no sobreajuste tanto
  - max_depth=1
  - Bajar la profundidad.
  - DecisionTreeRegressor(max_leaf_nodes=3)
  - DecisionTreeRegressor(max_depth=1, random_state=0)
  - DecisionTreeRegressor(min_samples_leaf=300)
  - base = DecisionTreeRegressor(max_depth=1, random_state=0)
  - base = DecisionTreeRegressor(max_leaf_nodes=2, random_state=0)
- correctas:
  - Quitar el límite de profundidad del árbol base, para que tenga poco sesgo y bagging reduzca su varianza.
  - Dejar que cada árbol crezca y haga muchas preguntas.
  - Le sacaría el tope de profundidad a la base y volvería a comparar; cada uno va a sobreajustar, pero eso es justo lo que el promedio arregla.
  - No sumaría más árboles, los haría más hondos.
  - base = DecisionTreeRegressor(max_depth=None)
  - sacar el max_dept=1
  incorrectas:
  - Subiría n_estimators a cinco mil, porque con suficientes árboles el promedio termina captando cualquier relación.
  - Ajustaría un poco los hiperparámetros.
  - Usar stumps como base. Con árboles completos, convendría boosting.
  - Usar árboles completos como base. Así cada árbol tiene menos varianza.
  - Usar árboles completos, es decir max_depth=0, como base.
- correctas:
  - árboles profundos
  - base = DecisionTreeRegressor(random_state=0)
  - Sacar el max_depth=1 y dejar que crezcan.
  - max_depth=None, o si quiero stumps pasar a boosting
  - Usaría una base de bajo sesgo y alta varianza, como un árbol sin podar.
  - subir bastante la profundidad del arbol base, eligiendola por cv
  - Un RandomForestRegressor con árboles completos.
  incorrectas:
  - Usar un stump como base.
  - Normalizar los atributos antes.
  - Usar árboles completos con boosting; para bagging conviene dejar los stumps.
  - "Usar árboles más podados como base: DecisionTreeRegressor(max_depth=1, min_samples_leaf=50)."
- correctas:
  - sacar el max_depth=1 y dejar crecer los árboles
  - Usar árboles más profundos de base
  - creo que pondría max_depth=None
  - subir la profundidad, por ejemplo a 15, así hay varianza para promediar
  - Cambio el estimador base. Pongo un árbol sin podar.
  incorrectas:
  - aumentar n_estimators a 1000
  - Limitar más la profundidad de los árboles base
  - Dejar los stumps y pasar a random forest, que baja el sesgo
  - árboles más profundos o más cantidad de stumps, cualquiera de las dos
