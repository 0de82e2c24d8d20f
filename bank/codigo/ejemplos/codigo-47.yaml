diagnostico:
- correctas:
  - está bien
  - Ningún error.
  - no hay nada mal
  - correcto
  - esta ok, compara en el mismo test
  - No veo fallas.
  - sin problemas
  - "Está bien: mide los dos modelos con las mismas filas no vistas."
  - no hay error, solo concluye sobre esta regresion y no sobre bagging en general
  - El código es correcto; que bagging no mejore a un modelo estable es lo esperable.
  - nada, cuadrados minimos no necesita escalado y el test esta aparte
  - Ninguno. La prueba contesta justo lo que se quería saber.
  - esta bien hecho, el R2 es bajo por el ruido y no por un bug
  - "No tiene errores: la comparación es pareja y no hay fuga."
  - todo bien, q test de un poco mas que train es azar de la particion
  - El experimento es válido tal como está.
  - Usar una base lineal sería mala idea si se quisiera juzgar a bagging en general, pero acá la pregunta es por esta regresión. Así que no hay error.
  - creo que esta bien, entrena la lineal sola y el ensamble con los mismos datos y los evalua en test, no le veo nada raro
  - "No encuentro ningún problema: la partición se hace antes de ajustar, se entrenan todos los modelos de la bolsa y además se informa el resultado en prueba."
  - para mi no hay fallas, el empate no viene de programar mal sino de que la regresion ya tiene poca varianza
  - no hay error
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: el error es usar una base lineal
    error: viste un error donde no lo había
  - texto: "Está mal: bagging solo se puede aplicar a árboles."
    error: viste un error donde no lo había
  - texto: falta estandarizar
    error: viste un error donde no lo había
  - evalúa en entrenamiento
  - pocos estimadores
  - hay fuga
  - Concluye que bagging no sirve con ningún modelo, y generaliza de más.
  - "Está mal: mide los dos modelos con filas distintas."
  - el R2 es bajo por un bug y no por el ruido
  - La comparación está bien, pero no usa bootstrap y todos los modelos son idénticos.
  - esta bien, bagging sirve para bajar el sesgo y aca no hay
  - Todo correcto salvo que el test da más que el entrenamiento, señal de fuga.
  - el ensamble sobreajusta
  - Debería medir accuracy y no R².
  - Bagging promedia modelos ajustados con muestras bootstrap.
  - base, varianza, promedio, test
  - no es correcto
  - no usa oob_score, ese es el error
  - El modelo subajusta porque la relación entre los atributos y el consumo es claramente no lineal, y eso invalida cualquier comparación que se haga con él.
  - el problema es que fijo random_state, entonces las cincuenta muestras salen iguales y el promedio es lo mismo que un modelo solo
  - "Hay dos errores: compara el entrenamiento de bagging contra el test de la lineal, y no regulariza los coeficientes de ninguna de las dos."
  - se ajusta un solo miembro del ensamble
  - "Hay un error: el ensamble se ajusta con todas las filas, incluidas las de prueba, y la regresión sola únicamente con el entrenamiento."
  - creo que esta mal porque bagging siempre mejora al modelo base, si da igual es que no se entreno bien
  - texto: Los atributos entran sin escalar y la regresión por cuadrados mínimos depende de la escala, así que los resultados no sirven.
    error: viste un error donde no lo había
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. Parte por persona, con GroupKFold."
- correctas:
  - Está todo bien.
  - "No hay error: ambos modelos se entrenan con los mismos datos y se comparan en el mismo test."
  - No tiene nada malo, la comparación es pareja.
  - "Para mí está bien: parte una vez, ajusta con train, mide los dos en test y no generaliza de más. Que bagging no mejore a una regresión lineal es lo esperable."
  - Que no mejore no indica una falla; el código es correcto.
  - No bug, mismo holdout para el baseline y el BaggingRegressor.
  - sin errores, esta bn
  incorrectas:
  - "Está mal porque hay fuga: las muestras bootstrap incluyen filas del test, y por eso el puntaje de test da más alto que el de entrenamiento."
  - Promedia cincuenta regresiones y el R² da 0,43.
  - "Hay error: compara los dos modelos en distinto test y concluye sobre todo bagging."
  - Está bien, no hay error. Bagging tampoco mejoraría a un árbol profundo.
  - "El código está bien: compara la regresión con su bagging, que ajusta cada modelo a los residuos del anterior."
