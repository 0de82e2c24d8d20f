diagnostico:
- correctas:
  - está bien
  - no hay errores
  - Ninguno, es correcto.
  - nada raro
  - todo bien, pca va en el pipeline
  - ok, sin fuga ni fallas
  - "Está bien: los píxeles comparten unidad."
  - "No hay error: PCA se reajusta en cada fold y no hace falta estandarizar."
  - no escala pero aca no importa xq todos van de 0 a 16, esta bien
  - El código es correcto; compara los dos modelos con los mismos folds.
  - no le veo ningun problema, la reduccion se aprende solo con train
  - Nada está mal. Estandarizar agrandaría los píxeles del borde, que casi no varían.
  - ta bien, misma cv para con y sin pca y clases parejas
  - "No tiene fallas: la ausencia de StandardScaler no es un error con imágenes así."
  - para mi esta perfecto, no hay leakage y la comparacion es justa
  - No encuentro errores. Todas las columnas son intensidades en la misma escala, PCA está dentro del pipeline y ambas alternativas se miden sobre una misma partición estratificada.
  - al principio pense que faltaba normalizar pero son todos pixeles con el mismo rango, asi que creo que no hay nada mal en el script
  - "El procedimiento es válido: la compresión se ajusta sin ver la validación y además el autor sólo afirma que se clasifica igual de bien, no que PCA sea mejor."
  - ningun error, no siempre hay que escalar antes de pca, solo cuando las unidades son distintas y aca no es el caso
  - Bien planteado, nada que objetar.
  - no falla nada
  - no hay error
  - no veo ningún error
  - todo ok
  incorrectas:
  - está mal
  - texto: falta estandarizar
    error: viste un error donde no lo había
  - texto: Los píxeles entran a PCA sin escalar y los de mayor rango dominan.
    error: viste un error donde no lo había
  - texto: PCA y la SVM exigen siempre atributos estandarizados, y acá no hay ningún StandardScaler; por eso las componentes quedan dominadas por unas pocas columnas y la conclusión sobre la redundancia es falsa.
    error: viste un error donde no lo había
  - texto: pca se ajusta con todos los datos
    error: viste un error donde no lo había
  - hay fuga
  - compara con folds distintos
  - "Hay un error: PCA no se reajusta en cada fold."
  - no es correcto, los pixeles tienen unidades distintas
  - Está bien, salvo que falta normalizar antes de PCA.
  - no hay fuga, pero 16 componentes son muy pocas y subajusta
  - Está bien porque PCA estandariza las columnas automáticamente.
  - todo bien, pca elige los 16 mejores pixeles mirando las etiquetas
  - usa accuracy con clases desbalanceadas
  - La SVM sobreajusta por un gamma demasiado grande.
  - El accuracy con PCA no puede superar al original, así que hay leakage.
  - creo que el error es que la svm no sirve para mas de dos clases y aca hay diez digitos, tendria que haber usado una red convolucional para que valga
  - La cantidad de componentes se eligió probando contra el conjunto de test, y luego se informa ese mismo resultado, con lo cual el accuracy de la versión comprimida queda inflado.
  - Cada imagen de 8×8 se convierte en un vector de 64 valores.
  - pca es un metodo no supervisado de reduccion
  - hay que pensar cuando hace falta estandarizar
  - pca pixeles pipeline folds
  - "El código es incorrecto: la reducción se aprende con entrenamiento y validación juntos en cada fold."
  - no escala y aca eso importa mucho xq los pixeles van de 0 a 16, esta mal
  - Se queda con las primeras 900 filas y así deja afuera a la mitad de los dígitos.
  - Falta estandarizar antes de PCA.
  - PCA se ajusta fuera de los folds.
  - "No hay error: el código está bien. Compara los dos modelos en el mismo test y concluye solo sobre esa regresión."
  - "No hay error: el código está bien. La base es un stump y los dos modelos se miden en el mismo test."
- correctas:
  - Nada, está bien.
  - "No hay error: PCA se ajusta dentro del pipeline y los píxeles comparten escala."
  - No encuentro nada malo, compara las dos versiones de forma pareja.
  - Al principio me hizo ruido que no escale, pero todos los píxeles van en el mismo rango, y el PCA se reajusta en cada fold, así que está bien. Hasta hay píxeles del borde que son siempre cero.
  - No estandarizar no es un error acá, porque las columnas tienen la misma unidad. Está bien.
  - "Sin bugs: PCA en el pipeline, no hay leakage."
  - ningun eror, ta bien
  incorrectas:
  - Falta estandarizar antes de PCA, que es obligatorio siempre, y por eso un solo píxel se lleva toda la varianza.
  - Comprime las imágenes y después usa una SVM.
  - "Hay error: los píxeles tienen distinta unidad y PCA está fuera del pipeline."
  - Está bien, PCA va dentro del pipeline. Lo que hace es quedarse con los mejores píxeles originales.
  - "Está bien: PCA está en el pipeline, o sea que se ajusta una sola vez con toda la tabla."
