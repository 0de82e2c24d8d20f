respuesta:
- correctas:
  - bordes verticales; da 0
  - Borde vertical, cero.
  - vertical edges, en zona lisa 0
  - contornos verticales y se anula
  - Cambios de izquierda a derecha; nulo.
  - gradiente horizontal de intensidad, da cero
  - prewitt de bordes verticales, 0
  - Detecta bordes verticales, y sobre una zona de color uniforme da cero.
  - marca los bordes verticales, si es todo igual se cancela y queda 0
  - Responde a diferencias de brillo entre la izquierda y la derecha; en una región pareja vale 0.
  - da 0 pq los pesos suman cero, y lo q detecta son bordes verticales
  - No detecta bordes horizontales sino verticales; en un área homogénea el resultado es nulo.
  - busca un salto de claro a oscuro yendo para el costado, en color plano da cero
  - Resalta límites que corren de arriba abajo. Con valor constante c queda 3c − 3c = 0.
  - creo q lineas o bordes verticales, y en lo uniforme no responde, da 0
  - "Es una derivada en x: encuentra transiciones entre columnas y se anula donde no hay cambio."
  - contraste entre columna izq y der o sea borde parado, con todo del mismo color cero
  - Es un detector de aristas verticales, tipo Sobel, con salida 0 en el fondo liso.
  - bordes en vertical, y si son todos 5 da 15-15=0
  - El filtro suma la columna izquierda y resta la derecha, así que se activa en los bordes verticales. En una zona uniforme las dos columnas son iguales y el resultado es cero, sea cual sea el brillo.
  - lo q hace es comparar un lado con el otro, entonces salta cuando hay un borde vertical, y si el color es parejo los 1 y los -1 se matan y te da 0
  - Sobre un color constante siempre da 0, porque los positivos compensan a los negativos. El patrón que detecta es un borde vertical, y además el signo indica de qué lado está lo claro.
  - detecta donde cambia la intensidad en sentido horizontal, q es lo mismo q decir bordes verticales, en una pared toda blanca no hay diferencia asi q cero
  - Da un valor grande cuando la ventana tiene una mitad izquierda clara y una mitad derecha oscura, o sea, una frontera vertical. Si no hay variación, la suma es nula.
  - sirve para encontrar los costados de las cosas, los bordes verticales, los horizontales no los ve. en una zona sin cambios devuelve cero
  - detecta bordes verticales, uniforme da cero
  - Bordes verticales. Resultado nulo.
  - borde vertical; se cancela, 0
  parciales:
  - texto: bordes verticales
    ideas: [1]
  - texto: Detecta cambios de intensidad entre la izquierda y la derecha.
    ideas: [1]
  - texto: es un detector de bordes verticales, lo otro no se
    ideas: [1]
  - texto: Resta la columna derecha de la izquierda, por lo que responde con fuerza cuando la ventana cae sobre un borde vertical de la imagen.
    ideas: [1]
  - texto: en zona uniforme da 0
    ideas: [2]
  - texto: Sobre un color parejo da cero, porque los pesos suman cero.
    ideas: [2]
  - texto: el patron no se, pero si es todo igual se cancela y da 0
    ideas: [2]
  - texto: En una región constante los unos y los menos unos se compensan y el resultado es nulo.
    ideas: [2]
  incorrectas:
  - texto: bordes horizontales; da 0
    error: confundiste la orientación del borde
  - texto: Detecta bordes horizontales, y sobre una zona de color uniforme da cero.
    error: confundiste la orientación del borde
  - texto: Como las tres filas son iguales, el filtro responde a las líneas horizontales, es decir, a los cambios de brillo entre arriba y abajo; en una zona uniforme se cancela.
    error: confundiste la orientación del borde
  - texto: diagonales, y en lo liso cero
    error: confundiste la orientación del borde
  - texto: bordes verticales; da 1
    error: erraste dónde responde el filtro
  - texto: marca los bordes verticales, si es todo igual da el valor del color
    error: erraste dónde responde el filtro
  - texto: El filtro detecta las zonas de color uniforme, donde alcanza su valor máximo porque todos los píxeles coinciden, y da cero cuando se encuentra con un borde vertical.
    error: erraste dónde responde el filtro
  - texto: Borde vertical, y en zona pareja da 3.
    error: erraste dónde responde el filtro
  - detecta esquinas y da 0
  - suaviza la imagen, en lo uniforme da el promedio
  - Bordes verticales, y da cero gracias a la ReLU.
  - bordes verticales y da 0, pero solo si la zona es negra
  - Detecta bordes verticales y da cero en lo uniforme; además detecta igual los horizontales.
  - creo q bordes verticales, y en uniforme siempre -1
  - El filtro tiene nueve pesos y ningún bias.
  - en una cnn los filtros no se diseñan a mano, se aprenden con backpropagation, y los de las primeras capas suelen ser simples
  - La columna del medio no influye en la cuenta.
  - hay q probarlo con una ventana toda de cincos
  - detecta un patron y da un valor
  - lo q hace es comparar la fila de arriba con la de abajo, entonces salta cuando hay un borde acostado, y si el color es parejo te da 0
  - sirve para encontrar bordes verticales, y en una zona toda del mismo color da mas alto cuanto mas clara sea pq suma los nueve pixeles
  - Como tiene un cero en el centro, detecta puntos oscuros aislados, y sobre un color constante se anula.
  - detecta cambios de intensidad en sentido vertical, de arriba para abajo, y donde no hay cambios devuelve cero
  - Detecta bordes verticales, y sobre una zona de color uniforme da el triple del valor del píxel.
  - responde a los bordes en diagonal pq va de 1 a -1, y en una region pareja vale 0
  - Marca las regiones donde la izquierda y la derecha son iguales, y ahí da un valor alto.
  - Detecta bordes horizontales y da cero.
  - Detecta bordes verticales y da el promedio de la zona.
