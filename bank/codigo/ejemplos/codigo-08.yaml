diagnostico:
- correctas:
  - está bien
  - no hay error
  - Ninguno.
  - todo correcto
  - nada mal, tiene early stopping
  - sin fallas, el script es valido
  - "Está bien: n_estimators es sólo un tope."
  - No hay errores; la parada temprana usa una validación sacada del entrenamiento.
  - parecen muchos 5000 arboles pero frena en unas decenas, asi q esta ok
  - "El código es correcto: mide en test y compara contra predecir la media."
  - no veo ningun problema, train y test dan parecido y no hay fuga
  - Nada que objetar. Son árboles, así que no hace falta escalar.
  - ta bien, n_iter_no_change corta antes de que sobreajuste
  - "No tiene ningún error: el test se usa una sola vez, al final."
  - para mi esta bien armado, arboles chicos, corte automatico y un baseline
  - No encuentro fallas. El número enorme de etapas podría asustar, pero el ajuste se detiene cuando la validación interna deja de mejorar, y el test no interviene en esa decisión.
  - creo que esta todo bien, separa test antes, el boosting aparta su 20% para saber cuando parar y ademas la media con la que compara sale de train
  - El procedimiento es adecuado. Que el error de prueba sea un poco mayor que el de entrenamiento es lo esperable y no indica un sobreajuste preocupante.
  - le busque la trampa y no la tiene, pide un monton de estimadores pero nunca llega a usarlos porque para solo, y evalua con datos que no vio
  - Cero errores, no hay leakage ni overfitting.
  - no veo ningún error
  - todo ok
  incorrectas:
  - está mal
  - texto: demasiadas etapas, sobreajusta
    error: viste un error donde no lo había
  - texto: n_estimators=5000 es excesivo y no hay parada temprana.
    error: viste un error donde no lo había
  - texto: Con cinco mil árboles el boosting termina ajustando el ruido del entrenamiento; se nota en que el error de test supera al de train, así que el modelo está claramente sobreajustado.
    error: viste un error donde no lo había
  - texto: el early stopping mira el test
    error: viste un error donde no lo había
  - falta escalar
  - hay fuga de datos
  - "Tiene un error: la parada temprana usa una validación sacada del test."
  - El código no es correcto, le falta un conjunto de validación.
  - Está bien, salvo que 5000 árboles hacen que memorice.
  - no hay error de fuga pero deberia estandarizar hora y lluvia
  - está bien porque en boosting agregar etapas nunca sobreajusta
  - "Es correcto: usa el test para decidir cuándo frenar."
  - los arboles son muy chicos, boosting necesita arboles profundos
  - Usa MSE cuando debería medir con accuracy.
  - La media de referencia se calcula con el test, y eso contamina la comparación.
  - creo que el problema es que pidio 5000 arboles y se ajustaron poquitos, o sea que el primero ya tenia error cero y la secuencia se corto sin hacer boosting
  - Evalúa el modelo con las mismas filas con las que lo entrenó, de modo que el error informado mide memoria y no dice nada sobre las esperas futuras en la guardia.
  - Gradient boosting suma árboles que ajustan los residuos.
  - los atributos son la hora y la lluvia
  - hay que ver cuantas etapas se ajustaron de verdad
  - etapas mse validacion media
  - Usa demasiadas etapas.
  - Hace la parada temprana con el test.
  - "Usar parada temprana sobre validación: n_iter_no_change=5."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "No hay error: el código está bien. Entrena con el pasado, valida con el futuro y compara con un baseline."
