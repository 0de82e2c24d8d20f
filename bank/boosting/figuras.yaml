tema: boosting
preguntas:
  - id: boosting-figura-etapas
    tipo: figura
    conceptos: [cantidad-de-etapas]
    figura: etapas
    maqueta: boosting
    consigna: ¿Con qué criterio lo decidiste, y qué hacen las etapas que siguen?
    respuesta: Ahí el error de validación es mínimo. Las etapas siguientes ajustan ruido.
    rubrica:
      ideas:
        - idea: Se para donde el error de validación es mínimo
          frases:
            - validación mínimo
            - validación mejor
            - mínimo error/pérdida de validación
            - validación + valle
            - validación toca fondo
            - validación empieza/vuelve a subir
            - validación deja de bajar/mejorar
            - validación ... punto más bajo
        - idea: Las etapas siguientes ajustan ruido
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
        - error: creíste que boosting no sobreajusta
          frases: [boosting no sobreajusta, subajustan]
          explicacion: Cada etapa agrega capacidad. El que no empeora con más árboles es el bosque.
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
        - parada temprana
        - ajusta los residuos
        - las demás etapas
        - más etapas
        - después baja el entrenamiento
        - después empeora la validación
        - sobreajusta + empeora la validación
        - etapas que siguen
    pista: La curva de entrenamiento va a seguir bajando pase lo que pase. Mirá la otra.
    explicacion: >-
      Cada stump se ajusta a los residuos de entrenamiento. Al principio los residuos tienen señal y bajan las dos
      curvas; cuando solo queda ruido, se separan. Parar en el mínimo de validación es la parada temprana.
