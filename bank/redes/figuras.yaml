tema: redes
preguntas:
  - id: redes-figura-epocas
    tipo: figura
    conceptos: [parada-temprana]
    figura: epocas
    maqueta: complejidad
    consigna: ¿Con qué criterio lo decidiste, y qué le pasa a la red después?
    respuesta: Ahí la pérdida de validación es mínima. Después la red sobreajusta.
    rubrica:
      ideas:
        - idea: Se para donde la pérdida de validación es mínima
          frases:
            - validación mínimo
            - validación mejor
            - mínimo error/pérdida de validación
            - validación + valle
            - validación toca fondo
            - validación empieza/vuelve a subir
            - validación deja de bajar/mejorar
            - validación ... punto más bajo
        - idea: Después, la red sobreajusta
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
          frases: [después subajusta]
          explicacion: Subajusta al principio, cuando las dos curvas están altas.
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
        - dropout/regularización
        - época
        - guardo los pesos
        - después baja el entrenamiento
        - después empeora la validación
        - sobreajusta + empeora la validación
    pista: ¿Cuál de las dos curvas se mide con datos que el descenso por gradiente no usó?
    explicacion: >-
      La parada temprana guarda los pesos de la época con menor pérdida de validación, y funciona como regularización.
      Se decide con validación: si usaras el conjunto de prueba, ya no te serviría para informar el resultado.

  - id: redes-figura-tasas
    tipo: figura
    conceptos: [tasa-de-aprendizaje]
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
            - rebota/oscila alrededor
            - pasos/actualización se pasa de largo
            - salta por encima del mínimo
            - actualizaciones grandes
            - rebota/oscila alrededor del mínimo
            - se pasa del mínimo
      errores:
        - error: tomaste la oscilación por sobreajuste
          frases: [sobreajusta]
          explicacion: Son curvas de entrenamiento. El sobreajuste solo se ve al compararlas con validación.
        - error: invertiste el efecto de la tasa de aprendizaje
          frases:
            - eta grande ... lento/despacio ... rebota/oscila/diverge
            - converge rápido
            - pasos/saltos ... cortos/chicos
          explicacion: El paso es η por el gradiente, y crece con η.
        - error: culpaste a un mínimo local
          frases: [mínimo local, atrapada/atascada]
          explicacion: Trabada en un mínimo, la pérdida quedaría plana. Acá sube y baja.
      tambien_vale:
        - oscila/rebota/diverge
        - no converge
        - eta grande
        - eta chica lento/despacio
        - pérdida oscila/rebota/diverge/sube
        - pérdida no baja
        - de un lado al otro del valle/mínimo
        - eta chica pasos cortos/chicos
    pista: η es el largo del paso. ¿Qué tiene que pasar para que un paso cuesta abajo termine más arriba?
    explicacion: >-
      El gradiente solo dice hacia dónde baja la pérdida muy cerca del punto actual. Un paso demasiado largo cruza el
      valle y cae en la ladera de enfrente; uno demasiado corto va bien encaminado, pero no llega.

glosario:
  sinonimos:
    # One term, or it would read as «pasos chicos».
    overshoot: [overshooting, pasa del mínimo, pasarse del mínimo, pasándose del mínimo]
