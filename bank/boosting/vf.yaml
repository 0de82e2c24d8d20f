tema: boosting
preguntas:
  - id: boosting-dos-votos
    tipo: vf
    conceptos: [adaboost]
    enunciado: >-
      En la predicción final de AdaBoost, un miembro con error ponderado 0,1 pesa más que dos de error 0,4 juntos.
    veredicto: verdadero
    consigna: Justificá calculando los votos.
    respuesta: "Verdadero. El voto es ln((1 − e)/e): da 2,2 para el primero y 0,41 para cada uno de los otros."
    rubrica:
      ideas:
        - idea: "El voto es el logaritmo de (1 − e)/e: 2,2 contra 0,41"
          frases:
            - 2.2/2.197/2.20/2.19 y 0.41/0.405/0.4055/0.81/0.8/0.40
            - log y 2.2/2.197 y 0,4
            - ln y 9 y 1.5/2.25
            - 1.1/1.099/1.10 y 0.2/0.203/0.20/0.405/0.41
            - 2.2/2.197/2.20 y ln 1,5
            - ln 9 y 0.41/0.405/0.81
      errores:
        - error: calculaste mal el voto
          frases:
            - todos votan igual
            - voto es el accuracy
            - más error más voto
            - 0.41/0.405 para el primero
            - 2.2/2.197 para los otros
          explicacion: "El voto es α = ln((1 − e)/e): crece rápido cuando el error se acerca a cero."
      tambien_vale:
        - voto ponderado
        - menos error
        - más voto/peso
        - α/alfa/alpha
        - ln 1
        - 0,1
        - 0,4
        - suman 0,81
        - contra
        - vota
        - ln 9
        - 2 ln 1,5
    pista: El voto compara lo que el miembro acierta con lo que erra, en escala logarítmica.
    explicacion: >-
      ln 9 ≈ 2,20 supera a 2·ln 1,5 ≈ 0,81. La predicción es el signo de Σ α·f(x), así que un miembro muy preciso puede
      ganarle a varios mediocres. Con la convención que divide α por 2, la comparación da lo mismo.

  - id: boosting-base-fuerte
    tipo: vf
    conceptos: [aprendiz-debil, adaboost]
    enunciado: >-
      AdaBoost suele aprovechar mejor sus rondas con árboles completos que con stumps, porque parte de miembros más
      precisos.
    veredicto: falso
    respuesta: >-
      Falso. Un árbol completo tiene error cero en entrenamiento: no deja nada que corregir, y el ensamble queda con un
      solo miembro.
    rubrica:
      ideas:
        - idea: Con error cero no queda nada que corregir y la secuencia se corta
          frases:
            - error cero
            - nada que reponderar/corregir
            - no quedan errores
            - acierta/clasifica todo el entrenamiento
            - voto/α/alfa/alpha infinito
            - se corta/frena en la primera ronda
            - pesos no cambian
            - necesita aprendices débiles
            - completo no es débil
            - ensamble/adaboost/secuencia con un solo árbol/miembro
            - un solo miembro
            - entrena un solo árbol
      errores:
        - error: creíste que el árbol completo es débil
          frases:
            - completo tiene sesgo alto
            - completo subajusta
            - stumps son más precisos
            - stumps tienen error cero
            - error cero en prueba
          explicacion: El árbol completo falla como base por ajustar demasiado bien el entrenamiento.
        - error: calculaste mal el voto
          frases: [voto/α/alfa/alpha es cero]
          explicacion: Con error 0, α = ln((1 − e)/e) se va a infinito; el voto nulo es el del error 0,5.
      tambien_vale:
        - sobreajusta
        - árbol completo
        - en entrenamiento
        - secuencia termina
        - no hay boosting
        - mejor stumps
        - boosting baja el sesgo
        - un solo árbol
    pista: ¿Qué error ponderado tiene el primer miembro, y qué recibe el segundo?
    explicacion: >-
      Salvo que haya filas idénticas con distinta etiqueta, el primer árbol acierta todo. Con error 0 la fórmula da un
      voto infinito; scikit-learn guarda ese árbol con peso 1 y se detiene. El resultado es el mismo árbol sobreajustado
      de siempre: para que haya ensamble, cada miembro tiene que dejar errores.

  - id: boosting-ochenta-por-ciento
    tipo: vf
    conceptos: [adaboost]
    etiquetas: [dificil]
    enunciado: >-
      Con dos clases y según la fórmula del voto de AdaBoost, un miembro con error ponderado 0,8 influye en la
      predicción final con tanta fuerza como uno con error 0,2.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Al invertir sus predicciones queda con error 0,2: la fórmula le da un voto negativo del mismo tamaño.
    rubrica:
      ideas:
        - idea: "Invertido tiene error 0,2: recibe un voto negativo"
          frases:
            - invertir sus predicciones
            - voto/peso/α/alfa/alpha negativo
            - se lo invierte
            - predecir lo contrario
            - dar vuelta las predicciones
            - cambia el signo
            - usarlo al_revés
            - signo opuesto
      errores:
        - error: invertiste lo que no era
          frases: [invierten los pesos]
          explicacion: Lo que se invierte es la predicción del miembro, mediante el signo de su voto.
        - error: creíste que el error no importa
          frases: [todos votan igual, voto es cero, más error más voto]
          explicacion: "El voto es ln((1 − e)/e): vale 1,39 con error 0,2 y −1,39 con 0,8."
      tambien_vale:
        - queda error 0,2
        - mismo tamaño
        - el inútil es 0,5
        - dos clases
        - acierta 0,8/80
        - mismo valor_absoluto
        - fórmula
        - 1.39/1.386
        - ln 4
    pista: ¿Qué harías con alguien que erra ocho de cada diez preguntas de sí o no?
    explicacion: >-
      Lo que informa es la distancia a 0,5, para cualquiera de los dos lados. El de error 0,8 no es un aprendiz débil,
      que pide error menor que ½, sino uno invertido. En la práctica, scikit-learn descarta al miembro que no cumple eso
      y se detiene.

  - id: boosting-miembros-iguales
    tipo: vf
    conceptos: [pesos-de-adaboost]
    etiquetas: [dificil]
    enunciado: >-
      AdaBoost necesita darle a cada árbol su propia muestra bootstrap: sin ella, todos los miembros saldrían iguales.
    veredicto: falso
    respuesta: >-
      Falso. Usa las mismas filas pero cambia sus pesos: los casos mal clasificados pesan más en la ronda siguiente.
    rubrica:
      ideas:
        - idea: Lo que cambia entre rondas son los pesos de las filas
          frases:
            - cambia/actualiza los pesos
            - repondera los datos/errores
            - mal clasificados pesan más
            - más peso a los errores
            - pesos distintos
            - datos ponderados
            - sube el peso de los mal clasificados
            - sube el peso de los errados/fallados
            - se concentra en los errores del anterior
            - corrige los errores del anterior
      errores:
        - error: confundiste AdaBoost con otro ensamble
          frases:
            - adaboost sortea atributos
            - árboles en paralelo
            - bien clasificados pesan más
            - suben los bien clasificados
          explicacion: AdaBoost trabaja en secuencia y les sube el peso a los casos que el miembro anterior erró.
        - error: confundiste qué pesos cambian
          frases: [pesos de los atributos, pesos al azar]
          explicacion: Cambian los pesos de las filas, según si el miembro anterior las erró.
      tambien_vale:
        - bootstrap es de bagging
        - mismas filas
        - en secuencia
        - no usa bootstrap
        - ronda siguiente
        - corrige al anterior
        - árboles distintos
        - cada uno es distinto
    pista: ¿Qué le pasa a la tabla entre una ronda y la siguiente?
    explicacion: >-
      En bagging la variedad viene del azar; en AdaBoost, de los errores. Tras reponderar, el miembro anterior queda con
      error ponderado exactamente 0,5, así que repetirlo no sirve y el siguiente tiene que buscar otro corte.

  - id: boosting-error-un-medio
    tipo: vf
    conceptos: [adaboost]
    etiquetas: [dificil]
    enunciado: Con dos clases, un miembro de AdaBoost con error ponderado 0,5 no influye en la predicción final.
    veredicto: verdadero
    respuesta: "Verdadero. Su voto es ln 1 = 0: acierta lo mismo que el azar."
    rubrica:
      ideas:
        - idea: "Su voto vale cero: equivale al azar"
          frases:
            - voto/peso/α/alfa/alpha es cero
            - ln 1 cero
            - igual que el azar
            - tirar una moneda
            - no supera al azar
            - equivale al azar
            - como adivinar
            - es puro azar
            - log y cero y no vota
            - como el azar
      errores:
        - error: calculaste mal el voto
          frases: [voto es negativo, voto es infinito, "voto es 0,5"]
          explicacion: Con e = 0,5 el cociente (1 − e)/e vale 1, y su logaritmo, 0.
        - error: confundiste el voto con los pesos de las filas
          frases: [peso de las filas es cero]
          explicacion: Lo que vale cero es el voto α; los pesos de las filas quedan como estaban.
      tambien_vale:
        - no vota
        - no aporta información
        - pesos no cambian
        - ln 1
        - acierta la mitad
        - débil necesita error menor
        - 0,5
    pista: Reemplazá el error en la fórmula de α.
    explicacion: >-
      Además, los pesos de los errados se multiplican por e⁰ = 1, así que la ronda siguiente vería el mismo problema.
      Para avanzar, un aprendiz débil tiene que ganarle al azar aunque sea por poco.

  - id: boosting-cuando-parar
    tipo: vf
    conceptos: [test-no-elige]
    maqueta: boosting
    enunciado: >-
      Si el error de prueba de un boosting es mínimo en la etapa 300, se puede parar ahí e informar ese mismo error como
      estimación honesta.
    veredicto: falso
    respuesta: Falso. Elegir con la prueba deja ese error optimista. Las etapas se eligen con validación.
    rubrica:
      ideas:
        - idea: Las etapas se eligen con validación; usar la prueba la vuelve optimista
          frases:
            - eligen/fijan con validación
            - error optimista
            - hay fuga
            - parada_temprana con validación
            - sobreajustás la prueba
            - prueba no se usa para elegir
            - hay que usar validación
            - prueba solo al final
            - usaste la prueba para elegir y optimista
      errores:
        - error: elegiste con el entrenamiento
          frases: [eligen con entrenamiento, más etapas siempre mejor, boosting no sobreajusta]
          explicacion: El error de entrenamiento sigue bajando aun cuando el modelo ya ajusta ruido.
        - error: elegiste con la prueba
          frases: [hay que usar prueba y validación es optimista]
          explicacion: Se elige con validación; la prueba solo informa el resultado final.
      tambien_vale:
        - es un hiperparámetro
        - parada_temprana
        - prueba una sola vez
        - elegir con la prueba
        - prueba queda reservada
        - etapas
        - prueba se guarda para el final
    pista: ¿La cantidad de etapas es un parámetro o un hiperparámetro?
    explicacion: >-
      Decidir dónde parar es elegir entre cientos de modelos, uno por etapa. Se hace con un conjunto de validación,
      cortando cuando su error deja de mejorar, y la prueba se mira después, una sola vez.

  - id: boosting-etiquetas-mal-cargadas
    tipo: vf
    conceptos: [perdida-exponencial]
    enunciado: >-
      Unas pocas etiquetas mal cargadas suelen dañar más a AdaBoost que a un random forest, porque los dos métodos no
      tratan igual a los casos difíciles.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Esos casos quedan mal clasificados una y otra vez, su peso crece exponencialmente y los miembros
      siguientes se concentran en ellos.
    rubrica:
      ideas:
        - idea: AdaBoost les sube el peso ronda tras ronda
          frases:
            - peso crece
            - más peso
            - se concentra en errores/ruido
            - adaboost se concentra
            - pérdida exponencial
            - se obsesiona/empecina
            - insiste en corregirlos
            - repondera los errores
      errores:
        - error: invertiste cómo los trata cada método
          frases:
            - adaboost les baja el peso
            - adaboost los descarta/ignora
            - random_forest les sube el peso
            - random_forest se concentra en los errores
            - random_forest los descarta
          explicacion: "AdaBoost no distingue un caso difícil de uno mal etiquetado: a los dos les sube el peso."
      tambien_vale:
        - random_forest promedia
        - random_forest los diluye
        - ajusta ruido
        - sobreajusta
        - mal clasificados
        - cada ronda
        - se fallan siempre
        - random_forest no repondera
    pista: Seguí a una de esas filas a lo largo de las rondas.
    explicacion: >-
      AdaBoost minimiza por etapas la pérdida exp(−y·F), que se dispara para un caso muy del lado equivocado. En un
      bosque esa fila cuenta como cualquier otra, y ni siquiera aparece en un tercio de los árboles.

  - id: boosting-otra-familia
    tipo: vf
    conceptos: [xgboost, arboles-en-secuencia]
    enunciado: >-
      A diferencia del gradient boosting clásico, XGBoost y LightGBM pueden entrenar todas sus etapas en paralelo.
    veredicto: falso
    respuesta: "Falso. Son gradient boosting optimizado: los árboles se siguen entrenando en secuencia."
    rubrica:
      ideas:
        - idea: "Son gradient boosting: los árboles siguen yendo en secuencia"
          frases:
            - en secuencia
            - árbol depende del anterior
            - árbol corrige al anterior
            - ajusta los residuos
            - implementaciones de gradient_boosting
            - gradient_boosting optimizado/eficiente
            - mismo algoritmo
            - paralelizan la búsqueda de cortes
            - árbol necesita los residuos del anterior
            - etapa depende de la anterior
      errores:
        - error: los confundiste con bagging
          frases: [son bagging, son random_forest, árboles independientes, solo xgboost es secuencial]
          explicacion: Cada árbol necesita los residuos de los anteriores, igual que en cualquier gradient boosting.
      tambien_vale:
        - histogramas
        - regularización
        - faltantes
        - más rápidos
        - son gradient_boosting
        - paralelo dentro de cada árbol
        - ingeniería
    pista: ¿Qué necesita conocer el árbol 50 antes de empezar a crecer?
    explicacion: >-
      Lo que reparten entre núcleos es la búsqueda de cortes dentro de un árbol. Su ventaja es de ingeniería:
      histogramas, regularización explícita y manejo propio de faltantes.

  - id: boosting-tasa-y-etapas
    tipo: vf
    conceptos: [tasa-y-etapas]
    maqueta: boosting
    enunciado: >-
      Si bajás la tasa de aprendizaje de un gradient boosting de 0,1 a 0,01, hacen falta muchas más etapas para lograr
      el mismo ajuste.
    veredicto: verdadero
    respuesta: Verdadero. Cada árbol se suma multiplicado por η, así que corrige una parte menor del residuo.
    rubrica:
      ideas:
        - idea: Cada árbol aporta una corrección más chica
          frases:
            - árbol/etapa aporta/corrige/contribuye menos
            - pasos más chicos/cortos
            - corrige una parte menor
            - multiplicado por η
            - η/tasa multiplica/escala el árbol/aporte
            - avanza menos
            - aprende más lento/despacio
            - corrección/aporte más chico
            - pasos diez/10 veces más cortos/chicos
      errores:
        - error: confundiste qué achica η
          frases: [árboles menos profundos, usa menos datos, pasos más grandes]
          explicacion: "η no cambia el tamaño de los árboles ni las filas: escala lo que cada uno suma."
      tambien_vale:
        - más etapas
        - generaliza mejor
        - regulariza
        - residuo
        - diez/10 veces
        - tasa_de_aprendizaje baja
        - se suma
    pista: ¿Dónde aparece η en la actualización del modelo?
    explicacion: >-
      Con F ← F + η·árbol, dividir η por diez pide unas diez veces más etapas. A cambio, los pasos cortos suelen llegar
      a un error de validación algo menor. Por eso η y B se ajustan juntos.

  - id: boosting-sesgo-del-stump
    tipo: vf
    conceptos: [boosting-y-sesgo]
    etiquetas: [dificil]
    maqueta: boosting
    enunciado: >-
      En un problema de efectos aditivos, un boosting de stumps no logra menos sesgo que un solo stump, aunque tenga 500
      etapas.
    veredicto: falso
    consigna: "Justificá: ¿qué hace cada stump nuevo?"
    respuesta: Falso. Cada stump corrige los errores de los anteriores, así que la suma va bajando el sesgo.
    rubrica:
      ideas:
        - idea: Cada stump corrige lo que los anteriores hacen mal
          frases:
            - concentra en los errores
            - corrige lo que falta
            - más peso a los errores
            - corrige los errores de los anteriores
            - corrige al anterior
            - ajusta los residuos
            - ajusta los errores del anterior
            - aprende de los errores
            - se ajusta a lo que falta
      errores:
        - error: confundiste boosting con bagging
          frases:
            - bagging baja el sesgo
            - boosting promedia árboles independientes
            - sube el sesgo
            - stump tiene sesgo bajo
            - promediar baja el sesgo
            - baja solo la varianza
          explicacion: Promediar miembros equivalentes conserva el sesgo; sumarlos en secuencia lo va quitando.
      tambien_vale:
        - boosting/suma baja/ataca el sesgo
        - suma es más flexible
        - eso es bagging
        - bagging baja la varianza
        - en secuencia
        - stump tiene sesgo alto
        - varianza puede subir
        - suma de stumps
    pista: ¿El segundo stump recibe el mismo problema que el primero?
    explicacion: >-
      Un stump es un escalón, y una suma de cientos puede dibujar casi cualquier curva de cada atributo. El argumento de
      que el sesgo no cambia vale para un promedio de miembros con igual distribución, como en bagging.

  - id: boosting-producto-de-atributos
    tipo: vf
    conceptos: [interacciones]
    maqueta: boosting
    enunciado: Un gradient boosting de stumps no puede representar la función y = x₁·x₂, por más etapas que tenga.
    veredicto: verdadero
    respuesta: Verdadero. Cada stump usa un solo atributo, así que la suma es aditiva y no captura interacciones.
    rubrica:
      ideas:
        - idea: "Una suma de stumps es aditiva: no tiene interacciones"
          frases:
            - stump usa/mira un solo atributo
            - stump/suma/aditivo no captura/representa/modela interacciones
            - stump y no captura interacciones
            - aditivo y no captura interacciones
            - modelo es aditivo y interacción
            - aditivo y sin interacciones
            - un atributo por vez
            - interacción necesita profundidad
            - suma de funciones de un atributo
            - atributos por_separado
      errores:
        - error: creíste que la suma de stumps es lineal
          frases: [boosting es lineal, solo sirve para clasificar, por sobreajuste]
          explicacion: >-
            Puede dibujar curvas en cada atributo; lo que no puede es hacer que el efecto de uno dependa del otro.
      tambien_vale:
        - un solo corte
        - árboles más profundos
        - producto es una interacción
        - suma aditiva
        - xor
        - profundidad 2
    pista: ¿Cuántos atributos intervienen en cada término de la suma?
    explicacion: >-
      Agrupando los stumps por atributo queda g(x₁) + h(x₂), donde el efecto de x₁ no depende de x₂. Cuántos atributos
      pueden interactuar depende de la profundidad: con dos niveles ya entran los pares.

  - id: boosting-formula-de-stacking
    tipo: vf
    conceptos: [stacking]
    etiquetas: [dificil]
    enunciado: >-
      En stacking, el peso de cada modelo base sale de aplicarle una fórmula fija a su error, igual que en AdaBoost.
    veredicto: falso
    respuesta: >-
      Falso. La combinación la aprende un metamodelo, que recibe como entradas las predicciones de los modelos base.
    rubrica:
      ideas:
        - idea: La combinación la aprende otro modelo
          frases:
            - metamodelo aprende/combina
            - los aprende un metamodelo
            - usa un metamodelo
            - otro modelo aprende/combina
            - segundo modelo aprende/combina
            - modelo final aprende/combina
            - metamodelo recibe predicciones
            - modelo entrenado con las predicciones
      errores:
        - error: confundiste stacking con un voto
          frases:
            - todos pesan igual
            - promedio simple
            - elige el mejor modelo
            - pesos a mano
            - metamodelo promedia
            - adaboost usa un metamodelo
            - metamodelo aprende de los atributos originales
            - adaboost los aprende un metamodelo
          explicacion: En stacking la combinación se entrena, con las predicciones de los base como atributos.
      tambien_vale:
        - out_of_fold
        - predicciones de los modelos base
        - como entradas
        - adaboost usa el error
        - regresión logística
        - no hay fórmula
        - pesos
    pista: ¿Qué hay en el segundo nivel de un stacking?
    explicacion: >-
      Una fórmula sobre el error mira a cada modelo por separado. El metamodelo los ve juntos, y puede darle poco peso a
      uno bueno pero redundante y más a uno mediocre que acierta donde los otros fallan.

  - id: boosting-mismas-filas
    tipo: vf
    conceptos: [out-of-fold]
    etiquetas: [dificil]
    maqueta: fuga
    enunciado: >-
      Si el metamodelo de un stacking se entrena con predicciones hechas sobre las filas con que se ajustaron los
      modelos base, suele confiar de más en un árbol sin podar.
    veredicto: verdadero
    respuesta: Verdadero. El árbol memorizó esas filas, así que ahí parece perfecto aunque falle en datos nuevos.
    rubrica:
      ideas:
        - idea: En sus propias filas el árbol parece perfecto porque las memorizó
          frases:
            - memorizó/sobreajusta
            - parece perfecto
            - error cero en entrenamiento
            - acierta todo el entrenamiento
            - predicciones optimistas
            - ya vio esas filas
            - hay fuga
            - copia la etiqueta
            - acierta todo en esas filas
      errores:
        - error: creíste que el árbol es de verdad el mejor
          frases: [árbol generaliza mejor, árbol subajusta, entrenarlo con prueba, perfecto en datos nuevos]
          explicacion: Su acierto en esas filas es memoria. El metamodelo necesita predicciones out-of-fold.
      tambien_vale:
        - usar out_of_fold
        - falla en datos nuevos
        - le da más peso
        - validación_cruzada
        - no generaliza
        - esas filas
    pista: ¿Cómo se ve la columna de ese árbol al lado de la etiqueta?
    explicacion: >-
      Para el metamodelo esa columna es una copia de la respuesta, y aprende a ignorar las demás. Con predicciones
      out-of-fold cada base muestra cómo anda en filas que no vio, que es lo que va a pasar al usarlo.

  - id: boosting-residuos-y-gradiente
    tipo: vf
    conceptos: [gradient-boosting, descenso-por-gradiente]
    maqueta: descenso
    enunciado: >-
      Con pérdida cuadrática, ajustar cada árbol de un boosting a los residuos es una forma de descenso por gradiente.
    veredicto: verdadero
    respuesta: Verdadero. El residuo es el gradiente negativo de la pérdida respecto de la predicción.
    rubrica:
      ideas:
        - idea: El residuo es el gradiente negativo de la pérdida
          frases:
            - residuo es el gradiente negativo
            - residuo es menos el gradiente
            - residuo es opuesto al gradiente
            - gradiente es proporcional al residuo
            - derivada de la pérdida/mse ... residuo
            - residuo coincide con el gradiente
      errores:
        - error: generalizaste de más
          frases: [vale con cualquier pérdida, gradiente respecto de los umbrales, residuo es la tasa_de_aprendizaje]
          explicacion: Se deriva respecto de la predicción, y solo con pérdida cuadrática eso da el residuo común.
      tambien_vale:
        - espacio de funciones
        - respecto de la predicción
        - η es el paso
        - pérdida cuadrática
        - otra pérdida pseudo residuos
        - salvo el signo
        - cambiado de signo
    pista: Derivá ½(y − F)² respecto de F.
    explicacion: >-
      La derivada es −(y − F), así que ir en contra del gradiente es sumarle a F algo parecido al residuo. El descenso
      ocurre sobre la función, no sobre pesos. Con otra pérdida se ajusta su gradiente negativo, y el resto queda igual.

  - id: boosting-de-un-saque
    tipo: vf
    conceptos: [tasa-y-etapas]
    maqueta: boosting
    enunciado: >-
      Con datos ruidosos y las etapas elegidas por validación en cada caso, un gradient boosting con η = 1 suele errar
      menos que uno con η = 0,05.
    veredicto: falso
    respuesta: >-
      Falso. Una tasa chica regulariza: necesita más etapas, pero cada árbol ajusta menos ruido y suele generalizar
      mejor.
    rubrica:
      ideas:
        - idea: "Los pasos chicos regularizan: se ajusta menos ruido"
          frases:
            - η/tasa/pasos chica regulariza
            - η/tasa/pasos chica y menos sobreajuste/ruido/varianza
            - 0,05 regulariza
            - 0,05 y menos sobreajuste/ruido/varianza
            - η/tasa/pasos grande sobreajusta
            - 1 sobreajusta
            - 1 ajusta el ruido
      errores:
        - error: invertiste el efecto de η
          frases:
            - η/tasa grande regulariza
            - 1 subajusta
            - 0,05 necesita menos etapas
            - η/tasa chica necesita menos etapas
          explicacion: Con η = 1 cada árbol entra entero, con su ruido; con η chica entra de a poco y hacen falta más.
      tambien_vale: [η/tasa chica necesita más etapas, η/tasa chica generaliza mejor, corrige de a poco]
    pista: ¿Qué parte de lo que aprendió un árbol, ruido incluido, entra al modelo en cada caso?
    explicacion: >-
      Con η = 1 las casualidades que encuentra cada árbol quedan enteras en el modelo. Con pasos cortos solo se acumula
      lo que muchos árboles seguidos confirman. El precio es cómputo, porque el mínimo llega mucho más tarde.

  - id: boosting-primer-nivel
    tipo: vf
    conceptos: [stacking]
    enunciado: En un stacking, cada modelo base se entrena con los residuos que dejó el modelo base anterior.
    veredicto: falso
    consigna: "Justificá: ¿con qué se entrena cada modelo base?"
    respuesta: Falso. Cada modelo base se entrena por separado con los datos originales. Los residuos son de boosting.
    rubrica:
      ideas:
        - idea: Los modelos base se entrenan por separado, con los datos originales
          frases:
            - datos/atributos originales
            - con los mismos datos
            - entrenan por_separado
            - entrenan en paralelo
            - son independientes
      errores:
        - error: confundiste stacking con otro ensamble
          frases: [muestra bootstrap, datos reponderados]
          explicacion: El bootstrap es de bagging y los pesos, de AdaBoost. En stacking la variedad viene de los modelos.
        - error: confundiste los modelos base con el metamodelo
          frases: [base se entrena con las predicciones, metamodelo se entrena con los datos originales]
          explicacion: Los modelos base reciben los datos; el que recibe predicciones es el metamodelo.
      tambien_vale:
        - eso es boosting
        - metamodelo combina las predicciones
        - metamodelo usa out_of_fold
        - modelos de distinto tipo
        - cada modelo base se entrena
    pista: Si combinás una SVM, un bosque y un kNN, ¿importa cuál entrenás primero?
    explicacion: >-
      Los modelos base suelen ser de familias distintas y no se enteran unos de otros. Recién el metamodelo los junta,
      aprendiendo de sus predicciones out-of-fold.
