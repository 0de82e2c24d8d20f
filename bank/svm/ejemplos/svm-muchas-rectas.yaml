respuesta:
- correctas:
  - la de margen máximo; generaliza mejor
  - Mayor margen, más robustez al ruido.
  - maximiza el margen para no sobreajustar
  - "La franja más ancha: menos error en test."
  - max margin, anda mejor con datos nuevos
  - La más alejada de ambas clases; mejor generalización.
  - margen mas grande, menos varianza
  - Elige la recta de margen máximo, y se espera que generalice mejor a datos no vistos.
  - la q queda mas lejos de los puntos mas cercanos de cada clase, asi clasifica mejor casos nuevos
  - La que maximiza la distancia a los vectores de soporte, para tolerar pequeñas perturbaciones de los datos.
  - agarra la que deja la calle mas ancha entre las clases xq es menos probable errarle a un punto nuevo
  - "No cualquiera: el hiperplano de mayor margen, que reduce el riesgo de overfitting."
  - la de menor norma de w, o sea mayor 2/||w||, para que prediga bien fuera de la muestra
  - Para generalizar mejor, se queda con la que deja el mayor espacio libre a ambos lados.
  - creo que la de mayor margen, asi si los puntos se mueven un poco no cambian de lado
  - La que maximiza la distancia mínima a los datos; se gana estabilidad frente a otra muestra.
  - siempre la que deja mas colchon con las dos clases, buscando acertar mas en validacion
  - Escoge el separador con el margen más amplio, que además suele ser más confiable con observaciones futuras.
  - la del margen maximo, se espera menor error de generalizacion
  - Todas empatan en error de entrenamiento, así que elige la que deja la banda vacía más ancha alrededor de la frontera. Un dato nuevo tiene que desviarse más para caer del lado equivocado.
  - se queda con la que pasa bien por el medio, lo mas lejos posible de los puntos del borde de cada grupo, y con eso gana que cuando vengan datos que no vio le erre menos
  - La SVM de margen duro busca el hiperplano cuya separación respecto de los ejemplos más próximos es la mayor posible, con la expectativa de un mejor desempeño sobre el conjunto de prueba.
  - una recta pegada a los datos falla con cualquier ruidito, por eso elige la que tiene mas aire para los dos lados, el margen mas grande, que aguanta mejor esas variaciones
  - Lo que se espera ganar es capacidad de generalización y menor sensibilidad al ruido, y para eso selecciona, entre todas las rectas que separan, la única que maximiza el margen.
  - elige la de maximo margen, definida por los support vectors, la idea es tener una zona de seguridad para que los ejemplos de test parecidos a los de train queden bien clasificados
  parciales:
  - texto: la de margen maximo
    ideas: [1]
  - texto: Elige la que queda más lejos de los puntos más cercanos de cada clase.
    ideas: [1]
  - texto: la que deja la franja mas ancha entre las dos clases, no se bien para que
    ideas: [1]
  - texto: Se queda con el hiperplano que maximiza la distancia a los vectores de soporte, que son los puntos que tocan el borde del margen, cuyo ancho es 2/‖w‖.
    ideas: [1]
  - texto: se espera que generalice mejor
    ideas: [2]
  - texto: No recuerdo cuál elige, pero busca equivocarse menos con datos nuevos.
    ideas: [2]
  - texto: elige una en particular para ser mas robusta al ruido y no sobreajustar
    ideas: [2]
  - texto: Lo que se espera ganar con la elección es un mejor desempeño sobre observaciones que no estuvieron en el entrenamiento, ya que en este todas las rectas empatan.
    ideas: [2]
  incorrectas:
  - texto: la de margen mínimo; generaliza mejor
    error: invertiste el criterio del margen
  - texto: Elige la recta de margen más angosto, y se espera que generalice mejor a datos no vistos.
    error: invertiste el criterio del margen
  - texto: la q queda mas cerca de los puntos mas cercanos de cada clase, asi clasifica mejor casos nuevos
    error: invertiste el criterio del margen
  - margen mas grande, mas varianza
  - texto: la de mayor norma de w, o sea menor margen, para que prediga bien fuera de la muestra
    error: invertiste el criterio del margen
  - texto: La que maximiza la distancia a los centroides de las clases, para tolerar pequeñas perturbaciones de los datos.
    error: creíste que la SVM mira los centros de las clases
  - Elige la de margen máximo, y así consigue menos error de entrenamiento que las otras rectas.
  - la de mayor margen xq generaliza mejor, de hecho garantiza error cero con cualquier dato nuevo
  - Maximiza el margen para generalizar mejor, y además deja que algunos puntos lo violen pagando una holgura.
  - generaliza mejor con la de margen maximo, que la definen los puntos mas alejados de la frontera
  - texto: Calcula el promedio de cada clase y traza la recta que pasa justo por el medio de los dos centros, porque así tiene en cuenta todos los puntos y generaliza mejor a datos nuevos.
    error: creíste que la SVM mira los centros de las clases
  - elige la que minimiza la suma de las distancias al cuadrado a todos los puntos, como en regresion, y con eso se gana que la recta quede bien ajustada a los datos
  - Como todas separan sin error, se queda con la primera que encuentra durante el entrenamiento; el resultado depende de la inicialización y lo que se gana es tiempo de cómputo.
  - la que toca mas vectores de soporte
  - El margen duro solo tiene solución si las clases son linealmente separables.
  - antes de usar una svm hay que escalar los atributos xq trabaja con distancias
  - Con un kernel se pueden obtener fronteras que no son rectas.
  - elige la mejor de todas las rectas que separan sin error las dos clases
  - recta margen soporte clases hiperplano
  - La de margen mínimo, que generaliza mejor.
  - La que pasa entre las medias de las clases, porque es más rápida.
