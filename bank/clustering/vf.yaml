tema: clustering
preguntas:
  - id: clustering-datos-sin-estructura
    tipo: vf
    conceptos: [agrupamiento]
    maqueta: agrupamiento
    enunciado: Que k-medias devuelva cuatro grupos prolijos no alcanza para concluir que los datos tienen grupos.
    veredicto: verdadero
    respuesta: Verdadero. Siempre devuelve los K grupos que le pedís, incluso con puntos al azar.
    rubrica:
      ideas:
        - idea: Devuelve K grupos haya o no estructura
          frases:
            - siempre devuelve/da/arma/encuentra grupos
            - siempre devuelve/da/arma/encuentra k
            - grupos que le pedís/pidas/pediste
            - puntos al azar
            - datos uniformes
            - aunque no existan
            - aunque no haya estructura
            - parte/divide cualquier nube/conjunto
            - ruido puro
            - ruido uniforme
            - k se lo fijás/imponés/pedís
            - k lo elige el usuario
            - k se elige de antemano
      errores:
        - error: creíste que k-medias descubre cuántos grupos hay
          frases:
            - k_medias elige/descubre k
            - k_medias marca ruido
            - inercia baja prueba/demuestra
            - elige k por la inercia
            - k_medias elige k por la inercia
          explicacion: K lo ponés vos, y el algoritmo reparte todos los puntos sin preguntarse si hay grupos.
      tambien_vale:
        - hay que validar
        - silhouette
        - minimiza la inercia
        - le pedís 4/cuatro
        - ver si son útiles
        - parte el espacio
        - no supervisado
        - devuelve k grupos
        - lo parte en 4 igual
    pista: ¿Qué saldría si lo corrés sobre un cuadrado relleno de manera pareja?
    explicacion: >-
      El algoritmo no tiene la opción de responder «acá no hay nada»: a una nube pareja la corta en K porciones de
      aspecto muy ordenado. Sin etiquetas, un agrupamiento no se califica de correcto o incorrecto. Se mira si es
      estable y si sirve para lo que se lo quería.

  - id: clustering-inercia-por-iteracion
    tipo: vf
    conceptos: [inercia]
    maqueta: agrupamiento
    enunciado: Durante una corrida de k-medias, la inercia nunca sube de una iteración a la siguiente.
    veredicto: verdadero
    consigna: Nombrá los dos pasos y decí qué le hace cada uno a la inercia.
    respuesta: >-
      Verdadero. Cada punto pasa al centroide más cercano, y la media minimiza las distancias al cuadrado de su grupo.
    rubrica:
      ideas:
        - idea: Reasignar al centroide más cercano no aleja a ningún punto
          frases:
            - centroide más cercano
            - reasignar/asignar baja la distancia/inercia
            - punto cambia solo si está más cerca
            - asignación minimiza
            - asignar al más cercano
        - idea: La media es el centro que minimiza las distancias al cuadrado
          frases:
            - media minimiza
            - mover/recalcular/actualizar el centroide baja/minimiza
            - media es el mejor centro
            - centroide a la media baja la inercia
            - centroide a la media y tampoco sube
            - centroide a la media y ambos/dos pasos bajan/minimizan
            - recalcular la media y ambos/dos pasos bajan/minimizan
            - recalcular la media baja
            - centroide a la media y no sube
      errores:
        - error: confundiste iterar con subir K
          frases: [agrega un grupo/centroide en cada iteración, sube k, más grupos]
          explicacion: En una corrida K no cambia; lo que cambia son las asignaciones y los centroides.
        - error: creíste que k-medias llega siempre al óptimo
          frases: [llega al mínimo global, descenso_por_gradiente, descarta los puntos lejanos]
          explicacion: Alterna dos pasos que no empeoran la inercia, y eso lo lleva a un mínimo local.
      tambien_vale:
        - mover/recalcular el centroide a la media
        - converge
        - mínimo local
        - distancias al cuadrado
        - de su grupo
        - baja o queda igual
        - cada punto
        - inercia no sube
        - cada paso
        - inercia baja
        - ambos/dos pasos bajan/minimizan
    pista: Mirá un paso con los centroides quietos, y el otro con las asignaciones quietas.
    explicacion: >-
      Cada paso resuelve de manera exacta la mitad del problema, con la otra mitad fija. Como las particiones posibles
      son finitas y el costo no sube, el algoritmo termina. Eso asegura que se detiene, no que el resultado sea el
      mejor.

  - id: clustering-dos-corridas
    tipo: vf
    conceptos: [inercia]
    maqueta: agrupamiento
    enunciado: Dos corridas de k-medias con los mismos datos y el mismo K pueden converger a grupos distintos.
    veredicto: verdadero
    consigna: Decí qué podría diferir, o no, entre una corrida y otra.
    respuesta: Verdadero. Cambian los centroides iniciales, y cada arranque puede llevar a otro mínimo local.
    rubrica:
      ideas:
        - idea: El resultado depende de los centroides iniciales
          frases:
            - depende de la inicialización
            - centroides iniciales
            - inicialización al azar
            - centroides arrancan/empiezan al azar
            - depende de la semilla
            - dónde arrancan los centroides
            - distinta inicialización/semilla
            - punto de partida
      errores:
        - error: erraste de dónde viene el azar
          frases: [usa bootstrap, asigna los puntos al azar en cada iteración, k cambia, nunca converge]
          explicacion: Una vez elegidos los centroides iniciales, los dos pasos son deterministas.
      tambien_vale:
        - mínimo/óptimo local
        - varias inicializaciones/corridas/veces
        - menor inercia
        - n_init
        - k_medias
        - no garantiza el global
        - no convexo
        - al azar
        - se eligen al azar
        - converge
        - n init
        - cae en mínimos locales distintos
    pista: ¿Qué hace falta tener antes de la primera asignación?
    explicacion: >-
      Si dos centroides nacen dentro del mismo grupo, pueden quedarse repartiéndolo mientras otro cubre dos grupos
      enteros. Ningún paso saca al algoritmo de ahí. Por eso se corre varias veces y, con K fijo, se conserva la corrida
      de menor inercia.

  - id: clustering-limite-entre-dos
    tipo: vf
    conceptos: [limites-de-k-medias]
    maqueta: agrupamiento
    enunciado: En el plano, el límite entre los dos grupos de un k-medias con K = 2 siempre es una recta.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Cada punto va al centroide más cercano, y los puntos equidistantes de los dos forman la mediatriz.
    rubrica:
      ideas:
        - idea: "Se asigna al centroide más cercano: el límite es la mediatriz"
          frases:
            - centroide más cercano
            - mediatriz/bisectriz
            - equidistantes/equidistan
            - misma distancia de los centroides
            - voronoi
            - perpendicular al segmento
            - mitad de camino entre los centroides
            - asigna por distancia al centroide
            - igual distancia de los dos
      errores:
        - error: le atribuiste a k-medias el mecanismo de otro modelo
          frases: [maximiza el margen, ajusta una regresión, recta pasa por los centroides, corta un atributo por vez]
          explicacion: "k-medias no ajusta ninguna recta: aparece sola, a igual distancia de los dos centroides."
      tambien_vale:
        - celdas/regiones convexas
        - hiperplano
        - distancia euclídea
        - forman una recta
        - no separa anillos/lunas
        - cada punto
        - dos centroides
        - mediatriz entre los centroides
        - recta pasa por el medio de los centroides
    pista: ¿Dónde están los puntos para los que la asignación queda empatada?
    explicacion: >-
      Con más centroides, cada región es una intersección de semiplanos, y por lo tanto convexa. Esa es la definición de
      grupo que trae k-medias. Un anillo que rodea a otro grupo, o dos lunas entrelazadas, no caben en regiones así.

  - id: clustering-anillos-y-reinicios
    tipo: vf
    conceptos: [limites-de-k-medias]
    maqueta: agrupamiento
    enunciado: >-
      Si k-medias con K = 2 corta al medio dos anillos concéntricos, suele alcanzar con probar más inicializaciones.
    veredicto: falso
    respuesta: >-
      Falso. No es un mínimo local: la partición en anillos tiene más inercia. k-medias busca grupos compactos y
      convexos.
    rubrica:
      ideas:
        - idea: El problema es el criterio de k-medias, que no admite anillos
          frases:
            - anillos tiene más inercia
            - partición verdadera/real tiene más inercia
            - cortar tiene menos inercia
            - grupos convexos/compactos/esféricos/redondos
            - anillos no son convexos
            - frontera recta
            - separa/corta con rectas
            - mismo centroide
            - optimiza otra cosa
            - celdas/regiones convexas
      errores:
        - error: creíste que k-medias solo necesitaba un ajuste
          frases: [más iteraciones, alcanza con estandarizar, alcanza con subir k, usar ward]
          explicacion: >-
            Con dos centroides el límite es recto, por más que se itere o se reescale. Ward también busca grupos
            compactos.
        - error: creíste que un anillo es un grupo convexo
          frases: [anillos son convexos/compactos, anillos son grupos convexos, dbscan busca grupos compactos/convexos]
          explicacion: "Un anillo tiene un hueco: el segmento entre dos de sus puntos se sale del grupo."
      tambien_vale:
        - no es un mínimo local
        - usar dbscan
        - enlace simple
        - no es la inicialización
        - minimiza la inercia
        - centroide más cercano
        - k_medias busca/asume/supone
        - no separa anillos
        - partición
        - con cualquier inicialización
        - k_medias arma grupos convexos/compactos
    pista: ¿Dónde quedaría el centroide de cada anillo?
    explicacion: >-
      Los dos anillos tienen el centro en el mismo lugar, lejos de sus propios puntos, así que esa partición sale cara.
      Más reinicios solo encuentran mejor el corte que no querés. Hay que cambiar la definición de grupo: DBSCAN o el
      enlace simple siguen la conectividad.

  - id: clustering-grande-y-chico
    tipo: vf
    conceptos: [limites-de-k-medias]
    maqueta: agrupamiento
    enunciado: >-
      Con un grupo grande y disperso al lado de uno chico y apretado, k-medias puede repartirlos mal aunque le des K =
      2.
    veredicto: verdadero
    respuesta: "Verdadero. Asigna al centroide más cercano sin mirar la dispersión: supone grupos de tamaño parecido."
    rubrica:
      ideas:
        - idea: "Solo mira la distancia al centroide: supone grupos de tamaño y dispersión parecidos"
          frases:
            - supone/asume/prefiere/busca/espera tamaño/dispersión parecido/igual
            - grupos de tamaño parecido
            - no mira la dispersión/densidad/tamaño
            - centroide más cercano
            - solo mira la distancia
            - partir/dividir/cortar el grande baja la inercia
            - frontera a mitad de camino
            - más cerca del centroide del chico
            - más cerca del otro centroide
            - grupos parejos
      errores:
        - error: le atribuiste a k-medias una regla que no tiene
          frases: [exige/obliga la misma cantidad de puntos, marca como ruido, k_medias usa la densidad]
          explicacion: "No cuenta puntos ni mide densidad: solo compara distancias a los centroides."
        - error: le pasaste a la mezcla el supuesto de k-medias
          frases: [mezcla/gmm supone/asume tamaño parecido]
          explicacion: La mezcla estima un peso y una dispersión para cada grupo.
      tambien_vale:
        - parte/divide el grande
        - minimiza la inercia
        - grupos compactos/esféricos
        - mezcla gaussiana
        - gmm
        - puntos del borde del grande
        - le roba puntos
        - asigna
    pista: Tomá un punto del borde del grupo grande, del lado que da al chico.
    explicacion: >-
      El límite cae a mitad de camino entre los centroides, mida lo que mida cada grupo, y el chico se queda con una
      tajada del grande. Incluso puede convenirle a la inercia partir el grande en dos. Una mezcla gaussiana lo maneja
      mejor, porque estima una dispersión por grupo.

  - id: clustering-pocos-vecinos
    tipo: vf
    conceptos: [dbscan]
    maqueta: dbscan
    enunciado: >-
      En DBSCAN, un punto con menos de mpts vecinos en su radio ε, contándose a sí mismo, siempre queda marcado como
      ruido.
    veredicto: falso
    respuesta: Falso. Si está en la vecindad de un núcleo, es un punto frontera y entra en su grupo.
    rubrica:
      ideas:
        - idea: "Puede ser frontera: alcanza con estar en la vecindad de un núcleo"
          frases:
            - es frontera/border
            - vecindad de un núcleo/core y entra/pertenece/suma/une al grupo
            - cerca de un núcleo/core y entra/pertenece/suma/une al grupo
            - cerca de un núcleo/core y no es ruido
            - vecindad de un núcleo/core y no es ruido
            - radio de un núcleo/core y entra/pertenece/suma/une al grupo
            - alcanzable desde un núcleo/core
            - vecindad ... de un núcleo/core y no queda afuera
            - al lado de un núcleo/core y entra/pertenece/suma/une al grupo
      errores:
        - error: confundiste núcleo, frontera y ruido
          frases:
            - pasa a ser núcleo y tiene pocos vecinos
            - dbscan no marca ruido
            - vecindad de otro frontera
            - centroide más cercano
            - forma su propio grupo
            - siempre es frontera
            - todos son frontera
            - frontera si no tiene núcleo/core cerca
          explicacion: Sin mpts vecinos no es núcleo; entra en un grupo solo si tiene un núcleo a distancia ε o menos.
      tambien_vale:
        - cerca de un núcleo/core
        - vecindad/radio de un núcleo/core
        - entra/pertenece en su grupo
        - no es núcleo/core
        - ruido si no tiene núcleo/core cerca
        - se asigna al grupo
        - radio ε/eps/epsilon
        - no expande el grupo
        - no es ruido
        - pocos vecinos
    pista: DBSCAN distingue tres clases de puntos, no dos.
    explicacion: >-
      Tener pocos vecinos solo dice que el punto no es núcleo. Los de la orilla de un grupo suelen estar en ese caso, y
      se suman porque un núcleo los alcanza. La diferencia es que el grupo no sigue creciendo a través de ellos.

  - id: clustering-radio-y-ruido
    tipo: vf
    conceptos: [elegir-epsilon]
    maqueta: dbscan
    enunciado: Si en DBSCAN agrandás ε y dejás mpts fijo, la cantidad de puntos de ruido nunca aumenta.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Las vecindades solo ganan puntos, así que los núcleos siguen siendo núcleos y alcanzan a los mismos o a
      más.
    rubrica:
      ideas:
        - idea: "Cada vecindad solo gana puntos: ningún núcleo deja de serlo"
          frases:
            - más vecinos
            - vecindades ganan/suman puntos
            - vecindades crecen
            - núcleos siguen siendo núcleos
            - más núcleos/cores
            - no pierde vecinos
            - entran más puntos en el radio
            - más fácil ser núcleo/core
            - más fácil llegar a mpts/minpts
      errores:
        - error: invertiste el efecto de ε
          frases: [menos vecinos, más ruido, menos núcleos, más difícil ser núcleo, baja mpts]
          explicacion: "Un radio mayor contiene al anterior: los vecinos que había siguen estando."
      tambien_vale:
        - ruido baja
        - ruido pasa a frontera/núcleo
        - grupos se fusionan
        - un solo grupo
        - alcanzan a los mismos o a más
        - frontera sigue
        - radio más grande
        - cada punto
        - ε/eps/epsilon grande
    pista: Compará quiénes caen en el círculo de un punto antes y después.
    explicacion: >-
      Un núcleo conserva sus vecinos y un punto frontera conserva a su núcleo, de modo que nadie cae al ruido. La
      cantidad de grupos, en cambio, puede subir o bajar: nacen algunos y otros se funden. Con ε enorme queda uno solo.

  - id: clustering-cuantos-grupos-salen
    tipo: vf
    conceptos: [dbscan]
    maqueta: dbscan
    enunciado: Aunque no use centroides, DBSCAN necesita que le indiques cuántos grupos buscar, y ese número es mpts.
    veredicto: falso
    consigna: Justificá diciendo qué indica mpts.
    respuesta: >-
      Falso. mpts es el mínimo de vecinos para que un punto sea núcleo; la cantidad de grupos sale de los datos.
    rubrica:
      ideas:
        - idea: mpts es la cantidad de vecinos que hace núcleo a un punto
          frases:
            - mínimo de vecinos
            - cantidad de vecinos
            - vecinos para ser núcleo/core
            - puntos para ser núcleo/core
            - mínimo de puntos en el radio/vecindad
            - puntos dentro de ε/eps/epsilon
            - densidad mínima
            - umbral de densidad/vecinos
            - puntos en el radio
      errores:
        - error: confundiste los parámetros de DBSCAN
          frases:
            - mpts es la distancia
            - ε/eps/epsilon es la cantidad de grupos
            - máximo de vecinos
            - máximo de puntos por grupo
            - cantidad de iteraciones
            - vecinos para ser ruido
          explicacion: ε es el radio y mpts, cuántos puntos tiene que haber adentro. Ninguno fija cuántos grupos salen.
      tambien_vale:
        - cantidad de grupos sale de los datos/densidad
        - no necesita/pide k
        - k_medias necesita/pide k
        - radio ε/eps/epsilon
        - contándose a sí mismo
        - mpts/minpts
        - encuentra los grupos solo
        - núcleo/core
        - regiones densas
        - zona densa
        - grupos salen solos
    pista: ¿Qué comprueba DBSCAN alrededor de cada punto?
    explicacion: >-
      Entre ε y mpts definen qué significa «denso», y cada región densa conectada resulta ser un grupo. Con los mismos
      valores pueden salir uno, siete o ninguno. No pedir K no lo libra de decisiones: el resultado es muy sensible a ε.

  - id: clustering-extremos-lejanos
    tipo: vf
    conceptos: [formas-y-ruido]
    maqueta: dbscan
    enunciado: DBSCAN puede poner en un mismo grupo dos puntos que están a una distancia mucho mayor que ε.
    veredicto: verdadero
    respuesta: Verdadero. El grupo crece por una cadena de núcleos vecinos; alcanza con que estén conectados.
    rubrica:
      ideas:
        - idea: Los une una cadena de núcleos, cada uno vecino del siguiente
          frases:
            - cadena de núcleos/cores/puntos/vecinos
            - conectados por núcleos/cores/densidad
            - conectados por puntos intermedios
            - camino de núcleos/cores/puntos
            - alcanzables por densidad
            - se expande/propaga/crece por los vecinos/núcleos
            - transitividad/transitivo
            - se encadenan
            - vecino del vecino
            - región densa conectada
            - núcleos intermedios
            - salta de vecino en vecino
      errores:
        - error: erraste qué conecta a un grupo de DBSCAN
          frases:
            - mismo centroide
            - cadena de ruido
            - cadena de puntos frontera
            - asigna todos los puntos
            - ε/eps crece
            - se encadenan por puntos de ruido
          explicacion: Solo los núcleos extienden el grupo, con saltos de a lo sumo ε. No hay centroides.
      tambien_vale:
        - cualquier forma
        - formas alargadas
        - lunas/anillos
        - cada salto menor que ε/eps
        - conectados
        - grupo crece
        - ε/eps es local
        - núcleos vecinos
        - de_a_uno
    pista: Pensá en las dos puntas de una luna.
    explicacion: >-
      ε limita cada salto, no el diámetro del grupo. Por eso DBSCAN sigue arcos, anillos y cualquier otra forma mientras
      no se corte la densidad. El costo es que un puente denso entre dos grupos los funde en uno.

  - id: clustering-escalera
    tipo: vf
    conceptos: [encadenamiento, ward]
    maqueta: agrupamiento
    enunciado: >-
      Un dendrograma en escalera, donde los puntos se suman de a uno a un grupo enorme, suele ser señal de enlace Ward.
    veredicto: falso
    respuesta: Falso. Es típico del enlace simple, por el encadenamiento; Ward da ramas balanceadas.
    rubrica:
      ideas:
        - idea: La escalera es del enlace simple; Ward arma grupos parejos
          frases:
            - enlace simple/single
            - es del simple/single
            - encadenamiento
            - ward balanceado/equilibrado/parejo
            - ward grupos compactos
            - ward tamaño parecido
            - enlace mínimo
      errores:
        - error: confundiste los enlaces
          frases:
            - típico/señal del enlace completo
            - es del enlace completo/promedio
            - ward encadena
            - simple da ramas balanceadas
            - simple da grupos compactos/parejos
            - simple minimiza la varianza
            - simple usa la distancia máxima
          explicacion: El que encadena es el simple, porque le alcanza con un par de puntos cercanos.
      tambien_vale:
        - distancia mínima
        - ward minimiza la varianza
        - ramas
        - alturas chicas/parecidas
        - se suman de_a_uno
        - típico
        - escalera
        - par más cercano
    pista: ¿Con qué criterio un grupo grande tiene cada vez más fácil absorber al próximo punto?
    explicacion: >-
      Con la distancia mínima, cuanto más crece un grupo, más puntos tiene para quedar cerca de alguien. Ward cobra por
      el aumento de varianza, y unir grupos grandes le sale caro. Su dibujo tiene ramas parejas y últimas fusiones mucho
      más altas que el resto.

  - id: clustering-hojas-contiguas
    tipo: vf
    conceptos: [dendrograma]
    enunciado: >-
      En un dendrograma, dos hojas dibujadas una al lado de la otra siempre corresponden a puntos muy parecidos.
    veredicto: falso
    respuesta: Falso. El parecido se lee en la altura a la que se unen; el orden horizontal es arbitrario.
    rubrica:
      ideas:
        - idea: Lo que informa es la altura de la unión, no el orden de las hojas
          frases:
            - altura a la que se unen
            - importa/cuenta/mira/indica/lee la altura
            - depende de la altura
            - orden/posición arbitrario
            - orden/horizontal no importa/significa
            - ramas se pueden girar/rotar/invertir/intercambiar
            - se unen/unirse muy arriba
            - se unen al final
            - eje vertical
      errores:
        - error: leíste al revés el dendrograma
          frases:
            - más altura más parecidos
            - importa la distancia horizontal
            - altura es la cantidad de puntos
            - parecidos cuando se unen arriba
          explicacion: "La altura es la distancia de la fusión: cuanto más abajo se unen, más se parecen."
      tambien_vale:
        - ramas distintas
        - altura es la distancia
        - eje horizontal
        - grupos distintos
        - parecido se lee
        - pueden estar lejos
        - hojas
        - al lado
        - no son parecidos si se unen arriba
    pista: Mirá la última hoja de una rama grande y la primera de la rama de al lado.
    explicacion: >-
      En cada fusión se puede poner cualquiera de las dos ramas a la izquierda, sin cambiar el árbol. Dos hojas
      contiguas pueden no encontrarse hasta la raíz. Para compararlas, subí desde ambas hasta el primer nodo común y leé
      su altura.

  - id: clustering-jerarquico-y-unidades
    tipo: vf
    conceptos: [escalado, jerarquico]
    maqueta: agrupamiento
    enunciado: >-
      El agrupamiento jerárquico puede usar atributos en unidades muy dispares sin que eso lo afecte, igual que un árbol
      de decisión.
    veredicto: falso
    respuesta: Falso. Fusiona según distancias, y el atributo de mayor escala las domina.
    rubrica:
      ideas:
        - idea: Se basa en distancias, que dependen de la escala
          frases:
            - usa/mide/calcula/basa distancias
            - hay que estandarizar y distancias
            - fusiona/agrupa según distancias
            - domina las distancias
            - atributo de mayor escala domina
            - números grandes dominan
            - distancias dependen de la escala
            - trabaja con distancias
            - atributo grande pesa más
            - números grandes mandan en la distancia
      errores:
        - error: concluiste que no hace falta estandarizar
          frases: [no hay que estandarizar]
          explicacion: Justamente porque usa distancias, el jerárquico necesita atributos en escalas comparables.
        - error: le cambiaste el criterio a un método
          frases:
            - árboles de decisión usan distancias
            - jerárquico mira solo el orden
            - jerárquico no usa distancias
            - atributo chico domina
          explicacion: >-
            El árbol de decisión compara un atributo por vez con un umbral; el jerárquico los mezcla a todos en una
            distancia.
      tambien_vale:
        - árbol no necesita estandarizar
        - a un árbol no hay que estandarizarlo
        - hay que estandarizar
        - no es un árbol de decisión
        - árboles de decisión miran el orden
        - dendrograma
        - como k_medias/dbscan
        - sensible a la escala
        - enlace
        - las domina
        - euclídea
    pista: ¿Cómo decide cuáles son los dos grupos que se unen?
    explicacion: >-
      El dendrograma es un árbol solo por su dibujo: no hace preguntas del tipo «x ≤ umbral». Con edad en años e ingreso
      en pesos, todas las fusiones las decidiría el ingreso. Lo mismo vale para k-medias y DBSCAN.

  - id: clustering-silhouette-alta
    tipo: vf
    conceptos: [validar-grupos]
    maqueta: agrupamiento
    enunciado: Si una partición tiene mayor silhouette que otra, siempre está más cerca de los grupos verdaderos.
    veredicto: falso
    respuesta: >-
      Falso. La silhouette premia grupos compactos y separados; con lunas o anillos puede preferir la partición
      equivocada.
    rubrica:
      ideas:
        - idea: "La silhouette trae su propio supuesto: premia grupos compactos"
          frases:
            - premia/favorece/prefiere/asume/supone grupos compactos/convexos/esféricos/redondos
            - mide compacidad/cohesión
            - mismos supuestos
            - comparte supuestos
            - lunas/anillos
            - medida/métrica/índice/validación interna
            - solo mira/mide distancias
            - no usa/mira las etiquetas
            - formas no convexas
            - no conoce los grupos verdaderos
      errores:
        - error: leíste mal la silhouette
          frases:
            - silhouette baja indica mejores grupos
            - favorece/premia los anillos/lunas
            - silhouette usa las etiquetas
            - silhouette siempre sube con k
          explicacion: Más alta es mejor según su criterio, que usa solo distancias y no conoce ninguna etiqueta.
      tambien_vale:
        - grupos separados
        - separación
        - heurística
        - como k_medias
        - preferir la partición equivocada
        - rand ajustado
        - dbscan
        - no prueba/garantiza
        - k_medias tiene mayor silhouette
    pista: ¿Qué dos distancias compara para cada punto, y a qué formas les conviene eso?
    explicacion: >-
      Para cada punto compara la distancia media a su grupo con la del grupo ajeno más cercano. En una luna, las dos
      puntas están lejos entre sí y eso resta, aunque el grupo sea el natural. Juzgar a k-medias con silhouette es usar
      un juez con sus mismos gustos.

  - id: clustering-rand-sin-etiquetas
    tipo: vf
    conceptos: [validar-grupos]
    enunciado: >-
      Para elegir K con clientes de los que no tenés ninguna clasificación previa, podés calcular el Rand ajustado de
      cada partición por sí sola.
    veredicto: falso
    respuesta: Falso. El Rand ajustado compara contra una partición de referencia, y acá no hay.
    rubrica:
      ideas:
        - idea: El Rand ajustado necesita una partición de referencia
          frases:
            - partición/clasificación de referencia
            - necesita/requiere etiquetas
            - compara con las etiquetas
            - compara dos particiones
            - necesita/requiere referencia
            - medida/métrica/índice/validación externa
            - ground truth
            - necesita los grupos verdaderos/reales
            - compara con otra partición
      errores:
        - error: confundiste validación interna y externa
          frases:
            - rand mide distancias/compacidad
            - rand es interno
            - silhouette/codo necesita etiquetas
            - rand siempre sube con k
          explicacion: El Rand compara dos particiones; la que se calcula solo con distancias es la silhouette.
      tambien_vale:
        - usar silhouette/codo
        - silhouette es interna
        - no hay etiquetas
        - rand ajustado
        - ari
        - etiquetas verdaderas/reales
        - no hay contra qué comparar
    pista: ¿Qué argumentos recibe adjusted_rand_score?
    explicacion: >-
      Cuenta en cuántos pares de puntos coinciden dos particiones al ponerlos juntos o separados, y descuenta el azar: 1
      es acuerdo total y cerca de 0, casualidad. Con una sola no hay nada que contar. Sin referencia quedan el codo, la
      silhouette y la utilidad de los grupos.

  - id: clustering-mezcla-y-k-medias
    tipo: vf
    conceptos: [mezcla-gaussiana]
    maqueta: agrupamiento
    enunciado: k-medias se puede ver como un caso límite de una mezcla gaussiana.
    veredicto: verdadero
    consigna: Justificá en términos de las covarianzas de los grupos.
    respuesta: Verdadero. Sale con covarianzas esféricas e iguales; al achicarlas, la asignación se vuelve dura.
    rubrica:
      ideas:
        - idea: Covarianzas esféricas
          frases:
            - esféricas/isotrópicas/circulares/redondas
            - proporcionales a la identidad
            - múltiplo de la identidad
            - covarianza identidad
            - misma varianza en todas las direcciones
            - sigma2/σ2 i
            - sigma/varianza por la identidad
        - idea: Iguales en todos los grupos
          frases:
            - iguales
            - misma covarianza
            - covarianza compartida/común
            - mismo tamaño/ancho
            - misma varianza en todos los grupos
      errores:
        - error: erraste la restricción sobre las covarianzas
          frases:
            - covarianzas distintas/libres
            - covarianzas infinitas
            - medias iguales
            - elípticas
            - k_medias asignación blanda
          explicacion: Solo con campanas redondas y del mismo ancho la más probable es la del centro más cercano.
      tambien_vale:
        - asignación dura
        - varianza tiende a cero
        - al achicarlas
        - centroide más cercano
        - mezcla asignación blanda
        - probabilidades 0 o 1
        - gaussianas
        - gmm
        - covarianzas chicas
        - en todos los grupos
        - covarianzas tienden a cero
    pista: ¿Cuándo «la campana más probable» es lo mismo que «el centro más cercano»?
    explicacion: >-
      Si todas las campanas son redondas y del mismo ancho, la probabilidad cae solo con la distancia a cada centro.
      Cuando ese ancho tiende a cero, el más cercano se lleva toda la probabilidad. Así se entiende por qué k-medias
      prefiere grupos redondos y de dispersión pareja.

  - id: clustering-un-punto-remoto
    tipo: vf
    conceptos: [limites-de-k-medias]
    maqueta: agrupamiento
    enunciado: En k-medias, agregar un solo punto muy alejado puede cambiar de grupo a varios de los demás.
    veredicto: verdadero
    respuesta: Verdadero. Queda asignado a un grupo y arrastra su centroide, que es una media.
    rubrica:
      ideas:
        - idea: El atípico arrastra un centroide, y con él cambian las asignaciones
          frases:
            - arrastra/mueve/corre/desplaza/atrae/distorsiona el centroide/media
            - cambia el centroide
            - media es sensible a atípicos
            - roba/acapara un centroide
            - centroide propio
            - centroide se va hacia el punto/atípico
      errores:
        - error: creíste que k-medias aparta a los atípicos
          frases: [k_medias lo marca como ruido, k_medias lo descarta, aumenta k]
          explicacion: k-medias asigna todos los puntos y mantiene K; el que tiene la categoría de ruido es DBSCAN.
      tambien_vale:
        - asigna todos los puntos
        - cambian las asignaciones
        - se reasignan los demás
        - dbscan lo marca como ruido
        - distancia al cuadrado
        - atípico
    pista: ¿Cómo se calcula el centro del grupo que lo recibe?
    explicacion: >-
      Con nueve puntos alrededor de 0 y uno en 100, la media queda cerca de 10, y el límite con el grupo vecino se corre
      con ella. Si el punto está lo bastante lejos, se queda con un centroide para él solo y el resto se reparte entre
      los otros.

  - id: clustering-alturas-de-ward
    tipo: vf
    conceptos: [ward]
    maqueta: agrupamiento
    enunciado: >-
      En un dendrograma de Ward, la altura de cada unión es la distancia entre los dos puntos más cercanos de los grupos
      que se fusionan.
    veredicto: falso
    consigna: Justificá diciendo qué refleja la altura con ese enlace.
    respuesta: Falso. En Ward la altura refleja cuánto aumenta la varianza interna al fusionar.
    rubrica:
      ideas:
        - idea: La altura refleja el aumento de la varianza interna
          frases:
            - aumento de la varianza/inercia/rss
            - cuánto crece la varianza/inercia/rss
            - cambio en la varianza/inercia/rss
            - delta/δ rss
            - varianza que se agrega
      errores:
        - error: confundiste Ward con otro enlace
          frases: [ward usa los más lejanos, es la distancia máxima, promedio de las distancias, cantidad de puntos]
          explicacion: Ward no mira un par de puntos, sino cuánto crece la suma de cuadrados dentro de los grupos.
        - error: confundiste la varianza interna con la que hay entre grupos
          frases: [varianza_entre_grupos]
          explicacion: Al fusionar, la que crece es la dispersión dentro de los grupos.
      tambien_vale:
        - eso es enlace simple/single
        - simple usa la distancia mínima
        - completo usa la distancia máxima
        - varianza interna/intra
        - dentro de los grupos
        - altura mide/refleja
    pista: La altura siempre es el valor del criterio con que se eligió esa fusión.
    explicacion: >-
      La afirmación describe al enlace simple. Ward paga por cada fusión lo que crece la suma de cuadrados, y SciPy
      dibuja √(2·ΔSSE). Unir dos grupos numerosos sale caro, y por eso sus últimas uniones quedan tan arriba.
