diagnostico:
- correctas:
  - accuracy con clases desbalanceadas
  - métrica inadecuada para el desbalance
  - mide exactitud y hay pocos positivos
  - "El accuracy engaña: clase minoritaria."
  - usa accuracy en vez de recall o f1
  - mala metrica, casi todos son negativos
  - Evalúa con accuracy cuando las clases están muy desbalanceadas y lo que importa son los positivos.
  - los q se atrasan son re pocos, asi que el porcentaje de aciertos no dice nada
  - "La métrica no refleja el objetivo: acertar a la mayoría no es detectar a los morosos."
  - no hay fuga, el error es confiar en el accuracy con un 12% de positivos
  - Usa la tasa de aciertos global, dominada por la clase mayoritaria.
  - dataset desequilibrado y solo mira accuracy_score, ni recall ni matriz de confusion
  - El accuracy no sirve acá, porque decir siempre que no daría lo mismo.
  - juzga al modelo por cuanto acierta en total cuando una clase es mucho mas rara que la otra
  - Ignora el desbalance al elegir con qué medir.
  - El objetivo es encontrar a los clientes que se atrasan, que son una minoría, y se informa una medida que pesa igual todas las filas. Con esas proporciones el accuracy es alto aunque no se detecte a nadie.
  - creo que el problema es la metrica, hay muchisimos mas que pagan que los que no y entonces el accuracy queda lindo aunque el modelo casi no marque positivos
  - El pipeline y la partición están bien. Lo incorrecto es resumir con exactitud un problema de clases desparejas, y además no compararla con la de un clasificador trivial.
  - se fija nada mas en el accuracy y con clases tan disparejas eso tapa que predijo un puñado de positivos cuando habia un monton mas
  - Paradoja del accuracy por datos imbalanceados.
  incorrectas:
  - está bien
  - "No hay error: estratifica, escala en el pipeline y mide en test."
  - recall con clases desbalanceadas
  - Evalúa con accuracy cuando las clases están balanceadas.
  - mala metrica, casi todos son positivos
  - usa f1 en vez de accuracy
  - texto: fuga en el escalador
    error: viste una fuga que no hay
  - texto: El StandardScaler se ajusta con todos los datos, incluido el test.
    error: viste una fuga que no hay
  - texto: "Hay data leakage: al estandarizar se usan la media y el desvío del conjunto de prueba, de modo que el modelo ya conoce esas filas y el accuracy sale más alto que el real."
    error: viste una fuga que no hay
  - sobreajusta
  - Usa accuracy con desbalance, y además no estratifica la partición.
  - el accuracy engaña porque hay pocos positivos y encima se mide en train
  - Las clases están desbalanceadas, pero el accuracy sirve igual; falta escalar.
  - accuracy con desbalance, lo correcto era el mse
  - sobremuestrea antes de partir
  - Falta validación cruzada, con un solo split no alcanza.
  - creo que el error es usar regresion logistica, que es para predecir numeros y no clases, por eso devuelve tan pocos positivos y habria que usar un clasificador
  - El problema es stratify, que obliga a que el test tenga pocos positivos; sin esa opción las clases quedarían mitad y mitad y el modelo podría aprender a detectarlos.
  - La regresión logística devuelve una probabilidad entre cero y uno.
  - el escalador esta adentro del pipeline y se ajusta con train
  - que nota sacaria un modelo que nunca dice que si
  - clases metrica positivos test
  - No estratificó.
  - El modelo sobreajusta.
  - Evalúa sobre entrenamiento.
  - PR-AUC o F1. Decir siempre «no es fraude» ya da 99,5 % de accuracy.
