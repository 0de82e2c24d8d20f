respuesta:
- correctas:
  - separar test, para evitar leakage
  - "Partir en train y test: evita la fuga."
  - split primero asi no se contamina el test
  - Aparto la prueba para que no influya.
  - holdout antes, sino hay data leakage
  - Reservar test; si no, se filtra información.
  - divido los datos, sino el escalador ve test
  - Divido en entrenamiento y prueba, para que la media y el desvío se calculen solo con el entrenamiento.
  - hago el train test split xq si imputo antes uso informacion del test
  - Primero separo el conjunto de prueba, porque de otro modo sus datos se filtran al preprocesamiento.
  - guardo un 20% para testear y no lo toco, asi la evaluacion final es honesta
  - Separo train y test, estratificando, para que no haya fuga de datos al imputar o escalar.
  - parto la tabla primero pq el imputer y el scaler se tienen q fitear solo con train
  - Dejo afuera unas filas para el final, así no participan en nada de lo que se aprende.
  - "No limpio primero: primero particiono, porque si no la métrica de prueba sale optimista."
  - armo train, validacion y test antes, para no espiar los datos con los q voy a evaluar
  - Aíslo el conjunto de evaluación para que simule datos nuevos, que el pipeline nunca vio.
  - train_test_split y despues fit en train y transform en test, para q no se cuele info
  - Hago la partición. Al revés, la mediana de imputación incluiría filas de prueba y sesgaría la estimación.
  - Lo primero es separar los datos de prueba. Imputar y escalar aprenden estadísticos de las filas, y si los calculo con toda la tabla el test deja de ser independiente y el resultado queda inflado.
  - creo q hay que dividir el dataset en train y test antes q nada, porque si escalas con todo el modelo ya sabe algo del test y es medio hacer trampa
  - Siempre aparto primero un conjunto de prueba y lo dejo bajo llave. Así ninguna decisión ni ningún parámetro depende de él y sirve para estimar cómo generaliza. Además estratifico si es clasificación.
  - para q no haya fuga de informacion, antes de tocar nada spliteo, y recien ahi saco promedios y desvios con la parte de entrenamiento y se los aplico al resto
  - Por ejemplo, si relleno con el promedio de todas las filas, ese promedio ya trae información de las que voy a usar para evaluar; por eso antes corto la tabla en entrenamiento y prueba.
  - me guardo un pedazo de los datos para medir al final, y va primero porque tienen que ser datos no vistos, ni por el modelo ni por el preprocesado
  parciales:
  - texto: separar train y test
    ideas: [1]
  - texto: Aparto el conjunto de prueba.
    ideas: [1]
  - texto: hago el split 80/20 estratificado por la clase
    ideas: [1]
  - texto: Primero divido la tabla en entrenamiento, validación y prueba, y después sigo con la imputación y el escalado.
    ideas: [1]
  - texto: particiono los datos porque ese es el orden que vimos en clase
    ideas: [1]
  - texto: hay que evitar el data leakage
    ideas: [2]
  - texto: El orden importa para que no se filtre información a lo que se ajusta.
    ideas: [2]
  - texto: la idea es q la evaluacion no quede contaminada por el preprocesamiento
    ideas: [2]
  incorrectas:
  - Aparto la prueba para que influya en lo que se ajusta.
  - Divido en entrenamiento y prueba, para que la media y el desvío se calculen solo con la prueba.
  - texto: parto la tabla al final pq el imputer y el scaler se tienen q fitear con todo
    error: ajustaste algo antes de partir
  - texto: Escalar y después separar test, para evitar leakage.
    error: ajustaste algo antes de partir
  - separo train y test para que el modelo entrene mas rapido
  - Hago la partición, porque escalar antes vuelve pesimista la métrica de prueba.
  - Separo train y test para evitar la fuga, y después ajusto un escalador distinto en cada uno.
  - split primero asi no se contamina, y con el test elijo los hiperparametros
  - texto: Selecciono los mejores atributos con toda la tabla y luego aparto la prueba, para que no influya en el escalado.
    error: ajustaste algo antes de partir
  - texto: Primero balanceo las clases con sobremuestreo sobre todo el dataset y recién después divido, porque así entrenamiento y prueba quedan con la misma proporción y la evaluación es más justa.
    error: ajustaste algo antes de partir
  - texto: imputo con la media de todos los datos porque siempre es mas representativa, despues escalo y al final hago el split, asi train y test quedan en la misma escala
    error: ajustaste algo antes de partir
  - Antes codifico las categóricas con one-hot, porque el escalador solo acepta números y los modelos no entienden texto; además saco los outliers para que no muevan la media.
  - miro los datos y hago graficos para ver los faltantes
  - Escalar deja media 0 y desvío 1.
  - La SVM necesita atributos escalados porque usa distancias, y los árboles no.
  - imputar y escalar calculan numeros a partir de filas
  - train test pipeline escalado orden
  - Hay que preparar bien los datos para que el modelo ande bien.
  - nada, el orden da igual porque escalar no genera fuga
  - Selecciono atributos, para evitar la fuga.
  - Aplico PCA para que sea más rápido.
  - Saco los outliers, para evitar la fuga.
  - Puede haber sobreajustado, así que ese error es optimista. Hay que medirlo en datos no vistos, como los de validación o prueba.