- correctas:
  - Está bien, sin errores.
  - "El código es correcto: la parada temprana usa una fracción del entrenamiento y el test solo se usa al final."
  - No le veo nada malo, frena solo y se prueba con casos que no vio.
  - Al principio me asustaron las 5000 etapas, pero es solo un tope y corta en 44 con su propia validación, así que está bien. Encima compara con predecir la media, que es buena práctica.
  - Las 5000 etapas no son un error, porque para antes. Está bien.
  - "Todo OK: early stopping con validation_fraction, sin leakage."
  - ta bien no ai error
  incorrectas:
  - Está mal porque entrena 5000 etapas sobre apenas 440 filas, con lo que memoriza el ruido, y la diferencia entre entrenamiento y test demuestra un sobreajuste grave.
  - Usa gradient boosting con árboles de profundidad 2 y dos atributos.
  - "Hay error: la parada temprana usa validación sacada del test."
  - Está bien, no hay error. De todos modos un boosting no puede sobreajustar por sumar etapas.
  - "El código está bien: usa parada temprana, que corta cuando el error de test deja de bajar."
- correctas:
  - sin errores
  - Está bien. El 5000 es solo un tope, frena antes por early stopping.
  - no hay nada mal, corta con una validacion interna y mide en test contra un baseline
  - "Correcto: n_iter_no_change evita el sobreajuste y el test no interviene."
  - Ninguno. Los árboles no necesitan escalado y train y test dan parecido.
  - Para mí está todo ok
  - "Revisé si había fuga y no: la validación para parar sale de X_train."
  incorrectas:
  - Usa demasiadas etapas, sin parada temprana, y sobreajusta.
  - falta escalar hora y lluvia
  - Hay underfitting porque solo entrenó 44 de los 5000 árboles.
  - "No hay error: la parada temprana usa el test para decidir cuándo frenar."
  - "El código no está bien: la parada temprana usa validación sacada del entrenamiento, y eso es fuga."
- correctas:
  - No veo errores, tiene early stopping y evalúa en un test aparte
  - Creo que nada, el procedimiento es correcto
  - "Ningún error: pone 5000 etapas pero frena sola en 44"
  - Está todo ok. Separa test antes de entrenar. La parada usa una parte del train.
  incorrectas:
  - 5000 estimadores son demasiados y sobreajusta
  - La parada temprana usa el test como validación, hay fuga
  - Está bien, la parada temprana frena mirando el error de test
  - El código está bien salvo que falta estandarizar hora y lluvia, lo que perjudica al boosting
