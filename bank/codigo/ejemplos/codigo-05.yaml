diagnostico:
- correctas:
  - demasiadas etapas
  - falta early stopping
  - n_estimators muy alto, sobreajusta
  - Sin parada temprana.
  - overfitting por exceso de arboles
  - se pasa de iteraciones
  - Usa demasiadas etapas y no frena cuando la validación deja de mejorar.
  - se queda con el modelo completo aunque el minimo de validacion estaba mucho antes
  - Mil árboles en boosting, sin ningún criterio de corte, terminan sobreajustando.
  - no es por los datos, es q deja correr el boosting de mas
  - "La cantidad de estimadores no se eligió con validación: se fijó enorme y se usaron todos."
  - calcula la curva de validacion pero no la usa para cortar
  - Sigue agregando rondas después del punto óptimo, hasta memorizar el entrenamiento.
  - le falta n_iter_no_change, entrena hasta el final y overfitea
  - "Sobran etapas para ese learning rate: el error de train llega a cero y el de validación sube."
  - El error es tratar al boosting como a un bosque, donde agregar árboles no daña. Acá se suman muchísimos sin parada temprana y el modelo final queda peor que uno intermedio.
  - creo que el problema es que entrena un monton de arboles uno atras del otro y nunca para, cuando ya hacia rato que en validacion venia empeorando
  - El ensamble es demasiado largo para tan pocos datos con tanto ruido, y además el autor ignora que la curva toca su mínimo mucho antes de la última etapa.
  - el split esta bien, lo malo es que toma la ultima iteracion en vez de la mejor, con tantas el gradient boosting se termina aprendiendo el ruido
  - No limita el número de etapas y hay sobreajuste.
  - Llega un punto en que las etapas nuevas ajustan ruido y el modelo sobreajusta.
  - Sobreajusta. Uso parada temprana.
  incorrectas:
  - está bien
  - "No hay error: cada etapa corrige a la anterior y el error de entrenamiento llega a cero."
  - muy pocas etapas
  - n_estimators muy bajo, subajusta
  - Usa parada temprana y frena antes de que la validación deje de mejorar.
  - texto: demasiadas filas, por eso sobreajusta
    error: culpaste a los datos
  - texto: El problema es que hay muchos datos de entrenamiento y el modelo los memoriza.
    error: culpaste a los datos
  - texto: Al darle tantas filas, el boosting tiene más ruido para aprender y acaba sobreajustando; con un conjunto más chico el error de validación no habría subido al final.
    error: culpaste a los datos
  - falta escalar
  - hay fuga entre train y validacion
  - Demasiadas etapas, lo que produce underfitting.
  - falta early stopping y ademas los arboles deberian ser completos
  - Son muchos árboles, pero eso sólo cuesta tiempo; el error es usar MSE.
  - se pasa de iteraciones y encima entrena con las filas de validacion
  - el learning rate es demasiado chico y no llega a aprender
  - "El modelo base tiene demasiado sesgo: con profundidad tres no puede representar un seno, y por más árboles que se sumen el conjunto sigue sin ajustar el entrenamiento."
  - creo que esta todo bien porque n_estimators es solo un tope y el boosting de sklearn siempre frena solo cuando la validacion deja de mejorar
  - Elige los hiperparámetros con el test y luego informa ese mismo test.
  - En gradient boosting cada árbol se ajusta a los residuos de los anteriores.
  - staged_predict da la prediccion despues de cada etapa
  - hay que comparar el mejor momento de la curva con el final
  - etapas curva mse boosting
  - Son pocas etapas.
  - Los árboles son demasiado débiles.
  - Demasiadas filas por árbol.
- correctas:
  - "Demasiadas etapas: sobreajusta."
  - Se conservan las 1000 etapas sin parada temprana, aunque el error de validación ya había pasado su mínimo.
  - Lo dejó seguir demasiado tiempo y se aprendió los ejemplos de memoria.
  - "Mil árboles para trescientas filas ruidosas es un montón: entrenamiento llega a cero y validación empeora, o sea sobreajuste por no frenar. Lo curioso es que calcula la curva y no la usa."
  - "No está bien quedarse con el modelo completo: se pasó de etapas y sobreajustó."
  - "Overfitting: n_estimators=1000 sin early stopping."
  - muchisimas etapas sin parada tenprana, sobreajsuta
  incorrectas:
  - El modelo subajusta porque la profundidad 3 es muy poca para representar un seno, y además faltó estandarizar los atributos antes del boosting.
  - El error de validación final es 3,1 y los datos tienen ruido.
  - Usa pocas etapas, con parada temprana, y el boosting sobreajusta.
  - Demasiadas etapas y sobreajusta. Además hay fuga, porque staged_predict reentrena con la validación.
  - Usa demasiadas etapas sin parada temprana, y por eso el boosting subajusta.
