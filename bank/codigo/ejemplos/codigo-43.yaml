diagnostico:
- correctas:
  - está bien
  - Ningún error.
  - no hay nada mal
  - correcto, sin fuga
  - todo bien, el pipeline esta ok
  - No tiene fallas.
  - no veo problemas
  - "Está bien: imputa, escala y codifica dentro del pipeline, y mide en test."
  - el AUC es altisimo pero no hay leakage, el codigo esta bien
  - "No hay error: la sucursal va con one-hot y las numéricas se estandarizan."
  - nada, parte primero y recien despues ajusta la preparacion con train
  - El procedimiento es correcto; cada columna recibe el tratamiento de su tipo.
  - esta bien armado, las variables se conocen de antemano asi q no hay dato del futuro
  - No encuentro errores. El ColumnTransformer solo ve el entrenamiento.
  - impecable, usa predict_proba para el auc y evalua con filas no vistas
  - "Ninguno: el resultado alto se debe a que el problema tiene poco ruido."
  - Un AUC tan cercano a 1 hace sospechar, pero revisé y todo lo que se ajusta está en el pipeline. Además el test no interviene en nada, así que está bien.
  - creo que no tiene ningun error, los faltantes se completan con la media de train, el codigo de sucursal no se trata como numero y la metrica sale del test
  - "El script es válido de punta a punta: separa los datos, prepara cada columna como corresponde, entrena una logística y la evalúa con envíos que no vio."
  - le busque la fuga por todos lados y no esta, el fit es solo con X_train y las columnas son cosas que se saben antes del envio, para mi va bien
  - no hay error
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: hay fuga de datos
    error: viste un error donde no lo había
  - texto: "Un AUC tan alto solo puede venir de una fuga: algo del test se filtró."
    error: viste un error donde no lo había
  - texto: imputa antes de partir
    error: viste un error donde no lo había
  - sobreajusta
  - falta escalar
  - evalúa en entrenamiento
  - Trata el código de sucursal como un número ordenado.
  - "Está mal: imputa, escala y codifica fuera del pipeline."
  - el AUC es altisimo y hay leakage, el codigo no esta bien
  - El pipeline está bien, pero la distancia es un dato del futuro.
  - todo ok salvo q el scaler se ajusta con train y test juntos
  - Está bien, porque el imputador calcula la media con todas las filas, incluido el test.
  - las clases estan muy desbalanceadas y el auc no sirve
  - Debería pasarle predict y no predict_proba al AUC.
  - El one-hot crea una columna por categoría.
  - pipeline, imputer, columnas, auc
  - tiene un error
  - no trata los faltantes del peso
  - "Hay dos errores: los NaN se agregan antes de la partición, lo que contamina el test, y el one-hot genera demasiadas columnas para tan pocas filas."
  - el problema es handle_unknown ignore, que descarta las filas dificiles del test y entonces el modelo solo se evalua con los casos faciles y por eso da casi perfecto
  - La regresión logística no sirve con variables categóricas ni con faltantes, aunque estén transformados, así que el modelo elegido es incorrecto para estos datos.
  - no estandariza las columnas del one hot, y eso invalida el modelo
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
- correctas:
  - Está todo bien.
  - "No hay error: todo el preprocesamiento se ajusta dentro del pipeline, solo con entrenamiento."
  - No le encuentro fallas, usa datos que se saben de antes y prueba con envíos aparte.
  - El AUC tan alto me hizo buscar fuga, pero las columnas se conocen de antemano, la sucursal va con one-hot y la imputación está en el pipeline. Está bien, el problema es fácil nomás.
  - Un AUC casi perfecto no implica fuga; acá no hay ningún error.
  - "OK: imputer, scaler y one-hot en el ColumnTransformer, sin leakage."
  - ninguno esta bien armdo
  incorrectas:
  - Hay fuga, porque los faltantes se imputan con la media de toda la tabla antes de partir, y eso explica el AUC.
  - La primera columna tiene faltantes.
  - "Hay error: imputa, escala y codifica fuera del pipeline."
  - Está bien, todo va dentro del pipeline. La sucursal daría lo mismo tratada como número.
  - "Está bien: imputa y escala en el pipeline, con la media de train y test juntos."
