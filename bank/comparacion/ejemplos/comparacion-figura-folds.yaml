motivo:
- correctas:
  - diferencia menor al desvio; el mas simple
  - Barras superpuestas; elijo el más interpretable.
  - si se solapan los intervalos, el mas barato
  - Medias dentro del ruido; decide la simplicidad.
  - gap menor q el std, el mas rapido
  - A menos de un desvío; navaja de Occam.
  - se pisan las barras, el menos complejo
  - Cuando la diferencia entre las medias es menor que el desvío entre folds. Me quedo con el más simple.
  - empatan si las barras de error se superponen, y elijo el mas sencillo o facil de explicar
  - Si la ventaja de uno no supera la variación entre folds. Desempato por costo o interpretabilidad.
  - cuando la media de uno cae dentro del desvio del otro, agarro el q tarda menos en entrenar
  - Elijo el más económico y mantenible cuando las medias distan menos de lo que oscila cada modelo.
  - si |m1-m2| < sigma es empate tecnico, decido por criterios practicos
  - Cuando otro reparto de folds podría invertir el orden, dada la dispersión. Prefiero el de menos parámetros.
  - la distancia entre promedios es chica comparada con la variabilidad, voy por el mas liviano
  - "Si los rangos media ± desvío se cruzan. No uso el test: elijo por simplicidad."
  - cuando la diferencia se explica por el azar de los folds, me quedo con el mas explicable
  - Empatan si la brecha queda dentro del margen de error; gana el más estable y simple.
  - si la diferencia no es significativa frente al desvio estandar, el de menor costo computacional
  - Los doy por empatados cuando sus medias están más cerca que el largo de las barras, porque esa diferencia puede ser ruido. Entre ellos elijo el más simple, barato o interpretable.
  - creo que cuando las rayitas se enciman y los puntos quedan mas cerca que lo que varia cada uno, y ahi elegis el que sea mas facil de usar y mantener
  - "No alcanza con mirar la media: si la diferencia es menor que la desviación entre folds, no se distinguen. Desempato por tiempo de predicción o por parsimonia, y además dejo la prueba guardada."
  - por ejemplo 0.81 y 0.82 con desvio 0.04 es empate porque la diferencia es mas chica que el desvio, y entre una logistica y una red voy con la logistica por simple
  - Hay empate siempre que lo que cambia un modelo de un fold a otro sea mayor que lo que lo separa del rival; entonces pesan la complejidad, los recursos y la facilidad de explicación.
  - si las bandas de incertidumbre se solapan mucho no puedo decir que uno gane, asi q me inclino por el modelo mas chico, que consume menos
  - "Es un empate: la diferencia es menor que la variación entre folds. Decido por criterios prácticos, como simplicidad, interpretabilidad o costo."
  parciales:
  - texto: cuando la diferencia es menor al desvio
    ideas: [1]
  - texto: Si las barras de error se superponen.
    ideas: [1]
  - texto: empatan cuando las medias estan mas cerca que la variacion entre folds
    ideas: [1]
  - texto: Los considero empatados si la ventaja de uno queda dentro del ruido de la validación cruzada.
    ideas: [1]
  - texto: elijo el mas simple
    ideas: [2]
  - texto: Desempato por interpretabilidad o costo.
    ideas: [2]
  - texto: cuando rinden parecido, me quedo con el mas barato y facil de explicar
    ideas: [2]
  - texto: Entre dos empatados prefiero el que sea más rápido y sencillo de mantener.
    ideas: [2]
  incorrectas:
  - texto: diferencia mayor al desvio; el mas simple
    error: comparaste las medias sin mirar el desvío
  - texto: Barras superpuestas; elijo el más complejo.
    error: desempataste a favor del modelo más costoso
  - texto: Cuando la diferencia entre las medias es menor que el desvío entre folds. Me quedo con el mejor en test.
    error: usaste el conjunto de prueba para elegir
  - empatan si las barras de error no se superponen, y elijo el mas sencillo
  - texto: gap menor q el std, el de mas parametros
    error: desempataste a favor del modelo más costoso
  - Cuando sus desvíos son iguales, sin importar las medias. Elijo el más simple.
  - texto: si se solapan los intervalos elijo el mas barato, confirmando antes con la prueba cual gana
    error: usaste el conjunto de prueba para elegir
  - Si la diferencia no supera el desvío; elijo el más simple porque siempre tiene menos sesgo.
  - medias dentro del ruido, desempato por el menor error de entrenamiento
  - texto: Solo hay empate si las medias son exactamente iguales; si una es mayor, aunque sea por una milésima, ese modelo es el mejor y no hace falta mirar las barras.
    error: comparaste las medias sin mirar el desvío
  - texto: cuando las barras se pisan estan empatados, y ahi conviene el modelo mas potente y sofisticado porque tiene mas capacidad y seguro generaliza mejor con datos nuevos
    error: desempataste a favor del modelo más costoso
  - texto: "Los doy por empatados si la validación no los distingue, y para eso está el conjunto de prueba: evalúo los dos ahí y elijo el que saque más."
    error: usaste el conjunto de prueba para elegir
  - texto: si difieren menos de 0,05, sea cual sea el desvio; el mas simple
    error: comparaste las medias sin mirar el desvío
  - Usar los mismos folds hace justa la comparación.
  - cada punto es la media de los 5 folds
  - Hay que comparar la distancia entre dos medias con el largo de sus barras.
  - cuando empatan elijo el mejor
  - media desvio folds barras empate
  - Cuando se solapan; elijo el que tuvo el mejor fold.
  - Se solapan los desvíos, así que elegiría con el test.
  - El de menor media gana.
  - Porque usan los mismos folds.
  - Cuando la diferencia es mayor que el desvío. Elijo el más simple.
  - Cuando se solapan. Elijo el más complejo.
  - Cuando el desvío es menor que la diferencia. El más simple.
  - Cuando se solapan; elijo el menos interpretable.
  - Cuando los intervalos no se solapan. Elijo el más simple.
  - Cuando se superponen. Elijo el más caro.
  - Cuando se solapan. Descarto el más simple.
