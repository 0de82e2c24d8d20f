respuesta:
- correctas:
  - kNN usa distancias, que cambian; el árbol, orden
  - el log altera distancias pero no el orden
  - Cambian los vecinos; los cortes no, porque es monótona.
  - "knn: otras distancias. arbol: mismo ranking"
  - Log comprime distancias (kNN) y conserva orden (árbol).
  - arbol invariante a transformaciones monotonas, knn depende de distancias
  - se deforma la cercania, el orden queda igual
  - El kNN se basa en distancias y el logaritmo las modifica; el árbol solo mira el orden, que se mantiene.
  - knn cambia xq las distancias son otras, el arbol no xq el log es creciente y corta las mismas filas
  - Para el árbol, ingreso ≤ s equivale a log ingreso ≤ log s. Para kNN cambian las distancias y con ellas los vecinos.
  - el log acerca los ingresos altos entre si y los vecinos son otros, pero el que ganaba mas sigue ganando mas y al arbol le alcanza eso
  - El árbol compara con umbrales y el logaritmo preserva el orden; kNN mide distancia euclídea, que sí se ve afectada.
  - al knn le importa que tan lejos estan los puntos y eso cambia, al arbol solo cual es mayor
  - "No es que el árbol ignore el ingreso: usa su orden, que no varía. kNN usa diferencias, que sí varían."
  - creo que en knn se achican las distancias y cambian los nearest neighbors, y en el tree los splits son iguales por ser monotona
  - El logaritmo siempre respeta el orden, así que la partición es la misma; además distorsiona las distancias, y kNN elige otros vecinos.
  - con log el ingreso pesa menos en la distancia de knn, y el arbol solo reescribe el umbral pq el orden es el mismo
  - La transformación cambia quién está cerca de quién, pero no quién está antes que quién; kNN usa lo primero y el árbol lo segundo.
  - knn depende de la distancia y el log la cambia, el arbol depende del orden y el log no lo cambia
  - En escala original 100 está más cerca de 10 que de 1000, y en logaritmo queda a mitad de camino, así que los vecinos cambian. Pero siguen ordenados igual, y el árbol separa las mismas filas.
  - el knn busca los mas cercanos y cuando aplastas los valores grandes con el log los mas cercanos pasan a ser otros. el arbol pregunta mayor o menor que algo y como la fila de menor a mayor queda igual no se entera
  - El logaritmo es una función estrictamente creciente y no lineal. Por ser creciente, el árbol dispone de los mismos cortes con la misma impureza; por no ser lineal, altera las distancias con que kNN define el vecindario.
  - pasa que knn calcula distancias con las magnitudes entonces es sensible a la escala, en cambio el arbol ordena los valores y corta, y el log no desordena nada, quedan los mismos grupos
  - El árbol no cambia porque solo le interesa la posición relativa de cada valor en la lista ordenada. El kNN cambia porque la separación entre los puntos ya no es la misma y votan otros vecinos.
  - son dos cosas distintas, uno mide proximidad entre observaciones y el log te la mueve toda, el otro parte por threshold y cualquier transformacion monotona deja a cada dato del mismo lado
  parciales:
  - texto: knn usa distancias y el log las cambia
    ideas: [1]
  - texto: El logaritmo comprime los ingresos altos, así que los vecinos más cercanos son otros.
    ideas: [1]
  - texto: en knn cambian las distancias entre puntos, lo del arbol no se por que
    ideas: [1]
  - texto: El kNN predice según los puntos más próximos, y al transformar el ingreso se modifica la distancia euclídea entre las personas, por lo que votan otros. El árbol no cambia.
    ideas: [1]
  - texto: el arbol solo usa el orden, que se conserva
    ideas: [2]
  - texto: Como el logaritmo es monótono, el árbol separa las mismas filas con otro umbral.
    ideas: [2]
  - texto: al arbol le da igual xq el log es creciente, y el knn cambia
    ideas: [2]
  - texto: Preguntar si el ingreso es menor que s es lo mismo que preguntar si su logaritmo es menor que log s, de modo que el árbol arma idéntica partición.
    ideas: [2]
  incorrectas:
  - texto: kNN usa orden, que cambia; el árbol, distancias
    error: intercambiaste los dos modelos
  - texto: el log altera el orden pero no las distancias
    error: intercambiaste los dos modelos
  - texto: El árbol se basa en distancias y el logaritmo las modifica; el kNN solo mira el orden, que se mantiene.
    error: intercambiaste los dos modelos
  - knn cambia xq las distancias son otras, el arbol no xq el log es decreciente
  - el log aleja los ingresos altos entre si y los vecinos son otros, el arbol solo usa el orden
  - texto: al arbol le importa que tan lejos estan los puntos, al knn solo cual es mayor
    error: intercambiaste los dos modelos
  - kNN usa distancias y el árbol orden, por eso sus umbrales quedan con los mismos valores numéricos.
  - cambian las distancias del knn, y el arbol no cambia pq estandariza los datos por dentro
  - El árbol solo usa el orden, que se conserva; el kNN cambia porque elige los vecinos al azar.
  - el log cambia las distancias y conserva el orden, ademas vuelve lineal al arbol
  - El kNN cambia porque el logaritmo modifica las distancias. El árbol no cambia porque solo trabaja con variables categóricas y descarta el ingreso, que es un atributo numérico continuo.
  - el knn necesita que los datos tengan distribucion normal y con el log recien ahi funciona, mientras que el arbol ya aplica logaritmo en la entropia asi que hacerlo de nuevo no le afecta
  - El árbol ya quedó entrenado y guarda sus reglas, así que nunca se entera del cambio; el kNN, en cambio, reajusta sus pesos por gradiente cada vez que ve datos.
  - knn sobreajusta siempre y el arbol nunca
  - El logaritmo se usa para variables muy asimétricas, como el ingreso.
  - knn guarda todos los datos y el arbol es mas facil de interpretar
  - En kNN, un k chico da más varianza; en el árbol, la da la profundidad.
  - al knn le afecta el logaritmo y al arbol no le afecta
  - logaritmo escala knn arbol ingreso transformacion
  - El árbol usa distancias y el kNN usa el orden.
  - El logaritmo cambia el orden.
  - El árbol es más robusto porque tiene más parámetros.
