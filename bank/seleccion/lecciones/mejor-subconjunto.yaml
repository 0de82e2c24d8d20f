lecciones:
- concepto: mejor-subconjunto
  pregunta: seleccion-op-tres-columnas-mas
  alias: [best subset selection, búsqueda exhaustiva, exhaustive search, fuerza bruta, modelo nulo]
  dudas:
  - cuántos modelos ajusta mejor subconjunto
  - por qué son 2 a la p
  - por qué no pruebo todas las combinaciones de variables
  - qué es el modelo nulo
  - cuántos subconjuntos de atributos hay
  - cómo funciona la búsqueda exhaustiva
  pantallas:
  - |
    # El problema
    Un atributo puede servir solo en compañía de otro, o sobrar porque otro ya dice lo mismo. La única forma de no
    perderte ninguna combinación es probarlas todas.

    # La idea
    Mejor subconjunto es el wrapper más directo: ajusta un modelo con cada subconjunto posible. Con tres atributos, A,
    B y C, y estos RSS inventados (la suma de los errores al cuadrado: menos es mejor):
    | Tamaño | Subconjuntos y su RSS | Gana |
    | 0 | ninguno: 100 | ninguno |
    | 1 | A: 50 · B: 60 · C: 70 | A |
    | 2 | AB: 40 · AC: 45 · BC: 20 | BC |
    | 3 | ABC: 19 | ABC |

    El de tamaño 0 es el modelo nulo: predice siempre la media. Primero elegís el ganador de cada tamaño, por RSS.
    Después elegís entre los ganadores con otro criterio, como la validación cruzada, porque el RSS favorece al más
    grande.
  - |
    # Cuánto cuesta
    Cada atributo tiene dos opciones: entra o no entra. Con tres son 2·2·2 = 8 modelos, los de la tabla. Con p
    atributos, contando el nulo:
    $ modelos = 2^p
    | p | Modelos | A un segundo cada uno |
    | 10 | 1024 | 17 minutos |
    | 20 | 1 048 576 | 12 días |
    | 30 | 1 073 741 824 | 34 años |

    Cada atributo que sumás duplica el trabajo. No es p² ni p!: el orden en que entran no importa.

    # La trampa
    «Probé todo, así que tengo el mejor modelo». Tenés el mejor en estos datos. Entre un millón de candidatos, alguno
    ajusta bien de casualidad: cuanto más buscás, más riesgo de sobreajustar la selección.
