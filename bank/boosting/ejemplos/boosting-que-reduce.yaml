respuesta:
- correctas:
  - bagging varianza, boosting sesgo
  - "Bagging: varianza. Boosting: sesgo."
  - boosting bias, bagging variance
  - Varianza y sesgo, respectivamente.
  - el primero la varianza, el segundo el sesgo
  - la varianza el bagging, el sesgo el boosting
  - bagging ↓ var, boosting ↓ bias
  - El bagging reduce la varianza y el boosting reduce el sesgo.
  - bagging ataca la varianza mientras q boosting ataca el sesgo
  - El boosting disminuye sobre todo el sesgo; el bagging, en cambio, la varianza.
  - con bagging bajas la varianza promediando y con boosting bajas el bias corrigiendo errores
  - Bagging no toca el sesgo, achica la varianza. Boosting es el que achica el sesgo.
  - bagging va contra el overfitting (varianza) y boosting contra el underfitting (sesgo)
  - La varianza se combate con bagging, y el sesgo se combate con boosting.
  - el baging la variansa y el bosting el sesgo
  - Bagging apunta a la variabilidad entre muestras; boosting, al error sistemático.
  - random forest y bagging mejoran la varianza, adaboost y gradient boosting el sesgo
  - Principalmente varianza en el caso del bagging, y principalmente sesgo en el del boosting.
  - bagging le saca inestabilidad al modelo, o sea varianza, y boosting le saca sesgo
  - El bagging parte de árboles completos, con poco sesgo y mucha varianza, y al promediarlos reduce la varianza. El boosting parte de árboles chicos y, al sumarlos en secuencia, reduce el sesgo.
  - creo que bagging es para la varianza porque promedia muchos modelos y los errores se cancelan, y boosting es para el sesgo porque cada arbol arregla lo que le falto al anterior
  - Boosting se ocupa del sesgo, ya que combina modelos demasiado simples en uno más flexible. Bagging se ocupa de la varianza. Además, ninguno de los dos toca el ruido irreducible.
  - siempre me los confundo pero el que promedia en paralelo, bagging, baja la varianza, y el que va en secuencia, boosting, baja mas que nada el bias
  - Bagging mitiga el error debido a la sensibilidad a los datos de entrenamiento, que es la varianza, y boosting el debido a la rigidez del modelo, que es el sesgo.
  - si tu modelo tiene mucha varianza usas bagging que la recorta, y si tiene mucho sesgo usas boosting que lo va quitando etapa por etapa
  parciales:
  - texto: bagging la varianza
    ideas: [1]
  - texto: El bagging reduce sobre todo la varianza, porque promedia muchos árboles.
    ideas: [1]
  - texto: bagging baja la variance, boosting no me acuerdo
    ideas: [1]
  - texto: Bagging ataca la varianza y boosting entrena en secuencia.
    ideas: [1]
  - texto: boosting el sesgo
    ideas: [2]
  - texto: El boosting disminuye el sesgo, sumando árboles chicos que se corrigen.
    ideas: [2]
  - texto: boosting va contra el bias, el otro no se
    ideas: [2]
  - texto: Bagging promedia árboles, y boosting reduce el sesgo.
    ideas: [2]
  incorrectas:
  - texto: bagging sesgo, boosting varianza
    error: confundiste sesgo con varianza
  - texto: El bagging reduce el sesgo y el boosting reduce la varianza.
    error: confundiste sesgo con varianza
  - texto: boosting variance, bagging bias
    error: confundiste sesgo con varianza
  - texto: Sesgo y varianza, respectivamente.
    error: confundiste sesgo con varianza
  - texto: el primero el sesgo, el segundo la varianza
    error: confundiste sesgo con varianza
  - texto: La varianza se combate con boosting, y el sesgo se combate con bagging.
    error: confundiste sesgo con varianza
  - texto: El bagging ataca el sesgo, porque el voto de muchos árboles se acerca más a la función verdadera, y el boosting ataca la varianza, porque cada etapa estabiliza las predicciones de la anterior.
    error: confundiste sesgo con varianza
  - texto: bagging baja la varianza y boosting el ruido irreducible
    error: creíste que un ensamble baja el ruido irreducible
  - texto: El bagging elimina el error irreducible, ya que al promediar muchas muestras el ruido de las etiquetas se cancela, mientras que el boosting se ocupa de reducir el sesgo del modelo.
    error: creíste que un ensamble baja el ruido irreducible
  - los dos atacan sobre todo la varianza
  - Ambos reducen principalmente el sesgo, sólo que uno en paralelo y otro en secuencia.
  - bagging aumenta la varianza y boosting baja el sesgo
  - Bagging baja la varianza y además el sesgo; boosting, sólo el sesgo.
  - creo que bagging baja la varianza y boosting el sesgo, y por eso a boosting le podes meter todas las etapas que quieras que nunca va a sobreajustar
  - bagging va contra el underfitting y boosting contra el overfitting
  - Bagging entrena en paralelo con muestras bootstrap y boosting siempre en secuencia.
  - el error se descompone en sesgo, varianza y ruido
  - Uno parte de árboles completos y el otro de árboles muy chicos.
  - cada uno ataca un componente distinto del error
  - Bagging el sesgo y boosting la varianza.
  - Los dos bajan la varianza.
  - Sesgo y varianza.
  - bagging baja varianza con arboles debiles y boosting sesgo con arboles profundos
