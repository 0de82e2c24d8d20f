lecciones:
- concepto: descenso-por-gradiente
  pregunta: bases-cuenta-descenso
  maqueta: descenso
  alias: [gradient descent, descenso de gradiente, gradiente, SGD, regla de actualización, derivada de la pérdida]
  dudas:
  - qué es el gradiente
  - por qué se resta el gradiente
  - cómo se hace un paso de descenso a mano
  - cómo se actualizan los pesos
  - qué es un mínimo local
  - qué significa que el costo sea convexo
  pantallas:
  - |
    # El problema
    La regresión lineal tiene una fórmula para sus mejores pesos. La mayoría de los modelos, no. Lo que sí podés
    hacer es arrancar con un peso cualquiera y preguntarte: si lo muevo un poquito, ¿el error sube o baja?

    # La idea
    Llamá x al peso y f(x) al error que produce. La derivada, f′(x), es la pendiente de f en ese punto:
    - Si es positiva, el error crece hacia la derecha: conviene achicar x.
    - Si es negativa, crece hacia la izquierda: conviene agrandar x.

    En los dos casos vas en contra de su signo. Por eso se resta:
    $ x nuevo = x − η·f′(x)
    η («eta») es la tasa de aprendizaje, un número positivo que regula el largo del paso. Y se repite. Con muchos
    pesos, cada uno tiene su derivada; el vector que las junta es el gradiente, y apunta hacia donde el error más
    sube.
  - |
    # Un ejemplo
    Para derivar una parábola te alcanza esta regla, con a y c números fijos:
    $ f(x) = a·(x − c)²   tiene derivada   f′(x) = 2·a·(x − c)
    Tomá f(x) = (x − 3)², que tiene el mínimo en 3. Arrancá en x₀ = 7, donde la pendiente es 2·(7 − 3) = 8, con η =
    0,25:
    @calc descenso "(x-3)^2" --x0 7 --eta 0,25 --pasos 2
    Pasó de 7 a 5 y a 4, y el error bajó de 16 a 4 y a 1.
  - |
    # Dónde termina
    En el fondo de un valle la pendiente es 0 y los pasos se frenan. Pero el método solo ve el suelo que pisa: puede
    frenarse en un pozo que no es el más hondo, un mínimo local.

    Si el costo es convexo, con forma de tazón, ese riesgo no existe: todo mínimo local es global. Así son los de la
    regresión lineal y la logística. El de una red neuronal, no.

    # La trampa
    La derivada se vuelve a calcular en cada paso, en el punto nuevo: en el ejemplo fue 8 y después 4.

    Y cuidá el signo. Desde x = 1, la pendiente es −4 y el paso da 1 − 0,25·(−4) = 2. Restar un negativo agranda x,
    y está bien: el mínimo quedaba a la derecha.
