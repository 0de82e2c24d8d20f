diagnostico:
- correctas:
  - falta estandarizar
  - no escala los datos
  - kmeans sin normalizar
  - escalas muy distintas, sin StandardScaler
  - atributos en unidades incomparables
  - agrupa con los datos crudos
  - No se estandarizan los atributos antes de k-medias, y el primero tiene un desvío enorme.
  - el ingreso esta en cientos de miles y las otras en unidades y no las escalo
  - Usa distancia euclídea sobre variables de magnitudes muy diferentes sin llevarlas a una escala común.
  - se olvido del scaler, kmeans es sensible a la escala
  - Le pasa X directo a fit_predict, sin z-score, aunque los rangos difieren en órdenes de magnitud.
  - el k esta bien, el problema es q las features no estan normalizadas
  - Falta el preprocesamiento que iguale las varianzas de las columnas.
  - una columna tiene numeros mucho mas grandes que el resto y entra asi nomas
  - K-medias trabaja con distancias, así que necesita atributos comparables. Acá el primero varía muchísimo más que los otros dos solo por sus unidades, y nadie los estandarizó.
  - creo que el error es que no lleva todo a media cero y desvio uno antes de clusterizar, se ve en los desvios que imprime que son re distintos
  - "Hay un único error: se omite la estandarización de las variables. Además la conclusión interpreta como estructura algo que viene de cómo se midió cada una."
  - corre el clustering con las columnas tal cual vienen, una gigante y dos chiquitas, y con kmeans en ese caso siempre hay que emparejarlas primero
  - sin escalar
  - no normalizó las variables
  incorrectas:
  - texto: está bien, k-medias no necesita escalar
    error: creíste que no hacía falta escalar
  - texto: Las escalas son distintas pero eso no importa, porque los centroides se adaptan solos.
    error: creíste que no hacía falta escalar
  - texto: falta estandarizar la variable objetivo
    error: estandarizaste lo que no era
  - texto: No escala las etiquetas de los grupos antes de calcular el R².
    error: estandarizaste lo que no era
  - está bien
  - no hay error
  - estandariza y no deberia
  - el ingreso tiene una escala muy chica al lado de las otras y no las escalo
  - Escala antes de partir y hay fuga.
  - falta estandarizar y ademas elige k por la menor inercia
  - No normaliza los atributos, y tampoco le pasa las etiquetas al fit.
  - No escala, por eso los dos atributos chicos dominan la distancia.
  - los grupos son anillos y kmeans no sirve
  - el k esta mal elegido
  - Evalúa sobre el entrenamiento, sin test.
  - El error es usar r2_score, que es una métrica de regresión y no puede medir varianza explicada por grupos. El agrupamiento en sí es correcto y los porcentajes son los que están mal.
  - el problema son las otras dos columnas que son puro ruido y no aportan nada, habria que haberlas sacado antes de correr kmeans para que no molesten
  - Los centroides se inicializan al azar y con tan pocos reinicios el algoritmo queda en un mínimo local que solo aprovecha el primer atributo.
  - K-medias minimiza la inercia.
  - los grupos explican mucho del primer atributo
  - hay que ver cuanto aporta cada atributo
  - problema con las variables
  - Los atributos ya están en una misma escala, así que el agrupamiento no tiene ningún problema.
  - el error es que estandariza los datos y con eso borra las diferencias entre los grupos
  - Usa k-medias con atributos categóricos que habría que haber pasado antes por one-hot.
  - calcula las medias de cada grupo con todas las filas y eso es una fuga de informacion
  - Los grupos no son convexos.
  - No escala la salida.
