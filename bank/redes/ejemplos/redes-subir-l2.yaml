respuesta:
- correctas:
  - reduce el sobreajuste
  - Más sesgo, menos varianza.
  - achica los pesos y memoriza menos
  - "regulariza: menos overfitting, generaliza mejor"
  - Modelo más simple, que no ajusta el ruido.
  - le quita flexibilidad y deja de overfittear
  - cambia un poco de bias por menos variance
  - L2 achica los pesos, así que la red ajusta peor el entrenamiento pero sobreajusta menos.
  - al penalizar pesos grandes no puede memorizar el train y generaliza mejor
  - "La regularización limita la complejidad del modelo: sube el sesgo y baja la varianza."
  - si estaba overfitteando, mas lambda la frena y deja de aprender ruido
  - Con pesos más chicos la función es más suave y no persigue cada ejemplo raro.
  - la restringis, entonces se pega menos a los datos q vio y anda mejor en los nuevos
  - "No apaga neuronas: encoge los pesos, lo que reduce la capacidad efectiva y el sobreajuste."
  - creo q es el tradeoff sesgo varianza, resignas ajuste en train para bajar la varianza
  - El weight decay combate el overfitting a costa de un poco de error de entrenamiento.
  - la multa no la deja usar pesos enormes para acomodar outliers, queda mas robusta
  - Obliga a la red a quedarse con el patrón general en vez de los detalles de la muestra.
  - pierde libertad para aprenderse los datos de memoria y eso ayuda en validacion
  - La penalización empuja los pesos hacia cero y le resta flexibilidad a la red. Ya no puede ajustar el ruido, por lo que el error de entrenamiento sube; si antes sobreajustaba, el de validación baja.
  - ahora la red no solo minimiza el error sino tambien el tamaño de los pesos, entonces en train le va un poco peor pero queda un modelo menos complejo q generaliza mas
  - "Es justamente el objetivo de regularizar: evitar el sobreajuste. No siempre pasa, porque con una penalización excesiva la red subajusta y empeoran los dos errores."
  - pasa lo mismo q con ridge, los coeficientes se contraen y el modelo es menos sensible a la muestra q te toco, ademas se achica la brecha entre train y val
  - Parte del buen resultado en entrenamiento venía de memorizar casos particulares. L2 impide eso, de manera que se pierde ese acierto ficticio y se gana en datos no vistos.
  - con mas l2 la frontera queda mas lisa y no se retuerce para agarrar cada puntito, le erra a algunos de train pero predice mejor los q nunca vio
  - "La multa achica los coeficientes: baja la varianza y hay menos sobreajuste."
  incorrectas:
  - texto: Menos sesgo, más varianza.
    error: invertiste el efecto de la regularización
  - texto: agranda los pesos y memoriza menos
    error: invertiste el efecto de la regularización
  - texto: Al subir la penalización L2 la red gana flexibilidad, porque los pesos pueden crecer más, y así captura patrones más complejos que le permiten mejorar en el conjunto de validación.
    error: invertiste el efecto de la regularización
  - texto: "La regularización aumenta la complejidad del modelo: baja el sesgo y sube la varianza."
    error: invertiste el efecto de la regularización
  - texto: apaga neuronas al azar y sobreajusta menos
    error: confundiste L2 con dropout
  - texto: L2 desactiva en cada paso una fracción aleatoria de las unidades, lo que hace más difícil el entrenamiento pero evita que las neuronas dependan unas de otras y mejora la validación.
    error: confundiste L2 con dropout
  - texto: mas l2 es mas probabilidad de tirar unidades en cada batch
    error: confundiste L2 con dropout
  - aumenta el sobreajuste
  - reduce el subajuste
  - L2 achica los pesos, así que la red ajusta mejor el entrenamiento pero generaliza peor.
  - al penalizar pesos chicos no puede memorizar el train y generaliza mejor
  - Reduce el sobreajuste, y cuanto más alta sea, siempre mejor va a dar la validación.
  - baja la varianza pq deja la mayoria de los pesos exactamente en cero
  - Achica los pesos y memoriza menos; además baja el sesgo.
  - creo q evita overfitting pq le saca capas a la red
  - La penalización se calcula con los datos de validación, de modo que la red pasa a optimizar ese conjunto en lugar del de entrenamiento, y por eso uno mejora y el otro empeora.
  - los dos errores siempre van al reves, si uno sube el otro baja
  - L2 elimina los ejemplos ruidosos del conjunto de entrenamiento.
  - pq l2 es la tasa de aprendizaje y va mas despacio
  - Penaliza más los errores grandes, al elevarlos al cuadrado.
  - L2 también se llama weight decay.
  - el valor de lambda es un hiperparametro q se elige con validacion cruzada, probando varios en escala logaritmica y sin tocar el test
  - L1 usa el valor absoluto y L2 el cuadrado.
  - puede empeorar train y mejorar validacion a la vez
  - Es una multa sobre los pesos que le impide hacer algo.
  - son errores distintos
  - lambda pesos penalizacion validacion
  - baja el sesgo y sube la varianza.
  - apaga neuronas al azar.
  - agranda los pesos y baja la varianza.
  - Es tan flexible que ajusta el ruido de la muestra, así que generaliza mal.
  - El modelo puede memorizar el ruido de su muestra. El error de Bayes solo acota el error en datos nuevos.
  - "Una tasa chica regulariza: necesita más etapas, pero cada árbol ajusta menos ruido y suele generalizar mejor."
  - "Exigir hojas grandes impide cortes: el árbol queda más simple, con más sesgo y menos varianza."
