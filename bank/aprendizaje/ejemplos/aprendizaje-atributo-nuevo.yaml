respuesta:
- correctas:
  - Puede aportar información nueva sobre y.
  - explica parte de lo q parecia ruido
  - El ruido es irreducible solo dado x.
  - el error de bayes depende de las features
  - cambia P(y|x) y baja la incertidumbre
  - Distingue casos que antes eran idénticos.
  - mas info sobre el target, menos ruido
  - El error de Bayes se define para unos atributos dados; con uno informativo más, el piso puede bajar.
  - si agregas el barrio, dos deptos del mismo tamaño con distinto precio ya se explican
  - Lo que parecía azar podía deberse a una variable que no se estaba midiendo.
  - una feature nueva puede separar clases q antes se solapaban
  - Al condicionar en más variables, la varianza de y que queda sin explicar puede reducirse.
  - es irreducible para ese X, si cambias el espacio de entrada es otro problema con otro piso
  - No lo bajan más filas ni otro modelo, pero sí una columna que diga algo sobre la salida.
  - creo q si, siempre que el atributo sea relevante y ayude a predecir y
  - Con más información, hasta el predictor óptimo puede acertar más.
  - si y dependia de algo oculto y ahora lo medis, queda menos aleatoriedad
  - "E[Var(y | x, z)] ≤ E[Var(y | x)]: conocer z puede dejar la salida más determinada."
  - el dato extra desambigua ejemplos con igual x y distinta etiqueta
  - El ruido irreducible es lo que los atributos no alcanzan a explicar. Si se incorpora uno con información adicional sobre la salida, esa parte se achica; si no informa, queda igual.
  - ponele que queres diagnosticar solo con la fiebre, hay sanos y enfermos iguales, si ademas les haces un analisis de sangre los podes diferenciar y el minimo error posible baja
  - "El piso depende de la distribución condicional de y dados los atributos, y esa distribución cambia al sumar una variable: puede volverse más concentrada en un solo valor."
  - bayes es lo mejor que se puede hacer con lo que observas, entonces si observas mas cosas utiles lo mejor que se puede hacer mejora tambien
  - En el caso extremo, el atributo nuevo determina por completo la etiqueta, y un problema que era ruidoso pasa a ser determinista, con error de Bayes igual a cero.
  - parte de lo que llamamos ruido es en realidad falta de informacion, caracteristicas que influyen y no estan en la tabla, cuando las agregas eso deja de ser ruido
  incorrectas:
  - texto: Más ejemplos bajan el error de Bayes.
    error: confundiste atributos con filas o capacidad
  - texto: el modelo gana capacidad y por eso baja bayes
    error: confundiste atributos con filas o capacidad
  - texto: Un atributo nuevo agrega parámetros y hace más flexible al modelo, y como el error de Bayes depende de la complejidad de la familia de hipótesis, disminuye al agrandarla.
    error: confundiste atributos con filas o capacidad
  - texto: Lo bajan más filas u otro modelo, igual que una columna nueva.
    error: confundiste atributos con filas o capacidad
  - texto: es como tener mas muestras de entrenamiento, con mas filas el piso baja
    error: confundiste atributos con filas o capacidad
  - el error de bayes no depende de las features
  - Puede aportar ruido nuevo sobre y.
  - una feature nueva puede solapar clases q antes se separaban
  - Al condicionar en más variables, la varianza de y sin explicar aumenta.
  - creo q si, siempre que el atributo sea independiente de todo y no informe nada
  - Aporta información, y cualquier atributo lo baja, aunque sea aleatorio.
  - explica parte del ruido, y ademas siempre lo deja en cero
  - Puede bajarlo si informa, y subirlo si es irrelevante.
  - el atributo nuevo trae info sobre y asi que baja el piso, y lo mismo pasa si agregas el cuadrado de una columna que ya tenias o la duplicas
  - baja porque se reduce el overfitting
  - Lo que disminuye es el error de estimación, que es otro nombre del error de Bayes, porque con más columnas los coeficientes se estiman con mayor precisión.
  - Es irreducible, no baja con nada.
  - porque el error de entrenamiento baja con cada variable y bayes es el error de entrenamiento
  - con mas dimensiones los puntos de train quedan mas separados y el modelo los puede memorizar a todos, por eso el error de bayes termina bajando
  - El error de Bayes es el del mejor predictor posible.
  - muchos atributos pueden traer sobreajuste
  - La selección de atributos debe hacerse dentro de la validación cruzada, porque de lo contrario se filtra información y el puntaje resulta optimista.
  - medir un atributo nuevo lo puede bajar
  - Depende del atributo.
  - cuanto mas mejor
  - atributo ruido piso irreducible bayes
  - Porque el atributo nuevo corrige las etiquetas mal cargadas y cambia los valores de y.
  - el error de Bayes depende del modelo.
  - más filas bajan el error de Bayes.
  - aporta información y siempre lo baja.
- correctas:
  - el error de Bayes depende de qué atributos tenés; con más información parte de lo que parecía ruido se explica.
  - casos que antes eran identicos y tenian distinta etiqueta ahora se pueden distinguir
  - Si sumo un análisis de sangre a los síntomas, queda menos incertidumbre sobre el diagnóstico.
  - Cambia P(y|x), que puede quedar más concentrada en una clase.
  - si la variable nueva dice algo de y que las otras no decían.
  - es irreducible para esas features, con otras features el piso es otro
  incorrectas:
  - el modelo tiene más parámetros y ajusta mejor el entrenamiento.
  - más atributos es tener más ejemplos y eso baja la varianza
  - cualquier columna lo baja, aunque sea de números al azar.
  - puede bajarlo al medirlo
  - Un atributo nuevo aporta información sobre la salida, y lo baja igual que juntar más filas.
  - El ruido irreducible no depende de los atributos sino del modelo elegido.
