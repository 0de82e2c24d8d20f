respuesta:
- correctas:
  - Por la ley de los grandes números.
  - ley de grandes numeros
  - LGN
  - El promedio muestral converge a la esperanza.
  - la media tiende al valor esperado
  - law of large numbers, perdidas iid
  - Es un estimador insesgado y consistente.
  - El riesgo empírico es un promedio de pérdidas i.i.d. y converge a su esperanza, que es R(f).
  - vale la ley de los grandes numeros xq f no depende de la muestra
  - (1/m) Σ L(f(xi), yi) → E[L] cuando m tiende a infinito.
  - uno es la media muestral y el otro la media poblacional, con n grande se acercan
  - El promedio es insesgado y su varianza cae como 1/m, así que se concentra en el error verdadero.
  - como tirar una moneda muchas veces, la frecuencia de errores se acerca a la probabilidad real
  - Con f fija, las pérdidas son independientes e idénticamente distribuidas y su media tiende a la esperada.
  - creo q es por los grandes numeros, siempre que el predictor este fijo
  - Por Hoeffding, con pérdida acotada, el promedio se aleja de su esperanza con probabilidad cada vez menor.
  - no tiende a cero, tiende a la esperanza de la loss porque es un promedio iid
  - Al promediar más casos independientes, las fluctuaciones se compensan y queda el valor esperado.
  - es un montecarlo de la esperanza, con mas muestras el promedio converge
  - Como el predictor no se eligió mirando los datos, cada pérdida es una observación independiente con media igual al error de generalización, y la ley de los grandes números garantiza la convergencia.
  - cuantos mas ejemplos al azar tenes mas se parece la muestra a la poblacion, entonces el promedio del error en la muestra se va pegando al promedio real
  - El empírico es un promedio y el de generalización es la esperanza de lo mismo, y los promedios i.i.d. convergen a su esperanza. Si se ajustara con esa muestra, sería optimista.
  - es la ley de los grandes numeros de proba, y ademas es justo lo que justifica medir en test, porque ahi el modelo ya esta fijo y no vio esos datos
  - La distribución empírica se aproxima a la verdadera a medida que crece m, y con ella la pérdida media de un predictor fijo se aproxima a su pérdida esperada.
  - al no haber entrenado con esos datos no hay sesgo, y con muchos el ruido del muestreo se cancela al promediar, asi que en el limite te da la esperanza
  - promedio iid converge a su media teorica
  - Vale por los grandes números.
  incorrectas:
  - texto: Con más datos el riesgo tiende a cero.
    error: creíste que el riesgo tiende a cero
  - texto: los dos errores se van a 0 al crecer la muestra
    error: creíste que el riesgo tiende a cero
  - texto: Por la ley de los grandes números, el promedio de las pérdidas converge a cero.
    error: creíste que el riesgo tiende a cero
  - texto: A medida que crece la muestra el predictor aprende cada vez mejor el patrón y comete menos errores, de modo que tanto el riesgo empírico como el de generalización terminan anulándose.
    error: creíste que el riesgo tiende a cero
  - texto: no tiende a la esperanza de la loss, tiende a cero porque es un promedio iid
    error: creíste que el riesgo tiende a cero
  - El promedio muestral se aleja de la esperanza.
  - vale la ley de los grandes numeros xq f depende de la muestra
  - El promedio es insesgado y su varianza crece con m.
  - La esperanza converge al promedio de entrenamiento, que es constante.
  - ley de grandes numeros, converge al error de bayes
  - Por la ley de los grandes números, que vale aunque los datos vengan de otra distribución.
  - la media tiende al valor esperado y con 30 datos ya son exactamente iguales
  - Es un promedio i.i.d. que converge a su esperanza, y además sigue siendo insesgado si el predictor se elige minimizando sobre esa misma muestra, por chica que sea.
  - con mas datos el modelo entrena mejor y deja de sobreajustar
  - Al crecer la muestra baja el error de aproximación de la familia, el predictor se va acercando al de Bayes y por eso las dos medidas del error terminan coincidiendo.
  - por el teorema de bayes
  - creo que es porque la perdida es convexa y el gradiente converge
  - son lo mismo por definicion, para cualquier tamaño de muestra
  - como el predictor esta fijo su error es el mismo en cualquier muestra que agarres, no varia nada, asi que da igual si son diez datos o un millon
  - i.i.d. significa independientes e idénticamente distribuidos.
  - el error de generalizacion no se puede calcular directamente
  - Cuando el modelo se elige minimizando sobre la muestra, el error de entrenamiento resulta optimista y por eso conviene reservar datos de prueba.
  - al crecer la muestra el empirico tiende al de generalizacion
  - Porque el predictor está fijado antes de ver los datos.
  - mas datos siempre es mejor
  - muestra iid limite riesgo predictor
  - Por la ley de los números chicos.
  - cuantos mas ejemplos al azar tenes menos se parece la muestra a la poblacion, pero el predictor lo compensa ajustando sus parametros
  - Como el predictor se eligió mirando los datos, las pérdidas son dependientes entre sí, y eso es lo que garantiza la convergencia del promedio.
  - texto: al promediar muchos casos los errores positivos y negativos se cancelan, asi que en el limite la perdida media del modelo te da cero
    error: creíste que el riesgo tiende a cero
  - con más datos el error tiende a cero.
  - el predictor aprende más.
  - por la ley de los grandes números el riesgo tiende a cero.
