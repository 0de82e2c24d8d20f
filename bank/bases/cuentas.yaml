tema: bases
preguntas:
  - id: bases-cuenta-metricas
    tipo: cuenta
    conceptos: [precision-y-recall]
    cuenta: metricas
    maqueta: umbral
  - id: bases-cuenta-umbral
    tipo: cuenta
    conceptos: [umbral, precision-y-recall]
    cuenta: umbral
    maqueta: umbral
  - id: bases-cuenta-descenso
    tipo: cuenta
    conceptos: [descenso-por-gradiente]
    cuenta: descenso
    maqueta: descenso
  - id: bases-cuenta-estandarizar
    tipo: cuenta
    conceptos: [escalado]
    cuenta: estandarizar
