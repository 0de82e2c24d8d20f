respuesta:
- correctas:
  - interno elige hiperparámetros, externo estima el error
  - Adentro se tunea; afuera se evalúa.
  - el interno selecciona modelo, el externo mide generalizacion
  - "Externo: desempeño honesto. Interno: búsqueda de atributos."
  - inner para tuning, outer para estimar performance
  - El interno decide la configuración; el externo la mide.
  - interno grid search, externo evaluacion final
  - El lazo interno elige atributos e hiperparámetros, y el externo estima el error de todo el procedimiento.
  - el de adentro busca la mejor combinacion de hiperparametros y el de afuera dice que tan bien anda con datos nuevos
  - El externo sirve para obtener una estimación insesgada del rendimiento; el interno, para optimizar los hiperparámetros.
  - el interno hace de validacion para elegir y el externo hace de test para medir
  - Con el interno comparo candidatos y me quedo con uno; con el externo calculo cuánto erra ese ganador.
  - "loop interno: feature selection y ajuste de lambda. loop externo: score en folds que no participaron"
  - El externo no elige nada, solo evalúa; las decisiones sobre el modelo se toman en el interno.
  - en el interno defino cuantas variables quedan y en el externo saco el accuracy que reporto
  - El ciclo interior calibra los hiperparámetros y el exterior comprueba la capacidad de generalizar.
  - interno para elegir el mejor modelo, externo para estimar su error sin optimismo
  - Se ajustan los hiperparámetros en el bucle interno y se testea el resultado en el externo.
  - el primero, el interno, es para encontrar C y gamma, y el externo para saber el error real
  - "Para cada fold externo se corre una búsqueda completa con el resto de los datos: ese es el lazo interno, que elige. El ganador se mide en el fold apartado, y el promedio de esas mediciones estima el error."
  - creo q el interno es donde probas todas las configuraciones y agarras la mejor, y el externo es para ver como le va a eso en datos que nunca vio, asi no te engañas con el puntaje
  - El interno se ocupa de la selección de modelo, es decir, qué atributos y qué regularización usar. El externo evalúa el pipeline completo, búsqueda incluida. Además reemplaza a una prueba reservada cuando hay pocos datos.
  - como lo que se usa para elegir siempre queda optimista se separan las dos cosas, adentro se afinan los hiperparametros y afuera se estima el rendimiento con filas que no opinaron
  - El lazo externo aparta datos para medir cuánto va a acertar el método en casos nuevos, mientras que el interno vuelve a partir el entrenamiento para escoger los mejores valores de los hiperparámetros.
  - el externo te da la metrica que vas a informar, o sea el error de generalizacion, y el interno lo usas nada mas para decidir los hiperparametros dentro de cada train
  parciales:
  - texto: el interno elige los hiperparámetros
    ideas: [1]
  - texto: El lazo interno sirve para seleccionar atributos y ajustar la regularización.
    ideas: [1]
  - texto: adentro se hace el grid search, el de afuera no me acuerdo
    ideas: [1]
  - texto: En el interno se comparan las configuraciones candidatas y se escoge la mejor; el externo es el que lo contiene.
    ideas: [1]
  - texto: el externo estima el error
    ideas: [2]
  - texto: El lazo externo mide cómo generaliza el procedimiento completo.
    ideas: [2]
  - texto: el de afuera da la performance honesta con datos no vistos, del interno ni idea
    ideas: [2]
  - texto: Los folds externos quedan apartados y se usan para evaluar el desempeño final, como si fueran un conjunto de prueba.
    ideas: [2]
  incorrectas:
  - texto: externo elige hiperparámetros, interno estima el error
    error: cruzaste los dos lazos
  - texto: Afuera se tunea; adentro se evalúa.
    error: cruzaste los dos lazos
  - texto: el de afuera busca la mejor combinacion de hiperparametros y el de adentro dice que tan bien anda con datos nuevos
    error: cruzaste los dos lazos
  - texto: El interno sirve para obtener una estimación insesgada del rendimiento; el externo, para optimizar los hiperparámetros.
    error: cruzaste los dos lazos
  - texto: el interno hace de test para medir y el externo hace de validacion para elegir
    error: cruzaste los dos lazos
  - texto: El lazo externo recorre las distintas configuraciones y selecciona los atributos, mientras que el interno calcula el error de generalización que finalmente se informa, porque es el que está más protegido.
    error: cruzaste los dos lazos
  - El interno elige hiperparámetros y el externo estima el error y elige el mejor de los ganadores.
  - interno tunea usando tambien el fold externo, externo evalua
  - El interno elige hiperparámetros y el externo mide el error de entrenamiento.
  - adentro se elige, afuera se estima, y asi se hacen menos ajustes que con cv comun
  - El interno elige los atributos y el externo los hiperparámetros.
  - "Los dos lazos hacen lo mismo: se repite la validación cruzada dos veces para promediar más resultados y así reducir la varianza del modelo final y evitar el sobreajuste."
  - el interno aprende los pesos del modelo y el externo ajusta los hiperparametros, despues con el mejor puntaje que salga de ahi ya tenes el resultado para reportar
  - interno recorre filas, externo recorre columnas
  - La validación anidada es cara, porque multiplica la cantidad de ajustes.
  - conviene cuando hay pocos datos para reservar una prueba
  - En cada vuelta se deja un fold afuera y se entrena con los demás.
  - es una validacion adentro de otra
  - lazos folds hiperparametros error anidada
  - El externo elige los hiperparámetros y el interno estima el error.
  - Los dos entrenan el mismo modelo para promediarlo.
  - Al usar la prueba para elegir, ese número queda optimista. Se elige con validación, y la prueba se reserva para el final.
