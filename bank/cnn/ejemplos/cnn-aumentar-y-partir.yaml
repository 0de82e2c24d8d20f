respuesta:
  correctas:
    - hay fuga de datos entre train y validación
    - Primero partir, después aumentar solo entrenamiento.
    - data leakage, copias en ambos conjuntos
    - la misma foto queda en train y en val
    - Las copias contaminan la validación y la inflan.
    - augmentation va despues del split, solo en train
    - validarias con imagenes casi ya vistas
    - Quedarían versiones de una misma imagen en entrenamiento y en validación, y el puntaje saldría optimista.
    - es leakage, hay q dividir primero y aumentar nada mas el train
    - La validación deja de ser independiente, porque contiene casi duplicados de lo que la red usó para aprender.
    - el original cae en train y su copia girada en validacion, entonces mide memoria y no generalizacion
    - Se reparte por imagen original y recién entonces se transforman las de entrenamiento.
    - se filtra informacion de un conjunto al otro y el accuracy da mejor de lo q es
    - "No son ejemplos nuevos: son variantes de fotos del entrenamiento, y sobreestiman el desempeño."
    - creo q es al reves, separas antes y las copias se hacen solo con las de entrenar
    - Las copias cruzan la partición, así que el error de validación subestima el real.
    - seria hacer trampa, la red ya vio esas fotos apenas retocadas
    - El aumento corresponde solo al entrenamiento; la validación debe tener fotos que la red no vio en ninguna versión.
    - se te mezclan clones de la misma imagen en los dos lados y la metrica miente
    - Si se aumenta antes de repartir, una foto y sus copias terminan en conjuntos distintos. Reconocer una variante de algo ya visto es fácil, y la validación queda inflada. Hay que partir primero.
    - es como tomar el examen con los mismos ejercicios de la practica pero dados vuelta, te va barbaro y no sabes nada, las copias tienen q quedar solo en train
    - Eso produce una fuga de información. Siempre se separan los conjuntos con las imágenes originales, y además cinco copias no aportan lo mismo que cinco fotos nuevas.
    - vas a tener mas ejemplos en validacion pero son hermanos de los de entrenamiento, asi q no te das cuenta si overfittea y el resultado sale mentiroso
    - El orden correcto es dividir los datos y luego generar giros y recortes únicamente para entrenar; de otro modo, la evaluación se hace sobre material que el modelo ya conoce.
    - al sortear despues de copiar es casi seguro q recortes de una misma foto se repartan entre train y val, y eso sesga para arriba la estimacion
  incorrectas:
    - texto: hay que aumentar solo la validación
      error: aumentaste el conjunto equivocado
    - texto: Conviene partir primero y después generar las copias únicamente en validación y prueba, que son los conjuntos más chicos, dejando el entrenamiento con las imágenes originales.
      error: aumentaste el conjunto equivocado
    - texto: augmentation va despues del split, solo en test
      error: aumentaste el conjunto equivocado
    - Primero aumentar, después partir, pero estratificando.
    - no hay fuga, el problema es q tarda mas
    - Quedarían versiones de una misma imagen en entrenamiento y en validación, y el puntaje saldría pesimista.
    - las copias hacen la validacion mas dificil y baja el accuracy
    - Las copias cruzan la partición, así que el error de validación sobreestima el real.
    - el aumento de datos nunca conviene
    - La validación tiene que ser más grande que el entrenamiento.
    - Hay fuga, pero se arregla mezclando mejor las copias antes de repartir.
    - es leakage, ademas las copias de train hay q pasarlas al test
    - Hay que partir primero, porque girar una imagen siempre le cambia la etiqueta.
    - creo q hay fuga con los recortes, con los giros no pq son fotos nuevas
    - El inconveniente es que al agregar copias la red tiene más parámetros que aprender y termina subajustando, sin que importe en qué momento se haga la división.
    - no hay q repartir al azar sino por orden alfabetico
    - No hace falta validación cuando se usa aumento de datos.
    - da exactamente lo mismo hacerlo antes o despues
    - Las copias deben generarse antes de repartir, pero no para agrandar la validación, sino para que los dos conjuntos compartan las mismas fotos y sean comparables.
    - las imagenes giradas no entran en la red
    - Girar y recortar son transformaciones comunes de aumento de datos.
    - la validacion sirve para elegir hiperparametros y decidir cuando cortar, y si es muy chica la estimacion tiene mucha varianza
    - El aumento de datos ayuda contra el sobreajuste.
    - no conviene hacerlo asi
    - Hay que seguir una foto y sus cinco copias durante el reparto.
    - la validacion no necesita mas ejemplos
    - copias split validacion azar
