respuesta:
- correctas:
  - miden cosas distintas; desempato por el uso
  - son heuristicas, decide el negocio
  - no hay K verdadero, elijo el más útil
  - criterios diferentes; gana el mas interpretable para marketing
  - Compacidad contra separación. Decide el objetivo.
  - distintas metricas, desempata el conocimiento del dominio
  - solo orientan; segun cuantas campañas pueda hacer
  - Son heurísticas que miden aspectos diferentes, así que pueden discrepar. Elijo según para qué se quieran los segmentos.
  - el codo mira la inercia y la silhouette la separacion entre clusters, desempato con lo que le sirva al negocio
  - Me quedo con el que dé segmentos accionables, porque no existe un K correcto y cada criterio evalúa otra cosa.
  - no tienen xq coincidir, no miden lo mismo. miro los grupos y veo cuales tienen sentido para la empresa
  - "Ninguno es infalible, son guías. El desempate lo da la aplicación: cuántos segmentos se pueden atender."
  - cada uno optimiza algo distinto, le pregunto a marketing cuantos grupos necesita
  - Sin etiquetas no hay respuesta única. Decido por la utilidad práctica y la interpretabilidad de los clusters.
  - creo q pasa pq son reglas aproximadas distintas, y elegis segun el proposito de la segmentacion
  - Uno evalúa solo cohesión y el otro también separación; define el contexto del problema.
  - no hay ground truth y son dos indicadores distintos, se desempata con criterio comercial
  - Cada método tiene su propia noción de buen agrupamiento. Elijo el K que mejor responda a la necesidad del cliente.
  - son formas distintas de puntuar los grupos, si solo hay plata para 3 promos voy con 3
  - "El codo observa cuánto deja de bajar la inercia y la silhouette qué tan separado está cada grupo del vecino, por lo que no tienen por qué coincidir. Desempato con el uso: qué partición permite tomar mejores decisiones."
  - puede haber 3 grupos grandes con subgrupos adentro y cada criterio ve un nivel distinto, ninguno esta mal. yo miraria los perfiles de clientes y me quedo con lo que se pueda usar
  - En aprendizaje no supervisado no hay un número verdadero de clusters que ambos deban encontrar; son apenas sugerencias. Además de mirarlos, consultaría a un experto del área para ver cuál segmentación resulta más provechosa.
  - siempre puede pasar porque son heuristicas nomas y cada una resume otra cosa, al final depende de que vas a hacer con los grupos, si 5 segmentos no los podes manejar usas 3
  - Lo resolvería según la finalidad del análisis y el costo de operar cada segmento. La discrepancia es normal, dado que se trata de dos medidas internas que premian propiedades diferentes de la partición.
  - no es que uno tenga razon y el otro no, se fijan en cosas diferentes. pruebo los dos y elijo el que arma grupos que se puedan explicar y sirvan para vender
  parciales:
  - texto: son heurísticas que miden cosas distintas
    ideas: [1]
  - texto: El codo mira la inercia y la silhouette la separación, así que pueden no coincidir.
    ideas: [1]
  - texto: no hay un K verdadero, cada criterio ve algo diferente. no se como desempatar
    ideas: [1]
  - texto: son solo guias aproximadas
    ideas: [1]
  - texto: desempato según el uso de los grupos
    ideas: [2]
  - texto: Elijo el K que le resulte más útil al negocio, por ejemplo según las campañas disponibles.
    ideas: [2]
  - texto: no se xq difieren pero me quedo con el mas interpretable para marketing
    ideas: [2]
  - texto: decide el objetivo de la segmentacion
    ideas: [2]
  incorrectas:
  - texto: miden cosas distintas; desempato por la menor inercia
    error: desempataste con un criterio que no sirve
  - texto: Son heurísticas que miden aspectos diferentes. Elijo el que tenga mejor accuracy.
    error: desempataste con un criterio que no sirve
  - miden lo mismo; desempato por el uso
  - texto: hay un K verdadero y es el de la silhouette
    error: creíste que uno de los criterios es infalible
  - texto: criterios diferentes, tomo el promedio, K = 4
    error: desempataste con un criterio que no sirve
  - texto: El codo es exacto y la silhouette solo aproxima, así que siempre gana el codo.
    error: creíste que uno de los criterios es infalible
  - texto: La silhouette tiene en cuenta tanto la cohesión como la separación, por lo que nunca se equivoca; el codo es solo visual. El número correcto de segmentos es cinco y no hay nada que desempatar.
    error: creíste que uno de los criterios es infalible
  - texto: son heuristicas distintas, asi que corro kmeans con 3 y con 5 y me quedo con el de inercia mas baja porque eso quiere decir que los grupos son mejores
    error: desempataste con un criterio que no sirve
  - Miden cosas distintas y decide el negocio; además, la silhouette necesita las etiquetas reales.
  - el codo mide separacion y la silhouette la inercia, desempato con lo que le sirva a la empresa
  - son heuristicas y elijo por utilidad, aunque con datos escalados siempre coinciden
  - texto: Evalúan aspectos diferentes. Desempato con el Rand ajustado contra las clases verdaderas de los clientes.
    error: desempataste con un criterio que no sirve
  - "No es posible si las cuentas están bien hechas: ambos criterios estiman el mismo número verdadero de grupos, de manera que alguno se calculó mal y hay que repetir el experimento."
  - texto: me quedo con 5, mas grupos siempre es mejor
    error: desempataste con un criterio que no sirve
  - la silhouette va de -1 a 1
  - K-medias necesita que le indiques K de antemano y depende de la inicialización.
  - hay que estandarizar los datos de los clientes antes
  - es posible porque uno da 3 y el otro 5, elijo el mejor
  - codo silhouette inercia K segmentos
  - Son heurísticas y desempato con la menor inercia.
  - El codo está mal, la silhouette siempre tiene razón.
  - La métrica se fija antes, según el objetivo del problema. Elegirla después permite hacer ganar a cualquiera.
