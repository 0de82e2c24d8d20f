respuesta:
- correctas:
  - "equivariante: la salida se mueve; invariante: no cambia"
  - Equivariancia acompaña el desplazamiento, invariancia lo ignora.
  - "equi: f(Tx)=Tf(x). inv: f(Tx)=f(x)"
  - invariancia queda igual, equivariancia se corre tambien
  - Equivariante se traslada igual; invariante, misma salida.
  - en la primera el mapa se corre, en la segunda no
  - equivarianza sigue al objeto, invarianza ni se entera
  - Con equivariancia la salida se desplaza igual que la entrada; con invariancia la salida no cambia.
  - si corres la imagen, equivariante es q el mapa se corre lo mismo e invariante q da el mismo resultado
  - Invariancia significa que la respuesta es idéntica; equivariancia, que se traslada junto con la imagen.
  - el gato se mueve y su activacion tambien (equivariancia), pero la etiqueta sigue siendo gato (invariancia)
  - La convolución es equivariante, porque su mapa se mueve; la clase final es invariante, porque se mantiene.
  - equivariancia conserva el donde y lo va moviendo, invariancia da lo mismo este donde este
  - Equivariante no es que quede igual, es que cambia de la misma manera. Quedar igual es ser invariante.
  - creo q en la equivariancia el output se shiftea con el input y en la invariancia queda fijo
  - En la equivariancia, el corrimiento se refleja en la salida; en la invariancia, no la afecta.
  - "3 pixeles a la derecha la entrada, 3 a la derecha el mapa: equivariancia. salida constante: invariancia"
  - Una función invariante es insensible a la traslación; una equivariante la reproduce en su resultado.
  - la equivariancia copia el movimiento y con la invariancia la prediccion no se altera
  - Una operación es equivariante si al desplazar la entrada su salida se desplaza en la misma medida, como la convolución. Es invariante si la salida permanece igual, algo que el pooling logra solo para corrimientos chicos.
  - ponele q moves el perro a la otra punta, si la deteccion se va con el a la otra punta es equivariancia, y si la red contesta exactamente lo mismo q antes es invariancia
  - "En la invariancia se pierde la posición, porque siempre se obtiene el mismo valor. En la equivariancia se conserva: las activaciones son las mismas, pero aparecen corridas tanto como la imagen."
  - equivariante quiere decir q da igual mover y despues filtrar q filtrar y despues mover, invariante es q mover no modifica para nada lo q sale
  - "La diferencia está en qué le ocurre a la salida: bajo equivariancia sufre la misma traslación que la entrada, y bajo invariancia se mantiene intacta, que es además lo que se busca al clasificar."
  - con equivariancia el feature map va atras de la imagen, se mueve a la par, en cambio con invariancia podes correrla y el resultado es siempre el mismo
  - equivariante se desplaza, invariante queda igual
  - "Equivariancia: salida corrida. Invariancia: salida idéntica."
  - equivariante se corre; invariante no varía
  parciales:
  - texto: "equivariancia: la salida se mueve con la entrada"
    ideas: [1]
  - texto: En la equivariancia, el mapa se desplaza lo mismo que la imagen.
    ideas: [1]
  - texto: equivariante es q se corre igual, la otra no me acuerdo
    ideas: [1]
  - texto: "La convolución es equivariante: si el patrón aparece unos píxeles más a la derecha, su activación también aparece más a la derecha."
    ideas: [1]
  - texto: "invariancia: la salida no cambia"
    ideas: [2]
  - texto: Invariante significa que el resultado es el mismo aunque se mueva la imagen.
    ideas: [2]
  - texto: con invariancia sigue diciendo gato este donde este, equivariancia no se
    ideas: [2]
  - texto: La invariancia es que el desplazamiento no afecta a la predicción.
    ideas: [2]
  incorrectas:
  - texto: "invariante: la salida se mueve; equivariante: no cambia"
    error: invertiste equivariancia e invariancia
  - texto: Con invariancia la salida se desplaza igual que la entrada; con equivariancia la salida no cambia.
    error: invertiste equivariancia e invariancia
  - texto: Equivariancia quiere decir que la salida es equivalente, o sea, idéntica, sin importar dónde esté el objeto; invariancia, que el mapa acompaña el movimiento de la imagen sin variar su forma.
    error: invertiste equivariancia e invariancia
  - texto: "equi: f(Tx)=f(x). inv: f(Tx)=Tf(x)"
    error: invertiste equivariancia e invariancia
  - texto: equivariancia queda igual, invariancia se corre tambien
    error: invertiste equivariancia e invariancia
  - texto: la convolucion es invariante y el pooling la vuelve equivariante
    error: confundiste qué capa aporta cada propiedad
  - texto: Con equivariancia la salida se mueve y con invariancia queda igual; la convolución es la invariante.
    error: confundiste qué capa aporta cada propiedad
  - Equivariante se traslada al revés; invariante, misma salida.
  - son lo mismo, en las dos la salida no cambia
  - La equivariancia se refiere a los desplazamientos y la invariancia, a las rotaciones.
  - creo q equivariancia es q cambian los pesos e invariancia q los pesos quedan fijos
  - equivariante se corre con la entrada, invariante ademas da siempre cero
  - La equivariancia indica que todos los píxeles tienen la misma varianza después del desplazamiento, mientras que la invariancia indica que esa varianza desaparece por completo de la imagen.
  - Equivariancia acompaña el desplazamiento; invariancia es que cambia la clase predicha.
  - Las dos son propiedades deseables en una red para imágenes.
  - en una cnn el mismo filtro se aplica en todas las posiciones y eso hace q tenga muchos menos parametros q una densa
  - Desplazar imágenes es una forma de aumento de datos.
  - una es equivariante y la otra invariante
  - se distinguen en lo q pasa con la salida
  - ponele q moves el perro a la otra punta, si la deteccion se va con el es invariancia, y si la red contesta exactamente lo mismo q antes es equivariancia
  - en las dos la salida se corre junto con la entrada, la diferencia es q en la equivariancia se corre lo mismo y en la invariancia se corre la mitad
  - Con equivariancia el mapa se mueve con la imagen, y con invariancia la red deja de reconocer el objeto desplazado.
  - equivariancia es q aguanta corrimientos chicos sin cambiar e invariancia q aguanta los grandes
  - La invariancia traslada el mapa junto con la imagen, mientras que la equivariancia lo deja fijo en su lugar.
  - en la equivariancia se mueve el filtro y en la invariancia se mueve la imagen, la salida es igual siempre
  - "Equivariancia: la salida no cambia. Invariancia: la salida se desplaza."
  - Son lo mismo.
  - equivariancia se mueve la salida, invariancia se mueve igual
