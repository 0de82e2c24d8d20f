respuesta:
- correctas:
  - ese atributo pasa a dominar la distancia
  - RBF usa distancias, que dependen de la escala.
  - cambian las distancias del kernel
  - Pesa mucho más en ‖x − x′‖².
  - al multiplicar por 1000 tapa a los demas
  - La distancia euclídea es sensible a las unidades.
  - el kernel mide distancias y esa columna las acapara
  - El kernel RBF se calcula con distancias, y el atributo en milímetros pasa a dominarlas.
  - los valores quedan mil veces mas grandes y esa variable pesa mas q el resto en la distancia
  - Su aporte a la distancia al cuadrado se multiplica por un millón, y los otros casi no cuentan.
  - la svm depende de distancias entre puntos, si cambias la escala de una feature cambia quien esta cerca
  - "No mira solo el orden, como un árbol: usa distancias, y el cambio de unidad las deforma."
  - en exp(-gamma d²) el d cambia, entonces cambia la similitud entre los puntos
  - La escala decide cuánto influye cada variable en el kernel; además por eso se usa StandardScaler.
  - creo que si xq el rbf es como knn, el atributo de numeros mas grandes manda en la distancia
  - Las diferencias en ese eje se agrandan y el parecido pasa a depender casi solo de él.
  - sin escalar siempre gana la columna de mayor magnitud al medir la cercania
  - Es como usar un γ enorme solo para ese atributo, que opaca a los restantes.
  - se estira una dimension y se alteran las distancias, asi que sale otra frontera
  - El kernel compara cada par de puntos mediante su distancia euclídea, que suma las diferencias de todos los atributos. Si uno se multiplica por mil, eclipsa a los demás y el modelo cambia.
  - dos personas que diferian en 0,1 ahora difieren en 100, y para el kernel pasan de estar al lado a estar lejisimos aunque en todo lo otro sean iguales
  - La SVM RBF no es invariante a la escala, porque se basa en distancias. La información es la misma, pero el peso relativo del atributo crece y se modifica la matriz de kernel.
  - el modelo no sabe de unidades, solo ve numeros, y al calcular que tan lejos estan los puntos esa variable se come a todas las otras, por eso hay q estandarizar
  - "Al cambiar la unidad de una sola columna se distorsiona la geometría: los puntos que eran cercanos pueden dejar de serlo, y con ello varían los vectores de soporte y las predicciones."
  - como rbf trabaja con la norma de la diferencia entre vectores, el feature con rango mas grande termina decidiendo casi todo y los demas quedan de adorno
  incorrectas:
  - texto: ese atributo deja de contar en la distancia
    error: invertiste el efecto de la escala
  - texto: RBF usa el orden, que depende de la escala.
    error: le aplicaste a la SVM la lógica de los árboles
  - texto: Pesa mucho menos en ‖x − x′‖².
    error: invertiste el efecto de la escala
  - texto: El kernel RBF se calcula con distancias, y los otros atributos pasan a dominarlas.
    error: invertiste el efecto de la escala
  - texto: los valores quedan mil veces mas chicos y esa variable pesa menos q el resto en la distancia
    error: invertiste el efecto de la escala
  - texto: "No usa distancias: mira el orden, como un árbol, y el cambio de unidad lo altera."
    error: le aplicaste a la SVM la lógica de los árboles
  - Ese atributo domina la distancia, y a un árbol de decisión le pasaría lo mismo.
  - cambian las distancias del kernel, incluso si despues estandarizas todas las columnas
  - El kernel usa distancias y ese atributo pesa más, lo que además siempre mejora las predicciones.
  - texto: domina la distancia xq al pasar a milimetros se cambia el orden de los valores
    error: le aplicaste a la SVM la lógica de los árboles
  - texto: Como el milímetro es una unidad más pequeña que el metro, las diferencias en ese atributo se achican y el kernel prácticamente lo ignora al calcular la distancia entre los puntos.
    error: invertiste el efecto de la escala
  - texto: la svm corta cada atributo con un umbral y cuando cambias de unidad los datos quedan ordenados de otra manera, entonces caen del otro lado y la prediccion es otra
    error: le aplicaste a la SVM la lógica de los árboles
  - En milímetros la medición tiene más precisión y aporta información nueva que antes no estaba, por lo que la SVM puede aprender detalles más finos y predice distinto.
  - es solo por errores de redondeo
  - El kernel RBF solo acepta valores entre 0 y 1, y fuera de ese rango falla.
  - creo que es porque la svm supone que los atributos son normales y dejan de serlo
  - Cambia la correlación del atributo con la clase.
  - la svm estandariza sola por dentro asi que las distancias quedan iguales
  - Al cambiar la unidad también se multiplican por mil las etiquetas que hay que predecir.
  - A un árbol no lo afectaría.
  - el scaler tiene que ir adentro del pipeline para que no haya fuga de datos
  - Estandarizar consiste en restarle a cada atributo su media y dividirlo por su desvío, calculados ambos únicamente con los datos de entrenamiento.
  - pueden cambiar las predicciones
  - Si no estandarizás, pasar de metros a milímetros hace que la SVM prediga otra cosa.
  - hay que pensar que calcula el kernel rbf con cada par de puntos
  - Es un modelo delicado y cualquier detalle de los datos lo puede afectar.
  - escala unidades kernel atributo estandarizar
  - cambia el orden de los valores.
  - el kernel usa distancias y ese atributo pesa menos.
  - "El atributo de escala grande domina la varianza y PC1 es ese atributo. La conclusión no vale: los demás atributos no son redundantes."
  - La solución depende solo de los vectores de soporte; los demás puntos tienen coeficiente cero.
