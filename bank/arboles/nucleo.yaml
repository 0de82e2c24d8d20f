tema: arboles
preguntas:
  - id: arboles-logaritmo
    tipo: vf
    conceptos: [orden-y-cortes]
    etiquetas: [dificil]
    maqueta: corte
    enunciado: >-
      Si a un atributo positivo le aplicás logaritmo, el árbol reparte de otra manera los datos de entrenamiento.
    veredicto: falso
    respuesta: Falso. Los cortes dependen solo del orden de los valores, y el logaritmo lo conserva porque es creciente.
    rubrica:
      ideas:
        - idea: Los cortes dependen solo del orden, y el logaritmo lo conserva
          frases:
            - orden igual
            - no cambia el orden
            - monótono
            - árbol/corte depende/mira/usa/importa/lee el orden
            - solo importa/mira/depende/usa el orden
            - sigue siendo mayor/menor
            - no desordena/reordena
            - misma fila/posición relativa
            - quién es mayor/menor y igual/sigue
            - x ≤ t y log x ≤ log t
            - mismo orden
            - solo quién va antes y quién después
      errores:
        - error: creíste que el logaritmo cambia los cortes
          frases:
            - cambia el orden
            - invierte el orden
            - árbol usa/mide/depende distancias
            - logaritmo es lineal
            - logaritmo decreciente
            - knn/svm tampoco cambia
            - lo mismo con knn/svm
          explicacion: Comprimir distancias afecta a kNN o a una SVM; un árbol solo compara con un umbral.
        - error: creíste que los umbrales no cambian
          frases:
            - umbrales iguales
            - umbrales no cambian
          explicacion: El reparto es el mismo, pero los umbrales se reescriben en la nueva escala.
        - error: diste una razón que no es la del árbol
          frases: [árbol estandariza, árbol ignora el atributo, logaritmo conserva las distancias]
          explicacion: "El árbol no transforma ni estandariza nada: solo compara cada valor con un umbral."
      tambien_vale:
        - cambia/mueve/transforma/reescribe el umbral
        - misma partición/cortes/hijos/árbol/ganancia/grupos
        - reparte igual
        - partición/cortes no cambia
        - no importa la escala/distancia
        - cambia la escala/distancia/valores
        - transformación monótona
        - estrictamente creciente
        - compara con un umbral
        - invariante
        - mismo lado
        - no mira/usa distancias/valores
        - comprime
        - umbral distinto/otro
        - knn/svm cambia
        - mismas divisiones/filas
        - compara contra un umbral
        - grupos/hijos no cambian
        - transformación creciente del atributo
        - logaritmo estrictamente creciente
        - árbol invariante a transformaciones crecientes
        - no altera las particiones posibles
    pista: Si a es menor que b, ¿qué pasa con log a y log b?
    explicacion: >-
      Un corte separa los valores menores que un umbral de los mayores. Una función estrictamente creciente deja a cada
      fila del mismo lado, así que los cortes posibles y sus impurezas son los mismos; solo se reescriben los umbrales.
      Vale para las filas de entrenamiento: un dato nuevo que caiga entre dos valores puede cambiar de lado.

  - id: arboles-ganancia
    tipo: vf
    conceptos: [entropia]
    etiquetas: [dificil]
    maqueta: impureza
    enunciado: La ganancia de información es un criterio de corte aparte, ajeno a la reducción de impureza.
    veredicto: falso
    respuesta: Falso. La ganancia de información es la reducción de impureza cuando la impureza es la entropía.
    rubrica:
      ideas:
        - idea: La ganancia es la reducción de impureza cuando la impureza es la entropía
          frases:
            - baja/delta/δ impureza y entropía
            - ganancia es impureza con entropía
            - caso particular/especial y entropía
            - misma/igual cuenta/fórmula/criterio/cosa/idea y entropía
            - impureza es/medida con entropía
            - baja/delta/δ/diferencia ... la entropía
            - entropía ... baja
            - entropía del padre ... menos ... hijos
            - entropía del padre y resta hijos
            - es lo mismo y impureza entropía
            - es lo mismo y con/usando entropía
            - nombre y impureza y entropía
      errores:
        - error: confundiste la entropía con Gini
          frases:
            - ganancia/impureza ... gini y ganancia es baja impureza
            - ganancia con gini
            - ganancia baja gini
            - impureza con error de clasificación
          explicacion: >-
            Con Gini también hay reducción de impureza, pero el nombre «ganancia de información» es el de la entropía.
        - error: invertiste el signo de la ganancia
          frases:
            - sube la entropía/impureza
            - ganancia es la entropía del nodo
            - elige el corte que minimiza
            - elige la menor ganancia
            - entropía de los hijos ... menos ... padre
            - es la menor entropía posible
          explicacion: Se gana cuando la entropía baja del padre a los hijos.
      tambien_vale:
        - no es otro/distinto/aparte/ajeno criterio
        - no son distintos
        - es lo mismo
        - mismo criterio/cuenta/fórmula
        - promedio ponderado de los hijos
        - padre menos hijos
        - no gini
        - caso particular/especial
        - entropía como medida de impureza
        - bits
        - no es aparte
        - ganancia de información
        - antes y después del corte
        - entropía de shannon
        - criterio entropía
        - usando entropía
        - entropía como impureza
        - hijos ponderados
    pista: Escribí la reducción de impureza y probá con cada medida de impureza.
    explicacion: >-
      Hay una sola fórmula: impureza del padre menos la de los hijos, ponderados por tamaño. Si la impureza es la
      entropía, el resultado se mide en bits y se lo llama ganancia de información.

  - id: arboles-poda-vs-parada
    tipo: abierta
    conceptos: [crecer-y-podar]
    enunciado: ¿Qué ventaja tiene hacer crecer el árbol y podarlo después, frente a frenarlo temprano?
    respuesta: >-
      Un corte flojo puede habilitar buenos cortes más abajo. La poda evalúa el subárbol entero y lo conserva; la parada
      temprana lo perdería.
    rubrica:
      ideas:
        - idea: "Un corte flojo puede habilitar buenos cortes más abajo: la poda lo ve y la parada temprana lo pierde"
          frases:
            - corte malo/inútil/débil y buenos/útiles cortes abajo/después/adelante/debajo
            - corte malo/inútil/débil habilita/lleva/abre/esconde/destraba y buenos/útiles
            - corte que no sirve/mejora/gana/aporta y buenos/útiles/sirve abajo/después/adelante/debajo
            - corte con poca ganancia/mejora y buenos/útiles/sirve/grande abajo/después/adelante/debajo
            - poda evalúa/mira/valora/juzga el subárbol/rama entero
            - evalúa/mira/valora/juzga el subárbol entero
            - pierde buenos/útiles cortes abajo/después/adelante/debajo
            - pierde cortes abajo/después/adelante/debajo
            - corte sirve/bueno recién abajo/después/combinado/adelante
            - corte malo/inútil/débil y descendientes/hijos justifican/compensan/buenos
            - frenar/parada_temprana es miope y corte
            - corte malo/inútil/débil y abajo/después/adelante/debajo mejora/sirve/gana
            - corte malo/inútil/débil habilita/lleva/abre otros
            - cortes sirven juntos
            - efecto horizonte
            - división mala/inútil y buenas/útiles abajo/después/adelante/debajo
            - no pierde buenos/útiles cortes
            - cortes buenos/útiles después/debajo/abajo y malo/inútil
            - corte de poca ganancia habilita/abre buenos
            - no pierde cortes buenos después
            - división que parece inútil y gran reducción/ganancia
            - evita el efecto horizonte
            - corte de ganancia baja y hijos ganan
            - no pierde buenas divisiones
            - split no mejora/gana/sirve por_separado y siguientes
            - cortes de poca ganancia y llevan a otros de mucha
            - horizon effect
            - primer corte/división no gana/sirve/mejora/aporta y segundo/siguiente separa/sirve/gana
            - división/corte floja/mala abre/habilita/lleva buenas
            - pierde divisiones/cortes de después y sirven
      errores:
        - error: creíste que podar es más barato
          frases: [poda/podar rápido/barato, es más rápido/barato, menos cómputo/memoria]
          explicacion: >-
            Hacer crecer todo el árbol cuesta más que frenarlo; la ventaja es ver qué había debajo de cada corte.
        - error: invertiste poda y parada temprana
          frases:
            - parada_temprana evalúa/mira/valora el subárbol entero
            - poda evalúa/mira/juzga cada corte solo/por_separado
            - poda pierde cortes buenos
            - poda es miope
            - parada_temprana ve/detecta corte flojo y habilita
          explicacion: La parada temprana juzga cada corte solo; la poda juzga el subárbol entero.
        - error: le atribuiste a la poda una garantía que no tiene
          frases: [garantiza el óptimo/global, encuentra el óptimo global, no necesita validación, nunca sobreajusta]
          explicacion: La poda elige entre los subárboles de un árbol codicioso, y su α se elige validando.
        - error: describiste mal la poda
          frases: [saca la raíz]
          explicacion: La poda quita ramas desde abajo; la raíz es lo último que quedaría.
      tambien_vale:
        - xor
        - parada_temprana es miope/codiciosa/greedy
        - parada_temprana/frenar pierde/descarta
        - parada_temprana/frenar no lo ve/llega
        - parada_temprana/frenar mira/juzga cada corte solo
        - poda conserva/ve/mira
        - árbol completo
        - interacción
        - frenar temprano/antes
        - más abajo
        - podar después
        - crecer el árbol
        - corte parece malo
        - rescata/conserva cortes flojos
        - poda decide después
        - no solo el corte inmediato
        - parada_temprana no llega/encuentra
        - después de uno malo
        - abre paso
        - corte actual
        - poca ganancia
        - debajo de uno flojo
        - poda decide con el subárbol/árbol construido/crecido
        - poda mira/evalúa todo el subárbol/rama
        - reducción de impureza
    pista: "Pensá en XOR: ¿cuánto mejora el primer corte, y cuánto el segundo?"
    explicacion: >-
      La parada temprana decide mirando un solo corte. En XOR el primero no reduce nada la impureza, pero el segundo
      deja hojas puras. La poda decide con el árbol ya crecido, y por eso sabe cuánto rinde cada rama completa.

  - id: arboles-costo-log
    tipo: abierta
    conceptos: [costo-del-arbol]
    etiquetas: [dificil]
    enunciado: >-
      En el costo O(p·n·log n) de buscar los cortes de un árbol, ¿qué operación aporta el factor log n, según el curso?
    respuesta: Ordenar los valores de cada atributo.
    rubrica:
      ideas:
        - idea: Ordenar los valores de cada atributo
          frases:
            - ordenar
            - acomodar/poner los valores de menor a mayor
            - acomodar los valores/datos
            - poner en fila los valores/datos
            - del más chico al más grande
      errores:
        - error: atribuiste el log n a la profundidad
          frases: [profundidad, altura del árbol, niveles, árbol balanceado]
          explicacion: Según el curso, el log n sale de ordenar cada atributo, no de la cantidad de niveles.
        - error: atribuiste el log n a otra operación
          frases:
            - logaritmo de la entropía
            - calcular la entropía
            - búsqueda binaria
            - ordenar los atributos por importancia/ganancia
            - ordenar las hojas/clases
            - ordenar es lineal
            - ordenar los cortes/árbol
          explicacion: Con los valores ya ordenados, recorrer los umbrales y actualizar la impureza es lineal.
        - error: confundiste los factores del costo
          frases: [ordenar aporta el factor p, log n sale de recorrer, burbujeo, ordenar cuesta log n en total]
          explicacion: p es la cantidad de atributos, y el log n viene de un ordenamiento eficiente.
      tambien_vale:
        - una vez en la raíz
        - n log n
        - probar/recorrer/barrer los umbrales/cortes
        - recorrer/barrer es lineal
        - p atributos
        - al principio
        - valores de cada atributo
        - cuesta n log n
        - antes de buscar/probar
        - no de la profundidad del árbol
        - antes de probar umbrales
        - columna por columna
        - primero ordenar
        - ordenar los n valores/datos
        - ordenamiento previo
        - ordenar los n valores/datos de cada atributo
        - primero ordenar los n valores/datos de cada atributo
    pista: ¿Qué hay que hacer con los valores de un atributo antes de recorrer sus umbrales?
    explicacion: >-
      Ordenar n valores cuesta n·log n, y se hace una vez para cada uno de los p atributos. Después los umbrales se
      recorren en una pasada. Otros textos sacan el log n de la profundidad; en este curso la respuesta es el
      ordenamiento.
