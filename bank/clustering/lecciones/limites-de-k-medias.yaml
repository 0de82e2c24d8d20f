lecciones:
- concepto: limites-de-k-medias
  pregunta: clustering-op-que-puede-separar
  maqueta: agrupamiento
  alias: [supuestos de k-means, grupos convexos, grupos esféricos, celdas de Voronoi, mediatriz, sensibilidad a
    outliers]
  dudas:
  - por qué k-means falla con anillos o lunas
  - cuándo no conviene usar k-medias
  - qué es un grupo convexo
  - por qué el límite entre dos grupos es una recta
  - qué le hace un outlier a k-means
  - qué pasa si un grupo es mucho más grande que otro
  pantallas:
  - |
    # El problema
    Tus datos forman dos medialunas enganchadas. Las ves a simple vista, pedís dos grupos, y k-medias corta las dos al
    través.

    # La idea
    Cada punto va al centroide más cercano. Con dos centroides, el límite son los lugares que quedan a igual distancia
    de ambos, y eso es siempre una recta: la mediatriz, que pasa justo por el medio.

    Con más centroides hay más rectas, pero cada grupo ocupa siempre una región convexa: sin huecos ni entrantes, de
    modo que el segmento entre dos de sus puntos queda adentro. Un disco es convexo; una luna o un anillo, no.

    Además, la inercia cobra por estar lejos del centro. Una luna tiene las puntas lejísimos de su media, así que sale
    cara. k-medias prefiere bollos compactos.
  - |
    # Un ejemplo
    A la izquierda, las lunas, halladas con otro método. A la derecha, k-medias.
    @figura lunas 1
    @lectura
  - |
    # La trampa
    Parece mala suerte con el arranque, pero mirá las inercias: el corte de k-medias tiene menos que las lunas
    verdaderas. Hizo bien su trabajo, que es otro que el que vos querías. Más inicializaciones no ayudan; hay que
    cambiar de método. Con anillos pasa lo mismo.

    # Otros dos límites
    - Supone grupos de tamaño y dispersión parecidos. Si uno va de 0 a 10 y otro de 12 a 13, aun con los centroides
    bien puestos, en 5 y 12,5, el límite cae en 8,75: el grupo chico se queda con el borde del grande.
    - Asigna todos los puntos, también los atípicos, los muy alejados del resto. El centroide de {1; 2; 3} es 2; si
    entra un 30, se va a 9. Con él se corre el límite, y otros puntos pueden cambiar de grupo.
