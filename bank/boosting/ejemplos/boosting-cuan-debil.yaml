respuesta:
- correctas:
  - "0<e<0,5: 0,5 es azar, 0 nada que corregir"
  - entre 0 y 1/2; medio voto nulo, cero voto infinito
  - (0, 0.5). 0.5 adivina, 0 ya es perfecto
  - "De 0 a ½: mejor que azar, peor que perfecto."
  - "0 a 50%: 50 es moneda, 0 no deja errores"
  - entre cero y un medio; 0.5 no aporta, 0 corta la secuencia
  - Entre 0 y 0,5. En 0,5 equivale al azar y en 0 no hay nada para corregir.
  - entre 0 y 0.5 xq con 0.5 es tirar una moneda y con 0 no quedan errores para el siguiente
  - "Mayor que 0 y menor que ½: con ½ α vale cero, y con 0 α se va a infinito."
  - esta entre 0 y 0,5, si es 0 acerto todo y no hay q reponderar, si es 0,5 es random
  - "Estrictamente entre 0 y 0,5: debe ganarle al azar, pero dejar algún error a los que siguen."
  - 0 < err < 1/2. en 1/2 queda ln 1 = 0 y en 0 dividis por cero
  - Va de 0 a 0,5 sin incluirlos. Un error nulo termina el boosting; uno de 0,5 no brinda información.
  - menos de la mitad pq sino es adivinar, y mas de cero pq sino no hay nada q mejorar
  - "En el intervalo abierto (0; 0,5): en 0,5 los pesos no cambian y su voto es nulo; en 0 el voto explota."
  - entre 0 y 0.5, con 0 seria un clasificador perfecto y ya no debil, con 0.5 uno aleatorio
  - "No es peor que el azar: está entre 0 y 0,5. El 0,5 no suma nada y el 0 no deja qué aprender."
  - de 0 a 0,5. el 0,5 es lo mismo q elegir al voleo y el 0 deja sin laburo al proximo
  - "Entre 0 % y 50 %: con 50 % es cara o cruz, y con 0 % el ensamble queda con un único miembro."
  - El error ponderado tiene que estar entre 0 y 0,5. Se excluye 0,5 porque sería igual que clasificar al azar y no aportaría nada, y se excluye 0 porque no habría casos mal clasificados que reponderar.
  - creo que entre 0 y 0.5, porque si le da 0.5 no aprendio nada, es como adivinar, y si le da 0 clasifica todo bien, alfa es infinito y el algoritmo se frena ahi
  - Debe ser positivo y menor a un medio. Si reemplazamos en α = ln((1−e)/e), en un medio se anula y el miembro no influye; en cero diverge y se lleva toda la decisión.
  - tiene q ser un poco mejor que una moneda, o sea abajo de 0,5, pero tampoco puede llegar a 0 porque ahi los arboles que vienen despues no tendrian ningun error para arreglar
  - Entre 0 y 0,5, siempre sin los bordes. Con cero no quedan fallas sobre las que trabajar en la siguiente ronda; con 0,5 no supera al azar. Además, por encima de 0,5 el voto sería negativo.
  - "el weak learner tiene error entre 0 y 0.5: en 0.5 es random guessing y no sirve, y en 0 ya ajusta perfecto el train asi que no hay nada que boostear"
  parciales:
  - texto: entre 0 y 0,5
    ideas: [1]
  - texto: El error ponderado está estrictamente entre cero y un medio, sin incluir ninguno de los dos extremos.
    ideas: [1]
  - texto: Entre 0 y 0,5, porque con 0,5 sería igual que tirar una moneda y no aportaría nada.
    ideas: [1, 2]
  - texto: 0<e<1/2, tiene q ganarle al azar
    ideas: [1, 2]
  - texto: entre 0 y 0.5, con 0 no queda nada para corregir y alfa se va a infinito
    ideas: [1, 3]
  - texto: Menor que 0,5, porque tiene que ser mejor que el azar.
    ideas: [2]
  - texto: no puede ser 0 xq no dejaria errores para el siguiente
    ideas: [3]
  - texto: Tiene que ser mejor que adivinar para aportar algo, y no ser perfecto para que quede algo por corregir.
    ideas: [2, 3]
  incorrectas:
  - texto: "0<e<0,5: 0 es azar, 0,5 nada que corregir"
    error: intercambiaste los extremos
  - texto: "Mayor que 0 y menor que ½: con 0 α vale cero, y con ½ α se va a infinito."
    error: intercambiaste los extremos
  - texto: El error va de 0 a 0,5. Se excluye el 0 porque equivale a clasificar al azar, sin aportar información, y se excluye el 0,5 porque el miembro ya sería perfecto y no dejaría nada por corregir.
    error: intercambiaste los extremos
  - texto: entre 0,5 y 1, es peor que el azar
    error: creíste que débil es peor que el azar
  - texto: "Un aprendiz débil es el que se equivoca más de lo que acierta, así que su error está entre 0,5 y 1: con 0,5 sería igual al azar y con 1 fallaría absolutamente todo."
    error: creíste que débil es peor que el azar
  - Entre 0 y 1. En 1 equivale al azar y en 0 no hay nada para corregir.
  - entre 0 y 0.25 xq con 0.25 es tirar una moneda y con 0 no quedan errores para el siguiente
  - entre 0 y 1/2; medio voto infinito, cero voto nulo
  - Entre 0 y 0,5. Con 0,5 es azar y con 0 el modelo subajusta.
  - entre 0 y 0.5, con 0 no hay nada q corregir y con 0.5 el voto es negativo
  - "Entre 0 y 0,5: 0,5 es azar y 0 no deja errores; además, cuanto más cerca de 0,5, más pesa su voto."
  - creo que va entre 0 y 0,5, el 0 se saca porque es imposible que un arbol no se equivoque nunca en train y el 0,5 porque ahi el modelo ya esta haciendo overfitting
  - Entre −1 y 1, porque son las etiquetas de las dos clases y no se pueden alcanzar.
  - el aprendiz debil tipico es un stump
  - El error ponderado es la suma de los pesos de las filas mal clasificadas por ese miembro.
  - Boosting combina muchos aprendices débiles en secuencia para formar uno fuerte, y así reduce el sesgo.
  - hay que fijarse donde alfa se anula y donde se dispara
  - Entre dos valores, y los extremos siempre se excluyen porque no sirven.
  - error, extremos, voto, debil, azar
  - Entre 0,5 y 1, porque tiene que ser peor que el azar.
  - Tiene que ser exactamente 0.
  - Entre 0 y 1, cualquiera sirve.
