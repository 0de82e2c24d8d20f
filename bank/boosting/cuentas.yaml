tema: boosting
preguntas:
  - id: boosting-cuenta-adaboost
    tipo: cuenta
    cuenta: adaboost
    variante: primera-ronda
  - id: boosting-cuenta-adaboost-con-pesos
    tipo: cuenta
    cuenta: adaboost
    variante: con-pesos
  - id: boosting-cuenta-voto
    tipo: cuenta
    cuenta: voto
  - id: boosting-cuenta-gradient-boosting
    tipo: cuenta
    cuenta: gradient-boosting
    maqueta: boosting
