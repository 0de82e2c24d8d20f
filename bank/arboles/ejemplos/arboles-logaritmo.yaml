respuesta:
- correctas:
  - el log conserva el orden
  - "Es monótona creciente: mismos cortes."
  - el arbol solo mira el orden
  - x ≤ s equivale a log x ≤ log s
  - Los árboles son invariantes a transformaciones monótonas.
  - mismo ranking, misma particion
  - no altera el orden, solo reescribe umbrales
  - El logaritmo es estrictamente creciente, así que mantiene el orden y los cortes separan las mismas filas.
  - los splits dependen del orden de los valores y el log no lo cambia
  - Si a < b entonces log a < log b, por lo que cada dato queda del mismo lado.
  - cambia el numero del umbral pero los grupos son iguales xq el orden se preserva
  - Al árbol no le importan las distancias sino qué valor es mayor, y eso no se modifica.
  - cortar en 100 es lo mismo que cortar en log(100), caen los mismos puntos de cada lado
  - Una transformación monótona deja los mismos cortes candidatos, con la misma reducción de impureza.
  - creo q queda igual pq el log no desordena los datos, solo los comprime
  - El mayor sigue siendo el mayor y el menor el menor; el árbol solo compara con un umbral.
  - el log es monotono asi que el threshold se transforma y listo, siempre mismas hojas
  - La partición se basa en el ordenamiento, que el logaritmo respeta; además por eso no hace falta escalar.
  - eso pasaria en knn, el arbol usa la posicion relativa de los valores y esa se mantiene
  - Un corte solo separa los valores menores que un umbral de los mayores. Como el logaritmo es creciente, las filas quedan ordenadas igual y se obtienen los mismos hijos, con el umbral expresado en la nueva escala.
  - si pones los datos en fila de menor a mayor y les aplicas log la fila queda igual, entonces el arbol puede cortar en los mismos lugares y elige el mismo corte
  - Para cada umbral s en la escala original existe el umbral log s que produce exactamente la misma división, con el mismo Gini, de modo que el reparto del entrenamiento no varía.
  - ponele 10, 100 y 1000 pasan a ser 1, 2 y 3, estan mas juntos pero en la misma secuencia, y al arbol lo unico que le importa es quien va antes
  - El reparto de los datos de entrenamiento es idéntico porque el árbol depende únicamente del orden del atributo. A lo sumo un dato nuevo que caiga entre dos valores podría cambiar de lado.
  - no reparte distinto, aplicar una funcion creciente no intercambia ningun par de observaciones asi que las divisiones posibles y sus ganancias son las de antes
  incorrectas:
  - texto: el log cambia el orden
    error: creíste que el logaritmo cambia los cortes
  - "Es monótona decreciente: mismos cortes."
  - el arbol solo mira las distancias
  - texto: x ≤ s equivale a log x ≤ s
    error: creíste que los umbrales no cambian
  - Si a < b entonces log a > log b, por lo que cada dato queda del mismo lado.
  - Al árbol no le importa el orden sino las distancias, y eso no se modifica.
  - texto: El logaritmo conserva el orden, así que los umbrales siguen siendo exactamente los mismos números.
    error: creíste que los umbrales no cambian
  - el log es creciente y mantiene el orden, igual que mantiene las distancias entre puntos
  - Los cortes dependen del orden, y además cualquier transformación, sea monótona o no, deja el mismo árbol.
  - texto: se preserva el orden pero la impureza de cada corte cambia y gana otro
    error: creíste que el logaritmo cambia los cortes
  - texto: El logaritmo comprime los valores grandes y acerca los puntos, así que el árbol encuentra otros cortes y arma hojas con filas distintas de las que tenía antes.
    error: creíste que el logaritmo cambia los cortes
  - texto: el arbol estandariza internamente cada atributo antes de buscar los cortes, entonces cualquier cambio de escala que le hagas se cancela y termina repartiendo los datos igual
    error: diste una razón que no es la del árbol
  - texto: Como la entropía ya se calcula con logaritmos, aplicar otro logaritmo al atributo no agrega nada nuevo y el árbol termina con la misma partición de los datos.
    error: diste una razón que no es la del árbol
  - texto: no cambia nada, ni siquiera el valor de los umbrales
    error: creíste que los umbrales no cambian
  - texto: El árbol normaliza los datos solo.
    error: diste una razón que no es la del árbol
  - porque el logaritmo es una transformacion lineal y no afecta
  - texto: creo que el arbol deshace el log antes de cortar, siempre trabaja con el original
    error: diste una razón que no es la del árbol
  - Los cortes se eligen al azar, así que los valores del atributo no influyen.
  - como el atributo es positivo el log da los mismos valores
  - texto: reparte mejor xq el log saca los outliers y cambia los grupos
    error: creíste que el logaritmo cambia los cortes
  - El logaritmo solo está definido para valores positivos.
  - a knn y a svm si les afecta porque trabajan con distancias
  - El logaritmo se suele aplicar a variables con cola larga, como ingresos o precios, para que su distribución quede más simétrica y sea más fácil de graficar.
  - el arbol reparte los datos de la misma manera
  - Aplicarle logaritmo a un atributo no cambia cómo quedan repartidas las filas de entrenamiento.
  - Hay que pensar qué pasa con log a y log b si a es menor que b.
  - logaritmo escala umbral cortes atributo
  - el logaritmo cambia el orden pero el árbol lo compensa.
  - el árbol estandariza los atributos antes de cortar.
