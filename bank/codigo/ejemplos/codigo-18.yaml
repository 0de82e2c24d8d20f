diagnostico:
- correctas:
  - la base es un árbol completo
  - el estimador base no es débil
  - falta max_depth en la base
  - AdaBoost con árbol sin podar.
  - no usa stumps
  - base demasiado profunda para boosting
  - El modelo base es un árbol sin límite de profundidad, y AdaBoost necesita aprendices débiles.
  - le pasa un arbol entero q ya clasifica perfecto el train
  - Se usa un clasificador fuerte como miembro, cuando correspondía un weak learner.
  - el problema no es n_estimators, es q el arbol de base crece hasta el fondo
  - El DecisionTreeClassifier del ensamble no tiene restricciones y memoriza el entrenamiento.
  - tendria que boostear tocones y boostea un arbol gigante
  - "La base es demasiado compleja: tiene error cero y no deja nada que corregir."
  - deja max_depth=None en el arbol de adaboost, eso va para bagging y no aca
  - Eligió como base un árbol de hojas puras, de sesgo bajo, en vez de uno chico.
  - Boosting combina modelos simples que se equivocan bastante. Acá el estimador base es un árbol desarrollado por completo, que ajusta todas las filas, y por eso el ensamble queda con un solo miembro.
  - creo que el error es que no le limito la profundidad al arbol que le da a adaboost, entonces el primero ya sobreajusta todo y no hay con que seguir
  - "El testigo puede ser un árbol completo, pero la base no: es demasiado potente para AdaBoost, y además se nota en que de los doscientos miembros pedidos se ajustó uno."
  - adaboost casi siempre va con arbolitos de un corte y aca le metieron uno con toda la capacidad, sin poda ni nada
  - Aprendiz base muy flexible, nada débil.
  - "Un árbol completo tiene error cero en entrenamiento: no deja nada que corregir, y el ensamble queda con un solo miembro."
  incorrectas:
  - está bien
  - "No hay error: boosting no aporta en este problema."
  - texto: son pocos estimadores
    error: culpaste a la cantidad de miembros
  - texto: n_estimators=200 es demasiado y el ensamble sobreajusta.
    error: culpaste a la cantidad de miembros
  - texto: "El error es la cantidad de miembros: doscientos árboles no alcanzan para que AdaBoost converja con ocho atributos, y habría que pedir varios miles para notar una mejora frente al árbol solo."
    error: culpaste a la cantidad de miembros
  - la base es un stump
  - el estimador base es demasiado débil
  - El modelo base es un árbol muy podado, y AdaBoost necesita árboles profundos.
  - falta max_depth en el testigo
  - La base es un árbol completo, y por eso los 200 miembros ajustan ruido.
  - no usa stumps y ademas falta escalar, que adaboost lo necesita
  - El árbol base no tiene límite, así que subajusta por sesgo alto.
  - la base es profunda pero eso esta bien, lo malo es el learning rate
  - falta estandarizar
  - hay fuga entre train y test
  - Usa accuracy con clases desbalanceadas.
  - creo que el problema es que el testigo y la base tienen el mismo random_state, entonces adaboost copia al otro arbol y por eso los dos dan casi lo mismo
  - "Falta la parada temprana: el boosting sigue sumando etapas mucho después de su mejor punto y termina memorizando el ruido, con lo que pierde toda la ventaja sobre un árbol."
  - AdaBoost aumenta el peso de los ejemplos mal clasificados.
  - los dos modelos se miden en el mismo test
  - hay que comparar cuantos miembros se pidieron con cuantos se ajustaron
  - arbol base miembros boosting
  - El modelo base es demasiado débil.
  - Faltan más estimadores.
  - Evalúa sobre entrenamiento.
  - "Usar árboles completos como base: DecisionTreeRegressor(max_depth=None). Con stumps, convendría boosting."
