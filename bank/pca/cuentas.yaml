tema: pca
preguntas:
  - id: pca-cuenta-pca
    tipo: cuenta
    cuenta: pca
    variante: autovalores
    maqueta: componentes
  - id: pca-cuenta-pca-singulares
    tipo: cuenta
    cuenta: pca
    variante: singulares
    maqueta: componentes
  - id: pca-cuenta-proyeccion
    tipo: cuenta
    cuenta: proyeccion
    maqueta: pca
