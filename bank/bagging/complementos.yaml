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
