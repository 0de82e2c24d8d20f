respuesta:
- correctas:
  - sube el recall, con mas falsos positivos
  - Menos falsos negativos, más falsas alarmas.
  - detecta mas positivos aunque baje el accuracy
  - Gana sensibilidad y pierde precisión.
  - bajan FN y suben FP
  - Se escapan menos casos importantes.
  - agarra mas de la clase minoritaria
  - Al pesar más los positivos el modelo detecta más, a cambio de equivocarse más con los negativos.
  - aumenta el recall q es lo que importa, aunque haya mas falsos positivos y caiga el accuracy
  - Errar un positivo pasa a costar más, así que se pierden menos, con algunas falsas alarmas extra.
  - cambia falsos negativos por falsos positivos, q suelen ser mas baratos
  - Deja de ignorar la clase rara y encuentra más casos, aunque acierte menos en total.
  - dice que si mas seguido, entonces atrapa mas morosos y marca de mas a algunos buenos
  - No sube el accuracy, sube la tasa de verdaderos positivos, que es lo útil acá.
  - con class_weight identifica mas enfermos a costa de asustar a algunos sanos
  - La frontera se corre y recupera positivos que antes omitía; empeora la especificidad.
  - mejora el recall de la minoritaria sacrificando aciertos de la mayoritaria
  - Disminuyen los positivos no detectados y crecen las alertas erróneas.
  - prefiero mas falsas alarmas y que no se me pasen los positivos, y el peso logra eso
  - Un modelo que nunca dice que sí tiene 88 % de accuracy y no sirve. Con más peso captura muchos más positivos, a costa de falsos positivos que pueden bajar el total de aciertos.
  - creo que esta bien porque le duele mas equivocarse en un positivo, entonces reconoce mas de esos y le erra un poco mas en los otros
  - "Los errores se redistribuyen: hay menos falsos negativos y más falsos positivos. Como los negativos son mayoría el accuracy puede caer, pero no siempre es lo que importa."
  - capaz pasas de 88 a 82 de accuracy pero de encontrar casi ninguno a encontrar la mayoria de los positivos, que era para lo q lo querias
  - Ponderar la clase hace que el modelo cubra una mayor parte de los casos de interés, tolerando más avisos en falso. Además, bajar el umbral logra algo parecido.
  - el modelo le presta mas atencion a los pocos positivos y falla menos en ellos, mientras que clasifica mal a mas negativos
  incorrectas:
  - texto: baja el recall, con menos falsos positivos
    error: invertiste el efecto de pesar la clase
  - texto: Más falsos negativos, menos falsas alarmas.
    error: invertiste el efecto de pesar la clase
  - texto: detecta menos positivos aunque suba el accuracy
    error: invertiste el efecto de pesar la clase
  - texto: Gana precisión y pierde sensibilidad.
    error: invertiste el efecto de pesar la clase
  - texto: suben FN y bajan FP
    error: invertiste el efecto de pesar la clase
  - texto: Al pesar más los positivos el modelo detecta más negativos, a cambio de equivocarse más con los positivos.
    error: invertiste el efecto de pesar la clase
  - Sube el recall y además bajan los falsos positivos.
  - detecta mas positivos, y por eso el accuracy siempre aumenta
  - Hay menos falsos negativos, porque el peso genera filas positivas nuevas en el test.
  - aumenta el recall, o sea la proporcion de alarmas que son correctas
  - texto: dice que si menos seguido
    error: invertiste el efecto de pesar la clase
  - Bajan los dos tipos de error a la vez.
  - texto: Al darle más peso a los positivos el modelo se vuelve más cauteloso para predecirlos, solo los marca cuando está muy seguro y por eso se reducen las falsas alarmas.
    error: invertiste el efecto de pesar la clase
  - un accuracy mas bajo siempre significa que el modelo sobreajusta menos, asi que el peso funciona como regularizacion y por eso termina siendo mas util
  - El peso no modifica las predicciones ni los errores del modelo; únicamente cambia la forma en que se calcula la métrica para que refleje el desbalance.
  - sube la especificidad
  - Con el peso los positivos pasan a ser mayoría en la población.
  - texto: se equivoca menos en los negativos y mas en los positivos
    error: invertiste el efecto de pesar la clase
  - Porque así entrena más rápido y converge mejor.
  - Las clases están desbalanceadas.
  - conviene estratificar los folds con 12% de positivos
  - El accuracy es la cantidad de aciertos sobre el total de casos.
  - un modelo con menos accuracy a veces es mas util
  - Es razonable darle más peso a esa clase al entrenar.
  - cambian los errores del modelo
  - class weight recall accuracy positivos desbalance
  - En scikit-learn se hace con class_weight, que asigna a cada clase un peso en la función de pérdida.
  - texto: Errar un positivo pasa a costar menos, así que el modelo marca menos casos y mejora la precisión.
    error: invertiste el efecto de pesar la clase
  - cambia falsos positivos por falsos negativos, que es lo que conviene cuando la clase es rara
  - Detecta más positivos sin equivocarse más en los negativos, y por eso el accuracy baja un poco.
  - texto: con class_weight el modelo le presta mas atencion a la mayoritaria y se le escapan mas positivos
    error: invertiste el efecto de pesar la clase
  - texto: Con más peso el modelo exige más evidencia para decir que sí, y el recall de los positivos disminuye.
    error: invertiste el efecto de pesar la clase
  - los errores siguen siendo los mismos casos, solo que ahora los positivos cuentan doble en el accuracy
  - Aumentan tanto los falsos negativos como los falsos positivos, y por eso el modelo generaliza mejor.
  - baja el recall.
  - hay menos falsos positivos.
  - el peso agrega datos nuevos.
  - el accuracy engaña.
  - Bajo el umbral de decisión, a costa de más falsas alarmas.
