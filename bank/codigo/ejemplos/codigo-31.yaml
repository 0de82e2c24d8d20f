diagnostico:
- correctas:
  - no estandariza
  - falta escalar antes de DBSCAN
  - datos sin normalizar
  - escalas muy diferentes entre atributos
  - dbscan con variables crudas, sin scaler
  - Unidades dispares y ningún escalado.
  - Aplica DBSCAN sin estandarizar, con un atributo cuyo desvío es miles de veces el de los otros.
  - los km estan en decenas de miles y el resto en unidades, no los llevo a la misma escala
  - Usa un eps pensado para datos estandarizados sobre columnas que no lo están.
  - no es solo el eps, el error es q las features no estan escaladas
  - Calcula distancias euclídeas mezclando magnitudes incomparables, sin z-score previo.
  - se salteo el StandardScaler y dbscan depende de distancias
  - Los atributos entran con sus unidades originales, y el primero es enorme frente a los demás.
  - Se omite igualar las varianzas de las variables antes de buscar vecinos.
  - le pasa X tal cual, con una columna de numeros grandisimos y dos chicas
  - DBSCAN usa un único radio para todas las direcciones, así que los atributos tienen que ser comparables. Acá no se los estandarizó y los desvíos impresos difieren en varios órdenes de magnitud.
  - creo que lo que falta es reescalar, porque un radio menor a uno no tiene sentido cuando una de las variables se mueve de a miles y las otras de a poquito
  - "El algoritmo es adecuado y min_samples es razonable. El error es de preprocesamiento: no se llevan las columnas a media cero y desvío uno."
  - clusteriza directo sin poner las variables en una escala comun, y con metodos de distancia eso siempre trae problemas si las unidades son tan distintas
  - falta normalizar
  - no escaló las columnas
  incorrectas:
  - texto: está bien, DBSCAN no necesita escalar
    error: creíste que no hacía falta escalar
  - texto: La escala no importa porque trabaja por densidad; lo único mal es que eps es chico.
    error: creíste que no hacía falta escalar
  - texto: no estandariza el target
    error: estandarizaste lo que no era
  - texto: Falta normalizar las etiquetas que devuelve fit_predict.
    error: estandarizaste lo que no era
  - esta bien
  - no hay error, los datos no tienen grupos
  - estandariza de más
  - los km tienen escala muy chica frente al consumo y no los escalo
  - Usa un eps demasiado grande y todo queda en un solo grupo.
  - no escala y ademas se olvido de indicar n_clusters
  - Falta estandarizar, y por eso los centroides quedan mal ubicados.
  - Los datos están sin normalizar, aunque el error real es que -1 es un grupo y no ruido.
  - min_samples es muy alto
  - "Hay fuga: escala antes de partir."
  - dbscan no sirve para grupos convexos
  - El error es haber elegido DBSCAN, que solo detecta anillos y formas alargadas. Para nubes redondas como estas hay que usar k-medias sobre los mismos datos.
  - cuenta mal los grupos porque hace max mas uno, en realidad encontro varios clusters pero el print muestra cero por ese bug
  - Los datos tienen demasiados valores atípicos y no se los eliminó antes, de modo que el algoritmo termina marcando todas las filas como ruido.
  - Todo queda marcado como ruido.
  - un punto nucleo tiene al menos min_samples vecinos a distancia eps
  - hay que ver en que unidades esta eps
  - densidad, radio, vecinos, parametros
  - "El código es correcto: DBSCAN adapta el radio a cada atributo y no encontró zonas densas."
  - el error es que no separa en entrenamiento y test antes de buscar los grupos
  - Elige eps y min_samples por la menor inercia, un criterio que no sirve para este método.
  - las columnas estan en la misma escala, lo que pasa es que hay muy pocas filas
  - Faltó indicar K.
  - min_samples es demasiado chico.
  - No escala la salida.
