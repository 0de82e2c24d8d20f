diagnostico:
- correctas:
  - está bien
  - ningún error
  - nada
  - correcto, parte por paciente
  - No hay fuga ni error.
  - todo ok, usa GroupKFold
  - no tiene nada mal
  - "Está bien: cada persona queda entera en un solo fold."
  - no hay error, pasa groups=paciente asi q no se mezclan entre train y val
  - El código es correcto; el shuffle sólo reordena personas completas.
  - parece sospechoso el accuracy tan alto pero la particion esta bien hecha, ninguno
  - "No veo problemas: valida por grupos y un bosque no necesita escalar."
  - ta bien, evalua con sujetos que el modelo no conoce
  - Sin errores. Las clases están balanceadas, así que el accuracy es adecuado.
  - para mi no hay falla, la validacion imita el uso con gente nueva
  - No encuentro ningún error. Hay varias filas por paciente, lo que podría causar una fuga, pero GroupKFold las mantiene juntas y nadie aparece a la vez en entrenamiento y en validación.
  - creo que esta todo bien, agrupa por persona, no elige hiperparametros mirando la validacion y ademas informa el desvío entre los folds
  - "El procedimiento es válido: la unidad que se reparte es el individuo y no el registro, que es lo que corresponde cuando el modelo se usará con pacientes nuevos."
  - lo revise buscando leakage y no hay, las 12 noches de cada uno caen siempre del mismo lado, asi que el script esta perfecto
  - Nada que señalar, está bien planteado.
  - no hay error
  - no veo ningún error
  - todo ok
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  incorrectas:
  - está mal
  - fuga de datos
  - texto: el mismo paciente queda en train y validacion
    error: viste un error donde no lo había
  - texto: El shuffle=True rompe los grupos y mezcla las filas de una persona entre folds.
    error: viste un error donde no lo había
  - texto: Como hay doce registros por paciente y se parte por filas, el bosque ve a la misma persona al entrenar y al validar; la reconoce y por eso el accuracy resulta tan alto.
    error: viste un error donde no lo había
  - falta escalar
  - sobreajusta, arboles sin podar
  - "Hay un error: cada persona queda repartida en varios folds."
  - no es correcto, deberia usar StratifiedKFold en vez de agrupar
  - Está bien, salvo que el shuffle genera una fuga.
  - la particion esta bien pero el accuracy no sirve por el desbalance
  - Está bien porque GroupKFold pone filas de cada paciente en todos los folds.
  - no hay error en los grupos, lo que falta es estandarizar para el bosque
  - agrupa por la clase y no por persona
  - Usa el número de paciente como atributo.
  - Se olvidó de pasar groups a cross_val_score.
  - creo que un accuracy tan alto siempre es overfitting, ningun modelo medico acierta tanto, asi que seguro se esta evaluando con los mismos datos con que entreno
  - El bosque nunca se entrena, porque no se llama a fit en ninguna línea; las notas que se imprimen corresponden a un modelo sin ajustar y no significan nada.
  - Un random forest combina árboles por votación.
  - hay 40 personas con 12 filas cada una
  - hay que ver si dos filas de una persona pueden caer en folds distintos
  - grupos pacientes folds accuracy
  - Una misma persona queda en entrenamiento y en validación.
  - El shuffle mezcla las filas.
  - "Partir por persona: GroupKFold(5), con groups=paciente."
- correctas:
  - Ninguno, está bien.
  - "No hay error: la validación agrupa por paciente y nadie aparece en ambos lados."
  - No veo nada malo, lo prueba con gente que no usó para aprender.
  - Pensé que iba a haber fuga porque cada persona tiene varias filas, pero usa GroupKFold y le pasa los grupos, así que está bien. Tampoco necesita escalar por ser un bosque.
  - Las filas repetidas por paciente no son problema acá, porque parte por grupos. Está bien.
  - OK, GroupKFold con groups=paciente evita el leakage.
  - esta bien, separa x pasiente
  incorrectas:
  - Hay fuga, porque las noches de un mismo paciente quedan repartidas entre entrenamiento y validación y el bosque lo reconoce.
  - Hay varias filas por cada paciente.
  - "Hay error: parte por fila, no por persona."
  - Está bien, parte por persona. Un KFold común sería igual de honesto.
  - "Está bien: usa GroupKFold, que reparte las filas de cada persona entre todos los folds."
