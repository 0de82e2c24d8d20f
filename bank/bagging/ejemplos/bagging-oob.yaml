respuesta:
- correctas:
  - las que no entraron al bootstrap; estiman el error
  - Filas no sorteadas para un árbol; validación gratis.
  - las q el arbol no vio, para evaluarlo
  - El 37 % fuera de la muestra; miden generalización.
  - quedan afuera del remuestreo, sirven de test
  - No usadas por ese árbol; reemplazan la validación cruzada.
  - datos fuera de su bootstrap, para validar
  - Son las filas que quedaron fuera de la muestra bootstrap de un árbol, y sirven para estimar el error sin apartar datos.
  - son las q no salieron en el sorteo de cada arbol y se usan como set de validacion
  - Las observaciones que un árbol no utilizó para entrenarse; con ellas se estima el error de generalización.
  - el tercio de datos q no le toco a cada arbol, lo usas para ver como anda en datos nuevos
  - "No son outliers: son las no seleccionadas en el muestreo con reposición, y permiten evaluar el bosque sin validación cruzada."
  - las instancias q quedan afuera de la bolsa de un arbol, con eso calculas el oob score q aproxima el error de test
  - Ejemplos ausentes de la muestra de un árbol dado. Dan una medida honesta del desempeño sin un conjunto aparte.
  - las filas q el bootstrap no agarro, sirven para testear ese arbol sin separar un holdout
  - Se usan para medir el rendimiento en datos no vistos; son las que cada remuestreo deja sin elegir.
  - muestras no incluidas en el train de ese arbol, para estimar el error y elegir mtry
  - Cerca del 36,8 % de los casos no aparece en cada bootstrap, y funcionan como conjunto de prueba interno.
  - las q sobran al sacar con reposicion, se predicen con los arboles q no las vieron y tenes el error
  - "Al sortear n filas con reposición, algunas no salen nunca: ésas son las out-of-bag de ese árbol. Prediciendo cada fila sólo con los árboles que no la vieron se estima el error en datos nuevos."
  - creo que son los datos que a cada arbol no le tocaron en su muestra, y como para el son nuevos los podes usar para probar que tan bien predice sin gastar datos en validacion
  - "Cada árbol tiene las suyas: las observaciones excluidas de su muestra bootstrap. Permiten estimar el error de prueba sin costo extra y, además, calcular la importancia por permutación."
  - como el bootstrap repite filas casi siempre quedan otras sin usar, mas o menos un tercio, y con esas sacas una estimacion del error parecida a la de cross validation
  - Se llama así a los registros que no participaron del ajuste de un árbol por no haber sido extraídos. Su utilidad es validar el modelo aprovechando el mismo conjunto de entrenamiento.
  - son las que quedaron afuera cuando se armo la muestra de un arbol, y se usan para chequear el accuracy del bosque como si fueran datos que nunca vio
  - fuera del bootstrap, para validar gratis
  - Las no muestreadas; estiman el error de test.
  parciales:
  - texto: las que no entraron al bootstrap
    ideas: [1]
  - texto: Son las filas que quedaron fuera de la muestra con la que se entrenó un árbol.
    ideas: [1]
  - texto: el 37% de los datos q no sale en el sorteo de cada arbol
    ideas: [1]
  - texto: Como el muestreo es con reposición, algunas observaciones se repiten y otras no aparecen nunca; estas últimas son las out-of-bag de ese árbol.
    ideas: [1]
  - texto: sirven para estimar el error
    ideas: [2]
  - texto: Se usan para validar el bosque sin tener que reservar un conjunto aparte.
    ideas: [2]
  - texto: con ellas tenes algo parecido a cross validation pero gratis
    ideas: [2]
  - texto: Permiten medir el error de generalización y elegir hiperparámetros.
    ideas: [2]
  incorrectas:
  - texto: son los outliers; estiman el error
    error: confundiste las out-of-bag con otra cosa
  - texto: Son las filas que se apartan al principio como conjunto de prueba, las mismas para todos los árboles, y se usan al final para estimar el error del bosque en datos nuevos.
    error: confundiste las out-of-bag con otra cosa
  - texto: las q el arbol clasifico mal, para evaluarlo
    error: confundiste las out-of-bag con otra cosa
  - texto: Son los atributos que no salieron sorteados en un corte, y sirven para validar.
    error: confundiste las out-of-bag con otra cosa
  - texto: las que entraron al bootstrap; estiman el error
    error: invertiste dentro y fuera de la muestra
  - texto: Son el 63 % de las filas que un árbol usó para entrenarse, y sirven para estimar el error sin apartar datos.
    error: invertiste dentro y fuera de la muestra
  - texto: son las q no salieron en el sorteo de cada arbol y se usan para entrenar el siguiente
    error: creíste que sirven para entrenar
  - texto: Son las observaciones que quedaron fuera de la muestra bootstrap. Para no desperdiciarlas, se las usa en una segunda pasada para terminar de ajustar las hojas de ese mismo árbol.
    error: creíste que sirven para entrenar
  - El 63 % fuera de la muestra; miden generalización.
  - Filas no sorteadas para un árbol; miden el error de entrenamiento.
  - las q ningun arbol del bosque vio nunca, sirven de test
  - creo que son las que quedan afuera del bootstrap y sirven para estimar el error, prediciendo cada una siempre con todos los arboles del bosque, la hayan visto o no
  - Quedan fuera de la muestra, validan el árbol y además definen el peso de su voto.
  - las filas repetidas del bootstrap, se usan para validar
  - el bootstrap saca n filas con reposicion
  - La validación cruzada divide los datos en k partes y rota la que se usa para medir.
  - Un bosque promedia muchos árboles para reducir la varianza.
  - son las observaciones fuera de la bolsa y se usan en el bosque
  - oob, muestra, error, filas
  - texto: Son las observaciones que caen fuera del rango de los datos de entrenamiento, y se usan para detectar anomalías antes de predecir.
    error: confundiste las out-of-bag con otra cosa
  - texto: son las q si salieron en el sorteo de cada arbol y se usan como set de validacion sin separar un holdout
    error: invertiste dentro y fuera de la muestra
  - texto: el tercio de datos q no le toco a cada arbol, lo usas para ajustar los umbrales de los cortes y que aprenda mejor
    error: creíste que sirven para entrenar
  - Son las filas con valores faltantes, que el bosque deja fuera de la bolsa y utiliza después para estimar el error de generalización.
  - Son las que entraron en la muestra bootstrap; sirven para estimar el error.
  - Son los atípicos y se descartan.
  - El test y el OOB se miden con filas que los árboles no vieron. La estimación es honesta y la conclusión vale.
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
- correctas:
  - las filas q no salieron en el bootstrap de ese arbol, se usan como validacion gratis
  - Al muestrear con reposición queda afuera un 37 % aprox. para cada árbol. Con esas se estima el error de generalización.
  - Datos que un árbol no vio al entrenar; sirven para evaluar el bosque sin hacer CV.
  - Cada árbol se entrena con un sorteo de filas y algunas no le tocan. Entonces predecís cada fila solo con los árboles que no la tuvieron y te da una idea de cómo anda con datos nuevos.
  - las no sorteadas para un arbol. para calcular el error oob, que aproxima el de test
  - Lo que queda fuera de la bolsa de entrenamiento de cada miembro, y se usa para medir desempeño e importancia por permutación.
  parciales:
  - texto: Son las filas que no entraron en la muestra bootstrap de un árbol.
    ideas: [1]
  incorrectas:
  - Son los outliers, se sacan para que no molesten al entrenar.
  - los atributos que no se sortearon en un corte, sirven para decorrelacionar
  - Es el 20 % que se separa al principio y no ve ningún árbol, y se usa como conjunto de prueba.
  - Son las que quedaron dentro de la muestra bootstrap de un árbol. Sirven para estimar el error sin reservar un conjunto aparte.
  - Las que quedaron fuera del bootstrap de un árbol; sirven para entrenar al árbol siguiente con sus errores.
