diagnostico:
- correctas:
  - no estandariza antes de RFE
  - falta escalar
  - rfe con atributos sin normalizar
  - compara coeficientes en escalas distintas
  - unidades muy diferentes, sin StandardScaler
  - RFE sobre los datos crudos
  - Aplica RFE con una regresión lineal sin estandarizar, y los atributos tienen magnitudes muy distintas.
  - los km estan en decenas de miles y las otras en unidades y no las escalo
  - Ordena las variables por el tamaño del coeficiente sin haberlas llevado a una escala común.
  - se olvido del scaler, asi los pesos no son comparables entre si
  - La selección usa betas no estandarizados como medida de importancia.
  - el split esta bien, el error es q las features entran con sus unidades originales
  - "Falta un z-score previo: una columna tiene un desvío enorme frente al resto."
  - No iguala las escalas antes de la eliminación recursiva.
  - RFE descarta según el valor absoluto de los coeficientes, y eso solo tiene sentido si los atributos están estandarizados. Acá no lo están, y uno de ellos es miles de veces más grande.
  - creo que lo que falta es poner todo con media cero y desvio uno antes de seleccionar, porque las columnas vienen en rangos que nada que ver
  - Para predecir, la regresión lineal no necesita escalado, pero para comparar coeficientes sí. El error es omitirlo antes de RFE, y además leer el descarte como falta de influencia.
  - le pasa X_train asi nomas al rfe, con una variable de valores enormes y las demas chicas, cuando ahi siempre hay que escalar primero
  incorrectas:
  - texto: está bien, la regresión lineal no necesita escalar
    error: creíste que no hacía falta escalar
  - texto: Las unidades no afectan a RFE, porque los coeficientes ya las compensan.
    error: creíste que no hacía falta escalar
  - texto: falta estandarizar y
    error: estandarizaste lo que no era
  - texto: No escala la variable objetivo, y por eso los coeficientes no se pueden comparar.
    error: estandarizaste lo que no era
  - esta bien
  - no hay error, rfe descarto lo que no influye
  - estandariza antes de RFE y no debería
  - los km tienen valores muy chicos al lado de las otras y no los escalo
  - Ordena las variables por su p-valor, que no sirve para seleccionar.
  - no escala y ademas hace la seleccion con el test incluido
  - Falta estandarizar, por eso RFE se queda con el atributo de números más grandes.
  - Los datos están sin normalizar y RFE elimina el coeficiente más grande en cada paso.
  - "Hay fuga: selecciona antes de partir."
  - elige el tamaño por el rss de entrenamiento
  - dos atributos son muy pocos, tendria que dejar tres
  - "El problema es la multicolinealidad: los atributos están tan correlacionados entre sí que la regresión reparte mal los coeficientes y RFE descarta cualquiera al azar."
  - el error es que el coeficiente es negativo y rfe saca primero los negativos porque son los mas bajos, tendria que usar el valor absoluto
  - La relación con la respuesta no es lineal, así que una regresión lineal no puede detectar la importancia de ese atributo y hacía falta un árbol.
  - El R² baja mucho con RFE.
  - rfe es un metodo wrapper que elimina atributos de a uno
  - hay que ver con que criterio descarta
  - selecciona mal las variables
  - RFE se hace fuera de los folds.
  - Son pocos atributos.
  - No estandariza y RFE usa distancias.
  - No escala la salida.
- correctas:
  - RFE sin estandarizar antes.
  - Se aplica RFE, que compara coeficientes, sobre atributos en escalas muy distintas sin estandarizar.
  - Compara columnas que vienen en unidades nada que ver, kilómetros contra litros, sin emparejarlas primero.
  - Los km andan por las decenas de miles y el motor por 1,6, y entran así a RFE; falta escalar. A la regresión sola no le afecta para predecir, pero al ranking sí.
  - El error no es pedir dos atributos, es no haberlos llevado a la misma escala.
  - "Falta scaling: RFE rankea por |coef| con features en raw units."
  - no estandarisa antes del rfe y km tiene otra escala
  incorrectas:
  - El error es que RFE se ajusta con el conjunto de prueba, lo que produce fuga, y además no se puede usar con una regresión lineal.
  - El R² cae muchísimo después de seleccionar.
  - Los atributos entran a RFE estandarizados, y pierden sus escalas distintas.
  - Falta estandarizar antes de RFE. Además hay fuga, porque RFE vio el test.
  - Entran sin estandarizar a RFE, que es un filtro por varianza, con escalas muy distintas.
