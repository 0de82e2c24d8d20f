respuesta:
  correctas:
    - la densa recibe menos entradas
    - Vector aplanado más corto, menos pesos en la densa.
    - achica los mapas y la fully connected se reduce
    - el flatten queda 4 veces mas chico
    - Menos valores que conectar a la capa siguiente.
    - llega un cuarto de los valores a la densa
    - menos features al clasificador, menos pesos
    - El pooling achica los mapas, así que la capa densa recibe menos entradas y necesita menos pesos.
    - reduce alto y ancho a la mitad entonces al aplanar queda un vector mas corto
    - No tiene parámetros propios y divide por cuatro el tamaño de la entrada de la primera densa.
    - la densa tiene un peso por cada valor q le llega y ahora le llegan menos
    - De 28×28×16 se pasa a 14×14×16, y la capa totalmente conectada baja casi a un cuarto.
    - las conv quedan igual, lo q baja son las conexiones de la capa de despues pq el mapa es menor
    - Al submuestrear antes del flatten, la matriz de pesos de la cabeza tiene menos columnas.
    - creo q si xq baja la resolucion y el mlp del final arranca con menos inputs
    - Los pesos de la densa son entradas por unidades, y el pooling disminuye las entradas.
    - de cada 4 numeros queda 1, asi q la fc necesita la cuarta parte de los weights
    - Comprime el volumen que se aplana, con lo que la capa siguiente resulta más liviana.
    - el ahorro esta en la capa densa, q se conecta a un mapa mas chiquito
    - El max pooling no agrega parámetros y reduce a la mitad el alto y el ancho. El vector aplanado queda con la cuarta parte de los valores, y la primera capa densa pierde pesos en la misma proporción.
    - la mayoria de los parametros suelen estar en la densa q viene despues de aplanar, y si antes le achicas los mapas le entran muchos menos numeros asi q baja el total
    - "Aunque el pooling no aprende nada, cambia la dimensión de lo que sigue: cada neurona densa siempre lleva un peso por entrada, y pasa de 12.544 a 3.136 entradas."
    - sin pooling aplanas un monton de valores y cada uno va a todas las neuronas, con pooling son menos valores y entonces menos conexiones, ademas el pooling no suma nada
    - Al resumir cada ventana en un solo número, disminuye la cantidad de activaciones que alimentan al clasificador final, y con ella el número de pesos de ese clasificador.
    - no es q le saque pesos a los filtros, es q el tensor sale mas chico y la capa lineal q lo recibe tiene menos cosas para multiplicar
    - menos entradas para la capa densa
    - Achica el vector que recibe la densa.
  incorrectas:
    - texto: reduce la cantidad de canales
      error: creíste que el pooling cambia los filtros o los canales
    - texto: El pooling achica a la mitad los filtros de las capas convolucionales anteriores, de modo que cada uno tiene menos pesos y el total de parámetros de la red disminuye.
      error: creíste que el pooling cambia los filtros o los canales
    - texto: se queda con los mejores filtros y descarta los otros
      error: creíste que el pooling cambia los filtros o los canales
    - texto: Divide por dos la cantidad de mapas, y la densa recibe menos entradas.
      error: creíste que el pooling cambia los filtros o los canales
    - la densa recibe más entradas
    - Vector aplanado más largo, menos pesos en la densa.
    - achica los mapas y las convoluciones anteriores pierden parametros
    - El pooling achica los mapas, así que la capa densa tiene menos neuronas de salida.
    - el flatten queda 8 veces mas chico
    - el pooling tiene solo 4 pesos, menos q una conv
    - La densa recibe menos entradas, aunque el pooling agrega sus propios pesos entrenables.
    - achica el mapa y baja la densa, ademas sin perder nada de informacion
    - Llegan menos valores a la densa, y los parámetros totales siempre bajan exactamente a la mitad.
    - creo q entran menos valores a la densa pq el pooling apaga neuronas al azar
    - El max pooling recorre los pesos de la red en grupos de cuatro, conserva el mayor de cada grupo y elimina los otros tres, que aportaban poco a la predicción.
    - pq reemplaza a la capa densa y ya no hace falta
    - Reduce la cantidad de imágenes de entrenamiento.
    - pone en cero los pesos chicos como lasso
    - Con stride 2 los filtros comparten más pesos entre sí, y como los parámetros de una convolución dependen del tamaño de la imagen, esa capa queda con la cuarta parte.
    - baja la cantidad de clases de salida
    - El max pooling se queda con el mayor valor de cada ventana.
    - el pooling da un poco de invariancia a los desplazamientos chicos y tambien se puede hacer con el promedio en vez del maximo
    - El pooling no tiene parámetros.
    - agregar pooling reduce los parametros totales
    - Depende de la cantidad de pesos de la primera capa densa.
    - la red queda mas simple
    - pooling stride aplanar parametros
    - la mayoria de los parametros son los pixeles de los mapas, y como el pooling tira tres de cada cuatro pixeles esos parametros desaparecen de la convolucion
    - sin pooling tenes 16 canales y con pooling te quedan 4, entonces hacen falta menos filtros en la capa anterior y ahi esta el ahorro
    - al achicar el mapa la densa q viene despues pasa a compartir pesos como si fuera una convolucion, y por eso el total baja tanto
    - El pooling reduce el tamaño del lote, y con lotes más chicos la red necesita menos pesos.
