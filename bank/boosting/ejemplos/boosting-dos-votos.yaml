respuesta:
- correctas:
  - ln 9 = 2,2 > 2·ln 1,5 = 0,81
  - 2.2 contra 0.41 cada uno
  - "α: 2,197 vs 0,405 + 0,405"
  - log(9) > 2 log(1.5)
  - "con 1/2 ln: 1.1 contra 0.2+0.2"
  - ln 9 supera a ln 2,25
  - votos 2,20 y 0,81 entre los dos
  - "El voto es ln((1−e)/e): da 2,2 para el primero y 0,41 para cada uno de los otros."
  - alfa1 = ln(0.9/0.1) = 2.197, alfa2 = ln(0.6/0.4) = 0.405, los dos suman 0.81 q es menos
  - El de error 0,1 vota con 2,20, mientras que los dos de 0,4 juntos llegan apenas a 0,81.
  - haciendo la cuenta da 2.19 el bueno y 0.4 cada malo, ni sumados lo alcanzan
  - Con α = ½·ln((1−e)/e) quedan 1,099 y 0,203; el doble del segundo es 0,405, que es menor.
  - ln(9) es como 2,2 y ln(1,5) como 0,4, por dos 0,8, gana el primero
  - "El voto no es lineal en el error sino logarítmico: ln 9 ≈ 2,2 frente a 2 × 0,41."
  - uno pesa log(0,9/0,1)=2,2 y los otros 2*log(0,6/0,4)=0,81
  - Los cocientes son 9 y 1,5; como 1,5² = 2,25 < 9, el logaritmo del primero es mayor.
  - 0.405 x 2 = 0.81 < 2.197 asi q pesa mas el de 0.1
  - α(0,1) ≈ 2,2 y α(0,4) ≈ 0,41, así que les gana incluso a cinco de ellos.
  - el preciso tiene alpha 2,2 y los mediocres 0,41 c/u, total 0,82
  - Aplicando α = ln((1−e)/e), el miembro con error 0,1 obtiene ln 9 ≈ 2,20 y cada uno de los de error 0,4 obtiene ln 1,5 ≈ 0,41. La suma de ambos, 0,81, no lo alcanza.
  - creo que si porque el voto es el logaritmo de aciertos sobre errores, para 0.1 me da 2.2 y para 0.4 me da 0.4, entonces aunque los dos voten en contra pierden
  - La predicción es el signo de la suma ponderada. El primero aporta 2,197 y los otros dos 0,811 en total, de modo que siempre decide él cuando están sólo esos tres.
  - yo uso la formula con el un medio adelante y me queda 1,10 para el de error 0,1 y 0,20 para cada uno de los otros, o sea 0,41 juntos, menos de la mitad
  - "Calculo los votos: ln(0,9/0,1) = ln 9 y 2·ln(0,6/0,4) = ln 2,25. Como el logaritmo es creciente, el primero es más grande. Además, dividir por dos no cambiaría la comparación."
  - el peso de cada clasificador es ln de (1-err)/err, reemplazando sale dos coma dos contra cero coma ocho de los otros dos sumados, asi que pesa casi el triple
  incorrectas:
  - texto: los votos son 0,9 y 0,6
    error: calculaste mal el voto
  - texto: "El voto es 1/e: da 10 para el primero y 2,5 para cada uno de los otros, que suman 5."
    error: calculaste mal el voto
  - texto: alfa = (1-e)/e, o sea 9 contra 1.5 + 1.5 = 3, gana el primero
    error: calculaste mal el voto
  - texto: El voto de cada miembro es inversamente proporcional a su error, así que el de 0,1 pesa exactamente cuatro veces lo que uno de 0,4 y por lo tanto el doble que los dos juntos.
    error: calculaste mal el voto
  - texto: "α = ln(e/(1−e)): −2,2 contra −0,41"
    error: calculaste mal el voto
  - texto: Como el voto es −ln(e), el primero obtiene 2,30 y cada uno de los otros 0,92; juntos suman 1,83, que no alcanza para superarlo en la predicción final del ensamble.
    error: calculaste mal el voto
  - ln 9 = 2,2 < 2·ln 1,5 = 0,81
  - "El voto es ln((1−e)/e): da 0,41 para el primero y 2,2 para cada uno de los otros."
  - 2.2 contra 1.5 cada uno
  - alfa1 = ln(0.9/0.1) = 4.5, alfa2 = ln(0.6/0.4) = 1.2, los dos suman 2.4 q es menos
  - El de error 0,1 vota con 2,20, mientras que los de 0,4 tienen voto negativo.
  - ln(9) es como 2,2 y los de 0,4 votan cero porque son como el azar
  - Da 2,2 contra 0,81, y además a mayor error siempre corresponde un voto mayor.
  - 2,2 contra 0,41, aunque al final todos los miembros votan con el mismo peso
  - creo que los dos de 0,4 juntos suman un error de 0,8, y con eso el voto da ln(0,2/0,8) = -1,39, que es menos que el 2,2 del otro
  - Los votos son 2,2 y 0,41, y los dos débiles se multiplican entre sí, dando 0,16.
  - el voto es el error mismo, 0,1 contra 0,8
  - En AdaBoost sólo cuenta el miembro de menor error, que se lleva todo el voto; los demás sirven para actualizar los pesos de las filas pero no participan de la predicción.
  - se usa e^α, queda 1,1 contra 1,49
  - El voto es 1 − 2e, que da 0,8 para uno y 0,2 para cada uno de los otros.
  - la prediccion final es el signo de la suma ponderada de los miembros
  - Los pesos de las filas mal clasificadas se multiplican por exp(α) y luego se renormalizan.
  - Un aprendiz débil tiene error ponderado entre 0 y 0,5, y los tres miembros del enunciado cumplen con esa condición.
  - porque el de 0,1 pesa mas que los dos de 0,4 juntos
  - haciendo la cuenta se ve que da asi
  - alfa, logaritmo, voto, error
  - el voto es el accuracy de cada uno.
  - todos votan igual.
  - el primero se entrenó antes.
