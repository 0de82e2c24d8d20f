motivo:
- correctas:
  - mínimo error de validación; después sobreajusta
  - menor error en validacion, si crece hay overfitting
  - El valle de validación. Más profundo, memoriza.
  - donde valida mejor, luego aprende ruido
  - Mínimo de la curva de validación; luego, sobreajuste.
  - val error mas bajo, despues overfittea
  - mejor en datos no vistos; mas niveles sobreajustan
  - Elegí la profundidad con menor error de validación. Si sigue creciendo, el árbol sobreajusta.
  - xq ahi la validacion toca su minimo, despues train sigue bajando y validacion sube
  - Es el punto más bajo de la curva de validación; más allá empieza a memorizar el entrenamiento.
  - me fije donde deja de bajar el error de validacion, con mas profundidad ajusta ruido y generaliza peor
  - No miré entrenamiento sino el mínimo de validación. Un árbol más hondo tiene más varianza y sobreajusta.
  - si crece mas hace overfitting, por eso agarre la de menor error de validacion
  - La que minimiza el MSE de validación; además, al seguir creciendo se abre la brecha con entrenamiento por sobreajuste.
  - creo que el fondo de la U de validacion, pasado eso se pega demasiado a los datos de train
  - Ahí se equivoca menos con datos nuevos. Con más niveles aísla puntos ruidosos y pierde generalización.
  - siempre por el error de validacion mas chico, mas profundo queda sobreentrenado
  - Justo antes de que el error de validación vuelva a subir; a partir de ahí hay sobreajuste.
  - mejor desempeño en el set de validacion, si le agregas niveles se aprende los datos de memoria
  - Tomé la profundidad donde la curva de validación alcanza su valor mínimo. Si el árbol continúa creciendo, el error de entrenamiento cae hacia cero pero el de validación aumenta, señal de sobreajuste.
  - mire la curva de validacion q es la que se parece a lo que pasa con datos nuevos y elegi donde esta mas abajo, despues de eso el arbol empieza a copiar el ruido y empeora
  - Es el mejor equilibrio entre sesgo y varianza, porque el error de validación es el menor de todos. A la izquierda subajusta y, si se lo deja crecer, termina sobreajustando.
  - el de train baja siempre asi que no sirve, use el minimo de validacion. si lo dejas seguir quedan hojas con uno o dos puntos y memoriza en vez de aprender
  - Con más profundidad el modelo se vuelve demasiado específico de la muestra y predice peor casos nuevos, así que me quedé con la que da el error más bajo en el conjunto de validación.
  - el criterio fue minimizar el error sobre los datos que no uso para entrenar, y si sigue creciendo mejora en train pero empeora afuera, o sea overfit, sube la varianza
  parciales:
  - texto: ahi el error de validacion es minimo
    ideas: [1]
  - texto: Elegí el punto más bajo de la curva de validación.
    ideas: [1]
  - texto: es la q menos error tiene en datos no vistos, y si crece tiene mas hojas
    ideas: [1]
  - texto: Comparé las profundidades marcadas según su error de validación, que es el que estima lo que pasará con datos nuevos, y me quedé con la del valor más pequeño.
    ideas: [1]
  - texto: si sigue creciendo sobreajusta
    ideas: [2]
  - texto: Con más profundidad el árbol memoriza el ruido del entrenamiento.
    ideas: [2]
  - texto: la elegi a ojo, mas profundo hace overfitting
    ideas: [2]
  - texto: Si se lo deja crecer, las hojas quedan con muy pocos casos, la varianza aumenta y el árbol se aprende la muestra de memoria en lugar de generalizar.
    ideas: [2]
  incorrectas:
  - texto: mínimo error de entrenamiento; después sobreajusta
    error: elegiste por el error de entrenamiento
  - texto: menor error en validacion, si crece hay underfitting
    error: confundiste sobreajuste con subajuste
  - texto: Elegí la profundidad con menor error de validación. Si sigue creciendo, el árbol subajusta.
    error: confundiste sobreajuste con subajuste
  - texto: xq ahi la validacion toca su minimo, despues validacion sigue bajando y train sube
    error: leíste mal las curvas
  - Máximo de la curva de validación; luego, sobreajuste.
  - texto: No miré validación sino el mínimo de entrenamiento. Un árbol más hondo sobreajusta.
    error: elegiste por el error de entrenamiento
  - texto: Mínimo error de validación; si crece sobreajusta porque aumenta el sesgo y baja la varianza.
    error: confundiste sobreajuste con subajuste
  - texto: elegi el minimo de validacion, despues sobreajusta y suben los dos errores
    error: leíste mal las curvas
  - Ahí valida mejor, y si sigue creciendo memoriza, lo que además mejora las predicciones nuevas.
  - donde se cruzan las dos curvas, despues hay overfitting
  - texto: Elegí la profundidad más grande porque ahí el error de entrenamiento es prácticamente cero, y si el árbol sigue creciendo va a ser cada vez más preciso con cualquier dato.
    error: elegiste por el error de entrenamiento
  - texto: la curva que baja todo el tiempo es la de validacion asi que conviene ir bien a la derecha, la que hace la U es la de entrenamiento y esa no importa
    error: leíste mal las curvas
  - Me quedé con la del error de validación mínimo. Si el árbol sigue creciendo no pasa nada malo, porque el error de validación se mantiene constante y solo tarda más en entrenar.
  - siempre la menos profunda xq es la mas simple
  - El error de entrenamiento no puede subir al agregar niveles.
  - los arboles muy cortitos subajustan porque tienen sesgo alto
  - Un árbol de regresión predice la media de cada hoja y da una función escalonada.
  - elegi la que me parecio mejor en el grafico y si crece cambia el error
  - validacion entrenamiento curva profundidad error
  - Elegí por el error de entrenamiento, y si crece sobreajusta.
  - Ahí el error de validación es mínimo. Si crece, subajusta.
  - Porque el árbol es codicioso.
  - Donde el error de validación es máximo. Después sobreajusta.
  - El mínimo de entrenamiento. Después sobreajusta.
  - La validación siempre baja, y después sobreajusta.
  - Mínimo de validación. Si crece sobreajusta y sube el error de entrenamiento.
  - Elegí el menor error de entrenamiento. Después baja el error de validación y sobreajusta.
  - Mínimo de validación. Con más profundidad sube el sesgo y sobreajusta.
  - Miré la curva de entrenamiento, que es la de validación mínima, y antes sobreajusta.
  - La pérdida de entrenamiento sigue bajando aunque la red ya sobreajuste; hay que mirar la de validación.
  - "Cuando ya no queda señal, las etapas ajustan el ruido. La conclusión no vale: el error de validación sube, y el modelo completo es peor que uno más corto."