- correctas:
  - interno tunea, externo evalua
  - El de adentro selecciona el modelo y el de afuera mide cómo generaliza todo el procedimiento.
  - "inner: grid search. outer: estimacion honesta del desempeño"
  - Con el externo aparto un fold para medir el error, y dentro de lo que queda hago otra validación para decidir los hiperparámetros, así no mido con lo mismo que elegí.
  - el externo hace de test y el interno de validacion para elegir la configuracion
  - Elegir hiperparámetros y estimar el error, respectivamente.
  parciales:
  - texto: El interno sirve para elegir los hiperparámetros.
    ideas: [1]
  incorrectas:
  - El interno entrena y el externo repite para tener más datos.
  - uno recorre las filas y el otro las columnas
  - El interno elige los atributos y el externo elige los hiperparámetros del modelo final.
  - El externo elige los hiperparámetros. El interno estima el error.
  - El interno elige los hiperparámetros usando el fold de prueba del externo, que estima el error.
- correctas:
  - Interno elige, externo evalúa.
  - El lazo interno selecciona hiperparámetros o atributos, y el externo estima el error de generalización de todo el procedimiento.
  - El de adentro prueba opciones y se queda con la mejor; el de afuera mide cómo anda con casos que no se usaron para elegir.
  - Adentro hacés la búsqueda de hiperparámetros con el train de cada vuelta, y afuera medís al ganador en el fold apartado. Puede ganar una configuración distinta en cada vuelta.
  - El externo no elige nada, solo estima el desempeño; el que ajusta hiperparámetros es el interno.
  - "Inner loop: tuning. Outer loop: estimar el test error."
  - el d adentro pa los hiperparametros y el d afuera pa medir el eror
  parciales:
  - texto: El externo sirve para obtener una estimación honesta del error, porque cada uno de sus folds queda apartado y se usa una única vez, al final de la vuelta.
    ideas: [2]
  - texto: El externo estima el error; el interno no me acuerdo.
    ideas: [2]
  incorrectas:
  - El interno recorre las filas y el externo las columnas, de modo que se validan todas las combinaciones de datos y atributos.
  - Son dos validaciones, una dentro de otra, para evitar el optimismo.
  - El interno elige hiperparámetros y el externo estima el error. Se informa el mejor de los folds externos.
  - El interno elige los hiperparámetros, mirando el fold de prueba externo, y el externo estima el error.
- correctas:
  - el interno para tunear hiperparámetros y el externo para evaluar
  - Adentro se selecciona el modelo, afuera se mide cómo generaliza
  - creo que el de adentro hace el grid search y el de afuera estima el desempeño
  - en el interno elijo por ejemplo C, y el externo me da el error sin sesgo de esa elección
  - El interno decide la configuración. El externo la prueba con datos que no participaron.
  incorrectas:
  - El interno ajusta los pesos y el externo elige los hiperparámetros
  - El interno elige hiperparámetros, así que su error es el que se informa; el externo solo repite
