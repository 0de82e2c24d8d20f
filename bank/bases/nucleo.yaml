tema: bases
preguntas:
  - id: bases-error-entrenamiento
    tipo: vf
    conceptos: [validacion-y-prueba, sobreajuste]
    maqueta: complejidad
    enunciado: Un error de entrenamiento casi nulo permite concluir que el modelo va a andar bien con datos nuevos.
    veredicto: falso
    consigna: Justificá y decí sobre qué datos medirías el desempeño.
    respuesta: >-
      Falso. Puede haber sobreajustado, así que ese error es optimista. Hay que medirlo en datos no vistos, como los de
      validación o prueba.
    rubrica:
      ideas:
        - idea: "El modelo pudo memorizar (sobreajuste): el error de entrenamiento es optimista"
          frases:
            - sobreajuste
            - optimista
            - aprendió/copió/sigue el ruido
            - se sabe/acuerda/recuerda las respuestas/soluciones
            - se acuerda/recuerda los datos
            - se pegó/calcó/copió los datos
            - varianza alta
            - ajustó demasiado
            - mismos ejercicios que estudiaste
            - como un loro
            - aprendió las particularidades/detalles
            - error más bajo que el real
        - idea: El desempeño se mide en datos que no se usaron para ajustar (validación, CV o prueba)
          frases:
            - medir/mirar/usar/reservar validación/prueba
            - medir/reservar/usar no_vistos
            - vale/importa/cuenta validación/prueba
            - desempeño/error en validación/prueba
            - hacer validación cruzada
            - medir en datos que no vio/usó/entrenó/tocó
            - medir/usar datos apartados/separados/independientes
            - medir con otros/distintos datos
            - reservar datos/parte y medir
            - reservar datos/parte sin tocar/usar/entrenar
            - datos/conjunto de validación/prueba
            - datos que no vio/usó
            - datos afuera del entrenamiento
            - medir y datos que no vio/usó/entrenó/tocó
            - datos apartados
            - tomar/medir con datos que no vio/usó/entrenó
            - datos no_vistos y medir
            - hay que ver/mirar datos no_vistos
            - medir y en validación/prueba
      errores:
        - error: confundiste sobreajuste con subajuste
          frases: [subajuste, sesgo alto, el modelo es demasiado simple]
          explicacion: Un error de entrenamiento casi nulo descarta el subajuste; lo que no descarta es el sobreajuste.
        - error: mediste sobre los datos de entrenamiento
          frases:
            - mediría ... entrenamiento completo
            - medir ... todo el entrenamiento
            - medir con más datos de entrenamiento
            - medir en todos los datos
            - error de entrenamiento pesimista
            - medir de nuevo ... entrenamiento
            - medir con los mismos datos de entrenamiento
            - incluir la prueba en el entrenamiento
            - error de validación/prueba es optimista
            - medir ... datos ... vistos
          explicacion: Con los datos que el modelo ya vio no se distingue aprender de memorizar.
        - error: afirmaste que siempre generaliza mal
          frases: [siempre/garantiza mal/sobreajuste, nunca generaliza]
          explicacion: >-
            Un error de entrenamiento nulo no prueba nada en ningún sentido: también es compatible con un buen modelo.
      tambien_vale:
        - no generaliza
        - no garantiza/significa/asegura que ande bien
        - andar mal/fallar en datos nuevos
        - error bajo/cero en entrenamiento
        - sobreajuste del entrenamiento
        - no dice nada
        - medir la generalización
        - ruido
        - no aprendió el patrón
        - conjunto separado/aparte/independiente
        - no usados para entrenar
        - no en entrenamiento
        - error de entrenamiento optimista
        - no necesariamente
        - no alcanza
        - modelo complejo
        - conjunto de prueba separado
        - no prueba nada
        - ruido y todo
    pista: ¿Qué error de entrenamiento tendría un modelo que solo guarda las respuestas?
    explicacion: >-
      El modelo se eligió justamente para errar poco en esas filas, y uno que las memoriza saca cero sin haber aprendido
      nada. Solo los datos que quedaron fuera del ajuste muestran si generaliza.

  - id: bases-escalar-antes
    tipo: abierta
    conceptos: [fuga-de-datos, pipeline]
    maqueta: kfold
    enunciado: >-
      Alguien estandariza la tabla completa y recién después corre validación cruzada. ¿Qué falla y cómo se arregla?
    respuesta: >-
      Hay fuga: la media y el desvío se calcularon también con los folds de validación. Se arregla con un pipeline, que
      ajusta el escalador solo con el entrenamiento de cada fold.
    rubrica:
      ideas:
        - idea: "Hay fuga: la media y el desvío usan datos de los folds de validación"
          frases:
            - fuga
            - media/desvío con datos de validación/prueba
            - media/desvío/estadísticos calculados con todos los datos
            - información de validación/prueba
            - validación/prueba influye/participa/entra en la media/escalado/desvío
            - espía validación/prueba
            - media/desvío incluye/mira datos que después validan
            - media/desvío ya vio/incluye datos/filas
            - fuga de validación/prueba al escalado
            - estadísticos contienen información de validación/prueba
            - media y desvío salen de validación/prueba
            - escalador conoce/vio los datos con que validás
            - media/desvío/escalador/estadísticos ... usa/mira/incluye/calcula ... validación/prueba
            - calculó ... media/desvío/estadísticos ... con validación/prueba
        - idea: El escalador se ajusta solo con el entrenamiento de cada fold (pipeline)
          frases:
            - pipeline
            - ajustar/calcular escalador/media/desvío con entrenamiento
            - estandarizar dentro del fold/cv
            - primero dividir/separar ... estandarizar
            - estandarizar ... después de dividir/separar
            - calcular/ajustar solo con entrenamiento
            - media/desvío solo con los datos que entrenan
            - recalcular en cada fold/vuelta
            - cada ronda/fold solo con los de aprender/entrenar
            - escalador/media/desvío solo ... entrenamiento
            - estandarizar/ajustar ... en cada fold
            - estandarizar con entrenamiento
            - estandarizar con la media/desvío de entrenamiento
      errores:
        - error: ajustaste el escalador con la validación
          frases:
            - ajustar/estandarizar solo con validación/prueba
            - estandarizar validación/prueba por separado
            - validación/prueba con su propia media y por separado
            - arregla ajustando el escalador con validación/prueba
            - estandarizar con media/desvío de prueba/validación
            - arregla con media/desvío de prueba/validación
            - volver/otra/nuevo ajustar el escalador sobre validación/prueba
            - estandarizar ... todos los datos ... en cada fold
          explicacion: La validación solo se transforma, con la media y el desvío del entrenamiento.
        - error: no viste la fuga
          frases: [no hay fuga, no hace falta estandarizar]
          explicacion: Aunque no use la etiqueta, el escalador aprende de las filas que después validan.
        - error: culpaste a otra cosa
          frases:
            - más folds
            - pesimista
            - usar minmax en vez de estandarizar
            - estandarizar solo la etiqueta
            - mezclar las filas
          explicacion: "El problema es el orden: primero se parte y después se ajusta el escalador."
      tambien_vale:
        - optimista
        - aplicar/transformar validación/prueba
        - después aplicar/transformar
        - media y desvío
        - escalador dentro del pipeline
        - todos los datos
        - folds de validación/prueba
        - dentro de la validación cruzada
        - fuga de información
        - dentro del fold
        - no con toda la tabla
        - fit transform
        - fuga al entrenamiento
        - parámetros del escalador
        - cada split/iteración/partición
        - estandarizar no está mal
        - escalador usó/vio validación/prueba
        - media y desvío usan validación
        - escalador vio todo
        - media usa los folds de validación
        - validar el pipeline completo
        - meter/poner en un pipeline
    pista: ¿Con qué filas se calcularon la media y el desvío?
    explicacion: >-
      Todo paso que aprende algo de los datos es parte del modelo. Si se ajusta antes de partir, las filas de validación
      dejan de ser nuevas. Con un escalador el efecto suele ser chico, pero la regla es la misma que evita fugas graves,
      como la de seleccionar atributos.

  - id: bases-accuracy-desbalance
    tipo: abierta
    conceptos: [desbalance]
    maqueta: umbral
    enunciado: >-
      Solo el 12 % de los casos es positivo y tu clasificador logra 88 % de accuracy. ¿Por qué no alcanza y qué
      medirías?
    respuesta: Predecir siempre la clase mayoritaria ya da 88 %. Mediría precisión, recall, F1 o PR-AUC.
    rubrica:
      ideas:
        - idea: Predecir siempre la clase mayoritaria ya da ese valor
          frases:
            - predecir/decir/contestar/responder/clasificar/poner/marcar/tirar siempre/todo negativo/mayoritaria/0
            - siempre/todo negativo/mayoritaria da 88/igual
            - predecir/decir la mayoritaria/negativo da 88/igual
            - predecir la clase mayoritaria
            - decir/contestar/responder siempre que no
            - decir/contestar/responder que no a todo
            - modelo trivial/tonto/bobo/dummy/constante/baseline da 88/igual
            - 88 es el baseline/trivial
            - nunca predice/detecta/dice positivo y 88/igual
            - sin detectar ningún positivo y 88/igual
            - 88 es la proporción de negativos/mayoritaria
            - baseline/trivial mayoritaria
            - constante negativo/mayoritaria
            - tirar/decir siempre no
            - sin detectar un positivo
            - predecir solo la mayoritaria
            - igual al baseline/dummy
            - baseline 88/0,88
            - modelo dummy
            - baseline dummy
            - siempre la clase grande/mayoritaria
            - siempre negativo
            - todo negativo y 88/igual/acierta
        - idea: Medir precisión, recall, F1 o PR-AUC
          frases:
            - recall
            - f1
            - pr auc
            - precisión
            - sensibilidad
            - cuántos positivos encuentra/detecta/agarra/atrapa
            - cuántos de los marcados son positivos
            - accuracy balanceada/balanced
            - proporción/porcentaje/fracción de positivos encuentra/detecta
      errores:
        - error: confundiste la clase mayoritaria
          frases:
            - siempre/todo positivo da 88/igual
            - predecir/decir siempre positivo/minoritaria
            - los positivos son mayoría
          explicacion: "Los positivos son el 12 %: el 88 % se logra diciendo siempre «negativo»."
        - error: culpaste al sobreajuste
          frases: [sobreajuste, 88 es bajo]
          explicacion: "Nada indica sobreajuste: el problema es que accuracy premia a la clase mayoritaria."
        - error: elegiste una métrica que no sirve acá
          frases:
            - mse
            - r2
            - accuracy en entrenamiento/prueba/validación
            - recall no depende de los positivos
            - recall es proporción de negativos
            - f1 promedio accuracy
            - recall 100
            - recall y proporción de negativos
            - recall y negativos que clasifica bien
            - recall ... mide ... negativos
          explicacion: Hace falta una métrica que mire cómo le va a la clase positiva.
        - error: leíste mal el 88 %
          frases: [falló en todos los negativos]
          explicacion: >-
            El 88 % no dice en qué clase están los errores; lo sospechoso es que coincide con la proporción de
            negativos.
      tambien_vale:
        - clases desbalanceadas
        - accuracy engaña
        - no detecta positivos
        - matriz de confusión
        - auc
        - clase positiva/minoritaria
        - 88 de accuracy
        - no aprende/sirve
        - acierta 88
        - 88 son negativos
        - no accuracy
        - curva precisión recall
        - no alcanza
        - da lo mismo
        - ese valor
        - recall cero
        - mirar/reportar recall/f1/precisión/pr_auc
        - 0,88
        - 88 parece alto
        - no es mérito
        - mejor f1/recall/pr_auc
        - área bajo la curva
        - coincide
        - desbalance
        - f1/recall/pr_auc/precisión de la minoritaria
        - clasificador trivial
        - mediría recall/precisión/f1/pr_auc
        - clase mayoritaria
        - recall/precisión/f1 de la clase positiva
        - empata con predecir
    pista: ¿Cuánto acierta un modelo que nunca dice «positivo»?
    explicacion: >-
      Con 12 % de positivos, contestar siempre «negativo» acierta el 88 % sin encontrar un solo caso. El recall dice
      cuántos positivos encontrás, la precisión cuántas de tus alarmas son ciertas, y F1 y PR-AUC combinan las dos.
