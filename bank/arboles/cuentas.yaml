tema: arboles
preguntas:
  - id: arboles-cuenta-gini
    tipo: cuenta
    conceptos: [gini]
    cuenta: gini
    maqueta: impureza
    etiquetas: [dificil]
  - id: arboles-cuenta-entropia
    tipo: cuenta
    conceptos: [entropia]
    cuenta: entropia
    maqueta: impureza
  - id: arboles-cuenta-error
    tipo: cuenta
    conceptos: [gini]
    cuenta: error
    maqueta: impureza
  - id: arboles-cuenta-ganancia
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [reduccion-de-impureza]
    cuenta: ganancia
    variante: gini
    maqueta: corte
  - id: arboles-cuenta-ganancia-informacion
    tipo: cuenta
    conceptos: [entropia, reduccion-de-impureza]
    cuenta: ganancia
    variante: entropia
    maqueta: corte
    etiquetas: [dificil, varios-pasos]
  - id: arboles-cuenta-ganancia-cual-gana
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [reduccion-de-impureza]
    cuenta: ganancia
    variante: cual-gana
    maqueta: corte
  - id: arboles-cuenta-corte
    tipo: cuenta
    conceptos: [mejor-corte, reduccion-de-impureza]
    cuenta: corte
    maqueta: corte
  - id: arboles-cuenta-poda
    tipo: cuenta
    conceptos: [poda]
    cuenta: poda
