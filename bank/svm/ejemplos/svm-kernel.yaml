respuesta:
- correctas:
  - fronteras no lineales sin calcular la transformación
  - Separar en más dimensiones sin computar φ(x).
  - fronteras curvas usando solo productos internos
  - Clasificar datos no linealmente separables; evita mapearlos explícitamente.
  - no linealidad, sin armar las features nuevas
  - Hiperplano en otro espacio, sin calcular sus coordenadas.
  - separa no linealmente, evita la proyeccion explicita
  - Permite obtener fronteras no lineales y evita calcular las coordenadas de los puntos en el espacio transformado.
  - deja separar linealmente en un espacio de mayor dimension sin tener q transformar los datos, solo con productos escalares
  - Evita construir el vector φ(x), porque K da directamente el producto interno; así se logran fronteras curvas.
  - podes separar cosas como anillos sin calcular todos los atributos polinomicos uno por uno
  - Trabaja implícitamente en un espacio más grande donde las clases se separan con un plano, sin hacer el mapeo.
  - no evita los productos internos sino las coordenadas nuevas, y te da un clasificador no lineal
  - Resuelve problemas no lineales; se ahorra la expansión explícita de características, que además puede ser infinita.
  - creo q sirve para hacer fronteras no lineales sin pasar de verdad los datos al espacio de alta dimension
  - Con K(x, x′) = φ(x)·φ(x′) se consigue un límite de decisión curvo sin evaluar nunca φ.
  - permite curvar la frontera y te ahorra calcular el feature map, siempre alcanza con el dot product
  - Hace que una SVM lineal capte relaciones no lineales sin generar las variables transformadas.
  - separar clases que una recta no puede, evitando calcular la transformacion de cada punto
  - Como el problema dual solo usa productos internos, se los reemplaza por un kernel. Eso equivale a trazar un hiperplano en otro espacio, curvo en el original, sin calcular jamás las coordenadas allá.
  - es como si levantaras los puntos a mas dimensiones para poder cortarlos con un plano pero sin levantarlos en serio, solo calculas que tan parecidos son de a pares
  - Permite aplicar un separador lineal a datos que no son linealmente separables, llevándolos a un espacio de dimensión alta. Lo que se evita es el costo de calcular esa representación de forma explícita.
  - lo que evita es tener que escribir cada dato en el espacio nuevo, q con rbf tiene infinitas dimensiones, y lo que permite es tener fronteras con formas curvas
  - "Da la flexibilidad de fronteras no lineales operando solo con los atributos originales: la función kernel entrega el producto escalar del espacio ampliado sin necesidad de construir ese espacio."
  - te deja usar la svm cuando las clases no se separan con una linea, como si agregaras x², xy y todo eso, pero sin tener que calcular esas columnas
  parciales:
  - texto: permite fronteras no lineales
    ideas: [1]
  - texto: Sirve para separar clases que no son linealmente separables.
    ideas: [1]
  - texto: deja separar con un hiperplano en un espacio de mas dimensiones, que evita no se
    ideas: [1]
  - texto: Permite que la SVM trace fronteras curvas en el espacio original, por ejemplo para separar dos anillos concéntricos, algo imposible con una recta.
    ideas: [1]
  - texto: evita calcular la transformacion
    ideas: [2]
  - texto: "No hace falta obtener las coordenadas nuevas: alcanza con los productos internos."
    ideas: [2]
  - texto: te ahorra computar phi de x para cada punto
    ideas: [2]
  - texto: El kernel devuelve directamente el producto escalar entre dos puntos transformados, así que nunca hay que construir los vectores transformados de manera explícita.
    ideas: [2]
  incorrectas:
  - solo fronteras lineales, sin calcular la transformación
  - texto: Separar en menos dimensiones sin computar φ(x).
    error: creíste que el kernel reduce la dimensión
  - texto: fronteras curvas sin usar productos internos
    error: creíste que el kernel evita los productos internos
  - texto: Permite obtener fronteras no lineales y evita calcular los productos internos entre los puntos.
    error: creíste que el kernel evita los productos internos
  - texto: deja separar linealmente en un espacio de menor dimension sin tener q transformar los datos
    error: creíste que el kernel reduce la dimensión
  - texto: no evita las coordenadas nuevas sino los productos internos, y te da un clasificador no lineal
    error: creíste que el kernel evita los productos internos
  - texto: Da fronteras no lineales sin calcular la transformación, y además evita tener que escalar los atributos.
    error: le atribuiste al kernel algo que no hace
  - texto: permite curvar la frontera sin mapear los datos y asi nunca sobreajusta
    error: le atribuiste al kernel algo que no hace
  - Logra fronteras curvas calculando primero las coordenadas transformadas de cada punto y guardándolas.
  - separa no linealmente sin calcular phi, por eso entrenar pasa a ser lineal en la cantidad de filas
  - texto: El truco del kernel proyecta los datos a un espacio de menos dimensiones, como PCA, quedándose con lo importante, y así evita hacer las cuentas con todos los atributos originales.
    error: creíste que el kernel reduce la dimensión
  - texto: permite que la svm encuentre sola la mejor frontera para cualquier dataset y evita tener que hacer validacion cruzada para elegir C y gamma, que es lo mas caro
    error: le atribuiste al kernel algo que no hace
  - Permite resolver problemas no lineales y evita el cálculo de los vectores de soporte y del margen, porque la frontera sale directamente de la función kernel sin optimizar nada.
  - no linealidad, evita invertir la matriz
  - Los kernels más usados son el lineal, el polinómico y el RBF.
  - el kernel rbf tiene un hiperparametro gamma que hay que elegir con validacion
  - La SVM maximiza el margen.
  - es un truco que permite hacer mas cosas con la svm y evita un calculo pesado
  - kernel espacio dimension producto transformacion
  - Reduce la dimensión y evita calcular los productos internos.