- correctas:
  - ningún error
  - Está bien. No escala, pero todos los píxeles van de 0 a 16.
  - todo ok, el pca va en el pipeline y usa el mismo cv para los dos
  - No hay fuga ni problema de escalas, es correcto.
  - Nada. Acá estandarizar no es necesario porque las columnas comparten unidad.
  - No le encuentro fallas, la comparación con y sin PCA es justa.
  incorrectas:
  - Los atributos entran a PCA sin estandarizar.
  - PCA se ajusta con todos los datos antes de la validación cruzada.
  - 16 componentes son muy pocas y pierde informacion
  - "Está bien: los píxeles tienen la misma unidad y PCA se ajusta una sola vez, fuera del pipeline."
  - "Hay un error: los píxeles no tienen la misma unidad, aunque PCA está dentro del pipeline."
- correctas:
  - No hay error, el PCA se ajusta dentro del pipeline
  - creo que ninguno, no escala pero los píxeles ya están en el mismo rango
  - todo ok, van todos de 0 a 16 así que no necesita estandarizar
  - No veo fallas. Compara con los mismos folds y no hay fuga.
  incorrectas:
  - PCA se ajusta con toda la tabla antes de la validación y hay fuga
  - Está bien, porque PCA nunca depende de la escala de las columnas
  - Los píxeles tienen la misma unidad, pero el error es comparar con los mismos folds
impacto:
- correctas:
  - comparación pareja y sin fuga; vale
  - mismos folds, sin leakage, conclusion valida
  - PCA se ajusta por fold. Se sostiene.
  - pca no ve la validacion, tiene razon
  - evaluacion justa y limpia, es correcta
  - "PCA se ajusta sólo con el entrenamiento de cada fold y ambos modelos usan la misma partición: la conclusión vale."
  - el pipeline evita la fuga y los dos se miden igual, asi q es cierto que sobran columnas
  - La conclusión es válida, porque la comparación se hace en igualdad de condiciones y sin contaminar la validación.
  - las componentes salen solo de train en cada vuelta, el accuracy es honesto y con menos dimensiones alcanza
  - "Ningún impacto: misma validación cruzada, sin filtración, y lo que afirma es correcto."
  - se puede confiar, con y sin pca rinden el mismo examen y no se filtra nada
  - Al reajustarse la reducción en cada fold, la estimación no está inflada y la redundancia es real.
  - esta bien lo q concluye, comparten los splits y el pca nunca toca los datos de prueba
  - Los dos accuracies son comparables y se miden con filas no vistas, así que la afirmación se sostiene.
  - vale, no hay data leakage y la cv es la misma para ambos
  - En cada fold PCA aprende sus direcciones del entrenamiento y sólo transforma la validación. Como el modelo sin comprimir se evalúa con esos mismos folds y da casi igual, la conclusión está bien fundada.
  - no pasa nada malo, el pca esta adentro del pipeline asi que no espia la validacion y los folds son iguales, entonces es verdad que con muchas menos columnas clasifica igual
  - "La conclusión es razonable: el experimento es justo y no tiene fugas, y además los píxeles vecinos están muy correlacionados, por lo que pocas componentes conservan lo importante."
  - creo que tiene razon porque lo unico que cambia entre las dos mediciones es el pca, que siempre se entrena sin el fold de prueba, y el acierto no baja
  - Sin fuga y con idéntica partición, el resultado es creíble.
  - no hay fuga, misma cv, vale
  - "Comparación justa, sin leakage: correcta."
  parciales:
  - texto: la comparacion es pareja y sin fuga
    ideas: [1]
  - texto: PCA se reajusta en cada fold y los dos modelos comparten la partición.
    ideas: [1]
  - texto: el pipeline hace q las componentes salgan solo de train, con la misma cv para ambos
    ideas: [1]
  - texto: la conclusión vale
    ideas: [2]
  - texto: "Tiene razón: con muchas menos columnas se clasifica igual de bien."
    ideas: [2]
  - texto: ningun impacto, es correcto lo que dice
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
  - texto: sin escalar un pixel domina PC1, no vale
    error: viste un error donde no lo había
  - texto: Las componentes ya vieron la validación, así que el accuracy con PCA es optimista.
    error: viste un error donde no lo había
  - texto: Al no estandarizar, los píxeles de mayor varianza se quedan con todas las componentes y los demás parecen redundantes sin serlo; el resultado es un artefacto de la escala y no se sostiene.
    error: viste un error donde no lo había
  - comparación pareja y sin fuga; no vale
  - "PCA se ajusta con todos los datos y ambos usan la misma partición: la conclusión vale."
  - folds distintos, la diferencia es azar y no se puede concluir
  - No hay fuga y vale; además demuestra que PCA siempre mejora el accuracy.
  - mismos folds y tiene razon, pca se queda con 16 pixeles originales y borra el resto
  - La SVM memoriza las imágenes y el accuracy no es real.
  - predice siempre el digito mas comun, no sirve
  - como pca tira informacion es imposible que clasifique igual, entonces ese numero tan alto tiene que venir de una filtracion y la conclusion es falsa
  - La conclusión vale porque PCA usa las etiquetas para separar los dígitos.
  - Las componentes son combinaciones lineales de los píxeles.
  - hay diez clases, una por cada digito
  - las columnas tienen su efecto
  - La conclusión no es válida, porque la comparación se hace con particiones diferentes y la validación queda contaminada por la reducción.
  - las componentes salen de todo el dataset en cada vuelta, el accuracy esta inflado y con menos dimensiones no alcanza
  - Los dos accuracies se miden con las filas de entrenamiento, así que no dicen nada sobre imágenes nuevas.
  - La estimación es optimista y la conclusión no vale.
