diagnostico:
- correctas:
  - compara con folds distintos
  - particiones diferentes para cada modelo
  - distinto random_state en cada cv
  - No usa los mismos folds.
  - cambia C y tambien el split
  - dos semillas, comparacion despareja
  - Cada SVM se evalúa con una partición distinta, así que la comparación no es justa.
  - usa cv_1 para una y cv_2 para la otra, no se miden sobre lo mismo
  - Los dos StratifiedKFold mezclan con semillas diferentes y generan pliegues que no coinciden.
  - el escalado esta ok, el tema es q los modelos no comparten la validacion cruzada
  - "Varían dos cosas a la vez: el hiperparámetro y el reparto de las filas."
  - a cada valor de C le toca otra division de los datos
  - La comparación no es pareada, porque se armó un esquema de validación para cada candidato.
  - baraja distinto los datos en cada evaluacion y despues resta las medias como si nada
  - Evalúa los modelos sobre conjuntos de entrenamiento y validación que no son iguales.
  - Para comparar dos configuraciones hay que mantener fijo todo lo demás, y acá cada una tiene su propia validación cruzada con otra semilla. Con tan pocas filas, eso pesa más que el cambio de C.
  - creo que el error esta en que crea dos kfold con distinto seed, entonces a una svm le pueden tocar cortes mas faciles que a la otra y no es culpa del C
  - Los folds de la primera evaluación no son los de la segunda, y además no se mira el desvío entre folds antes de declarar un ganador.
  - es como tomarles examenes diferentes y comparar las notas, cada modelo se probo con otro sorteo de las filas y siempre tendria que ser el mismo
  - Los splits no son idénticos entre ambos modelos.
  - los folds no coinciden
  - Semillas distintas en la validación.
  incorrectas:
  - está bien
  - "No hay error: usa pipeline y validación cruzada estratificada."
  - compara con los mismos folds
  - Cada SVM se evalúa con la misma partición, así que la comparación no es justa.
  - usa el mismo random_state en los dos cv
  - texto: falta escalar
    error: culpaste a la escala
  - texto: El StandardScaler se ajusta con todos los datos, fuera de los folds.
    error: culpaste a la escala
  - texto: Las SVM son muy sensibles a la escala y acá los atributos no quedan estandarizados del mismo modo, por lo que uno domina las distancias y favorece artificialmente al segundo modelo.
    error: culpaste a la escala
  - el C es demasiado grande y sobreajusta
  - usa distinto kernel en cada modelo
  - Usa folds distintos, y además el escalador ve la validación.
  - las particiones son diferentes, una tiene 5 folds y la otra 10
  - Las semillas difieren, pero eso no importa; el error es no ajustar gamma.
  - folds distintos y encima sin estratificar
  - usa accuracy con clases desbalanceadas
  - Elige los hiperparámetros con el test.
  - creo que lo malo es el shuffle, porque al mezclar las filas se repiten en varios folds de validacion y las dos svm terminan evaluandose con datos que ya vieron
  - "El código es correcto: usar una semilla diferente para cada modelo asegura que las evaluaciones sean independientes, y diez puntos de ventaja son más que suficientes para decidir."
  - C regula cuánto se penalizan las violaciones del margen.
  - son dos svm con kernel rbf dentro de un pipeline
  - ademas de C hay otra cosa que cambia
  - folds C svm diferencia
  - Los dos StratifiedKFold generan exactamente los mismos pliegues, y para comparar tendrían que ser diferentes.
  - a cada valor de C le toca otro dataset simulado, con distinta cantidad de filas
  - El error es que los dos valores de C son demasiado grandes y ambas SVM memorizan.
  - Los dos usan los mismos folds.
  - El C es demasiado grande.
  - Cada espacio tiene su propia escala, así que los cosenos de modelos distintos no se comparan.
