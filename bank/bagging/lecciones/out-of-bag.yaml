lecciones:
- concepto: out-of-bag
  pregunta: bagging-op-quien-vota
  maqueta: bootstrap
  alias:
  - OOB
  - oob_score
  - error OOB
  - fuera de la bolsa
  - out of bag error
  - validación gratis
  dudas:
  - qué árboles votan en la predicción oob
  - cómo valido un bosque sin separar datos
  - el oob reemplaza a la validación cruzada
  - qué significa oob_score_
  - por qué el oob no es error de entrenamiento
  - cuántos árboles no vieron una fila
  pantallas:
  - |
    # El problema
    Querés saber cuánto erra tu bagging de 300 árboles, un «bosque», con datos nuevos. Una validación cruzada de 5
    folds te obliga a
    entrenar otros 1500. Hay un atajo.

    # La idea
    Cada muestra bootstrap deja afuera algunas filas: son las out-of-bag (OOB) de ese árbol. Para él son datos nuevos.
    Entonces, predecí cada fila haciendo votar solo a los árboles que no la vieron. En chico, con 8 árboles:
    | Fila | Árboles que no la vieron | Votan | Clase real | Resultado |
    | 1 | 2, 5 y 7 | sí, sí, no | sí | acierto |
    | 2 | 1, 3 y 8 | no, no, no | no | acierto |
    | 3 | 4, 5 y 6 | no, sí, no | sí | error |
    | 4 | 2, 3 y 6 | sí, sí, sí | sí | acierto |

    El error OOB es la proporción de filas mal predichas así: acá, 1 de 4. Cada fila tuvo su propio jurado, y no
    entrenaste nada extra.
  - |
    # De qué tamaño es el jurado
    Con muchas filas, cada una queda fuera de una muestra con probabilidad cercana a 0,368. Si hay B árboles:
    $ árboles que no la vieron ≈ 0,368·B     (con B = 300, unos 110)

    Con muchos árboles y filas independientes, el error OOB estima lo mismo que la validación cruzada, y sirve igual
    para elegir hiperparámetros. Con pocos, los jurados son diminutos y la estimación es mala. En scikit-learn se pide
    con oob_score=True; al clasificar, oob_score_ es el accuracy, no el error.

    # La trampa
    No votan todos. El otro 63 % de los árboles tuvo esa fila en su muestra y se la sabe de memoria: si los dejás
    votar, medís el error de entrenamiento, que da casi 0. Y al revés: si un código informa el OOB, no lo acuses de
    evaluar sobre entrenamiento. Es una medida honesta.