- correctas:
  - 0 < e < 0,5. En 0,5 es tirar una moneda y en 0 ya es perfecto, no hay errores para reponderar.
  - "entre 0 y 1/2 sin incluirlos: con 0 el voto da infinito y con 1/2 da cero"
  - Mayor que cero, porque si no sería un clasificador fuerte y no habría nada que boostear, y menor que 50 %, porque tiene que ganarle al azar.
  - (0; 0,5). Si falla la mitad no da información; si no falla nunca los siguientes no tienen qué arreglar.
  - Tiene que ser algo mejor que adivinar, por eso menos de 0,5, y equivocarse en algo, por eso más de 0, si no el algoritmo termina ahí.
  - de 0 a 0.5 abierto. 0.5 = random, 0 = ya resolvio todo solo
  incorrectas:
  - "Entre 0 y 1: con 0 es perfecto y con 1 falla todo."
  - entre 0,5 y 1 porque tiene que ser mejor que el azar
  - Entre 0 y 0,5; con 0 no aprendió nada y con 0,5 sobreajusta.
  - Entre 0 y 0,5. Con 0 es igual al azar y no aporta; con 0,5 no queda nada que corregir.
  - Entre 0 y 0,5. Con 0,5 es igual al azar y su voto es infinito; con 0 no queda nada que corregir.
- correctas:
  - Entre 0 (nada que corregir) y 0,5 (azar).
  - Está estrictamente entre 0 y 1/2. Con 1/2 no supera al azar y su voto es nulo; con 0 ya clasifica todo bien y no quedan errores para reponderar.
  - Más que cero y menos que la mitad. Si falla la mitad es como tirar una moneda, y si no falla nunca los que siguen no tienen nada que arreglar.
  - Tiene que errar algo pero menos del 50 %. En 0,5 no trae información, el logaritmo da cero y los pesos no se mueven; en 0 la fórmula le da un voto infinito y decide él solo. En ese caso scikit-learn directamente corta el ajuste.
  - "No va de 0 a 1 sino de 0 a 0,5: en 0,5 adivina, y en 0 ya es perfecto y no hay nada para mejorar."
  - 0 < ε < 0.5. ε = 0.5 es random guessing, α = 0; ε = 0 da α = ∞.
  - entre 0 y 0.5, con 0.5 es azar y con 0 no ai errores q corregir
  parciales:
  - texto: Entre 0 y 0,5; con 0 no quedan errores que corregir.
    ideas: [1, 3]
  - texto: Va entre 0 y 0,5, sin incluirlos. El 0,5 se excluye porque con dos clases es lo que consigue una moneda, de modo que ese miembro no trae ninguna información, recibe voto cero y deja los pesos tal como estaban.
    ideas: [1, 2]
  - texto: Entre 0 y 0,5, pero me olvidé por qué se excluyen los extremos.
    ideas: [1]
  incorrectas:
  - Está entre 0,5 y 1, porque para ser débil tiene que equivocarse más de lo que acierta; con 0,5 ya sería fuerte y con 1 no habría aprendido nada.
  - Un aprendiz débil es un modelo simple, por ejemplo un stump.
  - "Entre 0 y 0,5: con 0,5 es azar y con 0 no hay qué corregir. Cuanto más cerca de 0,5, mayor es su voto."
  - Entre 0 y 0,5. Con 0,5 es azar, así que su voto es infinito, y con 0 no queda nada que corregir.
- correctas:
  - "entre 0 y 0,5: con 0,5 es tirar una moneda y con 0 ya es perfecto, no hay errores para reponderar"
  - Mayor que 0 y menor que 1/2, porque en los extremos el voto da infinito y cero respectivamente
  - Creo que 0 < e < 0.5, si fuera 0 no sería débil y con 0.5 no le gana al azar
  - Va de 0 a 0,5 sin incluirlos; si erra la mitad no informa nada, y si no erra nunca el boosting se corta ahí
  - Está entre cero y un medio. Un medio es adivinar. Cero significa que acertó todo y el siguiente no tiene qué arreglar.
  parciales:
  - texto: Entre 0 y 0,5, porque con 0,5 es como el azar
    ideas: [1, 2]
  incorrectas:
  - Entre 0 y 0,5. Con 0 es igual al azar y con 0,5 no queda nada que corregir
  - Entre 0,5 y 1, con 0,5 es azar y con 1 sería perfecto
  - "Entre 0 y 0,5: con 0,5 es azar y su voto se hace infinito, y con 0 no hay nada que corregir y su voto vale cero"
