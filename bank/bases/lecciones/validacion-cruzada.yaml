lecciones:
- concepto: validacion-cruzada
  pregunta: bases-op-cuatro-rondas
  maqueta: kfold
  alias: [cross validation, CV, k-fold, KFold, cross_val_score, folds, pliegues]
  dudas:
  - qué es un fold
  - cómo funciona k-fold
  - por qué no alcanza con un solo conjunto de validación
  - cuántas veces se entrena el modelo en validación cruzada
  - con cuál de los k modelos me quedo
  - la validación cruzada reemplaza al test
  pantallas:
  - |
    # El problema
    Tenés 100 filas y apartás 20 para validar. Si te tocaron 20 fáciles, el modelo parece bárbaro; con otras 20,
    mediocre. Cada fila mueve 5 puntos el porcentaje de aciertos. Y si apartás más, te quedan pocas para entrenar.

    # La idea
    Que validen todas, por turnos:
    1. Partí las filas en k grupos del mismo tamaño, los folds. Es común k = 5. Esta k no tiene que ver con la de kNN.
    2. Apartá un fold, entrená desde cero con los demás y medí en el apartado.
    3. Repetí hasta que cada fold haya tenido su turno.
    4. Promediá las k notas.

    Con 100 filas y k = 5 entrenás 5 modelos, cada uno con 80 filas. Cada fila valida una vez y entrena las otras
    cuatro, y nunca la evalúa un modelo que la haya visto. El promedio depende mucho menos de la suerte de un
    reparto.
  - |
    Un renglón por ronda, y su barra de aciertos (accuracy). △ y ○: las dos clases.
    @maqueta kfold
    @lectura
  - |
    # Para qué se usa
    Para elegir. Corrés la validación cruzada con cada candidato, sobre los mismos folds, y te quedás con el de
    mejor promedio:
    $ cross_val_score(modelo, X_train, y_train, cv=5).mean()
    El precio es entrenar k veces por candidato.

    # La trampa
    No te quedás con el modelo de la mejor ronda: a ese solo le tocó un fold fácil. Los k modelos sirven para medir
    y se tiran. Al candidato ganador lo entrenás de nuevo, con todos los folds juntos.

    Y la validación cruzada reemplaza al conjunto de validación, no al de prueba. La prueba se aparta antes de armar
    los folds y sigue guardada hasta el final.
