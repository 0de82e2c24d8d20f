tema: redes
preguntas:
  - id: redes-dos-operaciones
    tipo: abierta
    conceptos: [red-neuronal]
    maqueta: forward
    enunciado: >-
      Una capa oculta densa recibe el vector de la capa anterior. ¿Qué dos operaciones le aplica para producir su
      salida?
    respuesta: Una transformación afín, W·a + b, y después una activación no lineal.
    rubrica:
      ideas:
        - idea: "Una transformación afín: pesos y bias"
          frases:
            - transformación/combinación/función/operación/parte afín
            - suma ponderada
            - multiplica por los pesos
            - multiplica por la matriz
            - w a b
            - w x b
            - wx/wa b
            - pesos más bias
            - producto con los pesos
            - combinación/transformación lineal
        - idea: Una activación no lineal
          frases: [activación, no_linealidad, relu/sigmoide/tanh, función no_lineal, aplica g]
      errores:
        - error: confundiste la pasada hacia adelante con el entrenamiento
          frases: [backpropagation, calcula el gradiente, actualiza los pesos, calcula la pérdida]
          explicacion: "Para producir su salida la capa no deriva ni cambia nada: solo evalúa g(W·a + b)."
        - error: creíste que la activación oculta es lineal
          frases: [activación ... lineal]
          explicacion: Con una activación lineal, toda la red equivale a una sola capa afín.
        - error: invertiste el orden de las operaciones
          frases: [primero la activación, después multiplica por los pesos]
          explicacion: La activación se aplica al resultado de W·a + b.
      tambien_vale:
        - suma el bias
        - primero/después
        - a cada unidad/componente
        - entrada
        - preactivación
        - z
        - resultado
        - elemento a elemento
        - pasa por
        - combinación/transformación lineal y después activación
    pista: Una usa los parámetros de la capa; la otra no tiene ninguno.
    explicacion: >-
      Cada unidad pondera sus entradas, suma su bias y pasa el resultado por una función como ReLU. La primera operación
      es la que se aprende. La segunda es la que hace que apilar capas sirva, porque varias afines seguidas equivalen a
      una.

  - id: redes-oculta-y-salida
    tipo: abierta
    conceptos: [activaciones]
    maqueta: forward
    enunciado: >-
      Una red con una capa oculta ReLU resuelve XOR, aunque su unidad de salida solo traza un hiperplano. ¿Qué les hace
      a los datos la capa oculta, y qué propiedad tienen las clases después de pasar por ella?
    respuesta: Los transforma a un espacio nuevo, donde las clases quedan linealmente separables.
    rubrica:
      ideas:
        - idea: Lleva los datos a una representación nueva
          frases:
            - espacio nuevo/otro/distinto
            - transforma los datos/entradas/espacio
            - los transforma
            - nueva/otra representación
            - cambia la representación
            - construye/aprende atributos
            - deforma/dobla/pliega el espacio/plano
            - cambia las coordenadas
            - transformación no_lineal
            - mueve/reacomoda los puntos
            - transforma para separar
        - idea: Ahí las clases son linealmente separables
          frases:
            - linealmente separables
            - recta/hiperplano/plano separa
            - se separan con una recta
            - alcanza una recta/hiperplano
            - alcanza un modelo lineal
            - corte lineal
            - salida lineal puede separarlas
      errores:
        - error: le atribuiste a la capa oculta otro trabajo
          frases:
            - transformación lineal de los datos
            - estandariza los datos
            - elimina el ruido
            - elige los atributos
            - memoriza los puntos
            - cambia las etiquetas
            - transforma linealmente
            - aplica una transformación lineal
          explicacion: >-
            Una transformación lineal no vuelve separable a XOR: la capa oculta aprende coordenadas nuevas y no
            lineales.
      tambien_vale:
        - relu
        - no_lineal
        - salida es un modelo lineal
        - xor no es linealmente separable en el espacio original
        - clases
        - capa oculta
        - activación
        - transforma a un espacio linealmente separable
    pista: Calculá ReLU(x₁ + x₂) y ReLU(x₁ + x₂ − 1) en los cuatro puntos de XOR y dibujalos.
    explicacion: >-
      Con esas dos unidades, (0; 1) y (1; 0) van a parar al mismo lugar, (1; 0), y los otros dos quedan en (0; 0) y (2;
      1). Ahora una recta alcanza. Una red es un modelo lineal montado sobre atributos que ella misma aprende.

  - id: redes-cinco-especies
    tipo: abierta
    conceptos: [salida-y-perdida, softmax]
    maqueta: densa
    enunciado: >-
      Cada foto muestra una sola de cinco especies de aves y querés la probabilidad de cada una. ¿Cuántas unidades de
      salida ponés, con qué activación y con qué pérdida?
    respuesta: Cinco unidades, con softmax y entropía cruzada.
    rubrica:
      ideas:
        - idea: Cinco unidades, una por clase
          frases: [cinco/5, una unidad por clase/especie, una por clase/especie, tantas como clases/especies]
        - idea: Activación softmax
          frases: [softmax, exponencial normalizada]
        - idea: Pérdida de entropía cruzada
          frases: [entropía_cruzada, categorical_crossentropy, logaritmo negativo de la probabilidad]
      errores:
        - error: usaste la salida de otra tarea
          frases:
            - activación/salida/unidades sigmoide/relu/identidad/tanh
            - mse
            - entropía_cruzada binaria
            - una sola unidad
          explicacion: >-
            Con clases excluyentes, softmax reparte una probabilidad total de 1 y se entrena con entropía cruzada.
      tambien_vale:
        - probabilidades suman 1
        - categórica/categorical/multiclase
        - clases excluyentes
        - unidades de salida
        - one_hot
        - máxima verosimilitud
        - relu en las capas ocultas
    pista: Las probabilidades de una misma foto tienen que sumar 1.
    explicacion: >-
      Softmax exponencia los cinco puntajes y los divide por su suma, de modo que subir una especie baja a las otras. La
      entropía cruzada cobra −ln de la probabilidad dada a la especie correcta. Cinco sigmoides servirían si una foto
      pudiera tener varias especies a la vez.

  - id: redes-temperatura
    tipo: abierta
    conceptos: [salida-y-perdida]
    maqueta: forward
    enunciado: >-
      Una red tiene que predecir la temperatura de mañana, en grados, que puede ser bajo cero. ¿Qué activación lleva su
      unidad de salida y con qué pérdida la entrenás?
    respuesta: Activación identidad y error cuadrático medio.
    rubrica:
      ideas:
        - idea: Salida identidad, sin activación
          frases: [identidad, activación/salida/unidad lineal, sin activación, ninguna activación, lineal]
        - idea: Una pérdida de regresión, como el error cuadrático
          frases: [mse, rmse/mae/huber, cuadrados mínimos, error absoluto, diferencia al cuadrado, pérdida l2]
      errores:
        - error: pusiste una salida que limita el rango
          frases: [activación/salida relu/sigmoide/softmax/tanh]
          explicacion: ReLU no da negativos y la sigmoide no sale de 0 a 1; acá hace falta cualquier número real.
        - error: usaste una pérdida de clasificación
          frases: [entropía_cruzada, hinge, accuracy]
          explicacion: "La respuesta es un número: se mide cuánto se aleja la predicción."
      tambien_vale:
        - es regresión
        - cualquier valor real
        - relu no da negativos
        - relu en las capas ocultas
        - puede ser negativa
        - una unidad
        - medio
        - no acotada
    pista: Descartá las activaciones que no puedan devolver −3 o 35.
    explicacion: >-
      En regresión la salida deja pasar la suma ponderada tal cual, para cubrir cualquier valor. El error cuadrático es
      su pareja habitual y hace que la red estime la media de la respuesta. Las no linealidades siguen haciendo falta,
      pero en las capas ocultas.

  - id: redes-brecha-grande
    tipo: abierta
    conceptos: [regularizar-redes, parada-temprana]
    maqueta: complejidad
    enunciado: >-
      Tu red da accuracy 0,99 en entrenamiento y 0,78 en validación. Sin tocar los datos ni la arquitectura, ¿qué le
      agregás a la pérdida y cómo decidís cuántas épocas entrenar?
    respuesta: Le agrego una penalización L2 sobre los pesos y uso parada temprana, mirando la validación.
    rubrica:
      ideas:
        - idea: Una penalización sobre los pesos (L2)
          frases:
            - l2/l1
            - penaliza los pesos
            - término de regularización
            - agrego regularización
            - pesos al cuadrado
            - norma de los pesos
            - subir alpha
        - idea: Parada temprana con validación
          frases:
            - parada_temprana
            - corto/freno/paro cuando validación empeora/sube
            - corto/freno/paro cuando validación deja de mejorar/bajar
            - época con mejor validación
            - mínimo error de validación
            - épocas con validación
            - hasta que validación deja de mejorar/bajar
            - miro la validación
      errores:
        - error: decidiste las épocas con el conjunto equivocado
          frases:
            - mirando/según la prueba
            - parada_temprana con prueba
            - parada_temprana con entrenamiento
            - corto/freno cuando prueba empeora/sube
            - mirando el entrenamiento
          explicacion: "Las épocas se deciden con validación: el entrenamiento sigue mejorando y la prueba se reserva."
        - error: trataste un sobreajuste como subajuste
          frases: [entrenar más épocas, menos ... regularización, bajo ... l2, subajuste]
          explicacion: "Con 0,99 contra 0,78 sobra ajuste: hay que frenar a la red."
      tambien_vale:
        - sobreajuste
        - dropout
        - sobre los pesos
        - achica los pesos
        - baja la varianza
        - mirando la validación
        - pérdida de validación
        - paciencia
        - menos épocas
        - sumo un castigo a los pesos grandes
    pista: Primero poné nombre a esa diferencia entre los dos accuracy.
    explicacion: >-
      La brecha indica sobreajuste. L2, también llamada weight decay, encarece los pesos grandes, y la parada temprana
      conserva la época con mejor validación. Dropout es el tercer freno habitual, y los tres se pueden combinar.

  - id: redes-dos-errores-altos
    tipo: abierta
    conceptos: [subajuste, regularizar-redes]
    maqueta: complejidad
    enunciado: >-
      Una red con 2 unidades ocultas y una penalización L2 muy fuerte converge con accuracy 0,62 en entrenamiento y 0,61
      en validación. Otro modelo logra 0,90. ¿Qué le pasa y hacia dónde movés esos dos hiperparámetros?
    respuesta: Subajusta. Pongo más unidades y bajo la penalización L2.
    rubrica:
      ideas:
        - idea: "Subajusta: tiene mucho sesgo"
          frases: [subajuste, sesgo alto, red/modelo demasiado simple, le falta capacidad, poca capacidad]
        - idea: Más unidades ocultas
          frases: [más unidades, red más grande/ancha, agrando la capa, subo la capacidad]
        - idea: Menos penalización L2
          frases:
            - bajo l2
            - bajo la penalización/regularización
            - bajo alpha/lambda/λ
            - aflojo/relajo/saco l2/penalización/regularización
            - l2/penalización más débil/suave
      errores:
        - error: confundiste subajuste con sobreajuste
          frases: [sobreajuste, varianza alta, menos unidades, subo l2/regularización/alpha]
          explicacion: "Con los dos accuracy bajos y parejos no hay nada memorizado: falta flexibilidad."
      tambien_vale:
        - subajusta por mucha regularización/l2
        - tiene demasiada regularización/l2 y subajusta
        - mal en entrenamiento y validación
        - no hay brecha
        - elegir con validación
        - unidades ocultas
        - errores altos/parecidos
        - penalización l2
        - no aprende
    pista: ¿Le va bien al menos con los datos que vio?
    explicacion: >-
      Que entrenamiento y validación coincidan no es buena noticia si los dos son malos. Las unidades ocultas fijan la
      capacidad y L2 decide cuánta se deja usar. Aflojá las dos de a poco y vigilá con validación que no se abra una
      brecha.

  - id: redes-perdida-a-los-saltos
    tipo: abierta
    conceptos: [tasa-de-aprendizaje]
    maqueta: descenso
    enunciado: >-
      Con los atributos ya estandarizados, la pérdida de entrenamiento de una red salta para arriba y para abajo, cada
      vez más, hasta dar infinito. ¿Qué hiperparámetro cambiás, hacia dónde, y por qué pasaba eso?
    respuesta: Bajo la tasa de aprendizaje. Los pasos eran tan largos que se pasaban del mínimo.
    rubrica:
      ideas:
        - idea: Bajar la tasa de aprendizaje
          frases:
            - bajo la tasa_de_aprendizaje
            - bajo la tasa
            - tasa_de_aprendizaje y bajarla/achicarla/reducirla
            - tasa_de_aprendizaje más chica
            - divido la tasa_de_aprendizaje
        - idea: Los pasos eran demasiado largos y se pasaban del mínimo
          frases:
            - pasos largos/grandes
            - se pasa del mínimo/valle
            - salta/saltea/sobrepasa el mínimo/valle
            - rebota
            - overshoot/overshooting
            - se pasa de largo
            - actualizaciones grandes
            - descenso diverge
      errores:
        - error: erraste el ajuste
          frases:
            - subo/aumento la tasa_de_aprendizaje para converger
            - más épocas
            - más unidades/capas
            - pasos cortos eran el problema
          explicacion: Con más épocas, más unidades o pasos más largos, la pérdida sigue divergiendo.
        - error: confundiste divergencia con sobreajuste
          frases: [sobreajuste, mínimo local]
          explicacion: Al sobreajustar, la pérdida de entrenamiento baja. Acá lo que falla es el descenso.
      tambien_vale:
        - diverge
        - oscila
        - no converge
        - tasa_de_aprendizaje era muy alta
        - estaba muy alta
        - gradiente explota
        - cada vez más lejos
        - del otro lado
        - de un lado al otro del valle
    pista: El gradiente dice hacia dónde ir. ¿Qué decide cuánto se avanza?
    explicacion: >-
      El gradiente solo describe la pendiente cerca del punto actual. Un paso excesivo cruza el valle y cae más arriba
      en la otra ladera, donde el paso siguiente es todavía mayor. Probá dividir η por 10; si queda demasiado chica, la
      pérdida baja muy despacio.

  - id: redes-origen-de-la-perdida
    tipo: abierta
    conceptos: [entropia-cruzada]
    enunciado: >-
      Una red con salida sigmoide se entrena minimizando la entropía cruzada binaria. En términos estadísticos, ¿qué se
      está maximizando?
    respuesta: "La verosimilitud: la probabilidad que la red les da a las etiquetas observadas."
    rubrica:
      ideas:
        - idea: La verosimilitud de las etiquetas observadas
          frases:
            - verosimilitud/likelihood/mle
            - probabilidad de las etiquetas
            - probabilidad de los datos observados
            - probabilidad de la clase correcta/verdadera/real
      errores:
        - error: confundiste la verosimilitud con otro objetivo
          frases: [minimiza la verosimilitud, maximiza el accuracy, el margen, la varianza, cantidad de aciertos]
          explicacion: La entropía cruzada mira qué probabilidad recibió la clase correcta, no solo si se acertó.
        - error: confundiste el modelo de las etiquetas
          frases: [verosimilitud gaussiana/normal]
          explicacion: Una etiqueta binaria es Bernoulli; de la verosimilitud gaussiana sale el error cuadrático.
      tambien_vale:
        - máxima
        - bernoulli
        - logaritmo
        - etiquetas observadas
        - datos de entrenamiento
        - como en la regresión logística
        - producto de probabilidades
        - minimizar la entropía_cruzada
        - entropía_cruzada es la verosimilitud negativa
    pista: Sacale a la pérdida el signo menos y deshacé el logaritmo. ¿Qué producto queda?
    explicacion: >-
      Si la salida es la probabilidad de la clase 1, la de toda la muestra es un producto con un factor ŷ o 1 − ŷ por
      fila. Su logaritmo cambiado de signo es la entropía cruzada. Es el mismo criterio de la regresión logística, y
      explica por qué esa salida y esa pérdida van juntas.
