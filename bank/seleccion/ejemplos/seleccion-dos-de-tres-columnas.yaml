respuesta:
  correctas:
    - tienen la misma complejidad
    - Igual cantidad de parámetros, comparación justa.
    - mismo tamaño, ninguna corre con ventaja
    - La penalización sería idéntica para todas.
    - mismos grados de libertad
    - El RSS solo engaña entre tamaños distintos.
    - son igual de flexibles
    - Todas tienen tres atributos, así que ninguna baja el RSS solo por tener más parámetros.
    - el problema del rss es que premia al que tiene mas variables y aca todos tienen las mismas 3 de cantidad
    - Con igual número de predictores, AIC, BIC y Cp ordenan igual que el RSS.
    - como el k es fijo la multa por complejidad se cancela y solo importa el ajuste
    - A igual capacidad, el menor RSS indica mejor ajuste y no más libertad para sobreajustar.
    - se comparan modelos del mismo tamaño, como hace best subset en cada paso
    - No estoy eligiendo cuántos atributos sino cuáles; el sesgo hacia el modelo grande no aparece.
    - compiten en igualdad de condiciones xq estiman la misma cantidad de coeficientes
    - El optimismo del entrenamiento es parecido en todas, porque son igual de complejas.
    - ninguna tiene mas features que otra entonces no hace falta penalizar
    - La dimensión es la misma, por lo que la comparación es pareja.
    - con p constante el r2 ajustado da el mismo ranking que el rss
    - El defecto del RSS es que siempre baja al agregar atributos, pero aquí el número está fijo en tres. Ningún candidato es más flexible que otro, y gana el que realmente ajusta mejor.
    - creo que si porque no hay uno mas grande que pueda ganar solo por tener mas columnas, distinto seria comparar uno de 3 con uno de 8 donde ahi si necesitas bic o cv
    - Los criterios de información suman un término que depende de la cantidad de parámetros. Si todos los modelos tienen la misma, ese término no cambia el orden y alcanza con mirar los residuos.
    - todas las regresiones tienen el mismo numero de variables asi que el riesgo de overfitting es mas o menos el mismo, y entonces la de menor error de train es una eleccion razonable
    - Dentro de un mismo tamaño el RSS es un criterio válido, y además es lo que usan los métodos de subconjuntos; la corrección solo hace falta cuando varía la complejidad.
    - es comparar peras con peras, tres betas contra tres betas, nadie saca ventaja por tener mas perillas para ajustar
  incorrectas:
    - texto: el rss estima el error en datos nuevos
      error: creíste que el RSS estima el error en datos nuevos
    - texto: El RSS de entrenamiento es un estimador insesgado del error de generalización, así que el menor siempre predice mejor.
      error: creíste que el RSS estima el error en datos nuevos
    - texto: El RSS ya incluye una penalización por la cantidad de parámetros, de modo que sirve para comparar cualquier par de regresiones y anticipa cómo van a andar en la prueba.
      error: creíste que el RSS estima el error en datos nuevos
    - tienen distinta complejidad
    - El RSS solo engaña entre tamaños iguales.
    - Todas tienen tres atributos, así que todas tienen el mismo RSS y da igual cuál se elija.
    - el problema del rss es que premia al que tiene menos variables y aca todos tienen 3
    - Con igual número de predictores, AIC y BIC ordenan al revés que el RSS.
    - A igual capacidad, el mayor RSS indica el mejor ajuste.
    - Tienen la misma complejidad, y también serviría para comparar una de tres con una de ocho.
    - mismo tamaño, asi que la de menor rss tiene garantizado el menor error de test
    - Igual cantidad de parámetros, por lo que el RSS de entrenamiento coincide con el de validación.
    - son igual de flexibles porque usan exactamente las mismas tres columnas
    - Con solo tres atributos es imposible sobreajustar, porque el modelo es demasiado simple para memorizar; el RSS recién deja de servir cuando se pasa de unas diez variables.
    - creo que si porque las regresiones lineales no tienen varianza, el error de entrenamiento solo es un problema con arboles o redes que son mas flexibles
    - Porque se entrenan con la misma cantidad de filas, y eso es lo único que hace falta para comparar dos RSS.
    - el rss siempre es el mejor criterio para elegir modelos
    - Son modelos anidados, cada uno contiene al anterior.
    - sirve xq las tres variables estan en la misma escala y entonces los residuos son comparables
    - El RSS mide qué tan lejos quedan las predicciones de los valores observados.
    - la regresion lineal se ajusta minimizando el rss
    - Menor RSS significa mejor ajuste al entrenamiento.
    - Con p atributos hay muchas combinaciones de tres, y probarlas todas puede ser caro si p es grande.
    - es un criterio razonable para elegir entre esas regresiones
    - que le reprochamos al rss cuando compara uno de 3 con uno de 8
    - Sirve porque es simple de calcular.
    - rss parametros modelos residuos criterio
