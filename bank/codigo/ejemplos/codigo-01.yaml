diagnostico:
- correctas:
  - está bien
  - ninguno
  - No hay error.
  - nada, todo ok
  - el codigo es correcto, no veo fallas
  - sin errores, no hay fuga
  - "Está bien: el early stopping no mira el test."
  - "No tiene errores: la parada temprana usa un 20 % apartado del entrenamiento."
  - esta bien xq escala adentro del pipeline y el test se usa una sola vez
  - No encuentro nada mal; train, validación y test cumplen cada uno su papel.
  - ta bien, los 2000 de max_iter son un tope nomas, frena mucho antes
  - Ningún problema. La época se elige con validación y se informa el test, como corresponde.
  - parece q hay leakage pero no, validation_fraction sale de train
  - Es correcto, y la diferencia de dos puntos con el lote es ruido de muestreo.
  - para mi no hay nada mal, reporta el accuracy de test y no el maximo de la curva
  - "No hay ningún error. El máximo de la curva puede ser algo optimista porque con él se eligió la época, pero no es lo que se informa: se informa el test, que quedó intacto."
  - lo mire varias veces y creo que esta todo bien, el scaler no ve el test, la red corta sola con su propia validacion y el lote da parecido
  - "El procedimiento es válido: se separan los datos antes de entrenar, la red aparta una porción interna para decidir cuándo detenerse y además se evalúa con filas que nunca vio."
  - no le veo falla, que el lote de un poquito menos que el test no es overfitting ni nada raro, son muestras distintas y siempre varia algo
  - Cero errores, el script está bien planteado.
  - no veo ningún error
  - todo ok
  incorrectas:
  - está mal
  - hay fuga de datos
  - texto: el early stopping mira el test
    error: viste un error donde no lo había
  - texto: "Tiene un error: la parada temprana usa un 20 % apartado del test."
    error: viste un error donde no lo había
  - texto: La cantidad de épocas se decide con el conjunto de prueba y después se informa ese mismo conjunto, de modo que el accuracy queda contaminado y resulta optimista frente al del lote.
    error: viste un error donde no lo había
  - falta estandarizar los atributos
  - sobreajusta, demasiadas epocas
  - El código no es correcto, falta validación.
  - esta mal xq escala afuera del pipeline y el test se usa dos veces
  - Está bien, salvo que el scaler se ajusta con todos los datos.
  - no hay error en el split pero max_iter=2000 hace que la red memorice
  - Está bien porque la época se elige con el test, como corresponde.
  - el codigo anda bien, el error es que tendria que informar el maximo de la curva
  - Usa accuracy con clases desbalanceadas, y eso esconde que no detecta a los que no entregan.
  - el lote viene de otra distribucion, por eso baja el accuracy
  - "La red entrena muy pocas épocas y no llega a converger: el learning rate es tan alto que diverge, y por eso el accuracy se queda en un valor bajo en los tres conjuntos."
  - creo que el problema es que nunca separa un conjunto de validacion, solo hay train test y lote, entonces no tiene con que decidir cuando parar y termina usando el test
  - Elige los hiperparámetros con el test y después informa ese mismo test.
  - Un MLP es una red de capas densas que se entrena con descenso de gradiente.
  - la red tiene una capa oculta de 32 neuronas
  - hay que ver de donde salen las filas con que se decide cuando parar
  - early stopping validacion test lote
  - Elige la época con el test.
  - Son demasiadas épocas.
- correctas:
  - El código está bien.
  - "No hay errores: se escala dentro del pipeline y la parada temprana usa una parte del entrenamiento."
  - No le veo nada malo, lo prueba con casos que no usó para aprender.
  - "Lo revisé buscando fuga y no encontré: el scaler se ajusta con train, la validación sale de ahí mismo y el test queda aparte. Que el máximo de la curva dé algo más alto es esperable. Está bien."
  - La diferencia con el lote no es un error, es ruido de muestreo. Ninguno.
  - Todo OK, early_stopping usa validation_fraction y no el test set.
  - nada, esta bein el codigo
  incorrectas:
  - El error es que la parada temprana mira el conjunto de test para decidir la época, con lo cual el accuracy informado está inflado.
  - Entrena una red de una capa oculta con parada temprana.
  - "Hay error: la parada temprana usa validación sacada del test."
  - No hay error, el código está bien. El máximo de la curva es la estimación más honesta de las tres.
  - "Está bien: la parada temprana usa validación, sacada del lote, y no toca el test."
