diagnostico:
- correctas:
  - elige el tamaño por RSS de entrenamiento
  - compara modelos de distinto tamaño con RSS
  - cantidad de variables según error de train
  - usa rss sin penalizar para el modelo final
  - min(camino, key=rss) no castiga la complejidad
  - decide cuántos atributos con el training error
  - Elige el subconjunto final por la menor suma de residuos en entrenamiento, sin validación ni penalización.
  - el rss sirve dentro de cada paso pero no para decidir con cuantas features quedarse
  - Selecciona entre los modelos del camino con el error sobre los mismos datos del ajuste.
  - usa el rss de train para elegir k, q siempre favorece al mas grande
  - El criterio de selección final es el ajuste in-sample, en lugar de BIC, AIC o validación cruzada.
  - se queda con el que menos error tiene en entrenamiento aunque tengan distinta cantidad de columnas
  - La búsqueda hacia adelante está bien; el error es escoger el número de predictores minimizando el RSS.
  - no penaliza agregar atributos al elegir el mejor subconjunto, mira solo los residuos del train
  - Decide dónde cortar el forward con el error cuadrático de entrenamiento.
  - el ultimo min compara subconjuntos chicos y grandes por rss y eso no se puede
  - El mismo criterio se usa dos veces. Para elegir qué atributo agregar es correcto, porque los candidatos tienen igual tamaño; para elegir entre tamaños no, porque el RSS de entrenamiento nunca sube.
  - creo que el problema es que para ver cuantas variables dejar se fija cual ajusta mejor las filas con las que entreno, y ahi obvio gana el que tiene todas
  - "Hay un error: la complejidad del modelo se determina con la suma de cuadrados residual calculada sobre X_train. Falta un criterio que cobre por cada parámetro o datos aparte."
  - arma bien la secuencia de modelos pero despues agarra el de rss minimo medido en el train, sin validar con nada, y ademas interpreta eso como que todas sirven
  - número de atributos por RSS de train
  - selección final sin penalización ni validación
  incorrectas:
  - texto: elige el tamaño por RSS de test
    error: confundiste entrenamiento con test
  - texto: "Hay fuga: el RSS con el que selecciona los atributos se calcula sobre el conjunto de prueba."
    error: confundiste entrenamiento con test
  - está bien
  - no hay error, es forward selection comun
  - elige el subconjunto de mayor rss
  - Elige el tamaño con BIC, que penaliza demasiado.
  - el rss sirve para decidir cuantas features pero no dentro de cada paso
  - cantidad de variables según error de validación
  - Compara modelos del mismo tamaño con el RSS, y eso no se puede.
  - Elige el tamaño por RSS de entrenamiento, cuando debería usar el R² de entrenamiento.
  - usa el rss de train para el modelo final y ademas ajusta con el test
  - elige por rss de entrenamiento, que siempre favorece al modelo mas chico
  - falta estandarizar los atributos
  - Selecciona antes de partir, con todas las filas.
  - deberia ser hacia atras y no hacia adelante
  - El error es que la búsqueda es greedy y no prueba todos los subconjuntos. Con búsqueda exhaustiva y el mismo criterio habría descartado los atributos que no aportan.
  - la regresion lineal es demasiado simple para estos datos, la relacion no es lineal y por eso el r2 de test da tan bajo aun usando todas las columnas
  - Los atributos están muy correlacionados entre sí, y esa multicolinealidad impide que el procedimiento distinga cuáles sobran.
  - Quedaron elegidos todos los atributos.
  - la seleccion hacia adelante agrega una variable por paso
  - El RSS es la suma de los residuos al cuadrado.
  - el criterio, la seleccion, algo de eso
  - Elegir el subconjunto de menor RSS es lo correcto, porque es el que mejor va a predecir.
  - el error es que en cada paso agrega la variable que mas sube el rss de entrenamiento
  - Decide cuántos atributos dejar mirando el R² de test y después informa ese mismo número.
  - la busqueda puede repetir una columna que ya estaba elegida y por eso termina con tantas
  - La búsqueda es codiciosa.
  - Falta escalar.
  - Elige con el test.
  - Elige por RSS de test.
