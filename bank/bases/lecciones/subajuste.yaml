lecciones:
- concepto: subajuste
  pregunta: bases-op-dos-errores-altos
  maqueta: complejidad
  alias: [underfitting, infraajuste, modelo demasiado simple, modelo rígido, falta de capacidad]
  dudas:
  - por qué da mal tanto en entrenamiento como en validación
  - diferencia entre subajuste y sobreajuste
  - más datos arreglan el underfitting
  - qué hago si los dos errores son altos
  - si los dos errores son parecidos el modelo está bien
  pantallas:
  - |
    # El problema
    Predecís el consumo de luz según la temperatura, con una recta. Pero el consumo sube con el frío y también con
    el calor: tiene forma de U. Ninguna recta puede seguir eso, ni siquiera en las filas con que entrenó.

    # La idea
    Subajustar es que el modelo sea demasiado rígido para el patrón. Es el problema opuesto al sobreajuste, y se
    distinguen mirando los dos errores:
    | Qué mirar | Subajuste | Sobreajuste |
    | Error de entrenamiento | alto | muy bajo |
    | Error de validación | alto, y parecido | mucho más alto |
    | El modelo | no capta la señal | capta hasta el ruido |
    | El problema se llama | sesgo alto | varianza alta |

    «Alto» es comparado con lo que se puede lograr: por ejemplo, con lo que erra otro modelo en los mismos datos.
  - |
    Una recta (grado 1) contra datos que suben y bajan.
    @maqueta complejidad grado=1
    @lectura
  - |
    # Cómo se arregla
    Dale más libertad al modelo:
    - Pasá a uno más flexible: más grado, un k menor en kNN, más unidades en una red.
    - Aflojá la regularización, si le habías puesto una multa por complicarse.
    - Sumá atributos que expresen el patrón, como la temperatura al cuadrado.

    # La trampa
    Conseguir más filas no sirve acá. Con un millón de días vas a conocer con toda exactitud cuál es la mejor recta,
    y va a seguir sin tener forma de U. Más datos es un remedio para el sobreajuste.

    Tampoco festejes que los dos errores se parezcan (en el dibujo, por azar, el de validación hasta dio menor). Eso
    dice que el modelo no memorizó, no que haya aprendido algo.