- correctas:
  - RFE sin escalar
  - Compara coeficientes de variables que están en unidades muy distintas.
  - falta estandarizar, km esta en decenas de miles y motor en litros
  - RFE ordena por |coef| y los datos no fueron normalizados.
  - No hay StandardScaler antes de la eliminación recursiva.
  - Usa el tamaño del peso como importancia con columnas crudas, de escalas incomparables.
  - A la regresión sola no le molesta, pero para RFE había que llevar todo a la misma escala.
  incorrectas:
  - La selección se hace con todos los datos, hay fuga.
  - Está bien, km tiene coeficiente casi cero.
  - rfe no se puede usar con regresion lineal
  - Los atributos entran a RFE estandarizados, y por eso pierde sus escalas.
  - El precio entra a RFE sin estandarizar; los atributos tienen escalas parecidas.
- correctas:
  - no escala antes de RFE
  - Compara coeficientes de variables con unidades distintas sin estandarizar
  - Creo que falta normalizar, km está en otra escala
  - Km anda por 90000 y motor por 1,6, y RFE los recibe crudos
  - RFE rankea por tamaño de coeficiente. Eso pide atributos en la misma escala. Acá no los estandarizó.
  incorrectas:
  - RFE se ajusta con el test y hay fuga
  - Los atributos entran sin estandarizar, y km tiene una escala demasiado chica
  - Falta estandarizar el precio antes de RFE
  - Las escalas son distintas, pero la regresión lineal no depende de la escala, así que está bien
impacto:
- correctas:
  - coeficiente chico por las unidades; no vale
  - los pesos dependen de la escala, descarta uno importante
  - km tiene beta diminuto por escala, sí influye
  - rankea por unidades, conclusión falsa
  - "escala grande, coeficiente chico: tira el mejor"
  - RFE saca el menor coeficiente, y ese tamaño depende de las unidades. La conclusión no vale.
  - no vale xq el peso es chico solo porque la variable se mide en miles
  - Un atributo de valores grandes necesita un coeficiente minúsculo y RFE lo confunde con irrelevante, aunque es el que más explica.
  - compara betas que no son comparables por la escala y elimina la feature clave, por eso cae el r2
  - "La conclusión no se sostiene: si se cambiaran las unidades, cambiaría el coeficiente y RFE elegiría otros."
  - El ranking de coeficientes refleja la magnitud de cada columna y no su importancia; con dos bien elegidos se logra mucho más.
  - Se pierde un predictor relevante porque su escala achica el coeficiente que RFE usa para decidir.
  - favorece a las de numeros chicos, que tienen coeficientes grandes, asi que lo que concluye es erroneo
  - "Por dentro, RFE ajusta la regresión y elimina el atributo de menor coeficiente absoluto. El de escala enorme lo tiene ínfimo por sus unidades y sale primero. La conclusión no vale: influye, y mucho."
  - lo que pasa es que el coeficiente va al reves de la escala, entonces la variable gigante siempre parece la menos importante, pero al sacarla el r2 se desploma asi que claramente servia
  - Coeficiente pequeño no significa efecto pequeño cuando las unidades son distintas, y eso es lo único que mira RFE. Además, estandarizando lo conservaría. Las dos afirmaciones son falsas.
  - creo que la conclusion es invalida, el descarte es un artefacto de como esta medida la columna, que le deja un peso bajito
  - Es incorrecta, porque los coeficientes sin estandarizar no miden relevancia y RFE se guía por ellos.
  parciales:
  - texto: los coeficientes dependen de las unidades
    ideas: [1]
  - texto: RFE elimina el de menor coeficiente, y el atributo de escala grande lo tiene diminuto.
    ideas: [1]
  - texto: el ranking sale de comparar pesos que estan en escalas distintas
    ideas: [1]
  - texto: la conclusion no vale
    ideas: [2]
  - texto: "Descartó un atributo importante: sí influye, y con dos se puede hacer más."
    ideas: [2]
  - texto: es falso, tiro justo la variable que mas servia
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale, no influye
    error: diste por buena la conclusión
  - texto: El coeficiente es casi cero por sus unidades, así que el atributo no influye y está bien descartado.
    error: diste por buena la conclusión
  - "escala grande, coeficiente grande: tira el mejor"
  - RFE saca el mayor coeficiente, y ese tamaño depende de las unidades. La conclusión no vale.
  - los coeficientes no dependen de la escala, pero igual descarta uno importante
  - favorece a las de numeros grandes y elimina las chicas, asi que lo que concluye es erroneo
  - El coeficiente es chico por las unidades y no vale, aunque estandarizando lo descartaría igual.
  - no vale, el peso depende de la escala y por eso el modelo con todos tambien predice mal
  - Descarta uno importante porque RFE elimina los atributos de menor varianza.
  - el atributo de escala grande domina las distancias y los vecinos, no vale
  - La penalización de Lasso lleva ese coeficiente a cero; la conclusión es falsa.
  - RFE prueba todos los pares de atributos y se queda con el de mejor R², de modo que el resultado es óptimo. Si con dos da tan bajo, no hay forma de mejorarlo.
  - como la seleccion vio las filas del test hay fuga y el r2 con rfe esta inflado, con datos nuevos va a dar todavia menos que eso
  - RFE reajusta el modelo después de cada eliminación.
  - el r2 se mide en test para los dos modelos
  - las unidades tienen algo que ver
  - Elimina el de mayor coeficiente.
  - El modelo memoriza.
  - km no influye, el coeficiente es chico.
