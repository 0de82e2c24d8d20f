diagnostico:
- correctas:
  - está bien
  - No hay error.
  - ninguno
  - todo ok, la red tiene relu
  - El código es correcto.
  - nada para objetar
  - no tiene fallas
  - "Está bien: la red usa activación no lineal y se compara en el mismo test."
  - no hay error, los datos ya vienen en la misma escala asi q no hace falta scaler
  - Ningún problema; tiene parada temprana y la brecha con entrenamiento es chica.
  - esta bien, empatan xq la frontera es lineal y no por un bug
  - La comparación es justa y no hay fuga.
  - no veo nada mal, el early stopping usa una parte de train y no el test
  - "Correcto: los dos modelos se ajustan con las mismas filas y se miden aparte."
  - bien hecho, el accuracy es bajo por el ruido de los datos
  - Sin errores; la red está bien configurada.
  - Revisé si la activación era la identidad o si faltaba escalar, y no pasa ninguna de las dos cosas. Además se evalúa en prueba, así que está bien.
  - creo que no tiene ningun error, que una red no le gane a la logistica puede pasar tranquilamente cuando el problema es simple
  - "No encuentro fallas: hay una referencia sencilla, una red con ReLU y regularización por parada temprana, y un único test compartido por las dos."
  - para mi el script esta perfecto, la red podria aprender curvas si las hubiera, lo que pasa es que en estos datos no hay
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: falta estandarizar
    error: viste un error donde no lo había
  - texto: La red es demasiado chica y por eso no le gana.
    error: viste un error donde no lo había
  - texto: la red sobreajusta mucho
    error: viste un error donde no lo había
  - no tiene activación no lineal
  - evalúa en entrenamiento
  - learning rate demasiado alto, diverge
  - "Está mal: la red usa activación lineal y equivale a una logística."
  - empatan por un bug y no xq la frontera sea lineal
  - el early stopping usa el test, hay fuga
  - La comparación es justa, pero la red no llega a converger por falta de iteraciones.
  - esta bien, relu es lineal asi que la red es igual a una logistica
  - Todo correcto salvo que no escala, y eso arruina a la red.
  - Usa accuracy con clases desbalanceadas.
  - hay un error en la red
  - Una red densa apila capas con activaciones.
  - capas, pesos, relu, test
  - no está bien
  - Los dos modelos se miden con particiones distintas.
  - Una red de varias capas siempre tiene que superar a un modelo lineal; si no lo hace es porque la parada temprana la cortó antes de que aprendiera algo.
  - el problema es que tiene mas pesos que filas entonces memoriza todo el entrenamiento y en test se cae, le falta dropout
  - "Hay dos errores: la salida debería ser lineal con error cuadrático, y los pesos se inicializan todos en cero, por lo que las neuronas aprenden lo mismo."
  - deberia usar sigmoide en las ocultas, relu no sirve para clasificar
  - La red se evalúa con el entrenamiento y la logística con el test, de modo que los números no se pueden comparar.
  - texto: creo que el error es no poner un scaler, las columnas vienen en unidades muy distintas y asi la red no aprende
    error: viste un error donde no lo había
  - Está mal porque la frontera es claramente no lineal y la red, con tan pocas neuronas, no llega a representarla.
  - "No hay error: el código está bien. La base es un stump y los dos modelos se miden en el mismo test."
  - "No hay error: el código está bien. Estandariza, prueba varios K y compara con una referencia sin grupos."
  - Los datos vienen de otra distribución, y el error de prueba solo vale para la misma.
- correctas:
  - Está bien, sin errores.
  - "No hay error: la red está bien configurada y ambos modelos se evalúan con el mismo test."
  - No veo fallas, los dos rinden la misma prueba.
  - "Me fijé si faltaba escalar o si la activación era lineal, y no: ya vienen en la misma escala y usa ReLU con parada temprana. Está bien, a veces el modelo simple alcanza."
  - Que la red no gane no es un error. Está bien.
  - "Todo OK: ReLU, early stopping, mismo test set."
  - no hay eror
  incorrectas:
  - Falta estandarizar los atributos, y por eso la red se satura y no logra superar a la logística.
  - La red y la logística dan parecido.
  - "Hay error: la red tiene activación lineal y se compara en otro test."
  - Está bien, se comparan en el mismo test. Con más capas la red ganaría seguro.
  - "Está bien: la red tiene ReLU, que es lineal, y parada temprana."
