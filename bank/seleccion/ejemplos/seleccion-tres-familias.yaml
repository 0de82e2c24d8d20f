respuesta:
- correctas:
  - filtro sin modelo, wrapper prueba subconjuntos entrenando, embebido al entrenar
  - "Filtro: puntaje univariado. Wrapper: reentrena por subconjunto. Embebido: durante el ajuste."
  - filtro rankea x estadistico, wrapper entrena cada combinacion, embebido elige mientras aprende
  - "Filtro: correlación previa; wrapper: evalúa subconjuntos con el modelo; embebido: penalización al ajustar."
  - filtro score sin entrenar, wrapper un fit por subset, embedded dentro del fit
  - El filtro ordena los atributos con una medida estadística, sin modelo. El wrapper entrena con distintos subconjuntos y compara. El embebido selecciona durante el entrenamiento.
  - el filtro mira cada feature contra y antes de entrenar, el wrapper va probando combinaciones con el modelo y en el embebido el modelo elige solo mientras entrena
  - "Embebido: la selección es parte del ajuste, como en Lasso. Wrapper: ajusta el modelo con cada subconjunto candidato. Filtro: puntúa cada columna por separado."
  - filtro usa info mutua o F y se queda con las top k, wrapper agrega o saca variables reentrenando y viendo el error, embebido las anula al entrenar
  - Un filtro es independiente del modelo y califica cada variable; un wrapper lo usa como caja negra para evaluar subconjuntos; un embebido trae la selección incorporada al aprendizaje.
  - el filtro le pone nota a cada columna sin entrenar nada, el wrapper entrena un monton de veces con grupos distintos, el embebido descarta en el mismo entrenamiento
  - "Filtro: test estadístico por atributo y un umbral. Wrapper: busca el conjunto con el que mejor rinde el modelo. Embebido: lo decide el propio algoritmo al ajustarse."
  - "wrapper: prueba subconjuntos y mide con cv. filtro: ranking por correlacion con el target. embebido: sale del propio entrenamiento (lasso, arboles)"
  - El filtro puntúa antes de ajustar, el wrapper ajusta una vez por cada subconjunto y el embebido elige adentro de un único ajuste.
  - los filtros evaluan relevancia individual sin clasificador, los wrappers comparan performance del clasificador con varios sets de features, los embebidos seleccionan internamente al fitear
  - "El filtro no entrena: calcula un puntaje por atributo. El wrapper sí, con muchos subconjuntos. El embebido selecciona a la vez que entrena."
  - filtro = metrica por variable sin modelo; wrapper = forward o backward reentrenando; embebido = la regularizacion L1 pone coeficientes en 0 al ajustar
  - Con un filtro mido de a una la asociación con la etiqueta; con un wrapper ensayo combinaciones entrenando; con un embebido la elección ocurre al optimizar.
  - filtro puntua c/atributo aparte del modelo, wraper evalua subconjuntos ajustandolo, embebido selecciona mientras ajusta
  - El filtro calcula para cada atributo un puntaje, por ejemplo chi cuadrado o información mutua, y conserva los mejores sin tocar el modelo. El wrapper recorre subconjuntos, entrena con cada uno y se queda con el de menor error. El embebido selecciona como parte del entrenamiento.
  - creo que el filtro es un preprocesamiento q mira cada variable sola con algun estadistico, el wrapper envuelve al modelo y lo corre con distintas variables a ver cuales andan mejor, y el embebido ya lo hace el modelo cuando aprende
  - "Se distinguen por el papel del modelo: en el filtro no interviene y se usa un criterio estadístico por columna, en el wrapper se lo reajusta para juzgar cada subconjunto y en el embebido la selección está integrada en el ajuste. Además el filtro es el más barato."
  - el filtro siempre va antes y rankea las columnas segun cuanto se relacionan con la clase, el wrapper es caro pq entrena y valida para cada conjunto de columnas, y el embebido tipo un arbol va eligiendo atributos a medida que se construye
  - En el embebido entreno una sola vez y el modelo mismo deja afuera lo que no le sirve; en el wrapper entreno muchas veces cambiando los atributos y comparo resultados; en el filtro no entreno, solo puntúo cada atributo.
  - "filtro: mira propiedades de los datos como varianza o correlacion y corta, sin modelo. wrapper: busqueda sobre subconjuntos guiada por el desempeño del modelo. embebido: los pesos o importancias que quedan del propio entrenamiento deciden"
  parciales:
  - texto: El filtro puntúa cada atributo sin ajustar el modelo.
    ideas: [1]
  - texto: "filtro: ranking por correlacion o info mutua antes de entrenar, los otros dos no me acuerdo"
    ideas: [1]
  - texto: el wrapper prueba subconjuntos entrenando el modelo con cada uno
    ideas: [2]
  - texto: El embebido selecciona durante el entrenamiento, como hace Lasso al anular coeficientes.
    ideas: [3]
  - texto: El filtro usa un estadístico por columna, sin modelo; el wrapper entrena con distintos subconjuntos y se queda con el de mejor desempeño.
    ideas: [1, 2]
  - texto: filtro puntua de a una sin entrenar, wrapper reentrena por combinacion, embebido ni idea
    ideas: [1, 2]
  - texto: El filtro califica cada variable antes de ajustar y el embebido elige dentro del propio ajuste. El wrapper es el más caro.
    ideas: [1, 3]
  - texto: wrapper evalua subconjuntos ajustando el modelo y embebido selecciona mientras aprende
    ideas: [2, 3]
  incorrectas:
  - texto: wrapper sin modelo, filtro prueba subconjuntos entrenando, embebido al entrenar
    error: confundiste las familias de selección
  - texto: "Filtro: puntaje univariado. Wrapper: durante el ajuste. Embebido: reentrena por subconjunto."
    error: confundiste las familias de selección
  - texto: El embebido puntúa antes de ajustar, el wrapper ajusta una vez por cada subconjunto y el filtro elige adentro de un único ajuste.
    error: confundiste las familias de selección
  - texto: el filtro entrena el modelo con cada combinacion de variables y filtra las peores, el wrapper les calcula un estadistico sin entrenar y el embebido selecciona mientras aprende
    error: confundiste las familias de selección
  - texto: El filtro ordena los atributos con una medida estadística, sin modelo. El wrapper selecciona durante un solo entrenamiento, como Lasso. El embebido entrena con distintos subconjuntos y compara.
    error: confundiste las familias de selección
  - texto: filtro usa las importancias del modelo entrenado, wrapper prueba subconjuntos, embebido elige al ajustar
    error: confundiste las familias de selección
  - El filtro puntúa cada atributo sin modelo, el wrapper prueba subconjuntos entrenando y el embebido proyecta los datos a menos dimensiones, como PCA.
  - filtro rankea por correlacion, wrapper reentrena por subconjunto, embebido elige al entrenar, y el filtro es el mas caro de los tres
  - El filtro puntúa sin entrenar y así detecta las interacciones; el wrapper ajusta cada subconjunto y el embebido selecciona durante el ajuste.
  - filtro puntua de a uno, wrapper prueba subconjuntos sin entrenar nada, embebido durante el fit
  - El filtro elimina las filas con valores atípicos o faltantes, el wrapper agrupa los atributos parecidos en uno solo y el embebido los convierte en vectores densos, los embeddings, que después recibe el modelo.
  - texto: Los tres entrenan el modelo una vez por cada subconjunto posible; lo que cambia es la métrica, porque el filtro usa correlación, el wrapper usa accuracy y el embebido usa la función de pérdida.
    error: confundiste las familias de selección
  - el embebido es una mezcla de los otros dos, primero pasa un filtro y despues corre un wrapper sobre lo que quedo, el filtro saca al azar y el wrapper siempre se queda con todas
  - El filtro es el más barato, el wrapper el más caro y el embebido queda en el medio.
  - seleccionar atributos baja el sobreajuste y hace mas interpretable al modelo
  - Los tres van dentro del pipeline para evitar fugas hacia la validación.
  - Cambia cuántas veces se ajusta el modelo.
  - el filtro filtra, el wrapper envuelve y el embebido esta embebido
  - puntaje subconjuntos modelo ajuste lasso correlacion
  - El filtro prueba subconjuntos, el wrapper puntúa sin modelo y el embebido selecciona durante el ajuste.
  - El embebido construye atributos nuevos, como PCA.
