tema: pca
preguntas:
  - id: pca-op-primera-casi-todo
    tipo: opciones
    conceptos: [pca-y-unidades]
    maqueta: pca
    enunciado: >-
      Aplicás PCA, sin estandarizar, a sueldo (pesos), altura (metros) y edad (años). PC1 explica el 99,99 % y su
      loading en sueldo es casi 1. ¿Qué concluís?
    opciones:
      - Que PC1 refleja las unidades en que se midió
      - texto: Que altura y edad se deducen del sueldo
        error: confundiste escala con correlación
        explicacion: Daría lo mismo con tres variables independientes.
      - texto: Que el sueldo es lo que mejor va a predecir la respuesta
        error: creíste que PCA mira la etiqueta
        explicacion: "PCA no mira la respuesta: mucha varianza no implica relevancia."
      - texto: Que altura y edad son ruido y se pueden tirar
        error: confundiste poca varianza con ruido
        explicacion: Con la altura en micrones, la conclusión cambiaría.
    respuesta: Que PC1 refleja las unidades en que se midió
    pista: ¿Qué pasaría con el sueldo expresado en millones?
    explicacion: >-
      La varianza depende de la unidad, y la del sueldo es enorme en números. Con unidades distintas se estandariza
      antes de PCA.

  - id: pca-op-valores-singulares
    tipo: opciones
    conceptos: [varianza-explicada]
    maqueta: componentes
    enunciado: Una matriz centrada tiene valores singulares 4, 2 y 2. ¿Qué proporción de la varianza explica PC1?
    opciones:
      - 2/3
      - texto: 1/2
        error: no elevaste al cuadrado los valores singulares
        explicacion: 4/8 valdría si fueran autovalores de la covarianza.
      - texto: 1/3
        error: creíste que todas las componentes explican lo mismo
        explicacion: Las direcciones tienen igual largo, pero no igual varianza.
      - texto: 1/4
        error: elevaste al cuadrado la suma
        explicacion: Se suman los cuadrados (24); no se eleva la suma (64).
    respuesta: 2/3
    pista: ¿Qué relación hay entre un valor singular y la varianza de su componente?
    explicacion: "Cada varianza es s²/(n − 1), y el divisor se cancela: 16/(16 + 4 + 4) = 2/3."

  - id: pca-op-que-matriz-mirar
    tipo: opciones
    conceptos: [svd, loadings-y-scores]
    maqueta: pca
    enunciado: >-
      Con la SVD X̃ = U·S·Vᵀ de 500 clientes y 12 atributos, querés saber qué atributos pesan más en PC1. ¿Qué mirás?
    opciones:
      - La primera columna de V
      - texto: La primera columna de U·S
        error: confundiste loadings con scores
        explicacion: "Son 500 números: la posición de cada cliente sobre PC1."
      - texto: La diagonal de S
        error: confundiste loadings con varianza explicada
        explicacion: Tiene un valor por componente, no por atributo.
      - texto: La primera columna de X̃
        error: confundiste componentes con atributos
        explicacion: Es el primer atributo original, centrado.
    respuesta: La primera columna de V
    pista: Necesitás un número por atributo, y que describa una dirección.
    explicacion: >-
      Las columnas de V son los loadings: cada una da la receta de una componente. U·S contiene los scores.

  - id: pca-op-dos-franjas
    tipo: opciones
    conceptos: [pca-ignora-la-etiqueta]
    maqueta: pca
    enunciado: >-
      Dos clases forman franjas largas, paralelas y muy próximas. Un clasificador lineal acierta 99 % con los dos
      atributos y 50 % con PC1, que explica el 97 % de la varianza. ¿Qué pasó?
    opciones:
      - Lo que separaba las clases estaba en PC2
      - texto: Faltó pasarle las etiquetas al ajuste de PCA
        error: creíste que PCA mira la etiqueta
        explicacion: PCA no las usa aunque se las pases.
      - texto: El clasificador sobreajusta al tener una sola columna
        error: confundiste perder información con sobreajustar
        explicacion: Con menos columnas es más simple; lo que falta es la señal.
      - texto: Las clases no se pueden separar con una recta
        error: culpaste a la no linealidad
        explicacion: Con los dos atributos, una recta acertaba el 99 %.
    respuesta: Lo que separaba las clases estaba en PC2
    pista: Dibujá las franjas y proyectalas sobre su dirección más larga.
    explicacion: >-
      PC1 corre a lo largo de las franjas, donde las clases se superponen. El 3 % descartado era justo lo que
      predecía: si sigue un modelo, M se elige validando.

  - id: pca-op-ahorrar-analisis
    tipo: opciones
    conceptos: [extraccion]
    enunciado: >-
      Un laboratorio hace 40 análisis por paciente y quiere pagar solo 5. Le proponen quedarse con 5 componentes
      principales. ¿Le sirve?
    opciones:
      - "No: cada componente se calcula con los 40 análisis"
      - texto: "Sí: PCA conserva los 5 análisis de mayor varianza"
        error: confundiste extracción con selección
        explicacion: "No conserva columnas: arma combinaciones de todas."
      - texto: Sí, si las 5 componentes explican más del 95 %
        error: creíste que menos componentes es medir menos
        explicacion: Expliquen lo que expliquen, para obtenerlas hay que medir todo.
      - texto: "No: PCA no puede bajar de 40 a menos de 20 columnas"
        error: le inventaste un límite a la cantidad de componentes
        explicacion: Podés quedarte con tan pocas como quieras, incluso una.
    respuesta: "No: cada componente se calcula con los 40 análisis"
    pista: Llega un paciente nuevo. ¿Cómo obtenés su score en PC1?
    explicacion: >-
      PCA es extracción: reduce las columnas que ve el modelo, no las que hay que medir. Para eso hace falta selección
      de atributos.

  - id: pca-op-una-sola-nube
    tipo: opciones
    conceptos: [limites-de-pca]
    maqueta: pca
    enunciado: >-
      k-medias encontró tres grupos en 30 dimensiones. En el plano PC1–PC2, que explica el 35 % de la varianza, se ven
      encimados. ¿Qué podés concluir?
    opciones:
      - Que ese plano no alcanza para juzgar los grupos
      - texto: Que los grupos no existen, porque ese plano es la mejor vista
        error: validaste un clustering con una proyección
        explicacion: Es el plano de más varianza, no el que mejor separa grupos.
      - texto: Que k-medias quedó en un mínimo local y hay que reiniciarlo
        error: culpaste a un mínimo local
        explicacion: Hasta la partición óptima puede verse encimada en una proyección.
      - texto: Que los grupos son reales, porque k-medias pudo encontrarlos
        error: creíste que hallar grupos prueba que existen
        explicacion: k-medias devuelve K grupos con cualquier dato.
    respuesta: Que ese plano no alcanza para juzgar los grupos
    pista: ¿Dónde quedó el otro 65 %?
    explicacion: >-
      Una proyección es una vista parcial: sirve para explorar, pero ni confirma ni refuta un agrupamiento.

  - id: pca-op-datos-nuevos
    tipo: opciones
    conceptos: [pca-en-el-pipeline]
    enunciado: >-
      Entrenaste un modelo sobre 10 componentes principales y llega el conjunto de prueba. ¿Cómo lo transformás?
    opciones:
      - Con la media y los loadings que salieron del entrenamiento
      - texto: Con un PCA nuevo, ajustado sobre la prueba
        error: reajustaste la preparación en validación
        explicacion: Saldrían otros ejes, y las columnas ya no significarían lo que el modelo aprendió.
      - texto: Con un PCA ajustado sobre los dos conjuntos juntos
        error: ajustaste la preparación con todos los datos
        explicacion: "La prueba influiría en los ejes: es fuga, aunque no use y."
      - texto: Tomando sus 10 columnas de mayor varianza
        error: confundiste extracción con selección
        explicacion: Las componentes son combinaciones, no columnas originales.
    respuesta: Con la media y los loadings que salieron del entrenamiento
    pista: ¿Qué aprende PCA cuando se lo ajusta?
    explicacion: >-
      La media y las direcciones son parte del modelo: se aprenden en entrenamiento y se aplican sin cambios. Por eso
      PCA va en el pipeline.
