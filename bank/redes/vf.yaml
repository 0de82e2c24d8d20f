tema: redes
preguntas:
  - id: redes-una-sola-unidad
    tipo: vf
    conceptos: [perceptron]
    maqueta: forward
    enunciado: >-
      Una red sin capas ocultas y con una salida sigmoide solo puede trazar fronteras lineales, aunque la sigmoide sea
      curva.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Es una regresión logística: la sigmoide es monótona, y la clase depende del signo de una combinación
      lineal.
    rubrica:
      ideas:
        - idea: La clase se decide umbralando una combinación lineal, como en una regresión logística
          frases:
            - regresión logística
            - es una logística
            - sigmoide monótona
            - signo de una combinación lineal
            - umbral sobre una combinación/función lineal
            - depende de una combinación/suma lineal/ponderada
            - w x b 0
            - wx b 0
            - z 0
            - una unidad es un hiperplano
            - es un perceptrón
            - sigmoide solo convierte/aplasta/comprime en probabilidad
            - adentro/argumento/entrada/antes de la sigmoide/activación es lineal
      errores:
        - error: confundiste la sigmoide con la frontera
          frases:
            - frontera es no_lineal
            - sigmoide es una función lineal
            - ninguna red traza curvas
            - ninguna red es no_lineal
            - sigmoide es lineal
            - activación es lineal
          explicacion: "La sigmoide es no lineal, pero creciente: σ(z) > 0,5 equivale a z > 0."
      tambien_vale:
        - necesita capa oculta
        - frontera lineal
        - no resuelve xor
        - sin capa oculta
        - umbral 0,5
        - clasificador lineal
        - combinación lineal de las entradas
        - probabilidad
        - sigmoide de una combinación lineal
        - w x b
    pista: ¿En qué puntos del plano la salida vale justo 0,5?
    explicacion: >-
      La salida supera 0,5 exactamente cuando w·x + b > 0, y esa condición describe un lado de un hiperplano. La
      sigmoide curva la probabilidad, pero no la frontera. Lo mismo pasa con un perceptrón o con una softmax sin capas
      ocultas.

  - id: redes-ancho-y-garantias
    tipo: vf
    conceptos: [aproximacion-universal]
    enunciado: >-
      Aunque tenga una sola capa oculta, una red bien ancha siempre predice bien datos nuevos: lo asegura la
      aproximación universal.
    veredicto: falso
    respuesta: Falso. El teorema dice que los pesos existen; no garantiza encontrarlos al entrenar ni generalizar.
    rubrica:
      ideas:
        - idea: Poder representar la función no asegura aprenderla ni generalizar
          frases:
            - no garantiza generalizar
            - no garantiza encontrar/encontrarlos/aprender/aprenderla
            - solo dice que existen
            - teorema de existencia
            - puede sobreajustar
            - no dice nada de generalizar
            - no dice cómo encontrar/encontrarlos
            - entrenamiento no la encuentra
            - aproximar/representar no es generalizar/aprender
            - mínimo local
            - ajusta el ruido
      errores:
        - error: negaste el teorema de aproximación universal
          frases:
            - una capa oculta solo aproxima funciones lineales
            - hacen_falta dos/muchas capas para aproximar
            - teorema exige/pide muchas capas
          explicacion: Una capa oculta no lineal, con suficientes unidades, sí alcanza para representarla.
        - error: creíste que más unidades causan subajuste
          frases: [red ancha subajusta, más unidades subajusta, sube el sesgo]
          explicacion: "Más unidades dan más capacidad: el riesgo es el sobreajuste."
      tambien_vale:
        - los pesos existen
        - red existe
        - pocos datos
        - hay que regularizar
        - sube la varianza
        - aproximación universal
        - costo no convexo
        - puede representar
        - depende de los datos
        - red ancha
        - falla/mal en datos nuevos
        - teorema dice que existe la red
    pista: "Separá tres cosas: representar, entrenar y predecir."
    explicacion: >-
      La aproximación universal habla de lo que la red puede representar con los pesos adecuados. El descenso por
      gradiente puede no llegar a ellos, y con datos finitos muchas redes ajustan el entrenamiento igual de bien y
      difieren afuera. Eso se controla con validación y regularización.

  - id: redes-pesos-iniciales-chicos
    tipo: vf
    conceptos: [gradiente-desvanecido]
    enunciado: >-
      En una red profunda, arrancar con pesos demasiado chicos puede dejar a las primeras capas casi sin aprender.
    veredicto: verdadero
    respuesta: Verdadero. El gradiente se multiplica por esos pesos en cada capa y se desvanece antes de llegar.
    rubrica:
      ideas:
        - idea: El gradiente se achica capa tras capa hasta desvanecerse
          frases:
            - gradiente se desvanece/desaparece/apaga/muere/esfuma/diluye
            - vanishing/desvanecimiento/evanescente
            - gradiente se achica
            - gradiente casi cero
            - gradiente no llega/sobrevive
            - multiplica números/factores chicos
            - señal se apaga/pierde/achica/desvanece
            - producto tiende a cero
      errores:
        - error: confundiste gradiente que se apaga con gradiente que explota
          frases: [gradiente explota, pesos chicos saturan]
          explicacion: Multiplicar muchos factores chicos da casi cero; explota o satura con pesos grandes.
      tambien_vale:
        - regla de la cadena
        - backpropagation
        - se multiplica por los pesos
        - en cada capa
        - hacia atrás
        - no se actualizan
        - actualizaciones chicas
        - primeras capas
        - xavier/he/glorot
        - pesos grandes gradiente explota
        - escala inicial
        - no llega casi nada
    pista: Seguí el camino de la señal de error desde la salida hacia la entrada.
    explicacion: >-
      Por la regla de la cadena, lo que recibe una capa temprana es un producto con un factor por cada capa posterior.
      Diez factores de 0,1 dejan 10⁻¹⁰, y con factores grandes pasa lo contrario: explota. Por eso la escala inicial se
      elige según el tamaño de cada capa.

  - id: redes-llegar-al-minimo
    tipo: vf
    conceptos: [minimos-locales]
    maqueta: descenso
    enunciado: >-
      Con una tasa de aprendizaje adecuada y suficientes épocas, una red con capas ocultas ReLU llega al mínimo global
      desde cualquier inicialización.
    veredicto: falso
    respuesta: "Falso. El costo no es convexo: puede quedar en un mínimo local, según dónde arranque."
    rubrica:
      ideas:
        - idea: "El costo no es convexo: hay mínimos locales"
          frases:
            - no es convexo
            - no convexa
            - mínimos/óptimos locales
            - varios/distintos mínimos
            - muchos valles/pozos
            - puntos de silla/ensilladura
            - se traba/atasca/estanca en un valle/pozo/meseta
            - cada inicialización llega a un mínimo distinto
            - unidades/relu muertas
      errores:
        - error: creíste que el costo de una red es convexo
          frases: [costo/pérdida es convexa, hay un único mínimo, sigmoide/tanh llega al global]
          explicacion: Es convexo en la regresión lineal y en la logística; con capas ocultas deja de serlo.
        - error: confundiste optimizar con generalizar
          frases: [no llega porque sobreajusta, falta validación]
          explicacion: La afirmación habla del costo de entrenamiento, no de los datos nuevos.
      tambien_vale:
        - depende de la inicialización
        - según dónde arranque
        - no hay garantía
        - no garantiza el global
        - otra semilla
        - descenso es local
        - queda atrapado/trabado
        - gradiente cero
        - probar varias inicializaciones
    pista: ¿Qué forma tiene la superficie del costo cuando hay capas ocultas?
    explicacion: >-
      El descenso por gradiente solo ve la pendiente del lugar donde está, y se detiene donde se anula. Con capas
      ocultas hay muchos lugares así, por lo que dos semillas pueden dar redes distintas. En la práctica alcanza con un
      mínimo bueno, y eso se juzga con validación.

  - id: redes-rangos-dispares
    tipo: vf
    conceptos: [gradiente-desvanecido, escalado]
    maqueta: descenso
    enunciado: Una red suele entrenar peor si un atributo va de 0 a 1 y otro de 0 a 100.000, y entran tal como vienen.
    veredicto: verdadero
    consigna: Justificá con lo que pasa durante el entrenamiento.
    respuesta: >-
      Verdadero. El atributo grande domina los gradientes y satura las activaciones; una sola tasa de aprendizaje no
      sirve para los dos.
    rubrica:
      ideas:
        - idea: El atributo grande desbalancea los gradientes o satura las unidades
          frases:
            - atributo grande domina
            - 100000/100.000 domina
            - domina los gradientes/suma/activaciones/actualizaciones
            - satura las activaciones/unidades/sigmoide/tanh
            - gradientes desparejos/desbalanceados/dispares/enormes
            - gradientes de distinta escala
            - tasa_de_aprendizaje no sirve para los dos/ambos
            - mal condicionado
            - descenso zigzaguea/oscila/diverge
            - converge lento
            - valle/superficie alargada
            - grande tapa al otro/chico
            - zigzag
      errores:
        - error: invertiste cuál atributo domina
          frases: [atributo chico domina, 0 a 1 domina]
          explicacion: "El gradiente de un peso es proporcional a su entrada: manda la de números grandes."
        - error: le atribuiste a la red el mecanismo de otro modelo
          frases: [red mide/calcula distancias, solo mira el orden, red solo acepta valores entre 0 y 1]
          explicacion: Una red densa hace sumas ponderadas; la escala le complica el descenso por gradiente.
      tambien_vale:
        - hay que estandarizar
        - sensible a la escala
        - entrenamiento lento/inestable
        - el otro no pesa/influye
        - 100000
        - pesos
        - una sola tasa_de_aprendizaje
        - descenso por gradiente
    pista: ¿De qué depende el tamaño de la derivada respecto de un peso de la primera capa?
    explicacion: >-
      En principio la red podría compensar la escala con pesos diminutos, pero tiene que llegar a ellos dando pasos. El
      paso que le sirve a un peso resulta enorme o insignificante para el otro. Estandarizar dentro del pipeline
      empareja las dos direcciones.

  - id: redes-epoca-de-corte
    tipo: vf
    conceptos: [parada-temprana]
    enunciado: >-
      Para hacer parada temprana no hace falta apartar datos: se puede cortar en la época de menor pérdida de
      entrenamiento.
    veredicto: falso
    consigna: Justificá con lo que hace esa pérdida a lo largo de las épocas.
    respuesta: >-
      Falso. La pérdida de entrenamiento sigue bajando aunque la red ya sobreajuste; hay que mirar la de validación.
    rubrica:
      ideas:
        - idea: La pérdida de entrenamiento sigue bajando, aun con sobreajuste
          frases:
            - siempre baja
            - baja aunque sobreajuste
            - entrenamiento baja con las épocas
            - última época
            - nunca cortarías/frenarías
            - entrenamiento no detecta/muestra/avisa el sobreajuste
            - entrenamiento tiende a cero
            - entrenamiento no sube
            - entrenamiento/pérdida/error sigue bajando
      errores:
        - error: elegiste la época con la prueba
          frases: [mirar/usar/elegir/cortar con la prueba]
          explicacion: "Elegir la época es ajustar el modelo: se hace con validación, y la prueba queda para el final."
        - error: invertiste las dos curvas
          frases: [entrenamiento sube, validación siempre baja, validación sigue bajando]
          explicacion: La que da la vuelta cuando empieza el sobreajuste es la de validación.
      tambien_vale:
        - hay que mirar/usar validación
        - validación sube
        - red sobreajusta
        - prueba solo al final
        - uso/miro la prueba solo al final
        - apartar validación
        - pérdida de entrenamiento
        - cortar cuando validación deja de mejorar
    pista: Si entrenás 500 épocas, ¿cuál esperás que gane con ese criterio?
    explicacion: >-
      El descenso trabaja justamente para bajar esa pérdida, así que el criterio elegiría una de las últimas épocas. El
      sobreajuste se nota en filas que no dan gradientes. Tienen que ser de validación: si la época se elige con la
      prueba, su error queda optimista.

  - id: redes-subir-l2
    tipo: vf
    conceptos: [regularizar-redes]
    maqueta: complejidad
    enunciado: >-
      Subir la penalización L2 de una red puede empeorar su error de entrenamiento y, a la vez, mejorar el de
      validación.
    veredicto: verdadero
    respuesta: "Verdadero. Achica los pesos y la red memoriza menos ruido: sube el sesgo, pero baja la varianza."
    rubrica:
      ideas:
        - idea: L2 le quita flexibilidad y reduce el sobreajuste
          frases:
            - baja la varianza
            - menos sobreajuste
            - evita/frena/controla/combate el sobreajuste
            - no memoriza
            - red/modelo/función simple/suave
            - ajusta menos el ruido
            - no ajusta/sigue el ruido
            - limita la capacidad
            - se pega menos a los datos/entrenamiento
      errores:
        - error: invertiste el efecto de la regularización
          frases: [sube la varianza, baja el sesgo, agranda los pesos, más capacidad]
          explicacion: "Más L2 empuja los pesos hacia cero: más sesgo y menos varianza."
        - error: confundiste L2 con dropout
          frases: [apaga neuronas]
          explicacion: L2 cobra por el tamaño de los pesos; apagar unidades al azar es dropout.
      tambien_vale:
        - achica los pesos
        - sube el sesgo
        - generaliza mejor
        - penaliza los pesos grandes
        - regulariza
        - demasiada subajusta
        - ruido
        - peor en entrenamiento
        - mejor en validación
        - weight_decay
    pista: ¿Qué le impide hacer a la red una multa sobre los pesos?
    explicacion: >-
      Con la multa, la red deja de usar pesos enormes para acomodar cada ejemplo raro, y por eso ajusta un poco peor lo
      que vio. Si antes sobreajustaba, en datos nuevos gana. Pasado cierto valor empeoran los dos errores, así que la
      intensidad se elige con validación.

  - id: redes-dropout-y-tamano
    tipo: vf
    conceptos: [regularizar-redes]
    maqueta: densa
    enunciado: Con dropout, el modelo final puede quedar con bastantes menos unidades y parámetros que el inicial.
    veredicto: falso
    respuesta: Falso. Las apaga al azar solo durante el entrenamiento; para predecir se usan todas.
    rubrica:
      ideas:
        - idea: "El apagado es pasajero: la red final usa todas las unidades"
          frases:
            - solo durante el entrenamiento
            - solo al entrenar
            - solo se apagan en entrenamiento
            - temporal/temporalmente/temporario/transitorio/momentáneamente/pasajero
            - predecir/inferencia/prueba usa todas
            - predecir/inferencia todas activas/prendidas/vuelven
            - apaga distintas/otras en cada paso/iteración/lote/batch
            - apaga/desactiva al azar en cada paso/iteración/lote/batch
            - por un rato
            - después vuelven
            - final usa/conserva todas
            - al predecir y usan todas las neuronas
      errores:
        - error: confundiste dropout con una poda
          frases: [apaga/saca las menos importantes, apaga/saca las de peso chico, agrega unidades/parámetros]
          explicacion: "Dropout no juzga a las unidades: sortea cuáles apagar en cada paso."
        - error: creíste que dropout actúa al predecir o sobre los datos
          frases: [apaga en inferencia/prueba, entrenamiento usa todas las unidades, descarta filas/ejemplos]
          explicacion: Se apagan unidades, y solo mientras se entrena.
      tambien_vale:
        - apaga/desactiva unidades al azar
        - mismos parámetros
        - regulariza
        - evita el sobreajuste
        - no las elimina
        - no dependa de una unidad
        - coadaptación
        - no es para siempre
        - parámetros no cambian
        - en cada paso
        - las apaga al azar
    pista: Pensá qué red se usa en dos pasos seguidos de entrenamiento, y cuál después.
    explicacion: >-
      En cada paso se sortea un conjunto distinto de unidades que no participan. Como ninguna puede confiar en que otra
      esté presente, la red reparte lo que aprende y sobreajusta menos. La arquitectura y la cantidad de parámetros no
      cambian.

  - id: redes-salida-saturada
    tipo: vf
    conceptos: [entropia-cruzada, backpropagation]
    enunciado: >-
      Con salida sigmoide y entropía cruzada, un ejemplo errado con mucha confianza da un gradiente fuerte, aunque la
      sigmoide esté casi plana ahí.
    veredicto: verdadero
    respuesta: >-
      Verdadero. El gradiente respecto de la preactivación es el residuo ŷ − y, porque el logaritmo cancela la derivada
      de la sigmoide.
    rubrica:
      ideas:
        - idea: Con esa pareja el gradiente es el residuo ŷ − y
          frases:
            - gradiente es el residuo
            - gradiente proporcional al error/residuo
            - gradiente es la diferencia entre predicción y etiqueta/real
            - gradiente es predicción menos etiqueta/real
            - cancela la derivada de la sigmoide
            - logaritmo cancela/deshace la sigmoide/exponencial/saturación
            - derivada de la sigmoide se simplifica
            - proporcional al residuo
            - entropía_cruzada compensa la saturación/sigmoide
            - residuo
      errores:
        - error: creíste que la sigmoide no se satura
          frases:
            - sigmoide no se satura
            - derivada de la sigmoide es grande/constante
            - gradiente es siempre igual
            - residuo al cuadrado
          explicacion: >-
            La derivada de la sigmoide sí tiende a cero, pero se cancela con la del logaritmo y queda ŷ − y, sin
            cuadrado.
      tambien_vale:
        - preactivación
        - con mse se apaga/satura
        - máxima verosimilitud
        - cerca de 1
        - error grande
        - entropía_cruzada penaliza mucho
        - pérdida enorme
        - gradiente grande/fuerte
        - no se desvanece
        - queda el error
        - logaritmo de la pérdida
    pista: Derivá −ln σ(z) respecto de z y simplificá.
    explicacion: >-
      La derivada de la sigmoide aporta un factor ŷ(1 − ŷ) y la de la pérdida lo trae dividiendo. Con y = 1 y ŷ = 0,01
      queda −0,99, casi el máximo posible en tamaño. Con error cuadrático ese factor sobrevive y la red casi no corrige
      sus peores errores.

  - id: redes-como-se-deriva
    tipo: vf
    conceptos: [backpropagation]
    enunciado: >-
      Backpropagation obtiene cada derivada moviendo un solo peso por vez y repitiendo la pasada hacia adelante.
    veredicto: falso
    respuesta: Falso. Usa la regla de la cadena y obtiene todas las derivadas en una sola pasada hacia atrás.
    rubrica:
      ideas:
        - idea: Aplica la regla de la cadena, de la salida hacia la entrada
          frases:
            - regla de la cadena
            - chain rule
            - una sola pasada hacia atrás
            - todas las derivadas en una pasada
            - todas las derivadas juntas
            - propaga el error/gradiente hacia atrás
            - de la salida ... a la entrada
            - reutiliza las derivadas
            - deriva analíticamente
            - multiplica derivadas capa por capa
            - cadena a la entrada partiendo/empezando de la salida
      errores:
        - error: invertiste el sentido de backpropagation
          frases: [cadena hacia adelante, gradiente hacia adelante, cadena ... entrada ... salida]
          explicacion: Las derivadas se propagan de la salida hacia la entrada.
        - error: confundiste backpropagation con el descenso por gradiente
          frases: [backpropagation actualiza los pesos, mueve/actualiza todos los pesos, prueba pesos al azar]
          explicacion: Backpropagation solo calcula el gradiente; los pesos los mueve el descenso.
      tambien_vale:
        - calcula el gradiente
        - capa por capa
        - hacia atrás
        - diferencias finitas
        - sería caro/lento
        - descenso actualiza los pesos
        - no mueve/perturba los pesos
        - exacto
        - una pasada hacia adelante
        - eficiente
        - cadena de atrás ... para adelante
    pista: Con un millón de pesos, ¿cuántas pasadas costaría ese método?
    explicacion: >-
      Lo que describe la afirmación son las diferencias finitas, que piden una pasada por peso. Backpropagation guarda
      las activaciones de la ida y, a la vuelta, reutiliza en cada capa lo calculado en la siguiente. El gradiente
      entero cuesta más o menos lo mismo que un par de pasadas.

  - id: redes-precios-y-sigmoide
    tipo: vf
    conceptos: [salida-y-perdida]
    maqueta: forward
    enunciado: >-
      Una red con salida sigmoide nunca va a acertar precios de entre 50.000 y 300.000 si no se reescala la respuesta.
    veredicto: verdadero
    respuesta: Verdadero. La sigmoide solo da valores entre 0 y 1; para regresión va una salida identidad.
    rubrica:
      ideas:
        - idea: La sigmoide solo devuelve valores entre 0 y 1
          frases:
            - entre 0 y 1
            - 0 a 1
            - 0,1
            - sigmoide/salida acotada/limitada
            - no pasa/supera de 1
            - máximo 1
            - entre cero y uno
            - sigmoide da probabilidades
            - menor que 1
            - no da más de 1
            - no supera 1
      errores:
        - error: erraste el rango de la sigmoide
          frases: [entre -1 y 1, solo da negativos, 0 o 1]
          explicacion: >-
            La sigmoide recorre todos los valores entre 0 y 1; la que va de −1 a 1 es la tangente hiperbólica.
        - error: elegiste una salida de clasificación
          frases: [usar softmax, va softmax, usar entropía_cruzada]
          explicacion: Para un número sin cota van la identidad y el error cuadrático.
      tambien_vale:
        - salida identidad/lineal
        - regresión
        - mse
        - sigmoide es para clasificación binaria
        - no llega a 50000
        - sin activación
        - rango
        - precios
        - poner salida lineal/identidad
    pista: ¿Cuál es el valor más alto que puede tomar esa salida?
    explicacion: >-
      Por grandes que sean los pesos, la última activación limita lo que la red puede responder. Por eso se elige según
      la tarea: identidad para un número, sigmoide para una probabilidad y softmax para repartir probabilidad entre
      varias clases.

  - id: redes-frenar-a-tiempo
    tipo: vf
    conceptos: [parada-temprana]
    enunciado: La parada temprana regulariza una red sin agregar ningún término a la pérdida ni quitar unidades.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Corta el entrenamiento antes de que la red memorice el ruido, cuando la validación deja de mejorar.
    rubrica:
      ideas:
        - idea: Corta antes de que la red llegue a ajustar el ruido
          frases:
            - antes de memorizar
            - antes de ajustar/aprender el ruido
            - evita/frena/limita el sobreajuste
            - no llega a memorizar
            - no deja memorizar
            - pesos no crecen
            - pesos quedan chicos
            - limita la capacidad/complejidad
            - corta/frena cuando validación empeora/sube
            - corta/frena cuando validación deja de mejorar/bajar
            - baja la varianza
      errores:
        - error: frenaste mirando el conjunto equivocado
          frases: [corta/frena cuando prueba empeora/sube, mira la prueba, error de entrenamiento sube]
          explicacion: La señal para frenar es el error de validación.
        - error: invertiste el efecto de frenar antes
          frases: [baja el sesgo, evita el subajuste, apaga neuronas]
          explicacion: "Entrenar menos deja una función más simple: baja la varianza, no el sesgo."
      tambien_vale:
        - corta/frena el entrenamiento
        - menos épocas
        - mira la validación
        - parecido a l2
        - generaliza mejor
        - ruido
        - validación deja de mejorar
        - validación empieza a subir
        - mejor época
        - no llega a memorizar el ruido
    pista: ¿Qué aprende una red en las primeras épocas y qué en las últimas?
    explicacion: >-
      Los pesos arrancan chicos y la red capta primero lo más grueso; los detalles propios de la muestra llegan después.
      Limitar las épocas limita cuánto se alejan los pesos del inicio, un efecto parecido al de L2. Se guardan los pesos
      de la época con mejor validación.

  - id: redes-tres-clases-sin-ocultas
    tipo: vf
    conceptos: [perceptron, softmax]
    maqueta: forward
    enunciado: >-
      Aunque no tenga capas ocultas, una red con salida softmax puede trazar fronteras curvas si hay tres clases o más.
    veredicto: falso
    respuesta: Falso. Gana la clase de mayor puntaje, y los puntajes son lineales; softmax solo los normaliza.
    rubrica:
      ideas:
        - idea: Sin capas ocultas se comparan puntajes lineales, como en una regresión logística
          frases:
            - puntajes/logits son lineales
            - regresión logística
            - clasificador/modelo ... lineal y sin capas ocultas
            - softmax ... clasificador/modelo lineal
            - cada unidad/clase es un hiperplano
            - compara combinaciones/funciones lineales
            - softmax solo normaliza
            - softmax no cambia el orden
      errores:
        - error: creíste que la curva depende de la activación de salida
          frases: [sigmoide traza curvas, hace_falta sigmoide en la salida, hacen_falta más clases]
          explicacion: Para curvar la frontera hace falta una capa oculta no lineal, sea cual sea la salida.
      tambien_vale:
        - fronteras lineales
        - sin capas ocultas
        - hace_falta una capa oculta
        - multinomial/multiclase
        - softmax da probabilidades
        - softmax es un clasificador lineal
    pista: ¿En qué puntos del plano empatan las probabilidades de dos clases?
    explicacion: >-
      Dos clases empatan donde coinciden sus puntajes w·x + b, y esa igualdad es un hiperplano. Con varias clases el
      plano queda repartido en regiones de bordes rectos. Las curvas aparecen recién con una capa oculta no lineal.
