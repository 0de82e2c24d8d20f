lecciones:
- concepto: preentrenados
  pregunta: embeddings-op-pocas-resenas
  alias: [pretrained embeddings, embedding preentrenado, GloVe, fastText, sentence embeddings, corpus]
  dudas:
  - qué hago si tengo pocos textos etiquetados
  - cuándo conviene un embedding ya entrenado
  - puedo usar embeddings con un random forest
  - cómo entiende el modelo una palabra que no estaba en mis ejemplos
  - cómo agrupo textos o fotos sin etiquetas
  - entreno el embedding desde cero o bajo uno
  pantallas:
  - |
    # El problema
    Tenés 150 mensajes etiquetados como urgentes o no. Aprender un embedding de 2000 palabras y 50 dimensiones son
    100.000 parámetros: con tan pocos ejemplos, la red los memoriza. Y de las palabras que no aparecen no aprende
    nada.

    # La idea
    Usá vectores que alguien ya entrenó con un corpus (una colección de textos) enorme. Eso es un embedding
    preentrenado. Es como contratar a alguien que ya sabe el idioma: solo falta enseñarle tu tarea.
    1. Pasá cada mensaje a un vector; por ejemplo, el promedio de los de sus palabras.
    2. Tomá cada coordenada como un atributo numérico.
    3. Entrená con eso un modelo simple, como una logística regularizada.

    Si en tus ejemplos aparece «incendio» y nunca «fuego», igual funciona: en el corpus quedaron cerca, y el modelo
    las trata parecido. Por eso la ventaja se nota más cuando tenés pocas etiquetas.
  - |
    # Un vector, muchos usos
    Vale para textos, y también para fotos pasadas por una red preentrenada:
    | Querés | Hacés con los vectores | ¿Pide etiquetas? |
    | clasificar | entrenás cualquier modelo | sí, pocas |
    | encontrar parecidos | ordenás por coseno | no |
    | descubrir temas o familias | agrupás con k-medias | no |
    | verlos en un plano | proyectás con PCA | no |

    # La trampa
    Creer que después tiene que venir una red. El descenso por gradiente hizo falta para aprender los vectores, y eso
    ya pasó. Ahora son columnas de números como cualquier otra: sirven para un bosque, una SVM o kNN.

    Eso sí: el corpus tiene que parecerse a tus textos, empezando por el idioma. Que ayude no se supone: se comprueba
    con validación.