- correctas:
  - sin errores
  - "Está bien: todo el preprocesamiento está en el pipeline y se ajusta con train."
  - nada, sucursal va con one hot y las numericas imputadas y escaladas
  - El AUC es sospechosamente alto pero no hay fuga, las columnas se conocen antes. Correcto.
  - No encuentro nada mal.
  - esta ok
  - Ningún error; da casi perfecto porque la regla no tiene ruido.
  incorrectas:
  - Usa un atributo del futuro que delata la etiqueta.
  - Imputa antes de dividir.
  - un auc de 0.997 es overfitting
  - "Está bien: imputa, escala y codifica con todos los datos, antes del pipeline."
  - "Hay un error: el código de sucursal se escala en vez de codificarse dentro del pipeline."
- correctas:
  - No hay error, todo el preprocesamiento va en el pipeline
  - creo que ninguno, la sucursal va con one hot y se imputa con train
  - nada, el AUC es alto pero las columnas se conocen de antes así que no hay fuga
  - No veo problemas. Parte primero y después ajusta todo.
  incorrectas:
  - hay fuga porque el AUC es demasiado alto
  - Imputa con la media de toda la tabla antes de partir
  - Está bien, porque trata el código de sucursal como número y lo escala
  - El pipeline está bien pero la distancia es un atributo del futuro
impacto:
- correctas:
  - "Todo se ajusta con train: la conclusión vale."
  - sin fuga, el AUC es honesto
  - la preparacion no ve el test, vale
  - Pipeline ajustado solo en entrenamiento; estimación confiable.
  - vale, el test no participa de nada
  - no hay leakage asi q se sostiene
  - La media, el desvío y las categorías salen solo del entrenamiento, por lo que el AUC estima bien los casos nuevos.
  - imputer, scaler y one hot aprenden de train y al test solo lo transforman, la conclusion es valida
  - "La conclusión es correcta: ninguna transformación vio las filas de prueba."
  - el numero es alto xq el problema es facil, no por fuga, el preprocesamiento se fitea sin el test. le creo
  - El test queda intacto hasta el final, así que es razonable esperar lo mismo con envíos nuevos.
  - como todo va adentro del pipeline no se filtra nada y el auc es realista
  - Se prepara y se entrena con una parte y se mide con otra que nunca vio. Tiene razón.
  - el fit del ColumnTransformer usa solo X_train, entonces generaliza como dice
  - "No es optimista: los pasos previos se ajustan después de partir, sin tocar la prueba."
  - Cada columna se transforma con parámetros del train y el resultado fuera de muestra es creíble.
  - Al llamar a fit, el pipeline calcula la imputación, la escala y la codificación con el entrenamiento, y después las aplica al test. El AUC es una estimación honesta y la conclusión vale mientras los datos nuevos sean parecidos.
  - creo que vale, da casi perfecto pero es porque la etiqueta sale de una formula de esas tres columnas, nada de lo que se ajusta toca el test asi que con casos nuevos deberia andar igual
  - "Por dentro no pasa nada indebido: las filas de prueba no influyen en el preprocesamiento ni en los coeficientes. Además los atributos se conocen de antemano, así que se puede confiar en lo que concluye."
  - los faltantes se rellenan con el promedio de train, se escala con train, se codifica con train, y se mide aparte, o sea que la conclusion esta bien fundada
  parciales:
  - texto: la preparación se ajusta solo con train
    ideas: [1]
  - texto: El imputador, el escalador y el one-hot no ven el test; solo lo transforman.
    ideas: [1]
  - texto: todo lo que aprende algo esta dentro del pipeline y se fitea con las filas de entrenamiento
    ideas: [1]
  - texto: La conclusión vale.
    ideas: [2]
  - texto: el auc es una estimacion honesta, le creo
    ideas: [2]
  - texto: "Tiene razón: con casos nuevos parecidos va a separar las clases igual de bien."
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
  - texto: no vale, el AUC es optimista
    error: descartaste una conclusión que se sostiene
  - texto: Un valor tan cercano a 1 indica que el modelo memorizó los datos; con envíos nuevos el desempeño va a caer mucho, de modo que la conclusión no se sostiene.
    error: descartaste una conclusión que se sostiene
  - texto: la preparacion no ve el test, pero no vale, es demasiado alto
    error: descartaste una conclusión que se sostiene
  - "Todo se ajusta con train y test: la conclusión vale."
  - con fuga, el AUC está inflado
  - La media de la imputación incluye las filas de prueba, así que el resultado es optimista.
  - no hay fuga y vale, o sea que nunca se va a equivocar con ningun envio
  - Vale, porque el pipeline vuelve a ajustar el escalador con el test antes de predecir.
  - "Se ajusta solo con train y es honesto: el AUC es el porcentaje de aciertos con umbral 0,5."
  - la distancia domina por su escala y el modelo ignora el resto
  - El AUC mide qué tan bien se ordenan positivos y negativos.
  - separa casi a la perfeccion
  - transformaciones, filas, columnas, test
  - el modelo toma la sucursal como si fuera una cantidad y aprende un orden que no existe, por eso aunque de alto no se puede confiar en lo que dice
  - Una de las columnas delata la etiqueta y no estará disponible al predecir, por lo que la conclusión es falsa.
  - se mide con las mismas filas del ajuste, no dice nada de casos nuevos
  - Cada persona queda en un solo fold, así que se valida con personas nuevas. La estimación es honesta y la conclusión vale.
