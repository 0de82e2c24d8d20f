respuesta:
- correctas:
  - necesita una partición de referencia
  - hacen falta las etiquetas verdaderas
  - es una metrica externa, requiere ground truth
  - compara dos particiones y tenés una sola
  - sin labels no hay contra que comparar
  - el ARI pide y_true
  - precisa clases conocidas; usá silhouette
  - El Rand ajustado compara el agrupamiento con etiquetas de referencia, y acá no las hay.
  - el rand necesita las clases reales para comparar, sin eso usas codo o silhouette
  - Mide el acuerdo entre dos particiones, así que no se puede calcular con una sola.
  - te falta la respuesta correcta contra la q chequear los grupos
  - "No es un índice interno sino externo: exige una clasificación previa."
  - adjusted_rand_score recibe dos vectores de etiquetas y solo tenes el del clustering
  - Cuenta pares de puntos en los que coinciden dos agrupamientos; falta el segundo.
  - creo q no se puede pq es para cuando ya sabes a que grupo pertenece cada cliente
  - "Es validación supervisada: sin categorías conocidas no hay con qué contrastar."
  - sin un gold standard no tiene sentido, el q se calcula solo con los datos es silhouette
  - Evalúa cuánto se parece una partición a otra dada, no su calidad por sí misma.
  - requiere clientes ya etiquetados y justo eso es lo que no tenes
  - El índice cuenta en cuántos pares coinciden dos particiones y descuenta el azar. Sin una clasificación de referencia no hay nada que contar; quedan el codo, la silhouette y la utilidad de los grupos.
  - es como querer corregir un examen sin tener las respuestas, el rand siempre compara tus clusters con otros que se suponen los verdaderos y aca no existen
  - Solo se puede usar cuando se dispone de los grupos reales o de otro agrupamiento para cotejar. Además, lo que sí podría hacerse es comparar dos corridas entre sí para medir estabilidad.
  - por si sola no, el ari no mira distancias ni nada de los datos, mira si dos asignaciones se parecen, entonces necesitas una segunda que haga de patron
  - Se trata de una medida de concordancia con una verdad conocida. Como los clientes no vienen clasificados, hay que recurrir a criterios internos para elegir K.
  - para calcularlo tendrias q tener el target, o sea los segmentos posta, y en este problema no supervisado no los tenes
  incorrectas:
  - texto: no necesita una partición de referencia
    error: confundiste validación interna y externa
  - texto: es una metrica interna, no requiere ground truth
    error: confundiste validación interna y externa
  - la que necesita etiquetas es la silhouette, no el rand
  - texto: El Rand ajustado compara las distancias dentro y entre grupos, y acá no están escaladas.
    error: confundiste validación interna y externa
  - el rand necesita los centroides para comparar, sin eso usas codo o silhouette
  - texto: No es un índice externo sino interno, pero no sirve para elegir K.
    error: confundiste validación interna y externa
  - texto: El Rand ajustado se calcula con una sola partición, midiendo qué tan compactos son sus grupos, pero mejora siempre al aumentar K, igual que la inercia, y por eso no permite elegirlo.
    error: confundiste validación interna y externa
  - necesita etiquetas reales, igual que la silhouette y el codo
  - Requiere una referencia, así que sin etiquetas conviene usar accuracy.
  - compara con las clases verdaderas, y ademas cuanto mas cerca de 0 mejor
  - Hace falta una partición de referencia, que se puede generar al azar y sirve igual.
  - texto: mide la distancia de cada punto a su centroide y la compara con las etiquetas que no tenes
    error: confundiste validación interna y externa
  - el rand ajustado es solo para regresion
  - Solo funciona con clustering jerárquico, no con k-medias.
  - solo se puede calcular cuando k es 2
  - Se puede calcular sin problema, pero como es un índice aleatorio da un valor diferente en cada ejecución, y habría que promediar muchas repeticiones para poder elegir K con confianza.
  - texto: el rand se saca con las distancias entre los clientes nomas, el tema es que es muy caro de calcular con muchos datos y por eso se prefiere el codo
    error: confundiste validación interna y externa
  - sin etiquetas no existe ninguna forma de elegir k
  - Es una técnica para inicializar los centroides al azar, no una métrica.
  - vale 1 como maximo y corrige por azar
  - K es un hiperparámetro de k-medias que hay que fijar antes de correrlo.
  - la inercia siempre baja cuando sube k
  - Antes de segmentar clientes conviene estandarizar los atributos.
  - no se puede calcular el rand ajustado en ese caso
  - hay que ver que argumentos recibe adjusted_rand_score
  - creo que esa metrica no es la adecuada
  - rand particion indice clusters validacion
  - el Rand mide distancias dentro de cada grupo.
  - el Rand siempre sube con K.
  - hay que elegir la menor inercia.
- correctas:
  - necesita etiquetas verdaderas
  - El ARI compara dos particiones, con una sola no se puede. Usaría silueta.
  - es una metrica externa y no tenes ground truth
  - mide cuánto coincide tu agrupamiento con otro conocido, y si no hay clasificación previa no tenés contra qué compararlo.
  - falta la referencia
  - cuenta pares en los que dos agrupamientos están de acuerdo, así que hacen falta dos.
  incorrectas:
  - el Rand siempre sube con K y elegirías el más grande.
  - se usa el metodo del codo
  - El Rand ajustado solo se puede calcular para agrupamiento jerárquico, porque necesita el dendrograma.
  - el rand mide compacidad y no sirve para K
  - La silueta compara contra una partición de referencia, y el Rand ajustado no.
  - el Rand ajustado es un índice interno, y acá no hay referencia
- correctas:
  - necesita etiquetas de referencia.
  - "Es un índice externo: mide el acuerdo entre dos particiones, y no se dispone de una verdadera."
  - esa cuenta compara tu reparto con otro que ya conocés, y acá no tenés con qué comparar.
  - El Rand se fija, par por par, si dos clasificaciones coinciden en ponerlos juntos o separados, así que con una sola no hay nada que calcular. Para este caso están la silhouette o el codo.
  - No es una medida interna; hace falta una segunda partición.
  - ARI(labels_true, labels_pred) pide ground truth.
  - el rand compara contra las clases reales y no las tenes
  incorrectas:
  - el Rand ajustado crece siempre con K, igual que la inercia, así que calculado sobre cada partición sola terminaría eligiendo un grupo por cliente.
  - El Rand ajustado vale como máximo 1 y está corregido por azar.
  - El Rand ajustado compara contra los centroides, y acá no hay.
  - el Rand necesita una partición de referencia. La silhouette tampoco sirve, porque también pide etiquetas verdaderas.
  - El Rand ajustado es un índice interno, o sea que compara contra una partición de referencia, y acá no hay.
- correctas:
  - el ARI necesita etiquetas verdaderas para comparar
  - es una métrica externa; sin ground truth usaría silhouette
  - mide la coincidencia entre dos particiones y acá tenés una sola
  - sirve si ya sabés por ejemplo el segmento real de cada cliente, y no lo sabés
  - Rand se calcula contra una clasificación conocida. Como no hay, queda el codo o la silueta.
  incorrectas:
  - el Rand ajustado es un índice interno y hace falta uno externo como la silhouette
  - necesita una referencia, igual que la silhouette y el codo
  - el Rand ajustado mide la compacidad de los grupos y solo vale para clustering jerárquico
