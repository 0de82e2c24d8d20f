diagnostico:
- correctas:
  - filas duplicadas en train y test
  - Fuga por duplicados.
  - no saca los repetidos antes de partir
  - hay copias de los dos lados
  - "leakage: mismos registros en entrenamiento y prueba"
  - Parte sin deduplicar.
  - datos repetidos que contaminan el test
  - Cada registro está cuatro veces y la partición al azar reparte sus copias entre entrenamiento y test.
  - el np.tile repite las filas y despues hace el split, asi q el test no es nuevo
  - Juntó varias descargas iguales y no eliminó los duplicados antes de separar.
  - la escala no importa, el error es q el mismo cliente aparece en train y en test
  - "Hay muchas menos filas distintas que filas: las repetidas caen a ambos lados."
  - evalua con clones de los datos de entrenamiento
  - El conjunto de prueba no es independiente, porque contiene filas idénticas a las del ajuste.
  - tabla cuadruplicada y split aleatorio, se filtran filas al test y al oob
  - "Un solo error: trata las réplicas de un registro como casos distintos al dividir."
  - La tabla se armó pegando varias veces los mismos registros y nadie los limpió. Al partir, casi toda fila del test tiene una gemela en el entrenamiento; además pasa lo mismo con el OOB.
  - creo que el problema son los duplicados, como bajo lo mismo varias veces y mezclo todo, lo que usa para probar ya lo habia visto el bosque
  - El bosque y la métrica están bien; lo que falla es la partición, que no mantiene juntas las copias de cada registro y deja el mismo caso en los dos conjuntos.
  - fijate que imprime cuantas filas distintas hay y son la cuarta parte, o sea que hay repetidas y el train_test_split las desparrama por todos lados
  incorrectas:
  - está bien
  - "No hay error: OOB y test coinciden."
  - texto: falta estandarizar
    error: culpaste a la escala
  - texto: La prima tiene un desvío enorme frente a siniestros y domina los cortes.
    error: culpaste a la escala
  - pocos árboles
  - usa un atributo del futuro
  - hay duplicados pero no molestan xq quedan todos en train
  - El error es haber quitado los duplicados antes de partir.
  - hay columnas duplicadas
  - el problema no son las copias, es q los arboles no tienen max_depth
  - texto: Hay filas repetidas en train y test, y además falta escalar, que el bosque lo necesita.
    error: culpaste a la escala
  - los duplicados contaminan el test, aunque el oob esta limpio
  - Hay copias a los dos lados y las clases están muy desbalanceadas.
  - El score se calcula sobre X_train.
  - El OOB usa las filas que cada árbol no vio.
  - da demasiado alto
  - bosque, oob, filas, partición
  - No se puede usar OOB y test a la vez en un mismo modelo.
  - "El código es correcto: repetir los registros solo agranda la muestra, la partición es al azar y hay dos estimaciones independientes que dan prácticamente lo mismo."
  - lo que esta mal es que no hizo validacion cruzada, con un solo split le toco un test facil de casualidad y por eso da perfecto
  - El bosque sobreajusta porque tiene solo dos atributos y muchos árboles, y cuantos más árboles se agregan más memoriza el ruido del entrenamiento.
  - no estratifica al partir
  - "El sobremuestreo se hace antes de dividir en folds: quedan copias de una misma fila en entrenamiento y en validación."
  - "Hace el data augmentation antes de dividir: quedan copias de una misma imagen en entrenamiento y en test."
  - "Quedan copias de la misma imagen en entrenamiento y en validación: hay fuga. Se aumenta solo el entrenamiento."
