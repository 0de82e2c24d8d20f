diagnostico:
- correctas:
  - no estandarizó
  - falta escalar antes de PCA
  - PCA sobre datos crudos, escalas distintas
  - no hay StandardScaler
  - Atributos sin normalizar.
  - mezcla unidades distintas sin escalar
  - Aplica PCA sin estandarizar los atributos, que están en escalas muy diferentes.
  - la prolina anda por los miles y el resto no, y nadie las llevo a la misma escala
  - Se omitió el z-score de las columnas antes de calcular las componentes.
  - pca centra pero no divide por el desvio, y aca faltaba hacerlo
  - Usa la matriz de covarianza con variables de unidades incomparables; correspondía la de correlación.
  - se olvido de normalizar las features, una tiene mucha mas varianza solo x sus unidades
  - "No es que sobren atributos: entran con magnitudes dispares y sin escalado previo."
  - hace pca.fit(X) directo con los valores originales, sin emparejar los rangos
  - Falta el preprocesamiento que deje cada variable con media 0 y varianza 1.
  - PCA busca las direcciones de mayor varianza, y la varianza depende de las unidades. Como los análisis químicos se miden en escalas muy distintas y no se los estandarizó, una columna tapa a las demás.
  - creo que el error es que mete los datos asi como vienen, hay columnas con numeros enormes y otras con decimales y habia que ponerlas comparables antes de reducir
  - "Hay un solo error: los datos no están escalados. Además se nota en la salida, porque la primera componente tiene carga uno en el atributo de valores más grandes."
  - no reescala las variables, y con pca cuando las unidades son diferentes siempre conviene hacerlo xq si no gana la que tiene los numeros mas grandes
  - Las columnas tienen desvíos muy desparejos y no se tipificaron.
  incorrectas:
  - está bien
  - texto: "No hay error: PCA no necesita escalar."
    error: creíste que no hacía falta escalar
  - texto: esta bien xq sklearn ya estandariza adentro de PCA
    error: creíste que no hacía falta escalar
  - texto: El código es correcto, porque PCA es una rotación y no depende de las unidades; que una componente explique casi toda la varianza simplemente muestra que los atributos están muy correlacionados.
    error: creíste que no hacía falta escalar
  - texto: no estandarizo la variable objetivo
    error: estandarizaste lo que no era
  - texto: Falta escalar las componentes después de aplicar PCA.
    error: estandarizaste lo que no era
  - texto: falta normalizar las etiquetas de los vinos
    error: estandarizaste lo que no era
  - estandariza antes de PCA y no debia
  - Aplica PCA a atributos estandarizados, que quedan en escalas muy parecidas.
  - PCA no centra los datos
  - No estandarizó, y por eso domina el atributo de menor varianza.
  - falta escalar y ademas pca deberia recibir las clases para ajustar
  - Los atributos están sin normalizar, aunque eso a PCA no lo afecta.
  - sin escalar, el alcohol se queda con toda la primera componente
  - hay fuga, ajusta PCA con las filas de validacion
  - No separa entrenamiento y test.
  - "El umbral del 90 % es demasiado bajo y la suma acumulada está mal calculada: al sumarle uno se cuenta de menos, y por eso el programa informa que alcanza con una sola componente."
  - creo que el problema es que no le puso n_components, entonces pca se queda con una sola por defecto y tira todas las otras columnas sin mirarlas
  - Las componentes principales son ortogonales entre sí.
  - son 178 vinos con 13 atributos quimicos cada uno
  - pca busca varianza, hay que ver de que depende
  - varianza componentes cargas columnas
  - Faltó centrar.
  - PCA se ajusta fuera de los folds.
  - No escala la salida.
