respuesta:
- correctas:
  - bajo el learning rate, se pasaba del mínimo
  - "Menor η: pasos demasiado largos."
  - achicar lr, habia overshooting
  - reducir la tasa; saltaba por encima del mínimo
  - tasa de aprendizaje mas chica, daba pasos enormes
  - Disminuyo eta porque cada paso cruzaba el valle.
  - lr/10, los pasos se iban de largo
  - Bajo la tasa de aprendizaje, porque los pasos eran tan grandes que se pasaban del mínimo y divergía.
  - el learning rate, lo bajo. con pasos tan largos rebotaba de un lado al otro del minimo
  - "Hay que reducir la tasa de aprendizaje: cada actualización sobrepasaba el óptimo y caía más arriba."
  - daba saltos muy grandes y se salteaba el minimo, asi q achico el lr
  - "No es sobreajuste: el paso del descenso es excesivo y se aleja del mínimo. Uso una η menor."
  - pondria un alpha de aprendizaje mas bajo xq corregia de mas los pesos y terminaba peor q antes
  - Disminuir el tamaño de paso, ya que avanzaba tanto que aterrizaba en la ladera opuesta.
  - creo q el step size para abajo, los updates eran gigantes y nunca caia en el fondo
  - Pruebo con una tasa diez veces menor; la actual mueve demasiado los pesos y excede el mínimo.
  - decrementar la velocidad de aprendizaje, pq pega zancadas q lo dejan cada vez mas lejos del optimo
  - La tasa estaba muy alta y el descenso oscilaba alrededor del mínimo, pasándose siempre. La bajo.
  - bajar la taza de aprendizaje, se pasa de rosca con cada paso y se va del valle
  - El gradiente solo vale cerca del punto actual. Con una tasa muy grande el paso atraviesa el valle y cae donde la pendiente es mayor, así que el siguiente es peor todavía. Hay que disminuir la tasa de aprendizaje.
  - es como una pelotita q en vez de bajar al pozo salta de pared a pared cada vez mas alto pq los pasos son muy largos, se arregla con un learning rate mas chiquito
  - Cambio η hacia un valor más pequeño, por ejemplo de 0,1 a 0,001. Como w ← w − η·gradiente, las actualizaciones eran desmedidas y dejaban atrás el mínimo en cada iteración.
  - la escala no es pq ya estan estandarizados, asi q toco el learning rate y lo reduzco, el tema era q avanzaba demasiado en cada iteracion y se pasaba de largo del punto mas bajo
  - El entrenamiento diverge porque el optimizador da pasos más anchos que el valle y no puede asentarse. Reduciría la tasa de aprendizaje, aunque sin exagerar, porque además se vuelve lento.
  - yo le bajaria el lr, lo q pasaba es q iba en la direccion correcta pero se movia tanto q quedaba del otro lado y con mas error, y asi hasta explotar
  parciales:
  - texto: bajo el learning rate
    ideas: [1]
  - texto: Hay que reducir la tasa de aprendizaje.
    ideas: [1]
  - texto: achico eta, ponele a la decima parte, no se bien por q pasaba
    ideas: [1]
  - texto: El hiperparámetro que cambio es la tasa de aprendizaje, y la muevo hacia un valor más chico, probando varios hasta que la curva quede estable.
    ideas: [1]
  - texto: los pasos eran muy largos y se pasaba del minimo
    ideas: [2]
  - texto: Cada actualización cruzaba el valle y caía más arriba del otro lado.
    ideas: [2]
  - texto: pasaba pq saltaba por encima del minimo y rebotaba, no se q hiperparametro es
    ideas: [2]
  - texto: El descenso avanzaba demasiado en cada iteración y sobrepasaba el óptimo.
    ideas: [2]
  incorrectas:
  - texto: subo el learning rate, se pasaba del mínimo
    error: erraste el ajuste
  - texto: Subo la tasa de aprendizaje, porque los pasos eran tan chicos que no llegaban al mínimo.
    error: erraste el ajuste
  - texto: Aumento la cantidad de épocas, porque al principio es normal que la pérdida oscile; si se le da suficiente tiempo, el descenso por gradiente siempre termina estabilizándose en el mínimo.
    error: erraste el ajuste
  - texto: mas neuronas, le falta capacidad
    error: erraste el ajuste
  - texto: es overfitting, subo la regularizacion
    error: confundiste divergencia con sobreajuste
  - texto: La red está memorizando el ruido del entrenamiento y por eso la pérdida salta tanto. Hay que bajar la tasa de aprendizaje y agregar dropout para cortar ese sobreajuste.
    error: confundiste divergencia con sobreajuste
  - texto: bajo el lr pq estaba sobreajustando
    error: confundiste divergencia con sobreajuste
  - "Menor η: pasos demasiado cortos."
  - el learning rate, lo bajo. estaba trabada en un minimo local
  - Hay que reducir la tasa de aprendizaje, porque el gradiente se desvanecía.
  - bajo la tasa xq se pasaba del minimo, con una tasa menor los pasos son mas largos
  - Reduzco η porque los pasos eran excesivos; además, así queda garantizado el mínimo global.
  - creo q achico el batch, los pasos eran muy grandes y con lotes chicos hay menos ruido
  - pasaba pq los atributos no estaban en la misma escala, hay q estandarizarlos
  - La tasa de aprendizaje es un hiperparámetro y no se aprende con los pesos.
  - el descenso por gradiente mueve los pesos en contra del gradiente, que se calcula con backpropagation en cada mini lote de datos
  - Estandarizar ayuda a que el descenso converja.
  - la perdida salta y se va a infinito, algo hay q cambiar
  - Cambio el que decide cuánto se avanza.
  - Subo la tasa de aprendizaje, porque los pasos eran cortos.
  - Entreno más épocas, porque sobreajusta.
