respuesta:
- correctas:
  - menor aumento de varianza; grupos compactos y parejos
  - minimo ΔSSE, clusters esfericos de tamaño similar
  - el que menos sube la inercia, grupos redondos
  - compactos y balanceados; minimiza la varianza intra cluster
  - Menor incremento del WCSS. Clusters globulares, equilibrados.
  - los q menos dispersion agregan, salen bolitas parejas
  - mínima varianza interna, grupos compactos
  - Fusiona los dos grupos cuya unión menos aumenta la varianza interna, y tiende a formar grupos compactos de tamaño similar.
  - une el par que menos incrementa la suma de cuadrados dentro de los clusters, da clusters esfericos y parejos
  - Arma grupos redondeados y equilibrados, porque junta los que menos hacen crecer la inercia total.
  - junta los dos q al unirse quedan lo menos desparramados respecto de antes, y salen grupos apretados de tamaño parecido
  - No mira el par más cercano sino el menor aumento de varianza; da grupos compactos, no cadenas.
  - elige el merge con menor aumento del error cuadratico y forma blobs tipo kmeans
  - El par con menor pérdida de homogeneidad, medida en suma de cuadrados; produce nubes convexas de tamaños semejantes.
  - creo que el q menos aumenta la varianza, y tiende a clusters compactos del mismo tamaño mas o menos
  - Combina los clusters que minimizan el crecimiento de las distancias al cuadrado al centroide. Genera grupos circulares y balanceados.
  - la fusion mas barata en variabilidad intragrupo, grupos redonditos y parejitos
  - Aquel par que agrega la menor dispersión interna posible; favorece conglomerados cohesionados y de dimensiones comparables.
  - mergea minimizando el within cluster variance, quedan grupos compactos y homogeneos en tamaño
  - En cada paso evalúa todas las fusiones posibles y elige la que menos incrementa la suma de distancias al cuadrado a los centroides. Por eso forma grupos compactos, más o menos esféricos y de tamaño parecido.
  - toda union sube la varianza de adentro y ward siempre agarra la que menos la sube, entonces te quedan grupos tipo pelota bastante parejos, ademas corta los anillos igual que k medias
  - Tiende a dar clusters compactos y un dendrograma balanceado, ya que une los dos grupos para los cuales la diferencia entre el SSE del grupo fusionado y el de los separados es mínima.
  - prueba juntar cada par y se fija cuanto empeora la inercia, se queda con el que menos la empeora, y los grupos salen redondos y con cantidades de puntos similares
  - "Comparte el objetivo de k-medias: une los grupos de modo que la varianza dentro de los clusters crezca lo mínimo. El resultado son nubes redondeadas de tamaño similar, y no formas alargadas."
  - ward va por el par que deja la menor suma de cuadrados total despues de unir, asi q suele armar grupos bien concentrados alrededor de su centro y equilibrados entre si
  parciales:
  - texto: el par que menos aumenta la varianza interna
    ideas: [1]
  - texto: Une los dos clusters cuya fusión incrementa menos la suma de cuadrados.
    ideas: [1]
  - texto: minimo aumento de inercia, la forma no me acuerdo
    ideas: [1]
  - texto: junta los que agregan menos dispersion dentro del grupo al unirse
    ideas: [1]
  - texto: grupos compactos y de tamaño parecido
    ideas: [2]
  - texto: Tiende a formar clusters esféricos y balanceados; no recuerdo el criterio.
    ideas: [2]
  - texto: salen grupos redondos y parejos como los de kmeans
    ideas: [2]
  - texto: arma nubes compactas, equilibradas
    ideas: [2]
  incorrectas:
  - texto: mayor aumento de varianza; grupos compactos y parejos
    error: invertiste el criterio de Ward
  - texto: Fusiona los dos grupos cuya unión más aumenta la varianza interna, y tiende a formar grupos compactos de tamaño similar.
    error: invertiste el criterio de Ward
  - texto: el que menos sube la inercia, grupos alargados
    error: confundiste Ward con otro enlace
  - texto: maximo ΔSSE, clusters esfericos de tamaño similar
    error: invertiste el criterio de Ward
  - une el par que menos incrementa la suma de cuadrados y da clusters de tamaños muy desparejos
  - texto: fusiona los de puntos mas cercanos y forma cadenas
    error: confundiste Ward con otro enlace
  - texto: Ward calcula el promedio de las distancias entre todos los pares de puntos de los dos grupos y fusiona los de menor promedio, con lo cual obtiene grupos compactos y de tamaño parecido.
    error: confundiste Ward con otro enlace
  - texto: el par con menor distancia maxima, grupos compactos
    error: confundiste Ward con otro enlace
  - Menor aumento de varianza y grupos compactos, así que es ideal para anillos y lunas.
  - junta los que menos aumentan la varianza, salen grupos parejos y ademas deja los outliers como ruido
  - Cada fusión baja la varianza interna y elige la que más la baja; forma grupos compactos.
  - minimiza la varianza interna y siempre da grupos con exactamente la misma cantidad de puntos
  - texto: ward busca que los grupos sean lo mas variados posible, entonces en cada paso junta los dos que mas dispersion interna generan y asi quedan clusters grandes y heterogeneos
    error: invertiste el criterio de Ward
  - Une los dos grupos con menos puntos sin mirar dónde están, para que el árbol quede balanceado, y por eso puede seguir cualquier forma que tengan los datos, incluso espirales.
  - es un enlace del jerárquico aglomerativo
  - El dendrograma se corta donde hay un salto grande de altura.
  - el simple usa el par mas cercano y el completo el mas lejano
  - comparte su idea de buen grupo con k-medias
  - fusiona los mejores y forma buenos grupos
  - Fusiona los de puntos más cercanos y forma grupos alargados.
  - Fusiona el par que más aumenta la varianza y forma grupos compactos.
  - Minimiza la inercia, que favorece grupos compactos. No se arregla, porque las lunas no son convexas.
