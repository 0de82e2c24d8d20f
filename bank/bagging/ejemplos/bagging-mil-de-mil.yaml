respuesta:
  correctas:
    - queda afuera el 37%, unas 368
    - (1−1/n)^n ≈ 0,368
    - 1/e de las filas no sale
    - Entra el 63 %; sobran unas 370.
    - aprox 36.8% son out of bag
    - algo mas de un tercio queda afuera
    - 0,999^1000 = 0,37, más que 0,3.
    - "Se extrae con reposición, así que cerca del 37 % de las filas no sale nunca: unas 368."
    - la proba de q una fila no salga es (1-1/1000)^1000 = 0.368, o sea mas de 300
    - En promedio queda fuera una fracción e⁻¹, que sobre mil son alrededor de 368 filas.
    - como hay repetidas solo entran unas 632 distintas y el resto queda afuera
    - La proporción out-of-bag ronda el 36,8 %, bastante por encima del 30 %.
    - suele quedar sin elegir mas o menos un tercio, un poco mas, y eso supera las 300
    - No es el 63 % lo que queda afuera sino el 37 %, que igualmente pasa de 300.
    - con reemplazo se pierde como el 37 por ciento de los datos en cada muestra
    - Cada observación tiene probabilidad 0,37 de no ser seleccionada, y se esperan unas 370 excluidas.
    - el bootstrap cubre el 63,2% de las filas, entonces faltan 368 aprox
    - El límite de (1 − 1/n)ⁿ es 1/e ≈ 0,37, y 0,37 × 1000 > 300.
    - las oob son cerca del 36 o 37% asi q casi siempre son mas de 300
    - Una fila se salva de cada extracción con probabilidad 999/1000, y de las mil con aproximadamente 0,368. Se esperan unas 368 filas afuera, con poca variación, así que casi siempre son más de 300.
    - creo que si porque al sacar con reposicion muchas salen dos o tres veces y otras ninguna, y las que no salen son como el 37 por ciento, o sea 370 de las mil
    - Aunque la muestra tenga el mismo tamaño que la tabla, sólo contiene cerca del 63 % de las filas distintas. El 37 % restante queda excluido y, además, sirve para validar ese árbol.
    - la cuenta es uno menos uno sobre n elevado a la n, que para n grande da e a la menos uno, 0.368, y eso por mil son 368 que no aparecen
    - La fracción esperada de ejemplos ausentes es del 36,8 %. Como el desvío es de apenas unas diez filas, resulta rarísimo que queden afuera 300 o menos.
    - en cada bootstrap queda sin usar un poquito mas de la tercera parte de la tabla, con mil filas son trescientas sesenta y pico, comodamente arriba de 300
  incorrectas:
    - texto: queda afuera el 63%, unas 632
      error: confundiste cómo se arma la muestra
    - texto: El bootstrap aparta a propósito el 37 % de las filas antes de sortear, para tener con qué validar, y arma la muestra solamente con el 63 % restante.
      error: confundiste cómo se arma la muestra
    - texto: "Se extrae sin reposición, así que cerca del 37 % de las filas no sale nunca: unas 368."
      error: confundiste cómo se arma la muestra
    - texto: se hace un split 70/30 y x eso quedan 300 afuera
      error: confundiste cómo se arma la muestra
    - (1−1/n)^n ≈ 0,632
    - Entra el 37 %; sobran unas 630.
    - queda afuera la mitad, unas 500
    - la proba de q una fila no salga es 1/1000, o sea mas de 300
    - En promedio queda fuera una fracción 1 − e⁻¹, que sobre mil son alrededor de 632 filas.
    - como hay repetidas solo entran unas 368 distintas y el resto queda afuera
    - La proporción out-of-bag ronda el 45 %, bastante por encima del 30 %.
    - Quedan afuera siempre exactamente 368 filas, ni una más ni una menos.
    - queda afuera el 37%, y son las mismas filas para todos los arboles
    - Cerca del 37 % no sale, y además por eso la muestra termina teniendo sólo 632 filas en total, sin repetidas.
    - creo que queda afuera el 37 por ciento, pero eso es porque la tabla es chica, con un millon de filas la fraccion se iria a cero y entrarian casi todas
    - suele quedar afuera un 20%
    - El algoritmo descarta las filas atípicas y las que están mal etiquetadas, que en una tabla típica son algo más de un tercio, para que los árboles no aprendan ruido.
    - quedan afuera dos tercios de los datos en cada muestra
    - Cada fila tiene probabilidad 0,5 de salir o no salir, así que faltan cerca de la mitad.
    - las filas out of bag sirven para estimar el error
    - Cada árbol de un bagging se entrena con su propia muestra bootstrap y después votan todos.
    - La muestra bootstrap tiene el mismo tamaño que la tabla original, es decir mil filas.
    - casi siempre quedan afuera mas de 300 de las mil
    - Hay que calcular la probabilidad de que una fila no salga en mil extracciones.
    - quedan afuera bastantes, es normal
    - bootstrap, fraccion, filas, probabilidad
