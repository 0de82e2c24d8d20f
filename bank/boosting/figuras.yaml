tema: boosting
preguntas:
  - id: boosting-figura-etapas
    tipo: figura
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
            - validación + valle
            - validación empieza/vuelve a subir
            - validación deja de bajar/mejorar
        - idea: Las etapas siguientes ajustan ruido
          frases: [sobreajusta, ajusta/sigue/copia el ruido, no generaliza, generaliza peor]
      errores:
        - error: elegiste por el error de entrenamiento
          frases: [elegí por el entrenamiento, criterio entrenamiento mínimo]
          explicacion: Esa curva siempre prefiere el modelo más grande, ajuste señal o ruido.
        - error: creíste que boosting no sobreajusta
          frases: [boosting no sobreajusta, subajustan]
          explicacion: Cada etapa agrega capacidad. El que no empeora con más árboles es el bosque.
      tambien_vale:
        - entrenamiento sigue/siempre bajando
        - después sube la validación
        - las curvas se separan
        - crece la brecha
        - parada temprana
        - ajusta los residuos
        - sube la varianza
    incorrectas:
      - Elegí por el error de entrenamiento; las que siguen ajustan ruido.
      - Boosting no sobreajusta, así que cuantas más mejor.
      - Porque los árboles van en secuencia.
    pista: La curva de entrenamiento va a seguir bajando pase lo que pase. Mirá la otra.
    explicacion: >-
      Cada stump se ajusta a los residuos de entrenamiento. Al principio los residuos tienen señal y bajan las dos
      curvas; cuando solo queda ruido, se separan. Parar en el mínimo de validación es la parada temprana.