- correctas:
  - Si la diferencia de medias entra en la variación entre folds. Me quedo con el más simple.
  - cuando las barras se solapan mucho y la diferencia es ruido; elijo el mas barato o interpretable
  - Cuando lo que los separa es menos que un desvío. Desempato por costo, velocidad o facilidad de explicarlo.
  - "Si a veces gana uno y a veces el otro según el fold, sin ventaja consistente. Navaja de Occam: el menos complejo."
  - diferencia < std entre folds, y voy por el mas facil de mantener
  - Elegiría el más sencillo, siempre que la brecha entre promedios sea chica comparada con la dispersión de los folds.
  parciales:
  - texto: Cuando la diferencia de medias es menor que el desvío entre folds.
    ideas: [1]
  incorrectas:
  - Solo cuando las medias son idénticas; elijo al azar.
  - cuando se solapan, y desempato con el conjunto de test
  - Cuando tienen el mismo desvío. Elijo el que tuvo el mejor fold.
  - Cuando la diferencia entre sus medias es mayor que el desvío entre folds. Elegiría el más simple.
  - Cuando la diferencia entre sus medias es menor que el desvío entre folds. Elegiría el más complejo.
- correctas:
  - Diferencia menor al desvío; prefiero simplicidad.
  - Hay empate si la diferencia de medias es pequeña frente a la variabilidad entre folds. Se prefiere el modelo más simple o más barato.
  - Cuando lo que se sacan es menos de lo que cada uno sube y baja de una prueba a otra. Me quedo con el más sencillo.
  - Si las barras se pisan y en unos folds gana uno y en otros el otro, la diferencia es ruido. Ahí decido por otra cosa, como cuál es más fácil de explicar o más rápido. Con cinco folds el desvío es bastante tosco, igual.
  - No gana el de media más alta si la ventaja cabe en el desvío entre folds; ahí elijo el menos complejo.
  - Si |Δmean| < std entre folds; desempato por Occam, el más simple.
  - si la dif es menor q el desvio empatan, agarro el mas sinple
  parciales:
  - texto: Entre empatados elegiría el más simple.
    ideas: [2]
  - texto: Los doy por empatados cuando la distancia entre sus promedios es más chica que lo que varía cada uno de un fold a otro, porque en ese caso otro reparto de los datos podría invertir el orden.
    ideas: [1]
  - texto: Empatan si la diferencia es menor que el desvío. Cómo elegir no me acuerdo.
    ideas: [1]
  incorrectas:
  - Solo empatan si las medias coinciden hasta el último decimal, y en ese caso elijo el más complejo, porque tiene más capacidad para datos futuros.
  - Cuando dan parecido; elegiría el que más convenga.
  - Cuando el desvío entre folds es menor que la diferencia entre sus medias. Elegiría el más simple.
  - Empatan si la diferencia es menor que el desvío, y elijo el más simple. También es válido desempatar mirando el conjunto de prueba.
  - Cuando la diferencia de medias es menor que el desvío. Elegiría el más simple, o sea el de menor error de entrenamiento.
- correctas:
  - si la diferencia es menor que la variación entre folds, y me quedo con el más simple
  - Cuando los intervalos de media ± desvío se superponen; elijo el más barato o interpretable
  - Creo que empatan si la brecha entra en el ruido de los folds, y ahí va el menos complejo
  - Con 0,84 y 0,85 y desvío 0,03 no se distinguen, así que tomo el más rápido y fácil de explicar
  - Comparo la distancia entre promedios con la dispersión. Si es más chica, es empate. Desempato por simplicidad.
  parciales:
  - texto: Cuando la diferencia de medias es menor que el desvío
    ideas: [1]
  incorrectas:
  - Cuando la diferencia entre medias es mayor que el desvío entre folds; elijo el más simple
  - Si la diferencia es menor que el desvío empatan, así que desempato con el conjunto de prueba
  - Cuando tienen el mismo desvío entre folds, sin importar la media; elegiría el más simple
