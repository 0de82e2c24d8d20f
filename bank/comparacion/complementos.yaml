tema: comparacion
preguntas:
  - id: comparacion-op-del-bosque-a-la-red
    tipo: opciones
    conceptos: [preparar-cada-familia]
    enunciado: >-
      Tu pipeline imputa, codifica con one-hot y ajusta un bosque; los atributos numéricos vienen en unidades muy
      distintas. ¿Por qué modelo podés cambiar el bosque sin que haga falta otro paso de preparación?
    opciones:
      - Por un gradient boosting de árboles
      - texto: Por una SVM con kernel RBF
        error: olvidaste escalar para la SVM
        explicacion: El kernel mide distancias, y mandaría el atributo de números más grandes.
      - texto: Por una red neuronal de una capa oculta
        error: olvidaste escalar para la red
        explicacion: Con escalas dispares, el descenso por gradiente entrena mal.
      - texto: Por un kNN con distancia euclídea
        error: olvidaste escalar para kNN
        explicacion: Los vecinos saldrían casi de un solo atributo.
    respuesta: Por un gradient boosting de árboles
    pista: ¿Qué paso habitual falta en ese pipeline, y a quién no le importa?
    explicacion: Árbol, bosque y boosting comparten preparación, porque cortan por orden. Los otros piden estandarizar.

  - id: comparacion-op-grillas-cruzadas
    tipo: opciones
    conceptos: [preparar-cada-familia]
    enunciado: Armaste una grilla por familia. ¿Cuál incluye un hiperparámetro que esa familia no tiene?
    opciones:
      - "Bosque: max_features y learning_rate"
      - texto: "Boosting: max_depth y learning_rate"
        error: no reconociste las perillas de boosting
        explicacion: Una fija el orden de las interacciones; la otra, cuánto aporta cada etapa.
      - texto: "Árbol: ccp_alpha y min_samples_leaf"
        error: no reconociste las perillas del árbol
        explicacion: Son el precio de cada hoja al podar y el mínimo de filas por hoja.
      - texto: "Red: cantidad de unidades ocultas y alpha"
        error: no reconociste las perillas de la red
        explicacion: Las unidades dan la capacidad, y alpha es la penalización L2.
    respuesta: "Bosque: max_features y learning_rate"
    pista: ¿Qué modelos se construyen dando pasos, uno tras otro?
    explicacion: >-
      Un bosque promedia árboles entrenados por separado, así que no tiene tasa de aprendizaje. Se le ajustan
      max_features y n_estimators o min_samples_leaf.

  - id: comparacion-op-noventa-y-uno
    tipo: opciones
    conceptos: [baseline]
    enunciado: >-
      El 92 % de los envíos llega a tiempo. Tu red predice si un envío llega a tiempo con accuracy 0,91 en validación
      y 0,92 en entrenamiento. ¿Qué muestra eso?
    opciones:
      - Que no supera a contestar siempre «sí»
      - texto: 'Que sirve: le gana por mucho a una moneda'
        error: comparaste con el azar y no con la clase más frecuente
        explicacion: 'El piso no es 0,5: sin mirar los datos ya se acierta 0,92.'
      - texto: 'Que sirve: casi no tiene sobreajuste'
        error: miraste solo la brecha
        explicacion: Un modelo que contesta siempre lo mismo tampoco sobreajusta.
      - texto: Que ningún modelo puede pasar de 0,92
        error: tomaste el baseline como techo
        explicacion: Es el piso. Otro modelo, o esta red bien preparada, podría superarlo.
    respuesta: Que no supera a contestar siempre «sí»
    pista: ¿Cuánto acierta un modelo que no mira ningún atributo?
    explicacion: El baseline trivial saca 0,92. Con ese accuracy, la red no demostró haber aprendido nada.