- correctas:
  - bajar el lr, se pasaba del minimo y divergia
  - Achico η. Cada actualización saltaba al otro lado del valle y caía más arriba.
  - learning rate mas chico xq los pasos eran demasiado grandes
  - Dividiría la tasa de aprendizaje por 10. Con pasos tan largos en vez de acercarse rebota, el gradiente crece y el siguiente salto es todavía peor.
  - reduzco el paso, habia overshooting
  - "La tasa, hacia abajo: corregía de más en cada iteración."
  parciales:
  - texto: Bajo la tasa de aprendizaje.
    ideas: [1]
  incorrectas:
  - Subo las épocas, le faltaba converger.
  - bajo el learning rate porque estaba sobreajustando
  - Agrego más neuronas, porque la red no tenía capacidad y por eso quedaba saltando entre mínimos locales.
  - Subo la tasa de aprendizaje. Los pasos eran tan cortos que no llegaban al mínimo.
  - Bajo la tasa de aprendizaje. Los pasos eran tan cortos que se pasaban del mínimo.
- correctas:
  - "Bajar la tasa: pasos demasiado grandes."
  - Reduzco la tasa de aprendizaje. Con un paso excesivo cada actualización sobrepasa el mínimo y el descenso diverge.
  - Hago que avance de a pasos más cortos, porque pegaba saltos tan largos que cruzaba el pozo y caía más arriba del otro lado.
  - Dividiría el learning rate por diez. Lo que pasaba es que cada paso se pasaba de largo, caía donde la pendiente es más fuerte y el siguiente era peor todavía. Si lo bajás demasiado, eso sí, tarda una eternidad.
  - "No faltan épocas: hay que achicar la tasa, porque los pasos saltaban por encima del mínimo."
  - learning rate ↓; con η grande hay overshooting y diverge.
  - bajo el lerning rate xq se pasaba dl minimo
  parciales:
  - texto: Pasaba porque cada actualización de los pesos era tan grande que cruzaba el mínimo y aterrizaba en un punto con más pérdida y más pendiente, y así cada rebote resultaba mayor que el anterior.
    ideas: [2]
  - texto: Hay que reducir el learning rate, aunque no sé explicar por qué pasaba.
    ideas: [1]
  incorrectas:
  - Subo la cantidad de épocas y agrego dropout, porque esos saltos son la señal típica del sobreajuste y con más entrenamiento la pérdida termina asentándose.
  - El entrenamiento diverge, así que tocaría la configuración del optimizador.
  - Bajo la tasa, porque los pasos se pasaban del mínimo. Con una tasa chica se garantiza llegar al mínimo global.
  - Bajo la tasa de aprendizaje, que es la fracción de neuronas que se apagan, porque los pasos se pasaban del mínimo.
- correctas:
  - bajar el learning rate, daba pasos muy grandes y divergía
  - Achico la tasa porque cada actualización se pasa de largo del mínimo
  - Creo que la tasa de aprendizaje está muy alta y salta el valle, la reduciría
  - Pasaría el lr de 0,1 a 0,001; rebotaba de un lado al otro cada vez más lejos
  - Hay que disminuir el learning rate. El paso es demasiado largo. Cruza el mínimo y cae en un lugar peor.
  incorrectas:
  - Bajo la tasa de aprendizaje, porque la red estaba sobreajustando
  - Los pasos se pasaban del mínimo, así que aumento las épocas para que llegue a converger
