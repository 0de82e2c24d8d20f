diagnostico:
- correctas:
  - sobremuestrea antes de partir en folds
  - oversampling antes del split
  - "fuga: duplicados en train y validación"
  - balancea afuera de la cv
  - Equilibra todo el dataset antes de dividir.
  - leakage por copiar positivos antes de separar
  - El sobremuestreo se hace antes de la validación cruzada, y quedan copias de la misma fila a ambos lados.
  - llama a equilibrar con todos los datos y recien despues arma los folds
  - "Hay data leakage: los fraudes repetidos caen tanto en entrenamiento como en validación."
  - el problema no es el recall, es q duplica la clase minoritaria antes del kfold
  - Se remuestrea fuera del bucle, así que la validación también contiene filas clonadas.
  - el orden esta al reves, primero balancea y despues parte, tendria q ser al contrario
  - El balanceo de clases se aplica también a la validación, cuando debía ir sólo en train.
  - un mismo pago fraudulento aparece en varios folds xq lo replico antes
  - "X, y = equilibrar(X, y) está antes del for: eso filtra información."
  - Para igualar las clases repite al azar los pocos positivos, pero lo hace sobre el conjunto completo. Al partir después, el bosque se evalúa con réplicas exactas de ejemplos con los que entrenó.
  - creo que el error es el upsampling, no por hacerlo sino por donde lo hace, va previo a la particion y entonces en el fold de prueba hay casos identicos a los de train
  - "Está mal el momento del rebalanceo: como precede a StratifiedKFold, los folds comparten filas y además la validación pierde la proporción real de fraudes, que son pocos."
  - agrega copias de los positivos y despues mezcla y corta en 5, asi que casi siempre lo que tiene que adivinar en validacion ya lo vio entrenando
  - Valida sobre datos sobremuestreados, con repetidos del entrenamiento.
  - partir después de sobremuestrear
  - sobremuestrear y recién después partir
  - el sobremuestreo antes del split
  - dividir después de hacer el sobremuestreo
  incorrectas:
  - está bien
  - "No hay error: equilibra las clases y valida con folds estratificados."
  - sobremuestrea despues de partir en folds
  - El balanceo se aplica sólo a train, cuando debía ir también en la validación.
  - submuestrea los negativos antes del split
  - texto: el recall no es la metrica adecuada
    error: culpaste a la métrica
  - texto: El error es medir con recall; con las clases equilibradas correspondía accuracy.
    error: culpaste a la métrica
  - texto: "La falla está en la métrica: el recall siempre da uno cuando las clases tienen el mismo tamaño, así que no informa nada y se tendría que haber usado F1 o el área bajo la curva."
    error: culpaste a la métrica
  - falta escalar los atributos
  - los arboles no estan podados y sobreajustan
  - Sobremuestrea antes de partir, y además el bosque necesita estandarización.
  - hay duplicados entre train y val porque StratifiedKFold sortea con reposicion
  - Equilibra antes de dividir, lo que hace que el recall salga más bajo que el real.
  - oversampling antes del split, aunque eso no genera ninguna fuga
  - nunca balancea las clases
  - "Usa muy pocos árboles: con treinta el bosque no alcanza a estabilizarse y el resultado depende de la semilla, que es lo que explica un recall tan alto en todos los folds."
  - creo que el problema es que reutiliza el mismo bosque en cada vuelta del for y se va acordando de los folds anteriores, entonces al final ya vio todo
  - Elige los hiperparámetros con el test y después informa ese mismo test.
  - Los fraudes son una clase minoritaria en estos datos.
  - el recall mide que parte de los positivos reales se detecta
  - hay que seguir a un positivo y ver en cuantos folds termina
  - algo con los folds y las clases
  - Las clases están desbalanceadas.
  - Usa recall en vez de accuracy.
  - Divide y después equilibra.
  - sobremuestrear después de partir
  - partir y recién después sobremuestrear
  - el split antes de hacer el sobremuestreo
  - el sobremuestreo después de dividir
  - "Hace el data augmentation antes de dividir: quedan copias de una misma imagen en entrenamiento y en test."
  - "Quedan copias de la misma imagen en entrenamiento y en validación: hay fuga. Se aumenta solo el entrenamiento."
  - Quitar los duplicados antes de partir, con np.unique, o dejar todas las copias de un registro del mismo lado.
