particion:
- correctas:
  - por paciente, sino hay leakage
  - "GroupKFold por paciente: evita resultados optimistas."
  - agrupo por persona para q no la reconozca
  - Cada paciente en un único fold; evita fuga.
  - por id de paciente, sino lo memoriza
  - Por paciente, para simular pacientes nuevos.
  - group kfold, al azar se infla el resultado
  - Todas las internaciones de un paciente van al mismo fold, para que el modelo no lo reconozca en validación.
  - agrupando por paciente xq si queda en train y en validacion hay fuga de informacion
  - Con GroupKFold por paciente, porque se va a usar con gente que nunca vio y hay que evaluar eso.
  - reparto pacientes y no filas, sino el error da mas bajo que el real
  - "Ningún paciente puede estar a ambos lados: sus internaciones se parecen y la estimación saldría optimista."
  - divido los 1500 pacientes en 5 grupos asi valido siempre con personas desconocidas
  - No al azar sino por individuo, para medir la generalización a pacientes nuevos y no la memoria.
  - cada uno con todos sus registros juntos, pq sino aprende al paciente en vez del patron
  - Separo por historia clínica; de lo contrario se sobreestima el desempeño con casos ya vistos.
  - folds por grupo de paciente, si los mezclo es hacer trampa porque ya lo conoce
  - Para que no se filtre información de una misma persona, mantengo sus filas en una sola partición.
  - groups=paciente, las filas de uno estan correlacionadas y subestimaria el error
  - Hay unas cuatro internaciones por paciente. Si reparto filas al azar, el mismo aparece en entrenamiento y en validación y el modelo lo identifica; por eso armo los folds por paciente.
  - creo que por paciente, o sea que si juan esta en train no puede estar en validacion, porque sino acierta por conocer a juan y no sirve para los nuevos
  - Usaría validación cruzada agrupada, con el paciente como unidad. Así reproduce el uso real, donde siempre llegan personas no atendidas antes. Además separo la prueba del mismo modo.
  - sorteo personas enteras a cada fold, de la otra manera te queda una metrica re linda que despues no se cumple con pacientes que el hospital nunca atendio
  - Los folds deben tener pacientes disjuntos, ya que las observaciones de un mismo sujeto no son independientes y compartirlas contamina la validación, haciéndola parecer mejor de lo que es.
  - dejo todas las estadias de un mismo enfermo del mismo lado del corte, para que la validacion mida como le va con alguien que no vio en el entrenamiento
  parciales:
  - texto: por paciente
    ideas: [1]
  - texto: Uso GroupKFold con el id del paciente.
    ideas: [1]
  - texto: todas las internaciones de una persona en el mismo fold
    ideas: [1]
  - texto: Reparto los 1500 pacientes en cinco grupos y cada uno lleva todas sus filas.
    ideas: [1]
  - texto: hay q evitar que el modelo reconozca al paciente
    ideas: [2]
  - texto: Al azar la estimación saldría optimista, porque validaría con gente ya vista.
    ideas: [2]
  - texto: el riesgo es que memorice a cada persona y el error parezca menor
    ideas: [2]
  - texto: Las internaciones de alguien se parecen y eso puede inflar la validación.
    ideas: [2]
  incorrectas:
  - texto: por internacion, sino hay leakage
    error: repartiste las filas al azar
  - "GroupKFold por paciente: evita resultados pesimistas."
  - texto: Las internaciones de un paciente van a folds distintos, para que el modelo no lo reconozca en validación.
    error: repartiste las filas al azar
  - texto: reparto filas y no pacientes, sino el error da mas bajo que el real
    error: repartiste las filas al azar
  - agrupo por persona para q la reconozca
  - texto: Con StratifiedKFold, porque se va a usar con gente que nunca vio.
    error: repartiste las filas al azar
  - Por paciente, para evitar la fuga, y cada paciente tiene que aparecer en todos los folds.
  - groupkfold por paciente porque asi el error de validacion da mas bajo
  - Estandarizo con toda la tabla y armo los folds por paciente para que no haya ninguna fuga.
  - texto: Barajo las 6000 internaciones y las divido en cinco folds iguales, porque cada internación es un caso independiente y el azar garantiza que los folds sean representativos.
    error: repartiste las filas al azar
  - texto: pongo una internacion de cada paciente en cada fold, asi el modelo siempre tiene algo de historia de todos y la evaluacion es mas justa para los pacientes nuevos
    error: repartiste las filas al azar
  - Estratifico por la cantidad de días de internación, para que todos los folds tengan estadías cortas y largas; con eso alcanza para que no haya fuga entre pacientes.
  - texto: kfold comun al azar
    error: repartiste las filas al azar
  - Es un problema de regresión, con errores en días.
  - los analisis hay que estandarizarlos para la svm
  - En validación cruzada cada fold se usa una vez para validar y el resto para entrenar.
  - los armo bien para que sea representativo
  - folds pacientes validacion hospital cv
  - Por tipo de análisis, porque tienen unidades distintas.
  - Reparto las internaciones al azar, para evitar la fuga.
  - Diez folds, porque es lo habitual.
  - Puede haber un atributo con información del futuro, o filas de la misma persona en entrenamiento y validación.
