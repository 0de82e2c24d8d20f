empirico:
- correctas:
  - Sobre los datos de entrenamiento.
  - sobre la muestra
  - el train set
  - sobre los m ejemplos q tenemos
  - Los datos observados.
  - en el dataset disponible
  - (1/m) Σ L(f(xi), yi), con los pares de D
  - Promedia la pérdida sobre los ejemplos del conjunto de entrenamiento.
  - sobre los datos que tenes a mano, los que usaste para entrenar el modelo
  - Sobre una muestra finita de pares (x, y), no sobre toda la población.
  - es el promedio del error en las n filas de nuestra tabla
  - Sobre las observaciones que efectivamente recolectamos, cada una con el mismo peso.
  - sobre los casos conocidos, osea los q el modelo ya vio al ajustarse
  - Sobre la distribución empírica, que le da peso 1/m a cada ejemplo de la muestra.
  - suma la loss de cada instancia del training y divide por la cantidad
  - No usa la distribución verdadera sino los puntos muestreados que tenemos.
  - creo que sobre el set de entrenamiento nomas, por eso se puede calcular
  - Es la media de las pérdidas en los registros con los que contamos.
  - sobre la muesta de entrenamineto, q es solo una parte de la poblacion
  - El riesgo empírico promedia sobre el conjunto de datos que tenemos, que es una muestra i.i.d. de la distribución real; por eso siempre lo podemos computar y minimizar.
  - agarras todos los ejemplos de train, te fijas cuanto le erra el modelo en cada uno y sacas el promedio, asi que es sobre esos datos nada mas
  - Si tengo mil filas etiquetadas, promedia la pérdida en esas mil filas. Los casos que no están en mi muestra no entran en la cuenta.
  - como no conocemos p_data lo unico que podemos hacer es promediar en los datos que juntamos, y ademas eso es lo que se minimiza cuando entrenas
  - Se calcula sobre la muestra disponible, a diferencia del error de generalización, que es una esperanza sobre toda la distribución que genera los datos.
  - sobre los ejemplos vistos, los del dataset D, por eso si el modelo es muy flexible puede dar bajisimo y despues andar mal con datos nuevos
  incorrectas:
  - texto: Sobre toda la población.
    error: confundiste el riesgo empírico con el de generalización
  - texto: sobre la distribucion real de los datos
    error: confundiste el riesgo empírico con el de generalización
  - texto: Sobre los datos no vistos.
    error: confundiste el riesgo empírico con el de generalización
  - texto: sobre los ejemplos q no tenemos
    error: confundiste el riesgo empírico con el de generalización
  - texto: Sobre toda la población de pares (x, y), no sobre una muestra finita.
    error: confundiste el riesgo empírico con el de generalización
  - texto: No usa los puntos muestreados sino la distribución verdadera.
    error: confundiste el riesgo empírico con el de generalización
  - texto: es la esperanza de la loss bajo p_data, con todos los casos posibles
    error: confundiste el riesgo empírico con el de generalización
  - texto: El riesgo empírico promedia sobre todos los datos que el mundo podría generar, los hayamos observado o no; por eso es el que realmente nos interesa y no se puede calcular.
    error: confundiste el riesgo empírico con el de generalización
  - texto: agarras los casos futuros que le van a llegar al modelo en produccion, te fijas cuanto le erraria en cada uno y sacas el promedio, es sobre datos nuevos
    error: confundiste el riesgo empírico con el de generalización
  - Promedia la pérdida sobre los modelos de la familia de hipótesis.
  - sobre los parametros theta
  - Sobre las features.
  - es el promedio del error en las n columnas de nuestra tabla
  - Se calcula entrenando muchos modelos con distintos hiperparámetros y promediando sobre todos ellos, de manera que el resultado no dependa de una elección particular.
  - sobre las epocas del entrenamiento, una loss por cada iteracion
  - Sobre los datos de entrenamiento, pero solo los que están mal clasificados.
  - sobre la muestra, por eso siempre coincide con el error de generalizacion
  - Sobre los ejemplos de train y además sobre todos los casos nuevos que no vimos.
  - como conocemos p_data podemos calcularlo exacto, y se promedia en los datos que juntamos, que nunca da mas bajo que el error real del modelo
  - Es lo que se minimiza al entrenar.
  - cuando queda muy por debajo del de generalizacion hay overfitting
  - La pérdida puede ser cuadrática en regresión o entropía cruzada en clasificación, y mide cuánto cuesta cada equivocación del predictor.
  - es el que se puede calcular
  - sobre la perdida
  - riesgo, promedio, error, empirico, modelo
  - creo que sobre todas las muestras posibles que se podrian sacar de la poblacion
  - Sobre el ruido irreducible del problema.
  - Sobre la distribución de los datos.
  - Sobre datos nuevos.
  - Sobre todos los modelos de la familia.
