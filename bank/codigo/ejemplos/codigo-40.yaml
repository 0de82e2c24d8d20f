diagnostico:
- correctas:
  - el linkage single está mal elegido
  - "Enlace simple con ruido: encadena."
  - usa single y hay outliers
  - efecto cadena del enlace simple
  - chaining por single linkage
  - single es muy sensible a los puntos sueltos
  - Usa enlace simple, que no conviene cuando hay casos dispersos entre grupos compactos.
  - el error es linkage="single", con puntos de ruido en el medio junta todo
  - Eligió el enlace del vecino más cercano para datos con atípicos, y ese enlace no los tolera.
  - tendria q haber usado ward xq los clusters son redondos y hay ruido, single no va
  - No es la cantidad de grupos, es el enlace simple, que falla con clientes desparramados.
  - mide la distancia entre clusters con el minimo y eso con puntos intermedios los pega
  - "Un solo error: single linkage sobre nubes compactas con puntos que hacen de puente."
  - la forma de unir los grupos (single) no sirve aca pq hay casos sueltos por todos lados
  - "El método de enlace es inapropiado: el simple arma un grupo gigante y deja aislados a los outliers."
  - El escalado está bien y pedir tres grupos también. Lo que está mal es el enlace simple, porque los datos traen casos dispersos que conectan una nube con la otra.
  - creo que el problema es el linkage, puso single y como hay un monton de puntos tirados al azar entre los clusters se le van enganchando todos en uno solo
  - Para grupos esféricos con ruido de fondo se usó el enlace mínimo, que es justamente el más frágil ante el ruido; además se ve en los tamaños, totalmente desparejos.
  - mira, single anda cuando los grupos estan bien separados y limpios, pero aca hay dispersos asi que es mala eleccion de enlace para estos datos
  - El simple usa la distancia mínima y encadena los puntos de a uno, en escalera. Ward fusiona lo que menos aumenta la varianza, y arma grupos compactos y parejos.
  - El enlace simple, que usa la distancia mínima. Unos puntos intermedios hacen de puente y unen grupos distintos en uno solo, grande o alargado.
  incorrectas:
  - está bien
  - No hay error, el enlace simple es adecuado.
  - falta estandarizar los atributos
  - no separa en train y test
  - usa Ward y los grupos son alargados
  - texto: n_clusters=3 está mal elegido
    error: culpaste a la cantidad de grupos
  - texto: "El problema es la cantidad de grupos: pidió muy pocos y por eso quedan todos juntos."
    error: culpaste a la cantidad de grupos
  - texto: no es el enlace simple, es la cantidad de grupos, habia q buscarla con el codo
    error: culpaste a la cantidad de grupos
  - Usa enlace completo, que no conviene cuando hay casos dispersos entre grupos compactos.
  - single es robusto a los puntos sueltos
  - mide la distancia entre clusters con el maximo y eso con puntos intermedios los pega
  - el error es ward, tendria q haber usado single xq los clusters son redondos y hay ruido
  - El enlace simple está mal elegido, y además se olvidó de escalar el gasto y la frecuencia.
  - single no sirve aca porque solo encuentra grupos esfericos y estos son alargados
  - "Hay dos errores: el enlace simple y una fuga por ajustar el scaler con todos los datos."
  - El jerárquico aglomerativo arranca con un grupo por punto y los va uniendo.
  - la silhouette va de -1 a 1
  - hay algo raro con los clusters
  - "El código es correcto: estandariza antes de agrupar, usa un enlace que tolera bien los casos dispersos y reporta la silhouette, así que no veo nada para objetar en el procedimiento."
  - lo que esta mal es que evalua la silhouette con los mismos datos con los que armo los clusters, tendria que haber hecho validacion cruzada para que no sobreajuste
  - "El error está en estandarizar: al llevar todo a media cero y desvío uno, los grupos se aplastan unos contra otros y ningún enlace puede volver a distinguirlos."
  - Los centroides se inicializaron al azar una sola vez y el algoritmo cayó en un mínimo local.
  - "El enlace simple une cada punto con el más cercano y sigue la forma de cada grupo; las clases se usan solo para evaluar. La conclusión vale: los grupos son las clases."
  - "Agrupar por conectividad: linkage=\"single\", o DBSCAN."
  - Elijo el enlace simple. Unos puntos de ruido entre las espirales harían de puente y las unirían.
