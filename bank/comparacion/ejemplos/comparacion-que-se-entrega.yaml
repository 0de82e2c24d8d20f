respuesta:
- correctas:
  - el scaler ajustado y el orden de columnas
  - Preprocesamiento y esquema de atributos.
  - pipeline de transformaciones y la config
  - Esquema de entrada y configuración.
  - imputer/encoder fiteados + lista de features
  - El preprocesado y las versiones de librerías.
  - nombres de columnas, hiperparametros y semilla
  - El pipeline de preprocesamiento ya ajustado y el esquema con los nombres y tipos de las columnas.
  - las medias y desvios del train para escalar, y que columnas espera y en que orden
  - Hay que entregar las transformaciones aprendidas y la configuración necesaria para reproducir el ajuste.
  - el preprocesamiento (imputacion, one hot, escalado) y el formato que tienen q tener los datos de entrada
  - La descripción de las variables que recibe y los hiperparámetros con que se entrenó.
  - el estandarizador entrenado y un requirements con las versiones
  - El orden de los atributos, y el imputador con las medianas del entrenamiento.
  - el schema de los features y el preprocessing con sus parametros guardados
  - Los pasos que convierten la fila cruda en números, y una especificación de los campos y sus unidades.
  - todo el pipeline de preparacion de datos y ademas el umbral y los hiperparametros elegidos
  - "No va el test: van el preprocesamiento ajustado y el esquema de columnas."
  - el codificador de categoricas ya entrenado y la estructura de la tabla de entrada
  - Se entrega el preprocesamiento ajustado con el entrenamiento, para transformar igual los casos nuevos, y el esquema de atributos, para que nadie mande dos columnas intercambiadas sin darse cuenta.
  - creo q tenes que pasar el normalizador y el imputador tal cual quedaron, y tambien decir cuales son las columnas que van y como se llaman, sino predice cualquier cosa
  - Por un lado la configuración (semilla, hiperparámetros, versiones del entorno) para poder reproducirlo, y por otro la cadena de limpieza y escalado que siempre se aplica antes de predecir.
  - si llega una fila con un faltante necesito el valor con el que se rellenaba en train, y si viene desordenada necesito saber el orden original de las columnas
  - Un documento que diga qué atributos entran, de qué tipo es cada uno y qué categorías admite, junto con el archivo de configuración y las dependencias usadas.
  - el ColumnTransformer fiteado, serializado junto con el modelo, y el listado de variables de entrada con sus tipos, asi en produccion solo se hace transform y predict
  parciales:
  - texto: el preprocesamiento ajustado
    ideas: [1]
  - texto: El esquema de las columnas.
    ideas: [1]
  - texto: el scaler con la media y el desvio del entrenamiento
    ideas: [1]
  - texto: La configuración, para poder reproducirlo.
    ideas: [1]
  - texto: los nombres y el orden de los atributos que espera el modelo
    ideas: [1]
  - texto: Hay que entregar el pipeline de preprocesamiento, para que los datos nuevos se transformen igual que los de entrenamiento.
    ideas: [1]
  - texto: las versiones de las librerias, la otra no me acuerdo
    ideas: [1]
  - texto: el imputador entrenado
    ideas: [1]
  incorrectas:
  - texto: un scaler sin ajustar y el orden de columnas
    error: propusiste reajustar con los datos de producción
  - texto: El conjunto de prueba y los folds.
    error: entregaste lo que solo sirvió para evaluar
  - texto: las medias y desvios de produccion para escalar, y que columnas espera y en que orden
    error: propusiste reajustar con los datos de producción
  - El orden de los atributos, y el imputador con las medianas del test.
  - texto: Preprocesamiento y conjunto de test, que hace falta para predecir.
    error: entregaste lo que solo sirvió para evaluar
  - el esquema de columnas y la etiqueta de cada caso nuevo
  - texto: El preprocesamiento y el esquema, y el escalador se vuelve a ajustar con cada lote que llega.
    error: propusiste reajustar con los datos de producción
  - el pipeline y la config, total el orden de las columnas nunca importa
  - texto: Se entregan los datos de validación y los modelos de cada fold, porque en producción cada caso nuevo tiene que pasar por la validación cruzada antes de poder dar una predicción confiable.
    error: entregaste lo que solo sirvió para evaluar
  - texto: hay que dar el codigo para hacer fit del scaler y del imputer con los datos de produccion, asi siempre quedan con media cero, y ademas la lista de variables
    error: propusiste reajustar con los datos de producción
  - Con el clasificador alcanza, porque los pesos ya incorporan todo lo necesario y el modelo acepta directamente las filas crudas, con faltantes y en cualquier orden.
  - texto: la matriz de confusion y la curva roc
    error: entregaste lo que solo sirvió para evaluar
  - texto: El accuracy de train y el de test.
    error: entregaste lo que solo sirvió para evaluar
  - En producción los datos pueden cambiar con el tiempo y el desempeño caer.
  - el modelo se reajusta con todo el train antes de medirlo en test
  - el clasificador y sus pesos
  - Llega una fila cruda con un faltante y las columnas en otro orden.
  - todo lo necesario para que funcione bien
  - deploy produccion modelo servidor entrega
  - Un escalador sin ajustar y el esquema.
  - "Son parámetros: se aprenden de los datos al entrenar. Los hiperparámetros se eligen antes."