- correctas:
  - Promedia la pérdida en los ejemplos que tenemos a mano, o sea un conjunto finito.
  - 1/m * suma de L(h(xi), yi), con i recorriendo el training set
  - sobre la muestra, no sobre toda la poblacion
  - Agarrás cada fila del dataset con el que ajustaste, mirás cuánto le erró el modelo y dividís por la cantidad de filas. Por eso se puede calcular.
  - los n casos q observamos
  incorrectas:
  - Sobre todos los datos posibles que podría generar la distribución.
  - Promedia sobre las distintas hipótesis de la familia, para ver qué tan bien anda en general ese tipo de modelo.
  - sobre los atributos de cada ejemplo
  - Sobre los m ejemplos que quedaron sin observar, fuera de la muestra.
  - sobre los ejemplos de la muestra, pero contando solo los mal clasificados y dividiendo por cuantos son esos
- correctas:
  - Promedia la pérdida sobre los m pares (x, y) que forman la muestra de entrenamiento.
  - Sobre los casos que tenemos anotados, los que juntamos y nada más.
  - Se agarra cada fila del dataset con el que se entrena, se mira cuánto pierde el modelo ahí, se suma todo y se divide por la cantidad de filas, o sea que es sobre la muestra finita, y por eso este sí se puede calcular.
  - "No sobre toda la población: únicamente sobre los ejemplos que observamos."
  - "Sobre el training set: (1/m) Σ L(h(x_i), y_i), con i de 1 a m."
  - sobre los ejmplos d la muestra q tenes
  incorrectas:
  - "El riesgo empírico promedia sobre todas las hipótesis de la familia: se evalúa cada modelo posible y se toma la media de sus pérdidas, lo que resume qué tan buena es la familia elegida."
  - Es lo que se minimiza cuando se ajusta un modelo.
  - Sobre los m atributos de un ejemplo observado.
  - Sobre los ejemplos de la muestra de entrenamiento. Por eso es un estimador insesgado del error de generalización del modelo ajustado con ellos.
  - Sobre la muestra observada, es decir todos los datos que la distribución podría generar, sumando la pérdida de cada uno.
- correctas:
  - sobre los datos de entrenamiento que tenemos
  - Promedia la pérdida en los puntos del dataset con el que ajusto
  - creo que sobre la muestra, o sea los casos que uno juntó
  - si tengo 100 filas de train, suma la perdida de esas 100 y divide por 100
  - Usa un conjunto finito. Son los pares (x, y) que efectivamente vimos.
  incorrectas:
  - sobre todos los datos posibles del problema
  - Sobre los m modelos que se pueden ajustar con la muestra observada, dejando fijo un ejemplo
  - Sobre los ejemplos de la muestra, por eso coincide exactamente con el error en datos nuevos
  - sobre la muestra observada o sobre la población entera, cualquiera de las dos