- correctas:
  - el rbf se basa en distancias y ese atributo pesaria mucho mas
  - Sus diferencias se multiplican por 1000 y tapan a las otras en ‖x−x'‖2.
  - cambia la distancia euclidea y con ella el kernel
  - qué puntos son parecidos pasa a decidirse casi solo por esa columna, y las demás quedan ignoradas.
  - domina las distancias
  - hay un único γ para todos los atributos, y el que tiene números grandes manda en la similitud.
  incorrectas:
  - en milímetros hay más precisión.
  - siempre hay q estandarizar
  - La SVM corta cada atributo con un umbral, y al cambiar las unidades el umbral queda mal ubicado.
  - cambian las predicciones
  - El kernel usa distancias, y ese atributo deja de influir en ellas.
  - el kernel usa solo el orden de los valores, y ese atributo pasa a dominarlo
- correctas:
  - cambian las distancias.
  - El kernel RBF depende de la distancia euclídea, y al multiplicar un atributo por mil ese atributo la domina.
  - sus números se hacen mil veces más grandes y al ver quién se parece a quién tapa a todo lo demás.
  - Las diferencias en esa columna, al cuadrado, pesan un millón de veces más, así que cambia qué puntos son vecinos y con eso la frontera. A un árbol no le pasaría nada.
  - "La información es la misma, pero el kernel no es invariante a la escala: ese atributo pesa más en la distancia."
  - K = exp(−γ‖x−x'‖2) y esa feature ×1000 domina la norma.
  - el kernel usa distansias y esa variable pasa a pesar muchisimo mas
  incorrectas:
  - en milímetros la medición es más precisa y aporta información nueva, con lo que la SVM siempre termina prediciendo mejor.
  - Un metro son mil milímetros.
  - El kernel usa distancias, y los otros atributos pasan a dominarlas.
  - ese atributo domina las distancias del kernel. Con gamma="scale" no pasaría, porque estandariza cada columna.
  - El kernel usa distancias, y ese atributo, al quedar con valores más chicos, pasa a dominarlas.
- correctas:
  - el RBF depende de distancias y esa variable pasa a pesar mucho más
  - se multiplica por mil y tapa a las demás en el kernel
  - cambian las distancias entre puntos y con eso la frontera
  - una diferencia de 1 pasa a ser 1000 y los otros atributos ya casi no cuentan
  - El kernel calcula la euclídea con los números tal cual. Al agrandar una columna, manda esa.
  incorrectas:
  - en milímetros la medición es más precisa
  - el kernel usa distancias y ese atributo pasa a pesar mil veces menos
  - el atributo domina las distancias, igual que pasaría en un árbol de decisión
  - al cambiar de unidad cambia el orden de los valores y se mueven los umbrales de corte
