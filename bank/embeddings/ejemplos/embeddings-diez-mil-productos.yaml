respuesta:
- correctas:
  - Menos dimensiones y captura similitud.
  - mas compacto, y los parecidos quedan cerca
  - es denso y corto, y codifica semejanza
  - Ahorra memoria y aprende relaciones entre productos.
  - baja dimensionalidad + similitud semantica
  - similares quedan juntos y el vector es mas chico
  - Entrada más chica; generaliza entre productos parecidos.
  - Usa vectores densos de pocas dimensiones en vez de 10 000, y los productos similares tienen vectores cercanos.
  - no tenes 10000 columnas llenas de ceros y ademas la distancia dice que tan parecidos son
  - Reduce mucho la dimensión y lo aprendido de un producto se transfiere a los que se le parecen.
  - con 32 o 64 numeros alcanza, y dos yerbas quedan cerca en vez de ser ortogonales
  - Primero, refleja el parecido entre productos; segundo, la representación es mucho más corta.
  - evita el vector gigante y sparse, y capta q productos se comportan igual
  - One-hot es enorme y deja a todos equidistantes; el embedding es chico y acerca los afines.
  - creo q ocupa menos espacio y permite medir similitud con el coseno
  - Comprime la entrada a pocas features y agrupa en el espacio a los artículos relacionados.
  - 1) menor dimension 2) los items q cumplen un rol parecido terminan con vectores parecidos
  - La entrada deja de ser rala y larguísima, y la red comparte información entre productos semejantes.
  - vector mucho mas liviano y la cercania tiene significado, cosa q en one hot no
  - El one-hot tendría 10 000 posiciones, casi todas en cero, mientras que el embedding usa unas decenas. Además aprende una geometría en la que los productos parecidos quedan próximos.
  - por un lado achicas un monton el tamaño de la entrada, y por el otro la red se da cuenta de que coca y pepsi son casi lo mismo y lo que aprende de una le sirve para la otra
  - En one-hot todos los pares están siempre a la misma distancia; el embedding, en cambio, representa qué productos se parecen, y lo hace con una cantidad mucho menor de coordenadas.
  - te salvas de la maldicion de la dimensionalidad porque pasas de diez mil a ponele cincuenta, y un producto con pocas ventas aprovecha lo de sus vecinos en el espacio
  - Es una representación densa y de baja dimensión, más eficiente de guardar y procesar, que no solo identifica al producto sino que expresa su relación con los demás.
  - las dos ventajas serian que el vector es cortito, lo elegis vos y no crece con el catalogo, y que tiene nocion de parecido entre un codigo y otro
  parciales:
  - texto: Tiene muchas menos dimensiones.
    ideas: [1]
  - texto: es denso y ocupa menos memoria
    ideas: [1]
  - texto: En lugar de un vector de 10 000 posiciones casi todas en cero, usa unas pocas decenas de números, así que la entrada es más chica y el cálculo más rápido.
    ideas: [1]
  - texto: vector mas corto y no es sparse como el one hot
    ideas: [1]
  - texto: los productos parecidos quedan cerca
    ideas: [2]
  - texto: Captura similitud entre productos y generaliza mejor a los que se parecen.
    ideas: [2]
  - texto: la distancia entre vectores significa algo, dos yerbas quedan juntas y lo que la red aprende de una le sirve para la otra, en one hot son todos ortogonales
    ideas: [2]
  - texto: Aprende relaciones semánticas entre los códigos.
    ideas: [2]
  incorrectas:
  - texto: No hay que entrenarlo y es más chico.
    error: le atribuiste al embedding ventajas que no tiene
  - texto: cada coordenada es interpretable y los parecidos quedan cerca
    error: le atribuiste al embedding ventajas que no tiene
  - texto: El embedding garantiza que la red no sobreajuste y funciona con códigos de producto que nunca vio, porque cada dimensión corresponde a una propiedad conocida, como el precio o la marca.
    error: le atribuiste al embedding ventajas que no tiene
  - texto: El embedding es largo y disperso, y solo identifica al producto.
    error: cruzaste one-hot con el embedding
  - texto: one hot es mas compacto y deja cerca a los parecidos
    error: cruzaste one-hot con el embedding
  - texto: El embedding es enorme y deja a todos equidistantes; one-hot es chico y acerca los afines.
    error: cruzaste one-hot con el embedding
  - Más dimensiones y captura similitud.
  - mas compacto, y los parecidos quedan lejos
  - Usa menos dimensiones, y los productos con códigos consecutivos quedan siempre cerca.
  - es mas corto y capta similitud, y ademas no tiene parametros
  - Reduce la dimensión y deja a todos los productos ortogonales entre sí, para no confundirlos.
  - achica la entrada porque descarta los productos menos vendidos y se queda con los cien mas frecuentes, y a los parecidos les pone exactamente el mismo codigo
  - Es denso, refleja el parecido entre productos y, como es binario, cada valor ocupa un solo bit de memoria, cosa que con one-hot no se puede lograr.
  - creo que ordena los productos de menor a mayor y normaliza los precios
  - One-hot pone un 1 en la posición del producto y ceros en el resto.
  - los embeddings no son solo para palabras
  - La capa de embedding es una tabla con una fila por producto, y se entrena junto con la red.
  - es mejor y mas eficiente
  - dimension distancia vector producto red
  - Tiene menos dimensiones y no hay que entrenarlo.
  - Es más interpretable y no tiene parámetros.
