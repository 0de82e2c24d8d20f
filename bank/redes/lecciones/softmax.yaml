lecciones:
- concepto: softmax
  pregunta: redes-cuenta-softmax
  alias: [función softmax, logits, salida multiclase, regresión logística multinomial, exponencial normalizada]
  dudas:
  - cómo paso de puntajes a probabilidades
  - cómo clasifica una red con más de dos clases
  - por qué las salidas suman 1
  - para qué se usa la exponencial en softmax
  - softmax hace fronteras curvas
  - qué hago con un puntaje negativo
  pantallas:
  - |
    # El problema
    Una foto puede ser de un perro, un gato o un conejo. Ponés una unidad de salida por clase, y cada una da su
    puntaje z (también llamado logit): 2, 1 y 0. Querés probabilidades, pero los puntajes no suman 1 y hasta pueden
    ser negativos.

    # La idea
    Softmax lo arregla en dos pasos:
    1. Vuelve positivo cada puntaje con la exponencial: exp(z) es e ≈ 2,718 elevado a la z. Por ejemplo, exp(−1) ≈
    0,37, exp(0) = 1 y exp(1) ≈ 2,72.
    2. Divide cada resultado por la suma de todos, para que el total dé 1.
    $ pₖ = exp(zₖ) / Σ exp(zⱼ)
    Ahí pₖ es la probabilidad de la clase k, y Σ suma sobre todas las clases j.

    Es repartir una torta: si una clase recibe más, las otras reciben menos. Por eso sirve cuando cada caso pertenece
    a una sola clase.
  - |
    # Un ejemplo
    @calc softmax 2 1 0

    # La trampa
    Softmax no cambia quién gana. Sin capas ocultas, cada z es lineal, y el límite entre dos clases está donde sus z
    empatan: sigue siendo recto.
