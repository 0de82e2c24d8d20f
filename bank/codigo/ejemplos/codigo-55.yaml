diagnostico:
- correctas:
  - C demasiado chico
  - C=0.001 es muy bajo, subajusta
  - Demasiada regularización.
  - underfitting por el C
  - el C es ínfimo
  - la penalización por errores es muy baja
  - margen demasiado blando por ese C
  - El valor de C es tan pequeño que la SVM subajusta.
  - puso un C bajisimo y el modelo no aprende ni el train
  - "No es sobreajuste, es subajuste: C está muy por debajo de lo necesario."
  - la svm esta sobrerregularizada, casi no castiga las violaciones del margen
  - "Un solo error: el hiperparámetro C, fijado en un valor minúsculo sin validarlo."
  - gamma y el escalado estan bien, lo q falla es el C tan chiquito
  - El costo de equivocarse es casi cero y queda un modelo con mucho sesgo.
  - C muy cerca de 0, por eso casi todos son vectores de soporte
  - "Regulariza de más: el parámetro de costo debería ser mucho mayor."
  - El pipeline y la partición son correctos, pero C vale una milésima. Con eso la SVM tolera cualquier error y acierta como una moneda incluso en entrenamiento.
  - creo que el problema es el C, lo dejo tan bajo que al modelo le da lo mismo clasificar mal y termina diciendo siempre la misma clase
  - Hay subajuste causado por una regularización excesiva, ya que C es diminuto; además el autor confunde la falta de brecha con un buen modelo.
  - train y test dan los dos horrible, eso es underfit, y viene de haber elegido un C re chico en el SVC
  incorrectas:
  - está bien
  - "No hay error: no sobreajusta."
  - texto: sobreajusta, demasiados vectores de soporte
    error: lo tomaste por sobreajuste
  - texto: "La SVM memoriza el entrenamiento: casi todas las filas son vectores de soporte."
    error: lo tomaste por sobreajuste
  - C demasiado grande
  - gamma muy alto
  - falta escalar
  - Muy poca regularización.
  - texto: El valor de C es tan pequeño que la SVM sobreajusta.
    error: lo tomaste por sobreajuste
  - la penalización por errores es muy alta
  - el C esta bien, lo q falla es el gamma
  - C es muy chico y además evalúa solo con el entrenamiento.
  - el C es bajisimo, o sea que el margen queda muy angosto y rigido
  - C es muy bajo y el kernel es lineal, que no sirve para un círculo.
  - Los vectores de soporte definen la frontera.
  - el accuracy da bajo
  - kernel, margen, C, gamma, soporte
  - Hay fuga porque el escalador ve el test.
  - "El código es correcto: escala en un pipeline, mide en los dos conjuntos y dan parecido. El acierto es bajo porque las etiquetas son casi puro ruido."
  - el problema es que las clases estan muy desbalanceadas y usa accuracy, tendria que poner class_weight y mirar el f1 de las piezas falladas
  - El kernel RBF no puede representar una frontera circular, por lo que el modelo elegido es inadecuado sin importar qué valor de C se use.
  - son pocos datos para una svm
  - El valor de C es demasiado alto, así que la SVM castiga cada error y termina con una frontera muy irregular.
  - texto: creo que el problema es que memoriza, con tantos vectores de soporte esta claro que hay overfitting y falta regularizar
    error: lo tomaste por sobreajuste
  - El error es gamma="scale", que da un kernel demasiado angosto; el C chico está bien porque evita el sobreajuste.
  - El margen blando permite violaciones y las penaliza con C.
  - Subajusta. Pongo más unidades y bajo la penalización L2.
