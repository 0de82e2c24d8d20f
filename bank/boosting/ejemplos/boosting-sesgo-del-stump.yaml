respuesta:
  correctas:
    - cada stump corrige a los anteriores
    - Cada uno ajusta los residuos previos.
    - va arreglando errores y baja el sesgo
    - aprende lo que falta explicar
    - Cada nuevo ataca el error restante.
    - fitea los residuals, el bias cae
    - Se enfoca en lo que los otros erraron.
    - Cada stump nuevo corrige los errores de los anteriores, así que la suma va reduciendo el sesgo.
    - cada stump se entrena con los residuos q quedaron entonces el sesgo baja etapa a etapa
    - Cada uno agrega un escalón donde el modelo todavía falla, y cientos de escalones aproximan cualquier curva aditiva.
    - no es un promedio como en bagging, cada uno repara lo q el conjunto hace mal
    - El nuevo miembro da más peso a los casos mal clasificados hasta el momento, y el ensamble gana flexibilidad.
    - el segundo no ve el mismo problema, ve lo q le falto al primero, y asi con los 500
    - Cada etapa captura una parte del patrón que las previas no habían captado.
    - van sumando correcciones sobre el error acumulado asi q terminan con mucho menos bias
    - "Los stumps se complementan: cada uno compensa las equivocaciones de los que vinieron antes."
    - cada arbolito tapa un pedazo del error q dejo el anterior
    - Se ajusta al gradiente negativo de la pérdida actual, por lo que quita algo de error sistemático en cada paso.
    - el stump nuevo mejora donde los de antes le pifiaban, x eso boosting baja sesgo
    - Un stump solo tiene sesgo alto, pero en boosting cada uno se ajusta a lo que la suma anterior no explica. Con efectos aditivos, 500 de ellos pueden representar muy bien la función.
    - creo que si logra menos, porque no son 500 copias del mismo, cada stump nuevo mira en que se sigue equivocando el modelo y pone un corte para arreglar eso
    - Eso valdría para un promedio de stumps. En secuencia, cada uno modela la diferencia entre el valor real y la predicción acumulada, y además puede usar otro atributo u otro umbral.
    - boosting justamente esta para bajar el sesgo, siempre agarra el residuo que queda, le ajusta un stump y lo suma, y de a poco se arma una funcion mucho mas compleja
    - Cada stump se concentra en los fallos del ensamble construido hasta ahí, de modo que el subajuste disminuye progresivamente y el resultado es mucho más expresivo que un único corte.
    - el primero agarra el efecto mas grande, el que sigue agarra lo que sobro, y asi van puliendo el error entre todos hasta que casi no queda sesgo
  incorrectas:
    - texto: cada stump usa otro bootstrap y se promedian
      error: confundiste boosting con bagging
    - texto: Cada stump nuevo se entrena de manera independiente sobre una muestra distinta, y al promediar los 500 los errores se cancelan entre sí, con lo cual el sesgo baja mucho.
      error: confundiste boosting con bagging
    - texto: cada uno vota por separado y la mayoria le saca el sesgo
      error: confundiste boosting con bagging
    - texto: Cada stump nuevo sortea otros atributos sin mirar a los demás, y esa diversidad reduce el sesgo.
      error: confundiste boosting con bagging
    - cada stump repite a los anteriores
    - Cada uno ignora los residuos previos.
    - va arreglando errores y sube el sesgo
    - Cada stump nuevo refuerza los aciertos de los anteriores, así que la suma va reduciendo el sesgo.
    - cada stump se entrena con los residuos q quedaron entonces baja la varianza y no el sesgo
    - El nuevo miembro da más peso a los casos bien clasificados hasta el momento, y el ensamble gana flexibilidad.
    - Cada stump corrige a los anteriores, y así la suma captura también cualquier interacción entre atributos.
    - corrige los errores del anterior y lo reemplaza, al final queda solo el ultimo
    - Cada uno ajusta los residuos, por lo que además elimina el ruido irreducible.
    - creo que cada stump corrige lo que hicieron mal los de antes, y como son tan simples nunca puede haber overfitting por mas miles de etapas que le pongas
    - Cada stump nuevo es un nivel más profundo que el anterior, de modo que después de 500 etapas el último ya es un árbol completo, con muy poco sesgo y capaz de ajustar cualquier patrón.
    - un stump ya tiene sesgo bajo de por si
    - Cada stump nuevo se cuelga de una hoja del anterior y forman un solo árbol grande.
    - cada stump aprende los errores del conjunto de test
    - Cada etapa vuelve a ajustar los umbrales de todos los stumps anteriores al mismo tiempo, como en backpropagation, y por eso el conjunto siempre termina con menos sesgo que uno solo.
    - un stump tiene un solo corte y dos hojas
    - Un problema aditivo es aquel en que el efecto de un atributo no depende de los demás.
    - la cantidad de etapas se elige con parada temprana sobre validacion
    - con 500 etapas si logra menos sesgo que uno solo
    - Hay que ver si el segundo stump recibe el mismo problema que el primero.
    - muchos siempre son mejor que uno
    - sesgo, stumps, etapas, aditivo
