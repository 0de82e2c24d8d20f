tema: bagging
preguntas:
  - id: bagging-op-armar-el-ensamble
    tipo: opciones
    conceptos: [promediar-arboles]
    enunciado: Tenés 600 filas y querés un bagging de 30 árboles. ¿Con qué entrenás cada uno?
    opciones:
      - Con 600 filas sorteadas, que pueden repetirse
      - texto: Con 20 filas propias, que no se comparten
        error: repartiste la tabla entre los árboles
        explicacion: Cada árbol quedaría casi sin datos. Las muestras son del tamaño de la tabla, y se superponen.
      - texto: Con las 600 filas, mezcladas en otro orden
        error: creíste que cambiar el orden cambia el árbol
        explicacion: "Son las mismas filas: los cortes ganan lo mismo y salen 30 copias."
      - texto: Con las filas en las que falló el árbol anterior
        error: encadenaste los árboles de un bagging
        explicacion: Ningún árbol mira a los otros; por eso se pueden entrenar a la vez.
    respuesta: Con 600 filas sorteadas, que pueden repetirse
    pista: Los árboles tienen que salir distintos, y cada uno necesita muchos datos.
    explicacion: >-
      Cada árbol recibe su muestra bootstrap: tantas filas como la tabla, con unas repetidas y otras ausentes. Así
      salen distintos, y al promediarlos o hacerlos votar se compensa parte de sus errores.

  - id: bagging-op-que-queda-del-error
    tipo: opciones
    conceptos: [bagging-y-varianza]
    enunciado: >-
      Una casa vale 200. Según la muestra bootstrap que le toque, un árbol predice entre 140 y 220, con media 180.
      ¿Qué esperás del promedio de 500 de esos árboles?
    opciones:
      - Muy cerca de 180
      - texto: Muy cerca de 200
        error: creíste que promediar quita el sesgo
        explicacion: "Los 20 que faltan son error compartido: no tienen con qué compensarse."
      - texto: Alrededor de 190
        error: creíste que promediar achica el sesgo
        explicacion: El promedio apunta al mismo lugar que un árbol, sean 5 o 500.
      - texto: Entre 140 y 220, tan variable como un árbol
        error: creíste que promediar no baja la varianza
        explicacion: Los que se pasan de 180 compensan a los que se quedan cortos.
    respuesta: Muy cerca de 180
    pista: Separá el error propio de cada árbol del que comparten.
    explicacion: >-
      Los errores propios se compensan y el promedio se estabiliza en 180: bajó la varianza. Sigue errando por 20,
      porque el sesgo quedó igual.

  - id: bagging-op-atributo-que-no-salio
    tipo: opciones
    conceptos: [random-forest]
    enunciado: >-
      En un random forest con 10 atributos y mtry = 3, la edad no salió sorteada para la raíz de un árbol. ¿Puede ese
      árbol cortar por edad?
    opciones:
      - Sí, más abajo, si sale en el sorteo de otro nodo
      - texto: No, ese árbol se queda con los tres que le tocaron
        error: creíste que los atributos se sortean una vez por árbol
        explicacion: El sorteo se repite en cada nodo, entre los 10.
      - texto: Sí, en la misma raíz, si su Δ supera al de esos tres
        error: creíste que los no sorteados también compiten
        explicacion: En ese nodo, el Δ de la edad ni se calcula.
      - texto: Sí, pero recién cuando se hayan usado los otros nueve
        error: creíste que los atributos se gastan
        explicacion: Cada nodo sortea entre los 10, se hayan usado o no.
    respuesta: Sí, más abajo, si sale en el sorteo de otro nodo
    pista: ¿Cada cuánto se sortean los atributos?
    explicacion: >-
      Cada nodo sortea sus 3 candidatos y elige el mejor corte entre ellos. En cada uno, la edad tiene 3 chances en 10
      de competir.
