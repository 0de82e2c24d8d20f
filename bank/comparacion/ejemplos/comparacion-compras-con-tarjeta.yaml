atributos:
- correctas:
  - el reclamo, llega despues
  - "Reclamo: no existe al predecir."
  - la de reclamo, es info del futuro
  - La del reclamo; se conoce más tarde.
  - reclamo xq es posterior a la compra
  - El reclamo, no disponible en tiempo real.
  - si reclamo o no, todavia no se sabe
  - La columna del reclamo, porque en el momento de la compra todavía no se conoce.
  - "la del reclamo, es data leakage: ese dato aparece despues de la operacion"
  - No puedo usar el reclamo porque no va a estar disponible cuando haya que predecir.
  - el cliente se queja dias despues, asi q esa columna no la tenes al autorizar
  - "La que indica si hubo reclamo: es consecuencia del fraude y ocurre luego."
  - reclamo, pq en produccion ese campo viene vacio cuando pasan la tarjeta
  - Como la decisión es instantánea y el reclamo se registra a posteriori, lo excluyo.
  - la denuncia del cliente, recien la hace cuando ve el resumen
  - Monto, rubro y país sirven; el reclamo no, porque aún no sucedió.
  - saco la de reclamos porque seria mirar el futuro
  - El indicador de reclamo, ya que se genera una vez concretada la transacción.
  - "la ultima, la del reclamo: nadie reclama antes de comprar"
  - La del reclamo. El banco tiene que decidir en el instante de la compra y el cliente reclama días o semanas más tarde, así que usarla sería una fuga de información.
  - creo que la de si hizo reclamo, porque casi te dice la respuesta y ademas cuando queres frenar la compra no contas con ese dato
  - "Descarto la variable de reclamo: en el histórico está completa y daría métricas excelentes, pero al usar el modelo en vivo siempre falta, porque se carga después."
  - no se puede meter el reclamo como feature, para cuando te enteras que reclamo la compra ya paso hace rato y no la podes frenar
  - Solo valen los atributos que se saben al momento de autorizar. El reclamo no cumple eso, de modo que a lo sumo sirve para construir la etiqueta.
  - la columna que dice si el cliente desconocio la compra, es una fuga temporal porque no la tendria a la hora de hacer la prediccion
  parciales:
  - texto: la del reclamo
    ideas: [1]
  - texto: La columna que indica si el cliente reclamó.
    ideas: [1]
  - texto: el reclamo no se puede usar como atributo
    ideas: [1]
  - texto: Sacaría la del reclamo y me quedaría con fecha, monto, rubro y país.
    ideas: [1]
  - texto: reclamo, no sabria decir por que
    ideas: [1]
  - texto: la que no se conoce al momento de predecir
    ideas: [2]
  - texto: Cualquier dato que llegue después de la compra, porque no estaría disponible.
    ideas: [2]
  - texto: no puedo usar informacion del futuro
    ideas: [2]
  incorrectas:
  - el reclamo, llega antes
  - texto: La columna del país, porque en el momento de la compra todavía no se conoce.
    error: descartaste una columna que sí está disponible
  - texto: el monto, llega despues
    error: descartaste una columna que sí está disponible
  - La del reclamo, porque es binaria.
  - texto: "Rubro: no existe al predecir."
    error: descartaste una columna que sí está disponible
  - la del reclamo, porque no tiene relacion con el fraude
  - texto: El reclamo, porque llega después, y el monto, que tampoco se sabe al autorizar.
    error: descartaste una columna que sí está disponible
  - el reclamo es posterior a la compra, pero si lo meto en el pipeline se puede usar igual
  - La del reclamo, que se conoce más tarde y por eso haría bajar el puntaje de validación.
  - texto: No se puede usar la fecha, porque las maniobras cambian de un mes a otro y la fecha de una compra es información del futuro que el banco no tiene al momento de decidir.
    error: descartaste una columna que sí está disponible
  - se pueden usar todas, y la del reclamo es la mejor porque esta muy correlacionada con el fraude, asi que siempre conviene dejarla para que el modelo acierte mas
  - texto: El país y el rubro, porque son variables categóricas y los modelos de clasificación solo pueden trabajar con atributos que hayan sido medidos como números.
    error: descartaste una columna que sí está disponible
  - El fraude es apenas el 0,5 % de las operaciones.
  - hay que partir por fecha, entrenando con lo mas viejo
  - Las categóricas se codifican con one-hot y el monto se puede escalar.
  - hay que ubicarse en el instante de autorizar la compra
  - la que no aporta nada
  - columna atributo fraude banco leakage
  - el reclamo porque esta muy desbalanceado
  - El país, porque es categórica.
  - Saco el monto porque tiene otra escala.
