tema: bagging
preguntas:
  - id: bagging-op-doscientos-arboles
    tipo: opciones
    conceptos: [varianza-del-promedio]
    maqueta: varianza
    enunciado: >-
      Un bosque tiene B = 200, σ² = 4 y ρ = 0,5. Si lo demás queda igual, ¿qué cambio baja más la varianza del
      promedio?
    opciones:
      - Llevar ρ a 0,25
      - texto: Llevar B a 2000
        error: olvidaste el piso de la varianza
        explicacion: "Pasa de 2,01 a 2,001: B no toca el término ρσ²."
      - texto: Llevar σ² a 3
        error: subestimaste el peso de la correlación
        explicacion: Baja un cuarto, hasta 1,51; partir ρ al medio la baja casi a la mitad.
      - texto: Llevar ρ a 0,9
        error: creíste que conviene que los árboles coincidan
        explicacion: "Árboles más parecidos compensan menos sus errores: sube a 3,6."
    respuesta: Llevar ρ a 0,25
    pista: Calculá los dos términos de la fórmula por separado.
    explicacion: >-
      La varianza es 0,5·4 + 0,5·4/200 = 2,01, casi toda piso. Con ρ = 0,25 queda en 1,015. Por eso el bosque se ocupa
      de que los árboles se parezcan menos.

  - id: bagging-op-modelo-base
    tipo: opciones
    conceptos: [modelo-base]
    enunciado: ¿A qué modelo esperás que el bagging le baje más el error, en proporción?
    opciones:
      - A un árbol sin podar
      - texto: A una regresión logística
        error: creíste que bagging mejora cualquier modelo
        explicacion: "Cambia poco entre remuestras: promediás copias casi iguales."
      - texto: A un árbol de un solo corte
        error: confundiste bagging con boosting
        explicacion: Su problema principal es el sesgo, y promediar no lo quita.
      - texto: A un Ridge con λ muy grande
        error: confundiste sesgo con varianza
        explicacion: Ya tiene muy poca varianza; lo que le sobra es sesgo.
    respuesta: A un árbol sin podar
    pista: ¿Cuál cambiaría más si le tocara otra muestra?
    explicacion: >-
      Promediar compensa lo que cambia de una remuestra a otra. Por eso gana más un modelo inestable y de poco sesgo.

  - id: bagging-op-quien-vota
    tipo: opciones
    conceptos: [out-of-bag, bootstrap]
    maqueta: bootstrap
    enunciado: >-
      Un bosque tiene 500 árboles y miles de filas. ¿Cuántos árboles intervienen, más o menos, en la predicción
      out-of-bag de una fila?
    opciones:
      - Unos 184
      - texto: Unos 316
        error: confundiste dentro con fuera
        explicacion: Ese 63,2 % son los que entrenaron con la fila, y por eso no pueden opinar.
      - texto: Los 500
        error: evaluaste con árboles que vieron la fila
        explicacion: Con todos sería una predicción de entrenamiento, optimista.
      - texto: Unos 100
        error: confundiste OOB con un fold de validación
        explicacion: "No se aparta un 20 %: la fracción sale del sorteo con reposición."
    respuesta: Unos 184
    pista: ¿Qué probabilidad tiene una fila de no salir en n extracciones con reposición?
    explicacion: >-
      Cada árbol deja afuera la fila con probabilidad (1 − 1/n)ⁿ ≈ 0,368. Votan solo esos: 0,368·500 ≈ 184.

  - id: bagging-op-misma-raiz
    tipo: opciones
    conceptos: [mtry]
    maqueta: varianza
    enunciado: >-
      En tu bosque casi todos los árboles arrancan con el mismo atributo y predicen muy parecido. ¿Qué cambio los
      diversifica?
    opciones:
      - Bajar max_features
      - texto: Subir max_features
        error: invertiste el efecto de mtry
        explicacion: El atributo dominante competiría en más cortes, y los ganaría.
      - texto: Subir n_estimators
        error: creíste que más árboles bajan la correlación
        explicacion: Tendrías más árboles, igual de parecidos entre sí.
      - texto: Desactivar el bootstrap
        error: creíste que el bootstrap iguala a los árboles
        explicacion: Todos verían las mismas filas y se parecerían todavía más.
    respuesta: Bajar max_features
    pista: ¿Qué tendría que pasar para que otro atributo gane la raíz?
    explicacion: >-
      Con menos candidatos por corte, muchas veces el dominante ni sale sorteado. Cada árbol es algo peor, pero baja
      ρ. El valor se ajusta con validación u OOB.

  - id: bagging-op-numero-de-ticket
    tipo: opciones
    conceptos: [importancia-por-impureza, importancia-por-permutacion]
    enunciado: >-
      Una columna con un número de ticket al azar, distinto en cada fila, queda segunda en importancia por impureza.
      Al permutarla en validación, el error no cambia. ¿Cómo lo leés?
    opciones:
      - "No aporta: ofrece tantos cortes posibles que alguno ajusta el ruido"
      - texto: "Aporta: los árboles no cortan por columnas irrelevantes"
        error: confiaste en la importancia por impureza
        explicacion: Un árbol profundo corta por lo que separe su muestra, aunque sea casualidad.
      - texto: Aporta, pero la permutación no mide columnas numéricas
        error: descartaste la importancia por permutación
        explicacion: "Permutar sirve para cualquier columna: rompe su relación con y."
      - texto: "No aporta: quedó arriba porque sus números son los más grandes"
        error: creíste que los árboles necesitan escalado
        explicacion: La magnitud no influye; dividida por un millón tendría la misma importancia.
    respuesta: "No aporta: ofrece tantos cortes posibles que alguno ajusta el ruido"
    pista: ¿Con qué datos se calcula cada una de las dos importancias?
    explicacion: >-
      La importancia por impureza se mide en entrenamiento y favorece a las columnas con muchos valores distintos. La
      permutación en datos no vistos muestra que esta no ayuda a predecir.

  - id: bagging-op-dos-termometros
    tipo: opciones
    conceptos: [importancia-por-permutacion, importancia-por-impureza]
    enunciado: >-
      La temperatura era el atributo más importante de un bosque. Agregás la lectura de un segundo termómetro, casi
      idéntica, y reentrenás. ¿Qué esperás de las importancias?
    opciones:
      - Las dos quedan por debajo de lo que tenía la original
      - texto: Las dos quedan tan altas como estaba la original
        error: creíste que la importancia es propia de cada atributo
        explicacion: Mide cuánto lo usa este modelo, que ahora tiene un sustituto.
      - texto: La original se mantiene y la nueva queda en cero
        error: creíste que el bosque descarta las copias
        explicacion: El bosque no sabe cuál llegó primero; usa la que salga sorteada.
      - texto: Las dos suben, porque se confirman entre sí
        error: creíste que la redundancia suma importancia
        explicacion: La información es la misma de antes, dividida en dos columnas.
    respuesta: Las dos quedan por debajo de lo que tenía la original
    pista: En un corte donde sirve la temperatura, ¿cuál de las dos se usa?
    explicacion: >-
      Los atributos correlacionados se reparten el crédito, tanto por impureza como por permutación. Una importancia
      baja puede indicar que hay un reemplazo, y no que el atributo sea inútil.

  - id: bagging-op-curva-oob
    tipo: opciones
    conceptos: [cantidad-de-arboles]
    maqueta: varianza
    enunciado: |-
      El error OOB de un bosque, según la cantidad de árboles:
      • 25 árboles: 0,214
      • 100 árboles: 0,176
      • 400 árboles: 0,170
      • 800 árboles: 0,171
      ¿Qué esperás con 5000?
    opciones:
      - Cerca de 0,17, con más tiempo de cómputo
      - texto: "Bastante más de 0,17: empezó a sobreajustar"
        error: creíste que más árboles sobreajustan
        explicacion: Una milésima es fluctuación del sorteo. Sumar árboles no agrega flexibilidad.
      - texto: Cerca de 0, porque la varianza desaparece
        error: olvidaste el piso de la varianza
        explicacion: Quedan la varianza compartida, el sesgo y el ruido.
      - texto: Cerca de 0,10, porque ahora baja el sesgo
        error: creíste que promediar baja el sesgo
        explicacion: El sesgo del promedio es el de un árbol, sea cual sea B.
    respuesta: Cerca de 0,17, con más tiempo de cómputo
    pista: ¿Qué término de la varianza depende de B, y cuánto queda de él?
    explicacion: >-
      La curva ya se aplanó. En promedio, más árboles no empeoran el bosque, pero tampoco lo bajan de su piso.
