motivo:
- correctas:
  - bordes verticales; en lo uniforme se cancela
  - Bordes verticales. Izquierda igual a derecha da 0.
  - vertical edges, en zonas lisas 1 y -1 se anulan
  - contornos verticales, el resto es parejo y resta cero
  - Cambios izquierda-derecha; sin cambio, cero.
  - borde vertical, los pesos suman 0 en zonas constantes
  - bordes verticales, donde no hay contraste lateral se compensa
  - Detecta bordes verticales; en las zonas uniformes la columna izquierda y la derecha se cancelan.
  - marca los bordes verticales y da 0 donde los dos lados de la ventana valen lo mismo
  - Responde a cambios de intensidad en sentido horizontal. En el fondo y el interior no hay cambio, y la resta da cero.
  - hay muchos ceros pq casi todo es color plano y se anula, solo salta en los bordes verticales
  - Detecta bordes verticales. Los ceros no vienen de una activación, sino de restar dos columnas iguales.
  - ve los costados verticales de la figura, en el resto suma y resta lo mismo
  - "Es una derivada en x: resalta los límites verticales y vale cero donde la imagen es constante."
  - creo q bordes verticales, y los 0 son regiones homogeneas donde lo positivo compensa lo negativo
  - Encuentra transiciones entre columnas. Si la ventana es toda de unos queda 3 − 3 = 0, y si es de ceros, también.
  - lineas verticales del contorno, en los bordes horizontales y lo liso izq y der coinciden y da 0
  - Bordes verticales; la mayoría de las ventanas no tiene diferencia entre un lado y el otro.
  - detecta bordes parados, y donde los pixeles son todos iguales el +1 mata al -1
  - El filtro suma la columna izquierda y resta la derecha, por lo que detecta bordes verticales. En casi todas las ventanas esas columnas son iguales, ya sea dentro o fuera de la figura, y el resultado es cero.
  - lo q busca es donde pasa de claro a oscuro yendo de izquierda a derecha, o sea bordes verticales, y como la imagen es casi toda pareja ahi la cuenta se cancela
  - Como sus pesos suman cero, sobre un área de un solo color siempre da 0. Solo responde en los bordes verticales, y además el signo dice de qué lado están los unos.
  - es tipo un sobel para bordes verticales, compara un costado con el otro y si no hay diferencia no devuelve nada, por eso quedan tantas celdas en cero
  - Detecta las fronteras que corren de arriba abajo. Lejos de ellas la ventana es simétrica, de modo que los términos positivos y negativos se equilibran exactamente.
  - agarra los bordes verticales nomas, en el fondo y en el relleno de la figura los valores no varian de columna a columna asi q la diferencia es nula
  - bordes verticales, lados iguales se cancelan
  - Bordes verticales; lo liso da cero.
  parciales:
  - texto: bordes verticales
    ideas: [1]
  - texto: Detecta los cambios de intensidad entre izquierda y derecha.
    ideas: [1]
  - texto: detecta bordes verticales, lo de los ceros no se
    ideas: [1]
  - texto: El filtro resalta los contornos verticales de la figura, con un signo para el lado izquierdo y el signo opuesto para el derecho.
    ideas: [1]
  - texto: en zonas uniformes los pesos se cancelan
    ideas: [2]
  - texto: Dan 0 porque ahí la columna izquierda y la derecha son iguales.
    ideas: [2]
  - texto: no se q detecta pero donde es todo del mismo color el 1 y el -1 se anulan
    ideas: [2]
  - texto: Los pesos suman cero, así que una región constante produce cero.
    ideas: [2]
  incorrectas:
  - texto: bordes horizontales; en lo uniforme se cancela
    error: confundiste bordes verticales con horizontales
  - texto: Detecta bordes horizontales; en las zonas uniformes la fila de arriba y la de abajo se cancelan.
    error: confundiste bordes verticales con horizontales
  - texto: Como tiene las tres filas iguales, el filtro busca líneas horizontales en la imagen, y da cero en todas las ventanas donde no encuentra un cambio entre arriba y abajo.
    error: confundiste bordes verticales con horizontales
  - texto: bordes verticales; los ceros son por la relu
    error: atribuiste los ceros a la activación
  - texto: Detecta bordes verticales, y muchas celdas dan cero porque la función de activación recorta todos los valores negativos y deja pasar únicamente los positivos.
    error: atribuiste los ceros a la activación
  - texto: marca los bordes verticales y el pooling borra el resto
    error: atribuiste los ceros a la activación
  - texto: detecta zonas uniformes y da 0 en los bordes
    error: invertiste lo que detecta el filtro
  - texto: Responde donde el color es parejo; en los bordes verticales los dos lados se cancelan.
    error: invertiste lo que detecta el filtro
  - Bordes verticales. Izquierda distinta de derecha da 0.
  - bordes verticales, y da 0 pq la columna del medio del filtro es cero
  - Detecta bordes verticales; los ceros vienen del padding.
  - creo q detecta esquinas, y en lo liso se cancela
  - Bordes verticales, y lo uniforme se cancela; además el mapa nunca puede ser negativo.
  - bordes verticales, da 0 en lo parejo y siempre detecta tambien los horizontales
  - Sin padding, el mapa queda más chico que la imagen.
  - cada celda del mapa sale de multiplicar la ventana por el filtro y sumar, y el filtro es el mismo en todas las posiciones
  - Con stride 1 el filtro avanza de a un píxel.
  - suma una de las columnas de los costados y resta la otra
  - detecta un patron y da 0 donde no esta
  - lo q busca es donde pasa de claro a oscuro yendo de arriba para abajo, o sea bordes acostados, y como la imagen es casi toda pareja ahi se cancela
  - agarra los bordes verticales, y quedan tantas celdas en cero pq con stride 1 el filtro se saltea la mayoria de las posiciones y no las calcula
  - Detecta el interior de la figura, y da cero en las celdas donde el filtro todavía no fue entrenado.
  - detecta bordes verticales y los ceros salen de q los valores negativos no se pueden guardar en el mapa
  - Detecta bordes horizontales, y en el resto se cancela.
  - Detecta bordes verticales y da 0 por la ReLU.
  - Porque comparte los pesos.
  - Detecta zonas uniformes y da 0 en los bordes verticales.
  - Detecta bordes verticales y da 0 por el padding.
  - Detecta bordes verticales y da 0 porque los pesos son cero.
  - Bordes verticales, y se cancelan arriba y abajo.
  - Bordes verticales, porque los pesos suman cero solo en el borde.
