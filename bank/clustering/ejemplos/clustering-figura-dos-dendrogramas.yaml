motivo:
- correctas:
  - simple encadena por distancia mínima; Ward minimiza varianza, parejo
  - "single: par mas cercano, escalera. ward: menor inercia, balanceado"
  - Ward equilibra minimizando varianza; el simple suma vecinos de a uno.
  - simple minima y chaining, ward minimo ΔSSE y compactos
  - el simple absorbe al mas cercano, ward cuida la varianza
  - vecino mas proximo da cadena, minima varianza da ramas parejas
  - "Simple: mínimo, efecto cadena. Ward: varianza interna, grupos similares."
  - El simple usa el par más cercano y va sumando puntos de a uno; Ward minimiza el aumento de varianza y arma grupos parejos.
  - el simple toma la distancia minima asi q encadena y queda escalera, ward une lo que menos sube la varianza y queda balanceado
  - Ward fusiona lo que menos incrementa la suma de cuadrados, dando ramas equilibradas. El simple encadena por el vecino más próximo.
  - al simple le alcanza un punto cerca para tragarse al siguiente, ward busca poca dispersion interna y hace grupos del mismo tamaño
  - No encadena Ward sino el simple, por mirar la mínima distancia; Ward penaliza la varianza y forma bloques compactos.
  - single linkage pega cada punto al cluster grande por su vecino mas cercano, ward minimiza la inercia y sale simetrico
  - Con la distancia mínima un grupo crece punto por punto; con el menor aumento de varianza se forman grupos semejantes en tamaño.
  - creo q el simple hace escalerita xq junta por los mas cercanos y ward hace arbol parejo xq minimiza varianza intra cluster
  - El simple da un peine porque anexa siempre el punto más próximo; Ward, ramas balanceadas, porque evita agrandar la varianza.
  - ward elige la union mas barata en error cuadratico y arma clusters compactos, el simple va enganchando de a uno por minima distancia
  - Encadenamiento en el simple, que mide por el par más próximo; grupos homogéneos y parejos en Ward, que controla la variabilidad interna.
  - en simple un grupo grande siempre tiene a alguien cerca y absorbe todo, en ward agrandarlo sube mucho la varianza asi q reparte
  - El enlace simple mide dos grupos por sus puntos más cercanos, así que uno grande va incorporando observaciones sueltas a alturas parecidas. Ward elige la fusión que menos aumenta la varianza interna y produce ramas de tamaño similar.
  - el simple mira nomas el par mas pegado entonces se va armando una cadena donde entra un punto por vez, y ward trata de que los grupos queden lo menos desparramados posible y por eso salen parejitos
  - "En Ward la altura refleja el aumento de la suma de cuadrados, que se minimiza en cada paso: primero arma grupos chicos compactos y al final une ramas grandes. El simple, con la distancia mínima, encadena y además queda más bajo."
  - queda escalonado el simple pq usa el minimo entre pares y agrega los puntos uno tras otro al mismo cluster, y queda equilibrado ward pq junta minimizando la varianza dentro de cada grupo
  - "Son criterios distintos: el del vecino más cercano favorece que un solo cluster se extienda en cadena, y el de mínima varianza favorece conglomerados compactos que se unen recién muy arriba."
  - ward es como kmeans, quiere inercia baja, y te da subarboles parecidos entre si. single solo necesita dos puntos cercanos para unir y por eso ves un cluster que se come a los demas de a uno
  parciales:
  - texto: el simple encadena por distancia mínima
    ideas: [1]
  - texto: El simple mira el par más cercano y suma los puntos de a uno, en escalera.
    ideas: [1]
  - texto: single va pegando el vecino mas proximo al grupo grande, ward no se
    ideas: [1]
  - texto: al simple le basta un par cercano y un cluster absorbe todo, el otro usa otro criterio
    ideas: [1]
  - texto: ward minimiza la varianza y da grupos parejos
    ideas: [2]
  - texto: Ward fusiona lo que menos aumenta la suma de cuadrados, por eso sus ramas son balanceadas.
    ideas: [2]
  - texto: ward arma clusters compactos cuidando la inercia, del simple no me acuerdo
    ideas: [2]
  - texto: en ward unir grupos grandes sube mucha varianza entonces quedan equilibrados
    ideas: [2]
  incorrectas:
  - texto: Ward encadena por distancia mínima; el simple minimiza varianza, parejo
    error: confundiste enlace simple con Ward
  - texto: Ward usa el par más cercano y va sumando puntos de a uno; el simple minimiza el aumento de varianza y arma grupos parejos.
    error: confundiste enlace simple con Ward
  - texto: el simple toma la distancia maxima asi q encadena y queda escalera, ward une lo que menos sube la varianza y queda balanceado
    error: confundiste los enlaces
  - texto: "single: par mas lejano, escalera. ward: menor inercia, balanceado"
    error: confundiste los enlaces
  - texto: El simple encadena por el vecino más próximo, y Ward fusiona lo que más aumenta la varianza, dando ramas equilibradas.
    error: invertiste el criterio de Ward
  - texto: simple minima y chaining, ward maximo ΔSSE y compactos
    error: invertiste el criterio de Ward
  - texto: El enlace simple une los grupos por su par de puntos más cercano y por eso encadena. Ward, en cambio, usa la distancia entre los dos puntos más alejados, lo que da grupos compactos y parejos.
    error: confundiste los enlaces
  - texto: el simple usa la minima distancia y por eso da ramas balanceadas, ward minimiza la varianza y por eso queda en escalera
    error: confundiste enlace simple con Ward
  - El simple encadena por distancia mínima y Ward minimiza varianza; además, Ward es divisivo y arma el árbol desde arriba.
  - simple encadena los mas cercanos, ward da grupos parejos por varianza, y la altura en los dos es la cantidad de puntos
  - Como usan puntos distintos, el simple queda en escalera por el par más cercano y Ward parejo por la varianza.
  - el simple solo puede unir un punto por vez, nunca dos grupos, y ward minimiza la varianza
  - "La forma depende de la inicialización aleatoria de cada método: el simple arranca desde un solo punto al azar y crece desde ahí, mientras que Ward arranca con varios centroides repartidos y por eso sale simétrico."
  - ward obliga a que cada rama tenga exactamente la mitad de los puntos y el simple los va agregando en el orden en que aparecen en el dataset, por eso uno es parejo y el otro escalera
  - los dos son aglomerativos y terminan en un solo grupo
  - El dendrograma se corta donde hay un salto grande, y cada rama que cruza la línea es un grupo.
  - el orden de las hojas es arbitrario
  - porque cada enlace mide la distancia de otra manera y eso cambia la forma
  - escalera varianza ramas minimo enlace altura
  - El simple minimiza la varianza y Ward usa la distancia mínima y encadena.
  - Los dos son aglomerativos.
  - El simple usa la distancia máxima y Ward la varianza.
  - El simple encadena y Ward maximiza la varianza.
  - El simple usa la distancia mínima y Ward fusiona lo que más aumenta la varianza.
  - El simple arma grupos compactos y Ward encadena.
  - El simple usa la distancia mínima y da grupos de tamaño parecido. Ward minimiza la varianza.
  - El simple encadena y Ward une los grupos compactos de a uno en escalera.
  - El simple encadena con alturas grandes y Ward minimiza la varianza con alturas chicas.
