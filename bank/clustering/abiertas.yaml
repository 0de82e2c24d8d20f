tema: clustering
preguntas:
  - id: clustering-dos-pasos
    tipo: abierta
    conceptos: [k-medias]
    maqueta: agrupamiento
    enunciado: Ya elegiste los K centroides iniciales. ¿Qué dos pasos repite k-medias hasta que nada cambia?
    respuesta: Asigna cada punto al centroide más cercano y mueve cada centroide a la media de su grupo.
    rubrica:
      ideas:
        - idea: Asignar cada punto al centroide más cercano
          frases:
            - centroide más cercano
            - asigna por cercanía
            - asigna por menor distancia
            - punto al más cercano
            - centroide a menor distancia
        - idea: Mover cada centroide a la media de su grupo
          frases:
            - centroide a la media
            - media de su grupo
            - media ... de los puntos
            - recalcula/actualiza los centroides
            - recalcula las medias
            - centroide al medio del grupo
            - centro de masa/gravedad
            - baricentro
      errores:
        - error: confundiste k-medias con otro método
          frases:
            - fusiona los grupos
            - vecinos en un radio
            - k vecinos más cercanos
            - descarta los lejanos
            - vecino más cercano
          explicacion: "k-medias no fusiona grupos ni cuenta vecinos: compara cada punto con los centroides."
        - error: erraste uno de los pasos
          frases: [centroide más lejano, mediana, centroide al azar, media de todos los datos]
          explicacion: Cada punto elige el centroide más cercano, y cada centroide promedia solo a los suyos.
      tambien_vale:
        - hasta converger
        - repite
        - baja la inercia
        - asigna cada punto
        - mueve
        - mínimo local
        - primero/después
        - hasta que no cambia
        - puntos asignados
    pista: En un paso se quedan quietos los centroides; en el otro, los grupos.
    explicacion: >-
      Al moverse los centroides, algunos puntos pasan a tener otro más cerca, y eso vuelve a mover las medias. Cuando
      ningún punto cambia de grupo, el algoritmo terminó. Todos quedan asignados, incluso los atípicos.

  - id: clustering-tres-vecinos
    tipo: abierta
    conceptos: [dbscan]
    maqueta: dbscan
    enunciado: >-
      En DBSCAN con mpts = 5, la vecindad de un punto tiene 3 puntos, contándolo a él. Uno de esos vecinos tiene 7 en la
      suya. ¿Qué clase de punto es el de 7, y qué clase el de 3? Nombralos por su número.
    respuesta: El de 7 es núcleo y el de 3 es frontera.
    rubrica:
      ideas:
        - idea: El de 7 es núcleo
          frases: [7/siete es núcleo, 7/siete es core, 7/siete es central, 7/siete es un punto interior]
        - idea: El de 3 es frontera
          frases: [3 es frontera, 3 es border, 3 es periférico, 3 es de la orilla]
      errores:
        - error: confundiste frontera con ruido
          frases: [3 es ruido, 7/siete es ruido, 3 es atípico]
          explicacion: "El de 3 no llega a núcleo, pero tiene uno en su vecindad: entra en el grupo."
        - error: erraste cuál es el núcleo
          frases: [3 ... es núcleo/core, 7/siete es frontera/border, ambos son núcleo/frontera]
          explicacion: Para ser núcleo hacen falta 5 puntos o más en la vecindad propia.
      tambien_vale:
        - 7/siete supera/mayor 5/mpts
        - 3 menor que 5/mpts
        - 3 vecino de un núcleo/core
        - vecindad de un núcleo/core
        - mismo grupo
        - no llega a 5/mpts
        - no es ruido
    pista: Primero compará cada cuenta con mpts. Después mirá a quién tiene al lado el que no llega.
    explicacion: >-
      Es núcleo el que reúne al menos mpts puntos a distancia ε o menos, contándose. Los núcleos vecinos entre sí forman
      el esqueleto del grupo, y los puntos frontera se le cuelgan sin extenderlo. El de 3 sería ruido solo si ninguno de
      sus vecinos fuera núcleo.

  - id: clustering-radio-en-los-extremos
    tipo: abierta
    conceptos: [elegir-epsilon]
    maqueta: dbscan
    enunciado: Con mpts = 5 y 200 puntos, ninguno repetido, ¿qué devuelve DBSCAN si ε es diminuto? ¿Y si es enorme?
    respuesta: Con ε diminuto todo es ruido. Con ε enorme queda un solo grupo.
    rubrica:
      ideas:
        - idea: Con ε diminuto, todo es ruido
          frases:
            - diminuto/chico todo ruido
            - diminuto/chico ... ruido
            - diminuto/chico ningún grupo/núcleo
            - diminuto/chico todos atípicos
        - idea: Con ε enorme, queda un solo grupo
          frases: [enorme un solo grupo, enorme todo junto, enorme todos en el mismo grupo, grupo gigante]
      errores:
        - error: invertiste el efecto de ε
          frases: [enorme todo ruido, diminuto/chico un solo grupo]
          explicacion: Un radio chico deja a todos sin vecinos; uno enorme hace a todos vecinos de todos.
        - error: creíste que un punto aislado forma un grupo
          frases: [cada punto es su propio grupo, un grupo por punto]
          explicacion: "Sin mpts vecinos no hay núcleo, y sin núcleo no hay grupo: es ruido."
      tambien_vale:
        - nadie tiene vecinos
        - no hay núcleos
        - todos son núcleos
        - todos son vecinos
        - sin ruido
        - ε/eps/epsilon
        - elegir con el codo
    pista: Contá los vecinos de un punto cualquiera en cada caso.
    explicacion: >-
      En un extremo cada punto solo se tiene a sí mismo y no llega a mpts; en el otro, todos son núcleos conectados. El
      valor útil está en el medio: mayor que las distancias habituales dentro de un grupo y menor que el hueco entre
      grupos.

  - id: clustering-elegir-el-radio
    tipo: abierta
    conceptos: [elegir-epsilon]
    maqueta: dbscan
    enunciado: >-
      Ya fijaste mpts y querés elegir el ε de DBSCAN con un gráfico. ¿Qué graficás, y en qué parte de la curva leés el
      valor?
    respuesta: Grafico, ordenadas, las distancias de cada punto a su mpts-ésimo vecino. Tomo el valor del codo.
    rubrica:
      ideas:
        - idea: Las distancias al mpts-ésimo vecino, ordenadas
          frases:
            - distancia al mpts/minpts/k/ésimo vecino
            - k distancias
            - k distance/dist
            - distancias ordenadas a los vecinos
            - distancia al vecino número mpts
            - kdist
            - distancia al knn
        - idea: El valor del codo
          frases:
            - codo/rodilla/knee
            - quiebre
            - curva se dispara
            - empieza a subir de golpe
            - cambia la pendiente
            - salto brusco
            - curva se dobla/empina
      errores:
        - error: usaste el gráfico de otro método
          frases: [inercia, dendrograma, distancia al centroide, varianza_explicada]
          explicacion: Para ε se mira a qué distancia tiene cada punto a su mpts-ésimo vecino.
        - error: leíste el valor en otra parte de la curva
          frases: [tomo el máximo, tomo el promedio, tomo el mínimo, después del codo]
          explicacion: El codo separa a los puntos de zonas densas de los aislados.
      tambien_vale:
        - ordenadas
        - de cada punto
        - más cercano
        - grafico
        - después del codo es ruido
        - ε/eps/epsilon
        - valor
        - curva
        - leo/tomo
    pista: Para cada punto, ¿cuál es el radio más chico que lo haría núcleo?
    explicacion: >-
      Esa distancia es el ε que necesita cada punto para ser núcleo. En las zonas densas es chica y pareja, y la curva
      va plana; en los puntos aislados se dispara. Cortar en el codo hace núcleos a los primeros y deja a los otros como
      frontera o ruido.

  - id: clustering-distancia-entre-grupos
    tipo: abierta
    conceptos: [jerarquico]
    maqueta: agrupamiento
    enunciado: >-
      En un agrupamiento jerárquico, ¿cómo mide la distancia entre dos grupos el enlace simple, y cómo el completo?
    respuesta: El simple usa el par de puntos más cercano; el completo, el más lejano.
    rubrica:
      ideas:
        - idea: "Simple: la distancia mínima entre sus puntos"
          frases:
            - simple/single ... cercano
            - simple/single ... mínima distancia
            - simple mínima
            - single mínima
            - simple/single ... corta
            - simple/single y par más cercano
            - simple/single y distancia mínima
        - idea: "Completo: la distancia máxima entre sus puntos"
          frases:
            - completo ... lejano
            - completo ... máxima
            - completo ... larga
            - completo y par más lejano
            - completo y distancia máxima
      errores:
        - error: invertiste los enlaces
          frases:
            - simple/single ... lejano
            - simple/single ... máxima distancia
            - completo ... cercano
            - completo ... mínima
          explicacion: Al simple le alcanza con un par cercano; el completo exige que hasta el peor par esté cerca.
        - error: confundiste el enlace con otro
          frases: [entre centroides, promedio de las distancias, suma de las distancias, aumento de varianza]
          explicacion: Los dos miran un único par de puntos, uno de cada grupo.
      tambien_vale:
        - par de puntos
        - uno de cada grupo
        - simple encadenamiento
        - completo grupos compactos
        - simple formas alargadas
        - distancia entre grupos
        - enlace
    pista: Anotá todas las distancias entre un punto de un grupo y uno del otro. Cada enlace se queda con una.
    explicacion: >-
      Para {0; 1} y {3; 7}, el simple da 2 y el completo, 7. El primero sigue formas alargadas, pero un puente de puntos
      lo engaña. El segundo evita grupos de mucho diámetro y es sensible a los atípicos.

  - id: clustering-criterio-de-ward
    tipo: abierta
    conceptos: [ward]
    maqueta: agrupamiento
    enunciado: ¿Qué par de grupos fusiona el enlace Ward en cada paso, y qué clase de grupos tiende a formar?
    respuesta: Fusiona el par que menos aumenta la varianza interna. Forma grupos compactos y de tamaño parecido.
    rubrica:
      ideas:
        - idea: El par que menos aumenta la varianza interna
          frases:
            - menos aumenta la varianza/inercia/rss
            - aumenta menos la varianza/inercia/rss
            - menor aumento de varianza/inercia/rss
            - minimiza la varianza/inercia/rss
            - menos suma a la varianza/inercia
            - mismo criterio que k_medias
            - menos sube la varianza/inercia/rss
            - minimiza el aumento de varianza/inercia/rss
        - idea: Grupos compactos y parejos
          frases:
            - compactos
            - esféricos/redondos/globulares/convexos
            - tamaño parecido
            - bolas/pelotas
            - parejos/balanceados/equilibrados
            - redonditos
      errores:
        - error: confundiste Ward con otro enlace
          frases: [grupos alargados, encadenamiento, puntos más cercanos, distancia máxima, cualquier forma]
          explicacion: Ward mira cuánto crece la suma de cuadrados; el que sigue formas alargadas es el simple.
        - error: invertiste el criterio de Ward
          frases:
            - maximiza la varianza interna
            - par que más aumenta la varianza interna
            - más baja la varianza
            - minimiza la varianza_entre_grupos
          explicacion: Toda fusión agrega dispersión, y Ward elige la que menos agrega.
      tambien_vale:
        - como k_medias
        - varianza interna/intra
        - dentro de los grupos
        - fusiona el par
        - dendrograma balanceado
        - suma de cuadrados
        - al unirlos
        - tamaño
    pista: Comparte su idea de «buen grupo» con k-medias.
    explicacion: >-
      Toda fusión aumenta la suma de distancias al cuadrado a los centroides, y Ward elige la de menor aumento. La
      altura del dendrograma refleja ese costo. Es buena opción para nubes redondeadas y, como k-medias, corta los arcos
      y los anillos.

  - id: clustering-dos-espirales
    tipo: abierta
    conceptos: [encadenamiento]
    maqueta: agrupamiento
    enunciado: >-
      Tenés dos espirales largas, bien separadas y sin ruido, y vas a usar un jerárquico. ¿Qué enlace elegís, y qué
      podría arruinarlo si los datos no fueran tan limpios?
    respuesta: Elijo el enlace simple. Unos puntos de ruido entre las espirales harían de puente y las unirían.
    rubrica:
      ideas:
        - idea: Enlace simple
          frases: [simple/single, enlace mínimo, distancia mínima, vecino más cercano, par más cercano]
        - idea: Unos puntos intermedios pueden hacer de puente
          frases:
            - puente
            - encadenamiento
            - puntos intermedios
            - ruido une/conecta
            - ruido entre las espirales
            - cadena de puntos
            - atípicos unen/conectan
            - puntos que las unen/conecten
            - se tocan
      errores:
        - error: elegiste un enlace para grupos compactos
          frases: [elijo/uso/enlace ward, elijo/uso/enlace completo, enlace promedio]
          explicacion: Esos enlaces buscan grupos compactos y cortarían las espirales en pedazos.
      tambien_vale:
        - sigue formas alargadas
        - sigue la conectividad
        - ruido
        - las uniría
        - un solo grupo
        - ward/completo corta las espirales
        - ward/completo grupos compactos
        - sensible al ruido
        - atípicos
        - entre las espirales
        - puntos sueltos
    pista: Cada punto está cerca de su vecino de espiral, pero lejos de la otra punta.
    explicacion: >-
      Al enlace simple le alcanza con un par cercano para unir, así que recorre cada espiral de punto en punto. Por esa
      misma razón, un caminito de puntos sueltos funde las dos. DBSCAN resiste mejor, porque exige densidad para seguir
      avanzando.

  - id: clustering-leer-las-alturas
    tipo: abierta
    conceptos: [dendrograma]
    enunciado: >-
      En un dendrograma de enlace completo, ¿qué representa la altura de cada unión, y dónde conviene trazar el corte?
    respuesta: La altura es la distancia entre los grupos que se fusionan. Conviene cortar en un salto grande de altura.
    rubrica:
      ideas:
        - idea: La distancia entre los grupos que se fusionan
          frases:
            - altura es la distancia
            - distancia entre los grupos
            - distancia a la que se fusionan
            - distancia de fusión
            - disimilitud
            - qué tan lejos/distintos están los grupos
            - distancia máxima entre puntos
        - idea: En un salto grande entre alturas
          frases:
            - salto/hueco/gap/brecha grande
            - en el salto
            - ramas/líneas verticales más largas
            - ramas largas
            - mayor diferencia de altura
            - tramo largo sin fusiones
            - altura sube de golpe
      errores:
        - error: leíste mal la altura
          frases:
            - altura es la cantidad de puntos
            - altura es el tamaño
            - altura es la cantidad de grupos
            - más altura más parecidos
          explicacion: "La altura es una distancia: cuanto más arriba se unen dos grupos, menos se parecen."
        - error: cortaste sin mirar los saltos
          frases: [cortar a la mitad, salto chico, cortar en la raíz]
          explicacion: Un salto grande indica que la próxima fusión juntaría grupos muy distintos.
      tambien_vale:
        - ramas que cruza son los grupos
        - línea horizontal
        - cortar
        - se fusionan
        - de altura
        - entre fusiones
        - cantidad de grupos
    pista: El algoritmo une primero lo más parecido. ¿Cómo se nota que se le acabaron las uniones fáciles?
    explicacion: >-
      Un tramo largo sin fusiones significa que los mismos grupos se mantienen para muchos umbrales de distancia. Al
      trazar ahí una horizontal, cada rama que cruza es un grupo. Es una heurística: el uso que les vayas a dar también
      cuenta.

  - id: clustering-dos-criterios-de-k
    tipo: abierta
    conceptos: [elegir-k]
    maqueta: agrupamiento
    enunciado: >-
      Para segmentar clientes con k-medias, el codo sugiere K = 3 y la silhouette, K = 5. No hay ningún error de
      cálculo. ¿Cómo es posible, y con qué desempatás?
    respuesta: Son heurísticas que miden cosas distintas. Desempato según para qué se van a usar los grupos.
    rubrica:
      ideas:
        - idea: Son heurísticas distintas, y no hay un K verdadero que deban hallar
          frases:
            - heurísticas
            - miden cosas distintas
            - criterios/métricas distintos
            - no hay un k correcto/verdadero/único
            - codo mira la inercia y silhouette la separación
            - son orientativos/guías
            - no miden lo_mismo
        - idea: Decide el uso que se les va a dar a los grupos
          frases:
            - para qué se van a usar y según
            - según el uso
            - más útil
            - utilidad
            - negocio/dominio/objetivo/propósito/aplicación
            - interpretables
            - cuál sirve más
            - tenga más sentido
            - usar los grupos
      errores:
        - error: desempataste con un criterio que no sirve
          frases: [menor inercia, promedio de los dos, accuracy, k 4]
          explicacion: La inercia favorece siempre al K mayor, y sin etiquetas no hay accuracy. Decide la utilidad.
        - error: creíste que uno de los criterios es infalible
          frases: [silhouette siempre tiene razón, codo siempre tiene razón, silhouette es exacta]
          explicacion: Los dos son orientativos, y cada uno resume un aspecto distinto.
      tambien_vale:
        - pueden discrepar
        - codo mira la inercia
        - silhouette mide separación/cohesión
        - desempato
        - mirar los grupos
        - estabilidad
        - segmentos
        - elijo
    pista: ¿Existe una respuesta correcta contra la cual compararlos?
    explicacion: >-
      El codo mira cuánto deja de bajar la inercia; la silhouette, qué tan separado queda cada grupo del vecino. Tres
      grupos grandes con subgrupos adentro pueden dar justo esas dos respuestas. Si solo se pueden armar tres campañas,
      cinco segmentos no sirven.

  - id: clustering-cliente-en-el-medio
    tipo: abierta
    conceptos: [mezcla-gaussiana]
    maqueta: agrupamiento
    enunciado: >-
      Un cliente queda casi a mitad de camino entre dos grupos de igual tamaño y dispersión. ¿Qué informa sobre él
      k-medias y qué una mezcla gaussiana?
    respuesta: >-
      k-medias lo asigna a un solo grupo, el más cercano. La mezcla da una probabilidad de pertenecer a cada uno.
    rubrica:
      ideas:
        - idea: k-medias lo asigna por completo a un grupo
          frases:
            - k_medias un solo grupo
            - k_medias asignación dura
            - k_medias centroide/grupo más cercano
            - k_medias lo asigna a uno
            - k_medias hard
            - k_medias elige un grupo
            - k_medias da una etiqueta
        - idea: La mezcla da una probabilidad para cada grupo
          frases:
            - mezcla/gmm/gaussiana probabilidad
            - mezcla/gmm/gaussiana blanda/soft
            - mezcla/gmm/gaussiana mitad
            - mezcla/gmm/gaussiana porcentaje
            - mezcla/gmm/gaussiana grado de pertenencia
            - mezcla/gmm/gaussiana y probabilidad de cada grupo
      errores:
        - error: invertiste la asignación dura y la blanda
          frases: [k_medias ... probabilidad, k_medias ... blanda, mezcla/gmm ... dura]
          explicacion: La que reparte probabilidades es la mezcla; k-medias solo dice cuál es el centroide más cercano.
        - error: creíste que lo dejan afuera
          frases: [como ruido, grupo nuevo, sin asignar]
          explicacion: "Ninguno de los dos tiene la categoría de ruido: esa es de DBSCAN."
      tambien_vale:
        - el más cercano
        - pertenecer a cada uno
        - cerca de 0,5
        - 50 50
        - gaussiana
        - incertidumbre
        - cada grupo
        - k_medias no da probabilidad
        - asignación
    pista: ¿Cuál de los dos puede expresar una duda?
    explicacion: >-
      Para k-medias, este cliente es tan del grupo como el que está sobre el centroide. La mezcla modela cada grupo como
      una campana y responde algo como 0,52 y 0,48. Esa asignación blanda permite detectar los casos dudosos.
