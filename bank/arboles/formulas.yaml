tema: arboles
preguntas:
  - id: arboles-formula-gini
    tipo: formula
    conceptos: [gini]
    etiquetas: [dificil]
    enunciado: Escribí el índice de Gini, como se define en el curso, de un nodo con dos clases.
    simbolos: &proporcion
      p: {es: la proporción de una de las clases, valores: proporcion}
    respuesta: 1 - p^2 - (1-p)^2
    errores:
      - {error: no restaste de 1, respuesta: p^2 + (1-p)^2, explicacion: Esa suma mide pureza. Gini es 1 menos eso.}
      - {error: usaste p(1 − p), respuesta: p*(1-p), convencion: sí, explicacion: Es la mitad del Gini del curso; ordena igual los cortes.}
      - {error: confundiste Gini con entropía, respuesta: -p*log2(p) - (1-p)*log2(1-p), explicacion: "Eso es la entropía, no Gini."}
    pista: [Es la probabilidad de que dos casos del nodo sorteados con reposición sean de clases distintas., La otra clase tiene proporción 1 − p.]
    explicacion: Equivale a 2p(1 − p). Vale 0 en un nodo puro y llega a 0,5 con las clases mitad y mitad.
    maqueta: impureza

  - id: arboles-formula-entropia
    tipo: formula
    conceptos: [entropia]
    enunciado: Escribí la entropía, en bits, de un nodo con dos clases.
    simbolos: *proporcion
    respuesta: -p*log2(p) - (1-p)*log2(1-p)
    errores:
      - {error: usaste logaritmo natural, respuesta: -p*ln(p) - (1-p)*ln(1-p), convencion: sí, explicacion: Con ln o log queda en nats; los bits piden log2.}
      - {error: olvidaste el signo de la entropía, respuesta: p*log2(p) + (1-p)*log2(1-p), explicacion: Los logaritmos de proporciones son negativos; falta el signo menos.}
      - {error: confundiste Gini con entropía, respuesta: 2*p*(1-p), explicacion: "Eso es Gini, no la entropía."}
    pista: [Hay un término por clase., Cada término multiplica la proporción por su logaritmo.]
    explicacion: Vale 0 en un nodo puro y 1 bit con las clases mitad y mitad.
    maqueta: impureza

  - id: arboles-formula-reduccion
    tipo: formula
    conceptos: [reduccion-de-impureza]
    etiquetas: [dificil]
    enunciado: Un corte parte un nodo en dos hijos. Escribí la reducción de impureza Δ.
    simbolos:
      P: la impureza del padre
      I: la impureza del hijo izquierdo
      D: la impureza del hijo derecho
      a: {es: los casos que van a la izquierda, valores: entero}
      b: {es: los casos que van a la derecha, valores: entero}
    respuesta: P - (a*I + b*D)/(a+b)
    errores:
      - {error: no ponderaste los hijos, respuesta: P - (I+D)/2, explicacion: Cada hijo pesa según la parte de los casos que recibe.}
      - {error: sumaste los hijos sin pesos, respuesta: P - I - D, explicacion: "Las impurezas de los hijos se promedian, pesadas por su tamaño."}
      - {error: informaste la impureza de los hijos en vez de la reducción, respuesta: (a*I + b*D)/(a+b), explicacion: Falta restarla de la impureza del padre.}
    pista: Compará el antes con el después; un hijo con pocos casos cuenta poco.
    explicacion: Sin los pesos, apartar un solo caso en un hijo puro parecería un corte buenísimo.
    maqueta: corte

  - id: arboles-formula-poda
    tipo: formula
    conceptos: [poda]
    enunciado: En la poda por costo-complejidad, ¿con qué α da lo mismo conservar un subárbol que cambiarlo por una hoja?
    simbolos:
      h: el error si queda una sola hoja
      s: el error del subárbol
      T: {es: la cantidad de hojas del subárbol, valores: entero}
    respuesta: (h - s)/(T - 1)
    errores:
      - {error: dividiste por todas las hojas, respuesta: (h-s)/T, explicacion: "Al podar queda una hoja: se ahorran T − 1."}
      - {error: restaste al revés, respuesta: (s-h)/(T-1), explicacion: "La hoja sola erra más que el subárbol, y α es positivo."}
    pista: ["El costo de un árbol es su error más α por cada hoja.", Igualá h + α con s + α·T.]
    explicacion: Es el error que ahorra cada hoja extra. Con un α mayor, el subárbol no paga lo que cuesta y se poda.
