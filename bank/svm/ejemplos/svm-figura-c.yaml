motivo:
- correctas:
  - las penaliza más; sobreajusta
  - Las encarece y provoca overfitting.
  - tolera menos violaciones, generaliza peor
  - "Castigo fuerte: train alto, validación baja."
  - casi no las permite y memoriza
  - Más costo por violación, más varianza.
  - las cobra caras, ajusta el ruido
  - Un C grande penaliza mucho las violaciones, el margen se angosta y el modelo sobreajusta.
  - cada error sale carisimo asi q se retuerce para acertar todo train y le va peor en validacion
  - Admite muy pocos puntos dentro del margen, por lo que se ajusta de más a la muestra.
  - las castiga mas fuerte y eso lleva a overfitting
  - Hay sobreajuste, como muestra la brecha entre los accuracy, porque violar el margen cuesta demasiado.
  - no las perdona, al contrario las multa mas, y termina siguiendo a los outliers y generalizando mal
  - Les da más peso en el objetivo; hay menos regularización y la SVM memoriza el entrenamiento.
  - creo q se pone mas estricta con los errores y se pega demasiado a los datos de train
  - Se acerca al margen duro, sin tolerar infracciones. Sobreajusta y, además, quedan menos vectores de soporte.
  - C alto siempre sube el precio de las holguras, aca baja el sesgo y sube la varianza
  - Intenta evitarlas a toda costa, y la frontera resultante falla más con datos nuevos.
  - deja pasar menos violaciones entonces overfittea, mucho accuracy en entrenamiento y menos en val
  - C multiplica a la suma de las holguras, así que al ser grande cada violación resulta muy costosa. La frontera se deforma para acomodar puntos ruidosos y rinde mejor en entrenamiento que en validación.
  - con C grande la svm no se banca ni un punto del lado equivocado, hace cualquier cosa con tal de no errarle y termina aprendiendose el ruido en vez del patron
  - Aumenta la penalización de los puntos que invaden el margen, que se vuelve estrecho. El resultado es un modelo demasiado complejo, sobreajustado, que pierde capacidad de generalización.
  - provoca sobreajuste, se nota en q train da casi perfecto y validacion bastante menos, y es pq las violaciones pesan tanto que prefiere achicar el margen antes que aceptarlas
  - Reduce la tolerancia a los errores de entrenamiento. El clasificador queda muy sensible a cada observación particular y su desempeño cae sobre los datos que no vio.
  - hace q meterse en el margen sea muy caro, es como sacarle la regularizacion, y el modelo queda sobreentrenado con una frontera llena de vueltas
  - El margen se angosta porque se toleran menos violaciones. Baja el sesgo y sube la varianza, con más riesgo de sobreajuste.
  parciales:
  - texto: las penaliza mas
    ideas: [1]
  - texto: Encarece las violaciones, así que el margen queda más angosto.
    ideas: [1]
  - texto: tolera menos puntos adentro del margen o mal clasificados
    ideas: [1]
  - texto: Como C es el precio de cada unidad de holgura, un valor grande hace que la SVM evite las violaciones todo lo posible y se parezca a la de margen duro.
    ideas: [1]
  - texto: produce overfitting
    ideas: [2]
  - texto: "Sobreajusta: acierta mucho en entrenamiento y menos en validación."
    ideas: [2]
  - texto: el modelo memoriza el ruido, lo de las violaciones no se
    ideas: [2]
  - texto: Se ve una brecha grande entre los dos accuracy, señal de que el modelo se ajustó demasiado a la muestra y no va a generalizar bien a datos nuevos.
    ideas: [2]
  incorrectas:
  - texto: las penaliza menos; sobreajusta
    error: invertiste el efecto de C
  - Las encarece y provoca underfitting.
  - texto: tolera mas violaciones, generaliza peor
    error: invertiste el efecto de C
  - texto: Un C grande penaliza mucho las violaciones, el margen se ensancha y el modelo sobreajusta.
    error: invertiste el efecto de C
  - cada error sale carisimo asi q acierta todo en validacion y le va peor en train
  - texto: Les da más peso en el objetivo; hay más regularización y la SVM memoriza el entrenamiento.
    error: invertiste el efecto de C
  - texto: Las castiga más y sobreajusta, porque casi todos los puntos pasan a ser vectores de soporte.
    error: creíste que un C grande deja más soportes
  - texto: tolera menos violaciones y hay overfitting, ademas aumenta la cantidad de soportes
    error: creíste que un C grande deja más soportes
  - Las vuelve más caras y el modelo memoriza, lo que se arregla subiendo aún más C.
  - las penaliza fuerte y sobreajusta, o sea tiene mucho sesgo y poca varianza
  - texto: Un C grande le da a la SVM un presupuesto mayor de violaciones, de modo que el margen se ensancha, la frontera se suaviza y el modelo termina subajustando en ambos conjuntos.
    error: invertiste el efecto de C
  - con C grande se achica el radio de la campana del kernel y cada punto influye solo en los que tiene al lado, las violaciones cuestan lo mismo pero sobreajusta
  - Al castigar más los errores, la SVM se equivoca menos tanto en entrenamiento como con datos nuevos, por lo que siempre conviene usar el C más grande posible.
  - texto: las ignora, margen mas ancho
    error: invertiste el efecto de C
  - Conviene elegir el modelo con mejor accuracy de validación.
  - una violacion es un punto que queda adentro del margen o del lado equivocado
  - C y γ se buscan juntos en una grilla.
  - C multiplica algo de las violaciones y eso cambia como queda el modelo
  - costo margen violaciones validacion soporte
  - Tolera más violaciones, el margen es más ancho y sobreajusta.
  - Porque usa un kernel RBF.
  - Penaliza más las violaciones y por eso subajusta.
  - Permite más violaciones y sobreajusta.
  - Penaliza más las violaciones y generaliza mejor.
  - Penaliza más los pesos y sobreajusta.
  - Penaliza más las violaciones y sobreajusta, con más vectores de soporte.
  - Las violaciones cuestan menos y sobreajusta.
  - Tolera menos violaciones, el margen se agranda y sobreajusta.
  - El sesgo sube y la varianza baja, porque la multa le quita libertad al modelo.
