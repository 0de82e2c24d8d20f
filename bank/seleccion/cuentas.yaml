tema: seleccion
preguntas:
  - id: seleccion-cuenta-jaccard
    tipo: cuenta
    conceptos: [estabilidad]
    cuenta: jaccard
  - id: seleccion-cuenta-subconjuntos
    tipo: cuenta
    conceptos: [hacia-adelante]
    cuenta: subconjuntos