- correctas:
  - "El reclamo: no existe todavía cuando hay que decidir."
  - la de si reclamo, es leakage, se sabe despues del fraude
  - La columna de reclamos, porque en el momento de la compra no la tenés y prácticamente delata la etiqueta.
  - reclamo, es informacion del futuro
  - "No usaría si el cliente reclamó: es consecuencia del fraude y en producción vendría vacía."
  - Es posterior a la operación, así que la del reclamo queda afuera.
  incorrectas:
  - La fecha, porque no es numérica.
  - el pais, porque seria discriminar
  - El reclamo, porque no tiene relación con el fraude.
  - La del reclamo, porque ese dato llega antes de la compra.
  - La del monto, porque ese dato llega después de la compra.
- correctas:
  - "Reclamo: se conoce después."
  - La del reclamo, porque no está disponible al momento de la compra y filtraría la etiqueta.
  - Si el cliente se quejó, porque cuando pasa la tarjeta todavía no se sabe.
  - El reclamo, que aparece días más tarde cuando la persona ve el resumen, y el modelo tiene que decidir en el acto. Sí podría servir para armar la etiqueta.
  - La fecha no es el problema; es el reclamo, que es información del futuro.
  - "Reclamo: target leakage, no existe en prediction time."
  - la d reclamo xq yega dsp de la compra
  parciales:
  - texto: De todas las columnas dejaría afuera la que indica si el cliente reclamó por esa compra, y armaría los atributos con la fecha, el monto, el rubro y el país.
    ideas: [1]
  - texto: El reclamo, pero no me acuerdo la razón.
    ideas: [1]
  incorrectas:
  - No se puede usar el país, porque es una variable categórica y los modelos solo aceptan columnas que ya sean numéricas.
  - Cualquiera que produzca fuga de información.
  - La del reclamo, porque llega después. Para entrenar sí conviene dejarla como atributo.
- correctas:
  - la de reclamo, no la tenés en el momento de la compra
  - El reclamo del cliente, sería leakage porque ocurre después
  - creo que reclamo, es información del futuro
  - si reclamó, porque uno reclama días más tarde al ver el resumen
  - No usaría la columna de reclamos. Es consecuencia del fraude. Al predecir todavía no existe.
  incorrectas:
  - La del reclamo, porque tiene poca relación con el fraude
  - La fecha, porque ese dato llega después de la compra
  - La del reclamo, porque llega antes de la compra