- correctas:
  - el log es monótono, no altera el orden y quedan las mismas particiones.
  - x ≤ t si y solo si log x ≤ log t.
  - El árbol solo mira quién es mayor que quién, y eso sigue igual después del logaritmo.
  - los árboles son invariantes a transformaciones estrictamente crecientes.
  - si cortaba en 100 ahora corta en log(100) y separa lo mismo
  incorrectas:
  - ninguna transformación de un atributo puede afectar a un árbol.
  - el árbol normaliza los datos antes
  - El logaritmo mantiene las distancias entre los puntos.
  - los reparte igual
  - Los cortes dependen del orden, y los umbrales quedan con el mismo valor numérico que antes.
  - Los cortes no dependen del orden de los valores, así que no importa que el logaritmo lo cambie.
- correctas:
  - log es monotona, no cambia el orden
  - el que era mas grande sigue siendo mas grande, asi que quedan los mismos de cada lado del corte
  - x<=t sii log x<=log t, misma particion
  - "Cambia el valor del umbral, no el reparto: al árbol solo le importa el orden y el logaritmo lo conserva."
  - con 1, 10 y 100 te queda 0, 1 y 2, siguen en la misma fila y podes separarlos igual que antes
  - los splits dependen del ranking de los valores y el log lo preserva
  - los arboles son invariantes a transformasiones monotonas cresientes
  - El logaritmo es estrictamente creciente, conserva el orden, y los cortes dependen solo del orden de los valores.
  - una transformación monótona no altera las particiones posibles; solo se transforman los umbrales.
  - el arbol compara contra un umbral, y como el log mantiene el orden se obtienen las mismas divisiones
  - al arbol le da igual cuanto valen, solo quien va antes y quien despues, y el log no los cambia de lugar
  - cortar en ingreso > 1000 es lo mismo que cortar en log10 > 3, al ser creciente pasan las mismas filas
  - mismo orden, mismos cortes
  - Las distancias entre valores cambian, pero el árbol no usa distancias, usa el orden, que queda intacto.
  - el log es monotono asi que los cortes son los mismos
  - el arbol solo usa el orden de los valores y el log no lo altera
  - Cambian los umbrales pero no la partición, porque el logaritmo preserva el orden.
  - el arbol solo pregunta quien esta arriba y quien abajo de un valor, y con el log nadie se pasa a nadie
  - los árboles son invariantes a transformaciones estrictamente crecientes de un atributo porque preservan el orden.
  - x <= t sii log x <= log t, mismas particiones
  - Cambian los umbrales pero no los grupos, porque el logaritmo respeta el ranking de los valores.
  - estiras o aplastas la regla pero los puntos siguen en la misma secuencia, asi que las formas de dividirlos son las mismas
  - si ordenas gente por sueldo o por log del sueldo te queda la misma lista, y el arbol corta sobre esa lista
  - los splits dependen solo del ranking y log es monotonic increasing
  - el logartimo es cresiente y no cambia el orden q es lo unico q mira el arbol
  - al arbol no le importa cuanto mas grande es un valor sino cual es mas grande, y eso el log no lo toca
  incorrectas:
  - el logaritmo es una transformacion lineal
  - el arbol ya estandariza internamente todos los atributos
  - el log conserva el orden, asi que hasta el valor numerico de los umbrales queda identico
  - el logaritmo solo se puede aplicar a numeros positivos
  - el log conserva el orden. Lo mismo pasa con knn, que tampoco cambia al aplicar logaritmo.
  - solo importa el orden y el log lo mantiene. en cambio si estandarizas si cambia el reparto
  - log es monotona, y de hecho ninguna transformacion, sea monotona o no, puede cambiar un arbol
  - los arboles siempre cortan en la media del atributo
  - la entropia ya tiene un logaritmo y se cancelan
  - por como funcionan los arboles
  - el logaritmo no es monotono
  - el arbol no depende del orden
  - reparte igual los datos
  - el log conserva el orden y los umbrales quedan iguales
  - el log no cambia los valores
  - los arboles son robustos a outliers
  - el log invierte el orden y el arbol solo intercambia las ramas
  - el log mantiene el orden. con cualquier otra funcion, tipo seno, tampoco cambiaria
  - los reparte igual que antes
  - los arboles solo trabajan con atributos categoricos asi que lo ignora
  - el log conserva las distancias entre los puntos
  - el arbol corta siempre en la media y la media no cambia con el log
  - el log cambia el orden pero al arbol el orden no le importa
  - logaritmo, umbral, escala, particion