- correctas:
  - las observaciones no incluidas en el bootstrap de un arbol. con ellas se estima el error de test sin apartar datos
  - los samples que no cayeron en el bag de ese tree, dan el oob score, una estimacion de generalizacion sin holdout
  - Son las observaciones que no fueron elegidas en la muestra bootstrap de un árbol. Permiten estimar el error de generalización sin un conjunto de validación aparte.
  - cada arbol deja afuera cerca de un tercio de los datos al remuestrear. se predice cada uno con los arboles que no lo vieron y se obtiene un error tipo cv gratis
  - las filas que no entraron en la muestra de ese arbol, sirven para validarlo gratis
  - cada arbol saca datos de una bolsa y los que nunca saco son esos. funcionan como un test de regalo para ver cuanto le erra con cosas que no vio
  - los samples que no entraron al bootstrap de un tree. con eso sacas el oob score, que estima el test error sin hacer split
  - si tengo filas 1 a 5 y al arbol le salen 1,1,3,4,4, las oob son 2 y 5. evaluandolo ahi estimo el error en datos nuevos sin apartar validacion
  - los registros excluidos del remuestreo con reemplazo de cada arbol, permiten aproximar el error fuera de muestra sin particion extra
  - los sobrantes de cada sorteo, los que ese arbol ni conocio. te ahorran guardar datos aparte porque con ellos ya medis que tan bien predice casos nuevos
  - filas fuera del bootstrap de cada arbol; reemplazan a la validacion para estimar el error
  - las observasiones q no entraron en el boostrap del arbol, sirven pa estimar el error sin un set aparte
  - las i que no estan en la muestra B_b, aprox 1/e del total. prediciendolas con esos arboles estimas el error de test sin reservar datos
  parciales:
  - texto: las q no fueron sorteadas para un arbol dado, para que sirven ni idea
    ideas: [1]
  - texto: sirven como validacion sin tener que separar datos
    ideas: [2]
  - texto: Son los datos que un árbol no recibió en su remuestreo.
    ideas: [1]
  - texto: con ellas calculas un error de generalizacion sin necesitar holdout
    ideas: [2]
  - texto: los datos que un arbol no uso porque no le tocaron al muestrear con reposicion
    ideas: [1]
  - texto: sirven como validacion sin tener que apartar datos, pero no recuerdo cuales son
    ideas: [2]
  - texto: las que el muestreo con reemplazo no eligio para un arbol dado
    ideas: [1]
  - texto: dan una estimacion del error de generalizacion sin hacer cv ni apartar nada
    ideas: [2]
  - texto: quedaron afuera del bootstrap de ese arbol, para que se usan ni idea
    ideas: [1]
  incorrectas:
  - son los atributos que no se sortearon en un corte, sirven para estimar el error
  - las q quedan fuera del bootstrap de cada arbol, un 63% mas o menos, y estiman el error sin set aparte
  - Las que quedan fuera del bootstrap de un árbol; son las mismas para todos los árboles y estiman el error sin conjunto aparte.
  - las q no entran en la muestra de cada arbol, porque se sortea sin reposicion en el bootstrap. sirven para estimar el error
  - las que el arbol vio, sirven para estimar el error
  - las que quedan fuera del bootstrap, sirven para entrenar
  - son las filas con valores faltantes, se usan para imputar
  - las que salieron repetidas en el bootstrap, sirven para medir el error
  - las que no vio cada arbol. se estima el error prediciendo cada una con los arboles que si la usaron para entrenar
  - bagging viene de bootstrap aggregating
  - son los datos nuevos que llegan en produccion
  - las que no salieron en el bootstrap, sirven para calcular el error de entrenamiento de ese arbol
  - son los arboles que quedan fuera de la votacion por ser malos