- correctas:
  - AdaBoost requiere un aprendiz débil, y aquí el estimador base es un árbol sin restricción de profundidad.
  - Le dio como pieza un árbol que crece todo lo que quiere y ya se sabe todo de entrada.
  - El árbol que le pasa a AdaBoost no tiene max_depth, entonces ajusta perfecto el entrenamiento y de todos los que pidió se entrena uno. Si no le pasaba nada, sklearn usaba stumps.
  - "No faltan estimadores: el problema es que el modelo base es demasiado fuerte, sin podar."
  - El base estimator no es un weak learner (max_depth=None).
  - el arbol base no tiene limite de profundiad, no es debil
  incorrectas:
  - "Puso demasiados estimadores: con doscientas rondas AdaBoost sobreajusta el entrenamiento y pierde toda la ventaja que tenía sobre el árbol solo."
  - Los dos modelos dan casi lo mismo en test.
  - "El testigo no es débil: el error es que ese árbol no tiene límite, la base está bien."
  - La base es un árbol completo, no débil. Además falta estandarizar, que AdaBoost lo necesita.
  - "El modelo base es demasiado débil: es un árbol completo, sin límite de profundidad."
- correctas:
  - base sin max_depth
  - AdaBoost necesita aprendices débiles y le pasa un árbol completo.
  - el estimador base es demasiado fuerte, ajusta perfecto el train
  - "No usa stumps: el árbol crece hasta hojas puras y queda un único miembro."
  - Hace boosting sobre un árbol sin podar.
  - Falta limitar la profundidad del weak learner.
  - El árbol de base ya memoriza todo solo, y así no hay nada para boostear.
  incorrectas:
  - El modelo base es un stump con sesgo alto.
  - Está bien, compara los dos en el mismo test.
  - 200 estimadores son demasiados y sobreajusta
  - "El modelo base es demasiado débil: es un árbol con límite de profundidad."
  - El modelo testigo no es débil, ese es el error; la base está bien como árbol completo.
- correctas:
  - el árbol base no tiene max_depth, no es un weak learner
  - Usa árboles completos en adaboost en vez de stumps
  - creo que el estimador base es demasiado fuerte
  - La base crece sin límite, ajusta perfecto y queda un solo miembro
  - AdaBoost necesita modelos débiles. Acá le pasaron un árbol sin podar.
  incorrectas:
  - "El modelo base es demasiado débil: un árbol con un solo corte."
  - AdaBoost sobreajusta porque entrena 200 árboles completos.
  - El testigo no tiene límite de profundidad; la base de AdaBoost está bien.
