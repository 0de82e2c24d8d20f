respuesta:
- correctas:
  - con C chico prefiere más margen aunque erre
  - Sacrifica un punto por un margen más ancho.
  - "C bajo: violar el margen sale barato"
  - El margen blando cambia errores por margen.
  - puede convenir pagar la holgura y ganar margen
  - Con poco C ignora un outlier.
  - soft margin con C chico tolera errores
  - Con C chico las violaciones cuestan poco, y conviene errar un punto para lograr un margen mayor.
  - si hay un outlier pegado a la otra clase prefiere dejarlo mal antes q achicar mucho el margen
  - No minimiza la cantidad de errores sino ½‖w‖² + C·Σξ, y pagar una holgura puede ser más barato.
  - con margen blando y C pequeño prioriza el ancho del margen sobre acertar todo
  - Si la regularización es fuerte, acepta una mala clasificación a cambio de una norma de w menor.
  - depende de C, si es bajo la multa por el error es menor que lo q gana en margen
  - Hay un compromiso entre margen y violaciones; además, con C muy grande sí separaría todo.
  - creo que pasa cuando C es chico xq le importa mas tener la calle ancha
  - Separar todo puede exigir un margen finísimo, y el óptimo resigna ese punto para ampliarlo.
  - no es una falla, con C reducido le conviene equivocarse en uno y tener mas margen
  - "El margen blando no siempre elige la recta que separa: puede ceder un caso para ensanchar la franja."
  - con un C chiquito los errores casi no se penalizan y gana el termino del margen
  - La SVM de margen blando equilibra dos costos. Si acertar un punto atípico obliga a reducir mucho el margen y C es pequeño, resulta mejor dejarlo del lado equivocado y pagar su holgura.
  - imaginate un punto suelto casi tocando al otro grupo, para agarrarlo la recta tiene q pasar re justa, entonces si C no es muy alto lo deja mal y se queda con el margen grande
  - Que exista un hiperplano sin errores no significa que sea el de menor objetivo. Con un valor bajo de C, otro de margen más amplio y un error puede costar menos.
  - la svm no esta obligada a separar salvo que sea hard margin, con soft margin hace un trade off y puede entregar un punto de train para tener un margen mas generoso
  - Cuando C es pequeño, el término ½‖w‖² domina la función objetivo, y el modelo tolera clasificar mal alguna observación con tal de mantener los pesos chicos y el margen ancho.
  - puede pasar pq cada violacion tiene un precio y si ese precio es bajo le rinde mas pagarlo que angostar el margen por un solo dato raro
  incorrectas:
  - texto: con C grande prefiere más margen aunque erre
    error: invertiste el efecto de C
  - Sacrifica un punto por un margen más angosto.
  - texto: "C alto: violar el margen sale barato"
    error: invertiste el efecto de C
  - texto: Con C grande las violaciones cuestan poco, y conviene errar un punto para lograr un margen mayor.
    error: invertiste el efecto de C
  - con margen duro prioriza el ancho del margen sobre acertar todo y deja alguno mal
  - Con C chico las violaciones cuestan mucho, y conviene errar un punto para lograr un margen menor.
  - Con C chico prefiere un margen ancho aunque erre, lo que es un caso de sobreajuste.
  - cambia un error por mas margen, y eso pasa igual aunque C sea infinito
  - Puede convenirle errar para ganar margen, y además ese punto deja de ser vector de soporte.
  - texto: con C bajo tolera errores xq el optimizador corta antes de llegar al optimo
    error: culpaste al entrenamiento y no al objetivo
  - texto: El entrenamiento puede quedar atrapado en un mínimo local según la inicialización de los pesos, y en ese caso la recta no llega a separar todos los puntos aunque sea posible.
    error: culpaste al entrenamiento y no al objetivo
  - texto: la svm se entrena con pasos al azar y a veces no le alcanzan las iteraciones, el objetivo siempre pide cero errores pero por mala suerte le queda alguno
    error: culpaste al entrenamiento y no al objetivo
  - texto: Con un C muy grande el modelo queda tan regularizado que se vuelve tolerante a los errores, y deja mal clasificados algunos puntos para conservar un margen amplio.
    error: invertiste el efecto de C
  - texto: es por errores de redondeo
    error: culpaste al entrenamiento y no al objetivo
  - Una SVM lineal nunca puede separar perfectamente; para eso siempre hace falta un kernel.
  - creo que pasa cuando el gamma de la svm lineal es demasiado chico
  - Los vectores de soporte siempre quedan mal clasificados.
  - la recta pasa por el medio de los centroides y por eso puede dejar alguno afuera
  - Solo mira una muestra al azar de los datos, y ese punto pudo no entrar.
  - Separables significa que existe una recta sin errores.
  - en test puede equivocarse aunque en entrenamiento haya acertado todos los puntos
  - Cuando las clases son linealmente separables hay infinitas rectas que las dividen sin error, y la SVM de margen duro se queda con la de margen máximo.
  - puede dejar un punto mal clasificado
  - Que las clases sean separables no quiere decir que la SVM lineal acierte todos los puntos.
  - hay que ver que dos cosas suma el objetivo
  - Ningún modelo es perfecto, siempre puede haber algún error en algún lado.
  - separable error margen C punto
  - puede caer en un mínimo local.
  - con C grande tolera más errores.
  - le falta un kernel para separar.
- correctas:
  - con margen blando y C bajo
  - Puede convenirle sacrificar un punto para ganar margen.
  - si la penalizacion es chica paga la holgura y listo
  - si hay un outlier pegado a la otra clase, separarlo exigiría una calle finísima; con soft margin lo deja mal y se queda con una ancha.
  - no minimiza solo errores, negocia con el ancho del margen segun C
  - con mucha regularización tolera violaciones.
  incorrectas:
  - una SVM lineal no puede hacer curvas.
  - ningun modelo es perfecto
  - El optimizador puede quedar atrapado en un mínimo local y no encontrar la recta que separa.
  - si gamma es chico
  - Con C grande las violaciones son baratas, y prefiere un margen más ancho.
  - con C chico prefiere un margen más angosto aunque erre un punto
- correctas:
  - con C chico tolera errores.
  - Con margen blando y C bajo puede convenir un margen más ancho a costa de alguna violación.
  - si equivocarse sale barato prefiere sacrificar un punto y dejar un pasillo más ancho.
  - si hay un punto pegado a la otra clase, separarlo deja un margen muy angosto y con C bajo conviene pagar la multa. Con margen duro no pasaría.
  - "No minimiza solo errores: los canjea por margen según C."
  - "soft margin: con C bajo acepta ξ > 1 para achicar ‖w‖."
  - si c es chiko prefiere mas margen aunq le erre a uno
  incorrectas:
  - el entrenamiento de la SVM no es convexo y puede quedarse trabado en un mínimo local.
  - ningún modelo es infalible.
  - Con C chico prefiere un margen ancho aunque erre. Ese punto deja de ser vector de soporte.
  - Con C chico las violaciones son baratas, y prefiere un margen más angosto aunque erre un punto.
- correctas:
  - con margen blando y C chico acepta errores para agrandar el margen
  - si C es bajo le conviene sacrificar un punto
  - creo que el soft margin permite violaciones a cambio de más margen
  - un outlier pegado a la otra clase lo puede ignorar para tener una calle más ancha
  - No minimiza solo errores. Los balancea con el ancho del margen según C.
  incorrectas:
  - Con C grande las violaciones son baratas y prefiere un margen ancho
  - puede quedar en un mínimo local según la inicialización
