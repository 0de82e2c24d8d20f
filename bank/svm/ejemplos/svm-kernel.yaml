respuesta:
  correctas:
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