- correctas:
  - los q menos suben el SSE; clusters esfericos y parejos
  - Une los dos cuya fusión incrementa menos la inercia. Da grupos compactos, parecidos a los de k-means.
  - minimo aumento de varianza intra cluster, grupos redondos de tamaño similar
  - Se fija cuánto crecería la suma de distancias al cuadrado al centroide con cada unión posible y hace la más barata. Le salen bolas compactas y balanceadas.
  - el par con menor ΔSSE, globulares
  - Los que al juntarse agregan menos dispersión interna; tiende a grupos apretados y equilibrados.
  parciales:
  - texto: Fusiona los dos que menos aumentan la varianza dentro de los grupos.
    ideas: [1]
  incorrectas:
  - Los que tienen los dos puntos más cercanos; forma cadenas largas.
  - los mas parecidos, y forma grupos buenos
  - Fusiona el par con menor distancia máxima entre sus puntos, y tiende a formar grupos de cualquier forma según la densidad.
  - Fusiona el par que más aumenta la varianza interna. Forma grupos compactos y de tamaño parecido.
  - Fusiona el par que menos aumenta la varianza interna. Forma grupos alargados y de tamaño desparejo.
- correctas:
  - Menor aumento de inercia; grupos compactos.
  - Une los dos grupos cuya fusión produce el menor incremento de la suma de cuadrados interna, y tiende a dar grupos esféricos de tamaño similar.
  - Junta los dos que, al unirse, menos agrandan el desparramo alrededor de su centro. Salen pelotitas apretadas y parejas.
  - En cada paso calcula cuánto subiría la varianza dentro de los grupos con cada unión posible y hace la más barata. Le quedan grupos redondos y bastante equilibrados. Se parece a k-medias, que optimiza lo mismo.
  - "No mira los dos puntos más cercanos: une el par que menos sube la varianza interna, y da grupos compactos."
  - Merge con mínimo ΔSSE; clusters globulares y balanceados.
  - une los q menos suben la variansa intra, qedan grupos compactos y parejos
  parciales:
  - texto: Tiende a formar grupos compactos y parejos.
    ideas: [2]
  - texto: En cada paso evalúa todos los pares de grupos, calcula para cada uno cuánto crecería la suma de distancias al cuadrado a los centroides si se los uniera, y fusiona el par con el menor crecimiento.
    ideas: [1]
  - texto: Une el par que menos aumenta la varianza interna; la forma de los grupos no la recuerdo.
    ideas: [1]
  incorrectas:
  - Fusiona los dos grupos que tienen los puntos más próximos entre sí, y por eso forma cadenas largas que siguen muy bien los anillos y las espirales.
  - "Es un enlace aglomerativo: va uniendo grupos hasta que queda uno solo."
  - Une el par que menos sube la varianza interna y forma grupos compactos. Por eso es ideal para anillos concéntricos.
  - Fusiona el par que menos aumenta la varianza entre grupos, y los forma alargados y de tamaño parecido.
- correctas:
  - une los dos que menos suben la varianza intra cluster, da grupos esféricos y parejos
  - Los que al juntarse incrementan menos la suma de cuadrados; salen clusters compactos
  - Creo que el par con menor aumento de inercia, y tiende a grupos redondos de tamaño similar
  - Junta los que menos agrandan el SSE, por eso arma bolitas como k-means
  - Mira cuánto crecería la dispersión interna con cada fusión. Elige la que menos. Quedan grupos compactos y balanceados.
  parciales:
  - texto: El par que menos aumenta la varianza dentro de los grupos
    ideas: [1]
  incorrectas:
  - Fusiona el par que más aumenta la varianza interna y forma grupos compactos
  - Une el par que menos aumenta la varianza, así que forma cadenas alargadas
  - Fusiona los dos grupos cuyos puntos más lejanos están más cerca, y da grupos compactos y parecidos
