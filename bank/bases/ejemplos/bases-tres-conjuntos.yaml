respuesta:
- correctas:
  - validación elige hiperparámetros, prueba estima el error final
  - val para tunear, test para medir generalizacion
  - "Validación: comparar modelos. Prueba: evaluación final."
  - con validacion elijo, con test reporto
  - Prueba mide al elegido; validación lo selecciona.
  - validacion ajusta hiperparametros, test simula datos nuevos
  - Validación para decidir; prueba para el desempeño real.
  - La validación sirve para elegir el modelo y sus hiperparámetros; la prueba, para estimar al final el error en datos nuevos.
  - con el de validacion vas probando configuraciones y te quedas con la mejor, el de test lo usas una vez para ver como anda
  - El de prueba da una estimación insesgada de la generalización, y el de validación permite comparar candidatos.
  - validacion es para el tuning y test para la performance final con datos q nunca vio
  - En validación se escoge, por ejemplo, la profundidad o λ; en prueba se mide el modelo definitivo.
  - el de val para seleccionar el mejor modelo y el de prueba para saber cuanto va a errar en produccion
  - La prueba no elige nada, solo evalúa al ganador; las decisiones se toman con validación.
  - dev set para optimizar hiperparametros, test set para informar la metrica
  - Con validación calibro los hiperparámetros y decido cuándo parar; con prueba verifico cómo generaliza.
  - "validacion: ver que variante anda mejor. prueba: numero honesto al terminar"
  - Validación guía la selección del modelo, y prueba queda reservada para medir su rendimiento una única vez.
  - uso validacion pa definir q algoritmo va y test pa chequear el resultado final
  - El conjunto de validación se consulta muchas veces, para comparar modelos y afinar hiperparámetros. El de prueba se abre una sola vez, con todo decidido, para estimar el error con casos que no intervinieron en nada.
  - creo que validacion es como un simulacro donde vas cambiando cosas del modelo hasta encontrar lo que mejor funciona, y prueba es el examen final que te dice que tan bien predice de verdad
  - Como el error de validación del ganador queda optimista por haberlo usado para elegir hiperparámetros, se guarda además un conjunto de prueba que estima honestamente el desempeño futuro.
  - entrenas varios modelos con train, miras en validacion cual tiene menos error y agarras ese, y recien ahi lo corres en test para tener una idea de como le va a ir afuera
  - La validación detecta el sobreajuste durante el desarrollo y ayuda a elegir la complejidad adecuada. La prueba siempre va al final y mide la capacidad de generalizar del modelo elegido.
  - el de testeo es para evaluar el modelo ya terminado con datos no vistos y el de validacion es para antes, cuando todavia estas buscando los mejores hiperparametros
  parciales:
  - texto: validación para elegir hiperparámetros
    ideas: [1]
  - texto: Con el de validación se comparan modelos y se elige el mejor.
    ideas: [1]
  - texto: validacion es para tunear el modelo, el de prueba no me acuerdo
    ideas: [1]
  - texto: El conjunto de validación se consulta muchas veces durante el desarrollo para decidir la complejidad y la regularización.
    ideas: [1]
  - texto: prueba estima el error final
    ideas: [2]
  - texto: El de prueba mide, al terminar, cómo anda el modelo con datos nuevos.
    ideas: [2]
  - texto: test se usa una sola vez para reportar la generalizacion, validacion es para validar
    ideas: [2]
  - texto: La prueba se guarda hasta el final y da una estimación honesta del desempeño que tendrá el modelo en producción.
    ideas: [2]
  incorrectas:
  - texto: prueba elige hiperparámetros, validación estima el error final
    error: confundiste validación con prueba
  - texto: test para tunear, val para medir generalizacion
    error: confundiste validación con prueba
  - texto: La prueba sirve para elegir el modelo y sus hiperparámetros; la validación, para estimar al final el error en datos nuevos.
    error: confundiste validación con prueba
  - texto: con el de test vas probando configuraciones y te quedas con la mejor, el de validacion lo usas una vez para ver como anda
    error: confundiste validación con prueba
  - texto: El conjunto de prueba se usa para probar distintos modelos y quedarse con el mejor, y el de validación, como dice su nombre, valida al final que el elegido funcione con datos reales.
    error: confundiste validación con prueba
  - texto: Los dos sirven para lo mismo, elegir el modelo; se usan dos para promediar sus errores.
    error: confundiste validación con prueba
  - Validación elige hiperparámetros y prueba estima el error; si da mal, se reajustan hasta que la prueba mejore.
  - con validacion se aprenden los pesos del modelo y con test se mide el error final
  - La validación sirve para elegir el modelo; la prueba, para medir el error de entrenamiento.
  - val para tunear y test para evaluar, y el test se saca de las mismas filas con las que entrenaste
  - Con validación se comparan modelos, y con prueba se termina de entrenar al ganador.
  - creo que validacion es para revisar que los datos esten limpios y sin faltantes, y prueba es para ver que el codigo corra sin errores
  - Validación elige hiperparámetros y prueba elige entre los modelos finalistas.
  - validacion mide el sesgo y prueba mide la varianza
  - Es habitual repartir los datos en 60 % de entrenamiento, 20 % de validación y 20 % de prueba.
  - los tres conjuntos no tienen que compartir filas
  - Con pocos datos conviene usar validación cruzada en vez de un único reparto.
  - uno es para validar y el otro para probar
  - Uno se consulta muchas veces y el otro una sola.
  - Con la prueba se eligen los hiperparámetros y con validación se reporta el error final.
  - Los dos sirven para entrenar con más datos.
  - Validación elige hiperparámetros y la prueba elige el modelo.
  - Puede haber sobreajustado, así que ese error es optimista. Hay que medirlo en datos no vistos, como los de validación o prueba.
