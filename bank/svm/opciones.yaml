tema: svm
preguntas:
  - id: svm-op-islas
    tipo: opciones
    conceptos: [gamma]
    maqueta: svm
    enunciado: >-
      La frontera de una SVM RBF forma islitas alrededor de puntos sueltos. El accuracy es 1 en entrenamiento y 0,64
      en validación. ¿Qué probás?
    opciones:
      - Bajar γ
      - texto: Subir γ
        error: invertiste el efecto de γ
        explicacion: El alcance de cada punto se acorta y las islas se achican más.
      - texto: Subir C
        error: invertiste el efecto de C
        explicacion: Encarecer las violaciones no suaviza nada, y ya no hay errores de entrenamiento.
      - texto: Sumar iteraciones
        error: confundiste sobreajuste con falta de convergencia
        explicacion: El optimizador ya ajustó todo; el problema es que el modelo es demasiado flexible.
    respuesta: Bajar γ
    pista: ¿Hasta dónde llega la influencia de cada punto?
    explicacion: >-
      Las islas indican campanas muy angostas: cada punto decide solo en su entorno. Con menor γ la frontera se
      suaviza. Después se afinan γ y C juntos, con CV.

  - id: svm-op-casi-todos-soporte
    tipo: opciones
    conceptos: [proporcion-de-soporte, sobreajuste, subajuste]
    maqueta: svm
    enunciado: |-
      Dos SVM RBF, con 160 filas y clases balanceadas:
      • A: 153 vectores de soporte; accuracy 1,00 en entrenamiento y 0,66 en validación
      • B: 160 vectores de soporte; accuracy 0,58 en entrenamiento y 0,57 en validación
      Una tercera llega a 0,92 en validación. ¿Qué les pasa a A y a B?
    opciones:
      - A sobreajusta y B subajusta
      - texto: Las dos sobreajustan
        error: diagnosticaste solo por los vectores de soporte
        explicacion: "B no acierta ni en entrenamiento: no memorizó nada."
      - texto: A subajusta y B sobreajusta
        error: confundiste subajuste con sobreajuste
        explicacion: La que sobreajusta es la que tiene la brecha grande, A.
      - texto: Las dos subajustan
        error: diagnosticaste solo por la validación
        explicacion: "A es perfecta en entrenamiento: capacidad le sobra."
    respuesta: A sobreajusta y B subajusta
    pista: Tapá la cantidad de vectores de soporte y diagnosticá con el resto.
    explicacion: >-
      Hay muchos vectores de soporte cuando cada punto sostiene su isla, y también cuando el margen es tan ancho que
      los abarca a todos. Los distingue la brecha entre entrenamiento y validación.

  - id: svm-op-borrar-un-punto
    tipo: opciones
    conceptos: [vectores-de-soporte]
    maqueta: svm
    enunciado: >-
      En una SVM lineal ya ajustada, cuatro puntos tienen estos valores de y·f(x). ¿Cuál podés borrar con la certeza
      de que, al reajustar con el mismo C, la frontera no cambia?
    opciones:
      - El de y·f(x) = 2,5
      - texto: El de y·f(x) = 1
        error: olvidaste los puntos que están sobre el margen
        explicacion: "Está justo en el margen: tiene pérdida 0, pero puede estar sosteniéndolo."
      - texto: El de y·f(x) = 0,4
        error: creíste que un punto bien clasificado no es soporte
        explicacion: "Está del lado correcto, pero dentro del margen: es vector de soporte."
      - texto: El de y·f(x) = −1,5
        error: creíste que la SVM ignora los mal clasificados
        explicacion: "Viola el margen y paga por eso: es vector de soporte."
    respuesta: El de y·f(x) = 2,5
    pista: ¿En qué valor de y·f(x) está el borde del margen?
    explicacion: "Con y·f(x) > 1 el punto queda fuera del margen y su αᵢ es 0: no participa de la solución."

  - id: svm-op-de-cien-a-un-centesimo
    tipo: opciones
    conceptos: [parametro-c]
    maqueta: svm
    enunciado: En una SVM lineal con clases superpuestas, pasás de C = 100 a C = 0,01. ¿Qué esperás?
    opciones:
      - Margen más ancho, con más puntos adentro
      - texto: Margen más angosto, con menos puntos adentro
        error: invertiste el efecto de C
        explicacion: Eso pasa al subir C, cuando cada violación sale cara.
      - texto: Margen más ancho, con menos puntos adentro
        error: creíste que un margen ancho queda vacío
        explicacion: "Los datos no se mueven: una franja más ancha abarca más."
      - texto: El mismo margen, con una frontera más curva
        error: confundiste C con γ
        explicacion: Con kernel lineal la frontera es un hiperplano para cualquier C.
    respuesta: Margen más ancho, con más puntos adentro
    pista: En ½·‖w‖² + C·Σ ξ, ¿qué término pasa a mandar?
    explicacion: >-
      Con violaciones baratas conviene achicar ‖w‖, o sea ensanchar el margen. Es más regularización: más sesgo y
      menos varianza.

  - id: svm-op-edad-e-ingreso
    tipo: opciones
    conceptos: [escalado, kernel-rbf]
    enunciado: >-
      Una SVM RBF recibe edad (20 a 80) e ingreso (10.000 a 200.000) tal como vienen. La edad es clave para la clase,
      pero casi no influye en las predicciones. ¿Qué hacés?
    opciones:
      - Estandarizar los dos atributos
      - texto: Subir γ hasta que la edad empiece a pesar
        error: quisiste arreglar la escala con γ
        explicacion: "γ multiplica toda la distancia: el ingreso sigue pesando muchísimo más."
      - texto: Subir C para que se toleren menos errores
        error: quisiste arreglar la escala con C
        explicacion: C no cambia las distancias que ve el kernel.
      - texto: Restarle a cada atributo su media
        error: confundiste centrar con escalar
        explicacion: Restar una constante deja iguales las diferencias entre filas.
    respuesta: Estandarizar los dos atributos
    pista: Calculá ‖x − x′‖² para dos personas que difieren en 40 años y 5000 pesos.
    explicacion: >-
      El kernel solo ve distancias, y ahí 5000² tapa a 40². Dividir cada atributo por su desvío los vuelve
      comparables.

  - id: svm-op-dimension-infinita
    tipo: opciones
    conceptos: [kernel]
    enunciado: El kernel RBF corresponde a un espacio de dimensión infinita. ¿Cómo se puede entrenar ahí?
    opciones:
      - Se usan solo productos internos, que K da sin ir a ese espacio
      - texto: Se calculan solo las primeras coordenadas de cada fila
        error: creíste que el kernel construye las coordenadas
        explicacion: "No se trunca nada: K da el producto interno exacto."
      - texto: Antes se proyecta ese espacio a pocas dimensiones con PCA
        error: confundiste el kernel con reducir dimensión
        explicacion: No hay ninguna reducción; ese espacio ni se construye.
      - texto: Se transforman únicamente los vectores de soporte
        error: creíste que el kernel construye las coordenadas
        explicacion: Tampoco ellos se transforman, y se conocen recién al terminar.
    respuesta: Se usan solo productos internos, que K da sin ir a ese espacio
    pista: ¿De qué forma aparecen los datos en el problema dual?
    explicacion: >-
      El dual y la predicción usan las filas solo a través de productos internos. K los calcula desde las coordenadas
      originales.

  - id: svm-op-diez-veces-mas
    tipo: opciones
    conceptos: [limites-de-svm]
    enunciado: Pasás de 10.000 a 100.000 filas. ¿Qué le pasa al tamaño de la matriz de kernel completa de una SVM RBF?
    opciones:
      - Se multiplica por 100
      - texto: Se multiplica por 10
        error: creíste que la SVM escala linealmente
        explicacion: Hay un valor por cada par de filas, no por cada fila.
      - texto: Se multiplica por 1000
        error: confundiste memoria con tiempo
        explicacion: El tiempo puede acercarse a n³; la matriz tiene n² entradas.
      - texto: Queda del mismo tamaño
        error: creíste que el kernel compara atributos
        explicacion: La matriz compara filas con filas, no columnas con columnas.
    respuesta: Se multiplica por 100
    pista: ¿Entre qué cosas se evalúa K?
    explicacion: >-
      La matriz es de n × n, y el tiempo de ajuste crece entre n² y n³. Por eso la SVM con kernel se vuelve poco
      práctica con muchas filas.