generalizacion:
- correctas:
  - Sobre toda la población.
  - sobre la distribucion real de los datos
  - esperanza bajo p_data
  - Sobre todos los datos posibles.
  - E[L(f(x), y)] con (x,y) ~ p(x,y)
  - sobre datos nuevos de la misma distribucion
  - La distribución conjunta verdadera, desconocida.
  - Es el valor esperado de la pérdida respecto de la distribución que genera los datos.
  - sobre todos los casos q podrian aparecer, no solo los q tenemos
  - No sobre una muestra, sino sobre la población entera de la que salió.
  - sobre el universo completo de ejemplos, pesando cada uno por su probabilidad
  - Es el error esperado en datos no vistos que provienen de la distribución subyacente.
  - sobre la distribucion de probabilidad de x e y, que no conocemos
  - Sobre los infinitos pares (x, y) que puede producir el proceso generador.
  - creo que sobre todo el mundo real, incluyendo los datos que nunca vamos a ver
  - Sobre la distribución poblacional; el conjunto de test solo lo estima.
  - es la integral de la loss contra la densidad verdadera de los datos
  - Sobre cualquier ejemplo futuro que pueda salir de la misma fuente, en esperanza.
  - sobre la poblacion, x eso no se puede calcular exacto
  - El error de generalización promedia sobre la distribución verdadera de los datos. Como nunca la conocemos, siempre tenemos que conformarnos con estimarlo usando una muestra aparte.
  - ese ya no es sobre el train, es sobre todos los datos que existen o podrian existir del problema, lo que le errarias en promedio si lo usaras infinitas veces
  - Con el predictor fijo, se toma la esperanza de la pérdida cuando el par (x, y) se sortea de p_data, es decir, sobre toda la población y no sobre m ejemplos.
  - si el modelo predice alquileres seria el promedio sobre todos los deptos posibles y no solo los de mi tabla, ademas es el que de verdad queres minimizar
  - Mientras el empírico usa la muestra, este usa la distribución teórica de la cual se extraen los ejemplos, así que abarca también los casos no observados.
  - sobre la distribucion generadora, osea cuanto falla en promedio con datos nuevos que vengan de ahi, y no lo podes computar pq es desconocida
  incorrectas:
  - texto: Sobre los datos de entrenamiento.
    error: confundiste el error de generalización con el empírico
  - texto: sobre la muestra observada
    error: confundiste el error de generalización con el empírico
  - texto: Sobre el conjunto de test.
    error: confundiste el error de generalización con el empírico
  - texto: sobre los datos de validacion que separaste
    error: confundiste el error de generalización con el empírico
  - texto: No sobre la población entera, sino sobre la muestra que salió de ella.
    error: confundiste el error de generalización con el empírico
  - texto: sobre los casos q tenemos, no todos los q podrian aparecer
    error: confundiste el error de generalización con el empírico
  - texto: El error de generalización se define como el promedio de la pérdida en el 20 % de las filas que apartamos para prueba, así que se calcula exactamente una vez entrenado el modelo.
    error: confundiste el error de generalización con el empírico
  - texto: sobre todo el dataset, train y test juntos
    error: confundiste el error de generalización con el empírico
  - texto: (1/m) Σ L(f(xi), yi)
    error: confundiste el error de generalización con el empírico
  - texto: Sobre todos los modelos posibles.
    error: promediaste sobre otra cosa
  - texto: Es el valor esperado de la pérdida respecto de la distribución de los parámetros.
    error: promediaste sobre otra cosa
  - texto: ese ya no es sobre un solo predictor, es sobre todas las funciones de la familia de hipotesis, promedias lo que le erra cada una y te da que tan bien generaliza
    error: promediaste sobre otra cosa
  - texto: sobre las distintas funciones de perdida que podrias elegir
    error: promediaste sobre otra cosa
  - Sobre toda la población, cuya distribución conocemos, así que se calcula exacto.
  - sobre la distribucion real, por eso siempre da menor que el empirico
  - Es una esperanza sobre p_data, que es lo mismo que el conjunto de entrenamiento.
  - es el que minimizas directamente con el gradiente al entrenar, y promedia sobre todos los datos posibles del problema porque el modelo los ve todos
  - Se obtiene promediando el error de entrenamiento con el de prueba, de modo que resume en un solo número cómo anda el modelo en los datos vistos y en los no vistos.
  - creo que sobre los k folds de la validacion cruzada
  - sobre una distribucion distinta de la que genero los datos
  - Es el que queremos que sea bajo.
  - se descompone en error de bayes, de aproximacion y de estimacion
  - Cuanto más flexible es la familia y más chica la muestra, más puede alejarse del riesgo empírico, y eso es el sobreajuste.
  - ese no se puede calcular
  - sobre lo general
  - promedio perdida error generalizar modelo datos
  - Sobre la distribución normal de los residuos del ajuste.
  - Sobre los hiperparámetros.
  - Sobre la distribución de los datos de entrenamiento.
  - Cada fila se predice con árboles que no la vieron, así que estima el error en datos nuevos.
