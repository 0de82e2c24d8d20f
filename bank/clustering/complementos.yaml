tema: clustering
preguntas:
  - id: clustering-op-cinco-segmentos
    tipo: opciones
    conceptos: [agrupamiento]
    enunciado: >-
      Le pedís 5 grupos a k-medias, con clientes ya estandarizados, y devuelve 5 de tamaño parecido. ¿Qué sabés con
      eso sobre los tipos de cliente?
    opciones:
      - Nada aún, porque pudo partir una sola nube
      - texto: Que hay cinco, o habría devuelto menos
        error: creíste que el método descubre cuántos grupos hay
        explicacion: Devuelve los K que le pedís, haya huecos o no.
      - texto: Que existen, porque los tamaños son parejos
        error: tomaste grupos prolijos como prueba
        explicacion: Con puntos al azar también salen pedazos parejos.
      - texto: Nada aún, porque falta calcular el accuracy
        error: buscaste etiquetas donde no hay
        explicacion: Sin una respuesta correcta no hay aciertos que contar.
    respuesta: Nada aún, porque pudo partir una sola nube
    pista: ¿Qué habría devuelto con puntos tirados al azar?
    explicacion: >-
      Los cinco grupos salen porque los pediste. Falta ver si están separados, si se repiten con otra muestra y si
      sirven.

  - id: clustering-op-una-vuelta
    tipo: opciones
    conceptos: [k-medias]
    enunciado: >-
      Los puntos son 0, 1, 5, 8 y 14, y los centroides arrancan en 3 y en 9. ¿Dónde quedan después de asignar y mover
      una vez?
    opciones:
      - En 2 y en 11
      - texto: En 1 y en 11
        error: usaste la mediana en vez de la media
        explicacion: El centroide de {0; 1; 5} es su promedio, aunque no sea un dato.
      - texto: En 0,5 y en 9
        error: asignaste un punto al centroide más lejano
        explicacion: El 5 está a 2 del primer centroide y a 4 del segundo.
      - texto: En 2,5 y en 11
        error: promediaste solo los extremos
        explicacion: 'La media usa todos los puntos del grupo: (0 + 1 + 5)/3.'
    respuesta: En 2 y en 11
    pista: Primero decidí a qué centroide va cada punto.
    explicacion: Quedan {0; 1; 5} y {8; 14}, con medias 2 y 11.

  - id: clustering-op-tres-corridas
    tipo: opciones
    conceptos: [inercia]
    enunciado: >-
      Con los mismos datos y K = 4, tres corridas de k-medias convergen con inercias 210, 340 y 210. ¿Qué le pasó a la
      segunda?
    opciones:
      - Arrancó peor y quedó en un mínimo local
      - texto: Le faltaron vueltas para llegar a 210
        error: creíste que más vueltas sacan de un mínimo local
        explicacion: 'Ya convergió: otra vuelta no mueve nada.'
      - texto: Encontró los grupos más compactos
        error: leíste la inercia al revés
        explicacion: Más inercia son puntos más lejos de sus centroides.
      - texto: Algún paso de mover le subió la inercia
        error: creíste que un paso puede subir la inercia
        explicacion: Ni asignar ni mover pueden subirla.
    respuesta: Arrancó peor y quedó en un mínimo local
    pista: ¿Qué es lo único que cambia entre una corrida y otra?
    explicacion: >-
      El final depende de los centroides iniciales. Se guarda una corrida de 210, la menor inercia que apareció.

  - id: clustering-op-que-puede-separar
    tipo: opciones
    conceptos: [limites-de-k-medias]
    enunciado: >-
      Corrés k-medias con K = 2 y muchas inicializaciones. ¿Cuál de estos pares de grupos puede recuperar entero?
    opciones:
      - Dos nubes redondas, una al lado de la otra
      - texto: Una nube redonda y un aro que la rodea
        error: esperaste de k-medias un grupo con hueco
        explicacion: Ninguna recta deja la nube de un lado y el aro del otro.
      - texto: Dos espirales, una enroscada en la otra
        error: creíste que k-medias sigue formas
        explicacion: 'No va de vecino en vecino: mide la distancia a un centro.'
      - texto: Una herradura y una nube metida en su hueco
        error: esperaste de k-medias un grupo no convexo
        explicacion: La región convexa que contiene a la herradura incluye su hueco.
    respuesta: Dos nubes redondas, una al lado de la otra
    pista: ¿Qué forma tiene el límite entre dos centroides?
    explicacion: Con dos centroides el límite es una recta, arranque donde arranque. Solo las dos nubes se separan así.

  - id: clustering-op-casas-junto-al-rio
    tipo: opciones
    conceptos: [formas-y-ruido]
    enunciado: >-
      Hay casas muy juntas a lo largo de un río con curvas, y una sola en medio del campo. Con un ε que alcanza para
      que las del río sean núcleos vecinos, pero no llega a la del campo, ¿qué arma DBSCAN?
    opciones:
      - Un grupo con las del río; la otra es ruido
      - texto: Un grupo por cada curva; la otra es ruido
        error: creíste que DBSCAN busca grupos compactos
        explicacion: La cadena de núcleos sigue de largo, aunque doble.
      - texto: Un solo grupo, que incluye a la del campo
        error: creíste que DBSCAN asigna todos los puntos
        explicacion: Eso haría k-medias. A esa casa no la alcanza ningún núcleo.
      - texto: Un grupo con las del río y otro con la restante
        error: tomaste un punto aislado como grupo
        explicacion: Un grupo necesita un núcleo, y esa casa no tiene vecinos.
    respuesta: Un grupo con las del río; la otra es ruido
    pista: ¿Hasta dónde se llega saltando de núcleo en núcleo?
    explicacion: Los núcleos vecinos se encadenan con cualquier forma, y lo que ninguno alcanza queda como ruido.

  - id: clustering-op-proxima-fusion
    tipo: opciones
    conceptos: [jerarquico]
    enunciado: >-
      En un jerárquico con enlace completo quedan tres grupos sobre una recta: P = {0; 4}, Q = {9; 10} y R = {16; 17}.
      ¿Cuál es la próxima fusión?
    opciones:
      - Q con R, a altura 8
      - texto: P con Q, a altura 5
        error: usaste el enlace simple
        explicacion: Ese es el par más cercano. Con el completo, P y Q están a 10.
      - texto: P con R, a altura 17
        error: fusionaste los grupos más lejanos
        explicacion: El máximo sirve para medir; después se une el par que midió menos.
      - texto: Q con R, a altura 7
        error: usaste el enlace promedio
        explicacion: 'El completo toma el par más lejano: del 9 al 17.'
    respuesta: Q con R, a altura 8
    pista: Medí los tres pares de grupos antes de elegir.
    explicacion: Por su par más lejano, P y Q están a 10; Q y R, a 8; P y R, a 17. Se une el menor.

  - id: clustering-op-fusion-mas-barata
    tipo: opciones
    conceptos: [ward]
    enunciado: >-
      Ward compara dos fusiones: dos puntos sueltos a distancia 4, o dos grupos de 8 puntos con las medias a distancia
      2. ¿Cuál hace primero?
    opciones:
      - 'La de los puntos: ΔSSE es 8 contra 16'
      - texto: 'La de los grupos: ΔSSE es 4 contra 16'
        error: ignoraste el tamaño de los grupos
        explicacion: La distancia al cuadrado se multiplica por n₁·n₂/(n₁ + n₂).
      - texto: 'La de los puntos: ΔSSE es 2 contra 8'
        error: no elevaste la distancia al cuadrado
        explicacion: 'La inercia suma cuadrados: van 4² y 2².'
      - texto: 'La de los grupos: ΔSSE es 16 contra 8'
        error: elegiste el mayor aumento de inercia
        explicacion: Ward hace la fusión que menos la aumenta.
    respuesta: 'La de los puntos: ΔSSE es 8 contra 16'
    pista: El costo depende de la distancia y también de los tamaños.
    explicacion: Los puntos cuestan (1/2)·4² = 8 y los grupos, (64/16)·2² = 16. Gana el menor aumento.