- correctas:
  - "La métrica es inadecuada: con una clase positiva minoritaria, el accuracy no refleja si se la detecta."
  - Cuenta aciertos totales cuando casi nadie se atrasa, y así queda bien sin encontrar a los que importan.
  - Los que se atrasan son muy pocos y evalúa con accuracy, que da alto aunque digas siempre que no. El escalado dentro del pipeline y la estratificación están bien.
  - "No hay fuga: el problema es medir con accuracy habiendo tan pocos positivos."
  - Class imbalance y usa accuracy en vez de recall o F1.
  - usa acuracy y las clases estan desbalanseadas
  incorrectas:
  - Hay fuga de datos porque el StandardScaler se ajusta con toda la tabla antes de partir, y eso hace que el modelo conozca el test y saque una nota inflada.
  - La regresión logística es un modelo bastante simple.
  - Usa recall con clases desbalanceadas.
  - Usa accuracy con clases desbalanceadas. Además el escalador se ajusta con el test.
  - "Usa accuracy con clases desbalanceadas: hay muchos más positivos que negativos."
- correctas:
  - accuracy con desbalance
  - "La métrica no sirve: solo un 12% se atrasa y mide el porcentaje de aciertos total."
  - evalua con accuracy cuando los positivos son muy pocos y son los que importan
  - Para encontrar morosos, que son minoría, tendría que mirar recall y no exactitud.
  - Mala elección de métrica para un dataset desbalanceado.
  - Se guía por la tasa de acierto, que acá está dominada por los que pagan a tiempo.
  - El split y el pipeline están bien; lo que falla es usar accuracy_score con una clase rara.
  incorrectas:
  - El escalado se ajusta con todos los datos.
  - Está bien, estratifica y mide en test.
  - la logistica sobreajusta
  - Usa accuracy con clases balanceadas, donde no sirve.
- correctas:
  - mide accuracy y las clases están desbalanceadas
  - La métrica no sirve, hay muy pocos positivos
  - creo que está mal evaluar con accuracy cuando solo el 12% se atrasa
  - Mira solo el porcentaje de aciertos, y diciendo siempre que no ya sacás eso
  - El objetivo es encontrar morosos. Son minoría y usa accuracy en vez de recall.
  incorrectas:
  - está bien, usa pipeline y estratifica
  - Las clases están desbalanceadas y el error es que no estratifica la partición.
  - Usa accuracy cuando los positivos son la gran mayoría.
