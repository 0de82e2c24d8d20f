respuesta:
- correctas:
  - sobreajusta; regularizar
  - Overfitting. Más datos.
  - varianza alta, modelo mas simple
  - Memoriza el entrenamiento; podarlo.
  - overfit, early stopping o dropout
  - "Sobreajuste: bajar la complejidad."
  - esta sobreentrenado, sacar features
  - "Está sobreajustando: aprendió el ruido del entrenamiento. Aumentaría la regularización."
  - hace overfitting, le pondria menos profundidad o conseguiria mas ejemplos
  - Tiene mucha varianza; promediar varios modelos con bagging la reduciría.
  - se aprendio el train de memoria y no generaliza, hay q simplificarlo
  - No es subajuste sino sobreajuste; subiría λ o usaría menos parámetros.
  - sobreajuste claro por la brecha, probaria con l1 o l2
  - El modelo es demasiado flexible y copia detalles de la muestra; conviene restringirlo.
  - overfitea, juntaria mas filas o haria data augmentation
  - Alta varianza y poco sesgo. Reduciría el grado del polinomio o la cantidad de atributos.
  - se pego demasiado a los datos de entrenamiento, le meto una penalizacion a los pesos
  - Hay sobreajuste, que se puede combatir cortando antes el entrenamiento.
  - sobre ajusta, si es un arbol limitar max_depth o pasar a random forest
  - "La diferencia entre 2 % y 25 % indica sobreajuste: el modelo captó particularidades que no se repiten afuera. Usaría uno con menos capacidad, aunque el error de entrenamiento suba un poco."
  - creo que es overfitting porque en train anda barbaro y en validacion mal, yo trataria de conseguir mas datos y si no se puede le subo la regularizacion
  - Es un problema de varianza, ya que ajusta el ruido en lugar del patrón. Agregaría un término de penalización y además elegiría su intensidad con validación cruzada.
  - el modelo memorizo los ejemplos en vez de aprender, siempre que pasa eso sirve achicarlo, por ejemplo menos neuronas o menos capas o un k mas grande en knn
  - Se ajusta en exceso al conjunto de entrenamiento y por eso falla con casos nuevos. Un arreglo es ampliar la muestra; otro, seleccionar menos variables.
  - tiene sobreajuste, yo le bajaria la flexibilidad para q no siga tanto el ruido, tipo un C mas chico en la svm
  parciales:
  - texto: sobreajusta
    ideas: [1]
  - texto: "Tiene varianza alta: memorizó el entrenamiento."
    ideas: [1]
  - texto: es overfitting, anda bien en train y mal en validacion
    ideas: [1]
  - texto: El modelo aprendió el ruido de su muestra y no generaliza, como muestra la brecha enorme entre los dos errores.
    ideas: [1]
  - texto: regularizar más
    ideas: [2]
  - texto: Conseguiría más datos de entrenamiento.
    ideas: [2]
  - texto: no se como se llama pero usaria un modelo mas simple
    ideas: [2]
  - texto: Probaría con podar el árbol, agregar dropout o detener antes el entrenamiento, según el modelo que sea.
    ideas: [2]
  incorrectas:
  - texto: subajusta; regularizar
    error: confundiste sobreajuste con subajuste
  - texto: Underfitting. Más datos.
    error: confundiste sobreajuste con subajuste
  - texto: "Tiene sesgo alto: no logra captar el patrón y por eso erra 25 % en validación. Usaría un modelo más complejo, con más atributos, y lo entrenaría durante más tiempo."
    error: confundiste sobreajuste con subajuste
  - texto: hace underfitting, le pondria menos profundidad o conseguiria mas ejemplos
    error: confundiste sobreajuste con subajuste
  - texto: varianza alta, modelo mas complejo
    error: propusiste un arreglo que sobreajusta más
  - texto: "Está sobreajustando: aprendió el ruido del entrenamiento. Disminuiría la regularización."
    error: propusiste un arreglo que sobreajusta más
  - texto: overfitea, lo entrenaria mas epocas y le agregaria capas hasta que baje el error de validacion
    error: propusiste un arreglo que sobreajusta más
  - texto: Hay sobreajuste porque vio demasiados ejemplos, así que lo entrenaría con menos datos para que no pueda memorizarlos.
    error: propusiste un arreglo que sobreajusta más
  - Sobreajusta, es decir, tiene varianza baja y sesgo alto; hay que regularizar.
  - es overfitting, se arregla entrenando tambien con el conjunto de validacion y volviendo a medir ahi
  - "Sobreajuste: subir la tasa de aprendizaje y agregar más atributos."
  - se aprendio el train de memoria, cambio la semilla del split hasta que la validacion de bien
  - "No le pasa nada grave: un 2 % de error muestra que el modelo es muy bueno, y es normal que en validación dé bastante más. Lo dejaría como está."
  - las clases estan desbalanceadas, hay que mover el umbral
  - El error de entrenamiento suele ser menor que el de validación.
  - el error se descompone en sesgo, varianza y ruido irreducible
  - La validación se usa para elegir hiperparámetros y la prueba para estimar el error final.
  - hay mucha distancia entre los dos errores, habria que mejorarlo
  - Anda mal; cambiaría algo del modelo.
  - Sobreajusta, usaría menos regularización.
  - Hay que medir en prueba.
  - El grado más alto, porque es más flexible y ajusta mejor el entrenamiento.
  - Con casi una hoja por fila, el árbol memorizó. Lo mediría en datos no vistos, con validación cruzada.
