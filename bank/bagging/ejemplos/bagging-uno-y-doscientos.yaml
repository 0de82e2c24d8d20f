mejora:
- correctas:
  - los errores se cancelan al votar
  - De la reducción de varianza.
  - se equivocan en casos distintos
  - La mayoría tapa los fallos individuales.
  - errores poco correlacionados se compensan
  - promediar baja la variance
  - Cada uno erra en filas diferentes.
  - Cada árbol vio otra muestra y falla en casos distintos, así que al votar esos errores se cancelan.
  - no todos le pifian en lo mismo, cuando uno erra los otros aciertan y gana la mayoria
  - El voto elimina buena parte de la varianza, que es el error propio de la muestra de cada árbol.
  - de promediar, el ruido q aprendio cada arbol es distinto y se compensa
  - "No baja el sesgo sino la varianza: las equivocaciones particulares se diluyen en el conjunto."
  - los arboles son diversos x el bootstrap y sus errores no coinciden
  - Si en un caso falla sólo el 30 % de los árboles, el voto lo acierta igual.
  - cada uno overfitea a su manera y al juntarlos eso se anula
  - Los desaciertos son parcialmente independientes, por lo que es raro que la mayoría se equivoque a la vez.
  - sale de q el ensamble tiene menos varianza q un arbol suelto
  - Las fluctuaciones de cada árbol van en direcciones distintas y se contrarrestan al combinarlos.
  - los q se equivocan en cada fila suelen ser minoria y pierden la votacion
  - Los árboles se entrenaron con muestras bootstrap diferentes, de modo que sus errores caen en lugares diferentes. Al tomar el voto mayoritario, lo que es propio de cada uno se cancela y baja la varianza.
  - creo que es porque aunque todos erran 0,28 no erran las mismas filas, entonces para casi cualquier fila hay mas arboles que aciertan que los que fallan y el voto da bien
  - "La mejora viene de la agregación: un árbol completo es muy inestable, y promediar muchos neutraliza esa variabilidad. Además, funciona mejor cuanto menos correlacionados estén entre sí."
  - es como preguntarle a mucha gente, cada uno se manda sus macanas pero no son siempre las mismas, asi que en el total se van tapando unas con otras
  - Parte del error de cada árbol depende del azar de su muestra y no se repite en los demás. Esa parte desaparece casi toda en la votación, sin que ningún árbol tenga que mejorar.
  - ninguno es mejor pero estan decorrelacionados en parte, entonces al votar se promedian los errores aleatorios y queda una prediccion mucho mas estable
  - Los árboles quedan menos correlacionados, y el promedio cancela mejor sus errores.
  incorrectas:
  - texto: De la reducción de sesgo.
    error: confundiste sesgo con varianza
  - texto: promediar baja el bias
    error: confundiste sesgo con varianza
  - texto: Cada árbol por separado es demasiado simple para captar el patrón, y al combinar doscientos el modelo gana flexibilidad y reduce su sesgo, mientras que la varianza se mantiene igual.
    error: confundiste sesgo con varianza
  - texto: "No baja la varianza sino el sesgo: las equivocaciones compartidas se diluyen en el conjunto."
    error: confundiste sesgo con varianza
  - texto: cada arbol corrige al anterior
    error: confundiste bagging con boosting
  - texto: Los árboles se entrenan en secuencia y cada uno se concentra en los casos que los anteriores clasificaron mal, de manera que el conjunto va eliminando los errores ronda tras ronda.
    error: confundiste bagging con boosting
  - texto: en el voto los arboles mas precisos pesan mas y los malos casi no cuentan
    error: confundiste bagging con boosting
  - se equivocan en los mismos casos
  - errores muy correlacionados se compensan
  - El voto aumenta la varianza, que es el error propio de la muestra de cada árbol.
  - Cada árbol vio la misma muestra y falla igual, así que al votar esos errores se cancelan.
  - Si en un caso falla el 70 % de los árboles, el voto lo acierta igual.
  - Los errores se cancelan al votar, y con suficientes árboles el error siempre llega a cero.
  - baja la varianza y ademas el sesgo, por eso mejora tanto
  - Fallan en casos distintos, y el voto elimina también el ruido irreducible de las etiquetas.
  - creo que los errores se compensan porque cada arbol mira lo que votaron los demas y cambia su respuesta si ve que quedo en minoria, asi van aprendiendo entre ellos
  - se elige el mejor de los 200
  - El ensamble detecta cuáles árboles están sobreajustados usando el conjunto de prueba y los descarta, de modo que el voto final queda solamente en manos de los que generalizan bien.
  - el bootstrap crea datos nuevos y hay mas informacion
  - Al votar, los árboles se podan y cada uno pasa a errar menos.
  - cada arbol se entrena con una muestra bootstrap
  - El error baja de 0,28 a 0,17, es decir unos once puntos.
  - Los árboles de un bagging se dejan completos y se pueden entrenar en paralelo.
  - la mejora sale del voto de los 200
  - Hay que pensar qué pasa si erra el 30 % de los árboles.
  - la union hace la fuerza
  - voto, ensamble, error, muestras
