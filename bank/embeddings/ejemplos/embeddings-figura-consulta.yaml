motivo:
- correctas:
  - El menor ángulo con Q; el largo no influye.
  - mire el angulo, no importa la magnitud
  - la direccion mas parecida, la norma no cuenta
  - El más alineado con Q, sin importar el módulo.
  - angulo mas chico, da igual el tamaño
  - Dirección sí, longitud no.
  - el q apunta como Q, no influye el largo
  - Miré qué vector forma el ángulo más chico con Q; la longitud de los vectores no afecta.
  - me fije cual apunta para el mismo lado q la consulta, no importa q tan larga sea la flecha
  - La apertura entre cada documento y Q, eligiendo la menor. La magnitud se cancela al normalizar.
  - el angulo respecto de Q, el coseno ignora la norma de los vectores
  - No cuenta la distancia entre las puntas ni el largo, solo cuál está más cerca en ángulo.
  - busque el mas paralelo a Q, si lo estiras o lo achicas da lo mismo
  - La orientación más similar a la de la consulta; el módulo es irrelevante.
  - creo q el de inclinacion mas parecida a Q, lo q mida cada uno no cambia nada
  - Menor ángulo implica mayor coseno, y qué tan lejos del origen llegue el vector no interviene.
  - cual se desvia menos de la direccion de Q, la escala del vector no pesa
  - El largo no importa porque se divide por las normas; gana el de ángulo más cerrado.
  - mire hacia donde apuntan comparado con Q y no cuanto miden
  - Comparé el ángulo que cada documento forma con Q y elegí el menor, porque tiene el mayor coseno. No influye el largo de los vectores, ya que la fórmula divide por las normas.
  - hay uno que tiene la punta mas cerca de Q pero eso no importa, tampoco el largo, yo elegi el que va casi en la misma direccion aunque sea de otro tamaño
  - Imaginé todos los vectores llevados a longitud uno y busqué el que queda más pegado a Q. Solo importa la dirección; la norma original no tiene ningún efecto.
  - me fije en el angulito entre las flechas desde el origen, el mas chico gana siempre, y ademas no afecta si el vector es largo o corto
  - La similitud coseno es invariante a la magnitud, así que no miré cuánto mide cada flecha, sino cuál tiene la menor separación angular con la consulta.
  - prolongue la recta de Q y vi que documento queda mas alineado con ella para el mismo lado, el modulo no juega en esta medida
  - angulo con Q, no la longitud
  - El menor ángulo; la norma no.
  parciales:
  - texto: El menor ángulo con Q.
    ideas: [1]
  - texto: mire cual apunta en la direccion mas parecida a la consulta
    ideas: [1]
  - texto: Comparé la apertura entre Q y cada uno de los documentos, y elegí el que forma el ángulo más chico, porque ese tiene el mayor coseno.
    ideas: [1]
  - texto: el mas alineado con Q
    ideas: [1]
  - texto: El largo no influye.
    ideas: [2]
  - texto: no importa la magnitud de los vectores xq se normaliza
    ideas: [2]
  - texto: "Lo que no cuenta en esta medida es la norma: se puede estirar o encoger cualquier vector y el resultado sigue siendo el mismo."
    ideas: [2]
  - texto: el modulo da igual
    ideas: [2]
  incorrectas:
  - texto: La punta más cercana a Q; el ángulo no influye.
    error: usaste la distancia en vez del coseno
  - texto: mire la distancia, no importa la direccion
    error: usaste la distancia en vez del coseno
  - texto: Medí la distancia en línea recta entre el extremo de Q y el de cada documento y elegí la menor, porque el coseno indica cercanía entre puntos; la orientación no afecta.
    error: usaste la distancia en vez del coseno
  - texto: el de menor distancia euclidea, el largo no cuenta
    error: usaste la distancia en vez del coseno
  - texto: El mayor ángulo con Q; el largo no influye.
    error: leíste el coseno al revés
  - texto: el mas perpendicular a Q, sin importar el modulo
    error: leíste el coseno al revés
  - texto: busque el que esta mas abierto respecto de la consulta porque el coseno crece con el angulo, y lo que no influye es el tamaño de las flechas
    error: leíste el coseno al revés
  - Longitud sí, dirección no.
  - mire la magnitud, no importa el angulo
  - El menor ángulo con el eje x; el largo no influye.
  - "El de ángulo más chico con Q, y además influye el largo: cuanto más largo, más coseno."
  - el mas alineado, no importa el largo ni si apunta para el lado contrario
  - Elegí el de menor ángulo, que es el de menor coseno; la norma no cuenta.
  - creo q el que tiene el largo mas parecido al de Q
  - El coseno es el producto interno sobre las normas.
  - los dos ejes tienen la misma escala y los vectores salen del origen
  - La distancia euclídea puede elegir a un vecino distinto del que elige el coseno.
  - mire cual se parece mas a Q
  - angulo largo distancia vectores coseno
  - texto: hay uno que va casi en la misma direccion que Q pero eso no importa, yo elegi el que tiene la punta mas cerca
    error: usaste la distancia en vez del coseno
  - Comparé el largo de cada documento con el de Q y elegí el más parecido. No influye el ángulo, ya que la fórmula lo cancela.
  - texto: Imaginé todos los vectores llevados a longitud uno y busqué el que queda más separado de Q, porque ese tiene el mayor coseno.
    error: leíste el coseno al revés
  - me fije en el angulo mas chico con Q, pero tambien cuenta el modulo porque un vector corto siempre da coseno bajo
  - El que está a menor distancia; el ángulo no influye.
  - El de mayor ángulo, y el largo no importa.
  - Porque los embeddings son densos.
  - El largo; el ángulo no importa.
  - El de dirección opuesta; el largo no influye.
  - El que forma un ángulo recto con Q, el largo no influye.
  - El largo del vector. La dirección no cuenta.
  - El ángulo más abierto, sin importar el largo.
  - El de dirección más distinta, la norma no influye.