- correctas:
  - demasiados árboles, sobreajusta
  - Corre las 1000 etapas sin early stopping y se queda con la última, aunque la validación ya había empeorado.
  - overfitting por n_estimators muy alto
  - "No frena el boosting: train llega a cero y validación sube desde su mínimo."
  - se queda con el modelo entero en vez de cortar en la mejor iteracion
  - Falta parada temprana.
  - Mil rondas con esa tasa son un exceso para tan pocos datos ruidosos, el modelo termina memorizando.
  incorrectas:
  - Falta estandarizar los atributos.
  - Está bien, en boosting más árboles nunca empeora.
  - los arboles de profundidad 3 son muy simples y hay underfitting
  - Usa muy pocas etapas, por la parada temprana, y el boosting subajusta.
  - Usa demasiadas etapas, sin parada temprana, y el boosting subajusta.
- correctas:
  - 1000 árboles son demasiados, hay overfitting
  - No hace early stopping y se queda con el modelo final aunque validación ya empeoró
  - Me parece que se pasa de iteraciones y sobreajusta
  - "Sobran etapas: train llega a 0 y validación sube de 2,2 a 3,1"
  - El n_estimators es muy alto. El mejor punto estaba mucho antes. Igual usa todas las etapas.
  incorrectas:
  - Usa pocas etapas y el boosting subajusta
  - Sobreajusta porque la tasa de aprendizaje es demasiado baja para tantas etapas
  - Está bien, cada etapa corrige a las anteriores y el error de entrenamiento llega a cero