- correctas:
  - Falta estandarizar antes de PCA.
  - Se aplica PCA a variables de escalas muy diferentes sin estandarizarlas.
  - Las columnas vienen en tamaños muy distintos y no las emparejó antes.
  - Le pasa X crudo al PCA, y la prolina anda por los cientos o miles mientras otras rondan el uno. El PCA de sklearn centra solo, pero no divide por el desvío.
  - "No es que sobren atributos: el error es no haberlos escalado."
  - Falta un StandardScaler antes del fit.
  - no escalo los datso antes d pca
  incorrectas:
  - El error es que no separó entrenamiento y prueba antes de PCA, y la fuga de etiquetas infla la varianza explicada.
  - La primera componente explica demasiado, es sospechoso.
  - Los atributos entran a PCA estandarizados, y tienen escalas muy parecidas.
  - Falta estandarizar antes de PCA. Además falta pasarle las etiquetas al fit.
  - Entran a PCA sin estandarizar, o sea sin quitar las columnas correlacionadas.
- correctas:
  - falta estandarizar
  - Hace PCA sobre los datos crudos, y prolina está en cientos o miles mientras otras andan cerca de 1.
  - no escala las variables antes del pca y estan en unidades distintas
  - PCA centra pero no divide por el desvío; con magnitudes tan diferentes había que normalizar.
  - Usa la matriz de covarianza cuando por las unidades correspondía la de correlación.
  - "Un solo error: las 13 columnas no se llevaron a una escala común."
  incorrectas:
  - "PCA se ajusta con todos los datos, sin separar un test: hay fuga."
  - está bien, una componente explica casi todo
  - El umbral de 0.9 es muy bajo, debería ser 0.95
  - Los atributos entran a PCA estandarizados, y eso borra sus escalas distintas.
  - Los atributos entran a PCA sin estandarizar, pero no es un error porque PCA no depende de las escalas.
- correctas:
  - no estandariza los datos antes de hacer PCA
  - Falta el StandardScaler, las variables están en unidades distintas
  - creo que el problema es que no se escaló
  - usa X crudo y la prolina tiene números mucho más grandes que el resto
  - Hay un error. PCA es sensible a la escala. Acá no normalizaron las columnas.
  incorrectas:
  - no separa en train y test
  - Los atributos entran a PCA sin centrar, aunque las escalas no importan
  - Estandariza antes de PCA y eso borra las diferencias de escala
  - Las escalas son distintas, pero PCA ya estandariza solo, así que está bien
