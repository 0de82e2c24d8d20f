componente:
- correctas:
  - El de estimación.
  - estimacion
  - Domina el error de estimación.
  - el error de estimacion, 0,18
  - la varianza (estimation error)
  - ε_estim
  - estimacion, no aproximacion
  - "El de estimación: 0,30 − 0,12 = 0,18, contra 0,02 de aproximación."
  - domina el de estimacion xq el ajustado quedo muy lejos del mejor de la familia
  - La brecha entre el modelo que ajusté y el oráculo de la familia.
  - la aproximacion es apenas 0.02, lo que mas pesa es la estimacion
  - Predomina el error por tener una muestra finita, es decir, el de estimación.
  - el de varianza, el modelo esta sobreajustando, el sesgo es chico
  - No es el de aproximación ni el de Bayes, es el de estimación.
  - creo que el de estimasion, es 9 veces mas grande que el otro
  - La mayor parte viene de no haber encontrado el mejor predictor de la familia con los datos disponibles.
  - gana estimacion con 0.18, despues bayes 0.10 y aproximacion 0.02
  - El término R(f̂) − R(f_H*), que vale 0,18.
  - el componente mas grande es el de estimacion, tipico de overfitting
  - El exceso sobre Bayes es 0,20 y se reparte en 0,02 de aproximación y 0,18 de estimación, por lo que claramente domina el segundo, el de estimación.
  - la familia esta bien porque su mejor modelo casi llega a bayes, el problema es que el que entrenaste quedo lejos de ese, asi que manda el error de estimacion
  - Restando de a pares, entre Bayes y el oráculo hay muy poco, y entre el oráculo y mi modelo hay mucho. Esta última brecha, la de estimación, es la principal.
  - domina estimacion, que es lo que perdes por elegir el modelo con pocos datos, y ademas se podria bajar juntando mas ejemplos o regularizando un poco
  - El error de estimación es el dominante, ya que el de aproximación es casi despreciable y el de Bayes, que siempre está, es de solo 0,10.
  - si haces las cuentas te da aprox 0,02 y estim 0,18 asi que la culpa es sobre todo de la estimacion y no de que la familia sea pobre
  incorrectas:
  - texto: El de aproximación.
    error: confundiste aproximación con estimación
  - texto: aproximacion
    error: confundiste aproximación con estimación
  - texto: Domina el error de aproximación.
    error: confundiste aproximación con estimación
  - texto: el sesgo (approximation error)
    error: confundiste aproximación con estimación
  - texto: aproximacion, no estimacion
    error: confundiste aproximación con estimación
  - texto: "El de aproximación: 0,30 − 0,12 = 0,18, contra 0,02 de estimación."
    error: confundiste aproximación con estimación
  - texto: la estimacion es apenas 0.02, lo que mas pesa es la aproximacion
    error: confundiste aproximación con estimación
  - texto: La brecha entre el predictor de Bayes y el oráculo de la familia.
    error: confundiste aproximación con estimación
  - texto: El modelo ajustado quedó muy lejos del mejor de la familia, lo que indica que no logra aproximar bien la función verdadera; por eso domina claramente el error de aproximación.
    error: confundiste aproximación con estimación
  - texto: la familia es demasiado simple y no llega a representar el problema, hay underfitting, asi que lo que manda es el bias y no la varianza del modelo
    error: confundiste aproximación con estimación
  - el error de bayes
  - Domina el ruido irreducible, que ningún modelo puede eliminar.
  - El componente principal es el error de generalización, porque vale 0,30 y es el mayor de los tres números que da el enunciado, muy por encima de los otros dos.
  - el empirico
  - creo que pesan lo mismo estimacion y aproximacion
  - el error de estimacion, 0,02
  - El de estimación, que es la distancia entre Bayes y el mejor de la familia.
  - domina estimacion xq la familia tiene poca capacidad y subajusta
  - El de estimación, que además es irreducible y no baja con más datos.
  - como el de aproximacion da 0,20 y el de estimacion 0,30 el que domina es el de estimacion, que es siempre el riesgo total del modelo ajustado
  - El exceso sobre Bayes es de 0,20.
  - el error se parte en aproximacion y estimacion
  - El error de Bayes es el piso del problema y no depende del modelo ni de la cantidad de datos que se usen para entrenarlo.
  - hay dos brechas entre los tres numeros, hay que restar
  - el mas grande
  - bayes aproximacion estimacion riesgo brecha
  - No es el de estimación ni el de Bayes, es el de aproximación.
  - Domina el de aproximación.
  - Domina el error de Bayes.
  - El de estimación, porque la familia es muy simple.