- correctas:
  - el angulo, no importa la norma
  - Cuál apunta más para el mismo lado que Q. La longitud de la flecha da igual.
  - la direccion; el modulo no cuenta
  - Busqué el que forma la apertura más chica con la consulta. Que la punta quede lejos por ser más largo o más corto no cambia nada.
  - menor angulo con Q, la magnitud no afecta xq se normaliza
  - El más alineado con Q, sin fijarme en el tamaño.
  parciales:
  - texto: Miré cuál forma el menor ángulo con Q.
    ideas: [1]
  incorrectas:
  - La distancia entre las puntas; no influye el ángulo.
  - cual esta mas cerca, no influye el color
  - Miré cuál tiene un largo más parecido al de Q, porque la dirección no afecta al coseno.
  - El ángulo con Q, que es el mayor. El largo de los vectores no influye.
  - El largo de los vectores. El ángulo con Q no influye.
- correctas:
  - El ángulo; el largo no influye.
  - Elegí el vector que forma el menor ángulo con Q; la norma no afecta a la similitud coseno.
  - Cuál flecha apunta más para el mismo lado que Q. Da igual si es corta o larga.
  - Me fijé en la dirección, el que está más alineado con la consulta, y el módulo no cuenta porque se divide por las normas. Con distancia euclídea podría ganar otro.
  - No importa qué punta queda más cerca ni la longitud, sino el ángulo con Q.
  - El menor θ con Q; cos θ no depende de ‖v‖.
  - mire el angulo mas chico, el tamaño dl vector no inporta
  parciales:
  - texto: Miré el ángulo con Q.
    ideas: [1]
  - texto: En esta medida no influye la longitud de los vectores, porque la fórmula divide por las normas, así que estirar o encoger un documento deja el valor exactamente igual.
    ideas: [2]
  - texto: El de menor ángulo; qué no influye no me acuerdo.
    ideas: [1]
  incorrectas:
  - Miré qué punta queda a menor distancia de la de Q, ya que la dirección en que apuntan los vectores no influye.
  - Miré cuál se parece más a Q; los colores no influyen.
  - El menor ángulo con Q; el largo no influye. A noventa grados la similitud sería −1.
- correctas:
  - miré el ángulo, no importa la longitud
  - El que apunta en la dirección más parecida a Q; la norma no cuenta
  - creo que el de menor ángulo, el módulo no afecta
  - la dirección, si estirás un vector al doble el coseno da igual
  - Busqué el más alineado con Q. El tamaño de la flecha es irrelevante.
  incorrectas:
  - El largo de los vectores; el ángulo no influye
  - El ángulo con Q, que es el mayor. El largo no influye
  - La distancia entre las puntas, porque el largo no influye
