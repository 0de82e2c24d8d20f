respuesta:
- correctas:
  - BIC, penaliza cada parámetro extra
  - aic xq castiga la complejidad
  - "Validación cruzada: mide en datos no vistos."
  - r2 ajustado, descuenta por cantidad de variables
  - Cp de Mallows, suma una multa por atributo.
  - cv, el grande sobreajusta y ahi se nota
  - "AIC o BIC: cobran por tamaño."
  - Uso BIC, que agrega al error un término que crece con el número de parámetros.
  - con validacion cruzada, porque el error se calcula con filas que no se usaron para entrenar y el ruido no ayuda
  - "R² ajustado: baja si el atributo nuevo no mejora lo suficiente como para compensar el grado de libertad perdido."
  - aic = 2k - 2 ln L, el 2k hace que sumar variables tenga un costo
  - El menor error de validación; los atributos de más producen overfitting y lo hacen subir.
  - bic pq tiene penalizacion por cantidad de features, entonces una que aporta poco lo empeora
  - Cp, que corrige el RSS con un recargo proporcional a la cantidad de predictores.
  - k-fold, al evaluar fuera de la muestra de ajuste el modelo mas grande puede andar peor
  - Akaike equilibra ajuste y complejidad, así que cada variable tiene que pagar su entrada.
  - uso un holdout, ahi memorizar el train no sirve y las columnas inutiles suman varianza
  - No el RSS, sino BIC, porque penaliza a los modelos con más atributos.
  - criterio de informacion bayesiano, le suma d*log(n) y eso crece con el tamaño
  - Elegiría por validación cruzada. El modelo más grande siempre ajusta mejor el entrenamiento, pero parte de eso es ruido que no se repite en los folds que quedaron afuera, así que allí su error puede ser mayor.
  - creo que se puede usar aic o bic, que miran que tan bien ajusta pero te restan puntos por cada variable que metes, entonces si la mejora es chiquita no vale la pena y gana uno mas chico
  - Con el R² ajustado. A diferencia del R² común, tiene en cuenta cuántos atributos se usan y castiga los que no aportan, por lo que no crece automáticamente con el tamaño del subconjunto.
  - yo compararia el mse de cada uno en un conjunto de validacion, como son datos nuevos para el modelo agregar features que no sirven no lo mejora y hasta lo empeora porque generaliza peor
  - "BIC: el RSS baja al agregar atributos, pero la penalización sube, y llega un punto en que la multa supera la ganancia. Además suele elegir modelos más chicos que AIC."
  - cp, aic, bic o r2 ajustado, todos le ponen un precio a la cantidad de coeficientes asi que el completo solo gana si de verdad mejora bastante el ajuste
  parciales:
  - texto: BIC
    ideas: [1]
  - texto: validacion cruzada
    ideas: [1]
  - texto: Usaría el R² ajustado y me quedaría con el que lo tenga más alto.
    ideas: [1]
  - texto: con aic o cp, elijo el de menor valor y asi no gana siempre el mas grande
    ideas: [1]
  - texto: Calcularía el error de validación de cada uno de los p candidatos y elegiría el mínimo de la curva.
    ideas: [1]
  - texto: alguno que penalice la cantidad de parámetros
    ideas: [2]
  - texto: Un criterio que cobre una multa por cada atributo, así agregar uno inútil empeora el puntaje; no recuerdo el nombre.
    ideas: [2]
  - texto: porque se castiga la complejidad del modelo
    ideas: [2]
  incorrectas:
  - texto: RSS, penaliza cada parámetro extra
    error: elegiste el tamaño con el ajuste de entrenamiento
  - texto: El R² de entrenamiento, porque baja cuando se agregan atributos que no sirven.
    error: elegiste el tamaño con el ajuste de entrenamiento
  - texto: elijo el de menor error de train, el mas grande sobreajusta y le da peor
    error: elegiste el tamaño con el ajuste de entrenamiento
  - texto: "Comparo el error cuadrático medio sobre los datos de ajuste: como los atributos irrelevantes meten ruido, ese error empieza a subir a partir de cierto tamaño y gana un modelo intermedio."
    error: elegiste el tamaño con el ajuste de entrenamiento
  - texto: Elijo el tamaño con el conjunto de prueba, que tiene datos no vistos.
    error: elegiste el tamaño con el ajuste de entrenamiento
  - BIC, que premia cada parámetro extra.
  - aic xq castiga la cantidad de filas
  - "Validación cruzada: mide en los mismos datos del ajuste."
  - cv, el grande subajusta y ahi se nota
  - BIC penaliza los parámetros, así que me quedo con el de BIC más alto.
  - r2 ajustado, que descuenta por variable y por eso siempre gana el de un solo atributo
  - AIC, porque cobra por parámetro llevando los coeficientes a cero.
  - Con validación cruzada, porque este método le suma al error una multa explícita proporcional a la cantidad de parámetros, y por eso los modelos grandes quedan siempre últimos.
  - uso la correlacion con la etiqueta, y el mas grande no gana porque tarda mucho mas en entrenarse y es dificil de interpretar para el que lo usa
  - Dentro de cada tamaño, el mejor subconjunto se elige por RSS.
  - hay 2^p subconjuntos posibles en total
  - El error de entrenamiento nunca sube al agregar atributos.
  - corregir el error de entrenamiento o no usarlo
  - Elijo el mejor, porque más grande no siempre es mejor.
  - creo que se puede usar aic o bic, que te restan puntos por cada variable que sacas, entonces los modelos chicos quedan castigados y gana uno intermedio
  - Elegiría por validación cruzada, porque al agregar atributos el error de entrenamiento empieza a subir y entonces el más grande deja de ser el mejor.
  - texto: yo compararia el r2 comun de cada uno, que ya tiene en cuenta la cantidad de variables y por eso no crece automaticamente con el tamaño
    error: elegiste el tamaño con el ajuste de entrenamiento
  - Con el R² ajustado, que castiga los atributos que no aportan; además hay que quedarse con el subconjunto que lo tenga más bajo.
  - El de menor RSS, porque penaliza la cantidad de parámetros.
  - El error de entrenamiento.
  - "Cuando ya no queda señal, las etapas ajustan el ruido. La conclusión no vale: el error de validación sube, y el modelo completo es peor que uno más corto."
  - "Cada hoja promedia varias filas, y el R² se mide con filas no vistas. La conclusión vale: el R² es una estimación honesta."
