lecciones:
- concepto: empate-tecnico
  pregunta: comparacion-op-quien-gana
  alias: [desvío entre folds, media ± desvío, diferencia significativa, parsimonia, navaja de Occam, desempate]
  dudas:
  - qué modelo elijo si dan casi lo mismo
  - cuándo una diferencia entre modelos es real
  - qué significa el más menos en validación cruzada
  - gana siempre el de mejor promedio
  - con qué criterios desempato
  - elijo el de menor desvío
  pantallas:
  - |
    # El problema
    Un bosque saca 0,83 de media en validación cruzada y una logística, 0,82. ¿Ganó el bosque? Mirá fold por fold:
    | Modelo | 1 | 2 | 3 | 4 | 5 | Media ± desvío |
    | bosque | 0,87 | 0,79 | 0,85 | 0,81 | 0,83 | 0,83 ± 0,03 |
    | logística | 0,84 | 0,80 | 0,86 | 0,78 | 0,82 | 0,82 ± 0,03 |
    | árbol | 0,70 | 0,68 | 0,71 | 0,69 | 0,72 | 0,70 ± 0,01 |

    # La idea
    El puntaje de un mismo modelo se mueve unos 0,03 según qué filas le toquen: eso es el desvío entre folds. La
    ventaja del bosque es de 0,01, menos que ese ruido. Con otro reparto podría darse vuelta, como una encuesta dentro
    del margen de error.

    Si la diferencia entre las medias es menor que el desvío entre folds, hay empate técnico. Es una regla práctica,
    no un test estadístico. El árbol, en cambio, queda 0,13 abajo: perdió de verdad.
  - |
    Otros tres modelos, medidos por su error (menos es mejor): B y C empatan.
    @figura folds 1
    @lectura
  - |
    # Cómo desempatar
    Si predicen igual, decidí por lo demás:
    - Simplicidad y mantenimiento: menos piezas que puedan romperse.
    - Interpretabilidad: poder explicar cada decisión.
    - Costo de entrenar y de predecir.
    - Estabilidad: que el resultado cambie poco con los datos.
    - Calibración: que cuando dice «70 %», ocurra 7 de cada 10 veces.

    En la tabla del principio, elegirías la logística.

    # Las trampas
    Estos criterios valen solo entre los que empatan. Aquel árbol es simple y tiene el menor desvío, pero eso solo
    dice que es parejamente peor.

    Y no desempates con el conjunto de prueba: si elige, ya no sirve para informar el error.
