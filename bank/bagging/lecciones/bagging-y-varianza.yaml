lecciones:
- concepto: bagging-y-varianza
  pregunta: bagging-op-que-queda-del-error
  alias:
  - reducción de varianza
  - variance reduction
  - por qué funciona el bagging
  - cancelación de errores
  - error compartido
  dudas:
  - el bagging baja el sesgo o la varianza
  - por qué el voto erra menos que cada árbol
  - por qué no se podan los árboles de un bosque
  - qué error no se arregla promediando
  - si cada árbol sobreajusta por qué el conjunto anda bien
  pantallas:
  - |
    # El problema
    Tenés 100 árboles mediocres, los promediás y el error baja mucho. Ningún árbol aprendió nada nuevo. ¿De dónde
    salió la mejora?

    # La idea
    El error de cada árbol tiene dos partes. Una es propia: depende de qué filas le tocaron en su muestra. La otra es
    compartida: la comete con cualquier muestra. Mirá cuatro árboles ante una casa que vale 100:
    | Árbol | Predice | Error compartido | Error propio |
    | 1 | 70 | −10 | −20 |
    | 2 | 105 | −10 | +15 |
    | 3 | 80 | −10 | −10 |
    | 4 | 105 | −10 | +15 |
    | Promedio | 90 | −10 | 0 |

    Los errores propios, la varianza, apuntan para cualquier lado y se compensan. El error compartido, el sesgo, no
    tiene
    con qué compensarse: sigue en −10.
  - |
    # Con clases pasa lo mismo
    Cada árbol falla en casos distintos. En un caso dado, los que fallan suelen ser minoría y pierden la votación.
    Pero donde fallan casi todos, el voto también.

    # Por eso no se poda
    Podar un árbol le quita varianza a cambio de sesgo. En un bagging es mal negocio: la varianza ya te la baja el
    promedio, y el sesgo que agregaste no te lo saca nadie. Conviene dejarlos completos, con el menor sesgo posible,
    aunque cada uno sobreajuste su muestra.

    # La trampa
    «Erra menos, así que bajó el sesgo» es falso. Todos los árboles salen de la misma receta y tienen la misma
    predicción esperada; su promedio también. El ensamble apunta al mismo lugar que un árbol, pero le tiembla menos el
    pulso.
