diagnostico:
- correctas:
  - esta bien
  - no hay ningún error
  - nada mal
  - ninguno
  - Correcto, sin fuga.
  - todo bien, el test se usa una vez
  - no le veo problemas
  - "Está bien: busca C y gamma con validación cruzada en entrenamiento y mide en test al final."
  - el gamma gigante es solo un candidato de la grilla, no es un error
  - No hay fallas; el escalador está dentro del pipeline y la búsqueda no ve el test.
  - esta ok xq informa el test y no el best_score
  - "El procedimiento es el correcto: separa, ajusta hiperparámetros con GridSearchCV y evalúa aparte."
  - sin errores, tener bastantes vectores de soporte no quiere decir q este mal
  - No encuentro nada incorrecto, la nota de la grilla y la del test son parecidas.
  - para mi esta bien hecho, escala, estratifica y tunea solo con train
  - El código es válido y no tiene leakage.
  - No hay error. Aunque en la grilla aparece un gamma enorme que sobreajustaría, la validación cruzada lo descarta, y el conjunto de prueba queda reservado para una única medición.
  - mire si escalaba antes de partir o si elegia con el test y no hace ninguna de las dos cosas, asi que creo que esta todo bien
  - "El script no tiene problemas: el StandardScaler se reajusta en cada fold, la grilla recibe solo X_train y además se reporta el número que corresponde."
  - nada que criticar, es la receta de siempre para una svm rbf, pipeline con escalado, grid search con cv y el test guardado hasta el final
  - no hay error
  - no veo ningún error
  - todo ok
  - "No hay error: el código está bien. Estandariza dentro del pipeline y elige C y gamma con validación cruzada."
  incorrectas:
  - texto: el gamma enorme sobreajusta
    error: viste un error donde no lo había
  - texto: Elige los hiperparámetros mirando el test.
    error: viste un error donde no lo había
  - texto: hay fuga, escala antes de la validacion cruzada
    error: viste un error donde no lo había
  - texto: "Hay demasiados vectores de soporte: la SVM elegida memorizó el entrenamiento."
    error: viste un error donde no lo había
  - no está bien
  - hay un error en la grilla
  - "Está bien: busca C y gamma con validación cruzada en el test y mide en entrenamiento."
  - esta mal xq informa el test y no el best_score
  - El escalador está fuera del pipeline y la búsqueda ve el test.
  - Casi todo bien, pero falta un conjunto de validación y por eso el test está contaminado.
  - no hay fuga, el error es que no estandariza
  - Sin errores, porque un gamma grande suaviza la frontera y evita el sobreajuste.
  - correcto salvo que no reentrena el mejor modelo antes de medir
  - evalua sobre entrenamiento
  - Las clases están desbalanceadas y el accuracy no sirve.
  - Informa la mejor nota de la grilla como rendimiento con datos nuevos, y esa nota es optimista porque es el máximo entre muchas combinaciones probadas sobre los mismos folds.
  - el problema es el kernel, para estos datos habia que usar uno lineal porque el rbf siempre sobreajusta cuando hay pocas columnas y no generaliza
  - La búsqueda se hace con todas las filas y recién después se separa el test, de modo que las filas de prueba influyeron en la elección de C.
  - C regula el costo de violar el margen.
  - la grilla tiene doce combinaciones
  - Hay que fijarse qué filas ve la búsqueda.
  - svm, kernel, gamma, grilla
  - El gamma es demasiado grande.
  - Elige los hiperparámetros con el test.
  - "No hay error: el código está bien. El filtro de afuera no mira la etiqueta y la selección está dentro del pipeline."
  - "No hay error: el código está bien. Imputa, escala y codifica dentro del pipeline, cada columna según su tipo."
- correctas:
  - "No hay errores: escala dentro del pipeline, selecciona con validación cruzada y evalúa una vez en prueba."
  - No veo nada mal, elige sin mirar los datos que guardó para el final.
  - Busqué fuga y no hay, el escalador está en el pipeline y la grilla usa solo train, así que está bien. Hay un gamma enorme en la grilla, pero es solo un candidato que la validación descarta.
  - Tener muchos vectores de soporte no es un error; el código está bien.
  - "Todo OK: GridSearchCV en train y test como held-out."
  - ta bien no hay errror
  incorrectas:
  - Hay fuga de datos, porque GridSearchCV elige C y gamma mirando el test, y después se informa ese mismo test como si fuera independiente.
  - Usa una SVM con kernel RBF y una grilla de hiperparámetros.
  - "Hay error: elige con el test y usa la validación cruzada una sola vez."
  - El código está bien. Eso sí, el escalador se ajusta también con el test.
  - "No hay error: elige con validación cruzada sobre el test y lo usa una sola vez."
