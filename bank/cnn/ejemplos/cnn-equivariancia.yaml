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
- correctas:
  - "Equivariante: la salida se corre igual que la entrada. Invariante: no cambia."
  - f(Tx)=T f(x) contra f(Tx)=f(x)
  - Si muevo el gato, con equivariancia la activación se mueve con él; con invariancia sigue diciendo lo mismo, sin importar dónde esté.
  - la convolucion es equivariante, el mapa acompaña el desplazamiento; el pooling global es invariante, da el mismo resultado
  - En la invariancia la respuesta es idéntica, en la equivariancia se traslada en la misma medida.
  - Una sigue el movimiento (equivariancia) y la otra lo ignora (invariancia).
  parciales:
  - Invariancia es que la salida no cambia al desplazar la imagen.
  incorrectas:
  - Son lo mismo, la red reconoce el objeto en cualquier lado.
  - equivariancia es para traslaciones e invariancia para rotaciones
  - Equivariancia es que todas las salidas tienen igual varianza, invariancia que no tienen.
  - Con invariancia, la salida se desplaza junto con la entrada. Con equivariancia, queda igual.
  - Con equivariancia, la salida se desplaza en sentido opuesto a la entrada. Con invariancia, queda igual.
