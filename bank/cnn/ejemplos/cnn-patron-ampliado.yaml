respuesta:
- correctas:
  - es equivariante a traslaciones, no a escala
  - El filtro tiene tamaño fijo.
  - solo vale para desplazamientos, no para zoom
  - el circulo grande no entra en la ventana
  - La convolución no es invariante a la escala.
  - del grande solo ve un tramo casi recto
  - cubre cambios de posicion, no de tamaño
  - La equivariancia de la convolución es respecto de traslaciones; un cambio de escala produce otra respuesta.
  - el kernel mide siempre lo mismo, si agrandas el circulo ya no coincide con el patron
  - Responde igual si el círculo se mueve, no si se amplía.
  - ampliado x5 el filtro agarra un pedacito del borde y no la forma entera
  - Para otros tamaños hacen falta otros filtros o aumento de datos con zoom; compartir pesos solo cubre corrimientos.
  - el filtro se desliza pero no se estira
  - Un círculo cinco veces mayor excede el campo receptivo del filtro y es, para él, otro patrón.
  - creo q equivariante es a moverlo de lugar, con agrandarlo no tiene nada q ver
  - La plantilla aprendida corresponde a un radio determinado y no se adapta a otro.
  - las cnn no traen scale invariance, solo translation equivariance
  - No hay simetría ante dilataciones, únicamente ante desplazamientos.
  - lo detecta en cualquier parte pero del mismo tamaño q lo aprendio
  - "Que la convolución sea equivariante significa que, si la entrada se traslada, el mapa se traslada igual. No dice nada de la escala: el filtro tiene un tamaño fijo y del círculo ampliado solo ve un arco."
  - si el filtro es de 5x5 y el circulo ahora ocupa 25x25, abajo de la ventana queda una rayita o un color liso, nada parecido al circulito, asi q no se activa igual
  - Los pesos compartidos resuelven dónde está el objeto, pero no cuán grande es. Los cambios de tamaño, y además los giros, siempre hay que aprenderlos de ejemplos.
  - es como un molde, lo podes apoyar en cualquier lado pero no se agranda, para el circulo grande necesitas un molde mas grande o capas mas profundas
  - Se confunde trasladar con reescalar. La propiedad vale solo para lo primero; al aumentar el tamaño cambian los píxeles que caen bajo cada peso y el resultado es distinto.
  - la equivariancia es solo para cuando corres la imagen, por eso en data augmentation se mete zoom, pq la red sola no generaliza a otras escalas
  - solo traslaciones, no escalado
  - No es equivariante al tamaño.
  - el kernel no escala con el objeto
  incorrectas:
  - texto: es equivariante a rotaciones, no a escala
    error: le atribuiste a la convolución una simetría que no tiene
  - texto: La convolución es equivariante a la escala, así que ante un círculo cinco veces mayor no responde igual, sino con una activación exactamente cinco veces más fuerte.
    error: le atribuiste a la convolución una simetría que no tiene
  - texto: cubre traslaciones y giros, pero no tamaño
    error: le atribuiste a la convolución una simetría que no tiene
  - texto: Responde igual por ser invariante a la escala, no por ser equivariante.
    error: le atribuiste a la convolución una simetría que no tiene
  - texto: la convolucion no es equivariante a nada
    error: negaste la equivariancia de la convolución
  - texto: "La convolución no tiene ninguna equivariancia: cada posición usa pesos distintos, de modo que el filtro no reconoce el círculo ni ampliado ni corrido a otro lugar."
    error: negaste la equivariancia de la convolución
  - texto: La equivariante es la capa densa, no la convolución.
    error: negaste la equivariancia de la convolución
  - es equivariante a escala, no a traslaciones
  - El filtro cambia de tamaño según el objeto.
  - Responde igual si el círculo se amplía, no si se mueve.
  - el filtro se estira pero no se desliza
  - cubre cambios de tamaño solo hasta el triple
  - Solo vale para traslaciones; con un max pooling ya queda invariante a cualquier escala.
  - el filtro es de tamaño fijo, ademas por eso una cnn nunca puede reconocer objetos grandes
  - Es equivariante a traslaciones, o sea que el mapa siempre queda idéntico al mover la imagen.
  - creo q no cubre escala, pero con padding se soluciona
  - Un filtro convolucional solo puede detectar líneas rectas, porque su operación es lineal, de manera que no responde a ningún círculo, sea chico o grande.
  - responde 25 veces mas pq el area es mayor
  - Al ampliar la imagen cambian los pesos del filtro.
  - solo responde igual si el circulo esta centrado
  - Compartir pesos reduce los parámetros de la capa.
  - cada filtro genera un mapa de activacion q tiene valores altos en los lugares donde aparece el patron q aprendio
  - El pooling reduce la resolución de los mapas.
  - no responde igual ante el circulo ampliado
  - Hay que ver qué parte del círculo queda debajo de la ventana.
  - la equivariancia es otra cosa
  - escala filtro circulo equivariancia
  - el filtro se adapta solo al tamaño del circulo, lo q pasa es q al ampliarlo tambien se corre de lugar y la convolucion no aguanta traslaciones
  - equivariante quiere decir q la salida no cambia nunca le hagas lo q le hagas a la imagen, y eso lo tiene el pooling pero no la convolucion
  - responde igual solamente si subis el stride a 5, pq ahi el filtro se agranda cinco veces y vuelve a cubrir el circulo entero
  - La equivariancia vale para cambios de escala y de ángulo, pero solo en las capas profundas.
  - no responde igual pq los filtros detectan colores y no formas, el tamaño no influye en nada
  - la convolución es invariante, no equivariante.
  - solo es equivariante a rotación.
  - le falta padding.