- correctas:
  - "Equivariante: la salida se corre igual que la entrada. Invariante: no cambia."
  - f(Tx)=T f(x) contra f(Tx)=f(x)
  - Si muevo el gato, con equivariancia la activación se mueve con él; con invariancia sigue diciendo lo mismo, sin importar dónde esté.
  - la convolucion es equivariante, el mapa acompaña el desplazamiento; el pooling global es invariante, da el mismo resultado
  - En la invariancia la respuesta es idéntica, en la equivariancia se traslada en la misma medida.
  - Una sigue el movimiento (equivariancia) y la otra lo ignora (invariancia).
  parciales:
  - texto: Invariancia es que la salida no cambia al desplazar la imagen.
    ideas: [2]
  incorrectas:
  - Son lo mismo, la red reconoce el objeto en cualquier lado.
  - equivariancia es para traslaciones e invariancia para rotaciones
  - Equivariancia es que todas las salidas tienen igual varianza, invariancia que no tienen.
  - Con invariancia, la salida se desplaza junto con la entrada. Con equivariancia, queda igual.
  - Con equivariancia, la salida se desplaza en sentido opuesto a la entrada. Con invariancia, queda igual.
- correctas:
  - "equivariancia: la salida se corre igual q la entrada. invariancia: no cambia"
  - en la primera si moves la foto el resultado la acompaña, en la segunda ni se entera y da lo mismo
  - equiv f(T(x))=T(f(x)), inv f(T(x))=f(x)
  - "corro el gato a la derecha: si la activacion tambien se va a la derecha es equivariante, si la salida sigue siendo la misma es invariante"
  - con equivariance el feature map se shiftea con el input, con invariance el output queda igual
  - No son sinónimos. Invariante es que la salida no se altera; equivariante, que se traslada junto con la imagen.
  - Con equivariancia, trasladar la entrada traslada la salida de la misma manera. Con invariancia, la salida no se modifica.
  - "La convolución es equivariante: el mapa de activación se desplaza con la imagen. El pooling global es invariante: devuelve lo mismo."
  - invariancia significa que el resultado es igual este donde este el objeto, equivariancia que el resultado se mueve acompañandolo
  - equi es como tu sombra, te corres y se corre. invariante es q te corras o no la respuesta queda clavada
  - "muevo 5 pixeles: equivariante la salida se mueve 5, invariante sale identica"
  - equivarianza la salida se desplasa tambien, invarianza se mantiene
  - en equivariancia la salida se mueve igual que la entrada, en invariancia no cambia
  - "equivariante: se desplaza la salida. invariante: la salida es la misma"
  - la primera acompaña el desplazamiento y la segunda ni se entera
  - equivariante es como tu sombra, te moves y se mueve con vos. invariante es que la respuesta ni se entera de que moviste la imagen
  - Hay equivariancia si trasladar la entrada traslada la salida de igual modo, e invariancia si la salida no se modifica.
  - "corro el perro 10 pixeles: el mapa de activacion se corre 10 tambien (equivariancia), la etiqueta perro sigue igual (invariancia)"
  - "equivariance: el feature map se shiftea con el input. invariance: mismo output"
  - "invariancia: te digo que hay un auto este donde este, misma respuesta. equivariancia: te marco donde esta, y si lo corres la marca lo sigue"
  - equivariante acompaña el corrimiento, invariante da lo mismo
  - "Equivariante no quiere decir que no cambie: la salida se traslada con la entrada. La que no cambia es la invariante."
  parciales:
  - texto: equivariancia es que el mapa de salida se desplaza junto con la imagen
    ideas: [1]
  - texto: con invariancia la salida es la misma aunque muevas la imagen
    ideas: [2]
  - texto: invariante = no cambia el resultado. la otra no la estudie
    ideas: [2]
  - texto: La invariancia implica que la predicción no cambia con el desplazamiento.
    ideas: [2]
  - texto: en la equivariancia la salida se traslada lo mismo q la entrada, invariancia no me acuerdo
    ideas: [1]
  - texto: la conv es equivariante, corres la imagen y se corre el feature map
    ideas: [1]
  - texto: invariancia es que la salida no cambia
    ideas: [2]
  - texto: invariancia significa que la prediccion no se altera con el desplazamiento
    ideas: [2]
  - texto: en la equivariancia si la entrada se corre la salida se corre lo mismo
    ideas: [1]
  - texto: "equivariancia: el resultado aparece corrido igual que la imagen"
    ideas: [1]
  - texto: con invariancia obtenes la misma salida la desplaces o no
    ideas: [2]
  - texto: la equivariante se mueve junto con el input, la invariancia no la repase
    ideas: [1]
  incorrectas:
  - equivariancia es q la salida queda igual e invariancia q se mueve con la entrada
  - equivariancia es para rotaciones e invariancia para traslaciones
  - invariancia la salida no cambia, equivariancia la salida se mueve para el lado contrario
  - equivariancia es que todos los pixeles tienen igual varianza, invariancia que no tienen
  - se distinguen en como reacciona la salida al desplazamiento
  - "Equivariancia: la salida se desplaza con la entrada, como en una capa densa. Invariancia: queda igual, como en la convolución."
  - equivariante se mueve con la entrada, invariante no cambia. la convolucion ademas es invariante a rotaciones por construccion
  - en la equivariancia la salida se traslada, en la invariancia la salida se vuelve cero
  - si el mapa acompaña el movimiento es invariante, si no se altera es equivariante
  - equivariancia la salida es igual, invariancia la salida se mueve
  - en las dos la salida se desplaza
  - en equivariancia se desplaza la imagen y en invariancia la imagen queda igual
  - al desplazar la imagen se distinguen equivariancia e invariancia
  - la equivariancia es para rotaciones y la invariancia para cambios de color
  - en las dos la salida queda identica, solo cambia el nombre
  - equivariancia se desplaza, invariancia queda igual. la convolucion es la invariante y el pooling global el equivariante
  - en una la salida se mueve y en la otra no, no recuerdo cual
  - invariante es que la salida sigue a la imagen, equivariante que da equivalente o sea lo mismo siempre
  - equivariancia es que cambian los pesos al mover la imagen, invariancia que quedan congelados
  - equivariancia la salida se traslada, invariancia la salida se vuelve cero
  - se distinguen en lo que pasa con la salida cuando desplazas la entrada