- correctas:
  - "Está bien: la grilla se busca con CV en train y el test queda para el final."
  - sin errores, escala en el pipeline y no tunea con test
  - Correcto. Que haya un gamma de 100 en la grilla no importa, la validación lo descarta.
  - No encuentro problemas, es el protocolo de manual.
  - ok, no hay leakage
  - Ninguno, y hace bien en informar el test y no el best_score_.
  incorrectas:
  - Elige los hiperparámetros con el test y después lo informa.
  - El gamma es demasiado grande y sobreajusta.
  - demasiados vectores de soporte, esta memorizando
  - "Está bien: elige con el test y usa la validación cruzada una sola vez."
  - "Hay un error: elige con validación cruzada y usa el test una sola vez, cuando debería usarlo para cada combinación."
- correctas:
  - No veo errores, escala en el pipeline y busca con CV sobre train
  - creo que no hay nada mal, el test se usa solo al final
  - Ninguno, el gamma 100 es solo un candidato y la validación cruzada lo descarta
  - El código es correcto. La grilla no toca el test. Informa lo que corresponde.
  incorrectas:
  - el gamma de 100 es muy grande y sobreajusta
  - Elige C y gamma con el test y después informa ese mismo test.
  - Está bien el pipeline, pero debería informar la mejor nota de la grilla y no el test.
  - Hay fuga porque el scaler se ajusta con todos los datos antes de la validación cruzada.
impacto:
- correctas:
  - el test no elige nada; vale
  - tunea solo con train, conclusión válida
  - test intacto, estimación honesta
  - sin fuga al test, se sostiene
  - elige por CV, el test es confiable
  - Los hiperparámetros salen de la validación cruzada y el test se mira una sola vez, así que la conclusión vale.
  - vale xq la grilla nunca ve las filas de prueba
  - El test quedó apartado durante la búsqueda; su accuracy estima bien el rendimiento con datos nuevos.
  - el gamma enorme pierde en la cv y el test solo se usa al final, tiene razon en informarlo
  - "La conclusión es correcta: la selección del modelo y la evaluación usan datos distintos."
  - gridsearch trabaja adentro del entrenamiento asi q el numero de test no esta inflado
  - La nota de la grilla puede ser optimista, pero el test es independiente de la elección y está bien reportarlo.
  - ningun impacto, C y gamma se deciden sin tocar el test y lo que dice es cierto
  - Se puede confiar en el resultado, porque se midió en filas que no intervinieron ni en el ajuste ni en el tuning.
  - prueba las combinaciones en folds del train y recien despues evalua, conclusion ok
  - Por dentro, cada par de C y gamma se valida con cinco folds del entrenamiento, el mejor se reajusta y se mide una vez en el test. Es una estimación insesgada y la conclusión se sostiene.
  - no pasa nada malo, el conjunto de prueba esta guardado desde el principio y no influye en cual svm gana, asi que es justo el numero que hay que dar para datos nuevos
  - Como el escalado y la búsqueda solo conocen X_train, el test hace de datos nuevos de verdad. Además da parecido a la validación, por lo que la afirmación es razonable.
  - creo que la conclusion es valida, el modelo se escoge por validacion cruzada y el holdout queda limpio, siempre con algo de ruido por ser pocas filas
  - "Hace bien en quedarse con ese accuracy: proviene de datos ajenos a la selección."
  parciales:
  - texto: el test no participa de la elección
    ideas: [1]
  - texto: C y gamma se buscan con validación cruzada solo sobre el entrenamiento.
    ideas: [1]
  - texto: las filas de prueba se usan una unica vez, despues de terminar la grilla
    ideas: [1]
  - texto: la conclusion vale
    ideas: [2]
  - texto: Es una estimación honesta y está bien informar ese número.
    ideas: [2]
  - texto: se sostiene, es confiable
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
  - texto: el gamma enorme hace que memorice, no vale
    error: viste un error donde no lo había
  - texto: El test se usó para elegir C y gamma, así que la estimación es optimista.
    error: viste un error donde no lo había
  - texto: el escalado filtra informacion del test y el accuracy sale inflado
    error: viste un error donde no lo había
  - el test no elige nada; no vale
  - Los hiperparámetros salen del test, que se mira varias veces, así que la conclusión vale.
  - tunea solo con test, conclusión válida
  - La grilla no ve el test, pero lo que hay que informar es la mejor nota de la grilla.
  - vale, el test queda aparte y asegura exactamente ese accuracy con cualquier dato nuevo
  - Elige por validación cruzada y vale, porque siempre gana el gamma más grande.
  - un atributo domina las distancias del kernel, la conclusion es falsa
  - Hay copias de las mismas filas a ambos lados.
  - Con tantos vectores de soporte la SVM guardó de memoria casi todo el entrenamiento, y la diferencia entre la grilla y el test demuestra un sobreajuste grave. No se puede confiar.
  - como la validacion cruzada ya uso todas las filas del dataset el test no es nuevo para el modelo y el numero que informa va a ser mas alto que el real
  - Gamma controla el alcance de cada punto.
  - los vectores de soporte definen la frontera
  - el resultado depende de los hiperparametros
  - La estimación es optimista y la conclusión no vale.
  - La selección se repite en cada fold, sin ver las etiquetas de validación. La estimación es honesta y la conclusión vale.
  - PCA se ajusta en cada fold y los dos modelos usan los mismos folds. La estimación es honesta y la conclusión vale.
  - Cada persona queda en un solo fold, así que se valida con personas nuevas. La estimación es honesta y la conclusión vale.
