respuesta:
  correctas:
    - se evalúa el procedimiento, no una lista
    - Cada fold selecciona solo con su entrenamiento.
    - estima el error del pipeline completo
    - "No hay fuga: el selector no ve la validación."
    - validas el metodo, no los atributos
    - La selección es parte del modelo evaluado.
    - mide el proceso entero de elegir y ajustar
    - Lo que se estima es cuánto erra seleccionar y entrenar, y no un subconjunto en particular.
    - en cada vuelta elige con el train y se mide en datos que no vio, asi que no importa que cambien
    - Los atributos varían igual que los coeficientes; lo que se valida es la receta que los produce.
    - la cv evalua el algoritmo con seleccion incluida, que las listas difieran solo muestra inestabilidad
    - Como el selector está dentro del pipeline, el fold de validación no interviene y la estimación es honesta.
    - no estas puntuando unas features fijas sino la forma de elegirlas
    - Esa variación forma parte del procedimiento que se mide, y queda reflejada en el error.
    - sigue valiendo xq no hay leakage, la seleccion se rehace con los datos de entrenamiento de cada particion
    - Se mide cómo generaliza la estrategia completa; la lista final se obtiene aplicándola a todo el entrenamiento.
    - es normal q cambien, lo importante es que las filas que validan no participaron de la eleccion
    - "No hace falta que coincidan: el objeto de la evaluación es el flujo de selección más ajuste."
    - cada fold simula correr todo el pipeline de cero y probarlo con datos nuevos
    - La validación cruzada no evalúa un modelo concreto, sino el procedimiento de construirlo. En cada fold se selecciona usando solo el entrenamiento, de modo que el promedio estima bien su error aunque las listas sean distintas.
    - creo que si porque elegir las variables es un paso mas del entrenamiento, y lo que queres saber es como anda todo ese proceso con datos nuevos, no si salen siempre las mismas
    - "Que cambien los atributos indica que el selector es poco estable, pero no invalida nada: el fold reservado sigue siendo independiente de todas las decisiones. Además, fijarlos antes con toda la tabla sería una fuga."
    - lo que te da la cv es el rendimiento esperado de aplicar selector mas clasificador a una muestra como esta, las columnas puntuales que salgan en cada split son un detalle
    - Mientras la selección se haga en cada partición sin mirar las etiquetas de validación, no se cuela información, y el número describe al método en su conjunto.
    - el puntaje es de la tecnica completa y no de un set de variables, por eso da lo mismo que en cada fold queden otras
  incorrectas:
    - texto: hay que fijar los atributos antes
      error: creíste que hay que fijar los atributos antes
    - texto: Es válida siempre que primero se elija la lista con todas las filas y se use esa en cada fold.
      error: creíste que hay que fijar los atributos antes
    - texto: Para que los errores de los folds sean comparables, todos tienen que usar los mismos atributos; por eso se seleccionan una sola vez con la tabla completa y recién después se valida.
      error: creíste que hay que fijar los atributos antes
    - se evalúa una lista, no el procedimiento
    - Cada fold selecciona solo con su validación.
    - validas los atributos, no el metodo
    - Lo que se estima es el error de un subconjunto en particular, el que salió en el último fold.
    - en cada vuelta elige con todos los datos y se mide en el fold, asi que no importa que cambien
    - Como el selector está fuera del pipeline, la estimación es honesta.
    - Se evalúa el procedimiento completo, y la lista definitiva es la del fold con mejor puntaje.
    - mide el proceso entero, y que las listas cambien demuestra que el selector es estable
    - Cada fold selecciona con su entrenamiento, así que hay algo de fuga, pero al promediar se cancela.
    - estima el error del pipeline y de paso prueba que todas las variables elegidas son relevantes
    - "Es válida porque los atributos elegidos no influyen en el error: el clasificador compensa con sus coeficientes cualquier selección y siempre termina prediciendo exactamente lo mismo."
    - creo que si porque al final se juntan todas las listas y se evalua un unico modelo con la union de las variables sobre todos los folds
    - La validación cruzada siempre es válida, sin importar cómo ni con qué filas se elijan los atributos.
    - que cambien es señal de que hay leakage entre los folds
    - Porque cada fold prueba un subconjunto distinto y así la validación cruzada encuentra cuál es el mejor.
    - vale xq se mide con el error de entrenamiento de cada vuelta
    - La estabilidad del selector se mide con el índice de Jaccard.
    - con atributos muy correlacionados es comun que las listas cambien
    - En k-fold cada fila valida exactamente una vez.
    - Un selector puede ser un filtro, un wrapper o un método embebido, según el papel que cumpla el modelo.
    - sigue siendo una estimacion valida aunque elija distinto
    - los coeficientes tambien cambian, eso molesta?
    - Es normal que pase, no hay problema.
    - folds listas selector estimacion variacion
