tema: svm
preguntas:
  - id: svm-muchas-rectas
    tipo: abierta
    conceptos: [margen-maximo]
    maqueta: svm
    enunciado: >-
      Hay infinitas rectas que separan sin error tus dos clases. ¿Cuál elige una SVM de margen duro, y qué se espera
      ganar con esa elección?
    respuesta: >-
      Elige la de margen máximo, la más alejada de los puntos más cercanos. Así generaliza mejor a datos nuevos.
    rubrica:
      ideas:
        - idea: Elige la de margen máximo
          frases:
            - margen máximo/ancho
            - más alejada de las clases
            - más alejada de los puntos
            - maximiza la distancia
            - deja más espacio/aire
            - lejos de ambas clases
            - lejos de los vectores_de_soporte
        - idea: Se espera que generalice mejor
          frases:
            - generaliza mejor
            - para generalizar
            - robusta/estable
            - menos errores en prueba/nuevos
            - mejor con datos nuevos
            - tolera/aguanta/resiste ruido/perturbaciones
            - menos sobreajuste
            - baja la varianza
            - punto nuevo no cruza
            - evita el sobreajuste
      errores:
        - error: invertiste el criterio del margen
          frases: [margen mínimo/angosto, generaliza peor, recta más cerca de los puntos, minimiza la distancia]
          explicacion: Una frontera pegada a los datos cambia de respuesta con cualquier corrimiento chico.
        - error: creíste que la SVM mira los centros de las clases
          frases: [entre las medias, entre los centroides, menor error de entrenamiento]
          explicacion: >-
            Todas esas rectas tienen error cero; la SVM las distingue por su distancia a los puntos más cercanos.
      tambien_vale:
        - puntos más cercanos
        - vectores_de_soporte
        - en el medio
        - datos nuevos
        - ambas clases
        - equidistante
        - ruido
        - hiperplano
        - ruido no cambia la predicción
        - de cada clase
    pista: Imaginá que los puntos se corren un poquito. ¿Qué recta sigue acertando?
    explicacion: >-
      El error de entrenamiento no sirve para elegir, porque todas empatan en cero. El margen es la franja sin puntos
      que rodea a la frontera: cuanto más ancha es, más se tiene que correr un dato para cambiar de lado. Los puntos que
      lo tocan son los vectores de soporte.

  - id: svm-gamma-cien
    tipo: abierta
    conceptos: [gamma]
    maqueta: svm
    enunciado: >-
      En una SVM RBF con datos estandarizados pasás de γ = 1 a γ = 100. ¿Qué le pasa a la zona de influencia de cada
      punto y qué forma toma la frontera?
    respuesta: >-
      La influencia de cada punto se achica a su entorno. La frontera se vuelve irregular, con islas alrededor de puntos
      sueltos.
    rubrica:
      ideas:
        - idea: Cada punto influye solo muy cerca
          frases:
            - influencia/alcance/radio/zona se achica
            - influye solo en su entorno
            - influye/afecta solo cerca
            - campanas/gaussianas angostas
            - influencia/alcance local/corto/angosto
            - más local
            - decae/cae rápido
            - se achica
        - idea: La frontera se vuelve irregular, con islas
          frases:
            - islas/islitas/burbujas/manchas/globitos/circulitos
            - frontera irregular/compleja/rugosa/retorcida/fragmentada/ondulada
            - rodea/envuelve/encierra puntos
            - frontera se pega a los puntos
            - alrededor de cada punto
            - frontera sigue el ruido
            - frontera menos suave
            - frontera ajustada a los datos
      errores:
        - error: invertiste el efecto de γ
          frases:
            - influencia/alcance/radio/zona se agranda
            - campanas anchas
            - influye lejos
            - frontera suave/recta/simple
            - subajuste
            - baja la varianza
            - sube el sesgo
          explicacion: "En exp(−γ·d²), un γ grande apaga el parecido enseguida: cada punto manda solo a su alrededor."
      tambien_vale:
        - sobreajuste
        - sube la varianza
        - baja el sesgo
        - más vectores_de_soporte
        - todos son vectores_de_soporte
        - generaliza mal
        - puntos sueltos
        - gamma grande
        - entorno
        - cada punto
    pista: Compará exp(−1·d²) con exp(−100·d²) para d = 0,5.
    explicacion: >-
      A distancia 0,5 el kernel pasa de 0,78 a prácticamente cero. Como ningún punto ayuda a clasificar a sus vecinos,
      casi todos terminan siendo vectores de soporte. El accuracy de entrenamiento roza 1 y el de validación se
      desploma.

  - id: svm-dos-terminos
    tipo: abierta
    conceptos: [margen-blando]
    maqueta: svm
    enunciado: La SVM de margen blando minimiza ½‖w‖² + C·Σξᵢ. ¿Qué se consigue al achicar ‖w‖, y qué mide cada ξᵢ?
    respuesta: Achicar ‖w‖ ensancha el margen. Cada ξᵢ mide cuánto viola el margen ese punto.
    rubrica:
      ideas:
        - idea: Achicar ‖w‖ ensancha el margen
          frases:
            - margen ancho
            - agranda/maximiza el margen
            - más margen
            - regulariza
            - margen inverso a w/norma
            - modelo/frontera simple
            - evita el sobreajuste
        - idea: Cada ξᵢ mide cuánto viola el margen un punto
          frases:
            - viola el margen
            - mide la violación
            - cuánto se mete/pasa/entra/cruza en el margen
            - holgura de cada punto
            - pérdida hinge
            - ξi/ξ/xi violación/holgura
            - cuánto viola
            - cuánto le falta para el margen
            - distancia al lado correcto del margen
            - error de cada punto respecto del margen
      errores:
        - error: invertiste la relación entre ‖w‖ y el margen
          frases: [margen angosto, sube la varianza]
          explicacion: "El ancho del margen es 2/‖w‖: a menor norma, más margen."
        - error: confundiste la holgura con otra cantidad
          frases: [cantidad de errores, mide la probabilidad, mide el peso del punto, distancia al centroide]
          explicacion: "ξ no cuenta errores: mide cuánto le falta al punto para llegar a su borde del margen."
        - error: creíste que una holgura cuenta puntos
          frases: [cuántos ... puntos ... violan]
          explicacion: "Hay una ξ por punto, y es una magnitud continua: no un conteo."
      tambien_vale:
        - achicar w/norma
        - 2 w
        - c pesa/penaliza/regula
        - cero si está fuera del margen
        - baja la varianza
        - cada punto
        - norma
        - l2
        - ξi/ξ/xi mide
        - del otro lado
    pista: Los bordes del margen son w·x + b = 1 y w·x + b = −1. ¿A qué distancia quedan?
    explicacion: >-
      El margen mide 2/‖w‖, así que el primer término pide una franja ancha. El segundo cobra a cada punto lo que se
      mete en ella o más allá, y vale cero para los que la respetan. C es el tipo de cambio entre los dos deseos.

  - id: svm-perdida-mas-penalizacion
    tipo: abierta
    conceptos: [hinge]
    enunciado: >-
      Como Ridge o Lasso, la SVM de margen blando se puede escribir como «pérdida + penalización». ¿Qué pérdida usa y
      qué penalización?
    respuesta: Usa la pérdida hinge y la penalización L2 sobre los pesos.
    rubrica:
      ideas:
        - idea: La pérdida es la hinge
          frases:
            - hinge/bisagra/hingeloss
            - max 0 1
            - suma de las holguras
            - suma de las violaciones
            - pérdida son las violaciones/holguras
            - pérdida de margen
        - idea: La penalización es L2
          frases:
            - l2
            - norma de w al cuadrado
            - pesos al cuadrado
            - w 2
            - w2
            - norma cuadrática/euclídea
            - penalización cuadrática
      errores:
        - error: confundiste la pérdida de la SVM
          frases: [mse, entropía_cruzada, pérdida exponencial, pérdida ... l2, penalización ... hinge]
          explicacion: La cuadrática es de Ridge, la logarítmica de la logística y la exponencial de AdaBoost.
        - error: confundiste L1 con L2
          frases: [penalización l1, hinge y l1, valor_absoluto de los pesos]
          explicacion: "El término ½‖w‖² suma los pesos al cuadrado: es L2, como en Ridge."
      tambien_vale:
        - pérdida ... hinge/bisagra ... l2
        - sobre los pesos
        - λ 1 2c
        - lambda 1 2c
        - c es el inverso de lambda/λ
        - maximiza el margen
        - regularización
        - y f x
        - norma de w
        - como ridge
        - max 0 1 yf
    pista: "Mirá los dos términos de ½‖w‖² + C·Σξᵢ: ¿cuál depende de los datos?"
    explicacion: >-
      En el óptimo cada holgura vale máx(0; 1 − y·f(x)), que es la pérdida hinge. Al dividir el objetivo por C queda Σ
      hinge + λ‖w‖², con λ = 1/(2C). La diferencia con una logística regularizada está solo en la pérdida.

  - id: svm-ajuste-de-perillas
    tipo: abierta
    conceptos: [busqueda-en-grilla]
    maqueta: svm
    enunciado: >-
      Un compañero ajusta una SVM RBF así: elige C con γ fijo, después elige γ con ese C, y en los dos pasos se queda
      con el mejor accuracy de entrenamiento. ¿Qué dos cosas le cambiarías?
    respuesta: Buscaría C y γ juntos, en una grilla, y los compararía con validación cruzada.
    rubrica:
      ideas:
        - idea: Buscar C y γ juntos
          frases:
            - juntos
            - grilla/grid/gridsearch/gridsearchcv/cuadrícula
            - todas las combinaciones
            - probar combinaciones/pares
            - búsqueda conjunta/aleatoria
            - no por_separado
            - random search
        - idea: Elegir con validación, no con entrenamiento
          frases:
            - validación
            - validación_cruzada
            - datos no_vistos
            - gridsearchcv
            - medir en datos aparte
            - elegir con folds
      errores:
        - error: elegiste hiperparámetros con la prueba
          frases: [elegir/usar/comparar/medir/mirar con prueba, accuracy de prueba]
          explicacion: La prueba se usa una vez, al final; para elegir está la validación.
        - error: solo cambiaste el orden de la búsqueda
          frases: [primero gamma y después c, invertir el orden]
          explicacion: "En cualquier orden se pierden combinaciones: el mejor C depende de γ."
      tambien_vale:
        - c y gamma interactúan
        - mejor c depende de gamma
        - entrenamiento premia el sobreajuste
        - no usar entrenamiento
        - sobreajuste
        - escala logarítmica
        - estandarizar en el pipeline
        - prueba al final
        - miro/uso/mido la prueba solo al final
        - entrenamiento es optimista
        - no accuracy de entrenamiento
        - grilla de c y gamma
        - me quedo con la mejor
    pista: Una falla está en cómo recorre las opciones; la otra, en con qué las puntúa.
    explicacion: >-
      C y γ regulan la misma flexibilidad y se compensan entre sí, por lo que el mejor C cambia con γ. Además, el
      accuracy de entrenamiento premia los valores enormes, que memorizan. Lo habitual es una grilla en potencias de 10,
      con validación cruzada y el escalado dentro del pipeline.

  - id: svm-leer-una-holgura
    tipo: abierta
    conceptos: [margen-blando]
    maqueta: svm
    enunciado: >-
      En una SVM de margen blando que minimiza ½‖w‖² + C·Σξᵢ con C = 10, un punto tiene holgura ξ = 1,7. ¿Está bien o
      mal clasificado, y cuánto le suma al objetivo?
    respuesta: Está mal clasificado, porque su holgura supera 1. Suma 17.
    rubrica:
      ideas:
        - idea: Está mal clasificado
          frases:
            - está mal clasificado
            - no está bien clasificado
            - lado equivocado/incorrecto/contrario
            - cruzó/pasó la frontera
            - otro lado de la frontera
            - mal
            - clasificado incorrectamente
        - idea: Suma C·ξ = 17
          frases: [17, diecisiete, "17,0"]
      errores:
        - error: creíste que toda holgura es un acierto dentro del margen
          frases: [bien clasificado, lado correcto]
          explicacion: Con ξ entre 0 y 1 el punto acierta dentro del margen; con ξ > 1 ya cruzó la frontera.
        - error: calculaste mal el costo de la holgura
          frases: ["28,9", "11,7", "0,17", no suma nada, resta 17]
          explicacion: "Cada punto aporta C·ξ, sin elevar al cuadrado: 10 · 1,7."
      tambien_vale:
        - holgura/ξ/xi mayor/supera 1
        - 10 1,7
        - c ξ/xi
        - vector_de_soporte
        - viola el margen
        - suma al objetivo
        - aporta
        - 1,7 mayor que 1
    pista: La holgura es 1 − y·f(x). Despejá y·f(x) y mirá su signo.
    explicacion: >-
      De ξ = 1 − y·f(x) sale y·f(x) = −0,7: el signo negativo indica el lado equivocado. Con ξ = 0 el punto respeta el
      margen, entre 0 y 1 lo invade pero acierta, y por encima de 1 es un error. El costo crece en proporción: C por
      cada unidad de holgura.