- correctas:
  - Validación para tunear hiperparámetros, test para la evaluación final.
  - con el de validacion comparo modelos y elijo; el de prueba lo guardo para ver al final cuanto generaliza el elegido
  - Uno sirve para tomar decisiones (grado, λ, cuándo parar) y el de prueba para reportar un error sin sesgo, una sola vez.
  - "val: model selection. test: estimar el desempeño en datos nuevos"
  - La prueba no se toca hasta terminar y dice cómo va a andar en producción. Las configuraciones se prueban en validación.
  - El primero para elegir la mejor configuración y el segundo para medirla honestamente.
  parciales:
  - texto: El de validación se usa para elegir los hiperparámetros.
    ideas: [1]
  incorrectas:
  - Los dos sirven para ver si el modelo anda bien.
  - validacion para ajustar los pesos y prueba para elegir el mejor modelo
  - Validación es para chequear que los datos estén limpios, y prueba para evaluar al final.
  - Con la prueba se eligen el modelo y los hiperparámetros. La validación se usa una sola vez, al final.
  - Con validación se eligen los hiperparámetros. La prueba estima el error en datos nuevos y, si da mal, se retocan con ella hasta que mejore.
- correctas:
  - "Validación: elegir hiperparámetros. Prueba: evaluación final."
  - Validación sirve para seleccionar modelo e hiperparámetros; prueba, para estimar al final el error de generalización.
  - Con uno comparo opciones y me quedo con la mejor; el otro lo guardo para ver al final cómo le va con casos nuevos.
  - En validación vas probando configuraciones y elegís la que mejor anda, y el de prueba no lo tocás hasta el final, cuando medís cuánto rinde el elegido. Si hay pocos datos, la validación se puede hacer cruzada.
  - "El de prueba no es para elegir: se elige con validación, y prueba solo da la estimación final."
  - Validation para tuning y model selection; test para la performance final en unseen data.
  - validacion p elegir hiperparametos y test p medir al final
  parciales:
  - texto: "El de validación se usa para comparar modelos y ajustar hiperparámetros, como la profundidad de un árbol o el C de una SVM: entrenás cada candidato, lo medís ahí y te quedás con el mejor."
    ideas: [1]
  - texto: El de prueba se usa al final para estimar el error con datos nuevos.
    ideas: [2]
  - texto: Validación es para elegir hiperparámetros; el otro no me acuerdo.
    ideas: [1]
  incorrectas:
  - El de validación sirve para comprobar que los datos estén bien cargados, y el de prueba para ir probando hiperparámetros hasta encontrar los que den el mejor resultado.
  - Los dos son datos que se apartan y que el modelo no usa para entrenar.
  - Con prueba se eligen el modelo y los hiperparámetros. La validación se usa una sola vez, al final.
  - Con validación se eligen hiperparámetros y con prueba se estima el error final. Si da mal, se reajustan mirando la prueba hasta que mejore.
  - Con validación se eligen los hiperparámetros, o sea los pesos del modelo, y la prueba estima el error final.
- correctas:
  - validación para ajustar hiperparámetros y test para medir el rendimiento final
  - con uno comparo modelos y elijo, con el de prueba veo al final cómo generaliza
  - creo que validación es para tunear y prueba para estimar el error real una vez elegido
  - En validación decido por ejemplo la profundidad, y el test da el número que reporto
  - Validación sirve para quedarse con la mejor configuración. El de prueba se guarda. Se abre al terminar para saber cómo anda con datos nuevos.
  parciales:
  - texto: el de validación es para elegir los hiperparámetros
    ideas: [1]
  incorrectas:
  - Con la prueba se eligen los hiperparámetros y la validación se usa una vez al final para estimar el error.
  - Validación para elegir el modelo y prueba para estimar el error, y si da mal se retoca hasta que la prueba mejore.
  - Con validación se aprenden los pesos del modelo y con prueba se elige el mejor.
