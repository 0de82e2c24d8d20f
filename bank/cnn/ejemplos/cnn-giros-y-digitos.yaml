respuesta:
  correctas:
    - un 6 se vuelve un 9
    - El giro no conserva la etiqueta.
    - confunde 6 y 9
    - cambia la clase del digito
    - Quedarían ejemplos mal etiquetados.
    - el nueve dado vuelta es un seis
    - no preserva el label
    - Al girar 180° un 6 se convierte en 9, pero conserva la etiqueta 6, que pasa a ser incorrecta.
    - el aumento tiene q mantener la clase y aca el 6 y el 9 se intercambian
    - La orientación forma parte de la identidad del dígito; invertido puede ser otro número.
    - le mostrarias la misma imagen con dos etiquetas distintas, seis y nueve
    - Introduce ruido en las etiquetas, porque algunos dígitos rotados se leen como otros.
    - patas para arriba un 9 parece un 6 y la red no los podria distinguir
    - El problema no es aumentar datos, es que esa transformación altera el significado de la imagen.
    - creo q pq algunos numeros al reves son otro numero o directamente ninguno
    - "Los dígitos no son invariantes a media vuelta: la clase depende de cómo están orientados."
    - le enseñas q un 9 es un 6, o sea datos contradictorios
    - Genera ambigüedad entre clases, como el seis y el nueve.
    - rotado deja de ser el mismo digito, giros de 10 grados si servirian
    - Una transformación solo sirve para aumentar datos si la imagen sigue perteneciendo a su clase. Con 180° un 6 pasa a verse como un 9, y la red recibe ejemplos con la respuesta equivocada.
    - si das vuelta el papel el 6 te queda 9 y el 7 no es nada, entonces estas metiendo imagenes q no corresponden a su etiqueta y empeora
    - "Aumentar es decirle a la red que la copia es lo mismo que el original, y acá no siempre es cierto: el seis invertido es otro dígito. Además, en el uso real no aparecen al revés."
    - con gatos o con hojas no pasaria nada pero con numeros si, pq al rotarlos media vuelta hay dos q se transforman uno en el otro y se mezclan las clases
    - La red aprendería a dar la misma salida para un dígito y su versión invertida, con lo que perdería justamente lo que diferencia al 6 del 9.
    - no conviene xq la copia girada hereda el target original y ya no es verdad, te queda un nueve rotulado como seis
    - el 6 y el 9 se confunden
    - Girado es otro número.
    - rompe la etiqueta
  incorrectas:
    - texto: el aumento de datos siempre empeora
      error: culpaste al aumento de datos en general
    - texto: El aumento de datos genera imágenes artificiales que hacen sobreajustar a la red, de modo que no conviene usarlo con ninguna transformación, ni en dígitos ni en otros problemas.
      error: culpaste al aumento de datos en general
    - texto: augmentation no sirve para digitos, de ningun tipo
      error: culpaste al aumento de datos en general
    - texto: Cualquier giro, aun de 5°, cambia la etiqueta.
      error: culpaste al aumento de datos en general
    - un 6 se vuelve un 8
    - El giro conserva la etiqueta, así que no aporta nada.
    - confunde 3 y 4
    - el siete dado vuelta es un nueve
    - no hace falta pq la cnn ya es invariante a rotaciones
    - Al girar 180° la imagen queda idéntica y solo se duplican los datos.
    - Un 6 pasa a ser un 9; lo correcto es espejarlos, que siempre conserva el dígito.
    - el 6 se vuelve 9, asi q esos giros van solo en el test
    - Cambia la etiqueta, y además les pasa a los diez dígitos, incluido el 0.
    - creo q confunde 6 y 9, aunque con mas epocas la red lo arregla
    - Rotar una imagen 180° destruye la mayoría de los píxeles por la interpolación, y los dígitos quedan tan borrosos que la red no puede extraer ningún rasgo.
    - aumenta la cantidad de parametros de la red
    - Conviene girar 360°, que da más variedad.
    - pq desbalancea la cantidad de fotos por clase
    - El motivo es que los giros provocan una fuga de información desde el conjunto de prueba hacia el de entrenamiento, y el accuracy que se informa queda inflado.
    - al girar se invierten los colores
    - El aumento de datos se aplica solo al entrenamiento.
    - para diez digitos la salida lleva diez neuronas con softmax y se entrena con entropia cruzada, como en mnist
    - Los desplazamientos chicos son un aumento habitual.
    - no conviene girarlos 180 grados
    - Hay que escribir los diez dígitos en un papel y darlo vuelta.
    - es un giro muy grande
    - rotacion digitos augmentation clases
    - si das vuelta el papel todos los numeros se siguen leyendo igual, entonces no le estas dando nada nuevo a la red y solo perdes tiempo
    - con los digitos nunca hay q aumentar datos pq las copias son falsas y la red aprende cosas q no existen, ni siquiera corriendolos un pixel
    - los filtros ya reconocen el numero en cualquier angulo gracias a los pesos compartidos, asi q girarlo es redundante y encima sobreajusta
    - Con 180° el dígito queda fuera del cuadro de la imagen y la red recibe solo fondo.
    - el problema es q 180 es poco, habria q girarlos en todos los angulos para q el 6 y el 9 se distingan
