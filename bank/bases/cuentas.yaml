tema: bases
preguntas:
  - id: bases-cuenta-metricas
    tipo: cuenta
    cuenta: metricas
    maqueta: umbral
  - id: bases-cuenta-umbral
    tipo: cuenta
    cuenta: umbral
    maqueta: umbral
  - id: bases-cuenta-descenso
    tipo: cuenta
    cuenta: descenso
    maqueta: descenso
  - id: bases-cuenta-estandarizar
    tipo: cuenta
    cuenta: estandarizar
