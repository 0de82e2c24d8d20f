tema: arboles
preguntas:
  - id: arboles-que-devuelve
    tipo: abierta
    conceptos: [arbol-de-decision]
    maqueta: corte
    enunciado: Un caso nuevo baja por un árbol ya entrenado hasta llegar a una hoja.
    partes:
      - nombre: clasificacion
        consigna: ¿Qué se predice si el árbol es de clasificación?
        respuesta: La clase mayoritaria de la hoja.
        rubrica:
          ideas:
            - idea: La clase mayoritaria de la hoja
              frases:
                - mayoritaria
                - moda
                - clase que más aparece/repite
                - clase más probable
                - clase predominante
                - clase con más casos/votos
          errores:
            - error: usaste otra regla para la hoja
              frases:
                - media
                - vecino más cercano
                - minoritaria
                - mayoritaria de toda la tabla
                - mayoritaria de la raíz
                - mayoritaria del padre
                - mayoritaria de los vecinos
              explicacion: "La hoja guarda una sola clase: la más frecuente entre sus casos de entrenamiento."
          tambien_vale: [casos de entrenamiento, de la hoja, proporciones de clase, clase, que cayeron]
      - nombre: regresion
        consigna: ¿Y si es de regresión?
        respuesta: La media de la respuesta en los casos de la hoja.
        rubrica:
          ideas:
            - idea: La media de la hoja
              frases: [media, media de la hoja, mean]
          errores:
            - error: usaste otra regla para la hoja
              frases:
                - mayoritaria/moda
                - ajusta una recta
                - regresión lineal
                - media de los atributos
                - media de toda la tabla
                - media de todas las hojas
                - media de x
                - media del padre/raíz
              explicacion: "La hoja guarda una constante: el promedio de la respuesta en sus casos de entrenamiento."
          tambien_vale: [casos de entrenamiento, de la hoja, constante, respuesta/etiqueta, que cayeron]
    pista: Solo cuentan los casos de entrenamiento que cayeron en esa misma hoja.
    explicacion: >-
      Un árbol es un reparto del espacio en cajas con una constante en cada una. La mayoritaria es la constante que
      menos errores comete en la caja, y la media, la de menor error cuadrático.

  - id: arboles-decidir-un-nodo
    tipo: abierta
    conceptos: [mejor-corte]
    maqueta: corte
    enunciado: >-
      Al hacer crecer un árbol, ¿qué cortes candidatos se consideran en un nodo y con qué criterio se elige uno?
    respuesta: Se prueban todos los umbrales de todos los atributos y se elige el que más reduce la impureza.
    rubrica:
      ideas:
        - idea: Se prueban todos los atributos y umbrales
          frases:
            - todos los umbrales
            - todos los cortes
            - todos los atributos y umbrales/valores
            - umbral de cada atributo
            - umbrales posibles
            - puntos medios entre valores
            - cortes posibles
            - cada atributo con cada valor posible
        - idea: Gana el de mayor reducción de impureza
          frases:
            - más reduce la impureza/gini/entropía
            - mayor reducción de impureza/gini/entropía
            - minimiza la impureza/gini/entropía y hijos
            - menor gini/entropía ponderado
            - mayor ganancia
            - mayor δ/delta
            - hijos más puros
            - menor impureza ponderada
            - reduce el mse/rss
      errores:
        - error: elegiste el corte con otro criterio
          frases:
            - mayor impureza
            - menor ganancia
            - menos ... reduce la impureza
            - menor ... reducción
            - al azar
            - corta en la mediana
            - error de validación/prueba
          explicacion: Se elige el corte de mayor Δ, calculada con los datos de entrenamiento del nodo.
      tambien_vale:
        - codicioso/greedy
        - ponderada por tamaño
        - todos los atributos
        - recursivo
        - gini o entropía
        - se elige
        - se prueban
    pista: Un corte es un atributo y un número. ¿Cómo se le pone puntaje?
    explicacion: >-
      Solo hace falta probar un umbral entre cada par de valores consecutivos. A cada candidato se le calcula Δ, la
      impureza del padre menos la ponderada de los hijos, y el proceso se repite en cada hijo.

  - id: arboles-promedio-simple
    tipo: abierta
    conceptos: [reduccion-de-impureza]
    maqueta: impureza
    enunciado: >-
      Un compañero puntúa los cortes con el promedio simple de la impureza de los dos hijos. ¿Qué le falta a su cuenta y
      qué cortes va a favorecer de más?
    respuesta: Le falta ponderar por el tamaño de cada hijo. Va a favorecer cortes que aíslan un hijo chico y puro.
    rubrica:
      ideas:
        - idea: Hay que ponderar cada hijo por su tamaño
          frases:
            - ponderar por tamaño/cantidad/proporción
            - promedio ponderado
            - falta ponderar
            - pesar por tamaño/cantidad
            - tener_en_cuenta el tamaño
            - multiplicar por la proporción/fracción
            - no pondera por tamaño/cantidad
            - no tiene_en_cuenta el tamaño
            - pesar por n
        - idea: Favorece cortes que aíslan unos pocos casos puros
          frases:
            - hijo/nodo/hoja chico
            - aíslan/separan pocos casos
            - aíslan/separan un solo caso
            - cortes desbalanceados/desparejos/extremos
            - hijo con pocos casos
            - hijo diminuto/minúsculo
      errores:
        - error: creíste que favorece los cortes parejos
          frases:
            - favorece cortes parejos/balanceados/equilibrados
            - favorece hijos grandes
            - perjudica a los hijos chicos
            - favorece hijos impuros
          explicacion: Sin pesos, un hijo puro de un solo caso cuenta tanto como el otro, que tiene casi todo.
      tambien_vale: [hijo puro, favorece cortes, impureza cero, cada hijo, sobreajuste, puro, otro hijo grande impuro]
    pista: Probá su cuenta con un nodo (50; 50) partido en (1; 0) y (49; 50).
    explicacion: >-
      Ese corte no sirve casi de nada, pero el promedio simple le da impureza 0,25, contra 0,495 de la ponderada. Con
      los pesos n_hijo/n cada fila cuenta lo mismo, y mejorar el nodo equivale a bajar la impureza de todo el árbol.

  - id: arboles-casi-una-hoja-por-fila
    tipo: abierta
    conceptos: [arbol-completo, validacion-y-prueba]
    maqueta: complejidad
    enunciado: >-
      Un árbol de regresión tiene 2371 hojas para 2400 filas y da R² = 0,9997 en esas mismas filas. ¿Qué indica la
      cantidad de hojas, y cómo medirías su desempeño real?
    respuesta: Con casi una hoja por fila, el árbol memorizó. Lo mediría en datos no vistos, con validación cruzada.
    rubrica:
      ideas:
        - idea: "Casi una hoja por fila: memorizó"
          frases: [memorizó, una hoja por fila, cada fila tiene su hoja, ajustó el ruido, varianza alta]
        - idea: Hay que medir en datos no vistos
          frases:
            - mediría en no_vistos
            - con validación_cruzada
            - datos no vistos
            - conjunto de prueba/validación
            - datos aparte/separados
            - r2 en no_vistos
            - datos que no vio
      errores:
        - error: tomaste el ajuste como buena señal
          frases: [generaliza bien, subajusta, mediría en entrenamiento, memorizó la validación/prueba]
          explicacion: "Cada hoja repite el valor de su única fila: ese R² sale igual con ruido puro."
      tambien_vale:
        - podar
        - limitar la profundidad
        - r2 optimista
        - no generaliza
        - subir min_samples_leaf
        - demasiadas hojas
    pista: ¿Cuántas filas promedia cada hoja?
    explicacion: >-
      Una hoja con una sola fila devuelve exactamente su respuesta, así que ese R² mide memoria. Para arreglarlo se
      limita la profundidad, se exigen hojas más grandes o se poda, eligiendo el valor por validación.

  - id: arboles-elegir-la-poda
    tipo: abierta
    conceptos: [poda, validacion-cruzada]
    maqueta: kfold
    enunciado: Tenés varios valores candidatos de α para podar un árbol por costo-complejidad.
    partes:
      - nombre: entrenamiento
        consigna: ¿Qué árbol ganaría si eligieras por el error de entrenamiento?
        respuesta: El árbol completo, con α cero.
        rubrica:
          ideas:
            - idea: "Gana el α más chico: el árbol sin podar"
              frases:
                - α/alfa/alpha más chico
                - α/alfa/alpha cero
                - árbol completo
                - sin podar
                - árbol más grande/profundo
                - menos podado
                - más hojas
          errores:
            - error: invertiste el efecto de α
              frases: [α/alfa/alpha más grande, árbol más chico, más podado]
              explicacion: Podar nunca baja el error de entrenamiento, así que ahí gana no podar.
          tambien_vale: [sobreajusta, error de entrenamiento cero, ganaría, menor error de entrenamiento]
      - nombre: procedimiento
        consigna: ¿Cómo elegís α con validación cruzada? Decí qué se hace en cada fold y con cuál te quedás.
        respuesta: >-
          En cada fold crezco y podo un árbol con su parte de entrenamiento. Me quedo con el α de menor error de
          validación promedio.
        rubrica:
          ideas:
            - idea: El árbol se crece y se poda dentro de cada fold
              frases:
                - cada_fold y podo/podar
                - cada_fold entreno/crezco un árbol
                - cada_fold y entreno con cada α/alfa/alpha
                - podar dentro del fold
                - entreno/podo con los otros folds
                - cada vuelta armo/entreno el árbol y podo
            - idea: Gana el α con menor error de validación
              frases:
                - menor error de validación
                - menor error promedio
                - mejor desempeño promedio
                - mejor desempeño de validación
                - mejor en validación
                - mejor promedio
                - menor error medio
                - mejor da en promedio
          errores:
            - error: dejaste que la poda viera la validación
              frases: [árbol con todos los datos y cada_fold, crezco una sola vez]
              explicacion: Un árbol crecido con todas las filas ya eligió sus cortes mirando la validación.
            - error: elegiste con el conjunto equivocado
              frases: [error de prueba, menor error de entrenamiento]
              explicacion: α se elige con el error de validación, promediado entre folds.
          tambien_vale:
            - parte de entrenamiento
            - cada α/alfa/alpha
            - mido en validación
            - promedio los errores
            - crezco el árbol
            - fold restante
            - mido en lo que quedó afuera
    pista: ¿Puede una poda mejorar el ajuste a las filas con las que creció el árbol?
    explicacion: >-
      En cada fold se hace crecer un árbol solo con su parte de entrenamiento y se lo poda con cada α. Si se podara un
      árbol crecido con todas las filas, los cortes ya habrían visto la validación. Con el α ganador se reajusta sobre
      todo el entrenamiento.

  - id: arboles-mas-niveles
    tipo: abierta
    conceptos: [profundidad]
    maqueta: complejidad
    enunciado: Subís max_depth de 3 a 30. ¿Qué esperás del error de entrenamiento, y qué de la varianza del árbol?
    respuesta: "El error de entrenamiento baja y la varianza sube: el árbol es más flexible y puede sobreajustar."
    rubrica:
      ideas:
        - idea: El error de entrenamiento baja
          frases:
            - error de entrenamiento baja
            - entrenamiento a cero
            - entrenamiento baja
            - ajusta mejor el entrenamiento
            - error a cero
        - idea: La varianza sube
          frases: [varianza sube, más inestable, depende más de la muestra, cambia más con los datos]
      errores:
        - error: invertiste el efecto de la profundidad
          frases: [varianza baja, error de entrenamiento sube, sesgo sube, subajusta]
          explicacion: Más niveles permiten cajas más chicas, que siguen mejor la muestra y dependen más de ella.
      tambien_vale: [sobreajusta, sesgo baja, más flexible, error de validación puede subir, más hojas, más profundidad]
    pista: ¿Cuántas filas quedan en cada hoja a medida que el árbol se alarga?
    explicacion: >-
      Cada nivel puede duplicar las hojas, y cada hoja decide con menos filas. El error de validación suele bajar al
      principio y después subir, y por eso la profundidad se elige con él.

  - id: arboles-logaritmo-para-dos
    tipo: abierta
    conceptos: [orden-y-cortes, knn]
    etiquetas: [dificil]
    maqueta: corte
    enunciado: >-
      Reemplazás el ingreso por su logaritmo y reentrenás un kNN y un árbol. El kNN cambia sus predicciones sobre el
      entrenamiento y el árbol no. Explicá las dos cosas.
    respuesta: El kNN usa distancias, y el logaritmo las cambia. El árbol solo usa el orden, que se conserva.
    rubrica:
      ideas:
        - idea: El logaritmo cambia las distancias que usa kNN
          frases:
            - knn usa/mide distancias
            - knn depende de distancias
            - cambia/comprime las distancias
            - knn y cambian los vecinos
            - cambian los vecinos
        - idea: El árbol solo usa el orden, que se conserva
          frases:
            - árbol usa/mira el orden
            - árbol depende del orden
            - orden se conserva
            - árbol y logaritmo es monótono
            - cortes dependen del orden
      errores:
        - error: intercambiaste los dos modelos
          frases: [árbol usa distancias, knn usa el orden, logaritmo cambia el orden]
          explicacion: El logaritmo acerca los valores grandes entre sí, pero no altera cuál es mayor.
      tambien_vale:
        - mismos cortes
        - umbrales cambian
        - logaritmo es creciente
        - árbol no usa distancias
        - misma partición
        - knn cambia
        - árbol no cambia
    pista: ¿Qué conserva el logaritmo entre 10, 100 y 1000, y qué no?
    explicacion: >-
      En escala original, 100 está mucho más cerca de 10 que de 1000; en logaritmos queda a igual distancia de ambos, y
      los vecinos cambian. Para el árbol, «ingreso ≤ s» y «log ingreso ≤ log s» separan las mismas filas.