impacto:
- correctas:
  - frena a tiempo con validación; la conclusión vale
  - early stopping sin mirar test, es valida
  - Corta antes de sobreajustar. Se sostiene.
  - para solo con validacion interna, tiene razon
  - la parada temprana evita el overfitting, vale
  - La parada temprana frena con una validación del entrenamiento, así que el test es honesto y la conclusión vale.
  - no llega a los 5000, se detiene cuando val no mejora, y es cierto que le gana a la media
  - "La conclusión es correcta: el boosting se corta antes de ajustar ruido y el test no participa."
  - usa solo unas decenas de arboles gracias a n_iter_no_change, el mse es confiable y esta bien quedarse con el modelo
  - "Ningún impacto negativo: las etapas las decide el 20 % apartado, y lo que concluye es válido."
  - se puede confiar, el corte se elige sin tocar test y no alcanza a memorizar
  - Tras diez rondas sin mejora en validación deja de agregar árboles; la comparación con el baseline se sostiene.
  - el tope nunca se alcanza xq frena antes, generaliza bien y la conclusion esta ok
  - El test queda limpio porque la detención usa datos de train. La estimación es insesgada y el autor acierta.
  - vale lo q dice, el early stop lo paro en el momento justo
  - Por dentro el modelo reserva una parte del entrenamiento, vigila ahí el error y se detiene cuando se estanca. El test sólo se usa para medir, así que es verdad que erra mucho menos que la media.
  - no pasa nada raro, va sumando arbolitos hasta que la validacion deja de bajar y ahi corta, entonces no aprende ruido y la conclusion es razonable
  - "La conclusión está justificada: la cantidad de etapas se fijó con parada temprana, sin consultar el conjunto de prueba, y además el error es menos de la mitad que el del modelo trivial."
  - creo que tiene razon, aunque pida miles de etapas siempre esta el freno de la validacion interna, y el error que muestra es con filas que no uso para nada
  - Se detiene automáticamente antes del sobreajuste, por lo que el resultado es creíble.
  - frena antes del ruido, es correcta
  - "Parada temprana limpia: conclusión confiable."
  parciales:
  - texto: la parada temprana frena a tiempo
    ideas: [1]
  - texto: El boosting se detiene con una validación sacada del entrenamiento, sin mirar el test.
    ideas: [1]
  - texto: no usa los 5000 arboles, corta cuando pasan 10 etapas sin mejorar
    ideas: [1]
  - texto: la conclusión vale
    ideas: [2]
  - texto: "Tiene razón: el modelo erra mucho menos que la media."
    ideas: [2]
  - texto: ningun impacto, lo que dice se sostiene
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
  - texto: las 5000 etapas ajustan ruido, no vale
    error: viste un error donde no lo había
  - texto: La parada temprana mira el test, así que el error es optimista y la conclusión no se sostiene.
    error: viste un error donde no lo había
  - texto: Cuando se acaba la señal, los miles de árboles restantes memorizan el ruido del entrenamiento. El modelo completo es peor que uno corto y no hay motivo para quedarse con él.
    error: viste un error donde no lo había
  - frena a tiempo con el test; la conclusión vale
  - Corta antes de sobreajustar, pero la conclusión es falsa.
  - no frena nunca, igual vale porque le gana a la media
  - La parada temprana frena con validación y la conclusión vale; sin ella tampoco podría sobreajustar.
  - para a tiempo y tiene razon, ademas el error de test es menor que el de train
  - frena demasiado pronto y queda peor que predecir la media
  - La hora domina por su escala y el modelo ignora la lluvia, así que no vale.
  - como el primer arbol ya no tiene error no queda nada para corregir y se corta la secuencia, entonces en realidad no se probo boosting y no se puede concluir eso
  - Hay fuga entre train y test y la estimación está inflada.
  - El MSE penaliza más los errores grandes.
  - predecir la media es el modelo mas simple para regresion
  - las etapas influyen en el error
  - "La conclusión es incorrecta: el boosting se corta recién después de ajustar todo el ruido y el test participa del corte."
  - usa los miles de arboles porque n_iter_no_change no hace nada, el mse no es confiable y no hay que quedarse con el modelo
  - Tras diez rondas sin mejora en el test deja de agregar árboles, y por eso la comparación con la media es honesta.
  - no se puede confiar, el 20% de validacion sale de las filas de test y el error queda mas bajo que el real
  - La estimación es optimista y la conclusión no vale.
- correctas:
  - Frena a tiempo; conclusión válida.
  - La parada temprana detiene el ajuste cuando la validación interna deja de mejorar. El test no intervino, así que la conclusión es válida.
  - "Deja de agregar pasos cuando ya no mejora con unos casos que apartó. Se le puede creer: erra menos de la mitad que decir siempre el promedio."
  - Aparta un 20 % del train, y tras diez etapas sin mejora corta, por eso quedan 44 y no llega a aprender ruido. El 30,7 es de datos no vistos y le gana por mucho a la media, así que la conclusión se sostiene. Con un test de 110 filas la cifra tiene su margen, claro.
  - "No corre las 5000 ni sobreajusta: para por validación. La conclusión vale."
  - Early stopping corta en 44 con un validation split interno; el test MSE es honesto y la conclusión es válida.
  - corta solo x validacion antes d sobreajustar, la conclusion bale
  parciales:
  - texto: La conclusión es válida.
    ideas: [2]
  - texto: Por dentro separa un quinto del entrenamiento, mide ahí la pérdida después de cada etapa y, cuando pasan diez seguidas sin mejora, deja de sumar árboles; por eso de las 5000 posibles ajusta solo 44.
    ideas: [1]
  - texto: La parada temprana corta con la validación interna. No sé qué decir de la conclusión.
    ideas: [1]
  incorrectas:
  - El modelo usa el test para decidir cuándo frenar, de manera que el error informado está contaminado y la conclusión no tiene ningún valor.
  - El MSE es el promedio de los errores al cuadrado, y se imprimen tres.
  - La parada temprana frena con el test, antes de ajustar el ruido. La estimación es honesta y la conclusión vale.
  - Frena por validación y la conclusión vale. El MSE de entrenamiento también es una estimación honesta del error futuro.
  - La parada temprana frena con validación, antes de ajustar la señal, y la conclusión vale.
