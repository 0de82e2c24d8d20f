respuesta:
- correctas:
  - ‖a − b‖² = 2 − 2·cos.
  - d^2 = 2(1 - cos)
  - con norma 1, mas coseno es menos distancia
  - La distancia decrece con el coseno si están normalizados.
  - en la esfera, menor angulo es menor cuerda
  - dist = sqrt(2-2cos), decreciente
  - a igual largo, la distancia solo depende del angulo
  - Al desarrollar la distancia al cuadrado queda 1 + 1 − 2·a·b, y a·b es el coseno.
  - si todos miden 1 lo unico q los separa es el angulo, mas chico mas cerca
  - Con vectores unitarios, maximizar el coseno equivale a minimizar 2 − 2cos θ, que es la distancia al cuadrado.
  - estan todos sobre el circulo unitario, cerrar el angulo acerca las puntas
  - No son el mismo número, pero una es función monótona decreciente del otro y dan el mismo ranking.
  - "|a-b|^2 = |a|^2 + |b|^2 - 2ab, las normas son fijas asi q manda el producto interno"
  - Por el teorema del coseno, con dos lados de largo 1 el tercero se achica cuando el coseno crece.
  - creo q si, normalizados la euclidea baja justo cuando el coseno sube
  - La distancia vale 2·sen(θ/2), que crece con el ángulo, mientras que el coseno disminuye.
  - al sacar el efecto del largo las dos medidas dependen solo del angulo y ordenan igual
  - coseno 1 da distancia 0, coseno 0 da raiz de 2 y -1 da 2, siempre va bajando al subir el coseno
  - Si ambas normas valen 1, el producto interno es el coseno y la distancia euclídea al cuadrado es dos menos dos veces ese valor; por eso el mayor coseno da la menor distancia.
  - pensalo como las agujas de un reloj que miden lo mismo, cuanto menos abiertas estan mas cerca quedan las puntas, y menos abiertas es coseno mas grande
  - La distancia puede diferir del coseno solamente por las longitudes. Al ser todas iguales, queda determinada por el ángulo y aumenta con él, así que ambos criterios eligen el mismo vecino.
  - expandis el cuadrado de la resta y te queda una constante menos dos por el coseno, entonces cuando uno sube la otra baja, ademas sin normalizar esto no vale
  - "Entre vectores normalizados hay una relación inversa y estricta entre las dos medidas: todo aumento de la similitud coseno reduce la distancia, de modo que el orden coincide."
  - como todos viven en la misma esfera no puede haber uno bien alineado pero lejos, el de angulo mas chico es si o si el que tiene la punta mas cerca
  - distancia al cuadrado = 2 - 2 coseno
  - "Unitarios: si sube el coseno, baja la distancia."
  - "mismo modulo: menos angulo, menos distancia"
  - Normalizados, la euclídea es decreciente en el coseno.
  - en el circulo, mas alineado es mas cerca
  - Sale de ‖a−b‖² = 2−2cosθ.
  incorrectas:
  - texto: Con norma 1, coseno y distancia son el mismo número.
    error: creíste que coseno y distancia son el mismo número
  - texto: d = cos
    error: creíste que coseno y distancia son el mismo número
  - texto: Al normalizar, la fórmula de la distancia euclídea se reduce al producto interno, que es el coseno, por lo que las dos medidas toman exactamente el mismo valor para cualquier par.
    error: creíste que coseno y distancia son el mismo número
  - texto: normalizados la euclidea vale lo mismo q el coseno
    error: creíste que coseno y distancia son el mismo número
  - texto: ‖a − b‖² = 2 + 2·cos.
    error: invertiste la relación
  - texto: con norma 1, mas coseno es mas distancia
    error: invertiste la relación
  - texto: La distancia es una función creciente del coseno, así que ordenan igual.
    error: invertiste la relación
  - texto: en la esfera cuanto mas grande es el angulo mas grande es el coseno y mas cerca quedan las puntas, por eso el de mayor coseno es el mas cercano
    error: invertiste la relación
  - en la esfera, menor angulo es mayor cuerda
  - dist = 1/cos
  - a igual largo, la distancia no depende del angulo
  - La distancia al cuadrado es 2 − 2cos, y eso vale para vectores de cualquier norma.
  - mas coseno es menos distancia siempre, esten normalizados o no
  - Con norma 1 la distancia baja al subir el coseno, y llega a cero cuando son ortogonales.
  - estan todos sobre el circulo unitario y ahi la distancia depende del angulo, y ademas nunca puede pasar de 1 porque los vectores miden eso
  - Todos los vectores de norma 1 están a la misma distancia entre sí.
  - creo que con norma 1 el coseno da siempre 1
  - La distancia euclídea no depende del largo de los vectores, solo de su dirección, igual que el coseno, y por eso ambas eligen el mismo vecino en todos los casos.
  - son ortogonales, por eso coinciden
  - Normalizar es dividir cada vector por su norma.
  - el coseno no depende del largo
  - Para buscar documentos parecidos a una consulta se comparan sus embeddings, y la medida más usada en la práctica es la similitud coseno.
  - el de mayor coseno es el de menor distancia
  - Porque tienen norma 1.
  - sale de desarrollar la cuenta
  - norma coseno distancia esfera angulo
  - Las dos miden parecido, así que tienen que coincidir.
  - texto: Si ambas normas valen 1, la distancia al cuadrado es dos más dos veces el coseno; por eso crecen juntos y eligen el mismo vecino.
    error: invertiste la relación
  - pensalo como las agujas de un reloj que miden lo mismo, las abras lo que las abras las puntas quedan siempre igual de lejos
  - texto: coseno 1 da distancia 2, coseno 0 da raiz de 2 y -1 da 0, siempre va subiendo al subir el coseno
    error: invertiste la relación
  - La distancia es la diferencia entre las normas, y como todas valen 1 da cero, de modo que el de mayor coseno también es el más cercano.
  - texto: expandis el cuadrado de la resta y se cancela todo menos el coseno, entonces la distancia y la similitud son la misma cosa
    error: creíste que coseno y distancia son el mismo número
  - Al normalizar, todos los vectores pasan a apuntar en la misma dirección, así que cualquier medida elige al mismo vecino.
  - texto: si todos miden 1 lo unico q los separa es el angulo, y cuanto mas chico es mas lejos quedan
    error: invertiste la relación
  - Con vectores unitarios el producto interno siempre vale cero, y entonces la distancia y el coseno ordenan igual.
  - la distancia al cuadrado queda 1 menos el coseno al cuadrado, por pitagoras
  - "Con norma 1 la distancia es proporcional al coseno: si uno se duplica, la otra también."
  - texto: Maximizar el coseno equivale a maximizar la distancia cuando los vectores son unitarios.
    error: invertiste la relación
  - el coseno es igual a la distancia.
  - vale para cualquier norma.
  - los embeddings son densos.
