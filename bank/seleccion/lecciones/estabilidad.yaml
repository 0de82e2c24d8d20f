lecciones:
- concepto: estabilidad
  pregunta: seleccion-cuenta-jaccard
  alias: [índice de Jaccard, Jaccard index, estabilidad de la selección, selection stability, intersección sobre unión, reproducibilidad]
  dudas:
  - cómo se calcula el jaccard
  - cómo sé si elegiría los mismos atributos con otros datos
  - un jaccard alto significa que la selección es buena
  - por qué se compara con el azar
  - divido por la unión o por el total
  - qué significa que un selector sea estable
  pantallas:
  - |
    # El problema
    Tu selector eligió cuatro genes y estás por anunciar que son los que importan. Con otros pacientes, ¿habría
    elegido los mismos?

    # La idea
    Simulá otras muestras con bootstrap, repetí la selección en cada una y compará las listas. Si se parecen, la
    selección es estable.

    El índice de Jaccard compara dos listas, A y B: cuántos atributos están en las dos (la intersección, ∩) sobre
    cuántos están en alguna (la unión, ∪, sin contar dos veces los repetidos). Con A = {a, b, c, d} y B = {b, c, d, e,
    f}:
    @calc jaccard "a b c d" "b c d e f"
  - |
    # Con más de dos listas
    Calculá el Jaccard de cada par y promediá. Si en tres remuestras el selector elige {a, b}, {a, b} y {a, c}, los
    pares dan 1, 1/3 y 1/3: el promedio es 0,56.

    # Las trampas
    Estable no es bueno. Un selector que toma siempre las tres primeras columnas, sin mirar los datos, tiene Jaccard 1
    y no sirve para nada. Jaccard mide si la elección se repite; si predice, lo dice la validación.

    Alto no es estable. Si conservás casi todo, las listas coinciden a la fuerza. Sorteá dos listas de 80 atributos
    entre 100: comparten unos 64 (el 80 % de 80) y la unión tiene 80 + 80 − 64 = 96.
    | Sorteados entre 100 | En común | Unión | Jaccard aproximado |
    | 80 | 64 | 96 | 0,67 |
    | 10 | 1 | 19 | 0,05 |

    Un 0,6 es muchísimo si elegís 10, y peor que el azar si elegís 80. Comparalo siempre con lo que daría un sorteo
    del mismo tamaño.
