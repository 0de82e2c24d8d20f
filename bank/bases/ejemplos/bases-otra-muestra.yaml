respuesta:
  correctas:
    - es varianza alta
    - Eso es varianza, no sesgo.
    - high variance
    - Sensibilidad a la muestra es varianza.
    - lo q ves es varianza, tipico de overfitting
    - Describe la varianza del modelo.
    - es mucha varianza, el sesgo es error sistematico
    - Que las predicciones cambien con la muestra es varianza; el sesgo es errar siempre para el mismo lado.
    - un modelo con bias alto da casi lo mismo con cualquier muestra, esto es varianza
    - La inestabilidad ante distintos conjuntos de entrenamiento es la definición de varianza.
    - esta sobreajustando, depende mucho de los datos que le tocaron, o sea varianza
    - "Confunde los términos: lo que fluctúa entre reentrenamientos se llama varianza."
    - es varianza xq el modelo sigue el ruido de cada dataset
    - El sesgo mide cuánto se aleja la predicción promedio; la dispersión alrededor de ella es la varianza.
    - indica varianza elevada, como un arbol muy profundo
    - No es subajuste ni sesgo, sino un modelo demasiado flexible, de gran varianza.
    - eso se llama variancia, se baja con bagging o regularizando
    - "Es síntoma de alta varianza: el ajuste es muy sensible a los ejemplos usados."
    - al reves, si varia tanto el problema es la varianza
    - La varianza mide justamente cuánto cambia el modelo al cambiar la muestra de entrenamiento. Un modelo sesgado, como una recta frente a una curva, falla de manera parecida con cualquiera.
    - creo que eso es varianza, porque el sesgo seria que le erre siempre igual por ser muy simple y aca cada vez te da algo distinto
    - Lo observado corresponde al término de varianza de la descomposición del error. Del sesgo no dice nada, y además se reduce con más filas o promediando modelos.
    - es como los tiros al blanco, si quedan todos desparramados es varianza y si quedan juntos pero lejos del centro es sesgo, aca estan desparramados
    - El modelo se adapta a los detalles de cada muestra y por eso sus respuestas son tan diferentes; eso es tener varianza alta, asociada al sobreajuste.
    - cuando reentrenas y se mueve todo estas viendo la varianza del estimador y no su bias
  incorrectas:
    - texto: es sesgo bajo y varianza baja
      error: confundiste sesgo con varianza
    - texto: La varianza es errar siempre para el mismo lado, y el sesgo es lo que cambia con la muestra.
      error: confundiste sesgo con varianza
    - texto: "Lo que se observa es sesgo de muestreo: cada muestra sesga al modelo en una dirección distinta, mientras que la varianza sería equivocarse siempre igual por ser demasiado simple."
      error: confundiste sesgo con varianza
    - es varianza baja
    - Eso es sesgo, no varianza.
    - low variance
    - lo q ves es varianza, tipico de underfitting
    - un modelo con varianza alta da casi lo mismo con cualquier muestra, esto es otra cosa
    - "Es subajuste: el modelo es demasiado rígido y por eso cambia tanto."
    - Es varianza alta, y se corrige con un modelo más complejo.
    - es varianza, que aparece por regularizar demasiado
    - Eso es varianza alta, lo que implica siempre que el sesgo también es alto.
    - varianza alta, se arregla entrenando con menos datos
    - "Se trata del ruido irreducible de los datos, que no depende del modelo elegido: cualquier método cambiaría sus predicciones en la misma medida al recibir otra muestra."
    - creo que es data drift, la poblacion cambio entre una muestra y la otra y por eso predice distinto
    - Es una fuga de datos entre las dos muestras.
    - eso muestra que el modelo generaliza bien porque se adapta a cada muestra
    - Lo que se ve es desbalance de clases.
    - el sesgo solo se puede ver en clasificacion
    - El error se descompone en sesgo, varianza y ruido.
    - el bootstrap sirve para simular otras muestras de la poblacion
    - Los modelos muy simples, como una recta ajustada a una curva, suelen tener sesgo alto.
    - Hay un compromiso entre sesgo y varianza al elegir la complejidad.
    - lo que estas viendo no es sesgo alto
    - el error se repite igual o va cambiando?
    - Es otro tipo de error.
    - sesgo varianza muestra predicciones poblacion
