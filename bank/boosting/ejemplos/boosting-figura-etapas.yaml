motivo:
- correctas:
  - minimo de validacion; despues ajustan ruido
  - Menor error de validación. Luego sobreajusta.
  - validation mas bajo, el resto es overfitting
  - ahí valid toca fondo, después memoriza
  - Early stopping en validación; siguen aprendiendo ruido.
  - donde validacion deja de bajar, luego overfitea
  - Mejor validación; las demás sólo memorizan train.
  - Elegí el punto donde el error de validación es mínimo; las etapas siguientes ajustan ruido.
  - es donde la curva de validacion esta mas abajo, despues empieza a sobreajustar
  - Paro justo antes de que suba el error de validación. Lo que sigue aprende particularidades del entrenamiento.
  - mire el minimo de val, las q siguen bajan train pero aprendiendo ruido
  - No miro entrenamiento sino validación, que ahí alcanza su menor valor; después el modelo sobreajusta.
  - de ahi en mas solo se aprende de memoria el train, x eso corto en el valle de validacion
  - "Por parada temprana: mínimo error en los datos no vistos. Las posteriores capturan ruido y no señal."
  - el fondo de la U de validacion, las otras etapas fitean casualidades de la muestra
  - En esa marca generaliza mejor según validación; más adelante los stumps modelan residuos que son puro ruido.
  - xq ahi el error de validacion es el mas chico y si seguis hay sobreajuste
  - El criterio es minimizar el error de validación. Las rondas restantes se pegan a los datos de entrenamiento y generalizan peor.
  - validacion baja hasta ahi y rebota, lo que viene despues es overfit
  - Me fijé en la curva de validación y elegí la marca en la que llega a su mínimo. Las etapas que siguen reducen el error de entrenamiento, pero a costa de ajustar el ruido.
  - la de train siempre baja asi que no sirve para decidir, use la otra y frene en su punto mas bajo, despues de eso los arboles memorizan cosas que no se repiten
  - Hasta ese punto los residuos tienen señal y bajan las dos curvas. Ahí la validación es mínima, y a partir de entonces sólo queda ruido, que es lo que aprenden los stumps nuevos.
  - creo que hay que parar cuando el error de validacion ya no mejora y arranca a subir, porque las etapas de mas lo unico que hacen es sobreajustar al set de entrenamiento
  - Es la cantidad de etapas con mejor desempeño en validación. Las siguientes agregan complejidad para explicar fluctuaciones azarosas del entrenamiento y, además, agrandan la brecha entre las curvas.
  - elegi esa porque tiene el menor error sobre los datos que no se usaron para entrenar, y si le seguis metiendo etapas el modelo se pone a copiar el ruido
  parciales:
  - texto: minimo de validacion
    ideas: [1]
  - texto: Elegí la marca en la que el error de validación es el más bajo.
    ideas: [1]
  - texto: ahi la curva de valid deja de bajar, es early stopping
    ideas: [1]
  - texto: Miré la curva de validación y no la de entrenamiento, y me quedé con el punto en el que alcanza su menor valor, que es el criterio habitual.
    ideas: [1]
  - texto: las siguientes ajustan ruido
    ideas: [2]
  - texto: "Las etapas que siguen sobreajustan: memorizan el conjunto de entrenamiento."
    ideas: [2]
  - texto: despues de eso es todo overfitting
    ideas: [2]
  - texto: Los stumps posteriores aprenden casualidades de la muestra, porque ya no queda señal en los residuos.
    ideas: [2]
  incorrectas:
  - texto: minimo de entrenamiento; despues ajustan ruido
    error: elegiste por el error de entrenamiento
  - texto: Elegí el punto donde el error de entrenamiento es mínimo; las etapas siguientes sobreajustan.
    error: elegiste por el error de entrenamiento
  - texto: Conviene parar donde el error de entrenamiento es más bajo, porque eso indica que el modelo ya aprendió todo lo que había en los datos y las etapas restantes no tienen nada que corregir.
    error: elegiste por el error de entrenamiento
  - texto: minimo de validacion, igual las siguientes no empeoran nada
    error: creíste que boosting no sobreajusta
  - texto: "Boosting no sobreajusta al sumar árboles, así que cuantas más etapas mejor: las que siguen continúan mejorando la generalización y el único motivo para detenerse es el costo de cómputo."
    error: creíste que boosting no sobreajusta
  - texto: ahi train toca el minimo y despues sube, mientras validacion sigue bajando
    error: leíste mal las curvas
  - texto: La curva de validación baja siempre y la de entrenamiento rebota, así que paro en el rebote.
    error: leíste mal las curvas
  - Menor error de validación. Luego subajusta.
  - es donde la curva de validacion esta mas arriba, despues empieza a sobreajustar
  - Es el mínimo de validación; las etapas siguientes aumentan el sesgo.
  - donde se cruzan las dos curvas, luego overfitea
  - Ahí la validación es mínima; después ajustan ruido y además sube el error de entrenamiento.
  - creo que es el minimo de validacion, y las etapas que siguen se entrenan con los residuos de validacion y por eso terminan memorizando ese conjunto en vez del otro
  - Elegí donde la brecha entre curvas es máxima, porque ahí aprende más.
  - cada stump se suma multiplicado por la tasa de aprendizaje
  - Con una η más chica harían falta más etapas para el mismo ajuste.
  - Un stump es un árbol de un solo corte.
  - mirando el grafico parece la mejor marca y las otras no
  - curvas, etapas, error, criterio
  - Elegí por el error de entrenamiento; las que siguen ajustan ruido.
  - Boosting no sobreajusta, así que cuantas más mejor.
  - Porque los árboles van en secuencia.
  - El mínimo del error de entrenamiento, después sobreajusta.
  - Mínimo de validación; las siguientes bajan la varianza.
  - La validación sigue bajando y las etapas ajustan ruido.
  - Donde baja el error de entrenamiento. Después baja el error de validación y sube la varianza.
  - Mínimo de validación. Antes sobreajusta y después subajusta.
  - Validación mínima. Las que siguen no sobreajustan, solo ajustan residuos.
