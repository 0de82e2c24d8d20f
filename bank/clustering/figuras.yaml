tema: clustering
preguntas:
  - id: clustering-figura-nucleo-y-arco
    tipo: figura
    conceptos: [formas-y-ruido, limites-de-k-medias]
    figura: nucleo-y-arco
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 5 (reconstruido)
    maqueta: agrupamiento
    consigna: ¿Por qué k-medias y DBSCAN agrupan así estos datos?
    respuesta: >-
      K-medias asigna cada punto al centroide más cercano, y solo arma grupos convexos. DBSCAN conecta puntos por
      densidad, y sigue cualquier forma.
    rubrica:
      ideas:
        - idea: K-medias asigna al centroide más cercano, y sus grupos son convexos
          frases:
            - kmedias centroide
            - kmedias convexos/compactos/esféricos/redondos/circulares
            - kmedias corta/separa/divide + recta
            - kmedias minimiza la inercia
            - kmedias minimiza la distancia a los centroides
        - idea: DBSCAN une regiones densas, tengan la forma que tengan
          frases: [dbscan densidad, dbscan vecinos, dbscan conecta/encadena + cercanos]
      errores:
        - error: confundiste DBSCAN con k-medias
          frases:
            - kmedias densidad
            - dbscan centroide
            - kmedias ruido
            - dbscan asigna todos
            - kmedias cualquier forma
            - dbscan grupos convexos/esféricos
          explicacion: K-medias solo mide la distancia a cada centroide, y asigna todos los puntos.
        - error: invertiste el criterio de DBSCAN
          frases: [dbscan agrupa baja densidad]
          explicacion: Los grupos son las zonas densas; lo poco denso queda como ruido.
        - error: creíste que k-medias sigue formas curvas
          frases: [kmedias sigue el arco]
          explicacion: Con dos centroides el límite es una recta, y el arco queda partido.
      tambien_vale:
        - dbscan ruido/atípicos
        - dbscan cualquier forma
        - dbscan sigue/separa/encuentra el arco
        - kmedias corta/parte/divide el arco
        - kmedias asigna todos
        - kmedias distancia
        - kmedias supone/asume/busca grupos
        - kmedias alrededor del centroide
        - kmedias no sigue/separa/encuentra el arco
        - dbscan marca/deja atípicos como ruido
        - dbscan encuentra/sigue cualquier forma
        - dbscan forma arbitraria
        - dbscan zonas/regiones densas
        - dbscan no necesita k
        - kmedias encuentra/arma grupos convexos/compactos/esféricos
    pista: Con dos centroides, ¿qué forma tiene el límite entre los grupos? ¿Y qué método puede dejar puntos afuera?
    explicacion: >-
      Ninguna recta separa un núcleo del arco que lo rodea, y con K = 2 k-medias solo puede trazar una. DBSCAN avanza de
      vecino en vecino y deja los atípicos como ruido. El enlace simple también sigue formas, pero acá gasta uno de sus
      dos grupos en un atípico.

  - id: clustering-figura-anillos
    tipo: figura
    conceptos: [encadenamiento]
    figura: anillos
    maqueta: agrupamiento
    consigna: ¿Cómo mide ese enlace la distancia entre grupos, y por qué agrupa así?
    respuesta: >-
      Usa el par de puntos más cercanos. El atípico está más lejos que un anillo del otro, así que se une último y queda
      solo.
    rubrica:
      ideas:
        - idea: Usa la distancia mínima, la del par más cercano
          frases: [distancia mínima, par/puntos/vecino más cercanos, dos puntos más cercanos]
        - idea: Los anillos se unen entre sí antes que con el atípico
          frases:
            - atípico lejos
            - atípico + último/final
            - atípico + queda solo/aparte/aislado
            - sensible + atípicos
            - anillos se unen antes + atípico
            - punto aislado + grupo
            - anillos más cerca que el atípico
            - atípico se une último
      errores:
        - error: confundiste los enlaces
          frases: [distancia máxima, par más lejano, distancia entre centroides, distancia promedio]
          explicacion: La máxima es la del enlace completo; el simple se queda con la mínima.
        - error: confundiste DBSCAN con enlace simple
          frases: [marca como ruido]
          explicacion: >-
            El jerárquico no tiene ruido: un punto aislado es un grupo más.
        - error: leíste mal el orden de las fusiones
          frases:
            - atípico ... más cerca
            - atípico ... se une primero
            - separa los dos anillos
            - atípico lejos + se une primero
          explicacion: Los anillos se unen entre sí primero; el atípico, que está más lejos, queda para el final.
      tambien_vale:
        - encadenamiento
        - une los anillos
        - no marca ruido
        - grupo enorme
        - encadena/une los dos anillos
        - atípico lejos de todo
        - grupo aparte/propio
        - gasta un grupo
        - puntos de cada grupo
        - une los anillos primero
        - mira
    pista: Cortar en dos grupos deshace solo la última fusión. ¿Cuál es el hueco más grande de la figura?
    explicacion: >-
      Sin los atípicos, el enlace simple separaría los anillos a la perfección. Pero no tiene noción de ruido: un punto
      aislado es un grupo como cualquier otro. DBSCAN también encadena vecinos, pero les exige un mínimo de densidad.

  - id: clustering-figura-lunas
    tipo: figura
    conceptos: [limites-de-k-medias]
    figura: lunas
    maqueta: agrupamiento
    consigna: ¿Por qué k-medias agrupa así? ¿Se arreglaría con otra inicialización?
    respuesta: Minimiza la inercia, que favorece grupos compactos. No se arregla, porque las lunas no son convexas.
    rubrica:
      ideas:
        - idea: Minimiza la inercia, asignando al centroide más cercano
          frases:
            - minimiza la inercia
            - centroide más cercano
            - distancia al centroide
            - optimiza la inercia
            - minimiza la distancia a los centroides
            - corta/separa con una recta
            - supone/asume/busca/arma grupos convexos/compactos/esféricos/redondos
        - idea: Reiniciar no ayuda, porque solo puede armar grupos convexos
          frases:
            - no se arregla
            - no son convexas/compactas/esféricas
            - inicialización no ayuda/cambia
            - no es la inicialización
            - cualquier inicialización + mismo/igual
            - lunas tienen más inercia
      errores:
        - error: culpaste a la inicialización
          frases: [mínimo local, mala inicialización, faltan iteraciones, encuentra las lunas]
          explicacion: Las dos lunas tienen más inercia que lo que encontró; optimizar mejor no lo acerca a ellas.
        - error: creíste que la partición natural tiene menos inercia
          frases: [lunas tienen menos inercia, mayor inercia que las lunas]
          explicacion: Las lunas son grupos estirados, con más inercia que lo que encontró k-medias.
        - error: confundiste DBSCAN con k-medias
          frases: [kmedias densidad]
          explicacion: K-medias solo mide la distancia a cada centroide.
      tambien_vale:
        - grupos compactos/convexos/esféricos
        - dbscan densidad
        - corta con una recta
        - favorece grupos compactos/convexos/esféricos/redondos
        - frontera recta
        - partición menor inercia que las lunas
        - el problema es el objetivo/criterio
        - kmedias
        - alrededor de los centroides
        - cambiar la inicialización
    pista: La inercia suma las distancias al cuadrado de cada punto al centro de su grupo. ¿Dónde son más cortas?
    explicacion: >-
      K-medias hizo bien su trabajo: encontró una partición con menos inercia que la de las dos lunas. Lo que no calza
      es su idea de grupo. Por lo mismo, la inercia no sirve para compararlo con un método de densidad.

  - id: clustering-figura-dos-dendrogramas
    tipo: figura
    conceptos: [ward, encadenamiento]
    figura: enlaces
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 6 (reconstruido)
    maqueta: agrupamiento
    consigna: ¿Por qué cada enlace da un dendrograma con esa forma?
    respuesta: >-
      El simple usa la distancia mínima y encadena los puntos de a uno, en escalera. Ward fusiona lo que menos aumenta
      la varianza, y arma grupos compactos y parejos.
    rubrica:
      ideas:
        - idea: El enlace simple mira el par más cercano, y encadena los puntos de a uno
          frases:
            - simple/single ... distancia mínima
            - simple/single ... par/puntos/vecino más cercanos
            - simple/single ... encadenamiento/cadena
            - simple ... dos puntos más cercanos
        - idea: Ward fusiona lo que menos aumenta la varianza interna, y da grupos parejos
          frases:
            - ward minimiza la varianza/inercia/rss
            - ward menos aumenta la varianza/inercia/rss
            - ward menor incremento de varianza/inercia/rss
            - ward criterio/usa/mira varianza/inercia/rss
            - ward compactos
            - ward arma/forma grupos compactos
      errores:
        - error: confundiste enlace simple con Ward
          frases:
            - ward encadenamiento/escalera
            - ward distancia mínima
            - ward par más cercano
            - simple varianza
            - simple grupos parejos/compactos/balanceados
          explicacion: Encadena el simple, al que le basta un par cercano; a Ward le sale caro agrandar un grupo grande.
        - error: confundiste los enlaces
          frases: [distancia máxima, par más lejano]
          explicacion: Ese es el enlace completo.
        - error: invertiste el criterio de Ward
          frases: [ward maximiza la varianza, ward más aumenta la varianza]
          explicacion: Ward elige la fusión que menos agranda la varianza interna.
      tambien_vale:
        - simple escalera
        - de a uno
        - ward balanceado/parejo/equilibrado
        - alturas parecidas/chicas
        - ward alturas grandes
        - simple sufre encadenamiento
        - simple suma/une puntos de_a_uno
        - varianza interna/dentro de los grupos
        - efecto cadena
        - ward grupos de tamaño parecido
        - ward grupos balanceados/equilibrados
    pista: Mirá las fusiones de arriba. ¿Juntan dos ramas grandes, o le agregan un punto a una sola rama?
    explicacion: >-
      Para el enlace simple, un grupo grande está cerca de casi todo, y va absorbiendo puntos a alturas bajas y
      parecidas. En Ward la altura crece con la varianza que agrega la fusión: unir dos grupos grandes cuesta mucho, y
      por eso su eje llega tanto más arriba.

  - id: clustering-figura-corte
    tipo: figura
    conceptos: [dendrograma]
    figura: corte-dendrograma
    maqueta: agrupamiento
    consigna: ¿Con qué criterio cortaste, y qué mide la altura de una fusión?
    respuesta: En el salto más grande. La altura es la distancia de cada fusión, y arriba se unen grupos lejanos.
    rubrica:
      ideas:
        - idea: Se corta en el salto más grande de altura
          frases:
            - salto/hueco/brecha/espacio grande
            - ramas/líneas/tramo largas
            - tramo sin fusiones
            - salto grande entre fusiones
            - ramas/líneas verticales más largas
            - ramas más largas
            - espacio/hueco sin fusiones
        - idea: La altura es la distancia entre los grupos que se fusionan
          frases:
            - altura + distancia/disimilitud
            - une/fusiona + lejanos/distintos
            - grupos + lejos/separados
            - altura mide distancia/disimilitud/distintos/lejos
      errores:
        - error: cortaste donde no hay salto
          frases: [salto/hueco chico]
          explicacion: En un salto chico, mover apenas el corte ya cambia los grupos.
        - error: leíste mal la altura del dendrograma
          frases: [altura + cantidad de puntos, altura + tamaño del grupo, más altura + más parecidos]
          explicacion: La altura es la distancia a la que se fusionan dos grupos, tengan los puntos que tengan.
      tambien_vale:
        - cruza + ramas/líneas
        - grupos compactos
        - línea horizontal
        - corté a altura
        - entre alturas
        - 1/2/3/4/5
        - grupos que se unen
    pista: Buscá la franja horizontal más alta en la que no pasa nada, y contá las líneas que la atraviesan.
    explicacion: >-
      Debajo del salto se unen puntos parecidos; encima, grupos que ya estaban lejos. Cualquier corte dentro del salto
      da los mismos grupos, uno por cada rama que cruza.

  - id: clustering-figura-elegir-k
    tipo: figura
    conceptos: [elegir-k]
    figura: codo
    maqueta: agrupamiento
    consigna: ¿Qué viste en cada panel para decidirlo?
    respuesta: Ahí está el codo de la inercia, y la silhouette es máxima.
    rubrica:
      ideas:
        - idea: La inercia hace un codo, y después baja muy poco
          frases: [codo, inercia + se aplana, inercia + quiebre, inercia deja de bajar]
        - idea: La silhouette media es máxima
          frases:
            - silhouette máxima/mejor/pico
            - barra más alta
            - mayor coeficiente/valor de silhouette
            - silhouette más alta
      errores:
        - error: elegiste K por la menor inercia
          frases: [inercia es cero, elegí la menor inercia]
          explicacion: La mejor inercia posible baja con cada grupo que agregás, hasta 0 con un grupo por punto.
        - error: leíste la silhouette al revés
          frases: [silhouette mínima]
          explicacion: Cuanto más cerca de 1, más compactos y separados están los grupos.
        - error: leíste la inercia al revés
          frases: [inercia sube]
          explicacion: Cada grupo que se agrega acerca los puntos a su centroide, y la inercia baja.
      tambien_vale:
        - inercia siempre baja
        - después baja poco
        - grupos compactos/separados
        - coinciden
        - heurísticas
        - k
        - 3/4/5/6
        - inercia baja mucho hasta
        - coeficiente de silhouette
        - otro panel
    pista: En un panel buscá dónde cambia la pendiente; en el otro, un extremo.
    explicacion: >-
      Mientras queden grupos reales sin separar, sumar un centroide baja mucho la inercia; después solo parte grupos
      compactos, y la silhouette lo castiga. Acá los dos criterios coinciden, pero son heurísticas y pueden discrepar.

  - id: clustering-figura-elegir-eps
    tipo: figura
    conceptos: [elegir-epsilon]
    figura: k-distancias
    maqueta: dbscan
    consigna: ¿Qué parte de la curva miraste? ¿Qué pasa con un ε mucho menor o mayor?
    respuesta: El codo. Con un ε menor casi todo sería ruido; con uno mayor, los grupos se unirían.
    rubrica:
      ideas:
        - idea: Se toma la altura del codo
          frases: [codo/rodilla/quiebre, empieza a subir, sube de golpe, curva se dispara, curva cambia de pendiente]
        - idea: Con un ε muy chico, casi todo es ruido
          frases:
            - menor ... todo ruido
            - menor ... mucho ruido
            - eps/ε chico ruido
            - menor ... no hay núcleos
            - menor ... muchos puntos ruido
        - idea: Con un ε muy grande, los grupos se funden
          frases:
            - mayor ... grupos se unen
            - mayor ... solo/único/mismo grupo
            - mayor ... todo junto
            - mayor ... junta todo en un solo grupo
      errores:
        - error: invertiste el efecto de ε
          frases: [mayor todo ruido, menor solo/único grupo, menor ... poco ruido]
          explicacion: Un radio mayor da más vecinos, más núcleos y menos ruido.
      tambien_vale:
        - eps/épsilon/ε
        - derecha + atípicos/ruido
        - zona plana + densidad
        - codo/rodilla de la curva
        - mucho menor
        - mucho mayor
        - miré
    pista: Un punto es núcleo si su altura en la curva no pasa de ε. ¿Cuáles querés que lo sean?
    explicacion: >-
      El tramo plano son los puntos de zonas densas, que tienen vecinos cerca; la subida final, los aislados. Un ε a la
      altura del codo vuelve núcleos a los primeros y no a los segundos.