- correctas:
  - Sobremuestrea antes de partir.
  - Se equilibran las clases duplicando positivos antes de la validación cruzada, y las copias de una fila caen en entrenamiento y en validación.
  - Repite los fraudes y recién después reparte, así que el mismo pago aparece entre los que estudia y entre los que le toman.
  - "El lío está en llamar a equilibrar sobre toda la tabla: cada positivo queda copiado unas siete veces y después el KFold desparrama esas copias por los dos lados. Estratificar, en cambio, está bien."
  - El problema no es equilibrar, es hacerlo antes de separar los folds.
  - "Data leakage: oversampling antes del split, duplicados en train y val."
  - duplica los positvos antes d hacer los folds y qedan repetidos en train y val
  incorrectas:
  - El error es medir con recall, que no sirve cuando las clases están equilibradas; además treinta árboles son muy pocos y el bosque queda subajustado.
  - Un recall de 1,00 es demasiado bueno, algo raro hay.
  - "El sobremuestreo se hace después de dividir en folds: no quedan copias en validación."
  - Sobremuestrea antes de partir y quedan copias en ambos lados. Además StratifiedKFold no conserva la proporción de clases.
  - Hace el sobremuestreo, o sea borra filas negativas, antes de dividir en folds.
- correctas:
  - Llama a equilibrar sobre todo el dataset y recién después hace la CV, entonces el mismo fraude repetido cae de los dos lados.
  - hay leakage xq duplica los positivos antes de armar los folds
  - "El balanceo está fuera del loop: las filas de validación tienen clones en train."
  - Se remuestrea la clase minoritaria con todos los datos, cuando debería hacerse solo con la parte de entrenamiento.
  - "Equilibrar no está mal en sí, el problema es el orden: primero copia y después parte."
  - Valida con pagos que el bosque ya vio, porque los repitió antes de separar.
  incorrectas:
  - Usa accuracy con clases desbalanceadas.
  - está bien, equilibra las clases y usa folds estratificados
  - Son pocos árboles, con 30 el bosque no llega a generalizar
  - El sobremuestreo se hace después de dividir en folds, y tendría que hacerse antes.
  - "El submuestreo se hace antes de dividir en folds: se borran filas negativas de entrenamiento y de validación."
- correctas:
  - hace oversampling antes de la validación cruzada, hay leakage
  - Duplica los positivos y recién después parte, entonces se repiten en train y val
  - Creo que el problema es que equilibra todo el dataset antes de armar los folds
  - Un mismo fraude copiado varias veces cae en entrenamiento y también en validación
  - Hay una fuga. Llama a equilibrar antes del split. Termina validando con filas que ya usó.
  incorrectas:
  - Está bien, usa folds estratificados
  - El sobremuestreo se hace después de dividir en folds y quedan copias en validación
  - Equilibra antes de dividir, así que los positivos quedan todos en un mismo fold
  - El error es que submuestrea los negativos antes de los folds y pierde filas de entrenamiento