particion:
- correctas:
  - por fecha, sino ve el futuro
  - "Corte temporal: imita el uso real."
  - pasado train, reciente validacion, evita leakage temporal
  - Cronológicamente; al azar sería optimista.
  - split temporal xq se predice el futuro
  - TimeSeriesSplit, para no filtrar maniobras futuras.
  - viejo entrena, nuevo valida, como en produccion
  - Entreno con los primeros meses y valido con los últimos, porque en producción se predice el futuro con el pasado.
  - separo por tiempo, si mezclo al azar el modelo ve fraudes del futuro y da mejor de lo real
  - Por fecha, validando con lo posterior, para medir cómo le va con maniobras que todavía no vio.
  - primer año y medio para train y el resto validacion, asi simulo como se va a usar
  - No al azar sino en orden temporal, porque barajar mete información futura en el entrenamiento.
  - "ventana deslizante: entreno hasta un mes y valido en el siguiente, q es lo que va a pasar en la realidad"
  - Como las maniobras cambian, un reparto aleatorio inflaría el resultado; dejo lo más nuevo para validar.
  - lo antiguo para entrenar y lo ultimo para validar pq el banco nunca va a tener datos de mañana
  - "Fijo una fecha de corte: antes entreno, después valido. Así no hay fuga del futuro."
  - walk forward, para no hacer trampa aprendiendo estafas que aparecen despues
  - Respeto la cronología, con validación posterior al entrenamiento, para que la estimación sea realista frente a fraudes nuevos.
  - año 1 train y año 2 validacion, con shuffle conoceria de antemano las maniobras
  - Ordeno las operaciones por fecha, entreno con las más viejas y valido con las más recientes. El modelo se va a aplicar a compras futuras, y un split aleatorio le dejaría ver las maniobras del mismo mes.
  - creo que hay que cortar por tiempo porque los chorros van cambiando la tecnica, y si mezclas todo ya vio la tecnica nueva en train y parece que anda mejor
  - Usaría validación con ventana creciente, siempre entrenando con lo anterior y evaluando con lo que sigue, porque reproduce el despliegue. Además revisaría que haya fraudes en cada período.
  - nada de kfold comun, los ultimos meses quedan para validacion. quiero saber si sirve para lo que viene, no para rellenar huecos del pasado
  - "En el uso real solo se dispone de lo que ya ocurrió, y la evaluación tiene que copiar esa situación: por eso el entrenamiento es el tramo inicial y la validación, el final."
  - hago una division temporal con train antes y val despues, ya que hay drift y de la otra forma estaria sobreestimando el rendimiento al usar datos posteriores
  parciales:
  - texto: por fecha
    ideas: [1]
  - texto: Entreno con el pasado y valido con lo más reciente.
    ideas: [1]
  - texto: split temporal, los primeros 18 meses train y los ultimos 6 validacion
    ideas: [1]
  - texto: Uso TimeSeriesSplit, ordenando las operaciones cronológicamente y dejando siempre el último tramo para validar.
    ideas: [1]
  - texto: al azar veria el futuro
    ideas: [2]
  - texto: La validación tiene que imitar cómo se va a usar el modelo.
    ideas: [2]
  - texto: hay q evitar que aprenda de antemano las maniobras con las que se lo evalua
    ideas: [2]
  - texto: Un reparto aleatorio daría un resultado optimista.
    ideas: [2]
  incorrectas:
  - texto: al azar, sino ve el futuro
    error: mezclaste pasado y futuro
  - texto: Entreno con los últimos meses y valido con los primeros, porque en producción se predice el futuro.
    error: mezclaste pasado y futuro
  - Cronológicamente; al azar sería pesimista.
  - texto: reciente train, pasado validacion, evita leakage temporal
    error: mezclaste pasado y futuro
  - texto: No en orden temporal sino al azar, porque cortar por fecha mete información futura en el entrenamiento.
    error: mezclaste pasado y futuro
  - Por país, para imitar el uso real.
  - texto: separo por fecha para no ver el futuro y despues barajo las filas entre train y validacion
    error: mezclaste pasado y futuro
  - Entreno con el pasado y valido con lo reciente, porque así quedan balanceadas las clases.
  - corte temporal como en produccion, y con eso el modelo ya nunca se desactualiza
  - texto: Hago validación cruzada estratificada y barajada, porque con 0,5 % de fraude lo importante es que cada fold tenga la misma proporción, y así además entran maniobras de todos los meses.
    error: mezclaste pasado y futuro
  - texto: como las maniobras cambian de un mes a otro conviene mezclar bien los dos años, asi train y validacion tienen la misma distribucion y la estimacion es mas confiable
    error: mezclaste pasado y futuro
  - texto: Uso los meses pares para entrenar y los impares para validar, de modo que se respeta el orden del tiempo y el modelo nunca ve datos posteriores.
    error: mezclaste pasado y futuro
  - texto: 80/20 random
    error: mezclaste pasado y futuro
  - La validación sirve para elegir hiperparámetros.
  - el reclamo no se puede usar porque llega despues
  - Con tan poco fraude el accuracy no dice nada; conviene PR-AUC.
  - los separo de forma adecuada para evaluar bien
  - train validacion split folds fraude
  - Entreno con las compras normales y valido con los fraudes.
  - texto: Separo al azar manteniendo el 0,5 % de fraude, porque así se imita lo que pasa en producción.
    error: mezclaste pasado y futuro
  - texto: agrupo por cliente y sorteo, la fecha no importa porque cada compra es independiente de las otras
    error: mezclaste pasado y futuro
  - Corto por fecha, porque las compras más viejas son siempre más fáciles y el modelo entrena más rápido.
  - entreno con el pasado y valido con ese mismo periodo, asi no hay forma de ver el futuro
  - texto: Valido con el primer año y entreno con el segundo, para que aprenda las maniobras más nuevas.
    error: mezclaste pasado y futuro
  - Separo al azar y estratifico, porque hay pocos fraudes.
  - Entreno con lo reciente y valido con lo viejo, para evitar la fuga.
  - "Por fecha: entreno con el futuro y valido con el pasado, para evitar la fuga."