- correctas:
  - No escaló los atributos.
  - Se aplica DBSCAN sin estandarizar variables de escalas muy diferentes.
  - Los kilómetros son números gigantes al lado de lo demás y no los emparejó.
  - Le pasa la tabla cruda, con km en decenas de miles y consumo y carga en unidades, y un radio pensado para datos escalados. A k-medias le pasaría algo parecido.
  - No faltan grupos, falta normalizar las columnas.
  - Falta StandardScaler antes de fit_predict.
  - no estandariso y km es enorme
  incorrectas:
  - El error es que no le indicó a DBSCAN cuántos grupos buscar, y por defecto devuelve cero.
  - Todos los puntos salen como ruido.
  - Los atributos entran a DBSCAN estandarizados, y tienen escalas muy parecidas.
  - Falta estandarizar. Además eps es demasiado grande para esos datos crudos.
  - Entran sin estandarizar, y la carga tiene una escala mucho mayor que el resto.
- correctas:
  - "Los km están en decenas de miles y eps es 0,6: falta escalar."
  - dbscan sobre datos crudos con escalas re distintas
  - Un mismo radio para columnas de unidades incomparables, sin normalizar antes.
  - Falta el StandardScaler antes del fit_predict.
  - El eps está pensado para datos escalados y estos no lo están.
  - No llevó km, consumo y carga a rangos parecidos.
  incorrectas:
  - Está bien, no hay grupos.
  - falta indicarle la cantidad de clusters
  - Los atributos entran a DBSCAN sin estandarizar, pero tienen escalas parecidas; el error es min_samples.
  - Los atributos entran a DBSCAN estandarizados, y eso aplasta las escalas distintas.
- correctas:
  - no escala los datos antes de DBSCAN
  - Falta estandarizar, km tiene una escala enorme comparada con las otras
  - creo que el problema es que las variables no están normalizadas
  - los km van en miles y el eps es 0,6, sin escalar no tiene sentido
  - DBSCAN trabaja con distancias. Le pasan las columnas crudas en unidades distintas.
  incorrectas:
  - Los atributos tienen escalas distintas y el consumo domina sobre los km
  - Falta indicarle a DBSCAN la cantidad de grupos
  - Las escalas son distintas pero a DBSCAN no le afecta porque usa densidad; está bien
