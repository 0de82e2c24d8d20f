tema: redes
preguntas:
  - id: redes-op-que-entrega-la-unidad
    tipo: opciones
    conceptos: [red-neuronal]
    enunciado: >-
      Una unidad oculta con ReLU tiene pesos (1; −2) y bias 3, y recibe x = (1; 4). ¿Qué le entrega a la capa
      siguiente?
    opciones:
      - '0'
      - texto: −4
        error: olvidaste la activación
        explicacion: Ese es z. A la capa siguiente le llega ReLU(z).
      - texto: '3'
        error: sumaste el bias después de activar
        explicacion: El bias entra en z, antes de la ReLU.
      - texto: '4'
        error: tomaste ReLU como valor absoluto
        explicacion: 'ReLU no le cambia el signo a un negativo: lo lleva a 0.'
    respuesta: '0'
    pista: Calculá z completo, y recién después activá.
    explicacion: z = 1·1 + (−2)·4 + 3 = −4, y ReLU(−4) = 0.

  - id: redes-op-donde-duda-la-unidad
    tipo: opciones
    conceptos: [perceptron]
    enunciado: >-
      Una unidad sigmoide calcula z = 2·x₁ − x₂ − 4 y predice la clase 1 si su salida supera 0,5. ¿Cuál es su
      frontera?
    opciones:
      - La recta 2·x₁ − x₂ = 4
      - texto: La recta 2·x₁ − x₂ = 4,5
        error: aplicaste el umbral a z
        explicacion: El 0,5 se compara con la salida. La sigmoide vale 0,5 en z = 0.
      - texto: La recta 2·x₁ − x₂ = 0
        error: olvidaste el bias
        explicacion: 'El bias corre la recta: esta no pasa por el origen.'
      - texto: Una curva en forma de S
        error: creíste que la sigmoide curva la frontera
        explicacion: La S es cómo crece la probabilidad. La clase depende del signo de z.
    respuesta: La recta 2·x₁ − x₂ = 4
    pista: ¿Cuánto vale z cuando la sigmoide da 0,5?
    explicacion: La salida cruza 0,5 donde z = 0, o sea, sobre la recta 2·x₁ − x₂ = 4.

  - id: redes-op-gradiente-capa-por-capa
    tipo: opciones
    conceptos: [gradiente-desvanecido]
    enunciado: >-
      En una red de 12 capas con sigmoides, el gradiente mide 0,1 en la última, 0,0001 en la sexta y casi 0 en la
      primera. ¿Qué cambio ataca la causa?
    opciones:
      - Pasar a ReLU en las capas ocultas
      - texto: Achicar mucho los pesos iniciales
        error: confundiste desvanecerse con explotar
        explicacion: 'Pesos más chicos son factores más chicos: llega todavía menos.'
      - texto: Sumar más capas con sigmoides
        error: agregaste capas a un gradiente que no llega
        explicacion: Cada capa nueva lo multiplica por otro factor chico.
      - texto: Bajar la tasa de aprendizaje
        error: culpaste a la tasa de aprendizaje
        explicacion: No cambia el gradiente, y acorta pasos que ya eran diminutos.
    respuesta: Pasar a ReLU en las capas ocultas
    pista: ¿Por qué números se multiplica el gradiente al cruzar una capa?
    explicacion: >-
      La pendiente de la sigmoide no pasa de 0,25, y se multiplica capa tras capa. La de ReLU es 1 con z positivo.

  - id: redes-op-freno-de-mas
    tipo: opciones
    conceptos: [regularizar-redes]
    enunciado: >-
      Con dropout 0,7 y un L2 fuerte, una red acierta el 61 % en entrenamiento y el 60 % en validación. Una regresión
      logística llega al 80 % en los dos. ¿Qué probás?
    opciones:
      - Bajar el dropout y el L2
      - texto: Subir el dropout y el L2
        error: regularizaste un modelo que subajusta
        explicacion: 'Falla hasta en el entrenamiento: más freno la empeora.'
      - texto: Parar unas épocas antes
        error: trataste un subajuste como sobreajuste
        explicacion: Parar antes es otro freno, y acá no hay memorización que frenar.
      - texto: 'Nada: casi no hay brecha'
        error: miraste solo la brecha
        explicacion: 'Los dos números se parecen, pero son malos: la logística saca mucho más.'
    respuesta: Bajar el dropout y el L2
    pista: ¿Le va bien, al menos, con los datos que vio?
    explicacion: >-
      Anda igual de mal en los dos conjuntos: subajusta. Hay que aflojar la regularización y volver a validar.
