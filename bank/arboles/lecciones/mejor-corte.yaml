lecciones:
- concepto: mejor-corte
  pregunta: arboles-op-dos-cortes-para-la-raiz
  maqueta: corte
  alias: [greedy, algoritmo voraz, best split, partición recursiva, umbrales candidatos, óptimo local]
  dudas:
  - cómo elige el árbol dónde cortar
  - qué umbrales prueba un árbol
  - qué significa que sea codicioso
  - el algoritmo encuentra el mejor árbol posible
  - por qué el umbral es el punto medio
  - cómo se entrena un árbol de decisión
  pantallas:
  - |
    # El problema
    Sabés ponerle nota a un corte, con Δ. Pero un árbol son muchos cortes, y los árboles posibles son demasiados
    para probarlos todos.

    # La idea
    Armalo de a un corte, desde la raíz. En cada nodo:
    1. Tomá un atributo y ordená sus valores.
    2. Probá un umbral en el punto medio de cada par de valores consecutivos. No hacen falta más: entre 3 y 5,
    cualquier umbral reparte igual las filas.
    3. Hacé lo mismo con todos los atributos, y quedate con el corte de mayor Δ.
    4. Repetí en cada hijo, solo con sus filas, hasta que sea puro o alcance un límite que le hayas puesto.

    Se lo llama codicioso porque agarra lo que más rinde ahora, sin mirar qué cortes vendrán después y sin volver
    atrás. En regresión es igual, con el error cuadrático como impureza.
  - |
    Cinco alumnos: x son las horas de estudio, e y = 1 es que aprobó.
    @calc corte --x "1 3 5 7 9" --y "0 0 1 0 1"
  - |
    # Cómo sigue
    Ganó x ≤ 4. El hijo izquierdo, (2; 0), es puro y queda como hoja. El derecho repite la búsqueda con sus tres
    filas, y puede volver a usar el mismo atributo.

    Fijate que x ≤ 8 también dejaba un hijo puro, pero de una sola fila, y perdió.

    # La trampa
    «Prueba todos los cortes, así que encuentra el mejor árbol.» No: prueba todos los de un nodo, no todas las
    combinaciones.

    Es como pagar 6 con monedas de 4, 3 y 1 eligiendo siempre la más grande: usás 4 + 1 + 1, cuando alcanzaba con 3
    + 3. Un corte algo peor en la raíz podía habilitar otros excelentes más abajo, y el algoritmo nunca se entera.
    Cada corte es el mejor local; nada garantiza el óptimo global.