- correctas:
  - Coeficiente chico por unidades; conclusión falsa.
  - "RFE descarta el atributo de menor coeficiente, y el de km es diminuto solo por su escala. La conclusión no vale: km es el más influyente."
  - "Un kilómetro solo mueve poquísimo el precio y por eso lo tira, pero son decenas de miles. Se equivoca: es lo que más importa."
  - Ordena por tamaño de coeficiente, y como km viene en números enormes el suyo es 0,0002 y vuela primero. Pero sí influye, por algo el R² se desploma, así que la conclusión está mal. Con km y motor daría cerca de 0,9.
  - "No es que km no influya: su coeficiente es chico por las unidades y RFE se guía por eso."
  - RFE dropea el min |β|, que es scale-dependent; conclusión inválida, km es la top feature.
  - saca km xq su coef es chiqito x la escala, no vale, km si importa
  parciales:
  - texto: La conclusión no vale, km sí influye.
    ideas: [2]
  - texto: RFE ajusta la regresión, mira el valor absoluto de los coeficientes y elimina el menor; como cada coeficiente está expresado por unidad de su atributo, el de una columna con números enormes resulta diminuto y sale primero.
    ideas: [1]
  - texto: Elimina por tamaño de coeficiente, que depende de las unidades. No sé qué poner de la conclusión.
    ideas: [1]
  incorrectas:
  - RFE prueba todos los pares posibles y se queda con el de mejor R², de modo que si descartó km es porque no aporta y la conclusión es correcta.
  - Quedan motor y dueños, y el R² da 0,16.
  - RFE elimina el coeficiente más grande, y los coeficientes no dependen de las unidades. La conclusión no vale.
  - Descarta km por su coeficiente chico, que depende de las unidades, y no vale. Lasso sin escalar no tendría ese problema, porque es invariante a las unidades.
  - "RFE elimina el coeficiente más chico, que es el del atributo de menor escala. La conclusión no vale: descarta uno importante."
