tema: aprendizaje
preguntas:
  - id: aprendizaje-cuenta-riesgo
    tipo: cuenta
    cuenta: riesgo
  - id: aprendizaje-cuenta-minimos-cuadrados
    tipo: cuenta
    cuenta: minimos-cuadrados
  - id: aprendizaje-cuenta-bayes
    tipo: cuenta
    cuenta: bayes
  - id: aprendizaje-cuenta-brechas
    tipo: cuenta
    cuenta: brechas
    maqueta: complejidad
