tema: bagging
preguntas:
  - id: bagging-cuenta-varianza
    tipo: cuenta
    conceptos: [varianza-del-promedio]
    cuenta: varianza
    variante: promedio
    maqueta: varianza
  - id: bagging-cuenta-varianza-limite
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [varianza-del-promedio]
    cuenta: varianza
    variante: limite
    maqueta: varianza
  - id: bagging-cuenta-varianza-cuantos-arboles
    tipo: cuenta
    conceptos: [varianza-del-promedio]
    cuenta: varianza
    variante: cuantos-arboles
    maqueta: varianza
  - id: bagging-cuenta-oob
    tipo: cuenta
    conceptos: [bootstrap, out-of-bag]
    cuenta: oob
    maqueta: bootstrap