- correctas:
  - agrupados por paciente para q no haya leakage
  - Todas las internaciones de una persona van al mismo fold, porque el modelo se va a usar con gente nueva y hay que simular eso.
  - GroupKFold con el id de paciente, si no lo reconoce y el error da mas bajo q el real
  - Reparto los 1500 pacientes y no las 6000 filas. Las internaciones del mismo paciente se parecen, y si quedan de los dos lados es como copiarse.
  - por paciente, xq sus filas no son independientes
  - Sin que ningún paciente esté en train y validación a la vez, para no sobreestimar el desempeño.
  parciales:
  - texto: Los armo por paciente, con GroupKFold.
    ideas: [1]
  incorrectas:
  - Al azar, así cada fold es representativo.
  - estratificados por dias, por el desbalance
  - Pongo una internación de cada paciente en cada fold, así el modelo conoce a todos y la evaluación es justa.
  - Por internación, con KFold. Si un paciente queda solo en validación, el resultado sale optimista.
  - Por paciente, con GroupKFold. Si un paciente queda en entrenamiento y en validación, el resultado sale pesimista.
- correctas:
  - Por paciente, para evitar fuga.
  - Agrupo por paciente, de modo que ninguno aparezca en entrenamiento y validación a la vez, porque el modelo se usará con pacientes nuevos.
  - Todas las internaciones de una persona van juntas, porque si no la reconoce y parece mejor de lo que es.
  - Hay unas cuatro internaciones por persona y se parecen entre sí, así que repartiría pacientes enteros; si no, el error sale más bajo que el que va a tener con desconocidos. La prueba final la separaría igual.
  - Al azar por fila no, porque daría optimista; los armo por paciente.
  - GroupKFold(groups=patient_id), para que no haya leakage entre train y val.
  - x pasiente, sino el mismo qeda en los dos lados y da inflado
  parciales:
  - texto: Con GroupKFold por paciente.
    ideas: [1]
  - texto: Haría cinco folds repartiendo a los 1500 pacientes, unos 300 en cada uno, y cada paciente se lleva consigo todas sus internaciones, tenga una o tenga diez, usando su identificador como grupo.
    ideas: [1]
  - texto: Los armo por paciente, aunque no recuerdo la razón.
    ideas: [1]
  incorrectas:
  - Los armo al azar por internación, cuidando que cada paciente aparezca en todos los folds, porque así el modelo conoce su historia y la estimación es más realista.
  - Usaría cinco folds, que es lo habitual.
  - Por paciente, para que no salga optimista. StratifiedKFold haría lo mismo automáticamente.
  - Por paciente, con GroupKFold, porque si uno queda en ambos lados el resultado sale pesimista.
- correctas:
  - agrupando por paciente, para que el mismo no esté en train y validación
  - GroupKFold con el id de paciente, porque se va a usar con gente nueva
  - Creo que separaría por persona, si no hay fuga y el error da más bajo que el real
  - Las cuatro internaciones de alguien van al mismo fold, así el modelo no lo reconoce al validar
  - Reparto pacientes, no filas. Las internaciones de uno se parecen entre sí. Mezclarlas daría un resultado optimista.
  incorrectas:
  - Por paciente, de modo que cada uno tenga internaciones en todos los folds
  - Al azar por internación y estratificando por días, así cada fold representa a los pacientes nuevos