impacto:
- correctas:
  - distancias enormes frente a eps; no vale
  - km domina, nadie tiene vecinos, conclusión falsa
  - todo supera eps, pero sí hay grupos
  - sin núcleos por la escala, conclusión inválida
  - la columna grande aleja todo; ruido artificial
  - El atributo de mayor escala hace que las distancias superen a eps, y todo sale ruido aunque existan grupos.
  - no vale xq con ese radio ningun punto junta min_samples, la variable gigante los separa a todos
  - Las distancias quedan dominadas por una columna y no se forma ningún núcleo. No prueba que falten zonas densas.
  - los puntos estan a cientos de unidades y eps es menor a uno, escalando aparecen los clusters
  - "La conclusión no se sostiene: los vecindarios quedan vacíos porque el primer atributo estira el espacio."
  - Eps resulta diminuto en las unidades del atributo grande, así que no hay core points; lo que concluye es erróneo.
  - cada fila queda aislada por la feature de numeros enormes y se pierden grupos que si estan
  - La densidad se mide casi solo en la variable de más desvío, donde todos quedan lejos. La afirmación es incorrecta.
  - esta mal la conclusion, no encuentra vecinos porque las diferencias en una columna son mucho mayores q epsilon
  - Por dentro, la distancia entre dos filas es prácticamente su diferencia en el primer atributo, que casi siempre es mucho mayor que eps. Nadie llega a núcleo y todo se marca -1. La conclusión no vale.
  - lo que pasa es que la bolita de radio eps no agarra a nadie porque una variable va de a miles, entonces dice que todo es outlier pero en las otras dos hay grupos bien marcados
  - "El resultado habla de las unidades y no de la estructura: una sola columna infla las distancias por encima del umbral. Además, con el mismo eps y datos estandarizados sí salen grupos."
  - creo que no se puede concluir eso, al no escalar todos los puntos quedan lejisimos entre si para ese eps y ninguno arranca un cluster
  - Hay zonas densas, pero DBSCAN no las ve, ya que la escala del primer atributo deja a cada punto sin vecinos suficientes.
  - nadie dentro de eps, conclusión errónea
  - la escala aísla los puntos, hay grupos
  parciales:
  - texto: las distancias superan a eps
    ideas: [1]
  - texto: El atributo de escala grande domina y ningún punto reúne los vecinos para ser núcleo.
    ideas: [1]
  - texto: por la columna enorme nadie cae adentro del radio de nadie
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: "Es falso que no haya grupos: existen, aunque todo haya salido como ruido."
    ideas: [2]
  - texto: no se sostiene, si hay zonas densas
    ideas: [2]
  incorrectas:
  - texto: la conclusion vale, es todo ruido
    error: diste por buena la conclusión
  - texto: Ningún punto tiene vecinos dentro de eps, lo que demuestra que los datos no forman grupos.
    error: diste por buena la conclusión
  - distancias diminutas frente a eps; no vale
  - El atributo de menor escala domina las distancias y todo sale ruido aunque hay grupos.
  - todos los puntos son nucleo y se funden en un cluster, conclusion falsa
  - eps resulta enorme para esas unidades, no vale
  - Las distancias superan a eps y no vale; con solo agrandar eps saldrían los grupos verdaderos.
  - no vale, la variable grande domina y arrastra los centroides
  - La escala deja a todos sin vecinos, aunque estandarizando tampoco habría grupos.
  - los grupos salen como franjas del primer atributo, no vale
  - Sobreajusta y la estimación es optimista.
  - DBSCAN encuentra grupos de cualquier forma y no depende de las unidades, así que si marcó todo como ruido es porque los puntos están repartidos de manera uniforme. Tiene razón.
  - como no le dijeron cuantos clusters buscar el algoritmo devuelve cero por defecto, entonces la conclusion no sirve hasta que se le pase el k
  - El ruido se etiqueta con -1.
  - los puntos de borde estan cerca de un nucleo
  - afecta la densidad y los grupos
  - Los atributos chicos son los que alejan a los puntos, y por eso nadie llega a núcleo; no vale.
  - como todas las filas quedaron con -1 en realidad encontro un unico grupo grande y la conclusion es falsa
  - Cada atributo aporta lo mismo a la distancia, de modo que el ruido es real y la conclusión se sostiene.
  - no vale porque dbscan arranca de puntos al azar y con otra semilla habria encontrado los clusters
  - El radio abarca a casi todos los puntos, y al tener tantos vecinos se los marca como ruido.
  - Todo queda en un solo grupo.
  - Los datos no tienen zonas densas.
  - Visitas domina la distancia.
- correctas:
  - Km domina, sin núcleos; conclusión inválida.
  - Los kilómetros dominan la distancia, nadie reúne vecinos dentro de ε y todo es ruido. La conclusión no es válida.
  - Por los kilómetros todas parecen lejísimos unas de otras y quedan solas. No se puede decir que no haya grupos.
  - La distancia es prácticamente la diferencia de km, que es muchísimo mayor que el radio, así que no se forma ningún núcleo. La conclusión es falsa, en consumo y carga hay cuatro grupos.
  - "No es que no haya grupos: la escala de km deja vacías las vecindades."
  - d ≈ |Δkm| >> eps, cero core points, todo noise; conclusión inválida.
  - km manda en la distansia y nadie tiene vecinos, la conclusion esta mal
  parciales:
  - texto: La distancia entre dos camionetas queda determinada casi solo por los kilómetros, y con un radio tan chico ninguna encuentra los vecinos necesarios para ser núcleo.
    ideas: [1]
  - texto: Los km dominan las distancias; lo de la conclusión me lo olvidé.
    ideas: [1]
  incorrectas:
  - DBSCAN no depende de las escalas, así que si marca todo como ruido es porque los datos son uniformes; la conclusión vale.
  - DBSCAN busca zonas densas y marca el resto como ruido.
  - El atributo de escala grande domina y todos los puntos son núcleo. La conclusión no vale.
  - Los km dominan, no hay núcleos y la conclusión no vale. Subiendo min_samples aparecerían los grupos.
  - El atributo de escala chica domina las distancias y nadie junta vecinos. La conclusión no vale.