- correctas:
  - "El árbol es invariante a transformaciones monótonas: cambian los umbrales pero no la partición de las filas."
  - el que era más grande sigue siendo más grande, así que quedan los mismos de cada lado.
  - el árbol solo pregunta si el valor es mayor o menor que algo y el logaritmo no cambia quién va antes que quién, así que arma los mismos grupos. En una regresión lineal sí cambiaría el ajuste.
  - Al árbol no le importan las distancias entre valores, solo el orden, que no cambia.
  - x ≤ t ⇔ log x ≤ log t, mismos splits.
  - el log es monotono asi q los cortes separan las mimsas filas
  incorrectas:
  - El árbol estandariza cada atributo antes de buscar los cortes, y esa estandarización deshace el logaritmo, de modo que termina usando exactamente los mismos umbrales numéricos.
  - El logaritmo sirve para achicar las colas largas.
  - Los cortes dependen solo de la distancia entre los valores, y el logaritmo la conserva.
  - Los cortes dependen del orden y el logaritmo lo conserva. Los umbrales también quedan con el mismo valor.
  - Los cortes dependen solo del orden, y el logaritmo lo conserva porque es lineal.
- correctas:
  - el log es monótono y no altera el orden
  - cambia el umbral pero quedan las mismas filas de cada lado
  - al árbol solo le importa el ranking de los valores y eso se mantiene
  - preguntar x<100 es lo mismo que preguntar log10 x<2
  - Es una transformación creciente. Los datos siguen ordenados igual y las particiones posibles son las mismas.
  incorrectas:
  - El logaritmo conserva las distancias entre los valores, y los cortes dependen de eso.
  - el logaritmo conserva el orden, así que los umbrales quedan con el mismo valor numérico.
  - el logaritmo es una transformación lineal y el árbol es invariante a cualquier transformación del atributo.
