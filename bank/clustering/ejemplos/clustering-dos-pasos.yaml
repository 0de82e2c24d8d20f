respuesta:
- correctas:
  - cada punto al centro mas proximo, despues promediar
  - asignacion por minima distancia, actualizacion con la media
  - assign al nearest centroid, update al mean
  - c_i = argmin ||x_i - mu_k||, mu_k = promedio del cluster
  - promediar cada grupo y reasignar por cercanía
  - puntos al centroide mas cerca, centroide al baricentro
  - Primero asigna cada observación al centroide más cercano y luego recalcula cada centroide como la media de sus puntos.
  - asigna cada dato al cluster con el centroide mas cercano y actualiza los centroides con el promedio del cluster
  - Se calcula la media de cada grupo, que pasa a ser su centro, y se reasignan los puntos al centro más próximo.
  - cada puntito elige el centro que le queda mas a mano y despues el centro se corre al medio de los suyos
  - Etiquetar cada instancia según el centroide a menor distancia euclídea; reubicar el centroide en el centro de masa del grupo.
  - mide la distancia de cada muestra a los k centros, se queda con la menor, y dsp mueve los centros al promedio de cada grupo
  - "No fusiona nada: reparte los puntos por cercanía a los centroides y vuelve a calcular las medias."
  - agrupa los puntos con su centroide mas cercano y saca el nuevo centroide promediando las coordenadas
  - Con los centroides fijos, cada punto va al más cercano; con los grupos fijos, cada centroide va a su media.
  - "paso E: cada fila al prototipo menos distante. paso M: el prototipo es el promedio de sus filas"
  - Arma los clusters por proximidad al centroide y desplaza cada centroide al punto medio de su cluster.
  - basicamente agarra cada punto, se fija cual de los K centroides tiene mas cerca y lo mete ahi, despues para cada grupo hace el promedio y ese es el centroide nuevo, y asi hasta q no cambia nada
  - En el paso de asignación, cada observación se asocia al centroide más próximo. En el de actualización, cada centroide se reemplaza por la media de las observaciones que recibió. Además, la inercia nunca sube en el proceso.
  - "creo que era asi: a cada dato le pones el color del centro mas cercano y despues llevas cada centro al centro de gravedad de los de su color, siempre alternando"
  - Recomputa los centros como el promedio de los elementos de cada conjunto y, como al moverse algunos elementos quedan más cerca de otro, los cambia al más cercano. Termina cuando nadie cambia de grupo.
  - "es como poner antenas: cada casa se conecta a la antena mas cercana y luego cada antena se muda a la posicion promedio de sus casas, se repite hasta converger"
  - Todos los puntos, incluso los outliers, se adjudican al centroide del que están a menor distancia, y después se ajusta la posición de cada centroide para que sea la media de los que tiene asignados.
  parciales:
  - texto: asigna cada punto al centroide más cercano
    ideas: [1]
  - texto: calcula las distancias a los centros y manda cada dato al mas proximo, el otro paso no me acuerdo
    ideas: [1]
  - texto: Cada observación se suma al cluster cuyo centroide tiene a menor distancia, y eso se repite hasta converger.
    ideas: [1]
  - texto: reparte los puntos por cercania al centro
    ideas: [1]
  - texto: recalcula los centroides como la media
    ideas: [2]
  - texto: Mueve cada centro al promedio de los puntos de su grupo, hasta que ya no se mueven.
    ideas: [2]
  - texto: uno es actualizar el centroide con el baricentro del cluster, el otro no se
    ideas: [2]
  - texto: saca el promedio de cada grupo y lo usa de centro nuevo
    ideas: [2]
  incorrectas:
  - texto: asignar al centroide más lejano y recalcular centroides
    error: erraste uno de los pasos
  - texto: Asigna cada observación al centroide más cercano y recalcula cada centroide como la media de todos los puntos del dataset.
    error: erraste uno de los pasos
  - texto: cada punto va con un centroide al azar y dsp se recalculan los centroides
    error: erraste uno de los pasos
  - texto: cada punto al centro mas proximo, despues mediana
    error: erraste uno de los pasos
  - texto: Asigna cada punto al centroide más cercano y mueve el centroide al punto más alejado del grupo.
    error: erraste uno de los pasos
  - texto: a cada centroide le asigna solo su punto mas cercano y lo mueve a ese punto
    error: erraste uno de los pasos
  - texto: une los dos grupos más cercanos y recalcula distancias
    error: confundiste k-medias con otro método
  - texto: Para cada punto busca sus K vecinos más cercanos y le asigna el grupo que gana la votación; después actualiza las etiquetas y repite el procedimiento hasta que ningún punto cambia de grupo.
    error: confundiste k-medias con otro método
  - texto: cuenta los vecinos en un radio epsilon y expande el cluster desde los nucleos
    error: confundiste k-medias con otro método
  - asigna al centroide mas cercano, recalcula las medias y ademas descarta los outliers como ruido
  - Aumenta K en uno, asigna cada punto al centro más próximo y promedia cada grupo.
  - cada dato va al centro mas cercano y el centro a la media, con eso siempre llega al optimo global
  - texto: primero manda cada punto al centroide que tiene mas cerca y despues vuelve a sortear los centroides al azar, asi va probando posiciones hasta que encuentra una donde no cambia nada
    error: erraste uno de los pasos
  - Compara la predicción con la etiqueta real de cada punto y corrige los centroides por descenso de gradiente, de modo que en cada iteración baja el error de clasificación hasta converger.
  - minimiza la inercia y converge a un mínimo local
  - Elegir K con el codo e inicializar los centroides con k-means++.
  - hay q escalar antes porque usa distancias
  - en un paso quedan quietos los centroides y en el otro los grupos
  - centroides puntos media distancia iterar
  - Fusiona los dos grupos más cercanos y recalcula las distancias.
  - Asigna cada punto al centroide más lejano y mueve el centroide a la media.
