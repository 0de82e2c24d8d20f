tema: cnn
preguntas:
  - id: cnn-cuenta-conv
    tipo: cuenta
    cuenta: conv
    variante: capa
    maqueta: conv
  - id: cnn-cuenta-conv-padding
    tipo: cuenta
    cuenta: conv
    variante: que-padding
    maqueta: conv
  - id: cnn-cuenta-pooling
    tipo: cuenta
    cuenta: pooling
    maqueta: conv
  - id: cnn-cuenta-cnn
    tipo: cuenta
    cuenta: cnn
  - id: cnn-cuenta-campo
    tipo: cuenta
    cuenta: campo
  - id: cnn-cuenta-filtro
    tipo: cuenta
    cuenta: filtro
    maqueta: filtro
