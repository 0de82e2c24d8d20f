tema: embeddings
preguntas:
  - id: embeddings-formula-coseno
    tipo: formula
    conceptos: [similitud-coseno]
    enunciado: Escribí la similitud coseno entre u = (a; b) y v = (c; d).
    simbolos: {a: primera coordenada de u, b: segunda de u, c: primera de v, d: segunda de v}
    respuesta: (a*c + b*d)/(sqrt(a^2 + b^2)*sqrt(c^2 + d^2))
    errores:
      - {error: no dividiste por las normas, respuesta: a*c + b*d, explicacion: El producto interno sin normalizar crece con el largo de los vectores.}
      - {error: olvidaste la raíz en las normas, respuesta: (a*c+b*d)/((a^2+b^2)*(c^2+d^2)), explicacion: "Se divide por las normas, no por sus cuadrados."}
    pista: Duplicar un vector no tiene que cambiar el resultado.
    explicacion: Dividir por los dos largos deja solo el ángulo. Va de −1, opuestos, a 1, misma dirección.
    maqueta: coseno
