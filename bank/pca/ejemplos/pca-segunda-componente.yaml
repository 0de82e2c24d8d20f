respuesta:
- correctas:
  - en 2d hay una sola perpendicular
  - Debe ser ortogonal, y solo queda una.
  - es la perpendicular a pc1, salvo signo
  - Basta girar PC1 90 grados.
  - por ortogonalidad no hay otra opcion
  - En el plano, la normal es única.
  - pc2 va en angulo recto, unica posibilidad
  - PC2 tiene que ser ortogonal a PC1 y en dos dimensiones existe una única dirección así.
  - como son perpendiculares y estas en un plano, no queda nada para elegir
  - La restricción de ortogonalidad deja una sola recta; solo falta el signo.
  - si pc1 es (a,b), pc2 es (-b,a) si o si
  - "No depende de la nube: es la única dirección que forma 90° con la primera."
  - con dos atributos el complemento ortogonal de una recta es otra recta
  - Las componentes son ortogonales, de modo que en R² fijar una fija la otra.
  - pc2 es perpendicular a pc1 y en el plano hay una nomas
  - El producto escalar con PC1 debe dar cero, y eso define la dirección con dos variables.
  - no quedan grados de libertad xq tiene q ser ortogonal a la primera
  - Queda forzada a ser la perpendicular, y se lleva la varianza restante.
  - la segunda siempre es ortogonal a la primera y en 2 dimensiones eso ya la determina
  - Cada componente maximiza la varianza entre las direcciones ortogonales a las anteriores. Con dos atributos hay un solo candidato, así que no hace falta volver a mirar los datos.
  - creo que si porque tiene que estar a noventa grados de la primera y en una hoja solo podes dibujar una recta asi por el centro
  - En tres dimensiones quedaría todo un plano de perpendiculares para elegir, pero en dos hay una sola. Además el sentido es arbitrario y no cuenta.
  - da igual si la nube es flaca o gorda, eso cambia cuanta varianza explica pero la direccion es la perpendicular a pc1 y no hay otra
  - Los autovectores de la covarianza forman una base ortonormal; conocido uno en el plano, el otro se obtiene rotándolo un cuarto de vuelta.
  - los ejes nuevos tienen que quedar en cruz, en escuadra, asi que cuando acomodas el primero el segundo sale solo porque no hay mas dimensiones
  incorrectas:
  - texto: en 2d hay una sola paralela
    error: confundiste ortogonal con opuesta o paralela
  - texto: Basta girar PC1 180 grados.
    error: confundiste ortogonal con opuesta o paralela
  - texto: PC2 tiene que ser opuesta a PC1 y en dos dimensiones existe una única dirección así.
    error: confundiste ortogonal con opuesta o paralela
  - texto: si pc1 es (a,b), pc2 es (-a,-b) si o si
    error: confundiste ortogonal con opuesta o paralela
  - "No depende de la nube: es la única dirección que forma 45° con la primera."
  - como son perpendiculares y estas en un plano, quedan infinitas direcciones para elegir
  - texto: PC2 es la única perpendicular a PC1, y por eso explica la misma varianza.
    error: creíste que las dos componentes explican lo mismo
  - es ortogonal a pc1 y hay una sola, igual que pasa con tres o mas atributos
  - Debe ser ortogonal y solo queda una, que siempre coincide con el eje vertical.
  - en el plano hay una sola perpendicular, y es la de mayor varianza de todas
  - texto: cada una explica el 50%
    error: creíste que las dos componentes explican lo mismo
  - PC2 es el atributo que sobra.
  - texto: Como las dos componentes se reparten la varianza en partes iguales, una vez calculada la primera la segunda queda determinada por simetría, sin importar la forma de la nube.
    error: creíste que las dos componentes explican lo mismo
  - texto: pc2 es la misma recta que pc1 pero recorrida para el otro lado, por eso se dice que son ortogonales y alcanza con cambiarle el signo a los loadings
    error: confundiste ortogonal con opuesta o paralela
  - Con dos atributos, PCA elige el de mayor varianza como PC1 y entonces el otro pasa a ser PC2 automáticamente, ya que no quedan más columnas en la tabla.
  - queda determinada porque tiene que estar muy correlacionada con la primera componente
  - "La define la etiqueta: es la dirección que mejor separa las clases."
  - porque con dos atributos pc2 siempre tiene varianza cero
  - Apunta hacia la media de los datos.
  - PC1 es la dirección de máxima varianza de los datos.
  - las varianzas de las dos componentes suman el total de la nube
  - Antes de calcular las componentes hay que centrar los datos.
  - una vez que tenes pc1, pc2 queda determinada
  - Tiene que cumplir una condición respecto de las anteriores.
  - sale por matematica
  - pc1 pc2 plano direccion nube
  - La forma de la nube no importa para la dirección de la segunda componente.
  - PC2 es la dirección opuesta.
  - es paralela a la primera.
  - tiene menos varianza.
  - Una columna es función lineal de la otra, así que los puntos caen sobre una recta.
- correctas:
  - tiene que ser perpendicular y en 2D hay una sola.
  - por ortogonalidad queda fija salvo el signo
  - Es PC1 girada 90°, no hay otra opción en el plano.
  - El complemento ortogonal de una recta en R2 es una recta.
  - las componentes son ortogonales entre sí y solo sobra una dimensión.
  - si pc1 es (a,b) pc2 es (-b,a)
  incorrectas:
  - PC2 es el otro atributo.
  - es PC1 con el signo cambiado
  - las dos tienen la misma varianza.
  - queda determinada por la primera
  - PC2 tiene que ser paralela a PC1, y en el plano hay una sola dirección así.
  - PC2 es ortogonal a PC1, y con cualquier cantidad de atributos hay una sola dirección así.
- correctas:
  - es la única perpendicular.
  - Debe ser ortogonal a PC1, y en dos dimensiones eso fija la dirección salvo el signo.
  - en una hoja hay una sola manera de cruzar una raya en ángulo recto.
  - como tiene que estar a noventa grados y estamos en el plano no queda nada por elegir. Con tres atributos sí habría que buscar la de más varianza entre las perpendiculares.
  - "No depende de la nube: la ortogonalidad deja una sola opción."
  - en R2 si w1 = (a,b), w2 = ±(−b,a).
  - tiene q ser ortogonal y en 2d hay una sola
  incorrectas:
  - PC1 coincide con el atributo de mayor varianza y PC2 es simplemente el atributo que sobra.
  - con dos atributos hay dos componentes.
  - Es la única ortogonal en el plano. Con tres atributos también quedaría determinada solo por PC1.
  - PC2 es ortogonal, o sea a 45 grados de PC1, y en el plano hay una sola así.
- correctas:
  - tiene que ser perpendicular y en 2D hay una sola opción
  - por la ortogonalidad queda fija salvo el signo
  - creo que solo queda la dirección a 90 grados
  - si PC1 es (1,1) la otra es sí o sí (1,-1)
  - Las componentes son ortogonales. Con dos dimensiones no hay más para elegir.
  incorrectas:
  - PC2 tiene que ser paralela a PC1 y hay una sola dirección así
  - es ortogonal, así que con tres atributos también queda determinada
  - PC2 es la misma dirección que PC1 con sentido opuesto
