motivo:
- correctas:
  - pc1 maxima varianza, pc2 ortogonal
  - Mayor dispersión; la otra, perpendicular.
  - la 1 sigue el largo, la 2 a 90°
  - "Primera: más variabilidad. Segunda: ángulo recto."
  - donde mas se estira la nube y su perpendicular
  - Maximizar varianza y ser ortogonal a PC1.
  - mas varianza la primera, normal a ella la segunda
  - La primera es la dirección en que los datos proyectados tienen más varianza, y la segunda es ortogonal a ella.
  - pc1 va por donde los puntos estan mas desparramados y pc2 es perpendicular
  - PC1 sigue el eje mayor de la elipse; PC2 forma un ángulo recto con PC1.
  - la primera captura la mayor varianza y la segunda lo q queda, siendo ortogonal
  - Una minimiza las distancias perpendiculares de los puntos a la recta; la otra es su perpendicular.
  - pc1 es hacia donde mas varian los datos, pc2 tiene q estar a 90 grados
  - La primera es el autovector de mayor autovalor y la segunda tiene producto escalar nulo con ella.
  - la primera maximiza la dispersion y la segunda no esta correlacionada con la primera
  - PC1 acompaña el lado alargado de la nube. PC2 la cruza en escuadra.
  - la q mas varianza explica es la primera, y la ortogonal a esa es la segunda
  - "No importan los ejes originales: la primera maximiza la varianza y la segunda cumple ortogonalidad."
  - pc1 la de mayor extension al proyectar, pc2 la de mas varianza entre las perpendiculares
  - "La primera componente es la dirección de máxima varianza, que acá coincide con el largo de la nube. En dos dimensiones la segunda ya no tiene elección: es la perpendicular."
  - creo que la primera es la flecha que va a lo largo de los puntos porque ahi se esparcen mas, y la segunda es la que queda en angulo recto con esa
  - Al proyectar sobre PC1 las sombras quedan lo más separadas posible. PC2 siempre es ortogonal a PC1 y además recoge la varianza que falta para el 100 %.
  - la primera tiene que conservar la mayor cantidad de varianza de los datos, y la segunda tiene que ser perpendicular para no repetir lo que ya explico la otra
  - PC1 es el vector unitario con el menor error de reconstrucción, o sea con la mayor variación retenida; PC2 es ortonormal a él y, en el plano, resulta la de menor varianza.
  - elegi como primera la que apunta para donde la nube es mas larga, que es la de mas varianza, y como segunda la que la corta a noventa grados
  - La primera es la dirección de máxima varianza. La segunda tiene que ser ortogonal a ella.
  parciales:
  - texto: pc1 es la de maxima varianza
    ideas: [1]
  - texto: La primera sigue la dirección de mayor dispersión.
    ideas: [1]
  - texto: la primera es la q mas varianza explica y la segunda explica menos
    ideas: [1]
  - texto: PC1 es la recta sobre la que los puntos proyectados quedan más desparramados.
    ideas: [1]
  - texto: son perpendiculares
    ideas: [2]
  - texto: La segunda es ortogonal a la primera.
    ideas: [2]
  - texto: pc2 tiene q formar 90 grados con pc1
    ideas: [2]
  - texto: Las dos componentes deben estar en ángulo recto entre sí, sin correlación.
    ideas: [2]
  incorrectas:
  - texto: pc2 maxima varianza, pc1 ortogonal
    error: confundiste PC1 con PC2
  - texto: La primera es la dirección en que los datos proyectados tienen menos varianza, y la segunda es ortogonal a ella.
    error: confundiste PC1 con PC2
  - pc1 va por donde los puntos estan mas desparramados y pc2 es paralela
  - texto: PC1 es la que mejor separa las clases; PC2 forma un ángulo recto con PC1.
    error: creíste que PCA mira la etiqueta
  - la 1 sigue el largo, la 2 a 45°
  - Una maximiza las distancias perpendiculares de los puntos a la recta; la otra es su perpendicular.
  - La primera maximiza la varianza y la segunda es perpendicular, así que las dos explican el 50 %.
  - pc1 es la de mas varianza, o sea la recta de regresion de y sobre x, y pc2 ortogonal
  - La primera tiene máxima varianza y la segunda es ortogonal, es decir, apunta en sentido contrario.
  - texto: La primera componente es la dirección más correlacionada con la etiqueta, porque es la que más ayuda a predecir, y la segunda es la que corrige los errores que deja la primera.
    error: creíste que PCA mira la etiqueta
  - la primera siempre es el eje horizontal y la segunda el vertical, porque las componentes son los atributos originales ordenados segun cual tiene mas varianza
  - texto: PC1 atraviesa la nube por su parte más angosta, para que los puntos queden bien concentrados, y PC2 sigue el lado largo para recoger todo lo que sobra.
    error: confundiste PC1 con PC2
  - La nube está centrada y los dos atributos están correlacionados entre sí.
  - el signo de cada componente es arbitrario y se puede dar vuelta
  - Con dos atributos hay dos componentes.
  - Hay que proyectar mentalmente los puntos sobre cada recta.
  - una es la principal y la otra la secundaria
  - nube direccion eje varianza flecha
  - la flecha mas larga y la mas corta
  - La primera separa las clases y la segunda es perpendicular.
  - La primera es perpendicular y la segunda tiene la máxima varianza.
  - Las dos pasan por el origen.
  - La primera tiene mínima varianza y la segunda es ortogonal.
  - La primera tiene máxima varianza y la segunda es paralela.
  - La segunda tiene máxima varianza y la primera es perpendicular.
  - La primera tiene la varianza restante y la segunda es perpendicular y de máxima varianza.
  - La primera maximiza la varianza y la segunda está a 45 grados.
  - La primera maximiza el error de reconstrucción y la segunda es perpendicular.
  - El ángulo con Q, que es el menor. El largo de los vectores no influye.