- correctas:
  - No veo errores. El early stopping aparta un 20% del train y el test recién se toca al final.
  - nada, el scaler va en el pipeline y la red corta mirando su propia validacion
  - Primero sospeché de la parada temprana, pero validation_fraction sale de X_train, así que no hay fuga. Es correcto.
  - Ningún error, train, test y lote están bien separados
  - ta bien, no hay leakage
  - El código es correcto; que el máximo de la curva dé un poco más que el test es esperable.
  incorrectas:
  - Elige la época mirando el test y después informa ese mismo test.
  - La red sobreajusta porque 2000 iteraciones son demasiadas para tan pocas filas
  - Falta estratificar y eso invalida el resultado, por eso el lote da menos
  - "Está bien: la parada temprana usa validación, sacada del test."
  - La parada temprana usa validación sacada del entrenamiento, y eso es un error porque filtra información.
- correctas:
  - está bien, no veo ningún error
  - Nada, el early stopping usa una parte del train y el test queda aparte
  - creo que no hay errores, escala dentro del pipeline
  - ninguno, que test y lote difieran dos puntos es normal con tan pocas filas
  - El código es correcto. Separa bien los conjuntos. Informa el test y no el máximo de la curva.
  incorrectas:
  - la red sobreajusta porque en el lote da menos
  - La parada temprana usa el test como validación, así que hay fuga
  - Está bien, porque la parada temprana elige la época mirando el test
  - está bien, o quizá hay fuga en el escalado
impacto:
- correctas:
  - el test queda intacto, la conclusión vale
  - test no visto, conclusion valida
  - Para con validación, no con test. Se sostiene.
  - no hay fuga al test, tiene razon
  - el test no decide nada asi que vale
  - "Estimación honesta: el test sólo mide. Es correcta."
  - La red elige la época con una validación interna y el test no interviene, así que la conclusión vale.
  - el early stopping usa un pedazo de train, nunca toca el test, esta bien informar ese numero
  - Como el test no se usó ni para entrenar ni para elegir, su accuracy es insesgado y lo que concluye es cierto.
  - se puede confiar en la conclusion pq el test son datos que el modelo jamas vio
  - "Ningún impacto: el test es independiente del ajuste y la diferencia con el lote es efectivamente azar."
  - la conclusion se sostiene, no hay leakage, el corte de epocas se decide con el 20% de train
  - "El máximo de la curva puede estar inflado, pero el test no participó de la elección: la conclusión es válida."
  - test y lote son filas nuevas q no influyeron en nada, la diferencia es ruido y la conclusion esta ok
  - Vale lo que dice, porque el conjunto de prueba se mira una única vez, al final.
  - Por dentro la red aparta parte del entrenamiento, mide ahí cada época y se queda con la mejor. El test queda afuera de todo eso, por lo que es una buena estimación y la conclusión es correcta.
  - no pasa nada malo, frena cuando la validacion deja de mejorar y esa validacion no es el test, entonces el numero de test es creible y que el lote de un poco distinto es casualidad
  - "La conclusión es razonable: ninguna decisión se tomó mirando el test, y además con tan pocas filas de prueba un par de puntos de diferencia entran en la variabilidad del muestreo."
  - creo que tiene razon el que lo escribio, el test se guardo hasta el final sin usarlo para tunear nada, asi que sirve para estimar como anda con alumnos nuevos
  - El holdout no se contamina, de modo que reportarlo es lo correcto.
  parciales:
  - texto: el test no participa de ninguna decision
    ideas: [1]
  - texto: La época se elige con una validación sacada del entrenamiento, sin mirar el test.
    ideas: [1]
  - texto: por dentro aparta un 20% de train, va midiendo ahi y corta cuando no mejora, al test ni lo toca
    ideas: [1]
  - texto: la conclusión vale
    ideas: [2]
  - texto: "Tiene razón: hay que informar el test y lo del lote es azar."
    ideas: [2]
  - texto: ningun impacto, lo que concluye es correcto y se sostiene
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
  - la conclusión no vale
  - texto: el test decide cuando parar, es optimista
    error: viste un error donde no lo había
  - texto: La red elige la época mirando el test, así que la estimación está inflada y la conclusión no se sostiene.
    error: viste un error donde no lo había
  - texto: Como la parada temprana consulta el conjunto de prueba en cada época, el modelo se va adaptando a esas filas; por eso el lote da menos, y la diferencia no es azar sino sobreajuste al test.
    error: viste un error donde no lo había
  - el test queda intacto, la conclusion no vale
  - Para con test, no con validación. Se sostiene.
  - La red elige la época con el lote y el test no interviene, así que la conclusión vale.
  - el test no participa, pero lo que hay que informar es el maximo de la curva
  - La conclusión vale porque el test no se tocó, y además el máximo de la curva es una estimación pesimista.
  - no hay fuga, aunque la caida en el lote demuestra que cambio la distribucion
  - el scaler vio el test y el accuracy sale inflado
  - La red entrena las 2000 épocas y memoriza el ruido del entrenamiento, de manera que no generaliza; el accuracy del test no sirve y habría que descartar lo que concluye el autor.
  - predice siempre la clase mayoritaria, no detecta a los positivos y la conclusion es falsa
  - El accuracy es la proporción de aciertos sobre el total de filas.
  - la red ajusta sus pesos con backpropagation en cada epoca
  - depende de como se mire, algo influye
  - La estimación es optimista y la conclusión no vale.
  - "Separar un conjunto de validación y elegir la época con él: curva.append(red.score(X_val, y_val)). El test se usa una sola vez, al final."
