respuesta:
- correctas:
  - viola el margen, entonces es soporte
  - Tiene ξ > 1, así que α = C.
  - su coeficiente no es cero xq viola el margen
  - Todo punto con holgura positiva es soporte.
  - los que violan el margen son soportes
  - Tiene hinge positiva, luego α > 0.
  - cruzo el margen y la frontera, alfa maximo
  - Los vectores de soporte son los que tocan o violan el margen, y un mal clasificado lo viola.
  - si esta del lado equivocado tiene holgura mayor a 0 y por eso su alfa es distinto de cero
  - Paga una penalización en el objetivo, por lo que influye en la posición de la frontera.
  - son soporte los del borde, los de adentro del margen y los que se pasaron al otro lado
  - "No son solo los que están justo sobre el margen: también todos los que lo infringen."
  - los unicos q no son soporte son los bien clasificados fuera del margen
  - Su restricción está activa, con y·f(x) < 1, y su multiplicador de Lagrange es positivo.
  - creo que si pq al estar mal incumple el margen y tira de la frontera
  - Errar implica siempre invadir el margen, y eso le da peso no nulo en la solución.
  - tiene slack > 1, y cualquier punto con slack entra en la funcion de decision
  - Al violar el margen recibe coeficiente C; además, por eso las etiquetas erradas afectan al modelo.
  - un error esta mas alla de su borde del margen asi que cuenta como support vector
  - "Hay tres tipos de vectores de soporte: sobre el margen, dentro de él y del lado incorrecto. Un punto mal clasificado pertenece al tercero, con holgura mayor que uno y coeficiente distinto de cero."
  - para no ser soporte tendria que estar bien clasificado y afuera del margen, y este ni siquiera esta de su lado, asi que si o si tiene alfa positivo
  - Por las condiciones de KKT, toda observación con ξ > 0 tiene α = C. Como clasificar mal exige ξ > 1, esa observación necesariamente forma parte de la solución.
  - no importa que tan lejos haya quedado del otro lado, igual esta violando el margen y sumando al costo, y todos los q hacen eso son vectores de soporte
  - La pérdida hinge de ese punto es positiva, de modo que moverlo cambia el objetivo y la solución depende de él, que es lo que define a un vector de soporte.
  - en margen blando cualquier dato que no respeta el margen queda con coeficiente no nulo, y estar mal clasificado es la peor forma de no respetarlo
  incorrectas:
  - texto: respeta el margen, entonces es soporte
    error: confundiste cuáles son los vectores de soporte
  - Tiene ξ > 1, así que α = 0.
  - texto: Todo punto con holgura cero es soporte.
    error: confundiste cuáles son los vectores de soporte
  - texto: Los vectores de soporte son los que quedan lejos y fuera del margen, y un mal clasificado está ahí.
    error: confundiste cuáles son los vectores de soporte
  - si esta del lado equivocado tiene holgura negativa y por eso su alfa es distinto de cero
  - texto: los unicos q son soporte son los bien clasificados fuera del margen
    error: confundiste cuáles son los vectores de soporte
  - texto: "Viola el margen y es soporte, y al revés también: todo vector de soporte está mal clasificado."
    error: confundiste cuáles son los vectores de soporte
  - tiene holgura positiva asi que es soporte, aunque no influye nada en la frontera
  - Es soporte por violar el margen, con una holgura que siempre está entre 0 y 1.
  - viola el margen y tiene alfa distinto de cero, ademas en margen duro tambien hay errores asi
  - texto: En una SVM de margen blando todos los puntos de entrenamiento son vectores de soporte, estén donde estén, así que en particular también lo son los que quedaron mal clasificados.
    error: confundiste cuáles son los vectores de soporte
  - texto: los vectores de soporte son por definicion los errores del modelo, los puntos que estan bien clasificados nunca pueden serlo aunque queden justo arriba del margen
    error: confundiste cuáles son los vectores de soporte
  - La SVM corrige la etiqueta de los puntos mal clasificados y los traslada hasta el borde del margen, y desde ese momento pasan a funcionar como vectores de soporte.
  - texto: los soportes son los mas alejados
    error: confundiste cuáles son los vectores de soporte
  - texto: Un punto mal clasificado siempre está exactamente sobre el borde de su margen.
    error: confundiste cuáles son los vectores de soporte
  - creo que es xq en cada ronda se le sube el peso a los errores y se entrena otro modelo
  - Los errores se descartan como outliers.
  - texto: solo son soporte los que tocan justo el margen, los que lo cruzan no cuentan
    error: confundiste cuáles son los vectores de soporte
  - Es soporte porque los errores son siempre los puntos más cercanos al centro de su clase.
  - El margen blando permite errores de entrenamiento.
  - con un C mas grande suele haber menos puntos mal clasificados en train
  - La SVM de margen blando se usa cuando las clases se solapan, y su hiperparámetro C se elige mediante validación cruzada, junto con γ si el kernel es RBF.
  - siempre es vector de soporte
  - Si un punto de entrenamiento está mal clasificado, entonces es uno de los vectores de soporte.
  - hay que ubicar el punto respecto de la frontera y de los dos bordes
  - Así funciona el margen blando según lo que vimos en la teoría.
  - soporte error holgura margen coeficiente
  - todos los puntos son vectores de soporte.
  - los vectores de soporte son los puntos más lejanos.
  - viola el margen y por eso su coeficiente vale cero.
  - La solución depende solo de los vectores de soporte; los demás puntos tienen coeficiente cero.
  - Usa la pérdida hinge y la penalización L2 sobre los pesos.
