lecciones:
- concepto: inercia
  pregunta: clustering-op-tres-corridas
  maqueta: agrupamiento
  alias: [inertia, inertia_, WCSS, suma de cuadrados intragrupo, SSE, n_init, k-means++]
  dudas:
  - qué minimiza k-means
  - cómo se calcula la inercia
  - por qué k-medias da distinto cada vez que lo corro
  - la inercia puede subir entre iteraciones
  - para qué se prueban varias inicializaciones
  - las distancias van al cuadrado o no
  pantallas:
  - |
    # El problema
    Corrés k-medias dos veces, con el mismo K, y salen grupos distintos. Para quedarte con uno necesitás un número que
    diga qué tan apretados quedaron.

    # La idea
    Medí la distancia de cada punto a su centroide, elevala al cuadrado y sumá todas. Eso es la inercia: cuanto más
    baja, más compactos los grupos. Para {1; 3} y {8; 12}, con centroides 2 y 10:
    $ inercia = 1² + 1² + 2² + 2² = 10
    En el plano, la distancia al cuadrado de (1; 2) a (4; 6) es 3² + 4² = 25.

    Es lo que k-medias intenta minimizar, y ninguno de sus dos pasos puede subirla:
    - Al asignar, un punto solo cambia de grupo si el otro centroide está más cerca.
    - Al mover, el centroide va a la media, que es justo el lugar con la menor suma de distancias al cuadrado a sus
    puntos.
  - |
    # Un ejemplo
    Seis puntos en tres parejas obvias: 0, 2, 10, 12, 20 y 22. Con K = 3:
    | Arranque | Grupos finales | Centroides | Inercia |
    | 0, 10 y 20 | {0; 2} {10; 12} {20; 22} | 1, 11 y 21 | 6 |
    | 0, 2 y 12 | {0} {2} {10; 12; 20; 22} | 0, 2 y 16 | 104 |

    La segunda corrida también convergió: cada punto está con su centroide más cercano, y nada se mueve. Es un mínimo
    local: hay algo mejor, pero los dos pasos no llegan hasta ahí.

    # La trampa
    Que la inercia nunca suba no significa que llegue a la menor posible. El final depende de los centroides
    iniciales, que se sortean (es la inicialización). Por eso se corre varias veces (n_init, en scikit-learn) y se
    guarda la corrida de menor inercia.