- correctas:
  - Split temporal, los últimos meses para validar, porque el fraude cambia y así se va a usar.
  - entreno con lo viejo y valido con lo nuevo; si mezclo hay fuga del futuro
  - Por tiempo, con ventanas que avanzan. Un reparto aleatorio dejaría las mismas maniobras en ambos lados e inflaría el resultado.
  - Primeros 20 meses train y últimos 4 validación, para simular que predigo maniobras que todavía no vi.
  - cronologicamente, xq en produccion solo tenes el pasado
  - No al azar sino cortando en una fecha, ya que hay drift mes a mes y quiero medir cómo anda hacia adelante.
  parciales:
  - texto: "Por fecha: lo más viejo para entrenar y lo último para validar."
    ideas: [1]
  incorrectas:
  - 80/20 al azar, para que sean representativos.
  - k-fold estratificado barajando, porque hay desbalance
  - Los fraudes en validación y las normales en entrenamiento, porque son pocos.
  - "Por fecha: entreno con lo más reciente y valido con el pasado, para no ver el futuro."
  - Al azar, porque por fecha el modelo vería maniobras del futuro y el resultado sería optimista.
- correctas:
  - Por fecha, para no ver futuro.
  - Con una partición temporal, entrenando con lo anterior y validando con lo posterior, porque el fraude cambia y mezclar daría una estimación optimista.
  - Aprende con los meses viejos y lo pruebo con los últimos, porque en la vida real las trampas de mañana no las conoce.
  - Cortaría por tiempo, por ejemplo año y medio para entrenar y el resto para validar, porque si mezclo ve maniobras que todavía no existían. También se puede repetir con una ventana que avanza.
  - "Al azar no, porque se filtra el futuro: pasado para entrenar y lo reciente para validar."
  - TimeSeriesSplit, porque hay drift y un shuffle metería leakage temporal.
  - x fecha, viejo train y nuevo validasion, sino ve fraudes dl futuro
  parciales:
  - texto: "Por fecha: pasado para entrenar y lo último para validar."
    ideas: [1]
  - texto: Ordenaría todas las operaciones cronológicamente, usaría los primeros dieciocho meses para entrenar y dejaría los seis últimos para validar, repitiendo con varios cortes si se puede.
    ideas: [1]
  - texto: Con un corte temporal, aunque no me acuerdo el porqué.
    ideas: [1]
  incorrectas:
  - Al azar y estratificado, mezclando bien los dos años, porque así ambos conjuntos contienen todas las maniobras y la estimación es realista.
  - De una forma que se parezca al uso real.
  - "Por fecha: entreno con lo más reciente y valido con el pasado. Al azar sería optimista."
  - Por fecha, pasado para entrenar, para no ver el futuro. Estratificar al azar evitaría igual esa fuga.
  - "Por fecha: entreno con el pasado. Al azar vería maniobras del futuro y el resultado sería pesimista."
- correctas:
  - por tiempo, train con lo viejo y validación con lo nuevo, porque el fraude va cambiando
  - Split temporal, para no entrenar con datos del futuro
  - creo que valido con los últimos meses porque así se va a usar en la realidad
  - primeros 18 meses para entrenar y el resto para validar, si mezclo ya conoce las maniobras y da inflado
  - Ordeno por fecha y corto. Las maniobras cambian. Al azar se filtraría el futuro.
  parciales:
  - texto: por fecha, entreno con lo anterior y valido con lo último
    ideas: [1]
  incorrectas:
  - Al azar y estratificado, así todos los meses quedan de los dos lados y no es optimista
  - Por fecha, porque al azar el resultado sería pesimista
