diagnostico:
- correctas:
  - está bien
  - no hay errores
  - ninguno
  - nada, es correcto
  - todo ok, escala en el pipeline
  - Sin error; los datos no tienen señal.
  - no encuentro ninguna falla
  - "Está bien: estandariza dentro del pipeline, busca C y gamma por validación cruzada y mide en test."
  - los desvios son re distintos pero son los crudos, la svm los recibe escalados, no hay error
  - El código es correcto; un mal resultado no implica que haya un bug.
  - esta bien xq la clase es aleatoria y tiene que dar cerca de 0.5
  - No hay fuga ni problema de escala, el procedimiento es válido.
  - nada mal, la grilla usa solo train y el test va al final
  - "No le veo ningún problema: da como el azar porque la etiqueta no depende de los atributos."
  - parece que falta escalar pero el StandardScaler esta, asi q bien
  - El script está bien planteado de principio a fin.
  - No hay nada incorrecto. Las escalas originales son muy diferentes, pero el pipeline las iguala antes del kernel, y los hiperparámetros se eligen sin tocar el test.
  - busque el error por el accuracy bajo y no lo hay, creo que esta todo bien hecho y simplemente no hay nada para aprender en esas columnas
  - "El experimento no tiene fallas: separa los datos, escala en cada fold y además prueba varios valores de C y gamma antes de evaluar una sola vez."
  - para mi no tiene ningun error, que una svm bien armada de como una moneda es lo que pasa siempre que y se sortea aparte de X
  - no hay error
  - no veo ningún error
  - todo ok
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - C y gamma se eligen con validación cruzada, y el test se usa una sola vez. La estimación es honesta y la conclusión vale.
  incorrectas:
  - texto: falta estandarizar
    error: viste un error donde no lo había
  - texto: Los atributos tienen escalas muy distintas y entran crudos al kernel RBF.
    error: viste un error donde no lo había
  - texto: el ingreso domina las distancias xq no se escalo
    error: viste un error donde no lo había
  - texto: Elige C y gamma mirando el test.
    error: viste un error donde no lo había
  - no está bien
  - hay un error, no puede dar tan bajo
  - Está bien, porque una SVM con kernel RBF no necesita que se escalen los atributos.
  - parece que escala pero el StandardScaler no se aplica, asi q esta mal
  - El escalado está fuera del pipeline y hay fuga hacia los folds.
  - Casi todo correcto, salvo que informa la nota de entrenamiento como si fuera de test.
  - no hay fuga, pero el gamma es enorme y por eso no aprende
  - "Sin errores: la SVM encuentra una señal clara y predice bien."
  - esta bien salvo que usa kernel lineal en vez de rbf
  - las clases están desbalanceadas
  - el modelo sobreajusta, hay que podarlo
  - La grilla es demasiado chica y no incluye los valores adecuados de C y gamma. Con una búsqueda más amplia la SVM encontraría el patrón y superaría claramente al azar.
  - el error es que no estratifica y usa solo tres folds, por eso el accuracy se cae a la mitad, con una particion bien hecha daria mucho mas alto
  - El desvío del primer atributo sigue siendo enorme después de estandarizar, lo que muestra que el escalador nunca se ajustó y el kernel solo ve esa columna.
  - El test da cerca de la mitad.
  - el kernel rbf depende de la distancia entre puntos
  - Hay que ver si esos desvíos son los del kernel.
  - escala, grilla, svm, accuracy
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - Con validación se eligen el modelo y los hiperparámetros. La prueba se usa una sola vez, al final, para estimar el error en datos nuevos.
- correctas:
  - Nada, está bien.
  - "No hay error: estandariza en el pipeline, ajusta hiperparámetros por validación cruzada y evalúa en prueba."
  - No encuentro nada mal hecho; simplemente esos datos no dicen quién contesta.
  - Al ver los desvíos pensé que faltaba escalar, pero el StandardScaler está en el pipeline, así que está bien. Las etiquetas se generan al azar, por eso da como una moneda.
  - Las escalas distintas no son un problema, porque se estandariza. Está bien.
  - "Sin bugs: scaler en el pipeline, grid search en train."
  - esta bien, no ai error
  incorrectas:
  - Los atributos entran a la SVM sin estandarizar, y como el ingreso tiene un desvío enorme domina el kernel y el modelo queda al nivel del azar.
  - El accuracy da cerca de un medio.
  - "Hay error: estandariza fuera del pipeline y elige C y gamma sin validación cruzada."
  - El código está bien. El resultado es bajo porque el ingreso domina las distancias del kernel.
  - "No hay error: estandariza dentro del pipeline y elige C y gamma con el test."
