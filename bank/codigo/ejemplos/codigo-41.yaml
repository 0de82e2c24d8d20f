diagnostico:
- correctas:
  - está bien
  - No hay error.
  - ninguno
  - todo ok, no veo fallas
  - El código es correcto.
  - nada mal, la base es un stump
  - sin errores
  - "Está bien: AdaBoost usa stumps y los dos modelos se miden en el mismo test."
  - no le encuentro nada, se ajustaron todos los miembros y evalua con datos no vistos
  - Ningún problema. Profundidad 1 es lo habitual para la base de boosting.
  - esta bien, q empaten no es un bug, el resto es ruido
  - "La comparación es justa: misma partición, misma métrica y sin fuga."
  - Parece sospechoso que den igual, pero el script no tiene fallas.
  - para mi esta bien hecho, los arboles no necesitan escalado y el test queda aparte
  - "No hay nada que objetar: el aprendiz es débil, como corresponde."
  - Correcto, el ensamble no se cortó en el primer árbol.
  - Revisé si la base era un árbol completo, pero es un tocón y se entrenaron todas las rondas. Además se mide en test, así que no hay ningún error.
  - creo que esta todo bien, parte en train y test, entrena los dos con lo mismo y los compara, que boosting no gane es cosa de los datos y no del codigo
  - No veo errores. La etiqueta depende de un solo corte más ruido, por lo que es esperable que un árbol chico y AdaBoost acierten lo mismo.
  - el procedimiento es valido, no hay leakage ni nada raro, adaboost corre con todos sus stumps y el score sale de filas que no vio
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: la base es demasiado débil
    error: viste un error donde no lo había
  - texto: "El error es max_depth=1: con stumps AdaBoost no puede aprender nada."
    error: viste un error donde no lo había
  - texto: faltan estimadores
    error: viste un error donde no lo había
  - AdaBoost usa un árbol completo y ajusta un solo miembro.
  - evalúa sobre entrenamiento
  - falta escalar
  - hay fuga de datos
  - "Está mal: los dos modelos se miden en tests distintos."
  - no está bien
  - "La comparación no es justa: el árbol tiene profundidad 2 y la base, profundidad 1."
  - esta bien salvo que no estandariza los atributos, eso es un error
  - La base es un stump, correcto, pero el ensamble se cortó en el primer árbol.
  - q empaten es un bug, ada nunca se entreno
  - Usa accuracy con clases muy desbalanceadas.
  - No hay error, porque AdaBoost entrena árboles profundos en paralelo sobre muestras bootstrap.
  - AdaBoost les sube el peso a las filas mal clasificadas.
  - boosting, stumps, miembros, test
  - el modelo sobreajusta por tener tantas rondas
  - "Hay dos errores: no se fijó el learning_rate, con lo cual los pesos de las filas nunca se actualizan, y no se podó el árbol con el que se compara."
  - el problema es que boosting siempre tiene que ganarle a un arbol solo, si da lo mismo es porque esta mal configurado el estimador base y todos los miembros son copias
  - Se eligió la profundidad mirando el conjunto de prueba, de modo que el accuracy informado es optimista y la comparación entre los dos modelos queda contaminada.
  - el primer miembro tiene error cero y el boosting se frena ahi
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. La red tiene activación no lineal y parada temprana, y se compara en el mismo test."
- correctas:
  - Está bien, ningún error.
  - "El código es correcto: AdaBoost usa un aprendiz débil y ambos modelos se evalúan en el mismo conjunto de prueba."
  - No encuentro nada mal, compara a los dos en igualdad de condiciones.
  - Me fijé si la base era un árbol completo, pero es de profundidad 1 y se ajustaron los 60 miembros, así que está todo bien. Con 28 % de etiquetas invertidas no se puede esperar mucho más que 0,72.
  - Que empaten no es un error. Está bien.
  - "Sin bugs: weak learner = stump, mismo test set."
  - esta bien no hay nada mla
  incorrectas:
  - Está mal porque la base de AdaBoost tiene que ser un árbol profundo; con un stump el ensamble se corta en el primer miembro y por eso da igual que el árbol.
  - Los dos modelos dan 0,723 en el test.
  - "Hay error: la base es un stump y los dos modelos se miden en distinto test."
  - Está bien, no hay error. Con un árbol sin podar como base AdaBoost andaría mucho mejor.
  - "El código está bien: la base es un stump, o sea un árbol sin límite de profundidad."
