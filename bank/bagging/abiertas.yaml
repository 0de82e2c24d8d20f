tema: bagging
preguntas:
  - id: bagging-receta
    tipo: abierta
    conceptos: [promediar-arboles]
    maqueta: bootstrap
    enunciado: En un bagging, ¿con qué datos se entrena cada árbol y cómo se obtiene la predicción final?
    respuesta: >-
      Cada árbol se entrena con una muestra bootstrap. Las predicciones se promedian, o se vota en clasificación.
    rubrica:
      ideas:
        - idea: Cada árbol recibe una muestra bootstrap
          frases: [bootstrap, muestra con reposición, sortean filas con repetición, remuestreo de los datos]
        - idea: Se promedia o se vota
          frases: [se promedian, se vota, gana la mayoría, clase mayoritaria, la moda]
      errores:
        - error: confundiste bagging con boosting
          frases: [residuos del anterior, voto/promedio ponderado, en secuencia, errores del anterior]
          explicacion: En bagging los árboles son independientes y todos pesan lo mismo.
        - error: armaste mal las muestras o la combinación
          frases:
            - sin reposición
            - partes disjuntas
            - elige el mejor árbol
            - bootstrap de los atributos
            - promedian los datos
            - bootstrap de prueba/validación
          explicacion: Cada muestra tiene n filas extraídas con reposición, y participan todos los árboles.
      tambien_vale:
        - en paralelo
        - árboles completos
        - regresión
        - clasificación
        - mismo tamaño
        - igual peso
        - baja la varianza
        - predicciones
        - muestra distinta
        - árboles independientes
    pista: El nombre viene de «bootstrap aggregating».
    explicacion: >-
      El remuestreo imita tener muchos conjuntos de entrenamiento, y combinar con igual peso cancela lo que cada árbol
      tomó del suyo. Como ninguno depende de otro, se pueden entrenar en paralelo.

  - id: bagging-uno-y-doscientos
    tipo: abierta
    conceptos: [bagging-y-varianza]
    maqueta: varianza
    enunciado: Cada árbol de un bagging erra cerca de 0,28 en prueba, y el voto de los 200 erra 0,17.
    partes:
      - nombre: mejora
        consigna: Si ningún árbol mejoró, ¿de dónde sale la mejora?
        respuesta: Cada árbol vio otra muestra y se equivoca en casos distintos; al votar, esos errores se cancelan.
        rubrica:
          ideas:
            - idea: Los errores propios de cada árbol se cancelan
              frases:
                - errores se cancelan
                - equivocan en casos distintos
                - errores distintos/independientes
                - baja la varianza
                - mayoría corrige/tapa
                - cancela la varianza
                - equivoca en cosas distintas
          errores:
            - error: confundiste sesgo con varianza
              frases: [baja/cancela el sesgo, cancela el error común/compartido]
              explicacion: El voto cancela lo que cambia de un árbol a otro, que es la varianza.
            - error: confundiste bagging con boosting
              frases: [árbol corrige al anterior]
              explicacion: Los árboles de un bagging no se miran entre sí.
          tambien_vale: [muestras bootstrap distintas, promediar/votar, sesgo queda igual, cada árbol]
      - nombre: resto
        consigna: ¿Qué parte del error no se va, por más árboles que voten?
        respuesta: "El error que todos comparten: el sesgo."
        rubrica:
          ideas:
            - idea: Queda el error compartido
              frases:
                - error que comparten
                - error común
                - sesgo
                - ruido irreducible
                - todos cometen el mismo error
                - parte correlacionada
                - ρσ2
                - todos erran igual
                - donde todos erran
          errores:
            - error: confundiste sesgo con varianza
              frases: [varianza de cada árbol, error propio de cada árbol, sesgo desaparece/cancela]
              explicacion: Lo propio de cada árbol es justo lo que el voto cancela.
          tambien_vale: [todos los árboles, piso, ruido, no se va el sesgo, no se cancela, voto baja la varianza]
    pista: Para un caso dado, ¿qué pasa si erra el 30 % de los árboles? ¿Y si erran todos?
    explicacion: >-
      Donde falla una minoría, la mayoría la tapa. Donde falla la mayoría, por la forma escalonada de los árboles o por
      ruido en la etiqueta, el voto repite el error por más árboles que haya.

  - id: bagging-dos-mecanismos
    tipo: abierta
    conceptos: [random-forest]
    maqueta: bootstrap
    enunciado: >-
      Los árboles de un random forest salen todos de la misma tabla y del mismo algoritmo. ¿Qué dos mecanismos hacen que
      sean distintos?
    respuesta: Cada árbol usa una muestra bootstrap, y en cada corte se sortean los atributos candidatos.
    rubrica:
      ideas:
        - idea: El bootstrap de las filas
          frases: [bootstrap, muestra con reposición, sorteo de filas, muestra distinta, filas distintas]
        - idea: El sorteo de atributos en cada corte
          frases:
            - sortean los atributos
            - subconjunto de atributos
            - mtry
            - atributos distintos en cada corte
            - solo algunos atributos
            - subconjunto de atributos en cada corte/nodo del árbol
            - sortean atributos en cada corte/nodo del árbol
      errores:
        - error: confundiste el bosque con boosting
          frases: [residuos del anterior, reponderan los errores, en secuencia]
          explicacion: Los árboles de un bosque no se miran entre sí.
        - error: inventaste otra fuente de azar
          frases: [profundidad al azar, umbrales al azar, hiperparámetros distintos]
          explicacion: Todos usan los mismos hiperparámetros y buscan el mejor umbral entre los atributos sorteados.
        - error: ubicaste mal el sorteo de atributos
          frases: [sorteo de atributos ... árbol, subconjunto de atributos ... árbol]
          explicacion: Los atributos se sortean de nuevo en cada corte.
        - error: sorteaste las filas sin reposición
          frases: [sin reposición]
          explicacion: Sin reposición, n filas de n serían siempre la tabla entera.
      tambien_vale: [en cada corte/nodo, decorrelaciona, baja la correlación, cada árbol, candidatos]
    pista: Uno actúa sobre las filas y el otro, sobre las columnas.
    explicacion: >-
      Solo con el remuestreo, un atributo fuerte encabeza casi todos los árboles y quedan muy correlacionados. El sorteo
      de candidatos los obliga a probar otros caminos, y eso baja el piso ρσ².

  - id: bagging-tabla-entera
    tipo: abierta
    conceptos: [promediar-arboles, varianza-del-promedio]
    maqueta: varianza
    enunciado: >-
      Entrenás 100 árboles con la tabla entera, sin ningún sorteo, y los promediás. ¿Cómo salen los árboles y qué pasa
      con la varianza respecto de uno solo?
    respuesta: Salen todos iguales, con correlación 1, así que la varianza no baja.
    rubrica:
      ideas:
        - idea: Los árboles salen idénticos
          frases:
            - todos iguales/idénticos
            - idénticos y varianza no cambia
            - árboles salen idénticos
            - son el mismo árbol y varianza
            - correlación 1
            - son copias
            - totalmente/perfectamente correlacionados
            - idénticos y varianza no baja
        - idea: La varianza queda igual
          frases:
            - varianza no baja
            - varianza queda igual
            - misma varianza
            - varianza no mejora
            - varianza igual a la de uno
            - promedio/promediar es lo mismo que un árbol
            - son copias y lo mismo que tener uno
      errores:
        - error: aplicaste σ²/B sin independencia
          frases: [varianza baja, varianza se divide por 100, varianza es cero, varianza sube]
          explicacion: "Con ρ = 1 la fórmula da σ² para cualquier B: promediar copias devuelve el mismo árbol."
        - error: creíste que salen distintos sin azar
          frases: [salen distintos, distintos y varianza queda igual]
          explicacion: Con los mismos datos y sin sorteos, el algoritmo arma siempre el mismo árbol.
      tambien_vale:
        - algoritmo determinista
        - no ganás nada
        - hace falta bootstrap
        - no hay diversidad
        - promediar no sirve
        - un solo árbol
    pista: Poné el valor de ρ que corresponde en ρσ² + (1 − ρ)σ²/B.
    explicacion: >-
      La varianza mide cuánto cambiaría el modelo con otro conjunto de entrenamiento, y las cien copias cambiarían
      juntas. Que no difieran entre sí no la anula. El bootstrap y mtry existen para alejar ρ de 1.

  - id: bagging-medir-un-atributo
    tipo: abierta
    conceptos: [importancia-por-permutacion]
    enunciado: ¿Cómo se calcula la importancia por permutación de un atributo, en un bosque ya entrenado?
    respuesta: Se mezclan los valores de esa columna en datos no vistos y se mide cuánto empeora el desempeño.
    rubrica:
      ideas:
        - idea: Se mezclan al azar los valores de esa columna
          frases:
            - mezclan los valores/columna
            - desordena/baraja/shufflea/shuffle
            - permutan los valores
            - permuta la columna al azar
            - reordena al azar
            - intercambian los valores
            - permuta la columna y compara/mide el error/desempeño
        - idea: Se mide cuánto empeora el modelo
          frases:
            - empeora el desempeño/modelo/error/predicción
            - sube el error
            - baja el desempeño
            - cuánto empeora
            - cambia el error/desempeño
            - compara el error/desempeño
            - diferencia de error/desempeño
      errores:
        - error: confundiste la permutación con otro método
          frases: [reducción de impureza, reentrena sin el atributo, cuenta los cortes, mezclan las etiquetas]
          explicacion: "El modelo no se toca: solo se rompe el vínculo entre esa columna y la respuesta."
      tambien_vale:
        - datos no vistos
        - en validación/oob/prueba
        - sin reentrenar
        - se repite y se promedia
        - rompe la relación
        - es importante
        - se mide
        - datos que no vio
    pista: Hay que inutilizar una columna sin sacarla de la tabla.
    explicacion: >-
      La columna mezclada conserva su distribución pero ya no informa: si el error no se mueve, el modelo no la
      necesitaba. Hacerlo en datos no vistos evita premiar a los atributos que solo sirvieron para memorizar.

  - id: bagging-sin-podar
    tipo: abierta
    conceptos: [bagging-y-varianza]
    maqueta: varianza
    enunciado: >-
      Un árbol suelto se poda para que no sobreajuste, pero los de un bosque se suelen dejar completos. ¿Qué se gana al
      no podarlos, y por qué no es grave su sobreajuste?
    respuesta: Completos tienen poco sesgo, y su varianza la baja el promedio.
    rubrica:
      ideas:
        - idea: Un árbol completo tiene poco sesgo
          frases:
            - poco sesgo
            - podar sube el sesgo
            - capturan patrones/interacciones complejos
            - sin sesgo
            - promedio no baja el sesgo
        - idea: El promedio se ocupa de la varianza
          frases:
            - promedio/voto/bosque/ensamble baja la varianza
            - promediar cancela/corrige la varianza/sobreajuste/ruido
            - errores se cancelan
            - promedio ataca la varianza
            - varianza se cancela
      errores:
        - error: confundiste sesgo con varianza
          frases:
            - promedio baja el sesgo
            - completos tienen poca varianza
            - completos tienen sesgo alto
            - podar baja el sesgo
          explicacion: El árbol completo aporta poco sesgo y mucha varianza, y el promedio solo quita la segunda.
      tambien_vale:
        - varianza alta
        - árboles completos/profundos
        - árboles distintos
        - cada uno sobreajusta distinto
        - muchos árboles
    pista: ¿Qué componente del error puede arreglar el ensamble, y cuál tiene que venir resuelto?
    explicacion: >-
      Podar cambia varianza por sesgo, y dentro de un bosque es mal negocio: la varianza ya tiene remedio y el sesgo no.
      En boosting el reparto es al revés, y por eso sus árboles son chicos.
