respuesta:
  correctas:
    - mismo filtro, aplicado en menos posiciones
    - El stride solo cambia el salto, no el kernel.
    - los parametros dependen del filtro y los canales
    - en F·(r²·C+1) no aparece el stride
    - "Los pesos son compartidos: se usan menos veces."
    - el filtro sigue teniendo los mismos pesos
    - cambia donde se apoya, no su tamaño
    - El stride define cada cuánto se aplica el filtro; los parámetros dependen de su tamaño, los canales y la cantidad de filtros.
    - es el mismo kernel q avanza de a 2, saca menos valores pero con los mismos pesos
    - Se evalúan menos ventanas, pero lo que se aprende son los filtros, que quedan iguales.
    - un 3x3 tiene 9 pesos por canal salte de a uno o de a dos
    - El paso afecta al recorrido y al cómputo, no a la cantidad de coeficientes del filtro.
    - como comparte pesos da igual en cuantos lugares lo pongas
    - No hay pesos por posición de salida, sino por filtro; el stride solo saltea posiciones.
    - creo q pq el stride es como se mueve la ventana y no toca los weights
    - El stride figura en la fórmula del tamaño de salida, pero no en la de parámetros, que solo cuenta filtros y bias.
    - el filtro pega saltos mas largos pero mide lo mismo
    - Con stride 2 se submuestrea el mismo mapa, calculado con idénticos kernels.
    - lo q cuenta es kernel x kernel x canales x filtros mas los bias, y eso no se modifica
    - Los parámetros de la capa son los pesos y el bias de cada filtro. El stride solo indica cuántos píxeles se corre el filtro entre una aplicación y la siguiente, así que achica la salida sin alterarlos.
    - es como un sello, si lo apoyas cada dos casilleros en vez de cada uno haces menos marcas pero el sello es el mismo, no gana ni pierde numeros
    - La capa siempre reutiliza el mismo filtro en todas las posiciones, sean muchas o pocas. Lo que sí podría achicarse es una capa densa posterior, y además bajan las cuentas.
    - el mapa queda mas o menos a la mitad de cada lado pq se desliza de a dos, pero los kernels son los mismos de antes y son lo unico q se entrena junto con el bias
    - El stride es un hiperparámetro que regula el desplazamiento. La cantidad de pesos queda determinada por la forma y el número de los filtros, que no se tocaron.
    - hay menos neuronas en la salida pero todas usaban los mismos pesos del filtro, asi q sacar algunas no saca ningun parametro
  incorrectas:
    - texto: los parametros dependen del tamaño de la imagen
      error: erraste de qué dependen los parámetros
    - texto: Los parámetros de una capa convolucional dependen únicamente del alto y el ancho de la imagen de entrada, y como el stride no modifica la entrada, la cantidad se mantiene.
      error: erraste de qué dependen los parámetros
    - texto: la convolucion no tiene parametros
      error: erraste de qué dependen los parámetros
    - texto: Los parámetros dependen del padding, no del stride.
      error: erraste de qué dependen los parámetros
    - filtro más grande, aplicado en menos posiciones
    - El stride solo cambia el kernel, no el salto.
    - mismo filtro, aplicado en mas posiciones
    - El stride define cada cuánto se aplica el filtro; los parámetros dependen del tamaño del mapa de salida.
    - un 3x3 usa la mitad de sus pesos con stride 2
    - se achica el mapa pero se duplican los filtros y compensa
    - Es el mismo filtro, y el mapa pierde solo dos píxeles de lado.
    - los pesos son los mismos, ademas la densa q sigue al flatten tampoco cambia nunca
    - El filtro no cambia; lo que el stride reduce a la mitad son los canales.
    - creo q es el mismo kernel, y siempre hace la misma cantidad de cuentas
    - Cada posición tiene sus propios pesos, y los de las posiciones salteadas quedan guardados en cero, por lo que el total de parámetros sigue siendo el mismo.
    - pq el stride es un parametro q se aprende y sigue siendo uno solo
    - El stride agrega ceros alrededor de la imagen, y los ceros no son pesos.
    - los parametros los fija la cantidad de clases
    - "La cantidad de parámetros de una capa convolucional no cambia con nada: es la misma aunque se agranden los filtros o se agreguen más, gracias a los pesos compartidos."
    - el stride solo actua en el pooling
    - Con stride 2 el lado de la salida queda cerca de la mitad.
    - a veces se usa una convolucion con stride 2 en lugar de un max pooling para bajar la resolucion de los mapas
    - El padding sirve para conservar el tamaño.
    - achica la salida pero no cambia los parametros
    - Hay que escribir las dos fórmulas y ver en cuál aparece s.
    - son cosas distintas
    - stride filtro mapa pesos