- correctas:
  - es mas compacto y captura similitud
  - Pasás de 10000 columnas a unas 50, y productos que se comportan parecido tienen vectores parecidos.
  - vector denso y chico en vez de ralo y enorme; aprende relaciones entre productos
  - Ocupa mucha menos memoria por ejemplo, y además lo que aprende de un producto le sirve para los similares, cosa que en one-hot no pasa porque están todos a la misma distancia.
  - menor dimension + la distancia tiene significado
  - Reduce el tamaño de la entrada y agrupa los ítems afines.
  parciales:
  - texto: Usa muchas menos dimensiones.
    ideas: [1]
  incorrectas:
  - No hay que entrenarlo y es más interpretable.
  - es mejor y mas moderno
  - Le da a cada producto un único número entero, y así conserva el orden de los códigos.
  - Tiene muchas más dimensiones, y los productos parecidos quedan cerca.
  - Tiene menos dimensiones, y todos los productos quedan a igual distancia.
- correctas:
  - Da una representación densa de baja dimensión, y aprende a ubicar cerca a los productos similares.
  - Usa unos pocos números en vez de diez mil, y las cosas parecidas quedan con números parecidos.
  - Pasás de diez mil columnas casi todas cero a unas decenas, y además los productos que se comportan igual quedan cerca, mientras que en one-hot todos están a la misma distancia.
  - "No es solo que sea más compacto: también refleja qué productos se parecen."
  - Vector dense y low-dim, y la cosine similarity tiene sentido.
  - es mucho mas chico y los paresidos kedan cerca
  parciales:
  - texto: El embedding aprende una geometría en la que los productos de comportamiento parecido quedan próximos, cosa imposible con one-hot, donde todos los pares son igual de distintos.
    ideas: [2]
  - texto: Los parecidos quedan cerca; la otra ventaja me la olvidé.
    ideas: [2]
  incorrectas:
  - No tiene parámetros que entrenar y cada coordenada tiene un significado claro fijado de antemano, como el precio o el rubro.
  - Es una representación más moderna que suele andar mejor.
  - Tiene muchas más dimensiones, y los productos distintos quedan cerca.
  - Tiene menos dimensiones y los parecidos quedan cerca. Además representa bien códigos que nunca vio.
  - Tiene menos dimensiones, y los productos parecidos, o sea los de código consecutivo, quedan cerca.
- correctas:
  - ocupa menos dimensiones y captura similitud entre productos
  - Es un vector denso y chico, y aprende relaciones entre los códigos
  - creo que es más compacto y que los parecidos tienen vectores parecidos
  - usás 32 números en vez de 10000, y dos gaseosas quedan cerca
  - Reduce mucho el tamaño de la entrada. Además la distancia tiene significado, en one hot son todos igual de distintos.
  parciales:
  - texto: tiene menos dimensiones
    ideas: [1]
  incorrectas:
  - Tiene más dimensiones y los productos parecidos quedan cerca
  - Es más chico y deja a todos los productos a la misma distancia
  - Tiene menos dimensiones, así que no hay nada que aprender
