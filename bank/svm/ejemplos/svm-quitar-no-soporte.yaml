respuesta:
- correctas:
  - la frontera depende solo de los vectores de soporte
  - Ese punto tiene α = 0.
  - solo los soportes definen el hiperplano
  - Su coeficiente es cero, no aporta.
  - solo importan los support vectors
  - "Está fuera del margen: su restricción es inactiva."
  - los no soporte no pesan en la solucion
  - La solución queda determinada únicamente por los vectores de soporte, y esos siguen estando.
  - los puntos q no son soporte tienen alfa 0 asi que no entran en la funcion de decision
  - Solo cuentan los puntos que tocan o violan el margen; el resto no interviene.
  - w es una combinacion de los vectores de soporte nada mas, sacar otro no lo mueve
  - Su pérdida hinge es nula y su multiplicador de Lagrange también, así que el óptimo no cambia.
  - no la definen todos los datos sino los del margen, los lejanos bien clasificados sobran
  - La frontera se apoya solo en los soportes; además, borrar uno de ellos sí podría moverla.
  - creo que si xq la svm se arma solo con los vectores de soporte
  - En la suma Σ αᵢ yᵢ K(xᵢ, x) ese término vale cero, esté o no esté.
  - los que sostienen el margen son siempre los soportes, los demas no influyen en nada
  - Un punto bien clasificado y fuera del margen no ejerce ninguna fuerza sobre la frontera.
  - el modelo depende exclusivamente de los SV y no tocaste ninguno
  - La función de decisión tiene un coeficiente por observación, y solo es distinto de cero en los vectores de soporte. Al quitar otra, con los mismos hiperparámetros, el problema tiene la misma solución.
  - es como una carpa que se sostiene con unos pocos palos, los vectores de soporte, si sacas algo q no la estaba sosteniendo se queda igual, podrias borrar todos los otros
  - El hiperplano y el margen quedan fijados por los casos críticos, los que están sobre el margen o dentro de él. Los restantes son redundantes para la optimización.
  - ese punto ya cumplia el margen de sobra, tenia holgura cero y peso cero en el dual, entonces cuando reentrenas sin el llegas al mismo w y al mismo b
  - Como C, γ y el escalado no cambian y los vectores de soporte son los mismos, y la frontera es función solamente de ellos, se obtiene idéntico resultado.
  - a la svm solo le interesan los puntos dificiles que estan cerca del limite o mal clasificados, los que estan comodos lejos no participan del calculo de la frontera
  incorrectas:
  - texto: la frontera depende de todos los puntos
    error: creíste que todos los puntos definen la frontera
  - Ese punto tiene α = C.
  - texto: solo los no soportes definen el hiperplano
    error: confundiste cuáles son los vectores de soporte
  - texto: los puntos q son soporte tienen alfa 0 asi que no entran en la funcion de decision
    error: confundiste cuáles son los vectores de soporte
  - texto: Solo cuentan los puntos más alejados del margen; el resto no interviene.
    error: confundiste cuáles son los vectores de soporte
  - texto: no la definen los del margen sino todos los datos, y uno solo casi no se nota
    error: creíste que todos los puntos definen la frontera
  - texto: La frontera depende solo de los soportes, y tampoco cambiaría nunca si borraras uno de ellos.
    error: creíste que se puede borrar cualquier punto
  - texto: solo importan los vectores de soporte, que son los centros de cada clase
    error: confundiste cuáles son los vectores de soporte
  - Su coeficiente es cero, y además al borrarlo el margen se hace más ancho.
  - depende solo de los soportes, que son siempre exactamente dos, uno por clase
  - texto: Todos los puntos contribuyen por igual a la frontera, pero como el conjunto es grande, quitar uno solo tiene un efecto tan pequeño que el resultado es prácticamente el mismo.
    error: creíste que todos los puntos definen la frontera
  - texto: la svm es tan robusta que podes borrar cualquier punto del entrenamiento y la frontera no se mueve, xq lo unico que la define son los valores de C y gamma
    error: creíste que se puede borrar cualquier punto
  - texto: Los vectores de soporte son los ejemplos más típicos de cada clase, los que están más lejos de la frontera, y mientras no se toque ninguno de ellos el modelo se conserva.
    error: confundiste cuáles son los vectores de soporte
  - texto: borrar un punto nunca cambia una svm
    error: creíste que se puede borrar cualquier punto
  - Si no es vector de soporte es porque estaba mal clasificado y ya se lo ignoraba.
  - creo que es porque la svm recuerda la frontera del entrenamiento anterior y la reutiliza
  - texto: La frontera pasa entre las medias de las clases.
    error: creíste que todos los puntos definen la frontera
  - los que no son soporte son outliers y la svm los elimina antes de empezar a entrenar
  - Con los mismos hiperparámetros cualquier conjunto de datos produce la misma frontera.
  - La SVM busca la frontera de margen máximo.
  - hay que escalar los atributos porque el kernel rbf usa distancias entre puntos
  - C determina cuánto cuesta cada violación del margen y γ hasta dónde llega la influencia de cada punto; los dos se eligen juntos mediante validación cruzada.
  - queda la misma frontera
  - Si borrás ese punto y volvés a entrenar con todo igual, el resultado no cambia.
  - hay que ver que puntos aparecen en la suma que define la frontera
  - Es una propiedad conocida de las SVM, por cómo se plantea el problema.
  - soporte frontera punto coeficiente margen
  - un solo punto no cambia nada entre tantos.
  - la frontera depende solo de los puntos más lejanos.
  - los vectores de soporte dependen de la frontera
  - Un punto mal clasificado viola el margen, y los que lo violan tienen coeficiente distinto de cero.
  - "Si cae dentro del margen paga igual: la pérdida se anula recién en el borde del margen."
