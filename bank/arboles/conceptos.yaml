tema: arboles
conceptos:
  - id: arbol-de-decision
    titulo: Qué es un árbol de decisión
    requiere: [aprendizaje-supervisado]
  - id: gini
    titulo: "Impureza: Gini y tasa de error"
    requiere: [arbol-de-decision]
  - id: reduccion-de-impureza
    titulo: "Cuánto gana un corte: Δ"
    requiere: [gini]
  - id: entropia
    titulo: Entropía y ganancia de información
    requiere: [reduccion-de-impureza]
  - id: mejor-corte
    titulo: "Cómo crece: el corte codicioso"
    requiere: [reduccion-de-impureza]
  - id: orden-y-cortes
    titulo: Un árbol solo mira el orden
    requiere: [mejor-corte, escalado]
  - id: arbol-completo
    titulo: Un árbol sin límites memoriza
    requiere: [mejor-corte, sesgo-y-varianza, r2]
  - id: profundidad
    titulo: Profundidad y tamaño de las hojas
    requiere: [arbol-completo]
  - id: poda
    titulo: La poda por costo-complejidad
    requiere: [profundidad, regularizacion, validacion-cruzada]
  - id: xor
    titulo: "XOR: atributos que solo sirven juntos"
    requiere: [arbol-de-decision, regresion-logistica]
  - id: crecer-y-podar
    titulo: Crecer y podar, o frenar antes
    requiere: [poda, xor]
  - id: costo-del-arbol
    titulo: Cuánto cuesta entrenar un árbol
    requiere: [orden-y-cortes]
