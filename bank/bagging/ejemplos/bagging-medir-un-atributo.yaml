respuesta:
- correctas:
  - mezclar la columna y ver cuánto empeora
  - Shuffle del atributo; caída del score.
  - permutas sus valores y medis cuanto sube el error
  - Error con la columna barajada menos error original.
  - desordenar esa variable y comparar el accuracy
  - Se revuelve la columna; se mide la pérdida de acierto.
  - shuffleas la feature y ves cuanto baja
  - Se mezclan al azar los valores de esa columna en datos no vistos y se mide cuánto empeora el desempeño.
  - permutas los valores del atributo entre las filas, volves a predecir y te fijas cuanto aumenta el error
  - Se baraja esa variable en las filas out-of-bag; la importancia es el incremento del error OOB.
  - desordenas solo esa columna en validacion y comparas la metrica antes y despues
  - Sin reentrenar, se reordenan aleatoriamente sus valores y se observa la disminución de la exactitud.
  - le mezclas los datos a esa feature, cuanto peor anda el bosque mas importante es
  - Es la diferencia entre el puntaje original y el obtenido tras permutar el atributo.
  - se intercambian al azar los valores de la columna y se ve q tanto cae el rendimiento
  - "No se elimina la columna: se la mezcla para romper su relación con y, y se mide el deterioro."
  - haces un shuffle de esa variable en test y calculas cuanta precision perdes
  - Se aleatoriza el orden de ese predictor, dejando fijos los demás, y se registra cuánto se degrada el modelo.
  - entreveras los valores de esa columna y miras cuanto mas le erra
  - Primero se mide el error del bosque en un conjunto de validación. Luego se permutan los valores del atributo, se vuelve a medir con el mismo modelo, y el aumento del error es su importancia.
  - creo que agarras la columna y la mezclas como un mazo de cartas, pasas los datos de nuevo por el bosque y si predice mucho peor es importante, si da igual no lo usaba
  - A cada fila se le asigna el valor que ese atributo tenía en otra fila elegida al azar, y se calcula la baja de desempeño. Además conviene repetirlo varias veces y promediar.
  - con el modelo ya entrenado y siempre sin tocarlo, desordenas esa feature para que deje de informar y le restas al score de antes el score nuevo, esa caida es la importancia
  - Para cada árbol se toman sus observaciones fuera de bolsa, se permuta en ellas la variable y se compara el acierto con el que tenía; la pérdida media entre árboles es el resultado.
  - se cambian de lugar al azar los valores de ese atributo, asi conserva la distribucion pero ya no dice nada, y se evalua cuanto se perjudican las predicciones
  parciales:
  - texto: se mezcla esa columna
    ideas: [1]
  - texto: Se permutan al azar los valores del atributo entre las filas, dejando el resto igual.
    ideas: [1]
  - texto: haces shuffle de la feature en validacion para romper su relacion con la y
    ideas: [1]
  - texto: Se toma el conjunto out-of-bag y se barajan los valores de esa variable, de manera que conserve su distribución pero ya no aporte información.
    ideas: [1]
  - texto: se mide cuánto empeora el modelo
    ideas: [2]
  - texto: La importancia es el aumento del error cuando ese atributo deja de informar.
    ideas: [2]
  - texto: comparas el score antes y despues y te fijas cuanto cayo
    ideas: [2]
  - texto: Se observa cuánto baja el desempeño en datos no vistos.
    ideas: [2]
  incorrectas:
  - texto: sacar la columna, reentrenar y ver cuánto empeora
    error: confundiste la permutación con otro método
  - texto: Se suman las reducciones de impureza de todos los cortes en los que participa ese atributo, ponderadas por la cantidad de filas, y se promedia el resultado entre los árboles del bosque.
    error: confundiste la permutación con otro método
  - texto: contas cuantas veces aparece el atributo en los arboles
    error: confundiste la permutación con otro método
  - texto: Se mezclan los valores de la columna, se vuelve a entrenar el bosque desde cero y se compara la impureza.
    error: confundiste la permutación con otro método
  - mezclar la columna y ver cuánto mejora
  - Se mezclan al azar las etiquetas en datos no vistos y se mide cuánto empeora el desempeño.
  - cambias el orden de las columnas y medis cuanto sube el error
  - le mezclas los datos a esa feature, cuanto peor anda el bosque menos importante es
  - Se barajan todas las demás columnas menos ésa y se mide la caída del acierto.
  - Se pone la columna en cero y se mide el error.
  - permutas la columna y medis el error, si no cambia es porque es muy importante
  - creo que se mezclan las filas enteras de la tabla, con etiqueta y todo, y despues se mira cuanto baja el accuracy del bosque con los datos en ese orden nuevo
  - Se permuta el atributo y se calcula su correlación con los otros atributos.
  - Se prueban todas las permutaciones posibles del orden de los árboles y siempre se elige aquella en la que el atributo queda más cerca de la raíz.
  - la importancia por impureza favorece a los atributos con muchos valores
  - Con atributos correlacionados el crédito se reparte entre ellos.
  - Sirve para saber de qué variables depende el modelo y se puede usar con cualquier estimador.
  - hay q inutilizar una columna sin sacarla de la tabla
  - se calcula permutando, con una funcion de sklearn
  - Se suma la reducción de impureza de sus cortes.
  - Se reentrena sin el atributo y se mide cuánto empeora.
  - Se mezclan las etiquetas y se mide cuánto sube el error.
