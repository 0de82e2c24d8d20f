lecciones:
- concepto: lasso
  pregunta: seleccion-op-lasso-cambiante
  alias: [selección con Lasso, penalización L1, SelectFromModel, métodos embebidos, coeficientes en cero, sparse model]
  dudas:
  - por qué lasso selecciona y ridge no
  - lasso es wrapper o embebido
  - un coeficiente en cero significa que la variable no sirve
  - qué hace lasso con atributos correlacionados
  - elegir por importancias del bosque es un filtro
  - por qué lasso elige distinto en cada fold
  pantallas:
  - |
    # El problema
    Un wrapper ajusta cientos de modelos para elegir atributos. ¿Se puede elegir con un solo ajuste?

    # La idea
    Lasso es una regresión que paga una multa por el tamaño de sus coeficientes w:
    $ costo = error + λ·Σ|w|
    Un atributo que ahorra menos error que la multa que genera queda con w = 0: afuera del modelo. Cuanto mayor es λ,
    más ceros. Como la selección ocurre dentro del ajuste, es un método embebido. Estandarizá antes, para que la multa
    sea pareja.

    Ridge cobra w², y eso no da ceros. Mirá cuánta multa ahorrás con λ = 1:
    | Bajar w | Lasso ahorra | Ridge ahorra |
    | de 1 a 0,9 | 0,1 | 0,19 |
    | de 0,1 a 0 | 0,1 | 0,01 |

    Cerca de cero, Ridge casi deja de empujar: achica, pero no anula. Lasso empuja igual hasta el final.
  - |
    # Con árboles
    Un bosque, al ajustarse, ya calcula cuánta impureza redujo cada atributo. Quedarte con los de mayor importancia
    también es embebido. Hay un ranking, pero no es un filtro: el puntaje salió de ajustar el modelo.

    # La trampa
    Leer un cero como «este atributo no tiene relación con la etiqueta». Pensá en los m² cubiertos y los m² totales de
    un departamento, que son casi iguales. Con uno adentro, el otro casi no ahorra error, y Lasso tiende a conservar uno
    solo. El que quedó en cero predice muy bien el precio: es redundante, no inútil.

    Cuál sobrevive depende de detalles de la muestra, y puede cambiar de un fold a otro. La lista de atributos es
    inestable, pero las predicciones casi no se mueven, porque los dos dicen lo mismo.
