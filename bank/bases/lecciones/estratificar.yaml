lecciones:
- concepto: estratificar
  pregunta: bases-pocos-positivos
  maqueta: kfold
  alias:
  - stratify
  - StratifiedKFold
  - stratified split
  - muestreo estratificado
  - folds estratificados
  - validación cruzada estratificada
  dudas:
  - qué significa estratificar
  - cuándo hay que estratificar los folds
  - por qué un fold quedó sin positivos
  - por qué el recall no se puede calcular en un fold
  - estratificar equilibra las clases
  - qué hace stratify=y
  pantallas:
  - |
    # El problema
    Tenés 100 pacientes, 10 enfermos, y armás 5 folds al azar. Esperás 2 enfermos por fold, pero el sorteo puede dar
    4, 0, 3, 1 y 2.

    El recall divide por los positivos reales. En el fold sin enfermos queda 0/0: no se puede calcular. En el que
    tiene uno, solo puede dar 0 o 1. Las notas saltan por culpa del reparto, no del modelo.

    # La idea
    Repartí cada clase por separado, como dos mazos: primero los 10 enfermos, 2 a cada fold; después los 90 sanos,
    18 a cada uno. Quién va a cuál sigue siendo al azar, pero todos los folds tienen el 10 % de enfermos.

    Eso es estratificar: que cada parte conserve la proporción de clases del total.
  - |
    Así queda un reparto sin estratificar. Contá los ▲ que validan en cada ronda.
    @maqueta kfold reparto=al-azar
    @lectura
  - |
    # Cuándo y cómo
    Conviene en clasificación, y más cuanto más rara sea una clase. Vale tanto para apartar la prueba como para
    armar los folds:
    $ train_test_split(X, y, stratify=y)
    $ StratifiedKFold(n_splits=5)

    # La trampa
    Estratificar no equilibra las clases. No agrega ni saca filas: si había 10 % de positivos, sigue habiendo 10 %
    en cada parte, y el accuracy engaña igual que antes.

    Tampoco hace milagros: con 3 positivos y 5 folds, al menos dos folds quedan sin ninguno. Ahí necesitás menos
    folds, o más datos.