- correctas:
  - Simple une por el vecino más cercano y va sumando de a un punto, queda escalera. Ward minimiza la varianza interna y sale balanceado.
  - el single hace chaining por usar la distancia minima; ward junta lo que menos sube el SSE y arma bloques de tamaño parecido
  - En uno basta un punto cercano para pegarse al grupo grande, así crece en cadena. En Ward agrandar un grupo grande cuesta mucha inercia, por eso fusiona grupos chicos parejos.
  - Ward busca clusters compactos con poca dispersión, y da ramas simétricas. El simple mira solo el par más próximo y absorbe puntos uno por uno.
  - "simple: minimo entre pares, efecto cadena. ward: menor aumento de varianza, arbol equilibrado con saltos grandes arriba"
  - La escalera sale de que el simple engancha siempre al punto más cercano; el otro es parejo porque Ward penaliza aumentar la suma de cuadrados.
  parciales:
  - texto: El simple usa la distancia mínima y por eso encadena los puntos de a uno.
    ideas: [1]
  incorrectas:
  - Porque cada enlace mide la distancia de otra forma.
  - el simple usa centroides y ward la distancia maxima
  - El simple es aglomerativo y Ward es divisivo, por eso uno sube en escalera y el otro se parte en mitades.
  - Ward usa la distancia mínima y encadena de a uno, en escalera. El simple fusiona lo que menos aumenta la varianza.
  - El simple usa la distancia mínima y encadena en escalera. Ward fusiona lo que más aumenta la varianza, y arma grupos parejos.
