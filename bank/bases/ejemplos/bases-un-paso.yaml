respuesta:
- correctas:
  - contra el gradiente; tamaño del paso
  - Opuesto al gradiente. La tasa fija cuánto avanzan.
  - hacia donde baja el costo, largo del paso
  - Dirección de −∇; η escala el paso.
  - cuesta abajo, el lr dice cuanto se mueven
  - Gradiente negativo; magnitud de la actualización.
  - al reves del gradiente, tamaño del salto
  - Se mueven en sentido contrario al gradiente, y la tasa controla el tamaño del paso.
  - van para donde mas rapido disminuye la loss y el learning rate define que tan grande es cada paso
  - "θ ← θ − η·∇J: se resta el gradiente, y η determina cuánto se desplazan."
  - en la direccion de maximo descenso, la tasa regula cuanto cambian los pesos por iteracion
  - No a favor del gradiente sino en contra; la tasa es la longitud del paso.
  - bajan por la pendiente del error y alfa dice si das pasos cortos o largos
  - Hacia donde decrece la función de pérdida; la tasa gradúa la amplitud de cada corrección.
  - se les resta el gradiente, y la tasa es el factor q lo multiplica y decide el step
  - La tasa controla qué tan lejos se va en cada paso, siempre en la dirección opuesta al gradiente.
  - para el lado que reduce el error, la tasa es cuanto te moves cada vez
  - Siguen el antigradiente, con una zancada proporcional a la tasa de aprendizaje.
  - direccion contraria a la derivada, el lr controla el step size
  - "El gradiente apunta hacia donde el costo crece más rápido, así que los parámetros van al revés. La tasa fija el largo del paso: muy chica tarda mucho, y muy grande puede pasarse del mínimo."
  - creo que es como bajar una montaña, vas para donde la pendiente baja mas y la tasa de aprendizaje es que tan largos son los pasos que das
  - Se actualizan en el sentido del gradiente negativo de la función de costo, para minimizarla. La tasa decide la magnitud de ese cambio y, además, si es excesiva puede hacer que diverja.
  - si la derivada es positiva el parametro baja y si es negativa sube, o sea siempre en contra, y el learning rate dice de a cuanto se corrige en cada iteracion
  - Cada peso se corre un poco en la dirección que hace caer la pérdida localmente, y cuánto es ese poco lo establece la tasa de aprendizaje.
  - se mueven en contra del gradiente buscando el minimo, y la tasa maneja que tan brusco es el ajuste en cada actualizacion
  parciales:
  - texto: en contra del gradiente
    ideas: [1]
  - texto: Se mueven hacia donde el costo disminuye más rápido.
    ideas: [1]
  - texto: van en la direccion del gradiente negativo, la tasa no me acuerdo
    ideas: [1]
  - texto: Como el gradiente señala hacia dónde crece la pérdida, los parámetros se desplazan en el sentido opuesto.
    ideas: [1]
  - texto: la tasa es el tamaño del paso
    ideas: [2]
  - texto: La tasa de aprendizaje controla cuánto cambian los parámetros en cada actualización.
    ideas: [2]
  - texto: el lr dice si los saltos son grandes o chicos
    ideas: [2]
  - texto: "Los parámetros se actualizan, y la tasa fija el largo de cada paso: si es muy grande se puede pasar de largo."
    ideas: [2]
  incorrectas:
  - texto: a favor del gradiente; tamaño del paso
    error: seguiste el gradiente en vez de ir en contra
  - texto: Se mueven en el mismo sentido que el gradiente, y la tasa controla el tamaño del paso.
    error: seguiste el gradiente en vez de ir en contra
  - texto: van para donde mas rapido aumenta la loss y el learning rate define que tan grande es cada paso
    error: seguiste el gradiente en vez de ir en contra
  - texto: "El gradiente apunta siempre hacia el mínimo del costo, así que los parámetros lo siguen: θ ← θ + η·∇J. La tasa de aprendizaje determina cuánto se avanza en esa dirección."
    error: seguiste el gradiente en vez de ir en contra
  - texto: contra el gradiente; cantidad de iteraciones
    error: confundiste la tasa con otro hiperparámetro
  - texto: Se mueven en sentido contrario al gradiente, y la tasa controla cuántos ejemplos entran en cada lote.
    error: confundiste la tasa con otro hiperparámetro
  - texto: bajan por la pendiente del error y la tasa dice cuantas epocas se entrena
    error: confundiste la tasa con otro hiperparámetro
  - texto: Van hacia donde decrece la pérdida, y la tasa fija la intensidad de la regularización que se aplica a los pesos.
    error: confundiste la tasa con otro hiperparámetro
  - Opuesto al gradiente. La tasa fija la dirección.
  - en contra del gradiente, y cuanto mas alta la tasa mas corto es el paso
  - Van contra el gradiente y la tasa es el largo del paso; cuanto más grande, siempre converge antes.
  - Se mueven en dirección perpendicular al gradiente, con un paso que depende de la tasa.
  - creo que se mueven al azar y se quedan si el error mejora, y la tasa es el porcentaje de aciertos que va logrando el modelo
  - los parametros se mueven siempre hacia cero y la tasa dice cuanto
  - El gradiente es el vector de derivadas parciales del costo.
  - la tasa de aprendizaje es un hiperparametro que se elige con validacion
  - En la versión estocástica el gradiente se calcula con un lote de ejemplos.
  - se mueven hacia donde corresponde y la tasa controla el aprendizaje
  - El gradiente señala hacia dónde crece más rápido el costo.
  - Se mueven a favor del gradiente y la tasa controla el largo del paso.
  - Se mueven al azar.
  - Van contra el gradiente y la tasa controla la cantidad de épocas.