- correctas:
  - Duplicados repartidos entre train y test.
  - La tabla tiene registros repetidos y se parte al azar, de modo que las copias caen en ambos conjuntos.
  - Cada cliente está cuatro veces, y lo prueba con los mismos que usó para aprender.
  - Al juntar las descargas quedó todo cuadruplicado y no lo limpia antes de partir, así que casi toda fila de test tiene una gemela en train. La escala no importa porque es un bosque.
  - "No es la escala: son las filas duplicadas, que producen fuga."
  - "Leakage por duplicates: np.tile antes del split."
  - hay filas repetdias y caen en los dos lados
  incorrectas:
  - El error es no estandarizar la prima, cuyo desvío enorme domina los cortes del bosque.
  - Un acierto perfecto en test es sospechoso.
  - Hay columnas duplicadas y se parte sin quitarlas.
  - Hay filas duplicadas en entrenamiento y test. El OOB, en cambio, no se ve afectado.
  - Hay filas duplicadas, con etiquetas distintas en cada copia, y quedan en entrenamiento y en test.
- correctas:
  - duplicados entre train y test
  - Cada registro está 4 veces y hace el split sin deduplicar.
  - leakage por filas repetidas, hay solo 240 distintas
  - El test contiene los mismos clientes que el entrenamiento, por juntar las descargas.
  - No limpió las copias antes de partir.
  - El tile repite los datos y la partición al azar manda clones a ambos lados.
  - La escala no importa en un bosque; lo malo es que evalúa con registros idénticos a los de ajuste.
  incorrectas:
  - Los atributos no están estandarizados.
  - Está bien, OOB y test coinciden.
  - 40 arboles son pocos para el oob
  - Hay filas duplicadas, pero al partir todas las copias quedan en entrenamiento y ninguna en test.
- correctas:
  - hay datos duplicados que caen en train y en test
  - Cada fila está 4 veces y hace el split igual, hay leakage
  - creo que el error es no sacar los repetidos antes de dividir
  - por el np.tile el mismo cliente aparece de los dos lados
  - La tabla tiene copias. Al partir al azar el test repite filas del entrenamiento.
  incorrectas:
  - falta escalar la prima
  - Hay filas duplicadas, pero no afectan porque el split es al azar
  - Hay columnas duplicadas y quedan muy correlacionadas
  - El error es que quita los duplicados antes de partir