arbol:
- correctas:
  - overfitting, bajo max_depth
  - Sobreajusta; reduzco la profundidad.
  - memoriza, subir min_samples_leaf
  - "Alta varianza: aumento ccp_alpha."
  - sobreajuste, menos hojas
  - Overfit. Profundidad máxima hacia abajo.
  - sobreajusta, hay q podarlo mas
  - Está sobreajustando, así que disminuyo la profundidad máxima del árbol.
  - tiene overfitting, le bajo el max depth o le subo el minimo de muestras por hoja
  - Se aprendió de memoria el entrenamiento; limito la profundidad para que sea más chico.
  - esta overfiteado, aumentaria min_samples_split para q corte menos
  - Ajusta el ruido y no generaliza. Subo el alfa de poda.
  - "no es subajuste, es sobreajuste: achico max_leaf_nodes"
  - Es demasiado complejo para los datos; le permito menos niveles.
  - mucha varianza y poco sesgo, pido mas datos por hoja
  - La brecha enorme indica sobreajuste. Restrinjo la altura a un valor menor.
  - bajaria la profundidad xq esta sobre ajustando
  - "Quedó sobreentrenado: incremento el tamaño mínimo de las hojas."
  - se pego demasiado al train, lo hago menos profundo
  - Un error casi nulo en entrenamiento y alto en validación es sobreajuste. Bajaría max_depth para que el árbol no llegue a aislar cada internación en su propia hoja.
  - creo que se memorizo los pacientes y con los nuevos le va mal, asi q le recorto la profundidad, por ejemplo de ilimitada a 5
  - Sobreajusta. Hay que regularizarlo subiendo min_samples_leaf; el error de entrenamiento va a aumentar, pero el de validación debería bajar. Además lo elegiría por validación cruzada.
  - crecio de mas y aprendio detalles que no se repiten, lo tipico de un arbol sin limite. muevo max_depth para abajo hasta que mejore validacion
  - El modelo tiene exceso de capacidad y no generaliza, como casi siempre pasa con un árbol completo. Lo simplifico con una penalización mayor por cantidad de hojas.
  - anda perfecto en train y mal en val o sea overfitting, la solucion es un arbol mas corto, decrementando la profundidad maxima
  parciales:
  - texto: overfitting
    ideas: [1]
  - texto: Está sobreajustando.
    ideas: [1]
  - texto: memorizo el train y no generaliza, tocaria max_depth
    ideas: [1]
  - texto: La diferencia tan grande entre entrenamiento y validación muestra que tiene alta varianza.
    ideas: [1]
  - texto: bajo max_depth
    ideas: [2]
  - texto: Subo el mínimo de muestras por hoja.
    ideas: [2]
  - texto: le limitaria la profundidad a un valor mas chico
    ideas: [2]
  - texto: Aumento el alfa de poda para que el árbol quede con menos hojas.
    ideas: [2]
  - texto: "Sobreajusta: tiene varianza alta. Usaría un modelo más simple, más regularización o más datos."
    ideas: [1]
  incorrectas:
  - overfitting, subo max_depth
  - texto: Subajusta; reduzco la profundidad.
    error: confundiste sobreajuste con subajuste
  - memoriza, bajar min_samples_leaf
  - "Alta varianza: disminuyo ccp_alpha."
  - Está sobreajustando, así que aumento la profundidad máxima del árbol.
  - texto: "no es sobreajuste, es subajuste: agrando max_leaf_nodes"
    error: confundiste sobreajuste con subajuste
  - Sobreajusta. Bajo max_depth y también bajo el mínimo por hoja.
  - tiene overfitting o sea mucho sesgo, le bajo la profundidad
  - Sobreajusta; reduzco la profundidad, y así baja también el error de entrenamiento.
  - texto: El error de validación es alto porque el árbol es demasiado simple para captar el problema. Está subajustando, así que lo dejo crecer más, con mayor profundidad y hojas más chicas.
    error: confundiste sobreajuste con subajuste
  - esta sobreajustado, entonces le bajo el learning rate y le saco estimadores para que aprenda mas despacio y no se memorice siempre los mismos pacientes
  - Lo que le pasa es que los análisis están en unidades distintas y el árbol se confunde; estandarizando los atributos la brecha desaparece sin mover ningún hiperparámetro.
  - texto: underfitting, mas profundidad
    error: confundiste sobreajuste con subajuste
  - Un árbol de regresión predice el promedio de cada hoja.
  - los folds se arman por paciente
  - Erra 0,1 en entrenamiento y 4,0 en validación.
  - anda mal, cambio algun hiperparametro
  - arbol profundidad error train validacion
  - no le pasa nada, 0,1 es un error muy bueno
- correctas:
  - overfitting, menos profundidad
  - Memoriza. Subo min_samples_leaf.
  - alta varianza, aumento ccp_alpha para podarlo
  - Anda perfecto en lo que vio y mal en lo nuevo, está sobreajustado; le pondría un max_depth más chico.
  - sobreajuste, max_leaf_nodes para abajo
  - Aprendió el ruido, así que exijo más ejemplos por hoja.
  incorrectas:
  - Subajusta, subo max_depth.
  - sobreajusta, bajo el learning rate
  - Le faltan niveles para captar los casos de validación, así que lo dejo crecer sin límite de profundidad.
  - Sobreajusta. Subo max_depth.
  - Sobreajusta. Bajo min_samples_leaf.
- correctas:
  - Sobreajusta; reducir la profundidad.
  - Tiene sobreajuste, con varianza alta. Disminuiría la profundidad máxima.
  - Se aprendió los casos de memoria. Lo dejaría hacer menos preguntas seguidas.
  - Con 0,1 contra 4 está clarísimo que memoriza, debe tener hojas de una sola internación. Subiría el mínimo de filas por hoja. El error de entrenamiento va a subir, y está bien que suba.
  - "No le falta capacidad, le sobra: sobreajusta. Subo el α de poda."
  - Overfitting; min_samples_leaf ↑ o max_depth ↓.
  - sobreajsuta, bajo la profundida max
  parciales:
  - texto: Bajaría max_depth.
    ideas: [2]
  - texto: "Está sobreajustando: creció tanto que reproduce casi exactamente las internaciones de entrenamiento, ruido incluido, y esa enorme brecha con la validación es la marca típica de la varianza alta."
    ideas: [1]
  - texto: Sobreajusta, pero no me acuerdo qué hiperparámetro se toca.
    ideas: [1]
  incorrectas:
  - El árbol subajusta, como muestra el error alto de validación, así que le daría más profundidad para que pueda captar los casos que todavía erra.
  - Anda mucho mejor en entrenamiento que en validación; habría que ajustarlo.
  - Sobreajusta, así que bajo max_depth. Bajar min_samples_leaf también lo regulariza.
  - Sobreajusta, o sea que tiene sesgo alto; bajo max_depth.
- correctas:
  - overfitting, reduzco la profundidad máxima
  - Está memorizando, subiría min_samples_leaf
  - Creo que tiene mucha varianza, lo podaría aumentando ccp_alpha
  - "Sobreajuste: le pongo un max_depth más chico, tipo 5"
  - Se aprendió el train de memoria y no generaliza. Hay que simplificarlo. Limito la profundidad.
  incorrectas:
  - Subajusta, bajo max_depth
  - Sobreajusta, así que bajo min_samples_leaf para que sea más simple