- correctas:
  - Equivariante se mueve; invariante no cambia.
  - Hay equivariancia si la salida se traslada igual que la entrada, e invariancia si la salida no se modifica.
  - En la primera, si corrés el gato la marca se corre con él; en la segunda, la respuesta es la misma esté donde esté.
  - Equivariancia es que movés la imagen y el mapa de activaciones se mueve otro tanto, que es lo que hace la convolución. Invariancia es que el resultado ni se entera. El pooling global es una forma de pasar de una a la otra.
  - "No son sinónimos: la invariancia deja la salida idéntica y la equivariancia la corre junto con la imagen."
  - "Equivariance: f(Tx) = T f(x). Invariance: f(Tx) = f(x)."
  - equivariansia la salida se corre tmb, invariansia qeda igual
  parciales:
  - texto: Equivariancia quiere decir que si desplazo la imagen unos píxeles, el mapa de salida aparece desplazado en la misma medida, cosa que pasa en la convolución porque el mismo filtro recorre todas las posiciones.
    ideas: [1]
  - texto: Con equivariancia la salida se corre con la entrada; la otra no me la acuerdo.
    ideas: [1]
  incorrectas:
  - La equivariancia se refiere a las rotaciones y la invariancia a los cambios de escala; frente a un desplazamiento las dos significan exactamente lo mismo.
  - Son dos propiedades de las redes convolucionales que tienen que ver con las traslaciones.
  - Con invariancia, la salida se desplaza junto con la entrada. Con equivariancia, la salida queda igual.
  - "Equivariancia: la salida se desplaza con la entrada. Invariancia: queda igual. La convolución por sí sola es invariante."
  - Con equivariancia la salida se desplaza en sentido contrario a la entrada, y con invariancia queda igual.
- correctas:
  - "equivariante: la salida se mueve igual que la entrada. invariante: no cambia"
  - En la equivariancia el mapa se corre con la imagen, en la invariancia el resultado es el mismo
  - Creo que invariancia es que la salida no se entera, y equivariancia que acompaña el corrimiento
  - Si muevo el gato, la activación se mueve también (equivariancia) pero sigue diciendo gato (invariancia)
  - La convolución es equivariante, trasladás la entrada y se traslada la salida. Invariante es que da lo mismo esté donde esté.
  parciales:
  - texto: Invariancia es que la salida no cambia al mover la imagen
    ideas: [2]
  incorrectas:
  - Con equivariancia la salida se desplaza en sentido contrario para compensar; con invariancia queda igual
  - Equivariancia es que la salida se desplaza e invariancia que queda igual, por eso la convolución sola es invariante
