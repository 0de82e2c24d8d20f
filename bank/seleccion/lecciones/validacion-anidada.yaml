lecciones:
- concepto: validacion-anidada
  pregunta: seleccion-op-que-numero-informar
  alias: [nested cross-validation, nested CV, CV anidada, lazo interno y externo, doble validación cruzada, best_score_]
  dudas:
  - para qué sirve la validación cruzada anidada
  - qué hace el lazo interno y qué el externo
  - por qué el puntaje del mejor modelo es optimista
  - puedo informar el mejor resultado de la grilla
  - cómo estimo el error sin apartar un test
  - con qué modelo me quedo después de la anidada
  pantallas:
  - |
    # El problema
    Probaste 2000 subconjuntos de atributos con validación cruzada y el mejor dio 0,86. ¿Podés informar ese número?

    No. Cada puntaje es calidad más suerte con esos folds. Si cinco candidatos valen en realidad 0,80, podés medir
    0,77; 0,79; 0,80; 0,81 y 0,83. Al quedarte con el máximo te quedás con el más afortunado, y con miles de
    candidatos es peor. Los datos que usaste para elegir ya no sirven para evaluar lo elegido.

    # La idea
    Una salida es apartar un conjunto de prueba. Si tenés pocos datos, podés ir rotándolo: una validación cruzada
    adentro de otra, dos lazos.
    1. El lazo externo aparta un fold.
    2. Con el resto, el lazo interno hace su propia validación cruzada y elige los atributos y los hiperparámetros.
    3. Reajustás lo elegido con todo ese resto y lo medís en el fold apartado.
    4. Repetís con cada fold externo y promediás.
  - |
    # Un ejemplo
    Con 100 filas, 5 folds externos y 4 internos, en cada vuelta externa:
    | Lazo | Entrena con | Mide en | Sirve para |
    | interno | 60 filas | 20 de las 80 no apartadas | elegir |
    | externo | las 80 | las 20 apartadas | estimar el error |

    Las 20 apartadas no opinaron en la elección: por eso la medida es honesta. Se paga en cómputo: con 10 candidatos
    son 5·(10·4 + 1) = 205 ajustes.
    $ busqueda = GridSearchCV(pipe, grilla, cv=4)   # lazo interno
    $ cross_val_score(busqueda, X, y, cv=5)         # lazo externo

    # La trampa
    Quedarte con el modelo del fold externo que mejor dio. Eso es volver a elegir con los datos de evaluar. Cada
    vuelta puede tener un ganador distinto, y está bien: el promedio estima cómo anda el procedimiento completo. El
    modelo final sale de correr la búsqueda una vez más, con todos los datos.