impacto:
- correctas:
  - error cero, se corta; no se probó boosting
  - nada que reponderar, queda un árbol, no vale
  - El primero acierta todo y frena. Conclusión inválida.
  - sin errores no sigue, compara arbol contra arbol
  - primer arbol perfecto, para ahi, mal concluido
  - El primer árbol tiene error cero en entrenamiento, no hay pesos que actualizar y AdaBoost termina; la conclusión no vale.
  - como memoriza el train no quedan mal clasificados y corta con un miembro, nunca hubo boosting
  - "La conclusión no se sostiene: el ensamble es un único árbol, porque el primero no dejó errores por corregir."
  - con e=0 el voto da infinito y sklearn se detiene, no se puede decir q boosting no aporta
  - El algoritmo se interrumpe tras un ajuste perfecto en la primera ronda; con stumps sí podría mejorar.
  - no tiene razon, adaboost freno en la iteracion 1 xq no habia fallos a los que subirles el peso
  - Al no equivocarse el primer miembro, no se entrenan los demás. Rinden igual porque son lo mismo, no porque el método falle.
  - el arbol completo no le erra a nada y los otros 199 ni se ajustan, la comparacion no prueba nada
  - No hay reponderación posible con error nulo y la secuencia acaba ahí; lo que concluye es falso.
  - es un arbol solo disfrazado, ya que el primero clasifico todo bien y corto, no sirve para juzgar boosting
  - AdaBoost avanza dando más peso a lo mal clasificado. El árbol completo acierta todas las filas, así que no hay segunda ronda y el conjunto equivale a un árbol. El experimento no dice nada sobre boosting.
  - lo que pasa es que el primer arbol se aprende todo de memoria, el error ponderado da cero y el algoritmo dice listo termine, entonces la conclusion esta mal porque en realidad no boosteo nada
  - "La conclusión es apresurada: se pidieron doscientos miembros pero el primero no cometió errores y el ajuste se detuvo, y además con una base débil el test mejoraría bastante."
  - creo que no vale, el siguiente arbol tendria que enfocarse en lo que fallo el anterior y como no fallo en nada se queda con uno solo, obvio que da parecido al testigo
  - Termina en un miembro por falta de errores, así que no permite descartar AdaBoost.
  parciales:
  - texto: el primer arbol no deja errores y se corta
    ideas: [1]
  - texto: Con error cero en entrenamiento no hay nada que reponderar y queda un único miembro.
    ideas: [1]
  - texto: el arbol acierta todo el train, los pesos no cambian y adaboost frena ahi
    ideas: [1]
  - texto: no vale, no se probó boosting
    ideas: [2]
  - texto: "La conclusión no se sostiene: bien configurado, AdaBoost podría superar al árbol."
    ideas: [2]
  - texto: con esto no se puede decir que boosting no aporta
    ideas: [2]
  - texto: "Un árbol completo tiene error cero en entrenamiento: no deja nada que corregir, y el ensamble queda con un solo miembro."
    ideas: [1]
  incorrectas:
  - la conclusión vale
  - texto: los 200 arboles salen iguales y votan lo mismo, no vale
    error: creíste que se ajustaron todos los árboles
  - texto: Se ajustan los doscientos miembros y los últimos memorizan ruido, así que la conclusión no vale.
    error: creíste que se ajustaron todos los árboles
  - texto: AdaBoost entrena sus doscientos árboles, cada uno corrigiendo al anterior, y aun así no supera al testigo. Eso muestra que ya no queda señal por extraer y que boosting no aporta en este problema.
    error: creíste que se ajustaron todos los árboles
  - El primer árbol tiene error cero en test y AdaBoost termina; la conclusión no vale.
  - el primero erra mas de la mitad y se corta, no se probo boosting
  - error cero, se corta, asi que es cierto que boosting no aporta
  - Queda un solo árbol por no haber errores y no vale; con más n_estimators seguiría.
  - no hay nada que reponderar y no vale, porque adaboost le sube el peso a los bien clasificados
  - "Promediar baja la varianza y no el sesgo: el límite es de la base."
  - el primer arbol recibe voto cero y se descarta
  - como los arboles son muy debiles ninguno aprende nada y por mas que los sumes el conjunto subajusta, entonces la conclusion no se sostiene
  - Hay fuga y la estimación del test es optimista.
  - La predicción de AdaBoost es un voto ponderado de sus miembros.
  - al principio todas las filas tienen el mismo peso
  - los miembros influyen en el resultado
  - Los árboles se promedian y baja la varianza.
  - Boosting no sirve en este problema.
  - Error cero, queda un solo árbol. Hay fuga.
  - Los 200 árboles sobreajustan.
- correctas:
  - Error cero, frena; conclusión inválida.
  - El primer miembro clasifica sin errores el entrenamiento y el algoritmo se detiene. Se comparan dos árboles, así que la conclusión no es válida.
  - El primero ya acierta todo y no se arma ninguno más. Comparó un árbol con otro, así que lo que dice no sirve.
  - Como el primer árbol no erra ninguna fila no hay pesos que subir y sklearn corta ahí, con un solo miembro, así que de boosting no se puede concluir nada. En la fórmula ese voto sería infinito.
  - "No es que boosting no aporte: nunca corrió, porque el primer árbol tuvo error cero y quedó solo."
  - Train error = 0 en la ronda 1, len(estimators_) = 1; la conclusión no vale.
  - el 1er arbol no erra nada y corta ahi, no vale xq no hubo bosting
  parciales:
  - texto: El primer árbol crece hasta clasificar bien todas las filas, su error ponderado da cero, no hay ejemplos a los que subirles el peso y el algoritmo termina con ese único miembro.
    ideas: [1]
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: Se corta en el primer árbol porque tiene error cero; lo demás no me acuerdo.
    ideas: [1]
  incorrectas:
  - Se entrenan los doscientos árboles y cada uno corrige al anterior, pero los datos ya están en el error de Bayes, así que es correcto concluir que boosting no aporta.
  - AdaBoost combina sus miembros con un voto ponderado.
  - "El último árbol tiene error cero en test. La conclusión vale: se probó boosting."
  - El primer árbol tiene error cero y se corta; la conclusión no vale. Con más n_estimators seguiría agregando árboles.
  - El primer árbol tiene error alto en entrenamiento y la secuencia se corta con un solo árbol. La conclusión no vale.
