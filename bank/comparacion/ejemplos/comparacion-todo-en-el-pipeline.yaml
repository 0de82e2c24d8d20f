respuesta:
- correctas:
  - puede haber una columna del futuro
  - Un atributo puede delatar la etiqueta.
  - mismo paciente en train y test
  - Quedan las filas duplicadas entre particiones.
  - el split puede estar mal hecho
  - No evita el target leakage.
  - barajar una serie temporal sigue filtrando
  - Puede haber atributos que no estén disponibles al predecir, y el pipeline no lo detecta.
  - la fuga puede venir de los datos mismos, como una feature calculada a partir del target
  - Si la misma persona aparece en entrenamiento y validación hay fuga igual.
  - el pipeline no arregla folds q mezclan pasado y futuro
  - Solo cuida el preprocesamiento; no revisa qué columnas entran ni cómo se reparten las filas.
  - por ejemplo usar el reclamo para predecir fraude, q llega despues
  - La filtración puede estar en la partición, si no se respetan grupos o fechas.
  - una variable tipo llamados de cobranza ya te dice la mora, la escales donde la escales
  - El problema no es el pipeline sino un predictor que es consecuencia de lo que se predice.
  - si hay registros repetidos a los dos lados el modelo ya vio el test
  - "Existen otras fuentes: información posterior al evento o sujetos compartidos entre folds."
  - igual podes elegir el modelo mirando el test y eso tambien es fuga
  - El pipeline garantiza que cada paso se ajuste con entrenamiento, pero no impide que una columna contenga información del futuro ni que un paciente quede en ambos conjuntos.
  - creo que no porque si el dataset ya viene con la respuesta escondida en alguna variable no hay pipeline que te salve
  - "Ayuda, pero no siempre alcanza: con datos agrupados o temporales, una división al azar filtra información aunque el escalado y la imputación estén bien hechos."
  - ponele que queres predecir dias de internacion y tenes la fecha de alta como feature, eso es leakage y no tiene nada que ver con el preprocesado
  - La fuga puede originarse antes, en cómo se recolectó la tabla o se construyeron los atributos, y además en cómo se separó el conjunto de prueba.
  - te cubre del scaler y el imputer nomas, si tenes varios audios de la misma persona y no usas groupkfold se filtra igual
  - "Mezcla al azar una serie temporal: entrena con el futuro y valida con el pasado."
  - "Hay filas duplicadas y se parte sin quitarlas: quedan copias de una misma fila en entrenamiento y en test."
  - "Parte por filas y no por persona: una misma persona queda en entrenamiento y en validación."
  incorrectas:
  - ninguna columna puede traer el futuro
  - Un atributo que delata la etiqueta lo elimina el pipeline.
  - pacientes distintos en train y test, eso es fuga
  - respetar el orden temporal sigue filtrando
  - texto: Solo cuida las columnas y el reparto; no revisa con qué filas se ajusta el escalador.
    error: creíste que el pipeline causa la fuga
  - Si cada persona aparece en un solo fold hay fuga igual.
  - texto: Puede haber una columna del futuro, y además el pipeline ajusta el escalador con el test.
    error: creíste que el pipeline causa la fuga
  - mismo paciente en train y test, aunque eso se arregla estandarizando
  - Quedan los atributos que delatan la etiqueta, que hacen bajar el puntaje de validación.
  - texto: el split puede estar mal, por eso conviene preprocesar todo afuera y antes de partir
    error: creíste que el pipeline causa la fuga
  - texto: el pipeline mezcla train y test
    error: creíste que el pipeline causa la fuga
  - texto: El propio pipeline provoca la fuga.
    error: creíste que el pipeline causa la fuga
  - texto: Dentro del pipeline el imputador y el escalador se ajustan con todos los folds a la vez, así que la información de validación siempre termina pasando al entrenamiento.
    error: creíste que el pipeline causa la fuga
  - texto: cuando el pipeline hace transform sobre el test con la media del train le esta pasando informacion de un conjunto al otro, y eso ya es una fuga de datos
    error: creíste que el pipeline causa la fuga
  - "Puede haber fuga porque el modelo todavía puede sobreajustar: si es muy complejo memoriza el entrenamiento, y eso es justamente lo que se llama data leakage."
  - las clases desbalanceadas son fuga
  - Los valores faltantes son datos que se fugaron.
  - pueden hackear el servidor y robar los datos
  - Hay fuga si no se escalan los atributos.
  - El pipeline encadena el preprocesamiento y el modelo.
  - en produccion se entrega el pipeline completo
  - La fuga hace que la métrica de validación salga mejor que la real.
  - igual puede haber fuga
  - Que todo esté dentro del pipeline no garantiza que nunca haya fuga de datos.
  - nunca es una palabra muy fuerte
  - pipeline leakage fit transform datos
  - El pipeline controla con qué filas se ajusta cada paso, pero hay cosas que no controla.
  - texto: El pipeline calcula la media con toda la tabla antes de partir, y por ahí se filtra la prueba.
    error: creíste que el pipeline causa la fuga
  - puede haber fuga si una variable esta correlacionada con el target, aunque se conozca al momento de predecir
  - Sigue habiendo fuga cuando se agrupa por paciente, porque cada uno queda en un solo fold.
  - siempre hay fuga porque el modelo ve las etiquetas del entrenamiento mientras aprende
  - el pipeline se ajusta con todos los datos.
  - hay que escalar antes.
  - el modelo puede sobreajustar.
