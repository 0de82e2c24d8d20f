tema: comparacion
preguntas:
  - id: comparacion-op-quien-gana
    tipo: opciones
    conceptos: [empate-tecnico]
    maqueta: kfold
    enunciado: |-
      F1 en validación cruzada, con los mismos folds (media ± desvío):
      • logística: 0,80 ± 0,03
      • boosting: 0,81 ± 0,04
      • árbol chico: 0,66 ± 0,01
      Hay que explicar cada decisión a los clientes. ¿Qué hacés?
    opciones:
      - Elijo la logística, que empata con el mejor
      - texto: Elijo el boosting, que tiene la mayor media
        error: tomaste un empate por una victoria
        explicacion: Una centésima es mucho menos que lo que varían los folds, y cuesta más explicarlo.
      - texto: Elijo el árbol, que tiene el menor desvío
        error: elegiste por el desvío sin mirar la media
        explicacion: Es parejo, pero claramente peor.
      - texto: Elijo el que rinda más en el conjunto de prueba
        error: usaste la prueba para elegir
        explicacion: Si desempata, ya no sirve para informar el resultado.
    respuesta: Elijo la logística, que empata con el mejor
    pista: Compará cada diferencia de medias con los desvíos.
    explicacion: >-
      Logística y boosting están en empate técnico. Ahí deciden los criterios prácticos, y en este caso se pide
      interpretabilidad.

  - id: comparacion-op-varias-radiografias
    tipo: opciones
    conceptos: [particion-por-grupos]
    maqueta: kfold
    enunciado: >-
      Tenés 10 radiografías de cada uno de 200 pacientes. Con folds al azar el accuracy es 0,97; con pacientes nuevos
      del mismo hospital, 0,71. ¿Cómo tendrías que haber validado?
    opciones:
      - Dejando a cada paciente en un solo fold
      - texto: Repartiendo a cada paciente entre todos los folds
        error: repartiste un mismo grupo entre los folds
        explicacion: Así cada imagen de validación tiene parientes en entrenamiento.
      - texto: Estratificando los folds según el diagnóstico
        error: confundiste estratificar con partir por grupos
        explicacion: Equilibra las clases, pero el mismo paciente sigue de los dos lados.
      - texto: Promediando muchas particiones al azar
        error: quisiste arreglar la fuga con más folds
        explicacion: "Todas tendrían la misma fuga: un número más estable e igual de inflado."
    respuesta: Dejando a cada paciente en un solo fold
    pista: ¿Qué puede reconocer el modelo en una imagen, además de la enfermedad?
    explicacion: >-
      El modelo aprendió a reconocer pacientes. La validación tiene que imitar el uso: si va a ver personas nuevas, se
      parte por persona.

  - id: comparacion-op-ventas-futuras
    tipo: opciones
    conceptos: [particion-temporal]
    enunciado: >-
      Con tres años de ventas diarias querés pronosticar el mes que viene. ¿Qué validación se parece más a ese uso?
    opciones:
      - Entrenar hasta cierta fecha y validar con el mes que le sigue
      - texto: Mezclar los días y repartirlos en cinco folds
        error: mezclaste datos con orden temporal
        explicacion: Cada día se predeciría conociendo los posteriores.
      - texto: Entrenar con lo más reciente y validar con el primer mes
        error: entrenaste con el futuro
        explicacion: Usa el futuro para predecir el pasado, al revés que en la práctica.
      - texto: Sortear los días, estratificando los folds por mes
        error: confundiste estratificar con respetar el tiempo
        explicacion: Cada día de validación tendría a sus vecinos en entrenamiento.
    respuesta: Entrenar hasta cierta fecha y validar con el mes que le sigue
    pista: El día del pronóstico, ¿qué datos existen?
    explicacion: >-
      Con dependencia temporal, la validación va después del entrenamiento. Se puede repetir corriendo la fecha de
      corte.

  - id: comparacion-op-columna-milagrosa
    tipo: opciones
    conceptos: [atributos-del-futuro]
    enunciado: >-
      Querés predecir, al otorgar un préstamo, si va a caer en mora. Con la columna «llamados de cobranza recibidos»,
      el F1 de validación salta de 0,55 a 0,99. ¿Qué hacés?
    opciones:
      - "La saco: al otorgar el préstamo ese dato no existe"
      - texto: "La dejo: la mejora se midió con validación cruzada"
        error: creíste que la CV detecta toda fuga
        explicacion: La columna trae la respuesta en todos los folds por igual.
      - texto: La dejo, pero escalada dentro del pipeline
        error: creíste que el pipeline evita toda fuga
        explicacion: El pipeline cuida cómo se ajusta cada paso, no cuándo se generó el dato.
      - texto: "La saco: un atributo tan fuerte sube la varianza"
        error: confundiste fuga con sobreajuste del modelo
        explicacion: Ser muy predictivo no es un defecto. El problema es que es consecuencia de la mora.
    respuesta: "La saco: al otorgar el préstamo ese dato no existe"
    pista: Ubicá en una línea de tiempo la predicción, la mora y los llamados.
    explicacion: >-
      Es información del futuro. Ninguna partición lo arregla: solo valen los atributos disponibles en el momento de
      predecir.

  - id: comparacion-op-despues-de-elegir
    tipo: opciones
    conceptos: [protocolo]
    enunciado: La validación cruzada ya eligió la familia y los hiperparámetros. ¿Qué sigue?
    opciones:
      - Reajustar con todo el entrenamiento y medir en la prueba
      - texto: Reajustar con entrenamiento y prueba juntos, y medir en la prueba
        error: entrenaste con la prueba
        explicacion: Estarías midiendo en filas que el modelo ya vio.
      - texto: Tomar el modelo del mejor fold e informar el puntaje de ese fold
        error: informaste el mejor fold
        explicacion: Ese fold fue el más afortunado, y su modelo usó menos datos.
      - texto: Medir en la prueba y retocar los hiperparámetros si da bajo
        error: usaste la prueba para elegir
        explicacion: Al retocar según ese número, la prueba se vuelve otra validación.
    respuesta: Reajustar con todo el entrenamiento y medir en la prueba
    pista: ¿Qué datos pueden usarse para ajustar el modelo definitivo, y cuáles para juzgarlo?
    explicacion: >-
      Los modelos de los folds solo servían para comparar. El definitivo aprovecha todo el entrenamiento, y la prueba,
      intacta hasta ahí, da el número que se informa.

  - id: comparacion-op-grilla-desbalanceada
    tipo: opciones
    conceptos: [elegir-la-metrica, desbalance]
    maqueta: umbral
    enunciado: >-
      Con 12 % de positivos, una búsqueda en grilla por accuracy elige un modelo con accuracy 0,88 y recall 0. Te
      importa encontrar positivos. ¿Qué cambiás primero?
    opciones:
      - La métrica de la búsqueda, por F1
      - texto: El umbral de decisión, subiéndolo a 0,9
        error: invertiste el efecto del umbral
        explicacion: Ya no marca a ningún positivo; con un umbral más alto, tampoco.
      - texto: La cantidad de folds, de cinco a veinte
        error: no cuestionaste la métrica
        explicacion: Mediría con más trabajo lo mismo que no te interesa.
      - texto: La grilla, ampliándola hasta subir el accuracy
        error: confiaste en el accuracy con desbalance
        explicacion: Seguiría premiando sobre todo los aciertos en la clase mayoritaria.
    respuesta: La métrica de la búsqueda, por F1
    pista: ¿Qué sacaría un modelo que contesta «no» a todo?
    explicacion: >-
      La búsqueda optimiza lo que le pedís. La métrica se fija primero, según el objetivo; después ayudan class_weight
      y un umbral más bajo.

  - id: comparacion-op-a-produccion
    tipo: opciones
    conceptos: [produccion]
    enunciado: >-
      Tu pipeline imputa, estandariza y aplica una SVM. En producción los casos llegan de a uno y sin procesar. ¿Qué
      desplegás?
    opciones:
      - El pipeline entero ya ajustado, con el esquema de columnas
      - texto: La SVM sola, que es lo único que aprendió de los datos
        error: desplegaste el modelo sin su preparación
        explicacion: El imputador y el escalador también aprendieron, y la SVM espera su salida.
      - texto: La SVM, con un escalador que se ajusta a cada caso nuevo
        error: reajustaste la preparación en producción
        explicacion: Con un único caso, la media es él mismo y todo queda en cero.
      - texto: Los hiperparámetros ganadores, que ya determinan el modelo
        error: confundiste parámetros con hiperparámetros
        explicacion: C y γ no predicen nada sin los vectores de soporte y sus coeficientes.
    respuesta: El pipeline entero ya ajustado, con el esquema de columnas
    pista: ¿Qué pasos guardaron números al hacer fit?
    explicacion: >-
      Cada caso tiene que pasar por las mismas transformaciones que el entrenamiento. Se despliega todo junto, con el
      orden de los atributos y la configuración para reproducirlo.

  - id: comparacion-op-carrera-despareja
    tipo: opciones
    conceptos: [comparacion-justa]
    maqueta: kfold
    enunciado: >-
      Comparás por CV un bosque, tras probar 200 configuraciones, con una SVM RBF por defecto y sin escalar. Gana el
      bosque. ¿Qué hace falta para que la comparación sea justa?
    opciones:
      - Escalar y buscar también C y γ para la SVM, con los mismos folds
      - texto: "Nada: los dos recibieron exactamente la misma tabla"
        error: confundiste igual trato con igual preparación
        explicacion: La tabla sin escalar no afecta al bosque y perjudica a la SVM.
      - texto: Escalar también para el bosque y volver a medirlo
        error: creíste que los árboles necesitan escalado
        explicacion: Al bosque le da lo mismo; la que compite en desventaja es la SVM.
      - texto: Confirmar el resultado de los dos en el conjunto de prueba
        error: usaste la prueba para elegir
        explicacion: Repetiría la misma desventaja, y además gastaría la prueba.
    respuesta: Escalar y buscar también C y γ para la SVM, con los mismos folds
    pista: ¿Cada familia tuvo la oportunidad de mostrar su mejor versión?
    explicacion: >-
      Igual trato es darle a cada familia la preparación que necesita y una búsqueda comparable, con folds y métrica
      comunes.
