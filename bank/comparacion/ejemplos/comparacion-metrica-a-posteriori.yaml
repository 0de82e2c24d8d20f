respuesta:
- correctas:
  - se fija antes, segun el objetivo
  - La métrica se define de antemano.
  - la decide el problema, no los resultados
  - Es cherry picking; se elige a priori.
  - primero la metrica, segun el costo de los errores
  - Elegirla después permite hacer ganar a cualquiera.
  - va antes de entrenar, por el negocio
  - La métrica principal se elige antes de comparar, de acuerdo con lo que importa en el problema.
  - si la elegis despues acomodas el resultado al modelo q te gusta, hay que definirla al principio
  - Debe reflejar el costo de cada error, no cuál separa más a los modelos.
  - eso es p-hacking, el criterio se decide previo a ver los numeros
  - Se pueden informar varias, pero decide la que se estableció al inicio.
  - depende de si es peor un falso negativo o un falso positivo, y eso lo sabes antes
  - Que una distinga mucho no la vuelve relevante; tiene que salir del objetivo.
  - es cambiar las reglas con el partido terminado, se acuerda primero
  - Con tantas métricas alguna favorece por azar, por eso hay que comprometerse con una previamente.
  - la metrica sale de para q vas a usar el modelo y queda fija
  - "Escogerla mirando los resultados sesga la comparación: es el primer paso, no el último."
  - se determina con la necesidad del cliente antes de correr nada
  - La métrica traduce el objetivo del problema y se fija antes de entrenar. Si se la elige al final, casi cualquier modelo gana en alguna y la conclusión deja de ser confiable.
  - creo que es al reves, primero pensas que queres lograr y con eso definis como medir, sino es tirar la flecha y despues dibujar el blanco
  - En un diagnóstico importa el recall aunque el accuracy separe más a los modelos. El criterio siempre viene del uso y se decide antes de mirar.
  - estarias buscando la que te conviene y te autoengañas, lo correcto es dejarla escrita desde el arranque y ademas reportar las otras como complemento
  - Seleccionarla a posteriori introduce un sesgo a favor de lo que uno quería ver; corresponde especificarla por adelantado, en función de las consecuencias de equivocarse.
  - no se elige por conveniencia viendo la tabla de resultados, se elige cuando planteas el problema y despues la respetas gane quien gane
  incorrectas:
  - se fija despues, segun los resultados
  - la deciden los resultados, no el problema
  - La métrica principal se elige antes de comparar, de acuerdo con el modelo que quiero que gane.
  - Debe reflejar cuál separa más a los modelos, no el costo de cada error.
  - va antes de entrenar, al azar
  - Se pueden informar varias, pero decide la que da más alta.
  - texto: Se fija antes, y siempre tiene que ser accuracy.
    error: creíste que hay una métrica que sirve siempre
  - se define de antemano, aunque si no gana mi modelo la puedo cambiar
  - La métrica sale del objetivo, y está prohibido calcular cualquier otra.
  - primero la metrica, una distinta para cada modelo
  - texto: siempre hay que usar F1
    error: creíste que hay una métrica que sirve siempre
  - texto: El AUC sirve para todo problema.
    error: creíste que hay una métrica que sirve siempre
  - texto: No hace falta calcular varias, porque F1 ya resume la precisión y el recall y es la mejor métrica en cualquier problema, sin importar el objetivo ni los costos.
    error: creíste que hay una métrica que sirve siempre
  - lo correcto es promediar todas las metricas y quedarse con el modelo que gane en la mayoria, asi no hay que pensar cual importa y la comparacion es objetiva
  - La principal se elige después, pero mirando el conjunto de prueba y no la validación, porque ahí se ve cuál distingue de verdad a los modelos.
  - todas las metricas ordenan igual a los modelos
  - Calcular varias es demasiado costoso.
  - hay q quedarse con la que menos los separa
  - Muchas métricas hacen que el modelo sobreajuste durante el entrenamiento.
  - El accuracy engaña con clases desbalanceadas.
  - precision y recall miden cosas distintas
  - Los modelos se comparan con validación cruzada, usando los mismos folds para todos.
  - no conviene hacer eso
  - No hay que quedarse con la que mejor separa a los modelos.
  - hay que elegir una buena metrica
  - metrica f1 auc resultados principal
  - Un falso negativo y un falso positivo son dos tipos de error que aparecen en la matriz de confusión.
  - La métrica se elige después de comparar, pero tomando aquella en la que el modelo más simple queda primero.
  - texto: se decide antes y no depende del problema, el accuracy es el estandar para cualquier clasificacion
    error: creíste que hay una métrica que sirve siempre
  - "Tiene que salir del tipo de modelo: Gini para los árboles y margen para las SVM."
  - hay que quedarse con la que tenga el valor mas alto, porque es la que mejor mide
  - siempre se usa accuracy.
  - todas dan lo mismo.
  - calcular varias es caro.
- correctas:
  - se define antes segun el problema
  - Eso es cherry picking, siempre hay alguna que favorece al que querés.
  - la metrica tiene q reflejar el costo de los errores, no lo q dio
  - si elegís después de mirar te quedás con diferencias que pueden ser casualidad y sesgás la conclusión. Podés reportar varias, pero la principal va decidida de antemano.
  - es como p-hacking
  - primero se decide qué importa para el negocio y después se compara.
  incorrectas:
  - siempre hay que usar accuracy.
  - Calcular varias métricas es muy costoso y todas terminan ordenando igual a los modelos.
  - hay q quedarse con la q de mas alta
  - La métrica se fija después, según qué modelo convenga que gane, no según el objetivo.
  - la métrica se fija antes, según cuál dé mejor en el conjunto de prueba
