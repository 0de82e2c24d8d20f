respuesta:
- correctas:
  - "underfitting: más unidades, menos L2"
  - Subajusta; subo neuronas y bajo lambda.
  - mucho sesgo, agrandar la capa y aflojar regularizacion
  - high bias. unidades ↑, L2 ↓
  - subajuste, mas ocultas y menos penalizacion
  - "Demasiado simple: más neuronas, menor weight decay."
  - underfit, aumentar unidades y reducir l2
  - Está subajustando, así que aumento las unidades ocultas y disminuyo la penalización L2.
  - tiene underfitting, le pondria mas neuronas y le bajaria la regularizacion
  - Le falta capacidad para captar el patrón. Hay que ensanchar la capa oculta y relajar la penalización.
  - "no es overfitting, es subajuste: agrego unidades y achico el lambda"
  - Sesgo alto. Muevo las unidades hacia arriba y el coeficiente de L2 hacia abajo.
  - la red es muy rigida y no aprende ni el train, sumo neuronas y saco un poco de l2
  - Debilito la regularización e incremento el número de unidades, porque el modelo sufre de subajuste.
  - creo q se queda corta de flexibilidad, mas de 2 unidades y una L2 mas suave
  - "Hay infraajuste: probaría con 32 unidades y un λ mucho menor."
  - esta underfitteando, hay q darle mas nodos y castigar menos los pesos
  - El modelo está demasiado restringido y ni siquiera ajusta sus datos; amplío la capa y alivio la L2.
  - sub ajusta xq los dos dan mal, subir cantidad de neuronas, bajar alpha de l2
  - Los dos accuracy son bajos y parecidos, y otro modelo llega a 0,90, de modo que la red subajusta. Le doy más capacidad con más unidades ocultas y reduzco la fuerza de la penalización.
  - le va mal hasta con lo q ya vio, o sea q es demasiado simple para el problema, entonces le meto mas neuronas y le aflojo la l2 q le esta aplastando los pesos
  - Es un caso de mucho sesgo y poca varianza. Conviene subir las unidades y bajar L2 de a poco, siempre controlando con validación que no aparezca sobreajuste.
  - que train y val den igual no quiere decir q este bien, es underfitting. con 2 neuronas no alcanza asi q pongo mas, y ademas regularizo menos
  - "La red no tiene la complejidad necesaria para representar la relación. Movería ambos hiperparámetros hacia un modelo más flexible: una capa oculta más grande y una penalización más débil."
  - esta subajustada por tan poca capacidad y tanta regularizacion, yo le agregaria bastantes unidades ocultas y la penalizacion la llevaria casi a cero para ver si se acerca al 0.90
  parciales:
  - texto: underfitting
    ideas: [1]
  - texto: "La red subajusta: tiene mucho sesgo y le va mal incluso en entrenamiento."
    ideas: [1]
  - texto: le pondria mas neuronas ocultas
    ideas: [2]
  - texto: Hay que bajar la penalización L2.
    ideas: [3]
  - texto: subajusta, asi q aumento la cantidad de unidades
    ideas: [1, 2]
  - texto: Es subajuste por exceso de regularización; reduciría lambda para que los pesos puedan crecer y la red se ajuste mejor a los datos.
    ideas: [1, 3]
  - texto: mas unidades y menos L2
    ideas: [2, 3]
  - texto: Aumento el número de neuronas de la capa oculta y disminuyo la regularización.
    ideas: [2, 3]
  incorrectas:
  - texto: "overfitting: más unidades, menos L2"
    error: confundiste subajuste con sobreajuste
  - texto: Está sobreajustando, así que reduzco las unidades ocultas y aumento la penalización L2.
    error: confundiste subajuste con sobreajuste
  - texto: La red memorizó el conjunto de entrenamiento y por eso no llega al 0,90 en validación. Tiene mucha varianza, así que conviene simplificarla con menos neuronas y una regularización todavía más fuerte.
    error: confundiste subajuste con sobreajuste
  - "underfitting: más unidades, más L2"
  - Subajusta; bajo neuronas y bajo lambda.
  - tiene underfitting, le pondria menos neuronas y le subiria la regularizacion
  - Varianza alta. Muevo las unidades hacia arriba y el coeficiente de L2 hacia abajo.
  - Está subajustando, así que aumento las unidades ocultas y aumento la penalización L2.
  - subajuste, o sea poco sesgo y mucha varianza, mas neuronas y menos l2
  - Subajusta. Pongo más unidades y bajo L2, porque eso siempre achica los pesos.
  - mas unidades y menos l2 pq subajusta, aunque con mas epocas nomas tambien llegaria a 0.90
  - "No le pasa nada malo: como entrenamiento y validación dan casi lo mismo, la red generaliza muy bien y lo correcto es dejar los dos hiperparámetros donde están."
  - creo q le faltan datos, con mas filas se arregla sin tocar nada
  - es underfit, subo neuronas y ademas agrego dropout y mas penalizacion
  - La penalización L2 suma a la pérdida el cuadrado de los pesos.
  - los hiperparametros se eligen con validacion cruzada y el test se guarda para el final, asi la estimacion no queda optimista
  - Los dos accuracy son parecidos entre sí.
  - anda peor q el otro modelo, hay q mover los dos hiperparametros
  - sesgo varianza unidades lambda
  - "Subajusta: pongo más unidades y subo L2."