- correctas:
  - Elige sin mirar test; conclusión válida.
  - Los hiperparámetros se seleccionan por validación cruzada en entrenamiento, así que el test da una estimación insesgada y la conclusión es válida.
  - Compara las opciones sin tocar los datos guardados y los usa recién al final, así que se le puede creer.
  - La grilla prueba cada combinación en folds de train, reajusta la mejor y recién ahí ve el test, por eso la conclusión vale. Que dé un poquito menos que la mejor nota de la grilla es normal.
  - "No hay fuga: el test no participa de la elección, y la conclusión vale."
  - Tuning por 5-fold CV, test held-out; la conclusión es válida.
  - elije con cv y el test qeda limpio, vale
  parciales:
  - texto: Para cada par de C y gamma se hace validación cruzada dentro del entrenamiento, con el escalador reajustado en cada fold, y la mejor combinación se reentrena con todo train.
    ideas: [1]
  - texto: C y gamma se eligen por validación cruzada; no sé si la conclusión vale.
    ideas: [1]
  incorrectas:
  - Con más de cien vectores de soporte la SVM está memorizando el entrenamiento, así que el accuracy del test sale inflado y la conclusión no vale.
  - El kernel RBF permite fronteras curvas.
  - C y gamma se eligen con el test, y la validación cruzada se usa una sola vez. La conclusión vale.
  - Se elige con validación cruzada y la conclusión vale. La mejor nota de la grilla sería una estimación todavía más honesta.
  - C y gamma se eligen con validación cruzada y el test se usa una vez. La estimación es optimista y la conclusión vale.
- correctas:
  - tunea por CV, test intacto, vale
  - GridSearchCV prueba las combinaciones con folds del train y reentrena la mejor. El test no influyó, así que es lo que corresponde informar.
  - el best score es un poco optimista por ser el maximo pero el test no participo de la eleccion. conclusion correcta
  - Hiperparámetros y scaler se deciden sin ver la prueba; la cifra final es insesgada y se sostiene.
  - Selección y evaluación usan datos distintos. Le creo.
  - Como el test se mira recién con la SVM ya elegida, estima bien lo que pasará con ecos nuevos.
  parciales:
  - texto: Es correcta la conclusión.
    ideas: [2]
  - texto: C y gamma salen de una validación cruzada dentro del entrenamiento.
    ideas: [1]
  incorrectas:
  - Gana la combinación que tuvo suerte en el test, es optimista.
  - Debería informar la nota de la grilla, que es más alta; no vale.
  - C y gamma se eligen con validación cruzada y el test se usa una vez, así que la estimación es optimista y no vale.
- correctas:
  - los hiperparámetros salen de CV y el test queda limpio, la conclusión vale
  - No hay fuga, el test no intervino en la elección así que es confiable
  - creo que es válida porque mide con datos que no usó para nada antes
  - La grilla trabaja solo en train, entonces se puede esperar algo como 0,86 en ecos nuevos
  - Escala y elige dentro de los folds. Después evalúa una vez. La estimación es honesta.
  incorrectas:
  - C y gamma se eligen con validación cruzada sobre el test, así que la conclusión vale.
  - Elige con validación cruzada, por eso el accuracy del test sale optimista y no vale.
  - Tiene muchos vectores de soporte, así que memoriza y la conclusión no vale.