impacto:
- correctas:
  - Reconoce copias ya vistas; no vale.
  - memoriza duplicados, test y oob inflados
  - "mide con filas repetidas: ambos son optimistas"
  - No vale, el test ya estaba en train.
  - evalua memoria y no generalizacion, conclusion falsa
  - misma fuga de copias en los dos, no se sostiene
  - El bosque memoriza cada fila y la vuelve a encontrar en el test. Las dos estimaciones son optimistas.
  - la fila q queda fuera de la bolsa tiene una gemela adentro, y en test igual, asi que con casos nuevos va a ser peor
  - "Coinciden porque comparten el defecto: se evalúa con registros ya vistos. La conclusión no vale."
  - le toman examen con las mismas preguntas que estudio, el acierto real es mucho mas bajo
  - Casi ninguna fila de prueba es nueva, por lo que el accuracy sobreestima el desempeño.
  - los arboles se acuerdan de la etiqueta de cada repetido, no le creo ni al oob ni al test
  - "La conclusión es inválida: medir sobre duplicados del entrenamiento equivale a medir en entrenamiento."
  - acierta xq ya vio esos mismos clientes, no dice nada de clientes nuevos
  - Cada caso evaluado cae en la hoja que armó su réplica. El número es engañoso.
  - oob y test estan contaminados por filas identicas a las de ajuste, concluye mal
  - Los árboles crecen hasta aprenderse cada registro, ruido incluido, y después se les pregunta por copias exactas. Eso pasa tanto en el test como fuera de la bolsa, así que la coincidencia no confirma nada y la conclusión no vale.
  - creo que no vale, como todo esta repetido cuatro veces casi siempre hay una copia en train de lo que estas evaluando, entonces los dos numeros dan altisimos de mentira
  - Que dos medidas den igual no las valida si tienen la misma fuga. Acá ambas usan filas que el modelo ya conoce y, además, con datos realmente nuevos acertaría bastante menos.
  - por dentro el bosque solo busca la fila igual que ya tenia guardada y repite la respuesta, por eso da casi perfecto, pero no se puede esperar eso en produccion
  parciales:
  - texto: se mide con copias de filas ya vistas
    ideas: [1]
  - texto: El bosque memoriza los registros y reconoce sus duplicados en el test y fuera de la bolsa.
    ideas: [1]
  - texto: casi todas las filas de prueba tienen una gemela en entrenamiento
    ideas: [1]
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: el test y el oob son optimistas
    ideas: [2]
  - texto: "No se sostiene: con casos nuevos va a acertar bastante menos que eso."
    ideas: [2]
  incorrectas:
  - texto: vale, dos estimaciones coinciden
    error: diste por buena la conclusión
  - texto: El OOB se calcula con filas que cada árbol no vio y el test está apartado; como los dos métodos independientes dan lo mismo, la estimación es confiable y la conclusión se sostiene.
    error: diste por buena la conclusión
  - texto: Reconoce copias ya vistas, pero vale igual.
    error: diste por buena la conclusión
  - memoriza duplicados, test y oob pesimistas
  - El test está inflado por las copias, pero el OOB es honesto.
  - el oob es optimista por los repetidos, el test en cambio si es confiable
  - Ninguna fila de prueba se repite en train; no vale porque son pocas.
  - mide con copias y no vale, con mas arboles se arreglaria
  - Se evalúa con duplicados y es optimista, ya que además la prima domina por su escala.
  - un atributo delata la etiqueta, no vale
  - Cada árbol se ajusta con una muestra bootstrap.
  - el oob y el test dan parecido
  - filas, bolsa, bosque, casos nuevos
  - los duplicados hacen que el bosque subajuste porque tiene menos informacion, entonces con casos nuevos en realidad va a acertar mas de lo que muestra
  - Predecir siempre que renueva ya da ese accuracy, así que el número no demuestra nada.
  - tener cuatro veces mas datos baja la varianza y por eso generaliza tan bien
  - "El modelo reconoce en el test copias de imágenes que ya vio. La conclusión no vale: la estimación es optimista."
  - "El árbol memoriza, con una hoja por fila, o casi. La conclusión no vale: el R² es optimista y no dice nada del error con datos nuevos."
- correctas:
  - Reconoce copias; conclusión inválida.
  - El bosque memoriza registros cuyas copias están en test y fuera de la bolsa, así que ambas medidas están infladas y la conclusión no vale.
  - Le preguntan por clientes que ya se sabe de memoria. Con gente nueva le va a ir peor, no tiene razón.
  - Los árboles profundos se guardan cada fila y después la reencuentran, también en el OOB porque alguna copia entró en la bolsa. Coinciden por tener el mismo defecto, así que la conclusión no sirve.
  - "Que coincidan no prueba nada: los dos se miden sobre copias de filas ya vistas."
  - Test y OOB tienen el mismo leak por duplicates; scores inflados, conclusión inválida.
  - memorisa y ve las mismas filas en test y oob, no bale
  parciales:
  - texto: Cada árbol memoriza las filas de su remuestra, y como cada registro está varias veces, las de test y las que quedaron fuera de la bolsa casi siempre tienen una copia idéntica ya aprendida.
    ideas: [1]
  - texto: El bosque reconoce las copias; lo de la conclusión no me acuerdo.
    ideas: [1]
  incorrectas:
  - Las copias refuerzan el patrón y le dan más datos al bosque, y como dos medidas independientes coinciden, la conclusión vale.
  - El OOB suele parecerse al error de test.
  - El bosque reconoce sus copias en el test, pero no fuera de la bolsa. La conclusión vale para el OOB.
  - Reconoce las copias y la conclusión no vale. Con validación cruzada común el problema desaparecería.
  - "El bosque memoriza y reconoce copias. La conclusión no vale: las dos estimaciones son pesimistas."
