tema: pca
preguntas:
  - id: pca-op-nube-en-bajada
    tipo: opciones
    conceptos: [componentes-principales]
    enunciado: >-
      Una nube centrada es larga y finita, y sigue la recta que pasa por (−3; 3) y (3; −3). ¿Hacia dónde apunta PC2?
    opciones:
      - Hacia (1; 1)
      - texto: Hacia (1; −1)
        error: confundiste PC2 con PC1
        explicacion: 'Esa va a lo largo de la nube: es la de mayor varianza.'
      - texto: Hacia (0; 1)
        error: tomaste un atributo como componente
        explicacion: Es el eje de la segunda columna, y no es perpendicular a PC1.
      - texto: Hacia (−1; 1)
        error: confundiste opuesta con ortogonal
        explicacion: Es la recta de PC1, recorrida en el otro sentido.
    respuesta: Hacia (1; 1)
    pista: Dibujá la nube y ubicá primero PC1.
    explicacion: 'PC1 va a lo largo, hacia (1; −1). PC2 es la perpendicular: (1; 1)·(1; −1) = 0.'

  - id: pca-op-score-de-una-fila
    tipo: opciones
    conceptos: [loadings-y-scores]
    enunciado: >-
      Las medias de dos atributos son (10; 20) y los loadings de PC1, (0,6; −0,8). ¿Qué score tiene la fila (15; 30)?
    opciones:
      - −5
      - texto: −15
        error: no restaste la media
        explicacion: Los loadings se aplican a la fila centrada, (5; 10).
      - texto: '11'
        error: ignoraste el signo de un loading
        explicacion: 'El segundo atributo resta: su loading es −0,8.'
      - texto: '5'
        error: restaste al revés
        explicacion: Es la fila menos la media, y no la media menos la fila.
    respuesta: −5
    pista: Antes de multiplicar, centrá la fila.
    explicacion: Centrada queda (5; 10), y 5·0,6 + 10·(−0,8) = −5.