- correctas:
  - Es el valor esperado de la pérdida para un par (x,y) nuevo sacado de P.
  - toda la poblacion
  - Sobre todos los casos posibles, vistos o no, pesados por qué tan probables son. No se puede calcular exacto, con el test solo lo estimamos.
  - E_{(x,y)~D}[L(h(x),y)], con D la distribucion verdadera
  - no sobre una muestra sino sobre todo el universo de datos q le podrian llegar al modelo
  incorrectas:
  - sobre los ejemplos de entrenamiento
  - Mide qué tan bien generaliza el modelo.
  - Sobre todos los modelos que se podrían haber entrenado, evaluados en la misma muestra que se usó para ajustarlos.
  - es el promedio entre el sesgo y la varianza
  - Es una esperanza respecto de la distribución empírica de la muestra, no de la población que genera los datos.
  - Sobre toda la población, por eso se calcula exacto con los datos de entrenamiento.
- correctas:
  - Sobre la población entera.
  - Es el valor esperado de la pérdida bajo la distribución verdadera de la que salen los pares (x, y).
  - Sobre todos los casos que podrían aparecer en el mundo, vistos o no, cada uno según lo común que sea.
  - Ese ya es sobre todos los datos posibles, pesados por la probabilidad que tienen de salir, y como esa distribución no la conocemos en la práctica lo terminamos estimando con un conjunto de prueba.
  - No sobre el conjunto de test, que solo lo estima, sino sobre la distribución real de los datos.
  - E_{(x,y)~D}[L(h(x), y)], la expected loss bajo D.
  - sobre toda la distribucon real d los datos, es una esperansa
  incorrectas:
  - El error de generalización promedia sobre las filas de entrenamiento que el modelo clasificó mal, ya que son justamente esas las que muestran dónde no logró generalizar lo aprendido.
  - Es el que de verdad nos interesa que sea bajo.
  - Es una esperanza respecto de la distribución de los modelos, con los datos de la muestra fijos.
  - Sobre toda la población, según la distribución que genera los datos. Con validación cruzada se obtiene su valor exacto.
  - Sobre toda la población, o sea las filas de train más las de test, tomando la esperanza de la pérdida.
- correctas:
  - sobre todos los datos posibles, incluso los que no vimos
  - Es el valor esperado de la pérdida bajo la distribución real
  - me parece que sobre la población completa, no solo la muestra
  - sobre cualquier caso que pueda salir de P(x,y), por eso no se puede calcular exacto
  - Ese no depende de mi tabla. Promedia sobre la distribución verdadera de la que vienen los datos.
  incorrectas:
  - sobre los datos del conjunto de validación
  - Es una esperanza sobre la distribución de las distintas muestras de entrenamiento, midiendo cada modelo en las mismas filas con que se ajustó
  - Sobre toda la población, así que se calcula exacto con el conjunto de test
  - Sobre la muestra observada; el que va sobre la población es el empírico