metrica:
- correctas:
  - F1; diciendo siempre no da 99,5%
  - PR-AUC. Sin detectar nada ya acertás 99,5 %.
  - recall, un modelo trivial tiene accuracy altisimo
  - Precisión y recall; marcar todo legítimo acierta casi siempre.
  - f1, predecir la mayoritaria ya da 0.995
  - "Average precision: un dummy saca 99,5."
  - recall y precision, accuracy premia ignorar los fraudes
  - Uso F1 o PR-AUC, porque un modelo que nunca marca fraude ya tiene 99,5 % de accuracy.
  - recall de fraude. el accuracy engaña xq diciendo que todo es normal acertas el 99.5%
  - El accuracy sale casi perfecto aunque no se detecte ningún fraude; prefiero la curva precisión-recall.
  - f1 score, con tanto desbalance podes tener 99% de accuracy y no agarrar ni uno
  - Sensibilidad con un mínimo de precisión. Aprobar todas las compras solo erra el 0,5 %.
  - auc pr, pq el accuracy lo dominan los negativos y queda alto aunque se escapen todos los fraudes
  - F2, que pesa más los fraudes perdidos. Un clasificador constante tendría una exactitud enorme y sería inútil.
  - miro cuantos fraudes atrapo y cuantas falsas alarmas doy; el accuracy da buenisimo sin frenar nada
  - "No accuracy sino F1: responder siempre la clase 0 acierta 995 de cada 1000."
  - precision y recall sobre la clase positiva, el baseline de no hacer nada ya tiene 99,5
  - Área bajo la curva PR. El porcentaje de aciertos casi no distingue un buen detector de uno que jamás alerta.
  - usaria recall porque con accuracy un modelo tonto q deja pasar todo parece excelente
  - Como solo el 0,5 % es fraude, predecir siempre que la compra es legítima da 99,5 % de aciertos con recall cero. Por eso uso F1 o PR-AUC, que miran la clase rara.
  - creo que F1, lo malo del accuracy es que las clases estan re desbalanceadas y podes decir que ninguna es fraude y te da altisimo igual
  - "Elegiría el recall, cuidando además la precisión para no bloquear de más. El accuracy esconde el problema: fallar en todos los fraudes apenas le resta medio punto."
  - el accuracy no sirve, casi todas las compras son buenas entonces le pegas a casi todo sin aprender nada. mejor pr auc que se fija en los positivos
  - Usaría una métrica de costo que cuente los fraudes no detectados y las falsas alarmas, ya que con accuracy un sistema que no bloquea ninguna operación obtiene más del 99 %.
  - me quedo con la media armonica de precision y recall, porque la exactitud queda inflada por la clase mayoritaria aun cuando el modelo no encuentra un solo caso
  parciales:
  - texto: F1 o PR-AUC
    ideas: [1]
  - texto: Uso el recall de la clase fraude.
    ideas: [1]
  - texto: precision y recall, el accuracy aca no sirve
    ideas: [1]
  - texto: Elegiría el área bajo la curva precisión-recall, que se concentra en los fraudes.
    ideas: [1]
  - texto: diciendo siempre no ya da 99,5%
    ideas: [2]
  - texto: El accuracy sale altísimo aunque no se detecte ningún fraude.
    ideas: [2]
  - texto: un modelo trivial q aprueba todo acierta casi siempre, por eso engaña
    ideas: [2]
  - texto: Con este desbalance, predecir la clase mayoritaria alcanza un 99,5 % de aciertos sin servir para nada.
    ideas: [2]
  incorrectas:
  - F1; diciendo siempre no da 0,5% de accuracy
  - texto: RMSE. Sin detectar nada ya acertás 99,5 %.
    error: usaste una métrica de regresión
  - Uso F1 o PR-AUC, porque un modelo que siempre marca fraude ya tiene 99,5 % de accuracy.
  - recall, un modelo trivial tiene accuracy bajisimo
  - "No F1 sino accuracy: responder siempre la clase 0 acierta 995 de cada 1000."
  - auc pr, pq el accuracy lo dominan los fraudes
  - F1, porque no marcar nada ya da 99,5 % de accuracy y también de recall.
  - recall, q mide cuantas de mis alarmas son fraude de verdad; el accuracy da alto sin detectar nada
  - Uso PR-AUC porque el accuracy solo se puede calcular en problemas de regresión.
  - texto: Usaría el error cuadrático medio o el R², porque tienen en cuenta qué tan lejos queda cada predicción, mientras que el accuracy solo dice si acertó o no y pierde información.
    error: usaste una métrica de regresión
  - el accuracy no tiene nada de malo, con dos años de operaciones hay datos de sobra y si da mas de 99% siempre quiere decir que el modelo detecta casi todos los fraudes
  - Me fijo solo en la especificidad, porque casi todas las compras son legítimas y lo que importa es acertar esa clase; además el accuracy subestima al modelo.
  - texto: MAE, el accuracy engaña
    error: usaste una métrica de regresión
  - Bajar el umbral aumenta las falsas alarmas.
  - el accuracy es aciertos sobre el total
  - Conviene validar por fecha porque las maniobras cambian mes a mes.
  - uso otra metrica porque el accuracy es malo
  - metrica desbalance clases matriz fraude
  - silueta, porque el fraude es un cluster chico
  - Uso F1, porque con tan pocos fraudes el accuracy da siempre muy bajo aunque el modelo sea bueno.
  - texto: usaria el error absoluto medio, ya que diciendo que nada es fraude el accuracy da 99,5
    error: usaste una métrica de regresión
  - Miro el recall de las compras legítimas, porque aprobar todo ya tiene un accuracy casi perfecto.
  - pr auc, lo malo del accuracy es que le da demasiado peso a la clase minoritaria
  - Uso el MSE, porque el accuracy da 99,5 %.
  - El accuracy no tiene nada de malo.
  - Predecir siempre la clase mayoritaria ya da 88 %. Mediría precisión, recall, F1 o PR-AUC.
