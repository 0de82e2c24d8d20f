respuesta:
- correctas:
  - localidad y pesos compartidos
  - Patrones locales, válidos en cualquier posición.
  - conectividad local y weight sharing
  - localidad e invariancia a traslaciones
  - Vecindad espacial y estacionariedad.
  - ventana chica, mismo filtro en todos lados
  - locality y equivariancia traslacional
  - Que los píxeles cercanos están relacionados y que un patrón es el mismo aparezca donde aparezca.
  - cada neurona mira solo un pedacito y los mismos pesos se usan en toda la imagen
  - Se comparten los parámetros entre posiciones, y cada unidad tiene un campo receptivo reducido.
  - q lo importante esta en zonas chicas y q un borde es un borde arriba o abajo
  - Alcanza con observar un entorno pequeño, y un detector útil en un lugar sirve en los demás.
  - conexiones ralas solo con pixeles vecinos, y el kernel se repite deslizandose por la foto
  - "No supone nada sobre giros: supone rasgos locales y que su ubicación no cambia lo que son."
  - creo q son q la info es local y q no importa en q parte de la imagen este el patron
  - Los píxeles contiguos se correlacionan más que los lejanos, y las estadísticas son iguales en toda la imagen.
  - mira de a parches y reutiliza el mismo filtro en cada parche
  - Primero, el principio de localidad; segundo, la compartición de parámetros.
  - las features se detectan con pocos pixeles juntos y pueden aparecer en cualquier lado
  - "El primero es la localidad: para reconocer un rasgo basta una ventana de píxeles vecinos. El segundo es que ese rasgo puede estar en cualquier posición, y por eso se usa el mismo filtro en todas."
  - la densa conecta todo con todo, en cambio la conv asume q solo importan los de al lado y ademas q lo q aprendio en una esquina le sirve igual en la otra
  - Supone que un ojo se ve igual a la izquierda o a la derecha, así que siempre aplica los mismos pesos, y que para verlo no hace falta mirar la foto entera sino una región acotada.
  - uno es q los patrones son chiquitos y estan hechos de pixeles pegados, y el otro q si los corres de lugar siguen siendo lo mismo, por eso tiene tan pocos parametros
  - "Trae dos sesgos inductivos: estructura espacial local, con cada unidad conectada a un vecindario de 3×3 o similar, y simetría ante desplazamientos, con pesos atados entre todas las unidades del mapa."
  - basicamente q podes ir con una lupa viendo de a un cuadradito, y q es la misma lupa con los mismos numeros la q pasas por toda la imagen
  - vecinos relacionados, patrones repetibles en todo lugar
  - Localidad y parámetros compartidos.
  parciales:
  - texto: localidad
    ideas: [1]
  - texto: Que los píxeles vecinos están relacionados entre sí.
    ideas: [1]
  - texto: cada unidad mira solo una ventana chica, el otro no me acuerdo
    ideas: [1]
  - texto: Supone que los patrones importantes se forman con píxeles cercanos, de modo que no hace falta conectar cada neurona con toda la imagen.
    ideas: [1]
  - texto: pesos compartidos
    ideas: [2]
  - texto: Que un mismo patrón puede aparecer en cualquier posición.
    ideas: [2]
  - texto: se usa el mismo filtro en todos lados xq un borde es igual arriba q abajo
    ideas: [2]
  - texto: "Equivariancia a traslaciones: lo que sirve en un lugar sirve en los otros."
    ideas: [2]
  - texto: "Compartir pesos solo cubre traslaciones: el filtro se desliza por la imagen, pero no gira."
    ideas: [2]
  incorrectas:
  - texto: localidad e invariancia a rotaciones
    error: le atribuiste a la convolución un supuesto que no tiene
  - texto: Supone que los objetos son los mismos aunque estén girados o cambien de tamaño, y por eso un único filtro los reconoce en cualquier orientación y a cualquier escala.
    error: le atribuiste a la convolución un supuesto que no tiene
  - texto: pesos compartidos e invariancia de escala
    error: le atribuiste a la convolución un supuesto que no tiene
  - texto: Que los píxeles son independientes y que su orden no importa.
    error: le atribuiste a la convolución un supuesto que no tiene
  - localidad y pesos distintos en cada posicion
  - Patrones globales, válidos en cualquier posición.
  - Que los píxeles lejanos están más relacionados y que un patrón es el mismo aparezca donde aparezca.
  - cada neurona mira toda la imagen y los mismos pesos se usan en todos lados
  - Localidad y pesos compartidos, y por eso tiene más parámetros que una densa.
  - ventana chica y mismo filtro en todos lados, ademas los filtros son fijos y no se aprenden
  - creo q localidad y q el objeto siempre esta centrado
  - Da por sentado que todas las imágenes son cuadradas y están en escala de grises, mientras que una capa densa puede trabajar con cualquier forma y con color.
  - normalidad y linealidad de los pixeles
  - Patrones locales que valen en cualquier lugar y en cualquier ángulo.
  - Una capa convolucional tiene muchos menos parámetros que una densa.
  - despues de la convolucion suele venir una relu y un pooling, y al final se aplana todo para pasarlo por capas densas
  - Las imágenes a color tienen tres canales.
  - Uno dice cuánto mira cada unidad y el otro qué tienen en común.
  - filtros y pooling
  - uno es q los patrones estan hechos de pixeles pegados y el otro q cada patron aparece siempre en el mismo lugar de la foto, por eso cada zona tiene su filtro
  - la conv asume q todos los pixeles se relacionan con todos por igual y q da lo mismo si los mezclas, en cambio la densa mira los de al lado
  - Supone que el fondo es uniforme y que en cada imagen hay un solo objeto, bien iluminado.
  - Localidad e invariancia a la rotación.
  - Que los píxeles son independientes y hay pesos distintos en cada posición.
  - Congelo las primeras, cercanas a la entrada. Detectan patrones generales, como bordes y texturas, que sirven para cualquier imagen.
