respuesta:
- correctas:
  - solo tolera corrimientos chicos
  - Si el máximo cambia de ventana, la salida cambia.
  - la invariancia es solo local
  - un desplazamiento grande mueve la salida
  - Solo es invariante dentro del bloque de 2×2.
  - aguanta un pixel como mucho
  - invariancia aproximada, para shifts pequeños
  - El max pooling da invariancia solo a desplazamientos pequeños; con uno grande, la activación aparece en otra celda.
  - si el objeto se sale de la ventana de 2x2 el maximo cae en otra y cambia el resultado
  - Correr el objeto 10 píxeles mueve la respuesta unas 5 posiciones en el mapa reducido.
  - no cambia mientras el maximo siga en el mismo cuadradito, si lo moves mas si
  - Olvida la posición dentro de cada ventana, pero conserva en qué ventana estaba.
  - absorbe movimientos minimos nomas, si lo llevas a la otra punta el mapa es otro
  - No es invariancia total, es una tolerancia limitada a traslaciones leves.
  - creo q sirve para q no afecte moverlo un poquito, pero no mucho
  - Hasta un corrimiento de un píxel puede cruzar el límite entre dos ventanas y alterar la salida.
  - la ventana es muy chica, cualquier traslado mayor a eso se nota
  - "La robustez que aporta es parcial: vale para distancias menores que la ventana."
  - el pooling disimula desplazamientos cortos, con los largos la activacion se corre igual
  - El pooling toma el máximo de cada bloque de 2×2, así que solo ignora los movimientos que lo dejan dentro del mismo bloque. Si el objeto se desplaza más, se activan otras posiciones de la salida.
  - imaginate un solo pixel prendido, si lo corres uno capaz queda en la misma ventana y da igual, pero si lo corres diez seguro prende otra celda
  - La salida sigue siendo un mapa con posiciones, solo que más grueso. Un objeto que pasa de la izquierda a la derecha siempre cambia ese mapa; únicamente los corrimientos diminutos pasan inadvertidos.
  - da un poco de invariancia pero a cosas chiquitas, para bancarse movimientos grandes hacen falta varias capas o un pooling global, ademas del data augmentation
  - Una sola capa de pooling es insensible apenas a pequeñas perturbaciones de la ubicación. Ante una traslación amplia, su resultado se traslada también, a la mitad de la distancia.
  - eso pasa solo si el valor mas alto no se va de su grupito de cuatro, apenas pasa al de al lado ya tenes una salida distinta
  incorrectas:
  - texto: la invariante es la convolucion, no el pooling
    error: le atribuiste la invariancia a la convolución
  - texto: La que hace que la salida no cambie al desplazar el objeto es la convolución, gracias a los pesos compartidos; el pooling solo sirve para achicar los mapas.
    error: le atribuiste la invariancia a la convolución
  - texto: Haría falta una convolución antes, y ahí sí no cambiaría nunca.
    error: le atribuiste la invariancia a la convolución
  - texto: solo tolera corrimientos grandes
    error: confundiste qué tolera el pooling
  - texto: "El pooling no tolera ningún desplazamiento, ni siquiera dentro de la ventana: lo que absorbe son las rotaciones y los cambios de escala del objeto, cualquiera sea su magnitud."
    error: confundiste qué tolera el pooling
  - texto: es invariante a giros, no a traslaciones
    error: confundiste qué tolera el pooling
  - Si el máximo queda en su ventana, la salida cambia; si sale, no.
  - la invariancia es global, no local
  - un desplazamiento grande no mueve la salida, uno chico si
  - Correr el objeto 10 píxeles mueve la respuesta unas 20 posiciones en el mapa reducido.
  - Olvida en qué ventana estaba, pero conserva la posición dentro de cada ventana.
  - eso pasa con average pooling, no con max
  - Solo tolera corrimientos chicos, porque sus pesos se entrenaron con el objeto centrado.
  - aguanta movimientos chicos, y con dos poolings ya es siempre totalmente invariante
  - Tolera corrimientos pequeños y además cualquier rotación.
  - creo q solo tolera movimientos horizontales, de cualquier largo
  - La salida cambia porque el max pooling elige al azar uno de los cuatro valores de cada ventana, de modo que nunca da dos veces el mismo resultado.
  - cambia el tamaño de la salida segun donde este el objeto
  - Con padding sí sería invariante a todo desplazamiento.
  - al moverlo cambia la cantidad de canales
  - El max pooling reduce el alto y el ancho a la mitad.
  - el pooling no tiene parametros, se aplica a cada canal por separado y hace q las capas q siguen sean mas baratas
  - Toma el mayor de cuatro valores.
  - la salida si puede cambiar
  - Hay que seguir un píxel mientras se lo corre 1, 2 y 10 lugares.
  - nunca es mucho decir
  - pooling invariancia traslacion ventana
  - la que es invariante es la convolución.
  - el pooling es invariante a rotación.
  - el pooling no tiene parámetros.
- correctas:
  - solo es invariante a movimientos chicos dentro de la ventana.
  - si lo corres 10 pixeles el maximo cae en otra celda y la salida cambia
  - La invariancia que da es local y aproximada.
  - Aguanta un píxel con suerte; con un desplazamiento mayor la activación aparece en otro lugar del mapa.
  - el objeto puede cruzar a otro bloque de 2×2. Para invariancia total haría falta pooling global.
  - tolera pequeñas traslaciones nomas
  incorrectas:
  - eso pasa con el average pooling.
  - el pooling tiene pesos que cambian
  - Cualquier corrimiento, por mínimo que sea, cambia siempre la salida.
  - puede cambiar
  - Solo tolera corrimientos grandes; con los chicos la salida se mueve.
  - Si el máximo queda en la misma ventana la salida se mueve; si pasa a otra, no.
- correctas:
  - solo tolera desplazamientos chicos.
  - "La invariancia del pooling es local: si la activación cambia de ventana, cambia la salida."
  - si lo corrés apenas puede dar igual, pero si lo corrés bastante cae en otro cuadradito y cambia.
  - mientras el máximo siga dentro del mismo bloque de 2×2 no pasa nada, pero si el objeto se va diez píxeles la activación aparece en otro lugar del mapa. Para olvidarse de la posición se usa pooling global.
  - No da invariancia total, solo a corrimientos dentro de la ventana.
  - "la translation invariance es local: un shift grande mueve el output."
  - solo aguanta corrimentos de un pixel o asi
  incorrectas:
  - El max pooling aprende un peso distinto para cada posición de la imagen, así que cualquier desplazamiento, por mínimo que sea, obliga a reentrenar la capa.
  - El pooling sirve para reducir el tamaño de los mapas.
  - Solo tolera corrimientos chicos. Con average pooling de 2×2 sí sería invariante a cualquier desplazamiento.
  - Solo tolera corrimientos chicos; si el máximo queda en la misma ventana, la salida se mueve.
- correctas:
  - solo es invariante a desplazamientos pequeños
  - si el objeto sale de la ventana de 2x2 cambia la salida
  - la invariancia es local y no para cualquier movimiento
  - Lo corrés 10 píxeles y la activación aparece en otra celda
  - Aguanta que el máximo se mueva dentro del mismo bloque. Si cruza a otro, el resultado es distinto.
  incorrectas:
  - el pooling pierde información
  - la salida cambia porque el pooling aprende pesos distintos para cada ventana.
  - el max pooling tolera solo corrimientos chicos, por eso se usa average pooling que es invariante a cualquiera.
