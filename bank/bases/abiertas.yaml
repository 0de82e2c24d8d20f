tema: bases
preguntas:
  - id: bases-tres-conjuntos
    tipo: abierta
    conceptos: [validacion-y-prueba]
    maqueta: kfold
    enunciado: >-
      El modelo aprende con el conjunto de entrenamiento. ¿Para qué se usa el de validación, y para qué el de prueba?
    respuesta: >-
      Con validación se eligen el modelo y los hiperparámetros. La prueba se usa una sola vez, al final, para estimar el
      error en datos nuevos.
    rubrica:
      ideas:
        - idea: Validación sirve para elegir modelo e hiperparámetros
          frases:
            - validación elegir hiperparámetros/modelo/configuración
            - validación ajustar/tunear hiperparámetros
            - validación comparar modelos
            - validación para elegir
            - validación tuning/tunear
            - validación buscar hiperparámetros
        - idea: Prueba estima al final el error en datos nuevos
          frases:
            - prueba estimar el error/desempeño
            - prueba reportar el error/desempeño
            - prueba evaluación final
            - prueba medir generalización
            - prueba error/desempeño final
            - prueba al final y estimar/reportar error/desempeño
            - prueba medir en datos nuevos
            - prueba al final y ver cómo anda con datos nuevos
            - prueba ver cómo generaliza
      errores:
        - error: confundiste validación con prueba
          frases:
            - prueba elegir hiperparámetros/modelo
            - prueba ajustar/tunear hiperparámetros
            - validación reportar error final
            - prueba medir error de entrenamiento
          explicacion: Lo que se usa para decidir queda optimista; por eso la prueba no participa de ninguna elección.
      tambien_vale:
        - una sola vez
        - al final
        - datos nuevos
        - cuándo parar
        - entrenamiento ajusta parámetros
        - prueba no se toca
        - hiperparámetros
    pista: Uno se consulta muchas veces y el otro, una sola.
    explicacion: >-
      Cada decisión tomada mirando un conjunto lo gasta un poco: el error de validación del ganador ya es optimista. La
      prueba es honesta justamente porque no intervino en nada.

  - id: bases-dos-y-veinticinco
    tipo: abierta
    conceptos: [sobreajuste]
    maqueta: complejidad
    enunciado: Un modelo erra 2 % en entrenamiento y 25 % en validación. ¿Qué le pasa? Proponé un arreglo.
    respuesta: "Sobreajusta: tiene varianza alta. Usaría un modelo más simple, más regularización o más datos."
    rubrica:
      ideas:
        - idea: "Sobreajusta: tiene varianza alta"
          frases: [sobreajusta, varianza alta, aprendió el ruido, problema de varianza]
        - idea: Un arreglo que baje la varianza
          frases:
            - usar un modelo más simple
            - modelo más simple
            - simplificar el modelo
            - bajar la complejidad del modelo
            - más simple y varianza alta
            - regularizar
            - más datos
            - usar bagging
            - podar
            - menos profundidad/atributos/parámetros/capas
            - limitar la profundidad/complejidad
            - parada_temprana
            - dropout
            - usar ridge/lasso
            - sumar/conseguir datos
      errores:
        - error: confundiste sobreajuste con subajuste
          frases: [subajusta, sesgo alto]
          explicacion: Un modelo que subajusta también erra mucho en entrenamiento.
        - error: propusiste un arreglo que sobreajusta más
          frases:
            - usar modelo más complejo
            - menos regularización
            - sacar la regularización
            - más profundidad/épocas/capas
            - menos datos
            - más datos de prueba/validación
          explicacion: Más flexibilidad o menos datos agrandan la brecha.
      tambien_vale:
        - sesgo bajo
        - no generaliza
        - brecha grande
        - elegir con validación
        - bajar la varianza
        - sobreajusta porque es complejo
        - conseguir datos
        - memorizó el entrenamiento
    pista: Mirá la distancia entre los dos errores.
    explicacion: >-
      El modelo aprendió detalles de su muestra que no se repiten afuera. Todos los arreglos bajan la varianza:
      restringirlo, darle más filas o promediar varios. Es normal que el error de entrenamiento suba mientras el de
      validación baja.

  - id: bases-un-reparto-o-varios
    tipo: abierta
    conceptos: [validacion-cruzada]
    maqueta: kfold
    enunciado: >-
      Tenés 200 filas para comparar dos modelos. ¿Qué ganás con validación cruzada frente a apartar un único conjunto de
      validación?
    respuesta: Promedia varios repartos, así que la estimación depende menos de la suerte de uno solo.
    rubrica:
      ideas:
        - idea: La estimación depende menos de un reparto particular
          frases:
            - depende menos de la suerte/partición/split
            - no depende de la suerte/partición/split
            - estimación/medida/resultado más estable/confiable
            - estimación con menos varianza/ruido
            - promedia varios repartos/folds/splits
            - todos los datos para validar
            - todos los datos para entrenar y validar
            - todas las filas validan
      errores:
        - error: le atribuiste a la validación cruzada lo que no hace
          frases: [es más rápida/barata, genera datos nuevos, elimina el sobreajuste, baja el sesgo del modelo]
          explicacion: La validación cruzada mide mejor, a costa de más cómputo; no cambia el modelo ni agrega datos.
        - error: creíste que reemplaza a la prueba
          frases: [no hace falta la prueba, reemplaza a la prueba]
          explicacion: La validación cruzada sirve para elegir; el error del elegido se informa con la prueba.
      tambien_vale:
        - rotan los folds
        - pocos datos
        - más cómputo
        - aprovecha los datos
        - un solo reparto
        - no toca la prueba
        - da un desvío
    pista: ¿Qué pasaría con el resultado si cambiaras la semilla del reparto?
    explicacion: >-
      Con 40 filas de validación, dos aciertos de más mueven cinco puntos el accuracy y pueden dar vuelta la
      comparación. Al rotar, las 200 filas validan una vez. El precio es entrenar k veces.

  - id: bases-analisis-de-deteccion
    tipo: abierta
    conceptos: [umbral, precision-y-recall]
    maqueta: umbral
    enunciado: >-
      En un análisis para detectar una enfermedad, dejar pasar a un enfermo es mucho peor que una falsa alarma.
      ¿Priorizás precisión o recall, y hacia dónde movés el umbral?
    respuesta: Priorizo el recall y bajo el umbral, para tener menos falsos negativos.
    rubrica:
      ideas:
        - idea: Hay que priorizar el recall
          frases:
            - priorizo/elijo/importa el recall
            - maximizar el recall
            - recall y bajo ... umbral
            - recall y umbral ... bajo
        - idea: Hay que bajar el umbral
          frases: [bajo el umbral, umbral hacia abajo, umbral a la izquierda, umbral hacia cero, umbral menos exigente]
      errores:
        - error: confundiste precisión con recall
          frases: [priorizo/elijo/maximizo la precisión, precisión ... antes ... recall]
          explicacion: La precisión cuida las falsas alarmas; los enfermos que se escapan los mide el recall.
        - error: moviste el umbral al revés
          frases:
            - subo el umbral
            - umbral hacia arriba
            - recall ... baja ... umbral ... bajo
            - menos falsos positivos
            - baja ... recall
          explicacion: Con un umbral más alto se marcan menos casos y se escapan más enfermos.
      tambien_vale:
        - menos falsos negativos
        - más falsos positivos
        - más falsas alarmas
        - baja la precisión
        - detectar más enfermos
        - no se escapan enfermos
        - marcar más positivos
        - evitar falsos negativos
        - recall y lo bajo
    pista: ¿El error grave es un falso positivo o un falso negativo?
    explicacion: >-
      El recall mide qué parte de los enfermos encontrás, y crece al pedir menos probabilidad para marcar. Se paga con
      más falsas alarmas, así que el umbral se elige en validación según el costo de cada error.

  - id: bases-multa-enorme
    tipo: abierta
    conceptos: [regularizacion, sesgo-y-varianza]
    maqueta: complejidad
    enunciado: Llevás la regularización de un modelo a un valor enorme. ¿Qué pasa con su sesgo y con su varianza?
    respuesta: El sesgo sube y la varianza baja, porque la multa le quita libertad al modelo.
    rubrica:
      ideas:
        - idea: El sesgo sube
          frases: [sube el sesgo, sesgo empeora, gana sesgo, sesgo se dispara]
        - idea: La varianza baja
          frases: [baja la varianza, varianza a cero, pierde varianza, varianza desaparece, casi nada de varianza]
      errores:
        - error: invertiste el efecto de la regularización
          frases: [baja el sesgo, sube la varianza, modelo sobreajusta]
          explicacion: "La multa le quita libertad al modelo: depende menos de la muestra, pero sigue peor el patrón."
      tambien_vale:
        - subajusta
        - modelo simple
        - coeficientes a cero
        - predice constante
        - más regularización
        - menos sobreajuste
        - error de entrenamiento sube
    pista: Pensá en un Ridge con todos los coeficientes aplastados.
    explicacion: >-
      En el extremo el modelo predice casi una constante: la misma con cualquier muestra, y lejos del patrón.
      Regularizar más es subir λ o el α de poda, bajar C en una SVM, usar más dropout o parar antes.

  - id: bases-a-quien-escalar
    tipo: abierta
    conceptos: [escalado, orden-y-cortes]
    enunciado: >-
      Los atributos están en unidades muy distintas y vas a usar kNN, random forest, SVM, PCA y gradient boosting de
      árboles. ¿En cuáles da lo mismo estandarizar o no, y por qué?
    respuesta: En random forest y gradient boosting, porque sus cortes solo miran el orden de los valores.
    rubrica:
      ideas:
        - idea: Da lo mismo en el bosque y en boosting
          frases:
            - random_forest y boosting/gradient
            - los de árboles y orden/umbral
            - basados en árboles
            - modelos de árboles
            - ensambles de árboles
        - idea: Los cortes solo leen el orden de cada atributo
          frases:
            - mira/usa/importa el orden
            - depende del orden
            - orden queda igual
            - corta/compara por umbral
            - usa umbrales
            - corta cada atributo por_separado
            - un atributo por vez/corte
      errores:
        - error: incluiste un método que depende de la escala
          frases:
            - knn/svm/pca mira el orden
            - da lo mismo en knn/svm/pca
            - random_forest/boosting usa distancias
            - boosting necesita escalado
          explicacion: >-
            kNN y SVM miden distancias, y PCA, varianzas: en los tres manda el atributo de números más grandes.
      tambien_vale: [no usan distancias, cortes, árboles, los demás usan distancias, umbral se reescala, da lo mismo]
    pista: ¿Cuáles mezclan varios atributos en una misma cuenta?
    explicacion: >-
      En una distancia se suman diferencias de atributos distintos, y el de números grandes tapa al resto. Un corte
      pregunta si un solo atributo supera un umbral: al cambiar la unidad cambia el umbral y las filas se reparten
      igual.

  - id: bases-un-paso
    tipo: abierta
    conceptos: [descenso-por-gradiente]
    maqueta: descenso
    enunciado: >-
      En un paso de descenso por gradiente, ¿hacia dónde se mueven los parámetros y qué controla la tasa de aprendizaje?
    respuesta: Se mueven en sentido contrario al gradiente. La tasa controla el largo del paso.
    rubrica:
      ideas:
        - idea: Se mueven en contra del gradiente
          frases:
            - contrario al gradiente
            - gradiente negativo
            - en contra del gradiente
            - donde baja el costo/error/pérdida
            - resta el gradiente
            - menos gradiente
            - cuesta abajo
        - idea: La tasa fija el largo del paso
          frases:
            - largo/tamaño/longitud/magnitud del paso
            - cuánto se mueven/avanza
            - tamaño del salto
            - cuán grande es el paso
            - cuánto cambian/actualizan los parámetros
      errores:
        - error: seguiste el gradiente en vez de ir en contra
          frases: [a favor del gradiente, mismo sentido que el gradiente, donde sube el costo/error/pérdida]
          explicacion: El gradiente apunta hacia donde el costo crece; para bajar hay que restarlo.
        - error: confundiste la tasa con otro hiperparámetro
          frases: [controla la cantidad de pasos/épocas/iteraciones, tamaño de los datos/lote/batch/modelo]
          explicacion: La tasa multiplica al gradiente; la cantidad de pasos y el tamaño del lote se fijan aparte.
      tambien_vale:
        - tasa/tasa_de_aprendizaje controla
        - hacia el mínimo
        - muy grande diverge
        - muy chica es lento
        - dirección
        - se mueven
        - tasa/tasa_de_aprendizaje es el tamaño del paso
        - tasa/tasa_de_aprendizaje dice cuánto
    pista: El gradiente señala hacia dónde crece más rápido el costo.
    explicacion: >-
      La regla es θ ← θ − η·∇costo, y solo usa la pendiente del lugar donde estás. Con η muy chica hacen falta
      muchísimos pasos; con η muy grande se cruza el valle y el costo puede crecer.