- correctas:
  - la de mayor margen, para generalizar mejor
  - La que deja la calle más ancha entre las clases. Es más robusta al ruido.
  - maximiza la distancia a los vectores de soporte -> menos error en test
  - La que pasa justo por el medio, lo más lejos posible de los dos grupos, así si un punto nuevo cae un poco corrido igual queda del lado correcto.
  - max margin, menos riesgo de sobreajuste
  - La de menor ‖w‖ con todos los puntos fuera del margen; se espera que clasifique mejor casos no vistos.
  parciales:
  - texto: Elige la de margen máximo.
    ideas: [1]
  incorrectas:
  - La de menor error de entrenamiento, para acertar más.
  - la optima, asi anda mejor
  - La que está más lejos de los centroides de las dos clases, con lo que se vuelve inmune a los outliers.
  - Elige la de margen mínimo, la más cercana a los puntos. Así generaliza mejor.
  - Elige la de margen máximo. Así baja el error de entrenamiento respecto de las otras.
- correctas:
  - Máximo margen; mejor generalización.
  - El hiperplano que maximiza la distancia a las observaciones más cercanas, del que se espera menor error de generalización.
  - La que pasa por el medio de la calle más ancha, así un caso nuevo un poco corrido sigue cayendo del lado correcto.
  - Elige la que deja más espacio hasta los puntos más cercanos de cada clase, con la idea de que aguante mejor el ruido en datos nuevos. Esos puntos son los vectores de soporte.
  - "No cualquiera: la de mayor margen, para equivocarse menos con datos nuevos."
  - La de max margin (2/‖w‖), para bajar el test error.
  - la de mayor margen, generalisa mejor
  parciales:
  - texto: Elige la recta de margen máximo, es decir la que hace lo más grande posible la distancia a los puntos más cercanos de las dos clases, que son los vectores de soporte.
    ideas: [1]
  - texto: Se espera que generalice mejor a datos nuevos.
    ideas: [2]
  - texto: La de margen máximo; no me acuerdo qué se gana.
    ideas: [1]
  incorrectas:
  - Elige la que pasa por los centroides de las dos clases, porque así minimiza el error cuadrático y gana accuracy de entrenamiento respecto de las otras.
  - Elige la óptima, resolviendo un problema de optimización.
  - Elige la más cercana a los puntos más alejados. Así generaliza mejor.
  - La de margen máximo, que generaliza mejor. Además el margen duro es insensible a los atípicos.
  - Elige la de margen mínimo, la más alejada de los puntos más cercanos. Así generaliza mejor.
- correctas:
  - la que maximiza el margen, para generalizar mejor
  - La más lejana a los puntos más cercanos de ambas clases, es más robusta al ruido
  - creo que la de mayor margen, así se equivoca menos con datos nuevos
  - La que deja la calle más ancha, entonces si un punto se corre un poco sigue bien clasificado
  - Elige el hiperplano con más distancia a los vectores de soporte. Se espera menos sobreajuste.
  parciales:
  - texto: la de máximo margen
    ideas: [1]
  incorrectas:
  - Elige la de margen mínimo, la más pegada a los puntos. Así generaliza mejor.
  - La de margen máximo, así que baja el error de entrenamiento respecto de las otras.
  - La más alejada de las medias de las clases, para generalizar mejor.
