respuesta:
- correctas:
  - kmeans un solo grupo, la mezcla probabilidades
  - k-medias asignación dura; mezcla, blanda
  - kmeans hard, gmm soft
  - k medias elige uno, gaussiana da 50 y 50
  - "GMM: probabilidad por grupo. K-means: solo la etiqueta."
  - kmedias 0 o 1, mezcla 0,52 y 0,48
  - k-means al mas cercano; gmm reparte la pertenencia
  - K-medias lo asigna al centroide más cercano y la mezcla da la probabilidad de pertenecer a cada grupo.
  - kmeans lo mete en un cluster y listo, la mezcla gaussiana te dice q tiene casi 50% de cada uno
  - La mezcla informa un grado de pertenencia a cada componente; k-medias lo pone entero en uno solo.
  - k medias no duda, lo manda a uno. la gaussiana muestra la incertidumbre con probabilidades parecidas
  - "Ninguno lo descarta: k-medias le da una única etiqueta y la mezcla, una probabilidad por cluster."
  - el primero lo clasifica tajante en un grupo, el segundo dice mitad y mitad
  - K-medias decide todo o nada; el modelo de mezcla devuelve responsabilidades cercanas a 0,5.
  - creo q kmeans lo fuerza a un cluster y gmm te tira las chances de que sea de cada uno
  - Para k-medias pertenece 100 % al más próximo, mientras que la mezcla lo reparte en porcentajes entre ambos.
  - con kmeans solo sabes en que grupo cayo, con la mezcla tenes p(grupo|x) para los dos
  - Uno da una asignación rígida, k-medias; la mezcla gaussiana da una probabilística, casi empatada.
  - k-means se la juega por uno aunque sea por poquito y la mezcla avisa que es igual de probable cualquiera
  - K-medias lo asigna por completo al grupo cuyo centroide quede apenas más cerca, sin indicar que es un caso dudoso. La mezcla gaussiana informa una probabilidad para cada grupo, ambas cercanas a un medio.
  - para kmeans es tan del grupo como uno que esta justo en el centro, siempre elige uno solo, en cambio la mezcla te dice algo tipo 51 y 49 y ahi te das cuenta que es ambiguo
  - La mezcla modela cada grupo como una campana y calcula la posterior de cada una, que acá sale pareja. K-medias solo devuelve el número de cluster. Además, lo primero permite detectar clientes indecisos.
  - k medias hace hard clustering asi que lo encasilla en uno de los dos sin matices, y el gmm hace soft clustering, o sea pertenece un poco a cada uno con cierto peso
  - Con k-medias el cliente queda en un único segmento, el del centro a menor distancia, y se pierde la duda. Con la mezcla se ve cuán probable es que venga de cada distribución.
  - la diferencia es q kmeans te responde es del A y punto, y la gaussiana te responde puede ser del A o del B con mas o menos la misma probabilidad
  parciales:
  - texto: k-medias lo asigna a un solo grupo
    ideas: [1]
  - texto: K-medias lo pone en el cluster del centroide más cercano; de la mezcla no me acuerdo.
    ideas: [1]
  - texto: kmeans hace asignacion dura, sin dudar
    ideas: [1]
  - texto: k medias le da una unica etiqueta aunque este en el medio
    ideas: [1]
  - texto: la mezcla da una probabilidad por grupo
    ideas: [2]
  - texto: La mezcla gaussiana informa cerca de 50 % de pertenencia a cada uno.
    ideas: [2]
  - texto: gmm hace asignacion blanda, kmeans no se
    ideas: [2]
  - texto: con la gaussiana sale algo como 0,5 y 0,5 y se ve la duda
    ideas: [2]
  incorrectas:
  - texto: kmeans probabilidades, la mezcla un solo grupo
    error: invertiste la asignación dura y la blanda
  - texto: k-medias asignación blanda; mezcla, dura
    error: invertiste la asignación dura y la blanda
  - texto: La mezcla lo asigna al centroide más cercano y k-medias da la probabilidad de pertenecer a cada grupo.
    error: invertiste la asignación dura y la blanda
  - texto: k medias da 50 y 50, gaussiana elige uno
    error: invertiste la asignación dura y la blanda
  - kmeans lo mete en un cluster y listo, la mezcla gaussiana te dice q tiene 99% de uno
  - texto: k-medias lo marca como ruido y la mezcla da probabilidades
    error: creíste que lo dejan afuera
  - texto: kmeans lo manda al mas cercano y la gaussiana lo deja afuera como outlier
    error: creíste que lo dejan afuera
  - texto: "Como el cliente no está cerca de ningún centro, ninguno de los dos métodos puede decidir: tanto k-medias como la mezcla lo dejan sin asignar y lo informan como un punto atípico."
    error: creíste que lo dejan afuera
  - K-medias elige un grupo y la mezcla da probabilidades, que son 1 para los dos grupos.
  - kmeans lo asigna a uno al azar sin mirar distancias, la mezcla da probabilidades
  - k medias da una etiqueta y gmm probabilidades porque gmm es supervisado
  - K-medias lo asigna al más cercano y la mezcla, además, crea un tercer grupo para él.
  - los dos informan exactamente lo mismo, solo el grupo al que pertenece, porque ninguno de los dos metodos puede expresar dudas, la diferencia es nada mas la forma de los clusters
  - texto: K-medias reparte al cliente entre los dos grupos en proporción a su distancia a cada centroide, mientras que la mezcla gaussiana, al ser un modelo más estricto, solo informa una etiqueta.
    error: invertiste la asignación dura y la blanda
  - la mezcla se ajusta con EM
  - K-medias es un caso límite de la mezcla con covarianzas esféricas e iguales.
  - a los dos hay que darles la cantidad de grupos
  - informan cosas distintas sobre el cliente del medio
  - centroide gaussiana probabilidad cluster cliente
  - K-medias da una probabilidad y la mezcla lo asigna a un solo grupo.
