tema: pca
preguntas:
  - id: pca-loadings-y-scores
    tipo: abierta
    conceptos: [loadings-y-scores]
    maqueta: pca
    enunciado: PCA sobre una tabla de clientes devuelve loadings y scores. ¿Qué indica cada uno?
    respuesta: >-
      Los loadings son los pesos de cada atributo en la componente. Los scores son las coordenadas de cada cliente.
    rubrica:
      ideas:
        - idea: "Loadings: el peso de cada atributo en una componente"
          frases:
            - loadings pesos/coeficientes
            - loadings direcciones/autovectores
            - loadings aporta/pesa/contribuye atributo
            - loadings columnas de v
        - idea: "Scores: las coordenadas de cada observación en los ejes nuevos"
          frases:
            - scores coordenadas
            - scores proyección
            - scores posición del cliente
            - scores valor de cada cliente
            - scores cae/ubica cliente
      errores:
        - error: cruzaste loadings con scores
          frases:
            - loadings son las coordenadas
            - loadings son proyecciones
            - scores son los pesos
            - scores son las direcciones
          explicacion: Hay un loading por atributo y un score por observación, en cada componente.
        - error: confundiste scores o loadings con la varianza explicada
          frases: [scores varianza, loadings autovalores, scores accuracy]
          explicacion: Cuánto explica cada componente lo dicen los autovalores.
      tambien_vale:
        - cada atributo original
        - componente
        - cada cliente/observación
        - ejes nuevos
        - espacio nuevo
        - scores en los ejes nuevos
        - peso del atributo en la componente
        - cuánto aporta cada atributo
    pista: De uno hay tantos como columnas; del otro, tantos como filas.
    explicacion: >-
      En X̃ = U·S·Vᵀ, los loadings son las columnas de V y los scores son U·S = X̃·V. Los primeros sirven para
      interpretar una componente. Los segundos son los datos nuevos: lo que se grafica o se le pasa a un modelo.

  - id: pca-cuantas-conservar
    tipo: abierta
    conceptos: [varianza-explicada]
    maqueta: componentes
    enunciado: >-
      ¿Con qué criterio elegís cuántas componentes conservar si solo querés comprimir la tabla? ¿Y si después viene un
      clasificador?
    respuesta: Para comprimir, por un umbral de varianza acumulada. Con un clasificador, por validación cruzada.
    rubrica:
      ideas:
        - idea: "Para comprimir: varianza acumulada o codo del scree plot"
          frases:
            - varianza acumulada
            - umbral/porcentaje/proporción de varianza
            - codo
            - scree
            - 80/85/90/95/99 de la varianza
            - error de reconstrucción
        - idea: "Con un modelo después: validando su desempeño"
          frases:
            - clasificador y validación
            - hiperparámetro y validación
            - mejor desempeño en validación
            - por/con validación_cruzada
            - gridsearchcv
      errores:
        - error: elegiste con el conjunto equivocado
          frases: [mejor en prueba, con el error de entrenamiento, siempre dos]
          explicacion: "La cantidad de componentes es un hiperparámetro: se elige con validación."
        - error: cruzaste los criterios
          frases:
            - comprimir por/con validación_cruzada del clasificador
            - clasificador por/con varianza acumulada
            - clasificador codo
            - clasificar codo
          explicacion: >-
            La varianza mide cuánto se conserva de los atributos; si hay que predecir, manda la validación del modelo.
      tambien_vale:
        - comprimir
        - clasificador
        - pipeline
        - 90/95
        - varianza no mira la etiqueta
        - hiperparámetro
        - scree plot
        - modelo después
        - pruebo varios m
    pista: En cada caso, ¿qué querés que se pierda lo menos posible?
    explicacion: >-
      No hay una cantidad correcta escrita en los datos: depende del uso. Umbral y codo miden cuánto de X se conserva,
      sin mirar y. Con un modelo detrás, PCA va dentro del pipeline y la cantidad se ajusta como cualquier
      hiperparámetro.

  - id: pca-que-busca
    tipo: abierta
    conceptos: [componentes-principales]
    maqueta: pca
    enunciado: ¿Qué define a la primera componente principal, y qué condición se le agrega a la segunda?
    respuesta: La primera es la dirección de máxima varianza. La segunda tiene que ser ortogonal a ella.
    rubrica:
      ideas:
        - idea: La primera es la dirección de máxima varianza
          frases:
            - dirección de máxima varianza
            - primera/pc1 maximiza la varianza
            - más se estiran/dispersan/varían los datos
            - mayor autovalor
            - minimiza el error de reconstrucción
        - idea: La segunda es ortogonal a la primera
          frases: [ortogonal, 90 grados, ángulo recto, no correlacionada]
      errores:
        - error: creíste que una componente es un atributo
          frases: [es el atributo de más varianza, es la columna más importante]
          explicacion: "Una componente es una dirección: una combinación de todos los atributos."
        - error: creíste que PCA mira la etiqueta
          frases: [separa las clases, correlación con la etiqueta, primera mínima varianza]
          explicacion: PCA solo mira cuánto varían los atributos, y empieza por donde más varían.
      tambien_vale:
        - datos centrados
        - unitaria
        - proyección
        - varianza restante
        - segunda máxima varianza
        - combinación lineal
        - segunda igual
    pista: Pensá en girar una recta sobre la nube y mirar las sombras de los puntos.
    explicacion: >-
      Se centra la nube y se busca el vector de largo 1 sobre el que las proyecciones quedan más dispersas. Sin fijar el
      largo, la varianza crecería con solo estirar el vector. Sin la ortogonalidad, la segunda componente repetiría a la
      primera.

  - id: pca-receta
    tipo: abierta
    conceptos: [svd]
    maqueta: pca
    enunciado: >-
      Tenés la matriz de datos X, con todas las columnas en las mismas unidades. ¿Qué dos pasos llevan a las direcciones
      principales?
    respuesta: Centrar las columnas y calcular la SVD.
    rubrica:
      ideas:
        - idea: Centrar cada columna
          frases: [centrar, restar la media, media cero, estandarizar, matriz de covarianza]
        - idea: Calcular la SVD, o los autovectores de la covarianza
          frases: [svd, valores singulares, autovectores/eigenvectors, vectores propios, diagonalizar]
      errores:
        - error: confundiste PCA con otro método
          frases:
            - descenso_por_gradiente
            - k_medias
            - correlación con la etiqueta
            - elegir las columnas de más varianza
            - centrar ... por/cada fila
          explicacion: >-
            PCA se resuelve con álgebra lineal sobre los datos centrados, sin etiquetas ni iteraciones de entrenamiento.
      tambien_vale:
        - columnas de v
        - descomposición
        - autovalores
        - ordenar
        - matriz centrada
        - covarianza
        - direcciones
        - cada columna
        - calcular los autovectores
        - sacar los autovectores
    pista: Uno es una resta; el otro, una factorización.
    explicacion: >-
      Con X̃ = U·S·Vᵀ, las columnas de V son las direcciones, ya ordenadas. Son también los autovectores de la matriz de
      covarianza, cuyos autovalores valen s²/(n − 1): la varianza de cada componente. Si las unidades difirieran, además
      habría que estandarizar.

  - id: pca-explicar-al-cliente
    tipo: abierta
    conceptos: [extraccion]
    enunciado: >-
      Una regresión con 30 atributos clínicos se reemplaza por otra, igual de precisa, sobre 5 componentes principales.
      El médico se queja de que ya no entiende los coeficientes. ¿Por qué pasa y qué alternativa reduce columnas sin ese
      problema?
    respuesta: >-
      Cada componente combina todos los atributos. La alternativa es seleccionar atributos, por ejemplo con Lasso.
    rubrica:
      ideas:
        - idea: Cada componente mezcla todos los atributos
          frases:
            - combina todos/atributos/30/originales
            - combinación lineal
            - componentes son combinaciones
            - atributos nuevos sin significado
            - no tienen significado directo/clínico
            - es extracción
        - idea: Seleccionar atributos
          frases:
            - seleccionar atributos
            - lasso
            - rfe
            - filtro/wrapper
            - subconjunto de originales
            - usar selección
            - forward
      errores:
        - error: propusiste algo que tampoco conserva las columnas
          frases: [menos/más componentes, embeddings, autoencoder, ridge]
          explicacion: Para reducir y seguir leyendo cada columna hay que quedarse con algunas de las originales.
        - error: creíste que PCA elige columnas
          frases: [pca elige/conserva 5 atributos, pca elige/descarta atributos]
          explicacion: "PCA no descarta atributos: cada componente es una suma ponderada de los 30."
      tambien_vale:
        - conserva columnas originales
        - interpretable
        - cada componente
        - alternativa
        - pierde el significado
        - no significan nada
        - lasso deja columnas originales
        - 30 atributos
    pista: ¿En qué unidades se mide «una unidad más de PC3»?
    explicacion: >-
      Un coeficiente sobre PC3 habla de mover a la vez los 30 atributos, cada uno según su loading. La extracción
      comprime bien, a costa del significado. La selección deja columnas que el médico reconoce y, además, permite dejar
      de medir las otras.

  - id: pca-en-cada-fold
    tipo: abierta
    conceptos: [pca-en-el-pipeline]
    maqueta: fuga
    enunciado: >-
      Vas a evaluar PCA seguido de una regresión logística con validación cruzada. En cada vuelta, ¿con qué filas
      ajustás PCA y qué hacés con las del fold de validación?
    respuesta: Ajusto PCA solo con el entrenamiento. A las de validación las proyecto con esas mismas componentes.
    rubrica:
      ideas:
        - idea: PCA se ajusta solo con la parte de entrenamiento
          frases: [ajusto con entrenamiento, solo con entrenamiento, ajusto con los otros folds]
        - idea: Las de validación solo se transforman, con lo ya ajustado
          frases:
            - validación proyecto/transform
            - validación aplico las mismas
            - proyecto con las mismas
            - validación aplico ese pca
            - validación solo transform
      errores:
        - error: ajustaste PCA con filas de validación
          frases: [ajusto con todas las filas, ajusto con validación, otro pca para validación]
          explicacion: >-
            Lo que valida tiene que llegar como un dato nuevo: se le aplican la media y las direcciones del
            entrenamiento.
      tambien_vale:
        - pipeline
        - evita la fuga
        - misma media
        - mismas componentes/loadings
        - sin reajustar
        - cada fold
        - folds de entrenamiento
        - esas componentes
    pista: Tratá al fold de validación como a datos que llegan mañana.
    explicacion: >-
      La media y las direcciones se aprenden de los datos, igual que los coeficientes. Un segundo PCA sobre la
      validación daría otros ejes, que la logística no conoce. Un pipeline hace lo correcto en cada vuelta.