- correctas:
  - error cero, corta en un árbol; no vale
  - El primer árbol clasifica bien todo el train, no hay errores a los que subirles el peso y AdaBoost termina. Comparó un árbol con otro, no puede concluir nada de boosting.
  - queda 1 solo miembro de 200 xq el primero no se equivoca. conclusion invalida
  - Con e=0 el algoritmo para en la primera ronda. Es lógico que empaten, y no demuestra que boosting no aporte.
  - "Nunca hubo ensamble: la base memoriza y no deja nada que corregir. No se sostiene."
  - No llega a reponderar porque el ajuste inicial es perfecto, entonces es un árbol disfrazado. Con stumps seguramente ganaría, el autor se equivoca.
  parciales:
  - texto: No vale, así no se puede decir que boosting no aporta.
    ideas: [2]
  - texto: El primer árbol no comete errores en train y la secuencia se corta ahí.
    ideas: [1]
  incorrectas:
  - Promediar baja la varianza pero no el sesgo, no vale.
  - Los 200 árboles votan parecido y no mejora, la conclusión es correcta
  - El primer árbol tiene error cero en test y no queda nada que reponderar. La conclusión no vale.
  - "El primer árbol tiene error cero y la secuencia se corta con un solo árbol. La conclusión vale: se probó boosting y no aporta."
- correctas:
  - el primer árbol no erra nada y adaboost frena ahí, la conclusión no vale
  - Sin errores no hay qué reponderar, está comparando un árbol contra otro árbol, no prueba nada
  - creo que queda un solo miembro porque memoriza el train, así que nunca hubo boosting de verdad
  - Error 0 en la ronda uno, de 200 ajusta 1. No podés decir que boosting no aporta
  - La base clasifica perfecto el entrenamiento. El algoritmo termina enseguida. Lo que concluye no tiene sustento.
  parciales:
  - texto: el primer árbol tiene error cero y se corta el entrenamiento
    ideas: [1]
  incorrectas:
  - "El primer árbol tiene error cero y se corta, así que la conclusión vale: boosting no aporta."
  - El primer árbol tiene error mayor a 0,5 y la secuencia se corta. La conclusión no vale.
  - Los 200 árboles salen iguales y votan lo mismo, por eso no vale la conclusión.