- correctas:
  - localidad y weight sharing
  - conexiones locales + equivarianza a traslaciones
  - Supone que para detectar algo alcanza con mirar un pedacito de la imagen, y que un detector útil en una esquina también sirve en el resto.
  - campo receptivo chico y los mismos pesos en toda la imagen
  - Los rasgos son locales y no dependen de la posición.
  parciales:
  - texto: Que la información importante es local, entre píxeles vecinos.
    ideas: [1]
  incorrectas:
  - Que las imágenes son cuadradas y están normalizadas.
  - invariancia a rotacion y a escala
  - Que los píxeles son independientes entre sí y que todos siguen una distribución normal.
  - "Localidad: cada unidad mira toda la imagen. Y pesos compartidos: el mismo filtro en todas las posiciones."
  - Localidad, con ventanas chicas, y un filtro distinto para cada posición.
- correctas:
  - Conectividad local, porque los píxeles cercanos están relacionados, y equivariancia a traslaciones, porque un patrón puede aparecer en cualquier lugar.
  - Que lo importante se ve mirando pedacitos vecinos, y que una misma cosa se reconoce igual esté donde esté.
  - Supone que alcanza con mirar un entorno chico de cada píxel y que el detector que sirve en una esquina sirve también en el resto de la imagen. Gracias a eso tiene muchísimos menos parámetros que una densa.
  - "No conecta todo con todo: supone patrones locales, y que el mismo filtro vale en toda la imagen."
  - Locality y weight sharing (translation equivariance).
  - q los patrones son locales y q se repiten en cualqier posicion
  parciales:
  - texto: "Supone localidad: los píxeles vecinos están mucho más relacionados que los lejanos, así que cada unidad se conecta solo con una ventana chica en vez de con la imagen entera."
    ideas: [1]
  - texto: Que el mismo filtro sirve en todas las posiciones.
    ideas: [2]
  - texto: Uno es pesos compartidos; el otro no me sale.
    ideas: [2]
  incorrectas:
  - Supone que los píxeles son independientes entre sí y que sus intensidades siguen una distribución normal, lo que permite procesarlos por separado.
  - Que las imágenes tienen estructura y muchos píxeles.
  - "Localidad: cada unidad mira toda la imagen. Y pesos compartidos: un filtro para cada posición."
  - Localidad y pesos compartidos. Eso la hace además invariante a rotaciones.
  - Localidad, y pesos compartidos, es decir que todas las capas usan el mismo filtro.
- correctas:
  - localidad e invariancia a la traslación
  - que los píxeles cercanos están relacionados y que un patrón puede aparecer en cualquier lado
  - creo que conexiones locales y compartir los pesos
  - Un borde se reconoce mirando un parche chico, y es el mismo borde arriba o abajo en la foto
  - Supone que la información útil está en el vecindario. También que el mismo detector vale para toda la imagen. La densa no asume nada de eso.
  parciales:
  - texto: que importan los píxeles vecinos, o sea localidad
    ideas: [1]
  incorrectas:
  - Localidad e invariancia a rotaciones y cambios de escala.
  - Cada unidad mira una ventana chica, y cada posición tiene su propio filtro.
  - Pesos compartidos y que los píxeles son independientes entre sí.