- correctas:
  - km tiene coef chico por su unidad y lo tira; no vale
  - Un kilómetro mueve poquísimo el precio, pero hay miles. RFE ve el peso diminuto y lo elimina primero, siendo el más importante. La conclusión es falsa.
  - descarta por magnitud del coeficiente, q depende de la escala. km si influye, sin el se desploma el r2
  - "El ranking refleja unidades y no relevancia. No se sostiene: con km y motor andaría muy bien."
  - A valores grandes les toca un beta chico, y eso RFE lo lee como inútil. Conclusión inválida.
  - Si estuviera en miles de km el coeficiente sería mil veces mayor; lo sacó solo por eso. Está equivocado.
  parciales:
  - texto: No vale, km sí influye.
    ideas: [2]
  - texto: RFE saca el de menor coeficiente, y el de km es chico por las unidades.
    ideas: [1]
  incorrectas:
  - Km domina las distancias y tapa a los otros.
  - El coeficiente de km es casi nulo, o sea que no afecta el precio; vale.
  - RFE elimina el coeficiente más grande, y los coeficientes dependen de las unidades. La conclusión no vale.
  - RFE elimina el coeficiente más chico, y los coeficientes no dependen de las unidades, así que descarta bien.
- correctas:
  - km tiene coeficiente chico por sus unidades y RFE lo tira; la conclusión es falsa
  - Descarta por magnitud del peso, que depende de la escala, y km en realidad influye mucho
  - Creo que lo saca porque al tener valores enormes su beta es diminuto, así que no vale decir que no influye
  - -0,0002 por km parece nada pero son miles de km; lo elimina por eso y el R2 se desploma, concluye mal
  - RFE va sacando el de menor coeficiente. El de km es mínimo solo por la escala. La conclusión no sirve, con km y motor andaría bien.
  parciales:
  - texto: RFE saca km porque su coeficiente es chico por las unidades
    ideas: [1]
  incorrectas:
  - RFE elimina el coeficiente más grande, que es el de km por su escala; la conclusión no vale
  - RFE elimina el coeficiente más chico, así que km no influye y la conclusión vale
  - Km domina las distancias por su escala y RFE lo descarta como atípico; la conclusión no vale
correccion:
- correctas:
  - estandarizar antes de RFE
  - make_pipeline(StandardScaler(), rfe)
  - escalar los atributos
  - agregar un StandardScaler
  - normalizar X y repetir la selección
  - z-score y después rfe
  - usar coeficientes estandarizados
  - Poner un escalador antes de RFE dentro de un pipeline, ajustado solo con el entrenamiento.
  - llevaria todas las columnas a la misma escala asi los pesos se pueden comparar
  - Restar la media y dividir por el desvío de cada atributo antes de seleccionar.
  - fit del scaler en train, transform en los dos, y recien ahi la eliminacion recursiva
  - "No hace falta dejar más atributos: hay que estandarizarlos primero."
  - rfe.fit(StandardScaler().fit_transform(X_train), y_train)
  - reescalar las features para q el ranking no dependa de las unidades
  - Dejar todas las variables con varianza uno y volver a correr RFE.
  - meter un paso de escalado al principio y comparar el r2 de nuevo
  - Armaría un pipeline con StandardScaler y RFE y lo ajustaría con el entrenamiento. Así cada coeficiente mide el efecto de un desvío estándar y el descarte refleja la importancia.
  - yo normalizaria los datos antes de elegir, y ademas usaria RFECV para ver cuantos atributos conviene dejar en vez de fijar dos
  - El método puede ser el mismo, siempre que reciba los atributos en unidades comparables, por ejemplo tipificados con la media y el desvío del entrenamiento.
  - creo que con emparejar las escalas antes de la regresion ya se arregla, ahi la variable grande deja de tener el coeficiente mas chico
  - modelo = make_pipeline(StandardScaler(), rfe).fit(X_train, y_train)
  - elegido = make_pipeline(StandardScaler(), rfe).fit(X_train, y_train)
  - reducido = make_pipeline(StandardScaler(), rfe).fit(X_train, y_train)
  incorrectas:
  - texto: estandarizar y
    error: estandarizaste lo que no era
  - texto: Escalar los atributos después de RFE, solo los dos que quedaron.
    error: estandarizaste lo que no era
  - texto: aplicar StandardScaler a la variable objetivo antes de ajustar
    error: estandarizaste lo que no era
  - no hace falta
  - estandarizar después de RFE
  - make_pipeline(rfe, StandardScaler())
  - Solo restar la media de cada atributo antes de seleccionar.
  - fit del scaler en test y despues la eliminacion recursiva con el train crudo
  - "No hace falta estandarizar: hay que dejar más atributos."
  - Estandarizar y después quedarse con los de coeficiente más chico.
  - escalar antes de rfe, pero sacando primero los km que ya se vio que no influyen
  - Normalizar o usar Lasso sin escalar, que no depende de las unidades.
  - usar validación cruzada
  - elegir el tamaño con bic en vez de rss
  - Hacer la selección después de partir, para que no haya fuga.
  - Usaría RFECV sobre los mismos datos sin transformar, porque la validación cruzada corrige el orden en que se eliminan los atributos y así conserva los dos mejores.
  - yo probaria todos los pares de columnas y me quedo con el que de mejor r2 en el test, y despues informo ese mismo numero
  - Cambiaría la regresión lineal por Ridge sin tocar los datos, ya que la regularización vuelve comparables los coeficientes de atributos con distintas unidades.
  - Los coeficientes dependen de las unidades.
  - rfe saca un atributo por vuelta
  - seleccionar mejor
  - pasar los atributos por one hot
  - n_features_to_select=1
  - Usar más datos.
  - Escalar solo el test.
  - modelo = rfe.fit(X_train, y_train)
  - elegido = rfe.fit(X_train, y_train)
  - reducido = rfe.fit(X_train, y_train)
  - "Dividir primero y hacer el augmentation solo en el entrenamiento: X_train, y_train = aumentar(X_train, y_train)."
  - "Estandarizar antes de PCA: pca.fit(StandardScaler().fit_transform(X))."
  - "Hay fuga: la media y el desvío se calcularon también con los folds de validación. Se arregla con un pipeline, que ajusta el escalador solo con el entrenamiento de cada fold."
  - "Estandarizar antes de agrupar: km.fit_predict(StandardScaler().fit_transform(X))."
