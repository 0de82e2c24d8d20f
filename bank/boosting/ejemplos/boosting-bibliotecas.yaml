respuesta:
- correctas:
  - histogramas y regularización
  - binning; manejo nativo de faltantes
  - Histogramas. Además, penalización L1 y L2.
  - discretizan en bins, soportan NaN
  - Cortes por histograma y regularización explícita.
  - agrupan valores en intervalos y regularizan
  - histogram based splits, missing values
  - Aceleran la búsqueda con histogramas y agregan regularización explícita y manejo de valores faltantes.
  - usan histogramas para no probar todos los umbrales y le suman regularizacion
  - Discretizan cada atributo en unos 255 intervalos; también penalizan la cantidad de hojas.
  - meten los valores en baldes y solo prueban los bordes, ademas se bancan datos nulos
  - Buscan los cortes sobre cuantiles en vez de cada valor, y aprenden hacia qué rama mandar los faltantes.
  - arman histogramas de las features y no hace falta imputar los missing
  - Incorporan un término que castiga la complejidad del árbol, y los cortes se evalúan sobre histogramas.
  - con buckets por atributo, y la otra mejora es q regularizan los pesos de las hojas
  - La técnica son los histogramas; la mejora, que tratan los datos ausentes de forma nativa.
  - bineando las variables continuas, y tienen lambda para penalizar y evitar overfitting
  - "No cambian el algoritmo: agrupan los valores en rangos para cortar más rápido y añaden regularización."
  - con istogramas, y aceptan celdas vacias sin q las completes
  - En lugar de probar cada valor posible como umbral, agrupan los valores de cada atributo en pocos intervalos y prueban sólo esos. Además suman a la pérdida una penalización sobre las hojas.
  - creo que usan histogramas, o sea juntan los valores parecidos en cajitas y asi hay muchos menos cortes para mirar, y aparte manejan solos los datos que faltan
  - "Son el mismo gradient boosting con mejor ingeniería: la búsqueda de cortes se hace sobre histogramas, hay regularización explícita contra el sobreajuste y los valores faltantes se admiten directamente."
  - los arboles siguen siempre en secuencia pero cada split se busca sobre bins precalculados, que es mucho mas rapido, y le agregan regularizacion tipo ridge o lasso a la funcion objetivo
  - Cuantizan las variables numéricas, de modo que un millón de valores se reduce a unos cientos de umbrales candidatos. Por otro lado, pueden entrenar con datos incompletos sin imputación previa.
  - lo de la velocidad es por los histogramas que arman con cada columna, y lo otro que traen es que penalizan los arboles muy complejos para q no sobreajusten tanto
  parciales:
  - texto: con histogramas
    ideas: [1]
  - texto: Agrupan los valores de cada atributo en intervalos, así hay muchos menos umbrales que probar.
    ideas: [1]
  - texto: hacen binning de las features y por eso son mucho mas rapidos
    ideas: [1]
  - texto: Aceleran la búsqueda de cortes armando histogramas; la otra mejora no la recuerdo.
    ideas: [1]
  - texto: regularización explícita
    ideas: [2]
  - texto: Manejan los valores faltantes de forma nativa, sin necesidad de imputar.
    ideas: [2]
  - texto: le agregan penalizacion l1 y l2 a las hojas y soportan nan
    ideas: [2]
  - texto: Están muy optimizados y además incorporan regularización para controlar el sobreajuste.
    ideas: [2]
  incorrectas:
  - texto: entrenan todos los arboles en paralelo y regularizan
    error: creíste que cambian el algoritmo
  - texto: Aceleran porque construyen los árboles de manera independiente y simultánea, como un random forest, y después los promedian, con lo cual además dejan de sobreajustar por más etapas que se agreguen.
    error: creíste que cambian el algoritmo
  - texto: Usan histogramas y regularización, y gracias a eso nunca sobreajustan.
    error: creíste que cambian el algoritmo
  - texto: histogramas, y ya no usan residuos sino votos
    error: creíste que cambian el algoritmo
  - PCA y regularización
  - busqueda binaria; manejo nativo de faltantes
  - Aceleran la búsqueda con grid search y agregan regularización explícita y manejo de valores faltantes.
  - usan histogramas para no probar todos los umbrales y le sacan la regularizacion
  - Usan histogramas para probar más umbrales que antes, y regularizan.
  - discretizan en bins y borran las filas con NaN
  - Agrupan los valores en histogramas y reemplazan los árboles por redes neuronales.
  - creo que eligen el umbral de cada corte totalmente al azar en vez de buscarlo, por eso van tan rapido, y aparte manejan solos los datos que faltan
  - La aceleración viene del truco del kernel, que evita calcular los cortes de forma explícita, y la mejora adicional es que estandarizan los atributos, algo que los árboles siempre necesitan.
  - histogramas y regularizacion, ademas cada etapa ya no depende de la anterior
  - Son bibliotecas muy usadas con datos tabulares.
  - cada arbol se ajusta a los residuos y se suma por la tasa de aprendizaje
  - Un corte se elige por la mayor reducción de impureza.
  - no hace falta probar un millon de umbrales
  - son mas rapidos y tienen mejoras de ingenieria
  - Entrenan los árboles en paralelo y regularizan.
  - Usan redes neuronales.
  - Usan histogramas y nunca sobreajustan.
  - Usa la pérdida hinge y la penalización L2 sobre los pesos.