- correctas:
  - F1. Un modelo que nunca marca fraude tiene 99,5 % de accuracy.
  - precision y recall, xq con tanto desbalance el accuracy da altisimo sin detectar nada
  - Área bajo la curva precision-recall; el accuracy está dominado por las compras legítimas.
  - "Recall de fraude a una precisión mínima. El accuracy engaña: lo gana el que aprueba todo."
  - average precision. con 0,5% de positivos la exactitud casi no se entera de si agarras fraudes
  - El accuracy sale casi perfecto prediciendo la clase mayoritaria, por eso uso F2.
  parciales:
  - texto: Usaría F1 o PR-AUC.
    ideas: [1]
  incorrectas:
  - MSE, porque el accuracy es para regresión.
  - f1, porque el accuracy daria muy bajo al haber pocos fraudes
  - Accuracy está bien si hay muchos datos.
  - PR-AUC o F1. Decir siempre «es fraude» ya da 99,5 % de accuracy.
  - PR-AUC o F1, porque las clases están balanceadas y el accuracy da 99,5 %.
- correctas:
  - F1; accuracy premia nunca marcar fraude.
  - Usaría el área bajo la curva precisión-recall, porque con este desbalance predecir siempre la clase mayoritaria da un accuracy altísimo.
  - "Miraría cuántos fraudes agarra y cuántas alarmas son ciertas. Contar aciertos engaña: dejando pasar todo acertás casi siempre."
  - Iría con precisión y recall, o F1 para resumir, porque un modelo que nunca avisa saca 99,5 % sin detectar nada. Si el banco supiera el costo de cada error, mejor usar eso.
  - Accuracy no, porque lo domina la clase legítima; uso F1.
  - Average precision; un dummy all-negative tiene accuracy 0.995.
  - f1, xq diciendo siempre q no ya tenes 99,5 d acuracy
  parciales:
  - texto: Uso PR-AUC.
    ideas: [1]
  - texto: El accuracy engaña porque casi todas las compras son legítimas, y un modelo que no frena ninguna acierta el 99,5 % de las veces sin haber detectado un solo fraude.
    ideas: [2]
  - texto: F1; lo del accuracy no me lo acuerdo.
    ideas: [1]
  incorrectas:
  - Usaría el error cuadrático medio, porque el accuracy da valores demasiado bajos cuando una clase es rara y subestima al modelo.
  - Alguna más adecuada, porque el accuracy no siempre sirve.
  - F1, porque decir siempre que no ya da 99,5 % de accuracy. Ese modelo trivial tiene también recall alto en fraudes.
  - F1, que promedia accuracy y recall. Decir siempre «no es fraude» ya da 99,5 %.
