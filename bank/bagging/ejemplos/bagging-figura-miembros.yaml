motivo:
- correctas:
  - boosting ajusta ruido; el bosque solo promedia
  - Boosting persigue residuos y sobreajusta; RF promedia y se estabiliza.
  - gb sigue corrigiendo hasta overfitear, rf promedia
  - Promediar converge; corregir residuos termina memorizando.
  - bosque baja varianza hasta un piso, boosting aprende ruido
  - Uno promedia y se plancha; boosting fitea ruido.
  - rf vota y se aplana, boosting suma complejidad y sobreajusta
  - En boosting cada árbol ajusta los residuos y acaba aprendiendo ruido; el bosque promedia árboles independientes y se estabiliza.
  - el bosque solo promedia asi q llega a una meseta, el boosting sigue corrigiendo errores y sobreajusta
  - Un árbol más sólo afina el promedio del bosque, mientras que en boosting agrega capacidad y termina en sobreajuste.
  - en gradient boosting cada arbol se pega mas al train y overfitea, en random forest mas arboles solo bajan la varianza
  - El bosque reduce la varianza hasta ρσ² y ahí se queda. Boosting sigue reduciendo residuos aunque sean ruido.
  - boosting va arreglando lo q falta y al final memoriza, el bosque vota entre arboles sueltos y no empeora
  - El bosque no gana complejidad, sólo converge a su promedio; boosting sí, porque corrige al anterior hasta ajustar el ruido.
  - los de rf son independientes y se promedian, queda plano. los de gb son secuenciales sobre residuos y agarran ruido
  - Cuando se agota la señal, boosting modela casualidades de los residuos; la media del bosque simplemente se asienta.
  - en el bosque se cancelan errores hasta q se estanca, en boosting se siguen fiteando los residuals y valid sube
  - Boosting sobreajusta por insistir con los errores de entrenamiento; el bosque, al promediar, se mantiene estable.
  - promediar mas no te hace sobreajustar, seguir ajustando residuos como hace boosting si
  - En el bosque los árboles se entrenan por separado y se promedian, así que agregar más reduce la varianza hasta un piso. En boosting cada uno corrige los residuos, y llega un punto en que sólo ajusta ruido.
  - creo que es porque boosting siempre trata de bajar el error de train con cada arbol nuevo y termina aprendiendose el ruido, en cambio el bosque hace un promedio que con muchos arboles ya casi no se mueve
  - "En boosting la cantidad de árboles regula la complejidad: de más, memorizan los residuos y la validación sube. En el bosque son votos adicionales del mismo tipo, por lo que el error se nivela."
  - el random forest junta arboles que no se miran y saca la media, entonces el error baja y queda quieto, y el gradient boosting encadena correcciones y ademas de la señal termina copiando el ruido
  - Cada etapa de boosting depende de los errores anteriores y vuelve el modelo más flexible, hasta sobreajustar. El bosque sólo estima mejor un mismo promedio, y su curva tiende a una asíntota.
  - en uno sumar arboles es promediar mas y eso se estabiliza, ese es el bosque, y en el otro es seguir exprimiendo los residuos hasta que hay overfitting, ese es boosting
  - rf promedia, boosting sobreajusta residuos
  parciales:
  - texto: boosting termina ajustando ruido
    ideas: [1]
  - texto: En boosting cada árbol corrige los residuos de los anteriores, y con demasiados sobreajusta.
    ideas: [1]
  - texto: el gb sigue fiteando errores del train hasta memorizar y x eso valid sube
    ideas: [1]
  - texto: Gradient boosting agrega capacidad en cada etapa, y cuando ya no queda señal en los residuos los árboles nuevos aprenden casualidades del entrenamiento.
    ideas: [1]
  - texto: el bosque promedia y se estabiliza
    ideas: [2]
  - texto: En el bosque más árboles sólo reducen la varianza hasta un piso, así que el error se aplana.
    ideas: [2]
  - texto: random forest vota entre arboles independientes y sumar mas no lo empeora
    ideas: [2]
  - texto: El error del bosque converge porque cada árbol nuevo apenas afina un promedio.
    ideas: [2]
  incorrectas:
  - texto: el bosque ajusta ruido; boosting solo promedia
    error: confundiste bagging con boosting
  - texto: En el bosque cada árbol ajusta los residuos y acaba aprendiendo ruido; boosting promedia árboles independientes y se estabiliza.
    error: confundiste bagging con boosting
  - texto: El random forest construye sus árboles en secuencia y se vuelve cada vez más complejo hasta sobreajustar, mientras que el gradient boosting los entrena en paralelo y por eso su error llega a una meseta.
    error: confundiste bagging con boosting
  - texto: bosque baja el sesgo hasta un piso, boosting aprende ruido
    error: creíste que promediar baja el sesgo
  - texto: Boosting termina sobreajustando los residuos, mientras que en el bosque cada árbol que se agrega al promedio reduce un poco más el sesgo, hasta que ya no queda y la curva se aplana.
    error: creíste que promediar baja el sesgo
  - el bosque solo promedia asi q llega a una meseta, el boosting sigue corrigiendo errores y subajusta
  - Boosting persigue residuos y sobreajusta; RF promedia y su error llega a cero.
  - los dos sobreajustan con mas arboles, solo q el bosque tarda mas
  - Boosting ajusta los residuos de validación y los memoriza; el bosque promedia y se estabiliza.
  - boosting aprende ruido y el bosque se estabiliza porque deja de agregar arboles solo
  - El bosque promedia y se estabiliza; boosting sobreajusta porque además usa árboles completos y muy profundos.
  - creo que boosting empeora porque cada arbol nuevo borra a los anteriores, y el bosque se mantiene porque siempre se queda con el mejor arbol que encontro hasta ese momento
  - En boosting sube el sesgo con cada árbol, y en el bosque sube la varianza.
  - los dos son ensambles de arboles
  - La cantidad de etapas de boosting se elige con parada temprana sobre validación.
  - El bosque usa muestras bootstrap y sortea atributos en cada corte.
  - porque son metodos distintos y a cada uno le afecta diferente
  - Hay que mirar la mitad derecha de cada curva.
  - curvas, validacion, arboles, ensamble
  - texto: en random forest cada arbol se pega mas al train y overfitea, en gradient boosting mas arboles solo bajan la varianza
    error: confundiste bagging con boosting
  - El bosque se estabiliza porque sus árboles salen todos idénticos, y boosting sobreajusta porque sigue corrigiendo los residuos.
  - boosting va arreglando lo q falta y por eso nunca empeora, el bosque vota entre arboles sueltos y se estanca
  - El bosque sobreajusta y boosting no sobreajusta.
  - Los dos usan árboles.
  - Boosting sobreajusta y el bosque también sobreajusta.
  - Boosting promedia y el bosque ajusta residuos.
  - Boosting ajusta residuos y el bosque baja el sesgo porque promedia.
  - El bosque promedia y boosting baja la varianza ajustando residuos en paralelo.
  - Boosting corrige al anterior y se estabiliza, el bosque promedia y sobreajusta.
  - Boosting corrige al anterior y el bosque promedia los residuos.