- correctas:
  - "Sin errores: usa stumps y se ajustaron los 60."
  - nada mal, la base es debil como corresponde
  - El empate es real, la regla es un solo corte más ruido. Código correcto.
  - No veo problema, los dos se entrenan y se prueban con la misma partición.
  - Ninguno. Acá AdaBoost no se cortó en el primer miembro.
  incorrectas:
  - El modelo base es un árbol completo, no es débil.
  - El stump es demasiado simple para boosting.
  - dan exactamente igual asi que hay leakage
  - "Está bien: la base es un árbol completo y los dos modelos se miden en el mismo test."
  - "Hay un error: la base es un stump y los dos modelos se miden en el mismo test."
- correctas:
  - Ningún error, usa stumps y compara en el mismo test
  - Me parece que no hay nada mal
  - "Todo correcto: la base es débil y se ajustaron los 60 miembros"
  - No encuentro problemas. La partición está bien hecha. El empate es porque los datos son simples y ruidosos.
  incorrectas:
  - La base es demasiado débil, debería ser un árbol completo
  - La base es un árbol completo y AdaBoost ajusta un solo miembro
  - Está bien, los dos modelos se miden sobre el entrenamiento
  - Los dos se miden en el mismo test, así que hay fuga
impacto:
- correctas:
  - "Boosting corrió completo, medido en test: vale."
  - ajusta todos los stumps, evalua en test, conclusion valida
  - "Vale: repondera bien y se mide con datos nuevos."
  - entrenó todas las rondas y el test es limpio; se sostiene
  - vale, boosting corre pero solo queda ruido por aprender
  - Comparación honesta en test; un árbol chico alcanza.
  - AdaBoost entrena todos sus miembros subiendo el peso de los errores y se evalúa con filas no vistas. La conclusión vale.
  - los stumps se ajustan uno tras otro y en test empata con el arbol, asi q es cierto que aca no aporta
  - "La conclusión es correcta: el ensamble funcionó de verdad, pero no queda sesgo por bajar, y el test lo muestra."
  - no se corta en el primer miembro, hace todas las iteraciones y se mide aparte. le creo, el arbol ya capta todo
  - Los dos se prueban con el mismo test y boosting usó todos sus árboles; el empate es real.
  - por dentro va reponderando como debe, el score es de datos q no vio, y la conclusion esta bien para este problema
  - Cada ronda se concentra en los fallos de la anterior, que acá son ruido. En prueba no mejora, así que concluye bien.
  - "Es confiable: se ajustó el ensamble entero, sin fuga, y un corte ya explica la clase."
  - el boosting anda normal y se evalua en held out, tiene razon en que no suma nada
  - "Nada raro: secuencia completa de tocones, accuracy fuera de muestra. Lo que afirma se sostiene."
  - Como la base es débil, ningún miembro llega a error cero y se ajustan todos. Se compara en filas que no participaron del ajuste, y la conclusión vale porque la señal es un único corte que el árbol ya encuentra.
  - creo que vale, adaboost hizo todas las vueltas dandole mas peso a los mal clasificados y despues lo midieron en test igual que al arbol, lo que falta acertar es ruido y no lo aprende nadie
  - El ensamble se entrenó como corresponde y el número sale del conjunto de prueba. Además la conclusión se limita a este problema, donde un modelo simple ya toca el techo, así que es legítima.
  - se entrenan los 60 y se testea con datos separados, entonces si da lo mismo es porque de verdad no hay nada mas para sacar, la conclusion es buena
  - hizo todas las rondas, test aparte, es cierta
  - "Ensamble completo y filas no vistas: válida."
  parciales:
  - texto: ajusta todos los stumps y se mide en test
    ideas: [1]
  - texto: AdaBoost repondera los errores ronda por ronda, y el accuracy sale de filas no vistas.
    ideas: [1]
  - texto: el boosting corre completo, no se frena en el primero, y lo evaluan con datos separados
    ideas: [1]
  - texto: La conclusión vale.
    ideas: [2]
  - texto: tiene razon, un arbol chico ya capta lo que hay
    ideas: [2]
  - texto: "Es correcto lo que dice: en este problema boosting no agrega nada sobre un árbol simple."
    ideas: [2]
  - texto: no hay error
    ideas: [2]
  - texto: está bien
    ideas: [2]
  - texto: no veo ningún error
    ideas: [2]
  - texto: todo ok
    ideas: [2]
  - texto: ninguno
    ideas: [2]
  - texto: nada
    ideas: [2]
  incorrectas:
  - texto: la conclusión no vale
    error: descartaste una conclusión que se sostiene
  - texto: Los stumps son tan débiles que el ensamble subajusta; con árboles más profundos AdaBoost ganaría con claridad, así que no se puede concluir que boosting no aporte en este problema.
    error: descartaste una conclusión que se sostiene
  - texto: "Boosting corrió completo, medido en test: no vale igual."
    error: descartaste una conclusión que se sostiene
  - El primer árbol tiene error cero, se ajusta un solo miembro y no hubo boosting.
  - se mide en train, el accuracy es optimista
  - AdaBoost entrena todos sus miembros bajando el peso de los errores y se evalúa con filas no vistas. La conclusión vale.
  - ajusta todos los stumps, evalua en entrenamiento, conclusion valida
  - "Vale: corrió entero y se midió en test, lo que prueba que boosting nunca le gana a un árbol."
  - la conclusion vale xq adaboost promedia arboles independientes hechos con bootstrap
  - Se entrenan todas las rondas, pero hay fuga del test y el empate es engañoso.
  - El voto de cada miembro depende de su error ponderado.
  - los dos dan el mismo numero
  - depende de los datos, habria que ver
  - sin escalar una columna domina los cortes y por eso los dos modelos rinden mal, no se sostiene
  - como los dos dan identico se ve que los pesos nunca cambian y todos los miembros son el mismo arbol repetido, o sea que la comparacion no dice nada sobre boosting
  - La conclusión vale, porque boosting solo reduce la varianza y nunca el sesgo, y el árbol ya era estable.
  - Se ajustan todos los miembros y se mide con filas no vistas, pero la conclusión no vale, porque un accuracy tan bajo solo puede deberse a un error de programación.
  - creo que vale, adaboost descarta en cada vuelta las filas que erro y se queda con las faciles, y despues en test da lo mismo que el arbol
  - La base memoriza el entrenamiento en la primera ronda, no quedan errores para reponderar y el ensamble termina siendo un árbol solo; por eso empatan.
  - "La red aprende sin sobreajustar, pero la frontera es lineal y la logística ya la capta. Las dos se miden en el mismo test. La conclusión vale: la red no mejora al modelo simple."
  - Cada persona queda en un solo fold, así que se valida con personas nuevas. La estimación es honesta y la conclusión vale.
