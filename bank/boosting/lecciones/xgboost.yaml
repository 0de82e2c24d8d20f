lecciones:
- concepto: xgboost
  pregunta: boosting-otra-familia
  alias:
  - LightGBM
  - XGBClassifier
  - LGBMClassifier
  - HistGradientBoostingClassifier
  - extreme gradient boosting
  - cortes por histogramas
  dudas:
  - qué diferencia hay entre xgboost y gradient boosting
  - por qué lightgbm es tan rápido
  - xgboost entrena los árboles en paralelo
  - hay que imputar faltantes para xgboost
  - para qué sirven los histogramas en boosting
  pantallas:
  - |
    # El problema
    Querés un gradient boosting de 1000 etapas sobre un millón de filas, con celdas vacías. La versión básica prueba
    hasta un millón de umbrales por atributo, árbol tras árbol: tarda horas.

    # La idea
    XGBoost y LightGBM son dos bibliotecas que hacen ese mismo algoritmo, mejor construido. Le agregan tres cosas:
    1. Histogramas. Agrupan los valores de cada atributo en cajones, digamos 256, y solo prueban cortar entre un cajón
    y el siguiente. De 999 999 umbrales pasás a 255, y se pierde poco: da casi igual cortar en 50 000 que en 50 003.
    2. Regularización explícita. A la pérdida le suman una multa por árboles con muchas hojas o con valores grandes en
    ellas. Un corte que mejora poco no se hace.
    3. Faltantes. En cada corte prueban mandar las filas sin dato a un lado y al otro, y guardan el que resulta mejor.
    No hace falta imputar.
  - |
    # Lo que no cambia
    Siguen sumando árboles chicos, cada uno ajustado a lo que dejaron sin explicar los anteriores. Por eso vale todo
    lo que ya sabés:
    - Bajan sobre todo el sesgo, y con etapas de más sobreajustan.
    - La tasa η, las etapas y el tamaño del árbol se eligen juntos, con validación y parada temprana.
    - Como son árboles, no hace falta escalar los atributos.

    # La trampa
    Leés que «usan todos los núcleos del procesador» y concluís que entrenan los árboles a la vez, como un bosque. Lo
    que reparten es el trabajo dentro de un árbol: un núcleo busca el mejor corte de la edad mientras otro busca el
    del ingreso. La etapa 8 sigue esperando a la 7, porque necesita sus residuos.
