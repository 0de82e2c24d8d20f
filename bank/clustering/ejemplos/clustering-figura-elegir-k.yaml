motivo:
- correctas:
  - codo en la inercia y máximo de silhouette
  - elbow y pico de silueta
  - la inercia se aplana, silhouette mas alta
  - silhouette máxima; la inercia deja de bajar fuerte
  - quiebre en uno, maximo en el otro
  - rodilla del WCSS, mejor silhouette score
  - el codo y el pico coinciden
  - En la inercia hay un codo en ese K, y la silhouette alcanza ahí su máximo.
  - la inercia baja mucho hasta ese k y despues casi nada, y la silhouette tiene el valor mas alto
  - La silhouette media tiene su pico justo donde la curva de inercia cambia de pendiente.
  - en el primero la curva se plancha a partir de ahi y en el segundo es el punto mas alto
  - No busqué la menor inercia sino el codo, y en el otro panel la mayor silhouette.
  - agregar mas clusters ya casi no reduce la inercia, y la silueta es la mas cercana a 1
  - La inercia cae abruptamente y luego se estabiliza; la silhouette sube hasta ese K y después baja.
  - creo q se ve el codito en inercia y ademas la silhouette da lo mas grande ahi
  - Rendimientos decrecientes en la suma de cuadrados desde ese valor, y coeficiente de silueta óptimo.
  - "izquierda: donde se dobla la curva de inercia. derecha: donde la silhouette llega al tope"
  - Ahí empieza la meseta de la inercia y está la cima de la silhouette.
  - metodo del codo en el de inercia y argmax en el de silhouette, dan el mismo k
  - En el panel de la inercia busqué el punto a partir del cual sumar un grupo mejora muy poco. En el de la silhouette, el valor más alto, que indica grupos compactos y separados. Los dos coinciden.
  - la inercia siempre baja asi que no miro el minimo sino donde frena la caida, y justo en ese k la silhouette hace una montañita y es la mayor de todas
  - "La silhouette se maximiza en ese número de clusters y empeora al seguir dividiendo. Además, la inercia muestra un quiebre claro: antes desciende con fuerza y después queda casi horizontal."
  - vi q en un grafico la linea viene en picada y de golpe se achata, ese es el codo, y en el otro el puntaje de silueta es el mejor en el mismo lugar
  - Hasta ese K cada centroide nuevo reduce mucho el error y después la ganancia es marginal. La silhouette promedio lo confirma, porque supera a la de cualquier otro K.
  - me fije en el punto de inflexion de la inercia, donde deja de valer la pena sumar grupos, y en que la silhouette ahi esta mas arriba que en el resto
  parciales:
  - texto: el codo de la inercia
    ideas: [1]
  - texto: La inercia baja mucho hasta ese K y luego se aplana.
    ideas: [1]
  - texto: vi el quiebre en la curva de inercia, el otro panel no lo entendi
    ideas: [1]
  - texto: desde ahi agregar grupos casi no reduce la inercia
    ideas: [1]
  - texto: la silhouette es máxima
    ideas: [2]
  - texto: En ese K la silhouette media alcanza su valor más alto.
    ideas: [2]
  - texto: mire el pico de la silueta nomas
    ideas: [2]
  - texto: la silhouette sube hasta ahi y despues cae
    ideas: [2]
  incorrectas:
  - texto: codo en la inercia y mínimo de silhouette
    error: leíste la silhouette al revés
  - texto: mínimo de la inercia y máximo de silhouette
    error: elegiste K por la menor inercia
  - texto: la inercia sube mucho hasta ese k y despues casi nada, y la silhouette tiene el valor mas alto
    error: leíste la inercia al revés
  - texto: No busqué el codo sino la menor inercia, y en el otro panel la mayor silhouette.
    error: elegiste K por la menor inercia
  - el codo en la silhouette y el pico en la inercia
  - texto: agregar mas clusters ya casi no reduce la inercia, y la silueta es la mas cercana a 0
    error: leíste la silhouette al revés
  - texto: Elegí el K en el que la inercia es la más baja de todo el gráfico, porque eso significa que los puntos están lo más cerca posible de sus centroides y el agrupamiento es el mejor.
    error: elegiste K por la menor inercia
  - texto: La silhouette mide cuánto se superponen los grupos, así que conviene que sea lo más baja posible; busqué su valle y comprobé que coincide con el codo de la inercia.
    error: leíste la silhouette al revés
  - texto: En ese K la inercia es máxima y la silhouette también, o sea que los grupos están bien separados.
    error: leíste la inercia al revés
  - texto: hay un codo y a partir de ahi la inercia empieza a crecer, la silhouette es maxima
    error: leíste la inercia al revés
  - Codo en la inercia y pico de la silhouette, que es el porcentaje de puntos bien clasificados.
  - el codo y el maximo de silueta, que siempre coinciden y dan el K verdadero
  - La inercia llega a cero en el codo y la silhouette es la más alta.
  - un panel es el error de train y el otro el de validacion, elegi el k donde se empiezan a separar porque a partir de ahi el modelo hace overfitting
  - la inercia es la suma de distancias al cuadrado al centroide
  - La silhouette va de -1 a 1 y no se puede calcular con un solo grupo.
  - los datos ya estaban escalados
  - mire los dos paneles y en ese k se ve que es el mejor
  - inercia silhouette curva pendiente extremo
  - Elegí la menor inercia.
  - Está el codo y la silhouette es mínima.
  - Porque los datos están escalados.
  - El codo de la silhouette y la inercia máxima.
  - La inercia es mínima y la silhouette es máxima.
  - El codo, y la silhouette es la más cercana a cero.
  - La inercia sube hasta el codo y la silhouette es máxima.
  - El codo en la silhouette y el pico de la inercia.
