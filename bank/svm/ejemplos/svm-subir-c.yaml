respuesta:
- correctas:
  - margen más angosto; menos sesgo, más varianza
  - Se achica el margen y sube la varianza.
  - margen mas chico, mas overfitting
  - Margen estrecho, sesgo bajo, varianza alta.
  - margen ↓, sesgo ↓, varianza ↑
  - Se reduce; tiende a sobreajustar.
  - disminuye el margen y baja el sesgo
  - El margen se angosta porque las violaciones cuestan más; baja el sesgo y aumenta la varianza.
  - el margen se hace mas finito y el modelo tiene mas varianza y menos bias
  - Tolera menos violaciones, así que el margen se estrecha y crece el riesgo de sobreajuste.
  - sube la varianza y baja el sesgo xq el margen se cierra para no dejar puntos adentro
  - "No se ensancha, se achica: es menos regularización, con menor sesgo y mayor varianza."
  - queda un margen mas duro y chico, se pega mas a train y puede overfittear
  - El margen se contrae y el equilibrio se corre hacia la varianza; además suelen quedar menos soportes.
  - creo que el margen baja, el sesgo tambien, y la varianza sube
  - La franja se vuelve más delgada y el modelo más sensible a la muestra, con menos sesgo.
  - mas C siempre es castigar mas los errores, margen menor y varianza mayor
  - Se obtiene un margen más pequeño; el sesgo decrece a costa de un incremento de la varianza.
  - se encoge el margen y la svm se vuelve mas flexible, con mas chance de sobreajuste
  - "Al aumentar C cada violación sale más cara, y la SVM prefiere un margen angosto que acomode casi todos los puntos. La frontera sigue más a los datos: menos sesgo y más varianza."
  - como no se banca errores achica la calle todo lo que haga falta, y eso hace q dependa mucho de los puntos que le tocaron, o sea gana varianza y pierde sesgo
  - Subir C equivale a bajar λ. Los pesos pueden crecer, el margen 2/‖w‖ se reduce y el modelo se desplaza hacia la zona de sesgo bajo y varianza alta.
  - te vas para el lado del overfitting, con bias mas bajo y variance mas alta, y el margen queda mas apretado aunque gamma no lo hayas tocado
  - Se parece cada vez más a una SVM de margen duro, con un margen reducido y pocas violaciones. Ajusta mejor el entrenamiento, pero aumenta la varianza y puede generalizar peor.
  - el margen se va haciendo mas angosto a medida que subis C y en el tradeoff cambias sesgo por varianza, baja el primero y sube la segunda
  - Penaliza más las violaciones, así que el margen es más angosto. Sobreajusta y pierde en validación.
  parciales:
  - texto: el margen se angosta
    ideas: [1]
  - texto: El margen se achica porque se toleran menos violaciones.
    ideas: [1]
  - texto: queda mas estrecho el margen, lo de sesgo y varianza no me acuerdo
    ideas: [1]
  - texto: Como cada punto que invade el margen se paga más caro, la SVM elige una franja más delgada para dejar adentro la menor cantidad posible de observaciones.
    ideas: [1]
  - texto: baja el sesgo y sube la varianza
    ideas: [2]
  - texto: Aumenta la varianza, con más riesgo de sobreajuste.
    ideas: [2]
  - texto: menos bias y mas variance, del margen no estoy seguro
    ideas: [2]
  - texto: El modelo queda menos regularizado y depende más de la muestra particular, por lo que disminuye su sesgo y se incrementa su varianza.
    ideas: [2]
  incorrectas:
  - texto: margen más ancho; menos sesgo, más varianza
    error: invertiste el efecto de C
  - texto: Se achica el margen y baja la varianza.
    error: invertiste el efecto de C
  - texto: El margen se angosta porque las violaciones cuestan más; sube el sesgo y disminuye la varianza.
    error: invertiste el efecto de C
  - texto: el margen se hace mas grande y el modelo tiene mas varianza y menos bias
    error: invertiste el efecto de C
  - texto: "No se achica, se ensancha: es más regularización, con mayor sesgo y menor varianza."
    error: invertiste el efecto de C
  - texto: El margen queda igual; baja el sesgo y aumenta la varianza.
    error: creíste que C no afecta al margen
  - El margen se estrecha y sube la varianza, así que el modelo tiende a subajustar.
  - texto: margen mas chico y mas varianza xq ahora se toleran mas violaciones
    error: invertiste el efecto de C
  - Se reduce el margen y aumenta la varianza, y además aumenta el sesgo.
  - el margen se angosta, baja el sesgo y por eso siempre mejora el error de test
  - texto: "C es el parámetro de regularización, igual que λ en Ridge: al aumentarlo el margen se ensancha, el modelo se simplifica y se gana estabilidad, con más sesgo y menos varianza."
    error: invertiste el efecto de C
  - texto: el ancho del margen lo define gamma y como gamma esta fijo no se mueve, C lo unico que hace es cambiar cuanto sobreajusta el modelo, con mas varianza
    error: creíste que C no afecta al margen
  - Al penalizar más los errores el margen se hace más angosto y el clasificador más exacto, de modo que disminuyen a la vez tanto el sesgo como la varianza.
  - texto: no cambia nada si gamma esta fijo
    error: creíste que C no afecta al margen
  - C se elige por validación cruzada junto con γ.
  - el margen es la franja alrededor de la frontera y mide 2 sobre la norma de w
  - γ fija el alcance de cada punto.
  - el margen cambia de tamaño y se mueve el equilibrio entre sesgo y varianza
  - margen sesgo varianza costo regularizacion
  - El margen se ensancha, sube el sesgo y baja la varianza.
  - El margen se angosta y baja la varianza.
  - "Con un C tan chico, violar el margen casi no cuesta: el margen abarca casi todos los puntos y la SVM subajusta. La conclusión no vale: el límite es del modelo, no de los datos."