- correctas:
  - Anteponer un escalador a RFE en un pipeline, para que los coeficientes sean comparables.
  - Llevar todas las columnas a tamaños parecidos antes de elegir.
  - Escalaría con media y desvío del train y recién después correría RFE, así cada coeficiente mide el efecto de un desvío. Deberían quedar km y motor.
  - No hace falta pedir más atributos, sino escalarlos primero.
  - Pipeline([("sc", StandardScaler()), ("rfe", rfe)]).fit(X_train, y_train)
  - standarscaler antes dl rfe
  incorrectas:
  - Sacaría km de la tabla desde el principio, ya que su coeficiente es casi nulo, y correría RFE sobre las otras tres con más filas.
  - Haría la selección con más cuidado.
  - "Estandarizar después de RFE: make_pipeline(rfe, StandardScaler())."
  - Estandarizar antes de RFE en un pipeline. El escalador se tiene que ajustar con train y test juntos.
  - Estandarizar antes de RFE, o sea solo restarle la media a cada columna.
- correctas:
  - Escalar con el train para que los coeficientes sean comparables.
  - z-score a las columnas y despues seleccionar
  - Pondría un StandardScaler como primer paso del pipeline.
  - Dividir cada atributo por su desvío de entrenamiento y correr RFE de nuevo.
  - normalizar X primero
  incorrectas:
  - Elegir el tamaño con BIC.
  - n_features_to_select=3
  - Sacar km a mano.
  - "Estandarizar después de RFE, dentro del pipeline: make_pipeline(rfe, StandardScaler(), LinearRegression())."
  - Estandarizar y antes de RFE, dejando X como está.
- correctas:
  - estandarizar antes de hacer RFE
  - Poner un StandardScaler en un pipeline delante del selector
  - Creo que escalaría los atributos con el train para que los coeficientes sean comparables
  - make_pipeline(StandardScaler(), RFE(LinearRegression(), n_features_to_select=2))
  - Primero normalizo las columnas. Después corro RFE. Así km no pierde por sus unidades.
  incorrectas:
  - Pedirle a RFE tres atributos
  - Estandarizar después de RFE, dentro del pipeline
  - Pasar los km a metros para que su coeficiente sea más grande
  - Cambiar RFE por Lasso sin escalar, que no depende de las unidades
