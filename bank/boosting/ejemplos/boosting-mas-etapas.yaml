respuesta:
- correctas:
  - termina sobreajustando
  - Las etapas de más ajustan ruido.
  - overfitting, memoriza el train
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
- correctas:
  - llega un momento en que lo que queda por corregir son casualidades de la muestra y se las aprende igual
  - con muchas rounds empieza a fitear noise, overfitting. por eso early stopping
  - "No es como random forest: acá las etapas de más terminan ajustando ruido."
  - los ultimos arboles ajustan el rudio y sobreajsuta
  - el de train sigue bajando y bajando pero en algun punto ya esta memorizando los datos en vez de aprender algo general y ahi el de val pega la vuelta
  - pasado cierto numero de etapas los residuos son puro ruido y el modelo los sigue ajustando
  - A partir de cierto punto los nuevos árboles ajustan el ruido del entrenamiento y el modelo sobreajusta.
  - "la cantidad de etapas controla la complejidad: con demasiadas hay sobreajuste, por eso se elige por validación."
  - el error de train sigue bajando pero el modelo empieza a memorizar y generaliza peor
  - de tanto perseguir cada errorcito termina copiando las rarezas de esos datos, que en otros no se repiten
  - overfitea
  - demasiados estimators llevan a overfit del training set
  - "Un learning rate chico lo demora pero no lo impide: al final ajusta ruido."
  - puede sobreajustar
  - en algun momento empieza a aprender el ruido del train
  - el error de train sigue bajando pero el de validación sube por overfitting.
  - llega un momento en que lo que sobra para corregir es pura basura aleatoria y el modelo se la aprende igual
  - el error de entrenamiento sigue bajando pero a partir de cierta iteración el modelo sobreajusta.
  - enpieza a sobreajustar el rudio
  - "Que mejore en train no significa que mejore afuera: los últimos árboles modelan ruido."
  - se pasa de rosca y queda hecho a medida de los ejemplos de entrenamiento, con detalles que no se repiten en otros
  - al principio aprende lo importante y despues ya se obsesiona con las rarezas de la muestra
  - overfitting
  - por ej mejora hasta la etapa 200 y de ahi en mas train baja y val sube porque esta ajustando ruido
  - con exceso de iteraciones hay sobreentrenamiento
  - cada arbol intenta bajar el residuo que queda y llega un punto que ese residuo ya no tiene ningun patron, es ruido nomas, y lo ajusta igual
  incorrectas:
  - con muchas etapas sube el sesgo y subajusta
  - si agregas muchas etapas el error de validacion puede subir
  - sobreajusta, y se nota porque el error de entrenamiento tambien empieza a subir
  - se queda sin datos, cada etapa gasta una parte de las filas
  - gradient boosting suele usar arboles poco profundos
  - termina ajustando ruido, igual que le pasa a random forest al agregar árboles.
  - sobreajusta. para evitarlo conviene subir el learning rate y usar arboles mas profundos
  - hay overfitting porque cada etapa baja la varianza y sube el sesgo
  - por el desvanecimiento del gradiente entre arboles
  - puede pasar
  - pero no por sobreajuste sino porque tarda mas
  - sube el sesgo
  - puede empeorar el error de validacion
  - sobreajusta y el error de entrenamiento sube
  - sobreajusta, el error de validacion baja y el de entrenamiento sube
  - los arboles se entrenan en secuencia
  - cada etapa aumenta el sesgo
  - sobreajusta. se evita subiendo el learning rate al maximo
  - cada etapa agrega un arbol al modelo
  - con muchas etapas sube el error de entrenamiento y baja el de validacion
  - se le acaban los datos ya que cada etapa consume una parte
  - pero no por sobreajuste, es por errores de redondeo que se acumulan
  - mas etapas no siempre es mejor
  - ajusta ruido, igual que random forest que tambien sobreajusta por sumarle arboles
- correctas:
  - Con demasiadas etapas el ensamble ajusta el ruido de los residuos y pierde capacidad de generalizar.
  - en algún momento se pone a aprender de memoria las casualidades de los ejemplos.
  - cada árbol va contra lo que falta explicar y llega un momento en que eso es puro ruido, entonces entrenamiento baja y validación sube. Por eso se usa parada temprana.
  - "No es como random forest: acá más árboles pueden sobreajustar."
  - con n_estimators muy alto hay overfitting.
  - empieza a ajustar ruido y sobreajsta
  incorrectas:
  - Cada etapa nueva reemplaza a una de las anteriores, así que el modelo va olvidando lo que había aprendido y termina subajustando los datos.
  - La cantidad de etapas es un hiperparámetro.
  - Las etapas nuevas ajustan el ruido de validación y empeora el entrenamiento.
  - Las etapas nuevas ajustan ruido y sobreajusta. Se evita subiendo la tasa de aprendizaje.
  - Llega un punto en que las etapas nuevas ajustan ruido y el modelo subajusta.
