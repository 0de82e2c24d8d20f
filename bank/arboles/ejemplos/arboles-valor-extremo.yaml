respuesta:
- correctas:
  - el orden no cambia
  - Sigue siendo el mayor; solo importa el orden.
  - el arbol usa orden, no magnitud
  - Mismo ranking, mismos cortes.
  - sigue ultimo en la lista ordenada
  - Queda del mismo lado de cualquier corte posible.
  - es un cambio monotono, no reordena nada
  - Los cortes dependen solo del orden de los valores, y el máximo sigue siendo el máximo.
  - ya era el mas grande y por mil sigue siendolo, asi q los splits separan las mismas filas
  - Al árbol no le importa cuán lejos está un valor, solo si es mayor o menor que el umbral.
  - es robusto a outliers en los atributos xq solo mira el orden
  - La posición relativa de las filas se conserva; a lo sumo se corre el último umbral.
  - 1, 2, 3 o 1, 2, 3000 se pueden partir de las mismas formas
  - "No es que lo corrija: la magnitud no entra en la impureza y el ordenamiento queda intacto."
  - creo que si pq ese dato no pasa a ningun otro, queda en la punta igual que antes
  - Las particiones candidatas y sus Δ son idénticas, porque ninguna fila cambia de lugar al ordenar.
  - el threshold solo compara, y el valor mas alto va a caer siempre a la derecha igual
  - Agrandar el máximo preserva el orden; además el árbol no usa distancias, a diferencia de kNN.
  - no se altera el orden de los datos y eso es lo unico que ve el arbol
  - Como el atributo es positivo, multiplicar su mayor valor por mil lo deja en el último puesto. Los cortes posibles separan las mismas filas, con la misma impureza, y gana el mismo.
  - al arbol le da lo mismo si el mas alto mide 2 metros o 2000, sigue siendo el mas alto y cuando los pone en fila para cortar quedan todos en el mismo lugar
  - Un corte divide a las observaciones entre las que están por debajo y por encima de un umbral. El dato erróneo continúa por encima de todos los demás, así que los grupos no se modifican.
  - el outlier no molesta porque lo que cuenta es el rango o puesto de cada valor y no el numero en si, distinto seria si el error estuviera en la y
  - El error de carga estira la escala pero mantiene la secuencia de menor a mayor, y el árbol es invariante ante cualquier cambio que respete esa secuencia.
  - capaz cambia el numerito del umbral entre los dos ultimos, pero como el orden es el mismo de antes cada fila de train termina en la misma hoja
  incorrectas:
  - el orden cambia
  - Pasa a ser el menor; solo importa el orden.
  - el arbol usa magnitud, no orden
  - Los cortes dependen solo de las distancias entre valores, y el máximo sigue siendo el máximo.
  - texto: es robusto a outliers en los atributos xq los elimina
    error: creíste que el árbol limpia los datos
  - texto: "No es por el orden: el árbol corrige el valor antes de calcular la impureza."
    error: creíste que el árbol limpia los datos
  - El orden no cambia, así que todos los umbrales se multiplican por mil.
  - sigue siendo el mayor, y lo mismo pasaria multiplicando por mil cualquier otro valor del medio
  - Solo importa el orden; además, un valor extremo en la respuesta tampoco afecta nunca a un árbol de regresión.
  - se mantiene el orden, igual que en knn que tampoco usa distancias
  - texto: El árbol detecta los valores atípicos durante el entrenamiento y los reemplaza por la mediana del atributo, de manera que el error de carga no llega a influir en los cortes.
    error: creíste que el árbol limpia los datos
  - texto: antes de cortar el arbol estandariza cada columna y recorta los extremos, entonces ese valor multiplicado por mil vuelve a quedar en un rango normal y no cambia nada
    error: creíste que el árbol limpia los datos
  - Como se trata de un solo dato entre muchos, su efecto sobre la media del atributo es despreciable, y el árbol, que corta en la media, termina repartiendo igual.
  - texto: el arbol ignora los datos erroneos
    error: creíste que el árbol limpia los datos
  - texto: La poda se encarga de borrar ese outlier.
    error: creíste que el árbol limpia los datos
  - creo q es porque siempre corta en la mediana
  - Multiplicar un solo valor por mil no cambia las distancias entre las filas.
  - ese valor siempre queda aislado en una hoja propia y no molesta
  - El valor extremo arrastra los cortes y varias filas cambian de hoja.
  - Un valor extremo mueve mucho la media y el desvío.
  - a knn o a una svm ese error si les cambiaria el resultado
  - Conviene revisar los datos antes de entrenar, porque los errores de carga son frecuentes y se detectan fácilmente con un diagrama de caja o mirando los máximos.
  - reparte igual las filas
  - Aunque el valor esté multiplicado por mil, el reparto del entrenamiento es el mismo.
  - hay que ver que filas quedan a cada lado antes y despues del error
  - los arboles son asi, se bancan cualquier cosa
  - outlier umbral escala corte atributo
  - el árbol descarta los atípicos.
  - el árbol estandariza los atributos.
  - un solo dato nunca cambia un árbol.
