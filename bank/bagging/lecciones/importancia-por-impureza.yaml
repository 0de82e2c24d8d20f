lecciones:
- concepto: importancia-por-impureza
  pregunta: bagging-impureza-imparcial
  alias:
  - feature_importances_
  - MDI
  - mean decrease in impurity
  - importancia de Gini
  - importancia de variables
  - alta cardinalidad
  dudas:
  - cómo sé qué atributos usa más el bosque
  - cómo se calcula feature importances
  - por qué el id sale como atributo importante
  - por qué una columna de ruido tiene importancia alta
  - a qué atributos favorece la importancia por impureza
  pantallas:
  - |
    # El problema
    Un árbol chico se puede leer; un bosque de 500, no. Y te van a preguntar qué atributos pesan en sus predicciones.

    # La idea
    Cada corte usa un atributo y logra una reducción de impureza, Δ. Anotale ese mérito al atributo, multiplicado por
    la fracción de las filas que pasan por el nodo. En un árbol de tres cortes:
    | Corta por | Fracción de filas | Δ | Mérito |
    | ingreso | 1 | 0,20 | 0,20 |
    | edad | 0,5 | 0,20 | 0,10 |
    | ingreso | 0,5 | 0,20 | 0,10 |

    El ingreso junta 0,30 y la edad 0,10. Llevados a sumar 1, son 0,75 y 0,25. Promediá eso entre todos los árboles y
    tenés la importancia por impureza: el feature_importances_ de scikit-learn.
  - |
    # La trampa
    Esos Δ se miden en entrenamiento, donde memorizar ruido también suma. Agregá dos columnas inútiles y mirá un nodo
    de 100 filas:
    | Columna | Valores distintos | Umbrales para probar |
    | cara o ceca | 2 | 1 |
    | número de socio | 100 | 99 |

    Con 99 intentos, alguno baja la impureza de pura casualidad, y suele ganarle al único intento de la moneda. El
    árbol lo elige, y repite el truco nodo tras
    nodo. Así, los atributos con muchos valores distintos (continuos, identificadores) salen inflados aunque no
    predigan nada.

    Si un identificador queda arriba en la lista, no descubriste nada. Sacalo, y medí en filas no vistas cuánto
    empeora el bosque al desordenar cada columna: es la importancia por permutación, que viene ahora.
