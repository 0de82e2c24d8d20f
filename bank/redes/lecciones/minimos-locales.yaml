lecciones:
- concepto: minimos-locales
  pregunta: redes-op-otra-semilla
  alias: [mínimo local, local minima, mínimo global, non-convex, inicialización aleatoria, semilla, random_state]
  dudas:
  - por qué la red da distinto cada vez que la entreno
  - qué significa que el costo no es convexo
  - el descenso siempre llega al mejor mínimo
  - por qué los pesos arrancan al azar
  - qué pasa si inicializo todos los pesos en cero
  - con más épocas salgo de un mínimo local
  pantallas:
  - |
    # El problema
    Entrenás una regresión logística dos veces y llegás a lo mismo. Hacés eso con una red y obtenés dos modelos
    distintos. No hay ningún error.

    # La idea
    Imaginá el costo (la pérdida media) como un terreno: tu posición son los pesos y la altura es el error. El
    descenso por gradiente es una pelota que rueda.

    En la regresión lineal y en la logística, el terreno es convexo: tiene forma de tazón, sin pozos secundarios. Da
    igual dónde sueltes la pelota.

    Con capas ocultas no es convexo: es una sierra con muchos valles. El fondo de cada uno es un mínimo local, y el
    más hondo de todos, el mínimo global. La pelota solo siente la pendiente donde está, y frena en el valle que le
    tocó.

    Dónde la soltás es la inicialización: los pesos de arranque, que se sortean. La semilla es el número que fija ese
    sorteo.
  - |
    # Un ejemplo
    Un terreno de juguete, con un solo peso w:
    | w | 0 | 1 | 2 | 3 | 4 | 5 | 6 |
    | Costo | 9 | 4 | 6 | 8 | 5 | 1 | 7 |

    Si arrancás en w = 2, bajás hasta w = 1 y quedás con costo 4. Si arrancás en 4, bajás hasta 5 y quedás con
    costo 1. Las dos corridas convergieron. Por eso se prueban varias semillas y se comparan en validación.

    # La trampa
    Más épocas no garantizan el mínimo global: en el fondo de un valle la pendiente es 0, y los pasos no te mueven.

    Tampoco sirve evitar el azar poniendo todos los pesos en 0. Las unidades de una capa calcularían lo mismo,
    recibirían la misma corrección y quedarían iguales.
