tema: svm
preguntas:
  - id: svm-cuenta-rbf
    tipo: cuenta
    conceptos: [kernel-rbf]
    cuenta: rbf
    maqueta: svm
  - id: svm-cuenta-hinge
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [hinge]
    cuenta: hinge
    maqueta: svm
  - id: svm-cuenta-margen
    tipo: cuenta
    conceptos: [ancho-del-margen]
    cuenta: margen
    maqueta: svm