- correctas:
  - El enlace simple no conviene acá.
  - Se usa enlace simple, que encadena cuando hay puntos dispersos entre grupos compactos.
  - Junta los grupos mirando solo los dos puntos más cercanos, y con casos sueltos eso falla.
  - El escalado y la cantidad de grupos están bien, el problema es el enlace simple, muy sensible a los puntos sueltos. Serviría para formas alargadas y limpias, no para esto.
  - No son los datos, es haber elegido single como enlace.
  - "linkage=\"single\" con outliers: chaining."
  - usa enlase simple y hay ruido
  incorrectas:
  - El error es pedir tres grupos cuando hay una sola población; el algoritmo se ve forzado a inventar dos.
  - Los grupos quedan muy desparejos.
  - "Usa enlace completo con grupos compactos y puntos dispersos: no es el adecuado."
  - El enlace simple no es adecuado acá. Además no debería estandarizarse en un jerárquico.
  - Usa enlace simple, que une por el par más lejano, y no es el adecuado.
- correctas:
  - single linkage con ruido
  - El enlace simple es sensible a los outliers y encadena; no va con estos datos.
  - mal elegido el linkage, para blobs con puntos sueltos iba ward
  - Usa la distancia mínima entre clusters, que sufre efecto cadena con los casos dispersos.
  - linkage="single" es el error.
  - Escalar escaló bien, pero une por vecino más cercano habiendo puntos de fondo entre los grupos.
  - El criterio de enlace no es apropiado para grupos redondos con atípicos.
  incorrectas:
  - Falta estandarizar.
  - Está bien, es una sola población.
  - n_clusters deberia ser 2
  - "Usa enlace de Ward con grupos compactos y puntos dispersos: el enlace no es el adecuado."
  - Usa enlace simple, que es el adecuado con puntos dispersos; el error es la silhouette.
- correctas:
  - usa single linkage y con ruido encadena
  - El enlace simple no sirve para estos datos con outliers
  - creo que está mal elegido el linkage, debería ser ward
  - con single los puntos sueltos conectan los grupos y queda uno gigante
  - El escalado está bien. Lo que falla es el enlace simple, muy sensible a casos dispersos.
  incorrectas:
  - el número de clusters está mal
  - Usa enlace completo, que encadena los puntos dispersos
  - Usa enlace simple, que es el adecuado para grupos compactos con ruido
  - El error es estandarizar antes del enlace simple