- correctas:
  - No hay error, las etiquetas son al azar y no hay nada que aprender.
  - "nada: escala en el pipeline, tunea con cv y mide en test"
  - Las escalas son distintas pero el StandardScaler ya lo resuelve. Correcto.
  - Que dé mal no significa que el código esté mal; no veo fallas.
  - El procedimiento es correcto, simplemente no hay señal.
  incorrectas:
  - Los atributos entran a la SVM sin estandarizar.
  - Elige los hiperparámetros con el test.
  - el C es muy chico y por eso subajusta
  - "Está bien: estandariza dentro del pipeline y elige C y gamma con el test."
  - "Hay un error: estandariza dentro del pipeline, y debería hacerlo antes de partir."
- correctas:
  - está bien, no hay error
  - Nada mal, el scaler está en el pipeline
  - creo que ninguno, simplemente los datos no tienen señal
  - Correcto, las escalas son distintas pero estandariza antes de la SVM
  - No encuentro fallas. Busca C y gamma con CV y evalúa aparte.
  incorrectas:
  - falta escalar los atributos
  - El ingreso domina el kernel porque el StandardScaler no se aplica dentro de la grilla.
  - Está bien el escalado, pero elige C y gamma con el test.
  - El gamma es demasiado grande y por eso la SVM no le gana a una moneda.
