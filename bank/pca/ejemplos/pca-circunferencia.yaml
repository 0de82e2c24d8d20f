respuesta:
- correctas:
  - pca es lineal y el circulo no
  - Solo proyecta sobre rectas.
  - el angulo es una funcion no lineal
  - PCA no capta estructuras curvas.
  - ninguna recta sigue la circunferencia
  - Haría falta un método no lineal.
  - solo hace combinaciones lineales, no desenrolla
  - PCA solo encuentra relaciones lineales, y la circunferencia es una estructura no lineal.
  - si proyectas el circulo en una recta se enciman las dos mitades
  - El ángulo no se puede escribir como combinación lineal de x e y.
  - pca busca ejes derechos y esto es una curva, necesitarias kernel pca
  - La dimensión intrínseca es uno, pero el menor subespacio lineal que la contiene es el plano.
  - con una componente reconstruis una linea, nunca un aro
  - "No es cuestión de escala: PCA únicamente rota y proyecta, no puede doblar un eje."
  - para sacar el angulo necesitas arcotangente y pca solo suma y multiplica por constantes
  - Es una variedad curva, y un método lineal no la reduce sin pérdida.
  - los puntos no estan alineados, y pca solo comprime lo que es recto o plano
  - Pasar a polares es una transformación no lineal, fuera del alcance de PCA.
  - xq pca es lineal, cada componente se queda con el 50%
  - PCA aproxima los datos con rectas y planos. Una circunferencia no entra en ninguna recta, así que con una componente se confunden puntos distintos y hacen falta las dos.
  - creo que si porque pca no entiende de curvas, solo ve direcciones rectas y el circulo se extiende igual para los dos lados
  - Las coordenadas son seno y coseno del ángulo, una dependencia no lineal que la covarianza no detecta. Además, un autoencoder no lineal podría aprovecharla.
  - al aplastar el anillo contra un eje el punto de arriba y el de abajo caen en el mismo lugar, y pca no sabe hacer otra cosa que esa proyeccion lineal
  - Las componentes son siempre funciones lineales de los atributos, por lo que no pueden recorrer una trayectoria cerrada aunque tenga un solo grado de libertad.
  - un numero alcanza solo si podes ir doblando por la curva, y pca tiene la limitacion de la linealidad, por eso precisa los dos ejes
  incorrectas:
  - pca es no lineal y el circulo es lineal
  - Solo proyecta sobre curvas.
  - PCA solo encuentra relaciones no lineales, y la circunferencia es una estructura lineal.
  - El ángulo es una combinación lineal de x e y, por eso necesita las dos.
  - texto: "No es cuestión de linealidad sino de escala: los ejes tienen unidades distintas."
    error: buscaste la causa en otro lado
  - si proyectas el circulo en una recta no se pierde nada, pero pca igual pide dos
  - texto: PCA es lineal, aunque estandarizando los datos le alcanzaría con una componente.
    error: buscaste la causa en otro lado
  - pca solo ve rectas, asi que usa una componente para el angulo y otra para el radio
  - La circunferencia no es lineal, y por eso PC1 explica el 95 % y PC2 el resto.
  - es una curva y pca es lineal, ni con dos componentes la reconstruye
  - texto: falta centrar los datos
    error: buscaste la causa en otro lado
  - texto: Porque no usa la etiqueta.
    error: buscaste la causa en otro lado
  - texto: El problema es que los puntos no fueron estandarizados; si se escalan bien los dos atributos, la primera componente pasa a ser el ángulo y la segunda queda con varianza cero.
    error: buscaste la causa en otro lado
  - texto: pca siempre necesita como minimo dos componentes porque tienen que ser ortogonales entre si, con una sola el algoritmo no funciona para ningun conjunto de datos
    error: buscaste la causa en otro lado
  - Una componente representa el radio y la otra el ángulo, ya que PCA pasa los datos a coordenadas polares antes de buscar las direcciones de máxima varianza.
  - texto: hay pocos puntos, con mas datos pca se daria cuenta de que alcanza una
    error: buscaste la causa en otro lado
  - Las dos coordenadas tienen correlación 1, así que hay que conservar las dos componentes.
  - texto: es por el ruido de las mediciones, sin ruido alcanzaria con una sola
    error: buscaste la causa en otro lado
  - Necesita una por cada mitad.
  - Una circunferencia tiene radio constante.
  - la primera componente es la direccion de maxima varianza y la segunda es ortogonal
  - El ángulo va de 0 a 360 grados y ubica cualquier punto.
  - pca necesita dos componentes aunque alcance con el angulo
  - Con una sola componente no los puede representar.
  - pca tiene sus limitaciones
  - circulo angulo componentes pca dimension
  - Hay que pensar qué forma tiene lo que se reconstruye con una sola componente.
  - falta estandarizar.
  - PCA no mira la etiqueta.
  - siempre necesita dos.
  - Una columna es función lineal de la otra, así que los puntos caen sobre una recta.
  - "Con todas las componentes, PCA es solo una rotación de los ejes: conserva el 100 % de la varianza."
  - "Componer capas lineales da un modelo lineal, y XOR no se puede separar con una recta: exige alguna activación no lineal."
- correctas:
  - si proyectas a una recta se pisan puntos de lados opuestos
  - El ángulo es una función no lineal de x e y, y PCA solo arma combinaciones lineales.
  - La varianza es igual en toda dirección, con una componente perdés la mitad.
  - no puede desenrollar una curva; haría falta kernel PCA o un autoencoder.
  - ninguna recta contiene a la circunferencia
  incorrectas:
  - una componente es el radio y la otra el ángulo.
  - PCA siempre necesita al menos dos componentes
  - los datos no están centrados.
  - con una no alcanza
  - PCA solo proyecta sobre curvas, y la circunferencia es una estructura lineal.
  - PCA proyecta sobre rectas, y la primera componente ya se lleva casi toda la varianza del círculo.
- correctas:
  - PCA es lineal.
  - PCA solo halla subespacios lineales, y ninguna recta contiene a la circunferencia.
  - solo sabe aplastar sobre una raya derecha, y ahí se enciman puntos distintos del aro.
  - el ángulo es una función no lineal de las coordenadas y PCA solo hace combinaciones lineales, así que cada componente se lleva la mitad de la varianza. Un autoencoder podría hacerlo mejor.
  - PCA no puede desenrollar curvas, solo proyectar en línea recta.
  - es un manifold 1D no lineal y PCA es una linear projection.
  - pca es lineal y el circulo es curbo
  incorrectas:
  - PCA necesita una componente para guardar el ángulo y otra para guardar el radio.
  - los puntos tienen dos coordenadas.
  - PCA es lineal y la circunferencia no. Estandarizando alcanzaría con una componente.
  - PCA solo proyecta sobre rectas, que son siempre los ejes originales, y la circunferencia no es lineal.
- correctas:
  - no puede seguir curvas, ninguna recta contiene a los puntos
  - creo que el ángulo no es combinación lineal de x e y
  - si proyectás en un eje se pisan la mitad de arriba y la de abajo
  - La varianza es igual en todas las direcciones. Con una sola recta perdés la mitad.
  incorrectas:
  - PCA siempre necesita tantas componentes como atributos
  - Una componente guarda el ángulo y la otra el radio
  - PCA es no lineal y la circunferencia es lineal
  - PCA proyecta sobre rectas, así que estandarizando alcanzaría con una
