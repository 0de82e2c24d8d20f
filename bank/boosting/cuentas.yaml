tema: boosting
preguntas:
  - id: boosting-cuenta-adaboost
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [pesos-de-adaboost, adaboost]
    cuenta: adaboost
    variante: primera-ronda
  - id: boosting-cuenta-adaboost-con-pesos
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [pesos-de-adaboost, adaboost]
    cuenta: adaboost
    variante: con-pesos
  - id: boosting-cuenta-voto
    tipo: cuenta
    conceptos: [adaboost]
    cuenta: voto
  - id: boosting-cuenta-gradient-boosting
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [gradient-boosting]
    cuenta: gradient-boosting
    maqueta: boosting