- correctas:
  - mas sesgo pero menos varianza
  - "Regulariza: ajusta menos el ruido del train y generaliza mejor."
  - reduce el overfitting
  - al obligarla a tener pesos chicos la función sale más suave, ya no puede pasar por todos los puntos, y si estaba memorizando eso ayuda con datos nuevos.
  - le saca capacidad para memorizar
  - resigna ajuste a la muestra a cambio de un modelo más simple que sobreajusta menos.
  incorrectas:
  - siempre que uno sube el otro baja.
  - puede pasar eso
  - La penalización se calcula con los datos de validación y por eso la red se ajusta a ellos.
  - L2 elimina neuronas al azar
  - "Achica los pesos y la red memoriza menos: baja el sesgo, pero sube la varianza."
  - agranda los pesos y la red memoriza menos ruido
- correctas:
  - frena el sobreajuste.
  - "La penalización limita los pesos: aumenta el sesgo y reduce la varianza, y puede generalizar mejor."
  - le cuesta más aprenderse los ejemplos de memoria y puede andar mejor con los nuevos.
  - con pesos más chicos la función queda más suave y deja de seguir el ruido de train, que es lo que perjudicaba a validación. Si exagerás empeoran los dos.
  - "No es contradictorio: se resigna ajuste para bajar la varianza."
  - weight decay reduce overfitting, bias-variance trade-off.
  - achica los pesos y memorisa menos
  incorrectas:
  - L2 apaga neuronas al azar durante el entrenamiento y las vuelve a encender al validar.
  - L2 es la suma de los pesos al cuadrado.
  - "Achica los pesos: sube la varianza, pero baja el sesgo."
  - Achica los pesos y baja la varianza. Cuanto más L2, siempre mejor la validación.
  - Agranda los pesos y la red memoriza menos ruido, así que baja la varianza.
- correctas:
  - regulariza y reduce el sobreajuste
  - cambiás un poco de sesgo por menos varianza
  - creo que con pesos más chicos ajusta menos el ruido y generaliza mejor
  - si la red memorizaba, al frenarla pierde en train y gana en datos nuevos
  - L2 limita los pesos. La función queda más suave y hay menos overfitting.
  incorrectas:
  - L2 acelera el entrenamiento
  - "Achica los pesos: baja el sesgo y sube la varianza"
  - apaga neuronas al azar en cada paso y así memoriza menos
  - memoriza menos, por eso subirla siempre mejora la validación
