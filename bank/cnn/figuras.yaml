tema: cnn
preguntas:
  - id: cnn-figura-mapas
    tipo: figura
    figura: mapas
    maqueta: filtro
    consigna: ¿Qué detecta ese filtro, y por qué da 0 en el resto de la imagen?
    respuesta: Detecta bordes verticales. En las zonas uniformes, la izquierda y la derecha se cancelan.
    rubrica:
      ideas:
        - idea: Detecta bordes verticales
          frases:
            - bordes/líneas/contornos verticales
            - cambio/diferencia/contraste + izquierda + derecha
            - cambio/diferencia/contraste entre columnas
        - idea: Donde los dos lados son iguales, los pesos se cancelan
          frases:
            - se cancelan/restan
            - pesos suman cero
            - uniforme/homogénea/plana/lisa
            - izquierda/lados/columnas/píxeles iguales
      errores:
        - error: confundiste bordes verticales con horizontales
          frases: [bordes/líneas horizontales]
          explicacion: Resta la columna derecha a la izquierda, y eso responde a un borde que corre de arriba abajo.
        - error: atribuiste los ceros a la activación
          frases: [relu, pooling]
          explicacion: No hay activación ni pooling; por eso el mapa puede tener negativos.
      tambien_vale: [mismo filtro + posiciones, pesos compartidos, el signo + lado]
    incorrectas:
      - Detecta bordes horizontales, y en el resto se cancela.
      - Detecta bordes verticales y da 0 por la ReLU.
      - Porque comparte los pesos.
    pista: En cada ventana, el filtro suma la columna izquierda y resta la derecha.
    explicacion: >-
      Cada celda del mapa es la suma de ventana × filtro. Como el filtro es el mismo en todas las posiciones, el mapa
      marca el borde dondequiera que esté, y el signo dice de qué lado quedan los unos.