- correctas:
  - fronteras no lineales sin calcular phi(x)
  - Trabajar como si estuvieras en un espacio de más dimensiones, sin transformar los datos explícitamente.
  - separar clases q no son linealmente separables; evita mapear cada punto, usa K(x,x') directo
  - Te deja usar un separador lineal en un espacio enorme, hasta infinito, que en el original se ve curvo. Y nunca armás esas features porque el kernel te da el producto interno.
  - Permite curvar la frontera, ahorrándose la expansión explícita de atributos.
  parciales:
  - texto: Permite obtener fronteras no lineales.
    ideas: [1]
  incorrectas:
  - Reduce la dimensión y evita calcular el margen.
  - hace la svm mas potente y evita cuentas
  - Permite clasificar más de dos clases y evita tener que buscar los vectores de soporte.
  - "Permite fronteras no lineales. Evita calcular los productos internos: alcanza con las coordenadas transformadas."
  - Permite fronteras no lineales separando en un espacio de menor dimensión, y evita calcular las coordenadas.
- correctas:
  - fronteras no lineales sin calcular phi(x), solo productos internos
  - podes separar con curvas como si llevaras los puntos a un espacio mas grande, pero sin llevarlos de verdad, te alcanza con una cuenta de parecido entre pares
  - K(x,z)=<phi(x),phi(z)>, separas linealmente en el espacio de phi sin computar nunca phi
  - da un boundary no lineal y evita el feature mapping explicito, usa solo dot products
  - "No transforma los datos explícitamente: obtiene los productos internos del espacio ampliado y con eso logra fronteras no lineales."
  - permite separar clases no linealmente separbles y evita calcular las cordenadas en el nuevo espacio, basta el producto escalar
  - "Permite trabajar en un espacio de mayor dimensión donde las clases se separan linealmente, sin calcular la transformación: basta con los productos internos."
  - Logra fronteras no lineales en el espacio original. Evita construir explícitamente los nuevos atributos, ya que el kernel da directamente su producto escalar.
  - hace no lineal a la svm reemplazando el producto interno por una funcion kernel, asi no hay que mapear cada punto al espacio nuevo
  - separar x ej un circulo adentro de otro, que con una recta no se puede, sin armar las columnas x^2, xy, etc, solo con productos entre puntos
  - te deja doblar la frontera y te ahorra escribir donde cae cada punto en el espacio grande, solo precisas el producto de a pares
  - separacion no lineal; evita el mapeo explicito
  - permite separar datos no linealmente separables sin calcular la transformacion explicita
  - trabajar en un espacio de mas dimensiones sin calcular las coordenadas, solo con productos escalares
  - fronteras curvas; evita transformar los datos, usa solo productos internos
  - podes rodear una clase con un borde curvo usando un metodo de rectas. y no tenes que fabricar todas las columnas nuevas, una formula te da directo el producto entre dos puntos
  - K(x,z) = <phi(x),phi(z)>, nunca calculas phi y obtenes una frontera no lineal en el espacio original
  - decision boundary no lineal sin computar el feature map, solo dot products
  - es como levantar los puntos de la mesa para pasar una hoja entre medio, que vista de arriba es una curva. lo bueno es que nunca calculas donde queda cada punto, solo los productos entre ellos
  - con rbf trabajas en dimension infinita y sacas bordes curvos, sin escribir nunca esos vectores porque solo precisas sus productos internos
  - permite fronteras no linales sin calcular las cordenadas transformadas, alcansa con el producto interno
  parciales:
  - texto: permite que la svm tenga fronteras no lineales
    ideas: [1]
  - texto: te ahorra calcular las coordenadas transformadas, usas solo productos internos
    ideas: [2]
  - texto: separar linealmente en un espacio de mas dimensiones, lo que evita no lo se
    ideas: [1]
  - texto: Permite clasificar datos que no son linealmente separables.
    ideas: [1]
  - texto: evita computar phi(x) para cada dato, con K(x,x') ya tenes el producto interno
    ideas: [2]
  - texto: sirve para hacer fronteras curvas. el calculo q evita no me sale
    ideas: [1]
  - texto: evita calcular la transformacion de los datos
    ideas: [2]
  - texto: separar con un hiperplano en un espacio de mas dimensiones datos que no eran separables
    ideas: [1]
  - texto: evita construir explicitamente el vector transformado, usa productos escalares. para que servia no me acuerdo
    ideas: [2]
  - texto: con eso la svm puede resolver problemas no lineales como circulos concentricos
    ideas: [1]
  - texto: permite que el limite entre clases no sea una recta
    ideas: [1]
  - texto: no hay que transformar cada punto, el kernel da directamente el producto interno en el otro espacio
    ideas: [2]
  incorrectas:
  - permite fronteras no lineales y evita los productos internos calculando directo las coordenadas transformadas
  - reduce la dimension de los datos y evita calcular la matriz de covarianza
  - da fronteras curvas y evita tener que calcular los vectores de soporte
  - hay kernel lineal, polinomico y rbf
  - es un filtro que se desliza por la imagen y evita tener un peso por pixel
  - Da fronteras no lineales sin calcular las coordenadas transformadas, y así el costo deja de depender de la cantidad de observaciones.
  - fronteras no lineales usando solo productos internos. cualquier funcion de dos puntos sirve como kernel
  - permite separar en otro espacio y evita tener que elegir C
  - logra bordes no lineales sin transformar explicitamente, y garantiza que no haya sobreajuste
  - es un truco matematico que ahorra muchas cuentas
  - permite fronteras lineales y evita calcular las coordenadas
  - fronteras no lineales, evita calcular el producto interno
  - permite fronteras no lineales calculando las coordenadas transformadas
  - separa en un espacio de menos dimensiones sin calcular las coordenadas
  - permite fronteras no lineales y evita resolver el problema de optimizacion
  - es un filtro que se desliza sobre la imagen y evita las capas densas
  - permite usar svm con mas de dos clases y evita calcular C
  - es un truco que usa un kernel para ahorrarse un calculo caro
  - permite separar no linealmente y evita calcular los vectores de soporte
  - convierte cualquier frontera en una recta en el espacio original y evita escalar
  - fronteras no lineales sin calcular phi, y asi garantiza que nunca sobreajusta
  - kernel, rbf, dimension, hiperplano, producto, truco
- correctas:
  - Fronteras no lineales sin calcular φ.
  - Permite trabajar en un espacio de mayor dimensión, logrando fronteras no lineales, sin calcular explícitamente la transformación.
  - Deja separar con curvas como si hubieras agregado un montón de columnas, sin tener que calcular esas columnas.
  - Te da fronteras curvas porque separa linealmente en otro espacio, y te ahorra llevar cada punto ahí ya que solo necesita productos internos. Con RBF ese espacio es de dimensión infinita.
  - No transforma los puntos, eso es lo que evita; igual consigue separar datos no lineales.
  - Boundaries no lineales vía K(x,z) = φ(x)·φ(z), sin computar el feature map.
  - permite fronteras curbas y evita calcular las coordenadas en el espacio grande
  parciales:
  - texto: Evita construir las coordenadas de cada punto en el espacio transformado, que podrían ser muchísimas, porque la función kernel entrega directamente el producto interno.
    ideas: [2]
  - texto: Sirve para separar datos no lineales; qué cálculo evita no me acuerdo.
    ideas: [1]
  incorrectas:
  - Permite reducir la dimensión de los datos antes de clasificar, y evita tener que comparar pares de puntos.
  - Es un truco matemático que hace más potente a la SVM.
  - Da fronteras no lineales sin calcular la transformación. Por eso el costo no depende de la cantidad de filas.
- correctas:
  - permite separar datos no lineales sin calcular la transformación a más dimensiones
  - Trabajás en un espacio de mayor dimensión sin mapear los puntos, solo con productos internos
  - creo que da fronteras curvas y evita calcular phi(x) explícitamente
  - podés separar por ejemplo dos círculos, sin armar todas las features polinómicas
  - Hace que la SVM sea no lineal. El kernel da el producto escalar en el otro espacio. No hay que construir esos vectores.
  incorrectas:
  - Permite fronteras no lineales y evita calcular los productos internos, usando las coordenadas transformadas
  - Reduce la dimensión de los datos para separarlos y evita calcular la transformación
  - Da fronteras no lineales sin transformar, así que evita comparar pares de puntos