- correctas:
  - de la reduccion de varianza al promediar
  - No se equivocan todos en lo mismo, entonces cuando uno le pifia la mayoría lo corrige.
  - los errores estan poco correlacionados y se compensan en el voto
  - Cada uno se entrenó con un bootstrap diferente y aprendió un ruido diferente. Al juntarlos ese ruido se diluye y queda lo que tienen en común.
  - baja la varianza, no el sesgo
  - "De la diversidad: fallan en filas distintas, y para que falle el conjunto tiene que fallar más de la mitad a la vez."
  incorrectas:
  - Cada árbol corrige los errores del anterior.
  - de que son muchos arboles
  - El ensamble se queda con el mejor de los 200 árboles y descarta los demás, por eso el error termina siendo más bajo que el típico.
  - el voto baja el sesgo
  - Cada árbol vio otra muestra y se equivoca en los mismos casos; al votar, esos errores se cancelan.
  - al votar se cancelan los errores, lo que aumenta la varianza del conjunto
- correctas:
  - Sus errores distintos se compensan.
  - Los árboles se entrenan con remuestras distintas y sus errores no están del todo correlacionados, así que el voto reduce la varianza.
  - "No le erran todos en lo mismo: cuando uno se equivoca, la mayoría suele acertar y lo tapa."
  - Cada uno se armó con su bootstrap y entonces falla en filas diferentes, y al votar los fallos sueltos quedan en minoría. Si fueran todos idénticos el voto erraría lo mismo que uno solo.
  - No sale de árboles mejores sino de que se equivocan en casos diferentes y la mayoría corrige.
  - "Variance reduction: el majority vote cancela errores poco correlacionados."
  - cada uno le erra en cosas distitnas y al votar se compensa
  incorrectas:
  - La mejora viene de que cada árbol nuevo se entrena sobre los errores del anterior, de modo que el conjunto va corrigiendo de a poco los casos difíciles.
  - De que son muchos, y un ensamble anda mejor que un modelo solo.
  - Cada árbol vio la misma muestra y se equivoca en los mismos casos; al votar, esos errores se cancelan.
  - Se equivocan en casos distintos y al votar los errores se cancelan. Lo que baja así es sobre todo el sesgo.
  - Cada árbol vio otra muestra, sacada sin reposición y sin filas en común, y al votar sus errores se cancelan.
- correctas:
  - de que al promediar muchos árboles baja la varianza
  - Los árboles se equivocan en cosas distintas y la mayoría compensa los errores
  - creo que como cada uno usa un bootstrap diferente no fallan todos en lo mismo
  - si uno le erra a un caso pero los otros aciertan, el voto sale bien igual
  - Sale de combinarlos. Sus errores no están del todo correlacionados. Votando se van anulando.
  incorrectas:
  - cada árbol aprende de los errores del anterior
  - Al votar se cancelan los errores, y lo que baja es el sesgo mientras la varianza queda igual
  - Todos los árboles se equivocan en los mismos casos y por eso el voto los cancela
  - Cada árbol vio otra muestra, así que el bagging se queda con el que menos erra de los 200