- correctas:
  - "El de estimación: 0,30 − 0,12 = 0,18, contra apenas 0,02 de aproximación."
  - la varianza, o sea lo que pierdo por ajustar con una muestra finita
  - No es el de aproximación, la familia está bien. Lo que pesa es la distancia entre el que ajusté y el mejor de la familia.
  - estimation error
  - el error de estimacion, es mas grande q el irreducible y el de aproximacion juntos
  incorrectas:
  - Domina el ruido irreducible, porque 0,10 es un piso que ningún modelo puede bajar.
  - el sesgo, la familia es demasiado simple para el problema
  - El error de generalización, que es 0,30.
  - Domina el error de aproximación (0,18); el de estimación es solo 0,02.
  - El de estimación, que es la brecha entre el mejor de la familia y el error de Bayes.
- correctas:
  - El de estimación, claramente.
  - Predomina el error de estimación, que es la diferencia de riesgo entre el predictor ajustado y el mejor de la familia.
  - Lo que más pesa es lo que pierdo por no haber dado con el mejor de mis candidatos, al tener pocos ejemplos para elegirlo.
  - "A ver, el total se parte en tres: 0,10 irreducible, 0,02 de aproximación y 0,18 de estimación, así que el que manda es este último. Dicho sea de paso, los 0,10 de Bayes no los baja ningún modelo."
  - No es el de aproximación, que es apenas 0,02; es el de estimación.
  - "estimation error: R(f_hat) - R(f*) = 0.30 - 0.12 = 0.18"
  - el de estimasion x lejos, 0,18 contra 0,02
  incorrectas:
  - Domina el error de aproximación, porque el modelo ajustado queda muy lejos del error de Bayes y eso muestra que la familia elegida es demasiado pobre para representar la función verdadera.
  - El error total se descompone en tres partes y una es bastante más grande que las otras.
  - Domina el de estimación, con 0,18. Esa parte es irreducible por más datos que se junten.
  - Domina el error de estimación, o sea la distancia entre el mejor de la familia y el predictor de Bayes.
- correctas:
  - el de estimación, que es 0,18 contra 0,02 de aproximación
  - Creo que el error de estimacion
  - Pesa más la estimación, porque el que ajusté quedó lejos del mejor de la familia
  - La brecha entre mi modelo y el mejor de la familia, o sea estimación
  - El irreducible es 0,10 y el de aproximación apenas 0,02. Lo que queda, 0,18, es de estimación y es el más grande.
  incorrectas:
  - El de aproximación, la familia es muy pobre
  - Domina el de aproximación, que es 0,30 - 0,12 = 0,18, mientras que el de estimación es solo 0,02
  - El de estimación, así que el problema es que la familia no contiene ningún buen predictor
  - Domina el de estimación o el de aproximación, alguno de esos dos