- correctas:
  - Margen más chico; menos sesgo, más varianza.
  - "se angosta, y el modelo se vuelve mas flexible: baja bias y sube variance"
  - Como los errores cuestan más, el margen se estrecha y el equilibrio se corre hacia la varianza.
  - Se acerca al margen duro, más fino. Aumenta la varianza y disminuye el sesgo.
  - "Regulariza menos: se reduce el margen, y cambia sesgo por varianza, con riesgo de sobreajustar."
  parciales:
  - texto: El margen se hace más angosto.
    ideas: [1]
  incorrectas:
  - El margen se agranda, sube el sesgo y baja la varianza.
  - el margen no cambia porque depende de gamma
  - Se angosta y bajan tanto el sesgo como la varianza.
  - El margen se angosta porque se toleran menos violaciones. Sube el sesgo y baja la varianza.
  - El margen se ensancha porque se toleran menos violaciones. Baja el sesgo y sube la varianza.
- correctas:
  - el margen se hace mas estrecho y aumenta la varianza, baja el sesgo
  - se acerca a hard margin, menos slack, mas riesgo de overfitting
  - Se penalizan más las violaciones, por lo que el margen se reduce. Disminuye el sesgo y aumenta la varianza.
  - margen mas estrecho, el modelo se ajusta mas al train y puede sobreajustar
  - al subir C el margen se achica y sube la varianza
  - la multa por pisar la banda es mas alta entonces la banda se afina. el modelo sigue mas de cerca a cada dato y se arriesga a aprender ruido
  - Se penalizan más las violaciones, el margen se reduce, disminuye el sesgo y aumenta la varianza.
  - C↑ => margen↓, sesgo↓, var↑
  - el marjen se angosta y hay mas riesgo de sobreajsute
  - no quiere dejar pasar ni un error, entonces achica el colchon entre las clases. termina siendo menos rigido pero mas dependiente de los datos puntuales que vio
  - se angosta; mas overfitting
  - No sube el sesgo, baja, y lo que sube es la varianza. El margen queda más estrecho.
  - con C=1000 casi no acepta violaciones y el margen queda minimo, mucha mas varianza que con C=0,1
  parciales:
  - texto: margen mas angosto, deja pasar menos errores
    ideas: [1]
  - texto: sube la varianza, lo del margen no me acuerdo
    ideas: [2]
  - texto: El margen se vuelve más angosto.
    ideas: [1]
  - texto: tiende a sobreajustar, menos sesgo
    ideas: [2]
  - texto: el margen queda mas fino
    ideas: [1]
  - texto: el modelo se regulariza menos y tiende a sobreajustar
    ideas: [2]
  - texto: se toleran menos violaciones y se reduce el margen
    ideas: [1]
  - texto: se corre hacia menos sesgo y mas varianza
    ideas: [2]
  - texto: margen mas estrecho, lo de sesgo y varianza siempre me lo confundo asi que no lo pongo
    ideas: [1]
  incorrectas:
  - el margen se agranda y sube la varianza
  - margen mas chico y mas varianza, porque C mas alto es mas regularizacion
  - El margen se angosta y sube la varianza, ya que se toleran más puntos dentro del margen.
  - se achica el margen y bajan tanto el sesgo como la varianza
  - margen mas chico, mas sesgo y mas varianza
  - el margen se achica o se agranda, sube el sesgo o la varianza
  - se angosta el margen y bajan tanto el sesgo como la varianza
  - C es el ancho del kernel, al subirlo la frontera se suaviza
  - permite mas errores adentro del margen y el modelo subajusta
  - el margen se achica pero C no tiene ningun efecto en sesgo ni varianza
  - el margen crece y baja el sesgo
  - margen estrecho porque las violaciones cuestan menos, y baja la varianza
  - C es la cantidad de vectores de soporte, al subirlo hay mas y el modelo es mas estable
