lecciones:
- concepto: encadenamiento
  pregunta: clustering-op-dendrograma-raro
  maqueta: agrupamiento
  alias: [chaining, efecto cadena, efecto puente, dendrograma en escalera, problema de single linkage]
  dudas:
  - por qué me queda un grupo gigante y puntos sueltos
  - qué significa un dendrograma en escalera
  - cuándo conviene el enlace simple
  - por qué unos pocos puntos unen dos grupos
  - qué enlace uso para formas alargadas
  - por qué el enlace simple deja solo a un outlier
  pantallas:
  - |
    # El problema
    Dos pueblos están lejos, pero sobre la ruta que los une hay una casa cada cien metros. Para el enlace simple son
    un solo pueblo.

    # La idea
    Al enlace simple le basta un par de puntos cercanos para fusionar dos grupos, sin importar dónde está el resto.
    Unos pocos puntos intermedios hacen de puente, y un grupo se va tragando a los demás. Eso es el encadenamiento.

    Fusioná hasta que queden dos grupos. En una recta, los separa el mayor hueco:
    | Puntos | Mayor hueco | Grupos |
    | 0 1 2 10 11 12 17 | de 2 a 10 | {0 1 2} y {10 11 12 17} |
    | 0 1 2 4 6 8 10 11 12 17 | de 12 a 17 | todos juntos, y el 17 solo |

    Con el puente 4, 6 y 8, los dos pueblos se unen a altura 2. El atípico, que está a 5, se une último, y el corte lo
    separa a él.
  - |
    # Cómo se ve
    En B, enlace simple: una escalera de puntos que se suman de a uno, a alturas parecidas. En A, con otra escala, los
    mismos puntos con Ward, que no encadena.
    @figura enlaces 1
    Al cortar una escalera quedan un grupo enorme y algunos puntos sueltos.
  - |
    # Cuándo sirve
    Ese defecto es también su virtud. Como avanza de vecino en vecino, el enlace simple sigue anillos, lunas o
    espirales, que el completo suele partir. Elegilo para formas alargadas, si están bien separadas y los datos son
    limpios.

    A diferencia de DBSCAN, no tiene dónde dejar el ruido. Un punto entre dos formas puede unirlas, y uno muy alejado
    se queda con un grupo para él solo.

    # La trampa
    Un grupo gigante y dos o tres puntos sueltos no prueban que haya una sola población con algunos casos raros. Es la
    firma del enlace simple. Antes de concluir nada, mirá los tamaños de los grupos y probá otro enlace.
