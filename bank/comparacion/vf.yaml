tema: comparacion
preguntas:
  - id: comparacion-mismo-reparto
    tipo: vf
    conceptos: [comparacion-justa]
    maqueta: kfold
    enunciado: >-
      Para comparar dos modelos por validación cruzada conviene usar los mismos folds en ambos, y no sortearlos de nuevo
      para cada uno.
    veredicto: verdadero
    respuesta: Verdadero. Con folds distintos, parte de la diferencia sería suerte del reparto y no mérito del modelo.
    rubrica:
      ideas:
        - idea: Así la diferencia viene del modelo y no de la suerte del reparto
          frases:
            - suerte/azar del reparto/folds
            - diferencia se debe al modelo
            - diferencia viene/depende del reparto/folds
            - folds más fáciles/difíciles
            - mismas condiciones
            - comparación justa/pareada
            - igualdad de condiciones
            - saca el ruido del reparto
            - diferencia es del modelo
            - le tocan folds fáciles
            - si no folds más fáciles/difíciles
      errores:
        - error: le atribuiste otro efecto a compartir los folds
          frases: [evita el sobreajuste, evita la fuga, mismas predicciones, no hace falta prueba]
          explicacion: "Compartir los folds no cambia a los modelos: saca de la comparación el azar del reparto."
      tambien_vale:
        - folds distintos
        - parte de la diferencia
        - no mérito del modelo
        - mismos datos
        - misma semilla
        - fold a fold
        - no del reparto
    pista: Dos alumnos rinden exámenes distintos y sacan 7 y 8. ¿Quién sabe más?
    explicacion: >-
      Algunos repartos son más fáciles que otros. Si los dos modelos rinden sobre las mismas filas, esa dificultad los
      afecta por igual y se pueden restar los resultados fold por fold. También tienen que compartir la métrica y
      recibir un esfuerzo de ajuste parecido.

  - id: comparacion-mediana-de-toda-la-tabla
    tipo: vf
    conceptos: [fuga-de-datos]
    maqueta: fuga
    enunciado: >-
      Rellenar los faltantes con la mediana de toda la tabla, antes de partirla, es una fuga aunque no intervenga la
      etiqueta.
    veredicto: verdadero
    respuesta: >-
      Verdadero. La mediana se calculó también con las filas de prueba, y esa información pasa al entrenamiento.
    rubrica:
      ideas:
        - idea: La mediana incorpora información de las filas de evaluación
          frases:
            - mediana usa/incluye/ve prueba/validación
            - calculó con prueba/validación
            - información de prueba/validación
            - prueba/validación influye en la mediana
            - calcular solo con entrenamiento
            - ajustar el imputador con entrenamiento
            - usa datos de prueba/validación
      errores:
        - error: culpaste al estadístico elegido
          frases:
            - hay que usar la media
            - mediana usa la etiqueta
            - imputar con ceros
            - calcular solo con prueba/validación
          explicacion: >-
            Con media o con mediana es igual: el valor se aprende de los datos y tiene que salir del entrenamiento.
      tambien_vale: [pasa al entrenamiento, pipeline, efecto chico, optimista, filas, cada fold, primero partir]
    pista: ¿Podrías haber calculado ese mismo número si las filas de prueba llegaran mañana?
    explicacion: >-
      El efecto suele ser mínimo, mucho menor que el de seleccionar atributos con y, pero evitarlo no cuesta nada.
      Imputar, escalar y codificar son pasos que se ajustan: van en el pipeline, que los recalcula en cada fold.

  - id: comparacion-ultimo-ajuste
    tipo: vf
    conceptos: [protocolo]
    enunciado: >-
      Elegidos los hiperparámetros por validación cruzada, se puede reajustar el modelo con todo el entrenamiento sin
      invalidar la prueba.
    veredicto: verdadero
    respuesta: "Verdadero. La prueba no participó ni del ajuste ni de la elección: sigue siendo nueva para el modelo."
    rubrica:
      ideas:
        - idea: La prueba sigue sin haber intervenido
          frases:
            - prueba no participó/intervino
            - no usa/toca/ve la prueba
            - prueba sigue intacta/reservada/nueva
            - prueba queda aparte/afuera
            - prueba nunca se usó
            - folds salen del entrenamiento
      errores:
        - error: metiste la prueba en el ajuste
          frases: [reajusta con prueba, prueba es uno de los folds, elige con prueba]
          explicacion: Los folds se arman dentro del entrenamiento; la prueba queda afuera hasta el final.
      tambien_vale:
        - ni del ajuste ni de la elección
        - más datos mejor modelo
        - una sola vez al final
        - no hay fuga
        - nueva para el modelo
    pista: Hacé la lista de las filas que intervinieron hasta ese momento.
    explicacion: >-
      Cada modelo de la validación cruzada vio solo una parte del entrenamiento; servían para elegir. El definitivo
      aprovecha todas esas filas. Lo que deja de tener sentido es medirlo en los folds, que ahora ya vio.

  - id: comparacion-svm-desplegada
    tipo: vf
    conceptos: [produccion]
    enunciado: >-
      Una SVM entrenada con datos estandarizados puede predecir muy mal en producción, sin dar ningún error, si se
      despliega solo el clasificador.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Recibiría datos sin escalar, distintos de los que aprendió. Hay que desplegar el pipeline completo.
    rubrica:
      ideas:
        - idea: Le faltaría el preprocesamiento con que aprendió
          frases:
            - datos sin escalar
            - datos crudos
            - otra escala
            - falta el escalador/preprocesamiento
            - desplegar el pipeline
            - pipeline completo
            - misma media y desvío
            - mismo escalado/preprocesamiento
            - escala distinta
      errores:
        - error: propusiste reajustar el escalado en producción
          frases: [reajustar el escalador en producción, svm sobreajusta, svm no necesita escalar]
          explicacion: Los casos nuevos se transforman con la media y el desvío guardados del entrenamiento.
      tambien_vale: [distintos de los que aprendió, recibe, kernel usa distancias, producción, esquema de columnas]
    pista: Durante el entrenamiento, un ingreso típico valía 0,3. ¿Cuánto vale el que llega ahora?
    explicacion: >-
      El clasificador acepta cualquier número, así que nada falla a la vista. La media y el desvío son parte de lo
      aprendido, igual que los vectores de soporte. Se despliega el pipeline ajustado, con los nombres y el orden de las
      columnas y la configuración para reproducirlo.

  - id: comparacion-peso-a-los-positivos
    tipo: vf
    conceptos: [desbalance]
    maqueta: umbral
    enunciado: >-
      Con 12 % de positivos, darle más peso a esa clase al entrenar es razonable, porque un modelo con menos accuracy a
      veces es más útil.
    veredicto: verdadero
    consigna: Justificá diciendo qué cambia en los errores del modelo.
    respuesta: "Verdadero. Detecta más positivos: sube el recall, a cambio de más falsas alarmas."
    rubrica:
      ideas:
        - idea: Encuentra más positivos, que es lo que importa
          frases:
            - sube/mejora el recall/f1
            - detecta más positivos
            - menos falsos negativos
            - detecta mejor la minoritaria
            - falso negativo cuesta más
            - escapan/pierde menos positivos
            - menos fn
      errores:
        - error: invertiste el efecto de pesar la clase
          frases: [baja el recall, menos falsos positivos, más falsos negativos, agrega datos nuevos, sube la precisión]
          explicacion: Errar un positivo pasa a costar más, y el modelo dice «sí» más seguido.
      tambien_vale:
        - más falsas alarmas
        - más falsos positivos
        - baja la precisión
        - class_weight
        - desbalance
        - 88
        - a cambio
        - accuracy premia/favorece la mayoritaria
        - accuracy engaña
        - más fp
    pista: ¿Qué accuracy tiene el modelo que nunca dice «sí», y para qué sirve?
    explicacion: >-
      Con class_weight, el modelo acepta varias falsas alarmas para no perder un positivo. Como los negativos son
      mayoría, el total de aciertos puede caer por debajo del 88 % de no marcar a nadie. Bajar el umbral logra algo
      parecido sin reentrenar.

  - id: comparacion-un-numero-suelto
    tipo: vf
    conceptos: [baseline]
    enunciado: Un F1 de 0,60 en validación no alcanza, por sí solo, para decir si un modelo complejo vale la pena.
    veredicto: verdadero
    respuesta: Verdadero. Falta compararlo con un baseline simple, que quizá logra lo mismo.
    rubrica:
      ideas:
        - idea: "Hace falta una referencia: un modelo simple o trivial"
          frases:
            - baseline/referencia/dummy
            - línea de base
            - comparar con simple/trivial/otros/logística
            - simple/logística logra lo mismo
            - depende del problema/desbalance/prevalencia
            - depende de la proporción de positivos
      errores:
        - error: buscaste un valor de corte universal
          frases: [tiene que superar 0.9/0.8, hay que usar accuracy, mirar el f1 de entrenamiento]
          explicacion: "No hay un F1 «bueno» en abstracto: depende de lo que logren las alternativas en esos datos."
      tambien_vale: [comparar, quizá logra lo mismo, desvío entre folds, costo, mismos folds]
    pista: ¿0,60 es mucho o poco? ¿Respecto de qué?
    explicacion: >-
      Con mitad de positivos, responder siempre «sí» ya da un F1 de 0,67; con 1 %, 0,60 puede ser excelente. Un modelo
      trivial marca el piso, y uno simple y regularizado muestra cuánto agrega la complejidad.

  - id: comparacion-varias-filas-por-persona
    tipo: vf
    conceptos: [particion-por-grupos]
    maqueta: kfold
    enunciado: >-
      Con varias grabaciones de cada persona, los folds al azar suelen sobreestimar cómo va a andar el modelo con
      personas nuevas.
    veredicto: verdadero
    respuesta: Verdadero. La misma persona queda en entrenamiento y en validación, y el modelo la reconoce.
    rubrica:
      ideas:
        - idea: La misma persona cae en entrenamiento y en validación
          frases:
            - misma persona y entrenamiento y validación/prueba
            - reconoce/memoriza a la persona/voz
            - ya vio a la persona
            - misma persona en ambos
            - misma persona en varios folds
            - filas/grabaciones no son independientes
            - fuga por persona/grupo
      errores:
        - error: propusiste un arreglo que no separa a las personas
          frases: [estratificar, más folds, pesimista]
          explicacion: Solo lo arregla que todas las grabaciones de una persona caigan en el mismo fold.
      tambien_vale:
        - fuga
        - groupkfold
        - partir por persona/grupos
        - optimista
        - grabaciones se parecen
        - modelo
        - aprende a reconocer
    pista: Cuando el modelo valida con una grabación, ¿es la primera vez que oye esa voz?
    explicacion: >-
      Así se mide cómo anda con grabaciones nuevas de gente conocida, que es un problema más fácil. La unidad que se
      reparte tiene que ser la que va a ser nueva en el uso real: acá, la persona, con GroupKFold.

  - id: comparacion-serie-barajada
    tipo: vf
    conceptos: [particion-temporal]
    maqueta: kfold
    enunciado: >-
      Para evaluar un pronóstico de ventas diarias conviene barajar los días antes de armar los folds, porque así quedan
      más parejos.
    veredicto: falso
    respuesta: >-
      Falso. Al barajar, el modelo entrena con el futuro y la estimación sale optimista. Se entrena con el pasado y se
      valida con lo posterior.
    rubrica:
      ideas:
        - idea: Barajar deja entrenar con el futuro; hay que respetar el orden temporal
          frases:
            - ve/usa el futuro para predecir el pasado
            - información del futuro
            - respetar el orden
            - rompe el orden
            - entrena con el pasado
            - timeseriessplit
            - fuga temporal
            - dependencia temporal
            - mezcla pasado y futuro
            - entrena con el futuro y optimista/fuga/trampa
            - barajar ... entrena con el futuro
      errores:
        - error: propusiste otro reparto que ignora el tiempo
          frases: [estratificar, pesimista, más folds, hay que validar con el pasado]
          explicacion: >-
            En el uso real solo se conoce lo anterior al día que se pronostica; la validación tiene que imitarlo.
      tambien_vale:
        - optimista
        - fuga
        - valida con lo posterior/futuro
        - al barajar
        - días vecinos se parecen
        - temporal/cronológico
        - entrena con el futuro
    pista: Para pronosticar el martes, ¿el modelo real va a conocer el miércoles?
    explicacion: >-
      Con los días mezclados, cada día de validación tiene a sus vecinos en el entrenamiento, y el modelo solo
      interpola. Pronosticar es extrapolar, que es más difícil. Se corta por fecha, y el corte se puede ir corriendo
      para tener varios folds.

  - id: comparacion-metrica-a-posteriori
    tipo: vf
    conceptos: [elegir-la-metrica]
    enunciado: >-
      Conviene calcular varias métricas y elegir la principal después de ver los resultados, para quedarse con la que
      mejor separa a los modelos.
    veredicto: falso
    respuesta: >-
      Falso. La métrica se fija antes, según el objetivo del problema. Elegirla después permite hacer ganar a
      cualquiera.
    rubrica:
      ideas:
        - idea: La métrica sale del objetivo y se fija antes de comparar
          frases:
            - se fija/define/elige/decide antes
            - según el objetivo/problema/negocio
            - depende del objetivo/problema/costo
            - hacer ganar a cualquiera
            - sesga la comparación/elección
            - cherry picking
            - elegís la que conviene/favorece
      errores:
        - error: creíste que hay una métrica que sirve siempre
          frases: [siempre accuracy/f1, todas dan lo mismo, elegir con prueba]
          explicacion: Qué métrica importa depende de cuánto cuesta cada error, y eso se sabe antes de entrenar.
      tambien_vale: [métrica, elegirla después, optimista, trampa, costo de los errores, antes de comparar]
    pista: ¿De qué depende que un falso negativo sea peor que un falso positivo?
    explicacion: >-
      Con suficientes métricas, casi cualquier modelo gana en alguna, aunque sea por azar. Que una separe mucho a los
      modelos no la vuelve la que importa. Las demás se pueden informar, pero decide la que se fijó al principio.

  - id: comparacion-retoque-del-umbral
    tipo: vf
    conceptos: [test-no-elige]
    maqueta: umbral
    enunciado: >-
      Ajustar el umbral de decisión mirando el conjunto de prueba no afecta la validez del resultado, mientras el modelo
      no se reentrene.
    veredicto: falso
    respuesta: "Falso. El umbral es una decisión más: si se elige con la prueba, el resultado queda optimista."
    rubrica:
      ideas:
        - idea: "Elegir el umbral también es ajustar: el resultado queda optimista"
          frases:
            - optimista
            - fuga
            - umbral es hiperparámetro
            - sobreajusta a la prueba
            - se elige con validación
            - prueba deja de ser independiente/nueva
            - prueba se vuelve validación
            - sesgado
      errores:
        - error: creíste que el umbral no se puede ajustar
          frases: ["umbral siempre 0,5", pesimista, cambia los pesos]
          explicacion: Se puede mover, con validación; la prueba solo mide el conjunto ya decidido.
      tambien_vale: [si se elige con la prueba, resultado, prueba una sola vez, prueba al final, ajustar]
    pista: ¿El clasificador final sería el mismo si la prueba hubiera tenido otras filas?
    explicacion: >-
      Cualquier cosa que se decide mirando unas filas se adapta a su ruido: un hiperparámetro, una columna, un umbral.
      No importa si hubo descenso por gradiente de por medio. El umbral se fija con validación y llega congelado a la
      prueba.

  - id: comparacion-todo-en-el-pipeline
    tipo: vf
    conceptos: [atributos-del-futuro, particion-por-grupos]
    maqueta: fuga
    enunciado: Si todo el preprocesamiento está dentro del pipeline, nunca puede haber fuga de datos.
    veredicto: falso
    respuesta: >-
      Falso. Puede haber un atributo con información del futuro, o filas de la misma persona en entrenamiento y
      validación.
    rubrica:
      ideas:
        - idea: Quedan las fugas que vienen en los datos o en la partición
          frases:
            - información del futuro
            - atributo contiene/delata/deriva la etiqueta
            - misma persona/paciente/cliente
            - filas duplicadas/repetidas
            - atributo no disponible al predecir
            - partición mal hecha
            - orden temporal
            - elegir con prueba
            - duplicados
            - atributo contener la etiqueta
      errores:
        - error: creíste que el pipeline causa la fuga
          frases:
            - pipeline ajusta con todos los datos
            - pipeline ve validación
            - hay que escalar antes
            - falta información del futuro
          explicacion: >-
            El pipeline sí ajusta cada paso solo con el entrenamiento; lo que no revisa son las columnas ni el reparto.
      tambien_vale:
        - en entrenamiento y validación
        - pipeline solo evita la del preprocesamiento
        - atributo
        - grupos
        - puede haber fuga
        - filas
        - hay fuga igual
    pista: El pipeline controla con qué filas se ajusta cada paso. ¿Qué no controla?
    explicacion: >-
      Una columna como «llamados de cobranza» delata la mora, se la escale donde se la escale. Tampoco arregla folds que
      mezclan pacientes o fechas. Ante un resultado demasiado bueno, preguntate qué se sabría de verdad al momento de
      predecir.

  - id: comparacion-mejor-media
    tipo: vf
    conceptos: [empate-tecnico]
    maqueta: kfold
    enunciado: >-
      Si un modelo supera a otro en la media de validación cruzada, se puede concluir que es el mejor de los dos, aunque
      gane por muy poco.
    veredicto: falso
    respuesta: "Falso. La media sigue teniendo ruido: hay que comparar la diferencia con el desvío entre folds."
    rubrica:
      ideas:
        - idea: Hay que leer la diferencia contra la variación entre folds
          frases:
            - desvío
            - varianza entre folds
            - diferencia puede ser ruido/azar
            - media tiene ruido
            - diferencia significativa
            - intervalos de confianza
            - empate
            - gana por ruido/azar
            - poco puede ser ruido/azar
      errores:
        - error: propusiste decidir con otra cosa peor
          frases:
            - mirar el mejor fold
            - decidir con prueba
            - mirar el entrenamiento
            - desvío no importa
            - gana el de mayor desvío
          explicacion: La media es el número correcto; falta acompañarla de cuánto varía.
      tambien_vale:
        - comparar la diferencia
        - entre folds
        - simplicidad
        - costo
        - interpretabilidad
        - promediar baja el ruido
        - media
        - mirar el desvío
        - elijo el más simple
    pista: Si cambiás la semilla de los folds, ¿la media da lo mismo?
    explicacion: >-
      Promediar cinco números ruidosos achica el ruido, pero no lo borra. Por eso se informa media ± desvío. Si la
      ventaja es menor que esa variación, se lo trata como empate y deciden la simplicidad, el costo o la estabilidad.

  - id: comparacion-para-todos-igual
    tipo: vf
    conceptos: [comparacion-justa]
    enunciado: >-
      Para que la comparación entre un árbol y una SVM sea justa, suele ser mejor no tocarles los hiperparámetros por
      defecto.
    veredicto: falso
    respuesta: >-
      Falso. Los valores por defecto pueden favorecer a uno: hay que ajustar cada modelo con validación cruzada.
    rubrica:
      ideas:
        - idea: Cada familia se compara ya ajustada, con un esfuerzo parecido
          frases:
            - ajustar/tunear/optimizar cada/ambos/dos
            - ajustar/tunear/optimizar/buscar hiperparámetros
            - defecto/default favorece/perjudica
            - mejor versión/configuración
            - mismo esfuerzo/presupuesto
            - gridsearchcv/grilla
            - defecto/default bien a uno y mal al otro
      errores:
        - error: entendiste mal qué es darles el mismo trato
          frases:
            - mismos hiperparámetros
            - ajustar con prueba
            - ajustar solo el favorito
            - ajustar y árbol no
            - ajustar solo svm/árbol
          explicacion: El mismo trato es la misma métrica, los mismos folds y una búsqueda comparable para cada uno.
      tambien_vale:
        - validación_cruzada
        - mismos folds
        - misma métrica
        - svm necesita escalar
        - valores por defecto
        - cada uno su pipeline
    pista: En scikit-learn, ¿hasta dónde crece un árbol por defecto?
    explicacion: >-
      Un árbol por defecto crece hasta memorizar, y una SVM depende mucho de C, γ y el escalado. Comparar así mide qué
      valores de fábrica cayeron mejor. Cada familia lleva su preparación y su búsqueda, sobre los mismos folds.
