tema: redes
preguntas:
  - id: redes-cuenta-forward
    tipo: cuenta
    cuenta: forward
    maqueta: forward
  - id: redes-cuenta-backprop
    tipo: cuenta
    cuenta: backprop
  - id: redes-cuenta-densa
    tipo: cuenta
    cuenta: densa
    maqueta: densa
  - id: redes-cuenta-softmax
    tipo: cuenta
    cuenta: softmax
  - id: redes-cuenta-entropia-cruzada
    tipo: cuenta
    cuenta: entropia-cruzada
