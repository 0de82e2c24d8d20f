respuesta:
- correctas:
  - grilla conjunta y validación cruzada
  - Buscar C y γ juntos, con validación.
  - grid search de ambos con cv
  - Los dos a la vez; puntuar en validación.
  - GridSearchCV sobre C y gamma
  - probar combinaciones y medir en validacion
  - Random search de pares (C, γ) con k-fold.
  - Buscaría C y γ en conjunto, en una grilla, y elegiría por validación cruzada en vez de entrenamiento.
  - no de a uno sino los dos juntos, y no con accuracy de train sino de validacion
  - Los ajustaría simultáneamente porque interactúan, y compararía sobre datos que el modelo no usó para entrenar.
  - q pruebe todas las combinaciones de C y gamma y se quede con la de mejor cross validation
  - Usaría un conjunto de validación para elegir, y exploraría los dos hiperparámetros al mismo tiempo.
  - el mejor C depende de gamma asi que grilla 2d, y evaluar con folds xq train premia memorizar
  - Una búsqueda conjunta en escala logarítmica, puntuada con CV; además dejaría la prueba para el final.
  - creo que haria un gridsearch con los dos parametros y miraria el score de validacion
  - Optimizar el par completo, no en forma secuencial, y seleccionar por el desempeño en un holdout de validación.
  - tunear ambos en simultaneo y siempre decidir con validacion, nunca con entrenamiento
  - Cambiaría la búsqueda por separado por una malla de valores, y el accuracy de entrenamiento por el validado.
  - cruzar cada C con cada gamma y ver cual anda mejor en datos apartados para validar
  - "Primero, C y γ se compensan entre sí, así que hay que recorrerlos juntos en una grilla. Segundo, el accuracy de entrenamiento favorece el sobreajuste: hay que comparar con validación cruzada."
  - le diria que arme una tabla con todos los pares de valores en vez de fijar uno y mover el otro, y que para elegir use k fold pq en train siempre gana el q memoriza
  - Elegir con los mismos datos del ajuste lleva a valores enormes, de modo que usaría validación. Y como el óptimo de uno cambia con el otro, haría una única búsqueda sobre ambos.
  - dos cosas, que no mida en entrenamiento sino con cross val, con el scaler adentro del pipeline, y que varie C y gamma a la par con potencias de 10
  - Reemplazaría los dos pasos por una sola búsqueda en cuadrícula sobre las combinaciones de C y γ, y me quedaría con la que tenga el mejor accuracy promedio en los folds de validación.
  - haciendolo de a uno se pierde combinaciones buenas, tiene q buscarlos juntos, y ademas separar una parte de validacion para comparar los modelos en vez de usar el train
  parciales:
  - texto: buscar C y gamma juntos
    ideas: [1]
  - texto: Haría una grilla con todas las combinaciones de los dos hiperparámetros.
    ideas: [1]
  - texto: que los ajuste a la vez xq el mejor C depende del gamma, la otra no se
    ideas: [1]
  - texto: "Como C y γ regulan la misma flexibilidad y se compensan, no conviene fijar uno para elegir el otro: recorrería los pares en conjunto, en potencias de diez."
    ideas: [1]
  - texto: usar validacion cruzada
    ideas: [2]
  - texto: Elegiría con el accuracy de validación y no con el de entrenamiento.
    ideas: [2]
  - texto: que no mire train xq sobreajusta, que use k fold, y que escale los datos
    ideas: [2]
  - texto: El accuracy de entrenamiento premia a los modelos que memorizan, así que en los dos pasos compararía los candidatos sobre un conjunto de validación separado.
    ideas: [2]
  - texto: Elijo con validación cruzada, con los mismos folds para todos. La preparación va dentro de un pipeline. La prueba se usa una sola vez, al final.
    ideas: [2]
  incorrectas:
  - texto: grilla conjunta y elegir con el test
    error: elegiste hiperparámetros con la prueba
  - Buscar C y γ juntos, con el accuracy de entrenamiento.
  - texto: Buscaría C y γ en conjunto, en una grilla, y elegiría por el conjunto de prueba en vez de entrenamiento.
    error: elegiste hiperparámetros con la prueba
  - no los dos juntos sino de a uno, y no con accuracy de train sino de validacion
  - q pruebe todas las combinaciones de C y gamma y se quede con la de mayor error en cross validation
  - texto: Grilla de C y γ con validación cruzada, y después retocarlos hasta que mejore el test.
    error: elegiste hiperparámetros con la prueba
  - buscarlos juntos con cv, aunque en realidad son independientes y el mejor C no depende de gamma
  - Usaría validación y una grilla conjunta, y además sacaría el escalado porque la SVM no lo necesita.
  - como train favorece los modelos mas simples, haria grid search de los dos con validacion
  - texto: "El problema es el orden: γ define la forma del kernel, así que se elige primero, y recién después se ajusta C con ese γ fijo. Con ese cambio el procedimiento queda correcto."
    error: solo cambiaste el orden de la búsqueda
  - texto: le cambiaria que pruebe cada combinacion directamente sobre el conjunto de prueba y se quede con la que mejor da ahi, total es el que dice como anda con datos nuevos
    error: elegiste hiperparámetros con la prueba
  - Usaría F1 de entrenamiento en lugar de accuracy y elegiría siempre los valores más grandes de C y de γ, ya que son los que permiten separar mejor las clases.
  - texto: invertir los pasos, gamma antes que C
    error: solo cambiaste el orden de la búsqueda
  - C controla el costo de las violaciones y γ el alcance de cada punto.
  - una svm rbf tarda mucho en entrenar cuando hay muchas filas
  - Con C y γ grandes la frontera es más flexible.
  - cambiaria como recorre las opciones y con que las puntua
  - C gamma accuracy ajuste hiperparametros
  - Buscaría los dos juntos y elegiría con el conjunto de prueba.
  - Elegiría primero γ y después C.
