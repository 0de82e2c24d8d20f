respuesta:
  correctas:
    - sin sorteo de atributos queda solo el bootstrap
    - En cada corte compiten todos.
    - mtry = p anula la unica diferencia
    - Sortear p de p es usar todos.
    - cada split ve todas las features, como bagging
    - Desaparece el azar en las columnas.
    - ya no hay subconjunto aleatorio de variables
    - En cada corte compiten todos los atributos, así que no hay sorteo y el único azar es el bootstrap.
    - lo unico q agrega rf al bagging es elegir atributos al azar, y con mtry=p eso se pierde
    - El bosque es un bagging más un muestreo de predictores por nodo; si se toman todos, ese paso no hace nada.
    - si puede mirar todas las columnas en cada nodo es un arbol comun sobre una muestra bootstrap
    - Los árboles no salen idénticos, porque sigue el bootstrap, pero ya no se restringen las variables candidatas.
    - xq la diferencia era limitar las features de cada split y ahora no limitas nada
    - Al considerar la totalidad de los atributos en cada división, sólo queda el remuestreo de filas.
    - con max_features=None no hay seleccion random de variables, es bagging puro
    - Se pierde la decorrelación adicional que daba el sorteo de atributos, que era lo que los distinguía.
    - elegir 10 de 10 al azar es agarrar siempre los 10
    - Ningún predictor queda excluido de ningún corte, igual que en un bagging de árboles.
    - la aleatoriedad viene nada mas de las filas, las columnas estan todas disponibles
    - Un random forest se diferencia del bagging únicamente en que sortea mtry candidatos en cada corte. Con mtry igual al total, ese subconjunto es el conjunto completo y los dos algoritmos coinciden.
    - creo que si porque el chiste del random forest es que cada nodo vea solo algunas variables, y si le dejas ver todas te quedan arboles con bootstrap que votan y nada mas
    - De las dos fuentes de azar se elimina la de los atributos y se conserva la de las muestras. Además, por eso el bagging puede verse como un caso particular del bosque.
    - en los dos casos cada arbol agarra su muestra con reposicion y busca el mejor corte entre todos los atributos, no hay ningun feature sampling que los haga diferentes
    - "Si el número de candidatos iguala al de predictores, la selección aleatoria se vuelve trivial: siempre se evalúan todas las características, que es exactamente lo que hace el bagging."
    - el sorteo de columnas deja de tener efecto porque salen todas, entonces el atributo mas fuerte esta disponible en cada nodo igual que pasa en el bagging de toda la vida
  incorrectas:
    - texto: los arboles salen todos identicos
      error: creíste que los árboles salen idénticos
    - texto: Al usar todos los atributos desaparece toda fuente de azar, de manera que los árboles resultan copias exactas unos de otros, que es justamente lo que ocurre en un bagging.
      error: creíste que los árboles salen idénticos
    - texto: no hay sorteo de atributos entonces es el mismo arbol repetido, con correlacion 1
      error: creíste que los árboles salen idénticos
    - sin bootstrap queda solo el sorteo de atributos
    - En cada corte compite uno solo.
    - Desaparece el azar en las filas.
    - lo unico q agrega bagging al rf es elegir atributos al azar, y con mtry=p eso se pierde
    - Al considerar la totalidad de las filas en cada árbol, sólo queda el muestreo de columnas.
    - Con mtry = p se logra la máxima decorrelación entre los árboles, igual que en el bagging.
    - xq la diferencia era la cantidad de arboles y ahora tienen la misma
    - En cada corte compiten todos los atributos, y además se deja de hacer bootstrap.
    - no hay sorteo de variables, y asi cada arbol pasa a corregir al anterior como en bagging
    - Se usan todos los atributos, con lo cual la varianza del bosque siempre es la menor posible.
    - creo que es porque con mtry igual al total cada corte usa una combinacion de todas las variables a la vez y sale en diagonal, que es como cortan los arboles del bagging
    - random forest y bagging son lo mismo con cualquier mtry
    - El bagging también sortea un subconjunto de atributos en cada corte, sólo que lo llama de otra manera, así que nunca hubo ninguna diferencia real entre los dos métodos.
    - mtry es la profundidad, y al maximo los arboles quedan completos como en bagging
    - Con todos los atributos el bosque deja de votar y se queda con el mejor árbol.
    - La diferencia entre ambos es que el bosque poda sus árboles y el bagging no; al fijar mtry en el total de atributos se desactiva esa poda y por eso coinciden.
    - mtry se suele poner en raiz de p para clasificacion
    - Los dos métodos reducen la varianza y dejan el sesgo más o menos igual.
    - El valor de mtry se elige con validación cruzada o con el error out-of-bag.
    - con mtry igual al total es lo mismo que un bagging
    - Hay que pensar qué le agrega un bosque al bagging.
    - son metodos muy parecidos en el fondo
    - mtry, atributos, bosque, bagging
