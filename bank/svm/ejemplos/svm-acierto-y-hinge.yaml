respuesta:
- correctas:
  - si está dentro del margen paga igual
  - Es cero solo con y·f(x) ≥ 1.
  - puede acertar y violar el margen
  - Con y·f(x) = 0,3 pierde 0,7.
  - tiene q estar fuera del margen tambien
  - Entre frontera y margen, la hinge es positiva.
  - acierto con 0 < ξ < 1
  - Un punto del lado correcto pero dentro del margen tiene pérdida mayor que cero.
  - la hinge es max(0, 1 - y f(x)), si y f(x) esta entre 0 y 1 acierta pero paga
  - La pérdida se anula recién en el borde del margen, no en la frontera.
  - si queda muy cerca de la frontera lo penaliza aunque este bien clasificado
  - "No alcanza con acertar el signo: hay que hacerlo con un margen de al menos 1."
  - los que invaden la franja tienen holgura positiva por mas q esten de su lado
  - La hinge también castiga los aciertos con poca confianza, los que no llegan al margen.
  - creo que es xq puede caer adentro de la calle y ahi ya suma algo de loss
  - Un positivo con f(x) = 0,5 está bien clasificado y su hinge vale 0,5.
  - siempre que se meta en el margen tiene costo, acierte o no
  - Solo pagan cero los bien clasificados sobre el margen o más allá; además, los de adentro son soportes.
  - estar bien es y·f > 0 pero para perdida nula necesitas y·f >= 1
  - La hinge no mide solo si hay error, sino cuánto se viola el margen. Una observación ubicada entre el hiperplano y su borde del margen recibe la clase correcta y aun así tiene pérdida.
  - a la svm no le basta con que le pegues, quiere que le pegues con distancia, si el punto quedo ahi nomas de la linea le cobra lo q le falta para llegar al margen
  - "Hay tres zonas: fuera del margen la pérdida es nula, dentro del margen y del lado correcto está entre cero y uno, y del lado incorrecto supera uno. La segunda es el caso del enunciado."
  - ponele que la etiqueta es +1 y el modelo da 0,2, el signo esta bien asi que acierta pero la hinge es 1 - 0,2 = 0,8 que no es cero
  - A diferencia de la pérdida 0-1, la hinge exige superar el margen. Los puntos correctamente clasificados pero demasiado próximos al límite de decisión siguen aportando al costo.
  - puede estar bien clasificado y a la vez metido en la zona del margen, en ese caso tiene slack y la perdida da positiva aunque chica
  incorrectas:
  - texto: si está fuera del margen paga igual
    error: erraste dónde se anula la hinge
  - texto: Es cero solo con y·f(x) ≤ 1.
    error: erraste dónde se anula la hinge
  - texto: Con y·f(x) = 1,3 pierde 0,3.
    error: erraste dónde se anula la hinge
  - texto: Un punto del lado correcto y fuera del margen tiene pérdida mayor que cero.
    error: erraste dónde se anula la hinge
  - texto: La pérdida se anula ya en la frontera, no en el borde del margen.
    error: erraste dónde se anula la hinge
  - texto: si queda muy lejos de la frontera lo penaliza aunque este bien clasificado
    error: erraste dónde se anula la hinge
  - texto: Si cae dentro del margen paga, porque ahí pasa a contar como mal clasificado.
    error: confundiste violar el margen con errar
  - adentro del margen tiene perdida aunque acierte, y esa perdida es siempre mayor que 1
  - texto: Un acierto dentro del margen paga, y además los de afuera también pagan un poco.
    error: erraste dónde se anula la hinge
  - puede acertar y violar el margen, en ese caso la hinge da negativa
  - texto: "La pérdida hinge nunca llega a valer exactamente cero: decrece de forma asintótica a medida que el punto se aleja de la frontera, igual que la pérdida de la regresión logística."
    error: erraste dónde se anula la hinge
  - texto: todo punto que viola el margen es un error de clasificacion, asi que los que parecen bien clasificados y tienen hinge en realidad estan del lado equivocado de la frontera
    error: confundiste violar el margen con errar
  - La pérdida hinge de cada punto incluye el término de regularización ½‖w‖², que siempre es positivo, por lo que ni siquiera los puntos bien clasificados pueden tener pérdida nula.
  - texto: solo es cero justo sobre la frontera
    error: erraste dónde se anula la hinge
  - La hinge es el error al cuadrado entre la etiqueta y la salida del modelo.
  - creo que depende de la probabilidad, solo da cero si la svm le asigna 100%
  - Todos los puntos pagan la misma hinge.
  - texto: los unicos con perdida cero son los vectores de soporte, el resto siempre paga algo
    error: erraste dónde se anula la hinge
  - La hinge de un punto depende de cuántos de sus vecinos estén mal clasificados.
  - Un punto mal clasificado tiene hinge positiva.
  - la svm combina la perdida hinge con una penalizacion l2 sobre los pesos
  - La pérdida hinge es convexa, lo que permite encontrar el óptimo global, y es lo que distingue a la SVM de una regresión logística regularizada.
  - acertar no garantiza hinge cero
  - Un punto puede estar bien clasificado y tener igual una pérdida distinta de cero.
  - hay que evaluar la formula para varios valores positivos de y·f(x)
  - Son dos conceptos distintos que no conviene mezclar cuando se analiza una SVM.
  - hinge perdida margen clasificado cero
  - la hinge nunca es cero.
  - si está lejos de la frontera paga más.
  - todos los puntos aportan pérdida.
  - la hinge siempre está entre 0 y 1.
  - El margen blando permite violaciones y las penaliza con C.
