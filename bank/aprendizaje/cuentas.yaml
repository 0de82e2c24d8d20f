tema: aprendizaje
preguntas:
  - id: aprendizaje-cuenta-riesgo
    tipo: cuenta
    conceptos: [riesgo-empirico]
    cuenta: riesgo
  - id: aprendizaje-cuenta-minimos-cuadrados
    tipo: cuenta
    conceptos: [regresion-lineal]
    cuenta: minimos-cuadrados
  - id: aprendizaje-cuenta-bayes
    tipo: cuenta
    conceptos: [error-de-bayes]
    cuenta: bayes
  - id: aprendizaje-cuenta-brechas
    tipo: cuenta
    conceptos: [aproximacion-y-estimacion]
    cuenta: brechas
    maqueta: complejidad
