lecciones:
- concepto: atributos-del-futuro
  pregunta: comparacion-op-columna-milagrosa
  alias: [target leakage, fuga de la etiqueta, información del futuro, look-ahead bias, atributo que delata]
  dudas:
  - por qué mi modelo da casi perfecto
  - puede haber fuga aunque use pipeline
  - cómo sé si una columna viene del futuro
  - qué hago si un solo atributo predice todo
  - por qué sacar una variable que mejora tanto el resultado
  - qué columnas puedo usar al momento de predecir
  pantallas:
  - |
    # El problema
    Querés anticipar, el día de la inscripción, quién va a abandonar un curso. Agregás la columna «certificado
    emitido» y el modelo acierta casi todo. Lo usás con los inscriptos de hoy y dice que abandonan todos: nadie tiene
    certificado todavía.

    # La idea
    La tabla se armó cuando todo ya había pasado, y mezcla datos de antes y de después del resultado. Un atributo del
    futuro es uno que no vas a tener al predecir. Suele ser una consecuencia de la etiqueta, y por eso la delata: es
    fuga.

    A cada columna preguntale: ¿conozco este valor en el momento de predecir?
    | Columna | Se conoce | ¿Sirve al inscribirse? |
    | edad | al inscribirse | sí |
    | cursos terminados antes | al inscribirse | sí |
    | asistencia total | al final | no |
    | certificado emitido | al final | no |
  - |
    # Cómo se descubre
    Sospechá de un resultado demasiado bueno, de un salto enorme al sumar una columna, o de un atributo que se lleva
    casi toda la importancia. Son pistas: lo que decide es averiguar cuándo se anota ese dato.

    Si es posterior, sacá la columna, o recalculala solo con lo que se sabía en esa fecha, y evaluá de nuevo. El
    puntaje va a bajar, y ese es el verdadero.

    # La trampa
    «Tengo todo en el pipeline y la prueba dio bien, así que no hay fuga». El pipeline evita que unas filas espíen a
    otras. Acá la respuesta viene dentro de cada fila, también en las de validación y prueba: todas las mediciones
    salen optimistas a la vez.

    Ni partir por tiempo ni partir por persona lo arreglan, porque reparten filas y el problema es una columna. Son
    fugas distintas, y un mismo código puede tener más de una.