- correctas:
  - Usa folds distintos para cada modelo.
  - Los dos modelos se evalúan con particiones diferentes, así que la comparación no es pareja.
  - A cada uno le tomó un examen distinto, porque repartió los casos de otra manera.
  - Armó dos validaciones cruzadas con semillas diferentes y usa una para cada C, entonces cambian dos cosas a la vez. Con tan pocas filas el reparto pesa muchísimo.
  - El escalado no es el problema; lo malo es que no comparten los folds.
  - cv_1 y cv_2 tienen distinto random_state, los splits no coinciden.
  - cada svm tiene otra particion, distinta semiya
  incorrectas:
  - El escalador se ajusta con toda la tabla antes de la validación cruzada, y esa fuga favorece al segundo modelo.
  - Los dos valores de C son muy parecidos.
  - Compara los modelos con los mismos folds.
  - Compara con folds distintos. Además hay fuga, porque el escalador ve la validación.
  - Compara los modelos con folds distintos, porque uno usa cinco y el otro diez.
- correctas:
  - folds distintos
  - Cada SVM se evalúa con otra partición, porque cambia el random_state del cv.
  - cv_1 y cv_2 tienen semillas diferentes, la comparacion no es pareja
  - "Cambia dos cosas a la vez: el C y la forma de partir los datos."
  - No usa los mismos splits para los dos modelos, y encima no mira el desvío.
  - "La comparación no es apareada: a cada candidato le toca un sorteo de folds propio."
  - los valida sobre divisiones que no coinciden
  incorrectas:
  - El escalado se hace fuera de los folds y hay fuga.
  - está bien, usa validación cruzada estratificada con pipeline
  - Falta tunear gamma.
  - Compara los modelos con los mismos folds, y deberían ser distintos.
  - Compara los modelos con kernels distintos.
- correctas:
  - usa particiones distintas para cada modelo
  - Los dos cv tienen distinto random_state, no se comparan en los mismos folds
  - creo que el error es que cambia la semilla de la validación cruzada entre uno y otro
  - una svm va con cv_1 y la otra con cv_2, entonces no es comparación justa
  - Cambian dos cosas a la vez. El C y también el reparto de los datos.
  incorrectas:
  - hay fuga porque escala antes de la validación
  - Usa folds distintos, lo cual está bien porque así son independientes
  - Los folds no están estratificados
impacto:
- correctas:
  - la diferencia puede ser del split; no vale
  - azar de los folds, no se sabe cuál gana
  - "Ruido de partición: conclusión inválida."
  - le tocaron folds mas faciles, no prueba nada
  - puede ser la semilla y no C, no concluyente
  - La diferencia mezcla el efecto de C con el azar de la partición, así que no se puede decir cuál es mejor.
  - con tan pocas filas el reparto mueve mucho la nota, la conclusion no se sostiene
  - "No vale: la ventaja del segundo puede deberse a una división más favorable de los datos."
  - esos 10 puntos salen del sorteo de los folds, con los mismos seguramente empatan
  - El efecto del hiperparámetro queda confundido con la variabilidad entre particiones; no hay evidencia de mejora.
  - no es claramente mejor, capaz tuvo suerte con como se mezclaron las filas
  - No se puede atribuir la mejora a C, porque también cambiaron los conjuntos de validación.
  - los modelos son casi iguales, lo q cambia el score es el random_state, la conclusion es falsa
  - Lo que se mide es sobre todo la varianza del split, y por eso la afirmación no es confiable.
  - no sirve la comparacion xq la brecha puede venir de los pliegues distintos
  - Cada media depende de qué filas cayeron juntas en cada fold. Como los repartos son distintos, la resta incluye ese azar, que con una muestra chica es grande, y no permite elegir entre los dos valores.
  - lo que pasa es que uno rindio un examen mas facil que el otro, entonces la diferencia puede ser pura casualidad de la particion y no sabemos cual C conviene
  - "La conclusión es apresurada: los dos valores de C son casi iguales, y además cada uno se midió con otros folds, que bastan para explicar toda la distancia entre las notas."
  - creo que no tiene razon, si cambias las semillas hasta se podria dar vuelta el resultado, porque lo que estas viendo es el efecto de como se partieron los datos
  - Diferencia espuria, producto de la partición; no demuestra que sea superior.
  parciales:
  - texto: la diferencia puede venir de la particion
    ideas: [1]
  - texto: En la resta se mezclan el efecto del modelo y el azar del reparto en folds.
    ideas: [1]
  - texto: a la segunda svm le pueden haber tocado folds mas faciles
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: Con esto no se sabe cuál de los dos valores de C es mejor.
    ideas: [2]
  - texto: no se sostiene, podrian estar empatados tranquilamente
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale
    error: diste por buena la conclusión
  - texto: Diez puntos es mucha diferencia, así que el segundo C es mejor.
    error: diste por buena la conclusión
  - texto: La validación cruzada promedia cinco folds y con eso elimina el azar de la partición, de modo que la diferencia se debe por completo a C y la conclusión está bien fundada.
    error: diste por buena la conclusión
  - la diferencia viene de C y no del split
  - Los folds son distintos y meten ruido, pero igual el segundo es claramente mejor.
  - azar de los folds, en realidad el primero es claramente mejor
  - La diferencia no puede venir de la partición, pero la conclusión no vale.
  - no vale, la diferencia sale del split y de que una svm no esta escalada
  - La partición explica la brecha y no se sabe cuál gana; además hay fuga del escalador.
  - el segundo C sobreajusta y por eso da mas, no vale
  - El atributo de escala grande domina las distancias y la conclusión no se sostiene.
  - como el segundo modelo se entrena despues ya vio los datos de validacion del primero, entonces tiene ventaja y su nota sale inflada, no se puede concluir nada
  - La comparación es pareja y sin fuga, se sostiene.
  - Un C más grande tolera menos errores y achica el margen.
  - cross_val_score devuelve una nota por fold
  - hay varias cosas que influyen en la nota
  - El segundo C generaliza mejor.
  - El modelo memoriza.