- correctas:
  - memoriza duplicados, ambos inflados, no vale
  - Casi toda fila de test tiene una gemela en train, y las OOB tienen una dentro de la bolsa. Coinciden porque comparten la fuga; con clientes nuevos rendirá mucho menos.
  - acierta de memoria lo q ya vio repetido, tanto en oob como en test. conclusion falsa
  - Ninguna de las dos medidas usa datos realmente nuevos, por las copias. No se sostiene.
  - Los árboles se aprenden cada registro y después se los toma de nuevo. Es optimista, no le creo.
  - El bootstrap deja afuera una copia pero no las otras, y con el split pasa igual. Los números no sirven para casos nuevos.
  parciales:
  - texto: No vale, las dos cifras son optimistas.
    ideas: [2]
  - texto: El bosque reconoce en test y en OOB copias de filas que memorizó.
    ideas: [1]
  incorrectas:
  - La prima domina por su escala.
  - Dos estimaciones independientes dan lo mismo, así que es confiable.
  - "El bosque reconoce las copias en el test, pero no fuera de la bolsa: el OOB sí es honesto."
  - "El bosque memoriza filas y reconoce sus copias. No vale: las dos estimaciones son pesimistas."
- correctas:
  - evalúa con filas que ya vio, test y oob están inflados y no vale
  - El bosque se acuerda de las copias, con clientes nuevos va a andar peor
  - creo que coinciden porque los dos tienen la misma fuga, la conclusión es falsa
  - una fila queda out of bag pero su gemela entró, e igual en test, así que no mide generalización
  - Memoriza los registros. Después los encuentra repetidos al evaluar. Esos números no son creíbles.
  parciales:
  - texto: el bosque memoriza y reconoce las copias en el test
    ideas: [1]
  incorrectas:
  - Las copias inflan el test, pero el OOB es honesto, así que la conclusión vale
  - El bosque reconoce las copias y las dos estimaciones son pesimistas
  - La prima domina los cortes por su escala y las estimaciones son optimistas; no vale
correccion:
- correctas:
  - sacar duplicados antes de partir
  - drop_duplicates() antes del split
  - Deduplicar.
  - np.unique sobre las filas y después partir
  - usar una sola descarga
  - partir por registro con GroupShuffleSplit
  - quitar el np.tile
  - Eliminaría las filas repetidas y recién entonces separaría entrenamiento y test.
  - dejar una sola copia de cada cliente y volver a medir oob y test
  - Hacer que todas las copias de un registro queden del mismo lado de la partición.
  - _, i = np.unique(X, axis=0, return_index=True); X, y = X[i], y[i]
  - "No sirve cambiar de métrica: hay que limpiar los duplicados primero."
  - me quedo con las filas distintas nomas y entreno de nuevo
  - Usar GroupKFold con el id del registro como grupo.
  - borrar los repetidos al armar la tabla, asi el test es nuevo de verdad
  - Depurar la tabla para que cada registro figure una vez.
  - Antes de cualquier partición descartaría las copias, conservando un ejemplar de cada registro. Además volvería a calcular el OOB, que también estaba contaminado por ellas.
  - creo que alcanza con no juntar las cuatro descargas, o si ya estan juntas filtrar las unicas, y despues hacer el mismo split y el mismo bosque
  - Le asignaría un identificador a cada registro original y dividiría por ese identificador, de manera que ninguna fila de prueba tenga una gemela en el entrenamiento.
  - lo primero es siempre revisar repetidos, aca los volaria antes del train_test_split y dejaria el resto igual porque el bosque no necesita escalado
  - X, unicas = np.unique(X, axis=0, return_index=True) y = y[unicas]
  incorrectas:
  - no hace falta
  - Nada, ya coinciden.
  - texto: usar validación cruzada
    error: cambiaste la forma de medir y dejaste las copias
  - texto: Reemplazaría el split por un KFold de diez partes con shuffle.
    error: cambiaste la forma de medir y dejaste las copias
  - texto: confiar solo en el OOB
    error: cambiaste la forma de medir y dejaste las copias
  - agregar StandardScaler
  - limitar max_depth
  - agregar más copias antes de partir
  - Partir primero y después quitar los duplicados dentro de cada conjunto por separado.
  - Hacer que las copias de un registro queden repartidas entre los dos lados.
  - sacar las columnas duplicadas
  - Quitar duplicados y escalar, porque sin escalar el bosque no funciona.
  - deduplico y despues vuelvo a repetir las filas antes del split para tener mas datos
  - Eliminar repetidos y medir sobre el entrenamiento.
  - texto: stratify=y en el split
    error: cambiaste la forma de medir y dejaste las copias
  - El OOB evita apartar un conjunto de validación.
  - mejorar los datos
  - subir n_estimators a 500 y cambiar la semilla
  - texto: Agrandaría el test al cincuenta por ciento y mezclaría bien las filas antes de partir, así la estimación se hace con más casos y deja de ser optimista.
    error: cambiaste la forma de medir y dejaste las copias
  - texto: cambiaria accuracy por f1 o auc que son mas exigentes, las filas repetidas las dejo porque al bosque le viene bien tener mas datos
    error: cambiaste la forma de medir y dejaste las copias
  - Sacaría la columna de siniestros, que es la que delata la respuesta, y metería el resto en un pipeline para que no haya fuga.
  - Le sumaría un poco de ruido a cada copia para que no sean idénticas y partiría al azar.
  - Eliminaría las filas repetidas solo dentro del entrenamiento, después de partir, y dejaría el test como está para no achicarlo.
  - texto: creo que alcanza con un kfold estratificado, asi las copias se reparten parejo entre los folds y ya no hay fuga
    error: cambiaste la forma de medir y dejaste las copias
  - X, y = np.tile(X, (4, 1)), np.tile(y, 4)
  - X, y = np.tile(X, (5, 1)), np.tile(y, 5)
