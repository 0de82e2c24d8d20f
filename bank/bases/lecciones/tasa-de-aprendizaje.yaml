lecciones:
- concepto: tasa-de-aprendizaje
  pregunta: bases-op-costo-por-paso
  maqueta: descenso
  alias: [learning rate, eta, tamaño del paso, step size, divergencia]
  dudas:
  - qué pasa si el learning rate es muy grande
  - por qué la pérdida oscila o explota en vez de bajar
  - por qué el descenso tarda tanto en converger
  pantallas:
  - |
    # El problema
    El gradiente te dice hacia dónde baja el error, pero no cuánto conviene avanzar. Es como bajar un cerro con
    niebla: sentís la pendiente bajo los pies, y el largo del paso lo decidís vos.

    # La idea
    Ese largo lo regula la tasa de aprendizaje, η (se lee «eta»). Es un hiperparámetro: lo fijás antes de entrenar.
    Si x es el parámetro que ajustás y f(x) es el error, cada paso hace:
    $ x nuevo = x − η · (pendiente de f en x)

    Probalo con f(x) = x², que tiene pendiente 2x y el mínimo en 0. Desde x = 3, la pendiente es 6:
    | η | x nuevo | Qué pasó |
    | 0,1 | 3 − 0,6 = 2,4 | se acercó, de a poco |
    | 0,9 | 3 − 5,4 = −2,4 | se pasó de largo, pero quedó más cerca |
    | 1,1 | 3 − 6,6 = −3,6 | se pasó tanto que quedó más lejos |
  - |
    # Un ejemplo
    A la izquierda, los pasos sobre la curva del error; a la derecha, x paso a paso.
    @maqueta descenso eta=1,1 pasos=3
    @lectura
  - |
    # Cómo se reconoce
    Mirá el error de entrenamiento a medida que pasan los pasos:
    | Lo que ves | La tasa es | Qué hacer |
    | baja siempre, pero lentísimo | muy chica | subirla, o dar más pasos |
    | baja rápido y se aplana | adecuada | nada |
    | salta o crece sin parar (diverge) | muy grande | bajarla |

    # La trampa
    Una tasa más grande no siempre llega antes. La pendiente vale solo cerca de donde estás: con un paso demasiado
    largo cruzás el valle y caés más arriba, donde la pendiente es mayor, y el paso siguiente es todavía peor. Dar
    más pasos no lo arregla; achicar η, sí.
