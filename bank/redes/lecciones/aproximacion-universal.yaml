lecciones:
- concepto: aproximacion-universal
  pregunta: redes-op-que-promete-el-teorema
  alias: [universal approximation theorem, aproximador universal, teorema de Cybenko, expresividad, capacidad de una
    red]
  dudas:
  - una red puede aprender cualquier función
  - alcanza con una sola capa oculta
  - qué garantiza el teorema y qué no
  - si la red puede aproximar todo por qué predice mal
  - una red más ancha siempre generaliza mejor
  pantallas:
  - |
    # El problema
    Con activaciones no lineales, una red ya dibuja curvas. ¿Habrá alguna que no pueda dibujar?

    # La idea
    Cada unidad ReLU aporta un quiebre. Mirá cómo tres imitan a x² entre 0 y 3:
    $ red(x) = ReLU(x) + 2·ReLU(x − 1) + 2·ReLU(x − 2)
    | x | 0 | 1 | 1,5 | 2 | 3 |
    | x² | 0 | 1 | 2,25 | 4 | 9 |
    | red | 0 | 1 | 2,5 | 4 | 9 |

    Son tres tramos rectos que siguen la curva. Con más unidades, los tramos se acortan y el error se achica tanto
    como quieras.

    El teorema de aproximación universal lo asegura para toda función continua (sin saltos) en una región acotada (que
    no se extiende al infinito): con una capa oculta no lineal y suficientes unidades, existen pesos que la aproximan.
  - |
    # La trampa
    La palabra clave es «existen». Es como saber que hay un número ganador en la lotería: no te dice cuál es. El
    teorema deja tres cosas sin prometer:
    - Cuántas unidades hacen falta. Pueden ser muchísimas.
    - Que el entrenamiento encuentre esos pesos. En el ejemplo los pusimos a mano; una red arranca al azar y puede
    trabarse antes de llegar.
    - Que prediga bien datos nuevos. La red no ve la función, sino unos cuantos ejemplos con ruido. Si puede dibujar
    cualquier cosa, también puede dibujar el ruido, y eso es sobreajustar.

    Poder representar, lograr aprender y generalizar son tres cosas distintas. El teorema habla solo de la primera;
    las otras se comprueban entrenando y validando.
