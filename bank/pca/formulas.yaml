tema: pca
preguntas:
  - id: pca-formula-proporcion
    tipo: formula
    conceptos: [varianza-explicada]
    enunciado: Una matriz centrada tiene tres valores singulares. Escribí la proporción de varianza que explica PC1.
    simbolos:
      a: {es: el mayor valor singular, valores: positivo}
      b: {es: el segundo, valores: positivo}
      c: {es: el tercero, valores: positivo}
    respuesta: a^2/(a^2 + b^2 + c^2)
    errores:
      - {error: no elevaste al cuadrado los valores singulares, respuesta: a/(a+b+c), explicacion: Eso valdría con autovalores; los valores singulares van al cuadrado.}
    pista: ¿Un valor singular se parece a un desvío o a una varianza?
    explicacion: La varianza de cada componente es su valor singular al cuadrado sobre n − 1, y ese divisor se cancela.
    maqueta: componentes
