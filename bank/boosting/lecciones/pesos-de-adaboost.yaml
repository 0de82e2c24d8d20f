lecciones:
- concepto: pesos-de-adaboost
  pregunta: boosting-cuenta-adaboost
  alias:
  - reponderar
  - reweighting
  - sample_weight
  - actualización de pesos
  - renormalizar
  - una ronda de AdaBoost
  dudas:
  - cómo se actualizan los pesos en adaboost
  - qué pasa con el peso de las filas bien clasificadas
  - por qué hay que renormalizar
  - por qué los stumps salen distintos si usan las mismas filas
  - diferencia entre el peso de una fila y el voto
  - mis pesos no suman 1
  pantallas:
  - |
    # El problema
    El primer stump falló en algunas filas. Si entrenás otro con la misma tabla, sale idéntico y falla en las mismas.
    Hay que lograr que esas le duelan más.

    # La idea
    AdaBoost no sortea filas: usa siempre todas, y les cambia el peso. Con n filas, cada una arranca en 1/n. Después,
    en cada ronda:
    1. Entrená un stump que busque errar el menor peso posible.
    2. Calculá err, la suma de los pesos de las filas en que falló.
    3. Calculá su voto, α = ln((1 − err)/err).
    4. Multiplicá por exp(α) el peso de las mal clasificadas. Las otras, dejalas.
    5. Renormalizá: dividí cada peso por la suma de todos, para que vuelvan a sumar 1.

    Un atajo: exp(α), o e^α, deshace el logaritmo. El factor del paso 4 es directamente (1 − err)/err.
  - |
    # Un ejemplo
    Cuatro filas de peso 0,25, y el stump falla en la tercera:
    @calc adaboost --n 4 --mal 3
  - |
    # Qué se logró
    Las filas acertadas bajaron de 0,25 a 0,1667 solo por renormalizar. La fallada pasó a valer tanto como las otras
    tres juntas. Repetir el stump anterior daría ahora err = 0,5, una moneda: el próximo tiene que buscar otro corte.

    Usalo de control en el parcial: al terminar una ronda, las mal clasificadas suman 0,5 entre todas, y las demás, el
    otro 0,5.

    # La trampa
    Desde la segunda ronda los pesos ya no son parejos, y err no sale de contar filas. Si el próximo stump falla solo
    en la fila 1, err es 0,1667 y no 1/4.

    Tampoco mezcles los dos pesos. El de una fila sube cuando la clasifican mal, y solo se usa al entrenar. El de un
    miembro, α, es mayor cuanto menos erra, y es el que se usa al predecir.
