respuesta:
- correctas:
  - es típico del enlace simple
  - eso es single linkage, por chaining
  - la escalera es del simple; Ward da ramas parejas
  - es el encadenamiento del simple
  - ward da dendrogramas balanceados, no escaleras
  - señal de enlace por distancia minima
  - no es ward, es simple
  - Esa forma es propia del enlace simple, que encadena; Ward arma grupos de tamaño parecido.
  - la escalera sale con single linkage xq usa la distancia minima y va sumando puntos de a uno
  - Ward tiende a producir ramas equilibradas; el que absorbe puntos uno por uno es el simple.
  - eso pasa con el del vecino mas cercano, un grupo grande siempre tiene a alguien cerca
  - No indica Ward sino enlace simple, por el efecto cadena.
  - ward minimiza la varianza y hace clusters compactos y parejos, lo contrario a una escalera
  - Describe el encadenamiento, característico del criterio del par más próximo.
  - creo q es el simple el q hace eso, ward queda mas simetrico
  - A Ward le sale caro agrandar un grupo enorme, así que da un árbol balanceado.
  - el peine lo da el single, con ward ves bloques de tamaño similar
  - "Sugiere enlace mínimo: basta un par cercano para anexar el siguiente punto."
  - al reves, ward es el parejo y el simple el escalonado
  - Con el enlace simple, cuanto más crece un grupo más fácil le resulta quedar cerca de otro punto, y los va incorporando de a uno. Ward penaliza el aumento de varianza y forma ramas parejas.
  - si ves que un cluster se va comiendo a todos de a uno lo primero que sospechas es linkage simple, con ward se arman varios grupitos y se juntan recien arriba
  - El dendrograma de Ward suele tener subárboles de tamaño semejante y últimas fusiones muy altas. La escalera corresponde al enlace simple, que además es sensible al ruido.
  - estan confundiendo los enlaces, el que sufre de chaining y te deja un grupo gigante con puntos sueltos colgando es el simple porque mira solo el par mas cercano
  - Ward fusiona lo que menos incrementa la suma de cuadrados, lo que favorece unir grupos chicos entre sí y da una estructura equilibrada, no una en la que todo se cuelga de un solo grupo.
  - lo de sumar de a un punto a una rama enorme es la firma del single linkage, ward en general te reparte los puntos en grupos compactos
  - El simple usa la distancia mínima y encadena los puntos de a uno, en escalera. Ward fusiona lo que menos aumenta la varianza, y arma grupos compactos y parejos.
  - Fusiona el par que menos aumenta la varianza interna. Forma grupos compactos y de tamaño parecido.
  incorrectas:
  - texto: es típico del enlace completo
    error: confundiste los enlaces
  - texto: eso es average linkage, por chaining
    error: confundiste los enlaces
  - texto: la escalera es de Ward; el simple da ramas parejas
    error: confundiste los enlaces
  - texto: Esa forma es propia del enlace completo, que encadena; Ward arma grupos de tamaño parecido.
    error: confundiste los enlaces
  - la escalera sale con single linkage xq usa la distancia maxima y va sumando puntos de a uno
  - texto: No indica Ward sino enlace promedio, por el efecto cadena.
    error: confundiste los enlaces
  - texto: "El encadenamiento es característico del enlace completo: como mira los puntos más lejanos, el grupo se estira cada vez más y va absorbiendo las observaciones de a una. Ward, en cambio, da ramas parejas."
    error: confundiste los enlaces
  - es del simple, porque ward es el que forma grupos alargados
  - Es típico del enlace simple; Ward da ramas parejas porque maximiza la varianza interna.
  - eso es single linkage, que mide la distancia entre centroides
  - La escalera es del simple, y además indica que los grupos están muy bien separados y son parejos.
  - texto: ward da ramas balanceadas, la escalera es del enlace de distancia maxima
    error: confundiste los enlaces
  - es señal de kmeans con un k muy grande
  - Ese dendrograma es el que produce DBSCAN cuando el radio es chico.
  - ward no genera dendrogramas, trabaja con centroides y un k fijo
  - La forma del dendrograma no depende del enlace elegido, porque todos hacen las mismas fusiones en el mismo orden y solo cambian la escala del eje vertical.
  - la escalera aparece cuando las filas del dataset estan ordenadas, si las mezclas antes de correr el jerarquico te queda balanceado con cualquier enlace
  - texto: ward encadena todavia mas, no de a uno sino de a varios
    error: confundiste los enlaces
  - Indica una mala inicialización, y se corrige corriendo el algoritmo con otra semilla.
  - la altura es la distancia de cada fusion
  - El dendrograma se corta en el salto más grande para decidir la cantidad de grupos.
  - "hay varios enlaces: simple, completo, promedio y ward"
  - El jerárquico aglomerativo empieza con cada punto en su propio grupo.
  - un dendrograma en escalera no suele ser señal de ward
  - es de otro enlace, creo
  - hay que ver con que criterio un grupo grande absorbe mas facil
  - escalera enlace ramas dendrograma varianza
  - Ward encadena y el simple da ramas balanceadas.
  - es señal de que faltó estandarizar.
- correctas:
  - es single linkage
  - Eso es encadenamiento, propio del enlace simple.
  - ward arma grupos de tamaño parejo, la escalera es del de distancia minima
  - con Ward verías un árbol equilibrado. Que se vayan pegando de a uno pasa cuando basta un vecino cercano para unirse, o sea el simple.
  - chaining -> enlace simple
  - es la firma del enlace por vecino más cercano.
  incorrectas:
  - es señal de enlace completo.
  - no es ward
  - La forma del dendrograma no depende del enlace, sino del orden en que vienen las filas.
  - es tipico de dbscan
  - Es típico del enlace completo, por el encadenamiento; Ward da ramas balanceadas.
  - el enlace simple da ramas balanceadas y Ward encadena
- correctas:
  - es del enlace simple.
  - La escalera revela encadenamiento, propio del enlace simple; Ward tiende a fusiones equilibradas.
  - eso pasa cuando se junta mirando solo a los dos puntos más cercanos, que va enganchando de a uno.
  - Ward suele dar ramas parejas porque mira cuánto sube la varianza. El que va pegando puntos de a uno a un grupo gigante es el simple, y si cortás ahí te quedan un grupo enorme y puntos sueltos.
  - No es Ward, es el encadenamiento del simple.
  - es chaining de single linkage.
  - eso es enlase simple q encadena
  incorrectas:
  - es la marca del enlace completo, que al usar la distancia máxima obliga a incorporar los puntos de a uno.
  - la forma del dendrograma depende del enlace.
  - Es típico del enlace completo, por el encadenamiento; el simple da ramas balanceadas.
  - Es típico del enlace simple, por el encadenamiento. Ward lo evita porque une por el par más lejano.
  - Es típico del enlace simple, el que promedia todas las distancias; Ward da ramas balanceadas.
- correctas:
  - eso es del enlace simple
  - es el chaining de single linkage, ward arma grupos parejos
  - me parece que la escalera aparece con el simple por encadenamiento
  - con distancia mínima cada punto se va pegando al grupo grande; con Ward verías ramas equilibradas
  - Ward tiende a tamaños similares. Lo que describe es el enlace simple.
  incorrectas:
  - Ward sufre encadenamiento y el simple da ramas balanceadas
  - es del enlace simple, porque usa el par de puntos más lejano
  - es señal de enlace simple o de completo, los dos encadenan
