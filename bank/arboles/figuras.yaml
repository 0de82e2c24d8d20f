tema: arboles
preguntas:
  - id: arboles-figura-profundidad
    tipo: figura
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
            - validación + valle
            - validación empieza/vuelve a subir
            - validación deja de bajar/mejorar
        - idea: Más profundo, sobreajusta
          frases: [sobreajusta, ajusta/sigue/copia el ruido, no generaliza, generaliza peor, sube la varianza]
      errores:
        - error: elegiste por el error de entrenamiento
          frases: [elegí por el entrenamiento, criterio entrenamiento mínimo]
          explicacion: Esa curva siempre prefiere el modelo más grande, ajuste señal o ruido.
        - error: confundiste sobreajuste con subajuste
          frases: [más profundidad + sube el sesgo, crece + subajusta]
          explicacion: Crecer baja el sesgo y sube la varianza; subajustan los árboles de la izquierda.
      tambien_vale:
        - entrenamiento sigue/siempre bajando
        - después sube la validación
        - las curvas se separan
        - crece la brecha
        - elegí
        - crece
        - menos profundidad subajusta
        - una hoja por dato
        - baja el sesgo
    incorrectas:
      - Elegí por el error de entrenamiento, y si crece sobreajusta.
      - Ahí el error de validación es mínimo. Si crece, subajusta.
      - Porque el árbol es codicioso.
    pista: Solo una de las dos curvas se parece a lo que va a pasar con datos nuevos.
    explicacion: >-
      Cada nivel parte las hojas anteriores, así que el error de entrenamiento no puede subir y no sirve para elegir.
      El de validación baja mientras los cortes captan señal y sube cuando empiezan a aislar puntos ruidosos.
