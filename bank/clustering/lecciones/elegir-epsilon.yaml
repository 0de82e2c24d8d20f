lecciones:
- concepto: elegir-epsilon
  pregunta: clustering-op-casi-todo-ruido
  maqueta: dbscan
  alias: [gráfico de k-distancias, k-distance plot, elegir eps, radio de vecindad, ajustar min_samples]
  dudas:
  - qué epsilon le pongo a dbscan
  - dbscan me marca todo como ruido
  - dbscan me da un solo grupo
  - qué pasa si agrando el radio
  - qué pasa si subo mpts
  - cómo se lee la curva de distancias al vecino
  pantallas:
  - |
    # El problema
    DBSCAN no pide K, pero todo depende de ε. Con los puntos 1, 2, 3, 7, 8, 9 y 20, y mpts = 3:
    | ε | Resultado |
    | 0,5 | nadie tiene vecinos: todo es ruido |
    | 1 | dos grupos, y el 20 es ruido |
    | 11 | un solo grupo, con todos adentro |

    # La idea
    Preguntale a cada punto qué radio necesita para ser núcleo. Es la distancia a su vecino número mpts, contándolo a
    él como el primero. El punto 1 necesita radio 2, para llegar hasta el 3; el punto 20, radio 12. Las siete,
    ordenadas:
    $ 1; 1; 2; 2; 2; 2; 12
    Los puntos de los grupos necesitan poco y el aislado, muchísimo. Si graficás esas distancias de menor a mayor, ves
    un tramo chato y una subida brusca. El codo, justo antes de la subida, es un buen ε: acá, 2.
  - |
    Ese gráfico, con otros datos y mpts = 4. Buscá dónde deja de ser chato.
    @figura k-distancias 1
    @lectura
  - |
    # Para qué lado mover cada perilla
    | Cambio | Ser núcleo es | El ruido |
    | agrandar ε o bajar mpts | más fácil | baja o queda igual |
    | achicar ε o subir mpts | más difícil | sube o queda igual |

    Al agrandar ε, las vecindades solo ganan puntos: el que era núcleo lo sigue siendo, y alcanza a los mismos de
    antes o a más. Por eso el ruido no puede aumentar.

    # La trampa
    Dejar el ruido en cero no es la meta: con un ε enorme lo lográs, y los grupos se funden en uno. Y en el gráfico, ε
    se lee en el eje vertical, el de las distancias; el horizontal solo numera los puntos.
