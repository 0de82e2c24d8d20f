respuesta:
- correctas:
  - hay que mirar el desvio entre folds
  - La diferencia puede ser ruido.
  - si es menor al desvio, empatan
  - Con otros folds podría invertirse.
  - falta ver la variabilidad
  - Si los intervalos se solapan, no hay ganador.
  - puede ser suerte del reparto
  - Una diferencia chica puede deberse al azar; hay que compararla con el desvío entre folds.
  - si la ventaja cae dentro de la desviacion estandar no es significativa
  - La media también tiene incertidumbre, por eso se informa media ± desvío.
  - cambias la semilla y capaz gana el otro
  - 0,82 contra 0,81 con ± 0,04 es un empate técnico.
  - no alcanza el promedio, tenes q ver cuanto varia de un fold a otro
  - Solo se concluye eso si la brecha supera claramente la dispersión de los resultados.
  - si las barras de error se pisan son equivalentes y elijo el mas simple
  - Ganar por poco puede ser una fluctuación de la partición y no una mejora real.
  - depende de la varianza de los scores, la diferencia podria estar dentro del margen de error
  - Habría que ver si la ventaja es consistente entre folds o queda tapada por su variación.
  - el promedio de 5 numeros es ruidoso, una decima de nada puede ser casualidad
  - Promediar los folds achica el ruido pero no lo elimina. Si la diferencia entre las medias es menor que la variación entre folds, se considera empate y se decide por simplicidad o costo.
  - creo que no porque cada fold da distinto, y si lo que se sacan es menos que eso no podes asegurar que uno sea mejor
  - La media es una estimación y siempre trae error de muestreo. Además de mirarla hay que comprobar que la diferencia sea estadísticamente significativa.
  - capaz le tocaron cortes que lo favorecian, si repetis la validacion con otro sorteo se puede dar vuelta el orden
  - No se trata de cambiar la media por otra cosa, sino de acompañarla con su desvío y leer la ventaja en relación con él.
  - con una diferencia tan chiquita frente a lo que oscilan los resultados no hay evidencia suficiente, los tomaria como iguales
  incorrectas:
  - no hay que mirar el desvio entre folds
  - La diferencia no puede ser ruido.
  - si es mayor al desvio, empatan
  - Con otros folds daría exactamente lo mismo.
  - Si los intervalos no se solapan, no hay ganador.
  - si la ventaja cae dentro de la desviacion estandar es significativa
  - texto: La diferencia puede ser ruido, así que desempato con el conjunto de prueba.
    error: propusiste decidir con otra cosa peor
  - hay q mirar el desvio, y gana el que lo tenga mas grande
  - Si es menor que la variación entre folds empatan, y se elige el más complejo.
  - puede ser suerte del reparto, salvo q uses los mismos folds, ahi cualquier ventaja vale
  - texto: hay que mirar el mejor fold
    error: propusiste decidir con otra cosa peor
  - texto: Decide el error de entrenamiento.
    error: propusiste decidir con otra cosa peor
  - texto: La validación cruzada no sirve para comparar modelos. Para saber cuál es el mejor hay que evaluar los dos en el conjunto de prueba y quedarse con el que gane ahí.
    error: propusiste decidir con otra cosa peor
  - texto: la media es un mal resumen, lo que corresponde es tomar el maximo de cada modelo porque muestra hasta donde puede llegar, y comparar siempre esos dos valores
    error: propusiste decidir con otra cosa peor
  - El modelo con mayor media en validación cruzada es el que más sobreajustó, por lo que conviene elegir el otro, que va a generalizar mejor.
  - tiene que ganar por 5 puntos, es la regla
  - texto: Alcanza con mirar el último fold.
    error: propusiste decidir con otra cosa peor
  - gana el de media mas baja
  - Hay que cambiar de métrica hasta que la diferencia sea grande.
  - La validación cruzada usa cada fila una vez para validar.
  - el elegido se reentrena con todo el train
  - Con clases desbalanceadas conviene estratificar los folds y usar F1.
  - no se puede concluir que sea el mejor
  - Superar al otro en la media no lo hace el mejor de los dos.
  - hay que ver mas cosas
  - media cv folds modelo diferencia
  - Para calcular la media se suman los puntajes de todos los folds y se divide por la cantidad.
  - La ventaja es real siempre que sea positiva; lo que falta es repetirla sobre el conjunto de entrenamiento.
  - texto: como la media tiene ruido conviene ignorarla y comparar el fold mas alto de cada uno
    error: propusiste decidir con otra cosa peor
  - "Solo importa el desvío: el que varía menos es el mejor aunque su media sea muchísimo más baja."
  - la diferencia tiene que ser menor que la variacion entre folds para poder decir que gana
  - hay que decidir con la prueba.
  - hay que mirar el entrenamiento.
  - hay que elegir al azar.
- correctas:
  - si la diferencia es menor que el desvío entre folds es un empate.
  - puede ser ruido, con otra particion capaz gana el otro
  - La media de CV es una estimación con varianza; hay que ver si la ventaja es significativa.
  - 0,82 contra 0,81 con ±0,04 no dice nada.
  - una ventaja mínima puede deberse al azar del reparto.
  - hay q mirar la dispersion de los folds tambien
  incorrectas:
  - hay que comparar el error de entrenamiento.
  - el mejor es el que gana en el mejor fold
  - La validación cruzada no sirve para comparar modelos.
  - no se puede concluir eso
  - La media ya no tiene ruido, pero hay que compararla con el entrenamiento.
  - Solo es mejor si la diferencia es menor que el desvío entre folds.
- correctas:
  - La media es una estimación con variabilidad, y una diferencia menor que el desvío entre folds no es concluyente.
  - ganar por un pelito puede ser suerte de cómo se repartieron los casos.
  - con otra semilla se podría dar vuelta, así que hay que ver si la ventaja es grande frente a lo que varían los folds. Si empatan, conviene el más simple.
  - "La media sola no alcanza: hay que mirar la dispersión."
  - si Δ < std entre folds no es significativo.
  - hay q ver el desvio, capas es azar
  incorrectas:
  - la validación cruzada no sirve para comparar modelos; el mejor es el que tenga menor error de entrenamiento.
  - no hay que apurarse a sacar conclusiones.
  - "La media no tiene ruido: hay que comparar los folds con el entrenamiento."
  - Hay que comparar la diferencia con el desvío entre folds. Con diez folds ese ruido desaparece.
  - "La media tiene ruido: solo gana si la diferencia es menor que el desvío entre folds."
- correctas:
  - hay que mirar también el desvío entre folds
  - una diferencia chica puede ser puro azar
  - me parece que si cae dentro de la variabilidad es un empate
  - 0,81 contra 0,82 con ±0,04 se da vuelta con otra partición
  - La media es una estimación ruidosa. Hay que ver si la diferencia es significativa.
  incorrectas:
  - hay que ver cuál gana en entrenamiento
  - la media tiene ruido, así que hay que comparar el mejor fold de cada uno
  - el mejor es siempre el de menor desvío, sin importar la media
