respuesta:
- correctas:
  - da 0,459
  - 1 − (9/14)² − (5/14)² = 0,459
  - gini = 90/196
  - Vale 45/98, aproximadamente 0,46.
  - es 1 - suma de p^2
  - 2·(9/14)·(5/14) ≈ 0.459
  - eso es el error, gini 0.46
  - 5/14 es la tasa de error; el Gini es 1 − 81/196 − 25/196 = 0,459.
  - gini es uno menos la suma de las proporciones al cuadrado, da 0,46 mas o menos
  - La fórmula es 1 − Σp², que con 9/14 y 5/14 resulta 0,4592.
  - no es 0,357 sino 0,459, hay q elevar las proporciones al cuadrado
  - Con dos clases Gini es 2p(1 − p), o sea 90/196 y no 5/14.
  - 1 - (0.643^2 + 0.357^2) = 1 - 0.541 = 0.459
  - El valor correcto es 0,459; además la entropía de ese nodo es 0,94.
  - creo que da 0.46, sale de 1 - 106/196
  - Se calcula 1 − (9/14)² − (5/14)², que no coincide con la fracción minoritaria.
  - confunde con el misclassification error, el gini de ese nodo es 45/98
  - "Siempre se restan a 1 los cuadrados de las proporciones: 1 − 0,413 − 0,128 = 0,459."
  - haciendo la cuenta me queda 0,4592, cerca del maximo de 0,5
  - Las proporciones son 9/14 y 5/14. Sus cuadrados suman 106/196, y al restarlos de uno queda 90/196, cerca de 0,459. El 5/14 es lo que se erra prediciendo la mayoritaria.
  - 5/14 es nomas la proporcion de la clase chica, para gini tenes que elevar cada proporcion al cuadrado sumarlas y restarle eso a 1, te da como 0,46
  - "El índice de Gini se define como la suma de p(1 − p) sobre las clases: 9/14 · 5/14 + 5/14 · 9/14 = 90/196, que es mayor que 5/14."
  - para ese nodo hay tres medidas, la tasa de error da 0,357, la entropia 0,940 y el gini 0,459, asi que el enunciado las esta mezclando
  - Gini es la probabilidad de equivocarse al etiquetar al azar según las proporciones del nodo, dos por nueve catorceavos por cinco catorceavos, alrededor de un 46 %.
  - son 14 casos en total entonces G = 1 - (81+25)/196 y eso da 0.459 aprox, no 0.357 como dice ahi
  incorrectas:
  - texto: da 0,940
    error: confundiste Gini con otra medida
  - 1 − (9/14)² − (5/14)² = 0,541
  - gini = 106/196
  - es 1 - suma de p
  - texto: 5/14 es la entropía; el Gini es 1 − 81/196 − 25/196 = 0,459.
    error: confundiste Gini con otra medida
  - texto: no es 0,459 sino 0,357, no hay q elevar las proporciones al cuadrado
    error: confundiste Gini con otra medida
  - Gini es 1 − Σp², que acá da 0,5.
  - da 0,459, que sale de hacer -suma de p log p
  - Vale 0,459, y además la tasa de error de ese nodo es 9/14.
  - es 90/196, o sea que el nodo es casi puro
  - texto: El índice de Gini se calcula como menos la suma de cada proporción por su logaritmo en base dos, y para nueve y cinco casos el resultado es aproximadamente 0,94.
    error: confundiste Gini con otra medida
  - gini es la suma de las proporciones al cuadrado, entonces haces 81/196 mas 25/196 y te da 0,541, que no es lo mismo que 5/14
  - texto: El Gini de un nodo es la proporción de la clase mayoritaria, no la de la minoritaria, por lo que en este caso vale 9/14, aproximadamente 0,643.
    error: confundiste Gini con otra medida
  - vale 5/9
  - Es 0,5 porque hay dos clases.
  - creo que es (9-5)/14 = 0,286
  - 1 − (5/14)² = 0,872, se usa solo la clase minoritaria.
  - siempre es 1 - (9/14 + 5/14)^2, asi que da 0
  - Gini es 1 − Σp², y haciendo la cuenta se obtiene 0,495.
  - Con dos clases el Gini máximo es 0,5.
  - la hoja prediria la clase que tiene 9 casos xq es la mayoritaria
  - Hay tres medidas de impureza, Gini, entropía y tasa de error, y todas valen cero en un nodo puro y son máximas cuando las clases están parejas.
  - no vale 5/14
  - El índice de Gini de ese nodo da otro valor, la cuenta está mal hecha.
  - hay que usar la formula de gini con los 9 y los 5 casos
  - La entropía de ese nodo es 0,940 bits.
  - gini proporciones cuadrado error impureza
  - Gini vale 0,5.
  - Gini vale 0,94.
  - 5/14 es la entropía.
- correctas:
  - 1 − (9/14)2 − (5/14)2 = 90/196.
  - gini = 2*(9/14)*(5/14) ≈ 0,46
  - 5/14 es el error de clasificación. Gini se calcula como uno menos la suma de los p al cuadrado.
  - es 45/98
  - G = 1 − Σp2, que acá no da 0,357.
  incorrectas:
  - vale 9/14.
  - da 0,94
  - Gini es menos la suma de p por el logaritmo de p, que mide el desorden del nodo.
  - el gini se calcula distinto
  - "Esa es la tasa de error. Gini es la suma de las proporciones al cuadrado: 0,541."
  - 5/14 es la entropía; Gini es 1 menos la suma de los cuadrados, 0,459
- correctas:
  - Gini = 1 − (9/14)2 − (5/14)2 = 90/196, aproximadamente 0,46.
  - a uno le restás la parte de cada grupo multiplicada por sí misma y te queda más o menos 0,46.
  - "5/14 es lo que errás si predecís la mayoritaria; para Gini hago 81/196 más 25/196, que es 106/196, y lo resto de uno: 45/98. Está cerca del máximo para dos clases, que es 0,5."
  - 5/14 no es Gini sino la tasa de error; Gini vale 0,459.
  - G = 2p(1-p) = 2·(9/14)·(5/14) ≈ 0.46
  - es 1 - suma d p al cuadrdo, da 0,46
  incorrectas:
  - el índice de Gini es la proporción de la clase mayoritaria del nodo, que mide qué tan puro es, y por lo tanto vale 9/14.
  - Gini es una medida de impureza y el nodo no es puro.
  - "Gini es la suma de las proporciones al cuadrado: 0,541."
  - Gini es 1 − Σp2 = 0,459. En un nodo puro valdría 1.
  - 5/14 es la entropía; Gini es 1 menos la suma de las proporciones al cuadrado, 0,459.
- correctas:
  - es 1 - (9/14)^2 - (5/14)^2 = 0,46
  - Gini da 2·9/14·5/14 = 90/196
  - da más o menos 0,459
  - 5/14 sería el error de clasificación, el Gini es 45/98
  - Hay que elevar cada proporción al cuadrado, sumarlas y restarle eso a 1. Queda cerca de 0,46.
  incorrectas:
  - esa es la tasa de error; Gini es menos la suma de p log p, 0,94
  - es 1 menos la suma de las proporciones al cuadrado, que da 0,23
