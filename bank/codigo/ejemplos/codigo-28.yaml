diagnostico:
- correctas:
  - elige K por la menor inercia
  - minimiza la inercia para elegir k
  - la inercia sola no sirve para decidir K
  - min por inertia_ es mal criterio
  - se queda con el k de menor SSE
  - usa inercia mínima en vez de codo
  - Selecciona la cantidad de clusters tomando la inercia más baja, que siempre favorece al K mayor.
  - el error es comparar distintos k por inercia xq baja sola al agregar grupos
  - Decide el número de grupos con la suma de distancias al cuadrado, sin penalizar la cantidad.
  - calcula la silhouette pero elige con la inercia mas chica
  - El escalado está bien; lo que falla es tomar como mejor el ajuste de mínima inercia.
  - agarra el modelo con menor wcss como si fuera el k optimo
  - Usa la propia función objetivo de k-medias para escoger cuántos centroides poner.
  - busca el minimo de la curva de inercia y no el quiebre
  - El criterio de selección de K es la menor varianza intra cluster, que es monótona.
  - define cuantos grupos hay viendo cual deja los puntos mas pegados a su centro
  - Prueba varios valores de K y conserva el que tiene la inercia más pequeña. Ese criterio no permite comparar particiones con distinta cantidad de grupos, porque mejora con cada centroide extra.
  - creo que esta mal la linea del min, la inercia te sirve para comparar corridas con el mismo k pero aca la usa para elegir el k
  - "Hay un solo error: trata a K como un hiperparámetro que se optimiza minimizando la inercia. Además le sale justo el tope del rango, que es la señal típica."
  - se fija cual de todos los kmeans tiene menos error interno y dice que ese es el numero real de clusters, cuando tendria que mirar silhouette o el codo
  - La mejor inercia alcanzable baja siempre al subir K, y llega a cero con un grupo por punto.
  incorrectas:
  - texto: elige K por la mayor inercia
    error: leíste al revés el criterio
  - texto: Se queda con el ajuste de inercia máxima, cuando debería tomar la mínima.
    error: leíste al revés el criterio
  - está bien
  - no hay error, menor inercia es mejor
  - elige k por la menor silhouette
  - usa el codo en vez de la inercia mínima
  - calcula la inercia pero elige con la silhouette mas alta
  - Selecciona por la inercia más baja, que siempre favorece al K menor.
  - elige por menor inercia y ademas no estandariza
  - Minimiza la inercia para elegir K, cuando habría que maximizarla.
  - La inercia mínima es buen criterio, pero probó pocos valores de K.
  - usa la inercia para elegir k y la calcula con las etiquetas verdaderas
  - falta escalar los atributos
  - k-medias no sirve para grupos con forma de anillo
  - no separa train y test
  - El problema es que usa pocas inicializaciones, así que k-medias cae en mínimos locales. Con un n_init mayor, el mismo criterio habría encontrado la cantidad verdadera de grupos.
  - el rango arranca en dos y se saltea k igual a uno, que es el que podria tener la inercia mas baja de todos, por eso elige mal
  - Hay fuga de datos porque el StandardScaler se ajusta con todas las filas antes de agrupar, y eso hace que la inercia salga demasiado optimista.
  - La inercia es la suma de distancias al cuadrado al centroide.
  - kmeans necesita que le des el k
  - elige mal el k
  - inercia, silhouette, codo, clusters
  - Falta escalar.
  - Elige K por silhouette.
  - Son pocas inicializaciones.
  - Elige la mayor inercia.
  - mpts es el mínimo de vecinos para que un punto sea núcleo; la cantidad de grupos sale de los datos.
