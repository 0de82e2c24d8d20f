tema: arboles
preguntas:
  - id: arboles-cuenta-gini
    tipo: cuenta
    cuenta: gini
    maqueta: impureza
    etiquetas: [dificil]
  - id: arboles-cuenta-entropia
    tipo: cuenta
    cuenta: entropia
    maqueta: impureza
  - id: arboles-cuenta-error
    tipo: cuenta
    cuenta: error
    maqueta: impureza
  - id: arboles-cuenta-ganancia
    tipo: cuenta
    cuenta: ganancia
    variante: gini
    maqueta: corte
  - id: arboles-cuenta-ganancia-informacion
    tipo: cuenta
    cuenta: ganancia
    variante: entropia
    maqueta: corte
    etiquetas: [dificil]
  - id: arboles-cuenta-ganancia-cual-gana
    tipo: cuenta
    cuenta: ganancia
    variante: cual-gana
    maqueta: corte
  - id: arboles-cuenta-corte
    tipo: cuenta
    cuenta: corte
    maqueta: corte
  - id: arboles-cuenta-poda
    tipo: cuenta
    cuenta: poda
