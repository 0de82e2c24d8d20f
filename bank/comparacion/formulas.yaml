tema: comparacion
preguntas:
  - id: comparacion-formula-ajustes
    tipo: formula
    conceptos: [busqueda-en-grilla]
    enunciado: >-
      Buscás C y γ en grilla con validación cruzada, y al final reajustás el ganador con todo el entrenamiento. Escribí
      cuántos ajustes hacés en total.
    simbolos:
      a: {es: los valores de C, valores: entero}
      b: {es: los valores de γ, valores: entero}
      k: {es: los folds, valores: entero}
    respuesta: a*b*k + 1
    errores:
      - {error: no contaste el reajuste, respuesta: a*b*k, convencion: sí, explicacion: Falta el ajuste final del ganador.}
      - {error: sumaste la grilla, respuesta: (a+b)*k + 1, explicacion: "La grilla prueba todas las combinaciones: se multiplican."}
    pista: ¿Cuántas combinaciones hay, y cuántas veces se entrena cada una?
    explicacion: Cada combinación se entrena una vez por fold. El modelo que se evalúa en la prueba es el reajustado.
    maqueta: kfold
