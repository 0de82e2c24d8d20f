respuesta:
- correctas:
  - pca decorrelaciona, la covarianza queda diagonal
  - "Son autovectores ortogonales: correlación cero."
  - componentes ortogonales, scores no correlacionados
  - Por construcción tienen covarianza nula.
  - pca justamente elimina la correlacion entre componentes
  - Diagonaliza la matriz de covarianza.
  - pc2 se arma sin correlacion con pc1
  - Las componentes son ortogonales y diagonalizan la covarianza, así que los scores quedan incorrelacionados.
  - la correlacion de los atributos la absorbe pc1, entre las componentes da 0
  - PCA rota los ejes hasta que la nube deja de estar inclinada y la correlación desaparece.
  - los scores son U·S y las columnas de U son ortogonales, no se correlacionan
  - "No importa cuánto se correlacionen los originales: las componentes se construyen con covarianza cero."
  - son direcciones perpendiculares sacadas de la covarianza, entonces la correlacion es nula
  - Cov(z1, z2) = v1ᵀΣv2 = λ2·v1ᵀv2 = 0.
  - por eso se usa contra la multicolinealidad, las pc salen descorrelacionadas
  - Cada componente recoge variación que las anteriores no explican, sin relación lineal con ellas.
  - siempre dan correlacion cero en train xq los ejes son ortogonales
  - La matriz de covarianza de los scores tiene los autovalores en la diagonal y ceros afuera.
  - lo q comparten las variables queda adentro de una componente, no entre dos
  - Las direcciones principales son autovectores de la matriz de covarianza, ortogonales entre sí. En esa base la covarianza es diagonal, y los scores de PC1 y PC2 tienen correlación exactamente cero.
  - creo que no porque la gracia de pca es agarrar variables correlacionadas y darte otras nuevas que no lo estan, cada una perpendicular a la anterior
  - Al girar la nube hasta que su eje largo queda horizontal ya no hay tendencia entre las coordenadas. Además, correlación cero no implica independencia.
  - si estuvieran correlacionados podrias rotar un poco y conseguir mas varianza en pc1, y eso no puede ser porque ya es la maxima, asi que da cero
  - A la segunda componente se le impone ser ortogonal a la primera, y en PCA eso equivale a que sus proyecciones no covaríen en los datos del ajuste.
  - la redundancia que habia se concentra en la primera y la segunda se queda con el resto, que es ortogonal, por lo tanto no tienen correlacion lineal
  incorrectas:
  - texto: pca correlaciona, la covarianza queda llena
    error: creíste que la correlación pasa a las componentes
  - "Son autovectores paralelos: correlación cero."
  - texto: Las componentes son ortogonales y diagonalizan la covarianza, así que los scores tienen correlación −1.
    error: creíste que la correlación pasa a las componentes
  - texto: la correlacion de los atributos pasa a las componentes, solo que un poco mas baja
    error: creíste que la correlación pasa a las componentes
  - La matriz de covarianza de los scores tiene ceros en la diagonal y los autovalores afuera.
  - texto: Por construcción tienen correlación 1.
    error: creíste que la correlación pasa a las componentes
  - Los scores tienen correlación cero, y por lo tanto son siempre estadísticamente independientes.
  - no se correlacionan porque cualquier par de ejes perpendiculares da correlacion cero
  - Son ortogonales y no se correlacionan, pero únicamente si antes se estandarizaron los atributos.
  - pca decorrelaciona los scores y ademas los deja a todos con la misma varianza
  - texto: quedan algo correlacionados, no mucho
    error: creíste que la correlación pasa a las componentes
  - texto: Heredan la correlación con signo opuesto.
    error: creíste que la correlación pasa a las componentes
  - texto: Como PC1 y PC2 son combinaciones de los mismos atributos, siempre comparten información y quedan correlacionados, lo hayan estado o no las variables originales de la tabla.
    error: creíste que la correlación pasa a las componentes
  - no quedan correlacionados porque pca borra una de cada par de columnas parecidas antes de empezar y se queda solo con los atributos que eran independientes
  - La correlación desaparece al centrar y estandarizar las columnas, que es el primer paso de PCA; la rotación posterior no tiene ningún efecto sobre ella.
  - texto: es al reves, se correlacionan cuando los atributos originales no lo estaban
    error: creíste que la correlación pasa a las componentes
  - Los scores no son números sino direcciones, así que no se les puede calcular correlación.
  - texto: depende de cuantas componentes conserves, con pocas si se correlacionan
    error: creíste que la correlación pasa a las componentes
  - Solo se correlacionan con la etiqueta.
  - PC1 explica más varianza que PC2.
  - los scores son las coordenadas de cada observacion en los ejes nuevos
  - Si los atributos están muy correlacionados, pocas componentes explican casi toda la varianza.
  - no pueden quedar muy correlacionados aunque los atributos lo esten
  - Hay que girar una nube alargada y ver si sigue inclinada.
  - son cosas distintas
  - scores correlacion pc1 pc2 atributos
  - Lo que pase con los atributos originales no quiere decir que pase con los scores.
  - tienen correlación negativa.
  - PCA descarta los atributos correlacionados.
  - PC1 tiene más varianza.
- correctas:
  - pca decorrelaciona, la covarianza de los scores es diagonal
  - Por construcción tienen correlación 0.
  - son autovectores ortogonales de la covarianza
  - justamente gira los ejes para que la correlación que había quede absorbida en PC1, y lo que queda en PC2 no se relaciona linealmente con ella.
  - las componentes son ortogonales y sus scores incorrelados
  - cov(z1,z2) = v1TΣv2 = 0.
  incorrectas:
  - solo se correlacionan si no estandarizaste.
  - quedan con correlacion negativa
  - PCA elimina antes los atributos correlacionados y se queda con uno de cada par.
  - los scores no son los loadings
  - Las componentes son autovectores ortogonales, así que sus scores tienen correlación uno.
  - los scores tienen correlación cero solo si los atributos originales ya la tenían
- correctas:
  - PCA diagonaliza la matriz de covarianza, por lo que los scores tienen covarianza nula.
  - justamente gira los ejes para que las columnas nuevas no suban ni bajen juntas.
  - la correlación que había se la lleva la primera componente, y la segunda es un autovector ortogonal, así que los scores dan correlación cero. Por eso se usa contra la colinealidad.
  - "No heredan la correlación: las componentes son ortogonales y sus scores quedan decorrelacionados."
  - son ortogonlaes, correlacion 0
  incorrectas:
  - PCA elimina de antemano los atributos que están correlacionados y se queda con uno de cada par, de modo que los scores son columnas originales.
  - Los atributos originales son ortogonales, así que tienen correlación cero.
  - Los scores tienen correlación cero. Por lo tanto son siempre independientes.
  - Las componentes son autovectores ortogonales de la covarianza, así que sus scores tienen correlación uno.
- correctas:
  - las componentes salen no correlacionadas por construcción
  - PCA diagonaliza la covarianza, entre scores da 0
  - son ortogonales y la correlación es cero
  - Aunque peso y altura correlacionen 0,9, al rotar a los ejes principales queda 0
  - Justamente PCA decorrelaciona. Cada componente toma varianza que la anterior no explicó.
  incorrectas:
  - solo pasa si no estandarizás
  - Las componentes son ortogonales, así que sus scores tienen correlación −1.
  - tienen correlación cero, por eso siempre son estadísticamente independientes.
  - no correlacionan porque cada componente usa atributos originales distintos.
