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