- correctas:
  - por ley de los grandes numeros
  - El riesgo empírico es una media muestral y el de generalización su esperanza; con n grande la media se pega a la esperanza.
  - "LGN: las perdidas son iid porque h no depende de la muestra"
  - Es un estimador insesgado y su varianza cae como 1/m.
  - "es como tirar una moneda muchas veces: el promedio de lo que observás se va acercando al valor esperado real."
  - al promediar cada vez mas casos independientes el azar se compensa y queda la perdida esperada
  incorrectas:
  - con más datos el modelo aprende mejor y deja de sobreajustar.
  - los dos tienden a cero
  - al crecer la muestra el riesgo empírico se parece al error de generalización.
  - con muchos datos cualquier predictor se vuelve el de bayes
  - es un promedio que converge a su esperanza porque el predictor se fue ajustando a esa muestra
- correctas:
  - Las pérdidas son variables i.i.d. cuya esperanza es el riesgo verdadero, y su media muestral converge a ella.
  - "es como tirar una moneda muchas veces: con más y más casos sueltos, el promedio de lo que erra se va pegando a lo que erra de verdad."
  - Como el predictor no se eligió mirando esa muestra, cada fila aporta una pérdida independiente, y el promedio de muchas se acerca al valor esperado, que es justo el error de generalización. Es la misma razón por la que sirve un conjunto de prueba.
  - "Acá no hay optimismo por sobreajuste, porque el predictor no depende de la muestra: es un promedio que converge a su esperanza."
  - "por LLN: (1/n) Σ L(f(x_i), y_i) → E[L]."
  - x la ley de los grandes nros el promedio tiende a la esperansa
  incorrectas:
  - a medida que recibe más ejemplos el predictor va corrigiendo sus parámetros y aprende mejor, hasta que los dos errores terminan valiendo cero.
  - El riesgo empírico se calcula en la muestra y el de generalización en la población.
  - Es un promedio de pérdidas independientes, y por la ley de los grandes números converge a cero.
  - por la ley de los grandes números el promedio converge a la esperanza. Además, para un predictor fijo el riesgo empírico siempre queda por debajo del verdadero.
  - El promedio de las pérdidas converge a su esperanza, que es el error de Bayes, por la ley de los grandes números.
- correctas:
  - el promedio de las pérdidas converge al valor esperado cuando n crece
  - como no depende de la muestra las pérdidas son iid y su media tiende a la esperanza
  - es como tirar una moneda muchas veces, la frecuencia de errores se acerca a la probabilidad real
  - El riesgo empírico es un estimador insesgado del real. Con más datos su varianza se va a cero.
  incorrectas:
  - con más datos el modelo aprende mejor
  - Es un promedio que converge a su esperanza, por eso el error de entrenamiento de cualquier modelo ajustado es insesgado
  - al crecer la muestra el predictor se va ajustando y deja de sobreajustar, entonces ambos riesgos coinciden
