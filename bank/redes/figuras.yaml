tema: redes
preguntas:
  - id: redes-figura-epocas
    tipo: figura
    figura: epocas
    maqueta: complejidad
    consigna: ¿Con qué criterio lo decidiste, y qué le pasa a la red en las épocas que siguen?
    respuesta: Ahí la pérdida de validación es mínima. Después la red sobreajusta.
    rubrica:
      ideas:
        - idea: Se para donde la pérdida de validación es mínima
          frases:
            - validación mínimo
            - validación mejor
            - validación + valle
            - validación empieza/vuelve a subir
            - validación deja de bajar/mejorar
        - idea: Después, la red sobreajusta
          frases: [sobreajusta, ajusta/sigue/copia el ruido, no generaliza, generaliza peor]
      errores:
        - error: elegiste por el error de entrenamiento
          frases: [elegí por el entrenamiento, criterio entrenamiento mínimo]
          explicacion: Esa curva siempre prefiere el modelo más grande, ajuste señal o ruido.
        - error: confundiste sobreajuste con subajuste
          frases: [después subajusta]
          explicacion: Subajusta al principio, cuando las dos curvas están altas.
      tambien_vale:
        - entrenamiento sigue/siempre bajando
        - después sube la validación
        - las curvas se separan
        - crece la brecha
        - parada temprana
        - dropout/regularización
    incorrectas:
      - Elegí por la pérdida de entrenamiento, y después sobreajusta.
      - Ahí la pérdida de validación es mínima. Después subajusta.
      - Por backpropagation.
    pista: ¿Cuál de las dos curvas se mide con datos que el descenso por gradiente no usó?
    explicacion: >-
      La parada temprana guarda los pesos de la época con menor pérdida de validación, y funciona como regularización.
      Se decide con validación: si usaras el conjunto de prueba, ya no te serviría para informar el resultado.

  - id: redes-figura-tasas
    tipo: figura
    figura: tasas
    maqueta: descenso
    consigna: ¿Por qué la η más grande da una curva con esa forma?
    respuesta: Los pasos son tan largos que se pasa del mínimo y rebota.
    rubrica:
      ideas:
        - idea: El paso es tan largo que cruza el mínimo
          frases:
            - pasos/saltos largos/grandes
            - salta/saltea/cruza el mínimo/valle
            - pasa del mínimo + rebota/oscila/diverge
            - rebota/oscila alrededor
            - overshoot/overshooting
      errores:
        - error: tomaste la oscilación por sobreajuste
          frases: [sobreajusta]
          explicacion: Son curvas de entrenamiento. El sobreajuste solo se ve al compararlas con validación.
        - error: invertiste el efecto de la tasa de aprendizaje
          frases: [eta grande ... lento/despacio ... rebota/oscila/diverge, saltos cortos/chicos]
          explicacion: El paso es η por el gradiente, y crece con η.
      tambien_vale: [oscila/rebota/diverge, no converge, eta grande, eta chica lento/despacio]
    incorrectas:
      - Con η grande sobreajusta.
      - Porque da pasos cortos.
      - Con η chica se pasa del mínimo y con η grande da pasos cortos.
      - Con η grande va lento y con η chica se pasa del mínimo y rebota.
      - Porque el costo no es convexo.
    pista: η es el largo del paso. ¿Qué tiene que pasar para que un paso cuesta abajo termine más arriba?
    explicacion: >-
      El gradiente solo dice hacia dónde baja la pérdida muy cerca del punto actual. Un paso demasiado largo cruza el
      valle y cae en la ladera de enfrente; uno demasiado corto va bien encaminado, pero no llega.