- correctas:
  - Asignar cada punto a su centroide más próximo y recalcular los centroides como promedio.
  - 1) cada dato va al centro q tiene mas cerca 2) el centro pasa a ser la media de sus datos
  - Asignación por mínima distancia y actualización de μ_k al promedio del cluster.
  - Reparte los puntos según qué centro les queda más cerca, y después corre cada centro al baricentro de los que le tocaron.
  - nearest centroid, y despues mean de cada cluster
  - Con los centros fijos etiqueta por cercanía; con las etiquetas fijas promedia para sacar centros nuevos.
  incorrectas:
  - Une los dos grupos más cercanos y recalcula las distancias.
  - calcula la inercia y aumenta K
  - Busca los K vecinos de cada punto y vota.
  - Asigna cada punto al centroide más cercano y mueve cada centroide a la media de todos los datos.
  - Asigna cada punto al centroide más cercano y mueve cada punto a la media de su grupo.
- correctas:
  - Asignar al más cercano, recalcular medias.
  - Asignación de cada observación al centroide más próximo y actualización de cada centroide como promedio de sus puntos.
  - Cada punto se va con el centro que tiene más cerca, y cada centro se corre al medio de los suyos.
  - Primero mirás para cada punto qué centroide le queda más cerca y lo ponés en ese grupo, y después recalculás cada centroide promediando su grupo. La inercia nunca sube, aunque podés caer en un mínimo local.
  - "No vuelve a sortear: asigna cada punto al centroide más cercano y recalcula los centroides como medias."
  - "Assign: c_i = argmin ‖x_i − μ_k‖. Update: μ_k = mean del cluster."
  - asigna al centriode mas cercano y dsp recalcula con el promedio
  parciales:
  - texto: Calcula la distancia de cada punto a los K centroides y lo asigna al que le quede más cerca, de manera que todos los puntos terminan en exactamente un grupo.
    ideas: [1]
  - texto: Recalcula cada centroide como la media de su grupo.
    ideas: [2]
  - texto: Asigna cada punto al centroide más cercano, y el otro paso no me lo acuerdo.
    ideas: [1]
  incorrectas:
  - En cada vuelta fusiona los dos grupos más parecidos y después divide el que tenga más varianza, hasta que la cantidad de grupos se estabiliza en el K óptimo.
  - Va mejorando los grupos hasta que converge.
  - Asigna cada centroide al punto más cercano y mueve cada punto a la media de su grupo.
  - Asigna al centroide más cercano y recalcula las medias. Así llega siempre al óptimo global.
  - Asigna cada punto al centroide más cercano y mueve cada centroide a la mediana de su grupo.
- correctas:
  - asignar los puntos al centro más cercano y recalcular los centros como el promedio
  - cada dato va al cluster con centroide más próximo, después se actualiza el centroide con la media
  - creo que agrupa por cercanía al centroide y luego lo recalcula con los puntos que le tocaron
  - "Cada punto elige el centro que tiene más cerca y el centro se corre al promedio: con 2 y 4 va a 3"
  - Primero mide distancias y pone cada punto con su centroide más cercano. Después promedia cada grupo. Ese es el nuevo centroide.
  parciales:
  - texto: asigna cada punto al centroide que tenga más cerca
    ideas: [1]
  incorrectas:
  - Asigna cada punto al centroide más cercano y fusiona los dos grupos más próximos.
