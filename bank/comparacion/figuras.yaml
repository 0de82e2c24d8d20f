tema: comparacion
preguntas:
  - id: comparacion-figura-folds
    tipo: figura
    figura: folds
    maqueta: kfold
    consigna: ¿En qué te basaste, y cómo terminarías de elegir el modelo?
    respuesta: La diferencia entre sus medias es menor que el desvío entre folds. Elegiría el más simple.
    rubrica:
      ideas:
        - idea: La diferencia entre las medias es menor que la variación entre folds
          frases:
            - diferencia menor + desvío/variación
            - diferencia dentro + desvío/variación/ruido
            - solapan/superponen/pisan
            - medias parecidas/cerca + desvío/variación
        - idea: Se desempata con criterios prácticos
          frases: [simple, interpretable, barato/rápido, menor costo, criterios prácticos, mantenimiento, estable]
      errores:
        - error: usaste el conjunto de prueba para elegir
          frases: [elegiría/desempato/comparo con el test, mejor en test]
          explicacion: Si la prueba decide algo, deja de estimar el error en datos nuevos.
      tambien_vale: [empate técnico, descarto el peor, repetir la validación cruzada]
    incorrectas:
      - Se solapan los desvíos, así que elegiría con el test.
      - El de menor media gana.
      - Porque usan los mismos folds.
    pista: Compará la distancia entre dos medias con el largo de sus barras.
    explicacion: >-
      Con otro reparto de folds, dos medias tan cercanas podrían cambiar de orden: es un empate técnico. Ahí deciden la
      simplicidad, la interpretabilidad o el costo, y el conjunto de prueba sigue guardado.
