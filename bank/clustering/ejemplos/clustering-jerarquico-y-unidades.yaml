respuesta:
- correctas:
  - usa distancias, que dependen de la escala
  - el atributo de mayor escala domina
  - se basa en distancias, hay que estandarizar
  - la euclidea es sensible a las unidades
  - el ingreso en pesos taparía a la edad
  - fusiona por distancia, el arbol por umbrales
  - sin escalar manda la variable mas grande
  - El jerárquico une grupos según distancias, y el atributo con valores más grandes las domina.
  - calcula distancias entre puntos asi q si no normalizas la feature de mayor rango pesa mucho mas
  - Un árbol compara un atributo por vez con un umbral; el jerárquico los mezcla todos en una distancia.
  - si pasas de metros a milimetros cambian las distancias y cambia el dendrograma
  - "No es invariante a la escala: decide las fusiones por cercanía, igual que k-medias."
  - con edad y sueldo terminas agrupando solo por sueldo xq sus diferencias son enormes
  - Todos los enlaces parten de la matriz de distancias, que cambia con las unidades.
  - creo q si le afecta pq mide que tan lejos estan los puntos y los numeros grandes se comen a los chicos
  - Es un árbol solo en el dibujo; trabaja con distancias y necesita atributos comparables.
  - necesita scaling, la columna con mas varianza define quien es vecino de quien
  - La disimilitud suma diferencias de todas las variables, y las de mayor magnitud opacan al resto.
  - es un metodo basado en distancia como knn, las escalas lo distorsionan
  - El agrupamiento jerárquico decide cada fusión a partir de distancias. Con edad en años e ingreso en pesos, el ingreso determinaría casi todo, por lo que hay que estandarizar antes.
  - al arbol de decision no le importa xq solo mira el orden de cada columna, pero aca siempre estas midiendo distancias y una columna en millones aplasta a una que va de 0 a 10
  - Las unidades actúan como pesos dentro de la distancia euclídea, así que modifican qué grupos resultan más próximos. Además, lo mismo les ocurre a k-medias y a DBSCAN.
  - para saber que dos grupos juntar se fija cuales estan mas cerca, y eso depende de en que mediste cada cosa, por eso antes se lleva todo a la misma escala
  - Multiplicar una columna por mil altera las distancias entre observaciones y, con ellas, el orden de las uniones. La invariancia de los árboles no se traslada a este método.
  - le afecta un monton, el linkage se calcula con distancias y el atributo de numeros mas altos termina decidiendo solo los clusters
  incorrectas:
  - usa distancias, que no dependen de la escala
  - el atributo de menor escala domina
  - texto: se basa en distancias, no hay que estandarizar
    error: concluiste que no hace falta estandarizar
  - texto: fusiona por umbrales, el arbol por distancia
    error: le cambiaste el criterio a un método
  - El jerárquico une grupos según distancias, y el atributo con valores más chicos las domina.
  - con edad y sueldo terminas agrupando solo por edad xq sus diferencias son chicas
  - texto: Como usa distancias, las unidades se compensan solas y se puede trabajar con los datos crudos.
    error: concluiste que no hace falta estandarizar
  - texto: Los dos se ven afectados, porque el árbol de decisión también calcula distancias euclídeas entre los puntos para elegir cada corte, de modo que en ambos casos es obligatorio estandarizar.
    error: le cambiaste el criterio a un método
  - texto: el jerarquico elige el atributo con mayor ganancia de informacion y ahi influyen las unidades
    error: le cambiaste el criterio a un método
  - Usa distancias y domina la escala mayor, igual que le pasa al árbol de decisión.
  - depende de distancias, pero solo con ward, al simple y al completo no les afecta la escala
  - texto: Las distancias cambian con las unidades, aunque las fusiones quedan siempre iguales.
    error: concluiste que no hace falta estandarizar
  - la variable mas grande domina la distancia, y ademas alcanza con centrar para arreglarlo
  - Por ser supervisado, usa distancias y necesita atributos en la misma escala.
  - es al reves, al arbol le afectan las unidades y al jerarquico no
  - El jerárquico solo acepta atributos entre cero y uno; con otros valores da error.
  - le afecta porque usa descenso por gradiente y con escalas muy distintas tarda mucho en converger, los grupos al final son los mismos pero necesita mas iteraciones
  - texto: El algoritmo estandariza internamente cada columna antes de armar el dendrograma, así que no hace falta escalar; la diferencia con el árbol es que este ni siquiera necesita ese paso.
    error: concluiste que no hace falta estandarizar
  - solo puede usar variables categoricas
  - el arbol de decision es supervisado y el jerarquico no
  - El resultado se dibuja en un dendrograma, que se corta en el salto más grande.
  - hay enlace simple, completo y ward
  - Empieza con cada punto solo y termina con todos en un mismo grupo.
  - las unidades si lo afectan, no es igual que un arbol
  - hay que ver como decide cuales grupos se unen
  - creo que son metodos distintos y no se pueden comparar
  - escala unidades atributos arbol dendrograma
  - los árboles de decisión usan distancias y también hay que escalarlos.
  - el jerárquico mira solo el orden de los valores.
  - usa distancias y el atributo chico domina.
  - "El atributo de escala grande domina la varianza y PC1 es ese atributo. La conclusión no vale: los demás atributos no son redundantes."
  - El ingreso, por tener una escala mucho mayor, domina la varianza y la primera componente. Se evita estandarizando antes.
