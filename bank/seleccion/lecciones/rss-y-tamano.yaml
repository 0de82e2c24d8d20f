lecciones:
- concepto: rss-y-tamano
  pregunta: seleccion-op-cuantos-atributos
  alias: [RSS de entrenamiento, tamaño del subconjunto, modelos anidados, cantidad de atributos, residual sum of squares]
  dudas:
  - por qué el rss siempre baja al agregar variables
  - cómo decido con cuántos atributos quedarme
  - cuándo sí sirve comparar por rss
  - por qué gana siempre el modelo completo
  - una columna de ruido puede subir el error de entrenamiento
  - por qué la selección no descartó nada
  pantallas:
  - |
    # El problema
    La selección hacia adelante te dejó un modelo con 1 atributo, otro con 2, y así hasta el completo. Falta elegir
    uno. Tienta quedarse con el de menor RSS de entrenamiento, pero ese concurso ya tiene ganador.

    # La idea
    Agregale a una regresión de alquileres el último dígito del DNI del dueño. El ajuste por mínimos cuadrados siempre
    puede ponerle coeficiente 0, y queda igual que antes. Así que el RSS no puede subir. Y si ese dígito coincide un
    poquito con los errores, por pura casualidad, lo aprovecha y el RSS baja.

    Entonces el RSS de entrenamiento nunca sube al agregar un atributo, sirva o no. Elegir por él es elegir siempre el
    modelo completo, con todo su ruido. No es mala suerte: pasa con cualquier tabla.

    En datos nuevos la casualidad no se repite, y ese coeficiente solo suma error. Por eso el tamaño se elige con
    validación cruzada.
  - |
    El error de entrenamiento nunca sube. El de validación toca fondo en B, con 4.
    @figura atributos 1
    @lectura
  - |
    # Para qué sí sirve
    | Comparás | ¿Sirve el RSS de entrenamiento? |
    | dos modelos de 4 atributos | sí: tienen la misma complejidad |
    | uno de 4 con uno de 9 | no: el grande corre con ventaja |

    Por eso la selección tiene dos etapas. Dentro de cada tamaño, elegís por RSS. Entre tamaños, por el menor error de
    validación cruzada, o con un criterio que cobre por cada atributo (Cp, AIC, BIC o R² ajustado).

    # La trampa
    «El RSS bajó con cada atributo, así que todos aportan». Habría bajado igual con columnas sorteadas. Y pasarte al
    R² de entrenamiento no arregla nada: sube exactamente cuando el RSS baja.
