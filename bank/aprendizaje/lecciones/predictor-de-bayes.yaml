lecciones:
- concepto: predictor-de-bayes
  pregunta: aprendizaje-op-prediccion-optima
  alias:
  - Bayes predictor
  - clasificador de Bayes
  - predictor óptimo
  - media condicional
  - E[y|x]
  - clase más probable
  dudas:
  - cuál es la mejor predicción posible
  - qué significa la esperanza de y dado x
  - cuándo se predice la media y cuándo la moda
  - el predictor de bayes depende de la pérdida
  - es lo mismo que naive bayes
  - por qué no usamos siempre el predictor de bayes
  pantallas:
  - |
    # El problema
    Suponé que lo sabés todo sobre un colectivo: los días de lluvia llega con 0 minutos de demora el 75 % de las
    veces, y con 20 el otro 25 %. Hoy llueve, y tenés que dar un solo número. ¿Cuál decís?

    # La idea
    Depende de cómo te cobren el error. Para cada respuesta posible, calculá la pérdida esperada: cada pérdida por su
    probabilidad, y sumás.
    | Decís | Con pérdida cuadrática | Con pérdida 0-1 |
    | 0 | 0,75·0² + 0,25·20² = 100 | 0,25 (la menor) |
    | 5 | 0,75·5² + 0,25·15² = 75 (la menor) | 1 |
    | 20 | 0,75·20² + 0,25·0² = 300 | 0,75 |

    El predictor de Bayes, f*, hace eso para cada x (lluvia, sol…): elige la respuesta de menor pérdida esperada. Como
    es el mejor en cada x, ningún otro predictor tiene menos riesgo.
  - |
    # Las dos reglas
    No hace falta probar respuestas. La barra de y|x se lee «y dado x»: mirar solo los casos que tienen ese x.
    - Con pérdida cuadrática, predecí la media condicional, E[y|x]. Acá es 0,75·0 + 0,25·20 = 5. Los errores grandes
    salen carísimos, y conviene cubrirse.
    - Con pérdida 0-1, predecí la clase más probable dado x, la moda. Acá, 0. Errar por poco cuesta igual que por
    mucho: solo importa acertar seguido.

    Es un ideal, no un algoritmo (ni es Naive Bayes): exige conocer la distribución verdadera. Los modelos que
    entrenás intentan parecérsele.

    # La trampa
    Contestar siempre con el valor más probable. Con pérdida cuadrática lo mejor es 5, aunque el colectivo jamás se
    demore 5 minutos. Con la misma distribución y otra pérdida, el predictor de Bayes es otro.
