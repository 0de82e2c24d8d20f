diagnostico:
- correctas:
  - está bien
  - Ningún error.
  - no hay error, mide en test
  - todo correcto
  - nada mal
  - No le veo problemas.
  - ok, sin fuga
  - "Está bien: el R² se calcula con filas que el árbol no vio."
  - no hay error, tiene min_samples_leaf y el score es sobre X_test
  - El código es correcto; el valor es alto porque la tarifa tiene poco ruido.
  - parece overfitting pero no lo es, el numero sale del test. esta bien
  - "Ninguno: hay muchas menos hojas que filas y la evaluación es aparte."
  - esta bien hecho, un arbol no necesita escalado
  - No encuentro fallas. Parte, ajusta con entrenamiento y puntúa en prueba.
  - sin errores, el r2 casi 1 es legitimo
  - El procedimiento es válido.
  - Un R² así sería sospechoso si saliera del entrenamiento, pero sale del test. Además cada hoja tiene al menos cinco filas, así que no hay ningún error.
  - creo que esta todo bien, el arbol es profundo pero lo evaluan con viajes que no uso para entrenar y le va barbaro igual
  - "No hay nada incorrecto: la partición se hace antes del ajuste, ningún atributo contiene la respuesta y la métrica corresponde a un problema de regresión."
  - me fije con que filas hace el score y son las de prueba, asi que para mi no tiene ninguna falla el script
  - no hay error
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: sobreajusta
    error: viste un error donde no lo había
  - texto: "El árbol no tiene max_depth y memoriza: una hoja por fila."
    error: viste un error donde no lo había
  - texto: evalúa sobre entrenamiento
    error: viste un error donde no lo había
  - falta podar
  - hay fuga, el R2 es muy alto
  - no escala los atributos
  - "Está mal: el R² se calcula con filas que el árbol ya vio."
  - parece que esta bien pero es overfitting
  - tiene min_samples_leaf pero el score es sobre X_train
  - Mide en test, correcto, pero tiene demasiadas hojas y eso es un error.
  - esta bien, un R2 alto en entrenamiento ya garantiza que generaliza
  - Todo bien salvo que debería usar accuracy.
  - el árbol subajusta por min_samples_leaf
  - Las filas están duplicadas entre train y test.
  - Un árbol de regresión predice el promedio de cada hoja.
  - hojas, profundidad, r2
  - tiene un error
  - Usa un clasificador para una respuesta numérica.
  - Un R² tan cercano a 1 es imposible con datos no vistos, de modo que necesariamente la tarifa se coló entre los atributos y el árbol solo la está copiando.
  - el problema es la profundidad, con tantos niveles el arbol se aprende el ruido de memoria y con viajes nuevos va a errar muchisimo
  - "Hay dos errores: eligió min_samples_leaf probando valores contra el test y no codificó con one-hot las columnas enteras."
  - un arbol no puede aproximar una relacion lineal, modelo equivocado
- correctas:
  - Está bien, sin errores.
  - "No hay error: el árbol se ajusta en entrenamiento y el R² se calcula en prueba."
  - Nada raro, lo prueba con viajes que no usó para aprender.
  - El R2 tan alto me hizo dudar, pero está medido en test y la tarifa es casi una fórmula con poco ruido, así que está bien. Además tiene un mínimo de filas por hoja.
  - Un R² altísimo no implica sobreajuste si es de test; está bien.
  - OK, el score es sobre el test set, sin leakage.
  - esta bien mide en tset
  incorrectas:
  - "El árbol está sobreajustado: tiene cientos de hojas y el R2 se calcula sobre las mismas filas de entrenamiento, por eso da casi uno."
  - El árbol tiene muchas hojas y es bastante profundo.
  - "Hay error: el R² se mide con filas que el árbol vio, no en el test."
  - El código está bien, mide en test. Un árbol con min_samples_leaf nunca puede sobreajustar.
  - "No hay error: el R² se mide en el entrenamiento, con filas que el árbol no vio."