- correctas:
  - Miden cosas distintas, uno compacidad y el otro también separación. Decido por lo que le sirva al negocio.
  - no hay un K verdadero, son heuristicas; miro cual segmentacion es mas interpretable y accionable
  - El codo mira la inercia y la silhouette compara con el grupo vecino, no tienen por qué coincidir. Desempato con conocimiento del dominio.
  - Son criterios diferentes. Si marketing solo puede armar tres campañas, voy con 3.
  - Puede haber estructura a dos escalas y cada índice capta una. Reviso los perfiles y elijo los que tengan sentido para el uso.
  - cada metrica premia otra cosa, elijo segun el objetivo de la segmentacion
  parciales:
  - texto: Porque son heurísticas que miden cosas distintas.
    ideas: [1]
  incorrectas:
  - Uso K = 4, el promedio.
  - miden cosas distintas, desempato con el de menor inercia
  - Es por la inicialización. Desempato con el accuracy en test.
  - Son heurísticas que miden lo mismo. Desempato según para qué se van a usar los grupos.
  - Son heurísticas que miden cosas distintas. Desempato con la silhouette, que siempre da el K verdadero, sin importar el uso.
- correctas:
  - Miden distinto; decide el negocio.
  - "Son heurísticas diferentes: el codo mira la inercia y la silhouette, cohesión y separación. Se decide por la utilidad e interpretabilidad de los grupos."
  - Cada regla se fija en una cosa diferente, así que no tienen por qué coincidir. Elijo según cuántos tipos de cliente le sirvan a quien los va a usar.
  - Puede pasar tranquilamente, porque uno ve cuánto baja la inercia y el otro qué tan separados quedan. Yo miraría los perfiles con 3 y con 5 y le preguntaría a marketing con cuáles puede armar campañas. Sin etiquetas no hay un K verdadero contra el cual comparar.
  - "Ninguno está equivocado: evalúan cosas distintas. Desempata el objetivo de la segmentación."
  - Elbow usa WCSS y silhouette (b−a)/max(a,b), criterios distintos; desempato con domain knowledge y el use case.
  - miden cosas distitnas, elijo segun pa q se usan los grupos
  parciales:
  - texto: Desempato según el uso que se les vaya a dar a los segmentos.
    ideas: [2]
  - texto: "Es posible porque son dos heurísticas con criterios diferentes: el codo solo mira cuándo deja de bajar rápido la inercia, mientras que la silhouette compara la cercanía al grupo propio con la distancia al grupo vecino."
    ideas: [1]
  - texto: Porque miden cosas distintas. Cómo se desempata no lo sé.
    ideas: [1]
  incorrectas:
  - Los dos criterios son equivalentes, así que solo pueden diferir si k-medias no convergió; desempato con el K de menor inercia, que siempre es el correcto.
  - Elegir K es difícil y hay que probar varios valores.
  - Son heurísticas que miden lo mismo. Desempato según cuál da más grupos.
  - Miden cosas distintas y desempato por el uso de los grupos. También sirve tomar el de menor inercia, que no favorece a ningún K.
  - Miden cosas distintas, el codo la inercia y la silhouette el acierto contra las etiquetas reales. Desempato según el uso.
- correctas:
  - miden cosas diferentes, elijo el K que le sirva más al negocio
  - El codo mira inercia y silhouette también la separación; decido por cuál se interpreta mejor
  - Creo que porque son criterios distintos y no hay un K verdadero, usaría conocimiento del dominio
  - Cada uno evalúa otra cosa; si marketing solo puede hacer 3 campañas, voy con 3
  - Son solo heurísticas, no tienen por qué coincidir. Miraría los segmentos de cada opción. Me quedo con los más útiles para el objetivo.
  parciales:
  - texto: Porque son heurísticas que miden cosas diferentes
    ideas: [1]
  incorrectas:
  - Miden cosas distintas, así que desempato con el K de menor inercia
  - Son heurísticas distintas; desempato con la accuracy contra las etiquetas verdaderas de los clientes
  - El codo mide la separación entre grupos y la silhouette solo la inercia; desempato según el uso