- correctas:
  - Elige K minimizando la inercia.
  - Se selecciona el número de grupos por la inercia mínima, que decrece con K.
  - Se queda con la cantidad de grupos que deja los puntos más pegados a su centro, y eso siempre da la más grande.
  - El escalado y los reinicios están bien, lo que falla es tomar el mínimo de la inercia para decidir K; en el extremo, con un grupo por cliente daría cero.
  - "No es problema de escala: la inercia más baja no sirve como criterio para K."
  - argmin de inertia_ para elegir k.
  - elije el k d menor inersia
  incorrectas:
  - El error es estandarizar antes de k-medias, porque borra la separación natural entre grupos y hace aparecer otros falsos.
  - Eligió demasiados grupos.
  - Elige K por la menor inercia. Debería tomar el de mayor inercia.
  - Elige K por la menor inercia, que es la distancia entre los centroides.
- correctas:
  - elige K minimizando inercia
  - Usa la inercia sola como criterio para la cantidad de clusters.
  - el min por inertia_ no sirve para comparar distintos k
  - Se queda con el de menor suma de cuadrados intra-cluster, que siempre es el K más alto.
  - "Criterio de selección mal: WCSS mínima en vez de codo o silhouette."
  - Decide el número de grupos con una medida que mejora sola al agregar grupos.
  - Toma el mínimo de la curva de inercia cuando había que buscar el quiebre.
  incorrectas:
  - Falta estandarizar antes de k-medias.
  - Está bien, la inercia es lo que k-means minimiza.
  - probo pocos k, tendria que llegar a 20
- correctas:
  - elige el K con la inercia mínima
  - Usa la inercia sola para decidir K y esa siempre baja
  - creo que está mal el criterio, min de inertia no sirve para comparar distintos K
  - se queda con la menor inercia, entonces siempre va a dar el último K
  - El escalado está bien. El error es minimizar la inercia para sacar el número de clusters.
  incorrectas:
  - prueba pocos valores de K
  - Elige K por la menor inercia, cuando debería ser la mayor
  - Elige por la menor inercia, que es el objetivo de k-medias, así que está bien