- correctas:
  - Está bien, y la conclusión se limita a esa regresión.
  - nada mal, es esperable q bagging no mejore un modelo estable
  - "Correcto: mismo split para ambos y evaluación en test."
  - No hay fallas. Que test dé apenas más que train es azar.
  - El experimento responde lo que se preguntó; no veo problema.
  incorrectas:
  - El modelo base es un stump con sesgo alto.
  - Test da más que train, hay fuga.
  - 50 modelos son pocos, por eso no mejora
  - "Está bien: compara los dos modelos en el entrenamiento y concluye que bagging nunca sirve."
  - "Hay un error: compara los dos modelos en el mismo test."
- correctas:
  - No hay errores, la comparación es justa
  - Creo que ninguno, evalúa los dos con el mismo test
  - Nada mal, es esperable que bagging no mejore un modelo lineal
  - El código es correcto. Parte los datos y entrena solo con train. La conclusión se limita a este modelo.
  incorrectas:
  - Hay fuga porque test da más que entrenamiento
  - Usa pocos modelos, con 500 el bagging mejoraría mucho
  - Está bien, y demuestra que bagging no sirve con ningún modelo
  - Compara los dos en test distintos, por eso no se ve la mejora
impacto:
- correctas:
  - La lineal es estable; la conclusión vale.
  - poca varianza para reducir, es valida
  - "todos los bootstrap dan casi la misma recta: vale"
  - "Vale: base de baja varianza."
  - modelos casi iguales, promediar no suma, tiene razon
  - correcta, la regresion casi no cambia al remuestrear
  - Cada remuestra produce coeficientes muy parecidos, así que el promedio es casi la regresión original. La conclusión vale.
  - bagging baja varianza y la lineal ya tiene poca, por eso es cierto q no le sirve
  - "La conclusión se sostiene para esta base: no es inestable como un árbol profundo."
  - los 50 modelos estan re correlacionados, predicen lo mismo, asi que esta bien lo que dice
  - Promediar rectas casi idénticas da la misma recta. Es correcto que acá bagging no aporta.
  - el error que queda es ruido y no varianza del modelo, no hay nada q promediar, le creo
  - Cuadrados mínimos con tantas filas es poco sensible a la muestra; el empate es real y concluye bien.
  - no hay diversidad entre los miembros pq la base es rigida. vale, pero solo para esta regresion
  - "Es válida: bagging ayuda a modelos que varían mucho con los datos, y este varía poco."
  - el ensamble termina siendo igual al modelo solo xq es muy estable, conclusion confiable
  - Por dentro se ajusta una regresión en cada muestra bootstrap, pero todas salen prácticamente iguales. Como casi no hay varianza que bajar, el test no cambia y la conclusión vale.
  - creo que tiene razon, si le cambias un poco los datos a una lineal te da casi lo mismo, entonces juntar un monton no mejora nada, con arboles seria otra historia
  - La afirmación es legítima porque se limita a este modelo. Una regresión con pocos parámetros ya es estable y, además, promediar no toca el sesgo ni el ruido.
  - bagging siempre apunta a la varianza y aca los coeficientes casi no se mueven de una bolsa a otra, asi que es verdad que a esta regresion no la ayuda
  parciales:
  - texto: la regresión lineal tiene poca varianza
    ideas: [1]
  - texto: Cada bootstrap da casi los mismos coeficientes, porque la base es estable.
    ideas: [1]
  - texto: los modelos de la bolsa salen todos muy parecidos entre si
    ideas: [1]
  - texto: La conclusión vale.
    ideas: [2]
  - texto: tiene razon, a esta regresion bagging no la mejora
    ideas: [2]
  - texto: "Es correcta: los dos dan lo mismo en el test y solo habla de este modelo."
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
  - texto: no vale, faltó probar con árboles
    error: descartaste una conclusión que se sostiene
  - texto: Con tan pocos modelos el promedio no llega a estabilizarse; con varios cientos, bagging superaría claramente a la regresión, por lo que la conclusión es apresurada y no se sostiene.
    error: descartaste una conclusión que se sostiene
  - texto: La lineal es estable; la conclusión no vale.
    error: descartaste una conclusión que se sostiene
  - mucha varianza para reducir, es valida
  - Cada remuestra produce coeficientes muy distintos, que se cancelan. La conclusión vale.
  - bagging baja el sesgo y la lineal ya tiene poco, por eso es cierto q no le sirve
  - "La base es estable y vale: bagging no sirve para ningún modelo."
  - vale, dan igual porque cada modelo se entrena con exactamente las mismas filas
  - Hay poca varianza y concluye bien, aunque cada modelo corrige los residuos del anterior.
  - se mide en train y es optimista
  - Cada muestra bootstrap deja afuera cerca de un tercio de las filas.
  - entrena cincuenta modelos y los promedia
  - sesgo, varianza, bootstrap, base
  - como el test da mas alto que el entrenamiento se nota que se filtro informacion, los numeros estan inflados y no se puede sacar ninguna conclusion de ahi
  - Sin escalar, un atributo domina los coeficientes y tapa la mejora del ensamble.
  - el ensamble memoriza el ruido y por eso no mejora, no vale