- correctas:
  - minimo de validacion, las demas sobreajustan
  - Paro donde la curva de validación toca fondo. Lo que viene después memoriza el train.
  - early stopping por val loss; luego solo aprenden ruido
  - Me fijé dónde anda mejor con los datos que no usa para entrenar. Las etapas de después bajan el error de entrenamiento pero empeoran la generalización.
  - ahi validacion deja de bajar, y el resto es overfitting
  - Menor error de validación. Los stumps siguientes persiguen residuos que ya son puro azar.
  parciales:
  - texto: Es donde el error de validación es menor.
    ideas: [1]
  incorrectas:
  - Donde el error de entrenamiento se aplana; las siguientes no cambian nada.
  - porque es el mejor punto, despues no conviene
  - Corté donde se cruzan las dos curvas, porque ahí el sesgo es igual a la varianza, y las siguientes aumentan el sesgo.
  - Ahí el error de entrenamiento es mínimo. Las etapas siguientes ajustan ruido.
  - Ahí el error de validación es mínimo. Las etapas siguientes eliminan el ruido.
- correctas:
  - Mínimo de validación; después sobreajustan.
  - Corto donde el error de validación alcanza su mínimo; las etapas posteriores sobreajustan el entrenamiento.
  - Paro donde menos se equivoca con los datos apartados; lo que sigue solo se aprende casualidades de los ejemplos.
  - Miré la curva de validación y me quedé donde toca fondo, porque de ahí en más el de entrenamiento sigue bajando pero los árboles nuevos ya están aprendiendo ruido. Con un η más chico ese punto llegaría más tarde.
  - No miro entrenamiento, que siempre baja, sino el punto más bajo de validación. Después memorizan ruido.
  - Early stopping en el min del validation error; lo que sigue es overfitting.
  - donde validacion es minimo, las q siguen sobreajsutan
  parciales:
  - texto: Elegí la marca en la que la curva de validación llega a su valor más bajo, porque esa curva se mide con datos que el modelo no usó y es la que estima cómo va a andar con casos nuevos.
    ideas: [1]
  - texto: Las etapas siguientes ajustan ruido.
    ideas: [2]
  - texto: Por el mínimo de validación; no sé qué hacen las que siguen.
    ideas: [1]
  incorrectas:
  - Corté donde el error de entrenamiento se hace mínimo, porque ahí el modelo ya aprendió todo, y las etapas que siguen solo reducen la varianza del ensamble.
  - Ahí me pareció un buen equilibrio, y las que siguen agregan más árboles.
  - Ahí el error de entrenamiento es mínimo. Las etapas siguientes ajustan la validación.
  - Ahí la validación es mínima y después se ajusta ruido. Por eso el error de entrenamiento también empieza a subir.
  - Ahí el error de validación es máximo. Las etapas siguientes ajustan ruido.
- correctas:
  - donde la validación toca su mínimo, después sobreajusta
  - Corté en el menor error de validación, las demás solo memorizan el train
  - creo que justo antes de que suba la curva de validación, lo que sigue es overfitting
  - Early stopping en el valle de validación. Si seguís, train baja pero con datos nuevos empeora
  - Miré la curva de validación. Paré en su punto más bajo. De ahí en adelante aprende ruido.
  parciales:
  - texto: elegí el punto con menor error de validación
    ideas: [1]
  incorrectas:
  - Ahí el error de validación es mínimo, y las etapas que siguen subajustan.
  - Corté donde las dos curvas están más cerca; las siguientes aumentan el sesgo del modelo.