- correctas:
  - F1, porque con tanto desbalance el accuracy da alto sin detectar nada
  - Precision y recall; prediciendo todo legítimo ya tenés 99,5%
  - creo que PR-AUC, el accuracy lo domina la clase mayoritaria
  - usaría recall junto con precisión, un modelo que nunca marca fraude tendría accuracy casi perfecto
  - Miro el área precision-recall. Casi no hay fraudes. Entonces el accuracy engaña.
  parciales:
  - texto: usaría F1
    ideas: [1]
  incorrectas:
  - F1. Decir siempre «fraude» ya da 99,5 % de accuracy
  - PR-AUC, porque el accuracy le da demasiado peso a la clase minoritaria
  - Las clases están desbalanceadas, así que uso accuracy y no F1
umbral:
- correctas:
  - bajo el umbral, mas falsos positivos
  - Bajar el threshold; pierdo precisión.
  - umbral mas bajo, mas falsas alarmas
  - "Reduzco el corte: bloqueo más compras legítimas."
  - menor umbral, sube recall y cae precision
  - Disminuir el umbral, a costa de especificidad.
  - de 0.5 a 0.2, suben los FP
  - Bajo el umbral de decisión para detectar más fraudes, y a cambio tengo más falsos positivos.
  - achico el umbral de probabilidad, agarro mas fraudes pero freno compras q eran buenas
  - Marco fraude desde una probabilidad menor. El costo es molestar a más clientes honestos.
  - bajaria el threshold, gano recall y pierdo precision
  - "No lo subo, lo bajo: con un umbral menor hay menos falsos negativos y más falsas alarmas."
  - corro el punto de corte para abajo y se rechazan mas operaciones normales por error
  - Pido menos evidencia para dar la alerta, con lo que aumentan los bloqueos equivocados.
  - se pierde precision porque hay que bajar el umbral para que marque mas
  - Acerco el umbral a cero, eligiéndolo con validación; crece la tasa de falsos positivos.
  - lo hago mas sensible bajando el limite, pero salta con compras inocentes
  - "Descender el valor de corte del score. Empeora la precisión: más alertas que no son fraude."
  - pongo el umbral en 0,1 en vez de 0,5 y me banco mas tarjetas bloqueadas sin motivo
  - Sin tocar el modelo puedo bajar el umbral a partir del cual una compra se considera fraude. Se escapan menos, pero se frenan más compras válidas y la precisión suele caer.
  - creo que hay que bajarle el umbral asi sospecha mas facil, lo malo es que le vas a rebotar la tarjeta a un monton de gente que no hizo nada
  - "Es el compromiso entre precisión y recall: reduzco el umbral, recupero fraudes y pago con más falsas alarmas. Además el valor lo decido según el costo de cada error."
  - en lugar de exigir 50% de probabilidad para frenar exijo 20, y lo que pierdo es que mas transacciones legitimas quedan clasificadas como fraude
  - Movería el umbral hacia abajo, siempre mirando la validación y no la prueba. El precio es más revisión manual de casos que resultan ser compras normales.
  - cambio el threshold por uno mas chico, entonces el modelo dice fraude mas seguido y se equivoca mas con los clientes que compraban bien
  parciales:
  - texto: bajo el umbral
    ideas: [1]
  - texto: Reduzco el threshold de decisión.
    ideas: [1]
  - texto: bajar el corte de probabilidad asi sube el recall
    ideas: [1]
  - texto: Pongo un umbral menor que 0,5, elegido con validación, para que se escapen menos fraudes.
    ideas: [1]
  - texto: va a haber mas falsos positivos
    ideas: [2]
  - texto: Pierdo precisión.
    ideas: [2]
  - texto: toco el umbral y aumentan las falsas alarmas
    ideas: [2]
  - texto: El costo de atrapar más fraudes es bloquear más compras legítimas.
    ideas: [2]
  incorrectas:
  - texto: subo el umbral, mas falsos positivos
    error: moviste el umbral al revés
  - Bajar el threshold; pierdo recall.
  - umbral mas bajo, menos falsas alarmas
  - texto: Subo el umbral de decisión para detectar más fraudes, y a cambio tengo más falsos positivos.
    error: moviste el umbral al revés
  - menor umbral, sube precision y cae recall
  - Bajo el umbral, a costa de más falsos negativos.
  - Bajo el umbral y hay más falsas alarmas, pero la precisión mejora.
  - achico el umbral mirando el test, y tengo mas falsos positivos
  - bajo el umbral y no pierdo nada
  - texto: Aumento el umbral de 0,5 a 0,8 para que el modelo sea más estricto con el fraude y no deje pasar tantos; lo que pierdo es que se bloquean más compras legítimas.
    error: moviste el umbral al revés
  - le pongo class_weight balanced y hago oversampling de los fraudes, que no requiere volver a entrenar, y lo unico que pierdo es un poco de tiempo de computo
  - "Cambio la métrica de accuracy a recall: al evaluarlo con la métrica correcta el mismo modelo detecta más fraudes, aunque siempre se pierde algo de interpretabilidad."
  - texto: de 0.5 a 0.9, pierdo precision
    error: moviste el umbral al revés
  - El recall es la proporción de fraudes detectados.
  - las maniobras cambian, asi q hay que monitorear el modelo
  - Los fraudes que se escapan son falsos negativos.
  - cambio algo para que se escapen menos y pierdo otra cosa
  - umbral precision recall roc tradeoff
  - bajo el learning rate, pierdo velocidad
  - texto: Pido más probabilidad para marcar fraude, así se escapan menos, y el costo es molestar a más clientes.
    error: moviste el umbral al revés
  - bajo el threshold para que marque mas compras, y lo que pierdo es que se escapan mas fraudes
  - Reduzco el umbral de decisión, con lo que suben a la vez el recall y la precisión sin costo.
  - texto: corro el punto de corte para arriba, gano recall y se rechazan mas operaciones normales
    error: moviste el umbral al revés
  - Bajo el umbral y el precio es que hay que entrenar todo el modelo de nuevo.
  - achico el umbral de probabilidad y eso me baja el area bajo la curva roc
  - Bajo el umbral y pierdo recall.
