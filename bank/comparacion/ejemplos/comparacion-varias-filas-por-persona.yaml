respuesta:
- correctas:
  - la misma persona queda en train y validacion
  - Reconoce la voz que ya oyó.
  - memoriza al hablante, hay q usar groupkfold
  - Valida con gente ya vista.
  - un mismo sujeto cae en varios folds
  - "Fuga: personas compartidas entre entrenamiento y prueba."
  - grabaciones del mismo tipo de los dos lados
  - Al azar, grabaciones de una misma persona caen en entrenamiento y en validación, y el resultado se infla.
  - el modelo aprende a identificar a la persona y despues se la encuentra en el test
  - Se mide cómo anda con audios nuevos de gente conocida, que es más fácil.
  - hay leakage xq se repiten los individuos entre train y val, deberia separarse por persona
  - Las filas de alguien se parecen mucho y quedan repartidas en ambos conjuntos.
  - en validacion no hay personas nuevas, ya las escucho a todas entrenando
  - No aprende la tarea sino los rasgos de cada locutor, que reaparece al evaluar.
  - entrenas con un audio de juan y evaluas con otro de juan, asi es facil
  - Los folds comparten participantes; para evitarlo, todas las grabaciones de cada uno deben ir juntas.
  - se mezclan muestras del mismo usuario en entrenamiento y testeo
  - Cada voz de validación ya apareció en el ajuste, cosa que no pasará con desconocidos.
  - como no agrupas por persona, el modelo ya conoce a quien lo evalua
  - Las grabaciones de una persona no son independientes. Si unas van a entrenamiento y otras a validación, el modelo acierta por reconocerla, y esa ventaja desaparece con gente nueva.
  - creo que si porque el sorteo te desparrama los audios de cada uno por todos los folds y entonces se acuerda del timbre o del microfono
  - "Casi siempre habrá solapamiento de sujetos entre las particiones, por lo que la validación resulta optimista. Además estratificar no lo arregla: se necesita GroupKFold."
  - es medio trampa, lo estas probando con las mismas personas con las que practico, y en la vida real le van a tocar otras
  - La unidad que se reparte es la grabación y no el individuo, así que el mismo paciente figura a ambos lados del corte y se filtra su identidad.
  - quedan ejemplos casi iguales, de la misma persona, en train y en test, y la metrica premia haberla memorizado
  - Por paciente, con GroupKFold. Si un paciente queda en entrenamiento y en validación, el resultado sale optimista.
  incorrectas:
  - la misma persona nunca queda en train y validacion
  - Valida con gente nunca vista.
  - texto: memoriza al hablante, hay q usar stratifiedkfold
    error: propusiste un arreglo que no separa a las personas
  - Al azar, grabaciones de una misma persona caen en entrenamiento y en validación, y el resultado sale pesimista.
  - Se mide cómo anda con gente nueva, que es más fácil.
  - cada sujeto cae en un solo fold, y eso infla
  - texto: La misma persona queda en ambos lados; se arregla barajando mejor.
    error: propusiste un arreglo que no separa a las personas
  - texto: reconoce la voz q ya oyo, con mas folds se soluciona
    error: propusiste un arreglo que no separa a las personas
  - Hay personas compartidas entre train y validación, así que con gente nueva va a andar todavía mejor.
  - texto: se repiten los individuos entre train y val, pero dentro de un pipeline eso deja de pasar
    error: propusiste un arreglo que no separa a las personas
  - texto: hay que estratificar por clase
    error: propusiste un arreglo que no separa a las personas
  - texto: Conviene dejar afuera una grabación por vez.
    error: propusiste un arreglo que no separa a las personas
  - texto: El azar puede dejar a alguien sin representar. Lo correcto es asegurar que cada persona tenga grabaciones en todos los folds, para que el modelo aprenda de todas las voces por igual.
    error: propusiste un arreglo que no separa a las personas
  - la validacion cruzada siempre sobreestima porque entrena y evalua con exactamente las mismas filas, no importa si hay una o varias grabaciones por persona
  - Sobreestima porque las grabaciones tienen ruido de fondo y distinta duración, y los folds al azar no respetan el orden temporal en que fueron tomadas.
  - los folds quedan desbalanceados
  - Porque hay pocos datos.
  - el modelo subajusta con tantas grabaciones
  - Los folds al azar tienen distinto tamaño y eso sube el promedio.
  - Cada persona tiene una voz distinta.
  - en k-fold cada fila se valida una vez
  - Los audios se pueden convertir en espectrogramas o en embeddings antes de entrenar.
  - los folds al azar sobreestiman como anda con personas nuevas
  - Da un resultado demasiado optimista.
  - el azar no es confiable
  - personas folds grabaciones leakage azar
  - Con personas nuevas el modelo va a andar peor de lo que dice la validación cruzada.
  - falta estratificar.
  - hacen falta más folds.
  - "«avisos» delata la etiqueta y no está disponible al predecir. Además, el bosque reconoce a la persona, que ya vio en entrenamiento. La conclusión no vale: el accuracy es optimista para personas nuevas."
  - "El modelo reconoce en el test copias de imágenes que ya vio. La conclusión no vale: la estimación es optimista."
