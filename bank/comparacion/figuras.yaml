tema: comparacion
preguntas:
  - id: comparacion-figura-folds
    tipo: figura
    conceptos: [empate-tecnico]
    figura: folds
    maqueta: kfold
    consigna: ¿Cuándo das por empatados a dos modelos, y cómo elegirías entre ellos?
    respuesta: Cuando la diferencia entre sus medias es menor que el desvío entre folds. Elegiría el más simple.
    rubrica:
      ideas:
        - idea: La diferencia entre las medias es menor que la variación entre folds
          frases:
            - diferencia + menor que el desvío/variación
            - diferencia menor que el desvío/variación
            - desvío/variación mayor que la diferencia
            - diferencia dentro + desvío/variación/ruido
            - solapan/superponen/pisan
            - medias parecidas/cerca + desvío/variación
        - idea: Se desempata con criterios prácticos
          frases:
            - simple
            - interpretable
            - barato/rápido
            - menor costo
            - criterios prácticos
            - mantenimiento
            - estable
            - más interpretable
            - más rápido/barato
      errores:
        - error: usaste el conjunto de prueba para elegir
          frases: [elegiría/desempato/comparo con el test, mejor en test]
          explicacion: Si la prueba decide algo, deja de estimar el error en datos nuevos.
        - error: comparaste las medias sin mirar el desvío
          frases: [desvío menor que la diferencia, diferencia mayor que el desvío]
          explicacion: Si la diferencia supera con holgura a la variación entre folds, no hay empate.
        - error: desempataste a favor del modelo más costoso
          frases: [más complejo, menos interpretable, descarto el más simple]
          explicacion: A igual desempeño, conviene el más simple, barato o fácil de explicar.
      tambien_vale:
        - empate técnico
        - descarto el peor
        - repetir la validación cruzada
        - intervalos/barras/rangos
        - elijo
        - mirar las diferencias en cada_fold
        - barras de error
        - desempato por costo
    pista: Compará la distancia entre dos medias con el largo de sus barras.
    explicacion: >-
      Si dos medias están más cerca que un desvío, otro reparto de folds podría cambiarlas de orden: es un empate
      técnico. Ahí deciden la simplicidad, la interpretabilidad o el costo, y el conjunto de prueba sigue guardado.
