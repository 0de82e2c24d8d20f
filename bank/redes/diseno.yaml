tema: redes
preguntas:
  - id: redes-consumo-electrico
    tipo: abierta
    conceptos: [salida-y-perdida, escalado, imputar-y-codificar, activaciones]
    etiquetas: [diseno]
    maqueta: densa
    enunciado: >-
      Una distribuidora quiere estimar con una red densa el consumo mensual, en kWh, de 80 000 hogares. Los atributos
      son la superficie en m², el ingreso en pesos, la cantidad de habitantes y el tipo de calefacción (gas, eléctrica o
      leña). No hay faltantes, y la relación no es lineal.
    partes:
      - nombre: preparacion
        consigna: ¿Cómo preparás los atributos numéricos y el categórico?
        respuesta: Estandarizo los numéricos y codifico la calefacción con one-hot.
        rubrica:
          ideas:
            - idea: Estandarizar los numéricos
              frases: [estandarizo, restar la media y dividir por el desvío]
            - idea: One-hot para la calefacción
              frases: [one_hot, una columna por tipo/categoría, columnas binarias, embedding]
          errores:
            - error: le inventaste un orden a las categorías
              frases:
                - ordinal
                - numero las categorías
                - one_hot a los numéricos
                - estandarizo el categórico
                - 1 2 3
                - estandarizo la calefacción y one_hot al ingreso
              explicacion: >-
                Con gas = 1, eléctrica = 2 y leña = 3, la red recibe un orden y unas distancias que no existen.
            - error: no escalaste las entradas de la red
              frases: [sin escalar, no necesita estandarizar]
              explicacion: >-
                Con el ingreso en pesos, los gradientes de un peso son miles de veces mayores que los de otro.
          tambien_vale: [numéricos, calefacción, categórico, codifico, pipeline, solo con entrenamiento, paso a dummies]
      - nombre: ocultas
        consigna: ¿Qué activación ponés en las capas ocultas, y qué pasaría si no pusieras ninguna?
        respuesta: ReLU. Sin activación, la red equivale a un modelo lineal.
        rubrica:
          ideas:
            - idea: Una activación no lineal
              frases: [relu, tanh, sigmoide, gelu]
            - idea: Sin ella, la red entera es lineal
              frases:
                - equivale/queda/colapsa/sería lineal
                - regresión lineal
                - composición de lineales
                - sin eso colapsa en lineal
                - equivale a una sola capa
                - solo aprende lineal
                - sin activación queda lineal
          errores:
            - error: elegiste una activación que no corresponde
              frases: [softmax, pongo la identidad, sin activación sobreajusta]
              explicacion: >-
                Las capas ocultas necesitan una no linealidad, como ReLU; sin ella se reducen a una sola transformación
                afín.
          tambien_vale:
            - sin activación
            - red
            - capas
            - no capta lo no_lineal
            - profundidad no suma
            - todas las capas colapsan
      - nombre: salida
        consigna: ¿Qué activación lleva la salida y qué pérdida usás?
        respuesta: Una unidad con activación identidad, y error cuadrático.
        rubrica:
          ideas:
            - idea: Salida lineal (o una que solo impida negativos)
              frases: [identidad, lineal, sin activación, no lleva, softplus/relu]
            - idea: Error cuadrático (o absoluto)
              frases: [mse, rmse/mae/huber, error absoluto, cuadrática]
          errores:
            - error: trataste una regresión como clasificación
              frases: [sigmoide, softmax, entropía_cruzada, accuracy]
              explicacion: "El consumo es un número sin tope: la salida no puede quedar encerrada entre 0 y 1."
          tambien_vale: [una unidad, es regresión, pérdida, activación, valor continuo]
      - nombre: entrenamiento
        consigna: >-
          Desde la época 30, la pérdida de entrenamiento sigue bajando y la de validación sube. ¿Qué pasa y qué hacés?
        respuesta: Sobreajusta. Uso parada temprana.
        rubrica:
          ideas:
            - idea: Sobreajusta
              frases: [sobreajusta, varianza alta, aprende el ruido, deja de generalizar]
            - idea: Frenarla o regularizarla
              frases:
                - parada_temprana
                - dropout
                - l2
                - regularizar
                - menos neuronas/capas/épocas
                - paro/corto/freno en 30
                - red más chica
                - más datos
                - corto/paro/freno en la época 30
          errores:
            - error: confundiste sobreajuste con subajuste
              frases: [subajusta, más épocas/capas/neuronas, saco dropout/l2/regularización, menos regularización]
              explicacion: Si el entrenamiento mejora y la validación empeora, sobra ajuste.
          tambien_vale: [época 30, con validación, mejores pesos, mínimo de validación]
    pista: "Seguí el camino de un dato: cómo entra, qué lo transforma, qué sale y con qué se lo compara."
    explicacion: >-
      La tarea fija la salida y la pérdida; los datos fijan la preparación. La capacidad la dan las capas ocultas,
      siempre que haya una no linealidad entre ellas. Cuándo parar se decide con validación, y la prueba queda para el
      final.
