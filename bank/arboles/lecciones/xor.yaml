lecciones:
- concepto: xor
  pregunta: arboles-op-cuatro-esquinas
  alias:
  - o exclusivo
  - exclusive or
  - interacción entre atributos
  - no linealmente separable
  - tablero de ajedrez
  - efecto conjunto
  dudas:
  - qué es el problema xor
  - por qué una recta no separa xor
  - un atributo puede no servir solo y sí con otro
  - qué es una interacción
  - un árbol puede resolver xor
  - qué significa linealmente separable
  pantallas:
  - |
    # El problema
    Querés predecir si un cliente se queja, sabiendo qué café pidió (x₁) y cuál le trajeron (x₂). Anotá 0 para solo
    y 1 para cortado. Los cuatro casos son igual de frecuentes:
    | Caso | Pidió solo (0) | Pidió cortado (1) |
    | Le trajeron cortado (1) | se queja | contento |
    | Le trajeron solo (0) | contento | se queja |

    # La idea
    Se queja cuando exactamente uno de los dos atributos vale 1. Eso es XOR, el «o exclusivo»: uno u otro, pero no
    ambos.

    Mirá una sola columna: la mitad se queja. Mirá un solo renglón: también. Con un atributo no le ganás a una
    moneda, y con los dos acertás siempre. Cuando el efecto de uno depende del valor del otro, se dice que hay una
    interacción.
  - |
    # Quién lo resuelve
    En la tabla, cada clase ocupa una diagonal, y ninguna recta deja una diagonal de cada lado: XOR no es
    linealmente separable. Una regresión logística no puede, porque le da a x₂ un único peso, y acá traer un cortado
    a veces causa la queja y a veces la evita.

    Un árbol de dos niveles sí, porque la segunda pregunta depende de la primera:
    $ ¿pidió solo?
    $ ├─ sí → ¿le trajeron solo?   sí: contento    no: se queja
    $ └─ no → ¿le trajeron solo?   sí: se queja    no: contento
    Con un solo corte no alcanza: deja mitad y mitad de cada lado.

    # La trampa
    «Este atributo solo no dice nada de la clase, lo descarto.» Con ese criterio tirarías los dos que lo explican
    todo. Cualquier método que juzgue los atributos de a uno es ciego a XOR.
