tema: redes
ficha:
  titulo: Redes neuronales
  idea: >-
    Una red alterna dos operaciones: una afín y una activación no lineal. Las capas ocultas fabrican una
    representación nueva, y sobre ella la última capa actúa como un modelo lineal.
  analogia: >-
    Tenés puntos rojos y azules en una hoja, y un único tijeretazo recto. Estirar o girar la hoja (lo afín) no ayuda,
    lo hagas las veces que lo hagas. Plegarla (la activación) sí: con los pliegues justos, un corte alcanza.
  formulas:
    - "capa: z = W·x + b;  a = g(z)    (una fila de W por unidad)"
    - ReLU(z) = máx(0; z)    sigmoide(z) = 1 / (1 + exp(−z))
    - softmax(z)ₖ = exp(zₖ) / Σ exp(zⱼ)
    - parámetros de una capa densa = (entradas + 1)·unidades
    - "con la salida y la pérdida emparejadas: ∂L/∂z ∝ ŷ − y"
  tablas:
    - titulo: Qué poner al final
      columnas: [Para predecir, Pérdida, Activación de salida]
      filas:
        - [Un número, Cuadrática, Identidad]
        - [Sí o no, Entropía cruzada binaria, Sigmoide (una unidad)]
        - [Una de K clases, Entropía cruzada, Softmax (K unidades)]
  saber:
    - >-
      Un forward: x = (1; −2), filas de W (1; 1) y (2; −1), b = (0; 1). Da z = (−1; 5) y, tras ReLU, a = (0; 5). Con
      pesos de salida (1; −1) y bias 0,5, ŷ = −4,5. Son 6 + 3 = 9 parámetros.
    - >-
      Sin capas ocultas tenés una regresión lineal o logística: perceptrón, sigmoide y softmax separan con
      hiperplanos. Cada pareja de la tabla corresponde a máxima verosimilitud.
    - >-
      Backpropagation obtiene las derivadas, con la regla de la cadena y desde la salida. Quien mueve los pesos con
      ellas es el descenso por gradiente.
    - >-
      Aproximación universal: con suficientes unidades, una capa oculta no lineal se acerca cuanto quieras a una función
      continua en una región acotada. Que esos pesos existan no dice que los vayas a encontrar, ni que generalicen.
    - >-
      El costo no es convexo: otra semilla puede terminar en otro mínimo. Pesos iniciales muy chicos o muy grandes
      hacen que el gradiente se apague o explote.
    - >-
      Escalá las entradas. Se ajustan las unidades (capacidad), η y las épocas. Contra el sobreajuste: L2 (weight
      decay, alpha), dropout y parada temprana, que mira la validación y no la prueba.
  trampa: >-
    Suponer que apilar capas alcanza. Con activación identidad, todas juntas equivalen a una sola transformación afín
    y XOR sigue sin solución. Lo que da expresividad es la ReLU, la tanh o la sigmoide entre medio.
  maquetas: [forward, densa, descenso]