- correctas:
  - Filas fuera del bootstrap; estiman generalización.
  - Son las observaciones no incluidas en la muestra bootstrap de un árbol, y se usan para estimar el error de generalización sin un conjunto de validación.
  - Son los casos que a un árbol no le tocaron en el sorteo, y sirven para tomarle examen con algo que nunca vio.
  - Como se sortea con reposición, a cada árbol le quedan filas sin usar, más o menos un 37 %. Predecís cada fila con los árboles que no la tuvieron y sacás un error de validación gratis. También se usan para la importancia por permutación.
  - "No son outliers: son las filas que no salieron en la muestra de ese árbol, y con ellas se estima el error en datos nuevos."
  - Los samples que no entraron al bootstrap del tree (~1/e); dan el oob_score, una validación sin holdout.
  - las q no entraron en el boostrap d un arbol, sirven p validar sin separar datos
  parciales:
  - texto: Sirven para estimar el error de generalización.
    ideas: [2]
  - texto: Cuando se arma la muestra de un árbol se sacan n filas con reposición, así que algunas salen repetidas y otras no salen nunca; estas últimas, alrededor de un tercio y distintas para cada árbol, son las out-of-bag.
    ideas: [1]
  - texto: Son las que no entraron en el bootstrap de un árbol. No recuerdo para qué servían.
    ideas: [1]
  incorrectas:
  - Son las observaciones atípicas que el bosque detecta y descarta antes de entrenar, y se usan para limpiar la tabla de modo que los árboles no aprendan ruido.
  - Son algo propio del bagging y scikit-learn tiene una opción para activarlas.
  - Son las que quedan fuera del bootstrap de un árbol y sirven para estimar el error. Son las mismas filas para todos los árboles.
  - Son las que quedaron fuera del bootstrap de un árbol, cerca del 63 % de las filas, y sirven para estimar el error en datos no vistos.
- correctas:
  - las filas que no entraron en el bootstrap de un árbol, se usan como validación
  - Datos que a un árbol no le tocaron al remuestrear; con ellos se estima el error de generalización
  - Creo que son las que cada árbol no vio y sirven para evaluar sin hacer cross validation
  - Más o menos un 37% no sale sorteado para cada árbol, y lo aprovechás como test gratis
  - Al muestrear con reposición algunas quedan afuera. Cada una se predice con los árboles que no la usaron. Así medís el error.
  parciales:
  - texto: Son las que no salieron en la muestra bootstrap del árbol
    ideas: [1]
  incorrectas:
  - Son las que quedaron dentro de la muestra bootstrap y sirven para estimar el error en datos no vistos
  - Son las filas que se apartan al principio y ningún árbol del bosque usa; sirven para estimar el error
  - Las que quedaron fuera del bootstrap de un árbol, y se usan para entrenar el siguiente corrigiendo sus errores
