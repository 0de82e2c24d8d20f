respuesta:
  correctas:
    - ganó en parte por suerte
    - Se sobreajusta al conjunto de prueba.
    - el test se uso para elegir, queda optimista
    - El mínimo de 200 mediciones ruidosas está sesgado.
    - la prueba paso a ser validacion
    - Elegir con test lo contamina.
    - overfitting al test por probar tantas
    - Entre 200, alguna sale bien por azar en esos datos, y esa suerte no se repite en producción.
    - usaste el test para seleccionar asi que ya no es independiente y subestima el error
    - La prueba intervino en la decisión, de modo que dejó de representar datos nuevos.
    - te quedas con la que justo mejor le calza a ese test, no necesariamente la mejor de verdad
    - "Hay sesgo de selección: se premia el ruido favorable de esa muestra."
    - es leakage, tuneaste los hiperparametros mirando la prueba
    - No se entrenó con la prueba, pero se eligió con ella, y eso vuelve optimista su error.
    - el test se gasta de tanto mirarlo para decidir, habia que elegir con validacion
    - "Es la maldición del ganador: el mejor de muchos intentos parece mejor de lo que es."
    - xq la configuracion ganadora esta hecha a medida de esas filas
    - Al escoger el menor error se aprovechan casualidades propias de ese conjunto.
    - con tantos intentos alguno pega de casualidad y despues vuelve a lo normal
    - Cada error medido es el verdadero más algo de ruido. Quedarse con el mínimo de doscientos favorece a la configuración que tuvo el ruido a favor, y en producción esa ventaja desaparece.
    - creo que si porque al comparar todas contra el mismo test terminas ajustandote a el sin querer, entonces el numero que ves es mas lindo que el real
    - El conjunto de prueba cumplió el papel de validación, y el error de lo que se elige sobre un conjunto suele ser optimista en ese conjunto. Además ya no queda con qué estimar honestamente.
    - siempre que elegis y medis con los mismos datos te engañas un poco, y con 200 opciones mas todavia, tendrias que haber guardado el test para una sola vez al final
    - Aunque las doscientas fueran igual de buenas, una tendría el menor error por pura fluctuación muestral, y la estaríamos informando como si ese fuera su desempeño.
    - la info del test se filtro en la eleccion del modelo, por eso ahi rinde mejor que con datos realmente nuevos
  incorrectas:
    - texto: el modelo se entrenó con la prueba
      error: confundiste el papel de cada conjunto
    - texto: Los pesos de cada configuración se ajustaron con las filas de prueba, y por eso las memorizó.
      error: confundiste el papel de cada conjunto
    - texto: El conjunto de prueba está justamente para elegir entre configuraciones, así que el procedimiento es correcto; el error sube en producción solo porque allí los datos son siempre más difíciles.
      error: confundiste el papel de cada conjunto
    - ganó a pesar de la mala suerte
    - el test se uso para elegir, queda pesimista
    - usaste el test para seleccionar asi que ya no es independiente y sobreestima el error
    - La prueba no intervino en la decisión, de modo que sigue representando datos nuevos.
    - Se subajusta al conjunto de prueba.
    - Entre 200, alguna sale bien por azar, y esa suerte se mantiene en producción.
    - Elegir con la prueba es optimista; había que elegir con el error de entrenamiento.
    - gano por suerte, pero probando 2000 configuraciones el efecto se iria
    - Se sobreajusta a la prueba, y lo mismo pasaría midiendo una sola configuración decidida de antemano.
    - el test quedo contaminado, se arregla volviendo a medir la ganadora en ese mismo test
    - En producción hay muchos más datos que en la prueba, y como el error crece con la cantidad de casos, es inevitable que allí resulte mayor que el medido.
    - creo que es porque el modelo se va desgastando con el uso y cada vez predice un poco peor
    - Doscientas configuraciones son pocas, y seguramente la mejor quedó sin probar.
    - el error de prueba siempre es menor que el de entrenamiento
    - Cada configuración aprende de la anterior, así que la última es la más compleja y sobreajusta.
    - porque los datos de produccion no estan estandarizados
    - La búsqueda en grilla prueba todas las combinaciones de hiperparámetros.
    - probar 200 configuraciones lleva mucho tiempo de computo
    - En producción la distribución de los datos puede cambiar con el tiempo.
    - Los hiperparámetros se fijan antes de entrenar, a diferencia de los parámetros, que se aprenden.
    - ese error suele ser menor que el de produccion
    - que papel termino cumpliendo el conjunto de prueba
    - En la vida real las cosas son distintas.
    - prueba configuraciones error produccion sesgo
