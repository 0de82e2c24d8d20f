respuesta:
- correctas:
  - los puntos caen sobre una recta
  - Una es función lineal de la otra.
  - correlacion perfecta, una sola dimension
  - "F = 1,8·C + 32: son colineales."
  - son linealmente dependientes, pc2 tiene varianza 0
  - La correlación es 1.
  - misma informacion, columna totalmente redundante
  - Fahrenheit es una transformación lineal de Celsius, así que todos los puntos quedan alineados.
  - estan perfectamente correlacionadas, una direccion alcanza para describir todo
  - La nube es una recta sin ancho, y el segundo autovalor es cero.
  - una sale de la otra multiplicando y sumando una constante, no agrega nada
  - La matriz centrada tiene rango 1 porque una columna es múltiplo de la otra.
  - es el mismo dato en otra escala, si lo graficas te da una linea
  - No es por las unidades sino por la relación lineal exacta entre ambas.
  - hay colinealidad total entonces no queda varianza para la segunda
  - "Los datos son en realidad unidimensionales: PC1 sigue la recta de conversión."
  - la conversion es lineal y nada se aparta de esa recta
  - Las dos variables tienen dependencia afín, por lo que la covarianza es singular.
  - miden exactamente lo mismo con una formula lineal, toda la variacion va en un eje
  - Como °F se obtiene de °C con una fórmula lineal, los puntos están exactamente sobre una recta. PC1 es esa recta y en la dirección perpendicular no hay dispersión.
  - creo que si porque es la misma temperatura dos veces, la segunda columna no aporta informacion nueva y queda todo en una linea
  - "Es el caso extremo de redundancia: el coeficiente de correlación vale uno. Además, aunque se estandarice, los puntos siguen siempre sobre una misma recta."
  - si dibujas celsius contra fahrenheit no te queda una nube sino una raya, y proyectando sobre esa raya no perdes absolutamente nada
  - Tras centrar, las columnas son proporcionales, con factor 1,8; existe un único autovalor no nulo y concentra la totalidad de la varianza.
  - sabiendo una calculas la otra con una ecuacion de primer grado, asi que hay un solo grado de libertad y lo agarra entero la primera componente
  incorrectas:
  - los puntos caen sobre una parabola
  - Una es función no lineal de la otra.
  - texto: La correlación es 0.
    error: creíste que las columnas son independientes
  - texto: son linealmente independientes, asi que pc1 se queda con toda la varianza
    error: creíste que las columnas son independientes
  - La nube es una recta sin ancho, y el primer autovalor es cero.
  - texto: No es por la relación lineal sino por las unidades distintas de ambas.
    error: lo atribuiste a las unidades
  - texto: Los puntos están sobre una recta, pero si estandarizo cada componente pasa a explicar el 50 %.
    error: lo atribuiste a las unidades
  - estan perfectamente correlacionadas, entonces pca borra la columna de fahrenheit y deja celsius
  - Una es función lineal de la otra, y por eso las dos tienen la misma varianza.
  - hay colinealidad total, asi q pc2 es igual a pc1 y tambien explica el 100%
  - texto: fahrenheit tiene numeros mas grandes
    error: lo atribuiste a las unidades
  - texto: Las columnas no tienen relación entre sí.
    error: creíste que las columnas son independientes
  - texto: Como los grados Fahrenheit tienen una escala mayor, su varianza domina a la de Celsius y la primera componente se queda con todo; es el típico problema de no estandarizar.
    error: lo atribuiste a las unidades
  - con solo dos columnas la primera componente siempre explica el 100%, porque pca reduce una dimension y la que queda tiene que tener toda la varianza
  - texto: Al ser dos mediciones independientes, no comparten información, y PCA puede concentrar toda la varianza en una componente sin que la otra interfiera en el cálculo.
    error: creíste que las columnas son independientes
  - por definicion pc1 explica toda la varianza en cualquier tabla de datos
  - La temperatura es constante, así que no hay varianza que repartir entre las componentes.
  - porque las dos columnas tienen exactamente los mismos valores numericos
  - Una de las columnas funciona como etiqueta.
  - PC1 es la dirección de máxima varianza.
  - celsius y fahrenheit son dos unidades que se usan para medir temperatura
  - Con dos columnas hay como máximo dos componentes, que son ortogonales.
  - pc1 explica el 100% de la varianza de esa tabla
  - Se ve dibujando la nube de puntos.
  - es obvio por los datos
  - temperatura varianza pc1 columnas grados
  - La primera componente se lleva todo y la segunda no explica nada.
  - Fahrenheit domina por su escala.
  - PC1 siempre explica todo.
  - son dos columnas numéricas.
- correctas:
  - correlacion 1, todo cae en una recta
  - F = 1,8·C + 32, así que hay una sola dimensión real.
  - son colineales y el segundo autovalor es 0
  - la segunda columna no agrega nada, es la primera reescalada y corrida. Si graficás queda una línea y no sobra varianza para PC2.
  - la covarianza tiene rango 1
  - son perfectamente redundantes, linealmente.
  incorrectas:
  - con dos columnas PC1 siempre explica todo.
  - PC1 explica toda la varianza
  - Los Fahrenheit tienen números más grandes, así que PC1 se queda con esa columna e ignora la otra.
  - tienen la misma varianza
  - Una columna es independiente de la otra, así que los puntos caen sobre una recta.
  - los puntos caen sobre una recta, que es la dirección de PC2
- correctas:
  - están sobre una recta.
  - Las columnas tienen correlación perfecta, así que toda la varianza está en una dirección.
  - es el mismo dato dos veces y al dibujarlo queda una raya derecha.
  - Fahrenheit es 1,8 por Celsius más 32, así que los puntos quedan alineados y para la segunda componente no sobra nada. Pasa estandarices o no.
  - "No importa que cambie la unidad: una es función lineal de la otra."
  - son colineales, caen en una rceta
  incorrectas:
  - Fahrenheit tiene números más grandes y PCA se queda con esa columna y descarta la otra.
  - PC1 es la componente que más varianza explica.
  - Una es función lineal de la otra. Si se estandarizara, cada componente explicaría el 50 %.
  - Una columna es función cuadrática de la otra, y los puntos caen sobre una recta.
- correctas:
  - están perfectamente correlacionadas
  - una es transformación lineal de la otra, hay una sola dimensión real
  - creo que los puntos quedan todos alineados
  - Es la misma información dos veces. Una dirección alcanza para todo.
  incorrectas:
  - PC1 siempre explica toda la varianza
  - Los °F tienen más escala y dominan; estandarizando sería mitad y mitad
  - las columnas son ortogonales y caen sobre una recta
  - caen sobre una recta, así que PC1 se queda con °F y le da carga cero a °C
