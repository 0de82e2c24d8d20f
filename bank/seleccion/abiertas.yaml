tema: seleccion
preguntas:
  - id: seleccion-tres-familias
    tipo: abierta
    conceptos: [seleccion-de-atributos]
    etiquetas: [dificil]
    enunciado: ¿Cómo decide qué atributos quedan un filtro, cómo un wrapper y cómo un método embebido?
    respuesta: >-
      El filtro puntúa cada atributo sin ajustar el modelo. El wrapper prueba subconjuntos ajustando el modelo. El
      embebido selecciona durante el ajuste.
    rubrica:
      ideas:
        - idea: "Filtro: puntúa cada atributo sin ajustar el modelo"
          frases:
            - filtro puntúa/puntaje/ordena atributo
            - filtro sin modelo
            - filtro correlación/estadístico/información_mutua
            - filtro por_separado
        - idea: "Wrapper: evalúa subconjuntos ajustando el modelo con cada uno"
          frases: [wrapper subconjuntos/combinaciones, wrapper un modelo por candidato]
        - idea: "Embebido: selecciona mientras ajusta"
          frases:
            - embebido durante
            - embebido dentro/parte del ajuste/entrenamiento/modelo
            - embebido y selecciona mientras ajusta
            - embebido y selecciona al entrenar
            - embebido penalización/lasso
      errores:
        - error: confundiste las familias de selección
          frases:
            - filtro prueba subconjuntos
            - wrapper sin modelo
            - wrapper durante el ajuste
            - embebido prueba subconjuntos
            - embebido pca
            - filtro durante el ajuste
            - embebido construye atributos
          explicacion: >-
            El filtro actúa antes del modelo, el wrapper lo ajusta muchas veces y el embebido selecciona dentro de un
            ajuste.
      tambien_vale:
        - sin ajustar el modelo
        - ajustando el modelo
        - rfe
        - selectkbest
        - lasso
        - importancias de árboles
        - wrapper caro
        - filtro barato
        - filtro usa una estadística
        - distintas combinaciones
    pista: Contá cuántas veces se ajusta el modelo en cada caso.
    explicacion: >-
      Correlación, F e información mutua son filtros: baratos, pero ciegos a interacciones y a copias. Hacia adelante,
      hacia atrás y RFE son wrappers: ven los atributos en conjunto y cuestan más. Lasso y las importancias de los
      árboles son embebidos.

  - id: seleccion-hibrida
    tipo: abierta
    conceptos: [hacia-adelante]
    enunciado: ¿Qué hace la selección híbrida que la selección hacia adelante no hace, y en qué situación le sirve?
    respuesta: Después de agregar un atributo, puede quitar otro. Sirve cuando uno que entró antes se vuelve redundante.
    rubrica:
      ideas:
        - idea: Tras agregar, también puede quitar
          frases: [quitar/sacar/eliminar, paso hacia atrás, deshacer]
        - idea: Un atributo que entró antes puede dejar de aportar
          frases:
            - redundante/redundancia
            - ya no aporta/sirve
            - innecesario
            - correlacionados
            - otros lo reemplazan/cubren/explican
            - se vuelve inútil/irrelevante
      errores:
        - error: creíste que la híbrida es exhaustiva
          frases: [prueba todos los subconjuntos, garantiza el óptimo, combina filtro con wrapper, usa pca]
          explicacion: "Sigue siendo codiciosa: solo suma la posibilidad de sacar lo que dejó de aportar."
        - error: creíste que se quitan filas
          frases: [saca filas]
          explicacion: La selección agrega y quita columnas; las filas son siempre las mismas.
      tambien_vale:
        - después de agregar
        - atributo que entró antes
        - codiciosa
        - adelante nunca quita
        - stepwise
        - atributos ya agregados
        - revisa
    pista: Lo que fue la mejor elección en el primer paso, ¿lo sigue siendo en el quinto?
    explicacion: >-
      Puede entrar primero «superficie total» y, más tarde, «cubierta» y «descubierta», que la vuelven innecesaria.
      Hacia adelante la conserva para siempre; la híbrida la saca. Explora más, sin garantizar el mejor subconjunto.

  - id: seleccion-sondas
    tipo: abierta
    conceptos: [sondas]
    enunciado: >-
      Un bosque le da importancia mayor que cero a tus 200 atributos. ¿Qué es una sonda y cómo la usás para decidir
      cuáles descartar?
    respuesta: Es una columna de ruido que agrego a propósito. Descarto los atributos que queden por debajo de ella.
    rubrica:
      ideas:
        - idea: "Un atributo que se sabe irrelevante: ruido o una columna permutada"
          frases:
            - columna/atributo de ruido
            - columna/atributo al azar
            - permutada
            - se sabe irrelevante
            - columna/atributo falsa/inútil/irrelevante
            - agrego ruido
        - idea: Se descarta lo que no la supera
          frases:
            - descarto debajo
            - descarto menos importancia
            - descarto peores que
            - conservo/dejo encima/superan
            - descarto no superan
            - quedo con los que superan
            - umbral de importancia
      errores:
        - error: usaste la sonda al revés
          frases: [descarto los de encima, descarto los que la superan, es el mejor atributo, copia de la etiqueta]
          explicacion: "La sonda marca cuánta importancia consigue algo que no informa: sobra lo que no le gana."
      tambien_vale: [a propósito, referencia, sonda, varias sondas, importancia, atributos, meto una columna]
    pista: Te falta saber cuánta importancia recibe algo que no sirve.
    explicacion: >-
      Un árbol profundo corta también por ruido, así que «mayor que cero» no prueba nada. La sonda pone el cero
      práctico. En una búsqueda hacia adelante se usa igual: se frena cuando entra la primera.

  - id: seleccion-de-uno-a-p
    tipo: abierta
    conceptos: [aic-y-bic]
    etiquetas: [dificil]
    enunciado: >-
      Ya tenés el mejor subconjunto de cada tamaño, de 1 a p. Nombrá un criterio para elegir entre ellos y decí por qué,
      con ese criterio, no gana siempre el más grande.
    respuesta: BIC, porque penaliza la cantidad de parámetros.
    rubrica:
      ideas:
        - idea: Cp, AIC, BIC, R² ajustado o validación
          frases: [aic/bic/mallows/akaike/cp, r2/r² ajustado, validación]
        - idea: Cobra por cada parámetro, o mide en datos no usados para ajustar
          frases:
            - penaliza parámetros/atributos/complejidad/tamaño
            - mide en no_vistos
            - datos nuevos
            - datos que no vio
            - grande sobreajusta
            - detecta/castiga el sobreajuste
      errores:
        - error: elegiste el tamaño con el ajuste de entrenamiento
          frases: [menor rss, error de entrenamiento, con prueba]
          explicacion: El ajuste de entrenamiento mejora con cada atributo, y la prueba no se usa para elegir.
      tambien_vale: [cantidad, rss siempre baja, compromiso entre ajuste y complejidad, no el rss, peor en datos nuevos]
    pista: "Hay dos caminos: corregir el error de entrenamiento, o no usarlo."
    explicacion: >-
      Cp, AIC, BIC y R² ajustado exigen que cada atributo mejore el ajuste más de lo que mejoraría por azar; BIC suele
      elegir modelos más chicos que AIC. La validación cruzada llega a lo mismo midiendo en filas que el ajuste no vio.

  - id: seleccion-otra-muestra-otra-lista
    tipo: abierta
    conceptos: [estabilidad]
    enunciado: >-
      Querés saber si tu selector elegiría los mismos atributos con otra muestra. ¿Qué experimento hacés y con qué
      número lo resumís?
    respuesta: Repito la selección en varias remuestras y promedio el Jaccard entre los subconjuntos.
    rubrica:
      ideas:
        - idea: Repetir la selección en remuestras
          frases:
            - bootstrap
            - repito la selección
            - submuestras
            - selecciono en varios/distintos folds/muestras
            - corro en varias/distintas muestras
            - selección en cada fold
        - idea: Medir cuánto coinciden las listas (Jaccard)
          frases:
            - jaccard
            - intersección sobre unión
            - frecuencia de cada atributo
            - proporción de coincidencia
            - cuántas veces aparece/sale
            - cuánto se solapan/coinciden las listas/subconjuntos
      errores:
        - error: mediste desempeño en lugar de estabilidad
          frases: [accuracy, rss, silhouette]
          explicacion: "Dos listas muy distintas pueden predecir igual: hay que comparar las listas."
      tambien_vale:
        - promedio
        - entre los subconjuntos
        - de a pares
        - comparo con el azar
        - estabilidad
        - varias remuestras
        - calculo jaccard
        - corro el selector
        - listas
    pista: No tenés otra muestra, pero sabés fabricar algo parecido.
    explicacion: >-
      El Jaccard de dos listas es cuántos atributos comparten sobre cuántos reúnen entre las dos. El promedio se compara
      con el de listas sorteadas del mismo tamaño. Un valor bajo, con buen desempeño, suele indicar atributos
      intercambiables.

  - id: seleccion-dos-lazos
    tipo: abierta
    conceptos: [validacion-anidada]
    maqueta: kfold
    enunciado: En una validación cruzada anidada, ¿para qué se usa el lazo interno y para qué el externo?
    respuesta: El interno elige los hiperparámetros. El externo estima el error.
    rubrica:
      ideas:
        - idea: El interno elige atributos e hiperparámetros
          frases:
            - interno/adentro elige/ajusta/busca/tunea
            - interno/adentro hiperparámetros
            - inner elige/hiperparámetros
            - interno/adentro tunear
        - idea: El externo estima el error de todo el procedimiento
          frases:
            - externo/afuera estima/mide
            - externo/afuera error/desempeño/generalización
            - externo hace de prueba
            - outer estima/error
      errores:
        - error: cruzaste los dos lazos
          frases: [externo/afuera elige, externo/afuera hiperparámetros, interno estima el error final]
          explicacion: "Lo que elige no puede medir: los folds externos quedan fuera de toda decisión."
      tambien_vale: [atributos, procedimiento, sin sesgo, datos no_vistos, lazo, honesta]
    pista: Uno hace de validación y el otro, de prueba.
    explicacion: >-
      Para cada fold externo se corre la búsqueda completa usando solo el resto, y el ganador se mide en ese fold. Así
      ninguna fila evalúa una decisión en la que participó. Reemplaza a una prueba reservada cuando hay pocos datos, a
      cambio de muchos más ajustes.

  - id: seleccion-veinte-mil-columnas
    tipo: abierta
    conceptos: [filtros]
    enunciado: >-
      Tenés 20 000 atributos y un modelo que tarda un minuto en ajustarse. ¿Por qué conviene empezar por un filtro y no
      por un wrapper, y qué se te puede escapar así?
    respuesta: El filtro es mucho más barato. Se me pueden escapar los atributos que solo sirven juntos.
    rubrica:
      ideas:
        - idea: El filtro es mucho más barato
          frases:
            - barato/rápido
            - wrapper caro/carísimo/lento/inviable
            - no ajusta el modelo
            - wrapper ajusta muchos/miles
            - menos costo
        - idea: No ve interacciones ni redundancia
          frases:
            - interacciones
            - solo sirven juntos
            - xor
            - redundantes/redundancia/copias
            - combinaciones de atributos
            - no ve/detecta interacciones
      errores:
        - error: invertiste los costos de filtro y wrapper
          frases: [wrapper barato/rápido, filtro caro/lento, empiezo por wrapper]
          explicacion: Un wrapper ajusta el modelo por cada candidato; un filtro calcula un puntaje por columna.
        - error: creíste que un filtro ve interacciones
          frases: [filtro detecta/capta interacciones]
          explicacion: "Puntúa de a un atributo: no ve los que solo sirven juntos."
      tambien_vale:
        - mira por_separado
        - después un wrapper
        - pipeline
        - escapar
        - atributos
        - puntúa
        - filtro no entrena el modelo
        - pierde interacciones
    pista: Calculá cuánto tarda el primer paso de una selección hacia adelante.
    explicacion: >-
      Solo el primer paso hacia adelante serían 20 000 ajustes: unas dos semanas. Es habitual recortar con un filtro y
      afinar con un método más caro sobre lo que queda. Los dos pasos miran y, así que van dentro del pipeline.
