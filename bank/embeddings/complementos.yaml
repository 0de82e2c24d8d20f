tema: embeddings
preguntas:
  - id: embeddings-op-canciones-vecinas
    tipo: opciones
    conceptos: [embedding]
    enunciado: >-
      Una red aprende un embedding de canciones mientras predice quién va a escuchar cada una. Solo recibe el código
      de la canción y el del oyente. ¿Cuáles tienden a quedar cerca?
    opciones:
      - Las que escucha la misma gente
      - texto: Las que tienen códigos seguidos
        error: leíste el código como una cantidad
        explicacion: 'El código solo identifica: la 41 no se parece más a la 42 que a la 900.'
      - texto: Las que tienen títulos parecidos
        error: supusiste información que la red no recibe
        explicacion: La red nunca ve el título. Solo aprende de la tarea.
      - texto: Las que arrancaron más cerca
        error: creíste que los vectores quedan fijos
        explicacion: El arranque se sortea, y el entrenamiento los mueve.
    respuesta: Las que escucha la misma gente
    pista: ¿A cuáles le conviene a la red tratar igual?
    explicacion: >-
      Los vectores se ajustan para resolver la tarea. Dos canciones con el mismo público piden las mismas
      predicciones, y se acercan.
