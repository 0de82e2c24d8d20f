tema: seleccion
preguntas:
  - id: seleccion-figura-tamano
    tipo: figura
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
            - validación + valle
            - validación empieza/vuelve a subir
            - validación deja de bajar/mejorar
        - idea: El error de entrenamiento nunca sube al agregar un atributo
          frases:
            - entrenamiento/rss siempre baja/mejora
            - entrenamiento/rss nunca sube
            - entrenamiento sigue bajando
            - elegiría + todos los atributos
            - entrenamiento optimista
      errores:
        - error: elegiste por el error de entrenamiento
          frases: [elegí por el entrenamiento, criterio entrenamiento mínimo]
          explicacion: Esa curva siempre prefiere el modelo más grande, ajuste señal o ruido.
      tambien_vale: [después sobreajusta, atributos irrelevantes/ruido, validación sube después, aic/bic/cp]
    incorrectas:
      - Elegí por el error de entrenamiento, porque el de validación siempre baja.
      - Porque es un método codicioso.
      - El de entrenamiento siempre sube.
    pista: Una de las dos curvas bajaría aunque agregaras columnas de puro ruido.
    explicacion: >-
      Con un atributo más, mínimos cuadrados siempre puede repetir el ajuste anterior dándole coeficiente 0. Por eso el
      error de entrenamiento sirve para comparar subconjuntos del mismo tamaño, pero no para elegir el tamaño.

  - id: seleccion-figura-dos-estimaciones
    tipo: figura
    figura: fuga
    maqueta: fuga
    consigna: ¿De dónde sale la diferencia entre los dos paneles?
    respuesta: Al elegir antes de partir hay fuga, porque el selector ya vio las etiquetas de validación.
    rubrica:
      ideas:
        - idea: Al elegir con todas las filas, el selector ya vio las etiquetas de validación
          frases:
            - fuga + antes
            - fuga + selección
            - vio/usa + etiquetas/datos de validación/prueba
            - selección + vio/usa todos los datos
            - selección + vio/usa todas las etiquetas
      errores:
        - error: le creíste a una estimación con fuga
          frases: [encontró atributos buenos/relevantes, dentro del fold hay fuga, dentro + subajusta]
          explicacion: No hay nada que encontrar. Entre tantos atributos de ruido, algunos se correlacionan por azar.
      tambien_vale: [optimista, correlación por azar, accuracy real + 50, dentro del pipeline, no hay señal]
    incorrectas:
      - Antes de partir encontró atributos mejores.
      - Dentro del fold hay fuga.
      - Porque son pocos datos.
    pista: Si las clases se sortearon, ¿cuánto puede acertar de verdad cualquier modelo?
    explicacion: >-
      Entre cientos de atributos, algunos se parecen a la clase por casualidad, también en las filas que después
      validan. Con el selector dentro del pipeline, esas filas no opinan y la estimación vuelve a rondar el 50 %.
