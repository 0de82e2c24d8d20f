tema: clustering
ficha:
  titulo: Clustering
  idea: >-
    No hay etiquetas: cada método trae su propia noción de grupo y puede entregar grupos hasta en datos sin
    estructura. El resultado se juzga por su utilidad.
  analogia: >-
    Para agrupar a la gente de una plaza podés mandar a cada uno al farol más cercano (k-medias), buscar los
    amontonamientos y dejar a los sueltos (DBSCAN) o ir juntando a los más próximos hasta formar una sola ronda
    (jerárquico).
  formulas:
    - inercia = Σ ‖x − centroide de su grupo‖²
    - silhouette de un punto = (b − a) / máx(a; b)
    - "a: distancia media a su grupo; b: al grupo ajeno más cercano"
    - "núcleo: mpts o más puntos a distancia ≤ ε, contándose a sí mismo"
  tablas:
    - titulo: Enlaces del jerárquico
      columnas: [Enlace, Fusiona según, Da grupos, Dendrograma]
      filas:
        - [Simple, El par más cercano, "Alargados, curvos", Escalera baja]
        - [Completo, El par más lejano, De diámetro chico, Más parejo]
        - [Ward, La varianza que agrega, "Compactos, parejos", "Balanceado, alto"]
  saber:
    - >-
      k-medias repite: asignar al centroide más próximo y recalcular las medias. La inercia no sube, pero puede
      estancarse en un mínimo local según el arranque.
    - >-
      Sus celdas son convexas, con bordes rectos: supone grupos compactos, similares en tamaño y dispersión. Asigna
      hasta los atípicos, que tironean del centroide.
    - >-
      La mejor inercia posible baja con K, hasta 0 en K = n: no sirve para elegirlo. Orientan el codo y la silhouette
      media, que pueden no coincidir, y sobre todo el uso que tendrán los grupos.
    - >-
      DBSCAN conecta núcleos vecinos. Un punto frontera está a ε o menos de un núcleo sin serlo, y no extiende el
      grupo; el resto es ruido. Admite cualquier forma y no pide K.
    - >-
      Con ε diminuto todo es ruido; con ε enorme, un único grupo. Ordená las distancias de cada punto a su vecino
      número mpts y buscá el codo.
    - >-
      En el dendrograma, la altura es la distancia a la que se unen dos grupos; con Ward, √(2·aumento de la inercia).
      Cortá en un salto grande: queda un grupo por rama atravesada.
    - >-
      Encadenamiento: al enlace simple le basta un puente de puntos para unir grupos, y suele dejar uno gigante y
      restos (27, 7 y 3, por ejemplo).
    - >-
      Una mezcla gaussiana da probabilidades de pertenencia. Con covarianzas esféricas, iguales y que tienden a cero,
      se vuelve k-medias.
    - >-
      La silhouette es interna y premia lo compacto, igual que k-medias: que dé alta no certifica los grupos. El Rand
      ajustado compara contra etiquetas de referencia.
    - "Todo esto mide distancias: escalá primero."
  trampa: >-
    Pensar que k-medias «no convergió» cuando parte mal anillos, lunas o un núcleo con un arco. Su partición suele
    tener menos inercia que la que vos ves: cumplió su objetivo, que no es el tuyo. Ahí van DBSCAN o el enlace simple.
  maquetas: [agrupamiento, dbscan]
