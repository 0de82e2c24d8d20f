respuesta:
- correctas:
  - hay que tunear los dos
  - Cada uno se compara ya ajustado.
  - los defaults pueden favorecer a uno
  - Grid search para ambos, mismos folds.
  - se compara la mejor version de cada uno
  - Justo es darles igual esfuerzo de búsqueda.
  - optimizar cada modelo con cv primero
  - Hay que ajustar los hiperparámetros de cada modelo por validación cruzada y recién después comparar.
  - los valores por defecto no son optimos, a uno le pueden caer bien y al otro mal
  - El árbol por defecto sobreajusta y la SVM depende de C y γ; ambos necesitan ajuste.
  - asi comparas configuraciones de fabrica y no modelos, tenes q buscar los mejores parametros de cada uno
  - La equidad no es no tocar nada, es dedicarles un presupuesto de ajuste parecido.
  - le busco la profundidad al arbol y C y gamma a la svm, con la misma metrica
  - Sin calibrarlos, uno puede perder solo por estar mal configurado.
  - cada familia tiene q mostrar su potencial, con tuning para las dos
  - Los predeterminados son arbitrarios para estos datos; se exploran alternativas en ambos por igual.
  - conviene afinar ambos con random search y comparar los ganadores
  - Cada uno lleva su preparación y su propia búsqueda de hiperparámetros.
  - ganaria el q tuvo suerte con los valores que vienen, hay que ajustarlos
  - Un árbol sin límites memoriza y una SVM con C y gamma inadecuados rinde mal. La comparación es justa cuando los dos se optimizan con los mismos folds y la misma métrica.
  - creo que es al reves, tenes que probar varios valores en cada uno y enfrentar lo mejor del arbol con lo mejor de la svm
  - Los hiperparámetros adecuados siempre dependen del problema, así que dejar los de la librería perjudica más a un modelo que a otro. Además hay que escalar para la SVM.
  - es como correr una carrera con un auto sin poner a punto, para que sea parejo a los dos les dedicas el mismo laburo de ajuste
  - Tratarlos igual significa seleccionar con validación la configuración de cada familia, con grillas de tamaño comparable, y no usar lo que viene de fábrica.
  - la svm es muy sensible a sus hiperparametros y podrias descartarla injustamente, mejor tunearla a ella y al arbol antes de decidir
  incorrectas:
  - texto: hay que tunear solo la svm
    error: entendiste mal qué es darles el mismo trato
  - Cada uno se compara sin ajustar.
  - los defaults no pueden favorecer a ninguno
  - texto: Grid search para ambos, con métricas distintas.
    error: entendiste mal qué es darles el mismo trato
  - Hay que ajustar los hiperparámetros de cada modelo con el conjunto de prueba y recién después comparar.
  - se compara la peor version de cada uno
  - Hay que optimizar los dos, quedándose con lo que dé menor error de entrenamiento.
  - le busco C y gamma al arbol y la profundidad a la svm
  - Ambos necesitan ajuste, porque el árbol por defecto es muy chico y subajusta.
  - texto: tuneo los dos, pero mucho mas a mi favorito asi gana
    error: entendiste mal qué es darles el mismo trato
  - texto: tienen que tener los mismos hiperparametros
    error: entendiste mal qué es darles el mismo trato
  - texto: Justo es ponerles los mismos valores.
    error: entendiste mal qué es darles el mismo trato
  - texto: Para que sea justo hay que darles exactamente los mismos hiperparámetros, por ejemplo la misma profundidad y el mismo C, de modo que lo único que cambie sea el algoritmo.
    error: entendiste mal qué es darles el mismo trato
  - un arbol y una svm no se pueden comparar nunca porque son de familias diferentes, da igual si tocas los hiperparametros o no, siempre hay que comparar dentro de la misma
  - texto: Los valores por defecto ya son óptimos para cualquier conjunto de datos; lo que hace justa la comparación es pasarles a los dos la tabla cruda, sin escalar.
    error: entendiste mal qué es darles el mismo trato
  - la svm siempre le gana al arbol
  - Los hiperparámetros se aprenden solos al entrenar.
  - texto: el arbol no tiene hiperparametros, solo se ajusta la svm
    error: entendiste mal qué es darles el mismo trato
  - Hay que poner todos los hiperparámetros al máximo.
  - El árbol no necesita escalado.
  - la svm maximiza el margen y el arbol hace cortes
  - Un árbol es más fácil de interpretar que una SVM con kernel RBF.
  - eso no hace justa la comparacion
  - No es mejor así.
  - depende del caso
  - arbol svm default hiperparametros justo
  - Para comparar un árbol con una SVM en scikit-learn se puede llamar a cross_val_score con cada uno.
  - texto: Hay que ajustar solo el que va perdiendo, hasta que alcance al otro, y dejar el ganador por defecto.
    error: entendiste mal qué es darles el mismo trato
  - conviene tunear los dos, cada uno con folds y datos distintos para que no se influyan
  - Los hiperparámetros no cambian el desempeño de un modelo, solamente el tiempo que tarda en entrenar.
  - texto: lo justo es usar una unica grilla con los mismos parametros para el arbol y para la svm
    error: entendiste mal qué es darles el mismo trato
  - Se les ponen valores al azar una sola vez, sin validar, así ninguno tiene ventaja sobre el otro.
  - por defecto el arbol ya viene podado de forma optima y por eso siempre le gana a la svm
  - tienen que usar los mismos hiperparámetros.
  - hay que ajustar con la prueba.
  - el árbol es más interpretable.
  - hay que ajustar los hiperparámetros de la SVM y el árbol no.