boosting:
- correctas:
  - underfitting, subo n_estimators
  - Subajusta; aumento la tasa de aprendizaje.
  - mucho sesgo, mas arboles
  - "Se queda corto: más etapas."
  - subajuste, subir max_depth
  - Underfit. Learning rate hacia arriba.
  - demasiado simple, mas iteraciones
  - Está subajustando, así que aumento la cantidad de árboles.
  - tiene underfitting, le subo el learning rate o le agrego estimadores
  - "Casi no aprendió: los dos errores son altos. Paso la tasa de 0,01 a 0,1."
  - le falta capacidad, usaria arboles mas profundos en vez de stumps
  - Sesgo alto. Incremento el número de rondas de boosting.
  - "no es sobreajuste, es subajuste: pongo 500 stumps en lugar de 20"
  - Apenas se aleja de la media; necesita pasos más largos, con una tasa mayor.
  - esta underfiteado, agrando n_estimators para q siga corrigiendo
  - No ajusta ni el entrenamiento. Le doy más complejidad subiendo la profundidad.
  - subiria las etapas xq esta sub ajustando
  - "Quedó subentrenado: elevo el learning_rate y sumo árboles."
  - el modelo es muy rigido y no capta el patron, mas estimadores
  - Los errores son altos y casi iguales, lo que indica subajuste. Con veinte pasos tan chicos no llega a aprender, así que subiría bastante la cantidad de etapas.
  - creo que aprende re poco porque son pocos arbolitos y la tasa es minima, es underfitting, asi q le subo la tasa a 0.1 o por ahi
  - Subajusta. Hay que soltarlo aumentando n_estimators, siempre mirando la validación para frenar a tiempo. Además se puede probar con más profundidad.
  - le va igual de mal en train que en val, no es varianza sino bias, entonces muevo el numero de arboles para arriba
  - El ensamble es demasiado débil y está excesivamente regularizado; lo haría más flexible con una tasa de aprendizaje más alta, para que cada árbol aporte más.
  - corto antes de tiempo y todavia le queda mucho por aprender, lo dejaria correr muchas mas iteraciones, tipo mil, para que bajen los dos errores
  parciales:
  - texto: underfitting
    ideas: [1]
  - texto: Está subajustando.
    ideas: [1]
  - texto: tiene mucho sesgo, tocaria el learning rate
    ideas: [1]
  - texto: "Los dos errores son altos y parecidos: el modelo es demasiado simple y casi no aprendió."
    ideas: [1]
  - texto: subo n_estimators
    ideas: [2]
  - texto: Aumento la tasa de aprendizaje.
    ideas: [2]
  - texto: le pondria muchos mas arboles y mas profundos
    ideas: [2]
  - texto: Llevaría la cantidad de etapas de 20 a varios cientos.
    ideas: [2]
  incorrectas:
  - underfitting, bajo n_estimators
  - Subajusta; disminuyo la tasa de aprendizaje.
  - texto: mucha varianza, mas arboles
    error: confundiste subajuste con sobreajuste
  - texto: Está sobreajustando, así que aumento la cantidad de árboles.
    error: confundiste subajuste con sobreajuste
  - texto: "no es subajuste, es sobreajuste: pongo 10 stumps en lugar de 20"
    error: confundiste subajuste con sobreajuste
  - demasiado simple, menos iteraciones
  - Subajusta. Subo las etapas y agrego más regularización para darle capacidad.
  - tiene underfitting, le subo los arboles, q en boosting nunca sobreajustan
  - Subajusta porque la tasa es demasiado alta; pongo más etapas.
  - "No le pasa nada: como el error de entrenamiento y el de validación son casi iguales, el modelo generaliza perfecto y está en su mejor punto, así que no muevo ningún hiperparámetro."
  - texto: validacion da peor que train asi que hay overfitting, boosting siempre se pega al ruido, por eso bajaria la tasa a 0.001 y usaria menos arboles
    error: confundiste subajuste con sobreajuste
  - Está subajustando, y eso se arregla consiguiendo más pacientes, porque con más filas el sesgo baja solo sin necesidad de cambiar la tasa ni las etapas.
  - texto: overfitting, bajo la profundidad
    error: confundiste subajuste con sobreajuste
  - Un stump es un árbol de un solo corte.
  - boosting suma arboles que corrigen los residuos
  - Erra 4,4 en entrenamiento y 4,5 en validación.
  - no anda bien, habria que tunearlo
  - boosting tasa etapas stumps error
  - subajusta, subo C y gamma
  - Sobreajusta. Bajo la tasa.
  - Subajusta. Pongo menos etapas.
- correctas:
  - underfitting, mas arboles
  - Tiene sesgo alto. Subo el learning rate.
  - no llego a aprender, n_estimators para arriba
  - Con 20 pasitos de 0,01 casi no se movió de la media, por eso erra mucho en los dos. Lo llevaría a 1000 etapas.
  - subajuste, aumento la tasa a 0.1 y la profundidad
  - "Le falta capacidad: más rondas."
  parciales:
  - texto: Subajusta.
    ideas: [1]
  incorrectas:
  - Sobreajusta, bajo la cantidad de árboles.
  - nada, generaliza bien xq los errores son parecidos
  - Tiene varianza alta porque los stumps son inestables, entonces aumento la regularización.
  - Subajusta. Bajo la cantidad de etapas.
  - Subajusta. Bajo la tasa de aprendizaje.