- correctas:
  - Deduplicar antes de partir.
  - Eliminar las filas repetidas antes de separar entrenamiento y prueba.
  - Dejar a cada cliente una sola vez y recién después repartir.
  - Me quedaría con las filas distintas antes del split y volvería a medir; va a dar bastante menos, pero tanto el test como el OOB pasan a ser creíbles.
  - "Escalar no cambia nada: hay que sacar los duplicados primero."
  - drop_duplicates() antes de train_test_split.
  - sacar las repetdias antes dl split
  incorrectas:
  - Mezclaría mejor las filas y estratificaría la partición, así las copias quedan repartidas de forma pareja.
  - Limpiaría un poco la tabla.
  - Dejar copias de cada registro en los dos lados antes de partir.
  - Quitar los duplicados antes de partir. El accuracy va a seguir igual de alto.
  - Quitar los duplicados después de partir, dentro de cada conjunto por separado, con np.unique.
- correctas:
  - deduplicar antes del split
  - X, i = np.unique(X, axis=0, return_index=True); y = y[i], y después partir
  - drop_duplicates y recién ahí train_test_split
  - usar una sola de las 4 descargas
  - Partir por id de registro con GroupShuffleSplit, para que las copias queden juntas.
  - Me quedaría con las 240 filas únicas y repetiría todo.
  - borrar los repetidos primero
  incorrectas:
  - Estandarizar dentro del pipeline.
  - usar cross validation en vez de un split
  - Informar solo el OOB.
  - Quitar los duplicados después de partir, dentro de cada lado por separado, con np.unique.
  - Dejar copias de cada registro de los dos lados, para que quede parejo.
- correctas:
  - eliminar los duplicados antes del split
  - drop_duplicates y recién ahí dividir
  - creo que me quedaría con las filas únicas y después partiría
  - sacar el np.tile, así cada cliente está una sola vez
  - Deduplico la tabla primero. Luego separo train y test y reentreno.
  incorrectas:
  - Quitar los duplicados después de partir, dentro de cada conjunto por separado
  - Repartir las copias de cada registro en partes iguales entre entrenamiento y test
  - quitar duplicados o mezclar mejor las filas
