lecciones:
- concepto: elegir-la-metrica
  pregunta: comparacion-op-grilla-desbalanceada
  maqueta: umbral
  alias: [scoring, métrica principal, métrica de evaluación, métrica objetivo, evaluation metric]
  dudas:
  - qué métrica uso para comparar modelos
  - por qué la grilla eligió un modelo que nunca predice positivo
  - puedo elegir la métrica después de ver los resultados
  - cuándo uso recall y cuándo precisión
  - qué pongo en scoring
  - qué métrica va con clases desbalanceadas
  pantallas:
  - |
    # El problema
    De 1000 piezas, 50 vienen falladas. Probás tres modelos:
    | Modelo | Piezas que frena | De esas, falladas | Accuracy | Recall | F1 |
    | A | 0 | 0 | 0,95 | 0 | 0 |
    | B | 100 | 40 | 0,93 | 0,80 | 0,53 |
    | C | 450 | 50 | 0,60 | 1 | 0,20 |

    Por accuracy gana A, que no hace nada. Por recall, C, que frena casi media producción. Por F1, B. No existe «el
    mejor» hasta que digas qué medís.

    # La idea
    La métrica sale del objetivo, de cuánto cuesta cada error, y se fija antes de entrenar. Una búsqueda en grilla es
    obediente: maximiza lo que le pidas. Si no le decís nada, en clasificación usa accuracy, y te entrega el modelo A.
    Se cambia con scoring:
    $ GridSearchCV(pipe, grilla, scoring="f1")
  - |
    # Cuál elegir
    | Situación | Métrica |
    | clases parejas, errores de igual costo | accuracy |
    | lo caro es dejar pasar un positivo | recall, vigilando la precisión |
    | lo caro es la falsa alarma | precisión, vigilando el recall |
    | pocos positivos, umbral ya fijado | F1 |
    | pocos positivos, umbral sin fijar | PR-AUC |
    | predecir un número | RMSE (raíz del error cuadrático medio) |

    Con pocos positivos ayuda además estratificar, darles más peso (class_weight) o mover el umbral. Pero primero va
    la métrica: si seguís eligiendo por accuracy, la búsqueda puede descartar esas mejoras.

    # La trampa
    Calcular varias y decidir después cuál es la principal. Como viste en la tabla, así podés hacer ganar a
    cualquiera: es dibujar el blanco donde cayó la flecha. Informá todas las que quieras, pero decidí con la que
    fijaste antes.
