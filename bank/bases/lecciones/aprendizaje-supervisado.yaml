lecciones:
- concepto: aprendizaje-supervisado
  pregunta: bases-op-cuatro-encargos
  alias:
  - supervised learning
  - features
  - target
  - label
  - variable respuesta
  - clasificación y regresión
  - X e y
  - fit y predict
  dudas:
  - qué es un atributo y qué es la etiqueta
  - diferencia entre regresión y clasificación
  - qué significa entrenar un modelo
  - cuál columna es la y
  - si las clases son 0 y 1 es regresión
  - qué es y con sombrero
  pantallas:
  - |
    # El problema
    Querés saber a cuánto se vende tu auto. No tenés una fórmula, pero sí una tabla de autos ya vendidos:
    | Año | Kilómetros | Precio, en millones |
    | 2015 | 120.000 | 9 |
    | 2021 | 30.000 | 17 |

    # La idea
    Cada fila es un caso (u observación). Las columnas cumplen dos papeles:
    - Los atributos, x, son lo que vas a saber del caso nuevo: año y kilómetros.
    - La etiqueta o respuesta, y, es lo que querés averiguar: el precio.

    Un modelo es una regla que recibe x y devuelve una predicción, ŷ («y sombrero»). Entrenarlo, o ajustarlo, es
    buscar una regla cuyas ŷ se parezcan a las y de la tabla. Se llama aprendizaje supervisado porque cada fila trae
    la respuesta correcta para comparar. Después le das tu auto, que solo tiene x.
  - |
    # Dos tipos de problema
    Los distingue la etiqueta; los atributos pueden ser de cualquier tipo.
    | Si y es | El problema es de | Por ejemplo |
    | una cantidad | regresión | el precio del auto |
    | una categoría (una clase) | clasificación | si es naftero o gasolero |

    La cantidad de filas suele llamarse n, y la de atributos, p. En scikit-learn, X es la tabla de atributos:
    $ modelo.fit(X, y)          # entrena
    $ modelo.predict(X_nuevo)   # predice

    # La trampa
    Que algo se escriba con cifras no lo hace una cantidad. Predecir qué línea de colectivo toma alguien es
    clasificación: decir 59 cuando era el 60 no es errar por poco, es otro colectivo. Lo mismo vale para un sí o no
    anotado como 1 y 0.
