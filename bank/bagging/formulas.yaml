tema: bagging
preguntas:
  - id: bagging-formula-varianza
    tipo: formula
    conceptos: [varianza-del-promedio]
    enunciado: Escribí la varianza del promedio de B árboles igualmente distribuidos.
    simbolos:
      ρ: {es: la correlación entre dos árboles, tambien: [rho, r], valores: proporcion}
      σ: {es: el desvío de un árbol (su varianza es σ²), tambien: s, valores: positivo}
      B: {es: la cantidad de árboles, valores: entero}
    respuesta: rho*s^2 + (1-rho)*s^2/B
    errores:
      - {error: supusiste árboles independientes, respuesta: s^2/B, explicacion: Eso vale solo para árboles independientes (ρ = 0).}
      - {error: diste solo el piso, respuesta: rho*s^2, explicacion: Ese es el límite con infinitos árboles; falta el término que baja con B.}
    pista: ["Son dos términos, y solo uno baja con B.", Con ρ = 1 tiene que dar σ²; con ρ = 0 tiene que dar σ²/B.]
    explicacion: Más árboles borran el segundo término. El primero es un piso que solo cede si los árboles se parecen menos.
    maqueta: varianza

  - id: bagging-formula-afuera
    tipo: formula
    conceptos: [bootstrap]
    enunciado: Escribí la probabilidad exacta de que una fila dada quede fuera de una muestra bootstrap.
    simbolos:
      n: {es: "la cantidad de filas, y también de extracciones", valores: entero}
    respuesta: (1 - 1/n)^n
    errores:
      - {error: confundiste dentro con fuera, respuesta: 1 - (1-1/n)^n, explicacion: Esa es la probabilidad de salir al menos una vez.}
      - {error: contaste una sola extracción, respuesta: 1 - 1/n, explicacion: Tiene que salvarse de las n extracciones.}
      - {error: usaste el límite 1/e, respuesta: exp(-1), convencion: sí, explicacion: Ese es el límite con n grande.}
    pista: ¿Qué probabilidad tiene de no salir en una extracción? Las extracciones son independientes.
    explicacion: Con n grande se acerca a 1/e, cerca del 37 %. Esas filas sirven para evaluar el árbol que no las vio.
    maqueta: bootstrap