impacto:
- correctas:
  - decir siempre no da lo mismo; no detecta
  - predice la mayoritaria, conclusión falsa
  - "Igual que un dummy: no sirve para detectarlos."
  - acierta solo por los negativos, recall bajisimo
  - casi todo lo marca negativo, no vale
  - El modelo predice casi siempre la clase mayoritaria y eso ya da un accuracy alto; no detecta a los que se atrasan.
  - contestando que nadie se atrasa sacas el mismo 88, asi q la conclusion no se sostiene
  - "La conclusión no vale: los aciertos vienen de los negativos, y casi todos los positivos se escapan."
  - el accuracy es la proporcion de la clase grande nomas, para encontrar morosos es inutil
  - Un clasificador trivial empata esa nota. Está lleno de falsos negativos, así que no cumple su objetivo.
  - no sirve, dice que no a casi todos y como la mayoria paga parece bueno
  - No supera al baseline de responder siempre cero, por lo que es falso que ya los detecte.
  - tira casi siempre 0 y con eso le alcanza para acertar mucho, pero encuentra a poquisimos
  - La clase abundante infla la exactitud y oculta una sensibilidad casi nula. El autor se equivoca.
  - acierta mucho xq casi nadie se atrasa, no xq los identifique, la conclusion esta mal
  - "Como los positivos son pocos, la probabilidad rara vez supera el umbral y el modelo responde que no. Eso basta para acertar la gran mayoría, pero deja pasar a casi todos los clientes buscados: la conclusión es inválida."
  - lo que pasa es que un modelo que no hace nada y siempre dice que pagan tendria practicamente la misma nota, de todos los que se atrasan agarra un puñado, asi que no sirve para lo que lo quieren
  - No se puede concluir que los detecte. El número coincide con la frecuencia de la clase negativa, que es lo que logra una regla constante, y además predijo muchos menos positivos que los reales.
  - creo que no tiene razon, el modelo se juega casi siempre por la clase comun y el accuracy lo premia, pero justo los casos que importan se los pierde
  - Ese acierto se consigue sin predecir ningún positivo; no demuestra capacidad de detección.
  - siempre dice no, no los encuentra
  - Acierta por la mayoritaria; no vale.
  parciales:
  - texto: decir siempre que no ya da ese accuracy
    ideas: [1]
  - texto: La nota sale alta porque la clase mayoritaria aporta casi todos los aciertos.
    ideas: [1]
  - texto: un dummy que responde la clase mas comun saca lo mismo
    ideas: [1]
  - texto: no vale, no detecta los positivos
    ideas: [2]
  - texto: "La conclusión es falsa: se le escapan casi todos los clientes que se atrasan."
    ideas: [2]
  - texto: no sirve para encontrarlos, el recall es malisimo
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale
    error: diste por buena la conclusión
  - texto: Acierta el 88 % de las veces, así que detecta a la mayoría de los que se atrasan.
    error: diste por buena la conclusión
  - texto: "El accuracy se midió en un test estratificado que el modelo no vio, por lo que es una estimación honesta: casi nueve de cada diez morosos van a ser identificados y el modelo ya puede usarse."
    error: diste por buena la conclusión
  - decir siempre que si da lo mismo; no detecta
  - El modelo predice casi siempre la clase minoritaria y eso da un accuracy alto; no vale.
  - predice la mayoritaria, pero igual sirve para detectarlos
  - no sirve, esta lleno de falsos positivos
  - Dice casi siempre que no y no los detecta, aunque el recall es alto.
  - acierta por los negativos y no vale, ademas el scaler filtro el test
  - El modelo memoriza el entrenamiento y no generaliza, así que no vale.
  - valida con copias que ya vio, el recall es optimista
  - como hay pocos positivos el accuracy sale mas bajo de lo que deberia, o sea que en realidad el modelo los detecta todavia mejor de lo que muestra ese numero
  - No detecta a los negativos, que son la minoría.
  - La precisión es la fracción de positivos predichos que son reales.
  - el umbral por defecto de la logistica es 0.5
  - las clases influyen en la nota
  - Un clasificador trivial sacaría apenas la mitad, así que esa nota demuestra que el modelo encuentra a los morosos.
  - tira casi siempre 1 y con eso le alcanza para acertar mucho, pero molesta a un monton de clientes que pagan
  - "La conclusión no vale: los aciertos vienen de los positivos, y casi todos los negativos se clasifican mal."
  - Detecta casi todos los positivos.
  - El modelo memoriza.
- correctas:
  - Predice casi todo negativo; no sirve.
  - El clasificador asigna casi todo a la clase mayoritaria y obtiene el accuracy de la línea de base. El recall es mínimo y la conclusión es inválida.
  - Dice que casi nadie se atrasa y con eso ya acierta mucho, pero se le escapan casi todos. No sirve para lo que quiere.
  - Con el umbral en 0,5 casi ninguna fila pasa, marca un puñado de positivos y el accuracy es el mismo que diciendo siempre no, así que no puede decir que los detecta. Igual las probabilidades podrían ordenar bien.
  - "Acertar mucho no es detectarlos: predice casi siempre que no, y la conclusión no vale."
  - Predice la majority class, recall < 0,1; la conclusión no vale.
  - dice casi siempre q no y x eso acierta, no vale la conclucion
  parciales:
  - texto: Como los positivos son pocos, el modelo contesta casi siempre la clase mayoritaria, y solo con eso ya acierta todos los negativos, que son la enorme mayoría de las filas.
    ideas: [1]
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: Predice casi siempre la clase mayoritaria; lo otro no sé.
    ideas: [1]
  incorrectas:
  - El modelo es prudente y solo marca los casos seguros, y un accuracy tan alto significa que encuentra a casi nueve de cada diez morosos, así que la conclusión vale.
  - La logística calcula una probabilidad para cada cliente y la compara con un umbral.
  - "El modelo predice casi siempre la clase minoritaria. La conclusión no vale: no detecta los negativos."
  - Predice casi siempre la mayoritaria y la conclusión no vale. El accuracy es alto porque el recall es alto.
  - El modelo predice casi siempre la clase mayoritaria, los que se atrasan, y da accuracy alto. La conclusión no vale.
