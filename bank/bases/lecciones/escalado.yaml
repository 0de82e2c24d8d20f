lecciones:
- concepto: escalado
  pregunta: bases-edad-e-ingreso
  alias: [estandarizar, StandardScaler, normalizar, z-score, feature scaling, estandarización, unidades distintas]
  dudas:
  - por qué hay que estandarizar
  - qué modelos necesitan escalado
  - cómo se calcula el z
  - por qué un atributo domina la distancia
  - los árboles necesitan escalar
  - qué pasa si cambio las unidades de una columna
  pantallas:
  - |
    # El problema
    Buscás el departamento más parecido a uno de 1 ambiente y 90.000 dólares:
    | Candidato | Ambientes | Precio | Distancia |
    | A | 5 | 90.100 | √(4² + 100²) ≈ 100 |
    | B | 1 | 92.000 | √(0² + 2000²) = 2000 |

    Para un kNN gana A, aunque B es casi idéntico. La distancia suma números sin saber de unidades: un dólar pesa lo
    mismo que un ambiente. El atributo de números grandes decide solo, y si anotaras el precio en millones ganaría
    B.

    # La idea
    Medí cada atributo con su propia vara: a cuántos desvíos de su media está.
    $ z = (x − media) / desvío
    Eso es estandarizar. Cada columna queda con media 0, desvío 1 y sin unidades, así que todas compiten parejo.
  - |
    # Un ejemplo
    Una columna con cuatro valores:
    @calc estandarizar 1 7 9 15
    Si los multiplicás a todos por mil, los z dan exactamente lo mismo.
  - |
    # Quién lo necesita
    | Modelo | ¿Escalar? | Por qué |
    | kNN, SVM | sí | comparan distancias |
    | k-medias, DBSCAN, jerárquico | sí | agrupan por distancias |
    | PCA | sí | compara varianzas |
    | redes neuronales | sí | con escalas dispares entrenan mal |
    | árboles, bosques y su boosting | no | solo usan el orden |

    Un árbol pregunta «¿precio ≤ tanto?», de a un atributo. Cambiar la escala no cambia quién es más caro que quién.

    # La trampa
    Se divide por el desvío, no por la varianza. Y la media y el desvío salen solo del entrenamiento: a las filas de
    validación y de prueba les aplicás esos mismos dos números, sin recalcularlos.