- correctas:
  - Repondera normalmente; la conclusión vale.
  - AdaBoost ajusta sus 60 stumps reponderando los errores, pero la señal es un único corte que el árbol ya capta. La conclusión es válida.
  - La regla es una sola pregunta y el resto es azar, así que sumar más pasos no tiene qué mejorar. Tiene razón.
  - El ensamble funciona como debe, con sus 60 miembros, solo que la clase depende del signo de una variable más ruido y con un corte ya llegás al techo. La conclusión vale para este problema. El error de Bayes es 0,28.
  - "No es que AdaBoost falle: entrena todos sus miembros, pero solo queda ruido. La conclusión es correcta."
  - Fitea los 60 stumps con reweighting y ambos llegan a la Bayes accuracy ≈ 0.72; conclusión válida.
  - ajusta los 60 stumps bien pero un corte ya alcansa, la conclusion vale
  parciales:
  - texto: La conclusión vale para este problema.
    ideas: [2]
  - texto: AdaBoost ajusta un stump, les sube el peso a las filas que erró, ajusta otro y sigue así hasta completar los sesenta; después todos votan sobre filas de test que ninguno vio.
    ideas: [1]
  - texto: Va ajustando los 60 stumps con los errores reponderados. No sé si la conclusión vale.
    ideas: [1]
  incorrectas:
  - El primer miembro logra error cero y AdaBoost se detiene ahí, de modo que en realidad se comparan dos árboles sueltos y la conclusión no vale.
  - AdaBoost es un ensamble, y el árbol es un modelo solo.
  - AdaBoost ajusta todos sus stumps, reponderando los aciertos, y se mide con filas ya vistas. La conclusión vale.
  - Ajusta todos los stumps y la conclusión vale, porque un árbol chico ya capta la señal. Con más miembros eliminaría también el ruido de las etiquetas en test.
  - "AdaBoost ajusta sus stumps en paralelo, cada uno con su bootstrap, y la conclusión vale: un árbol chico ya capta lo que hay."
