lecciones:
- concepto: tasa-y-etapas
  pregunta: boosting-op-tasa-mas-chica
  maqueta: boosting
  alias:
  - shrinkage
  - learning_rate en boosting
  - eta y B
  - encogimiento
  - learning_rate y n_estimators
  dudas:
  - por qué no usar eta igual a 1 en boosting
  - bajé el learning rate y empeoró
  - qué relación hay entre la tasa y la cantidad de árboles
  - por qué una tasa chica regulariza
  - cuántas etapas más necesito si bajo la tasa
  pantallas:
  - |
    # El problema
    Si el árbol nuevo dice «faltan 20», ¿por qué sumar solo η·20, con una tasa η de 0,1? Parece perder el tiempo.

    # La idea
    Porque ese 20 es una estimación, mezcla de señal y ruido. Con η = 1 te lo creés entero, y el ruido entra al
    modelo. Con η chica avanzás un poco y volvés a preguntar: lo que es señal reaparece y se acumula, y el capricho de
    un árbol pesa poco. Una tasa chica regulariza.

    El precio es la lentitud. Si cada árbol acertara el residuo, cada etapa lo multiplicaría por 1 − η:
    | η | Queda tras 10 etapas | Etapas para dejar menos del 10 % |
    | 0,5 | 0,1 % | 4 |
    | 0,1 | 35 % | 22 |
    | 0,01 | 90 % | 230 |
  - |
    # Se eligen juntas
    Mirá las dos últimas filas: una tasa diez veces menor pide unas diez veces más etapas. Lo que avanza el modelo
    depende, más o menos, de η·B, donde B es la cantidad de etapas.
    | Combinación | Qué suele pasar |
    | η chica, pocas etapas | no llega: subajusta |
    | η grande, muchas etapas | se pasa: sobreajusta |
    | η chica, etapas suficientes | tarda más, y generaliza mejor |

    La receta: fijá una η chica y elegí B con parada temprana. Si cambiás η o el tamaño del árbol, volvé a elegir B.

    # La trampa
    Bajar η sin tocar B, ver que empeora y culpar a la tasa. Si también subió el error de entrenamiento, el modelo se
    quedó a mitad de camino: le faltan etapas.
