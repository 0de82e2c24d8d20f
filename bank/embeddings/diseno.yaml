tema: embeddings
preguntas:
  - id: embeddings-mesa-de-ayuda
    tipo: abierta
    conceptos: [preentrenados, buscar-por-similitud, regularizacion]
    etiquetas: [diseno]
    maqueta: coseno
    enunciado: >-
      Una mesa de ayuda tiene 50 000 reclamos escritos en español, y solo 300 llevan etiquetada el área que los
      resolvió. Quiere derivar los nuevos automáticamente, encontrar reclamos parecidos a uno dado y descubrir temas
      frecuentes.
    partes:
      - nombre: representacion
        consigna: ¿Cómo representás los textos, y qué ventaja tiene eso sobre una bolsa de palabras?
        respuesta: >-
          Con embeddings preentrenados en español: los textos de significado parecido quedan cerca aunque usen otras
          palabras.
        rubrica:
          ideas:
            - idea: Con embeddings preentrenados (o aprendidos de los reclamos sin etiqueta)
              frases: [embeddings, word2vec/bert/fasttext/glove, vectores preentrenados]
            - idea: Captan similitud, y lo aprendido pasa a palabras vecinas
              frases:
                - significado/sentido parecido cerca
                - captan similitud/significado/semántica
                - sinónimos cerca/parecidos
                - reconoce/entiende sinónimos
                - palabras/textos parecidas cerca
                - transfiere
                - aprovecha conocimiento previo
                - densos de pocas dimensiones
                - dicen lo mismo cerca
          errores:
            - error: elegiste una representación sin similitud
              frases: [uso one_hot, entreno desde cero con los 300, embeddings son dispersos/ralos]
              explicacion: >-
                Con 300 ejemplos no se aprende qué palabras se parecen; eso lo trae un modelo entrenado con mucho texto.
          tambien_vale:
            - preentrenados en español
            - otras palabras
            - pocas etiquetas
            - bolsa solo cuenta palabras
            - densos
            - textos
      - nombre: clasificador
        consigna: ¿Qué clasificador entrenás sobre esa representación, y por qué ese?
        respuesta: Una regresión logística regularizada, porque con 300 ejemplos un modelo complejo sobreajusta.
        rubrica:
          ideas:
            - idea: Uno simple o regularizado
              frases: [logística, lineal, svm, knn, simple, regularizado, random_forest]
            - idea: Con tan pocas etiquetas, uno flexible sobreajusta
              frases:
                - complejo/grande/red sobreajusta
                - pocos datos/etiquetas/etiquetados
                - solo 300
                - evita el sobreajuste
                - baja el sobreajuste
                - poca varianza
          errores:
            - error: elegiste un modelo que no corresponde
              frases: [entreno una red profunda, k_medias, dbscan, pca]
              explicacion: "Hay etiquetas, pero son pocas: conviene un modelo supervisado con poca varianza."
          tambien_vale:
            - regresión
            - 300 ejemplos
            - baseline
            - validación_cruzada
            - l2/l1
            - embeddings ya traen la información
      - nombre: busqueda
        consigna: ¿Cómo encontrás los reclamos más parecidos a uno dado?
        respuesta: Calculo el coseno entre los vectores y devuelvo los de mayor valor.
        rubrica:
          ideas:
            - idea: Los de mayor coseno (o menor distancia) entre vectores
              frases:
                - mayor coseno
                - coseno y mayor
                - menor distancia
                - vecinos más cercanos
                - knn
                - similitud coseno
                - vectores/embeddings más cercanos
                - ordeno por coseno
          errores:
            - error: invertiste la medida
              frases: [menor coseno, mayor distancia, coseno cerca de cero]
              explicacion: Coseno alto es misma dirección, o sea, textos parecidos.
          tambien_vale: [calculo, vectores/embeddings, normalizados, mismo modelo/espacio, ordeno, top k]
      - nombre: temas
        consigna: ¿Qué método usás para descubrir los temas, y con cuáles de los reclamos?
        respuesta: Agrupo los vectores con k-medias, usando los 50 000.
        rubrica:
          ideas:
            - idea: Un método de agrupamiento
              frases: [clustering, k_medias, dbscan, jerárquico, mezcla gaussiana, gmm]
            - idea: "Con todos: no hacen falta etiquetas"
              frases: [todos, 50 000, 50000/50.000/50k, 50 mil, no necesita etiquetas, también los sin etiqueta]
          errores:
            - error: usaste solo los datos etiquetados
              frases: [solo los 300, solo los etiquetados, logística]
              explicacion: "Agrupar no usa etiquetas: sirven los 50 000 reclamos."
          tambien_vale: [vectores/embeddings, no_supervisado, reclamos, leo ejemplos de cada grupo, silhouette/codo]
    pista: Una misma representación puede servir para las tres tareas. ¿Cuál de ellas necesita etiquetas?
    explicacion: >-
      El embedding aporta lo que 300 ejemplos no pueden enseñar: qué textos significan algo parecido. Sobre esos
      vectores, clasificar, buscar y agrupar son problemas conocidos. Conviene compararlo por validación con una bolsa
      de palabras, porque la jerga de la empresa puede no estar en el modelo preentrenado.
