respuesta:
- correctas:
  - solo cubre traslaciones, no rotaciones
  - El filtro se desliza, pero no gira.
  - comparte entre posiciones, no entre orientaciones
  - la convolucion no es invariante a rotaciones
  - Equivariante a desplazamientos, no a giros.
  - un detector vertical no ve bordes horizontales
  - girado ya no coincide con el kernel
  - Compartir pesos permite detectar el patrón en cualquier posición, pero no en cualquier ángulo.
  - sirve si el patron se corre de lugar, si lo rotas hace falta otro filtro
  - El filtro es una plantilla con orientación fija; al girar el patrón, deja de encajar.
  - weight sharing da equivariancia a traslacion nomas, para rotaciones necesitas data augmentation
  - Un filtro de bordes verticales da cero ante el mismo borde rotado 90 grados.
  - el kernel se mueve por la imagen siempre derecho, nunca se inclina
  - Lo que se reutiliza son los pesos en distintos lugares; cada orientación debe aprenderse por separado.
  - creo q solo aguanta q lo muevas, no q lo des vuelta
  - Al rotar, los píxeles caen sobre otros pesos y el producto da un valor distinto.
  - las cnn no traen invariancia rotacional, hay q mostrarles ejemplos girados
  - La simetría incorporada es la de corrimiento, no la de giro.
  - lo encuentra arriba abajo o al costado pero con la misma inclinacion con q lo aprendio
  - Los pesos compartidos hacen que el mismo filtro se aplique en todas las posiciones, lo que resuelve las traslaciones. Un patrón girado es, para el filtro, un patrón diferente, y hay que enseñárselo con aumento de datos.
  - si aprendio una rayita parada la detecta en cualquier parte de la foto, pero si la acostas ya no se parece a sus pesos y no se activa
  - La convolución compara celda por celda contra una matriz que siempre tiene la misma orientación. Por eso tolera cambios de ubicación, pero no rotaciones ni, además, cambios de escala.
  - es como un sello q podes apoyar donde quieras pero no podes girar, para agarrar el dibujo torcido necesitarias otros filtros uno por cada angulo
  - "Nada en la capa rota el núcleo: solo lo traslada. La respuesta ante una versión inclinada del patrón puede ser mucho menor, o incluso nula."
  - se esta confundiendo mover con girar, los pesos compartidos te dan lo primero gratis y lo segundo lo tiene q aprender la red de los datos
  - vale para traslacion, no para rotacion
  - Detecta el patrón corrido, no rotado.
  - los filtros dependen de la orientacion
  incorrectas:
  - texto: de los giros se encarga el pooling
    error: creíste que algo en la red gira los filtros
  - texto: No son los pesos compartidos los que lo logran, sino el max pooling, que prueba el filtro en todas las orientaciones y se queda con la que da la respuesta más alta.
    error: creíste que algo en la red gira los filtros
  - texto: el filtro solo gira de a 90 grados, no en cualquier angulo
    error: creíste que algo en la red gira los filtros
  - texto: Lo que rota el filtro es el stride.
    error: creíste que algo en la red gira los filtros
  - texto: los pesos no se comparten
    error: negaste los pesos compartidos
  - texto: En una capa convolucional cada posición tiene sus propios pesos, así que el filtro solo reconoce el patrón en el lugar exacto y con el ángulo en que lo vio al entrenar.
    error: negaste los pesos compartidos
  - texto: no lo detecta ni girado ni corrido, cada zona tiene su filtro
    error: negaste los pesos compartidos
  - solo cubre rotaciones, no traslaciones
  - El filtro gira, pero no se desliza.
  - comparte entre orientaciones, no entre posiciones
  - Compartir pesos permite detectar el patrón en cualquier tamaño, pero no en cualquier ángulo.
  - un detector vertical ve igual los bordes horizontales
  - Cubre traslaciones y no giros; para giros alcanza con agregar padding.
  - solo sirve para traslaciones, y ademas para cambios de escala
  - El filtro no gira, así que una CNN nunca puede aprender objetos rotados, ni con aumento de datos.
  - creo q no cubre rotaciones, eso lo hace sola una capa densa
  - Sí lo detecta en cualquier ángulo, pero únicamente cuando el filtro es grande, de 7×7 o más, porque uno de 3×3 no tiene suficientes pesos para guardar las rotaciones.
  - falla pq al girar cambian los colores
  - "Los filtros no aprenden patrones: son siempre fijos."
  - solo lo detecta girado si esta en el centro
  - Compartir pesos reduce la cantidad de parámetros.
  - los filtros de las primeras capas aprenden bordes y texturas y los de las ultimas aprenden partes de objetos mas complejas
  - Cada filtro produce un mapa de activación.
  - no lo detecta igual de bien
  - Hay que aplicarle un detector de bordes verticales a un borde horizontal.
  - depende del filtro y del patron
  - rotacion filtro angulo pesos
  - si aprendio una rayita parada la detecta tambien acostada o en diagonal, lo q no puede es encontrarla si la corres a otra parte de la foto
  - los pesos compartidos no tienen nada q ver, lo q hace q lo detecte en cualquier angulo es la relu q viene despues de la convolucion
  - compartir pesos quiere decir q todos los filtros de la capa son iguales entre si, entonces hay un solo patron y no queda lugar para los girados
  - El filtro se desliza y también gira, pero lo hace solo durante el entrenamiento y no al predecir.
  - lo detecta girado pero recien en la segunda capa, pq cada capa rota los filtros de la anterior un poco
  - La convolución es invariante a rotaciones; el patrón se pierde por culpa del aplanado final.
  - el pooling es el que da invariancia a la rotación.
  - le falta padding.
  - "Localidad: cada unidad mira una ventana chica. Y pesos compartidos: el mismo filtro sirve en todas las posiciones."
  - Detecta bordes verticales. En una zona uniforme da cero.
