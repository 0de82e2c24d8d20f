respuesta:
- correctas:
  - es optimista, ganó en parte por suerte
  - Se sobreajusta a la validación.
  - el maximo de muchos puntajes ruidosos esta inflado
  - "Se eligió con esos mismos folds: sesgo optimista."
  - overfitting a la cv por probar tantos
  - Entre miles, alguno sale bien por azar.
  - maldicion del ganador, subestima el error
  - Al comparar tantos subconjuntos, gana uno al que el ruido de los folds favoreció, y su puntaje es optimista.
  - usaste la cv para elegir asi que ya no sirve para medir, da mejor que lo real
  - La búsqueda termina adaptándose a esas particiones; hace falta una prueba reservada o validación anidada.
  - probando miles siempre alguno pega de casualidad, con datos nuevos va a rendir menos
  - "Hay sesgo de selección: el mejor puntaje sobreestima el desempeño verdadero."
  - el wrapper overfitea los folds, el score del ganador queda inflado
  - "Es un problema de comparaciones múltiples: el mínimo de muchos errores queda por debajo del real."
  - los datos de validacion participaron de la eleccion y dejan de ser independientes
  - Aunque todos fueran igual de buenos, el ganador parecería mejor por pura fluctuación.
  - te quedas con el q tuvo mas suerte en ese reparto y esa suerte no se repite
  - No es honesta sino demasiado favorable, porque se lo escogió justamente por ese número.
  - elegir y evaluar con lo mismo da un error mas bajo del que vas a tener
  - Cada puntaje es el desempeño real más algo de ruido. Al quedarse con el mejor de miles se elige también el ruido más favorable, por lo que el error en datos nuevos suele ser mayor.
  - creo que no porque de tanto probar combinaciones contra los mismos folds terminas como entrenando sobre la validacion, y el resultado se ve mas lindo de lo que es
  - La validación cruzada se gastó en la selección, y el puntaje del elegido exagera su calidad. Además, cuantos más candidatos se comparan, mayor es ese optimismo; se corrige con un lazo externo.
  - es como hacer que mil personas tiren monedas y quedarte con la que saco mas caras, el ganador parece buenisimo por azar y despues en test vuelve a lo normal
  - El subconjunto ganador aprovecha particularidades de esa muestra que no se generalizan, así que su estimación está sesgada a favor y hay que confirmarla con filas que no intervinieron.
  - la busqueda memoriza el ruido de validacion, necesitas un test aparte
  incorrectas:
  - texto: es pesimista, ganó a pesar de la suerte
    error: invertiste el efecto de elegir el mejor
  - texto: Al comparar tantos subconjuntos se acumulan errores, y el puntaje del ganador es peor que el real.
    error: invertiste el efecto de elegir el mejor
  - texto: Como la validación cruzada entrena con menos filas y el wrapper es muy exigente, el puntaje del ganador sobreestima el error, y con datos nuevos el modelo suele andar bastante mejor.
    error: invertiste el efecto de elegir el mejor
  - texto: Hay que estimar con el error de entrenamiento.
    error: propusiste estimar con el entrenamiento
  - texto: es optimista, lo honesto es reentrenar al ganador con todo y medir en esos mismos datos
    error: propusiste estimar con el entrenamiento
  - texto: El puntaje de validación está inflado por la búsqueda, así que conviene informar el RSS de entrenamiento del subconjunto elegido.
    error: propusiste estimar con el entrenamiento
  - Se subajusta a la validación.
  - el maximo de muchos puntajes ruidosos queda por debajo del real
  - usaste la cv para elegir asi que ya no sirve para medir, da peor que lo real
  - "Hay sesgo de selección: el mejor puntaje subestima el desempeño verdadero."
  - Es optimista, pero el sesgo desaparece si se comparan todavía más subconjuntos.
  - gano por suerte, se arregla volviendo a correr la misma cv con los mismos folds
  - Se sobreajusta a la validación, por eso hay que elegir el subconjunto con el conjunto de prueba.
  - queda inflado porque cada modelo se entrena con el fold que despues lo evalua
  - La validación cruzada nunca sirve para estimar errores, ni siquiera con un solo modelo, porque los folds comparten filas; únicamente sirve para acelerar el entrenamiento.
  - creo que no porque el wrapper no usa el modelo sino un estadistico por variable, entonces su puntaje no tiene nada que ver con el error
  - "No es honesta porque miles son pocos: habría que probar los 2^p subconjuntos para que lo fuera."
  - el ganador siempre es el subconjunto con todos los atributos
  - Los subconjuntos tienen tamaños distintos y sus puntajes de validación no se pueden comparar.
  - Los wrappers son caros porque ajustan un modelo por subconjunto.
  - hacia adelante es codiciosa y no garantiza el optimo
  - La validación cruzada promedia el error de k folds, y cada fila valida una sola vez.
  - Un wrapper puede ver interacciones que un filtro no ve.
  - el puntaje del ganador no es una estimacion honesta
  - si todos fueran igual de buenos que puntaje tendria el ganador
  - Con datos nuevos puede pasar cualquier cosa.
  - wrapper subconjuntos puntaje folds ganador
  - es pesimista.
  - un wrapper no usa el modelo.
  - es muy caro.
  - "Gana la época que tuvo suerte con esas filas: se sobreajusta al test. La conclusión no vale: la estimación del test es optimista."
  - La selección va dentro del pipeline, y estimo con validación anidada.
  - Elegir con la prueba deja ese error optimista. Las etapas se eligen con validación.
