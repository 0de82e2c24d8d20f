tema: cnn
preguntas:
  - id: cnn-op-imagenes-mas-grandes
    tipo: opciones
    conceptos: [arquitectura-cnn, canales-y-parametros]
    maqueta: conv
    enunciado: >-
      Una red tiene convolución, max pooling de 2×2, aplanado y una capa densa. La rearmás para imágenes de 64×64 en
      vez de 32×32. ¿Dónde aumentan los parámetros?
    opciones:
      - En la capa densa, y no en la convolución
      - texto: En la convolución, y no en la capa densa
        error: olvidaste que los pesos se comparten
        explicacion: El mismo filtro recorre más posiciones, con los mismos pesos.
      - texto: En la convolución y en la capa densa
        error: olvidaste que los pesos se comparten
        explicacion: La convolución produce un mapa mayor, pero sus filtros no cambian.
      - texto: En ninguna de las capas de la red
        error: extendiste los pesos compartidos a la capa densa
        explicacion: La densa tiene un peso por entrada, y ahora recibe unas cuatro veces más.
    respuesta: En la capa densa, y no en la convolución
    pista: Seguí el tamaño de lo que recibe cada capa, y mirá en qué fórmula aparece.
    explicacion: >-
      Los parámetros de una convolución dependen del filtro y de los canales. Los mapas sí crecen, y al aplanarlos
      agrandan la entrada de la capa densa.

  - id: cnn-op-gris-a-color
    tipo: opciones
    conceptos: [canales-y-parametros]
    maqueta: conv
    enunciado: >-
      Una capa de 8 filtros de 3×3, con bias, tiene 80 parámetros con imágenes en gris. ¿Cuántos tiene con imágenes
      RGB?
    opciones:
      - 224
      - texto: 80
        error: olvidaste los canales de entrada
        explicacion: "Cada filtro abarca todos los canales: pasa a ser de 3×3×3."
      - texto: 240
        error: contaste un bias por canal
        explicacion: Se triplican los pesos, pero sigue habiendo un bias por filtro.
      - texto: 216
        error: olvidaste los biases
        explicacion: Son los pesos solos; faltan los 8 biases.
    respuesta: 224
    pista: Separá los 80 en pesos y biases. ¿Cuáles dependen de los canales?
    explicacion: (3·3·3 + 1)·8 = 224. La salida sigue teniendo 8 canales, uno por filtro.

  - id: cnn-op-correr-la-imagen
    tipo: opciones
    conceptos: [equivariancia]
    maqueta: filtro
    enunciado: >-
      Un filtro, con stride 1, da un pico donde hay un borde vertical. Corrés la imagen 5 píxeles a la derecha, sin
      que el borde se acerque a los límites. ¿Qué pasa en el mapa?
    opciones:
      - "El pico se corre 5 lugares: es equivariancia"
      - texto: "El pico se corre 5 lugares: es invariancia"
        error: confundiste equivariancia con invariancia
        explicacion: Invariancia sería que el mapa no cambiara.
      - texto: "El pico queda donde estaba: es invariancia"
        error: creíste que la convolución es invariante
        explicacion: El mapa indica dónde está el patrón, así que lo acompaña.
      - texto: "El pico se pierde: ahí actúan otros pesos"
        error: olvidaste que los pesos se comparten
        explicacion: En todas las posiciones actúa el mismo filtro.
    respuesta: "El pico se corre 5 lugares: es equivariancia"
    pista: El filtro hace la misma cuenta en cada ventana. ¿En cuál cae ahora el borde?
    explicacion: >-
      La convolución es equivariante a traslaciones: la salida se mueve con la entrada. Algo de invariancia aparece
      recién con el pooling, para corrimientos chicos.

  - id: cnn-op-fotos-inclinadas
    tipo: opciones
    conceptos: [data-augmentation]
    enunciado: Tu CNN, entrenada con fotos derechas, falla con fotos inclinadas 30°. ¿Qué cambio ataca el problema?
    opciones:
      - Entrenar con copias rotadas
      - texto: Validar con copias rotadas
        error: aplicaste augmentation fuera del entrenamiento
        explicacion: "La red no aprende de la validación: sus pesos seguirían sin ver rotaciones."
      - texto: Agregar padding en cada convolución
        error: confundiste el papel del padding
        explicacion: El padding conserva el tamaño y los bordes; no gira los filtros.
      - texto: Entrenar más épocas con las mismas fotos
        error: creíste que la convolución ya contempla rotaciones
        explicacion: Los pesos se comparten entre posiciones, no entre ángulos.
    respuesta: Entrenar con copias rotadas
    pista: ¿Qué transformación trae incorporada la arquitectura, y cuáles hay que enseñarle?
    explicacion: >-
      Un filtro no reconoce su patrón girado. Data augmentation se lo muestra, con transformaciones que conserven la
      etiqueta y solo en entrenamiento.

  - id: cnn-op-trescientas-fotos
    tipo: opciones
    conceptos: [fine-tuning]
    enunciado: >-
      Tenés 300 fotos etiquetadas de plantas y una CNN grande, preentrenada con millones de fotos variadas. ¿Por dónde
      empezás?
    opciones:
      - Congelo las primeras capas y entreno las últimas
      - texto: Congelo las últimas capas y entreno las primeras
        error: invertiste qué capas son generales
        explicacion: "Las últimas son las específicas de la tarea anterior: esas hay que cambiar."
      - texto: Reinicio los pesos y entreno todas las capas
        error: desaprovechaste el preentrenamiento
        explicacion: Millones de pesos desde cero con 300 fotos van directo al sobreajuste.
      - texto: Congelo todo y uso su capa de salida tal como viene
        error: olvidaste cambiar la salida
        explicacion: Esa salida predice las clases de la otra tarea, no las tuyas.
    respuesta: Congelo las primeras capas y entreno las últimas
    pista: ¿En qué parte de la red se detectan bordes y texturas?
    explicacion: >-
      Las capas iniciales aprenden rasgos que sirven para casi cualquier imagen. Con pocos datos se congela mucho y se
      entrena poco.

  - id: cnn-op-despues-del-pooling
    tipo: opciones
    conceptos: [pooling]
    maqueta: conv
    enunciado: >-
      Un volumen de 28×28×16 pasa por un max pooling de 2×2 con stride 2. ¿Qué sale, y cuántos parámetros tiene esa
      capa?
    opciones:
      - 14×14×16, sin parámetros
      - texto: 14×14×8, sin parámetros
        error: creíste que el pooling reduce los canales
        explicacion: "Trabaja canal por canal: achica alto y ancho."
      - texto: 14×14×16, con 64 parámetros
        error: le contaste parámetros al pooling
        explicacion: Tomar un máximo no requiere pesos.
      - texto: 27×27×16, sin parámetros
        error: ignoraste el stride
        explicacion: Eso daría avanzando de a un píxel; acá avanza de a dos.
    respuesta: 14×14×16, sin parámetros
    pista: ¿Qué cuenta se hace en cada ventana, y cuántas ventanas entran por lado?
    explicacion: El lado es (28 − 2)/2 + 1 = 14 y los canales se mantienen. El pooling resume con una regla fija.

  - id: cnn-op-que-ve-una-unidad
    tipo: opciones
    conceptos: [campo-receptivo]
    maqueta: conv
    enunciado: >-
      Apilás dos convoluciones de 3×3 con stride 1. ¿De qué zona de la imagen depende una unidad de la segunda?
    opciones:
      - De una de 5×5
      - texto: De una de 3×3
        error: olvidaste que el campo receptivo crece
        explicacion: Ve 3×3 del mapa anterior, y cada una de esas celdas ya resume 3×3 píxeles.
      - texto: De una de 6×6
        error: sumaste los lados sin descontar el solapamiento
        explicacion: "Las ventanas vecinas se pisan: la segunda capa agrega 2, no 3."
      - texto: De una de 9×9
        error: multiplicaste los lados de los filtros
        explicacion: Sería así si la primera avanzara de a 3, sin solaparse.
    respuesta: De una de 5×5
    pista: "Dibujalo en una dimensión: tres celdas contiguas, cada una con su ventana."
    explicacion: >-
      Tres ventanas de 3, corridas de a uno, cubren 5 píxeles. Así, con filtros chicos, las capas profundas llegan a
      ver zonas grandes.
