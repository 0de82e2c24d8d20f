tema: comparacion
preguntas:
  - id: comparacion-test-elige
    tipo: vf
    conceptos: [test-no-elige]
    maqueta: kfold
    enunciado: >-
      Está bien elegir entre varios modelos por su resultado en el conjunto de prueba y reportar ese mismo número.
    veredicto: falso
    consigna: Justificá y decí qué papel cumple cada conjunto de datos.
    respuesta: >-
      Falso. Al usar la prueba para elegir, ese número queda optimista. Se elige con validación, y la prueba se reserva
      para el final.
    rubrica:
      ideas:
        - idea: Al usarlo para elegir deja de estimar el error en datos nuevos (queda optimista)
          frases:
            - optimista
            - fuga
            - sesgado
            - sobreajusta a la prueba
            - no estima/mide/representa/refleja/dice nuevos/generalización/real
            - deja de ser independiente/nuevo/honesto/imparcial/insesgado
            - ganó/eligió/mejor por suerte
            - tuvo suerte
            - número/resultado sale agrandado/alto
            - prueba se vuelve/convierte/pasa validación
            - ya no son datos nuevos
            - deja de ser una estimación honesta/válida/confiable
        - idea: Se elige con validación o CV, y la prueba queda para el final
          frases:
            - elegir/comparar con validación
            - validación y prueba al final
            - comparar/elegir con folds
            - validación elige
            - comparar/elegir con folds del entrenamiento
            - validación y prueba una vez al final
            - validación y reportar/medir con prueba una vez
            - elegir/comparar con otro conjunto/datos y prueba al final/reserva
      errores:
        - error: elegiste con el conjunto equivocado
          frases:
            - elegir con prueba y reportar entrenamiento/validación
            - reportar entrenamiento
            - elegir/comparar ... entrenamiento
            - entrenar ... con prueba
            - prueba para ajustar hiperparámetros
          explicacion: El entrenamiento ajusta, la validación elige y la prueba mide una sola vez.
        - error: invertiste el efecto de elegir con la prueba
          frases: [pesimista, sobreestima el error]
          explicacion: El ganador suele serlo en parte por suerte, así que su número sale mejor que el real.
      tambien_vale:
        - prueba al final
        - prueba una sola vez
        - entrenamiento para entrenar
        - reportar/medir con prueba
        - reservar la prueba
        - si elegís con prueba
        - usarla para elegir
        - prueba no elige
        - no entrenás con prueba
        - hiperparámetros
        - modelo elegido/ganador
        - entrenamiento ajusta parámetros
        - validación elige y prueba al final
        - reservarlo para evaluar al ganador/elegido
        - estimación optimista/sesgada
        - se reporta de más
        - resultado/número optimista
    pista: Si comparás cien modelos igual de buenos en la misma prueba, ¿por qué gana uno?
    explicacion: >-
      El mejor de varios gana en parte por mérito y en parte por suerte con esas filas, y la suerte no se repite. Cada
      conjunto tiene un papel: el entrenamiento ajusta parámetros, la validación elige modelo e hiperparámetros, y la
      prueba se abre una vez, para informar.

  - id: comparacion-empate
    tipo: abierta
    conceptos: [empate-tecnico]
    maqueta: kfold
    enunciado: Dos modelos dan F1 de 0,81 ± 0,04 y 0,82 ± 0,04 en validación cruzada. ¿Qué concluís y cómo decidís?
    respuesta: >-
      Es un empate: la diferencia es menor que la variación entre folds. Decido por criterios prácticos, como
      simplicidad, interpretabilidad o costo.
    rubrica:
      ideas:
        - idea: "La diferencia es menor que la variación entre folds: empate"
          frases:
            - empate
            - diferencia dentro del desvío/variación/ruido/margen/error
            - diferencia no es significativa/real/relevante/concluyente
            - no hay diferencia
            - diferencia es ruido/azar/despreciable/insignificante
            - se solapan/superponen/pisan
            - rinden/andan igual/parecido
            - no se puede decir/afirmar/concluir/saber mejor
            - ninguno es mejor
            - desvío/variación mayor que la diferencia
            - desvío/variación tapa la diferencia
            - no se distinguen
            - no hay ganador
            - diferencia cae dentro del desvío
            - no hay evidencia
            - diferencia menor que desvío/variación/ruido
            - diferencia chica y frente/comparada desvío/variación
            - son equivalentes
            - son parejos/parecidos y desvío/folds
            - 0,01 menor que 0,04
            - modelos/dos son iguales y diferencia/práctica/estadísticamente
        - idea: Decidir por criterios prácticos (simplicidad, interpretabilidad, costo)
          frases:
            - simple
            - interpretable
            - barato
            - rápido
            - costo
            - criterios prácticos
            - fácil de mantener/explicar/usar/desplegar
            - mantenimiento
            - menos recursos/parámetros/tiempo
            - tiempo de entrenamiento/inferencia
            - ockham/occam
      errores:
        - error: tomaste el ruido por una diferencia
          frases:
            - 0,82 es mejor
            - segundo es mejor
            - elijo el de mayor f1/media
            - diferencia significativa
            - elijo ... 0,82
            - mismas predicciones
            - diferencia mayor que el desvío/variación
            - desvío/variación menor que la diferencia
            - 0,04 menor que 0,01
          explicacion: Una ventaja de 0,01 con un desvío de 0,04 puede darse vuelta con otro reparto de folds.
        - error: usaste la prueba para desempatar
          frases:
            - desempato/elijo/decido/comparo con prueba
            - mejor en prueba
            - elijo/decido/mejor con el error/f1 de entrenamiento
            - pruebo los dos en prueba
            - cambio la semilla
          explicacion: Si la prueba elige, deja de estimar el error en datos nuevos.
        - error: preferiste el modelo más complejo
          frases: [elijo el complejo, el más complejo, menos interpretable, mayor costo]
          explicacion: A igual desempeño, la complejidad solo agrega costo.
      tambien_vale:
        - 0,01
        - 0,04
        - empate técnico
        - entre folds
        - estable
        - calibración
        - estadísticamente
        - intervalos
        - otros criterios
        - elijo
        - no por f1
        - no con prueba
        - más fácil de explicar/mantener
        - costo/tiempo de entrenamiento
        - navaja
        - 0,01 menor que el desvío
        - 0,81
        - 0,82
        - ruido de la validación_cruzada
        - más interpretable
        - diferencia ... chica
        - no hay evidencia de superioridad
        - 0,01 < 0,04
        - empate por el desvío
        - desempato por costo/simplicidad
        - facilidad de mantenimiento
    pista: Compará la diferencia entre las medias con lo que cambia cada modelo de un fold a otro.
    explicacion: >-
      La diferencia es 0,01 y cada modelo varía 0,04 entre folds: con otro reparto el orden podría invertirse. Ante un
      empate pesan la simplicidad, la interpretabilidad, el costo y el mantenimiento. La prueba no se usa para
      desempatar.