impacto:
- correctas:
  - la prolina domina PC1 por escala; no vale
  - PC1 es solo la columna grande, conclusión falsa
  - Gana la de mayor escala; las otras no sobran.
  - una variable acapara la varianza por unidades, invalida
  - pc1 = proline por magnitud, no hay tal redundancia
  - El atributo de escala más grande se lleva casi toda la varianza y PC1 lo copia; los demás no son redundantes.
  - la primera componente apunta a la prolina xq tiene numeros enormes, no resume nada, la conclusion esta mal
  - "La conclusión no se sostiene: ese porcentaje refleja las unidades de una sola columna, que tapa al resto."
  - una feature de rango gigante aplasta a las otras, escalando harian falta varias componentes
  - "PCA maximiza varianza y la encuentra en la variable de valores altos. Es un artefacto: descartar las otras perdería información."
  - no es que las demas sobren, es q quedan invisibles al lado del desvio de la prolina
  - PC1 se alinea con la columna de mayor magnitud, por eso es engañoso decir que alcanza una dimensión.
  - la carga es 1 en el atributo mas grande o sea pc1 es ese atributo, no se puede concluir que resume todo
  - Sin escalar manda la variable con más dispersión numérica, y lo que afirma el autor es incorrecto.
  - se equivoca, la componente solo ve la variable medida en miles e ignora las chicas
  - "La varianza de la prolina es miles de veces la de casi todos los otros atributos, sólo por cómo se mide. La primera dirección coincide con ella y parece explicar todo, pero el resto conserva información propia: la conclusión no vale."
  - lo que pasa es que pca se va siempre para donde hay mas varianza y aca eso es la columna de numeros grandes, entonces el 99% es trucho y no quiere decir que las otras esten repetidas
  - No se puede afirmar que haya redundancia. El resultado está dominado por el atributo de mayor escala, y además cambiaría por completo si ese atributo se expresara en otra unidad.
  - creo que la conclusion no sirve porque la primera componente es basicamente una sola variable, la de valores mas altos, y las otras doce casi ni entran en la cuenta
  - Una columna monopoliza PC1 por su escala y se subestima cuántas dimensiones hacen falta.
  - domina la columna grande, no son redundantes
  - "PC1 copia a la prolina: no vale."
  parciales:
  - texto: el atributo de escala grande se queda con PC1
    ideas: [1]
  - texto: La prolina tiene valores enormes y acapara la varianza, así que la primera componente es ella.
    ideas: [1]
  - texto: pca se alinea con la columna de numeros mas grandes y las otras casi no pesan
    ideas: [1]
  - texto: no vale, no son redundantes
    ideas: [2]
  - texto: "La conclusión es falsa: hacen falta varias componentes para resumir los vinos."
    ideas: [2]
  - texto: no se sostiene, los otros atributos si aportan informacion
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale
    error: diste por buena la conclusión
  - texto: PC1 explica casi toda la varianza, así que efectivamente los demás atributos son redundantes.
    error: diste por buena la conclusión
  - texto: Los análisis químicos están tan correlacionados que una única dirección los resume a todos. PCA lo detecta correctamente y se puede trabajar con una dimensión sin perder información relevante.
    error: diste por buena la conclusión
  - texto: la prolina domina por escala, asi que las otras sobran y tiene razon
    error: diste por buena la conclusión
  - la de menor escala domina PC1; no vale
  - El atributo de escala más grande queda afuera de PC1, y los demás no son redundantes.
  - pc1 reparte el peso parejo entre todas, conclusion falsa
  - La prolina domina por sus unidades y la conclusión no vale; estandarizando también alcanzaría con una componente.
  - no vale, la columna grande se queda con pc1 porque es la que mejor predice la clase
  - Las componentes vieron las filas de validación y la estimación es optimista.
  - pca sobreajusta porque hay mas columnas que filas, no sirve
  - como pca es lineal y los datos del vino son no lineales no puede encontrar nada, entonces tira todo en una componente y la conclusion no se sostiene por eso
  - Sin escalar sólo tarda más; el resultado es el mismo.
  - Las componentes se ordenan de mayor a menor varianza explicada.
  - las cargas son los pesos de cada atributo en una componente
  - la varianza influye bastante en todo esto
  - La primera componente apunta a la prolina porque es la que tiene menos varianza, así que la conclusión no se sostiene.
  - una feature de rango gigante aplasta a las otras, pero eso confirma que con una sola dimension alcanza para todo
  - No vale, porque PCA elige las direcciones al azar y con otra semilla la primera componente sería un atributo distinto.
  - Los atributos están muy correlacionados.
  - PCA no mira la etiqueta.
  - Superficie domina la varianza.
- correctas:
  - Prolina domina por escala; conclusión inválida.
  - La variable de mayor escala acapara la varianza y PC1 coincide con ella, por lo que no se puede concluir que las otras sean redundantes.
  - La columna de números más grandes tapa a todas y el resumen es solo ella. Lo que dice no se sostiene.
  - PCA busca varianza y la prolina tiene muchísima solo por sus unidades, así que la primera componente es prácticamente prolina. La conclusión es falsa; escalando harían falta varias componentes.
  - "No demuestra redundancia: PC1 solo copia al atributo de escala más grande."
  - PC1 ≈ proline (loading ≈ 1) por su scale; el explained variance es un artefacto y la conclusión no vale.
  - la prolina se come toda la variansa x la escala, la conclusion no sirve
  parciales:
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: Como la varianza depende de las unidades, la prolina, que toma valores enormes, aporta casi todo el total y la primera componente se alinea con su eje, con carga prácticamente uno.
    ideas: [1]
  - texto: El atributo de escala grande domina PC1; lo de la conclusión no me acuerdo.
    ideas: [1]
  incorrectas:
  - Los atributos están tan correlacionados que PC1 los combina a todos por igual, así que la conclusión es correcta y alcanza con una dimensión.
  - PCA ordena las componentes de mayor a menor varianza.
  - El atributo de escala chica domina la varianza y PC1 es ese atributo. La conclusión no vale.
  - La prolina domina por su escala y la conclusión no vale. Lo que sí queda probado es que es el mejor predictor del tipo de vino.
  - "El atributo de escala grande domina PC1. La conclusión no vale: los demás atributos son redundantes."
