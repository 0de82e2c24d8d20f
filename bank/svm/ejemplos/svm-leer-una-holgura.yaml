respuesta:
- correctas:
  - mal clasificado, suma 17
  - Mal. 10 · 1,7 = 17.
  - ξ > 1, es un error; aporta 17
  - Del lado equivocado; cuesta 17.
  - mal, 17
  - Incorrectamente clasificado; agrega diecisiete.
  - 17 y esta mal clasificado
  - Está mal clasificado porque la holgura es mayor que 1, y suma C·ξ = 17 al objetivo.
  - como xi pasa de 1 cruzo la frontera, le suma 10 x 1.7 = 17
  - y·f(x) = 1 − 1,7 = −0,7, negativo, así que se clasifica mal. Contribuye con 17.
  - no esta bien clasificado, quedo del otro lado del hiperplano y paga 17
  - Aporta 17 a la función objetivo, y el modelo le asigna la clase equivocada.
  - esta mal xq 1,7 > 1, la penalizacion es 17
  - "No solo invade el margen: es un error de clasificación. Su costo es 17, sin elevar al cuadrado."
  - creo que mal clasificado y el objetivo sube en 17 unidades
  - Con holgura mayor a uno siempre hay error; el término vale 10 por 1,7, o sea 17.
  - la svm le erra a ese punto, y suma C por la holgura q da 17
  - Queda mal clasificado y añade 17; además es un vector de soporte.
  - misclassified pq la slack supera 1, mete 17 en la loss
  - Una holgura entre 0 y 1 indica un acierto dentro del margen, pero 1,7 supera ese límite, por lo que el punto está mal clasificado. Al objetivo le suma 10 × 1,7 = 17.
  - se comio todo el margen y encima paso la frontera asi que esta mal, y como cada unidad de holgura sale 10 en total le suma 17 a lo que se minimiza
  - Despejando de ξ = 1 − y·f(x) se obtiene un valor negativo, de modo que la predicción tiene el signo contrario a la etiqueta. El aporte al costo es C·ξ, es decir 17.
  - para estar bien tendria que tener xi menor que 1 y no es el caso, o sea cae en la zona de la otra clase. lo q suma es 17 porque C es 10
  - El punto incrementa el objetivo en 17, producto de C por su holgura, y está clasificado de forma errónea, ya que se encuentra en el semiplano que no le corresponde.
  - esta mal clasificado, si fuera 0,7 estaria bien pero adentro del margen. y al objetivo le agrega 1,7*10 osea 17, aparte de lo que valga la norma de w
  parciales:
  - texto: mal clasificado
    ideas: [1]
  - texto: Está mal clasificado porque ξ es mayor que 1.
    ideas: [1]
  - texto: quedo del lado equivocado de la frontera, cuanto suma no se
    ideas: [1]
  - texto: Como la holgura supera 1, y·f(x) es negativo y el punto cruzó el hiperplano, así que es un error de clasificación y le suma una penalización al objetivo.
    ideas: [1]
  - texto: suma 17
    ideas: [2]
  - texto: Aporta C·ξ = 10 · 1,7 = 17 al objetivo.
    ideas: [2]
  - texto: le agrega 17 al costo, no sabria decir de que lado queda
    ideas: [2]
  - texto: El punto viola el margen, y como cada unidad de holgura se cobra a un precio de 10, su contribución a la función que se minimiza es de 17.
    ideas: [2]
  incorrectas:
  - texto: bien clasificado, suma 17
    error: creíste que toda holgura es un acierto dentro del margen
  - texto: mal clasificado, suma 1,7
    error: calculaste mal el costo de la holgura
  - texto: Está mal clasificado porque la holgura es mayor que 1, y suma C·ξ² = 28,9 al objetivo.
    error: calculaste mal el costo de la holgura
  - texto: como xi pasa de 1 no cruzo la frontera, le suma 10 x 1.7 = 17
    error: creíste que toda holgura es un acierto dentro del margen
  - texto: no esta bien clasificado, quedo del otro lado del hiperplano y paga 10
    error: calculaste mal el costo de la holgura
  - texto: "Solo invade el margen: no es un error de clasificación. Su costo es 17."
    error: creíste que toda holgura es un acierto dentro del margen
  - Está mal clasificado y suma 17, porque cualquier holgura mayor que cero significa un error.
  - mal clasificado, aporta 17 y por eso deja de ser vector de soporte
  - texto: Queda del lado equivocado y suma 17, que con el ½ termina siendo 8,5.
    error: calculaste mal el costo de la holgura
  - texto: esta mal xq 1,7 > 1, y le resta 17 al objetivo
    error: calculaste mal el costo de la holgura
  - texto: El punto está bien clasificado, aunque dentro del margen, porque la holgura positiva indica justamente la tolerancia que se le concede. Al objetivo le suma 10 por 1,7, es decir 17.
    error: creíste que toda holgura es un acierto dentro del margen
  - texto: esta mal clasificado porque se paso de 1, y lo que se cobra es solo el excedente, o sea 0,7 por el C que es 10, entonces le suma 7 al objetivo
    error: calculaste mal el costo de la holgura
  - texto: Como la holgura es menor que C, el punto queda dentro de lo permitido, se considera correctamente clasificado y no le agrega nada a la función objetivo.
    error: creíste que toda holgura es un acierto dentro del margen
  - texto: Mal. Suma 11,7.
    error: calculaste mal el costo de la holgura
  - Los puntos que respetan el margen tienen holgura cero.
  - con un C mas grande el margen se angosta y se toleran menos violaciones
  - El primer término del objetivo controla el ancho del margen.
  - hay que despejar y·f(x) de la holgura y mirarle el signo
  - holgura objetivo costo clasificado margen
  - Está bien clasificado y suma 17.
  - Está mal clasificado y suma 1,7.
  - Está mal clasificado y suma 28,9.
