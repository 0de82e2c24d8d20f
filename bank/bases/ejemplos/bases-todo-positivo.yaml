respuesta:
  correctas:
    - no hay falsos negativos
    - FN = 0, así que VP/VP = 1.
    - no se le escapa ningun positivo
    - Encuentra todos los positivos reales.
    - nunca dice negativo, fn cero
    - Marca a todos, incluidos todos los positivos.
    - tp/(tp+0) = 1
    - Como responde siempre positivo, todos los positivos reales quedan detectados y no hay falsos negativos.
    - recall es vp sobre vp mas fn y fn da 0, los fp no entran en la cuenta
    - Acierta el 100 % de los casos que de verdad son positivos, aunque la precisión sea mala.
    - si le decis que si a todo el mundo no te perdes ninguno
    - El recall solo penaliza los positivos omitidos, y este clasificador no omite ninguno.
    - agarra todos los positivos, a costa de un monton de falsas alarmas
    - Ningún positivo puede quedar clasificado como negativo.
    - los verdaderos positivos son iguales al total de positivos entonces el cociente da uno
    - La sensibilidad es máxima porque recupera la clase positiva entera.
    - xq cubre a todos los enfermos, lo q baja es la precision
    - Sus únicos errores son falsos positivos, que no afectan al recall.
    - con 10 positivos reales marca los 10, 10/10
    - El recall mide qué fracción de los positivos reales se detecta. Si se marca todo, se los detecta a todos y el denominador no es cero, así que vale 1; la precisión, en cambio, cae a la proporción de positivos.
    - creo que si porque para que baje el recall tendrias que decirle negativo a alguno que era positivo y este nunca predice negativo
    - Al no emitir predicciones negativas no puede cometer falsos negativos. Por eso el recall solo no alcanza y además se informa la precisión.
    - es como tirar una red que levanta todo, siempre vas a pescar todos los positivos aunque tambien vengan todos los negativos, y el recall mira nada mas lo primero
    - En la matriz de confusión la columna de predichos negativos queda vacía, con lo cual cada positivo real cuenta como verdadero positivo.
    - identifica correctamente a cada uno de los positivos, no deja pasar ni uno
  incorrectas:
    - texto: no hay falsos positivos
      error: confundiste precisión con recall
    - texto: Recall es VP/(VP+FP), y como marca todo da 1.
      error: confundiste precisión con recall
    - texto: El recall mide qué parte de las predicciones positivas es correcta, y como este clasificador solo hace predicciones positivas, todas cuentan como aciertos y el resultado es uno.
      error: confundiste precisión con recall
    - texto: todo lo que marca como positivo es realmente positivo
      error: confundiste precisión con recall
    - FP = 0, así que VP/VP = 1.
    - no se le escapa ningun negativo
    - tn/(tn+0) = 1
    - Como responde siempre positivo, todos los casos son falsos negativos.
    - El recall solo penaliza las falsas alarmas, y este clasificador no tiene ninguna.
    - Sus únicos errores son falsos negativos, que no afectan al recall.
    - No hay falsos negativos, así que el recall y la precisión valen 1.
    - agarra todos los positivos, por eso es un clasificador perfecto
    - Encuentra todos los positivos, y su accuracy también es siempre del 100 %.
    - fn es cero, entonces el f1 tambien da 1
    - El recall es la proporción de casos que el modelo marca como positivos sobre el total de filas; si marca todas, esa proporción es necesariamente del cien por ciento.
    - creo que da 1 porque con un solo positivo que acierte ya alcanza para tener el recall maximo
    - Porque no tiene verdaderos negativos, que son los que van en el denominador del recall.
    - da 1 solo si las clases estan balanceadas
    - Los positivos son siempre la clase mayoritaria, y por eso acierta.
    - La precisión queda igual a la proporción de positivos.
    - ese clasificador no sirve para nada en la practica
    - F1 combina precisión y recall con una media armónica, de modo que exige que ambas sean altas.
    - Al recall también se lo llama sensibilidad.
    - si responde positivo para todos siempre logra recall 1
    - escribi la formula del recall y fijate cuanto vale cada termino
    - Sale de la definición.
    - recall positivos matriz vp fp