impacto:
- correctas:
  - valida con copias ya vistas, recall inflado
  - memoriza los duplicados; no vale
  - "Reconoce filas repetidas: estimación optimista."
  - evalua con lo mismo q entreno, conclusion falsa
  - los positivos de val estan en train, sobreestima
  - El bosque memoriza los fraudes y encuentra sus copias en validación, así que el recall es optimista y la conclusión no vale.
  - como ya vio esas filas las acierta todas, con fraudes nuevos va a detectar muchos menos
  - "La conclusión no se sostiene: el recall perfecto sale de evaluar sobre duplicados del entrenamiento."
  - se filtran clones de train al fold de prueba y la metrica da mejor que la real, no es confiable
  - No mide generalización sino memoria de ejemplos repetidos; no se puede afirmar que encuentre la mayoría.
  - el 1.00 es mentira, cada positivo de validacion tiene un gemelo en entrenamiento
  - Hay leakage porque los mismos pagos están de los dos lados, y el desempeño queda sobreestimado.
  - no sirve la conclusion pq le toma examen con los mismos casos que estudio
  - Los árboles se aprenden las réplicas y las recuerdan al validar. En producción el recall caerá.
  - "Resultado engañoso, demasiado bueno: los casos validados no son nuevos, son copias."
  - Cada positivo se repite varias veces y termina en varios folds. Los árboles profundos lo aíslan en una hoja y después lo reconocen, por eso el recall no representa lo que pasará con pagos nuevos y la conclusión es inválida.
  - lo que pasa es que el modelo ya conoce las filas con las que lo evaluan porque son repetidas, entonces obvio que no se le escapa ninguna, pero en la vida real se le van a escapar un monton
  - La validación deja de ser independiente, ya que comparte ejemplos idénticos con el entrenamiento, y además tiene proporciones artificiales. El número está sesgado hacia arriba y no respalda lo que se concluye.
  - creo que no tiene razon, el random forest hace overfitting sobre los poquitos fraudes duplicados y como esos mismos aparecen en val parece perfecto sin serlo
  - train y val comparten filas, asi que no se le puede creer a ese recall
  parciales:
  - texto: valida con copias de filas que ya vio
    ideas: [1]
  - texto: El bosque memoriza los positivos y después reconoce sus duplicados en validación.
    ideas: [1]
  - texto: cada fraude queda repetido en varios folds, asi que las mismas filas estan en train y en val
    ideas: [1]
  - texto: no vale, el recall es optimista
    ideas: [2]
  - texto: "La conclusión no se sostiene: con pagos nuevos va a encontrar bastantes menos fraudes."
    ideas: [2]
  - texto: el numero esta inflado y no se puede confiar en lo que dice
    ideas: [2]
  incorrectas:
  - la conclusión vale
  - texto: valida con copias ya vistas, recall subestimado
    error: invertiste el sentido del sesgo
  - texto: El bosque encuentra sus copias en validación, así que el recall es pesimista y con datos nuevos andará mejor.
    error: invertiste el sentido del sesgo
  - texto: "Las filas repetidas confunden a los árboles y hacen más difícil la validación, de modo que la cifra obtenida es una cota inferior: en producción el modelo va a rendir todavía más."
    error: invertiste el sentido del sesgo
  - Valida con filas nuevas, la estimación es honesta y la conclusión se sostiene.
  - memoriza los duplicados pero igual vale lo que dice
  - los negativos estan duplicados en train y val, por eso el recall sale inflado
  - El recall es optimista por las copias, y además el bosque subajusta por tener mucho sesgo.
  - no vale porque el atributo de escala grande domina las distancias
  - Predice siempre la clase mayoritaria y no detecta ningún positivo en validación, así que no vale.
  - al equilibrar el modelo aprende bien los fraudes y como la validacion cruzada siempre es honesta ese recall se va a repetir con los pagos que lleguen, tiene razon
  - Hay filas repetidas a ambos lados, pero sólo afecta al tiempo de cómputo.
  - no se sostiene xq con 30 arboles no alcanza
  - Un bosque promedia árboles entrenados con muestras bootstrap.
  - el recall es verdaderos positivos sobre positivos reales
  - afecta al resultado de alguna manera
  - El recall es pesimista porque hay pocos positivos.
  - "Las componentes ya vieron las filas de validación y se adaptan a su ruido. La conclusión no vale: la estimación es optimista."