- correctas:
  - en boosting cada arbol corrige al anterior y termina aprendiendo ruido; en RF son independientes y se promedian, asi q se plancha
  - Más árboles en el bosque solo bajan varianza hasta un piso. En boosting suman complejidad y llega a sobreajustar.
  - GB es secuencial sobre residuos -> overfit. RF promedia -> converge.
  - El boosting sigue persiguiendo lo que le falta explicar del train, que al final es puro ruido, y el error de validación rebota. El bosque agrega votantes del mismo tipo, y eso solo hace más estable el promedio.
  - el bosque no gana capacidad con mas arboles, solo promedia mejor; boosting si gana y se pasa de rosca
  - Boosting va bajando sesgo con cada etapa hasta memorizar; random forest va bajando varianza y por eso no empeora.
  parciales:
  - texto: Porque en boosting cada árbol nuevo ajusta los residuos y termina sobreajustando.
    ideas: [1]
  incorrectas:
  - Porque son métodos distintos y usan los árboles de otra forma.
  - boosting usa arboles mas profundos que el bosque y por eso sobreajusta
  - En el bosque cada árbol agrega parámetros y con muchos se sobreajusta, mientras que boosting al corregir errores mejora siempre.
  - El bosque sobreajusta, porque cada árbol sigue ajustando los residuos. Boosting se estabiliza, porque solo promedia.
  - Boosting subajusta porque sigue ajustando residuos, y el bosque se estabiliza porque promedia.
