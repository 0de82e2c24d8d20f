respuesta:
- correctas:
  - baja el error de entrenamiento, sube la varianza
  - Menos error en train, más varianza.
  - error casi cero y varianza alta
  - el error disminuye y la varianza aumenta
  - train error ↓, varianza ↑
  - Ajusta mejor train, pero queda más inestable.
  - crece la varianza, cae el error
  - El error de entrenamiento baja y la varianza sube, porque el árbol se vuelve más flexible.
  - el error de train se va a 0 y la varianza se dispara, overfitting
  - Espero menor error de entrenamiento y mayor varianza; además el sesgo disminuye.
  - le va a errar menos en entrenamiento pero va a cambiar mucho mas de una muestra a otra
  - La varianza se incrementa, mientras que el error sobre los datos de entrenamiento se reduce.
  - "no bajan los dos: baja solo el error de train, la varianza sube"
  - Memoriza las filas, así que casi no se equivoca en ellas, y se vuelve muy sensible a la muestra.
  - creo q mejora el accuracy en train y empeora la varianza, osea aumenta
  - El error de entrenamiento siempre baja o queda igual; la varianza crece porque cada hoja tiene pocos datos.
  - con 30 niveles el training error tiende a cero y el modelo tiene mucha mas variance
  - Decrece el error de ajuste y aumenta la variabilidad del árbol entre conjuntos de datos.
  - el primero baja y la segunda sube xq el arbol es mas complejo
  - Con más niveles el árbol arma cajas más chicas y sigue mejor los datos, de modo que el error de entrenamiento desciende. A cambio sube la varianza, y el error de validación puede empeorar.
  - en train va a andar casi perfecto pq puede aislar cada punto, pero si le cambias un par de filas te sale un arbol totalmente distinto, o sea mucha mas varianza
  - "Pasar de 3 a 30 lleva al sobreajuste: el error de entrenamiento se achica hasta ser prácticamente nulo y la varianza se agranda, porque las hojas deciden con muy pocas filas."
  - la varianza va a ser bastante mas grande ya que empieza a copiar el ruido, y justamente por eso el error en los datos con los que entreno va a ser mucho mas chico
  - Acierta cada vez más sobre sus propios datos, pero sus predicciones pasan a depender mucho más de qué muestra le tocó. Es el intercambio entre sesgo y varianza.
  - error de entrenamiento para abajo, varianza para arriba, es lo tipico de darle mas capacidad al modelo, por eso la profundidad se elige con validacion y no con train
  parciales:
  - texto: el error de entrenamiento baja
    ideas: [1]
  - texto: El error en train se va casi a cero porque puede hacer más cortes.
    ideas: [1]
  - texto: ajusta mucho mejor los datos de entrenamiento, de la varianza no se
    ideas: [1]
  - texto: Con treinta niveles el árbol tiene muchas más hojas y puede separar casi todas las filas, así que se equivoca mucho menos sobre el conjunto de entrenamiento.
    ideas: [1]
  - texto: sube la varianza
    ideas: [2]
  - texto: La varianza aumenta porque cada hoja decide con menos filas.
    ideas: [2]
  - texto: queda mas inestable, cambia mucho segun la muestra q le toque
    ideas: [2]
  - texto: "Un árbol tan profundo tiene varianza mucho más alta: si se modifican unas pocas observaciones, los cortes de abajo y las predicciones pueden resultar muy distintos."
    ideas: [2]
  incorrectas:
  - texto: sube el error de entrenamiento, baja la varianza
    error: invertiste el efecto de la profundidad
  - texto: Menos error en train, menos varianza.
    error: invertiste el efecto de la profundidad
  - texto: el error aumenta y la varianza aumenta
    error: invertiste el efecto de la profundidad
  - texto: El error de entrenamiento baja y la varianza baja, porque el árbol se vuelve más flexible.
    error: invertiste el efecto de la profundidad
  - texto: crece el error, cae la varianza
    error: invertiste el efecto de la profundidad
  - texto: le va a errar menos en entrenamiento y va a cambiar mucho menos de una muestra a otra
    error: invertiste el efecto de la profundidad
  - Baja el error de entrenamiento y sube la varianza; además sube el sesgo.
  - el error de train se va a 0 y la varianza sube, o sea underfitting
  - Menor error de entrenamiento y mayor varianza, así que el error de test siempre mejora.
  - como el arbol queda mas simple, baja el error de train y sube la varianza
  - texto: Al tener más niveles el árbol aprende mejor el patrón y sus predicciones se vuelven más estables, por lo que disminuyen tanto el error de entrenamiento como la varianza.
    error: invertiste el efecto de la profundidad
  - el error de entrenamiento primero baja y despues vuelve a subir cuando empieza el sobreajuste, formando una U, y la varianza va creciendo con cada nivel que agregas
  - El error de entrenamiento disminuye, pero la varianza se mantiene igual, ya que es una propiedad de los datos y no depende de la profundidad que se le permita al árbol.
  - creo q el error de train no cambia y la varianza sube
  - max_depth es un hiperparámetro y se elige con validación cruzada.
  - cada nivel puede duplicar la cantidad de hojas del arbol
  - Un árbol más profundo tarda más en entrenar y es más difícil de leer.
  - cambian los dos, el error y la varianza, segun la profundidad
  - sesgo varianza error profundidad tradeoff
  - El error de entrenamiento sube y la varianza baja.
  - Bajan los dos.
  - El error de entrenamiento baja, la varianza sube y el sesgo sube.
