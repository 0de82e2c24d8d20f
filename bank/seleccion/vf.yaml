tema: seleccion
preguntas:
  - id: seleccion-columna-de-ruido
    tipo: vf
    conceptos: [rss-y-tamano]
    etiquetas: [dificil]
    enunciado: >-
      En una regresión por mínimos cuadrados, agregar una columna de números al azar nunca sube el RSS de entrenamiento.
    veredicto: verdadero
    respuesta: Verdadero. El ajuste puede ponerle coeficiente cero a la columna nueva y quedar igual que antes.
    rubrica:
      ideas:
        - idea: El modelo anterior sigue disponible, con coeficiente cero
          frases:
            - coeficiente/peso cero
            - modelo anterior disponible/incluido/contenido
            - anidados
            - caso particular
            - puede ignorarla
            - peor caso no la usa
            - más grados de libertad
      errores:
        - error: creíste que el ruido aporta información
          frases:
            - ruido aporta información
            - mejora en validación/prueba
            - generaliza mejor
            - todos los coeficientes en cero
          explicacion: El RSS de entrenamiento baja porque el modelo gana libertad, no porque la columna informe.
      tambien_vale:
        - columna nueva
        - queda igual que antes
        - ajusta ruido
        - sobreajuste
        - minimiza el rss
        - rss baja o igual
        - peor caso
        - validación puede empeorar
        - modelo de antes
    pista: ¿Qué es lo peor que puede hacer el ajuste con esa columna?
    explicacion: >-
      Mínimos cuadrados busca entre más opciones que antes, incluida la vieja, así que el mínimo no puede empeorar. En
      la práctica baja un poco, por coincidencias de la muestra. Es un sesgo sistemático a favor del modelo más grande,
      y por eso el RSS no sirve para elegir el tamaño.

  - id: seleccion-dos-de-tres-columnas
    tipo: vf
    conceptos: [rss-y-tamano]
    etiquetas: [dificil]
    enunciado: >-
      Para elegir entre regresiones lineales de tres atributos cada una, el RSS de entrenamiento es un criterio
      razonable.
    veredicto: verdadero
    respuesta: Verdadero. Tienen la misma complejidad, así que ninguna baja el RSS por tener más parámetros.
    rubrica:
      ideas:
        - idea: A igual tamaño, ninguna tiene ventaja por ser más flexible
          frases:
            - misma complejidad
            - mismo tamaño
            - misma cantidad de parámetros/coeficientes
            - mismos grados de libertad
            - penalización igual
            - ninguna tiene más parámetros
            - solo falla entre tamaños distintos
            - igual cantidad de atributos/parámetros
      errores:
        - error: creíste que el RSS estima el error en datos nuevos
          frases: [rss estima la generalización, rss penaliza la complejidad, sirve para cualquier tamaño]
          explicacion: "El RSS no cobra nada por parámetro: solo es parejo entre modelos del mismo tamaño."
      tambien_vale:
        - entre tamaños distintos no sirve
        - rss baja al agregar atributos
        - aic/bic
        - validación_cruzada
        - misma cantidad de atributos
        - más parámetros
        - ninguno tiene ventaja
    pista: ¿Qué le reprochamos al RSS cuando compara un modelo de 3 atributos con uno de 8?
    explicacion: >-
      AIC, BIC y Cp suman al ajuste una multa por cantidad de parámetros; con igual cantidad, la multa es la misma y
      ordenan igual que el RSS. Por eso los métodos de subconjuntos usan el RSS dentro de cada tamaño y otro criterio
      entre tamaños.

  - id: seleccion-camino-hacia-adelante
    tipo: vf
    conceptos: [hacia-adelante]
    enunciado: >-
      La selección hacia adelante puede terminar con un par de atributos peor que el mejor par posible, incluso en el
      RSS de entrenamiento.
    veredicto: verdadero
    respuesta: "Verdadero. Es codiciosa: nunca saca el primer atributo que eligió, y el mejor par puede no incluirlo."
    rubrica:
      ideas:
        - idea: "Es codiciosa: no revisa lo que ya eligió"
          frases:
            - codiciosa/greedy/voraz/golosa/miope
            - no saca/revisa/deshace lo elegido
            - no prueba todas las combinaciones/pares/subconjuntos
            - mejor par no incluye el primero
            - no vuelve atrás
            - óptimo local
            - no es exhaustiva
      errores:
        - error: confundiste hacia adelante con otro método
          frases: [prueba todos los subconjuntos, elige al azar, empieza con todos, es un filtro]
          explicacion: Hacia adelante parte del modelo vacío y suma el atributo que más ayuda, dados los que ya están.
      tambien_vale:
        - agrega de_a_uno
        - primer atributo que eligió
        - mejor par
        - nunca saca
        - interacción
        - mejor subconjunto sí
        - no garantiza el óptimo
    pista: ¿Cuántos de los pares posibles llega a probar?
    explicacion: >-
      Solo prueba los pares que contienen al mejor atributo individual. Si y = x₂ + x₃ y x₁ es una copia ruidosa de esa
      suma, entra x₁ primero y el par perfecto nunca se evalúa. Es el precio de ajustar del orden de p² modelos en vez
      de 2^p.

  - id: seleccion-cuarenta-atributos
    tipo: vf
    conceptos: [mejor-subconjunto, hacia-adelante]
    enunciado: >-
      Con 40 atributos, por cada modelo que ajusta la selección hacia adelante, la búsqueda del mejor subconjunto ajusta
      más de un millón.
    veredicto: verdadero
    consigna: Justificá diciendo cuántos modelos ajusta cada método.
    respuesta: Verdadero. Mejor subconjunto ajusta 2^40 modelos, y hacia adelante, 821.
    rubrica:
      ideas:
        - idea: Mejor subconjunto ajusta 2^p, cerca de un billón
          frases: [2 40, 2 p, exponencial, billón, 10 12, 2⁴⁰]
        - idea: Hacia adelante ajusta 1 + p(p + 1)/2 = 821
          frases: [821/820, cuadrático, p p 1, 40 41, p², 800, p y p 1]
      errores:
        - error: contaste mal los ajustes
          frases: [factorial, adelante ajusta solo 40, adelante es exponencial, 2 40 contra 40]
          explicacion: >-
            Cada atributo está o no está: 2^p. Hacia adelante prueba 40 candidatos, después 39, y así: 820 más el modelo
            nulo.
        - error: cruzaste los dos métodos
          frases:
            - adelante 2 40
            - adelante 2 p
            - mejor subconjunto 821/820
            - mejor subconjunto cuadrático
            - forward 2 40
            - best subset 821/820
          explicacion: El exponencial es mejor subconjunto, que prueba todas las combinaciones.
      tambien_vale: [mejor subconjunto, hacia adelante, ajusta modelos, todos los subconjuntos, modelo nulo, codiciosa]
    pista: Uno prueba todas las combinaciones. ¿Cuántos candidatos prueba el otro en cada paso?
    explicacion: >-
      2^40 ≈ 1,1·10¹², unos 1300 millones de veces 821. Cada atributo nuevo duplica el costo de la búsqueda exhaustiva.
      Por eso, salvo con pocas columnas, se usan búsquedas codiciosas.

  - id: seleccion-listas-distintas
    tipo: vf
    conceptos: [fuga-por-seleccion]
    maqueta: fuga
    enunciado: >-
      Cuando el selector elige atributos distintos en cada fold, la validación cruzada del pipeline sigue siendo una
      estimación válida.
    veredicto: verdadero
    respuesta: Verdadero. Lo que se estima es el error del procedimiento completo, no el de un subconjunto fijo.
    rubrica:
      ideas:
        - idea: Se evalúa el procedimiento, que en cada fold usa solo su entrenamiento
          frases:
            - estima/evalúa/mide el procedimiento/proceso/método
            - error del procedimiento/proceso
            - evalúa el pipeline completo
            - no hay fuga
            - selecciona solo con entrenamiento
            - selección es parte del ajuste/modelo
            - selector no ve validación
      errores:
        - error: creíste que hay que fijar los atributos antes
          frases: [seleccionar antes con todos los datos, atributos no importan, se usa la intersección]
          explicacion: >-
            Fijar la lista mirando todas las filas es justamente la fuga. Que cambie es parte de lo que se mide.
      tambien_vale:
        - no un subconjunto fijo
        - cada fold
        - es normal que cambie
        - al final se reajusta con todo
        - inestabilidad
        - completo
    pista: Los coeficientes también cambian de un fold a otro. ¿Eso molesta?
    explicacion: >-
      La validación cruzada responde cuánto erra «seleccionar y ajustar» con datos como estos. La lista definitiva sale
      de correr ese mismo procedimiento sobre todo el entrenamiento. Que varíe sí avisa que no conviene presentarla como
      un descubrimiento.

  - id: seleccion-columnas-constantes
    tipo: vf
    conceptos: [fuga-por-seleccion]
    maqueta: fuga
    enunciado: >-
      Quitar las columnas casi constantes mirando toda la tabla es mucho menos riesgoso, para la validación, que quitar
      las poco correlacionadas con y.
    veredicto: verdadero
    respuesta: Verdadero. El filtro de varianza no usa la etiqueta, así que no espía las respuestas de validación.
    rubrica:
      ideas:
        - idea: El filtro de varianza no usa la etiqueta
          frases:
            - no usa/mira la etiqueta
            - no_supervisado
            - solo mira x
            - correlación usa/mira la etiqueta
            - correlación fuga
            - no espía las respuestas
      errores:
        - error: creíste que el riesgo viene de otra cosa
          frases:
            - varianza usa la etiqueta
            - correlación no usa la etiqueta
            - quita menos columnas
            - ninguno de los dos usa la etiqueta
            - ninguno mira la etiqueta
          explicacion: >-
            Lo que infla la validación es elegir columnas mirando las etiquetas de las filas que después validan.
      tambien_vale:
        - filtro de varianza
        - respuestas de validación
        - no hay fuga
        - pipeline
        - constantes no informan
        - optimista
    pista: ¿Qué necesita conocer cada uno de los dos filtros?
    explicacion: >-
      Elegir por correlación con todas las filas conserva las columnas que acertaron por azar también en validación: con
      puro ruido se puede pasar de 0,50 a 0,87. Un filtro de varianza no puede hacer eso. Aun así, lo más simple es
      poner todo en el pipeline.

  - id: seleccion-jaccard-uno
    tipo: vf
    conceptos: [estabilidad]
    enunciado: >-
      Un selector con Jaccard 1 entre todas las remuestras puede estar eligiendo atributos que no sirven para predecir.
    veredicto: verdadero
    respuesta: Verdadero. Jaccard mide si la elección se repite, no su calidad.
    rubrica:
      ideas:
        - idea: Jaccard mide reproducibilidad, no calidad
          frases:
            - mide estabilidad/reproducibilidad/consistencia/coincidencia/solapamiento
            - no mide calidad/desempeño/utilidad
            - mide repite
            - elegir siempre los mismos malos/inútiles
            - no mira la etiqueta
            - estable no implica bueno/útil
            - siempre las primeras columnas
      errores:
        - error: leíste mal el índice de Jaccard
          frases: [subconjuntos distintos/disjuntos, mide el error/accuracy, 1 es el peor]
          explicacion: "Jaccard es intersección sobre unión: vale 1 cuando las listas son idénticas."
      tambien_vale:
        - elección
        - no su calidad
        - mismos atributos
        - intersección sobre unión
        - validación_cruzada
        - comparar con el azar
    pista: Inventá el selector más tonto que logre Jaccard 1.
    explicacion: >-
      «Quedate con las primeras cinco columnas» es perfectamente estable e inútil. La calidad se mide con validación; la
      estabilidad dice cuánto confiar en esa lista en particular. Además se lee contra el azar: eligiendo 90 de 100
      atributos, cualquier sorteo coincide mucho.

  - id: seleccion-cero-con-lasso
    tipo: vf
    conceptos: [lasso]
    enunciado: >-
      Hay que leer con cuidado los ceros de Lasso, porque a veces anula un atributo muy correlacionado con la etiqueta.
    veredicto: verdadero
    consigna: Justificá diciendo en qué situación pasaría, o por qué no.
    respuesta: >-
      Verdadero. Si hay otro atributo casi igual, Lasso tiende a conservar uno solo, porque el otro es redundante.
    rubrica:
      ideas:
        - idea: Puede ser redundante con otro que quedó en el modelo
          frases:
            - redundante/redundancia
            - correlacionado con otro
            - correlacionados y conserva/elige uno
            - colinealidad/multicolinealidad/colineales
            - otro aporta/tiene la misma información
            - otro casi igual
            - copia/duplicado
            - lambda/λ/penalización grande
            - dos/varios correlacionados
            - correlacionados entre ellos
            - otro trae la misma información
            - dos atributos parecidos
      errores:
        - error: creíste que Lasso elige sin mirar la etiqueta
          frases: [no mira la etiqueta, no_supervisado, elimina los más correlacionados con la etiqueta, es un filtro]
          explicacion: Lasso mira y, pero juzga cada atributo por lo que agrega a los demás.
      tambien_vale:
        - conserva uno solo
        - grupo
        - cuál cambia con la muestra
        - coeficiente cero
        - no significa irrelevante
        - otro atributo
        - deja uno
        - el otro a cero
    pista: Pensá en una tabla con la altura en centímetros y en pulgadas.
    explicacion: >-
      De un grupo de columnas parecidas, Lasso suele quedarse con una, y cuál depende de la muestra. Un coeficiente en
      cero significa «no hace falta, dadas las otras», y no «no tiene relación con y». Con una penalización enorme,
      además, se anulan todos.

  - id: seleccion-pesos-y-miles
    tipo: vf
    conceptos: [rfe]
    etiquetas: [dificil]
    enunciado: >-
      Sin estandarizar, pasar el ingreso de miles de pesos a pesos puede hacer que RFE lo elimine primero, aunque la
      regresión prediga igual.
    veredicto: verdadero
    respuesta: Verdadero. El coeficiente se divide por mil, y RFE elimina el de menor valor absoluto.
    rubrica:
      ideas:
        - idea: El coeficiente depende de las unidades, y RFE decide por su tamaño
          frases:
            - coeficiente se divide
            - coeficiente se achica
            - coeficiente depende de las unidades/escala
            - coeficiente cambia con la escala/unidades
            - coeficiente mil/1000 veces menor
      errores:
        - error: invertiste el efecto de las unidades
          frases: [coeficiente se agranda, elimina el de mayor coeficiente, cambia el rss, cambia la correlación]
          explicacion: Si los valores se multiplican por mil, el coeficiente se divide por mil; el ajuste es el mismo.
      tambien_vale:
        - rfe elimina el de menor valor_absoluto
        - rfe mira los coeficientes
        - mil/1000
        - hay que estandarizar
        - valores más grandes
        - parece irrelevante
        - rfe saca el menor
    pista: ¿Qué mira RFE para decidir, y qué le pasa a eso con el cambio?
    explicacion: >-
      El producto coeficiente × atributo no cambia, así que las predicciones y el RSS tampoco. La selección hacia atrás,
      que compara RSS, ni se entera. RFE compara coeficientes, y eso solo tiene sentido con los atributos en la misma
      escala.

  - id: seleccion-dos-formas-de-quitar
    tipo: vf
    conceptos: [rfe, hacia-adelante]
    etiquetas: [dificil]
    enunciado: RFE y la selección hacia atrás siempre quitan el mismo atributo cuando parten del mismo modelo completo.
    veredicto: falso
    consigna: Justificá diciendo con qué criterio quita cada una.
    respuesta: >-
      Falso. RFE quita el de menor coeficiente en valor absoluto. Hacia atrás quita el que menos sube el RSS al
      reajustar.
    rubrica:
      ideas:
        - idea: RFE quita el de menor |coeficiente| o importancia
          frases:
            - rfe menor coeficiente/importancia/peso
            - rfe mira/usa coeficientes/importancia
            - rfe por coeficiente/importancia
        - idea: Hacia atrás reajusta sin cada candidato y compara el error
          frases:
            - atrás/backward rss/error/desempeño
            - atrás/backward reajusta cada
            - atrás/backward prueba sacar
            - atrás/backward un modelo por candidato
            - atrás/backward menos empeora
      errores:
        - error: cruzaste RFE con la selección hacia atrás
          frases: [rfe rss, atrás/backward menor coeficiente, rfe mayor coeficiente, rfe parte del vacío]
          explicacion: >-
            RFE ajusta una vez y lee los coeficientes; hacia atrás ajusta un modelo por cada atributo que podría salir.
      tambien_vale:
        - valor_absoluto
        - estandarizados
        - al reajustar
        - menos sube
        - un ajuste por paso
        - criterios distintos
        - quita
    pista: ¿Cuántos modelos ajusta cada una para dar un paso?
    explicacion: >-
      Con dos columnas casi iguales, los coeficientes pueden ser grandes y, sin embargo, sacar una casi no sube el RSS,
      porque la otra la cubre. Hacia atrás lo nota y RFE no. A cambio, RFE hace un solo ajuste por paso.

  - id: seleccion-familia-de-lasso
    tipo: vf
    conceptos: [lasso, seleccion-de-atributos]
    etiquetas: [dificil]
    enunciado: Lasso es un método wrapper, porque necesita ajustar un modelo para decidir qué atributos quedan.
    veredicto: falso
    respuesta: "Falso. Es embebido: selecciona durante un único ajuste, llevando coeficientes a cero."
    rubrica:
      ideas:
        - idea: "Es embebido: selecciona mientras ajusta, sin recorrer subconjuntos"
          frases:
            - embebido
            - selecciona durante/mientras ajuste/entrenamiento
            - selección es parte del ajuste/entrenamiento
            - no prueba/recorre subconjuntos
            - un solo ajuste
      errores:
        - error: confundiste las familias de selección
          frases:
            - es un filtro
            - es extracción
            - no ajusta ningún modelo
            - embebido porque prueba todos los subconjuntos
            - embebido porque prueba muchos subconjuntos
          explicacion: >-
            Un filtro no ajusta el modelo, un wrapper lo ajusta por cada subconjunto y un embebido selecciona dentro del
            ajuste.
      tambien_vale: [coeficientes a cero, penalización, wrapper prueba/evalúa subconjuntos, no es wrapper, único ajuste]
    pista: ¿Cuántos subconjuntos candidatos evalúa Lasso?
    explicacion: >-
      Un wrapper trata al modelo como una caja negra y lo llama una vez por cada subconjunto candidato. En Lasso no hay
      búsqueda por fuera: la penalización L1 anula coeficientes mientras se optimiza. Las importancias de un árbol son
      el otro ejemplo de método embebido.

  - id: seleccion-clasificador-a-ciegas
    tipo: vf
    conceptos: [fuga-por-seleccion]
    maqueta: fuga
    enunciado: >-
      Elegir atributos por su correlación con y usando todas las filas no infla la validación cruzada, siempre que el
      clasificador no vea el fold de validación.
    veredicto: falso
    respuesta: "Falso. El selector ya usó las etiquetas de ese fold: hay fuga."
    rubrica:
      ideas:
        - idea: El selector ya usó las etiquetas de validación
          frases:
            - fuga
            - selector/selección usó/vio etiquetas/validación
            - ya viste/usaste las etiquetas
            - información de validación
            - selección es parte del ajuste/entrenamiento
            - validación influyó en la selección
      errores:
        - error: invertiste el efecto de la fuga
          frases: [pesimista, clasificador tiene que ver validación]
          explicacion: "Las columnas se eligieron por acertar también en esas filas: la estimación sale optimista."
      tambien_vale:
        - optimista
        - pipeline
        - dentro de cada fold
        - etiquetas de ese fold
        - solo con entrenamiento
        - todas las filas
        - selección dentro del pipeline
    pista: ¿El clasificador es el único paso que aprende de los datos?
    explicacion: >-
      La información de validación le llega al clasificador a través de la lista de columnas. Con 60 filas y 1500
      atributos de ruido, eso alcanza para un accuracy muy superior al 50 % real. Todo paso que mira y se repite dentro
      de cada fold.

  - id: seleccion-correlacion-nula
    tipo: vf
    conceptos: [filtros]
    enunciado: >-
      Un atributo con correlación cero con la etiqueta se puede descartar sin riesgo, aunque el modelo que sigue sea muy
      flexible.
    veredicto: falso
    respuesta: Falso. Puede tener una relación no lineal con la etiqueta, o servir solo junto con otro, como en XOR.
    rubrica:
      ideas:
        - idea: Puede informar de forma no lineal o junto con otro
          frases:
            - relación no_lineal
            - correlación solo lineal
            - correlación mide lineal
            - xor
            - interacción
            - sirve/informa/aporta junto con otro
            - combinado con otro
            - parábola/cuadrática/cuadrado
            - solo mide/capta/ve relación lineal
      errores:
        - error: leíste mal la correlación
          frases: [correlación cero es independencia, cero es correlación máxima, más atributos siempre mejor]
          explicacion: La correlación solo mide la relación lineal de ese atributo, tomado solo.
      tambien_vale:
        - información_mutua
        - con la etiqueta
        - univariado
        - wrapper
        - no implica independencia
        - puede aportar
        - cada uno solo no dice nada
        - juntos sí
    pista: Calculá la correlación entre x y x², con x simétrica alrededor de 0.
    explicacion: >-
      Con y = x² y x simétrica, la correlación es 0 y x determina y. La información mutua detecta ese caso, pero tampoco
      ve un XOR, porque sigue mirando de a una columna. Para eso hay que evaluar atributos en conjunto.

  - id: seleccion-miles-de-subconjuntos
    tipo: vf
    conceptos: [validacion-anidada]
    maqueta: fuga
    enunciado: >-
      Si un wrapper compara miles de subconjuntos por validación cruzada, el puntaje del ganador suele ser una
      estimación honesta de su error en datos nuevos.
    veredicto: falso
    respuesta: "Falso. Es optimista: el mejor de miles gana en parte por suerte con esos folds."
    rubrica:
      ideas:
        - idea: "La búsqueda sobreajusta la validación: el puntaje es optimista"
          frases:
            - optimista
            - sobreajusta la validación/selección/folds
            - gana por suerte
            - validación se usó para elegir
            - sesgo de selección
            - subestima el error
            - mismos folds para elegir y medir
      errores:
        - error: invertiste el efecto de elegir el mejor
          frases: [pesimista, sobreestima el error, wrapper no usa el modelo]
          explicacion: Al quedarte con el máximo de muchas mediciones ruidosas, te quedás también con su ruido a favor.
        - error: propusiste estimar con el entrenamiento
          frases: [usar el error de entrenamiento]
          explicacion: "El error de entrenamiento es todavía más optimista: hacen falta filas que no hayan intervenido."
      tambien_vale:
        - anidada
        - prueba aparte
        - mejor de miles
        - esos folds
        - hace falta prueba
        - sobreajuste
        - entre tantos alguno gana
    pista: Si todos los subconjuntos fueran igual de buenos, ¿qué puntaje tendría el ganador?
    explicacion: >-
      Cada puntaje es desempeño real más ruido, y buscar entre miles encuentra el ruido más favorable. Es el riesgo
      propio de los wrappers, además del costo. La estimación honesta sale de una prueba reservada o de validación
      anidada.

  - id: seleccion-cero-con-ridge
    tipo: vf
    conceptos: [lasso]
    enunciado: >-
      Ridge con una penalización alta puede usarse como selector: suele dejar varios coeficientes exactamente en cero.
    veredicto: falso
    respuesta: Falso. Ridge solo achica los coeficientes; el que los lleva a cero es Lasso.
    rubrica:
      ideas:
        - idea: Ridge achica sin anular; el que anula es Lasso
          frases:
            - ridge achica
            - lasso cero
            - eso es lasso
            - achica y no cero
            - cerca de cero
            - lasso selecciona
            - achica y no anula
            - ridge acerca a cero
      errores:
        - error: cruzaste Ridge con Lasso
          frases:
            - lasso solo achica
            - ridge anula y lasso achica
            - ridge agranda los coeficientes
            - ridge usa l1
            - ridge anula con penalización baja
          explicacion: L1 puede dejar coeficientes exactamente en cero; L2 los acerca sin llegar.
      tambien_vale:
        - coeficientes
        - ridge conserva todos los atributos
        - penalización
        - cuadrado
        - valor_absoluto
        - no exactamente cero
        - ridge no anula
    pista: Compará cuánto cuesta un coeficiente de 0,01 con la multa β² y con la multa |β|.
    explicacion: >-
      Cerca de cero, β² casi no cobra, y nunca conviene terminar de anular un coeficiente. |β| cobra lo mismo por cada
      unidad hasta el final, y los que aportan poco se van del todo. Con Ridge hay que seguir midiendo todas las
      columnas.

  - id: seleccion-importancias-del-bosque
    tipo: vf
    conceptos: [lasso, seleccion-de-atributos]
    etiquetas: [dificil]
    enunciado: >-
      Ajustar un bosque una vez y quedarse con los atributos de mayor importancia es un método de filtro, porque ordena
      los atributos por un puntaje.
    veredicto: falso
    respuesta: "Falso. Es embebido: las importancias salen del ajuste del modelo, y un filtro no ajusta ninguno."
    rubrica:
      ideas:
        - idea: "Es embebido: el puntaje sale del propio ajuste"
          frases:
            - embebido
            - importancias/puntaje sale/viene/surge del ajuste/entrenamiento
            - selecciona durante el ajuste/entrenamiento
            - filtro no ajusta/entrena modelo
            - filtro no usa modelo
      errores:
        - error: confundiste las familias de selección
          frases: [es un wrapper, es extracción, bosque prueba subconjuntos, embebido porque no usa modelo]
          explicacion: Un wrapper reajusta el modelo con cada subconjunto candidato; acá hay un solo ajuste.
      tambien_vale: [un solo ajuste, como lasso, no es filtro, filtro puntúa por_separado, importancias del bosque]
    pista: ¿De dónde sale ese puntaje?
    explicacion: >-
      Las familias se distinguen por el papel del modelo, no por si hay un ranking. Al elegir sus cortes, los árboles ya
      están eligiendo atributos, y la importancia resume esas elecciones. Si se reajustara el bosque tras quitar cada
      atributo, sería RFE, un wrapper.

  - id: seleccion-noventa-de-cien
    tipo: vf
    conceptos: [estabilidad]
    enunciado: >-
      Un selector que conserva 90 de 100 atributos puede tener un Jaccard promedio de 0,82 entre remuestras sin ser
      estable en ningún sentido útil.
    veredicto: verdadero
    respuesta: Verdadero. Eligiendo 90 de 100 al azar, el Jaccard ya da cerca de 0,82.
    rubrica:
      ideas:
        - idea: Listas sorteadas de ese tamaño coinciden igual
          frases:
            - azar y 0.82/0.8/0.81
            - azar da lo mismo
            - azar da parecido/alto
            - comparar con el azar
            - azar coinciden/solapan/comparten
            - casi todos y coinciden/solapan/comparten
            - comparten al menos 80
      errores:
        - error: leíste mal el índice de Jaccard
          frases: [jaccard mide el error/accuracy, azar da cero/0.5]
          explicacion: Jaccard mide cuánto coinciden dos listas, y dos listas largas coinciden mucho aunque se sorteen.
      tambien_vale: [elegir 90 de 100, listas/subconjuntos grandes, intersección sobre unión, valor esperado]
    pista: ¿Cuántos atributos comparten, como mínimo, dos listas de 90 sacadas de los mismos 100?
    explicacion: >-
      Dos listas sorteadas de 90 comparten 81 atributos en promedio y reúnen 99: 81/99 ≈ 0,82. El mismo valor con listas
      de 5 sería notable, porque ahí el azar da cerca de 0,03. La estabilidad se lee siempre contra esa referencia.
