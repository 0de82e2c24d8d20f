respuesta:
  correctas:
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