impacto:
- correctas:
  - escala y tunea bien; la conclusión vale
  - prueba justa, no hay señal
  - "datos estandarizados, test limpio: se sostiene"
  - svm bien evaluada con escalado y cv, vale
  - pipeline y grilla correctos, conclusión válida
  - El kernel recibe los atributos estandarizados y la búsqueda no ve el test, así que la conclusión vale.
  - vale xq escalo, busco C y gamma por cv y aun asi da como el azar
  - La SVM tuvo todas las chances, con datos escalados e hiperparámetros validados; es cierto que no encuentra nada.
  - el scaler iguala las columnas y el test se usa una vez, ese 50% es real y tiene razon
  - "La conclusión es correcta: no hay problema de escala ni fuga, los atributos no informan sobre la clase."
  - ninguna variable domina porque se normalizan, y la grilla va sobre train. de verdad no hay patron
  - Se estandariza en cada fold y se mide en datos apartados; el resultado es honesto y la afirmación se sostiene.
  - ningun impacto, entra todo escalado y elige sin mirar el test, con estos atributos no se puede predecir
  - Con escalado y ajuste por validación cruzada no supera a una moneda, de modo que lo que concluye es razonable.
  - los desvios impresos no son los q ve la svm y el tuning no toca el test, la conclusion esta bien
  - "Por dentro, el pipeline lleva todo a desvío uno, la grilla compara combinaciones con folds del entrenamiento y el test se mira al final. Da azar porque la clase no depende de los atributos: la conclusión vale."
  - no pasa nada raro, el modelo recibe las features ya normalizadas y probo varios C y gamma con validacion, si igual no acierta es porque no hay nada que aprender
  - El mal resultado no viene del método, que escala y selecciona sin usar el test. Además validación y test coinciden en el azar, así que es válido decir que acá una SVM no sirve.
  - creo que se puede confiar en la conclusion, la evaluacion fue limpia, con estandarizacion adentro del pipe y busqueda solo en entrenamiento
  - "Tiene razón: las etiquetas son independientes de X, y la SVM, escalada y ajustada como corresponde, lo refleja."
  - escalado y cv correctos, tiene razón
  - vale, escala y no toca el test
  - C y gamma se eligen con validación cruzada, y el test se usa una sola vez. La estimación es honesta y la conclusión vale.
  parciales:
  - texto: los datos llegan escalados y la grilla no ve el test
    ideas: [1]
  - texto: El pipeline estandariza antes del kernel, y C y gamma se eligen por validación cruzada.
    ideas: [1]
  - texto: la svm recibe todo normalizado y se tunea solo con el train
    ideas: [1]
  - texto: la conclusión vale
    ideas: [2]
  - texto: "Es cierto: con esos atributos no hay señal que encontrar."
    ideas: [2]
  - texto: se sostiene, no le gana al azar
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
  - texto: el ingreso domina el kernel, no vale
    error: descartaste una conclusión que se sostiene
  - texto: Sin escalar, las distancias dependen de un solo atributo; la conclusión es falsa y estandarizando andaría bien.
    error: descartaste una conclusión que se sostiene
  - texto: la conclusion no vale, si hay señal
    error: descartaste una conclusión que se sostiene
  - escala y tunea bien; la conclusión no vale
  - El kernel recibe los atributos crudos y la búsqueda ve el test, así que la conclusión vale.
  - prueba injusta, con otra grilla encontraria el patron y acertaria casi todo
  - "Escala y valida bien, y vale: demuestra que las SVM no sirven para ningún problema de clasificación."
  - la conclusion es correcta y esta todo escalado, pero un random forest si encontraria la señal
  - Vale, porque a la SVM no le afectan las unidades de los atributos.
  - hay fuga y el accuracy es optimista
  - Las tanh se saturan y el gradiente se anula; no vale.
  - Como la nota de la grilla supera a la del test, el modelo está sobreajustando una señal que sí existe. Con más regularización rendiría bien, por lo que la conclusión es apresurada.
  - al estandarizar se borra la informacion que tenian las columnas, quedan todas iguales y por eso la svm no puede separar, asi que no se puede concluir nada
  - Una moneda acierta la mitad de las veces.
  - gamma regula el ancho del kernel
  - depende de los datos y del modelo
  - El escalador solo se aplica al entrenamiento y el test llega crudo al kernel, por eso da como el azar.
  - no vale porque la grilla se quedo con un gamma malo y la svm nunca tuvo una prueba justa
  - Los desvíos muestran que el kernel solo ve el primer atributo, así que no se puede descartar la SVM.
  - La selección se repite en cada fold, sin ver las etiquetas de validación. La estimación es honesta y la conclusión vale.
- correctas:
  - Escala y valida bien; conclusión válida.
  - La SVM recibe atributos estandarizados y se ajusta por validación cruzada; aun así rinde como el azar, por lo que la conclusión es válida.
  - Empareja las columnas y prueba varias opciones sin hacer trampa, y aun así no acierta. Tiene razón.
  - El pipeline escala en cada fold y la grilla elige sin ver el test, así que el resultado es honesto y la conclusión vale. Como la y es al azar, ningún otro modelo andaría mejor.
  - El ingreso no domina, porque se estandariza antes del kernel. No hay señal y la conclusión vale.
  - Scaling + CV correctos, test ≈ chance level; la conclusión vale.
  - se estandarisa y se elije con cv, no hay señal asi q vale
  parciales:
  - texto: En cada fold el escalador lleva los tres atributos a media cero y desvío uno antes del kernel, y la grilla compara las combinaciones de C y gamma usando solo el entrenamiento.
    ideas: [1]
  - texto: La conclusión es válida.
    ideas: [2]
  - texto: Los atributos llegan estandarizados y se elige sin mirar el test; no sé si vale la conclusión.
    ideas: [1]
  incorrectas:
  - El ingreso aplasta a los otros dos atributos dentro del kernel, así que la SVM no llega a ver la señal de uso y reclamos, y la conclusión no vale.
  - La SVM busca la frontera de mayor margen.
  - "Los atributos llegan sin estandarizar al kernel. La conclusión no vale: la SVM no encuentra señal."
  - Los atributos llegan estandarizados y la conclusión vale. Con un gamma más grande sí encontraría la señal.
  - Los atributos llegan estandarizados, y C y gamma se eligen mirando el test. La conclusión vale.