impacto:
- correctas:
  - inercia siempre baja; gana el K máximo
  - "más grupos, menos inercia: no vale"
  - la inercia decrece con k, conclusión falsa
  - baja al sumar centroides, elige el tope
  - inercia monótona, no revela los grupos reales
  - La inercia disminuye al aumentar K, así que sale el mayor valor probado, sin importar los datos.
  - no vale xq con mas clusters cada punto queda mas cerca de su centro y la inercia cae sola
  - Agregar un grupo reduce la suma de cuadrados; el K elegido es solo el límite del rango.
  - si probaba hasta 50 daba 50, porque la inercia no para de bajar
  - "La conclusión no se sostiene: el criterio mejora con cada cluster extra y termina partiendo grupos verdaderos."
  - con k igual a n la inercia llega a cero, o sea que minimizarla no dice cuantos grupos hay
  - Como el error intra cluster se achica con K, el resultado es un artefacto y sobreestima la cantidad de grupos.
  - siempre va a ganar el ultimo k ya que la curva es decreciente, lo que concluye esta mal
  - "Ser objetivo no lo hace correcto: la inercia cae aunque se divida un grupo real, y elige de más."
  - el sse va bajando a medida que sube k entonces ese numero de grupos no significa nada
  - Por dentro, cada centroide nuevo acorta las distancias de algunos puntos, por lo que la mejor inercia baja con K. El mínimo queda en el extremo de la búsqueda y la conclusión no vale.
  - lo que pasa es que cuantos mas grupitos armas mas compactos quedan y menor es la inercia, asi que elige el mas grande de la lista aunque en realidad haya tres o cuatro
  - "El K elegido coincide con el mayor probado, y no por casualidad: la inercia se reduce al subir K. Además la silhouette es mediocre. No descubrió la cantidad verdadera."
  - creo que es invalida, es como mirar el error de train, al darle mas centros siempre mejora y entonces fragmenta los clusters naturales
  - La respuesta la fija el rango y no la estructura, porque a mayor K, menor inercia.
  - inercia cae con K, no vale
  - siempre baja, elige el k más grande
  parciales:
  - texto: la inercia baja al subir K
    ideas: [1]
  - texto: Con más centroides los puntos quedan más cerca del suyo y la suma de cuadrados disminuye.
    ideas: [1]
  - texto: la curva de inercia es decreciente, llega a cero con un grupo por punto
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: Gana el K más grande que se pruebe, así que no dice cuántos grupos hay.
    ideas: [2]
  - texto: es falso, ese no es el numero real de clusters
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale, el criterio es objetivo
    error: diste por buena la conclusión
  - texto: La inercia baja al subir K, así que el mayor es el mejor y esos son los grupos que hay de verdad.
    error: diste por buena la conclusión
  - inercia siempre sube; gana el K máximo
  - "más grupos, más inercia: no vale"
  - La inercia disminuye al aumentar K, así que sale el menor valor probado.
  - la silhouette siempre sube con k y por eso gana el ultimo, no vale
  - La inercia baja con K y no vale, porque en realidad hay todavía más grupos que los elegidos.
  - gana el tope porque la inercia cae, pero con un rango mas largo encontraria el k verdadero
  - "No se sostiene: la inercia decrece con K hasta volverse negativa."
  - el atributo de escala grande domina las distancias, no vale
  - K-medias corta los anillos con una recta y mezcla las clases.
  - "La inercia tiene forma de U: baja hasta la cantidad verdadera de grupos y después vuelve a subir. Al tomar el mínimo se encuentra ese punto, por lo que el resultado es confiable."
  - como los centroides arrancan al azar el k que gana es cualquiera, cada vez que lo corras con otra semilla te va a dar uno totalmente distinto y por eso no sirve
  - La silhouette va de -1 a 1.
  - kmeans alterna entre asignar puntos y recalcular centros
  - el k afecta a la inercia
  - La inercia solo baja mientras se separan grupos reales, así que el K elegido es el verdadero.
  - no vale porque la inercia crece con cada cluster que agregas y termina eligiendo muy pocos grupos
  - La conclusión es falsa porque la inercia se midió sin escalar y depende de un solo atributo.
  - como la inercia quedo muy chica los grupos son compactos y se puede confiar en esa cantidad
  - La inercia sube con K.
  - Elige muy pocos grupos.
  - La inercia baja al bajar K, elige el máximo.
- correctas:
  - Inercia siempre baja; conclusión inválida.
  - La inercia decrece al aumentar K, de modo que gana el máximo probado y no indica cuántos grupos hay.
  - Con más centros todos quedan más cerca de alguno, así que siempre gana el número más alto. No dice nada de cuántos hay.
  - Cada centroide extra achica las distancias, entonces elige el tope del rango, y si probaba hasta veinte daba veinte. La conclusión es falsa, de hecho los datos se generaron con tres.
  - "No descubre los grupos reales: el criterio premia siempre al K mayor."
  - El SSE cae con k, gana k_max; la conclusión no es válida.
  - la inersia baja cn k y gana el mas grande, no sirve la conclusion
  parciales:
  - texto: Al sumar centroides cada punto tiene uno más cerca y los grupos naturales se van partiendo en pedazos, con lo que la inercia sigue cayendo a lo largo de todo el rango probado.
    ideas: [1]
  - texto: La inercia baja al subir K; de la conclusión no me acuerdo.
    ideas: [1]
  incorrectas:
  - La inercia alcanza su mínimo en el número real de grupos y después sube, así que la conclusión es correcta.
  - La inercia es la suma de distancias al cuadrado a los centroides.
  - "La mejor inercia sube al subir K. La conclusión no vale: gana el K más chico que se pruebe."
  - La inercia baja con K y la conclusión no vale. La silhouette también crece siempre con K.
  - La inercia baja al subir K, o sea que los grupos quedan más dispersos, y la conclusión no vale.
