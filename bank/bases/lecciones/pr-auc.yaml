lecciones:
- concepto: pr-auc
  pregunta: bases-op-area-de-referencia
  maqueta: umbral
  alias: [curva precisión-recall, average precision, curva ROC, ROC-AUC, área bajo la curva, roc_auc_score, AUPRC]
  dudas:
  - qué es el área bajo la curva
  - diferencia entre ROC y PR
  - qué métrica no depende del umbral
  - cuánto da el pr auc de un modelo al azar
  - "un pr auc de 0,4 es bueno o malo"
  - "qué significa un auc de 0,5"
  pantallas:
  - |
    # El problema
    Precisión, recall y F1 cambian con el umbral. Un modelo puede ganar en 0,5 y perder en 0,3. ¿Cómo los comparás
    si todavía no elegiste el umbral?

    # La idea
    Probalos todos. Ordená los casos de mayor a menor puntaje y marcá de a uno más. Con cinco casos, dos de ellos
    positivos:
    | Marco hasta el puntaje | Ese caso es | Recall | Precisión |
    | 0,9 | positivo | 1/2 | 1/1 |
    | 0,6 | negativo | 1/2 | 1/2 |
    | 0,4 | positivo | 2/2 | 2/3 |
    | 0,3 | negativo | 2/2 | 2/4 |
    | 0,1 | negativo | 2/2 | 2/5 |

    Dibujados con el recall en el eje horizontal y la precisión en el vertical, esos pares forman la curva PR. El
    área que queda debajo es el PR-AUC.
  - |
    # Cuánto da
    Una forma usual de calcularla es promediar la precisión en cada positivo encontrado: (1 + 2/3)/2 ≈ 0,83. Da 1 si
    todos los positivos quedan primeros.

    # La otra curva
    La curva ROC dibuja el recall contra la fracción de negativos marcados por error. Su área, el AUC a secas, es la
    fracción de pares (positivo, negativo) en que el positivo tiene más puntaje: acá, 5 de 6. Al azar da 0,5.

    # La trampa
    En PR-AUC el azar no da 0,5. Si el 4 % es positivo y marcás a ciegas, cerca del 4 % de lo marcado es positivo,
    con cualquier umbral: el área ronda 0,04. La referencia es la proporción de positivos, y ahí un 0,4 es diez
    veces el azar.

    Con positivos raros preferí PR-AUC: 100 falsas alarmas entre 10.000 negativos casi no mueven la ROC, pero hunden
    la precisión si hay 20 positivos.