- correctas:
  - El scaler/imputador ya ajustado y el umbral de decisión.
  - el pipeline de preprocesamiento y la lista de columnas con sus tipos
  - Las transformaciones con los parámetros aprendidos en train, y las versiones de las librerías.
  - Qué formato de entrada espera, y los encoders y escaladores entrenados.
  - El umbral elegido y el esquema de los datos de entrada.
  incorrectas:
  - El conjunto de entrenamiento y el de prueba.
  - los pesos y el modelo
  - Los modelos descartados y los folds de la validación cruzada.
  - Un preprocesamiento sin ajustar, para ajustarlo con cada lote nuevo, y el esquema de las columnas.
  - El preprocesamiento ajustado con el conjunto de prueba y las etiquetas de los casos nuevos.
- correctas:
  - Preprocesamiento ajustado y esquema de entrada.
  - Las transformaciones ya ajustadas, como el escalador, y la descripción de las columnas con sus tipos.
  - Las cuentas con que se preparan los datos, con sus números ya calculados, y la lista de qué datos hay que darle y en qué orden.
  - Hay que pasar el imputador y el escalador tal como quedaron en train, y qué columnas espera con qué unidades; lo más cómodo es guardar todo en un pipeline y anotar las versiones.
  - "El modelo solo no alcanza: van también el escalador ajustado y el umbral de decisión elegido."
  - El scaler/encoder fiteado y el input schema.
  - el preprosesamiento ya ajustado y q columnas espera
  parciales:
  - texto: Hay que entregar el esquema de entrada, con el nombre de cada columna, su tipo, su unidad y el orden en que van, para que nadie le pase los datos de otra forma.
    ideas: [1]
  - texto: El escalador ya ajustado, y la otra no me la acuerdo.
    ideas: [1]
  incorrectas:
  - Hay que entregar el conjunto de prueba y los folds de validación, porque el clasificador los consulta cada vez que predice.
  - Todo lo necesario para que funcione igual que en desarrollo.
  - El preprocesamiento sin ajustar y el esquema de los folds.
  - El preprocesamiento ajustado y el esquema de columnas. El escalador se reajusta con cada lote nuevo.
  - El preprocesamiento, ajustado con los datos de prueba, y el esquema de las columnas.
- correctas:
  - el scaler ya ajustado y la lista de columnas que espera
  - El pipeline de preprocesamiento y el umbral de decisión
  - creo que las transformaciones de los datos y las versiones de las librerías
  - el imputador y encoder entrenados, y el formato de entrada, si no los datos nuevos llegan distintos
  - Hay que dar el preprocesado con sus parámetros. También qué atributos van y de qué tipo.
  parciales:
  - texto: el preprocesamiento
    ideas: [1]
  incorrectas:
  - Un escalador sin ajustar, para ajustarlo con cada dato nuevo, y el esquema de columnas
  - Los folds de validación y las etiquetas del test
  - El preprocesamiento y el esquema, así ya no hace falta monitorearlo nunca
