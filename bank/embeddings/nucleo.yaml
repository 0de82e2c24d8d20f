tema: embeddings
preguntas:
  - id: embeddings-cercania
    tipo: abierta
    conceptos: [predecir-el-contexto]
    maqueta: coseno
    enunciado: ¿Por qué dos palabras terminan con embeddings cercanos?
    respuesta: "Porque aparecen en contextos parecidos: cumplen un rol parecido en la tarea de entrenamiento."
    rubrica:
      ideas:
        - idea: Aparecen en contextos parecidos o cumplen un rol parecido en la tarea
          frases:
            - contextos parecidos/mismos/iguales
            - comparten contexto/vecinos
            - rol/papel/función parecido/mismo
            - rodeadas/acompañadas de las mismas/parecidas palabras
            - mismas/parecidas palabras alrededor/vecinas
            - se usan de manera parecida/igual
            - intercambiables
            - cambiar/reemplazar una por otra
            - predicen las mismas/parecidas palabras
            - hipótesis distribucional
            - coocurrencia parecida
            - aparecen/usan en frases/oraciones/lugares/situaciones/textos parecidas
            - aparecen/usan en las mismas situaciones
            - vecinos/compañía ... parecidos
            - mismos/parecidos ... vecinos/compañía
            - aparecen/usan en las mismas frases/oraciones/lugares
      errores:
        - error: creíste que la cercanía viene de la escritura
          frases:
            - letras parecidas/mismas/comparten
            - ortografía
            - orden alfabético
            - índices/ids cercanos
            - misma longitud
            - escriben/suenan parecido/igual
          explicacion: "El modelo no ve las letras: solo ve en qué contextos aparece cada palabra."
        - error: creíste que la cercanía viene de otra cosa
          frases:
            - misma/parecida frecuencia
            - a mano
            - diccionario
            - one_hot cercanos/parecidos
            - contextos distintos
            - siempre/solo sinónimos
            - antónimos nunca cerca
            - aparecen juntas en la misma frase/oración
          explicacion: >-
            Nadie fija las posiciones: salen de entrenar una tarea, y hasta los antónimos pueden quedar cerca.
      tambien_vale:
        - significado parecido
        - gradientes parecidos
        - vectores cercanos/parecidos
        - predecir el contexto
        - tarea de entrenamiento
        - corpus/texto
        - aprende
        - coseno alto
        - perro y gato
        - entrenamiento las acerca/empuja
        - word2vec
        - corpus de entrenamiento
        - mismo tipo de frases
        - ventana
        - entrenamiento les asigna representaciones/vectores parecidos
        - context window/ventana
        - la gente las usa
    pista: ¿Qué tiene que predecir el modelo mientras aprende los vectores?
    explicacion: >-
      Los vectores se ajustan para resolver una tarea, como predecir las palabras vecinas. Dos palabras con contextos
      parecidos reciben correcciones parecidas y terminan cerca. Por eso «frío» y «calor» pueden ser vecinas aunque
      signifiquen lo opuesto.

  - id: embeddings-one-hot
    tipo: vf
    conceptos: [bolsa-de-palabras]
    maqueta: coseno
    enunciado: Con codificación one-hot, «perro» queda más cerca de «gato» que de «heladera».
    veredicto: falso
    respuesta: >-
      Falso. En one-hot todos los pares de vectores están a igual distancia, porque son ortogonales: no codifican
      similitud.
    rubrica:
      ideas:
        - idea: "Todos los vectores one-hot están a igual distancia (son ortogonales): no codifican similitud"
          frases:
            - igual distancia
            - equidistantes/equidistan
            - ortogonales
            - coseno/producto_interno cero
            - igual de lejos/cerca/distintas/parecidas
            - no codifica/captura/refleja/guarda/representa/sabe/conoce similitud/significado/semántica
            - no hay noción de similitud/cercanía
            - distancia raíz/√/sqrt 2
            - distancia siempre 2
            - difiere en dos lugares/posiciones
            - todas igual de separadas/lejos
      errores:
        - error: creíste que en one-hot hay palabras más cercanas que otras
          frases:
            - depende del orden/índice/posición/alfabético
            - perro más cerca de heladera y no de gato
            - distancia cero
            - coseno 1
            - distancia al azar
            - contrario y heladera
            - cerca de heladera y no cerca de gato
          explicacion: Dos vectores one-hot distintos difieren siempre en dos posiciones, sea cual sea su índice.
        - error: confundiste one-hot con un embedding
          frases:
            - one_hot es denso
            - one_hot se aprende
            - one_hot depende del contexto
            - embeddings a igual distancia
            - embeddings tampoco
            - vectores densos de baja dimensión
            - word2vec/embeddings pasa lo mismo
          explicacion: One-hot es una regla fija y dispersa; el que se aprende y es denso es el embedding.
      tambien_vale:
        - embeddings
        - embedding captura similitud
        - todas las palabras
        - un 1 y ceros
        - cada palabra su posición/dimensión/eje/columna
        - solo identidad
        - distintas
        - cualquier par
        - perro gato heladera
        - vectores
        - word2vec
        - similitud coseno
        - embeddings aprendidos
        - no importa la posición/significado
        - todo par distinto
        - raíz de 2
        - todos los vectores/palabras equidistantes
        - one_hot no captura el significado
        - cualquier par de palabras
        - equidistan todos
        - todos los pares equidistan
    pista: Escribí los tres vectores y calculá las distancias.
    explicacion: >-
      Cada palabra tiene un 1 en su propia posición y ceros en el resto: cualquier par está a distancia √2 y tiene
      coseno 0. One-hot solo dice si dos palabras son la misma. Para que la cercanía signifique algo hace falta un
      embedding aprendido.