- correctas:
  - Influye la partición; conclusión inválida.
  - La diferencia observada puede deberse al reparto en folds y no a C, así que no permite afirmar cuál es mejor.
  - A uno le pudo tocar un reparto más fácil de pura suerte, entonces no se puede decir que gane.
  - Con tan pocas filas cambiar la semilla ya mueve varios puntos, y los dos C son casi iguales, así que la ventaja seguramente es del sorteo. La conclusión no se sostiene.
  - "No prueba que el segundo sea mejor: se confunde el efecto de C con la suerte de los folds."
  - El gap incluye el noise del split; la conclusión no es válida.
  - la diferensia puede ser x el azar d los folds, no vale la conclusion
  parciales:
  - texto: Cada modelo se entrena y se evalúa con subconjuntos diferentes, de modo que en la resta quedan sumados el cambio de C y la variación propia del sorteo de los folds.
    ideas: [1]
  - texto: Se mezcla el azar de la partición con el efecto de C; lo otro no me acuerdo.
    ideas: [1]
  incorrectas:
  - Un C mayor ensancha el margen y generaliza mejor, y como se promedian cinco folds el azar desaparece; la conclusión vale.
  - C controla cuánto se penalizan las violaciones del margen.
  - "La diferencia mezcla el modelo con el azar de la partición. La conclusión vale: se sabe cuál es mejor."
  - La diferencia incluye el azar de la partición y la conclusión no vale. Lo que queda demostrado es que el primer C es mejor.
  - La diferencia separa el efecto del modelo del azar de la partición, así que la conclusión no vale.