- correctas:
  - "Filtro: un estadístico por atributo, sin modelo. Wrapper: entrena con distintos subconjuntos y compara. Embebido: selecciona al entrenar, como Lasso."
  - el filtro rankea por correlacion o info mutua, el wrapper va probando combinaciones con el modelo y validando, y en el embebido sale del propio ajuste
  - Uno puntúa antes e independientemente del modelo, otro usa el modelo como caja negra para evaluar conjuntos de columnas, y el último trae la selección dentro del entrenamiento.
  - "Embebido: L1 pone ceros mientras aprende. Wrapper: forward selection, reentrenando con cada candidato. Filtro: test univariado y me quedo con los mejores."
  - filtro = score individual; wrapper = busqueda de subsets segun el error del modelo; embedded = lo hace el algoritmo al ajustarse
  - El filtro mide cuánto se relaciona cada variable con y. El wrapper agrega o saca variables y mira cómo rinde el modelo. El embebido las descarta como parte de su optimización.
  parciales:
  - texto: El filtro puntúa cada atributo sin usar el modelo, y el wrapper prueba subconjuntos entrenándolo.
    ideas: [1, 2]
  incorrectas:
  - El filtro saca filas, el wrapper saca columnas y el embebido usa embeddings.
  - el filtro usa correlacion, el wrapper prueba subconjuntos y el embebido combina atributos con PCA
  - Los tres eligen los mejores atributos, con distinto costo.
  - El wrapper puntúa cada atributo sin ajustar el modelo. El filtro prueba subconjuntos ajustando el modelo. El embebido selecciona durante el ajuste.
  - El filtro puntúa cada atributo sin el modelo. El wrapper prueba subconjuntos sin ajustar el modelo. El embebido selecciona durante el ajuste.
