respuesta:
  correctas:
    - los pesos los aprende un metamodelo
    - La combinación se entrena.
    - hay un meta learner q los combina
    - Otro modelo aprende a combinarlos.
    - los ajusta un modelo de segundo nivel
    - no es fórmula, se aprenden de los datos
    - Salen de una regresión sobre las predicciones.
    - La combinación la aprende un metamodelo, que recibe como entradas las predicciones de los modelos base.
    - en stacking no hay formula fija, se entrena otro modelo arriba con las salidas de los base
    - Un meta-modelo decide cuánto creerle a cada uno, entrenándose con sus predicciones out-of-fold.
    - la formula es de adaboost, aca los pesos son los coeficientes de un modelo final, tipo una logistica
    - Las predicciones pasan a ser atributos de un segundo clasificador, que aprende cómo ponderarlas.
    - hay un blender q se fitea para mezclar lo q dice cada modelo
    - "No dependen del error individual por una regla: los estima un combinador entrenado, que los ve a todos juntos."
    - eso lo aprende el meta modelo mirando las predicciones y la etiqueta real
    - Se ajusta un estimador final sobre las salidas del primer nivel, y él determina la importancia de cada una.
    - le pones un modelo encima q aprende solo a quien hacerle caso
    - La ponderación es aprendida por un metaclasificador, que incluso puede ser no lineal.
    - se aprenden entrenando un modelo mas, no con una cuenta sobre el error
    - "En AdaBoost el voto sale de ln((1−e)/e), pero en stacking hay un segundo nivel: un metamodelo que toma las predicciones de los base y aprende la mejor manera de combinarlas."
    - creo que no, lo que se hace es armar una tabla nueva con lo que predijo cada modelo y entrenar otro con eso, y ese es el que define cuanto pesa cada uno
    - El peso lo aprende otro modelo a partir de los datos. Además, como ve a todos a la vez, puede darle poco a uno bueno pero redundante y más a uno que acierta donde el resto falla.
    - stacking siempre tiene un meta learner, que se entrena como cualquier modelo usando de features las predicciones de los de abajo, asi que no hay ninguna regla prefijada
    - La forma de juntar los modelos no está dada de antemano, sino que resulta del entrenamiento de un modelo adicional sobre predicciones hechas en filas que los base no vieron.
    - eso es lo que lo diferencia de boosting, en vez de calcular un alfa con el error de cada uno dejas que un modelo de nivel 2 descubra la combinacion
  incorrectas:
    - texto: todos pesan lo mismo, es un promedio
      error: confundiste stacking con un voto
    - texto: "En stacking no hay pesos: cada modelo base emite un voto y gana la clase más votada, igual que en bagging, sin que haga falta entrenar nada más después del primer nivel."
      error: confundiste stacking con un voto
    - texto: en stacking no hay formula fija, se vota por mayoria con las salidas de los base
      error: confundiste stacking con un voto
    - texto: "Es un voto ponderado con otra fórmula: el peso es el accuracy de cada modelo."
      error: confundiste stacking con un voto
    - los pesos los elige el usuario
    - La combinación no se entrena.
    - En AdaBoost los pesos los aprende un metamodelo, y en stacking salen de una fórmula.
    - La combinación la aprende un metamodelo, que recibe como entradas los residuos del último modelo en vez de las predicciones.
    - Cada modelo base aprende su propio peso.
    - se sortean al azar, no con una cuenta sobre el error
    - Los aprende un metamodelo, entrenado siempre con el conjunto de prueba.
    - hay un meta learner q los combina, igual que en adaboost
    - Otro modelo aprende a combinarlos, y además los base tienen que ser todos árboles del mismo tipo.
    - creo que hay un metamodelo pero no se entrena, lo unico que hace es aplicar el logaritmo de aciertos sobre errores a cada base y sumar los resultados
    - se queda solo con el mejor modelo y tira el resto
    - "El peso de cada modelo base depende de su posición en la pila: los últimos corrigen a los primeros y por eso reciben una ponderación mayor, sin que intervenga su error."
    - AdaBoost tampoco usa una fórmula, sus votos son todos iguales.
    - el peso sale de la varianza de cada modelo y no de su error
    - "En stacking lo que se pondera son las filas y no los modelos: después de cada modelo base se aumenta el peso de los casos mal clasificados y se renormaliza antes de seguir."
    - en adaboost el voto es ln((1-e)/e)
    - Los modelos base de un stacking suelen ser de familias distintas.
    - Cada modelo base se entrena por separado con los datos originales, así que pueden ajustarse en paralelo.
    - no sale de una formula fija como en adaboost
    - Hay que pensar qué hay en el segundo nivel.
    - stacking funciona de otra manera mas flexible
    - pesos, error, niveles, ensamble