- correctas:
  - No hay error, el score es sobre X_test.
  - nada, da alto pq la tarifa casi no tiene ruido
  - "Correcto: hojas de al menos 5 filas y evaluación con datos apartados."
  - Pensé en sobreajuste, pero ese R² es de test. Sin fallas.
  - ninguno
  - No veo nada raro; un árbol tampoco necesita escalado.
  incorrectas:
  - Evalúa sobre el entrenamiento.
  - Con 286 hojas memoriza, falta max_depth.
  - hay leakage, un r2 asi no es posible
  - "Está bien: el R² se mide en el entrenamiento, con filas que el árbol ya vio."
  - "Hay un error: el R² se mide en el test, con filas que el árbol no vio."
- correctas:
  - No hay errores, evalúa en test
  - creo que nada, el R2 es alto pero está medido con datos apartados
  - Ninguno, la tarifa tiene poco ruido y por eso da casi 1
  - Lo veo correcto. Separa train y test y limita las hojas a 5 filas mínimo.
  incorrectas:
  - el árbol sobreajusta, tiene demasiadas hojas
  - El R² se mide con las filas de entrenamiento, que el árbol ya vio.
  - Mide en el test, pero un R² tan alto solo puede ser fuga.
  - Falta estandarizar los atributos antes del árbol.
impacto:
- correctas:
  - "Se mide en test: la conclusión vale."
  - R2 con filas no vistas, es honesto
  - vale, sale de datos nuevos
  - Evaluación fuera de muestra; estimación confiable.
  - el score es de test asi q generaliza
  - se sostiene, no evalua con train
  - El árbol se ajusta con una parte y el R² sale de la otra, que nunca vio. La conclusión vale.
  - cada hoja promedia varios viajes y se prueba en el test, asi que es cierto q va a errar poco
  - "La conclusión es correcta: si hubiera memorizado, el conjunto de prueba lo mostraría."
  - da altisimo xq hay poco ruido, y como es sobre X_test le creo
  - No es un número optimista, porque las filas evaluadas no participaron del ajuste.
  - lo midieron con viajes reservados, entonces representa bien lo que pasa con viajes nuevos
  - El test es independiente del entrenamiento y el árbol explica casi todo ahí. Tiene razón.
  - no hay fuga, el r2 es held out, la conclusion esta bien
  - Predice tarifas que no conocía y casi no erra; lo que afirma es válido.
  - es creible pq el puntaje viene de la particion de prueba
  - Por dentro, el árbol divide los viajes en hojas de al menos cinco filas y predice su promedio. El R² se calcula con datos apartados, así que es una estimación honesta y la conclusión vale.
  - creo que vale, el arbol es grande pero la nota se la sacaron con filas que no uso para aprender, con viajes parecidos deberia andar igual de bien
  - "La afirmación se sostiene mientras los viajes nuevos estén en el mismo rango: el desempeño se midió en prueba y, además, la tarifa es casi una fórmula exacta."
  - un r2 casi perfecto siempre hace dudar pero aca es de test y no de entrenamiento, o sea que el modelo aprendio de verdad y se puede confiar
  parciales:
  - texto: el R² se mide con filas no vistas
    ideas: [1]
  - texto: El árbol se ajusta con el entrenamiento y se puntúa con el conjunto de prueba.
    ideas: [1]
  - texto: cada hoja promedia varias filas y el score se calcula sobre X_test
    ideas: [1]
  - texto: La conclusión vale.
    ideas: [2]
  - texto: tiene razon, va a errar poco con viajes nuevos
    ideas: [2]
  - texto: El R² es una estimación honesta y se puede confiar en lo que concluye.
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
  - texto: no vale, el R² es optimista
    error: descartaste una conclusión que se sostiene
  - texto: Con tantas hojas el árbol memoriza el ruido de cada viaje, y el R² casi perfecto es la prueba del sobreajuste; con datos nuevos el error va a ser mucho mayor.
    error: descartaste una conclusión que se sostiene
  - texto: Se mide en test, pero la conclusión no vale.
    error: descartaste una conclusión que se sostiene
  - "Se mide en train: la conclusión vale."
  - R2 con filas ya vistas, no es honesto
  - Cada hoja guarda una sola fila y se prueba en el test, así que vale.
  - sale de test y vale, incluso para viajes mucho mas largos porque el arbol extrapola
  - "Se mide con filas no vistas y es válida: acierta la tarifa exacta en el 99 % de los viajes."
  - vale xq los arboles nunca sobreajustan
  - hay fuga de la tarifa y el numero esta inflado
  - El R² compara el error con el de predecir la media.
  - el arbol tiene muchas hojas
  - filas, hojas, ajuste, variación
  - como no estandarizo la primera columna se lleva todos los cortes por tener otra escala y el resultado no representa lo que va a pasar de verdad
  - El test contiene copias de las filas de entrenamiento, que el árbol reconoce; no se sostiene.
  - subajusta por el minimo por hoja, no vale
  - El test y el OOB se miden con filas que los árboles no vieron. La estimación es honesta y la conclusión vale.
  - Cada persona queda en un solo fold, así que se valida con personas nuevas. La estimación es honesta y la conclusión vale.
  - La época se elige con validación y el test no participa. La estimación es honesta y la conclusión vale.