- correctas:
  - un corte ya capta todo, el resto es ruido; vale
  - AdaBoost corre sus 60 rondas, pero la clase depende de un solo umbral con etiquetas invertidas al azar. No hay más para aprender, la conclusión es correcta.
  - los dos llegan al techo del error irreducible, medido en test. tiene razon
  - El boosting funcionó de verdad, reponderando con stumps, y la comparación es justa. Se sostiene para este problema.
  - Después del primer stump solo quedan errores aleatorios que no se pueden corregir. Válida.
  - Se armó el ensamble entero y se evaluó con datos no vistos; empata porque la señal es simple. Le creo.
  parciales:
  - texto: AdaBoost entrena los 60 stumps subiendo el peso de los mal clasificados.
    ideas: [1]
  incorrectas:
  - El primer árbol tiene error cero y la secuencia se corta; no vale.
  - Boosting siempre supera a un árbol, así que la conclusión es falsa.
  - "AdaBoost ajusta todos sus stumps, bajando el peso de los errores. La conclusión vale: un árbol chico ya capta lo que hay."
  - "AdaBoost ajusta todos sus stumps y se mide con filas no vistas, pero la conclusión no vale: no se probó boosting."
- correctas:
  - un corte ya capta la señal y el resto es ruido, la conclusión vale
  - AdaBoost entrena sus 60 stumps normalmente pero no hay más para aprender; es correcto lo que dice
  - Creo que vale, los dos llegan al techo que deja el ruido de las etiquetas
  - Con 28% de etiquetas invertidas lo máximo es como 0,72 y ambos lo alcanzan, así que tiene razón
  - El boosting repondera y ajusta todos los miembros. Se evalúa en datos no vistos. La conclusión es válida para este problema.
  incorrectas:
  - AdaBoost se corta en el primer stump porque tiene error cero, y la conclusión vale
  - Un árbol chico ya capta lo que hay, así que boosting nunca mejora a un árbol en ningún problema
  - Los stumps subajustan, con árboles profundos llegaría cerca del 100 % en test; la conclusión no vale
