tema: pca
preguntas:
  - id: pca-figura-scree
    tipo: figura
    figura: scree
    maqueta: componentes
    consigna: Si con esas componentes vas a predecir una clase, ¿qué riesgo corrés, y por qué?
    respuesta: PCA no mira la etiqueta, y lo que predice puede estar en una componente de poca varianza.
    rubrica:
      ideas:
        - idea: PCA ordena por varianza sin mirar la clase, y puede descartar lo que predice
          frases:
            - no mira/usa la etiqueta/clase
            - no supervisado
            - poca varianza + predice/separa/sirve/información
            - descartada + predice/separa
            - solo mira la varianza
      errores:
        - error: creíste que PCA mira la etiqueta
          frases: [pca mira/usa la etiqueta, pca es supervisado, más varianza + predice mejor]
          explicacion: Las componentes se calculan solo con los atributos.
      tambien_vale:
        - validación cruzada
        - maximiza la varianza
        - descarta/pierde + dirección/componente/información
        - separa las clases
        - varianza acumulada
    incorrectas:
      - Ninguno, porque las de más varianza predicen mejor.
      - Que las componentes son ortogonales.
      - Ninguno, PCA usa la etiqueta.
    pista: Sumá las barras de izquierda a derecha hasta alcanzar el umbral.
    explicacion: >-
      Las componentes no están correlacionadas, y por eso sus varianzas se suman. El umbral dice cuánto se conserva de
      los atributos, no de la clase: si después viene un modelo, la cantidad se elige con validación cruzada.

  - id: pca-figura-direcciones
    tipo: figura
    figura: direcciones
    maqueta: pca
    consigna: ¿Qué condición define a cada una de las dos?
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
      errores:
        - error: creíste que PCA mira la etiqueta
          frases: [separa las clases, predice la etiqueta]
          explicacion: PCA solo ve los atributos.
        - error: confundiste PC1 con PC2
          frases: [primera mínima varianza, perpendicular ... segunda máxima varianza]
          explicacion: La primera es la que más varianza captura.
      tambien_vale: [componente/dirección, varianza restante, pasa por la media, autovectores, proyección]
    incorrectas:
      - La primera separa las clases y la segunda es perpendicular.
      - La primera es perpendicular y la segunda tiene la máxima varianza.
      - Las dos pasan por el origen.
      - La primera tiene mínima varianza y la segunda es ortogonal.
    pista: Proyectá mentalmente los puntos sobre cada recta. ¿En cuál quedan más desparramados?
    explicacion: >-
      PC1 sigue el lado largo de la nube. En dos dimensiones PC2 ya no tiene elección: es la perpendicular, y se queda
      con la varianza que falta para el 100 %.
