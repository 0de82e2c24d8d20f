lecciones:
- concepto: loadings-y-scores
  pregunta: pca-op-score-de-una-fila
  maqueta: pca
  alias: [loadings, scores, cargas, components_, autovectores, eigenvectors, puntuaciones]
  dudas:
  - diferencia entre loadings y scores
  - cómo calculo la coordenada de un punto en una componente
  - qué atributo pesa más en una componente
  - por qué me dan los signos al revés en pca
  - las componentes están correlacionadas entre sí
  - cómo proyecto un punto sobre pc1
  pantallas:
  - |
    # El problema
    Hiciste PCA con las notas de álgebra y de física de un curso. Quedan dos preguntas: ¿qué mide PC1? ¿Y cuánto tiene
    de eso cada estudiante?

    # La idea
    Una componente es como una fórmula de nota final: cada materia lleva un peso.
    - Los loadings son esos pesos, uno por atributo. Forman v, el vector de norma 1 que marca la dirección. Con v =
    (0,8; 0,6), PC1 mide «que te vaya bien en las dos», con algo más de álgebra. Pesa más el de mayor valor absoluto.
    - Los scores son el resultado de la fórmula, uno por observación: su coordenada sobre la componente.

    Para el score de una fila x, restale la media y hacé el producto interno con v:
    $ score = (x − media)·v
    Si las medias son (6; 5) y Ana sacó (9; 7), centrada queda (3; 2):
    $ score = 3·0,8 + 2·0,6 = 3,6
    Un estudiante justo en la media tiene score 0.
  - |
    # Los scores no repiten información
    Las notas de álgebra y física están correlacionadas. Los scores de PC1 y PC2, no: en los datos con que ajustaste,
    su correlación es exactamente 0. PCA giró los ejes hasta que la nube quedó acostada sobre ellos, sin inclinación.

    En términos de álgebra: la matriz de covarianza es la tabla que dice cuánto varía cada par de atributos en
    conjunto, y las componentes son sus autovectores, los ejes propios de la nube, ortogonales entre sí.

    # La trampa
    El signo de una componente es arbitrario. v y −v recorren la misma recta en sentidos opuestos: con (−0,8; −0,6),
    Ana tiene score −3,6, todos los demás cambian de signo también y la varianza es la misma. Lo que sí significa algo
    es si dos loadings de una componente tienen igual signo o signos opuestos.

    Y no te saltees la resta de la media: 9·0,8 + 7·0,6 = 11,4 no es el score.