- correctas:
  - Los defaults son arbitrarios y a uno le pueden caer bien y al otro mal.
  - lo justo es darles el mismo esfuerzo de busqueda con cv
  - un árbol por defecto crece sin límite y la SVM depende muchísimo de C y gamma, estarías comparando configuraciones y no modelos. Se compara la mejor versión de cada uno.
  - grid search para cada uno y recien ahi comparo
  - cada familia tiene que llegar con sus hiperparámetros optimizados en validación.
  incorrectas:
  - hay que ponerles los mismos hiperparámetros a los dos.
  - no seria justa
  - Un árbol y una SVM son modelos tan distintos que no se pueden comparar de ninguna manera.
  - solo hay q ajustar la svm, el arbol no tiene hiperparametros
  - "Los valores por defecto pueden favorecer a uno: hay que ajustar cada modelo con el conjunto de prueba."
  - hay que ajustar con validación cruzada solo al modelo favorito
- correctas:
  - hay que ajustar ambos.
  - Los valores por defecto pueden ser adecuados para uno y malos para otro; lo justo es optimizar cada uno por validación con esfuerzo similar.
  - lo que viene de fábrica le puede quedar bien a uno y mal al otro; hay que poner a punto los dos.
  - El árbol por defecto crece sin límite y la SVM depende muchísimo de C y gamma, así que estarías comparando quién tuvo suerte con su configuración. Se buscan los de cada uno con los mismos folds. El test queda para el final.
  - "No tocar nada no es neutral: puede perjudicar más a uno de los dos."
  - los defaults son arbitrarios; grid search con CV para cada modelo.
  - los default pueden favoreser a uno, hay q tunear los dos
  incorrectas:
  - lo justo es ponerles a los dos exactamente los mismos valores de hiperparámetros, por ejemplo C igual a max_depth, para que tengan la misma complejidad.
  - El árbol y la SVM tienen hiperparámetros distintos.
  - hay que ajustar los dos por validación cruzada. El puntaje del mejor en esa búsqueda ya es una estimación insesgada.
  - Hay que ajustar cada modelo con validación cruzada, o sea quedarse con los valores de menor error de entrenamiento.
- correctas:
  - hay que tunear los dos con el mismo esfuerzo
  - los defaults pueden venirle bien a uno y mal al otro
  - lo justo es comparar la mejor versión de cada uno, buscada por CV
  - el árbol por defecto crece sin límite y sobreajusta, perdería por mal configurado
  - Los valores de fábrica no están pensados para tus datos. Se hace una búsqueda para cada modelo con los mismos folds.
  incorrectas:
  - un árbol y una SVM no se pueden comparar
  - hay que ajustar cada modelo mirando el conjunto de prueba
  - para que sea justa hay que ponerles los mismos valores de hiperparámetros a los dos
  - los valores por defecto pueden favorecer a uno, así que se ajusta solo el que va perdiendo