- correctas:
  - Subajusta; más etapas.
  - "Hay subajuste: ambos errores son altos y parecidos. Aumentaría el número de estimadores."
  - Se quedó corto, casi no llegó a aprender. Lo dejaría dar muchos más pasos.
  - Veinte stumps multiplicados por 0,01 apenas se despegan de la media, así que tiene sesgo alto. Subiría la tasa a 0,1. Después vigilaría la validación para no pasarme.
  - "No sobreajusta, al revés: le falta ajuste. Subo la cantidad de árboles."
  - Underfitting (high bias); n_estimators ↑ o learning_rate ↑.
  - subajsuta, le pongo mas stumps
  parciales:
  - texto: Subiría la cantidad de etapas.
    ideas: [2]
  - texto: "Está subajustando: erra mucho y casi lo mismo en los dos conjuntos, lo que indica sesgo alto, un modelo que ni siquiera llegó a captar el patrón de los datos con los que se entrenó."
    ideas: [1]
  - texto: Es subajuste. Lo del hiperparámetro me lo olvidé.
    ideas: [1]
  incorrectas:
  - Sobreajusta, porque el error de validación supera al de entrenamiento, así que bajaría la tasa a 0,001 y dejaría solo diez stumps para regularizar.
  - Los dos errores dan parecidos; probaría otros valores.
  - Subajusta, así que subo las etapas. Bajar la tasa con las mismas 20 también lo arreglaría.
  - Subajusta, es decir que tiene varianza alta; subo la cantidad de etapas.
- correctas:
  - underfitting, más estimadores
  - Tiene sesgo alto, aumentaría el learning rate
  - Creo que se queda corto y no llega a aprender, subiría n_estimators
  - Subajusta, con 20 pasos de 0,01 casi no se movió de la media; pondría 1000 árboles
  - Los dos errores son altos y parecidos. Es subajuste. Agrego etapas o subo la tasa.
  incorrectas:
  - Sobreajusta, subo la cantidad de etapas
  - Los errores son parecidos, así que generaliza bien y no hay que mover nada
svm:
- correctas:
  - dominan la distancia, estandarizar
  - Su escala tapa al resto en el kernel; escalo.
  - rbf usa distancias y ganan los numeros grandes, normalizo
  - Acaparan la distancia euclídea. StandardScaler.
  - pesan mas en la distancia, z-score
  - "La magnitud mayor manda en el kernel: reescalar."
  - se comen la distancia, hay q escalar
  - El kernel RBF se basa en distancias y las plaquetas, por su escala, las dominan. Hay que estandarizar.
  - como tienen valores enormes pesan mucho mas en la distancia que el resto, lo arreglo escalando
  - Las diferencias de plaquetas son tan grandes que las demás no cuentan en ‖x−x'‖². Estandarizo en el pipeline.
  - la svm mide distancias y la variable mas grande opaca a las otras, normalizo todo entre 0 y 1
  - "No es que importen más: sus unidades inflan la distancia. Resto la media y divido por el desvío."
  - hay q llevar todo a la misma escala xq sino la distancia depende solo de plaquetas
  - La similitud entre pacientes queda decidida por el atributo de mayor rango. Aplico min-max.
  - cientos de miles contra valores de un digito, la distancia es casi pura plaqueta. estandarizaria
  - Sin escalado, esa columna eclipsa a las otras al calcular cercanía; las dejo con media 0 y varianza 1.
  - el kernel es sensible a la escala y la feature de mayor magnitud domina, uso un scaler
  - Los otros análisis resultan despreciables en la distancia. Se corrige con estandarización ajustada en entrenamiento.
  - falta normalizar, por eso los numeros gigantes aplastan a los demas en el rbf
  - El RBF calcula exp(−γ·d²), y en esa distancia una diferencia de miles de plaquetas supera cualquier diferencia en otro análisis. Lo arreglo estandarizando los atributos dentro de cada fold.
  - creo que pasa porque la svm compara que tan lejos estan los puntos y las plaquetas al ser numeros tan altos se llevan todo, asi q escalaria las variables antes
  - Los modelos de distancias siempre favorecen a la variable de mayor escala, a diferencia de los árboles. Pongo un StandardScaler antes de la SVM y además vuelvo a buscar C y γ.
  - dos pacientes parecen cerca o lejos solo segun las plaquetas porque el resto son numeritos al lado, hay que poner todas las columnas en rangos comparables
  - "Es un problema de unidades: el atributo con más varianza aporta casi toda la distancia euclidiana que usa el kernel. Tipificando cada columna, todas contribuyen de forma pareja."
  - con los datos crudos el kernel solo ve la columna de valores mas grandes, que domina sobre las otras, se soluciona con estandarizacion usando media y desvio del train
  parciales:
  - texto: las plaquetas dominan la distancia
    ideas: [1]
  - texto: El kernel usa distancias y pesa más el atributo de números grandes.
    ideas: [1]
  - texto: por su escala tapan a los demas analisis en el rbf
    ideas: [1]
  - texto: Al medirse en cientos de miles, sus diferencias hacen despreciables a las de las otras columnas en la distancia euclídea.
    ideas: [1]
  - texto: estandarizar
    ideas: [2]
  - texto: Pongo un StandardScaler en el pipeline.
    ideas: [2]
  - texto: lo arreglo normalizando todas las variables
    ideas: [2]
  - texto: Resto la media y divido por el desvío de cada atributo, calculados en entrenamiento.
    ideas: [2]
  incorrectas:
  - dominan la distancia, centrar alcanza
  - El kernel RBF se basa en distancias y las plaquetas, por su escala, casi no pesan. Hay que estandarizar.
  - texto: pesan mas en la distancia, subo C
    error: culpaste a otra cosa
  - texto: "Es que importan más: son el mejor predictor. No cambio nada."
    error: culpaste a otra cosa
  - rbf usa distancias y ganan los numeros chicos, normalizo
  - se comen la distancia, hay q escalar la variable objetivo
  - Las plaquetas dominan la distancia; estandarizo con la media de train y test juntos.
  - la escala grande domina el kernel, igual q en los arboles, asi que estandarizo
  - El RBF no usa distancias, pero prefiere los números grandes; normalizo.
  - texto: La SVM está sobreajustando a las plaquetas porque gamma es demasiado alto. Bajando gamma y C el modelo se regulariza y empieza a prestar la misma atención a todos los análisis.
    error: culpaste a otra cosa
  - texto: pasa porque las plaquetas estan muy correlacionadas con los dias de internacion y la svm siempre elige el mejor atributo, lo arreglo sacando esa columna
    error: culpaste a otra cosa
  - texto: "El problema es el kernel elegido: con uno lineal o polinómico las unidades dejan de importar, así que cambio de kernel y sigo usando los datos crudos."
    error: culpaste a otra cosa
  - texto: hay outliers, los borro
    error: culpaste a otra cosa
  - C regula cuánto se penalizan los errores.
  - los arboles solo usan el orden de los valores
  - La SVM reacciona solo a las plaquetas porque usa los datos crudos.
  - hay que preprocesar mejor
  - kernel plaquetas gamma vectores unidades
  - divido todas las columnas por mil y listo
  - texto: Pasa porque las plaquetas tienen más valores faltantes que el resto; lo arreglo imputando con la mediana.
    error: culpaste a otra cosa
  - las plaquetas dominan la distancia por su escala, con restarles la media ya quedan parejas con las demas
  - texto: El atributo de números grandes domina el kernel, y se soluciona bajando gamma hasta que pesen todos igual.
    error: culpaste a otra cosa
  - la svm le da mas peso a la primera columna de la tabla, hay que estandarizar y reordenar
  - El kernel mide distancias y las plaquetas las dominan; multiplico las plaquetas por un peso mayor para compensar.
  - texto: pasa porque hay pocos pacientes para tantos analisis, con mas datos la svm aprende sola a mirar los demas
    error: culpaste a otra cosa
  - Los números grandes dominan la distancia, así que estandarizo solo la validación y dejo el entrenamiento crudo.
  - Las plaquetas son más importantes; subo C.
  - El ingreso, por tener una escala mucho mayor, domina la varianza y la primera componente. Se evita estandarizando antes.
