lecciones:
- concepto: sesgos-heredados
  pregunta: embeddings-historias-clinicas
  alias: [sesgo social, embedding bias, estereotipos, cambio de dominio, fairness, sesgo del corpus]
  dudas:
  - por qué un embedding discrimina
  - puede haber sesgo si no uso la columna de género
  - sirve un embedding entrenado con otro tipo de textos
  - qué riesgos tiene usar un preentrenado
  - alcanza con revisar mis datos para que no haya prejuicios
  - por qué el embedding no entiende los términos técnicos
  pantallas:
  - |
    # El problema
    Armás un sistema que ordena postulantes para un taller mecánico. Revisaste tus datos y no hay columna de género.
    Aun así, el mismo currículum puntúa más firmado por Juan que por Juana. ¿De dónde salió eso?

    # La idea
    Del embedding preentrenado. Sus vectores resumen qué palabras aparecían juntas en el corpus, los textos con que se
    entrenó. Si ahí «mecánica» solía estar cerca de nombres de varón, los vectores lo guardan. No distinguen un hecho
    de un prejuicio: los dos son regularidades del texto. Y tu modelo los recibe como entrada.

    | Se hereda | Ejemplo |
    | los sesgos sociales | oficios asociados a un género |
    | el idioma | con textos de España, «colectivo» no es un ómnibus |
    | el dominio (el tema) | con recetas, «batería» es de cocina y no de auto |

    Acá «sesgo» es prejuicio, no el de sesgo y varianza.
  - |
    # Qué hacer
    - Averiguá con qué corpus se entrenó, y preferí uno de tu idioma y tu dominio.
    - Mirá los vecinos de tus palabras clave. Los términos técnicos pueden faltar, o estar con su sentido cotidiano.
    - Probá el modelo final: cambiá solo el nombre y fijate si cambia la predicción, y medí el error por separado en
    cada grupo de personas.
    - Si el dominio no coincide, reajustá los vectores con textos propios.

    # La trampa
    «Mis datos están limpios, así que mi modelo también». Tu modelo aprendió de dos fuentes: tus ejemplos y un corpus
    mucho más grande que nunca viste. Revisar la primera no dice nada de la segunda.

    Tampoco alcanza con que el corpus sea enorme o esté en tu idioma. Más texto con el mismo prejuicio no lo borra, y
    mil diarios no enseñan la jerga de un taller.
