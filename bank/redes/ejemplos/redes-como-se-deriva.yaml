respuesta:
- correctas:
  - usa la regla de la cadena
  - Todas las derivadas en una pasada hacia atrás.
  - chain rule desde la salida
  - eso es diferencias finitas; backprop deriva analiticamente
  - Propaga el error hacia atrás, capa por capa.
  - un forward y un backward dan todo el gradiente
  - regla de la cadena, sin perturbar pesos
  - Backpropagation aplica la regla de la cadena desde la salida hacia la entrada y obtiene todas las derivadas juntas.
  - no mueve nada, calcula los gradientes con regla de la cadena en una sola pasada para atras
  - Recorre la red en sentido inverso, reutilizando en cada capa las derivadas de la siguiente.
  - va multiplicando derivadas locales desde la perdida hasta la primera capa
  - Lo descripto es derivación numérica. Backpropagation hace una ida, guarda las activaciones y una sola vuelta.
  - seria carisimo, en realidad manda el error de la ultima capa a las anteriores y saca todo de una
  - "Es diferenciación automática en modo reverso: encadena derivadas exactas y no repite el forward."
  - creo q deriva la composicion de funciones de atras para adelante, no prueba peso por peso
  - Calcula ∂L/∂w = ∂L/∂a · ∂a/∂z · ∂z/∂w, empezando por la última capa.
  - con un solo backward pass tenes el gradiente de todos los weights
  - Retropropaga los deltas desde la salida y con ellos obtiene cada derivada parcial simultáneamente.
  - no es a prueba y error, es la regla de la cadena aplicada hacia atras
  - Mover un peso por vez es el método de diferencias finitas, que exige una pasada por parámetro. Backpropagation usa la regla de la cadena y consigue el gradiente completo con una pasada hacia adelante y otra hacia atrás.
  - con un millon de pesos serian un millon de forwards, una locura. lo q hace es arrancar del error en la salida e ir volviendo capa por capa aprovechando lo q ya calculo
  - "Las derivadas se obtienen de forma analítica, siempre de la salida a la entrada, gracias a la regla de la cadena. Además no se modifica ningún peso: eso lo hace después el descenso."
  - primero haces el forward una vez guardando los valores intermedios y despues vas para atras encadenando derivadas, asi salen todas al mismo tiempo sin tocar los pesos
  - El algoritmo reparte la responsabilidad del error hacia las capas anteriores, multiplicando por los pesos y por la derivada de cada activación, en un único recorrido de vuelta.
  - justamente se llama retropropagacion pq el gradiente viaja desde el final hacia el principio por regla de la cadena, no hace falta volver a evaluar la red por cada peso
  incorrectas:
  - texto: chain rule desde la entrada hacia la salida
    error: invertiste el sentido de backpropagation
  - texto: Backpropagation aplica la regla de la cadena desde la entrada hacia la salida y obtiene todas las derivadas juntas.
    error: invertiste el sentido de backpropagation
  - texto: Las derivadas se calculan todas durante la pasada hacia adelante, empezando por la primera capa y terminando en la última, por lo que no hace falta ningún recorrido de vuelta.
    error: invertiste el sentido de backpropagation
  - texto: backprop no deriva, actualiza los pesos
    error: confundiste backpropagation con el descenso por gradiente
  - texto: Backpropagation es el algoritmo de optimización que modifica todos los pesos a la vez, restándoles la tasa de aprendizaje por el gradiente que antes calculó el descenso.
    error: confundiste backpropagation con el descenso por gradiente
  - texto: usa la regla de la cadena y es el q mueve los pesos hacia el minimo
    error: confundiste backpropagation con el descenso por gradiente
  - usa diferencias finitas
  - Una pasada hacia atrás por cada peso.
  - eso es regla de la cadena; backprop usa diferencias finitas
  - mueve todos los pesos a la vez y repite el forward para ver q pasa
  - Perturba una capa entera por vez, no un solo peso.
  - mueve un peso por vez pero repite la pasada hacia atras, no hacia adelante
  - Usa la regla de la cadena, aunque solo obtiene las derivadas de la última capa.
  - va hacia atras con regla de la cadena, y ademas no necesita ninguna pasada hacia adelante
  - Aplica la regla de la cadena, que siempre es más lenta que mover los pesos de a uno.
  - creo q es regla de la cadena, sumando las derivadas de las capas en vez de multiplicarlas
  - Lo que hace es sortear valores nuevos para los pesos, evaluar la pérdida con cada combinación y conservar la mejor, sin calcular derivadas en ningún momento.
  - cambia las entradas, no los pesos, y mira como varia la salida
  - Despeja los pesos óptimos con una fórmula cerrada.
  - invierte las matrices para recuperar la entrada
  - El descenso por gradiente usa las derivadas para actualizar los pesos.
  - la pasada hacia adelante es la q calcula la prediccion de la red a partir de la entrada, aplicando pesos y activaciones
  - Una red puede tener millones de pesos.
  - no mueve un peso por vez
  - Backpropagation no funciona de esa manera.
  - lo hace de una forma mas eficiente
  - derivadas pesos pasada gradiente
  - mueve todos los pesos a la vez.
  - prueba pesos al azar.
  - usa la regla de la cadena y backpropagation actualiza los pesos.
  - usa la regla de la cadena desde la entrada hacia la salida.
  - El gradiente se multiplica por esos pesos en cada capa y se desvanece antes de llegar.
