respuesta:
- correctas:
  - marca menos positivos, recall baja o igual
  - Solo pueden aumentar los falsos negativos.
  - mas exigente, se escapan mas
  - Ningún caso nuevo pasa a positivo.
  - los vp no pueden crecer
  - Se predicen menos positivos.
  - con 0,8 detectas los mismos o menos
  - Con un umbral más alto menos casos se clasifican como positivos, así que el recall no puede subir.
  - los q estaban entre 0,5 y 0,8 pasan a negativo, perdes verdaderos positivos
  - Los marcados con 0,8 son un subconjunto de los marcados con 0,5.
  - le pedis mas seguridad para decir que si, entonces encuentra menos, lo que suele subir es la precision
  - VP baja o se mantiene y el total de positivos reales es fijo.
  - el modelo se pone mas conservador y deja pasar mas positivos sin detectar
  - Para aumentar el recall hay que bajarlo; al subirlo se marcan menos casos.
  - subir el threshold solo saca predicciones positivas, nunca agrega
  - El criterio es más estricto, por lo que crecen o quedan igual los FN.
  - xq menos gente supera el corte y agarras menos enfermos
  - Un positivo que no llegaba a 0,5 tampoco llega a 0,8, así que no se recupera ninguno.
  - hay menos alarmas, la sensibilidad cae o a lo sumo se mantiene
  - Al exigir una probabilidad de 0,8, algunos casos que antes eran positivos dejan de serlo y ninguno se suma. El numerador del recall no crece y el denominador no cambia, por lo que baja o queda igual.
  - creo que es al reves, si subis la vara el modelo dice positivo menos veces y se te van a escapar mas de los que eran positivos de verdad
  - El recall nunca crece con el umbral, porque elevarlo achica el conjunto de predichos positivos. Además la precisión suele mejorar, aunque eso no está garantizado.
  - siempre que subis el corte te quedas solo con los casos mas seguros y los dudosos van a negativo, entre esos puede haber positivos reales asi que el recall no mejora
  - Resulta más difícil que un ejemplo sea etiquetado como positivo; en el mejor de los casos se conservan los mismos aciertos, y en general se pierden algunos.
  - uno con score 0,6 antes contaba como detectado y ahora no, y no entra nadie a cambio
  incorrectas:
  - texto: marca más positivos, recall baja
    error: invertiste el efecto del umbral
  - texto: Con un umbral más alto más casos se clasifican como positivos, y aumentan las falsas alarmas.
    error: invertiste el efecto del umbral
  - texto: Subir el umbral vuelve al modelo más permisivo, de modo que predice positivo con mayor frecuencia; eso incrementa los falsos positivos y por lo tanto el recall disminuye.
    error: invertiste el efecto del umbral
  - texto: el umbral no afecta al recall
    error: creíste que el umbral no afecta al recall
  - texto: El recall depende solo del modelo y de los datos; el umbral cambia únicamente la precisión.
    error: creíste que el umbral no afecta al recall
  - texto: como no reentrenas nada las probabilidades son las mismas y el recall queda siempre identico
    error: creíste que el umbral no afecta al recall
  - Solo pueden aumentar los falsos positivos.
  - los fn no pueden crecer
  - los q estaban entre 0,5 y 0,8 pasan a positivo, perdes verdaderos negativos
  - Los marcados con 0,5 son un subconjunto de los marcados con 0,8.
  - le pedis mas seguridad para decir que si, entonces baja la precision y sube el recall
  - Se marcan menos positivos, así que bajan los falsos negativos.
  - marca menos casos y el recall baja, porque el recall es vp sobre los predichos positivos
  - Es más exigente y el recall cae; el accuracy, en cambio, siempre sube.
  - detecta menos porque al subir el umbral hay menos positivos reales en los datos
  - El umbral óptimo es siempre 0,5, y cualquier cambio, hacia arriba o hacia abajo, empeora a la vez el recall y la precisión porque descalibra el modelo.
  - creo que al subir el umbral el modelo sobreajusta y por eso empeora en todas las metricas
  - Con 0,8 el recall queda fijo en 80 %.
  - para que suba habria que llevarlo mas alto todavia, a 0,95
  - El recall es VP/(VP+FN).
  - el umbral se elige en validacion segun el costo de cada error
  - La curva ROC se obtiene recorriendo todos los umbrales posibles con el mismo modelo.
  - En un diagnóstico médico suele priorizarse el recall.
  - subir el umbral no puede aumentar el recall
  - algun caso no marcado con 0,5 queda marcado con 0,8?
  - El umbral cambia las métricas de otra forma.
  - umbral recall precision positivos corte
  - se marcan más positivos.
  - se marcan menos positivos y hay más falsos positivos.
  - "No tiene falsos negativos: encuentra todos los positivos reales."
- correctas:
  - con umbral más alto predecís menos positivos y los TP no pueden subir.
  - aumentan los falsos negativos, el recall baja o se mantiene
  - Los que pasan 0,8 son un subconjunto de los que pasaban 0,5, y el denominador es el mismo.
  - Sos más exigente y se te escapan más positivos; lo que suele subir es la precisión.
  - para ganar recall hay que bajarlo, así marcás más casos.
  - ningun caso pasa de negativo a positivo al subirlo
  incorrectas:
  - el recall no depende del umbral.
  - para cambiar el recall hay que reentrenar
  - Baja porque aumentan los falsos positivos.
  - no puede aumentarlo
  - Se marcan más casos como positivos, así que el recall baja o queda igual.
  - Se marcan menos casos como positivos, así que la precisión baja siempre y el recall queda igual.
- correctas:
  - los verdaderos positivos no aumentan.
  - Al subir el umbral hay menos predicciones positivas, los falsos negativos no disminuyen y el recall no puede crecer.
  - si te ponés más exigente marcás a menos, y no podés encontrar a nadie que antes se te escapaba.
  - todos los que pasan 0,8 ya pasaban 0,5, así que solo podés perder positivos detectados y el total de positivos reales es el mismo. La que suele subir es la precisión.
  - "No sube: con un corte más estricto se escapan más positivos, o los mismos."
  - TP baja o queda, TP+FN es fijo, recall no sube.
  - marcas menos positvos asi q el recall baja o qeda igual
  incorrectas:
  - El recall es una propiedad del modelo ya entrenado y no depende del umbral, así que mientras no se reentrene va a dar exactamente el mismo valor.
  - El recall es la fracción de positivos reales que se detectan.
  - Se marcan menos casos como negativos, así que el recall baja.
  - Se marcan menos positivos y el recall baja o queda igual. Los falsos positivos aumentan.
- correctas:
  - sos más exigente y se te escapan más positivos
  - los verdaderos positivos no pueden aumentar, lo que suele subir es la precisión
  - Un enfermo con 0,6 antes se detectaba y ahora no, y no se gana ninguno
  - Predecís positivo menos veces. Los falsos negativos crecen o quedan igual.
  incorrectas:
  - Se marcan más casos como positivos, así que el recall baja.
  - se marcan menos positivos, por eso bajan los falsos negativos y el recall.
  - el recall baja porque aumentan los falsos positivos, que están en su denominador.