- correctas:
  - "Sin errores: usa GroupKFold con groups=paciente."
  - nada mal, las 12 noches de cada paciente quedan juntas
  - Hay medidas repetidas por persona pero lo maneja bien, así que no hay fuga.
  - Correcto. Clases balanceadas, accuracy sirve, y la partición es por sujeto.
  - no encuentro ningun problema
  - El resultado es alto pero legítimo, no hay error.
  incorrectas:
  - Parte por filas y no por persona.
  - Falta escalar los atributos para el bosque.
  - el shuffle=True mezcla a los pacientes entre folds y hay leakage
  - "Está bien: GroupKFold reparte las filas de cada persona entre todos los folds."
  - "Hay un error: parte por persona, con GroupKFold, y debería partir por filas."
- correctas:
  - está bien, no hay error
  - Ninguno, usa GroupKFold por paciente como corresponde
  - me parece que está correcto
  - nada mal, las noches de una misma persona caen juntas así que no hay fuga
  - No encuentro problemas. Agrupa por paciente. El bosque no necesita escalado.
  incorrectas:
  - hay fuga porque el mismo paciente está en train y test
  - Está bien, porque GroupKFold reparte las filas de cada persona entre todos los folds
  - "Parte por persona, y eso es un error: debería partir por fila"
  - Está bien salvo que falta estandarizar para el bosque
impacto:
- correctas:
  - valida con personas nuevas; la conclusión vale
  - pacientes no vistos, estimacion honesta, vale
  - Nadie está en ambos lados. Se sostiene.
  - cada paciente en un solo fold, tiene razon
  - sin fuga entre sujetos, es confiable
  - Cada persona queda en un único fold, así que se evalúa con gente que el modelo no vio y la conclusión vale.
  - el bosque no puede reconocer al paciente xq nunca lo vio, el accuracy es realista y la conclusion correcta
  - "La conclusión es válida: la validación por grupos simula la llegada de pacientes nuevos."
  - groupkfold deja individuos enteros afuera, por eso se puede esperar ese acierto con los que lleguen
  - "Ningún impacto: train y validación no comparten personas, y lo que afirma está respaldado."
  - esta bien lo q concluye, se probo con gente distinta de la del entrenamiento
  - Al separar por paciente se mide la generalización a desconocidos; el resultado es creíble.
  - las filas de uno van todas juntas a train o a val, no hay leakage y la conclusion se sostiene
  - El acierto no viene de memorizar personas, porque las evaluadas son otras. El autor tiene razón.
  - vale, cada fold prueba con pacientes ineditos igual que en el uso real
  - En cada vuelta el bosque se entrena con unos pacientes y se evalúa con otros, de modo que sólo le sirve aprender la enfermedad. La estimación no está inflada y es razonable esperar que acierte casi siempre.
  - no pasa nada malo, el shuffle mezcla personas completas y la validacion siempre es con gente que no estaba en el entrenamiento, asi que se puede confiar en lo que dice
  - La conclusión está justificada, porque ningún sujeto de validación aportó filas al ajuste, y además el desvío entre folds es chico frente a la media obtenida.
  - creo que es cierto que va a andar bien con los que lleguen, justamente lo midieron dejando afuera pacientes enteros y aun asi acerto casi todo
  - Evalúa sobre individuos independientes del entrenamiento, por lo que la afirmación es correcta.
  parciales:
  - texto: se valida con personas que el modelo no vio
    ideas: [1]
  - texto: GroupKFold deja todas las filas de cada paciente en un mismo fold.
    ideas: [1]
  - texto: train y validacion nunca comparten gente, son sujetos distintos
    ideas: [1]
  - texto: la conclusión vale
    ideas: [2]
  - texto: "Tiene razón: va a acertar la gran mayoría de las veces."
    ideas: [2]
  - texto: ningun impacto, se sostiene lo que dice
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
  - texto: reconoce a la persona, es optimista
    error: viste un error donde no lo había
  - texto: El shuffle reparte a cada paciente entre folds, así que el accuracy está inflado y no vale.
    error: viste un error donde no lo había
  - texto: Las filas de una misma persona son casi idénticas y caen a ambos lados de la partición; el bosque memoriza al paciente en vez de la apnea y con gente nueva rendirá mucho peor.
    error: viste un error donde no lo había
  - valida con personas ya vistas; la conclusión vale
  - Cada persona queda en un único fold, así que la conclusión no vale.
  - cada paciente esta en todos los folds, por eso es confiable
  - "Valida con personas nuevas y vale: no se va a equivocar nunca."
  - son pacientes no vistos y se sostiene, ademas el bosque entrena con el id de cada uno
  - Predice siempre la clase mayoritaria y no detecta la apnea.
  - los arboles profundos memorizan y el numero es de entrenamiento, no sirve
  - como no se escalaron los atributos hay uno que domina todos los cortes del bosque y entonces ese acierto no se va a repetir con los pacientes que lleguen
  - Al agrupar por clase, cada fold tiene una sola etiqueta y la estimación no sirve.
  - El desvío entre folds mide cuánto varía la nota.
  - la mitad de las personas tiene apnea
  - depende de los pacientes
  - La estimación es optimista y la conclusión no vale.
