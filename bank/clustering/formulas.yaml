tema: clustering
preguntas:
  - id: clustering-formula-silhouette
    tipo: formula
    conceptos: [silhouette]
    enunciado: Escribí la silhouette de un punto. El máximo entre x e y se escribe max(x; y).
    simbolos:
      a: {es: su distancia media a los demás de su grupo, valores: positivo}
      b: {es: su distancia media al grupo ajeno más cercano, valores: positivo}
    respuesta: (b - a)/max(a; b)
    errores:
      - {error: restaste al revés, respuesta: (a-b)/max(a; b), explicacion: Un punto bien ubicado tiene b mayor que a y silhouette positiva.}
      - {error: no dividiste por el máximo, respuesta: b - a, explicacion: Falta dividir por la mayor de las dos para que quede entre −1 y 1.}
    pista: Va de −1 a 1, y es positiva si el punto está más cerca de los suyos.
    explicacion: Premia grupos compactos y separados, así que castiga formas alargadas aunque sean los grupos que buscabas.
    maqueta: agrupamiento
