lecciones:
- concepto: aic-y-bic
  pregunta: seleccion-op-tabla-de-criterios
  alias: [AIC, BIC, Cp de Mallows, R² ajustado, R cuadrado ajustado, adjusted R2, adjusted R squared, criterio de Akaike,
    criterios de información]
  dudas:
  - diferencia entre aic y bic
  - el bic se minimiza o se maximiza
  - por qué bic elige modelos más chicos
  - diferencia entre r2 y r2 ajustado
  - cómo elijo el tamaño sin validación cruzada
  - puede bajar el r2 ajustado al agregar una variable
  pantallas:
  - |
    # El problema
    El RSS de entrenamiento premia siempre al modelo más grande. La validación cruzada lo resuelve, pero pide
    reajustar muchas veces. ¿Se puede corregir el número de entrenamiento directamente?

    # La idea
    Cobrale entrada a cada atributo: solo conviene si mejora el ajuste más de lo que cuesta. Llamá d a la cantidad de
    parámetros y n a la de filas. El desajuste es un número que baja cuando baja el RSS; en una regresión,
    n·ln(RSS/n).
    $ AIC = desajuste + 2·d
    $ BIC = desajuste + ln(n)·d
    Gana el menor. Con n = 100, ln(n) es 4,6, y en un caso inventado:
    | d | Desajuste | AIC | BIC |
    | 2 | 80 | 84 | 89,2 |
    | 3 | 60 | 66 | 73,8 (gana) |
    | 4 | 57 | 65 (gana) | 75,4 |
    | 5 | 56,5 | 66,5 | 79,5 |

    El cuarto parámetro mejora 3: paga la entrada de AIC, pero no la de BIC.
  - |
    # Cuál es más exigente
    Desde 8 filas, ln(n) supera a 2. BIC cobra más caro, y entre los mismos candidatos elige un modelo igual o más
    chico que AIC.

    # Dos parientes
    Cp le suma al RSS una multa proporcional a d y a la varianza del ruido. Suele elegir como AIC, y también gana el
    menor.

    El R² ajustado es un R² con multa. Con k atributos:
    $ R² ajustado = 1 − (1 − R²)·(n − 1)/(n − k − 1)
    Con 21 filas y 4 atributos, un R² de 0,80 da 1 − 0,20·20/16 = 0,75. Sumás una columna inútil: R² sube a 0,801, y
    el ajustado baja a 1 − 0,199·20/15 = 0,735.

    # La trampa
    No van todos para el mismo lado: Cp, AIC y BIC se minimizan; el R² ajustado se maximiza. Y un AIC suelto no dice
    nada: solo sirve para comparar modelos ajustados con los mismos datos.