- correctas:
  - prolina domina la varianza por escala, no vale
  - PCA busca la dirección de mayor varianza y, por las unidades, esa es la prolina sola. No resume a los otros, los ignora. La conclusión es falsa.
  - pc1 es basicamente proline (carga 1) xq tiene numeros enormes. no se puede decir q el resto sea redundante
  - "El porcentaje explicado es un efecto de las unidades: una columna gigante tapa a todas. Escalando harían falta varias componentes, así que no se sostiene."
  - La variable con más desvío se lleva todo el primer eje. Conclusión inválida.
  - "Si midiera la prolina en otra unidad daría otra cosa: la primera componente solo copia a la columna más grande. No prueba redundancia."
  parciales:
  - texto: La conclusión no vale, los demás no son redundantes.
    ideas: [2]
  - texto: La prolina, por su escala, se queda con casi toda la varianza y con PC1.
    ideas: [1]
  incorrectas:
  - Las componentes ya vieron las filas de validación, la estimación es optimista.
  - Los 13 atributos están muy correlacionados y por eso alcanza con una; es correcta.
  - "La prolina domina la varianza y PC1 es ese atributo, así que la conclusión vale: los demás son redundantes."
- correctas:
  - la prolina domina por su escala, la conclusión no vale
  - PC1 es básicamente la variable con más varianza por sus unidades, no se puede decir que el resto sobre
  - creo que la columna de valores grandes se lleva toda la varianza, así que es falsa la conclusión
  - el 99% sale solo porque proline va en cientos; escalando harían falta varias componentes, no son redundantes
  - PCA busca varianza máxima. La encuentra en el atributo de números más grandes. La conclusión es un artefacto.
  parciales:
  - texto: la prolina se lleva toda la varianza por su escala
    ideas: [1]
  incorrectas:
  - La prolina domina la varianza, así que es la más informativa y la conclusión vale
  - El atributo de escala más chica domina PC1; la conclusión no vale
  - PCA sobreajusta por tener pocas filas y memoriza la prolina, la conclusión no vale