- correctas:
  - por los km nadie tiene vecinos; no vale
  - Las diferencias de kilometraje son mucho mayores que eps, no hay ningún punto core y todo sale -1. Grupos hay, en consumo y carga.
  - la distancia es casi solo km, las bolas de radio 0.6 quedan vacias. conclusion falsa
  - Nadie llega a min_samples porque una columna enorme aleja a todos. El 100% de ruido es un artefacto, no prueba que no haya grupos.
  - La escala de km estira el espacio y la densidad parece nula. No se sostiene.
  - Dos camionetas del mismo tipo quedan lejísimos por el kilometraje, así que no se forman núcleos. Está equivocado, son cuatro grupos.
  parciales:
  - texto: No vale, sí hay grupos.
    ideas: [2]
  - texto: Los km dominan la distancia y ningún punto llega a ser núcleo.
    ideas: [1]
  incorrectas:
  - Los puntos dispersos hacen de puente y encadenan todo.
  - DBSCAN detecta cualquier forma, si no encontró nada es que no hay.
  - El atributo de escala grande domina las distancias y todos los puntos resultan núcleo. La conclusión no vale.
  - "Ningún punto junta los vecinos que pide un núcleo, así que la conclusión vale: es todo ruido y no hay grupos."
- correctas:
  - km domina la distancia y nadie tiene vecinos, todo da ruido; no vale
  - Por la escala los puntos quedan lejísimos para ese eps, no se puede decir que no haya grupos
  - creo que no se forma ningún core por culpa de los kilómetros, la conclusión está mal
  - dos camionetas iguales con 100 km de diferencia ya no son vecinas, así que el ruido es artificial y no prueba nada
  - La distancia es casi solo km. Ninguna vecindad llega al mínimo. Los grupos existen pero no los ve.
  parciales:
  - texto: los km dominan la distancia y todo queda como ruido
    ideas: [1]
  incorrectas:
  - Los km dominan y todos los puntos quedan como núcleo de un mismo grupo; no vale
  - "Ningún punto junta vecinos, así que la conclusión vale: no hay grupos"
  - El radio es demasiado grande para esa escala y todo queda como ruido, no vale