- correctas:
  - si esta adentro del margen tiene perdida
  - Es cero solo si y·f(x) ≥ 1.
  - con yf=0.5 acierta y paga 0.5
  - no alcanza con estar del lado correcto, tiene que estar lo bastante lejos de la frontera. Si queda muy pegado lo penaliza igual.
  - max(0,1-yf) es positiva entre 0 y 1
  - la hinge castiga también invadir el margen.
  incorrectas:
  - la hinge nunca llega a cero.
  - puede tener perdida igual
  - La pérdida incluye el término de regularización ‖w‖2, que se reparte entre todos los puntos.
  - puede estar bien clasificado de casualidad
  - "Si cae fuera del margen paga igual: la pérdida se anula solo adentro."
  - "dentro del margen paga: la pérdida se anula justo en la frontera de decisión"
- correctas:
  - dentro del margen paga.
  - La hinge solo se anula si y·f(x) ≥ 1; un punto correcto dentro del margen tiene pérdida positiva.
  - si está del lado bueno pero muy pegado a la raya igual le cobran.
  - no le alcanza con el signo, pide que esté a un margen de distancia, así que con y·f = 0,4 paga 0,6. Esos puntos también son vectores de soporte.
  - "No es la pérdida 0-1: también castiga aciertos que invaden el margen."
  - max(0, 1 − yf) > 0 si 0 < yf < 1.
  - si qeda adentro del margen tiene perdida igaul
  incorrectas:
  - La hinge nunca llega a cero, solo se le acerca asintóticamente, así que todos los puntos pagan algo por lejos que estén.
  - La hinge es la pérdida que usa la SVM.
  - "Si cae fuera del margen paga igual: la pérdida se anula dentro del margen."
  - Dentro del margen paga igual. Esos puntos no son vectores de soporte.
  - "Si cae dentro del margen paga igual: la pérdida se anula recién en la frontera de decisión."
- correctas:
  - puede estar del lado correcto pero dentro del margen
  - es cero solo si y·f(x) es al menos 1
  - si queda muy cerca de la frontera igual se penaliza
  - Con y·f = 0,4 acierta y la pérdida es 0,6
  - No alcanza con acertar el signo. Tiene que quedar fuera de la franja del margen.
  incorrectas:
  - la pérdida nunca es cero
  - la hinge penaliza también a los bien clasificados que están muy lejos de la frontera.
  - dentro del margen paga, así que la pérdida es cero solo sobre la frontera de decisión.