- correctas:
  - Elige cuántos atributos con RSS train.
  - Compara subconjuntos de distinto tamaño con el RSS de entrenamiento, que no penaliza la complejidad.
  - Decide con cuántas columnas quedarse mirando cuánto erra en los mismos casos con que aprendió.
  - Usar el RSS para ver cuál agregar en cada paso está bien porque son del mismo tamaño, pero al final elige entre todo el camino con ese mismo RSS de entrenamiento, y ahí está el error.
  - La búsqueda hacia adelante no está mal; lo malo es elegir el modelo final por error de entrenamiento.
  - min(camino, key=rss) usa el training error para elegir k.
  - elije el tamaño cn el rss d train
  incorrectas:
  - El error es usar selección hacia adelante, que por diseño no puede descartar atributos; solo la selección hacia atrás lo hace.
  - Se queda con todos los atributos y el R² da bajo.
  - Elige el tamaño del subconjunto por el RSS de test.
  - Elige el tamaño por el RSS de entrenamiento. Además hay fuga, porque la búsqueda usa el test.
  - Elige el tamaño por el RSS de entrenamiento, que castiga de más a los modelos grandes.
- correctas:
  - elige cuántos atributos por RSS de train
  - Compara modelos de distinto tamaño con el error de entrenamiento, sin penalizar la complejidad.
  - el min(camino, key=rss) final esta mal, no valida
  - Usar RSS dentro de cada paso está bien, pero no para decidir con cuántas variables quedarse.
  - Falta CV o BIC para elegir el punto del camino; usa el ajuste en train.
  - Se queda con el subconjunto que mejor ajusta los mismos datos con que entrenó.
  - "criterio de parada equivocado: suma de residuos in-sample"
  incorrectas:
  - Los atributos no están estandarizados.
  - Está bien, es forward selection estándar.
  - deberia ser backward porque forward es greedy
  - Elige el tamaño del subconjunto por BIC en vez de por el RSS de entrenamiento.
- correctas:
  - elige cuántos atributos usar con el error de entrenamiento
  - Compara modelos de distinto tamaño por RSS en train, sin validación
  - creo que está mal tomar el mínimo rss para el subconjunto final
  - el min por rss no penaliza la complejidad, entonces siempre agarra todos
  - El camino está bien armado. El error es decidir dónde parar con los mismos datos del ajuste.
  incorrectas:
  - no estandariza los atributos
  - Usa el RSS de entrenamiento, y debería quedarse con el máximo en vez del mínimo
  - El error es que la búsqueda es voraz; con mejor subconjunto el RSS descartaría el ruido
