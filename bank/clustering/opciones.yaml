tema: clustering
preguntas:
  - id: clustering-op-dos-anillos
    tipo: opciones
    conceptos: [formas-y-ruido]
    maqueta: agrupamiento
    enunciado: >-
      Con dos anillos concéntricos bien separados, k-medias (K = 2) corta los dos por la mitad. ¿Qué cambio puede
      recuperar un grupo por anillo?
    opciones:
      - Pasar a DBSCAN, ajustando su ε
      - texto: Repetir k-medias con muchas más inicializaciones
        error: culpaste a un mínimo local
        explicacion: Dos centroides dividen el plano con una recta, arranquen donde arranquen.
      - texto: Pasar a un jerárquico con enlace de Ward
        error: creíste que Ward sigue formas curvas
        explicacion: Ward usa el mismo criterio de varianza y también busca grupos compactos.
      - texto: Rotar los datos con PCA antes de k-medias
        error: creíste que PCA desarma estructura no lineal
        explicacion: "Una rotación conserva las distancias: siguen siendo dos anillos."
    respuesta: Pasar a DBSCAN, ajustando su ε
    pista: "¿Qué une a los puntos de un anillo: un centro común o sus vecinos?"
    explicacion: >-
      k-medias solo forma celdas convexas. DBSCAN sigue la continuidad de cada anillo, si ε alcanza para unir vecinos
      y no para saltar al otro.

  - id: clustering-op-tabla-de-inercias
    tipo: opciones
    conceptos: [elegir-k]
    maqueta: agrupamiento
    enunciado: >-
      La inercia de k-medias para K de 1 a 6 es 900, 520, 140, 120, 105 y 95. ¿Qué K sugiere el método del codo?
    opciones:
      - K = 3
      - texto: K = 6
        error: elegiste K por la menor inercia
        explicacion: Con ese criterio terminarías con un grupo por punto.
      - texto: K = 2
        error: frenaste en la primera caída grande
        explicacion: Pasar de 2 a 3 todavía ahorra 380, tanto como el paso anterior.
      - texto: K = 4
        error: te pasaste del codo
        explicacion: "El cuarto grupo ahorra apenas 20: ya es la parte plana."
    respuesta: K = 3
    pista: Anotá cuánto se gana con cada grupo que agregás.
    explicacion: >-
      Las mejoras son 380, 380, 20, 15 y 10: después del tercer grupo casi no se gana. Es una heurística; contrastala
      con la silhouette y con el uso que tendrán los grupos.

  - id: clustering-op-casi-todo-ruido
    tipo: opciones
    conceptos: [elegir-epsilon]
    maqueta: dbscan
    enunciado: >-
      Con datos ya estandarizados, DBSCAN marca como ruido el 95 % de los puntos. ¿Qué probás para que arme grupos?
    opciones:
      - Agrandar ε o bajar mpts
      - texto: Achicar ε o subir mpts
        error: invertiste el efecto de ε y mpts
        explicacion: "Las dos cosas exigen más densidad: habría todavía menos núcleos."
      - texto: Pedirle un K más grande
        error: creíste que DBSCAN recibe K
        explicacion: La cantidad de grupos es un resultado, no un hiperparámetro.
      - texto: Probar otras inicializaciones
        error: trataste a DBSCAN como k-medias
        explicacion: Qué puntos son ruido depende solo de los datos, de ε y de mpts.
    respuesta: Agrandar ε o bajar mpts
    pista: ¿Qué necesita un punto para ser núcleo?
    explicacion: >-
      Casi nadie junta mpts puntos en su radio. Para elegir ε, ordená las distancias al vecino número mpts y buscá el
      codo; si te pasás, queda un único grupo.

  - id: clustering-op-punto-en-la-recta
    tipo: opciones
    conceptos: [dbscan]
    maqueta: dbscan
    enunciado: >-
      Los puntos 1, 2, 3, 4 y 9 están sobre una recta. Corrés DBSCAN con ε = 1 y mpts = 3 (distancia ≤ ε; cada punto
      se cuenta a sí mismo). ¿Qué es el punto 4?
    opciones:
      - Frontera, porque es vecino de un núcleo
      - texto: Núcleo, porque es vecino de otro núcleo
        error: creíste que ser núcleo se contagia
        explicacion: Ser núcleo depende de la vecindad propia, y la suya tiene dos puntos.
      - texto: Ruido, porque no junta tres puntos
        error: confundiste frontera con ruido
        explicacion: Eso solo dice que no es núcleo; falta ver si tiene uno cerca.
      - texto: Ruido, porque su único vecino no es núcleo
        error: no contaste al propio punto
        explicacion: "La vecindad del 3 es {2, 3, 4}: contándose, llega a tres."
    respuesta: Frontera, porque es vecino de un núcleo
    pista: Contá su vecindad y después la de su vecino.
    explicacion: >-
      El 2 y el 3 son núcleos. El 1 y el 4 no llegan a mpts, pero están a ε de un núcleo: son frontera. El 9 es ruido.

  - id: clustering-op-dendrograma-raro
    tipo: opciones
    conceptos: [encadenamiento]
    maqueta: agrupamiento
    enunciado: >-
      En un dendrograma los puntos se van pegando de a uno, a alturas bajas y similares. Al cortar en tres quedan
      grupos de 57, 2 y 1. ¿Qué enlace es el más probable, y por qué?
    opciones:
      - "Simple: le basta un par cercano para fusionar"
      - texto: "Ward: favorece que el grupo más grande siga creciendo"
        error: confundiste Ward con el enlace simple
        explicacion: Ward tiende a dar grupos parejos y alturas que crecen mucho.
      - texto: "Completo: le basta un par cercano para fusionar"
        error: confundiste el enlace completo con el simple
        explicacion: El completo mira el par más lejano, y eso frena a los grupos extensos.
      - texto: "Simple: fusiona según el par más lejano"
        error: confundiste el enlace completo con el simple
        explicacion: El enlace es ese, pero usa la distancia mínima entre los grupos.
    respuesta: "Simple: le basta un par cercano para fusionar"
    pista: ¿Con qué criterio le resulta barato a un grupo enorme absorber un punto más?
    explicacion: >-
      La escalera es la marca del encadenamiento: con la distancia mínima, cada punto incorporado sirve de puente al
      siguiente.

  - id: clustering-op-donde-cortar
    tipo: opciones
    conceptos: [dendrograma]
    enunciado: >-
      Un jerárquico sobre 7 puntos fusiona a las alturas 0,4; 0,5; 0,7; 0,9; 6,0 y 6,8. Si cortás en el mayor salto,
      ¿cuántos grupos quedan?
    opciones:
      - 3
      - texto: 2
        error: contaste fusiones en vez de ramas
        explicacion: Quedan dos fusiones sin hacer, y para eso tiene que haber tres grupos.
      - texto: 4
        error: contaste las fusiones ya hechas
        explicacion: Hubo cuatro fusiones, y cada una resta un grupo a los 7 iniciales.
      - texto: 1
        error: cortaste en la mayor altura
        explicacion: Se busca la mayor diferencia entre alturas seguidas, no la última fusión.
    respuesta: 3
    pista: Empezás con un grupo por punto. ¿Qué hace cada fusión con esa cuenta?
    explicacion: "El salto está entre 0,9 y 6,0. Debajo hubo cuatro fusiones: 7 − 4 = 3 ramas cruzan el corte."

  - id: clustering-op-silhouette-y-lunas
    tipo: opciones
    conceptos: [validar-grupos]
    maqueta: agrupamiento
    enunciado: >-
      En dos lunas entrelazadas, k-medias las corta al través y logra silhouette 0,49. DBSCAN recupera cada luna y
      logra 0,33. ¿Cómo se explica?
    opciones:
      - La silhouette premia los grupos compactos, y las lunas no lo son
      - texto: Los grupos verdaderos son los de k-medias, que puntúa más alto
        error: tomaste la silhouette como prueba
        explicacion: Es una medida con sus propios supuestos; no sabe cuáles son los grupos verdaderos.
      - texto: En la silhouette, los valores más bajos son los mejores
        error: invertiste la escala de la silhouette
        explicacion: Va de −1 a 1, y más alto indica grupos más compactos y separados.
      - texto: La silhouette se comparó contra etiquetas equivocadas
        error: confundiste silhouette con Rand ajustado
        explicacion: "No usa etiquetas de referencia: solo distancias y la partición."
    respuesta: La silhouette premia los grupos compactos, y las lunas no lo son
    pista: ¿A qué distancia están entre sí las dos puntas de una misma luna?
    explicacion: >-
      Una medida interna favorece al algoritmo que comparte su idea de grupo. Si tenés una partición de referencia,
      compará con el Rand ajustado.

  - id: clustering-op-pertenencia-parcial
    tipo: opciones
    conceptos: [mezcla-gaussiana]
    enunciado: >-
      Querés poder decir «este cliente es del segmento A con probabilidad 0,7 y del B con 0,3». ¿Qué método lo da
      directamente?
    opciones:
      - Una mezcla de gaussianas
      - texto: k-medias con varios reinicios
        error: creíste que k-medias asigna en forma blanda
        explicacion: Se queda con la mejor corrida, donde cada punto tiene un único grupo.
      - texto: DBSCAN, en sus puntos frontera
        error: confundiste frontera con pertenencia parcial
        explicacion: Un punto frontera se asigna entero a un grupo.
      - texto: Un jerárquico de Ward
        error: leíste las alturas como probabilidades
        explicacion: Cada corte del dendrograma da una partición rígida.
    respuesta: Una mezcla de gaussianas
    pista: ¿Cuál describe cada grupo con una distribución?
    explicacion: >-
      La mezcla calcula qué tan probable es que cada componente haya generado el punto. k-medias es su límite rígido,
      con covarianzas esféricas e iguales.

  - id: clustering-op-franjas-de-ingreso
    tipo: opciones
    conceptos: [escalado, k-medias]
    maqueta: agrupamiento
    enunciado: >-
      Agrupás clientes con k-medias por edad (años) e ingreso (pesos), tal como vienen. Los grupos salen como franjas
      de ingreso, con todas las edades mezcladas. ¿Qué hacés antes de interpretarlos?
    opciones:
      - Estandarizo y vuelvo a agrupar
      - texto: Descarto la edad, que no distingue clientes
        error: confundiste escala con importancia
        explicacion: Con esas unidades la edad no podía influir, distinga o no.
      - texto: Cambio a un jerárquico con los mismos datos
        error: creíste que solo k-medias pide escalar
        explicacion: El jerárquico y DBSCAN usan las mismas distancias.
      - texto: Pruebo con otros centroides iniciales
        error: culpaste a un mínimo local
        explicacion: Con esa escala, las franjas son lo que menos inercia deja.
    respuesta: Estandarizo y vuelvo a agrupar
    pista: ¿Cuánto suma a la distancia una diferencia típica de edad? ¿Y una de ingreso?
    explicacion: >-
      La distancia es casi toda ingreso, porque sus números son miles de veces mayores. Escalar es parte de definir
      qué significa que dos clientes se parezcan.
