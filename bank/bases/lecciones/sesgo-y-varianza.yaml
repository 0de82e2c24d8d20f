lecciones:
- concepto: sesgo-y-varianza
  pregunta: bases-op-cuatro-tasaciones
  maqueta: complejidad
  alias:
  - bias variance tradeoff
  - bias
  - compromiso sesgo-varianza
  - varianza de un modelo
  - error sistemático
  - modelo inestable
  dudas:
  - diferencia entre sesgo y varianza
  - qué significa que un modelo tenga varianza alta
  - por qué el modelo cambia tanto con otros datos
  - el sobreajuste es sesgo o varianza
  - por qué si baja el sesgo sube la varianza
  - qué es errar siempre para el mismo lado
  pantallas:
  - |
    # El problema
    Tu tabla es una muestra: te podrían haber tocado otras filas. Imaginá que entrenás el mismo modelo con tres
    muestras distintas, y a cada versión le pedís el precio de una casa que vale 100:
    | Modelo | Las tres predicciones | Su media |
    | una recta | 79, 80 y 81 | 80 |
    | un polinomio de grado alto | 70, 100 y 130 | 100 |

    # La idea
    Los dos erran, por motivos distintos.
    - El sesgo es cuánto le erra la predicción media. La recta se queda corta por 20, le toque la muestra que le
    toque: es un error sistemático.
    - La varianza es cuánto cambia la predicción de una muestra a otra. El polinomio acierta en promedio, pero vos
    tenés una sola muestra, y puede ser la del 70.
  - |
    # El compromiso
    La flexibilidad que deja seguir a la señal también deja seguir al ruido. Por eso bajar uno suele subir el otro:
    | Modelo | Sesgo | Varianza | Si te pasás |
    | rígido | alto | baja | subajusta |
    | flexible | bajo | alta | sobreajusta |

    Con error cuadrático, las partes se suman:
    $ error esperado = sesgo² + varianza + ruido
    El ruido es lo que ningún modelo puede predecir. Buscás la menor suma, que suele estar en un punto intermedio.
    Más datos, o promediar muchos modelos, bajan la varianza; el sesgo pide un modelo más flexible.

    # La trampa
    Esta varianza no es la de una columna de la tabla: es la de las predicciones al reentrenar. Y estable no quiere
    decir bueno: un modelo que contesta siempre 7 tiene varianza 0 y un sesgo enorme.
