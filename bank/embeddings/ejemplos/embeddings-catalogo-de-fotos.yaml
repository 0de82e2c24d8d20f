respuesta:
- correctas:
  - K-means sobre los vectores y PCA a 2D.
  - clustering y despues pca para graficar
  - kmeans + tsne
  - Agrupo con DBSCAN y proyecto con UMAP.
  - clusterizo los embeddings y reduzco a dos dimensiones
  - jerarquico para familias, pca para el plano
  - k-medias; dibujo las dos primeras componentes principales
  - Agrupo los vectores de 512 con k-medias y los proyecto a dos dimensiones con PCA.
  - las familias con clustering por coseno, y para el dibujo bajo de 512 a 2 con pca
  - Para visualizar uso t-SNE en 2D, y para las familias, un agrupamiento jerárquico con Ward.
  - junto las fotos con vectores cercanos en grupos y hago un scatter de PC1 vs PC2
  - Cada cluster de embeddings es una familia; el plano sale de una reducción de dimensionalidad.
  - no necesito etiquetas, corro k means y grafico con pca coloreando por cluster
  - Aplico un algoritmo de agrupamiento no supervisado y luego proyecto sobre las dos direcciones de mayor varianza.
  - creo q dbscan o hdbscan para agrupar y tsne o umap para verlo
  - Normalizo, armo clusters por similitud y visualizo con PCA de dos componentes.
  - pca a 2 dims para plotear, y kmeans eligiendo k con silueta para las familias
  - Segmento los vectores con una mezcla de gaussianas y los llevo al plano con MDS.
  - dendrograma cortado a cierta altura para los grupos y pca para el mapa
  - "Trato los embeddings como una tabla cualquiera: aplico k-medias en las 512 dimensiones para formar las familias y uso PCA con dos componentes solo para dibujar, coloreando cada punto por su grupo."
  - como las fotos parecidas tienen vectores parecidos las agrupo por distancia con algun clustering, y como 512 no se puede dibujar lo achico a 2 con pca y hago un grafico de puntos
  - Las familias salen de un clustering aglomerativo con distancia coseno. Para el plano proyecto a dos dimensiones, sabiendo que siempre se pierde información y que el dibujo no valida los grupos.
  - primero kmeans probando varios k con el metodo del codo, despues tsne para tener un x y un y por producto, y ademas miraria algunas fotos de cada grupo a ver si tienen sentido
  - "No usaría los píxeles sino los vectores: busco conglomerados con un método no supervisado y represento el catálogo con sus coordenadas en los dos primeros ejes principales."
  - para dibujar hago una proyeccion a 2d con componentes principales, y las familias las saco aparte juntando los productos que quedan cerca con k medias
  parciales:
  - texto: K-means sobre los vectores.
    ideas: [1]
  - texto: clustering de los embeddings, cada cluster es una familia
    ideas: [1]
  - texto: Armaría las familias con un agrupamiento jerárquico sobre los vectores, usando distancia coseno, ya que las fotos de productos parecidos quedan cerca y no hacen falta etiquetas.
    ideas: [1]
  - texto: agrupo con dbscan y despues lo grafico de alguna forma
    ideas: [1]
  - texto: PCA a dos dimensiones.
    ideas: [2]
  - texto: para dibujarlo uso tsne o umap y bajo de 512 a 2
    ideas: [2]
  - texto: El catálogo se puede dibujar proyectando cada vector sobre las dos primeras componentes principales, que son las que más varianza conservan.
    ideas: [2]
  - texto: reduzco a 2d con pca y hago un scatter
    ideas: [2]
  incorrectas:
  - texto: Un random forest para las familias y PCA para dibujar.
    error: propusiste un método que necesita etiquetas
  - texto: entreno una svm q clasifique por familia y grafico con tsne
    error: propusiste un método que necesita etiquetas
  - texto: Entrenaría una regresión logística sobre los vectores para predecir la familia de cada producto, y después usaría LDA para proyectar al plano que mejor separa esas clases.
    error: propusiste un método que necesita etiquetas
  - texto: kmeans y grafico las dos primeras coordenadas del vector
    error: creíste que dos coordenadas resumen el vector
  - texto: Agrupo con k-medias y elijo dos de los 512 números como ejes, que ya resumen la foto.
    error: creíste que dos coordenadas resumen el vector
  - texto: PCA para armar las familias y k-means para llevarlo a 2D.
    error: cruzaste agrupar con proyectar
  - texto: agrupo con tsne y proyecto al plano con dbscan
    error: cruzaste agrupar con proyectar
  - texto: cada componente principal es una familia de productos, y para dibujar uso k medias con k igual a 2 que me deja los datos en dos dimensiones
    error: cruzaste agrupar con proyectar
  - K-means sobre los píxeles, no sobre los vectores, y PCA a 2D.
  - clustering y despues pca con las dos componentes de menor varianza
  - Agrupo los vectores más lejanos entre sí y proyecto con PCA.
  - kmeans y pca a 2d, q no pierde nada de informacion
  - Aplico k-medias, que además encuentra solo la cantidad de familias sin que se la indique, y luego dibujo con PCA, que necesita las etiquetas de los clusters para funcionar.
  - creo que sin etiquetas no se puede, habria que etiquetar todo a mano
  - Las fotos parecidas tienen vectores cercanos.
  - la red preentrenada suele ser una cnn sin la ultima capa
  - Una vez convertidas en vectores, las fotos forman una tabla como cualquier otra, de 512 columnas.
  - armo familias con los vectores y las dibujo en un plano
  - con algun metodo no supervisado
  - Entreno un clasificador y dibujo con PCA.
  - Con k-medias, y dibujo las primeras dos coordenadas.
