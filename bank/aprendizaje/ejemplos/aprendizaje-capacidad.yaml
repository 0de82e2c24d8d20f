respuesta:
- correctas:
  - Baja el de aproximación y sube el de estimación.
  - aproximacion baja, estimacion sube
  - estimacion aumenta, aproximacion disminuye
  - Menos aproximación, más estimación.
  - aprox ↓ estim ↑
  - baja el sesgo y sube la varianza
  - el primero baja y el segundo sube
  - El error de aproximación disminuye o queda igual, y el de estimación tiende a aumentar.
  - el de aproximacion se achica xq hay mejores funciones, el de estimacion crece xq hay mas para elegir
  - Crece el error de estimación, mientras que el de aproximación se reduce.
  - mejora la aproximacion pero empeora la estimacion, mas riesgo de overfitting
  - El de aproximación no puede subir, suele caer; el de estimación se agranda.
  - creo q el de estimacion se hace mas grande y el de aproximacion mas chico
  - "Es un compromiso: se reduce ε_approx a costa de incrementar ε_estim."
  - sube el de estimacion y baja el de aproximacion, el de bayes queda igual
  - El mejor de la familia queda más cerca de Bayes, pero tu ajuste queda más lejos de ese mejor.
  - menor error de aproximacion y mayor error de estimacion, tipico tradeoff bias variance
  - "Aproximación: decrece. Estimación: crece, porque los datos son los mismos."
  - el de aproximacion baja y el otro sube por tener mas capacidad
  - Al haber más funciones disponibles, la mejor de ellas se acerca al predictor de Bayes y el error de aproximación baja; pero con los mismos datos cuesta más encontrarla, así que el de estimación sube.
  - si pasas de rectas a polinomios de grado 10 podes representar mas cosas entonces cae el de aproximacion, pero te pegas mas al ruido y se te dispara el de estimacion
  - El de estimación aumenta, ya que hay más parámetros para la misma cantidad de ejemplos. El de aproximación, en cambio, disminuye, porque la familia nueva contiene a la anterior.
  - van para lados opuestos, el de aproximacion siempre baja o se mantiene y el de estimacion en general sube, y ademas para compensarlo tendrias que juntar mas datos
  - Un modelo más flexible tiene menos error de aproximación, que es parecido al sesgo, y más error de estimación, que es parecido a la varianza; el total puede subir o bajar.
  - ganas por el lado de la aproximacion, que se reduce, y perdes por el lado de la estimacion, que se incrementa pq la muestra te queda corta para tanto candidato
  parciales:
  - texto: El de aproximación baja.
    ideas: [1]
  - texto: se achica el error de aproximacion xq la familia tiene mejores funciones
    ideas: [1]
  - texto: Con una familia más grande, el mejor predictor disponible queda más cerca del de Bayes, así que el error de aproximación disminuye o a lo sumo se mantiene.
    ideas: [1]
  - texto: baja el sesgo, del otro no me acuerdo
    ideas: [1]
  - texto: sube el de estimacion
    ideas: [2]
  - texto: El error de estimación aumenta, porque hay más candidatos para los mismos datos.
    ideas: [2]
  - texto: con mas capacidad y la misma muestra es mas facil sobreajustar, asi que crece el error de estimacion
    ideas: [2]
  - texto: Mayor varianza, o sea más estimación.
    ideas: [2]
  incorrectas:
  - texto: Sube el de aproximación y baja el de estimación.
    error: invertiste aproximación y estimación
  - texto: aproximacion sube, estimacion baja
    error: invertiste aproximación y estimación
  - texto: estimacion disminuye, aproximacion aumenta
    error: invertiste aproximación y estimación
  - texto: Al haber más funciones disponibles el modelo estima mejor y el error de estimación baja; pero con los mismos datos cuesta más aproximar la función verdadera, así que el de aproximación sube.
    error: invertiste aproximación y estimación
  - texto: mayor error de aproximacion y menor error de estimacion, tipico tradeoff bias variance
    error: invertiste aproximación y estimación
  - texto: El de aproximación baja y el de estimación queda igual, porque los datos son los mismos.
    error: creíste que uno de los errores no cambia
  - texto: sube el de estimacion y el de aproximacion no cambia
    error: creíste que uno de los errores no cambia
  - texto: baja el de aproximacion, sube el de estimacion y ademas baja el de bayes
    error: creíste que el error de Bayes cambia
  - texto: Con más capacidad disminuye el error de Bayes, y crece el de estimación.
    error: creíste que el error de Bayes cambia
  - texto: el de estimacion sube y el de aproximacion no baja porque para que baje necesitas mas datos, con agrandar la familia sola no haces nada si la muestra es la misma
    error: creíste que más datos bajan el error de aproximación
  - texto: El de aproximación solo disminuye al sumar ejemplos.
    error: creíste que más datos bajan el error de aproximación
  - bajan los dos
  - Aumentan tanto el de aproximación como el de estimación, por el sobreajuste.
  - sube el sesgo y baja la varianza
  - Aproximación baja y estimación sube, y siempre se compensan exactamente, así que el error total no cambia.
  - uno sube y el otro baja
  - El de aproximación mide qué tan buena es la mejor función de la familia, y el de estimación, cuánto cuesta encontrarla con una muestra finita.
  - el error de bayes no depende de la familia
  - creo que cambian los dos, hay un tradeoff de capacidad
