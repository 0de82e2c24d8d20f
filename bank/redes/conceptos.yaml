tema: redes
conceptos:
  - id: red-neuronal
    titulo: Qué es una red neuronal
    requiere: [regresion-logistica, producto-interno]
  - id: parametros-de-una-red
    titulo: Contar parámetros de capas densas
    requiere: [red-neuronal, hiperparametros]
  - id: perceptron
    titulo: Una unidad traza un hiperplano
    requiere: [red-neuronal]
  - id: activaciones
    titulo: Por qué hace falta no linealidad
    requiere: [perceptron, xor]
  - id: aproximacion-universal
    titulo: La aproximación universal
    requiere: [activaciones, sobreajuste]
  - id: softmax
    titulo: "Softmax: una salida por clase"
    requiere: [perceptron]
  - id: entropia-cruzada
    titulo: La entropía cruzada
    requiere: [softmax, regresion-logistica]
  - id: salida-y-perdida
    titulo: Qué salida y qué pérdida usar
    requiere: [entropia-cruzada, activaciones]
  - id: backpropagation
    titulo: Backpropagation
    requiere: [salida-y-perdida, tasa-de-aprendizaje]
  - id: parada-temprana
    titulo: Épocas y parada temprana
    requiere: [backpropagation, test-no-elige]
  - id: minimos-locales
    titulo: Costo no convexo e inicialización
    requiere: [backpropagation]
  - id: gradiente-desvanecido
    titulo: La escala y el gradiente que se apaga
    requiere: [minimos-locales, escalado]
  - id: regularizar-redes
    titulo: "Regularizar una red: L2 y dropout"
    requiere: [parada-temprana, regularizacion]
