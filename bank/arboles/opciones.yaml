tema: arboles
preguntas:
  - id: arboles-op-nodo-nueve-cinco
    tipo: opciones
    conceptos: [gini]
    etiquetas: [dificil]
    maqueta: impureza
    enunciado: Para un nodo con 9 casos de una clase y 5 de la otra, un programa informa impureza 0,4592. ¿Qué calculó?
    opciones:
      - El índice de Gini, 1 − Σ p²
      - texto: La entropía, −Σ p·log₂ p
        error: confundiste Gini con entropía
        explicacion: La entropía de ese nodo es 0,9403 bits.
      - texto: La tasa de error, 1 − máx p
        error: confundiste Gini con la tasa de error
        explicacion: La tasa de error es 5/14 = 0,3571.
      - texto: La suma de cuadrados, Σ p²
        error: no restaste de 1
        explicacion: Σ p² da 0,5408 y crece con la pureza.
    respuesta: El índice de Gini, 1 − Σ p²
    pista: El nodo está bastante mezclado. ¿Cuál es el máximo de cada medida con dos clases?
    explicacion: >-
      1 − (81 + 25)/196 = 0,4592, cerca del máximo de Gini con dos clases, que es 0,5 y se alcanza con 7 y 7.

  - id: arboles-op-transformar-un-atributo
    tipo: opciones
    conceptos: [orden-y-cortes]
    etiquetas: [dificil]
    maqueta: corte
    enunciado: >-
      El atributo x toma valores entre −5 y 5. ¿Qué reemplazo puede cambiar cómo reparte el árbol las filas de
      entrenamiento?
    opciones:
      - Reemplazar x por x²
      - texto: Reemplazar x por ln(x + 6)
        error: creíste que el logaritmo cambia los cortes
        explicacion: Comprime las distancias, pero deja las filas en el mismo orden.
      - texto: Reemplazar x por 1000·x
        error: creíste que los árboles necesitan escalado
        explicacion: Los umbrales se multiplican por mil y separan las mismas filas.
      - texto: Reemplazar x por x³
        error: creíste que toda transformación no lineal cambia los cortes
        explicacion: El cubo es estrictamente creciente, también con negativos.
    respuesta: Reemplazar x por x²
    pista: Probá cada una con −3, 1 y 2, y ordená los resultados.
    explicacion: >-
      Un corte solo depende del orden. Las transformaciones estrictamente crecientes lo conservan; el cuadrado junta a
      −3 con 3, y los cortes posibles pasan a ser otros.

  - id: arboles-op-hijos-puros
    tipo: opciones
    conceptos: [entropia]
    etiquetas: [dificil]
    maqueta: impureza
    enunciado: >-
      Un nodo con 8 positivos y 8 negativos se parte en dos hijos puros. ¿Cuál es la ganancia de información, en bits?
    opciones:
      - 1
      - texto: 0,5
        error: confundiste Gini con entropía
        explicacion: 0,5 es la reducción de Gini. La ganancia de información usa entropía.
      - texto: 0
        error: informaste la impureza de los hijos en vez de la reducción
        explicacion: 0 es la entropía que queda; la ganancia es la que se fue.
      - texto: 2
        error: contaste un bit por cada hijo
        explicacion: No se puede ganar más entropía que la que tenía el padre.
    respuesta: 1
    pista: "Es una reducción de impureza: decidí con qué impureza y restá."
    explicacion: >-
      La ganancia de información es Δ con entropía. El padre tiene 1 bit y los hijos 0: un corte perfecto gana toda la
      entropía del padre.

  - id: arboles-op-un-hijo-peor
    tipo: opciones
    conceptos: [reduccion-de-impureza]
    maqueta: corte
    enunciado: >-
      Un nodo (8; 2) tiene Gini 0,32. Un corte lo parte en (6; 0), con Gini 0, y (2; 2), con Gini 0,5. ¿Qué pasa con
      ese corte?
    opciones:
      - Reduce la impureza en 0,12
      - texto: Reduce la impureza en 0,07
        error: no ponderaste los hijos
        explicacion: Promediaste 0 y 0,5 por igual, pero los hijos tienen 6 y 4 filas.
      - texto: Reduce la impureza en 0,20
        error: informaste la impureza de los hijos en vez de la reducción
        explicacion: 0,20 es la impureza ponderada que queda; falta restarla de la del padre.
      - texto: Se descarta porque un hijo empeora
        error: creíste que cada hijo debe ser más puro que el padre
        explicacion: Lo que cuenta es el promedio ponderado; un hijo suelto puede empeorar.
    respuesta: Reduce la impureza en 0,12
    pista: ¿Cuántas filas van a cada lado?
    explicacion: >-
      Δ = 0,32 − (0,6·0 + 0,4·0,5) = 0,12. El corte sirve aunque uno de los hijos quede más mezclado que el padre.

  - id: arboles-op-brecha-grande
    tipo: opciones
    conceptos: [profundidad, sobreajuste]
    maqueta: complejidad
    enunciado: >-
      Un árbol de regresión con 1480 hojas para 1500 filas da R² = 0,999 en entrenamiento y 0,52 en validación. ¿Qué
      cambio ataca el problema?
    opciones:
      - Subir min_samples_leaf
      - texto: Subir max_depth
        error: confundiste subajuste con sobreajuste
        explicacion: "Ya tiene casi una hoja por fila: le sobra profundidad."
      - texto: Llevar ccp_alpha a cero
        error: invertiste el efecto de la poda
        explicacion: Con α = 0 las hojas son gratis y no se poda nada.
      - texto: Estandarizar los atributos
        error: creíste que los árboles necesitan escalado
        explicacion: El orden de los valores no cambia, así que reparte igual las filas.
    respuesta: Subir min_samples_leaf
    pista: ¿Con cuántas filas se calcula cada predicción?
    explicacion: >-
      El árbol memorizó. Exigir más filas por hoja lo obliga a promediar y baja la varianza. El valor se elige con
      validación cruzada.

  - id: arboles-op-conservar-la-rama
    tipo: opciones
    conceptos: [poda]
    enunciado: >-
      Una rama de 5 hojas aporta 0,10 al error del árbol; reducida a una sola hoja aportaría 0,30. Con el costo C(T) +
      α·|T|, ¿a partir de qué α la hoja sola cuesta menos que la rama completa?
    opciones:
      - A partir de 0,05
      - texto: A partir de 0,04
        error: dividiste por todas las hojas
        explicacion: "Al podar queda una hoja: te ahorrás 4, no 5."
      - texto: A partir de 0,20
        error: no dividiste por las hojas
        explicacion: 0,20 es lo que ahorra toda la rama; α es un precio por hoja.
      - texto: A partir de 0,02
        error: usaste el error de la rama en vez del ahorro
        explicacion: "0,10/5 no compara con nada: importa cuánto sube el error al podar."
    respuesta: A partir de 0,05
    pista: Escribí el costo con la rama y sin ella, e igualalos.
    explicacion: >-
      0,10 + 5α = 0,30 + α da α = 0,05. Con un precio mayor, las cuatro hojas de más cuestan más que el error que
      evitan.

  - id: arboles-op-xor-sin-cortes
    tipo: opciones
    conceptos: [crecer-y-podar, xor]
    enunciado: >-
      La clase es el XOR de dos atributos binarios, con las cuatro combinaciones igual de frecuentes. Exigís Δ ≥ 0,01
      para cortar y el árbol queda en una sola hoja. ¿Por qué?
    opciones:
      - El primer corte no gana nada por sí solo, aunque habilita otros perfectos
      - texto: Ningún árbol puede representar XOR, por profundo que sea
        error: trataste al árbol como un modelo lineal
        explicacion: Con dos niveles y cuatro hojas lo representa sin error.
      - texto: La raíz ya es pura y no queda impureza para reducir
        error: confundiste Δ nula con impureza nula
        explicacion: "La raíz tiene mitad y mitad: su impureza es máxima."
      - texto: El árbol comparó todos los árboles posibles y ese resultó el mejor
        error: creíste que el árbol busca el óptimo global
        explicacion: "Es codicioso: solo evalúa el próximo corte."
    respuesta: El primer corte no gana nada por sí solo, aunque habilita otros perfectos
    pista: Calculá la proporción de clases en los hijos del primer corte, y después en los nietos.
    explicacion: >-
      Cualquier primer corte deja mitad y mitad, con Δ = 0, y la parada temprana abandona ahí. Dejar crecer y podar
      después valora la rama entera y la conserva.

  - id: arboles-op-reordenar-en-cada-nodo
    tipo: opciones
    conceptos: [costo-del-arbol]
    etiquetas: [dificil]
    enunciado: >-
      Una implementación vuelve a ordenar cada atributo en cada nodo, en vez de heredar el orden de la raíz. Según el
      curso, ¿cuánto cuesta así un árbol balanceado?
    opciones:
      - O(p·n·log² n)
      - texto: O(p·n·log n)
        error: ignoraste el costo de ordenar
        explicacion: Es el costo que da el curso ordenando una sola vez; acá eso se paga en cada nivel.
      - texto: O(p·n²·log n)
        error: cobraste todas las filas en cada nodo
        explicacion: Cada nodo ordena solo sus filas; entre todos los de un nivel suman n.
      - texto: O(p·log n)
        error: confundiste entrenar con predecir
        explicacion: Bajar por el árbol es logarítmico, pero entrenarlo exige recorrer las n filas.
    respuesta: O(p·n·log² n)
    pista: ¿Cuánto cuesta ordenar un nivel entero, y cuántos niveles hay?
    explicacion: >-
      Para el curso, el log n de O(p·n·log n) es el de ordenar en la raíz. Si se repite en cada uno de los log n
      niveles, aparece un segundo factor logarítmico.
