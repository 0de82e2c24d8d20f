respuesta:
- correctas:
  - Puede memorizar el ruido.
  - overfitting, se aprende el train de memoria
  - Bayes solo acota el error de generalización.
  - si sobreajusta llega a cero en train
  - la cota es para datos nuevos
  - Pasa cuando hay sobreajuste.
  - un arbol completo memoriza y da error 0
  - Un modelo muy flexible puede ajustar hasta el ruido de la muestra y tener error cero ahí.
  - el error de bayes es un piso para el error esperado, no para el de entrenamiento
  - Con 1-NN el error de entrenamiento es cero aunque las etiquetas sean ruidosas.
  - se puede pegar a los datos q vio, incluso los mal etiquetados, pero en test no le gana a bayes
  - El riesgo empírico se mide en los mismos datos del ajuste, así que es optimista y no respeta ese límite.
  - con mucha capacidad interpola todos los puntos, eso es overfitting y no generaliza
  - "No le gana a Bayes de verdad: solo memorizó sus ejemplos."
  - creo q si, bayes es sobre toda la distribucion y el train es una muestra q podes memorizar
  - R ≥ R* vale siempre, pero el riesgo empírico puede bajar a cero sobreajustando.
  - una red enorme se aprende las etiquetas una por una aunque haya ruido irreducible
  - Es justamente la señal de que el modelo está sobreajustando el ruido.
  - el limite de bayes aplica a casos no vistos, en los vistos podes acertar todo
  - Con un 20 % de etiquetas cambiadas al azar, un árbol sin podar igual acierta todo el entrenamiento, aunque en datos nuevos va a errar al menos ese 20 % en promedio.
  - es como estudiarte las respuestas del parcial viejo, ahi te sacas 10 pero con preguntas nuevas no, el modelo memoriza el train y bayes solo limita lo nuevo
  - El error de Bayes es el mínimo del error de generalización, definido sobre la población. Nada impide que un modelo complejo se adapte a las particularidades de una muestra finita y quede por debajo.
  - si el modelo tiene parametros de sobra ajusta tambien la parte aleatoria de los datos y la loss de training se va casi a cero, ademas en validacion le va a ir mal
  - Una tabla que guarda cada ejemplo con su respuesta no se equivoca en el entrenamiento, por más ruido que tenga el problema; el piso aparece recién al evaluar fuera de la muestra.
  - puede pasar tranquilamente pq el modelo ya vio esas etiquetas y se las acuerda, el error irreducible lo pagas cuando predecis cosas que no vio
  incorrectas:
  - texto: Un buen modelo le gana a Bayes.
    error: creíste que se le puede ganar a Bayes
  - texto: con suficiente capacidad baja del error de bayes tambien en test
    error: creíste que se le puede ganar a Bayes
  - texto: El predictor de Bayes es un modelo simple que supone independencia entre los atributos, así que una red profunda o un ensamble bien entrenado puede superarlo sin problemas en datos nuevos.
    error: creíste que se le puede ganar a Bayes
  - texto: "Le gana a Bayes de verdad: no memorizó, generaliza mejor."
    error: creíste que se le puede ganar a Bayes
  - texto: con muchos datos el modelo elimina el ruido irreducible
    error: creíste que se le puede ganar a Bayes
  - Bayes solo acota el error de entrenamiento.
  - Pasa cuando hay subajuste.
  - el error de bayes es un piso para el error de entrenamiento, no para el esperado
  - Un modelo muy rígido puede ajustar hasta el ruido de la muestra.
  - el limite de bayes aplica a casos vistos, en los no vistos podes acertar todo
  - Puede memorizar el ruido, y así también baja el error de generalización.
  - hay overfitting, osea mucho sesgo y poca varianza
  - Al memorizar el entrenamiento, el modelo reduce el error de Bayes del problema.
  - un arbol completo se aprende todo el train y da cero, y eso ademas demuestra que el problema no tenia nada de ruido y que va a andar perfecto despues
  - "El error de Bayes es una cota superior: es el peor error que puede tener un modelo, y por eso cualquier algoritmo razonable queda siempre por debajo al terminar de entrenar."
  - creo que pasa cuando regularizas mucho el modelo
  - el error de train siempre es menor que el de bayes, en cualquier modelo
  - Nada puede quedar debajo de Bayes, ni siquiera en entrenamiento.
  - el error de bayes se calcula con el conjunto de validacion y depende del modelo que elijas, asi que con otro modelo te puede dar mas alto o mas bajo
  - El error de Bayes viene del ruido de y dado x.
  - el error de train es el promedio de la perdida en la muestra
  - El predictor de Bayes elige la clase más probable con pérdida 0-1 y la media condicional con pérdida cuadrática, y para construirlo hay que conocer la distribución.
  - puede quedar muy por debajo del de bayes
  - Son dos errores distintos.
  - depende del modelo y de los datos
  - ruido train bayes piso error
  - porque el ruido solo esta en los datos de test, los de train vienen limpios
  - un buen modelo generaliza mejor que Bayes.
  - el error de Bayes es desconocido.
  - memoriza y así elimina el ruido irreducible.
- correctas:
  - si sobreajusta se aprende hasta el ruido y da 0 en train.
  - 1-NN tiene error de entrenamiento cero aunque Bayes sea 0,2.
  - bayes es un piso para el error de generalizacion, no para el de los datos que ya vio
  - Un árbol sin podar se acuerda de memoria cada etiqueta; en datos nuevos sí va a estar por encima de Bayes.
  - "por overfitting: ajusta las particularidades de esa muestra."
  - el límite vale para el riesgo esperado. El empírico se puede llevar a cero con suficiente capacidad.
  incorrectas:
  - un modelo muy bueno puede superar al de Bayes también en datos nuevos.
  - pasa cuando hay underfitting
  - el error de Bayes es el máximo error posible.
  - Naive Bayes es un clasificador simple y otros le ganan
  - El modelo puede memorizar el ruido, y así baja el error de Bayes del problema.
  - El error de Bayes solo acota el error de entrenamiento, no el de datos nuevos.
- correctas:
  - El error de Bayes es una cota para el error de generalización; en entrenamiento un modelo flexible puede ajustar hasta el ruido.
  - se puede aprender de memoria los ejemplos y no errar ninguno; ese piso corre para casos que nunca vio.
  - pensá en un árbol sin podar, que sigue cortando hasta acertar todas las filas aunque las etiquetas sean ruidosas, y ahí tiene error cero. Después en test lo paga, y por eso se poda.
  - "Bayes no es un piso para el entrenamiento, solo para datos nuevos: sobreajustando lo perforás."
  - "con overfitting: 1-NN tiene train error 0 aunque el Bayes error sea 0,2."
  - si sobreajsuta se aprende el ruido d la muestra y da casi 0
  incorrectas:
  - El error de Bayes es el del clasificador Naive Bayes, que supone independencia entre atributos, así que cualquier modelo más moderno lo supera tanto en entrenamiento como en test.
  - El error de Bayes es el error irreducible del problema.
  - El error de Bayes solo acota el error en su muestra, no en datos nuevos.
  - El modelo puede memorizar el ruido de su muestra. Con suficientes datos también baja del error de Bayes en datos nuevos.
  - El modelo puede subajustar, o sea memorizar el ruido de su muestra, y Bayes solo acota el error en datos nuevos.
