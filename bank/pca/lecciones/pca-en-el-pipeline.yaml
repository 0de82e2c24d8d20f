lecciones:
- concepto: pca-en-el-pipeline
  pregunta: pca-op-datos-nuevos
  alias: [fit_transform, PCA.transform, PCA y validación cruzada, fuga por PCA, PCA leakage]
  dudas:
  - ajusto pca antes o después de partir los datos
  - cómo le aplico pca al test
  - hay fuga si pca no usa las etiquetas
  - hago otro pca para los datos nuevos
  - va fit o transform en validación
  - en qué orden van el escalado y pca
  pantallas:
  - |
    # El problema
    Querés evaluar PCA seguido de un clasificador. Lo cómodo es comprimir toda la tabla y después hacer validación
    cruzada. ¿Qué tiene de malo?

    # La idea
    PCA aprende de los datos, igual que un modelo: una media por columna y los loadings. Si los aprende con toda la
    tabla, las direcciones se acomodan también a las filas de validación, incluido su ruido. Esas filas ya no son
    nuevas: hay fuga, y la estimación puede salir optimista.

    Separá sus dos operaciones:
    - Ajustar (fit): calcular la media y los loadings. Solo con entrenamiento.
    - Transformar (transform): usarlos para obtener scores. Con cualquier fila.

    Si el entrenamiento dio media (2; 1) y loadings (0,6; 0,8), a la fila nueva (5; 2) le restás esa media y la
    multiplicás por esos loadings:
    $ score = (5 − 2)·0,6 + (2 − 1)·0,8 = 2,6
  - |
    # En código
    $ pipe = make_pipeline(StandardScaler(), PCA(5), LogisticRegression())
    $ cross_val_score(pipe, X, y, cv=5)
    En cada fold se ajustan de nuevo los tres pasos con la parte de entrenamiento, y a la de validación solo se la
    transforma y se la predice. El escalado va antes de PCA; podés omitirlo si todo está en la misma unidad, como los
    píxeles.

    # Las trampas
    «PCA no usa la etiqueta, así que puede ir afuera». No: la fuga es que un paso aprenda algo de las filas de
    validación, aunque sea solo de sus atributos. Muchas veces el efecto es chico; se nota con pocas filas y muchas
    columnas.

    «Entonces a la prueba le hago su propio PCA». Tampoco: saldrían otras direcciones, quizá hasta con el signo
    cambiado. El clasificador aprendió qué significa el PC1 del entrenamiento, y le estarías dando otra cosa con el
    mismo nombre.
