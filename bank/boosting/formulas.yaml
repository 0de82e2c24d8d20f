tema: boosting
preguntas:
  - id: boosting-formula-voto
    tipo: formula
    conceptos: [adaboost]
    enunciado: Escribí el voto α de un miembro de AdaBoost, con la convención del curso.
    simbolos:
      e: {es: el error ponderado del miembro, tambien: [err, ε], valores: proporcion}
    respuesta: ln((1-e)/e)
    errores:
      - {error: usaste la mitad del voto, respuesta: ln((1-e)/e)/2, convencion: sí, explicacion: Otros textos ponen ½; el curso no.}
      - {error: invertiste el cociente, respuesta: ln(e/(1-e)), explicacion: Así un buen miembro tendría voto negativo.}
      - {error: olvidaste el logaritmo, respuesta: (1-e)/e, explicacion: Ese es el factor que agranda los pesos; el voto es su logaritmo.}
    pista: [Tiene que dar 0 con error ½ y crecer cuando el error baja., Es el logaritmo de un cociente.]
    explicacion: Un miembro al azar no vota. Con error 0 la fórmula se va a infinito y no queda nada por reponderar.

  - id: boosting-formula-etapa
    tipo: formula
    conceptos: [gradient-boosting]
    enunciado: >-
      En gradient boosting con pérdida cuadrática, una fila cae sola en una hoja del árbol nuevo. Escribí su predicción
      después de sumar esa etapa.
    simbolos:
      y: el valor real
      F: la predicción antes de la etapa
      η: {es: la tasa de aprendizaje, tambien: eta, valores: proporcion}
    respuesta: F + eta*(y - F)
    errores:
      - {error: olvidaste la tasa de aprendizaje, respuesta: "y", explicacion: Se suma solo una fracción η del residuo.}
      - {error: restaste al revés el residuo, respuesta: F + eta*(F-y), explicacion: El residuo es lo real menos lo predicho.}
      - {error: ajustaste el árbol a y, respuesta: F + eta*y, explicacion: "El árbol nuevo se ajusta al residuo, no a y."}
    pista: ¿A qué se ajusta el árbol nuevo? La hoja predice justo eso.
    explicacion: Cada etapa corrige una fracción η de lo que falta. Por eso una η más chica pide más etapas.
    maqueta: boosting
