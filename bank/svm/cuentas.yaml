tema: svm
preguntas:
  - id: svm-cuenta-rbf
    tipo: cuenta
    cuenta: rbf
    maqueta: svm
  - id: svm-cuenta-hinge
    tipo: cuenta
    cuenta: hinge
    maqueta: svm
  - id: svm-cuenta-margen
    tipo: cuenta
    cuenta: margen
    maqueta: svm