- correctas:
  - kmeans lo mete en uno y listo, gmm dice 50/50 aprox
  - K-medias hace asignación dura; la mezcla, blanda, con una probabilidad por grupo.
  - "k-medias: una etiqueta. GMM: responsabilidades tipo 0.52 y 0.48"
  - Con k-medias va al centroide que le quede apenas más cerca y no te enterás de que era dudoso. La gaussiana te muestra la duda porque le reparte la pertenencia entre los dos.
  - la mezcla da probabilidades cercanas a 0,5 y kmeans solo el cluster mas cercano
  - El primero lo pone 100 % en un grupo, la segunda dice que es más o menos igual de probable que sea de cualquiera.
  parciales:
  - texto: K-medias lo asigna al grupo del centroide más cercano.
    ideas: [1]
  incorrectas:
  - K-medias lo marca como ruido y la mezcla le crea un grupo propio.
  - los dos lo asignan al mas cercano sin mas informacion
  - K-medias lo pone en los dos grupos a la vez porque está a igual distancia, y la mezcla lo descarta por tener baja densidad.
  - La mezcla lo asigna a un solo grupo, el más cercano. k-medias da una probabilidad de pertenecer a cada uno.
  - k-medias lo asigna al más cercano. La mezcla le da probabilidad casi 1 de pertenecer a cada uno.
- correctas:
  - "k-medias: un grupo. Mezcla: probabilidades."
  - k-medias hace una asignación dura al centroide más cercano; la mezcla da responsabilidades cercanas a 0,5 para cada grupo.
  - El primero lo mete en uno solo sin avisar que dudó; la otra te dice que es más o menos mitad de cada uno.
  - k-medias lo manda al que le quede apenas más cerca y lo trata igual que a uno del centro, mientras que la mezcla te dice algo como 52 y 48 por ciento. Esas probabilidades salen del paso E de EM.
  - "k-medias no informa la duda: le pone una sola etiqueta. La mezcla da una probabilidad por grupo."
  - "k-means: hard assignment. GMM: soft, p ≈ 0,5 y 0,5."
  - kmeans lo pone en uno solo y la mezcla da la proba de c/u
  parciales:
  - texto: k-medias lo asigna por completo al grupo cuyo centroide le quede más cerca, aunque sea por muy poco, y esa etiqueta es igual a la de un cliente que está justo en el centro.
    ideas: [1]
  - texto: La mezcla le da cerca de 50 % de probabilidad para cada grupo.
    ideas: [2]
  - texto: k-medias lo pone en un solo grupo; de la mezcla no me acuerdo.
    ideas: [1]
  incorrectas:
  - k-medias lo marca como ruido porque no queda cerca de ningún centroide, y la mezcla gaussiana crea una componente nueva solo para él.
  - Es un caso ambiguo y cada método lo trata a su manera.
  - La mezcla lo asigna a un solo grupo. k-medias da una probabilidad de pertenecer a cada uno.
  - k-medias lo asigna a un solo grupo y la mezcla da probabilidades. Como está lejos de ambos, las dos dan casi cero.
  - k-medias lo asigna a un solo grupo, el más lejano. La mezcla da una probabilidad de pertenecer a cada uno.
- correctas:
  - kmeans lo mete en uno solo, la mezcla dice 50% y 50% más o menos
  - k-medias hace asignación dura y GMM blanda, con probabilidades
  - creo que k-medias te da una etiqueta nada más y la gaussiana cuánto pertenece a cada grupo
  - Uno dice grupo A y listo, la mezcla dice 0,52 de A y 0,48 de B
  - K-medias lo manda al centroide más cercano. No muestra la duda. La mezcla reparte la probabilidad entre los dos.
  parciales:
  - texto: k-medias lo pone en el cluster más cercano y nada más
    ideas: [1]
  incorrectas:
  - k-medias da una probabilidad para cada grupo y la mezcla lo asigna a uno solo.
  - k-medias lo asigna al más cercano; la mezcla le da probabilidad casi cero en los dos y lo marca como ruido.
  - k-medias lo asigna a un solo grupo y la mezcla da probabilidades, así que le da casi 100% al más cercano.
