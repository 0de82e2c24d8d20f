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
  - El de 0,82 es mejor, así que elijo ese.
  - Empatan; desempato con el conjunto de prueba.
  - empate porque 0,04 es menor que 0,01, el mas simple
- correctas:
  - Están empatados, 0,01 es menos que el desvío. Elijo el más simple.
  - no hay diferencia significativa, decido por costo o interpretabilidad
  - No puedo decir que uno sea mejor, esa centésima es ruido de los folds. Voy con el más rápido y fácil de mantener.
  - Los intervalos se pisan casi por completo, son equivalentes; me quedo con el menos complejo.
  - empate tecnico, desempato con criterios practicos como latencia
  - Tomo el que sea más explicable, porque en rendimiento no se distinguen.
  parciales:
  - texto: Que están empatados, la diferencia es menor que el desvío.
    ideas: [1]
  incorrectas:
  - El segundo es mejor, elijo el de 0,82.
  - empatan, asi que pruebo los dos en test y me quedo con el que gane
  - Los dos sobreajustan, hay que regularizar.
  - "Es un empate: la diferencia es mayor que la variación entre folds. Decido por simplicidad."
  - "No es un empate: la diferencia, aunque menor que la variación, es real. Decido por el mayor F1."
- correctas:
  - empate, 0,01 es menos q el desvio. me quedo con el mas simple
  - lo que le saca uno al otro es menos de lo que bailan de un fold a otro, andan igual. agarro el mas barato o el mas facil de explicar
  - el gap cae dentro del std entre folds, no hay ganador. decido por latencia e interpretabilidad
  - "No puedo decir que el de 0,82 sea mejor: la diferencia queda dentro de la variación. Decido por simplicidad y costo."
  - 0.82-0.81=0.01 << 0.04 => indistinguibles, elijo el de menor complejidad
  - la diferensia esta dentro del ruido de la cv, son equibalentes. elijo el mas interpretable
  - La diferencia de 0,01 es menor que la variabilidad entre folds, así que no hay evidencia de que uno sea mejor. Elegiría el más simple o interpretable.
  - Son prácticamente equivalentes porque los intervalos se superponen casi por completo. Se decide por costo de entrenamiento, velocidad o facilidad de mantenimiento.
  - es un empate tecnico dado el desvio de 0,04. uso otros criterios como simplicidad y tiempo de inferencia
  - ese puntito puede ser suerte de como cayeron los folds, dan lo mismo. voy con el que sea menos lio de poner a andar
  - "diferencia dentro del ruido, navaja de occam: el mas sencillo"
  - con ese +-0,04 no se distinguen. si uno es una logistica y el otro una red me quedo con la logistica q es mas facil de explicar
  - estan empatados porque la diferencia es menor al desvio, elijo el mas simple
  - no hay diferencia significativa, me quedo con el mas barato o interpretable
  - son practicamente iguales, decido por simplicidad
  - esa ventajita puede ser suerte de como cayeron los folds, el ruido es mas grande. voy por el que sea mas liviano y facil de mantener
  - La diferencia de 0,01 es inferior al desvío entre folds, por lo que no hay evidencia de superioridad. Se elige por simplicidad, interpretabilidad o costo.
  - los intervalos se solapan casi enteros, rinden equivalente. navaja de ockham, el mas parsimonioso
  - con lo que saltan de un fold a otro, un punto de diferencia no dice nada. agarro el menos complicado o el que corra mas rapido
  - 0,82-0,81 = 0,01 < 0,04 => empate. desempato por costo o simplicidad
  - la diferencia esta dentro del std entre folds, es un tie. elijo por latency o explainability
  - estan empatados dado el desvio. si uno es una logistica y el otro una red enorme, me quedo con la logistica por simple
  parciales:
  - texto: estan empatados, la diferencia es mas chica que la variacion entre folds
    ideas: [1]
  - texto: elegiria el mas simple y barato de mantener
    ideas: [2]
  - texto: con ese desvio no se puede decir q uno gane. como desempatar no se
    ideas: [1]
  - texto: "No se puede afirmar que uno supere al otro: la diferencia es menor que el desvío."
    ideas: [1]
  - texto: decido por interpretabilidad y costo computacional
    ideas: [2]
  - texto: los intervalos se pisan, o sea 0,01 no es nada frente a 0,04, empatan
    ideas: [1]
  - texto: la diferencia esta dentro del desvio, es un empate
    ideas: [1]
  - texto: no hay diferencia significativa, 0,01 contra un desvio de 0,04
    ideas: [1]
  - texto: decido por interpretabilidad y tiempo de inferencia
    ideas: [2]
  - texto: es empate tecnico, los rangos se pisan, ninguno es mejor que el otro
    ideas: [1]
  - texto: no se puede decir cual es mejor, la brecha entra en el ruido de los folds
    ideas: [1]
  - texto: me quedaria con el mas interpretable, de los numeros no se que concluir
    ideas: [2]
  incorrectas:
  - gana el de 0,82 porque tiene mayor f1 con el mismo desvio
  - es empate por el desvio, asi que pruebo los dos en test y reporto el que de mejor
  - el segundo es significativamente mejor, pero elijo el mas simple
  - f1 es la media armonica de precision y recall
  - la diferencia es menor al desvio, empate. me quedo con el mas complejo que siempre generaliza mejor
  - Es un empate porque la diferencia es menor que el desvío, lo que demuestra que hacen exactamente las mismas predicciones. Elijo el más simple.
  - empatan, elijo el mas barato. el ±0,04 es la diferencia entre el f1 de train y el de test
  - no hay diferencia clara, cambio la semilla hasta que uno gane y reporto esa corrida
  - El segundo es mejor en todos los folds porque su media es mayor, así que elijo ese.
  - habria que analizarlo mejor y ver cual conviene
  - empatan, elijo el menos interpretable
  - empatan, elijo el de mayor f1
  - la diferencia es mayor que el desvio, elijo el mas simple
  - el desvio es menor que la diferencia, elijo el mas simple
  - gana el segundo porque tiene mas f1
  - empatan, elijo el de mayor costo
  - gana el segundo, en cv cualquier diferencia es significativa
  - empatan, entonces elijo el mas complejo que seguro generaliza mejor
  - los dos estan sobreajustados porque tienen desvio, descarto ambos
  - el f1 es la media armonica de precision y recall
  - el segundo llega a 0,86 y el primero baja a 0,77 asi que el segundo es mucho mejor
  - son equivalentes, decido por el que tenga menor error de entrenamiento
  - elijo el de 0,81 porque en F1 mas bajo es mejor
  - empate, elijo el mas simple. el ± 0,04 es el porcentaje de datos mal etiquetados