- correctas:
  - AIC, castiga cada variable extra
  - "Validación cruzada: mide en datos no vistos, y los atributos de más sobreajustan y suben ese error."
  - R2 ajustado, solo sube si la variable nueva aporta mas de lo q cuesta el grado de libertad
  - Usaría el Cp de Mallows, que al RSS le suma un término que crece con el tamaño del modelo, así que agregar algo inútil lo empeora.
  - bic, tiene penalizacion d·log n
  - El error en un conjunto de validación, porque ahí ajustar ruido no da ventaja.
  parciales:
  - texto: Usaría BIC.
    ideas: [1]
  incorrectas:
  - El RSS, porque el más grande sobreajusta.
  - R2, no gana el mas grande xq es mas lento
  - AIC, y no gana el más grande porque al tener más atributos su error de entrenamiento es mayor.
  - BIC, porque premia la cantidad de parámetros.
  - BIC, porque penaliza la cantidad de filas y no la de parámetros.
- correctas:
  - AIC, que castiga cada parámetro.
  - El error de validación cruzada, porque se mide en datos no usados para ajustar y los atributos superfluos lo empeoran.
  - Ver cuál acierta más con casos que dejé aparte; las columnas de sobra solo ayudan a memorizar y ahí no suman.
  - Usaría el R² ajustado, que descuenta por cada variable agregada, así que una nueva solo conviene si mejora bastante. El R² común no sirve porque en entrenamiento nunca baja al agregar.
  - El RSS no, que siempre premia al mayor. Cp de Mallows, que suma una multa por tamaño.
  - "BIC = −2 logL + k·ln(n): el penalty crece con k."
  - bic xq penalisa tener mas variables
  parciales:
  - texto: "Elegiría con validación cruzada de diez folds: para cada tamaño, de 1 a p, calculo el error promedio usando los mismos folds, grafico la curva y me quedo con el tamaño que dé el valor más bajo."
    ideas: [1]
  - texto: Con AIC, pero no recuerdo por qué no gana el más grande.
    ideas: [1]
  incorrectas:
  - Uso el RSS de entrenamiento, y no gana siempre el más grande porque los atributos irrelevantes meten ruido y hacen subir ese RSS.
  - Hay que buscar un equilibrio entre ajuste y simplicidad.
  - RSS, porque penaliza la cantidad de parámetros.
  - BIC, porque penaliza los parámetros. Se elige el modelo de BIC más alto, con BIC = −2 log L + k ln n.
- correctas:
  - AIC, que castiga agregar variables
  - Validación cruzada, porque mide en datos no vistos y ahí el grande puede sobreajustar
  - Creo que R2 ajustado, ya que descuenta por cada predictor extra
  - "Con BIC: si una variable baja poco el RSS no compensa su penalización"
  - Usaría el error de validación. Los atributos inútiles solo ajustan ruido. Entonces ese error sube.
  incorrectas:
  - El RSS de entrenamiento, porque penaliza la cantidad de parámetros
  - Validación cruzada, porque con más atributos sube el error de entrenamiento