- correctas:
  - su alfa es 0
  - La frontera la definen únicamente los vectores de soporte.
  - esta fuera del margen y no aporta a la perdida
  - ese punto ya estaba cómodo de su lado, su restricción no estaba activa, así que sacarlo no mueve el óptimo.
  - w es combinacion solo de los support vectors
  - importan los que tocan o violan el margen, el resto no pesa.
  incorrectas:
  - un solo punto nunca cambia una SVM.
  - La frontera depende nada más de C y γ, y como no los cambiaste sale igual.
  - los q no son soporte son outliers
  - Los vectores de soporte tienen coeficiente cero; la solución depende de los demás.
  - solo cuentan los vectores de soporte, que son los puntos más alejados de la frontera
- correctas:
  - ese punto tiene alfa=0, no aporta a w ni a b
  - la calle la sostienen los puntos que la tocan o la invaden, los que estan lejos y bien ubicados ni pinchan ni cortan
  - solo los support vectors definen el decision boundary
  - "No influyen todos los puntos como en la logística: los que no son de soporte tienen coeficiente nulo."
  - la solucion la determinan unicamente los vetores de soporte
  - su multiplicador de lagrange vale cero asi que sacarlo no altera el optimo
  - La función de decisión se expresa solo con los vectores de soporte; el resto tiene coeficiente cero.
  - los puntos bien clasificados fuera del margen no intervienen en la solución, que queda fijada por los de soporte.
  - el hiperplano esta determinado exclusivamente por los vectores de soporte, y esos siguen estando
  - ese punto no pesaba nada en la cuenta, los unicos que mandan son los de soporte
  - f(x)=sum a_i y_i K(x_i,x)+b y para ese punto a_i=0
  - su dual coef es 0, solo cuentan los SV
  - Podría cambiar si borraras un vector de soporte, porque son los únicos de los que depende la frontera.
  - la frontera solo depende de los vectores de soporte
  - ese punto tiene alpha 0 y no influye
  - solo importan los puntos que estan sobre el margen o lo violan
  - es como sacar a alguien que miraba la cinchada de afuera, los unicos que tiran de la frontera son los de soporte
  - La función de decisión se escribe únicamente en términos de los vectores de soporte.
  - ese punto tiene hinge loss 0 y dual coef 0, no aporta a la solucion
  - su multiplicador de lagrange es nulo asi que el optimo no se altera
  - podrias tirar todos los que estan lejos y bien clasificados, el resultado sale solo de los que tocan o invaden el margen
  - es como una carpa, la sostienen las estacas (los de soporte) y lo demas lo podes sacar que no se mueve
  - Distinto sería borrar un vector de soporte, porque son los únicos que determinan la frontera.
  - la frontera depnde solo de los vectores de soprote
  - ese punto tenia peso nulo en la cuenta final, estar o no estar da lo mismo
  incorrectas:
  - la frontera depende solo de C y gamma, no de los datos
  - los vectores de soporte tienen coeficiente cero y los otros definen la frontera
  - solo importan los vectores de soporte, que son los puntos mas alejados de la frontera
  - si lo borras y reentrenas da lo mismo
  - un solo punto entre tantos nunca puede cambiar una svm
  - depende solo de los vectores de soporte, que son siempre exactamente dos, uno por clase.
  - los demas tienen alfa cero. tampoco cambiaria nunca si borras un vector de soporte
  - solo cuentan los de soporte, y los puntos mal clasificados nunca son de soporte
  - la frontera se calcula con los centroides de cada clase y casi no se mueven
  - gamma controla el ancho del kernel
  - los que no son de soporte son del conjunto de test
  - la frontera no depende de los vectores de soporte
  - usas los mismos C y gamma
  - los vectores de soporte tienen alfa cero
  - la frontera depende de los puntos que no son vectores de soporte
  - la frontera no cambia
  - la svm maximiza el margen
  - los que no son de soporte son outliers y la svm ya los habia eliminado
  - la svm busca el hiperplano de margen maximo
  - el kernel reconstruye el punto que falta
  - solo importan los vectores de soporte, que son siempre exactamente dos, uno por clase
  - si no es vector de soporte y reentrenas con lo mismo obtenes la misma frontera
  - la frontera pasa por el medio de los centroides y un punto casi no los mueve