- correctas:
  - Reconoce copias memorizadas; conclusión inválida.
  - El bosque se evalúa sobre duplicados de positivos que vio al entrenar, por lo que el recall está inflado y la conclusión no se sostiene.
  - "Acierta porque ya había visto esos mismos pagos. No se le puede creer: con fraudes nuevos se le van a escapar muchos más."
  - Los árboles crecen hasta aprenderse cada positivo, y cuando aparece el clon en validación lo aciertan de memoria. Ese 1,00 no dice nada sobre fraudes nuevos, así que la conclusión no tiene respaldo. Con solo 77 positivos distintos memorizarlos es fácil.
  - No aprendió a detectar fraude, solo recuerda filas repetidas; la conclusión no vale.
  - "Memoriza los duplicates y los ve de nuevo en val: recall overoptimistic, conclusión inválida."
  - se acuerda d las copias q vio en train, el recal esta inflado y no vale la conclusion
  parciales:
  - texto: La conclusión no vale, el recall es optimista.
    ideas: [2]
  - texto: Por dentro, cada positivo está repetido varias veces, los árboles crecen hasta aislarlo en una hoja, y cuando en el fold de validación aparece otra copia de esa fila cae en la misma hoja y sale positiva.
    ideas: [1]
  - texto: El bosque memoriza los positivos y se encuentra las copias en validación. De la conclusión no sé qué decir.
    ideas: [1]
  incorrectas:
  - Al equilibrar, el bosque aprende mucho mejor el patrón de la clase rara, y como el recall se midió con validación cruzada la conclusión es totalmente confiable.
  - El recall mide qué parte de los fraudes se detecta, y acá dio 1,00.
  - "El bosque memoriza los positivos y reconoce sus copias en validación. La conclusión no vale: el recall es pesimista."
  - Reconoce en validación las copias que memorizó, así que no vale. Con más folds la fuga desaparecería.
  - "El bosque memoriza los negativos, que son los que se copiaron, y los reconoce en validación. La conclusión no vale: el recall es optimista."
- correctas:
  - memoriza las copias, recall inflado, no vale
  - Cada fraude aparece varias veces, así que al validar el bosque ya lo tenía en train y lo acierta de memoria. Con fraudes nuevos va a encontrar muchos menos; no se puede concluir eso.
  - los positivos de val son los mismos q los de train, el 1.00 mide memoria y no generalizacion. conclusion invalida
  - "Es como tomar examen con los ejercicios de la práctica: los duplicados ya fueron vistos. El recall está sobreestimado y no respalda lo que dice."
  - Los árboles profundos arman hojas para cada positivo y sus duplicados caen justo ahí. No le creo, el recall real sería bastante menor.
  - Data leakage por filas repetidas entre train y validación → métrica demasiado buena → la conclusión no se sostiene.
  parciales:
  - texto: La conclusión no vale, ese recall es optimista.
    ideas: [2]
  - texto: El bosque se aprende los fraudes de memoria y después se cruza con los mismos en validación.
    ideas: [1]
  incorrectas:
  - El modelo predice siempre la clase mayoritaria y por eso da alto; no vale.
  - Al equilibrar, el bosque aprende mejor la clase rara, así que la conclusión es correcta.
  - Reconoce las copias de los positivos en validación, pero como se promedian cinco folds el recall es honesto y la conclusión vale.
- correctas:
  - el modelo ya vio los casos de validación, el recall está inflado y la conclusión no sirve
  - Se acuerda de los duplicados y los acierta; con fraudes nuevos va a detectar bastante menos
  - Creo que memoriza las filas repetidas, así que ese 1,00 es engañoso y no se puede concluir eso
  - Cada positivo de val tiene un gemelo en train, por eso da perfecto; no dice nada del rendimiento real
  - Los árboles se aprenden de memoria los positivos. Después los evalúan con esos mismos. La estimación es optimista, no vale.
  parciales:
  - texto: La conclusión no vale, el recall está inflado
    ideas: [2]
  incorrectas:
  - El bosque reconoce las copias en validación, así que el recall es pesimista y la conclusión no vale
  - Memoriza los positivos y ve sus copias, pero como se promedian 5 folds la conclusión igual vale
  - Al equilibrar, el bosque pasa a predecir siempre positivo y por eso el recall da 1; la conclusión no vale