- correctas:
  - bordes verticales; donde es todo igual la resta da 0
  - Cambios de intensidad de izquierda a derecha. Como los pesos suman cero, en las zonas lisas se anula.
  - es un detector de vertical edges, da cero si las columnas de los costados son iguales
  - Hace columna izquierda menos columna derecha, entonces responde en los contornos verticales. En el fondo y adentro de la figura no hay diferencia y queda 0.
  - bordes verticales, y la mayoria de las ventanas caen en regiones de color constante
  - Saltos de brillo entre columnas; si no hay salto, el +1 y el −1 se compensan.
  parciales:
  - texto: Detecta los bordes verticales.
    ideas: [1]
  incorrectas:
  - Bordes horizontales, y da 0 donde no hay.
  - bordes verticales, da 0 por la relu
  - Detecta las zonas claras de la imagen, y hay muchos ceros porque la columna del medio del filtro vale 0.
  - Detecta bordes horizontales. En las zonas uniformes, la izquierda y la derecha se cancelan.
  - Detecta zonas uniformes. En los bordes verticales, la izquierda y la derecha se cancelan.
- correctas:
  - Bordes verticales; lo uniforme se cancela.
  - Responde a bordes verticales. Donde la intensidad es constante, los pesos positivos y negativos se compensan y la suma es cero.
  - Marca dónde cambia el brillo de izquierda a derecha. Donde los dos costados son iguales, uno menos el otro da nada.
  - Hace la columna izquierda menos la derecha, así que salta en los bordes verticales. En el fondo y adentro de la figura los dos lados valen lo mismo y queda cero. El signo te dice si pasa de claro a oscuro o al revés.
  - No detecta los horizontales sino los bordes verticales; da 0 donde izquierda y derecha coinciden.
  - Vertical edges (tipo Prewitt); en flat regions left − right = 0.
  - bordes verticlaes, dnd es todo parejo el 1 y el -1 se anulan
  parciales:
  - texto: Detecta bordes verticales.
    ideas: [1]
  - texto: "Tantas celdas dan cero porque gran parte de la imagen es pareja: si los nueve píxeles valen lo mismo, lo que suman los tres unos es justo lo que restan los tres menos uno, y no queda nada."
    ideas: [2]
  - texto: Bordes verticales. Lo de los ceros no lo sé explicar.
    ideas: [1]
  incorrectas:
  - Detecta las zonas más brillantes de la imagen, y muchas celdas dan cero porque la ReLU elimina todos los valores negativos que produce el filtro.
  - Detecta un patrón en la imagen, y da cero donde ese patrón no está.
  - Detecta bordes verticales, y en lo uniforme los lados se cancelan. Con los bordes horizontales responde igual de fuerte.
- correctas:
  - bordes verticales, da 0 donde la imagen es constante porque se resta lo mismo
  - Cambios de intensidad de izquierda a derecha; si los dos lados son iguales se anulan
  - Creo que bordes verticales, y los ceros son zonas planas donde no hay contraste
  - "Marca contornos verticales: en un fondo parejo queda 3 - 3 = 0"
  - Es un detector de bordes verticales. Hace columna izquierda menos columna derecha. En casi toda la imagen valen igual y da cero.
  incorrectas:
  - Bordes horizontales; en las zonas uniformes arriba y abajo se cancelan
  - Detecta bordes verticales, y da 0 porque la ReLU anula los negativos
  - Bordes verticales, y da 0 justo donde hay borde porque ahí izquierda y derecha se cancelan