- correctas:
  - No estandariza antes de agrupar.
  - Se aplica k-medias a atributos con escalas muy diferentes sin estandarizarlos.
  - Mezcla sueldos de cientos de miles con números de una cifra sin emparejarlos antes.
  - El ingreso tiene desvío de 200 mil y los otros de 3, y entran crudos al KMeans; falta escalar. El K = 3 en cambio está bien, porque se simularon tres grupos.
  - "No es que falte estructura: falta poner los atributos en la misma escala."
  - Falta feature scaling (z-score) antes de KMeans.
  - no escala, el ingrso es gigante al lado d los otros
  incorrectas:
  - "El error es no separar entrenamiento y prueba antes de agrupar, y además tres grupos son pocos: hace falta al menos uno por cada cien mil de ingreso."
  - Los grupos explican mucho del ingreso y casi nada de lo demás.
  - Los atributos entran a k-medias estandarizados, y eso borra sus escalas distintas.
  - Falta estandarizar, hay escalas muy distintas. Además n_init=10 hace que sobreajuste.
  - Entran sin estandarizar, y las visitas, por tener la escala más chica, dominan a k-medias.
- correctas:
  - falta escalar
  - Corre k-means con el ingreso en cientos de miles y los otros dos en unidades.
  - no estandariza antes de clusterizar
  - Usa distancia euclídea sobre columnas de magnitudes incomparables.
  - Falta StandardScaler; los desvíos son muy diferentes.
  - datos crudos sin normalizar en un algoritmo de distancias
  - El único error es no llevar las tres variables a la misma escala.
  incorrectas:
  - Elige K por la menor inercia.
  - Está bien, el ingreso es lo que distingue a los clientes.
  - no separa train y test
  - Los atributos entran a k-medias ya estandarizados, y eso les quita sus escalas distintas.
  - Entran sin estandarizar, pero da igual porque k-medias es invariante a la escala.
- correctas:
  - no estandariza antes de kmeans
  - Las variables están en escalas muy diferentes y las usa crudas
  - Creo que falta normalizar, el ingreso es mucho más grande que el resto
  - Ingreso va en cientos de miles y visitas en unidades, y agrupa sin escalar
  - K-medias trabaja con distancias. Acá nadie llevó las columnas a la misma escala. Ese es el error.
  incorrectas:
  - K = 3 está mal elegido
  - Los atributos se estandarizan antes de k-medias y pierden su escala
  - Las escalas son distintas pero a k-medias no le afecta, está bien
  - Falta estandarizar porque visitas y antigüedad tienen una escala mucho mayor que el ingreso
impacto:
- correctas:
  - el ingreso domina la distancia; no vale
  - manda la escala grande, conclusión falsa
  - solo pesa la primera columna, oculta estructura real
  - agrupa por la de mayor varianza, conclusión inválida
  - El atributo de números grandes acapara la distancia euclídea, así que no se puede concluir que los otros no tengan estructura.
  - no vale xq kmeans practicamente solo ve la variable de mayor magnitud
  - Los clusters son franjas del primer atributo por sus unidades; los grupos verdaderos están en los otros dos.
  - las columnas chicas no aportan casi nada a la distancia y se pierde su estructura, la conclusion esta mal
  - "La conclusión es un artefacto de la escala: la inercia depende casi solo de una variable."
  - Lo que concluye no se sostiene, porque la cercanía al centroide la decide el atributo de mayor desvío.
  - el primero pesa muchisimo mas por estar en miles, no porque separe mejor. es erroneo lo que dice
  - Al elevar al cuadrado, las diferencias del primero aplastan a las otras, y quedan escondidos patrones que sí existen.
  - corta en tramos de la feature gigante e ignora el resto asi q el resultado no es confiable
  - "Por dentro, una diferencia típica en el primer atributo vale miles de veces más que en los otros, y k-medias agrupa solo por él. La conclusión no vale: estandarizando se da vuelta."
  - lo que pasa es que la variable con el rango mas grande gobierna las distancias aunque sea puro ruido, y las otras dos que son las que tienen los clusters ni se notan
  - "Que los grupos expliquen casi nada de los otros atributos no prueba que no haya estructura: el algoritmo nunca los tuvo en cuenta, porque su escala es despreciable frente a la del primero."
  - creo que no sirve la conclusion, siempre iba a ganar la columna de valores enormes porque domina la metrica, y ademas cambiando de unidades daria otra cosa
  - "Es incorrecta: el agrupamiento refleja qué variable tiene más dispersión numérica, que es la que define las distancias."
  parciales:
  - texto: el atributo grande domina las distancias
    ideas: [1]
  - texto: K-medias termina agrupando solo por la columna de mayor escala.
    ideas: [1]
  - texto: las otras dos variables casi no pesan en la distancia porque sus numeros son chicos
    ideas: [1]
  - texto: la conclusion no vale
    ideas: [2]
  - texto: "Es falso: en los otros dos atributos sí hay estructura."
    ideas: [2]
  - texto: no se sostiene, se pierde los grupos reales
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale
    error: diste por buena la conclusión
  - texto: El primer atributo domina la distancia, así que es el único importante y la conclusión es correcta.
    error: diste por buena la conclusión
  - manda la escala chica, conclusión falsa
  - las visitas dominan la distancia y tapan al ingreso; no vale
  - Todos los atributos pesan igual en la distancia, pero la conclusión no se sostiene.
  - la columna grande domina, y en las otras de verdad no hay estructura
  - Domina el de mayor escala y no vale, aunque estandarizando saldrían los mismos grupos.
  - no vale, pesa solo la primera porque kmeans siempre usa la primera columna
  - La variable grande acapara la distancia y todos los puntos quedan como ruido.
  - la inercia baja con k y gana el mas grande, no vale
  - Hay fuga y la estimación es optimista.
  - Como los grupos explican casi toda la varianza del primer atributo y nada de los demás, queda demostrado que ahí están los segmentos naturales. Los otros dos se pueden descartar.
  - el modelo sobreajusta porque mide el r2 con las mismas filas con las que armo los clusters, con datos nuevos el primer atributo tampoco explicaria nada
  - Cada centroide es la media de su grupo.
  - imprime el desvio y el porcentaje de cada columna
  - la escala influye de alguna forma
  - La inercia siempre baja con K.
  - El primer atributo es el más importante.
  - Visitas domina la distancia.
