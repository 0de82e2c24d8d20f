lecciones:
- concepto: fine-tuning
  pregunta: cnn-op-trescientas-fotos
  alias: [transfer learning, aprendizaje por transferencia, ajuste fino, red preentrenada, congelar capas, freeze,
    ImageNet]
  dudas:
  - qué hago si tengo pocas imágenes etiquetadas
  - qué capas congelo
  - qué significa congelar una capa
  - por qué sirve una red entrenada con otras fotos
  - cuántas capas reentreno según los datos que tengo
  - por qué hay que cambiar la última capa
  pantallas:
  - |
    # El problema
    Querés distinguir 3 tipos de hongos y tenés 400 fotos. Una CNN grande tiene millones de parámetros: si la entrenás
    desde cero, memoriza las 400.

    # La idea
    Otros ya entrenaron redes con millones de fotos variadas. Una red preentrenada así quizá nunca vio tus hongos,
    pero aprendió a mirar:
    | Capas | Qué detectan | ¿Te sirven? |
    | primeras (bajas), junto a la entrada | bordes y texturas | casi siempre |
    | últimas (altas) | partes y objetos | depende |
    | la cabeza | las clases originales | no |

    Transferir es arrancar de esos pesos en vez de sortearlos. Seguir entrenándolos con tus datos es el fine-tuning, o
    ajuste fino. Congelar una capa es dejar fijos sus pesos: sigue calculando, pero el descenso no la modifica.
  - |
    # Un ejemplo
    1. Cambiá la cabeza por una nueva, con tus 3 salidas.
    2. Congelá el resto y entrená solo la cabeza. Si recibe 512 números, ajustás (512 + 1)·3 = 1539 parámetros en vez
    de millones.
    3. Si los datos alcanzan, descongelá las últimas capas y seguí con una tasa de aprendizaje chica, para no borrar
    lo aprendido. Decidilo con validación.

    Se combina bien con el aumento de datos, solo sobre el entrenamiento.

    # La trampa
    Es fácil razonarlo al revés. Con menos datos se congela más: cada capa suelta son más parámetros con los que
    sobreajustar. Y se congelan las primeras, que son las generales; las últimas son las que están hechas a medida de
    la otra tarea.