- correctas:
  - menos FN y mas FP
  - Sube el recall aunque baje la precisión.
  - se le escapan menos positivos a costa de marcar mal algunos negativos
  - "errarle a un positivo pasa a ser más caro, entonces dice positivo más seguido: agarra más de los casos que importan y da más falsas alarmas."
  - gana sensibilidad y pierde especificidad.
  incorrectas:
  - bajan todos los errores.
  - el accuracy no es buena metrica con desbalance
  - Al darles más peso el modelo solo dice positivo cuando está muy seguro y así mejora la precisión.
  - cambia los errores del modelo
  - "Detecta más positivos: sube la precisión, a cambio de más falsos negativos."
  - sube el recall porque hay menos falsos positivos y más falsos negativos
- correctas:
  - más recall, más falsos positivos.
  - Disminuyen los falsos negativos a costa de más falsos positivos, lo que conviene si omitir un positivo es más caro.
  - se le escapan menos de los que importan, aunque avisa más veces de gusto.
  - el modelo se anima más a decir positivo, entonces encuentra más de los reales y también marca mal a algunos negativos, y el accuracy puede bajar. Es parecido a bajar el umbral.
  - "No erra menos, erra distinto: cambia falsos negativos por falsas alarmas."
  - "con class_weight: FN ↓, FP ↑."
  - sube el recal aunqe haya mas falsas alarmas
  incorrectas:
  - Al darle más peso a los positivos el modelo se vuelve más exigente para marcarlos, así que desaparecen las falsas alarmas y sube la precisión.
  - El accuracy no es todo.
  - Sube la precisión, a cambio de más falsos negativos.
  - Sube el recall a cambio de más falsas alarmas. Equivale a subir el umbral.
  - "Detecta más positivos: baja el recall, a cambio de más falsas alarmas."
- correctas:
  - bajan los falsos negativos y suben los falsos positivos
  - mejora el recall aunque pierda precisión
  - se le escapan menos positivos a costa de más falsas alarmas
  - Agarrás más morosos aunque marques de más a algunos que pagaban
  - Errar un positivo pasa a costar más. Entonces detecta más de esos y se equivoca más con los negativos.
  incorrectas:
  - detecta más positivos, así que bajan tanto los falsos negativos como los falsos positivos.
  - baja el recall a cambio de menos falsas alarmas.
