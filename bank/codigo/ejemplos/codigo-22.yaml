diagnostico:
- correctas:
  - "fuga: usa un atributo del futuro"
  - target leakage
  - intimaciones se conoce después
  - una feature es consecuencia de la etiqueta
  - "Hay fuga de información: uno de los atributos recién existe cuando el resultado ya ocurrió."
  - usa una columna q no vas a tener al momento de predecir
  - Las intimaciones llegan porque el cliente no pagó; no están disponibles al otorgar el préstamo.
  - el tercer atributo se genera a partir de y, o sea que le pasa la respuesta al modelo
  - El split está bien; el problema es incluir un predictor posterior al evento.
  - Entre las entradas hay un proxy del target, que se registra más tarde.
  - La variable de mayor peso delata la clase y no se conoce de antemano.
  - predice con el diario del lunes, el ultimo dato de la lista viene despues del desenlace
  - El modelo tiene que decidir en un momento en el que ese atributo todavía no fue medido. Como es un efecto de lo que se quiere predecir, y no una causa, incluirlo es una fuga.
  - creo que hay leakage pero no por la particion sino por una de las variables, que se carga en la tabla despues de saber como termino el caso
  - Un AUC casi perfecto con casi toda la importancia en una sola columna es sospechoso, y en efecto esa columna contiene información del futuro que filtra la etiqueta.
  - esta mal la lista usar, las dos primeras las tenes desde el principio pero la tercera es algo que pasa despues, asi que es hacer trampa
  - variable no disponible al predecir
  - fuga de la etiqueta en un atributo
  incorrectas:
  - texto: deuda es un atributo del futuro
    error: señalaste el atributo equivocado
  - texto: Hay fuga porque la edad y la presión se conocen después de la complicación.
    error: señalaste el atributo equivocado
  - texto: leakage por la variable ingreso
    error: señalaste el atributo equivocado
  - texto: los km y los bultos no se saben al despachar
    error: señalaste el atributo equivocado
  - está bien
  - no hay error, evalua en test y estratifica
  - intimaciones se conoce antes, no hay fuga
  - "fuga: escala antes de partir"
  - "Hay fuga de información: las mismas filas están en entrenamiento y en test."
  - falta incluir el atributo del futuro, que es el que mas predice
  - Usa un atributo del futuro y además mide el AUC sobre el entrenamiento.
  - hay leakage por reclamos y tambien falta estandarizar, que el bosque lo necesita
  - Las intimaciones pesan mucho, pero solo porque tienen una escala más grande.
  - el bosque sobreajusta
  - Las clases están desbalanceadas y el AUC engaña.
  - "El error es no usar validación cruzada: con una sola partición el AUC salió tan alto por pura suerte, y al repetir con otros folds bajaría muchísimo."
  - la importancia por impureza esta sesgada hacia las variables con muchos valores y por eso una se lleva todo el peso, ese es el unico problema del codigo
  - Se mezclan al azar las filas de una serie temporal, de manera que el bosque entrena con fechas futuras y se evalúa con fechas pasadas.
  - El AUC da casi 1 en test.
  - un random forest promedia muchos arboles entrenados con bootstrap
  - hay que ver cuando se conoce cada valor
  - algo raro con los atributos
  - Todos los atributos se conocen al momento de predecir, así que el AUC alto es legítimo.
  - hay leakage porque el stratify usa la etiqueta para armar el train y el test
  - El error es calcular el AUC con probabilidades en vez de con las clases predichas.
  - Las clases están desbalanceadas.
  - La importancia por impureza está sesgada.
- correctas:
  - «Intimaciones» filtra la etiqueta.
  - "Hay fuga del objetivo: las intimaciones son consecuencia del impago y no existen al otorgar el préstamo."
  - Usa un dato que recién se sabe después de que la persona dejó de pagar.
  - El problema es la columna de intimaciones, porque a uno lo intiman cuando ya no pagó, y el día que das el préstamo no la tenés. Un AUC tan alto ya era para sospechar.
  - "La partición no es el problema: sobra intimaciones, que viene del futuro."
  - Target leakage por la feature intimaciones.
  - usa intimasiones q se sabe recien dsp del impago
  incorrectas:
  - El error es que las clases están desbalanceadas y el AUC no sirve en ese caso; habría que usar accuracy.
  - Un atributo pesa mucho más que los otros.
  - "Usa un atributo del futuro: «deuda» se conoce después del resultado."
  - «Intimaciones» se conoce después del resultado. Además el AUC se mide sobre entrenamiento.
  - Hay fuga por «intimaciones», que se conoce antes de otorgar el préstamo.