- correctas:
  - clustering de los embeddings, y para dibujar t-SNE o UMAP
  - Hago un jerárquico con distancia coseno y grafico las dos primeras componentes principales.
  - Junto las fotos con vectores cercanos usando DBSCAN; después reduzco de 512 a 2 dimensiones con PCA y coloreo por grupo.
  - kmedias para las familias, umap para el plano
  - Para el dibujo, proyección a dos componentes. Para las familias, un algoritmo de agrupamiento sobre los 512 números.
  parciales:
  - texto: Agrupo los vectores con k-medias.
    ideas: [1]
  incorrectas:
  - Entreno un clasificador y grafico la matriz de confusión.
  - kmeans, y dibujo las dos primeras coordenadas de las 512
  - Con kNN, y las dibujo con un histograma.
  - Agrupo los vectores con PCA, y los proyecto a dos dimensiones con k-medias.
  - Agrupo los vectores con regresión logística, y los proyecto a dos dimensiones con PCA.
- correctas:
  - k-medias para agrupar, PCA para dibujar.
  - Aplicaría clustering a los embeddings, y los reduciría a dos componentes principales para graficarlos.
  - Junto las fotos cuyos números se parecen, y para dibujar resumo los 512 en los dos que más diferencias muestran.
  - Normalizaría los vectores y haría un jerárquico, que además da subfamilias, y para el plano usaría las dos primeras componentes de PCA pintando cada grupo de un color.
  - "No hacen falta etiquetas: agrupo con DBSCAN y proyecto a 2D con PCA."
  - k-means sobre los embeddings y t-SNE o UMAP a 2D.
  - kmeans pa las familias y pca a 2 dimensones
  parciales:
  - texto: Para dibujarlo centraría los vectores, calcularía las componentes principales y usaría las dos primeras como coordenadas de cada foto, mirando cuánta varianza conservan.
    ideas: [2]
  - texto: El plano con PCA; lo de las familias no me acuerdo.
    ideas: [2]
  incorrectas:
  - Entrenaría una regresión logística que prediga la familia de cada foto, y dibujaría las dos primeras coordenadas, que son siempre las más importantes.
  - Usaría métodos no supervisados sobre los vectores.
  - Agrupo con k-medias y proyecto con PCA. El plano conserva exactamente todas las distancias.
  - Agrupo con k-medias, que descubre solo cuántas familias hay, y proyecto con PCA.
- correctas:
  - kmeans sobre los embeddings y PCA a 2D para graficar
  - Hago clustering de los vectores y los visualizo con t-SNE
  - creo que con un jerárquico, y para dibujar reduzco a dos componentes principales
  - agrupo con k-medias, así las zapatillas caen juntas, y ploteo PC1 contra PC2
  - Las familias salen de clusterizar por coseno. Para el plano uso UMAP.
  parciales:
  - texto: hago clustering con kmeans
    ideas: [1]
  incorrectas:
  - Agrupo con PCA y proyecto a dos dimensiones con k-medias
  - Entreno un kNN clasificador para las familias y proyecto con PCA
  - Agrupo con k-medias y uso PCA, que elige las dos mejores columnas de las 512
