respuesta:
- correctas:
  - los mapas se achican y los canales aumentan
  - Menos resolución, más canales.
  - baja alto y ancho, sube la cantidad de filtros
  - mapas mas chicos pero mas numerosos
  - H y W disminuyen, C crece.
  - de 32x32x3 a 8x8x64
  - se reduce lo espacial y crecen los canales
  - "Es al revés: con la profundidad los mapas se hacen más chicos y la cantidad de canales aumenta."
  - el pooling va achicando los mapas y cada vez se usan mas filtros
  - Los canales se incrementan mientras que el tamaño espacial decrece.
  - los feature maps se encogen y los channels se van duplicando
  - Los mapas no se agrandan, se reducen; los canales no disminuyen, crecen.
  - el volumen queda cada vez mas angosto y bajito pero con mas canales
  - Se pierde resolución por el stride y el pooling, y se ganan canales para representar más patrones.
  - creo q es lo contrario, mapas cada vez menores y mas canales
  - Las dimensiones espaciales se contraen y se agregan más mapas de características.
  - arranca grande con 3 canales y termina chiquito con cientos
  - El ancho y el alto suelen ir a la mitad, y el número de filtros, al doble.
  - hay mas mapas a medida q avanzas y cada uno tiene menos pixeles
  - En una CNN típica, el pooling y el stride reducen el alto y el ancho de los mapas, mientras que el número de canales crece porque hay muchos más patrones complejos que simples.
  - pasa justo lo opuesto, entra ponele 224x224x3 y al final tenes 7x7x512, o sea la imagen se va comprimiendo y los canales van subiendo
  - "La red cambia «dónde» por «qué»: los mapas casi siempre se vuelven más pequeños y además se suman canales, hasta que una cabeza densa hace la predicción."
  - cuanto mas adentro de la red mas chiquitos son los mapas por el downsampling, y para compensar se ponen mas kernels asi q hay mas canales
  - Las capas profundas tienen muchos canales de baja resolución, mientras que las primeras tienen pocos canales de alta resolución; la afirmación invierte las dos tendencias.
  - lo q aumenta son los canales y lo q disminuye es el tamaño de cada mapa, capa tras capa hasta q se aplana todo
  parciales:
  - texto: los mapas se achican
    ideas: [1]
  - texto: El alto y el ancho disminuyen por el pooling y el stride.
    ideas: [1]
  - texto: los mapas no se agrandan, van perdiendo resolucion
    ideas: [1]
  - texto: A medida que se avanza en la red, cada pooling reduce los mapas a la mitad, de modo que al final quedan muy pequeños.
    ideas: [1]
  - texto: los canales aumentan
    ideas: [2]
  - texto: Con la profundidad se usan cada vez más filtros.
    ideas: [2]
  - texto: los canales no bajan, suben, tipo 32 64 128
    ideas: [2]
  - texto: La cantidad de canales crece, porque hay más patrones complejos que detectar.
    ideas: [2]
  incorrectas:
  - texto: los mapas se achican y los canales disminuyen
    error: erraste cómo cambia el volumen
  - texto: los mapas se agrandan y los canales aumentan
    error: erraste cómo cambia el volumen
  - texto: "Con la profundidad todo se reduce: el pooling divide por dos el alto, el ancho y también la cantidad de canales, hasta que queda un único número por clase."
    error: erraste cómo cambia el volumen
  - texto: Más resolución, menos canales.
    error: erraste cómo cambia el volumen
  - H y W crecen, C disminuye.
  - baja alto y ancho, los canales quedan siempre en 3
  - Los mapas conservan su tamaño y la cantidad de canales aumenta.
  - de 8x8x64 a 32x32x3
  - Tanto los mapas como los canales crecen, porque las capas profundas necesitan más espacio para representar objetos grandes y más filtros para distinguirlos entre sí.
  - no cambia ninguno de los dos
  - Los mapas se achican por el padding y los canales aumentan.
  - mapas mas chicos y mas canales, pq el pooling crea canales nuevos
  - creo q se achican los mapas y suben los canales, ademas el campo receptivo se achica
  - Los canales se achican y los mapas se hacen más grandes.
  - Al final de la red suele haber capas densas.
  - las primeras capas detectan bordes y texturas y las mas profundas detectan partes de objetos o cosas enteras
  - Cada filtro produce un mapa.
  - no es asi como cambian
  - Hay que ver qué le hace el pooling al alto y al ancho.
  - los mapas quedan igual y los canales aumentan.
- correctas:
  - "es al revés: mapas más chicos y más canales."
  - el alto y ancho bajan por el pooling y la cantidad de filtros sube
  - Por ejemplo pasa de 224×224×3 a 7×7×512.
  - Se pierde resolución espacial y se gana profundidad de canales.
  - los canales crecen mientras los mapas se reducen.
  - cada vez hay mas feature maps pero de menor tamaño
  incorrectas:
  - se achican los dos.
  - los mapas quedan igual y los canales siempre son 3
  - Aumentan tanto los mapas como los canales.
  - Los canales se achican y los mapas aumentan de tamaño.
  - Los mapas se achican y los canales no aumentan.
- correctas:
  - mapas más chicos, más canales.
  - Con la profundidad disminuye la resolución espacial y crece el número de canales.
  - las imágenes de adentro se van haciendo más chiquitas y cada vez hay más de ellas.
  - "es al revés: el pooling y el stride van achicando alto y ancho, y se ponen cada vez más filtros, así que los canales suben. Las últimas capas representan cosas más abstractas."
  - Los mapas no se agrandan, se reducen, y los canales no bajan, suben.
  - H×W ↓, channels ↑ (224×224×3 → 7×7×512).
  - los mapas se achican y los canlaes suben
  parciales:
  - texto: Los mapas se van achicando con la profundidad, porque cada pooling o convolución con stride divide el alto y el ancho, hasta que al final queda una grilla de pocas celdas.
    ideas: [1]
  - texto: los mapas se achican; de los canales no me acuerdo.
    ideas: [1]
  incorrectas:
  - En una CNN tanto el tamaño de los mapas como los canales se mantienen constantes en todas las capas, porque si no las convoluciones no se podrían encadenar.
  - Depende de cómo se diseñe la arquitectura.
  - Los canales se achican y los mapas aumentan.
  - Los mapas se achican y los canales aumentan. Es el pooling el que agrega los canales.
  - Los mapas se achican y los canales, o sea los colores de la imagen, aumentan.
- correctas:
  - baja el alto y ancho y crece la cantidad de filtros
  - la resolución disminuye y los canales suben
  - Pasás de 224x224x3 a algo como 7x7x512
  - El pooling va reduciendo el tamaño espacial. Mientras tanto se agregan canales.
  parciales:
  - texto: los mapas se van achicando por el pooling
    ideas: [1]
  incorrectas:
  - los mapas se achican y los canales también.
  - los mapas se achican y los canales aumentan, porque cada pooling duplica los canales.