- correctas:
  - sobreajustas a la validacion
  - El máximo de muchas estimaciones ruidosas está sesgado para arriba.
  - winner's curse, hace falta un test aparte o cv anidada
  - si probás miles alguno va a dar bien de casualidad en esos folds, y justo ese es el que elegís. Con datos nuevos va a rendir menos.
  - usaste los mismos folds para elegir y para medir, queda optimista
  - la validación pasó a ser parte de la búsqueda y subestima el error.
  incorrectas:
  - la validación cruzada nunca sirve para estimar el error.
  - no es honesta
  - Los wrappers son muy costosos, así que en la práctica no se pueden comparar miles de subconjuntos.
  - habria q usar el error de entrenamiento del ganador
  - "Es pesimista: el mejor de miles gana en parte por suerte con esos folds."
  - es optimista, salvo que se comparen todavía más subconjuntos con esos folds
- correctas:
  - el ganador sale optimista.
  - Elegir el máximo entre muchas estimaciones ruidosas sobreajusta la validación; se necesita un test aparte o validación anidada.
  - entre miles alguno sale primero en parte de casualidad, y esa suerte no se repite.
  - Los mismos folds se usaron para elegir y para puntuar, y con tantos intentos gana uno al que justo le cayeron bien. Es como buscar entre mil personas a la que sacó más caras. Para informar hay que medir en datos intactos.
  - "Que sea validación cruzada no lo salva: se usó para elegir, y el puntaje queda inflado."
  - winner's curse / selection bias; hace falta nested CV.
  - d tantos q probas el mejor gana x suerte, da inflado
  incorrectas:
  - la validación cruzada entrena con menos filas y por eso el puntaje del ganador siempre resulta bastante peor que el que tendrá con datos nuevos.
  - Comparar miles de subconjuntos es muy costoso.
  - "Es pesimista: el mejor de miles pierde en parte por suerte con esos folds."
  - es optimista porque gana en parte por suerte. Probando todavía más subconjuntos ese sesgo se diluye.
  - Es optimista, es decir que en datos nuevos el error va a ser menor, porque ganó por suerte.
- correctas:
  - se sobreajusta a la validación, hace falta un test aparte
  - elegiste el máximo de muchos y queda sesgado para arriba
  - los mismos folds se usaron para elegir, habría que hacer CV anidada
  - entre miles alguno da bien de casualidad y con datos nuevos rinde menos
  - Ese puntaje se usó para seleccionar. Por eso es optimista.
  incorrectas:
  - el wrapper es muy costoso
  - "es pesimista: el mejor de miles pierde por mala suerte con esos folds"
  - es optimista, así que hay que comparar todavía más subconjuntos para que la suerte se compense
  - es optimista porque cada modelo se mide sobre las mismas filas con las que se entrenó
