lecciones:
- concepto: componentes-principales
  pregunta: pca-op-nube-en-bajada
  maqueta: pca
  alias: [PCA, análisis de componentes principales, principal component analysis, PC1, PC2, reducción de dimensionalidad, ACP]
  dudas:
  - qué es pca y para qué sirve
  - qué es la primera componente principal
  - por qué se busca la dirección de mayor varianza
  - por qué la segunda componente es perpendicular
  - cómo resumo muchas columnas en pocas
  - cómo reconozco pc1 en una nube de puntos
  pantallas:
  - |
    # El problema
    Tenés la altura y el peso de muchas personas. Los altos suelen pesar más, así que las dos columnas dicen casi lo
    mismo. ¿Podrías describir a cada persona con un solo número, algo como su «tamaño», sin perder mucho?

    # La idea
    Dibujá cada persona como un punto: queda una nube alargada. Centrala, o sea, restale a cada columna su media.
    Ahora pasá una recta por el centro y llevá cada punto al lugar más cercano de la recta: eso es proyectar. Cada
    persona quedó reducida a un número, su posición sobre la recta.

    Si la recta cruza la nube a lo ancho, las proyecciones se amontonan y todos parecen iguales. Si va a lo largo,
    quedan desparramadas y seguís distinguiendo a las personas. Ese desparramo es la varianza (el desvío al cuadrado).

    El análisis de componentes principales, PCA, busca la dirección en la que las proyecciones tienen máxima varianza.
    Es la primera componente, PC1.
  - |
    A la izquierda, una nube y una recta; a la derecha, la varianza según el ángulo.
    @maqueta pca angulo=30
    @lectura
  - |
    # Las que siguen
    PC2 es la dirección de mayor varianza entre las ortogonales (perpendiculares) a PC1. Sin esa condición volvería a
    salir PC1; con ella, recoge lo que PC1 dejó afuera. En el ejemplo sería «pesado o liviano para su altura». PC3 es
    ortogonal a las dos, y así hasta tener tantas como atributos. Reducir la dimensión es quedarte con las primeras.

    En un plano, una recta tiene una sola dirección perpendicular: la última componente es la que queda, no hay nada
    que elegir.

    Cada dirección se escribe como un vector de norma 1. Si no, podrías inflar la varianza con solo alargar el vector.

    # La trampa
    PC1 no es la columna de mayor varianza: en general es una diagonal que mezcla varias. Tampoco es una recta de
    regresión: acá no hay etiqueta que predecir, y todas las columnas juegan el mismo papel.
