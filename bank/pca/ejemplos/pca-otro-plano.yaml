respuesta:
- correctas:
  - pca ya minimiza el error de reconstruccion
  - Es la mejor aproximación de rango 2.
  - maxima varianza equivale a minimo error
  - Por Eckart-Young, ese plano es óptimo.
  - ningun plano retiene mas varianza q pc1-pc2
  - PCA da el plano más cercano a los puntos.
  - otro plano pierde mas varianza, a lo sumo empata
  - El plano PC1–PC2 maximiza la varianza conservada, y por eso minimiza el error cuadrático.
  - el error es la varianza q queda afuera y pca es el que menos deja
  - Entre todas las proyecciones lineales a dos dimensiones, la de PCA tiene el menor error.
  - por pitagoras, proyectado mas residuo es constante, si maximizas uno minimizas el otro
  - La SVD truncada es la solución óptima de mínimos cuadrados para ese rango.
  - a mano como mucho lo igualas, pca encuentra el minimo global
  - Otro plano puede predecir mejor, pero para reconstruir el de PCA es el óptimo.
  - las dos primeras componentes son justo las q minimizan la distancia al cuadrado
  - Se pierde la suma de los autovalores más chicos, que es lo mínimo posible.
  - pca es el mejor subespacio de dimension 2 para reconstruir los datos
  - Si otro tuviera menos error, capturaría más varianza y sería él el plano principal.
  - ese plano es el q mejor ajusta la nube, cualquier otro da igual o peor
  - La varianza total se reparte entre lo que queda en el plano y el error de reconstrucción. Como PC1 y PC2 conservan la mayor cantidad posible, ningún otro plano puede tener un error menor.
  - creo que no porque pca esta hecho para eso, de todos los planos posibles te da el que pierde menos informacion al proyectar
  - Maximizar la varianza proyectada y minimizar el error cuadrático son el mismo problema, así que PCA siempre alcanza el óptimo en los datos con que se ajustó.
  - por mas buen ojo que tengas no le ganas, los puntos quedan lo mas pegados posible al plano de las dos primeras componentes
  - Está demostrado que las primeras M componentes dan la mejor aproximación lineal de dimensión M; además, el residuo es exactamente la varianza de las descartadas.
  - si inclinas el plano para cualquier lado agarras menos dispersion y lo que no agarras se va al error, entonces el mse mas bajo es el de pca
  incorrectas:
  - pca ya maximiza el error de reconstruccion
  - Es la peor aproximación de rango 2.
  - El plano PC1–PC2 minimiza la varianza conservada, y por eso minimiza el error cuadrático.
  - el error es la varianza q queda adentro del plano y pca es el que menos deja
  - Se pierde la suma de los autovalores más grandes, que es lo mínimo posible.
  - maxima varianza equivale a maximo error
  - El plano de PCA minimiza el error de reconstrucción, y por eso también es siempre el mejor para clasificar.
  - texto: pca es optimo porque con dos componentes el error siempre es cero
    error: creíste que el error de PCA no depende de lo que se descarta
  - Es la mejor aproximación de rango 2, y ni siquiera un método no lineal puede reconstruir mejor.
  - ningun plano retiene mas varianza, ya q pca lo elige mirando la etiqueta
  - texto: todos los planos dan el mismo error
    error: creíste que el error de PCA no depende de lo que se descarta
  - texto: PCA no pierde nada al proyectar.
    error: creíste que el error de PCA no depende de lo que se descarta
  - texto: Como proyectar es solo una rotación, el error de reconstrucción depende únicamente de cuántas dimensiones se conservan y no de cuáles, así que cualquier plano da exactamente lo mismo.
    error: creíste que el error de PCA no depende de lo que se descarta
  - a mano nunca se puede elegir un plano porque en muchas dimensiones no se ve nada, y sobre un plano que no sea de componentes no se puede proyectar ni reconstruir
  - El plano que da menos error es el de las dos últimas componentes, porque son las de menor varianza y por lo tanto las que menos se equivocan al reconstruir.
  - texto: el error no tiene que ver con las componentes descartadas, sale del ruido de medicion
    error: creíste que el error de PCA no depende de lo que se descarta
  - El mejor plano es el de los dos atributos originales que tienen más varianza.
  - pca gana porque sus ejes son ortogonales, y cualquier par ortogonal da el minimo
  - Con los datos centrados el error es nulo.
  - PC1 y PC2 son ortogonales.
  - el error de reconstruccion es la distancia al cuadrado entre el punto y su proyeccion
  - El plano PC1–PC2 se usa mucho para visualizar datos de muchas dimensiones.
  - un plano elegido a mano no puede dar menos error
  - Se ve usando Pitágoras con un punto y su proyección.
  - la compu lo hace mejor
  - plano error proyeccion varianza rango
  - Elegir a mano es subjetivo y depende de la persona que mire los datos.
  - con PCA el error es siempre cero.
  - PCA no mira la etiqueta.
- correctas:
  - PCA da el plano de mínimo error de reconstrucción.
  - maximizar varianza proyectada equivale a minimizar el error, ningun otro le gana
  - Por Eckart-Young es la mejor aproximación de rango 2.
  - Varianza total = conservada + error, y PC1–PC2 conserva lo máximo posible.
  - "a lo sumo empata: las dos primeras componentes son el óptimo de justo ese criterio."
  - cualquier otro plano pierde igual o mas varianza
  incorrectas:
  - el plano de PCA tiene error cero.
  - PCA es el que mejor separa las clases.
  - a mano es mas dificil
  - Ese plano conserva la mínima varianza, y el error de reconstrucción es la varianza que se pierde.
  - Ese plano conserva la máxima varianza, y el error de reconstrucción es la varianza que se conserva.
- correctas:
  - PCA minimiza ese error.
  - Maximizar la varianza proyectada equivale a minimizar el error de reconstrucción, así que PC1–PC2 es óptimo.
  - ese ya es el que pasa más cerca de todos los puntos; a lo sumo lo empatás.
  - la varianza total se reparte entre lo que queda en el plano y lo que se pierde, y PCA retiene lo máximo. Otro plano sí podría separar mejor las clases, pero no reconstruir mejor.
  - "Ningún plano le gana: es el que menos varianza deja afuera."
  - por Eckart-Young el top-2 minimiza el reconstruction MSE.
  - el d pca es el q menos error d reconstrucion tiene d todos
  incorrectas:
  - proyectar sobre PC1–PC2 no pierde nada de información y su error es siempre exactamente cero.
  - elegir un plano a mano es difícil con muchas dimensiones.
  - Ese plano pierde la máxima varianza, y el error de reconstrucción es la varianza que se conserva.
  - Ese plano conserva la máxima varianza y minimiza el error. Por eso es también el mejor para clasificar.
  - Ese plano conserva la mínima varianza, y el error de reconstrucción es la que se pierde.
- correctas:
  - maximizar la varianza equivale a minimizar ese error, no hay plano mejor
  - cualquier otro retiene menos varianza, así que a lo sumo empata
  - Lo que perdés es la varianza descartada. PC1 y PC2 descartan lo mínimo posible.
  incorrectas:
  - a mano es difícil elegir bien
  - Ese plano conserva la mínima varianza y por eso tiene el menor error
  - conserva la máxima varianza, así que su error de reconstrucción es siempre cero
  - todos los planos dan el mismo error si los datos están centrados