- correctas:
  - grid search conjunto y evaluar en validacion
  - Probar combinaciones de C y γ a la vez, porque interactúan, y usar CV en lugar del accuracy de train.
  - no tunear de a uno y no elegir por entrenamiento sino por validacion cruzada
  - Primero, mirando el entrenamiento va a elegir lo que más sobreajuste, tiene que medir en datos apartados. Segundo, el mejor C depende de gamma, así que hay que recorrer los pares.
  - GridSearchCV sobre los dos juntos
  - Búsqueda aleatoria en los dos simultáneamente, puntuando con un holdout de validación.
  parciales:
  - texto: Usaría validación cruzada en vez del accuracy de entrenamiento.
    ideas: [2]
  incorrectas:
  - Elegiría primero γ y después C, y usaría F1.
  - usaria kernel lineal y mas datos
  - Buscaría los dos juntos en una grilla y me quedaría con el par de mejor accuracy en el conjunto de prueba.
  - Buscaría C y γ por separado, no en una grilla, y los compararía con validación cruzada.
  - Buscaría C y γ juntos, en una grilla, y los compararía con el accuracy de entrenamiento.
- correctas:
  - Buscaría ambos hiperparámetros a la vez, porque interactúan, y los elegiría por desempeño en validación.
  - Probaría combinaciones de los dos al mismo tiempo, y las mediría con casos que no usó para aprender.
  - Primero, no de a uno, porque el mejor C depende de γ, así que armo una grilla, en escala logarítmica. Segundo, validación cruzada, porque en train gana el que memoriza.
  - "Ni por separado ni con entrenamiento: juntos y con validación."
  - GridSearchCV sobre (C, gamma) con cv=5.
  - buscar los 2 juntos y usar validasion en ves d train
  parciales:
  - texto: Usaría validación cruzada en vez del entrenamiento.
    ideas: [2]
  - texto: Buscaría C y γ a la vez, recorriendo una grilla con todas las combinaciones, porque los dos regulan la flexibilidad y el mejor valor de uno cambia según el otro.
    ideas: [1]
  - texto: Los buscaría juntos en grilla; la otra cosa no me la acuerdo.
    ideas: [1]
  incorrectas:
  - Invertiría el orden, primero γ y después C, y elegiría con el accuracy de test, que es el que importa.
  - Haría una búsqueda más cuidadosa para que no sobreajuste.
  - Buscaría C y γ por separado, y los compararía con validación cruzada.
  - Los buscaría juntos en grilla con validación cruzada. El mejor puntaje de la grilla es una estimación insesgada del error final.
  - Los buscaría juntos con validación cruzada, o sea midiendo en las mismas filas del ajuste.
- correctas:
  - grid search de los dos a la vez y con validación cruzada
  - Probar combinaciones de C y gamma juntas, y medir en validación en vez de train
  - creo que hay que buscarlos en conjunto y no elegir por entrenamiento sino por CV
  - una grilla por ejemplo de 5x5 pares, evaluada en datos apartados porque en train gana el que sobreajusta
  - C y γ interactúan, van juntos. Además usaría cross validation para comparar.
  parciales:
  - texto: usaría validación cruzada en vez del accuracy de train
    ideas: [2]
  incorrectas:
  - Buscaría C y γ juntos en una grilla y los compararía en el test
  - Los buscaría juntos, así ya puedo usar el accuracy de entrenamiento
