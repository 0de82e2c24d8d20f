respuesta:
- correctas:
  - α = ln 1 = 0
  - Su voto vale cero.
  - es como tirar una moneda, peso nulo
  - log(0.5/0.5)=0
  - equivale al azar, no aporta información
  - alfa da 0
  - Queda multiplicado por cero en la suma.
  - Su voto es ln((1−0,5)/0,5) = ln 1 = 0, así que no suma nada.
  - con error 0.5 el alpha es cero xq es lo mismo q adivinar
  - Acierta tanto como un clasificador aleatorio, y la fórmula le asigna un coeficiente nulo.
  - el cociente da 1 y el logaritmo de 1 es 0, no pincha ni corta
  - "No vota en contra ni a favor: su α se anula, porque no le gana al azar."
  - le pega la mitad de las veces, es random, entonces su voto no pesa nada
  - En sign(Σ α·f) su término desaparece, dado que α = 0.
  - 1/2 ln(0,5/0,5) = 0, tiene peso cero en la votacion final
  - Con dos clases, errar la mitad es cara o cruz; AdaBoost le da importancia cero.
  - su alfa es 0 y ademas los pesos de las filas quedan igual
  - Lo que acierta pesa lo mismo que lo que erra, por lo que el voto resulta nulo.
  - no sabe nada, es puro azar, y x eso el amount of say le queda en cero
  - Al reemplazar e = 0,5 en α = ln((1−e)/e) queda el logaritmo de uno, que es cero. Como la predicción es una suma ponderada por α, ese miembro no la modifica.
  - creo que es porque con dos clases un error de 0,5 es lo que sacarias eligiendo al voleo, entonces la formula le pone voto 0 y da igual lo que prediga
  - Un aprendiz débil debe superar al azar aunque sea por poco. Éste no lo hace, de modo que no contiene información sobre la clase y su ponderación en el ensamble es exactamente cero.
  - diga lo que diga se lo multiplica por alfa, y alfa en 0.5 siempre da cero, asi que es como si el arbol no estuviera en el modelo
  - "El 0,5 es el punto donde el voto cambia de signo: por debajo es positivo, por encima negativo y justo ahí vale 0, porque el clasificador es indistinguible de una moneda."
  - haces 1 menos 0,5 sobre 0,5 que es 1, le sacas el log y te da 0, o sea no tiene ni voz ni voto en la prediccion
  incorrectas:
  - texto: α = ln 0 = 0
    error: calculaste mal el voto
  - texto: Su voto es 0,5, que es muy poco para influir.
    error: calculaste mal el voto
  - texto: Al reemplazar en la fórmula el voto se va a infinito, y como no se puede operar con ese valor el algoritmo deja a ese miembro fuera de la suma final.
    error: calculaste mal el voto
  - texto: con error 0.5 el alpha es uno xq es lo mismo q adivinar
    error: calculaste mal el voto
  - texto: Su voto es ln(0,5) = −0,69, y los votos negativos no se cuentan.
    error: calculaste mal el voto
  - texto: los pesos de las filas quedan en cero
    error: confundiste el voto con los pesos de las filas
  - texto: Con error 0,5 los pesos de todas las observaciones se multiplican por cero, de manera que ninguna fila cuenta en esa ronda y el miembro no tiene sobre qué influir.
    error: confundiste el voto con los pesos de las filas
  - texto: el cociente da 1 y el logaritmo 0, entonces las filas mal clasificadas pasan a pesar 0
    error: confundiste el voto con los pesos de las filas
  - Su voto vale uno.
  - es como tirar una moneda, peso maximo
  - Acierta mucho más que un clasificador aleatorio, y la fórmula le asigna un coeficiente nulo.
  - alfa da negativo
  - Su voto vale cero, igual que el de un miembro con error 0.
  - alfa da 0 y ademas se duplican los pesos de los mal clasificados
  - Equivale al azar y vota cero, como siempre le pasa a cualquier miembro con error mayor que 0,5 según la fórmula.
  - creo que su voto es cero porque con error 0,5 ya clasifica perfecto el entrenamiento y no le queda nada para corregir, entonces no hace falta sumarlo
  - vota mitad para cada clase y se cancela solo
  - Sólo influye el miembro de menor error; los demás se descartan al terminar el entrenamiento.
  - En AdaBoost todos los miembros tienen el mismo voto, y como son cientos, uno solo queda diluido entre los demás y nunca alcanza a cambiar el resultado de la mayoría.
  - tiene tanta varianza que sobreajusta y por eso se lo poda
  - Los miembros más precisos pesan más en la predicción final.
  - los pesos de las filas arrancan en 1/n y se renormalizan en cada ronda
  - El error ponderado se calcula sumando los pesos de las observaciones que el miembro clasifica mal.
  - con error 0,5 no influye en la prediccion
  - Sale de reemplazar el error en la fórmula de α.
  - es un caso especial del algoritmo
  - voto, error, clases, logaritmo
  - su voto es infinito.
  - es un stump.
  - el peso de las filas es cero.
  - "El voto es ln((1 − e)/e): da 2,2 para el primero y 0,41 para cada uno de los otros."
- correctas:
  - α = ln(0,5/0,5) = 0.
  - es como tirar una moneda y su peso da cero
  - El cociente (1−e)/e vale 1 y el log de 1 es 0.
  - Su predicción queda multiplicada por cero en la suma.
  - no es mejor que el azar, entonces la fórmula le asigna voto nulo.
  - alfa = 0
  incorrectas:
  - su voto es 0,5 y queda en el medio.
  - solo influye el miembro de menor error
  - su voto es negativo.
  - no cambia la prediccion final
  - "Su voto es ln 0 = 1: acierta lo mismo que el azar."
  - Su voto es cero, como el de cualquier miembro con error menor que 0,5.
- correctas:
  - su voto pesa cero.
  - Su peso es ln((1 − 0,5)/0,5) = 0, por lo que no aporta a la suma.
  - es como tirar una moneda, así que su opinión se multiplica por cero.
  - si ponés 0,5 en la fórmula queda logaritmo de 1, que es cero, y tiene sentido porque no sabe más que el azar. Si errara más de la mitad el voto sería negativo.
  - "No vota con peso un medio: su peso es nulo, porque equivale al azar."
  - α = log((1−ε)/ε) = 0.
  - alfa da 0, es como el asar
  incorrectas:
  - AdaBoost predice solo con el miembro de menor error ponderado, de manera que todos los demás, tengan el error que tengan, quedan afuera de la decisión.
  - El error ponderado es la suma de los pesos de las filas erradas.
  - Su voto es ln 1 = 0. Cuanto más error tiene un miembro, más pesa su voto.
  - "Su error es ln 1 = 0: acierta más que el azar."
- correctas:
  - su alfa da 0
  - es como tirar una moneda y recibe peso nulo en la votación
  - log(0,5/0,5) es cero
  - (1-e)/e = 1 y el logaritmo de 1 es 0, entonces no suma nada
  - No es mejor que el azar. La fórmula le asigna voto cero.
  incorrectas:
  - un solo miembro entre tantos no cambia nada
  - su voto es cero, igual que el de cualquier miembro con error menor a 0,5.
  - su voto vale 0,5 para cada clase porque el peso de un miembro es igual a su error.
