lecciones:
- concepto: seleccion-de-atributos
  pregunta: seleccion-op-que-familia
  alias: [feature selection, selección de variables, selección de características, wrapper, método embebido, embedded, método envolvente]
  dudas:
  - diferencia entre filtro wrapper y embebido
  - cómo elijo qué columnas usar
  - para qué sacar atributos
  - cómo sé de qué familia es un método de selección
  - qué es un wrapper
  - más variables siempre es mejor
  pantallas:
  - |
    # El problema
    Querés predecir quién va a dejar de pagar, y tenés 300 columnas para 500 clientes. Muchas no tienen nada que ver,
    pero alguna va a coincidir con la etiqueta por casualidad, y el modelo le va a creer: sobreajusta. Además, cada
    columna hay que medirla y explicarla. Seleccionar es quedarte con algunas de las originales.

    # La idea
    Es como armar un equipo de fútbol, y hay tres maneras:
    - Filtro: le tomás una prueba a cada jugador por separado, sin jugar ningún partido. Puntuás cada atributo, por
    ejemplo por su correlación con la etiqueta, sin ajustar el modelo.
    - Wrapper («envoltorio»): probás una formación, jugás, probás otra. Ajustás el modelo con cada subconjunto
    candidato y te quedás con el que mejor anda.
    - Embebido: el técnico va sacando jugadores durante el partido. El propio modelo descarta atributos mientras se
    ajusta.
  - |
    # Cómo reconocerlos
    Preguntate cuántas veces se ajusta el modelo para decidir:
    | Familia | Ajustes | A favor | En contra |
    | filtro | ninguno | muy barato | no ve el juego en equipo |
    | wrapper | muchos | evalúa combinaciones | caro; puede sobreajustar |
    | embebido | uno | sale con el ajuste | depende de ese modelo |

    Quedarte con las 10 columnas más correlacionadas es un filtro. Entrenar un árbol sin cada columna, para ver cuál
    sobra, es un wrapper. Entrenar un solo árbol y conservar las que usó en sus cortes es embebido.

    # La trampa
    «Usa un modelo, así que es wrapper». El embebido también usa uno. Lo que define al wrapper es la búsqueda desde
    afuera, que reajusta el modelo con distintos subconjuntos. Y PCA no entra en ninguna de las tres: fabrica columnas
    nuevas, es extracción.
