tema: seleccion
preguntas:
  - id: seleccion-op-proxima-baja
    tipo: opciones
    conceptos: [rfe]
    etiquetas: [dificil]
    enunciado: >-
      RFE ajusta una regresión lineal con atributos estandarizados y obtiene estos coeficientes: edad −2,1; ingreso
      0,9; antigüedad −0,2; deuda 0,4. ¿Cuál elimina?
    opciones:
      - El atributo antigüedad
      - texto: El atributo edad
        error: olvidaste el valor absoluto
        explicacion: −2,1 es el menor con signo, pero es el efecto más fuerte.
      - texto: El atributo deuda
        error: miraste solo los coeficientes positivos
        explicacion: Es el menor de los positivos, pero |−0,2| es más chico.
      - texto: "No se sabe: falta reajustar sin cada uno"
        error: confundiste RFE con selección hacia atrás
        explicacion: Eso hace la selección hacia atrás. A RFE le alcanza con este ajuste.
    respuesta: El atributo antigüedad
    pista: ¿El signo dice algo sobre cuánto influye un atributo?
    explicacion: >-
      RFE descarta el coeficiente más chico en valor absoluto y vuelve a ajustar. La comparación tiene sentido porque
      los atributos están estandarizados.

  - id: seleccion-op-que-familia
    tipo: opciones
    conceptos: [seleccion-de-atributos]
    etiquetas: [dificil]
    enunciado: >-
      Un script prueba agregar cada columna, entrena un kNN con cada conjunto candidato y conserva el de mejor
      validación cruzada. ¿Qué clase de método es?
    opciones:
      - Un wrapper
      - texto: Un filtro
        error: confundiste wrapper con filtro
        explicacion: Un filtro puntúa los atributos sin entrenar el modelo.
      - texto: Un método embebido
        error: confundiste wrapper con embebido
        explicacion: En uno embebido la selección surge de un único ajuste, como en Lasso.
      - texto: Una extracción
        error: confundiste extracción con selección
        explicacion: No se construye ninguna columna nueva.
    respuesta: Un wrapper
    pista: ¿Cuántas veces se entrena el modelo, y para qué?
    explicacion: >-
      Una búsqueda externa que usa al modelo como juez de cada subconjunto es un wrapper; este es selección hacia
      adelante. Es caro y puede sobreajustar la elección.

  - id: seleccion-op-cuantos-atributos
    tipo: opciones
    conceptos: [rss-y-tamano]
    etiquetas: [dificil]
    enunciado: |-
      Selección hacia adelante en una regresión lineal:
      • 1 atributo: RSS de entrenamiento 400; error de CV 4,3
      • 3 atributos: RSS de entrenamiento 250; error de CV 2,9
      • 6 atributos: RSS de entrenamiento 235; error de CV 3,4
      • 12 atributos: RSS de entrenamiento 220; error de CV 4,0
      ¿Con cuántos te quedás?
    opciones:
      - Con 3
      - texto: Con 12
        error: elegiste el tamaño por el RSS
        explicacion: El RSS de entrenamiento baja incluso al agregar ruido.
      - texto: Con 6
        error: mezclaste el error de entrenamiento con el de validación
        explicacion: "No hay nada que promediar: con 6 la CV ya empeoró."
      - texto: Con 1
        error: elegiste lo más simple sin mirar el error
        explicacion: La simplicidad desempata, pero 4,3 contra 2,9 no es un empate.
    respuesta: Con 3
    pista: Una de las dos medidas no podía subir, agregaras lo que agregaras.
    explicacion: >-
      En ajustes anidados de mínimos cuadrados, el RSS de entrenamiento favorece sistemáticamente al más grande. El
      tamaño se decide con CV o con un criterio que penalice, como AIC o BIC.

  - id: seleccion-op-ruido-que-predice
    tipo: opciones
    conceptos: [fuga-por-seleccion]
    maqueta: fuga
    enunciado: >-
      Con 60 filas, 1500 columnas de ruido y etiquetas sorteadas, elegís las 15 columnas más correlacionadas con y.
      Después, la validación cruzada da 0,87. ¿Qué cambio da una estimación honesta?
    opciones:
      - Seleccionar dentro de cada fold
      - texto: Validar con 20 folds en vez de con 5
        error: quisiste arreglar la fuga con más folds
        explicacion: Los partas como los partas, el selector ya vio todas las etiquetas.
      - texto: Regularizar más el clasificador final
        error: confundiste fuga con sobreajuste del modelo
        explicacion: Las columnas elegidas se parecen a la etiqueta también en las filas de validación.
      - texto: Apartar una prueba después de seleccionar
        error: partiste los datos después de seleccionar
        explicacion: Esas filas también participaron de la selección.
    respuesta: Seleccionar dentro de cada fold
    pista: ¿Qué paso vio las etiquetas de las filas que luego validan?
    explicacion: >-
      Entre 1500 columnas, algunas coinciden con y por casualidad. Con el selector en el pipeline, esa casualidad no
      se extiende al fold apartado y el resultado vuelve a rondar 0,5.

  - id: seleccion-op-tres-copias
    tipo: opciones
    conceptos: [filtros]
    enunciado: >-
      SelectKBest con k = 3 elige la altura en metros, en centímetros y en pulgadas, y deja afuera el peso, que
      también informa. ¿Por qué?
    opciones:
      - Puntúa cada columna sin tener en cuenta a las otras
      - texto: Favorece a las columnas con números más grandes
        error: creíste que el filtro depende de las unidades
        explicacion: "La correlación y F no cambian con la unidad: las tres alturas empatan."
      - texto: Comprobó que ese trío da el mejor modelo posible
        error: confundiste wrapper con filtro
        explicacion: No entrena ningún modelo ni evalúa conjuntos.
      - texto: Ordena las columnas sin tener en cuenta la etiqueta
        error: creíste que los filtros no usan y
        explicacion: Su puntaje mide justamente la relación de cada columna con y.
    respuesta: Puntúa cada columna sin tener en cuenta a las otras
    pista: ¿Cambia el puntaje de una columna si ya entró una copia?
    explicacion: >-
      Un filtro univariado no ve la redundancia: si una columna puntúa alto, sus copias también. Por lo mismo se le
      escapan las que solo informan en pareja.

  - id: seleccion-op-entra-la-sonda
    tipo: opciones
    conceptos: [sondas]
    enunciado: >-
      Agregás una columna de ruido como sonda y corrés selección hacia adelante. El orden de entrada es: deuda, edad,
      sonda, barrio, ingreso. ¿Qué conservás?
    opciones:
      - Deuda y edad
      - texto: Deuda, edad y la sonda
        error: conservaste la sonda
        explicacion: "La sonda es ruido por construcción: marca el límite y se tira."
      - texto: Todo menos la sonda
        error: ignoraste el límite que marca la sonda
        explicacion: Barrio e ingreso no lograron ganarle a una columna de ruido.
      - texto: Barrio e ingreso
        error: leíste al revés el orden de entrada
        explicacion: Hacia adelante entra primero lo que más ayuda.
    respuesta: Deuda y edad
    pista: ¿Qué dice de un atributo que el ruido haya entrado antes?
    explicacion: >-
      Cuando la búsqueda prefiere una columna que sabés inútil, lo que sigue no se distingue del azar. Ahí se frena.

  - id: seleccion-op-lasso-cambiante
    tipo: opciones
    conceptos: [lasso]
    enunciado: >-
      Dos sensores tienen correlación 0,99. En unos folds Lasso conserva el primero y en otros el segundo, con un
      error de validación bajo y parejo. ¿Cómo lo leés?
    opciones:
      - "Son intercambiables: la elección es inestable y la predicción no"
      - texto: "La CV no vale: todos los folds deben elegir las mismas columnas"
        error: exigiste el mismo subconjunto en cada fold
        explicacion: La CV evalúa el procedimiento completo, no un subconjunto fijo.
      - texto: "Ninguno informa: un atributo útil saldría elegido en cada fold"
        error: confundiste estabilidad con calidad
        explicacion: Cada uno queda afuera cuando el otro ya aporta lo mismo.
      - texto: "Hay fuga: conviene elegir una única vez, usando todas las filas"
        error: seleccionaste fuera de los folds
        explicacion: Elegir con todas las filas es justamente lo que crearía la fuga.
    respuesta: "Son intercambiables: la elección es inestable y la predicción no"
    pista: ¿Cuánto agrega el segundo sensor cuando ya está el primero?
    explicacion: >-
      Lasso tiende a quedarse con uno de cada grupo correlacionado, y detalles de la muestra deciden cuál. Un Jaccard
      bajo indica poca reproducibilidad, no un mal modelo.

  - id: seleccion-op-cuantos-ajustes
    tipo: opciones
    conceptos: [rfe, hacia-adelante]
    etiquetas: [dificil]
    enunciado: >-
      Con 30 atributos, querés quitar uno solo. Sin contar el ajuste inicial con los 30, ¿cuántos modelos más hacen
      falta para decidir cuál sale?
    opciones:
      - RFE, ninguno; hacia atrás, 30
      - texto: RFE, 30; hacia atrás, ninguno
        error: confundiste RFE con selección hacia atrás
        explicacion: El que prueba cada baja posible es el método hacia atrás.
      - texto: RFE, 30; hacia atrás, también 30
        error: confundiste RFE con selección hacia atrás
        explicacion: "RFE no prueba candidatos: lee los coeficientes que ya tiene."
      - texto: RFE, ninguno; hacia atrás, 2^30
        error: confundiste hacia atrás con mejor subconjunto
        explicacion: Recorrer todos los subconjuntos es otro método; este da un paso por vez.
    respuesta: RFE, ninguno; hacia atrás, 30
    pista: ¿Qué mira cada método para decidir, y de dónde saca ese número?
    explicacion: >-
      RFE descarta por el coeficiente o la importancia del modelo actual. Hacia atrás ajusta un modelo sin cada
      atributo y compara sus RSS.
