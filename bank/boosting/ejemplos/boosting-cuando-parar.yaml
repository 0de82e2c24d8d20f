respuesta:
- correctas:
  - elegir con test lo vuelve optimista
  - Se para con validación, no con prueba.
  - data leakage, usaste test para elegir
  - el test queda contaminado por la eleccion
  - Ese mínimo subestima el error real.
  - early stopping va con validacion, test al final
  - Estarías ajustando un hiperparámetro con la prueba.
  - La cantidad de etapas se elige con validación; si se usa la prueba, ese error queda optimista.
  - usaste el test para decidir donde cortar asi q ya no es una estimacion honesta
  - Al quedarse con el mínimo entre cientos de etapas, el resultado está sesgado hacia abajo.
  - no podes elegir y evaluar con los mismos datos, hace falta un set de validacion aparte
  - "El número de etapas es un hiperparámetro: se fija por validación cruzada y la prueba se mira una sola vez."
  - estas sobreajustando al test, el numero te va a dar mejor de lo q es
  - La prueba participó de la selección del modelo, por lo que dejó de ser un conjunto no visto.
  - es trampa, espiaste el test para tunear n_estimators
  - "Hay fuga de información: la decisión de parar depende de los datos con que después se mide."
  - el conjunto de prueba paso a ser de validacion, necesitas otro para reportar
  - No es honesto sino optimista, porque la etapa se escogió justamente por andar bien en esos datos.
  - quemaste el test al elegir la 300, tenias q usar valid
  - Decidir dónde parar equivale a elegir entre cientos de modelos. Si se hace con la prueba, parte de ese mínimo es suerte y el error informado resulta menor que el verdadero; corresponde usar validación.
  - creo que no, porque el test no se toca hasta el final, la etapa la tenes que sacar con validacion y recien despues medis una vez en prueba y eso es lo que informas
  - El conjunto de prueba no debe intervenir en ninguna decisión. Al usarlo para la parada temprana pierde su independencia y, además, el desempeño reportado queda inflado respecto de datos nuevos.
  - si miras la curva de test y te quedas con el mejor punto estas haciendo cherry picking, con otros datos lo mas probable es que el error sea mas alto
  - Siempre que un conjunto se usa para seleccionar, su error deja de ser insesgado. Habría que separar entrenamiento, validación y prueba, cortar según la segunda e informar la tercera.
  - parar temprano esta bien pero no mirando el error de prueba, porque ahi el modelo queda elegido a medida de ese conjunto y la estimacion sale demasiado buena
  - Al usar la prueba para elegir, ese número queda optimista. Se elige con validación, y la prueba se reserva para el final.
  - La prueba se usó para elegir, así que la ganadora tuvo algo de suerte con esos datos y su error es optimista.
  - Con validación se eligen el modelo y los hiperparámetros. La prueba se usa una sola vez, al final, para estimar el error en datos nuevos.
  incorrectas:
  - texto: se para con el error de entrenamiento
    error: elegiste con el entrenamiento
  - texto: La cantidad de etapas se elige con el entrenamiento; si se usa la prueba, ese error queda optimista.
    error: elegiste con el entrenamiento
  - texto: Para no contaminar la prueba hay que detenerse donde el error de entrenamiento alcanza su mínimo, que es el punto en que el modelo terminó de aprender, y recién entonces medir.
    error: elegiste con el entrenamiento
  - texto: elegir con test esta bien, pero informas el de train
    error: elegiste con la prueba
  - texto: La etapa se elige correctamente con el conjunto de prueba, que para eso está; lo que no corresponde es informar ese valor, sino el error promedio de todas las etapas anteriores.
    error: elegiste con la prueba
  - texto: hay q parar con el test pero unas etapas despues del minimo, por las dudas
    error: elegiste con la prueba
  - elegir con test lo vuelve pesimista
  - Se para con prueba, no con validación.
  - Ese mínimo sobreestima el error real.
  - Al quedarse con el mínimo entre cientos de etapas, el error informado está sesgado hacia arriba.
  - El número de etapas es un parámetro que el modelo aprende solo, así que no se elige.
  - early stopping va con test, validacion al final
  - Las etapas se eligen con validación, y ese mismo error de validación es la estimación honesta.
  - es optimista, pero se arregla volviendo a medir en el mismo test con otra semilla
  - creo que hay leakage porque los arboles se entrenan con los residuos de las filas de prueba en cada etapa, entonces el modelo ya se las sabe de memoria
  - Se elige con validación, y además después hay que retocar las etapas hasta que la prueba dé lo mejor posible.
  - boosting no sobreajusta, no hace falta parar
  - El error de prueba siempre sigue bajando si se agregan etapas, de modo que el mínimo en la 300 es un accidente y conviene continuar hasta agotar el presupuesto de cómputo.
  - 300 etapas son muy pocas para q la estimacion sea confiable
  - La estimación honesta es el error out-of-bag, que AdaBoost calcula con sus muestras bootstrap.
  - despues del minimo las etapas ajustan ruido
  - Con una tasa de aprendizaje más chica el mínimo llega más tarde.
  - En boosting la cantidad de árboles regula la complejidad del modelo, a diferencia de lo que pasa en un bosque.
  - no se puede informar ese error como estimacion honesta
  - Hay que preguntarse si las etapas son un parámetro o un hiperparámetro.
  - metodologicamente no esta del todo bien
  - prueba, etapa, minimo, estimacion
  - se eligen con el error de entrenamiento.
  - más etapas siempre es mejor.
  - hay fuga, y por eso se eligen con entrenamiento.
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - C y gamma se eligen con validación cruzada, y el test se usa una sola vez. La estimación es honesta y la conclusión vale.
- correctas:
  - usaste el test para elegir, queda optimista
  - La cantidad de etapas es un hiperparámetro y se elige en validación; el test se mira una vez al final.
  - "hay leakage: el test deja de ser independiente de la decision"
  - estás agarrando el mejor de muchos números medidos en esos datos, y parte es suerte. Necesitás otro conjunto que no hayas mirado.
  - subestima el error real xq paraste justo donde le convenia a ese conjunto
  - al decidir con la prueba la convertiste en validación.
  incorrectas:
  - hay que seguir porque el error puede volver a bajar.
  - no es honesta
  - Hay que parar donde el error de entrenamiento sea mínimo, y después informar el de prueba de esa etapa.
  - se informa el promedio de todas las etapas
  - Elegir con la prueba deja ese error pesimista. Las etapas se eligen con validación.
  - ese error queda optimista; las etapas se eligen con el error de entrenamiento
