respuesta:
  correctas:
    - puede darle coeficiente cero y queda igual
    - En el peor caso la ignora.
    - con beta 0 recuperas el modelo anterior
    - El modelo viejo es caso particular del nuevo.
    - son modelos anidados, el minimo no empeora
    - Si no ayuda, le asigna peso nulo.
    - la solucion de antes sigue disponible
    - Mínimos cuadrados siempre puede poner en cero el coeficiente nuevo y repetir el ajuste anterior.
    - lo peor que puede pasar es que no la use y el rss quede como estaba, sino baja un poco
    - Se minimiza sobre un conjunto más grande que incluye la solución previa, así que el mínimo no aumenta.
    - xq si la columna molestara le pone peso 0 y listo, mismo error que sin ella
    - Con β nuevo = 0 se obtiene el mismo RSS; el óptimo solo puede ser igual o menor.
    - el ajuste tiene un grado de libertad mas y siempre tiene la opcion de anularla
    - "No es que el ruido informe: el modelo ampliado contiene al original y como mínimo lo empata."
    - ols elige los mejores coeficientes y entre las opciones esta dejar todo igual multiplicando la nueva por cero
    - El espacio de columnas se agranda e incluye al anterior, por lo que la proyección queda al menos igual de cerca.
    - la regresion no esta obligada a usarla, solo le da peso si le reduce el error de train
    - Todo lo que podía ajustar antes lo puede seguir ajustando, descartando la variable extra.
    - a lo sumo el coef da 0 y no cambia nada, en general baja por casualidad
    - "Al agregar la columna, el modelo anterior sigue siendo una de las posibilidades: basta con que su coeficiente valga cero. Como se elige el de menor RSS, nunca puede quedar peor en entrenamiento, aunque sí en validación."
    - creo que es asi porque cuadrados minimos busca lo mejor posible y si la variable random no le sirve la apaga, y si encuentra alguna coincidencia la aprovecha y baja un poquito
    - El modelo con la columna adicional puede imitar exactamente al que no la tiene. Por eso el RSS se mantiene o disminuye, y además por eso no sirve para elegir cuántos atributos usar.
    - tenes las mismas opciones de antes y algunas mas, entonces el minimo sobre todas no puede ser mas alto que el que ya tenias, como mucho empata
    - Si el ajuste nuevo fuera peor, podría conservar los coeficientes viejos y dar cero al agregado, logrando el RSS original; entonces no habría sido el mínimo.
    - nunca sube pq el optimizador puede hacer de cuenta que la columna no existe, no importa que sea puro ruido
  incorrectas:
    - texto: el ruido aporta información nueva
      error: creíste que el ruido aporta información
    - texto: Toda columna, aunque sea aleatoria, trae algo de señal real sobre y, y por eso el modelo mejora.
      error: creíste que el ruido aporta información
    - texto: "Más datos siempre significan más información: la columna al azar ayuda a explicar la variable respuesta, de modo que el modelo predice mejor tanto en entrenamiento como con datos nuevos."
      error: creíste que el ruido aporta información
    - puede darle coeficiente uno y queda igual
    - El modelo nuevo es caso particular del viejo.
    - Mínimos cuadrados siempre le pone coeficiente exactamente cero al ruido, así que el RSS nunca cambia.
    - lo peor que puede pasar es que no la use y el rss quede como estaba, sino sube un poco
    - Se minimiza sobre un conjunto más chico que antes, así que el mínimo no aumenta.
    - xq si la columna molesta le pone peso 0 a todas las demas y listo
    - Puede ponerle coeficiente cero, y por eso el error de validación tampoco puede subir nunca.
    - la penalizacion l1 de minimos cuadrados le anula el coeficiente y queda igual que antes
    - El modelo anterior sigue disponible, así que el RSS no sube y el R² ajustado tampoco puede bajar.
    - con beta 0 recuperas el anterior, por eso el rss sirve para elegir cuantas variables usar
    - Los números al azar tienen media cero, entonces al sumarlos sobre todas las filas los errores positivos y negativos se cancelan y la suma de residuos queda exactamente como estaba.
    - el rss depende solo de la cantidad de filas y de la etiqueta, las columnas no entran en la formula asi que podes agregar las que quieras
    - El RSS se divide por la cantidad de atributos, y al haber uno más el cociente baja.
    - el ruido funciona como regularizacion y reduce el sobreajuste, entonces el error de train baja
    - Una columna aleatoria confunde al modelo y aumenta los residuos.
    - creo que la regresion detecta que es ruido comparando con los datos de validacion y la elimina antes de ajustar
    - porque el rss es una suma de cuadrados y nunca es negativo
    - El RSS es la suma de las diferencias al cuadrado entre lo observado y lo predicho.
    - una columna de ruido se puede usar como sonda para descartar atributos
    - El error de validación sí puede subir al agregar ruido.
    - Para elegir el tamaño del modelo se usan AIC, BIC o validación cruzada, que tienen en cuenta el sobreajuste.
    - agregar una columna al azar nunca sube el rss de entrenamiento
    - Es una propiedad conocida de la regresión.
    - coeficiente ruido residuos ajuste columna
