lecciones:
- concepto: rfe
  pregunta: seleccion-op-proxima-baja
  alias: [RFE, recursive feature elimination, eliminación recursiva de atributos, RFECV, menor coeficiente]
  dudas:
  - qué atributo elimina rfe en cada paso
  - diferencia entre rfe y selección hacia atrás
  - por qué hay que estandarizar antes de rfe
  - se saca el coeficiente más negativo o el más cercano a cero
  - cuántos modelos ajusta rfe
  - por qué rfe descartó una variable importante
  pantallas:
  - |
    # El problema
    Para sacar un atributo de 50, la selección hacia atrás ajusta 50 modelos, uno sin cada candidato. ¿No podría el
    modelo decirte directamente cuál usa menos?

    # La idea
    Eso hace RFE, la eliminación recursiva de atributos:
    1. Ajustá el modelo con los atributos que quedan.
    2. Sacá el de menor coeficiente en valor absoluto (con árboles, el de menor importancia).
    3. Repetí hasta llegar a la cantidad que querés.

    Un ejemplo inventado, con el precio de una casa y atributos estandarizados:
    | Vuelta | Superficie | Años | Baños | Piso | Sale |
    | 1 | 3,0 | −1,8 | 0,6 | 0,1 | piso |
    | 2 | 3,1 | −1,7 | 0,5 | ya salió | baños |

    «Años» se queda: el signo dice para qué lado empuja, no cuánto. Y se reajusta en cada vuelta porque, al irse uno,
    los demás coeficientes cambian.
  - |
    # No es hacia atrás
    | Método | Saca el atributo que | Ajustes por paso |
    | RFE | tiene el menor coeficiente absoluto | uno |
    | hacia atrás | menos sube el RSS al reajustar sin él | uno por candidato |

    Los dos son wrappers y van quitando de a uno, pero pueden quitar atributos distintos. Uno con coeficiente grande
    puede ser prescindible, si otro muy correlacionado lo reemplaza: hacia atrás lo nota al reajustar; RFE, no.

    # La trampa
    Usar RFE sin estandarizar. Un coeficiente es el efecto de una unidad del atributo, así que depende de la unidad.
    Si cada m² suma 2000 dólares, el coeficiente es 2000; medí la superficie en cm² y pasa a ser 0,2. La regresión
    predice exactamente igual, pero ahora RFE puede tirar primero al mejor atributo.

    Al estandarizar, cada coeficiente es el efecto de un desvío, y recién ahí se pueden comparar.
