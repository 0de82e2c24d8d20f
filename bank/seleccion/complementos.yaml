tema: seleccion
preguntas:
  - id: seleccion-op-tabla-de-criterios
    tipo: opciones
    conceptos: [aic-y-bic]
    enunciado: |-
      La mejor regresión de cada tamaño, medida en el entrenamiento:
      • 1 atributo: RSS 900; BIC 229
      • 3 atributos: RSS 500; BIC 179
      • 6 atributos: RSS 470; BIC 187
      • 10 atributos: RSS 460; BIC 203
      ¿Con cuántos atributos te quedás?
    opciones:
      - Con 3
      - texto: Con 10
        error: elegiste el tamaño por el RSS de entrenamiento
        explicacion: Ese RSS nunca sube al agregar atributos, sirvan o no.
      - texto: Con 1
        error: maximizaste un criterio que se minimiza
        explicacion: BIC es error más multa, así que conviene bajo.
      - texto: Con 6
        error: buscaste un punto medio entre RSS y BIC
        explicacion: BIC ya tiene en cuenta el RSS. De 3 a 6, la mejora no paga la multa.
    respuesta: Con 3
    pista: ¿Cuál de las dos medidas cobra por cada atributo?
    explicacion: Cp, AIC y BIC suman al error de ajuste una multa que crece con el tamaño. Gana el valor más bajo.

  - id: seleccion-op-columna-que-casi-no-ayuda
    tipo: opciones
    conceptos: [aic-y-bic]
    enunciado: >-
      Agregás a una regresión lineal una columna inútil, y el RSS de entrenamiento baja una cantidad ínfima. ¿Qué pasa
      con R² y con R² ajustado?
    opciones:
      - R² sube apenas y el ajustado baja
      - texto: R² baja apenas y el ajustado sube
        error: confundiste R² con R² ajustado
        explicacion: Si el RSS baja, R² sube. El que cobra por atributo es el ajustado.
      - texto: Suben apenas los dos, porque bajó el RSS
        error: olvidaste la multa por tamaño
        explicacion: El ajustado sube solo si la mejora compensa el atributo de más.
      - texto: Bajan los dos, porque la columna es inútil
        error: creíste que R² castiga los atributos inútiles
        explicacion: En el entrenamiento, R² solo sigue al RSS.
    respuesta: R² sube apenas y el ajustado baja
    pista: Solo uno de los dos tiene en cuenta cuántos atributos hay.
    explicacion: >-
      R² ajustado descuenta por cada atributo, y por eso sirve para comparar tamaños. A diferencia de Cp, AIC y BIC, se
      busca el más alto.

  - id: seleccion-op-dos-multas
    tipo: opciones
    conceptos: [aic-y-bic]
    enunciado: >-
      AIC y BIC miden igual el ajuste, pero por cada parámetro AIC suma 2 y BIC suma ln n. Con n = 1000 filas y los
      mismos modelos candidatos, ¿cuántos atributos elige BIC?
    opciones:
      - Los mismos que AIC, o menos
      - texto: Los mismos que AIC, o más
        error: invertiste el efecto de la multa
        explicacion: Con una multa más cara, cada atributo tiene que aportar más para entrar.
      - texto: Siempre los mismos que AIC
        error: olvidaste la multa por tamaño
        explicacion: Coinciden entre modelos de igual tamaño. Entre tamaños, la multa puede cambiar al ganador.
      - texto: Siempre todos los disponibles
        error: confundiste BIC con el RSS de entrenamiento
        explicacion: Eso le pasa al RSS, que no lleva multa.
    respuesta: Los mismos que AIC, o menos
    pista: ¿Cuánto vale, más o menos, ln 1000?
    explicacion: Como ln 1000 ≈ 6,9 supera a 2, BIC cobra más por parámetro y tiende a modelos más chicos.

  - id: seleccion-op-tres-columnas-mas
    tipo: opciones
    conceptos: [mejor-subconjunto]
    enunciado: >-
      Con 6 atributos, la búsqueda del mejor subconjunto tarda 4 minutos. Si cada ajuste tarda lo mismo, ¿cuánto tarda
      con 9?
    opciones:
      - 32 minutos
      - texto: 6 minutos
        error: contaste un modelo por atributo
        explicacion: Se ajusta uno por subconjunto, y son 2^p.
      - texto: 9 minutos
        error: usaste p² en vez de 2^p
        explicacion: Los modelos pasan de 64 a 512, y no de 36 a 81.
      - texto: 24 minutos
        error: multiplicaste por 2·3 en vez de 2³
        explicacion: Duplicar tres veces es multiplicar por 8.
    respuesta: 32 minutos
    pista: ¿Qué le hace cada atributo nuevo a la cantidad de subconjuntos?
    explicacion: 'Cada atributo duplica los modelos: 4·2³ = 32 minutos.'

  - id: seleccion-op-que-numero-informar
    tipo: opciones
    conceptos: [validacion-anidada]
    enunciado: >-
      En una validación anidada, los ganadores del lazo interno promedian 0,88. Los tres folds externos dan 0,78; 0,80
      y 0,85. ¿Qué informás como rendimiento esperado?
    opciones:
      - 0,81
      - texto: 0,88
        error: informaste el puntaje con que elegiste
        explicacion: Los ganadores internos ganaron, en parte, por suerte con esos folds.
      - texto: 0,85
        error: elegiste el mejor fold externo
        explicacion: Quedarte con el máximo es volver a elegir con los datos de evaluar.
      - texto: 0,78
        error: tomaste el peor fold como estimación
        explicacion: 'Un fold solo es ruidoso, para arriba o para abajo: se promedian.'
    respuesta: 0,81
    pista: ¿Qué filas no opinaron en ninguna elección?
    explicacion: El promedio externo, (0,78 + 0,80 + 0,85)/3 = 0,81, estima cómo anda el procedimiento con datos nuevos.
