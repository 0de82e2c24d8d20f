respuesta:
- correctas:
  - exponencial; las mal etiquetadas acaparan el peso
  - exp(−yF). Se obsesiona con esas filas.
  - exponential loss, les da peso enorme
  - "La exponencial: se concentra en el ruido."
  - perdida exponencial, esas filas terminan dominando
  - e^(-y·F), su peso se dispara
  - Exponencial; castiga demasiado esos casos y los persigue.
  - Minimiza la pérdida exponencial, y las filas mal etiquetadas reciben cada vez más peso hasta dominar el ajuste.
  - la exponencial, el problema es q les sube muchisimo el peso y el modelo se enfoca en ellas
  - Minimiza exp(−y·F(x)); una etiqueta equivocada genera una pérdida gigante y las rondas se gastan en acertarla.
  - perdida exponencial. como siempre las erra pesan cada vez mas y termina aprendiendo ruido
  - "La pérdida exponencial, muy sensible a outliers: les asigna una importancia desmedida y sobreajusta a ellos."
  - minimiza e a la menos yF y se emperra en clasificar bien los datos con label incorrecto
  - "No las ignora: con la pérdida exponencial su peso crece sin control y arrastran a los miembros siguientes."
  - es la exp loss, las filas con etiqueta mala se llevan casi toda la atencion
  - El costo exponencial. Penaliza tanto esos errores que el ensamble se deforma para ajustarlos.
  - la exponencial, los pesos de los mal rotulados explotan y los stumps se dedican a esos
  - Las observaciones ruidosas ganan peso ronda tras ronda, porque la pérdida que minimiza es la exponencial.
  - usa perdida esponencial y x eso prioriza de mas los puntos mal cargados
  - AdaBoost minimiza la pérdida exponencial. Una fila mal etiquetada queda mal clasificada una y otra vez, su peso se multiplica en cada ronda y los clasificadores siguientes terminan concentrándose en ella.
  - creo que es la exponencial, y el tema es que si una fila tiene mal la etiqueta el modelo le sigue dando mas y mas bola y descuida las que estan bien
  - La función es Σ exp(−y·F). Cuando el margen es muy negativo el valor se dispara, así que unos pocos datos erróneos aportan casi toda la pérdida y tienen una influencia desproporcionada.
  - "minimiza la loss exponencial, que no es robusta: no distingue un caso dificil de uno mal etiquetado, les infla el peso a los dos y hace overfitting tratando de pegarles"
  - La pérdida es la exponencial. El inconveniente es que el algoritmo insiste con las etiquetas erróneas, les da un peso altísimo y, además, acaba memorizándolas y generalizando peor.
  - la perdida exponencial, entonces los errores grandes cuestan una barbaridad y el modelo hace cualquier cosa con tal de acertar esas filas que en realidad son ruido
  parciales:
  - texto: la pérdida exponencial
    ideas: [1]
  - texto: Minimiza exp(−y·F), sumada sobre todas las filas, agregando un miembro por etapa.
    ideas: [1]
  - texto: es la exponential loss, lo de las etiquetas no me acuerdo
    ideas: [1]
  - texto: Minimiza la exponencial, y eso trae problemas si hay filas mal etiquetadas.
    ideas: [1]
  - texto: las mal etiquetadas acaparan el peso
    ideas: [2]
  - texto: Como las erra en cada ronda, su peso crece muchísimo y el modelo se concentra en ellas.
    ideas: [2]
  - texto: no se cual es la perdida pero se obsesiona con esas filas y aprende ruido
    ideas: [2]
  - texto: Las filas con etiqueta equivocada reciben cada vez más importancia, y los miembros siguientes se dedican a acertarlas en lugar de aprender el patrón verdadero.
    ideas: [2]
  - texto: Esos casos quedan mal clasificados una y otra vez, su peso crece exponencialmente y los miembros siguientes se concentran en ellos.
    ideas: [2]
  incorrectas:
  - texto: cuadratica; las mal etiquetadas acaparan el peso
    error: usaste la pérdida de otro modelo
  - texto: Minimiza la pérdida logística, y las filas mal etiquetadas reciben cada vez más peso hasta dominar el ajuste.
    error: usaste la pérdida de otro modelo
  - texto: hinge loss, les da peso enorme
    error: usaste la pérdida de otro modelo
  - texto: AdaBoost minimiza la entropía cruzada, igual que la regresión logística. Con filas mal etiquetadas esa pérdida se dispara y el modelo termina concentrándose en ellas en todas las rondas siguientes.
    error: usaste la pérdida de otro modelo
  - texto: exp(−yF). Ignora esas filas.
    error: creíste que AdaBoost deja de lado esas filas
  - texto: la exponencial, el problema es q les baja muchisimo el peso y el modelo se olvida de ellas
    error: creíste que AdaBoost deja de lado esas filas
  - texto: Minimiza la pérdida exponencial. Como las filas mal etiquetadas nunca se aciertan, el algoritmo las reconoce como ruido y las descarta, con lo cual se pierden datos para las rondas siguientes.
    error: creíste que AdaBoost deja de lado esas filas
  - Maximiza la pérdida exponencial, y las mal etiquetadas pesan cada vez más.
  - perdida exponencial, que es robusta asi que no trae ningun problema
  - La exponencial; las mal etiquetadas ganan peso y por eso el modelo subajusta y se vuelve demasiado simple.
  - exponencial, se concentra en esas filas y ademas les corrige la etiqueta
  - creo que minimiza la exponencial y el problema es que las filas bien clasificadas se llevan todo el peso, entonces a las mal etiquetadas nunca las llega a mirar
  - Minimiza el índice de Gini, que con etiquetas malas da hojas impuras.
  - el voto de cada miembro es ln((1-e)/e)
  - Un modelo aditivo por etapas agrega un término por vez sin tocar los anteriores.
  - AdaBoost siempre empieza con pesos iguales a 1/n en todas las filas.
  - minimiza una perdida que anda mal con filas mal etiquetadas
  - perdida, etapas, etiquetas, ruido, aditivo
  - El error cuadrático, y les da mucho peso.
  - La exponencial, que les baja el peso.
  - La pérdida exponencial, que las ignora.