- correctas:
  - Bordes verticales; 0.
  - cambios de intensidad de izquierda a derecha, y en zona lisa se cancela y da cero
  - Resta la columna derecha a la izquierda, así que responde a contornos verticales. Con color parejo da 0.
  - Es un detector de gradiente horizontal (borde vertical). Los pesos suman cero, entonces en lo uniforme no responde.
  - vertical edges, output nulo
  - Da cero si todo es igual, y se activa cuando un costado es más claro que el otro.
  parciales:
  - texto: Detecta bordes verticales.
    ideas: [1]
  incorrectas:
  - Bordes horizontales, y da 0.
  - bordes verticales, da el mismo color de la zona
  - Suaviza la imagen; da el promedio.
  - Detecta bordes verticales. En una zona uniforme da uno.
  - Detecta zonas uniformes. En un borde vertical da cero.
- correctas:
  - Responde a bordes verticales, y en una región constante la salida es nula porque los pesos suman cero.
  - Marca dónde cambia el brillo de izquierda a derecha; si todo es del mismo color no da nada, cero.
  - Resta la columna derecha de la izquierda, entonces se prende cuando hay un borde vertical, y si todo vale lo mismo se cancela y da 0. Si lo trasponés detecta los horizontales.
  - No detecta bordes horizontales sino verticales, y en zona lisa da cero.
  - Vertical edges (Prewitt); 3c − 3c = 0.
  - bordes verticlaes y en uniforme 0
  parciales:
  - texto: Detecta bordes verticales, porque compara los píxeles de la izquierda con los de la derecha y responde fuerte cuando un lado es claro y el otro oscuro, con el signo según cuál sea cuál.
    ideas: [1]
  - texto: Sobre una zona uniforme da cero.
    ideas: [2]
  - texto: Bordes verticales; cuánto da no sé.
    ideas: [1]
  incorrectas:
  - Es un filtro de suavizado que promedia los píxeles vecinos para sacar ruido, así que sobre una zona uniforme devuelve el mismo color que había.
  - El filtro se desliza por la imagen multiplicando y sumando.
  - Detecta bordes horizontales. En una zona uniforme da cero.
  - Detecta bordes verticales y en zona uniforme da cero. Responde igual de fuerte a los horizontales.
  - Detecta bordes verticales, o sea cambios de arriba hacia abajo, y en una zona uniforme da cero.
- correctas:
  - bordes verticales, y en uniforme 0
  - cambios de intensidad de izquierda a derecha, si es todo igual se cancela
  - creo que contornos verticales y da cero porque los pesos suman 0
  - Borde vertical. Con todo en 5 queda 15-15=0
  - Resta la columna derecha a la izquierda. Marca los bordes verticales. En una zona lisa no responde, da nulo.
  parciales:
  - texto: detecta los bordes verticales
    ideas: [1]
  incorrectas:
  - Detecta bordes verticales, y en una zona uniforme devuelve el valor del color.
  - Bordes verticales u horizontales, y en zona uniforme da cero.