- correctas:
  - Ingreso domina distancias; conclusión inválida.
  - "La distancia euclídea queda dominada por el ingreso y los grupos son tramos de esa variable. La conclusión no vale: los otros atributos sí tienen estructura."
  - "Como el sueldo tiene números enormes, solo separa en pobres, medios y ricos. Se equivoca: en las otras dos cosas sí hay grupos, pero quedaron tapados."
  - Una diferencia de unos pocos pesos ya pesa más que cualquiera en visitas, así que k-medias corta el ingreso en tres rebanadas. La conclusión es un artefacto de las unidades y no vale. Lo gracioso es que el ingreso es justo el único sin grupos.
  - "No es cierto que no haya estructura en los otros: la tapa el ingreso, que acapara la distancia."
  - La euclidean distance ≈ |Δingreso|, los clusters son bins de income; conclusión inválida.
  - el ingreso se come la distansia y agrupa solo x eso, no vale la conclusion
  parciales:
  - texto: La conclusión no vale, sí hay estructura en los otros dos.
    ideas: [2]
  - texto: K-medias minimiza distancias al cuadrado, y con un desvío de doscientos mil contra tres, casi toda la inercia viene del ingreso; los centroides se acomodan sobre ese eje y los grupos quedan como franjas.
    ideas: [1]
  - texto: El ingreso domina las distancias. Lo de la conclusión no lo sé.
    ideas: [1]
  incorrectas:
  - K-medias pondera los atributos según su relevancia, y al darle 81 % al ingreso demuestra que es el único que segmenta a los clientes, así que la conclusión es correcta.
  - Se calcula qué parte de la varianza de cada atributo explican los grupos.
  - "El atributo de escala grande domina las distancias. La conclusión vale: no hay estructura en los otros atributos."
  - El ingreso domina las distancias y la conclusión no vale. Con Ward no pasaría, porque no depende de la escala.
  - "El atributo de escala chica domina las distancias y los grupos son franjas suyas. La conclusión no vale: se pierde estructura."