impacto:
- correctas:
  - las últimas etapas ajustan ruido; no vale
  - memoriza ruido y validación empeora, conclusión falsa
  - "Los árboles finales sobreajustan: conviene uno más corto."
  - corrige residuos q son ruido, el completo es peor
  - aprende el ruido, generaliza peor que cortando antes
  - "Agotada la señal, las etapas nuevas ajustan ruido y el error de validación sube: la conclusión no vale."
  - cada arbol corrige en train pero al final solo persigue ruido, quedarse con todos es un error
  - La conclusión no se sostiene, porque desde el mínimo en adelante el modelo sólo memoriza el entrenamiento.
  - las iteraciones de mas hacen overfitting, train va a cero y val sube, el modelo entero no es el mejor
  - Los residuos que quedan son azar y el boosting los aprende igual; un modelo intermedio predice mejor.
  - no tiene razon, pasado cierto punto no corrige nada real, se aprende de memoria los datos
  - Las rondas tardías modelan fluctuaciones aleatorias, y por eso el modelo final erra más con datos nuevos.
  - se pega al ruido del train y el mse final queda arriba del minimo, mala eleccion
  - Sube la varianza al ajustar detalles casuales en las últimas etapas; lo que concluye es incorrecto.
  - es falso que mas etapas sea mejor, las del final capturan ruido
  - Al principio los árboles aprenden la forma de la función y la validación mejora. Después sólo queda ruido en los residuos y lo siguen ajustando, así que el modelo completo rinde peor que uno detenido a tiempo.
  - lo que pasa es que el boosting siempre intenta bajar el error de train, aunque lo que quede sea puro ruido, entonces lo memoriza y en validacion le va cada vez peor, no sirve lo que concluye
  - "Es cierto que cada etapa corrige a las anteriores, pero sólo sobre el entrenamiento: las últimas se adaptan a sus errores aleatorios y además arruinan la generalización. No hay que quedarse con todas."
  - creo que la conclusion esta mal porque con tantos arboles termina calcando cada punto con su ruido y todo, y eso con mareas nuevas da mas error que si frenaba antes
  - Sobreajusta el ruido en el tramo final, así que la decisión es equivocada.
  - termina ajustando ruido, se equivoca
  - Memoriza al final; peor que uno corto.
  parciales:
  - texto: las ultimas etapas ajustan ruido
    ideas: [1]
  - texto: Cuando ya no queda señal, los árboles nuevos memorizan los residuos aleatorios del entrenamiento.
    ideas: [1]
  - texto: por dentro sigue corrigiendo residuos que son puro azar hasta aprenderse el train
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: "No se sostiene: el modelo completo es peor en validación que uno más corto."
    ideas: [2]
  - texto: se equivoca, el error final de val es mas alto que el minimo
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale
    error: diste por buena la conclusión
  - texto: Cada etapa reduce el error, así que el modelo completo es el mejor y tiene razón.
    error: diste por buena la conclusión
  - texto: Como cada árbol se ajusta a lo que los anteriores no explicaron, el conjunto sólo puede mejorar. El error nulo en entrenamiento confirma que aprendió la función, y conviene conservar todas las etapas.
    error: diste por buena la conclusión
  - las primeras etapas ajustan ruido y las ultimas la señal; no vale
  - "Las etapas nuevas ajustan ruido y el error de validación baja: la conclusión vale."
  - memoriza ruido y el error de entrenamiento sube
  - "Los árboles finales subajustan: conviene uno más largo."
  - Las últimas etapas ajustan ruido y la conclusión no vale; lo mismo pasa al agregar árboles a un random forest.
  - aprende el ruido y val empeora, pero con mas etapas se arregla solo
  - la parada temprana frena a tiempo, la estimacion es honesta
  - No vale, porque promediar baja la varianza y no el sesgo.
  - no se sostiene xq la validacion se filtro en el entrenamiento y entonces el mse que muestra es mas bajo de lo que va a ser con los datos que lleguen
  - Los árboles de más sólo cuestan tiempo, no empeoran nada.
  - El learning rate achica el aporte de cada árbol.
  - el mse es el promedio de los errores al cuadrado
  - la curva va cambiando con las etapas
  - Los residuos que quedan son señal y el boosting los aprende bien, por eso el modelo final predice mejor que uno intermedio.
  - las iteraciones de mas hacen underfitting, train sube y val tambien, el modelo entero no es el mejor de todos
  - La conclusión no se sostiene, porque cada árbol se entrena por separado y ninguno tiene en cuenta los errores de los anteriores.
  - se pega un poco al ruido del train pero el mse final queda abajo del minimo, asi que eligio bien
  - Más etapas nunca sobreajustan.
  - El error de validación baja con cada etapa.
  - "El árbol memoriza y parece perfecto, así que el meta-modelo le da todo el peso y rinde peor con datos nuevos. La conclusión no vale: falla este armado, no el stacking."
- correctas:
  - Ajusta ruido; la conclusión no vale.
  - "Agotada la señal, las etapas siguientes ajustan el ruido de los residuos. La conclusión es incorrecta: el modelo completo valida peor que uno más corto."
  - Los últimos pasos copian casualidades de los ejemplos. Se equivoca al quedarse con todo, porque cortando antes erraba menos.
  - Es verdad que cada etapa corrige a las anteriores, pero en entrenamiento, y llega un momento en que lo único que queda por corregir es ruido. Validación sube de 2,2 a 3,1, así que la conclusión está mal. En un bosque agregar árboles no tendría este efecto.
  - "Más etapas no siempre mejoran: las últimas memorizan ruido, y quedarse con todas es un error."
  - Los últimos trees fitean noise, train MSE → 0 y val MSE sube; conclusión inválida.
  - las ultimas etapas aprenden ruido, no vale xq el completo es peor en validasion
  parciales:
  - texto: "La conclusión no vale: el modelo completo es peor que uno más corto."
    ideas: [2]
  - texto: Por dentro, las primeras etapas captan la forma del seno; después los residuos son casi puro ruido, y cada árbol nuevo se dedica a ajustar ese ruido fila por fila hasta dejar el entrenamiento en cero.
    ideas: [1]
  - texto: Las etapas tardías ajustan ruido. Lo de la conclusión me lo olvidé.
    ideas: [1]
  incorrectas:
  - Cada etapa reduce el sesgo sin tocar la varianza, y el error de entrenamiento nulo prueba que aprendió la función verdadera, así que la conclusión es correcta.
  - El boosting suma árboles uno tras otro, cada uno multiplicado por la tasa de aprendizaje.
  - "Las etapas ajustan el ruido. La conclusión no vale: el error de entrenamiento sube, y el modelo corto es peor que el completo."
  - Las últimas etapas ajustan ruido y la conclusión no vale. Con una tasa de aprendizaje más alta no sobreajustaría.
  - "Las etapas ajustan el ruido, lo que aumenta el sesgo y baja la varianza. La conclusión no vale: validación sube."
