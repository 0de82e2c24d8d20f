respuesta:
- correctas:
  - Queda el error de aproximación.
  - una recta no puede representar una parabola
  - el sesgo no baja con mas datos
  - "Subajusta: le falta capacidad."
  - underfitting, la familia es muy simple
  - solo llegas a la mejor recta
  - La parábola no está en H.
  - Más datos reducen el error de estimación, pero el de aproximación no cambia.
  - por mas datos q tengas la recta nunca se va a curvar
  - El ajuste converge al oráculo de la familia, que sigue lejos del predictor de Bayes.
  - el modelo lineal tiene bias alto y eso no se arregla con mas ejemplos
  - El problema no es la cantidad de datos, sino que la familia no contiene la función verdadera.
  - para acercarte a bayes tenes q cambiar de modelo, agregar x^2, no sumar filas
  - El riesgo tiende a R* + ε_approx, con ε_approx positivo.
  - creo q no, ninguna recta captura la curvatura asi que queda un error sistematico
  - El modelo está mal especificado, y esa brecha persiste aun con infinitas observaciones.
  - los datos bajan la varianza pero el sesgo de usar algo lineal queda siempre
  - El error de aproximación depende solo de la familia de hipótesis, no de m.
  - la recta es demasiado rigida para una relacion cuadratica, se estanca arriba de bayes
  - Con datos ilimitados se obtiene la mejor recta posible, pero incluso esa se aparta de la parábola. Esa diferencia es el error de aproximación y solo se achica con una familia más rica.
  - le podes dar millones de puntos que igual va a ser una linea derecha tratando de seguir una curva, le va a errar en el medio y en las puntas
  - El predictor de Bayes es cuadrático y no pertenece al conjunto de funciones lineales; por lo tanto, aunque el error de estimación se anule, queda un exceso de riesgo.
  - aca lo que limita es la expresividad del modelo y no la muestra, tenes underfitting y ademas juntar mas datos no te lo saca, necesitas un polinomio de grado 2
  - Agrandar la muestra solo ayuda a encontrar el mejor miembro de la familia. Si la familia no alcanza para describir la relación, el riesgo se queda por encima del piso.
  - no llega pq ademas del ruido irreducible tiene el error de haber elegido rectas para algo no lineal, y ese no se va con datos
  incorrectas:
  - texto: Queda el error de estimación.
    error: confundiste aproximación con estimación
  - texto: Más datos reducen el error de aproximación, pero el de estimación no cambia.
    error: confundiste aproximación con estimación
  - texto: los datos bajan el sesgo pero la varianza de usar algo lineal queda siempre
    error: confundiste aproximación con estimación
  - texto: Una recta no puede representar una parábola, y esa diferencia es el error de estimación, que depende solamente de la familia elegida y no se reduce aunque se agreguen ejemplos.
    error: confundiste aproximación con estimación
  - texto: el error de aproximacion baja con mas datos, pero muy lento
    error: confundiste aproximación con estimación
  - "Sobreajusta: le sobra capacidad."
  - overfitting, la familia es muy compleja
  - El problema no es la familia, sino que la cantidad de datos no alcanza.
  - para acercarte a bayes tenes q sumar filas, no cambiar de modelo
  - una recta si puede representar una parabola
  - Queda el error de aproximación, que es el ruido irreducible de los datos.
  - la recta subajusta, y eso se arregla regularizando mas
  - Ninguna recta sigue una parábola, así que el error de Bayes sube al usar rectas.
  - la familia es muy simple y tiene sesgo, aunque con infinitos datos la recta se termina curvando lo suficiente y ahi si llega siempre al error de bayes
  - Con muchos datos la recta memoriza el ruido del entrenamiento y aumenta su varianza, de modo que el riesgo se aleja del error de Bayes en lugar de acercarse.
  - ningun modelo puede acercarse al error de bayes, ni siquiera una parabola
  - creo que la recta queda por debajo del error de bayes
  - Por la ley de los grandes números cualquier modelo converge al predictor de Bayes.
  - no se acerca porque los datos tienen ruido, si no hubiera nada de ruido la recta ajustaria perfecto a la parabola con una cantidad suficiente de puntos
  - El error de Bayes es el mínimo posible.
  - la regresion lineal tiene solucion cerrada
  - Con más datos, el riesgo empírico de un predictor fijo se parece cada vez más a su error de generalización, por la ley de los grandes números.
  - no se acerca al error de bayes aunque haya muchos datos
  - Los datos no son todo.
  - depende de la parabola y del problema
  - recta parabola aproximacion estimacion bayes
  - Siempre queda el ruido irreducible, que ningún modelo elimina.
  - la recta sobreajusta.
  - más datos bajan el error de aproximación.
  - el error de Bayes es cero.
- correctas:
  - la recta tiene sesgo y eso no se arregla con datos
  - Converge a la mejor recta posible, que sigue siendo peor que la parábola.
  - subajusta por mas filas q le des, no se puede curvar
  - el error de aproximación depende de la familia y no de n.
  - La función verdadera no está en el espacio de hipótesis, entonces aunque tenga infinitos ejemplos me queda una brecha con Bayes. Habría que agregar x2.
  - el modelo es demasiado simple para esa relacion
  incorrectas:
  - con tantos datos la recta termina sobreajustando.
  - el error de Bayes es siempre cero y nadie llega a cero
  - La recta tiene mucha varianza, y cada dato nuevo la mueve, por lo que nunca termina de estabilizarse en un valor.
  - no se acerca a bayes
  - Queda el error de estimación; más datos solo bajan el de aproximación.
  - ninguna recta representa una parábola, así que su riesgo queda por debajo del error de Bayes
- correctas:
  - persiste error de aproximación.
  - La familia de las rectas no contiene a la función verdadera, y ese error de aproximación no depende del tamaño de la muestra.
  - por más puntos que le des una recta no se dobla, así que nunca va a seguir la curva.
  - con muchísimos datos llegás a la mejor recta posible, el oráculo de la familia, pero esa recta sigue lejos de la parábola; para cerrar la brecha habría que agregar un término cuadrático.
  - "Más datos no arreglan el sesgo: la recta es demasiado simple y subajusta igual."
  - "es underfitting: con m→∞ baja la variance pero queda el bias."
  - la recta tiene sesgo y eso no se va cn mas datos
  incorrectas:
  - con muchos datos la recta empieza a memorizar el ruido, su varianza crece y termina alejándose cada vez más del error de Bayes.
  - El error de Bayes es el mínimo que puede lograr un predictor.
  - Ninguna recta representa una parábola y queda error de aproximación. Lo que sí baja con más datos es el error de Bayes.
  - Queda el error de aproximación, que viene de tener una muestra finita, y la recta no llega a la parábola.