- correctas:
  - baja el error de train, sube la varianza
  - El error en entrenamiento se va casi a cero y el árbol se vuelve mucho más sensible a la muestra.
  - Va a ajustar cada vez mejor lo que vio, pero si le cambiás un par de datos te sale otro árbol, o sea más varianza. Típico overfitting.
  - menos error y mas varianza (y menos sesgo)
  - La varianza aumenta mucho mientras que el error de entrenamiento disminuye o a lo sumo queda igual.
  parciales:
  - texto: el error de entrenamiento va a bajar casi a 0
    ideas: [1]
  incorrectas:
  - Bajan los dos, porque el árbol aprende mejor.
  - suben los dos porque sobreajusta
  - El error de entrenamiento hace una U, primero baja y después sube, y la varianza no cambia porque depende solamente de los datos.
  - "El error de entrenamiento sube y la varianza baja: el árbol es más flexible."
  - El error de entrenamiento baja y la varianza sube, por lo que aumenta el sesgo del árbol.
- correctas:
  - Error baja, varianza sube.
  - Disminuye el error de entrenamiento y aumenta la varianza, porque crece la complejidad del árbol.
  - Le va a errar menos a los ejemplos con los que aprendió, pero va a cambiar mucho más si le tocás un poco los datos.
  - Con 30 niveles puede dejar casi una fila por hoja, entonces en entrenamiento el error se va prácticamente a cero, y la varianza se dispara porque depende de cada dato. Por eso la profundidad se elige con validación cruzada.
  - "No mejoran los dos: el error de entrenamiento cae, pero la varianza crece."
  - train error ↓, variance ↑ (overfitting)
  - el eror de train baja y la varinza aumenta
  parciales:
  - texto: El error de entrenamiento va a bajar, probablemente hasta cero, porque cada nivel nuevo deja partir otra vez las hojas que seguían mezcladas y con 30 niveles alcanza para separar casi todas las filas.
    ideas: [1]
  - texto: La varianza aumenta bastante.
    ideas: [2]
  - texto: El error de entrenamiento baja; lo de la varianza me lo olvidé.
    ideas: [1]
  incorrectas:
  - Al tener más niveles el árbol dispone de más información para decidir, así que sus predicciones se vuelven más estables y la varianza baja, aunque el error de entrenamiento sube por la cantidad de cortes.
  - El árbol queda más grande y más difícil de interpretar.
  - El error de entrenamiento baja y la varianza sube. El sesgo también sube.
  - "El error de entrenamiento baja y la varianza sube: el árbol es más rígido y puede subajustar."
- correctas:
  - baja el error de train y aumenta la varianza
  - En entrenamiento se va casi a cero, la varianza crece mucho
  - supongo que menos error en train pero más varianza, overfittea
  - "El error cae porque memoriza, y se vuelve inestable: cambiás dos filas y sale otro árbol"
  - Ajusta mucho mejor los datos de entrenamiento. A cambio depende más de la muestra. O sea varianza más alta.
  parciales:
  - texto: el error de entrenamiento disminuye casi hasta cero
    ideas: [1]
  incorrectas:
  - El error de entrenamiento sube y la varianza baja porque el árbol es más flexible.
  - Baja el error de entrenamiento y sube la varianza, así que va a generalizar mejor.
  - "Los dos bajan: con más niveles las hojas son más puras y las predicciones se vuelven más estables entre muestras."
