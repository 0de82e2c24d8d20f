respuesta:
- correctas:
  - los cortes son paralelos a los ejes
  - Solo corta en horizontal o vertical.
  - aproxima la diagonal con una escalera
  - Cada corte mira un único atributo.
  - arma rectangulos, no rectas inclinadas
  - splits axis-aligned, queda escalonado
  - No puede hacer cortes oblicuos, solo perpendiculares a un eje.
  - El árbol corta de a una variable, paralelo a los ejes, y necesita muchos escalones para imitar una diagonal.
  - solo pregunta x1 < algo o x2 < algo, nunca compara x1 con x2
  - Divide el plano en cajas, y una recta a 45 grados solo se aproxima con muchas cajitas.
  - las fronteras del arbol son lineas verticales y horizontales asi q va en zigzag
  - Cada división es de la forma xⱼ ≤ s, ortogonal a un eje; la diagonal combina los dos atributos.
  - no es q las clases sean dificiles, es que no puede inclinar los cortes
  - Los cortes son alineados con los ejes; además, con el atributo x₁ − x₂ bastaría uno solo.
  - creo que es xq usa una feature por split y le queda un serrucho
  - Sus regiones siempre son rectangulares, por lo que sigue la recta a fuerza de peldaños.
  - es como dibujar una diagonal con pixeles, necesitas un monton de cuadraditos
  - "Los umbrales son univariados: no admite combinaciones lineales de las variables."
  - corta paralelo a los ejes y la recta esta en diagonal, entonces hace escalerita
  - Una pregunta sobre x₁ traza una línea vertical y una sobre x₂ una horizontal. Como la frontera verdadera es oblicua, hay que alternar muchas de ellas para acercarse.
  - una logistica lo resuelve con una sola recta pero el arbol solo sabe partir en angulo recto con los ejes, asi que tiene que ir haciendo escaloncitos cada vez mas chicos
  - El árbol particiona el espacio en hiperrectángulos cuyos lados siguen la dirección de los ejes. Un límite inclinado no coincide con ninguno y solo puede aproximarse por tramos.
  - para saber la clase tenes que mirar las dos variables a la vez y cada nodo mira una sola contra un numero fijo, entonces hacen falta muchos nodos
  - Cada nodo compara un solo atributo con una constante, de modo que la frontera resultante tiene forma de escalera; cuanto más fina se la quiera, más cortes hacen falta.
  - no le sale cortar torcido, va siempre para arriba o para el costado, y para seguir x1 = x2 tiene q ir alternando un monton de veces
  incorrectas:
  - los cortes son oblicuos a los ejes
  - Solo corta en diagonal.
  - Cada corte mira todos los atributos.
  - arma circulos, no rectas inclinadas
  - El árbol corta de a dos variables, inclinado respecto de los ejes, y necesita muchos cortes para imitar una escalera.
  - texto: no es q no pueda inclinar los cortes, es que las clases no son linealmente separables
    error: creíste que el árbol es un modelo lineal
  - Los cortes son paralelos a los ejes, pero estandarizando los atributos alcanzaría con uno.
  - hace una escalera, igual que la regresion logistica que tampoco puede trazar diagonales
  - Corta en horizontal o vertical, y además cada atributo solo puede usarse una vez.
  - solo hace cortes paralelos a los ejes, aunque con entropia si puede inclinarlos
  - texto: El árbol es un modelo lineal y solo puede trazar una recta, mientras que la frontera x₁ = x₂ es no lineal, por lo que haría falta un kernel para separar esas clases.
    error: creíste que el árbol es un modelo lineal
  - texto: en cada nodo el arbol ajusta una combinacion lineal de los atributos y va corrigiendo la pendiente de a poco, por eso necesita muchos cortes hasta dar con la recta justa
    error: creíste que el árbol es un modelo lineal
  - Como los dos atributos son iguales, están perfectamente correlacionados y el árbol no sabe cuál elegir, así que sortea los cortes y desperdicia la mayoría de ellos.
  - texto: el arbol solo traza fronteras curvas
    error: creíste que el árbol es un modelo lineal
  - Porque las clases se solapan mucho.
  - creo q es porque el arbol usa distancias y la diagonal las deforma
  - texto: Ninguna recta puede separar esas dos clases, por eso hacen falta varias.
    error: creíste que el árbol es un modelo lineal
  - los arboles siempre necesitan muchos cortes para cualquier frontera
  - Con un solo corte en x₁ = 0 ya quedan separadas las dos clases.
  - Una SVM lineal las separaría sin problema.
  - un arbol con muchos cortes tiene mas varianza y puede sobreajustar
  - El árbol elige en cada nodo el corte que más reduce la impureza y repite el procedimiento en los hijos hasta que las hojas son puras o algo lo detiene.
  - esa frontera no se adapta a su forma de cortar
  - Necesita muchos cortes porque la recta x₁ = x₂ le resulta difícil al árbol.
  - hay que dibujar la region que deja cada pregunta
  - es una limitacion de los arboles con ese tipo de datos
  - frontera recta diagonal cortes ejes
  - las clases no son linealmente separables.
  - el árbol sobreajusta.
  - cada corte combina atributos.
- correctas:
  - solo hace cortes horizontales y verticales
  - Tiene que armar una escalerita para seguir la diagonal.
  - los splits son axis-aligned
  - cada pregunta es del tipo x1 < t o x2 < t, nunca compara una variable con la otra. Si le agregás x1 − x2 como columna lo resuelve con un corte.
  - parte el plano en rectangulos y para una recta inclinada necesitas un monton
  - mira una sola variable por nodo y la frontera depende de las dos a la vez.
  incorrectas:
  - los árboles solo sirven para fronteras curvas.
  - esa frontera no se adapta a como corta
  - Sobre la recta las clases se superponen y hay mucho ruido, así que el árbol sobreajusta tratando de separarlas.
  - no se escalaron los atributos
  - Cada corte usa los dos atributos y es oblicuo a los ejes, así que arma una escalera.
  - los cortes son paralelos a la diagonal y por eso hace falta una escalera
