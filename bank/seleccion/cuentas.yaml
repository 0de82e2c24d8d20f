tema: seleccion
preguntas:
  - id: seleccion-cuenta-jaccard
    tipo: cuenta
    cuenta: jaccard
  - id: seleccion-cuenta-subconjuntos
    tipo: cuenta
    cuenta: subconjuntos
