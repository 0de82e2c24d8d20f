respuesta:
- correctas:
  - la logistica ya tiene poca varianza
  - Es un modelo estable.
  - salen todas casi iguales
  - bagging baja varianza y acá casi no hay
  - Sólo ayuda a modelos inestables.
  - low variance, nada que promediar
  - Los coeficientes apenas cambian entre muestras.
  - "La regresión logística es estable: tiene poca varianza, que es lo único que el bagging reduce."
  - con tantos datos cada bootstrap da casi la misma recta y promediar copias no cambia nada
  - El bagging rinde con modelos de varianza alta, como los árboles, y la logística no lo es.
  - su error es mas de sesgo q de varianza y el bagging no toca el sesgo
  - Las logísticas quedan muy correlacionadas entre sí, así que no hay errores distintos que cancelar.
  - es un modelo rigido, no se mueve casi nada si le cambias la muestra
  - No es que no se pueda aplicar, sino que a la logística no le sobra varianza.
  - xq la logistica no overfitea con miles de filas, no hay varianza para sacarle
  - "Es poco sensible al remuestreo: las fronteras salen superpuestas y el promedio coincide con cualquiera."
  - todas aprenden practicamente los mismos pesos y votan lo mismo
  - Un modelo lineal con muchas filas y pocos parámetros varía muy poco, y el margen de mejora es mínimo.
  - alto bias y baja variance, justo lo contrario de lo q necesita bagging
  - El bagging mejora al promediar modelos que cambian mucho con la muestra. Una logística con miles de filas y pocos atributos da casi los mismos coeficientes en cada bootstrap, por lo que no se gana nada.
  - creo que si, porque la logistica ya es re estable, entrenas cien y son todas casi identicas, en cambio con arboles cada uno sale distinto y ahi si sirve votar
  - Promediar sólo quita varianza. En ese escenario la de la logística ya es muy baja y, además, su sesgo por ser lineal queda intacto, de modo que el resultado es prácticamente el mismo.
  - para que el bagging sirva necesitas diversidad entre los modelos, y las logisticas siempre te dan mas o menos la misma frontera por mas que remuestrees las filas
  - Se trata de un estimador robusto frente a pequeñas perturbaciones de los datos; con ρ cercano a 1 y σ² pequeña, la fórmula de la varianza del promedio casi no cambia.
  - no hay mucho que arreglar, el modelo depende poquisimo de que filas le tocaron, asi que el promedio de todas termina siendo casi igual a una sola
  - ya es estable, poca varianza
  incorrectas:
  - texto: la logistica ya tiene poco sesgo
    error: confundiste sesgo con varianza
  - texto: El bagging sirve para reducir el sesgo, y como la regresión logística tiene sesgo bajo y varianza alta, no hay nada que el promedio pueda corregir en ese modelo.
    error: confundiste sesgo con varianza
  - texto: su error es mas de varianza q de sesgo y el bagging no toca la varianza
    error: confundiste sesgo con varianza
  - texto: bagging solo funciona con arboles
    error: creíste que el bagging es solo para árboles
  - texto: El bagging está definido únicamente para árboles de decisión, porque necesita cortes y hojas para votar; con una regresión logística no se puede aplicar y devuelve el modelo original.
    error: creíste que el bagging es solo para árboles
  - texto: las logisticas no se pueden promediar xq dan probabilidades
    error: creíste que el bagging es solo para árboles
  - la logistica tiene mucha varianza
  - Es un modelo inestable.
  - Sólo ayuda a modelos estables.
  - con tantos datos cada bootstrap da una recta muy distinta y promediarlas no cambia nada
  - Las logísticas quedan totalmente independientes entre sí, así que no hay errores que cancelar.
  - El bagging rinde con modelos de varianza baja, como los árboles, y la logística no lo es.
  - La logística es estable, igual que un árbol sin podar.
  - tiene poca varianza, y ademas el bagging le aumenta mucho el sesgo
  - Salen casi iguales porque todas las muestras bootstrap contienen exactamente las mismas filas.
  - creo que es porque es estable, pero si en vez de cien pusieras diez mil logisticas ahi si el promedio podria aprender fronteras curvas y mejoraria un monton
  - la logistica ya es perfecta y no se equivoca
  - Con miles de filas el bagging nunca ayuda, sea cual sea el modelo base.
  - La regresión logística ya es internamente un ensamble que remuestrea los datos en cada paso del descenso por gradiente, así que hacerle bagging es repetir siempre lo mismo.
  - cada logistica sobreajusta tanto q el voto no alcanza
  - la logistica aplica una sigmoide a una combinacion lineal
  - El bagging entrena cada modelo con una muestra bootstrap y luego promedia.
  - La regresión logística es fácil de interpretar y conviene escalar sus atributos cuando se la regulariza.
  - porque el bagging no ayuda igual a cualquier modelo base
  - Hay que ver cuánto cambian los coeficientes.
  - no vale la pena, da mas o menos lo mismo
  - logistica, bootstrap, modelo base, filas
  - la logistica es muy sensible al remuestreo, los coeficientes cambian un monton y por eso el promedio no mejora
  - Con pocos atributos no se pueden armar muestras bootstrap distintas, así que todas las logísticas ven lo mismo.
  - texto: Promediar sólo quita sesgo, y con miles de filas a la logística ya no le queda nada de sesgo.
    error: confundiste sesgo con varianza
  - la logística tiene varianza alta.
  - el bagging solo se puede con árboles.
  - la logística es estable y el bagging baja el sesgo.
