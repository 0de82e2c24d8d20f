respuesta:
- correctas:
  - maxima varianza; la segunda ortogonal
  - Mayor dispersión. La otra, perpendicular.
  - pc1 maximiza varianza, pc2 a 90 grados
  - Dirección de más variabilidad; ortogonalidad.
  - donde mas varian los datos, y no correlacionada
  - Autovector de mayor autovalor; ser ortogonal.
  - eje mas largo de la nube, angulo recto
  - La primera es la dirección que maximiza la varianza de los datos proyectados; la segunda debe ser ortogonal a ella.
  - pc1 es la q captura mas varianza y pc2 lo mismo pero perpendicular a pc1
  - Es la combinación lineal de norma 1 con mayor varianza. La segunda, además, no se correlaciona con la primera.
  - la recta donde los puntos quedan mas desparramados, la segunda tiene q formar 90° con esa
  - PC1 minimiza el error de reconstrucción; a PC2 se le exige ortogonalidad con PC1.
  - la primera explica la mayor parte de la varianza posible y la segunda la que queda siendo ortogonal
  - v1 = argmax Var(Xv) con ‖v‖ = 1; para v2 se agrega v1·v2 = 0.
  - apunta hacia donde mas se estira la nube, y la siguiente va perpendicular
  - No es un atributo sino la dirección de máxima variación; la segunda es normal a ella.
  - la de mayor varianza, y la 2da tiene producto escalar cero con la 1ra
  - Retiene la mayor dispersión al proyectar. La segunda se busca entre las direcciones ortogonales.
  - "primera: maxima variabilidad. segunda: maxima variabilidad restante, incorrelada con la anterior"
  - La primera componente es el vector unitario sobre el que las proyecciones de los datos centrados tienen la mayor varianza. La segunda maximiza lo mismo, con la restricción de ser ortogonal.
  - creo que la primera es para donde mas se esparcen los datos, y a la segunda le pedis que este en angulo recto asi no repite la misma informacion
  - Si giro una recta sobre la nube, PC1 es la posición donde las sombras quedan más separadas. PC2 siempre tiene que ser perpendicular a esa recta.
  - sale del autovalor mas grande de la matriz de covarianza, o sea la direccion con mas varianza, y la segunda ademas de maximizar tiene que ser ortonormal con la primera
  - Es la recta que pasa más cerca de los puntos, medido en distancias perpendiculares al cuadrado; la condición extra de la segunda es la perpendicularidad respecto de la primera.
  - sin mirar la etiqueta, pca toma primero el eje que conserva mas varianza, y el segundo lo elige de forma que sus scores tengan covarianza cero con los del primero
  - La primera es la dirección de máxima varianza. La segunda es perpendicular a la primera.
  parciales:
  - texto: la direccion de maxima varianza
    ideas: [1]
  - texto: La primera es donde más se dispersan los datos.
    ideas: [1]
  - texto: pc1 es la q mas varianza explica y pc2 la segunda que mas explica
    ideas: [1]
  - texto: La primera componente es la combinación lineal que maximiza la varianza de las proyecciones.
    ideas: [1]
  - texto: la segunda es ortogonal
    ideas: [2]
  - texto: PC2 tiene que ser perpendicular a PC1.
    ideas: [2]
  - texto: a la segunda se le pide no estar correlacionada con la primera
    ideas: [2]
  - texto: La primera es una dirección del espacio, y la segunda debe formar un ángulo recto con ella.
    ideas: [2]
  incorrectas:
  - minima varianza; la segunda ortogonal
  - La primera es la dirección que maximiza la varianza de los datos proyectados; la segunda debe ser paralela a ella.
  - texto: pc1 es el atributo con mas varianza y pc2 el atributo q le sigue
    error: creíste que una componente es un atributo
  - texto: Es la dirección que mejor separa las clases. La segunda, además, es ortogonal a la primera.
    error: creíste que PCA mira la etiqueta
  - pc1 maximiza varianza, pc2 a 180 grados
  - PC1 maximiza el error de reconstrucción; a PC2 se le exige ortogonalidad con PC1.
  - La primera maximiza la varianza y la segunda es perpendicular y tiene que explicar lo mismo que ella.
  - la de mayor varianza, y la segunda ortogonal, o sea muy correlacionada con la primera
  - texto: La primera captura la mayor varianza de la etiqueta, y la segunda va en ángulo recto.
    error: creíste que PCA mira la etiqueta
  - texto: La primera componente es la columna original más importante de la tabla, la que tiene más varianza, y la segunda es otra columna a la que se le pide no estar correlacionada.
    error: creíste que una componente es un atributo
  - texto: pca busca la combinacion de variables que mejor predice y, esa es la primera, y la segunda siempre se ajusta a los residuos que dejo la primera para mejorar el accuracy
    error: creíste que PCA mira la etiqueta
  - La primera es la dirección que va del origen a la media de los datos, y a la segunda se le agrega la condición de pasar por el punto más alejado.
  - Los loadings son los pesos de cada atributo y los scores, las coordenadas nuevas.
  - si las unidades son distintas conviene estandarizar antes de hacer pca
  - PCA es un método no supervisado.
  - Hay que girar una recta sobre la nube y mirar las sombras.
  - la primera es la mas importante y la segunda menos
  - varianza componente eje vector pca
  - maxima varianza, y la segunda en sentido opuesto
  - La primera es la que mejor separa las clases y la segunda es ortogonal.
  - La primera es el atributo de más varianza, y la segunda es perpendicular.
