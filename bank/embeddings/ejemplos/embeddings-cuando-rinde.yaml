respuesta:
- correctas:
  - Con pocos datos, porque ya aprendió de un corpus enorme.
  - pocas etiquetas, aprovechas lo aprendido con millones de textos
  - dataset chico, trae conocimiento de muchos mas datos
  - "Con pocos ejemplos: transfiere lo que ya aprendió."
  - poca data, ya viene sabiendo q palabras se parecen
  - Datos escasos; reutiliza un entrenamiento masivo.
  - pocos datos, transfer learning desde un corpus grande
  - Cuando tengo pocos datos etiquetados, porque el preentrenado ya capturó relaciones a partir de muchísimo texto.
  - si tenes pocos ejemplos, xq desde cero sobreajustas y el otro ya fue entrenado con un monton
  - Ya trae la semántica aprendida en un corpus gigante, así que conviene si mi muestra es pequeña.
  - cuando no te alcanzan los datos para aprender buenos vectores, usas los q otro entreno con muchos mas
  - Con un conjunto de entrenamiento reducido y un dominio parecido, porque aporta información que mis datos no tienen.
  - con 300 reseñas etiquetadas por ej, el preentrenado ya vio toda wikipedia y conoce el idioma
  - "No cuando sobran etiquetas, sino cuando faltan: hereda lo aprendido con grandes volúmenes de texto."
  - creo q con poco train, pq los vectores ya vienen ajustados con millones de oraciones
  - Si etiquetar es caro y hay pocos casos, porque parto de representaciones ya aprendidas en otra tarea con más datos.
  - cuando hay pocos labels, el significado de las palabras ya lo trae y solo entrenas el clasificador
  - Con un corpus propio limitado, ya que aprovecha el conocimiento general adquirido en uno mucho mayor.
  - si tu dataset es chiquito, asi te beneficias de todo lo q aprendio antes con mas texto
  - "Conviene cuando hay pocos ejemplos etiquetados: la tabla tiene millones de parámetros que no podría ajustar con ellos, y la preentrenada ya los aprendió de un corpus enorme."
  - cuando tenes re pocos datos, porque desde cero cada palabra aparece dos o tres veces y no aprende nada, en cambio el preentrenado ya leyo medio internet y sabe cuales son sinonimos
  - Rinde más si mi tarea tiene una cantidad insuficiente de datos, siempre que el idioma coincida, porque incorpora similitudes entre palabras extraídas de colecciones mucho más grandes que la mía.
  - si tengo unos cientos de textos nomas me conviene el preentrenado, ya viene con la estructura del lenguaje aprendida de otro lado y ademas me ahorro computo
  - El preentrenado resume lo que se aprendió con miles de millones de palabras. Eso marca la diferencia cuando los datos propios son escasos y entrenar la tabla llevaría al sobreajuste.
  - en problemas con muestra chica, porque el trabajo pesado ya lo hizo otro con un dataset enorme y vos solo tenes que ajustar un modelo simple arriba de esos vectores
  - pocos ejemplos, ya vio muchisimo texto
  - "Muestra chica: importa conocimiento de un corpus masivo."
  parciales:
  - texto: Cuando hay pocos datos etiquetados.
    ideas: [1]
  - texto: con un dataset chico
    ideas: [1]
  - texto: Conviene sobre todo cuando mi conjunto de entrenamiento es pequeño, de unos cientos de ejemplos, y conseguir más etiquetas resulta difícil o muy caro.
    ideas: [1]
  - texto: si tenes pocos ejemplos, asi ademas ahorras tiempo
    ideas: [1]
  - texto: Porque ya aprendió de un corpus enorme.
    ideas: [2]
  - texto: trae conocimiento de millones de textos y sabe q palabras se parecen
    ideas: [2]
  - texto: El preentrenado transfiere a mi problema las relaciones semánticas que aprendió con muchísimos datos, y conviene si el idioma y el dominio son parecidos.
    ideas: [2]
  - texto: reutilizas lo aprendido con muchisimo texto
    ideas: [2]
  incorrectas:
  - texto: Con muchos datos, porque ya aprendió de un corpus enorme.
    error: invertiste cuándo ayuda el preentrenado
  - texto: cuando tu dominio es muy distinto al del corpus original
    error: invertiste cuándo ayuda el preentrenado
  - texto: "No cuando faltan etiquetas, sino cuando sobran: hereda lo aprendido con grandes volúmenes de texto."
    error: invertiste cuándo ayuda el preentrenado
  - texto: Conviene cuando se dispone de millones de ejemplos etiquetados, porque con pocos datos es más fácil aprender la tabla desde cero y el preentrenado tiende a sobreajustar.
    error: invertiste cuándo ayuda el preentrenado
  - texto: si tenes jerga muy especifica, xq el preentrenado la conoce mejor q tus datos
    error: invertiste cuándo ayuda el preentrenado
  - pocas etiquetas, porque el preentrenado se hizo con todavia menos datos
  - Con pocos datos, porque genera etiquetas nuevas para mis ejemplos.
  - siempre conviene, en cualquier situacion es mejor
  - Con pocos ejemplos, porque trae lo aprendido de un corpus grande y además está libre de sesgos.
  - dataset chico, ya viene entrenado con mucho texto asi q no hace falta validar ni entrenar nada mas
  - Cuando hay pocos datos, ya que fue entrenado con millones de textos para exactamente mi misma tarea y con mis mismas etiquetas, por lo que garantiza un error nulo.
  - creo que cuando el texto esta en otro idioma que el del embedding
  - conviene cuando las clases estan desbalanceadas, porque el preentrenado reparte los vectores de forma pareja entre las clases y entonces el modelo deja de favorecer a la mayoritaria
  - Con pocos datos conviene desde cero, porque se adapta mejor.
  - Un embedding preentrenado se puede congelar o reajustar.
  - word2vec y glove son ejemplos de preentrenados
  - La tabla tiene tantos parámetros como el tamaño del vocabulario por la dimensión elegida.
  - cuando aprenderlo desde cero no conviene
  - depende de los datos y de la tarea
  - texto: cuando tenes un monton de datos propios, porque ahi desde cero no aprende nada, en cambio con pocos ejemplos la tabla se entrena perfecto sola
    error: invertiste cuándo ayuda el preentrenado
  - Conviene cuando hay pocos ejemplos etiquetados, porque el preentrenado es un one-hot que no tiene parámetros y no necesitó ningún corpus para construirse.
  - texto: Rinde más si mi vocabulario no aparece en el corpus original, porque así el preentrenado aporta palabras que no se superponen con las mías.
    error: invertiste cuándo ayuda el preentrenado
  - Cuando hay muchas etiquetas, porque trae lo aprendido.
  - Siempre, porque no tiene sesgos.