- correctas:
  - Empatan; elijo el más simple.
  - La diferencia es menor que el desvío, así que no hay evidencia de que uno sea mejor. Decido por costo o interpretabilidad.
  - Andan igual, esa diferencia puede ser suerte. Me quedo con el más fácil de usar y de explicar.
  - Un centésimo contra cuatro de variación no dice nada, son equivalentes, y elegiría el más barato de entrenar y mantener. Se podrían mirar las diferencias fold a fold para afinar.
  - "No gana el de 0,82: está dentro del ruido. Voy por el más sencillo."
  - Δ = 0.01 < std, es un tie; desempato por simplicidad o latency.
  - es un enpate, agarro el mas simple o rapido
  parciales:
  - texto: Es un empate.
    ideas: [1]
  - texto: La distancia entre las medias es mucho menor que lo que varía cada modelo de un fold a otro, de manera que con otra partición podría invertirse el orden y no se puede declarar un ganador.
    ideas: [1]
  - texto: Elegiría el más simple; no me acuerdo qué se concluye de los números.
    ideas: [2]
  incorrectas:
  - El segundo es mejor, porque con igual desvío manda la media, así que lo elijo sin importar su complejidad.
  - Los dos tienen un F1 bastante bueno.
  - "Es un empate: la variación entre folds es menor que la diferencia. Decido por el más complejo."
  - Es un empate, y decido por simplicidad. También vale desempatar con el test e informar ese mismo número.
  - Es un empate, porque la diferencia es mayor que la variación entre folds. Decido por simplicidad o costo.
- correctas:
  - no hay diferencia significativa, elijo el más simple
  - Están dentro del desvío así que empatan; me quedo con el más rápido o interpretable
  - creo que son equivalentes y decidiría por costo
  - 0,01 contra un ruido de 0,04 no es nada, si uno es una logística voy con ese por sencillo
  - No se puede decir cuál es mejor. Los intervalos se pisan. Prefiero el más fácil de mantener.
  parciales:
  - texto: son prácticamente iguales, la diferencia es ruido
    ideas: [1]
  incorrectas:
  - La diferencia es mayor que la variación entre folds, elijo el de 0,82
  - Es un empate, así que desempato mirando cuál da mejor en el test
  - Empatan, y elijo el más complejo porque generaliza mejor
