lecciones:
- concepto: desbalance
  pregunta: bases-op-dos-detectores
  maqueta: umbral
  alias:
  - class imbalance
  - imbalanced data
  - clase minoritaria
  - clase mayoritaria
  - class_weight
  - sobremuestreo
  - clase rara
  dudas:
  - por qué el accuracy engaña
  - qué métrica uso si hay pocos positivos
  - tengo accuracy alto pero no detecta nada
  - el modelo predice siempre la misma clase
  - para qué sirve class_weight balanced
  - un modelo con menos accuracy puede ser mejor
  pantallas:
  - |
    # El problema
    De 1000 piezas de una fábrica, 40 salen falladas. Te ofrecen un detector con 96 % de accuracy. Por dentro
    contesta «sana» sin mirar: acierta las 960 sanas y no encuentra ni una fallada.

    # La idea
    Hay desbalance cuando una clase es mucho más rara que la otra, y suele ser justo la que te importa. El accuracy
    cuenta todas las filas por igual, así que mide casi solo cómo te va con la clase mayoritaria.
    | Detector | VP | FN | FP | Accuracy | Recall | Precisión |
    | siempre «sana» | 0 | 40 | 0 | 96 % | 0 % | no marca |
    | uno de verdad | 30 | 10 | 45 | 94,5 % | 75 % | 40 % |

    El segundo tiene menos accuracy y es el único que sirve: atrapa 30 de las 40, a cambio de revisar 45 piezas de
    más.
  - |
    # Qué hacer
    - Calculá primero cuánto da contestar siempre la clase mayoritaria. Ese es el piso contra el que se compara un
    accuracy.
    - Medí y elegí modelos con algo que mire a los positivos: recall, precisión, F1 o PR-AUC, que resume las dos
    primeras en todos los umbrales.
    - Bajá el umbral: con pocos positivos, pocas probabilidades llegan a 0,5.
    - O dale más peso a la clase rara al entrenar (class_weight), para que errar un positivo cueste más. Suele subir
    el recall, y también las falsas alarmas.
    - Estratificá: que cada partición conserve la proporción de positivos.

    # La trampa
    Otra salida es repetir filas positivas (sobremuestreo), pero solo en el entrenamiento, después de partir. Si lo
    hacés antes, quedan copias de una misma fila a los dos lados y el modelo valida con casos que ya vio.