- correctas:
  - overfitting, regularizar
  - Memorizó el train. Conseguiría más datos.
  - alta varianza -> bajar la complejidad (ej podar el arbol)
  - Hay una brecha enorme, o sea que aprendió ruido de la muestra y no generaliza. Probaría con menos atributos o con early stopping.
  - esta sobreajustado, le meteria L2 o dropout
  - Sobreajuste. Bagging ayudaría.
  parciales:
  - texto: Está sobreajustando.
    ideas: [1]
  incorrectas:
  - Subajusta, usaría un modelo más complejo.
  - sobreajusta, lo entrenaria mas epocas
  - La validación es demasiado difícil; volvería a sortear la partición hasta que los dos errores den parecido.
  - "Sobreajusta: tiene sesgo alto. Usaría un modelo más simple o más datos."
  - Sobreajusta, tiene varianza alta. Usaría menos regularización.
- correctas:
  - Sobreajusta; regularizaría más.
  - Tiene sobreajuste, o varianza alta, por la brecha entre ambos errores. Se puede reducir su complejidad.
  - Se aprendió los ejemplos de memoria y con otros falla. Le conseguiría muchos más ejemplos.
  - Anda bárbaro en lo que vio y mal en lo nuevo, así que está sobreajustando. Probaría simplificarlo, por ejemplo podarlo si es un árbol, sabiendo que el error de entrenamiento va a subir un poco.
  - "No le falta capacidad, le sobra: memoriza ruido. Hay que usar un modelo más simple."
  - Overfitting (high variance). Más L2 o early stopping.
  - sobreajsute, mas datos o regularisar
  parciales:
  - texto: La brecha enorme entre entrenamiento y validación muestra que aprendió el ruido particular de la muestra en lugar del patrón general, lo que se conoce como varianza alta.
    ideas: [1]
  - texto: Le pondría más regularización, aunque no me acuerdo qué problema es este.
    ideas: [2]
  incorrectas:
  - El modelo subajusta, como muestra el error alto de validación. Conviene darle más capacidad y entrenarlo más tiempo hasta que ambos errores bajen.
  - Erra bastante más en validación; habría que revisar los hiperparámetros.
  - "Sobreajusta: tiene varianza alta. Usaría más modelo, menos regularización o menos datos."
  - Sobreajusta, y usaría un modelo más simple. Con eso bajan a la vez el sesgo y la varianza.
  - Sobreajusta, o sea que tiene sesgo alto. Usaría más regularización o más datos.
- correctas:
  - tiene overfitting, lo regularizaría
  - Está sobreajustado, habría que conseguir más datos o bajarle la complejidad
  - creo que memoriza el train, probaría un modelo más simple
  - mucha varianza, si es un árbol por ejemplo le limito la profundidad
  - Aprendió el ruido y no generaliza. Se ve en la brecha. Le subiría el lambda.
  incorrectas:
  - "Sobreajusta: tiene sesgo alto. Usaría un modelo más flexible"
  - Tiene varianza alta, así que le bajaría la regularización
  - Sobreajusta o subajusta; probaría con un modelo más simple o más complejo
