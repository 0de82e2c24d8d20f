respuesta:
- correctas:
  - también pasa con subajuste, con C muy chico
  - Un margen muy ancho deja casi todos adentro.
  - puede ser underfitting
  - Con clases muy solapadas también hay muchos.
  - C bajo da muchos soportes sin sobreajustar
  - También ocurre con γ diminuto, que subajusta.
  - puede deberse a demasiada regularizacion
  - Con C muy chico el margen se ensancha, casi todos los puntos lo violan y el modelo subajusta.
  - no siempre, si las clases estan muy mezcladas un monton de puntos quedan dentro del margen
  - Una SVM que subajusta también tiene muchos soportes; hay que comparar entrenamiento con validación.
  - puede ser lo contrario, un modelo demasiado simple con margen gigante q abarca a todos
  - "Pasa en los dos extremos: con γ enorme por memorizar y con C diminuto por exceso de sesgo."
  - con datos muy ruidosos casi todos violan el margen aunque no haya overfitting
  - Si violar el margen es barato, la mayoría cae dentro y es soporte, sin que el modelo memorice.
  - creo que con C chico tambien son casi todos support vectors y ahi hay underfit
  - "No implica varianza alta: puede indicar un modelo muy rígido, que además anda mal en entrenamiento."
  - "contraejemplo: C = 0.001, todos son soporte y le va mal hasta en train"
  - El solapamiento entre clases genera muchas violaciones, y cada una es un vector de soporte, sin sobreajuste.
  - tambien puede estar subajustando xq el margen blando es muy amplio
  - Son vectores de soporte todos los puntos que quedan sobre el margen o dentro de él. Con mucha regularización el margen cubre casi todo el conjunto, y eso es subajuste, no sobreajuste.
  - contar soportes no alcanza, con gamma altisimo si es memoria pero con C muy bajo tambien te dan casi todos y el modelo es malo en todos lados, mira la brecha train val
  - "La proporción alta es una alarma, pero admite dos causas: exceso de flexibilidad o falta de ella. Una frontera demasiado simple deja a casi todas las observaciones violando el margen."
  - capaz las dos clases estan re superpuestas y no hay forma de dejar los puntos afuera de la franja, entonces son todos soporte sin que la svm se haya aprendido nada de memoria
  - Con un γ muy pequeño el kernel casi no distingue los puntos, la SVM no logra separarlos y prácticamente todos terminan dentro del margen, en un claro caso de subajuste.
  - no necesariamente, si penalizas poco los errores la calle se hace tan ancha q entran casi todos los datos y eso es sesgo alto mas que overfitting
  - "Con un C tan chico, violar el margen casi no cuesta: el margen abarca casi todos los puntos y la SVM subajusta. La conclusión no vale: el límite es del modelo, no de los datos."
  - El C es demasiado chico y la SVM subajusta.
  incorrectas:
  - texto: también pasa con subajuste, con C muy grande
    error: invertiste el efecto de C o de γ
  - Un margen muy ancho deja casi todos afuera.
  - texto: También ocurre con γ enorme, que subajusta.
    error: invertiste el efecto de C o de γ
  - texto: Con C muy grande el margen se ensancha, casi todos los puntos lo violan y el modelo subajusta.
    error: invertiste el efecto de C o de γ
  - no siempre, si las clases estan muy separadas un monton de puntos quedan dentro del margen
  - texto: "Pasa en los dos extremos: con γ diminuto por memorizar y con C enorme por exceso de sesgo."
    error: invertiste el efecto de C o de γ
  - También pasa al subajustar; de hecho, una SVM que sobreajusta nunca tiene muchos soportes.
  - puede ser underfitting con C chico, q se reconoce por train perfecto y validacion baja
  - texto: Con un margen muy ancho casi todos son soporte, y eso se corrige bajando todavía más C.
    error: invertiste el efecto de C o de γ
  - con C bajo hay muchos soportes xq el margen se hace muy angosto
  - texto: "Tener muchos vectores de soporte es una buena señal: la frontera se apoya en más datos, por lo que es más estable y el modelo generaliza mejor a casos nuevos."
    error: leíste muchos vectores de soporte como buena señal
  - texto: al contrario, si casi todos son soporte quiere decir que la svm aprovecho toda la informacion del dataset y esta bien entrenada, lo malo seria que use poquitos
    error: leíste muchos vectores de soporte como buena señal
  - En cualquier SVM todos los puntos de entrenamiento son vectores de soporte por definición, así que esa proporción no depende de los hiperparámetros ni informa sobre el ajuste.
  - texto: mas soportes, mejor modelo
    error: leíste muchos vectores de soporte como buena señal
  - Las SVM no pueden sobreajustar, porque maximizan el margen.
  - creo q la cantidad de soportes la elige uno como hiperparametro antes de entrenar
  - Muchos soportes siempre significa subajuste.
  - el numero de vectores de soporte depende solo de cuantos atributos tenga el dataset
  - texto: Indica que las clases están perfectamente separadas y el problema es fácil.
    error: leíste muchos vectores de soporte como buena señal
  - Con γ enorme la SVM memoriza.
  - cuantos mas vectores de soporte hay mas lenta es la prediccion
  - Los vectores de soporte son los únicos puntos con coeficiente distinto de cero, y por eso la frontera no cambia si se borra cualquiera de los demás.
  - no siempre esta sobreajustando
  - Que casi todos los puntos sean vectores de soporte no implica que haya sobreajuste.
  - hay que pensar en todas las maneras de que un punto quede en el margen
  - Depende del caso, habría que mirar más cosas antes de afirmarlo.
  - soporte proporcion sobreajuste margen puntos
  - con muchos vectores de soporte generaliza mejor.
  - una SVM no sobreajusta nunca.
  - con C grande el margen es más ancho y entran todos.
  - El margen blando permite violaciones y las penaliza con C.
  - "Sobreajusta: tiene varianza alta. Usaría un modelo más simple, más regularización o más datos."