- correctas:
  - bagging reduce varianza y la logística ya tiene poca.
  - con tantos datos todas las logisticas salen casi iguales y promediarlas no cambia nada
  - Sirve con modelos inestables como árboles profundos; la logística casi no se mueve entre bootstraps.
  - Su error es sobre todo sesgo, y eso promediando no se arregla.
  - los coeficientes apenas varían de una remuestra a otra, no hay diversidad para aprovechar.
  - es un modelo estable, low variance
  incorrectas:
  - el bagging solo se puede aplicar a árboles.
  - la logística tiene mucha varianza y el bagging no alcanza
  - el bagging no ayuda igual a todos los modelos.
  - la logistica ya llega al error de bayes siempre
  - "La logística es estable: tiene poco sesgo, que es lo único que el promedio reduce."
  - La logística es inestable, y el promedio solo ayuda a modelos de poca varianza.
- correctas:
  - ya tiene poca varianza.
  - El bagging reduce varianza, y la logística es un modelo estable, de varianza baja, así que hay poco que ganar.
  - con tantos datos te salen todas casi iguales, y juntar copias no aporta.
  - con miles de filas los coeficientes casi no se mueven de una remuestra a otra, entonces promediás cien veces prácticamente el mismo modelo. Con árboles profundos sí se nota, porque son inestables.
  - "Bagging no mejora cualquier cosa: solo baja varianza, y la logística casi no tiene."
  - logistic regression es low variance y bagging solo reduce variance.
  - la logsitica es estable, no hay varianza q bajar
  incorrectas:
  - La logística tiene tanta varianza que cada remuestra da un modelo totalmente distinto, y al promediarlos se cancelan entre sí y no queda ninguna mejora.
  - El bagging se suele usar con árboles.
  - La logística tiene poco sesgo, que es lo único que el promedio reduce.
  - La logística es estable y tiene poca varianza. Además, al promediarlas sube mucho el sesgo.
  - "La logística es inestable: tiene poca varianza, que es lo único que el promedio reduce."
- correctas:
  - la logística ya tiene baja varianza, no hay mucho para reducir
  - en cada bootstrap sale casi el mismo modelo y promediar no aporta
  - bagging sirve con modelos inestables y este es estable
  - Con tantas filas los coeficientes apenas se mueven entre muestras, es como promediar cien copias
  - Bagging solo baja varianza. El error de la logística ahí es más que nada sesgo.
  incorrectas:
  - la logística es inestable y tiene mucha varianza, así que el promedio no la ayuda.
  - es estable y con poca varianza, por eso tampoco puede subajustar.