- correctas:
  - Bajo el threshold; pierdo precisión.
  - umbral mas bajo, sube el recall pero bloqueo mas compras legitimas
  - Marco fraude desde una probabilidad menor, por ejemplo 0,2 en vez de 0,5. Aumentan los falsos positivos.
  - Reduzco el punto de corte, y el costo es molestar a más clientes honestos.
  - bajar umbral, mas FP
  - Acepto más falsas alarmas a cambio de exigir menos score para frenar una compra.
  parciales:
  - texto: Bajo el umbral de decisión.
    ideas: [1]
  incorrectas:
  - Subo el umbral, y pierdo precisión.
  - hago oversampling de los fraudes, pierdo tiempo
  - Bajo el umbral de decisión, a costa de más falsos negativos.
  - "Bajo el umbral de decisión: gano precisión y pierdo recall."
- correctas:
  - Bajo umbral; más falsos positivos.
  - "Reduzco el umbral de decisión: sube el recall y se pierde precisión."
  - Hago que avise con menos sospecha, y a cambio freno más compras honestas.
  - En vez de marcar desde 0,5 marcaría desde 0,1 por ejemplo, y así agarro más fraudes pero molesto a más clientes legítimos. El valor se elige en validación.
  - No se sube el umbral, se baja, y el costo son más falsas alarmas.
  - "Threshold más bajo: recall ↑, precision ↓."
  - bajo el unbral y pierdo presicion
  parciales:
  - texto: Movería hacia abajo la probabilidad a partir de la cual una compra se marca como fraude, eligiendo en validación el valor que alcance el recall que pide el banco.
    ideas: [1]
  - texto: Voy a tener más falsas alarmas, pero no recuerdo qué se cambiaba.
    ideas: [2]
  incorrectas:
  - Subo el umbral para que el modelo sea más estricto con los fraudes, y lo único que pierdo es velocidad de respuesta.
  - Hay un compromiso entre precisión y recall.
  - Subo el umbral de decisión, a costa de más falsas alarmas.
  - Bajo el umbral, a costa de más falsas alarmas. Con eso también sube el AUC.
  - Bajo el umbral, a costa de más falsas alarmas, o sea fraudes sin detectar.
- correctas:
  - bajo el umbral y tengo más falsos positivos
  - Disminuyo el threshold, gano recall pero pierdo precisión
  - creo que bajar el corte de probabilidad, a costa de frenar compras buenas
  - paso de 0,5 a 0,2 por ejemplo, y molesto a más clientes honestos
  - Muevo el umbral para abajo. Agarro más fraudes. Pero saltan más alarmas falsas.
  incorrectas:
  - Subo el umbral, a costa de más falsas alarmas
  - Bajo el umbral, así que gano precisión y pierdo recall
