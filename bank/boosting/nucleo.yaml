tema: boosting
preguntas:
  - id: boosting-construccion
    tipo: abierta
    conceptos: [arboles-en-secuencia]
    etiquetas: [dificil]
    maqueta: boosting
    enunciado: Explicá cómo va armando sus árboles un método de boosting.
    respuesta: >-
      En secuencia: cada árbol nuevo se concentra en los errores de los anteriores, ajustando sus residuos o dando más
      peso a los casos mal clasificados.
    rubrica:
      ideas:
        - idea: En secuencia, uno después de otro
          frases:
            - en secuencia
            - de a uno
            - árbol/uno después del otro/anterior
            - primero ... después/siguiente/segundo
            - va agregando/sumando árboles
            - árbol nuevo y anteriores
            - cada etapa/paso
            - encadenados
            - arma/entrena uno y el que sigue
            - árboles en orden
            - el siguiente/próximo árbol/modelo
            - el siguiente/próximo corrige/ajusta/aprende/concentra
        - idea: Cada uno se concentra en los errores (residuos o pesos) de los anteriores
          frases:
            - corrige/concentra/ajusta/ataca/aprende los errores
            - corrige/mejora al anterior
            - residuos
            - más peso/importancia/atención/bola a los errores/mal/difíciles
            - peso a los mal clasificados
            - corrige/concentra/ajusta/ataca/aprende lo que hizo/predijo/clasificó mal
            - corrige/concentra/ajusta/aprende lo que falta/faltó
            - repondera los datos
            - gradiente negativo
            - tapa los errores/agujeros
            - donde erró el anterior
            - mal clasificados pesan más
            - equivocó y corrige
            - ajustado a y f m
            - agarra/toma lo que dejaron mal
            - mira/usa/entrena/ajusta/aprende/sobre errores del anterior
            - corrige/concentra/ajusta/ataca/aprende los errores/residuos del anterior/ensamble
      errores:
        - error: confundiste boosting con bagging
          frases:
            - en paralelo
            - árboles independientes
            - bootstrap
            - todos a la vez
            - voto/promedio con igual peso
            - árboles completos/profundos
          explicacion: Árboles independientes sobre muestras bootstrap, con igual peso, es bagging.
        - error: invertiste los pesos
          frases:
            - más peso a los bien/aciertos
            - menos peso a los mal/errores
            - concentra en los aciertos/bien
            - descarta los mal/errores
            - más peso ... a los árboles ... malos
            - más peso ... a los árboles ... con errores
          explicacion: Ganan peso los casos mal clasificados, no los que ya salen bien.
        - error: creíste que cada árbol reemplaza al anterior
          frases:
            - reemplaza al anterior
            - solo el último árbol
            - nunca sobreajusta
            - árbol gigante y podando
            - errores en el conjunto de prueba
            - reentrenan todos los árboles anteriores
            - corrige ... errores ... del siguiente
            - ignora los errores
            - repite/copia los errores
          explicacion: "Los árboles se suman: ninguno se descarta ni se vuelve a ajustar."
      tambien_vale:
        - árboles chicos/débiles/simples
        - stumps
        - suma ponderada
        - se suman/combinan
        - tasa de aprendizaje
        - baja el sesgo
        - adaboost/gradient_boosting
        - depende del anterior
        - al final
        - voto ponderado
        - más peso
        - árbol nuevo
        - entrena un árbol
        - predicción inicial/simple/constante
        - gradiente de la pérdida
        - repite
        - primero un árbol
        - multiplicado por la tasa_de_aprendizaje
        - modelos débiles
        - residuos del ensamble
        - residuos de los anteriores
        - construye en secuencia
        - no son independientes
        - modelos débiles en secuencia
        - cada árbol corrige los errores del anterior
    pista: ¿Podría entrenarse el árbol 10 sin tener los nueve anteriores?
    explicacion: >-
      Cada árbol recibe un problema modificado por lo que el conjunto todavía hace mal: en AdaBoost, filas con más peso;
      en gradient boosting, los residuos. Por eso no se pueden entrenar a la vez, y la predicción es una suma de todos.

  - id: boosting-que-reduce
    tipo: abierta
    conceptos: [boosting-y-sesgo, bagging-y-varianza]
    etiquetas: [dificil]
    maqueta: boosting
    enunciado: ¿Qué componente del error ataca sobre todo el bagging, y cuál el boosting?
    respuesta: El bagging baja la varianza y el boosting baja el sesgo.
    rubrica:
      ideas:
        - idea: Bagging ataca la varianza
          frases:
            - bagging varianza
            - bagging baja/ataca la varianza
            - bagging estable
            - bagging ataca/cancela inestabilidad
            - bagging cambia según la muestra
            - bagging depende de la muestra
            - bagging inestable
        - idea: Boosting ataca el sesgo
          frases:
            - boosting sesgo
            - boosting baja/ataca el sesgo
            - boosting subajuste
            - boosting error de modelo simple
            - boosting erra siempre para el mismo lado
            - boosting ataca/corrige lo simple/sistemático
      errores:
        - error: confundiste sesgo con varianza
          frases:
            - bagging sesgo
            - boosting varianza
            - ambos/dos varianza/sesgo
            - bagging sube la varianza
            - boosting sube el sesgo
            - bagging árboles débiles/chicos
            - bagging stumps
            - boosting árboles profundos/completos
            - boosting bootstrap
            - bagging corrige errores/residuos del anterior
          explicacion: Promediar árboles completos baja la varianza; sumar árboles chicos en secuencia baja el sesgo.
        - error: creíste que un ensamble baja el ruido irreducible
          frases: [bagging/boosting irreducible/bayes/ruido, boosting nunca sobreajusta]
          explicacion: El ruido irreducible es del problema y ningún modelo lo toca.
      tambien_vale:
        - bagging promedia/vota
        - bagging en paralelo
        - boosting en secuencia
        - boosting corrige errores/residuos
        - bagging deja el sesgo igual
        - boosting sube la varianza
        - árboles chicos/débiles/completos/profundos/independientes
        - boosting sobreajusta
        - boosting suma stumps
        - bagging baja el sobreajuste
        - bagging bootstrap
        - boosting ajusta el ruido
        - bagging no toca el sesgo
    pista: Uno parte de árboles completos y el otro, de árboles muy chicos. ¿Qué le sobra a cada uno?
    explicacion: >-
      Bagging promedia árboles completos, de poco sesgo y mucha varianza, y el promedio cancela varianza. Boosting parte
      de árboles chicos, de mucho sesgo, y cada etapa agrega lo que faltaba explicar.

  - id: boosting-mas-etapas
    tipo: vf
    conceptos: [cantidad-de-etapas]
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 8 (reconstruido)
    maqueta: boosting
    enunciado: Seguir sumando etapas a un gradient boosting puede empeorar su error de validación.
    veredicto: verdadero
    respuesta: Verdadero. Llega un punto en que las etapas nuevas ajustan ruido y el modelo sobreajusta.
    rubrica:
      ideas:
        - idea: "Llega un punto en que las etapas ajustan ruido: sobreajusta"
          frases:
            - sobreajuste
            - ajusta/aprende/persigue/copia/modela/sigue/captura/corrige el ruido
            - sube la varianza
            - ajusta/aprende/persigue/copia detalles/casualidades/particularidades/rarezas/caprichos
            - se pega al entrenamiento/datos
            - residuos son ruido
            - ajusta demasiado al entrenamiento/datos
            - solo queda ruido
            - perseguir/aprender/ajustar las casualidades del entrenamiento
      errores:
        - error: confundiste sobreajuste con subajuste
          frases: [subajuste, sube el sesgo, error de entrenamiento sube/empeora]
          explicacion: "Cada etapa suma capacidad: el sesgo y el error de entrenamiento siguen bajando."
        - error: creíste que un bosque se comporta igual
          frases: [igual que random_forest/bagging, random_forest/bagging sobreajusta]
          explicacion: En un bosque, más árboles no sobreajustan; en boosting sí.
        - error: elegiste las etapas con el conjunto equivocado
          frases: [elegir/frenar con prueba, elegir/frenar con el error de entrenamiento]
          explicacion: La cantidad de etapas se elige con validación.
        - error: giraste las perillas al revés
          frases: [subir la tasa_de_aprendizaje, usar árboles más profundos]
          explicacion: Contra el sobreajuste van una tasa menor, árboles más chicos y parada temprana.
      tambien_vale:
        - error de entrenamiento baja
        - error de validación sube/empeora
        - validación sube/empeora
        - entrenamiento baja/mejora
        - parada temprana
        - muchas etapas/árboles
        - ajusta/corrige residuos/errores
        - no queda señal
        - más complejo
        - random_forest/bagging no
        - elegir/frenar con validación
        - tasa de aprendizaje
        - no generaliza
        - baja el sesgo
        - empieza
        - ruido del entrenamiento
        - sobreajusta el entrenamiento
        - generaliza peor
        - etapas controlan la complejidad
        - últimos árboles/etapas
        - pasado cierto punto/número
        - al final
        - tasa_de_aprendizaje chica
        - demasiadas etapas sobreajustan
        - sobreajusta el ruido
        - a partir de cierta etapa sobreajusta
    pista: ¿Qué queda en los residuos cuando la señal ya está explicada?
    explicacion: >-
      Cada etapa baja el error de entrenamiento, haya o no señal por aprender. Cuando los residuos son solo ruido,
      ajustarlos empeora la validación. Por eso la cantidad de etapas se elige con parada temprana, a diferencia de un
      bosque.

  - id: boosting-stacking
    tipo: abierta
    conceptos: [stacking, out-of-fold]
    etiquetas: [dificil]
    enunciado: >-
      En stacking, ¿qué se usa para combinar las predicciones, y con qué datos se lo entrena para no hacer trampa?
    respuesta: >-
      Un metamodelo que toma como entrada las predicciones de los modelos base. Se lo entrena con predicciones
      out-of-fold, hechas sobre datos que los base no vieron.
    rubrica:
      ideas:
        - idea: Un metamodelo que toma como entrada las predicciones de los modelos base
          frases:
            - metamodelo
            - otro/segundo/nuevo modelo combina/recibe/toma/aprende
            - modelo final/arriba/encima
            - modelo de segundo nivel
            - modelo con predicciones/salidas como entrada/atributos
            - modelo aprende a combinar/ponderar
            - regresión/logística sobre las predicciones/salidas
            - otro/segundo modelo y predicciones/salidas
        - idea: Se entrena con predicciones out-of-fold, sobre datos que los modelos base no vieron
          frases:
            - out of fold
            - datos que no vieron/usaron/entrenaron
            - predicciones/salidas de validación
            - fold afuera
            - fold que no vio/usó
            - base no vieron/usaron
            - datos apartados/separados/reservados
            - base datos no_vistos
            - predicciones/salidas con datos distintos/nuevos
      errores:
        - error: confundiste stacking con un voto
          frases:
            - voto por mayoría
            - combinan por voto
            - promedio simple
            - se promedian
            - bootstrap
            - residuos
          explicacion: "En stacking la combinación no es fija: la aprende otro modelo."
        - error: entrenaste el metamodelo con datos ya vistos
          frases:
            - entrena con los mismos datos
            - predicciones sobre los mismos datos
            - predicciones sobre el entrenamiento
            - datos que ya vieron
            - su propio fold de entrenamiento
          explicacion: Sobre sus propias filas de entrenamiento, el modelo base que más memoriza parece el mejor.
        - error: usaste el conjunto de prueba para entrenar
          frases: [entrena con prueba, predicciones sobre prueba, con el conjunto de prueba]
          explicacion: La prueba se reserva para la medición final; el metamodelo usa predicciones out-of-fold.
        - error: creíste que los modelos base deben ser iguales
          frases: [todos del mismo algoritmo]
          explicacion: Stacking rinde justamente con modelos base distintos.
      tambien_vale:
        - modelos base
        - sin fuga/sobreajuste
        - validación cruzada
        - regresión logística/lineal
        - como atributos/entrada
        - salidas de los base
        - aprende los pesos
        - no prueba
        - no del entrenamiento
        - predicciones de los demás/primeros/abajo
        - predicciones generadas/obtenidas con validación_cruzada
        - no se usa el test
        - aprende de las predicciones de otros modelos
        - usa/toma las predicciones de los base
        - usa predicciones out_of_fold
        - out_of_fold con validación_cruzada
    pista: ¿En qué modelo base confiarías si solo vieras cómo predice sus propias filas de entrenamiento?
    explicacion: >-
      Las predicciones de los modelos base pasan a ser los atributos de un metamodelo, que aprende cuánto creerle a cada
      uno. Si se hicieran sobre filas ya vistas, ganaría el que más memoriza; por eso cada fila se predice con modelos
      entrenados en los otros folds.
