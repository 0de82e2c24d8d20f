tema: pca
preguntas:
  - id: pca-figura-scree
    tipo: figura
    conceptos: [varianza-explicada, pca-ignora-la-etiqueta]
    figura: scree
    maqueta: componentes
    consigna: Si predecís una clase con esas componentes, ¿qué riesgo hay y por qué?
    respuesta: PCA no mira la etiqueta, y lo que predice puede estar en una componente de poca varianza.
    rubrica:
      ideas:
        - idea: PCA ordena por varianza sin mirar la clase
          frases: [no mira/usa la etiqueta/clase, no supervisado, solo mira la varianza, ordena/elige por varianza]
        - idea: Lo que predice puede quedar en las componentes descartadas
          frases:
            - poca varianza + predice/separa/sirve/información
            - descartada + predice/separa/información
            - pierde información
            - pierde + predice/separa/clasifica
            - mucha varianza no implica predecir
      errores:
        - error: creíste que PCA mira la etiqueta
          frases: [pca mira/usa la etiqueta, pca es supervisado, más varianza + predice mejor]
          explicacion: Las componentes se calculan solo con los atributos.
        - error: no viste el riesgo de descartar componentes
          frases: [no hay riesgo, poca varianza no sirve/predice, mucha varianza sirve para predecir]
          explicacion: Una componente de poca varianza puede ser justo la que separa las clases.
      tambien_vale:
        - validación cruzada
        - maximiza la varianza
        - descarta/pierde + dirección/componente/información
        - separa las clases
        - varianza acumulada
        - información útil/relevante
        - sirve para clasificar/predecir
        - información de la clase
    pista: Sumá las barras de izquierda a derecha hasta alcanzar el umbral.
    explicacion: >-
      Las componentes no están correlacionadas, y por eso sus varianzas se suman. El umbral dice cuánto se conserva de
      los atributos, no de la clase: si después viene un modelo, la cantidad se elige con validación cruzada.

  - id: pca-figura-direcciones
    tipo: figura
    conceptos: [componentes-principales]
    figura: direcciones
    maqueta: pca
    consigna: ¿Qué condición define a cada una de esas dos componentes?
    respuesta: La primera es la dirección de máxima varianza. La segunda es perpendicular a la primera.
    rubrica:
      ideas:
        - idea: La primera es la dirección de máxima varianza
          frases: [máxima varianza, varían más, más alargada/extendida, mayor autovalor, minimiza + reconstrucción]
        - idea: La segunda es ortogonal a la primera
          frases:
            - segunda perpendicular
            - varianza ... perpendicular
            - varían ... perpendicular
            - segunda 90
            - varianza ... 90
            - pc2 perpendicular
      errores:
        - error: creíste que PCA mira la etiqueta
          frases: [separa las clases, predice la etiqueta]
          explicacion: PCA solo ve los atributos.
        - error: confundiste PC1 con PC2
          frases:
            - primera mínima varianza
            - perpendicular ... segunda máxima varianza
            - primera es perpendicular + segunda máxima varianza
          explicacion: La primera es la que más varianza captura.
      tambien_vale:
        - componente/dirección
        - varianza restante
        - pasa por la media
        - autovectores
        - proyección
        - captura la varianza restante
        - captura lo que queda
        - se estira la nube
        - 90 grados
        - datos proyectados
    pista: Proyectá mentalmente los puntos sobre cada recta. ¿En cuál quedan más desparramados?
    explicacion: >-
      PC1 sigue el lado largo de la nube. En dos dimensiones PC2 ya no tiene elección: es la perpendicular, y se queda
      con la varianza que falta para el 100 %.
