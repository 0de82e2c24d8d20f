respuesta:
- correctas:
  - mira de a uno y solo informan juntos
  - Cada atributo solo tiene información mutua cero.
  - es univariado, no ve la interaccion
  - Por separado parecen ruido.
  - I(x1;y)=0 e I(x2;y)=0
  - Individualmente son independientes de la clase.
  - El filtro puntúa cada atributo por separado, y en XOR ninguno dice nada de la clase sin el otro.
  - sabiendo solo x1 la clase sigue siendo 50 y 50, lo mismo con x2, asi que los descarta
  - La información está en la combinación, y un puntaje individual no la detecta.
  - los filtros no captan interacciones y xor es pura interaccion, haria falta un wrapper
  - "No es por la no linealidad: falla porque evalúa las variables de manera aislada."
  - cada feature sola no aporta nada, recien sirven en conjunto y el filtro no prueba pares
  - Marginalmente ninguno se relaciona con y, por lo que reciben el mismo puntaje que los irrelevantes.
  - les da score 0 a los dos xq los compara uno por uno con el target
  - Conocer un solo atributo no reduce la entropía de la etiqueta; hay que mirar ambos simultáneamente.
  - la salida depende de si son iguales o distintos y eso no se ve mirando una columna
  - Solo el par determina la clase, y el filtro analiza un atributo por vez.
  - no los distingue del ruido porque la mi de cada uno con la etiqueta es nula
  - En XOR, para cualquier valor de un atributo la mitad de los casos es de cada clase. Como el filtro calcula la información mutua de a una columna, ambos obtienen cero aunque juntos predigan perfecto.
  - creo que no los encuentra porque el filtro agarra cada variable sola y se fija cuanto dice de y, y en el xor una sola no te dice nada, tenes q tener las dos
  - Aunque la información mutua capta relaciones no lineales, sigue siendo un criterio univariado. La dependencia en XOR es conjunta, así que se necesita evaluar subconjuntos con un modelo que vea interacciones.
  - es el contraejemplo de siempre para los filtros, dos atributos inutiles por su cuenta pero perfectos combinados, y como el ranking es individual quedan mezclados con los de ruido
  - Con x1 = 0 hay tantos positivos como negativos, y con x1 = 1 también. Lo mismo ocurre con x2. Ningún puntaje calculado atributo por atributo puede destacarlos.
  - el efecto de una variable se da vuelta segun el valor de la otra entonces en promedio se cancela, y el filtro que no las mira juntas ve cero
  incorrectas:
  - texto: la información mutua solo ve relaciones lineales
    error: creíste que la información mutua solo ve lo lineal
  - texto: XOR no es lineal y la información mutua no capta no linealidades.
    error: creíste que la información mutua solo ve lo lineal
  - texto: La información mutua, igual que la correlación, mide dependencia lineal; como XOR no es linealmente separable, no puede detectar los atributos, y habría que usar un puntaje no lineal.
    error: creíste que la información mutua solo ve lo lineal
  - texto: mira de a uno y ademas la info mutua solo detecta lo lineal
    error: creíste que la información mutua solo ve lo lineal
  - texto: mira los dos juntos y solo informan por separado
    error: invertiste qué informa en XOR
  - texto: Cada atributo solo ya determina la clase, y el par no agrega nada.
    error: invertiste qué informa en XOR
  - texto: en xor son redundantes entonces el filtro se queda con uno solo
    error: invertiste qué informa en XOR
  - texto: El filtro entrena un modelo lineal con cada subconjunto, y ese modelo no resuelve XOR.
    error: confundiste filtro con wrapper
  - texto: los filtros prueban combinaciones ajustando el modelo y eso sale muy caro
    error: confundiste filtro con wrapper
  - Cada atributo solo tiene información mutua máxima.
  - es multivariado, no ve la interaccion
  - I(x1,x2;y)=0, ni juntos dicen nada
  - Por separado parecen ruido, pero un filtro por correlación sí los encontraría.
  - los evalua de a uno asi que encuentra solo uno de los dos
  - Es univariado y no ve la interacción; ningún wrapper podría verla tampoco.
  - Solos no informan, porque están muy correlacionados entre sí.
  - la informacion mutua no usa la etiqueta, solo compara los atributos entre ellos, entonces no tiene forma de saber cuales son los relevantes para el problema
  - Solo funciona con variables continuas, y en XOR los atributos son binarios, de manera que el puntaje no se puede calcular y el filtro no devuelve nada.
  - hacen falta muchos mas datos para que los detecte
  - En XOR no hay atributos relevantes.
  - XOR no es linealmente separable.
  - los filtros son baratos porque no entrenan
  - Una red con una capa oculta puede resolver XOR.
  - La información mutua mide cuánto se reduce la incertidumbre sobre una variable al conocer otra, y nunca es negativa.
  - el filtro no encuentra los dos atributos relevantes
  - No es el método adecuado para ese problema.
  - xor filtro entropia atributos dependencia
  - texto: En XOR, conociendo un solo atributo ya se sabe la clase, así que el filtro le da todo el puntaje al primero y descarta el segundo por repetido.
    error: invertiste qué informa en XOR
  - creo que no los encuentra porque el filtro agarra las dos variables juntas y se fija cuanto dicen de y, y en el xor combinadas se cancelan
  - Cada atributo por separado tiene información mutua negativa con la clase, y como el filtro ordena de mayor a menor quedan últimos.
  - texto: el problema no es que mire de a uno sino que la frontera del xor no es una recta, y la info mutua solo sirve con rectas
    error: creíste que la información mutua solo ve lo lineal
  - El filtro puntúa cada atributo por separado y no los ve; en cambio, un Lasso sobre esas mismas columnas los encuentra sin problema.
  - las clases del xor estan desbalanceadas y entonces la informacion mutua siempre da alta para cualquier columna, incluso para las de ruido
  - Los encuentra solo si antes se estandarizan los atributos, porque la información mutua depende mucho de la escala en que están medidos.
  - encuentra solo uno de los dos porque son redundantes.
  - el arbol no ve interacciones
  - el wrapper mira cada atributo por separado