- correctas:
  - Valida con pacientes nuevos; conclusión válida.
  - Ningún paciente está a la vez en entrenamiento y validación, por lo que el accuracy estima bien el caso de pacientes nuevos y la conclusión vale.
  - Siempre lo prueba con gente que nunca vio, igual que va a pasar después, así que tiene razón.
  - Todas las noches de una persona van juntas al mismo fold y el bosque no puede acertar por reconocerla, entonces la conclusión se sostiene, aunque con pocas personas el número tiene su margen.
  - "No está inflado: no se comparten pacientes entre folds, y se puede confiar en lo que dice."
  - Sin group leakage, evalúa en unseen patients; la conclusión es válida.
  - cada pasiente keda de un solo lado asi q la conclusion vale
  parciales:
  - texto: GroupKFold manda todas las filas de cada paciente a un mismo fold, de modo que en cada vuelta el bosque se evalúa sobre personas de las que no vio ningún registro.
    ideas: [1]
  - texto: Se valida con personas nuevas; no me acuerdo qué implica para la conclusión.
    ideas: [1]
  incorrectas:
  - El bosque memoriza la firma de cada paciente y la reencuentra al validar, así que el accuracy es optimista y la conclusión no vale.
  - El accuracy es alto y varía poco entre folds.
  - Cada persona queda en todos los folds, así que se valida con personas nuevas. La conclusión vale.
  - Cada persona queda en un solo fold y la conclusión vale. Partiendo al azar la estimación saldría pesimista.
  - Cada persona queda en un solo fold, así que se valida con personas ya vistas. La estimación es honesta y la conclusión vale.
- correctas:
  - valida con pacientes no vistos, vale
  - Ningún paciente está a la vez en train y validación, así que el bosque no puede acertar por reconocerlo. La conclusión es correcta.
  - groupkfold simula justo lo de llegar gente nueva, el accuracy es creible
  - Todas las noches de alguien caen del mismo lado. Lo medido es generalización a otras personas y se sostiene, con algo de variación entre folds.
  - No hay leakage entre sujetos porque se separa por grupo; le creo al autor.
  - En cada vuelta se dejan afuera 8 personas completas y aun así acierta mucho. Estimación honesta.
  parciales:
  - texto: La conclusión se sostiene.
    ideas: [2]
  - texto: Cada paciente va entero a un único fold.
    ideas: [1]
  incorrectas:
  - El bosque reconoce a la persona en vez de la enfermedad; es optimista.
  - Un accuracy tan alto siempre es overfitting, no vale
  - Cada persona queda en todos los folds, así que se valida con personas conocidas. La estimación es honesta y la conclusión vale.
  - Cada persona queda en un solo fold, así que se valida con personas nuevas y por eso la conclusión no vale.
- correctas:
  - evalúa con pacientes que no vio, la conclusión vale
  - No se mezclan personas entre train y validación, así que el accuracy es confiable
  - creo que es válida porque los folds van por paciente y no hay leakage
  - cada fold deja afuera gente entera, como pasaría con uno que llega, por eso se sostiene
  - GroupKFold mantiene junto a cada paciente. El bosque no puede reconocerlo. La estimación sirve.
  incorrectas:
  - Cada persona queda en todos los folds, así que la estimación es honesta
  - Cada persona queda en un solo fold, por eso la estimación es optimista y no vale
  - El bosque reconoce a cada paciente en validación y por eso va a acertar con los nuevos; vale