- correctas:
  - intimaciones es leakage
  - Las intimaciones llegan después de que no pagó; al dar el préstamo no existen.
  - usa una variable que es consecuencia del target
  - "Target leakage: una de las columnas se genera a partir de y."
  - Incluye un dato que no va a tener en el momento de predecir, la cantidad de intimaciones.
  - El split está bien, pero hay un feature posterior al impago.
  - mete info del futuro con intimaciones
  incorrectas:
  - Usa accuracy con clases desbalanceadas.
  - Está bien, mide el AUC en test.
  - la importancia por impureza favorece a las variables con muchos valores
  - «intimaciones» se conoce antes del resultado, así que no hay atributo del futuro.
- correctas:
  - hay leakage con intimaciones, que no se conoce al dar el préstamo
  - Usa una variable que es consecuencia del impago
  - creo que intimaciones no debería estar porque se calcula a partir de y
  - te intiman recién cuando no pagaste, entonces esa columna ya trae la respuesta
  - Hay fuga del target. Las intimaciones aparecen después de otorgar el crédito.
  incorrectas:
  - "Usa un atributo del futuro: la deuda se conoce después del resultado"
  - Intimaciones pesa demasiado porque no está estandarizada
  - Intimaciones se conoce antes del resultado y es muy predictiva, está bien
impacto:
- correctas:
  - lee la respuesta en esa columna; AUC inflado
  - depende de un dato futuro, no vale
  - usa algo que no tendrá, resultado optimista
  - se apoya en intimaciones, en producción falla
  - "el atributo delata la etiqueta: conclusión inválida"
  - El bosque aprende de una variable que no existe al predecir, así que el AUC sobreestima el rendimiento real.
  - casi todo el peso va a la feature filtrada y cuando no este va a rendir mucho peor
  - "La conclusión no vale: separa bien solo porque ve una consecuencia del resultado."
  - El test también trae el dato del futuro y el modelo lo aprovecha; la métrica es engañosamente alta.
  - Toda la performance viene de un predictor que no va a estar disponible. Lo que concluye es falso.
  - no se sostiene, el modelo copia el target desde esa variable en vez de predecirlo
  - "No es sobreajuste: se basa en información posterior al hecho, y sin ella el AUC cae."
  - numero demasiado bueno porque descansa en un campo que va a venir vacio al usarlo
  - Por dentro, el bosque descubre que una columna prácticamente le dice la clase y casi ignora las otras. Esa columna no se conoce al momento de decidir, por lo que la estimación es optimista y no se puede desplegar.
  - el modelo aprende que si hay muchas intimaciones es impago, pero cuando das el prestamo siempre hay cero, entonces en produccion no va a separar asi y la conclusion esta mal
  - "Como la fuga está en todas las filas, ninguna partición la detecta: el modelo usa el atributo posterior tanto en train como en test. El AUC no representa lo que pasará con casos nuevos."
  - creo que no vale nada, la importancia muestra que depende casi solo de un dato que se genera despues, y ademas con los otros dos daria bastante menos
  - El desempeño está sobrevalorado, ya que el clasificador vive de una pista que recién aparece cuando ya se sabe el desenlace.
  parciales:
  - texto: se apoya en un dato que no va a tener
    ideas: [1]
  - texto: El bosque le da casi todo el peso al atributo que delata la etiqueta.
    ideas: [1]
  - texto: aprende a leer la respuesta de una variable que se conoce despues del resultado
    ideas: [1]
  - texto: el AUC es optimista, no vale
    ideas: [2]
  - texto: "La conclusión no se sostiene: en producción va a andar bastante peor."
    ideas: [2]
  - texto: metrica inflada, no hay que desplegarlo
    ideas: [2]
  incorrectas:
  - texto: depende de un dato futuro, el AUC es pesimista
    error: invertiste el sentido del sesgo
  - texto: "El bosque usa un atributo que delata la clase, así que el test subestima: en producción va a andar todavía mejor."
    error: invertiste el sentido del sesgo
  - la conclusión vale, se midió en test
  - Se apoya en intimaciones, que está disponible al predecir, y se puede poner en producción.
  - el modelo depende de la deuda, que es del futuro, y el auc sale inflado
  - El bosque ignora el atributo filtrado y por eso el AUC es optimista.
  - usa un dato que no va a tener pero igual el auc es confiable
  - Lee la etiqueta en esa columna y el AUC se infla; con validación cruzada se habría visto el valor real.
  - no vale, usa informacion futura, aunque solo en train porque el test esta limpio
  - El árbol memoriza con una hoja por fila y el resultado es optimista.
  - la variable de mayor escala domina las distancias, no vale
  - Al haber pocas filas positivas, el bosque predice siempre la clase mayoritaria y con eso le alcanza para un AUC casi perfecto. Por el desbalance, la conclusión no vale.
  - no pasa nada porque el bosque sortea atributos en cada corte y eso evita que dependa de uno solo, asi que con datos nuevos va a rendir igual que en el test
  - El AUC mide qué tan bien ordena positivos sobre negativos.
  - las importancias suman uno
  - cambia el resultado del modelo
  - El modelo es muy bueno y la estimación es confiable.