- correctas:
  - por la escala, dominan la distancia. estandarizar
  - El RBF depende de ‖x−x'‖² y ahí las diferencias de plaquetas tapan a todo lo demás. StandardScaler.
  - sus valores son enormes y pesan mas en la distancia euclidea, normalizo todo
  - Al medir qué tan parecidos son dos pacientes, una diferencia de 50000 plaquetas aplasta una de 2 en otro análisis. Llevo cada columna a media 0 y desvío 1, ajustando solo con train.
  - el kernel es sensible a la escala y esa variable es la mas grande; min-max
  - Hay que escalar los atributos, porque el de mayor rango se come la distancia.
  parciales:
  - texto: Lo arreglo estandarizando los atributos.
    ideas: [2]
  incorrectas:
  - Porque las plaquetas son lo más predictivo; no hay que arreglar nada.
  - sobreajusta, bajo C
  - Las plaquetas tienen muchos outliers que se vuelven vectores de soporte, así que cambio a un kernel polinómico.
  - El kernel usa distancias y las plaquetas las dominan. Estandarizo solo la variable respuesta.
  - El kernel no usa distancias sino el orden, y las plaquetas lo dominan. Estandarizo.
- correctas:
  - El kernel RBF depende de la distancia euclídea, dominada por el atributo de mayor escala. Se corrige estandarizando en el pipeline.
  - Sus números son tan grandes que al comparar dos pacientes lo demás no cuenta. Llevo todo a tamaños parecidos.
  - Una diferencia de diez mil plaquetas aplasta cualquier diferencia de creatinina cuando se calcula la distancia, así que el kernel ve solo eso. Pondría un escalador ajustado con el train de cada fold. Al bosque no le hace falta.
  - "No es que sean más importantes: pesan más en la distancia por sus unidades. Escalo los atributos."
  - exp(−γ‖x−x'‖²) queda dominado por esa feature; StandardScaler antes del SVR.
  - x la escala se comen la distansia, ai q estandarizar
  parciales:
  - texto: Lo arreglo estandarizando.
    ideas: [2]
  - texto: Pasa porque el kernel RBF mide el parecido con la distancia entre filas, y al sumar diferencias al cuadrado las de las plaquetas son millones de veces mayores que las de cualquier otro análisis.
    ideas: [1]
  - texto: Las plaquetas dominan la distancia por su escala. No recuerdo cómo se arreglaba.
    ideas: [1]
  incorrectas:
  - Pasa porque las plaquetas son el análisis más correlacionado con la duración y la SVM selecciona atributos sola; lo arreglo subiendo C para que incorpore los demás.
  - La SVM es delicada con los datos crudos y hay que prepararlos.
  - El kernel usa distancias y las plaquetas las dominan. Estandarizo la etiqueta.
  - Las plaquetas dominan la distancia, así que estandarizo. Al bosque le pasaría lo mismo sin escalar.
  - El kernel usa distancias y las plaquetas, por su escala chica, las dominan. Estandarizo en el pipeline.
- correctas:
  - las plaquetas dominan la distancia por su escala, hay que estandarizar
  - El RBF depende de distancias y esa variable tapa al resto; uso StandardScaler
  - Creo que es porque tiene números mucho más grandes y pesa más en el kernel, normalizaría todo
  - Una diferencia de 50 mil plaquetas aplasta una de 2 en hemoglobina, así que escalo los atributos
  - Los datos están sin escalar. La distancia euclídea queda definida por la columna más grande. Agrego un scaler ajustado con train.
  incorrectas:
  - Las plaquetas dominan las distancias, así que subo C para compensar
  - Pasa porque las plaquetas son lo más correlacionado con los días; estandarizo en el pipeline
  - El kernel usa distancias y las plaquetas las dominan; estandarizo con toda la tabla antes de partir
eleccion:
- correctas:
  - reentrenar con todo train y evaluar en test
  - Reajustar con todo el entrenamiento; medir en prueba.
  - refit en train completo, score en test
  - Entrenar con train+validación y testear una vez.
  - fit con todos los folds, despues holdout
  - Ajuste final con todo el desarrollo, error en test.
  - reentreno con todo menos test y mido ahi
  - Lo reentreno con todos los datos de entrenamiento y lo evalúo una sola vez en el conjunto de prueba.
  - volver a entrenar el elegido con train entero y reportar el error del test
  - Junto entrenamiento y validación para el ajuste definitivo, y calculo el error con los pacientes reservados.
  - primero refit con los mejores hiperparametros sobre todo el train, segundo predecir el test
  - "No informo el de validación cruzada: reajusto con el entrenamiento completo y mido en la prueba."
  - medirlo en test, pero antes fitearlo de nuevo con todo el set de entrenamiento
  - Entrenarlo otra vez sin dejar ningún fold afuera y probarlo con los datos apartados al principio.
  - lo ajusto con el 80% completo y lo corro en el 20% q nunca toque
  - Rehago el pipeline con la totalidad del entrenamiento y abro el test una única vez.
  - 1) reentrenar con todo el train 2) sacar la metrica en el test set
  - Un último entrenamiento con todas las filas de train, y la evaluación final sobre la prueba intacta.
  - uso todos los datos de cv para entrenarlo y despues lo testeo con los q guarde
  - Falta reajustar el modelo elegido con todo el conjunto de entrenamiento, ya con los hiperparámetros fijos, y medirlo una sola vez en la prueba. Ese es el error que se informa.
  - creo que hay que entrenarlo de vuelta con todo lo que no es test y recien ahi ver cuanto erra en el test, sin volver a tocar nada
  - Como empatan me quedo con el bosque. Lo entreno con el entrenamiento completo y lo evalúo en la prueba, que además tiene que estar separada por paciente.
  - los modelos de los folds eran solo para elegir, ahora armo uno con todo el train y le paso el conjunto de testeo para tener el numero final
  - "El error siempre se reporta sobre datos que no intervinieron: primero aprovecho todas las filas de entrenamiento y validación para ajustarlo, y luego lo aplico al conjunto reservado."
  - reentrenamiento sobre el total de los datos de entrenamiento y evaluacion unica en el hold out, que da la estimacion honesta en dias
  parciales:
  - texto: reentrenar con todo el train
    ideas: [1]
  - texto: Reajustarlo con el entrenamiento completo.
    ideas: [1]
  - texto: juntar train y validacion y volver a fitear con los hiperparametros elegidos
    ideas: [1]
  - texto: Entrenar el modelo definitivo con todas las filas de los folds y guardarlo.
    ideas: [1]
  - texto: evaluar en test
    ideas: [2]
  - texto: Medirlo una sola vez en el conjunto de prueba.
    ideas: [2]
  - texto: predecir el test y calcular el error en dias
    ideas: [2]
  - texto: Lo pruebo con los pacientes que aparté al principio e informo ese número.
    ideas: [2]
  incorrectas:
  - texto: reentrenar con test y evaluar en train
    error: usaste la prueba para entrenar o elegir
  - Reajustar con todo el entrenamiento; medir en entrenamiento.
  - texto: Entrenar con train+test y testear una vez.
    error: usaste la prueba para entrenar o elegir
  - Lo reentreno con todos los datos de entrenamiento y lo evalúo en el conjunto de validación.
  - texto: volver a entrenar con el dataset entero, prueba incluida, y reportar el error del test
    error: usaste la prueba para entrenar o elegir
  - refit con un solo fold, score en test
  - texto: Reajusto con todo el entrenamiento, mido en la prueba y, si da mal, retoco los hiperparámetros y repito.
    error: usaste la prueba para entrenar o elegir
  - texto: reentreno los dos con todo train, los mido en test y me quedo con el mejor
    error: usaste la prueba para entrenar o elegir
  - texto: Ajusto el umbral y la profundidad con la prueba, reentreno con todo y mido en la prueba.
    error: usaste la prueba para entrenar o elegir
  - "No falta nada: el 2,8 ± 0,3 de la validación cruzada ya es una estimación insesgada, así que se informa directamente ese valor con su desvío y se despliega el modelo del mejor fold."
  - texto: como estan empatados hay que desempatar con el conjunto de prueba, y despues informo el error del ganador en ese mismo conjunto porque son datos que nunca vio
    error: usaste la prueba para entrenar o elegir
  - Primero promedio los errores de entrenamiento y de validación, y después le sumo el desvío para informar siempre el peor caso que puede esperar el hospital.
  - "La diferencia es menor que el desvío: empatan."
  - elegiria el bosque porque es mas facil de ajustar
  - Hay que entregar el pipeline y monitorearlo en producción.
  - faltan dos pasos para informar el error
  - train test error modelo final
  - calcular la media y el desvio
  - Terminar de ajustarlo y ver cómo anda.
  - texto: Lo reajusto con entrenamiento y prueba juntos, y mido el error sobre todas las internaciones.
    error: usaste la prueba para entrenar o elegir
  - reentreno con todo el train y vuelvo a medir en los mismos folds, ese es el error q informo
  - texto: Mido varias veces en la prueba con distintas semillas y reporto la mejor, después de reajustarlo.
    error: usaste la prueba para entrenar o elegir
  - tomo el modelo del fold que mejor dio y reporto su error de validacion como error final
  - Reajustarlo con todo el entrenamiento y reportar el error de entrenamiento.
  - Desempatar con la prueba.
