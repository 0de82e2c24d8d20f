lecciones:
- concepto: fuga-de-datos
  pregunta: bases-op-cual-paso-filtra
  maqueta: fuga
  alias:
  - data leakage
  - leakage
  - filtración de información
  - contaminación de la validación
  - preprocesar antes de partir
  - target leakage
  dudas:
  - por qué no puedo escalar antes de separar los datos
  - qué es el leakage
  - hay fuga aunque no use la etiqueta
  - por qué la validación da tan bien y en producción falla
  - está mal sobremuestrear antes de partir
  - puedo imputar con la media de cada clase
  pantallas:
  - |
    # El problema
    Tu validación cruzada da 95 %, y con clientes nuevos el modelo acierta 70 %. Las filas de validación tenían que
    hacer de desconocidas, pero algo de ellas se coló en el entrenamiento. Eso es una fuga, y deja la nota
    optimista.

    # La idea
    El modelo no es lo único que aprende. Estandarizar aprende una media y un desvío; imputar, un relleno.
    Supongamos que entrenás con 10, 20 y 30, y validás con 100:
    | La media sale de | Vale | El 100 queda |
    | toda la tabla | 40 | a 60 de la media |
    | solo el entrenamiento | 20 | a 80 de la media |

    En el primer caso, el 100 ayudó a fabricar la vara con que se lo mide. Un cliente de mañana no puede hacer eso.
    La regla: partí antes, y calculá todo solo con la parte de entrenamiento.
  - |
    # Las formas más comunes
    | Qué hiciste | Qué se coló |
    | escalar o imputar antes de partir | medias y desvíos de la validación |
    | elegir atributos antes de partir | las etiquetas de la validación |
    | repetir positivos antes de partir | copias de las mismas filas |
    | imputar con la media de cada clase | la etiqueta, dentro del relleno |
    | usar un dato posterior al hecho | el futuro |

    Las tres primeras se arreglan haciendo ese paso dentro de cada fold. Las otras dos, no: usan algo que no vas a
    saber al predecir, y hay que sacarlo.

    # La trampa
    «No usé la etiqueta, así que no hay fuga.» Hay igual: alcanza con que el paso haya visto las filas de
    validación. Lo que cambia es el daño. Escalar antes suele mover poco la nota; elegir atributos antes puede hacer
    que columnas de puro ruido parezcan un gran modelo.
