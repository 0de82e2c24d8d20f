tema: comparacion
preguntas:
  - id: comparacion-cuenta-ajustes
    tipo: cuenta
    conceptos: [busqueda-en-grilla]
    cuenta: ajustes
    maqueta: kfold