- correctas:
  - dice casi siempre que no y acierta igual; no vale
  - Marca 5 de 62 como mucho. El accuracy es el mismo que daría decir que nadie se atrasa, así que no sirve para detectarlos.
  - los negativos son tantos q inflan el acierto, el recall es bajisimo. conclusion falsa
  - Con umbral 0,5 casi nadie llega a positivo y el número alto solo refleja la proporción de clases. No se sostiene.
  - Se comporta como un dummy de clase mayoritaria; se le escapan casi todos los morosos y el autor está equivocado.
  - Acierta mucho porque la mayoría paga y él contesta «paga». Para el objetivo es inútil.
  parciales:
  - texto: El modelo responde casi siempre negativo y con eso ya saca un accuracy alto.
    ideas: [1]
  incorrectas:
  - Memoriza el entrenamiento y no generaliza, por eso no vale.
  - Detecta al 88% de los que se atrasan, es bastante bueno.
  - El modelo predice casi siempre la clase minoritaria, y eso da un accuracy alto. La conclusión no vale.
  - "Predice casi siempre la mayoritaria. La conclusión no vale: tiene demasiados falsos positivos, aunque el recall es alto."
- correctas:
  - predice casi todo negativo y igual da alto, no sirve para detectarlos
  - El accuracy lo sostiene la clase mayoritaria, el recall es bajísimo y la conclusión es falsa
  - creo que casi nunca marca un atraso, entonces no vale lo que dice
  - Marca 5 de 62, se le escapan casi todos. El acierto engaña y no vale
  - El modelo dice que nadie se atrasa salvo un puñado. Acierta porque la mayoría paga. La conclusión no se sostiene.
  parciales:
  - texto: el modelo predice casi siempre la clase mayoritaria
    ideas: [1]
  incorrectas:
  - Predice casi siempre la clase minoritaria y eso da un accuracy alto. No vale.
  - Predice casi siempre la mayoritaria, por eso tiene muchos falsos positivos y la conclusión no vale.
  - Marca pocos positivos pero con accuracy alto, así que la conclusión vale.
correccion:
- correctas:
  - medir con F1
  - usar recall y precision
  - f1_score(y_test, pred)
  - cambiar accuracy por recall
  - PR-AUC en lugar de exactitud.
  - mirar la matriz de confusion
  - print(classification_report(y_test, pred))
  - Evaluar con una métrica centrada en los positivos, como F1 o recall, y luego ajustar el umbral.
  - nota = recall_score(y_test, pred), y class_weight="balanced" para mejorarlo
  - Informar la sensibilidad y la precisión de la clase minoritaria.
  - medir cuantos de los q se atrasan encuentra de verdad, no los aciertos totales
  - Usar balanced accuracy, que pesa igual a las dos clases.
  - sacaria el accuracy y pondria la curva precision recall
  - Reemplazar la métrica por F1 y compararla con la de un modelo trivial.
  - reportar recall de los morosos y bajar el threshold con validacion
  - "Primero cambiaría la forma de medir: recall, precisión o F1 sobre los que se atrasan. Eso no mejora el modelo, pero deja ver el problema; después probaría pesos de clase u otro umbral."
  - creo que hay que usar otra metrica que le de bola a la clase chica, tipo f1 o average precision, porque con accuracy siempre va a parecer que anda bien
  - Evaluaría qué proporción de los positivos reales se detecta y cuántas de las alarmas son ciertas, y además sobremuestrearía sólo el entrenamiento si el resultado es bajo.
  - no alcanza con hacer cross validation, hay que dejar de mirar el accuracy y fijarse en los falsos negativos con el recall
  - Puntuar con exhaustividad o F2, que priorizan encontrarlos.
  - nota = f1_score(y_test, pred)
  - Priorizo el recall y bajo el umbral, para tener menos falsos negativos.
  incorrectas:
  - no hace falta
  - texto: medir el accuracy con validación cruzada
    error: seguiste midiendo con accuracy
  - texto: Agrandar el test para que el accuracy sea más confiable.
    error: seguiste midiendo con accuracy
  - texto: Usaría StratifiedKFold con diez folds y promediaría el accuracy; al conservar la proporción de clases en cada fold, esa medida pasa a reflejar bien cuántos morosos se detectan.
    error: seguiste midiendo con accuracy
  - cambiar recall por accuracy
  - accuracy_score(y_test, pred)
  - Evaluar con una métrica centrada en los negativos, como la especificidad.
  - medir con mse
  - usar la tasa de error en vez del accuracy
  - Medir con F1, calculado sobre el entrenamiento.
  - usar recall y subir el umbral a 0.9 asi detecta mas positivos
  - Cambiar a F1, que por sí solo hace que el modelo encuentre más morosos.
  - recall, y sobremuestrear todo antes de partir
  - escalar despues del split
  - regularizar para que no sobreajuste
  - Cambiar la logística por un bosque y quedarse con el de mayor accuracy.
  - yo sacaria el stratify y borraria del test a los que se atrasan, que son pocos y meten ruido, asi la nota queda mas limpia y sube un poco
  - "No cambiaría nada: el pipeline evita la fuga y el acierto es alto."
  - Estratificar conserva la proporción de clases en train y test.
  - los que se atrasan son la clase positiva
  - evaluar mejor el modelo
  - conseguir mas datos
  - Usar más datos.
  - Estratificar.
  - recall_score(y_train, pred)
  - nota = accuracy_score(y_test, pred)
  - PR-AUC o F1. Decir siempre «no es fraude» ya da 99,5 % de accuracy.
  - Las clases están desbalanceadas, y el recall es bajo.
  - Comparo con PR-AUC. Decir siempre «sano» ya acierta el 85 %. Bajo el umbral para dejar pasar menos dañados.