- correctas:
  - Cada árbol se ajusta a los residuos, y llega un punto en que los residuos son puro ruido. Train baja pero validación sube, así que el completo no es el mejor.
  - corrige errores del train nomas, termina memorizandolo. la conclusion esta mal, con menos etapas da mejor
  - Pasado el mínimo de la curva se agrega varianza sin aprender nada real. Quedarse con las 1000 es un error.
  - El boosting persigue el ruido hasta dejar MSE cero en entrenamiento y generaliza peor. No se sostiene.
  - "Es cierto que cada etapa corrige a las anteriores, pero sobre train: al final aprende las casualidades de esas filas. Conclusión inválida."
  parciales:
  - texto: La conclusión no vale, convenía un modelo más corto.
    ideas: [2]
  - texto: Una vez aprendida la señal, los árboles nuevos se dedican a ajustar el ruido.
    ideas: [1]
  incorrectas:
  - Promediar árboles baja la varianza y deja el sesgo igual, por eso no mejora.
  - El MSE de entrenamiento es cero, o sea que aprendió perfecto la marea y vale
  - Cuando ya no queda señal las etapas ajustan el ruido, pero el error de validación baja y el modelo completo es mejor que uno más corto.
  - Las etapas ajustan el ruido y el error de entrenamiento sube. La conclusión no vale, faltan más etapas.
- correctas:
  - las últimas etapas aprenden ruido, la conclusión está mal porque el completo generaliza peor
  - Sigue ajustando residuos que son puro azar y validación empeora, no conviene el modelo entero
  - Creo que memoriza el train, así que no vale quedarse con las 1000
  - Corrige errores de entrenamiento que ya son ruido; por eso termina en 3,1 pudiendo tener 2,2, la conclusión es falsa
  - Al principio aprende la señal. Después solo se pega al ruido. La conclusión no se sostiene, uno con menos etapas es mejor.
  parciales:
  - texto: Las etapas finales ajustan ruido
    ideas: [1]
  incorrectas:
  - Las etapas ajustan el ruido, así que sube el error de entrenamiento y la conclusión no vale
  - Las últimas etapas ajustan ruido pero al sumarlas se cancela, entonces la conclusión vale
  - "No vale: con tantas etapas aumenta el sesgo y el modelo se vuelve demasiado rígido para captar la señal"
