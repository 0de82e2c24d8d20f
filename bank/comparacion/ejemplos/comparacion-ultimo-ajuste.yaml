respuesta:
- correctas:
  - el test nunca se uso
  - La prueba sigue intacta.
  - test no participo en nada
  - Siguen siendo datos no vistos.
  - solo usas train, el test queda afuera
  - El holdout no intervino en la elección ni el ajuste.
  - no tocaste el test, no hay fuga
  - El conjunto de prueba no se usó para entrenar ni para elegir, así que sigue siendo válido.
  - la cv y el refit se hacen solo con entrenamiento, el modelo nunca vio el test
  - Reajustar aprovecha más filas y la prueba permanece apartada hasta el final.
  - los folds salen del train, asi q el test sigue siendo nuevo para el modelo
  - Ninguna decisión dependió de los datos de prueba, que continúan siendo independientes.
  - no se filtra nada del test xq quedo guardado desde el principio
  - Lo que se suma son los folds de validación, no la prueba, que no se miró.
  - mientras el test siga virgen podes reentrenar con todo lo demas
  - Los datos reservados son ajenos a todo el proceso, por eso la estimación es honesta.
  - el test no se contamina, no entra en el reentrenamiento
  - "Es lo que hace refit=True: usa únicamente train y deja el test sin tocar."
  - esas filas estan separadas y no influyeron ni en los hiperparametros ni en los pesos
  - Los modelos de la validación cruzada solo servían para elegir. El definitivo usa todo el entrenamiento, y como la prueba no participó en ningún paso, todavía estima el error en datos nuevos.
  - creo que no pasa nada porque el test lo apartaste antes y no lo abriste, entonces el modelo final no lo conoce igual que antes
  - La prueba se invalida solo si influye en el modelo, y acá quedó siempre al margen. Además, con más datos el ajuste suele mejorar.
  - si haces la lista de filas que intervinieron son todas de entrenamiento, ninguna de testeo, asi que medir ahi sigue valiendo
  - Ya no tendría sentido medir en los folds, porque el modelo los vio, pero el conjunto de prueba se mantuvo aislado y le resulta desconocido.
  - es el procedimiento normal, juntas train y validacion, entrenas de nuevo y recien ahi usas por primera vez el test, que estuvo excluido de todo
  - Con validación se eligen el modelo y los hiperparámetros. La prueba se usa una sola vez, al final, para estimar el error en datos nuevos.
  incorrectas:
  - texto: el test ya se uso
    error: metiste la prueba en el ajuste
  - La validación sigue intacta después del reajuste.
  - texto: test participo en la eleccion nomas
    error: metiste la prueba en el ajuste
  - texto: El conjunto de prueba se usó para elegir pero no para entrenar, así que sigue siendo válido.
    error: metiste la prueba en el ajuste
  - texto: los folds salen del test, asi q el train sigue siendo nuevo para el modelo
    error: metiste la prueba en el ajuste
  - texto: Lo que se suma es la prueba, no los folds de validación.
    error: metiste la prueba en el ajuste
  - La prueba no intervino, y después puedo usarla para retocar los hiperparámetros.
  - el test nunca se uso, y los folds tambien siguen sirviendo para medir al modelo final
  - Como reajustar no cambia los pesos, la prueba sigue intacta.
  - no tocaste el test, asi q el error ahi va a ser identico al de cv
  - texto: Se reentrena con train y test juntos.
    error: metiste la prueba en el ajuste
  - texto: la prueba fue uno de los folds, asi q ya esta validada
    error: metiste la prueba en el ajuste
  - texto: Una vez fijados los hiperparámetros ya no hay riesgo de sobreajuste, así que se pueden usar todos los datos, incluida la prueba, y medir después sobre ella sin ningún sesgo.
    error: metiste la prueba en el ajuste
  - la validacion cruzada ya garantiza que el modelo generaliza, entonces el test deja de ser necesario y da igual con que filas lo entrenes al final
  - El modelo olvida todo lo que vio cada vez que se lo reajusta, por lo que cualquier conjunto, aun el de entrenamiento, sirve siempre como prueba.
  - porque los hiperparametros no afectan al modelo
  - Al reajustar se vuelven a aprender los hiperparámetros.
  - con todo el train no puede sobreajustar
  - El reajuste da exactamente el mismo modelo que el mejor fold.
  - Con más datos el modelo suele mejorar.
  - la validacion cruzada sirve para elegir hiperparametros
  - Los hiperparámetros se fijan antes de entrenar y los parámetros se aprenden de los datos.
  - se puede reajustar con todo el entrenamiento sin invalidar la prueba
  - Hay que hacer la lista de las filas que intervinieron.
  - es lo que se hace siempre
  - refit cv hiperparametros train prueba
  - Porque el entrenamiento es más grande que la prueba y entonces pesa más en el resultado.
  - la prueba es uno de los folds.
  - se reajusta con la prueba también.
  - el modelo es el mismo.
  - El test y el OOB se miden con filas que los árboles no vieron. La estimación es honesta y la conclusión vale.
- correctas:
  - el test no se toco
  - Tanto la CV como el refit usan solo datos de entrenamiento.
  - sigue siendo data no vista, y encima entrenas con mas filas
  - es lo que hace GridSearchCV al final. Mientras no hayas mirado la prueba para decidir nada, sigue dando una estimación honesta.
  - no hay fuga xq la prueba quedo aparte todo el tiempo
  - ninguna información del test entró al modelo.
  incorrectas:
  - reajustar no cambia el modelo.
  - se puede reajustar sin problema
  - Una vez fijados los hiperparámetros ya no hay riesgo de sobreajuste, se entrene con lo que se entrene.
  - la cv reemplaza a la prueba
  - "La prueba participó de la elección pero no del ajuste: sigue siendo nueva."
  - la validación no participó de la elección, así que sigue siendo nueva para el modelo
- correctas:
  - el test sigue intacto.
  - El conjunto de prueba no intervino en la selección ni en el reajuste, así que la evaluación sigue siendo honesta.
  - los casos guardados para el final nunca los vio.
  - los folds salen todos del entrenamiento y reajustar con todo eso no toca la prueba. Es lo que hace GridSearchCV por defecto, y aprovechás más datos.
  - refit=True usa solo train; el test set sigue unseen.
  - el test no se uso pa nada
  incorrectas:
  - una vez fijados los hiperparámetros el modelo ya no aprende de los datos, y hasta se podría incluir la prueba en el ajuste.
  - con más datos el modelo suele andar mejor.
  - "La validación no participó ni del ajuste ni de la elección: sigue siendo nueva."
  - La prueba no participó de nada. Si da mal, se pueden retocar los hiperparámetros y volver a medir sin sesgo.
  - La prueba participó solo de la elección, no del ajuste, y sigue siendo nueva.
- correctas:
  - el test no se usó en ningún momento
  - mientras no toques la prueba sigue siendo independiente
  - creo que es lo normal porque reentrenás solo con train y el test queda aparte
  - es el refit de GridSearch, aprovecha más datos sin ver el test
  - La CV se hizo dentro del entrenamiento. La prueba sigue sin verse.
  incorrectas:
  - con más datos el modelo siempre mejora
  - La prueba ya participó en la elección, así que reajustar no cambia nada
  - la prueba no participó, por eso se la puede sumar al reajuste y medir ahí
  - reajustar no modifica los parámetros del modelo