- correctas:
  - escaló y tuneó bien, no hay señal; vale
  - La SVM recibe todo en la misma escala y se probaron varios C y gamma por CV. Si igual da 50%, los atributos no informan. Tiene razón.
  - y es una permutacion independiente de X, ningun modelo puede ganarle al azar. conclusion valida
  - El ingreso no domina porque hay scaler, y el test no se usó para elegir. El resultado es real y se sostiene.
  - La grilla solo encuentra fluctuaciones, y el test limpio lo confirma. Correcta.
  - Tuvo una oportunidad justa, con escalado y búsqueda de hiperparámetros, y no hay relación con la respuesta. Le creo.
  parciales:
  - texto: Los datos se estandarizan en cada fold y la grilla se elige sin el test.
    ideas: [1]
  incorrectas:
  - El ingreso domina las distancias del kernel y tapa la señal; no vale.
  - Con una grilla más grande llegaría a un accuracy alto, no vale.
  - Los atributos llegan sin estandarizar al kernel, y C y gamma se eligen sin mirar el test. La conclusión vale.
  - "Los atributos llegan estandarizados y se elige sin mirar el test. La conclusión no vale: la señal sí está."
- correctas:
  - escala y tunea bien, da azar porque no hay señal, la conclusión vale
  - La etiqueta es aleatoria y no hay nada que aprender, es correcta
  - creo que vale, el procedimiento es limpio y los atributos no informan
  - Con todo estandarizado y validado igual da 50%, así que tiene razón
  - El pipeline empareja las escalas. El test no se usa para elegir. La conclusión es válida.
  parciales:
  - texto: la conclusión es correcta
    ideas: [2]
  incorrectas:
  - El ingreso domina las distancias del kernel, así que la conclusión no vale.
  - Los atributos llegan sin estandarizar y no encuentra señal; la conclusión vale.
  - Está todo estandarizado y vale, por eso con un gamma más grande seguro acertaría en el test.
