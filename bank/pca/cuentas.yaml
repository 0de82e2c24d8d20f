tema: pca
preguntas:
  - id: pca-cuenta-pca
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [varianza-explicada]
    cuenta: pca
    variante: autovalores
    maqueta: componentes
  - id: pca-cuenta-pca-singulares
    tipo: cuenta
    etiquetas: [varios-pasos]
    conceptos: [varianza-explicada]
    cuenta: pca
    variante: singulares
    maqueta: componentes
  - id: pca-cuenta-proyeccion
    tipo: cuenta
    conceptos: [loadings-y-scores, reconstruccion]
    cuenta: proyeccion
    maqueta: pca