- correctas:
  - Discretizan cada atributo en bins y solo prueban esos bordes. Además manejan los NaN de forma nativa.
  - binning de las features; penalizacion L1/L2 en las hojas
  - cortes por histograma, y aceptan faltantes sin imputar
  - Aproximan con cuantiles los umbrales candidatos y suman un término que castiga la complejidad del árbol.
  parciales:
  - texto: Usan histogramas para buscar los cortes.
    ideas: [1]
  incorrectas:
  - Entrenan todos los árboles en paralelo y los promedian.
  - estan optimizados, son mas rapidos y precisos
  - Usan el truco del kernel para no calcular todos los cortes, y agregan redes neuronales en las hojas.
  - Agrupan los valores en histogramas. Además eliminan la regularización y no admiten faltantes.
  - Usan histogramas y regularización, y los árboles dejan de entrenarse en secuencia.
- correctas:
  - Histogramas, y además regularización.
  - Discretizan los atributos en histogramas para evaluar menos umbrales, y agregan un término de regularización al objetivo.
  - Juntan los valores en unos pocos cajones y prueban solo los bordes. Además se arreglan solos con los datos que faltan.
  - En vez de probar cada valor arman intervalos, unos 256 por columna, y buscan el corte entre esos. Aparte penalizan la cantidad de hojas y sus valores, y por eso se usan tanto con datos tabulares.
  - "No prueban todos los umbrales: usan bins. Y suman manejo nativo de faltantes."
  - Histogram binning; además L1/L2 en las leaves y missing values.
  - usan histogrmas y aparte regularisan
  parciales:
  - texto: Aceleran con histogramas.
    ideas: [1]
  - texto: Para ir más rápido agrupan los valores de cada atributo en una cantidad chica de intervalos y acumulan ahí los gradientes, con lo que solo tienen que evaluar los bordes en vez de cada valor distinto.
    ideas: [1]
  - texto: Agregan regularización explícita; la técnica para los cortes me la olvidé.
    ideas: [2]
  incorrectas:
  - Aceleran entrenando todos los árboles a la vez de forma independiente, y agregan un voto por mayoría que hace imposible el sobreajuste.
  - Son implementaciones muy optimizadas y populares en competencias.
  - Agrupan los árboles en histogramas. Además quitan la regularización explícita.
  - Usan histogramas y agregan regularización. Gracias a eso los árboles ya no se entrenan en secuencia.
  - Usan histogramas, es decir prueban cada valor distinto como umbral, y agregan regularización.
- correctas:
  - usan histogramas para los cortes y agregan regularización
  - Discretizan las variables en bins, y además manejan valores faltantes
  - creo que con binning de los atributos, y suman penalización L1 y L2
  - en vez de probar todos los umbrales prueban unos 255 intervalos; también penalizan la cantidad de hojas
  - Agrupan los valores en cajas y buscan el corte ahí. Otra mejora es que aceptan NaN sin imputar.
  parciales:
  - texto: usan histogramas
    ideas: [1]
  incorrectas:
  - Usan histogramas, y además entrenan todos los árboles en paralelo e independientes
  - Aceleran los cortes con regularización y usan histogramas para manejar faltantes
  - Agrupan en histogramas y regularizan, así que ya no pueden sobreajustar