- correctas:
  - El valor de C es tan bajo que la SVM queda sobrerregularizada y subajusta.
  - Casi no lo castiga por equivocarse, y así no aprende nada.
  - El kernel y el escalado están bien, pero con un C de una milésima regulariza tanto que acierta como una moneda hasta en train. C va al revés que el λ de Ridge.
  - "No es sobreajuste pese a tantos vectores de soporte: subajusta por el C bajísimo."
  - C=0.001 da underfitting.
  - el c es muy chiko y subajusta
  incorrectas:
  - Tiene casi todos los puntos como vectores de soporte, lo que prueba que gamma es enorme y el modelo memorizó.
  - El accuracy es bajo en los dos conjuntos.
  - El C es demasiado grande y la SVM subajusta.
  - El C es demasiado chico y subajusta. Además el kernel RBF no puede trazar fronteras circulares.
  - El C es demasiado chico, o sea que regulariza muy poco, y la SVM subajusta.
- correctas:
  - C muy chico
  - "C=0.001 regulariza demasiado: underfitting."
  - la penalizacion por errores es casi nula y la svm no aprende
  - Subajuste por un margen excesivamente blando.
  - Fijó un C bajísimo sin validarlo; ni el train lo ajusta.
  - Exceso de regularización, sesgo alto.
  - El escalado y gamma están bien, el problema es el valor diminuto de C.
  incorrectas:
  - El gamma es demasiado grande y sobreajusta.
  - Está bien, train y test coinciden.
  - casi todos son vectores de soporte, esta memorizando
  - El C es demasiado chico y la SVM sobreajusta.
- correctas:
  - el C es muy bajo, hay underfitting
  - Con C=0.001 está regularizando demasiado
  - creo que el problema es el valor de C, muy chiquito
  - C tan chico casi no penaliza errores y queda como una moneda
  - El modelo subajusta. La causa es ese C ínfimo que nunca se ajustó.
  incorrectas:
  - gamma está mal elegido
  - El C es muy chico, así que regulariza muy poco