- correctas:
  - "Las castiga mucho, y la frontera se retuerce para acertar todo: sobreajuste."
  - casi no las tolera, margen angosto y overfitting
  - Las hace muy caras; el modelo se pega al entrenamiento y generaliza peor.
  - Les pone más multa, entonces regulariza menos y sube la varianza.
  - penaliza fuerte cada error, da train altisimo y validacion mas baja
  - Memoriza hasta los puntos ruidosos, porque violar el margen le cuesta demasiado.
  incorrectas:
  - Las permite más, y el margen se ensancha.
  - las elimina del dataset y generaliza mejor
  - Achica la zona de influencia de cada punto.
  - Penaliza más las violaciones, así que el margen es más ancho. Subajusta y pierde en validación.
  - Penaliza menos las violaciones, así que el margen es más angosto. Sobreajusta y pierde en validación.
- correctas:
  - Las castiga más; sobreajusta.
  - Las penaliza fuertemente, lo que angosta el margen y lleva a sobreajustar.
  - Le salen carísimas, entonces se retuerce para no errar ninguno y después anda peor con casos nuevos.
  - "Con C grande casi no tolera puntos mal ubicados, así que achica el margen y sigue hasta el ruido: sube train y cae validación. Es como bajar λ en Ridge."
  - No las perdona, las encarece, y eso da una frontera más compleja con más varianza.
  - Más costo por slack, casi hard margin; overfitting.
  - las penalisa mucho, margen mas chico y sobreajsuta
  parciales:
  - texto: Un C grande multiplica el costo de cada punto que invade el margen o queda del lado equivocado, de modo que esas violaciones pesan muchísimo en la función objetivo.
    ideas: [1]
  - texto: Provoca sobreajuste, pero no me acuerdo qué hace con las violaciones.
    ideas: [2]
  incorrectas:
  - Un C grande tolera más violaciones, lo que ensancha el margen y suaviza la frontera hasta subajustar.
  - C regula el compromiso entre margen y errores.
  - Penaliza menos las violaciones, así que el margen es más angosto. Sobreajusta.
  - Las penaliza más y sobreajusta. Es lo mismo que subir λ en Ridge.
  - Penaliza más las violaciones, así que el margen es más ancho. Sobreajusta y pierde en validación.
- correctas:
  - las castiga mucho y termina sobreajustando
  - Tolera pocas violaciones, margen chico y frontera pegada al train, generaliza peor
  - creo que las hace más caras, entonces achica el margen y hay overfitting
  - casi no permite errores, por eso se deforma para acertar un punto de ruido y baja en validación
  - Les pone un costo alto. El modelo intenta clasificar todo bien. Sube la varianza.
  parciales:
  - texto: penaliza más las violaciones
    ideas: [1]
  incorrectas:
  - Penaliza menos las violaciones, el margen se ensancha y sobreajusta
  - Penaliza más las violaciones, así que regulariza más y subajusta
  - Achica la zona de influencia de cada punto y por eso sobreajusta