- correctas:
  - Copia la etiqueta filtrada; conclusión inválida.
  - El modelo depende de una variable que revela el resultado y faltará en producción, así que el AUC está inflado y la conclusión no vale.
  - Acierta porque le soplan la respuesta con un dato que después no va a tener. No se puede poner a andar.
  - El bosque descubre que con intimaciones hay impago y casi no mira lo demás, y el test no lo detecta porque trae la misma columna. En la realidad va a andar mucho peor, la conclusión es falsa.
  - "No está listo para producción: separa bien solo porque usa una consecuencia del impago."
  - Aprende el leak, que no está en inference time; AUC inflado, conclusión inválida.
  - se basa en intimaciones q no va a tener, el auc es mentiroso y no bale
  parciales:
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: El bosque concentra sus cortes en las intimaciones, que se generan a partir del impago y por eso funcionan casi como una copia de la etiqueta, dejando de lado el ingreso y la deuda.
    ideas: [1]
  - texto: Se apoya en un atributo que delata la etiqueta; el resto no me acuerdo.
    ideas: [1]
  incorrectas:
  - El bosque encontró un predictor excelente y, como el AUC se midió en un test separado, la conclusión vale y puede ir a producción.
  - El AUC mide qué tan bien ordena los casos.
  - "El bosque se apoya en un atributo que delata la etiqueta. La conclusión vale: el AUC es honesto."
  - Se apoya en un atributo que no estará al predecir y la conclusión no vale. Con validación cruzada el AUC habría salido honesto.
  - "Se apoya en un atributo que delata la etiqueta. La conclusión no vale: el AUC es pesimista."
- correctas:
  - intimaciones delata y, AUC inflado, no vale
  - El bosque prácticamente lee la respuesta en esa columna. En producción todos tendrían cero intimaciones y el rendimiento se caería; no se puede desplegar.
  - aprende intimado = moroso, cosa q al otorgar no se sabe. conclusion invalida
  - El test tiene la misma fuga, por eso da casi perfecto apoyándose en un dato posterior. No representa el uso real.
  - Casi toda la importancia va a una consecuencia del impago. Ese AUC es ficticio y no justifica ponerlo en producción.
  - "Predice el pasado con el diario del lunes: usa las intimaciones, que aparecen después. No se sostiene."
  parciales:
  - texto: La conclusión no vale, el AUC es optimista.
    ideas: [2]
  - texto: El modelo se apoya en intimaciones, que revela la etiqueta.
    ideas: [1]
  incorrectas:
  - El bosque reconoce copias de las filas del train, no vale.
  - Encontró un predictor muy fuerte y como se midió en test, vale.
  - El bosque se apoya en un atributo que delata la etiqueta y que está disponible al predecir, así que la conclusión vale.
  - Se apoya en el ingreso, que delata la etiqueta y no está disponible al predecir. El AUC es optimista.
- correctas:
  - el modelo usa una variable que en producción no va a tener, el AUC está inflado y no vale
  - Aprende a leer la respuesta en intimaciones; la conclusión es falsa
  - creo que hace trampa con el dato del futuro así que en la realidad andaría mucho peor
  - un cliente nuevo tiene cero intimaciones y el bosque depende de eso, no se puede poner en producción
  - Casi toda la importancia va a la columna filtrada. El resultado es engañoso. No sirve la conclusión.
  incorrectas:
  - El bosque se apoya en un atributo que delata la etiqueta, así que el AUC es pesimista
  - Usa intimaciones, pero como se midió en test la conclusión vale
  - El bosque memoriza las filas de entrenamiento y por eso el AUC es optimista; no vale