- correctas:
  - Test intacto; la conclusión vale.
  - La red decide cuándo parar con una validación interna, así que el test es independiente y la conclusión es válida.
  - Para decidir cuándo frenar usa unos casos aparte y los de la nota final no los toca, así que tiene razón.
  - Por dentro aparta un pedazo de train para elegir la época y el test recién aparece al final, entonces el número es honesto y la conclusión se sostiene. Con un test tan chico un par de puntos de diferencia es normal.
  - "No hay fuga: el test no interviene en la parada. Es correcto informarlo."
  - El early stopping va con un validation split; el test accuracy es unbiased y la conclusión es válida.
  - para cn validacion y el test no se usa pa nada, asi q la conclusion bale
  parciales:
  - texto: La red reserva una fracción del entrenamiento, sigue ahí el accuracy época por época y se queda con los pesos de la mejor, sin consultar en ningún momento el test ni el lote.
    ideas: [1]
  - texto: La época se elige con validación; no sé qué decir de la conclusión.
    ideas: [1]
  incorrectas:
  - La red se ajusta al test durante la parada temprana, y la caída en el lote lo demuestra; la conclusión no vale.
  - El accuracy del lote da un poco menos que el del test.
  - La época se elige con el test y la validación no participa. La estimación es honesta y la conclusión vale.
  - La época se elige con validación y la conclusión vale. El máximo de la curva también es una estimación insesgada.
  - La época se elige con validación y el test no participa. La estimación es optimista y la conclusión vale.
- correctas:
  - test no se usó para elegir, vale
  - La red separa una parte del train para decidir cuándo frenar. El test queda intacto, entonces su accuracy es insesgado y lo que concluye es correcto.
  - como el early stopping no mira el test no hay optimismo, los 2 puntos con el lote son ruido de muestreo. se sostiene
  - Por dentro se guardan los pesos de la mejor época según un holdout interno; test y lote son datos nunca vistos. Tiene razón en informar el test.
  - "No hay fuga: ni el scaler ni la elección de época ven el test. Conclusión válida."
  - El único número algo inflado es el máximo de la curva, porque con esa validación se eligió la época. El del test es limpio, así que le creo al autor.
  parciales:
  - texto: La conclusión es válida.
    ideas: [2]
  - texto: La red aparta un 20% del entrenamiento y corta cuando ese puntaje deja de mejorar.
    ideas: [1]
  incorrectas:
  - Gana la época que tuvo suerte en el test, así que el accuracy es optimista y la conclusión no vale.
  - El lote viene de otra distribución, hay drift, por eso baja y no se puede confiar en el test
  - La época se elige con validación y el test no participa, por eso la estimación es optimista y la conclusión no vale.
- correctas:
  - el test no se usó para nada del entrenamiento, así que la conclusión es válida
  - Para con un pedazo del train y evalúa en datos no vistos; vale lo que dice
  - creo que vale, la diferencia con el lote es ruido de muestreo y el test está limpio
  - La validación interna decide cuándo frenar. El test es independiente. Se puede confiar en ese número.
  incorrectas:
  - La época se elige con el test y la validación no participa; la conclusión vale
  - La época se elige con validación, así que lo honesto es informar el máximo de la curva
  - El test no participa, pero el lote da menos porque cambió la distribución, y la conclusión no vale
