tema: cnn
preguntas:
  - id: cnn-op-mancha-en-otra-esquina
    tipo: opciones
    conceptos: [red-convolucional]
    enunciado: >-
      Un filtro de una CNN aprendió a detectar una mancha que, al entrenar, aparecía siempre arriba. Ahora aparece
      abajo, y el filtro también responde. ¿Por qué?
    opciones:
      - Porque usa los mismos pesos en cada ventana
      - texto: Porque cada ventana abarca pocos píxeles
        error: confundiste localidad con pesos compartidos
        explicacion: Con ventanas chicas y pesos propios, la de abajo no habría aprendido nada.
      - texto: Porque cada unidad recibe la imagen completa
        error: confundiste la capa convolucional con una densa
        explicacion: Eso hace una densa, que tendría que aprender la mancha en cada lugar.
      - texto: Porque no le importa el orden de los píxeles
        error: creíste que la CNN ignora el orden
        explicacion: 'Depende de qué píxeles son vecinos: barajados, no habría mancha.'
    respuesta: Porque usa los mismos pesos en cada ventana
    pista: De los dos supuestos de la capa, ¿cuál conecta una zona con otra?
    explicacion: 'Los pesos son compartidos: lo que el filtro aprendió en una posición vale para todas.'

  - id: cnn-op-lado-con-marco-y-salto
    tipo: opciones
    conceptos: [stride-y-padding]
    enunciado: Una imagen de lado 20 pasa por un filtro de lado 5, con padding 2 y stride 2. ¿Qué lado tiene la salida?
    opciones:
      - '10'
      - texto: '11'
        error: redondeaste hacia arriba
        explicacion: '19/2 son 9 saltos: en el décimo, el filtro se saldría.'
      - texto: '9'
        error: olvidaste el + 1 o un borde del padding
        explicacion: Son 9 saltos sobre 24 píxeles, más la posición de arranque.
      - texto: '8'
        error: olvidaste el padding
        explicacion: Con el marco, la fila mide 20 + 2·2 = 24.
    respuesta: '10'
    pista: ¿Cuánto mide la fila con el marco, y cuántos saltos enteros entran?
    explicacion: ⌊(20 + 2·2 − 5)/2⌋ + 1 = 9 + 1 = 10.
