tema: embeddings
preguntas:
  - id: embeddings-cuenta-coseno
    tipo: cuenta
    conceptos: [similitud-coseno]
    cuenta: coseno
    variante: par
    maqueta: coseno
  - id: embeddings-cuenta-coseno-mas-parecida
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [similitud-coseno]
    cuenta: coseno
    variante: mas-parecida
    maqueta: coseno