- correctas:
  - tiene holgura positiva, así que α = C.
  - son de soporte todos los que estan sobre el margen o lo violan, y este lo viola
  - Su pérdida hinge es mayor que cero, entonces influye en la solución.
  - Solo no son soporte los que quedan del lado correcto y fuera del margen.
  - "ξ > 1: su restricción está activa y el multiplicador no es nulo."
  - esta del lado equivocado del margen y empuja la frontera
  incorrectas:
  - todos los puntos de entrenamiento son vectores de soporte.
  - los vectores de soporte son únicamente los mal clasificados
  - está justo sobre el hiperplano.
  - siempre es de soporte
  - Un punto mal clasificado viola el margen, y los que lo violan tienen coeficiente cero.
  - Un punto mal clasificado tiene holgura cero, y por eso su coeficiente es distinto de cero.
- correctas:
  - viola el margen.
  - Tiene holgura mayor que 1, y todo punto con holgura positiva tiene multiplicador igual a C.
  - todo el que pisa la franja o se pasa de lado tironea de la raya, y este se pasó.
  - Son de soporte los que están sobre el margen, adentro o del lado equivocado, porque todos esos tienen coeficiente no nulo. Por eso con clases muy mezcladas hay tantos.
  - "No son de soporte solo los del borde: también cualquiera que viole el margen."
  - "por KKT: ξ_i > 0 ⇒ α_i = C ≠ 0."
  - biola el margen asi q su alfa no es cero
  incorrectas:
  - en margen blando todos los puntos de entrenamiento son vectores de soporte, estén donde estén, ya que todos participan del ajuste.
  - El margen blando permite algunos errores.
  - viola el margen y su coeficiente no es cero. A la inversa, todo vector de soporte está mal clasificado.
  - Viola el margen, o sea que su holgura es cero, y por eso tiene coeficiente no nulo.
- correctas:
  - viola el margen, entonces es vector de soporte
  - tiene holgura mayor que 1 y su alfa vale C
  - son soporte los que están sobre el margen, adentro o del lado equivocado
  - al tener ξ > 0 paga penalización y empuja la frontera
  - Solo quedan afuera los bien clasificados más allá del margen. Este tiene pérdida hinge positiva.
  incorrectas:
  - viola el margen y por eso su coeficiente es cero
  - un punto mal clasificado tiene holgura cero y queda justo sobre el margen