- correctas:
  - solo cuentan los de soporte.
  - Los puntos que no son de soporte tienen multiplicador nulo y no intervienen en la solución.
  - la raya la sostienen los puntos del borde y los que se pasan; uno que está cómodo lejos no empuja nada.
  - Ese punto ya cumplía el margen con sobra, su pérdida era cero y sacarlo no cambia el óptimo. En una logística, en cambio, todos los puntos influyen un poco.
  - "No todos los puntos influyen: la frontera la fijan únicamente los vectores de soporte."
  - α_i = 0, no aparece en f(x) = Σ α_i y_i K(x_i, x) + b.
  - la frontera depende solo d los vectores de soprte
  incorrectas:
  - la SVM traza la frontera a mitad de camino entre las medias de las clases, y un solo punto, sea el que sea, no alcanza para mover un promedio.
  - Se usan los mismos hiperparámetros y el mismo escalado.
  - Los vectores de soporte tienen coeficiente cero; la solución depende solo de los demás puntos.
  - la solución depende solo de los vectores de soporte. Borrar uno de ellos tampoco la cambiaría nunca.
  - Solo importan los vectores de soporte, que son los puntos más alejados de la frontera del lado correcto.
- correctas:
  - la frontera la definen solo los vectores de soporte
  - ese punto tiene alfa cero y no influye
  - está fuera del margen y no aporta nada a la solución
  - podés borrar todos los que están lejos y bien clasificados y el hiperplano ni se mueve
  - Su restricción no estaba activa. Sacarlo no cambia el óptimo.
  incorrectas:
  - un solo punto nunca cambia un modelo
  - los vectores de soporte tienen coeficiente cero y la solución depende de los demás
  - depende solo de los de soporte, así que agregar cualquier punto nuevo tampoco la cambia