- correctas:
  - Preprocesa solo con train; conclusión válida.
  - Las transformaciones se aprenden con el entrenamiento y se evalúa en filas nuevas, de modo que el AUC es honesto y la conclusión vale.
  - Todo lo aprende de unos envíos y lo prueba con otros que no vio, así que se le puede creer.
  - El pipeline saca medias, desvíos y categorías de train y al test solo se las aplica. La conclusión se sostiene, y da tan alto porque la etiqueta es una regla lineal sin ruido.
  - No hay fuga, el test no participa de ningún ajuste; tiene razón.
  - fit en train, transform en test, sin leakage; conclusión válida.
  - todo se ajusta cn train y mide en test, la conclusion bale
  parciales:
  - texto: Al llamar a fit, el imputador, el escalador y el codificador aprenden sus valores únicamente de las filas de entrenamiento, y después las de prueba pasan por esas mismas transformaciones.
    ideas: [1]
  - texto: El preprocesamiento se ajusta solo con train; sobre la conclusión no sé.
    ideas: [1]
  incorrectas:
  - "Un AUC así solo puede venir de sobreajuste: el one-hot memoriza cada envío y la conclusión no vale."
  - La sucursal se convierte en varias columnas.
  - La imputación y la escala se ajustan solo con el test, y se mide con filas vistas. La conclusión vale.
  - Todo se ajusta con entrenamiento y la conclusión vale. El AUC es el porcentaje de aciertos con umbral 0,5.
  - La imputación, que borra las filas con faltantes, se ajusta solo con entrenamiento. La conclusión vale.
- correctas:
  - preprocesa solo con train, sin fuga; vale
  - Medias, desvíos y categorías se aprenden del entrenamiento y el test es nuevo para el modelo. El AUC es real y la conclusión correcta.
  - la etiqueta es casi una funcion lineal de las columnas y la logistica la encuentra, medido en test. tiene razon
  - "No se cuela nada: los atributos están disponibles de antemano y se evalúa en un holdout. Se sostiene mientras no cambien los envíos."
  - El pipeline hace fit en train y solo transform en test, así que la estimación es confiable.
  - Cada columna recibe su tratamiento sin mirar la prueba. Le creo, el problema es fácil.
  parciales:
  - texto: Vale la conclusión.
    ideas: [2]
  - texto: El imputador, el scaler y el encoder se ajustan únicamente con el train.
    ideas: [1]
  incorrectas:
  - El valor imputado delata la clase y el AUC es optimista.
  - Ningún modelo real da tan alto, memorizó; no vale.
  - La imputación, la escala y el one-hot se ajustan con el test, y se mide con filas no vistas. La conclusión vale.
  - Todo se ajusta solo con el entrenamiento y se mide con filas no vistas, pero el AUC no es una estimación honesta.
- correctas:
  - todo se ajusta con train y se evalúa en test, la conclusión vale
  - No hay leakage, el AUC es alto porque el problema es fácil; es válida
  - creo que vale porque el pipeline no ve el test
  - El imputer y el scaler aprenden del entrenamiento. El test es nuevo. Se puede confiar.
  parciales:
  - texto: la conclusión es válida
    ideas: [2]
  incorrectas:
  - La imputación y la escala se ajustan con el test, y la estimación es honesta
  - Se mide con filas no vistas, pero un AUC tan alto siempre es sobreajuste y no vale
  - Se ajusta solo con entrenamiento, así que no va a errar nunca con ningún envío