impacto:
- correctas:
  - Violar el margen sale gratis, subajusta; no vale.
  - margen enorme, underfitting, se puede mucho mejor
  - casi no penaliza errores y no aprende; conclusión falsa
  - "No vale: subajusta por exceso de regularización."
  - tolera todo y queda muy simple, el limite no son los datos
  - margen anchisimo, predice una sola clase, invalida
  - Con ese C los errores casi no cuestan, el margen abarca todo y la SVM subajusta. La conclusión no vale.
  - le da igual clasificar mal asi q no aprende el circulo, con un C mayor acertaria mucho mas
  - Es cierto que no sobreajusta, pero subajusta porque las violaciones casi no se castigan. No es lo mejor posible.
  - casi todos los puntos caen dentro del margen y el modelo queda con mucho sesgo, la conclusion esta mal
  - La regularización aplasta la función de decisión y falla hasta en entrenamiento. El techo es del modelo, no de los datos.
  - prioriza margen ancho antes q acertar y rinde como moneda, no se sostiene que no se pueda mejorar
  - "Las holguras son tan baratas que la frontera no se adapta a nada. Concluye mal: los datos son bastante separables."
  - no le creo, train y test dan parecido xq los dos son malos, el C chico lo deja subajustado
  - Al penalizar tan poco, la SVM ignora el patrón; bien ajustada superaría el 90 %.
  - el costo de meterse en el margen es minimo, hay underfit y lo que concluye no sirve
  - C multiplica el castigo por violar el margen. Siendo casi cero, conviene un margen gigante, casi todas las filas son vectores de soporte y el modelo subajusta. La conclusión no vale, porque se puede acertar mucho más.
  - creo que no vale, con un C tan bajo equivocarse no le cuesta nada y termina tirando siempre la misma clase, que no haya brecha no quiere decir que sea bueno
  - La falta de brecha descarta el sobreajuste, no el subajuste. Acá el margen es tan blando que no aprende ni las filas que vio y, además, hay una frontera circular clara que otro C capturaría.
  - por dentro la svm esta tan regularizada que queda casi constante, por eso anda mal en todos lados, y decir que los datos no dan para mas es falso
  - errores baratos, underfit, se puede más
  - "Margen blandísimo, subajuste: es falsa."
  parciales:
  - texto: violar el margen casi no cuesta y subajusta
    ideas: [1]
  - texto: El margen se ensancha hasta abarcar casi todos los puntos y la SVM no aprende el patrón.
    ideas: [1]
  - texto: con tan poca penalizacion el modelo queda demasiado simple, underfitting
    ideas: [1]
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: es falso, se puede acertar mucho mas con estos datos
    ideas: [2]
  - texto: "No se sostiene: que entrenamiento y test coincidan no prueba que sea lo mejor posible."
    ideas: [2]
  incorrectas:
  - texto: vale, no hay brecha
    error: diste por buena la conclusión
  - texto: Entrenamiento y test dan casi igual, lo que muestra que el modelo generaliza bien y que el error restante es ruido irreducible; la conclusión es correcta y no hay más para sacar.
    error: diste por buena la conclusión
  - texto: subajusta por el margen ancho, pero igual es lo mejor q se puede con estos datos
    error: diste por buena la conclusión
  - Violar el margen sale carísimo, subajusta; no vale.
  - margen angosto, overfitting, se puede mucho mejor
  - Con ese C los errores casi no cuestan y la SVM sobreajusta. La conclusión no vale.
  - Subajusta y no vale; con un C todavía menor acertaría mucho más.
  - casi todos son vectores de soporte, o sea que memoriza, no vale
  - El margen abarca todo y concluye mal, porque además el test está inflado por una fuga.
  - gamma enorme arma una isla por punto, conclusion falsa
  - El kernel RBF mide similitud según la distancia.
  - train y test dan parecido
  - margen, soporte, sesgo, brecha
  - como no escalo los atributos uno domina la distancia del kernel y la svm no ve al otro, por eso acierta tan poco y la conclusion no se sostiene
  - C es la tasa de aprendizaje, y al ser tan chica el descenso no llega a converger; no vale.
  - las piezas buenas y falladas estan totalmente mezcladas y ningun modelo las separa
  - Con un C tan chico la SVM no tolera ninguna violación, el margen se cierra sobre los puntos y la frontera copia el ruido. La conclusión no vale.
  - texto: creo que vale, el margen ancho siempre generaliza mejor y si asi da como una moneda es porque los atributos no dicen nada de la falla
    error: diste por buena la conclusión
  - Violar el margen casi no cuesta y el modelo subajusta, pero subir C no cambiaría nada, porque el kernel RBF no puede trazar un círculo.
  - "El modelo predice casi siempre la clase mayoritaria, y eso ya da un accuracy alto. La conclusión no vale: no detecta los positivos."
- correctas:
  - Violaciones baratas, subajusta; conclusión inválida.
  - Las violaciones casi no se penalizan, el margen se ensancha y el modelo subajusta. No se puede concluir que sea lo mejor posible.
  - Equivocarse le sale gratis y contesta casi siempre lo mismo. No es verdad que no se pueda más.
  - "Con ese C le conviene un margen enorme con casi todos los puntos adentro, por eso hay tantos vectores de soporte, y no aprende el círculo. La conclusión es falsa: no sobreajustar no es lo mismo que andar bien."
  - "No es el techo de los datos: los dos dan mal porque la regularización excesiva lo hace subajustar."
  - Soft margin gigante, high bias; la conclusión no vale.
  - casi no penalisa errores y subajusta, la conclusion esta mal
  parciales:
  - texto: Como el costo de violar el margen es ínfimo, el optimizador prefiere ensancharlo hasta abarcar casi todos los puntos, y la función de decisión queda prácticamente constante.
    ideas: [1]
  - texto: La SVM subajusta porque violar el margen es barato; el resto no me acuerdo.
    ideas: [1]
  incorrectas:
  - Que entrenamiento y test coincidan indica que se alcanzó el error de Bayes, de modo que la conclusión es correcta.
  - Hay muchos vectores de soporte.
  - Con un C tan chico, violar el margen cuesta mucho y la SVM sobreajusta. La conclusión no vale.
  - Violar el margen casi no cuesta, subajusta y la conclusión no vale. Bajando más C mejoraría.
  - "Violar el margen casi no cuesta y la SVM subajusta. La conclusión no vale: el límite es de los datos, no del modelo."