- correctas:
  - puede haber una columna q se conoce despues del target
  - Si hay filas duplicadas repartidas entre train y test, el pipeline no lo arregla.
  - la fuga puede venir del split, ej mismo paciente en los dos lados
  - el pipeline solo evita que el escalado o la imputación vean validación. Si mezclás al azar una serie temporal igual estás entrenando con el futuro.
  - "target leakage: un atributo derivado de la etiqueta"
  - también se filtra si elegís el modelo mirando el test.
  incorrectas:
  - el pipeline ajusta el escalador con todos los datos.
  - siempre puede haber fuga
  - El modelo puede sobreajustar igual si es demasiado complejo, y eso es una fuga de datos.
  - se pueden perder filas con faltantes
  - Hay fuga si un atributo tiene información del pasado, disponible al predecir.
  - hay fuga cuando las filas de una misma persona quedan todas en el mismo fold
- correctas:
  - puede haber atributos del futuro.
  - El pipeline no evita fugas por variables posteriores al evento ni por observaciones del mismo individuo en ambos conjuntos.
  - puede haber una columna que ya sopla la respuesta, o el mismo cliente de los dos lados.
  - el pipeline solo cuida que el escalado y la imputación se ajusten con train, pero si tenés filas duplicadas o barajás una serie temporal la fuga sigue. Igual conviene usarlo siempre.
  - "El pipeline no arregla la partición: el mismo paciente puede estar en entrenamiento y en validación."
  - queda el target leakage y el group leakage.
  - puede haber una col q se conoce dsp de la etiqeta
  incorrectas:
  - El pipeline ajusta siempre el escalador con todas las filas antes de partir, así que en realidad es él quien introduce la fuga.
  - Nunca se puede estar seguro del todo.
  - Puede haber un atributo con información del pasado, o filas de distintas personas en entrenamiento y validación.
  - Puede haber un atributo del futuro. Eso se arregla estratificando los folds.
  - Puede haber filas de la misma clase en entrenamiento y validación.
- correctas:
  - puede haber una variable que ya contenga la respuesta
  - la fuga también viene de partir mal, como duplicados en train y test
  - el pipeline no te salva de atributos del futuro
  - Si el mismo paciente cae en los dos lados hay leakage igual
  - Solo evita la del preprocesamiento. Barajar una serie temporal sigue siendo fuga.
  incorrectas:
  - nunca se puede estar seguro de nada
  - El pipeline ajusta el escalador con todos los folds, incluida la validación.
  - el modelo todavía puede sobreajustar, y eso es una fuga.
  - puede haber atributos del futuro, así que es mejor preprocesar afuera del pipeline antes de partir.
