respuesta:
  correctas:
    - el selector ya vio esas etiquetas
    - Hay fuga a través de la selección.
    - leakage, la correlacion uso las filas de validacion
    - La validación influyó en qué columnas quedan.
    - seleccionar tambien es aprender, y vio todo
    - El filtro sí miró ese fold.
    - se cuela info por las features elegidas
    - Las correlaciones se calcularon con las etiquetas de validación, así que hay fuga aunque el clasificador no las vea.
    - el clasificador no lo ve pero la seleccion si, y el resultado queda inflado
    - La información del fold le llega indirectamente, por medio de la lista de atributos.
    - ya usaste el y de todas las filas para elegir, la validacion dejo de ser independiente
    - Se eligen columnas que aciertan por azar también en las filas que después validan.
    - es data leakage igual, el feature selection tiene q ir adentro de cada fold
    - "No alcanza con ocultárselo al clasificador: el selector también aprende de esos datos."
    - las variables fueron escogidas espiando las respuestas de validacion, por eso da optimista
    - El fold reservado quedó contaminado al participar en la elección de atributos.
    - xq la trampa se hizo antes, cuando rankeaste con todo el dataset incluido el fold de test
    - Esas filas ya no son nuevas, porque su target decidió qué atributos entraban.
    - hay fuga de datos en el paso previo, que miro las clases de todos
    - El clasificador no es el único paso que aprende. La selección usó las etiquetas de todas las filas, incluidas las de validación, y le entrega columnas hechas a su medida, así que la estimación sale optimista.
    - creo que infla igual porque cuando elegiste los atributos ya miraste los datos con los que despues vas a evaluar, hasta con puro ruido te puede dar un accuracy altisimo
    - Todo paso que consulta y forma parte del entrenamiento. Si se ejecuta una vez sobre la tabla completa, filtra información de validación; siempre debe repetirse dentro del pipeline.
    - aunque el modelo se entrene solo con train las columnas que recibe salieron de mirar tambien la validacion, y ademas con muchas candidatas alguna pega de casualidad justo ahi
    - "La fuga no ocurre al ajustar el clasificador sino antes: el ranking por correlación conoce las respuestas del fold que luego se usa para medir, y sobreestima el desempeño."
    - los labels de validacion ya se usaron para filtrar, es como haber visto el examen antes
  incorrectas:
    - texto: hay fuga y sale pesimista
      error: invertiste el efecto de la fuga
    - texto: El selector usó las etiquetas de validación, y por eso el error estimado es mayor que el real.
      error: invertiste el efecto de la fuga
    - texto: Al elegir con todas las filas se agregan atributos que no sirven para el fold de entrenamiento, de modo que la validación cruzada subestima el accuracy y el modelo parece peor de lo que es.
      error: invertiste el efecto de la fuga
    - el selector no vio esas etiquetas
    - La validación no influyó en qué columnas quedan.
    - el clasificador lo ve pero la seleccion no, y el resultado queda inflado
    - Las correlaciones se calcularon solo con las etiquetas de entrenamiento, así que hay fuga.
    - es data leakage, el feature selection tiene q ir afuera de los folds, antes de partir
    - Se eligen columnas que fallan justo en las filas que después validan.
    - Hay fuga por la selección, y se arregla usando información mutua en lugar de correlación.
    - el filtro miro ese fold, pero con mas folds la fuga desaparece
    - El selector ya vio las etiquetas, aunque eso solo importa si el clasificador es no lineal.
    - hay leakage en la seleccion y por eso el modelo va a andar mejor en produccion
    - La correlación no usa la etiqueta, de modo que no hay fuga; lo que infla la validación es que quedan atributos redundantes que el clasificador cuenta dos veces.
    - creo que infla porque en validacion cruzada el clasificador siempre entrena con el mismo fold que despues usa para evaluarse
    - La validación cruzada siempre da resultados inflados, se seleccione como se seleccione.
    - el problema es que la correlacion solo ve lo lineal y se pierden variables buenas, por eso se infla
    - Se infla por no estandarizar antes de calcular las correlaciones.
    - porque quedan pocos atributos y el modelo subajusta
    - Elegir por correlación es un método de filtro.
    - en cada vuelta de la cv se deja un fold afuera y se entrena con el resto
    - Un atributo con correlación nula puede servir igual, si la relación con la etiqueta no es lineal.
    - La correlación de Pearson va entre −1 y 1.
    - si infla la validacion cruzada aunque el clasificador no vea el fold
    - el clasificador es el unico paso que aprende?
    - Está mal hecho y el resultado no es confiable.
    - correlacion fold selector sesgo etiquetas