- correctas:
  - agrupa solo por ingreso por la escala; no vale
  - "La distancia es prácticamente la diferencia de ingresos, así que arma bajo, medio y alto. Los grupos reales están en visitas y antigüedad: la conclusión es falsa."
  - el ingreso tapa a las otras dos por tener numeros gigantes, no se puede decir q no tengan estructura
  - K-means reduce la inercia cortando la columna de mayor varianza en tres tramos. El resultado es efecto de las unidades y no se sostiene.
  - Visitas y antigüedad casi no pesan en la distancia, por eso explican 0%. Conclusión inválida.
  - El algoritmo ni miró los otros atributos, aplastados por la escala del primero. Estandarizando aparecerían los clusters, está equivocado.
  parciales:
  - texto: No vale, en los otros dos sí hay estructura.
    ideas: [2]
  - texto: El ingreso domina la distancia y los clusters son tramos de ingreso.
    ideas: [1]
  incorrectas:
  - K-medias corta con una recta y parte los anillos.
  - Los grupos explican mucho del ingreso y nada del resto, así que es correcta.
  - El atributo de escala chica domina las distancias y los grupos son franjas de ese atributo. No vale.
  - "El ingreso domina las distancias y los grupos son franjas. La conclusión vale: no hay estructura en los otros atributos."
- correctas:
  - agrupa solo por ingreso porque domina la distancia, la conclusión no vale
  - Las otras dos casi no pesan en la euclídea; sí tienen estructura pero queda tapada
  - Creo que el ingreso se come todo por su magnitud, así que es un artefacto y no se puede concluir eso
  - Salen pobres, medios y ricos solo por las unidades, y se pierden los grupos reales de visitas y antigüedad
  - La distancia es básicamente la diferencia de ingreso. Los clusters cortan por ahí. Es falso que en los otros no haya nada.
  parciales:
  - texto: El ingreso domina las distancias
    ideas: [1]
  incorrectas:
  - El ingreso domina las distancias, por eso es el atributo más importante y la conclusión vale
  - Visitas y antigüedad dominan las distancias y se pierde la estructura del ingreso; no vale
  - La conclusión no vale porque k-medias cayó en un mínimo local por la inicialización y con otra semilla vería los otros atributos
correccion:
- correctas:
  - estandarizar
  - StandardScaler antes de kmeans
  - escalar los atributos
  - km.fit_predict(StandardScaler().fit_transform(X))
  - normalizar las columnas primero
  - make_pipeline(StandardScaler(), KMeans(3))
  - X = (X - X.mean(axis=0)) / X.std(axis=0)
  - Llevar cada variable a media cero y desvío uno, y recién entonces agrupar.
  - aplicaria z score a las tres features y vuelvo a correr el clustering
  - Poner todos los atributos en una escala comparable antes de calcular distancias.
  - usar minmaxscaler para q queden todas entre 0 y 1 y despues kmeans
  - Dividir cada columna por su desvío antes del ajuste.
  - no sacaria ninguna variable, las reescalo para que pesen parecido
  - Agregar un paso de estandarización previo y mirar de nuevo la varianza explicada.
  - agrupar sobre Z escalado en vez de X crudo
  - Mantener k-medias, pero con los datos normalizados por atributo.
  - Estandarizaría los tres atributos antes de pasárselos a k-medias, para que ninguno domine por sus unidades. Después se pueden describir los grupos con los valores originales.
  - yo le meteria un scaler adelante, restando la media y dividiendo por el desvio de cada columna, y ademas revisaria el k con silhouette ya con todo escalado
  - "Cambiar la cantidad de grupos no lo arregla: hay que igualar la dispersión de las variables antes de ajustar, por ejemplo con StandardScaler o RobustScaler."
  - creo que con emparejar las escalas antes del fit alcanza, asi el primero deja de tapar a los otros dos y aparecen los grupos que hay
  - grupo = km.fit_predict(StandardScaler().fit_transform(X))
  - grupo = kmedias.fit_predict(StandardScaler().fit_transform(X))
  - grupo = modelo.fit_predict(StandardScaler().fit_transform(X))
  incorrectas:
  - texto: estandarizar las etiquetas de grupo
    error: estandarizaste lo que no era
  - texto: Escalar los datos después de agrupar, antes de calcular el R².
    error: estandarizaste lo que no era
  - texto: normalizar la variable objetivo y
    error: estandarizaste lo que no era
  - no hace falta
  - StandardScaler después de kmeans
  - no escalar los atributos
  - X = X - X.mean(axis=0)
  - Multiplicar cada columna por su desvío antes del ajuste.
  - agrupar sobre X crudo en vez de Z escalado
  - Estandarizar, o simplemente centrar, que tiene el mismo efecto en las distancias.
  - escalar y despues quedarse solo con el primer atributo que es el que importa
  - Normalizar dividiendo toda la matriz por un mismo número.
  - usar dbscan
  - elegir k con silhouette
  - Separar train y test y hacer validación cruzada.
  - Eliminaría los dos atributos que los grupos no explican, porque son ruido, y volvería a correr k-medias solo con el primero para obtener segmentos más limpios.
  - yo subiria la cantidad de clusters y el n_init, con mas centroides el algoritmo ya va a empezar a usar las otras columnas sin tener que tocar los datos
  - Aplicaría PCA directamente sobre los datos crudos y agruparía con las componentes, ya que PCA elimina por sí solo el efecto de las unidades.
  - El primer atributo domina las distancias.
  - kmeans usa distancia euclidea
  - preprocesar mejor
  - Cambiar a jerárquico con Ward, que no depende de la escala.
  - n_clusters=8
  - Estandarizar después de k-medias.
  - Escalar solo el test.
  - make_pipeline(KMeans(), StandardScaler())
  - grupo = km.fit_predict(X)
  - grupo = kmedias.fit_predict(X)
  - grupo = modelo.fit_predict(X)
  - "Estandarizar antes de PCA: pca.fit(StandardScaler().fit_transform(X))."