- correctas:
  - Boosting persigue ruido; bosque solo promedia.
  - En boosting cada árbol ajusta los residuos y termina sobreajustando. En el bosque los árboles son independientes y promediar más solo estabiliza el error.
  - Uno sigue corrigiendo lo que falta hasta aprenderse las casualidades y empeora; el otro junta opiniones separadas, y con más opiniones solo se asienta.
  - El boosting es secuencial y cada etapa le agrega capacidad, así que llega un punto en que corrige puro ruido y la validación sube, por eso se usa parada temprana. El bosque promedia árboles hechos por separado, baja la varianza y se plancha.
  - Más árboles no sobreajustan al bosque, que solo promedia; al boosting sí, porque sigue ajustando errores del entrenamiento.
  - GB fitea residuals y acaba en overfitting; RF hace averaging y llega a un plateau.
  - boosting sigue ajustando residuos y sobreajsuta, el bosque promedia y se plancha
  parciales:
  - texto: Boosting sobreajusta porque cada árbol sigue ajustando residuos.
    ideas: [1]
  - texto: En el bosque cada árbol se entrena por su cuenta con una remuestra y después se promedian, así que agregar más solo reduce la varianza hasta un piso y la curva queda plana.
    ideas: [2]
  - texto: El bosque se estabiliza porque promedia; del boosting no me acuerdo.
    ideas: [2]
  incorrectas:
  - El bosque usa árboles profundos y cada uno que se suma agrega sobreajuste, mientras que boosting usa árboles chicos y por eso es imposible que sobreajuste.
  - "Porque son ensambles distintos: una curva vuelve a subir y la otra no."
  - El bosque sobreajusta, porque cada árbol ajusta los residuos. Boosting se estabiliza, porque solo promedia.
  - Boosting sobreajusta al seguir ajustando residuos y el bosque se estabiliza porque promedia. Con más tasa de aprendizaje el boosting tardaría más en sobreajustar.
  - Boosting sobreajusta porque ajusta los residuos de validación; el bosque se estabiliza porque solo promedia.
- correctas:
  - en boosting cada árbol corrige al anterior y termina ajustando ruido, el bosque promedia independientes y se estabiliza
  - RF solo baja varianza al promediar, no sobreajusta; boosting gana complejidad con cada etapa y sobreajusta
  - creo que boosting sigue persiguiendo los residuos hasta hacer overfitting, mientras que el forest vota y converge
  - con mil árboles el boosting ya aprende el ruido de los errores y sube validación, el bosque queda plano xq es un promedio
  - El bosque entrena cada árbol por separado y los promedia, entonces llega a una meseta. Boosting es secuencial sobre los errores. Si te pasás memoriza.
  parciales:
  - texto: boosting sobreajusta porque sigue ajustando los residuos
    ideas: [1]
  incorrectas:
  - El bosque sobreajusta porque cada árbol ajusta los residuos, y boosting se estabiliza porque promedia
  - Boosting ajusta residuos y el bosque promedia, por eso a los dos les conviene siempre sumar más árboles
  - Boosting sobreajusta porque sus árboles son más profundos, y el bosque se estabiliza porque promedia stumps
