respuesta:
- correctas:
  - sigue siendo lineal y XOR no es linealmente separable
  - Colapsa a una capa; XOR exige no linealidad.
  - solo traza rectas, y ninguna separa xor
  - lineal de lineal es lineal, xor no lo es
  - Queda Wx + b; XOR necesita ReLU.
  - equivale a un perceptron, q no separa xor
  - Frontera recta, y XOR pide una curva.
  - La composición de capas lineales es lineal, y XOR no es linealmente separable.
  - por mas capas q pongas queda un modelo lineal y xor no se separa con una recta
  - XOR requiere una frontera no lineal, pero con identidad toda la red equivale a una única transformación afín.
  - W2(W1x+b1)+b2 = Wx+b, o sea un hiperplano, y con eso no dividis las clases de xor
  - "No es cuestión de profundidad: la red sigue siendo lineal, y XOR necesita alguna activación no lineal."
  - las matrices se multiplican y queda una sola, para xor hace falta relu o tanh
  - Esa red calcula una combinación lineal de las entradas, y en XOR las clases están en esquinas opuestas, sin recta que las separe.
  - creo q es lo mismo q tener una sola capa lineal, y xor es un problema no lineal
  - Con identidad solo se obtienen fronteras lineales; XOR necesita al menos dos rectas.
  - apilar lineales no agrega nada, da otra lineal, y el o exclusivo no tiene separador lineal
  - Todas las capas se fusionan en un clasificador lineal, incapaz de separar los puntos cruzados de XOR.
  - xor no es separable linealmente y esa red es una regresion lineal disfrazada
  - Cada capa con identidad es una función afín, y componer funciones afines siempre da otra afín. La frontera es entonces una recta, y no existe ninguna que deje (0,1) y (1,0) de un lado y los otros dos del otro.
  - podes poner mil capas q igual te queda una linea recta como frontera, y en xor los unos estan en diagonal asi q con una sola linea nunca los separas
  - Para resolver XOR hay que transformar el espacio de manera no lineal. Una red con activación identidad no lo hace, porque se reduce a un solo producto de matriz más un bias.
  - la identidad no mete ninguna no linealidad entonces la red entera es lineal, y xor es justo el ejemplo clasico de algo q un modelo lineal no puede, con una oculta relu si sale
  - "La red tiene el mismo poder expresivo que una sin capas ocultas: traza un hiperplano. XOR no admite separación por un hiperplano, y además entrenar más tampoco lo cambia."
  - si haces la cuenta y agrupas todo te queda un unico W y un unico b, o sea algo lineal, mientras q para xor necesitas doblar la frontera con una activacion no lineal
  parciales:
  - texto: componer capas lineales da algo lineal
    ideas: [1]
  - texto: Toda la red equivale a una sola transformación afín.
    ideas: [1]
  - texto: con identidad por mas capas q apiles queda Wx+b
    ideas: [1]
  - texto: Al multiplicar las matrices de todas las capas se obtiene una única matriz, de modo que la red calcula lo mismo que un modelo lineal.
    ideas: [1]
  - texto: xor no es linealmente separable
    ideas: [2]
  - texto: XOR necesita una activación no lineal, como ReLU.
    ideas: [2]
  - texto: ninguna recta separa las clases de xor pq estan en esquinas opuestas
    ideas: [2]
  - texto: Para resolver XOR hace falta una frontera que no sea un hiperplano.
    ideas: [2]
  incorrectas:
  - texto: sigue siendo lineal y XOR es linealmente separable
    error: creíste que XOR es linealmente separable
  - texto: "No hace falta apilar nada: XOR se separa con una recta, igual que AND y OR, así que una única neurona con activación identidad ya lo resuelve sin capas ocultas."
    error: creíste que XOR es linealmente separable
  - texto: xor es lineal, con un perceptron alcanza
    error: creíste que XOR es linealmente separable
  - texto: lo q falta no son capas sino mas neuronas por capa
    error: creíste que faltan capas o entrenamiento
  - texto: En principio la red con identidad puede representar XOR, pero necesitaría tantas capas y tantas épocas de entrenamiento que en la práctica el descenso por gradiente no llega a encontrar la solución.
    error: creíste que faltan capas o entrenamiento
  - texto: Queda lineal y XOR no lo es, salvo que se entrene muchas más épocas.
    error: creíste que faltan capas o entrenamiento
  - La composición de capas lineales es no lineal, y XOR no es linealmente separable.
  - solo traza curvas, y xor pide una recta
  - XOR requiere una frontera lineal, pero con identidad la red da una no lineal.
  - con tantas capas sobreajusta y por eso no resuelve xor
  - La red es lineal y XOR no es separable; ninguna red neuronal puede resolverlo, ni con ReLU.
  - queda un modelo lineal y xor no es lineal, pero con una sigmoide solo en la salida ya se resuelve
  - creo q la identidad no tiene derivada asi q no se puede entrenar
  - Colapsa a una capa y XOR no es separable; además siempre hacen falta al menos tres ocultas ReLU.
  - XOR vale 1 cuando las dos entradas son distintas.
  - la activacion identidad se usa en la salida cuando el problema es de regresion pq deja pasar cualquier valor real sin acotarlo
  - Más capas implican más parámetros.
  - aunque apiles muchas capas con identidad no resuelve xor
  - esa activacion no sirve para eso
  - la red es lineal y XOR es linealmente separable.
  - hacen falta más neuronas por capa.
  - Una transformación afín, W·a + b, y después una activación no lineal.
  - La frontera sigue siendo una recta con cualquier C, y ninguna recta separa los anillos.