- correctas:
  - Medir con recall o F1.
  - Evaluar con precisión, recall y F1 de la clase positiva, y ajustar el umbral o ponderar las clases.
  - Miraría a cuántos de los que de verdad se atrasan encuentra, y lo haría avisar con menos sospecha.
  - Cambiaría la métrica por F1 o el área bajo la curva PR y miraría la matriz de confusión, y después probaría class_weight o un umbral más bajo, elegido en validación.
  - "No usar accuracy: medir recall y precisión, y bajar el umbral."
  - f1_score(y_test, pred) y class_weight="balanced"
  - usar f1 o recal y bajar el umbral
  incorrectas:
  - Sacaría del test a los clientes que se atrasan, porque son casos atípicos que ensucian la medición, y volvería a calcular el accuracy con el resto.
  - Usaría una métrica mejor.
  - Medir con accuracy en vez de F1, recall o PR-AUC.
  - Medir con F1 o recall. Después, subir el umbral para detectar más positivos.
  - Medir con recall, la fracción de aciertos sobre el total de filas, y usar class_weight.
- correctas:
  - usar recall o F1
  - Mirar la matriz de confusión, precision y recall, y bajar el umbral.
  - class_weight='balanced' y evaluar con recall en vez de accuracy
  - Reportaría el área bajo la curva precision-recall y elegiría el corte en validación.
  - medir que fraccion de los morosos encuentra y cuantas de sus alarmas son ciertas
  - average_precision_score(y_test, modelo.predict_proba(X_test)[:,1])
  incorrectas:
  - Usar GroupKFold.
  - Juntar más datos y listo.
  - Medir con F1 o recall, y después subir el umbral para detectar más positivos.
  - Medir con accuracy en lugar de F1, recall o PR-AUC.
- correctas:
  - usar recall o F1 en lugar de accuracy
  - mirar precisión y recall con la matriz de confusión, y bajar el umbral
  - creo que pondría class_weight balanced y evaluaría con f1
  - recall_score(y_test, pred), así se ve cuántos atrasados encuentra
  - Cambio la métrica por PR-AUC. Después ajusto el umbral en validación para agarrar más positivos.
  incorrectas:
  - usar un modelo más complejo como random forest
  - Medir con recall y subir el umbral para detectar más positivos.
  - Medir el accuracy con validación cruzada estratificada.
  - Usar F1 y darle más peso a la clase mayoritaria con class_weight.