- correctas:
  - "No hay error: usa relu, early stopping y el mismo test para ambos."
  - nada, el problema es lineal y es logico q empaten
  - Correcto. Los datos ya vienen en la misma escala, no falta scaler.
  - No encuentro fallas, la red está bien configurada.
  incorrectas:
  - La activación es la identidad, la red es lineal.
  - la red es muy chica por eso no gana
  - "Está bien: la red tiene activación lineal y parada temprana, y se compara en el mismo test."
  - "Hay un error: la parada temprana de la red usa el mismo test con que se compara."
- correctas:
  - No hay errores, compara los dos en el mismo test
  - me parece que ninguno, los datos ya vienen escalados
  - nada mal, la relación es lineal así que es lógico que la red no gane
  - Está correcto. Tiene relu y early stopping. La comparación es justa.
  incorrectas:
  - falta estandarizar los datos
  - La red usa ReLU, que es lineal, y equivale a la logística
  - Está bien, porque una red nunca puede superar a una logística
  - La parada temprana usa el test y hay fuga
impacto:
- correctas:
  - "Frontera lineal, la logística alcanza: vale."
  - mismo test y patron lineal, conclusion valida
  - no hay nada no lineal que aprender; tiene razón
  - "Vale: comparación pareja, la logística ya capta todo."
  - el resto es ruido, la lineal ya llega al techo, se sostiene
  - datos lineales, la red no suma, correcto
  - La red entrena bien, pero la relación es lineal y la logística ya la encuentra. La conclusión vale.
  - los dos se miden con las mismas filas y aprenden casi la misma recta, asi q es cierto que la red no conviene
  - "La conclusión es correcta: en igualdad de condiciones, la capacidad extra no tiene qué capturar."
  - la clase depende de una suma mas ruido, con un hiperplano sobra, le creo
  - La red podría curvar la frontera, pero no hace falta; el empate en test es real y conviene el modelo simple.
  - comparacion justa, el modelo sencillo ya saca toda la señal, la conclusion esta bien
  - "No es que la red falle: la logística ya es el modelo adecuado para estos datos. Lo que concluye es válido."
  - el mlp termina imitando a la logistica pq el problema es lineal, vale para este dataset
  - Ambos llegan al límite que impone el ruido, medidos en la misma prueba. Es confiable.
  - se sostiene, no hay interacciones ni curvas q las capas puedan aprovechar
  - Por dentro, la red ajusta sus pesos y se frena a tiempo, sin memorizar. Como la frontera verdadera es una recta, no puede superar a la logística en el mismo test, y la conclusión vale.
  - creo que vale, a las dos les dieron los mismos datos y el patron es tan simple que la logistica lo agarra entero, lo que erran es ruido que no aprende nadie
  - "La afirmación es legítima: la red tiene ReLU y tuvo una oportunidad justa, pero los datos no tienen estructura no lineal. Además, ante un empate se prefiere lo más sencillo."
  - mas capas no siempre es mejor, aca aprobar depende linealmente de dos columnas y eso la regresion ya lo modela, asi que esta bien decir que no vale la pena
  parciales:
  - texto: la frontera es lineal y la logística ya la capta
    ideas: [1]
  - texto: Las dos se miden en el mismo test, y los datos no tienen nada no lineal.
    ideas: [1]
  - texto: el patron es una suma mas ruido, y el modelo lineal lo aprende entero en una comparacion pareja
    ideas: [1]
  - texto: La conclusión vale.
    ideas: [2]
  - texto: tiene razon, la red no mejora al modelo simple
    ideas: [2]
  - texto: "Es correcto lo que dice: con estos datos conviene quedarse con la logística."
    ideas: [2]
  - texto: no hay error
    ideas: [2]
  - texto: está bien
    ideas: [2]
  - texto: no veo ningún error
    ideas: [2]
  - texto: todo ok
    ideas: [2]
  - texto: ninguno
    ideas: [2]
  - texto: nada
    ideas: [2]
  incorrectas:
  - texto: no vale, la red está mal entrenada
    error: descartaste una conclusión que se sostiene
  - texto: La parada temprana corta el entrenamiento demasiado pronto y la red subajusta; con más épocas y más neuronas le ganaría por mucho a la logística, así que la conclusión no se sostiene.
    error: descartaste una conclusión que se sostiene
  - texto: Frontera lineal, pero la conclusión no vale.
    error: descartaste una conclusión que se sostiene
  - "Frontera no lineal, la logística alcanza: vale."
  - Sin activación, las capas colapsan en una sola transformación lineal y la comparación no dice nada.
  - vale xq la red con relu solo puede aprender rectas
  - "La relación es lineal y vale: las redes nunca superan a una logística."
  - mismo test y patron lineal, asi que gana claramente la red
  - La logística ya capta el patrón y concluye bien, aunque la red memorizó todo el entrenamiento.
  - sin escalar el gradiente no avanza, no vale
  - La parada temprana corta cuando deja de mejorar la validación.
  - la red tiene dos capas ocultas
  - lineal, no lineal, pesos, frontera
  - como el early stopping mira el test para decidir cuando frenar el numero de la red queda inflado y no se pueden comparar los dos modelos
  - Se mide con las filas de entrenamiento, por lo que ambos resultados son optimistas.
  - puede ser que si o que no, depende de la red
