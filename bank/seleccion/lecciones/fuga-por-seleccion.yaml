lecciones:
- concepto: fuga-por-seleccion
  pregunta: seleccion-listas-distintas
  maqueta: fuga
  alias: [selection bias, sesgo de selección, feature selection leakage, SelectKBest en el pipeline, selección fuera de los folds, VarianceThreshold]
  dudas:
  - selecciono atributos antes o después de partir
  - por qué me da accuracy alto con datos al azar
  - hay fuga si el clasificador no ve la validación
  - está mal que cada fold elija atributos distintos
  - puedo sacar las columnas constantes antes del split
  - dónde va selectkbest en la validación cruzada
  pantallas:
  - |
    # El problema
    Tenés 60 filas y 1500 columnas. Elegís las 15 más correlacionadas con la etiqueta, hacés validación cruzada con
    ellas y el accuracy es altísimo. Pero las columnas eran ruido y las etiquetas, sorteadas. ¿Cómo puede ser?

    # La idea
    Poné a 1500 personas a adivinar 60 tiros de moneda. Algunas van a acertar muchos de casualidad. Elegí a las 15
    mejores y «evalualas» con 12 de esos mismos tiros: parecen adivinas, porque las elegiste por haberlos acertado.
    Con tiros nuevos vuelven al 50 %.

    Con las columnas pasa igual. El selector miró las etiquetas de todas las filas, también las que después usás para
    validar, y se quedó con las columnas que coinciden con ellas. Eso es fuga, y la estimación sale optimista.

    No importa que el clasificador nunca vea el fold de validación: las respuestas le llegan metidas en la lista de
    columnas. Elegir atributos ya es entrenar.
  - |
    El accuracy de cada fold con los mismos datos, según dónde se elige.
    @maqueta fuga
    @lectura
  - |
    # El arreglo
    Poné el selector dentro del pipeline:
    $ pipe = make_pipeline(SelectKBest(k=15), LogisticRegression())
    $ cross_val_score(pipe, X, y, cv=5)
    Así cada fold vuelve a elegir, sin ver sus filas de validación. En un código, sospechá de un
    fit_transform(X, y) antes de partir.

    Descartar afuera las columnas casi constantes es inofensivo: ese filtro no mira la etiqueta y casi no aprende nada
    de las filas. Escalar y PCA, en cambio, siguen yendo adentro.

    # La trampa
    «Cada fold eligió columnas distintas, así que la validación no vale». Sí vale. No estás evaluando una lista fija,
    sino la receta entera, «seleccionar y después ajustar». Al final aplicás esa receta a todo el entrenamiento, y de
    ahí sale la lista definitiva.
