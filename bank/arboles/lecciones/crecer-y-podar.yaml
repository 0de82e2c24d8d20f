lecciones:
- concepto: crecer-y-podar
  pregunta: arboles-op-rama-que-arranca-floja
  alias:
  - prepoda y pospoda
  - pre-pruning
  - post-pruning
  - parada temprana en árboles
  - efecto horizonte
  - ganancia mínima para cortar
  dudas:
  - por qué conviene crecer el árbol entero y después podar
  - diferencia entre podar y frenar antes
  - por qué el árbol quedó en una sola hoja con xor
  - un corte con ganancia cero puede servir
  - para qué hacer ramas que después se cortan
  pantallas:
  - |
    # El problema
    Hacer crecer un árbol entero para después podarlo parece trabajo tirado. ¿Por qué no frenar apenas el mejor
    corte gane poco, por ejemplo si Δ < 0,02? Eso se llama parada temprana. Es más barato, pero tiene un punto
    ciego.

    # Un ejemplo
    Tomá un XOR con 20 filas, 5 de cada combinación de x₁ y x₂:
    | Paso | Las hojas | Gini | Ganó |
    | sin cortes | (10; 10) | 0,5 | nada |
    | cortar por x₁ | (5; 5) y (5; 5) | 0,5 | 0 |
    | cortar cada hijo por x₂ | cuatro hojas puras de 5 | 0 | 0,5 |

    El primer corte no gana nada, y empezar por x₂ da lo mismo. La parada temprana ve Δ = 0 y abandona: deja una
    sola hoja, que erra la mitad. Estaba a dos niveles de acertar todo.
  - |
    # La idea
    La parada temprana juzga cada corte por separado, antes de saber qué viene abajo. La poda decide con el árbol ya
    crecido, y juzga la rama entera: un corte flojo se salva si sus descendientes lo pagan.

    En el ejemplo, con un precio por hoja α = 0,02:
    | Opción | Error | Hojas | Costo |
    | una sola hoja | 0,5 | 1 | 0,5 + 0,02 = 0,52 |
    | la rama entera | 0 | 4 | 0 + 4·0,02 = 0,08 |

    La poda conserva la rama, con su primer corte «inútil» incluido.

    # La trampa
    Δ = 0 no prueba que no quede nada por aprender: solo dice que ningún corte ayuda por sí solo. Y la poda tampoco
    garantiza el mejor árbol posible: saca cortes, pero no cambia los que ya eligió el crecimiento codicioso.