correccion:
- correctas:
  - no hace falta
  - nada que cambiar
  - Ninguna.
  - lo dejaría igual
  - esta bien asi
  - no corrijo nada, ya agrupa
  - No se necesita ningún cambio.
  - "No hace falta: GroupKFold ya separa por paciente."
  - no tocaria nada, el shuffle no rompe los grupos
  - Lo mantengo como está, porque valida con personas que el modelo no vio.
  - nada, a lo sumo sumaria el recall como dato extra pero no es un error
  - "No es necesario corregir: la partición imita el uso real."
  - queda tal cual, no hay fuga q arreglar ni hace falta escalar
  - Sin modificaciones; el esquema de validación es el adecuado.
  - no hay nada para arreglar, ya le pasa groups al cross_val_score
  - No cambiaría nada. Con varias filas por persona lo correcto es repartir personas enteras entre los folds, y eso es exactamente lo que el código ya hace.
  - creo que no hace falta tocarlo, siempre vendria bien tener mas pacientes pero el codigo en si esta bien y el numero que da es honesto
  - "El script no requiere corrección: evalúa por grupos, usa una métrica razonable para clases parejas y además muestra cuánto varía el resultado entre folds."
  - yo lo dejo asi como vino, pense en sacar el shuffle pero mezcla pacientes completos asi que no molesta en nada
  - Ningún arreglo, es correcto.
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  - "No hay error: el código está bien. Un bosque no necesita escalar y se mide con datos no vistos."
  incorrectas:
  - hay que corregirlo
  - texto: partir por persona en vez de por filas
    error: corregiste algo que estaba bien
  - texto: Sacar shuffle=True, que mezcla las filas de un paciente entre folds.
    error: corregiste algo que estaba bien
  - texto: Cambiaría la validación para que un mismo paciente no aparezca en entrenamiento y en validación, porque ahora sus registros se reparten al azar y el accuracy está inflado.
    error: corregiste algo que estaba bien
  - usar StratifiedKFold comun
  - groups=y
  - agregar StandardScaler
  - podar los arboles
  - "No hace falta: GroupKFold ya reparte a cada paciente en todos los folds."
  - no lo dejaria igual, el shuffle rompe los grupos
  - Nada, salvo quitar groups, que sobra.
  - lo dejo asi pero agrego el numero de paciente como atributo
  - Está bien la partición; sí hay que balancear las clases, que están muy desparejas.
  - Reemplazar la validación cruzada por un train_test_split al azar.
  - hace falta un pipeline para evitar la fuga
  - Informar el accuracy de entrenamiento, que usa todos los datos.
  - yo bajaria la cantidad de arboles porque con 40 el bosque sobreajusta, se nota en que el accuracy da demasiado alto para ser un problema medico
  - Es imprescindible llamar a bosque.fit con todos los datos antes de cross_val_score, ya que de otro modo se está evaluando un modelo que nunca fue entrenado.
  - elegir el fold con mejor nota e informar ese
  - La validación cruzada entrena un modelo por fold.
  - cada paciente tiene siempre la misma etiqueta
  - mejoraria la validacion
  - Usar StratifiedKFold.
  - Estandarizar los atributos.
  - No hace falta la validación.
- correctas:
  - No cambiaría nada.
  - "No hace falta corregir: la partición por grupos ya es la adecuada."
  - Así como está anda.
  - Nada, ya separa por paciente que era lo delicado; con más personas el número sería más preciso, pero el código no necesita cambios.
  - No hay que escalar ni cambiar los folds. No hace falta.
  - No changes, GroupKFold es lo correcto.
  - no hase falta nada
  incorrectas:
  - Cambiaría GroupKFold por un KFold mezclado, para que cada paciente esté representado en todos los folds.
  - Los pacientes funcionan como grupos.
  - Hace falta cambiar GroupKFold.
  - No hace falta cambiar nada. Incluso se podría partir por fila sin riesgo de fuga.
  - No hace falta nada, ya que GroupKFold, que mezcla pacientes entre train y validación, es lo correcto.
- correctas:
  - nada
  - No hace falta, ya parte por paciente.
  - lo dejaria asi
  - Ningún cambio necesario; más pacientes achicarían el desvío, pero es opcional.
  - Mantendría el GroupKFold y todo lo demás.
  - no hay q corregir nada
  - Queda como está.
  incorrectas:
  - Cambiar a StratifiedKFold con shuffle.
  - Meter un StandardScaler, sin eso el bosque anda mal.
  - agregar el id de paciente como atributo
  - No hace falta cambiar nada, solo sacar groups=paciente y usar KFold.
  - Hace falta partir por filas en vez de por persona.
- correctas:
  - Lo dejo como está
  - creo que nada
  - no tocaría nada, ya separa por paciente
  - Sin cambios. La validación es la adecuada.
  incorrectas:
  - agregar un StandardScaler
  - No hace falta GroupKFold, usaría KFold común
  - No cambiaría nada más que sacar groups=paciente
  - nada, o partir por filas al azar