- correctas:
  - Refit con los hiperparámetros elegidos sobre todos los datos de desarrollo, y una única medición en el conjunto de prueba.
  - fit final con train+val, despues el error en el holdout q no toque
  - Junto todos los folds y entreno de nuevo el ganador. Recién ahí abro los pacientes que había apartado al principio y reporto lo que dé.
  - 1) ajustarlo con el entrenamiento completo 2) test una sola vez
  - Medirlo en prueba, después de haberlo vuelto a entrenar con todo lo que no es prueba.
  parciales:
  - texto: Evaluarlo en el conjunto de prueba.
    ideas: [2]
  incorrectas:
  - Promediar los folds e informar 2,8 ± 0,3.
  - probar los dos en test y quedarme con el mejor
  - Hacer un test estadístico entre los dos y graficar la matriz de confusión.
  - Reajustarlo con todo, incluida la prueba, y medirlo una sola vez en la prueba.
  - Reajustarlo con todo el entrenamiento y medirlo una sola vez en ese mismo entrenamiento.
- correctas:
  - Reentrenar con todo train; medir test.
  - Se reajusta el modelo elegido con todo el conjunto de entrenamiento y se lo evalúa una única vez en el de prueba.
  - Enseñarle de nuevo con todos los casos menos los guardados, y tomarle examen una sola vez con esos.
  - Primero lo vuelvo a entrenar con los hiperparámetros elegidos usando todos los folds juntos, y después abro el test, mido y ese es el número que informo. El de validación cruzada queda algo optimista porque lo usé para elegir.
  - "No informo el 2,8: reentreno con todo el entrenamiento y reporto lo que dé la prueba."
  - Refit en el full train set y un solo score en el held-out test.
  - reentrenar c todo el train y medir una ves en test
  parciales:
  - texto: Medirlo una sola vez en la prueba.
    ideas: [2]
  - texto: Hay que volver a ajustar el modelo elegido, con su pipeline y sus hiperparámetros ya fijos, usando todas las filas de entrenamiento juntas, porque en la validación cruzada cada ajuste vio solo una parte.
    ideas: [1]
  - texto: Uno es evaluarlo en el test; el otro paso no me sale.
    ideas: [2]
  incorrectas:
  - Falta medir los dos modelos en la prueba varias veces, retocando hiperparámetros, e informar el mejor valor que se consiga, que es el potencial real del modelo.
  - Falta hacer la evaluación final y escribir el informe.
  - Reajustarlo con toda la prueba y medirlo una sola vez en el entrenamiento.
  - Reentrenar con todo el entrenamiento y medir en la prueba. Si da mal, se cambian hiperparámetros y se vuelve a medir ahí.
  - Reajustarlo con todo el entrenamiento, prueba incluida, y medirlo una sola vez en la prueba.
- correctas:
  - reentrenar con todo el train y evaluar en test
  - Lo ajusto con todos los datos de desarrollo y reporto el error en el conjunto de prueba, una única vez
  - Creo que falta el refit con el entrenamiento completo y después medir en el test guardado
  - Junto los folds, entreno de nuevo, y lo pruebo con los pacientes que aparté al principio
  - Primero vuelvo a entrenar el elegido con todo menos la prueba. Después lo corro en la prueba. Ese número es el que informo.
  parciales:
  - texto: Evaluarlo en el conjunto de test
    ideas: [2]
  incorrectas:
  - Reajustarlo con todos los datos, prueba incluida, y medirlo una sola vez en la prueba
  - Reajustarlo con todo el entrenamiento y medir los dos en la prueba para quedarme con el mejor
  - Medirlo en la prueba y retocar los hiperparámetros según ese resultado antes de informar