- correctas:
  - muchas capas lineales son una sola lineal, y XOR no es linealmente separable.
  - W3·W2·W1·x sigue siendo Wx, una recta, y para xor una recta no alcanza
  - La red colapsa a una función afín, y XOR necesita una frontera no lineal.
  - Sin no linealidad solo traza un hiperplano, por más profunda que sea, y ningún hiperplano separa las dos diagonales.
  - XOR pide algo no lineal y esa red equivale a una regresión lineal.
  - composicion de lineales es lineal; xor no se separa con una linea
  parciales:
  - texto: la composición de capas lineales es lineal.
    ideas: [1]
  incorrectas:
  - XOR no se puede resolver con redes.
  - hacen falta más neuronas y no más capas
  - con identidad la red devuelve la misma entrada.
  - Componer capas lineales da un modelo no lineal, y XOR exige una recta.
  - Componer capas lineales da un modelo lineal, y XOR es linealmente separable.
- correctas:
  - la composicion de funciones lineales es lineal y xor necesita una frontera no lineal
  - W3W2W1x = Wx, un hiperplano, y ninguno separa (0,1),(1,0) de (0,0),(1,1)
  - Con activación identidad la red calcula una función lineal, sin importar las capas, y XOR no es linealmente separable.
  - todo se reduce a una transformacion afin, y para xor hace falta alguna no linealidad
  - queda un modelo lineal y xor no es linealmente separable
  - sin nada que tuerza en el medio, cien capas hacen lo mismo que una, un corte recto. para el xor un corte recto no alcanza
  - La composición de funciones afines es afín y XOR requiere una frontera de decisión no lineal.
  - stackear linear layers da otra linear layer y xor no es linearly separable
  - a ver, si la activacion no hace nada entonces vas distribuyendo las cuentas y al final te queda a*x1+b*x2+c, que es un plano, y si dibujas los cuatro puntos del xor ves que no hay forma de dividirlos con una linea
  - "es como apilar vidrios planos, nunca vas a tener una lupa: todo junto sigue siendo lineal. y las clases del xor estan en diagonal, una linea no las parte"
  - composicion lineal = lineal. xor no es separable asi
  - conponer capas linales da un modelo lineal y xor no es linealmente separble
  - No es cuestión de sumar capas ni neuronas, la red sigue calculando Wx+b. XOR exige alguna no linealidad.
  parciales:
  - texto: esa red equivale a una sola capa lineal
    ideas: [1]
  - texto: las clases de XOR no pueden separarse con un hiperplano.
    ideas: [2]
  - texto: apilar capas lineales sigue dando algo lineal. que pide xor no me acuerdo
    ideas: [1]
  - texto: xor necesita una activacion no lineal
    ideas: [2]
  - texto: la composicion de lineales es lineal
    ideas: [1]
  - texto: la salida sigue siendo una combinacion lineal de las entradas
    ideas: [1]
  - texto: xor pide una frontera no lineal, lo que calcula la red no lo se
    ideas: [2]
  - texto: las matrices se multiplican y queda una sola capa equivalente
    ideas: [1]
  - texto: para xor hace falta si o si una no linealidad
    ideas: [2]
  incorrectas:
  - con identidad el gradiente es cero y no aprende
  - la red queda lineal y XOR no es linealmente separable, al igual que AND y OR.
  - lineal compuesta con lineal es lineal y xor no lo es. con una sola neurona sigmoide sin capa oculta ya sale
  - la red es no lineal y xor es lineal
  - con identidad la red devuelve siempre la entrada tal cual sin importar los pesos
  - xor tiene solo 4 datos y son muy pocos para entrenar una red
  - xor da 1 cuando las entradas son distintas
  - queda lineal y xor no es separable con una recta. con relu tampoco se podria
  - con tantas capas sobreajusta y por eso falla
  - la red calcula un polinomio de grado igual a las capas y xor necesita una no linealidad