- correctas:
  - Barajás esa columna en validación, volvés a predecir y mirás cuánto cae el accuracy.
  - shuffle del atributo en los OOB dejando el resto igual, la importancia es el aumento del error
  - Mido el score, desordeno al azar los valores de la variable para romper su relación con y, mido de nuevo sin reentrenar y resto.
  - error con la columna permutada menos error original, en datos apartados
  - Le cambio de lugar los valores entre las filas de test. Si el modelo empeora mucho era importante, si da igual no.
  - Se mezcla la feature varias veces en un holdout y se promedia la pérdida de rendimiento.
  parciales:
  - texto: Se mezclan al azar los valores de esa columna.
    ideas: [1]
  incorrectas:
  - Se suma cuánto baja el Gini en los cortes que usan ese atributo.
  - se saca la columna, se reentrena y se compara el error
  - Se cambia el orden de las columnas y se ve cuál queda primera.
  - Se mezclan los valores de esa columna en datos no vistos; cuanto menos empeora el desempeño, más importante es.
  - Se mezclan los valores de todas las demás columnas en datos no vistos y se mide cuánto empeora el desempeño.
- correctas:
  - Barajás la columna; medís cuánto empeora.
  - Se permutan al azar los valores del atributo en validación u OOB y se calcula la caída del desempeño respecto del original.
  - Entreverás ese dato entre los casos, dejás lo demás como estaba y te fijás cuánto más se equivoca.
  - Primero medís el acierto en datos apartados, después desordenás solo esa columna para romper su relación con la etiqueta y volvés a medir sin reentrenar; la diferencia es la importancia. Conviene repetir varias veces y promediar.
  - "No se reentrena ni se borra la columna: se la mezcla y se mira cuánto sube el error."
  - Shuffle de la feature en el validation set; importance = score original − score permutado.
  - mesclas los valores d la columna y ves cuanto baja el acuracy
  parciales:
  - texto: Se toma un conjunto que el bosque no vio y se reordenan al azar los valores de ese atributo entre las filas, dejando intactas las otras columnas, de manera que conserve su distribución pero pierda el vínculo con la etiqueta.
    ideas: [1]
  - texto: Se mide cuánto cae el desempeño, pero no recuerdo qué se le hacía antes a la columna.
    ideas: [2]
  incorrectas:
  - Se recorren todos los árboles y se suma la reducción de Gini de cada corte que usó ese atributo, ponderada por la cantidad de filas del nodo.
  - Es una medida que dice cuánto depende el bosque de ese atributo.
  - Se mezclan los valores de las otras columnas en datos no vistos y se mide cuánto empeora el desempeño.
  - Se mezcla esa columna y se mide cuánto empeora el desempeño. Cuanto menos empeora, más importante es.
  - Se mezcla esa columna, o sea se la cambia de lugar con otra columna, y se mide cuánto empeora.
- correctas:
  - se permuta esa columna y se ve cuánto baja el accuracy en validación
  - Desordenás los valores del atributo en los OOB y comparás el error con el original
  - creo que se hace shuffle de la variable en test y se mide cuánto sube el error
  - barajo la edad entre las filas de validación, si el score pasa de 0,9 a 0,7 la importancia es 0,2
  - Medís el desempeño con datos apartados. Mezclás solo ese atributo y volvés a predecir. La caída es la importancia.
  incorrectas:
  - Se mezclan los valores de la columna en datos no vistos, y cuanto menos empeora más importante es
  - Se permuta el orden de las columnas, se reentrena el bosque y se mide cuánto empeora
  - Se suma cuánto baja la impureza en todos los cortes que usan ese atributo
