lecciones:
- concepto: familia-de-hipotesis
  pregunta: aprendizaje-grado-tres-y-ocho
  maqueta: complejidad
  alias:
  - conjunto de hipótesis
  - hypothesis class
  - ERM
  - minimización del riesgo empírico
  - capacidad de un modelo
  - argmin
  - theta
  dudas:
  - qué es una familia de hipótesis
  - qué significa argmin
  - por qué los hiperparámetros no se eligen con el error de entrenamiento
  - por qué un modelo más grande nunca ajusta peor
  - qué minimiza la regresión lineal y qué la logística
  - qué es la capacidad
  pantallas:
  - |
    # El problema
    «Buscá la función que menos erre en tus datos» tiene una solución tramposa: una lista que repite las respuestas
    vistas y contesta cualquier cosa en el resto. Hay que decidir de antemano entre qué candidatas se busca.

    # La idea
    Ese catálogo es la familia de hipótesis, H: por ejemplo, todas las rectas. Cada candidata se identifica por sus
    parámetros, θ («theta»). Entrenar es elegir la de menor riesgo empírico R̂, la pérdida media en tu muestra.

    Con la familia ŷ = θ·x, los puntos (1; 2) y (2; 4), y pérdida cuadrática:
    | θ | Predice | R̂ |
    | 1 | 1 y 2 | (1 + 4)/2 = 2,5 |
    | 2 | 2 y 4 | 0 |
    | 3 | 3 y 6 | (1 + 4)/2 = 2,5 |

    Gana θ = 2. Se escribe argmin R̂: no el valor mínimo, sino el θ que lo logra.
  - |
    # La misma receta, dos modelos
    | Regresión | Familia | Pérdida | Cómo se halla θ |
    | lineal | θ·x + b | cuadrática | con una fórmula |
    | logística | sigmoide de θ·x | entropía cruzada | bajando por el gradiente |

    La sigmoide convierte un puntaje en probabilidad. La entropía cruzada cobra −ln de la probabilidad que le diste a
    la clase correcta: poco si fue alta.

    Para una recta, la fórmula es la de mínimos cuadrados. Con x̄ e ȳ las medias:
    $ pendiente = Σ (x − x̄)·(y − ȳ) / Σ (x − x̄)²
    $ ordenada = ȳ − pendiente·x̄
    Con x = 1, 2, 3 e y = 2, 3, 7, las medias son 2 y 4. La pendiente da (2 + 0 + 3)/(1 + 0 + 1) = 2,5, y la ordenada,
    4 − 2,5·2 = −1.
  - |
    # Familias más grandes
    La capacidad de una familia es cuánta variedad de formas contiene. Las parábolas, a·x² + b·x + c, tienen más que
    las rectas, y las incluyen: basta con a = 0. Entonces la mejor parábola empata con la mejor recta o le gana.

    Vale en general: si una familia contiene a otra, su menor R̂ no puede ser más alto.

    # La trampa
    Elegir también la familia minimizando R̂. Esa carrera está arreglada: gana el polinomio de grado más alto, aunque
    solo esté copiando ruido. Y en Ridge gana λ = 0, porque cualquier freno aleja a los coeficientes del mejor ajuste.

    Por eso el grado y λ son hiperparámetros: regulan la capacidad, y se eligen con datos aparte, de validación. R̂
    solo sirve para elegir θ.