- correctas:
  - elegir con test da optimismo.
  - La cantidad de etapas es un hiperparámetro; si se elige con la prueba, ese error queda sesgado hacia abajo.
  - te quedaste con el punto donde mejor te fue en ese mismo examen, así que el número sale más lindo de lo real.
  - al mirar la curva de test para decidir dónde parar ya lo usaste para elegir y el mínimo tiene algo de suerte. Se para con validación y el test se mira una sola vez al final.
  - "No es honesta: la etapa se elige con validación, y la prueba queda solo para medir."
  - early stopping sobre el test set es leakage; usá un validation set.
  - usaste test pa elegir y keda optimista
  incorrectas:
  - en boosting hay que seguir hasta que el error de entrenamiento llegue a cero, y ese es el valor que corresponde informar.
  - boosting puede sobreajustar con muchas etapas.
  - Elegir con validación deja ese error optimista. Las etapas se eligen con la prueba.
  - Elegir con la prueba lo deja optimista. Si la tasa de aprendizaje es chica, ese sesgo desaparece y se puede informar.
  - Elegir con la prueba deja ese error pesimista, así que las etapas se eligen con validación.
- correctas:
  - usaste el test para elegir y entonces el error queda optimista
  - el número de etapas se elige con validación y el test se deja para el final
  - creo que ahí la prueba ya no es independiente porque decidiste con ella
  - al quedarte con el mínimo de la curva agarrás suerte, con datos nuevos daría peor
  - Las etapas son un hiperparámetro. Si lo ajustás en test lo contaminás.
  incorrectas:
  - hay que seguir porque más etapas siempre mejoran
  - Elegir con la prueba deja ese error pesimista; se elige con validación
  - queda optimista, así que las etapas se eligen con el error de entrenamiento
  - se elige con la prueba y se informa el error de validación
