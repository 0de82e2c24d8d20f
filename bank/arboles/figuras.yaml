tema: arboles
preguntas:
  - id: arboles-figura-profundidad
    tipo: figura
    conceptos: [profundidad, sobreajuste]
    figura: profundidad
    maqueta: complejidad
    consigna: ¿Con qué criterio la elegiste, y qué le pasa al árbol si sigue creciendo?
    respuesta: Ahí el error de validación es mínimo. Con más profundidad sobreajusta.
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
        - idea: Más profundo, sobreajusta
          frases:
            - sobreajusta
            - ajusta/sigue/copia/memoriza el ruido
            - no generaliza
            - generaliza peor
            - sube la varianza
            - mejora el entrenamiento + empeora la validación
            - baja el entrenamiento + sube la validación
      errores:
        - error: elegiste por el error de entrenamiento
          frases: [elegí por el entrenamiento, criterio entrenamiento mínimo]
          explicacion: Esa curva siempre prefiere el modelo más grande, ajuste señal o ruido.
        - error: confundiste sobreajuste con subajuste
          frases: [más profundidad + sube el sesgo, crece + subajusta]
          explicacion: Crecer baja el sesgo y sube la varianza; subajustan los árboles de la izquierda.
        - error: leíste mal las curvas
          frases:
            - validación siempre baja/mejora
            - validación sigue bajando/mejorando
            - entrenamiento empieza/vuelve a subir
            - después ... baja el error/pérdida de validación
            - sube el error/pérdida de entrenamiento
          explicacion: La que no para de bajar es la de entrenamiento; la de validación toca un mínimo y sube.
      tambien_vale:
        - entrenamiento sigue/siempre bajando/mejorando
        - después sube la validación
        - sube el error/pérdida de validación
        - las curvas se separan
        - crece la brecha
        - elegí/miré/paro/corto
        - curva de validación
        - curva de entrenamiento
        - después sobreajusta
        - empieza a sobreajustar
        - memoriza el entrenamiento
        - antes subajusta
        - baja el sesgo
        - crece
        - sigue creciendo
        - menos profundidad subajusta
        - una hoja por dato
        - más profundidad
        - después baja el entrenamiento
        - después empeora la validación
        - sobreajusta + empeora la validación
    pista: Solo una de las dos curvas se parece a lo que va a pasar con datos nuevos.
    explicacion: >-
      Cada nivel parte las hojas anteriores, así que el error de entrenamiento no puede subir y no sirve para elegir. El
      de validación baja mientras los cortes captan señal y sube cuando empiezan a aislar puntos ruidosos.