correccion:
- correctas:
  - estandarizar antes de PCA
  - pca.fit(StandardScaler().fit_transform(X))
  - escalar los atributos
  - agregar StandardScaler
  - make_pipeline(StandardScaler(), PCA())
  - X = (X - X.mean(axis=0)) / X.std(axis=0)
  - normalizar las columnas primero
  - Llevar cada atributo a media 0 y desvío 1 y recién después ajustar PCA.
  - le pondria un scaler antes del fit y vuelvo a contar las componentes
  - Usar la matriz de correlación en lugar de la de covarianza.
  - aplicar z-score a las features asi ninguna pesa mas x sus unidades
  - Restar la media y dividir por el desvío de cada columna, previo a la descomposición.
  - poner todas las variables en la misma escala y correr de nuevo el pca
  - "No sacaría la prolina: estandarizaría todos los atributos antes de reducir."
  - Armar un pipeline que primero escale y luego calcule las componentes.
  - Como los análisis están en unidades distintas, los estandarizaría con StandardScaler antes de PCA. Después volvería a mirar la varianza acumulada para decidir cuántas componentes hacen falta.
  - creo que con reescalar X antes alcanza, cosa de que todas las columnas tengan varianza uno y arranquen parejas, ahi seguro dan varias componentes y no una
  - Agregaría un paso de preprocesamiento que tipifique las variables, de modo que sean comparables, y además revisaría las cargas para confirmar que ya no domina una sola.
  - hay que emparejar los rangos de los datos antes de meterlos al pca, con standard scaler o minmax, xq si no siempre gana la de numeros grandes
  - Xs = StandardScaler().fit_transform(X); pca.fit(Xs)
  - escalado previo al PCA
  - modelo.fit(StandardScaler().fit_transform(X))
  - acp.fit(StandardScaler().fit_transform(X))
  incorrectas:
  - no hace falta
  - texto: estandarizar después de PCA
    error: estandarizaste lo que no era
  - texto: StandardScaler().fit_transform(pca.fit_transform(X))
    error: estandarizaste lo que no era
  - texto: escalar la variable objetivo
    error: estandarizaste lo que no era
  - texto: Ajustaría PCA igual que ahora y luego estandarizaría las componentes obtenidas, así todas quedan con varianza uno y ninguna domina por la escala de los atributos originales.
    error: estandarizaste lo que no era
  - make_pipeline(PCA(), StandardScaler())
  - no estandarizar, usar los datos crudos
  - Usar la matriz de covarianza en lugar de la de correlación.
  - solo restar la media de cada columna
  - Escalar antes de PCA y quedarse igual con una sola componente, porque el resto es redundante.
  - estandarizar X y pasarle tambien y al fit para que pca use las clases
  - Agregar StandardScaler, aunque el resultado va a ser idéntico.
  - PCA(whiten=True)
  - subir el umbral de varianza al 95%
  - Ajustar PCA sólo con el entrenamiento de cada fold.
  - Dejar únicamente la prolina y borrar los demás atributos.
  - yo le pondria n_components=5 para obligarlo a usar mas componentes, asi la varianza se reparte entre todas y deja de quedar concentrada en la primera
  - Separaría entrenamiento y test y elegiría la cantidad de componentes con validación cruzada, que es la manera de evitar que la primera se sobreajuste a estos vinos.
  - cambiar el svd_solver a randomized
  - PCA sirve para reducir la dimensión conservando varianza.
  - cada componente es una combinacion lineal de los atributos
  - preparar mejor los datos
  - Llevar cada componente a media 0 y desvío 1 una vez que PCA ya está ajustado.
  - multiplicaria todas las columnas por el mismo numero asi quedan mas chicas antes del fit
  - no le pondria ningun scaler porque pca ya divide por el desvio de cada variable
  - n_components=2
  - Centrar los datos.
  - Escalar solo el test.
  - pca.fit(X)
  - modelo.fit(X)
  - acp.fit(X)
  - "Estandarizar antes de agrupar: km.fit_predict(StandardScaler().fit_transform(X))."
- correctas:
  - Llevar cada atributo a media 0 y desvío 1 y recién entonces ajustar PCA.
  - Poner todas las columnas en un tamaño comparable antes de resumirlas.
  - Agregaría un escalador antes del PCA y volvería a contar cuántas componentes hacen falta, que es lo mismo que trabajar con la matriz de correlación.
  - "No sacaría la prolina: escalaría todas las columnas primero."
  - make_pipeline(StandardScaler(), PCA()).fit(X)
  - escalar x antes dl pca
  incorrectas:
  - Fijaría n_components en cinco para obligar a PCA a repartir la varianza en partes iguales entre las componentes.
  - Prepararía mejor los datos.
  - "Estandarizar después de PCA: StandardScaler().fit_transform(pca.fit_transform(X))."
  - Estandarizar antes de PCA. Así todas las componentes explican la misma varianza.
  - Estandarizar, es decir solo restar la media, antes de PCA.
- correctas:
  - escalar antes
  - Z = StandardScaler().fit_transform(X); pca.fit(Z)
  - restar la media y dividir por el desvio cada columna, y recien ahi pca
  - Llevaría todo a z-scores y volvería a contar las componentes.
  - X = (X - X.mean(0)) / X.std(0) antes del fit
  - Hacer el PCA sobre la matriz de correlaciones, así todas pesan igual.
  incorrectas:
  - poner n_components=5 para obligarlo a usar más
  - "Centrar antes de PCA sin dividir por el desvío: StandardScaler(with_std=False)."
- correctas:
  - estandarizar X antes del PCA
  - creo que habría que escalar las columnas primero
  - restar la media y dividir por el desvío cada variable, así pesan todas igual
  - Agrego un StandardScaler. Después vuelvo a mirar la varianza explicada.
  incorrectas:
  - usar más componentes
  - Estandarizar las componentes después de PCA
  - Centrar los datos antes de PCA, sin dividir por el desvío
  - estandarizar o subir el umbral a 0,99, cualquiera sirve