correccion:
- correctas:
  - escalar los datos
  - estandarizar antes de DBSCAN
  - db.fit_predict(StandardScaler().fit_transform(X))
  - normalizar y después ajustar eps
  - agregar StandardScaler
  - z-score por columna
  - make_pipeline(StandardScaler(), DBSCAN())
  - Estandarizar los atributos y luego elegir eps con el gráfico de distancias al k-ésimo vecino.
  - llevaria todo a la misma escala y corro dbscan de nuevo
  - Restar la media y dividir por el desvío de cada variable antes de agrupar.
  - agrandar eps no alcanza, hay q escalar las features primero
  - Aplicar MinMaxScaler a las columnas y recalibrar el radio en esa escala.
  - dejar las tres variables con varianza uno asi ninguna domina la distancia
  - Reescalar X antes del fit; el algoritmo puede quedar igual.
  - pasarle los datos estandarizados en lugar de los crudos
  - Hacer comparables las unidades con un escalador, previo al clustering.
  - Primero estandarizaría cada atributo, para que eps quede medido en desvíos y valga lo mismo en todas las direcciones. Después revisaría eps y min_samples mirando el codo de las distancias.
  - yo pondria un scaler antes y probaria con el mismo eps, que seguro ya aparecen los grupos, y ademas me fijo cuanto ruido queda
  - No cambiaría de método, porque k-medias tendría el mismo problema. La corrección es normalizar las variables antes de calcular vecindarios.
  - creo que lo principal es emparejar las escalas de las columnas antes de buscar los clusters, siempre que hay distancias y unidades tan distintas va eso
  - grupo = db.fit_predict(StandardScaler().fit_transform(X))
  - grupo = modelo.fit_predict(StandardScaler().fit_transform(X))
  - grupo = dbscan.fit_predict(StandardScaler().fit_transform(X))
  incorrectas:
  - texto: estandarizar las etiquetas
    error: estandarizaste lo que no era
  - texto: Correr DBSCAN y después escalar los datos para ver los grupos.
    error: estandarizaste lo que no era
  - texto: aplicar StandardScaler a la salida de fit_predict
    error: estandarizaste lo que no era
  - no hace falta
  - agrandar eps
  - estandarizar después de DBSCAN
  - escalar no alcanza ni sirve, hay q subir eps
  - pasarle los datos crudos en lugar de los estandarizados
  - Solo restar la media de cada variable antes de agrupar.
  - Estandarizar y fijar n_clusters en DBSCAN.
  - escalar los datos y poner eps en varios miles
  - Normalizar o bajar min_samples a uno, cualquiera de las dos recupera los grupos.
  - usar kmeans
  - bajar min_samples
  - Evaluar con validación cruzada y un test aparte.
  - Subiría eps hasta un valor del orden del desvío del primer atributo, sin tocar los datos. Con ese radio los puntos ya tienen vecinos y aparecen los grupos verdaderos.
  - yo sacaria las filas marcadas como ruido y volveria a correr el algoritmo con las que quedan, asi los outliers no tapan las zonas densas
  - Reemplazaría DBSCAN por un jerárquico de enlace simple sobre los mismos datos, porque ese método no depende de las unidades de los atributos.
  - Los atributos tienen escalas muy distintas.
  - eps es el radio del vecindario
  - tocar los parametros
  - Conseguir más filas para que haya densidad.
  - eps=5000
  - min_samples=2
  - Usar k-medias.
  - Escalar solo el test.
  - make_pipeline(DBSCAN(), StandardScaler())
  - grupo = db.fit_predict(X)
  - grupo = modelo.fit_predict(X)
  - grupo = dbscan.fit_predict(X)
  - "Estandarizar antes de PCA: pca.fit(StandardScaler().fit_transform(X))."
  - Grafico, ordenadas, las distancias de cada punto a su mpts-ésimo vecino. Tomo el valor del codo.
- correctas:
  - Estandarizar y reajustar eps.
  - Estandarizar los atributos antes de DBSCAN y elegir ε con el gráfico de distancias al k-ésimo vecino.
  - Llevar las tres columnas a tamaños parecidos antes de agrupar.
  - Primero escalaría todo a media cero y desvío uno, y después revisaría el radio, porque su valor depende de la escala.
  - "No alcanza con agrandar eps: hay que escalar las columnas."
  - escalar antes dl dbscan
  incorrectas:
  - Cambiaría a k-medias con los datos tal cual, ya que ese método no es sensible a las unidades.
  - Probaría otra configuración.
  - "Estandarizar después de agrupar: StandardScaler().fit_transform(db.fit_predict(X))."
  - Estandarizar antes de agrupar. Una vez escalado, cualquier eps da los mismos grupos.
  - Estandarizar, es decir dividir toda la tabla por un mismo número, antes de agrupar.
- correctas:
  - escalar antes de DBSCAN
  - Estandarizar y después elegir eps con la curva de k-distancias.
  - z-score a las tres columnas y reajustar el radio
  - make_pipeline(StandardScaler(), DBSCAN(eps=0.6, min_samples=5)).fit_predict(X)
  - Normalizaría los atributos para que los km no manden.
  - poner todo en la misma escala y correrlo de nuevo
  incorrectas:
  - Usar k-medias con K=4 sobre los mismos datos.
  - min_samples=1
  - Solo subir eps a 5000.
  - Estandarizar después de agrupar, y elegir eps con el gráfico de distancias.
  - No estandarizar antes de agrupar; alcanza con bajar eps.
- correctas:
  - Aplicar StandardScaler a X y reajustar eps
  - creo que normalizaría las tres columnas primero
  - pasar todo a z-score, así km no tapa a consumo y carga
  - Escalo los atributos. Luego busco eps con el gráfico de k vecinos.
  incorrectas:
  - agrandar eps hasta que aparezcan grupos
  - Estandarizar después de agrupar
  - Estandarizar solo consumo y carga, dejando km como está
  - estandarizar o cambiar a k-medias sin escalar