- correctas:
  - Mide en datos nuevos; conclusión válida.
  - El árbol se evalúa con observaciones que no participaron del ajuste, por lo que el R² estima la generalización y la conclusión es válida.
  - Aprende con unos viajes y acierta en otros que nunca vio, así que tiene razón.
  - Las hojas promedian al menos cinco viajes y el puntaje sale del test, así que es honesto y la conclusión vale. Eso sí, para viajes parecidos a estos, porque un árbol no extrapola.
  - "No está memorizando: el R² sale de filas no vistas, y la conclusión vale."
  - R² sobre held-out data, sin leakage; la conclusión vale.
  - se mide cn filas q no vio asi q vale
  parciales:
  - texto: El árbol parte los viajes en hojas de al menos cinco filas y predice el promedio de cada una, y después se lo puntúa con las filas de test, que no intervinieron en ningún corte.
    ideas: [1]
  - texto: El R² se mide con filas no vistas; no sé qué decir de la conclusión.
    ideas: [1]
  incorrectas:
  - Con tantas hojas el árbol guarda un viaje en cada una y memoriza las tarifas, así que ese R2 es ilusorio y con viajes nuevos va a fallar mucho.
  - El R2 compara el error del modelo con el de predecir la media.
  - Cada hoja tiene una sola fila, y el R² se mide con filas vistas. La conclusión vale.
  - El R² se mide con filas no vistas y la conclusión vale. También va a extrapolar bien a viajes mucho más largos.
  - El R², que es el porcentaje de viajes acertados, se mide con filas no vistas. La conclusión vale.
- correctas:
  - medido en test, así que vale
  - El árbol promedia al menos 5 viajes por hoja y se lo prueba con otros que nunca vio. El R² es confiable y la conclusión correcta.
  - la tarifa es casi deterministica y el arbol la aproxima con escalones; como el score es de holdout le creo
  - "No está memorizando: si lo hiciera caería en test. Se sostiene para viajes parecidos."
  - Las filas de evaluación no participaron del ajuste, entonces mide generalización real. Válida.
  - min_samples_leaf frena el sobreajuste y el número sale de datos nuevos. Tiene razón.
  parciales:
  - texto: La conclusión es válida.
    ideas: [2]
  - texto: Cada hoja promedia varios viajes y el R² se calcula con el test.
    ideas: [1]
  incorrectas:
  - El árbol memoriza con una hoja por fila, es optimista.
  - Un R² tan alto siempre es sobreajuste; no vale.
  - Cada hoja tiene una sola fila, y el R² se mide con filas no vistas. La conclusión vale.
  - Cada hoja promedia varias filas y el R² se mide con filas no vistas, por eso es optimista y no vale.
- correctas:
  - el R2 sale de datos no vistos, la conclusión vale
  - El árbol generaliza bien, se midió en test así que es confiable
  - creo que es válida, aprendió la relación real y no hay fuga
  - Con filas que no usó da casi 1, entonces con viajes parecidos va a errar poco
  - No memoriza, cada hoja tiene al menos cinco viajes. La evaluación es aparte. Tiene razón.
  incorrectas:
  - Cada hoja memoriza una fila, así que el R² es optimista y no vale.
  - El R² se mide con filas no vistas y vale, por eso también va a extrapolar bien a viajes mucho más largos.
  - La conclusión vale porque el R² se mide con las mismas filas del ajuste.