correccion:
- correctas:
  - equilibrar solo el train de cada fold
  - bosque.fit(*equilibrar(X[train], y[train]))
  - oversampling adentro del for, solo en entrenamiento
  - primero partir, después balancear train
  - Sobremuestrear sólo el entrenamiento, tras dividir.
  - Xt, yt = equilibrar(X[train], y[train]); bosque.fit(Xt, yt)
  - Mover equilibrar dentro del bucle y aplicarlo únicamente a las filas de entrenamiento.
  - duplicar los positivos despues del split y solo en train, la validacion queda como vino
  - Usar un pipeline de imblearn con RandomOverSampler, para que remuestree sólo el train de cada fold.
  - sacar el sobremuestreo y usar class_weight="balanced", asi no hay copias
  - Armar los folds con los datos originales y balancear en cada vuelta la parte de ajuste.
  - no hay q cambiar la metrica, hay q hacer el upsampling por fold sin tocar val
  - Dejar la validación con sus proporciones reales y replicar fraudes nada más que en el entrenamiento.
  - borro la linea de equilibrar de arriba y la pongo en el loop con X[train], y[train]
  - Remuestrear dentro de la validación cruzada, nunca sobre el fold que se evalúa.
  - "Invertiría el orden: primero StratifiedKFold sobre los datos sin tocar y, en cada iteración, sobremuestreo del entrenamiento. El recall se calcula con la validación original, que no tiene copias."
  - lo que haria es separar antes y recien ahi repetir la clase minoritaria en la parte con la que entreno, asi los fraudes con los que mido son siempre casos que el bosque no vio
  - El rebalanceo es parte del entrenamiento, así que debe repetirse en cada fold usando sólo sus filas de train. Además informaría la precisión, para ver las falsas alarmas.
  - creo que alcanza con meter el balanceo adentro de la cv para los 4 folds de entrenamiento y dejar el quinto intacto, seguro baja el recall pero es el de verdad
  - aplicar SMOTE solo a train dentro de cada fold
  - balancear unicamente train, por fold
  - remuestreo después del split, en entrenamiento
  - rf.fit(*equilibrar(X[train], y[train]))
  - modelo.fit(*equilibrar(X[train], y[train]))
  - sobremuestrear después de partir
  - partir y recién después sobremuestrear
  - el split antes de hacer el sobremuestreo
  - el sobremuestreo después de dividir
  incorrectas:
  - no hace falta
  - equilibrar solo la validacion de cada fold
  - texto: primero balancear, después partir
    error: dejaste el paso fuera de los folds
  - texto: Sobremuestrear todo el dataset con SMOTE antes de la validación cruzada.
    error: dejaste el paso fuera de los folds
  - texto: "Dejaría equilibrar donde está, fuera del bucle, y subiría a diez folds con otra semilla: con más particiones las copias se reparten mejor y el recall se vuelve confiable."
    error: dejaste el paso fuera de los folds
  - bosque.fit(*equilibrar(X[val], y[val]))
  - bosque.fit(*equilibrar(X, y))
  - Mover equilibrar dentro del bucle y aplicarlo a todo X antes de indexar train y val.
  - duplicar los positivos solo en train y despues copiar esos mismos a la validacion
  - Equilibrar el entrenamiento de cada fold y medir el recall sobre ese mismo entrenamiento.
  - balancear adentro del for, y ademas escalar xq sin eso el bosque no funciona
  - agregar un StandardScaler en un pipeline
  - podar los arboles con max_depth
  - Cambiar el recall por accuracy, ahora que las clases están parejas.
  - usar cross_val_score en lugar del for con los mismos datos ya equilibrados
  - Usar KFold común en vez de estratificado.
  - yo pondria muchos mas arboles, tipo 500, porque con mas arboles el bosque deja de memorizar los repetidos y el recall que da la validacion pasa a ser el real
  - "No cambiaría nada: las clases ya están equilibradas y la validación es estratificada."
  - Sobremuestrear es repetir ejemplos de la clase minoritaria.
  - los folds estratificados conservan la proporcion de clases
  - arreglar la fuga
  - habria que hacer mejor lo del balanceo
  - Armar los folds con los datos originales y balancear en cada vuelta sólo la parte de validación.
  - mover equilibrar adentro del for y despues juntar las copias con la validacion para medir
  - Dejar el entrenamiento con sus proporciones reales y replicar fraudes nada más que en la validación.
  - duplicar todavia mas los positivos antes del split asi cada fold tiene suficientes fraudes
  - Equilibrar antes de dividir.
  - Usar accuracy.
  - Agregar más copias.
  - Equilibrar train y validación en cada fold.
  - Equilibrar y después dividir.
  - Dividir después de equilibrar.
  - X, y = equilibrar(X, y)
  - partir después de sobremuestrear
  - sobremuestrear y recién después partir
  - el sobremuestreo antes del split
  - dividir después de hacer el sobremuestreo
  - "Ajustar PCA solo con el entrenamiento de cada fold: pca.fit(X[train])."