arreglo:
- correctas:
  - Conseguir más datos.
  - mas datos de entrenamiento
  - regularizar
  - Usar un modelo más simple.
  - mas datos o menos capacidad
  - achicar la familia de hipotesis
  - Aumentar m.
  - Juntaría más ejemplos para entrenar o reduciría la complejidad del modelo.
  - le meto regularizacion L2 o lasso para q no sobreajuste
  - Agrandar la muestra de entrenamiento, no la familia de hipótesis.
  - bajar la flexibilidad, por ejemplo menos grado en el polinomio o podar el arbol
  - Recolectar más observaciones, así el ajuste se acerca al mejor de la familia.
  - sumar filas al train y si no se puede usar menos parametros
  - "Restringir H: sube un poco la aproximación, pero baja la estimación."
  - creo que ampliar el dataset, o hacer data augmentation para tener mas casos
  - Reducir la varianza con bagging, early stopping o una penalización más fuerte.
  - no hace falta un modelo mas complejo, hacen falta mas datos
  - Simplificar el modelo, sacando atributos o limitando la profundidad.
  - entrenar con mas muestras y ademas regularizar un poco
  - "Como la familia ya contiene un buen predictor, lo que falta es información para encontrarlo: incrementaría la cantidad de datos de entrenamiento o elegiría una familia más chica."
  - lo primero siempre es ver si se pueden conseguir mas ejemplos etiquetados, y si no da, pasar a un modelo mas sencillo que haga menos overfitting con lo que hay
  - El error de estimación depende del tamaño de la muestra y de la complejidad de la familia, así que aumentaría el primero o disminuiría la segunda.
  - tenes margen de sobra en aproximacion asi que podes quitarle capacidad al modelo sin perder mucho, con eso hay menos candidatos y es mas facil dar con el bueno
  - Aplicaría regularización, eligiendo su intensidad por validación cruzada, para que el modelo deje de ajustarse al ruido de la muestra y quede más cerca del oráculo.
  - buscaria un training set mas grande, pq con mas datos el riesgo empirico se parece mas al real y el modelo que sale queda cerca del mejor posible de la familia
  incorrectas:
  - texto: Usar un modelo más complejo.
    error: agrandaste la familia
  - texto: agrandar la familia de hipotesis
    error: agrandaste la familia
  - texto: mas datos o mas capacidad
    error: agrandaste la familia
  - texto: Agrandar la familia de hipótesis, no la muestra de entrenamiento.
    error: agrandaste la familia
  - texto: no hacen falta mas datos, hace falta un modelo mas complejo
    error: agrandaste la familia
  - texto: "Como el modelo ajustado quedó lejos del óptimo, le falta expresividad: pasaría a una familia más rica, con más capas o mayor grado, para que pueda acercarse al error de Bayes."
    error: agrandaste la familia
  - texto: subir la flexibilidad, por ejemplo mas grado en el polinomio o un arbol mas profundo
    error: agrandaste la familia
  - texto: mas datos de test
    error: sumaste datos donde no entrenan
  - texto: Juntaría más ejemplos para el conjunto de validación.
    error: sumaste datos donde no entrenan
  - texto: buscaria un test set mas grande, pq el error de estimacion viene de estimar mal el riesgo y con mas datos de prueba el modelo queda cerca del mejor
    error: sumaste datos donde no entrenan
  - sacar la regularizacion
  - Entrenar con menos datos.
  - le bajo la regularizacion para q ajuste mejor el train
  - Conseguir más datos, porque así baja el error de aproximación.
  - regularizar y ademas agregar mas parametros para que sea mas flexible
  - Un modelo más simple, con lo que baja el error de Bayes.
  - juntaria mas ejemplos de entrenamiento, que siempre termina llevando el error total a cero, y despues usaria una red bien grande para terminar de bajarlo
  - No se puede hacer nada, porque ese componente es ruido irreducible del problema y va a estar presente sin importar el modelo ni la cantidad de datos que se usen.
  - creo que entrenar mas epocas hasta que el error de train de cero
  - Duplicar las filas que ya tengo para que la muestra sea más grande.
  - agregar mas features
  - El error de estimación vale 0,18 y es el que domina.
  - el de bayes no se puede bajar con ningun modelo
  - El error de estimación es la brecha entre el oráculo de la familia y el predictor que efectivamente obtenemos al minimizar el riesgo empírico.
  - bajaria el error de estimacion
  - mejorar el modelo y probar otras cosas
  - Cambiar la capacidad o tocar los hiperparámetros.
  - Usaría una familia más compleja.
  - Menos regularización.
  - Más datos de prueba.
- correctas:
  - Más datos.
  - regularizar o achicar la familia de hipotesis
  - Juntaría más ejemplos de entrenamiento, así el ajustado se acerca al mejor de la familia.
  - Bajarle la capacidad al modelo, por ejemplo un polinomio de menor grado o un árbol podado.
  - agrandar la muestra, y si no se puede meter una penalizacion tipo ridge
  - "No agrandaría el modelo: lo haría menos flexible, porque el problema es de varianza."
  incorrectas:
  - Usaría un modelo más complejo.
  - nada, ese error es irreducible
  - Entrenar más épocas hasta que el error de entrenamiento llegue a cero.
  - Mejoraría el modelo para que el riesgo sea menor.
  - Conseguiría más datos o usaría una familia más flexible.
  - Usar una familia más simple, bajando la regularización.
- correctas:
  - Juntar más ejemplos de entrenamiento.
  - Aumentaría el tamaño de la muestra o reduciría la capacidad de la familia de hipótesis.
  - Le mostraría muchos más casos para que aprenda.
  - Lo primero sería salir a buscar más filas, y si eso sale caro, regularizar o pasar a un modelo con menos parámetros. Ojo que simplificar puede subir un poco el error de aproximación, pero acá hay margen.
  - Agrandar el modelo no ayuda; hay que achicarlo o sumar datos.
  - More training data (subir n) o regularización L2.
  - mas datso o un modleo menos complejo
  incorrectas:
  - Pasaría a una familia mucho más flexible, por ejemplo una red profunda, porque con más capacidad el predictor ajustado se acerca solo al mejor de la familia y la brecha desaparece.
  - Trataría de acercar el predictor ajustado al mejor de la familia.
  - Usaría menos datos o una familia más compleja.
  - Conseguiría más datos o simplificaría la familia. Con eso baja también el error de Bayes.
  - Usaría una familia más simple, es decir una con más parámetros libres.
- correctas:
  - juntar más datos de entrenamiento
  - Regularizar o achicar la familia de hipótesis para que no sobreajuste
  - Me parece que sumaría ejemplos, y si no hay, bajaría la complejidad
  - Usar un modelo con menos capacidad, por ejemplo un polinomio de menor grado
  - Agrandaría la muestra. Con más filas el ajustado se acerca al mejor de la familia.
  incorrectas:
  - Más datos, así baja el error de Bayes y con eso el total
  - Como el predictor ajustado está lejos del mejor, ampliaría la familia de hipótesis para que tenga más funciones entre las que elegir