impacto:
- correctas:
  - RSS siempre baja; gana el completo, no vale
  - "más variables, menos RSS: conclusión falsa"
  - el rss nunca sube, entra hasta el ruido
  - error de train monótono, no prueba que aporten
  - cualquier columna baja el RSS, conclusión inválida
  - Agregar un atributo nunca empeora el ajuste en entrenamiento, así que se eligen todos aunque sean ruido.
  - no vale xq el rss decrece con cada feature que sumas, sirva o no
  - El mínimo cae por construcción en el modelo más grande, porque el RSS solo puede bajar. No demuestra que todos aporten.
  - hasta una variable al azar achica los residuos del train, por eso no descarta nada y sobreajusta con basura
  - "La conclusión no se sostiene: con más predictores el error de entrenamiento disminuye o queda igual."
  - cada coeficiente extra mejora el ajuste in sample, entonces se queda con irrelevantes y el r2 de test se hunde
  - Como el RSS es no creciente en el tamaño, la búsqueda no podía descartar nada; lo que concluye es incorrecto.
  - el criterio premia sumar columnas siempre, que esten todas no significa que sirvan
  - Los modelos están anidados y el mayor ajusta al menos igual de bien. Gana el completo, con atributos inútiles incluidos.
  - es mentira que todos aportan, solo pasa que el rss va bajando a medida que agregas
  - Por dentro, cada atributo nuevo le da a la regresión un grado de libertad más para ajustar el ruido, de modo que el RSS de entrenamiento baja en cada paso. Gana el último modelo y la conclusión no vale.
  - lo que pasa es que en train nunca te perjudica meter otra variable, a lo sumo le pone coeficiente cero, asi que iba a elegir todas igual aunque la mayoria no tenga nada que ver
  - "El resultado estaba decidido de antemano, ya que la suma de residuos cae al crecer el subconjunto. Además el R² de test es muy bajo: hay overfitting y varios atributos sobran."
  - creo que la conclusion esta mal, solo unas pocas importan de verdad, las otras entran porque el error de entrenamiento se reduce un poquito con cada una
  - Que no descarte nada es un artefacto del RSS, que mejora con cada atributo, y no evidencia de relevancia.
  - RSS baja siempre, conclusión inválida
  - no vale, agregar nunca sube el rss
  parciales:
  - texto: el RSS nunca sube al agregar atributos
    ideas: [1]
  - texto: Con cada variable extra el error de entrenamiento baja o se mantiene.
    ideas: [1]
  - texto: sumar columnas siempre mejora el ajuste sobre el train
    ideas: [1]
  - texto: la conclusion no vale
    ideas: [2]
  - texto: "Es falso que todos aporten: el modelo elegido incluye puro ruido."
    ideas: [2]
  - texto: no se sostiene, quedan variables irrelevantes y sobreajusta
    ideas: [2]
  incorrectas:
  - texto: el RSS de test nunca sube al agregar atributos, no vale
    error: confundiste entrenamiento con test
  - texto: Con más variables siempre baja el error en datos nuevos, y por eso gana el completo.
    error: confundiste entrenamiento con test
  - RSS siempre sube; gana el completo, no vale
  - la conclusión vale, todos aportan
  - Agregar un atributo nunca empeora el ajuste, así que se elige el modelo más chico.
  - el rss baja con cada variable, lo que demuestra que todas sirven
  - El RSS nunca sube y gana el completo, que subajusta por ser demasiado simple.
  - no vale, el rss siempre baja, y con el bic pasaria exactamente lo mismo
  - Entra hasta el ruido porque el RSS siempre baja; en realidad ningún atributo tiene relación con y.
  - los coeficientes dependen de las unidades y descarta uno importante
  - Hay fuga del test y el R² sale optimista.
  - El RSS solo disminuye cuando el atributo agregado tiene información real sobre la respuesta. Como disminuyó en todos los pasos, la conclusión es correcta y el R² bajo se debe al azar.
  - como el forward es greedy se traba en un optimo local y saca variables buenas, por eso el r2 de test queda tan bajo y no se puede confiar en lo que dice
  - Hay pocas filas de entrenamiento y muchas de test.
  - forward ajusta muchos menos modelos que la busqueda exhaustiva
  - influye en cuantos atributos quedan
  - El RSS de entrenamiento sube cuando entra un atributo inútil, así que si quedaron todos es porque sirven.
  - no vale porque el criterio castiga demasiado a los modelos grandes y deja afuera variables que aportan
  - La conclusión es falsa, ya que el RSS se calculó con el test y quedó sobreajustado a esas filas.
  - con mas atributos el error de train baja y el de test tambien, asi que conviene el modelo completo
  - El RSS sube al agregar atributos.
  - Elige muy pocos atributos.
- correctas:
  - RSS siempre baja; conclusión inválida.
  - El RSS de entrenamiento no aumenta al sumar variables, así que siempre gana el modelo completo y eso no prueba que todas aporten.
  - Con cada columna extra erra un poco menos en lo que ya vio, aunque sea basura, entonces se queda con todas. Lo que dice no se sostiene.
  - Cualquier atributo, hasta uno de ruido, baja algo el RSS de train, así que el resultado estaba cantado. La conclusión es falsa, y el R² de test tan bajo muestra el sobreajuste.
  - "No es que todos aporten: ese criterio premia siempre al modelo más grande."
  - El train RSS es monótono decreciente en k, gana el full model; conclusión inválida.
  - el rss siempre baja cn mas atrib asi q agarra todos, no bale la conclusion
  parciales:
  - texto: Al agregar una columna, mínimos cuadrados puede ponerle coeficiente cero o aprovecharla para ajustar ruido, de modo que el RSS de entrenamiento baja o queda igual a lo largo de todo el camino.
    ideas: [1]
  - texto: El RSS de entrenamiento nunca sube; no recuerdo qué más había que decir.
    ideas: [1]
  incorrectas:
  - Cada atributo entró porque redujo el error de forma significativa, así que la conclusión vale; el R² bajo se debe al ruido irreducible.
  - La selección hacia adelante es un método voraz.
  - "El RSS de entrenamiento nunca baja al agregar un atributo. La conclusión no vale: gana el modelo completo."
  - El RSS de entrenamiento nunca sube y la conclusión no vale. El modelo completo termina subajustando.
  - El RSS de test nunca sube al agregar un atributo, así que gana el completo y la conclusión no vale.