- correctas:
  - El enlace simple usa la menor distancia entre grupos y produce encadenamiento. Ward minimiza el aumento de la suma de cuadrados y da ramas equilibradas.
  - En uno alcanza con tener un vecino cerca para sumarse, y se van pegando de a uno; el otro junta lo que deja los montones más apretados, y salen bloques parejos.
  - Al simple le basta el par de puntos más cercano, entonces un grupo va absorbiendo puntos sueltos y queda la escalerita. Ward elige la unión que menos sube la varianza, arma primero grupitos compactos y los junta bien arriba. Las alturas de los dos no son comparables.
  - "No cambian los datos sino el criterio: la distancia mínima encadena, y el menor aumento de varianza de Ward arma grupos parejos."
  - Single linkage = min d(a,b) → chaining. Ward = min ΔSSE → clusters balanceados.
  - el simple usa la dist minima y encadena d a uno, ward minimisa la varianza y qeda parejo
  parciales:
  - texto: Ward une lo que menos aumenta la varianza, y por eso da ramas parejas.
    ideas: [2]
  - texto: El enlace simple mide la distancia entre dos grupos por su par de puntos más cercano, así que al grupo grande siempre le queda algún punto a mano y los va incorporando de a uno, lo que dibuja una escalera.
    ideas: [1]
  - texto: El simple encadena por usar la distancia mínima. Ward no me acuerdo qué hacía.
    ideas: [1]
  incorrectas:
  - El simple usa la distancia entre los puntos más lejanos y por eso queda equilibrado, mientras que Ward une al azar y por eso sale con forma de escalera.
  - Porque cada enlace define de otra manera la distancia entre grupos.
  - Ward usa la distancia mínima y encadena los puntos de a uno. El simple fusiona lo que menos aumenta la varianza, y arma grupos parejos.
  - El simple encadena por distancia mínima y Ward minimiza el aumento de varianza. Por eso el simple es el más robusto a puentes de ruido.
  - El simple usa la distancia máxima y encadena en escalera; Ward fusiona lo que menos aumenta la varianza y da grupos compactos.
- correctas:
  - simple une por los puntos más cercanos y hace cadena; ward minimiza varianza y queda balanceado
  - El single va sumando de a uno por la mínima distancia, Ward junta grupos parejos porque cuida la suma de cuadrados
  - Creo que el simple encadena al mirar solo el vecino más próximo, y Ward busca clusters compactos con poca varianza
  - En simple alcanza un par cercano para unir y sale una escalera; en Ward cada fusión sube lo mínimo la inercia y salen ramas parejas
  - El simple toma la menor distancia entre grupos, y se van pegando puntos sueltos. Ward elige el menor aumento de varianza. Por eso forma bloques de tamaño similar.
  parciales:
  - texto: El simple usa la distancia mínima y por eso encadena
    ideas: [1]
  incorrectas:
  - Ward usa la distancia mínima y encadena en escalera; el simple minimiza la varianza y arma grupos parejos
  - El simple usa la distancia máxima y encadena de a uno, Ward minimiza la varianza y arma grupos compactos
  - El simple encadena por distancia mínima, y Ward da grupos parejos porque parte el conjunto en mitades de arriba hacia abajo
