lecciones:
- concepto: imputar-y-codificar
  pregunta: bases-op-celdas-vacias
  alias:
  - SimpleImputer
  - OneHotEncoder
  - valores faltantes
  - missing values
  - NaN
  - variables categóricas
  - dummies
  - imputación
  dudas:
  - qué hago con las celdas vacías
  - qué es one hot
  - por qué no puedo numerar las categorías
  - relleno con la media o con la mediana
  - cómo le paso una columna de texto al modelo
  - por qué no poner cero en los faltantes
  pantallas:
  - |
    # El problema
    La mayoría de los modelos hace cuentas y necesita un número en cada celda. Las tablas reales traen huecos y
    palabras:
    | Metros | 40 | 50 | (vacío) | 120 |
    | Barrio | Once | Boedo | Once | Flores |

    # Los huecos: imputar
    Tirar las filas incompletas desperdicia sus otros datos. Imputar es rellenar cada faltante con un valor
    razonable, sacado de los que sí conocés:
    - La media: (40 + 50 + 120)/3 = 70. Se divide por 3: el hueco no cuenta.
    - La mediana, el valor del medio al ordenarlos: 50. Resiste mejor a los extremos, como ese 120.
    - En una columna de categorías, la más frecuente.

    Un hueco no es un cero: con un 0 inventarías un departamento de 0 metros. El relleno se calcula con el
    entrenamiento, y es el mismo para las filas nuevas.
  - |
    # Las palabras: one-hot
    Cambiá la columna por varias, una por categoría. Cada fila lleva un 1 en la suya y 0 en las demás:
    | Barrio | es Once | es Boedo | es Flores |
    | Once | 1 | 0 | 0 |
    | Boedo | 0 | 1 | 0 |
    | Flores | 0 | 0 | 1 |

    Así, dos barrios distintos quedan siempre a la misma distancia, √2.

    # La trampa
    Numerarlos (Once = 1, Boedo = 2, Flores = 3) inventa un orden. Un kNN creería que Once se parece más a Boedo que
    a Flores, y una regresión lineal, que Boedo vale el promedio de los otros dos. Estandarizar no lo arregla: Boedo
    sigue en el medio. Pasa lo mismo si la categoría ya viene como un código. Numerar tiene sentido cuando el orden
    existe: chico, mediano, grande.
