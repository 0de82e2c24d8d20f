tema: arboles
preguntas:
  - id: arboles-op-dos-llaves
    tipo: opciones
    conceptos: [xor]
    enunciado: >-
      Una luz se prende cuando exactamente una de dos llaves está arriba (XOR), y las cuatro combinaciones son igual de
      frecuentes. Mirando solo la primera llave, ¿cuánto podés acertar como máximo?
    opciones:
      - El 50 %
      - texto: El 75 %
        error: confundiste XOR con un «o» común
        explicacion: Con las dos llaves arriba, la luz está apagada.
      - texto: El 100 %
        error: supusiste que un atributo relevante informa por sí solo
        explicacion: El efecto de una llave se invierte según cómo esté la otra.
      - texto: El 25 %
        error: contaste combinaciones en vez de clases
        explicacion: Hay dos clases parejas; decir siempre «prendida» ya acierta la mitad.
    respuesta: El 50 %
    pista: Con la primera llave arriba, ¿en qué fracción de los casos hay luz?
    explicacion: >-
      Esté como esté una llave, hay luz la mitad de las veces. Cada una sola no dice nada y las dos juntas lo dicen
      todo: es una interacción.

  - id: arboles-op-cuatro-esquinas
    tipo: opciones
    conceptos: [xor]
    enunciado: Los puntos (0; 0) y (1; 1) son de una clase; (0; 1) y (1; 0), de la otra. ¿Qué modelo puede acertar los cuatro?
    opciones:
      - Un árbol con dos niveles de cortes, uno por atributo
      - texto: Un árbol con un único corte, bien elegido
        error: quisiste resolver XOR con un solo atributo
        explicacion: Cualquier corte deja un punto de cada clase a cada lado.
      - texto: Una regresión logística sobre x₁ y x₂
        error: creíste que XOR se separa con una recta
        explicacion: Su frontera es una recta, y ninguna deja cada diagonal de un lado.
      - texto: Un árbol profundo que solo use x₁
        error: quisiste resolver XOR con un solo atributo
        explicacion: (0; 0) y (0; 1) tienen el mismo x₁ y distinta clase.
    respuesta: Un árbol con dos niveles de cortes, uno por atributo
    pista: Dibujá los cuatro puntos y probá separarlos.
    explicacion: Es XOR. Cortando por x₁ y después, en cada rama, por x₂, quedan cuatro hojas de un punto cada una.