- correctas:
  - Aparto el test, para evitar leakage.
  - train/test split primero, xq la mediana y el desvio tienen que salir solo de train
  - Parto los datos. Si imputo o escalo antes, la información de prueba se mete en el preprocesamiento y la evaluación sale optimista.
  - Guardo un conjunto de prueba y no lo toco, así sigue representando datos nunca vistos.
  - dividir en entrenamiento y prueba, para q no haya fuga
  - Como el imputador y el escalador aprenden de los datos, antes reservo las filas de test para que no las vean.
  parciales:
  - texto: Separo entrenamiento y prueba.
    ideas: [1]
  incorrectas:
  - Saco los outliers, porque afectan la media.
  - elijo el modelo, para saber si hace falta escalar
  - Separo el test para que el escalado corra más rápido.
  - Separo el conjunto de prueba, para ajustar con él el imputador y el escalador.
  - Separo el conjunto de prueba, para que influya en todo lo que se ajusta.
- correctas:
  - Apartar el test, para evitar fuga.
  - Separo el conjunto de prueba, porque la imputación y el escalado deben estimarse solo con el entrenamiento.
  - Guardo una parte de los casos bajo llave, para que nada de lo que calculo después los haya espiado.
  - Lo primero es partir en entrenamiento y prueba. Si saco medias y desvíos con toda la tabla, la prueba ya se metió en el modelo y deja de ser datos nuevos. Si hay clases raras, además estratifico.
  - "No limpio primero: antes separo la prueba, así no contamina las medias que se ajustan."
  - train_test_split primero, para que no haya data leakage en el imputer y el scaler.
  - separo el test antes xq sino se filtra info al escalr
  parciales:
  - texto: Separo el conjunto de prueba.
    ideas: [1]
  - texto: Antes de tocar nada divido la tabla en entrenamiento y prueba, por ejemplo 80 y 20, con una semilla fija, estratificando si es clasificación y respetando pacientes o fechas si los hay.
    ideas: [1]
  - texto: Primero aparto el test, pero no me acuerdo por qué iba antes.
    ideas: [1]
  incorrectas:
  - Primero selecciono los atributos más correlacionados con la etiqueta usando toda la tabla, porque así hay menos columnas que imputar y la partición posterior queda más limpia.
  - El orden de los pasos importa mucho para que el resultado sea confiable.
  - Separo la prueba para que no influya en el ajuste. Después la uso para elegir los hiperparámetros.
  - Separo el conjunto de prueba, que es con el que se ajusta el escalador, para evitar fugas.
- correctas:
  - divido en train y test, para evitar data leakage
  - Aparto los datos de prueba, porque las medias y desvíos se calculan solo con entrenamiento
  - Creo que primero el split, así no se filtra información del test al preprocesamiento
  - Guardo el test; si escalo antes, la media ya lo incluye y la evaluación sale optimista
  - Primero parto los datos. Imputar y escalar también aprenden cosas. El test no tiene que participar de eso.
  parciales:
  - texto: Separo train y test
    ideas: [1]
  incorrectas:
  - Separo el conjunto de prueba, para poder ajustarle su propio escalador e imputador
  - Selecciono atributos con toda la tabla, para que la prueba no influya en lo que se ajusta
  - Separo la prueba, así puedo usarla para elegir qué imputación y qué escalado andan mejor