correccion:
- correctas:
  - no hace falta
  - nada
  - No cambiaría nada.
  - lo dejo como esta
  - ninguna, está bien así
  - no es necesario corregir
  - sin cambios
  - "No hace falta: la validación del early stopping ya sale del entrenamiento."
  - nada q tocar, el test se usa una sola vez y el scaler esta en el pipeline
  - No hay nada que arreglar; informaría el accuracy del test tal cual.
  - lo dejaria igual xq max_iter es solo un tope y la red frena sola
  - No requiere corrección. Como mucho, agregaría un intervalo de confianza al informar.
  - no hace falta separar otra validacion, ya lo hace validation_fraction, queda asi
  - "Ninguna modificación: el procedimiento es el correcto de principio a fin."
  - yo no modificaria ninguna linea, el codigo ya hace lo que tiene que hacer
  - No hace falta corregir nada, porque la época se elige con filas apartadas del entrenamiento y el test queda reservado para la medición final, que es justamente lo que se informa.
  - creo que nada, se podria probar con mas datos si uno quiere afinar pero no es un error, asi como esta el numero de test es honesto y sirve
  - "Mantendría el script tal como está: ya escala dentro del pipeline, ya tiene parada temprana y además comprueba el resultado con un lote posterior que da parecido."
  - no se necesita ningun arreglo, la diferencia chiquita con el lote es normal y no hay que salir a cambiar el modelo por eso
  - Así está perfecto, no precisa ajustes.
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - hace falta corregirlo
  - texto: parar con validacion en vez de con el test
    error: corregiste algo que estaba bien
  - texto: Separaría un conjunto de validación, porque ahora el early stopping usa el test.
    error: corregiste algo que estaba bien
  - texto: Hay que partir el entrenamiento en dos y decidir la época con esa parte nueva, ya que tal como está la red consulta el test para frenar y el accuracy informado queda contaminado.
    error: corregiste algo que estaba bien
  - early_stopping=False
  - falta escalar
  - bajar max_iter a 50 para que no sobreajuste
  - Informar el máximo de la curva en lugar del test.
  - no hace falta, la validacion del early stopping ya sale del test
  - No cambiaría nada, salvo sacar el scaler del pipeline y ajustarlo con todo X.
  - lo dejo como esta pero informo el accuracy de entrenamiento
  - Nada en el modelo; sí hay que arreglar la fuga del escalador.
  - no lo dejaria igual xq max_iter es enorme y la red no frena sola
  - Cambiar el accuracy por F1, porque las clases están muy desbalanceadas.
  - usar GroupKFold
  - Elegir la época que dé mejor accuracy en el lote y reportar ese valor.
  - yo entrenaria con train y test juntos y despues mediria de nuevo en test, asi la red ve mas datos y el numero que se informa es mas confiable
  - Es imprescindible agregar dropout y regularización L2, porque la brecha entre el test y el lote prueba que la red memorizó y así no se puede informar ningún resultado.
  - agregar parada temprana que no tiene
  - La parada temprana es una forma de regularizar una red.
  - el pipeline encadena el escalador con el clasificador
  - cambiaria algunas cosas del modelo
  - max_iter=50
  - Elegir la época con el test.
  - No hace falta la validación.
  - "No hay error: el código está bien. Estandariza dentro del pipeline y elige C y gamma con validación cruzada."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "No hay error: el código está bien. El filtro de afuera no mira la etiqueta y la selección está dentro del pipeline."
  - "No hay error: el código está bien. Los píxeles tienen la misma unidad y PCA está dentro del pipeline."
- correctas:
  - "No es necesario modificar nada: el procedimiento es correcto."
  - Lo dejaría tal cual.
  - Yo no tocaría nada, ya escala en el pipeline y para con validación propia; como mucho, un test más grande daría un número menos ruidoso, pero no es un error.
  - No hay que sacar la parada temprana ni nada, queda así.
  - Ningún fix, el pipeline está OK.
  - nada, no ase falta
  incorrectas:
  - Pasaría el test como conjunto de validación de la parada temprana, para que la red frene justo donde mejor generaliza.
  - La parada temprana es una forma de regularizar.
  - Hace falta cambiar la validación por el test.
  - No hace falta cambiar nada. Eso sí, el número a informar es el máximo de la curva.
  - No hace falta cambiar nada, porque el escalador ya se ajusta con todas las filas, como corresponde.
- correctas:
  - Lo dejaría tal cual está.
  - No cambiaría nada, ya tiene validación interna para frenar.
  - ninguna correccion, a lo sumo agregaria un intervalo de confianza al informar
  - Así como está sirve, el protocolo es correcto
  - No es necesario tocar el código porque el test se usa una sola vez.
  incorrectas:
  - Hay que separar un conjunto de validación y dejar de elegir la época con el test.
  - informar best_validation_score_ en lugar del test
  - Sacar el early stopping para que llegue a las 2000 épocas
  - No hace falta cambiar nada, salvo hacer la parada temprana con el test.
  - "Hace falta cambiar la validación: no puede salir del entrenamiento."
- correctas:
  - Nada, lo dejaría así
  - creo que no cambiaría nada
  - ningún cambio, a lo sumo un test más grande para tener menos ruido
  - No hay que corregir. Ya está bien armado.
  incorrectas:
  - sacaría el early stopping
  - No hace falta, salvo informar el máximo de la curva en lugar del test
  - Hace falta cambiar la validación para que use el test
  - no hace falta, o escalar todo antes de partir
