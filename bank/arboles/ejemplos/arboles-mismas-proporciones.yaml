respuesta:
- correctas:
  - los hijos tienen la misma proporción que el padre
  - Los tres nodos están 2 a 1.
  - 2/3 y 1/3 en todos
  - La entropía es 0,918 antes y después.
  - misma mezcla, misma entropia
  - 12/18 = 8/12 = 4/6
  - no cambia la distribucion de clases
  - Ambos hijos conservan las proporciones del padre, así que la impureza no baja nada.
  - en los dos lados sigue habiendo el doble de una clase q de la otra, igual que antes
  - La entropía depende de las proporciones, no de las cantidades, y son idénticas en los tres.
  - quedan igual de mezclados que el nodo original, 67% y 33%
  - IG = 0,918 − (12/18)·0,918 − (6/18)·0,918 = 0.
  - saber de que lado cayo no dice nada de la clase xq los porcentajes son los mismos
  - "No es que sean puros: repiten la relación 2:1 del padre."
  - creo q si, el ratio entre clases se mantiene en cada rama
  - Cada hijo tiene la misma entropía que el padre, y su promedio ponderado también.
  - los hijos son copias a escala del padre, siempre dos tercios de la primera
  - Las frecuencias relativas no varían con el corte; además, con Gini también daría cero.
  - la probabilidad de cada clase es igual antes y despues del split
  - El padre tiene dos tercios de la primera clase, y tanto (8; 4) como (4; 2) también. Al ser iguales las tres entropías, la resta entre el padre y los hijos ponderados se anula.
  - el corte solo parte el grupo en uno mas grande y uno mas chico pero la composicion es la misma en los dos, entonces tenes la misma incertidumbre que al principio
  - La clase es independiente del lado del corte, porque la distribución en cada hijo coincide con la del nodo de partida. La pregunta no ahorra ningún bit.
  - si simplificas 12 a 6, 8 a 4 y 4 a 2 te da todo 2 a 1, asi que la impureza es la misma en todos lados y no ganaste nada
  - Aunque los hijos tienen tamaños distintos, la fracción de positivos es 0,667 en cada uno, la misma que había, por lo que el desorden no disminuye.
  - hice la cuenta y H del padre da 0.92, la del hijo izquierdo 0.92 y la del derecho 0.92, ponderando queda lo mismo y la diferencia es 0
  incorrectas:
  - los hijos tienen distinta proporción que el padre
  - texto: Los tres nodos están 1 a 1.
    error: comparaste las clases entre sí
  - texto: La entropía es 0 antes y después.
    error: creíste que los hijos son puros
  - Ambos hijos conservan las cantidades del padre, así que la impureza no baja nada.
  - La entropía depende de las cantidades, no de las proporciones, y son idénticas en los tres.
  - texto: "No es que repitan la relación del padre: son puros."
    error: creíste que los hijos son puros
  - Los hijos mantienen la proporción 2 a 1, así que la entropía vale 1 en los tres.
  - misma proporcion que el padre, aunque con gini si habria ganancia
  - Repiten las proporciones del padre, y por eso es el mejor corte posible.
  - texto: tienen la misma mezcla q el padre, ademas los dos quedan puros
    error: creíste que los hijos son puros
  - texto: Después del corte cada hijo queda con una sola clase, su entropía es nula y ya no queda información por ganar, por eso la ganancia resulta igual a cero.
    error: creíste que los hijos son puros
  - texto: en cada nodo hay la misma cantidad de casos de una clase que de la otra, estan perfectamente balanceadas, y cuando las clases empatan la ganancia siempre da cero
    error: comparaste las clases entre sí
  - "La ganancia es cero porque 8 más 4 suma 12 y 4 más 2 suma 6: siempre que no se pierden casos en un corte, la información total se conserva."
  - texto: las dos clases estan mitad y mitad
    error: comparaste las clases entre sí
  - Los dos hijos tienen el mismo tamaño.
  - creo q es xq un hijo tiene el doble de filas que el otro
  - La entropía de un hijo sube y la del otro baja, y se cancelan.
  - si ningun hijo queda puro la ganancia siempre es cero
  - Los hijos tienen menos casos, así que la entropía baja a la mitad.
  - La ganancia es la reducción de impureza con entropía.
  - un corte con dos hijos puros gana toda la entropia del padre
  - El árbol calcula la ganancia de todos los cortes candidatos de todos los atributos, se queda con el que tiene la mayor y repite lo mismo en cada hijo.
  - la ganancia da cero
  - Partir (12; 6) en (8; 4) y (4; 2) no gana nada de información.
  - hay que calcular que fraccion es de la primera clase en cada nodo
  - Es un corte malo, que el árbol no querría elegir.
  - entropia ganancia hijos padre proporcion bits
  - los hijos son puros.
  - tienen la misma proporción y la entropía es cero.
  - Estratificar mantiene la proporción de clases en cada fold; al azar, alguno podría quedar sin positivos.
- correctas:
  - los tres nodos quedan 2 a 1, misma entropía.
  - 12/18 = 8/12 = 4/6, la impureza no baja nada
  - H = 0,918 en el padre y en cada hijo, y la resta da 0.
  - "Saber de qué lado cayó no dice nada de la clase: la mezcla es igual que antes."
  - se mantiene la distribución de clases en ambas ramas.
  - los hijos son igual de impuros q el padre
  incorrectas:
  - "los hijos suman lo mismo que el padre: 8+4 = 12 y 4+2 = 6."
  - ningún hijo es puro, y solo hay ganancia si alguno queda puro
  - los hijos tienen distinto tamaño.
  - el corte no gana informacion
  - Los hijos tienen la misma proporción que el padre, así que la entropía de cada uno es cero.
  - Los hijos tienen la misma cantidad de casos que el padre, así que la entropía no cambia.
- correctas:
  - mantienen la proporción 2:1.
  - Ambos hijos conservan la distribución de clases del padre, por lo que la entropía ponderada es igual a la inicial.
  - en los tres hay el doble de unos que de otros, quedó igual de mezclado.
  - el padre tiene dos tercios de la primera clase y cada hijo también, entonces saber de qué lado caíste no te dice nada nuevo. Con Gini la reducción también daría cero.
  - "Achicar los nodos no es ganar información: las proporciones siguen iguales."
  - p = 2/3 en los tres, H = 0,918, IG = 0.
  - 12/6 = 8/4 = 4/2 misma entorpia
  incorrectas:
  - La ganancia es cero porque los hijos suman exactamente los mismos ejemplos que el padre, y mientras no se pierda ningún dato en el corte la información se conserva.
  - La ganancia es la entropía del padre menos la de los hijos.
  - Los hijos tienen el mismo tamaño que el padre, así que la entropía no cambia.
  - Los hijos tienen la misma proporción que el padre. Con Gini, en cambio, sí habría ganancia.
  - Los hijos tienen la misma proporción que el padre, o sea que son puros, y la entropía no cambia.
- correctas:
  - los tres nodos tienen 2/3 y 1/3
  - los hijos quedan igual de mezclados que el padre
  - se mantiene la relación 2 a 1 y la entropía es la misma
  - da 0,918 antes y 0,918 en cada hijo, la resta es 0
  - Los porcentajes de cada clase no se mueven. El corte no aporta nada para distinguirlas.
  incorrectas:
  - 8+4 da 12 y 4+2 da 6, no se pierde ningún dato
  - Los hijos tienen la misma proporción que el padre, así que su entropía es cero.
  - los dos hijos tienen el mismo tamaño y por eso la entropía no cambia.
  - en cada hijo gana la misma clase que en el padre, y siempre que pasa eso la ganancia es cero.
