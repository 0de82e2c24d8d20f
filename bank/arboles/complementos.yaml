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

  - id: arboles-op-bajar-hasta-la-hoja
    tipo: opciones
    conceptos: [arbol-de-decision]
    enunciado: >-
      Un árbol de regresión tiene un solo corte, ¿años ≤ 4? Se entrenó con autos de 1, 3, 5, 7 y 9 años, vendidos a
      20, 16, 12, 7 y 5. ¿Qué predice para uno de 12 años?
    opciones:
      - "8"
      - texto: "5"
        error: copiaste la fila más cercana
        explicacion: Eso haría un kNN con k = 1. La hoja responde con todas sus filas.
      - texto: "2"
        error: prolongaste la tendencia
        explicacion: "Un árbol no extrapola: pasado el umbral, predice lo mismo para cualquier antigüedad."
      - texto: "12"
        error: promediaste toda la tabla
        explicacion: Solo cuentan las filas que cayeron en la misma hoja que el caso nuevo.
    respuesta: "8"
    pista: ¿Qué autos del entrenamiento caen del mismo lado del corte?
    explicacion: "Cae en la hoja de los que tienen más de 4 años, vendidos a 12, 7 y 5. Predice su media: 24/3 = 8."

  - id: arboles-op-dos-cortes-para-la-raiz
    tipo: opciones
    conceptos: [mejor-corte]
    enunciado: >-
      En la raíz, el mejor corte por edad tiene Δ = 0,12, y con otro nivel de cortes dejaría todas las hojas puras. El
      mejor por ingreso tiene Δ = 0,15, y necesitaría cuatro niveles más. ¿Qué hace el algoritmo habitual?
    opciones:
      - Corta por ingreso y sigue desde ahí
      - texto: Corta por edad, que lleva a un árbol más chico
        error: creíste que el algoritmo mira los cortes siguientes
        explicacion: "Es codicioso: solo compara lo que gana cada corte ahora."
      - texto: Corta por ingreso y después lo cambia por edad
        error: creíste que el algoritmo vuelve atrás
        explicacion: "Un corte elegido no se revisa: lo que sigue se decide dentro de cada hijo."
      - texto: Corta por edad, que tiene el Δ menor
        error: confundiste Δ con la impureza que queda
        explicacion: "Δ es lo que baja la impureza: gana el mayor."
    respuesta: Corta por ingreso y sigue desde ahí
    pista: ¿Qué sabe el algoritmo en el momento de elegir la raíz?
    explicacion: >-
      Elige el mayor Δ del nodo, sin mirar más abajo ni volver atrás. Por eso puede terminar con un árbol peor que el
      mejor posible.

  - id: arboles-op-rama-que-arranca-floja
    tipo: opciones
    conceptos: [crecer-y-podar]
    enunciado: >-
      El mejor corte de un nodo gana apenas Δ = 0,005, pero con los que le siguen forma una rama de 3 hojas que baja
      el error de 0,30 a 0,10. Ana frena cuando Δ < 0,02. Beto deja crecer y poda con α = 0,02. ¿Quién termina con esa
      rama en su árbol?
    opciones:
      - Beto sí y Ana no
      - texto: Ana sí y Beto no
        error: invertiste la parada temprana y la poda
        explicacion: La que abandona ante un corte flojo es la parada temprana.
      - texto: Ni Ana ni Beto
        error: creíste que la poda juzga cada corte por separado
        explicacion: La poda compara la rama entera con una hoja, no el Δ del primer corte con α.
      - texto: Tanto Ana como Beto
        error: creíste que la parada temprana ve los cortes siguientes
        explicacion: Ana frena en el primero, y los demás nunca se prueban.
    respuesta: Beto sí y Ana no
    pista: ¿Qué llega a ver cada uno antes de decidir?
    explicacion: >-
      Ana ve 0,005 < 0,02 y frena. Para Beto, la rama cuesta 0,10 + 3·0,02 = 0,16 y la hoja sola, 0,30 + 0,02 = 0,32:
      la conserva.

  - id: arboles-op-etiquetas-de-moneda
    tipo: opciones
    conceptos: [arbol-completo]
    enunciado: >-
      Tenés 1000 filas, todas con atributos distintos, y sorteás la clase de cada una con una moneda. Entrenás un
      árbol sin límites con 700 y validás con 300. ¿Qué porcentaje de aciertos esperás?
    opciones:
      - 100 % en entrenamiento y cerca de 50 % en validación
      - texto: Cerca de 50 % en entrenamiento y en validación
        error: creíste que sin señal el árbol no puede ajustar
        explicacion: "No necesita un patrón: corta hasta aislar cada fila, si hace falta."
      - texto: 100 % en entrenamiento y cerca de 100 % en validación
        error: tomaste el ajuste al entrenamiento por aprendizaje
        explicacion: Nada de lo que memorizó anticipa el tiro de moneda de una fila nueva.
      - texto: 100 % en entrenamiento y cerca de 0 % en validación
        error: creíste que memorizar hace errar todo lo nuevo
        explicacion: Diga lo que diga, la moneda le da la razón la mitad de las veces.
    respuesta: 100 % en entrenamiento y cerca de 50 % en validación
    pista: ¿Cuándo deja de cortar? ¿Y se puede predecir una moneda?
    explicacion: >-
      Corta hasta que cada hoja es pura, así que acierta las 700. En las otras 300 no hay nada que predecir, y acierta
      como el azar. El 100 % no decía nada.
