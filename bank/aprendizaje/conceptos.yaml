tema: aprendizaje
conceptos:
  - id: problema-de-aprendizaje
    titulo: Tarea, desempeño, datos y distribución
    requiere: [validacion-y-prueba]
  - id: riesgo-empirico
    titulo: Riesgo empírico y de generalización
    requiere: [problema-de-aprendizaje, regresion-lineal]
  - id: familia-de-hipotesis
    titulo: Minimizar el riesgo en una familia
    requiere: [riesgo-empirico, regularizacion]
  - id: predictor-de-bayes
    titulo: El predictor de Bayes
    requiere: [riesgo-empirico]
  - id: error-de-bayes
    titulo: El error de Bayes
    requiere: [predictor-de-bayes]
  - id: aproximacion-y-estimacion
    titulo: Error de aproximación y de estimación
    requiere: [error-de-bayes, familia-de-hipotesis]
