respuesta:
- correctas:
  - termina sobreajustando
  - Las etapas de más ajustan ruido.
  - overfitting, memoriza el train
  - sin señal, los residuos son puro ruido
  - Se vuelve demasiado complejo y sobreajusta.
  - en algun momento overfitea
  - Empieza a aprenderse los datos de memoria.
  - Llega un momento en que los árboles nuevos aprenden el ruido del entrenamiento y el modelo sobreajusta.
  - xq con muchas etapas hace overfitting, baja train pero sube validacion
  - Cuando ya no queda patrón por capturar, cada etapa ajusta casualidades de la muestra.
  - boosting si puede sobreajustar, no es como random forest, por eso se usa early stopping
  - Cada árbol agrega capacidad; con demasiados, el modelo se pega al entrenamiento y deja de generalizar.
  - sigue corrigiendo residuos aunque ya sean ruido y eso no sirve en datos nuevos
  - Pasado el óptimo crece la varianza, porque el ensamble persigue fluctuaciones aleatorias de los datos.
  - se pone a fitear outliers y detalles del train q no se repiten
  - "No es subajuste sino sobreajuste: el error de entrenamiento sigue bajando a costa de modelar ruido."
  - demasiadas iteraciones = sobreajuste, hay q cortar con validacion
  - El modelo se especializa en exceso en las filas de entrenamiento y pierde capacidad de generalización.
  - las ultimas rondas le copian el ruido a los datos, ahi la curva de valid pega la vuelta
  - Cada etapa siempre reduce el error de entrenamiento, haya señal o no. Una vez explicado el patrón, lo que queda en los residuos es ruido, y ajustarlo perjudica las predicciones sobre datos nuevos.
  - creo que si, porque al principio aprende lo importante pero si seguis y seguis se termina memorizando cada punto del train y despues con datos que no vio anda peor
  - En boosting la cantidad de etapas regula la complejidad, de modo que un exceso produce sobreajuste. Además, por eso se la elige con parada temprana sobre un conjunto de validación.
  - a diferencia del bosque que solo promedia, aca cada arbol nuevo intenta arreglar lo que falta, y cuando lo que falta es azar lo aprende igual y hay overfit
  - "La curva de validación tiene forma de U: primero baja porque se reduce el sesgo y luego sube porque el modelo se ajusta demasiado a las particularidades de la muestra."
  - le vas dando cada vez mas flexibilidad y llega un punto donde aprende cosas espurias que solo estan en el entrenamiento, un learning rate chico lo demora nomas
  incorrectas:
  - texto: termina subajustando
    error: confundiste sobreajuste con subajuste
  - texto: xq con muchas etapas hace underfitting, sube train y sube validacion
    error: confundiste sobreajuste con subajuste
  - texto: Al agregar demasiadas etapas el modelo acumula el sesgo de todos sus árboles débiles, se vuelve cada vez más rígido y ya no logra capturar el patrón, por eso empeora la validación.
    error: confundiste sobreajuste con subajuste
  - texto: sobreajusta, igual que un random forest con muchos arboles
    error: creíste que un bosque se comporta igual
  - texto: Como en cualquier ensamble, ya sea bagging, bosque o boosting, sumar más árboles aumenta la complejidad y termina ajustando el ruido, así que en todos hay que limitar la cantidad.
    error: creíste que un bosque se comporta igual
  - texto: Ajusta ruido, por eso las etapas se eligen con el conjunto de prueba.
    error: elegiste las etapas con el conjunto equivocado
  - texto: overfitea, hay q cortar donde el error de train es minimo
    error: elegiste las etapas con el conjunto equivocado
  - texto: Las etapas de más sobreajustan, y se arregla subiendo la tasa de aprendizaje.
    error: giraste las perillas al revés
  - texto: aprende ruido, para evitarlo conviene usar arboles mas profundos
    error: giraste las perillas al revés
  - Las etapas de más ajustan señal.
  - overfitting, memoriza la validacion
  - Se vuelve demasiado simple y pierde flexibilidad.
  - boosting no puede sobreajustar, si sube es por casualidad
  - Llega un momento en que los árboles nuevos aprenden ruido y además sube el error de entrenamiento.
  - Pasado el óptimo crece el sesgo y baja la varianza del ensamble.
  - cada etapa nueva pisa a las anteriores y el modelo se olvida lo q habia aprendido
  - Con muchas etapas el gradiente se desvanece y los árboles dejan de entrenarse.
  - creo que es porque cada etapa usa una parte de los datos y llega un momento en que se acaban las filas, entonces los ultimos arboles se entrenan con muy poquitas
  - El ruido irreducible aumenta con cada árbol que se agrega.
  - Los residuos se calculan siempre sobre validación, así que cada etapa gasta un poco ese conjunto hasta que su error empieza a crecer en lugar de bajar.
  - cada arbol se suma multiplicado por la tasa de aprendizaje
  - Gradient boosting entrena árboles chicos en secuencia, y con pérdida cuadrática cada uno se ajusta a los residuos.
  - El error de validación se mide con datos que no se usaron para entrenar.
  - porque si seguis sumando etapas el error de validacion puede subir
  - Más no siempre es mejor.
  - depende de los datos y de los hiperparametros q uses
  - etapas, residuos, validacion, curva
- correctas:
  - cuando ya no queda señal en los residuos los arboles nuevos aprenden ruido
  - "Cada etapa suma capacidad: train sigue bajando y validación hace una U. Por eso se usa early stopping."
  - A diferencia de random forest, acá demasiados árboles memorizan el entrenamiento.
  - por overfitting, la cantidad de etapas hay que elegirla validando.
  - se pega cada vez mas a los datos de train y sube la varianza
  incorrectas:
  - con muchas etapas subajusta.
  - el gradiente se desvanece
  - Igual que en random forest, más árboles sobreajustan.
  - Llega un punto en que las etapas nuevas ajustan ruido y sube el error de entrenamiento.
  - Las etapas nuevas aumentan el sesgo y bajan la varianza, y el modelo sobreajusta.
