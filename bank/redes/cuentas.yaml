tema: redes
preguntas:
  - id: redes-cuenta-forward
    tipo: cuenta
    conceptos: [red-neuronal, parametros-de-una-red]
    cuenta: forward
    maqueta: forward
  - id: redes-cuenta-backprop
    tipo: cuenta
    etiquetas: [fuera-de-apuntes]
    conceptos: [backpropagation, descenso-por-gradiente]
    cuenta: backprop
  - id: redes-cuenta-densa
    tipo: cuenta
    conceptos: [parametros-de-una-red]
    cuenta: densa
    maqueta: densa
  - id: redes-cuenta-softmax
    tipo: cuenta
    conceptos: [softmax]
    cuenta: softmax
  - id: redes-cuenta-entropia-cruzada
    tipo: cuenta
    conceptos: [entropia-cruzada]
    cuenta: entropia-cruzada
