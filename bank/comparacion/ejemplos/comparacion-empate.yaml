respuesta:
- correctas:
  - empate, diferencia menor al desvio; el mas simple
  - Diferencia dentro del ruido; elijo el más interpretable.
  - se solapan, voy por el mas barato
  - "0,01 < 0,04: empatan. Decide el costo."
  - empate tecnico, el menos complejo
  - Indistinguibles por el desvío; el más rápido.
  - no es significativa, elijo por simplicidad
  - La diferencia es menor que la variación entre folds, así que están empatados. Me quedo con el más simple.
  - son equivalentes xq 0.01 es mucho menos que el desvio, elijo el mas facil de explicar
  - "No puedo afirmar que uno sea mejor: los intervalos se superponen. Decido por interpretabilidad o tiempo de cómputo."
  - la ventaja puede ser azar del reparto, agarro el mas sencillo de mantener
  - Rinden igual dentro del margen de error; uso criterios prácticos como costo y velocidad.
  - no gana el de 0.82, es ruido. me quedo con el q tenga menos parametros
  - Con otros folds el orden podría invertirse. Por parsimonia, prefiero el modelo más chico.
  - estadisticamente son lo mismo, decido por cual es mas liviano y explicable
  - Elijo el más económico de entrenar y desplegar, porque la brecha no supera la desviación estándar.
  - los rangos 0.77-0.85 y 0.78-0.86 se pisan, navaja de ockham
  - "Es un empate, dada la variabilidad. No desempato con el test sino por complejidad: gana el menor."
  - no hay evidencia de diferencia con ese desvio, veo cual consume menos recursos
  - Una centésima de ventaja frente a un desvío de cuatro centésimas no alcanza para declarar un ganador. Elegiría según simplicidad, interpretabilidad, costo y facilidad de mantenimiento.
  - creo que dan practicamente igual porque lo que varian entre folds es mas que lo que se sacan, asi q me quedaria con el mas simple o el q corra mas rapido
  - Concluyo que no se distinguen, porque cada media cae dentro del desvío de la otra. Si uno es una logística y el otro un ensamble, siempre preferiría la logística por ser más transparente.
  - la diferencia es despreciable al lado de la dispersion, entonces la metrica no decide y paso a otras cosas como latencia, memoria o si el cliente lo entiende
  - "Están parejos: el 0,01 se explica por la fluctuación de la validación cruzada. Tomo el menos costoso y además dejo la prueba sin tocar para medirlo al final."
  - ninguno es claramente superior ya que el error de la estimacion es mas grande que la mejora, opto por el que sea mas facil de poner en produccion
  parciales:
  - texto: es un empate, la diferencia es menor al desvio
    ideas: [1]
  - texto: "Los intervalos se superponen: no hay ganador."
    ideas: [1]
  - texto: 0.01 es ruido comparado con 0.04, son equivalentes
    ideas: [1]
  - texto: No se puede concluir que el segundo sea mejor, porque con otro reparto de folds el orden podría cambiar.
    ideas: [1]
  - texto: me quedo con el mas simple
    ideas: [2]
  - texto: Decido por costo e interpretabilidad.
    ideas: [2]
  - texto: elegiria el q sea mas rapido y facil de mantener
    ideas: [2]
  - texto: Usaría criterios prácticos, como el tiempo de entrenamiento o qué tan explicable es cada uno.
    ideas: [2]
  incorrectas:
  - texto: empate, diferencia menor al desvio; el mas complejo
    error: preferiste el modelo más complejo
  - texto: La diferencia es mayor que la variación entre folds, así que gana el segundo.
    error: tomaste el ruido por una diferencia
  - texto: se solapan, voy por el mejor en test
    error: usaste la prueba para desempatar
  - texto: es significativa, elijo el de 0.82
    error: tomaste el ruido por una diferencia
  - texto: son equivalentes xq 0.01 es mucho menos que el desvio, elijo el de mas capacidad
    error: preferiste el modelo más complejo
  - "0,04 < 0,01: no se solapan. Decide el costo."
  - texto: Están empatados por el desvío. Prefiero el simple, pero antes miro en la prueba cuál gana.
    error: usaste la prueba para desempatar
  - es ruido, me quedo con el de mejor f1 en entrenamiento
  - Empatan, lo que prueba que los dos sobreajustan; elijo el más simple.
  - texto: Como los dos tienen el mismo desvío, la variabilidad se cancela y solo importa la media. El de 0,82 es mejor y lo elijo, porque en validación cruzada siempre gana el promedio más alto.
    error: tomaste el ruido por una diferencia
  - texto: la validacion cruzada no alcanza para separarlos, asi que evaluo los dos en el conjunto de prueba y me quedo con el que de mas, que para eso lo guarde
    error: usaste la prueba para desempatar
  - texto: Dado que rinden igual, conviene el modelo más sofisticado, porque tiene más margen para capturar patrones y va a generalizar mejor cuando llegue a producción.
    error: preferiste el modelo más complejo
  - cambio la semilla hasta que uno gane claro
  - F1 combina precisión y recall.
  - el ± es el desvio entre los folds
  - Uno da 0,81 y el otro 0,82, ambos con 0,04.
  - elijo el que mas convenga
  - f1 media desvio cv modelos
  - Los dos son buenos porque superan 0,8.
  - texto: El segundo es mejor porque su media es más alta y el desvío es igual, así que me quedo con ese.
    error: tomaste el ruido por una diferencia
  - la diferencia es menor que el desvio, asi que empatan y elijo el que tuvo el fold mas alto
  - texto: Los intervalos se superponen; ante la duda prefiero el que tenga más parámetros, aunque sea más caro.
    error: preferiste el modelo más complejo
  - texto: 0.01 es poco pero en validacion cruzada ya es una mejora real, igual miraria el costo
    error: tomaste el ruido por una diferencia
- correctas:
  - Están empatados, 0,01 es menos que el desvío. Elijo el más simple.
  - no hay diferencia significativa, decido por costo o interpretabilidad
  - No puedo decir que uno sea mejor, esa centésima es ruido de los folds. Voy con el más rápido y fácil de mantener.
  - Los intervalos se pisan casi por completo, son equivalentes; me quedo con el menos complejo.
  - empate tecnico, desempato con criterios practicos como latencia
  - Tomo el que sea más explicable, porque en rendimiento no se distinguen.
  parciales:
  - Que están empatados, la diferencia es menor que el desvío.
  incorrectas:
  - El segundo es mejor, elijo el de 0,82.
  - empatan, asi que pruebo los dos en test y me quedo con el que gane
  - Los dos sobreajustan, hay que regularizar.
  - "Es un empate: la diferencia es mayor que la variación entre folds. Decido por simplicidad."
  - "No es un empate: la diferencia, aunque menor que la variación, es real. Decido por el mayor F1."