correccion:
- correctas:
  - usar stumps como base
  - base = DecisionTreeClassifier(max_depth=1)
  - max_depth=1 en la base
  - un aprendiz débil
  - Limitar la profundidad del árbol base.
  - arboles chicos, de 1 o 2 niveles
  - AdaBoostClassifier(n_estimators=200), con su base por defecto
  - Darle a AdaBoost un árbol de un solo corte, que deje errores para reponderar.
  - podar fuerte el estimador base, tipo profundidad 2, y volver a comparar
  - Reemplazar el árbol completo del ensamble por un tocón.
  - no subir n_estimators sino achicar el arbol q usa adaboost
  - Usar weak learners poco profundos y verificar que se ajusten todos los miembros.
  - el testigo queda igual, a la base le pongo max_depth=1
  - Bajar la complejidad del modelo base, eligiendo entre profundidades 1 y 3 por validación.
  - boostear arbolitos simples q no puedan memorizar el train
  - Cambiaría el estimador base por un stump. Así cada miembro se equivoca en algunas filas, los pesos se actualizan y la secuencia continúa; recién entonces tiene sentido compararlo con el árbol solo.
  - creo que alcanza con no pasarle ninguna base, porque sklearn usa por defecto un arbol de profundidad uno que es lo que adaboost necesita
  - Restringiría el árbol de AdaBoost a muy pocas hojas, para que sea débil, y además miraría len(ada.estimators_) para confirmar que ya no se corta en el primero.
  - en boosting casi siempre se usan arboles bajitos, asi que le pondria un tope de profundidad chico a la base y correria todo otra vez
  - AdaBoostClassifier(DecisionTreeClassifier(max_depth=2), n_estimators=200)
  - base poco profunda
  incorrectas:
  - no hace falta
  - texto: usar árboles más profundos como base
    error: dejaste un árbol profundo como base
  - texto: base = DecisionTreeClassifier(max_depth=50)
    error: dejaste un árbol profundo como base
  - texto: Pondría max_depth=None de forma explícita en la base, porque AdaBoost rinde mejor cuanto más fuerte es cada miembro y con árboles chicos sólo se acumularía sesgo.
    error: dejaste un árbol profundo como base
  - texto: testigo = DecisionTreeClassifier(max_depth=1)
    error: cambiaste el árbol que no era
  - texto: Podar el árbol testigo y dejar la base como está.
    error: cambiaste el árbol que no era
  - subir n_estimators a 1000
  - un aprendiz mas fuerte
  - bajar el learning rate
  - Usar stumps como base, porque tienen poco sesgo y mucha varianza.
  - max_depth=1 en la base y n_estimators=1
  - Achicar el árbol base hasta que tenga error cero en entrenamiento.
  - arboles chicos, eligiendo la profundidad que mejor de en test
  - estandarizar los atributos
  - agregar parada temprana
  - Usar validación cruzada en vez de un solo split.
  - yo le sacaria el random_state a la base para que los doscientos arboles completos salgan distintos entre si y ahi el voto empiece a servir de algo
  - No cambiaría nada; me quedaría con el árbol solo, que rinde igual y es más simple.
  - Balancear las clases y medir con F1.
  - Boosting entrena a sus miembros uno después de otro.
  - el voto de cada miembro depende de su error ponderado
  - cambiar los parametros del modelo
  - Darle a AdaBoost un árbol con más niveles, que no deje ningún error para reponderar.
  - no achicar el arbol sino subir n_estimators hasta que se ajusten mas miembros
  - Reemplazar la base por un random forest completo, que es un modelo más potente.
  - max_depth=None
  - max_depth=50
  - DecisionTreeClassifier(max_depth=20, random_state=1)
  - n_estimators=1000
  - Subir la profundidad.
  - base = DecisionTreeClassifier(random_state=0)
  - base = DecisionTreeClassifier(max_depth=None)
  - base = DecisionTreeClassifier(criterion="entropy")
  - "AdaBoost ajusta todos sus stumps, reponderando los errores, y se mide con filas no vistas. La conclusión vale: un árbol chico ya capta lo que hay."
- correctas:
  - Reemplazar el estimador base por un aprendiz débil, como un árbol de profundidad 1.
  - Le pondría arbolitos de una sola pregunta.
  - Le limitaría la profundidad al árbol base, a uno o dos niveles, para que se equivoque y haya algo que corregir, y después miraría que estimators_ tenga más de un miembro.
  - "No hacen falta más rondas: hay que achicar el árbol base a un solo corte."
  - ponerle max depht 1 al arbol base
  incorrectas:
  - Subiría n_estimators a dos mil y bajaría la tasa de aprendizaje, así AdaBoost tiene rondas suficientes para despegarse del árbol solo.
  - Cambiaría algún hiperparámetro y volvería a comparar.
  - Usar un stump como testigo y dejar la base igual.
  - Usar un stump como base, con max_depth=1. Así cada miembro tiene menos sesgo.
  - "Usar un stump como base: DecisionTreeClassifier(max_depth=None)."
- correctas:
  - base = DecisionTreeClassifier(max_depth=1, random_state=0)
  - Usar stumps.
  - arboles bien chicos, de profundidad 1 o 2, como estimador
  - AdaBoostClassifier(n_estimators=200), que por defecto usa tocones.
  - Pondría un aprendiz débil de un solo corte y repetiría la comparación.
  - Limitar mucho la profundidad del árbol base para que cometa errores y haya rondas.
  incorrectas:
  - Usar árboles completos como base.
  - Usar un stump como testigo y dejar la base como está.
- correctas:
  - ponerle max_depth=1 a la base
  - usar stumps como estimador
  - creo que limitaría la profundidad del árbol base a 1 o 2
  - AdaBoostClassifier(n_estimators=200) sin pasarle base, que ya usa stumps
  - Cambio la base por un árbol bien chico. Así deja errores y las otras rondas trabajan.
  incorrectas:
  - Ponerle max_depth=1 al testigo y dejar la base igual.
  - Bajar el learning_rate para que el árbol completo no llegue a error cero.