- correctas:
  - "Filtro: estadístico. Wrapper: prueba subconjuntos. Embebido: al entrenar."
  - El filtro usa una medida independiente del modelo; el wrapper evalúa subconjuntos entrenando el modelo; el embebido selecciona como parte del propio entrenamiento.
  - El primero le pone nota a cada columna por separado, antes de aprender nada; el segundo prueba combinaciones y ve con cuál acierta más; el tercero va descartando mientras aprende.
  - Un filtro ordena por algo como correlación o información mutua y corta, sin modelo. Un wrapper entrena una y otra vez con distintos conjuntos y se queda con el que valida mejor. En el embebido la selección sale del mismo ajuste, como en Lasso. El wrapper es por lejos el más caro.
  - "No todos usan el modelo: el filtro solo puntúa atributos, el wrapper sí lo reentrena por subconjunto y el embebido elige dentro de un único ajuste."
  - "Filter: score univariado (chi², MI). Wrapper: search de subsets con fit + CV. Embedded: durante el training, ej. L1."
  - filtro puntua sin modelo, wraper prueba subconjuntos entrenando, embebido elije mientras entrena
  parciales:
  - texto: El wrapper prueba subconjuntos entrenando el modelo y el embebido selecciona durante el ajuste.
    ideas: [2, 3]
  - texto: El filtro calcula para cada atributo un puntaje, como la correlación con la etiqueta, sin entrenar nada, y conserva los mejores. El embebido deja que el propio ajuste decida, como Lasso cuando la penalización lleva coeficientes a cero.
    ideas: [1, 3]
  - texto: El filtro puntúa sin modelo y el wrapper prueba subconjuntos con el modelo. El embebido no me acuerdo.
    ideas: [1, 2]
  incorrectas:
  - El filtro elimina las filas atípicas, el wrapper combina los atributos en componentes principales y el embebido los convierte en embeddings densos con una red.
  - Son tres familias de selección de atributos, con distinto costo.
  - El filtro puntúa sin modelo, el wrapper prueba subconjuntos y el embebido elige al ajustar. El wrapper es el más barato de los tres.
  - El filtro puntúa sin modelo, el wrapper, como Lasso, prueba subconjuntos, y el embebido selecciona durante el ajuste.
- correctas:
  - filtro usa una métrica estadística sin modelo, wrapper entrena con distintos subconjuntos, embebido elige mientras entrena
  - El filtro rankea variables por su relación con y; el wrapper compara combinaciones según cómo rinde el modelo; en el embebido la selección es parte del ajuste
  - Creo que el filtro va antes e independiente del modelo con un puntaje, el wrapper busca probando el modelo y el embebido lo hace solo al aprender
  - "Filtro: por correlación. Wrapper: agrega o saca atributos y reentrena, tipo forward. Embebido: Lasso, que anula coeficientes al entrenar"
  - El filtro evalúa cada columna sola. El wrapper valida el modelo con varios conjuntos y toma el mejor. El embebido descarta dentro del propio entrenamiento.
  parciales:
  - texto: El filtro puntúa cada atributo sin modelo y el wrapper prueba subconjuntos entrenando
    ideas: [1, 2]
  incorrectas:
  - El wrapper puntúa cada atributo sin modelo, el filtro prueba subconjuntos y el embebido selecciona durante el ajuste
  - El filtro puntúa sin modelo, el wrapper selecciona durante un único ajuste y el embebido prueba subconjuntos
  - El filtro puntúa cada atributo, el wrapper prueba subconjuntos y el embebido los combina en un embedding de menor dimensión
