lecciones:
- concepto: knn
  pregunta: bases-op-cinco-vecinos
  alias: [kNN, k nearest neighbors, KNeighborsClassifier, k vecinos, distancia euclídea, distancia euclidiana]
  dudas:
  - cómo se calcula la distancia entre dos puntos
  - cómo predice knn
  - qué es la k de los vecinos
  - qué pasa con k igual a 1
  - qué aprende knn cuando entrena
  - por qué cambia la predicción al cambiar k
  pantallas:
  - |
    # El problema
    Tenés una fruta y no sabés si es lima o limón. Sí tenés otras ya etiquetadas, con su ancho y su largo. Lo
    natural es buscar las más parecidas y copiarles la respuesta. Para eso hay que medir el parecido.

    # La distancia
    Cada fruta es un punto, y parecido quiere decir cerca. La distancia euclídea es la que medirías con una regla:
    restá coordenada a coordenada, elevá al cuadrado, sumá y sacá la raíz. Es la norma de la resta.
    $ d(a; b) = ‖a − b‖ = √((a₁ − b₁)² + (a₂ − b₂)²)
    Entre (4; 5) y (7; 9), las diferencias son 3 y 4: d = √(9 + 16) = 5.

    # La idea
    kNN (k vecinos más cercanos) no ajusta ninguna fórmula: guarda la tabla. Ante un caso nuevo, busca las k filas
    más cercanas y las hace votar. En regresión, promedia sus y. El número k lo elegís vos.
  - |
    # Un ejemplo
    Tu fruta es (4; 5). Las de la tabla, ordenadas por distancia:
    | Fruta | Distancia | Clase |
    | (4; 6) | √(0 + 1) = 1 | limón |
    | (3; 4) | √(1 + 1) ≈ 1,41 | lima |
    | (4; 3) | √(0 + 4) = 2 | lima |
    | (7; 9) | √(9 + 16) = 5 | limón |

    Con k = 1 decide la primera: limón. Con k = 3 gana lima, 2 a 1. Con k chico, una sola fila rara te cambia la
    respuesta; con k enorme votan hasta las lejanas, y gana siempre la clase más común.

    # La trampa
    El vecino más cercano no manda: los k votos valen lo mismo. Y no pruebes k = 1 con las filas de la tabla: cada
    una es su propia vecina, a distancia 0, y parece que acierta todo.