correccion:
- correctas:
  - no hace falta
  - Nada.
  - no cambiaría nada
  - lo dejo como está
  - Ninguna corrección.
  - está bien así
  - no hay q tocar nada
  - "No hace falta: el stump es la base correcta para AdaBoost."
  - nada, ya compara los dos en el mismo test
  - No es necesario corregir; me quedaría con el árbol, que es más simple.
  - dejaria el codigo igual, mas rondas no van a aprender el ruido
  - Sin cambios, porque se ajustaron todos los miembros.
  - No requiere arreglos. Como extra opcional, se podría repetir con validación cruzada.
  - no hace falta agrandar la base ni escalar, anda bien
  - "Mantendría todo: la prueba responde lo que se preguntó."
  - ningun cambio, el empate es real
  - No modificaría el script. La base es débil, el ensamble corre completo y la evaluación usa filas no vistas, así que no hay qué arreglar.
  - creo que no hace falta nada, que boosting no mejore no quiere decir que este mal programado, los datos no dan para mas
  - Lo dejaría tal cual; además, como rinden lo mismo, usaría el árbol chico, que se explica y se mantiene más fácil.
  - queda igual
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: subir max_depth de la base
    error: corregiste algo que estaba bien
  - texto: Cambiaría el stump por un árbol sin límite de profundidad, para que AdaBoost aprenda más.
    error: corregiste algo que estaba bien
  - texto: n_estimators=500
    error: corregiste algo que estaba bien
  - agregar StandardScaler
  - medir en test y no en train
  - hay que podar
  - sí hace falta
  - Reemplazar el árbol completo de la base por un stump.
  - No hace falta tocar la base, pero hay que escalar los atributos.
  - nada, salvo corregir la fuga entre train y test
  - "Hace falta: el stump es una base incorrecta para AdaBoost."
  - no dejaria el codigo igual, mas rondas van a aprender lo que falta
  - Usar F1, porque las clases están desbalanceadas.
  - bajar el learning rate para arreglar el sobreajuste
  - Poner todo en un pipeline.
  - AdaBoost combina aprendices débiles.
  - mejoraria el modelo
  - Hay que igualar la profundidad de los dos árboles, porque si no la comparación es inválida y boosting corre con desventaja desde el principio.
  - cambiaria adaboost por un random forest con muchos arboles, que seguro saca mucho mas accuracy con estos mismos datos
  - Está bien la partición, pero es necesario ajustar los hiperparámetros mirando el test hasta que AdaBoost supere al árbol.
  - usar GroupKFold
  - No hace falta, porque AdaBoost nunca puede sobreajustar.
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. Estandariza dentro del pipeline y elige C y gamma con validación cruzada."
  - "No hay error: el código está bien. La red tiene activación no lineal y parada temprana, y se compara en el mismo test."
  - "No hay error: el código está bien. Estandariza, prueba varios K y compara con una referencia sin grupos."
- correctas:
  - Nada que corregir.
  - No hace falta modificar el código.
  - Lo dejo así.
  - No cambiaría nada, la comparación es justa. Si uno quisiera más seguridad podría repetirla con validación cruzada, pero no es un error.
  - No hay que agrandar la base ni sumar miembros; queda como está.
  - No changes, está OK.
  - no ace falta
  incorrectas:
  - Cambiaría la base por un árbol sin límite de profundidad, porque AdaBoost necesita miembros fuertes para poder superar a un árbol solo.
  - AdaBoost tiene como hiperparámetros la base y la cantidad de miembros.
  - Hace falta cambiar el stump.
  - No hace falta cambiar nada. AdaBoost nunca puede superar a un árbol solo.
  - No hace falta, porque la base ya es un aprendiz fuerte, como pide AdaBoost.
- correctas:
  - Nada, me quedaría con el árbol chico.
  - dejarlo asi
  - No hay que cambiar nada, la base ya es un stump.
  - ninguna
  - El experimento está bien armado, no lo toco.
  - Sin cambios necesarios.
  incorrectas:
  - Usar un stump como base en lugar del árbol completo.
  - max_depth=None en la base
  - Subir a 5000 estimadores para que le gane.
  - No hace falta cambiar nada salvo la base, que tiene que ser un árbol completo.
  - Hace falta medir cada modelo en un test distinto.
- correctas:
  - Creo que lo dejaría igual
  - Sin cambios, la comparación ya es justa
  - No tocaría el código. Está bien planteado.
  incorrectas:
  - Subir n_estimators a 5000
  - No hace falta más que sacarle el max_depth a la base
  - Nada, salvo estandarizar, que AdaBoost lo necesita
