lecciones:
- concepto: precision-y-recall
  pregunta: bases-op-alarma-de-fraude
  alias:
  - matriz de confusión
  - confusion matrix
  - sensibilidad
  - exactitud
  - falsos positivos
  - falsos negativos
  - precision_score
  - recall_score
  dudas:
  - diferencia entre precisión y recall
  - precisión es lo mismo que accuracy
  - qué es un falso negativo
  - cómo se lee una matriz de confusión
  - por qué se divide en el recall
  - qué significan VP FP FN y VN
  pantallas:
  - |
    # El problema
    De 100 mails, 10 son spam. Tu filtro marca 8, y 6 de esos son spam de verdad. Se equivocó de dos maneras, que no
    duelen igual: escondió 2 mails buenos y dejó pasar 4 de spam. Un solo número no cuenta las dos cosas.

    # Los cuatro casos
    Se llama positiva a la clase que buscás: acá, el spam. En cada nombre, «positivo» o «negativo» es lo que dijo el
    modelo, y «verdadero» o «falso», si tuvo razón.
    | Caso | Dijo | Era | Cuántos |
    | VP, verdadero positivo | spam | spam | 6 |
    | FP, falso positivo | spam | normal | 8 − 6 = 2 |
    | FN, falso negativo | normal | spam | 10 − 6 = 4 |
    | VN, verdadero negativo | normal | normal | los otros 88 |

    Puestos en una tabla de 2 × 2, forman la matriz de confusión.
  - |
    # Tres preguntas, tres números
    Precisión: cuando marca, ¿le puedo creer? Dividís por los marcados.
    $ precisión = VP/(VP + FP) = 6/8 = 0,75
    Recall: ¿cuánto del spam atrapa? Dividís por los positivos reales.
    $ recall = VP/(VP + FN) = 6/10 = 0,6
    Accuracy: ¿en qué fracción de los mails acierta? Dividís por el total.
    $ accuracy = (VP + VN)/total = 94/100 = 0,94

    Las falsas alarmas (FP) bajan la precisión; los que se escapan (FN), el recall.

    # La trampa
    En la calle «precisión» suena a accuracy; acá son cosas distintas. Y ninguna alcanza sola: si marcás los 100
    mails no hay FN y el recall es 1, pero la precisión cae a 10/100.

    Ante una matriz, leé los rótulos: lo real puede ir en filas o en columnas.