impacto:
- correctas:
  - Encadena los grupos; la conclusión no vale.
  - efecto cadena, en realidad hay varios grupos
  - los dispersos hacen de puente, conclusion falsa
  - "chaining: fusiona clusters distintos. No se sostiene."
  - une por el par más cercano y pega todo; inválida
  - no vale, el ruido conecta los tres grupos
  - Single une por los dos puntos más próximos, así que los casos sueltos encadenan las nubes. No es una sola población.
  - los outliers van enganchando un cluster con otro y queda uno gigante, la conclusion esta mal xq hay 3
  - "La conclusión no vale: el grupo enorme es un artefacto del encadenamiento, no de los datos."
  - alcanza con un caminito de puntos para que se junten dos grupos, asi q no se puede decir que sea una sola poblacion
  - Como toma la distancia mínima entre grupos, el ruido los conecta y el corte solo separa atípicos. Conclusión equivocada.
  - se arma una cadena de vecinos que absorbe todo. hay segmentos reales que el metodo no ve
  - "No es que haya una única población: los puntos intermedios tienden puentes y el enlace funde los grupos."
  - por dentro va uniendo de a un vecino cercano hasta mezclar las nubes, no le creo a la conclusion
  - Los grupos compactos quedan unidos a través de los dispersos; con Ward aparecerían tres, así que concluye mal.
  - el minimo entre pares hace q todo se encadene y lo que dice no sirve
  - En cada paso se fusionan los grupos cuyos puntos más cercanos están a menor distancia. Los casos dispersos rellenan el hueco, las nubes se unen antes que los atípicos lejanos y la conclusión queda sin sustento.
  - lo que pasa es que los puntos sueltos quedan en el medio y funcionan como escalones entre un cluster y otro, entonces termina todo en la misma bolsa. la conclusion no vale nada, grupos hay
  - Creo que la conclusión es incorrecta, porque los clientes sí forman varios grupos. El enlace simple los encadena por culpa del ruido y, además, gasta los otros dos clusters en puntos aislados.
  - single siempre mira el par mas cercano, con que haya un par de clientes entre dos grupos ya los pega, por eso da uno enorme y no porque sean todos iguales
  parciales:
  - texto: el enlace simple encadena los grupos
    ideas: [1]
  - texto: Los puntos dispersos hacen de puente entre las nubes, porque se une por el par más cercano.
    ideas: [1]
  - texto: va enganchando vecino con vecino a traves del ruido y el corte solo aparta casos aislados
    ideas: [1]
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: no es una sola poblacion, en los datos hay tres grupos
    ideas: [2]
  - texto: "Lo que concluye es falso: con otro método se verían varios segmentos de clientes bien marcados."
    ideas: [2]
  - texto: El enlace simple, que usa la distancia mínima. Unos puntos intermedios hacen de puente y unen grupos distintos en uno solo, grande o alargado.
    ideas: [1]
  incorrectas:
  - texto: la conclusión vale, es una sola población
    error: diste por buena la conclusión
  - texto: El enlace simple une por el par más cercano y sigue la forma de los datos; si quedó un solo grupo grande es porque realmente hay una población con algunos atípicos, así que vale.
    error: diste por buena la conclusión
  - texto: Encadena los grupos, pero la conclusión vale igual.
    error: diste por buena la conclusión
  - une por el par más lejano y pega todo; inválida
  - los dispersos hacen de puente, asi q se confirma que hay un solo grupo real
  - Single minimiza la varianza interna y corta los grupos al medio. No es una sola población.
  - El atributo de mayor escala domina las distancias y la conclusión no vale.
  - sobreajusta, el resultado es optimista
  - El ruido encadena las nubes y la conclusión no vale, porque los verdaderos grupos son dos anillos concéntricos.
  - hay efecto cadena y no vale, aunque con ward pasaria exactamente lo mismo
  - La silhouette compara la distancia al grupo propio con la distancia al grupo vecino.
  - casi todos caen en el mismo grupo
  - enlace, puntos, distancia, dendrograma, corte
  - como pidio solo tres clusters el algoritmo no tiene lugar para separar a los clientes, el enlace no influye, y por eso la conclusion no vale hasta que pruebe con un k mas alto
  - Los atípicos arrastran los centroides hacia el centro en cada iteración, de modo que todos los puntos se asignan al mismo. La conclusión no se sostiene.
  - hay fuga pq el scaler vio todas las filas, entonces la silhouette esta inflada y no vale
  - Usa el par de puntos más cercanos. El atípico está más lejos que un anillo del otro, así que se une último y queda solo.
- correctas:
  - Encadena los grupos; conclusión inválida.
  - Los puntos dispersos conectan los grupos por encadenamiento y el corte separa solo atípicos, así que no se puede concluir que haya una sola población.
  - Los casos sueltos hacen de caminito y pegan los montones en uno. Lo que dice está mal, los montones existen.
  - Como alcanza con un par cercano, los grupos se funden temprano a través del ruido y lo último en unirse son los puntos más aislados. La conclusión es falsa, y el dendrograma se vería como escalera.
  - "No es una sola población: el enlace unió los grupos por puntos puente."
  - "Chaining: un cluster gigante y singletons; la conclusión no vale."
  - los puntos sueltos encadenan todo en un grupo, la conclusion es falsa
  parciales:
  - texto: El enlace simple fusiona por la distancia mínima, y los casos dispersos van tendiendo puentes entre las nubes, de modo que al cortar solo se desprenden los puntos más alejados.
    ideas: [1]
  - texto: Hay encadenamiento por los puntos dispersos; lo demás no me acuerdo.
    ideas: [1]
  incorrectas:
  - El método compara los centroides, los encuentra casi iguales y los fusiona, así que la conclusión de una sola población es correcta.
  - Queda un grupo enorme y otros diminutos.
  - "Los puntos dispersos hacen de puente y encadenan los grupos. La conclusión vale: hay un grupo."
  - Los dispersos encadenan los grupos y la conclusión no vale. El enlace completo encadenaría todavía más.
  - El enlace simple une por el par más lejano y los dispersos hacen de puente. La conclusión no vale.