- correctas:
  - errar no cuesta, subajusta; no vale
  - El optimizador prefiere un margen enorme antes que clasificar bien, y predice casi una sola clase. Con más C andaría mucho mejor, la conclusión es falsa.
  - casi todos los puntos quedan dentro del margen, mucho sesgo. que no sobreajuste no quiere decir q sea lo mejor
  - La regularización aplasta la función de decisión y da azar en ambos conjuntos. El techo no lo ponen los datos.
  - Las violaciones salen casi gratis, así que no aprende el círculo. No se sostiene.
  - "Dan parecido porque son igual de malos: el modelo quedó demasiado rígido por la poca penalización. Conclusión inválida."
  parciales:
  - texto: No vale, se puede sacar mucho más de estos datos.
    ideas: [2]
  - texto: Violar el margen casi no se penaliza y el margen abarca a casi todos los puntos.
    ideas: [1]
  incorrectas:
  - Cada punto forma una isla y la SVM memoriza.
  - Sin brecha entre train y test el modelo es óptimo, vale.
  - Con un C tan chico, violar el margen cuesta muchísimo y el margen queda angosto. La conclusión no vale.
  - "Violar el margen casi no cuesta y la SVM subajusta. La conclusión vale: el límite es de los datos, no del modelo."
- correctas:
  - casi no penaliza errores y subajusta, la conclusión no vale
  - El margen queda enorme y predice casi una sola clase; se puede sacar mucho más
  - creo que dan parecido porque los dos son malos, es underfitting y no el techo de los datos
  - tanta regularización lo deja al nivel del azar, con otro C mejoraría así que es falso
  - Casi todos los puntos son vectores de soporte. El modelo es demasiado simple. Que no sobreajuste no lo hace el mejor.
  parciales:
  - texto: el margen es muy ancho y subajusta
    ideas: [1]
  incorrectas:
  - Con C chico violar el margen cuesta mucho y el margen se angosta; no vale
  - Casi todos son vectores de soporte, así que memoriza y sobreajusta; no vale
  - La SVM subajusta, por eso es lo mejor que se puede sacar de estos datos
