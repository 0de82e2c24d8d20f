lecciones:
- concepto: sondas
  pregunta: seleccion-op-entra-la-sonda
  alias: [sonda, probes, random probe, atributo de ruido, columna permutada, shadow features]
  dudas:
  - qué es una sonda
  - para qué agregar una columna de ruido a propósito
  - desde qué importancia un atributo sirve
  - cuándo freno la selección hacia adelante
  - por qué un atributo inútil tiene importancia mayor que cero
  - qué hago con los que quedan debajo de la sonda
  pantallas:
  - |
    # El problema
    Un bosque le da importancia 0,04 al atributo «sucursal». ¿Es mucho o poco? No podés comparar con cero: los árboles
    profundos también cortan por columnas inútiles, y hasta el ruido recibe algo de importancia.

    # La idea
    Hacé como en un ensayo médico: meté un placebo. Una sonda es una columna que agregás sabiendo que no sirve:
    números al azar, o una columna real con sus filas mezcladas. Su puntaje te muestra cuánto se consigue por pura
    suerte.
    | Atributo | Importancia | Decisión |
    | ingreso | 0,52 | queda |
    | atrasos | 0,35 | queda |
    | sonda | 0,06 | es la vara |
    | sucursal | 0,04 | se descarta |
    | día de alta | 0,03 | se descarta |

    Lo que no le gana al ruido se va. La sonda también, claro.
  - |
    # En la selección hacia adelante
    Poné la sonda entre los candidatos y frená cuando entre. Si el orden es ingreso, atrasos, sonda, sucursal, te
    quedás con ingreso y atrasos.

    ¿Por qué? En cada paso entra el mejor de los que quedan. Si el mejor fue una columna de ruido, ninguno de los
    otros aportaba más que el ruido. No alcanza con saltear la sonda y seguir: todo lo que entra después queda afuera.

    # La trampa
    Ganarle a una sonda no prueba que un atributo sirva. La sonda es un sorteo, y pudo salir baja: un atributo inútil,
    parecido a ella, le gana la mitad de las veces. Con varias sondas la vara es más confiable; frenás con la primera
    que entra.

    Y conviene que se parezcan a tus atributos, porque la importancia por impureza premia a las columnas con muchos
    valores distintos. Mezclar una columna real conserva sus valores y rompe solo su relación con la etiqueta.