correccion:
- correctas:
  - sacar intimaciones
  - eliminar la variable del futuro
  - usar = ["ingreso", "deuda"]
  - sacar ese atributo
  - Entrenar solo con los atributos que se conocen en el momento de predecir.
  - borraria la columna q filtra la etiqueta y vuelvo a medir el auc
  - Excluir el predictor posterior al resultado, aunque la métrica baje.
  - "Cambiar la partición no sirve: hay que descartar la feature con fuga."
  - no incluir la tercera variable en X, ni en train ni en test
  - Remover de la lista el dato que es consecuencia del target y evaluar de nuevo.
  - volar la feature con leakage y quedarme con las otras dos
  - Armar la matriz sin las intimaciones, porque al otorgar el préstamo no existen.
  - Revisaría cuándo se registra cada columna y dejaría afuera la que aparece después del desenlace. Con las restantes reentreno el bosque y ese AUC, más bajo, es el que informo.
  - yo la saco directamente a la de mayor peso porque no la vas a tener cuando uses el modelo, y ademas despues haria validacion cruzada para ver cuanto da en serio
  - El modelo puede quedar igual. Lo que hay que hacer es prescindir del atributo que delata la respuesta y limitarse a la información disponible de antemano.
  - excluir la columna con fuga
  - solo variables conocidas de antemano
  - usar = ["edad", "presion"]
  - usar = ["km", "bultos"]
  incorrectas:
  - texto: dejar solo intimaciones, que es la que más pesa
    error: conservaste el atributo del futuro
  - texto: Conservar el atributo del futuro pero estandarizarlo para que no domine.
    error: conservaste el atributo del futuro
  - texto: usar = ["deuda", "intimaciones"]
    error: conservaste el atributo del futuro
  - no hace falta
  - sacar deuda
  - quitar edad de usar
  - eliminar km y bultos y reentrenar
  - Entrenar solo con los atributos que se conocen después del resultado.
  - sacar la variable del futuro solo del test y dejarla en train
  - Quitar reclamos, y al final volver a agregarlo para el modelo de producción.
  - sacar ese atributo o hacer validacion cruzada, cualquiera de las dos elimina la fuga
  - Eliminar la columna con fuga, así el AUC sube todavía más.
  - meter todo en un pipeline
  - Podar los árboles limitando max_depth.
  - usar TimeSeriesSplit
  - Balancearía las clases con class_weight o con sobremuestreo y reportaría F1 en lugar de AUC, porque con tan pocos positivos la métrica actual queda inflada.
  - yo bajaria max_features a uno para que los arboles no elijan siempre la misma variable, asi el peso se reparte entre las tres y desaparece la fuga
  - Hay que dividir en entrenamiento y test antes de armar la tabla, de modo que la información de esa columna no pase de un conjunto al otro.
  - Hay un atributo que viene del futuro.
  - la importancia por permutacion es otra forma de medir cuanto pesa cada variable
  - revisar los datos
  - Agregar más árboles y más filas.
  - Mantendría las tres variables y agrandaría el test para que el AUC sea más confiable.
  - sacar las dos columnas de menor importancia y reentrenar el bosque con la que queda
  - Pasar el atributo del futuro a binario, así se lo puede seguir usando sin fuga.
  - Usar validación cruzada.
  - Escalar los atributos.
  - usar = ["ingreso", "deuda", "intimaciones"]
  - usar = ["edad", "presion", "dias_internado"]
  - usar = ["km", "bultos", "reclamos"]
- correctas:
  - Sacar la columna intimaciones.
  - Eliminar «intimaciones» y reentrenar solo con atributos disponibles al otorgar el préstamo.
  - Usar nada más lo que se sabe el día que se da la plata.
  - Dejaría solo ingreso y deuda y volvería a medir; el AUC va a bajar bastante, pero ese sí va a ser el de verdad.
  - "No alcanza con regularizar: hay que quitar la columna de intimaciones."
  - borrar la columna intimasiones
  incorrectas:
  - Estandarizaría las intimaciones y limitaría la profundidad, para que esa columna no pese tanto y desaparezca la fuga.
  - Revisaría los atributos.
  - Sacar «ingreso» de la lista y usar solo «intimaciones».
  - Sacar «intimaciones». Con eso el AUC de test va a subir todavía más.
  - Sacar «intimaciones», solo del test, y entrenar con las tres columnas.
- correctas:
  - Entrenar solo con lo que se sabe el día que se otorga el préstamo.
  - dropear la columna con leakage y volver a medir el auc
  - "Eliminaría intimaciones, aunque el AUC baje: ese va a ser el real."
  - quedarse con ingreso y deuda nomas
  - Quitar toda variable posterior al resultado y reentrenar.
  incorrectas:
  - Usar validación cruzada estratificada.
  - estandarizar intimaciones para que pese menos
  - Limitar la profundidad del bosque.
  - Sacar «ingreso» y «deuda» de la lista y usar solo «intimaciones».
  - Sacar «intimaciones» solo del test y dejarla para entrenar.
- correctas:
  - sacar intimaciones de los atributos
  - creo que entrenaría solo con ingreso y deuda
  - elimino la columna de intimaciones, el AUC va a bajar pero es el real
  - Dejo únicamente lo que se sabe al otorgar el préstamo. Después reentreno.
  incorrectas:
  - hacer validación cruzada
  - Sacar intimaciones solo del test y dejarla en entrenamiento
  - Sacar ingreso y deuda y usar solo intimaciones
  - sacar intimaciones o estandarizarla para que pese menos