- correctas:
  - Frontera lineal, alcanza logística; conclusión válida.
  - La relación verdadera es lineal, así que la red no tiene nada extra que captar; la comparación es justa y la conclusión vale.
  - Los datos se separan con una raya y lo demás es suerte, así que lo complicado no suma. Tiene razón.
  - La etiqueta sale de una suma más ruido, la logística ya está cerca de lo mejor posible y la red aprende más o menos lo mismo. La conclusión vale, y encima la logística es más interpretable.
  - "La red no está rota: aprende bien, pero no hay nada no lineal que aprovechar. La conclusión es correcta."
  - El decision boundary es lineal y ambos rondan el Bayes error; conclusión válida.
  - el problema es lineal y la red no agrega nada, bale la conclusion
  parciales:
  - texto: La red entrena con normalidad y la parada temprana evita que memorice, pero los datos vienen de una combinación lineal con ruido, y termina trazando casi la misma frontera que la logística.
    ideas: [1]
  - texto: La frontera real es lineal; no recuerdo qué decir de la conclusión.
    ideas: [1]
  incorrectas:
  - La red sobreajusta gravemente por tener tantos pesos, y la conclusión no vale porque bien regularizada ganaría por mucho.
  - La red tiene muchos más parámetros que la logística.
  - La frontera es no lineal y la logística ya la capta. La conclusión vale.
  - La frontera es lineal y la conclusión vale. El error que queda se eliminaría con más datos.
  - "La red aprende sin sobreajustar y la frontera es lineal. La conclusión vale: la red mejora al modelo simple."
- correctas:
  - la frontera es lineal, la logística alcanza; vale
  - La clase sale de una suma más ruido, así que la red no tiene nada extra que aprender. Conclusión correcta.
  - la red entrena bien y frena a tiempo pero ambos chocan con el ruido irreducible. tiene razon
  - La flexibilidad de más no sirve cuando una recta ya es lo óptimo; medidas en el mismo test, empatan. Se sostiene.
  - Con ReLU podría captar no linealidades, pero no las hay. Válida, conviene el modelo simple.
  - El MLP termina aproximando el mismo hiperplano que la logística. Le creo.
  parciales:
  - texto: La relación verdadera es lineal y la logística ya la captura.
    ideas: [1]
  incorrectas:
  - Componer capas lineales da otra lineal; no vale.
  - Con más capas la red le ganaría seguro, así que no vale.
  - La red aprende sin sobreajustar, pero la frontera es no lineal y la logística ya la capta. La conclusión vale.
  - "La frontera es lineal y la logística ya la capta. La conclusión no vale: la red mejora al modelo simple."
- correctas:
  - los datos son lineales y la logística ya alcanza, la conclusión vale
  - La red no tiene nada extra que aprender, el resto es ruido; es válida
  - creo que vale, las dos dan casi igual en el mismo test
  - como y es una suma más ruido, más capas no suman, así que conviene la simple como dice
  - La red entrena bien. Empata porque la frontera real es una recta. Tiene razón.
  parciales:
  - texto: la conclusión es válida
    ideas: [2]
  incorrectas:
  - La frontera es no lineal y la logística ya la capta; vale
  - La frontera es lineal, así que las redes no sirven para ningún problema tabular
  - La red subajusta por la parada temprana y con más capas ganaría, no vale