- correctas:
  - maximiza la varianza; la segunda tambien pero perpendicular a la primera
  - Es el eje donde los datos proyectados quedan más dispersos. La segunda no tiene que estar correlacionada con ella.
  - autovector de mayor autovalor de la covarianza, y la 2da ortogonal
  - La recta a lo largo de la cual más se estira la nube. Para la otra se busca lo mismo pero solo entre las que forman 90° con la primera.
  - minimiza el error de reconstruccion; w2·w1=0
  - Mayor varianza posible, y ortogonalidad para la siguiente.
  parciales:
  - texto: La primera es la dirección en la que los datos tienen mayor varianza.
    ideas: [1]
  incorrectas:
  - Es el atributo más importante, y la segunda el que le sigue.
  - la q mejor separa las clases, la segunda ortogonal
  - Es la dirección más correlacionada con la etiqueta, y la segunda tiene que explicar la misma cantidad de varianza.
  - La primera es la dirección de mínima varianza. La segunda tiene que ser ortogonal a ella.
  - La primera es la dirección de máxima varianza. La segunda tiene que ser paralela a ella.
- correctas:
  - PC1 es la dirección sobre la que la proyección tiene mayor varianza; PC2 maximiza la restante siendo perpendicular a PC1.
  - La primera va por donde la nube está más estirada, y la segunda tiene que formar ángulo recto con ella.
  - La primera es el eje donde los datos más se dispersan, que también es el de menor error de reconstrucción, y la segunda busca lo mismo pero obligada a ser perpendicular.
  - "No mira las clases: es la dirección de mayor varianza, y la segunda debe ser ortogonal."
  - w1 = argmax Var(Xw) con ‖w‖=1; w2 ⊥ w1.
  - la d mas variansa y la 2da perpendicualr
  parciales:
  - texto: Es la dirección de máxima varianza.
    ideas: [1]
  - texto: A la segunda se le exige ser ortogonal a la primera, es decir que su producto interno dé cero, y así las dos proyecciones quedan sin correlación y no repiten información.
    ideas: [2]
  - texto: La primera maximiza la varianza; la condición de la segunda no la recuerdo.
    ideas: [1]
  incorrectas:
  - La primera es el atributo original más correlacionado con la etiqueta, y la segunda debe ser el que le sigue en importancia.
  - La primera es la más importante y la segunda aporta algo distinto.
  - La primera es la dirección de mínima varianza. La segunda tiene que ser paralela a ella.
  - La primera es la de máxima varianza y la segunda es ortogonal. Por eso la primera es siempre la que mejor separa las clases.
  - La primera es la de máxima varianza. La segunda es ortogonal, o sea apunta en sentido contrario.
- correctas:
  - la primera maximiza la varianza y la segunda es perpendicular a la primera
  - PC1 es hacia donde más se dispersan los datos; PC2 lo mismo pero ortogonal
  - creo que la que captura más variabilidad, y la otra no tiene que estar correlacionada con ella
  - en una nube alargada es el eje largo, el de más varianza, y la segunda va a 90 grados
  - Es el autovector de mayor autovalor de la covarianza. A la segunda se le pide ortogonalidad.
  parciales:
  - texto: es la dirección de mayor varianza
    ideas: [1]
  incorrectas:
  - La primera es la de mínima varianza y la segunda es ortogonal
  - La primera es el atributo de máxima varianza y la segunda el que le sigue
  - La primera es la dirección que mejor separa las clases; la segunda es ortogonal