- correctas:
  - menos sesgo y mas varianza
  - El mejor de la familia queda más cerca del óptimo, así que el de aproximación se achica; pero con los mismos datos cuesta más encontrarlo y crece el de estimación.
  - sube el de estimacion xq es mas facil sobreajustar, y el de aprox baja o queda igual
  - El primero disminuye y el segundo aumenta.
  - "Es el trade-off: mejorás en aproximación a costa de empeorar en estimación."
  parciales:
  - texto: El de aproximación baja porque hay más funciones para elegir.
    ideas: [1]
  incorrectas:
  - Bajan los dos, el modelo es más potente.
  - el de aproximacion no cambia porque depende de los datos y el de estimacion baja
  - Suben ambos por el sobreajuste.
  - El de aproximación sube y el de estimación baja.
  - El de aproximación baja y el de estimación no sube, porque los datos son los mismos.
- correctas:
  - menos error de aproximacion, mas de estimacion
  - el de aproximasion se reduce y el de estimasion crese
  - El error de aproximación disminuye porque la familia es más expresiva, y el de estimación aumenta porque hay los mismos datos para elegir entre más hipótesis.
  - cae el de aproximacion (menos sesgo) y crece el de estimacion (mas varianza)
  - la mejor opcion disponible pasa a ser mejor, pero tus chances de encontrarla con esa misma muestra empeoran
  - Disminuye el error de aproximación y se incrementa el de estimación.
  - si pasas de rectas a polinomios de grado 10 cae el de aproximacion pero se te va para arriba el de estimacion
  - approximation error down, estimation error up
  - el de aproximacion se va para abajo xq tenes mas de donde elegir, y el de estimacion lo pagas mas caro xq hay mas formas de dejarte engañar por la muestra
  - sube estimacion, baja aproximacion
  - el de aproximacion (sesgo) decrece y el de estimacion (varianza) se agrava
  - el de aprosimacion disminulle y el de estimasion aumenta
  parciales:
  - texto: aumenta el de estimacion xq hay mas hipotesis para los mismos datos
    ideas: [2]
  - texto: aproximacion baja seguro, el otro no se
    ideas: [1]
  - texto: El de aproximación se reduce.
    ideas: [1]
  - texto: empeora el error de estimacion
    ideas: [2]
  - texto: vas a tener mas error de estimacion por tener pocos datos para tanta capacidad
    ideas: [2]
  - texto: aproximacion se reduce, con estimacion tengo dudas asi que no pongo
    ideas: [1]
  - texto: mejora la aproximacion, ese error cae
    ideas: [1]
  - texto: el de estimacion aumenta, o sea se vuelve mas grande el error por tener muestra finita
    ideas: [2]
  incorrectas:
  - bajan los dos porque el modelo es mas potente
  - mejora la estimacion y empeora la aproximacion
  - Baja el de aproximación y sube el de estimación, y la suma se mantiene siempre constante.
  - aproximacion baja y estimacion sube. con mas datos volverias a bajar el de aproximacion sin tocar la familia
  - no cambia ninguno porque los datos son los mismos
  - el de aproximacion queda constante y sube el de estimacion
  - baja aproximacion y sube estimacion, siempre en la misma cantidad asi que el total no cambia
  - la familia de hipotesis es el conjunto de funciones entre las que elige el algoritmo
  - crece el de aproximacion porque hay mas hipotesis malas y cae el de estimacion
  - el de aproximacion baja y arrastra al de estimacion, que baja tambien
  - son el mismo error, los dos suben por overfitting
  - los dos errores se ven afectados al agrandar la familia sin sumar datos
- correctas:
  - El error de aproximación disminuye o queda igual, mientras que el de estimación tiende a aumentar.
  - El primero se achica porque hay más opciones entre las que puede haber una buena; el segundo crece porque cuesta más encontrarla con los mismos ejemplos.
  - Al tener más funciones disponibles, la mejor de ellas queda más cerca de la ideal, así que cae el de aproximación, pero con la misma muestra es más fácil engancharse con el ruido y crece el de estimación. El de Bayes ni se entera, porque depende del problema.
  - "No bajan los dos: solo baja el de aproximación, el de estimación aumenta."
  - approximation error ↓, estimation error ↑ (bias-variance tradeoff)
  - el de aprox vaja y el d estimacion se agranda
  parciales:
  - texto: El de estimación aumenta.
    ideas: [2]
  - texto: El de aproximación disminuye, porque la familia nueva contiene a la vieja y además otras funciones, de modo que su mejor integrante queda al menos tan cerca del predictor de Bayes como antes.
    ideas: [1]
  - texto: Baja el de aproximación; del otro me olvidé.
    ideas: [1]
  incorrectas:
  - Los dos disminuyen, porque una familia más rica contiene mejores predictores y además le da al algoritmo más libertad para encontrarlos con los datos que ya tiene.
  - Hay un compromiso entre los dos, y por eso hay que elegir bien la capacidad.
  - El de estimación baja y el de aproximación sube.
  - Baja el de aproximación y sube el de estimación. El error de Bayes también baja al agrandar la familia.
  - El de aproximación, que es el que viene de tener pocos datos, baja, y el de estimación sube.
- correctas:
  - baja el de aproximación pero aumenta el de estimación
  - Aproximación disminuye porque hay más funciones, estimación crece porque es más fácil sobreajustar
  - Creo que el de estimacion empeora y el de aproximacion mejora
  - "Como pasar de recta a polinomio de grado 10: menos error de aproximación, más de estimación"
  - El de aproximación se achica o queda igual. El otro se agranda, porque con los mismos datos cuesta más elegir bien.
  parciales:
  - texto: El error de aproximación baja
    ideas: [1]
  incorrectas:
  - El de aproximación baja y el de estimación sube, así que el error total queda siempre igual
  - Al tener más hipótesis el mejor de la familia se acerca a Bayes y baja la aproximación, y la estimación no cambia porque solo depende de la cantidad de datos