- correctas:
  - usa distancias, hay q escalar
  - La variable con números más grandes se come a las demás en la distancia.
  - el arbol mira una variable por vez pero aca se mezclan todas en la euclidea
  - si tenés sueldo en pesos y edad en años te agrupa básicamente por sueldo. Que los dos dibujen un árbol no tiene nada que ver.
  - las distancias dependen de la escala
  - cambiar unidades cambia quién está cerca de quién y por lo tanto las fusiones.
  incorrectas:
  - al árbol de decisión también lo afecta la escala.
  - si lo afecta
  - El jerárquico usa descenso por gradiente y con escalas distintas tarda mucho en converger.
  - es no supervisado
  - Fusiona según distancias, y el atributo de menor escala las domina.
  - fusiona según el orden de los valores, y por eso domina el de mayor escala
- correctas:
  - Se basa en distancias, que quedan dominadas por el atributo de mayor escala si no se estandariza.
  - junta lo que está cerca, y la columna con números más grandes decide sola qué está cerca.
  - si tenés sueldo en pesos y edad, las distancias son prácticamente diferencias de sueldo y el dendrograma sale solo por eso. El árbol se salva porque mira el orden de una variable por vez.
  - "Que dibuje un árbol no lo hace inmune: calcula distancias, y esas dependen de las unidades."
  - "es distance-based: sin scaling domina la feature de mayor rango."
  - va x distancias y la variable mas grande domnia
  incorrectas:
  - Los dos se ven afectados por las unidades, porque tanto el jerárquico como el árbol de decisión eligen sus cortes con la varianza, y por eso en ambos hay que estandarizar.
  - El jerárquico es no supervisado y el árbol es supervisado.
  - Usa distancias y domina el de mayor escala. Con enlace de Ward ese problema desaparece.
  - Fusiona según distancias, y el atributo de mayor escala, o sea el más informativo, las domina.
- correctas:
  - usa distancias así que hay que escalar
  - la variable con valores más grandes manda en las fusiones
  - el árbol mira de a un atributo pero el jerárquico los mezcla en una distancia, sensible a la escala
  - Con sueldo y edad sin estandarizar agrupa prácticamente por sueldo
  - El dendrograma sale de distancias entre puntos. Si cambiás las unidades cambian y se unen otros.
  incorrectas:
  - a los árboles también les afecta la escala
  - el árbol usa distancias y se ve afectado, el jerárquico solo usa el orden.
  - la escala mayor domina las distancias, así que hay que usar enlace de Ward, que no depende de unidades.