- correctas:
  - la inercia baja con K, gana el máximo; no vale
  - Con más centroides cada punto tiene uno más cerca, así que sale el tope del rango. No dice nada de los grupos reales, que son 3.
  - si probaba hasta 50 le daba 50, pq la inercia decrece con k. conclusion falsa
  - En el extremo K = n la inercia es cero. El criterio parte grupos verdaderos en pedazos y no descubre cuántos hay.
  - La función es decreciente en K, el resultado estaba cantado. No se sostiene.
  - Más clusters achican las distancias internas haya o no estructura, entonces el 10 es un artefacto.
  parciales:
  - texto: La conclusión no vale, no hay 10 grupos.
    ideas: [2]
  - texto: La inercia va bajando a medida que crece K.
    ideas: [1]
  incorrectas:
  - Menor inercia significa grupos más compactos, así que hay 10 y vale.
  - "La inercia sube al subir K. La conclusión no vale: gana el K más chico que se pruebe."
  - La inercia baja al subir K hasta el número real de grupos y después sube, por eso la conclusión vale.
- correctas:
  - la inercia siempre baja con más clusters, gana el K máximo y la conclusión no vale
  - Más centroides dejan los puntos más cerca, así que ese K no dice cuántos grupos hay
  - creo que elige el tope del rango sí o sí, no es el número real
  - si probaba hasta 50 elegía 50, o sea la conclusión es falsa
  - El criterio premia partir de más. Divide los grupos reales en pedazos. No se puede concluir eso.
  parciales:
  - texto: la inercia baja siempre que sube K
    ideas: [1]
  incorrectas:
  - La inercia sube al subir K, y la conclusión no vale
  - La inercia baja con K, así que hay que probar K más grandes para hallar el verdadero
  - K-medias cayó en un mínimo local por la inicialización, por eso no vale
correccion:
- correctas:
  - usar silhouette
  - método del codo
  - elegir el K de mayor silhouette
  - "max(ajustes, key=lambda m: silhouette_score(Z, m.labels_))"
  - elbow o silueta
  - maximizar el coeficiente de silueta
  - graficar inercia vs k y buscar el quiebre
  - Calcular la silhouette media para cada K y quedarse con la más alta.
  - miraria donde la inercia deja de bajar fuerte y tomo ese k
  - Reemplazar el mínimo de inercia por el codo de la curva, y confirmarlo con la silhouette.
  - no la menor inercia sino el mejor silhouette score
  - Usar un criterio que no premie agregar grupos, como la silueta o el gap statistic.
  - cambiar el min por un max con silhouette_score como key
  - Elegiría K por la rodilla del gráfico, donde sumar otro cluster ya casi no mejora.
  - comparar los k con una medida de cohesion y separacion, tipo silhouete
  - Decidir con codo o silhouette y presentarlo como heurística, no como la verdad.
  - Dejaría los mismos ajustes, pero para cada uno calcularía la silhouette sobre los datos estandarizados y elegiría el máximo. Además revisaría que los grupos tengan sentido para el negocio.
  - yo haria el grafico de la inercia para todos los k y me quedo con el punto donde la curva se aplana, no con el ultimo que siempre es el mas bajo
  - Ampliar el rango no arregla nada. Hay que cambiar el criterio por uno que tenga en cuenta también la distancia entre grupos, por ejemplo la silueta promedio.
  - creo que ya que importa silhouette_score lo podria usar para elegir y no solo para imprimir, gana el k que de mas cerca de uno
  - regla del codo
  - K por silueta máxima
  - "mejor = max(ajustes, key=lambda m: silhouette_score(Z, m.labels_))"
  - "mejor = max(modelos, key=lambda m: silhouette_score(Z, m.labels_))"
  - "mejor = max(corridas, key=lambda m: silhouette_score(Z, m.labels_))"
  incorrectas:
  - texto: elegir el K de menor silhouette
    error: minimizaste la silhouette
  - texto: "min(ajustes, key=lambda m: silhouette_score(Z, m.labels_))"
    error: minimizaste la silhouette
  - texto: probar más valores de K y tomar la menor inercia
    error: seguiste eligiendo por inercia
  - texto: Cambiar min por max y quedarse con la inercia más alta.
    error: seguiste eligiendo por inercia
  - no hace falta
  - minimizar el coeficiente de silueta
  - miraria donde la inercia empieza a subir y tomo ese k
  - no la silhouette sino la menor inercia
  - Calcular la silhouette para cada K y quedarse con la más cercana a cero.
  - Usar el codo, o sea el K donde la inercia es mínima.
  - usar silhouette, que es mejor cuanto mas negativa
  - Mirar la silueta, pero decidir igual por la inercia más baja.
  - estandarizar antes de agrupar
  - subir n_init
  - elegir k por accuracy con validacion cruzada
  - Separaría un conjunto de test y elegiría el K con menor inercia en esas filas, porque sobre datos nuevos la inercia ya no baja al agregar centroides.
  - yo dividiria la inercia por la cantidad de filas para que quede normalizada y ahi si tomo el minimo, que va a dar el numero real de grupos
  - Conviene inicializar con k-means++ y aumentar las iteraciones, para que cada ajuste converja y la inercia mínima señale el K correcto.
  - La inercia baja al subir K.
  - k es un hiperparametro de kmeans
  - elegir mejor el k
  - Aplicar PCA antes de k-medias.
  - Seguiría tomando la menor inercia, pero promediada sobre varias semillas para que sea estable.
  - elegir el k que deje todos los grupos con la misma cantidad de puntos
  - Agregar grupos hasta que la inercia llegue a cero y quedarse con ese K.
  - usar el rand ajustado contra las clases verdaderas, que aca vienen con los datos
  - Probar más valores de K.
  - Elegir la mayor inercia.
  - Elegir la menor silhouette.
  - "min(ajustes, key=lambda m: m.inertia_)"
  - "max(ajustes, key=lambda m: m.inertia_)"
  - "mejor = min(ajustes, key=lambda m: m.inertia_)"
  - "mejor = min(modelos, key=lambda m: m.inertia_)"
  - "mejor = min(corridas, key=lambda m: m.inertia_)"