- correctas:
  - cada uno solo tiene información mutua cero con y.
  - es univariado y no ve interacciones
  - Sabiendo solo x1 la clase sigue 50/50, así que parecen ruido.
  - Evalúa de a un atributo y en XOR necesitás los dos a la vez.
  - individualmente son independientes de la etiqueta; un wrapper que pruebe el par sí los halla.
  - I(x1;y)=I(x2;y)=0 aunque juntos la determinan
  incorrectas:
  - la información mutua solo detecta relaciones lineales.
  - encuentra solo uno de los dos
  - habría que usar correlación.
  - no los encuentra
  - El filtro mira los atributos juntos, y en XOR solo informan por separado.
  - El filtro mira cada atributo por separado, y en XOR los dos son redundantes entre sí.
- correctas:
  - evalua cada atributo individualmente y en xor ninguno informa solo, unicamente en conjunto
  - el filter es univariate y se pierde la interaction entre las dos
  - los prueba sueltos y sueltos no te dicen nada de la clase, sirven en pareja
  - El filtro puntúa cada atributo por separado, y en XOR cada uno es independiente de la etiqueta; solo informan conjuntamente.
  - al ser univariado les da informacion mutua cero a ambos, no ve la interaccion
  - los analisa uno x uno y en xor solo sirben combinados
  - son como dos llaves que solo abren juntas y el filtro las prueba por separado, asi que las tira
  - El filtro evalúa la relación marginal de cada atributo con la clase, que en XOR es nula; la dependencia es conjunta.
  - P(y|x1)=P(y) y lo mismo con x2, y el filtro va de a una variable. solo (x1,x2) informa
  - mira cada atrivuto por separdo y en xor solo sirven los dos juntos
  - eso lo podría ver un wrapper. El filtro puntúa de a uno y ninguno informa sin el otro.
  - "es como la luz de escalera con dos llaves: mirando una sola no sabes si esta prendida, y el filtro mira de a una"
  - univariado, no ve interacciones
  - con x1=0 la mitad son clase 1 y con x1=1 tambien. como puntua cada una sola les da 0, hacen falta las dos
  - hace un analisis individual de cada predictor y aca la señal es puramente conjunta
  - juzga a cada variable sin su compañera y solas no aportan nada, quedan igual que las de relleno
  incorrectas:
  - los mira de a uno y solo informan juntos. con un filtro de correlacion de pearson si los encontras
  - la info mutua no se puede calcular con variables binarias
  - "los evalúa de a uno y solo informan juntos: cada uno por separado tiene información mutua negativa."
  - mira cada atributo aislado y no ve la interaccion, por ser un metodo wrapper
  - el filtro usa un modelo lineal por dentro
  - en xor no hay atributos relevantes, la salida es aleatoria
  - la informacion mutua se mide en bits
  - cada uno por separado tiene informacion mutua maxima y juntos se anulan
  - el filtro solo puede devolver un atributo
  - evalua de a uno y solos no informan, aunque con muchisimos datos si los termina encontrando
  - xor, filtro, informacion mutua, relevancia, ranking
- correctas:
  - por separado no informan.
  - Es univariado, y en XOR cada atributo es marginalmente independiente de la clase.
  - los mira de a uno, y cada uno solo no te dice nada; hay que ver los dos a la vez.
  - Sabiendo uno solo la clase sigue siendo mitad y mitad, entonces puntúan igual que el ruido. La información mutua capta relaciones no lineales, pero acá el tema es la interacción.
  - "Captar no linealidades no alcanza: evalúa de a un atributo, y en XOR sirven solo en pareja."
  - I(X1;Y) = I(X2;Y) = 0, aunque I(X1,X2;Y) = 1 bit.
  - mira d a uno y en xor solo sirven juntso
  incorrectas:
  - la información mutua solo detecta relaciones lineales; un filtro por correlación de Pearson sí encontraría los dos atributos sin dificultad.
  - XOR es un problema clásico y difícil.
  - mira cada atributo por separado y en XOR solo informan juntos. Un filtro F de ANOVA sí los encontraría.
  - El filtro mira cada atributo por separado, y en XOR cada uno es redundante, una copia del otro.
- correctas:
  - cada variable sola tiene información mutua cero con la clase
  - los evalúa de a uno y así parecen ruido
  - sabiendo solo x1 la clase sigue 50 y 50, necesitás los dos a la vez
  - En XOR la señal está en la combinación. El filtro puntúa individualmente y no los distingue del resto.
  incorrectas:
  - la información mutua solo detecta relaciones lineales y XOR no lo es
  - los dos atributos son redundantes entre sí y el filtro descarta uno
