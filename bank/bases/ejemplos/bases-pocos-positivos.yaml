respuesta:
  correctas:
    - mantiene la proporción de clases en cada fold
    - Evita folds sin positivos.
    - reparte parejo los positivos
    - Cada fold conserva el 3 % de positivos.
    - al azar alguno queda con cero positivos
    - Asegura uno o dos positivos por fold.
    - misma distribucion de clases en todas las particiones
    - Estratificar hace que cada fold tenga aproximadamente el mismo porcentaje de positivos que el total.
    - son tan pocos q te puede tocar un fold sin ninguno y ahi no podes calcular el recall
    - Impide que los 15 positivos se concentren en unos pocos folds.
    - respeta el ratio entre positivos y negativos en cada split
    - "No balancea las clases: reproduce el mismo desbalance en todos los folds."
    - garantiza que la clase minoritaria este representada en cada parte
    - Distribuye cada clase de manera uniforme entre los diez grupos.
    - sin estratificar unos folds tendrian 4 positivos y otros 0, asi quedan todos parecidos
    - Preserva la frecuencia relativa de las etiquetas, para que cada fold sea representativo.
    - hace q a todos los folds les toquen casos positivos
    - Sortea por separado dentro de cada clase, con lo que la prevalencia queda casi igual en cada partición.
    - evita que una validacion tenga solo negativos
    - Tocan 1,5 positivos por fold en promedio, así que un reparto al azar deja fácilmente alguno vacío de positivos. Estratificar conserva la proporción original en todos y las métricas se pueden calcular.
    - creo que lo que hace es fijarse en la clase al armar los folds para que los positivos queden desparramados por igual y no caigan todos juntos de casualidad
    - Con una clase tan rara, el azar produce folds de composición muy distinta. La estratificación iguala esa composición con la de la tabla completa y además reduce el ruido de la estimación.
    - siempre que hay pocos casos de una clase conviene, xq cada fold queda como una version en chiquito del dataset con el mismo porcentaje de cada clase
    - Obliga a que cada uno de los diez bloques reciba su cuota de positivos; de otro modo podría evaluarse el modelo en un bloque donde no hay ninguno que detectar.
    - con stratifiedkfold los 15 se dividen lo mas equitativamente posible entre los 10 folds
  incorrectas:
    - texto: deja 50 y 50 en cada fold
      error: confundiste estratificar con balancear
    - texto: Estratificar iguala la cantidad de positivos y negativos, y así elimina el desbalance.
      error: confundiste estratificar con balancear
    - texto: Al estratificar se generan copias de los casos positivos hasta equilibrar las clases, de modo que el modelo tiene suficientes ejemplos de la minoritaria y deja de ignorarla.
      error: confundiste estratificar con balancear
    - texto: saca negativos para que las clases queden parejas
      error: confundiste estratificar con balancear
    - cambia la proporción de clases en cada fold
    - Evita folds sin negativos, que son los escasos.
    - Cada fold conserva el 15 % de positivos.
    - Hace que los 15 positivos se concentren en un mismo fold, para poder evaluarlos juntos.
    - Asegura los 15 positivos en cada fold.
    - estratificar hace que cada fold tenga la misma cantidad de filas, nada que ver con las clases
    - Mantiene la proporción de clases, y con eso corrige el desbalance.
    - evita folds sin positivos poniendo los mismos positivos en train y en validacion
    - Reparte parejo los positivos, así que el accuracy pasa a ser una buena métrica.
    - conserva el porcentaje de cada clase y ademas impide el sobreajuste
    - Estratificar consiste en darles más peso a los errores sobre la clase positiva en la función de pérdida, para que el modelo les preste más atención durante el entrenamiento.
    - creo que es poner todos los positivos en el entrenamiento asi no se desperdicia ninguno en la validacion
    - Deja los atributos con media cero y desvío uno en cada fold.
    - evita la fuga de datos entre los folds
    - Ordena las filas por fecha para no entrenar con el futuro.
    - Los positivos son el 3 % de las filas.
    - con clases desbalanceadas el accuracy engaña y conviene mirar f1
    - Con diez folds, cada uno tiene cincuenta filas y se entrena con las otras cuatrocientas cincuenta.
    - La validación cruzada promedia varios repartos.
    - conviene estratificar porque al azar puede salir mal
    - cuantos positivos le pueden tocar a un fold
    - Hace que los folds queden mejor armados.
    - estratificar folds clases positivos azar