correccion:
- correctas:
  - subir C
  - C=1
  - SVC(C=10, gamma="scale")
  - Aumentar C, regularizar menos.
  - elegir C por validación cruzada
  - GridSearchCV sobre C y gamma
  - un C mas grande
  - Subiría C a 1 o más y volvería a comparar entrenamiento y test.
  - probar C en 0.1, 1, 10 y 100 con cv y quedarme con el mejor
  - Penalizar más las violaciones del margen, con un costo mayor.
  - dejar el C por defecto en vez de ese valor tan chico
  - No hay que bajar C sino agrandarlo varios órdenes de magnitud.
  - aflojar la regularizacion para q la svm pueda aprender la frontera
  - Buscar C en una grilla logarítmica, validando dentro del entrenamiento.
  - tunear C con un conjunto de validacion, seguro queda mas alto
  - Incrementar C para endurecer el margen.
  - Mantendría el escalador y el kernel, y cambiaría C por un valor mucho mayor. Además lo elegiría junto con gamma por validación cruzada, dejando el test para el final.
  - creo que con poner C=1 ya se arregla, asi equivocarse le cuesta algo y deja de subajustar, despues se puede afinar
  - "Como el problema es de sesgo, hay que darle más flexibilidad al modelo: elevar C hasta que el acierto de validación deje de mejorar."
  - haria una busqueda de hiperparametros con cross validation para el C en lugar de fijarlo a mano en un numero tan bajo
  - svm = SVC(C=1, gamma="scale")
  incorrectas:
  - no hace falta
  - Nada, no sobreajusta.
  - texto: bajar C
    error: regularizaste todavía más
  - texto: C=0.0001
    error: regularizaste todavía más
  - texto: Regularizaría más, para reducir la cantidad de vectores de soporte.
    error: regularizaste todavía más
  - agregar StandardScaler
  - kernel="linear"
  - No hay que agrandar C sino bajarlo varios órdenes de magnitud.
  - texto: Penalizar menos las violaciones del margen, con un costo menor.
    error: regularizaste todavía más
  - subir C para regularizar mas y ensanchar el margen
  - Probar varios C y quedarme con el que dé mejor en el test.
  - aumentar C y cambiar a kernel lineal que es el que separa circulos
  - Elegir C según el mayor acierto en entrenamiento.
  - dejar C y bajar gamma
  - C regula el ancho del margen.
  - mejorar el modelo
  - usar F1 en lugar de accuracy
  - Conseguiría más filas de entrenamiento y dejaría C como está, porque cuando entrenamiento y test dan parecido lo único que ayuda es sumar unos cuantos datos.
  - texto: como casi todos los puntos son vectores de soporte esta memorizando, asi que achicaria el C todavia mas para que generalice mejor
    error: regularizaste todavía más
  - Sacaría el escalador del pipeline y lo ajustaría con todos los datos antes de partir, para que entrenamiento y test queden en la misma escala.
  - podar y limitar la profundidad
  - aplicar PCA antes de la svm
  - texto: Bajaría C un par de órdenes de magnitud más, para que el margen sea más ancho y el modelo generalice mejor.
    error: regularizaste todavía más
  - creo que hay que dejar el C como esta y cambiar a un kernel polinomico, el problema es que rbf no sirve aca
  - Subiría C todo lo posible, hasta acertar el cien por ciento del entrenamiento, porque eso asegura el mejor resultado con piezas nuevas.
  - haria validacion cruzada con el mismo C para confirmar el numero, sin tocar ningun hiperparametro porque ya estan bien
  - svm = SVC(C=0.001, gamma="scale")
  - svm = SVC(C=0.002, gamma="scale")
  - svm = SVC(C=0.0005, gamma="scale")
- correctas:
  - Subir bastante el C.
  - Aumentar C y seleccionarlo junto con gamma mediante validación cruzada.
  - Hacer que equivocarse le cueste bastante más.
  - Probaría valores de C mucho más grandes, como 1, 10 o 100, en una grilla con validación cruzada; se suele buscar en escala logarítmica.
  - No hacen falta más datos sino un C más alto.
  - SVC(C=1) o GridSearchCV sobre C y gamma.
  - poner un c mas grnade tipo 1
  incorrectas:
  - Cambiaría a un kernel lineal, que es más simple y evita que haya tantos vectores de soporte.
  - Tocaría los hiperparámetros.
  - Bajar C, y elegirlo junto con gamma por validación cruzada.
  - Subir C, por ejemplo a 1. Así el margen queda más ancho.
  - Subir C, o sea regularizar más, y elegirlo por validación cruzada.
- correctas:
  - SVC(C=1, gamma="scale")
  - Buscar C y gamma con GridSearchCV en train.
  - regularizar menos, probar C=1 o 10 con cv
  - Dejar el C por defecto.
  - Aumentaría la penalización de los errores, eligiéndola por validación cruzada.
  - un C mucho mas grande
  incorrectas:
  - Estandarizar dentro del pipeline.
  - pasar a kernel lineal
  - Conseguir más datos.
  - Bajar C, por ejemplo C=0.0001, y elegirlo junto con gamma por validación cruzada.
  - Subir C para regularizar más, y elegirlo con el test.
- correctas:
  - subir C y elegirlo con validación cruzada
  - Hacer un grid search de C y gamma
  - creo que pondría un C más grande
  - C=1 o 10 por ejemplo, así penaliza los errores
  - Aumento C. Pruebo varios valores en validación.
  incorrectas:
  - usar kernel lineal
  - Bajar C y elegirlo por validación cruzada
  - Subir C hasta maximizar el accuracy de entrenamiento
  - Subir C, para regularizar más
