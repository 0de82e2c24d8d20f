lecciones:
- concepto: boosting-y-sesgo
  pregunta: boosting-op-stump-flojo
  alias:
  - reducción de sesgo
  - bias reduction
  - sumar stumps
  - efectos aditivos
  - qué reduce cada ensamble
  dudas:
  - boosting baja el sesgo o la varianza
  - cuándo conviene boosting y cuándo bagging
  - cómo pueden muchos stumps aprender una curva
  - por qué sumar stumps sirve y promediarlos no
  - mi modelo subajusta qué ensamble uso
  pantallas:
  - |
    # El problema
    Un stump solo puede dibujar un escalón. Si los datos suben en varios, subajusta: tiene sesgo alto. Y promediar
    stumps no ayuda, porque todos intentan lo mismo y ponen el escalón más o menos en el mismo lugar.

    # La idea
    En boosting cada stump recibe otra tarea: lo que quedó sin explicar. Entonces pone su escalón en otro lado, y al
    sumarlos se arma una escalera:
    | Ambientes | 1 | 2 | 3 |
    | Precio real | 10 | 30 | 40 |
    | Un stump: ¿más de 1? | 10 | 30 | 30 |
    | Otro stump: ¿más de 2? | 0 | 0 | 10 |
    | Suma | 10 | 30 | 40 |

    Ningún stump da tres valores distintos; la suma, sí. Cada etapa vuelve al modelo más flexible y le quita error
    sistemático: baja el sesgo.
  - |
    @maqueta boosting etapas=20 eta=0,3
    A la izquierda, 20 stumps sumados ya siguen la onda de los datos. A la derecha, hasta esa etapa (la línea
    punteada) bajan los dos errores.
  - |
    # Cuál usar
    | Un modelo solo | Le sobra | Remedio |
    | erra mucho, igual en entrenamiento y validación | sesgo | boosting |
    | erra poco en entrenamiento y mucho en validación | varianza | bagging |

    Son caminos opuestos. El bagging parte de árboles grandes e inestables, y los calma. El boosting parte de árboles
    chicos y rígidos, y les suma detalle.

    # La trampa
    «Es un ensamble, así que lo que baja es la varianza». Eso vale para un promedio de miembros intercambiables, que
    conserva el sesgo de uno. Una suma de correcciones no lo conserva.

    Con stumps hay un límite: alcanzan si los efectos son aditivos, o sea, si cada atributo aporta lo suyo sin
    depender de cuánto valen los otros.