- correctas:
  - La exponencial; castiga muchísimo los errores y termina persiguiendo las etiquetas malas.
  - exp(-y F(x)). las filas mal etiquetadas tienen margen muy negativo y su peso explota
  - "Exponential loss. No es robusta: esos pocos casos dominan el entrenamiento y se sobreajusta al ruido."
  - Pérdida exponencial. Como nunca las acierta, les sube el peso ronda tras ronda y los miembros nuevos se dedican a ellas.
  - minimiza e^(-margen), q le da demasiada importancia a los outliers y deforma la frontera para acertarlos
  - Los puntos con la etiqueta equivocada acaparan el peso, porque la pérdida es exponencial.
  parciales:
  - texto: Minimiza la pérdida exponencial.
    ideas: [1]
  incorrectas:
  - La cuadrática, que es sensible a outliers.
  - entropia cruzada, y las mal etiquetadas pesan mucho
  - La exponencial, y el problema es que deja de ser convexa.
  - Minimiza la pérdida exponencial. Las filas mal etiquetadas reciben un peso mínimo y el modelo las ignora.
  - Minimiza la pérdida logística. Las filas mal etiquetadas reciben un peso enorme y el modelo se concentra en ellas.
- correctas:
  - Exponencial; las mal etiquetadas pesan demasiado.
  - Minimiza la pérdida exponencial, que castiga muchísimo los márgenes negativos, de modo que las filas mal etiquetadas dominan el ajuste.
  - Una que crece exponencialmente cuanto más le errás; entonces se obsesiona con los casos mal cargados y descuida el resto.
  - Es la exponencial. Una fila con la etiqueta al revés queda mal ronda tras ronda, su peso se multiplica cada vez y los árboles terminan persiguiendo ese ruido. La logística es más robusta porque crece más o menos lineal.
  - No es la 0-1 sino la exponencial, y por eso unas pocas etiquetas erradas acaparan el peso.
  - Exponential loss, exp(−y·F(x)); con label noise los weights de esas filas explotan.
  - la esponencial, las filas mal etiqetadas agarran un peso gigante y se enfoca en esas
  parciales:
  - texto: El problema es que las filas mal etiquetadas quedan mal clasificadas en casi todas las rondas, entonces su peso se agranda una y otra vez y los miembros siguientes gastan su capacidad en acertarlas, a costa de las filas sanas.
    ideas: [2]
  - texto: Minimiza la exponencial; lo de las etiquetas no lo recuerdo.
    ideas: [1]
  incorrectas:
  - Minimiza la pérdida hinge, igual que la SVM, y el problema es que ignora por completo las filas mal etiquetadas, con lo cual pierde datos y subajusta.
  - Minimiza una función de pérdida por etapas, y con datos malos anda peor.
  - Minimiza la pérdida exponencial. Las filas bien etiquetadas reciben un peso enorme y el modelo se concentra en ellas.
  - La exponencial, y las mal etiquetadas toman un peso enorme. Con más rondas el problema se corrige solo.
  - Minimiza la pérdida cuadrática, y las filas mal etiquetadas reciben un peso enorme que acapara al modelo.
- correctas:
  - la exponencial, que castiga muchísimo los errores y se obsesiona con las mal etiquetadas
  - exp(-yF); es muy sensible al ruido porque esos puntos acumulan cada vez más peso
  - Creo que la loss exponencial, y las etiquetas erróneas terminan dominando el ajuste
  - "Exponencial: una fila mal cargada falla siempre, su peso explota y los árboles la persiguen"
  - Usa pérdida exponencial. Crece rapidísimo con margen negativo. Entonces unos pocos datos mal rotulados tuercen todo el modelo.
  incorrectas:
  - La pérdida exponencial; las filas mal etiquetadas reciben un peso mínimo y el modelo las ignora
  - Minimiza la pérdida logística, y las mal etiquetadas reciben un peso enorme
  - La exponencial, que les da muchísimo peso a las mal etiquetadas, así que termina corrigiéndoles la etiqueta y generaliza mejor
