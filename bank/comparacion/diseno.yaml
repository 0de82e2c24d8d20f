tema: comparacion
preguntas:
  - id: comparacion-cinco-familias
    tipo: abierta
    conceptos: [preparar-cada-familia, profundidad, mtry, tasa-y-etapas, gamma]
    etiquetas: [diseno, oficial]
    fuente: Práctica oficial, ejercicio 7 (reconstruido)
    enunciado: >-
      Una empresa quiere anticipar qué clientes se van a atrasar en un pago; se atrasa el 12 %. La tabla tiene atributos
      numéricos en unidades muy distintas, atributos categóricos y valores faltantes. Vas a comparar cinco familias de
      modelos: para cada una, indicá cómo preparás los datos y dos hiperparámetros que ajustarías, con lo que controlan.
    partes:
      - nombre: arbol
        consigna: "Árbol de decisión: preparación, dos hiperparámetros y qué controlan."
        respuesta: >-
          Imputar y codificar las categóricas, sin escalar. max_depth limita el tamaño del árbol y min_samples_leaf
          evita hojas con pocos datos.
        rubrica:
          ideas:
            - idea: Codificar las categóricas y resolver los faltantes
              frases:
                - imputar y codificar/one_hot/ordinal
                - imputo y codifico/one_hot/ordinal
                - codificar/one_hot y acepta/maneja/completa/trata faltantes
                - imputar y categóricas a números
            - idea: Dos hiperparámetros (profundidad, mínimo por hoja o por corte, α de poda, cantidad de hojas)
              frases:
                - profundidad y min samples leaf
                - profundidad y tamaño mínimo de hoja
                - profundidad y ccp/alpha/alfa/α/poda
                - profundidad y min samples split
                - profundidad y min impurity
                - profundidad y max leaf nodes
                - min samples leaf y ccp/alpha/alfa/α/poda
                - tamaño mínimo de hoja y ccp/alpha/alfa/α/poda
                - min samples leaf y min samples split
                - min samples leaf y min impurity
                - tamaño mínimo de hoja y min samples split
                - tamaño mínimo de hoja y min impurity
                - min samples leaf y max leaf nodes
                - tamaño mínimo de hoja y max leaf nodes
                - ccp/alpha/alfa/α/poda y min samples split
                - ccp/alpha/alfa/α/poda y min impurity
                - ccp/alpha/alfa/α/poda y max leaf nodes
                - min samples split y max leaf nodes
                - min impurity y max leaf nodes
            - idea: Controlan el tamaño del árbol, y con él el sobreajuste
              frases:
                - tamaño del árbol
                - complejidad
                - sobreajuste
                - regulariza
                - evita el sobreajuste
                - baja el sobreajuste
                - cuánto crece el árbol
                - sesgo y varianza
                - árbol más chico/simple
                - cantidad de niveles
                - profundidad controla el tamaño
          errores:
            - error: creíste que el árbol necesita escalado
              frases:
                - hay que estandarizar porque usa distancias
                - árbol necesita estandarizar
                - estandarizar es obligatorio
                - estandarizar sí o sí
              explicacion: "Un corte solo depende del orden de los valores: escalar no cambia el árbol."
            - error: nombraste un hiperparámetro de otra familia
              frases: [learning_rate, gamma, kernel, épocas, n_estimators]
              explicacion: "Un árbol solo se regula por su tamaño: profundidad, datos por hoja o poda."
          tambien_vale:
            - sin escalar
            - no necesita estandarizar
            - codificar las categóricas
            - imputar faltantes
            - mediana/moda/media
            - pipeline
            - solo mira el orden
            - evita hojas con pocos datos
            - mínimo de datos por hoja
            - class_weight
            - limita
            - controla
            - numéricas
            - relleno faltantes
      - nombre: bosque
        consigna: "Random forest: preparación, dos hiperparámetros y qué controlan."
        respuesta: >-
          Imputar y codificar, sin escalar. max_features controla la correlación entre árboles y n_estimators estabiliza
          el promedio.
        rubrica:
          ideas:
            - idea: "La misma preparación que el árbol: codificar y resolver los faltantes"
              frases:
                - imputar y codificar/one_hot/ordinal
                - imputo y codifico/one_hot/ordinal
                - igual/ídem al árbol
                - misma/igual preparación
                - ídem
                - codificar/one_hot y acepta/maneja/completa/trata faltantes
            - idea: Dos hiperparámetros (mtry, cantidad de árboles, mínimo por hoja, profundidad)
              frases:
                - mtry y n_estimators/b
                - mtry y cantidad de árboles
                - atributos por corte y n_estimators/b
                - atributos por corte y cantidad de árboles
                - mtry y min samples leaf
                - atributos por corte y min samples leaf
                - mtry y profundidad
                - atributos por corte y profundidad
                - n_estimators/b y min samples leaf
                - cantidad de árboles y min samples leaf
                - n_estimators/b y profundidad
                - cantidad de árboles y profundidad
                - min samples leaf y profundidad
            - idea: Qué controla cada uno (correlación, varianza del promedio, tamaño de los árboles)
              frases:
                - mtry correlación/decorrelaciona/diversidad/parecidos/compiten/atributos y n_estimators/b varianza/estabiliza/promedio/cantidad
                - mtry correlación/decorrelaciona/diversidad/parecidos/compiten/atributos y cantidad de árboles varianza/estabiliza/promedio
                - mtry correlación/decorrelaciona/diversidad/parecidos/compiten/atributos y profundidad/leaf tamaño/complejidad/sobreajuste
                - n_estimators/b varianza/estabiliza/promedio/cantidad y profundidad/leaf tamaño/complejidad/sobreajuste
                - cantidad de árboles varianza/estabiliza/promedio y profundidad/leaf tamaño/complejidad/sobreajuste
          errores:
            - error: creíste que más árboles sobreajustan
              frases: [más árboles ... sobreajusta, n_estimators baja el sesgo, n_estimators sube la varianza]
              explicacion: Sumar árboles solo acerca la varianza a su piso; el costo es de cómputo.
            - error: nombraste un hiperparámetro de otra familia
              frases: [learning_rate, gamma, kernel, épocas]
              explicacion: >-
                En un bosque los árboles se promedian con igual peso: se ajustan mtry, la cantidad y el tamaño de los
                árboles.
            - error: cruzaste lo que controla cada hiperparámetro
              frases: [n_estimators controla la correlación, mtry es/controla la cantidad de árboles]
              explicacion: mtry decide cuánto se parecen los árboles; n_estimators, cuántos se promedian.
            - error: creíste que el bosque necesita escalado
              frases: [bosque necesita estandarizar, estandarizar es obligatorio]
              explicacion: Sus árboles solo usan el orden de los valores.
          tambien_vale:
            - sin escalar
            - no necesita estandarizar
            - codificar las categóricas
            - imputar faltantes
            - pipeline
            - correlación entre árboles
            - baja la varianza
            - atributos al azar en cada corte
            - más árboles no sobreajusta
            - suficientemente grande
            - oob
            - controla
            - class_weight
      - nombre: boosting
        consigna: "Gradient boosting: preparación, dos hiperparámetros y qué controlan."
        respuesta: >-
          Imputar y codificar, sin escalar. learning_rate controla cuánto aporta cada árbol y max_depth, el orden de las
          interacciones.
        rubrica:
          ideas:
            - idea: "La misma preparación que el árbol: codificar y resolver los faltantes"
              frases:
                - imputar y codificar/one_hot/ordinal
                - imputo y codifico/one_hot/ordinal
                - igual/ídem al árbol/bosque
                - misma/igual preparación
                - ídem
                - codificar/one_hot y acepta/maneja/completa/trata faltantes
            - idea: Dos hiperparámetros (tasa de aprendizaje, cantidad de etapas, tamaño de los árboles, submuestreo)
              frases:
                - learning_rate y n_estimators/b/parada_temprana
                - learning_rate y cantidad de árboles
                - learning_rate y profundidad
                - learning_rate y min samples leaf
                - learning_rate y num leaves
                - learning_rate y subsample/submuestreo
                - n_estimators/b/parada_temprana y profundidad
                - n_estimators/b/parada_temprana y min samples leaf
                - n_estimators/b/parada_temprana y num leaves
                - cantidad de árboles y profundidad
                - cantidad de árboles y min samples leaf
                - cantidad de árboles y num leaves
                - n_estimators/b/parada_temprana y subsample/submuestreo
                - cantidad de árboles y subsample/submuestreo
                - profundidad y subsample/submuestreo
                - min samples leaf y subsample/submuestreo
                - num leaves y subsample/submuestreo
            - idea: Qué controla cada uno (aporte de cada árbol, cuándo parar, interacciones)
              frases:
                - learning_rate ... aporta/aporte/paso/tamaño/avanza/contribuye/contribución/corrige/peso y n_estimators/b parar/sobreajuste/cantidad
                - learning_rate ... aporta/aporte/paso/tamaño/avanza/contribuye/contribución/corrige/peso y cantidad de árboles parar/sobreajuste
                - learning_rate ... aporta/aporte/paso/tamaño/avanza/contribuye/contribución/corrige/peso y profundidad/leaf ... interacciones/complejidad/tamaño
                - learning_rate ... aporta/aporte/paso/tamaño/avanza/contribuye/contribución/corrige/peso y subsample/submuestreo fracción/azar
                - n_estimators/b parar/sobreajuste/cantidad y profundidad/leaf ... interacciones/complejidad/tamaño
                - cantidad de árboles parar/sobreajuste y profundidad/leaf ... interacciones/complejidad/tamaño
                - n_estimators/b parar/sobreajuste/cantidad y subsample/submuestreo fracción/azar
                - cantidad de árboles parar/sobreajuste y subsample/submuestreo fracción/azar
                - profundidad/leaf ... interacciones/complejidad/tamaño y subsample/submuestreo fracción/azar
          errores:
            - error: confundiste boosting con bagging
              frases: [árboles en paralelo, cuantos más mejor, más árboles nunca sobreajusta, bootstrap]
              explicacion: En boosting cada árbol corrige a los anteriores, y demasiadas etapas sobreajustan.
            - error: cruzaste lo que controla cada hiperparámetro
              frases: [learning_rate controla las interacciones, profundidad controla el paso]
              explicacion: >-
                La tasa de aprendizaje achica el aporte de cada árbol; la profundidad fija cuántos atributos
                interactúan.
            - error: creíste que boosting necesita escalado
              frases: [boosting necesita estandarizar, estandarizar es obligatorio]
              explicacion: Sus árboles solo usan el orden de los valores.
          tambien_vale:
            - sin escalar
            - no necesita estandarizar
            - codificar las categóricas
            - imputar faltantes
            - pipeline
            - xgboost acepta faltantes
            - se ajustan juntos
            - cada árbol/etapa
            - orden de las interacciones
            - parada_temprana con validación
            - tamaño del paso
            - controla
      - nombre: svm
        consigna: "SVM con kernel RBF: preparación, dos hiperparámetros y qué controlan."
        respuesta: >-
          Imputar, one-hot y estandarizar. C penaliza las violaciones del margen y gamma fija el alcance de cada
          observación.
        rubrica:
          ideas:
            - idea: Imputar, codificar y estandarizar
              frases:
                - imputar y one_hot/codificar y estandarizar
                - imputo y one_hot/codifico y escalo
                - igual/ídem y estandarizar
                - completar faltantes y one_hot/codificar y estandarizar
            - idea: "C: cuánto se penalizan las violaciones del margen"
              frases:
                - c penaliza/tolera violaciones/errores
                - c margen
                - c regularización
                - c precio/costo violaciones/errores
                - c penalización
                - c violaciones
            - idea: "γ: hasta dónde influye cada observación"
              frases:
                - gamma alcance/influencia/radio
                - gamma ancho del kernel/campana/gaussiana
                - gamma suavidad/suave/curvatura/local
                - gamma complejidad/forma de la frontera
                - gamma influye cada punto
          errores:
            - error: cruzaste C con γ
              frases:
                - c controla/fija/es el alcance
                - c ancho del kernel
                - gamma penaliza violaciones/errores
                - c radio/influencia
              explicacion: C es el precio de violar el margen; γ decide hasta dónde llega la influencia de cada punto.
            - error: no escalaste para un modelo de distancias
              frases: [sin escalar, no necesita estandarizar]
              explicacion: "El kernel RBF mide distancias: sin escalar domina el atributo de números más grandes."
            - error: invertiste el efecto de C o de γ
              frases:
                - c grande ... margen ancho
                - c grande ... más regularización
                - gamma grande ... frontera suave
                - gamma grande ... más alcance
              explicacion: "Subir C o γ hace al modelo más flexible: margen más angosto y alcance más corto."
          tambien_vale:
            - usa distancias
            - codificar las categóricas
            - imputar faltantes
            - estandarizar las numéricas
            - pipeline
            - se ajustan juntos
            - grilla
            - cada observación
            - inverso de la regularización
            - violaciones del margen
            - controla
            - class_weight
      - nombre: red
        consigna: "Red con una capa oculta: preparación, dos hiperparámetros y qué controlan."
        respuesta: >-
          Imputar, one-hot y estandarizar. Las unidades ocultas fijan la capacidad y alpha (L2) controla el sobreajuste.
        rubrica:
          ideas:
            - idea: Imputar, codificar y estandarizar
              frases:
                - imputar y one_hot/codificar y estandarizar
                - imputo y one_hot/codifico y escalo
                - igual/ídem/como svm
                - igual/ídem y estandarizar
                - completar faltantes y one_hot/codificar y estandarizar
            - idea: Dos hiperparámetros (unidades ocultas, L2, dropout, tasa de aprendizaje, épocas)
              frases:
                - neuronas/hidden y alpha/alfa/l2/lambda
                - tamaño de la capa y alpha/alfa/l2/lambda
                - neuronas/hidden y dropout
                - tamaño de la capa y dropout
                - neuronas/hidden y learning_rate
                - tamaño de la capa y learning_rate
                - neuronas/hidden y épocas/parada_temprana
                - tamaño de la capa y épocas/parada_temprana
                - neuronas/hidden y batch/lote
                - tamaño de la capa y batch/lote
                - alpha/alfa/l2/lambda y dropout
                - alpha/alfa/l2/lambda y learning_rate
                - alpha/alfa/l2/lambda y épocas/parada_temprana
                - alpha/alfa/l2/lambda y batch/lote
                - dropout y learning_rate
                - dropout y épocas/parada_temprana
                - dropout y batch/lote
                - learning_rate y épocas/parada_temprana
                - learning_rate y batch/lote
                - épocas/parada_temprana y batch/lote
            - idea: Qué controla cada uno (capacidad, regularización, largo del paso, duración)
              frases:
                - neuronas/hidden/capa capacidad y alpha/alfa/l2/lambda regularización/sobreajuste/penaliza
                - neuronas/hidden/capa capacidad y dropout regularización/sobreajuste/apaga
                - neuronas/hidden/capa capacidad y learning_rate paso/tamaño/velocidad/convergencia
                - neuronas/hidden/capa capacidad y épocas/parada_temprana parar/pasadas/duración/sobreajuste/regularización
                - neuronas/hidden/capa capacidad y batch/lote ruido/gradiente
                - alpha/alfa/l2/lambda regularización/sobreajuste/penaliza y dropout regularización/sobreajuste/apaga
                - alpha/alfa/l2/lambda regularización/sobreajuste/penaliza y learning_rate paso/tamaño/velocidad/convergencia
                - alpha/alfa/l2/lambda regularización/sobreajuste/penaliza y épocas/parada_temprana parar/pasadas/duración/sobreajuste/regularización
                - alpha/alfa/l2/lambda regularización/sobreajuste/penaliza y batch/lote ruido/gradiente
                - dropout regularización/sobreajuste/apaga y learning_rate paso/tamaño/velocidad/convergencia
                - dropout regularización/sobreajuste/apaga y épocas/parada_temprana parar/pasadas/duración/sobreajuste/regularización
                - dropout regularización/sobreajuste/apaga y batch/lote ruido/gradiente
                - learning_rate paso/tamaño/velocidad/convergencia y épocas/parada_temprana parar/pasadas/duración/sobreajuste/regularización
                - learning_rate paso/tamaño/velocidad/convergencia y batch/lote ruido/gradiente
                - épocas/parada_temprana parar/pasadas/duración/sobreajuste/regularización y batch/lote ruido/gradiente
                - neuronas/hidden/capa capacidad y alpha/alfa/l2/lambda complejidad
          errores:
            - error: cruzaste lo que controla cada hiperparámetro
              frases: [neuronas controlan la regularización, learning_rate controla la capacidad, neuronas regularizan]
              explicacion: Las unidades dan capacidad, L2 y dropout regularizan y la tasa fija el largo del paso.
            - error: no escalaste las entradas de la red
              frases: [sin escalar, no necesita estandarizar, igual al árbol sin estandarizar]
              explicacion: Con escalas dispares el descenso por gradiente avanza mal y las activaciones se saturan.
            - error: confundiste parámetros con hiperparámetros
              frases: [hiperparámetros son los pesos, ajusto pesos y bias, gamma, kernel]
              explicacion: >-
                Los pesos se aprenden al entrenar; vos elegís el tamaño de la red, la regularización y cómo se entrena.
          tambien_vale:
            - codificar las categóricas
            - imputar faltantes
            - estandarizar las numéricas
            - pipeline
            - unidades ocultas
            - capa oculta
            - penaliza pesos grandes
            - evita el sobreajuste
            - tamaño del paso
            - descenso por gradiente
            - controla
      - nombre: evaluacion
        consigna: ¿Con qué métrica comparás las cinco familias y cómo armás las particiones?
        respuesta: Con F1 o PR-AUC, en validación cruzada estratificada, con los mismos folds para todas.
        rubrica:
          ideas:
            - idea: Una métrica que mire la clase positiva
              frases: [f1, pr_auc, auc, accuracy balanceado, balanced accuracy, recall]
            - idea: Particiones estratificadas
              frases:
                - estratificada
                - stratifiedkfold
                - stratified kfold
                - misma proporción de positivos/clases
                - mantener la proporción
                - 12 en cada fold
          errores:
            - error: usaste accuracy con clases desbalanceadas
              frases: [comparo/uso/mido con accuracy, métrica es accuracy]
              explicacion: Responder siempre «no» ya acierta el 88 %.
            - error: elegiste con el conjunto de prueba
              frases: [elijo/comparo ... con prueba, mejor en prueba]
              explicacion: Las familias se comparan con validación; la prueba se usa una vez, con la elegida.
          tambien_vale:
            - validación_cruzada
            - mismos folds para todas
            - mismos folds
            - prueba al final
            - prueba una sola vez
            - reservo la prueba
            - no accuracy
            - accuracy engaña
            - desbalance
            - 88
            - pipeline
            - media y desvío
            - entrenamiento y prueba
            - 5 folds
            - precisión
            - separo un test
    pista: >-
      Separá las familias que solo comparan un atributo con un umbral de las que miden distancias o usan gradientes.
    explicacion: >-
      Los tres modelos de árboles comparten la preparación y no necesitan escalado; varias implementaciones incluso
      aceptan faltantes. La SVM y la red sí lo necesitan. Todo lo que se ajusta con datos va en el pipeline de cada
      familia, y vale cualquier par de hiperparámetros sensatos si decís qué controlan.

  - id: comparacion-compras-con-tarjeta
    tipo: abierta
    conceptos: [particion-temporal, atributos-del-futuro, desbalance]
    etiquetas: [diseno]
    maqueta: umbral
    enunciado: >-
      Un banco quiere frenar compras fraudulentas en el momento en que se hacen. Tiene dos años de operaciones con
      fecha, monto, rubro, país y una columna que indica si el cliente hizo un reclamo por esa compra. El 0,5 % es
      fraude, y las maniobras cambian de un mes a otro.
    partes:
      - nombre: atributos
        consigna: ¿Qué columna no podés usar como atributo y por qué?
        respuesta: La del reclamo, porque ese dato llega después de la compra.
        rubrica:
          ideas:
            - idea: La del reclamo
              frases: [reclamo, reclamó, queja, denuncia, contracargo]
            - idea: No existe en el momento de predecir
              frases:
                - después de la compra/operación/fraude
                - información del futuro
                - fuga
                - no existe/disponible al predecir
                - no se sabe/conoce en el momento
                - todavía no existe/sabe/pasó
                - se sabe/conoce/llega después
                - consecuencia del fraude
                - no la tenés cuando se hace la compra
                - no está al momento de la compra
          errores:
            - error: descartaste una columna que sí está disponible
              frases: [saco el monto/rubro/país, fecha es futuro/fuga, país/rubro porque es categórica]
              explicacion: Monto, rubro y país se conocen al autorizar la compra; el reclamo llega días después.
          tambien_vale:
            - cliente
            - columna
            - delata la etiqueta
            - en producción
            - estimación optimista
            - momento de la compra
      - nombre: particion
        consigna: ¿Cómo separás entrenamiento y validación, y por qué?
        respuesta: >-
          Por fecha: entreno con el pasado y valido con lo más reciente. Al azar, el modelo vería maniobras del futuro y
          el resultado sería optimista.
        rubrica:
          ideas:
            - idea: "Por fecha: se entrena con el pasado y se valida con lo posterior"
              frases:
                - por fecha/tiempo
                - temporal/cronológica/cronológicamente
                - timeseriessplit
                - entreno con el pasado
                - valido con últimos meses
                - valido con lo reciente
                - primeros meses para entrenamiento y últimos para validar
            - idea: Así se va a usar; al azar vería el futuro
              frases:
                - optimista
                - fuga
                - evita la fuga
                - vería maniobras/datos del futuro
                - imita/simula/parece producción/uso/real
                - no ver/mezclar el futuro
                - predecir el futuro
                - fraude/maniobras cambia con el tiempo
                - fraude/maniobras cambia
                - así se usa en la realidad/producción
          errores:
            - error: mezclaste pasado y futuro
              frases:
                - parto/separo/divido al azar
                - entreno con lo reciente y valido con lo viejo
                - kfold con shuffle
                - valido con el pasado
              explicacion: "En producción solo vas a tener el pasado: la validación tiene que respetar ese orden."
          tambien_vale: [al azar vería, no al azar, valido con el futuro, entreno con primeros meses, resultado]
      - nombre: metrica
        consigna: ¿Qué métrica usás, y qué tiene de malo el accuracy acá?
        respuesta: PR-AUC o F1. Decir siempre «no es fraude» ya da 99,5 % de accuracy.
        rubrica:
          ideas:
            - idea: Una métrica que mire los fraudes
              frases: [f1, pr_auc, auc, recall, costo esperado, accuracy balanceado]
            - idea: Sin detectar nada ya se acierta el 99,5 %
              frases:
                - 99.5/99/0.995
                - siempre no fraude
                - siempre legítima/negativo
                - predecir la mayoritaria
                - mayoritaria domina
                - alto sin detectar
                - desbalance y accuracy engaña
                - siempre no da 99.5/99
                - alto sin detectar fraudes
                - altísimo sin detectar
          errores:
            - error: usaste una métrica de regresión
              frases: [mse, r2]
              explicacion: "Es una clasificación: importan los fraudes detectados y las falsas alarmas."
          tambien_vale: [precisión, desbalance, pocos fraudes, no detecta nada, accuracy alto, clases]
      - nombre: umbral
        consigna: >-
          Al modelo elegido se le escapan demasiados fraudes. Sin reentrenarlo, ¿qué cambiás y qué perdés con eso?
        respuesta: Bajo el umbral de decisión, a costa de más falsas alarmas.
        rubrica:
          ideas:
            - idea: Bajar el umbral
              frases: [bajo el umbral, umbral a 0.3/0.2/0.1/0.4, marcar con menos probabilidad, umbral más permisivo]
            - idea: Suben las falsas alarmas y suele caer la precisión
              frases:
                - más falsas alarmas
                - más falsos positivos
                - más fp
                - baja/pierdo la precisión
                - más compras legítimas frenadas/bloqueadas/rechazadas
                - bloqueo compras legítimas/buenas
          errores:
            - error: moviste el umbral al revés
              frases: [subo el umbral, pierdo recall, baja el recall]
              explicacion: >-
                Con un umbral más bajo se marcan más compras: se escapan menos fraudes y hay más falsas alarmas.
          tambien_vale:
            - sube el recall
            - se elige con validación
            - decisión
            - a costa
            - detecto más fraudes
            - menos falsos negativos
    pista: "Ubicate en el instante de autorizar una compra: ¿qué sabés y qué todavía no?"
    explicacion: >-
      Una evaluación sirve si reproduce el uso: mismas columnas disponibles y mismo orden en el tiempo. Con una clase
      tan rara, la métrica tiene que mirar los positivos. El umbral es una decisión más, y se toma con validación según
      lo que cueste cada tipo de error.

  - id: comparacion-internaciones
    tipo: abierta
    conceptos: [particion-por-grupos, sobreajuste, subajuste, profundidad, cantidad-de-etapas]
    etiquetas: [diseno]
    maqueta: kfold
    enunciado: >-
      Un hospital quiere predecir cuántos días va a durar una internación. Tiene 6000 internaciones de 1500 pacientes,
      con análisis en unidades distintas, y va a usar el modelo con pacientes que nunca atendió. Probaste cuatro
      familias; los errores están en días.
    partes:
      - nombre: particion
        consigna: ¿Cómo armás los folds y por qué?
        respuesta: >-
          Por paciente, con GroupKFold. Si un paciente queda en entrenamiento y en validación, el resultado sale
          optimista.
        rubrica:
          ideas:
            - idea: Todas las filas de un paciente van al mismo fold
              frases:
                - por paciente/persona
                - groupkfold
                - por grupos
                - paciente en un solo fold
                - paciente en el mismo fold
            - idea: Si no, el modelo reconoce al paciente y la estimación sale optimista
              frases:
                - optimista
                - fuga
                - evita la fuga
                - reconoce/memoriza al paciente
                - si no memoriza/reconoce al paciente
                - no esté en entrenamiento y validación
                - simula/imita/mide pacientes nuevos
                - filas no son independientes
                - internaciones se parecen
          errores:
            - error: repartiste las filas al azar
              frases: [folds al azar por fila, reparto las internaciones al azar, estratifico por días]
              explicacion: >-
                Las internaciones de una persona se parecen: repartidas, la validación mide pacientes ya vistos.
          tambien_vale:
            - paciente en entrenamiento y en validación
            - mismo paciente
            - varias internaciones
            - resultado
            - pacientes nuevos
      - nombre: arbol
        consigna: >-
          El árbol erra 0,1 en entrenamiento y 4,0 en validación. ¿Qué le pasa y qué hiperparámetro movés, hacia dónde?
        respuesta: Sobreajusta. Bajo max_depth.
        rubrica:
          ideas:
            - idea: Sobreajusta
              frases: [sobreajusta, varianza alta, no generaliza, aprendió el ruido]
            - idea: Achicar el árbol
              frases:
                - bajo/limito la profundidad
                - subo min samples leaf/split
                - subo ccp/alpha/alfa/α
                - podar
                - hojas más grandes
                - menos hojas
                - más datos por hoja
          errores:
            - error: confundiste sobreajuste con subajuste
              frases: [subajusta, sesgo alto, subo la profundidad, bajo ccp/alpha/alfa, bajo ... min samples leaf/split]
              explicacion: Un error casi nulo en entrenamiento y alto en validación pide un árbol más chico.
          tambien_vale: [árbol más simple/chico, con validación_cruzada, brecha grande, regularizar]
      - nombre: boosting
        consigna: >-
          Gradient boosting, con 20 stumps y tasa 0,01, erra 4,4 en entrenamiento y 4,5 en validación. ¿Qué le pasa y
          qué hiperparámetro movés, hacia dónde?
        respuesta: Subajusta. Subo la cantidad de etapas.
        rubrica:
          ideas:
            - idea: Subajusta
              frases: [subajusta, sesgo alto, demasiado simple, le falta capacidad, casi no aprendió]
            - idea: Darle más capacidad
              frases:
                - más etapas/árboles/stumps
                - subo la tasa/learning_rate
                - subo la profundidad
                - árboles más grandes
                - subo b
          errores:
            - error: confundiste subajuste con sobreajuste
              frases: [sobreajusta, varianza alta, bajo la tasa/learning_rate, menos etapas]
              explicacion: >-
                Los dos errores son altos y parecidos: veinte pasos tan cortos casi no se alejan de la media.
          tambien_vale: [errores altos y parecidos, parada_temprana, con validación, cantidad, se queda corto]
      - nombre: svm
        consigna: >-
          La SVM con kernel RBF, sobre los datos crudos, reacciona solo a las plaquetas, que se miden en cientos de
          miles. ¿Por qué pasa y cómo lo arreglás?
        respuesta: El kernel usa distancias y las plaquetas las dominan. Estandarizo dentro del pipeline.
        rubrica:
          ideas:
            - idea: El atributo de números grandes domina las distancias
              frases:
                - usa/mide/calcula/depende distancias
                - domina la distancia
                - escala/números grandes domina
                - sensible a la escala
                - plaquetas dominan
                - basa en distancias
            - idea: Estandarizar
              frases: [estandarizar, dividir por el desvío, llevar a unidades parecidas]
          errores:
            - error: culpaste a otra cosa
              frases: [plaquetas son más importantes, subo c/gamma, saco las plaquetas]
              explicacion: >-
                La causa son las unidades: con los atributos estandarizados todos entran parejos en la distancia.
          tambien_vale:
            - kernel
            - pipeline
            - dentro de cada fold
            - solo con entrenamiento
            - escala mayor
            - los otros no pesan
      - nombre: eleccion
        consigna: >-
          Ya ajustados, el bosque erra 2,9 ± 0,3 y boosting, 2,8 ± 0,3. Elegiste uno. ¿Qué dos pasos faltan para
          informar su error?
        respuesta: Reajustarlo con todo el entrenamiento y medirlo una sola vez en la prueba.
        rubrica:
          ideas:
            - idea: Reajustar con todo el entrenamiento
              frases:
                - reajustar con todo el entrenamiento
                - reentrenar con entrenamiento
                - entrenar con todos los folds
                - refit
                - entrenar con entrenamiento y validación
            - idea: Medir en el conjunto de prueba
              frases: [medir/reportar en prueba, prueba una sola vez, prueba al final, error de prueba]
          errores:
            - error: usaste la prueba para entrenar o elegir
              frases:
                - entrenar con todo incluida la prueba
                - reentrenar ... entrenamiento ... prueba
                - reentreno con prueba
                - reentreno con train y test
                - desempatar con prueba
                - medir los dos en prueba
                - reportar el error de entrenamiento
              explicacion: La prueba solo mide, una vez, al modelo ya elegido y reajustado.
          tambien_vale: [modelo elegido, pacientes nuevos, empate, pipeline, una sola vez, entreno de nuevo]
    pista: Para cada modelo, compará el error de entrenamiento con el de validación antes de tocar nada.
    explicacion: >-
      La brecha entre entrenamiento y validación indica hacia dónde mover la complejidad: grande pide frenar, y chica
      con errores altos pide soltar. Los folds se arman como va a ser el uso, acá con pacientes que el modelo no vio. La
      prueba, también separada por paciente, queda para el final.
  - id: comparacion-tasar-viviendas
    tipo: abierta
    conceptos: [preparar-cada-familia, baseline, tasa-y-etapas, protocolo, empate-tecnico]
    etiquetas: [diseno]
    enunciado: >-
      Una inmobiliaria quiere estimar el precio de venta de una vivienda. Tiene 9000 ventas con superficie, antigüedad,
      ambientes, barrio (40 valores) y tipo de vivienda; a una de cada diez le falta la antigüedad. Armá la comparación
      de modelos de punta a punta. Hay más de una respuesta buena: cuenta que justifiques la tuya.
    partes:
      - nombre: referencia
        consigna: "¿Qué modelo de referencia ponés, con qué métrica lo medís y para qué te sirve?"
        respuesta: >-
          Una regresión lineal, o predecir siempre la media, medida con RMSE. Sirve de piso: un modelo más complejo
          solo se justifica si la supera.
        rubrica:
          ideas:
            - idea: Un modelo simple (la media, la mediana, una regresión lineal, un árbol chico)
              frases: [regresión lineal, predecir la media/mediana, ridge/lasso/dummy]
            - idea: Una métrica de regresión (RMSE, MAE, R²)
              frases: [rmse/mse/mae/r2, error absoluto]
            - idea: Es el piso que un modelo más complejo tiene que superar
              frases: [sirve de piso, complejo la supera, saber si vale la pena]
          errores:
            - error: usaste una métrica de clasificación para un precio
              frases: [accuracy, f1, recall]
              explicacion: "El precio es un número: se mide cuánto se aleja la predicción."
            - error: propusiste un clasificador para un precio
              frases: [regresión logística, clase mayoritaria]
              explicacion: Para una respuesta numérica, la referencia es la media o una regresión lineal.
      - nombre: arboles
        consigna: "Elegí un ensamble de árboles: preparación, dos hiperparámetros y qué controlan."
        respuesta: >-
          Gradient boosting. Imputar y codificar, sin escalar. learning_rate controla cuánto aporta cada árbol y
          max_depth, el orden de las interacciones.
        rubrica:
          ideas:
            - idea: Codificar las categóricas y resolver los faltantes
              frases: [imputar y codificar/one_hot/ordinal, codificar/one_hot y acepta/maneja faltantes]
            - idea: Dos hiperparámetros del ensamble elegido (tasa, etapas o árboles, profundidad, mtry, mínimo por hoja)
              frases:
                - learning_rate y profundidad/n_estimators
                - mtry y profundidad/n_estimators
                - n_estimators y profundidad
            - idea: Qué controla cada uno (aporte de cada árbol, interacciones, correlación, varianza del promedio)
              frases:
                - cuánto aporta y interacciones/complejidad/etapas
                - correlación/decorrelaciona y varianza/estabiliza/complejidad
          errores:
            - error: creíste que los árboles necesitan escalado
              frases: [árboles necesitan estandarizar, estandarizar es obligatorio]
              explicacion: Un corte solo depende del orden de los valores.
            - error: nombraste un hiperparámetro de otra familia
              frases: [kernel, épocas, dropout]
              explicacion: En un ensamble se ajustan el tamaño y la cantidad de los árboles, y la tasa o mtry.
      - nombre: red
        consigna: "Una red densa: preparación, qué salida y qué pérdida lleva, y cómo frenás el sobreajuste."
        respuesta: >-
          Imputar, one-hot y estandarizar. Una salida lineal, con error cuadrático. Freno el sobreajuste con parada
          temprana.
        rubrica:
          ideas:
            - idea: Imputar, codificar y estandarizar
              frases: [imputar y codificar/one_hot y estandarizar, misma preparación y estandarizar]
            - idea: Una salida lineal con error cuadrático (o absoluto)
              frases: [lineal/identidad y mse/mae/rmse, sin activación y mse/mae/rmse]
            - idea: Una forma de regularizar (parada temprana, L2, dropout, menos unidades)
              frases: [parada temprana, dropout, l2, menos unidades]
          errores:
            - error: usaste una salida de clasificación para un precio
              frases: [softmax, entropía_cruzada, salida sigmoide]
              explicacion: Un precio pide una salida lineal y una pérdida de regresión.
            - error: creíste que la red no necesita escalado
              frases: [no hace falta estandarizar, sin escalar]
              explicacion: Con escalas muy distintas, el descenso por gradiente avanza mal.
      - nombre: protocolo
        consigna: "¿Cómo usás los datos para elegir entre los tres y estimar el error final sin fugas?"
        respuesta: >-
          Elijo con validación cruzada, con los mismos folds para todos. La preparación va dentro de un pipeline. La
          prueba se usa una sola vez, al final.
        rubrica:
          ideas:
            - idea: Elegir con validación cruzada, o con un conjunto de validación
              frases: [validación_cruzada, elijo con validación]
            - idea: La preparación se ajusta solo con el entrenamiento de cada fold
              frases: [dentro de un pipeline, imputar/estandarizar solo con entrenamiento]
            - idea: Una prueba reservada, que se usa una vez al final
              frases: [prueba una sola vez, prueba al final, reservo prueba]
          errores:
            - error: elegiste el modelo con la prueba
              frases: [elijo con prueba, ajusto hiperparámetros con prueba]
              explicacion: Lo que se usa para decidir deja de estimar el error en datos nuevos.
            - error: preparaste los datos antes de partirlos
              frases: [imputar/estandarizar con todos los datos, imputar/estandarizar ... antes de ... dividir/partir]
              explicacion: Todo lo que se ajusta aprende solo del entrenamiento.
      - nombre: decision
        consigna: >-
          En validación, el ensamble erra 21 000 ± 1500 dólares y la red, 20 700 ± 1600 (media ± desvío entre folds).
          ¿Con cuál te quedás y por qué?
        respuesta: >-
          Es un empate: la diferencia es menor que el desvío. Me quedo con el ensamble, que es más simple de mantener.
        rubrica:
          ideas:
            - idea: La diferencia es menor que la variación entre folds, así que empatan
              frases: [empate, diferencia menor que el desvío]
            - idea: Desempatar por otro criterio (simplicidad, costo, interpretabilidad, estabilidad)
              frases: [más simple, más barato/rápido, más interpretable/estable]
          errores:
            - error: tomaste una diferencia menor que el ruido como una ventaja
              frases: [red es claramente mejor, red porque tiene menor error]
              explicacion: 300 dólares es mucho menos de lo que cambia el error de un fold a otro.
    pista: La respuesta es un número. Pensá qué necesita cada familia y qué datos pueden participar de cada decisión.
    explicacion: >-
      Una comparación justa tiene una referencia, le da a cada familia su preparación dentro de un pipeline y usa los
      mismos folds. Si la diferencia no supera la variación entre folds, deciden la simplicidad y el costo.
  - id: comparacion-fallas-de-motores
    tipo: abierta
    conceptos: [protocolo, particion-por-grupos, elegir-la-metrica, extraccion, preparar-cada-familia, produccion]
    etiquetas: [diseno]
    enunciado: >-
      Una fábrica quiere detectar rodamientos dañados en motores que todavía no vio. Grabó 60 motores, 20 veces cada
      uno, y de cada grabación sacó 400 medidas de vibración, muy correlacionadas y en unidades distintas. Están dañados
      9 motores, y dejar pasar uno cuesta mucho más que revisarlo de más. Diseñá el sistema y justificá cada decisión.
    partes:
      - nombre: particion
        consigna: "¿Cómo partís los datos para validar, y qué pasaría con una partición al azar?"
        respuesta: >-
          Parto por grupos: cada motor entero va al mismo fold. Al azar, el modelo reconoce al motor y la estimación
          sale optimista.
        rubrica:
          ideas:
            - idea: Todas las grabaciones de un motor van al mismo fold
              frases: [parto por grupos/motor, motor al mismo fold, groupkfold]
            - idea: Al azar, el modelo reconoce al motor y la estimación sale optimista
              frases: [reconoce al motor, estimación optimista, hay fuga]
          errores:
            - error: repartiste las grabaciones de un motor entre los folds
              frases: [alcanza con estratificar, reparto las grabaciones al azar]
              explicacion: Se quiere medir el error en motores nuevos, así que cada motor queda de un solo lado.
      - nombre: atributos
        consigna: "Proponé una forma de reducir los 400 atributos, decí un riesgo que tiene y con qué datos la ajustás."
        respuesta: >-
          Estandarizo y aplico PCA. No mira la etiqueta, así que puede perder la señal. Lo ajusto solo con el
          entrenamiento de cada fold.
        rubrica:
          ideas:
            - idea: Un método de selección o de extracción (PCA, lasso, un filtro, RFE)
              frases: [pca, lasso, rfe, filtro]
            - idea: Un riesgo de ese método (PCA ignora la etiqueta; lasso es inestable; un filtro deja redundantes; RFE es caro)
              frases: [no mira la etiqueta, perder la señal, inestable, deja redundantes]
            - idea: Se ajusta solo con el entrenamiento de cada fold
              frases: [solo con el entrenamiento, dentro del pipeline/fold]
          errores:
            - error: redujiste los atributos antes de partir
              frases: [ajusto con todos los datos, pca/selección ... antes de ... dividir/partir]
              explicacion: Lo que se ajusta con las filas de validación les filtra información.
            - error: creíste que PCA usa la etiqueta
              frases: [pca separa las clases, pca elige los más predictivos]
              explicacion: PCA ordena las direcciones por varianza, sin mirar la respuesta.
      - nombre: modelo
        consigna: "Elegí un clasificador: ¿necesita escalado y por qué? Dá un hiperparámetro y qué controla."
        respuesta: >-
          Una SVM con kernel RBF. Hay que estandarizar, porque usa distancias. C controla cuánto se penalizan las
          violaciones del margen.
        rubrica:
          ideas:
            - idea: Si el modelo elegido necesita escalado, con su motivo (distancias, penalización, gradiente; un árbol solo usa el orden)
              frases: [estandarizar y distancias/penalización/gradiente, no necesita estandarizar y orden/umbrales]
            - idea: Un hiperparámetro de ese modelo y lo que controla
              frases:
                - c penaliza/regulariza/margen
                - gamma alcance/influencia
                - mtry correlación
                - profundidad tamaño/complejidad
          errores:
            - error: creíste que los árboles necesitan escalado
              frases: [árbol/bosque necesita estandarizar]
              explicacion: Un corte solo depende del orden de los valores.
            - error: creíste que la SVM no necesita escalado
              frases: [svm no necesita estandarizar]
              explicacion: Sin escalar, los atributos de números grandes dominan las distancias.
      - nombre: metrica
        consigna: "¿Con qué métrica comparás, por qué no con accuracy, y qué hacés con el umbral?"
        respuesta: >-
          Comparo con PR-AUC. Decir siempre «sano» ya acierta el 85 %. Bajo el umbral para dejar pasar menos dañados.
        rubrica:
          ideas:
            - idea: Una métrica que mire los dañados (recall, F1, PR-AUC, costo esperado)
              frases: [pr_auc/auc, f1, recall, costo esperado]
            - idea: Con clases desbalanceadas, no detectar nada ya da un accuracy alto
              frases: [siempre sano acierta, "85", desbalance]
            - idea: Bajar el umbral, porque un falso negativo cuesta más
              frases: [bajo el umbral, umbral más permisivo]
          errores:
            - error: subiste el umbral para detectar más
              frases: [subo el umbral]
              explicacion: Con un umbral más bajo se marcan más motores y se escapan menos dañados.
      - nombre: despliegue
        consigna: "¿Qué guardás para usarlo en la planta, y qué vigilás una vez en marcha?"
        respuesta: >-
          Guardo el pipeline completo, ya ajustado. Vigilo si cambia la distribución de las medidas.
        rubrica:
          ideas:
            - idea: El pipeline completo ya ajustado, con la preparación y el modelo
              frases: [pipeline completo/entero/ajustado, preprocesamiento y modelo]
            - idea: Que no cambien los datos de entrada ni caiga el desempeño
              frases: [cambia la distribución, drift/deriva, cae el desempeño/recall]
          errores:
            - error: guardaste el modelo sin su preparación
              frases: [alcanza con los pesos, reajusto el escalador con datos nuevos]
              explicacion: El modelo espera datos transformados igual que en el entrenamiento.
    pista: Hay 1200 filas, pero solo 60 motores. Pensá cómo va a llegar un caso nuevo y qué error es el caro.
    explicacion: >-
      La validación imita el uso: motores nuevos, y todo lo que se ajusta aprende solo del entrenamiento. La métrica y
      el umbral salen del costo de cada error.
