tema: redes
preguntas:
  - id: redes-op-frontera-recta
    tipo: opciones
    conceptos: [activaciones]
    maqueta: forward
    enunciado: >-
      Una red de cinco capas ocultas con activación identidad y salida sigmoide dibuja una frontera recta entre dos
      anillos concéntricos. ¿Qué cambio le permite curvarla?
    opciones:
      - Usar activación ReLU en las capas ocultas
      - texto: Agregar otras cinco capas iguales
        error: creíste que la profundidad sola da no linealidad
        explicacion: Diez capas afines siguen equivaliendo a una.
      - texto: Duplicar las unidades por capa
        error: creíste que el ancho solo da no linealidad
        explicacion: Matrices más grandes, multiplicadas, dan otra matriz.
      - texto: Entrenar durante más épocas
        error: confundiste capacidad con entrenamiento
        explicacion: No existen pesos que curven esa frontera, por más que los busques.
    respuesta: Usar activación ReLU en las capas ocultas
    pista: Escribí W₂·(W₁·x + b₁) + b₂ y simplificá.
    explicacion: >-
      Sin activaciones no lineales entre capas, la red es una regresión logística. La sigmoide final convierte en
      probabilidad, pero no dobla la frontera.

  - id: redes-op-diez-digitos
    tipo: opciones
    conceptos: [salida-y-perdida, softmax]
    enunciado: >-
      Cada imagen muestra exactamente un dígito, del 0 al 9, y querés una distribución de probabilidad sobre los diez.
      ¿Cómo termina la red?
    opciones:
      - Diez unidades con softmax y entropía cruzada
      - texto: Una unidad con identidad y error cuadrático
        error: trataste las clases como números
        explicacion: Supone que un 8 se parece más a un 9 que a un 3, y no da probabilidades.
      - texto: Diez unidades con ReLU y entropía cruzada
        error: usaste una activación oculta en la salida
        explicacion: ReLU puede dar 0 o más de 1, y sus salidas no suman 1.
      - texto: Diez sigmoides y entropía cruzada binaria
        error: trataste clases excluyentes como independientes
        explicacion: "Sirve cuando puede haber varias etiquetas a la vez: nada obliga a que sumen 1."
    respuesta: Diez unidades con softmax y entropía cruzada
    pista: ¿Qué tienen que cumplir, entre todas, las salidas?
    explicacion: Softmax da valores positivos que suman 1, y la entropía cruzada es su pérdida de máxima verosimilitud.

  - id: redes-op-bucle-de-entrenamiento
    tipo: opciones
    conceptos: [backpropagation]
    maqueta: descenso
    enunciado: >-
      Un bucle de entrenamiento hace la pasada hacia adelante, calcula la pérdida y corre backpropagation, siempre con
      los mismos datos. Nada más. ¿Qué pasa con la pérdida?
    opciones:
      - "Queda igual: nadie usa los gradientes calculados"
      - texto: "Baja: backpropagation corrige los pesos capa por capa"
        error: confundiste backpropagation con el descenso
        explicacion: Backpropagation entrega derivadas; no modifica ningún peso.
      - texto: "Sube: el gradiente apunta hacia donde crece la pérdida"
        error: creíste que calcular el gradiente es aplicarlo
        explicacion: Apunta hacia ahí, pero calcularlo no es dar el paso.
      - texto: "Queda igual: sin optimizador, todos los gradientes dan cero"
        error: creíste que el optimizador calcula el gradiente
        explicacion: Los gradientes salen de la regla de la cadena, haya optimizador o no.
    respuesta: "Queda igual: nadie usa los gradientes calculados"
    pista: ¿En qué momento se usaría la tasa de aprendizaje?
    explicacion: >-
      Falta w ← w − η·∂L/∂w. Backpropagation calcula el gradiente y el descenso lo aplica: son dos trabajos distintos.

  - id: redes-op-curvas-por-epoca
    tipo: opciones
    conceptos: [parada-temprana]
    enunciado: >-
      La pérdida de entrenamiento de una red baja durante 200 épocas. La de validación baja hasta la época 40 y
      después sube sin parar. ¿Qué pesos guardás?
    opciones:
      - Los de la época 40
      - texto: Los de la época 200
        error: elegiste por el error de entrenamiento
        explicacion: Desde la 40, lo que mejora es el ajuste al ruido.
      - texto: Los de la mejor época en prueba
        error: usaste la prueba para elegir
        explicacion: La prueba dejaría de estimar el error en datos nuevos.
      - texto: Los de la época con menor brecha
        error: elegiste por la menor brecha
        explicacion: La brecha suele ser mínima al principio, cuando la red todavía no aprendió.
    respuesta: Los de la época 40
    pista: La cantidad de épocas es un hiperparámetro más.
    explicacion: >-
      Es la parada temprana: se conservan los pesos del mínimo de validación. Regulariza, igual que L2 o dropout.

  - id: redes-op-otra-semilla
    tipo: opciones
    conceptos: [minimos-locales]
    enunciado: >-
      Entrenás dos veces la misma red, con iguales datos e hiperparámetros y otra semilla. Las dos convergen, con
      pesos muy distintos y pérdidas algo diferentes. ¿Qué lo explica?
    opciones:
      - El costo no es convexo y cada corrida cayó en otro mínimo
      - texto: "Hay un error: el mínimo del costo es único"
        error: creíste que el costo de una red es convexo
        explicacion: Con capas ocultas hay muchos mínimos; hasta permutar unidades da otro.
      - texto: Backpropagation da gradientes aproximados
        error: creíste que backpropagation aproxima
        explicacion: "Aplica la regla de la cadena: el gradiente de cada lote es exacto."
      - texto: La red es chica para ser un aproximador universal
        error: le pediste de más a la aproximación universal
        explicacion: Ese teorema no habla del entrenamiento; a una red enorme le pasa lo mismo.
    respuesta: El costo no es convexo y cada corrida cayó en otro mínimo
    pista: ¿Qué fija la semilla antes del primer paso?
    explicacion: >-
      El descenso llega a un mínimo que depende del punto de partida. Por eso conviene fijar la semilla y comparar con
      varias.

  - id: redes-op-que-promete-el-teorema
    tipo: opciones
    conceptos: [aproximacion-universal]
    enunciado: >-
      Querés aprender una función continua en una región acotada, con una capa oculta no lineal. ¿Qué te asegura el
      teorema de aproximación universal?
    opciones:
      - Que con suficientes unidades existen pesos que la aproximan
      - texto: Que con suficientes épocas el descenso llega a aproximarla
        error: confundiste que existan pesos con encontrarlos
        explicacion: El teorema no dice nada del algoritmo de entrenamiento.
      - texto: Que con suficientes unidades la red generaliza a datos nuevos
        error: confundiste representar con generalizar
        explicacion: Con pocos datos, tanta capacidad puede terminar en sobreajuste.
      - texto: Que con suficientes datos alcanzan unas pocas unidades
        error: quisiste bajar el sesgo con más datos
        explicacion: Los datos no agregan capacidad, y las unidades necesarias pueden ser muchísimas.
    respuesta: Que con suficientes unidades existen pesos que la aproximan
    pista: Distinguí entre poder representar, poder encontrar y generalizar.
    explicacion: >-
      Es un resultado de existencia. No dice cuántas unidades hacen falta, cómo hallar los pesos ni cómo le irá a la
      red fuera de la muestra.

  - id: redes-op-una-unidad-mas
    tipo: opciones
    conceptos: [parametros-de-una-red]
    maqueta: densa
    enunciado: >-
      Una red densa tiene 20 entradas, una capa oculta de 10 unidades y 3 salidas, todas con bias. Agregás una unidad
      oculta. ¿Cuántos parámetros sumás?
    opciones:
      - 24
      - texto: 23
        error: olvidaste los biases
        explicacion: La unidad nueva también trae su bias.
      - texto: 21
        error: olvidaste los pesos hacia la capa siguiente
        explicacion: Además de recibir 20 pesos y un bias, se conecta con las 3 salidas.
      - texto: 27
        error: volviste a contar los biases de la salida
        explicacion: "Las salidas ya tenían su bias: cada una suma solo un peso."
    respuesta: 24
    pista: Dibujá la unidad nueva con todo lo que le entra y lo que le sale.
    explicacion: >-
      Son 20 pesos de entrada, 1 bias y 3 pesos de salida. La red pasa de 21·10 + 11·3 = 243 a 21·11 + 12·3 = 267.
