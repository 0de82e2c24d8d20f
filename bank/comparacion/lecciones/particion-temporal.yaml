lecciones:
- concepto: particion-temporal
  pregunta: comparacion-op-ventas-futuras
  alias: [TimeSeriesSplit, series de tiempo, validación temporal, walk-forward, backtesting, partir por fecha]
  dudas:
  - cómo valido una serie temporal
  - por qué no puedo mezclar los datos si tienen fecha
  - cuándo no usar shuffle
  - sirve k-fold para un pronóstico
  - qué hace timeseriessplit
  - por qué el pronóstico anda peor que en la validación
  pantallas:
  - |
    # El problema
    Querés pronosticar el precio de la nafta. Repartís los días al azar en folds y el error es mínimo. Cuando lo usás
    para el mes que viene, erra por mucho.

    # La idea
    Mirá qué le pediste en la validación:
    | Día | lunes | martes | miércoles | jueves | viernes |
    | Precio | 100 | 104 | ? | 110 | 111 |
    | Fue a | entrenar | entrenar | validar | entrenar | entrenar |

    Sabiendo el martes y el jueves, cualquiera dice «107» y erra poco. Eso es rellenar un hueco (interpolar), no
    pronosticar: en el uso real, el jueves todavía no pasó. Al barajar, el modelo entrena con el futuro y la
    estimación sale optimista.

    La validación tiene que imitar el uso: elegí una fecha, entrená con lo anterior y validá con lo posterior.
  - |
    # Varios cortes
    Para no depender de una sola fecha, corré el corte hacia adelante y promediá. Es lo que hace TimeSeriesSplit, con
    las filas ordenadas por fecha:
    | Vuelta | Entrena con | Valida con |
    | 1 | enero a marzo | abril |
    | 2 | enero a abril | mayo |
    | 3 | enero a mayo | junio |

    La prueba es el tramo más reciente: julio. Compará con el baseline de repetir el último valor, que suele ser
    difícil de superar. Y partí así siempre que el fenómeno cambie con el tiempo, como las maniobras de fraude.

    # La trampa
    «Barajando, los folds quedan más parejos». Sí, y ese es el problema: el futuro no es una muestra pareja del
    pasado. Tampoco alcanza un k-fold sin barajar: cuando valida con el primer bloque, entrena con todos los
    posteriores.
