lecciones:
- concepto: dendrograma
  pregunta: clustering-op-donde-cortar
  alias: [dendrogram, altura de fusión, cortar el árbol de fusiones]
  dudas:
  - dónde corto el dendrograma
  - qué significa la altura en un dendrograma
  - cuántos clusters quedan en el jerárquico
  pantallas:
  - |
    # El problema
    El agrupamiento jerárquico une los dos grupos más cercanos, una y otra vez, hasta que queda uno solo. Nunca dice
    cuántos grupos hay: te deja la historia de todas las uniones, y vos elegís dónde frenarla.

    # La idea
    El dendrograma es el dibujo de esa historia, y se lee de abajo hacia arriba.
    - Cada punta de abajo (una hoja) es un dato.
    - Cada barra horizontal es una fusión: dos grupos pasan a ser uno.
    - La altura de la barra es la distancia que había entre esos dos grupos.

    Cortar es trazar una línea horizontal y quedarte con las fusiones de abajo. Cada rama vertical que la línea
    cruza es un grupo.

    Un tramo largo sin fusiones avisa que lo parecido ya se juntó y que lo que sigue une grupos lejanos. Por eso
    conviene cortar en el mayor salto de altura.
  - |
    # Un ejemplo
    Son 21 puntos. Buscá el tramo más largo sin barras y contá las ramas.
    @figura corte-dendrograma 1
    @lectura
  - |
    # Sin el dibujo
    Con n puntos empezás con n grupos, y cada fusión resta uno:
    $ grupos = n − fusiones por debajo del corte
    Si 5 puntos se fusionan a las alturas 1; 1,5; 7 y 8, el mayor salto va de 1,5 a 7. Debajo quedan 2 fusiones, así
    que hay 5 − 2 = 3 grupos.

    # La trampa
    Que dos hojas estén una al lado de la otra no las hace parecidas. Cada fusión puede girar, como un móvil colgado
    del techo, y el dendrograma sigue siendo el mismo.

    Para comparar dos datos, subí desde cada uno hasta la barra donde se encuentran: cuanto más baja, antes quedaron
    en el mismo grupo.