- correctas:
  - Hacia el gradiente negativo; la tasa es el tamaño del paso.
  - w ← w − η∇L, van opuesto al gradiente y eta dice cuanto se avanza
  - Cuesta abajo, por donde más rápido baja la pérdida. El learning rate regula qué tan grande es el salto.
  - en la direccion de maximo descenso del costo, y la tasa escala cuanto cambian en cada iteracion
  - Al revés de donde apunta el gradiente. Con tasa chica das pasitos, con tasa grande pasos largos y te podés pasar.
  - La tasa fija la magnitud de la actualización, y la dirección es menos el gradiente.
  parciales:
  - texto: Se mueven en contra del gradiente.
    ideas: [1]
  incorrectas:
  - En la dirección del gradiente; la tasa es el tamaño del paso.
  - hacia cero, y la tasa controla la regularizacion
  - Opuesto al gradiente, y la tasa es la cantidad de épocas.
  - Se mueven en sentido contrario al gradiente. La tasa controla la dirección del paso, no el largo.
  - Se mueven en contra del gradiente, hacia donde la pérdida más crece. La tasa controla el largo del paso.
- correctas:
  - Se actualizan en la dirección opuesta al gradiente del costo, y la tasa determina la magnitud del paso.
  - Van cuesta abajo, para donde más rápido baja el error, y la tasa dice cuánto avanzás cada vez.
  - El gradiente apunta a donde el costo sube, entonces te movés justo para el otro lado, y la tasa es qué tan grande es ese salto. Si es muy grande podés divergir y si es muy chica tardás una eternidad.
  - No van a favor del gradiente sino en contra; la tasa regula cuánto se mueven.
  - "w ← w − η∇L: dirección −∇L, η es el step size."
  - al reves del gradinte, la tasa es el tamaño dl paso
  parciales:
  - texto: Los parámetros se mueven en la dirección opuesta al gradiente, porque el gradiente señala hacia dónde crece más rápido la pérdida y nosotros queremos justamente que disminuya.
    ideas: [1]
  - texto: La tasa controla el tamaño del paso.
    ideas: [2]
  - texto: Van contra el gradiente; lo de la tasa se me fue.
    ideas: [1]
  incorrectas:
  - Los parámetros siguen la dirección del gradiente, que apunta siempre al mínimo global, y la tasa de aprendizaje indica qué porcentaje de los datos se usa en cada iteración.
  - Se mueven hacia valores mejores, y la tasa es un hiperparámetro.
  - Se mueven en el sentido del gradiente. La tasa controla el largo del paso.
  - Van contra el gradiente y la tasa controla el largo del paso. Con más tasa siempre converge antes.
  - Se mueven en sentido contrario al gradiente. La tasa controla el largo del paso, es decir la cantidad de épocas.
- correctas:
  - van en contra del gradiente y la tasa es el tamaño del paso
  - hacia donde más baja la pérdida, el learning rate dice cuánto avanzás
  - creo que en dirección opuesta al gradiente, y eta regula qué tan grande es el salto
  - w = w - η·grad, o sea cuesta abajo, y con el doble de η te movés el doble
  - Siguen el gradiente negativo. La tasa define cuánto cambian en cada iteración. Si es muy alta se pasa.
  parciales:
  - texto: se mueven para el lado opuesto al gradiente
    ideas: [1]
  incorrectas:
  - Se mueven en el sentido del gradiente y la tasa controla el largo del paso.
  - En sentido contrario al gradiente; la tasa controla cuántos pasos se dan.
  - Contra el gradiente y la tasa fija el largo del paso, por eso cuanto más grande más seguro converge.
