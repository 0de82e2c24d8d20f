lecciones:
- concepto: regresion-logistica
  pregunta: bases-op-puntaje-negativo
  alias: [logistic regression, LogisticRegression, sigmoide, sigmoid, clasificador lineal, predict_proba, log loss]
  dudas:
  - la regresión logística clasifica o hace regresión
  - para qué sirve la sigmoide
  - cómo sale una probabilidad de un modelo lineal
  - por qué la frontera de la logística es una recta
  - qué minimiza la regresión logística
  - la logística tiene mínimos locales
  pantallas:
  - |
    # El problema
    Querés la probabilidad de aprobar (y = 1) o no (y = 0) según las horas de estudio, x. Una recta no sirve: con
    muchas horas daría más que 1, y con pocas, menos que 0.

    # La idea
    Calculá igual la parte lineal, z = w·x + b, y después aplastala con la sigmoide, una curva en forma de S que
    lleva cualquier número a uno entre 0 y 1:
    $ p = 1 / (1 + exp(−z))        p es la probabilidad de «sí»
    exp(−z) es el número e ≈ 2,718 elevado a −z. Siempre es positivo, así que el denominador supera a 1 y p nunca se
    pasa. Con z = x − 4:
    | Horas | z | p |
    | 2 | −2 | 0,12 |
    | 4 | 0 | 0,5 |
    | 6 | 2 | 0,88 |
    | 10 | 6 | 0,998 |
  - |
    # Cómo decide y cómo aprende
    Predice «sí» cuando p ≥ 0,5, o sea, cuando z ≥ 0. El límite entre las dos respuestas, la frontera, es w·x + b =
    0: con dos atributos, una recta.

    Para elegir w y b minimiza la entropía cruzada. En cada fila, esa pérdida mira qué probabilidad le dio el modelo
    a la clase verdadera y cobra −ln de eso (ln es el logaritmo natural). Si le dio 0,9, paga 0,11; si le dio 0,01,
    paga 4,6. Equivocarse con mucha seguridad sale carísimo.

    No hay fórmula para el mejor w: se llega mejorando de a pasos. Pero el costo es convexo, como un tazón sin pozos
    secundarios donde quedarse atrapado: bajando, no podés terminar en el pozo equivocado.

    # La trampa
    Se llama regresión, pero clasifica. Y aunque la sigmoide sea curva, el modelo es lineal: la curva cambia las
    probabilidades, no dobla la frontera.
