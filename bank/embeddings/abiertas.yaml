tema: embeddings
preguntas:
  - id: embeddings-frente-a-pca
    tipo: abierta
    conceptos: [embedding, componentes-principales]
    enunciado: PCA y una capa de embedding dan vectores de pocas dimensiones. ¿Cómo obtiene cada uno su representación?
    respuesta: >-
      PCA busca las direcciones de máxima varianza, con álgebra lineal. El embedding se aprende resolviendo una tarea.
    rubrica:
      ideas:
        - idea: "PCA: direcciones de máxima varianza, por álgebra lineal"
          frases:
            - pca varianza
            - pca álgebra/svd/autovectores/autovalores
            - pca fórmula cerrada
            - pca y direcciones de máxima varianza
        - idea: "Embedding: se aprende resolviendo una tarea"
          frases:
            - embedding tarea
            - embedding gradiente/backpropagation/descenso_por_gradiente
            - embedding entrena red
            - embedding predice el contexto
            - embedding minimiza pérdida
      errores:
        - error: cruzaste PCA con el embedding
          frases:
            - embedding maximiza varianza
            - embedding svd
            - pca usa la etiqueta
            - pca resuelve una tarea
            - pca gradiente/descenso_por_gradiente
          explicacion: PCA se calcula solo con X; el embedding se ajusta para que un modelo resuelva algo.
      tambien_vale:
        - álgebra lineal
        - pca sin tarea
        - pca no_supervisado
        - pca lineal
        - direcciones
        - se aprende
        - proyecta
        - pca maximiza varianza
    pista: Uno tiene solución directa; el otro necesita una función de pérdida.
    explicacion: >-
      PCA conserva lo que más varía, sirva o no para lo que viene después. El embedding conserva lo que ayuda en su
      tarea, y cambia si cambia la tarea. Se combinan seguido: PCA sirve para dibujar embeddings en un plano.

  - id: embeddings-diez-mil-productos
    tipo: abierta
    conceptos: [embedding]
    enunciado: >-
      Una red recibe el código de producto, que tiene 10 000 valores posibles. Nombrá dos ventajas de usar un embedding
      en lugar de one-hot.
    respuesta: Tiene muchas menos dimensiones, y los productos parecidos quedan cerca.
    rubrica:
      ideas:
        - idea: Vectores densos, de muchas menos dimensiones
          frases:
            - menos dimensiones/columnas/entradas
            - denso
            - compacto
            - vector más chico/corto
            - evita 10000 columnas
            - no es disperso/ralo
            - menos parámetros/memoria
        - idea: "Codifica similitud: lo aprendido de un producto sirve para los parecidos"
          frases:
            - parecidos quedan cerca
            - capta/codifica/aprende similitud/relaciones/semántica
            - transfiere
            - generaliza a parecidos
            - parecidos comparten información
            - vectores parecidos
      errores:
        - error: le atribuiste al embedding ventajas que no tiene
          frases:
            - no hay que entrenarlo
            - no tiene parámetros
            - más interpretable
            - todos a igual distancia en el embedding
          explicacion: El embedding se entrena y sus coordenadas no se leen una por una; gana en tamaño y en similitud.
        - error: cruzaste one-hot con el embedding
          frases: [one_hot es denso, one_hot capta similitud, embedding es disperso]
          explicacion: El one-hot es largo, casi todo ceros, y solo identifica.
      tambien_vale: [productos, one_hot es disperso, one_hot todos a igual distancia, se aprende]
    pista: Compará el largo de los vectores y qué dice la distancia entre dos de ellos.
    explicacion: >-
      Un one-hot de 10 000 posiciones solo dice cuál es el producto. Con unas decenas de números aprendidos, dos yerbas
      quedan cerca, y lo que la red sabe de una le sirve para la otra. Los embeddings no son solo para palabras: valen
      para cualquier categórica con muchos valores.

  - id: embeddings-texto-sin-etiquetar
    tipo: abierta
    conceptos: [predecir-el-contexto]
    enunciado: >-
      Tenés millones de oraciones y ninguna etiqueta. ¿Qué tarea le das a una red para que aprenda embeddings de
      palabras, y de dónde salen las respuestas correctas?
    respuesta: Predecir el contexto de cada palabra. Las respuestas salen del propio texto.
    rubrica:
      ideas:
        - idea: Predecir el contexto, o una palabra a partir de él
          frases:
            - predecir/adivinar el contexto
            - predecir/adivinar palabras vecinas/siguiente/tapada/oculta/faltante/alrededor
            - skip gram
            - skipgram/cbow
            - completar la palabra
            - predecir la próxima palabra
        - idea: Las respuestas están en el propio texto
          frases:
            - salen del texto/corpus/oraciones
            - mismo texto/corpus/oración
            - autosupervisado
            - self supervised
            - texto da las etiquetas/respuestas
            - ya están en el texto/oración
      errores:
        - error: creíste que hace falta etiquetar
          frases: [etiquetar a mano, diccionario, k_medias, anotadores]
          explicacion: "Cada oración ya trae pares de palabra y vecina: no hay nada que anotar."
      tambien_vale: [cada palabra, respuestas, word2vec, ventana, no necesita etiquetas, propio texto]
    pista: ¿Qué pregunta podrías armar con una oración cualquiera, sin que nadie la anote?
    explicacion: >-
      La tarea es un pretexto: lo que se conserva es la tabla de vectores. Como los ejemplos se fabrican solos, se puede
      entrenar con muchísimo texto. Eso es lo que después se aprovecha en un problema con pocas etiquetas.

  - id: embeddings-cuando-rinde
    tipo: abierta
    conceptos: [preentrenados]
    enunciado: >-
      ¿En qué situación conviene más usar un embedding preentrenado que aprenderlo desde cero con tu propia tarea, y por
      qué?
    respuesta: Cuando hay pocos datos etiquetados, porque ya trae lo aprendido de un corpus enorme.
    rubrica:
      ideas:
        - idea: Con pocos datos etiquetados
          frases: [pocos datos/etiquetas/etiquetados/textos, dataset chico, no hay suficientes datos, escasos]
        - idea: Aporta lo aprendido con muchos más datos
          frases:
            - corpus enorme
            - ya aprendió/trae/sabe/capta similitud/relaciones/significado/conocimiento
            - transfiere conocimiento/información
            - aprovecha lo aprendido
            - entrenado con muchos/millones
            - desde cero sobreajusta
            - trae lo aprendido
      errores:
        - error: invertiste cuándo ayuda el preentrenado
          frases: [cuando hay muchas etiquetas, cuando el dominio es distinto, no tiene sesgos]
          explicacion: Con muchas etiquetas, o con un dominio muy distinto, gana terreno aprenderlo con tus datos.
      tambien_vale:
        - dominio parecido
        - mismo idioma
        - menos parámetros que aprender
        - ahorra cómputo
        - atributo listo
        - millones de textos
    pista: Contá cuántos parámetros tiene la tabla y con qué los ajustarías.
    explicacion: >-
      Una tabla de 20 000 palabras por 100 dimensiones son dos millones de parámetros, imposibles de ajustar con unos
      cientos de ejemplos. Preentrenada, funciona como un conjunto de atributos ya hecho, y solo queda entrenar un
      modelo chico encima. Conviene que el idioma y el dominio se parezcan a los tuyos.

  - id: embeddings-catalogo-de-fotos
    tipo: abierta
    conceptos: [preentrenados, k-medias, componentes-principales]
    maqueta: coseno
    enunciado: >-
      Una red preentrenada convierte cada foto de tu catálogo en un vector de 512 números. Sin etiquetas, ¿cómo armarías
      familias de productos y cómo dibujarías el catálogo en un plano?
    respuesta: Agrupo los vectores con k-medias, y los proyecto a dos dimensiones con PCA.
    rubrica:
      ideas:
        - idea: Agrupar los vectores
          frases: [clustering, k_medias, dbscan, jerárquico, gmm]
        - idea: Proyectarlos a dos dimensiones
          frases: [pca, tsne/umap/sne, dos componentes]
      errores:
        - error: propusiste un método que necesita etiquetas
          frases: [entreno un clasificador, logística, random_forest, svm]
          explicacion: Sin etiquetas quedan los métodos no supervisados, que trabajan directamente sobre los vectores.
        - error: creíste que dos coordenadas resumen el vector
          frases: [primeras dos coordenadas/columnas, dos coordenadas al azar]
          explicacion: Ninguna coordenada de un embedding es especial; PCA busca el plano que más varianza conserva.
        - error: cruzaste agrupar con proyectar
          frases: [pca para las familias, k_medias para dibujar/graficar]
          explicacion: Agrupar arma las familias; PCA solo da coordenadas para el dibujo.
      tambien_vale:
        - vectores/embeddings
        - proyecto a dos dimensiones
        - coseno
        - normalizar
        - 2d
        - graficar
        - familias
        - dibujar con las dos primeras componentes
    pista: Una vez que son vectores, es una tabla como cualquier otra.
    explicacion: >-
      Sobre los píxeles, la distancia mide fondo e iluminación; sobre el embedding, se acerca al parecido entre
      productos. Por eso sirve para agrupar, buscar y visualizar. El plano muestra solo una parte de las 512
      dimensiones: ayuda a explorar, sin validar los grupos.

  - id: embeddings-uno-y-cero
    tipo: abierta
    conceptos: [similitud-coseno]
    maqueta: coseno
    enunciado: ¿Qué dice sobre las direcciones de dos vectores un coseno de 1? ¿Y uno de 0?
    respuesta: Con 1 apuntan en la misma dirección. Con 0 son ortogonales.
    rubrica:
      ideas:
        - idea: Con 1 apuntan hacia el mismo lado
          frases: [1 misma dirección/sentido/lado, 1 paralelos/alineados/proporcionales]
        - idea: Con 0 son perpendiculares
          frases: [0 ortogonales, 0 90, 0 ángulo recto]
      errores:
        - error: leíste el coseno como una distancia
          frases: [1 ortogonales, 0 misma dirección, 0 paralelos, 0 opuestos, 1 mismo largo, 1 mismo vector]
          explicacion: El coseno vale 1 con ángulo nulo, 0 con 90° y −1 con sentidos opuestos; del largo no dice nada.
      tambien_vale: [apuntan, máxima similitud, sin relación, grados, no importa el largo, ángulo]
    pista: Pensá qué ángulo tiene cada uno de esos cosenos.
    explicacion: >-
      (1; 1) y (5; 5) tienen coseno 1 sin ser el mismo vector. Dos one-hot distintos tienen coseno 0. Lo opuesto es −1,
      un valor que no aparece entre vectores de conteos, porque no tienen coordenadas negativas.