- correctas:
  - "hay leakage: la misma persona cae en train y en val"
  - Aprende a reconocer la voz de cada uno y eso no le sirve con desconocidos.
  - validas con gente q ya vio, habria q usar GroupKFold
  - las grabaciones de alguien se parecen mucho entre sí, y al mezclarlas el modelo se evalúa con casi copias de lo que entrenó.
  - las filas no son independientes y un sujeto queda de los dos lados
  - eso mide grabaciones nuevas de personas conocidas, que es más fácil.
  incorrectas:
  - las clases quedan desbalanceadas.
  - da mejor de lo que es
  - La validación cruzada siempre es optimista porque entrena con menos datos que el modelo final.
  - las grabaciones tienen ruido
  - La misma persona nunca queda en entrenamiento y en validación, y el modelo no la reconoce.
  - la misma persona queda en entrenamiento y validación, y se arregla estratificando por clase
- correctas:
  - reconoce a la persona.
  - Grabaciones de un mismo individuo caen en entrenamiento y en validación, lo que produce fuga.
  - lo probás con voces que ya escuchó, y eso es más fácil que con desconocidos.
  - Las grabaciones de alguien se parecen muchísimo entre sí, y al mezclar quedan unas de cada lado, así que acierta por identificar al hablante. Se arregla con GroupKFold.
  - "Las filas no son independientes: la validación tiene a la misma gente que el entrenamiento."
  - "subject leakage: mismo speaker en train y val."
  - la misma persona qeda en train y en validasion
  incorrectas:
  - los folds al azar dejan las clases desbalanceadas y eso siempre infla la accuracy; estratificando por clase el problema desaparece.
  - Con personas nuevas el modelo suele andar peor.
  - Cada persona queda solo en entrenamiento o solo en validación, y el modelo la reconoce.
  - la misma persona queda en los dos lados. Con leave-one-out por grabación se evitaría.
  - La misma persona queda en entrenamiento y en validación, y el modelo no la reconoce, por eso subajusta.
- correctas:
  - hay grabaciones del mismo sujeto en train y en validación
  - aprende la voz de cada uno y eso infla el resultado, habría que usar GroupKFold
  - hay leakage porque valida con gente que ya vio
  - si entrenó con audios de Ana acierta fácil otro de Ana, pero no el de un desconocido
  - Las filas de una persona no son independientes. Al azar caen de ambos lados y la métrica sale optimista.
  incorrectas:
  - hay pocos datos
  - cada persona queda en un solo fold y el modelo la reconoce
  - la misma persona queda en los dos lados, por eso hay que estratificar por clase para evitarlo
  - los folds al azar dejan las clases desbalanceadas y la accuracy sube por la mayoritaria