- correctas:
  - Base estable, poca varianza; vale.
  - La regresión lineal tiene baja varianza, por lo que los modelos bootstrap son casi idénticos y su promedio no mejora. La conclusión es válida.
  - Las cincuenta rectas salen casi iguales, y promediar cosas iguales da lo mismo. Tiene razón.
  - Con más de 500 filas y cuatro coeficientes, remuestrear apenas mueve la recta, y lo único que sabe hacer bagging es bajar varianza. Así que sí, la conclusión se sostiene. Con árboles profundos sería otra historia.
  - "No faltan modelos: cada bootstrap da casi la misma recta. La conclusión es correcta."
  - OLS es low variance, los 50 fits ≈ iguales; conclusión válida.
  - la lineal es estable, no hay variansa q bajar, la conclusion vale
  parciales:
  - texto: La conclusión es válida.
    ideas: [2]
  - texto: Cada una de las cincuenta muestras bootstrap produce coeficientes casi idénticos, porque la regresión lineal con tantas filas es muy estable, y el promedio de todas termina siendo prácticamente la recta original.
    ideas: [1]
  - texto: Los modelos salen casi iguales porque la base es estable. Lo otro que pedía no lo sé.
    ideas: [1]
  incorrectas:
  - Cincuenta modelos son muy pocos para que el promedio surta efecto; con mil el sesgo bajaría y el R² se acercaría a uno, así que la conclusión es apresurada.
  - Bagging entrena varios modelos con muestras bootstrap y los promedia.
  - "La regresión lineal es inestable: cada bootstrap da otro modelo y hay mucha varianza. La conclusión vale."
  - La regresión es estable y hay poca varianza que bajar, así que vale. Bagging sirve sobre todo para bases de sesgo alto.
  - La regresión es estable, o sea que tiene mucha varianza, y cada bootstrap da casi lo mismo. La conclusión vale.
- correctas:
  - la lineal tiene poca varianza, vale
  - Las 50 rectas salen casi idénticas y su promedio es la misma recta. La conclusión es correcta.
  - bagging baja varianza y aca casi no hay, lo q queda es ruido. tiene razon
  - Remuestrear apenas mueve los coeficientes, así que no hay nada que promediar. Se sostiene para esta base.
  - OLS con tantas filas y 4 atributos es muy estable; bagging ayuda a los inestables como árboles. Válida.
  - Un promedio de modelos lineales parecidos es otro lineal igual al original. Le creo.
  parciales:
  - texto: Es válida la conclusión.
    ideas: [2]
  - texto: Cada bootstrap da casi la misma regresión, hay poca varianza para reducir.
    ideas: [1]
  incorrectas:
  - El primer modelo tiene error cero y se corta la secuencia.
  - Bagging siempre mejora, así que algo falló y no vale.
  - "La regresión lineal es inestable: cada bootstrap da un modelo muy distinto. La conclusión vale."
  - La regresión es estable y hay poco sesgo para bajar, que es lo que bagging reduce. La conclusión vale.
- correctas:
  - la regresión lineal tiene poca varianza y bagging no tiene qué reducir, vale
  - Los 50 modelos salen casi iguales y el promedio es la misma recta; la conclusión es correcta
  - Creo que tiene razón, bagging ayuda a modelos inestables y este es estable
  - Cambiás el bootstrap y los coeficientes casi no se mueven, por eso empatan; conclusión válida
  - Bagging baja varianza, no sesgo. Una lineal con tantos datos ya varía muy poco. La conclusión se sostiene.
  incorrectas:
  - La regresión lineal es inestable y tiene mucha varianza, por eso bagging no la mejora; vale
  - Bagging reduce el sesgo y la lineal ya tiene poco, así que la conclusión vale
  - Cada bootstrap da casi el mismo modelo, por eso la comparación es inválida y la conclusión no vale
