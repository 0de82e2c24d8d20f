respuesta:
  correctas:
    - los coeficientes son por vector de soporte
    - Los pesos viven en el espacio transformado.
    - hay un alfa por punto, no por feature
    - w es implícito, de dimensión infinita.
    - solo tiene coeficientes duales, de las observaciones
    - Predice con Σ αᵢ yᵢ K(xᵢ, x), sin w explícito.
    - pondera ejemplos, no columnas
    - Aprende un coeficiente por vector de soporte, y el vector de pesos queda en un espacio que no se calcula.
    - el w esta en el espacio del kernel y no corresponde a los atributos originales
    - La predicción es una suma de campanas centradas en los soportes, y cada una mezcla todos los atributos.
    - lo q aprende son pesos para los datos de train, no uno para cada variable
    - El hiperplano existe en otro espacio, de infinitas dimensiones, cuyos ejes no son las variables de entrada.
    - los atributos entran todos juntos en una distancia dentro del kernel, no hay un peso para cada uno
    - La frontera es no lineal, así que el efecto de cada atributo cambia según el punto y no cabe en un número.
    - creo que solo tenes dual_coef_, uno por soporte, coef_ existe nada mas con kernel lineal
    - Decide por similitud con los vectores de soporte; además, para medir importancia habría que permutar.
    - con el truco del kernel nunca se calcula w, siempre quedan los alfas de cada muestra
    - Sus parámetros están asociados a filas y no a características, porque se resuelve en el dual.
    - no es una suma de peso por atributo sino de peso por parecido a cada punto
    - Con kernel RBF la función de decisión suma sobre los vectores de soporte, cada uno con su α. Los pesos del hiperplano pertenecen al espacio transformado y no se traducen a los atributos originales.
    - en una regresion tenes un beta para edad y otro para ingreso, aca lo que tenes es un numero para cada persona que quedo de soporte, y eso no te dice cuanto pesa la edad
    - El modelo es lineal solo en un espacio de características implícito al que nunca se accede, de modo que sus coeficientes no se pueden obtener ni asignar a las variables medidas.
    - la svm rbf compara el caso nuevo con los ejemplos guardados y pesa esos ejemplos, las features quedan todas mezcladas adentro de la exponencial y no se pueden separar
    - A diferencia del kernel lineal, donde w se reconstruye con un valor por atributo, en RBF solo se dispone de los multiplicadores de Lagrange, que son uno por observación.
    - los pesos estarian en el espacio de alta dimension al q te manda el kernel, que es infinito, asi que no hay uno que le toque a cada columna del dataset
  incorrectas:
    - los coeficientes son por atributo, no por soporte
    - Los pesos viven en el espacio original.
    - hay un alfa por feature, no por punto
    - Aprende un coeficiente por clase, y el vector de pesos queda en un espacio que no se calcula.
    - lo q aprende son pesos para cada variable, no uno para cada dato de train
    - El hiperplano existe en otro espacio, de menos dimensiones, cuyos ejes son las componentes principales.
    - texto: Los coeficientes son por vector de soporte, y la SVM lineal tampoco tiene un peso por atributo.
      error: creíste que ninguna SVM tiene coeficientes
    - hay un alfa por punto, y el alfa mas grande te dice cual es el atributo mas importante
    - Los pesos están en el espacio transformado, que además se calcula explícitamente y se guarda.
    - tiene un coeficiente por soporte, y todos valen siempre lo mismo
    - texto: "Ninguna SVM tiene coeficientes, sea cual sea el kernel: el modelo solo guarda el margen y la frontera, así que nunca se la puede interpretar como a una regresión."
      error: creíste que ninguna SVM tiene coeficientes
    - si tiene un coeficiente por atributo pero como los datos se estandarizan antes quedan en otras unidades y no se pueden leer igual que los de una regresion lineal
    - texto: Los coeficientes solo existen en los modelos de regresión. Como la SVM es un clasificador y devuelve una clase en lugar de un número, no tiene pesos que interpretar.
      error: creíste que ninguna SVM tiene coeficientes
    - texto: las svm no tienen pesos
      error: creíste que ninguna SVM tiene coeficientes
    - Los únicos coeficientes que aprende son C y γ, comunes a todos los atributos.
    - creo que la regularizacion lleva todos los coeficientes a cero y no queda nada para leer
    - Usa reglas con umbrales, como un árbol.
    - cada atributo tiene su propio gamma aprendido y eso es lo que reemplaza al coeficiente
    - Los pesos por atributo existen, pero son aleatorios y cambian en cada entrenamiento.
    - En una regresión lineal cada atributo tiene su coeficiente.
    - la svm rbf necesita que se escalen los atributos y elegir C y gamma
    - La interpretabilidad importa cuando hay que explicar las decisiones del modelo, por ejemplo al rechazar un crédito, y en esos casos suelen preferirse los modelos simples.
    - no da un coeficiente por atributo
    - Una SVM RBF no se puede leer de la misma forma que una regresión lineal.
    - hay que escribir la funcion de decision y mirar sobre que se suma
    - Es un modelo más complicado, que funciona de otra manera.
    - coeficientes pesos kernel atributo soporte
