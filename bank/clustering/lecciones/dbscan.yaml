lecciones:
- concepto: dbscan
  pregunta: clustering-op-punto-en-la-recta
  maqueta: dbscan
  alias: [agrupamiento por densidad, core point, border point, punto núcleo, punto frontera, min_samples, minPts, eps]
  dudas:
  - cómo se hace dbscan a mano
  - diferencia entre frontera y ruido
  - el punto se cuenta a sí mismo como vecino
  - qué son epsilon y mpts
  - a dbscan hay que decirle cuántos grupos
  - un punto con pocos vecinos siempre es ruido
  pantallas:
  - |
    # El problema
    En una foto aérea de una plaza ves rondas de gente y algunos que pasan solos. Querés encontrar las rondas sin
    saber cuántas son, y sin meter a los sueltos en ninguna. DBSCAN busca eso: zonas densas, con muchos puntos juntos.

    # La idea
    Elegís dos números: un radio, ε (épsilon), y un mínimo de puntos, mpts. La vecindad de un punto son todos los que
    están a distancia ε o menos, incluido él mismo. Con eso hay tres tipos de punto:
    - Núcleo: su vecindad tiene al menos mpts puntos. Está en plena ronda.
    - Frontera: no llega a mpts, pero está en la vecindad de un núcleo.
    - Ruido: ni es núcleo ni tiene uno cerca. Queda sin grupo.

    Los núcleos que son vecinos van al mismo grupo, en cadena, y cada frontera se suma al grupo de su núcleo. La
    cantidad de grupos sale sola: mpts no la fija.
  - |
    # Un ejemplo
    Primero contá las vecindades, después marcá los núcleos y al final mirá el resto.
    @calc dbscan --puntos "0 2 3 4 6 8" --eps 2 --mpts 4
  - |
    # La trampa
    Tener pocos vecinos no alcanza para ser ruido. En el ejemplo, las vecindades de A y de F tienen 2 puntos cada una.
    A es frontera, porque su vecino B es núcleo. F es ruido, porque su vecino E es apenas frontera, y un punto
    frontera no hace entrar a nadie.

    Al contar, no te olvides del propio punto ni de los que están justo a distancia ε. En el plano es igual, con un
    círculo de radio ε: un vecino en diagonal, a 1 de ancho y 1 de alto, está a √2 ≈ 1,41.

    Y ε es una distancia, así que estandarizá antes. Con un atributo en decenas de miles y ε = 0,5, nadie tiene
    vecinos y todo sale ruido, aunque haya grupos.