- correctas:
  - Underfitting. Más neuronas y menos L2.
  - tiene mucho sesgo, agrando la capa oculta y aflojo la regularizacion
  - Le falta capacidad, anda mal hasta en train. Subo las unidades y bajo λ.
  - "subajuste: unidades ↑, penalización ↓"
  - No es sobreajuste, es demasiado simple. Reduzco el weight decay y agrego unidades ocultas.
  - Está muy restringida y no llega a aprender el patrón; hay que ensancharla y penalizar menos.
  parciales:
  - texto: Está subajustando.
    ideas: [1]
  incorrectas:
  - Sobreajusta. Menos unidades y más L2.
  - le faltan datos, no tocaria nada
  - Generaliza bien porque train y validación dan parecido.
  - Subajusta. Pongo más unidades y subo la penalización L2.
  - Sobreajusta. Pongo más unidades y bajo la penalización L2.
- correctas:
  - "Subajusta: más unidades, menos L2."
  - Tiene sesgo alto. Aumentaría las unidades ocultas y reduciría la regularización.
  - Es demasiado simple y ni aprende lo que ve. La agrando y le aflojo el castigo.
  - Anda mal en los dos conjuntos mientras otro llega mucho más arriba, así que subajusta. Le pondría más neuronas y bajaría la L2, vigilando la validación para no pasarme.
  - "No sobreajusta, se queda corta: subo unidades y bajo la penalización."
  - Underfitting; hidden units ↑, weight decay ↓.
  - subajsuta, mas neuronas y menos l2
  parciales:
  - texto: Subajusta; pongo más unidades.
    ideas: [1, 2]
  - texto: Aumentaría bastante la cantidad de unidades ocultas, a 32 o 64 por ejemplo, y reduciría la penalización L2 en varios órdenes de magnitud, comparando cada combinación en validación.
    ideas: [2, 3]
  - texto: Subajusta y hay que bajar L2; con las unidades no me acuerdo.
    ideas: [1, 3]
  incorrectas:
  - La red sobreajusta, porque da más en entrenamiento que en validación; dejaría una sola unidad y subiría la L2.
  - Rinde peor que el otro modelo y hay que ajustar los dos valores.
  - Subajusta. Pongo más penalización L2 y bajo las unidades.
  - "Subajusta: más unidades y menos L2. Juntar más datos lo resolvería igual."
  - Subajusta, es decir tiene varianza alta. Pongo más unidades y bajo la L2.
- correctas:
  - underfitting, más neuronas y menos regularización
  - Tiene sesgo alto; agrando la capa oculta y reduzco el L2
  - creo que es demasiado simple, subiría las unidades y bajaría lambda
  - le falta capacidad, pasaría de 2 a 32 neuronas y aflojaría la penalización
  - Está subajustando. Le doy más unidades. La multa la achico.
  incorrectas:
  - Sobreajusta. Pongo más unidades y bajo L2
  - Subajusta, así que saco unidades y bajo la penalización