- correctas:
  - El codo en la inercia y el pico en la silhouette.
  - la inercia baja fuerte hasta ahi y despues se aplana, y la silueta tiene su maximo en ese mismo K
  - En uno, que agregar más grupos ya casi no reduce el error; en el otro, el valor más alto.
  - elbow + silhouette más alta
  - Coinciden el quiebre de la curva de inercia y el mejor coeficiente de silueta.
  - No busqué la inercia mínima sino dónde deja de caer rápido, y la silhouette ahí es la mayor.
  parciales:
  - texto: Ahí la silhouette es máxima.
    ideas: [2]
  incorrectas:
  - Ahí la inercia es mínima y la silhouette máxima.
  - es donde se cruzan las dos curvas
  - En los dos paneles se ve que ese es el mejor K.
  - Ahí está el codo de la inercia, y la silhouette es mínima.
  - Ahí está el codo de la silhouette, y la inercia es máxima.
- correctas:
  - Codo de inercia, pico de silhouette.
  - En ese K la inercia deja de bajar de forma marcada y la silhouette alcanza su máximo.
  - En un dibujo la curva venía cayendo fuerte y ahí se aplana; en el otro, ahí está el punto más alto.
  - En el de inercia busqué dónde se quiebra, porque el mínimo no sirve ya que siempre baja, y en el de silhouette el valor más alto. Por suerte coinciden, que no siempre pasa.
  - No miré la inercia mínima sino su codo, y el máximo de la silhouette.
  - Elbow en el SSE y argmax del silhouette score.
  - el codo en la inersia y la silueta mas alta
  parciales:
  - texto: Ahí está el codo de la inercia.
    ideas: [1]
  - texto: Miré la silhouette, que compara la cercanía al propio grupo con la del grupo vecino, y elegí el K donde llega a su valor más alto, porque ahí quedan mejor separados.
    ideas: [2]
  - texto: La silhouette es máxima ahí; del otro panel no me acuerdo qué se mira.
    ideas: [2]
  incorrectas:
  - Elegí el punto donde la inercia toca su mínimo y la silhouette también, porque las dos son medidas de error y conviene que sean bajas.
  - Los dos paneles sugieren el mismo K.
  - Ahí está el codo de la inercia y el máximo de la silhouette. Después de ese K la inercia vuelve a subir.
  - Ahí está el codo de la inercia, o sea su valor más bajo, y la silhouette es máxima.
- correctas:
  - el codo en la inercia y el pico de silhouette
  - La inercia deja de bajar fuerte ahí y la silueta tiene su valor más alto
  - creo que en uno la curva se aplana y en el otro está el máximo de silhouette
  - agregar otro grupo casi no reduce la inercia, y encima la silhouette empieza a caer después de su tope
  - En el de inercia busqué el quiebre. En el de silhouette el mayor valor. Coinciden.
  parciales:
  - texto: vi el codo en la curva de inercia
    ideas: [1]
  incorrectas:
  - Ahí la inercia llega a su mínimo y la silhouette es máxima
  - El codo de la inercia y la silhouette más baja, que indica grupos más compactos