- correctas:
  - con C muy chico también pasa y ahí subajusta.
  - un margen enorme deja a casi todos adentro y eso es underfitting
  - Puede ser γ alto o demasiada regularización; hay que comparar train con validación para saberlo.
  - Si las clases se solapan mucho, casi todos violan el margen sin que haya sobreajuste.
  - un modelo demasiado rígido también tiene muchísimos puntos dentro del margen.
  - tambien ocurre cuando subajusta
  incorrectas:
  - muchos vectores de soporte indican que generaliza bien.
  - las SVM no sobreajustan
  - Siempre significa subajuste.
  - no siempre
  - "También pasa al subajustar: con C muy grande el margen es tan ancho que casi todos quedan adentro."
  - "También pasa al subajustar: con C muy chico el margen es tan angosto que casi todos quedan afuera."
- correctas:
  - también ocurre subajustando.
  - Con C muy pequeño el margen se ensancha y casi todos los puntos lo violan, aunque el modelo subajuste.
  - si la franja es anchísima caen casi todos adentro, y ahí el problema es que es demasiado simple.
  - Puede ser un gamma enorme que memoriza, pero también un C diminuto con un margen que se traga a todos. Para distinguir hay que mirar la brecha entre entrenamiento y validación.
  - "Muchos vectores de soporte no prueban memorización: una SVM muy regularizada también los tiene."
  - "con C → 0 hay underfitting y #SV ≈ n."
  - con c muy chico el margen es enorme y son casi todos soporte, y eso es subajuste
  incorrectas:
  - cuantos más vectores de soporte hay mejor generaliza la SVM, ya que la frontera se apoya en más evidencia y no puede sobreajustar.
  - Los vectores de soporte son los que definen la frontera.
  - también pasa al subajustar con C muy chico. Con γ muy grande, en cambio, quedan poquísimos vectores de soporte.
- correctas:
  - con C chico también pasa y eso es underfitting
  - puede ser un margen muy ancho que abarca casi todos los puntos
  - un modelo que subajusta también tiene muchos, hay que mirar train contra validación
  - si las clases se solapan mucho casi todos violan el margen sin que haya memorizado nada
  - Puede ser sobreajuste por gamma alto. Pero también subajuste por demasiada regularización.
  incorrectas:
  - más vectores de soporte siempre es mejor
  - "también pasa al subajustar: con C muy grande el margen es tan ancho que entran todos"
  - con C chico el margen es muy angosto y casi todos quedan adentro
  - con C chico el margen es ancho, así que muchos vectores de soporte siempre indican subajuste