- correctas:
  - el RSS siempre baja al agregar, no vale
  - Cualquier variable extra, aunque sea ruido, reduce un poco el error de train. Iba a elegir las 24 pase lo que pase, así que no prueba que aporten.
  - mas columnas = mejor ajuste en train, gana el completo y sobreajusta. conclusion falsa, solo 3 importan
  - El criterio es monótono en el tamaño, no puede descartar nada. No se sostiene, y el R² de test lo muestra.
  - Con modelos anidados el residuo de entrenamiento no puede crecer. Que queden todos es un artefacto.
  - "Premia la complejidad: los atributos inútiles ayudan a ajustar el ruido de las 50 filas. Conclusión inválida."
  parciales:
  - texto: No vale, muchos de esos atributos son ruido.
    ideas: [2]
  - texto: El RSS de train nunca aumenta cuando sumás una variable.
    ideas: [1]
  incorrectas:
  - El selector vio las etiquetas de validación y el resultado es optimista.
  - Si cada atributo baja el RSS es porque aporta información, vale.
  - El RSS de entrenamiento nunca baja al agregar un atributo. La conclusión no vale.
  - El RSS de test nunca sube al agregar un atributo, así que gana el modelo completo y la conclusión no vale.
- correctas:
  - el rss siempre baja al agregar variables, por eso elige todas; no vale
  - En train gana siempre el modelo más grande aunque meta ruido, la conclusión es falsa
  - creo que sobreajusta porque ese criterio nunca descarta nada, no prueba que aporten
  - hasta una columna al azar reduce el RSS, así que quedarse con todas no significa nada
  - Más atributos nunca empeoran el ajuste. Termina con el completo y en test da pésimo. No se sostiene.
  parciales:
  - texto: el RSS de train siempre baja al sumar atributos
    ideas: [1]
  incorrectas:
  - El RSS baja con cada atributo, así que todos aportan y la conclusión vale
  - El modelo completo subajusta por tener pocos atributos, la conclusión no vale