- correctas:
  - encadena los grupos por el ruido; no vale
  - Basta un caminito de puntos sueltos para fusionar dos nubes, y lo último en unirse son los outliers. Por eso queda uno gigante. En realidad hay tres grupos.
  - "chaining: los 3 clusters se pegan y el corte separa solo atipicos. conclusion falsa"
  - Como mira solo el par más próximo, los dispersos conectan todo. El resultado es del método, no prueba que sea una sola población.
  - Los casos raros quedan más lejos que los grupos entre sí, y se llevan dos de los tres clusters. No se sostiene.
  - Se van uniendo de a vecinos a través de los puentes de ruido. Conclusión inválida, Ward los encontraría.
  parciales:
  - texto: No vale, hay tres grupos.
    ideas: [2]
  - texto: Los puntos dispersos hacen de puente y el enlace simple encadena todo.
    ideas: [1]
  incorrectas:
  - El gasto domina las distancias por su escala.
  - La silhouette es positiva así que el agrupamiento es bueno y vale.
  - El enlace simple une por el par más lejano y encadena los grupos. La conclusión no vale.
  - "Los puntos dispersos hacen de puente y encadenan los grupos, así que la conclusión vale: hay un solo grupo."
- correctas:
  - por el encadenamiento junta los tres grupos en uno, la conclusión no vale
  - Los puntos de ruido hacen de puente y solo separa outliers; no es una sola población
  - creo que el simple va pegando todo por cercanía, el grupo gigante es culpa del método y no de los datos
  - basta un punto en el medio para unir dos nubes, así que es falso que haya una sola
  - Fusiona por distancia mínima. Los grupos reales se unen antes que los aislados. La conclusión está mal.
  parciales:
  - texto: se produce encadenamiento por los puntos dispersos
    ideas: [1]
  incorrectas:
  - El enlace simple une por el par más lejano y encadena; no vale
  - Los puntos dispersos hacen de puente, así que realmente es una sola población
  - Los puntos dispersos arrastran los centroides y los juntan, la conclusión no vale
