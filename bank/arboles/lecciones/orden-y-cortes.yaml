lecciones:
- concepto: orden-y-cortes
  pregunta: arboles-op-transformar-un-atributo
  alias:
  - transformación monótona
  - invariancia a la escala
  - monotonic transformation
  - logaritmo de un atributo
  - árboles sin escalar
  - outliers en árboles
  dudas:
  - por qué un árbol no necesita estandarizar
  - cambia el árbol si aplico logaritmo
  - a un árbol le afectan los valores extremos
  - qué transformaciones cambian un árbol
  - por qué el logaritmo cambia a knn y al árbol no
  - elevar al cuadrado cambia los cortes
  pantallas:
  - |
    # El problema
    A un kNN le cambiás las unidades de una columna y cambia de vecinos. ¿Hay que tener el mismo cuidado con un
    árbol?

    # La idea
    Un corte pone los casos en fila, de menor a mayor, y separa los primeros de los últimos. Δ solo cuenta cuántos
    de cada clase quedan de cada lado: los valores del atributo no entran en la cuenta.
    | Clase | no | no | sí | sí | Mejor corte |
    | x | 1 | 10 | 100 | 1000 | ≤ 55 |
    | 2·x + 1 | 3 | 21 | 201 | 2001 | ≤ 111 |
    | log₁₀ x | 0 | 1 | 2 | 3 | ≤ 1,5 |

    El umbral se escribe distinto, pero los hijos y el Δ son los mismos. Vale para toda transformación estrictamente
    creciente, la que deja al mayor siendo el mayor: estandarizar, cambiar de unidad, tomar el logaritmo de valores
    positivos.
  - |
    # Qué se sigue de ahí
    - Un árbol no necesita escalado. Tampoco los modelos hechos de muchos árboles, que vienen después: bosques y
    boosting.
    - Un valor extremo en un atributo no los arrastra: si el 1000 fuera un millón, seguiría último en la fila.
    - Un kNN sí cambia, porque mide distancias: el 100 estaba a 90 del 10 y a 900 del 1000, y con logaritmo queda a
    1 de los dos.

    # La trampa
    No toda transformación conserva el orden. Con negativos, el cuadrado lo mezcla: −3, 1 y 2 pasan a 9, 1 y 4. El
    que iba primero queda último, y ahora un solo corte puede apartar al 1, que estaba en el medio. El cubo, en
    cambio, lo respeta: −27, 1 y 8.

    Y lo que no cambia es el reparto de las filas de entrenamiento. Un caso nuevo que caiga entre dos valores puede
    cambiar de lado: 40 es menor que 55, pero su logaritmo, 1,6, es mayor que 1,5.