correccion:
- correctas:
  - no hace falta
  - Nada.
  - ningún cambio
  - lo dejo asi
  - No corregiría nada.
  - está bien como está
  - no hay nada q cambiar
  - "No hace falta: ya se evalúa en el test."
  - nada, min_samples_leaf ya limita al arbol
  - No es necesario podar, porque generaliza muy bien.
  - no tocaria nada, el r2 alto es real
  - Sin cambios. Opcionalmente informaría también el error en pesos.
  - queda igual, no hay fuga ni sobreajuste q arreglar
  - Ninguna corrección; la medición es honesta.
  - no hace falta escalar ni ponerle max_depth
  - Mantendría el script tal cual.
  - "No modificaría nada: los datos se parten antes de ajustar, el árbol tiene un mínimo por hoja y el R² sale de filas no vistas."
  - creo que no hace falta, se podria comparar con una lineal por curiosidad pero el codigo no tiene nada para arreglar
  - Lo dejaría como está, ya que un resultado alto en prueba no es un defecto; además el problema tiene muy poco ruido.
  - asi sirve, sin arreglos
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: podar el árbol
    error: corregiste algo que estaba bien
  - texto: Pondría max_depth=3 para que deje de sobreajustar.
    error: corregiste algo que estaba bien
  - texto: medir en test y no en train
    error: corregiste algo que estaba bien
  - estandarizar
  - usar ccp_alpha
  - sacar la columna con fuga
  - "Hace falta: se evalúa en el entrenamiento."
  - hay que corregirlo
  - arbol.score(X_train, y_train)
  - No hace falta cambiar la partición, pero hay que limitar la profundidad porque memoriza.
  - nada, excepto escalar que es obligatorio
  - Está bien, solo hay que cambiar R² por accuracy.
  - es necesario podar, no generaliza
  - Quitar duplicados antes de partir.
  - La poda reduce la cantidad de hojas.
  - ajustar mejor el arbol
  - min_samples_leaf=1
  - Lo reemplazaría por un random forest, porque un árbol solo con ese R² está sobreajustado y no puede usarse con viajes nuevos.
  - subiria el minimo por hoja hasta que el r2 baje a algo mas creible como 0,8, porque asi de alto seguro esta mal
  - No hace falta, porque con un árbol da lo mismo medir en entrenamiento que en prueba.
  - usar DecisionTreeClassifier
  - Agregar un pipeline para evitar la fuga.
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - "No hay error: el código está bien. Estandariza antes de PCA, y como solo describe los datos no necesita un test."
  - "No hay error: el código está bien. La base es un stump y los dos modelos se miden en el mismo test."
- correctas:
  - No hace falta nada.
  - "No corresponde ninguna corrección: la evaluación es correcta."
  - Lo dejo como está.
  - No cambiaría nada, porque ya mide en test. Si quisiera, sumaría el error en pesos, que es más fácil de contar, pero es opcional.
  - No hay que podarlo, anda bien así.
  - Nothing, ya usa un test set.
  - nda, esta bien
  incorrectas:
  - Hay que limitar la profundidad a tres niveles, porque un R2 tan cercano a uno siempre es sobreajuste y no se puede informar.
  - Los árboles se pueden podar de varias formas.
  - Hace falta cambiar el test por el entrenamiento.
  - No hace falta cambiar nada. Estandarizando los atributos el árbol mejoraría bastante.
  - No hace falta cambiar nada, porque el R² de entrenamiento que imprime ya alcanza.
- correctas:
  - Nada, ya mide en test.
  - igual que esta
  - Ninguna; como extra informaría el MAE en pesos.
  - No cambiaría nada.
  - no necesita cambios
  - Lo dejo, está correcto.
  incorrectas:
  - Medir con el test en vez de con el train.
  - max_depth=2 para que no sobreajuste
  - Hay que estandarizar.
  - No hace falta cambiar nada, salvo medir con arbol.score(X_train, y_train).
  - Hace falta podar, porque el R² no se mide con filas nuevas.
- correctas:
  - nada que corregir
  - creo que lo dejaría tal cual
  - Sin cambios, ya mide con el test
  - No modificaría nada. El procedimiento es correcto.
  incorrectas:
  - hay que podar el árbol porque sobreajusta
  - "No hace falta el test: medir con arbol.score(X_train, y_train)."
  - Hace falta escalar los atributos para que los cortes sean justos.
  - Cambiar el R² por accuracy en el test.