- correctas:
  - mal xq ξ>1, aporta 10*1.7 = 17
  - Cruzó la frontera, está del lado equivocado. Agrega C·ξ = 17.
  - 17 al objetivo, y queda mal clasificado porque y·f(x) = −0,7.
  - esta mal, diecisiete
  - "No está bien clasificado: con holgura mayor que uno ya pasó el hiperplano. Cuesta 17."
  parciales:
  - texto: Está mal clasificado porque la holgura es mayor que 1.
    ideas: [1]
  incorrectas:
  - Bien clasificado pero dentro del margen; suma 17.
  - mal, suma 1,7
  - Mal clasificado, suma 28,9.
  - Está bien clasificado, porque su holgura supera 1. Suma 17.
  - Está mal clasificado, porque su holgura supera 1. Resta 17.
- correctas:
  - Como ξ > 1, está del lado incorrecto de la frontera, y aporta C·ξ = 17 al objetivo.
  - Quedó del lado equivocado, y agrega diecisiete.
  - Con holgura entre 0 y 1 estaría dentro del margen pero bien; con 1,7 ya cruzó la frontera, así que está mal. Al objetivo le agrega 10 por 1,7, o sea 17. Además es vector de soporte.
  - "No está solo dentro del margen: está mal clasificado. Y no suma 1,7 sino 17."
  - Misclassified (y·f = −0.7); penalty = 10 × 1.7 = 17.
  - mal clasifcado xq pasa de 1, suma 17
  parciales:
  - texto: Le suma 17.
    ideas: [2]
  - texto: "Está mal clasificado: la holgura vale 0 en el borde del margen y 1 justo sobre la frontera, de modo que con 1,7 el punto ya la atravesó y quedó en la zona de la otra clase."
    ideas: [1]
  - texto: Mal clasificado; cuánto suma no lo sé.
    ideas: [1]
  incorrectas:
  - Está bien clasificado, porque una holgura positiva indica que le sobra distancia a la frontera, y por eso no le suma nada al objetivo.
  - Tiene holgura positiva, así que viola el margen y paga una penalización.
  - Está mal clasificado y suma 17. Por estar mal clasificado no es vector de soporte.
  - Está mal clasificado, porque su holgura supera 1, y suma 1,7.
- correctas:
  - Mal, porque ξ > 1, y aporta 10 x 1,7 = 17
  - Creo que está del lado equivocado y agrega 17 al objetivo
  - Con holgura mayor a uno ya cruzó la frontera, así que es un error y cuesta 17
  - Queda mal clasificado. Su penalización es C por ξ. Da 17.
  parciales:
  - texto: Está mal clasificado
    ideas: [1]
  incorrectas:
  - Está bien clasificado pero dentro del margen, suma 17
  - Mal clasificado porque supera 1, suma 1,7
  - Está mal clasificado, como todo punto con holgura mayor que 0, y suma 17
