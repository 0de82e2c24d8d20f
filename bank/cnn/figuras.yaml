tema: cnn
preguntas:
  - id: cnn-figura-mapas
    tipo: figura
    conceptos: [convolucion]
    figura: mapas
    maqueta: filtro
    consigna: ¿Qué detecta ese filtro, y por qué tantas celdas del mapa dan 0?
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
            - resta da cero
            - positivos + negativos se anulan
            - zona/región/imagen uniforme/homogénea/plana/lisa/constante
            - es uniforme/homogénea
            - izquierda/lados/columnas/píxeles iguales
      errores:
        - error: confundiste bordes verticales con horizontales
          frases: [bordes/líneas horizontales]
          explicacion: Resta la columna derecha a la izquierda, y eso responde a un borde que corre de arriba abajo.
        - error: atribuiste los ceros a la activación
          frases: [relu, pooling]
          explicacion: No hay activación ni pooling; por eso el mapa puede tener negativos.
        - error: invertiste lo que detecta el filtro
          frases: [detecta uniformes/planas/lisas, cero en los bordes]
          explicacion: En una zona uniforme las dos columnas se cancelan; en un borde, no.
      tambien_vale:
        - mismo filtro + posiciones
        - pesos compartidos
        - el signo + lado
        - cambio de intensidad/brillo/valor
        - no hay cambio/borde
        - suma da cero
        - da cero
        - resta las columnas
    pista: En cada ventana, el filtro suma una de las columnas de los costados y resta la otra.
    explicacion: >-
      Cada celda del mapa es la suma de ventana × filtro. Como el filtro es el mismo en todas las posiciones, el mapa
      marca el borde dondequiera que esté, y el signo dice de qué lado quedan los unos.
