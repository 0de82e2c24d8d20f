tema: boosting
preguntas:
  - id: boosting-despues-de-una-ronda
    tipo: abierta
    conceptos: [pesos-de-adaboost]
    enunciado: >-
      En una ronda de AdaBoost ya ajustaste el miembro y calculaste su voto α. ¿Qué dos cosas se hacen con los pesos de
      las filas antes de la ronda siguiente?
    respuesta: >-
      Se aumenta el peso de los mal clasificados, multiplicándolo por exp(α), y se renormaliza para que sumen 1.
    rubrica:
      ideas:
        - idea: Sube el peso de los mal clasificados
          frases:
            - aumenta el peso de los mal clasificados
            - más peso a los errores
            - mal clasificados se multiplican
            - errados/fallados se multiplican
            - suben los mal clasificados
            - suben los que erró
            - errores pesan más
            - suben los errados/fallados
        - idea: Se renormaliza
          frases: [renormaliza/renormalizar/renormalización, normaliza, sumen 1, divide por la suma/total]
      errores:
        - error: invertiste la reponderación
          frases:
            - aumenta el peso de los bien clasificados
            - baja el peso de los mal clasificados
            - más peso a los aciertos
            - descartan los mal/bien clasificados
            - multiplican por cero
            - bien clasificados se multiplican
            - normalizan los atributos
          explicacion: El miembro siguiente tiene que atender lo que este falló, y ninguna fila se descarta.
        - error: reiniciaste los pesos
          frases: [pesos se reinician]
          explicacion: Los pesos valen 1/n solo al empezar; después acumulan la historia de errores.
      tambien_vale:
        - multiplica por exp α/alfa/alpha
        - bien clasificados quedan igual
        - bien clasificados bajan
        - siguiente se concentra
        - pesos
        - multiplica por e α/alfa/alpha
    pista: Una afecta solo a algunas filas; la otra, a todas.
    explicacion: >-
      Con 10 filas de peso 0,1 y dos errores, α = ln 4: las erradas pasan a 0,4 y el total, a 1,6. Al dividir quedan en
      0,25 y las demás en 0,0625. Los errores siempre terminan sumando la mitad del peso.

  - id: boosting-cuan-debil
    tipo: abierta
    conceptos: [aprendiz-debil]
    etiquetas: [dificil]
    enunciado: >-
      Con dos clases, ¿entre qué valores está el error ponderado de un aprendiz débil, según el curso? Explicá por qué
      se excluye cada extremo.
    respuesta: Entre 0 y 0,5. Con 0,5 es igual al azar y no aporta; con 0 no queda nada que corregir.
    rubrica:
      ideas:
        - idea: El error está entre 0 y 0,5
          frases: ["0 y 0,5", "0 ... 0,5", 0 y 1 2]
        - idea: "Menor que 0,5: tiene que ganarle al azar"
          frases:
            - 0,5 y azar
            - 0,5 y moneda
            - 0,5 y voto/α/alfa/alpha cero
            - 0,5 no aporta
            - mejor que el azar
            - 1 2 y azar/moneda
        - idea: "Mayor que 0: tiene que dejar algo para corregir"
          frases:
            - nada que corregir/reponderar
            - no quedan errores
            - voto/α/alfa/alpha infinito
            - cero se corta/frena la secuencia
            - dejar errores para corregir
            - cero queda un solo árbol
      errores:
        - error: creíste que débil es peor que el azar
          frases: ["error mayor que 0,5", peor que el azar, "entre 0,5 y 1"]
          explicacion: Débil es apenas mejor que el azar; con error mayor que ½ el voto sale negativo.
        - error: intercambiaste los extremos
          frases: [cero es azar, "0,5 nada que corregir", "0,5 voto/α/alfa/alpha infinito"]
          explicacion: Error 0,5 es adivinar; error 0 es acertar todo y no dejar nada para el siguiente.
      tambien_vale: ["entre 0 y 0,5", "menor que 0,5", mayor que 0, no aporta, stump, no perfecto, con 0]
    pista: Fijate dónde α = ln((1 − e)/e) se anula y dónde se dispara.
    explicacion: >-
      En 0,5 el voto vale cero y los pesos no se mueven; en 0 el voto es infinito y la secuencia termina. Un stump suele
      caer en el medio, y por eso es el miembro típico.

  - id: boosting-el-miembro-tipico
    tipo: abierta
    conceptos: [aprendiz-debil]
    maqueta: boosting
    enunciado: ¿Qué es un stump, y qué componente del error tiene alto cuando se lo usa solo?
    respuesta: Es un árbol con un solo corte y dos hojas. Tiene sesgo alto.
    rubrica:
      ideas:
        - idea: Es un árbol de un solo corte
          frases:
            - un solo corte
            - árbol de un corte
            - profundidad 1
            - dos hojas
            - un solo nivel
            - una sola pregunta/división/decisión
        - idea: Tiene sesgo alto
          frases: [sesgo alto, el sesgo, subajusta]
      errores:
        - error: confundiste sesgo con varianza
          frases: [varianza alta, sesgo bajo, sobreajusta]
          explicacion: Con un solo corte no llega a seguir el patrón, y mucho menos el ruido.
        - error: confundiste el stump con otro árbol
          frases: [árbol completo, una sola hoja, dos cortes]
          explicacion: Un stump tiene la raíz y dos hojas.
      tambien_vale: [varianza baja, aprendiz débil, un atributo, umbral, muy simple, se usa en boosting, árbol]
    pista: En inglés es el tocón que queda al talar un árbol.
    explicacion: >-
      Un stump compara un atributo con un umbral y nada más. Promediar muchos no lo arregla, porque todos fallan
      parecido; sumarlos en secuencia sí, mientras el patrón sea aditivo.

  - id: boosting-una-etapa
    tipo: abierta
    conceptos: [gradient-boosting]
    maqueta: boosting
    enunciado: >-
      En una etapa de gradient boosting con pérdida cuadrática, ¿qué intenta predecir el árbol nuevo y cómo se lo
      incorpora al modelo?
    respuesta: Predice los residuos del modelo actual, y se suma multiplicado por la tasa de aprendizaje.
    rubrica:
      ideas:
        - idea: El árbol se ajusta a los residuos
          frases:
            - residuos
            - gradiente negativo
            - errores del modelo actual/anterior
            - diferencia entre real y predicción
            - lo que falta predecir
            - lo que le falta al modelo
        - idea: Se suma multiplicado por η
          frases:
            - suma multiplicado/escalado por tasa_de_aprendizaje/tasa
            - suma con tasa_de_aprendizaje
            - suma y multiplicado por tasa_de_aprendizaje/tasa
            - suma una fracción
            - agrega multiplicado/escalado por tasa_de_aprendizaje
            - suma ponderado por tasa_de_aprendizaje
            - agrega/suma achicado por tasa_de_aprendizaje
      errores:
        - error: confundiste gradient boosting con otro ensamble
          frases: [se promedia, muestra bootstrap, predice la etiqueta original, reemplaza al anterior, se vota]
          explicacion: El árbol nuevo aprende solo lo que falta, y se agrega a todo lo anterior.
        - error: ajustaste con la validación
          frases: [residuos de validación/prueba]
          explicacion: Los residuos son los de las filas de entrenamiento.
      tambien_vale: [en secuencia, modelo actual, predicción acumulada, se suma, árbol nuevo predice, paso chico]
    pista: Si y = 10 y el modelo va por 7, ¿qué le queda por aprender?
    explicacion: >-
      Con y = 10 y predicción 7, el árbol apunta a 3; con η = 0,1 el modelo pasa a 7,3. Corregir de a poco evita que un
      solo árbol imponga su ruido, y así se baja el sesgo sin disparar la varianza.

  - id: boosting-curva-en-u
    tipo: abierta
    conceptos: [cantidad-de-etapas]
    maqueta: boosting
    enunciado: >-
      En un gradient boosting, el error de entrenamiento baja durante las 2000 etapas, pero el de validación toca su
      mínimo en la 300 y después sube. ¿Qué aprenden las etapas posteriores y qué hacés?
    respuesta: "Aprenden ruido: el modelo sobreajusta. Uso parada temprana y me quedo con unas 300 etapas."
    rubrica:
      ideas:
        - idea: Las etapas posteriores ajustan ruido
          frases: [ruido, sobreajusta, detalles/particularidades del entrenamiento, casualidades de la muestra]
        - idea: Parar cerca del mínimo de validación
          frases:
            - parada_temprana
            - me quedo con 300
            - paro/corto/freno en 300
            - uso 300 etapas
            - parar en el mínimo de validación
            - 300 etapas/árboles
      errores:
        - error: seguiste agregando etapas
          frases:
            - agrego más etapas
            - me quedo con 2000
            - subajusta
            - subo la tasa_de_aprendizaje
            - sumo 300 más
            - agrego 300
            - saco las primeras
          explicacion: Pasado el mínimo de validación, cada etapa mejora el entrenamiento a costa de los datos nuevos.
      tambien_vale:
        - ya no queda señal
        - bajar la tasa_de_aprendizaje
        - sube la varianza
        - regularizar
        - aprenden
        - etapas posteriores
        - memorizan el entrenamiento
    pista: ¿Qué queda en los residuos cuando el patrón ya fue capturado?
    explicacion: >-
      Cada etapa ajusta los residuos que haya, tengan señal o no. A diferencia de un bosque, acá B regula la complejidad
      y hay que elegirlo. Con η más chica el mínimo llega más tarde y suele ser algo más bajo.

  - id: boosting-a-cada-miembro
    tipo: abierta
    conceptos: [gradient-boosting, pesos-de-adaboost]
    etiquetas: [dificil]
    enunciado: >-
      En bagging, cada miembro recibe una muestra bootstrap. ¿Qué recibe, en cambio, cada miembro de AdaBoost, y qué
      cada uno de gradient boosting?
    respuesta: En AdaBoost recibe los datos reponderados. En gradient boosting recibe los residuos.
    rubrica:
      ideas:
        - idea: "AdaBoost: los mismos datos con otros pesos"
          frases:
            - adaboost datos reponderados
            - adaboost pesos
            - adaboost y más peso a los errores
            - adaboost y mal clasificados pesan más
            - ada datos con pesos
        - idea: "Gradient boosting: los residuos"
          frases:
            - gradient_boosting/gradient residuos
            - gradient_boosting gradiente negativo
            - gradient_boosting lo que falta predecir
            - gradient_boosting diferencia entre real y predicción
            - gradient_boosting lo que falta explicar
      errores:
        - error: intercambiaste los dos métodos
          frases: [adaboost residuos, gradient_boosting pesos]
          explicacion: AdaBoost cambia cuánto cuenta cada fila; gradient boosting cambia el valor que hay que predecir.
        - error: les atribuiste el bootstrap
          frases: [adaboost bootstrap, gradient_boosting bootstrap]
          explicacion: El remuestreo es de bagging; en boosting el problema cambia según los errores anteriores.
      tambien_vale: [mismos datos, en secuencia, del modelo anterior, mal clasificados, recibe]
    pista: Uno cambia la importancia de las filas y el otro, la columna a predecir.
    explicacion: >-
      Son dos maneras de decirle al miembro nuevo dónde falla el ensamble, y las dos obligan a entrenar en secuencia. En
      stacking, en cambio, todos los modelos base reciben los datos originales.

  - id: boosting-bibliotecas
    tipo: abierta
    conceptos: [xgboost]
    enunciado: >-
      XGBoost y LightGBM implementan gradient boosting. ¿Con qué técnica aceleran la búsqueda de cortes, y qué otra
      mejora le agregan al algoritmo básico?
    respuesta: Agrupan los valores en histogramas. Además agregan regularización explícita y manejan faltantes.
    rubrica:
      ideas:
        - idea: Buscan los cortes sobre histogramas
          frases:
            - histogramas
            - bins/binning/baldes/cubetas
            - discretizan los valores/atributos
            - agrupan en intervalos/rangos
            - cuantiles
        - idea: Regularización explícita o manejo de faltantes
          frases:
            - regularización
            - faltantes
            - penalizan hojas/complejidad
            - lasso/ridge
            - valores nulos
            - categóricas nativas
            - segundo orden
            - hessiano
      errores:
        - error: creíste que cambian el algoritmo
          frases: [árboles en paralelo, árboles independientes, usan redes, nunca sobreajustan]
          explicacion: Los árboles siguen en secuencia y el modelo puede sobreajustar; lo que cambia es la ingeniería.
      tambien_vale:
        - más rápidos
        - menos umbrales
        - sin imputar
        - manejan
        - agregan
        - agrupan los valores
        - nativo
        - paralelizan los cortes
    pista: ¿Hace falta probar un millón de umbrales en un atributo con un millón de valores?
    explicacion: >-
      Con unos 255 intervalos por atributo hay muchos menos umbrales que probar, casi sin perder precisión. También
      penalizan las hojas y sus valores, y aprenden hacia qué lado mandar un dato faltante.

  - id: boosting-que-minimiza
    tipo: abierta
    conceptos: [perdida-exponencial]
    enunciado: >-
      AdaBoost se puede ver como un modelo aditivo que se ajusta por etapas. ¿Qué pérdida minimiza, y qué problema trae
      esa pérdida cuando hay filas mal etiquetadas?
    respuesta: >-
      Minimiza la pérdida exponencial. Las filas mal etiquetadas reciben un peso enorme y el modelo se concentra en
      ellas.
    rubrica:
      ideas:
        - idea: Minimiza la pérdida exponencial, exp(−y·F)
          frases: [pérdida exponencial, exponencial/exp, yf]
        - idea: Las filas mal etiquetadas acaparan el peso
          frases:
            - peso enorme
            - más peso
            - se concentra/obsesiona
            - sensible al ruido/atípicos
            - ajusta el ruido
            - penaliza mucho
            - sobreajusta
      errores:
        - error: usaste la pérdida de otro modelo
          frases: [mse, hinge, entropía_cruzada, minimiza gini]
          explicacion: La reponderación de AdaBoost sale de minimizar exp(−y·F) etapa por etapa.
        - error: creíste que AdaBoost deja de lado esas filas
          frases: [las descarta/ignora, les baja el peso, es robusta al ruido]
          explicacion: Como las erra ronda tras ronda, les sube el peso cada vez.
      tambien_vale: [filas mal etiquetadas, mal clasificadas, cada ronda, generaliza peor, minimiza la pérdida]
    pista: Pensá por cuánto se multiplica el peso de una fila cada vez que se la erra.
    explicacion: >-
      Con y = ±1, el producto y·F es negativo en un caso mal clasificado, y exp(−y·F) se dispara cuanto más seguro está
      el modelo. Una etiqueta equivocada queda justo ahí, y las rondas siguientes se gastan en acertarla.
