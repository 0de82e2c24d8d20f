lecciones:
- concepto: reconstruccion
  pregunta: pca-cuenta-proyeccion
  alias: [inverse_transform, error de reconstrucción, reconstruction error, aproximación de rango bajo, compresión, denoising]
  dudas:
  - cómo vuelvo de los scores a los datos originales
  - qué se pierde al tirar componentes
  - por qué pca saca ruido
  - cómo reconstruyo un punto con una componente
  - si uso todas las componentes pierdo algo
  - por qué hay que sumar la media al final
  pantallas:
  - |
    # El problema
    Comprimiste cada fila a un solo número, su score en PC1. Ahora querés recuperar los atributos originales. ¿Cuánto
    se puede recuperar?

    # La idea
    El score es una indicación para llegar: «salí de la media y caminá tanto en la dirección v», donde v son los
    loadings. Reconstruir es seguirla. Con más componentes, sumás un tramo score·v por cada una.

    Con media (4; 1) y v = (0,8; 0,6), la ida y la vuelta del punto x = (7; 5):
    @calc proyeccion --x "7 5" --media "4 1" --direccion "0,8 0,6"
  - |
    # Lo que se pierde
    No volviste a (7; 5), sino al punto de la recta que le queda más cerca. La distancia al cuadrado entre los dos es
    el error de reconstrucción:
    $ (7 − 7,84)² + (5 − 3,88)² = 1,96
    El punto centrado, (3; 4), tiene norma al cuadrado 25, y por Pitágoras:
    $ 25 = 4,8² (lo conservado) + 1,96 (lo perdido)
    El total es fijo, así que conservar la máxima varianza es lo mismo que perder lo mínimo. Ninguna recta reconstruye
    con menos error cuadrático que PC1, y ningún plano, que el de PC1 y PC2. Con todas las componentes solo giraste
    los ejes: la reconstrucción es exacta.

    # Perder puede convenir
    Si la señal se concentra en pocas direcciones y el ruido se reparte entre todas, en las últimas componentes hay
    casi solo ruido. Al tirarlas, limpiás los datos.

    # La trampa
    Restás la media a la ida, y tenés que sumarla a la vuelta. Con score·v solo, te queda el punto centrado.
