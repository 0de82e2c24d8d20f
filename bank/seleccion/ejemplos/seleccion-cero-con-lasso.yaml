respuesta:
  correctas:
    - si es redundante con otro que quedó
    - Entre dos correlacionados conserva uno solo.
    - pasa con multicolinealidad
    - Otro atributo ya aporta la misma información.
    - cuando hay una copia, anula una
    - "Altura en centímetros y en pulgadas: deja una."
    - con features casi duplicadas elige una
    - Si dos atributos están muy correlacionados entre sí, Lasso tiende a quedarse con uno y anular el otro.
    - cuando hay otra variable que dice lo mismo, la pone en 0 aunque este re relacionada con y
    - El cero significa que no hace falta dadas las demás, no que sea irrelevante.
    - de un grupo de columnas parecidas agarra una medio arbitrariamente y el resto va a cero
    - Ocurre cuando su aporte ya está cubierto por otros predictores que siguen en el modelo.
    - si tenes sueldo mensual y sueldo anual los dos predicen pero lasso se queda con uno
    - Con atributos colineales, mantener ambos no mejora el ajuste y la penalización elimina uno.
    - xq mira lo que suma cada feature sobre las otras, y si es repetida no suma nada
    - Puede ser un buen predictor que otro casi idéntico reemplaza.
    - pasa si x1 y x2 son gemelas, todo el peso se lo lleva una y la otra queda en cero
    - Cuando hay redundancia, sobrevive un representante del grupo, y cuál es depende de la muestra.
    - si se puede armar como combinacion de otras variables que quedaron, sobra y lo anula
    - Sucede cuando dos atributos contienen casi la misma información. Los dos se correlacionan con la etiqueta, pero una vez que uno está en el modelo el otro no agrega nada, y L1 lleva su coeficiente a cero.
    - creo que pasa cuando hay variables muy parecidas entre ellas, lasso no quiere pagar la multa por las dos entonces deja una y apaga la otra aunque tambien servia
    - Lasso juzga cada columna en presencia de las restantes. Si otra explica la misma parte de y, la primera puede quedar afuera; además, con otra muestra podría ocurrir al revés.
    - por ejemplo metros cuadrados y cantidad de ambientes van casi siempre juntos y los dos explican el precio, y puede anular uno porque con el otro le alcanza
    - "Un coeficiente nulo no prueba falta de relación con la respuesta: el atributo puede estar tapado por un sustituto muy correlacionado con él que absorbió su efecto."
    - en datasets con alta correlacion entre predictores suele descartar todos menos uno, asi que un cero puede ser una variable importante pero duplicada
  incorrectas:
    - texto: lasso no mira la etiqueta
      error: creíste que Lasso elige sin mirar la etiqueta
    - texto: Lasso elige solo por la varianza de los atributos, sin usar y, y por eso puede anular uno bueno.
      error: creíste que Lasso elige sin mirar la etiqueta
    - texto: Como Lasso es un método no supervisado, penaliza los coeficientes sin saber cuáles se relacionan con la etiqueta, de modo que los ceros caen al azar sobre cualquier atributo.
      error: creíste que Lasso elige sin mirar la etiqueta
    - si es independiente de todos los que quedaron
    - Entre dos correlacionados conserva siempre los dos.
    - Si dos atributos están muy correlacionados entre sí, Lasso tiende a anular los dos y perder esa información.
    - cuando ninguna otra variable dice lo mismo, la pone en 0 aunque este re relacionada con y
    - El cero significa que es irrelevante, no que sobre dadas las demás.
    - Con atributos colineales, Lasso reparte el peso en partes iguales y Ridge elimina uno.
    - Pasa si es redundante con otro, porque la penalización L2 de Lasso anula uno.
    - de un grupo de columnas parecidas deja una, y siempre es la misma con cualquier muestra
    - Conserva uno de los correlacionados, que es el que causa realmente la etiqueta.
    - cuando hay una copia anula una, y eso prueba que la anulada no tenia relacion con y
    - Lasso anula a propósito los atributos demasiado correlacionados con la etiqueta, porque los interpreta como una fuga de datos y así evita que el modelo sobreajuste.
    - creo que pasa cuando la correlacion es negativa, porque lasso no admite coeficientes menores que cero y los deja en 0
    - Ocurre cuando λ es muy chico, ya que con poca penalización se anulan más coeficientes.
    - siempre elimina primero los coeficientes mas grandes porque son los que mas multa pagan
    - Es un filtro que mira cada atributo por separado.
    - pasa cuando las clases estan desbalanceadas y hay outliers
    - Lasso usa una penalización L1 y puede dejar coeficientes exactamente en cero.
    - es un metodo embebido
    - Ridge achica los coeficientes, pero no los anula.
    - El valor de λ se elige con validación cruzada, comparando el error para distintas penalizaciones.
    - a veces anula un atributo muy correlacionado con la etiqueta
    - Hay que leer los ceros con cuidado porque pueden engañar.
    - depende de los datos que tengas
    - lasso ceros correlacion lambda coeficientes