- correctas:
  - PCA por fold; conclusión válida.
  - Las componentes se calculan solo con el entrenamiento de cada fold y la comparación usa la misma partición, así que la conclusión vale.
  - El resumen se arma sin espiar los casos de prueba y las dos versiones rinden el mismo examen, así que tiene razón.
  - En cada vuelta el pipeline aprende el PCA con train y transforma validación, sin fuga, y los dos van con los mismos folds. La conclusión se sostiene, y tiene sentido porque los píxeles vecinos están muy correlacionados.
  - No hay fuga, porque PCA se reajusta en cada vuelta; lo que concluye es correcto.
  - Fit de PCA solo en train, mismos splits; el score es honesto y la conclusión vale.
  - pca se ajusta adentro d cada fold, sin fuga, la conclusion bale
  parciales:
  - texto: En cada vuelta el pipeline calcula las componentes con las filas de entrenamiento, proyecta con ellas las de validación y recién ahí clasifica, y la versión sin PCA usa exactamente los mismos folds.
    ideas: [1]
  - texto: PCA se ajusta en cada fold; de la conclusión no me acuerdo.
    ideas: [1]
  incorrectas:
  - PCA ve todas las imágenes antes de partir, y por eso gana la versión comprimida; la conclusión no tiene ningún valor.
  - Los dos accuracies son altos.
  - PCA se ajusta con todos los folds y los dos modelos usan folds distintos. La conclusión vale.
  - PCA se ajusta en cada fold y la conclusión vale. Las componentes se eligen según cuánto separan las clases.
  - PCA se ajusta en cada fold, con sus filas de validación, así que la estimación es honesta y la conclusión vale.
- correctas:
  - PCA se ajusta por fold, sin fuga; vale
  - En cada fold las componentes salen solo del train y ambos modelos se miden en las mismas particiones. Con 16 rinde igual que con 64, tiene razón.
  - El pipeline evita que la validación entre al PCA, así que los números son confiables y se sostiene lo de la redundancia.
  - Comparación pareja, mismos folds y sin leakage. Vale que clasifica igual, aunque no diría que mejor.
  - La proyección se aprende sin ver los datos con que se evalúa; le creo.
  parciales:
  - texto: Es válida.
    ideas: [2]
  - texto: El PCA se recalcula con el train de cada fold y los folds son iguales para ambos.
    ideas: [1]
  incorrectas:
  - Las componentes ya vieron la validación y el accuracy es optimista.
  - PCA elige los 16 píxeles que mejor predicen la etiqueta, por eso vale.
  - PCA se ajusta en cada fold y los dos modelos usan folds distintos. La estimación es honesta y la conclusión vale.
  - PCA se ajusta en cada fold con los mismos folds, pero la estimación es optimista y la conclusión no vale.
- correctas:
  - PCA se ajusta solo con train en cada fold, la conclusión es válida
  - Con 16 componentes rinde igual que con 64 en la misma validación, así que vale
  - creo que vale porque no hay fuga y la comparación es pareja
  - El pipeline evita el leakage. Los dos se miden con iguales particiones. Se puede confiar.
  parciales:
  - texto: la conclusión es correcta
    ideas: [2]
  incorrectas:
  - PCA elige los 16 mejores píxeles en cada fold y descarta el resto; la conclusión vale
  - PCA se ajusta en cada fold, así que queda probado que PCA siempre mejora el accuracy
  - PCA se ajusta con los folds de validación, la estimación es optimista y no vale