resto:
- correctas:
  - el sesgo
  - El error que todos comparten.
  - bias y ruido irreducible
  - lo que erran todos a la vez
  - El error sistemático, común a los árboles.
  - la parte correlacionada, ρσ², y el sesgo
  - Queda el sesgo.
  - El sesgo, es decir el error que todos los árboles cometen por igual.
  - no se va el sesgo ni el ruido de los datos, el voto solo saca varianza
  - "Los casos en que se equivoca la mayoría de los árboles: ahí el voto repite el error."
  - lo q tienen en comun, si todos le pifian en la misma fila no hay quien lo tape
  - "Permanece la parte compartida: el sesgo del modelo más el ruido irreducible."
  - el bias, xq el promedio tiene el mismo sesgo q un arbol solo
  - No es lo propio de cada árbol, sino las fallas que se repiten en todos.
  - la parte del error q esta correlacionada entre los arboles
  - El que viene de la forma escalonada de los árboles, que es igual en todos ellos.
  - siempre queda el sesgo, y ademas el piso de varianza por la correlacion
  - Sobreviven las equivocaciones coincidentes, que no dependen de la muestra que le tocó a cada uno.
  - el sesgo del modelo base, eso no lo arreglas con mas arboles
  - El voto sólo cancela lo que cambia de un árbol a otro. Lo que todos hacen mal de la misma manera, que es el sesgo, se mantiene por más árboles que se agreguen.
  - creo que el sesgo, porque si todos los arboles tienen la misma limitacion van a votar todos mal en los mismos casos y da igual que sean 200 o un millon
  - "Quedan tres cosas: el sesgo, el ruido propio de las etiquetas y la porción de varianza que los árboles comparten por haber salido de los mismos datos."
  - los errores en los que coinciden casi todos, ponele una zona donde los cortes rectos no pueden seguir la frontera, ahi la mayoria esta equivocada y gana igual
  - Persiste el componente de sesgo, ya que los árboles están idénticamente distribuidos y promediarlos no cambia su valor esperado; tampoco desaparece el error irreducible.
  - la que es comun a todo el ensamble, o sea el error sistematico que arrastran todos por ser el mismo tipo de modelo con los mismos datos
  - Los árboles están correlacionados, así que queda un piso de ρσ2.
  incorrectas:
  - texto: la varianza
    error: confundiste sesgo con varianza
  - texto: El error propio de cada árbol.
    error: confundiste sesgo con varianza
  - texto: no se va la varianza, el voto solo saca sesgo
    error: confundiste sesgo con varianza
  - texto: Queda la varianza, porque cada árbol depende de su muestra bootstrap y ese azar no se puede quitar; lo que el voto elimina es el sesgo, que es común a todos.
    error: confundiste sesgo con varianza
  - texto: La parte que depende de la muestra que le tocó a cada uno, que es distinta en cada árbol.
    error: confundiste sesgo con varianza
  - texto: el overfitting individual de cada arbol, eso no lo arreglas con mas arboles
    error: confundiste sesgo con varianza
  - lo que erra uno solo
  - "Los casos en que se equivoca una minoría de los árboles: ahí el voto repite el error."
  - la parte del error q es independiente entre los arboles
  - el término (1−ρ)σ²/B
  - El sesgo, es decir el error que cambia de un árbol a otro.
  - el sesgo, que ademas crece con cada arbol q agregas
  - Queda el sesgo, aunque con varios miles de árboles también termina desapareciendo.
  - El error compartido, que siempre se debe a que los árboles se entrenan en secuencia copiando al anterior.
  - creo que queda el sesgo, y queda tambien toda la varianza de un arbol solo, porque votar no cambia ninguna de las dos cosas sino nada mas el ruido
  - ninguna, se va todo
  - Con suficientes árboles no queda ningún error, ya que por la ley de los grandes números el voto de la mayoría converge a la clase verdadera en todos los casos.
  - el error de entrenamiento
  - El error de los árboles que quedaron fuera de la bolsa y no llegan a votar.
  - Queda el sobreajuste que provoca agregar demasiados árboles, porque a partir de cierto número el ensamble empieza a memorizar el entrenamiento y el error de prueba vuelve a subir.
  - al votar baja la varianza
  - Cada árbol se entrena con una muestra bootstrap distinta y todos pesan lo mismo.
  - agregar mas arboles solo cuesta tiempo de computo
  - la parte que no se va por mas arboles que voten
  - Hay que ver qué pasa si erran todos.
  - un poco de error siempre queda
  - error, piso, voto, arboles
  - La varianza de cada árbol.
  - "Ninguna: con más árboles llega a cero."
  - Eso es varianza alta. El sesgo es errar siempre para el mismo lado.
- correctas:
  - El bias y el ruido irreducible.
  - los errores q cometen todos a la vez
  - "La parte sistemática: si todos los árboles le erran para el mismo lado, votar no lo arregla."
  - sesgo, ruido y la parte correlacionada de la varianza (ρσ²)
  - Lo que tienen en común los árboles, promediar solo saca lo que varía de uno a otro.
  incorrectas:
  - Ninguna, si se agregan suficientes árboles el error termina llegando a cero por la ley de los grandes números.
  - siempre queda un poco de error
  - El error que no comparten, el propio de cada árbol.
  - el error que todos comparten, o sea la varianza independiente de cada uno
- correctas:
  - El sesgo y el ruido.
  - El sesgo, es decir el error sistemático común a todos los árboles, además del ruido irreducible.
  - Aquello en lo que se equivocan todos juntos para el mismo lado.
  - Lo que tienen en común, porque si casi todos fallan en el mismo caso la votación también falla; eso es el sesgo, y tampoco se va la parte de la varianza que está correlacionada.
  - "No se va todo: el sesgo queda, votar solo baja varianza."
  - El bias, más el piso ρσ² y el Bayes error.
  - el sezgo, lo q erran todos igual
  incorrectas:
  - Queda la varianza propia de cada árbol, porque votar elimina por completo el sesgo pero no puede hacer nada contra las fluctuaciones de cada remuestra.
  - Siempre queda una parte, nunca se llega a cero.
  - El error que los árboles no comparten.
  - El sesgo, que todos comparten. Para bajarlo habría que usar árboles menos profundos.
  - El sesgo, o sea lo que cambia al azar de un árbol a otro.
- correctas:
  - el sesgo, bagging solo reduce varianza
  - me parece que los errores sistemáticos que cometen todos los árboles
  - "lo que tienen en común: si todos fallan en el mismo caso, votar no lo arregla"
  - Queda el sesgo del modelo base. También la parte correlacionada entre árboles.
  incorrectas:
  - La varianza propia de cada árbol, porque el sesgo se cancela al votar
  - El sesgo, por eso conviene usar árboles bien cortos en bagging
  - el sesgo o la varianza, uno de los dos