- correctas:
  - eso vale para traslaciones, no para rotaciones.
  - un filtro de bordes verticales no responde a uno horizontal; hace falta augmentation
  - El kernel recorre todas las posiciones siempre con la misma orientación.
  - La convolución es equivariante a desplazamientos nada más; girado es otro patrón para el filtro.
  - compartir pesos te da detectarlo en cualquier lugar, no en cualquier ángulo.
  - al rotarlo ya no coincide con los pesos, necesitas otro filtro
  incorrectas:
  - para eso está el padding.
  - solo lo detecta en la misma posición donde lo aprendió
  - Lo logra únicamente si el stride es 1.
  - girado no lo detecta
  - "Compartir pesos solo cubre rotaciones: el filtro gira, pero no se desliza."
  - Compartir pesos cubre traslaciones y cambios de escala, pero el filtro no gira.
- correctas:
  - solo cubre traslaciones.
  - Compartir pesos da equivariancia a traslaciones, no a rotaciones.
  - lo encuentra si está corrido de lugar, pero si está torcido ya no le calza.
  - el filtro pasa por todas las posiciones siempre con la misma orientación, así que uno de bordes verticales no ve los horizontales. Para los giros se usa aumento de datos.
  - El filtro no rota, únicamente se desplaza.
  - weight sharing da translation equivariance, no rotation invariance.
  - sirve si se mueve d lugar no si se jira
  incorrectas:
  - cada filtro aprende el patrón para una única posición de la imagen y no lo reconoce en ninguna otra.
  - los pesos compartidos reducen la cantidad de parámetros.
  - "Compartir pesos solo cubre giros: el filtro gira, pero no se desliza por la imagen."
  - Compartir pesos solo cubre traslaciones. La invariancia a cualquier giro la da el padding.
  - Solo cubre traslaciones, o sea cambios de tamaño del patrón, y el filtro no gira.
- correctas:
  - sirve para traslaciones pero no para rotaciones
  - el filtro lo detecta en cualquier posición, no en cualquier orientación
  - creo que la convolución no es invariante a giros, hay que hacer augmentation
  - un filtro de bordes verticales no responde a uno horizontal
  - El kernel se desplaza siempre con la misma orientación. Girado es otro patrón.
  incorrectas:
  - los pesos no se comparten en una CNN
  - Compartir pesos cubre los giros pero no las traslaciones
  - solo cubre traslaciones, así que hay que agregar padding para que detecte giros
  - cada filtro solo detecta el patrón en la posición donde lo aprendió