correccion:
- correctas:
  - no hace falta
  - nada, está bien
  - ninguna
  - no cambio nada
  - Dejarlo igual.
  - no es necesario corregir
  - asi como esta va bien
  - "No hace falta cambiar nada: la búsqueda usa solo el entrenamiento y el test va al final."
  - nada, ni siquiera sacar el gamma grande xq la cv lo descarta sola
  - No requiere cambios; el escalado ya está en el pipeline.
  - no tocaria el codigo, ya informa el accuracy que corresponde
  - Ninguna modificación. Si se quiere, una grilla más fina, pero es opcional.
  - no hay nada q arreglar, gridsearch con cv y test aparte es lo correcto
  - Lo mantendría tal cual, porque no hay fuga.
  - no hace falta otro conjunto de validacion, para eso estan los folds
  - "Sin correcciones: me quedo con esa SVM y con ese número."
  - No le haría ningún cambio. Separa el test antes de todo, estandariza dentro de cada fold, elige C y gamma por validación cruzada y mide una única vez.
  - creo que no hay que corregir nada, a lo sumo por curiosidad miraria la matriz de confusion pero el procedimiento ya esta bien como esta
  - El código puede quedar así. Que haya un valor extremo entre los candidatos no molesta, y además el resultado que se informa sale de datos no vistos.
  - pense en sacar el best_score del print pero no lo usa como estimacion final, asi que no hace falta modificar nada del script
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  - "No hay error: el código está bien. Estandariza dentro del pipeline y elige C y gamma con validación cruzada."
  incorrectas:
  - texto: hay que sacar el gamma enorme, que arruina el modelo
    error: corregiste algo que estaba bien
  - texto: Elegir C y gamma con validación en vez de con el test.
    error: corregiste algo que estaba bien
  - texto: meter el scaler en el pipeline
    error: corregiste algo que estaba bien
  - texto: Informar best_score_ en lugar del accuracy del test.
    error: corregiste algo que estaba bien
  - hace falta cambiarlo
  - no lo dejaria igual
  - "No hace falta cambiar nada: la búsqueda usa el test y elige el mejor."
  - nada, solo hacer el fit de la grilla con todo X
  - No requiere cambios, porque la SVM no es sensible a la escala.
  - esta bien pero hay que escalar todo antes del split
  - Lo dejaría igual, excepto que elegiría el gamma que dé mejor en test.
  - no hace falta el test, lo sacaria y mido en train
  - usar validacion cruzada
  - Podar para reducir el sobreajuste.
  - usar kernel lineal
  - Hay que subir mucho C para que bajen los vectores de soporte, porque con esa cantidad el modelo está memorizando y el accuracy del test no se puede informar.
  - yo repetiria el split con varias semillas y me quedaria con la que de el test mas alto, asi el numero que se informa es el mejor posible
  - Es necesario separar el test antes de la búsqueda, ya que ahora GridSearchCV recibe todas las filas y eso contamina la evaluación final.
  - GridSearchCV prueba todas las combinaciones.
  - el kernel rbf usa distancias
  - ajustar un poco los parametros
  - Balancear las clases y cambiar la métrica.
  - Bajar gamma.
  - Elegir con el test.
  - No hace falta la validación.
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "No hay error: el código está bien. El filtro de afuera no mira la etiqueta y la selección está dentro del pipeline."
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
- correctas:
  - "No es necesaria ninguna corrección: el procedimiento es correcto."
  - Lo dejaría tal cual.
  - No cambiaría nada, ya está todo en el pipeline y el test se usa al final. A lo sumo se podría afinar la grilla, pero no es un error.
  - No hay que sacar el gamma grande de la grilla; queda como está.
  - Nada, el pipeline + GridSearchCV está OK.
  - nada, no ase falta
  incorrectas:
  - Hay que sacar el escalador del pipeline y ajustarlo con toda la tabla antes de partir, para que entrenamiento y test queden en la misma escala.
  - Las SVM tienen dos hiperparámetros importantes.
  - Hace falta cambiar la validación por el test.
  - No hace falta cambiar nada. Igual habría que informar best_score_ en lugar del test, que es más honesto.
  - No hace falta cambiar nada, porque la grilla ya elige con el test.
- correctas:
  - nada
  - lo dejaria tal cual, ya usa gridsearch con pipeline
  - Sin cambios; afinar la grilla sería solo un extra.
  - No hay nada para corregir.
  - ninguna modificacion
  - Me quedo con el código como está.
  incorrectas:
  - Elegir C y gamma con validación cruzada en vez de con el test.
  - escalar X antes del split
  - Informar best_score_ en lugar del test.
  - No hace falta cambiar nada, salvo ajustar la búsqueda con X_test.
  - "Hace falta cambiar el scaler: no debe ir dentro del pipeline."
- correctas:
  - nada, lo dejaría así
  - creo que no hay que cambiar nada
  - Ningún cambio, ya valida bien y el test queda aparte
  - Está correcto como está. No tocaría el código.
  incorrectas:
  - escalar antes de hacer el split
  - No hace falta, salvo ajustar la grilla con todo X para aprovechar el test.
  - Informar best_score_ en vez del accuracy del test.
  - Hace falta cambiar la validación cruzada por elegir en el test.
