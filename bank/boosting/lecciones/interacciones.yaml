lecciones:
- concepto: interacciones
  pregunta: boosting-producto-de-atributos
  alias:
  - interaction depth
  - orden de interacción
  - max_depth en boosting
  - efecto conjunto
  - función aditiva
  dudas:
  - qué es una interacción entre atributos
  - qué profundidad uso en boosting
  - por qué un boosting de stumps no aprende xor
  - con más etapas los stumps aprenden cualquier cosa
  - qué quiere decir que un modelo sea aditivo
  pantallas:
  - |
    # El problema
    Un boosting de stumps subajusta tus precios de casas. Pasás de 500 etapas a 5000 y sigue igual. Hay algo que no
    puede aprender.

    # La idea
    Mirá cuánto suma una pileta al precio, en dos mercados:
    | Mercado | En zona fría | En zona cálida |
    | A | +10 | +10 |
    | B | 0 | +30 |

    En A, la pileta aporta lo mismo en cualquier zona: los efectos son aditivos. En B la respuesta es «depende»: el
    efecto de un atributo cambia según el valor de otro. Eso es una interacción.

    Un stump pregunta por la pileta o por la zona, nunca por las dos. Sumá todos los que quieras, y agrupalos por
    atributo. Siempre te queda:
    $ precio = (algo según la pileta) + (algo según la zona)
    Ahí la pileta vale lo mismo en las dos zonas. Sirve para A, pero no para B.
  - |
    # La profundidad pone el límite
    Un árbol de profundidad 2 encadena dos preguntas: «¿zona cálida? Y si es así, ¿tiene pileta?». Esa hoja puede
    llevarse el +30.
    | Profundidad | Atributos que pueden interactuar |
    | 1 (stump) | ninguno con otro: modelo aditivo |
    | 2 | de a dos |
    | d | hasta d a la vez |

    Se suele usar de 1 a 5, y se elige validando, junto con la tasa y las etapas: un árbol más grande también ajusta
    ruido más rápido.

    # La trampa
    «Boosting baja el sesgo, así que con más etapas llega». Más stumps afinan la curva de cada atributo, pero no los
    combinan. El XOR es pura interacción, y un producto como largo·ancho también tiene una: lo que suma un metro de
    largo depende del ancho. Ahí hace falta más profundidad, no más etapas.
