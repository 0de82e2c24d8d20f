lecciones:
- concepto: extraccion
  pregunta: pca-op-ahorrar-analisis
  alias: [extracción de atributos, feature extraction, extracción y selección, combinación lineal de atributos, interpretabilidad de PCA]
  dudas:
  - pca es selección de atributos
  - diferencia entre extraer y seleccionar
  - con pca puedo dejar de medir algunas variables
  - pca elimina columnas
  - por qué no se entienden los coeficientes después de pca
  - qué uso si quiero conservar las columnas originales
  pantallas:
  - |
    # El problema
    Una estación mide temperatura, humedad y viento, y querés pasar de tres columnas a una. Hay dos maneras, y no
    sirven para lo mismo.

    # La idea
    Seleccionar es elegir algunas frutas del cajón; extraer es hacer un licuado.
    - Selección: conservás columnas originales, tal cual, y tirás el resto. Por ejemplo, te quedás con la humedad.
    - Extracción: fabricás columnas nuevas combinando las originales. Eso hace PCA.

    Con los atributos estandarizados, PC1 podría ser:
    $ PC1 = 0,8·temperatura − 0,48·humedad + 0,36·viento
    Un día con valores (1; 0; 2) tiene score 0,8 − 0 + 0,72 = 1,52. Quedó una sola columna, pero para calcularla
    usaste las tres. Si apagás el sensor de viento, ya no tenés PC1.
  - |
    # Cuál conviene
    | Pregunta | Selección | Extracción (PCA) |
    | ¿Qué columnas quedan? | algunas originales | mezclas de todas |
    | ¿Qué hay que medir? | solo las elegidas | todo, como antes |
    | ¿Se entienden? | sí, tienen nombre y unidad | no directamente |

    Si medir es caro, o alguien tiene que entender los coeficientes, seleccioná: por ejemplo con Lasso, una regresión
    que deja algunos coeficientes en cero. Si tenés muchas columnas correlacionadas y solo querés una entrada más
    chica, extraer aprovecha algo de cada una.

    # La trampa
    «PCA se queda con los atributos más importantes» es falso. Se queda con componentes, y en cada una pesan, en
    general, todos los atributos. Conservar 4 componentes no es conservar 4 columnas de tu tabla: se achica la entrada
    del modelo, no la lista de cosas que medís.