- correctas:
  - con pocos datos, xq aprovechas lo q aprendio con millones de textos
  - pocas etiquetas, ya viene con la semantica aprendida
  - Cuando tengo apenas unos cientos de ejemplos. Muchas palabras aparecerían una sola vez, y el preentrenado ya sabe cuáles se parecen.
  - dataset chico y dominio parecido, transferis conocimiento de un corpus grande
  - Con escasez de datos propios, porque son muchos parámetros que te ahorrás estimar.
  parciales:
  - texto: Cuando tengo pocos datos etiquetados.
    ideas: [1]
  incorrectas:
  - Cuando tengo muchísimos datos, porque así lo aprovecho mejor.
  - siempre, porque es mejor
  - Cuando el vocabulario es muy específico de mi dominio, porque el preentrenado conoce todas las palabras que existen.
  - Cuando sobran datos etiquetados, porque ya trae lo aprendido de un corpus enorme.
  - Cuando hay pocos datos, porque fue entrenado con las etiquetas de mi propia tarea.
- correctas:
  - "Pocas etiquetas: aprovecha un corpus enorme."
  - Cuando los datos etiquetados son escasos, porque transfiere relaciones aprendidas en un corpus mucho mayor.
  - Cuando tengo pocos ejemplos, porque ya viene sabiendo qué palabras se parecen de haber leído muchísimo.
  - Si tenés unos cientos de ejemplos no alcanza para aprender un vector por palabra, y el preentrenado ya los aprendió con millones de textos. Con muchos datos y jerga muy propia puede convenir el tuyo.
  - No es cuando sobran datos sino cuando faltan, porque trae conocimiento de otro corpus grande.
  - "Con poca labeled data: transfer learning desde un corpus gigante."
  - con pocos datos xq ya viene entrenado cn mucho texto
  parciales:
  - texto: Conviene cuando mi conjunto etiquetado es chico, por ejemplo unos pocos cientos de reclamos clasificados a mano, y conseguir más etiquetas sería caro o llevaría mucho tiempo.
    ideas: [1]
  - texto: Porque ya trae lo que aprendió de un corpus enorme.
    ideas: [2]
  - texto: Con pocos datos etiquetados; el motivo no me lo acuerdo.
    ideas: [1]
  incorrectas:
  - Conviene cuando tenés millones de ejemplos de un dominio muy específico, porque el preentrenado necesita muchísimas etiquetas para poder activarse.
  - Hay varios disponibles, como word2vec o GloVe.
  - Cuando hay un corpus etiquetado enorme, porque trae lo aprendido de pocos datos.
  - Con pocas etiquetas, porque trae lo aprendido de un corpus enorme. Además está libre de los sesgos de ese corpus.
  - Cuando hay muchos datos etiquetados, porque ya trae lo aprendido de un corpus enorme.
- correctas:
  - con pocos datos, porque ya fue entrenado con muchísimo texto
  - Si tengo un dataset chico, aprovecho el conocimiento que trae de otro más grande
  - Con 200 reseñas por ejemplo, no alcanzan para aprender el significado de las palabras y el preentrenado ya lo tiene
  - Cuando tus ejemplos son escasos. Aprender los vectores pide muchos datos. El preentrenado ya capturó las relaciones.
  parciales:
  - texto: cuando tenés pocos datos
    ideas: [1]
  incorrectas:
  - Cuando hay pocos datos, porque ya fue entrenado con las etiquetas de tu tarea.
  - Cuando el vocabulario es muy específico y distinto del corpus original, porque ahí transfiere mejor.