- correctas:
  - PC1 maximiza la varianza; PC2 es ortogonal a PC1.
  - la primera va por donde mas se estira la nube y la segunda a 90 grados
  - La primera minimiza el error de reconstrucción. La segunda capta la mayor varianza restante siendo perpendicular.
  - Una es el eje de mayor dispersión de las proyecciones, y la otra forma ángulo recto con ella.
  - autovector de mayor autovalor de la covarianza, y el siguiente, ortogonal al primero
  - La segunda tiene que ser normal a la primera, que es donde los datos más varían.
  parciales:
  - texto: La primera es la dirección de máxima varianza.
    ideas: [1]
  incorrectas:
  - La primera es la que mejor separa las clases y la segunda la que le sigue.
  - la primera es el eje x y la segunda el y
  - La primera es la más importante y la segunda un poco menos.
  - La primera es la dirección de mínima varianza. La segunda es perpendicular a la primera.
  - La primera es la dirección de máxima varianza. La segunda es paralela a la primera.
- correctas:
  - Máxima varianza; la segunda, ortogonal.
  - La primera maximiza la varianza de las proyecciones; la segunda la maximiza entre las direcciones ortogonales a la primera.
  - La primera va por donde la nube está más estirada, y la segunda la cruza en ángulo recto.
  - La primera es el eje largo de la nube, donde los puntos proyectados quedan más dispersos, y la segunda tiene que ser perpendicular, así que en el plano ya queda determinada. Son los autovectores de la covarianza.
  - La primera no es la recta de regresión sino la de mayor varianza; la segunda es perpendicular a ella.
  - PC1 = argmax Var(Xw) con ‖w‖ = 1; PC2 ⊥ PC1.
  - la 1ra max varinza y la 2da perpendiuclar
  parciales:
  - texto: La primera componente es la dirección sobre la cual los puntos proyectados tienen la mayor varianza, que es también la que deja el menor error de reconstrucción.
    ideas: [1]
  - texto: La segunda es perpendicular a la primera.
    ideas: [2]
  - texto: La primera es la de máxima varianza; la condición de la segunda no me acuerdo.
    ideas: [1]
  incorrectas:
  - La primera es la dirección que mejor separa las clases y la segunda es la que tiene mayor correlación con la primera, para reforzarla.
  - Son las dos direcciones más importantes de la nube.
  - La segunda es la dirección de máxima varianza. La primera es perpendicular a la segunda.
  - La primera maximiza la varianza y la segunda es perpendicular. Por eso las dos explican la misma varianza.
- correctas:
  - la primera maximiza la varianza y la segunda es ortogonal a ella
  - PC1 va por donde más se estira la nube, PC2 a 90 grados
  - creo que una es la de mayor dispersión y la otra la perpendicular con la varianza que queda
  - Si proyectás sobre la primera los puntos quedan lo más separados posible, la segunda forma ángulo recto
  - La primera captura la mayor variabilidad. La segunda la mayor restante. Tiene que ser ortogonal a la anterior.
  parciales:
  - texto: la primera es la de mayor varianza
    ideas: [1]
  incorrectas:
  - La primera es la de mínima varianza y la segunda es perpendicular.
  - La primera es la de máxima varianza y la segunda es paralela a la primera.
  - La primera es la que mejor separa las clases; la segunda es perpendicular.