- correctas:
  - frena con validación antes de sobreajustar, vale
  - Va sumando árboles hasta que el holdout interno no mejora por 10 rondas. El test no se tocó y da menos de la mitad que la media, la conclusión es correcta.
  - el early stopping corta en unas 40 etapas asi q no memoriza. el mse de test es confiable y tiene razon
  - No llega a aprender el ruido porque se detiene solo, con datos apartados del train. Se sostiene.
  - La cantidad de etapas se decide sin mirar el test, por lo que la comparación con el baseline es justa y válida.
  - "Boosting con parada temprana, poca brecha entre train y test. Le creo: mejora de verdad a la media."
  parciales:
  - texto: Vale la conclusión.
    ideas: [2]
  - texto: El boosting se detiene cuando la validación interna deja de mejorar.
    ideas: [1]
  incorrectas:
  - Las 5000 etapas terminan ajustando el ruido, la conclusión no vale.
  - Ganarle a la media no dice nada porque el MSE no sirve para regresión
  - La parada temprana frena con validación, pero la estimación no es honesta y la conclusión no vale.
- correctas:
  - corta cuando la validación deja de mejorar y no sobreajusta, la conclusión es válida
  - El test no se usó para nada del ajuste, así que la comparación con la media es confiable
  - Me parece que vale, porque el early stopping lo frena a tiempo y se mide con datos no vistos
  - Para en 44 etapas por la validación interna, y en test erra menos de la mitad que la media; tiene razón
  - Aparta un 20% del train para decidir cuándo parar. El test queda limpio. La conclusión se sostiene.
  incorrectas:
  - La parada temprana frena con el test antes de ajustar ruido, y la conclusión vale
  - Frena con validación, así que el error de test es optimista y la conclusión no vale
  - Ajusta las 5000 etapas y como promedia tantos árboles no sobreajusta; la conclusión vale
