lecciones:
- concepto: bootstrap
  pregunta: bagging-mil-de-mil
  maqueta: bootstrap
  alias:
  - muestreo con reposición
  - remuestreo
  - resampling
  - sampling with replacement
  - con reemplazo
  - "regla del 63,2 %"
  dudas:
  - qué significa con reposición
  - por qué se repiten filas en la muestra
  - "de dónde sale el 36,8 por ciento"
  - qué probabilidad tiene una fila de no salir nunca
  - si saco n de n no me quedan todas
  - por qué se eleva a la n
  pantallas:
  - |
    # El problema
    El bagging necesita muchas tablas distintas, y vos tenés una sola, de n filas. Partirla en 100 pedazos dejaría a
    cada árbol casi sin datos.

    # La idea
    Poné las n filas en un bolillero. Sacá una, anotala y devolvela: eso es extraer con reposición. Hacelo n veces, y
    lo anotado es una muestra bootstrap.

    Con seis filas, es como tirar un dado seis veces:
    | Muestra | Salieron | Quedaron afuera |
    | primera | 1, 2, 2, 4, 4, 6 | 3 y 5 |
    | segunda | 1, 3, 3, 3, 5, 6 | 2 y 4 |

    Cada muestra tiene el tamaño de la tabla, pero unas filas se repiten y otras faltan. Las que faltan se llaman
    out-of-bag, «fuera de la bolsa».
  - |
    # Cuántas quedan afuera
    Seguí a una fila. En una extracción sale con probabilidad 1/n, y no sale con 1 − 1/n. Para quedar afuera tiene que
    no salir las n veces. Como cada extracción es independiente de las otras, las probabilidades se multiplican:
    $ P(fuera) = (1 − 1/n)ⁿ = (5/6)⁶ ≈ 0,3349

    Con n = 100 da 0,366, y con más filas se clava en 1/e ≈ 0,368 (e ≈ 2,718). O sea que cada árbol conoce cerca del
    63 % de las filas y se pierde el 37 %.

    # La trampa
    Sacar n de n no es sacarlas todas: cada repetida le quita el lugar a otra. Eso pasaría sin reposición, y entonces
    todas las muestras serían la misma tabla. Y si te dan un n chico, usá la fórmula: 0,368 es solo el límite.
