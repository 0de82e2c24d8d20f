tema: arboles
preguntas:
  - id: arboles-fuera-de-rango
    tipo: vf
    conceptos: [arbol-de-decision]
    maqueta: corte
    enunciado: >-
      Un árbol de regresión entrenado con precios de entre 50 y 300 nunca predice 400, ni para una casa mucho más grande
      que todas las vistas.
    veredicto: verdadero
    respuesta: Verdadero. Cada hoja predice la media de sus casos de entrenamiento, que no puede superar al máximo.
    rubrica:
      ideas:
        - idea: "Cada hoja predice una constante: la media de sus casos"
          frases:
            - hoja predice/devuelve la media
            - media de la hoja
            - constante por hoja/caja/región
            - constante a trozos
            - promedia valores/precios de entrenamiento
            - media no supera el máximo
            - predice promedios
            - devuelve promedios
            - no extrapola
      errores:
        - error: creíste que la hoja ajusta una recta
          frases:
            - hoja ajusta una recta
            - hoja predice el máximo
            - predice la clase mayoritaria
            - media de todos los datos
          explicacion: "En regresión, la hoja devuelve un solo número: la media de sus casos."
      tambien_vale:
        - cae en la última hoja
        - dentro del rango
        - casos de entrenamiento
        - no supera 300
        - entre 50 y 300
        - precios que ya vio
    pista: ¿De dónde sale el número que devuelve una hoja?
    explicacion: >-
      Más allá del último umbral todas las casas caen en la misma caja y reciben el mismo valor. Un árbol no extrapola
      tendencias, y un bosque tampoco, porque promedia esas mismas constantes.

  - id: arboles-el-mejor-arbol
    tipo: vf
    conceptos: [mejor-corte]
    maqueta: corte
    enunciado: >-
      Con max_depth = 3, el algoritmo habitual siempre encuentra el árbol de menor error de entrenamiento, porque prueba
      todos los umbrales.
    veredicto: falso
    respuesta: "Falso. Es codicioso: elige el mejor corte local de cada nodo, sin garantía de óptimo global."
    rubrica:
      ideas:
        - idea: "Es codicioso: decide cada corte sin mirar los siguientes"
          frases:
            - codicioso/greedy/voraz/goloso/miope
            - mejor corte local
            - óptimo local
            - no mira adelante/futuro
            - no mira los cortes siguientes
            - no vuelve atrás
            - no revisa/reconsidera los cortes
            - un corte por vez
            - no prueba todas las combinaciones
            - mejor corte del momento
            - optimiza corte por corte
      errores:
        - error: creíste que los umbrales se sortean
          frases: [umbrales al azar, no prueba todos los umbrales]
          explicacion: En cada nodo sí prueba todos los umbrales; lo que no prueba son las combinaciones de cortes.
        - error: creíste que lo local garantiza lo global
          frases: [encuentra el óptimo global]
          explicacion: El mejor corte de cada nodo no tiene por qué formar el mejor árbol.
      tambien_vale:
        - no garantiza el óptimo global
        - xor
        - de arriba hacia abajo
        - en cada nodo
        - prueba todos los umbrales
        - no el global
        - mejor corte
    pista: Al elegir la raíz, ¿tiene en cuenta lo que va a poder hacer después?
    explicacion: >-
      La búsqueda es exhaustiva dentro de un nodo, pero un corte elegido no se revisa. Una raíz algo peor podría
      habilitar cortes mucho mejores debajo, como en XOR; recorrer todos los árboles posibles sería inviable.

  - id: arboles-valor-extremo
    tipo: vf
    conceptos: [orden-y-cortes]
    etiquetas: [dificil]
    maqueta: corte
    enunciado: >-
      Si el mayor valor de un atributo positivo se carga por error multiplicado por mil, el árbol reparte igual las
      filas de entrenamiento.
    veredicto: verdadero
    respuesta: Verdadero. Los cortes solo dependen del orden, y ese valor sigue siendo el mayor.
    rubrica:
      ideas:
        - idea: El orden de los valores no cambia, y el árbol solo usa el orden
          frases:
            - depende del orden
            - mira/usa/importa el orden
            - orden queda igual
            - mismo orden
            - sigue siendo el mayor/último
            - mismo lado del umbral/corte
            - mismos cortes candidatos
            - sigue siendo el más grande
      errores:
        - error: creíste que el árbol limpia los datos
          frases: [árbol descarta/elimina atípicos, árbol estandariza, árbol usa distancias]
          explicacion: "El árbol no detecta ni corrige nada: la magnitud nunca entra en la cuenta de la impureza."
      tambien_vale:
        - no usa distancias
        - no importa la magnitud
        - robusto a atípicos
        - misma impureza
        - mismos hijos
        - umbral puede cambiar
        - compara con un umbral
        - cortes
    pista: ¿Qué filas quedan a cada lado de cada corte posible, antes y después del error?
    explicacion: >-
      Los cortes candidatos separan las mismas filas y dan la misma Δ; a lo sumo se reescribe un umbral. Un valor
      extremo en la respuesta de una regresión es otra historia, porque sí mueve medias y errores.

  - id: arboles-la-raiz
    tipo: vf
    conceptos: [arbol-completo]
    maqueta: corte
    enunciado: >-
      El atributo de la raíz se puede informar como un hallazgo firme: un árbol suele cambiar poco de una muestra a
      otra.
    veredicto: falso
    respuesta: >-
      Falso. Un árbol tiene varianza alta: con otra muestra puede ganar otro corte y cambiar todo lo de abajo.
    rubrica:
      ideas:
        - idea: "Un árbol es inestable: otra muestra puede dar otra raíz"
          frases:
            - varianza alta
            - mucha varianza
            - inestable
            - cambia mucho con la muestra
            - otra muestra otra raíz
            - otros datos cambia la raíz
            - raíz depende de la muestra
            - pocos datos cambian el árbol/raíz
            - otra muestra gana otro corte/atributo
            - cambiás datos y sale otra raíz
            - sale/gana otra raíz
            - raíz puede cambiar
            - raíz distinta con otra muestra
      errores:
        - error: confundiste sesgo con varianza
          frases: [sesgo alto, varianza baja]
          explicacion: Un árbol profundo tiene poco sesgo; su debilidad es cuánto cambia con los datos.
        - error: creíste que la raíz se sortea
          frases: [raíz se elige al azar]
          explicacion: La raíz es el corte de mayor Δ en esa muestra.
        - error: confundiste de qué es la varianza
          frases: [datos tienen varianza alta, atributo de mayor varianza]
          explicacion: "La varianza es del modelo: cuánto cambia el árbol de una muestra a otra."
      tambien_vale:
        - sesgo bajo
        - atributos correlacionados
        - cambia todo abajo
        - codicioso
        - por eso bagging
        - cortes casi empatados
        - sobreajusta
    pista: Pensá en dos atributos con Δ casi igual y sacá unas pocas filas.
    explicacion: >-
      Cuando dos cortes están casi empatados, unas pocas filas deciden cuál gana, y todo el árbol hereda esa decisión.
      Antes de sacar conclusiones de la raíz, fijate si se repite al remuestrear.

  - id: arboles-etiquetas-sorteadas
    tipo: vf
    conceptos: [arbol-completo]
    maqueta: complejidad
    enunciado: >-
      Si no hay dos filas con los mismos atributos, un árbol sin límites llega a error de entrenamiento cero aunque las
      etiquetas se hayan sorteado.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Sigue cortando hasta que todas las hojas son puras, aunque queden con una sola fila: memoriza.
    rubrica:
      ideas:
        - idea: "Corta hasta dejar hojas puras: memoriza"
          frases:
            - hojas puras
            - una hoja por fila
            - hojas con una sola fila
            - memoriza
            - aísla cada fila
            - separa cada fila
            - cada fila en su hoja
            - ajusta el ruido
      errores:
        - error: creíste que encontró un patrón
          frases: [encuentra el patrón real, generaliza bien, error de prueba cero]
          explicacion: "Con etiquetas sorteadas no hay patrón: en datos nuevos acierta como el azar."
        - error: confundiste sesgo con varianza
          frases: [sesgo alto, varianza baja]
          explicacion: "Un árbol sin límites sigue cualquier etiqueta: tiene sesgo bajo y varianza alta."
      tambien_vale:
        - sigue cortando
        - no generaliza
        - varianza alta
        - sesgo bajo
        - en prueba anda mal
        - crece
        - sigue partiendo
    pista: ¿Cuándo deja de cortar un árbol al que nadie frena?
    explicacion: >-
      Dos filas distintas siempre se pueden separar con algún umbral. Como el error cero se logra hasta con ruido puro,
      no dice nada sobre datos nuevos. Solo lo impiden filas idénticas con etiquetas distintas.

  - id: arboles-cada-hijo
    tipo: vf
    conceptos: [reduccion-de-impureza]
    maqueta: impureza
    enunciado: Cuando un corte reduce la impureza, ninguno de sus dos hijos puede quedar más mezclado que el padre.
    veredicto: falso
    respuesta: >-
      Falso. Lo que baja es el promedio ponderado de los hijos: uno puede quedar más impuro si el otro lo compensa.
    rubrica:
      ideas:
        - idea: Solo baja el promedio ponderado; un hijo puede empeorar
          frases:
            - promedio/suma/impureza ponderada
            - baja el promedio
            - un hijo puede empeorar
            - puede quedar más impuro y otro compensa/puro
            - hijo más impuro que el padre
            - un hijo puede quedar más impuro y otro
            - el otro compensa
            - ponderado por tamaño
            - uno más mezclado y otro compensa/puro
      errores:
        - error: creíste que los dos hijos pueden empeorar
          frases: [ambos/dos hijos más impuros, ambos/dos empeoran, ponderada sube, hijos siempre más impuros]
          explicacion: Si empeoraran los dos, el promedio también, y no habría reducción.
        - error: no ponderaste los hijos
          frases: [promedio simple]
          explicacion: Cada hijo cuenta según la fracción de filas que recibe.
      tambien_vale: [un hijo puro, impureza del padre, baja la impureza, hijo chico, en conjunto, hijos]
    pista: Probá con un padre (8; 2) y un hijo (6; 0).
    explicacion: >-
      Un padre (8; 2) tiene Gini 0,32. Si se parte en (6; 0) y (2; 2), el segundo hijo sube a 0,5, pero la ponderada es
      0,4·0,5 = 0,2 y el corte gana 0,12.

  - id: arboles-techo-de-gini
    tipo: vf
    conceptos: [gini]
    etiquetas: [dificil]
    maqueta: impureza
    enunciado: Con dos clases, el índice de Gini de un nodo no puede valer 0,6.
    veredicto: verdadero
    respuesta: Verdadero. El máximo es 0,5, y se alcanza con las clases mitad y mitad.
    rubrica:
      ideas:
        - idea: Con dos clases el máximo de Gini es 0,5
          frases:
            - máximo 0,5
            - no supera/pasa/excede 0,5
            - entre 0 y 0,5
            - tope/techo/cota 0,5
            - peor caso 0,5
            - cero ... 0,5
            - hasta 0,5 y clases mitad/parejas/balanceadas
      errores:
        - error: confundiste Gini con entropía
          frases:
            - gini máximo es 1
            - mínimo es 0,5
            - 0,5 ... 1
            - siempre mayor a 0,5
            - máximo de la entropía es 0,5
            - máximo con nodo puro
            - tope/techo/cota con nodo puro
          explicacion: La que llega a 1 es la entropía en bits. Gini vale 0 en un nodo puro y 0,5 en uno parejo.
      tambien_vale:
        - mitad y mitad
        - clases parejas/balanceadas
        - nodo puro da 0
        - entropía llega a 1
        - dos clases
        - se alcanza
        - 0,25
    pista: Calculalo para el nodo más mezclado que se te ocurra.
    explicacion: >-
      Con dos clases, Gini es 2p(1 − p): vale 0 en los extremos y 0,5 con p = 0,5. Sirve de control en una cuenta: si te
      dio más, quizá calculaste Σp² o la entropía. Con K clases el techo es 1 − 1/K.

  - id: arboles-nueve-y-cinco
    tipo: vf
    conceptos: [gini]
    etiquetas: [dificil]
    maqueta: impureza
    enunciado: En un nodo con 9 casos de una clase y 5 de la otra, el índice de Gini vale 5/14.
    veredicto: falso
    consigna: Justificá con la fórmula o con el valor.
    respuesta: "Falso. Esa es la tasa de error. Gini es 1 menos la suma de las proporciones al cuadrado: 0,459."
    rubrica:
      ideas:
        - idea: Gini es 1 − Σp², que acá da 0,459
          frases:
            - 0.459/0.4592/0.46/0.45918
            - 1 menos suma cuadrado
            - 1 menos proporciones/probabilidades al cuadrado
            - 45 98
            - 90 196
            - 1 81 196 y 25 196
            - 1 9 14 2 y 5 14 2
      errores:
        - error: confundiste Gini con otra medida
          frases:
            - gini 0.94/0.9403/0.5/0.54/0.5408/0.357
            - 5 14 es la entropía
            - entropía 0.459/0.46
            - tasa de error 0.459/0.46
            - da 0.94/0.9403/0.54/0.5408
          explicacion: Para ese nodo, Gini es 0,459; la entropía, 0,940, y la tasa de error, 0,357.
      tambien_vale: [tasa de error, error de clasificación, "0,357", 5 14, 9 14, "entropía 0,94", gini]
    pista: Hay tres medidas de impureza. ¿Cuál eleva al cuadrado?
    explicacion: >-
      1 − 81/196 − 25/196 = 90/196. Gini es la probabilidad de errar si etiquetás al azar según las proporciones del
      nodo; la tasa de error, 0,357, supone que respondés siempre la mayoritaria.

  - id: arboles-mismas-proporciones
    tipo: vf
    conceptos: [entropia]
    etiquetas: [dificil]
    maqueta: impureza
    enunciado: Un corte que parte un nodo (12; 6) en (8; 4) y (4; 2) tiene ganancia de información cero.
    veredicto: verdadero
    respuesta: Verdadero. Los hijos tienen la misma proporción de clases que el padre, así que la entropía no cambia.
    rubrica:
      ideas:
        - idea: Los hijos repiten las proporciones del padre
          frases:
            - misma proporción/distribución/mezcla
            - proporción queda igual
            - misma entropía/impureza
            - entropía/impureza no cambia
            - no baja la entropía/impureza
            - igual de mezclados/impuros
            - hijos 2 a 1 y padre
      errores:
        - error: creíste que los hijos son puros
          frases: [hijos son puros, entropía es cero, hijos del mismo tamaño]
          explicacion: "Los hijos están tan mezclados como el padre: la entropía es 0,918 en los tres."
        - error: comparaste las clases entre sí
          frases: [dos/ambas clases tienen la misma proporción]
          explicacion: Las clases están 2 a 1; lo que coincide es esa mezcla en el padre y en cada hijo.
      tambien_vale:
        - que el padre
        - hijos
        - no aporta información
        - 2 a 1
        - dos tercios
        - ganancia es reducción de entropía
        - 0,918
        - clases
        - no ganás nada
    pista: Calculá qué fracción es de la primera clase en cada uno de los tres nodos.
    explicacion: >-
      La impureza depende de las proporciones, no de las cantidades. Saber de qué lado cayó un caso no dice nada sobre
      su clase, así que la pregunta ahorra 0 bits. En el otro extremo, dos hijos puros ahorran toda la entropía del
      padre.

  - id: arboles-minimo-por-hoja
    tipo: vf
    conceptos: [profundidad]
    maqueta: complejidad
    enunciado: >-
      Subir min_samples_leaf de 1 a 50 suele volver más flexible al árbol, porque cada hoja aprende de más datos.
    veredicto: falso
    respuesta: "Falso. Exigir hojas grandes impide cortes: el árbol queda más simple, con más sesgo y menos varianza."
    rubrica:
      ideas:
        - idea: Exigir hojas grandes deja un árbol más chico y simple
          frases:
            - árbol más chico
            - más simple
            - menos cortes
            - impide cortes
            - limita/restringe/frena los cortes/árbol/crecimiento
            - regulariza
            - menos profundo
            - más sesgo y menos varianza
            - más chico y más sesgo
            - corta menos
            - árbol con menos ... hojas
            - menos hojas y más grandes/sesgo
      errores:
        - error: invertiste el efecto de la perilla
          frases:
            - menos sesgo
            - más varianza
            - más cortes
            - más sobreajuste
            - simple y más ... hojas
            - hojas ... menos ... datos
          explicacion: "El mínimo por hoja es una restricción: cuanto más alto, menos puede cortar el árbol."
      tambien_vale:
        - más sesgo
        - menos varianza
        - menos sobreajuste
        - hojas con más datos
        - puede subajustar
        - exige 50
        - hojas ... grandes
        - más datos por hoja
        - exigir hojas grandes
        - pide más datos en cada hoja
        - subir min_samples_leaf
    pista: Con 500 filas, ¿cuántas hojas puede haber como máximo en cada caso?
    explicacion: >-
      Con 500 filas, el techo pasa de 500 hojas a 10. Cada predicción promedia más casos y es más estable, pero pierde
      detalle. Subir ccp_alpha va en el mismo sentido, y subir max_depth, en el contrario.

  - id: arboles-subir-alfa
    tipo: vf
    conceptos: [poda]
    maqueta: complejidad
    enunciado: En la poda por costo-complejidad, subir α nunca deja un árbol con más hojas que antes.
    veredicto: verdadero
    respuesta: "Verdadero. α es el precio de cada hoja: al subirlo se podan las ramas que no ahorran suficiente error."
    rubrica:
      ideas:
        - idea: α penaliza cada hoja
          frases:
            - precio/costo de cada hoja
            - penaliza las hojas
            - penaliza el tamaño/complejidad
            - hojas más caras
            - hoja cuesta más
            - penalización por hoja
            - hoja debe ahorrar más error
            - se paga por hoja
            - α/alfa/alpha penaliza cada hoja
      errores:
        - error: confundiste qué es α
          frases:
            - α/alfa/alpha es la tasa_de_aprendizaje
            - α/alfa/alpha es la profundidad
            - penaliza el error
            - premia las hojas
            - baja el costo/precio de cada hoja
            - penaliza menos las hojas
          explicacion: En C(T) + α·|T|, α multiplica la cantidad de hojas.
        - error: creíste que podar mejora el ajuste
          frases: [baja el error de entrenamiento]
          explicacion: "Podar nunca baja el error de entrenamiento: lo que puede mejorar es el de validación."
      tambien_vale:
        - se poda más
        - árbol más chico
        - menos hojas
        - subir α/alfa/alpha
        - más sesgo
        - menos varianza
        - α/alfa/alpha cero árbol completo
        - más regularización
        - se podan ramas
    pista: ¿A qué multiplica α en el costo?
    explicacion: >-
      Una rama se conserva si el error que ahorra paga sus hojas extra. Con α = 0 las hojas son gratis y queda el árbol
      completo; al subirlo salen árboles cada vez más chicos, hasta llegar a la raíz sola.

  - id: arboles-frontera-diagonal
    tipo: vf
    conceptos: [arbol-de-decision]
    maqueta: corte
    enunciado: >-
      Un árbol necesita muchos cortes para separar dos clases divididas por la recta x₁ = x₂, porque esa frontera no se
      adapta a su forma de cortar.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Cada corte usa un solo atributo y es paralelo a un eje, así que aproxima la diagonal con una escalera.
    rubrica:
      ideas:
        - idea: Los cortes son paralelos a los ejes
          frases:
            - paralelos/perpendiculares/alineados a los ejes
            - corte usa un solo atributo
            - un atributo por vez/corte
            - escalera/escalones/escalonada
            - cortes horizontales/verticales
            - cajas/rectángulos
            - no corta en diagonal
            - escalerita
      errores:
        - error: creíste que el árbol es un modelo lineal
          frases:
            - árbol es lineal
            - no son linealmente separables
            - corte combina atributos
            - recta es paralela a los ejes
          explicacion: Una sola recta las separa, pero el árbol no puede inclinar sus cortes.
      tambien_vale: [aproxima la diagonal, un modelo lineal lo resuelve, muchos cortes, umbral, recta diagonal]
    pista: Dibujá qué región deja una pregunta del tipo x₁ ≤ s.
    explicacion: >-
      Un árbol parte el espacio en cajas, y una diagonal solo se imita con muchas cajas chicas. Una regresión logística
      la resuelve con una recta; el árbol también, con un solo corte, si le das el atributo x₁ − x₂.

  - id: arboles-ordenar-de-nuevo
    tipo: vf
    conceptos: [costo-del-arbol]
    etiquetas: [dificil]
    enunciado: >-
      Según el curso, un árbol no puede evitar volver a ordenar cada atributo en cada nodo, y de ahí sale su costo
      O(p·n·log n).
    veredicto: falso
    respuesta: Falso. Se ordena una sola vez, en la raíz, y los hijos heredan el orden.
    rubrica:
      ideas:
        - idea: Se ordena una vez y los hijos heredan el orden
          frases:
            - ordena una sola vez
            - ordena una vez
            - ordena en la raíz
            - ordena al inicio
            - hijos heredan el orden
            - reutiliza/conserva el orden
            - preordena/presort
            - orden se hereda
            - reordenar daría log2/log²
      errores:
        - error: atribuiste el logaritmo a otra cosa
          frases: [log viene/sale de la profundidad, log viene/sale de la entropía, nunca hace falta ordenar]
          explicacion: Según el curso, el log n es el del ordenamiento inicial de cada atributo.
        - error: creíste que se reordena al bajar
          frases: [ordena una vez por nodo/nivel]
          explicacion: "Los hijos reciben sus filas ya ordenadas: no se ordena de nuevo."
      tambien_vale:
        - cada nivel es lineal
        - log viene de ordenar
        - cada atributo
        - reordenar cuesta más
        - no hace falta reordenar
    pista: Si una lista ordenada se reparte en dos sin mezclarla, ¿cómo queda cada mitad?
    explicacion: >-
      Al repartir una lista ordenada, cada parte sigue ordenada, y recorrer los umbrales de un nivel cuesta un tiempo
      lineal. Reordenar en cada nodo agregaría otro logaritmo: O(p·n·log² n).

  - id: arboles-mitad-para-cada-hijo
    tipo: vf
    conceptos: [reduccion-de-impureza]
    maqueta: impureza
    enunciado: >-
      Si en Δ cada hijo contara ½, el corte de mayor Δ seguiría siendo el que más baja la impureza del árbol entero.
    veredicto: falso
    respuesta: >-
      Falso. En la impureza del árbol cada hoja pesa según su cantidad de filas, así que hay que ponderar los hijos por
      tamaño.
    rubrica:
      ideas:
        - idea: Cada hoja cuenta según cuántas filas tiene
          frases:
            - ponderar por tamaño/cantidad/proporción
            - hoja/hijo pesa según su tamaño/cantidad
            - pesos son la fracción/proporción de filas
            - hijo chico pesa/cuenta igual que uno grande
            - favorece hijos chicos
            - no tiene_en_cuenta el tamaño
      errores:
        - error: ponderaste los hijos con otro criterio
          frases: [ponderar por impureza/profundidad, hijo chico debe pesar más, favorece cortes parejos/balanceados]
          explicacion: El peso de cada hijo es n_hijo/n, para que todas las filas cuenten lo mismo.
      tambien_vale: [impureza del árbol, promedio ponderado, hijo puro, cada fila cuenta igual, hijos]
    pista: ¿Da lo mismo dejar pura una hoja de 1 fila que una de 99?
    explicacion: >-
      La impureza del árbol promedia, fila por fila, la de la hoja en que cae cada una. Al cortar un nodo, ese promedio
      baja Δ por la fracción de filas del nodo, siempre que Δ use los pesos n_hijo/n. De ahí salen: no son una
      convención.
