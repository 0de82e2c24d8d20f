tema: comparacion
preguntas:
  - id: comparacion-cuenta-ajustes
    tipo: cuenta
    cuenta: ajustes
    maqueta: kfold