- correctas:
  - Estandarizar antes de k-medias.
  - Llevar cada atributo a media cero y desvío uno y agrupar sobre los datos transformados.
  - Poner las tres columnas en tamaños comparables y volver a agrupar.
  - Pasaría X por un StandardScaler y recién ahí correría KMeans, así las tres pesan parecido. Para describir los grupos después se pueden usar las unidades originales.
  - "No tocaría K: escalaría las columnas."
  - grupo = km.fit_predict((X - X.mean(0)) / X.std(0))
  - escalar c standarscaler antes d agrupar
  incorrectas:
  - Eliminaría visitas y antigüedad, que no aportan nada, y subiría la cantidad de grupos para describir el ingreso con más detalle.
  - Haría un mejor preprocesamiento.
  - "Estandarizar después de agrupar: StandardScaler().fit_transform(medias)."
  - Estandarizar antes de agrupar. Alcanzaría también con restar la media, que ya iguala las escalas.
  - Estandarizar antes de agrupar, es decir multiplicar cada columna por su desvío.
- correctas:
  - estandarizar X
  - pasar cada columna a media 0 y desvio 1 antes del kmeans
  - Normalizaría los tres atributos y volvería a agrupar.
  - Z = (X - X.mean(0)) / X.std(0) y agrupar con Z
  - Escalar primero, para que el ingreso pese igual que el resto.
  incorrectas:
  - sacar visitas y antiguedad que no aportan
  - Probar con más clusters.
  - "Estandarizar después de agrupar: km.fit_predict(X) y luego StandardScaler().fit_transform(X)."
  - "Antes de agrupar, solo restar la media: StandardScaler(with_std=False)."
- correctas:
  - aplicar StandardScaler antes de kmeans
  - Llevar todo a media 0 y desvío 1 y volver a agrupar
  - Creo que escalaría las variables primero
  - Z = (X - X.mean(0)) / X.std(0) y km.fit_predict(Z)
  - Normalizaría las tres columnas. Así pesan parecido. Después corro k-medias.
  incorrectas:
  - Estandarizar después de agrupar, antes de calcular el r2
  - Restarle la media a cada columna, con eso quedan en la misma escala
  - Estandarizar o aumentar n_init, cualquiera de los dos