correccion:
- correctas:
  - no hace falta
  - Nada que corregir.
  - ninguna
  - lo dejaría igual
  - No cambio nada.
  - esta bien como esta
  - sin cambios
  - "No hace falta: la preparación ya está dentro del pipeline."
  - nada, ya imputa escala y codifica solo con train
  - No es necesario modificarlo, porque no hay fuga.
  - no tocaria el codigo, el auc alto es legitimo
  - Ningún arreglo. A lo sumo, y es opcional, confirmaría con validación cruzada.
  - queda asi, cada columna tiene su transformacion
  - No corregiría nada; se mide en un test que no se usó.
  - no hace falta sacar columnas ni regularizar mas
  - Lo mantendría tal cual está escrito.
  - "No hay nada que arreglar: parte antes de ajustar, usa one-hot para la sucursal y evalúa con filas no vistas. Además la métrica es adecuada."
  - creo que nada, al principio dude por lo alto del resultado pero el pipeline esta bien hecho asi que no le cambio ni una linea
  - El código no necesita correcciones; ya en producción solo vigilaría que los envíos sigan pareciéndose a los del entrenamiento.
  - asi como esta sirve
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: imputar después de partir
    error: corregiste algo que estaba bien
  - texto: Sacaría la columna de distancia, que es la que produce la fuga.
    error: corregiste algo que estaba bien
  - texto: regularizar más para bajar el AUC
    error: corregiste algo que estaba bien
  - agregar un StandardScaler
  - meter todo en un pipeline
  - evaluar en test en vez de train
  - "Hace falta: la preparación está fuera del pipeline."
  - hay que cambiarlo
  - usar OrdinalEncoder para la sucursal
  - No hace falta tocar el modelo, pero hay que imputar con todos los datos antes de partir.
  - nada, excepto arreglar el leakage del escalador
  - Está bien, solo falta hacer fit_transform también sobre el test.
  - balancear con SMOTE
  - Cambiar predict_proba por predict.
  - La logística devuelve probabilidades.
  - revisaria algunas cosas
  - podar el modelo
  - Es necesario eliminar las filas con faltantes, porque imputar con la media inventa datos y eso infla artificialmente el AUC del test.
  - cambiaria la logistica por un random forest porque con ese valor tan alto esta claro que sobreajusta y no va a generalizar
  - Partiría por fecha con TimeSeriesSplit, ya que la partición al azar mezcla el futuro con el pasado y arruina la estimación.
  - si tocaria el codigo, el auc alto no es legitimo
  - Hay que quitar los duplicados antes de partir.
  - "No hay error: el código está bien. Estandariza dentro del pipeline y elige C y gamma con validación cruzada."
  - "No hay error: el código está bien. El filtro de afuera no mira la etiqueta y la selección está dentro del pipeline."
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "No hay error: el código está bien. Los píxeles tienen la misma unidad y PCA está dentro del pipeline."
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  - "No hay error: el código está bien. Parte por persona, con GroupKFold."
- correctas:
  - No hace falta nada.
  - No corresponde ninguna corrección.
  - Lo dejaría igualito.
  - Nada, cada columna tiene su tratamiento y todo está en el pipeline; hasta contempla sucursales desconocidas.
  - No hay que sacar ninguna columna, está bien así.
  - Sin cambios, el pipeline está OK.
  - no cambio nda
  incorrectas:
  - Sacaría el código de sucursal, que es información del futuro y filtra la etiqueta.
  - El pipeline agrupa todos los pasos.
  - Hace falta imputar antes de partir, nada más.
  - No hace falta cambiar nada. En producción se reajusta el escalador con cada envío nuevo.
  - No hace falta, porque el one-hot, que ordena las sucursales de menor a mayor, ya está puesto.
- correctas:
  - nada
  - lo dejaria igual, el pipeline esta bien armado
  - Ningún cambio; solo monitorearía en producción.
  - no corrijo nada
  - Así está perfecto.
  - No es necesario modificarlo.
  incorrectas:
  - Sacar la distancia porque es fuga.
  - imputar con la media de cada clase
  - Escalar la sucursal en vez de one-hot.
  - No hace falta cambiar nada, excepto imputar antes de partir con todos los datos.
  - Hace falta meter la imputación en el pipeline, porque está afuera.
- correctas:
  - Nada que cambiar
  - me parece que está bien así
  - lo dejaría, ya imputa y codifica donde corresponde
  - Ninguna. El código es correcto.
  incorrectas:
  - sacar la columna de sucursal
  - No hace falta el one-hot, dejaría la sucursal como número
  - Nada, solo imputar antes de partir
  - no hace falta, o sacar la distancia que es fuga
