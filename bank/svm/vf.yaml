tema: svm
preguntas:
  - id: svm-punto-mal-clasificado
    tipo: vf
    conceptos: [vectores-de-soporte]
    maqueta: svm
    enunciado: En una SVM de margen blando, un punto de entrenamiento mal clasificado siempre es vector de soporte.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Un punto mal clasificado viola el margen, y los que lo violan tienen coeficiente distinto de cero.
    rubrica:
      ideas:
        - idea: Viola el margen, así que su coeficiente no es cero
          frases:
            - viola el margen
            - cruza/pasa/atraviesa/traspasa/rompe el margen
            - no respeta/cumple el margen
            - holgura/ξ/xi positiva
            - holgura/ξ/xi mayor
            - coeficiente/alfa/alpha/α distinto de cero
            - alfa/alpha/α/multiplicador positivo
            - hinge/pérdida positiva
            - paga hinge/pérdida/penalización
            - lado equivocado/incorrecto del margen
            - otro lado del margen
            - alfa/alpha/α vale c
      errores:
        - error: confundiste cuáles son los vectores de soporte
          frases:
            - todos los puntos son vectores_de_soporte
            - vectores_de_soporte son los lejanos
            - solo los mal clasificados
            - solo los que violan
            - vectores_de_soporte son solo los que violan
            - alfa/alpha/α/coeficiente vale cero
            - svm descarta/ignora los mal clasificados
          explicacion: Son los que están sobre el margen o lo violan; los demás tienen coeficiente cero.
      tambien_vale:
        - sobre/dentro del margen
        - vectores_de_soporte están sobre el margen
        - lado equivocado/incorrecto de la frontera
        - influye en la frontera/solución
        - lo violan
        - coeficiente distinto de cero
        - alfa/alpha/α distinto de cero
        - por definición
        - holgura/ξ/xi mayor a 1
        - mal clasificado lo viola
    pista: Ubicá ese punto respecto de la frontera y de los dos bordes del margen.
    explicacion: >-
      Hay tres clases de vectores de soporte: los que tocan el borde del margen, los que quedan adentro y los que
      cruzaron la frontera. Los últimos tienen holgura ξ > 1 y el coeficiente más alto posible, α = C. Por eso las
      etiquetas erradas tiran de la frontera.

  - id: svm-gamma-muy-chico
    tipo: vf
    conceptos: [gamma]
    maqueta: svm
    enunciado: Con un γ muy chico, la frontera de una SVM RBF suele quedar suave, casi recta.
    veredicto: verdadero
    consigna: Justificá con lo que hace γ en el kernel.
    respuesta: "Verdadero. Las campanas son anchas: cada punto influye hasta muy lejos."
    rubrica:
      ideas:
        - idea: Con γ chico cada punto influye hasta muy lejos
          frases:
            - campanas/gaussianas/kernel anchas
            - influye/llega/alcanza/afecta lejos
            - alcance/influencia/radio grande/amplio/largo
            - todos los puntos influyen
            - decae/cae lento/despacio
            - todos los puntos se parecen
            - kernel casi constante
            - puntos lejanos influyen/pesan/cuentan
            - influencia global
      errores:
        - error: invertiste el efecto de γ
          frases:
            - gamma grande campanas anchas
            - gamma grande influye lejos
            - campanas/gaussianas angostas
            - influye solo en su entorno
            - influye solo cerca
            - sobreajuste
            - influencia local
            - decae/cae rápido
          explicacion: En exp(−γ·d²), un γ chico hace que el parecido caiga despacio con la distancia.
        - error: confundiste γ con C
          frases: [gamma penaliza las violaciones/errores, gamma es el precio/costo]
          explicacion: El precio de las violaciones es C; γ fija el alcance de cada punto.
      tambien_vale:
        - gamma grande sobreajusta
        - gamma grande influye solo en su entorno
        - gamma grande influye solo cerca
        - gamma grande campanas angostas
        - subajuste
        - sube el sesgo
        - baja la varianza
        - frontera suave/lineal/simple
        - no hay islas
        - gamma chico
        - se promedian
        - casi lineal
        - cada punto
        - no sigue los detalles
        - gamma grande decae/cae rápido
        - con la distancia
    pista: Calculá exp(−γ·d²) para un punto cercano y otro lejano, con γ = 0,001.
    explicacion: >-
      En exp(−γ·d²), γ decide qué tan rápido se apaga el parecido con la distancia. Si es muy chico, la suma de campanas
      casi no tiene relieve y no puede dibujar detalles. El riesgo de ese extremo es el subajuste.

  - id: svm-c-y-lambda
    tipo: vf
    conceptos: [parametro-c]
    maqueta: svm
    enunciado: Para regularizar más una SVM se puede subir C, del mismo modo que se sube λ en una regresión Ridge.
    veredicto: falso
    respuesta: "Falso. C va al revés que λ: multiplica a las violaciones, así que subirlo regulariza menos."
    rubrica:
      ideas:
        - idea: "C funciona al revés que λ: subirlo regulariza menos"
          frases:
            - c al_revés/inverso
            - inverso de la regularización
            - inverso de lambda/λ
            - subir c regulariza menos
            - subirlo regulariza menos
            - c grande y menos regularización
            - c chico y más regularización
            - bajar c regulariza más
            - c multiplica/pesa/penaliza las violaciones/errores/pérdida/hinge
            - subir c y bajar lambda/λ
            - c es 1 lambda/λ
            - c grande castiga/penaliza más los errores/violaciones
      errores:
        - error: invertiste el efecto de C
          frases:
            - c grande margen ancho
            - c chico tolera menos violaciones/errores
            - c chico margen angosto
            - c grande tolera más
            - c penaliza los pesos/coeficientes
            - subir lambda/λ regulariza menos
            - c chico sobreajusta
            - bajar c regulariza menos
          explicacion: C encarece las violaciones; λ encarece los pesos. Empujan en sentidos opuestos.
        - error: creíste que C no regula la complejidad
          frases:
            - c no tiene que ver con la regularización
            - svm no tiene regularización
            - c es el ancho del kernel
            - c inverso de gamma
          explicacion: La SVM tiene penalización L2, y C decide cuánto pesa frente a la pérdida.
      tambien_vale:
        - c grande y margen angosto
        - c grande y tolera menos violaciones/errores
        - sube la varianza
        - baja el sesgo
        - sobreajuste
        - λ 1 2c
        - lambda 1 2c
        - al_revés
        - c grande
        - c chico y margen ancho
        - se ajusta más a los datos
        - ridge penaliza los pesos/coeficientes
        - lambda/λ grande regulariza más
        - se pega más a los datos
    pista: Fijate a qué término multiplica cada uno en su función objetivo.
    explicacion: >-
      Si dividís ½‖w‖² + C·Σξ por C, queda pérdida hinge más λ‖w‖², con λ = 1/(2C). Un C enorme equivale a casi no
      penalizar los pesos. Para frenar un sobreajuste, C se baja.

  - id: svm-metros-y-milimetros
    tipo: vf
    conceptos: [escalado, kernel-rbf]
    maqueta: svm
    enunciado: >-
      Si no estandarizás, pasar un solo atributo de metros a milímetros puede cambiar las predicciones de una SVM RBF.
    veredicto: verdadero
    respuesta: Verdadero. El kernel usa distancias, y ese atributo pasa a dominarlas.
    rubrica:
      ideas:
        - idea: El kernel usa distancias, y la escala decide cuánto pesa cada atributo
          frases:
            - kernel/rbf/svm usa/mide/calcula/depende/basa distancias
            - domina la distancia
            - atributo domina
            - cambian las distancias
            - pesa más en la distancia
            - atributo pesa más
            - números grandes dominan/mandan
            - distancias dependen de la escala
            - tapa a los demás/otros
      errores:
        - error: le aplicaste a la SVM la lógica de los árboles
          frases: [cambia el orden, svm mira solo el orden, cambian los cortes/umbrales]
          explicacion: Cambiar de unidad conserva el orden; lo que altera son las distancias.
        - error: invertiste el efecto de la escala
          frases:
            - milímetros pesa menos
            - demás/otros/resto ... dominan la distancia
            - ese atributo pesa menos
            - no usa distancias
          explicacion: En milímetros las diferencias son mil veces mayores, así que ese atributo pesa más.
      tambien_vale:
        - otros/demás atributos pesan menos
        - hay que estandarizar
        - sensible a la escala
        - números más grandes
        - mil/1000 veces
        - se multiplica por mil/1000
        - cambia el kernel/frontera
        - los demás/otros no cuentan/pesan/importan
        - standardscaler en el pipeline
        - distancia euclídea
    pista: ¿Qué calcula el kernel RBF con cada par de puntos?
    explicacion: >-
      Multiplicar una columna por 1000 multiplica por un millón su aporte a la distancia al cuadrado, y las demás casi
      dejan de contar. Por eso la SVM lleva un StandardScaler dentro del pipeline. A un árbol, que solo mira el orden,
      el cambio no lo afecta.

  - id: svm-clases-solapadas
    tipo: vf
    conceptos: [margen-blando]
    maqueta: svm
    enunciado: Si las dos clases se solapan, no existe solución para una SVM lineal y hay que pasar a un kernel.
    veredicto: falso
    respuesta: Falso. El margen blando permite violaciones y las penaliza con C.
    rubrica:
      ideas:
        - idea: El margen blando admite violaciones, pagando por ellas
          frases:
            - margen blando/suave/soft/flexible
            - permite/tolera violaciones
            - permite/tolera errores
            - penaliza las violaciones/errores
            - variables de holgura
            - permite/tolera/deja puntos mal clasificados
            - usa holguras
            - paga por cada violación/error
            - deja puntos del lado equivocado
      errores:
        - error: confundiste margen blando con margen duro
          frases:
            - margen duro permite/tolera violaciones/errores
            - margen blando no tiene solución
            - kernel permite/tolera errores/violaciones
            - margen blando no permite/tolera violaciones/errores
            - margen blando usa un kernel
          explicacion: El margen duro exige separar todo; el que admite violaciones es el blando.
        - error: creíste que la SVM lineal separa cualquier conjunto
          frases: [siempre separa, descarta los puntos, recta separa todo/perfecto]
          explicacion: "No los separa ni los borra: los deja violar el margen, con un costo."
      tambien_vale:
        - c regula/penaliza
        - no hace falta kernel
        - hay solución
        - hinge
        - margen duro no tiene solución
        - penalizadas con c
        - costo c
        - solo con margen duro
        - sigue siendo lineal
        - ξ
        - paga una multa
        - agrega variables de holgura
    pista: ¿Para qué están las ξ en la función objetivo?
    explicacion: >-
      Lo que no tiene solución con clases solapadas es el margen duro. El blando le da a cada punto una holgura ξ y
      cobra C por unidad, de modo que siempre hay un óptimo. Un kernel sirve si la frontera adecuada es curva; no hace
      falta para tolerar solapamiento.

  - id: svm-separables-con-error
    tipo: vf
    conceptos: [parametro-c]
    maqueta: svm
    enunciado: >-
      Aunque las clases sean linealmente separables, una SVM lineal puede dejar mal clasificado un punto de
      entrenamiento.
    veredicto: verdadero
    respuesta: Verdadero. Con C chico las violaciones son baratas, y prefiere un margen más ancho aunque erre un punto.
    rubrica:
      ideas:
        - idea: Con C chico conviene pagar una violación a cambio de más margen
          frases:
            - c chico y tolera/permite/acepta violaciones/errores
            - c chico y margen ancho/grande
            - con c chico
            - violaciones/errores baratas
            - prefiere/prioriza/gana un margen ancho/grande
            - sacrifica un punto y margen ancho/grande
            - a cambio de margen
            - margen blando/soft permite/tolera violaciones/errores
            - usa margen blando/soft
            - mucha regularización
            - error y agrandar/ensanchar/maximizar el margen
      errores:
        - error: invertiste el efecto de C
          frases:
            - c grande prefiere un margen ancho
            - c chico margen angosto
            - c chico sobreajusta
            - c chico violaciones caras
            - c chico penaliza más
            - c grande tolera/permite violaciones/errores
            - c grande y violaciones baratas
            - margen duro permite/tolera errores/violaciones
          explicacion: Con C muy grande las violaciones son carísimas y la SVM separa todo lo separable.
        - error: culpaste al entrenamiento y no al objetivo
          frases: [mínimo local, depende de la inicialización, falta un kernel]
          explicacion: "El problema es convexo: ese error es parte del óptimo, no un accidente."
      tambien_vale:
        - c grande violaciones caras
        - margen ancho
        - tolera violaciones/errores
        - margen blando/soft
        - atípico
        - generaliza mejor
        - depende de c
        - penaliza poco
        - margen duro separa
        - c grande separa
        - erre un punto
        - sacrifica un punto
        - sacrifica un atípico
        - sale más barato
    pista: Imaginá un punto suelto casi pegado a la otra clase. ¿Qué dos cosas suma el objetivo?
    explicacion: >-
      La SVM de margen blando no minimiza la cantidad de errores, sino ½‖w‖² + C·Σξ. Si acertar un punto raro exige un
      margen finísimo, puede salir más barato pagar su holgura. Con C suficientemente grande se recupera el margen duro.

  - id: svm-proporcion-de-soporte
    tipo: vf
    conceptos: [proporcion-de-soporte]
    maqueta: svm
    enunciado: >-
      Si casi todos los puntos de entrenamiento terminan como vectores de soporte, la SVM siempre está sobreajustando.
    veredicto: falso
    respuesta: >-
      Falso. También pasa al subajustar: con C muy chico el margen es tan ancho que casi todos los puntos quedan
      adentro.
    rubrica:
      ideas:
        - idea: "También ocurre sin sobreajuste: con un margen muy ancho o clases muy solapadas"
          frases:
            - puede subajustar
            - c chico
            - gamma chico
            - margen ancho/enorme
            - clases solapadas/superpuestas/mezcladas
            - mucha regularización
            - comparar entrenamiento y validación/prueba
            - mirar la brecha
            - mirar el error de validación
      errores:
        - error: leíste muchos vectores de soporte como buena señal
          frases:
            - muchos vectores_de_soporte generaliza mejor
            - todos los puntos son siempre vectores_de_soporte
            - sobreajuste tiene pocos vectores_de_soporte
            - svm no sobreajusta nunca
          explicacion: Una proporción alta es una alarma; lo que no dice sola es si sobra o falta flexibilidad.
        - error: invertiste el efecto de C o de γ
          frases:
            - c grande y margen ancho
            - gamma grande subajusta
            - c/gamma chico sobreajusta
            - c grande subajusta
            - margen ancho sobreajusta
            - siempre subajusta
          explicacion: El subajuste aparece con C chico o γ chico.
      tambien_vale:
        - muchos vectores_de_soporte sin sobreajuste
        - gamma grande sobreajusta
        - puede ser sobreajuste
        - es un síntoma/indicio
        - todos dentro del margen
        - violan el margen
        - no alcanza
        - sube el sesgo
        - no necesariamente
        - entrenamiento y validación
        - caen todos adentro
    pista: Pensá en todas las maneras de que un punto quede sobre el margen o adentro.
    explicacion: >-
      Con γ enorme cada punto sostiene su propia isla, y eso sí es memorizar. Pero con C o γ diminutos casi todos violan
      el margen y el modelo es malo hasta en entrenamiento. Para distinguirlos, mirá el accuracy de entrenamiento junto
      al de validación.

  - id: svm-acierto-y-hinge
    tipo: vf
    conceptos: [hinge]
    maqueta: svm
    enunciado: En una SVM, que un punto esté bien clasificado no garantiza que su pérdida hinge sea cero.
    veredicto: verdadero
    respuesta: "Verdadero. Si cae dentro del margen paga igual: la pérdida se anula recién en el borde del margen."
    rubrica:
      ideas:
        - idea: Un acierto que queda dentro del margen también paga
          frases:
            - dentro del margen
            - viola el margen
            - metido/entra en el margen
            - cerca de la frontera
            - entre la frontera y el margen
            - no llega/alcanza/supera al margen
            - entre 0 y 1
            - menor que 1
            - cero solo fuera del margen
            - exige/pide margen
      errores:
        - error: erraste dónde se anula la hinge
          frases:
            - todos los puntos pagan/aportan
            - hinge nunca es cero
            - lejos de la frontera paga/aporta
            - fuera del margen paga/aporta
            - dentro del margen es cero
            - dentro del margen no paga
            - hinge siempre entre 0 y 1
          explicacion: La hinge es positiva dentro del margen, y vale cero desde su borde hacia el lado correcto.
        - error: confundiste violar el margen con errar
          frases: [dentro del margen está mal clasificado]
          explicacion: Entre la frontera y su borde del margen, el punto paga hinge pero acierta.
      tambien_vale:
        - lado correcto
        - bien clasificado
        - holgura positiva
        - vector_de_soporte
        - fuera del margen es cero
        - poca confianza
        - penaliza igual
        - max 0 1
        - y f x
        - pérdida positiva
        - paga
    pista: Evaluá máx(0; 1 − y·f(x)) para varios valores positivos de y·f(x).
    explicacion: >-
      La hinge es máx(0; 1 − y·f(x)): no pide solo acertar el signo, sino acertarlo lejos de la frontera. Con y·f(x) =
      0,3 el punto está bien clasificado y paga 0,7. Esa exigencia es la que aleja la frontera de los datos.

  - id: svm-millones-de-filas
    tipo: vf
    conceptos: [limites-de-svm]
    enunciado: >-
      Aunque haya millones de filas, una SVM RBF suele ser barata de entrenar: solo usa los vectores de soporte.
    veredicto: falso
    respuesta: "Falso. Entrenar compara pares de puntos: la matriz de kernel crece como n² y el tiempo, entre n² y n³."
    rubrica:
      ideas:
        - idea: "El entrenamiento trabaja con pares de puntos: crece como n² o peor"
          frases:
            - n2/n3/cuadrático/cúbico/cuadráticamente
            - n al cuadrado/cubo
            - n 2/3
            - todos los pares
            - compara pares de puntos
            - kernel entre pares
            - matriz de kernel/gram enorme/crece
            - escala mal con n/filas/datos
            - cada punto con todos
            - no sabe de_antemano cuáles son los vectores_de_soporte
      errores:
        - error: erraste de dónde sale el costo
          frases:
            - crece lineal
            - calcula las coordenadas
            - costo exponencial
            - caro por la dimensión infinita
            - cuadrático en la cantidad de atributos
          explicacion: Las coordenadas nunca se calculan; lo que pesa es la cantidad de pares de filas.
      tambien_vale:
        - caro/lento
        - memoria
        - tiempo
        - no entra en memoria
        - matriz de kernel/gram
        - para predecir usa los vectores_de_soporte
        - entrenar usa/necesita todos los puntos
        - conviene svm lineal
        - millones de filas
        - encontrar los vectores_de_soporte
        - inviable
        - crece
        - costo cuadrático o peor
        - n x n
    pista: ¿Se sabe cuáles son los vectores de soporte antes de entrenar?
    explicacion: >-
      Los vectores de soporte abaratan la predicción, pero para encontrarlos hay que resolver un problema con todas las
      filas. Con un millón, la matriz de kernel completa tiene 10¹² entradas. A esa escala convienen una SVM lineal o
      los ensambles de árboles.

  - id: svm-leer-coeficientes
    tipo: vf
    conceptos: [limites-de-svm]
    enunciado: Una SVM RBF no da un coeficiente por atributo que se pueda leer como los de una regresión lineal.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Sus coeficientes son uno por vector de soporte; los pesos viven en un espacio transformado que no se
      calcula.
    rubrica:
      ideas:
        - idea: Los coeficientes son de los puntos; los pesos quedan en el espacio transformado
          frases:
            - coeficientes/alfas/alphas/α/pesos por vector_de_soporte
            - coeficientes/alfas/alphas/α por punto
            - pesos/coeficientes/hiperplano en espacio transformado/implícito/infinito
            - pesos/coeficientes/hiperplano en otro espacio
            - suma/combinación de kernels/campanas/similitudes
            - frontera/función no_lineal
            - kernel mezcla los atributos
            - trabaja con distancias/similitudes
            - w no se calcula
      errores:
        - error: creíste que ninguna SVM tiene coeficientes
          frases:
            - svm lineal tampoco tiene coeficientes
            - svm no aprende parámetros
            - coeficientes son c y gamma
            - elige atributos
          explicacion: >-
            La SVM lineal sí tiene un peso por atributo; con RBF lo que se aprende es un coeficiente por punto.
      tambien_vale:
        - no interpretable
        - caja negra
        - kernel lineal tiene coeficientes/pesos
        - importancia por permutación
        - dimensión infinita
        - espacio original
        - no por atributo
        - implícito
        - problema dual
        - suma parecidos con los vectores_de_soporte
    pista: Escribí la función de decisión con kernel y mirá sobre qué se suma.
    explicacion: >-
      La predicción es una suma de campanas centradas en los vectores de soporte, y cada campana mezcla todos los
      atributos en una distancia. No hay un número que resuma el efecto de la edad o del ingreso. Si necesitás eso, usá
      un kernel lineal o importancia por permutación.

  - id: svm-anillos-y-c
    tipo: vf
    conceptos: [kernel]
    maqueta: svm
    enunciado: >-
      Con un C suficientemente grande, una SVM de kernel lineal puede separar sin errores dos anillos concéntricos.
    veredicto: falso
    respuesta: Falso. La frontera sigue siendo una recta con cualquier C, y ninguna recta separa los anillos.
    rubrica:
      ideas:
        - idea: Con kernel lineal la frontera es recta, valga lo que valga C
          frases:
            - sigue siendo una recta
            - frontera siempre recta
            - ninguna recta separa
            - no son linealmente separables
            - c no cambia la forma
            - c no curva/dobla la frontera
            - hace_falta/necesita kernel rbf/polinómico/no_lineal
            - hace_falta/necesita rbf
            - necesita frontera curva/circular
            - solo traza/dibuja rectas
            - kernel lineal solo rectas
      errores:
        - error: creíste que C curva la frontera
          frases:
            - hace_falta/necesita c chico
            - c chico separa
            - c curva/dobla la frontera
            - ninguna svm separa
            - subir gamma del kernel lineal
          explicacion: >-
            C solo cambia el precio de las violaciones y el kernel lineal no tiene γ: para curvar hay que cambiar de
            kernel.
      tambien_vale:
        - c penaliza/regula las violaciones/errores/margen
        - rbf separa
        - frontera lineal
        - margen angosto
        - círculo
        - uno dentro del otro
        - usar rbf
        - cualquier c
        - c grande
        - kernel lineal
    pista: ¿Qué formas puede tomar la frontera con ese kernel?
    explicacion: >-
      C elige entre rectas: cuál tolera más o menos violaciones. Para rodear el anillo interior hay que cambiar la
      familia de fronteras, con un kernel RBF o polinómico, o agregando el atributo x₁² + x₂².

  - id: svm-matriz-y-etiquetas
    tipo: vf
    conceptos: [kernel]
    enunciado: Para entrenar una SVM alcanza con las etiquetas y la matriz de kernel, sin volver a mirar los atributos.
    veredicto: verdadero
    respuesta: >-
      Verdadero. En el problema dual los datos aparecen solo en productos internos entre pares, y eso es lo que guarda
      la matriz.
    rubrica:
      ideas:
        - idea: El problema dual usa los datos solo a través de productos internos
          frases:
            - solo productos_internos
            - dual usa/depende/necesita productos_internos
            - datos aparecen/entran en productos_internos
            - solo usa/necesita/importan similitudes/parecidos
            - dual usa/depende/necesita kernel
            - kernel reemplaza los productos_internos
            - matriz tiene/guarda productos_internos
            - solo kernel entre pares
            - solo productos entre pares/puntos
            - aparecen/entran solo a través de k/kernel
      errores:
        - error: confundiste qué guarda la matriz de kernel
          frases:
            - matriz guarda/contiene las coordenadas
            - matriz guarda/contiene los atributos transformados
            - kernel baja la dimensión
            - atributos son irrelevantes
          explicacion: >-
            La matriz guarda un parecido por cada par de puntos, calculado con los atributos; no guarda coordenadas.
      tambien_vale:
        - truco del kernel
        - no hace falta las coordenadas
        - problema dual
        - entre pares de puntos
        - espacio transformado
        - kernel precomputado/precomputed
        - no necesita los atributos
        - matriz de gram
        - optimización
        - k xi xj
    pista: Recordá cómo se escribe el problema dual.
    explicacion: >-
      El dual busca un α por observación, y su objetivo contiene únicamente etiquetas y valores K(x, x′). Por eso se
      puede cambiar de kernel sin tocar el algoritmo, y scikit-learn acepta kernel="precomputed". Para predecir hace
      falta el kernel entre el punto nuevo y los vectores de soporte.

  - id: svm-frontera-en-dos-espacios
    tipo: vf
    conceptos: [kernel]
    maqueta: svm
    enunciado: >-
      Con kernel RBF, la frontera de una SVM suele ser curva tanto en el espacio original como en el transformado.
    veredicto: falso
    respuesta: Falso. En el espacio transformado es un hiperplano; solo se ve curva en el original.
    rubrica:
      ideas:
        - idea: En el espacio transformado la frontera es un hiperplano
          frases:
            - transformado/implícito es lineal
            - transformado/implícito es plana
            - espacio nuevo es lineal
            - espacio de alta/mayor dimensión es lineal
            - espacio del kernel es lineal
      errores:
        - error: invertiste los dos espacios
          frases: [original es lineal, transformado es curva, lineal en ambos espacios, lineal en los dos]
          explicacion: La SVM traza un hiperplano en el espacio transformado, y eso dibuja una curva en el original.
      tambien_vale: [curva en el original, truco del kernel, no calcula las coordenadas, frontera, separa]
    pista: ¿Qué cambia el kernel, el tipo de clasificador o los datos que este recibe?
    explicacion: >-
      El kernel equivale a darle otras coordenadas a la misma SVM lineal. Con z = x₁² + x₂², por ejemplo, el corte
      recto z = 1 es una circunferencia en el plano de partida. Con RBF pasa lo mismo, pero con infinitas coordenadas.

  - id: svm-de-c-a-lambda
    tipo: vf
    conceptos: [hinge, parametro-c]
    enunciado: >-
      Minimizar ½‖w‖² + C·Σξᵢ con C = 5 da la misma SVM que minimizar la suma de las pérdidas hinge más λ‖w‖² con
      λ = 0,2.
    veredicto: falso
    consigna: Justificá con el valor de λ que corresponde.
    respuesta: Falso. Al dividir por C queda λ = 1/(2C) = 0,1.
    rubrica:
      ideas:
        - idea: Corresponde λ = 1/(2C) = 0,1
          frases: ["0,1/0,10", un décimo, 1 2c, 1 10]
      errores:
        - error: erraste la relación entre C y λ
          frases: ["2,5", "0,4", "0,01"]
          explicacion: Al dividir todo por C, el ½ queda multiplicando y C pasa al denominador.
      tambien_vale: [lambda/λ vale, dividir por c, c inverso de lambda/λ, "no 0,2", falta el 2]
    pista: Multiplicar un objetivo por una constante positiva no mueve su mínimo.
    explicacion: >-
      Dividido por 5, el objetivo es Σξᵢ + 0,1·‖w‖², y en el óptimo cada ξᵢ es la hinge de su punto. El 0,2 sale de
      olvidar el ½. Lo que conviene recordar es el sentido: a mayor C, menor λ.
