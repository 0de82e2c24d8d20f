lecciones:
- concepto: particion-por-grupos
  pregunta: comparacion-op-varias-radiografias
  alias: [GroupKFold, GroupShuffleSplit, StratifiedGroupKFold, group split, partir por paciente, filas duplicadas, medidas repetidas]
  dudas:
  - cómo parto si tengo varias filas de la misma persona
  - cuándo uso groupkfold
  - por qué valida bien y falla con pacientes nuevos
  - qué pasa si hay filas repetidas en train y test
  - estratificar es lo mismo que partir por grupos
  - el pipeline evita la fuga entre filas de un mismo paciente
  pantallas:
  - |
    # El problema
    Querés detectar una enfermedad por la voz. Tenés 50 personas, con 20 audios cada una. Repartís los 1000 audios al
    azar en 5 folds y la validación da excelente. Con gente nueva, el modelo falla.

    # La idea
    De los 20 audios de Ana, unos 16 quedaron en entrenamiento y 4 en validación. Para acertar esos 4 no hace falta
    entender la enfermedad: alcanza con reconocer la voz de Ana y recordar su etiqueta. Mediste cómo anda con personas
    conocidas, y lo vas a usar con desconocidas. La estimación es optimista.

    Un grupo es el conjunto de filas que comparten origen: una persona, una máquina. Partir por grupos es mandar cada
    uno entero a un solo fold.
    | Partición | Entrenamiento | Validación |
    | al azar | Ana, Beto, Caro | Ana, Beto, Caro |
    | por grupos | Ana, Beto | Caro |
  - |
    # En código
    $ cross_val_score(pipe, X, y, cv=GroupKFold(5), groups=persona)
    Cada vuelta entrena con 40 personas y valida con otras 10. La prueba también se aparta por persona. Si el puntaje
    baja, el modelo no empeoró: el número anterior era optimista.

    Las filas duplicadas son el caso extremo: con una copia de cada lado, el modelo acierta de memoria. Engañan hasta
    al error out-of-bag de un bosque. Quitalas antes de partir.

    # La trampa
    Creer que ya te cubren otras precauciones. Estratificar empareja la proporción de clases, pero sigue repartiendo a
    Ana entre los folds. El pipeline cuida la preparación, pero no decide qué filas van a cada lado. Y más folds solo
    dejan más audios de Ana en el entrenamiento.

    Preguntate qué va a ser nuevo cuando uses el modelo: eso mismo tiene que ser nuevo en la validación.