correccion:
- correctas:
  - no hace falta
  - Nada.
  - no cambio nada
  - dejarlo así
  - ninguna corrección, esta bien
  - no necesita arreglos
  - queda igual, ya tiene early stopping
  - "No hace falta: n_iter_no_change ya decide cuántas etapas usar."
  - no tocaria nada, los 5000 son un maximo y no se alcanzan
  - No es necesario modificar el código; la evaluación es correcta.
  - nada q corregir, ni siquiera bajar n_estimators xq frena solo
  - Lo mantendría tal cual. Opcionalmente informaría el RMSE, que se lee más fácil.
  - lo dejo como esta, valida con train y mide una sola vez en test
  - "Sin cambios: ya hay parada temprana y comparación con una referencia."
  - no hay que agregar scaler ni nada, asi funciona bien
  - No cambiaría ninguna línea, porque la cantidad de árboles se elige con una validación interna y el test queda reservado para la medición final, como corresponde.
  - creo que no hace falta nada, uno podria probar otros learning rate para ver si mejora un poco pero no es que haya un error que arreglar
  - "El script no requiere correcciones: usa árboles chicos, se detiene a tiempo y además muestra que supera con claridad al modelo que siempre predice la media."
  - yo lo usaria asi como vino, el numero grande de estimadores no molesta para nada teniendo el corte automatico puesto
  - No haría ninguna modificación.
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - sí hace falta cambiarlo
  - texto: bajar n_estimators para que no sobreajuste
    error: corregiste algo que estaba bien
  - texto: agregar early stopping
    error: corregiste algo que estaba bien
  - texto: Reduciría las etapas de cinco mil a cien, porque tal como está el modelo las ajusta todas y memoriza el ruido; con menos árboles el error de test bajaría muchísimo.
    error: corregiste algo que estaba bien
  - texto: Parar con validación y no con el test, como hace ahora.
    error: corregiste algo que estaba bien
  - estandarizar los atributos
  - sacar n_iter_no_change
  - usar arboles completos
  - "No hace falta: n_iter_no_change ya decide las etapas mirando el test."
  - no tocaria nada, en boosting mas arboles siempre es mejor
  - Nada, salvo escalar, que es obligatorio para este modelo.
  - lo dejo igual pero informo el mse de entrenamiento en vez del de test
  - "No lo dejaría así: hay que corregir la fuga de la validación."
  - Elegir la cantidad de etapas con el menor error de test.
  - cambiar el mse por f1
  - Hay que estratificar la partición y balancear las clases.
  - yo le quitaria la parada temprana para que use los 5000 arboles que se pidieron, porque cada etapa corrige a la anterior y asi queda a medio entrenar
  - Es necesario meter el modelo en un pipeline con validación cruzada, ya que de lo contrario el test se filtra al entrenamiento y el error informado no es válido.
  - subir el learning rate a 1 xq no converge
  - El learning rate y la cantidad de etapas se compensan entre sí.
  - el test es el 25% de las filas por defecto
  - ajustaria un poco los parametros
  - n_estimators=50
  - No hace falta la validación.
  - "No hay error: el código está bien. La red tiene activación no lineal y parada temprana, y se compara en el mismo test."
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
- correctas:
  - No es necesaria ninguna corrección; el procedimiento es correcto.
  - Lo dejaría tal cual.
  - Yo no tocaría nada, porque ya frena solo y se mide en datos aparte. Como mucho se podría informar la raíz del MSE, que se lee más fácil, pero es un gusto.
  - No hay que bajar n_estimators, es solo un tope. Queda igual.
  - Nada, ya tiene early stopping y baseline.
  - nada, no ase falta
  incorrectas:
  - Quitaría n_iter_no_change para que complete las 5000 etapas, ya que con solo 44 el modelo queda a medio entrenar y siempre conviene usarlas todas.
  - El gradient boosting tiene varios hiperparámetros.
  - Hace falta cambiar la validación por el test.
  - No hace falta cambiar nada. Sin la parada temprana daría igual, porque más etapas nunca empeoran.
  - No hace falta, porque ya elige las etapas mirando el test, como corresponde.
- correctas:
  - Nada, ya tiene parada temprana.
  - lo dejo igual
  - Sin cambios. Opcionalmente informaría RMSE para leerlo en minutos.
  - No tocaría nada, el tope de 5000 no molesta.
  - ninguna
  - El código no necesita arreglos.
  incorrectas:
  - Agregar parada temprana, que no tiene.
  - hay que estandarizar X si o si
  - Sacar n_iter_no_change para aprovechar todas las etapas.
  - "No hace falta cambiar nada más que ajustar con el test: gb.fit(X_test, y_test)."
  - Hace falta cambiar n_estimators, porque así ajusta las 5000 etapas.
- correctas:
  - Nada, lo dejo así
  - Creo que no cambiaría nada
  - Ninguna corrección, ya tiene parada temprana
  - No hay que tocar nada. El código está bien como está.
  incorrectas:
  - Hay que estandarizar los atributos
  - No hace falta, salvo sacar n_iter_no_change para que use las 5000 etapas
  - Hace falta hacer la parada temprana con el test
  - Nada más que ajustar con todo X antes de medir el test