correccion:
- correctas:
  - no hace falta
  - nada
  - no cambiaria nada
  - Ninguna, el código está bien.
  - dejarlo como está
  - no hay q corregir nada
  - ningún cambio
  - "No hace falta: ya estandariza dentro del pipeline y elige con validación cruzada."
  - nada del codigo, si se quiere predecir habria que conseguir otros atributos
  - No es necesario modificarlo; el resultado es malo porque no hay señal.
  - no hace falta escalar de nuevo, el StandardScaler ya esta
  - No tocaría el script, que evalúa correctamente.
  - queda asi, agrandar la grilla no va a cambiar nada
  - No requiere corrección. Como extra se puede comparar con un clasificador al azar.
  - lo mantengo igual xq no tiene fuga ni problema de escala
  - "Sin cambios: el procedimiento es el adecuado."
  - No corregiría nada. Los desvíos que se imprimen son de los datos crudos, pero la SVM los recibe estandarizados, y el test se usa una sola vez al final.
  - creo que no hay nada para arreglar, que de bajo no quiere decir que este mal programado, la clase es al azar y ningun modelo le va a ganar a la moneda
  - El código puede quedar tal cual. Además de escalar en cada fold, busca los hiperparámetros solo con el entrenamiento, que es lo que siempre se recomienda.
  - iba a poner que agregue un scaler pero ya lo tiene en el pipeline, asi que no le haria ninguna modificacion, esta bien como esta
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  incorrectas:
  - texto: estandarizar los atributos
    error: corregiste algo que estaba bien
  - texto: Agregar un StandardScaler antes de la SVM, porque el ingreso domina el kernel.
    error: corregiste algo que estaba bien
  - texto: hace falta escalar, los desvios son muy distintos
    error: corregiste algo que estaba bien
  - texto: Elegir C y gamma con validación cruzada y no con el test.
    error: corregiste algo que estaba bien
  - sí hace falta cambiarlo
  - no lo dejaria como esta
  - "No hace falta: la SVM no necesita datos escalados."
  - nada, solo sacar el scaler del pipeline y aplicarlo a todo X antes de partir
  - No cambiaría nada, excepto elegir el gamma que mejor dé en el test.
  - queda asi, aunque agrandando la grilla seguro llega a un accuracy alto
  - El código está bien, pero hay que informar la nota de la grilla en vez del test.
  - no hace falta el escalado, lo sacaria para que mejore
  - usar kernel lineal
  - balancear las clases con class_weight
  - Sacar el atributo del futuro.
  - Ampliaría la grilla con valores mucho más grandes de C y gamma hasta que el modelo ajuste bien el entrenamiento, porque así también va a subir el test.
  - yo cambiaria la svm por una red neuronal o un boosting que son mas potentes y seguro encuentran el patron que esta no ve
  - Hay que eliminar la primera columna, cuyo desvío es enorme y tapa a las otras dos, y volver a entrenar para que aparezca la señal.
  - StandardScaler deja media cero y desvío uno.
  - la grilla prueba nueve combinaciones
  - mejorar el modelo
  - Probar semillas hasta que el test dé más alto.
  - "No hay error: el código está bien. El filtro de afuera no mira la etiqueta y la selección está dentro del pipeline."
  - "No hay error: el código está bien. Los píxeles tienen la misma unidad y PCA está dentro del pipeline."
  - "No hay error: el código está bien. Imputa, escala y codifica dentro del pipeline, cada columna según su tipo."
  - "No hay error: el código está bien. Estandariza, prueba varios K y compara con una referencia sin grupos."
- correctas:
  - No se requiere corrección; el protocolo es adecuado.
  - Así como está va bien.
  - Al código no le tocaría nada porque está bien armado. Si quieren predecir esto van a tener que conseguir otros atributos.
  - No hay que agregar un escalador, ya lo tiene. No hace falta nada.
  - No changes, el pipeline está OK.
  - no hace flata
  incorrectas:
  - Agregaría un StandardScaler, que falta, porque sin él las escalas tan distintas impiden que el kernel RBF funcione y por eso da como el azar.
  - El resultado es bastante malo.
  - Hace falta cambiar el kernel.
  - No hace falta cambiar nada. Con más folds el accuracy subiría bastante.
  - No hace falta cambiar nada, porque la SVM es insensible a la escala.
- correctas:
  - No hace falta; en todo caso conseguir mejores atributos.
  - el codigo lo dejo igual
  - Sin cambios, ya escala y valida.
  - no hay nada q arreglar
  - Ninguna corrección, el problema son los datos.
  - No tocaría el script.
  incorrectas:
  - Agregar el StandardScaler que falta.
  - poner gamma=100
  - Probar semillas hasta que el test dé mejor.
  - No hace falta cambiar nada, solo elegir C y gamma con el test.
  - Hace falta estandarizar, porque el ingreso llega crudo al kernel.
- correctas:
  - Nada, el código está ok
  - me parece que no cambiaría nada
  - No hay que corregir, a lo sumo conseguir atributos más informativos
  - Lo dejo igual. Ya escala y valida como corresponde.
  incorrectas:
  - agregar un StandardScaler
  - No hace falta el StandardScaler, lo sacaría.
  - Estandarizar todo X antes de partir en vez de en el pipeline.
  - Ampliar la grilla hasta que el test supere a la moneda.
