respuesta:
- correctas:
  - el umbral es un hiperparametro, sobreajustas al test
  - Decidir con la prueba la vuelve optimista.
  - elegir umbral tambien es ajustar
  - Contamina el test aunque no reentrenes.
  - es leakage, el umbral va con validacion
  - El resultado queda inflado.
  - el test deja de ser independiente
  - El umbral es parte del clasificador; si lo elijo con la prueba, la métrica sale optimista.
  - aunque no reentrenes estas tomando una decision con el test y ya no son datos no vistos
  - Cualquier cosa que se ajuste mirando esas filas se adapta a su ruido.
  - te quedas con el corte q mejor da justo ahi, y con datos nuevos rinde menos
  - La prueba pasa a funcionar como validación y deja de estimar la generalización.
  - tunear el threshold en test filtra informacion, se hace en validacion y llega congelado
  - "No hace falta tocar los pesos para sobreajustar: mover el umbral también es aprender de la prueba."
  - el numero queda sesgado para arriba xq lo optimizaste sobre esos mismos datos
  - Con otra prueba saldría otro umbral, así que el clasificador final depende de ella.
  - quemas el test, es igual q elegir un hiperparametro con el
  - Se sobreestima el desempeño, porque se evalúa donde se calibró el corte.
  - acomodas el modelo a la medida del test y la evaluacion ya no es honesta
  - El umbral es una decisión más del modelo. Si se lo escoge para que la prueba dé bien, el resultado informado es mejor que el real; debe fijarse con validación.
  - creo que si afecta porque probas varios valores y te quedas con el que tuvo suerte en esas filas, es como espiar las respuestas del examen
  - La prueba siempre se usa una sola vez y solo para medir. Al retocar el punto de corte con ella, influye en las predicciones y la estimación pierde validez.
  - da igual que los coeficientes sean los mismos, el sistema es modelo mas umbral y una parte la fiteaste con test, asi que subestimas el error
  - Se puede mover el umbral, pero con validación cruzada. Hacerlo sobre el test introduce una fuga y además deja sin datos limpios para evaluar.
  - estas usando las etiquetas de prueba para elegir un parametro, eso es overfitting al conjunto de prueba por mas que no haya entrenamiento
  incorrectas:
  - Decidir con la prueba la vuelve pesimista.
  - elegir umbral no es ajustar
  - contamina el test solo si reentrenas
  - es leakage, el umbral va con el test
  - El umbral es parte del clasificador; si lo elijo con validación, la métrica de prueba sale optimista.
  - te quedas con el corte q mejor da justo ahi, y con datos nuevos rinde mas
  - texto: El resultado queda optimista, por eso el umbral tiene que ser siempre 0,5.
    error: creíste que el umbral no se puede ajustar
  - sobreajustas al test, pero se arregla reentrenando despues con ese umbral
  - Como mover el umbral modifica los pesos, el test se contamina.
  - el test deja de ser independiente, a menos q el cambio sea para subir el recall
  - texto: el umbral no se puede tocar
    error: creíste que el umbral no se puede ajustar
  - texto: Debe quedar fijo en 0,5.
    error: creíste que el umbral no se puede ajustar
  - texto: El umbral lo aprende el modelo durante el entrenamiento y no puede modificarse después, ni con validación ni con prueba, porque las probabilidades dejarían de ser válidas.
    error: creíste que el umbral no se puede ajustar
  - cada vez que cambias el umbral hay que reentrenar el modelo desde cero, sino los coeficientes quedan desactualizados y por eso el resultado no vale
  - Afecta porque al mover el umbral cambia el área bajo la curva ROC, y entonces el modelo ya no se puede comparar con los demás candidatos.
  - el umbral no cambia ninguna prediccion
  - Hay que ajustarlo con los datos de producción sin etiquetas.
  - el problema es que provoca underfitting
  - Solo sería válido si la prueba estuviera estratificada.
  - Bajar el umbral sube el recall.
  - el umbral convierte probabilidades en clases
  - Al mover el umbral se intercambian falsos positivos por falsos negativos.
  - si afecta la validez aunque no se reentrene
  - Ajustar el umbral mirando la prueba no está bien.
  - es una mala practica
  - umbral test validez reentrenar threshold
  - Habría que preguntarse qué pasaría si la prueba hubiera tenido otras filas.
  - Al elegir el umbral con la prueba el error sale más alto que el real y se subestima al modelo.
  - texto: mover el corte es hacer trampa en cualquier conjunto, incluso en validacion, se deja el que viene
    error: creíste que el umbral no se puede ajustar
  - El resultado queda optimista solo si se baja el umbral; subirlo mirando la prueba no genera sesgo.
  - el umbral se tiene que ajustar con test y validacion juntos, asi hay mas datos para elegirlo
  - Afecta porque cambiar el umbral altera las probabilidades que calcula el modelo para cada fila.
  - no es un hiperparametro asi q no contamina, lo malo es que siempre baja el accuracy
- correctas:
  - el umbral es un hiperparámetro más y se elige en validación.
  - usaste el test para decidir algo, ya no es una estimacion imparcial
  - Aunque los pesos no cambien, estás sobreajustando el corte a esos datos y la métrica sale inflada.
  - Cualquier elección hecha mirando la prueba la contamina.
  - el umbral forma parte del clasificador final y el test deja de ser no visto.
  - "da optimista: elegis justo el que mejor queda en esas filas"
  incorrectas:
  - cambiar el umbral obliga a reentrenar.
  - el umbral tiene que ser siempre 0,5
  - cambia los pesos del modelo.
  - si afecta la validez
  - "El umbral es una decisión más: si se elige con la prueba, el resultado queda pesimista."
  - "El umbral es una decisión más: si se elige con validación, el resultado de prueba queda optimista."