correccion:
- correctas:
  - no hace falta
  - nada
  - No cambiaría nada.
  - asi esta bien
  - ninguna, dejarlo como está
  - no hay que corregir
  - sin cambios, ni escalar
  - "No hace falta: los píxeles ya están en la misma unidad."
  - nada, el pca ya esta adentro del pipeline y los folds son los mismos
  - No es necesario modificarlo, la comparación ya es justa.
  - lo dejo igual, agregar un scaler solo inflaria los pixeles del borde
  - Ninguna corrección. Si se quiere, se pueden explorar otras cantidades de componentes.
  - no tocaria ninguna linea xq no hay fuga ni problema de escala
  - Lo mantendría tal cual; no requiere estandarización.
  - no hay nada q arreglar, el codigo ya hace todo como corresponde
  - "No hace falta cambiar nada: se estandariza cuando las unidades difieren, y acá todas las columnas son intensidades del mismo rango. Además, PCA ya se reajusta en cada fold."
  - creo que nada, como mucho mostraria el desvio entre folds para que quede mas completo pero no es algo que este mal
  - El script puede quedar como está, porque evalúa las dos alternativas con una misma validación cruzada y ningún paso aprende de las filas con que se lo mide.
  - yo no le haria ningun cambio, uno tiende a meter siempre el standard scaler pero con estas imagenes no se necesita
  - No precisa ningún arreglo.
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - hace falta cambiarlo
  - texto: estandarizar antes de PCA
    error: corregiste algo que estaba bien
  - texto: make_pipeline(StandardScaler(), pca, SVC())
    error: corregiste algo que estaba bien
  - texto: Agregaría un StandardScaler al comienzo del pipeline, porque PCA nunca debe aplicarse a datos sin estandarizar y, tal como está, los píxeles de mayor escala distorsionan las componentes.
    error: corregiste algo que estaba bien
  - texto: Ajustar PCA sólo con train, porque ahora ve todos los datos.
    error: corregiste algo que estaba bien
  - sacar el pca del pipeline y ajustarlo antes con todo X
  - usar los mismos folds, que ahora son distintos
  - "No hace falta: PCA ya estandariza los píxeles por su cuenta."
  - no lo dejo igual, falta el scaler
  - Nada, excepto normalizar, que es obligatorio.
  - lo dejaria asi pero eligiendo las componentes con el test
  - No cambiaría el modelo; sí corregiría la fuga de PCA.
  - bajar gamma para que no memorice
  - cambiar accuracy por recall por el desbalance
  - Usar GroupKFold con la clase como grupo.
  - Poner 64 componentes, porque con menos la comparación no es válida.
  - yo sacaria el shuffle porque al mezclar las imagenes se repiten entre train y validacion y por eso el accuracy da casi perfecto en los dos casos
  - Hay que aplicar PCA después de la SVM y no antes, de manera que el clasificador reciba todos los píxeles y la reducción actúe únicamente sobre las predicciones.
  - balancear las clases con oversampling
  - Un pipeline aplica sus pasos en orden.
  - los pixeles del borde casi siempre valen cero
  - cambiaria algo del pca
  - Usar más componentes.
  - No hace falta la validación.
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
- correctas:
  - "No se requiere ningún cambio: el pipeline y la comparación son correctos."
  - Lo dejo como está.
  - No cambiaría nada; si uno quisiera podría probar otras cantidades de componentes, pero para lo que afirma ya alcanza.
  - No hay que agregar un escalador, queda igual.
  - Nothing to fix, está OK.
  - nda, esta bien asi
  incorrectas:
  - Sacaría PCA del pipeline y lo ajustaría una vez con todos los datos, para que las componentes sean iguales en todos los folds.
  - La cantidad de componentes es un hiperparámetro.
  - Hace falta sacar PCA del pipeline, nada más.
  - No hace falta cambiar nada. PCA nunca se ve afectado por la escala.
  - No hace falta, porque PCA, que ya divide cada columna por su desvío, está en el pipeline.
- correctas:
  - Nada, ni siquiera escalar.
  - dejarlo como esta
  - No cambio nada; como extra se podría probar otro número de componentes.
  - Ninguna, el PCA ya está en el pipeline.
  - sin cambios
  - No requiere corrección.
  incorrectas:
  - Es obligatorio poner StandardScaler antes del PCA.
  - hacer pca.fit(X) antes de la cv
  - Usar una semilla distinta para cada modelo.
  - No hace falta cambiar nada, excepto sacar PCA del pipeline y ajustarlo con todo.
  - Hace falta meter PCA dentro del pipeline, porque está afuera.
- correctas:
  - Ninguna corrección
  - me parece que queda así
  - nada, escalar acá no es necesario porque son todos píxeles
  - No cambio nada. El pipeline ya está bien.
  incorrectas:
  - hay que agregar StandardScaler antes del PCA
  - "No hace falta el pipeline: ajustaría PCA una vez con todo X"
  - Nada, solo usar folds distintos para cada modelo
  - no hace falta o sacar PCA afuera de la validación, es igual