- correctas:
  - minimo de la curva de validacion, despues hay overfitting
  - Elegí donde mejor anda con datos que no vio. Si crece más empieza a memorizar ruido.
  - es la de menor error en validación; más profundo, train sigue bajando pero validación sube
  - Miré el fondo de la U de validación, no la de entrenamiento que baja siempre. Pasado ese punto el árbol se pega demasiado a la muestra y generaliza peor.
  - menor val error. luego aumenta la varianza y sobreajusta
  - Donde el error held-out deja de bajar y pega la vuelta; de ahí en más se aprende los datos de memoria.
  parciales:
  - texto: Porque ahí el error de validación es el más bajo.
    ideas: [1]
  incorrectas:
  - Elegí la de menor error de entrenamiento, si sigue creciendo sobreajusta.
  - porque es un valor intermedio, si crece tarda mas
  - Es el punto donde las dos curvas están más separadas, y si el árbol sigue creciendo mejora pero cada vez más despacio.
  - Ahí el error de validación es mínimo. Con más profundidad subajusta.
  - Ahí el error de validación es máximo, y con más profundidad sobreajusta.
- correctas:
  - Mínimo de validación; después sobreajusta.
  - Elegí la profundidad que minimiza el error de validación. Si crece más, el árbol ajusta ruido y generaliza peor.
  - Es donde menos se equivoca con los casos que no usó para aprender. Si sigue, se aprende los ejemplos de memoria y con los nuevos anda peor.
  - Miré la curva de validación y busqué el fondo de la U. Más a la derecha el error de entrenamiento sigue cayendo pero el otro repunta, porque las hojas quedan con poquitas filas y copian el ruido. A la izquierda pasa lo contrario, subajusta.
  - No por el error de entrenamiento, que siempre baja, sino por el menor de validación. Más profundo, memoriza.
  - argmin del validation error; con más max_depth hay overfitting.
  - xq ahi validacion es lo mas bajo, dsp sobreajsuta
  parciales:
  - texto: Me fijé en la curva del conjunto de validación, que es la que representa a los datos no vistos, comparé las profundidades marcadas una por una y tomé aquella en la que esa curva alcanza su punto más bajo.
    ideas: [1]
  - texto: Por el menor error de validación. Lo que pasa después no lo sé.
    ideas: [1]
  incorrectas:
  - La elegí porque ahí el error de entrenamiento es el menor posible, y si el árbol sigue creciendo se vuelve demasiado rígido, gana sesgo y termina subajustando.
  - Me pareció un buen punto intermedio; después el árbol tiene más hojas.
  - Ahí el error de entrenamiento es mínimo. Con más profundidad sobreajusta.
  - Es el mínimo de validación y con más profundidad sobreajusta. A partir de ahí sube también el error de entrenamiento.
  - Ahí validación es mínima. Después sobreajusta, o sea que aumenta su sesgo y baja su varianza.
- correctas:
  - es donde el error de validación es más bajo, después hace overfitting
  - Miré el mínimo de la curva de validación; más profundo empieza a memorizar ruido
  - Creo que por el menor error en datos no vistos, y si crece más se sobreajusta
  - Tomé el valle de validación. Si sigue, train baja pero validación sube, generaliza peor
  - Busqué la que mejor anda en validación. Pasado ese punto el árbol se pega a los datos de entrenamiento. Sube la varianza.
  parciales:
  - texto: Porque ahí el error de validación es el más chico
    ideas: [1]
  incorrectas:
  - Es el mínimo de validación, y si sigue creciendo subajusta porque aumenta el sesgo
  - Elegí el menor error de validación; después sobreajusta, por eso el error de entrenamiento empieza a subir
