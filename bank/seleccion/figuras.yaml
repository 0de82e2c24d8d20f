tema: seleccion
preguntas:
  - id: seleccion-figura-tamano
    tipo: figura
    conceptos: [rss-y-tamano]
    figura: atributos
    maqueta: complejidad
    consigna: ¿Con qué criterio lo decidiste, y por qué la otra curva no sirve para eso?
    respuesta: Ahí el error de validación es mínimo. El de entrenamiento siempre baja al agregar atributos.
    rubrica:
      ideas:
        - idea: Se elige donde el error de validación es mínimo
          frases:
            - validación mínimo
            - validación mejor
            - mínimo error/pérdida de validación
            - validación + valle
            - validación toca fondo
            - validación empieza/vuelve a subir
            - validación deja de bajar/mejorar
            - validación ... punto más bajo
        - idea: El error de entrenamiento nunca sube al agregar un atributo
          frases:
            - entrenamiento/rss siempre baja/mejora
            - entrenamiento/rss nunca sube
            - entrenamiento sigue bajando
            - elegiría + todos los atributos
            - entrenamiento optimista
            - entrenamiento/rss baja/mejora con cada atributo
            - entrenamiento/rss baja/mejora al agregar atributos
      errores:
        - error: elegiste por el error de entrenamiento
          frases: [elegí por el error de entrenamiento mínimo, criterio entrenamiento mínimo]
          explicacion: Esa curva siempre prefiere el modelo más grande, ajuste señal o ruido.
        - error: leíste mal las curvas
          frases:
            - validación siempre baja/mejora
            - validación sigue bajando/mejorando
            - entrenamiento empieza/vuelve a subir
            - validación baja + agrega ruido
            - entrenamiento sube con más atributos
          explicacion: La que no para de bajar es la de entrenamiento; la de validación toca un mínimo y sube.
      tambien_vale:
        - después sobreajusta
        - atributos irrelevantes/ruido
        - validación sube después
        - aic/bic/cp
        - elegí/miré
        - curva de validación
        - curva de entrenamiento
        - más atributos
        - elegiría todos
        - aunque agregues ruido
        - atributos no sirven
        - sumar atributos
    pista: Una de las dos curvas bajaría aunque agregaras columnas de puro ruido.
    explicacion: >-
      Con un atributo más, mínimos cuadrados siempre puede repetir el ajuste anterior dándole coeficiente 0. Por eso el
      error de entrenamiento sirve para comparar subconjuntos del mismo tamaño, pero no para elegir el tamaño.

  - id: seleccion-figura-dos-estimaciones
    tipo: figura
    conceptos: [fuga-por-seleccion]
    figura: fuga
    maqueta: fuga
    consigna: ¿Por qué el otro panel da tan distinto?
    respuesta: Al elegir antes de partir hay fuga, porque el selector ya vio las etiquetas de validación.
    rubrica:
      ideas:
        - idea: Al elegir con todas las filas, el selector ya vio las etiquetas de validación
          frases:
            - fuga + antes
            - fuga + selección
            - fuga de información
            - vio/usa/mirando etiquetas/datos de validación/prueba
            - selección + vio/usa todos los datos
            - selección + vio/usa todas las etiquetas
            - seleccionó con todos los datos
            - eligió usando todos los datos
      errores:
        - error: le creíste a una estimación con fuga
          frases:
            - encontró atributos buenos/relevantes
            - fuga + dentro de cada_fold
            - fuga dentro del fold
            - dentro + subajusta
            - generaliza mejor
            - pesimista
          explicacion: No hay nada que encontrar. Entre tantos atributos de ruido, algunos se correlacionan por azar.
      tambien_vale:
        - optimista
        - correlación por azar
        - accuracy real + 50
        - dentro del pipeline
        - no hay señal
        - accuracy inflada
        - elegir los atributos
        - incluidas/incluso las de validación/prueba
        - fold de validación/prueba
        - validación no es independiente
        - panel a/b
        - usa las etiquetas de validación
    pista: Si las clases se sortearon, ¿cuánto puede acertar de verdad cualquier modelo?
    explicacion: >-
      Entre cientos de atributos, algunos se parecen a la clase por casualidad, también en las filas que después
      validan. Con el selector dentro del pipeline, esas filas no opinan y la estimación vuelve a rondar el 50 %.
