respuesta:
  correctas:
    - cada arbol empeora demasiado
    - Sube el sesgo de los árboles.
    - corta por atributos al azar, aunque no sirvan
    - Menos correlación, pero árboles muy malos.
    - arboles muy debiles, mas bias
    - Obliga a cortar por variables irrelevantes.
    - baja rho pero perdes calidad por arbol
    - Con un solo candidato cada árbol empeora y sube el sesgo; es un compromiso que se elige por validación.
    - con mtry 1 no elige el atributo, le toca uno random y los cortes son malos
    - Si hay muchos atributos de ruido, casi todas las divisiones serán inútiles y el bosque predice peor.
    - hay un trade off, decorrelacionas pero cada arbol se vuelve mucho menos preciso
    - No importa sólo la correlación sino también la fuerza de cada árbol, que con mtry = 1 cae.
    - si de 100 features sirven 3 casi nunca te toca una buena
    - Lo que se pierde en cada árbol puede superar lo que se gana en diversidad.
    - los arboles quedan casi aleatorios y pueden subajustar, hay q tunearlo con oob
    - Baja ρ, pero aumenta el error individual, porque el nodo no puede escoger la variable más informativa.
    - no siempre, tan chico hace q los arboles sean flojos y el promedio no arregla ese sesgo
    - Un mtry demasiado bajo degrada a los miembros; el óptimo depende de los datos.
    - quedan re distintos pero cada uno predice bastante peor
    - Es cierto que minimiza la correlación, pero el atributo de cada corte sale por sorteo, sirva o no. Los árboles quedan más sesgados, y el mejor valor se busca con validación u OOB.
    - creo que no porque si solo le das una columna por corte muchas veces va a ser una que no tiene nada que ver, y terminas promediando arboles que son una porqueria
    - El error del bosque depende de ρ y también de cuánto erra cada árbol. Con mtry = 1 lo segundo puede crecer mucho, sobre todo si además hay pocos predictores relevantes.
    - la diversidad no es gratis, al no haber competencia entre features los splits son poco informativos y cada arbol pierde poder predictivo, por eso se usa algo intermedio tipo raiz de p
    - Reducir mtry cambia varianza por sesgo. En el extremo, los árboles desperdician cortes en atributos sin señal, y ese deterioro no siempre queda compensado por la menor correlación.
    - te pasas de rosca, los arboles no se parecen en nada pero tampoco aprenden bien el patron porque no pueden buscar la mejor variable para cortar
  incorrectas:
    - texto: mtry 1 los deja mas correlacionados
      error: invertiste el efecto de mtry
    - texto: Con mtry = 1 todos los árboles eligen el mismo atributo y salen casi idénticos; para bajar la correlación hay que usar un mtry grande, que les da más opciones para diferenciarse.
      error: invertiste el efecto de mtry
    - texto: es al reves, la menor correlacion se consigue con mtry igual a p
      error: invertiste el efecto de mtry
    - texto: Con un solo candidato cada árbol mejora, pero sube la correlación entre ellos.
      error: invertiste el efecto de mtry
    - Baja demasiado el sesgo de los árboles.
    - cada arbol mejora demasiado
    - Más correlación, pero árboles muy buenos.
    - con mtry 1 elige siempre el mejor atributo y los cortes son todos iguales
    - Con mtry = 1 el bosque tiene un solo árbol y no hay nada que promediar.
    - cada arbol queda como un stump de un solo corte y tiene mucho sesgo
    - Cada árbol empeora, porque sólo puede usar un único atributo en todos sus cortes.
    - los arboles salen peores, por eso siempre conviene usar todos los atributos
    - Sube el sesgo de cada árbol, aunque eso se arregla por completo agregando más árboles.
    - creo que cada arbol predice peor y ademas el entrenamiento se vuelve mucho mas lento, porque con un solo candidato por corte hay que evaluar muchos mas umbrales en cada nodo
    - conviene que los arboles esten bien correlacionados
    - El valor óptimo de mtry es siempre la raíz cuadrada de la cantidad de atributos, como está demostrado para cualquier conjunto de datos, así que no hay necesidad de probar otros.
    - con mtry 1 es lo mismo q un bagging
    - Con mtry = 1 cada árbol se entrena con una sola fila y no aprende nada.
    - mtry no influye en el error del bosque, solamente en el tiempo que tarda en entrenar, por lo que cualquier valor da el mismo resultado en validación.
    - los atributos se sortean de nuevo en cada corte
    - La varianza del promedio tiende a ρσ² cuando hay muchos árboles.
    - Cada árbol del bosque se entrena además con su propia muestra bootstrap de las filas.
    - no siempre conviene mtry = 1
    - Imaginá una tabla con 100 atributos.
    - los extremos nunca son buenos
    - mtry, correlacion, atributos, bosque