- correctas:
  - sigue siendo el más grande, el orden no cambia.
  - al arbol le importa el ranking y no la magnitud
  - Esa fila queda a la derecha de cualquier umbral igual que antes, entonces las particiones posibles son las mismas.
  - Ordenando la columna las filas quedan en la misma posición; a lo sumo se corre el último punto medio.
  - los splits solo comparan mayor o menor, y el último sigue último.
  - es como una transformacion monotona del atributo
  incorrectas:
  - el árbol detecta el outlier y lo elimina.
  - un solo dato entre tantos no mueve el promedio
  - los atributos se escalan antes de entrenar.
  - Podés cambiar cualquier valor por cualquier otro y el árbol no se entera.
  - Los cortes solo dependen de las distancias, y ese valor sigue siendo el mayor.
  - Ese valor cambia el orden, pero los cortes no dependen del orden.
- correctas:
  - La partición depende únicamente del orden de los valores, y el máximo sigue siendo el máximo.
  - el más grande sigue último en la fila, no importa por cuánto.
  - el árbol ordena la columna y prueba cortes entre valores seguidos, y esa fila queda en el mismo lugar que antes, así que las divisiones posibles son las mismas. A una regresión lineal ese dato sí la torcería.
  - El outlier no arrastra los cortes, porque solo cuenta la posición de cada valor y esa se mantiene.
  - los splits usan solo el ranking y 1000·max sigue siendo el max.
  - sigue siendo el mas grande y al arbol solo le imprta el orden
  incorrectas:
  - El árbol detecta automáticamente los valores atípicos durante el entrenamiento y los reemplaza por la mediana, así que el error de carga nunca llega a influir en los cortes.
  - Los errores de carga son frecuentes en datos reales.
  - Los cortes solo dependen del mayor valor, y no del orden.
  - Solo importa el orden y sigue siendo el mayor. Lo mismo pasaría multiplicando por mil cualquier otro valor de la columna.
  - Los cortes solo dependen del orden, y ese valor pasa a ser el menor.
- correctas:
  - sigue siendo el máximo y el orden no cambia
  - al árbol no le importa la magnitud sino la posición al ordenar
  - esa fila queda última igual que antes entonces los cortes separan lo mismo
  - Con 1, 2, 9 o con 1, 2, 9000 las divisiones posibles son idénticas
  - Ya era el más grande. Agrandarlo no lo cruza con ningún otro, a lo sumo se corre un umbral.
  incorrectas:
  - un solo dato entre tantos no pesa nada
  - el árbol detecta ese valor como outlier y lo descarta antes de ordenar los cortes.
  - Los cortes dependen solo del orden, así que daría igual multiplicar por mil cualquier otro valor.
  - los cortes se hacen en la mediana del atributo, que no cambia con el valor mayor.
