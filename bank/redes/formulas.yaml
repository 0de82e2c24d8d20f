tema: redes
preguntas:
  - id: redes-formula-parametros
    tipo: formula
    conceptos: [parametros-de-una-red]
    enunciado: Escribí cuántos parámetros tiene una red densa con una capa oculta, contando los biases.
    simbolos:
      d: {es: las entradas, valores: entero}
      h: {es: las unidades ocultas, valores: entero}
      k: {es: las salidas, valores: entero}
    respuesta: (d+1)*h + (h+1)*k
    errores:
      - {error: olvidaste los biases, respuesta: d*h + h*k, explicacion: Cada unidad suma un bias a sus pesos.}
      - {error: no contaste la capa de salida, respuesta: (d+1)*h, explicacion: La capa de salida también tiene pesos y biases.}
    pista: Contá capa por capa lo que necesita una unidad, y multiplicá por las unidades.
    explicacion: Una unidad tiene un peso por cada valor que recibe y un bias. Las entradas no tienen parámetros.
    maqueta: densa

  - id: redes-formula-sigmoide
    tipo: formula
    conceptos: [regresion-logistica]
    enunciado: Escribí la función sigmoide.
    simbolos: {z: la preactivación}
    respuesta: 1/(1 + exp(-z))
    errores:
      - {error: olvidaste el signo del exponente, respuesta: 1/(1+exp(z)), explicacion: Esa decrece; la sigmoide crece con z.}
      - {error: confundiste sigmoide con tanh, respuesta: tanh(z), explicacion: La tanh va de −1 a 1; la sigmoide va de 0 a 1.}
    pista: Vale ½ en 0 y se acerca a 1 cuando z crece.
    explicacion: Lleva cualquier número al intervalo entre 0 y 1, y por eso se lee como la probabilidad de la clase positiva.
    maqueta: forward

  - id: redes-formula-entropia-cruzada
    tipo: formula
    conceptos: [entropia-cruzada]
    enunciado: Escribí la entropía cruzada binaria de una observación, con logaritmo natural.
    simbolos:
      y: {es: "la etiqueta, 0 o 1", valores: binario}
      p: {es: la probabilidad predicha para la clase 1, valores: proporcion}
    respuesta: -y*ln(p) - (1-y)*ln(1-p)
    errores:
      - {error: olvidaste el signo de la entropía, respuesta: y*ln(p) + (1-y)*ln(1-p), explicacion: Esa es la log-verosimilitud; la pérdida es su opuesto.}
      - {error: olvidaste la clase 0, respuesta: -y*ln(p), explicacion: Con y = 0 daría siempre cero; falta el término de esa clase.}
    pista: Hay un término por clase, y la etiqueta apaga uno de los dos.
    explicacion: Es menos el logaritmo de la probabilidad dada a la clase verdadera. Castiga mucho equivocarse con seguridad.
