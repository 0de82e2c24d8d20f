lecciones:
- concepto: predecir-el-contexto
  pregunta: embeddings-op-frio-y-caliente
  alias: [word2vec, skip-gram, ventana de contexto, hipótesis distribucional, analogías, autosupervisado, word embeddings]
  dudas:
  - por qué dos palabras quedan cerca
  - cómo se entrena un embedding sin etiquetas
  - por qué los antónimos tienen vectores parecidos
  - rey menos hombre más mujer da reina
  - qué es el contexto de una palabra
  - cambia el embedding si cambio la tarea
  pantallas:
  - |
    # El problema
    Un embedding se aprende resolviendo una tarea. Pero tenés millones de oraciones y nadie las etiquetó. ¿Qué tarea
    le das a la red?

    # La idea
    Leé: «me tomé un zurpo bien caliente». No conocés «zurpo», pero ya sabés que es algo como el café. Lo dedujiste
    del contexto, las palabras que lo rodean.

    Esa es la tarea: dada una palabra, predecir su contexto. Las respuestas correctas salen gratis del propio texto.
    Mirando una palabra a cada lado:
    | Oración | Entrada | Hay que predecir |
    | tomo café caliente | café | tomo, caliente |
    | tomo té caliente | té | tomo, caliente |
    | manejo camiones grandes | camiones | manejo, grandes |

    Para «café» y «té» la red tiene que contestar lo mismo. Sus filas de la tabla reciben gradientes parecidos y
    terminan cerca. Nadie le dijo que son bebidas.
  - |
    # Las analogías
    A veces una relación queda como un desplazamiento que se repite: ir de «Francia» a «París» se parece a ir de
    «Italia» a «Roma».
    $ París − Francia + Italia ≈ Roma
    $ rey − hombre + mujer ≈ reina
    Es aproximado. La cuenta cae en un punto que no es ninguna palabra, y buscás la más cercana, sin contar las tres
    que usaste. A veces falla.

    # La trampa
    Cerca no quiere decir sinónimo: quiere decir intercambiable para la tarea. «Barato» y «caro» aparecen en las
    mismas frases («me salió muy…»), así que prediciendo el contexto quedan juntos, aunque sean opuestos.

    Entrená con los mismos textos para predecir si el cliente quedó conforme, y se separan: ahora piden respuestas
    distintas. Ninguno de los dos embeddings está mal. La geometría la deciden la tarea y los datos.
