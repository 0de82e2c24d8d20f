tema: cnn
preguntas:
  - id: cnn-cuenta-conv
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [stride-y-padding, canales-y-parametros]
    cuenta: conv
    variante: capa
    maqueta: conv
  - id: cnn-cuenta-conv-padding
    tipo: cuenta
    conceptos: [stride-y-padding, canales-y-parametros]
    cuenta: conv
    variante: que-padding
    maqueta: conv
  - id: cnn-cuenta-pooling
    tipo: cuenta
    conceptos: [pooling]
    cuenta: pooling
    maqueta: conv
  - id: cnn-cuenta-cnn
    tipo: cuenta
    conceptos: [arquitectura-cnn, canales-y-parametros, stride-y-padding]
    cuenta: cnn
  - id: cnn-cuenta-campo
    tipo: cuenta
    conceptos: [campo-receptivo]
    cuenta: campo
  - id: cnn-cuenta-filtro
    tipo: cuenta
    conceptos: [convolucion]
    cuenta: filtro
    maqueta: filtro