- correctas:
  - El log cambia las distancias, entonces cambian los vecinos. Al árbol solo le importa el orden y el log es monótono.
  - knn mide cercania y al comprimir los ingresos altos los vecinos son otros; el arbol corre el umbral a log(t) y quedan los mismos grupos
  - Para el árbol, x < 1000 equivale a log x < log 1000, misma partición. En kNN la euclídea sí se deforma.
  - Los árboles son invariantes a transformaciones crecientes porque cortan por umbral; kNN no, porque depende de qué tan lejos están los puntos.
  - El ranking de ingresos queda igual y es lo único que mira un split. Pero las diferencias entre valores se alteran, y con eso kNN elige vecinos.
  - "arbol: mismo orden, mismos cortes. knn: otras distancias, otros vecinos"
  parciales:
  - texto: El kNN se basa en distancias y el logaritmo las modifica.
    ideas: [1]
  incorrectas:
  - El kNN es sensible y el árbol es robusto.
  - el arbol estandariza internamente los datos y knn no
  - El kNN cambia por las distancias, y el árbol no porque nunca usa atributos numéricos.
  - El árbol usa distancias, que se conservan. El kNN solo usa el orden, y el logaritmo lo cambia.
  - El kNN usa distancias, y el logaritmo las cambia. El árbol usa el orden, que se conserva porque el logaritmo es lineal.
- correctas:
  - Cambian distancias (kNN), no orden (árbol).
  - El logaritmo altera las distancias y con ellas los vecinos del kNN. Como es monótono, el árbol encuentra las mismas particiones.
  - El kNN mira quién está cerca de quién, y eso se deforma. El árbol solo mira quién gana más que quién, y eso queda igual.
  - El log comprime los ingresos altos, entonces gente que estaba lejos pasa a estar cerca y el kNN elige otros vecinos. El árbol pregunta mayor o menor que un umbral y el orden es el mismo, así que parte igual las filas, aunque un punto nuevo sí podría cambiar de lado.
  - "No es que el árbol ignore el ingreso: sus cortes dependen del orden, que no cambia. El kNN depende de distancias, que sí."
  - kNN es distance-based y el log cambia d(x,x'); en el tree x<t equivale a log x<log t, mismos splits.
  - knn usa distansias y cambian, el arbol solo el orden y el log no lo toca
  parciales:
  - texto: El kNN cambia porque el logaritmo modifica las distancias.
    ideas: [1]
  - texto: El árbol corta con umbrales y lo único que le importa es cómo quedan ordenadas las filas; como el logaritmo es estrictamente creciente, cada corte tiene su equivalente y las hojas quedan con los mismos casos.
    ideas: [2]
  - texto: El árbol usa solo el orden, que se mantiene. Lo del kNN me lo olvidé.
    ideas: [2]
  incorrectas:
  - El árbol estandariza internamente cada atributo antes de cortar, y eso deshace el logaritmo; el kNN, en cambio, supone datos normales y tiene que reestimar sus coeficientes.
  - Son modelos distintos, y uno es más sensible que el otro a las transformaciones.
  - El árbol usa distancias, y el logaritmo las conserva. El kNN usa el orden, que cambia.
  - El kNN usa distancias, que cambian, y el árbol el orden, que se conserva. Estandarizar, en cambio, no afectaría a ninguno de los dos.
  - El kNN usa distancias y el log las cambia. El árbol solo usa el orden, que se conserva porque el logaritmo es lineal.
- correctas:
  - knn depende de las distancias que cambian con el log, el árbol corta por umbrales y el orden queda igual
  - El log es monótono así que el árbol arma las mismas particiones, pero en kNN cambian los vecinos más cercanos
  - creo que al knn le afecta la escala porque mide cercanía, y al árbol solo le importa quién es mayor que quién
  - ingreso > 100 es lo mismo que log ingreso > log 100 para el árbol; en knn los ricos quedan más juntos y cambian los vecinos
  - El logaritmo deforma las distancias. Por eso kNN elige otros vecinos. El árbol separa las mismas filas porque el ranking no se altera.
  parciales:
  - texto: el knn cambia porque se basa en distancias y el log las modifica
    ideas: [1]
  incorrectas:
  - El kNN usa el orden, que el logaritmo cambia, y el árbol usa distancias, que se conservan
  - El kNN usa distancias y cambian; el árbol no cambia porque estandariza internamente los atributos antes de cortar
  - kNN usa distancias y el árbol solo el orden, así que al árbol no lo afecta ninguna transformación, sea monótona o no