- correctas:
  - red lineal, XOR no lineal.
  - La composición de funciones lineales es lineal, y XOR no es linealmente separable.
  - por más capas que pongas termina trazando una sola raya, y ninguna raya separa las esquinas cruzadas.
  - las matrices se multiplican y queda una sola transformación lineal, mientras que XOR necesita una frontera que no sea una recta. Con dos unidades ReLU ocultas ya sale.
  - "La profundidad no agrega nada: sigue siendo lineal, y XOR pide una frontera no lineal."
  - W3·W2·W1·x = Wx y XOR no es linearly separable.
  - keda todo lineal y xor no se separa cn una rceta
  parciales:
  - texto: Esa red calcula una función lineal.
    ideas: [1]
  - texto: En XOR los positivos están en esquinas opuestas del cuadrado y los negativos en las otras dos, de modo que no existe recta que los separe y se exige una frontera no lineal.
    ideas: [2]
  - texto: Las capas colapsan en una lineal; qué exige XOR no me acuerdo.
    ideas: [1]
  incorrectas:
  - Esa red devuelve siempre su entrada sin cambios, y XOR exige memoria de los pasos anteriores, que solo tiene una red recurrente.
  - XOR es el ejemplo clásico que se usa con redes.
  - La red queda lineal y XOR no se separa con una recta. Una sola neurona sigmoide sí lo resuelve.
  - Las capas lineales dan un modelo lineal, y XOR, que vale 1 solo si ambas entradas son 1, no se separa con una recta.
- correctas:
  - la red sigue siendo lineal y XOR no es linealmente separable
  - muchas capas lineales equivalen a una, y xor necesita una frontera no lineal
  - creo que solo puede trazar una recta y con una recta no separás XOR
  - W3W2W1x es una sola matriz, y ninguna línea deja (0,1) y (1,0) de un lado y los otros del otro
  - Con identidad calcula una función afín. XOR pide una no linealidad.
  parciales:
  - texto: apilar capas lineales da algo lineal
    ideas: [1]
  incorrectas:
  - La red es no lineal y XOR exige una frontera lineal
  - da un modelo lineal y XOR no es separable, así que hacen falta más neuronas por capa
  - con identidad el gradiente se desvanece y no llega a aprender XOR
