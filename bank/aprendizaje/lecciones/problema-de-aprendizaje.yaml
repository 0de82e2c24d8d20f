lecciones:
- concepto: problema-de-aprendizaje
  pregunta: aprendizaje-op-filtro-de-spam
  alias:
  - definición de Mitchell
  - "T, P y E"
  - i.i.d.
  - p_data
  - distribución de los datos
  - distribution shift
  dudas:
  - qué significa que un programa aprenda
  - qué son tarea desempeño y experiencia
  - qué quiere decir iid
  - qué es p data
  - por qué el modelo falla con otra población si el test daba bien
  - con qué datos se mide el desempeño
  pantallas:
  - |
    # El problema
    Un programa guarda 5000 viajes de colectivo con lo que tardó cada uno. Si le preguntás por uno de esos, contesta
    perfecto. ¿Aprendió a estimar demoras, o es una planilla? Hace falta una definición que se pueda comprobar.

    # La idea
    La de Tom Mitchell pide nombrar tres cosas:
    | Letra | Qué es | En el ejemplo |
    | T, tarea | qué tiene que hacer | estimar cuánto tarda un viaje |
    | E, experiencia | de qué aprende | viajes pasados, con su duración |
    | P, desempeño | con qué se lo califica | error medio en viajes nuevos |

    Hay aprendizaje si, al darle más E, mejora P en la tarea T. La P viene de performance, y se mide con casos que el
    programa no vio: con los ya vistos, hasta la planilla se saca un diez.
  - |
    # Por qué el pasado sirve para el futuro
    Cada ejemplo es un par (x, y): los atributos y la respuesta. Imaginá un bolillero gigante con todos los viajes
    posibles, unos más frecuentes que otros. Es la distribución de los datos, p_data. Nunca la ves entera: tu tabla es
    un puñado de bolillas, una muestra.

    Se supone que los ejemplos son i.i.d.:
    - Independientes: que salga uno no cambia las chances de los otros.
    - Idénticamente distribuidos: todos, también los futuros, salen del mismo bolillero.

    # La trampa
    Creer que un buen resultado en la prueba vale en cualquier lado. Si entrenaste y probaste con viajes de enero, con
    la ciudad vacía, en marzo podés errar muchísimo. No es sobreajuste: cambió la distribución, y tu medición solo
    hablaba de la anterior.