- correctas:
  - la diferencia puede ser por la partición, no vale
  - Con 80 filas el resultado cambia mucho según el sorteo de folds, y eso se confunde con el efecto de C. No se puede afirmar que uno sea mejor.
  - C=1 y 1.2 son casi el mismo modelo, los 10 puntos salen de la semilla del split. conclusion invalida
  - A la segunda le pudieron tocar folds más fáciles. Entonces lo de «claramente mejor» no tiene sustento.
  - No sabés si ganó por el hiperparámetro o por cómo cayeron los datos, así que no prueba nada.
  - La varianza de la partición entra en la resta; la comparación no es concluyente.
  parciales:
  - texto: No se puede concluir cuál C es mejor.
    ideas: [2]
  - texto: En la diferencia se mezcla el cambio de C con la suerte del reparto en folds.
    ideas: [1]
  incorrectas:
  - Se sobreajusta al test y la estimación es optimista.
  - Un C más alto penaliza más los errores y por eso clasifica mejor; la conclusión vale.
  - "La diferencia mezcla el efecto del modelo con el azar de la partición. La conclusión no vale: el mejor es claramente el primero."
  - La diferencia refleja el efecto del modelo y no el azar de la partición, así que se sabe cuál es mejor.
- correctas:
  - la diferencia puede ser por los folds y no por C, no vale la conclusión
  - Con tan pocos datos el split mete mucho ruido, no se puede afirmar que sea mejor
  - creo que al segundo le tocó una partición más fácil, así que no prueba nada
  - hasta el mismo modelo con dos semillas podría dar esa brecha, la conclusión no se sostiene
  - Se confunde el efecto de C con la suerte del reparto. No sabemos cuál gana.
  parciales:
  - texto: la diferencia puede venir del azar de la partición
    ideas: [1]
  incorrectas:
  - La diferencia mezcla modelo y partición, así que en realidad el mejor es el primero
  - Los folds distintos filtran datos de validación al entrenamiento; la conclusión no vale
  - El azar de la partición se cancela al promediar los folds, la conclusión vale
