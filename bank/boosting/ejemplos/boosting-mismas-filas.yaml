respuesta:
  correctas:
    - el arbol memorizo esas filas
    - En entrenamiento parece perfecto por sobreajuste.
    - overfitea, ahi tiene error cero
    - su columna es una copia de la etiqueta
    - Las acierta todas de memoria.
    - ya las vio, parece infalible sin serlo
    - Acierto del 100 % en train, engañoso.
    - El árbol sin podar memorizó esas filas, así que ahí parece perfecto aunque falle con datos nuevos.
    - como se sabe el train de memoria el metamodelo cree q es el mejor y le da todo el peso
    - Sobre sus propios datos de entrenamiento no comete errores, pero eso es sobreajuste y no capacidad de generalizar.
    - el arbol completo predice exacto lo q ya vio, x eso hay q usar out of fold
    - Sus predicciones in-sample coinciden con la respuesta, y el metamodelo aprende a copiarlo e ignorar al resto.
    - "hay leakage: el arbol ya conoce esas etiquetas y las devuelve tal cual"
    - No es el mejor, es el que más memoriza; en esas filas no se le ve ningún error.
    - le pega a todas xq se entreno con ellas, entonces parece un genio
    - Crece hasta tener hojas puras, por lo que reproduce las etiquetas de entrenamiento y luce mejor de lo que es.
    - su training error es casi 0 por overfitting y el meta learner se lo cree
    - El desempeño que muestra en datos ya vistos es muy optimista, porque los interpola.
    - se aprendio hasta el ruido de esas filas y queda como q nunca se equivoca
    - Un árbol sin podar ajusta perfectamente las filas con las que se entrenó. El metamodelo sólo ve ese acierto, le asigna casi todo el peso, y después en datos nuevos el árbol anda mucho peor.
    - creo que si porque es como tomarle el examen con las mismas preguntas que estudio, se saca diez de memoria y el metamodelo piensa que sabe mas que los otros
    - En esas observaciones el árbol acierta siempre, dado que las tiene guardadas en sus hojas. Además, los modelos más regularizados sí muestran errores, así que en la comparación salen perdiendo.
    - el metamodelo ve una feature que es igual a la y, porque el arbol sobreajustado repite lo que vio al entrenar, y obvio se apoya en esa aunque en test no sirva tanto
    - "El sobreajuste del árbol queda oculto cuando se lo evalúa en su propio entrenamiento: aparenta error nulo. Con predicciones fuera de fold se vería su rendimiento verdadero."
    - sin poda el arbol clava todas las filas del train, entonces para el de arriba es el modelo perfecto, pero es pura memoria y no generaliza
  incorrectas:
    - texto: el arbol sin podar es realmente el mejor
      error: creíste que el árbol es de verdad el mejor
    - texto: Un árbol sin podar capta todos los patrones de los datos y generaliza mejor que cualquier otro modelo base, por lo que el metamodelo hace bien en darle casi todo el peso.
      error: creíste que el árbol es de verdad el mejor
    - texto: como acierta todo el train tambien va a acertar los datos nuevos, es el mas confiable
      error: creíste que el árbol es de verdad el mejor
    - texto: Tiene error cero en esas filas, lo que demuestra que es el modelo más preciso en general.
      error: creíste que el árbol es de verdad el mejor
    - el arbol nunca vio esas filas
    - En entrenamiento parece pésimo por sobreajuste.
    - El árbol sin podar subajusta esas filas, así que ahí parece perfecto aunque falle con datos nuevos.
    - como se sabe el test de memoria el metamodelo cree q es el mejor y le da todo el peso
    - Acierto del 100 % en validación, engañoso.
    - como se sabe el train de memoria el metamodelo le da muy poco peso
    - El árbol memorizó esas filas, y con predicciones out-of-fold también parecería perfecto.
    - parece perfecto ahi porque tiene sesgo alto y varianza baja
    - Las acierta de memoria; además, la solución es entrenar el metamodelo con el conjunto de prueba.
    - creo que el arbol memoriza y parece perfecto, entonces adentro del stacking se le aplica la formula del voto, le da infinito y los demas modelos ya ni se entrenan
    - el metamodelo siempre prefiere los arboles
    - El metamodelo pondera a cada base según su cantidad de parámetros, y como un árbol sin podar tiene muchísimas hojas, recibe automáticamente más confianza que los modelos más simples.
    - los arboles sin podar son muy estables y x eso inspiran confianza
    - El árbol se entrena con los residuos de los otros modelos, y por eso tiene ventaja.
    - Al no estar podado, el árbol ve más filas que los demás modelos base, que sólo reciben una muestra bootstrap, y esa información adicional es la que el metamodelo termina premiando.
    - el metamodelo usa como atributos las predicciones de los base
    - Podar un árbol reduce su varianza a cambio de algo de sesgo.
    - Stacking rinde más cuando los modelos base son de familias distintas y se equivocan en casos diferentes.
    - porque al usar las mismas filas confia de mas en el arbol
    - Hay que mirar cómo se ve la columna de ese árbol al lado de la etiqueta.
    - no es una buena practica hacerlo asi
    - poda, metamodelo, filas, folds