- correctas:
  - Margen menor; menos sesgo, más varianza.
  - Las violaciones se penalizan más y el margen se estrecha; disminuye el sesgo y aumenta la varianza.
  - La franja se hace más finita, y el modelo se pega más a los ejemplos pero cambia más si se los cambiás.
  - Como cada error sale más caro, achica el margen para acomodar los puntos, entonces baja el sesgo y sube la varianza. Es como bajar el lambda de Ridge.
  - "Más C no regulariza más: el margen se achica, con menos sesgo y más varianza."
  - C ↑ ⇒ margin ↓, bias ↓, variance ↑
  - margen mas chico, baja sezgo sube varinza
  parciales:
  - texto: El margen se vuelve más angosto, porque C es el precio de cada violación y, al subirlo, al optimizador le conviene resignar ancho con tal de dejar menos puntos adentro o mal clasificados.
    ideas: [1]
  - texto: El margen se achica; lo de sesgo y varianza no me acuerdo.
    ideas: [1]
  incorrectas:
  - C es la fuerza de la regularización, así que al subirlo el margen se ensancha, el modelo se simplifica, sube el sesgo y baja la varianza.
  - Cambia el margen y se mueve el equilibrio, por eso se valida.
  - El margen se angosta. Sube el sesgo y baja la varianza.
  - El margen se angosta, baja el sesgo y sube la varianza. También aumenta la regularización.
  - El margen se angosta porque se toleran más violaciones. Baja el sesgo y sube la varianza.
- correctas:
  - margen más chico, menos sesgo y más varianza
  - Se achica el margen y tiende a sobreajustar, sube varianza y baja bias
  - creo que queda más angosto, con varianza mayor y sesgo menor
  - Castiga más cada error y el margen se cierra, entonces baja el sesgo pero un outlier te mueve todo, más varianza
  - Es regularizar menos. El margen se estrecha. Ganás en sesgo y empeora la varianza.
  incorrectas:
  - El margen se angosta, así que sube el sesgo y baja la varianza.
  - El margen se angosta, baja el sesgo y sube la varianza, por eso hay menos riesgo de sobreajuste.