- correctas:
  - Varianza el primero y sesgo el segundo.
  - boosting -> bias; bagging -> variance
  - Bagging promedia modelos inestables para reducir la varianza, mientras que boosting va sumando modelos débiles para achicar el sesgo.
  - el sesgo lo ataca boosting y la varianza bagging
  - La varianza y el sesgo, respectivamente.
  parciales:
  - texto: El bagging reduce la varianza.
    ideas: [1]
  incorrectas:
  - bagging el error de train y boosting el de test
  - El bagging reduce el ruido irreducible porque promedia, y el boosting la varianza porque corrige los errores.
  - El bagging baja el sesgo y el boosting baja la varianza.
  - la varianza la baja el boosting, el sesgo el bagging
- correctas:
  - El bagging reduce principalmente la varianza y el boosting el sesgo.
  - Bagging disminuye la varianza al promediar; boosting disminuye el sesgo al corregir errores sucesivamente.
  - baging la variansa, bosting el sezgo
  - varianza el bagging, sesgo el boosting
  - bagging -> varianza, boosting -> sesgo
  - con bagging bajas la dependencia de que datos justo te tocaron, con boosting la rigidez de un modelo que no llega a captar el patron
  - Bagging reduce principalmente la varianza al promediar; boosting, el sesgo al corregir errores sucesivamente.
  - bagging -> Var, boosting -> Bias^2
  - al sesgo le pega el boosting, y el otro se encarga de que las predicciones no varien tanto entre muestras
  - bagging sirve para que el modelo no sea tan veleta con los datos, boosting para que deje de errarle sistematicamente por simplon
  - "bag: varianza. boost: sesgo"
  - bagging es variance reduction y boosting bias reduction
  - Aunque los dos sean ensambles, boosting no apunta a la varianza sino al sesgo; la varianza es cosa del bagging.
  parciales:
  - texto: boosting va por el bias
    ideas: [2]
  - texto: el bagging baja la varianza, del boosting no estoy seguro
    ideas: [1]
  - texto: El bagging apunta a la varianza, porque promedia.
    ideas: [1]
  - texto: solo me acuerdo q boosting reduce sesgo
    ideas: [2]
  - texto: la varianza es lo que baja bagging, promediando arboles profundos
    ideas: [1]
  - texto: el sesgo lo ataca boosting sumando modelos debiles
    ideas: [2]
  - texto: el boosting va por el bias
    ideas: [2]
  - texto: varianza para bagging, de boosting no estoy segura
    ideas: [1]
  incorrectas:
  - bagging la varianza y boosting el ruido irreducible
  - la varianza la ataca boosting, el sesgo bagging
  - Bagging la varianza y boosting el sesgo, por eso boosting no puede sobreajustar.
  - ambos reducen principalmente el sesgo
  - bagging y boosting reducen sesgo y varianza
  - uno el sesgo y otro la varianza
  - bagging sesgo o varianza, boosting sesgo o varianza
  - el sesgo lo ataca bagging y la varianza boosting
  - varianza el boosting, bias el bagging
  - ambos van principalmente contra el sesgo
  - bagging los falsos positivos y boosting los falsos negativos
  - cada uno ataca una parte distinta del error
  - el sesgo es lo del bagging, la varianza lo del boosting
  - boosting el sesgo y bagging el error de bayes
  - los dos son ensambles que suelen usar arboles
  - atacan el sesgo y la varianza
- correctas:
  - El bagging reduce principalmente la varianza, mientras que el boosting reduce principalmente el sesgo.
  - El primero ataca lo mucho que cambia el resultado según los ejemplos que tocaron; el segundo, el errar siempre igual por ser demasiado simple.
  - Bagging promedia modelos inestables y con eso les saca varianza; boosting va sumando modelos flojitos que se corrigen entre sí y con eso baja el sesgo. Por eso uno usa árboles profundos y el otro, chicos.
  - "No atacan lo mismo: el sesgo es cosa del boosting y la varianza, del bagging."
  - bagging → variance, boosting → bias
  - baging la variansa y bosting el sezgo
  parciales:
  - texto: El boosting ataca el sesgo.
    ideas: [2]
  - texto: "El bagging ataca la varianza: entrena muchos modelos sobre muestras bootstrap y los promedia, de modo que las fluctuaciones propias de cada uno se compensan y la predicción queda mucho más estable."
    ideas: [1]
  - texto: Bagging baja la varianza, el de boosting no me acuerdo.
    ideas: [1]
  incorrectas:
  - Los dos atacan el error irreducible, porque al combinar muchos modelos el ruido de las etiquetas se cancela; la única diferencia es que uno lo hace en paralelo y el otro en serie.
  - El bagging entrena en paralelo y el boosting, en secuencia.
  - El boosting baja la varianza y el bagging baja el sesgo.
  - Bagging baja la varianza y boosting el sesgo. Por eso bagging rinde más con modelos estables, como la regresión lineal.
  - El bagging baja la varianza, que es el error sistemático, y el boosting baja el sesgo.
- correctas:
  - Boosting reduce principalmente el bias y bagging la varianza
  - Creo que el primero ataca la varianza y el segundo el sesgo
  - Bagging la varianza, como en random forest; boosting el sesgo, sumando stumps
  - Bagging promedia modelos inestables y achica la varianza. Boosting corrige errores en secuencia. Eso achica el sesgo.
  incorrectas:
  - Bagging baja el sesgo y boosting la varianza
  - Uno baja la varianza y el otro el sesgo, o al revés
  - El bagging baja la varianza promediando, y el boosting baja el error irreducible al concentrarse en los casos difíciles
