tema: boosting
preguntas:
  - id: boosting-op-entrenar-a-la-vez
    tipo: opciones
    conceptos: [arboles-en-secuencia]
    etiquetas: [dificil]
    maqueta: boosting
    enunciado: >-
      Tenés 100 máquinas. ¿Por qué podés entrenar a la vez los 100 árboles de un bosque, pero no los de un gradient
      boosting?
    opciones:
      - Cada árbol de boosting se ajusta a lo que erraron los anteriores
      - texto: Cada árbol de boosting es más profundo que los del bosque
        error: creíste que boosting usa árboles completos
        explicacion: Suelen ser mucho más chicos, y el tamaño no impediría repartirlos.
      - texto: Cada árbol de boosting remuestrea el bootstrap del anterior
        error: confundiste bagging con boosting
        explicacion: "Boosting no se basa en bootstrap: cambia los pesos o el objetivo."
      - texto: Cada árbol de boosting se cuelga de las hojas del anterior
        error: creíste que boosting hace crecer un solo árbol
        explicacion: Son árboles separados, cada uno con su raíz; sus salidas se suman.
    respuesta: Cada árbol de boosting se ajusta a lo que erraron los anteriores
    pista: ¿Qué necesitás tener calculado para empezar el árbol número 2?
    explicacion: >-
      Boosting es secuencial: el objetivo de cada árbol son los residuos de la suma anterior. En un bosque cada uno
      depende solo de su propio sorteo.

  - id: boosting-op-stump-flojo
    tipo: opciones
    conceptos: [boosting-y-sesgo]
    etiquetas: [dificil]
    maqueta: boosting
    enunciado: >-
      En un problema de efectos aditivos, un stump tiene 30 % de error en entrenamiento y 31 % en validación. ¿Qué
      ensamble de stumps promete más, y por qué?
    opciones:
      - Boosting, porque reduce el sesgo
      - texto: Boosting, porque reduce la varianza
        error: confundiste sesgo con varianza
        explicacion: Con un punto de brecha casi no hay varianza para quitar.
      - texto: Bagging, porque reduce el sesgo
        error: creíste que promediar baja el sesgo
        explicacion: El promedio de modelos equivalentes conserva el sesgo de cada uno.
      - texto: Bagging, porque reduce la varianza
        error: confundiste subajuste con sobreajuste
        explicacion: Bagging hace eso, pero este stump falla por rígido, no por inestable.
    respuesta: Boosting, porque reduce el sesgo
    pista: Primero diagnosticá al stump con sus dos errores.
    explicacion: >-
      Errores altos y parejos son sesgo. Al sumar stumps en secuencia, cada uno agrega la parte del patrón que falta.

  - id: boosting-op-cuatro-candidatos
    tipo: opciones
    conceptos: [aprendiz-debil]
    etiquetas: [dificil]
    enunciado: >-
      Con dos clases, medís el error ponderado de cuatro candidatos a miembro de AdaBoost. ¿Cuál es un aprendiz
      débil en el sentido del curso?
    opciones:
      - El de error 0,42
      - texto: El de error 0,50
        error: creíste que débil es igual al azar
        explicacion: "Su voto es ln(1) = 0 y los pesos no cambian: no aporta nada."
      - texto: El de error 0,65
        error: creíste que débil es peor que el azar
        explicacion: "Recibiría voto negativo: es un clasificador dado vuelta."
      - texto: El de error 0
        error: creíste que el mejor miembro es el perfecto
        explicacion: No deja errores para reponderar y la secuencia termina en él.
    respuesta: El de error 0,42
    pista: Mirá qué da α = ln((1 − err)/err) en cada caso.
    explicacion: >-
      Débil significa 0 < err < ½: le gana al azar, aunque sea por poco, y deja algo para que corrija el siguiente.

  - id: boosting-op-combinar-tres-modelos
    tipo: opciones
    conceptos: [stacking, out-of-fold]
    etiquetas: [dificil]
    enunciado: >-
      Querés hacer stacking de una SVM, un bosque y un kNN. ¿De dónde sale cuánto influye cada uno en la predicción
      final?
    opciones:
      - De otro modelo, ajustado a sus predicciones out-of-fold
      - texto: De otro modelo, ajustado a sus predicciones de entrenamiento
        error: entrenaste el meta-modelo con predicciones ya vistas
        explicacion: Así el meta-modelo le cree al que más memorizó.
      - texto: De la fórmula ln((1 − err)/err), aplicada al error de cada uno
        error: confundiste stacking con boosting
        explicacion: Ese es el voto de AdaBoost. En stacking la combinación se aprende.
      - texto: De un promedio simple, con un tercio para cada uno
        error: confundiste stacking con bagging
        explicacion: "Eso es una votación: no hay segundo nivel que aprenda."
    respuesta: De otro modelo, ajustado a sus predicciones out-of-fold
    pista: Pensá cómo se vería, en sus propias filas, un kNN con k = 1.
    explicacion: >-
      Un meta-modelo toma las predicciones como atributos. Tienen que provenir de filas que cada modelo no vio, para
      que se parezcan a las que recibirá después.

  - id: boosting-op-curva-por-etapas
    tipo: opciones
    conceptos: [cantidad-de-etapas]
    maqueta: boosting
    enunciado: |-
      El error de un gradient boosting, según las etapas:
      • 50: entrenamiento 0,30; validación 0,33
      • 200: entrenamiento 0,15; validación 0,22
      • 800: entrenamiento 0,03; validación 0,29
      ¿Qué hacés?
    opciones:
      - Parar cerca de las 200 etapas
      - texto: Seguir sumando hasta que se aplane
        error: trataste a boosting como un bosque
        explicacion: En boosting cada etapa agrega flexibilidad; la validación ya empeora.
      - texto: Conservar las 800 etapas
        error: elegiste por el error de entrenamiento
        explicacion: Ese 0,03 se logró ajustando ruido.
      - texto: Parar cerca de las 50 etapas
        error: elegiste por la menor brecha
        explicacion: La brecha es chica, pero todavía quedaba señal por aprender.
    respuesta: Parar cerca de las 200 etapas
    pista: ¿Cuál de los dos errores anticipa lo que va a pasar con datos nuevos?
    explicacion: >-
      La cantidad de etapas es un hiperparámetro: se corta donde la validación toca su mínimo. La prueba no interviene
      en esa decisión.

  - id: boosting-op-tasa-mas-chica
    tipo: opciones
    conceptos: [tasa-y-etapas]
    maqueta: boosting
    enunciado: >-
      Tu gradient boosting andaba bien con η = 0,1 y 300 etapas. Bajás η a 0,01, dejás las 300 y empeoran
      entrenamiento y validación. ¿Qué probás?
    opciones:
      - Sumar muchas más etapas
      - texto: Recortar las etapas a unas 30
        error: invertiste la relación entre η y las etapas
        explicacion: "Pasos más cortos y además menos: avanzaría todavía menos."
      - texto: Usar árboles más chicos
        error: confundiste subajuste con sobreajuste
        explicacion: "También empeoró el entrenamiento: le falta ajuste, no le sobra."
      - texto: Estandarizar los atributos
        error: creíste que los árboles necesitan escalado
        explicacion: Los cortes no dependen de la escala, cualquiera sea η.
    respuesta: Sumar muchas más etapas
    pista: ¿Qué fracción de su corrección aporta ahora cada árbol?
    explicacion: >-
      η y B se compensan: con pasos diez veces más cortos hacen falta del orden de diez veces más. B se vuelve a
      elegir con parada temprana.

  - id: boosting-op-un-solo-miembro
    tipo: opciones
    conceptos: [aprendiz-debil, adaboost]
    enunciado: >-
      Le pedís 200 miembros a AdaBoost sobre árboles sin límite de profundidad. Ajusta uno solo, con accuracy 1 en
      entrenamiento. ¿Cómo conseguís un ensamble de verdad?
    opciones:
      - Achicando el árbol base
      - texto: Pidiendo 2000 miembros en vez de 200
        error: creíste que faltaban etapas
        explicacion: n_estimators es un tope; va a cortar igual después del primero.
      - texto: Bajando la tasa de aprendizaje a 0,01
        error: creíste que η arregla un miembro perfecto
        explicacion: El primer árbol sigue sin errores, y no hay pesos que cambiar.
      - texto: Estandarizando antes todos los atributos
        error: creíste que los árboles necesitan escalado
        explicacion: El árbol separaría las mismas filas, otra vez sin errores.
    respuesta: Achicando el árbol base
    pista: ¿Con qué trabajaría el segundo miembro?
    explicacion: >-
      Con error 0 no hay filas para reponderar y la secuencia se detiene. AdaBoost necesita miembros débiles, como los
      stumps.

  - id: boosting-op-pesos-enormes
    tipo: opciones
    conceptos: [perdida-exponencial]
    enunciado: Tras 300 rondas de AdaBoost, cinco filas concentran casi todo el peso. ¿Qué sospechás de ellas?
    opciones:
      - Que son atípicas o tienen mal la etiqueta
      - texto: Que son las más fáciles de clasificar
        error: invertiste la reponderación
        explicacion: Las filas bien clasificadas pierden peso relativo en cada ronda.
      - texto: Que salieron repetidas en el bootstrap
        error: confundiste bagging con boosting
        explicacion: Los pesos no vienen de un sorteo, sino de los errores.
      - texto: Que tienen los atributos de mayor escala
        error: creíste que los árboles necesitan escalado
        explicacion: El peso depende de los aciertos y fallos, no de la magnitud de x.
    respuesta: Que son atípicas o tienen mal la etiqueta
    pista: ¿Qué le tiene que pasar a una fila, ronda tras ronda, para ganar peso?
    explicacion: >-
      Cada fallo multiplica el peso por exp(α). Una fila que contradice a sus vecinas falla una y otra vez: por eso la
      pérdida exponencial es sensible al ruido de etiquetas.

  - id: boosting-op-segundo-arbol
    tipo: opciones
    conceptos: [gradient-boosting]
    maqueta: boosting
    enunciado: >-
      En un gradient boosting con pérdida cuadrática y η = 0,1, una fila tiene y = 10 y la predicción acumulada es 7.
      ¿Qué valor intenta predecir para ella el próximo árbol?
    opciones:
      - 3
      - texto: 10
        error: ajustaste el árbol a y en vez de al residuo
        explicacion: Volver a predecir y es lo que hace cada árbol de un bosque.
      - texto: −3
        error: invertiste el signo del residuo
        explicacion: "La predicción se quedó corta: hay que sumarle, no restarle."
      - texto: 7,3
        error: confundiste el residuo con la predicción nueva
        explicacion: "Así quedaría la suma si el árbol acertara su objetivo: 7 + 0,1·3."
    respuesta: 3
    pista: La salida del árbol nuevo se va a sumar a lo que ya hay.
    explicacion: >-
      El objetivo es el residuo, 10 − 7 = 3, que es el gradiente negativo de ½·(y − F)². η interviene después, al
      sumar el árbol.

  - id: boosting-op-efecto-conjunto
    tipo: opciones
    conceptos: [interacciones, xor]
    maqueta: boosting
    enunciado: >-
      La clase es el XOR de dos atributos. Un boosting de 100 stumps queda cerca del 50 % de aciertos en validación.
      ¿Qué cambio le permite representar el patrón?
    opciones:
      - Usar árboles más profundos
      - texto: Llevar las etapas a diez mil
        error: creíste que sumar stumps capta interacciones
        explicacion: Sigue siendo una función de un atributo más una función del otro.
      - texto: Bajar la tasa de aprendizaje
        error: quisiste arreglar la capacidad con η
        explicacion: η cambia cuánto aporta cada stump, no qué puede expresar.
      - texto: Promediar los stumps con bagging
        error: creíste que promediar baja el sesgo
        explicacion: Un promedio de stumps también es aditivo.
    respuesta: Usar árboles más profundos
    pista: ¿Cuántos atributos consulta un stump para decidir?
    explicacion: >-
      En XOR, el efecto de un atributo depende del otro. Para representar esa interacción, un mismo árbol tiene que
      preguntar por los dos: hace falta profundidad 2 o más.