- correctas:
  - usa regla de la cadena hacia atrás.
  - eso son diferencias finitas. backprop saca todos los gradientes con un forward y un backward
  - Propaga el error desde la salida capa por capa, reutilizando derivadas, sin perturbar nada.
  - Las calcula analíticamente, todas juntas, en una sola pasada de atrás para adelante.
  - multiplica derivadas locales desde la pérdida hasta cada peso.
  - chain rule, una pasada alcanza para todos los pesos
  incorrectas:
  - mueve todos los pesos al azar a la vez y ve si mejora.
  - backpropagation no calcula derivadas
  - Mueve una capa por vez y repite la pasada.
  - seria muy lento
  - Usa la regla de la cadena y obtiene todas las derivadas en una sola pasada hacia adelante.
  - Usa la regla de la cadena y hace una pasada hacia atrás por cada peso.
- correctas:
  - usa regla de la cadena.
  - Calcula todas las derivadas en un recorrido hacia atrás, aplicando la regla de la cadena capa por capa.
  - va una vez hacia adelante y vuelve una vez repartiendo la culpa del error entre todos a la vez.
  - eso serían diferencias finitas, carísimas con muchos pesos, aunque sirven para chequear. Backprop propaga el error desde la salida reutilizando cuentas y saca todo el gradiente de una.
  - "No perturba ningún peso: deriva analíticamente de atrás hacia adelante."
  - chain rule en un solo backward pass.
  - es regla d la cadena, una pasada pa atras y listo
  incorrectas:
  - mueve todos los pesos a la vez al azar y conserva el cambio cuando la pérdida baja, sin calcular derivadas.
  - backpropagation sirve para entrenar redes.
  - Usa la regla de la cadena y obtiene una sola derivada en cada pasada hacia adelante.
  - Usa la regla de la cadena en una pasada hacia atrás. Por eso no necesita la pasada hacia adelante.
  - Usa la regla de la cadena, de la entrada hacia la salida, y obtiene todas las derivadas juntas.
- correctas:
  - usa la regla de la cadena de atrás para adelante
  - calcula todos los gradientes juntos con un forward y un backward
  - creo que eso es diferencias finitas, backprop deriva analíticamente capa por capa
  - con un millón de pesos sería carísimo; propaga el error hacia atrás una sola vez
  - No perturba nada. Va encadenando derivadas desde la salida.
  incorrectas:
  - mueve todos los pesos al azar a la vez
  - Usa la regla de la cadena, con una pasada hacia atrás por cada peso
  - mueve una capa entera por vez y repite la pasada hacia adelante
  - usa la regla de la cadena, así que no necesita la pasada hacia adelante