- correctas:
  - es equivariante a traslacion, no a escala
  - Vale si lo movés de lugar, no si lo agrandás.
  - el circulo grande ni entra en la ventana del filtro
  - el filtro tiene un tamaño fijo y del círculo ampliado solo ve un pedacito de borde. Para eso hacen falta más capas o aumento de datos con zoom.
  - solo para desplazamientos
  - compartir pesos cubre cambios de posición, no de tamaño ni rotaciones.
  incorrectas:
  - responde cinco veces más fuerte.
  - no responde igual
  - La convolución no es equivariante a nada, eso lo aporta la capa densa del final.
  - los filtros solo detectan lineas rectas
  - La equivariancia es solo a rotaciones; el filtro tiene un tamaño fijo.
  - es equivariante a la escala pero no a traslaciones
- correctas:
  - solo vale para traslaciones.
  - La convolución es equivariante a traslaciones, no a cambios de escala.
  - lo encuentra si lo movés de lugar, pero si lo agrandás ya no le entra en la ventanita.
  - el filtro tiene un tamaño fijo y del círculo grande ve apenas un pedacito de borde; la equivariancia habla de correr la imagen. Para los tamaños se usa augmentation con zoom.
  - No hay equivariancia a la escala, solo a los desplazamientos.
  - es translation equivariant, no scale equivariant.
  - es solo p traslacion no p tamaño
  incorrectas:
  - Como la convolución es lineal, al ampliar el círculo cinco veces la respuesta del filtro se multiplica exactamente por cinco, y eso es lo que significa equivariante.
  - Los filtros se aprenden durante el entrenamiento.
  - La equivariancia es solo al tamaño; el filtro tiene una posición fija.
  - Es equivariante a traslaciones y no a escala. También es equivariante a rotaciones.
  - La equivariancia es solo a traslaciones, es decir a giros de la imagen; el filtro tiene un tamaño fijo.
- correctas:
  - el círculo grande ya no entra en el kernel y no coincide con el patrón
  - eso vale si lo movés pero no si le cambiás el tamaño
  - Un filtro de 5x5 vería solo un pedacito de arco del círculo agrandado
  - La convolución no maneja el zoom. Haría falta otro filtro o aumentar datos con varias escalas.
  incorrectas:
  - La equivariancia es solo a rotaciones; el filtro tiene tamaño fijo.
  - al ser equivariante responde exactamente cinco veces más fuerte.
  - el filtro tiene tamaño fijo, así que tampoco detecta el círculo chico si lo cambiás de lugar.
