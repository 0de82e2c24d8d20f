respuesta:
- correctas:
  - es solo una vista parcial
  - Puede haber más grupos en PC3.
  - dos componentes no muestran todo
  - La proyección puede ocultar estructura.
  - en 2d perdes informacion de las otras dimensiones
  - Es una sombra de los datos.
  - cada mancha podria esconder varios clusters
  - El plano muestra solo parte de la varianza; en las demás componentes puede haber otra estructura.
  - estas viendo 2 de muchas dimensiones, capaz hay subgrupos q se separan en otras
  - Puntos que parecen juntos en la proyección pueden estar lejos en el espacio original.
  - el grafico sirve para explorar pero deja afuera el resto de las componentes
  - Si PC1 y PC2 explican poco, el dibujo no representa bien a los datos.
  - al proyectar se superponen grupos distintos y parecen uno solo
  - "No es una confirmación independiente: PCA y k-medias miran la varianza de los mismos datos."
  - es un resumen con perdida, habria q mirar mas componentes y la silueta
  - Lo que se ve es una simplificación, y las direcciones descartadas podrían contar otra cosa.
  - q se vean dos en el plano no quita q en mas dimensiones haya cuatro
  - La vista es incompleta, porque ignora la variación que queda fuera de esos dos ejes.
  - pca aplasta los datos y puede tapar separaciones q estan en pc3 o pc4
  - Con treinta atributos, el plano PC1–PC2 es apenas una proyección. Cada mancha puede contener varios grupos que recién se distinguen en componentes posteriores, así que no valida nada por sí solo.
  - creo que no porque es como mirar una foto de algo en 3d, de frente ves dos montones pero atras puede haber otros que no se notan
  - "Es un indicio y no una prueba: reducir a dos dimensiones casi siempre descarta información. Además habría que revisar la estabilidad y la silueta en el espacio completo."
  - es medio circular, los dos metodos usan las mismas distancias asi que es esperable que coincidan, y encima solo ves un pedazo de la varianza
  - Las dos primeras componentes no tienen por qué capturar toda la estructura de agrupamiento; puede haber divisiones relevantes en ejes de menor varianza que el gráfico no muestra.
  - no sabes que pasa en las dimensiones que no graficaste, lo que ahi parece compacto puede estar partido en varias partes
  incorrectas:
  - es una vista completa, pero falta graficar mejor
  - No puede haber más grupos en PC3.
  - El plano muestra toda la varianza; el problema es que k-medias es aleatorio.
  - Puntos que parecen lejos en la proyección pueden estar pegados en el espacio original.
  - pc1 y pc2 son las de menor varianza, por eso dejan afuera casi todo
  - La proyección agrega dimensiones falsas.
  - Es una vista parcial, pero si también coinciden en PC3 queda demostrado que son las clases reales.
  - texto: puede haber grupos en otras componentes, porque pca arma un cluster por cada componente
    error: le pediste otra cosa a la validación
  - El plano oculta estructura porque muestra solo dos de los atributos originales.
  - texto: dos componentes no muestran todo, ya q pca las elige usando las etiquetas de kmeans
    error: le pediste otra cosa a la validación
  - texto: hay que medir el accuracy de pca
    error: le pediste otra cosa a la validación
  - texto: PCA arma sus propios clusters.
    error: le pediste otra cosa a la validación
  - texto: PCA es otro algoritmo de agrupamiento y siempre devuelve tantos grupos como componentes, así que con dos componentes es obligatorio que aparezcan dos manchas en el gráfico.
    error: le pediste otra cosa a la validación
  - texto: para validar kmeans si o si hay que tener las etiquetas verdaderas y entrenar el pca con ellas, porque pca es supervisado y sin eso no muestra nada
    error: le pediste otra cosa a la validación
  - El agrupamiento solo queda validado cuando la inercia llega a cero, por lo que hay que seguir aumentando K hasta lograrlo, más allá de lo que muestre el gráfico.
  - kmeans no se puede combinar con pca porque los scores no tienen distancias
  - Las manchas deberían ser tres como mínimo para que el agrupamiento sea válido.
  - si coinciden es señal de overfitting y hay que cambiar la semilla
  - Tendrían que estar superpuestas para validarlo.
  - K-medias minimiza la inercia.
  - kmeans depende de la inicializacion y conviene correrlo varias veces
  - Antes de PCA y de k-medias conviene estandarizar los atributos.
  - que coincidan no alcanza para validar el agrupamiento
  - Ver dos manchas en el plano no significa que ya esté validado.
  - faltan mas pruebas
  - pca kmeans manchas plano clusters
  - Habría que preguntarse cuántos atributos había en la tabla al principio.
  - hay que validar con accuracy.
  - PCA usa la etiqueta.
  - k-medias depende de la inicialización.
  - "Con todas las componentes, PCA es solo una rotación de los ejes: conserva el 100 % de la varianza."
- correctas:
  - es solo una proyeccion 2D, puede haber mas estructura en el resto
  - "Si esas dos explican poca varianza, el dibujo engaña: grupos distintos pueden quedar superpuestos."
  - no ves las otras dimensiones
  - "es como mirar una sombra: una de las manchas podría ser dos grupos que se separan en PC3. Habría que ver silueta o estabilidad en el espacio completo."
  - el plano pierde informacion, es un indicio nomas
  - PC1 y PC2 muestran una parte de la varianza y lo demás queda oculto.
  incorrectas:
  - hay que medir el accuracy en test.
  - no alcanza
  - PCA inventa las manchas, porque siempre separa los datos en tantos grupos como componentes uses.
  - pca no se puede usar con kmeans
  - "El plano es una vista completa: no puede ocultar grupos en las otras componentes."
  - el plano es parcial porque PC1 y PC2 son las componentes de menor varianza
- correctas:
  - es una proyección parcial.
  - Las dos primeras componentes muestran solo parte de la varianza; puede haber estructura distinta en las restantes.
  - "es como mirar una sombra: lo que parece una sola mancha pueden ser varias, una detrás de otra."
  - El gráfico es un indicio, pero aplasta todas las demás dimensiones y ahí podría haber más grupos. Miraría cuánta varianza explica ese plano, la silhouette y la estabilidad.
  - Verlo en dos ejes no lo valida, porque quedan afuera las otras componentes.
  - un 2D plot pierde lo que hay en PC3 en adelante.
  - el plano muestra solo una parte, puede aver mas grupos en otras comp
  incorrectas:
  - PCA usa las etiquetas de k-medias para orientar sus ejes, de modo que siempre dibuja tantas manchas como grupos le hayas pedido.
  - K-medias y PCA son métodos no supervisados.
  - el plano es una vista parcial. Con PC3 agregada sí quedaría siempre validado.
  - El plano, que muestra las dos direcciones de menor varianza, puede ocultar grupos en las otras.
- correctas:
  - es solo una proyección en 2D y pierde información
  - puede haber más estructura en las componentes que no ves
  - depende de cuánta varianza expliquen esas dos, es apenas un indicio
  - una mancha podría ser dos grupos que se separan en PC3
  - El gráfico muestra una parte de los datos nomás. Habría que mirar silhouette y estabilidad en el espacio completo.
  incorrectas:
  - k-medias no se puede usar con PCA
  - el plano muestra toda la varianza pero no las etiquetas
  - es una vista parcial, así que dos manchas separadas en el plano pueden estar superpuestas en el espacio completo
  - PCA usa los grupos de k-medias para elegir los ejes y por eso siempre coinciden