correccion:
- correctas:
  - usar los mismos folds
  - mismo cv para los dos
  - cross_val_score(svm_b, X, y, cv=cv_1)
  - igualar el random_state
  - Una sola partición para ambos modelos.
  - cv_2 = cv_1
  - misma semilla en los dos kfold
  - Evaluar las dos SVM con idénticos folds y comparar la diferencia con el desvío.
  - borro cv_2 y le paso cv_1 a las dos
  - Definir un único StratifiedKFold con semilla fija y reutilizarlo en ambas evaluaciones.
  - usar GridSearchCV con los dos valores de C, q los mide sobre los mismos splits
  - Hacer una comparación pareada, fold a fold, sobre la misma división de los datos.
  - que lo unico que cambie sea C, la particion tiene q ser igual
  - Validación cruzada repetida, compartiendo las particiones entre los dos candidatos.
  - poner random_state=1 en ambos asi entrenan y validan con las mismas filas
  - Fijaría los pliegues una sola vez y mediría ahí los dos modelos. Además miraría cuánto varía la diferencia de un fold a otro antes de declarar que alguno es mejor.
  - creo que alcanza con pasarles el mismo objeto de validacion cruzada a los dos, asi rinden el mismo examen y si hay diferencia es por el C y no por el sorteo
  - No tocaría los pipelines, que están bien; sólo unificaría el esquema de validación para que las dos configuraciones se prueben siempre con iguales conjuntos.
  - habria que repetir la comparacion con varias semillas pero usando en cada repeticion la misma para las dos svm, y promediar las diferencias
  - Compartir el split entre las dos evaluaciones.
  - mismas particiones para ambos
  - nota_2 = cross_val_score(svm_b, X, y, cv=cv_1).mean()
  - nota_2 = cross_val_score(nueva, X, y, cv=cv_1).mean()
  - nota_2 = cross_val_score(otro, X, y, cv=cv_1).mean()
  incorrectas:
  - no hace falta
  - texto: usar folds distintos para cada uno
    error: seguiste con folds distintos
  - texto: Cambiar la semilla del segundo a 3.
    error: seguiste con folds distintos
  - texto: Quitaría el random_state de las dos validaciones para que cada modelo reciba una partición completamente al azar; así ninguno queda favorecido y la comparación es justa.
    error: seguiste con folds distintos
  - texto: cross_val_score(svm_b, X, y, cv=cv_2)
    error: seguiste con folds distintos
  - usar el mismo C en los dos
  - Evaluar las dos SVM con particiones independientes y comparar las medias.
  - intercambiar los cv, cv_2 para la primera y cv_1 para la segunda
  - Usar los mismos folds y escalar todo X antes de partir.
  - mismo cv para los dos, buscando la semilla donde gane el segundo
  - Una sola partición para ambos, y comparar el accuracy de entrenamiento.
  - estandarizar los atributos
  - bajar gamma
  - Partir por persona con GroupKFold.
  - medir con f1 en vez de accuracy
  - Subir a diez folds, manteniendo una semilla diferente para cada modelo.
  - yo probaria un C bastante mas grande, tipo 100, porque si con subirlo un poquito ya mejoro tanto seguro que con mas mejora todavia mas
  - "No cambiaría nada: ambos usan cinco folds estratificados y eso ya los hace comparables."
  - La validación cruzada promedia el resultado de varios folds.
  - el random_state hace que el resultado sea reproducible
  - comparar mejor los modelos
  - revisar los folds
  - Definir un StratifiedKFold nuevo para cada modelo, con su propia semilla, y restar las medias.
  - me quedaria con el mejor fold de cada svm y comparo esos dos numeros
  - sacar el scaler del pipeline asi las dos reciben los mismos datos ya escalados
  - Usar más folds en el segundo.
  - Probar más valores de C.
  - cv=cv_2 solo en nota_2
  - cv_2 = StratifiedKFold(5, shuffle=True, random_state=2)
  - cv_2 = StratifiedKFold(10, shuffle=True, random_state=0)
  - cv_2 = StratifiedKFold(4, shuffle=True, random_state=42)
  - "Elegir con validación cruzada sobre el entrenamiento: cross_val_score(m, X_train, y_train).mean(). El test se usa una sola vez, al final."
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - "No hay error: el código está bien. La base es un stump y los dos modelos se miden en el mismo test."
- correctas:
  - Mismos folds para ambos.
  - Evaluar los dos modelos con la misma partición y comparar la diferencia con su variabilidad.
  - Repartir los casos una sola vez y probar a los dos con ese mismo reparto.
  - Borraría el segundo cv y usaría el primero en las dos llamadas, y miraría la diferencia fold a fold. Con tan pocos datos además vendría bien repetir la validación.
  - No hay que cambiar C sino usar una única semilla para los dos.
  - usar el mismo cv en los 2
  incorrectas:
  - Probaría varias semillas para cada modelo y me quedaría con la mejor nota de cada uno, así compiten en su mejor versión.
  - Haría una comparación más justa.
  - "Usar el mismo modelo para los dos folds: cross_val_score(svm_a, X, y, cv=cv_2)."
  - Usar los mismos folds para los dos. Con eso cualquier diferencia, por chica que sea, ya es significativa.
  - Usar los mismos folds, o sea cinco para cada uno aunque la semilla sea distinta.
- correctas:
  - Poner el mismo random_state en los dos StratifiedKFold.
  - un unico objeto cv para las dos svm y mirar si la diferencia supera el desvio
  - Usaría RepeatedStratifiedKFold con idénticas particiones para los dos y compararía fold a fold.
  - Meter los dos C en un GridSearchCV, que los evalúa sobre los mismos splits.
  incorrectas:
  - Balancear las clases con class_weight.
  - probar valores de C más separados, tipo 1 y 100
  - "Usar folds distintos para los dos: cross_val_score(svm_b, X, y, cv=cv_2), y comparar con el desvío."
  - Usar el mismo C para los dos y dejar los folds como están.
- correctas:
  - usar el mismo cv para los dos modelos
  - Poner igual random_state en ambos StratifiedKFold
  - creo que evaluaría las dos svm con cv_1
  - mismas particiones para ambos y mirar el desvío, así la diferencia es solo por C
  - Dejo un único objeto de folds. Lo paso a los dos cross_val_score.
  incorrectas:
  - probar valores de C más separados
  - Usar el mismo C para los dos y dejar los folds distintos
  - Sacar el random_state de los dos, así quedan los mismos folds
  - usar los mismos folds o subir a 10 folds cada uno con su semilla, da igual