- correctas:
  - ln 9 = 2,2 contra 2·ln 1,5 = 0,81.
  - ln(0.9/0.1)=2.197 y ln(0.6/0.4)=0.405, los dos suman 0.81
  - Con α = 1⁄2 ln((1−e)/e) da 1,10 frente a 0,20 + 0,20.
  - ln 9 es mayor que ln 1,5 + ln 1,5 = ln 2,25.
  - el bueno vota con 2,2 y los otros con 0,4 cada uno, no lo alcanzan.
  - 2,2 > 0,8
  incorrectas:
  - tiene menos error así que pesa más.
  - 1/0,1 = 10 contra 2,5 + 2,5 = 5
  - 0,1 es menor que 0,4 + 0,4 = 0,8.
  - el voto es 1-e, 0,9 contra 0,6
  - "El voto es ln(e/(1 − e)): da 2,2 para el primero y 0,41 para los otros."
- correctas:
  - 2,2 contra 0,81.
  - Con α = ln((1−e)/e), el primero recibe ln 9 ≈ 2,20 y los otros ln 1,5 ≈ 0,405 cada uno, que suman 0,81.
  - al bueno le toca más o menos 2,2 y a cada flojo 0,4, así que ni juntos lo alcanzan.
  - Hago 0,9 sobre 0,1, que es 9, y su logaritmo da 2,2; para los otros 0,6 sobre 0,4 es 1,5, y da 0,41. Los dos juntos son 0,81. Harían falta seis de esos para ganarle.
  - "No es un voto por cabeza: uno vale 2,2 y los otros dos suman apenas 0,8."
  - α1 = ln(9) = 2.197 > 2·ln(1.5) = 0.811
  - ln9 es 2,2 y los otros 0,41 c/u, no yegan
  incorrectas:
  - el voto de cada miembro es la inversa de su error, así que el primero vale 10 y los otros 2,5 cada uno, que juntos llegan solo a 5.
  - En AdaBoost la predicción final es una votación ponderada.
  - "El voto es ln(e/(1 − e)): da 0,41 para el primero y 2,2 para cada uno de los otros."
  - ln 9 = 2,2 contra 0,41 de cada uno. Un miembro con error 0,5 tendría voto 1.
  - "El voto, que crece con el error, es ln((1 − e)/e): 2,2 contra 0,41 y 0,41."
- correctas:
  - ln 9 = 2,2 y los otros suman 2·ln 1,5 = 0,81
  - alfa da 2,197 contra 0,405 + 0,405
  - ln(0,9/0,1) es más que dos veces ln(0,6/0,4), 2,2 vs 0,8
  - con 1/2 ln((1-e)/e) da 1,1 contra 0,2 cada uno, así que les gana aunque voten juntos
  - El de error 0,1 vota con 2,2. Los de 0,4 con 0,41 cada uno, no llegan ni a 1.
  incorrectas:
  - 0,1 es menor que 0,8
  - el voto es (1-e)/e, da 9 contra 1,5 + 1,5
  - con ln((1-e)/e) da 0,41 para el de 0,1 y 2,2 para cada uno de los de 0,4