correccion:
- correctas:
  - usar BIC
  - elegir el tamaño con validación cruzada
  - min(camino[1:], key=bic)
  - AIC o Cp para el modelo final
  - r2 ajustado en vez de rss
  - elegir k con un set de validacion
  - penalizar la cantidad de variables
  - Mantener el RSS dentro de cada paso y elegir entre tamaños con el menor BIC.
  - haria cross validation sobre el train para cada subconjunto del camino y me quedo con el de menor error
  - Decidir cuántos atributos dejar con un criterio que castigue la complejidad, como AIC.
  - "no con el test: con cv en entrenamiento se elige cuantas features"
  - Tomar el modelo del camino con mayor R² ajustado.
  - apartar filas de validacion y cortar el forward cuando ese error deja de bajar
  - Cambiar el último min por uno que use el Cp de Mallows.
  - sumarle al rss un costo por cada parametro y minimizar eso
  - Comparar los distintos tamaños por el MSE de k-fold, y medir en test al final.
  - "El camino se puede armar igual. Lo que cambio es la elección final: calculo el BIC de cada modelo y tomo el más bajo, que equilibra ajuste y cantidad de atributos."
  - yo usaria SequentialFeatureSelector con validacion cruzada para ver con cuantas variables conviene quedarse, y el test lo dejo siempre para el final nada mas
  - Hay que comparar los tamaños con datos que no se usaron para ajustar, por ejemplo con folds dentro del entrenamiento. Además, ante un empate, preferiría el más chico.
  - creo que con un criterio de informacion tipo akaike o bic ya esta, porque ahi agregar una columna de ruido te cuesta mas de lo que mejora
  - menor AIC
  - cv para decidir cuántas variables
  - "bic = lambda s: 50 * np.log(rss(s) / 50) + len(s) * np.log(50) cols = min(camino[1:], key=bic)"
  - "bic = lambda s: 45 * np.log(rss(s) / 45) + len(s) * np.log(45) cols = min(serie[1:], key=bic)"
  - "bic = lambda s: 60 * np.log(rss(s) / 60) + len(s) * np.log(60) cols = min(ruta[1:], key=bic)"
  - "Elegir con validación cruzada sobre el entrenamiento: cross_val_score(m, X_train, y_train).mean(). El test se usa una sola vez, al final."
  - BIC, porque penaliza la cantidad de parámetros.
  - Elijo con validación cruzada, con los mismos folds para todos. La preparación va dentro de un pipeline. La prueba se usa una sola vez, al final.
  incorrectas:
  - texto: elegir el tamaño con el R2 de test
    error: elegiste con el test
  - texto: Calcular el RSS sobre X_test para cada subconjunto y quedarse con el menor.
    error: elegiste con el test
  - texto: max(camino[1:], key=bic)
    error: maximizaste el criterio
  - texto: Elegir el modelo con el AIC más alto.
    error: maximizaste el criterio
  - no hace falta
  - usar r2 de entrenamiento en vez de rss
  - Tomar el modelo del camino con menor R² ajustado.
  - premiar la cantidad de variables
  - haria cross validation y me quedo con el subconjunto de mayor error
  - Usar BIC, que es mejor cuanto más grande da.
  - validacion cruzada para el tamaño y despues ajustar la eleccion mirando el test
  - Penalizar con AIC o usar el MSE de entrenamiento, que da lo mismo.
  - estandarizar en un pipeline
  - usar seleccion hacia atras con el mismo rss
  - Podar el árbol con ccp_alpha.
  - Probaría todos los subconjuntos posibles con búsqueda exhaustiva y elegiría el de menor RSS de entrenamiento, porque así se garantiza el óptimo y no entra ruido.
  - yo cambiaria el min por un max en la ultima linea, asi se queda con el rss mas grande que es el modelo que menos sobreajusta y listo
  - Dividiría el RSS por la cantidad de filas para que quede normalizado, y con eso ya se pueden comparar modelos de distinto tamaño.
  - El RSS de entrenamiento nunca sube.
  - el forward arranca del modelo nulo
  - usar un criterio mejor
  - Cambiar la regresión lineal por un random forest.
  - Elegiría el subconjunto con mayor R² sobre el entrenamiento, que está normalizado y se puede comparar.
  - cortar el camino en el paso donde el rss de entrenamiento empieza a subir
  - Dejar la selección igual y evaluar el modelo final con un conjunto de test más grande.
  - Elegir con el R2 de entrenamiento.
  - Elegir el tamaño con el test.
  - Hacer selección hacia atrás.
  - min(camino[1:], key=rss)
  - Elegir el mayor BIC.
  - cols = min(camino[1:], key=rss)
  - cols = min(serie[1:], key=rss)
  - cols = min(ruta[1:], key=rss)
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - Al usar la prueba para elegir, ese número queda optimista. Se elige con validación, y la prueba se reserva para el final.
- correctas:
  - Seleccionar entre los modelos del camino con un criterio que penalice la complejidad, como BIC o AIC.
  - Decidir con cuántas columnas quedarse probando en casos apartados que no usó para aprender, sin tocar los del final.
  - Dejaría el camino como está pero elegiría el punto de corte con BIC o validación cruzada dentro de train, y el test lo guardaría para medir una sola vez.
  - "Con el test no: el tamaño se elige con validación."
  - cols = min(camino[1:], key=bic)
  - usar bic o cv en ves de rss pa elegir cuantos
  incorrectas:
  - Reemplazaría el RSS por el R² de entrenamiento y tomaría el máximo, que al estar normalizado no favorece a los modelos grandes.
  - Usaría un criterio mejor.
  - "Elegir el tamaño con el mayor BIC: max(camino[1:], key=bic)."
  - Elegir el tamaño con BIC o validación cruzada. BIC penaliza menos que AIC, así que deja más atributos.
  - Elegir el tamaño con validación, o sea mirando el error en X_test.
- correctas:
  - elegir el tamaño con CV
  - Usar AIC, BIC o Cp para comparar los modelos del camino.
  - "max(camino[1:], key=lambda c: cross_val_score(LinearRegression(), X_train[:, c], y_train).mean())"
  - apartar validacion y quedarme con el subconjunto de menor error ahi
  - Un criterio que castigue la cantidad de variables, como R² ajustado.
  - Mantengo el forward, pero el número de atributos lo decide la validación cruzada sobre train.
  incorrectas:
  - Estandarizar antes de seleccionar.
  - usar el R2 de entrenamiento en vez del rss
  - Hacer selección hacia atrás con el mismo criterio.
  - Elegir el tamaño con el RSS del test e informar ese mismo test.
- correctas:
  - elegir la cantidad de atributos con validación cruzada
  - Usar AIC o BIC en lugar de RSS para el tamaño
  - creo que compararía los subconjuntos en un conjunto de validación
  - algo que penalice el tamaño, por ejemplo BIC, así descarta el ruido
  - Mantengo el camino. Para elegir el final uso el error de CV sobre train.
  incorrectas:
  - usar selección hacia atrás
  - Elegir el tamaño con el R² de entrenamiento
  - Elegir el tamaño con el RSS del test y reportar ese
  - con BIC o con el RSS de entrenamiento, cualquiera