correccion:
- correctas:
  - linkage="ward"
  - usar Ward
  - cambiar single por complete
  - Enlace promedio.
  - AgglomerativeClustering(n_clusters=3, linkage='average')
  - ward en vez de single
  - Pasar a enlace completo o Ward.
  - Cambiaría el enlace simple por el de Ward, que busca grupos compactos.
  - pondria linkage ward y volveria a mirar los tamaños y la silhouette
  - Reemplazar el criterio por uno que no encadene, como average o complete.
  - no tocaria la cantidad de clusters, cambiaria el enlace a ward
  - Usar el enlace de mínima varianza, que resiste mejor los casos dispersos.
  - sacar linkage="single" asi queda el default q es ward
  - Medir la distancia entre grupos con el promedio de los pares y no con el mínimo.
  - usaria k-means con k=3 o ward, que van bien con grupos redondos
  - Unir según el par más lejano (enlace completo), así el ruido no hace de puente.
  - Dejaría el escalado y los tres grupos como están, y en la línea del modelo pondría linkage="ward". Además miraría el dendrograma para confirmar dónde cortar.
  - yo probaria con ward o con average que no se dejan llevar por un par de puntos sueltos, y despues comparo la silhouette con la que daba antes
  - "Como los grupos son compactos y hay ruido, conviene un enlace que mire al grupo entero y no a un solo par de puntos: Ward es el candidato natural."
  - creo que alcanza con cambiar el tipo de linkage, single no va, le pongo complete y deberian aparecer los tres grupos mas o menos parejos
  - modelo = AgglomerativeClustering(n_clusters=3, linkage="ward")
  - jer = AgglomerativeClustering(n_clusters=3, linkage="ward")
  - arbol = AgglomerativeClustering(n_clusters=3, linkage="ward")
  incorrectas:
  - no hace falta
  - Nada, está bien así.
  - linkage="single"
  - texto: subir n_clusters
    error: cambiaste el corte y no el enlace
  - texto: Probaría con n_clusters=5 o más, hasta que el grupo grande se parta.
    error: cambiaste el corte y no el enlace
  - texto: no tocaria el enlace, cambiaria la cantidad de clusters con el metodo del codo
    error: cambiaste el corte y no el enlace
  - single en vez de ward
  - Cambiaría el enlace de Ward por el simple, que busca grupos compactos.
  - Medir la distancia entre grupos con el mínimo de los pares y no con el promedio.
  - agregar StandardScaler
  - Meter todo en un pipeline y usar validación cruzada.
  - usar ward, que une siempre por el par de puntos mas cercano
  - Pasar a enlace completo y pedir un solo cluster, porque es una única población.
  - Usar Ward, porque es el que mejor sigue formas alargadas y anillos.
  - cambiar algun parametro del modelo
  - El dendrograma muestra a qué altura se une cada par de grupos.
  - separar en train y test y medir la silhouette en test
  - Mantendría el enlace simple, que es el más robusto frente a los atípicos, y cortaría el dendrograma un poco más arriba para que los grupos queden de tamaños parecidos.
  - lo que haria es aplicar pca antes de agrupar para quedarme con una componente, con eso el single ya no tiene problema y aparecen los tres grupos
  - Cambiaría StandardScaler por MinMaxScaler, ya que el problema viene de la escala del gasto, y dejaría el resto del modelo tal como está escrito.
  - cambiar la semilla y correrlo varias veces
  - usar Rand ajustado en lugar de silhouette
  - modelo = AgglomerativeClustering(n_clusters=3, linkage="single")
  - jer = AgglomerativeClustering(n_clusters=3, linkage="single")
  - arbol = AgglomerativeClustering(n_clusters=3, linkage="single")
  - "Ward une lo que menos aumenta la varianza interna, así que arma grupos compactos y corta las clases al medio. La conclusión no vale: las clases están separadas, y la silhouette solo premia lo compacto."
- correctas:
  - Cambiar a Ward.
  - Usar enlace de Ward o completo, que favorecen grupos compactos.
  - Juntar los grupos mirando sus puntos más alejados en vez de los más cercanos.
  - Cambiaría el enlace por Ward, que une lo que menos sube la varianza y no se deja llevar por los puentes, y miraría el dendrograma para confirmar el corte.
  - "No cambiaría la cantidad de grupos sino el enlace: completo."
  - AgglomerativeClustering(n_clusters=3, linkage="ward")
  - poner ward en ves d single
  incorrectas:
  - Pondría n_clusters=1, ya que el resultado muestra que hay una única población.
  - Probaría con otra configuración del método.
  - Usar simple, que busca grupos compactos, en lugar de Ward.
  - Usar linkage="ward". Es también el mejor para anillos y lunas.
  - Usar Ward, que busca grupos alargados y evita la cadena.
- correctas:
  - ward
  - Cambiar a enlace completo o promedio.
  - usar un linkage q no encadene, como complete
  - K-means con 3, que los grupos son compactos.
  - DBSCAN, que deja los dispersos como ruido y encuentra las tres nubes.
  - Unir por mínima varianza en lugar de por vecino más cercano.
  incorrectas:
  - Estandarizar antes de agrupar.
  - n_clusters=2
  - Usar el enlace simple, que busca grupos compactos, en vez de Ward.
  - Usar Ward, que une por el par más cercano y sigue grupos alargados.
- correctas:
  - cambiar a linkage ward
  - Usar enlace completo o ward en vez de single
  - creo que probaría con Ward
  - linkage="ward", así salen grupos compactos y no encadena
  - Cambio el enlace. Pondría average o Ward.
  incorrectas:
  - poner n_clusters=2
  - Cambiar Ward por enlace simple
  - Usar Ward, que une por el par más cercano
  - usar ward o dejar single y sacar el escalado