correccion:
- correctas:
  - no hace falta
  - Nada.
  - no cambio nada
  - dejarlo igual
  - Ninguna corrección.
  - esta bien asi como esta
  - sin cambios, uso la logística
  - "No hace falta: los datos ya están en una misma escala."
  - nada, la red ya tiene relu y early stopping
  - No lo modificaría; agrandar la red no va a aprender el ruido.
  - no hay q corregir, la comparacion es justa
  - Ningún arreglo. Si se quiere, repetir con otras semillas, pero es opcional.
  - queda tal cual, me quedo con el modelo mas simple
  - No es necesario tocar la arquitectura ni la evaluación.
  - no hace falta agregar capas ni escalar
  - Mantendría el código, que responde bien la pregunta.
  - "No cambiaría nada: la red puede representar fronteras curvas, está regularizada y se mide en el mismo test que la logística."
  - creo que nada, el empate no es un error que haya que arreglar, es que el problema es lineal y listo
  - El script no requiere correcciones; además, con ese resultado elegiría la logística, que es más barata y fácil de interpretar.
  - lo veo bien, no toco nada
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: agregar más capas
    error: corregiste algo que estaba bien
  - texto: Sacaría el early stopping para que la red entrene más y gane.
    error: corregiste algo que estaba bien
  - texto: agregar StandardScaler, que falta
    error: corregiste algo que estaba bien
  - poner una activación no lineal
  - medir en test en vez de train
  - usar dropout
  - "Hace falta: los datos no están en una misma escala."
  - hay que arreglar la red
  - activation="identity"
  - No hace falta escalar, pero hay que subir max_iter porque no converge.
  - nada, salvo cambiar relu por sigmoide que es la que corresponde
  - Está bien, aunque hay que usar el test para decidir cuándo parar.
  - agrandar la red va a aprender lo que falta
  - Cambiar accuracy por RMSE.
  - ReLU anula los valores negativos.
  - tunear un poco
  - balancear las clases
  - Probaría arquitecturas cada vez más grandes hasta que alguna supere a la logística en el test, y reportaría esa como resultado.
  - hay que bajar mucho el learning rate porque asi como esta la perdida explota y la red no aprende nada de nada
  - No hace falta, porque una red con ReLU es exactamente el mismo modelo que una regresión logística.
  - usar una convolucional
  - Meter la selección de atributos dentro del pipeline.
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "Es un empate: la diferencia es menor que el desvío. Me quedo con el ensamble, que es más simple de mantener."
  - "No hay error: el código está bien. Entrena con el pasado, valida con el futuro y compara con un baseline."
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
- correctas:
  - No haría ningún cambio.
  - No hace falta corregir nada; la comparación es válida.
  - Así está bien, no lo toco.
  - No cambiaría el código, y me quedaría con la logística, que rinde igual y es más barata.
  - No hay que agrandar la red, no hace falta nada.
  - No fix needed, queda el baseline.
  - no ase falta cambiar
  incorrectas:
  - Sacaría la parada temprana y agregaría capas hasta que la red supere a la logística en el test.
  - La logística funciona como modelo de referencia.
  - Hace falta cambiar la activación.
  - No hace falta cambiar nada. La parada temprana ya usa el test para elegir la época.
  - No hace falta, porque la logística, un modelo de frontera curva, ya alcanza.
- correctas:
  - No hace falta, me quedo con la logística.
  - lo dejaria asi
  - Ningún cambio obligatorio; se podría repetir con CV para ver el desvío.
  - no hay q tocar nada
  - Sin correcciones.
  - Está bien como está, ya tiene relu y parada temprana.
  incorrectas:
  - Usar una activación no lineal, que le falta.
  - agregar capas hasta que gane
  - Sacar el early stopping y comparar en train.
  - No hace falta cambiar nada, solo poner activation="identity".
  - Hace falta cambiar la parada temprana para que use el test.
- correctas:
  - Nada, me quedo con la logística
  - creo que no hay que tocar nada
  - ninguno, agrandar la red no ayudaría
  - Lo dejo así. La comparación está bien hecha.
  incorrectas:
  - agregar más capas a la red
  - No hace falta la parada temprana, la sacaría para que gane la red
  - Nada, excepto comparar con el accuracy de entrenamiento
  - nada o cambiar relu por identidad para que sea no lineal