correccion:
- correctas:
  - usar early stopping
  - n_iter_no_change=5
  - parada temprana con validación
  - cortar en el minimo de la curva
  - n_estimators = np.argmin(curva) + 1
  - elegir la cantidad de arboles por cv
  - GradientBoostingRegressor(n_estimators=1000, validation_fraction=0.2, n_iter_no_change=10)
  - Frenar el entrenamiento cuando el error de validación deje de bajar.
  - me quedo con la etapa donde el mse de val es mas bajo, no con la ultima
  - Buscar n_estimators con GridSearchCV sobre el entrenamiento.
  - bajar las etapas hasta las q mejor dan en validacion
  - Agregar parada temprana y, si se quiere, reducir también el learning rate.
  - usar staged_predict para ver la mejor iteracion en validacion y reentrenar con esa cantidad
  - Tratar el número de rondas como un hiperparámetro y ajustarlo con validación cruzada.
  - ponerle paciencia, q se detenga si pasan 10 iteraciones sin mejorar en val
  - Dejaría el número grande sólo como tope y activaría la parada temprana, que aparta una fracción del entrenamiento y detiene el ajuste cuando ahí ya no hay mejora.
  - creo que lo mas facil es usar la curva que ya calculo, fijarse donde toca el piso el error de validacion y truncar el modelo en ese arbol
  - Usaría menos árboles, tantos como indique la validación, y además reservaría un test aparte para informar el error final sin haberlo usado en la elección.
  - no hay que sumar mas etapas sino parar antes, justo cuando la validacion empieza a empeorar, con n_iter_no_change se hace solo
  - Detener el boosting en su mejor punto de validación.
  - n_estimators=1000, n_iter_no_change=5,
  - n_estimators=900, n_iter_no_change=5,
  - n_estimators=1200, n_iter_no_change=5,
  incorrectas:
  - no hace falta
  - texto: agregar mas etapas
    error: agregaste etapas
  - texto: n_estimators=5000
    error: agregaste etapas
  - texto: Subiría la cantidad de árboles para que las nuevas etapas corrijan el error que quedó en validación, ya que en boosting cada una mejora a las anteriores y la curva volverá a bajar.
    error: agregaste etapas
  - texto: parar donde el error de test sea minimo
    error: paraste mirando el test
  - texto: Usar early stopping mirando el conjunto de test e informar ese error.
    error: paraste mirando el test
  - cortar en el maximo de la curva
  - n_estimators = np.argmax(curva) + 1
  - Frenar el entrenamiento cuando el error de entrenamiento llegue a cero.
  - me quedo con la ultima etapa, no con la de menor mse de val
  - Usar parada temprana y árboles completos, que sobreajustan menos.
  - early stopping, eligiendo la etapa con menor error de train
  - Elegir las etapas con validación y después quedarse igual con el modelo completo.
  - estandarizar los atributos
  - subir el learning rate a 1
  - Aumentar max_depth para que cada árbol corrija mejor.
  - yo le sacaria filas al entrenamiento asi tiene menos ruido para memorizar, y dejaria las mil etapas porque cuantas mas tenga siempre va a ser mejor
  - Cambiar el MSE por accuracy y estratificar la partición.
  - No cambiaría nada, porque n_estimators es sólo un tope y el modelo ya frena por su cuenta.
  - Boosting entrena los árboles en secuencia, no en paralelo.
  - el error de validacion estima como anda con datos nuevos
  - evitar el sobreajuste
  - Más etapas.
  - n_iter_no_change=None
  - Parada temprana con el test.
  - n_estimators=1000
  - n_estimators=900,
  - n_estimators=1200,
- correctas:
  - Usar parada temprana.
  - Elegir la cantidad de etapas que minimiza el error de validación y detener ahí el ajuste.
  - Frenar cuando deja de mejorar con los casos apartados.
  - Ya que tiene la curva calculada, buscaría en qué etapa está el mínimo y reentrenaría con esa cantidad. Para informar el error final convendría un test aparte.
  - "No agregaría árboles: cortaría en el mejor punto de validación."
  - "early stopping: n_estimators = np.argmin(curva) + 1"
  - parada tenprana con n_iter_no_change=10
  incorrectas:
  - Subiría n_estimators a 5000 y max_depth a 8, para que las etapas nuevas tengan capacidad de corregir el error de validación que todavía queda.
  - Revisaría los hiperparámetros del modelo.
  - Usar parada temprana sobre el error de entrenamiento.
  - Usar parada temprana con validación. También ayuda subir max_depth, que regulariza.
  - Parada temprana, o sea cortar en la etapa donde el error de validación es máximo.
- correctas:
  - early stopping
  - n_iter_no_change=10, validation_fraction=0.2
  - Quedarme con np.argmin(curva)+1 etapas.
  - elegir n_estimators por validacion cruzada
  - Cortar cuando el error de validación deja de bajar, y medir después en un test aparte.
  - usar muchos menos arboles, los que den el minimo en val
  - Agregaría parada temprana y quizás bajaría el learning rate.
  incorrectas:
  - Agregar un StandardScaler en un pipeline.
  - Subir el learning_rate a 1 para que converja antes
  - no hace falta, el error de train es 0
  - "Sacar la parada temprana y subir las etapas: n_estimators=5000, n_iter_no_change=None."
- correctas:
  - Quedarme con la cantidad de etapas donde el MSE de validación es mínimo
  - Creo que bajaría n_estimators, eligiéndolo por validación
  - n_estimators = np.argmin(curva) + 1 y reentrenar
  - Agregaría n_iter_no_change=10. Así corta cuando validación deja de mejorar.
  incorrectas:
  - Parada temprana mirando el error de entrenamiento
  - Usar n_estimators = np.argmax(curva) + 1
  - Subir el learning_rate a 1 con las mismas etapas, así sobreajusta menos