- correctas:
  - Usar el codo o silhouette.
  - Elegir el K que maximice el coeficiente de silhouette.
  - Dibujar la curva y quedarme donde sumar otro grupo ya casi no mejora.
  - Calcularía la silhouette de cada ajuste y tomaría la más alta, y lo contrastaría con el codo; acá deberían salir tres.
  - No el mínimo de la inercia sino su codo.
  - elejir k x la silueta mas alta
  incorrectas:
  - Ampliaría el rango hasta cincuenta grupos, para que la inercia pueda llegar a su verdadero mínimo.
  - Elegiría K de otra manera.
  - "Elegir K por la mayor inercia: max(ajustes, key=lambda m: m.inertia_)."
  - Elegir K por la mayor silhouette. Eso garantiza los grupos verdaderos, tengan la forma que tengan.
  - Elegir K por la menor silhouette o por el codo.
- correctas:
  - Graficar inercia contra K y buscar el codo.
  - Me quedaría con el K de silueta más alta.
  - elegir donde la inercia deja de bajar fuerte, y confirmarlo con la silueta
  - Gap statistic o silhouette, que no premian tener más grupos.
  incorrectas:
  - Estandarizar los datos.
  - ampliar el rango a range(2, 30)
  - "Elegir K por la menor silhouette: min(ajustes, key=lambda m: silhouette_score(Z, m.labels_))."
- correctas:
  - usar el método del codo
  - Quedarme con el K de mayor silhouette
  - creo que elegiría con silueta o mirando el codo
  - grafico la inercia y tomo donde deja de caer fuerte, acá daría 3
  - Cambio el criterio. Calculo silhouette para cada K y tomo el máximo.
  incorrectas:
  - ampliar el rango de K
  - Elegir K por la menor silhouette
  - Elegir K por la menor inercia en validación cruzada