- correctas:
  - d2 = 2(1 − cos).
  - en la esfera unitaria menor angulo es menor distancia
  - ‖a−b‖2 = 1 + 1 − 2a·b, y a·b es el coseno, así que ordenan igual.
  - Como todos miden lo mismo, la distancia depende solo del ángulo y crece con él.
  - normalizados la euclídea es función decreciente del coseno.
  - la cuerda se acorta cuando se cierra el angulo
  incorrectas:
  - coseno y distancia euclídea son lo mismo para cualquier vector.
  - con norma 1 todos son ortogonales
  - el coseno va de −1 a 1.
  - "Con norma 1, la distancia al cuadrado es 2 + 2·cos: baja cuando el coseno sube."
  - "Con norma 1, la distancia al cuadrado es 2 − 2·cos: sube cuando el coseno sube."
- correctas:
  - d2 = 2 − 2cos.
  - Para vectores unitarios la distancia euclídea es función decreciente del coseno, por lo que dan el mismo orden.
  - si todas las flechas miden lo mismo, cuanto menos se abren más cerca quedan las puntas.
  - desarrollás el cuadrado de la diferencia y queda uno más uno menos dos veces el producto, que es el coseno, así que subir uno es bajar la otra. Sin normalizar pueden no coincidir.
  - "No son criterios distintos acá: con igual largo, la distancia solo crece con el ángulo."
  - ‖a−b‖2 = 2(1 − a·b), mismo ranking.
  - con norma 1 la dist al cuadrado es 2-2cos asi q ordenan igaul
  incorrectas:
  - El coseno y la distancia euclídea son la misma medida con distinto nombre, así que dan el mismo orden para vectores de cualquier longitud.
  - El coseno se usa mucho con embeddings.
  - "Con norma 1, la distancia al cuadrado es 2 + 2·cos: sube cuando el coseno sube."
  - La distancia al cuadrado es 2 − 2·cos. Lo mismo vale sin normalizar.
  - "Con norma 1, la distancia al cuadrado es 2 − 2·cos: baja cuando el ángulo sube."
- correctas:
  - si están normalizados la distancia depende solo del ángulo
  - sobre la esfera unitaria menor ángulo es menor distancia
  - Con coseno 1 distan 0, con 0 raíz de 2 y con -1 distan 2, siempre decrece
  - Todos miden lo mismo. Al desarrollar la distancia queda una constante menos dos veces el coseno.
  incorrectas:
  - coseno y distancia euclídea son siempre lo mismo
  - Con norma 1 la distancia al cuadrado es 2 + 2·cos.
  - la distancia baja cuando el coseno sube, así que vale también con vectores de cualquier norma.
  - a mayor coseno mayor ángulo y por eso menor distancia.