correccion:
- correctas:
  - no hace falta
  - Nada.
  - ningun cambio
  - Lo dejaría como está.
  - no corrijo nada
  - está bien así
  - no necesita arreglo
  - "No hace falta: la prueba ya responde la pregunta."
  - nada, me quedo con la regresion sola q es mas simple
  - No cambiaría el código; más modelos no moverían el resultado.
  - no hay q tocarlo, compara bien en test
  - Sin cambios. Probar con árboles sería otra pregunta, no una corrección.
  - no es necesario escalar ni nada, queda igual
  - Ninguna modificación, el empate es lo esperable.
  - lo mantengo, la conclusion esta bien acotada
  - No hay nada que corregir en el script.
  - "No modificaría nada: ambos modelos se ajustan con el mismo entrenamiento, se miden en el mismo test y la conclusión habla solo de esta regresión."
  - creo que no hace falta, que bagging no ayude a una lineal no es algo para arreglar, es lo que tiene que pasar
  - Lo dejaría tal cual; además, como el ensamble cuesta más y rinde igual, en la práctica usaría el modelo solo.
  - asi va bien
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: hay que cambiar la base por un árbol
    error: corregiste algo que estaba bien
  - texto: "Corregiría el estimador: bagging no admite una regresión lineal como base."
    error: corregiste algo que estaba bien
  - texto: n_estimators=1000
    error: corregiste algo que estaba bien
  - estandarizar los atributos
  - medir en test, no en train
  - usar Ridge para el sobreajuste
  - "Hace falta: la prueba no responde la pregunta."
  - sí, hay que corregirlo
  - mas modelos moverian mucho el resultado, subirlos
  - No hace falta cambiar la base, pero hay que escalar para que la comparación valga.
  - nada, solo arreglar la fuga del split
  - Está bien, pero se debe poner bootstrap=False para que los modelos sean distintos.
  - usar accuracy
  - Podar los árboles.
  - Bagging reduce la varianza.
  - optimizaria el ensamble
  - armar un pipeline
  - Agregaría términos polinómicos, porque el R² bajo demuestra que el modelo está mal especificado y así bagging empezaría a mejorar.
  - sacaria el random_state porque hace que todas las muestras sean la misma y por eso el promedio no cambia nada
  - No hace falta, porque bagging nunca mejora a ningún modelo, sea cual sea la base que se use.
  - bajar el learning rate
  - Hay que entrenar el ensamble con todos los datos, test incluido.
  - "No hay error: el código está bien. La base es un stump y los dos modelos se miden en el mismo test."
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. La red tiene activación no lineal y parada temprana, y se compara en el mismo test."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "No hay error: el código está bien. Estandariza, prueba varios K y compara con una referencia sin grupos."
- correctas:
  - No hace falta nada.
  - "No corresponde ninguna corrección: el experimento está bien planteado."
  - No le tocaría ni una coma.
  - Nada, el código responde bien lo que se preguntó. En la práctica me quedaría con la regresión sola, que da lo mismo y es más barata.
  - Sumar modelos no cambiaría el resultado; no hace falta corregir.
  - None, está OK as is.
  - nda, dejarlo asi
  incorrectas:
  - Subiría n_estimators a 5000, porque el bagging baja el sesgo en proporción a la cantidad de modelos y con cincuenta todavía no se nota.
  - Bagging se puede usar con distintos modelos base.
  - Hace falta cambiar el test.
  - No hace falta cambiar nada. Bagging no mejora a ningún modelo de regresión.
  - No hace falta, porque el bagging ya le bajó todo el sesgo a la regresión.
- correctas:
  - Nada; usaría la regresión sola.
  - lo dejo como esta
  - Ninguna corrección. Si quisiera ver a bagging ayudar probaría con árboles, pero es otra pregunta.
  - No cambio nada
  - sin cambios, la comparacion es justa
  - No necesita arreglos.
  incorrectas:
  - Hay que estandarizar para que bagging funcione.
  - n_estimators=5000 y ahi mejora
  - Poner bootstrap=False.
  - No hace falta cambiar nada, salvo comparar en entrenamiento y no en test.
  - Hace falta un test distinto para cada modelo.
- correctas:
  - Nada, está bien así
  - Creo que no hay que modificar nada
  - Ninguna; si quisiera ver una mejora por bagging probaría con árboles, pero no es un error
  - Lo dejaría como está. No hay nada para arreglar.
  incorrectas:
  - Aumentar n_estimators a 1000
  - No hace falta, salvo poner bootstrap=False para que los modelos sean distintos
  - Hace falta evaluar el bagging en entrenamiento
  - Solo estandarizar, así bagging sí baja la varianza
