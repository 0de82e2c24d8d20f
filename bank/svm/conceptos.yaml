tema: svm
conceptos:
  - id: margen-maximo
    titulo: La SVM y el margen máximo
    requiere: [producto-interno, regresion-logistica]
  - id: ancho-del-margen
    titulo: El hiperplano y el ancho del margen
    requiere: [margen-maximo]
  - id: margen-blando
    titulo: Margen blando y holguras
    requiere: [ancho-del-margen]
  - id: vectores-de-soporte
    titulo: Los vectores de soporte
    requiere: [margen-blando]
  - id: parametro-c
    titulo: "C: el precio de violar el margen"
    requiere: [margen-blando, regularizacion]
  - id: hinge
    titulo: Pérdida hinge más penalización L2
    requiere: [parametro-c]
  - id: kernel
    titulo: El truco del kernel
    requiere: [vectores-de-soporte, producto-interno]
  - id: kernel-rbf
    titulo: El kernel RBF
    requiere: [kernel, escalado]
  - id: gamma
    titulo: "γ: el alcance de cada punto"
    requiere: [kernel-rbf, sesgo-y-varianza]
  - id: proporcion-de-soporte
    titulo: Cuando casi todos son de soporte
    requiere: [gamma, parametro-c, vectores-de-soporte]
  - id: busqueda-en-grilla
    titulo: Buscar C y γ en una grilla
    requiere: [gamma, parametro-c, validacion-cruzada]
  - id: limites-de-svm
    titulo: Costo y límites de la SVM
    requiere: [kernel-rbf]