- correctas:
  - Sobremuestrear solo el train del fold.
  - Dividir primero y aplicar el sobremuestreo únicamente a la parte de entrenamiento de cada fold, dejando intacta la validación.
  - Primero repartir, y repetir fraudes solo en la parte con la que aprende.
  - Sacaría la llamada de arriba y la metería adentro del for, aplicada nada más a las filas de train, así validación conserva la proporción real. Otra opción es no duplicar nada y usar class_weight.
  - "No hay que equilibrar toda la tabla: solo el entrenamiento, ya dentro de cada vuelta."
  - Xt, yt = equilibrar(X[train], y[train]); bosque.fit(Xt, yt), y borrar el oversampling global
  - ekilibrar adentro del for solo con train
  incorrectas:
  - Subiría la cantidad de árboles a 500 y usaría diez folds en lugar de cinco, porque así las copias se reparten mejor y la estimación deja de estar inflada.
  - Habría que evitar la fuga de alguna manera.
  - "Equilibrar solo la validación de cada fold: equilibrar(X[val], y[val])."
  - Equilibrar solo el entrenamiento de cada fold. Así el recall de validación va a seguir en 1,00, pero honesto.
  - Equilibrar solo el entrenamiento de cada fold, copiándole positivos tomados de la validación.
- correctas:
  - balancear solo el train de cada fold
  - Xb, yb = equilibrar(X[train], y[train]); bosque.fit(Xb, yb) y borrar el equilibrar de arriba
  - Mover el oversampling adentro del for, dejando la validación con su proporción original.
  - primero partir y despues duplicar positivos, unicamente en entrenamiento
  - Sacaría el sobremuestreo y usaría class_weight="balanced", así no hay filas repetidas.
  - Pipeline de imblearn con RandomOverSampler y el bosque, para que remuestree dentro de cada fold sin tocar val.
  - Que las copias se generen recién después del split y no entren nunca a la parte con la que mido.
  incorrectas:
  - Estandarizar dentro del pipeline con StandardScaler.
  - usar 10 folds en vez de 5
  - Cambiar recall por F1 y listo
  - Equilibrar todo antes de armar los folds y después bosque.fit(X[train], y[train]).
- correctas:
  - sobremuestrear solo el train, adentro del for
  - Primero partir y después equilibrar nada más la parte de entrenamiento
  - Creo que sacaría el oversampling y usaría class_weight="balanced"
  - Xt, yt = equilibrar(X[train], y[train]) en cada fold, y sacar la llamada de arriba
  - Movería el balanceo dentro de cada fold. Se aplica a las filas de entrenamiento. La validación queda como estaba.
  incorrectas:
  - Usar más árboles y más folds
  - Equilibrar con SMOTE en vez de copiar y después dividir en folds
  - Equilibrar dentro de cada fold, o dejarlo antes pero con shuffle, cualquiera evita la fuga
