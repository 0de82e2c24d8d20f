respuesta:
- correctas:
  - en el transformado es un hiperplano
  - Allá es lineal; curva solo en el original.
  - en el espacio del kernel es recta
  - Es plana en el espacio de características.
  - solo es curva en el original
  - En alta dimensión separa linealmente.
  - w·φ(x) + b = 0 es lineal en φ
  - En el espacio transformado la frontera es un hiperplano, que se ve curvo al volver al original.
  - la svm siempre separa linealmente en el espacio nuevo, la curva aparece en el de los datos
  - El kernel cambia las coordenadas, no el clasificador, que sigue siendo lineal en ellas.
  - no es curva en los dos, en el feature space es un plano
  - Con z = x₁² + x₂², el corte recto z = 1 es una circunferencia en el plano de partida.
  - justamente se transforma para q ahi se pueda cortar con algo derecho
  - Es no lineal en el espacio de entrada y lineal en el implícito, que además tiene infinitas dimensiones.
  - creo que en el transformado queda recta y en el original curva
  - Tras el mapeo se traza un hiperplano de margen máximo, sin ninguna curvatura.
  - en el espacio de mayor dimension es una svm lineal comun
  - La curva que vemos es la imagen de un separador plano del espacio ampliado.
  - despues de aplicar phi la frontera es lineal, se dobla solo vista desde los atributos originales
  - El kernel RBF equivale a llevar los datos a otro espacio y ajustar allí una SVM lineal. Por eso la frontera es un hiperplano en ese espacio y solo resulta curva en el original.
  - es como levantar los puntos del medio y pasar una hoja derecha entre los dos grupos, arriba el corte es plano y cuando lo miras desde abajo parece un circulo
  - "La primera mitad es cierta, pero la segunda no: en el espacio transformado la función de decisión es lineal en las nuevas coordenadas, por lo que su frontera no se curva."
  - toda la gracia del kernel es esa, que lo que aca necesita una curva alla se separa con un hiperplano, si fuera curva en los dos lados no serviria transformar
  - Una SVM solo sabe construir separadores lineales. La no linealidad proviene de la transformación, de manera que en el espacio de llegada el límite es plano.
  - en el original si puede tener cualquier forma con islas y todo, pero en el espacio infinito del rbf es siempre un hiperplano con su margen
  incorrectas:
  - texto: en el original es un hiperplano
    error: invertiste los dos espacios
  - texto: Acá es lineal; curva solo en el transformado.
    error: invertiste los dos espacios
  - texto: solo es curva en el transformado
    error: invertiste los dos espacios
  - texto: En el espacio original la frontera es un hiperplano, que se ve curvo al pasar al transformado.
    error: invertiste los dos espacios
  - texto: la svm siempre separa linealmente en el espacio de los datos, la curva aparece en el nuevo
    error: invertiste los dos espacios
  - texto: creo que en el transformado queda curva y en el original recta
    error: invertiste los dos espacios
  - En el transformado es un hiperplano, y en el original también es siempre recta.
  - es lineal en el espacio del kernel, que tiene menos dimensiones que el original
  - Allá es un hiperplano solo si γ es chico; con γ grande se curva en ambos.
  - en el transformado es plana, ademas la svm calcula las coordenadas de cada punto ahi
  - texto: El kernel toma la recta que la SVM traza en el espacio original y la dobla al llevarla al espacio transformado, que es el único lugar donde la frontera resulta curva.
    error: invertiste los dos espacios
  - una svm es un modelo lineal asi que la frontera es recta en los dos espacios, el kernel rbf lo unico que cambia es el ancho del margen y no la forma
  - En el espacio transformado no existe ninguna frontera, porque allí los puntos solo se agrupan por cercanía y la clasificación se hace por votación de los vecinos.
  - en el transformado es una esfera
  - En el espacio transformado la frontera tiene forma de campana de Gauss.
  - con rbf no hay espacio transformado, eso pasa solo con el kernel polinomico
  - Es recta en ambos espacios.
  - la frontera es escalonada en el original y curva en el transformado
  - Como el kernel no es lineal, la frontera allá es todavía más curva que en el original.
  - El espacio del kernel RBF tiene infinitas dimensiones.
  - con gamma grande la frontera en el espacio original queda muy irregular
  - El truco del kernel evita calcular las coordenadas transformadas, porque al problema dual le alcanza con conocer los productos internos entre los pares de puntos.
  - no es curva en los dos
  - La frontera no tiene la misma forma en el espacio original que en el transformado.
  - hay que pensar si el kernel cambia el clasificador o los datos que recibe
  - Depende del espacio desde el que se mire y de cómo sean los datos.
  - frontera espacio curva hiperplano kernel
  - es lineal en el original y curva en el transformado.
  - es lineal en ambos espacios.
  - depende de C.
- correctas:
  - en el transformado es lineal.
  - alla es un hiperplano y al volver al espacio original se ve curva
  - La SVM siempre separa con w·φ(x) + b = 0, plano en φ; la curvatura viene del mapeo.
  - Curva solo en el de entrada, en el de features es plana.
  - el truco del kernel es justamente hacer una separación lineal en otro espacio.
  - en alta dimension la frontera es recta
  incorrectas:
  - es recta en los dos.
  - con RBF no hay espacio transformado.
  - no es curva en ambos
  - En el espacio original es un hiperplano; solo se ve curva en el transformado.
  - En el espacio transformado es un hiperplano, porque tiene menos dimensiones que el original.
- correctas:
  - La SVM halla un hiperplano en el espacio de características, que corresponde a una frontera no lineal en el original.
  - allá es un corte derecho, plano; se ve doblado recién cuando lo traés de vuelta.
  - Toda la gracia del kernel es mandar los datos a un lugar donde alcance un separador lineal, así que curva es solo en el espacio de partida. Con RBF ese otro espacio tiene dimensión infinita.
  - "No es curva en los dos: en el transformado es plana."
  - "en el feature space es un hyperplane: w·φ(x) + b = 0."
  - en el transformado es un iperplano, curva solo en el orginal
  incorrectas:
  - una SVM es un clasificador lineal y su frontera es recta en ambos espacios; el kernel solo sirve para acelerar las cuentas.
  - Los dos espacios son distintos y tienen distinta dimensión.
  - en el transformado es un hiperplano. Para hallarlo la SVM calcula explícitamente las coordenadas transformadas de cada punto.
  - En el espacio transformado, que tiene menos dimensiones que el original, es un hiperplano.
- correctas:
  - es curva en el original pero un hiperplano en el espacio de features
  - la gracia del kernel es que allá se separa con un plano
  - un círculo en 2D se ve como un corte plano al subir de dimensión
  - La SVM siempre busca un separador lineal en el espacio transformado. La curva aparece al volver al original.
  incorrectas:
  - en el original es un hiperplano y solo es curva en el transformado
  - en el transformado es un hiperplano, así que en el original también es una recta
  - es un hiperplano en el transformado porque el kernel reduce los datos a menos dimensiones
