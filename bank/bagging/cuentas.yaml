tema: bagging
preguntas:
  - id: bagging-cuenta-varianza
    tipo: cuenta
    cuenta: varianza
    variante: promedio
    maqueta: varianza
  - id: bagging-cuenta-varianza-limite
    tipo: cuenta
    cuenta: varianza
    variante: limite
    maqueta: varianza
  - id: bagging-cuenta-varianza-cuantos-arboles
    tipo: cuenta
    cuenta: varianza
    variante: cuantos-arboles
    maqueta: varianza
  - id: bagging-cuenta-oob
    tipo: cuenta
    cuenta: oob
    maqueta: bootstrap
